//! One voice's envelope generator.
//!
//! A rate counter makes pulses. In the attack each pulse is a step up; otherwise a second counter
//! thins them out, more at lower levels, so that the steps down follow a rough exponential.

use serde::{Deserialize, Serialize};

use super::require;
use crate::InvalidState;

/// Cycles between pulses, for each value of a rate nibble.
const RATE_PERIODS: [u16; 16] = [
    9, 32, 63, 95, 149, 220, 267, 313, 392, 977, 1954, 3126, 3907, 11720, 19532, 31251,
];
/// The rate counter is a 15-bit shift register that is only tested for equality. Once past its
/// period it has to go all the way round: the delay bug.
const RATE_COUNTER_STATES: u16 = 0x7FFF;
/// Arriving at one of these levels, from either side, sets the pulses in each step down.
const KNEES: [(u8, u8); 7] = [
    (0x00, 1),
    (0x06, 30),
    (0x0E, 16),
    (0x1A, 8),
    (0x36, 4),
    (0x5D, 2),
    (0xFF, 1),
];
/// Cycles from a pulse to its step. One that the second counter has held back takes one more.
const STEP_DELAY: u8 = 2;
/// Cycles from a pulse until its step has reached ENV3, at most.
const PULSE_LIFE: u64 = STEP_DELAY as u64 + 2;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
enum Phase {
    Release,
    /// The cycle after the gate opens, which has the decay's rate and delay.
    Opening,
    Attack,
    /// The cycle after the gate closes on an attack, which still runs at the attack rate.
    Closing,
    /// Decay, and sustain, which is a decay that has met its level.
    Decay,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Envelope {
    pub gate: bool,
    pub attack_decay: u8,
    pub sustain_release: u8,
    phase: Phase,
    level: u8,
    /// The level a cycle ago, which is what ENV3 shows.
    read_back: u8,
    /// The level has arrived at zero, and stays there until the gate next opens.
    frozen: bool,
    rate_counter: u16,
    /// The rate counter has met its period, so the next cycle is a pulse.
    matched: bool,
    pulses: u8,
    pulses_per_step: u8,
    /// Cycles until the level steps, or zero.
    step_in: u8,
}

/// Steps of one at even intervals, the first of them an interval from now.
#[derive(Clone, Copy)]
pub(super) struct Ramp {
    level: u8,
    direction: i8,
    pub interval: u64,
    pub steps: u8,
}

impl Ramp {
    pub fn after(self, steps: u8) -> u8 {
        (self.level).wrapping_add(steps.wrapping_mul(self.direction as u8))
    }
}

impl Envelope {
    pub const POWER_ON: Envelope = Envelope {
        gate: false,
        attack_decay: 0,
        sustain_release: 0,
        phase: Phase::Release,
        level: 0,
        read_back: 0,
        frozen: true,
        rate_counter: 0,
        matched: false,
        pulses: 0,
        pulses_per_step: 1,
        step_in: 0,
    };

    pub fn level(&self) -> u8 {
        self.level
    }

    pub fn read_back(&self) -> u8 {
        self.read_back
    }

    #[inline(always)]
    pub fn tick(&mut self) {
        self.read_back = self.level;
        if self.in_transit() {
            self.pass_on();
        } else {
            self.count(1);
        }
        self.matched = self.rate_counter == self.period() - 1;
    }

    /// Moves a pulse or an edge of the gate on by a cycle.
    #[inline(never)]
    fn pass_on(&mut self) {
        if self.step_in > 0 {
            self.step_in -= 1;
            if self.step_in == 0 {
                self.step();
            }
        }
        self.phase = self.next_phase();
        if self.phase == Phase::Opening {
            self.frozen = false;
        }
        if self.matched {
            self.rate_counter = 0;
            self.pulse();
        } else {
            self.count(1);
        }
    }

