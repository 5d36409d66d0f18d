//! Which registers and flags an instruction reads and writes.

use ferric64_runtime::isa::{Instruction, Mnemonic, Mode};

bitflags::bitflags! {
    /// A set of registers and flags. A flag has the bit that it has in P.
    #[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
    pub struct Regs: u16 {
        const A = 0x100;
        const X = 0x200;
        const Y = 0x400;
        const C = 0x01;
        const Z = 0x02;
        const N = 0x80;
        const V = 0x40;
    }
}

impl Regs {
    pub const NONE: Regs = Regs::empty();
    pub const ALL: Regs = Regs::all();

    pub fn meets(self, other: Regs) -> bool {
        self.intersects(other)
    }

    pub fn status_bits(self) -> u8 {
        self.bits() as u8
    }

    pub fn names(self) -> impl Iterator<Item = &'static str> {
        self.iter_names().map(|(name, _)| name)
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Effects {
    /// What it computes with. Saving the flags does not count.
    pub inputs: Regs,
    /// What it finds its operand with.
    pub index: Regs,
    pub writes: Regs,
}

impl Effects {
    pub fn of(instruction: Instruction) -> Effects {
        use Mnemonic::*;
        let (none, a, x, y) = (Regs::NONE, Regs::A, Regs::X, Regs::Y);
        let (c, v, nz) = (Regs::C, Regs::V, Regs::N | Regs::Z);
        let shifted = if instruction.mode() == Mode::Acc {
            a
        } else {
            none
        };
        let (inputs, writes) = match instruction.mnemonic() {
            Lda | Pla => (none, a | nz),
            Ldx | Tsx => (none, x | nz),
            Ldy => (none, y | nz),
            Lax | Las => (none, a | x | nz),
            Sta | Pha => (a, none),
            Stx | Shx | Txs => (x, none),
            Sty | Shy => (y, none),
            Sax | Sha | Tas => (a | x, none),
            And | Ora | Eor => (a, a | nz),
            Anc | Alr | Slo | Sre => (a, a | c | nz),
            Rla => (a | c, a | c | nz),
            Adc | Sbc | Arr | Rra | Isc => (a | c, a | c | v | nz),
            Cmp | Dcp => (a, c | nz),
            Cpx => (x, c | nz),
            Cpy => (y, c | nz),
            Bit => (a, v | nz),
            Asl | Lsr => (shifted, shifted | c | nz),
            Rol | Ror => (shifted | c, shifted | c | nz),
            Inc | Dec => (none, nz),
            Inx | Dex => (x, x | nz),
            Iny | Dey => (y, y | nz),
            Tax => (a, x | nz),
            Tay => (a, y | nz),
            Txa => (x, a | nz),
            Tya => (y, a | nz),
            Ane => (a | x, a | nz),
            Lxa => (a, a | x | nz),
            Sbx => (a | x, x | c | nz),
            Clc | Sec => (none, c),
            Clv => (none, v),
            Plp | Rti => (none, c | v | nz),
            _ => (branch_test(instruction).map_or(none, |test| test.0), none),
        };
        let index = match instruction.mode() {
            Mode::ZpX | Mode::AbsX | Mode::AtX => x,
            Mode::ZpY | Mode::AbsY | Mode::AtY => y,
            _ => none,
        };
        Effects {
            inputs,
            index,
            writes,
        }
    }

    pub fn reads(self) -> Regs {
        self.inputs | self.index
    }
}

/// The flag that a branch tests, and the value with which it is taken.
pub fn branch_test(instruction: Instruction) -> Option<(Regs, bool)> {
    use Mnemonic::*;
    let mnemonic = instruction.mnemonic();
    let flag = match mnemonic {
        Bcc | Bcs => Regs::C,
        Bne | Beq => Regs::Z,
        Bpl | Bmi => Regs::N,
        Bvc | Bvs => Regs::V,
        _ => return None,
    };
    Some((flag, matches!(mnemonic, Bcs | Beq | Bmi | Bvs)))
}

/// The value that an instruction whose operand is not patched always gives to a flag.
pub fn constant_flag(instruction: Instruction, flag: Regs) -> Option<bool> {
    use Mnemonic::*;
    let immediate = (instruction.mode() == Mode::Imm).then_some(instruction.operand);
    match (instruction.mnemonic(), immediate, flag) {
        (Clc, _, Regs::C) | (Clv, _, Regs::V) | (Lsr, _, Regs::N) => Some(false),
        (Sec, _, Regs::C) => Some(true),
        (Lda | Ldx | Ldy, Some(value), Regs::Z) => Some(value == 0),
        (Lda | Ldx | Ldy, Some(value), Regs::N) => Some(value >= 0x80),
        (Ora, Some(1..), Regs::Z) | (And, Some(..0x80), Regs::N) => Some(false),
        (Ora, Some(0x80..), Regs::N) => Some(true),
        _ => None,
    }
}
