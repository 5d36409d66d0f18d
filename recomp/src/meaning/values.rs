//! Pure values: the operations, what each computes, and the table that keeps equal values one.

use std::collections::HashMap;
use std::rc::Rc;

use ferric64_runtime::port::{bcd_add, bcd_carries, bcd_sub};

use super::Place;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Value(u32);

impl Value {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Ty {
    Bool,
    Byte,
    Word,
}

impl Ty {
    pub fn mask(self) -> u16 {
        match self {
            Ty::Bool => 1,
            Ty::Byte => 0xFF,
            Ty::Word => 0xFFFF,
        }
    }

    pub fn top_bit(self) -> u8 {
        self.mask().ilog2() as u8
    }
}

/// Arithmetic wraps, and comparisons are unsigned. A third operand is a carry as the 6502 has it,
/// so a subtraction borrows when that is false.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Op {
    Add,
    Sub,
    And,
    Or,
    Xor,
    Shl(u8),
    Shr(u8),
    /// The larger less the smaller.
    Distance,
    Eq,
    Ge,
    Not,
    Bit(u8),
    Widen(Ty),
    /// Of a low byte and a high one.
    Word,
    Low,
    High,
    Adc,
    AdcCarry,
    Sbc,
    SbcCarry,
    /// The V flag of an addition.
    Overflow,
    /// A shift that takes in its second operand.
    Rol,
    Ror,
    BcdAdd,
    BcdCarry,
    BcdSub,
    /// Its second operand if the first holds, and else the third.
    Select,
    /// The flags as PHP pushes them, from C, Z, I, D, V and N.
    Status,
}

/// The bit of the status register for each operand of [`Op::Status`].
pub const STATUS_BITS: [u8; 6] = [0, 1, 2, 3, 6, 7];

impl Op {
    /// The type of its result, if that of its first operand is `first`.
    pub fn ty(self, first: Ty, last: Ty) -> Ty {
        use Op::*;
        match self {
            Eq | Ge | Bit(_) | AdcCarry | SbcCarry | Overflow | BcdCarry => Ty::Bool,
            Widen(ty) => ty,
            Word => Ty::Word,
            Low | High | Status => Ty::Byte,
            Select => last,
            _ => first,
        }
    }

    /// Its result, before that is cut to its type. `ty` is its first operand's.
    pub fn compute(self, ty: Ty, operands: &[u16]) -> u16 {
        let [a, b, c] = [0, 1, 2].map(|n| operands.get(n).map_or(0, |&value| u32::from(value)));
        let (mask, top) = (u32::from(ty.mask()), ty.top_bit());
        let bytes = (a as u8, b as u8, c != 0);
        let result = match self {
            Op::Add | Op::Adc => a + b + c,
            Op::Sub => a.wrapping_sub(b),
            Op::Sbc => a + (b ^ mask) + c,
            Op::And => a & b,
            Op::Or => a | b,
            Op::Xor => a ^ b,
            Op::Shl(by) => a << by,
            Op::Shr(by) | Op::Bit(by) => a >> by,
            Op::Distance => a.abs_diff(b),
            Op::Eq => (a == b).into(),
            Op::Ge => (a >= b).into(),
            Op::Not => !a,
            Op::Widen(_) | Op::Low => a,
            Op::Word => a | b << 8,
            Op::High => a >> 8,
            Op::AdcCarry => (a + b + c > mask).into(),
            Op::SbcCarry => (a + c > b).into(),
            Op::Overflow => ((a ^ (a + b + c)) & (b ^ (a + b + c))) >> top,
            Op::Rol => a << 1 | b,
            Op::Ror => a >> 1 | b << top,
            Op::BcdAdd => bcd_add(bytes.0, bytes.1, bytes.2).into(),
            Op::BcdCarry => bcd_carries(bytes.0, bytes.1, bytes.2).into(),
            Op::BcdSub => bcd_sub(bytes.0, bytes.1, !bytes.2).into(),
            Op::Select => [c, b][a as usize],
            Op::Status => {
                let bits = operands.iter().zip(STATUS_BITS);
                bits.fold(0x30, |all, (&flag, bit)| all | u32::from(flag) << bit)
            }
        };
        result as u16
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Node {
    Const(u16),
    /// A constant that has a name. Sums keep it whole, so that changing it changes them.
    Named(u8, Rc<str>),
    /// A block's parameter, or an instruction's result.
    Given,
    Op(Op, Vec<Value>),
}

/// Which rules simplify new values. Each phase needs the shapes that the next would spoil.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Phase {
    /// Carries are still becoming known.
    #[default]
    Bytes,
    /// Bytes that a carry links become words.
    Words,
    /// The carries that are left are written as sums, shifts and comparisons.
    Plain,
}

/// The values that are to be replaced, and those that have been made anew.
pub type Substitution = HashMap<Value, Value>;

#[derive(Clone)]
struct Entry {
    node: Node,
    ty: Ty,
    /// The bits that may be set.
    ones: u16,
}

#[derive(Clone, Default)]
pub struct Values {
    entries: Vec<Entry>,
    known: foldhash::HashMap<(Ty, Node), Value>,
    /// Where the values that were loaded come from.
    origins: HashMap<Value, Place>,
    pub phase: Phase,
}

impl Values {
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// Operands come before their users.
    pub fn all(&self) -> impl DoubleEndedIterator<Item = Value> + use<> {
        (0..self.len() as u32).map(Value)
    }

