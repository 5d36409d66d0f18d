//! The expansion port: how a cartridge changes the memory map.

use super::Board;
use crate::media::cartridge::Inserted;
use crate::time::Cycle;

impl Board {
    /// A read of $DE00-$DFFF, if a cartridge answers it.
    pub(super) fn read_expansion(&self, address: u16) -> Option<u8> {
        self.cartridge.as_ref()?.read(address)
    }

    /// A write to $DE00-$DFFF, which takes effect at `now`.
    #[inline(never)]
    pub(super) fn write_expansion(&mut self, address: u16, value: u8, now: Cycle) {
        let Some(cartridge) = &mut self.cartridge else {
            return;
        };
        let selection = |cartridge: &Inserted| (cartridge.mode(), cartridge.bank());
        let before = selection(cartridge);
        cartridge.write(address, value);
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
