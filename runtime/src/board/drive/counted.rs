//! Loops that wait, but only for so many rounds. Idle loaders fade the light with them.

use crate::cpu::Registers;
use crate::cpu::isa::{Instruction, Mnemonic, Mode};

/// In bytes.
const LONGEST_LOOP: u16 = 16;

/// An index register that a loop steps just before its `BNE`, and has no other use for.
#[derive(Clone, Copy)]
pub(super) struct Counter {
    is_x: bool,
    is_rising: bool,
}

impl Counter {
    /// That of the loop from `start` to the branch at `end`.
    pub fn of(start: u16, end: u16, memory: impl Fn(u16) -> u8) -> Option<Counter> {
        use Mnemonic::*;
        let at = |address| Instruction::of(memory(address));
        let target = |address| Instruction::decode(address, &memory).target();
        let step = end.checked_sub(1)?;
        if end - start > LONGEST_LOOP || at(end).mnemonic() != Bne {
            return None;
        }
        let mut address = start;
        while address < step {
            let instruction = at(address);
            let is_blind = match (instruction.mnemonic(), instruction.mode()) {
                (Lda | And | Ora | Eor | Cmp | Bit, Mode::Imm | Mode::Zp | Mode::Abs) => true,
                // A first branch would test the flags of the count.
                (_, Mode::Relative) => address > start && target(address) > Some(end),
                _ => false,
            };
            address = is_blind.then(|| address.checked_add(instruction.size()))??;
        }
        let (is_x, is_rising) = match at(step).mnemonic() {
            Inx => (true, true),
            Dex => (true, false),
            Iny => (false, true),
            Dey => (false, false),
            _ => return None,
        };
        (address == step).then_some(Counter { is_x, is_rising })
    }

    /// How many more rounds go back to the start.
    pub fn rounds_left(self, registers: Registers) -> u8 {
        let count = if self.is_x { registers.x } else { registers.y };
        match self.is_rising {
            true => !count,
            false => count.wrapping_sub(1),
        }
    }

    /// The registers after so many of those rounds, if the rest of each changes nothing.
    pub fn after(self, rounds: u8, mut registers: Registers) -> Registers {
        let count = match self.is_x {
            true => &mut registers.x,
            false => &mut registers.y,
        };
        *count = match self.is_rising {
            true => count.wrapping_add(rounds),
            false => count.wrapping_sub(rounds),
        };
        registers.p = registers.p & !Registers::NEGATIVE | *count & Registers::NEGATIVE;
        registers
    }
}
