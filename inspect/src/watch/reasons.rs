//! The decisions that led to where the CPU is.
//!
//! They are the branches on the way from the start of each routine that has not returned, less the
//! earlier rounds of loops. Words are costly and few are ever asked for, so a branch only keeps the
//! steps before it, and those are put into words on demand.

use ferric64_runtime::isa::{Instruction, Mnemonic, Mode};
use ferric64_runtime::watch::{Action, Operand, Step};
use ferric64_runtime::{Registers, View};

use crate::atlas::Atlas;
use crate::observe::by_address;
use crate::stack::Move;
use crate::terms::{Names, Terms, Wording};

/// The steps before a branch from which its condition is worked out.
const CONTEXT: u64 = 20;
const RECENT: usize = 4096;
/// So often, a decision that is older than this copies its steps, before they are overwritten.
const SETTLING: u64 = RECENT as u64 / 4;
const MOST_KEPT: usize = 256;
/// The last few decisions are always told, and before those the ones that seldom go this way.
const ALWAYS_TOLD: usize = 3;
const MOST_TOLD: usize = 8;
const SELDOM: u32 = 4;
/// In frames. A death may take some seconds to show; what is older has only started the game.
const OLDEST: u64 = 500;

#[derive(Clone, Copy)]
struct Past {
    position: u64,
    instruction: Instruction,
    operand: Option<Operand>,
    before: Registers,
    after: Registers,
}

struct Decision {
    pc: u16,
    is_taken: bool,
    /// Whether the way to it had passed it before.
    is_in_loop: bool,
    frame: u64,
    /// That of the call stack.
    depth: usize,
    position: u64,
    /// Ending with the branch. Empty while they are still among the recent ones.
    steps: Vec<Past>,
}

pub(super) struct Reasons {
    /// By position. `None` is where an interrupt handler began.
    recent: Box<[Option<Past>]>,
    position: u64,
    /// The steps since decisions were last settled.
    unsettled: u64,
    /// For each handler that is running, its depth, and the position to which it will return.
    handlers: Vec<(usize, u64)>,
    decisions: Vec<Decision>,
    /// How often each branch has been passed, and taken.
    ways: Box<[[u32; 2]; 65536]>,
}

impl Default for Reasons {
    fn default() -> Reasons {
        Reasons {
            recent: vec![None; RECENT].into(),
            position: 0,
            unsettled: 0,
            handlers: Vec::new(),
            decisions: Vec::new(),
            ways: by_address([0; 2]),
        }
    }
}

impl Reasons {
    #[inline]
    pub fn follow(&mut self, step: &Step, depth: usize, frame: u64) {
        let Action::Instruction(instruction, operand) = step.action else {
            return;
        };
        let position = self.position;
        self.keep(Some(Past {
            position,
            instruction,
            operand,
            before: step.before,
            after: step.after,
        }));
        if instruction.mode() == Mode::Relative {
            let pc = instruction.address;
            self.decide(Decision {
                pc,
                is_taken: step.after.pc != pc.wrapping_add(2),
                is_in_loop: false,
                frame,
                depth,
                position,
                steps: Vec::new(),
            });
        }
        self.unsettled += 1;
        if self.unsettled == SETTLING {
            self.settle();
        }
    }

    #[inline]
    fn keep(&mut self, past: Option<Past>) {
        self.recent[self.position as usize % RECENT] = past;
        self.position += 1;
    }

    #[inline]
    fn decide(&mut self, mut decision: Decision) {
        let way = &mut self.ways[usize::from(decision.pc)][usize::from(decision.is_taken)];
        *way = way.saturating_add(1);
        let latest_first = self.decisions.iter().enumerate().rev();
        let mut own = latest_first.take_while(|(_, known)| known.depth >= decision.depth);
        if let Some((last_round, _)) = own.find(|(_, known)| known.pc == decision.pc) {
            self.decisions.truncate(last_round);
            decision.is_in_loop = true;
        } else if self.decisions.len() == MOST_KEPT {
            self.decisions.drain(..MOST_KEPT / 2);
        }
        self.decisions.push(decision);
    }

    #[cold]
    fn settle(&mut self) {
        self.unsettled = 0;
        for index in 0..self.decisions.len() {
            let Decision {
                position, steps, ..
            } = &self.decisions[index];
            if steps.is_empty() && position + SETTLING < self.position {
                self.decisions[index].steps = self.steps_to(*position);
            }
        }
    }

    fn steps_to(&self, last: u64) -> Vec<Past> {
        let kept = |at: u64| self.recent[at as usize % RECENT].filter(|past| past.position == at);
        let positions = (last.saturating_sub(CONTEXT)..=last).rev();
        let mut steps = Vec::from_iter(positions.map_while(kept));
        steps.reverse();
        steps
    }

    /// The last instruction, but for those of interrupts that have returned.
    pub fn last(&self) -> Option<Instruction> {
        let past = self.recent[self.position.checked_sub(1)? as usize % RECENT]?;
        Some(past.instruction)
    }

