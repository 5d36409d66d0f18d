//! Facts about 6510 instructions, for tools that read code without running it.

use std::fmt;

use crate::cpu::opcodes::with_opcodes;

/// No instruction takes more cycles.
pub const LONGEST_INSTRUCTION: u8 = 8;
pub const JMP_CYCLES: u8 = 3;

macro_rules! mnemonics {
    ($($variant:ident $name:ident,)*) => {
        /// What an instruction does. `Ign` is a NOP that reads an operand.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Mnemonic {
            $($variant,)*
        }

        impl Mnemonic {
            /// In lower case, which is also the name of the CPU's method.
            pub fn name(self) -> &'static str {
                match self {
                    $(Mnemonic::$variant => stringify!($name),)*
                }
            }
        }

        macro_rules! mnemonic {
            $(($name) => { Mnemonic::$variant };)*
        }
    };
}

mnemonics! {
    Adc adc, Alr alr, Anc anc, And and, Ane ane, Arr arr, Asl asl, Bcc bcc, Bcs bcs,
    Beq beq, Bit bit, Bmi bmi, Bne bne, Bpl bpl, Brk brk, Bvc bvc, Bvs bvs, Clc clc,
    Cld cld, Cli cli, Clv clv, Cmp cmp, Cpx cpx, Cpy cpy, Dcp dcp, Dec dec, Dex dex,
    Dey dey, Eor eor, Ign ign, Inc inc, Inx inx, Iny iny, Isc isc, Jam jam, Jmp jmp,
    Jsr jsr, Las las, Lax lax, Lda lda, Ldx ldx, Ldy ldy, Lsr lsr, Lxa lxa, Nop nop,
    Ora ora, Pha pha, Php php, Pla pla, Plp plp, Rla rla, Rol rol, Ror ror, Rra rra,
    Rti rti, Rts rts, Sax sax, Sbc sbc, Sbx sbx, Sec sec, Sed sed, Sei sei, Sha sha,
    Shx shx, Shy shy, Slo slo, Sre sre, Sta sta, Stx stx, Sty sty, Tas tas, Tax tax,
    Tay tay, Tsx tsx, Txa txa, Txs txs, Tya tya,
}

/// How an instruction finds its operand. `AtX` is `($12,X)` and `AtY` is `($12),Y`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Mode {
    Implied,
    Acc,
    Imm,
    Zp,
    ZpX,
    ZpY,
    Abs,
    AbsX,
    AbsY,
    AtX,
    AtY,
    Indirect,
    Relative,
}

macro_rules! fact_table {
    ($($opcode:literal $name:ident $mode:ident;)*) => {
        [$((mnemonic!($name), Mode::$mode),)*]
    };
}

static OPCODES: [(Mnemonic, Mode); 256] = with_opcodes!(fact_table);

/// What an instruction does with the memory that its operand names.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Access {
    None,
    Read,
    Write,
    Modify,
}

/// One instruction at its address.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Instruction {
    pub address: u16,
    pub opcode: u8,
    /// The bytes after the opcode, as many as the instruction has.
    pub operand: u16,
}

impl Instruction {
    /// For the facts that follow from the opcode alone.
    #[inline]
    pub(crate) const fn of(opcode: u8) -> Instruction {
        Instruction {
            address: 0,
            opcode,
            operand: 0,
        }
    }

    pub fn decode(address: u16, memory: impl Fn(u16) -> u8) -> Instruction {
        let mut instruction = Instruction {
            address,
            opcode: memory(address),
            operand: 0,
        };
        for offset in 1..instruction.size() {
            let byte = memory(address.wrapping_add(offset));
            instruction.operand |= u16::from(byte) << (8 * (offset - 1));
        }
        instruction
    }

    #[inline]
    pub const fn mnemonic(self) -> Mnemonic {
        OPCODES[self.opcode as usize].0
    }

    #[inline]
    pub const fn mode(self) -> Mode {
        OPCODES[self.opcode as usize].1
    }

