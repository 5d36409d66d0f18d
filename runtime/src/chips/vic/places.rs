//! Where in a round each sprite lies. It follows from the registers, and is asked for far more
//! often than they are written.

use std::ops::Range;

use super::registers::SpriteLook;
use super::sprite_dma::bytes_among;
use super::timing::*;

/// The cycle of a sprite whose X the counter never reaches.
const NOWHERE: u8 = u8::MAX;

#[derive(Clone, Default)]
pub(super) struct Places {
    /// The cycle of a round in which each sprite starts.
    cycles: [u8; 8],
    /// The sprites that may lie over the graphics.
    pub over_cells: u8,
    /// Those that go on until the first fetch, or start after it.
    pub near_fetches: u8,
}

impl Places {
    pub fn of(look: &SpriteLook, timing: &Timing) -> Places {
        let mut places = Places::default();
        (0..8).for_each(|sprite| places.update(sprite, look, timing));
        places
    }

    #[inline(always)]
    pub fn update(&mut self, sprite: usize, look: &SpriteLook, timing: &Timing) {
        const CELLS_END: u32 = FIRST_CELL_PIXEL + COLUMNS as u32 * 8 + 7;
        let bit = 1 << sprite;
        self.over_cells &= !bit;
        self.near_fetches &= !bit;
        let Some(start) = timing.round_pixel_of(sprite, look.x[sprite]) else {
            self.cycles[sprite] = NOWHERE;
            return;
        };
        let end = start + look.width(sprite);
        self.cycles[sprite] = (start / 8) as u8;
        if end > FIRST_CELL_PIXEL && start < CELLS_END {
            self.over_cells |= bit;
        }
        if end > timing.halt_pixel(0) {
            self.near_fetches |= bit;
        }
    }

    /// The sprites that start in these cycles of a round.
    #[inline(always)]
    pub fn starting_in(&self, cycles: &Range<u32>) -> u8 {
        bytes_among(
            self.cycles,
            cycles.start as u8,
            (cycles.end - cycles.start) as u8,
        )
    }
}

impl Timing {
    /// Whether a sprite at `x` starts so late in a round that, when it is switched on, it first shows
    /// what it loaded while it was off.
    #[inline(always)]
    pub fn starts_late(&self, sprite: usize, x: u16) -> bool {
        self.round_pixel_of(sprite, x)
            .is_some_and(|pixel| pixel >= self.arming_pixel)
    }
}
