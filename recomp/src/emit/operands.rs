//! Operands, by name where they have one.

use std::collections::{BTreeMap, BTreeSet};

use ferric64_runtime::isa::{Instruction, Mnemonic, Mode};
use ferric64_runtime::native::hardware::HARDWARE_NAMES;
use proc_macro2::TokenStream;
use quote::{ToTokens, quote};

use super::text::{decimal, hex_byte, hex_word, ident};
use super::values::ValueNames;
use crate::analyse::Step;
use crate::code::{Code, SiteId};
use crate::names::{DataName, Names, ValueName};

const COLOUR_RAM: u16 = 0xD800;
const SCREEN_CELLS: u16 = 1000;

/// Spells operands, and keeps track of the constants that they need.
pub struct Operands<'a> {
    code: &'a Code,
    names: &'a Names,
    /// The profile's module for the routine in hand, which may have names of its own.
    pub module: String,
    pub values: ValueNames,
    pub used_data: BTreeSet<u16>,
    /// The patched instructions that have been given a constant.
    pub used_sites: BTreeMap<String, SiteId>,
}

impl<'a> Operands<'a> {
    pub fn new(code: &'a Code, names: &'a Names) -> Operands<'a> {
        Operands {
            code,
            names,
            module: String::new(),
            values: ValueNames::new(),
            used_data: BTreeSet::new(),
            used_sites: BTreeMap::new(),
        }
    }

    /// Nothing, for an instruction that has none.
    pub fn of(&mut self, step: &Step) -> TokenStream {
        let Step {
            instruction,
            is_patched,
            ..
        } = *step;
        let suffix = match instruction.mode() {
            Mode::Implied | Mode::Relative => return quote!(),
            Mode::Acc => return quote!(A),
            Mode::Imm if is_patched => return quote!(Patched),
            Mode::Imm => return self.value(step),
            Mode::Zp | Mode::Abs | Mode::Indirect => quote!(),
            Mode::ZpX | Mode::AbsX => quote!(.x()),
            Mode::ZpY | Mode::AbsY => quote!(.y()),
            Mode::AtX => quote!(.at_x()),
            Mode::AtY => quote!(.at_y()),
        };
        let is_wide = instruction.size() == 3;
        let name = if is_patched {
            None
        } else {
            self.name(instruction)
        };
        let Some(DataName { name, base, offset }) = name else {
            let number = match (is_patched, is_wide) {
                (true, _) => quote!(Patched),
                (_, true) => hex_word(instruction.operand).into_token_stream(),
                _ => hex_byte(instruction.operand as u8).into_token_stream(),
            };
            let kind = ident(if is_wide { "Abs" } else { "Zp" });
            return quote!(#kind(#number) #suffix);
        };
        let path = name.split("::").map(ident);
        let widen = (is_wide && base <= 0xFF).then(|| quote!(.abs()));
        let (place, distance) = (quote!(#(#path)::* #widen), decimal(offset));
        match (offset, suffix.is_empty()) {
            (0, _) => quote!(#place #suffix),
            (_, true) => quote!(#place + #distance),
            (_, false) => quote!((#place + #distance) #suffix),
        }
    }

    fn value(&self, step: &Step) -> TokenStream {
        match self.values.get(&(step.address, step.instruction.operand)) {
            Some(ValueName::Constant(name)) => ident(name).into_token_stream(),
            Some(ValueName::Variant { of, name }) => {
                let (of, name) = (ident(of), ident(name));
                quote!(#of::#name.byte())
            }
            None => immediate(step.instruction),
        }
    }

    fn name(&mut self, instruction: Instruction) -> Option<DataName> {
        let address = instruction.operand;
        if instruction.target().is_some() {
            return None;
        }
        let data = self.names.data_in(&self.module, address);
        let patched = || data.is_none().then(|| self.patched_site(address))?;
        let own = hardware(address).or_else(patched);
        if own.is_none() {
            self.used_data.extend(data.as_ref().map(|data| data.base));
        }
        own.or(data)
    }

    fn patched_site(&mut self, address: u16) -> Option<DataName> {
        let id = patched_site(self.code, address)?;
        let site = &self.code[id];
        let mnemonic = site.forms[0].instruction.mnemonic().name().to_uppercase();
        let name = format!("{mnemonic}_{:04X}", site.address);
        if self.names.is_taken(&name) || (site.address <= 0xFF && address > 0xFF) {
            return None;
        }
        self.used_sites.insert(name.clone(), id);
        Some(DataName {
            name,
            base: site.address,
            offset: address - site.address,
        })
    }
}

/// The instruction that has a patched byte at this address.
pub fn patched_site(code: &Code, address: u16) -> Option<SiteId> {
    let is_patched = |&site: &SiteId| code[site].patched[usize::from(address - code[site].address)];
    code.covering(address).filter(is_patched).last()
}

fn hardware(address: u16) -> Option<DataName> {
    let in_colours = (COLOUR_RAM..COLOUR_RAM + SCREEN_CELLS).contains(&address);
    let is_vector_top = address >= 0xFFFA && address % 2 == 1;
    let base = if in_colours {
        COLOUR_RAM
    } else {
        address - u16::from(is_vector_top)
    };
    let (_, name) = HARDWARE_NAMES.iter().find(|register| register.0 == base)?;
    Some(DataName {
        name: (*name).to_owned(),
        base,
        offset: address - base,
    })
}

/// Masks and large numbers read better in hex.
fn immediate(instruction: Instruction) -> TokenStream {
    let value = instruction.operand as u8;
    let is_mask = matches!(
        instruction.mnemonic(),
        Mnemonic::And | Mnemonic::Ora | Mnemonic::Eor
    );
    let is_count = value < if is_mask { 10 } else { 0x80 };
    let literal = if is_count {
        decimal(value)
    } else {
        hex_byte(value)
    };
    quote!(#literal)
}
