//! Leaving routines.
//!
//! The 6502's stack is the real one. A Rust call only predicts that RTS will come back to it.

use super::{C64, CALLED, RegionId, Tick};
use crate::cpu::Way;

const AT: u32 = 1 << 16;
const BEFORE: u32 = 2 << 16;

/// When and where a routine has stopped. The registers are in the machine.
#[derive(Clone, Copy)]
#[must_use]
pub struct Exit {
    pub ticks: Tick,
    /// A [`Stop`], as one number that a caller can compare.
    stop: u32,
}

pub(super) enum Stop {
    /// An RTS has pulled this address, and all but its last cycle's read is done.
    Returned(u16),
    At(u16),
    Before(RegionId),
}

// A branch that leads to a `#[cold]` call is laid out as seldom taken, even if the call is inlined.
impl Exit {
    /// The instruction at `address` is the next.
    #[cold]
    #[inline(always)]
    pub fn at(ticks: Tick, address: u16) -> Exit {
        let stop = AT | address as u32;
        Exit { ticks, stop }
    }

    #[cold]
    #[inline(always)]
    pub fn before(ticks: Tick, region: RegionId) -> Exit {
        let stop = BEFORE | region as u32;
        Exit { ticks, stop }
    }

    /// Before the region `at`, in the routine whose entry is the region `first`.
    #[cold]
    #[inline(always)]
    pub fn entering(ticks: Tick, at: RegionId, first: RegionId) -> Exit {
        Exit::before(ticks, if at == CALLED { first } else { at })
    }

    /// Whether this is anything but a return to `next`, so that the caller must be left too.
    #[inline(always)]
    pub fn misses(self, next: u16) -> bool {
        self.stop != next.wrapping_sub(1) as u32
    }

    /// The exit of a caller whose callee has missed its return.
    #[cold]
    #[inline(always)]
    pub fn passed_on(self) -> Exit {
        self
    }

    #[inline(always)]
    pub(super) fn stop(self) -> Stop {
        match self.stop {
            BEFORE.. => Stop::Before(self.stop as u16),
            AT.. => Stop::At(self.stop as u16),
            _ => Stop::Returned(self.stop as u16),
        }
    }
}

impl C64 {
    /// An RTS that ends at `ticks`.
    #[inline(always)]
    pub fn rts(&mut self, ticks: Tick) -> Exit {
        let stop = self.pull_word() as u32;
        Exit { ticks, stop }
    }

    /// Ends an RTS that has led to where a chip or the firmware may be.
    #[inline(always)]
    pub fn returned(&mut self, ticks: Tick, to: u16) {
        if self.board.memory.is_io(to.wrapping_sub(1)) {
            self.dummy_read_slowly(to.wrapping_sub(1), ticks.wrapping_sub(1));
        }
        self.board.guard(Way::Return, to);
    }

    /// Ends a JMP or JSR that names an address where the firmware may be.
    #[inline(always)]
    pub fn jumped(&mut self, from: u16, to: u16) {
        self.board.guard_jump(from, to);
    }

    /// Ends a jump through a pointer, and goes on where it leads.
    #[inline]
    pub fn jump_via_pointer(&mut self, ticks: Tick, to: u16) -> Exit {
        self.board.guard(Way::Jump, to);
        self.dispatch(ticks, to)
    }

    /// Whether a CLI or PLP that starts at `ticks` has to be stepped, as an IRQ may follow it.
    #[inline(always)]
    pub fn must_not_unmask(&mut self, ticks: Tick) -> bool {
        self.board.clock.ignores_irq && !self.board.may_unmask(ticks)
    }

    /// The RTI at `address`, which starts at `ticks`.
    #[inline(never)]
    pub fn rti(&mut self, ticks: Tick, address: u16) -> Exit {
        if self.must_not_unmask(ticks) {
            return Exit::at(ticks, address);
        }
        self.board.clock.ticks = ticks;
        self.fast_cpu().return_from_interrupt();
        self.board.guard(Way::Resume, self.board.cpu.pc);
        let (ticks, stop) = (self.board.clock.ticks, AT | u32::from(self.board.cpu.pc));
        Exit { ticks, stop }
    }
}
