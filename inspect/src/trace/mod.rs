//! What ran: a frame's call tree, its instructions, and the code that only one of two runs reached.

mod coverage;
mod listing;
mod tree;

pub use self::coverage::{Coverage, Novelty};
pub use self::listing::{Executed, Listing};
pub use self::tree::{Call, CallTree};

use ferric64_runtime::watch::{Action, Step};
use ferric64_runtime::{Machine, View};

use crate::atlas::{Atlas, RoutineId};
use crate::stack::{CallStack, Callee, Move};

/// Gives each step its path of routines and its cycles.
struct Bearings<'a> {
    atlas: &'a Atlas,
    stack: CallStack<'a>,
    /// That of the last step.
    path: Vec<Callee>,
    routine: Option<RoutineId>,
    /// What the last step did to the stack.
    moved: Option<Move>,
    cycle: u64,
}

/// How a step's path came from the one before.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Turn {
    Same,
    Called,
    Jumped,
    Returned,
}

impl<'a> Bearings<'a> {
    fn new(atlas: &'a Atlas, machine: &Machine) -> Bearings<'a> {
        Bearings {
            atlas,
            stack: CallStack::new(atlas, machine),
            path: Vec::new(),
            routine: None,
            moved: Some(Move::Returned),
            cycle: machine.cycles(),
        }
    }

    /// Returns the step's cycles too. An interrupt's own belong to its handler.
    #[inline]
    fn follow(&mut self, step: &Step, memory: View) -> (Turn, u64) {
        let (mut s, mut before) = (step.before.s, self.moved.take());
        let routine = match step.action {
            Action::Instruction(instruction, _) => self.atlas.locate(instruction, memory),
            Action::Interrupt => {
                (s, before) = (step.after.s, self.stack.follow(step, memory));
                self.atlas.locate_at(step.after.pc, memory)
            }
            Action::Return | Action::Other => self.routine.filter(|_| before.is_none()),
        };
        let turn = match before {
            Some(Move::Called | Move::Interrupted) => Turn::Called,
            Some(Move::Returned | Move::Dropped) => Turn::Returned,
            None if routine != self.routine => Turn::Jumped,
            None => Turn::Same,
        };
        if turn != Turn::Same {
            self.routine = routine;
            self.stack.path(s, routine, &mut self.path);
        }
        if !matches!(step.action, Action::Interrupt) {
            self.moved = self.stack.follow(step, memory);
        }
        (
            turn,
            step.cycle - std::mem::replace(&mut self.cycle, step.cycle),
        )
    }
}
