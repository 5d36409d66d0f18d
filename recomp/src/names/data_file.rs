//! The generated `data.rs`: a constant for each named address and value, then the enums and tables.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use proc_macro2::{Span, TokenStream};
use quote::{format_ident, quote};
use syn::LitInt;

use super::{Names, note, views};
use crate::address::digits;
use crate::profile::Constants;

/// What the port's functions need of the file.
#[derive(Default)]
pub struct Needs {
    /// The first address of each name from a label file that is used.
    pub used: BTreeSet<u16>,
    /// The names that were made up, by address.
    pub made: BTreeSet<(u16, String)>,
    pub opcodes: BTreeMap<String, u8>,
    /// For each name, who reads and writes it.
    pub users: BTreeMap<String, String>,
}

impl Needs {
    /// Where a name's bytes lie, and who uses them.
    pub(super) fn facts(&self, name: &str, range: &RangeInclusive<u16>) -> String {
        let users = self.users.get(name).map_or("", String::as_str);
        format!("{} {users}", addresses(range))
    }
}

pub fn source(names: &Names, needs: &Needs) -> String {
    let mut constants = Vec::new();
    for variable in &names.variables {
        let doc = note::doc(
            variable.note.as_deref(),
            &needs.facts(&variable.name, &variable.range),
        );
        constants.push((*variable.range.start(), &variable.name, doc));
    }
    for (&at, name) in &names.labels {
        if needs.used.contains(&at) {
            constants.push((at, name, note::doc(None, &needs.facts(name, &(at..=at)))));
        }
    }
    constants.sort_by_key(|(at, ..)| *at);
    constants.extend(needs.made.iter().map(|(at, name)| {
        let users = needs.users.get(name).map_or("", String::as_str);
        (*at, name, note::doc(None, users))
    }));

    let header = print(quote! {
        //! The game's variables and tables.
        #![allow(dead_code, reason = "mods may use what the game's own code does not")]
        #![allow(clippy::style, reason = "the names are the profile's")]
    });
    let mut sections = vec![header];
    if !constants.is_empty() {
        let import = import_types(constants.iter().map(|(at, ..)| *at));
        let constants = constants
            .iter()
            .map(|(at, name, doc)| constant(name, *at, doc));
        sections.extend([print(import), print(constants.collect())]);
    }
    let opcodes = needs.opcodes.iter().map(|(name, &opcode)| {
        let (name, opcode) = (format_ident!("{name}"), hex(opcode.into()));
        quote!(pub const #name: u8 = #opcode;)
    });
    sections.extend(Some(print(opcodes.collect())).filter(|text| !text.is_empty()));
    let groups = names.constants.iter();
    sections.extend(groups.filter(|group| group.of_enum.is_none()).map(values));
    sections.extend(names.enums.iter().map(views::enum_source));
    let tables = names.tables.iter();
    sections.extend(tables.map(|table| views::table_source(table, &names.enums, needs)));
    sections.join("\n")
}

fn values(group: &Constants) -> String {
    let doc = note::doc(group.note.as_deref(), "");
    let constants = group.values.iter().map(|(name, value)| {
        let (name, value) = (format_ident!("{name}"), hex((*value).into()));
        quote!(#doc pub const #name: u8 = #value;)
    });
    print(constants.collect())
}

/// Imports whichever of `Abs` and `Zp` the constants for these addresses need.
pub fn import_types(addresses: impl Iterator<Item = u16>) -> TokenStream {
    let types: BTreeSet<_> = addresses.map(address_type).collect();
    quote!(use ferric64_runtime::native::{#(#types),*};)
}

fn address_type(at: u16) -> syn::Ident {
    format_ident!("{}", if at > 0xFF { "Abs" } else { "Zp" })
}

pub fn constant(name: &str, at: u16, doc: &TokenStream) -> TokenStream {
    let (name, kind, at) = (format_ident!("{name}"), address_type(at), hex(at));
    quote!(#doc pub const #name: #kind = #kind(#at);)
}

pub fn hex(number: u16) -> LitInt {
    LitInt::new(&format!("0x{}", digits(number)), Span::call_site())
}

fn addresses(range: &RangeInclusive<u16>) -> String {
    match (digits(*range.start()), digits(*range.end())) {
        (first, last) if first == last => format!("`${first}`"),
        (first, last) => format!("`${first}-${last}`"),
    }
}

pub fn print(items: TokenStream) -> String {
    prettyplease::unparse(&syn::parse2(items).expect("all names are identifiers"))
}
