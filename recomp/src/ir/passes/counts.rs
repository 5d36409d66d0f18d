//! Loops that count from one constant to another.

use super::clean::{clean, drop_unwanted_args};
use crate::ir::{Count, Exit, Function, Graph, Inst, Loop, Slot, Substitution, Ty, Value, Values};

/// How deep in a loop's test its counter may lie.
const TEST_DEPTH: u8 = 4;

pub fn find(function: &mut Function) {
    let graph = Graph::of(function);
    for each in graph.loops() {
        let slots = Vec::from_iter(function.blocks[each.head].params.keys().copied());
        slots
            .into_iter()
            .find_map(|slot| count_by(function, &graph, &each, slot));
    }
    clean(function);
}

/// Makes a parameter the loop's counter, if it is one.
fn count_by(function: &mut Function, graph: &Graph, each: &Loop, slot: Slot) -> Option<()> {
    let (&[tail], head) = (&each.tails[..], each.head) else {
        return None;
    };
    let Exit::Branch(test, edges) = &function.blocks[tail].exit else {
        return None;
    };
    let (test, again) = (*test, usize::from(edges[0].to != head));
    let [back, mut done] = [again, 1 - again].map(|way| edges[way].clone());
    let before = graph.sources[head].iter().filter(|&&source| source != tail);
    let ways_in = before.flat_map(|&source| function.blocks[source].exit.edges());
    let mut starts = ways_in
        .filter(|edge| edge.to == head)
        .map(|edge| edge.args[&slot]);
    let start = starts
        .next()
        .filter(|&first| starts.all(|other| other == first))?;
    let (param, next) = (function.blocks[head].params[&slot], back.args[&slot]);
    let values = &function.values;
    let (from, step) = values.as_offset(next)?;
    if from != param || each.members.contains(&done.to) || slot.ty() != Ty::Byte {
        return None;
    }
    let step = step as i8;
    let goes_on = |number: u8| {
        let given = |value| (value == param).then_some(number.into());
        Some((values.evaluate(test, &given, TEST_DEPTH)? != 0) == (again == 0))
    };
    let mut rounds = vec![values.number(start)? as u8];
    while goes_on(rounds[rounds.len() - 1])? {
        rounds.push(rounds[rounds.len() - 1].wrapping_add_signed(step));
        (rounds.len() <= 256).then_some(())?;
    }
    let final_param = rounds[rounds.len() - 1];

    // A counter that changes before it is used counts from its second value.
    let changes_first = function.use_counts()[param.index()] == 1
        && function.use_counts()[next.index()]
            > 2 + u32::from(done.args.values().any(|&v| v == next));
    let shifts = [i8::from(changes_first) * step, 0];
    let (shift, first, last) = shifts.into_iter().find_map(|shift| {
        let [first, last] = [rounds[0], final_param].map(|round| round.wrapping_add_signed(shift));
        let span = i32::from(step) * (rounds.len() as i32 - 1);
        (rounds.len() > 1 && i32::from(first) + span == i32::from(last))
            .then_some((shift, first, last))
    })?;
    let count = Count {
        first,
        last,
        step,
        bounds: [Some(start), limit(values, test)],
    };

    let values = &mut function.values;
    let mut afterwards =
        Substitution::from([(param, values.constant(Ty::Byte, final_param.into()))]);
    (done.args.values_mut()).for_each(|arg| *arg = values.remake(*arg, &mut afterwards));
    let is_after = |id| graph.sources[done.to].len() == 1 && graph.dominates(done.to, id);
    for (_, block) in function
        .blocks
        .iter_mut()
        .enumerate()
        .filter(|(id, _)| is_after(*id))
    {
        block
            .operands_mut()
            .for_each(|each| *each = values.remake(*each, &mut afterwards));
    }
    let counter = values.given_up_to(first.max(last));
    function.blocks[tail].exit = Exit::Repeat([back, done]);
    function.blocks[head].params.remove(&slot);
    function.blocks[head]
        .insts
        .insert(0, Inst::Count(counter, count));
    drop_unwanted_args(function);
    function.substitute([(if shift == 0 { param } else { next }, counter)].into());
    Some(())
}

/// The constant that a loop's test compares with.
fn limit(values: &Values, test: Value) -> Option<Value> {
    let constant = |&operand: &Value| values.number(operand).is_some();
    values.operands(test).iter().copied().find(constant)
}
