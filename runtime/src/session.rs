//! A machine together with its input, past and future.
//!
//! The machine is deterministic, so the input up to a frame is another way to describe the
//! state there. Save states carry it, which keeps a recording exact across loads and rewinds.

use crate::machine::Machine;
use crate::program::Program;
use crate::savestate::{GameId, SaveState, StateError};
use crate::script::Script;

/// One run of one game.
#[derive(Clone)]
pub struct Session {
    pub machine: Machine,
    /// Every event since frame 0, and any that are still to come.
    pub input: Script,
    game: GameId,
}

impl Session {
    /// Starts a run of `machine`, which was made from `program`. Save states bear `name`.
    pub fn new(name: &str, program: &Program, machine: Machine) -> Session {
        Session {
            machine,
            input: Script::default(),
            game: GameId::new(name, program),
        }
    }

    /// Applies this frame's input and runs it, as [`Machine::run_frame`] does.
    pub fn run_frame(&mut self) -> Option<u8> {
        self.input.apply(self.machine.frame(), &mut self.machine);
        self.machine.run_frame()
    }

    /// Takes input from `script` from the current frame on.
    pub fn follow(&mut self, script: &Script) {
        self.input = self.input.spliced(self.machine.frame(), script);
    }

    /// The input that led to the current frame.
    pub fn history(&self) -> Script {
        self.input.spliced(self.machine.frame(), &Script::default())
    }

    /// The contents of a save-state file.
    pub fn save_state(&self) -> Vec<u8> {
        let state = SaveState {
            snapshot: self.machine.snapshot(),
            history: self.history(),
        };
        state.encode(&self.game)
    }

    /// Goes on from a save state, with no input to come. On an error nothing changes.
    pub fn load_state(&mut self, file: &[u8]) -> Result<(), StateError> {
        let state = SaveState::decode(file, &self.game)?;
        let mods = state.snapshot.mods.as_ref();
        let mods = mods.map_or(&[][..], |mods| &mods.names);
        if mods != self.machine.mods() {
            return Err(StateError::OtherMods(mods.to_vec()));
        }
        if let Some(roms) = self.machine.other_roms(&state.snapshot) {
            return Err(StateError::OtherRoms(roms));
        }
        self.machine.restore(&state.snapshot)?;
        self.input = state.history;
        Ok(())
    }

    #[cfg(feature = "window")]
    pub(crate) fn game(&self) -> &GameId {
        &self.game
    }
}
