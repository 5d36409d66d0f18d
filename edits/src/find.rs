//! The functions that take over, and the edits that cannot.

use std::collections::{BTreeMap, BTreeSet};

use syn::Item;
use xxhash_rust::xxh3::Xxh3;

use crate::baseline::{Baseline, port_function};
use crate::canonical::signature;
use crate::changes::Changes;
use crate::tree::{PieceId, Tree, beside, module_of};
use crate::{Problem, Read};

/// A function that is not as it was generated, in itself or in what it uses.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Edit {
    pub name: String,
    /// Changes with its code, and with that of all that it uses.
    pub hash: u64,
    /// The functions of the port that it names, itself or through helpers.
    pub calls: Vec<String>,
}

#[derive(Debug, Default)]
pub struct Findings {
    pub edits: Vec<Edit>,
    /// Edits that cannot take over.
    pub errors: Vec<Problem>,
    /// Edits that do less than it may seem.
    pub warnings: Vec<Problem>,
    /// Files that do not parse. Nothing else is looked for if there are any.
    pub broken: Vec<Problem>,
}

/// Compares a crate's source with its baseline.
pub fn find(read: Read) -> Findings {
    let mut findings = Findings::default();
    let baseline = match Baseline::read(read) {
        Ok(baseline) if baseline.is_untouched("game/", read) => return findings,
        Ok(baseline) => baseline,
        Err(problem) => {
            findings.errors.push(problem);
            return findings;
        }
    };
    let tree = Tree::load(baseline.files.keys(), read);
    if !tree.broken.is_empty() {
        findings.broken = tree.broken;
        return findings;
    }
    let changes = Changes::new(&tree, &baseline);
    let edited = changes.edited();
    let editable = edited.keys().filter(|&&id| why_not(&changes, id).is_none());
    findings.edits = editable.map(|&id| edit(&changes, id, read)).collect();
    findings.edits.sort_by(|a, b| a.name.cmp(&b.name));
    findings.errors.extend(lost_functions(&changes));
    for id in changes.ids().filter(|&id| changes.differs[id]) {
        findings.errors.extend(changed_signature(&changes, id));
        let laps = tree.pieces[id].body().bad_laps.iter();
        findings
            .errors
            .extend(laps.map(|(line, text)| Problem::new(tree.path_of(id), *line, text)));
        findings.judge_effect(&changes, &edited, id);
    }
    findings
}

fn why_not<'t>(changes: &Changes<'t>, id: PieceId) -> Option<&'t str> {
    Some(changes.original(id)?.why_not.as_str()).filter(|why| !why.is_empty())
}

fn edit(changes: &Changes, function: PieceId, read: Read) -> Edit {
    let tree = changes.tree;
    let (mut parts, mut calls) = (BTreeSet::new(), BTreeSet::new());
    for id in changes.reach(function) {
        let piece = &tree.pieces[id];
        if id != function && (changes.function(id).is_some() || piece.key.0.starts_with("timed::"))
        {
            calls.insert(piece.title());
            continue;
        }
        let hash = changes
            .original(id)
            .filter(|_| !changes.differs[id])
            .map_or_else(|| piece.hash(), |it| it.hash);
        parts.insert([piece.key.0.as_bytes(), &hash.to_le_bytes()].concat());
        for &(import, index) in &changes.uses(id).imports {
            let import = &tree.pieces[import];
            parts.insert(import.key_of(&import.leaves[index]).1.into_bytes());
        }
        let included = piece.body().included.iter();
        parts.extend(included.filter_map(|path| read(&beside(tree.path_of(id), path))));
    }
    let mut hash = Xxh3::new();
    parts.iter().for_each(|part| hash.update(part));
    // The ROMs' routines are called in the same way, but are no part of the port.
    calls.retain(|name| {
        changes
            .baseline
            .items
            .keys()
            .any(|key| port_function(key) == Some(name))
    });
    Edit {
        name: tree.pieces[function].title(),
        hash: hash.digest(),
        calls: calls.into_iter().collect(),
    }
}

fn lost_functions(changes: &Changes) -> Vec<Problem> {
    let (tree, baseline) = (changes.tree, changes.baseline);
    let lost = baseline
        .items
        .keys()
        .filter(|key| !tree.by_key.contains_key(key));
    let problem = |key| {
        let name = port_function(key)?;
        let path = baseline
            .files
            .keys()
            .find(|path| module_of(path) == key.0)?;
        let is_it =
            |&id: &PieceId| tree.pieces[id].key.1 == key.1 && changes.original(id).is_none();
        Some(match changes.ids().find(is_it) {
            Some(id) => tree.problem(id, format!(
                "`{name}` has been moved, and the machine looks for it in src/{path}; move it back, \
                 or give the routine another module in a profile and regenerate"
            )),
            None => Problem::new(path, 1, format!(
                "`{name}` has been renamed or deleted, and the machine needs it; put it back, or \
                 regenerate to have the original again. To rename it, use a profile or a label file"
            )),
        })
    };
    lost.filter_map(problem).collect()
}

fn changed_signature(changes: &Changes, id: PieceId) -> Option<Problem> {
    let (name, was) = (changes.function(id)?, &changes.original(id)?.shape);
    let Item::Fn(function) = changes.tree.pieces[id].item()? else {
        return None;
    };
    let now = signature(&function.sig);
    let advice = match (was.contains("Flow"), now.contains("Flow")) {
        (false, true) => "its callers cannot wait for it, so wait in one that returns a `Flow`",
        (true, false) => "keep the `Flow`, and end with `Ok(..)`",
        _ => "keep those types, and put what needs others in a helper",
    };
    let text = format!("the 6502 calls `{name}` as `{was}`, and it is now `{now}`; {advice}");
    (now != *was).then(|| changes.tree.problem(id, text))
}

impl Findings {
    /// Says so if a changed piece does not reach all the code that seems to use it.
    fn judge_effect(
        &mut self,
        changes: &Changes,
        edited: &BTreeMap<PieceId, BTreeSet<PieceId>>,
        id: PieceId,
    ) {
        let (tree, name) = (changes.tree, changes.tree.pieces[id].title());
        if let Some(why) = why_not(changes, id) {
            let text = format!(
                "`{name}` is only for reading, since {why}; undo the edit, and edit a function that it calls or write a mod"
            );
            return self.errors.push(tree.problem(id, text));
        }
        let users = Vec::from_iter(
            edited
                .keys()
                .copied()
                .filter(|user| edited[user].contains(&id)),
        );
        let closed = users
            .iter()
            .find_map(|&user| Some((tree.pieces[user].title(), why_not(changes, user)?)));
        let is_named = || {
            changes
                .ids()
                .any(|user| changes.differs[user] && changes.uses(user).pieces.contains(&id))
        };
        match closed {
            Some((user, why)) if users.iter().all(|&user| why_not(changes, user).is_some()) => {
                let text = format!(
                    "this change of `{name}` cannot take effect: `{user}` uses it, and is only for reading, since {why}; undo it, or write a mod"
                );
                self.errors.push(tree.problem(id, text));
            }
            Some((user, _)) => {
                let text = format!(
                    "this change of `{name}` does not reach `{user}`, which is only for reading"
                );
                self.warnings.push(tree.problem(id, text));
            }
            None if users.is_empty()
                && tree.pieces[id].key.1.starts_with("const ")
                && changes.original(id).is_some()
                && !is_named() =>
            {
                let text = format!(
                    "no function names `{name}`, so this change does nothing to the game; look for its value instead"
                );
                self.warnings.push(tree.problem(id, text));
            }
            None => {}
        }
    }
}
