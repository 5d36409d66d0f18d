//! The byte that the chip fetches in phase 1 lingers on the bus (Bauer 3.6.3).

use super::matrix::{VC_MASK, address_mask, cell_address};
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
        loop {
            if let Some(byte) = self.foresee_open_bus(at, |address| memory.fetch(address)) {
                return byte;
            }
            match self.round_cycle() {
                cycle if cycle == ROUND_START || self.unsettled > 0 => self.approach(at, memory),
                cycle => self.catch_up(self.now + u64::from(self.timing.round_end - cycle), memory),
            }
        }
    }

    /// The same, if the chip can stay behind, as it nearly always can. Every write to the
    /// processor port asks, and every read of the colour RAM.
    #[inline(always)]
    pub(crate) fn foresee_open_bus(&self, at: Cycle, fetch: impl Fn(u16) -> u8) -> Option<u8> {
        const REFRESH_PAGE: u16 = 0x3F00;
        let (registers, from) = (&self.registers, self.beam);
        let beam @ Beam { line, cycle } = self.timing.beam_at(Cycle(at.0 - 1));
        if !G_ACCESS.contains(&cycle) {
            return Some(fetch(match self.timing.sprite_slot(cycle) {
                Some((sprite, false)) => registers.sprite_pointers() | sprite as u16,
                None if REFRESH.contains(&cycle) => {
                    let refreshes = line * REFRESH.len() as u32 + cycle - REFRESH.start;
                    REFRESH_PAGE | u16::from(!(refreshes as u8))
                }
                _ => IDLE_ADDRESS,
            }));
        }
        let access = if !DISPLAY_LINES.contains(&line) {
            None
        } else if at <= self.now {
            return Some(self.fetched);
        } else if self.unsettled > 0 || at - self.now > u64::from(self.timing.offset_of(beam)) + 1 {
            return None;
        } else if from.cycle == ROUND_START {
            self.access_from_round_start(beam)
        } else if from.line == line && from.cycle > ROUND_START {
            self.access_in_line(cycle)
        } else {
            return None;
        };
        let Some(Access { vc, rc, column }) = access else {
            return Some(fetch(IDLE_ADDRESS & address_mask(registers)));
        };
        let vc = vc & VC_MASK;
        // The chip would have felt a store to that cell since its c-access.
        let code = match column {
            Some(column) => self.matrix.codes.as_flattened()[column % COLUMNS],
            None => fetch(registers.matrix_base() | vc),
        };
        let is_bitmap = registers.control_1 & BMM != 0;
        Some(fetch(cell_address(is_bitmap, vc, code, rc, registers)))
    }

    /// `None` stands for the idle state, here and below.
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

    #[inline(always)]
    fn access_from_round_start(&self, Beam { line, cycle }: Beam) -> Option<Access> {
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
