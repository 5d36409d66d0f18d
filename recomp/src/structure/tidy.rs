//! Removes the jumps and labels that say nothing, and chooses the plainest shape for each test.

use super::{Condition, Jump, Shape, Statement};
use crate::analyse::BlockId;

pub fn tidy(code: Vec<Statement>, blocks: &[Shape]) -> Vec<Statement> {
    Shaper { blocks }.shape(drop_jumps(code, &[]))
}

/// `idle` are the jumps that lead to the same place as the end of `code` does.
fn drop_jumps(code: Vec<Statement>, idle: &[Jump]) -> Vec<Statement> {
    let count = code.len();
    let mut kept = Vec::new();
    for (index, statement) in code.into_iter().enumerate() {
        let idle = if index + 1 == count { idle } else { &[] };
        match statement {
            Statement::Jump(jump) if idle.contains(&jump) => {}
            Statement::If(test, then, otherwise) => {
                let [then, otherwise] = [then, otherwise].map(|arm| drop_jumps(arm, idle));
                kept.push(Statement::If(test, then, otherwise));
            }
            Statement::Switch(block, arms) => {
                let arms = arms.into_iter().map(|arm| drop_jumps(arm, idle));
                kept.push(Statement::Switch(block, arms.collect()));
            }
            Statement::Before(block, body) => {
                let body = drop_jumps(body, &[idle, &[Jump::Forward(block)]].concat());
                kept.push(Statement::Before(block, body));
            }
            Statement::Loop(head, mut body) => {
                redirect(&mut body, idle, Jump::Break(head));
                kept.push(Statement::Loop(
                    head,
                    drop_jumps(body, &[Jump::Continue(head)]),
                ));
            }
            other => kept.push(other),
        }
    }
    kept
}

fn redirect(code: &mut [Statement], old: &[Jump], new: Jump) {
    for statement in code {
        match statement {
            Statement::Jump(jump) if old.contains(jump) => *jump = new,
            Statement::If(_, then, otherwise) => {
                redirect(then, old, new);
                redirect(otherwise, old, new);
            }
            Statement::Switch(_, arms) => {
                arms.iter_mut().for_each(|arm| redirect(arm, old, new));
            }
            Statement::Loop(_, body) | Statement::Before(_, body) => redirect(body, old, new),
            _ => {}
        }
    }
}

/// Whether control never reaches the end of this code.
fn diverges(code: &[Statement]) -> bool {
    code.last().is_some_and(|last| match last {
        Statement::Jump(_) | Statement::Leave(_) | Statement::Finish(_) => true,
        Statement::If(..) | Statement::Switch(..) => last.bodies().into_iter().all(diverges),
        Statement::Loop(head, _) => !last.has(Jump::Break(*head)),
        _ => false,
    })
}

fn weight(code: &[Statement]) -> usize {
    let inner = code.iter().flat_map(Statement::bodies);
    code.len() + inner.map(weight).sum::<usize>()
}

struct Shaper<'a> {
    blocks: &'a [Shape],
}

impl Shaper<'_> {
    fn shape(&self, code: Vec<Statement>) -> Vec<Statement> {
        let shaped = code.into_iter().flat_map(|statement| match statement {
            Statement::If(test, then, otherwise) => {
                choice(test, self.shape(then), self.shape(otherwise))
            }
            Statement::Switch(block, arms) => {
                let arms = arms.into_iter().map(|arm| self.shape(arm));
                vec![Statement::Switch(block, arms.collect())]
            }
            Statement::Before(block, body) => narrowed(block, self.shape(body)),
            Statement::Loop(head, body) => vec![self.repetition(head, self.shape(body))],
            other => vec![other],
        });
        shaped.collect()
    }

    fn repetition(&self, head: BlockId, mut body: Vec<Statement>) -> Statement {
        if let Some(Statement::If(test, then, otherwise)) = body.first()
            && matches!(then[..], [Statement::Jump(jump)] if jump == Jump::Break(head))
            && otherwise.is_empty()
            && self.blocks[test.blocks()[0]].is_brief
        {
            let test = test.clone().negated();
            return Statement::While(head, test, body.split_off(1));
        }
        Statement::Loop(head, body)
    }
}

/// An arm that leaves becomes a guard, so that the other need not be nested.
fn choice(test: Condition, then: Vec<Statement>, otherwise: Vec<Statement>) -> Vec<Statement> {
    let starts_chain = |arm: &[Statement]| matches!(arm, [Statement::If(..)]);
    let swap = match (diverges(&then), diverges(&otherwise)) {
        (true, true) => weight(&otherwise) < weight(&then),
        (false, false) if !otherwise.is_empty() => {
            then.is_empty() || (starts_chain(&then) && !starts_chain(&otherwise))
        }
        (_, otherwise_leaves) => otherwise_leaves,
    };
    let (test, then, otherwise) = match swap {
        true => (test.negated(), otherwise, then),
        false => (test, then, otherwise),
    };
    if diverges(&then) {
        return [vec![Statement::If(test, then, Vec::new())], otherwise].concat();
    }
    vec![Statement::If(test, then, otherwise)]
}

/// A label starts at the first statement that needs it, if any does.
fn narrowed(block: BlockId, mut code: Vec<Statement>) -> Vec<Statement> {
    if let Some(first) = code
        .iter()
        .position(|statement| statement.has(Jump::Forward(block)))
    {
        let body = code.split_off(first);
        code.push(Statement::Before(block, body));
    }
    code
}
