//! The shape of a function: what leads to each block, what dominates it, and the loops.

use std::cell::OnceCell;
use std::collections::BTreeSet;

use petgraph::adj::UnweightedList;
use petgraph::algo::dominators::{Dominators, simple_fast};
use petgraph::data::Build;
use petgraph::visit::{DfsPostOrder, Walker};

use super::{BlockId, Function};

pub struct Graph {
    /// One for each edge.
    pub sources: Vec<Vec<BlockId>>,
    /// The blocks that can be reached, each after those that dominate it.
    pub order: Vec<BlockId>,
    edges: UnweightedList<BlockId>,
    /// Most passes never ask.
    dominators: OnceCell<Dominators<BlockId>>,
}

pub struct Loop {
    pub head: BlockId,
    /// The blocks that lead back to the head.
    pub tails: Vec<BlockId>,
    pub members: BTreeSet<BlockId>,
}

impl Graph {
    pub fn of(function: &Function) -> Graph {
        let mut edges = UnweightedList::with_capacity(function.blocks.len());
        function.blocks.iter().for_each(|_| _ = edges.add_node());
        for (from, block) in function.blocks.iter().enumerate() {
            for edge in block.exit.edges() {
                edges.update_edge(from, edge.to, ());
            }
        }
        let mut order = Vec::from_iter(DfsPostOrder::new(&edges, 0).iter(&edges));
        order.reverse();
        let mut sources = vec![Vec::new(); function.blocks.len()];
        for &from in &order {
            for edge in function.blocks[from].exit.edges() {
                sources[edge.to].push(from);
            }
        }
        Graph {
            sources,
            order,
            edges,
            dominators: OnceCell::new(),
        }
    }

    /// The block itself, and then those that dominate it, up to the entry.
    pub fn above(&self, block: BlockId) -> impl Iterator<Item = BlockId> {
        let dominators = self.dominators.get_or_init(|| simple_fast(&self.edges, 0));
        dominators.dominators(block).into_iter().flatten()
    }

    pub fn dominates(&self, upper: BlockId, block: BlockId) -> bool {
        self.above(block).any(|each| each == upper)
    }

    /// The nearest block that dominates both.
    pub fn meeting(&self, a: BlockId, b: BlockId) -> BlockId {
        if a == b {
            return a;
        }
        let above_a = BTreeSet::from_iter(self.above(a));
        let shared = self.above(b).find(|block| above_a.contains(block));
        shared.unwrap_or(0)
    }

    /// Inner loops come before the outer.
    pub fn loops(&self) -> Vec<Loop> {
        let of_head = |&head: &BlockId| {
            let sources = self.sources[head].iter().copied();
            let tails = Vec::from_iter(sources.filter(|&from| self.dominates(head, from)));
            (!tails.is_empty()).then(|| Loop {
                head,
                members: self.between(head, &tails),
                tails,
            })
        };
        self.order.iter().rev().filter_map(of_head).collect()
    }

    /// The blocks on the ways from `head` to the `tails` that it dominates.
    pub fn between(&self, head: BlockId, tails: &[BlockId]) -> BTreeSet<BlockId> {
        let (mut members, mut ahead) = (BTreeSet::from([head]), tails.to_vec());
        while let Some(block) = ahead.pop() {
            if members.insert(block) {
                ahead.extend(&self.sources[block]);
            }
        }
        members
    }
}
