//! What trial runs saw an instruction or a byte do. Only guessed names rest on it.

use std::collections::{BTreeMap, BTreeSet};

use fixedbitset::FixedBitSet;

/// Frames are looked at closely in spells of this many.
pub const SPELL_FRAMES: u32 = 4;
/// The bytes that [`Usage::blocks`] does not tell apart.
pub const BLOCK: usize = 8;
/// Lives are not lost faster.
const SHORTEST_LIFE: u64 = 40;

#[derive(Clone, Default)]
pub struct Usage {
    /// These three count only the spells that were taken at regular times.
    pub runs: u32,
    pub frames: u32,
    pub spells: u32,
    /// What was added to its base address.
    pub offsets: FixedBitSet,
    /// Where it went through a pointer or a patched address.
    pub blocks: FixedBitSet,
    /// What it put on the screen, itself or through a call.
    pub phrases: BTreeSet<&'static str>,
    /// What the VIC-II showed in the spells that ended here, and in how many.
    pub displays: BTreeMap<Display, u32>,
}

impl Usage {
    /// Whether it runs in nearly every frame, in the parts of the game where it runs at all.
    pub fn is_steady(&self) -> bool {
        self.spells >= 4 && 8 * self.frames >= 7 * SPELL_FRAMES * self.spells
    }

    pub fn is_once_a_frame(&self) -> bool {
        self.is_steady() && 4 * self.runs <= 5 * self.frames
    }

    /// Whether it runs again and again, if not in every frame.
    pub fn is_regular(&self) -> bool {
        self.spells >= 12 && 2 * self.frames >= 3 * self.spells
    }
}

/// Where the VIC-II takes a picture from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Display {
    pub screen: u16,
    /// The character set, or the bitmap.
    pub patterns: u16,
    pub is_bitmap: bool,
}

/// How a byte changed from frame to frame.
#[derive(Clone, Copy, Default)]
pub struct History {
    pub changes: u32,
    /// By one, and long after the change before.
    pub slow_falls: u32,
    pub quick_falls: u32,
    /// The values that it fell from, of their low four bits: one bit for each.
    pub fell_from: u16,
    /// Whether those falls came after different times.
    pub is_irregular: bool,
    wait: u64,
    changed_at: u64,
}

impl History {
    pub fn note(&mut self, frame: u64, old: u8, new: u8) {
        let wait = frame.saturating_sub(self.changed_at);
        if new == old.wrapping_sub(1) && wait >= SHORTEST_LIFE {
            self.is_irregular |=
                self.slow_falls > 0 && wait.abs_diff(self.wait) > SHORTEST_LIFE / 4;
            (self.slow_falls, self.wait) = (self.slow_falls + 1, wait);
            self.fell_from |= 1 << (old & 0x0F);
        }
        self.quick_falls += u32::from(new == old.wrapping_sub(1) && wait < SHORTEST_LIFE);
        (self.changes, self.changed_at) = (self.changes + 1, frame);
    }
}
