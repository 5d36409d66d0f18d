//! The whole state of a machine: the board's, and that of the mods and the port.

use super::C64;
use super::mods::ModsState;
use super::port::Frames;
use crate::board::BoardState;
use crate::error::InvalidState;

/// A machine's whole state. A save state is the form of it that later releases read.
#[derive(Debug, Clone, PartialEq)]
pub struct Snapshot {
    pub(crate) board: BoardState,
    pub(crate) mods: Option<ModsState>,
    /// The calls of the port that have not ended, if there are any.
    pub(crate) port: Option<Frames>,
}

impl Snapshot {
    /// A hash of all that the 6510 could ever observe, and of the state of mods and edits.
    pub fn hash(&self) -> u64 {
        match &self.port {
            None => self.board.hash_with(self.mods.as_ref()),
            Some(port) => self.board.hash_with(Some(&(&self.mods, port))),
        }
    }
}

impl C64 {
    /// The chips must have caught up.
    pub(crate) fn snapshot(&self) -> Snapshot {
        Snapshot {
            board: self.board.snapshot(),
            mods: self.mods.as_ref().map(|mods| mods.save()),
            port: self.port.as_ref().and_then(|port| port.save()),
        }
    }

    /// Changes nothing unless the whole snapshot is sound.
    pub(crate) fn restore(&mut self, snapshot: &Snapshot) -> Result<(), InvalidState> {
        let mods = match (&self.mods, &snapshot.mods) {
            (Some(mods), Some(state)) => Some(mods.restore(state)?),
            (Some(mods), None) => Some(mods.restore(&ModsState::default())?),
            (None, None) => None,
            _ => return Err(InvalidState("the number of mods")),
        };
        snapshot.port.iter().try_for_each(Frames::check)?;
        self.board.restore(&snapshot.board)?;
        self.fit_mods(mods);
        if self.port.is_some() || snapshot.port.is_some() {
            self.port
                .get_or_insert_default()
                .restore(snapshot.port.as_ref());
        }
        Ok(())
    }
}
