//! Removes the jumps and labels that say nothing, and chooses the plainest shape for each test.

use std::mem::take;

use super::placement::is_assigned;
use super::tree::{Expr, Head, Jump, Stmt, Var, diverges, each_body, flatten, weight};
use crate::ir::{BlockId, Op, Ty};

/// How many statements may be written out again to be rid of a label.
const MOST_REPEATED: usize = 6;
/// The most statements that are nested in an `if`, rather than put behind an early return.
const MOST_NESTED: usize = 6;
/// The most parts of a choice that is written as an expression.
const LARGEST_CHOICE: usize = 16;

/// Takes code in which every path ends with a jump.
pub fn tidy(mut raw: Vec<Stmt>) -> Vec<Stmt> {
    let mut best = shaped(raw.clone());
    let mut tried = Vec::new();
    while let Some(&label) = labels(&best).iter().find(|label| !tried.contains(*label)) {
        tried.push(label);
        let mut other = raw.clone();
        each_body(&mut other, &mut |code| repeat_instead(code, label));
        let candidate = shaped(other.clone());
        if labels(&candidate).len() < labels(&best).len() {
            (raw, best) = (other, candidate);
        }
    }
    best
}

/// The last touches, once nothing moves any more.
pub fn finish(mut code: Vec<Stmt>) -> Vec<Stmt> {
    fall_out(&mut code);
    each_body(&mut code, &mut |code| {
        code.iter_mut().for_each(collapse);
        return_a_choice(code);
        return_from_arms(code);
    });
    code
}

fn shaped(mut code: Vec<Stmt>) -> Vec<Stmt> {
    // A label that goes may leave another with nothing to do.
    loop {
        let before = labels(&code).len();
        drop_jumps(&mut code, &[]);
        each_body(&mut code, &mut |code| {
            *code = take(code).into_iter().flat_map(reshape).collect();
            *code = take(code).into_iter().flat_map(lift_second_look).collect();
            join_guards(code);
        });
        if [0, before].contains(&labels(&code).len()) {
            return code;
        }
    }
}

/// `if t { ..; if t { leave } }` need not nest: where the first test fails, so does the second.
fn lift_second_look(mut stmt: Stmt) -> Vec<Stmt> {
    let Stmt::If(test, then, otherwise) = &mut stmt else {
        return vec![stmt];
    };
    let is_chip = |part: &&Expr| matches!(part, Expr::Load(place) if !is_assigned(place));
    let is_steady = !test.acts() && !test.all().iter().any(is_chip);
    let may_lift = then.len() > 1 && otherwise.is_empty() && is_steady;
    let second = then.pop_if(|last| {
        matches!(last, Stmt::If(same, body, none)
            if may_lift && same == test && diverges(body) && none.is_empty())
    });
    [stmt].into_iter().chain(second).collect()
}

fn labels(code: &[Stmt]) -> Vec<BlockId> {
    let labels = flatten(code)
        .into_iter()
        .rev()
        .filter_map(|stmt| match stmt {
            Stmt::Block(label, _) => Some(*label),
            _ => None,
        });
    labels.collect()
}

/// Puts what follows a label in the place of each jump to it, if that is short.
fn repeat_instead(code: &mut Vec<Stmt>, label: BlockId) {
    let is_it = |stmt: &Stmt| matches!(stmt, Stmt::Block(own, _) if *own == label);
    let Some(position) = code.iter().position(is_it) else {
        return;
    };
    let (jump, rest) = (
        Stmt::Jump(Jump::Forward(label)),
        code[position + 1..].to_vec(),
    );
    let jumps = flatten(&code[position..=position])
        .into_iter()
        .filter(|s| **s == jump)
        .count();
    let written = flatten(&rest)
        .into_iter()
        .filter(|s| !matches!(s, Stmt::Jump(_)));
    let has_loop = flatten(&rest)
        .iter()
        .any(|s| matches!(s, Stmt::Loop(..) | Stmt::Block(..)));
    if written.count() * jumps.saturating_sub(1) > MOST_REPEATED || (has_loop && jumps > 1) {
        return;
    }
    code.truncate(position + 1);
    let Some(Stmt::Block(_, mut body)) = code.pop() else {
        unreachable!("it was just found");
    };
    each_body(&mut body, &mut |inner| {
        if inner.pop_if(|last| *last == jump).is_some() {
            inner.extend_from_slice(&rest);
        }
    });
    code.extend(body);
}

