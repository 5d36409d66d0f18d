//! Which registers and flags an instruction reads and writes.

use std::sync::LazyLock;

use ferric64_runtime::isa::Instruction;

use crate::meaning::{self, Sketch, Slot};

bitflags::bitflags! {
    /// A set of registers and flags.
    #[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
    pub struct Regs: u16 {
        const A = 0x100;
        const X = 0x200;
        const Y = 0x400;
        const C = 0x01;
        const Z = 0x02;
        const N = 0x80;
        const V = 0x40;
    }
}

impl Regs {
    pub const NONE: Regs = Regs::empty();

    pub fn meets(self, other: Regs) -> bool {
        self.intersects(other)
    }

    /// Empty for a slot that is none of these.
    pub fn of(slot: Slot) -> Regs {
        regs_of([slot])
    }
}

const SLOTS: [(Slot, Regs); 7] = [
    (Slot::A, Regs::A),
    (Slot::X, Regs::X),
    (Slot::Y, Regs::Y),
    (Slot::Carry, Regs::C),
    (Slot::Zero, Regs::Z),
    (Slot::Negative, Regs::N),
    (Slot::Overflow, Regs::V),
];

fn regs_of(slots: impl IntoIterator<Item = Slot>) -> Regs {
    let bit = |slot| SLOTS.into_iter().find(|pair| pair.0 == slot);
    slots
        .into_iter()
        .filter_map(bit)
        .map(|pair| pair.1)
        .collect()
}

#[derive(Debug, Clone, Copy)]
pub struct Effects {
    /// What it computes with.
    pub inputs: Regs,
    /// What it finds its operand with.
    pub index: Regs,
    pub writes: Regs,
    pub depends_on_decimal: bool,
}

impl Effects {
    pub fn of(instruction: Instruction) -> Effects {
        static ALL: LazyLock<[Effects; 256]> = LazyLock::new(|| {
            std::array::from_fn(|opcode| {
                let sketch = Sketch::of_opcode(opcode as u8);
                let tested = meaning::branch_test(sketch.instruction).map(|test| test.0);
                Effects {
                    inputs: regs_of(sketch.inputs().into_iter().chain(tested)),
                    index: regs_of(sketch.indices()),
                    writes: regs_of(sketch.written()),
                    depends_on_decimal: sketch.inputs().contains(&Slot::Decimal),
                }
            })
        });
        ALL[usize::from(instruction.opcode)]
    }

    pub fn reads(self) -> Regs {
        self.inputs | self.index
    }
}

/// The flag that a branch tests, and the value with which it is taken.
pub fn branch_test(instruction: Instruction) -> Option<(Regs, bool)> {
    meaning::branch_test(instruction).map(|(flag, taken_if)| (regs_of([flag]), taken_if))
}

/// The value that an instruction whose operand is not patched always gives to a flag.
pub fn constant_flag(instruction: Instruction, flag: Regs) -> Option<bool> {
    let (slot, _) = SLOTS.into_iter().find(|pair| pair.1 == flag)?;
    Sketch::of(instruction)
        .constant(slot)
        .map(|value| value != 0)
}