    /// The call stack has moved, and is now so deep.
    pub fn follow_stack(&mut self, moved: Move, depth: usize) {
        let is_call = matches!(moved, Move::Called | Move::Interrupted);
        let left = depth - usize::from(is_call);
        while let Some((_, position)) = self.handlers.pop_if(|(depth, _)| *depth > left) {
            if moved == Move::Returned {
                self.position = position;
            }
        }
        if moved == Move::Returned {
            while self.decisions.pop_if(|known| known.depth > left).is_some() {}
        }
        // A routine that has dropped its return address has still led here.
        let latest_first = self.decisions.iter_mut().rev();
        (latest_first.take_while(|known| known.depth > left)).for_each(|known| known.depth = left);
        if moved == Move::Interrupted {
            self.handlers.push((depth, self.position));
            self.keep(None);
        }
    }

    /// Those from this depth on, the earliest first. One that begins another frame says which.
    pub fn tell(&self, from_depth: usize, now: u64, atlas: &Atlas, memory: View) -> Vec<String> {
        let mut told = Vec::new();
        let is_near = |known: &&Decision| known.depth >= from_depth && known.frame + OLDEST >= now;
        for decision in self.decisions.iter().rev().take_while(is_near) {
            let is_extra =
                told.len() >= ALWAYS_TOLD || (!told.is_empty() && decision.frame + 1 < now);
            if told.len() >= MOST_TOLD {
                break;
            } else if is_extra && !self.is_seldom(decision) {
                continue;
            }
            let recent = (decision.steps.is_empty()).then(|| self.steps_to(decision.position));
            let steps = recent.as_ref().unwrap_or(&decision.steps);
            // Every loop ends, though that is its seldom way.
            let ends_loop = leads_back(steps) && !decision.is_taken;
            let only_counts = counter(steps).is_some_and(|counter| {
                let is_in_memory = matches!(counter, Mnemonic::Inc | Mnemonic::Dec);
                decision.is_in_loop || ends_loop || (leads_back(steps) && !is_in_memory)
            });
            if !(only_counts || ends_loop && is_extra) {
                let both = [Some(&steps[..]), behind_a_verdict(steps)]
                    .into_iter()
                    .flatten();
                let sentences = both.filter_map(|steps| words(steps, atlas, memory));
                told.extend(sentences.map(|sentence| (decision.frame, sentence)));
            }
        }
        told.dedup();
        let mut last = now;
        let dated = |(frame, sentence)| match std::mem::replace(&mut last, frame) == frame {
            true => sentence,
            false => format!("in frame {frame}, {sentence}"),
        };
        told.into_iter().rev().map(dated).collect()
    }

    fn is_seldom(&self, decision: &Decision) -> bool {
        let ways = self.ways[usize::from(decision.pc)].map(u64::from);
        ways[usize::from(decision.is_taken)] * u64::from(SELDOM) <= ways[0] + ways[1]
    }
}

fn leads_back(steps: &[Past]) -> bool {
    let branch = steps.last().map(|past| past.instruction);
    branch.is_some_and(|branch| branch.target() <= Some(branch.address))
}

/// The instruction that steps the counter which the last of these steps tests, if it tests one.
fn counter(steps: &[Past]) -> Option<Mnemonic> {
    use Mnemonic::*;
    let mut latest_first = steps.iter().rev().map(|past| past.instruction.mnemonic());
    match latest_first.nth(1)? {
        Cpx | Cpy => (latest_first.next()).filter(|step| matches!(step, Inx | Iny | Dex | Dey)),
        step @ (Inx | Iny | Dex | Dey | Inc | Dec) => Some(step),
        _ => None,
    }
}

/// If the last of these steps tests a carry that a routine has just set or cleared to give its
/// answer: the steps to the branch by which that routine chose.
fn behind_a_verdict(steps: &[Past]) -> Option<&[Past]> {
    use Mnemonic::*;
    let (earlier, last) = steps.split_last_chunk::<3>()?;
    let mnemonics = last.each_ref().map(|past| past.instruction.mnemonic());
    let is_branch = |past: &Past| past.instruction.mode() == Mode::Relative;
    let branch = earlier.iter().rposition(is_branch)?;
    matches!(mnemonics, [Sec | Clc, Rts, Bcs | Bcc]).then_some(&earlier[..=branch])
}

/// What the last of these steps found, unless it could have gone no other way.
fn words(steps: &[Past], atlas: &Atlas, memory: View) -> Option<String> {
    let (branch, earlier) = steps.split_last()?;
    let mut terms = Terms::default();
    for past in earlier {
        let instruction = past.instruction;
        let patched = || {
            let is_patched = instruction.mode() == Mode::Imm && atlas.is_patched(instruction);
            is_patched.then(|| crate::terms::immediate(instruction))
        };
        let names = Names {
            routine: atlas.name(atlas.locate(instruction, memory)),
            operand: &|operand| atlas.name_of_operand(operand),
            is_field: false,
        };
        let operand = past.operand.or_else(patched);
        terms.follow([past.before, past.after], instruction, operand, &names);
    }
    let (condition, is_taken) = terms.decide(branch.instruction.mnemonic(), branch.before.p);
    let wording = Wording::of(branch.instruction, atlas.decisions(), memory);
    let sentence = wording.map(|wording| wording.sentence(is_taken, &condition));
    match sentence.filter(|sentence| !sentence.is_empty()) {
        Some(sentence) => Some(format!("{sentence} [{}]", condition.text)),
        None => (!condition.is_foregone).then_some(condition.text),
    }
}
