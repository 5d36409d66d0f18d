//! The rules by which an operation becomes a simpler one.

use super::values::STATUS_BITS;
use super::{Op, Phase, Ty, Value, Values};

impl Values {
    /// `None` if it is as simple as it gets. Not all of its operands are constants.
    pub(super) fn simplify(&mut self, op: Op, operands: &[Value]) -> Option<Value> {
        let simpler = match *operands {
            [a] => self.unary(op, a),
            [a, b] => self.binary(op, a, b),
            [a, b, c] => self.with_carry(op, a, b, c),
            _ => None,
        };
        simpler.or_else(|| (self.phase == Phase::Plain).then(|| self.spell_out(op, operands))?)
    }

    pub fn not(&mut self, value: Value) -> Value {
        self.op(Op::Not, &[value])
    }

    /// An operation whose second operand is a constant.
    pub fn by(&mut self, op: Op, value: Value, number: u16) -> Value {
        let constant = self.constant(self.ty(value), number);
        self.op(op, &[value, constant])
    }

    /// The first operand and the constant, of a value that is this operation with a literal.
    pub fn as_by(&self, value: Value, op: Op) -> Option<(Value, u16)> {
        let [inner, constant] = self.as_op(value, op)?;
        Some((inner, self.literal(constant)?))
    }

    /// A value as another one plus a literal, which may be negative.
    pub fn as_offset(&self, value: Value) -> Option<(Value, i32)> {
        let added = self.as_by(value, Op::Add).map(|(a, n)| (a, i32::from(n)));
        added.or_else(|| self.as_by(value, Op::Sub).map(|(a, n)| (a, -i32::from(n))))
    }

    fn unary(&mut self, op: Op, a: Value) -> Option<Value> {
        let (ty, inner) = (self.ty(a), self.op_of(a));
        let parts = self.operands(a).to_vec();
        Some(match (op, inner) {
            (Op::Not, Some(Op::Not)) | (Op::Low, Some(Op::Word)) => parts[0],
            (Op::High, Some(Op::Word)) => parts[1],
            (Op::Widen(to), _) if to == ty => a,
            (Op::Widen(_), Some(Op::Widen(_))) => self.op(op, &parts),
            (Op::Low, Some(Op::Widen(_))) => self.op(Op::Widen(Ty::Byte), &parts),
            (Op::Shl(0) | Op::Shr(0), _) => a,
            (Op::Shl(n), Some(Op::Shl(m))) if n + m <= ty.top_bit() => {
                self.op(Op::Shl(n + m), &parts)
            }
            (Op::Shr(n), Some(Op::Shr(m))) if n + m <= ty.top_bit() => {
                self.op(Op::Shr(n + m), &parts)
            }
            (Op::Shl(n), Some(Op::Shr(m))) if n == m => self.by(Op::And, parts[0], 0xFFFF << n),
            (Op::Bit(n), Some(Op::Status)) => match STATUS_BITS.iter().position(|&bit| bit == n) {
                Some(position) => parts[position],
                None => self.flag(true),
            },
            (Op::Bit(0), Some(Op::Widen(_))) if self.ty(parts[0]) == Ty::Bool => parts[0],
            (Op::Bit(0), Some(Op::Rol)) => parts[1],
            (Op::Bit(n), Some(Op::Ror)) if n == ty.top_bit() => parts[1],
            (Op::Bit(n), Some(Op::Or)) if self.literal(parts[1])? >> n & 1 == 1 => self.flag(true),
            _ => return None,
        })
    }

    fn binary(&mut self, op: Op, a: Value, b: Value) -> Option<Value> {
        let ty = self.ty(a);
        let commutes = matches!(op, Op::Add | Op::And | Op::Or | Op::Xor | Op::Eq);
        let rank = |value| (self.literal(value).is_some(), self.number(value).is_some());
        if commutes && rank(a) > rank(b) {
            return Some(self.op(op, &[b, a]));
        }
        if let Some(number) = self.literal(b) {
            return self.with_literal(op, a, number);
        }
        Some(match op {
            Op::And | Op::Or if a == b => a,
            Op::Sub | Op::Xor if a == b => self.constant(ty, 0),
            Op::Eq | Op::Ge if a == b => self.flag(true),
            Op::Add if a == b => self.op(Op::Shl(1), &[a]),
            Op::Ge if self.number(b) == Some(0) => self.flag(true),
            Op::Ge if self.literal(a) == Some(ty.mask()) => self.flag(true),
            Op::Ge if self.literal(a) == Some(0) => self.by(Op::Eq, b, 0),
            Op::Word => return self.word(a, b),
            _ => return None,
        })
    }

