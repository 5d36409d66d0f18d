//! The time-of-day clock and its alarm, driven by the mains.

use serde::{Deserialize, Serialize};

use super::FOR_EVER;
use crate::time::Cycle;

/// The divider from the mains to tenths of a second is a ring with this many states.
const DIVIDER_STATES: u8 = 6;

const TENTHS: usize = 0;
const SECONDS: usize = 1;
const MINUTES: usize = 2;
const HOURS: usize = 3;
const PM: u8 = 0x80;

/// Tenths, seconds, minutes and hours, in BCD.
type Time = [u8; 4];
const BITS_PRESENT: Time = [0x0F, 0x7F, 0x7F, 0x9F];

/// The mains, which drives the clock, against the bus.
#[derive(Debug, Clone, Copy)]
pub(super) struct Mains {
    pub hz: u64,
    /// Bus cycles in a second.
    pub clock_hz: u64,
}

impl Mains {
    /// Rises by `hz` a cycle, and wraps at `clock_hz` on each edge of the mains.
    fn phase(self, now: Cycle) -> u64 {
        now.0 * self.hz % self.clock_hz
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Clock {
    time: Time,
    alarm: Time,
    /// What reads see, from a read of the hours until one of the tenths.
    held: Option<Time>,
    running: bool,
    divider: u8,
    /// The alarm goes off when the time comes to equal it, not while it does.
    matched: bool,
}

impl Clock {
    pub fn new() -> Clock {
        Clock {
            time: [0, 0, 0, 1],
            alarm: [0; 4],
            held: None,
            running: false,
            divider: 0,
            matched: false,
        }
    }

    /// Runs the cycle `now`. True if the alarm goes off.
    #[inline]
    pub fn tick(&mut self, now: Cycle, mains: Mains, expects_50_hz: bool) -> bool {
        if self.running && mains.phase(now) < mains.hz {
            let last_state = DIVIDER_STATES - 1 - u8::from(expects_50_hz);
            if self.divider == last_state {
                self.divider = 0;
                self.add_tenth();
            } else {
                self.divider = (self.divider + 1) % DIVIDER_STATES;
            }
        }
        let was_matched = std::mem::replace(&mut self.matched, self.time == self.alarm);
        self.matched && !was_matched
    }

    fn add_tenth(&mut self) {
        let carry = count_digit(&mut self.time[TENTHS], 0x0F, 0x09)
            && count_digit(&mut self.time[SECONDS], 0x0F, 0x09)
            && count_digit(&mut self.time[SECONDS], 0x70, 0x50)
            && count_digit(&mut self.time[MINUTES], 0x0F, 0x09)
            && count_digit(&mut self.time[MINUTES], 0x70, 0x50);
        if carry {
            let hours = self.time[HOURS];
            self.time[HOURS] = match hours & !PM {
                0x09 => hours & PM | 0x10,
                0x11 => !hours & PM | 0x12,
                0x12 => hours & PM | 0x01,
                _ => hours & 0xF0 | hours.wrapping_add(1) & 0x0F,
            };
        }
    }

    pub fn peek(&self, field: usize) -> u8 {
        self.held.unwrap_or(self.time)[field]
    }

    pub fn note_read(&mut self, field: usize) {
        match field {
            HOURS => self.held = self.held.or(Some(self.time)),
            TENTHS => self.held = None,
            _ => {}
        }
    }

    pub fn write_time(&mut self, field: usize, value: u8) {
        self.time[field] = value & BITS_PRESENT[field];
        match field {
            HOURS => {
                self.running = false;
                self.divider = 0;
                // The logic that flips AM and PM at twelve also sees a twelve that is written.
                if self.time[HOURS] & !PM == 0x12 {
                    self.time[HOURS] ^= PM;
                }
            }
            TENTHS => self.running = true,
            _ => {}
        }
    }

    pub fn write_alarm(&mut self, field: usize, value: u8) {
        self.alarm[field] = value & BITS_PRESENT[field];
    }

    #[inline]
    pub fn is_settled(&self) -> bool {
        self.matched == (self.time == self.alarm)
    }

    /// How many cycles from `now` on pass before the mains next moves the clock.
    #[inline]
    pub fn idle_cycles(&self, now: Cycle, mains: Mains) -> u64 {
        if !self.running {
            return FOR_EVER;
        }
        match mains.phase(now) {
            phase if phase < mains.hz => 0,
            phase => (mains.clock_hz - phase).div_ceil(mains.hz),
        }
    }

    pub fn is_valid(&self) -> bool {
        let fits = |time: &Time| {
            time.iter()
                .zip(BITS_PRESENT)
                .all(|(v, bits)| v & !bits == 0)
        };
        self.divider < DIVIDER_STATES
            && fits(&self.time)
            && fits(&self.alarm)
            && self.held.as_ref().is_none_or(fits)
    }
}

/// Counts the digit in `bits`, and says whether it carries. Each digit is a binary counter that
/// carries only from its `last` value, so one written past that wraps without a carry.
fn count_digit(register: &mut u8, bits: u8, last: u8) -> bool {
    let digit = *register & bits;
    let one = 1 << bits.trailing_zeros();
    let next = if digit == last { 0 } else { digit + one };
    *register = *register & !bits | next & bits;
    digit == last
}
