//! The few things that the 6502 computes and Rust has no operator for.

use crate::cpu::{Registers, add_decimal, subtract_decimal};

pub fn word(low: u8, high: u8) -> u16 {
    u16::from_le_bytes([low, high])
}

pub fn low(word: u16) -> u8 {
    word as u8
}

pub fn high(word: u16) -> u8 {
    (word >> 8) as u8
}

/// Whether `a + b` is too large for a byte, or for a word.
pub fn overflows<T: Into<u32>>(a: T, b: T) -> bool {
    carries(a, b, false)
}

/// Whether `a + b + carry` is too large for a byte, or for a word.
pub fn carries<T: Into<u32>>(a: T, b: T, carry: bool) -> bool {
    (a.into() + b.into() + u32::from(carry)) >> (8 * size_of::<T>()) != 0
}

/// Whether `a - b - borrow` is less than zero.
pub fn borrows<T: Into<u32>>(a: T, b: T, borrow: bool) -> bool {
    a.into() < b.into() + u32::from(borrow)
}

/// Whether `a + b + carry` is out of range, with both taken as signed.
pub fn signed_overflow(a: u8, b: u8, carry: bool) -> bool {
    i8::try_from(i16::from(a as i8) + i16::from(b as i8) + i16::from(carry)).is_err()
}

/// `a + b`, of bytes that hold two decimal digits.
pub fn bcd_sum(a: u8, b: u8) -> u8 {
    bcd_add(a, b, false)
}

/// Whether that sum is past 99.
pub fn bcd_overflows(a: u8, b: u8) -> bool {
    bcd_carries(a, b, false)
}

/// `a + b + carry`, of bytes that hold two decimal digits.
pub fn bcd_add(a: u8, b: u8, carry: bool) -> u8 {
    add_decimal(a, b, carry).a
}

/// Whether that sum is past 99.
pub fn bcd_carries(a: u8, b: u8, carry: bool) -> bool {
    add_decimal(a, b, carry).c
}

/// `a - b - borrow`, of bytes that hold two decimal digits.
pub fn bcd_sub(a: u8, b: u8, borrow: bool) -> u8 {
    subtract_decimal(a, b, !borrow)
}

/// The flags as PHP pushes them.
pub fn status(
    carry: bool,
    zero: bool,
    masked: bool,
    decimal: bool,
    overflow: bool,
    negative: bool,
) -> u8 {
    let flags = [
        (carry, Registers::CARRY),
        (zero, Registers::ZERO),
        (masked, Registers::INTERRUPT_DISABLE),
        (decimal, Registers::DECIMAL),
        (overflow, Registers::OVERFLOW),
        (negative, Registers::NEGATIVE),
    ];
    let set = flags.into_iter().filter(|flag| flag.0);
    set.fold(Registers::BREAK | Registers::UNUSED, |all, flag| {
        all | flag.1
    })
}
