//! One instruction as lines. What it does comes from `meaning`; this adds when it uses the bus,
//! and picks the cheapest access that suits each address.

use std::ops::RangeInclusive;

use ferric64_runtime::isa::{Access, Instruction, Mode};

use super::registers::Path;
use super::text::Line;
use crate::analyse::Step;
use crate::code::Regs;
use crate::meaning::{self, CpuOp, Machine, Op, Place, Slot, Ty, Value, Values};

const PORT: RangeInclusive<u16> = 0..=1;
const ZERO_PAGE: RangeInclusive<u16> = 2..=0xFF;
const CHIPS: RangeInclusive<u16> = 0xD000..=0xDFFF;
const ABOVE_STACK: RangeInclusive<u16> = 0x0200..=0xFFFF;
const BANKED: RangeInclusive<u16> = 0x8000..=0xFFFF;
/// The cycle in which a JMP reads the first byte of its pointer.
const VECTOR_CYCLE: u8 = 3;
/// A read-modify-write reads this many cycles before its last.
const REWRITE_CYCLES: u8 = 2;

enum Write {
    Store(Place, Value),
    Push(Value),
}

pub struct Execution<'a> {
    values: &'a mut Values,
    path: &'a mut Path,
    step: &'a Step,
    /// Without the cycle that an index may add.
    cycles: u8,
    loaded: Vec<Value>,
    /// It is made last, so that a way out after it finds the registers as the instruction leaves them.
    write: Option<Write>,
    /// Whether a local called `disturbed` says if the region must be left.
    has_noticed_read: bool,
}

impl<'a> Execution<'a> {
    pub fn new(values: &'a mut Values, path: &'a mut Path, step: &'a Step) -> Execution<'a> {
        let instruction = step.instruction;
        Execution {
            values,
            path,
            step,
            cycles: instruction.max_cycles() - u8::from(may_cross(instruction)),
            loaded: Vec::new(),
            write: None,
            has_noticed_read: false,
        }
    }

    /// Carries out all but a change to the flow of control. Registers that are `settled` will not
    /// be set again in this region, and go back to the machine at once.
    pub fn run(mut self, settled: Regs) {
        let instruction = self.step.instruction;
        meaning::execute(&mut self, instruction);
        self.path.write_back(self.values, settled);
        let call = self.write.take().map(|write| self.call_that_makes(write));
        self.path.elapsed += self.cycles;
        let mut leaving =
            |test: Line| test.around(self.path.stop_at(self.values, instruction.next()));
        let line = match call {
            Some((call, operands)) if self.step.may_disturb => {
                leaving(Line::new(format!("if {call}"), &operands))
            }
            Some((call, operands)) => Line::new(call + ";", &operands),
            None if self.has_noticed_read => leaving(Line::plain("if disturbed")),
            None => return,
        };
        self.path.lines.push(line);
    }

    /// Where a jump leads. It takes no time.
    pub fn destination(mut self) -> Value {
        let instruction = self.step.instruction;
        meaning::destination(&mut self, instruction)
    }

    /// A byte of the instruction, as memory holds it now.
    pub fn code_byte(&mut self, offset: u16) -> Value {
        let address = self.step.instruction.address.wrapping_add(offset);
        self.read_memory(Place::Fixed(address))
    }

    fn read_memory(&mut self, place: Place) -> Value {
        if let Place::Fixed(address) = place
            && let Some(&value) = self.path.stored.get(&address)
        {
            return value;
        }
        let (address, value) = (self.address(place), self.values.given(Ty::Byte));
        let text = match place.may_be_in(BANKED) {
            true => "let @ = m.banked($);",
            false => "let @ = m.ram($);",
        };
        (self.path.lines).push(Line::new(text, &[address]).giving(value).pure());
        value
    }

    fn address(&mut self, place: Place) -> Value {
        if let Place::Indexed {
            base,
            index,
            wraps: true,
        } = place
        {
            let sum = self.values.by(Op::Add, index, base);
            return self.values.op(Op::Widen(Ty::Word), &[sum]);
        }
        let [base, index] = self.base_and_index(place);
        let index = self.values.op(Op::Widen(Ty::Word), &[index]);
        self.values.op(Op::Add, &[base, index])
    }

    fn base_and_index(&mut self, place: Place) -> [Value; 2] {
        let (base, index) = match place {
            Place::Fixed(base) => (self.values.constant(Ty::Word, base), None),
            Place::Indexed { base, index, .. } => {
                (self.values.constant(Ty::Word, base), Some(index))
            }
            Place::Pointed(base, index) => (base, index),
        };
        [
            base,
            index.unwrap_or_else(|| self.values.constant(Ty::Byte, 0)),
        ]
    }

    fn count_crossing(&mut self, place: Place) {
        let [base, index] = self.base_and_index(place);
        let (low, no_carry) = (self.values.op(Op::Low, &[base]), self.values.flag(false));
        let carries = self.values.op(Op::AdcCarry, &[low, index, no_carry]);
        match self.values.literal(carries) {
            Some(cycles) => self.cycles += cycles as u8,
            None => (self.path.lines).push(Line::new("t += Alu::crossing($, $);", &[base, index])),
        }
    }

    /// A read in `cycle` that may reach a chip.
    fn read_device(&mut self, place: Place, cycle: u8) -> Value {
        let instruction = self.step.instruction;
        let method = match instruction.access() {
            Access::Modify if is_indexed(place) => "load_to_modify",
            _ if place.is_chip() => "read_chip",
            _ => "load",
        };
        self.has_noticed_read =
            self.step.may_disturb && instruction.access() == Access::Read && instruction.runs_on();
        let flag = if self.has_noticed_read {
            "disturbed"
        } else {
            "_"
        };
        let text = format!(
            "let (@, {flag}) = m.{method}($, $, {});",
            self.path.time(cycle)
        );
        let (operands, value) = (self.base_and_index(place), self.values.given(Ty::Byte));
        self.path
            .lines
            .push(Line::new(text, &operands).giving(value));
        self.path.chip_reads.push((place, value));
        value
    }

    fn call_that_makes(&mut self, write: Write) -> (String, Vec<Value>) {
        let (time, instruction) = (self.path.time(self.cycles - 1), self.step.instruction);
        let (place, value) = match write {
            Write::Push(value) => return (format!("m.push($, {time})"), vec![value]),
            Write::Store(place, value) => (place, value),
        };
        let (address, [base, index]) = (self.address(place), self.base_and_index(place));
        let is_low = !place.may_be_in(ABOVE_STACK) && !place.is_chip();
        let is_memory = !place.may_be_in(CHIPS) && !is_port(place);
        let old = self
            .loaded
            .last()
            .filter(|_| instruction.access() == Access::Modify);
        let (method, operands, needs_next) = match old {
            Some(&old) if is_low => ("rewrite_low", vec![address, old, value], false),
            Some(&old) if place.is_chip() => ("rewrite_chip", vec![address, old, value], true),
            Some(&old) => ("rewrite", vec![address, old, value], true),
            None if is_low => ("store_low", vec![address, value], false),
            None if is_memory => ("store", vec![address, value], false),
            None => match (place.is_chip(), is_indexed(place)) {
                (true, true) => ("write_chip_indexed", vec![base, index, value], true),
                (true, false) => ("write_chip", vec![address, value], true),
                (false, true) => ("store_indexed", vec![base, index, value], true),
                (false, false) => ("store_anywhere", vec![address, value], true),
            },
        };
        let next = needs_next.then(|| format!(", 0x{:04X}", instruction.next()));
        let (holes, next) = ("$, ".repeat(operands.len()), next.unwrap_or_default());
        (format!("m.{method}({holes}{time}{next})"), operands)
    }
}

fn may_cross(instruction: Instruction) -> bool {
    instruction.access() == Access::Read
        && matches!(instruction.mode(), Mode::AbsX | Mode::AbsY | Mode::AtY)
}

fn is_indexed(place: Place) -> bool {
    matches!(place, Place::Indexed { .. } | Place::Pointed(_, Some(_)))
}

fn is_port(place: Place) -> bool {
    matches!(place, Place::Fixed(address) if PORT.contains(&address))
}

impl Machine for Execution<'_> {
    fn values(&mut self) -> &mut Values {
        self.values
    }

