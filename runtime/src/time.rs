//! The machine's clock.

use std::ops::{Add, AddAssign, Sub};

use serde::{Deserialize, Serialize};

use crate::model::Model;

/// Bus cycles in a second, on PAL. [`Machine::model`](crate::Machine::model) has a machine's own.
pub const CLOCK_HZ: u64 = Model::PAL.clock_hz;
/// Bus cycles in a frame, on PAL. No frame is longer.
pub const CYCLES_PER_FRAME: u64 = Model::PAL.frame_cycles();

/// A point in time: the number of cycles that have run since frame 0 began.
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
