//! The expansion port: how a cartridge changes the memory map.

use super::Board;
use crate::media::cartridge::Inserted;
use crate::time::Cycle;

impl Board {
    /// A read in `cycle` of an address where only a cartridge can answer.
    #[inline(never)]
    pub(super) fn read_expansion(&mut self, address: u16, cycle: Cycle) -> u8 {
        let floating = self.open_bus(cycle);
        let value = self.peek_expansion(address, floating);
        self.tell_cartridge(cycle + 1, |cartridge| cartridge.note_read(address));
        value
    }

    pub(super) fn peek_expansion(&self, address: u16, floating: u8) -> u8 {
        (self.cartridge.as_ref()).map_or(floating, |cartridge| cartridge.peek(address, floating))
    }

    /// A write to $DE00-$DFFF, which takes effect at `now`.
    #[inline(never)]
    pub(super) fn write_expansion(&mut self, address: u16, value: u8, now: Cycle) {
        self.tell_cartridge(now, |cartridge| cartridge.write(address, value));
    }

    fn tell_cartridge(&mut self, now: Cycle, access: impl FnOnce(&mut Inserted)) {
        let Some(cartridge) = &mut self.cartridge else {
            return;
        };
        let selection = |cartridge: &Inserted| (cartridge.mode(), cartridge.bank());
        let before = selection(cartridge);
        access(cartridge);
        if selection(cartridge) != before {
            self.follow_cartridge(now);
        }
    }

    /// A write in Ultimax mode to an address that has no RAM.
    #[inline(never)]
    pub(super) fn write_cartridge(&mut self, address: u16, value: u8, now: Cycle) {
        let cartridge = self.cartridge.as_mut();
        if cartridge.is_some_and(|cartridge| cartridge.write_rom(address, value, now)) {
            self.follow_cartridge(now);
        }
    }

    pub(super) fn follow_cartridge(&mut self, now: Cycle) {
        // In Ultimax mode the VIC-II sees the cartridge too.
        self.advance_vic(now);
        let was_ultimax = self.memory.is_ultimax();
        let zones = self.map_cartridge();
        self.watch_video();
        // Not every routine suits that mode, and the interpreter must leave its fast path.
        if self.memory.is_ultimax() != was_ultimax {
            self.report_all_zones();
        } else {
            self.report_zones(zones);
        }
    }

    /// Shows the cartridge's selected bank. Returns a bit for each zone that may have changed.
    pub(super) fn map_cartridge(&mut self) -> u16 {
        let Some(cartridge) = &self.cartridge else {
            return 0;
        };
        let zones = self.memory.show_cartridge(cartridge);
        self.watch.set_ultimax(self.memory.is_ultimax());
        zones
    }
}
