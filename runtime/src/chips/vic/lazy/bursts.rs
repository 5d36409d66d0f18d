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

/// The opaque pixels of [`Burst::whole_row`].
#[inline(always)]
pub(super) fn opaque_row(sprite: usize, mut bits: u32, look: &SpriteLook) -> u64 {
    if look.multicolour >> sprite & 1 == 1 {
        bits = ((bits | bits >> 1) & 0x5555_5555) * 3;
    }
    match look.expand_x >> sprite & 1 {
        0 => u64::from(bits) << 32,
        _ => double(bits),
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
        if sprite == 0xFF {
            continue;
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

/// Each of the top 24 bits twice.
#[inline(always)]
fn double(bits: u32) -> u64 {
    const DOUBLED: [u16; 256] = {
        let (mut doubled, mut byte) = ([0; 256], 1);
        while byte < 256 {
            doubled[byte] = doubled[byte / 2] << 2 | ((byte as u16 & 1) * 3);
            byte += 1;
        }
        doubled
    };
    let [a, b, c, _] = bits
        .to_be_bytes()
        .map(|byte| u64::from(DOUBLED[usize::from(byte)]));
    a << 48 | b << 32 | c << 16
}
