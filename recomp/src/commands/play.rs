//! `play`: from a file to a running game, by way of a cache.
//!
//! Every game is built in the same crate, so the runtime and its dependencies are compiled once.
//! The binary is then copied out, under a hash of all that it was made from.

use std::env::{self, consts::EXE_SUFFIX};
use std::ffi::OsString;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Args;
use xxhash_rust::xxh3::{Xxh3, xxh3_64};

use super::cargo::{build_game, can_build_gamepads, launch};
use super::recompile::{early_warnings, recompile_with_bar};
use super::{Failure, tell, warn};
use crate::Options;
use crate::load::{self, LoadOptions};
use crate::output::{Crate, Name};

const EXAMPLES: &str = "\
Examples:
  ferric64 play game.d64
  ferric64 play game.d64 -- --record game.input
  ferric64 play game.d64 -- verify --input game.input";

/// The arguments of `play`.
#[derive(Debug, Args)]
#[command(about = None, long_about = None, after_help = EXAMPLES)]
pub struct Play {
    /// A PRG, P00, T64, D64 or CRT file
    pub file: PathBuf,
    /// Arguments for the game itself; `-- --help` lists them
    #[arg(last = true)]
    pub arguments: Vec<OsString>,
    #[command(flatten)]
    pub load: LoadOptions,
}

impl Play {
    /// Builds the game unless it is in the cache, and runs it.
    pub fn run(&self) -> Result<ExitCode, Failure> {
        let program = load::load(&self.file, &self.load)?;
        let cache = dirs::cache_dir().ok_or("there is no home folder to keep a build in")?;
        let cache = cache.join("ferric64");
        let name = self.name();
        let content = xxh3_64(&program.to_image());
        let versions = cache.join("games").join(format!("{name}-{content:016x}"));
        let in_cache = |error: io::Error| format!("{}: {error}", cache.display());
        let binary = versions
            .join(tool_key().map_err(in_cache)?)
            .join(format!("{name}{EXE_SUFFIX}"));
        if !binary.exists() {
            early_warnings(&program).into_iter().for_each(warn);
            let _lock = lock(&cache).map_err(in_cache)?;
            let recompiled = recompile_with_bar(&program, &Options::default());
            tell(&recompiled.report);
            let folder = cache.join("build");
            // Nothing of the game before, such as its demo, is to be taken over.
            let _ = fs::remove_dir_all(folder.join("src"));
            Crate::new(&name, &recompiled, None).write(&folder)?;
            keep(&build_game(&folder)?, &versions, &binary).map_err(in_cache)?;
        }
        launch(&binary, &self.arguments, &self.load.files(&self.file))
    }

    /// The programs of one disk each get their own save slots.
    fn name(&self) -> Name {
        let disk = Name::of_file(&self.file);
        self.load.program.as_ref().map_or(disk.clone(), |program| {
            let program = program.replace(|letter: char| !letter.is_alphanumeric(), "-");
            Name::of_file(Path::new(&format!("{disk}-{program}")))
        })
    }
}

fn tool_key() -> io::Result<String> {
    let mut hash = Xxh3::new();
    hash.update(&fs::read(env::current_exe()?)?);
    hash.update(&[u8::from(can_build_gamepads())]);
    Ok(format!("{:016x}", hash.digest()))
}

fn lock(cache: &Path) -> io::Result<File> {
    fs::create_dir_all(cache)?;
    let file = File::create(cache.join("lock"))?;
    if file.try_lock().is_err() {
        tell("Waiting for another game to be built");
        file.lock()?;
    }
    Ok(file)
}

/// Copies a binary into the cache, in place of those that earlier tools made of this game.
fn keep(built: &Path, versions: &Path, binary: &Path) -> io::Result<()> {
    // There may be none, and one that is running may not be removable.
    let _ = fs::remove_dir_all(versions);
    fs::create_dir_all(binary.parent().unwrap_or(versions))?;
    let partial = versions.join("partial");
    fs::copy(built, &partial)?;
    fs::rename(partial, binary)
}
