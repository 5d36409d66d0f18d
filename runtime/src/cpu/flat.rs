//! The CPU alone, on any memory, for test material that knows nothing of the C64.

use super::{Act, Lines, Registers, State, Wiring};

/// Memory that sees every bus cycle.
pub trait Memory {
    /// The bits that ANE finds on the internal bus.
    const ANE_CONSTANT: u8;
    fn read(&mut self, address: u16) -> u8;
    /// A read whose value is dropped.
    fn dummy_read(&mut self, address: u16) {
        self.read(address);
    }
    fn write(&mut self, address: u16, value: u8);
}

/// Runs one instruction. A JAM leaves the registers as they are.
pub fn step(registers: &mut Registers, memory: &mut impl Memory) {
    let mut state = State::from(*registers);
    super::step(Flat(memory, &mut state, Lines::default()), Act::Instruction);
    *registers = state.into();
}

struct Flat<'a, M>(&'a mut M, &'a mut State, Lines);

impl<M: Memory> Wiring for Flat<'_, M> {
    const ANE_CONSTANTS: [u8; 2] = [M::ANE_CONSTANT; 2];

    fn begin_cycle(&mut self, _: bool) -> Option<Lines> {
        None
    }

    fn read(&mut self, address: u16) -> u8 {
        self.0.read(address)
    }

    fn dummy_read(&mut self, address: u16) {
        self.0.dummy_read(address);
    }

    fn write(&mut self, address: u16, value: u8, _: u16) {
        self.0.write(address, value);
    }

    fn lines(&mut self) -> &mut Lines {
        &mut self.2
    }

    fn state(&mut self) -> &mut State {
        self.1
    }
}