    fn with_literal(&mut self, op: Op, a: Value, number: u16) -> Option<Value> {
        let (ty, ones) = (self.ty(a), self.ones(a));
        let same = self.as_by(a, op);
        Some(match op {
            Op::Add | Op::Sub | Op::Or | Op::Xor if number == 0 => a,
            Op::Add | Op::Sub => return self.offset(op, a, number),
            Op::And if ones & !number == 0 => a,
            Op::Or if ones & !number == 0 => self.constant(ty, number),
            Op::Xor if number == ty.mask() => self.not(a),
            Op::And | Op::Or | Op::Xor => {
                let (inner, earlier) = same?;
                self.by(op, inner, op.compute(ty, &[earlier, number]))
            }
            Op::Eq if number & !ones != 0 => self.flag(false),
            Op::Eq => return self.equals(a, number),
            Op::Ge if number == 0 => self.flag(true),
            Op::Ge if number > ones => self.flag(false),
            Op::Ge if number == ty.mask() && self.phase == Phase::Plain => {
                self.by(Op::Eq, a, number)
            }
            Op::Ge if number == 1 && self.phase == Phase::Plain => {
                let is_zero = self.by(Op::Eq, a, 0);
                self.not(is_zero)
            }
            Op::Rol if number == 0 => self.op(Op::Shl(1), &[a]),
            Op::Ror if number == 0 => self.op(Op::Shr(1), &[a]),
            Op::Word if number == 0 => self.op(Op::Widen(Ty::Word), &[a]),
            _ => return None,
        })
    }

    /// Two offsets are one, and so is the way in which the 6502 negates.
    fn offset(&mut self, op: Op, a: Value, number: u16) -> Option<Value> {
        let ty = self.ty(a);
        if let (Some([inverted]), Op::Add, 1) = (self.as_op(a, Op::Not), op, number) {
            let zero = self.constant(ty, 0);
            return Some(self.op(Op::Sub, &[zero, inverted]));
        }
        let (inner, earlier) = self.as_offset(a)?;
        let total = earlier + i32::from(number) * if op == Op::Add { 1 } else { -1 };
        let op = if total < 0 { Op::Sub } else { Op::Add };
        Some(self.by(op, inner, total.unsigned_abs() as u16))
    }

    fn equals(&mut self, a: Value, number: u16) -> Option<Value> {
        let parts = self.operands(a).to_vec();
        let is_literal = |position: usize| self.literal(parts[position]);
        Some(match self.op_of(a)? {
            Op::Xor if number == 0 => self.op(Op::Eq, &parts),
            // A counter is tested after it has changed, as the 6502 does.
            Op::Sub if number == 0 && is_literal(1).is_none() => self.op(Op::Eq, &parts),
            Op::Not => self.by(Op::Eq, parts[0], !number),
            Op::Or if is_literal(1)? & !number != 0 => self.flag(false),
            Op::Widen(_) if self.ty(parts[0]) == Ty::Bool && number == 1 => parts[0],
            Op::Widen(_) if self.ty(parts[0]) == Ty::Bool => self.not(parts[0]),
            _ => return None,
        })
    }

    fn with_carry(&mut self, op: Op, a: Value, b: Value, carry: Value) -> Option<Value> {
        if op == Op::Select {
            let chosen = self.literal(a).map(|holds| [carry, b][usize::from(holds)]);
            return chosen.or((b == carry).then_some(b));
        }
        // Adding the inverse is how the 6502 subtracts from something other than A.
        if let (Some([inverse]), Op::Adc | Op::AdcCarry) = (self.as_op(a, Op::Not), op)
            && self.number(b).is_none()
        {
            let op = if op == Op::Adc { Op::Sbc } else { Op::SbcCarry };
            return Some(self.op(op, &[b, inverse, carry]));
        }
        let carry = self.literal(carry)? != 0;
        Some(match (op, carry) {
            (Op::Adc, _) => {
                let sum = self.op(Op::Add, &[a, b]);
                self.by(Op::Add, sum, carry.into())
            }
            (Op::Sbc, _) => {
                let difference = self.op(Op::Sub, &[a, b]);
                self.by(Op::Sub, difference, (!carry).into())
            }
            (Op::BcdAdd | Op::BcdCarry, true) if self.literal(b) == Some(0) => {
                let parts = [a, self.constant(Ty::Byte, 1), self.flag(false)];
                self.op(op, &parts)
            }
            _ => return None,
        })
    }

