//! Whole rounds: in closed form where no pixel matters, and a strip at a time where one does.

use super::strip::Strip;
use crate::chips::vic::border::window_lines;
use crate::chips::vic::graphics::Cell;
use crate::chips::vic::matrix::{Matrix, VC_MASK};
use crate::chips::vic::registers::Registers;
use crate::chips::vic::timing::*;
use crate::chips::vic::{Vic, VideoMemory};

impl Vic {
    /// From the start of a round, runs up to `most`, which is no more than a frame's. Returns how
    /// many; none if the next has to be run as a span.
    #[inline(never)]
    pub(super) fn run_rounds(&mut self, most: u32, memory: &VideoMemory) -> u32 {
        let rounds = most.min(self.regular_rounds());
        if rounds == 0 || self.drawing && !self.border.main {
            return 0;
        }
        self.border.main = true;

        let exposed = self.exposed_sprites();
        let may_meet = self.present_sprites() & !self.collisions.sprite != 0;
        let wanted = if self.drawing || may_meet {
            0xFF
        } else {
            exposed
        };
        self.show_sprites(rounds, wanted, memory);
        if may_meet {
            self.raster.flags |= self.collisions.record(self.collide_showings(memory), 0);
        }

        let mut done = 0;
        while done < rounds {
            let lines = (rounds - done).min(self.lines_until_edge());
            let lines = self.run_lines(done, lines, exposed, memory);
            self.beam.line = self.timing.wrap_line(self.beam.line + lines);
            self.start_line();
            done += lines;
        }
        rounds
    }

    /// Lines until the picture, the bad lines or the vertical border may begin or end.
    #[inline(always)]
    fn lines_until_edge(&self) -> u32 {
        let line = self.beam.line;
        let (top, bottom) = window_lines(&self.registers);
        let edge = match line {
            _ if line < DMA_LINES.start => DMA_LINES.start,
            _ if line < top => top,
            _ if line < bottom.min(DMA_LINES.end) => bottom.min(DMA_LINES.end),
            _ if line < bottom.max(DMA_LINES.end) => bottom.max(DMA_LINES.end),
            _ => self.timing.frame_lines,
        };
        match self.drawing {
            true => (edge - line).min(self.timing.lines_until_picture_edge(line)),
            false => edge - line,
        }
    }

    /// Runs the graphics of up to `most` lines, the first in `round`. Returns how many.
    #[inline(always)]
    fn run_lines(&mut self, round: u32, most: u32, exposed: u8, memory: &VideoMemory) -> u32 {
        let line = self.beam.line;
        let shown = self.drawing && self.timing.shows_line(line);
        if self.border.vertical {
            if shown {
                let colour = self.registers.colours.border();
                let rows = &mut self.picture[self.timing.row_of(line)..][..most as usize];
                self.ledger.paint_border(rows, line, colour);
            }
            self.matrix.skip(line, most, &self.registers, memory);
            return most;
        }

        self.graphics.x_scroll = self.registers.x_scroll();
        let exposed = exposed & !self.collisions.background;
        let mut lines = if shown { 0 } else { most };
        if lines > 0 && exposed != 0 {
            lines = (self.scratch.showings.iter())
                .filter(|showing| exposed >> showing.sprite & 1 == 1 && showing.rounds.end > round)
                .map(|showing| showing.rounds.start.saturating_sub(round))
                .fold(most, u32::min);
        }
        if lines == 0 {
            lines = self.run_strip(round, most, shown, exposed, memory);
        } else {
            self.matrix.skip(line, lines, &self.registers, memory);
        }
        self.graphics.cells = [self.matrix.last_cell(); 3];
        lines
    }

    /// Runs up to `most` lines of one row of cells. Returns how many.
    #[inline(never)]
    fn run_strip(
        &mut self,
        round: u32,
        most: u32,
        shown: bool,
        exposed: u8,
        memory: &VideoMemory,
    ) -> u32 {
        let Vic {
            matrix, registers, ..
        } = self;
        if matrix.bad_line {
            matrix.start_row(registers, memory);
        }
        let strip = Strip::new(self.beam.line, round, most, matrix, registers, memory);
        let showings = &self.scratch.showings;
        if exposed != 0 {
            let hits = strip.collide(showings, exposed);
            self.raster.flags |= self.collisions.record(0, hits);
        }
        if shown {
            let before = self.graphics.cells[2];
            let rows = &mut self.picture[self.timing.row_of(strip.line)..];
            self.ledger.paint_strip(rows, &strip, before, showings);
        }
        let lines = strip.lines();
        matrix.coast(lines);
        lines
    }
}

impl Matrix {
    /// Runs lines in which bad lines stay on or off.
    #[inline(always)]
    fn skip(&mut self, line: u32, count: u32, registers: &Registers, memory: &VideoMemory) {
        let until_bad = registers.y_scroll().wrapping_sub(line) % 8;
        let mut since_bad = count;
        if self.enabled && until_bad < count {
            if until_bad > 0 {
                self.coast(until_bad);
            }
            let rows = (count - until_bad - 1) / 8;
            since_bad = count - until_bad - 8 * rows;
            self.vc_base = (self.vc_base + (rows * COLUMNS as u32) as u16) & VC_MASK;
            self.start_row(registers, memory);
        }
        self.coast(since_bad);
    }

    /// What a bad line does.
    #[inline(always)]
    fn start_row(&mut self, registers: &Registers, memory: &VideoMemory) {
        (self.rc, self.displaying) = (0, true);
        self.fill(0..COLUMNS, self.vc_base, registers, memory);
    }

    /// Runs one or more lines on which no new row begins.
    #[inline(always)]
    fn coast(&mut self, lines: u32) {
        (self.vc, self.column) = (self.vc_base, 0);
        if !self.displaying {
            return;
        }
        let row_left = u32::from(8 - self.rc);
        self.vc = (self.vc + COLUMNS as u16) & VC_MASK;
        if lines <= row_left {
            self.column = COLUMNS as u8;
        }
        if lines < row_left {
            self.rc += lines as u8;
        } else {
            (self.vc_base, self.rc, self.displaying) = (self.vc, 7, false);
        }
    }

    /// The last cell of the line just run, blanked.
    #[inline(always)]
    fn last_cell(&self) -> Cell {
        if self.column == 0 {
            return Cell::default();
        }
        Cell {
            bits: 0,
            code: self.codes.as_flattened()[COLUMNS - 1],
            colour: self.colours.as_flattened()[COLUMNS - 1],
        }
    }
}
