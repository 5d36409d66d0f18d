//! Addresses by name. What the profile leaves unnamed is called after its use and its address.

use std::collections::{BTreeMap, BTreeSet};

use ferric64_runtime::isa::Instruction;
use ferric64_runtime::native::hardware::HARDWARE_NAMES;
use heck::ToShoutySnakeCase;
use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::Speller;
use crate::address::digits;
use crate::code::{Code, SiteId, Snapshot};
use crate::ir::passes::{VECTORS, words_read_by};
use crate::ir::{FunctionId, Inst, Op, Place, Program};
use crate::names::{DataName, Needs};
use crate::port::Subject;
use crate::port::shape::tree::Expr;
use crate::rust::{decimal, ident};

const COLOUR_RAM: u16 = 0xD800;
const SCREEN_CELLS: u16 = 1024;

/// What the functions need of `data.rs`, besides all that the profile has.
#[derive(Default)]
pub struct Data {
    /// With the functions that read each. A vector has none.
    pointers: BTreeMap<u16, Vec<FunctionId>>,
    tables: BTreeSet<u16>,
    made_up: BTreeMap<(FunctionId, u16), DataName>,
    pub needs: Needs,
}

impl Data {
    pub fn new(program: &Program) -> Data {
        let insts = program
            .functions
            .iter()
            .flat_map(|function| function.insts());
        let places = insts.flat_map(|inst| match inst {
            Inst::Load(_, place) => std::slice::from_ref(place),
            _ => inst.written(),
        });
        let tables = places.filter(|place| matches!(place, Place::Indexed { .. }));
        let mut pointers = BTreeMap::from(VECTORS.map(|at| (at, vec![])));
        for (id, function) in program.functions.iter().enumerate() {
            for address in words_read_by(function) {
                pointers.entry(address).or_default().push(id);
            }
        }
        Data {
            pointers,
            tables: tables.filter_map(Place::base).collect(),
            ..Data::default()
        }
    }

    /// What a function calls an address, and whether that name is made up.
    pub fn name_of(
        &mut self,
        subject: &Subject,
        id: FunctionId,
        module: &str,
        address: u16,
    ) -> (DataName, bool) {
        let given = || {
            subject
                .names
                .data_in(subject.viewpoint(id, module), address)
        };
        if let Some(name) = hardware(address).or_else(given) {
            return (name, false);
        }
        let known = self.made_up.get(&(id, address)).cloned();
        let name = known.unwrap_or_else(|| self.make_up(subject, id, address));
        self.made_up
            .entry((id, address))
            .or_insert_with(|| name.clone());
        (name, true)
    }

    fn make_up(&self, subject: &Subject, id: FunctionId, address: u16) -> DataName {
        let code = subject.code;
        let patched =
            patched_site(code, subject.parts[id].entry, address).map(|site| code[site].address);
        let entry = |id: FunctionId| subject.program.outlines[id].entry;
        let is_pointer = |address: u16| {
            self.pointers.get(&address).is_some_and(|readers| {
                let is_near = |&other: &FunctionId| ran_with(code, entry(id), entry(other));
                readers.is_empty() || readers.contains(&id) || readers.iter().any(is_near)
            })
        };
        let is_high_byte = !address.is_multiple_of(0x100) && is_pointer(address - 1);
        let (kind, base) = match patched {
            Some(site) if site == address => ("OPCODE", address),
            Some(site) if site >= 0xFF || address <= 0xFF => ("OPERAND", site + 1),
            _ if is_pointer(address) => ("POINTER", address),
            _ if is_high_byte => ("POINTER", address - 1),
            _ if self.tables.contains(&address) => ("TABLE", address),
            _ => ("BYTE", address),
        };
        let mut name = format!("{kind}_{}", digits(base));
        while subject.names.is_taken(&name) {
            name.push('_');
        }
        let offset = address - base;
        DataName { name, base, offset }
    }
}

/// The instruction that has a patched byte at this address, of those that ran with `user`.
pub fn patched_site(code: &Code, user: SiteId, address: u16) -> Option<SiteId> {
    let is_patched = |&site: &SiteId| {
        let offset = usize::from(address - code[site].address);
        code[site].patched[offset] || (offset > 0 && code[site].patched[1..].contains(&true))
    };
    code.covering(address)
        .filter(is_patched)
        .filter(|&site| ran_with(code, user, site))
        .last()
}

/// A depacker does not run with the game, though it may stay in memory.
fn ran_with(code: &Code, user: SiteId, site: SiteId) -> bool {
    let has_user =
        |memory: &Snapshot| code[user].form_in(memory).is_some() && !code.is_replaced(user, memory);
    let is_of_users_time = |&other: &SiteId| has_user(&code[other].seen_in);
    let mut shared = code.moments.iter().filter(|moment| {
        moment.running.binary_search(&site).is_ok()
            && has_user(&moment.memory)
            && moment.running.iter().any(is_of_users_time)
    });
    // One frame holds both a depacker's end and the game's start.
    is_of_users_time(&site) || shared.nth(1).is_some()
}

