//! The MOS 6526 CIA, old and new: two ports, two timers, a clock and a shift register.
//!
//! [`Cia::tick`] defines the chip. `lazy` reaches the same states without visiting each cycle.

mod clock;
mod interrupts;
mod lazy;
mod serial;
#[cfg(test)]
mod tests;
mod timer;
mod wiring;

use serde::{Deserialize, Serialize};

use crate::error::InvalidState;
use crate::hardware::{CiaModel, Hardware};
use crate::time::Cycle;
use clock::{Clock, Mains};
use interrupts::{Interrupts, source};
use serial::Serial;
use timer::{Input, Timer};
pub(crate) use wiring::{keyboard_pins, serial_pins};

mod register {
    pub const PORT_A: u8 = 0x0;
    pub const PORT_B: u8 = 0x1;
    pub const DIRECTION_A: u8 = 0x2;
    pub const DIRECTION_B: u8 = 0x3;
    pub const TIMER_A_LOW: u8 = 0x4;
    pub const TIMER_A_HIGH: u8 = 0x5;
    pub const TIMER_B_LOW: u8 = 0x6;
    pub const TIMER_B_HIGH: u8 = 0x7;
    pub const TENTHS: u8 = 0x8;
    pub const HOURS: u8 = 0xB;
    pub const SERIAL_DATA: u8 = 0xC;
    pub const INTERRUPTS: u8 = 0xD;
    pub const CONTROL_A: u8 = 0xE;
    pub const CONTROL_B: u8 = 0xF;
}

use register::*;

const ADDRESS_LINES: u8 = 0x0F;

const COUNT_CNT: u8 = 0x20;
const A_SERIAL_OUTPUT: u8 = 0x40;
const A_CLOCK_50_HZ: u8 = 0x80;
const B_COUNT_TIMER_A: u8 = 0x40;
const B_SET_ALARM: u8 = 0x80;

const TIMER_A_PIN: u8 = 0x40;
const TIMER_B_PIN: u8 = 0x80;

/// A number of cycles longer than any run.
const FOR_EVER: u64 = Cycle::NEVER.0;

/// The levels on the two ports.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Pins {
    pub a: u8,
    pub b: u8,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Port {
    data: u8,
    outputs: u8,
}

impl Port {
    fn driven(&self) -> u8 {
        self.data | !self.outputs
    }
}

/// All that the chip holds.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct CiaState {
    port_a: Port,
    port_b: Port,
    timer_a: Timer,
    timer_b: Timer,
    clock: Clock,
    serial: Serial,
    interrupts: Interrupts,
}

impl CiaState {
    fn input_a(&self) -> Input {
        match self.timer_a.control & COUNT_CNT {
            0 => Input::Bus,
            _ => Input::CntEdges,
        }
    }

