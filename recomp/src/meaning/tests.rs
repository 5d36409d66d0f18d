//! Each opcode's meaning against the CPU, through every phase of simplification.

use std::collections::{BTreeMap, HashMap};

use fastrand::Rng;
use ferric64_runtime::isa::{Access, Instruction, Mnemonic};
use ferric64_runtime::{Registers, flat};

use super::*;

const CASES_PER_OPCODE: u64 = 60;
const FLAGS: [(Slot, u8); 5] = [
    (Slot::Carry, 0x01),
    (Slot::Zero, 0x02),
    (Slot::Decimal, 0x08),
    (Slot::Overflow, 0x40),
    (Slot::Negative, 0x80),
];
const MASK: u8 = 0x04;

/// Random bytes, of which only the changes are kept.
#[derive(Debug, Clone, PartialEq)]
struct Memory {
    seed: u64,
    changes: BTreeMap<u16, u8>,
}

impl flat::Memory for Memory {
    const ANE_CONSTANT: u8 = 0xEF;

    fn read(&mut self, address: u16) -> u8 {
        let unchanged = edgy(&mut Rng::with_seed(self.seed << 16 | u64::from(address)));
        self.changes.get(&address).copied().unwrap_or(unchanged)
    }

    fn write(&mut self, address: u16, value: u8) {
        self.changes.insert(address, value);
    }
}

/// A byte that is often one at which flags change.
fn edgy(rng: &mut Rng) -> u8 {
    let any = rng.u8(..);
    rng.choice([0, 1, 0x7F, 0x80, 0xFF, any, any, any, any, any])
        .unwrap()
}

/// Works with values as the lifter does, and knows what each of the given ones is.
struct Model {
    values: Values,
    given: HashMap<Value, u16>,
    held: BTreeMap<Slot, Value>,
    registers: Registers,
    memory: Memory,
    rng: Rng,
}

impl Model {
    /// Constants bring out other rules than unknowns do.
    fn input(&mut self, ty: Ty, number: u16) -> Value {
        if self.rng.u8(..3) == 0 {
            return self.values.constant(ty, number);
        }
        let value = self.values.given(ty);
        self.given.insert(value, number);
        value
    }

    fn number(&self, value: Value) -> u16 {
        let given = |value| self.given.get(&value).copied();
        self.values.evaluate(value, &given, u8::MAX).unwrap()
    }

    fn address(&self, place: Place) -> u16 {
        match place.map(|value| self.number(value)) {
            Place::Fixed(address) => address,
            Place::Indexed {
                base,
                index,
                wraps: true,
            } => (base + index) & 0xFF,
            Place::Indexed { base, index, .. } => base.wrapping_add(index),
            Place::Pointed(address, index) => address.wrapping_add(index.unwrap_or(0)),
        }
    }

    fn end(&self) -> Registers {
        let [a, x, y] = Slot::BYTES.map(|slot| self.number(self.held[&slot]) as u8);
        let set = FLAGS
            .iter()
            .filter(|flag| self.number(self.held[&flag.0]) != 0);
        let p = set.fold(0x20 | self.registers.p & MASK, |p, flag| p | flag.1);
        Registers {
            a,
            x,
            y,
            p,
            ..self.registers
        }
    }
}

impl Machine for Model {
    fn values(&mut self) -> &mut Values {
        &mut self.values
    }

    fn get(&mut self, slot: Slot) -> Value {
        self.held[&slot]
    }

    fn set(&mut self, slot: Slot, value: Value) {
        self.held.insert(slot, value);
    }

    fn load(&mut self, place: Place) -> Value {
        let address = self.address(place);
        let byte = flat::Memory::read(&mut self.memory, address);
        self.input(Ty::Byte, byte.into())
    }

    fn store(&mut self, place: Place, value: Value) {
        self.memory
            .changes
            .insert(self.address(place), self.number(value) as u8);
    }

