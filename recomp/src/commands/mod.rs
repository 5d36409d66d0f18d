//! The tool's command line, which `cargo xtask` shares. Nothing else in this library prints.

mod cache;
mod cargo;
mod charts;
mod export;
mod look;
mod play;
mod recompile;
mod webassembly;

use std::error::Error;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, Parser};
use ferric64_player::cli::{self, Look, RunOptions};
use ferric64_player::system::terminal::{check_output, say, tell, warn};

use crate::load::{self, LoadOptions};
pub use cargo::{Job, build_game, cargo, launch};
pub use export::Export;
pub use play::Play;
pub use recompile::{Recompile, recompile_with_bar};

const BAD_INPUT: u8 = 2;

const EXAMPLES: &str = "\
Examples:
  ferric64 play game.d64                       play at once, and recompile meanwhile
  ferric64 info games.d64                      list a disk
  ferric64 play games.d64 --program 'grid*'    play another of its programs
  ferric64 recompile game.prg --out game       make a crate to read, build and mod
  ferric64 export game --web game.html         make a web page of that crate, or of a file
  ferric64 run game.crt --screenshot s.png     interpret a minute of it, with no build
  ferric64 find game.prg --input my.input --values 900=3,1500=2    find the lives";

/// Bad usage or input, as one message for the user.
pub type Failure = Box<dyn Error + Send + Sync>;

/// A static recompiler from Commodore 64 programs to readable Rust.
#[derive(Parser)]
#[command(name = "ferric64", version, after_help = EXAMPLES)]
enum Command {
    /// Translate a program into a standalone Rust crate
    Recompile(Recompile),
    /// Play a program, and recompile it into a cache for the next time
    Play(Play),
    /// Write a game as one web page, to play and to look into
    Export(Export),
    /// Interpret a program, with no build and no window
    Run {
        /// A program, disk, tape or cartridge, or a zip, gzip or M3U of those
        file: PathBuf,
        #[command(flatten)]
        run: Box<RunOptions>,
        #[command(flatten)]
        load: LoadOptions,
    },
    #[command(flatten)]
    Look(Look<look::GameFile>),
    /// Show a file's format, directory, load range and entry
    Info {
        /// A program, disk, tape or cartridge, or a zip, gzip or M3U of those
        file: PathBuf,
    },
    /// Print a script that completes this tool's arguments in a shell
    Completions { shell: clap_complete::Shell },
}

/// The `main` of the tool.
pub fn main() -> ExitCode {
    exit_code(execute(Command::parse()))
}

/// Prints a failure, if that is how a command ended.
pub fn exit_code(outcome: Result<ExitCode, Failure>) -> ExitCode {
    let outcome = outcome.and_then(|code| Ok(check_output().map(|()| code)?));
    outcome.unwrap_or_else(|failure| {
        tell(format_args!("error: {failure:#}"));
        ExitCode::from(BAD_INPUT)
    })
}

fn execute(command: Command) -> Result<ExitCode, Failure> {
    match command {
        Command::Recompile(recompile) => recompile.run()?,
        Command::Play(play) => return play.run(),
        Command::Export(export) => export.run()?,
        Command::Run { file, run, load } => {
            return Ok(cli::run(&look::loaded(&file, &load)?, &run));
        }
        Command::Look(command) => return look::look(&command),
        Command::Info { file } => say(load::describe(&file)?),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Command::command(), "ferric64", &mut script);
            say(String::from_utf8(script)?);
        }
    }
    Ok(ExitCode::SUCCESS)
}
