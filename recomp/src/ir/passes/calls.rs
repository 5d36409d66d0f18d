//! Results that a caller knows without being given them: registers that come back as they were,
//! and flags that are constant or tell of another result.

use std::collections::BTreeMap;

use super::clean::clean;
use crate::code::Role;
use crate::ir::{
    Block, Exit, Function, Implied, Inst, Op, Passed, Program, Slot, Substitution, Target, Ty,
    Value, Values,
};

pub fn pass_on_what_is_implied(program: &mut Program) {
    for id in program.callees_first().into_iter().flatten() {
        let mut function = program.functions[id].clone();
        use_what_is_implied(&mut function, program);
        let outline = &program.outlines[id];
        let may_return_elsewhere = |block: &Block| match &block.exit {
            Exit::Leave(jump) => match jump.to {
                Target::Function(other) => program.outlines[other].habits.returns,
                _ => true,
            },
            _ => false,
        };
        if !outline.habits.juggles && !function.blocks.iter().any(may_return_elsewhere) {
            function.implied = implied(&mut function);
        }
        leave_registers_alone(&mut function, matches!(outline.role, Role::Irq | Role::Nmi));
        program.functions[id] = function;
    }
}

fn use_what_is_implied(function: &mut Function, program: &Program) {
    let mut substitution = Substitution::new();
    let values = &mut function.values;
    for inst in function
        .blocks
        .iter_mut()
        .flat_map(|block| &mut block.insts)
    {
        if let Inst::Call(call, results) = inst
            && let Target::Function(callee) = call.to
        {
            for (&slot, &implied) in &program.functions[callee].implied {
                let Some(result) = results.remove(&slot) else {
                    continue;
                };
                let value = match implied {
                    Implied::Unchanged => call.args[&slot],
                    Implied::Flag(holds) => values.flag(holds),
                    Implied::FlagOf(register) => {
                        let after = results.get(&register).unwrap_or(&call.args[&register]);
                        flag_of(values, slot, *after)
                    }
                };
                substitution.insert(result, value);
            }
        }
    }
    function.substitute(substitution);
    clean(function);
}

fn implied(function: &mut Function) -> BTreeMap<Slot, Implied> {
    let returns = Vec::from_iter(function.returns().cloned());
    let (params, values) = (function.params().clone(), &mut function.values);
    let mut implied_for = |slot: Slot| {
        let first = returns.first()?[&slot];
        let is_steady = returns.iter().all(|results| results[&slot] == first);
        match values.literal(first) {
            _ if is_steady && first == params[&slot] => Some(Implied::Unchanged),
            Some(holds) if is_steady && slot.ty() == Ty::Bool => Some(Implied::Flag(holds != 0)),
            _ if matches!(slot, Slot::Zero | Slot::Negative) => {
                register_behind(values, slot, &Vec::from_iter(&returns)).map(Implied::FlagOf)
            }
            _ => None,
        }
    };
    let slots = Slot::REGISTERS.into_iter();
    slots
        .filter_map(|slot| Some((slot, implied_for(slot)?)))
        .collect()
}

/// N or Z, as loading a value sets it.
pub fn flag_of(values: &mut Values, flag: Slot, value: Value) -> Value {
    match flag {
        Slot::Zero => values.by(Op::Eq, value, 0),
        _ => values.op(Op::Bit(7), &[value]),
    }
}

/// The register that N or Z tells of, in each of these sets of values.
pub fn register_behind(values: &mut Values, flag: Slot, sets: &[&Passed]) -> Option<Slot> {
    Slot::BYTES.into_iter().find(|register| {
        let agreement = |set: &&Passed| {
            let derived = flag_of(values, flag, *set.get(register)?);
            (derived == set[&flag]).then_some(())
        };
        sets.iter().map(agreement).all(|agrees| agrees.is_some())
    })
}

/// A handler need not be given the registers that it only puts back.
fn leave_registers_alone(function: &mut Function, is_handler: bool) {
    let params = function.params().clone();
    for block in &mut function.blocks {
        if let Exit::Leave(jump) = &mut block.exit
            && (jump.to == Target::Rti || is_handler && matches!(jump.to, Target::Address(_)))
        {
            jump.args.retain(|slot, value| params[slot] != *value);
        }
    }
}

/// A function that starts with a branch need not be given N or Z, if all its callers have just
/// loaded a register.
pub fn derive_flags_at_entry(program: &mut Program) {
    let callers = program.callers();
    for id in program.callees_first().into_iter().flatten().rev() {
        for flag in [Slot::Zero, Slot::Negative] {
            let mut holds_for = |register: Slot| {
                callers[id].iter().all(|&caller| {
                    let caller = &mut program.functions[caller];
                    let calls = caller
                        .transfers()
                        .filter(|call| call.to == Target::Function(id));
                    let args =
                        Vec::from_iter(calls.map(|call| (call.args[&register], call.args[&flag])));
                    args.into_iter()
                        .all(|(byte, own)| flag_of(&mut caller.values, flag, byte) == own)
                })
            };
            if let Some(register) = Slot::BYTES.into_iter().find(|&each| holds_for(each))
                && !callers[id].is_empty()
            {
                let function = &mut program.functions[id];
                let (own, byte) = (function.params()[&flag], function.params()[&register]);
                let derived = flag_of(&mut function.values, flag, byte);
                function.substitute([(own, derived)].into());
            }
        }
    }
}
