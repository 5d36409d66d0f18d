//! Names for a routine's immediate operands: the profile's constants, and the values of an enum
//! where they are compared with a field of that type or stored in one.

use std::collections::BTreeMap;

use ferric64_runtime::isa::{Mnemonic, Mode};

use crate::analyse::{Block, End, Routine, Step};
use crate::code::{Effects, Regs};
use crate::names::{EnumId, Names, ValueName};

/// How many jumps are followed from a load to its store.
const MOST_JUMPS: usize = 3;

/// By an instruction's address and operand, since an address may hold several instructions.
pub type ValueNames = BTreeMap<(u16, u16), ValueName>;

pub fn of(routine: &Routine, module: &str, names: &Names) -> ValueNames {
    let mut found = ValueNames::new();
    for (block, mut held) in routine.blocks.iter().zip(held_on_entry(routine, names)) {
        for (index, step) in block.steps.iter().enumerate() {
            let instruction = step.instruction;
            if instruction.mode() == Mode::Imm && !routine.in_firmware {
                let (mnemonic, value) = (instruction.mnemonic(), instruction.operand as u8);
                let typed = match mnemonic {
                    Mnemonic::Cmp => held,
                    Mnemonic::Lda => stored_as(routine, block, index + 1, names),
                    _ => None,
                };
                let name = names.constant(module, step.address, mnemonic.name(), value);
                let name = name.or_else(|| names.variant(typed?, value));
                found.extend(name.map(|name| ((step.address, instruction.operand), name)));
            }
            held = held_after(held, step, names);
        }
    }
    found
}

/// For each block, the enum that A holds on every way in.
fn held_on_entry(routine: &Routine, names: &Names) -> Vec<Option<EnumId>> {
    let mut reached = BTreeMap::from([(0, None)]);
    let mut pending = vec![0];
    while let Some(id) = pending.pop() {
        let block = &routine.blocks[id];
        let steps = block.all_steps();
        let held = steps.fold(reached[&id], |held, step| held_after(held, step, names));
        for next in block.edges().into_iter().filter_map(|edge| edge.block()) {
            let agrees = reached.get(&next).is_none_or(|known| *known == held);
            let joined = held.filter(|_| agrees);
            if reached.insert(next, joined) != Some(joined) {
                pending.push(next);
            }
        }
    }
    let held = |id| reached.get(&id).copied().flatten();
    (0..routine.blocks.len()).map(held).collect()
}

fn held_after(held: Option<EnumId>, step: &Step, names: &Names) -> Option<EnumId> {
    match step.instruction.mnemonic() {
        Mnemonic::Lda => field_type(step, names),
        _ => held.filter(|_| !replaces_a(step)),
    }
}

/// The enum of every place that A goes to, from a block's step `first` until A is replaced.
fn stored_as(routine: &Routine, block: &Block, first: usize, names: &Names) -> Option<EnumId> {
    let next = |block: &&Block| match block.end {
        End::RunsOn(edge) | End::Jump(edge) => Some(&routine.blocks[edge.block()?]),
        _ => None,
    };
    let blocks = std::iter::successors(Some(block), next).take(1 + MOST_JUMPS);
    let steps = blocks.flat_map(Block::all_steps).skip(first);
    let mut types = steps
        .take_while(|step| !replaces_a(step))
        .filter(|step| step.instruction.mnemonic() == Mnemonic::Sta)
        .map(|store| field_type(store, names));
    let stored = types.next()?;
    stored.filter(|_| types.all(|other| other == stored))
}

fn replaces_a(step: &Step) -> bool {
    let instruction = step.instruction;
    instruction.mnemonic() == Mnemonic::Jsr || Effects::of(instruction).writes.meets(Regs::A)
}

fn field_type(step: &Step, names: &Names) -> Option<EnumId> {
    let mode = step.instruction.mode();
    let is_direct = !step.is_patched && !matches!(mode, Mode::Imm | Mode::AtX | Mode::AtY);
    names
        .enum_at(step.instruction.operand)
        .filter(|_| is_direct)
}
