//! Showing a run to whatever looks at its steps. That changes nothing in it.

use std::ops::ControlFlow;

use ferric64_runtime::isa::{Access, Instruction, Mode};
use ferric64_runtime::watch::{Operand, Step, Watcher};
use ferric64_runtime::{Machine, Session, Stop, View};

/// Something that follows a run step by step. A pair of them is one too.
pub trait Observer {
    /// The frame's input has been applied, and its first step is next.
    fn begin_frame(&mut self, machine: &Machine);
    /// `memory` is as the step left it.
    fn step(&mut self, step: &Step, memory: View);
}

impl<A: Observer, B: Observer> Observer for (A, B) {
    fn begin_frame(&mut self, machine: &Machine) {
        self.0.begin_frame(machine);
        self.1.begin_frame(machine);
    }

    fn step(&mut self, step: &Step, memory: View) {
        self.0.step(step, memory);
        self.1.step(step, memory);
    }
}

/// Runs a frame as [`Session::run_frame`] does, on the interpreter.
pub fn run_frame(session: &mut Session, observer: &mut impl Observer) -> Stop {
    let machine = &mut session.machine;
    session.input.apply(machine.frame(), machine);
    observer.begin_frame(machine);
    machine.watch_frame(Watcher::Steps(&mut |step, memory| {
        observer.step(step, memory);
        ControlFlow::Continue(())
    }))
}

/// Whether an instruction that has an operand in memory writes it.
#[inline]
pub(crate) fn writes(instruction: Instruction) -> bool {
    instruction.access() != Access::Read
}

/// The two bytes from which an instruction takes an address, if it does.
#[inline]
pub(crate) fn pointer(instruction: Instruction, x: u8) -> Option<[u16; 2]> {
    let [low, page] = instruction.operand.to_le_bytes();
    let low = match instruction.mode() {
        Mode::AtX => low.wrapping_add(x),
        Mode::AtY | Mode::Indirect => low,
        _ => return None,
    };
    Some([low, low.wrapping_add(1)].map(|low| u16::from_le_bytes([low, page])))
}

/// Gives each byte that an instruction reads: its own operand, a pointer, and what those name.
#[inline]
pub(crate) fn each_read(
    step: &Step,
    instruction: Instruction,
    operand: Option<Operand>,
    mut read: impl FnMut(u16),
) {
    for offset in 1..instruction.size() {
        read(instruction.address.wrapping_add(offset));
    }
    if let Some([low, high]) = pointer(instruction, step.before.x) {
        read(low);
        read(high);
    }
    if let Some(operand) = operand
        && instruction.access() != Access::Write
        && instruction.mode() != Mode::Indirect
    {
        read(operand.address);
    }
}

/// A value for each address.
pub(crate) fn by_address<T: Clone>(value: T) -> Box<[T; 65536]> {
    let all = vec![value; 65536].into_boxed_slice();
    all.try_into().ok().expect("there are so many")
}
