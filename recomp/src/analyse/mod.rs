//! From a graph of instructions to routines: graphs of blocks, which are grouped into regions.

mod decimal;
mod hazards;
mod lifetimes;
mod loops;
mod lower;
mod partition;
mod regions;
mod waits;

use std::collections::BTreeSet;
use std::ops::Range;

use ferric64_runtime::isa::{Instruction, Mnemonic};

use crate::code::{Code, Role, SiteId, is_branch};
use partition::Partition;
pub use regions::Region;

/// A position in the list of routines, which is in order of address.
pub type RoutineId = usize;
/// A position in a routine's blocks. The entry is 0.
pub type BlockId = usize;

pub struct Routine {
    pub entry: SiteId,
    pub address: u16,
    pub role: Role,
    pub in_firmware: bool,
    /// A block comes after one that leads to it.
    pub blocks: Vec<Block>,
    /// The entry's comes first, and each before those that it leads to, but for loops.
    pub regions: Vec<Region>,
    /// The positions of the regions of each inner loop, an outer one before those within it.
    pub loops: Vec<Range<usize>>,
    pub sites: BTreeSet<SiteId>,
}

/// Instructions that run one after another.
pub struct Block {
    pub address: u16,
    pub steps: Vec<Step>,
    /// What the last step, if there is one, does to the flow of control.
    pub end: End,
}

pub struct Step {
    pub site: SiteId,
    pub instruction: Instruction,
    /// Whether the operand is read from memory.
    pub is_patched: bool,
    /// Whether its access may change what the rest of its region takes for granted.
    pub may_disturb: bool,
    /// The routines that a JSR or a computed jump is known to reach, and can name.
    pub targets: Vec<RoutineId>,
}

pub enum End {
    RunsOn(Edge),
    Jump(Edge),
    /// Where it leads when it is not taken, and when it is.
    Branch([Edge; 2]),
    /// A JSR, and where it returns to.
    Call(Edge),
    /// CLI or PLP, after which the deadline may be nearer.
    Unmask(Edge),
    /// RTS or RTI.
    Return,
    /// A jump whose target is looked up as it runs.
    Computed,
    /// An instruction that is left to the interpreter, and what follows it.
    Interpreted(Option<Edge>),
    /// A patched opcode: a block for each value that it is known to take.
    Switch(Vec<(u8, BlockId)>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Edge {
    Local(BlockId),
    /// Back to the head of a loop that changes nothing.
    Wait {
        head: BlockId,
        period: u8,
    },
    Leave(Exit),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Exit {
    Routine(RoutineId),
    /// No routine starts there, or several do.
    Address(u16),
}

impl Edge {
    pub fn block(self) -> Option<BlockId> {
        match self {
            Edge::Local(block) | Edge::Wait { head: block, .. } => Some(block),
            Edge::Leave(_) => None,
        }
    }
}

impl Step {
    /// The most cycles that it takes, if a branch is `taken` or not.
    pub fn cycles(&self, taken: bool) -> u8 {
        let instruction = self.instruction;
        let stays_in_page = |target: u16| target >> 8 == instruction.next() >> 8;
        let is_near = !self.is_patched && instruction.target().is_some_and(stays_in_page);
        instruction.max_cycles()
            + u8::from(taken && is_branch(instruction)) * (2 - u8::from(is_near))
    }
}

impl Block {
    pub fn edges(&self) -> Vec<Edge> {
        match &self.end {
            End::RunsOn(edge) | End::Jump(edge) | End::Call(edge) | End::Unmask(edge) => {
                vec![*edge]
            }
            End::Branch(edges) => edges.to_vec(),
            End::Return | End::Computed => Vec::new(),
            End::Interpreted(edge) => Vec::from_iter(*edge),
            End::Switch(arms) => arms.iter().map(|arm| Edge::Local(arm.1)).collect(),
        }
    }

    /// Whether what follows it has to start a region.
    pub fn ends_region(&self) -> bool {
        matches!(
            self.end,
            End::Call(_) | End::Unmask(_) | End::Interpreted(_)
        )
    }

    /// The most cycles that it takes when its branch, if it has one, is `taken` or not.
    pub fn cycles(&self, taken: bool) -> u8 {
        self.steps.iter().map(|step| step.cycles(taken)).sum()
    }

    fn is_only(&self, mnemonic: Mnemonic) -> bool {
        matches!(&self.steps[..], [only] if only.instruction.mnemonic() == mnemonic)
    }
}

impl Routine {
    /// The routines that this one calls or goes on in.
    pub fn callees(&self) -> BTreeSet<RoutineId> {
        let steps = self.blocks.iter().flat_map(|block| &block.steps);
        let edges = self.blocks.iter().flat_map(Block::edges);
        let exits = edges.filter_map(|edge| match edge {
            Edge::Leave(Exit::Routine(routine)) => Some(routine),
            _ => None,
        });
        let calls = steps.flat_map(|step| &step.targets).copied();
        calls.chain(exits).collect()
    }

    /// Whether it may call any routine, or go on in one.
    pub fn leads_on(&self) -> bool {
        self.blocks.iter().any(|block| {
            let leaves = |edge| matches!(edge, Edge::Leave(_));
            matches!(block.end, End::Call(_) | End::Computed)
                || block.edges().into_iter().any(leaves)
        })
    }

    /// Whether it starts with a loop that only waits, and does little else.
    pub fn only_waits(&self) -> bool {
        let mut edges = self.blocks.iter().flat_map(Block::edges);
        let busy = self
            .blocks
            .iter()
            .filter(|block| !block.is_only(Mnemonic::Jmp));
        busy.count() <= 3 && edges.any(|edge| matches!(edge, Edge::Wait { .. }))
    }

    pub fn suits_ultimax(&self) -> bool {
        let mut steps = self.blocks.iter().flat_map(|block| &block.steps);
        steps.all(hazards::suits_ultimax)
    }
}

/// Splits the code into routines. One starts at each of the `named` addresses that holds code.
pub fn routines(code: &Code, named: &[u16]) -> Vec<Routine> {
    let partition = Partition::of(code, named);
    let in_decimal = decimal::sites(code);
    let routine = |&(entry, role): &(SiteId, Role)| {
        let (mut blocks, sites) = lower::blocks(code, &partition, entry);
        waits::mark(&mut blocks);
        let regions = regions::of(code, &mut blocks, &in_decimal);
        let (regions, loops) = loops::gather(&blocks, regions);
        Routine {
            entry,
            address: code[entry].address,
            role,
            in_firmware: code[entry].in_firmware,
            blocks,
            regions,
            loops,
            sites,
        }
    };
    partition.entries.iter().map(routine).collect()
}
