//! Finds where decimal mode cannot be on, which is nearly everywhere.
//!
//! The program and its handlers are taken to start in binary.

use std::collections::BTreeSet;

use super::clean::clean;
use super::statuses::pushed_modes;
use crate::ir::{Exit, FunctionId, Inst, Node, Op, Passed, Program, Slot, Target, Value};

pub fn find_binary(program: &mut Program) {
    let mut may_be_on = BTreeSet::<(FunctionId, Value)>::new();
    let flows = flows(program);
    let pushed = Vec::from_iter(program.functions.iter().map(pushed_modes));
    loop {
        let known = may_be_on.len();
        for &((id, source), to) in &flows {
            let is_on = |value: &Value| match program.functions[id].values.node(*value) {
                Node::Given => may_be_on.contains(&(id, *value)),
                // A PLP is taken to restore what its function has pushed.
                Node::Op(Op::Bit(_), _) if !pushed[id].is_empty() => false,
                node => *node != Node::Const(0),
            };
            let is_pulled = program.functions[id].values.op_of(source).is_some();
            let is_on = is_on(&source) || is_pulled && pushed[id].iter().any(is_on);
            may_be_on.extend(is_on.then_some(to));
        }
        if may_be_on.len() == known {
            break;
        }
    }
    for (id, function) in program.functions.iter_mut().enumerate() {
        let results = function.insts().filter_map(|inst| match inst {
            Inst::Call(_, results) => Some(results),
            _ => None,
        });
        let given = function
            .blocks
            .iter()
            .map(|block| &block.params)
            .chain(results);
        let off = given
            .filter_map(mode)
            .filter(|&value| !may_be_on.contains(&(id, value)));
        let off = Vec::from_iter(off);
        let binary = function.values.flag(false);
        function.substitute(off.into_iter().map(|value| (value, binary)).collect());
        clean(function);
    }
}

fn mode(passed: &Passed) -> Option<Value> {
    passed.get(&Slot::Decimal).copied()
}

/// Each value of the flag, with one that it is passed to.
fn flows(program: &Program) -> Vec<((FunctionId, Value), (FunctionId, Value))> {
    let mut flows = Vec::new();
    let mut add = |(from, source): (_, &Passed), (to, target): (_, &Passed)| {
        let pair = mode(source).zip(mode(target));
        flows.extend(pair.map(|(source, target)| ((from, source), (to, target))));
    };
    for (id, function) in program.functions.iter().enumerate() {
        for edge in function
            .blocks
            .iter()
            .map(|block| &block.exit)
            .flat_map(Exit::edges)
        {
            add((id, &edge.args), (id, &function.blocks[edge.to].params));
        }
        for transfer in function.transfers() {
            if let Target::Function(callee) = transfer.to {
                add(
                    (id, &transfer.args),
                    (callee, program.functions[callee].params()),
                );
            }
        }
        for inst in function.insts() {
            if let Inst::Call(call, results) = inst
                && let Target::Function(callee) = call.to
            {
                for returned in program.functions[callee].returns() {
                    add((callee, returned), (id, results));
                }
            }
        }
    }
    flows
}
