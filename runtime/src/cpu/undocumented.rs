//! The instructions that the 6510 has by accident.

use super::instructions::{modifies, reads, writes};
use super::operand::{Offset, Place, Source, Target, within_page};
use super::{Bus, Core, word};

/// What LXA finds on the internal bus.
const LXA_CONSTANT: u8 = 0xEE;

impl<B: Bus> Core<B> {
    reads! {
        /// A NOP that reads its operand.
        ign |_r, _| {};
        /// Loads A and X.
        lax |r, value| (r.a, r.x) = (r.result(value), value);
        /// `A = X = S = S & operand`
        las |r, value, resident| {
            resident.s = r.result(resident.s & value);
            (r.a, r.x) = (resident.s, resident.s);
        };
        /// AND, then copies N to the carry.
        anc |r, value| {
            r.a = r.result(r.a & value);
            r.c = r.a & 0x80 != 0;
        };
        /// AND, then LSR.
        alr |r, value| r.a = r.shift_right(r.a & value, false);
        /// AND, then ROR, with the adder's flags.
        arr |r, value, resident| r.and_rotate(value, resident);
        /// `X = (A & X) - operand`, with the flags of a comparison.
        sbx |r, value| {
            r.compare(r.a & r.x, value);
            r.x = (r.a & r.x).wrapping_sub(value);
        };
        /// `A = X = (A | constant) & operand`
        lxa |r, value| {
            r.a = r.result((r.a | LXA_CONSTANT) & value);
            r.x = r.a;
        };
    }

    writes! {
        /// Stores `A & X`.
        sax |r| r.a & r.x;
    }

    modifies! {
        /// ASL, then ORA.
        slo |r, old| {
            let new = r.shift_left(old, false);
            r.a = r.result(r.a | new);
            new
        };
        /// ROL, then AND.
        rla |r, old| {
            let new = r.shift_left(old, r.c);
            r.a = r.result(r.a & new);
            new
        };
        /// LSR, then EOR.
        sre |r, old| {
            let new = r.shift_right(old, false);
            r.a = r.result(r.a ^ new);
            new
        };
        /// ROR, then ADC.
        rra |r, old, resident| {
            let new = r.shift_right(old, r.c);
            r.add(new, resident);
            new
        };
        /// DEC, then CMP.
        dcp |r, old| {
            let new = old.wrapping_sub(1);
            r.compare(r.a, new);
            new
        };
        /// INC, then SBC.
        isc |r, old, resident| {
            let new = old.wrapping_add(1);
            r.subtract(new, resident);
            new
        };
    }

    /// `A = (A | constant) & X & operand`
    #[inline(always)]
    pub fn ane(&mut self, source: impl Source) {
        let value = source.load(self);
        let leaked = self.r.a | self.bus.ane_constant();
        self.r.a = self.r.result(leaked & self.r.x & value);
    }

    /// Stores `A & X & (the base's page + 1)`.
    #[inline(always)]
    pub fn sha(&mut self, place: impl Offset) {
        self.store_masked(place, self.r.a & self.r.x)
    }

    /// Stores `X & (the base's page + 1)`.
    #[inline(always)]
    pub fn shx(&mut self, place: impl Offset) {
        self.store_masked(place, self.r.x)
    }

    /// Stores `Y & (the base's page + 1)`.
    #[inline(always)]
    pub fn shy(&mut self, place: impl Offset) {
        self.store_masked(place, self.r.y)
    }

    /// `S = A & X`, then stores `S & (the base's page + 1)`.
    #[inline(always)]
    pub fn tas(&mut self, place: impl Offset) {
        self.bus.resident().s = self.r.a & self.r.x;
        self.sha(place)
    }

    /// The value meets the address's high byte on one internal bus, so each can spoil the
    /// other. A stall separates them for the value, but not for the address.
    #[inline(always)]
    fn store_masked(&mut self, place: impl Offset, value: u8) {
        let (base, index) = place.base_and_index(self);
        let mut address = base.wrapping_add(index as u16);
        let uncarried = within_page(base, address);
        self.bus.dummy_read(uncarried);
        let masked = value & ((base >> 8) as u8).wrapping_add(1);
        if address != uncarried {
            address = word(address as u8, masked);
        }
        let stored = if self.bus.was_stalled() {
            value
        } else {
            masked
        };
        self.bus.write(address, stored, self.pc);
    }
}
