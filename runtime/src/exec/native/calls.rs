//! Entering, calling and leaving routines.
//!
//! The 6502's stack is the real one. A Rust call only predicts that RTS will come back to it.

use std::hint::cold_path;

use super::{C64, Cpu, Flow, RoutineFn};
use crate::cpu::Way;
use crate::cpu::operand::{Abs, Word};
use crate::cpu::{Bus, word};

impl C64 {
    /// Starts the routine at `address`, if memory still holds the bytes that it was made from.
    /// Until then the program counter is in the routine that led here, for the firmware's guard.
    #[inline(always)]
    #[must_use]
    pub fn enter(&mut self, address: u16) -> Option<Cpu<'_>> {
        if !self.natives.ready[address as usize]
            || self.natives.calls_left == 0
            || (self.board.sees_built_in(address) && !self.board.sees_built_in(self.board.cpu.pc))
        {
            cold_path();
            if !self.admits(address) {
                return None;
            }
        }
        self.natives.calls_left = self.natives.calls_left.wrapping_sub(1);
        Some(self.fast_cpu())
    }
}

impl Cpu<'_> {
    /// Calls a routine.
    #[inline(always)]
    #[must_use]
    pub fn jsr(&mut self, routine: RoutineFn) -> Flow {
        self.call(self.pc, routine, false)
    }

    /// Where the patched JSR that comes next will lead.
    #[inline(always)]
    pub fn callee(&self) -> u16 {
        let byte = |offset| self.bus.c64.board.memory.read(self.pc.wrapping_add(offset));
        word(byte(1).unwrap_or(0), byte(2).unwrap_or(0))
    }

    /// Calls whatever is at an address.
    #[inline(always)]
    #[must_use]
    pub fn jsr_to(&mut self, target: Abs<impl Word>) -> Flow {
        self.call(target.0, C64::dispatch, true)
    }

    #[inline(always)]
    fn call(&mut self, target: impl Word, routine: RoutineFn, guards: bool) -> Flow {
        if self.bus.replaying {
            return Some(());
        }
        let (from, return_address) = (self.pc, self.pc.wrapping_add(3));
        let calls_left = self.bus.c64.natives.calls_left;
        self.jump_to_subroutine(target);
        if guards {
            self.bus.jumped(from, self.pc);
        }
        if self.goto(routine).is_none() {
            cold_path();
            return None;
        }
        if self.bus.c64.board.cpu.pc != return_address {
            cold_path();
            self.bus.arrived(Way::Return, self.bus.c64.board.cpu.pc);
            return None;
        }
        // The callee may have banked the firmware in over its caller.
        self.bus.arrived(Way::Return, return_address);
        self.bus.c64.natives.calls_left = calls_left;
        self.bus.handed_over = false;
        self.pc = return_address;
        self.r.take_from(&self.bus.c64.board.cpu.r);
        self.bus.ticks = self.bus.c64.board.clock.ticks;
        Some(())
    }

    /// Goes on in another routine, by a branch or by running into it.
    #[inline(always)]
    #[must_use]
    pub fn goto(&mut self, routine: RoutineFn) -> Flow {
        self.bus.release(&self.r, self.pc);
        self.bus.handed_over = true;
        routine(self.bus.c64)
    }

    /// Goes on with whatever is at an address, by a branch or by running into it.
    #[inline(always)]
    #[must_use]
    pub fn goto_address(&mut self, address: u16) -> Flow {
        self.pc = address;
        self.goto(C64::dispatch)
    }

    /// Jumps to another routine.
    #[inline(always)]
    #[must_use]
    pub fn jmp(&mut self, routine: RoutineFn) -> Flow {
        self.jump(self.pc);
        self.goto(routine)
    }

    /// Carries out a JMP, and returns where it leads.
    #[inline(always)]
    pub fn jmp_to(&mut self, target: Abs<impl Word>) -> u16 {
        let from = self.pc;
        self.jump(target.0);
        self.bus.jumped(from, self.pc);
        self.pc
    }

    /// Carries out a JMP through a pointer, and returns where it leads.
    #[inline(always)]
    pub fn jmp_via(&mut self, pointer: Abs<impl Word>) -> u16 {
        self.jump_indirect(pointer.0);
        self.bus.arrived(Way::Jump, self.pc);
        self.pc
    }

    /// Carries out a BRK, and returns where it leads.
    #[inline(always)]
    pub fn brk(&mut self) -> u16 {
        self.software_interrupt();
        self.pc
    }

    /// Returns from a subroutine.
    #[inline(always)]
    #[must_use]
    pub fn rts(&mut self) -> Flow {
        self.return_from_subroutine();
        Some(())
    }

    /// Returns from an interrupt.
    #[inline(always)]
    #[must_use]
    pub fn rti(&mut self) -> Flow {
        self.unmasking()?.return_from_interrupt();
        if self.bus.c64.board.memory.is_firmware(self.pc) {
            // A routine that ends with `Some` is taken to have ended in an RTS.
            self.bus.arrived(Way::Resume, self.pc);
            return None;
        }
        Some(())
    }

    /// Lets IRQs in. It ends its block.
    #[inline(always)]
    #[must_use]
    pub fn cli(&mut self) -> Flow {
        if !self.bus.replaying {
            self.unmasking()?.unmask_irq();
        }
        Some(())
    }

    /// Pulls the flags. It ends its block.
    #[inline(always)]
    #[must_use]
    pub fn plp(&mut self) -> Flow {
        if !self.bus.replaying {
            self.unmasking()?.pull_status();
        }
        Some(())
    }

    #[inline(always)]
    fn unmasking(&mut self) -> Option<&mut Self> {
        let c64 = &mut *self.bus.c64;
        if c64.board.clock.ignores_irq && !c64.board.may_unmask(self.bus.ticks) {
            cold_path();
            return None;
        }
        Some(self)
    }
}
