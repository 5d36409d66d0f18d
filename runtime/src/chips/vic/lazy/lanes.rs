//! The sprites through a span, one at a time.

use std::ops::Range;

use super::bursts::Burst;
use crate::chips::vic::sprite_dma::{OPEN_BUS, idle_fetch};
use crate::chips::vic::sprites::*;
use crate::chips::vic::timing::*;
use crate::chips::vic::{Vic, VideoMemory};

/// A sprite may go on for this many pixels beyond its width, if its look changed on the way.
const OVERRUN: u32 = 4;

impl Vic {
    /// Leaves the bursts that are `shown` or may collide in the scratch, in the sprites' order.
    #[inline(always)]
    pub(super) fn run_sprites(&mut self, cycles: Range<u32>, shown: bool, memory: &VideoMemory) {
        self.scratch.bursts.clear();
        let was_live = self.live_sprites();
        if self.dma.on | was_live | self.registers.sprite_enable != 0 {
            (self.dma).count(
                self.beam.line,
                cycles.start,
                cycles.end,
                &self.registers,
                &self.timing,
            );
        }
        let live = was_live | self.dma.displayed;
        let loads =
            self.timing.loaded_before(cycles.end) & !self.timing.loaded_before(cycles.start);
        let bus = std::mem::replace(&mut self.bus, OPEN_BUS);
        let mut busy = self.dma.on | live;
        if bus != OPEN_BUS {
            busy |= loads & loads.wrapping_neg();
        }
        if loads & !busy != 0 {
            self.load_idle_sprites(loads & !busy, memory);
        }
        if busy != 0 {
            let is_alone = live & live.wrapping_sub(1) == 0;
            let wanted = match shown || live & !self.collisions.sprite != 0 && !is_alone {
                true => 0xFF,
                false => !self.collisions.background,
            };
            self.run_lanes(cycles, live, loads & busy, bus, wanted, memory);
        }
    }

    #[inline(always)]
    pub(super) fn load_idle_sprites(&mut self, loads: u8, memory: &VideoMemory) {
        let idle = idle_fetch(OPEN_BUS, memory);
        for (sprite, shift) in self.sprites.shift.iter_mut().enumerate() {
            *shift = if u32::from(loads) & 1 << sprite != 0 {
                idle
            } else {
                *shift
            };
        }
    }

    #[inline(never)]
    fn run_lanes(
        &mut self,
        cycles: Range<u32>,
        live: u8,
        loads: u8,
        bus: u8,
        wanted: u8,
        memory: &VideoMemory,
    ) {
        let timing = &self.timing;
        let pixels = cycles.start * 8..cycles.end * 8;
        let armed_before = self.sprites.armed;
        if pixels.contains(&timing.arming_pixel) {
            self.sprites.armed = self.dma.displayed;
        }
        // Before the fetches, only a sprite that starts or goes on has anything to do.
        let mut busy = live | loads;
        if pixels.end <= timing.halt_pixel(0) {
            busy &= self.sprites.running | self.places.starting_in(&cycles);
        }
        for sprite in each(busy) {
            let sprites = &mut self.sprites;
            let start = timing
                .round_pixel_of(sprite, sprites.look.x[sprite])
                .filter(|&pixel| {
                    let armed = if pixel < timing.arming_pixel {
                        armed_before
                    } else {
                        sprites.armed
                    };
                    armed >> sprite & 1 == 1
                });
            let mut lane = Lane {
                sprites,
                sprite,
                start,
                bursts: (wanted >> sprite & 1 == 1).then_some(&mut self.scratch.bursts),
            };
            let halt = timing.halt_pixel(sprite);
            lane.flow(pixels.start, halt.min(pixels.end));
            if pixels.end <= halt {
                continue;
            }
            lane.hold(pixels.start.max(halt), halt + HELD_PIXELS, pixels.end);
            if loads >> sprite & 1 == 1 {
                let is_first = timing.load_cycle(sprite) == cycles.start;
                let bus = if is_first { bus } else { OPEN_BUS };
                lane.sprites.shift[sprite] = self.dma.fetch(sprite, bus, &self.registers, memory);
            }
            lane.flow(pixels.start.max(halt + HALTED_PIXELS), pixels.end);
        }
    }
}

