//! Sprites in a span: each puts out its row as a *burst* of pixels, held in bit masks.

use std::ops::Range;

use super::cells::Cells;
use crate::vic::sprite_dma::{OPEN_BUS, idle_fetch};
use crate::vic::sprites::*;
use crate::vic::timing::*;
use crate::vic::{Vic, VideoMemory};

/// By this many pixels an expanded sprite has run empty.
const LONGEST_BURST: u32 = 50;
/// These sprites are fetched at the start of a line, the others at its end.
const FETCHED_EARLY: u8 = 0b1111_1000;

/// The sprites whose shift registers are loaded in a line's first n cycles.
const LOADED_BEFORE: [u8; 64] = {
    let mut loaded = [0; 64];
    let mut index = 0;
    while index < 64 * 8 {
        let (cycle, sprite) = (index / 8, index % 8);
        loaded[cycle] |= ((load_cycle(sprite) < cycle as u32) as u8) << sprite;
        index += 1;
    }
    loaded
};

/// A sprite's pixels from `start`: the two bits of their values, the first pixel at the top.
#[derive(Clone, Copy, Default)]
pub(super) struct Burst {
    pub sprite: usize,
    pub start: u32,
    pub high: u64,
    pub low: u64,
}

impl Burst {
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

/// A span's bursts that are not all transparent, in the order of their sprites.
#[derive(Clone, Default)]
pub(super) struct Bursts(Vec<Burst>);

impl Bursts {
    pub fn as_slice(&self) -> &[Burst] {
        &self.0
    }