    fn cpu(&mut self, op: CpuOp, operand: Option<Value>) -> Option<Value> {
        let (byte, Registers { s, p, .. }) =
            (operand.map_or(0, |v| self.number(v) as u8), self.registers);
        match op {
            CpuOp::Push => {
                self.store(Place::Fixed(0x100 | u16::from(s)), operand?);
                self.registers.s = s.wrapping_sub(1);
            }
            CpuOp::Pull => {
                self.registers.s = s.wrapping_add(1);
                return Some(self.load(Place::Fixed(0x100 | u16::from(self.registers.s))));
            }
            CpuOp::Gate { .. } | CpuOp::EntryOverflow => unreachable!("no instruction asks for it"),
            CpuOp::GetStackPointer => return Some(self.input(Ty::Byte, s.into())),
            CpuOp::GetMask => return Some(self.input(Ty::Bool, (p & MASK != 0).into())),
            CpuOp::SetStackPointer => self.registers.s = byte,
            CpuOp::SetMask => self.registers.p = p & !MASK | (byte * MASK),
        }
        None
    }

    fn operand(&mut self, instruction: Instruction) -> Value {
        let ty = if instruction.size() == 3 {
            Ty::Word
        } else {
            Ty::Byte
        };
        self.input(ty, instruction.operand)
    }
}

fn model(seed: u64, phase: Phase) -> Model {
    let mut rng = Rng::with_seed(seed);
    let [a, x, y, s] = [(); 4].map(|()| edgy(&mut rng));
    let (p, pc) = (rng.u8(..) & !0x10 | 0x20, rng.u16(0x200..0xFF00));
    let mut model = Model {
        values: Values::default(),
        given: HashMap::new(),
        held: BTreeMap::new(),
        registers: Registers { a, x, y, s, p, pc },
        memory: Memory {
            seed,
            changes: BTreeMap::new(),
        },
        rng,
    };
    model.values.phase = phase;
    let flags = FLAGS.map(|(slot, bit)| (slot, u8::from(p & bit != 0)));
    for (slot, number) in Slot::BYTES.into_iter().zip([a, x, y]).chain(flags) {
        let value = model.input(slot.ty(), number.into());
        model.held.insert(slot, value);
    }
    model
}

/// Runs opcodes on the model and on the CPU, and compares all but the flow of control.
fn check(opcodes: &[u8], seed: u64) {
    let mut model = model(
        seed,
        [Phase::Bytes, Phase::Words, Phase::Plain][seed as usize % 3],
    );
    let (mut registers, mut memory) = (model.registers, model.memory.clone());
    for &opcode in opcodes {
        let start = registers;
        for memory in [&mut memory, &mut model.memory] {
            memory.changes.insert(start.pc, opcode);
        }
        let bytes = [0, 1, 2].map(|n| flat::Memory::read(&mut memory, start.pc.wrapping_add(n)));
        let instruction =
            Instruction::decode(start.pc, |at| bytes[usize::from(at.wrapping_sub(start.pc))]);
        flat::step(&mut registers, &mut memory);
        let is_taken = branch_test(instruction)
            .is_none_or(|(flag, on)| (model.number(model.held[&flag]) != 0) == on);
        if instruction.target().is_some() || instruction.mnemonic() == Mnemonic::Jmp {
            let target = destination(&mut model, instruction);
            let expected = if is_taken {
                model.number(target)
            } else {
                instruction.next()
            };
            assert_eq!(registers.pc, expected, "{instruction} from {start}");
        }
        execute(&mut model, instruction);
        if !matches!(
            instruction.mnemonic(),
            Mnemonic::Jsr | Mnemonic::Rts | Mnemonic::Rti
        ) {
            let end = Registers {
                pc: registers.pc,
                ..model.end()
            };
            assert_eq!(
                (end, &model.memory),
                (registers, &memory),
                "{instruction} from {start}, seed {seed}"
            );
        }
    }
}

#[test]
fn every_opcode_means_what_the_cpu_does() {
    for opcode in 0..=u8::MAX {
        (0..CASES_PER_OPCODE)
            .for_each(|case| check(&[opcode], u64::from(opcode) * CASES_PER_OPCODE + case));
    }
}

#[test]
fn runs_of_arithmetic_keep_their_meaning_when_they_are_simplified() {
    let is_arithmetic = |&opcode: &u8| {
        let instruction = Instruction {
            address: 0,
            opcode,
            operand: 0,
        };
        let is_plain =
            instruction.runs_on() && instruction.target().is_none() && instruction.size() < 3;
        is_plain && instruction.is_documented() && instruction.access() != Access::Write
    };
    let opcodes = Vec::from_iter((0..=u8::MAX).filter(is_arithmetic));
    for seed in 0..6000 {
        let mut rng = Rng::with_seed(seed);
        check(&[(); 4].map(|()| opcodes[rng.usize(..opcodes.len())]), seed);
    }
}
