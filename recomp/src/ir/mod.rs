//! The program in static single assignment form, between the 6502's instructions and Rust.
//!
//! Pure [`Value`]s belong to no block, and equal ones are one. All that touches memory or the
//! machine is an [`Inst`], in order. Blocks, calls and returns pass values by [`Slot`]. A function
//! prints as text, and [`verify`] checks its form.

mod graph;
pub mod lift;
pub mod passes;
mod print;
#[cfg(test)]
mod tests;
mod verify;

use std::collections::BTreeMap;

pub use crate::meaning::{CpuOp, Node, Op, Phase, Place, Slot, Substitution, Ty, Value, Values};
pub use graph::{Graph, Loop};
pub use verify::verify;

/// A position in the program's functions, which are in order of address.
pub type FunctionId = usize;
/// A position in a function's blocks. The entry is 0, and nothing leads to it.
pub type BlockId = usize;
pub type Passed = BTreeMap<Slot, Value>;

/// All of the code, the firmware's too.
pub struct Program {
    pub outlines: Vec<lift::Outline>,
    pub functions: Vec<Function>,
}

#[derive(Clone)]
pub struct Function {
    pub values: Values,
    pub blocks: Vec<Block>,
    pub results: Vec<Slot>,
    /// What callers know of a result without being given it.
    pub implied: BTreeMap<Slot, Implied>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Implied {
    Unchanged,
    Flag(bool),
    /// N or Z is as loading this register would set it.
    FlagOf(Slot),
}

#[derive(Clone)]
pub struct Block {
    pub address: u16,
    pub params: Passed,
    pub insts: Vec<Inst>,
    pub exit: Exit,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Inst {
    Load(Value, Place),
    Store(Place, Value),
    /// To the places of the low byte and of the high one.
    StoreWord([Place; 2], Value),
    Call(Transfer, Passed),
    /// What it takes, and what it gives.
    Cpu(CpuOp, Option<Value>, Option<Value>),
    /// Lets time pass, at the head of a loop.
    Wait(Wait),
    /// The counter of the loop whose head this is. Its last block ends with [`Exit::Repeat`].
    Count(Value, Count),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Wait {
    /// In a loop that only counts.
    Delay,
    /// In a loop that may go on for ever.
    Lap,
}

/// The bytes from `first` to `last`, which are equally far apart.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Count {
    pub first: u8,
    pub last: u8,
    pub step: i8,
    /// The constants that the 6502 starts with and compares with, for their names.
    pub bounds: [Option<Value>; 2],
}

#[derive(Debug, Clone, PartialEq)]
pub struct Transfer<T = Value> {
    pub to: Target<T>,
    pub args: BTreeMap<Slot, T>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Target<T = Value> {
    Function(FunctionId),
    /// Whatever is there when it runs.
    Address(T),
    /// The same, for a jump or call that has only ever been seen to lead elsewhere.
    Stray(T),
    /// An RTS to elsewhere than the caller: to where these functions return, if that is known.
    Rts(Option<Vec<FunctionId>>),
    Rti,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Edge {
    pub to: BlockId,
    pub args: Passed,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Exit {
    Jump(Edge),
    /// Where to go if the condition holds, and if it does not.
    Branch(Value, [Edge; 2]),
    /// An edge for each key, and one more for any other value.
    Switch(Value, Vec<u16>, Vec<Edge>),
    /// Round a counted loop again, or out of it.
    Repeat([Edge; 2]),
    Return(Passed),
    /// The 6502 goes on from here, and does not come back.
    Leave(Transfer),
}

impl<T> Transfer<T> {
    pub fn operands(&self) -> Vec<&T> {
        let address = match &self.to {
            Target::Address(address) | Target::Stray(address) => Some(address),
            _ => None,
        };
        address.into_iter().chain(self.args.values()).collect()
    }

    pub fn operands_mut(&mut self) -> Vec<&mut T> {
        let address = match &mut self.to {
            Target::Address(address) | Target::Stray(address) => Some(address),
            _ => None,
        };
        address.into_iter().chain(self.args.values_mut()).collect()
    }

    pub fn map<U>(self, mut change: impl FnMut(T) -> U) -> Transfer<U> {
        let to = match self.to {
            Target::Function(id) => Target::Function(id),
            Target::Address(address) => Target::Address(change(address)),
            Target::Stray(address) => Target::Stray(change(address)),
            Target::Rts(ended) => Target::Rts(ended),
            Target::Rti => Target::Rti,
        };
        let args = self.args.into_iter().map(|(slot, arg)| (slot, change(arg)));
        Transfer {
            to,
            args: args.collect(),
        }
    }
}

impl Inst {
    pub fn operands_mut(&mut self) -> Vec<&mut Value> {
        match self {
            Inst::Load(_, place) => place.operands_mut(),
            Inst::Store(place, value) => place.operands_mut().into_iter().chain([value]).collect(),
            Inst::StoreWord(places, value) => {
                let places = places.iter_mut().flat_map(Place::operands_mut);
                places.chain([value]).collect()
            }
            Inst::Call(transfer, _) => transfer.operands_mut(),
            Inst::Cpu(_, operand, _) => operand.iter_mut().collect(),
            Inst::Wait(_) | Inst::Count(..) => Vec::new(),
        }
    }

    pub fn operands(&self) -> Vec<Value> {
        self.clone()
            .operands_mut()
            .into_iter()
            .map(|v| *v)
            .collect()
    }

    pub fn results(&self) -> Vec<Value> {
        match self {
            Inst::Load(value, _) | Inst::Count(value, _) => vec![*value],
            Inst::Call(_, results) => results.values().copied().collect(),
            Inst::Cpu(_, _, result) => result.iter().copied().collect(),
            Inst::Store(..) | Inst::StoreWord(..) | Inst::Wait(_) => Vec::new(),
        }
    }

    pub fn written(&self) -> &[Place] {
        match self {
            Inst::Store(place, _) => std::slice::from_ref(place),
            Inst::StoreWord(places, _) => places,
            _ => &[],
        }
    }

    /// Whether an access to `place` must stay on its side of this instruction. Two reads of
    /// memory may change places.
    pub fn bars(&self, place: &Place, is_write: bool) -> bool {
        match self {
            Inst::Load(_, read) if read.is_chip() && place.is_chip() => true,
            Inst::Load(_, read) => is_write && place.disturbs(read),
            Inst::Store(..) | Inst::StoreWord(..) => {
                (self.written().iter()).any(|written| written.disturbs(place))
            }
            Inst::Cpu(CpuOp::Push | CpuOp::Pull, ..) => place.may_be_in(0x100..=0x1FF),
            Inst::Cpu(CpuOp::Gate { .. }, ..) => true,
            Inst::Cpu(..) => is_write || place.is_chip(),
            Inst::Count(..) => false,
            Inst::Call(..) | Inst::Wait(_) => true,
        }
    }
}

impl Exit {
    pub fn edges(&self) -> &[Edge] {
        match self {
            Exit::Jump(edge) => std::slice::from_ref(edge),
            Exit::Branch(_, edges) | Exit::Repeat(edges) => edges,
            Exit::Switch(_, _, edges) => edges,
            Exit::Return(_) | Exit::Leave(_) => &[],
        }
    }

    pub fn edges_mut(&mut self) -> &mut [Edge] {
        match self {
            Exit::Jump(edge) => std::slice::from_mut(edge),
            Exit::Branch(_, edges) | Exit::Repeat(edges) => edges,
            Exit::Switch(_, _, edges) => edges,
            Exit::Return(_) | Exit::Leave(_) => &mut [],
        }
    }

    /// The function that it goes on in through the machine.
    pub fn jumps_to(&self) -> Option<FunctionId> {
        match self {
            Exit::Leave(Transfer {
                to: Target::Function(id),
                ..
            }) => Some(*id),
            _ => None,
        }
    }

    /// What it chooses an edge by.
    pub fn test(&self) -> Option<Value> {
        match self {
            Exit::Branch(value, _) | Exit::Switch(value, ..) => Some(*value),
            _ => None,
        }
    }

    pub fn operands_mut(&mut self) -> Vec<&mut Value> {
        let (test, edges): (_, &mut [Edge]) = match self {
            Exit::Jump(edge) => (None, std::slice::from_mut(edge)),
            Exit::Branch(test, edges) => (Some(test), edges),
            Exit::Switch(test, _, edges) => (Some(test), edges),
            Exit::Repeat(edges) => (None, edges),
            Exit::Return(results) => return results.values_mut().collect(),
            Exit::Leave(transfer) => return transfer.operands_mut(),
        };
        let args = edges.iter_mut().flat_map(|edge| edge.args.values_mut());
        test.into_iter().chain(args).collect()
    }

    pub fn operands(&self) -> Vec<Value> {
        self.clone()
            .operands_mut()
            .into_iter()
            .map(|v| *v)
            .collect()
    }
}

impl Block {
    pub fn operands_mut(&mut self) -> impl Iterator<Item = &mut Value> {
        let insts = self.insts.iter_mut().flat_map(Inst::operands_mut);
        insts.chain(self.exit.operands_mut())
    }
}

impl Function {
    pub fn params(&self) -> &Passed {
        &self.blocks[0].params
    }

    pub fn returns(&self) -> impl Iterator<Item = &Passed> {
        self.blocks.iter().filter_map(|block| match &block.exit {
            Exit::Return(results) => Some(results),
            _ => None,
        })
    }

    pub fn insts(&self) -> impl Iterator<Item = &Inst> {
        self.blocks.iter().flat_map(|block| &block.insts)
    }

    /// Its calls, and its jumps to other code.
    pub fn transfers(&self) -> impl Iterator<Item = &Transfer> {
        let calls = self.insts().filter_map(|inst| match inst {
            Inst::Call(transfer, _) => Some(transfer),
            _ => None,
        });
        let jumps = self.blocks.iter().filter_map(|block| match &block.exit {
            Exit::Leave(transfer) => Some(transfer),
            _ => None,
        });
        calls.chain(jumps)
    }

    pub fn callees(&self) -> impl Iterator<Item = FunctionId> {
        self.transfers().filter_map(|transfer| match transfer.to {
            Target::Function(id) => Some(id),
            _ => None,
        })
    }

    /// Makes every operand anew, with these values replaced, and so simplifies it again.
    pub fn substitute(&mut self, mut substitution: Substitution) {
        for operand in self.blocks.iter_mut().flat_map(Block::operands_mut) {
            *operand = self.values.remake(*operand, &mut substitution);
        }
    }

    /// How many instructions, exits and other values use each value.
    pub fn use_counts(&self) -> Vec<u32> {
        let mut counts = vec![0; self.values.len()];
        let exits = self.blocks.iter().flat_map(|block| block.exit.operands());
        let mut ahead = Vec::from_iter(self.insts().flat_map(Inst::operands).chain(exits));
        while let Some(value) = ahead.pop() {
            counts[value.index()] += 1;
            if counts[value.index()] == 1 {
                ahead.extend(self.values.operands(value));
            }
        }
        counts
    }
}