    pub fn node(&self, value: Value) -> &Node {
        &self.entries[value.index()].node
    }

    pub fn ty(&self, value: Value) -> Ty {
        self.entries[value.index()].ty
    }

    /// The bits that may be set, and so a bound.
    pub fn ones(&self, value: Value) -> u16 {
        self.entries[value.index()].ones
    }

    pub fn operands(&self, value: Value) -> &[Value] {
        match self.node(value) {
            Node::Op(_, operands) => operands,
            _ => &[],
        }
    }

    pub fn op_of(&self, value: Value) -> Option<Op> {
        match self.node(value) {
            Node::Op(op, _) => Some(*op),
            _ => None,
        }
    }

    /// The operands of a value that is this operation.
    pub fn as_op<const N: usize>(&self, value: Value, op: Op) -> Option<[Value; N]> {
        let operands = self.operands(value).try_into().ok();
        operands.filter(|_| self.op_of(value) == Some(op))
    }

    /// A constant that has no name.
    pub fn literal(&self, value: Value) -> Option<u16> {
        match self.node(value) {
            Node::Const(number) => Some(*number),
            _ => None,
        }
    }

    /// A value that is the same in every run, with names or without.
    pub fn number(&self, value: Value) -> Option<u16> {
        self.evaluate(value, &|_| None, 3)
    }

    /// What a value is, if `given` knows what it is made of and that is within `depth`.
    pub fn evaluate(
        &self,
        value: Value,
        given: &impl Fn(Value) -> Option<u16>,
        depth: u8,
    ) -> Option<u16> {
        match self.node(value) {
            Node::Const(number) => Some(*number),
            Node::Named(number, _) => Some((*number).into()),
            Node::Given => given(value),
            Node::Op(op, operands) => {
                let inner = |&each| self.evaluate(each, given, depth.checked_sub(1)?);
                let numbers = operands.iter().map(inner).collect::<Option<Vec<_>>>()?;
                Some(op.compute(self.ty(operands[0]), &numbers) & self.ty(value).mask())
            }
        }
    }

    /// The given values that this one is made of.
    pub fn sources(&self, value: Value) -> Vec<Value> {
        let mut seen = std::collections::BTreeSet::new();
        let mut ahead = vec![value];
        while let Some(value) = ahead.pop() {
            if seen.insert(value) {
                ahead.extend(self.operands(value));
            }
        }
        seen.retain(|&value| *self.node(value) == Node::Given);
        seen.into_iter().collect()
    }

    pub fn given(&mut self, ty: Ty) -> Value {
        self.add(ty, Node::Given, ty.mask())
    }

    /// A byte that is never more than `most`.
    pub fn given_up_to(&mut self, most: u8) -> Value {
        self.add(
            Ty::Byte,
            Node::Given,
            (u16::from(most) + 1).next_power_of_two() - 1,
        )
    }

    pub fn loaded(&mut self, from: Place) -> Value {
        let value = self.given(Ty::Byte);
        self.origins.insert(value, from);
        value
    }