    #[inline(always)]
    fn push(&mut self, sprite: usize, start: u32, high: u64, low: u64) {
        if high | low != 0 {
            self.0.push(Burst {
                sprite,
                start,
                high,
                low,
            });
        }
    }
}

/// The bits that the bursts add to the sprite and the background collision registers.
#[inline]
pub(super) fn collide(bursts: &[Burst], known: &Collisions, cells: &Cells) -> (u8, u8) {
    let (mut sprite, mut background) = (known.sprite, known.background);
    if sprite & background == 0xFF {
        return (sprite, background);
    }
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

impl Vic {
    /// Runs the sprites through some cycles of a line. Returns whether bursts were `wanted` and
    /// there are any.
    #[inline(always)]
    pub(super) fn run_sprites(
        &mut self,
        line: u32,
        cycles: Range<u32>,
        wanted: bool,
        memory: &VideoMemory,
    ) -> bool {
        let Range {
            start: from,
            end: to,
        } = cycles;
        let loads = LOADED_BEFORE[to as usize % 64] & !LOADED_BEFORE[from as usize % 64];
        if self.dma.on | self.live_sprites() == 0 {
            let dormant = !cycles.contains(&START_DMA.start) && from != START_DMA.start + 1
                || self.registers.matching_sprites(line) == 0;
            if dormant && self.bus == OPEN_BUS {
                if loads != 0 {
                    self.load_idle_sprites(loads, memory);
                }
                return false;
            }
        }
        self.run_live_sprites(line, cycles, loads, wanted, memory)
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

    fn run_live_sprites(
        &mut self,
        line: u32,
        cycles: Range<u32>,
        loads: u8,
        wanted: bool,
        memory: &VideoMemory,
    ) -> bool {
        let Vic {
            dma,
            sprites,
            registers,
            scratch,
            ..
        } = self;
        let bus = std::mem::replace(&mut self.bus, OPEN_BUS);
        let bus_for = |sprite| {
            if load_cycle(sprite) == cycles.start {
                bus
            } else {
                OPEN_BUS
            }
        };
        let mut loaded = sprites.shift;
        for sprite in each(loads & FETCHED_EARLY) {
            loaded[sprite] = dma.fetch(sprite, bus_for(sprite), registers, memory);
        }
        dma.count(line, cycles.start, cycles.end, registers);
        for sprite in each(loads & !FETCHED_EARLY) {
            loaded[sprite] = dma.fetch(sprite, bus_for(sprite), registers, memory);
        }

        let pixels = cycles.start * 8..cycles.end * 8;
        let armed_before = sprites.armed;
        if pixels.contains(&ARMING_PIXEL) {
            sprites.armed = dma.displayed;
        }
        scratch.bursts.0.clear();
        for sprite in each(armed_before | sprites.armed | sprites.running) {
            let start = pixel_of(sprites.look.x[sprite]).filter(|&pixel| {
                let armed = if pixel < ARMING_PIXEL {
                    armed_before
                } else {
                    sprites.armed
                };
                armed >> sprite & 1 == 1
            });
            let bursts = wanted.then_some(&mut scratch.bursts);
            let mut lane = Lane {
                sprites,
                sprite,
                start,
                bursts,
            };
            lane.run(
                pixels.clone(),
                (loads >> sprite & 1 == 1).then_some(loaded[sprite]),
            );
            loaded[sprite] = sprites.shift[sprite];
        }
        sprites.shift = loaded;
        !scratch.bursts.0.is_empty()
    }
}

/// One sprite's way through a span.
struct Lane<'a> {
    sprites: &'a mut Sprites,
    sprite: usize,
    /// Where it starts, if it is not halted or running there.
    start: Option<u32>,
    bursts: Option<&'a mut Bursts>,
}

impl Lane<'_> {
    #[inline(always)]
    fn run(&mut self, pixels: Range<u32>, load: Option<u32>) {
        let Range {
            start: mut from,
            end: to,
        } = pixels;
        let halt = halt_pixel(self.sprite);
        // One sprite's halt reaches into the next line.
        if halt + HALTED_PIXELS > LINE_PIXELS + from {
            self.hold(from, halt + HELD_PIXELS - LINE_PIXELS, to);
            from = halt + HALTED_PIXELS - LINE_PIXELS;
        }
        self.flow(from, halt.min(to));
        if to > halt {
            self.hold(from.max(halt), halt + HELD_PIXELS, to);
            if let Some(bits) = load {
                self.sprites.shift[self.sprite] = bits;
            }
            self.flow(from.max(halt + HALTED_PIXELS), to);
        }
    }

    /// Repeats the last pixel from `from`, and stops the sprite at `stop` if that is before `to`.
    #[inline(always)]
    fn hold(&mut self, from: u32, stop: u32, to: u32) {
        if from > stop {
            return;
        }
        let pixel = self.sprites.output[self.sprite].pixel;
        if pixel != 0
            && let Some(bursts) = &mut self.bursts
        {
            let held = !(u64::MAX >> (stop.min(to) - from));
            bursts.push(
                self.sprite,
                from,
                held * u64::from(pixel >> 1),
                held * u64::from(pixel & 1),
            );
        }
        if stop < to {
            self.sprites.stop(self.sprite);
        }
    }

    /// Runs pixels in which the sprite is not halted.
    #[inline(always)]
    fn flow(&mut self, from: u32, to: u32) {
        let bit = 1 << self.sprite;
        if self.sprites.running & bit != 0 {
            if self.sprites.shift[self.sprite] | u32::from(self.sprites.output[self.sprite].pixel)
                != 0
            {
                self.step(from, to);
            }
        } else if let Some(start) = self.start.filter(|start| (from..to).contains(start)) {
            self.sprites.running |= bit;
            if to - start < LONGEST_BURST {
                return self.step(start, to);
            }
            let bits = std::mem::take(&mut self.sprites.shift[self.sprite]);
            if let Some(bursts) = &mut self.bursts {
                let look = &self.sprites.look;
                let (high, low) =
                    whole_row(bits, look.multicolour & bit != 0, look.expand_x & bit != 0);
                bursts.push(self.sprite, start, high, low);
            }
        }
    }

    /// A row that is cut short goes pixel by pixel.
    #[inline(never)]
    fn step(&mut self, from: u32, to: u32) {
        let (mut high, mut low) = (0, 0);
        for index in 0..to.saturating_sub(from).min(LONGEST_BURST + 2) {
            let pixel = u64::from(self.sprites.shift_out(self.sprite));
            high |= pixel >> 1 << (63 - index);
            low |= (pixel & 1) << (63 - index);
            if pixel == 0 && self.sprites.shift[self.sprite] == 0 {
                break;
            }
        }
        if let Some(bursts) = &mut self.bursts {
            bursts.push(self.sprite, from, high, low);
        }
    }
}

/// The high and low bits of a row's pixel values.
#[inline(always)]
fn whole_row(bits: u32, multicolour: bool, expanded: bool) -> (u64, u64) {
    let (high, low) = (bits & 0xAAAA_AAAA, bits & 0x5555_5555);
    let (high, low) = if multicolour {
        (high | high >> 1, low | low << 1)
    } else {
        (bits, 0)
    };
    if expanded {
        (double(high), double(low))
    } else {
        (u64::from(high) << 32, u64::from(low) << 32)
    }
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
