//! Loops of several regions. Their regions are put side by side, so that each can be a Rust loop.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use petgraph::Incoming;
use petgraph::graphmap::DiGraphMap;

use super::{Block, Edge, Region};

/// Only so many levels of loops are kept, from the innermost, or rustc's limit of recursion would
/// be in reach.
const MOST_LEVELS: usize = 3;

pub type Graph = DiGraphMap<usize, ()>;

/// The nodes that lead to the tails of a loop without passing its head, and that head.
pub fn members(graph: &Graph, head: usize, mut ahead: Vec<usize>) -> BTreeSet<usize> {
    let mut members = BTreeSet::from_iter((!ahead.is_empty()).then_some(head));
    while let Some(id) = ahead.pop() {
        if members.insert(id) {
            ahead.extend(graph.neighbors_directed(id, Incoming));
        }
    }
    members
}

/// Reorders the regions, and gives the positions of each loop's, an outer loop before those in it.
pub fn gather(blocks: &[Block], regions: Vec<Region>) -> (Vec<Region>, Vec<Range<usize>>) {
    let graph = graph(blocks, &regions);
    // For each region, the heads of the loops that it is in, the outermost first.
    let mut nests = vec![Vec::new(); regions.len()];
    for head in 0..regions.len() {
        let tails = graph.neighbors_directed(head, Incoming);
        for id in members(&graph, head, tails.filter(|&id| id >= head).collect()) {
            nests[id].push(head);
        }
    }
    let mut placed = Vec::from_iter(nests.into_iter().zip(0..).zip(regions));
    placed.sort_by_cached_key(|((nest, id), _)| [&nest[..], &[*id]].concat());

    let mut loops = Vec::new();
    for (start, ((nest, id), _)) in placed.iter().enumerate() {
        let nests = placed[start..].iter().map(|((nest, _), _)| nest);
        let within = nests.take_while(|inner| inner.starts_with(nest));
        if nest.last() == Some(id) && within.clone().all(|it| it.len() < nest.len() + MOST_LEVELS) {
            loops.push(start..start + within.count());
        }
    }
    (placed.into_iter().map(|entry| entry.1).collect(), loops)
}

/// The ways from region to region. A region's own rounds are not among them.
fn graph(blocks: &[Block], regions: &[Region]) -> Graph {
    let by_head = BTreeMap::from_iter(regions.iter().map(Region::head).zip(0..));
    let mut graph = Graph::new();
    for (from, region) in regions.iter().enumerate() {
        for block in region.blocks.iter().map(|&id| &blocks[id]) {
            let heads = block.edges().into_iter().filter_map(Edge::block);
            let targets = heads.filter_map(|head| by_head.get(&head).copied());
            graph.extend(
                targets
                    .filter(|&to| to != from || block.ends_region())
                    .map(|to| (from, to)),
            );
        }
    }
    graph
}
