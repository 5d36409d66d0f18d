//! Nests a reducible graph by its dominator tree.
//!
//! A node with one way in is written where that way is taken. Any other follows the node that
//! dominates it, or the loop that holds that node, and is reached by a jump forward.

use std::collections::{BTreeMap, BTreeSet};

use petgraph::Direction::Incoming;
use petgraph::algo::dominators::{Dominators, simple_fast};
use petgraph::graphmap::DiGraphMap;

use super::graph::Node;
use super::{BlockId, Jump, Kind, Shape, Statement};

/// A way out of a loop that leads to more blocks than this is worth a label to move it out.
const LONGEST_INNER_EXIT: usize = 4;

pub fn nest(blocks: &[Shape], nodes: &BTreeMap<BlockId, Node>) -> Vec<Statement> {
    let mut graph = DiGraphMap::new();
    for (&from, node) in nodes {
        graph.add_node(from);
        graph.extend(node.edges.iter().map(|&to| (from, to)));
    }
    let mut nesting = Nesting {
        blocks,
        nodes,
        dominators: simple_fast(&graph, 0),
        graph,
        loops: BTreeMap::new(),
        after_node: BTreeMap::new(),
        after_loop: BTreeMap::new(),
        followers: BTreeSet::new(),
    };
    nesting.find_loops();
    nesting.place_followers();
    nesting.tree(0)
}

struct Nesting<'a> {
    blocks: &'a [Shape],
    nodes: &'a BTreeMap<BlockId, Node>,
    graph: DiGraphMap<BlockId, ()>,
    dominators: Dominators<BlockId>,
    /// The members of the loop with each head.
    loops: BTreeMap<BlockId, BTreeSet<BlockId>>,
    after_node: BTreeMap<BlockId, Vec<BlockId>>,
    after_loop: BTreeMap<BlockId, Vec<BlockId>>,
    /// All that are in those two.
    followers: BTreeSet<BlockId>,
}

impl Nesting<'_> {
    fn dominating(&self, node: BlockId) -> impl Iterator<Item = BlockId> {
        self.dominators.dominators(node).into_iter().flatten()
    }

    fn goes_back(&self, from: BlockId, to: BlockId) -> bool {
        self.dominating(from).any(|node| node == to)
    }

    fn find_loops(&mut self) {
        for (tail, head, ()) in self.graph.all_edges() {
            if self.goes_back(tail, head) {
                let members = self.loops.entry(head).or_insert([head].into());
                let mut ahead = vec![tail];
                while let Some(node) = ahead.pop() {
                    if members.insert(node) {
                        ahead.extend(self.graph.neighbors_directed(node, Incoming));
                    }
                }
            }
        }
    }

    /// The nodes in order of address, as far as forward edges allow; and the ways into each.
    fn forward_order(&self) -> (Vec<BlockId>, Vec<usize>) {
        let forward = |from| {
            let targets = self.nodes[&from].edges.iter().copied();
            targets.filter(move |&to| !self.goes_back(from, to))
        };
        let mut sources = vec![0; self.blocks.len()];
        self.nodes
            .keys()
            .flat_map(|&from| forward(from))
            .for_each(|to| sources[to] += 1);
        let (mut unmet, mut order) = (sources.clone(), Vec::new());
        let mut ready = BTreeSet::from([(0, 0)]);
        while let Some((_, node)) = ready.pop_first() {
            order.push(node);
            for to in forward(node) {
                unmet[to] -= 1;
                if unmet[to] == 0 {
                    ready.insert((self.blocks[to].address, to));
                }
            }
        }
        (order, sources)
    }

    fn place_followers(&mut self) {
        let (order, sources) = self.forward_order();
        let mut weights = vec![0; self.blocks.len()];
        order
            .iter()
            .flat_map(|&node| self.dominating(node))
            .for_each(|node| weights[node] += 1);

        let mut exits = BTreeMap::<BlockId, Vec<BlockId>>::new();
        for &node in &order {
            let Some(above) = self.dominators.immediate_dominator(node) else {
                continue;
            };
            let left = (self.loops.iter())
                .filter(|(_, members)| members.contains(&above) && !members.contains(&node));
            match left.max_by_key(|(_, members)| members.len()) {
                Some((&head, _)) => exits.entry(head).or_default().push(node),
                None if sources[node] > 1 => self.after_node.entry(above).or_default().push(node),
                None => {}
            }
        }
        for (head, mut exits) in exits {
            let (joins, single): (Vec<BlockId>, _) = exits.iter().partition(|&&n| sources[n] > 1);
            let heaviest = single.into_iter().max_by_key(|&node| weights[node]);
            let main = heaviest.filter(|&n| joins.is_empty() || weights[n] > LONGEST_INNER_EXIT);
            // What follows a `for` loop is what its counter runs out into.
            let main = main.filter(|_| self.blocks[head].kind != Kind::Counted);
            exits.retain(|&node| sources[node] > 1 || Some(node) == main);
            self.after_loop.insert(head, exits);
        }
        let lists = self.after_node.values().chain(self.after_loop.values());
        self.followers = lists.flatten().copied().collect();
    }

    fn tree(&self, node: BlockId) -> Vec<Statement> {
        let code = self.followed_by(self.node(node), self.after_node.get(&node));
        if !self.loops.contains_key(&node) {
            return code;
        }
        self.followed_by(
            vec![Statement::Loop(node, code)],
            self.after_loop.get(&node),
        )
    }

    fn followed_by(&self, code: Vec<Statement>, nodes: Option<&Vec<BlockId>>) -> Vec<Statement> {
        nodes.into_iter().flatten().fold(code, |code, &node| {
            let mut code = vec![Statement::Before(node, code)];
            code.extend(self.tree(node));
            code
        })
    }

    fn node(&self, id: BlockId) -> Vec<Statement> {
        let Node { condition, edges } = &self.nodes[&id];
        let way = |index: usize| self.way(id, edges[index]);
        if let Some(condition) = condition {
            return vec![Statement::If(condition.clone(), way(0), way(1))];
        }
        match self.blocks[id].kind {
            Kind::Switch | Kind::Counted => {
                vec![Statement::Switch(id, (0..edges.len()).map(way).collect())]
            }
            Kind::Finish(_) => vec![Statement::Finish(id)],
            _ => [vec![Statement::Run(id)], way(0)].concat(),
        }
    }

    fn way(&self, from: BlockId, to: BlockId) -> Vec<Statement> {
        if self.goes_back(from, to) {
            vec![Statement::Jump(Jump::Continue(to))]
        } else if self.followers.contains(&to) {
            vec![Statement::Jump(Jump::Forward(to))]
        } else {
            self.tree(to)
        }
    }
}
