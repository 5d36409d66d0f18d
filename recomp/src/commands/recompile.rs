//! `recompile`: from a file to a standalone crate.

use std::path::PathBuf;

use clap::Parser;
use ferric64_player::system::{files, terminal};
use ferric64_runtime::{Machine, Program, Script};

use super::look::with_names;
use super::{Failure, say, tell, warn};
use crate::load::{self, LoadOptions};
use crate::output::{Crate, DEMO, Folder, NAMES, Name, check_folder, corrections_in};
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
    /// A program, disk, tape or cartridge, or a zip, gzip or M3U of those
    file: PathBuf,
    /// The crate's folder: a new or empty one, or an earlier output
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// The binary's name [default: as it was in that folder, or else from the file's]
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
        let mut options = self.options()?;
        let mut program = load::load_with_profiles(&self.file, &self.load, options.candidates())?;
        if let Some(profile) = &options.profile {
            program.prefer_hardware(profile.hardware);
        }
        check_folder(&self.out)?;
        options.corrections = corrections_in(&self.out)?;
        options.scripts = self.scripts(&program, &options)?;
        let recompiled = recompile_with_bar(&program, &options);
        let given = options.profile.as_ref();

        let waiting = || {
            tell(format_args!(
                "Waiting for another recompile into {}",
                self.out.display()
            ))
        };
        let folder = Folder::open(&self.out, waiting)?;
        let name = self.name.clone().or(folder.binary_name()?);
        let name = name.unwrap_or_else(|| Name::of_file(&self.file));
        let mut output = Crate::new(&name, &recompiled, self.demo(&options));
        output.keep_out_of_git(&program);
        let added = given.map_or(Vec::new(), |profile| rust_of(profile, &output));
        let notices = folder.update(output, &self.inputs(given))?;
        notices.into_iter().for_each(warn);
        for path in added {
            tell(format_args!(
                "note: {}: the profile added this Rust, which runs as part of the game; read it first",
                folder.path_of(&path).display()
            ));
        }
        drop(folder);

        if !self.static_only {
            early_warnings(&program).into_iter().for_each(warn);
        }
        say(recompiled.report);
        say(format_args!(
            "Wrote {}. Read src/game there, correct {NAMES}, or play it with `cargo run --release`.",
            self.out.display()
        ));
        Ok(())
    }

    /// The first script with anything in it, unless that is the crate's demo already.
    fn demo<'a>(&self, options: &'a Options) -> Option<&'a Script> {
        let mut scripts = self.input.iter().zip(&options.scripts);
        let (path, script) = scripts.find(|(_, script)| script.frames() > 0)?;
        let is_there = path
            .canonicalize()
            .is_ok_and(|path| (self.out.join(DEMO).canonicalize()).is_ok_and(|demo| demo == path));
        (!is_there).then_some(script)
    }

    /// Every file that was read.
    fn inputs(&self, profile: Option<&Profile>) -> Vec<PathBuf> {
        let of_profile = profile.into_iter().flat_map(|profile| &profile.files);
        let others = self.symbols.iter().chain(&self.input).chain(of_profile);
        let loaded = self.load.files(&self.file).into_iter();
        loaded.chain(others.cloned()).collect()
    }

    fn options(&self) -> Result<Options, Failure> {
        let mut options = Options {
            static_only: self.static_only,
            listing: self.listing,
            ..Options::default()
        };
        // The crate's own names are read in any case.
        let names = self.out.join(NAMES).canonicalize().ok();
        let is_other = |path: &&PathBuf| names.is_none() || path.canonicalize().ok() != names;
        if let Some(path) = self.config.as_ref().filter(is_other) {
            options.profile = Some(Profile::load(path)?);
        }
        for path in &self.symbols {
            options.symbols.push(Symbols::load(path)?);
        }
        Ok(options)
    }

    fn scripts(&self, program: &Program, options: &Options) -> Result<Vec<Script>, Failure> {
        let loaded = with_names(&self.file, program.clone(), options);
        let read = |path: &PathBuf| {
            let named = loaded.session(Some(path));
            Ok(files::read_recording_with(path, &|name| named.address_of(name))?.script)
        };
        self.input.iter().map(read).collect()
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

/// The crate's files that are copies of a profile's mods.
fn rust_of(profile: &Profile, output: &Crate) -> Vec<String> {
    let is_a_mod = |path: &str| {
        let mut modules = profile.mods.iter().map(|source| &source.module);
        modules.any(|module| path.ends_with(&format!("/mods/{module}.rs")))
    };
    let paths = output.files().map(|(path, _)| path);
    let paths = paths.filter(|path| path.starts_with("src/") && is_a_mod(path));
    paths.map(str::to_owned).collect()
}
