//! Getting into timed code, at any of its regions.

use super::calls::Stop;
use super::{C64, Exit, RegionId, Tick};

/// Bounds the host's stack, whatever the program does with its own.
const MOST_CALLS: i32 = 128;

impl C64 {
    /// Runs timed code from the CPU's address for as long as it can.
    pub(crate) fn run_native(&mut self) {
        let Some(mut region) = self.region_that_fits() else {
            return;
        };
        self.board.settle_stalls(self.board.clock.ticks);
        let start = self.board.clock.now();
        loop {
            let ticks = self.board.clock.ticks;
            self.enter(region);
            match self.region_that_fits() {
                Some(next) if self.board.clock.ticks != ticks => region = next,
                _ => break,
            }
        }
        self.board.settle_stalls(self.board.clock.ticks);
        self.natives.cycles += self.board.clock.now() - start;
    }

    /// Runs the region at the CPU's address, and as little else as can be. Returns false if it
    /// could not.
    pub(crate) fn run_one_region(&mut self) -> bool {
        let Some(region) = self.region_that_fits() else {
            return false;
        };
        let (ticks, start) = (self.board.clock.ticks, self.board.clock.now());
        let cycles = u64::from(self.natives.needs[usize::from(region)]);
        self.board.clock.deadline = ticks + cycles;
        // An access to a chip works the deadline out anew, and must not push it back.
        let frame_end = self.board.clock.frame_end;
        self.board.clock.frame_end = frame_end.min(start + cycles);
        self.enter(region);
        self.board.clock.frame_end = frame_end;
        self.board.settle_stalls(self.board.clock.ticks);
        self.natives.cycles += self.board.clock.now() - start;
        self.board.clock.ticks != ticks
    }

    #[inline]
    fn region_that_fits(&mut self) -> Option<RegionId> {
        let region = self.region_at(self.board.cpu.pc)?;
        (!self.refuses(self.board.clock.ticks, region)).then_some(region)
    }

    #[inline]
    fn enter(&mut self, region: RegionId) {
        self.natives.calls_left = MOST_CALLS;
        (self.natives.steady_until, self.natives.polls_until) = (Tick::MAX, 0);
        let index = self.natives.index;
        let exit = (index.region(region).run)(self, self.board.clock.ticks, region);
        self.board.clock.ticks = exit.ticks;
        self.board.cpu.pc = match exit.stop() {
            Stop::At(address) => address,
            Stop::Before(region) => index.region(region).address,
            Stop::Returned(last_byte) => {
                self.returned(exit.ticks, last_byte.wrapping_add(1));
                last_byte.wrapping_add(1)
            }
        };
    }

    /// Goes on at an address that was not known, or that several routines share.
    #[inline(never)]
    pub fn dispatch(&mut self, ticks: Tick, address: u16) -> Exit {
        match self.region_at(address) {
            Some(region) => (self.natives.index.region(region).run)(self, ticks, region),
            None => Exit::at(ticks, address),
        }
    }
}
