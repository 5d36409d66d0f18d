//! Skipping the rounds of a loop that only waits.

use std::ops::Range;

use super::Cpu;
use super::hardware::{VIC_CONTROL_1, VIC_RASTER};
use crate::board::Tick;
use crate::cpu::isa::JMP_CYCLES;
use crate::exec::C64;
use crate::model::MODEL;
use crate::time::{CYCLES_PER_LINE, Cycle};

/// The fetches of all eight sprites.
const SPRITE_CYCLES: u64 = 16;
/// The cycles of a line in which a read of the raster has no effect. In the others, a sprite may
/// take the value from the bus.
const QUIET_CYCLES: Range<u64> =
    MODEL.sprite_cycle as u64 + SPRITE_CYCLES - CYCLES_PER_LINE..MODEL.sprite_cycle as u64;

impl Cpu<'_> {
    /// Ends a round of a loop that changes nothing, and so can only be left after an interrupt
    /// or a change in a chip. Skips the rounds of `period` cycles that fit before then.
    #[inline(always)]
    pub fn wait(&mut self, period: u8) {
        if !self.bus.replaying {
            self.bus.ticks = self.bus.c64.skip_rounds(self.bus.ticks, period);
        }
    }
}

impl C64 {
    #[inline(never)]
    fn skip_rounds(&mut self, ticks: Tick, period: u8) -> Tick {
        let natives = &mut self.natives;
        if !natives.skips_waits {
            return ticks;
        }
        let end =
            std::mem::replace(&mut natives.steady_until, Tick::MAX).min(self.board.clock.deadline);
        // A JMP that closes the loop is still to be counted.
        let room = end.saturating_sub(ticks + Tick::from(JMP_CYCLES)) as u32;
        ticks + Tick::from(room - room % u32::from(period))
    }

    /// The raster holds still along a line. Any other register may change at once.
    #[inline(always)]
    pub(crate) fn note_chip_read(&mut self, address: u16, tick: Tick, cycle: Cycle) {
        let place = cycle.0 % CYCLES_PER_LINE;
        let is_raster = address == VIC_RASTER.0 || address == VIC_CONTROL_1.0;
        let until = if is_raster && QUIET_CYCLES.contains(&place) {
            (tick + (QUIET_CYCLES.end - place)).min(self.board.clock.stall_at)
        } else {
            0
        };
        self.natives.steady_until = self.natives.steady_until.min(until);
    }
}
