//! The interrupt control register. The old 6526 pulls its line a cycle after a flag goes up, and
//! the new one at once. On both, a read takes two more cycles to finish clearing.

use serde::{Deserialize, Serialize};

use super::when;
use crate::hardware::CiaModel;

/// The flags, and the bits of the mask.
pub(super) mod source {
    pub const TIMER_A: u8 = 0x01;
    pub const TIMER_B: u8 = 0x02;
    pub const ALARM: u8 = 0x04;
    pub const SERIAL: u8 = 0x08;
    pub const FLAG: u8 = 0x10;
    pub const ALL: u8 = 0x1F;
}

/// Read: an enabled flag has gone up. Written: set the named bits of the mask, not clear them.
pub(super) const TOP_BIT: u8 = 0x80;

const READ_NOW: u8 = 0b001;
const READ_ONE_AGO: u8 = 0b010;
const READ_TWO_AGO: u8 = 0b100;
const RECENT_READS: u8 = READ_NOW | READ_ONE_AGO | READ_TWO_AGO;
/// Where [`Interrupts::reads`] keeps the flags that were read.
const FADING_SHIFT: u32 = 3;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Interrupts {
    flags: u8,
    mask: u8,
    /// An enabled flag was up in this cycle.
    requested: bool,
    top_bit: bool,
    line: bool,
    /// The recent reads. Above them, on the new chip, the flags that are read but still show.
    reads: u8,
}

impl Interrupts {
    /// Runs a cycle in which the sources in `events` fire.
    #[inline]
    pub fn tick(&mut self, events: u8, model: CiaModel) {
        if events | self.reads | self.flags & self.mask == 0 && !self.requested {
            return;
        }
        if model == CiaModel::New {
            return self.tick_new(events);
        }
        self.reads = self.reads << 1 & RECENT_READS;
        let just_read = self.reads & READ_ONE_AGO != 0;
        self.top_bit = self.requested || (self.top_bit && self.reads & READ_TWO_AGO == 0);
        self.line |= self.requested && !just_read;
        self.flags |= events;
        self.requested = self.flags & self.mask != 0;
        if just_read {
            // The timer B bug: its flag is still being cleared, though it does interrupt.
            self.flags &= !source::TIMER_B;
        }
    }

    fn tick_new(&mut self, events: u8) {
        let just_read = self.reads & READ_NOW != 0;
        self.reads = self.reads << 1 & RECENT_READS | when(just_read, self.reads & !RECENT_READS);
        self.flags |= events;
        self.requested = self.flags & self.mask != 0;
        self.top_bit = self.requested || (self.top_bit && self.reads & READ_TWO_AGO == 0);
        self.line |= self.requested && !just_read;
    }

    /// Runs cycles in which no source fires.
    #[inline(always)]
    pub fn idle(&mut self, cycles: u64, model: CiaModel) {
        if !self.is_settled() {
            self.settle(cycles, model);
        }
    }

    #[inline(never)]
    fn settle(&mut self, cycles: u64, model: CiaModel) {
        const READ_LIFE: u64 = RECENT_READS.count_ones() as u64;
        if self.flags == 0 && self.reads & READ_NOW != 0 && cycles >= READ_LIFE {
            (self.reads, self.requested, self.top_bit) = (0, false, false);
            return;
        }
        for _ in 0..cycles {
            self.tick(0, model);
            if self.is_settled() {
                break;
            }
        }
    }

    /// Whether the line may fall though no source fires.
    #[inline(always)]
    pub fn is_pending(&self) -> bool {
        self.flags & self.mask != 0 || self.requested && self.reads & READ_NOW == 0
    }

    pub fn peek(&self) -> u8 {
        self.flags | self.reads >> FADING_SHIFT | when(self.top_bit, TOP_BIT)
    }

    pub fn raise(&mut self, source: u8) {
        self.flags |= source;
    }

    pub fn acknowledge(&mut self, model: CiaModel) {
        if model == CiaModel::New {
            self.reads = self.reads & RECENT_READS | self.flags << FADING_SHIFT;
        }
        self.flags = 0;
        self.line = false;
        self.reads |= READ_NOW;
    }

    pub fn write_mask(&mut self, value: u8) {
        if value & TOP_BIT != 0 {
            self.mask |= value & source::ALL;
        } else {
            self.mask &= !value;
        }
        // Only the last write of a read-modify-write instruction can withdraw a request.
        if self.reads & READ_TWO_AGO != 0 && self.flags & self.mask == 0 {
            self.requested = false;
        }
    }

    pub fn line(&self) -> bool {
        self.line
    }

    pub fn enabled(&self, source: u8) -> bool {
        self.mask & source != 0
    }

    pub fn flagged(&self, source: u8) -> bool {
        self.flags & source != 0
    }

    pub fn may_interrupt(&self) -> bool {
        self.mask != 0 || self.requested
    }

    /// Whether a cycle changes nothing unless a new flag goes up in it.
    #[inline]
    pub fn is_settled(&self) -> bool {
        self.reads == 0
            && self.requested == (self.flags & self.mask != 0)
            && (!self.requested || (self.line && self.top_bit))
    }

    pub fn is_valid(&self, model: CiaModel) -> bool {
        (self.flags | self.mask) & !source::ALL == 0
            && (model == CiaModel::New || self.reads & !RECENT_READS == 0)
    }
}
