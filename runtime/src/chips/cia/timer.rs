//! A 16-bit interval timer. A write to its control register reaches the counter through short
//! delay lines, which programs can time to the cycle.

use serde::{Deserialize, Serialize};

use super::{FOR_EVER, when};

/// The bits that both control registers have.
mod control {
    pub const START: u8 = 0x01;
    pub const DRIVE_PORT_B: u8 = 0x02;
    pub const TOGGLE: u8 = 0x04;
    pub const ONE_SHOT: u8 = 0x08;
    pub const FORCE_LOAD: u8 = 0x10;
}

/// The stages of the delay lines.
mod stage {
    /// Started, and clocked by the bus, in the last cycle.
    pub const CLOCKED: u8 = 0x01;
    /// An edge came from CNT or from timer A in the last cycle.
    pub const PULSED: u8 = 0x02;
    /// The counter goes down in the next cycle.
    pub const COUNTING: u8 = 0x04;
    pub const LOAD_NEXT: u8 = 0x08;
    /// The counter is open to the latch in this cycle.
    pub const LOADING: u8 = 0x10;
    pub const UNDERFLOW: u8 = 0x20;
    /// The one-shot bit, as the last cycle saw it.
    pub const WAS_ONE_SHOT: u8 = 0x40;
    pub const LOAD_ASKED: u8 = 0x80;
}

use control::{DRIVE_PORT_B, FORCE_LOAD, ONE_SHOT, START, TOGGLE};
use stage::{CLOCKED, COUNTING, LOAD_ASKED, LOAD_NEXT, LOADING, PULSED, UNDERFLOW, WAS_ONE_SHOT};

/// What a timer counts.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Input {
    Bus,
    CntEdges,
    TimerA,
    TimerAWhileCntHigh,
}

/// What a timer does once nothing is left in its delay lines.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Motion {
    Still,
    Running,
    Cascaded,
}

/// When a timer will underflow, in ticks from now: the next tick is 1.
#[derive(Debug, Clone, Copy)]
pub(super) struct Underflows {
    pub first: u64,
    period: u64,
}

impl Underflows {
    pub const NONE: Underflows = Underflows {
        first: FOR_EVER,
        period: 1,
    };

    fn within(self, ticks: u64) -> u64 {
        match ticks.checked_sub(self.first) {
            None => 0,
            Some(rest) if rest < self.period => 1,
            Some(rest) => 1 + rest / self.period,
        }
    }

    /// Drops those up to `tick`, and returns whether one was in it.
    #[inline(always)]
    pub fn pass(&mut self, tick: u64) -> bool {
        if tick < self.first {
            return false;
        }
        self.first = self.after(self.within(tick));
        self.first - self.period == tick
    }

