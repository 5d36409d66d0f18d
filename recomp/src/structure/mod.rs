//! From a routine's graph of blocks to nested statements.
//!
//! Branches that share an outcome are joined with `&&` and `||`; the dominator tree gives the
//! nesting, with an explicit jump at the end of every path; and then the needless jumps go.

mod graph;
mod nest;
mod tidy;

use crate::analyse::{Block, BlockId, Exit};

#[derive(Debug, Clone)]
pub enum Statement {
    /// A block that has no more than one way on.
    Run(BlockId),
    /// The condition's blocks are run as it is evaluated.
    If(Condition, Vec<Statement>, Vec<Statement>),
    /// A match on a patched opcode.
    Switch(BlockId, Vec<(u8, Vec<Statement>)>),
    Loop(BlockId, Vec<Statement>),
    While(BlockId, Condition, Vec<Statement>),
    /// Statements that can be left early, for the block that follows them.
    Before(BlockId, Vec<Statement>),
    Jump(Jump),
    /// Skips the rounds of a wait loop, of this many cycles each.
    Wait(u8),
    Leave(Exit),
    /// A block that ends by leaving the routine.
    Finish(BlockId),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Jump {
    /// To the end of the [`Statement::Before`] this block.
    Forward(BlockId),
    /// Out of the loop with this head.
    Break(BlockId),
    Continue(BlockId),
}

#[derive(Debug, Clone)]
pub enum Condition {
    /// Holds if the block's branch is `taken`, or else if it is not.
    Branch {
        block: BlockId,
        taken: bool,
    },
    And(Box<[Condition; 2]>),
    Or(Box<[Condition; 2]>),
}

impl Condition {
    fn negated(self) -> Condition {
        match self {
            Condition::Branch { block, taken } => Condition::Branch {
                block,
                taken: !taken,
            },
            Condition::And(parts) => Condition::Or(Box::new(parts.map(Condition::negated))),
            Condition::Or(parts) => Condition::And(Box::new(parts.map(Condition::negated))),
        }
    }

    /// In the order of evaluation.
    pub fn blocks(&self) -> Vec<BlockId> {
        match self {
            Condition::Branch { block, .. } => vec![*block],
            Condition::And(parts) | Condition::Or(parts) => {
                parts.iter().flat_map(Condition::blocks).collect()
            }
        }
    }
}

impl Statement {
    fn bodies(&self) -> Vec<&[Statement]> {
        match self {
            Statement::If(_, then, otherwise) => vec![then, otherwise],
            Statement::Switch(_, arms) => arms.iter().map(|arm| &arm.1[..]).collect(),
            Statement::Loop(_, body)
            | Statement::While(_, _, body)
            | Statement::Before(_, body) => {
                vec![body]
            }
            _ => Vec::new(),
        }
    }

    fn has(&self, jump: Jump) -> bool {
        matches!(self, Statement::Jump(own) if *own == jump)
            || self
                .bodies()
                .into_iter()
                .flatten()
                .any(|inner| inner.has(jump))
    }
}

/// The blocks that are `brief` may stand within a condition.
pub fn structure(blocks: &[Block], brief: &[bool]) -> Vec<Statement> {
    let nodes = graph::nodes(blocks, brief);
    tidy::tidy(nest::nest(blocks, &nodes), brief)
}
