//! The tables by which the machine checks a routine against memory, and enters it half-way.

use std::collections::BTreeSet;

use proc_macro2::TokenStream;
use quote::quote;

use super::Subject;
use crate::analyse::{Block, BlockId, End, RoutineId};
use crate::rust::{code_runs, decimal, hex_word};

/// A routine's row. `written_as_taken` are the blocks whose condition is that they branch.
pub fn entry(
    subject: &Subject,
    id: RoutineId,
    written_as_taken: &BTreeSet<BlockId>,
) -> TokenStream {
    let routine = &subject.routines[id];
    let (name, function) = (&subject.titles[id], subject.function(id));
    let sites = routine.sites.iter();
    let code = code_runs(
        sites
            .flat_map(|&site| subject.code[site].fixed_bytes())
            .collect(),
    );
    let blocks = routine.blocks.iter().map(|block| hex_word(block.address));
    let cycles = routine.blocks.iter().map(|block| decimal(block.longest()));
    let ways = ways_in(&routine.blocks, written_as_taken);
    let sources = ways.iter().map(|way| decimal(way.0 as u64));
    let turns = ways.iter().map(|way| decimal(way.1));
    quote!(Routine {
        name: #name,
        run: #function,
        code: #code,
        blocks: &[#(#blocks),*],
        cycles: &[#(#cycles),*],
        sources: &[#(#sources),*],
        turns: &[#(#turns),*]
    })
}

/// For each block, the first that leads to it and the turn to take there. Blocks are numbered
/// breadth first, so that makes the shortest way from the entry.
fn ways_in(blocks: &[Block], written_as_taken: &BTreeSet<BlockId>) -> Vec<(BlockId, u8)> {
    let mut ways = vec![(0, 0); blocks.len()];
    for (from, block) in blocks.iter().enumerate().rev() {
        for (index, edge) in block.edges().into_iter().enumerate() {
            let turn = match &block.end {
                End::Switch(arms) => arms[index].0,
                End::Branch(_) => u8::from((index == 1) == written_as_taken.contains(&from)),
                _ => 0,
            };
            if let Some(to) = edge.block().filter(|&to| to > from) {
                ways[to] = (from, turn);
            }
        }
    }
    ways
}
