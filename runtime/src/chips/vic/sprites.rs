//! The sprites' sequencers, and collisions (Bauer 3.8.2).

use serde::{Deserialize, Serialize};

use super::raster::{BACKGROUND_IRQ, SPRITE_IRQ};
use super::registers::SpriteLook;
use super::timing::*;

/// Pixels for which a sprite's fetch freezes it on the screen, before cutting it off.
pub(super) const HELD_PIXELS: u32 = 7;
/// Pixels for which a sprite's fetch keeps it from starting.
pub(super) const HALTED_PIXELS: u32 = 12;

pub(super) const WIDEST_SPRITE: u32 = 48;
/// No sprite reaches further from its X coordinate, even if its fetch holds it.
pub(super) const SPRITE_REACH: u32 = WIDEST_SPRITE + HELD_PIXELS + 1;

/// What a sprite's shift register is putting out.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Output {
    /// 0 is transparent and 2 is the sprite's own colour.
    pub pixel: u8,
    /// X expansion repeats the last pixel next.
    pub stretching: bool,
    /// Multicolour repeats the last bit pair next.
    pub mid_pair: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Sprites {
    pub look: SpriteLook,
    /// These start when the beam reaches their X coordinate.
    pub armed: u8,
    /// These have started since their last fetch.
    pub running: u8,
    /// 24 bits each, at the top.
    pub shift: [u32; 8],
    pub output: [Output; 8],
}

/// The sprites at one pixel.
#[derive(Default)]
pub(super) struct SpritePixel {
    pub opaque: u8,
    /// The value of the first opaque one.
    pub value: u8,
}

impl Sprites {
    /// The sprites that have started, or may in a cycle of a round.
    #[inline(always)]
    pub fn stirring(&self, cycle: u32, timing: &Timing) -> u8 {
        let starts = |sprite: usize| {
            timing
                .round_pixel_of(sprite, self.look.x[sprite])
                .is_some_and(|pixel| pixel / 8 == cycle)
        };
        (0..8).rfold(0, |sprites, sprite| sprites << 1 | u8::from(starts(sprite))) | self.running
    }

    /// Makes pixel `at` of a round, in a cycle in which these sprites are `stirring`.
    #[inline(always)]
    pub fn next_pixel(
        &mut self,
        at: u32,
        stirring: u8,
        displayed: u8,
        look: &SpriteLook,
        timing: &Timing,
    ) -> SpritePixel {
        if at == timing.arming_pixel {
            self.armed = displayed;
        }
        match at % 8 {
            6 => (self.look.behind, self.look.expand_x) = (look.behind, look.expand_x),
            7 => {
                let toggled = self.look.multicolour ^ look.multicolour;
                each(toggled & self.running).for_each(|sprite| self.output[sprite].mid_pair = true);
                self.look.multicolour = look.multicolour;
            }
            _ => {}
        }
        let mut found = SpritePixel::default();
        for sprite in each(stirring) {
            let bit = 1 << sprite;
            let halted_for = at.wrapping_sub(timing.halt_pixel(sprite));
            if halted_for == HELD_PIXELS {
                self.stop(sprite);
            } else if halted_for >= HALTED_PIXELS {
                if self.armed & bit != 0
                    && timing.round_pixel_of(sprite, self.look.x[sprite]) == Some(at)
                {
                    self.running |= bit;
                }
                if self.running & bit != 0 {
                    self.shift_out(sprite);
                }
            }
            let pixel = self.output[sprite].pixel;
            if pixel != 0 {
                found.value = if found.opaque == 0 {
                    pixel
                } else {
                    found.value
                };
                found.opaque |= bit;
            }
        }
        found
    }

    /// Whether anything but transparency is left in a sprite's sequencer.
    #[inline(always)]
    pub fn has_more(&self, sprite: usize) -> bool {
        self.shift[sprite] | u32::from(self.output[sprite].pixel) != 0
    }

    /// Whether a running sprite has no more to show, as of the start of a round's `cycle`.
    #[inline(always)]
    pub fn is_spent(&self, sprite: usize, cycle: u32, timing: &Timing) -> bool {
        let reloaded = cycle == timing.load_cycle(sprite) + 1;
        self.output[sprite].pixel == 0 && (self.shift[sprite] == 0 || reloaded)
    }

    #[inline(always)]
    pub fn stop(&mut self, sprite: usize) {
        self.running &= !(1 << sprite);
        self.output[sprite] = Output::default();
    }

    /// Moves a running sprite on by a pixel, and returns its value.
    #[inline(always)]
    pub fn shift_out(&mut self, sprite: usize) -> u8 {
        let (shift, output) = (&mut self.shift[sprite], &mut self.output[sprite]);
        if !output.stretching {
            if self.look.multicolour >> sprite & 1 == 0 {
                output.pixel = (*shift >> 31 << 1) as u8;
            } else {
                if !output.mid_pair {
                    output.pixel = (*shift >> 30) as u8;
                }
                output.mid_pair ^= true;
            }
            *shift <<= 1;
        }
        output.stretching = !output.stretching && self.look.expand_x >> sprite & 1 == 1;
        output.pixel
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Collisions {
    pub sprite: u8,
    pub background: u8,
    /// The register that was just read, by its interrupt flag. It is held clear through the next
    /// cycle, and then, with the flag in the upper nibble, for half of the one after.
    pub clearing: u8,
}

impl Collisions {
    /// The cycles for which a read disturbs a register.
    pub const CLEARING_CYCLES: u8 = 2;

    /// Whether the register with this interrupt flag takes note of pixel `index` of a cycle.
    #[inline(always)]
    pub fn is_open(&self, flag: u8, index: u8) -> bool {
        index >= 4 || self.clearing >> 4 != flag
    }

    /// Adds collisions, and returns the interrupt flags of the registers that were empty.
    #[inline(always)]
    pub fn record(&mut self, sprite: u8, background: u8) -> u8 {
        let clearing = self.clearing & 0x0F;
        self.clearing <<= 4;
        let update = |register: &mut u8, found: u8, flag: u8| {
            let was_empty = *register == 0;
            *register = if clearing == flag {
                0
            } else {
                *register | found
            };
            if was_empty && *register != 0 { flag } else { 0 }
        };
        update(&mut self.sprite, sprite, SPRITE_IRQ)
            | update(&mut self.background, background, BACKGROUND_IRQ)
    }
}
