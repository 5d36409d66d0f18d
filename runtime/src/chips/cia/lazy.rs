//! Running the CIA from event to event.
//!
//! The few cycles round a register access or an underflow that stops a timer or clocks
//! another part are ticked. In between, the
//! chip is steady: its timers' delay lines are empty, and the timers follow a closed form.

use super::interrupts::source;
use super::timer::{Motion, Underflows};
use super::{Cia, CiaState, DIRECTION_B, FOR_EVER, when};
use crate::hardware::CiaModel;
use crate::time::Cycle;

/// Enough ticks to empty the delay lines after any access.
const TICKS_TO_SETTLE: usize = 4;

/// How the timers of a steady chip go on.
#[derive(Clone, Copy)]
struct Steady {
    motion_a: Motion,
    motion_b: Motion,
    underflows_a: Underflows,
    underflows_b: Underflows,
}

impl Cia {
    /// Does what ticking until `to` would.
    #[inline(always)]
    pub(crate) fn advance(&mut self, to: Cycle) {
        if to <= self.now {
            return;
        }
        if to <= self.plain_until {
            self.state.timer_a.count_down(to - self.now);
            self.state.timer_b.count_down(to - self.now);
            self.state.interrupts.idle(to - self.now, self.model);
            self.now = to;
        } else {
            self.advance_through_events(to);
        }
    }

    /// The same, as far as an access to `register` needs it.
    #[inline(always)]
    pub(crate) fn advance_for(&mut self, register: u8, to: Cycle) {
        if register > DIRECTION_B || self.timers_drive_pins() {
            self.advance(to);
        }
    }

    #[inline(never)]
    fn advance_through_events(&mut self, to: Cycle) {
        while self.now < to {
            match self.steady().map(|steady| (steady, self.reach(steady))) {
                Some((steady, reach @ 1..)) => {
                    self.coast(steady, reach.min(to - self.now));
                    if self.now == to {
                        self.plain_until = to + self.plain_cycles(steady.motion_a, steady.motion_b);
                    }
                }
                _ => self.tick(),
            }
        }
    }

    /// The first cycle after whose tick [`irq`](Self::irq) may be true, if no register is touched.
    #[inline]
    pub(crate) fn next_irq(&self) -> Cycle {
        if !self.state.interrupts.may_interrupt() {
            return Cycle::NEVER;
        }
        self.steady_next_irq()
            .unwrap_or_else(|| self.tick_to_next_irq())
    }

    #[inline(always)]
    fn steady_next_irq(&self) -> Option<Cycle> {
        let steady = self
            .steady()
            .filter(|_| !self.state.interrupts.is_pending())?;
        let sooner = u64::from(self.model == CiaModel::New);
        Some((self.now + (self.ticks_to_enabled_flag(steady) - sooner)).min(Cycle::NEVER))
    }

    #[inline(never)]
    fn tick_to_next_irq(&self) -> Cycle {
        let mut ahead = self.clone();
        for _ in 0..=TICKS_TO_SETTLE {
            let cycle = ahead.now;
            ahead.tick();
            if ahead.irq() {
                return cycle;
            }
            if let Some(cycle) = ahead.steady_next_irq() {
                return cycle;
            }
        }
        ahead.now
    }

    #[inline(always)]
    fn steady(&self) -> Option<Steady> {
        let chip = &self.state;
        if !(chip.serial.is_settled() && chip.clock.is_settled()) {
            return None;
        }
        let motion_a = chip.timer_a.motion(chip.input_a())?;
        let motion_b = chip.timer_b.motion(chip.input_b())?;
        let underflows_a = chip.timer_a.underflows(motion_a, Underflows::NONE);
        Some(Steady {
            motion_a,
            motion_b,
            underflows_a,
            underflows_b: chip.timer_b.underflows(motion_b, underflows_a),
        })
    }

    /// How many cycles the closed form covers. It passes over underflows that only reload and flag.
    #[inline(always)]
    fn reach(&self, steady: Steady) -> u64 {
        let chip = &self.state;
        let mut reach = chip.clock.idle_cycles(self.now, self.mains);
        if chip.timer_a.one_shot() || chip.serial.is_sending() {
            reach = reach.min(steady.underflows_a.first - 1);
        }
        if chip.timer_b.one_shot() || steady.motion_b == Motion::Cascaded {
            reach = reach.min(steady.underflows_b.first - 1);
        }
        reach
    }

    #[inline(always)]
    fn coast(&mut self, steady: Steady, cycles: u64) {
        let chip = &mut self.state;
        chip.timer_a
            .coast(steady.motion_a, Underflows::NONE, cycles);
        chip.timer_b
            .coast(steady.motion_b, steady.underflows_a, cycles);
        self.raise_flags(steady, cycles);
        self.now += cycles;
    }

    /// Runs the interrupt register, from one underflow that it notices to the next.
    #[inline(always)]
    fn raise_flags(&mut self, steady: Steady, cycles: u64) {
        let (interrupts, model) = (&mut self.state.interrupts, self.model);
        let (mut a, mut b, mut done) = (steady.underflows_a, steady.underflows_b, 0);
        loop {
            let is_settled = interrupts.is_settled();
            let noticed =
                |underflows: Underflows, flag| match is_settled && interrupts.flagged(flag) {
                    true => FOR_EVER,
                    false => underflows.first,
                };
            let next = noticed(a, source::TIMER_A).min(noticed(b, source::TIMER_B));
            if next > cycles {
                return interrupts.idle(cycles - done, model);
            }
            interrupts.idle(next - 1 - done, model);
            let (fires_a, fires_b) = (a.pass(next), b.pass(next));
            interrupts.tick(
                when(fires_a, source::TIMER_A) | when(fires_b, source::TIMER_B),
                model,
            );
            done = next;
        }
    }

    #[inline(always)]
    fn plain_cycles(&self, motion_a: Motion, motion_b: Motion) -> u64 {
        let CiaState {
            timer_a,
            timer_b,
            clock,
            ..
        } = &self.state;
        if !(timer_a.is_plain(motion_a) && timer_b.is_plain(motion_b)) {
            return 0;
        }
        let underflows_a = timer_a.underflows(motion_a, Underflows::NONE);
        let first = underflows_a
            .first
            .min(timer_b.underflows(motion_b, underflows_a).first);
        clock.idle_cycles(self.now, self.mains).min(first - 1)
    }

    /// No enabled flag goes up in fewer ticks than this.
    fn ticks_to_enabled_flag(&self, steady: Steady) -> u64 {
        let chip = &self.state;
        let enabled = |flags| chip.interrupts.enabled(flags);
        let mut ticks = FOR_EVER;
        // A byte going out moves CNT, which timer B may be counting.
        let shifting_matters =
            chip.serial.is_sending() && enabled(source::SERIAL | source::TIMER_B);
        if enabled(source::TIMER_A) || shifting_matters {
            ticks = ticks.min(steady.underflows_a.first);
        }
        if enabled(source::TIMER_B) {
            ticks = ticks.min(steady.underflows_b.first);
        }
        if enabled(source::ALARM) {
            ticks = ticks.min(chip.clock.idle_cycles(self.now, self.mains) + 1);
        }
        ticks
    }
}
