//! Declares each variable as late as it can be, and finds those that must be `mut`.

use std::collections::{BTreeMap, BTreeSet};

use super::tree::{Expr, Head, Jump, Stmt, Tree, Var, Variable, each_body, flatten};
use crate::ir::Wait;

pub fn declare(tree: &mut Tree) {
    free_counters(tree);
    let mut known = BTreeSet::from_iter(tree.params.iter().map(|param| param.1));
    known.extend(flatten(&tree.body).into_iter().filter_map(counter));
    add_lets(&mut tree.body, &known);
    part_namesakes(tree);
    // What a loop carries round is what is `mut`, and carrying it is a use that needs a value.
    for _ in 0..2 {
        let found = Assignments::of(tree);
        each_body(&mut tree.body, &mut |code| {
            initialise(code, &found.unset, &tree.variables)
        });
        for var in Assignments::of(tree).changed {
            tree.variables[var].is_mutable = true;
        }
        each_body(&mut tree.body, &mut |code| {
            code.iter_mut()
                .for_each(|stmt| name_what_is_carried(stmt, &tree.variables));
        });
    }
}

fn counter(stmt: &Stmt) -> Option<Var> {
    match stmt {
        Stmt::Loop(_, Head::For(counter, _), _) => Some(*counter),
        _ => None,
    }
}

/// A counter that is read after its loop is copied to a variable that outlives it.
fn free_counters(tree: &mut Tree) {
    let mut reads = BTreeMap::<Var, usize>::new();
    for var in tree.body.iter().flat_map(Stmt::mentions) {
        *reads.entry(var).or_default() += 1;
    }
    each_body(&mut tree.body, &mut |code| {
        for stmt in code {
            let Some(old) = counter(stmt) else {
                continue;
            };
            let inside = stmt.mentions().filter(|&var| var == old).count();
            if let Stmt::Loop(_, Head::For(own, _), body) = stmt
                && reads.get(&old).is_some_and(|&all| all > inside)
            {
                *own = tree.variables.len();
                tree.variables.push(tree.variables[old].clone());
                let mut renamed = |var| Expr::Var(if var == old { *own } else { var });
                each_body(body, &mut |inner| {
                    let exprs = inner.iter_mut().flat_map(Stmt::exprs_mut);
                    exprs.for_each(|expr| expr.replace_vars(&mut renamed));
                });
                let is_waiting = matches!(body.first(), Some(Stmt::Wait(..)));
                body.insert(is_waiting.into(), Stmt::Assign(vec![old], Expr::Var(*own)));
            }
        }
    });
}

/// `known` are declared further out.
fn add_lets(code: &mut Vec<Stmt>, known: &BTreeSet<Var>) {
    let mut users = BTreeMap::<Var, Vec<usize>>::new();
    for (index, stmt) in code.iter().enumerate() {
        for var in BTreeSet::from_iter(stmt.mentions()).difference(known) {
            users.entry(*var).or_default().push(index);
        }
    }
    let mut lets = BTreeMap::<usize, Vec<Var>>::new();
    let mut known = known.clone();
    for (var, users) in users {
        // One that only some arms use can be each arm's own, unless it is read outside them.
        let first = &code[users[0]];
        let is_own = first.reads().contains(&var) || first.writes().contains(&var);
        if users.len() > 1 || is_own || is_carried(first, var) {
            lets.entry(users[0]).or_default().push(var);
            known.insert(var);
        }
    }
    for body in code.iter_mut().flat_map(Stmt::bodies_mut) {
        add_lets(body, &known);
    }
    for (index, vars) in lets.into_iter().rev() {
        // Those that the statement itself assigns come last, so that the two can be one.
        let (assigned, others): (Vec<_>, Vec<_>) = vars
            .into_iter()
            .partition(|var| code[index].writes().contains(var));
        let groups = others.into_iter().map(|var| vec![var]).chain([assigned]);
        code.splice(
            index..index,
            groups.filter(|vars| !vars.is_empty()).map(Stmt::Let),
        );
    }
}

/// A variable that several arms declare for themselves is several, of which not all need be `mut`.
fn part_namesakes(tree: &mut Tree) {
    let mut declared = BTreeSet::new();
    each_body(&mut tree.body, &mut |code| {
        for start in 0..code.len() {
            let Stmt::Let(vars) = code[start].clone() else {
                continue;
            };
            for old in vars.into_iter().filter(|&var| !declared.insert(var)) {
                tree.variables.push(tree.variables[old].clone());
                rename(&mut code[start..], old, tree.variables.len() - 1);
            }
        }
    });
}

fn rename(code: &mut [Stmt], old: Var, new: Var) {
    let renamed = |var| if var == old { new } else { var };
    for stmt in code {
        if let Stmt::Let(vars) | Stmt::Assign(vars, _) = stmt {
            vars.iter_mut().for_each(|var| *var = renamed(*var));
        }
        (stmt.exprs_mut().into_iter())
            .for_each(|expr| expr.replace_vars(&mut |var| Expr::Var(renamed(var))));
        (stmt.bodies_mut().into_iter()).for_each(|body| rename(body, old, new));
    }
}

