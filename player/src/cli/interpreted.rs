//! A game's window before the game is built, with the same options, saves, slots and recordings.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches};
use ferric64_runtime::{Machine, Program, Session};

use super::options::EngineName;
use super::status::{Status, exit_code};
use super::{Arguments, PlayOptions, Subject, mods, open_window};
use crate::system::files;

/// Plays a program on the interpreter, given the arguments of its recompiled game. Returns `None`
/// if it takes that game to do what they ask, as it does when there is no display.
///
/// No output may be one of `sources`. `on_open` is called once there is a window.
pub fn play_interpreted(
    name: &str,
    program: &Program,
    sources: &[PathBuf],
    arguments: &[OsString],
    on_open: &dyn Fn(),
) -> Option<ExitCode> {
    let arguments = [name.into()].into_iter().chain(arguments.iter().cloned());
    let command = Arguments::command().arg(mods::open_option());
    let matches = command.get_matches_from(arguments);
    let arguments = Arguments::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let has_mods = !mods::chosen(&matches).is_empty();
    if arguments.command.is_some() || has_mods || arguments.play.needs_the_game() {
        return None;
    }
    // As in the built game, only these arguments hold against a state or a recording.
    let mut session = Session::new(name, program, Machine::new(program));
    session.choose_hardware(arguments.hardware.into());
    let sources = match arguments.fit_assets(&mut session, program) {
        Ok(pictures) => [sources, &pictures].concat(),
        Err(failure) => return Some(exit_code(Err(failure))),
    };
    let subject = Subject {
        name,
        roms: &program.roms,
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
        let recording = script.and_then(|path| files::read_recording(path).ok());
        self.engine == Some(EngineName::Recompiled)
            || recording.is_some_and(|recording| !recording.mods.is_empty())
    }
}
