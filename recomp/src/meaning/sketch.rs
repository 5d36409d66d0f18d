//! One instruction carried out on registers of which nothing is known.

use std::collections::BTreeMap;

use ferric64_runtime::isa::Instruction;

use super::{CpuOp, Machine, Op, Place, Slot, Ty, Value, Values, execute};

pub struct Sketch {
    pub instruction: Instruction,
    is_operand_known: bool,
    values: Values,
    before: BTreeMap<Slot, Value>,
    after: BTreeMap<Slot, Value>,
    places: Vec<Place>,
    /// What it stores or hands to the CPU.
    outputs: Vec<Value>,
}

impl Sketch {
    pub fn of(instruction: Instruction) -> Sketch {
        Sketch::new(instruction, true)
    }

    /// With any operand.
    pub fn of_opcode(opcode: u8) -> Sketch {
        let instruction = Instruction {
            address: 0,
            opcode,
            operand: 0,
        };
        Sketch::new(instruction, false)
    }

    fn new(instruction: Instruction, is_operand_known: bool) -> Sketch {
        let mut sketch = Sketch {
            instruction,
            is_operand_known,
            values: Values::default(),
            before: BTreeMap::new(),
            after: BTreeMap::new(),
            places: Vec::new(),
            outputs: Vec::new(),
        };
        execute(&mut sketch, instruction);
        sketch
    }

    pub fn written(&self) -> Vec<Slot> {
        self.after.keys().copied().collect()
    }

    /// The registers that it computes with. Saving the flags does not count.
    pub fn inputs(&self) -> Vec<Slot> {
        let results = self.after.values().chain(&self.outputs);
        self.behind(results.filter(|&&value| self.values.op_of(value) != Some(Op::Status)))
    }

    /// The registers that it finds its operand with.
    pub fn indices(&self) -> Vec<Slot> {
        self.behind(self.places.iter().flat_map(Place::operands))
    }

    /// What it always leaves in a register.
    pub fn constant(&self, slot: Slot) -> Option<u16> {
        self.values.literal(*self.after.get(&slot)?)
    }

    fn behind<'a>(&self, values: impl Iterator<Item = &'a Value>) -> Vec<Slot> {
        let sources = Vec::from_iter(values.flat_map(|&value| self.values.sources(value)));
        let used = self
            .before
            .iter()
            .filter(|(_, value)| sources.contains(value));
        used.map(|(&slot, _)| slot).collect()
    }
}

impl Machine for Sketch {
    fn values(&mut self) -> &mut Values {
        &mut self.values
    }

    fn get(&mut self, slot: Slot) -> Value {
        let before = self
            .before
            .entry(slot)
            .or_insert_with(|| self.values.given(slot.ty()));
        *self.after.get(&slot).unwrap_or(before)
    }

    fn set(&mut self, slot: Slot, value: Value) {
        self.after.insert(slot, value);
    }

    fn load(&mut self, place: Place) -> Value {
        self.places.push(place);
        self.values.given(Ty::Byte)
    }

    fn store(&mut self, place: Place, value: Value) {
        self.places.push(place);
        self.outputs.push(value);
    }

    fn cpu(&mut self, op: CpuOp, operand: Option<Value>) -> Option<Value> {
        self.outputs.extend(operand);
        op.result().map(|ty| self.values.given(ty))
    }

    fn operand(&mut self, instruction: Instruction) -> Value {
        let ty = if instruction.size() == 3 {
            Ty::Word
        } else {
            Ty::Byte
        };
        match self.is_operand_known {
            true => self.values.constant(ty, instruction.operand),
            false => self.values.given(ty),
        }
    }
}
