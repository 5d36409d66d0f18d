//! Two bytes that a carry links are one word.

use super::{Op, Place, Ty, Value, Values};

/// How deep in a word's making its bytes are looked for.
const DEEPEST: u8 = 12;

impl Values {
    /// An operation on a byte that takes its carry from the same operation on another.
    pub(super) fn fuse(&mut self, op: Op, operands: &[Value]) -> Option<Value> {
        let (&own, &carry) = (operands.first()?, operands.last()?);
        if self.ty(own) != Ty::Byte {
            return None;
        }
        match op {
            Op::Adc | Op::AdcCarry => self.fuse_sum(op, [Op::Adc, Op::AdcCarry], operands),
            Op::Sbc | Op::SbcCarry => self.fuse_sum(op, [Op::Sbc, Op::SbcCarry], operands),
            Op::Rol => {
                let [low] = self.as_op(carry, Op::Bit(7)).filter(|&[low]| low != own)?;
                let word = self.op(Op::Word, &[low, own]);
                let shifted = self.op(Op::Shl(1), &[word]);
                Some(self.op(Op::High, &[shifted]))
            }
            Op::Ror => {
                let [high] = self
                    .as_op(carry, Op::Bit(0))
                    .filter(|&[high]| high != own)?;
                let word = self.op(Op::Word, &[own, high]);
                let shifted = self.op(Op::Shr(1), &[word]);
                Some(self.op(Op::Low, &[shifted]))
            }
            _ => None,
        }
    }

    fn fuse_sum(&mut self, op: Op, [sum, carries]: [Op; 2], high: &[Value]) -> Option<Value> {
        let low: [Value; 3] = self.as_op(high[2], carries)?;
        if self.ty(low[0]) != Ty::Byte {
            return None;
        }
        // A sum that goes on from the last one, with its carry, is no high byte.
        let low_sum = self.op(sum, &low);
        let is_chain = high[..2].iter().any(|&operand| {
            let is_on_low = operand == low_sum || self.operands(operand).contains(&low_sum);
            is_on_low && self.literal(operand).is_none()
        });
        if is_chain {
            return None;
        }
        // The 6502 may take the two high bytes of a sum in either order.
        let [straight, crossed] =
            [0, 1].map(|n| self.kinship(low[0], high[n]) + self.kinship(low[1], high[1 - n]));
        let is_crossed = sum == Op::Adc && crossed > straight;
        let is_loaded =
            |bytes: &[Value]| bytes[..2].iter().any(|&byte| self.origin(byte).is_some());
        // Two numbers are no evidence, if what they are added to comes from unrelated places.
        let are_strangers = [low[0], high[0]]
            .iter()
            .all(|&byte| self.origin(byte).is_some())
            && self.kinship(low[0], high[0]) == 0;
        if straight + crossed <= u8::from(are_strangers)
            && is_loaded(high)
            && self.literal(high[1]) != Some(0)
            && sum == Op::Adc
        {
            return None;
        }
        let [a, b] =
            [0, 1].map(|n| self.op(Op::Word, &[low[n], high[n ^ usize::from(is_crossed)]]));
        let result = self.op(op, &[a, b, low[2]]);
        Some(match op == sum {
            true => self.op(Op::High, &[result]),
            false => result,
        })
    }

    /// How much two bytes look like the halves of one word.
    fn kinship(&self, low: Value, high: Value) -> u8 {
        match (self.origin(low), self.origin(high)) {
            (Some(low), Some(high))
                if low.base().map(|base| base.wrapping_add(1)) == high.base() =>
            {
                3
            }
            (Some(Place::Indexed { index, .. }), Some(Place::Indexed { index: same, .. }))
                if index == same =>
            {
                2
            }
            (None, None) => (self.number(low).is_some() == self.number(high).is_some()).into(),
            _ => 0,
        }
    }

    /// The word of which these are the two bytes, if there is one.
    pub fn word(&mut self, low: Value, high: Value) -> Option<Value> {
        if let Some([word]) = self.as_op(high, Op::High)
            && self.byte_of(word, Op::Low, DEEPEST) == low
        {
            return Some(word);
        }
        let [word] = self.as_op(low, Op::Low)?;
        (self.byte_of(word, Op::High, DEEPEST) == high).then_some(word)
    }

    /// The low or high byte of a word, as the 6502 works out the one that needs no carry.
    fn byte_of(&mut self, word: Value, half: Op, depth: u8) -> Value {
        let parts = self.operands(word).to_vec();
        match (self.op_of(word).filter(|_| depth > 0), half) {
            (Some(op @ (Op::Add | Op::Sub | Op::Adc | Op::Sbc | Op::Shl(1..8))), Op::Low)
            | (Some(op @ Op::Shr(1..8)), Op::High) => {
                let narrowed = parts.into_iter().map(|part| match self.ty(part) {
                    Ty::Word => self.byte_of(part, half, depth - 1),
                    _ => part,
                });
                let narrowed = Vec::from_iter(narrowed);
                self.op(op, &narrowed)
            }
            _ => self.op(half, &[word]),
        }
    }
}
