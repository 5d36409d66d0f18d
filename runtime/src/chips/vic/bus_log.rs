//! What the CPU moved to or from the chip while sprites were being fetched.
//!
//! A sprite without DMA still loads its shift register, and takes those values from the bus. They
//! show only if the sprite starts in the next line, and far to the right. Otherwise they wait here
//! for the chip to catch up, since the next line's load wipes them.

use super::timing::*;
use super::{Vic, VideoMemory};
use crate::Cycle;

/// For each sprite, each of its two cycles, in the last two lines.
const ENTRIES: usize = 32;

#[derive(Clone, Default)]
pub(super) struct BusLog {
    /// A bit for each entry that the chip has yet to reach.
    waiting: u32,
    latest: Cycle,
    times: [Cycle; ENTRIES],
    values: [u8; ENTRIES],
}

impl BusLog {
    #[inline(always)]
    fn add(&mut self, (sprite, is_second): (usize, bool), value: u8, at: Cycle) {
        // A line has an odd number of cycles, on either chip.
        let entry = (4 * sprite + 2 * usize::from(is_second) + at.0 as usize % 2) % ENTRIES;
        (self.times[entry], self.values[entry]) = (at, value);
        self.waiting |= 1 << entry;
        self.latest = at;
    }

    #[inline(always)]
    pub fn has_value_for(&self, sprite: usize) -> bool {
        self.waiting >> (4 * sprite) & 0b1111 != 0
    }
}

impl Vic {
    /// Whether a sprite may take the value of an access in the cycle before `at`.
    #[inline(always)]
    pub(crate) fn is_sprite_slot(&self, at: Cycle) -> bool {
        self.timing.slot_before(at).is_some()
    }

    /// The cycles from `cycle` on in which the raster holds still and no sprite looks at the bus.
    #[inline(always)]
    pub(crate) fn quiet_cycles_from(&self, cycle: Cycle) -> u32 {
        match self.timing.cycles_into_slots(cycle + 1) {
            ..SPRITE_CYCLES => 0,
            cycles => self.timing.line_cycles - cycles,
        }
    }

    /// The cycles after which a value has been wiped by the next line's.
    #[inline(always)]
    pub(crate) fn bus_value_life(&self) -> u32 {
        self.timing.line_cycles + 1
    }

    /// The CPU moved `value` in the cycle before `at`.
    #[inline(always)]
    pub(super) fn drive_bus(&mut self, value: u8, at: Cycle, memory: &VideoMemory) {
        if let Some(slot) = self.timing.slot_before(at) {
            self.log_bus_value(slot, value, at, memory);
        }
    }

    /// The same, if the chip can stay behind. Returns whether it can.
    #[inline(always)]
    pub(crate) fn drive_bus_ahead(&mut self, value: u8, at: Cycle) -> bool {
        let Some(slot) = self.timing.slot_before(at) else {
            return true;
        };
        let is_unfelt = at > self.now && !self.feels_bus(slot.0, at);
        if is_unfelt {
            self.bus_log.add(slot, value, at);
        }
        is_unfelt
    }

    /// Until when, within `most` lines, the reads of a loop that polls $D011 or $D012 from `now`
    /// on can be left out: the loop `stays` for each value, and none is left on a sprite's bus.
    #[inline(always)]
    pub(crate) fn polls_vanish_until(
        &self,
        register: u8,
        now: Cycle,
        most: u32,
        stays: impl Fn(u8) -> bool,
    ) -> Cycle {
        let timing = &self.timing;
        let Beam { line, cycle } = timing.beam_at(now);
        let stays_in = |line: u32| stays(self.raster_register(register, line as u16));
        // The counter wraps a cycle late.
        if (line, cycle) == (0, 0) {
            return now;
        }
        let end = (line + most).min(timing.frame_lines);
        let mut lines = (line..end).find(|&line| !stays_in(line)).unwrap_or(end) - line;
        for sprite in each(self.registers.sprite_enable & self.places.near_fetches) {
            if timing.starts_late(sprite, self.registers.look.x[sprite]) {
                lines = lines.min(timing.lines_until(self.registers.sprite_y[sprite], line));
            }
        }
        now + u64::from((lines * timing.line_cycles).saturating_sub(cycle + self.bus_value_life()))
    }

    /// Whether a sprite may come to show what it took from the bus. The first does at any X, if
    /// it is switched on late.
    #[inline(always)]
    pub(super) fn may_show_bus(&self, sprite: usize) -> bool {
        sprite == 0
            || self
                .timing
                .starts_late(sprite, self.registers.look.x[sprite])
    }

    /// Whether the chip has to catch up for an access in a sprite's cycle.
    #[inline(always)]
    fn feels_bus(&self, sprite: usize, at: Cycle) -> bool {
        let line = || self.timing.beam_at(Cycle(at.0.saturating_sub(1))).line;
        self.may_show_bus(sprite)
            && self
                .timing
                .lines_until(self.registers.sprite_y[sprite], line())
                <= 1
    }

    #[inline(never)]
    fn log_bus_value(&mut self, slot: (usize, bool), value: u8, at: Cycle, memory: &VideoMemory) {
        if self.feels_bus(slot.0, at) {
            self.advance(at, memory);
        }
        self.bus_log.add(slot, value, at);
        if at == self.now {
            self.take_bus_values();
        }
    }

    /// Puts the values that the chip has passed where they would now be.
    #[inline(always)]
    pub(super) fn take_bus_values(&mut self) {
        let (log, line_cycles) = (&mut self.bus_log, u64::from(self.timing.line_cycles));
        if log.latest + line_cycles < self.now {
            log.waiting = 0;
        }
        let mut entries = log.waiting;
        while entries != 0 {
            let entry = entries.trailing_zeros() as usize;
            entries &= entries - 1;
            let Some(age) = self.now.0.checked_sub(log.times[entry].0) else {
                continue;
            };
            log.waiting &= !(1 << entry);
            let (shift, value) = (&mut self.sprites.shift[entry / 4], log.values[entry]);
            let mut bytes = shift.to_be_bytes();
            match (entry & 2 != 0, age) {
                (false, 0) => self.bus = value,
                (false, _) if age <= line_cycles => bytes[0] = value,
                (true, _) if age < line_cycles => bytes[2] = value,
                _ => {}
            }
            *shift = u32::from_be_bytes(bytes);
        }
    }
}
