//! The MOS 6522 VIA, of which a 1541 has two: two ports, two timers and a shift register.
//!
//! It is never ticked. Each access names its cycle, and the timers are worked out from that.

#[cfg(test)]
mod tests;
mod timers;

use serde::{Deserialize, Serialize};

use timers::{Interval, OneShot};

pub(crate) mod register {
    pub const PORT_B: u8 = 0x0;
    pub const PORT_A: u8 = 0x1;
    pub const DIRECTION_B: u8 = 0x2;
    pub const DIRECTION_A: u8 = 0x3;
    pub const TIMER_1_LOW: u8 = 0x4;
    pub const TIMER_1_HIGH: u8 = 0x5;
    pub const LATCH_1_LOW: u8 = 0x6;
    pub const LATCH_1_HIGH: u8 = 0x7;
    pub const TIMER_2_LOW: u8 = 0x8;
    pub const TIMER_2_HIGH: u8 = 0x9;
    pub const SHIFT: u8 = 0xA;
    pub const AUXILIARY: u8 = 0xB;
    pub const PERIPHERAL: u8 = 0xC;
    pub const FLAGS: u8 = 0xD;
    pub const ENABLE: u8 = 0xE;
    /// Port A without its handshake.
    pub const QUIET_PORT_A: u8 = 0xF;
}

/// The interrupt flags, and the bits that enable them.
pub(crate) mod flag {
    pub const CA2: u8 = 0x01;
    pub const CA1: u8 = 0x02;
    pub const SHIFT: u8 = 0x04;
    pub const CB2: u8 = 0x08;
    pub const CB1: u8 = 0x10;
    pub const TIMER_2: u8 = 0x20;
    pub const TIMER_1: u8 = 0x40;
    /// Read: an enabled flag is up. Written: enable the named flags, not disable them.
    pub const ANY: u8 = 0x80;
}

use register::*;

// Bits of the auxiliary register.
const SHIFT_MODE: u8 = 0x1C;
const COUNT_PULSES: u8 = 0x20;
pub(crate) const FREE_RUNNING: u8 = 0x40;
const TIMER_ON_PORT: u8 = 0x80;
const TIMER_PIN: u8 = 0x80;

// The shift register's modes that have a clock here, since nothing drives CB1.
const IN_BY_TIMER: u8 = 0x04;
const IN_BY_BUS: u8 = 0x08;
const ROUND_BY_TIMER: u8 = 0x10;
const OUT_BY_TIMER: u8 = 0x14;
const OUT_BY_BUS: u8 = 0x18;
const SHIFTS_OUT: u8 = 0x10;
/// Two for each bit.
const SHIFT_EDGES: u8 = 16;

// Bits of the peripheral register.
const CA1_RISING: u8 = 0x01;
/// A control line's three bits when it is held low.
const HELD_LOW: u8 = 0b110;

pub(crate) const NEVER: u64 = u64::MAX;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Port {
    pub data: u8,
    pub outputs: u8,
}

impl Port {
    /// What the chip puts on its pins. Inputs float high.
    #[inline(always)]
    pub fn driven(self) -> u8 {
        self.data | !self.outputs
    }

    fn read(self, pins: u8) -> u8 {
        self.data & self.outputs | pins & !self.outputs
    }
}

/// The default is its state after a reset.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Via {
    pub a: Port,
    pub b: Port,
    /// The cycle that was last run.
    now: u64,
    timer_1: Interval,
    timer_2: OneShot,
    shift: u8,
    shift_edges_left: u8,
    auxiliary: u8,
    peripheral: u8,
    flags: u8,
    enabled: u8,
}

