//! Who writes, reads or runs a place: from where, and after which decisions.

mod reasons;

use std::fmt;

use ferric64_runtime::isa::{Instruction, Mnemonic};
use ferric64_runtime::watch::{Action, Operand, Step};
use ferric64_runtime::{Machine, View};
use serde::Serialize;

use self::reasons::Reasons;
use crate::atlas::{Atlas, Place, RoutineId};
use crate::observe::{Observer, by_address, each_read, writes};
use crate::stack::CallStack;

const STACK_PAGE: u16 = 1;

/// What is to be told.
#[derive(Debug, Clone, Copy, Default)]
pub struct Kinds {
    pub writes: bool,
    pub reads: bool,
    pub runs: bool,
}

impl Kinds {
    const NONE: Kinds = Kinds {
        writes: false,
        reads: false,
        runs: false,
    };
    pub const WRITES: Kinds = Kinds {
        writes: true,
        ..Kinds::NONE
    };
    pub const RUNS: Kinds = Kinds {
        runs: true,
        ..Kinds::NONE
    };
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Access {
    Write,
    Read,
    Run,
    /// By the input script, before the frame ran.
    Poke,
}

/// One access. Serialised, it is a line of `watch --json`.
#[derive(Debug, Clone, Serialize)]
pub struct Hit<'a> {
    pub frame: u64,
    pub access: Access,
    pub address: u16,
    pub name: Option<String>,
    pub old: u8,
    pub new: u8,
    pub pc: u16,
    pub routine: Option<&'a str>,
    /// `None` if the input, a mod or an edited function made it.
    pub instruction: Option<String>,
    /// The outermost routine first.
    pub stack: Vec<String>,
    /// The earliest decision first.
    pub why: Vec<String>,
    /// How often just this happened in a row, as in a loop that waits.
    pub times: u32,
}

/// An [`Observer`] of some places.
pub struct Watch<'a> {
    atlas: &'a Atlas,
    kinds: Kinds,
    is_watched: Box<[bool; 65536]>,
    /// The routines that were asked for by name.
    sought: Vec<(u16, RoutineId)>,
    /// What each watched byte of RAM last held, by address, to notice the writes that no
    /// instruction names.
    held: Vec<(u16, u8)>,
    minds_pushes: bool,
    stack: CallStack<'a>,
    reasons: Reasons,
    frame: u64,
    /// Where the last step led, if that was another place.
    arrived_at: Option<u16>,
    hits: Vec<Hit<'a>>,
}

impl<'a> Watch<'a> {
    /// It begins where `machine` is.
    pub fn new(atlas: &'a Atlas, places: &[Place], kinds: Kinds, machine: &Machine) -> Watch<'a> {
        let mut is_watched = by_address(false);
        for address in places.iter().flat_map(|place| place.bytes.clone()) {
            is_watched[usize::from(address)] = true;
        }
        let bytes = (0..=u16::MAX).zip(*machine.ram());
        let is_held = |&(at, _): &(u16, u8)| kinds.writes && is_watched[usize::from(at)];
        let held = Vec::from_iter(bytes.filter(is_held));
        let named = |place: &Place| Some((*place.bytes.start(), place.routine?));
        Watch {
            atlas,
            kinds,
            is_watched,
            sought: places.iter().filter_map(named).collect(),
            minds_pushes: held.iter().any(|&(at, _)| at >> 8 == STACK_PAGE),
            held,
            stack: CallStack::new(atlas, machine),
            reasons: Reasons::default(),
            frame: machine.frame(),
            arrived_at: Some(machine.registers().pc),
            hits: Vec::new(),
        }
    }

    /// Those since the last call, in order.
    pub fn take_hits(&mut self) -> Vec<Hit<'a>> {
        std::mem::take(&mut self.hits)
    }

    #[inline]
    fn covers(&self, address: u16) -> bool {
        self.is_watched[usize::from(address)]
    }

    #[inline]
    fn instruction(&mut self, step: &Step, at: Instruction, operand: Option<Operand>, view: View) {
        if self.kinds.runs && self.covers(at.address) {
            self.ran(at.address, step, view);
        }
        if self.kinds.reads {
            each_read(step, at, operand, |address| {
                if self.covers(address) {
                    let own = operand.filter(|operand| operand.address == address);
                    let value = own.map_or_else(|| view.byte(address), |operand| operand.old);
                    self.hit(Access::Read, address, [value; 2], step, view);
                }
            });
        }
        if let Some(Operand {
            address, old, new, ..
        }) = operand
            && self.covers(address)
            && self.kinds.writes
            && writes(at)
        {
            self.hit(Access::Write, address, [old, new], step, view);
            if let Ok(index) = self.held.binary_search_by_key(&address, |held| held.0) {
                self.held[index].1 = view.ram(address);
            }
        }
    }

    fn ran(&mut self, pc: u16, step: &Step, view: View) {
        let here = self.atlas.locate_at(pc, view);
        let mut meant = self
            .sought
            .iter()
            .filter(|sought| sought.0 == pc)
            .peekable();
        let has_looped = || {
            let jump = self
                .reasons
                .last()
                .filter(|last| last.mnemonic() != Mnemonic::Jsr);
            jump.is_some_and(|jump| {
                jump.target() == Some(pc) && self.atlas.locate(jump, view) == here
            })
        };
        if meant.peek().is_none() || meant.any(|sought| Some(sought.1) == here) && !has_looped() {
            self.hit(Access::Run, pc, [view.byte(pc); 2], step, view);
        }
    }