    /// Writes what is left of the 6502's arithmetic as a person would.
    fn spell_out(&mut self, op: Op, operands: &[Value]) -> Option<Value> {
        let (a, ty) = (operands[0], self.ty(operands[0]));
        let known_carry = operands.get(2).and_then(|&carry| self.literal(carry));
        Some(match (op, operands) {
            (Op::Adc, &[_, b, carry]) => {
                let parts = [self.op(Op::Add, &[a, b]), self.op(Op::Widen(ty), &[carry])];
                self.op(Op::Add, &parts)
            }
            (Op::Sbc, &[_, b, carry]) => {
                let borrow = self.not(carry);
                let parts = [self.op(Op::Sub, &[a, b]), self.op(Op::Widen(ty), &[borrow])];
                self.op(Op::Sub, &parts)
            }
            (Op::SbcCarry, &[_, b, _]) if known_carry? == 1 => self.op(Op::Ge, &[a, b]),
            (Op::SbcCarry, &[_, b, _]) => {
                let at_most = self.op(Op::Ge, &[b, a]);
                self.not(at_most)
            }
            (Op::AdcCarry, &[_, b, _]) => {
                let (a, b) = if self.literal(a).is_some() {
                    (b, a)
                } else {
                    (a, b)
                };
                let added = u32::from(self.literal(b)?) + u32::from(known_carry?);
                match u32::from(ty.mask()) + 1 - added {
                    _ if added == 0 => self.flag(false),
                    least => self.by(Op::Ge, a, least as u16),
                }
            }
            (Op::Rol, &[_, bit]) => {
                let parts = [self.op(Op::Shl(1), &[a]), self.op(Op::Widen(ty), &[bit])];
                self.op(Op::Or, &parts)
            }
            (Op::Ror, &[_, bit]) => {
                let bit = self.op(Op::Widen(ty), &[bit]);
                let top = self.op(Op::Shl(ty.top_bit()), &[bit]);
                let rest = self.op(Op::Shr(1), &[a]);
                self.op(Op::Or, &[rest, top])
            }
            (Op::High | Op::Low, _) => return self.half_of_shift(op, a),
            (Op::Bit(bit), _) => return self.bit_beneath(a, bit),
            _ => return None,
        })
    }

    /// A byte that takes in bits from another, where the two are not kept as a word.
    fn half_of_shift(&mut self, half: Op, shifted: Value) -> Option<Value> {
        let [low, high] = self.as_op(*self.operands(shifted).first()?, Op::Word)?;
        let parts = match (self.op_of(shifted)?, half) {
            (Op::Shl(by @ 1..8), Op::High) => [(Op::Shl(by), high), (Op::Shr(8 - by), low)],
            (Op::Shr(by @ 1..8), Op::Low) => [(Op::Shr(by), low), (Op::Shl(8 - by), high)],
            _ => return None,
        };
        let parts = parts.map(|(shift, byte)| self.op(shift, &[byte]));
        Some(self.op(Op::Or, &parts))
    }

    /// The same bit in the value that this one was shifted from.
    fn bit_beneath(&mut self, value: Value, bit: u8) -> Option<Value> {
        let parts = self.operands(value).to_vec();
        let beneath = match self.op_of(value)? {
            Op::Shl(by) => bit.checked_sub(by)?,
            Op::Shr(by) => bit + by,
            Op::High => bit + 8,
            Op::Low => bit,
            Op::Not => {
                let inverted = self.op(Op::Bit(bit), &parts);
                return Some(self.not(inverted));
            }
            _ => return None,
        };
        let is_within = beneath <= self.ty(parts[0]).top_bit();
        is_within.then(|| self.op(Op::Bit(beneath), &parts))
    }
}
