//! `recompile`: from a file to a standalone crate.

use std::path::PathBuf;

use clap::Parser;
use ferric64_player::system::{files, terminal};
use ferric64_runtime::{Machine, Program};

use super::{Failure, say, warn};
use crate::load::{self, LoadOptions};
use crate::output::{Crate, Name, check_folder};
use crate::profile::Profile;
use crate::symbols::Symbols;
use crate::{Options, Recompiled};

/// Time enough to unpack.
const STARTING_FRAMES: u32 = 500;

const EXAMPLES: &str = "\
Examples:
  ferric64 recompile game.d64 --out game
  ferric64 recompile game.prg --out game --symbols game.sym --input long-play.input";

/// The arguments of `recompile`.
#[derive(Debug, Parser)]
#[command(about = None, long_about = None, after_help = EXAMPLES)]
pub struct Recompile {
    /// A PRG, P00, T64, D64 or CRT file
    file: PathBuf,
    /// The crate's folder: a new or empty one, or an earlier output
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// The binary's name [default: from the file's]
    #[arg(long)]
    name: Option<Name>,
    /// The game's profile [default: a built-in one, if it fits]
    #[arg(long, value_name = "TOML")]
    config: Option<PathBuf>,
    /// Take names from an assembler's or a monitor's label file; may be repeated
    #[arg(long, value_name = "FILE")]
    symbols: Vec<PathBuf>,
    /// Add a trial run that follows this script; may be repeated
    #[arg(long, value_name = "SCRIPT")]
    input: Vec<PathBuf>,
    /// Find the code by analysis alone, with no trial run and no profile
    #[arg(long = "static", conflicts_with_all = ["config", "input"])]
    static_only: bool,
    /// Put each instruction's address and assembly in the output
    #[arg(long)]
    listing: bool,
    #[command(flatten)]
    load: LoadOptions,
}

impl Recompile {
    /// Checks all input, then recompiles and writes the crate.
    pub fn run(&self) -> Result<(), Failure> {
        let options = self.options()?;
        let given = options.profile.as_ref();
        let profiles = given.map_or(Profile::shipped(), std::slice::from_ref);
        let program = load::load_with_profiles(&self.file, &self.load, profiles)?;
        check_folder(&self.out)?;
        let name = self.name.clone();
        let name = name.unwrap_or_else(|| Name::of_file(&self.file));
        let (output, report) = make_crate(&name, &program, &options);
        output.write(&self.out)?.into_iter().for_each(warn);
        if !self.static_only {
            early_warnings(&program).into_iter().for_each(warn);
        }
        say(report);
        say(format_args!(
            "Wrote {}. Read src/game there, or play it with `cargo run --release`.",
            self.out.display()
        ));
        Ok(())
    }

    fn options(&self) -> Result<Options, Failure> {
        let mut options = Options {
            static_only: self.static_only,
            listing: self.listing,
            ..Options::default()
        };
        if let Some(path) = &self.config {
            options.profile = Some(Profile::load(path)?);
        }
        for path in &self.symbols {
            options.symbols.push(Symbols::load(path)?);
        }
        for path in &self.input {
            options.scripts.push(files::read_recording(path)?.script);
        }
        Ok(options)
    }
}

/// What goes wrong as the program starts, which is better known before a build than after.
pub(super) fn early_warnings(program: &Program) -> Vec<String> {
    let mut machine = Machine::new(program);
    for _ in 0..STARTING_FRAMES {
        machine.run_frame();
    }
    ferric64_player::warnings(&machine, &program.roms)
}

/// Recompiles, and shows how far the trial runs are.
pub fn recompile_with_bar(program: &Program, options: &Options) -> Recompiled {
    let bar = terminal::progress_bar("Trial runs", 0);
    crate::recompile(program, options, &mut |progress| {
        bar.set_length(progress.total);
        bar.set_position(progress.done);
    })
}

/// The crate, and the short report. Its demo is the user's first script, or else the profile's.
pub(super) fn make_crate(name: &Name, program: &Program, options: &Options) -> (Crate, String) {
    let recompiled = recompile_with_bar(program, options);
    let trials = recompiled.profile.iter().flat_map(Profile::trials);
    let mut scripts = options
        .scripts
        .iter()
        .chain(trials.map(|trial| &trial.script));
    let demo = scripts.find(|script| script.frames() > 0).cloned();
    let output = Crate::new(name, &recompiled, &demo.unwrap_or_default());
    (output, recompiled.report.to_string())
}
