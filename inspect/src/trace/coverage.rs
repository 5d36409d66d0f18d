//! The code that a run reached.

use std::collections::BTreeMap;

use ferric64_runtime::isa::Instruction;
use ferric64_runtime::trace::{Mark, Sighting, Tracer, Trail};
use ferric64_runtime::watch::Watcher;
use ferric64_runtime::{Session, View};
use serde::Serialize;

use crate::atlas::{Atlas, RoutineId};

/// What one routine did in one run and not in another. Serialised, it is a line of
/// `trace --against --json`.
#[derive(Debug, Clone, Serialize)]
pub struct Novelty<'a> {
    pub routine: Option<&'a str>,
    /// When and where the first of those instructions ran.
    pub frame: u64,
    pub pc: u16,
    pub instructions: usize,
    /// Whether none of the routine ran in the other.
    pub whole: bool,
}

struct Reached<'a> {
    atlas: &'a Atlas,
    frame: u64,
    /// For each instruction, how many were reached before it, and in which frame it was.
    firsts: BTreeMap<(Option<RoutineId>, u16), (Mark, u64)>,
}

/// Every instruction that has run, by routine. It costs little more than the interpreter.
pub struct Coverage<'a> {
    trail: Trail,
    reached: Reached<'a>,
}

impl Tracer for Reached<'_> {
    fn identify(&mut self, pc: u16, memory: View) -> Option<Sighting> {
        let instruction = Instruction::decode(pc, |at| memory.byte(at));
        let (key, next) = (
            (self.atlas.locate(instruction, memory), pc),
            self.firsts.len(),
        );
        let (mark, _) = *self.firsts.entry(key).or_insert((next as Mark, self.frame));
        let size = match self.atlas.is_patched(instruction) {
            true => 1,
            false => instruction.size(),
        };
        let mask = (1 << (8 * size)) - 1;
        Some(Sighting { mark, mask })
    }

    fn connect(&mut self, _: Mark, _: Mark) {}

    fn interrupt_leads_to(&mut self, _: Mark, _: View) {}
}

impl<'a> Coverage<'a> {
    pub fn new(atlas: &'a Atlas) -> Coverage<'a> {
        Coverage {
            trail: Trail::default(),
            reached: Reached {
                atlas,
                frame: 0,
                firsts: BTreeMap::new(),
            },
        }
    }

    /// Runs a frame as [`Session::run_frame`] does.
    pub fn run_frame(&mut self, session: &mut Session) {
        let machine = &mut session.machine;
        self.reached.frame = machine.frame();
        session.input.apply(machine.frame(), machine);
        machine.watch_frame(Watcher::Paths(&mut self.trail, &mut self.reached));
    }

    /// What this run reached and the other did not, in the order in which it came to that.
    pub fn beyond(&self, other: &Coverage) -> Vec<Novelty<'a>> {
        let (own, other) = (&self.reached, &other.reached.firsts);
        let mut new = Vec::from_iter(own.firsts.iter().filter(|new| !other.contains_key(new.0)));
        new.sort_by_key(|&(_, &(order, _))| order);
        let (mut novelties, mut positions) = (Vec::new(), BTreeMap::new());
        for (&(routine, pc), &(_, frame)) in new {
            let position = *positions.entry(routine).or_insert_with(|| {
                novelties.push(Novelty {
                    routine: own.atlas.name(routine),
                    frame,
                    pc,
                    instructions: 0,
                    whole: other
                        .range((routine, 0)..=(routine, u16::MAX))
                        .next()
                        .is_none(),
                });
                novelties.len() - 1
            });
            novelties[position].instructions += 1;
        }
        novelties
    }
}
