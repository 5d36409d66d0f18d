//! The links that stay within routines, under a root that leads to every entry.

use std::collections::BTreeMap;

use petgraph::algo::dominators::{Dominators, simple_fast};
use petgraph::graph::{DiGraph, NodeIndex};
use petgraph::visit::DfsPostOrder;

use super::{Code, FormId, Link, Role, SiteId};

pub struct Flow<'a> {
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
    /// A link that `is_copied` leads to code that is written out again where it is wanted.
    pub fn new(
        code: &'a Code,
        roles: &'a BTreeMap<SiteId, Role>,
        is_copied: impl Fn(FormId, Link, SiteId) -> bool,
    ) -> Flow<'a> {
        let mut graph = DiGraph::new();
        code.ids().for_each(|_| _ = graph.add_node(()));
        let root = graph.add_node(());
        graph.extend_with_edges(roles.keys().map(|&entry| (root, node(entry))));
        for from in code.forms() {
            for &(link, to) in &code[from].links {
                if !roles.contains_key(&to) && !is_copied(from, link, to) {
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

    /// The sites that must become entries for each routine to have one way into it and its loops.
    pub fn needed_cuts(&self) -> Vec<SiteId> {
        let mut cuts = self.shared_or_cut_off();
        if cuts.is_empty() {
            let entries = self.graph.neighbors(self.root);
            cuts.extend(entries.filter_map(|entry| self.second_way_into_loop(entry)));
        }
        cuts
    }

    pub fn onward(&self, from: SiteId) -> impl Iterator<Item = SiteId> {
        self.graph.neighbors(node(from)).map(site)
    }

    /// The nearest site that dominates one that is no entry.
    pub fn above(&self, member: SiteId) -> Option<SiteId> {
        let above = self.dominators.immediate_dominator(node(member));
        above.filter(|&above| above != self.root).map(site)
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
    pub fn routines(&self) -> Vec<Vec<SiteId>> {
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

    /// Where to cut a routine for no piece to have much more than `longest` instructions.
    pub fn pieces(&self, members: &[SiteId], longest: usize) -> Vec<SiteId> {
        let mut dominated = BTreeMap::new();
        let mut cuts = Vec::new();
        for &member in members[1..].iter().rev() {
            let size = 1 + dominated.remove(&node(member)).unwrap_or(0);
            if size >= longest {
                cuts.push(member);
            } else if let Some(above) = self.dominators.immediate_dominator(node(member)) {
                *dominated.entry(above).or_insert(0) += size;
            }
        }
        cuts
    }
}
