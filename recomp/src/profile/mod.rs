//! Profiles: all that is known about one game, as data. `docs/profiles.md` has the format.

mod constants;
mod corrections;
mod document;
mod guide;
mod hardware;
mod mods;
mod overlay;
mod source;
mod tables;
#[cfg(test)]
mod tests;
mod way_in;

use std::cell::RefCell;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use ferric64_inspect::explain::guide::Guide;
use ferric64_player::load::{Checksum, KnownGame};
use ferric64_runtime::{HardwareChoice, Script};
use include_dir::{Dir, include_dir};

use crate::meaning::Slot;
pub(crate) use constants::Constants;
pub use corrections::Corrections;
pub(crate) use mods::ModSource;
pub(crate) use overlay::Overlay;
use source::Folder;
pub use source::ProfileError;
pub(crate) use tables::{Enum, Field, Lists, Table, Type};
pub(crate) use way_in::WayIn;

static SHIPPED_FOLDERS: Dir = include_dir!("$CARGO_MANIFEST_DIR/profiles");
const MAIN_FILE: &str = "profile.toml";

/// How to recognise a game, how to exercise it, and what its parts are called.
#[derive(Debug, Clone, Default)]
pub struct Profile {
    title: String,
    /// It may be added to any other, starts no function, and its sizes are not relied on.
    pub(crate) only_names: bool,
    /// The addresses that are to get no guessed name.
    pub(crate) unnamed: Vec<u16>,
    overlays: Vec<Overlay>,
    entries: Vec<u16>,
    /// The last address that an unpacked copy must load.
    pub(crate) ends_at: Option<u16>,
    pub(crate) hardware: HardwareChoice,
    fingerprint: Vec<Checksum>,
    trials: Vec<Trial>,
    hints: Hints,
    pub(crate) modules: Vec<Module>,
    pub(crate) routines: Vec<Routine>,
    pub(crate) variables: Vec<Variable>,
    pub(crate) constants: Vec<Constants>,
    pub(crate) enums: Vec<Enum>,
    pub(crate) tables: Vec<Table>,
    pub(crate) guide: Option<Guide>,
    pub(crate) mods: Vec<ModSource>,
    /// The files on disk that it was read from.
    pub(crate) files: Vec<PathBuf>,
}

/// A headless run that shows the recompiler some of the game. Frames count from its entry.
#[derive(Debug, Clone)]
pub(crate) struct Trial {
    pub script: Script,
    pub frames: u32,
    /// The frame from which the joysticks move at random.
    pub random_from: Option<u32>,
}

/// What analysis and the trials might not find.
#[derive(Debug, Clone, Default)]
pub(crate) struct Hints {
    pub code: Vec<u16>,
    pub patched: Vec<u16>,
    pub data: Vec<RangeInclusive<u16>>,
}

#[derive(Debug, Clone)]
pub(crate) struct Module {
    pub name: String,
    pub note: Option<String>,
}

#[derive(Debug, Clone)]
pub(crate) struct Routine {
    pub name: String,
    pub at: u16,
    pub note: Option<String>,
    pub module: Option<String>,
    /// The name is for a place inside a routine, and is no reason to start a function there.
    pub inner: bool,
    /// What it is given in each register.
    pub takes: Vec<(Slot, String)>,
    pub overlay: Option<Overlay>,
}

#[derive(Debug, Clone)]
pub(crate) struct Variable {
    pub name: String,
    pub range: RangeInclusive<u16>,
    pub note: Option<String>,
    /// The one module in which these bytes have this name. Others use them for other things.
    pub module: Option<String>,
    pub overlay: Option<Overlay>,
}

impl Profile {
    pub(crate) fn of_names() -> Profile {
        Profile {
            only_names: true,
            ..Profile::default()
        }
    }

    /// Reads a profile, and the files that it names from the same folder.
    pub fn load(path: &Path) -> Result<Profile, ProfileError> {
        let files = RefCell::default();
        let folder = Folder::Disk(path.parent().unwrap_or(Path::new("")), &files);
        let mut profile = document::read(folder, path)?;
        profile.files = files.take();
        Ok(profile)
    }

    /// The profiles of the games that need no flags.
    pub fn shipped() -> &'static [Profile] {
        static SHIPPED: LazyLock<Vec<Profile>> = LazyLock::new(|| {
            let read = |dir: &'static Dir| {
                document::read(Folder::Shipped(dir), &dir.path().join(MAIN_FILE))
            };
            let profiles: Result<_, _> = SHIPPED_FOLDERS.dirs().map(read).collect();
            profiles.expect("a test reads every shipped profile")
        });
        &SHIPPED
    }

    /// The game's name.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// Where the game starts once it is unpacked, the usual place first. If there are none, it
    /// starts where its file does.
    pub fn entries(&self) -> &[u16] {
        &self.entries
    }

    /// Whether memory, read through `byte_at`, has the game's fingerprint.
    pub fn matches(&self, byte_at: impl Fn(u16) -> u8) -> bool {
        self.fingerprint.iter().all(|sum| sum.holds(&byte_at))
    }

    pub(crate) fn known_game(&self) -> KnownGame {
        KnownGame {
            fingerprint: self.fingerprint.clone(),
            entry: self.entries.first().copied(),
            ends_at: self.ends_at,
            hardware: self.hardware,
        }
    }

    pub(crate) fn trials(&self) -> &[Trial] {
        &self.trials
    }

    /// The profile of one copy of the game, whose scripts first get through that copy's intros.
    pub(crate) fn entered_by(&self, way_in: &WayIn) -> Profile {
        let mut profile = self.clone();
        for trial in &mut profile.trials {
            trial.script = way_in.script.followed_at(way_in.frames, &trial.script);
        }
        if let Some(Guide {
            start: Some(start), ..
        }) = &mut profile.guide
        {
            (start.way_in, start.entered_at) = (way_in.script.clone().into(), way_in.frames);
        }
        profile
    }

    /// Whether it says nothing of which game it is for, and so can be added to any.
    pub(crate) fn is_addition(&self) -> bool {
        let names = self.routines.len() + self.variables.len() + self.tables.len();
        let others = self.entries.len() + self.fingerprint.len() + self.trials.len();
        self.only_names || names + others == 0
    }
}

impl Hints {
    pub fn of<'a>(profiles: impl Iterator<Item = &'a Profile>) -> Hints {
        let mut all = Hints::default();
        for Profile { hints, .. } in profiles {
            all.code.extend(&hints.code);
            all.patched.extend(&hints.patched);
            all.data.extend_from_slice(&hints.data);
        }
        all
    }
}
