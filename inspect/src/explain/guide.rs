//! What a profile tells `explain`. The recompiler reads it from TOML and passes it on as JSON.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use ferric64_runtime::{Script, ScriptError};
use serde::{Deserialize, Serialize};

use crate::atlas::DataNames;
pub use crate::terms::{Decisions, Wording};

type Ram = [u8; 65536];

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Guide {
    pub start: Option<Start>,
    /// Routines of which only the name is told, and any worded branches inside.
    pub quiet: Vec<u16>,
    pub groups: Vec<Group>,
    pub decisions: Vec<Decisions>,
}

/// The guide, with the names that the recompiler knew.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct NamedGuide {
    pub guide: Guide,
    pub routines: BTreeMap<u16, String>,
    pub data: DataNames,
    /// The immediate operands into which the program stores.
    pub patched: BTreeSet<u16>,
}

/// How to get into play. The scripts count frames from the game's own entry.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Start {
    pub joystick: u8,
    /// From round 1 on.
    pub rounds: Vec<StoredScript>,
    /// Scenes with names instead of numbers.
    pub scenes: BTreeMap<String, StoredScript>,
    /// What leads from this copy's start to that entry, and the frame in which it gets there.
    pub way_in: StoredScript,
    pub entered_at: u64,
}

/// A script, which is serialised as its text.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct StoredScript(pub Script);

impl From<Script> for StoredScript {
    fn from(script: Script) -> StoredScript {
        StoredScript(script)
    }
}

impl TryFrom<String> for StoredScript {
    type Error = ScriptError;

    fn try_from(text: String) -> Result<StoredScript, ScriptError> {
        Script::parse(&text).map(StoredScript)
    }
}

impl From<StoredScript> for String {
    fn from(stored: StoredScript) -> String {
        stored.0.to_string()
    }
}

/// Actors that share a table.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Group {
    pub name: String,
    pub first: u8,
    pub last: u8,
    pub turns: Vec<Turn>,
    pub fields: BTreeMap<String, Column>,
    /// The field that is zero while a slot is free.
    pub present: String,
    /// The field that tells the kind, and its value for the first of `kinds`.
    pub kind: String,
    #[serde(default)]
    pub first_kind: u8,
    pub kinds: Vec<String>,
    /// From the fields `x` and `y` to the actor's middle in a PAL screenshot.
    #[serde(default)]
    pub middle: [i16; 2],
    /// Words for a field's taking a value, by field and then by value or [`OTHER`].
    #[serde(default)]
    pub becomes: BTreeMap<String, BTreeMap<String, String>>,
    pub cast: Option<Cast>,
}

pub const OTHER: &str = "other";

impl Group {
    pub fn actors(&self) -> RangeInclusive<u8> {
        self.first..=self.last
    }

    pub(super) fn read(&self, field: &str, actor: u8, ram: &Ram) -> Option<u8> {
        Some(self.fields.get(field)?.read(actor, ram))
    }

    pub(super) fn is_present(&self, actor: u8, ram: &Ram) -> bool {
        self.read(&self.present, actor, ram) != Some(0)
    }

    pub(super) fn kind_of(&self, actor: u8, ram: &Ram) -> Option<&str> {
        let kind = self.read(&self.kind, actor, ram)?;
        let name = self
            .kinds
            .get(usize::from(kind.checked_sub(self.first_kind)?))?;
        Some(name)
    }

    pub(super) fn position(&self, actor: u8, ram: &Ram) -> Option<[u8; 2]> {
        Some([self.read("x", actor, ram)?, self.read("y", actor, ram)?])
    }

    pub(super) fn words_for(&self, field: &str, value: u8) -> Option<&str> {
        let words = self.becomes.get(field)?;
        Some(words.get(&value.to_string()).or(words.get(OTHER))?)
    }
}

/// Code that runs for one actor. It lasts until `until`, or else until the routine returns.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Turn {
    pub at: u16,
    pub until: Option<u16>,
    /// What holds the actor's number at the start.
    #[serde(default)]
    pub index: Index,
    /// What that number is multiplied by.
    #[serde(default = "one")]
    pub stride: u8,
}

#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Index {
    A,
    #[default]
    X,
    Y,
    At(u16),
}

/// One entry for each actor or kind.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Column {
    pub at: u16,
    #[serde(default = "one")]
    pub stride: u8,
}

fn one() -> u8 {
    1
}

impl Column {
    pub(super) fn address(self, index: u8) -> u16 {
        (self.at).wrapping_add(u16::from(index) * u16::from(self.stride))
    }

    pub(super) fn read(self, index: u8, ram: &Ram) -> u8 {
        ram[usize::from(self.address(index))]
    }
}

/// Where the game keeps what it knows of each kind.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cast {
    /// Addresses, low byte first.
    pub routine: Option<Column>,
    /// Sprite pointers.
    pub shape: Column,
    pub colour: Column,
    /// By kind. A kind past its end goes by the sprites on the screen.
    #[serde(default)]
    pub multicolour: Vec<bool>,
    pub lists: Option<Lists>,
}

/// Each round's actors, as entries up to one that starts with a zero.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lists {
    pub at: u16,
    /// The bytes from one list to the next. Without it, each follows the last one's zero.
    pub stride: Option<u16>,
    pub rounds: u8,
    pub entry_size: u8,
    /// The bits of an entry's first byte that hold the kind.
    pub kind_mask: u8,
}

impl NamedGuide {
    /// How a condition calls the byte at `address`, which an instruction reached from `base`.
    pub(super) fn name_of(&self, group: &Group, base: u16, address: u16) -> String {
        for (name, column) in &group.fields {
            if let Some(actor) = (0..=group.last).find(|&actor| column.address(actor) == address) {
                return format!("{name}[{actor}]");
            }
        }
        self.data.name_of(base, address)
    }
}
