//! Catching up, faster than by ticks.
//!
//! The chip is left behind until the CPU does something that it would feel ([`interest`]). In
//! between, registers and memory stand still. Once the last write has passed through the pixel
//! pipeline ([`settle`]), whole [`rounds`] are run in closed form, and the parts at either end as a
//! [`span`], unless all is [`blank`]. What it would feel only in passing waits in a [`backlog`].

mod backlog;
mod blank;
mod bursts;
mod cells;
mod interest;
mod lanes;
mod outlook;
mod paint;
mod repaint;
mod rounds;
mod settle;
mod showings;
mod span;
mod strip;
#[cfg(target_arch = "x86_64")]
mod wide;

pub(super) use backlog::Backlog;
pub(super) use interest::COLLISION_IRQS;
pub(super) use outlook::Outlook;
pub(super) use repaint::Ledger;

use super::timing::*;
use super::{Vic, VideoMemory};
use crate::Cycle;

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
        self.run_raster(to);
    }

    /// Advances for as long as the chip `cares` about something that is to happen at `to`.
    #[inline(always)]
    pub(super) fn advance_while(
        &mut self,
        to: Cycle,
        memory: &VideoMemory,
        cares: impl Fn(&mut Vic) -> bool,
    ) {
        while to > self.now && cares(self) {
            self.approach(to, memory);
        }
    }

    /// Goes a step towards `to`: until it is settled, to the start of that round, or all the way.
    #[inline(never)]
    pub(super) fn approach(&mut self, to: Cycle, memory: &VideoMemory) {
        if self.backlog.is_empty() {
            if self.unsettled > 0 {
                self.settle(to, memory);
                return self.arrive();
            }
            if self.run_if_blank(to - self.now, memory) {
                self.now = to;
                return self.arrive();
            }
        }
        let into_round = u64::from(self.timing.round_of(to).1);
        let is_in_round = to - self.now <= into_round;
        self.catch_up(
            Cycle(to.0 - if is_in_round { 0 } else { into_round }),
            memory,
        );
    }

    /// Runs all but the raster, which has a clock of its own.
    #[inline(always)]
    pub(super) fn catch_up(&mut self, to: Cycle, memory: &VideoMemory) {
        match self.backlog.is_empty() {
            true => self.run_until(to, memory),
            false => self.run_through_backlog(to, memory),
        }
    }

    /// The same, with the registers as they are.
    #[inline(never)]
    fn run_until(&mut self, to: Cycle, memory: &VideoMemory) {
        if self.unsettled > 0 {
            self.settle(to, memory);
        }
        let mut left = to - self.now;
        while left > 0 && !self.run_if_blank(left, memory) {
            let from = self.round_cycle();
            if from == ROUND_START && left >= self.timing.line_cycles.into() {
                let whole = self
                    .timing
                    .whole_lines(left.min(self.timing.frame_cycles.into()) as u32);
                let rounds = self.run_rounds(whole, memory);
                if rounds > 0 {
                    left -= u64::from(rounds * self.timing.line_cycles);
                    continue;
                }
            }
            let length = left.min(u64::from(self.timing.round_end - from));
            if length == left || !self.run_if_blank(length, memory) {
                self.run_span(from..from + length as u32, memory);
            }
            left -= length;
        }
        self.now = to;
        self.arrive();
    }

    #[inline(always)]
    fn arrive(&mut self) {
        self.outlook.lapse();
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
