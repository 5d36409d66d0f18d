//! One path through a region: what the registers hold, and what has yet to be written back.

use std::collections::BTreeMap;

use super::text::Line;
use crate::code::Regs;
use crate::meaning::{Op, Place, Slot, Value, Values};

/// N and Z are kept as the result that set them, and so are written back together.
const RESULT: Regs = Regs::N.union(Regs::Z);

#[derive(Default)]
pub struct Path {
    pub lines: Vec<Line>,
    /// The cycles that have passed, and are not yet in `t`.
    pub elapsed: u8,
    /// What has held at each branch, for it to come this way.
    pub conditions: Vec<Value>,
    /// Each read that may have reached a chip, and what it gave.
    pub chip_reads: Vec<(Place, Value)>,
    /// What it has stored in the zero page. Were a pointer read back, the compiler would do so
    /// as one word, and the host would wait for the stores of its halves to finish.
    pub stored: BTreeMap<u16, Value>,
    held: BTreeMap<Slot, Value>,
    /// Those of which the machine has an older value.
    changed: Regs,
}

fn name(slot: Slot) -> &'static str {
    match slot {
        Slot::A => "a",
        Slot::X => "x",
        Slot::Y => "y",
        Slot::Carry => "carry",
        Slot::Zero => "zero",
        Slot::Negative => "negative",
        Slot::Overflow => "overflow",
        Slot::Decimal => "decimal",
        _ => unreachable!("no instruction names {slot:?}"),
    }
}

impl Path {
    /// A way that turns off this one, with no lines yet.
    pub fn fork(&self) -> Path {
        Path {
            lines: Vec::new(),
            conditions: self.conditions.clone(),
            chip_reads: self.chip_reads.clone(),
            stored: self.stored.clone(),
            held: self.held.clone(),
            ..*self
        }
    }

    /// The time, so many cycles from now.
    pub fn time(&self, cycles: u8) -> String {
        match self.elapsed + cycles {
            0 => "t".into(),
            cycles => format!("t + {cycles}"),
        }
    }

    /// Takes the machine to hold this value.
    pub fn assume(&mut self, slot: Slot, value: Value) {
        self.held.insert(slot, value);
    }

    pub fn get(&mut self, values: &mut Values, slot: Slot) -> Value {
        *self.held.entry(slot).or_insert_with(|| {
            let value = values.given(slot.ty());
            let read = Line::plain(format!("let @ = m.{}();", name(slot)));
            self.lines.push(read.giving(value).pure());
            value
        })
    }

    pub fn set(&mut self, slot: Slot, value: Value) {
        if self.held.insert(slot, value) == Some(value) {
            return;
        }
        self.changed |= Regs::of(slot);
        if slot == Slot::Decimal {
            self.lines.push(Line::new("m.set_decimal($);", &[value]));
        }
    }

    /// Brings the machine up to date in those that are `wanted`.
    pub fn write_back(&mut self, values: &mut Values, wanted: Regs) {
        let due = self.changed
            & if wanted.meets(RESULT) {
                wanted | RESULT
            } else {
                wanted
            };
        self.changed -= due;
        for (&slot, &value) in &self.held {
            if (due - RESULT).meets(Regs::of(slot)) {
                let line = Line::new(format!("m.set_{}($);", name(slot)), &[value]);
                self.lines.push(line);
            }
        }
        if due.meets(RESULT) {
            let flags = [Slot::Negative, Slot::Zero].map(|slot| self.held[&slot]);
            self.lines.push(match self.result_behind(values, flags) {
                Some(result) => Line::new("m.set_result($);", &[result]),
                None => Line::new("m.set_negative_and_zero($, $);", &flags),
            });
        }
    }

    /// A byte from which both flags follow.
    fn result_behind(&self, values: &mut Values, [negative, zero]: [Value; 2]) -> Option<Value> {
        let compared = values.as_op::<2>(zero, Op::Eq);
        let difference = compared.map(|operands| values.op(Op::Sub, &operands));
        let signed = values.as_op(negative, Op::Bit(7)).map(|[value]| value);
        let registers = Slot::BYTES.iter().filter_map(|slot| self.held.get(slot));
        let mut candidates = registers.copied().chain(signed).chain(difference);
        candidates.find(|&result| {
            values.op(Op::Bit(7), &[result]) == negative
                && (Some(result) == difference || values.by(Op::Eq, result, 0) == zero)
        })
    }

    /// The lines that leave all the state in the machine, and the routine with `exit`.
    pub fn way_out(&self, values: &mut Values, exit: Line) -> Vec<Line> {
        let mut path = self.fork();
        path.write_back(values, Regs::all());
        path.lines.push(exit);
        path.lines
    }

    /// The same, where the instruction at `address` is the next.
    pub fn stop_at(&self, values: &mut Values, address: u16) -> Vec<Line> {
        let exit = format!("return Exit::at({}, 0x{address:04X});", self.time(0));
        self.way_out(values, Line::plain(exit))
    }
}
