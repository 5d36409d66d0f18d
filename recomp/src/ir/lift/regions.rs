//! The cases of a large jump table in a loop. They all jump back to one place, which is to them
//! what a return is to a subroutine, and so they can be functions that the table calls.

use std::collections::{BTreeMap, BTreeSet};

use petgraph::algo::dominators::simple_fast;
use petgraph::graphmap::DiGraphMap;

use super::ways::{Way, Ways};
use crate::code::{Code, SiteId};

/// Fewer cases, or fewer instructions, read well enough in one `match`.
const FEWEST_CASES: usize = 4;
const FEWEST_INSTRUCTIONS: usize = 100;

pub struct Region {
    /// All that lies between the table's jump and `end`.
    pub sites: BTreeSet<SiteId>,
    pub end: SiteId,
}

/// The regions among the members of one function, of which the first is its entry.
pub fn find(code: &Code, members: &[SiteId]) -> Vec<Region> {
    let inside = BTreeSet::from_iter(members.iter().copied());
    let onward = |site: SiteId| {
        let ways = code.forms_of(site).map(|form| Ways::of(code, form));
        let next = ways.flat_map(|ways| {
            let sites = Vec::from_iter(ways.onward().flat_map(Way::sites).copied().map(Some));
            let leaves = sites.is_empty() || ways.onward().any(|way| *way == Way::Unknown);
            sites.into_iter().chain(leaves.then_some(None))
        });
        Vec::from_iter(next.map(|to| to.filter(|to| inside.contains(to))))
    };
    let onward = BTreeMap::from_iter(members.iter().map(|&site| (site, onward(site))));
    let tables = onward.iter().filter(|(_, next)| next.len() >= FEWEST_CASES);
    let mut regions = Vec::<Region>::new();
    for (&table, _) in tables {
        // With its edges turned round, what dominates the table is on every way on from it.
        let edges = onward
            .iter()
            .flat_map(|(&from, next)| next.iter().map(move |&to| (to, Some(from))));
        let after = simple_fast(&DiGraphMap::<_, ()>::from_edges(edges), None);
        let Some(Some(end)) = after.immediate_dominator(Some(table)) else {
            continue;
        };
        let (mut sites, mut ahead) = (BTreeSet::new(), vec![table]);
        while let Some(site) = ahead.pop() {
            let next = onward[&site].iter().flatten().copied();
            ahead.extend(next.filter(|&next| next != end && sites.insert(next)));
        }
        let is_apart = regions.iter().all(|other| {
            other.sites.is_disjoint(&sites)
                && !other.sites.contains(&end)
                && !sites.contains(&other.end)
        });
        let holds_start = sites.contains(&table) || sites.contains(&members[0]);
        if sites.len() >= FEWEST_INSTRUCTIONS && is_apart && !holds_start {
            regions.push(Region { sites, end });
        }
    }
    regions
}
