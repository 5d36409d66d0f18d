//! Turns the CPU's steps into a line for each actor.

use std::collections::{BTreeSet, HashMap};
use std::ops::ControlFlow;

use ferric64_runtime::isa::{Instruction, Mnemonic, Mode};
use ferric64_runtime::watch::{Action, Operand, Step, Watcher};
use ferric64_runtime::{Machine, Model, Registers, Session, View};

use super::guide::{Group, Index, NamedGuide, Turn, Wording};
use super::patches::Patches;
use super::report::{FrameReport, Line, Mark};
use super::thread::{ActorId, Thread};
use crate::observe::Observer;
use crate::terms::Names;
use crate::watch::{Hit, Watch};

type Ram = [u8; 65536];

/// One field of one actor, and what it last held.
struct Cell<'g> {
    actor: ActorId,
    field: &'g str,
    value: u8,
}

pub struct Narrator<'g> {
    named: &'g NamedGuide,
    /// Whether every branch is told, each with its condition.
    tells_all: bool,
    /// Routines that are listed even when a quiet one calls them.
    sought: &'g [String],
    /// The words for the branches that have been met in this frame.
    wordings: HashMap<Instruction, Option<&'g Wording>>,
    patches: Patches<'g>,
    cells: HashMap<u16, Cell<'g>>,
    thread: Thread<'g>,
    /// The threads that interrupts have stopped, each with its stack pointer.
    interrupted: Vec<(Thread<'g>, u8)>,
    /// The actors that have had their turn in this pass.
    passed: BTreeSet<ActorId>,
    starts_pass: bool,
    lines: Vec<(ActorId, Line<'g>)>,
    watch: Option<Watch<'g>>,
    hits: Vec<Hit<'g>>,
}

impl<'g> Narrator<'g> {
    pub fn new(named: &'g NamedGuide, tells_all: bool, sought: &'g [String]) -> Narrator<'g> {
        let mut cells = HashMap::new();
        for (index, group) in named.guide.groups.iter().enumerate() {
            for (field, column) in &group.fields {
                cells.extend(group.actors().map(|number| {
                    let (actor, value) = ((index, number), 0);
                    let cell = Cell {
                        actor,
                        field,
                        value,
                    };
                    (column.address(number), cell)
                }));
            }
        }
        Narrator {
            named,
            tells_all,
            sought,
            wordings: HashMap::new(),
            patches: Patches::new(&named.patched),
            cells,
            thread: Thread::default(),
            interrupted: Vec::new(),
            passed: BTreeSet::new(),
            starts_pass: false,
            lines: Vec::new(),
            watch: None,
            hits: Vec::new(),
        }
    }

    /// From now on, it also tells what `watch` meets outside the actors' turns.
    pub fn add_watch(&mut self, watch: Watch<'g>) {
        self.watch = Some(watch);
    }

    /// Runs a frame as [`Session::run_frame`] does.
    pub fn run_frame(&mut self, session: &mut Session) -> FrameReport<'g> {
        self.run_frame_with(session, |_| {})
    }

    /// The same, while another watcher hears of each step.
    pub fn run_frame_with(
        &mut self,
        session: &mut Session,
        mut other: impl FnMut(&Step),
    ) -> FrameReport<'g> {
        let machine = &mut session.machine;
        let frame = machine.frame();
        session.input.apply(frame, machine);
        let before = *machine.ram();
        self.begin_frame(&before);
        if let Some(watch) = &mut self.watch {
            watch.begin_frame(machine);
        }
        machine.watch_frame(Watcher::Steps(&mut |step, view| {
            self.follow(step, view);
            other(step);
            self.watch_step(step, view);
            ControlFlow::Continue(())
        }));
        self.end_frame(frame, &before, machine)
    }

    fn watch_step(&mut self, step: &Step, view: View) {
        if let Some(watch) = &mut self.watch {
            watch.step(step, view);
            let hits = watch.take_hits();
            if self.thread.actor().is_none() {
                self.hits.extend(hits);
            }
        }
    }

    fn group(&self, (group, _): ActorId) -> &'g Group {
        &self.named.guide.groups[group]
    }

    /// Even when all is told, what a quiet routine returns goes by its name.
    fn is_hushed(&self) -> bool {
        self.thread.is_quiet() && !self.tells_all
    }

    fn begin_frame(&mut self, ram: &Ram) {
        for (&address, cell) in &mut self.cells {
            cell.value = ram[usize::from(address)];
        }
        // Code may have been unpacked or loaded since the frame before.
        self.wordings.clear();
    }

    fn end_frame(&mut self, frame: u64, before: &Ram, machine: &Machine) -> FrameReport<'g> {
        let after = machine.ram();
        let mut lines = Vec::new();
        for (id @ (_, actor), mut line) in std::mem::take(&mut self.lines) {
            let group = self.group(id);
            let Some(ram) = [before, after]
                .into_iter()
                .find(|ram| group.is_present(actor, ram))
            else {
                continue;
            };
            line.frame = frame;
            line.kind = group.kind_of(actor, ram).or(group.kind_of(actor, after));
            line.position = group.position(actor, ram);
            let values = group.fields.iter().map(|(field, column)| {
                let values = [before, after].map(|ram| column.read(actor, ram));
                (field.as_str(), values)
            });
            line.changes = values.filter(|(_, [old, new])| old != new).collect();
            lines.push(line);
        }
        let mut marks = Vec::new();
        let lost_rows = machine.model().first_visible_line - Model::PAL.first_visible_line;
        let origin = [0, lost_rows as i32];
        for group in &self.named.guide.groups {
            let present = group.actors().filter(|&n| group.is_present(n, before));
            marks.extend(present.filter_map(|actor| {
                let position = group.position(actor, before)?;
                let middle =
                    [0, 1].map(|i| i32::from(position[i]) + i32::from(group.middle[i]) - origin[i]);
                Some(Mark {
                    group: &group.name,
                    actor,
                    middle,
                })
            }));
        }
        FrameReport {
            frame,
            starts_pass: std::mem::take(&mut self.starts_pass),
            lines,
            marks,
            hits: std::mem::take(&mut self.hits),
        }
    }

    fn line(&mut self, actor: ActorId) -> &mut Line<'g> {
        let found = self.lines.iter().position(|(id, _)| *id == actor);
        let index = found.unwrap_or_else(|| {
            let resumed = self.thread.actor() == Some(actor);
            let running = self.thread.routines_in_turn(self.tells_all);
            let line = Line {
                frame: 0,
                group: &self.group(actor).name,
                actor: actor.1,
                kind: None,
                position: None,
                resumed,
                routines: Vec::from_iter(running.filter(|_| resumed)),
                why: Vec::new(),
                changes: Default::default(),
            };
            self.lines.push((actor, line));
            self.lines.len() - 1
        });
        &mut self.lines[index].1
    }

    fn follow(&mut self, step: &Step, view: View) {
        let ram = view.all_ram();
        if let Action::Interrupt = step.action {
            return self.interrupt(step.before.s);
        }
        self.arrive(step.before, ram);
        if let Some(said) = &step.hooks_said {
            if let Some(actor) = self.thread.actor() {
                for sentence in said {
                    self.line(actor).tell(sentence.clone(), None);
                }
            }
            let changed = (self.cells.iter()).filter(|&(&at, cell)| cell.value != ram[at as usize]);
            for address in BTreeSet::from_iter(changed.map(|(&address, _)| address)) {
                self.notice(address, ram);
            }
        }
        match step.action {
            Action::Instruction(instruction, operand) => {
                self.patches.follow(instruction, operand);
                self.instruction(step, instruction, operand, view);
                if let Some(operand) = operand {
                    self.notice(operand.address, ram);
                }
            }
            Action::Return => self.leave(step.after),
            Action::Interrupt | Action::Other => {}
        }
    }

    fn interrupt(&mut self, s: u8) {
        // A handler that never returns has given the stack back.
        self.interrupted.retain(|&(_, earlier)| earlier > s);
        self.interrupted.push((std::mem::take(&mut self.thread), s));
    }

    fn leave(&mut self, registers: Registers) {
        while let Some((thread, _)) = self.interrupted.pop_if(|(_, s)| *s <= registers.s) {
            self.thread = thread;
        }
        self.thread.leave(registers);
    }

    /// Notes the turn and the routine that start at the CPU's address.
    fn arrive(&mut self, registers: Registers, ram: &Ram) {
        let Registers { pc, s, .. } = registers;
        self.thread.reach(pc);
        if let Some((actor, turn)) = self.turn_at(registers, ram)
            && self.thread.actor() != Some(actor)
        {
            if self.passed.is_empty() || self.passed.contains(&actor) {
                self.passed.clear();
                self.starts_pass = true;
            }
            self.passed.insert(actor);
            self.line(actor);
            self.thread.begin_turn(actor, turn, s);
        }
        if let Some(name) = self.named.routines.get(&pc) {
            let is_quiet = self.named.guide.quiet.contains(&pc);
            let is_listed = !self.is_hushed() || self.sought.contains(name);
            self.thread.enter(name, registers, is_quiet);
            if let Some(actor) = self.thread.actor().filter(|_| is_listed) {
                self.line(actor).ran(name);
            }
        }
    }

    fn turn_at(&self, registers: Registers, ram: &Ram) -> Option<(ActorId, &'g Turn)> {
        let mut groups = self.named.guide.groups.iter().enumerate();
        groups.find_map(|(index, group)| {
            let turn = group.turns.iter().find(|turn| turn.at == registers.pc)?;
            let offset = match turn.index {
                Index::A => registers.a,
                Index::X => registers.x,
                Index::Y => registers.y,
                Index::At(address) => ram[usize::from(address)],
            };
            let actor = offset.checked_div(turn.stride)?;
            let is_there = group.actors().contains(&actor) && group.is_present(actor, ram);
            is_there.then_some(((index, actor), turn))
        })
    }

    fn instruction(
        &mut self,
        step: &Step,
        instruction: Instruction,
        operand: Option<Operand>,
        view: View,
    ) {
        match (instruction.mnemonic(), self.thread.actor()) {
            (Mnemonic::Rts | Mnemonic::Rti, _) => self.leave(step.after),
            (Mnemonic::Brk, _) => self.interrupt(step.before.s),
            (_, None) => {}
            (_, Some(actor)) if instruction.mode() == Mode::Relative => {
                let wording = self.wording(instruction, view);
                self.branch(actor, instruction, wording, step.before.p);
            }
            (_, Some(actor)) => {
                let (named, group) = (self.named, self.group(actor));
                let operand = operand.or_else(|| self.patches.operand(instruction));
                let names = Names {
                    routine: self.thread.routine(),
                    operand: &|operand| named.name_of(group, operand.base, operand.address),
                    is_field: operand.is_some_and(|o| self.cells.contains_key(&o.address)),
                };
                self.thread
                    .terms
                    .follow([step.before, step.after], instruction, operand, &names);
            }
        }
    }

    fn wording(&mut self, branch: Instruction, view: View) -> Option<&'g Wording> {
        let all = &self.named.guide.decisions;
        *(self.wordings.entry(branch)).or_insert_with(|| Wording::of(branch, all, view))
    }

    fn branch(
        &mut self,
        actor: ActorId,
        branch: Instruction,
        wording: Option<&Wording>,
        status: u8,
    ) {
        let (condition, taken) = self.thread.terms.decide(branch.mnemonic(), status);
        let sentence = wording.map(|wording| wording.sentence(taken, &condition));
        match sentence.filter(|sentence| !(sentence.is_empty() && self.tells_all)) {
            Some(sentence) => self.tell_worded(actor, sentence, condition.text),
            None if self.is_hushed() || condition.is_foregone => {}
            None => self.line(actor).tell(condition.text, None),
        }
    }

    fn tell_worded(&mut self, actor: ActorId, sentence: String, condition: String) {
        match self.tells_all && !sentence.is_empty() {
            true => (self.line(actor)).tell(format!("{sentence} [{condition}]"), None),
            false => self.line(actor).tell(sentence, Some(condition)),
        }
    }

    /// Tells of the byte at `address`, if it is a field and has changed.
    fn notice(&mut self, address: u16, ram: &Ram) {
        let value = ram[usize::from(address)];
        let Some(cell) = self.cells.get_mut(&address) else {
            return;
        };
        let (old, actor, field) = (
            std::mem::replace(&mut cell.value, value),
            cell.actor,
            cell.field,
        );
        if old == value {
            return;
        }
        let routine = self.thread.routine();
        self.line(actor);
        if let Some(routine) = routine.filter(|_| self.thread.actor() != Some(actor)) {
            self.line(actor).ran(routine);
        }
        let group = self.group(actor);
        let words = group.words_for(field, value);
        if let Some(words) = words.filter(|&words| Some(words) != group.words_for(field, old)) {
            let condition = format!("{field}[{}] = {value}", actor.1);
            self.tell_worded(actor, words.to_owned(), condition);
        }
    }
}
