//! Bad lines, the video counters and the line buffer that they fill (Bauer 3.5, 3.7.2).

use serde::{Deserialize, Serialize};

use super::graphics::Cell;
use super::memory::{IDLE_ADDRESS, VideoMemory};
use super::registers::{BMM, ECM, Registers};
use super::timing::*;

pub(super) const VC_MASK: u16 = 0x3FF;
/// ECM holds address lines 9 and 10 low.
pub(super) const ECM_ADDRESS_MASK: u16 = 0x39FF;
/// What the last idle g-access reads when a bad line begins in mid-line.
pub(super) const DMA_DELAY_ADDRESS: u16 = 0x38FF;

/// A byte for each column, in groups small enough for serde.
pub(super) type Row = [[u8; 8]; COLUMNS / 8];

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Matrix {
    /// DEN was set at some time in line $30.
    pub enabled: bool,
    pub bad_line: bool,
    /// Cycles for which this bad line has held BA low, counted until the bus is ours.
    pub warned: u8,
    /// The display state, as opposed to the idle state.
    pub displaying: bool,
    pub vc: u16,
    pub vc_base: u16,
    pub rc: u8,
    /// VMLI.
    pub column: u8,
    pub codes: Row,
    pub colours: Row,
    /// BMM as it was a cycle ago: the address generator is slow to let go of it.
    pub was_bitmap: bool,
    /// Colour data for c-accesses made while the CPU still has the bus.
    pub stray_colour: u8,
}

impl Matrix {
    /// As every frame leaves it: RC has stopped at the end of the last row.
    pub fn idle() -> Matrix {
        Matrix {
            rc: 7,
            ..Matrix::default()
        }
    }

    /// Phase 1 of a cycle in [`G_ACCESS`].
    #[inline(always)]
    pub fn g_access(
        &mut self,
        beam: Beam,
        registers: &Registers,
        memory: &VideoMemory,
        timing: &Timing,
    ) -> Cell {
        if !self.displaying {
            let mut cell = Cell::idle(registers, memory);
            if self.is_bad_line(beam, registers) {
                cell.bits = memory.fetch(DMA_DELAY_ADDRESS);
            }
            return cell;
        }
        let column = usize::from(self.column) % COLUMNS;
        let code = self.codes.as_flattened()[column];
        let address = |bitmap| self.g_address(bitmap, self.vc, code, registers);
        let is_bitmap = registers.control_1 & BMM != 0;
        let (old, new) = (address(self.was_bitmap), address(is_bitmap));
        // The character ROM sees the new high lines, but the low ones were latched for the DRAM.
        let is_mixed = memory.is_chargen(new) || is_bitmap && timing.latches_early;
        let address = if is_mixed && !memory.is_chargen(old) {
            new & 0x3F00 | old & 0x00FF
        } else {
            address(self.was_bitmap || is_bitmap)
        };
        self.vc = (self.vc + 1) & VC_MASK;
        self.column = column as u8 + 1;
        Cell {
            bits: memory.fetch(address),
            code,
            colour: self.colours.as_flattened()[column],
        }
    }

    #[inline(always)]
    pub fn g_address(&self, bitmap: bool, vc: u16, code: u8, registers: &Registers) -> u16 {
        cell_address(bitmap, vc, code, self.rc, registers)
    }

    /// Phase 2 of any cycle.
    #[inline(always)]
    pub fn tick(&mut self, beam: Beam, registers: &Registers, memory: &VideoMemory) {
        self.check_bad_line(beam, registers);
        self.was_bitmap = registers.control_1 & BMM != 0;
        match beam.cycle {
            LOAD_VC => self.load_vc(),
            STEP_RC => self.step_rc(),
            _ => {}
        }
        if !(self.bad_line && BAD_LINE_STALL.contains(&beam.cycle)) {
            self.warned = 0;
            return;
        }
        let has_bus = u32::from(self.warned) == BA_WARNING;
        self.warned += u8::from(!has_bus);
        if C_ACCESS.contains(&beam.cycle) {
            let (code, colour) = if has_bus {
                let code = memory.fetch(registers.matrix_base() | self.vc);
                (code, memory.colour[usize::from(self.vc)])
            } else {
                (0xFF, self.stray_colour)
            };
            let column = usize::from(self.column) % COLUMNS;
            self.codes.as_flattened_mut()[column] = code;
            self.colours.as_flattened_mut()[column] = colour & 0x0F;
        }
    }

    #[inline(always)]
    pub fn check_bad_line(&mut self, beam: Beam, registers: &Registers) {
        if samples_den(beam) {
            self.enabled |= registers.display_enabled();
        } else if beam.line == DMA_LINES.end {
            self.enabled = false;
        } else if beam == Beam::TOP {
            (self.vc, self.vc_base) = (0, 0);
        }
        self.bad_line = self.is_bad_line(beam, registers);
        self.displaying |= self.bad_line;
    }

    #[inline(always)]
    pub fn is_bad_line(&self, beam: Beam, registers: &Registers) -> bool {
        beam.line % 8 == registers.y_scroll()
            && (self.enabled || samples_den(beam) && registers.display_enabled())
    }

    #[inline(always)]
    pub fn load_vc(&mut self) {
        (self.vc, self.column) = (self.vc_base, 0);
        if self.bad_line {
            self.rc = 0;
        }
    }

    #[inline(always)]
    pub fn step_rc(&mut self) {
        if self.rc == 7 {
            self.vc_base = self.vc;
            self.displaying = self.bad_line;
        }
        if self.displaying {
            self.rc = (self.rc + 1) % 8;
        }
    }
}

/// What a g-access reads in the display state.
#[inline(always)]
pub(super) fn cell_address(bitmap: bool, vc: u16, code: u8, rc: u8, registers: &Registers) -> u16 {
    let cell = if bitmap {
        registers.bitmap_base() | vc << 3
    } else {
        registers.charset_base() | u16::from(code) << 3
    };
    (cell | u16::from(rc)) & address_mask(registers)
}

/// DEN counts throughout line $30, and until the counter has left it.
#[inline(always)]
fn samples_den(beam: Beam) -> bool {
    beam.line == DMA_LINES.start || (beam.line, beam.cycle) == (DMA_LINES.start + 1, 0)
}

#[inline(always)]
pub(super) fn address_mask(registers: &Registers) -> u16 {
    if registers.control_1 & ECM != 0 {
        ECM_ADDRESS_MASK
    } else {
        IDLE_ADDRESS
    }
}
