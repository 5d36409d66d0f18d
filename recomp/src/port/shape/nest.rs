//! From blocks of statements to nested ones, with a jump at the end of every path.

use super::lower::{Block, Flat};
use super::tree::{Expr, Head, Stmt};
use crate::ir::BlockId;
use crate::structure::{Condition, Kind, Shape, Statement, nested};

pub fn nest(flat: &mut Flat) -> Vec<Stmt> {
    let blocks = &mut flat.blocks;
    let tails = test_counters_first(blocks);
    // Each round may leave blocks empty or alike that were not before.
    while take_shortcuts(blocks, &tails) {}
    let shapes = Vec::from_iter(blocks.iter().map(|block| shape(block, blocks)));
    statements(blocks, &nested(&shapes))
}

/// The 6502 tests a counter at the end of its loop, and `for` at the head. Returns the blocks
/// that now lead back to such a head.
fn test_counters_first(blocks: &mut Vec<Block>) -> Vec<BlockId> {
    let (mut ends, mut tails) = (Vec::new(), Vec::new());
    for (id, block) in blocks.iter_mut().enumerate() {
        let is_chosen = matches!(block.code.last(), Some(Stmt::If(..) | Stmt::Match(..)));
        if let ([head, done], false) = (&block.edges[..], is_chosen) {
            ends.push((*head, *done));
            tails.push(id);
            block.edges.pop();
        }
    }
    for (head, done) in ends {
        let body = Block {
            address: blocks[head].address,
            code: std::mem::take(&mut blocks[head].code),
            edges: std::mem::take(&mut blocks[head].edges),
            counter: None,
        };
        blocks[head].edges = vec![blocks.len(), done];
        tails
            .iter_mut()
            .filter(|tail| **tail == head)
            .for_each(|tail| *tail = blocks.len());
        blocks.push(body);
    }
    tails
}

/// Leads each edge past empty blocks, and to the first of several that only assign the same.
fn take_shortcuts(blocks: &mut [Block], tails: &[BlockId]) -> bool {
    // The way into a `for` loop stays, or a loop round it would seem to be that loop.
    let is_way = |&id: &BlockId| match blocks[id].edges[..] {
        [to] => {
            blocks[id].code.len() <= 2
                && (blocks[to].counter.is_none()
                    || (tails.contains(&id) && blocks[id].code.is_empty()))
        }
        _ => false,
    };
    let ways = Vec::from_iter((1..blocks.len()).filter(is_way));
    let mut better = Vec::from_iter(0..blocks.len());
    for &id in &ways {
        let Block { code, edges, .. } = &blocks[id];
        let only_copies = code
            .iter()
            .all(|s| matches!(s, Stmt::Assign(_, e) if e.parts().is_empty() && !e.uses_game()));
        let is_twin =
            |&&other: &&BlockId| blocks[other].code == *code && blocks[other].edges == *edges;
        better[id] = match ways.iter().find(is_twin) {
            _ if code.is_empty() => edges[0],
            Some(&twin) if only_copies => twin,
            _ => id,
        };
    }
    let mut has_changed = false;
    for edge in blocks.iter_mut().flat_map(|block| &mut block.edges) {
        has_changed |= std::mem::replace(edge, better[*edge]) != *edge;
    }
    has_changed
}

fn shape(block: &Block, all: &[Block]) -> Shape {
    let kind = match block.code.last() {
        _ if block.counter.is_some() => Kind::Counted,
        Some(Stmt::If(..)) => Kind::Branch,
        Some(Stmt::Match(..)) => Kind::Switch,
        _ if block.edges.is_empty() => {
            Kind::Finish(all.iter().position(|other| other.code == block.code))
        }
        _ => Kind::Run,
    };
    Shape {
        address: block.address,
        kind,
        edges: block.edges.clone(),
        is_brief: block.code.len() == 1,
    }
}

fn statements(blocks: &[Block], code: &[Statement]) -> Vec<Stmt> {
    let mut all = Vec::new();
    let lead_in = |id: BlockId| blocks[id].code.split_last().expect("it ends with its test");
    for statement in code {
        match statement {
            Statement::Run(id) | Statement::Finish(id) => all.extend_from_slice(&blocks[*id].code),
            Statement::If(condition, then, otherwise) => {
                all.extend_from_slice(lead_in(condition.blocks()[0]).1);
                let [then, otherwise] = [then, otherwise].map(|arm| statements(blocks, arm));
                all.push(Stmt::If(test(blocks, condition), then, otherwise));
            }
            Statement::Switch(id, arms) => match (&blocks[*id].counter, &arms[..]) {
                (Some((counter, range)), [body, done]) => {
                    let head = Head::For(*counter, Box::new(range.clone()));
                    all.push(Stmt::Loop(*id, head, statements(blocks, body)));
                    all.extend(statements(blocks, done));
                }
                _ => {
                    let (last, before) = lead_in(*id);
                    let mut choice = last.clone();
                    for (body, arm) in choice.bodies_mut().into_iter().zip(arms) {
                        *body = statements(blocks, arm);
                    }
                    all.extend(before.iter().cloned().chain([choice]));
                }
            },
            Statement::Loop(id, body) if blocks[*id].counter.is_some() => {
                all.extend(statements(blocks, body));
            }
            Statement::Loop(id, body) => {
                all.push(Stmt::Loop(*id, Head::Always, statements(blocks, body)))
            }
            Statement::Before(id, body) => all.push(Stmt::Block(*id, statements(blocks, body))),
            Statement::Jump(jump) => all.push(Stmt::Jump(*jump)),
        }
    }
    all
}

fn test(blocks: &[Block], condition: &Condition) -> Expr {
    match condition {
        Condition::Branch { block, taken } => {
            let own = blocks[*block]
                .code
                .last()
                .expect("it ends with its test")
                .exprs()[0]
                .clone();
            if *taken { own.negated() } else { own }
        }
        Condition::And(parts) => test(blocks, &parts[0]).and(test(blocks, &parts[1])),
        Condition::Or(parts) => test(blocks, &parts[0]).or(test(blocks, &parts[1])),
    }
}
