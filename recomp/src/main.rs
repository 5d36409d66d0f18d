//! The `ferric64` command.

use std::error::Error;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Parser;
use ferric64::load::{self, LoadOptions};
use ferric64_runtime::cli::{self, RunOptions};

const BAD_INPUT: u8 = 2;

/// A static recompiler from Commodore 64 programs to readable Rust.
#[derive(Parser)]
#[command(name = "ferric64", version)]
enum Command {
    /// Interpret a program, with no build and no window
    Run {
        /// A PRG, P00, T64, D64 or CRT file
        file: PathBuf,
        #[command(flatten)]
        run: Box<RunOptions>,
        #[command(flatten)]
        load: LoadOptions,
    },
    /// Show a file's format, directory, load range and entry
    Info {
        /// A PRG, P00, T64, D64 or CRT file
        file: PathBuf,
    },
}

fn main() -> ExitCode {
    execute(Command::parse()).unwrap_or_else(|error| {
        eprintln!("error: {error}");
        ExitCode::from(BAD_INPUT)
    })
}

fn execute(command: Command) -> Result<ExitCode, Box<dyn Error>> {
    match command {
        Command::Run { file, run, load } => {
            let program = load::load(&file, &load)?;
            Ok(cli::run(&name_of(&file), &program, &run))
        }
        Command::Info { file } => {
            std::io::stdout().write_all(load::describe(&file)?.as_bytes())?;
            Ok(ExitCode::SUCCESS)
        }
    }
}

fn name_of(file: &Path) -> String {
    let stem = file.file_stem().unwrap_or_default();
    stem.to_string_lossy().into_owned()
}
