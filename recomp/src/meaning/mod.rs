//! What instructions mean, as pure values and accesses to the machine. Every analysis starts here.

mod instructions;
mod moves;
mod place;
mod simplify;
mod sketch;
#[cfg(test)]
mod tests;
mod values;
mod words;

pub use instructions::{Machine, branch_test, destination, execute};
pub use moves::{Moves, Origin};
pub use place::{BANKED, Place};
pub use sketch::Sketch;
pub use values::{Node, Op, Phase, Substitution, Ty, Value, Values};

/// Where the 6502 keeps a value that plain Rust keeps in a local.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Slot {
    A,
    X,
    Y,
    /// A byte of the zero page that nobody else reads.
    Scratch(u8),
    Carry,
    Zero,
    Negative,
    Overflow,
    Decimal,
    /// A byte on the stack, counted from the function's first.
    Pushed(u8),
}

impl Slot {
    pub const BYTES: [Slot; 3] = [Slot::A, Slot::X, Slot::Y];
    pub const REGISTERS: [Slot; 8] = [
        Slot::A,
        Slot::X,
        Slot::Y,
        Slot::Carry,
        Slot::Zero,
        Slot::Negative,
        Slot::Overflow,
        Slot::Decimal,
    ];

    pub fn ty(self) -> Ty {
        match self {
            Slot::A | Slot::X | Slot::Y | Slot::Scratch(_) | Slot::Pushed(_) => Ty::Byte,
            _ => Ty::Bool,
        }
    }
}

/// What is done to the parts of the CPU that are no [`Slot`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum CpuOp {
    Push,
    Pull,
    GetStackPointer,
    SetStackPointer,
    GetMask,
    SetMask,
    /// An SEI or a CLI in the port, where the interrupts that are due come in.
    Gate {
        masks: bool,
    },
    /// V, as the routine found it.
    EntryOverflow,
}

impl CpuOp {
    pub fn result(self) -> Option<Ty> {
        match self {
            CpuOp::Pull | CpuOp::GetStackPointer => Some(Ty::Byte),
            CpuOp::GetMask | CpuOp::EntryOverflow => Some(Ty::Bool),
            CpuOp::Push | CpuOp::SetStackPointer | CpuOp::SetMask | CpuOp::Gate { .. } => None,
        }
    }
}
