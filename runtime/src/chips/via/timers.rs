//! The VIA's two timers. Each shows its new value in the cycle after it is started, counts down
//! through 0, and raises its flag as it shows $FFFF.

use serde::{Deserialize, Serialize};

/// Timer 1, which reloads from its latch in the cycle after that, in either mode.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Interval {
    pub latch: [u8; 2],
    /// The cycles until it shows $FFFF. At 0 it does, and reloads next.
    left: u32,
    is_armed: bool,
    /// What it puts on bit 7 of port B, if asked to.
    pub is_high: bool,
}

impl Interval {
    fn period(&self) -> u32 {
        u32::from(u16::from_le_bytes(self.latch)) + 2
    }

    pub fn start(&mut self) {
        (self.left, self.is_armed, self.is_high) = (self.period(), true, false);
    }

    pub fn counter(&self) -> u16 {
        self.left.wrapping_sub(1) as u16
    }

    fn cycles_to_end(&self) -> u64 {
        u64::from(if self.left == 0 {
            self.period()
        } else {
            self.left
        })
    }

    pub fn cycles_left(&self) -> Option<u64> {
        self.is_armed.then(|| self.cycles_to_end())
    }

    /// Returns whether the flag goes up.
    #[inline]
    pub fn run(&mut self, cycles: u64, is_free_running: bool) -> bool {
        if cycles == 0 {
            return false;
        }
        let Some(beyond) = cycles.checked_sub(self.cycles_to_end()) else {
            self.left = (self.cycles_to_end() - cycles) as u32;
            return false;
        };
        let period = u64::from(self.period());
        self.left = ((period - beyond % period) % period) as u32;
        let was_armed = self.is_armed;
        if was_armed {
            self.is_high ^= !is_free_running || (beyond / period).is_multiple_of(2);
            self.is_armed = is_free_running;
        }
        was_armed
    }

    pub fn is_valid(&self) -> bool {
        self.left <= 0x1_0001
    }
}

/// Timer 2, which runs on past $FFFF. While it paces the shift register, its low byte reloads.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct OneShot {
    pub latch: u8,
    pub counter: u16,
    is_armed: bool,
    /// Whether it counts in the next cycle. A change of mode takes one to act, and a load one too.
    counts_next: bool,
    reloads_next: bool,
}

impl OneShot {
    pub fn start(&mut self, high: u8) {
        self.counter = u16::from_le_bytes([self.latch, high]);
        (self.is_armed, self.counts_next, self.reloads_next) = (true, false, false);
    }

    /// No more than it has left.
    pub fn cycles_left(&self, counts: bool, reloads: bool) -> Option<u64> {
        let counter = if reloads { 0 } else { self.counter };
        (self.is_armed && (counts || self.counts_next)).then(|| u64::from(counter) + 1)
    }

    /// Returns whether the flag goes up, and how often the low byte has reloaded.
    #[inline]
    pub fn run(&mut self, cycles: u64, counts: bool, reloads: bool) -> (bool, u64) {
        if cycles == 0 {
            return (false, 0);
        }
        let first = std::mem::replace(&mut self.counts_next, counts);
        let steps = u64::from(first) + if counts { cycles - 1 } else { 0 };
        if reloads {
            return self.run_reloading(steps);
        }
        self.reloads_next = false;
        (self.count(steps), 0)
    }

    fn count(&mut self, steps: u64) -> bool {
        let runs_out = self.is_armed && steps > self.counter.into();
        self.counter = self.counter.wrapping_sub(steps as u16);
        self.is_armed &= !runs_out;
        runs_out
    }

    #[cold]
    fn run_reloading(&mut self, mut steps: u64) -> (bool, u64) {
        let (mut ran_out, mut reloads) = (false, 0);
        // After so many, the high byte has been all the way round.
        let whole_turn = 256 * (u64::from(self.latch) + 2);
        while steps > 0 {
            if std::mem::take(&mut self.reloads_next) {
                self.counter = self.counter & 0xFF00 | u16::from(self.latch);
                (steps, reloads) = (steps - 1, reloads + 1);
                if !self.is_armed {
                    (steps, reloads) = (steps % whole_turn, reloads + steps / whole_turn * 256);
                }
            } else {
                let to_reload = u64::from(self.counter & 0xFF) + 1;
                ran_out |= self.count(steps.min(to_reload));
                self.reloads_next = steps >= to_reload;
                steps = steps.saturating_sub(to_reload);
            }
        }
        (ran_out, reloads)
    }
}
