//! Catching up, faster than by ticks.
//!
//! The chip is left behind until the CPU does something that it would feel ([`interest`]). In
//! between, registers and memory stand still. Once the last write has passed through the pixel
//! pipeline, whole [`rounds`] are run in closed form, and the parts at either end as a [`span`].

mod bursts;
mod cells;
mod interest;
mod lanes;
mod paint;
mod repaint;
mod rounds;
mod showings;
mod span;
mod strip;

pub(super) use repaint::Ledger;

use super::timing::*;
use super::{Vic, VideoMemory};
use crate::Cycle;
use crate::time::{CYCLES_PER_FRAME, CYCLES_PER_LINE};

/// Working memory. Nothing in it outlasts a span or a run of rounds.
#[derive(Clone, Default)]
pub(super) struct Scratch {
    bursts: Vec<bursts::Burst>,
    showings: Vec<showings::Showing>,
    canvas: paint::Canvas,
}

impl Vic {
    /// Runs until `to` cycles have run in all.
    #[inline]
    pub(crate) fn advance(&mut self, to: Cycle, memory: &VideoMemory) {
        if to > self.now {
            self.catch_up(to, memory);
        }
    }

    /// Advances for as long as the chip `cares` about something that is to happen at `to`.
    #[inline(always)]
    pub(super) fn advance_while(
        &mut self,
        to: Cycle,
        memory: &VideoMemory,
        cares: impl Fn(&Vic) -> bool,
    ) {
        while to > self.now && cares(self) {
            self.approach(to, memory);
        }
    }

    /// Advances to the start of the round that `to` is in or, from there, to `to`.
    #[inline(never)]
    pub(super) fn approach(&mut self, to: Cycle, memory: &VideoMemory) {
        let into_round = (to.0 + ROUND_LEAD) % CYCLES_PER_LINE;
        let is_in_round = to - self.now <= into_round;
        self.catch_up(
            Cycle(to.0 - if is_in_round { 0 } else { into_round }),
            memory,
        );
    }

    fn catch_up(&mut self, to: Cycle, memory: &VideoMemory) {
        while self.unsettled > 0 && self.now < to {
            self.tick(memory);
        }
        let mut left = to - self.now;
        while left > 0 {
            let from = self.beam.round_cycle();
            if from == ROUND.start && left >= CYCLES_PER_LINE {
                let whole = left.min(CYCLES_PER_FRAME) as u32 / LINE_CYCLES;
                let rounds = self.run_rounds(whole, memory);
                if rounds > 0 {
                    left -= u64::from(rounds * LINE_CYCLES);
                    continue;
                }
            }
            let length = left.min(u64::from(ROUND.end - from));
            self.run_span(from..from + length as u32, memory);
            left -= length;
        }
        self.now = to;
        self.raster_clock.run(&mut self.raster, to);
        self.take_bus_values();
    }

    #[inline(always)]
    fn start_line(&mut self) {
        let (line, cycle) = (self.beam.line, 0);
        self.border.compare_y(line, cycle, &self.registers);
        self.matrix
            .check_bad_line(Beam { line, cycle }, &self.registers);
    }
}
