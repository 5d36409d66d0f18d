//! Options that several commands share.

use std::path::PathBuf;

use clap::{Args, ValueEnum};
use ferric64_runtime::{Engine, Machine, Output, Recording, Session};

use crate::failure::Failure;
use crate::system::files;

/// About a minute.
const DEFAULT_FRAMES: u64 = 3000;

/// Where a run starts and what drives it.
#[derive(Debug, Default, Args)]
pub(crate) struct StartOptions {
    /// Take joystick moves, keys and pokes from this script
    #[arg(long, value_name = "SCRIPT")]
    pub input: Option<PathBuf>,
    /// Go on from a save state
    #[arg(long, value_name = "FILE")]
    pub load_state: Option<PathBuf>,
}

impl StartOptions {
    pub fn apply(&self, session: &mut Session) -> Result<(), Failure> {
        let recording = self.recording_for(session)?;
        if let Some(path) = &self.load_state {
            // A silent machine would drop the state's filter and resampler.
            session.machine.set_output(Output::All);
            files::load_state(session, path)?;
        }
        if let Some(recording) = recording {
            session.replay(&recording);
        }
        Ok(())
    }

    /// Reads `--input`, and turns on the mods that it was recorded with.
    pub fn recording_for(&self, session: &mut Session) -> Result<Option<Recording>, Failure> {
        let Some(path) = &self.input else {
            return Ok(None);
        };
        let recording = files::read_recording(path)?;
        let added = session.add_mods(&recording.mods);
        added.map_err(|error| Failure::about(path, error))?;
        Ok(Some(recording))
    }

    /// The files that it reads.
    pub fn files(&self) -> impl Iterator<Item = &PathBuf> {
        self.input.iter().chain(&self.load_state)
    }

    pub fn is_empty(&self) -> bool {
        self.input.is_none() && self.load_state.is_none()
    }
}

pub(super) fn frames_to_run(asked: Option<u64>, session: &Session) -> u64 {
    let scripted = session
        .input
        .frames()
        .saturating_sub(session.machine.frame());
    asked.unwrap_or(if scripted > 0 {
        scripted
    } else {
        DEFAULT_FRAMES
    })
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum EngineName {
    Recompiled,
    Interpreter,
    Reference,
}

impl EngineName {
    /// Switches a new machine, which starts in its fastest engine, to this one.
    pub fn select(self, machine: &mut Machine) -> Result<(), Failure> {
        let engine = match self {
            EngineName::Recompiled if machine.engine() != Engine::Recompiled => {
                let advice = "--engine recompiled needs a game made by `ferric64 recompile`";
                return Err(Failure(advice.to_owned()));
            }
            EngineName::Recompiled => Engine::Recompiled,
            EngineName::Interpreter => Engine::Interpreter,
            EngineName::Reference => Engine::Reference,
        };
        machine.set_engine(engine);
        Ok(())
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(super) enum OutputName {
    None,
    Picture,
    All,
}
