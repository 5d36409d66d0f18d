//! Putting the new files together from generated pieces and the user's.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use syn::Item;

use super::comments::{merge, orphans};
use super::plan::Plan;
use super::rewrite::Rewriter;
use super::text::{file_modules, inline_module, ranges};
use crate::item::Leaf;
use crate::names::is_public;
use crate::tree::{ModuleId, PieceId, Syntax, Tree};

struct Assembler<'t> {
    rewriter: &'t Rewriter<'t>,
    plan: &'t Plan<'t>,
    old: &'t Tree,
    fresh: &'t Tree,
    ranges: Vec<Range<usize>>,
    /// The old piece that each new one comes from.
    sources: BTreeMap<PieceId, PieceId>,
    /// The user's text that follows each new piece.
    additions: BTreeMap<PieceId, String>,
    /// The paths that each new module imports so far.
    imported: BTreeSet<(String, String)>,
}

/// The text of each generated file, and of each of the user's own.
pub fn assemble(rewriter: &Rewriter, fresh: &Tree) -> BTreeMap<String, String> {
    let (plan, old) = (rewriter.plan, rewriter.plan.old.tree);
    let mut assembler = Assembler {
        rewriter,
        plan,
        old,
        fresh,
        ranges: ranges(fresh),
        sources: BTreeMap::new(),
        additions: BTreeMap::new(),
        imported: plan
            .new
            .items
            .keys()
            .filter(|key| key.1.starts_with("use "))
            .cloned()
            .collect(),
    };
    for module in old
        .modules
        .iter()
        .filter(|module| plan.is_generated(&module.path))
    {
        if !module.path.starts_with("timed::") {
            assembler.distribute(&module.pieces);
        }
    }
    let generated = file_modules(fresh)
        .map(|(file, module)| (fresh.files[file].path.clone(), assembler.new_module(module)));
    let own =
        file_modules(old).filter(|&(_, module)| !plan.is_generated(&old.modules[module].path));
    let own = own.map(|(file, module)| {
        (
            old.files[file].path.clone(),
            assembler.users_module(file, module),
        )
    });
    generated.chain(own).collect()
}