    pub fn origin(&self, value: Value) -> Option<Place> {
        self.origins.get(&value).copied()
    }

    pub fn constant(&mut self, ty: Ty, number: u16) -> Value {
        let number = number & ty.mask();
        self.intern(ty, Node::Const(number), number)
    }

    pub fn flag(&mut self, holds: bool) -> Value {
        self.constant(Ty::Bool, holds.into())
    }

    pub fn named(&mut self, number: u8, name: Rc<str>) -> Value {
        self.intern(Ty::Byte, Node::Named(number, name), 0xFF)
    }

    /// The result of an operation, in its simplest form.
    pub fn op(&mut self, op: Op, operands: &[Value]) -> Value {
        let first = self.ty(operands[0]);
        let ty = op.ty(first, self.ty(operands[operands.len() - 1]));
        // A name is no reason to keep a branch that only ever goes one way.
        let known = |&value: &Value| match ty {
            Ty::Bool => self.number(value),
            _ => self.literal(value),
        };
        if let Some(numbers) = operands.iter().map(known).collect::<Option<Vec<_>>>() {
            return self.constant(ty, op.compute(first, &numbers));
        }
        let fused = (self.phase == Phase::Words).then(|| self.fuse(op, operands));
        if let Some(simpler) = fused.flatten().or_else(|| self.simplify(op, operands)) {
            return simpler;
        }
        match self.possible_ones(op, operands) & ty.mask() {
            0 => self.constant(ty, 0),
            ones => self.intern(ty, Node::Op(op, operands.to_vec()), ones),
        }
    }

    /// The value with others put in the place of some that it is made of.
    pub fn remake(&mut self, root: Value, done: &mut Substitution) -> Value {
        // What a value is replaced by may be replaced in turn, so nothing is final until it is seen.
        let mut ahead = vec![root];
        let settled = |done: &Substitution, mut value: Value| loop {
            match done.get(&value) {
                Some(&next) if next == value => return Ok(value),
                Some(&next) => value = next,
                None => return Err(value),
            }
        };
        while let Some(&wanted) = ahead.last() {
            let Err(value) = settled(done, wanted) else {
                ahead.pop();
                continue;
            };
            let operands = self.operands(value).iter();
            match operands
                .map(|&each| settled(done, each))
                .collect::<Result<Vec<_>, _>>()
            {
                Err(missing) => ahead.push(missing),
                Ok(operands) => {
                    let made = self.op_of(value).map_or(value, |op| self.op(op, &operands));
                    done.insert(value, made);
                    done.entry(made).or_insert(made);
                }
            }
        }
        settled(done, root).expect("it was just made")
    }

    fn possible_ones(&self, op: Op, operands: &[Value]) -> u16 {
        let ones = Vec::from_iter(operands.iter().map(|&value| self.ones(value)));
        let ty = self.ty(operands[0]);
        match op {
            Op::Add | Op::Adc => {
                let most: u32 = ones.iter().map(|&bound| u32::from(bound)).sum();
                let lowest = ones.iter().fold(0, |all, bits| all | bits).trailing_zeros();
                ((most + 1).next_power_of_two() - 1) as u16 & u16::MAX.unbounded_shl(lowest)
            }
            Op::Xor => ones[0] | ones[1],
            Op::Select => ones[1] | ones[2],
            Op::And | Op::Or | Op::Shl(_) | Op::Shr(_) | Op::Bit(_) | Op::Widen(_) => {
                op.compute(ty, &ones)
            }
            Op::Word | Op::Low | Op::High | Op::Rol | Op::Ror | Op::AdcCarry => {
                op.compute(ty, &ones)
            }
            _ => u16::MAX,
        }
    }

    fn intern(&mut self, ty: Ty, node: Node, ones: u16) -> Value {
        let key = (ty, node);
        if let Some(&known) = self.known.get(&key) {
            return known;
        }
        let value = self.add(ty, key.1.clone(), ones);
        self.known.insert(key, value);
        value
    }

    fn add(&mut self, ty: Ty, node: Node, ones: u16) -> Value {
        self.entries.push(Entry { node, ty, ones });
        Value(self.entries.len() as u32 - 1)
    }
}
