//! Which immediate operands are variables, since the program stores into them.

use std::collections::{BTreeSet, HashSet};

use ferric64_runtime::isa::{Access, Instruction, Mode};
use ferric64_runtime::watch::Operand;

use crate::terms::immediate;

pub(super) struct Patches<'g> {
    /// What the recompiler found, in the code or in its trial runs.
    known: &'g BTreeSet<u16>,
    /// Every address that this run has been seen to write.
    written: HashSet<u16>,
}

impl<'g> Patches<'g> {
    pub fn new(known: &'g BTreeSet<u16>) -> Patches<'g> {
        let written = HashSet::new();
        Patches { known, written }
    }

    pub fn follow(&mut self, instruction: Instruction, operand: Option<Operand>) {
        if instruction.access() != Access::Read {
            self.written.extend(operand.map(|operand| operand.address));
        }
    }

    /// The immediate of an instruction as a byte of memory, if it is patched.
    pub fn operand(&self, instruction: Instruction) -> Option<Operand> {
        let address = instruction.address.wrapping_add(1);
        // Code that is copied or unpacked has its opcodes written too.
        let was_seen =
            || self.written.contains(&address) && !self.written.contains(&instruction.address);
        let is_patched =
            instruction.mode() == Mode::Imm && (self.known.contains(&address) || was_seen());
        is_patched.then(|| immediate(instruction))
    }
}
