//! The port's first page: what it is, where to start reading, and what each module is about.

use std::cmp::Reverse;

use super::Subject;
use crate::code::Role;
use crate::guess::MAIN_LOOP;
use crate::ir::FunctionId;
use crate::layout::Module;
use crate::rust::list;

const ABOUT: [&str; 2] = [
    "The game as plain Rust, with a function for each of its routines. Edit one, and it takes that \
     routine's place when the game is next built. Regenerating keeps your edits.",
    "`g` is the machine. `g[PLACE]` is a byte of memory, `g.peek` and `g.poke` reach the chips, and \
     all arithmetic wraps. No time passes, except at a `?`.",
];
const MOST_NAMED: usize = 4;

pub fn paragraphs(subject: &Subject, modules: &[Module]) -> Vec<String> {
    let link = |&id: &FunctionId| {
        let module = modules
            .iter()
            .find(|module| module.routines.contains(&id))?;
        Some(format!("[`{}::{}`]", module.name, subject.title(id)))
    };
    let usage = |id: FunctionId| &subject.code[subject.parts[id].entry].usage;
    let best = |wanted: &dyn Fn(FunctionId) -> bool| {
        let mut found = Vec::from_iter(subject.trees.keys().copied().filter(|&id| wanted(id)));
        found.sort_by_key(|&id| Reverse((subject.parts[id].callees.len(), usage(id).frames)));
        list(found.iter().take(MOST_NAMED).filter_map(link))
    };
    let drives = |id: FunctionId| {
        let part = &subject.parts[id];
        let regular = part
            .callees
            .iter()
            .filter(|&&callee| usage(callee).is_regular());
        let mut sites = subject.program.outlines[id].sites.iter();
        let is_busy = sites.any(|&site| subject.code[site].usage.is_regular());
        is_busy && regular.count() >= 3 && !matches!(part.role, Role::Irq | Role::Nmi)
    };
    let is_main_loop = |id: FunctionId| subject.title(id) == MAIN_LOOP;
    let places = [
        (
            "The program begins in",
            best(&|id| subject.parts[id].role == Role::Start),
        ),
        ("The main loop is in", best(&is_main_loop)),
        (
            "In play, most is called from",
            best(&|id| drives(id) && !is_main_loop(id)),
        ),
        (
            "Interrupts lead to",
            best(&|id| matches!(subject.parts[id].role, Role::Irq | Role::Nmi)),
        ),
    ];
    let places = places.iter().filter(|place| !place.1.is_empty());
    let places = String::from_iter(places.map(|(words, links)| format!("{words} {links}. ")));
    let guide = format!("{places}[`data`] has the variables, each with its readers and writers.");

    let mut paragraphs = Vec::from(ABOUT.map(String::from));
    paragraphs.extend([
        "# Where to start".to_owned(),
        guide,
        "# The modules".to_owned(),
    ]);
    for group in modules.chunk_by(|a, b| a.about == b.about) {
        let names = group
            .iter()
            .map(|module| format!("[`mod@{}`]", module.name));
        let functions: usize = group.iter().map(|module| module.routines.len()).sum();
        let about = Some(&group[0]).filter(|module| !module.subsystem.is_empty());
        let about = about.map_or(String::new(), |module| format!(": {}", module.about));
        paragraphs.push(format!("{} ({functions}){about}", list(names)));
    }
    paragraphs
}
