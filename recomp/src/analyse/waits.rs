//! Loops that only wait.
//!
//! If a round of a loop stores nothing, and reads no register that it changes, then the next
//! round is the same, and so on until an interrupt. Reads of chips are judged at run time.

use ferric64_runtime::isa::{Access, Mnemonic, Mode};

use super::{Block, BlockId, Edge, End, Step};
use crate::code::{Effects, Regs};

pub fn mark(blocks: &mut [Block]) {
    let mut sources = vec![Vec::new(); blocks.len()];
    for (from, block) in blocks.iter().enumerate() {
        for to in block.edges().into_iter().filter_map(Edge::block) {
            sources[to].push(from);
        }
    }
    for tail in 0..blocks.len() {
        for head in blocks[tail].edges().into_iter().filter_map(Edge::block) {
            let round = only_path(&sources, head, tail);
            let Some(period) = round.and_then(|round| idle_period(blocks, &round)) else {
                continue;
            };
            let edge = match &mut blocks[tail].end {
                End::Branch(edges) => &mut edges[usize::from(edges[1] == Edge::Local(head))],
                End::RunsOn(edge) | End::Jump(edge) => edge,
                _ => continue,
            };
            *edge = Edge::Wait { head, period };
        }
    }
}

/// The blocks from `head` to `tail`, if there is no other way to reach `tail`.
fn only_path(sources: &[Vec<BlockId>], head: BlockId, tail: BlockId) -> Option<Vec<BlockId>> {
    let mut path = vec![tail];
    while path[0] != head {
        match sources[path[0]][..] {
            [source] if path[0] != 0 => path.insert(0, source),
            _ => return None,
        }
    }
    Some(path)
}

fn idle_period(blocks: &[Block], round: &[BlockId]) -> Option<u8> {
    let (mut read_first, mut written, mut period) = (Regs::NONE, Regs::NONE, 0u8);
    for (&block, &next) in round.iter().zip(round.iter().cycle().skip(1)) {
        let block = &blocks[block];
        if !block.steps.iter().all(is_idle) || block.ends_region() {
            return None;
        }
        for step in &block.steps {
            let effects = Effects::of(step.instruction);
            read_first |= effects.reads() - written;
            written |= effects.writes;
        }
        period = period.checked_add(match block.end {
            End::Branch(edges) => match edges.map(|edge| edge.block() == Some(next)) {
                [true, true] => return None,
                [_, taken] => block.cycles(taken),
            },
            _ => block.cycles(false),
        })?;
    }
    (!read_first.meets(written)).then_some(period)
}

/// Whether it changes only what [`Effects`] describes, and always takes the same time.
fn is_idle(step: &Step) -> bool {
    use Mnemonic::*;
    let instruction = step.instruction;
    let has_other_effects = matches!(
        instruction.mnemonic(),
        Jsr | Pha | Php | Pla | Plp | Txs | Cli | Sei | Cld | Sed | Las | Ane
    );
    matches!(instruction.access(), Access::None | Access::Read)
        && !matches!(instruction.mode(), Mode::AbsX | Mode::AbsY | Mode::AtY)
        && !has_other_effects
}
