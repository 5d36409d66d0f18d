//! Drops every value that nothing in the whole program depends on. What is left of the registers
//! at a function's start and end are its parameters and its results.

use std::collections::{BTreeMap, BTreeSet};

use super::clean::{clean, drop_unwanted_args};
use crate::ir::{CpuOp, Exit, Function, FunctionId, Inst, Program, Slot, Target, Transfer, Value};

/// What code that is not known may read.
const UNKNOWN_READS: [Slot; 4] = [Slot::A, Slot::X, Slot::Y, Slot::Carry];

#[derive(Clone, Default)]
struct Wanted {
    params: BTreeSet<Slot>,
    results: BTreeSet<Slot>,
}

pub fn drop_dead(program: &mut Program) {
    let count = program.functions.len();
    let mut wanted = vec![Wanted::default(); count];
    let mut live = vec![Vec::new(); count];
    let (callers, droppers) = (program.callers(), droppers(program));
    let mut ahead = BTreeSet::from_iter(0..count);
    while let Some(id) = ahead.pop_first() {
        let function = &program.functions[id];
        live[id] = live_values(function, &wanted[id], &wanted);
        let is_live = |(_, value): &(&Slot, &Value)| live[id][value.index()];
        for (&slot, _) in function.params().iter().filter(is_live) {
            if wanted[id].params.insert(slot) {
                ahead.extend(&callers[id]);
            }
        }
        let mut asked = Vec::new();
        for block in &function.blocks {
            for inst in &block.insts {
                if let Inst::Call(call, results) = inst {
                    asked.extend(
                        results
                            .iter()
                            .filter(is_live)
                            .map(|(&slot, _)| (&call.to, slot)),
                    );
                }
            }
            if let Exit::Leave(jump) = &block.exit {
                asked.extend(wanted[id].results.iter().map(|&slot| (&jump.to, slot)));
            }
        }
        for (target, slot) in asked {
            if let Target::Function(callee) = *target
                && wanted[callee].results.insert(slot)
            {
                ahead.extend(droppers[callee].iter().chain([&callee]));
            }
        }
    }
    for (id, function) in program.functions.iter_mut().enumerate() {
        sweep(function, &live[id], &wanted[id], &wanted);
        clean(function);
    }
}

/// For each function, those that return in its place.
fn droppers(program: &Program) -> Vec<Vec<FunctionId>> {
    let mut droppers = vec![Vec::new(); program.functions.len()];
    for (id, function) in program.functions.iter().enumerate() {
        for transfer in function.transfers() {
            if let Target::Rts(Some(ended)) = &transfer.to {
                ended.iter().for_each(|&other| droppers[other].push(id));
            }
        }
    }
    droppers
}

fn is_read(target: &Target, slot: Slot, all: &[Wanted]) -> bool {
    match target {
        Target::Function(callee) => all[*callee].params.contains(&slot),
        Target::Rts(Some(ended)) => ended.iter().any(|&id| all[id].results.contains(&slot)),
        Target::Rts(None) => UNKNOWN_READS.contains(&slot),
        Target::Address(_) | Target::Rti => Slot::BYTES.contains(&slot),
        Target::Stray(_) => false,
    }
}

fn has_effect(inst: &Inst) -> bool {
    match inst {
        Inst::Load(_, place) => place.is_chip(),
        Inst::Cpu(op, ..) => !matches!(
            op,
            CpuOp::GetMask | CpuOp::GetStackPointer | CpuOp::EntryOverflow
        ),
        _ => true,
    }
}

fn live_values(function: &Function, own: &Wanted, all: &[Wanted]) -> Vec<bool> {
    let read_by = |transfer: &Transfer| {
        let mut needed = transfer.clone();
        needed
            .args
            .retain(|&slot, _| is_read(&transfer.to, slot, all));
        Exit::Leave(needed).operands()
    };
    let (mut ahead, mut needs) = (Vec::new(), BTreeMap::<Value, Vec<Value>>::new());
    for block in &function.blocks {
        for inst in &block.insts {
            match inst {
                Inst::Call(call, _) => ahead.extend(read_by(call)),
                Inst::Load(value, _) if !has_effect(inst) => {
                    _ = needs.insert(*value, inst.operands())
                }
                _ => ahead.extend(inst.operands()),
            }
        }
        ahead.extend(block.exit.test());
        match &block.exit {
            Exit::Return(results) => {
                ahead.extend(own.results.iter().filter_map(|s| results.get(s)))
            }
            Exit::Leave(jump) => ahead.extend(read_by(jump)),
            _ => {}
        }
        for edge in block.exit.edges() {
            for (slot, &param) in &function.blocks[edge.to].params {
                needs.entry(param).or_default().push(edge.args[slot]);
            }
        }
    }
    let mut live = vec![false; function.values.len()];
    while let Some(value) = ahead.pop() {
        if !std::mem::replace(&mut live[value.index()], true) {
            ahead.extend(function.values.operands(value));
            ahead.extend(needs.get(&value).into_iter().flatten());
        }
    }
    live
}

fn sweep(function: &mut Function, live: &[bool], own: &Wanted, all: &[Wanted]) {
    let is_live = |value: &Value| live[value.index()];
    // Code that was never seen gets the index registers and the carry, if they are at hand anyway.
    let values = &function.values;
    let trim = |Transfer { to, args }: &mut Transfer| {
        args.retain(|&slot, value| match to {
            Target::Address(_) if slot == Slot::Carry => {
                is_live(value) || values.literal(*value).is_some()
            }
            Target::Stray(_) => matches!(slot, Slot::X | Slot::Y) && is_live(value),
            _ => is_read(to, slot, all),
        });
    };
    for block in &mut function.blocks {
        block.params.retain(|_, value| is_live(value));
        (block.insts).retain(|inst| has_effect(inst) || inst.results().iter().any(is_live));
        for inst in &mut block.insts {
            if let Inst::Call(call, results) = inst {
                trim(call);
                results.retain(|_, value| is_live(value));
            }
        }
        match &mut block.exit {
            Exit::Return(results) => results.retain(|slot, _| own.results.contains(slot)),
            Exit::Leave(jump) => trim(jump),
            _ => {}
        }
    }
    function.results.retain(|slot| own.results.contains(slot));
    drop_unwanted_args(function);
}
