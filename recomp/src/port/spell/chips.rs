//! Names for the constants that go to a chip's register, or pick bits from it.

use ferric64_runtime::port::{bits, colours};
use quote::quote;

use super::Speller;
use super::exprs::{Level, Spelled, number};
use crate::ir::{Op, Ty};
use crate::rust::ident;

/// A constant with more named bits than this reads better as a number.
const MOST_BITS: usize = 3;

impl Speller<'_> {
    /// A constant that is stored in the register at an address, or combined with it by `op`.
    pub(super) fn for_register(&self, address: u16, value: u8, op: Option<Op>) -> Option<Spelled> {
        if colours::REGISTERS
            .iter()
            .any(|range| range.contains(&address))
        {
            let name = colours::NAMES
                .get(usize::from(value))
                .filter(|_| op.is_none())?;
            let (module, name) = (self.helper("colours"), ident(name));
            return Some((quote!(#module::#name), Level::Atom));
        }
        let (_, known) = bits::REGISTERS
            .iter()
            .find(|row| row.0.contains(&address))?;
        let is_inverted = op == Some(Op::And) && value.count_zeros() == 1;
        let wanted = if is_inverted { !value } else { value };
        let named = Vec::from_iter(known.iter().filter(|(bit, _)| wanted & bit != 0));
        let rest = named.iter().fold(wanted, |rest, (bit, _)| rest & !bit);
        if !(1..=MOST_BITS).contains(&named.len()) || (op.is_some() && rest != 0) {
            return None;
        }
        let module = self.helper("bits");
        let names = named
            .iter()
            .map(|(_, name)| ident(name))
            .map(|name| quote!(#module::#name));
        let parts =
            Vec::from_iter(names.chain((rest != 0).then(|| number(Ty::Byte, rest.into(), true))));
        Some(match &parts[..] {
            [only] if is_inverted => (quote!(!#only), Level::Atom),
            [only] => (only.clone(), Level::Atom),
            _ => (quote!(#(#parts)|*), Level::Arithmetic(Op::Or)),
        })
    }
}