impl Via {
    /// Runs up to the access in cycle `now`.
    #[inline]
    pub fn advance(&mut self, now: u64) {
        let cycles = now.saturating_sub(self.now);
        self.now += cycles;
        if self.timer_1.run(cycles, self.auxiliary & FREE_RUNNING != 0) {
            self.flags |= flag::TIMER_1;
        }
        let mode = self.auxiliary & SHIFT_MODE;
        let counts = self.auxiliary & COUNT_PULSES == 0;
        let (ran_out, reloads) = self.timer_2.run(cycles, counts, self.timer_paces_shift());
        if ran_out {
            self.flags |= flag::TIMER_2;
        }
        match mode {
            IN_BY_BUS | OUT_BY_BUS => self.clock_shift(cycles),
            IN_BY_TIMER | OUT_BY_TIMER => self.clock_shift(reloads),
            ROUND_BY_TIMER => self.circulate(reloads),
            _ => {}
        }
    }

    fn timer_paces_shift(&self) -> bool {
        matches!(
            self.auxiliary & SHIFT_MODE,
            IN_BY_TIMER | ROUND_BY_TIMER | OUT_BY_TIMER
        )
    }

    fn clock_shift(&mut self, edges: u64) {
        for _ in 0..edges.min(self.shift_edges_left.into()) {
            self.shift_edges_left -= 1;
            match (self.auxiliary & SHIFTS_OUT != 0, self.shift_edges_left % 2) {
                (true, 1) => self.shift = self.shift.rotate_left(1),
                (false, 0) => self.shift = self.shift << 1 | 1,
                _ => {}
            }
            if self.shift_edges_left == 0 {
                self.flags |= flag::SHIFT;
            }
        }
    }

    /// The mode in which the byte goes round for ever, and raises no flag.
    fn circulate(&mut self, edges: u64) {
        let flags = self.flags;
        for _ in 0..edges % u64::from(SHIFT_EDGES) {
            self.start_shift();
            self.clock_shift(1);
        }
        self.flags = flags;
    }

    fn start_shift(&mut self) {
        self.flags &= !flag::SHIFT;
        if self.shift_edges_left == 0 && self.auxiliary & SHIFT_MODE != 0 {
            self.shift_edges_left = SHIFT_EDGES;
        }
    }

    /// `pins` has the levels on the port that the register names, if it names one.
    #[inline]
    pub fn read(&mut self, register: u8, pins: u8, now: u64) -> u8 {
        match register {
            PORT_B if self.auxiliary & TIMER_ON_PORT == 0 => {
                self.acknowledge_port(flag::CB1, flag::CB2, self.peripheral >> 5);
                self.b.read(pins)
            }
            PORT_A => {
                self.acknowledge_port(flag::CA1, flag::CA2, self.peripheral >> 1);
                pins
            }
            _ => self.read_inside(register, pins, now),
        }
    }

    fn read_inside(&mut self, register: u8, pins: u8, now: u64) -> u8 {
        self.advance(now);
        match register {
            PORT_B => {
                self.acknowledge_port(flag::CB1, flag::CB2, self.peripheral >> 5);
                self.b.read(pins) & !TIMER_PIN | if self.timer_1.is_high { TIMER_PIN } else { 0 }
            }
            DIRECTION_B => self.b.outputs,
            DIRECTION_A => self.a.outputs,
            TIMER_1_LOW => {
                self.flags &= !flag::TIMER_1;
                self.timer_1.counter() as u8
            }
            TIMER_1_HIGH => (self.timer_1.counter() >> 8) as u8,
            LATCH_1_LOW => self.timer_1.latch[0],
            LATCH_1_HIGH => self.timer_1.latch[1],
            TIMER_2_LOW => {
                self.flags &= !flag::TIMER_2;
                self.timer_2.counter as u8
            }
            TIMER_2_HIGH => (self.timer_2.counter >> 8) as u8,
            SHIFT => {
                self.start_shift();
                self.shift
            }
            AUXILIARY => self.auxiliary,
            PERIPHERAL => self.peripheral,
            FLAGS => self.flags | if self.irq() { flag::ANY } else { 0 },
            ENABLE => self.enabled | flag::ANY,
            _ => pins,
        }
    }

