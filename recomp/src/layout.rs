//! What each routine is called, and which module it goes in.

use std::collections::{BTreeMap, BTreeSet};

use petgraph::algo::dominators::simple_fast;
use petgraph::graphmap::DiGraphMap;
use petgraph::visit::{Dfs, DfsPostOrder, Walker};

use crate::code::{Role, SiteId, Snapshot};
use crate::names::{Names, RoutineName};

/// In instructions. A routine that with those that only it uses reaches the first gets a module;
/// a module past the second is cut into parts.
const SMALLEST_MODULE: usize = 200;
const LARGEST_MODULE: usize = 800;
const OWN_FILES: [&str; 11] = [
    "call", "data", "entries", "explain", "hooks", "index", "jump", "mods", "patched", "prelude",
    "mod",
];

/// A position in a list of [`Part`]s.
type PartId = usize;

/// A timed routine, or a function of the port.
pub struct Part {
    pub entry: SiteId,
    pub address: u16,
    /// Memory as it was when the entry was found.
    pub seen_in: Snapshot,
    pub role: Role,
    pub in_firmware: bool,
    pub only_waits: bool,
    /// In instructions.
    pub size: usize,
    pub callees: BTreeSet<PartId>,
}

pub struct Module {
    pub name: String,
    pub about: String,
    /// The profile's module, of which this is the whole or a part; or empty.
    pub subsystem: String,
    pub routines: Vec<PartId>,
}

/// The firmware's addresses are not the program's, though they may be the same numbers.
pub fn given_name(names: &Names, routine: &Part) -> Option<RoutineName> {
    names
        .routine(routine.address, &routine.seen_in)
        .filter(|_| !routine.in_firmware)
}

/// A distinct name for each place where something starts. Of several at one address, the last
/// to be found has the plain name, since a loader comes before what it loads.
pub fn titles<'a>(
    lists: impl IntoIterator<Item = &'a [Part]>,
    names: &Names,
) -> BTreeMap<SiteId, String> {
    let (mut titles, mut used) = (BTreeMap::new(), BTreeSet::new());
    for routine in lists.into_iter().flat_map(|list| list.iter().rev()) {
        titles.entry(routine.entry).or_insert_with(|| {
            let given = given_name(names, routine).map(|given| given.name);
            let stem = given.clone().unwrap_or_else(|| name_by_role(routine));
            let is_free = |name: &String| Some(name) == given.as_ref() || !names.is_taken(name);
            let mut candidates = numbered(&stem).filter(is_free);
            candidates
                .find(|name| used.insert(name.clone()))
                .unwrap_or(stem.clone())
        });
    }
    titles
}

fn numbered(stem: &str) -> impl Iterator<Item = String> {
    let later = (2..).map(move |number: u32| format!("{}_{number}", stem.trim_end_matches('_')));
    std::iter::once(stem.to_owned()).chain(later)
}

