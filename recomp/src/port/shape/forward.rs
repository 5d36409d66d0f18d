//! Writes a call or a choice where its result is used, if that is in the very next statement.

use std::collections::BTreeMap;

use super::placement::is_assigned;
use super::tree::{Expr, Head, Stmt, Var};
use crate::ir::{Op, Program, Target};

/// A choice with more parts than this would spread a call over several lines.
const LARGEST_ARGUMENT: usize = 4;

pub struct Forwarder<'a> {
    program: &'a Program,
    /// How often each variable is read or written.
    mentions: BTreeMap<Var, usize>,
}

impl<'a> Forwarder<'a> {
    pub fn new<'s>(program: &'a Program, all: impl IntoIterator<Item = &'s Stmt>) -> Self {
        let mut mentions = BTreeMap::new();
        for stmt in all {
            for var in stmt.reads().iter().chain(stmt.writes()) {
                *mentions.entry(*var).or_insert(0) += 1;
            }
        }
        Forwarder { program, mentions }
    }

    pub fn forward(&self, code: &mut Vec<Stmt>) {
        for index in (1..code.len()).rev() {
            let (before, after) = code.split_at_mut(index);
            if let Stmt::Assign(vars, source) = &before[index - 1]
                && self.move_into(vars, source, &mut after[0])
            {
                code.remove(index - 1);
            }
        }
    }

    fn move_into(&self, vars: &[Var], source: &Expr, user: &mut Stmt) -> bool {
        let width = match source {
            Expr::Call(call, _) => match call.to {
                Target::Function(callee) => self.program.functions[callee].results.len(),
                _ => vars.len().min(1),
            },
            _ => 1,
        };
        if let Stmt::Return(results) = user
            && width == vars.len()
            && !vars.is_empty()
            && results
                .iter()
                .map(Expr::as_var)
                .eq(vars.iter().copied().map(Some))
        {
            *results = vec![source.clone()];
            return true;
        }
        let &[var] = vars else {
            return false;
        };
        let is_last_use = self.mentions[&var] == 2 || matches!(user, Stmt::Return(_));
        let is_choice = matches!(
            source,
            Expr::Op(Op::Select, ..) | Expr::All(_) | Expr::Any(_)
        );
        let is_atom = matches!(source, Expr::Const(..) | Expr::Named(..) | Expr::Var(_));
        let fits = match (source.acts(), is_choice) {
            (false, false)
                if is_atom && matches!(user, Stmt::Store(..) | Stmt::Assign(_, Expr::Call(..))) =>
            {
                is_whole_operand(var, user)
            }
            (false, false) => {
                matches!(user, Stmt::Return(_)) && !user.exprs().iter().any(|e| e.acts())
            }
            (false, true) => {
                is_whole_operand(var, user)
                    && (source.all().len() <= LARGEST_ARGUMENT || !user.exprs()[0].acts())
            }
            (true, false) => can_act_in(var, user),
            (true, true) => can_act_in(var, user) && user.exprs()[0].as_var() == Some(var),
        };
        let reads = user.reads().into_iter().filter(|&read| read == var).count();
        if !(is_last_use && fits && reads == 1) || matches!(user, Stmt::Loop(_, Head::While(_), _))
        {
            return false;
        }
        let mut filled = |other| {
            if other == var {
                source.clone()
            } else {
                Expr::Var(other)
            }
        };
        user.exprs_mut()
            .into_iter()
            .for_each(|expr| expr.replace_vars(&mut filled));
        true
    }
}

/// Whether the variable is all of a value that is stored, returned or passed.
fn is_whole_operand(var: Var, user: &Stmt) -> bool {
    let operands = match user {
        Stmt::Assign(_, call @ Expr::Call(..)) => call.parts(),
        Stmt::Store(_, value) | Stmt::Assign(_, value) | Stmt::If(value, ..) => vec![value],
        Stmt::Return(_) => user.exprs(),
        _ => Vec::new(),
    };
    operands.iter().any(|operand| operand.as_var() == Some(var))
        && !operands.iter().any(|o| o.acts())
}

/// Whether the game is still free, and untouched, where a statement reads the variable.
fn can_act_in(var: Var, user: &Stmt) -> bool {
    let exprs = match user {
        Stmt::Store(place, value) if is_assigned(place) => {
            let own = Expr::Load(Box::new(place.clone()));
            Vec::from_iter((!value.all().contains(&&own)).then_some(value))
        }
        Stmt::Assign(..) | Stmt::If(..) | Stmt::Match(..) | Stmt::Return(_) => user.exprs(),
        _ => Vec::new(),
    };
    comes_first(var, exprs)
}

fn comes_first(var: Var, exprs: Vec<&Expr>) -> bool {
    let first = exprs
        .into_iter()
        .find(|expr| expr.uses_game() || expr.vars().any(|v| v == var));
    match first {
        Some(Expr::Var(_)) => true,
        Some(Expr::All(parts) | Expr::Any(parts) | Expr::Op(Op::Select, _, parts)) => {
            comes_first(var, vec![&parts[0]])
        }
        Some(expr @ Expr::Op(..)) => comes_first(var, expr.parts()),
        _ => false,
    }
}
