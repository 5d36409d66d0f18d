//! The built games that `play` keeps, and the folder in which it and `export` build.
//!
//! Every game is built in the same crate, so the libraries and their dependencies are compiled
//! once. The binary is then copied out, under hashes of all that it was made from.

use std::env::{self, consts::EXE_SUFFIX};
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use ferric64_runtime::Program;
use xxhash_rust::xxh3::{Xxh3, xxh3_64};

use super::cargo::{Job, build_game, can_build_gamepads, check_cargo};
use super::recompile::recompile_with_bar;
use super::{Failure, tell};
use crate::Options;
use crate::output::{Crate, Name};

/// One game's place in the cache.
#[derive(Clone)]
pub(super) struct Entry {
    name: Name,
    cache: PathBuf,
    /// Holds what any version of the tool has made of this game.
    versions: PathBuf,
    pub binary: PathBuf,
}

impl Entry {
    pub fn of(name: &Name, program: &Program) -> Result<Entry, Failure> {
        let cache = cache_folder()?;
        let content = xxh3_64(&program.to_image());
        let versions = cache.join("games").join(format!("{name}-{content:016x}"));
        let tool = tool_key().map_err(|error| format!("ferric64's own file: {error}"))?;
        Ok(Entry {
            name: name.clone(),
            binary: versions.join(tool).join(format!("{name}{EXE_SUFFIX}")),
            cache,
            versions,
        })
    }

    pub fn is_built(&self) -> bool {
        self.binary.exists()
    }

    pub fn build(&self, program: &Program, job: Job) -> Result<(), Failure> {
        check_cargo()?;
        let in_cache = |error: io::Error| format!("{}: {error}", self.cache.display());
        let workshop = Workshop::open()?;
        // The game that was waited for may have been this one.
        if self.is_built() {
            return Ok(());
        }
        let folder = workshop.recompile(&self.name, program)?;
        let built = build_game(&folder, &self.name.to_string(), job)?;
        Ok(keep(&built, &self.versions, &self.binary).map_err(in_cache)?)
    }
}

/// The cache's crates, which no other build uses for as long as this lives.
pub(super) struct Workshop {
    cache: PathBuf,
    _lock: File,
}

impl Workshop {
    pub fn open() -> Result<Workshop, Failure> {
        let cache = cache_folder()?;
        let _lock = lock(&cache).map_err(|error| format!("{}: {error}", cache.display()))?;
        Ok(Workshop { cache, _lock })
    }

    /// Returns the crate's folder.
    pub fn recompile(&self, name: &Name, program: &Program) -> Result<PathBuf, Failure> {
        let recompiled = recompile_with_bar(program, &Options::default());
        tell(&recompiled.report);
        let folder = self.cache.join("build");
        // Nothing of the game before, such as its demo, is to be taken over.
        let _ = fs::remove_dir_all(folder.join("src"));
        Crate::new(name, &recompiled, None).write(&folder)?;
        Ok(folder)
    }

    /// Returns the crate's folder, and its binary's name.
    pub fn crate_without_game(&self) -> Result<(PathBuf, Name), Failure> {
        let name: Name = "any-file".parse()?;
        let folder = self.cache.join(name.to_string());
        // There is no work of the user's in it to take over.
        for file in ["Cargo.toml", "Cargo.lock"] {
            let _ = fs::remove_file(folder.join(file));
        }
        Crate::for_any_file(&name).write(&folder)?;
        Ok((folder, name))
    }
}

pub(super) fn cache_folder() -> Result<PathBuf, Failure> {
    let cache = dirs::cache_dir().ok_or("there is no home folder to keep a build in")?;
    Ok(cache.join("ferric64"))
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
