//! Catching up, faster than by ticks.
//!
//! Between two accesses by the CPU, registers and memory stand still. Once the last write has
//! passed through the pixel pipeline, any part of a line can be run as one *span*, and lines whose
//! pixels are neither drawn nor able to set a collision bit can be *skipped* in closed form.

mod bursts;
mod cells;
mod interest;
mod paint;
mod skip;

use bursts::Bursts;
use cells::Cells;

use super::border::window_cycles;
use super::raster;
use super::timing::*;
use super::{Vic, VideoMemory};
use crate::Cycle;
use crate::time::CYCLES_PER_LINE;

/// Working memory for spans. Nothing in it outlasts one.
#[derive(Clone, Default)]
pub(super) struct Scratch {
    bursts: Bursts,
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

    fn catch_up(&mut self, to: Cycle, memory: &VideoMemory) {
        while self.unsettled > 0 {
            self.tick(memory);
            if self.now == to {
                return;
            }
        }
        let (offset, cycles) = (self.beam.offset(), to - self.now);
        let mut left = cycles;
        while left > 0 {
            if self.beam.cycle == 0 && left >= CYCLES_PER_LINE {
                let whole_lines = (left / CYCLES_PER_LINE).min(u64::from(FRAME_LINES)) as u32;
                let lines = self.unseen_lines().min(whole_lines);
                if lines > 0 {
                    self.skip_lines(lines, memory);
                    left -= u64::from(lines * LINE_CYCLES);
                    continue;
                }
            }
            let length = left.min(u64::from(LINE_CYCLES - self.beam.cycle));
            self.run_span(self.beam.cycle + length as u32, memory);
            left -= length;
        }
        self.now = to;
        self.raster.run(
            offset,
            cycles,
            raster::counter(self.beam.offset().saturating_sub(1)),
        );
    }

    /// Runs this line up to cycle `to`, apart from the raster interrupt.
    #[inline(always)]
    fn run_span(&mut self, to: u32, memory: &VideoMemory) {
        let Beam { line, cycle: from } = self.beam;
        if from == 0 {
            self.start_line();
        }
        let shown = self.drawing
            && VISIBLE_LINES.contains(&line)
            && from < VISIBLE_CYCLES.end
            && to > VISIBLE_CYCLES.start;
        let unknown = !(self.collisions.sprite & self.collisions.background);
        let wanted = if shown { 0xFF } else { unknown };
        let has_bursts = self.run_sprites(line, from..to, wanted != 0, memory);
        let window = self.run_border(from, to);

        let fetches = self.matrix.run_fetches(from, to, &self.registers, memory);
        let is_open = !self.border.vertical;
        if is_open && !fetches.cycles.is_empty() {
            self.graphics.x_scroll = self.registers.x_scroll();
        }
        let cells = Cells {
            matrix: &self.matrix,
            graphics: &self.graphics,
            registers: &self.registers,
            memory,
            from,
            fetches,
            is_open,
        };
        let Scratch { bursts, canvas } = &mut self.scratch;
        let bursts = if has_bursts { bursts.as_slice() } else { &[] };
        if has_bursts {
            let (sprite, background) = bursts::collide(bursts, &self.collisions, &cells);
            self.raster.flags |= self.collisions.record(sprite, background);
        }
        if shown {
            let row = &mut self.picture.as_chunks_mut().0[(line - VISIBLE_LINES.start) as usize];
            canvas.paint(row, from * 8..to * 8, window, &cells, bursts);
        }
        if G_ACCESS.contains(&(to - 1)) {
            self.fetched = cells.fetched(to - 1).bits;
        }
        let last = cells.last_three(to);
        self.graphics.settle(last);
        if (from..to).contains(&STEP_RC) {
            self.matrix.step_rc();
        }
        self.beam.move_to(to);
    }

    #[inline(always)]
    fn start_line(&mut self) {
        self.border.compare_y(self.beam.line, 0, &self.registers);
        self.matrix.check_bad_line(self.beam, &self.registers);
    }

    /// Runs the main border through `from..to`, and returns the pixels that it leaves uncovered.
    #[inline(always)]
    fn run_border(&mut self, from: u32, to: u32) -> std::ops::Range<u32> {
        let (left, right, delay) = window_cycles(&self.registers);
        let opens = (from..to).contains(&left) && !self.border.vertical;
        let closes = (from..to).contains(&right);
        let start = match self.border.main {
            false => from * 8,
            true if opens => left * 8 + delay,
            true => return 0..0,
        };
        self.border.main = closes;
        start..if closes { right * 8 + delay } else { to * 8 }
    }
}
