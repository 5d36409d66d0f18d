//! The serial bus's three lines. Each is low while either side pulls it.

use serde::{Deserialize, Serialize};

/// The lines that are pulled low, as the bits of CIA 2's port A that pull them.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Pulled(u8);

// Port B of the drive's first VIA. A set bit is a low line, on both the inputs and the outputs.
const DATA_IN: u8 = 0x01;
pub(super) const DATA_OUT: u8 = 0x02;
const CLOCK_IN: u8 = 0x04;
pub(super) const CLOCK_OUT: u8 = 0x08;
/// While this differs from ATN, a gate pulls DATA, so the drive answers with no help from its CPU.
pub(super) const ATTENTION_SEEN: u8 = 0x10;
const ATTENTION_IN: u8 = 0x80;
pub(super) const OUTPUTS: u8 = DATA_OUT | CLOCK_OUT | ATTENTION_SEEN;

impl Pulled {
    pub const NONE: Pulled = Pulled(0);
    pub const ATTENTION: Pulled = Pulled(0x08);
    pub const CLOCK: Pulled = Pulled(0x10);
    pub const DATA: Pulled = Pulled(0x20);
    const ALL: u8 = 0x38;
    /// CLOCK IN and DATA IN lie this many bits above their outputs.
    const OUT_TO_IN: u32 = 2;

    #[inline]
    pub fn by_computer(port: u8) -> Pulled {
        Pulled(port & Pulled::ALL)
    }

    #[inline]
    pub(super) fn by_drive(port: u8, computer: Pulled) -> Pulled {
        let is_unanswered = computer.has(Pulled::ATTENTION) != (port & ATTENTION_SEEN != 0);
        Pulled::CLOCK.only_if(port & CLOCK_OUT != 0)
            | Pulled::DATA.only_if(port & DATA_OUT != 0 || is_unanswered)
    }

    #[inline]
    pub fn has(self, line: Pulled) -> bool {
        self.0 & line.0 != 0
    }

    #[inline]
    pub(super) fn only_if(self, condition: bool) -> Pulled {
        if condition { self } else { Pulled::NONE }
    }

    pub(super) fn without(self, lines: Pulled) -> Pulled {
        Pulled(self.0 & !lines.0)
    }

    /// The computer's port, changed so as to pull just these.
    pub fn put_on(self, port: u8) -> u8 {
        port & !Pulled::ALL | self.0
    }

    /// The inputs of the computer's port that these lines hold low.
    #[inline]
    pub fn computer_inputs(self) -> u8 {
        self.without(Pulled::ATTENTION).0 << Pulled::OUT_TO_IN
    }

    /// The levels on the drive's port. Its jumpers, which are closed, make it device 8.
    #[inline]
    pub(super) fn drive_inputs(self) -> u8 {
        let input = |line, bit| if self.has(line) { bit } else { 0 };
        input(Pulled::DATA, DATA_IN)
            | input(Pulled::CLOCK, CLOCK_IN)
            | input(Pulled::ATTENTION, ATTENTION_IN)
            | OUTPUTS
    }
}

impl std::ops::BitOr for Pulled {
    type Output = Pulled;

    #[inline]
    fn bitor(self, other: Pulled) -> Pulled {
        Pulled(self.0 | other.0)
    }
}