    /// Whether a read of this register gives the same, and does the same, for as long as its pins
    /// and the flags hold still.
    #[inline]
    pub fn is_steady(&self, register: u8) -> bool {
        match register {
            PORT_B => self.auxiliary & TIMER_ON_PORT == 0,
            TIMER_1_LOW | TIMER_1_HIGH | TIMER_2_LOW | TIMER_2_HIGH | SHIFT => false,
            _ => true,
        }
    }

    /// An access to a port clears its first line's flag, and the second's unless that is independent.
    #[inline]
    fn acknowledge_port(&mut self, first: u8, second: u8, second_mode: u8) {
        let is_independent = second_mode & 0b101 == 0b001;
        self.flags &= !(first | if is_independent { 0 } else { second });
    }

    #[inline]
    pub fn write(&mut self, register: u8, value: u8, now: u64) {
        if register > DIRECTION_A {
            self.advance(now);
        }
        match register {
            PORT_B => {
                self.acknowledge_port(flag::CB1, flag::CB2, self.peripheral >> 5);
                self.b.data = value;
            }
            PORT_A => {
                self.acknowledge_port(flag::CA1, flag::CA2, self.peripheral >> 1);
                self.a.data = value;
            }
            DIRECTION_B => self.b.outputs = value,
            DIRECTION_A => self.a.outputs = value,
            TIMER_1_LOW | LATCH_1_LOW => self.timer_1.latch[0] = value,
            TIMER_1_HIGH | LATCH_1_HIGH => {
                self.timer_1.latch[1] = value;
                self.flags &= !flag::TIMER_1;
                if register == TIMER_1_HIGH {
                    self.timer_1.start();
                }
            }
            TIMER_2_LOW => self.timer_2.latch = value,
            TIMER_2_HIGH => {
                self.flags &= !flag::TIMER_2;
                self.timer_2.start(value);
            }
            SHIFT => {
                self.shift = value;
                self.start_shift();
            }
            AUXILIARY => {
                if value & !self.auxiliary & TIMER_ON_PORT != 0 {
                    self.timer_1.is_high = true;
                }
                if value & SHIFT_MODE == 0 {
                    self.flags &= !flag::SHIFT;
                    self.shift_edges_left = 0;
                }
                self.auxiliary = value;
            }
            PERIPHERAL => self.peripheral = value,
            FLAGS => self.flags &= !value,
            ENABLE if value & flag::ANY != 0 => self.enabled |= value & !flag::ANY,
            ENABLE => self.enabled &= !value,
            QUIET_PORT_A.. => self.a.data = value,
        }
    }

    /// An edge on CA1.
    pub fn move_ca1(&mut self, rises: bool) {
        if rises == (self.peripheral & CA1_RISING != 0) {
            self.flags |= flag::CA1;
        }
    }

    #[inline]
    pub fn is_ca2_high(&self) -> bool {
        self.peripheral >> 1 & 7 != HELD_LOW
    }

    #[inline]
    pub fn is_cb2_high(&self) -> bool {
        self.peripheral >> 5 != HELD_LOW
    }

    #[inline]
    pub fn flags(&self) -> u8 {
        self.flags
    }

    #[inline]
    pub fn irq(&self) -> bool {
        self.flags & self.enabled != 0
    }

    /// No flag goes up of itself before this cycle.
    pub fn next_flag(&self) -> u64 {
        let pending = |flag: u8, cycles: Option<u64>| cycles.filter(|_| self.flags & flag == 0);
        let counts = self.auxiliary & COUNT_PULSES == 0;
        let cycles = [
            pending(flag::TIMER_1, self.timer_1.cycles_left()),
            pending(
                flag::TIMER_2,
                self.timer_2.cycles_left(counts, self.timer_paces_shift()),
            ),
            pending(flag::SHIFT, (self.shift_edges_left > 0).then_some(1)),
        ];
        let first = cycles.into_iter().flatten().min();
        first.map_or(NEVER, |cycles| self.now + cycles)
    }

    /// Whether a chip that has run to `now` or less could be in this state.
    pub fn is_valid(&self, now: u64) -> bool {
        self.now <= now && self.shift_edges_left <= SHIFT_EDGES && self.timer_1.is_valid()
    }
}
