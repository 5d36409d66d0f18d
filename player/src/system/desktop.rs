//! The player's storage and clock on a desktop.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::host::{Clock, Storage};
use super::recorder::Recorder;
use crate::cli::failure::Failure;
use crate::cli::media::{self, Picture};
use crate::cli::{files, terminal::say};
use crate::recording::Recording;
use crate::savestate::GameId;

impl Clock for Instant {
    fn now(&self) -> Duration {
        self.elapsed()
    }
}

/// A game's files.
pub(super) struct Files {
    game: GameId,
    /// Shared by all games of one name.
    named_folder: Result<PathBuf, Failure>,
    pub recorder: Option<Recorder>,
}

impl Files {
    pub fn new(game: GameId, named_folder: Result<PathBuf, Failure>) -> Files {
        Files {
            game,
            named_folder,
            recorder: None,
        }
    }

    fn named_folder(&self) -> Result<&Path, Failure> {
        self.named_folder.as_deref().map_err(Failure::clone)
    }

    /// It goes by the game's content, so no other game has it, and renaming the file keeps it.
    fn own_folder(&self) -> Result<PathBuf, Failure> {
        let slots = self.named_folder()?.with_file_name("slots");
        Ok(slots.join(self.game.key()))
    }
}

fn slot_name(slot: u8) -> String {
    format!("slot-{slot}.state")
}

impl Storage for Files {
    fn slot(&self, slot: u8) -> Result<Option<Vec<u8>>, Failure> {
        let read = |folder: &Path| {
            let path = folder.join(slot_name(slot));
            path.exists().then(|| files::read_state(&path)).transpose()
        };
        match read(&self.own_folder()?)? {
            // Release 0.1.0 kept slots by name, so one of those may be another game's.
            None => Ok(read(self.named_folder()?)?.filter(|state| !self.game.disowns(state))),
            own => Ok(own),
        }
    }

    fn save_slot(&mut self, slot: u8, state: &[u8]) -> Result<(), Failure> {
        let path = files::write_in(&self.own_folder()?, &slot_name(slot), state)?;
        say(format_args!("Saved {}", path.display()));
        Ok(())
    }

    fn save_screenshot(&mut self, picture: &Picture) -> Result<String, Failure> {
        let folder = self.named_folder()?;
        let free = files::free_path(|number| folder.join(format!("screenshot-{number}.png")));
        let name = free.file_name().unwrap_or_default().to_string_lossy();
        let path = files::write_in(folder, &name, &media::png(picture))?;
        say(format_args!("Saved {}", path.display()));
        Ok(name.into_owned())
    }

    fn set_aside(&mut self, recording: &Recording) -> Result<(), Failure> {
        if let Some(recorder) = &self.recorder {
            let path = recorder.set_aside(recording)?;
            say(format_args!("Saved the play so far as {}", path.display()));
        }
        Ok(())
    }
}
