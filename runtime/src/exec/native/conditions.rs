//! Branches, as conditions on the flags. Each counts its branch's cycles.

use super::Cpu;
use crate::board::Tick;

macro_rules! conditions {
    ($($(#[$doc:meta])* $name:ident |$cpu:ident| $test:expr;)*) => {$(
        $(#[$doc])*
        #[inline(always)]
        pub fn $name(&mut self) -> bool {
            let $cpu = &*self;
            self.decide($test)
        }
    )*};
}

impl Cpu<'_> {
    conditions! {
        /// The last result was zero.
        is_zero |cpu| cpu.r.is_zero();
        /// The last result was not zero.
        is_nonzero |cpu| !cpu.r.is_zero();
        /// Bit 7 of the last result was set.
        is_minus |cpu| cpu.r.is_negative();
        /// Bit 7 of the last result was clear.
        is_plus |cpu| !cpu.r.is_negative();
        /// The register equalled what it was compared with.
        is_eq |cpu| cpu.r.is_zero();
        /// The register differed from what it was compared with.
        is_ne |cpu| !cpu.r.is_zero();
        /// The register was less than what it was compared with.
        is_lt |cpu| !cpu.r.c;
        /// The register was at least what it was compared with.
        is_ge |cpu| cpu.r.c;
        /// C is set.
        has_carry |cpu| cpu.r.c;
        /// C is clear.
        has_no_carry |cpu| !cpu.r.c;
        /// V is set.
        has_overflow |cpu| cpu.bus.c64.board.cpu.resident.v & 0x80 != 0;
        /// V is clear.
        has_no_overflow |cpu| cpu.bus.c64.board.cpu.resident.v & 0x80 == 0;
    }

    #[inline(always)]
    fn decide(&mut self, mut holds: bool) -> bool {
        if self.bus.replaying {
            holds = self.bus.c64.natives.turn() != 0;
        }
        let [if_fails, if_holds] = self.bus.branch_cycles;
        // Separate paths let each count merge into the code that follows.
        if holds {
            self.count_branch(if_holds);
            true
        } else {
            self.count_branch(if_fails);
            false
        }
    }

    #[inline(always)]
    fn count_branch(&mut self, extra: u8) {
        self.bus.ticks = self.bus.ticks.wrapping_add(2).wrapping_add(extra as Tick);
    }

    /// The opcode at the start of this block, which the program patches.
    #[inline(always)]
    pub fn opcode(&mut self) -> u8 {
        if self.bus.replaying {
            self.bus.c64.natives.turn()
        } else {
            self.bus.c64.board.memory.read(self.pc).unwrap_or(0)
        }
    }

    /// A branch whose offset is patched. It is taken if `flag`, a bit of P, is `set`.
    #[inline(always)]
    pub fn branch_if(&mut self, flag: u8, set: bool) -> u16 {
        let taken = (self.status() & flag != 0) == set;
        self.branch(taken, super::Patched);
        self.pc
    }
}