    fn get(&mut self, slot: Slot) -> Value {
        self.path.get(self.values, slot)
    }

    fn set(&mut self, slot: Slot, value: Value) {
        self.path.set(slot, value);
    }

    fn load(&mut self, place: Place) -> Value {
        let (instruction, earlier) = (self.step.instruction, self.loaded.len() as u8);
        let is_pointer = matches!(instruction.mode(), Mode::AtX | Mode::AtY) && earlier < 2;
        if may_cross(instruction) && !is_pointer {
            self.count_crossing(place);
        }
        let value = match (instruction.mode(), instruction.access()) {
            _ if !place.may_be_in(CHIPS) => self.read_memory(place),
            (Mode::Indirect, _) => self.read_device(place, VECTOR_CYCLE + earlier),
            (_, Access::Modify) => self.read_device(place, self.cycles - 1 - REWRITE_CYCLES),
            _ => self.read_device(place, self.cycles - 1),
        };
        self.loaded.push(value);
        value
    }

    /// Of the two stores of a read-modify-write, the first is always what was read.
    fn store(&mut self, place: Place, value: Value) {
        self.write = Some(Write::Store(place, value));
        let stored = &mut self.path.stored;
        stored.retain(|&address, _| !place.may_be_in(address..=address));
        if let Place::Fixed(address) = place
            && ZERO_PAGE.contains(&address)
        {
            stored.insert(address, value);
        }
    }

    fn cpu(&mut self, op: CpuOp, operand: Option<Value>) -> Option<Value> {
        let result = op.result().map(|ty| self.values.given(ty));
        let line = match op {
            CpuOp::Push => {
                self.write = operand.map(Write::Push);
                return None;
            }
            CpuOp::Pull => Line::plain("let @ = m.pull();").giving(result?),
            CpuOp::GetStackPointer => Line::plain("let @ = m.s();").giving(result?).pure(),
            CpuOp::GetMask => Line::plain("let @ = m.mask();").giving(result?).pure(),
            CpuOp::SetStackPointer => Line::new("m.set_s($);", operand.as_slice()),
            CpuOp::SetMask => Line::new("m.set_mask($);", operand.as_slice()),
            _ => unreachable!("no instruction does {op:?}"),
        };
        self.path.lines.push(line);
        result
    }

    fn operand(&mut self, instruction: Instruction) -> Value {
        match (self.step.is_patched, instruction.size()) {
            (false, 3) => self.values.constant(Ty::Word, instruction.operand),
            (false, _) => self.values.constant(Ty::Byte, instruction.operand),
            (true, 3) => {
                let bytes = [1, 2].map(|offset| self.code_byte(offset));
                self.values.op(Op::Word, &bytes)
            }
            (true, _) => self.code_byte(1),
        }
    }
}
