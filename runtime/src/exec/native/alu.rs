//! The operations of timed code for which Rust has no operator.

use crate::cpu::{add_decimal, subtract_decimal};
use crate::exec::port;

/// A type and no module, so that no name in a program can hide it. Carries are the 6502's: a
/// subtraction borrows when its carry is clear.
pub enum Alu {}

impl Alu {
    #[inline(always)]
    pub fn word(low: u8, high: u8) -> u16 {
        low as u16 | (high as u16) << 8
    }

    #[inline(always)]
    pub fn adc_carry(a: u8, b: u8, carry: bool) -> bool {
        (a as u32).wrapping_add(b as u32).wrapping_add(carry as u32) > 0xFF
    }

    #[inline(always)]
    pub fn sbc_carry(a: u8, b: u8, carry: bool) -> bool {
        (a as u32).wrapping_add(carry as u32) > b as u32
    }

    #[inline(always)]
    pub fn overflow(a: u8, b: u8, carry: bool) -> bool {
        let sum = a.wrapping_add(b).wrapping_add(carry as u8);
        (a ^ sum) & (b ^ sum) & 0x80 != 0
    }

    #[inline(always)]
    pub fn bcd_add(a: u8, b: u8, carry: bool) -> u8 {
        add_decimal(a, b, carry).a
    }

    #[inline(always)]
    pub fn bcd_carry(a: u8, b: u8, carry: bool) -> bool {
        add_decimal(a, b, carry).c
    }

    #[inline(always)]
    pub fn bcd_sub(a: u8, b: u8, carry: bool) -> u8 {
        subtract_decimal(a, b, carry)
    }

    /// The flags as PHP pushes them.
    #[inline(always)]
    pub fn status(c: bool, z: bool, i: bool, d: bool, v: bool, n: bool) -> u8 {
        port::status(c, z, i, d, v, n)
    }

    /// The cycle that a read takes more when its index carries into the next page.
    #[inline(always)]
    pub fn crossing(base: u16, index: u8) -> u64 {
        (index > !(base as u8)) as u64
    }
}
