//! Finds the bytes of the zero page that a function only uses as locals, or takes as arguments.
//!
//! This is liveness over the whole program. An indexed read counts for all that it can reach, up
//! to the end of its table if the profile gives that. Pointers are taken to point elsewhere.

use std::collections::BTreeSet;

use fixedbitset::FixedBitSet as Bytes;

use crate::code::Role;
use crate::ir::lift::Facts;
use crate::ir::{Exit, FunctionId, Graph, Inst, Place, Program, Target};

const PAGE: usize = 256;
const PORT_BYTES: usize = 2;
/// The firmware's tables in the zero page end before the bytes that it leaves to programs.
const FIRMWARE_END: usize = 0xFB;
/// Clippy's limit for a function's parameters, less `g`.
const MOST_PARAMS: usize = 6;

#[derive(Clone, PartialEq)]
struct Summary {
    /// What it reads before it writes it.
    reads: Bytes,
    /// What it may leave as it was.
    spares: Bytes,
    writes: Bytes,
    /// What is read after it returns.
    wanted: Bytes,
}

struct Study<'a> {
    program: &'a Program,
    facts: &'a dyn Facts,
    summaries: Vec<Summary>,
    /// The functions that a handler leads to. In any other, an RTI is a jump to who knows where.
    handling: BTreeSet<FunctionId>,
}

fn none() -> Bytes {
    Bytes::with_capacity(PAGE)
}

fn all() -> Bytes {
    let mut all = none();
    all.insert_range(..);
    all
}

/// For each function, the bytes that need not be in memory while it runs.
pub fn locals(
    program: &Program,
    apart: &BTreeSet<FunctionId>,
    facts: &dyn Facts,
) -> Vec<BTreeSet<u8>> {
    let study = Study::of(program, facts);
    let count = program.functions.len();
    let mut kept = study.shared_with_interrupts();
    // A pointer reads better as one word in memory than as two locals.
    let pointers = super::stores::pointers(program)
        .into_iter()
        .map(usize::from);
    kept.extend(
        pointers
            .flat_map(|low| [low, low + 1])
            .filter(|&byte| byte < PAGE),
    );
    let blocks = program
        .functions
        .iter()
        .flat_map(|function| &function.blocks);
    let jumped_to = BTreeSet::from_iter(blocks.filter_map(|block| block.exit.jumps_to()));
    let is_remote = |id| program.is_remote(id) || apart.contains(&id) || jumped_to.contains(&id);
    let mut locals = Vec::from_iter((0..count).map(|id| {
        let mut own = study.candidates(id);
        own.difference_with(&kept);
        let taken = &own & &study.summaries[id].reads;
        if is_remote(id)
            || taken.count_ones(..) + program.functions[id].params().len() > MOST_PARAMS
        {
            own.difference_with(&taken);
        }
        own
    }));
    let callers = program.callers();
    let mut ahead = BTreeSet::from_iter(0..count);
    while let Some(id) = ahead.pop_first() {
        // A callee must take as an argument what it reads, and some caller must gain by that.
        let mut own = locals[id].clone();
        for callee in program.functions[id].callees() {
            own.difference_with(&Bytes::from_iter(
                study.summaries[callee].reads.difference(&locals[callee]),
            ));
        }
        let is_passed = |byte| {
            callers[id]
                .iter()
                .any(|&caller| locals[caller].contains(byte))
        };
        study.summaries[id]
            .reads
            .ones()
            .filter(|&byte| !is_passed(byte))
            .for_each(|byte| own.remove(byte));
        if own != locals[id] {
            locals[id] = own;
            ahead.extend(
                callers[id]
                    .iter()
                    .copied()
                    .chain(program.functions[id].callees()),
            );
        }
    }
    let bytes = |own: &Bytes| own.ones().map(|byte| byte as u8).collect();
    locals.iter().map(bytes).collect()
}

