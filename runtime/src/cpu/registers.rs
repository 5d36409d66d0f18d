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
    pub const CARRY: u8 = 0x01;
    pub const ZERO: u8 = 0x02;
    pub const INTERRUPT_DISABLE: u8 = 0x04;
    pub const DECIMAL: u8 = 0x08;
    pub const BREAK: u8 = 0x10;
    pub const UNUSED: u8 = 0x20;
    pub const OVERFLOW: u8 = 0x40;
    pub const NEGATIVE: u8 = 0x80;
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

/// The CPU between two steps, with its [`Registers`] in the form that the engines work on.
#[derive(Clone, Copy)]
pub struct State {
    pub(crate) r: Working,
    pub(crate) resident: Resident,
    pub(crate) pc: u16,
    /// The next thing that the CPU does is an interrupt sequence.
    pub(crate) interrupt_due: bool,
    /// Where the CPU has stopped for good.
    pub(crate) jammed_at: Option<u16>,
}

impl State {
    /// Whether its next step is the instruction at its address.
    #[inline(always)]
    pub(crate) fn is_free(&self) -> bool {
        !self.interrupt_due && self.jammed_at.is_none()
    }
}

impl From<Registers> for State {
    fn from(Registers { a, x, y, s, p, pc }: Registers) -> State {
        let mut r = Working {
            a,
            x,
            y,
            ..Working::default()
        };
        let mut resident = Resident {
            s,
            ..Resident::default()
        };
        r.set_status(p, &mut resident);
        State {
            r,
            resident,
            pc,
            interrupt_due: false,
            jammed_at: None,
        }
    }
}

impl From<State> for Registers {
    fn from(
        State {
            r, resident, pc, ..
        }: State,
    ) -> Registers {
        let (Working { a, x, y, .. }, s, p) = (r, resident.s, r.status(&resident));
        Registers { a, x, y, s, p, pc }
    }
}

/// What most instructions use. Setting a flag is a move.
#[derive(Clone, Copy, Default)]
pub struct Working {
    pub(crate) a: u8,
    pub(crate) x: u8,
    pub(crate) y: u8,
    /// The last result. Z is set when its low byte is zero, and N when either byte has bit 7.
    /// Were it narrower, the compiler would pack it with the rest.
    pub(super) nz: u64,
    pub(crate) c: bool,
}

/// What is used too seldom to be worth one of the host's registers, and so stays in memory.
#[derive(Clone, Copy, Default)]
pub struct Resident {
    pub(crate) s: u8,
    /// V is bit 7 of this.
    pub(crate) v: u8,
    pub(crate) decimal: bool,
    pub(crate) irq_masked: bool,
}

impl Working {
    /// A copy of the whole would have the compiler pack them all into one of the host's registers.
    #[inline(always)]
    pub(crate) fn take_from(&mut self, other: &Working) {
        self.a = other.a;
        self.x = other.x;
        self.y = other.y;
        self.nz = other.nz;
        self.c = other.c;
    }

    #[inline(always)]
    pub fn status(&self, resident: &Resident) -> u8 {
        let flag = |set: bool, bit: u8| if set { bit } else { 0 };
        flag(self.is_negative(), Registers::NEGATIVE)
            | ((resident.v >> 1) & Registers::OVERFLOW)
            | Registers::UNUSED
            | flag(resident.decimal, Registers::DECIMAL)
            | flag(resident.irq_masked, Registers::INTERRUPT_DISABLE)
            | flag(self.is_zero(), Registers::ZERO)
            | flag(self.c, Registers::CARRY)
    }

    #[inline(always)]
    pub fn set_status(&mut self, p: u8, resident: &mut Resident) {
        self.split_result(p, !p & Registers::ZERO);
        resident.v = p << 1;
        resident.decimal = p & Registers::DECIMAL != 0;
        resident.irq_masked = p & Registers::INTERRUPT_DISABLE != 0;
        self.c = p & Registers::CARRY != 0;
    }

    /// Sets N and Z from a result, and passes it on.
    #[inline(always)]
    pub fn result(&mut self, value: u8) -> u8 {
        self.nz = value as u64;
        value
    }

    /// Sets N from one value and Z from another.
    #[inline(always)]
    pub fn split_result(&mut self, for_n: u8, for_z: u8) {
        self.nz = (for_n as u64) << 8 | (for_z != 0) as u64;
    }

    #[inline(always)]
    pub fn is_zero(&self) -> bool {
        self.nz as u8 == 0
    }

    #[inline(always)]
    pub fn is_negative(&self) -> bool {
        self.nz & 0x8080 != 0
    }
}
