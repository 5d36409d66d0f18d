//! Where the program is, between one interrupt and the next: in which routines, for which actor.

use ferric64_runtime::Registers;

use super::guide::Turn;
use crate::terms::Terms;

/// A group's position in the guide, and the actor's number.
pub(super) type ActorId = (usize, u8);

/// A routine that has been entered and has not returned.
struct Entered<'g> {
    name: &'g str,
    s: u8,
    is_in_turn: bool,
    /// For a quiet routine, what it was entered with.
    quiet_from: Option<(Terms, Registers)>,
}

struct Running {
    actor: ActorId,
    s: u8,
    until: Option<u16>,
}

/// The main program, or one run of an interrupt handler.
#[derive(Default)]
pub(super) struct Thread<'g> {
    routines: Vec<Entered<'g>>,
    turn: Option<Running>,
    pub terms: Terms,
}

impl<'g> Thread<'g> {
    pub fn actor(&self) -> Option<ActorId> {
        self.turn.as_ref().map(|turn| turn.actor)
    }

    pub fn routine(&self) -> Option<&'g str> {
        self.routines.last().map(|routine| routine.name)
    }

    /// The routines of this turn that are still running, from the outermost to a quiet one, or
    /// else `all`.
    pub fn routines_in_turn(&self, all: bool) -> impl Iterator<Item = &'g str> {
        let mut routines = self.routines.iter();
        let quiet = routines.position(|routine| routine.quiet_from.is_some() && !all);
        let listed = self
            .routines
            .iter()
            .take(quiet.map_or(usize::MAX, |index| index + 1));
        let in_turn = listed.filter(|routine| routine.is_in_turn);
        in_turn.map(|routine| routine.name)
    }

    pub fn is_quiet(&self) -> bool {
        (self.routines.iter()).any(|routine| routine.quiet_from.is_some())
    }

    pub fn begin_turn(&mut self, actor: ActorId, turn: &Turn, s: u8) {
        let until = turn.until;
        self.turn = Some(Running { actor, s, until });
        self.terms = Terms::default();
    }

    /// Ends the turn if this is where it stops.
    pub fn reach(&mut self, pc: u16) {
        if self.turn.take_if(|turn| turn.until == Some(pc)).is_some() {
            self.routines.retain(|routine| !routine.is_in_turn);
        }
    }

    pub fn enter(&mut self, name: &'g str, registers: Registers, is_quiet: bool) {
        let s = registers.s;
        // Jumps add to the list, so one that leads back must take away.
        let again = |routine: &Entered| routine.s < s || (routine.name, routine.s) == (name, s);
        let kept = self.routines.iter().position(again);
        self.routines.truncate(kept.unwrap_or(usize::MAX));
        let is_in_turn = self.turn.is_some();
        self.routines.push(Entered {
            name,
            s,
            is_in_turn,
            quiet_from: (is_quiet && is_in_turn).then(|| (self.terms.clone(), registers)),
        });
    }

    /// Follows a return, which has left these registers.
    pub fn leave(&mut self, registers: Registers) {
        while let Some(routine) = self.routines.pop_if(|routine| routine.s < registers.s) {
            if let Some(entry) = &routine.quiet_from {
                self.terms.sum_up(routine.name, entry, registers);
            }
        }
        self.turn.take_if(|turn| turn.s < registers.s);
    }
}