pub fn name_by_role(routine: &Part) -> String {
    let role = match routine.role {
        Role::Start => "start",
        Role::Nmi => "nmi",
        Role::Irq => "irq",
        _ if routine.in_firmware => "rom",
        _ if routine.only_waits => "wait",
        Role::Subroutine => "sub",
        Role::Case => "case",
        Role::Tail => "tail",
    };
    format!("{role}_{:04x}", routine.address)
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Home {
    Subsystem(String),
    /// With this routine, the only way to reach the others.
    Under(PartId),
    Common,
    Firmware,
}

pub fn modules(routines: &[Part], titles: &[String], names: &Names) -> Vec<Module> {
    let mut groups = BTreeMap::<Home, Vec<PartId>>::new();
    for (routine, home) in homes(routines, names).into_iter().enumerate() {
        groups.entry(home).or_default().push(routine);
    }
    let mut used = BTreeSet::from(OWN_FILES.map(String::from));
    let mut modules = Vec::new();
    for (home, members) in groups {
        let (stem, about) = match &home {
            Home::Subsystem(name) => {
                let note = names.module_note(name).map(String::from);
                (
                    name.clone(),
                    note.unwrap_or_else(|| format!("The `{name}` routines.")),
                )
            }
            Home::Under(head) => {
                let head = &titles[*head];
                (
                    format!("from_{head}"),
                    format!("[`{head}()`], and what only it leads to."),
                )
            }
            Home::Common => (
                "common".into(),
                "Routines that belong to no one part.".into(),
            ),
            Home::Firmware => ("rom".into(), "The parts of the ROMs that are used.".into()),
        };
        let mut free_names = numbered(&stem).filter(|name| used.insert(name.clone()));
        for (part, name) in parts(routines, members).into_iter().zip(&mut free_names) {
            modules.push(Module {
                name,
                about: about.clone(),
                subsystem: match &home {
                    Home::Subsystem(name) => name.clone(),
                    _ => String::new(),
                },
                routines: part,
            });
        }
    }
    modules.sort_by(|a, b| a.name.cmp(&b.name));
    modules
}

fn parts(routines: &[Part], members: Vec<PartId>) -> Vec<Vec<PartId>> {
    let size = |routine: PartId| routines[routine].size;
    let total: usize = members.iter().copied().map(size).sum();
    let mut parts = vec![Vec::new(); total.div_ceil(LARGEST_MODULE)];
    let (count, mut before) = (parts.len(), 0);
    for member in members {
        parts[before * count / total].push(member);
        before += size(member);
    }
    parts.retain(|part| !part.is_empty());
    parts
}

/// A routine that the profile does not place goes with the one that dominates it in the call graph.
fn homes(routines: &[Part], names: &Names) -> Vec<Home> {
    let (graph, root) = call_graph(routines);
    let dominators = simple_fast(&graph, root);
    let above = |routine| dominators.immediate_dominator(routine).unwrap_or(root);
    let stated = |routine: &Part| match routine.in_firmware {
        true => Some(Home::Firmware),
        false => given_name(names, routine)?.module.map(Home::Subsystem),
    };
    let mut homes = Vec::from_iter(routines.iter().map(stated));
    let has_subsystems = homes
        .iter()
        .any(|home| matches!(home, Some(Home::Subsystem(_))));

    let mut callees_first = Vec::from_iter(DfsPostOrder::new(&graph, root).iter(&graph));
    callees_first.pop();
    let mut sizes = vec![0; root + 1];
    for &routine in &callees_first {
        sizes[routine] += routines[routine].size;
        let may_lead = !has_subsystems || above(routine) == root;
        if homes[routine].is_none() && may_lead && sizes[routine] >= SMALLEST_MODULE {
            homes[routine] = Some(Home::Under(routine));
        } else if homes[routine].is_none() {
            sizes[above(routine)] += sizes[routine];
        }
    }
    for &routine in callees_first.iter().rev() {
        let inherited = homes.get(above(routine)).cloned().flatten();
        let inherited = inherited.filter(|home| *home != Home::Firmware);
        homes[routine].get_or_insert(inherited.unwrap_or(Home::Common));
    }
    homes.into_iter().flatten().collect()
}

/// With a root that leads to interrupt handlers, the start, and whatever they do not reach.
fn call_graph(routines: &[Part]) -> (DiGraphMap<PartId, ()>, PartId) {
    let root = routines.len();
    let mut graph = DiGraphMap::new();
    (0..=root).for_each(|routine| _ = graph.add_node(routine));
    for (caller, routine) in routines.iter().enumerate() {
        graph.extend(routine.callees.iter().map(|&callee| (caller, callee)));
    }
    let is_top = |&id: &PartId| {
        let is_called = graph
            .neighbors_directed(id, petgraph::Incoming)
            .next()
            .is_some();
        routines[id].role < Role::Subroutine || !is_called
    };
    let (mut tops, others): (Vec<_>, Vec<_>) = (0..root).partition(is_top);
    let mut search = Dfs::empty(&graph);
    for routine in tops.clone().into_iter().chain(others) {
        search.move_to(routine);
        if (&mut search).iter(&graph).count() > 0 {
            tops.push(routine);
        }
    }
    graph.extend(tops.into_iter().map(|top| (root, top)));
    (graph, root)
}
