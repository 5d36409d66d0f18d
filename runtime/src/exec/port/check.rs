//! Holds a function against its routine: registers, RAM, and the writes to chips in their order.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use super::link::Memory;
use super::roster::Roster;
use super::shadow::{Goal, Shadow};
use crate::cpu::{Registers, STACK_PAGE};

/// The most bytes that a difference lists.
const MOST_LINES: usize = 16;

/// The comparisons of one call.
pub struct Audit<'a> {
    scratch: &'a BTreeSet<u16>,
    chip_writes: Vec<(u16, u8)>,
    /// How much of the journal, and of what the shadow wrote, has been compared.
    pub compared: usize,
    compared_of_shadow: usize,
    pub lines: Vec<String>,
}

impl<'a> Audit<'a> {
    /// `scratch` are the bytes that the function need not store.
    pub fn new(scratch: &'a BTreeSet<u16>) -> Audit<'a> {
        Audit {
            scratch,
            chip_writes: Vec::new(),
            compared: 0,
            compared_of_shadow: 0,
            lines: Vec::new(),
        }
    }

    pub fn note_write(&mut self, address: u16, value: u8) {
        self.chip_writes.push((address, value));
    }

    /// Compares all since the last time, now that both have come to a goal.
    pub fn compare(&mut self, goal: Goal, own: Registers, memory: &Memory, shadow: &mut Shadow) {
        let original = shadow.progress.registers;
        let mut writes = [std::mem::take(&mut self.chip_writes), Vec::new()];
        shadow
            .trace
            .iter_mut()
            .for_each(|trace| writes[1] = std::mem::take(&mut trace.chip_writes));
        if !self.lines.is_empty() {
            return;
        }
        if shadow.progress.is_lost {
            let what = match goal {
                Goal::Wait => "waits".to_owned(),
                Goal::Mask => "masks or unmasks interrupts".to_owned(),
                Goal::Address(address) => format!("goes to ${address:04X}"),
                _ => "returns".to_owned(),
            };
            self.lines.push(format!(
                "the port {what}, and the 6502 is at ${:04X}",
                original.pc
            ));
        }
        let mut note = |name: String, own: u8, original: u8| {
            if own != original && self.lines.len() < MOST_LINES {
                self.lines.push(format!(
                    "{name}: ${own:02X} in the port, ${original:02X} on the 6502"
                ));
            }
        };
        let is_nested = goal != Goal::Return;
        // The port stops before its SEI, and the 6502 after.
        let late = if goal == Goal::Mask {
            Registers::INTERRUPT_DISABLE
        } else {
            0
        };
        let pairs = [
            ("A", own.a, original.a),
            ("X", own.x, original.x),
            ("Y", own.y, original.y),
            ("P", own.p | late, original.p | late),
        ];
        let pairs = pairs
            .into_iter()
            .chain((!is_nested).then_some(("S", own.s, original.s)));
        for (name, own, original) in pairs.filter(|_| !shadow.progress.is_lost) {
            note(name.to_owned(), own, original);
        }

        let pushed = STACK_PAGE + u16::from(shadow.lowest_s)..=STACK_PAGE + u16::from(own.s);
        let changed = memory.journal[self.compared..]
            .iter()
            .chain(&shadow.written[self.compared_of_shadow..]);
        let differs = |&&at: &&u16| memory.bytes[usize::from(at)] != shadow.ram[usize::from(at)];
        let changed = changed.filter(differs).filter(|at| {
            !pushed.contains(at) && !shadow.is_spent(**at) && !self.scratch.contains(at)
        });
        for &at in BTreeSet::from_iter(changed) {
            note(
                format!("${at:04X}"),
                memory.bytes[usize::from(at)],
                shadow.ram[usize::from(at)],
            );
        }
        (self.compared, self.compared_of_shadow) = (memory.journal.len(), shadow.written.len());

        if let Some(n) = (0..writes[0].len().max(writes[1].len()))
            .find(|&n| writes[0].get(n) != writes[1].get(n))
        {
            let [own, original] = writes.map(|all| match all.get(n) {
                Some((address, value)) => format!("${value:02X} to ${address:04X}"),
                None => "none".to_owned(),
            });
            self.lines.push(format!(
                "write {} to a chip: {own} in the port, {original} on the 6502",
                n + 1
            ));
        }
    }
}

/// The first call of a function that did not do what its routine does.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Difference {
    pub function: &'static str,
    pub frame: u64,
    pub inputs: Registers,
    /// What differs, a line for each.
    pub lines: Vec<String>,
    /// How many of its calls differed.
    pub calls: u64,
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Difference {
            function,
            frame,
            inputs,
            lines,
            calls,
        } = self;
        write!(
            f,
            "`{function}` differs in {calls} calls, first in frame {frame}, from {inputs}:"
        )?;
        lines.iter().try_for_each(|line| write!(f, "\n    {line}"))
    }
}

/// What a check of the port has found.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Findings {
    pub calls: u64,
    /// How many functions were called.
    pub routines: usize,
    /// How many calls differed.
    pub differing: u64,
    /// One for each function that differed. Callees come before their callers.
    pub differences: Vec<Difference>,
    /// The share of the ways out of the editable functions' branches that calls took, from 0 to 1.
    pub branch_coverage: f64,
    /// The functions that were left out, since they are edited or call one that is.
    pub left_out: Vec<&'static str>,
}

/// The sum of many audits.
#[derive(Clone, Default)]
pub struct Checker {
    calls: BTreeMap<usize, u64>,
    differences: BTreeMap<usize, Difference>,
    /// For each address, a bit for each way that a branch there has gone.
    ways: Vec<u8>,
    /// For each function, the cycle before which the CPU at its start is only going round a loop.
    pub busy_until: BTreeMap<usize, u64>,
}

impl Checker {
    pub fn note_call(&mut self, id: usize) {
        *self.calls.entry(id).or_default() += 1;
    }

    pub fn note_branches(&mut self, branches: &[(u16, bool)]) {
        self.ways.resize(0x1_0000, 0);
        for &(address, is_taken) in branches {
            self.ways[usize::from(address)] |= 1 << u8::from(is_taken);
        }
    }

    pub fn note_difference(&mut self, id: usize, first: Difference) {
        self.differences.entry(id).or_insert(first).calls += 1;
    }

    pub fn findings(&self, roster: &Roster) -> Findings {
        let editable = roster
            .port
            .entries
            .iter()
            .enumerate()
            .filter(|(_, entry)| entry.run.is_some());
        let (checked, left_out): (Vec<_>, Vec<_>) =
            editable.partition(|(id, _)| roster.is_pristine(*id));
        let branches = BTreeSet::from_iter(checked.iter().flat_map(|(_, entry)| entry.branches));
        let ways_of = |&&at: &&u16| {
            self.ways
                .get(usize::from(at))
                .map_or(0, |ways| ways.count_ones())
        };
        let mut differences = Vec::from_iter(&self.differences);
        differences.sort_by_key(|(id, _)| roster.reach(**id).functions.len());
        Findings {
            calls: self.calls.values().sum(),
            routines: self.calls.len(),
            differing: self
                .differences
                .values()
                .map(|difference| difference.calls)
                .sum(),
            differences: differences
                .into_iter()
                .map(|(_, first)| first.clone())
                .collect(),
            branch_coverage: match branches.len() {
                0 => 1.0,
                all => f64::from(branches.iter().map(ways_of).sum::<u32>()) / (2 * all) as f64,
            },
            left_out: left_out.iter().map(|(_, entry)| entry.name).collect(),
        }
    }
}
