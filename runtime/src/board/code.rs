//! Reporting changes to the memory that holds translated code. The board knows no translation.
//!
//! Every report also changes the CPU's plans, so no such code runs until it has been taken.

use super::Board;

/// What has changed of the memory that was marked as code. Each mark is reported once.
#[derive(Clone, Default)]
pub(crate) struct CodeChanges {
    /// A bit for each zone in which the CPU sees something else.
    pub zones: u16,
    pub bytes: Vec<u16>,
}

impl CodeChanges {
    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.zones == 0 && self.bytes.is_empty()
    }
}

impl Board {
    /// Takes a bit for each zone whose contents have changed.
    #[inline]
    pub(super) fn report_zones(&mut self, zones: u16) {
        let marked = zones & self.watch.code_zones;
        if marked != 0 {
            self.watch.code_zones &= !marked;
            self.code_changes.zones |= marked;
            self.clock.change_plans();
        }
    }

    pub(super) fn report_all_zones(&mut self) {
        self.code_changes.zones = u16::MAX;
        self.clock.change_plans();
    }

    #[cold]
    #[inline(never)]
    pub(super) fn report_byte(&mut self, address: u16) {
        self.code_changes.bytes.push(address);
        self.clock.change_plans();
    }
}
