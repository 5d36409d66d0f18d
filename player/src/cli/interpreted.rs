//! A game's window before the game is built, with the same options, saves, slots and recordings.

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches};

use super::options::EngineName;
use super::status::{Status, exit_code};
use super::{Arguments, Loaded, PlayOptions, Subject, mods, open_window};
use crate::system::files;

/// Plays a program on the interpreter, given the arguments of its recompiled game. Returns `None`
/// if it takes that game to do what they ask, as it does when there is no display.
///
/// `on_open` is called once there is a window.
pub fn play_interpreted(
    loaded: &Loaded,
    arguments: &[OsString],
    on_open: &dyn Fn(),
) -> Option<ExitCode> {
    let name = loaded.name.as_str();
    let arguments = [name.into()].into_iter().chain(arguments.iter().cloned());
    let command = Arguments::command().arg(mods::open_option());
    let matches = command.get_matches_from(arguments);
    let arguments = Arguments::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let has_mods = !mods::chosen(&matches).is_empty();
    if arguments.command.is_some() || has_mods || arguments.play.needs_the_game() {
        return None;
    }
    // As in the built game, only these arguments hold against a state or a recording.
    let mut session = loaded.session(arguments.play.start.input.as_deref());
    session.choose_hardware(arguments.hardware.into());
    let sources = match arguments.fit_assets(&mut session, &loaded.program) {
        Ok(pictures) => [&loaded.sources[..], &pictures].concat(),
        Err(failure) => return Some(exit_code(Err(failure))),
    };
    let subject = Subject {
        name,
        roms: &loaded.program.roms,
        sources: &sources,
        on_open,
    };
    match open_window(&subject, session, &arguments.play) {
        Ok(Some(_no_display)) => None,
        ended => Some(exit_code(ended.map(|_| Status::Done))),
    }
}

impl PlayOptions {
    fn needs_the_game(&self) -> bool {
        // A script that cannot be read is refused later, with its cause.
        let script = self.start.input.as_ref().filter(|path| path.is_file());
        let recording = script.and_then(|path| files::read_recording_with(path, &|_| Ok(0)).ok());
        self.engine == Some(EngineName::Recompiled)
            || recording.is_some_and(|recording| !recording.mods.is_empty())
    }
}
