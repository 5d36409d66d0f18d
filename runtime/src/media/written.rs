//! What a game has written to its disk or flash, as the difference from the untouched medium.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use crate::error::InvalidState;

const PAGE_SIZE: usize = 256;
/// A game has no more disks or sides.
pub const MOST_DISKS: u8 = 32;

/// Something that a game can write to, and that outlasts the power.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Medium {
    /// With its place among the game's disks, from 0.
    Disk(u8),
    Flash,
}

impl Medium {
    pub fn all() -> impl Iterator<Item = Medium> {
        (0..MOST_DISKS).map(Medium::Disk).chain([Medium::Flash])
    }

    pub fn kind(self) -> &'static str {
        match self {
            Medium::Disk(_) => "disk",
            Medium::Flash => "flash",
        }
    }

    /// As a script spells it: `disk`, `disk2` and so on.
    pub fn name(self) -> String {
        match self {
            Medium::Disk(index @ 1..) => format!("disk{}", index + 1),
            _ => self.kind().to_owned(),
        }
    }
}

/// The pages in which an image departs from its original, by their numbers.
#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Changes(pub BTreeMap<u32, Vec<u8>>);

impl Changes {
    pub fn between(original: &[u8], image: &[u8]) -> Changes {
        if std::ptr::eq(original, image) {
            return Changes::default();
        }
        let pages = (0..).zip(original.chunks(PAGE_SIZE).zip(image.chunks(PAGE_SIZE)));
        let changed = pages.filter(|(_, (was, is))| was != is);
        Changes(changed.map(|(page, (_, is))| (page, is.to_vec())).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn applied_to(&self, original: &[u8]) -> Result<Vec<u8>, InvalidState> {
        let mut image = original.to_vec();
        for (&page, bytes) in &self.0 {
            let place = image.chunks_mut(PAGE_SIZE).nth(page as usize);
            place
                .filter(|place| place.len() == bytes.len())
                .ok_or(InvalidState("a page of the disk or flash"))?
                .copy_from_slice(bytes);
        }
        Ok(image)
    }
}

/// A checksum stands for each page, so that a report of what differs stays short.
impl fmt::Debug for Changes {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let sums = self.0.iter().map(|(page, is)| (page, crc32fast::hash(is)));
        f.debug_map().entries(sums).finish()
    }
}

/// Counts what has befallen a medium. The program cannot tell, so it is no part of the state.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Wear {
    /// Rises when the program writes.
    pub writes: u64,
    /// Rises when other contents are put in, as by a save state.
    pub swaps: u64,
}

/// A medium in the machine.
pub(crate) struct Contents<'a> {
    pub original: &'a [u8],
    pub image: &'a [u8],
    pub wear: Wear,
    /// Whether a file is half written.
    pub is_busy: bool,
}

impl Contents<'_> {
    pub fn changes(&self) -> Changes {
        Changes::between(self.original, self.image)
    }
}
