//! From a function's graph of blocks to nested statements.
//!
//! Branches that share an outcome are joined with `&&` and `||`; the dominator tree gives the
//! nesting, with an explicit jump at the end of every path.

mod graph;
mod nest;

/// A position in a function's blocks. The entry is 0.
type BlockId = usize;

/// All that matters of a block to where it is written.
pub struct Shape {
    pub address: u16,
    pub kind: Kind,
    pub edges: Vec<BlockId>,
    /// Whether it may stand within a condition.
    pub is_brief: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Run,
    Branch,
    /// The head of a `for` loop, which leads into the loop or past it.
    Counted,
    Switch,
    /// It leaves the routine. Those that do nothing else, and do that alike, have the same number.
    Finish(Option<usize>),
}

#[derive(Debug, Clone)]
pub enum Statement {
    /// A block that has no more than one way on.
    Run(BlockId),
    /// The condition's blocks are run as it is evaluated.
    If(Condition, Vec<Statement>, Vec<Statement>),
    /// An arm for each of the block's edges.
    Switch(BlockId, Vec<Vec<Statement>>),
    Loop(BlockId, Vec<Statement>),
    /// Statements that can be left early, for the block that follows them.
    Before(BlockId, Vec<Statement>),
    Jump(Jump),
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

/// The statements with a jump at the end of every path.
pub fn nested(blocks: &[Shape]) -> Vec<Statement> {
    nest::nest(blocks, &graph::nodes(blocks))
}
