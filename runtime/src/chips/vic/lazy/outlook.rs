//! Which cells of the screen the chip would miss, were they changed ahead of it.
//!
//! The answer holds for a row's time, in which a program that scrolls makes dozens of stores.

use crate::Cycle;
use crate::chips::vic::Vic;
use crate::chips::vic::matrix::VC_MASK;
use crate::chips::vic::registers::{BMM, SPRITE_POINTERS};
use crate::chips::vic::timing::*;

const ROW: u16 = COLUMNS as u16;
const ALL_CELLS: u16 = VC_MASK + 1;

/// The default has lapsed.
#[derive(Clone, Copy, Default)]
pub(in crate::chips::vic) struct Outlook {
    /// It holds for stores up to this time, unless the chip runs or a register changes.
    until: Cycle,
    /// The cells whose c-accesses may be seen, or be left in the line buffer.
    first: u16,
    count: u16,
    /// Whether the graphics may be drawn, or touched by a sprite whose collision is not yet known.
    pub sees_foreground: bool,
    /// A bit for each KiB of the bank: the screen's, and those of graphics that may be seen.
    screen: u16,
    graphics: u16,
}

impl Outlook {
    #[inline(always)]
    pub fn lapse(&mut self) {
        self.until = Cycle(0);
    }

    #[inline(always)]
    pub fn feels_cell(self, vc: u16) -> bool {
        vc.wrapping_sub(self.first) & VC_MASK < self.count
    }

    /// Whether the chip is sure not to feel a store to an address in no sprite's shape.
    #[inline(always)]
    pub fn spares(self, address: u16) -> bool {
        let (kib, vc) = (address / ALL_CELLS % 16, address & VC_MASK);
        let may_be_idle_byte = address as u8 == u8::MAX;
        vc < SPRITE_POINTERS
            && !may_be_idle_byte
            && self.graphics >> kib & 1 == 0
            && (self.screen >> kib & 1 == 0 || !self.feels_cell(vc))
    }
}

impl Vic {
    /// The outlook for a store at `at`, if that needs no work.
    #[inline(always)]
    pub(super) fn known_outlook(&self, at: Cycle) -> Option<Outlook> {
        (at <= self.outlook.until).then_some(self.outlook)
    }

    /// The chip is settled, and behind `at`.
    #[inline(always)]
    pub(super) fn outlook(&mut self, at: Cycle) -> Outlook {
        if at > self.outlook.until {
            self.look_ahead(at);
        }
        self.outlook
    }

    #[inline(never)]
    fn look_ahead(&mut self, at: Cycle) {
        let Beam { line, cycle } = self.beam;
        let time = |lines: u32, into_line: u32| {
            self.now
                + u64::from((lines * self.timing.line_cycles + into_line).saturating_sub(cycle))
        };
        let seen_from = match self.drawing {
            true => self.now,
            false => self.first_activity(self.exposed_sprites()),
        };
        let sees_foreground = seen_from < at;
        let first_bad = self.lines_until_bad(C_ACCESS.end);
        let next_screen = self.timing.frame_lines + DMA_LINES.start - line;
        let (until, cells) = if at <= time(first_bad, C_ACCESS.start) {
            (time(first_bad, C_ACCESS.start), 0..0)
        } else if at >= time(next_screen, 0) {
            (at, 0..ALL_CELLS)
        } else {
            let lines = self.timing.whole_lines((at - self.now) as u32 + cycle);
            let last_row = (lines.min(DMA_LINES.end - 1 - line) - first_bad) / 8;
            let next_row = first_bad + 8 * (last_row + 1);
            let next = if line + next_row < DMA_LINES.end {
                next_row
            } else {
                next_screen
            };
            // After a trick, rows may lie up to two further on than they seem to, or one back.
            let rows = match last_row as u16 {
                23.. => 0..ALL_CELLS.div_ceil(ROW),
                row if sees_foreground => 0..row + 3,
                row => row.saturating_sub(2)..row + 3,
            };
            (Cycle(time(next, 0).0 - 1), rows.start * ROW..rows.end * ROW)
        };
        let base = if line == 0 { 0 } else { self.matrix.vc_base };
        let registers = &self.registers;
        self.outlook = Outlook {
            until: if sees_foreground {
                until
            } else {
                until.min(seen_from)
            },
            first: base + cells.start,
            count: cells.end - cells.start,
            sees_foreground,
            screen: 1 << (registers.matrix_base() / ALL_CELLS),
            graphics: match registers.control_1 & BMM {
                _ if !sees_foreground => 0,
                0 => 0b11 << (registers.charset_base() / ALL_CELLS),
                _ => 0xFF << (registers.bitmap_base() / ALL_CELLS),
            },
        };
    }
}
