//! The files that are committed though they are built from others.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use ferric64::commands::{cargo, recompile_with_bar};
use ferric64::load::{LoadOptions, load};
use ferric64::output::{Crate, Name};
use ferric64::{Options, profile::Profile, symbols::Symbols};
use ferric64_player::system::files::read_recording;
use ferric64_runtime::{Program, Script};
pub use xtask_launcher::root;

use crate::{assemble_file, firmware_files, suds_files};

/// The one file under `generated/src` that is written by hand.
const MODS: &str = "src/mods.rs";
const KERNELS: &str = "benches/kernels/generated";

type Files = Vec<(PathBuf, Vec<u8>)>;

/// A group of built files. Each may be made from those before it, as they are on disk.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    /// The ROM images, which are compiled into the runtime and so into this very program.
    Firmware,
    /// The assembled game.
    Suds,
    /// The game's Rust.
    Generated,
    /// The Rust of the benchmarks' kernels.
    Kernels,
    /// The lock files that standalone crates are given.
    Lock,
    /// The hashes by which `cargo xtask play` knows that the rest is fresh.
    Stamps,
}

/// A file that is not as it should be.
#[derive(Debug)]
pub struct Stale {
    pub path: PathBuf,
    /// `None` if it should not exist.
    contents: Option<Vec<u8>>,
}

impl Stage {
    pub const ALL: [Stage; 6] = [
        Stage::Firmware,
        Stage::Suds,
        Stage::Generated,
        Stage::Kernels,
        Stage::Lock,
        Stage::Stamps,
    ];

    /// The folders that hold nothing but this stage's files.
    fn own_folders(self) -> &'static [&'static str] {
        match self {
            Stage::Generated => &["generated/src/game", "generated/src/timed"],
            Stage::Kernels => &[KERNELS],
            Stage::Firmware | Stage::Suds | Stage::Lock | Stage::Stamps => &[],
        }
    }

    /// What regenerating changes. That is all that is stale, but for the edits of Suds's port.
    pub fn updates(self) -> Result<Vec<Stale>> {
        if self != Stage::Generated {
            return self.stale_files();
        }
        let (output, folder) = (suds_crate()?, root().join("generated"));
        let (kept, sources) = (output.kept_from(&folder)?, folder.join("src"));
        let mut files = BTreeMap::from_iter(generated_files(&output));
        files.extend(
            kept.files
                .into_iter()
                .map(|(path, bytes)| (sources.join(path), bytes)),
        );
        let mut updates = self.compare(files.into_iter().collect())?;
        let is_ours = |path: &Path| {
            let folders = ["timed", "game/mods"].into_iter();
            folders
                .chain(kept.emptied.iter().map(String::as_str))
                .any(|ours| path.starts_with(sources.join(ours)))
        };
        updates.retain(|stale| stale.contents.is_some() || is_ours(&stale.path));
        Ok(updates)
    }

    /// Builds the stage in memory, and compares it with the checkout.
    pub fn stale_files(self) -> Result<Vec<Stale>> {
        let files = match self {
            Stage::Firmware => firmware_files()?,
            Stage::Suds => suds_files()?,
            Stage::Generated => generated_files(&suds_crate()?),
            Stage::Kernels => kernel_files()?,
            Stage::Lock => vec![
                standalone_lock(Crate::without_game, "Cargo.lock.in")?,
                standalone_lock(Crate::for_any_file, "any_file/Cargo.lock.in")?,
            ],
            Stage::Stamps => xtask_launcher::stamps()?,
        };
        self.compare(files)
    }

    fn compare(self, files: Files) -> Result<Vec<Stale>> {
        let mut left_over = Vec::new();
        for folder in self.own_folders() {
            list_files(&root().join(folder), &mut left_over)?;
            left_over.retain(|found| files.iter().all(|(path, _)| path != found));
        }
        let changed = files
            .into_iter()
            .filter(|(path, bytes)| fs::read(path).ok().as_ref() != Some(bytes));
        let stale = changed
            .map(|(path, bytes)| (path, Some(bytes)))
            .chain(left_over.into_iter().map(|path| (path, None)));
        Ok(Vec::from_iter(
            stale.map(|(path, contents)| Stale { path, contents }),
        ))
    }
}

