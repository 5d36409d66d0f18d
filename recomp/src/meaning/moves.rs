//! Where each byte that an opcode leaves has come from, for tracing a value backwards.

use std::collections::{BTreeMap, HashMap};
use std::sync::LazyLock;

use ferric64_runtime::isa::Instruction;

use super::{CpuOp, Machine, Op, Place, Slot, Ty, Value, Values, execute};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    Register(Slot),
    Operand,
    /// The operand, with something added or with more bits set.
    OperandAndMore,
    Loaded,
    Pulled,
    Other,
}

/// Arithmetic is taken to be binary.
#[derive(Default)]
pub struct Moves {
    /// Those that it sets.
    pub registers: BTreeMap<Slot, Origin>,
    pub stored: Option<Origin>,
    pub pushed: Vec<Origin>,
    pub pulls: u8,
    pub sets_stack_pointer: bool,
}

impl Moves {
    pub fn of(opcode: u8) -> &'static Moves {
        static ALL: LazyLock<[Moves; 256]> = LazyLock::new(|| {
            std::array::from_fn(|opcode| {
                let instruction = Instruction {
                    address: 0,
                    opcode: opcode as u8,
                    operand: 0,
                };
                let mut tracker = Tracker::default();
                execute(&mut tracker, instruction);
                tracker.moves
            })
        });
        &ALL[usize::from(opcode)]
    }
}

#[derive(Default)]
struct Tracker {
    values: Values,
    held: BTreeMap<Slot, Value>,
    origins: HashMap<Value, Origin>,
    moves: Moves,
}

impl Tracker {
    fn given(&mut self, ty: Ty, origin: Origin) -> Value {
        let value = self.values.given(ty);
        self.origins.insert(value, origin);
        value
    }

    fn origin(&self, value: Value) -> Origin {
        let is_operand = |part| self.origins.get(part) == Some(&Origin::Operand);
        let adds = matches!(self.values.op_of(value), Some(Op::Adc | Op::Or));
        match self.origins.get(&value) {
            Some(&origin) => origin,
            None if adds && self.values.operands(value).iter().any(is_operand) => {
                Origin::OperandAndMore
            }
            None => Origin::Other,
        }
    }
}

impl Machine for Tracker {
    fn values(&mut self) -> &mut Values {
        &mut self.values
    }

    fn get(&mut self, slot: Slot) -> Value {
        let value = match self.held.get(&slot) {
            Some(&value) => value,
            None if slot == Slot::Decimal => self.values.flag(false),
            None => self.given(slot.ty(), Origin::Register(slot)),
        };
        self.held.insert(slot, value);
        value
    }

    fn set(&mut self, slot: Slot, value: Value) {
        self.held.insert(slot, value);
        self.moves.registers.insert(slot, self.origin(value));
    }

    fn load(&mut self, _: Place) -> Value {
        self.given(Ty::Byte, Origin::Loaded)
    }

    fn store(&mut self, _: Place, value: Value) {
        self.moves.stored = Some(self.origin(value));
    }

    fn cpu(&mut self, op: CpuOp, operand: Option<Value>) -> Option<Value> {
        match op {
            CpuOp::Push => self.moves.pushed.push(self.origin(operand?)),
            CpuOp::Pull => self.moves.pulls += 1,
            CpuOp::SetStackPointer => self.moves.sets_stack_pointer = true,
            _ => {}
        }
        let origin = if op == CpuOp::Pull {
            Origin::Pulled
        } else {
            Origin::Other
        };
        op.result().map(|ty| self.given(ty, origin))
    }

    fn operand(&mut self, instruction: Instruction) -> Value {
        let ty = if instruction.size() == 3 {
            Ty::Word
        } else {
            Ty::Byte
        };
        self.given(ty, Origin::Operand)
    }
}
