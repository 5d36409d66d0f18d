//! The CPU's time, the stalls that the VIC-II puts into it, and how far it may run unwatched.
//!
//! The CPU counts only the cycles that it runs: ticks. A stall halts it at its next read, so
//! unless it is writing as the stall begins, it loses the whole stall and cannot tell where.
//! Stalls are therefore added up late, when a write or a chip needs to know the real time.

use super::Board;
use crate::chips::vic::{Stall, fewest_free_cycles};
use crate::model::Model;
use crate::time::{CYCLES_PER_FRAME, Cycle};

/// A count of the cycles in which the CPU was not stalled.
pub(crate) type Tick = u64;

/// No block of generated code takes more ticks than this.
pub const LONGEST_BLOCK: u8 = 64;

/// The deadline that tells a running block to stop after this instruction.
const PLANS_CHANGED: Tick = 0;
/// A deadline that no block can meet.
const PASSED: Tick = 1;

/// Only a horizon so many cycles away is worth a rough deadline, which has to be crossed too.
const FAR: u64 = 2000;
/// A rough deadline that is nearer than this has served.
const NEAR: Tick = 4 * LONGEST_BLOCK as Tick;
/// Beyond this many ticks, stalls are quicker to count in bulk than one by one.
const FEW_LINES: Tick = 1000;

#[derive(Clone)]
pub(crate) struct Clock {
    pub ticks: Tick,
    /// An instruction that ends by this tick needs no look at interrupts or the frame's end.
    pub deadline: Tick,
    /// The tick at which the next stall that has not been counted begins, and its cycles.
    pub stall_at: Tick,
    stall_cycles: u64,
    /// The cycles lost to the stalls before it.
    lag: u64,
    /// The cycle in which the CPU last went on after a stall.
    resumed: Cycle,
    /// The event that `deadline` stands for.
    horizon: Cycle,
    /// The tick in which the CPU will reach it, unless the stalls have moved since.
    horizon_tick: Option<Tick>,
    /// Whether that is only the earliest tick in which it could, whatever the sprites do.
    is_rough: bool,
    /// Whether `deadline` leaves out IRQs, since they were masked.
    pub ignores_irq: bool,
    pub frame_end: Cycle,
}

impl Clock {
    pub fn at(now: Cycle, model: &Model) -> Clock {
        let frame = model.frame_cycles();
        Clock {
            ticks: now.0,
            deadline: PASSED,
            stall_at: now.0,
            stall_cycles: 0,
            lag: 0,
            resumed: Cycle::NEVER,
            horizon: now,
            horizon_tick: None,
            is_rough: false,
            ignores_irq: false,
            frame_end: Cycle((now.0 / frame + 1) * frame),
        }
    }

    /// The real time, once the stalls before `ticks` are settled.
    pub fn now(&self) -> Cycle {
        self.cycle_of(self.ticks)
    }

    /// The cycle in which a tick runs, once the stalls up to it are settled.
    pub fn cycle_of(&self, tick: Tick) -> Cycle {
        Cycle(tick + self.lag)
    }

    #[inline(always)]
    fn stall_end(&self) -> Cycle {
        self.cycle_of(self.stall_at + self.stall_cycles)
    }

    /// Counts a cycle in which the CPU did not run.
    pub fn lose_cycle(&mut self) {
        self.lag += 1;
    }

    /// Makes the running block stop after this instruction.
    pub fn change_plans(&mut self) {
        self.deadline = PLANS_CHANGED;
    }

    #[inline(always)]
    pub fn plans_changed(&self) -> bool {
        self.deadline == PLANS_CHANGED
    }

    /// Whether the deadline is gone, or is a rough one that would now keep a block from starting.
    #[inline(always)]
    pub fn needs_new_plan(&self) -> bool {
        let is_near = self.ticks + Tick::from(LONGEST_BLOCK) > self.deadline;
        is_near && (self.plans_changed() || self.is_rough && self.deadline != PASSED)
    }
}

impl Board {
    /// Asks the VIC-II for its next stall, after something that may have moved it.
    pub(crate) fn forecast_stalls(&mut self, from: Cycle) {
        self.clock.horizon_tick = None;
        let stall = self.vic.stall_from(from);
        self.expect_stall(stall);
    }

