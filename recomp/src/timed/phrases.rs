//! Instructions as chains of method calls, a thought to a line: `cpu.lda(X).clc().adc(2).sta(X)`.

use ferric64_runtime::isa::{Access, Mnemonic};
use proc_macro2::TokenStream;
use quote::quote;

use super::operands::operand;
use crate::analyse::{Block, Branch, End, Step, can_fail};
use crate::code::{Effects, Regs};
use crate::rust::ident;

/// The characters that a chain may take before it is broken off.
const WIDEST_PHRASE: usize = 52;
/// The characters that fit on a line between a block's header and its test.
const WIDEST_TEST: usize = 32;

/// `.lda(5)`, with a `?` if it needs one. A store that is `followed` always does.
pub fn method(step: &Step, followed: bool) -> TokenStream {
    let instruction = step.instruction;
    let name = ident(instruction.mnemonic().name());
    let operand = operand(step);
    let is_checked = match instruction.access() {
        Access::Write | Access::Modify => followed || step.may_disturb,
        Access::Read => can_fail(step),
        Access::None => matches!(instruction.mnemonic(), Mnemonic::Cli | Mnemonic::Plp),
    };
    let check = is_checked.then(|| quote!(?));
    quote!(.#name(#operand) #check)
}

pub fn chain(steps: &[Step], followed: bool) -> TokenStream {
    let methods = steps.iter().enumerate();
    let methods = methods.map(|(n, step)| method(step, followed || n + 1 < steps.len()));
    methods.collect()
}

/// Groups the steps in which each works on the result of those before.
pub fn phrases(steps: &[Step]) -> Vec<&[Step]> {
    let mut phrases = Vec::new();
    let (mut start, mut written, mut width) = (0, Regs::NONE, 0);
    for (index, step) in steps.iter().enumerate() {
        let own_width = printed_width(&method(step, false));
        let is_joined = index > start
            && !stores(&steps[index - 1])
            && width + own_width <= WIDEST_PHRASE
            && continues(&steps[index..], written);
        if index > start && !is_joined {
            phrases.push(&steps[start..index]);
            (start, written, width) = (index, Regs::NONE, 0);
        }
        written |= Effects::of(step.instruction).writes;
        width += own_width;
    }
    phrases.extend(Some(&steps[start..]).filter(|last| !last.is_empty()));
    phrases
}

/// Whether a block is a test and little else, and so reads well as a part of a condition.
pub fn is_brief_test(block: &Block) -> bool {
    let only_stores = |step: &Step| step.instruction.access() == Access::Write;
    matches!(block.end, End::Branch(_))
        && !block.steps.iter().any(only_stores)
        && printed_width(&chain(&block.steps, true)) <= WIDEST_TEST
}

fn printed_width(tokens: &TokenStream) -> usize {
    let width = |c| match c {
        ' ' => 0,
        '+' => 3,
        _ => 1,
    };
    tokens.to_string().chars().map(width).sum()
}

fn stores(step: &Step) -> bool {
    matches!(step.instruction.access(), Access::Write | Access::Modify)
        || step.instruction.mnemonic() == Mnemonic::Pha
}

/// Setting the carry belongs with the sum that it prepares.
fn continues(rest: &[Step], written: Regs) -> bool {
    match (rest[0].instruction.mnemonic(), rest.get(1)) {
        (Mnemonic::Clc | Mnemonic::Sec, Some(next)) => {
            let reads = Effects::of(next.instruction).reads();
            reads.meets(Regs::C) && reads.meets(written - Regs::C)
        }
        (Mnemonic::Lda | Mnemonic::Ldx | Mnemonic::Ldy, Some(_)) if written == Regs::C => true,
        _ => Effects::of(rest[0].instruction).reads().meets(written),
    }
}

/// Whether the phrase ends by setting the flag that the branch tests.
pub fn decides(phrase: &[Step], branch: &Branch) -> bool {
    let sets_flag = |step: &Step| Effects::of(step.instruction).writes.meets(branch.flag);
    phrase.last().is_some_and(sets_flag)
}

/// `.is_zero()`: the test that holds if the branch is `taken`, or else if it is not.
pub fn test(branch: &Branch, taken: bool) -> TokenStream {
    let [if_clear, if_set] = match (branch.flag, branch.compares) {
        (Regs::Z, true) => ["is_ne", "is_eq"],
        (Regs::Z, false) => ["is_nonzero", "is_zero"],
        (Regs::C, true) => ["is_lt", "is_ge"],
        (Regs::C, false) => ["has_no_carry", "has_carry"],
        (Regs::N, _) => ["is_plus", "is_minus"],
        _ => ["has_no_overflow", "has_overflow"],
    };
    let name = ident(if branch.taken_if == taken {
        if_set
    } else {
        if_clear
    });
    quote!(.#name())
}
