//! Telling code from data by the look of it.

use std::ops::RangeInclusive;

use ferric64_runtime::isa::{Access, Instruction, Mnemonic};

use crate::code::{Code, Memory, Snapshot, is_branch};

/// How many instructions of a guess are read before it is believed.
const GUESS_LENGTH: usize = 48;
/// How many instructions are read where a jump leads.
const JUMP_LENGTH: usize = 12;

/// Why an address is thought to hold code.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Evidence {
    /// Code runs into it, or the user says so.
    Certain,
    /// A branch, jump or return seems to lead there.
    Jump,
    /// It was found in a table, or worked out.
    Guess,
}

pub struct Judge<'a> {
    pub code: &'a Code,
    pub memory: &'a Snapshot,
    pub data: &'a [RangeInclusive<u16>],
}

impl Judge<'_> {
    pub fn accepts(&self, address: u16, evidence: Evidence) -> bool {
        !self.is_data(address)
            && match evidence {
                Evidence::Certain => true,
                Evidence::Jump => self.starts_well(address),
                Evidence::Guess => !self.is_inside_code(address) && self.reads_well(address),
            }
    }

    fn is_data(&self, address: u16) -> bool {
        self.data.iter().any(|range| range.contains(&address))
    }

    pub fn is_known(&self, address: u16) -> bool {
        self.code.find(address, self.memory).is_some()
    }

    /// Whether the address is that of an operand. The BIT that skips an instruction has none.
    pub fn is_inside_code(&self, address: u16) -> bool {
        self.code.covering(address).any(|id| {
            let site = &self.code[id];
            site.address != address
                && site.forms[0].instruction.mnemonic() != Mnemonic::Bit
                && site.form_in(self.memory).is_some()
        })
    }

    /// Up to the first change of flow, nothing stops the CPU and little is undocumented.
    fn starts_well(&self, mut address: u16) -> bool {
        let mut undocumented = 0;
        for _ in 0..JUMP_LENGTH {
            let instruction = self.memory.decode(address);
            if self.is_known(address) {
                break;
            }
            undocumented += usize::from(!instruction.is_documented());
            if stops(instruction) || undocumented > 2 {
                return false;
            }
            if instruction.target().is_some() || !instruction.runs_on() {
                break;
            }
            address = instruction.next();
        }
        true
    }

    /// All that surely follows is ordinary code, which falls in step with any that is known.
    fn reads_well(&self, start: u16) -> bool {
        let (mut ahead, mut seen) = (vec![start], Vec::new());
        while let Some(address) = ahead.pop() {
            if seen.len() == GUESS_LENGTH || seen.contains(&address) || self.is_known(address) {
                continue;
            }
            seen.push(address);
            let instruction = self.memory.decode(address);
            if stops(instruction)
                || !instruction.is_documented()
                || self.is_data(address)
                || self.is_inside_code(address)
                || self.is_blank(address)
            {
                return false;
            }
            match instruction.target() {
                Some(target) if is_branch(instruction) => {
                    ahead.push(target);
                    // It may always be taken, so only a sound way on is followed.
                    ahead.extend(Some(instruction.next()).filter(|&next| self.starts_well(next)));
                }
                Some(target) if self.is_inside_code(target) => return false,
                None if instruction.runs_on() => ahead.push(instruction.next()),
                _ => {}
            }
        }
        true
    }

    /// Whether this is the start of a fill, which reads as one instruction over and over.
    fn is_blank(&self, address: u16) -> bool {
        let instruction = self.memory.decode(address);
        let same = |offset| self.memory.byte(address.wrapping_add(offset)) == instruction.opcode;
        let may_repeat = instruction.size() == 1 && instruction.access() == Access::None;
        !may_repeat && (1..6).all(same)
    }
}

fn stops(instruction: Instruction) -> bool {
    matches!(instruction.mnemonic(), Mnemonic::Jam | Mnemonic::Brk)
}