/// `idle` are the jumps that lead to the same place as the end of `code` does.
fn drop_jumps(code: &mut Vec<Stmt>, idle: &[Jump]) {
    code.pop_if(|last| matches!(last, Stmt::Jump(jump) if idle.contains(jump)));
    for index in 0..code.len() {
        let idle = match code.get(index + 1) {
            None => idle.to_vec(),
            Some(Stmt::Jump(jump)) => vec![*jump],
            Some(_) => Vec::new(),
        };
        match &mut code[index] {
            Stmt::Block(label, body) => {
                drop_jumps(body, &[idle, vec![Jump::Forward(*label)]].concat())
            }
            Stmt::Loop(head, _, body) => {
                each_body(body, &mut |inner| match inner.last_mut() {
                    Some(Stmt::Jump(jump)) if idle.contains(jump) => *jump = Jump::Break(*head),
                    _ => {}
                });
                drop_jumps(body, &[Jump::Continue(*head)]);
            }
            other => other
                .bodies_mut()
                .into_iter()
                .for_each(|arm| drop_jumps(arm, &idle)),
        }
    }
}

fn reshape(stmt: Stmt) -> Vec<Stmt> {
    match stmt {
        Stmt::If(test, then, otherwise) => choice(test, then, otherwise),
        Stmt::Match(test, arms) => vec![Stmt::Match(test, joined_arms(arms))],
        Stmt::Block(label, mut code) => {
            run_off_end(&mut code, &Stmt::Jump(Jump::Forward(label)));
            // A label starts at the first statement that needs it, if any does.
            if let Some(first) = code.iter().position(|stmt| stmt.has(Jump::Forward(label))) {
                let body = code.split_off(first);
                code.push(Stmt::Block(label, body));
            }
            code
        }
        Stmt::Loop(head, Head::Always, mut body) => match body.first() {
            Some(Stmt::If(test, then, otherwise))
                if then[..] == [Stmt::Jump(Jump::Break(head))] && otherwise.is_empty() =>
            {
                let test = Head::While(test.clone().negated());
                vec![Stmt::Loop(head, test, body.split_off(1))]
            }
            _ => vec![Stmt::Loop(head, Head::Always, body)],
        },
        other => vec![other],
    }
}

/// Nests what follows a guard that leaves for the end of the code anyway.
fn run_off_end(code: &mut Vec<Stmt>, jump: &Stmt) {
    code.pop_if(|last| last == jump);
    let is_guard = |stmt: &Stmt| matches!(stmt, Stmt::If(_, then, none) if then.last() == Some(jump) && none.is_empty());
    let start = code
        .iter()
        .position(is_guard)
        .unwrap_or(code.len().saturating_sub(1));
    let rest = code.split_off((start + 1).min(code.len()));
    match code.pop() {
        Some(Stmt::If(test, mut then, mut otherwise)) => {
            otherwise.extend(rest);
            [&mut then, &mut otherwise]
                .into_iter()
                .for_each(|arm| run_off_end(arm, jump));
            code.extend(choice(test, then, otherwise));
        }
        other => code.extend(other),
    }
}

fn joined_arms(arms: Vec<(Vec<u16>, Vec<Stmt>)>) -> Vec<(Vec<u16>, Vec<Stmt>)> {
    let mut joined: Vec<(Vec<u16>, Vec<Stmt>)> = Vec::new();
    for (keys, body) in arms {
        match joined
            .iter_mut()
            .find(|arm| arm.1 == body && !keys.is_empty())
        {
            Some(arm) => arm.0.extend(keys),
            None => joined.push((keys, body)),
        }
    }
    joined
}

/// An arm that leaves becomes a guard, so that the other need not be nested.
fn choice(test: Expr, mut then: Vec<Stmt>, mut otherwise: Vec<Stmt>) -> Vec<Stmt> {
    let shared = then
        .iter()
        .rev()
        .zip(otherwise.iter().rev())
        .take_while(|(a, b)| a == b)
        .count();
    if shared == then.len() && shared == otherwise.len() {
        return [vec![Stmt::Assign(Vec::new(), test)], then].concat();
    }
    // What both arms end with follows them.
    if shared > usize::from(diverges(&then)) {
        otherwise.truncate(otherwise.len() - shared);
        let after = then.split_off(then.len() - shared);
        return [choice(test, then, otherwise), after].concat();
    }
    if let ([Stmt::Assign(to, a)], [Stmt::Assign(same, b)]) = (&then[..], &otherwise[..])
        && to == same
        && to.len() == 1
        && let Some(either) = either(&test, a, b)
    {
        return vec![Stmt::Assign(to.clone(), either)];
    }
    let starts_chain = |arm: &[Stmt]| matches!(arm, [Stmt::If(..)]);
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
        return [vec![Stmt::If(test, then, Vec::new())], otherwise].concat();
    }
    vec![Stmt::If(test, then, otherwise)]
}

