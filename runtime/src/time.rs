//! The machine's clock.

use std::ops::{Add, AddAssign, Sub};

use serde::{Deserialize, Serialize};

use crate::model::MODEL;

/// Bus cycles in a second.
pub const CLOCK_HZ: u64 = MODEL.clock_hz;
pub(crate) const CYCLES_PER_LINE: u64 = MODEL.line_cycles as u64;
pub(crate) const LINES_PER_FRAME: u64 = MODEL.frame_lines as u64;
/// Bus cycles in a frame.
pub const CYCLES_PER_FRAME: u64 = CYCLES_PER_LINE * LINES_PER_FRAME;

/// A point in time: the number of cycles that have run since raster line 0, cycle 0 of frame 0.
///
/// It also names the cycle that starts at that point.
#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Cycle(pub u64);

impl Cycle {
    /// Later than any run lasts, with room left to add to it.
    pub(crate) const NEVER: Cycle = Cycle(u64::MAX / 4);
}

impl Add<u64> for Cycle {
    type Output = Cycle;

    #[inline(always)]
    fn add(self, cycles: u64) -> Cycle {
        Cycle(self.0.wrapping_add(cycles))
    }
}

impl AddAssign<u64> for Cycle {
    #[inline(always)]
    fn add_assign(&mut self, cycles: u64) {
        *self = *self + cycles;
    }
}

impl Sub for Cycle {
    type Output = u64;

    #[inline(always)]
    fn sub(self, earlier: Cycle) -> u64 {
        self.0 - earlier.0
    }
}