    /// Follows a write at `tick` that may have moved the stalls `from` a time on.
    ///
    /// A program moves its sprites several at a time. So the VIC-II is not asked again until the
    /// CPU gets there, and the deadline is made one that no further move can upset.
    #[inline(never)]
    pub(super) fn stalls_moved(&mut self, from: Cycle, of_bad_lines: bool, tick: Tick) {
        if from <= self.clock.cycle_of(tick) + 1 {
            let stall = self.vic.stall_from(from);
            self.expect_stall(stall);
        } else if from <= self.clock.cycle_of(self.clock.stall_at) {
            self.expect_stall(Stall {
                start: from,
                end: from,
            });
        }
        if from < self.clock.horizon && (of_bad_lines || !self.clock.is_rough) {
            self.clock.horizon_tick = None;
            self.replan(tick, !of_bad_lines);
        }
    }

    #[inline(always)]
    fn expect_stall(&mut self, Stall { start, end }: Stall) {
        self.clock.stall_at = start.0 - self.clock.lag;
        self.clock.stall_cycles = end - start;
        self.watch.expect_stall(self.clock.stall_at);
    }

    /// Counts the stalls that began before `tick`. None of them met a write.
    #[inline]
    pub(crate) fn settle_stalls(&mut self, tick: Tick) {
        if self.clock.stall_at < tick {
            self.count_stalls(tick);
        }
    }

    #[inline(never)]
    fn count_stalls(&mut self, tick: Tick) {
        if !self.pass_stalls_in_stretch(tick) {
            self.count_stalls_across_stretches(tick);
        }
    }

    #[inline(never)]
    fn count_stalls_across_stretches(&mut self, tick: Tick) {
        loop {
            let end = self.clock.stall_end();
            if self.clock.stall_cycles > 0 {
                self.clock.lag += self.clock.stall_cycles;
                self.clock.resumed = end;
            }
            let left = tick - self.clock.stall_at;
            let stall = if left > FEW_LINES {
                let (end, stalled) = self.vic.skip_stalls(end, left.min(CYCLES_PER_FRAME) as u32);
                self.clock.lag += stalled;
                self.vic.stall_from(end)
            } else {
                self.vic.stall_after(end)
            };
            self.expect_stall(stall);
            if tick <= self.clock.stall_at || self.pass_stalls_in_stretch(tick) {
                return;
            }
        }
    }

    /// Counts as many of the stalls before `tick`, of which there is one, as take no call. Returns
    /// whether that was all of them.
    #[inline(always)]
    pub(super) fn pass_stalls_in_stretch(&mut self, tick: Tick) -> bool {
        if tick - self.clock.stall_at > FEW_LINES {
            return false;
        }
        loop {
            let end = self.clock.stall_end();
            if !self.pass_stall() {
                return false;
            }
            self.clock.resumed = end;
            if tick <= self.clock.stall_at {
                return true;
            }
        }
    }

    /// Counts the next stall, if that takes no call, and returns whether it did. Only a read can
    /// ask about `resumed`, so it is left to the caller.
    #[inline(always)]
    fn pass_stall(&mut self) -> bool {
        let Some(next) = self.vic.stall_in_stretch(self.clock.stall_end()) else {
            return false;
        };
        self.clock.lag += self.clock.stall_cycles;
        self.expect_stall(next);
        true
    }

    /// Counts a stall that began before the writes from `first` to `last`, if that takes no call.
    /// Returns whether it did, and they meet no other.
    #[inline(always)]
    pub(crate) fn pass_only_stall(&mut self, first: Tick, last: Tick) -> bool {
        self.clock.stall_at < first && self.pass_stall() && last < self.clock.stall_at
    }

    /// The cycle in which a read at `tick` takes place.
    #[inline]
    pub(crate) fn time_read(&mut self, tick: Tick) -> Cycle {
        self.settle_stalls(tick + 1);
        self.clock.cycle_of(tick)
    }

    /// Whether the read at `tick` had to wait.
    #[cold]
    pub(crate) fn read_was_stalled(&mut self, tick: Tick) -> bool {
        self.time_read(tick) == self.clock.resumed
    }

