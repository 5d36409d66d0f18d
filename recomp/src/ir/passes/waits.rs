//! Finds the loops in which time must pass.
//!
//! Plain Rust runs in no time, with no interrupt between its statements. That will not do for a
//! loop that waits for an interrupt or a chip, nor for one whose only purpose is to take time.

use std::collections::{BTreeMap, BTreeSet};

use crate::ir::{
    BlockId, CpuOp, Exit, Function, FunctionId, Graph, Inst, Loop, Place, Program, Target, Value,
    Wait,
};

/// Whether a register changes in ways that programs wait for: with the raster, the controls or a
/// timer's end. The timers themselves are mostly read as noise.
fn is_input(place: &Place) -> bool {
    match place.base().map(|base| (base >> 8, base & 0x3F)) {
        Some((0xD0..=0xD3, register)) => matches!(register, 0x11 | 0x12 | 0x19),
        Some((0xDC..=0xDD, register)) => matches!(register & 0x0F, 0 | 1 | 8..=0x0E),
        _ => false,
    }
}

fn reads(function: &Function) -> impl Iterator<Item = &Place> {
    function.insts().filter_map(|inst| match inst {
        Inst::Load(_, place) => Some(place),
        _ => None,
    })
}

fn writes(function: &Function) -> impl Iterator<Item = u16> {
    function
        .insts()
        .flat_map(Inst::written)
        .filter_map(Place::base)
}

/// For each function, whether it reads an input, itself or through a callee.
pub fn polling(program: &Program) -> Vec<bool> {
    program.anywhere_under(|id| reads(&program.functions[id]).any(is_input))
}

/// For each function, whether the machine may run on before it returns.
pub fn pausing(program: &Program) -> Vec<bool> {
    program.anywhere_under(|id| {
        let blocks = &program.functions[id].blocks;
        let insts = blocks.iter().flat_map(|block| &block.insts);
        blocks
            .iter()
            .any(|block| matches!(block.exit, Exit::Leave(_)))
            || insts.into_iter().any(|inst| is_pause(program, inst))
    })
}

fn is_pause(program: &Program, inst: &Inst) -> bool {
    match inst {
        Inst::Call(call, _) => match call.to {
            Target::Function(callee) => program.is_remote(callee),
            Target::Stray(_) => false,
            _ => true,
        },
        _ => matches!(inst, Inst::Wait(_) | Inst::Cpu(CpuOp::Gate { .. }, ..)),
    }
}

/// What is known of each function, callees included.
struct Summaries {
    polls: Vec<bool>,
    pauses: Vec<bool>,
    /// It changes something that it reads, so that calling it again may give another result.
    remembers: Vec<bool>,
    /// It reads a byte that an interrupt writes.
    listens: Vec<bool>,
    written_by_interrupts: BTreeSet<u16>,
}

pub fn mark(program: &mut Program) {
    let written_by_interrupts = written_by_interrupts(program);
    let is_heard = |place: &Place| {
        place
            .base()
            .is_some_and(|at| written_by_interrupts.contains(&at))
    };
    let mut summaries = Summaries {
        polls: polling(program),
        pauses: pausing(program),
        remembers: program.anywhere_under(|id| {
            let written = BTreeSet::from_iter(writes(&program.functions[id]));
            reads(&program.functions[id])
                .filter_map(Place::base)
                .any(|at| written.contains(&at))
        }),
        listens: program.anywhere_under(|id| reads(&program.functions[id]).any(is_heard)),
        written_by_interrupts,
    };
    for group in program.callees_first() {
        let mut pauses = false;
        for &id in &group {
            let graph = Graph::of(&program.functions[id]);
            for each in graph.loops() {
                let study = Study::new(program, &summaries, id, &graph, &each);
                if let Some(wait) = study.wait() {
                    let insts = &mut program.functions[id].blocks[each.head].insts;
                    let is_counted = matches!(insts.first(), Some(Inst::Count(..)));
                    insts.insert(usize::from(is_counted), Inst::Wait(wait));
                    pauses = true;
                }
            }
            pauses |= program.functions[id]
                .callees()
                .any(|callee| summaries.pauses[callee]);
        }
        group
            .into_iter()
            .for_each(|id| summaries.pauses[id] |= pauses);
    }
}

fn written_by_interrupts(program: &Program) -> BTreeSet<u16> {
    program
        .under_handlers()
        .into_iter()
        .flat_map(|id| writes(&program.functions[id]))
        .collect()
}

