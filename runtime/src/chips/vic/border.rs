//! The border's flip-flops (Bauer 3.9).

use serde::{Deserialize, Serialize};

use super::registers::Registers;

/// The lines on which the vertical border opens and closes.
#[inline(always)]
pub(super) fn window_lines(registers: &Registers) -> (u32, u32) {
    if registers.has_25_rows() {
        (51, 251)
    } else {
        (55, 247)
    }
}

/// The cycles in which the main border opens and closes, and how many pixels into them.
#[inline(always)]
pub(super) fn window_cycles(registers: &Registers) -> (u32, u32, u32) {
    if registers.has_40_columns() {
        (16, 56, 8)
    } else {
        (17, 55, 7)
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Border {
    /// Covers everything with the border colour.
    pub main: bool,
    /// Keeps the main border shut, and blanks the graphics.
    pub vertical: bool,
    /// The bottom line was seen; `vertical` follows at the line's start or the left edge.
    pub closing: bool,
}

impl Border {
    pub const CLOSED: Border = Border {
        main: true,
        vertical: true,
        closing: true,
    };

    /// Whether nothing else shows until the top of the display window.
    #[inline(always)]
    pub fn is_shut(&self) -> bool {
        *self == Border::CLOSED
    }

    /// Returns which of the cycle's pixels are border, the first in the top bit.
    pub fn compare_x(&mut self, line: u32, cycle: u32, registers: &Registers) -> u8 {
        let (left, right, delay) = window_cycles(registers);
        let before = self.main;
        if cycle == left {
            self.closing |= line == window_lines(registers).1;
            self.vertical = self.closing;
            self.main &= self.vertical;
        }
        self.main |= cycle == right;
        let early = (0xFF00_u16 >> delay) as u8;
        (if before { early } else { 0 }) | (if self.main { !early } else { 0 })
    }

    #[inline(always)]
    pub fn compare_y(&mut self, line: u32, cycle: u32, registers: &Registers) {
        let (top, bottom) = window_lines(registers);
        if line == top && registers.display_enabled() {
            (self.vertical, self.closing) = (false, false);
        }
        self.closing |= line == bottom;
        if cycle == 0 {
            self.vertical = self.closing;
        }
    }
}
