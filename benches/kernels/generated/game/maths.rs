//! Arithmetic and random numbers.

use super::prelude::*;

/// A guess: its loop shifts and adds. `$10A2`
///
/// Called by [`delay`].
pub fn multiply(g: &mut Game, value: u8) -> bool {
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

/// A guess: it stirs its own bytes or reads noise, and does nothing else. `$10D5`
///
/// Called by [`start`].
///
/// `$10DC` and `$10DF` are patched here.
pub fn random(g: &mut Game, mut carry: bool) -> bool {
    g[SOURCE_POINTER + 1] = 64;
    let mut count: u8 = 32;
    loop {
        let value = g.peek(g.word(SOURCE_POINTER));
        let this_random_seed: u8;
        if g[OPCODE_10DF] == OP_ADC_ZP {
            let random_seed = g[RANDOM_SEED];
            this_random_seed = value + random_seed + u8::from(carry);
            carry = carries(value, random_seed, carry);
        } else {
            let random_seed = g[RANDOM_SEED];
            this_random_seed = value - random_seed - u8::from(!carry);
            carry = !borrows(value, random_seed, !carry);
        }
        g[RANDOM_SEED] = this_random_seed;
        g[SOURCE_POINTER] += 1;
        if g[SOURCE_POINTER] == 0 {
            g[SOURCE_POINTER + 1] += 1;
            g[OPCODE_10DF] ^= 0x80;
            count -= 1;
            if count == 0 {
                break;
            }
        }
    }
    carry
}