    /// The tick of the underflow that has `earlier` others before it.
    fn after(self, earlier: u64) -> u64 {
        self.first + earlier * self.period
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Timer {
    pub counter: u16,
    latch: u16,
    pub control: u8,
    stages: u8,
    /// Set by a start, flipped by each underflow.
    toggle: bool,
}

impl Timer {
    pub fn new() -> Timer {
        Timer {
            counter: 0xFFFF,
            latch: 0xFFFF,
            control: 0,
            stages: 0,
            toggle: false,
        }
    }

    pub fn running_from(latch: u16) -> Timer {
        Timer {
            counter: latch,
            latch,
            control: START,
            stages: CLOCKED,
            toggle: true,
        }
    }

    fn at(&self, stage: u8) -> bool {
        self.stages & stage != 0
    }

    fn started(&self) -> bool {
        self.control & START != 0
    }

    pub fn one_shot(&self) -> bool {
        self.control & ONE_SHOT != 0
    }

    /// Runs a cycle, in which an input other than the bus may give a `pulse`. True on underflow.
    #[inline(always)]
    pub fn tick(&mut self, input: Input, pulse: bool) -> bool {
        // Nearly always a timer stands still, or only counts down.
        let stages = self.stages ^ when(self.one_shot(), WAS_ONE_SHOT);
        if !self.started() && stages == 0 {
            return false;
        }
        let is_clocked = self.started() && input == Input::Bus;
        if is_clocked && stages == CLOCKED | COUNTING && self.counter > 1 {
            self.counter -= 1;
            return false;
        }
        self.tick_stages(input, pulse)
    }

    #[inline(never)]
    fn tick_stages(&mut self, input: Input, pulse: bool) -> bool {
        if self.at(COUNTING) {
            self.counter = self.counter.saturating_sub(1);
        }
        let counting = self.at(CLOCKED) || (self.at(PULSED) && self.started());
        let underflow = counting && self.counter == 0;
        let loading = underflow || self.at(LOAD_NEXT);
        if underflow {
            self.toggle = !self.toggle;
            if self.one_shot() || self.at(WAS_ONE_SHOT) {
                self.control &= !START;
            }
        }
        if loading {
            self.counter = self.latch;
        }
        self.stages = when(self.started() && input == Input::Bus, CLOCKED)
            | when(self.started() && pulse, PULSED)
            | when(counting && !loading, COUNTING)
            | when(self.at(LOAD_ASKED), LOAD_NEXT)
            | when(loading, LOADING)
            | when(underflow, UNDERFLOW)
            | when(self.one_shot(), WAS_ONE_SHOT);
        underflow
    }

    pub fn write_latch_low(&mut self, value: u8) {
        self.latch = self.latch & 0xFF00 | u16::from(value);
        if self.at(LOADING) {
            self.counter = self.latch;
        }
    }

    pub fn write_latch_high(&mut self, value: u8) {
        self.latch = self.latch & 0x00FF | u16::from(value) << 8;
        if self.at(LOADING) {
            self.counter = self.latch;
        } else if !self.started() {
            self.stages |= LOAD_NEXT;
        }
    }

    pub fn write_control(&mut self, value: u8) {
        if value & START != 0 && !self.started() {
            self.toggle = true;
        }
        self.stages |= when(value & FORCE_LOAD != 0, LOAD_ASKED);
        self.control = value & !FORCE_LOAD;
    }

    /// The level that the timer puts on its line of port B, if it has taken that line over.
    pub fn output(&self) -> Option<bool> {
        (self.control & DRIVE_PORT_B != 0).then(|| match self.control & TOGGLE {
            0 => self.at(UNDERFLOW),
            _ => self.toggle,
        })
    }

    /// `None` while a write is still on its way to the counter.
    #[inline(always)]
    pub fn motion(&self, input: Input) -> Option<Motion> {
        let (motion, expected, free) = match input {
            Input::Bus if self.started() => (Motion::Running, CLOCKED, COUNTING),
            Input::TimerA | Input::TimerAWhileCntHigh if self.started() => {
                (Motion::Cascaded, 0, COUNTING | PULSED)
            }
            _ => (Motion::Still, 0, 0),
        };
        let delayed = self.stages & !(free | LOADING | UNDERFLOW);
        (delayed == expected | when(self.one_shot(), WAS_ONE_SHOT)).then_some(motion)
    }

    /// The coming underflows, given timer A's for a cascade. Of a one-shot or a cascaded timer,
    /// only the first is right.
    #[inline(always)]
    pub fn underflows(&self, motion: Motion, source: Underflows) -> Underflows {
        // The count that finds the counter at zero is the underflow.
        let counts_before = u64::from(self.counter.saturating_sub(self.at(COUNTING).into()));
        let first = match motion {
            Motion::Still => return Underflows::NONE,
            Motion::Running => counts_before + 1,
            Motion::Cascaded => match counts_before.checked_sub(self.at(PULSED).into()) {
                None => 1,
                Some(pulses_before) => source.after(pulses_before) + 1,
            },
        };
        Underflows {
            first,
            period: u64::from(self.latch) + 1,
        }
    }

    /// Runs one or more `ticks` at once. Only a running, continuous timer may underflow in them.
    #[inline(always)]
    pub fn coast(&mut self, motion: Motion, source: Underflows, ticks: u64) {
        let own = self.underflows(motion, source);
        let (was_counting, was_pulsed) = (self.at(COUNTING), self.at(PULSED));
        self.stages &= CLOCKED | WAS_ONE_SHOT;
        match motion {
            Motion::Still => {}
            Motion::Running => {
                let count = own.within(ticks);
                self.toggle ^= count % 2 == 1;
                let to_next = own.after(count) - ticks;
                if count > 0 && to_next == own.period {
                    self.counter = self.latch;
                    self.stages |= LOADING | UNDERFLOW;
                } else {
                    self.counter = to_next as u16;
                    self.stages |= COUNTING;
                }
            }
            Motion::Cascaded => {
                // A pulse spends a cycle in each of the two stages before the counter moves.
                let entered = |back: u64| match ticks.checked_sub(back) {
                    Some(ticks) => source.within(ticks) + u64::from(was_pulsed),
                    None => 0,
                };
                let (pulsed, counting, counted) = (entered(0), entered(1), entered(2));
                self.counter -= (counted + u64::from(was_counting)) as u16;
                self.stages |= when(pulsed > counting, PULSED) | when(counting > counted, COUNTING);
            }
        }
    }

    /// Whether only the counter changes, evenly or not at all, until either timer underflows.
    pub fn is_plain(&self, motion: Motion) -> bool {
        self.stages & (PULSED | COUNTING | LOADING | UNDERFLOW)
            == when(motion == Motion::Running, COUNTING)
    }

    /// Runs `ticks` in which the timer [`is_plain`](Self::is_plain).
    #[inline(always)]
    pub fn count_down(&mut self, ticks: u64) {
        if self.at(COUNTING) {
            self.counter -= ticks as u16;
        }
    }

    pub fn is_valid(&self) -> bool {
        self.control & FORCE_LOAD == 0 && !(self.at(COUNTING) && self.counter == 0)
    }
}
