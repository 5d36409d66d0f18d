//! Looks closely at some frames of a trial run, for the evidence behind guessed names.
//!
//! Watching each step is slow. So frames go by in short spells, and a spell is run again under
//! watch if it found new code, or now and then.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::ControlFlow;

use ferric64_runtime::isa::{Access, Instruction, Mnemonic, Mode};
use ferric64_runtime::watch::{Action, Operand, Step, Watcher};
use ferric64_runtime::{Controls, Machine, View};

use super::banks::Banks;
use crate::code::{BLOCK, Code, Display, History, SPELL_FRAMES, SiteId, phrase_in};

/// A prime, so that a game's own rhythms do not hide code.
const SPELLS_BETWEEN_LOOKS: u64 = 23;
/// Code that is made anew all the time would have every spell watched.
const MOST_EXTRA_LOOKS: u32 = 1_500;
/// Memory is compared in pieces of this many bytes.
const STRETCH: usize = 128;
const SCREEN_CELLS: u16 = 1000;
const LONGEST_LINE: usize = 40;
/// How many callers share in what a routine prints.
const CALLERS_TOLD: usize = 2;
const VIDEO_REGISTERS: [u16; 3] = [0xD011, 0xD018, 0xDD00];
const CHROUT: u16 = 0xFFD2;

#[derive(Default)]
pub struct Observer {
    spell: Option<Spell>,
    spells: u64,
    extra_looks: u32,
    /// As the last frame left it.
    ram: Vec<u8>,
    /// By address: the look in which a site was found there, its opcode, and the site.
    sites: Vec<(u64, u8, Option<SiteId>)>,
}

struct Spell {
    start: Machine,
    controls: Vec<Controls>,
    known_code: usize,
}

impl Observer {
    pub fn before_frame(&mut self, machine: &Machine, code: &Code) {
        let goes_on =
            |spell: &Spell| spell.start.frame() + spell.controls.len() as u64 == machine.frame();
        if !self.spell.as_ref().is_some_and(goes_on) {
            self.ram = machine.ram().to_vec();
            self.spell = Some(Spell {
                start: machine.clone(),
                controls: Vec::new(),
                known_code: code.len(),
            });
        }
        if let Some(spell) = &mut self.spell {
            spell.controls.push(machine.controls());
        }
    }

    pub fn after_frame(&mut self, machine: &Machine, code: &mut Code, banks: &mut Banks) {
        self.note_changes(machine, &mut code.histories);
        let is_over = |spell: &mut Spell| spell.controls.len() == SPELL_FRAMES as usize;
        let Some(spell) = self.spell.take_if(is_over) else {
            return;
        };
        self.spells += 1;
        let is_regular = self.spells.is_multiple_of(SPELLS_BETWEEN_LOOKS) && !machine.is_loading();
        let is_new = code.len() > spell.known_code && self.extra_looks < MOST_EXTRA_LOOKS;
        self.extra_looks += u32::from(is_new);
        if is_regular || is_new {
            self.look_at(spell, is_regular, code, banks);
        }
    }

    fn note_changes(&mut self, machine: &Machine, histories: &mut Vec<History>) {
        histories.resize(self.ram.len(), History::default());
        let pairs = self
            .ram
            .chunks_mut(STRETCH)
            .zip(machine.ram().chunks(STRETCH));
        for ((old, new), histories) in pairs.zip(histories.chunks_mut(STRETCH)) {
            if old != new {
                let bytes = old.iter().zip(new).zip(histories);
                for ((&old, &new), history) in bytes.filter(|((old, new), _)| old != new) {
                    history.note(machine.frame(), old, new);
                }
                old.copy_from_slice(new);
            }
        }
    }

    fn look_at(&mut self, spell: Spell, is_regular: bool, code: &mut Code, banks: &mut Banks) {
        self.sites.resize(1 << 16, (0, 0, None));
        let mut machine = spell.start;
        let mut look = Look {
            number: self.spells,
            sites: &mut self.sites,
            runs: vec![(0, 0); if is_regular { code.len() } else { 0 }],
            code,
            banks,
            frame: 0,
            video: VIDEO_REGISTERS.map(|register| machine.peek(register)),
            displays: BTreeSet::new(),
            last_site: None,
            calls: Vec::new(),
            lines: BTreeMap::new(),
        };
        for controls in spell.controls {
            machine.set_controls(controls);
            machine.watch_frame(Watcher::Steps(&mut |step, memory| {
                look.step(step, memory);
                ControlFlow::Continue(())
            }));
            look.displays.extend(look.display());
            look.frame += 1;
        }
        look.finish(is_regular);
    }
}

/// One spell under watch.
struct Look<'a> {
    number: u64,
    sites: &'a mut [(u64, u8, Option<SiteId>)],
    code: &'a mut Code,
    banks: &'a mut Banks,
    /// For each site, how often it ran, and a bit for each frame in which it did. Only a regular
    /// look counts.
    runs: Vec<(u32, u8)>,
    frame: u32,
    video: [u8; 3],
    displays: BTreeSet<Display>,
    last_site: Option<SiteId>,
    /// Each call that has not returned, with the stack pointer before it. `None` is an interrupt.
    calls: Vec<(Option<SiteId>, u8)>,
    /// What each site is printing.
    lines: BTreeMap<SiteId, Line>,
}

