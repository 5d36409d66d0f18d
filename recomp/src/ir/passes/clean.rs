//! Removes the blocks, parameters and branches that say nothing.

use std::mem::{replace, take};

use crate::ir::{
    Block, CpuOp, Edge, Exit, Function, Graph, Inst, Op, Passed, Slot, Substitution, Value,
};

pub fn clean(function: &mut Function) {
    loop {
        settle_exits(function);
        drop_unreached(function);
        let substitution = needless_params(function);
        if !substitution.is_empty() {
            function.substitute(substitution);
        } else if !join_blocks(function) {
            return keep_mask(function);
        }
    }
}

/// Makes use of which way each branch went, in the code that only that way leads to.
pub fn follow_branches(function: &mut Function) {
    let graph = Graph::of(function);
    let mut known = vec![Vec::new(); function.blocks.len()];
    for &id in &graph.order {
        if let Some(above) = graph.above(id).nth(1) {
            let inherited = known[above].clone();
            known[id].extend(inherited);
        }
        let Function { blocks, values, .. } = function;
        let block = &mut blocks[id];
        let mut facts = Substitution::from_iter(known[id].iter().copied());
        if !facts.is_empty() {
            block
                .operands_mut()
                .for_each(|each| *each = values.remake(*each, &mut facts));
        }
        let Exit::Branch(test, edges) = &mut block.exit else {
            continue;
        };
        let has_looped = edges.iter().any(|edge| graph.dominates(edge.to, id));
        for (edge, holds) in edges.iter_mut().zip([true, false]) {
            let (test, holds) = match values.as_op(*test, Op::Not) {
                Some([inverse]) => (inverse, !holds),
                None => (*test, holds),
            };
            if values.literal(test).is_some() {
                continue;
            }
            let mut found = vec![(test, values.flag(holds))];
            // A comparison gives both Z and C, and each tells something of the other.
            let (set, compared) = (values.flag(true), values.operands(test).to_vec());
            match (values.op_of(test), &compared[..], holds) {
                (Some(Op::Eq), &[a, b], true) => {
                    found.push((values.op(Op::SbcCarry, &[a, b, set]), set))
                }
                (Some(Op::SbcCarry), &[a, b, carry], false) if carry == set => {
                    found.push((values.op(Op::Eq, &[a, b]), values.flag(false)));
                }
                _ => {}
            }
            found.retain(|fact| values.literal(fact.0).is_none());
            // A register that has counted down is often wanted afterwards, as a zero.
            if let Some([counter, end]) = values.as_op(test, Op::Eq)
                && holds
                && values.as_offset(counter).is_some()
                && values.literal(end).is_some()
                && has_looped
            {
                found.push((counter, end));
            }
            let mut facts = Substitution::from_iter(found.iter().copied());
            (edge.args.values_mut()).for_each(|each| *each = values.remake(*each, &mut facts));
            if graph.sources[edge.to].len() == 1 {
                known[edge.to].extend(found);
            }
        }
    }
    clean(function);
    derive_flags(function);
    clean(function);
}

/// The edges that lead to each block.
fn edges_in(function: &Function) -> Vec<Vec<Edge>> {
    let mut edges = vec![Vec::new(); function.blocks.len()];
    for edge in function.blocks.iter().flat_map(|block| block.exit.edges()) {
        edges[edge.to].push(edge.clone());
    }
    edges
}

fn settle_exits(function: &mut Function) {
    // A block that does nothing but go on, and where to.
    let shortcut = |block: &Block| match &block.exit {
        Exit::Jump(edge) if block.insts.is_empty() && block.params.is_empty() => {
            let is_counted = matches!(function.blocks[edge.to].insts[..], [Inst::Count(..), ..]);
            (!is_counted).then(|| edge.clone())
        }
        _ => None,
    };
    let shortcuts = Vec::from_iter(function.blocks.iter().map(shortcut));
    let values = &function.values;
    for block in &mut function.blocks {
        for edge in block.exit.edges_mut() {
            *edge = shortcuts[edge.to].clone().unwrap_or(edge.clone());
        }
        let chosen = match &mut block.exit {
            Exit::Branch(_, [a, b]) if a == b => Some(a.clone()),
            Exit::Branch(test, edges) => {
                if let Some([inverse]) = values.as_op(*test, Op::Not) {
                    *test = inverse;
                    edges.reverse();
                }
                values
                    .literal(*test)
                    .map(|holds| edges[usize::from(holds == 0)].clone())
            }
            Exit::Switch(test, keys, edges) => values.literal(*test).map(|key| {
                let position = keys.iter().position(|&each| each == key);
                edges[position.unwrap_or(keys.len())].clone()
            }),
            _ => None,
        };
        if let Some(edge) = chosen {
            block.exit = Exit::Jump(edge);
        }
    }
}

fn drop_unreached(function: &mut Function) {
    let mut is_reached = vec![false; function.blocks.len()];
    let mut ahead = vec![0];
    while let Some(id) = ahead.pop() {
        if !replace(&mut is_reached[id], true) {
            ahead.extend(function.blocks[id].exit.edges().iter().map(|edge| edge.to));
        }
    }
    let numbers = is_reached
        .iter()
        .scan(0, |next, &is| Some(replace(next, *next + usize::from(is))));
    let numbers = Vec::from_iter(numbers);
    let mut kept = is_reached.into_iter();
    function.blocks.retain(|_| kept.next() == Some(true));
    for edge in function
        .blocks
        .iter_mut()
        .flat_map(|block| block.exit.edges_mut())
    {
        edge.to = numbers[edge.to];
    }
}

