//! Telling a hooked routine from an unpacker, an overlay or a ROM at the same address.

use serde::{Deserialize, Serialize};

use super::Routine;
use crate::board::Memory;
use crate::cpu::isa::{Instruction, Mode};
use crate::exec::native::Translation;

/// How much of a translated routine must be in memory for its address to mean that routine.
const TRANSLATED_BYTES: usize = 6;
/// More of one that was only seen, since its operands are left out.
const SEEN_INSTRUCTIONS: usize = 8;

/// Some of a routine's first bytes, each with its address.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Opening(Vec<(u16, u8)>);

impl Opening {
    /// The bytes that were given, or else those of its translation that are never patched.
    pub(super) fn known(routine: Routine, translation: &Translation) -> Option<Opening> {
        let addresses = routine.address..=u16::MAX;
        let bytes = match routine.opening {
            [] => translation.code_from(routine.name, routine.address, TRANSLATED_BYTES),
            given => addresses.zip(given.iter().copied()).collect(),
        };
        (!bytes.is_empty()).then_some(Opening(bytes))
    }

    /// The code that is at `address` now, without the operands that programs like to patch.
    pub(super) fn seen(address: u16, memory: &Memory) -> Opening {
        let decode = |at| Instruction::decode(at, |at| memory.read(at).unwrap_or(0));
        let next = |last: &Instruction| last.runs_on().then(|| decode(last.next()));
        let mut bytes = Vec::new();
        for one in std::iter::successors(Some(decode(address)), next).take(SEEN_INSTRUCTIONS) {
            bytes.push((one.address, one.opcode));
            if one.size() == 2 && !matches!(one.mode(), Mode::Imm | Mode::Relative) {
                bytes.push((one.address.wrapping_add(1), one.operand as u8));
            }
        }
        Opening(bytes)
    }

    pub(super) fn is_in(&self, memory: &Memory) -> bool {
        (self.0.iter()).all(|&(address, byte)| memory.read(address) == Some(byte))
    }
}
