//! Which C64 a machine is: its video standard, its SID and its CIAs. Any mix of them can be had.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// The parts in which C64s differ. The default is a PAL machine with the old chips.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Hardware {
    pub standard: Standard,
    pub sid: SidModel,
    pub cia: CiaModel,
}

/// The video standard, from which the clock and the length of a frame follow.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Standard {
    /// With the 6569.
    #[default]
    Pal,
    /// With the 6567R8.
    Ntsc,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum SidModel {
    #[default]
    Mos6581,
    Mos8580,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum CiaModel {
    /// The 6526 of early machines.
    #[default]
    Old,
    /// The 8521, which is marked 6526 too.
    New,
}

/// One of the choices that make up [`Hardware`], as options, profiles and recordings spell it.
pub trait Part: Copy + PartialEq + 'static {
    /// The name of the option, and of the key.
    const KEY: &str;
    const ALL: [Self; 2];

    fn name(self) -> &'static str;
}

/// A word that names no model of a part.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("`{key}` must be {} or {}", names[0], names[1])]
pub struct UnknownPart {
    key: &'static str,
    names: [&'static str; 2],
}

macro_rules! spell {
    ($part:ident, $key:literal, $($variant:ident = $name:literal),+) => {
        impl Part for $part {
            const KEY: &str = $key;
            const ALL: [$part; 2] = [$($part::$variant),+];

            fn name(self) -> &'static str {
                match self {
                    $($part::$variant => $name),+
                }
            }
        }

        impl FromStr for $part {
            type Err = UnknownPart;

            fn from_str(word: &str) -> Result<$part, UnknownPart> {
                let is_named = |part: &$part| part.name().eq_ignore_ascii_case(word);
                Self::ALL.into_iter().find(is_named).ok_or(UnknownPart {
                    key: $key,
                    names: [$($name),+],
                })
            }
        }
    };
}

spell!(Standard, "model", Pal = "pal", Ntsc = "ntsc");
spell!(SidModel, "sid", Mos6581 = "6581", Mos8580 = "8580");
spell!(CiaModel, "cia", Old = "old", New = "new");

impl Hardware {
    /// Every mix of parts, the default first.
    pub fn all() -> impl Iterator<Item = Hardware> {
        let with_chips = |standard| {
            let with_sid = move |sid| CiaModel::ALL.map(|cia| Hardware { standard, sid, cia });
            SidModel::ALL.into_iter().flat_map(with_sid)
        };
        Standard::ALL.into_iter().flat_map(with_chips)
    }

    /// Each part's key and name.
    pub fn names(self) -> [(&'static str, &'static str); 3] {
        [
            (Standard::KEY, self.standard.name()),
            (SidModel::KEY, self.sid.name()),
            (CiaModel::KEY, self.cia.name()),
        ]
    }
}

/// The options that ask for it.
impl fmt::Display for Hardware {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let options = self.names().map(|(key, name)| format!("--{key} {name}"));
        f.write_str(&options.join(" "))
    }
}
