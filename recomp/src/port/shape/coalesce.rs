//! Makes one variable of two that are copied to each other, unless both are needed at once.

use std::collections::BTreeSet;

use petgraph::unionfind::UnionFind;

use super::lower::Flat;
use super::tree::{Expr, Stmt, Var};

pub fn coalesce(flat: &mut Flat) {
    let mut rivals = rivals(flat);
    let mut groups = UnionFind::<Var>::new(flat.variables.len());
    let counters = flat
        .blocks
        .iter()
        .filter_map(|block| Some(block.counter.as_ref()?.0));
    let counters = BTreeSet::from_iter(counters);
    let statements = || flat.blocks.iter().rev().flat_map(|block| &block.code);
    // `a = b + 1` reads better as `a += 1`, where `a` is assigned to anyway.
    let mut writes = vec![0; flat.variables.len()];
    statements()
        .flat_map(Stmt::writes)
        .for_each(|&var| writes[var] += 1);
    let steps = statements().filter_map(|stmt| match stmt {
        Stmt::Assign(to, Expr::Op(_, ty, parts)) if writes[to[0]] > 1 => Some((
            to[0],
            parts[0]
                .as_var()
                .filter(|&from| flat.variables[from].ty == *ty)?,
        )),
        _ => None,
    });
    for (to, from) in statements().filter_map(copy).chain(steps) {
        let [a, b] = [to, from].map(|var| groups.find(var));
        let is_rival = rivals[a].iter().any(|&other| groups.find(other) == b);
        if !is_rival && !counters.contains(&from) && groups.union(a, b) {
            rivals[groups.find(a)] = &rivals[a] | &rivals[b];
        }
    }

    for var in 0..flat.variables.len() {
        let (slot, leader) = (
            flat.variables[var].slot,
            &mut flat.variables[groups.find(var)],
        );
        leader.slot = leader.slot.or(slot);
    }
    flat.params
        .iter_mut()
        .for_each(|param| param.1 = groups.find(param.1));
    for code in flat.blocks.iter_mut().map(|block| &mut block.code) {
        for stmt in code.iter_mut() {
            for expr in stmt.exprs_mut() {
                expr.replace_vars(&mut |var| Expr::Var(groups.find(var)));
            }
            if let Stmt::Assign(vars, _) = stmt {
                vars.iter_mut().for_each(|var| *var = groups.find(*var));
            }
        }
        code.retain(|stmt| copy(stmt).is_none_or(|(to, from)| to != from));
    }
}

fn copy(stmt: &Stmt) -> Option<(Var, Var)> {
    match stmt {
        Stmt::Assign(to, Expr::Var(from)) => Some((to[0], *from)),
        _ => None,
    }
}

/// For each variable, those that hold another value while it is live.
fn rivals(flat: &Flat) -> Vec<BTreeSet<Var>> {
    let mut rivals = vec![BTreeSet::new(); flat.variables.len()];
    let mut live_in = vec![BTreeSet::<Var>::new(); flat.blocks.len()];
    let mut part = |a: Var, b: Var| {
        if a != b {
            rivals[a].insert(b);
            rivals[b].insert(a);
        }
    };
    let mut has_grown = true;
    while std::mem::take(&mut has_grown) {
        for (id, block) in flat.blocks.iter().enumerate().rev() {
            let mut live =
                BTreeSet::from_iter(block.edges.iter().flat_map(|&to| &live_in[to]).copied());
            for stmt in block.code.iter().rev() {
                let source = copy(stmt).map(|(_, from)| from);
                for &written in stmt.writes() {
                    let others = live
                        .iter()
                        .chain(stmt.writes())
                        .filter(|&&var| Some(var) != source);
                    others.for_each(|&other| part(written, other));
                }
                stmt.writes().iter().for_each(|var| _ = live.remove(var));
                live.extend(stmt.reads());
            }
            block
                .counter
                .iter()
                .for_each(|counter| _ = live.remove(&counter.0));
            has_grown |= live != live_in[id];
            live_in[id] = live;
        }
    }
    for (a, b) in flat
        .params
        .iter()
        .flat_map(|a| flat.params.iter().map(move |b| (a.1, b.1)))
    {
        part(a, b);
    }
    rivals
}
