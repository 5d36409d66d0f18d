//! Where routines start.
//!
//! A routine is all that its entry dominates. Code that two routines share, and the second way
//! into a loop, become routines of their own; so every routine can be written with `if` and `loop`.

use std::collections::{BTreeMap, BTreeSet};

use ferric64_runtime::isa::Mnemonic;
use petgraph::algo::dominators::{Dominators, simple_fast};
use petgraph::graph::{DiGraph, NodeIndex};
use petgraph::visit::DfsPostOrder;

use super::RoutineId;
use super::lifetimes::Lifetimes;
use crate::code::{Code, FormId, Link, Role, SiteId, bank_window};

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
            let cuts = Flow::new(code, &partition, &roles).next_cuts(&lifetimes);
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

/// The links that stay within routines, under a root that leads to every entry.
struct Flow<'a> {
    code: &'a Code,
    graph: DiGraph<(), ()>,
    root: NodeIndex,
    dominators: Dominators<NodeIndex>,
    roles: &'a BTreeMap<SiteId, Role>,
}

fn node(site: SiteId) -> NodeIndex {
    NodeIndex::new(site.index())
}

fn site(node: NodeIndex) -> SiteId {
    SiteId(node.index() as u32)
}

impl<'a> Flow<'a> {
    fn new(code: &'a Code, partition: &Partition, roles: &'a BTreeMap<SiteId, Role>) -> Flow<'a> {
        let mut graph = DiGraph::new();
        code.ids().for_each(|_| _ = graph.add_node(()));
        let root = graph.add_node(());
        graph.extend_with_edges(roles.keys().map(|&entry| (root, node(entry))));
        for from in code.forms() {
            for &(link, to) in &code[from].links {
                if !roles.contains_key(&to) && !partition.copies_return(code, from, link, to) {
                    graph.add_edge(node(from.site), node(to), ());
                }
            }
        }
        Flow {
            code,
            dominators: simple_fast(&graph, root),
            graph,
            root,
            roles,
        }
    }

    /// The sites that must become entries, for the first reason that has any.
    fn next_cuts(&self, lifetimes: &Lifetimes) -> Vec<SiteId> {
        let mut cuts = self.shared_or_cut_off();
        if cuts.is_empty() {
            let entries = self.graph.neighbors(self.root);
            cuts.extend(entries.filter_map(|entry| self.second_way_into_loop(entry)));
        }
        if cuts.is_empty() {
            for members in self.routines() {
                let onward = |from| self.graph.neighbors(node(from)).map(site);
                let mut found = lifetimes.cuts(self.code, &members, onward);
                if found.is_empty() && members.len() > LONGEST_ROUTINE {
                    found = self.pieces(&members);
                }
                cuts.extend(found);
            }
        }
        cuts
    }

    fn shared_or_cut_off(&self) -> Vec<SiteId> {
        let inner = || {
            self.code
                .ids()
                .filter(|site| !self.roles.contains_key(site))
        };
        let above = |site| self.dominators.immediate_dominator(node(site));
        // A loop that nothing leads to, which a return may have entered.
        let has_links = |site| self.graph.neighbors(node(site)).next().is_some();
        let mut cut_off = inner().filter(|&site| above(site).is_none() && has_links(site));
        match cut_off.next() {
            Some(site) => vec![site],
            None => inner()
                .filter(|&site| above(site) == Some(self.root))
                .collect(),
        }
    }

    /// The first edge back to a site that does not dominate its source, in a depth-first search.
    /// The search keeps its own stack, since a routine that is not yet cut may fill memory.
    fn second_way_into_loop(&self, entry: NodeIndex) -> Option<SiteId> {
        let mut is_on_path = BTreeMap::from([(entry, true)]);
        let mut path = vec![(entry, self.graph.neighbors(entry))];
        while let Some(&mut (from, ref mut onward)) = path.last_mut() {
            let Some(to) = onward.next() else {
                is_on_path.insert(from, false);
                path.pop();
                continue;
            };
            let mut above = self.dominators.dominators(from).into_iter().flatten();
            match is_on_path.get(&to) {
                Some(true) if !above.any(|node| node == to) => return Some(site(to)),
                Some(_) => {}
                None => {
                    is_on_path.insert(to, true);
                    path.push((to, self.graph.neighbors(to)));
                }
            }
        }
        None
    }

    /// The sites of each routine, each after those that dominate it.
    fn routines(&self) -> Vec<Vec<SiteId>> {
        let mut search = DfsPostOrder::empty(&self.graph);
        let members = |&entry: &SiteId| {
            search.move_to(node(entry));
            let mut sites =
                Vec::from_iter(std::iter::from_fn(|| search.next(&self.graph).map(site)));
            sites.reverse();
            sites
        };
        self.roles.keys().map(members).collect()
    }

    fn pieces(&self, members: &[SiteId]) -> Vec<SiteId> {
        let mut dominated = BTreeMap::new();
        let mut cuts = Vec::new();
        for &member in members[1..].iter().rev() {
            let size = 1 + dominated.remove(&node(member)).unwrap_or(0);
            if size >= LONGEST_ROUTINE / 2 {
                cuts.push(member);
            } else if let Some(above) = self.dominators.immediate_dominator(node(member)) {
                *dominated.entry(above).or_insert(0) += size;
            }
        }
        cuts
    }
}
