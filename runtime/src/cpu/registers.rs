//! The registers, as programs see them and as the engines keep them.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The 6510's registers.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Registers {
    pub a: u8,
    pub x: u8,
    pub y: u8,
    pub s: u8,
    /// The status register, `NV1-DIZC`.
    pub p: u8,
    pub pc: u16,
}

impl Registers {
    pub(crate) const CARRY: u8 = 0x01;
    pub(crate) const ZERO: u8 = 0x02;
    pub(crate) const INTERRUPT_DISABLE: u8 = 0x04;
    pub(crate) const DECIMAL: u8 = 0x08;
    pub(crate) const BREAK: u8 = 0x10;
    pub(crate) const UNUSED: u8 = 0x20;
    pub(crate) const OVERFLOW: u8 = 0x40;
    pub(crate) const NEGATIVE: u8 = 0x80;
}

impl fmt::Display for Registers {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Registers { a, x, y, s, p, pc } = self;
        write!(
            f,
            "PC=${pc:04X} A=${a:02X} X=${x:02X} Y=${y:02X} S=${s:02X} P=${p:02X}"
        )
    }
}

/// [`Registers`] in the form that the engines work on.
#[derive(Clone, Copy)]
pub struct State {
    pub(crate) r: Working,
    pub(crate) pc: u16,
}

impl From<Registers> for State {
    fn from(Registers { a, x, y, s, p, pc }: Registers) -> State {
        let mut r = Working {
            a,
            x,
            y,
            s,
            ..Working::default()
        };
        r.set_status(p);
        State { r, pc }
    }
}

impl From<State> for Registers {
    fn from(State { r, pc }: State) -> Registers {
        let (Working { a, x, y, s, .. }, p) = (r, r.status());
        Registers { a, x, y, s, p, pc }
    }
}

/// Each flag has a byte of its own, so that setting one is a move.
#[derive(Clone, Copy, Default)]
pub(crate) struct Working {
    pub a: u8,
    pub x: u8,
    pub y: u8,
    pub s: u8,
    /// N is bit 7 of this.
    pub n: u8,
    /// Z is set when this is zero.
    pub z: u8,
    /// V is bit 7 of this.
    pub v: u8,
    pub c: bool,
    pub decimal: bool,
    pub irq_masked: bool,
}

impl Working {
    #[inline(always)]
    pub fn status(&self) -> u8 {
        let flag = |set: bool, bit: u8| if set { bit } else { 0 };
        (self.n & Registers::NEGATIVE)
            | ((self.v >> 1) & Registers::OVERFLOW)
            | Registers::UNUSED
            | flag(self.decimal, Registers::DECIMAL)
            | flag(self.irq_masked, Registers::INTERRUPT_DISABLE)
            | flag(self.z == 0, Registers::ZERO)
            | flag(self.c, Registers::CARRY)
    }

    #[inline(always)]
    pub fn set_status(&mut self, p: u8) {
        self.n = p;
        self.v = p << 1;
        self.decimal = p & Registers::DECIMAL != 0;
        self.irq_masked = p & Registers::INTERRUPT_DISABLE != 0;
        self.z = !p & Registers::ZERO;
        self.c = p & Registers::CARRY != 0;
    }

    /// Sets N and Z from a result, and passes it on.
    #[inline(always)]
    pub fn result(&mut self, value: u8) -> u8 {
        self.n = value;
        self.z = value;
        value
    }
}
