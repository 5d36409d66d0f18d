//! The byte that the chip fetches in phase 1 lingers on the bus (Bauer 3.6.3).

use super::graphics::Cell;
use super::matrix::VC_MASK;
use super::memory::IDLE_ADDRESS;
use super::registers::BMM;
use super::timing::*;
use super::{Vic, VideoMemory};
use crate::Cycle;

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

    /// Every write to the processor port asks, so this catches up as little as it can.
    fn graphics_byte(&mut self, beam: Beam, at: Cycle, memory: &VideoMemory) -> u8 {
        if !DISPLAY_LINES.contains(&beam.line) {
            return Cell::idle(&self.registers, memory).bits;
        }
        while at > self.now {
            let Vic {
                matrix, registers, ..
            } = &*self;
            let is_at_round_start = at - self.now == u64::from(beam.cycle + 1 - ROUND.start);
            if is_at_round_start && self.unsettled == 0 && !matrix.bad_line {
                if !matrix.displaying {
                    return Cell::idle(registers, memory).bits;
                }
                let column = beam.cycle - G_ACCESS.start;
                let code = matrix.codes.as_flattened()[column as usize];
                let vc = (matrix.vc_base + column as u16) & VC_MASK;
                let is_bitmap = registers.mode() & BMM != 0;
                return memory.fetch(matrix.g_address(is_bitmap, vc, code, registers));
            }
            self.approach(at, memory);
        }
        self.fetched
    }
}
