//! Arithmetic and its flags.

use super::{Resident, Working};

/// The outcome of decimal arithmetic, whose flags do not all follow from its result.
#[derive(Clone, Copy)]
#[repr(C, align(8))]
pub(crate) struct Decimal {
    pub a: u8,
    n: u8,
    z: u8,
    v: u8,
    pub c: bool,
}

impl Working {
    #[inline(always)]
    pub(super) fn add(&mut self, value: u8, resident: &mut Resident) {
        if resident.decimal {
            let Decimal { a, n, z, v, c } = add_decimal(self.a, value, self.c);
            (self.a, resident.v, self.c) = (a, v, c);
            self.split_result(n, z);
        } else {
            self.add_binary(value, resident);
        }
    }

    #[inline(always)]
    pub(super) fn subtract(&mut self, value: u8, resident: &mut Resident) {
        let (a, carry) = (self.a, self.c);
        // The flags are the binary ones in both modes.
        self.add_binary(!value, resident);
        if resident.decimal {
            self.a = subtract_decimal(a, value, carry);
        }
    }

    #[inline(always)]
    fn add_binary(&mut self, value: u8, resident: &mut Resident) {
        let wide = (self.a as u32)
            .wrapping_add(value as u32)
            .wrapping_add(self.c as u32);
        let sum = wide as u8;
        resident.v = (self.a ^ sum) & (value ^ sum);
        self.c = wide > 0xFF;
        self.a = self.result(sum);
    }

    #[inline(always)]
    pub(super) fn compare(&mut self, register: u8, value: u8) {
        self.c = register >= value;
        self.result(register.wrapping_sub(value));
    }

    #[inline(always)]
    pub(super) fn shift_left(&mut self, value: u8, bit_in: bool) -> u8 {
        self.c = value & 0x80 != 0;
        self.result(value << 1 | bit_in as u8)
    }

    #[inline(always)]
    pub(super) fn shift_right(&mut self, value: u8, bit_in: bool) -> u8 {
        self.c = value & 1 != 0;
        self.result(value >> 1 | (bit_in as u8) << 7)
    }

    /// ARR: AND then ROR, with flags and a decimal correction that come from the adder.
    #[inline(always)]
    pub(super) fn and_rotate(&mut self, value: u8, resident: &mut Resident) {
        let masked = self.a & value;
        let mut rotated = self.shift_right(masked, self.c);
        resident.v = (rotated ^ masked) << 1;
        self.c = rotated & 0x40 != 0;
        if resident.decimal {
            let past_five = |digit: u8| digit + (digit & 1) > 5;
            if past_five(masked & 0x0F) {
                rotated = rotated & 0xF0 | rotated.wrapping_add(6) & 0x0F;
            }
            self.c = past_five(masked >> 4);
            if self.c {
                rotated = rotated.wrapping_add(0x60);
            }
        }
        self.a = rotated;
    }
}

/// Z is that of the binary sum; N and V are taken before the high digit is corrected.
#[cold]
#[inline]
pub(crate) fn add_decimal(a: u8, value: u8, carry: bool) -> Decimal {
    let mut low = (a & 0x0F) + (value & 0x0F) + u8::from(carry);
    if low > 9 {
        low = 0x10 | (low + 6) & 0x0F;
    }
    let sum = u16::from(a & 0xF0) + u16::from(value & 0xF0) + u16::from(low);
    let n = sum as u8;
    let c = sum >= 0xA0;
    Decimal {
        a: if c { n.wrapping_add(0x60) } else { n },
        n,
        z: a.wrapping_add(value).wrapping_add(u8::from(carry)),
        v: (a ^ n) & (value ^ n),
        c,
    }
}

#[cold]
#[inline]
pub(crate) fn subtract_decimal(a: u8, value: u8, carry: bool) -> u8 {
    let mut low = i16::from(a & 0x0F) - i16::from(value & 0x0F) - i16::from(!carry);
    if low < 0 {
        low = ((low - 6) & 0x0F) - 0x10;
    }
    let difference = i16::from(a & 0xF0) - i16::from(value & 0xF0) + low;
    (difference - if difference < 0 { 0x60 } else { 0 }) as u8
}