    /// Does the work of that many ticks, a straight piece of the envelope at a time.
    pub fn run(&mut self, mut cycles: u64) {
        while cycles > 0 {
            if self.in_transit() {
                self.tick();
                cycles -= 1;
                continue;
            }
            self.read_back = self.level;
            let first = self.cycles_to_pulse();
            if cycles < first + PULSE_LIFE {
                let idle = cycles.min(first - 1);
                self.count(idle as u16);
                self.matched = idle == first - 1;
                cycles -= idle;
                continue;
            }
            let period = u64::from(self.period());
            let taken = self.take_pulses((cycles - first - PULSE_LIFE) / period + 1);
            self.rate_counter = PULSE_LIFE as u16;
            self.read_back = self.level;
            cycles -= first + (taken - 1) * period + PULSE_LIFE;
        }
    }

    /// Runs from one to `limit` cycles, of which only the last may change the level, and returns
    /// how many.
    #[inline]
    pub fn run_to_step(&mut self, limit: u64) -> u64 {
        if self.in_transit() {
            self.tick();
            return 1;
        }
        let (pulses, delay) = match self.phase {
            Phase::Attack => (1, STEP_DELAY),
            _ => (self.pulses_to_step(), self.step_down_delay()),
        };
        let to_pulse = self.cycles_to_pulse() + (pulses - 1) * u64::from(self.period());
        let cycles = to_pulse + u64::from(delay);
        if self.frozen || self.sustaining() || cycles > limit {
            self.run(limit);
            return limit;
        }
        (self.read_back, self.rate_counter, self.pulses) = (self.level, delay.into(), 0);
        self.step();
        cycles
    }

    /// Right after a step, runs as many more as fit in `limit` cycles and stop short of a knee and
    /// of the sustain level.
    #[inline]
    pub fn run_ramp(&mut self, limit: u64) -> Option<Ramp> {
        let (direction, pulses, delay) = match self.phase {
            Phase::Attack => (1, 1, STEP_DELAY),
            _ => (-1, self.pulses_per_step, self.step_down_delay()),
        };
        let has_stepped = (self.rate_counter, self.pulses) == (delay.into(), 0);
        let interval = u64::from(pulses) * u64::from(self.period());
        if interval > limit || !has_stepped || self.in_transit() || self.frozen || self.sustaining()
        {
            return None;
        }
        let room = self.level.abs_diff(self.next_stop()) - 1;
        let wraps = self.level == if direction > 0 { 0xFF } else { 0x00 };
        if wraps || room == 0 {
            return None;
        }
        let ramp = Ramp {
            level: self.level,
            direction,
            interval,
            steps: (limit / interval).min(room.into()) as u8,
        };
        (self.read_back, self.level) = (ramp.after(ramp.steps - 1), ramp.after(ramp.steps));
        Some(ramp)
    }

    pub fn check(&self) -> Result<(), InvalidState> {
        let divides = KNEES.iter().any(|&(_, n)| n == self.pulses_per_step);
        require(divides && self.pulses < 30, "a SID exponential counter")?;
        require(
            self.rate_counter < RATE_COUNTER_STATES,
            "a SID rate counter",
        )?;
        require(self.step_in <= STEP_DELAY + 1, "a SID envelope's delay")
    }

    fn next_phase(&self) -> Phase {
        match (self.phase, self.gate) {
            (Phase::Release, true) => Phase::Opening,
            (Phase::Opening, _) => Phase::Attack,
            (Phase::Attack, false) => Phase::Closing,
            (Phase::Closing, _) | (Phase::Decay, false) => Phase::Release,
            (phase, _) => phase,
        }
    }

    /// Whether a pulse or an edge of the gate is on its way through.
    fn in_transit(&self) -> bool {
        let follows_gate = match self.phase {
            Phase::Release => !self.gate,
            Phase::Attack | Phase::Decay => self.gate,
            Phase::Opening | Phase::Closing => false,
        };
        self.matched || self.step_in > 0 || !follows_gate
    }

