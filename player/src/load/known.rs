//! What a profile tells the loader of a game: where it starts, and on which C64.

use std::ops::RangeInclusive;

use ferric64_runtime::{HardwareChoice, Machine, Program};
use serde::{Deserialize, Serialize};

/// An unpacked game, by its contents.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct KnownGame {
    pub fingerprint: Vec<Checksum>,
    /// `None` if it starts where its file does.
    pub entry: Option<u16>,
    /// The address of a whole copy's last byte.
    pub ends_at: Option<u16>,
    pub hardware: HardwareChoice,
}

/// The game that a program is, if that shows as soon as it is loaded.
pub(super) fn known_game<'a>(program: &Program, games: &'a [KnownGame]) -> Option<&'a KnownGame> {
    let machine = Machine::new(program);
    let holds = |sum: &Checksum| sum.holds(|at| machine.ram()[usize::from(at)]);
    games.iter().find(|game| game.fingerprint.iter().all(holds))
}

/// The CRC-32 of some memory.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Checksum {
    pub range: RangeInclusive<u16>,
    pub crc32: u32,
}

impl Checksum {
    pub fn holds(&self, byte_at: impl Fn(u16) -> u8) -> bool {
        crc32fast::hash(&Vec::from_iter(self.range.clone().map(byte_at))) == self.crc32
    }
}