impl Assembler<'_> {
    /// What the user added stays after the last piece before it that goes to the same module.
    fn distribute(&mut self, pieces: &[PieceId]) {
        let (plan, mut last) = (self.plan, BTreeMap::new());
        for &id in pieces {
            let (piece, original) = (&self.old.pieces[id], plan.old.original(id));
            let mut additions = Vec::new();
            if let Some(successor) = self
                .successor(id)
                .filter(|new| !self.sources.contains_key(new))
            {
                self.sources.insert(successor, id);
                last.insert(self.fresh.pieces[successor].key.0.clone(), successor);
            } else if let Some(home) = plan.homes.get(&id) {
                additions.push((home.clone(), self.users_piece(id)));
            } else if piece.leaves.is_empty()
                || !(0..piece.leaves.len()).all(|index| plan.old.is_users_import(id, index))
            {
                let subject = if piece.name().is_some() {
                    piece.title()
                } else {
                    piece.key.0.clone()
                };
                let generated = original.map_or(&[][..], |original| &original.comments);
                let text = orphans(self.rewriter.old_text(id), generated, &subject);
                additions.extend(text.map(|text| (plan.heir(&piece.key.0), text)));
            }
            additions.extend(self.imports(id));
            for (home, text) in additions {
                let anchor = last
                    .get(&home)
                    .copied()
                    .or_else(|| self.start_of(&home, id));
                let ending = if text.ends_with('\n') { "" } else { "\n" };
                if let Some(anchor) = anchor {
                    self.additions
                        .entry(anchor)
                        .or_default()
                        .extend([&text, ending]);
                }
            }
        }
    }

    /// An import goes by the first of its paths that was generated.
    fn successor(&self, id: PieceId) -> Option<PieceId> {
        let piece = &self.old.pieces[id];
        if piece.leaves.is_empty() {
            return self.fresh.by_key.get(self.plan.successor(id)?).copied();
        }
        let key = piece
            .leaves
            .iter()
            .find_map(|leaf| self.plan.successors.items.get(&piece.key_of(leaf)))?;
        self.fresh
            .pieces
            .iter()
            .position(|new| new.leaves.iter().any(|leaf| new.key_of(leaf) == *key))
    }

    /// The last of a module's heading and first imports that this piece may follow.
    fn start_of(&self, module: &str, id: PieceId) -> Option<PieceId> {
        let pieces = &self.fresh.modules[*self.fresh.by_path.get(module)?].pieces;
        let is_attribute = matches!(self.old.pieces[id].syntax, Syntax::Attribute(_));
        let is_heading = |&&new: &&PieceId| match &self.fresh.pieces[new].syntax {
            Syntax::Head(_) | Syntax::Attribute(_) => true,
            Syntax::Item(item) => matches!(**item, Item::Use(_)) && !is_attribute,
            Syntax::Foot(_) => false,
        };
        pieces.iter().take_while(is_heading).last().copied()
    }

    /// The user's paths of an import, for each module that now needs them.
    fn imports(&mut self, id: PieceId) -> Vec<(String, String)> {
        let (plan, piece) = (self.plan, &self.old.pieces[id]);
        let neighbours = Vec::from_iter(
            plan.kept
                .iter()
                .copied()
                .filter(|&kept| self.old.pieces[kept].module == piece.module),
        );
        let mut by_home = BTreeMap::<String, Vec<Leaf>>::new();
        for (index, leaf) in piece
            .leaves
            .iter()
            .enumerate()
            .filter(|&(index, _)| plan.old.is_users_import(id, index))
        {
            let mut users = neighbours.clone();
            users.retain(|&user| plan.old.uses(user).imports.contains(&(id, index)));
            // Nothing names a trait, or what another crate's glob brings.
            let users = if users.is_empty() {
                &neighbours
            } else {
                &users
            };
            let mut homes =
                BTreeSet::from_iter(users.iter().filter_map(|&user| plan.new_module(user)));
            homes.extend(
                (homes.is_empty() || is_public(piece.item())).then(|| plan.heir(&piece.key.0)),
            );
            let label = format!(
                "use {}",
                leaf.spelled(&self.rewriter.imported_path(id, leaf))
            );
            for home in homes
                .into_iter()
                .filter(|home| self.imported.insert((home.clone(), label.clone())))
            {
                by_home.entry(home).or_default().push(leaf.clone());
            }
        }
        by_home
            .into_iter()
            .map(|(home, leaves)| (home, self.rewriter.import_piece(id, &leaves)))
            .collect()
    }

    fn users_piece(&self, id: PieceId) -> String {
        let piece = &self.old.pieces[id];
        let inner =
            inline_module(self.old, piece).map(|module| self.users_module(piece.file, module));
        self.rewriter.import_piece(id, &piece.leaves) + &inner.unwrap_or_default()
    }

    fn users_module(&self, file: usize, module: ModuleId) -> String {
        let pieces = self.old.modules[module]
            .pieces
            .iter()
            .filter(|&&id| self.old.pieces[id].file == file);
        pieces.map(|&id| self.users_piece(id)).collect()
    }

    fn new_module(&self, module: ModuleId) -> String {
        let mut text = String::new();
        for &id in &self.fresh.modules[module].pieces {
            let piece = &self.fresh.pieces[id];
            if !self.plan.omitted.contains(&piece.key) {
                text += &self.new_piece(id);
                text.extend(inline_module(self.fresh, piece).map(|inner| self.new_module(inner)));
            }
            if !text.is_empty() && !text.ends_with('\n') {
                text.push('\n');
            }
            text.extend(self.additions.get(&id).cloned());
        }
        text
    }

    fn new_piece(&self, id: PieceId) -> String {
        let piece = &self.fresh.pieces[id];
        let new = &self.fresh.files[piece.file].text[self.ranges[id].clone()];
        let Some(&old) = self.sources.get(&id) else {
            return new.to_owned();
        };
        let original = self.plan.old.original(old);
        let is_same = original
            .is_some_and(|it| it.hash != 0 && it.hash == self.plan.new.items[&piece.key].hash);
        let generated = original.map_or(&[][..], |original| &original.comments);
        let has_same_comments = self
            .plan
            .new
            .items
            .get(&piece.key)
            .is_some_and(|it| it.comments == generated);
        let keeps_code = self.plan.kept.contains(&old) || (is_same && has_same_comments);
        merge(&self.rewriter.text(old), generated, new, keeps_code)
    }
}
