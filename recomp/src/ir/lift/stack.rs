//! What each function does with the stack, which decides whether Rust can call it directly.

use std::collections::{BTreeMap, BTreeSet};

use ferric64_runtime::isa::Mnemonic;

use super::outline::{Onward, Outlines, way_to_return};
use super::ways::{Way, Ways};
use crate::code::{Code, FormId, Role, SiteId};
use crate::ir::{FunctionId, Slot};
use crate::meaning::Sketch;

/// The bytes that a JSR pushes.
pub const RETURN_ADDRESS: i16 = 2;
const INTERRUPT_FRAME: i16 = 3;
/// The stack is not followed further than this from where it was.
const DEEPEST: i16 = 32;
/// A site that is reached with more depths than this is in a loop that pushes or pulls.
const MOST_DEPTHS: usize = 3;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Habits {
    pub returns: bool,
    /// How many of the bytes that were on the stack before it starts it may take or look at.
    pub reach: i16,
    /// What it pushes is not simply for itself to pull, so it must be on the real stack.
    pub juggles: bool,
    /// It needs the machine's own stack beneath it, so it is only entered through the machine.
    pub stands_apart: bool,
    /// The registers that it may change, callees included.
    pub writes: BTreeSet<Slot>,
}

/// The bytes that a function may have pushed before each of its sites. `None` is any number.
pub type Depths = BTreeMap<SiteId, BTreeSet<Option<i16>>>;

/// Works out every function's habits. Those in `apart` stand apart whatever they do.
pub fn study(code: &Code, outlines: &mut Outlines, apart: &BTreeSet<FunctionId>) -> Vec<Depths> {
    let count = outlines.all.len();
    let depths = Vec::from_iter((0..count).map(|id| depths(code, outlines, id)));
    let mut users = vec![BTreeSet::new(); count];
    let mut ahead = BTreeSet::from_iter(0..count);
    while let Some(id) = ahead.pop_last() {
        let outline = &outlines.all[id];
        let mut study = Study {
            outlines,
            id,
            habits: outline.habits.clone(),
            used: Vec::new(),
        };
        for (&site, all) in &depths[id] {
            study.habits.juggles |= all.len() > 1 && way_to_return(code, site).is_none();
            for form in code.forms_of(site) {
                all.iter().for_each(|&depth| study.visit(code, form, depth));
            }
        }
        let Study {
            mut habits, used, ..
        } = study;
        habits.stands_apart |=
            habits.juggles || (apart.contains(&id) && outline.continues_at.is_none());
        habits.stands_apart |= matches!(outline.role, Role::Irq | Role::Nmi);
        used.into_iter()
            .for_each(|other| _ = users[other].insert(id));
        if habits != outline.habits {
            outlines.all[id].habits = habits;
            ahead.extend(&users[id]);
        }
    }
    for outline in &mut outlines.all {
        outline.habits.stands_apart |= !outline.habits.returns;
    }
    depths
}

pub fn pushed_by(mnemonic: Mnemonic) -> Option<i16> {
    use Mnemonic::*;
    match mnemonic {
        Pha | Php => Some(1),
        Pla | Plp => Some(-1),
        Brk => Some(INTERRUPT_FRAME),
        Txs | Las | Tas => None,
        _ => Some(0),
    }
}

fn depths(code: &Code, outlines: &Outlines, id: FunctionId) -> Depths {
    let outline = &outlines.all[id];
    let mut depths = Depths::from([(outline.entry, [Some(0)].into())]);
    let mut ahead = vec![(outline.entry, Some(0))];
    while let Some((site, before)) = ahead.pop() {
        for form in code.forms_of(site) {
            let change = pushed_by(code[form].instruction.mnemonic());
            let after = (before.zip(change)).map(|(before, change)| before + change);
            let after = after.filter(|depth| depth.abs() <= DEEPEST);
            let ways = Ways::of(code, form);
            for &next in ways.onward().flat_map(Way::sites) {
                let (Onward::Own(next) | Onward::Through(_, next)) = outlines.onward(id, next)
                else {
                    continue;
                };
                let known = depths.entry(next).or_default();
                let after = after.filter(|_| known.len() < MOST_DEPTHS || known.contains(&after));
                ahead.extend(known.insert(after).then_some((next, after)));
            }
        }
    }
    depths
}