impl<'a> Study<'a> {
    fn of(program: &'a Program, facts: &'a dyn Facts) -> Study<'a> {
        let callers = program.callers();
        let start = |id: FunctionId| Summary {
            reads: none(),
            spares: none(),
            writes: none(),
            wanted: if callers[id].is_empty() && program.outlines[id].role > Role::Irq {
                all()
            } else {
                none()
            },
        };
        let mut study = Study {
            program,
            facts,
            summaries: (0..callers.len()).map(start).collect(),
            handling: program.under_handlers(),
        };
        let order = Vec::from_iter(program.callees_first().into_iter().flatten());
        loop {
            let before = study.summaries.clone();
            order.iter().for_each(|&id| study.summarise(id));
            order.iter().rev().for_each(|&id| study.pass_on_wants(id));
            if study.summaries == before {
                return study;
            }
        }
    }

    fn summarise(&mut self, id: FunctionId) {
        let [reads, spares] = [none(), all()].map(|wanted| self.walk(id, &wanted, |_, _| {}));
        let function = &self.program.functions[id];
        let mut writes = none();
        for place in function.insts().flat_map(Inst::written) {
            writes |= self.reach(id, place);
        }
        function
            .transfers()
            .for_each(|transfer| writes |= self.writes_of(&transfer.to));
        let summary = &mut self.summaries[id];
        (summary.reads, summary.spares, summary.writes) = (reads, spares, writes);
    }

    fn pass_on_wants(&mut self, id: FunctionId) {
        let (wanted, mut asked) = (self.summaries[id].wanted.clone(), Vec::new());
        self.walk(id, &wanted, |inst, after| {
            if let Inst::Call(call, _) = inst {
                asked.push((call.to.clone(), after.clone()));
            }
        });
        for block in &self.program.functions[id].blocks {
            if let Exit::Leave(jump) = &block.exit {
                asked.push((jump.to.clone(), wanted.clone()));
            }
        }
        for (target, after) in asked {
            match target {
                Target::Function(callee) => self.summaries[callee].wanted |= after,
                Target::Rts(None) => self.summaries[id].wanted = all(),
                Target::Rts(Some(ended)) => {
                    let wanted = ended
                        .iter()
                        .fold(after, |all, &other| &all | &self.summaries[other].wanted);
                    self.summaries[id].wanted = wanted;
                }
                _ => {}
            }
        }
    }

    fn reach(&self, id: FunctionId, place: &Place) -> Bytes {
        let (mut bytes, Some(base @ 0..0x100)) = (none(), place.base()) else {
            return none();
        };
        let (first, values) = (usize::from(base), &self.program.functions[id].values);
        let bound =
            |index| Some(first + usize::from(values.ones(index)) + 1).filter(|&end| end < PAGE);
        match (place, self.facts.end_of_table(base)) {
            (Place::Fixed(_), _) => bytes.insert(first),
            (Place::Indexed { index, .. }, _) if let Some(end) = bound(*index) => {
                bytes.insert_range(first..end)
            }
            _ if self.program.outlines[id].in_firmware && first < FIRMWARE_END => {
                bytes.insert_range(first..FIRMWARE_END)
            }
            (_, Some(last)) => bytes.insert_range(first..PAGE.min(usize::from(last) + 1)),
            (Place::Indexed { wraps: false, .. }, _) => bytes.insert_range(first..),
            _ => bytes.insert_range(..),
        }
        bytes
    }

    fn writes_of(&self, target: &Target) -> Bytes {
        match target {
            Target::Function(callee) => self.summaries[*callee].writes.clone(),
            Target::Address(_) => all(),
            _ => none(),
        }
    }

    fn live_before(&self, target: &Target, after: &Bytes) -> Bytes {
        match target {
            Target::Function(callee) => {
                let summary = &self.summaries[*callee];
                &summary.reads | &(after & &summary.spares)
            }
            Target::Stray(_) | Target::Rts(_) => after.clone(),
            Target::Address(_) => all(),
            Target::Rti => none(),
        }
    }

    /// Returns what is live at a function's start, and shows what is live after each instruction.
    fn walk(&self, id: FunctionId, wanted: &Bytes, mut visit: impl FnMut(&Inst, &Bytes)) -> Bytes {
        let function = &self.program.functions[id];
        let (order, mut live_in) = (
            Graph::of(function).order,
            vec![none(); function.blocks.len()],
        );
        loop {
            let before = live_in.clone();
            for &block in order.iter().rev() {
                let exit = &function.blocks[block].exit;
                let mut live = match exit {
                    Exit::Return(_) => wanted.clone(),
                    Exit::Leave(jump) if jump.to == Target::Rti && !self.handling.contains(&id) => {
                        all()
                    }
                    Exit::Leave(jump) => self.live_before(&jump.to, wanted),
                    _ => none(),
                };
                exit.edges()
                    .iter()
                    .for_each(|edge| live |= &live_in[edge.to]);
                for inst in function.blocks[block].insts.iter().rev() {
                    visit(inst, &live);
                    match inst {
                        Inst::Load(_, place) => live |= self.reach(id, place),
                        Inst::Call(call, _) => live = self.live_before(&call.to, &live),
                        _ => {}
                    }
                    let fixed = inst
                        .written()
                        .iter()
                        .filter(|to| matches!(to, Place::Fixed(_)));
                    fixed.for_each(|place| live.difference_with(&self.reach(id, place)));
                }
                live_in[block] = live;
            }
            if live_in == before {
                return live_in.swap_remove(0);
            }
        }
    }

    /// What a handler reads, and what is live while the program waits for one.
    fn shared_with_interrupts(&self) -> Bytes {
        let mut shared = none();
        shared.insert_range(..PORT_BYTES);
        for (id, outline) in self.program.outlines.iter().enumerate() {
            if matches!(outline.role, Role::Irq | Role::Nmi) {
                shared |= &self.summaries[id].reads;
            }
            self.walk(id, &self.summaries[id].wanted, |inst, live| {
                if matches!(inst, Inst::Wait(_)) {
                    shared |= live;
                }
            });
        }
        shared
    }

    /// The bytes that a function names, and that reach no other but as an argument.
    fn candidates(&self, id: FunctionId) -> Bytes {
        let (mut named, mut exposed) = (none(), none());
        let (function, summary) = (&self.program.functions[id], &self.summaries[id]);
        self.walk(id, &summary.wanted, |inst, after| {
            let places = match inst {
                Inst::Load(_, place) => std::slice::from_ref(place),
                Inst::Call(call, _) => return exposed |= after & &self.writes_of(&call.to),
                _ => inst.written(),
            };
            for place in places {
                match place {
                    Place::Fixed(_) => named |= self.reach(id, place),
                    _ => exposed |= self.reach(id, place),
                }
            }
        });
        exposed |= &summary.writes & &summary.wanted;
        let is_unknown = |to: &Target| !matches!(to, Target::Function(_) | Target::Rti);
        if self.program.outlines[id].in_firmware || function.transfers().any(|t| is_unknown(&t.to))
        {
            return none();
        }
        named.difference_with(&exposed);
        named
    }
}