    fn period(&self) -> u16 {
        let rate = match self.phase {
            Phase::Attack | Phase::Closing => self.attack_decay >> 4,
            Phase::Opening | Phase::Decay => self.attack_decay & 0x0F,
            Phase::Release => self.sustain_release & 0x0F,
        };
        RATE_PERIODS[usize::from(rate)]
    }

    fn sustain_level(&self) -> u8 {
        (self.sustain_release >> 4) * 0x11
    }

    fn sustaining(&self) -> bool {
        self.phase == Phase::Decay && self.level == self.sustain_level()
    }

    fn count(&mut self, cycles: u16) {
        self.rate_counter += cycles;
        if self.rate_counter >= RATE_COUNTER_STATES {
            self.rate_counter -= RATE_COUNTER_STATES;
        }
    }

    fn cycles_to_pulse(&self) -> u64 {
        let period = self.period();
        let missed = self.rate_counter >= period - 1;
        let detour = if missed { RATE_COUNTER_STATES } else { 0 };
        u64::from(period + detour - self.rate_counter)
    }

    fn pulses_to_step(&self) -> u64 {
        u64::from(self.pulses_per_step.saturating_sub(self.pulses).max(1))
    }

    fn step_down_delay(&self) -> u8 {
        STEP_DELAY + u8::from(self.pulses_per_step > 1)
    }

    fn pulse(&mut self) {
        if !matches!(self.phase, Phase::Decay | Phase::Release) {
            self.pulses = 0;
            self.step_in = match self.phase {
                Phase::Opening => self.step_down_delay(),
                _ => STEP_DELAY,
            };
        } else if !self.frozen {
            self.pulses += 1;
            if self.pulses >= self.pulses_per_step {
                self.pulses = 0;
                if !self.sustaining() {
                    self.step_in = self.step_down_delay();
                }
            }
        }
    }

    /// The direction is chosen only now, so a pulse made for one phase can step for the next.
    fn step(&mut self) {
        if !self.frozen {
            self.arrive_at(match self.phase {
                Phase::Attack | Phase::Closing => self.level.wrapping_add(1),
                _ => self.level.wrapping_sub(1),
            });
        }
    }

    fn arrive_at(&mut self, level: u8) {
        self.level = level;
        self.frozen = level == 0;
        if let Some(&(_, pulses)) = KNEES.iter().find(|&&(knee, _)| knee == level) {
            self.pulses_per_step = pulses;
        }
        if level == 0xFF && self.phase == Phase::Attack {
            self.phase = Phase::Decay;
        }
    }

    /// The next level at which the steps change their pace or end.
    fn next_stop(&self) -> u8 {
        let mut knees = KNEES.iter().map(|&(knee, _)| knee);
        if self.phase == Phase::Attack {
            return knees.find(|&knee| knee > self.level).unwrap_or(0x00);
        }
        let knee = knees.rfind(|&knee| knee < self.level).unwrap_or(0xFF);
        if self.phase == Phase::Decay && self.sustain_level() < self.level {
            return knee.max(self.sustain_level());
        }
        knee
    }

    /// Applies up to `available` pulses, stopping at a knee, and returns how many it took.
    fn take_pulses(&mut self, available: u64) -> u64 {
        if self.phase == Phase::Attack {
            self.pulses = 0;
            if self.frozen {
                return available;
            }
            let steps = available.min(self.next_stop().wrapping_sub(self.level).into());
            self.arrive_at(self.level.wrapping_add(steps as u8));
            return steps;
        }
        if self.frozen {
            return available;
        }
        let (first, per_step) = (self.pulses_to_step(), u64::from(self.pulses_per_step));
        let Some(spare) = available.checked_sub(first) else {
            self.pulses += available as u8;
            return available;
        };
        if self.sustaining() {
            self.pulses = (spare % per_step) as u8;
            return available;
        }
        let steps = (spare / per_step + 1).min(self.level.wrapping_sub(self.next_stop()).into());
        self.pulses = 0;
        self.arrive_at(self.level.wrapping_sub(steps as u8));
        first + (steps - 1) * per_step
    }
}
