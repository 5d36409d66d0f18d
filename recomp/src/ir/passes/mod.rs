//! What makes the lifted program plain, in the order in which it is done.

mod calls;
mod carries;
mod clean;
mod counts;
mod decimal;
mod liveness;
mod scratch;
mod statuses;
mod stores;
mod waits;

use std::collections::BTreeSet;

use foldhash::fast::RandomState;
use petgraph::Directed;
use petgraph::algo::kosaraju_scc;
use petgraph::graphmap::{DiGraphMap, GraphMap};

use super::lift::{Facts, Findings, lifter};
use super::{Exit, Function, FunctionId, Inst, Phase, Program, Substitution, Target, verify};
use crate::code::{Code, Role};
pub use stores::{VECTORS, words_read_by};
pub use waits::pausing;

/// The program, as plain as it can be made.
pub fn plain(code: &Code, facts: &dyn Facts) -> Program {
    let lift = lifter(code, facts);
    let first = improve(lift(&Findings::default()));
    let apart = waiting_cycles(&first);
    let findings = Findings {
        scratch: scratch::locals(&first, &apart, facts),
        apart,
    };
    improve(lift(&findings))
}

fn improve(mut program: Program) -> Program {
    program.each(clean::clean);
    program.each(stores::count_from_numbers);
    program.each(clean::clean);
    calls::pass_on_what_is_implied(&mut program);
    decimal::find_binary(&mut program);
    program.each(clean::follow_branches);
    calls::pass_on_what_is_implied(&mut program);
    calls::derive_flags_at_entry(&mut program);
    statuses::take_overflow_from_machine(&mut program);
    liveness::drop_dead(&mut program);
    program.each(carries::straighten);
    program.each(stores::forward);
    program.each(|function| enter_phase(function, Phase::Words));
    let pointers = stores::pointers(&program);
    program.each(|function| stores::pair(function, &pointers));
    program.each(|function| enter_phase(function, Phase::Plain));
    program.each(clean::follow_branches);
    liveness::drop_dead(&mut program);
    program.each(carries::find_distances);
    program.each(clean::share_return);
    program.each(counts::find);
    liveness::drop_dead(&mut program);
    waits::mark(&mut program);
    program.each(stores::reload);
    program
}

fn enter_phase(function: &mut Function, phase: Phase) {
    function.values.phase = phase;
    function.substitute(Substitution::new());
    clean::clean(function);
}

/// The functions that wait, and jump to each other in a ring. As calls, those would nest for ever.
fn waiting_cycles(program: &Program) -> BTreeSet<FunctionId> {
    let mut jumps = DiGraphMap::<FunctionId, ()>::new();
    for (id, function) in program.functions.iter().enumerate() {
        for block in &function.blocks {
            if let (Some(Inst::Call(call, _)), Exit::Return(_)) = (block.insts.last(), &block.exit)
                && let Target::Function(other) = call.to
            {
                jumps.add_edge(id, other, ());
            }
        }
    }
    let (pauses, polls) = (pausing(program), waits::polling(program));
    let rings = kosaraju_scc(&jumps)
        .into_iter()
        .filter(|ring| ring.len() > 1);
    let waits = |ring: &Vec<FunctionId>| ring.iter().any(|&id| pauses[id] || polls[id]);
    rings.filter(waits).flatten().collect()
}

impl Program {
    fn each(&mut self, pass: impl Fn(&mut Function)) {
        for function in &mut self.functions {
            pass(function);
            if cfg!(debug_assertions) {
                verify(function).unwrap_or_else(|fault| panic!("{fault}\n{function}"));
            }
        }
    }

    /// For each function, those that call it or jump to it.
    pub fn callers(&self) -> Vec<BTreeSet<FunctionId>> {
        let mut callers = vec![BTreeSet::new(); self.functions.len()];
        for (id, function) in self.functions.iter().enumerate() {
            function
                .callees()
                .for_each(|callee| _ = callers[callee].insert(id));
        }
        callers
    }

    /// Groups of functions that call each other, each after those that it calls.
    pub fn callees_first(&self) -> Vec<Vec<FunctionId>> {
        let mut graph = GraphMap::<FunctionId, (), Directed, RandomState>::default();
        for (id, function) in self.functions.iter().enumerate() {
            graph.add_node(id);
            graph.extend(function.callees().map(|callee| (id, callee)));
        }
        kosaraju_scc(&graph)
    }

    /// The interrupts' handlers, and all that they lead to.
    fn under_handlers(&self) -> BTreeSet<FunctionId> {
        let is_handler = |&id: &FunctionId| matches!(self.outlines[id].role, Role::Irq | Role::Nmi);
        let handlers = (0..self.functions.len()).filter(is_handler);
        self.reach(handlers, |_| true).collect()
    }

    /// The `tops`, and all that they lead to through callees that are `followed`, each once. No more
    /// is searched than is taken.
    pub fn reach(
        &self,
        tops: impl IntoIterator<Item = FunctionId>,
        followed: impl Fn(FunctionId) -> bool,
    ) -> impl Iterator<Item = FunctionId> {
        let (mut tops, mut found) = (tops.into_iter(), BTreeSet::new());
        let mut path = Vec::new();
        std::iter::from_fn(move || {
            loop {
                let id = match path.last_mut().map(Iterator::next) {
                    None => tops.next()?,
                    Some(Some(callee)) if followed(callee) => callee,
                    Some(Some(_)) => continue,
                    Some(None) => {
                        path.pop();
                        continue;
                    }
                };
                if found.insert(id) {
                    path.push(self.functions[id].callees());
                    return Some(id);
                }
            }
        })
    }

    /// Whether Rust reaches it through the machine, and not by a plain call.
    pub fn is_remote(&self, id: FunctionId) -> bool {
        self.outlines[id].in_firmware || self.outlines[id].habits.stands_apart
    }

    /// For each function, whether `holds` for it or for any that it leads to.
    pub fn anywhere_under(&self, holds: impl Fn(FunctionId) -> bool) -> Vec<bool> {
        let mut found = vec![false; self.functions.len()];
        for group in self.callees_first() {
            let inherits = |id: FunctionId| self.functions[id].callees().any(|other| found[other]);
            let any = group.iter().any(|&id| holds(id) || inherits(id));
            group.into_iter().for_each(|id| found[id] = any);
        }
        found
    }
}
