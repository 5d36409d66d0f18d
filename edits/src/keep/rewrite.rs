//! The user's text, with the new names in it.

use std::collections::BTreeMap;
use std::ops::Range;

use syn::spanned::Spanned;
use syn::{Ident, Item};

use super::plan::{Plan, path_of};
use super::text::{comments, ranges};
use crate::Problem;
use crate::body::{Reference, Space};
use crate::item::Leaf;
use crate::names::{Def, Found, Names, is_public, strings};
use crate::tree::{PieceId, Tree, join};

pub struct Rewriter<'t> {
    pub plan: &'t Plan<'t>,
    tree: &'t Tree,
    ranges: Vec<Range<usize>>,
    /// For each piece, by where in its file they start: where they end, and their new text.
    replacements: BTreeMap<PieceId, BTreeMap<usize, (usize, String)>>,
}

fn range_of(path: &[Ident]) -> Range<usize> {
    path[0].span().byte_range().start..path[path.len() - 1].span().byte_range().end
}

impl<'t> Rewriter<'t> {
    /// Sees to definitions and imports. The paths that depend on those come later.
    pub fn new(plan: &'t Plan<'t>) -> Rewriter<'t> {
        let tree = plan.old.tree;
        let mut rewriter = Rewriter {
            plan,
            tree,
            ranges: ranges(tree),
            replacements: BTreeMap::new(),
        };
        let fields = renamed_fields(plan);
        for &id in &plan.kept {
            let piece = &tree.pieces[id];
            if let Some(name) = piece.name() {
                rewriter.replace(id, name.span().byte_range(), plan.new_name(id));
            }
            let keyword = match piece
                .item()
                .filter(|&item| plan.shared.contains(&id) && !is_public(Some(item)))
            {
                Some(Item::Fn(it)) => Some(it.sig.span()),
                Some(Item::Const(it)) => Some(it.const_token.span),
                Some(Item::Static(it)) => Some(it.static_token.span),
                _ => None,
            };
            if let Some(at) = keyword.map(|span| span.byte_range().start) {
                rewriter.replace(id, at..at, "pub(super) ".to_owned());
            }
            for import in &piece.body().imports {
                let text = rewriter.import(id, import, &Leaf::all(import));
                rewriter.replace(id, import.span().byte_range(), text);
            }
            for field in &piece.body().fields {
                if let Some(Some(name)) = fields.get(&field.to_string()) {
                    rewriter.replace(id, field.span().byte_range(), name.clone());
                }
            }
        }
        rewriter
    }

    fn replace(&mut self, id: PieceId, range: Range<usize>, text: String) {
        self.replacements
            .entry(id)
            .or_default()
            .insert(range.start, (range.end, text));
    }

    fn source(&self, id: PieceId) -> &'t str {
        &self.tree.files[self.tree.pieces[id].file].text
    }

    /// A piece as it is on disk.
    pub fn old_text(&self, id: PieceId) -> &'t str {
        &self.source(id)[self.ranges[id].clone()]
    }

    pub fn text(&self, id: PieceId) -> String {
        let replacements = self.replacements.get(&id).into_iter().flatten();
        splice(self.source(id), self.ranges[id].clone(), replacements)
    }

    /// An import that is a piece, with only these of its paths.
    pub fn import_piece(&self, id: PieceId, leaves: &[Leaf]) -> String {
        let Some(Item::Use(import)) = self.tree.pieces[id].item() else {
            return self.text(id);
        };
        let range = import.span().byte_range();
        let replacement = (range.end, self.import(id, import, leaves));
        splice(
            self.source(id),
            self.ranges[id].clone(),
            [(&range.start, &replacement)],
        )
    }

    /// Changes last names in place. For anything more, each path gets a `use` of its own.
    fn import(&self, id: PieceId, import: &syn::ItemUse, leaves: &[Leaf]) -> String {
        let (source, range) = (self.source(id), import.span().byte_range());
        let paths = Vec::from_iter(leaves.iter().map(|leaf| self.imported_path(id, leaf)));
        let mut in_place = BTreeMap::new();
        let mut fits = leaves.len() == Leaf::all(import).len();
        for (leaf, path) in leaves
            .iter()
            .zip(&paths)
            .filter(|(leaf, _)| !leaf.path.is_empty())
        {
            let (written, last) = (leaf.written(), range_of(&leaf.path[leaf.path.len() - 1..]));
            let ((was, _), (is, name)) = (
                written.rsplit_once("::").unwrap_or_default(),
                path.rsplit_once("::").unwrap_or(("", path)),
            );
            fits &= was == is;
            in_place.insert(last.start, (last.end, name.to_owned()));
        }
        if fits {
            return splice(source, range, &in_place);
        }
        let keyword = import.use_token.span.byte_range().end;
        let line = &source[source[..range.start].rfind('\n').map_or(0, |at| at + 1)..];
        let indent = &line[..line.len() - line.trim_start().len()];
        let remarks = comments(&source[keyword..range.end])
            .into_iter()
            .map(|it| it.text.to_owned());
        let statements = leaves.iter().zip(&paths).map(|(leaf, path)| {
            format!("{} {};", &source[range.start..keyword], leaf.spelled(path))
        });
        Vec::from_iter(remarks.chain(statements)).join(&format!("\n{indent}"))
    }

    pub fn imported_path(&self, id: PieceId, leaf: &Leaf) -> String {
        let (found, mut path) = (self.plan.target(id, leaf), strings(&leaf.path));
        let paths = |def| {
            Some((path_of(self.tree, def), self.plan.new_path(def)?))
                .filter(|(old, new)| old != new)
        };
        if let Some((old, new)) = found.defs.last().and_then(paths) {
            let (last, (was, old_name), (is, name)) = (
                found.defs.len() - 1,
                old.rsplit_once("::").unwrap_or_default(),
                new.rsplit_once("::").unwrap_or_default(),
            );
            match was == is && path[last] == old_name {
                true => path[last] = name.to_owned(),
                false => drop(path.splice(..=last, [join("crate", &new)])),
            }
        }
        path.join("::")
    }

    /// Has every path of the user's mean in `draft`, the new source so far, what it meant before.
    pub fn mend_paths(&mut self, draft: &Tree) -> Vec<Problem> {
        let (names, plan, mut problems) = (Names::of(draft), self.plan, Vec::new());
        for &id in &plan.kept {
            let piece = &self.tree.pieces[id];
            let Some(&module) = plan
                .new_module(id)
                .and_then(|module| draft.by_path.get(&module))
            else {
                continue;
            };
            let label = piece.key.1.replace(
                &format!(" {}", piece.title()),
                &format!(" {}", plan.new_name(id)),
            );
            let there = draft
                .by_key
                .get(&(draft.modules[module].path.clone(), label));
            let resolve = |path: &[String], space| match there {
                Some(&there) => names.within(there, path, space),
                None => names.resolve(module, path, space),
            };
            for reference in &piece.body().references {
                match self.mend(id, reference, draft, &resolve) {
                    Ok(None) => {}
                    Ok(Some((length, path))) if !reference.is_in_string => {
                        self.replace(id, range_of(&reference.path[..length]), path)
                    }
                    outcome => {
                        let name = strings(&reference.path).join("::");
                        let text = match outcome {
                            Ok(_) => format!(
                                "`{name}` would have another name, and strings are never changed; pass it as an argument"
                            ),
                            Err(()) => format!(
                                "`{name}` would be out of reach, since this code moves to another module; make it `pub`, with its fields and methods"
                            ),
                        };
                        problems.push(Problem::new(
                            self.tree.path_of(id),
                            reference.path[0].span().start().line,
                            text,
                        ));
                    }
                }
            }
        }
        problems
    }

    /// How many of a path's segments to replace, and with what, if it would go astray.
    fn mend(
        &self,
        id: PieceId,
        reference: &Reference,
        draft: &Tree,
        resolve: &dyn Fn(&[String], Space) -> Found,
    ) -> Result<Option<(usize, String)>, ()> {
        let path = strings(&reference.path);
        let found = self.plan.old.names.within(id, &path, reference.space);
        let length = found.defs.len();
        let space = if length.max(1) == path.len() {
            reference.space
        } else {
            Space::Type
        };
        let Some(def) = found.defs.last() else {
            // Another crate's name, which a generated import may no longer bring.
            let now = resolve(&path[..1], space);
            let import = found
                .imports
                .first()
                .filter(|_| now.imports.is_empty() || !now.defs.is_empty());
            return Ok(import
                .map(|&(import, index)| (1, self.tree.pieces[import].leaves[index].written())));
        };
        let Some(wanted) = self
            .plan
            .new_path(def)
            .filter(|_| reference.space != Space::Macro)
        else {
            return Ok(None);
        };
        let full = Vec::from_iter(
            join("crate", &wanted)
                .trim_end_matches(':')
                .split("::")
                .map(str::to_owned),
        );
        let tail = |count: usize| &full[full.len().saturating_sub(count)..];
        if path[0] == "Self" {
            return Ok(matches!(def, Def::Variant(..)).then(|| (length, join("Self", &tail(1)[0]))));
        }
        let variables = &self.tree.pieces[id].body().variables;
        let leads_there = |path: &[String]| {
            let defs = resolve(path, space).defs;
            defs.len() == path.len() && defs.last().is_some_and(|def| path_of(draft, def) == wanted)
        };
        if leads_there(&path[..length]) {
            return Ok(None);
        }
        let alike = (1..=length).map(|count| [&path[..length - count], tail(count)].concat());
        let shortest = (1..=full.len()).map(|count| tail(count).to_vec());
        let best = alike
            .chain(shortest)
            .find(|path| leads_there(path))
            .ok_or(())?
            .join("::");
        Ok(Some((
            length,
            if variables.contains(&best) {
                join("self", best)
            } else {
                best
            },
        )))
    }
}

fn splice<'r>(
    source: &str,
    range: Range<usize>,
    replacements: impl IntoIterator<Item = (&'r usize, &'r (usize, String))>,
) -> String {
    let (mut text, mut at) = (String::new(), range.start);
    for (&start, (end, new)) in replacements {
        text.extend([&source[at..start.max(at)], new]);
        at = *end;
    }
    text + &source[at..range.end]
}

/// The new name of a row's method, where every table that has one of that name agrees on it.
fn renamed_fields(plan: &Plan) -> BTreeMap<String, Option<String>> {
    let field = |(module, label): &(String, String)| {
        let name = label
            .strip_prefix("const ")
            .filter(|_| module.starts_with("game::data::"));
        name.map(str::to_lowercase)
    };
    let mut fields = BTreeMap::new();
    for (old, new) in &plan.successors.items {
        if let (Some(old), new) = (field(old), field(new)) {
            let known = fields.entry(old).or_insert(new.clone());
            known.take_if(|known| Some(&*known) != new.as_ref());
        }
    }
    fields
}
