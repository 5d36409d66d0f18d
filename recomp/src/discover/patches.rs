//! Stores that hit code.

use std::collections::{BTreeMap, BTreeSet};

use ferric64_runtime::isa::{Access, Instruction, Mode};

use super::named_address;
use super::values::{Value, stored_values};
use crate::code::{Code, FormId, Link, Memory, SiteId, bytes_of, is_translatable};

/// How many bytes to each side of an instruction tell which code it is part of.
const SURROUNDINGS: i16 = 8;

/// The instructions that write to each address or to a table there, and the tables that are read.
#[derive(Default)]
pub struct Stores {
    writers: BTreeMap<u16, Vec<FormId>>,
    tables: BTreeSet<u16>,
    /// The addresses of `writers` that hold code.
    in_code: BTreeSet<u16>,
}

impl Stores {
    pub fn note(&mut self, code: &Code, form: FormId) {
        let instruction = code[form].instruction;
        let own_bytes = bytes_of(instruction).map(|(address, _)| address);
        self.in_code
            .extend(own_bytes.filter(|address| self.writers.contains_key(address)));
        match (named_address(instruction), instruction.access()) {
            (Some(address), Access::Write | Access::Modify) => {
                self.writers.entry(address).or_default().push(form);
                self.in_code
                    .extend(code.covering(address).next().map(|_| address));
            }
            (Some(address), _) if matches!(instruction.mode(), Mode::AbsX | Mode::AbsY) => {
                self.tables.insert(address);
            }
            _ => {}
        }
    }

    pub fn to(&self, address: u16) -> &[FormId] {
        self.writers.get(&address).map_or(&[], Vec::as_slice)
    }

    pub fn is_table(&self, address: u16) -> bool {
        self.tables.contains(&address)
    }

    /// Marks the operands that are stored to, and adds the opcodes that are stored.
    /// Returns whether that gave a site a new form.
    pub fn mark_patches(&self, code: &mut Code, hinted: &[u16]) -> bool {
        for &address in hinted {
            for site in code.covering(address).collect::<Vec<_>>() {
                let site = &mut code[site];
                site.patched[usize::from(address - site.address)] |= !site.in_firmware;
            }
        }
        let mut grew = false;
        for &address in &self.in_code {
            for site in code.covering(address).collect::<Vec<_>>() {
                for &store in self.to(address) {
                    if let Some(earlier) = replaced_before_it_ran(code, store, site) {
                        let known = code[site].forms.len();
                        code.add_variant(site, earlier);
                        grew |= code[site].forms.len() > known;
                    }
                    if hits(code, store, site) {
                        grew |= patch(code, store, site, address);
                    }
                }
            }
        }
        grew
    }
}

fn hits(code: &Code, store: FormId, site: SiteId) -> bool {
    aims_at(code, store, site) && code[site].form_in(&code[store.site].seen_in).is_some()
}

fn aims_at(code: &Code, store: FormId, site: SiteId) -> bool {
    matches!(code[store].instruction.mode(), Mode::Zp | Mode::Abs)
        && !code.is_patched(store)
        && !code[site].in_firmware
}

/// What a site held when a store ran that changed it and nothing around it, as a trainer does.
fn replaced_before_it_ran(code: &Code, store: FormId, id: SiteId) -> Option<Instruction> {
    let (site, before) = (&code[id], &code[store.site].seen_in);
    if !aims_at(code, store, id) || !code[store.site].executed || site.form_in(before).is_some() {
        return None;
    }
    let earlier = before.decode(site.address);
    let is_same_code = site.unchanged_neighbours(before, SURROUNDINGS) == 2 * SURROUNDINGS as usize;
    (is_same_code && earlier.is_documented() && is_translatable(earlier)).then_some(earlier)
}

fn patch(code: &mut Code, store: FormId, site: SiteId, address: u16) -> bool {
    let offset = usize::from(address - code[site].address);
    if offset > 0 {
        code[site].patched[offset] = true;
        return false;
    }
    let known = code[site].forms.len();
    for value in stored_values(code, store) {
        let Value::Constant(opcode) = value else {
            continue;
        };
        let memory = &code[site].seen_in;
        let with_opcode = |at| {
            if at == address {
                opcode
            } else {
                memory.byte(at)
            }
        };
        let instruction = Instruction::decode(address, with_opcode);
        // Zero is how a variable is cleared, once it has taken the place of start-up code.
        if opcode != 0 && instruction.is_documented() && is_translatable(instruction) {
            code.add_variant(site, instruction);
        }
    }
    code[site].forms.len() > known
}

/// Where instructions share a byte that changes, none of them may take it for granted.
pub fn share_overlaps(code: &mut Code) {
    for id in code.ids() {
        let site = &code[id];
        let mut changing = Vec::new();
        for (address, patched) in (site.address..=u16::MAX).zip(site.patched) {
            let coexists = |other: &SiteId| code[*other].form_in(&site.seen_in).is_some();
            if patched {
                changing.extend(
                    code.covering(address)
                        .filter(coexists)
                        .map(|s| (s, address)),
                );
            }
        }
        if site.has_patched_opcode() {
            changing.extend(rivals(code, id));
        }
        for (other, address) in changing {
            let other = &mut code[other];
            other.patched[usize::from(address - other.address)] |= !other.in_firmware;
        }
    }
}

/// The bytes on which a site's long form disagrees with what follows its short form, as when
/// three NOPs stand in for a JSR.
fn rivals(code: &Code, id: SiteId) -> Vec<(SiteId, u16)> {
    let site = &code[id];
    let after = |site: SiteId| {
        code[site]
            .forms
            .iter()
            .flat_map(|form| form.linked(Link::Next))
    };
    let followers = after(id).flat_map(|next| after(next).chain([next]));
    let mut rivals = Vec::new();
    for follower in followers {
        let own = site
            .forms
            .iter()
            .flat_map(|form| bytes_of(form.instruction));
        for (address, byte) in own {
            let mut theirs = bytes_of(code[follower].forms[0].instruction);
            if theirs.any(|other| other.0 == address && other.1 != byte) {
                rivals.extend([(id, address), (follower, address)]);
            }
        }
    }
    rivals
}
