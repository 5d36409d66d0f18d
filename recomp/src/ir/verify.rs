//! The rules that every function keeps, before and after each pass.

use std::collections::BTreeMap;

use super::{BlockId, Exit, Function, Graph, Inst, Node, Op, Passed, Place, Ty, Value, Values};

/// Says which rule a function breaks, if it breaks one.
pub fn verify(function: &Function) -> Result<(), String> {
    let (graph, values) = (Graph::of(function), &function.values);
    if graph.order.len() != function.blocks.len() || !graph.sources[0].is_empty() {
        return Err("a block cannot be reached, or the entry can".into());
    }
    let mut homes = BTreeMap::new();
    for (id, block) in function.blocks.iter().enumerate() {
        let params = block.params.values().map(|&value| (value, 0));
        let insts = block.insts.iter().zip(1..);
        let results = insts.flat_map(|(inst, n)| inst.results().into_iter().map(move |v| (v, n)));
        for (value, position) in params.chain(results) {
            if *values.node(value) != Node::Given || homes.insert(value, (id, position)).is_some() {
                return Err(format!("b{id} defines a value that is defined elsewhere"));
            }
        }
    }
    let counts = function.use_counts();
    if let Some(value) = (values.all()).find(|&v| counts[v.index()] > 0 && !is_typed(values, v)) {
        return Err(format!(
            "{:?} has operands of the wrong type",
            values.op_of(value)
        ));
    }
    (0..function.blocks.len()).try_for_each(|id| {
        check_block(function, &graph, &homes, id).map_err(|e| format!("b{id} {e}"))
    })
}

fn check_block(
    function: &Function,
    graph: &Graph,
    homes: &BTreeMap<Value, (BlockId, usize)>,
    id: BlockId,
) -> Result<(), &'static str> {
    let (block, values) = (&function.blocks[id], &function.values);
    let users = block.insts.iter().map(Inst::operands);
    for (position, operands) in users.chain([block.exit.operands()]).enumerate() {
        let is_ready = |source: Value| match homes.get(&source) {
            Some(&(home, defined)) if home == id => defined <= position,
            Some(&(home, _)) => graph.dominates(home, id),
            None => false,
        };
        if !operands
            .iter()
            .flat_map(|&value| values.sources(value))
            .all(is_ready)
        {
            return Err("uses a value whose definition does not dominate it");
        }
    }
    let fits = |passed: &Passed| passed.iter().all(|(slot, &v)| slot.ty() == values.ty(v));
    let is_place = |place: &Place| match place.map(|value| values.ty(value)) {
        Place::Indexed { index, .. } => index == Ty::Byte,
        Place::Pointed(pointer, index) => pointer == Ty::Word && index != Some(Ty::Word),
        Place::Fixed(_) => true,
    };
    let insts_fit = block.insts.iter().all(|inst| match inst {
        Inst::Load(value, place) | Inst::Store(place, value) => {
            is_place(place) && values.ty(*value) == Ty::Byte
        }
        Inst::StoreWord(places, value) => {
            places.iter().all(is_place) && values.ty(*value) == Ty::Word
        }
        Inst::Call(transfer, results) => fits(&transfer.args) && fits(results),
        _ => true,
    });
    let exit_fits = match &block.exit {
        Exit::Branch(test, _) => values.ty(*test) == Ty::Bool,
        Exit::Switch(_, keys, edges) => edges.len() == keys.len() + 1,
        Exit::Return(results) => fits(results) && results.keys().eq(&function.results),
        _ => true,
    };
    if !(fits(&block.params) && insts_fit && exit_fits) {
        return Err("has a value of the wrong type");
    }
    let mut edges = block.exit.edges().iter();
    let params = |to: BlockId| function.blocks[to].params.keys();
    match edges.all(|edge| fits(&edge.args) && edge.args.keys().eq(params(edge.to))) {
        true => Ok(()),
        false => Err("does not pass what the next block takes"),
    }
}

fn is_typed(values: &Values, value: Value) -> bool {
    let types = Vec::from_iter(values.operands(value).iter().map(|&each| values.ty(each)));
    match (values.op_of(value), &types[..]) {
        (None, _) => true,
        (Some(Op::Status), _) => types == [Ty::Bool; 6],
        (Some(Op::Word), _) => types == [Ty::Byte; 2],
        (Some(Op::Low | Op::High), _) => types == [Ty::Word],
        (Some(Op::Rol | Op::Ror), [_, bit]) => *bit == Ty::Bool,
        (Some(Op::Select), [test, a, b]) | (Some(_), [a, b, test]) => a == b && *test == Ty::Bool,
        (Some(_), [a, b]) => a == b,
        (Some(_), types) => types.len() == 1,
    }
}