#[derive(Default)]
struct Line {
    bytes: Vec<u8>,
    last_cell: Option<u16>,
    is_backwards: bool,
    printers: Vec<SiteId>,
}

impl Look<'_> {
    fn step(&mut self, step: &Step, memory: View) {
        while self.calls.pop_if(|call| call.1 <= step.before.s).is_some() {}
        let (instruction, operand) = match step.action {
            Action::Instruction(instruction, operand) => (instruction, operand),
            Action::Interrupt => return self.calls.push((None, step.before.s)),
            _ => return,
        };
        let Some(site) = self.site_of(instruction, memory) else {
            return;
        };
        if let Some((runs, frames)) = self.runs.get_mut(site.index()) {
            (*runs, *frames) = (*runs + 1, *frames | 1 << self.frame);
        }
        if !self.code[site].in_firmware {
            self.last_site = Some(site);
        }
        if instruction.target() == Some(CHROUT) {
            self.print(site, None, step.before.a);
        }
        if instruction.mnemonic() == Mnemonic::Jsr {
            self.calls.push((Some(site), step.before.s));
        }
        if let Some(operand) = operand {
            self.access(site, instruction, operand, step.before.a);
        }
    }

    fn site_of(&mut self, instruction: Instruction, memory: View) -> Option<SiteId> {
        let known = &mut self.sites[usize::from(instruction.address)];
        if (known.0, known.1) != (self.number, instruction.opcode) {
            let recalled = self
                .banks
                .finding(instruction.address, memory)
                .and_then(|finding| *finding);
            let form = recalled.unwrap_or_else(|| self.code.find(instruction.address, &memory));
            *known = (self.number, instruction.opcode, form.map(|form| form.site));
        }
        known.2
    }

    fn access(&mut self, id: SiteId, instruction: Instruction, operand: Operand, a: u8) {
        let site = &mut self.code[id];
        let is_pointed = matches!(instruction.mode(), Mode::AtX | Mode::AtY);
        if is_pointed || site.has_patched_operand(instruction) {
            let block = usize::from(operand.address) / BLOCK;
            site.usage.blocks.grow_and_insert(block);
        } else if !matches!(instruction.mode(), Mode::Zp | Mode::Abs) {
            let offset = operand.address.wrapping_sub(operand.base) as u8;
            site.usage.offsets.grow_and_insert(offset.into());
        }
        if instruction.access() != Access::Write {
            return;
        }
        if let Some(register) = VIDEO_REGISTERS.iter().position(|&at| at == operand.address) {
            self.video[register] = operand.new;
            self.displays
                .extend(self.display().filter(|_| register == 1));
        }
        let cell = |display: Display| operand.address.wrapping_sub(display.screen);
        let is_shown = cell(display_of(self.video)) < SCREEN_CELLS;
        if is_shown && !self.code[id].in_firmware {
            self.print(id, Some(operand.address), a);
        }
    }

    fn display(&self) -> Option<Display> {
        let is_on = self.video[0] & 0x10 != 0;
        is_on.then(|| display_of(self.video))
    }

    fn print(&mut self, site: SiteId, cell: Option<u16>, byte: u8) {
        let line = self.lines.entry(site).or_default();
        let step = cell
            .zip(line.last_cell)
            .map(|(now, last)| now.wrapping_sub(last) as i16);
        let caller = self.calls.last().and_then(|call| call.0);
        let goes_on = step.is_none_or(|step| step.abs() == 1) && line.bytes.len() < LONGEST_LINE;
        if !goes_on || line.printers.get(1).copied() != caller {
            line.tell(self.code);
        }
        if line.bytes.is_empty() {
            let callers = self.calls.iter().rev().map_while(|call| call.0);
            line.printers
                .extend([site].into_iter().chain(callers.take(CALLERS_TOLD)));
        }
        line.bytes.push(byte);
        (line.last_cell, line.is_backwards) = (cell, step == Some(-1));
    }

    fn finish(self, is_regular: bool) {
        self.lines
            .into_values()
            .for_each(|mut line| line.tell(self.code));
        if !is_regular {
            return;
        }
        let sites = self.code.ids().zip(self.runs);
        for (site, (runs, frames)) in sites.filter(|(_, (runs, _))| *runs > 0) {
            let usage = &mut self.code[site].usage;
            usage.runs = usage.runs.saturating_add(runs);
            usage.frames += frames.count_ones();
            usage.spells += 1;
        }
        for (site, display) in self.last_site.into_iter().cycle().zip(self.displays) {
            *self.code[site].usage.displays.entry(display).or_default() += 1;
        }
    }
}

impl Line {
    /// Leaves it empty.
    fn tell(&mut self, code: &mut Code) {
        if self.is_backwards {
            self.bytes.reverse();
        }
        if let Some(phrase) = phrase_in(&self.bytes) {
            for &site in &self.printers {
                code[site].usage.phrases.insert(phrase);
            }
        }
        self.bytes.clear();
        self.printers.clear();
    }
}

fn display_of([control, pointers, port]: [u8; 3]) -> Display {
    let (bank, pointers) = (u16::from(!port & 3) << 14, u16::from(pointers));
    let is_bitmap = control & 0x20 != 0;
    Display {
        screen: bank | pointers >> 4 << 10,
        patterns: bank | (pointers & if is_bitmap { 0x08 } else { 0x0E }) << 10,
        is_bitmap,
    }
}
