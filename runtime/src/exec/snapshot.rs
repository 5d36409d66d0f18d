//! The whole state of a machine: the board's, and that of the mods.

use super::C64;
use super::mods::ModsState;
use crate::board::BoardState;
use crate::error::InvalidState;

/// A machine's whole state. A save state is the form of it that later releases read.
#[derive(Debug, Clone, PartialEq)]
pub struct Snapshot {
    pub(crate) board: BoardState,
    pub(crate) mods: Option<ModsState>,
}

impl Snapshot {
    /// A hash of all that the 6510 could ever observe, and of mods' state.
    pub fn hash(&self) -> u64 {
        self.board.hash_with(self.mods.as_ref())
    }
}

impl C64 {
    /// The chips must have caught up.
    pub(crate) fn snapshot(&self) -> Snapshot {
        Snapshot {
            board: self.board.snapshot(),
            mods: self.mods.as_ref().map(|mods| mods.save()),
        }
    }

    /// Changes nothing unless the whole snapshot is sound.
    pub(crate) fn restore(&mut self, snapshot: &Snapshot) -> Result<(), InvalidState> {
        let mods = match (&self.mods, &snapshot.mods) {
            (Some(mods), Some(state)) => Some(mods.restore(state)?),
            (None, None) => None,
            _ => return Err(InvalidState("the number of mods")),
        };
        self.board.restore(&snapshot.board)?;
        self.fit_mods(mods);
        Ok(())
    }
}
