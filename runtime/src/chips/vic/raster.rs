//! The raster counter, the light pen latch and the interrupt line (Bauer 3.11, 3.12).

use serde::{Deserialize, Serialize};

use super::timing::Timing;
use crate::time::Cycle;

pub(super) const RASTER_IRQ: u8 = 0x01;
pub(super) const BACKGROUND_IRQ: u8 = 0x02;
pub(super) const SPRITE_IRQ: u8 = 0x04;
pub(super) const LIGHT_PEN_IRQ: u8 = 0x08;

/// The counter wraps one cycle late.
const FRAME_START: u32 = 1;

/// The raster counter in the cycle at `offset` into the frame.
#[inline(always)]
fn counter(offset: u32, timing: &Timing) -> u16 {
    if offset < FRAME_START {
        timing.frame_lines as u16 - 1
    } else {
        timing.whole_lines(offset) as u16
    }
}

/// The raster counter in the cycle before `at`.
#[inline(always)]
pub(super) fn line_before(at: Cycle, timing: &Timing) -> u16 {
    counter(
        timing.offset_at(at + u64::from(timing.frame_cycles - 1)),
        timing,
    )
}

/// Cycles from one offset into the frame until the next time that another comes round.
#[inline(always)]
fn distance(from: u32, to: u32, timing: &Timing) -> u64 {
    u64::from(if to >= from {
        to - from
    } else {
        to + timing.frame_cycles - from
    })
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct LightPen {
    pub low: bool,
    /// The pin has just gone low.
    pub falling: bool,
    /// The latch works once a frame.
    used: bool,
    pub x: u8,
    pub y: u8,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Raster {
    pub compare: u16,
    /// The interrupt comes from the comparator's rising edge.
    matched: bool,
    pub flags: u8,
    pub mask: u8,
    pub pen: LightPen,
}

/// How far the [`Raster`] has run. Programs touch it far more than the rest of the chip, on which
/// it does not depend, so it may run ahead.
#[derive(Clone, Copy)]
pub(super) struct RasterClock {
    now: Cycle,
    /// Where the next cycle is in its frame.
    offset: u32,
}

impl RasterClock {
    pub fn at(now: Cycle, timing: &Timing) -> RasterClock {
        let offset = timing.offset_at(now);
        RasterClock { now, offset }
    }

    /// The raster counter in the cycle just run.
    #[inline(always)]
    pub fn line(self, timing: &Timing) -> u16 {
        counter(self.offset.saturating_sub(1), timing)
    }

    /// Runs the cycle `now`, unless it has been run.
    #[inline(always)]
    pub fn tick(&mut self, raster: &mut Raster, now: Cycle, timing: &Timing) {
        if self.now == now {
            raster.tick(self.offset, timing);
            self.now += 1;
            self.offset = if self.offset + 1 < timing.frame_cycles {
                self.offset + 1
            } else {
                0
            };
        }
    }

    #[inline(always)]
    pub fn run(&mut self, raster: &mut Raster, to: Cycle, timing: &Timing) {
        if self.try_run(raster, to, timing).is_none() {
            self.run_anywhere(raster, to, timing);
        }
    }

    /// Does nothing if the counter wraps or the pen falls on the way.
    #[inline(always)]
    pub fn try_run(&mut self, raster: &mut Raster, to: Cycle, timing: &Timing) -> Option<()> {
        if to <= self.now {
            return Some(());
        }
        let end = u64::from(self.offset) + (to - self.now);
        if self.offset <= FRAME_START || end >= timing.frame_cycles.into() || raster.pen.falling {
            return None;
        }
        let offset = end as u32;
        let line = |offset: u32| timing.whole_lines(offset) as u16;
        raster.pass_lines(line(self.offset), line(offset - 1));
        *self = RasterClock { now: to, offset };
        Some(())
    }

    #[inline(never)]
    fn run_anywhere(&mut self, raster: &mut Raster, to: Cycle, timing: &Timing) {
        if raster.pen.falling {
            self.tick(raster, self.now, timing);
        }
        if to > self.now {
            let from = std::mem::replace(self, RasterClock::at(to, timing));
            raster.run(from.offset, to - from.now, self.line(timing), timing);
        }
    }

    /// The first cycle in which the raster or the pen can pull the line low.
    #[inline(always)]
    pub fn next_irq(self, raster: &Raster, timing: &Timing) -> Cycle {
        let wait = raster.until_irq(self.offset, timing);
        wait.map_or(Cycle::NEVER, |wait| self.now + wait)
    }
}

impl Raster {
    fn tick(&mut self, offset: u32, timing: &Timing) {
        if offset == FRAME_START {
            self.start_frame(timing);
        }
        let matches = counter(offset, timing) == self.compare;
        if matches && !self.matched {
            self.flags |= RASTER_IRQ;
        }
        self.matched = matches;

        if std::mem::take(&mut self.pen.falling) && !self.pen.used {
            self.pen.used = true;
            let (line, cycle) = (counter(offset, timing), timing.in_lines(offset.into()).1);
            // The last line holds the latch in reset.
            if u32::from(line) != timing.frame_lines - 1 || cycle == 0 {
                self.latch_pen((timing.x_in(cycle) / 2) as u8, line as u8);
            }
        }
    }

    /// Runs cycles of one frame, from some in line `first` to some in line `last`.
    #[inline(always)]
    fn pass_lines(&mut self, first: u16, last: u16) {
        if (first + u16::from(self.matched)..=last).contains(&self.compare) {
            self.flags |= RASTER_IRQ;
        }
        self.matched = last == self.compare;
    }

    /// Runs the `cycles` from `offset`, which leave the counter at `line`.
    #[inline(always)]
    fn run(&mut self, offset: u32, cycles: u64, line: u16, timing: &Timing) {
        if self
            .until_match(offset, timing)
            .is_some_and(|wait| wait < cycles)
        {
            self.flags |= RASTER_IRQ;
        }
        self.matched = line == self.compare;
        if distance(offset, FRAME_START, timing) < cycles {
            self.start_frame(timing);
        }
    }

    /// Cycles from `offset` to the first in which the raster or the pen can pull the line low.
    #[inline(always)]
    fn until_irq(&self, offset: u32, timing: &Timing) -> Option<u64> {
        let raster = self
            .until_match(offset, timing)
            .filter(|_| self.mask & RASTER_IRQ != 0);
        if self.mask & LIGHT_PEN_IRQ == 0 || !(self.pen.low || self.pen.falling) {
            return raster;
        }
        let pen = if self.pen.falling {
            0
        } else {
            distance(offset, FRAME_START, timing)
        };
        Some(raster.map_or(pen, |raster| raster.min(pen)))
    }

    #[inline(always)]
    fn until_match(&self, offset: u32, timing: &Timing) -> Option<u64> {
        let line = u32::from(self.compare);
        if line >= timing.frame_lines {
            return None;
        }
        if !self.matched && counter(offset, timing) == self.compare {
            return Some(0);
        }
        Some(
            match distance(offset, (line * timing.line_cycles).max(FRAME_START), timing) {
                0 => u64::from(timing.frame_cycles),
                wait => wait,
            },
        )
    }

    fn start_frame(&mut self, timing: &Timing) {
        self.pen.used = self.pen.low;
        if self.pen.low {
            const PIXELS_LATE: u32 = 6;
            self.latch_pen(((timing.x_in(FRAME_START) + PIXELS_LATE) / 2) as u8, 0);
        }
    }

    fn latch_pen(&mut self, x: u8, y: u8) {
        (self.pen.x, self.pen.y) = (x, y);
        self.flags |= LIGHT_PEN_IRQ;
    }
}