    /// The watched bytes that are not as they were, each with its old value and its new.
    fn take_changes(&mut self, now: impl Fn(u16) -> u8) -> Vec<(u16, [u8; 2])> {
        let change = |(address, held): &mut (u16, u8)| {
            let old = std::mem::replace(held, now(*address));
            (old != *held).then_some((*address, [old, *held]))
        };
        self.held.iter_mut().filter_map(change).collect()
    }

    /// Tells of what a hook, an edited function or a push has written.
    #[inline(never)]
    fn notice_changes(&mut self, step: &Step, view: View) {
        let stored = match step.action {
            Action::Instruction(instruction, operand) => operand.filter(|_| writes(instruction)),
            _ => None,
        };
        let before_instruction = |address| match stored {
            Some(operand) if operand.address == address && view.byte(address) == operand.new => {
                operand.old
            }
            _ => view.ram(address),
        };
        let is_push = step.hooks_said.is_none() && !matches!(step.action, Action::Other);
        for (address, values) in self.take_changes(before_instruction) {
            let hit = self.hit(Access::Write, address, values, step, view);
            hit.instruction.take_if(|_| !is_push);
        }
    }

    #[inline(never)]
    fn hit(
        &mut self,
        access: Access,
        address: u16,
        [old, new]: [u8; 2],
        step: &Step,
        view: View,
    ) -> &mut Hit<'a> {
        let (atlas, s) = (self.atlas, step.before.s);
        let (pc, instruction) = match step.action {
            Action::Instruction(instruction, _) => (instruction.address, Some(instruction)),
            _ => (self.arrived_at.unwrap_or(step.before.pc), None),
        };
        let essence = |hit: &Hit| (hit.frame, hit.access, hit.address, hit.old, hit.new, hit.pc);
        let is_repeat =
            self.hits.last().map(essence) == Some((self.frame, access, address, old, new, pc));
        if !is_repeat || access == Access::Run {
            let located =
                instruction.map_or_else(|| atlas.locate_at(pc, view), |at| atlas.locate(at, view));
            let mut path = Vec::new();
            self.stack.path(s, located, &mut path);
            let mut why = self
                .reasons
                .tell(self.stack.handler_depth(s), self.frame, atlas, view);
            why.extend(step.hooks_said.iter().flatten().cloned());
            let hit = Hit {
                frame: self.frame,
                access,
                address,
                name: atlas.own_name_of(address),
                old,
                new,
                pc,
                routine: atlas.name(located),
                instruction: instruction.map(|instruction| instruction.to_string()),
                stack: path.iter().map(|callee| callee.name(atlas)).collect(),
                why,
                times: 0,
            };
            let is_alike = |last: &Hit| last.stack == hit.stack && last.why == hit.why;
            if !(is_repeat && self.hits.last().is_some_and(is_alike)) {
                self.hits.push(hit);
            }
        }
        let hit = self.hits.last_mut().expect("it has been added");
        hit.times += 1;
        hit
    }
}

impl Observer for Watch<'_> {
    fn begin_frame(&mut self, machine: &Machine) {
        self.frame = machine.frame();
        for (address, [old, new]) in self.take_changes(|at| machine.view().ram(at)) {
            self.hits.push(Hit {
                frame: self.frame,
                access: Access::Poke,
                address,
                name: self.atlas.own_name_of(address),
                old,
                new,
                pc: machine.registers().pc,
                routine: None,
                instruction: None,
                stack: Vec::new(),
                why: Vec::new(),
                times: 1,
            });
        }
    }

    #[inline]
    fn step(&mut self, step: &Step, view: View) {
        let is_foreign = matches!(step.action, Action::Other | Action::Return);
        if is_foreign
            && let Some(pc) = self.arrived_at
            && self.kinds.runs
            && self.covers(pc)
        {
            self.ran(pc, step, view);
        }
        let has_pushed = self.minds_pushes && step.after.s != step.before.s;
        if is_foreign || has_pushed || step.hooks_said.is_some() {
            self.notice_changes(step, view);
        }
        if let Action::Instruction(instruction, operand) = step.action {
            self.instruction(step, instruction, operand, view);
        }
        self.reasons.follow(step, self.stack.depth(), self.frame);
        if let Some(moved) = self.stack.follow(step, view) {
            self.reasons.follow_stack(moved, self.stack.depth());
        }
        self.arrived_at = Some(step.after.pc).filter(|&pc| pc != step.before.pc);
    }
}

/// Up to three lines: what happened, the call stack and the decisions.
impl fmt::Display for Hit<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Hit { old, new, pc, .. } = self;
        let number = format!("${:04X}", self.address);
        let byte = self.name.as_ref().unwrap_or(&number);
        let routine = self.routine.unwrap_or("unknown code");
        write!(f, "frame {}: ", self.frame)?;
        match self.access {
            Access::Poke => return write!(f, "{byte} {old} -> {new}, by the input script"),
            Access::Write => write!(f, "{byte} {old} -> {new}, by {routine}")?,
            Access::Read => write!(f, "{byte} ({old}) is read by {routine}")?,
            Access::Run => write!(f, "{routine} runs")?,
        }
        match &self.instruction {
            Some(instruction) => write!(f, " at ${pc:04X}: {instruction}")?,
            None => write!(f, ", as an edit or a mod has it")?,
        }
        if self.times > 1 {
            write!(f, " ({} times)", self.times)?;
        }
        if self.stack.len() > 1 {
            write!(f, "\n    stack  {}", self.stack.join(" > "))?;
        }
        if !self.why.is_empty() {
            // A profile's words must not steer the terminal.
            let why = self.why.join("; ").replace(char::is_control, "\u{FFFD}");
            write!(f, "\n    why    {why}")?;
        }
        Ok(())
    }
}
