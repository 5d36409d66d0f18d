//! The command line of a recompiled game, and the `run` command that the tool shares with it.
//!
//! `docs/running.md` is the reference.

mod bench;
mod demo;
mod explain;
mod interpreted;
mod loaded;
mod look;
mod mods;
mod options;
mod run;
mod status;
mod verify;

use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::OnceLock;

use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand};
use ferric64_inspect::atlas::Atlas;
use ferric64_runtime::{Game, Program, Roms, Session};

use self::bench::BenchOptions;
use self::explain::ExplainOptions;
pub use self::interpreted::play_interpreted;
pub use self::loaded::Loaded;
pub use self::look::Look;
use self::look::diff::{DiffOptions, diff};
use self::look::{Target, ThisGame, embedded_atlas};
use self::options::{EngineName, Media, StartOptions};
pub use self::run::RunOptions;
use self::status::{Status, exit_code};
use self::verify::VerifyOptions;
use crate::assets;
use crate::failure::Failure;
pub use crate::hardware::HardwareOptions;
use crate::system::saves::{self, Keeper};
use crate::system::terminal::warn;
use crate::system::{faults, files};

/// A Commodore 64 program recompiled to Rust. With no command, it plays in a window.
#[derive(Debug, Parser)]
#[command(args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: PlayOptions,
    /// Show the changed pictures in this folder of `rip` in place of the game's own
    #[arg(long, value_name = "DIR", global = true)]
    assets: Option<PathBuf>,
    /// Run every editable function as its plain Rust; with `verify`, check each against the 6502
    #[arg(long, global = true)]
    port: bool,
    #[command(flatten)]
    hardware: HardwareOptions,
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
    #[command(flatten)]
    Look(Look<ThisGame>),
    /// Tell where a mod or an edit first departs from the original
    Diff(DiffOptions),
}

#[derive(Debug, Args)]
struct PlayOptions {
    #[command(flatten)]
    start: StartOptions,
    /// Write what is played as an input script
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// The engine to start in [default: recompiled]
    #[arg(long, ignore_case = true)]
    engine: Option<EngineName>,
    /// Read keys and settings from this file [default: ferric64/config.toml in your config folder]
    #[arg(long, value_name = "TOML")]
    config: Option<PathBuf>,
}

impl Arguments {
    /// Follows `--assets`. Returns the files that it has read.
    fn fit_assets(
        &self,
        session: &mut Session,
        program: &Program,
    ) -> Result<Vec<PathBuf>, Failure> {
        let Some(folder) = &self.assets else {
            return Ok(Vec::new());
        };
        session.machine.set_assets(&assets::read(folder, program)?);
        Ok(assets::files(folder).collect())
    }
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
    let (json, atlas) = (game.atlas, OnceLock::new());
    session.set_names(move |name| {
        let atlas = atlas.get_or_init(|| Atlas::parse(json).unwrap_or_default());
        atlas.address(name)
    });
    session.choose_hardware(arguments.hardware.into());
    let added = session.add_mods(&mods::chosen(&matches));
    added.expect("the parser takes only the game's mods");
    let sources = match arguments.fit_assets(&mut session, &program) {
        Ok(sources) => sources,
        Err(failure) => return exit_code(Err(failure)),
    };
    session.machine.set_whole_port(arguments.port);
    if arguments.port || !game.edits.is_empty() {
        faults::watch_port();
    }
    exit_code(match arguments.command {
        None => play(game, &program.roms, &sources, session, &arguments.play),
        Some(Command::Run(options)) => run::run(session, &program.roms, &sources, &options),
        Some(Command::Verify(options)) => verify::verify(session, &program.roms, &options),
        Some(Command::Bench(options)) => bench::bench(session, &options),
        Some(Command::Explain(options)) => explain::explain(game, &program.roms, session, &options),
        Some(Command::Look(command)) => command.run(Target {
            session,
            names: &|_, _| embedded_atlas(game),
            program: &program,
            sources: &sources,
        }),
        Some(Command::Diff(options)) => diff(game, session, &options),
    })
}

