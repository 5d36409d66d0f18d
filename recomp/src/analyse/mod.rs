//! From a graph of instructions to routines, each a graph of blocks with one way in.

mod hazards;
mod lifetimes;
mod lower;
mod partition;
mod waits;

use std::collections::BTreeSet;

use ferric64_runtime::isa::{Instruction, JMP_CYCLES};

use crate::code::{Code, FormId, Regs, Role, SiteId};
pub use hazards::can_fail;
use partition::Partition;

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
    pub sites: BTreeSet<SiteId>,
}

/// Instructions that run one after another, under one test of the deadline.
pub struct Block {
    pub address: u16,
    pub steps: Vec<Step>,
    /// The instruction that `end` stands for, if any.
    pub last: Option<Step>,
    pub end: End,
    /// The most that it takes, if its branch is not taken.
    pub cycles: u8,
}

#[derive(Clone)]
pub struct Step {
    pub instruction: Instruction,
    /// Whether the operand is read from memory.
    pub is_patched: bool,
    /// Whether this store may change what the rest of its block takes for granted.
    pub may_disturb: bool,
    /// The routines that a JSR or a computed jump is known to reach, and can name.
    pub targets: Vec<RoutineId>,
}

pub enum End {
    RunsOn(Edge),
    /// A JMP, or a branch that takes just as long and is always taken.
    Jump(Edge),
    Branch(Branch),
    /// RTS or RTI.
    Return,
    /// A jump whose target is looked up as it runs.
    Computed,
    /// A patched opcode: a block for each value that it is known to take.
    Switch(Vec<(u8, BlockId)>),
}

#[derive(Clone, Copy)]
pub struct Branch {
    pub flag: Regs,
    pub taken_if: bool,
    /// Whether the flag comes from a comparison.
    pub compares: bool,
    /// The cycles that taking it adds.
    pub penalty: u8,
    /// Where it leads when it is not taken, and when it is.
    pub edges: [Edge; 2],
    /// A lone jump on each of those ways, which the block takes in.
    pub jumps: [Option<FormId>; 2],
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

impl Block {
    pub fn edges(&self) -> Vec<Edge> {
        match &self.end {
            End::RunsOn(edge) | End::Jump(edge) => vec![*edge],
            End::Branch(branch) => branch.edges.to_vec(),
            End::Return | End::Computed => Vec::new(),
            End::Switch(arms) => arms.iter().map(|arm| Edge::Local(arm.1)).collect(),
        }
    }

    /// Whether its last instruction leaves the routine.
    pub fn finishes(&self) -> bool {
        matches!(
            self.end,
            End::Return | End::Computed | End::Jump(Edge::Leave(_))
        )
    }

    pub fn longest(&self) -> u8 {
        self.cycles_if(false).max(self.cycles_if(true))
    }

    /// The most that it takes when its branch, if it has one, is `taken` or not.
    pub fn cycles_if(&self, taken: bool) -> u8 {
        let End::Branch(branch) = self.end else {
            return self.cycles;
        };
        let jumps = branch.jumps[usize::from(taken)].is_some();
        self.cycles + branch.penalty * u8::from(taken) + JMP_CYCLES * u8::from(jumps)
    }

    pub fn folded_jumps(&self) -> impl Iterator<Item = FormId> {
        let jumps = match self.end {
            End::Branch(branch) => branch.jumps,
            _ => [None; 2],
        };
        jumps.into_iter().flatten()
    }

    pub fn all_steps(&self) -> impl Iterator<Item = &Step> {
        self.steps.iter().chain(&self.last)
    }
}

impl Routine {
    /// The routines that this one calls or goes on in.
    pub fn callees(&self) -> BTreeSet<RoutineId> {
        let steps = self.blocks.iter().flat_map(Block::all_steps);
        let edges = self.blocks.iter().flat_map(Block::edges);
        let exits = edges.filter_map(|edge| match edge {
            Edge::Leave(Exit::Routine(routine)) => Some(routine),
            _ => None,
        });
        let calls = steps.flat_map(|step| &step.targets).copied();
        calls.chain(exits).collect()
    }

    /// Whether it starts with a loop that only waits, and does little else.
    pub fn only_waits(&self) -> bool {
        let mut edges = self.blocks.iter().flat_map(Block::edges);
        self.blocks.len() <= 3 && edges.any(|edge| matches!(edge, Edge::Wait { .. }))
    }
}

/// Splits the code into routines. One starts at each of the `named` addresses that holds code.
pub fn routines(code: &Code, named: &[u16]) -> Vec<Routine> {
    let partition = Partition::of(code, named);
    let routine = |&(entry, role): &(SiteId, Role)| {
        let (mut blocks, sites) = lower::blocks(code, &partition, entry);
        waits::mark(&mut blocks);
        Routine {
            entry,
            address: code[entry].address,
            role,
            in_firmware: code[entry].in_firmware,
            blocks,
            sites,
        }
    };
    partition.entries.iter().map(routine).collect()
}
