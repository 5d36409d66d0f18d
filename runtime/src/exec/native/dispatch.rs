//! Getting into generated code, at any of its blocks.
//!
//! Rust cannot jump into the middle of a function. So the routine is *replayed* from its start:
//! each block on the way skips its instructions, and its condition is answered from the table of
//! blocks. On reaching the wanted block it takes up the real time and carries on. All of that lies on
//! the path that a block already has for its deadline.

use super::Flow;
use super::translation::WayIn;
use crate::board::Tick;
use crate::cpu::Way;
use crate::exec::C64;

/// Bounds the host's stack, whatever the program does with its own.
const DEEPEST_CALL: u32 = 96;

/// The time during a replay. It is past every deadline, so each block takes its slow path.
pub(super) const REPLAY_TICKS: Tick = 1 << 63;

impl C64 {
    /// Runs generated code from the CPU's address for as long as it can.
    pub(crate) fn run_native(&mut self) {
        let Some(mut way) = self.way_that_fits() else {
            return;
        };
        self.board.settle_stalls(self.board.clock.ticks);
        let start = self.board.clock.now();
        loop {
            let ticks = self.board.clock.ticks;
            self.enter_at(way);
            match self.way_that_fits() {
                Some(next) if self.board.clock.ticks != ticks => way = next,
                _ => break,
            }
        }
        self.board.settle_stalls(self.board.clock.ticks);
        self.natives.cycles += self.board.clock.now() - start;
    }

    /// Runs the block at the CPU's address, and as little else as can be. Returns false if it
    /// could not.
    pub(crate) fn run_one_block(&mut self) -> bool {
        let Some(way) = self.way_that_fits() else {
            return false;
        };
        let (ticks, start) = (self.board.clock.ticks, self.board.clock.now());
        self.board.clock.deadline = ticks + Tick::from(way.cycles);
        // An access to a chip works the deadline out anew, and must not push it back.
        let frame_end = self.board.clock.frame_end;
        self.board.clock.frame_end = frame_end.min(start + u64::from(way.cycles));
        self.enter_at(way);
        self.board.clock.frame_end = frame_end;
        self.board.settle_stalls(self.board.clock.ticks);
        self.natives.cycles += self.board.clock.now() - start;
        self.board.clock.ticks != ticks
    }

    #[inline]
    fn way_that_fits(&mut self) -> Option<WayIn> {
        let way = self.way_in(self.board.cpu.pc)?;
        (self.board.clock.ticks + Tick::from(way.cycles) <= self.board.clock.deadline)
            .then_some(way)
    }

    #[inline]
    fn enter_at(&mut self, way: WayIn) {
        let natives = &mut self.natives;
        let routine = natives.index.routines[way.routine];
        natives.calls_left = DEEPEST_CALL;
        natives.steady_until = 0;
        // Another translation of this address may have been the last to be forgotten.
        natives.ready[usize::from(routine.entry())] = true;
        if way.block != 0 {
            natives.turns = natives.index.turns_to(way);
            natives.blocks_to_go = natives.turns.len() + 1;
            natives.held_ticks = std::mem::replace(&mut self.board.clock.ticks, REPLAY_TICKS);
        }
        if (routine.run)(self).is_some() {
            self.board.guard(Way::Return, self.board.cpu.pc);
        }
        assert!(
            self.natives.blocks_to_go == 0,
            "{} lost its way",
            routine.name
        );
    }

    /// Called by a routine that is not known to be ready. Returns whether it may run.
    #[cold]
    #[inline(never)]
    pub(super) fn admits(&mut self, address: u16) -> bool {
        let from = std::mem::replace(&mut self.board.cpu.pc, address);
        self.board.guard_jump(from, address);
        let ways = self.natives.index.ways_in(address);
        self.natives.calls_left > 0 && ways.first().is_some_and(|way| self.is_valid(way.routine))
    }

    /// Goes on at the CPU's address, which was only known at run time.
    pub(super) fn dispatch(&mut self) -> Flow {
        let way = self
            .way_in(self.board.cpu.pc)
            .filter(|way| way.block == 0)?;
        let routine = self.natives.index.routines[way.routine];
        self.natives.ready[usize::from(self.board.cpu.pc)] = true;
        (routine.run)(self)
    }
}