/// One of two values as an expression, if that is short.
fn either(test: &Expr, a: &Expr, b: &Expr) -> Option<Expr> {
    let is_whole = |expr: &Expr| !matches!(expr, Expr::Call(_, results) if results.len() != 1);
    let is_nested = |expr: &Expr| matches!(expr, Expr::Op(Op::Select, ..));
    let size = test.all().len() + a.all().len() + b.all().len();
    let (test, [a, b]) = (test.clone(), [a.clone(), b.clone()]);
    Some(match (&a, &b) {
        (Expr::Const(Ty::Bool, 1), Expr::Const(Ty::Bool, 0)) => test,
        (Expr::Const(Ty::Bool, 0), Expr::Const(Ty::Bool, 1)) => test.negated(),
        _ if size > LARGEST_CHOICE || !is_whole(&a) || !is_whole(&b) => return None,
        (Expr::Const(Ty::Bool, 1), _) => test.or(b),
        (Expr::Const(Ty::Bool, 0), _) => test.negated().and(b),
        (_, Expr::Const(Ty::Bool, 1)) => test.negated().or(a),
        (_, Expr::Const(Ty::Bool, 0)) => test.and(a),
        _ if a.acts() || b.acts() || is_nested(&a) || is_nested(&b) => return None,
        _ => Expr::Op(Op::Select, Ty::Byte, vec![test, a, b]),
    })
}

/// Two tests in a row that leave in the same way are one.
fn join_guards(code: &mut Vec<Stmt>) {
    code.dedup_by(|second, first| match (first, second) {
        (Stmt::If(test, then, otherwise), Stmt::If(next, same, none))
            if then == same && diverges(then) && otherwise.is_empty() && none.is_empty() =>
        {
            *test = test.clone().or(next.clone());
            true
        }
        _ => false,
    });
}

/// Lets a function that returns nothing run off its end, where that reads better than `return`.
fn fall_out(code: &mut Vec<Stmt>) {
    let is_return = |stmt: &mut Stmt| *stmt == Stmt::Return(Vec::new());
    let is_void = code.pop_if(is_return).is_some() || !diverges(code);
    if let Some(last @ (Stmt::If(..) | Stmt::Match(..))) = code.last_mut() {
        last.bodies_mut().into_iter().for_each(fall_out);
    }
    if let Some(Stmt::If(test, then, otherwise)) = code.last_mut()
        && then.is_empty()
    {
        let flipped = choice(test.clone(), take(then), take(otherwise));
        code.splice(code.len() - 1.., flipped);
    }
    for index in (0..code.len().saturating_sub(1)).rev().filter(|_| is_void) {
        let (upto, rest) = code.split_at_mut(index + 1);
        let Stmt::If(test, then, otherwise) = &mut upto[index] else {
            continue;
        };
        let is_chain = matches!(rest, [Stmt::If(..)]) && then.len() > 1;
        let limit = if then.len() == 1 {
            MOST_NESTED
        } else {
            MOST_NESTED / 2
        };
        let has_return = flatten(rest)
            .iter()
            .any(|stmt| matches!(stmt, Stmt::Return(_)));
        if (weight(rest) > limit && !is_chain) || has_return || !otherwise.is_empty() {
            continue;
        }
        if then.pop_if(is_return).is_some() {
            fall_out(then);
            let joined = choice(test.clone(), take(then), rest.to_vec());
            code.splice(index.., joined);
        }
    }
}

/// An `if` that holds only another is one.
fn collapse(stmt: &mut Stmt) {
    if let Stmt::If(test, then, otherwise) = stmt
        && let [Stmt::If(inner, body, none)] = &mut then[..]
        && otherwise.is_empty()
        && none.is_empty()
    {
        *stmt = Stmt::If(test.clone().and(inner.clone()), take(body), Vec::new());
    }
}

/// The arms of a `match` return what they would only hand to a `return`.
fn return_from_arms(code: &mut Vec<Stmt>) {
    if let [.., Stmt::Match(_, arms), Stmt::Return(results)] = &mut code[..]
        && let [Expr::Var(var)] = results[..]
        && (arms.iter())
            .all(|(_, arm)| diverges(arm) || arm.last().is_some_and(|last| gives(last, var)))
    {
        for (_, arm) in arms {
            if let Some(Stmt::Assign(_, value)) = arm.pop_if(|last| gives(last, var)) {
                arm.push(Stmt::Return(vec![value]));
            }
        }
        code.pop();
    }
}

fn gives(stmt: &Stmt, var: Var) -> bool {
    stmt.writes() == [var]
}

fn return_a_choice(code: &mut Vec<Stmt>) {
    while let [.., Stmt::If(test, then, otherwise), Stmt::Return(last)] = &code[..]
        && let ([Stmt::Return(first)], []) = (&then[..], &otherwise[..])
        && let ([a], [b]) = (&first[..], &last[..])
        && let Some(either) = either(test, a, b)
    {
        code.splice(code.len() - 2.., [Stmt::Return(vec![either])]);
    }
}
