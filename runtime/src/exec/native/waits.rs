//! Skipping the rounds of a loop that only waits.

use super::hardware::{CIA1_PORT_A, CIA1_PORT_B, VIC_CONTROL_1, VIC_RASTER};
use crate::board::Tick;
use crate::exec::C64;
use crate::time::Cycle;

impl C64 {
    /// Ends a round of a loop that changes nothing, and so can only be left after an interrupt
    /// or a change in a chip. Skips the rounds of `period` cycles that fit before then.
    #[inline(never)]
    pub fn skip_rounds(&mut self, ticks: Tick, period: u8) -> Tick {
        self.skip_to(ticks, period, ticks)
    }

    /// The same, for a loop whose only read of a chip is of the raster, at `address`. It goes round
    /// again if it `stays` for the value, so whole lines can be skipped.
    #[inline(always)]
    pub fn skip_lines(
        &mut self,
        ticks: Tick,
        period: u8,
        address: u16,
        stays: impl Fn(u8) -> bool,
    ) -> Tick {
        if ticks < self.natives.polls_until {
            return self.skip_rounds(ticks, period);
        }
        self.skip_lines_while(ticks, period, address, &stays)
    }

    #[inline(never)]
    fn skip_lines_while(
        &mut self,
        ticks: Tick,
        period: u8,
        address: u16,
        stays: &dyn Fn(u8) -> bool,
    ) -> Tick {
        let end = match self.natives.skips_waits && self.board.memory.is_io(address) {
            true => self.board.raster_wait_end(address, ticks, stays),
            false => ticks,
        };
        self.natives.polls_until = end + Tick::from(self.board.vic.bus_value_life());
        self.skip_to(ticks, period, end)
    }

    /// Skips to `end` at least.
    #[inline(always)]
    fn skip_to(&mut self, ticks: Tick, period: u8, end: Tick) -> Tick {
        if !self.natives.skips_waits {
            return ticks;
        }
        let steady_until = std::mem::replace(&mut self.natives.steady_until, Tick::MAX);
        let end = end.max(steady_until.min(self.board.clock.deadline));
        let room = end.saturating_sub(ticks) as u32;
        ticks + Tick::from(room - room % u32::from(period))
    }

    /// The raster holds still along a line, and the keys and joysticks for a frame. Any other
    /// register may change at once.
    #[inline(always)]
    pub(crate) fn note_chip_read(&mut self, address: u16, tick: Tick, cycle: Cycle) {
        let is_port = address == CIA1_PORT_A.0 || address == CIA1_PORT_B.0;
        if is_port && !self.board.cia1.timers_drive_pins() {
            return;
        }
        let is_raster = address == VIC_RASTER.0 || address == VIC_CONTROL_1.0;
        let until = match is_raster.then(|| self.board.vic.quiet_cycles_from(cycle)) {
            None | Some(0) => 0,
            Some(cycles) => (tick + Tick::from(cycles)).min(self.board.clock.stall_at),
        };
        self.natives.steady_until = self.natives.steady_until.min(until);
    }
}
