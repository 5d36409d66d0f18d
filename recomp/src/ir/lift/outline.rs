//! Which instructions make up each function.
//!
//! A function is all that only its entry leads to, however far it jumps, so that tails and cycles
//! of jumps stay with the code that they belong to. Only what two functions share is cut off.

use std::collections::{BTreeMap, BTreeSet};

use ferric64_runtime::isa::{Access, Mnemonic};

use super::regions::{self, Region};
use super::stack::Habits;
use super::ways::Ways;
use crate::code::{Code, Flow, FormId, Link, Role, SiteId};
use crate::ir::FunctionId;

/// The most instructions that are written out again rather than shared, with their RTS.
const LONGEST_COPY: usize = 4;
/// Code that never comes back to its function is one of its own from this many instructions on:
/// where a table leads to it, or a far jump.
const SMALLEST_CASE: usize = 10;
const SMALLEST_TAIL: usize = 48;
const FAR: u16 = 512;
const LONGEST_FUNCTION: usize = 900;

#[derive(Clone)]
pub struct Outline {
    pub entry: SiteId,
    pub address: u16,
    pub role: Role,
    pub in_firmware: bool,
    pub sites: BTreeSet<SiteId>,
    /// Where it goes on when it has ended, if that is not by an RTS. The second is that address.
    pub continues_at: Option<(SiteId, u16)>,
    pub habits: Habits,
    /// The bytes of the zero page that are its locals.
    pub scratch: BTreeSet<u8>,
}

#[derive(Clone)]
pub struct Outlines {
    pub all: Vec<Outline>,
    by_entry: BTreeMap<SiteId, FunctionId>,
}

/// What a way to a site comes to, for the function that takes it.
#[derive(Clone, Copy)]
pub enum Onward {
    Own(SiteId),
    Return,
    /// Another function, which returns in this one's place.
    Jump(FunctionId),
    /// Another function, and then a site of its own.
    Through(FunctionId, SiteId),
}

impl Outlines {
    /// One starts at each of the `named` addresses that holds code. The cases of a table that go
    /// on at one of the `refused` sites stay with their table.
    pub fn of(code: &Code, named: &[u16], refused: &BTreeSet<SiteId>) -> Outlines {
        let named = named.iter().flat_map(|&address| code.at(address)).copied();
        let named = BTreeSet::from_iter(named.filter(|&site| !code[site].in_firmware));
        let mut roles = evident_entries(code, &named);
        let all = settle(code, &mut roles);
        let regions = all.iter().flat_map(|members| regions::find(code, members));
        let mut ends = BTreeMap::new();
        for region in regions.filter(|region| !refused.contains(&region.end)) {
            roles.extend(entries_in(code, &region));
            ends.extend(region.sites.iter().map(|&site| (site, region.end)));
        }

        let mut entries = Vec::from_iter(roles.iter());
        entries.sort_by_key(|&(&site, _)| (code[site].address, site));
        let is_own = |site: SiteId| {
            let is_bare_return = way_to_return(code, site) == Some(1) && !named.contains(&site);
            is_bare_return || !roles.contains_key(&site)
        };
        let outline = |&(&entry, &role): &(&SiteId, &Role)| {
            let end = ends.get(&entry).copied();
            let own = |site: SiteId| match ends.get(&site) {
                _ if Some(site) == end => None,
                _ if is_own(site) => Some(site),
                Some(&after) if end.is_none() => Some(after),
                _ => None,
            };
            Outline {
                entry,
                address: code[entry].address,
                role,
                in_firmware: code[entry].in_firmware,
                sites: reached_from(code, entry, own),
                continues_at: end.map(|end| (end, code[end].address)),
                habits: Habits::default(),
                scratch: BTreeSet::new(),
            }
        };
        Outlines {
            all: entries.iter().map(outline).collect(),
            by_entry: entries.iter().map(|entry| *entry.0).zip(0..).collect(),
        }
    }

