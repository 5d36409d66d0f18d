//! Joins chains of branches into compound conditions.

use std::collections::BTreeMap;

use super::{BlockId, Condition, Kind, Shape};

/// Longer conditions are harder to read than the `if`s that they replace.
const MOST_TESTS: usize = 6;

/// A block, or the blocks of a compound condition, under the number of the first.
pub struct Node {
    pub condition: Option<Condition>,
    /// With a condition: where to go if it holds, and if it does not.
    pub edges: Vec<BlockId>,
}

pub fn nodes(blocks: &[Shape]) -> BTreeMap<BlockId, Node> {
    let node = |(id, block): (BlockId, &Shape)| {
        let condition = (block.kind == Kind::Branch).then_some(Condition::Branch {
            block: id,
            taken: false,
        });
        let edges = block.edges.clone();
        (id, Node { condition, edges })
    };
    let mut nodes = BTreeMap::from_iter(blocks.iter().enumerate().map(node));
    loop {
        let sources = count_sources(blocks, &nodes);
        let known = nodes.len();
        nodes.retain(|&node, _| sources[node] > 0);
        if nodes.len() == known {
            match next_join(blocks, &nodes, &sources) {
                Some((first, joined)) => nodes.insert(first, joined),
                None => return nodes,
            };
        }
    }
}

fn count_sources(blocks: &[Shape], nodes: &BTreeMap<BlockId, Node>) -> Vec<usize> {
    let mut sources = vec![0; blocks.len()];
    sources[0] = 1;
    let edges = nodes.values().flat_map(|node| &node.edges);
    edges.for_each(|&to| sources[to] += 1);
    sources
}

/// Copies of one RTS or JMP count as the same place.
fn lead_to_same_place(blocks: &[Shape], edges: [BlockId; 2]) -> bool {
    let lone_exit = |to: BlockId| match blocks[to].kind {
        Kind::Finish(likeness) => likeness,
        _ => None,
    };
    let [first, second] = edges.map(lone_exit);
    edges[0] == edges[1] || (first.is_some() && first == second)
}

fn next_join(
    blocks: &[Shape],
    nodes: &BTreeMap<BlockId, Node>,
    sources: &[usize],
) -> Option<(BlockId, Node)> {
    nodes.iter().rev().find_map(|(&first, outer)| {
        [0, 1].into_iter().find_map(|way| {
            let outer_test = outer.condition.as_ref()?;
            let second = outer.edges[way];
            let inner = &nodes[&second];
            let inner_test = inner.condition.as_ref()?;
            let shared = outer.edges[1 - way];
            let is_shared = |&edge: &BlockId| lead_to_same_place(blocks, [edge, shared]);
            let shared_way = inner.edges.iter().position(is_shared)?;
            let tests = outer_test.blocks().len() + inner_test.blocks().len();
            if sources[second] > 1 || !blocks[second].is_brief || tests > MOST_TESTS {
                return None;
            }
            let holds_for = |test: &Condition, way| match way {
                0 => test.clone(),
                _ => test.clone().negated(),
            };
            let parts = [
                holds_for(outer_test, way),
                holds_for(inner_test, 1 - shared_way),
            ];
            let joined = Node {
                condition: Some(Condition::And(Box::new(parts))),
                edges: vec![inner.edges[1 - shared_way], shared],
            };
            Some((first, joined))
        })
    })
}