pub fn hardware(address: u16) -> Option<DataName> {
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

/// Whether the second place is the byte after the first.
pub fn are_halves(low: &Place<Expr>, high: &Place<Expr>) -> bool {
    let next = match low.clone() {
        Place::Fixed(address) if address != 0xFF => Place::Fixed(address.wrapping_add(1)),
        Place::Indexed { base, index, wraps } => Place::Indexed {
            base: if wraps {
                (base + 1) & 0xFF
            } else {
                base.wrapping_add(1)
            },
            index,
            wraps,
        },
        _ => return false,
    };
    next == *high && !low.is_chip()
}

/// The place of a word that is read from two bytes in a row.
pub fn word_in_memory(expr: &Expr) -> Option<&Place<Expr>> {
    match expr {
        Expr::Op(Op::Word, _, halves) => match &halves[..] {
            [Expr::Load(low), Expr::Load(high)] => are_halves(low, high).then_some(low),
            _ => None,
        },
        _ => None,
    }
}

impl Speller<'_> {
    /// What `g` is indexed with.
    pub(super) fn place(&mut self, place: &Place<Expr>) -> TokenStream {
        match place {
            Place::Fixed(address) => self.address(*address),
            Place::Indexed { base, index, wraps } => {
                let (table, index) = (self.table(*base, *wraps), self.expr(index));
                quote!(#table[#index])
            }
            Place::Pointed(address, None) => self.expr(address),
            Place::Pointed(address, Some(index)) => {
                let (address, index) = (self.expr(address), self.expr(index));
                quote!(Abs(#address)[#index])
            }
        }
    }

    /// The method of `g` that reads or writes a place, and its first arguments.
    pub(super) fn access(&mut self, method: &str, place: &Place<Expr>) -> (Ident, TokenStream) {
        if let Place::Pointed(address, Some(offset)) = place
            && let Some(pointer) = word_in_memory(address)
        {
            let (pointer, offset) = (self.place(pointer), self.expr(offset));
            return (ident(&format!("{method}_at")), quote!(#pointer, #offset));
        }
        (ident(method), self.place(place))
    }

    fn address(&mut self, address: u16) -> TokenStream {
        let DataName { name, offset, .. } = self.name(address);
        let (path, distance) = (name.split("::").map(ident), decimal(offset));
        let distance = (offset > 0).then(|| quote!(+ #distance));
        quote!(#(#path)::* #distance)
    }

    fn table(&mut self, base: u16, wraps: bool) -> TokenStream {
        let names = self.subject.names;
        // An index that counts from 1 is given the address before its table.
        let starts_at = |at| {
            names
                .data_in(self.subject.viewpoint(self.id, self.module), at)
                .is_some_and(|data| data.offset == 0)
        };
        let is_before = base % 0x100 != 0xFF
            && starts_at(base + 1)
            && !starts_at(base)
            && names.end_of_table(base).is_none_or(|last| last == base)
            && names.end_of_table(base + 1).is_some()
            && hardware(base).is_none();
        let start = self.address(base + u16::from(is_before));
        let table = match (is_before, self.name(base + u16::from(is_before)).offset) {
            (true, _) => quote!((#start - 1)),
            (_, 0) => start,
            _ => quote!((#start)),
        };
        // A table that is known to end in the zero page cannot tell whether its index wraps.
        match base < 0x100 && !wraps && names.end_of_table(base).is_none_or(|last| last > 0xFF) {
            true => quote!(#table.abs()),
            false => table,
        }
    }

    fn name(&mut self, address: u16) -> DataName {
        let (name, is_made) = self
            .data
            .name_of(self.subject, self.id, self.module, address);
        match is_made {
            true => self.data.needs.made.insert((name.base, name.name.clone())),
            false => self.data.needs.used.insert(name.base),
        };
        name
    }

    /// A constant that is compared with a patched opcode, or stored in one.
    pub(super) fn for_opcode(&mut self, address: u16, opcode: u8) -> Option<TokenStream> {
        let code = self.subject.code;
        let site = &code[patched_site(code, self.subject.parts[self.id].entry, address)
            .filter(|&site| code[site].address == address)?];
        let form = site
            .forms
            .iter()
            .map(|form| form.instruction)
            .find(|form| form.opcode == opcode);
        let instruction = form.filter(|&form| Instruction::is_documented(form))?;
        let (mnemonic, mode) = (instruction.mnemonic(), instruction.mode());
        let name = match instruction.size() > 1 && instruction.target().is_none() {
            true => format!("OP {mnemonic:?} {mode:?}"),
            false => format!("OP {mnemonic:?}"),
        };
        let name =
            Some(name.to_shouty_snake_case()).filter(|name| !self.subject.names.is_taken(name))?;
        let constant = ident(&name);
        (*self.data.needs.opcodes.entry(name).or_insert(opcode) == opcode)
            .then(|| quote!(#constant))
    }
}
