//! Which routines may run in Ultimax mode.
//!
//! Generated code takes an address that it knows to be memory, and a store there to change no
//! code. In Ultimax mode most addresses are unconnected, and a store may program flash. So a
//! routine that could meet either that way is left to exact steps.

use super::translation::Routine;
use crate::board::{Memory, is_open_in_ultimax};
use crate::cpu::isa::{Access, Instruction, Mode};

pub(super) fn suits_ultimax(routine: &Routine, memory: &Memory) -> bool {
    let decode = |address| Instruction::decode(address, |at| memory.read_by_map(at).unwrap_or(0));
    routine.blocks.iter().all(|&start| {
        let next = |last: &Instruction| {
            let at = last.next();
            (last.runs_on() && routine.holds(at) && !routine.blocks.contains(&at))
                .then(|| decode(at))
        };
        let mut block = std::iter::successors(Some(decode(start)), next);
        routine.holds(start) && block.all(|instruction| is_safe(routine, instruction))
    })
}

fn is_safe(routine: &Routine, instruction: Instruction) -> bool {
    let reach = match instruction.mode() {
        Mode::Abs if instruction.access() != Access::None => 0,
        Mode::AbsX | Mode::AbsY => 0xFF,
        Mode::Indirect => 0,
        Mode::AtX | Mode::AtY => return instruction.access() != Access::Modify,
        _ => return true,
    };
    let is_patched = (1..3).any(|offset| !routine.holds(instruction.address.wrapping_add(offset)));
    let stores = matches!(instruction.access(), Access::Write | Access::Modify);
    let is_plain = |address: u16| {
        let may_program = stores && matches!(address, 0x8000..0xA000 | 0xE000..);
        !is_open_in_ultimax(address) && !may_program
    };
    !is_patched
        && is_plain(instruction.operand)
        && is_plain(instruction.operand.wrapping_add(reach))
}
