//! Where routines start.
//!
//! A routine is all that its entry dominates. Code that two routines share, and the second way
//! into a loop, become routines of their own; so every routine can be written with `if` and `loop`.

use std::collections::{BTreeMap, BTreeSet};

use ferric64_runtime::isa::Mnemonic;

use super::RoutineId;
use super::lifetimes::Lifetimes;
use crate::code::{Code, Flow, FormId, Link, Role, SiteId, bank_window};

/// A jump further than this is taken to leave its routine.
const FAR: u16 = 1024;
/// How far away an RTS may be for a routine to take a copy of it.
const NEAR: u16 = 130;
/// A routine with more instructions than this is cut into pieces of half as many, since the
/// time to compile a function grows faster than its length.
const LONGEST_ROUTINE: usize = 480;

pub struct Partition {
    /// In order of address.
    pub entries: Vec<(SiteId, Role)>,
    routine_of_entry: BTreeMap<SiteId, RoutineId>,
    /// The addresses at which more than one routine starts.
    ambiguous: BTreeSet<u16>,
    named: BTreeSet<SiteId>,
}

impl Partition {
    pub fn of(code: &Code, named: &[u16]) -> Partition {
        let named = named.iter().flat_map(|&address| code.at(address));
        let mut partition = Partition {
            entries: Vec::new(),
            routine_of_entry: BTreeMap::new(),
            ambiguous: BTreeSet::new(),
            named: named
                .copied()
                .filter(|&site| !code[site].in_firmware)
                .collect(),
        };
        let mut roles = partition.evident_entries(code);
        let lifetimes = Lifetimes::of(code);
        loop {
            let is_copied = |from, link, to| partition.copies_return(code, from, link, to);
            let cuts = next_cuts(code, &Flow::new(code, &roles, is_copied), &lifetimes);
            if cuts.is_empty() {
                break;
            }
            roles.extend(cuts.into_iter().map(|site| (site, Role::Tail)));
        }

        let mut entries = Vec::from_iter(roles);
        entries.sort_by_key(|&(site, _)| (code[site].address, site));
        let addresses = Vec::from_iter(entries.iter().map(|entry| code[entry.0].address));
        let repeats = addresses.windows(2).filter(|pair| pair[0] == pair[1]);
        partition.ambiguous = repeats.map(|pair| pair[0]).collect();
        partition.routine_of_entry = entries.iter().map(|entry| entry.0).zip(0..).collect();
        partition.entries = entries;
        partition
    }

    pub fn is_entry(&self, site: SiteId) -> bool {
        self.routine_of_entry.contains_key(&site)
    }

    /// The routine that starts at a site, if its address is enough to tell which it is.
    pub fn sole_routine(&self, code: &Code, site: SiteId) -> Option<RoutineId> {
        let routine = self.routine_of_entry.get(&site).copied();
        routine.filter(|_| !self.ambiguous.contains(&code[site].address))
    }

    /// Whether this link leads to an RTS that is simply written out again where it is wanted.
    pub fn copies_return(&self, code: &Code, from: FormId, link: Link, to: SiteId) -> bool {
        let site = &code[to];
        site.forms[0].instruction.mnemonic() == Mnemonic::Rts
            && !site.has_patched_opcode()
            && !self.named.contains(&to)
            && site.address.abs_diff(code[from.site].address) <= NEAR
            && forced_role(code, from, link, to).is_none()
    }

    fn evident_entries(&self, code: &Code) -> BTreeMap<SiteId, Role> {
        let given = code.ids().filter_map(|site| Some((site, code[site].role?)));
        let named = self.named.iter().map(|&site| (site, Role::Tail));
        let unreached = code.ids().filter(|&site| code[site].sources.is_empty());
        let linked = code.forms().flat_map(|from| {
            let links = code[from].links.iter();
            links.filter_map(move |&(link, to)| Some((to, forced_role(code, from, link, to)?)))
        });
        let mut roles = BTreeMap::new();
        let unreached = unreached.map(|site| (site, Role::Tail));
        for (site, role) in given.chain(named).chain(unreached).chain(linked) {
            let known = roles.entry(site).or_insert(role);
            *known = role.min(*known);
        }
        roles
    }
}

/// The reason why this link cannot stay within a routine.
pub fn forced_role(code: &Code, from: FormId, link: Link, to: SiteId) -> Option<Role> {
    let (source, target) = (&code[from.site], &code[to]);
    let is_call = code[from].instruction.mnemonic() == Mnemonic::Jsr;
    if is_call && link == Link::Target {
        Some(Role::Subroutine)
    } else if code.is_computed(from) && !is_call {
        Some(Role::Case)
    } else {
        let is_apart = code[from].linked(link).count() > 1
            || source.in_firmware != target.in_firmware
            || bank_window(source.address) != bank_window(target.address)
            || source.address.abs_diff(target.address) > FAR;
        is_apart.then_some(Role::Tail)
    }
}

/// The sites that must become entries, for the first reason that has any.
fn next_cuts(code: &Code, flow: &Flow, lifetimes: &Lifetimes) -> Vec<SiteId> {
    let mut cuts = flow.needed_cuts();
    if cuts.is_empty() {
        for members in flow.routines() {
            let mut found = lifetimes.cuts(code, &members, |from| flow.onward(from));
            if found.is_empty() && members.len() > LONGEST_ROUTINE {
                found = flow.pieces(&members, LONGEST_ROUTINE / 2);
            }
            cuts.extend(found);
        }
    }
    cuts
}