impl Stale {
    pub fn refresh(&self) -> Result<()> {
        let path = &self.path;
        let done = match &self.contents {
            Some(bytes) => fs::create_dir_all(path.parent().unwrap_or(root()))
                .and_then(|()| fs::write(path, bytes)),
            None => fs::remove_file(path),
        };
        done.with_context(|| path.display().to_string())
    }
}

fn list_files(folder: &Path, files: &mut Vec<PathBuf>) -> Result<()> {
    for entry in fs::read_dir(folder).into_iter().flatten() {
        match entry?.path() {
            path if path.is_dir() => list_files(&path, files)?,
            path => files.push(path),
        }
    }
    Ok(())
}

fn suds_crate() -> Result<Crate> {
    let game = root().join("games/suds");
    let program = load(&game.join("suds.prg"), &LoadOptions::default())?;
    let mut options = Options::default();
    options.profile = Some(Profile::load(&game.join("profile.toml"))?);
    options.symbols = vec![Symbols::load(&game.join("suds.sym"))?];
    let demo = read_recording(&game.join("scripts/demo.input"))?.script;
    let recompiled = recompile_with_bar(&program, &options);
    Ok(Crate::new(&"suds".parse()?, &recompiled, Some(&demo)))
}

/// The Rust that `ferric64 recompile` would write.
fn generated_files(output: &Crate) -> Files {
    let is_wanted = |path: &str| (path.starts_with("src/") && path != MODS) || path == "build.rs";
    let sources = output.files().filter(|(path, _)| is_wanted(path));
    let folder = root().join("generated");
    Vec::from_iter(sources.map(|(path, bytes)| (folder.join(path), bytes.to_vec())))
}

fn kernel_files() -> Result<Files> {
    let folder = root().join(KERNELS);
    let kernels = assemble_file(&folder.with_file_name("kernels.asm"))?;
    let mut options = Options::default();
    options.scripts_only = true;
    let symbols = &kernels.symbols;
    for choice in (0..symbols["kernels_end"] - symbols["kernels"]).step_by(2) {
        let script = format!("0 poke {} {choice}", symbols["choice"]);
        options.scripts.push(Script::parse(&script)?);
    }
    let program = Program::new(kernels.origin, kernels.bytes, kernels.origin);
    let files = recompile_with_bar(&program, &options).files.into_iter();
    Ok(Vec::from_iter(
        files.map(|(path, bytes)| (folder.join(path), bytes)),
    ))
}

/// The workspace's lock file, cut down by Cargo to what a standalone crate needs.
fn standalone_lock(make: fn(&Name) -> Crate, path: &str) -> Result<(PathBuf, Vec<u8>)> {
    let name: Name = "placeholder".parse()?;
    let scratch = tempfile::tempdir()?;
    let lock = scratch.path().join("Cargo.lock");
    make(&name).write(scratch.path())?;
    fs::copy(root().join("Cargo.lock"), &lock)?;
    let update = cargo(root())
        .args(["update", "--workspace", "--offline", "--manifest-path"])
        .arg(scratch.path().join("Cargo.toml"))
        .output()?;
    let complaint = String::from_utf8_lossy(&update.stderr);
    ensure!(update.status.success(), "cargo update: {complaint}");
    let template = fs::read_to_string(lock)?.replace(&format!("recompiled-{name}"), "@PACKAGE@");
    let path = root().join("recomp/src/output/template").join(path);
    Ok((path, template.into_bytes()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_generated_rust_and_the_lock_template_are_fresh() {
        for stage in [Stage::Generated, Stage::Kernels, Stage::Lock, Stage::Stamps] {
            let stale = stage.stale_files().unwrap();
            let paths = Vec::from_iter(stale.iter().map(|stale| &stale.path));
            assert!(
                paths.is_empty(),
                "{paths:?} are stale or edited: undo any edits, and run `cargo xtask regen`"
            );
        }
    }
}
