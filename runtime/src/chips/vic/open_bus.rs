//! The byte that the chip fetches in phase 1 lingers on the bus (Bauer 3.6.3).

use super::graphics::Cell;
use super::matrix::{VC_MASK, cell_address};
use super::memory::IDLE_ADDRESS;
use super::registers::BMM;
use super::timing::*;
use super::{Vic, VideoMemory};
use crate::Cycle;

/// What a g-access finds in the counters and the line buffer.
struct Access {
    vc: u16,
    rc: u8,
    /// Its place in the line buffer, unless the chip has yet to fill that.
    column: Option<usize>,
}

impl Vic {
    /// The byte of the cycle before `at`. The CPU has the bus then, so no sprite's DMA does.
    pub(crate) fn open_bus(&mut self, at: Cycle, memory: &VideoMemory) -> u8 {
        const REFRESH_PAGE: u16 = 0x3F00;
        let beam @ Beam { line, cycle } = Beam::at(Cycle(at.0 - 1));
        match sprite_slot(cycle) {
            Some((sprite, false)) => memory.fetch(self.registers.sprite_pointers() | sprite as u16),
            None if G_ACCESS.contains(&cycle) => self.graphics_byte(beam, at, memory),
            None if REFRESH.contains(&cycle) => {
                let refreshes = line * REFRESH.len() as u32 + cycle - REFRESH.start;
                memory.fetch(REFRESH_PAGE | u16::from(!(refreshes as u8)))
            }
            _ => memory.fetch(IDLE_ADDRESS),
        }
    }

    /// Every write to the processor port asks, and every read of the colour RAM. So this looks
    /// ahead, and seldom runs the chip.
    fn graphics_byte(&mut self, beam: Beam, at: Cycle, memory: &VideoMemory) -> u8 {
        if !DISPLAY_LINES.contains(&beam.line) {
            return Cell::idle(&self.registers, memory).bits;
        }
        while at > self.now {
            let (from, ahead) = (self.beam, at - self.now - 1);
            let is_in_frame = ahead == u64::from(beam.offset().wrapping_sub(from.offset()));
            if self.unsettled > 0 || !is_in_frame {
                self.approach(at, memory);
            } else if from.line == beam.line && from.cycle >= ROUND.start {
                return self.byte_of(self.access_in_line(beam.cycle), memory);
            } else if from.cycle == ROUND.start {
                return self.byte_of(self.access_in_later_line(beam), memory);
            } else {
                self.catch_up(self.now + u64::from(ROUND.end - from.round_cycle()), memory);
            }
        }
        self.fetched
    }

    /// `None` stands for the idle state.
    #[inline(always)]
    fn byte_of(&self, access: Option<Access>, memory: &VideoMemory) -> u8 {
        let registers = &self.registers;
        let Some(Access { vc, rc, column }) = access else {
            return Cell::idle(registers, memory).bits;
        };
        let vc = vc & VC_MASK;
        // The chip would have felt a store to that cell since its c-access.
        let code = match column {
            Some(column) => self.matrix.codes.as_flattened()[column % COLUMNS],
            None => memory.fetch(registers.matrix_base() | vc),
        };
        memory.fetch(cell_address(
            registers.mode() & BMM != 0,
            vc,
            code,
            rc,
            registers,
        ))
    }

    #[inline(always)]
    fn access_in_line(&self, cycle: u32) -> Option<Access> {
        let (matrix, from) = (&self.matrix, self.beam.cycle);
        let (vc, column, rc) = match from {
            ..=LOAD_VC if matrix.bad_line => (matrix.vc_base, 0, 0),
            ..=LOAD_VC => (matrix.vc_base, 0, matrix.rc),
            _ => (matrix.vc, matrix.column, matrix.rc),
        };
        let between = cycle - from.max(G_ACCESS.start);
        let is_filled = !matrix.bad_line || from == cycle;
        matrix.displaying.then(|| Access {
            vc: vc + between as u16,
            rc,
            column: is_filled.then_some(usize::from(column) + between as usize),
        })
    }

    /// From the start of a round.
    #[inline(always)]
    fn access_in_later_line(&self, Beam { line, cycle }: Beam) -> Option<Access> {
        let (matrix, registers, from) = (&self.matrix, &self.registers, self.beam.line);
        let column = cycle - G_ACCESS.start;
        let is_enabled = matrix.enabled || from < DMA_LINES.start && registers.display_enabled();
        let first = from.max(DMA_LINES.start);
        let first_bad = first + registers.y_scroll().wrapping_sub(first) % 8;
        let last = line.min(DMA_LINES.end - 1);
        if !is_enabled || first_bad > last {
            let rc = u32::from(matrix.rc) + line - from;
            return (matrix.displaying && rc < 8).then(|| Access {
                vc: matrix.vc_base + column as u16,
                rc: rc as u8,
                column: Some(column as usize),
            });
        }
        let ends_row = matrix.displaying && u32::from(matrix.rc) + first_bad - from >= 8;
        let rows = (last - first_bad) / 8;
        let rc = line - first_bad - 8 * rows;
        (rc < 8).then(|| Access {
            vc: matrix.vc_base + ((rows + u32::from(ends_row)) * COLUMNS as u32 + column) as u16,
            rc: rc as u8,
            column: None,
        })
    }
}
