//! Gives a value a variable of its own where it never meets the others that share one with it.

use std::collections::BTreeMap;

use super::tree::{Expr, Head, Stmt, Var, Variable, each_body, flatten};

/// The statements that can only see what one assignment has given a variable.
struct Span {
    var: Var,
    /// Past the last of them. That one may assign the variable anew.
    end: usize,
    reads: usize,
    /// Whether the value is gone on every way out of them.
    is_closed: bool,
}

pub fn split(body: &mut Vec<Stmt>, variables: &mut Vec<Variable>) {
    let mut reads_elsewhere = BTreeMap::<Var, usize>::new();
    let mut writes = BTreeMap::<Var, usize>::new();
    for stmt in flatten(body) {
        (stmt.reads().iter()).for_each(|&var| *reads_elsewhere.entry(var).or_default() += 1);
        (stmt.writes().iter()).for_each(|&var| *writes.entry(var).or_default() += 1);
    }
    each_body(body, &mut |code| {
        for span in (0..code.len()).filter_map(|start| span_from(code, start)) {
            *reads_elsewhere.entry(span.var).or_default() -= span.reads;
        }
    });
    each_body(body, &mut |code| {
        for start in 0..code.len() {
            let is_apart = |span: &Span| span.is_closed || reads_elsewhere[&span.var] == 0;
            let span =
                span_from(code, start).filter(|span| writes[&span.var] > 1 && span.reads > 0);
            if let Some(span) = span.filter(is_apart) {
                variables.push(variables[span.var].clone());
                rename(&mut code[start..span.end], span.var, variables.len() - 1);
            }
        }
    });
}

fn span_from(code: &[Stmt], start: usize) -> Option<Span> {
    let &[var] = code[start].writes() else {
        return None;
    };
    let mut span = Span {
        var,
        end: start + 1,
        reads: 0,
        is_closed: false,
    };
    let mut may_jump = false;
    for stmt in &code[start + 1..] {
        let all = flatten(std::slice::from_ref(stmt));
        let counts_it = |inner: &&Stmt| matches!(inner, Stmt::Loop(_, Head::For(counter, _), _) if *counter == var);
        if all[1..].iter().any(|inner| inner.writes().contains(&var)) || all.iter().any(counts_it) {
            break;
        }
        let reads = all.iter().flat_map(|inner| inner.reads());
        span.reads += reads.filter(|&read| read == var).count();
        span.end += 1;
        may_jump |= all.iter().any(|inner| matches!(inner, Stmt::Jump(_)));
        if stmt.writes().contains(&var) || matches!(stmt, Stmt::Return(_) | Stmt::Leave(_)) {
            span.is_closed = !may_jump;
            break;
        }
    }
    Some(span)
}

/// The first statement assigns the variable, and the others read it.
fn rename(span: &mut [Stmt], old: Var, new: Var) {
    fn in_stmt(stmt: &mut Stmt, old: Var, new: Var) {
        let mut renamed = |var| Expr::Var(if var == old { new } else { var });
        (stmt.exprs_mut().into_iter()).for_each(|expr| expr.replace_vars(&mut renamed));
        (stmt.bodies_mut().into_iter().flatten()).for_each(|inner| in_stmt(inner, old, new));
    }
    if let [Stmt::Assign(vars, _), rest @ ..] = span {
        vars[0] = new;
        rest.iter_mut().for_each(|stmt| in_stmt(stmt, old, new));
    }
}