    pub fn starting_at(&self, site: SiteId) -> FunctionId {
        self.by_entry[&site]
    }

    pub fn onward(&self, from: FunctionId, site: SiteId) -> Onward {
        let own = &self.all[from];
        if own.continues_at.is_some_and(|(end, _)| end == site) {
            return Onward::Return;
        }
        if own.sites.contains(&site) {
            return Onward::Own(site);
        }
        let other = self.starting_at(site);
        match (own.continues_at, self.all[other].continues_at) {
            (None, Some((end, _))) => Onward::Through(other, end),
            _ => Onward::Jump(other),
        }
    }
}

/// Adds entries until each function has one way in, and returns the members of each.
fn settle(code: &Code, roles: &mut BTreeMap<SiteId, Role>) -> Vec<Vec<SiteId>> {
    loop {
        let flow = Flow::new(code, roles, |_, _, to| way_to_return(code, to).is_some());
        let mut cuts = Vec::from_iter(
            flow.needed_cuts()
                .into_iter()
                .map(|site| (site, Role::Tail)),
        );
        if cuts.is_empty() {
            let all = flow.routines();
            cuts.extend(
                all.iter()
                    .flat_map(|members| natural_cuts(code, &flow, members)),
            );
            if cuts.is_empty() {
                return all;
            }
        }
        roles.extend(cuts);
    }
}

/// The cases, and what they share.
fn entries_in(code: &Code, region: &Region) -> BTreeMap<SiteId, Role> {
    let is_way_in = |&&site: &&SiteId| {
        code[site]
            .sources
            .iter()
            .any(|source| !region.sites.contains(&source.1.site))
    };
    let cases = region
        .sites
        .iter()
        .filter(is_way_in)
        .map(|&site| (site, Role::Case));
    let mut roles = BTreeMap::from_iter(cases);
    loop {
        let flow = Flow::new(code, &roles, |from, _, to| {
            !region.sites.contains(&from.site) || !region.sites.contains(&to)
        });
        let cuts = flow.needed_cuts();
        if cuts.is_empty() {
            return roles;
        }
        roles.extend(cuts.into_iter().map(|site| (site, Role::Tail)));
    }
}

fn evident_entries(code: &Code, named: &BTreeSet<SiteId>) -> BTreeMap<SiteId, Role> {
    let given = code.ids().filter_map(|site| Some((site, code[site].role?)));
    let unreached = code.ids().filter(|&site| code[site].sources.is_empty());
    let tails = unreached
        .chain(named.iter().copied())
        .map(|site| (site, Role::Tail));
    let role_by_link = |from: FormId, link: Link, to: SiteId| {
        let ways = Ways::of(code, from);
        if matches!(ways, Ways::Call(..)) && link == Link::Target {
            return Some(Role::Subroutine);
        }
        let is_followed = ways.onward().any(|way| way.sites().contains(&to));
        let is_apart = !is_followed || code[from.site].in_firmware != code[to].in_firmware;
        is_apart.then_some(if code.is_computed(from) {
            Role::Case
        } else {
            Role::Tail
        })
    };
    let linked = code.forms().flat_map(|from| {
        let links = code[from].links.iter();
        links.filter_map(move |&(link, to)| Some((to, role_by_link(from, link, to)?)))
    });
    let mut roles = BTreeMap::new();
    for (site, role) in given.chain(tails).chain(linked) {
        let known = roles.entry(site).or_insert(role);
        *known = role.min(*known);
    }
    roles
}

/// How many instructions lead straight from here to the end of an RTS, if they are few and only
/// work out a result.
pub fn way_to_return(code: &Code, mut site: SiteId) -> Option<usize> {
    use Mnemonic::*;
    for length in 1..=LONGEST_COPY {
        let instruction = code[site].forms[0].instruction;
        let has_effect = matches!(instruction.access(), Access::Write | Access::Modify)
            || matches!(
                instruction.mnemonic(),
                Pha | Php | Pla | Plp | Sei | Cli | Txs
            );
        if code[site].has_patched_opcode() || has_effect {
            return None;
        }
        match Ways::of(code, FormId { site, form: 0 }) {
            Ways::Rts(_) => return Some(length),
            Ways::On(way) => site = *way.sites().first()?,
            _ => return None,
        }
    }
    None
}

