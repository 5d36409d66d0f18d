//! From a [`Recompiled`] program to a crate on disk that builds anywhere.
//!
//! An installed tool has no checkout and our libraries are unpublished, so the crate carries
//! their source, a lock file and a workspace of its own. `docs/recompiling.md` is the manual.

mod contents;
mod earlier;
mod edits;
mod folder;
mod journal;
mod libraries;
mod manifest;
mod name;
mod names;
mod plan;
mod record;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use ferric64_runtime::{Program, Roms, Script};

use crate::Recompiled;
use crate::profile::Profile;
pub(crate) use contents::Contents;
pub use folder::{Folder, OutputError, check_folder};
use name::Package;
pub use name::{BadName, Name};
pub use names::{NAMES, corrections_in};
pub use plan::Notice;

pub(crate) const DEMO: &str = "src/demo.input";
const IGNORED: &str = ".gitignore";
const MAIN: &str = "src/main.rs";
const MANIFEST: &str = "Cargo.toml";
const REPORT: &str = "report.json";
/// Tells a demo that may be replaced from one that the user gave.
const PROFILES_DEMO: &str = "# From the game's profile.\n";

/// Whose word counts when a file has been edited.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Owner {
    /// The file is replaced, and the edit is set aside.
    Tool,
    /// The file is only a start, and is left alone.
    User,
}

#[rustfmt::skip]
const TEMPLATES: [(&str, Owner, &str); 8] = [
    ("build.rs", Owner::Tool, include_str!("template/build.rs.in")),
    (IGNORED, Owner::User, "/target\n"),
    ("Cargo.lock", Owner::User, include_str!("template/Cargo.lock.in")),
    (MANIFEST, Owner::User, include_str!("template/Cargo.toml.in")),
    ("README.md", Owner::User, include_str!("template/README.md.in")),
    ("src/lib.rs", Owner::Tool, include_str!("template/lib.rs.in")),
    (MAIN, Owner::User, include_str!("template/main.rs.in")),
    ("src/mods.rs", Owner::User, include_str!("template/mods.rs.in")),
];

#[derive(Debug, Clone)]
struct File {
    owner: Owner,
    /// As we make it. A file on disk that differs from this counts as edited.
    bytes: Vec<u8>,
    /// The same with the user's edits in it, which is then what is written.
    merged: Option<Vec<u8>>,
}

/// The files of a standalone crate.
#[derive(Debug, Clone)]
pub struct Crate {
    name: Name,
    files: BTreeMap<String, File>,
    has_users_demo: bool,
    guesses: Profile,
    /// Files that only the user has written, with the new names in them.
    renamed_in: BTreeMap<String, Vec<u8>>,
    /// Files that are no longer generated, and whose edits are now in others.
    emptied: BTreeSet<String>,
}

impl Crate {
    /// A crate with the binary `name`. When that finds no display it replays `demo`, or else the
    /// profile's first script.
    pub fn new(name: &Name, recompiled: &Recompiled, demo: Option<&Script>) -> Crate {
        let mut output = Crate::without_game(name);
        for (path, bytes) in &recompiled.files {
            output.add(&format!("src/{path}"), Owner::Tool, bytes.clone());
        }
        output.add_baseline(&recompiled.report);
        output.add_names(&recompiled.guesses);
        let trials = recompiled
            .profile
            .iter()
            .flat_map(|profile| profile.trials());
        let mut scripts = trials.map(|trial| &trial.script);
        let text = match (demo, scripts.find(|script| script.frames() > 0)) {
            (Some(demo), _) => demo.to_string(),
            (None, Some(script)) => format!("{PROFILES_DEMO}{script}"),
            (None, None) => String::new(),
        };
        output.has_users_demo = demo.is_some();
        output.add(DEMO, Owner::Tool, text);
        let report = serde_json::to_string(&recompiled.report).expect("a report is plain data");
        output.add(REPORT, Owner::Tool, report + "\n");
        output
    }

    /// All that does not depend on the program.
    pub fn without_game(name: &Name) -> Crate {
        let mut output = Crate {
            name: name.clone(),
            files: BTreeMap::new(),
            has_users_demo: false,
            guesses: Profile::default(),
            renamed_in: BTreeMap::new(),
            emptied: BTreeSet::new(),
        };
        output.add_templates(&Package::of(name));
        for (path, bytes) in libraries::files() {
            output.add(&path, Owner::Tool, bytes);
        }
        output
    }

    /// The crate of a page that has no game, and loads any.
    pub fn for_any_file(name: &Name) -> Crate {
        let mut output = Crate::without_game(name);
        let is_for_a_game = |path: &str| path.starts_with("src/") || path == "build.rs";
        output.files.retain(|path, _| !is_for_a_game(path));
        for (path, template) in [
            (MANIFEST, include_str!("template/any_file/Cargo.toml.in")),
            (
                "Cargo.lock",
                include_str!("template/any_file/Cargo.lock.in"),
            ),
            (MAIN, include_str!("template/any_file/main.rs.in")),
        ] {
            output.add(path, Owner::Tool, template.to_owned());
        }
        output
    }

    fn add(&mut self, path: &str, owner: Owner, bytes: impl Into<Vec<u8>>) {
        let (bytes, merged) = (bytes.into(), None);
        let file = File {
            owner,
            bytes,
            merged,
        };
        self.files.insert(path.to_owned(), file);
    }

    /// Adds them all; called again, it replaces those that name the package.
    fn add_templates(&mut self, package: &Package) {
        for (path, owner, template) in TEMPLATES {
            let text = (template.replace("@NAME@", &self.name.to_string()))
                .replace("@PACKAGE@", &package.name)
                .replace("@LIBRARY@", &package.library);
            if text != template || !self.files.contains_key(path) {
                self.add(path, owner, text);
            }
        }
    }

    /// Has git ignore the files that hold the user's ROMs, disk, tape or cartridge, if there are any.
    pub fn keep_out_of_git(&mut self, program: &Program) {
        let mut patterns = String::from("/target\n");
        let has_media = program.disk.is_some() || program.tape.is_some();
        if has_media || program.cartridge.is_some() || program.roms != Roms::default() {
            patterns += "/src/**/image.bin*\n";
        }
        if !(program.roms.has_built_in_kernal() && program.roms.has_built_in_basic()) {
            patterns += "/src/**/rom.rs*\n";
        }
        self.add(IGNORED, Owner::User, patterns);
    }

    /// Has `bytes`, which are our file with the user's edits in it, written in place of that file.
    /// What is on disk is then not set aside, and still counts as edited the next time.
    pub fn merge(&mut self, path: &str, bytes: impl Into<Vec<u8>>) {
        if let Some(file) = self.files.get_mut(path) {
            file.merged = Some(bytes.into());
        }
    }

    /// Each file's path in the crate, and its contents.
    pub fn files(&self) -> impl Iterator<Item = (&str, &[u8])> {
        let files = self.files.iter();
        files.map(|(path, file)| (path.as_str(), file.bytes.as_slice()))
    }

    /// Opens `folder`, and brings it up to date.
    pub fn write(self, folder: &Path) -> Result<Vec<Notice>, OutputError> {
        Folder::open(folder, || {})?.update(self, &[])
    }
}
