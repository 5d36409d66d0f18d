//! Any part of one round, in which no register changes.

use std::ops::Range;

use super::bursts;
use super::cells::Cells;
use crate::chips::vic::border::window_cycles;
use crate::chips::vic::timing::*;
use crate::chips::vic::{Vic, VideoMemory};

impl Vic {
    /// Runs the next cycles, which are numbered as their round counts them.
    #[inline(never)]
    pub(super) fn run_span(&mut self, cycles: Range<u32>, memory: &VideoMemory) {
        let Range {
            start: from,
            end: to,
        } = cycles;
        let shown = self.drawing
            && self.timing.shows_line(self.beam.line)
            && from < VISIBLE_CYCLES.end
            && to > VISIBLE_CYCLES.start;
        self.run_sprites(from..to, shown, memory);
        self.run_graphics(from..to, shown, memory);

        let line_cycles = self.timing.line_cycles;
        if (from + 1..=to).contains(&line_cycles) {
            self.beam.move_to(line_cycles, &self.timing);
        }
        if cycles.contains(&line_cycles) {
            self.start_line();
        }
        self.beam.cycle = to.checked_sub(line_cycles).unwrap_or(to);
    }

    /// The rest of the chip, once the sprites' bursts are known.
    #[inline(always)]
    fn run_graphics(&mut self, cycles: Range<u32>, shown: bool, memory: &VideoMemory) {
        let Range {
            start: from,
            end: to,
        } = cycles;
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
        let bursts = &self.scratch.bursts;
        if !bursts.is_empty() {
            let (sprite, background) = bursts::collide(bursts, &self.collisions, &cells);
            self.raster.flags |= self.collisions.record(sprite, background);
        }
        let line = self.beam.line;
        let border = self.registers.colours.border();
        if shown && !(window.is_empty() && self.ledger.is_all_border(line, border)) {
            self.ledger.forget(line);
            let row = &mut self.picture[self.timing.row_of(line)];
            (self.scratch.canvas).paint(row, from * 8..to * 8, window, &cells, bursts);
        }
        if G_ACCESS.contains(&(to - 1)) {
            self.fetched = cells.fetched(to - 1).bits;
        }
        let last = cells.last_three(to);
        self.graphics.settle(last);
        if cycles.contains(&STEP_RC) {
            self.matrix.step_rc();
        }
    }

    /// Runs the main border through `from..to`, and returns the pixels that it leaves uncovered.
    #[inline(always)]
    fn run_border(&mut self, from: u32, to: u32) -> Range<u32> {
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