/// Removes each parameter that only ever gets one value, or the same as another does.
fn needless_params(function: &mut Function) -> Substitution {
    let mut substitution = Substitution::new();
    let edges = edges_in(function);
    for id in Graph::of(function).order.into_iter().skip(1) {
        let mut kept: Vec<(Value, Vec<Value>)> = Vec::new();
        function.blocks[id].params.retain(|slot, &mut param| {
            let resolved = |edge: &Edge| {
                let steps =
                    std::iter::successors(Some(edge.args[slot]), |v| substitution.get(v).copied());
                steps.last().expect("it starts somewhere")
            };
            let args = Vec::from_iter(edges[id].iter().map(resolved));
            let mut others = args.iter().copied().filter(|&arg| arg != param);
            let only = others
                .next()
                .filter(|&first| others.all(|arg| arg == first));
            let twin = || {
                kept.iter()
                    .find(|other| other.1 == args)
                    .map(|other| other.0)
            };
            match only.or_else(twin) {
                Some(value) => _ = substitution.insert(param, value),
                None => kept.push((param, args)),
            }
            !substitution.contains_key(&param)
        });
    }
    drop_unwanted_args(function);
    substitution
}

pub fn drop_unwanted_args(function: &mut Function) {
    let params = Vec::from_iter(function.blocks.iter().map(|block| block.params.clone()));
    for edge in function
        .blocks
        .iter_mut()
        .flat_map(|block| block.exit.edges_mut())
    {
        edge.args
            .retain(|slot, _| params[edge.to].contains_key(slot));
    }
}

/// Appends each block that has one way in to the block that jumps there.
fn join_blocks(function: &mut Function) -> bool {
    let graph = Graph::of(function);
    let mut has_joined = false;
    for &id in graph.order.iter().rev() {
        if let Exit::Jump(Edge { to, .. }) = function.blocks[id].exit
            && graph.sources[to].len() == 1
        {
            let next = &mut function.blocks[to];
            let insts = take(&mut next.insts);
            let exit = replace(&mut next.exit, Exit::Return(Passed::new()));
            function.blocks[id].insts.extend(insts);
            function.blocks[id].exit = exit;
            has_joined = true;
        }
    }
    has_joined
}

/// Where ways meet, N and Z mostly still tell of a register that comes along with them.
fn derive_flags(function: &mut Function) {
    let (edges, mut substitution) = (edges_in(function), Substitution::new());
    let values = &mut function.values;
    for (block, edges) in function.blocks.iter_mut().zip(edges).skip(1) {
        for flag in [Slot::Zero, Slot::Negative] {
            let passed = Vec::from_iter(edges.iter().map(|edge| &edge.args));
            if let Some(&param) = block.params.get(&flag)
                && let Some(register) = super::calls::register_behind(values, flag, &passed)
            {
                let derived = super::calls::flag_of(values, flag, block.params[&register]);
                substitution.insert(param, derived);
                block.params.remove(&flag);
            }
        }
    }
    drop_unwanted_args(function);
    function.substitute(substitution);
}

/// PLP puts back the mask that PHP saved. That does nothing, unless something has changed it.
fn keep_mask(function: &mut Function) {
    let saved = |inst: &Inst| match inst {
        Inst::Cpu(CpuOp::GetMask, _, saved) => *saved,
        _ => None,
    };
    let saved = Vec::from_iter(function.insts().filter_map(saved));
    let restores = |inst: &Inst| matches!(inst, Inst::Cpu(CpuOp::SetMask, Some(mask), _) if saved.contains(mask));
    let may_change = |inst: &Inst| {
        matches!(
            inst,
            Inst::Cpu(CpuOp::SetMask | CpuOp::Gate { .. }, ..) | Inst::Call(..)
        )
    };
    if function
        .insts()
        .all(|inst| restores(inst) || !may_change(inst))
    {
        (function.blocks.iter_mut()).for_each(|block| block.insts.retain(|inst| !restores(inst)));
    }
}

/// The arms of a table that each end the function with a result hand it on to one return.
pub fn share_return(function: &mut Function) {
    const FEWEST_ARMS: usize = 4;
    let tables = function
        .blocks
        .iter()
        .filter(|block| matches!(block.exit, Exit::Switch(..)));
    let arms = tables
        .flat_map(|block| block.exit.edges())
        .map(|edge| edge.to);
    let returns = |&arm: &usize| matches!(function.blocks[arm].exit, Exit::Return(_));
    let arms = Vec::from_iter(arms.filter(returns));
    if arms.len() < FEWEST_ARMS || function.results.is_empty() {
        return;
    }
    let params = function
        .results
        .iter()
        .map(|&slot| (slot, function.values.given(slot.ty())));
    let (params, to) = (Passed::from_iter(params), function.blocks.len());
    for arm in arms {
        if let Exit::Return(args) = function.blocks[arm].exit.clone() {
            function.blocks[arm].exit = Exit::Jump(Edge { to, args });
        }
    }
    function.blocks.push(Block {
        address: u16::MAX,
        exit: Exit::Return(params.clone()),
        params,
        insts: Vec::new(),
    });
    clean(function);
}
