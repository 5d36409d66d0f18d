//! A PHP pushes every flag, whether or not anything wants it back.

use crate::ir::{CpuOp, Function, Inst, Op, Program, Slot, Substitution, Ty, Value};

/// Where an [`Op::Status`] has these flags.
const DECIMAL: usize = 3;
const OVERFLOW: usize = 4;

fn statuses(function: &Function) -> impl Iterator<Item = (Value, [Value; 6])> {
    let values = &function.values;
    (values.all()).filter_map(|value| Some((value, values.as_op(value, Op::Status)?)))
}

/// The values of the decimal flag that a function pushes.
pub fn pushed_modes(function: &Function) -> Vec<Value> {
    let pushed = function.insts().filter_map(|inst| match inst {
        Inst::Cpu(CpuOp::Push, Some(byte), _) => function.values.as_op::<6>(*byte, Op::Status),
        _ => None,
    });
    pushed.map(|flags| flags[DECIMAL]).collect()
}

/// A function that is entered through the machine takes a V that it only pushes from there. As a
/// parameter, every sum in the program would have to work it out.
pub fn take_overflow_from_machine(program: &mut Program) {
    let functions = program.functions.iter_mut().zip(&program.outlines);
    for (function, _) in functions.filter(|(_, outline)| outline.habits.juggles) {
        let given = function.params()[&Slot::Overflow];
        let pushing = Vec::from_iter(statuses(function).filter(|it| it.1[OVERFLOW] == given));
        if pushing.is_empty() {
            continue;
        }
        let found = function.values.given(Ty::Bool);
        let fetch = Inst::Cpu(CpuOp::EntryOverflow, None, Some(found));
        function.blocks[0].insts.insert(0, fetch);
        let remade = pushing.into_iter().map(|(status, mut flags)| {
            flags[OVERFLOW] = found;
            (status, function.values.op(Op::Status, &flags))
        });
        let substitution = Substitution::from_iter(remade);
        function.substitute(substitution);
    }
}