impl Sprites {
    /// Runs a sprite that is armed and was just fetched to the end of the round.
    #[inline(always)]
    pub(super) fn finish_round(&mut self, sprite: usize, timing: &Timing) {
        let mut lane = Lane {
            start: timing.round_pixel_of(sprite, self.look.x[sprite]),
            sprites: self,
            sprite,
            bursts: None,
        };
        lane.flow(
            timing.halt_pixel(sprite) + HALTED_PIXELS,
            timing.round_end * 8,
        );
    }
}

/// One sprite's way through a span.
struct Lane<'a> {
    sprites: &'a mut Sprites,
    sprite: usize,
    /// Where it starts, if it is not halted or running there.
    start: Option<u32>,
    bursts: Option<&'a mut Vec<Burst>>,
}

impl Lane<'_> {
    /// Repeats the last pixel from `from`, and stops the sprite at `stop` if that is before `to`.
    #[inline(always)]
    fn hold(&mut self, from: u32, stop: u32, to: u32) {
        if from > stop {
            return;
        }
        let pixel = u64::from(self.sprites.output[self.sprite].pixel);
        if pixel != 0 {
            let held = !(u64::MAX >> (stop.min(to) - from));
            self.put_out(from, held * (pixel >> 1), held * (pixel & 1));
        }
        if stop < to {
            self.sprites.stop(self.sprite);
        }
    }

    /// Runs pixels in which the sprite is not halted.
    #[inline(always)]
    fn flow(&mut self, from: u32, to: u32) {
        let Lane { sprite, .. } = *self;
        let sprites = &mut *self.sprites;
        if sprites.running >> sprite & 1 == 1 {
            if sprites.has_more(sprite) {
                self.step(from, to);
            }
        } else if let Some(start) = self.start.filter(|start| (from..to).contains(start)) {
            sprites.running |= 1 << sprite;
            if to - start < sprites.look.width(sprite) + OVERRUN {
                return self.step(start, to);
            }
            let bits = std::mem::take(&mut sprites.shift[sprite]);
            if self.bursts.is_some() {
                let Burst { high, low, .. } = Burst::whole_row(sprite, start, bits, &sprites.look);
                self.put_out(start, high, low);
            }
        }
    }

    /// A row that is cut short. Where it is cut within a pixel of its shape, it goes one by one.
    #[inline(never)]
    fn step(&mut self, from: u32, to: u32) {
        let (sprites, sprite) = (&mut *self.sprites, self.sprite);
        let count = to.saturating_sub(from).min(WIDEST_SPRITE + OVERRUN);
        let paired = u32::from(sprites.look.multicolour >> sprite & 1);
        let expanded = u32::from(sprites.look.expand_x >> sprite & 1);
        let (mut high, mut low, mut done) = (0, 0, 0);
        while done < count {
            let output = &mut sprites.output[sprite];
            let whole = (count - done) >> (paired + expanded) << (paired + expanded);
            if whole == 0 || output.stretching || paired == 1 && output.mid_pair {
                let pixel = u64::from(sprites.shift_out(sprite));
                high |= pixel >> 1 << (63 - done);
                low |= (pixel & 1) << (63 - done);
                done += 1;
            } else {
                let bits = sprites.shift[sprite];
                let row = Burst::whole_row(sprite, from, bits, &sprites.look);
                let (highs, lows) = (row.high >> (64 - whole), row.low >> (64 - whole));
                output.pixel = (highs as u8 & 1) << 1 | lows as u8 & 1;
                sprites.shift[sprite] = bits.unbounded_shl(whole >> expanded);
                done += whole;
                high |= highs << (64 - done);
                low |= lows << (64 - done);
            }
            if !sprites.has_more(sprite) {
                break;
            }
        }
        self.put_out(from, high, low);
    }

    #[inline(always)]
    fn put_out(&mut self, start: u32, high: u64, low: u64) {
        if let Some(bursts) = &mut self.bursts
            && high | low != 0
        {
            bursts.push(Burst {
                sprite: self.sprite,
                start,
                high,
                low,
            });
        }
    }
}
