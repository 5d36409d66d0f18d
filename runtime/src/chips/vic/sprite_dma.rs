//! Which sprites are fetched, and from where (Bauer 3.8.1).

use serde::{Deserialize, Serialize};

use super::memory::{IDLE_ADDRESS, VideoMemory};
use super::registers::Registers;
use super::timing::*;

/// What a phase 2 fetch finds when nothing drives the bus.
pub(super) const OPEN_BUS: u8 = 0xFF;
pub(super) const ROWS: u32 = 21;
pub(super) const ROW_BYTES: u8 = 3;
pub(super) const COUNTER_MASK: u8 = 0x3F;
/// MCBASE ends the DMA by reaching exactly this.
pub(super) const END: u8 = 63;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct SpriteDma {
    pub on: u8,
    pub displayed: u8,
    /// The expansion flip-flops: these sprites move on to their next row after this line.
    pub stepping: u8,
    pub mc: [u8; 8],
    pub mc_base: [u8; 8],
    /// Sprite 0 was switched on too late for the CPU to leave the bus before its first byte.
    pub late: bool,
}

impl SpriteDma {
    pub const OFF: SpriteDma = SpriteDma {
        on: 0,
        displayed: 0,
        stepping: 0xFF,
        mc: [END; 8],
        mc_base: [END; 8],
        late: false,
    };

    /// Runs the counters through the cycles `from..to` of a line, fetches aside.
    #[inline(always)]
    pub fn count(&mut self, line: u32, from: u32, to: u32, registers: &Registers, timing: &Timing) {
        let cycles = from..to;
        if cycles.contains(&STEP_MCBASE) {
            for sprite in each(self.on & self.stepping) {
                self.mc_base[sprite] = self.mc[sprite];
                self.on &= !(u8::from(self.mc[sprite] == END) << sprite);
            }
        }
        if to <= timing.start_dma || from > timing.start_display {
            return;
        }
        let matching = registers.matching_sprites(line);
        if from < timing.start_dma_end() {
            let starting = matching & !self.on;
            self.late = from > timing.start_dma && starting & 1 != 0;
            self.on |= starting;
            each(starting).for_each(|sprite| self.mc_base[sprite] = 0);
        }
        if cycles.contains(&TOGGLE_EXPANSION) {
            self.stepping ^= self.on & registers.expand_y;
        }
        if cycles.contains(&timing.start_display) {
            self.mc = self.mc_base;
            self.displayed = (self.displayed | matching) & self.on;
        }
    }

    /// The 24 bits for a sprite's shift register. `bus` is what the CPU moved a cycle before.
    #[inline(always)]
    pub fn fetch(
        &mut self,
        sprite: usize,
        bus: u8,
        registers: &Registers,
        memory: &VideoMemory,
    ) -> u32 {
        if self.on >> sprite & 1 == 0 {
            return idle_fetch(bus, memory);
        }
        let mc = self.mc[sprite];
        self.mc[sprite] = (mc + ROW_BYTES) & COUNTER_MASK;
        let bits = row_bits(registers.sprite_shape(sprite, memory), mc);
        if sprite == 0 && std::mem::take(&mut self.late) {
            return u32::from(bus) << 24 | bits & 0x00FF_FFFF;
        }
        bits
    }

    /// Clearing MxYE sets the flip-flop. Just as MCBASE is loaded, that mixes the two counters:
    /// the "sprite crunch".
    pub fn set_expand_y(&mut self, expand_y: u8, cycle: u32) {
        if cycle == STEP_MCBASE - 1 {
            for sprite in each(!expand_y & !self.stepping) {
                let (mc, base) = (self.mc[sprite], self.mc_base[sprite]);
                self.mc[sprite] = 0b10_1010 & (mc & base) | 0b01_0101 & (mc | base);
            }
        }
        self.stepping |= !expand_y;
    }

    /// How many more times a sprite that is on will see [`STEP_MCBASE`], from `cycle` of a line.
    #[inline(always)]
    pub fn lines_left(
        &self,
        sprite: usize,
        cycle: u32,
        registers: &Registers,
        timing: &Timing,
    ) -> u32 {
        let expanded = registers.expand_y >> sprite & 1;
        let mut stepping = self.stepping >> sprite & 1;
        let mut mc = self.mc[sprite];
        if (STEP_MCBASE + 1..=TOGGLE_EXPANSION).contains(&cycle) {
            stepping ^= expanded;
        }
        if (STEP_MCBASE + 1..=timing.start_display).contains(&cycle) {
            mc = self.mc_base[sprite] + ROW_BYTES;
        } else if (timing.start_display + 1..=timing.load_cycle(sprite))
            .contains(&timing.round_cycle(cycle))
        {
            mc += ROW_BYTES;
        }
        if stepping == 1 {
            1 + (rows_to_end(mc) << expanded)
        } else {
            2 + (rows_to_end(self.mc_base[sprite] + ROW_BYTES) << expanded)
        }
    }

