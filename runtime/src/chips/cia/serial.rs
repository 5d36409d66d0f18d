//! The shift register. Nothing is plugged into the user port, so no byte ever comes in, and all
//! that shows of one going out is its clock on CNT and the interrupt at its end.

use serde::{Deserialize, Serialize};

use super::when;
use crate::hardware::CiaModel;

/// CNT falls and rises once for each bit.
const EDGES_PER_BYTE: u8 = 16;
const FIRST_BIT_OUT: u8 = EDGES_PER_BYTE - 1;
const LAST_BIT_NEXT: u8 = 2;
const LAST_BIT_OUT: u8 = 1;

// When a delay line fires.
const IN_ONE_TICK: u8 = 0b001;
const IN_TWO_TICKS: u8 = 0b010;
const IN_THREE_TICKS: u8 = 0b100;

const ONE_TICK_AGO: u8 = 0b01;
const TWO_TICKS_AGO: u8 = 0b10;
const BOTH_TICKS: u8 = ONE_TICK_AGO | TWO_TICKS_AGO;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Serial {
    pub data: u8,
    /// Odd while CNT is low.
    edges_left: u8,
    /// `data` waits for the byte before it to go out.
    queued: bool,
    /// Timer A underflowed in the last cycle, with a byte going out.
    clocked: bool,
    cnt_was_low: u8,
    /// The port turned to input in the middle of a pulse on CNT.
    cut_short: bool,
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
        self.cnt_was_low =
            self.cnt_was_low << 1 & BOTH_TICKS | when(!self.cnt_high(), ONE_TICK_AGO);
        let byte_sent = fires(&mut self.flag_delay);
        self.queued |= fires(&mut self.write_delay);
        self.take_queued_byte();
        if fires(&mut self.edge_delay) && self.is_sending() {
            self.edges_left -= 1;
            // The byte counts as sent once its last bit is on the pin.
            if self.edges_left == LAST_BIT_OUT {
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
        if self.queued && self.edges_left <= LAST_BIT_OUT {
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

    /// A change of direction drops the byte, and the shifter takes that for its end. A pulse on
    /// CNT that is cut short ends another when the port next turns to output.
    pub fn turn_round(&mut self, output: bool, model: CiaModel) {
        let under_way = match self.edges_left {
            FIRST_BIT_OUT => self.cnt_was_low & TWO_TICKS_AGO != 0,
            edges => (LAST_BIT_NEXT..FIRST_BIT_OUT).contains(&edges),
        };
        let edge_imminent = self.edge_delay == IN_ONE_TICK && self.edges_left != LAST_BIT_NEXT;
        // The others miss the cycle in which CNT falls.
        let is_low = model == CiaModel::Batch4485 && !self.cnt_high();
        *self = Serial {
            data: self.data,
            flag_delay: self.flag_delay | when(under_way || self.cut_short, IN_THREE_TICKS),
            cut_short: !output && (self.cnt_was_low != 0 || is_low || edge_imminent),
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
        !self.clocked
            && self.cnt_was_low == when(!self.cnt_high(), BOTH_TICKS)
            && self.write_delay | self.edge_delay | self.flag_delay == 0
    }

    pub fn is_valid(&self) -> bool {
        self.edges_left <= EDGES_PER_BYTE + LAST_BIT_OUT
            && !(self.queued && self.edges_left <= LAST_BIT_OUT)
            && self.cnt_was_low <= BOTH_TICKS
            && self.write_delay | self.edge_delay < IN_THREE_TICKS
            && self.flag_delay < IN_THREE_TICKS << 1
    }
}

fn fires(delay: &mut u8) -> bool {
    let due = *delay & IN_ONE_TICK != 0;
    *delay >>= 1;
    due
}