struct Study<'a> {
    program: &'a Program,
    summaries: &'a Summaries,
    function: &'a Function,
    graph: &'a Graph,
    each: &'a Loop,
    insts: Vec<&'a Inst>,
}

/// The values of a loop that each of its values is made from, in this round or the last.
type Origins = BTreeMap<Value, Vec<Value>>;

impl<'a> Study<'a> {
    fn new(
        program: &'a Program,
        summaries: &'a Summaries,
        id: FunctionId,
        graph: &'a Graph,
        each: &'a Loop,
    ) -> Study<'a> {
        let function = &program.functions[id];
        let blocks = each.members.iter().map(|&block| &function.blocks[block]);
        Study {
            program,
            summaries,
            function,
            graph,
            each,
            insts: blocks.flat_map(|block| &block.insts).collect(),
        }
    }

    fn wait(&self) -> Option<Wait> {
        let known = self.summaries;
        let pauses = self.insts.iter().any(|inst| is_pause(self.program, inst))
            || self.calls_any(&known.pauses);
        let in_registers = self.origins(false);
        let is_counted = matches!(
            self.function.blocks[self.each.head].insts[..],
            [Inst::Count(..), ..]
        );
        if is_counted || self.ends_by(&in_registers, true) {
            return (!pauses && self.only_counts()).then_some(Wait::Delay);
        }
        if pauses || self.reads_any(is_input) {
            return Some(Wait::Lap);
        }
        let anywhere = self.origins(true);
        let is_heard = |place: &Place| {
            place
                .base()
                .is_some_and(|at| known.written_by_interrupts.contains(&at))
        };
        let listens = self.reads_any(is_heard) || self.calls_any(&known.listens);
        let waits = if self.ends_by(&anywhere, true) {
            self.only_counts()
        } else if self.ends_by(&anywhere, false) {
            self.calls_any(&known.polls) || (listens && self.can_idle())
        } else {
            self.calls_any(&known.polls) || self.can_idle() || !self.tests_own_stores()
        };
        waits.then_some(Wait::Lap)
    }

    fn calls_any(&self, holds: &[bool]) -> bool {
        self.insts
            .iter()
            .any(|inst| callee(inst).is_some_and(|id| holds[id]))
    }

    fn reads_any(&self, holds: impl Fn(&Place) -> bool) -> bool {
        (self.insts.iter()).any(|inst| matches!(inst, Inst::Load(_, place) if holds(place)))
    }

    /// Whether a way out depends on a byte that the loop itself stores.
    fn tests_own_stores(&self) -> bool {
        let (values, blocks) = (&self.function.values, &self.function.blocks);
        let stored = BTreeSet::from_iter(
            self.insts
                .iter()
                .flat_map(|inst| inst.written())
                .filter_map(Place::base),
        );
        let exits = self.each.members.iter().map(|&block| &blocks[block].exit);
        let leaving = exits.filter(|exit| {
            exit.edges()
                .iter()
                .any(|edge| !self.each.members.contains(&edge.to))
        });
        let tested = leaving
            .filter_map(Exit::test)
            .flat_map(|test| values.sources(test));
        tested
            .filter_map(|value| values.origin(value)?.base())
            .any(|base| stored.contains(&base))
    }

    /// Whether some round stores nothing, and passes on nothing new.
    fn can_idle(&self) -> bool {
        let (head, blocks) = (self.each.head, &self.function.blocks);
        let is_quiet = |&block: &BlockId| {
            let mut insts = blocks[block].insts.iter();
            self.each.members.contains(&block) && insts.all(|inst| inst.written().is_empty())
        };
        let (mut seen, mut ahead) = (BTreeSet::new(), vec![head]);
        while let Some(block) = ahead.pop() {
            if is_quiet(&block) && seen.insert(block) {
                let edges = blocks[block].exit.edges();
                if edges
                    .iter()
                    .any(|edge| edge.to == head && edge.args == blocks[head].params)
                {
                    return true;
                }
                ahead.extend(edges.iter().map(|edge| edge.to));
            }
        }
        false
    }

    fn origins(&self, through_memory: bool) -> Origins {
        let (values, blocks) = (&self.function.values, &self.function.blocks);
        let mut origins = Origins::new();
        let edges = self
            .each
            .members
            .iter()
            .flat_map(|&block| blocks[block].exit.edges());
        for edge in edges.filter(|edge| self.each.members.contains(&edge.to)) {
            for (slot, &param) in &blocks[edge.to].params {
                if edge.args[slot] != param {
                    origins
                        .entry(param)
                        .or_default()
                        .extend(values.sources(edge.args[slot]));
                }
            }
        }
        let known = self.summaries;
        let moves_on =
            |inst: &Inst| callee(inst).is_some_and(|id| known.remembers[id] && !known.polls[id]);
        let any_moves_on = self.insts.iter().any(|inst| moves_on(inst));
        for inst in self.insts.iter().filter(|_| through_memory) {
            let (mut operands, mut is_own_origin) = (inst.operands(), moves_on(inst));
            if let Inst::Load(_, place) = inst {
                let is_same = |to: &Place| to.base() == place.base() && !place.is_chip();
                let stores = self
                    .insts
                    .iter()
                    .filter(|other| other.written().iter().any(is_same));
                operands.extend(stores.flat_map(|store| store.operands()));
                is_own_origin = any_moves_on && !place.is_chip();
            }
            let sources =
                Vec::from_iter(operands.into_iter().flat_map(|each| values.sources(each)));
            for result in inst.results() {
                let own = is_own_origin.then_some(result);
                origins.insert(result, sources.iter().copied().chain(own).collect());
            }
        }
        origins
    }

    /// Whether a way out depends on something that each round makes from the last.
    fn ends_by(&self, origins: &Origins, in_every_round: bool) -> bool {
        // What is left when all that has no origin is struck out, again and again.
        let mut moving = origins.clone();
        loop {
            let keys = BTreeSet::from_iter(moving.keys().copied());
            moving.retain(|_, sources| sources.iter().any(|source| keys.contains(source)));
            if moving.len() == keys.len() {
                break;
            }
        }
        self.each.members.iter().any(|&block| {
            let exit = &self.function.blocks[block].exit;
            let leaves = exit
                .edges()
                .iter()
                .any(|edge| !self.each.members.contains(&edge.to));
            let is_passed = self
                .each
                .tails
                .iter()
                .all(|&tail| self.graph.dominates(block, tail));
            let mut sources = exit
                .test()
                .into_iter()
                .flat_map(|v| self.function.values.sources(v));
            leaves && (is_passed || !in_every_round) && sources.any(|v| moving.contains_key(&v))
        })
    }

    /// Whether nothing comes of the loop but the time that it takes.
    fn only_counts(&self) -> bool {
        let (values, blocks) = (&self.function.values, &self.function.blocks);
        let (inside, outside): (Vec<_>, Vec<_>) =
            (0..blocks.len()).partition(|block| self.each.members.contains(block));
        let tests = inside.iter().filter_map(|&block| blocks[block].exit.test());
        let tested = BTreeSet::from_iter(tests.flat_map(|test| values.sources(test)));
        let counter_in = |place: &Place| {
            self.insts.iter().find_map(|inst| match inst {
                Inst::Store(to @ Place::Fixed(_), new) if to == place => values.as_offset(*new),
                _ => None,
            })
        };
        let is_idle = self.insts.iter().all(|inst| match inst {
            Inst::Load(_, place) | Inst::Store(place, _) => {
                counter_in(place).is_some_and(|(old, _)| tested.contains(&old))
            }
            _ => matches!(inst, Inst::Count(..)),
        });
        if !is_idle {
            return false;
        }
        let params = inside
            .iter()
            .flat_map(|&block| blocks[block].params.values().copied());
        let own = BTreeSet::from_iter(params.chain(self.insts.iter().flat_map(|i| i.results())));
        let edges = inside.iter().flat_map(|&block| blocks[block].exit.edges());
        let leaving = edges.filter(|edge| !self.each.members.contains(&edge.to));
        let later = outside.iter().flat_map(|&block| {
            let insts = blocks[block].insts.iter().flat_map(Inst::operands);
            insts.chain(blocks[block].exit.operands())
        });
        let used = leaving
            .flat_map(|edge| edge.args.values().copied())
            .chain(later);
        !used
            .flat_map(|value| values.sources(value))
            .any(|value| own.contains(&value))
    }
}

fn callee(inst: &Inst) -> Option<FunctionId> {
    match inst {
        Inst::Call(call, _) => match call.to {
            Target::Function(id) => Some(id),
            _ => None,
        },
        _ => None,
    }
}