    pub fn is_valid(&self, registers: &Registers) -> bool {
        let counts = |sprite: usize| {
            let (mc, base) = (self.mc[sprite], self.mc_base[sprite]);
            if self.on >> sprite & 1 == 1 {
                mc.max(base) <= END
            } else {
                mc == END && base == END
            }
        };
        (0..8).all(counts) && !self.stepping & !(self.on & registers.expand_y) == 0
    }
}

/// The three bytes of a shape from `mc`, at the top.
#[inline(always)]
pub(super) fn row_bits(shape: &[u8; 64], mc: u8) -> u32 {
    if let Some(bytes) = shape[usize::from(mc & COUNTER_MASK)..].first_chunk() {
        return u32::from_be_bytes(*bytes) & !0xFF;
    }
    let byte = |index: u8| shape[usize::from((mc + index) & COUNTER_MASK)];
    u32::from_be_bytes([byte(0), byte(1), byte(2), 0])
}

/// A sprite without DMA still loads its shift register, from whatever is on the bus.
#[inline(always)]
pub(super) fn idle_fetch(bus: u8, memory: &VideoMemory) -> u32 {
    u32::from_be_bytes([bus, memory.fetch(IDLE_ADDRESS), OPEN_BUS, 0])
}

impl Registers {
    #[inline(always)]
    pub fn sprite_shape<'a>(&self, sprite: usize, memory: &VideoMemory<'a>) -> &'a [u8; 64] {
        let pointer = memory.fetch(self.sprite_pointers() | sprite as u16);
        memory.aligned(u16::from(pointer) << 6)
    }

    /// The enabled sprites whose Y coordinate is this line's.
    #[inline(always)]
    pub fn matching_sprites(&self, line: u32) -> u8 {
        equal_bytes(self.sprite_y, line as u8) & self.sprite_enable
    }
}

/// A bit for each of the bytes that equals `value`.
#[inline(always)]
pub(super) fn equal_bytes(bytes: [u8; 8], value: u8) -> u8 {
    zero_bytes(u64::from_le_bytes(bytes) ^ u64::from_ne_bytes([value; 8]))
}

const TOP_BITS: u64 = u64::from_ne_bytes([0x80; 8]);

#[inline(always)]
pub(super) fn zero_bytes(word: u64) -> u8 {
    gather_top_bits(!(((word & !TOP_BITS) + !TOP_BITS) | word))
}

/// A bit for each of the bytes that is among the `count` values from `first`, which may wrap.
#[inline(always)]
pub(super) fn bytes_among(bytes: [u8; 8], first: u8, count: u8) -> u8 {
    let splat = |byte| u64::from_ne_bytes([byte; 8]);
    let minus = |a: u64, b: u64| ((a | TOP_BITS) - (b & !TOP_BITS)) ^ (a ^ !b) & TOP_BITS;
    let (places, count) = (minus(u64::from_le_bytes(bytes), splat(first)), splat(count));
    let borrows = !places & count | (!places | count) & minus(places, count);
    gather_top_bits(borrows)
}

#[inline(always)]
fn gather_top_bits(word: u64) -> u8 {
    const GATHER: u64 = 0x0002_0408_1020_4081;
    ((word & TOP_BITS).wrapping_mul(GATHER) >> 56) as u8
}

/// Steps of 3 from `counter` to 63. After a crunch it may have to wrap round to get there.
#[inline(always)]
fn rows_to_end(counter: u8) -> u32 {
    const INVERSE_OF_3: u8 = 43;
    u32::from(END.wrapping_sub(counter).wrapping_mul(INVERSE_OF_3) & COUNTER_MASK)
}

/// The lines for which a sprite is fetched, from its start.
#[inline(always)]
pub(super) fn height(sprite: usize, registers: &Registers) -> u32 {
    ROWS << (registers.expand_y >> sprite & 1)
}
