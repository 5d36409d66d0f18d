//! Operands, as the methods of `Cpu` take them.

use ferric64_runtime::isa::Mode;
use proc_macro2::TokenStream;
use quote::{ToTokens, quote};

use crate::analyse::Step;
use crate::rust::{hex_byte, hex_word};

/// Nothing, for an instruction that has none.
pub fn operand(step: &Step) -> TokenStream {
    let instruction = step.instruction;
    let is_wide = instruction.size() == 3;
    let number = match (step.is_patched, is_wide) {
        (true, _) => quote!(Patched),
        (_, true) => hex_word(instruction.operand).into_token_stream(),
        _ => hex_byte(instruction.operand as u8).into_token_stream(),
    };
    let place = if is_wide {
        quote!(Abs(#number))
    } else {
        quote!(Zp(#number))
    };
    match instruction.mode() {
        Mode::Implied | Mode::Relative => quote!(),
        Mode::Acc => quote!(A),
        Mode::Imm => number,
        Mode::Zp | Mode::Abs | Mode::Indirect => place,
        Mode::ZpX | Mode::AbsX => quote!(#place.x()),
        Mode::ZpY | Mode::AbsY => quote!(#place.y()),
        Mode::AtX => quote!(#place.at_x()),
        Mode::AtY => quote!(#place.at_y()),
    }
}
