//! The one line of bookkeeping that each block has.

use std::hint::cold_path;
use std::ops::Add;

use super::Cpu;
use super::dispatch::REPLAY_TICKS;
use crate::board::Tick;
use crate::cpu::isa::JMP_CYCLES;

/// The longest that a block takes, and what its last instruction adds that no method counts.
pub trait Cycles: Copy {
    fn longest(self) -> u8;

    /// When the condition fails, and when it holds.
    #[inline(always)]
    fn branch(self) -> [u8; 2] {
        [0; 2]
    }

    #[inline(always)]
    fn jump(self) -> u8 {
        0
    }
}

impl Cycles for u8 {
    #[inline(always)]
    fn longest(self) -> u8 {
        self
    }
}

/// A block that ends in a branch: its cycles when the condition holds, and when it does not.
/// Either way may go on through a JMP.
impl<H: Cycles, F: Cycles> Cycles for (H, F) {
    #[inline(always)]
    fn longest(self) -> u8 {
        let (holds, fails) = (self.0.longest(), self.1.longest());
        if holds > fails { holds } else { fails }
    }

    #[inline(always)]
    fn branch(self) -> [u8; 2] {
        let holds = self.0.longest().wrapping_sub(self.0.jump());
        let fails = self.1.longest().wrapping_sub(self.1.jump());
        let untaken = if holds < fails { holds } else { fails };
        [
            self.1.longest().wrapping_sub(untaken),
            self.0.longest().wrapping_sub(untaken),
        ]
    }
}

/// The cycles of a block that ends in a JMP within its routine.
#[derive(Clone, Copy)]
pub struct Jumping(u8);

/// A JMP within a routine, which shows in the text only as the shape of the code: `8 + JMP`.
pub const JMP: Jumping = Jumping(JMP_CYCLES);

impl Add<Jumping> for u8 {
    type Output = Jumping;

    #[inline(always)]
    fn add(self, jump: Jumping) -> Jumping {
        Jumping(self.wrapping_add(jump.0))
    }
}

impl Cycles for Jumping {
    #[inline(always)]
    fn longest(self) -> u8 {
        self.0
    }

    #[inline(always)]
    fn jump(self) -> u8 {
        JMP.0
    }
}

impl Cpu<'_> {
    /// Starts the block at `address`, unless an interrupt or the frame's end may come within
    /// its `cycles`.
    #[inline(always)]
    #[must_use]
    pub fn block(&mut self, address: u16, cycles: impl Cycles) -> Option<&mut Self> {
        self.pc = address;
        self.bus.ticks = (self.bus.ticks).wrapping_add(self.bus.jump_cycles as Tick);
        self.bus.jump_cycles = cycles.jump();
        self.bus.branch_cycles = cycles.branch();
        self.bus.replaying = false;
        if self.bus.ticks.wrapping_add(cycles.longest() as Tick) > self.bus.c64.board.clock.deadline
        {
            cold_path();
            if self.bus.ticks < REPLAY_TICKS {
                return None;
            }
            let natives = &mut self.bus.c64.natives;
            natives.blocks_to_go = natives.blocks_to_go.wrapping_sub(1);
            if natives.blocks_to_go == 0 {
                self.bus.ticks = natives.held_ticks;
            } else {
                self.bus.replaying = true;
            }
        }
        Some(self)
    }
}
