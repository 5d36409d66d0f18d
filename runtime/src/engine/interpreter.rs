//! The interpreter's loop, and the view that a trial run has of it.

use crate::board::{C64, Memory, Tick};

const LONGEST_INSTRUCTION: Tick = 8;

/// Watches a program run.
pub trait Tracer {
    /// An instruction is about to run, or to be tried again. `bytes` has the opcode in its
    /// lowest byte, and the next two above it.
    fn instruction(&mut self, pc: u16, bytes: u32, memory: View);
    /// An IRQ or NMI is about to be taken.
    fn interrupt(&mut self);
}

impl Tracer for () {
    #[inline(always)]
    fn instruction(&mut self, _: u16, _: u32, _: View) {}

    fn interrupt(&mut self) {}
}

/// Memory as the CPU sees it.
#[derive(Clone, Copy)]
pub struct View<'a>(pub(crate) &'a Memory);

impl View<'_> {
    /// Where chips answer, this is the RAM beneath them.
    pub fn byte(self, address: u16) -> u8 {
        self.0.read(address).unwrap_or(self.ram(address))
    }

    /// The RAM, whatever may hide it.
    pub fn ram(self, address: u16) -> u8 {
        self.0.ram()[usize::from(address)]
    }

    /// Whether the KERNAL or BASIC is at this address.
    #[inline]
    pub fn is_firmware(self, address: u16) -> bool {
        self.0.is_firmware(address)
    }
}

impl C64 {
    /// Interprets while `wanted` agrees to each instruction, and returns true when it does not.
    /// Returns false at the deadline, or at an instruction that must be stepped exactly.
    #[inline(never)]
    pub(super) fn interpret(&mut self, mut wanted: impl FnMut(&C64, u16, u32) -> bool) -> bool {
        let mut cpu = self.fast_cpu();
        while cpu.bus.ticks.wrapping_add(LONGEST_INSTRUCTION) <= cpu.bus.c64.clock.deadline {
            let Some(bytes) = cpu.bus.c64.memory.fetch(cpu.pc) else {
                break;
            };
            if !wanted(cpu.bus.c64, cpu.pc, bytes) {
                return true;
            }
            let (opcode, operand) = (bytes as u8, bytes >> 8);
            if !cpu.execute(opcode, operand as u8, operand as u16, |cpu| {
                cpu.bus.c64.may_unmask(cpu.bus.ticks)
            }) {
                break;
            }
        }
        false
    }

    /// Shows a tracer what the next exact step will do.
    pub(super) fn trace_next(&self, tracer: &mut impl Tracer) {
        let (pc, memory) = (self.cpu.pc, View(&self.memory));
        if self.interrupts.due {
            tracer.interrupt();
        } else if self.jammed_at.is_none() && !self.memory.is_io(pc) {
            let bytes = [0, 1, 2, 3].map(|offset| memory.byte(pc.wrapping_add(offset)));
            tracer.instruction(pc, u32::from_le_bytes(bytes), memory);
        }
    }
}
