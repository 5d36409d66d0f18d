//! The command line of a recompiled game, and the `run` command that the tool shares with it.
//!
//! This module and the window are the only parts of the runtime that touch files, print or
//! read a clock. `docs/running.md` is the reference.

mod bench;
mod demo;
mod explain;
pub(crate) mod failure;
pub mod files;
pub(crate) mod media;
mod mods;
pub(crate) mod options;
pub(crate) mod run;
pub mod terminal;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use self::bench::BenchOptions;
use self::explain::ExplainOptions;
use self::failure::{Failure, Status, exit_code};
use self::options::{EngineName, StartOptions, frames_to_run};
pub use self::run::{RunOptions, warnings};
use self::terminal::say;
use crate::firmware::Roms;
use crate::machine::Machine;
use crate::program::{Game, Program};
use crate::script::{Script, parse_number};
use crate::session::Session;
use crate::verify::verify_watched;

/// A Commodore 64 program recompiled to Rust. With no command, it plays in a window.
#[derive(Debug, Parser)]
#[command(args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: PlayOptions,
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Run without a window
    Run(RunOptions),
    /// Compare the recompiled game with the reference engine, frame by frame
    Verify(VerifyOptions),
    /// Time the recompiled game against the interpreter
    Bench(BenchOptions),
    /// Tell what each enemy does in some frames, and why
    Explain(ExplainOptions),
}

#[derive(Debug, Args)]
pub(crate) struct PlayOptions {
    #[command(flatten)]
    start: StartOptions,
    /// Write what is played as an input script
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    /// The engine to start in [default: recompiled]
    #[arg(long, ignore_case = true)]
    engine: Option<EngineName>,
    /// Read keys and settings from this file [default: ferric64/config.toml in your config folder]
    #[arg(long, value_name = "TOML")]
    pub config: Option<PathBuf>,
}

#[derive(Debug, Args)]
struct VerifyOptions {
    /// Compare this many frames [default: to the end of the script, or else 3000]
    #[arg(long, value_name = "N", value_parser = parse_number::<u64>)]
    frames: Option<u64>,
    #[command(flatten)]
    start: StartOptions,
}

/// The `main` of a recompiled game: reads the process's arguments and does what they ask.
pub fn main(game: &Game) -> ExitCode {
    let matches = Arguments::command()
        .name(game.name)
        .arg(mods::option(game))
        .get_matches();
    let arguments = Arguments::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let program = (game.program)();
    let mut session = Session::of(game);
    let added = session.add_mods(&mods::chosen(&matches));
    added.expect("the parser takes only the game's mods");
    exit_code(match arguments.command {
        None => play(game, session, &arguments.play),
        Some(Command::Run(options)) => run::run(session, &program.roms, &[], &options),
        Some(Command::Verify(options)) => options.start.apply(&mut session).map(|()| {
            let frames = frames_to_run(options.frames, &session);
            report_verification(session, &program.roms, frames)
        }),
        Some(Command::Bench(options)) => bench::bench(session, &options),
        Some(Command::Explain(options)) => explain::explain(game, session, &options),
    })
}

/// Interprets a program as a game's `run` command would run it. Save states bear `name`, and no
/// output may be one of the `sources` that the program was loaded from.
pub fn run(name: &str, program: &Program, sources: &[PathBuf], options: &RunOptions) -> ExitCode {
    let session = Session::new(name, program, Machine::new(program));
    exit_code(run::run(session, &program.roms, sources, options))
}

/// Reads an input script, or says in a line what is wrong with it.
#[doc(hidden)]
pub fn read_script(path: &Path) -> Result<Script, String> {
    let recording = files::read_recording(path).map_err(|failure| failure.0)?;
    Ok(recording.script)
}

/// A bar that counts frames. It shows only on a terminal, and only until it is dropped.
#[doc(hidden)]
pub fn progress_bar(task: &'static str, frames: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} [{bar:30}] {pos}/{len} frames, {eta} left");
    ProgressBar::new(frames)
        .with_style(style.expect("the template is valid").progress_chars("=> "))
        .with_message(task)
        .with_finish(ProgressFinish::AndClear)
}

fn play(game: &Game, mut session: Session, options: &PlayOptions) -> Result<Status, Failure> {
    let start = &options.start;
    let config = options.config.clone().or_else(files::usual_config);
    files::check_outputs(start.files().chain(&config), &options.record)?;
    start.apply(&mut session)?;
    let demo_session = session.clone();
    if let Some(engine) = options.engine {
        engine.select(&mut session.machine)?;
    }
    #[cfg(feature = "window")]
    let why = match crate::window::play(game, session, options)? {
        crate::window::Outcome::Closed => return Ok(Status::Done),
        crate::window::Outcome::NoDisplay(why) => why,
    };
    #[cfg(not(feature = "window"))]
    let why = "this game was built without the feature `window`".to_owned();
    if let Some(path) = &options.record {
        let cause = format!("nothing can be recorded without a window: {why}");
        return Err(Failure::about(path, cause));
    }
    demo::demo(game, demo_session, &why)
}

fn report_verification(mut session: Session, roms: &Roms, frames: u64) -> Status {
    let bar = progress_bar("Verifying", frames);
    let (checkpoint, mut replayed) = (session.checkpoint(), Ok(()));
    let outcome = verify_watched(&mut session.machine, &session.input, frames, |machine| {
        bar.inc(1);
        replayed = replayed.and_then(|()| checkpoint.map_or(Ok(()), |point| point.check(machine)));
    });
    drop(bar);
    run::warn(&session.machine, roms);
    match outcome {
        Ok(summary) => {
            say(summary);
            run::judge_replay(Status::Done, replayed)
        }
        Err(mismatch) => {
            say(mismatch);
            Status::Failed
        }
    }
}
