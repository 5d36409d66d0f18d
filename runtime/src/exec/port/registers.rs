//! Registers, on their way between plain Rust and the 6502.

use crate::cpu::Registers;

/// What the 6502 holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Cpu {
    pub a: u8,
    pub x: u8,
    pub y: u8,
    pub carry: bool,
    pub zero: bool,
    pub negative: bool,
    pub overflow: bool,
    pub decimal: bool,
}

impl From<Registers> for Cpu {
    fn from(Registers { a, x, y, p, .. }: Registers) -> Cpu {
        Cpu {
            a,
            x,
            y,
            carry: p & Registers::CARRY != 0,
            zero: p & Registers::ZERO != 0,
            negative: p & Registers::NEGATIVE != 0,
            overflow: p & Registers::OVERFLOW != 0,
            decimal: p & Registers::DECIMAL != 0,
        }
    }
}

/// Values for some registers. The others are as the original routine would have left them.
#[derive(Debug, Clone, Copy, Default)]
#[must_use]
pub struct Regs {
    bytes: [Option<u8>; 3],
    flags: u8,
    given_flags: u8,
}

/// No values yet: `regs().x(3).carry(true)`.
pub fn regs() -> Regs {
    Regs::default()
}

macro_rules! setters {
    ($($byte:ident $position:literal),*; $($flag:ident $bit:ident),*) => {
        $(pub fn $byte(mut self, value: u8) -> Regs {
            self.bytes[$position] = Some(value);
            self
        })*

        $(pub fn $flag(self, is_set: bool) -> Regs {
            self.flag(Registers::$bit, is_set)
        })*
    };
}

impl Regs {
    setters!(a 0, x 1, y 2; carry CARRY, zero ZERO, negative NEGATIVE, overflow OVERFLOW, decimal DECIMAL);

    pub(super) fn flag(mut self, bit: u8, is_set: bool) -> Regs {
        self.given_flags |= bit;
        self.flags = self.flags & !bit | if is_set { bit } else { 0 };
        self
    }

    pub(super) fn over(self, others: Registers) -> Registers {
        Registers {
            a: self.bytes[0].unwrap_or(others.a),
            x: self.bytes[1].unwrap_or(others.x),
            y: self.bytes[2].unwrap_or(others.y),
            p: others.p & !self.given_flags | self.flags,
            ..others
        }
    }
}