/// Whether a loop may read a variable that an earlier round has set.
fn is_carried(stmt: &Stmt, var: Var) -> bool {
    let Stmt::Loop(_, _, body) = stmt else {
        return false;
    };
    let mut assignments = Assignments::default();
    assignments.run(body, Some(State::default()));
    assignments.unset.contains(&var)
}

fn initialise(code: &mut Vec<Stmt>, unset: &BTreeSet<Var>, variables: &[Variable]) {
    for index in (0..code.len()).rev() {
        if let Stmt::Let(vars) = &code[index]
            && let [var] = vars[..]
            && unset.contains(&var)
        {
            code.insert(
                index + 1,
                Stmt::Assign(vec![var], Expr::Const(variables[var].ty, 0)),
            );
        }
    }
}

fn name_what_is_carried(stmt: &mut Stmt, variables: &[Variable]) {
    let mut carried = BTreeSet::from_iter(stmt.mentions().filter(|&var| variables[var].is_mutable));
    if let Stmt::Loop(_, _, body) = stmt {
        for inner in flatten(body) {
            if let Stmt::Let(own) = inner {
                own.iter().for_each(|var| _ = carried.remove(var));
            }
        }
        if let Some(Stmt::Wait(Wait::Lap, kept)) = body.first_mut() {
            *kept = carried.into_iter().collect();
        }
    }
}

/// What rustc works out of which variables have values.
#[derive(Default)]
struct Assignments {
    /// Read where they may have no value.
    unset: BTreeSet<Var>,
    /// Assigned to where they may have one.
    changed: BTreeSet<Var>,
    arrivals: Vec<(Jump, State)>,
}

#[derive(Clone, Default)]
struct State {
    surely: BTreeSet<Var>,
    maybe: BTreeSet<Var>,
}

/// `None` stands for a place that is never reached.
fn join(a: Option<State>, b: Option<State>) -> Option<State> {
    let both = |a: State, b: State| State {
        surely: &a.surely & &b.surely,
        maybe: &a.maybe | &b.maybe,
    };
    a.into_iter().chain(b).reduce(both)
}

impl Assignments {
    fn of(tree: &Tree) -> Assignments {
        let surely = BTreeSet::from_iter(tree.params.iter().map(|param| param.1));
        let (mut this, maybe) = (Assignments::default(), surely.clone());
        this.run(&tree.body, Some(State { surely, maybe }));
        this
    }

    fn run(&mut self, code: &[Stmt], state: Option<State>) -> Option<State> {
        code.iter()
            .try_fold(state?, |state, stmt| self.step(stmt, state))
    }

    fn arrived(&mut self, jump: Jump, state: Option<State>) -> Option<State> {
        let states = self.arrivals.extract_if(.., |arrival| arrival.0 == jump);
        states.map(|arrival| Some(arrival.1)).fold(state, join)
    }

    fn step(&mut self, stmt: &Stmt, mut state: State) -> Option<State> {
        self.unset.extend(
            stmt.reads()
                .into_iter()
                .filter(|var| !state.surely.contains(var)),
        );
        for &var in stmt.writes() {
            state.surely.insert(var);
            self.changed
                .extend((!state.maybe.insert(var)).then_some(var));
        }
        match stmt {
            Stmt::Let(vars) => {
                vars.iter()
                    .for_each(|var| _ = (state.surely.remove(var), state.maybe.remove(var)));
                Some(state)
            }
            Stmt::If(..) | Stmt::Match(..) => {
                let ends = stmt
                    .bodies()
                    .into_iter()
                    .map(|arm| self.run(arm, Some(state.clone())));
                ends.fold(None, join)
            }
            Stmt::Block(label, body) => {
                let end = self.run(body, Some(state));
                self.arrived(Jump::Forward(*label), end)
            }
            Stmt::Loop(head, kind, body) => {
                state.surely.extend(counter(stmt));
                let earlier = self.arrivals.len();
                let end = self.run(body, Some(state.clone()));
                let again = self.arrived(Jump::Continue(*head), end);
                // What one round leaves, the next assigns anew. Running that too would be exponential.
                let mut left = &again.unwrap_or_default().maybe - &state.maybe;
                for inner in flatten(body) {
                    if let Stmt::Let(own) = inner {
                        own.iter().for_each(|var| _ = left.remove(var));
                    }
                }
                let ways_out = self.arrivals[earlier..]
                    .iter_mut()
                    .map(|arrival| &mut arrival.1);
                ways_out
                    .chain([&mut state])
                    .for_each(|out| out.maybe.extend(&left));
                self.changed.extend(left);
                self.arrived(Jump::Break(*head), (*kind != Head::Always).then_some(state))
            }
            Stmt::Jump(jump) => {
                self.arrivals.push((*jump, state));
                None
            }
            Stmt::Return(_) | Stmt::Leave(_) => None,
            _ => Some(state),
        }
    }
}
