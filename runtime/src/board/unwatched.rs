//! The slow paths of a CPU that runs unwatched, and so has not counted its stalls.

use super::{Board, Tick};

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
        if self.pass_one_stall(tick) {
            self.write_in_time(address, value, tick, next_pc);
        } else {
            self.time_and_write(address, value, tick, next_pc);
        }
    }

    #[inline(never)]
    fn time_and_write(&mut self, address: u16, value: u8, tick: Tick, next_pc: u16) {
        self.count_stalls(tick);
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
        self.write_slowly(address, old, tick.wrapping_sub(1), next_pc);
        self.write_slowly(address, new, tick, next_pc);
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
