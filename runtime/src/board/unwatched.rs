//! The slow paths of a CPU that runs unwatched, and so has not counted its stalls.

use super::{Board, Tick};
use crate::chips::vic::SHORTEST_LINE;

impl Board {
    #[cold]
    #[inline(never)]
    pub(crate) fn write_slowly(&mut self, address: u16, value: u8, tick: Tick, next_pc: u16) {
        // Each case ends in a tail call, so that the commonest saves no registers.
        if tick >= self.clock.stall_at {
            self.write_after_stall(address, value, tick, next_pc);
        } else {
            self.write_watched(address, value, tick, next_pc);
        }
    }

    #[inline(never)]
    fn write_after_stall(&mut self, address: u16, value: u8, tick: Tick, next_pc: u16) {
        if self.pass_only_stall(tick, tick) {
            self.write_in_time(address, value, tick, next_pc);
        } else {
            self.write_among_stalls(address, value, tick, next_pc);
        }
    }

    #[inline(never)]
    fn write_among_stalls(&mut self, address: u16, value: u8, tick: Tick, next_pc: u16) {
        let has_passed = tick <= self.clock.stall_at || self.pass_stalls_in_stretch(tick);
        if has_passed && (tick < self.clock.stall_at || self.delay_stall(tick)) {
            self.write_in_time(address, value, tick, next_pc);
        } else {
            self.time_and_write(address, value, tick, next_pc);
        }
    }

    #[inline(never)]
    fn time_and_write(&mut self, address: u16, value: u8, tick: Tick, next_pc: u16) {
        self.time_write(tick);
        self.write_in_time(address, value, tick, next_pc);
    }

    #[inline(always)]
    fn write_in_time(&mut self, address: u16, value: u8, tick: Tick, next_pc: u16) {
        if self.watch.covers(address) {
            self.write_watched(address, value, tick, next_pc);
        } else {
            self.memory.ram_mut()[usize::from(address)] = value;
        }
    }

    #[cold]
    #[inline(never)]
    pub(crate) fn rewrite_slowly(
        &mut self,
        address: u16,
        old: u8,
        new: u8,
        tick: Tick,
        next_pc: u16,
    ) {
        let is_clear = tick < self.clock.stall_at || self.pass_only_stall(tick - 1, tick);
        if is_clear && !self.watch.is_device(address) {
            self.write_in_time(address, new, tick, next_pc);
        } else {
            self.write_twice(address, old, new, tick, next_pc);
        }
    }

    #[inline(never)]
    fn write_twice(&mut self, address: u16, old: u8, new: u8, tick: Tick, next_pc: u16) {
        self.write_slowly(address, old, tick - 1, next_pc);
        self.write_slowly(address, new, tick, next_pc);
    }

    /// The tick up to which a loop's rounds can be left out, from `ticks` on. The loop stores
    /// nothing, and of the chips reads only `address`, which is $D011 or $D012. It goes round again
    /// if it `stays` for the value. Its last line or two are never left out.
    #[inline]
    pub(crate) fn raster_wait_end(
        &mut self,
        address: u16,
        ticks: Tick,
        stays: impl Fn(u8) -> bool,
    ) -> Tick {
        let last = self
            .clock
            .deadline
            .saturating_sub(self.vic.bus_value_life().into());
        if last <= ticks {
            return ticks;
        }
        self.settle_stalls(ticks);
        let now = self.clock.cycle_of(ticks);
        // Stalls take less than half of the time.
        let most = (2 * (last - ticks) / Tick::from(SHORTEST_LINE)) as u32 + 2;
        match self.vic.polls_vanish_until(address as u8, now, most, stays) {
            end if end == now => ticks,
            end => last.min(ticks + (end - now) - self.vic.stalled_cycles(now, end)),
        }
    }

    /// Whether CLI, PLP or RTI can run unwatched from `ticks`, whatever it does to I.
    #[inline(never)]
    pub(crate) fn may_unmask(&mut self, ticks: Tick) -> bool {
        const LONGEST_UNMASKING: Tick = 6;
        if self.clock.ignores_irq && !self.clock.plans_changed() {
            self.plan(ticks, false);
        }
        ticks + LONGEST_UNMASKING <= self.clock.deadline
    }
}
