//! From the graph of instructions to functions in SSA form.
//!
//! Every block takes every register, and every call passes them all. The passes then drop what
//! is not needed, which is simpler than working out beforehand what is.

mod builder;
mod outline;
mod regions;
mod stack;
mod ways;

use std::collections::BTreeSet;
use std::rc::Rc;

use ferric64_runtime::isa::Instruction;

use super::{FunctionId, Program};
use crate::code::Code;
use builder::Builder;
pub use outline::Outline;
use outline::{Onward, Outlines};
use ways::{Way, Ways};

/// What a profile says of the program.
pub trait Facts {
    /// The addresses at which functions must start.
    fn entries(&self) -> Vec<u16>;
    /// The name of an immediate operand, in the function that starts at `function`.
    fn constant(&self, function: u16, instruction: Instruction) -> Option<Rc<str>>;
    /// The last address of the table that this one lies in.
    fn end_of_table(&self, address: u16) -> Option<u16>;
}

/// What only shows once the program has been lifted, and is for lifting it again.
#[derive(Default)]
pub struct Findings {
    /// The functions that must be entered through the machine.
    pub apart: BTreeSet<FunctionId>,
    /// For each function, the bytes of the zero page that are its locals.
    pub scratch: Vec<BTreeSet<u8>>,
}

/// A function that lifts the program. What no finding changes is worked out once.
pub fn lifter<'a>(code: &'a Code, facts: &'a dyn Facts) -> impl Fn(&Findings) -> Program + 'a {
    let outlines = Outlines::of(code, &facts.entries(), &BTreeSet::new());
    move |findings| lift(code, facts, outlines.clone(), findings)
}

fn lift(code: &Code, facts: &dyn Facts, mut outlines: Outlines, findings: &Findings) -> Program {
    // A case can only be called from Rust if it leaves the stack alone, which shows afterwards.
    let mut refused = BTreeSet::new();
    let depths = loop {
        let depths = stack::study(code, &mut outlines, &findings.apart);
        let apart = outlines
            .all
            .iter()
            .filter(|outline| outline.habits.stands_apart);
        let known = refused.len();
        refused.extend(apart.filter_map(|outline| Some(outline.continues_at?.0)));
        if refused.len() == known {
            break depths;
        }
        outlines = Outlines::of(code, &facts.entries(), &refused);
    };
    for (outline, scratch) in outlines.all.iter_mut().zip(&findings.scratch) {
        outline.scratch.clone_from(scratch);
    }
    let whole = Whole {
        code,
        facts,
        users: users(code, &outlines),
        outlines: &outlines,
    };
    let functions = depths.iter().enumerate();
    let functions = functions.map(|(id, depths)| Builder::build(&whole, id, depths));
    Program {
        functions: functions.collect(),
        outlines: outlines.all,
    }
}

/// What is the same for all functions.
struct Whole<'a> {
    code: &'a Code,
    facts: &'a dyn Facts,
    outlines: &'a Outlines,
    users: Vec<Vec<User>>,
}

#[derive(Clone, Copy)]
enum User {
    Calls(FunctionId),
    Jumps(FunctionId),
}

fn users(code: &Code, outlines: &Outlines) -> Vec<Vec<User>> {
    let mut users = vec![Vec::new(); outlines.all.len()];
    for (id, outline) in outlines.all.iter().enumerate() {
        for form in outline.sites.iter().flat_map(|&site| code.forms_of(site)) {
            let ways = Ways::of(code, form);
            if let Ways::Call(callee, _) = &ways {
                for &site in callee.sites() {
                    users[outlines.starting_at(site)].push(User::Calls(id));
                }
            }
            let sites = ways.onward().flat_map(Way::sites);
            for &site in sites {
                if let Onward::Jump(other) = outlines.onward(id, site) {
                    users[other].push(User::Jumps(id));
                }
            }
        }
    }
    users
}

impl Whole<'_> {
    /// The functions whose call ends if this one returns with some return addresses dropped.
    fn ended_with(&self, function: FunctionId, dropped: i16) -> Vec<FunctionId> {
        let (mut seen, mut ahead) = (BTreeSet::new(), vec![(function, dropped)]);
        while let Some((id, left)) = ahead.pop() {
            if left >= 0 && seen.insert((id, left)) {
                ahead.extend(self.users[id].iter().map(|user| match *user {
                    User::Calls(caller) => (caller, left - 1),
                    User::Jumps(jumper) => (jumper, left),
                }));
            }
        }
        let ended = seen.into_iter().filter(|&(_, left)| left == 0);
        ended.map(|(id, _)| id).collect()
    }

    fn scratch_of(&self, function: FunctionId) -> impl Iterator<Item = u8> {
        self.outlines.all[function].scratch.iter().copied()
    }
}
