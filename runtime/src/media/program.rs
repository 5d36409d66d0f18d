//! What a machine is started with.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::cartridge::Cartridge;
use crate::disk::Disk;
use crate::firmware::Roms;
use crate::mods::Mod;
use crate::native::Translation;
use crate::tape::Tape;

/// A program as it lies in memory when it is entered.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Program {
    pub load_address: u16,
    pub bytes: Vec<u8>,
    pub entry: u16,
    pub roms: Roms,
    /// The bytes in which RUN, or a boot of the user's ROMs, departs from the start state.
    pub workspace: BTreeMap<u16, u8>,
    /// With one, the machine starts from reset, and of the rest only `roms` and `disk` count.
    pub cartridge: Option<Cartridge>,
    /// What is in drive 8.
    pub disk: Option<Disk>,
    /// What LOAD finds on device 1.
    pub tape: Option<Tape>,
}

impl Program {
    /// A program for the built-in ROMs.
    pub fn new(load_address: u16, bytes: Vec<u8>, entry: u16) -> Program {
        Program {
            load_address,
            bytes,
            entry,
            roms: Roms::default(),
            workspace: BTreeMap::new(),
            cartridge: None,
            disk: None,
            tape: None,
        }
    }

    /// The form in which a generated crate carries it.
    pub fn to_image(&self) -> Vec<u8> {
        postcard::to_stdvec(self).expect("plain data can be serialised")
    }

    /// The reverse of [`Program::to_image`], for an image made by the same version.
    pub fn from_image(image: &[u8]) -> Option<Program> {
        postcard::from_bytes(image).ok()
    }
}

/// A recompiled program.
pub struct Game {
    pub name: &'static str,
    pub program: fn() -> Program,
    pub translation: &'static Translation,
    /// An input script that shows the game off, replayed when there is no display. May be empty.
    pub demo: &'static str,
    /// Every mod that `--mod` can turn on. Of two with one name, the later counts.
    pub mods: fn() -> Vec<Mod>,
    /// `None` if the profile has nothing for `explain`.
    pub explain: Option<Notes>,
}

impl Game {
    /// The mod with this name, in its first state.
    pub fn find_mod(&self, name: &str) -> Option<Mod> {
        (self.mods)()
            .into_iter()
            .rfind(|found| found.name() == name)
    }
}

/// What the recompiler leaves for `explain`.
#[derive(Debug, Clone, Copy)]
pub struct Notes {
    /// The generated `explain.json`.
    pub guide: &'static str,
    /// Each generated file's path and text.
    pub sources: &'static [(&'static str, &'static str)],
}

impl Notes {
    /// Takes the generated `explain.json`, and each generated file's path and text.
    pub const fn new(
        guide: &'static str,
        sources: &'static [(&'static str, &'static str)],
    ) -> Notes {
        Notes { guide, sources }
    }
}
