//! The CPU alone, on any memory, for test material that knows nothing of the C64.

use crate::cpu::operand::Patched;
use crate::cpu::{Bus, Core, Registers, State};

/// Memory that sees every bus cycle.
pub trait Memory {
    /// The bits that ANE finds on the internal bus.
    const ANE_CONSTANT: u8;
    fn read(&mut self, address: u16) -> u8;
    fn write(&mut self, address: u16, value: u8);
}

/// Runs one instruction. A JAM leaves the registers as they are.
pub fn step(registers: &mut Registers, memory: &mut impl Memory) {
    let opcode = memory.read(registers.pc);
    let mut state = State::from(*registers);
    Core::new(Flat(memory, &mut state)).execute(opcode, Patched, Patched, |_| true);
    *registers = state.into();
}

struct Flat<'a, M>(&'a mut M, &'a mut State);

impl<M: Memory> Bus for Flat<'_, M> {
    fn opcode_cycle(&mut self) {}

    fn read(&mut self, address: u16) -> u8 {
        self.0.read(address)
    }

    fn dummy_read(&mut self, address: u16) {
        self.0.read(address);
    }

    fn idle(&mut self, address: u16) {
        self.0.read(address);
    }

    fn write(&mut self, address: u16, value: u8, _: u16) {
        self.0.write(address, value);
    }

    fn was_stalled(&mut self) -> bool {
        false
    }

    fn take_nmi(&mut self) -> bool {
        false
    }

    fn plans_changed(&self) -> bool {
        false
    }

    fn state(&mut self) -> &mut State {
        self.1
    }

    fn ane_constant(&mut self) -> u8 {
        M::ANE_CONSTANT
    }
}
