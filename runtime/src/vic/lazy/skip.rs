//! Whole lines whose pixels do not matter, in closed form.

use crate::vic::border::window_lines;
use crate::vic::graphics::Cell;
use crate::vic::matrix::{Matrix, VC_MASK};
use crate::vic::registers::Registers;
use crate::vic::sprite_dma::{COUNTER_MASK, END, ROW_BYTES, SpriteDma, lines_until};
use crate::vic::sprites::Sprites;
use crate::vic::timing::*;
use crate::vic::{Vic, VideoMemory};

/// The sprites' sequencers remember nothing from before this many lines.
pub(super) const SPRITE_MEMORY_LINES: u32 = 2;

impl Vic {
    /// Runs up to a frame of lines from the start of one, apart from the raster interrupt.
    pub(super) fn skip_lines(&mut self, lines: u32, memory: &VideoMemory) {
        self.skip_sprites(lines, memory);
        let (top, bottom) = window_lines(&self.registers);
        let mut left = lines;
        while left > 0 {
            self.start_line();
            let line = self.beam.line;
            let events = [
                DMA_LINES.start,
                top,
                bottom.min(DMA_LINES.end),
                bottom.max(DMA_LINES.end),
            ];
            let event = events
                .into_iter()
                .find(|&event| event > line)
                .unwrap_or(FRAME_LINES);
            let count = left.min(event - line);
            let last = self.matrix.skip(line, count, &self.registers, memory);
            if !self.border.vertical {
                self.graphics.x_scroll = self.registers.x_scroll();
                self.graphics.cells = [last; 3];
            }
            self.beam.line = if line + count == FRAME_LINES {
                0
            } else {
                line + count
            };
            left -= count;
        }
        self.border.main = true;
    }

    #[inline(always)]
    fn skip_sprites(&mut self, lines: u32, memory: &VideoMemory) {
        let mut line = self.beam.line;
        if self.dma.on | self.live_sprites() == 0 && self.lines_until_start(0xFF, line) >= lines {
            return self.load_idle_sprites(0xFF, memory);
        }
        let jumped = lines.saturating_sub(SPRITE_MEMORY_LINES);
        if jumped > 0 {
            for sprite in each(self.dma.on | self.registers.sprite_enable) {
                self.dma.skip(sprite, line, jumped, &self.registers);
            }
            let (look, armed) = (self.sprites.look, self.dma.displayed);
            self.sprites = Sprites {
                look,
                armed,
                ..Sprites::default()
            };
            line += jumped;
        }
        for line in line..line + lines - jumped {
            self.run_sprites(line % FRAME_LINES, 0..LINE_CYCLES, false, memory);
        }
    }
}

impl Matrix {
    /// Runs lines in which bad lines stay on or off. Returns the last line's last cell, blanked.
    #[inline(always)]
    fn skip(&mut self, line: u32, count: u32, registers: &Registers, memory: &VideoMemory) -> Cell {
        let until_bad = registers.y_scroll().wrapping_sub(line) % 8;
        let mut since_bad = count;
        if self.enabled && until_bad < count {
            if until_bad > 0 {
                self.coast(until_bad);
            }
            let rows = (count - until_bad - 1) / 8;
            since_bad = count - until_bad - 8 * rows;
            self.vc_base = (self.vc_base + (rows * COLUMNS as u32) as u16) & VC_MASK;
            (self.rc, self.displaying) = (0, true);
            self.fill(0..COLUMNS, self.vc_base, registers, memory);
        }
        self.coast(since_bad);
        self.bad_line = self.enabled && (line + count - 1) % 8 == registers.y_scroll();
        if self.column == 0 {
            return Cell::default();
        }
        let (codes, colours) = (self.codes.as_flattened(), self.colours.as_flattened());
        Cell {
            bits: 0,
            code: codes[COLUMNS - 1],
            colour: colours[COLUMNS - 1],
        }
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
}

impl SpriteDma {
    /// Runs one sprite's counters through whole lines. If it is on, it must be displayed.
    #[inline(always)]
    fn skip(&mut self, sprite: usize, line: u32, lines: u32, registers: &Registers) {
        let bit = 1 << sprite;
        let expanded = registers.expand_y & bit;
        let mut done = 0;
        loop {
            if self.on & bit != 0 {
                let last = done + self.lines_left(sprite, 0, registers) - 1;
                if last >= lines {
                    return self.skip_rows(sprite, lines - done, expanded);
                }
                done = last;
                (self.on, self.displayed) = (self.on & !bit, self.displayed & !bit);
                (self.mc[sprite], self.mc_base[sprite]) = (END, END);
                self.stepping |= bit;
            }
            done += lines_until(registers.sprite_y[sprite], (line + done) % FRAME_LINES) + 1;
            if done > lines || registers.sprite_enable & bit == 0 {
                return;
            }
            (self.on, self.displayed) = (self.on | bit, self.displayed | bit);
            (self.mc[sprite], self.mc_base[sprite]) = (fetched_by_line_end(sprite), 0);
            self.stepping &= !expanded;
        }
    }

    /// Runs lines throughout which a sprite stays on. `expanded` is its bit of MxYE.
    #[inline(always)]
    fn skip_rows(&mut self, sprite: usize, lines: u32, expanded: u8) {
        if lines == 0 {
            return;
        }
        let is_stepping = self.stepping >> sprite & 1 == 1;
        let mut base = self.mc_base[sprite];
        if is_stepping {
            base = self.mc[sprite] + ROW_BYTES - fetched_by_line_end(sprite);
        }
        let rows = if expanded == 0 {
            lines - 1
        } else {
            (lines - u32::from(is_stepping)) / 2
        };
        base = base.wrapping_add((rows as u8).wrapping_mul(ROW_BYTES)) & COUNTER_MASK;
        self.mc_base[sprite] = base;
        self.mc[sprite] = (base + fetched_by_line_end(sprite)) & COUNTER_MASK;
        if lines % 2 == 1 {
            self.stepping ^= expanded;
        }
    }
}

/// How far a sprite's MC is ahead of MCBASE as a line ends.
#[inline(always)]
fn fetched_by_line_end(sprite: usize) -> u8 {
    if load_cycle(sprite) > START_DISPLAY {
        ROW_BYTES
    } else {
        0
    }
}
