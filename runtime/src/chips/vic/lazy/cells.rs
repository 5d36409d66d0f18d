//! A span's c-accesses and g-accesses, done in bulk or only when asked for.

use std::ops::Range;

use crate::chips::vic::VideoMemory;
use crate::chips::vic::graphics::{Cell, Graphics};
use crate::chips::vic::matrix::{Matrix, VC_MASK};
use crate::chips::vic::registers::{BMM, Registers};
use crate::chips::vic::timing::*;

/// A cell reaches the shift register this many cycles after its g-access.
const PIPELINE_CYCLES: i32 = 2;

/// A span's g-accesses, and the counters at the first of them.
pub(super) struct Fetches {
    pub cycles: Range<u32>,
    pub column: usize,
    pub vc: u16,
}

impl Matrix {
    /// Runs the c-accesses and counters through `from..to`, all but the step of RC.
    #[inline(always)]
    pub(super) fn run_fetches(
        &mut self,
        from: u32,
        to: u32,
        registers: &Registers,
        memory: &VideoMemory,
    ) -> Fetches {
        if (from..to).contains(&LOAD_VC) {
            self.load_vc();
        }
        let cycles = from.max(G_ACCESS.start)..to.min(G_ACCESS.end);
        let fetches = Fetches {
            cycles,
            column: usize::from(self.column),
            vc: self.vc,
        };
        self.warned = 0;
        if self.bad_line {
            if BAD_LINE_STALL.contains(&(to - 1)) {
                self.warned = (to - BAD_LINE_STALL.start).min(BA_WARNING) as u8;
            }
            // Each c-access but the first follows a g-access, which has moved the counters on.
            let ahead = u16::from(from > C_ACCESS.start);
            let count = (from.max(C_ACCESS.start)..to.min(C_ACCESS.end)).len();
            if count > 0 {
                let column = fetches.column + usize::from(ahead);
                self.fill(column..column + count, self.vc + ahead, registers, memory);
            }
        }
        if self.displaying {
            let count = fetches.cycles.len();
            self.column += count as u8;
            self.vc = (self.vc + count as u16) & VC_MASK;
        }
        fetches
    }

    /// The c-accesses for some columns, the first at `vc`.
    #[inline(always)]
    pub(super) fn fill(
        &mut self,
        columns: Range<usize>,
        vc: u16,
        registers: &Registers,
        memory: &VideoMemory,
    ) {
        let screen = memory.aligned::<1024>(registers.matrix_base());
        let (codes, colours) = (
            self.codes.as_flattened_mut(),
            self.colours.as_flattened_mut(),
        );
        let vc = usize::from(vc);
        if columns.len() == COLUMNS && vc + COLUMNS <= screen.len() {
            const NIBBLES: u64 = u64::from_ne_bytes([0x0F; 8]);
            codes.copy_from_slice(&screen[vc..][..COLUMNS]);
            let cells = memory.colour[vc..][..COLUMNS].as_chunks().0;
            for (colours, cells) in self.colours.iter_mut().zip(cells) {
                *colours = (u64::from_ne_bytes(*cells) & NIBBLES).to_ne_bytes();
            }
            return;
        }
        for (column, vc) in columns.zip(vc..) {
            codes[column] = screen[vc % screen.len()];
            colours[column] = memory.colour[vc % screen.len()] & 0x0F;
        }
    }
}

impl Graphics {
    /// Takes the state that follows from the last three cycles' cells, if nothing disturbed them.
    #[inline(always)]
    pub(super) fn settle(&mut self, cells: [Cell; 3]) {
        self.cells = cells;
        let bits = cells[0].bits;
        if bits == 0 {
            (self.shift, self.pixel) = (0, 0);
            return;
        }
        let last = 7 - self.x_scroll;
        let is_paired = self.pairing && cells[0].can_pair(self.mode);
        self.pixel = self.value_of(bits << if is_paired { last & !1 } else { last });
        self.shift = bits << last << 1;
        self.mid_pair = last & 1 == 0;
    }
}

