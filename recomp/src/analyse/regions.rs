//! Groups blocks into regions, each of which tests the deadline once.
//!
//! A region has one way in, and no loop but back to its head. A loop's region holds nothing that
//! follows the loop, so that it can go round until close to the deadline.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use ferric64_runtime::isa::Mnemonic;
use ferric64_runtime::native::LONGEST_BLOCK;
use petgraph::Incoming;
use petgraph::visit::{DfsPostOrder, Walker};

use super::loops::{self, Graph};
use super::{Block, BlockId, Edge, End, Step, hazards};
use crate::code::{Code, Effects, Regs, SiteId};

pub struct Region {
    /// The head comes first, and each block before those that it leads to.
    pub blocks: Vec<BlockId>,
    /// The most cycles that any path through it takes.
    pub cycles: u8,
    /// The addresses of all its instructions' bytes.
    pub span: RangeInclusive<u16>,
    /// Whether D is taken to be clear, once its start has tested that.
    pub is_binary: bool,
    pub flags: BTreeMap<BlockId, Flags>,
}

/// What a region does with the registers and flags, as seen from one of its blocks.
#[derive(Clone, Copy, Default)]
pub struct Flags {
    /// Those that may be read, or be seen at a way out, before they are set.
    pub live: Regs,
    /// Those that may be set from the block's start on.
    pub set_from_start: Regs,
    pub set_after_end: Regs,
    /// Whether several ways within the region lead to it.
    pub is_join: bool,
}

impl Region {
    pub fn head(&self) -> BlockId {
        self.blocks[0]
    }

    /// Whether an edge from one of its blocks to `to` stays within it, and goes forward.
    pub fn goes_on_to(&self, to: BlockId) -> bool {
        to != self.head() && self.flags.contains_key(&to)
    }
}

/// Also marks the steps that may disturb their region.
pub fn of(code: &Code, blocks: &mut [Block], in_decimal: &BTreeSet<SiteId>) -> Vec<Region> {
    let groups = groups(blocks);
    let region = |(members, cycles): (Vec<BlockId>, u8)| {
        let steps = || members.iter().flat_map(|&id| &blocks[id].steps);
        let fixed = steps().flat_map(|step| code[step.site].fixed_bytes());
        let fixed = Vec::from_iter(fixed.map(|(address, _)| address));
        let firsts = steps().map(|step| step.instruction.address);
        let lasts = steps().map(|step| step.instruction.address + (step.instruction.size() - 1));
        let span = firsts.min().unwrap_or(0)..=lasts.max().unwrap_or(0);
        let is_binary = steps().any(|step| Effects::of(step.instruction).depends_on_decimal)
            && !steps().any(|step| in_decimal.contains(&step.site));
        for &id in &members {
            for step in &mut blocks[id].steps {
                step.may_disturb = hazards::may_disturb(step, &fixed);
            }
        }
        Region {
            flags: flags(blocks, &members),
            blocks: members,
            cycles,
            span,
            is_binary,
        }
    };
    groups.into_iter().map(region).collect()
}

/// The blocks of each region, and its cycles.
fn groups(blocks: &[Block]) -> Vec<(Vec<BlockId>, u8)> {
    let mut graph = Graph::new();
    for (from, block) in blocks.iter().enumerate() {
        graph.add_node(from);
        let targets = block.edges().into_iter().filter_map(Edge::block);
        graph.extend(targets.map(|to| (from, to)));
    }
    let order = Vec::from_iter(DfsPostOrder::new(&graph, 0).iter(&graph));
    let (mut groups, mut rounds) = (Vec::<(Vec<BlockId>, u8)>::new(), Vec::new());
    // For each block that is placed: its group, and the latest that it starts there.
    let mut placed: Vec<Option<(usize, u8)>> = vec![None; blocks.len()];
    for &id in order.iter().rev() {
        let sources = Vec::from_iter(graph.neighbors_directed(id, Incoming));
        let arrival = |&from: &BlockId| {
            let (group, start) = placed[from].filter(|_| !blocks[from].ends_region())?;
            let is_taken =
                matches!(blocks[from].end, End::Branch([_, to]) if to.block() == Some(id));
            Some((group, start + blocks[from].cycles(is_taken)))
        };
        let arrivals = sources.iter().map(arrival).collect::<Option<Vec<_>>>();
        let latest = arrivals.filter(|all| all.iter().all(|each| each.0 == all[0].0));
        let latest = latest.and_then(|all| all.into_iter().max());
        let cycles = longest(blocks, id);
        let is_arm = matches!(sources[..], [from] if matches!(blocks[from].end, End::Switch(_)));
        let suits = |&(group, start): &(usize, u8)| {
            let round: &BTreeSet<BlockId> = &rounds[group];
            let is_wanted =
                round.is_empty() || round.contains(&id) || blocks[id].is_only(Mnemonic::Rts);
            id != 0 && (is_arm || is_wanted) && start + cycles <= LONGEST_BLOCK
        };
        let (group, start) = latest.filter(suits).unwrap_or_else(|| {
            let tails = sources.iter().filter(|&&from| placed[from].is_none());
            rounds.push(loops::members(&graph, id, tails.copied().collect()));
            groups.push((Vec::new(), 0));
            (groups.len() - 1, 0)
        });
        placed[id] = Some((group, start));
        groups[group].0.push(id);
        groups[group].1 = groups[group].1.max(start + cycles);
    }
    groups
}

/// The forms of a patched opcode share its address, and so have to share its region.
fn longest(blocks: &[Block], id: BlockId) -> u8 {
    match &blocks[id].end {
        End::Switch(arms) => arms
            .iter()
            .map(|arm| longest(blocks, arm.1))
            .fold(0, u8::max),
        _ => blocks[id].cycles(true),
    }
}

fn flags(blocks: &[Block], members: &[BlockId]) -> BTreeMap<BlockId, Flags> {
    let mut all = BTreeMap::<BlockId, Flags>::new();
    let mut reached = BTreeSet::new();
    for &id in members.iter().rev() {
        let (block, mut flags) = (&blocks[id], Flags::default());
        let edges = block.edges();
        if edges.is_empty() || matches!(block.end, End::Switch(_)) {
            flags.live = Regs::all();
        }
        for edge in edges {
            match edge.block().and_then(|to| Some((to, all.get_mut(&to)?))) {
                Some((to, onward)) => {
                    onward.is_join = !reached.insert(to);
                    flags.live |= onward.live;
                    flags.set_after_end |= onward.set_from_start;
                }
                None => flags.live = Regs::all(),
            }
        }
        flags.set_from_start = flags.set_after_end;
        for step in block.steps.iter().rev() {
            flags.live = live_before(step, flags.live);
            flags.set_from_start |= Effects::of(step.instruction).writes;
        }
        all.insert(id, flags);
    }
    all
}

/// All the state must be exact wherever timed code may be left.
fn live_before(step: &Step, after: Regs) -> Regs {
    use Mnemonic::{Cli, Php, Plp};
    let (instruction, effects) = (step.instruction, Effects::of(step.instruction));
    if matches!(instruction.mnemonic(), Cli | Php | Plp) || hazards::is_interpreted(instruction) {
        return Regs::all();
    }
    let after = if step.may_disturb { Regs::all() } else { after };
    (after - effects.writes) | effects.reads()
}
