//! Waits and timers.

use super::prelude::*;

/// A guess: its loop only counts. `$1097`
///
/// Called by [`start`].
pub fn delay(g: &mut Game) -> bool {
    let mut carry = false;
    for i in 0..=0xFF {
        carry = sub_10a2(g, i);
    }
    carry
}

/// `$10A2`
///
/// Called by [`delay`].
pub fn sub_10a2(g: &mut Game, value: u8) -> bool {
    let mut byte: u8 = 0;
    let mut random_seed = value >> 1;
    let mut is_set = value & 1 != 0;
    for _ in 1..=8 {
        let value = random_seed;
        let sum: u8;
        let carry = if is_set {
            let other_value = g[BYTE_03];
            sum = byte + other_value;
            overflows(byte, other_value)
        } else {
            sum = byte;
            false
        };
        random_seed = (value >> 1) | (sum << 7);
        is_set = value & 1 != 0;
        byte = (sum >> 1) | (u8::from(carry) << 7);
    }
    g[RANDOM_SEED] = random_seed;
    is_set
}