/// The cells that pass through the graphics sequencer in a span, by the cycle that fetched them.
pub(super) struct Cells<'a> {
    pub matrix: &'a Matrix,
    /// As it was when the span began.
    pub graphics: &'a Graphics,
    pub registers: &'a Registers,
    pub memory: &'a VideoMemory<'a>,
    pub from: u32,
    pub fetches: Fetches,
    /// The vertical border lets the fetched cells in.
    pub is_open: bool,
}

impl Cells<'_> {
    /// The cycle that fetched the cell in which a pixel of the line lies.
    #[inline(always)]
    pub fn cycle_of(&self, pixel: u32) -> i32 {
        ((pixel as i32 - i32::from(self.graphics.x_scroll)) >> 3) - PIPELINE_CYCLES
    }

    /// The pixel of the line at which a cycle's cell begins.
    #[inline(always)]
    pub fn pixel_of(&self, cycle: i32) -> i32 {
        (cycle + PIPELINE_CYCLES) * 8 + i32::from(self.graphics.x_scroll)
    }

    /// The cycles of this span whose cells are fetched for the screen.
    #[inline(always)]
    pub fn admitted(&self) -> Range<i32> {
        let Range { start, end } = self.fetches.cycles;
        let end = if self.is_open { end.max(start) } else { start };
        start as i32..end as i32
    }

    /// The result of one of the span's g-accesses.
    #[inline(always)]
    pub fn fetched(&self, cycle: u32) -> Cell {
        let Cells {
            matrix,
            registers,
            memory,
            fetches,
            ..
        } = self;
        if !matrix.displaying {
            return Cell::idle(registers, memory);
        }
        let index = cycle - fetches.cycles.start;
        let column = fetches.column + index as usize;
        let code = matrix.codes.as_flattened()[column];
        let vc = (fetches.vc + index as u16) & VC_MASK;
        let address = matrix.g_address(self.graphics.mode & BMM != 0, vc, code, registers);
        Cell {
            bits: memory.fetch(address),
            code,
            colour: matrix.colours.as_flattened()[column],
        }
    }

    /// `cycle` may be up to three before the span.
    #[inline(always)]
    pub fn cell(&self, cycle: i32) -> Cell {
        let admitted = self.admitted();
        if admitted.contains(&cycle) {
            self.fetched(cycle as u32)
        } else if cycle < self.from as i32 {
            self.graphics.cells[(cycle + 3 - self.from as i32) as usize]
        } else if cycle < admitted.start || admitted.is_empty() {
            self.graphics.cells[2].blank()
        } else {
            self.fetched(admitted.end as u32 - 1).blank()
        }
    }

    #[inline(always)]
    pub fn last_three(&self, to: u32) -> [Cell; 3] {
        let first = to as i32 - 3;
        let admitted = self.admitted();
        if first >= self.from as i32 && (admitted.is_empty() || first >= admitted.end) {
            return [self.cell(first); 3];
        }
        [self.cell(first), self.cell(first + 1), self.cell(first + 2)]
    }

    /// Which of the `length` pixels from `start` are foreground, the first in the top bit.
    /// There are at most 56, all in the span.
    pub fn foreground(&self, start: u32, length: u32) -> u64 {
        let first = self.cycle_of(start);
        let mut mask = 0;
        for (cycle, place) in (first..=self.cycle_of(start + length - 1)).zip((0..8).rev()) {
            let cell = self.cell(cycle);
            let high = cell.bits & 0b1010_1010;
            let is_paired = self.graphics.pairing && cell.can_pair(self.graphics.mode);
            mask |= u64::from(if is_paired {
                high | high >> 1
            } else {
                cell.bits
            }) << (8 * place);
        }
        mask << (start as i32 - self.pixel_of(first))
    }
}
