//! The raster counter, the light pen latch and the interrupt line (Bauer 3.11, 3.12).

use serde::{Deserialize, Serialize};

use super::timing::{FRAME_CYCLES, FRAME_LINES, LINE_CYCLES, LINE_PIXELS};
use crate::time::{CYCLES_PER_FRAME, Cycle};

pub(super) const RASTER_IRQ: u8 = 0x01;
pub(super) const BACKGROUND_IRQ: u8 = 0x02;
pub(super) const SPRITE_IRQ: u8 = 0x04;
pub(super) const LIGHT_PEN_IRQ: u8 = 0x08;

/// The counter wraps one cycle late.
const FRAME_START: u32 = 1;

/// The raster counter in the cycle at `offset` into the frame.
#[inline(always)]
fn counter(offset: u32) -> u16 {
    if offset < FRAME_START {
        FRAME_LINES as u16 - 1
    } else {
        (offset / LINE_CYCLES) as u16
    }
}

/// The raster counter in the cycle before `at`.
#[inline(always)]
pub(super) fn line_before(at: Cycle) -> u16 {
    counter(((at.0 + CYCLES_PER_FRAME - 1) % CYCLES_PER_FRAME) as u32)
}

/// Cycles from one offset into the frame until the next time that another comes round.
#[inline(always)]
fn distance(from: u32, to: u32) -> u64 {
    u64::from(if to >= from {
        to - from
    } else {
        to + FRAME_CYCLES - from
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
    pub fn at(now: Cycle) -> RasterClock {
        let offset = (now.0 % CYCLES_PER_FRAME) as u32;
        RasterClock { now, offset }
    }

    /// The raster counter in the cycle just run.
    #[inline(always)]
    pub fn line(self) -> u16 {
        counter(self.offset.saturating_sub(1))
    }

    /// Runs the cycle `now`, unless it has been run.
    #[inline(always)]
    pub fn tick(&mut self, raster: &mut Raster, now: Cycle) {
        if self.now == now {
            raster.tick(self.offset);
            self.now += 1;
            self.offset = if self.offset + 1 < FRAME_CYCLES {
                self.offset + 1
            } else {
                0
            };
        }
    }

    #[inline(always)]
    pub fn run(&mut self, raster: &mut Raster, to: Cycle) {
        if self.try_run(raster, to).is_none() {
            self.run_anywhere(raster, to);
        }
    }

    /// Does nothing if a frame starts or the pen falls on the way.
    #[inline(always)]
    pub fn try_run(&mut self, raster: &mut Raster, to: Cycle) -> Option<()> {
        if to <= self.now {
            return Some(());
        }
        let end = u64::from(self.offset) + (to - self.now);
        if self.offset <= FRAME_START || end >= CYCLES_PER_FRAME || raster.pen.falling {
            return None;
        }
        let offset = end as u32;
        let line = |offset: u32| (offset / LINE_CYCLES) as u16;
        raster.pass_lines(line(self.offset), line(offset - 1));
        *self = RasterClock { now: to, offset };
        Some(())
    }

    #[inline(never)]
    fn run_anywhere(&mut self, raster: &mut Raster, to: Cycle) {
        if raster.pen.falling {
            self.tick(raster, self.now);
        }
        if to > self.now {
            let from = std::mem::replace(self, RasterClock::at(to));
            raster.run(from.offset, to - from.now, self.line());
        }
    }

    /// The first cycle in which the raster or the pen can pull the line low.
    #[inline(always)]
    pub fn next_irq(self, raster: &Raster) -> Cycle {
        let wait = raster.until_irq(self.offset);
        wait.map_or(Cycle::NEVER, |wait| self.now + wait)
    }
}

impl Raster {
    fn tick(&mut self, offset: u32) {
        if offset == FRAME_START {
            self.start_frame();
        }
        let matches = counter(offset) == self.compare;
        if matches && !self.matched {
            self.flags |= RASTER_IRQ;
        }
        self.matched = matches;

        if std::mem::take(&mut self.pen.falling) && !self.pen.used {
            self.pen.used = true;
            let (line, cycle) = (counter(offset), offset % LINE_CYCLES);
            // The last line holds the latch in reset.
            if u32::from(line) != FRAME_LINES - 1 || cycle == 0 {
                const X_OF_CYCLE_0: u32 = 0x194;
                let x = (X_OF_CYCLE_0 + 8 * cycle) % LINE_PIXELS;
                self.latch_pen((x / 2) as u8, line as u8);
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
    fn run(&mut self, offset: u32, cycles: u64, line: u16) {
        if self.until_match(offset).is_some_and(|wait| wait < cycles) {
            self.flags |= RASTER_IRQ;
        }
        self.matched = line == self.compare;
        if distance(offset, FRAME_START) < cycles {
            self.start_frame();
        }
    }

    /// Cycles from `offset` to the first in which the raster or the pen can pull the line low.
    #[inline(always)]
    fn until_irq(&self, offset: u32) -> Option<u64> {
        let raster = self
            .until_match(offset)
            .filter(|_| self.mask & RASTER_IRQ != 0);
        if self.mask & LIGHT_PEN_IRQ == 0 || !(self.pen.low || self.pen.falling) {
            return raster;
        }
        let pen = if self.pen.falling {
            0
        } else {
            distance(offset, FRAME_START)
        };
        Some(raster.map_or(pen, |raster| raster.min(pen)))
    }

    #[inline(always)]
    fn until_match(&self, offset: u32) -> Option<u64> {
        let line = u32::from(self.compare);
        if line >= FRAME_LINES {
            return None;
        }
        if !self.matched && counter(offset) == self.compare {
            return Some(0);
        }
        Some(
            match distance(offset, (line * LINE_CYCLES).max(FRAME_START)) {
                0 => u64::from(FRAME_CYCLES),
                wait => wait,
            },
        )
    }

    fn start_frame(&mut self) {
        self.pen.used = self.pen.low;
        if self.pen.low {
            self.latch_pen(0xD1, 0);
        }
    }

    fn latch_pen(&mut self, x: u8, y: u8) {
        (self.pen.x, self.pen.y) = (x, y);
        self.flags |= LIGHT_PEN_IRQ;
    }
}
