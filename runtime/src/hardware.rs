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
    /// The old 6526 as made in week 44 of 1985, whose shift register differs.
    Batch4485,
}

/// The parts that someone has asked for. The others are left open.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct HardwareChoice {
    pub standard: Option<Standard>,
    pub sid: Option<SidModel>,
    pub cia: Option<CiaModel>,
}

impl HardwareChoice {
    /// `usual`, with the parts that were asked for in place of its own.
    pub fn over(self, usual: Hardware) -> Hardware {
        Hardware {
            standard: self.standard.unwrap_or(usual.standard),
            sid: self.sid.unwrap_or(usual.sid),
            cia: self.cia.unwrap_or(usual.cia),
        }
    }

    /// The key and the name of each part that is asked for.
    pub(crate) fn names(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        let names = [
            self.standard.map(named),
            self.sid.map(named),
            self.cia.map(named),
        ];
        names.into_iter().flatten()
    }
}

/// One of the parts that make up [`Hardware`], as options, profiles and recordings spell it.
pub trait Part: Copy + PartialEq + 'static {
    /// The name of the option, and of the key.
    const KEY: &str;
    /// The default is the first.
    const ALL: &[Self];

    fn name(self) -> &'static str;
}

/// A word that names no model of a part.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("`{key}` must be one of: {}", names.join(", "))]
pub struct UnknownPart {
    key: &'static str,
    names: &'static [&'static str],
}

macro_rules! spell {
    ($part:ident, $key:literal, $($variant:ident = $name:literal),+) => {
        impl Part for $part {
            const KEY: &str = $key;
            const ALL: &[$part] = &[$($part::$variant),+];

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
                Self::ALL.iter().copied().find(is_named).ok_or(UnknownPart {
                    key: $key,
                    names: &[$($name),+],
                })
            }
        }
    };
}

spell!(Standard, "model", Pal = "pal", Ntsc = "ntsc");
spell!(SidModel, "sid", Mos6581 = "6581", Mos8580 = "8580");
spell!(
    CiaModel,
    "cia",
    Old = "old",
    New = "new",
    Batch4485 = "4485"
);

impl Hardware {
    /// Every mix of parts, the default first.
    pub fn all() -> impl Iterator<Item = Hardware> {
        Standard::ALL.iter().flat_map(|&standard| {
            SidModel::ALL.iter().flat_map(move |&sid| {
                let with = move |&cia| Hardware { standard, sid, cia };
                CiaModel::ALL.iter().map(with)
            })
        })
    }

    /// The choice that makes this of the default.
    pub(crate) fn unusual_parts(self) -> HardwareChoice {
        fn unusual<P: Part>(part: P) -> Option<P> {
            (part != P::ALL[0]).then_some(part)
        }
        HardwareChoice {
            standard: unusual(self.standard),
            sid: unusual(self.sid),
            cia: unusual(self.cia),
        }
    }
}

/// The options that ask for it.
impl fmt::Display for Hardware {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let names = [named(self.standard), named(self.sid), named(self.cia)];
        let options = names.map(|(key, name)| format!("--{key} {name}"));
        f.write_str(&options.join(" "))
    }
}

fn named<P: Part>(part: P) -> (&'static str, &'static str) {
    (P::KEY, part.name())
}
