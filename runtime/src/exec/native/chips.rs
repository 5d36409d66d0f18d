//! Stores among the chips' addresses, on the terms of [`super::access`].
//!
//! The address or its base is a constant, so the chip is chosen as the timed code is compiled.

use super::access::indexed;
use super::{C64, Tick};
use crate::board::zone_of;
use crate::cpu::operand::within_page;

const VIC: u16 = 0xD000;
const SID: u16 = 0xD400;
const COLOURS: u16 = 0xD800;

impl C64 {
    /// A store to the processor port, or among the chips' addresses.
    #[inline(always)]
    pub fn write_chip(&mut self, address: u16, value: u8, tick: Tick, next: u16) -> bool {
        match address & !0xFF {
            VIC => self.write_in_page::<VIC>(address as u8, value, tick, next),
            SID => self.write_in_page::<SID>(address as u8, value, tick, next),
            _ => self.write_device(address, value, tick, next),
        }
        self.is_disturbed()
    }

    #[inline(never)]
    fn write_in_page<const PAGE: u16>(&mut self, offset: u8, value: u8, tick: Tick, next: u16) {
        self.write_if_io(PAGE | u16::from(offset), value, tick, next);
    }

    #[inline(never)]
    fn write_device(&mut self, address: u16, value: u8, tick: Tick, next: u16) {
        self.write_if_io(address, value, tick, next);
    }

    #[inline(always)]
    fn write_if_io(&mut self, address: u16, value: u8, tick: Tick, next: u16) {
        if self.reaches_chip_unstalled(address, tick) {
            self.board.write_io(address, value, tick, next);
        } else {
            self.board.write_slowly(address, value, tick, next);
        }
    }

    #[inline(always)]
    fn reaches_chip_unstalled(&self, address: u16, tick: Tick) -> bool {
        tick < self.board.clock.stall_at
            && self.board.memory.shows_chips()
            && zone_of(address) == 0xD
    }

    #[inline(always)]
    pub fn write_chip_indexed(
        &mut self,
        base: u16,
        index: u8,
        value: u8,
        tick: Tick,
        next: u16,
    ) -> bool {
        let address = indexed(base, index);
        match base {
            VIC..0xD040 => self.write_register::<VIC>(address, value, tick, next, base),
            SID..0xD420 => self.write_register::<SID>(address, value, tick, next, base),
            COLOURS..0xDC00 => self.write_colour(address, value, tick, next, base),
            _ => self.write_indexed(address, value, tick, next, base),
        }
        self.is_disturbed()
    }

    #[inline(never)]
    fn write_register<const PAGE: u16>(
        &mut self,
        address: u16,
        value: u8,
        tick: Tick,
        next: u16,
        base: u16,
    ) {
        let register = PAGE | address & 0xFF;
        if register == address
            && self.reaches_chip_unstalled(register, tick)
            && !self.board.notices_read(register, tick - 1)
        {
            self.board.write_io(register, value, tick, next);
        } else {
            self.write_indexed(address, value, tick, next, base);
        }
    }

    /// The colour RAM does not notice the dummy read.
    #[inline(never)]
    fn write_colour(&mut self, address: u16, value: u8, tick: Tick, next: u16, base: u16) {
        let cell = COLOURS | address & 0x3FF;
        if cell == address && self.reaches_chip_unstalled(cell, tick) {
            self.board.write_io(cell, value, tick, next);
        } else {
            self.write_indexed(address, value, tick, next, base);
        }
    }

    #[inline(never)]
    pub(super) fn write_indexed(
        &mut self,
        address: u16,
        value: u8,
        tick: Tick,
        next: u16,
        base: u16,
    ) {
        if self.board.memory.is_io(base) {
            self.write_after_read(address, value, tick, next, within_page(base, address));
        } else {
            self.board.write_slowly(address, value, tick, next);
        }
    }

    /// [`C64::rewrite`] at a chip, where the call is not to be taken for a rare one.
    #[inline(never)]
    pub fn rewrite_chip(&mut self, address: u16, old: u8, new: u8, tick: Tick, next: u16) -> bool {
        self.rewrite(address, old, new, tick, next)
    }
}