    fn input_b(&self) -> Input {
        match self.timer_b.control & (B_COUNT_TIMER_A | COUNT_CNT) {
            0 => Input::Bus,
            COUNT_CNT => Input::CntEdges,
            B_COUNT_TIMER_A => Input::TimerA,
            _ => Input::TimerAWhileCntHigh,
        }
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Cia {
    state: CiaState,
    now: Cycle,
    /// Until then, running timers only count down, and no source of an interrupt fires.
    plain_until: Cycle,
    model: CiaModel,
    mains: Mains,
}

impl Cia {
    pub(crate) fn new(hardware: Hardware) -> Cia {
        Cia {
            state: CiaState {
                port_a: Port::default(),
                port_b: Port::default(),
                timer_a: Timer::new(),
                timer_b: Timer::new(),
                clock: Clock::new(),
                serial: Serial::default(),
                interrupts: Interrupts::default(),
            },
            now: Cycle(0),
            plain_until: Cycle(0),
            model: hardware.cia,
            mains: Mains {
                hz: hardware.standard.model().mains_hz,
                clock_hz: hardware.standard.model().clock_hz,
            },
        }
    }

    /// Leaves timer A just started from `latch`, with its interrupt on.
    pub(crate) fn start_timer_a(&mut self, latch: u16) {
        self.state.timer_a = Timer::running_from(latch);
        self.write(INTERRUPTS, interrupts::TOP_BIT | source::TIMER_A);
    }

    /// A falling edge on the FLAG pin, in the cycle that runs next.
    pub(crate) fn pull_flag(&mut self) {
        self.state.interrupts.raise(source::FLAG);
        self.plain_until = self.now;
    }

    /// Runs one cycle, up to the CPU's access in it.
    pub(crate) fn tick(&mut self) {
        let chip = &mut self.state;
        let (input_a, input_b) = (chip.input_a(), chip.input_b());
        let cnt_rises = chip.serial.cnt_rises();
        let underflow_a = chip
            .timer_a
            .tick(input_a, input_a == Input::CntEdges && cnt_rises);
        let pulse_b = match input_b {
            Input::Bus => false,
            Input::CntEdges => cnt_rises,
            Input::TimerA => underflow_a,
            Input::TimerAWhileCntHigh => underflow_a && chip.serial.cnt_high(),
        };
        let underflow_b = chip.timer_b.tick(input_b, pulse_b);
        let byte_sent = chip.serial.tick(underflow_a);
        let expects_50_hz = chip.timer_a.control & A_CLOCK_50_HZ != 0;
        let alarm = chip.clock.tick(self.now, self.mains, expects_50_hz);
        chip.interrupts.tick(
            when(underflow_a, source::TIMER_A)
                | when(underflow_b, source::TIMER_B)
                | when(alarm, source::ALARM)
                | when(byte_sent, source::SERIAL),
            self.model,
        );
        self.now += 1;
    }

    /// What a read would give, without its effects.
    #[inline]
    pub(crate) fn peek(&self, register: u8, pins: Pins) -> u8 {
        let chip = &self.state;
        match register & ADDRESS_LINES {
            PORT_A => pins.a,
            PORT_B => pins.b,
            DIRECTION_A => chip.port_a.outputs,
            DIRECTION_B => chip.port_b.outputs,
            TIMER_A_LOW => chip.timer_a.counter.to_le_bytes()[0],
            TIMER_A_HIGH => chip.timer_a.counter.to_le_bytes()[1],
            TIMER_B_LOW => chip.timer_b.counter.to_le_bytes()[0],
            TIMER_B_HIGH => chip.timer_b.counter.to_le_bytes()[1],
            field @ TENTHS..=HOURS => chip.clock.peek(usize::from(field - TENTHS)),
            SERIAL_DATA => chip.serial.data,
            INTERRUPTS => chip.interrupts.peek(),
            CONTROL_A => chip.timer_a.control,
            CONTROL_B.. => chip.timer_b.control,
        }
    }

    #[inline]
    pub(crate) fn read(&mut self, register: u8, pins: Pins) -> u8 {
        let value = self.peek(register, pins);
        match register & ADDRESS_LINES {
            field @ TENTHS..=HOURS => self.state.clock.note_read(usize::from(field - TENTHS)),
            INTERRUPTS => self.state.interrupts.acknowledge(self.model),
            _ => {}
        }
        value
    }

    pub(crate) fn write(&mut self, register: u8, value: u8) {
        let register = register & ADDRESS_LINES;
        if register > DIRECTION_B && register != INTERRUPTS {
            self.plain_until = self.now;
        }
        let chip = &mut self.state;
        match register {
            PORT_A => chip.port_a.data = value,
            PORT_B => chip.port_b.data = value,
            DIRECTION_A => chip.port_a.outputs = value,
            DIRECTION_B => chip.port_b.outputs = value,
            TIMER_A_LOW => chip.timer_a.write_latch_low(value),
            TIMER_A_HIGH => chip.timer_a.write_latch_high(value),
            TIMER_B_LOW => chip.timer_b.write_latch_low(value),
            TIMER_B_HIGH => chip.timer_b.write_latch_high(value),
            TENTHS..=HOURS => {
                let field = usize::from(register - TENTHS);
                match chip.timer_b.control & B_SET_ALARM {
                    0 => chip.clock.write_time(field, value),
                    _ => chip.clock.write_alarm(field, value),
                }
            }
            SERIAL_DATA => {
                let output = chip.timer_a.control & A_SERIAL_OUTPUT != 0;
                chip.serial.write(value, output);
            }
            INTERRUPTS => chip.interrupts.write_mask(value),
            CONTROL_A => {
                if (chip.timer_a.control ^ value) & A_SERIAL_OUTPUT != 0 {
                    chip.serial
                        .turn_round(value & A_SERIAL_OUTPUT != 0, self.model);
                }
                chip.timer_a.write_control(value);
            }
            CONTROL_B.. => chip.timer_b.write_control(value),
        }
    }

    /// What the chip puts on its ports. Inputs float high.
    #[inline(always)]
    pub(crate) fn driven(&self) -> Pins {
        let chip = &self.state;
        let mut b = chip.port_b.driven();
        if self.timers_drive_pins() {
            std::hint::cold_path();
            for (timer, pin) in [(&chip.timer_a, TIMER_A_PIN), (&chip.timer_b, TIMER_B_PIN)] {
                if let Some(high) = timer.output() {
                    b = b & !pin | when(high, pin);
                }
            }
        }
        Pins {
            a: chip.port_a.driven(),
            b,
        }
    }

    /// Whether the ports can change with no register touched.
    #[inline(always)]
    pub(crate) fn timers_drive_pins(&self) -> bool {
        self.state.timer_a.output().is_some() | self.state.timer_b.output().is_some()
    }

    #[inline(always)]
    pub(crate) fn irq(&self) -> bool {
        self.state.interrupts.line()
    }

    pub(crate) fn save(&self) -> CiaState {
        self.state.clone()
    }

    pub(crate) fn restore(
        hardware: Hardware,
        state: &CiaState,
        now: Cycle,
    ) -> Result<Cia, InvalidState> {
        let parts = [
            (state.timer_a.is_valid(), "a CIA's timer A"),
            (state.timer_b.is_valid(), "a CIA's timer B"),
            (state.clock.is_valid(), "a CIA's time of day"),
            (state.serial.is_valid(), "a CIA's shift register"),
            (
                state.interrupts.is_valid(hardware.cia),
                "a CIA's interrupt register",
            ),
        ];
        match parts.into_iter().find(|(valid, _)| !valid) {
            Some((_, part)) => Err(InvalidState(part)),
            None => Ok(Cia {
                state: state.clone(),
                now,
                plain_until: now,
                ..Cia::new(hardware)
            }),
        }
    }
}

fn when(condition: bool, bits: u8) -> u8 {
    if condition { bits } else { 0 }
}
