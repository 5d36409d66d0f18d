//! Options that several commands share.

use std::path::PathBuf;

use clap::{Args, ValueEnum};
use ferric64_runtime::{Engine, Machine, Output, Recording, Session};

use crate::failure::Failure;
use crate::system::terminal::warn;
use crate::system::{files, saves};

/// About a minute.
const DEFAULT_FRAMES: u64 = 3000;

/// Where a run starts and what drives it.
#[derive(Debug, Clone, Default, Args)]
pub(crate) struct StartOptions {
    /// Take joystick moves, keys, pokes and changes of disk from this script
    #[arg(long, value_name = "SCRIPT")]
    pub input: Option<PathBuf>,
    /// Go on from a save state
    #[arg(long, value_name = "FILE")]
    pub load_state: Option<PathBuf>,
    /// Keep what the game writes to its disk or flash in this folder, and start from that
    /// [default: in a window, a folder of the game's own; else none]
    #[arg(long, value_name = "DIR")]
    pub saves: Option<PathBuf>,
}

/// Whether a start leaves it open what is on the disk and in the flash.
#[derive(PartialEq, Eq)]
pub(crate) enum Media {
    Open,
    /// A state or a recording says.
    Given,
}

impl StartOptions {
    pub fn apply(&self, session: &mut Session) -> Result<(), Failure> {
        match (self.apply_without_saves(session)?, &self.saves) {
            (Media::Open, Some(folder)) => saves::bring_back(session, folder),
            _ => Ok(()),
        }
    }

    pub fn apply_without_saves(&self, session: &mut Session) -> Result<Media, Failure> {
        let recording = self.recording_for(session)?;
        let was_recorded = recording.as_ref().is_some_and(Recording::was_recorded);
        if let Some(path) = &self.load_state {
            // A silent machine would drop the state's filter and resampler.
            session.machine.set_output(Output::All);
            files::load_state(session, path)?;
        }
        if let (Some(recording), Some(path)) = (recording, &self.input) {
            let (wanted, disks) = (recording.script.last_disk(), session.machine.disks());
            if wanted > disks {
                let cause = format!(
                    "it puts in disk {wanted}, and the game has {disks}; add the others with --disk"
                );
                return Err(Failure::about(path, cause));
            }
            if recording.assets.is_some() && recording.assets != session.machine.assets() {
                warn(format_args!(
                    "{}: it was recorded with other --assets, so sprites may collide otherwise",
                    path.display()
                ));
            }
            session.replay(&recording);
            let cause = "its `saved` lines do not fit this game's disk or flash";
            (session.take_saved()).map_err(|_| Failure::about(path, cause))?;
        }
        Ok(if was_recorded || self.load_state.is_some() {
            Media::Given
        } else {
            Media::Open
        })
    }

    /// Reads `--input`, and turns on the mods that it was recorded with.
    pub fn recording_for(&self, session: &mut Session) -> Result<Option<Recording>, Failure> {
        let recording = self
            .input
            .as_deref()
            .map(|path| files::read_recording_with(path, &|name| session.address_of(name)))
            .transpose()?;
        if let (Some(recording), Some(path)) = (&recording, &self.input) {
            let added = session.add_mods(&recording.mods);
            added.map_err(|error| Failure::about(path, error))?;
        }
        match session.machine.hidden_hook() {
            Some(hook) => Err(Failure(hook.to_string())),
            None => Ok(recording),
        }
    }

    /// The files that it reads.
    pub fn files(&self) -> impl Iterator<Item = &PathBuf> {
        self.input.iter().chain(&self.load_state)
    }

    pub fn is_empty(&self) -> bool {
        self.input.is_none() && self.load_state.is_none() && self.saves.is_none()
    }
}

pub(super) fn frames_to_run(asked: Option<u64>, session: &Session) -> u64 {
    frames_from(session.machine.frame(), asked, session)
}

pub(super) fn frames_from(first: u64, asked: Option<u64>, session: &Session) -> u64 {
    let scripted = session.input.frames().saturating_sub(first);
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