    /// In bytes.
    #[inline]
    pub const fn size(self) -> u16 {
        match self.mode() {
            Mode::Implied | Mode::Acc => 1,
            Mode::Abs | Mode::AbsX | Mode::AbsY | Mode::Indirect => 3,
            _ => 2,
        }
    }

    /// The address after the instruction.
    #[inline]
    pub fn next(self) -> u16 {
        self.address.wrapping_add(self.size())
    }

    /// Where a branch, a JSR or a direct JMP leads.
    #[inline]
    pub fn target(self) -> Option<u16> {
        match (self.mnemonic(), self.mode()) {
            (_, Mode::Relative) => Some(self.next().wrapping_add(self.operand as i8 as u16)),
            (Mnemonic::Jsr | Mnemonic::Jmp, Mode::Abs) => Some(self.operand),
            _ => None,
        }
    }

    #[inline]
    pub const fn access(self) -> Access {
        use Mnemonic::*;
        match (self.mnemonic(), self.mode()) {
            (_, Mode::Implied | Mode::Acc | Mode::Imm | Mode::Relative) => Access::None,
            (Jsr | Jmp, Mode::Abs) => Access::None,
            (Sta | Stx | Sty | Sax | Sha | Shx | Shy | Tas, _) => Access::Write,
            (Asl | Lsr | Rol | Ror | Inc | Dec, _) => Access::Modify,
            (Slo | Rla | Sre | Rra | Dcp | Isc, _) => Access::Modify,
            _ => Access::Read,
        }
    }

    /// The most cycles that it takes, leaving out stalls and what a branch adds when taken.
    pub const fn max_cycles(self) -> u8 {
        use Mnemonic::*;
        let reading = match (self.mnemonic(), self.mode()) {
            (Brk, _) => 7,
            (Jsr | Rts | Rti, _) => 6,
            (Pla | Plp, _) => 4,
            (Pha | Php, _) | (Jmp, Mode::Abs) | (_, Mode::Zp) => 3,
            (_, Mode::Implied | Mode::Acc | Mode::Imm | Mode::Relative) => 2,
            (_, Mode::ZpX | Mode::ZpY | Mode::Abs) => 4,
            (_, Mode::AbsX | Mode::AbsY | Mode::Indirect) => 5,
            (_, Mode::AtX | Mode::AtY) => 6,
        };
        match self.access() {
            Access::Modify => reading + 2,
            _ => reading,
        }
    }

    /// Whether the instruction after this one can follow it.
    pub fn runs_on(self) -> bool {
        use Mnemonic::*;
        !matches!(self.mnemonic(), Jmp | Rts | Rti | Brk | Jam)
    }

    /// Whether the manufacturer describes it.
    pub fn is_documented(self) -> bool {
        use Mnemonic::*;
        match self.mnemonic() {
            Nop => self.opcode == 0xEA,
            Ign | Jam | Shx | Shy => false,
            _ => self.opcode & 3 != 3,
        }
    }
}

impl fmt::Display for Instruction {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let operand = self.target().unwrap_or(self.operand);
        f.write_str(&self.mnemonic().name().to_uppercase())?;
        match self.mode() {
            Mode::Implied | Mode::Acc => Ok(()),
            Mode::Imm => write!(f, " #${operand:02X}"),
            Mode::Zp => write!(f, " ${operand:02X}"),
            Mode::ZpX => write!(f, " ${operand:02X},X"),
            Mode::ZpY => write!(f, " ${operand:02X},Y"),
            Mode::Abs | Mode::Relative => write!(f, " ${operand:04X}"),
            Mode::AbsX => write!(f, " ${operand:04X},X"),
            Mode::AbsY => write!(f, " ${operand:04X},Y"),
            Mode::AtX => write!(f, " (${operand:02X},X)"),
            Mode::AtY => write!(f, " (${operand:02X}),Y"),
            Mode::Indirect => write!(f, " (${operand:04X})"),
        }
    }
}
