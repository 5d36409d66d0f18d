//! Regenerating: the new source, with the user's edits, comments and helpers in it.

mod assemble;
mod comments;
mod describe;
mod identity;
mod plan;
mod rewrite;
mod text;

use std::collections::{BTreeMap, BTreeSet};

use crate::baseline::{self, Baseline};
use crate::changes::Changes;
use crate::tree::{ROOT, Tree, plain_text};
use crate::{Problem, Read};
use assemble::assemble;
pub use describe::{Routine, baseline};
use plan::Plan;
use rewrite::Rewriter;

pub type Files = BTreeMap<String, Vec<u8>>;

#[derive(Debug, Default)]
pub struct Kept {
    /// To be written in place of generated files, and of those of the user's that use new names.
    pub files: Files,
    /// Files that are no longer generated. Whatever the user had in them is now in others.
    pub emptied: BTreeSet<String>,
}

/// Carries all that is the user's from the source that `read` gives into `fresh`.
///
/// A source that has no baseline has nothing to keep. Nor is an edit of the tool's own code kept.
pub fn keep(read: Read, fresh: &Files) -> Result<Kept, Vec<Problem>> {
    if read(baseline::PATH).is_none() || !fresh.contains_key(baseline::PATH) {
        return Ok(Kept::default());
    }
    let before = Baseline::read(read).map_err(|problem| vec![problem])?;
    let after =
        Baseline::read(&|path| fresh.get(path).cloned()).map_err(|problem| vec![problem])?;
    if before == after && before.is_untouched("", read) {
        return Ok(Kept::default());
    }
    let tree = Tree::load(before.files.keys(), read);
    if !before.is_untouched("game/", read) {
        check(tree.broken.clone())?;
    }
    let is_in_the_way = |path: &&String| {
        is_open(path)
            && !before.files.contains_key(*path)
            && read(path).is_some_and(|found| found != fresh[*path])
    };
    let in_the_way = after.files.keys().filter(is_in_the_way);
    check(
        in_the_way
            .map(|path| {
                Problem::new(
                    path,
                    1,
                    "this file of yours is where a generated one must go; rename it",
                )
            })
            .collect(),
    )?;

    let generated = |path: &str| {
        fresh
            .get(path)
            .filter(|_| after.files.contains_key(path))
            .cloned()
    };
    let (old, new) = (
        Changes::new(&tree, &before),
        Tree::load(after.files.keys(), &generated),
    );
    let plan = Plan::new(&old, &after, &new);
    check(plan.problems.clone())?;
    let load = |texts: &BTreeMap<String, String>| {
        Tree::load(after.files.keys(), &|path| {
            texts.get(path).map(|text| text.clone().into_bytes())
        })
    };
    let mut rewriter = Rewriter::new(&plan);
    let draft = load(&assemble(&rewriter, &new));
    check(rewriter.mend_paths(&draft))?;
    let texts = assemble(&rewriter, &new);
    check(differences(&plan, &Changes::new(&load(&texts), &after)))?;

    let is_root_edited = old
        .ids()
        .any(|id| tree.path_of(id) == ROOT && old.differs[id] && old.original(id).is_some())
        || tree.broken.iter().any(|problem| problem.path == ROOT);
    let is_written = |(path, text): &(String, String)| match after.files.contains_key(path) {
        true => is_open(path) || (path == ROOT && !is_root_edited),
        false => {
            !path.starts_with(['.', '/'])
                && read(path).and_then(|bytes| plain_text(&bytes)).as_ref() != Some(text)
        }
    };
    let saved_alike = |(path, text): (String, String)| {
        let bytes = saved_like(&read(&path).unwrap_or_default(), text);
        (path, bytes)
    };
    Ok(Kept {
        files: texts
            .into_iter()
            .filter(is_written)
            .map(saved_alike)
            .collect(),
        emptied: before
            .files
            .keys()
            .filter(|path| is_open(path) && !after.files.contains_key(*path))
            .cloned()
            .collect(),
    })
}

fn is_open(path: &str) -> bool {
    path.starts_with("game/")
}

fn check(mut problems: Vec<Problem>) -> Result<(), Vec<Problem>> {
    problems.sort();
    problems.dedup();
    if problems.is_empty() {
        Ok(())
    } else {
        Err(problems)
    }
}

/// With the byte-order mark and the line endings that a file had.
fn saved_like(earlier: &[u8], text: String) -> Vec<u8> {
    let mark = if earlier.starts_with("\u{FEFF}".as_bytes()) {
        "\u{FEFF}"
    } else {
        ""
    };
    let ending = if earlier.windows(2).any(|pair| pair == b"\r\n") {
        "\r\n"
    } else {
        "\n"
    };
    format!("{mark}{}", text.replace('\n', ending)).into_bytes()
}

/// An edit must still be one, and what was none may become one only by naming a changed constant.
fn differences(plan: &Plan, new: &Changes) -> Vec<Problem> {
    let (old, tree) = (plan.old, plan.old.tree);
    let unfit = |problem: &Problem| {
        Problem::new(
            &problem.path,
            1,
            "your additions to this file do not fit into the new one; move them to a module of your own",
        )
    };
    let mut problems = Vec::from_iter(new.tree.broken.iter().map(unfit));
    let (before, mut after) = (old.edited(), new.edited());
    for (&function, causes) in &before {
        let Some(successor) = plan
            .successor(function)
            .and_then(|key| new.tree.by_key.get(key))
        else {
            continue;
        };
        let still = after.remove(successor).unwrap_or_default();
        let goes_on = |&cause: &usize| {
            let place = (plan.new_module(cause), plan.new_name(cause));
            let is_it = |&id: &usize| {
                (
                    Some(new.tree.pieces[id].key.0.clone()),
                    new.tree.pieces[id].title(),
                ) == place
            };
            // The user's own text keeps its meaning, and they may have foreseen a new one.
            old.differs[function] || tree.pieces[cause].name().is_none() || still.iter().any(is_it)
        };
        problems.extend(causes.iter().filter(|cause| !goes_on(cause)).map(|&cause| {
            let (user, name) = (tree.pieces[function].title(), tree.pieces[cause].title());
            tree.problem(cause, format!("`{user}` would no longer name `{name}`, and so would lose this change; regenerate as before, or make the change in `{user}` itself"))
        }));
    }
    for (function, causes) in after {
        for cause in causes
            .into_iter()
            .filter(|&cause| new.original(cause).is_none())
        {
            let (user, name) = (
                new.tree.pieces[function].title(),
                new.tree.pieces[cause].title(),
            );
            let text = format!(
                "your `{name}` would hide a generated name that `{user}` needs; give yours another"
            );
            problems.push(
                match plan
                    .kept
                    .iter()
                    .find(|&&id| tree.pieces[id].title() == name)
                {
                    Some(&id) => tree.problem(id, text),
                    None => Problem::new(new.tree.path_of(cause), 1, text),
                },
            );
        }
    }
    problems
}
