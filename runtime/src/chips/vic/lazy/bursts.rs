//! A sprite puts out its row as a *burst* of pixels, held in bit masks.

use super::cells::Cells;
use crate::chips::vic::registers::SpriteLook;
use crate::chips::vic::sprites::Collisions;

/// A sprite's pixels from `start`: the two bits of their values, the first pixel at the top.
#[derive(Clone, Copy, Default)]
pub(super) struct Burst {
    pub sprite: usize,
    pub start: u32,
    pub high: u64,
    pub low: u64,
}

impl Burst {
    /// All of a row, from the shift register's 24 bits.
    #[inline(always)]
    pub fn whole_row(sprite: usize, start: u32, bits: u32, look: &SpriteLook) -> Burst {
        let (high, low) = if look.multicolour >> sprite & 1 == 1 {
            let (high, low) = (bits & 0xAAAA_AAAA, bits & 0x5555_5555);
            (high | high >> 1, low | low << 1)
        } else {
            (bits, 0)
        };
        let (high, low) = if look.expand_x >> sprite & 1 == 1 {
            (double(high), double(low))
        } else {
            (u64::from(high) << 32, u64::from(low) << 32)
        };
        Burst {
            sprite,
            start,
            high,
            low,
        }
    }

    #[inline(always)]
    pub fn opaque(&self) -> u64 {
        self.high | self.low
    }

    /// Pixels up to the last opaque one.
    #[inline(always)]
    pub fn length(&self) -> u32 {
        64 - self.opaque().trailing_zeros()
    }

    /// The opaque pixels as seen from another start.
    #[inline(always)]
    pub fn opaque_from(&self, start: u32) -> u64 {
        let shifted = if start >= self.start {
            self.opaque().checked_shl(start - self.start)
        } else {
            self.opaque().checked_shr(self.start - start)
        };
        shifted.unwrap_or(0)
    }
}

/// The sprite and the background collision registers after a span's bursts.
#[inline(never)]
pub(super) fn collide(bursts: &[Burst], known: &Collisions, cells: &Cells) -> (u8, u8) {
    let (mut sprite, mut background) = (known.sprite, known.background);
    for (index, burst) in bursts.iter().enumerate() {
        let bit = 1 << burst.sprite;
        if background & bit == 0
            && burst.opaque() & cells.foreground(burst.start, burst.length()) != 0
        {
            background |= bit;
        }
        for other in &bursts[..index] {
            let pair = bit | 1 << other.sprite;
            if sprite & pair != pair && burst.opaque() & other.opaque_from(burst.start) != 0 {
                sprite |= pair;
            }
        }
    }
    (sprite, background)
}

/// Each bit twice.
#[inline(always)]
fn double(bits: u32) -> u64 {
    let mut spread = u64::from(bits);
    for (shift, mask) in [
        (16, 0x0000_FFFF_0000_FFFF),
        (8, 0x00FF_00FF_00FF_00FF),
        (4, 0x0F0F_0F0F_0F0F_0F0F),
        (2, 0x3333_3333_3333_3333),
        (1, 0x5555_5555_5555_5555),
    ] {
        spread = (spread | spread << shift) & mask;
    }
    spread * 3
}
