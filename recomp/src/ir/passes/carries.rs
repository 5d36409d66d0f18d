//! Branches that are arithmetic: one that only skips the INC or DEC of a high byte is a carry, and
//! one that only skips a negation gives a distance.

use super::clean::clean;
use crate::ir::{
    Block, BlockId, Edge, Exit, Function, Graph, Inst, Op, Place, Slot, Substitution, Ty, Value,
    Values,
};

/// A place that is changed by one.
struct Step {
    place: Place,
    old: Value,
    is_up: bool,
}

pub fn straighten(function: &mut Function) {
    loop {
        let graph = Graph::of(function);
        let mut arms = (0..function.blocks.len()).flat_map(|id| [(id, 0), (id, 1)]);
        if !arms.any(|(id, arm)| take_in(function, &graph, id, arm).is_some()) {
            return;
        }
        clean(function);
    }
}

fn step_of(values: &Values, insts: &[Inst]) -> Option<Step> {
    let [Inst::Load(old, place), Inst::Store(same, new), ..] = insts else {
        return None;
    };
    let (from, by) = values.as_offset(*new)?;
    (place == same && from == *old && by.abs() == 1 && !place.is_chip()).then_some(Step {
        place: *place,
        old: *old,
        is_up: by == 1,
    })
}

/// Runs one arm of a block's branch always, with the condition as its carry.
fn take_in(function: &mut Function, graph: &Graph, id: BlockId, arm: usize) -> Option<()> {
    let Exit::Branch(test, edges) = function.blocks[id].exit.clone() else {
        return None;
    };
    let (side, skip) = (&function.blocks[edges[arm].to], &edges[1 - arm]);
    let high = step_of(&function.values, &side.insts).filter(|_| side.insts.len() == 2)?;
    if graph.sources[edges[arm].to].len() != 1 || !rejoins(side, skip, &function.blocks[skip.to]) {
        return None;
    }
    let exit = side.exit.clone();
    let mut substitution = Substitution::new();
    let carry = match (function.values.op_of(test)?, high.is_up, arm) {
        (Op::AdcCarry, true, 0) => stored_low(function, id, Op::Adc, test)?,
        (Op::SbcCarry, false, 1) => stored_low(function, id, Op::Sbc, test)?,
        (Op::Eq, true, 0) => {
            let values = &mut function.values;
            let (low, 0) = values.as_by(test, Op::Eq)? else {
                return None;
            };
            let before = values.by(Op::Sub, low, 1);
            let parts = [before, values.constant(Ty::Byte, 1), values.flag(false)];
            let carry = values.op(Op::AdcCarry, &parts);
            stored_low(function, id, Op::Adc, carry)?
        }
        (Op::Eq, false, 0) if graph.sources[skip.to].len() == 2 => {
            let low = step_of(&function.values, &function.blocks[skip.to].insts)?;
            let Some(&Inst::Load(before, place)) = function.blocks[id].insts.last() else {
                return None;
            };
            let values = &mut function.values;
            let is_borrow = values.as_by(test, Op::Eq) == Some((before, 0)) && !low.is_up;
            if !is_borrow || place != low.place || high.place.disturbs(&place) {
                return None;
            }
            substitution.insert(low.old, before);
            function.blocks[skip.to].insts.remove(0);
            let parts = [before, values.constant(Ty::Byte, 1), values.flag(true)];
            values.op(Op::SbcCarry, &parts)
        }
        _ => return None,
    };
    let values = &mut function.values;
    let parts = [high.old, values.constant(Ty::Byte, 0), carry];
    let new = values.op(if high.is_up { Op::Adc } else { Op::Sbc }, &parts);
    let block = &mut function.blocks[id];
    (block.insts).extend([
        Inst::Load(high.old, high.place),
        Inst::Store(high.place, new),
    ]);
    block.exit = exit;
    function.substitute(substitution);
    Some(())
}

/// Whether the way past a block leads on just as the block does.
fn rejoins(side: &Block, skip: &Edge, skipped_to: &Block) -> bool {
    match &side.exit {
        Exit::Jump(edge) => edge == skip,
        Exit::Return(_) => skipped_to.insts.is_empty() && skipped_to.exit == side.exit,
        _ => false,
    }
}

/// The carry, if the block stores the sum that it comes from.
fn stored_low(function: &mut Function, id: BlockId, op: Op, carry: Value) -> Option<Value> {
    let parts: [Value; 3] = function.values.operands(carry).try_into().ok()?;
    let low = function.values.op(op, &parts);
    let mut insts = function.blocks[id].insts.iter();
    insts
        .any(|inst| matches!(inst, Inst::Store(_, value) if *value == low))
        .then_some(carry)
}

/// A difference that is negated where it borrows.
pub fn find_distances(function: &mut Function) {
    let values = &mut function.values;
    for block in &mut function.blocks {
        let Exit::Branch(test, [at_least, less]) = &block.exit else {
            continue;
        };
        let Some(pair) = values
            .as_op::<2>(*test, Op::Ge)
            .filter(|_| at_least.to == less.to)
        else {
            continue;
        };
        let parts = [
            values.constant(values.ty(pair[0]), 0),
            values.op(Op::Sub, &pair),
        ];
        let (both, distance) = (
            (parts[1], values.op(Op::Sub, &parts)),
            values.op(Op::Distance, &pair),
        );
        let arg = |(&slot, &first): (&Slot, &Value)| match less.args[&slot] {
            second if second == first => Some((slot, first)),
            second => ((first, second) == both).then_some((slot, distance)),
        };
        if let Some(args) = at_least.args.iter().map(arg).collect() {
            block.exit = Exit::Jump(Edge { to: less.to, args });
        }
    }
    clean(function);
}
