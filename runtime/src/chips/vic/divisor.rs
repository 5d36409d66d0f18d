//! Division by a figure of the model, as quick as by a constant.

/// A number between 2^`BITS` and twice that.
#[derive(Clone, Copy)]
pub(super) struct Divisor<const BITS: u32> {
    value: u32,
    reciprocal: u64,
}

impl<const BITS: u32> Divisor<BITS> {
    pub fn new(value: u64) -> Self {
        let reciprocal = (1_u128 << (64 + BITS)).div_ceil(value.into());
        Divisor {
            value: value as u32,
            reciprocal: reciprocal.try_into().expect("the divisor is above 2^BITS"),
        }
    }

    /// The quotient and the remainder, for a dividend below 2^62.
    #[inline(always)]
    pub fn split(self, dividend: u64) -> (u64, u32) {
        let quotient = ((u128::from(dividend) * u128::from(self.reciprocal)) >> (64 + BITS)) as u64;
        let whole = (quotient as u32).wrapping_mul(self.value);
        (quotient, (dividend as u32).wrapping_sub(whole))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check<const BITS: u32>(value: u64) {
        for multiple in (0..62).map(|bits| (1 << bits) / value * value) {
            for dividend in [multiple, multiple + 1, multiple + value - 1] {
                let expected = (dividend / value, (dividend % value) as u32);
                assert_eq!(Divisor::<BITS>::new(value).split(dividend), expected);
            }
        }
    }

    #[test]
    fn it_is_exact_on_both_sides_of_a_multiple() {
        [63, 65].into_iter().for_each(check::<5>);
        [263, 312].into_iter().for_each(check::<8>);
        [17_095, 19_656].into_iter().for_each(check::<14>);
    }
}
