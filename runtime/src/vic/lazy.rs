//! Catching up.

use super::raster::{BACKGROUND_IRQ, SPRITE_IRQ};
use super::{Vic, VideoMemory};
use crate::Cycle;

impl Vic {
    /// Runs until `to` cycles have run in all.
    pub(crate) fn advance(&mut self, to: Cycle, memory: &VideoMemory) {
        while self.now < to {
            self.tick(memory);
        }
    }

    /// The first cycle that may end with the interrupt line low, if no register is touched.
    pub(crate) fn next_irq(&self) -> Cycle {
        if self.raster.mask & (SPRITE_IRQ | BACKGROUND_IRQ) != 0 {
            return self.now;
        }
        self.raster
            .until_irq(self.beam.offset())
            .map_or(Cycle::NEVER, |wait| self.now + wait)
    }

    /// Whether the chip must be advanced to `to` before RAM at `address`, in its bank, changes.
    pub(crate) fn cares_about(&self, _address: u16, to: Cycle, _memory: &VideoMemory) -> bool {
        to > self.now
    }
}
