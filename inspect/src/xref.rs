//! Who reads, writes and calls a place: by what the code says, and by what a run shows.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use ferric64_runtime::isa::{self, Instruction, Mnemonic, Mode};
use ferric64_runtime::watch::{Action, Step};
use ferric64_runtime::{Machine, View};
use serde::Serialize;

use crate::atlas::{Atlas, Place, RoutineId};
use crate::observe::{Observer, each_read, pointer, writes};

const JSR: u8 = 0x20;
const NMI_VECTOR: u16 = 0xFFFA;
const IRQ_VECTOR: u16 = 0xFFFE;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Access {
    Write,
    Read,
    /// Or a jump.
    Call,
}

/// Serialised, it is a line of `xref --json`.
#[derive(Debug, Clone, Serialize)]
pub struct Reference<'a> {
    pub access: Access,
    /// For an interrupt, its vector.
    pub pc: u16,
    pub routine: Option<&'a str>,
    /// As it first ran.
    pub instruction: String,
    /// In this run. It is 0 for what only the code shows.
    pub times: u64,
    pub first_frame: Option<u64>,
}

/// An [`Observer`] of one place.
pub struct Xref<'a> {
    atlas: &'a Atlas,
    bytes: RangeInclusive<u16>,
    routine: Option<RoutineId>,
    frame: u64,
    found: BTreeMap<(Access, u16, Option<RoutineId>), Reference<'a>>,
}

impl<'a> Xref<'a> {
    pub fn new(atlas: &'a Atlas, place: &Place) -> Xref<'a> {
        Xref {
            atlas,
            bytes: place.bytes.clone(),
            routine: place.routine,
            frame: 0,
            found: BTreeMap::new(),
        }
    }

    /// Writers, then readers, then callers, each in order of address.
    pub fn references(mut self) -> Vec<Reference<'a>> {
        for (known, routine) in self.atlas.code().filter(|(known, _)| !known.is_patched()) {
            for access in self.evident(known.instruction, routine) {
                self.entry(access, known.instruction, Some(routine));
            }
        }
        self.found.into_values().collect()
    }

    /// What an instruction does to the place, by its operand alone.
    fn evident(&self, instruction: Instruction, routine: RoutineId) -> Vec<Access> {
        let is_here = |address| self.bytes.contains(&address);
        let all: &[Access] = match (instruction.target(), pointer(instruction, 0)) {
            (Some(to), _) if is_here(to) && self.is_call(instruction, Some(routine)) => {
                &[Access::Call]
            }
            (_, Some(bytes)) if bytes.into_iter().any(is_here) => &[Access::Read],
            (None, None) if is_here(instruction.operand) => match instruction.access() {
                isa::Access::None => &[],
                isa::Access::Read => &[Access::Read],
                isa::Access::Write => &[Access::Write],
                isa::Access::Modify => &[Access::Write, Access::Read],
            },
            _ => &[],
        };
        all.to_vec()
    }

    /// A routine that loops back to its own start does not call itself.
    fn is_call(&self, instruction: Instruction, from: Option<RoutineId>) -> bool {
        instruction.opcode == JSR || self.routine.is_none() || self.routine != from
    }

    fn entry(
        &mut self,
        access: Access,
        instruction: Instruction,
        routine: Option<RoutineId>,
    ) -> &mut Reference<'a> {
        let pc = instruction.address;
        let found = self.found.entry((access, pc, routine));
        found.or_insert_with(|| Reference {
            access,
            pc,
            routine: self.atlas.name(routine),
            instruction: instruction.to_string(),
            times: 0,
            first_frame: None,
        })
    }

    #[inline(never)]
    fn note(
        &mut self,
        access: Access,
        instruction: Instruction,
        memory: View,
    ) -> &mut Reference<'a> {
        let (frame, routine) = (self.frame, self.atlas.locate(instruction, memory));
        let reference = self.entry(access, instruction, routine);
        reference.times += 1;
        reference.first_frame.get_or_insert(frame);
        reference
    }

    /// A step has led to the place.
    #[inline(never)]
    fn arrive(&mut self, step: &Step, memory: View) {
        let pc = step.after.pc;
        if self.routine.is_some() && self.atlas.locate_at(pc, memory) != self.routine {
            return;
        }
        let instruction = match step.action {
            Action::Instruction(instruction, _) => instruction,
            Action::Interrupt => return self.interrupt(pc, memory),
            Action::Return | Action::Other => return,
        };
        let from = self.atlas.locate(instruction, memory);
        let is_transfer = match instruction.mnemonic() {
            Mnemonic::Jsr | Mnemonic::Jmp | Mnemonic::Brk => true,
            // Only as a jump to an address that was pushed for it.
            Mnemonic::Rts => memory.byte(pc.wrapping_sub(3)) != JSR,
            Mnemonic::Rti => false,
            _ if instruction.mode() == Mode::Relative && pc != instruction.next() => true,
            _ => from != self.atlas.locate_at(pc, memory),
        };
        if is_transfer && self.is_call(instruction, from) {
            self.note(Access::Call, instruction, memory);
        }
    }

    fn interrupt(&mut self, handler: u16, memory: View) {
        let irq = u16::from_le_bytes([IRQ_VECTOR, IRQ_VECTOR + 1].map(|at| memory.byte(at)));
        let (pc, kind) = match handler == irq {
            true => (IRQ_VECTOR, "IRQ"),
            false => (NMI_VECTOR, "NMI"),
        };
        let found = self.found.entry((Access::Call, pc, None));
        let reference = found.or_insert_with(|| Reference {
            access: Access::Call,
            pc,
            routine: None,
            instruction: kind.to_owned(),
            times: 0,
            first_frame: Some(self.frame),
        });
        reference.times += 1;
    }
}

impl Observer for Xref<'_> {
    fn begin_frame(&mut self, machine: &Machine) {
        self.frame = machine.frame();
    }

    #[inline]
    fn step(&mut self, step: &Step, memory: View) {
        let (first, span) = (*self.bytes.start(), self.bytes.end() - self.bytes.start());
        let is_here = |address: u16| address.wrapping_sub(first) <= span;
        if let Action::Instruction(instruction, operand) = step.action {
            let mut reads = false;
            each_read(step, instruction, operand, |at| reads |= is_here(at));
            if reads {
                self.note(Access::Read, instruction, memory);
            }
            if operand.is_some_and(|operand| is_here(operand.address)) && writes(instruction) {
                self.note(Access::Write, instruction, memory);
            }
        }
        if is_here(step.after.pc) {
            self.arrive(step, memory);
        }
    }
}