    /// The cycle in which a write at `tick` takes place. A write goes on into a stall.
    #[inline]
    pub(crate) fn time_write(&mut self, tick: Tick) -> Cycle {
        self.settle_stalls(tick);
        if self.clock.stall_at == tick {
            self.write_into_stall(tick);
        }
        self.clock.cycle_of(tick)
    }

    #[inline(never)]
    fn write_into_stall(&mut self, tick: Tick) {
        if self.clock.stall_cycles == 0 {
            let stall = self.vic.stall_after(self.clock.cycle_of(tick));
            self.expect_stall(stall);
        }
        self.delay_stall(tick);
    }

    /// Lets a write at `tick` take the first cycle of a stall, if one is known to begin there.
    /// Returns whether one is.
    #[inline(always)]
    pub(super) fn delay_stall(&mut self, tick: Tick) -> bool {
        let clock = &mut self.clock;
        if clock.stall_at != tick || clock.stall_cycles == 0 {
            return false;
        }
        clock.stall_cycles -= 1;
        clock.stall_at += 1;
        self.watch.expect_stall(clock.stall_at);
        if clock.cycle_of(tick) < clock.horizon {
            clock.horizon_tick = clock.horizon_tick.map(|tick| tick + 1);
            clock.deadline += Tick::from(clock.deadline > PASSED);
        }
        true
    }

    /// Sets the deadline for a CPU that has run `ticks`.
    #[inline(always)]
    pub(crate) fn plan(&mut self, ticks: Tick, irq_masked: bool) {
        // A handler will most likely be done long before the frame is.
        self.set_deadline(ticks, irq_masked, irq_masked);
    }

    #[inline(never)]
    fn set_deadline(&mut self, ticks: Tick, irq_masked: bool, mut may_be_rough: bool) {
        self.settle_stalls(ticks);
        let now = self.clock.cycle_of(ticks);
        self.update_unmasked_interrupts(now, irq_masked);
        let horizon = (self.clock.frame_end).min(self.next_interrupt(irq_masked));
        let clock = &mut self.clock;
        let was_masked = std::mem::replace(&mut clock.ignores_irq, irq_masked);
        if horizon <= now {
            clock.deadline = PASSED;
            return;
        }
        if let Some(tick) = clock.horizon_tick.filter(|_| clock.horizon == horizon) {
            if !clock.is_rough || ticks + NEAR < tick && (irq_masked || !was_masked) {
                clock.deadline = tick.max(PASSED);
                return;
            }
            may_be_rough = false;
        }
        let cycles = horizon - now;
        clock.is_rough = may_be_rough && cycles > FAR;
        let free = if clock.is_rough {
            fewest_free_cycles(cycles)
        } else if ticks + cycles <= clock.stall_at {
            cycles
        } else {
            cycles - self.vic.stalled_cycles(now, horizon)
        };
        (self.clock.horizon, self.clock.horizon_tick) = (horizon, Some(ticks + free));
        self.clock.deadline = (ticks + free).max(PASSED);
    }

    /// Moves the deadline after an access to a chip at `tick`, and stops the running block if
    /// it may no longer fit.
    #[inline(never)]
    pub(super) fn replan(&mut self, tick: Tick, may_be_rough: bool) {
        let (old, irq_masked) = (self.clock.deadline, self.clock.ignores_irq);
        if old <= PASSED {
            return;
        }
        self.set_deadline(tick + 1, irq_masked, may_be_rough || irq_masked);
        if self.clock.deadline < old.min(tick + Tick::from(LONGEST_BLOCK)) {
            self.clock.change_plans();
        }
    }

    /// Unlike `frame_end`, this takes no halt within a frame for its end.
    pub(crate) fn is_frame_over(&self) -> bool {
        let (now, halt) = (self.clock.now(), self.clock.frame_end);
        now >= halt && now.0 >= halt.0.next_multiple_of(self.model().frame_cycles())
    }

    /// Passes a jammed CPU's cycles, all but the frame's last.
    pub(crate) fn wait_out_frame(&mut self) {
        self.settle_stalls(self.clock.ticks);
        let (now, last) = (self.clock.now(), Cycle(self.clock.frame_end.0 - 1));
        if now < last {
            self.clock.ticks += last - now - self.vic.stalled_cycles(now, last);
        }
    }
}
