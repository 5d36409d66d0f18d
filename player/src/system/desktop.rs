//! The player's storage and clock on a desktop.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use ferric64_runtime::{GameId, Picture, Recording};

use super::recorder::Recorder;
use super::terminal::say;
use super::{files, media};
use crate::failure::Failure;
use crate::play::{Clock, Config, Storage};

impl Clock for Instant {
    fn now(&self) -> Duration {
        self.elapsed()
    }
}

/// Reads the file named, or else the user's own if there is one.
pub(crate) fn load_config(named: Option<&Path>) -> Result<Config, Failure> {
    const MAX_BYTES: usize = 1 << 20;
    let usual = files::usual_config();
    match named.or(usual.as_deref().filter(|path| path.exists())) {
        Some(path) => Config::parse(&files::read_text(path, MAX_BYTES)?)
            .map_err(|problem| Failure::about(path, problem)),
        None => Config::parse("").map_err(Failure),
    }
}

/// A game's files.
pub(crate) struct Files {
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

#[cfg(test)]
mod tests {
    use std::fs;

    use ferric64_runtime::{Machine, Program, Script, Session};

    use super::*;

    /// A game called `disk1`, and a state of it.
    fn game_in(home: &Path, bytes: &[u8]) -> (Files, Vec<u8>) {
        let program = Program::new(0x1000, bytes.to_vec(), 0x1000);
        let session = Session::new("disk1", &program, Machine::new(&program));
        let files = Files::new(session.game().clone(), Ok(home.join("disk1")));
        (files, session.save_state())
    }

    #[test]
    fn games_of_one_name_have_their_own_slots_and_find_those_kept_by_name() {
        let home = tempfile::tempdir().unwrap();
        let (mut first, state) = game_in(home.path(), &[1]);
        let (mut second, other_state) = game_in(home.path(), &[2]);
        files::write_in(&home.path().join("disk1"), "slot-2.state", &state).unwrap();
        first.save_slot(1, &state).unwrap();
        second.save_slot(1, &other_state).unwrap();
        let slots = |files: &Files| [1, 2].map(|slot| files.slot(slot).unwrap());
        assert!(slots(&first) == [Some(state.clone()), Some(state)]);
        assert!(slots(&second) == [Some(other_state), None]);
    }

    #[test]
    fn screenshots_and_time_lines_never_replace_earlier_ones() {
        let home = tempfile::tempdir().unwrap();
        let (mut files, _) = game_in(home.path(), &[]);
        files.recorder = Some(Recorder::new(&home.path().join("game.input")).unwrap());
        let recording = |number| Script::parse(&format!("{number} joy2 up")).unwrap().into();
        for number in 1..=2 {
            files
                .save_screenshot(&[number; ferric64_runtime::WIDTH])
                .unwrap();
            files.set_aside(&recording(number)).unwrap();
        }
        for number in 1..=2 {
            let picture = fs::read(home.path().join(format!("disk1/screenshot-{number}.png")));
            assert_eq!(
                picture.unwrap(),
                media::png(&[number; ferric64_runtime::WIDTH])
            );
            let kept = files::read_recording(&home.path().join(format!("game.{number}.input")));
            assert_eq!(kept.unwrap(), recording(number));
        }
    }
}
