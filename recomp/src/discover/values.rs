//! Where a stored byte, or a pair of them, comes from: traced backwards along each path.

use std::collections::BTreeSet;

use ferric64_runtime::isa::{Instruction, Mnemonic, Mode};

use super::named_address;
use crate::code::{Code, FormId, Link};
use crate::meaning::{Moves, Origin, Slot};

/// How many instructions back a path is followed, and how many steps all paths may take.
const LONGEST_PATH: u8 = 40;
const MOST_STEPS: usize = 2_000;

/// A byte, described by where it is at some point of a path.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Value {
    Register(Slot),
    /// Counted from the top.
    Stacked(u8),
    Variable(u16),
    Constant(u8),
    /// Some entry of the table that starts here.
    Entry(u16),
    /// This constant plus something unknown.
    AtLeast(u8),
    Unknown,
}

impl Value {
    fn is_settled(self) -> bool {
        !matches!(
            self,
            Value::Register(_) | Value::Stacked(_) | Value::Variable(_)
        )
    }

    /// Where the byte was before an instruction ran.
    fn before(self, instruction: Instruction, is_patched: bool) -> Value {
        let moves = Moves::of(instruction.opcode);
        let origin = match self {
            Value::Register(register) => moves.registers.get(&register),
            Value::Stacked(_) if moves.sets_stack_pointer => Some(&Origin::Other),
            Value::Stacked(depth) => match depth.checked_sub(moves.pushed.len() as u8) {
                Some(beneath) => return Value::Stacked(beneath + moves.pulls),
                None => moves.pushed.iter().rev().nth(depth.into()),
            },
            Value::Variable(address) if named_address(instruction) == Some(address) => {
                moves.stored.as_ref()
            }
            _ => None,
        };
        origin.map_or(self, |&origin| Value::of(origin, instruction, is_patched))
    }

    fn of(origin: Origin, instruction: Instruction, is_patched: bool) -> Value {
        match (origin, instruction.mode()) {
            (Origin::Register(register), _) => Value::Register(register),
            (Origin::Pulled, _) => Value::Stacked(0),
            (Origin::Operand, _) if is_patched => {
                Value::Variable(instruction.address.wrapping_add(1))
            }
            _ if is_patched => Value::Unknown,
            (Origin::Operand, _) => Value::Constant(instruction.operand as u8),
            (Origin::OperandAndMore, _) => Value::AtLeast(instruction.operand as u8),
            (Origin::Loaded, Mode::Zp | Mode::Abs) => Value::Variable(instruction.operand),
            (Origin::Loaded, _) => named_address(instruction).map_or(Value::Unknown, Value::Entry),
            (Origin::Other, _) => Value::Unknown,
        }
    }
}

/// What the bytes that are in these places just after `last` may be. A path that ends early
/// leaves the places in which they were then.
pub fn trace<const N: usize>(code: &Code, last: FormId, places: [Value; N]) -> Vec<[Value; N]> {
    let (mut found, mut seen) = (BTreeSet::new(), BTreeSet::new());
    let mut ahead = vec![(last, places, 0)];
    while let Some((form, after, length)) = ahead.pop() {
        if seen.len() == MOST_STEPS || !seen.insert((form, after)) {
            continue;
        }
        let (instruction, is_patched) = (code[form].instruction, code.is_patched(form));
        let values = after.map(|value| value.before(instruction, is_patched));
        let sources = &code[form.site].sources;
        if values.iter().all(|value| value.is_settled()) || sources.is_empty() {
            found.insert(values);
            continue;
        }
        for &(link, source) in sources {
            let is_call = code[source].instruction.mnemonic() == Mnemonic::Jsr;
            let is_stacked = |value: &Value| matches!(value, Value::Stacked(_));
            let is_lost = is_call && (link == Link::Next || values.iter().any(is_stacked));
            if is_lost || length == LONGEST_PATH {
                found.insert(values);
            } else {
                ahead.push((source, values, length + 1));
            }
        }
    }
    found.into_iter().collect()
}

/// What a store may write.
pub fn stored_values(code: &Code, store: FormId) -> impl Iterator<Item = Value> + use<> {
    let place = Value::Variable(code[store].instruction.operand);
    trace(code, store, [place]).into_iter().map(|[value]| value)
}
