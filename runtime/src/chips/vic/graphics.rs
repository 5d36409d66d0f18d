//! The graphics sequencer: from fetched bytes to pixels, in each of the eight modes (Bauer 3.7.3).

use serde::{Deserialize, Serialize};

use super::matrix::address_mask;
use super::memory::{IDLE_ADDRESS, VideoMemory};
use super::registers::{BMM, Colours, ECM, MCM, Registers};

pub(super) const TEXT: u8 = 0;
pub(super) const MULTICOLOUR_TEXT: u8 = MCM;
pub(super) const BITMAP: u8 = BMM;
pub(super) const MULTICOLOUR_BITMAP: u8 = BMM | MCM;
pub(super) const EXTENDED_TEXT: u8 = ECM;
/// In a character's colour, in multicolour text mode.
pub(super) const MULTICOLOUR_FLAG: u8 = 0x08;
pub(super) const BLACK: u8 = 0;

/// One g-access and the c-access that goes with it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[repr(align(4))]
pub(super) struct Cell {
    pub bits: u8,
    pub code: u8,
    pub colour: u8,
}

impl Cell {
    #[inline(always)]
    pub fn idle(registers: &Registers, memory: &VideoMemory) -> Cell {
        Cell {
            bits: memory.fetch(IDLE_ADDRESS & address_mask(registers)),
            code: 0,
            colour: 0,
        }
    }

    /// What follows this cell outside the display window: no bits, but the same colours.
    #[inline(always)]
    pub fn blank(self) -> Cell {
        Cell { bits: 0, ..self }
    }

    /// Whether MCM would pair this cell's bits.
    #[inline(always)]
    pub fn can_pair(self, mode: u8) -> bool {
        mode & BMM != 0 || self.colour & MULTICOLOUR_FLAG != 0
    }

    /// The colours of the pixel values 0 to 3, of which 2 and 3 are foreground.
    #[inline(always)]
    pub fn inks(self, mode: u8, colours: &Colours) -> [u8; 4] {
        let Cell { code, colour, .. } = self;
        let paper = |index| colours.background(index);
        match mode {
            TEXT => [paper(0), paper(0), colour, colour],
            MULTICOLOUR_TEXT => [paper(0), paper(1), paper(2), colour & !MULTICOLOUR_FLAG],
            BITMAP => [code & 0x0F, code & 0x0F, code >> 4, code >> 4],
            MULTICOLOUR_BITMAP => [paper(0), code >> 4, code & 0x0F, colour],
            EXTENDED_TEXT => [paper(code >> 6), paper(code >> 6), colour, colour],
            _ => [BLACK; 4],
        }
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Graphics {
    /// The last three cycles' cells, oldest first. The oldest is in the shift register.
    pub cells: [Cell; 3],
    pub shift: u8,
    /// The next pixel repeats the last, if bits are paired.
    pub mid_pair: bool,
    pub pixel: u8,
    pub x_scroll: u8,
    /// The mode that picks colours.
    pub mode: u8,
    /// MCM as the shift register sees it.
    pub pairing: bool,
}

impl Graphics {
    /// Makes pixel `index` of a cycle, and returns its value.
    #[inline(always)]
    pub fn next_pixel(&mut self, index: u8, registers: &Registers) -> u8 {
        // A mode bit that is set arrives before one that is cleared, and the shifter hears last.
        let wanted = registers.mode();
        match index {
            4 => self.mode = self.mode & !MCM | wanted,
            // Screenshots show that two bits fall sooner together than either does alone.
            5 if self.mode & !wanted == ECM | BMM => self.mode = wanted,
            6 => self.mode = wanted,
            7 => {
                let pairing = wanted & MCM != 0;
                self.mid_pair |= pairing && !self.pairing;
                self.pairing = pairing;
            }
            _ => {}
        }
        if index == self.x_scroll {
            self.cells[0] = self.cells[1];
            (self.shift, self.mid_pair) = (self.cells[0].bits, false);
        }
        if !(self.pairing && self.mid_pair && self.cells[0].can_pair(self.mode)) {
            self.pixel = self.value_of(self.shift);
        }
        self.shift <<= 1;
        self.mid_pair ^= true;
        self.pixel
    }

    /// Does what a cycle's eight pixels would, if no bit is set and no mode changes in them.
    /// Returns whether that was so.
    #[inline(always)]
    pub fn skip_blank_cycle(&mut self, registers: &Registers) -> bool {
        let is_blank = self.shift | self.pixel | self.cells[1].bits == 0
            && self.mode == registers.mode()
            && self.pairing == (self.mode & MCM != 0);
        if is_blank {
            (self.cells[0], self.mid_pair) = (self.cells[1], self.x_scroll % 2 == 1);
        }
        is_blank
    }

    /// The pixel value that the top of the shift register stands for.
    #[inline(always)]
    pub fn value_of(&self, shift: u8) -> u8 {
        match (self.cells[0].can_pair(self.mode), self.pairing) {
            (true, true) => shift >> 6,
            (true, false) => shift >> 7 << 1,
            (false, _) => (shift >> 7) * 3,
        }
    }

    /// Ends a cycle, with the cell that it fetched for the display window, if any.
    pub fn push(&mut self, fetched: Option<Cell>, registers: &Registers) {
        self.cells[1] = self.cells[2];
        self.cells[2] = fetched.unwrap_or(self.cells[2].blank());
        if fetched.is_some() {
            self.x_scroll = registers.x_scroll();
        }
    }
}