/// `own` gives the function's site that a way to a site comes to.
fn reached_from(
    code: &Code,
    entry: SiteId,
    own: impl Fn(SiteId) -> Option<SiteId>,
) -> BTreeSet<SiteId> {
    let (mut sites, mut ahead) = (BTreeSet::from([entry]), vec![entry]);
    while let Some(site) = ahead.pop() {
        for ways in code.forms_of(site).map(|form| Ways::of(code, form)) {
            let next = ways.onward().flat_map(|way| way.sites()).copied();
            ahead.extend(next.filter_map(&own).filter(|&next| sites.insert(next)));
        }
    }
    sites
}

/// Where a person would have started another function. `members` follow those that dominate them.
fn natural_cuts(code: &Code, flow: &Flow, members: &[SiteId]) -> Vec<(SiteId, Role)> {
    let depth_of = depths(flow, members);
    let entry = members[0];
    let positions = BTreeMap::from_iter(members.iter().zip(0..));
    let is_back = |from: SiteId, to: SiteId| positions[&to] <= positions[&from];
    let (mut sizes, mut escapes) = (BTreeMap::new(), BTreeMap::new());
    let mut cuts = Vec::new();
    for &site in members[1..].iter().rev() {
        // The depth of the highest site that code under this one needs to have above it.
        let links = code[site].forms.iter().flat_map(|form| &form.links);
        let restarts = links.into_iter().any(|link| link.1 == entry).then_some(0);
        let targets = flow.onward(site).map(|to| match is_back(site, to) {
            true => depth_of[&to],
            false => depth_of[&to] - 1,
        });
        let targets = targets.chain(restarts);
        let own = targets
            .chain(escapes.remove(&site))
            .min()
            .unwrap_or(usize::MAX);
        let size = 1 + sizes.remove(&site).unwrap_or(0);
        let is_closed = own >= depth_of[&site];
        match role_as_function(code, entry, site, size).filter(|_| is_closed) {
            Some(role) => cuts.push((site, role)),
            None => {
                let above = flow.above(site).unwrap_or(entry);
                *sizes.entry(above).or_insert(0) += size;
                let escape = escapes.entry(above).or_insert(own);
                *escape = own.min(*escape);
            }
        }
    }
    if cuts.is_empty() && members.len() > LONGEST_FUNCTION {
        let pieces = flow.pieces(members, LONGEST_FUNCTION / 2);
        cuts.extend(pieces.into_iter().map(|site| (site, Role::Tail)));
    }
    cuts
}

/// How many sites dominate each.
fn depths(flow: &Flow, members: &[SiteId]) -> BTreeMap<SiteId, usize> {
    let mut depths = BTreeMap::new();
    for &site in members {
        let depth = flow.above(site).map_or(0, |above| depths[&above] + 1);
        depths.insert(site, depth);
    }
    depths
}

fn role_as_function(code: &Code, entry: SiteId, site: SiteId, size: usize) -> Option<Role> {
    let mut sources = code[site].sources.iter().map(|source| source.1);
    let is_far = |from: FormId| code[from.site].address.abs_diff(code[site].address) > FAR;
    if size >= SMALLEST_CASE && sources.clone().any(|from| code.is_computed(from)) {
        Some(Role::Case)
    } else {
        // What a depacker has made is no part of it, however short.
        let is_new = || code[site].form_in(&code[entry].seen_in).is_none();
        (sources.any(is_far) && (size >= SMALLEST_TAIL || is_new())).then_some(Role::Tail)
    }
}
