//! The shift register. Nothing is plugged into the user port, so no byte ever comes in, and all
//! that shows of one going out is its clock on CNT and the interrupt at its end.

use serde::{Deserialize, Serialize};

/// CNT falls and rises once for each bit.
const EDGES_PER_BYTE: u8 = 16;

/// Sets a delay line so that it fires in the second tick from now.
const IN_TWO_TICKS: u8 = 0b10;
const IN_ONE_TICK: u8 = 0b01;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Serial {
    pub data: u8,
    /// Odd while CNT is low.
    edges_left: u8,
    /// `data` waits for the byte before it to go out.
    queued: bool,
    /// Timer A underflowed in the last cycle, with a byte going out.
    clocked: bool,
    write_delay: u8,
    edge_delay: u8,
    flag_delay: u8,
}

impl Serial {
    /// Runs a cycle. True if the flag for a byte sent goes up.
    #[inline]
    pub fn tick(&mut self, timer_a_underflow: bool) -> bool {
        if self.is_settled() && !self.is_sending() {
            return false;
        }
        let byte_sent = fires(&mut self.flag_delay);
        self.queued |= fires(&mut self.write_delay);
        self.take_queued_byte();
        if fires(&mut self.edge_delay) && self.is_sending() {
            self.edges_left -= 1;
            // The byte counts as sent once its last bit is on the pin.
            if self.edges_left == 1 {
                self.flag_delay |= IN_TWO_TICKS;
            }
            self.take_queued_byte();
        }
        // Underflows in successive cycles merge into one long pulse.
        let clocked = timer_a_underflow && self.is_sending();
        if clocked && !self.clocked {
            self.edge_delay |= IN_TWO_TICKS;
        }
        self.clocked = clocked;
        byte_sent
    }

    fn take_queued_byte(&mut self) {
        if self.queued && self.edges_left <= 1 {
            self.queued = false;
            self.edges_left += EDGES_PER_BYTE;
        }
    }

    pub fn write(&mut self, value: u8, output: bool) {
        self.data = value;
        if output {
            self.write_delay |= IN_TWO_TICKS;
        }
    }

    /// A change of direction ends the byte; one that was well under way counts as sent.
    pub fn turn_round(&mut self) {
        if (2..EDGES_PER_BYTE).contains(&self.edges_left) {
            self.flag_delay |= IN_TWO_TICKS;
        }
        *self = Serial {
            data: self.data,
            flag_delay: self.flag_delay,
            ..Serial::default()
        };
    }

    /// Whether CNT rises in the coming cycle.
    pub fn cnt_rises(&self) -> bool {
        self.edge_delay & IN_ONE_TICK != 0 && !self.cnt_high()
    }

    pub fn cnt_high(&self) -> bool {
        self.edges_left.is_multiple_of(2)
    }

    pub fn is_sending(&self) -> bool {
        self.edges_left != 0
    }

    /// Whether a cycle changes nothing unless timer A clocks a byte in it.
    #[inline]
    pub fn is_settled(&self) -> bool {
        !self.clocked && self.write_delay | self.edge_delay | self.flag_delay == 0
    }

    pub fn is_valid(&self) -> bool {
        self.edges_left <= EDGES_PER_BYTE + 1
            && !(self.queued && self.edges_left <= 1)
            && self.write_delay | self.edge_delay | self.flag_delay <= IN_TWO_TICKS | IN_ONE_TICK
    }
}

fn fires(delay: &mut u8) -> bool {
    let due = *delay & IN_ONE_TICK != 0;
    *delay >>= 1;
    due
}