/// Interprets a program as a game's `run` command would run it.
pub fn run(loaded: &Loaded, options: &RunOptions) -> ExitCode {
    let session = loaded.session(options.start.input.as_deref());
    let roms = &loaded.program.roms;
    exit_code(run::run(session, roms, &loaded.sources, options))
}

/// Looks into a program as its recompiled game would.
pub fn look(loaded: &Loaded, command: &Look<impl Args>) -> ExitCode {
    exit_code(command.run(Target {
        session: loaded.session(command.replay().start.input.as_deref()),
        names: &|played, hardware| Ok(loaded.atlas(played, hardware)),
        program: &loaded.program,
        sources: &loaded.sources,
    }))
}

/// What a window needs to know of a game, recompiled or not.
#[cfg_attr(not(feature = "window"), expect(dead_code))]
struct Subject<'a> {
    name: &'a str,
    roms: &'a Roms,
    /// The files that it was loaded from.
    sources: &'a [PathBuf],
    on_open: &'a dyn Fn(),
}

fn play(
    game: &Game,
    roms: &Roms,
    sources: &[PathBuf],
    session: Session,
    options: &PlayOptions,
) -> Result<Status, Failure> {
    let subject = Subject {
        name: game.name,
        roms,
        sources,
        on_open: &|| {},
    };
    match open_window(&subject, session, options)? {
        None => Ok(Status::Done),
        Some((session, why)) => demo::demo(game, session, &why),
    }
}

/// Plays until the window is closed. If there can be none, it returns the start and the reason.
fn open_window(
    subject: &Subject,
    mut session: Session,
    options: &PlayOptions,
) -> Result<Option<(Session, String)>, Failure> {
    #[cfg(feature = "window")]
    let mut at_reset = session.clone();
    let start = &options.start;
    let config = options.config.clone().or_else(files::usual_config);
    let media = start.apply_without_saves(&mut session)?;
    let demo_session = session.clone();
    let keeper = keep_saves(&mut session, start.saves.clone(), media)?;
    let saves = keeper.files();
    files::check_outputs(
        start.files().chain(&config).chain(subject.sources),
        options.record.iter().chain(&saves),
    )?;
    if let Some(engine) = options.engine {
        engine.select(&mut session.machine)?;
    }
    #[cfg(feature = "window")]
    let game = {
        let mods = Vec::from_iter(session.machine.mods().iter().map(|&name| name.to_owned()));
        at_reset.add_mods(&mods).expect("they are the game's own");
        crate::window::Game {
            name: subject.name,
            start: at_reset.machine,
            roms: subject.roms.clone(),
            on_open: subject.on_open,
        }
    };
    #[cfg(feature = "window")]
    let why = match crate::window::play(
        game,
        session,
        keeper,
        options.config.as_deref(),
        options.record.as_deref(),
    )? {
        crate::window::Outcome::Closed => return Ok(None),
        crate::window::Outcome::NoDisplay(why) => why,
    };
    #[cfg(not(feature = "window"))]
    let why = "this game was built without the feature `window`".to_owned();
    if let Some(path) = &options.record {
        let cause = format!("nothing can be recorded without a window: {why}");
        return Err(Failure::about(path, cause));
    }
    Ok(Some((demo_session, why)))
}

/// A window keeps a game's saves even if it is not told where.
fn keep_saves(
    session: &mut Session,
    named: Option<PathBuf>,
    media: Media,
) -> Result<Keeper, Failure> {
    let usual = || {
        saves::usual_folder(&session.machine)
            .inspect_err(|why| warn(format_args!("saved games will not be kept: {why}")))
    };
    let folder = named.clone().or_else(|| usual().ok()?);
    if let Some(folder) = folder.as_ref().filter(|_| media == Media::Open) {
        saves::bring_back(session, folder)?;
    }
    let keeper = Keeper::new(&session.machine, folder.as_deref());
    if named.is_some() {
        keeper.prepare()?;
    }
    Ok(keeper)
}
