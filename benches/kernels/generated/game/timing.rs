//! Waits and timers.

use super::prelude::*;

/// A guess: its loop only counts. `$1097`
///
/// Called by [`start`].
pub fn delay(g: &mut Game) -> bool {
    let mut carry = false;
    for i in 0..=0xFF {
        carry = multiply(g, i);
    }
    carry
}
