//! Where a stored byte, or a pair of them, comes from: traced backwards along each path.

use std::collections::BTreeSet;

use ferric64_runtime::isa::{Access, Instruction, Mnemonic, Mode};

use super::named_address;
use crate::code::{Code, Effects, FormId, Link, Regs};

/// How many instructions back a path is followed, and how many steps all paths may take.
const LONGEST_PATH: u8 = 40;
const MOST_STEPS: usize = 2_000;

/// A byte, described by where it is at some point of a path.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Value {
    Register(Regs),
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
        use Mnemonic::*;
        let Effects { inputs, writes, .. } = Effects::of(instruction);
        let (mnemonic, mode) = (instruction.mnemonic(), instruction.mode());
        match self {
            Value::Register(register) if writes.meets(register) => match (mnemonic, mode) {
                (Tax | Tay | Txa | Tya, _) => Value::Register(inputs),
                (Pla, _) => Value::Stacked(0),
                (Lda | Ldx | Ldy, Mode::Imm) if is_patched => {
                    Value::Variable(instruction.address.wrapping_add(1))
                }
                _ if is_patched => Value::Unknown,
                (Lda | Ldx | Ldy, Mode::Imm) => Value::Constant(instruction.operand as u8),
                (Adc | Ora, Mode::Imm) => Value::AtLeast(instruction.operand as u8),
                (Lda | Ldx | Ldy | Lax, Mode::Zp | Mode::Abs) => {
                    Value::Variable(instruction.operand)
                }
                (Lda | Ldx | Ldy | Lax, _) => {
                    named_address(instruction).map_or(Value::Unknown, Value::Entry)
                }
                _ => Value::Unknown,
            },
            Value::Stacked(depth) => match (mnemonic, depth) {
                (Pha, 0) => Value::Register(Regs::A),
                (Php, 0) | (Txs, _) => Value::Unknown,
                (Pha | Php, _) => Value::Stacked(depth - 1),
                (Pla | Plp, _) => Value::Stacked(depth + 1),
                _ => self,
            },
            Value::Variable(address) if named_address(instruction) == Some(address) => {
                match instruction.access() {
                    Access::Write if matches!(mnemonic, Sta | Stx | Sty) => Value::Register(inputs),
                    Access::Write | Access::Modify => Value::Unknown,
                    _ => self,
                }
            }
            _ => self,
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