struct Study<'a> {
    outlines: &'a Outlines,
    id: FunctionId,
    habits: Habits,
    /// The functions whose habits these depend on.
    used: Vec<FunctionId>,
}

impl<'a> Study<'a> {
    fn visit(&mut self, code: &Code, form: FormId, before: Option<i16>) {
        let instruction = code[form].instruction;
        let change = pushed_by(instruction.mnemonic());
        let depth = before.zip(change).map(|(before, change)| before + change);
        self.habits
            .writes
            .extend(Sketch::of_opcode(instruction.opcode).written());
        self.habits.juggles |= depth.is_none_or(|depth| depth < 0);
        self.take(0, depth);
        if instruction.mnemonic() == Mnemonic::Tsx {
            self.habits.juggles = true;
            // It may be about to look at what its caller has pushed.
            self.take(2 * RETURN_ADDRESS, depth);
        }
        let ways = Ways::of(code, form);
        match &ways {
            Ways::Rts(cases) if depth == Some(RETURN_ADDRESS) && !cases.is_empty() => {
                cases
                    .iter()
                    .for_each(|&case| self.jump(self.outlines.starting_at(case), Some(0)));
            }
            Ways::Rts(_) => self.leave(RETURN_ADDRESS, depth),
            Ways::Rti => {
                self.leave(INTERRUPT_FRAME, depth);
                self.habits.stands_apart = true;
            }
            Ways::Call(callee, next) => self.call(callee, next.is_some(), depth),
            _ => {}
        }
        for way in ways.onward() {
            if *way == Way::Unknown {
                self.leave_for_unknown(depth);
            }
            for &site in way.sites() {
                match self.outlines.onward(self.id, site) {
                    Onward::Own(_) => {}
                    Onward::Return => self.leave(0, depth),
                    Onward::Jump(other) => self.jump(other, depth),
                    Onward::Through(other, _) => _ = self.habits_of(other),
                }
            }
        }
    }

    fn take(&mut self, bytes: i16, depth: Option<i16>) {
        let reach = depth.map_or(0, |depth| bytes - depth).min(DEEPEST);
        self.habits.reach = self.habits.reach.max(reach);
    }

    fn leave(&mut self, bytes: i16, depth: Option<i16>) {
        self.take(bytes, depth);
        self.habits.returns = true;
        self.habits.juggles |= depth != Some(0);
    }

    fn leave_for_unknown(&mut self, depth: Option<i16>) {
        self.leave(RETURN_ADDRESS, depth);
        self.habits.stands_apart = true;
        self.habits.writes.extend(UNKNOWN_WRITES);
    }

    fn habits_of(&mut self, other: FunctionId) -> &'a Habits {
        let outline = &self.outlines.all[other];
        self.used.push(other);
        let is_kept = |slot: &&Slot| !outline.in_firmware || **slot != Slot::Decimal;
        (self.habits.writes).extend(outline.habits.writes.iter().filter(is_kept));
        &outline.habits
    }

    fn jump(&mut self, other: FunctionId, depth: Option<i16>) {
        let habits = self.habits_of(other);
        self.take(habits.reach, depth);
        self.habits.returns |= habits.returns;
        // Code that never returns, and leaves the stack alone, cannot tell what is on it.
        if habits.returns || habits.reach > 0 {
            self.habits.juggles |= depth != Some(0);
            self.habits.stands_apart |= habits.stands_apart;
        }
    }

    fn call(&mut self, callee: &Way, comes_back: bool, depth: Option<i16>) {
        let inner = depth.map(|depth| depth + RETURN_ADDRESS);
        if *callee == Way::Unknown {
            self.habits.writes.extend(UNKNOWN_WRITES);
            if !comes_back {
                self.leave_for_unknown(inner);
            }
        }
        for &site in callee.sites() {
            let other = self.outlines.starting_at(site);
            if comes_back {
                let reach = self.habits_of(other).reach;
                self.take(reach, inner);
                self.habits.juggles |= reach > RETURN_ADDRESS;
            } else {
                self.jump(other, inner);
            }
        }
    }
}

/// What code that is not known may change. It is taken to leave decimal mode as it was.
pub const UNKNOWN_WRITES: [Slot; 7] = [
    Slot::A,
    Slot::X,
    Slot::Y,
    Slot::Carry,
    Slot::Zero,
    Slot::Negative,
    Slot::Overflow,
];
