//! What becomes of each piece of the old source: where it goes, and what it is called there.

use std::collections::{BTreeMap, BTreeSet};

use syn::Item;

use super::identity::{Successors, variants};
use crate::Problem;
use crate::baseline::{Baseline, Original};
use crate::body::Space;
use crate::canonical::brief;
use crate::changes::Changes;
use crate::item::Leaf;
use crate::names::{Def, Found, is_public, strings};
use crate::tree::{Key, Piece, PieceId, Tree, join};

const DATA: &str = "game::data";
const UNDO: &str = "regenerate as before, or copy your version elsewhere and delete it here";

pub struct Plan<'t> {
    pub old: &'t Changes<'t>,
    pub new: &'t Baseline,
    pub successors: Successors,
    /// The pieces whose code stays as the user has it.
    pub kept: BTreeSet<PieceId>,
    /// The module for each of those that stands among generated items and replaces none.
    pub homes: BTreeMap<PieceId, String>,
    /// Helpers that more modules than one now need.
    pub shared: BTreeSet<PieceId>,
    /// The names of constants that are no longer generated, and are kept for the user's code.
    pub retained: BTreeMap<PieceId, String>,
    /// Generated items that the user has replaced with their own.
    pub omitted: BTreeSet<Key>,
    pub problems: Vec<Problem>,
}

impl<'t> Plan<'t> {
    pub fn new(old: &'t Changes<'t>, new: &'t Baseline, fresh: &Tree) -> Plan<'t> {
        let is_kept = |&id: &PieceId| old.differs[id] && old.tree.pieces[id].leaves.is_empty();
        let mut plan = Plan {
            old,
            new,
            successors: Successors::find(old.baseline, new),
            kept: old.ids().filter(is_kept).collect(),
            homes: BTreeMap::new(),
            shared: BTreeSet::new(),
            retained: BTreeMap::new(),
            omitted: BTreeSet::new(),
            problems: Vec::new(),
        };
        for id in old.ids().filter(|&id| old.differs[id]) {
            plan.check_replacement(id);
            plan.check_needs(id);
        }
        plan.house_helpers();
        plan.check_names(fresh);
        plan
    }

    fn stop(&mut self, id: PieceId, text: String) {
        self.problems.push(self.old.tree.problem(id, text));
    }

    pub fn is_generated(&self, module: &str) -> bool {
        self.old
            .baseline
            .items
            .contains_key(&(module.to_owned(), "{".to_owned()))
    }

    pub fn successor(&self, id: PieceId) -> Option<&Key> {
        self.successors.items.get(&self.old.tree.pieces[id].key)
    }

    fn both(&self, id: PieceId) -> Option<(&'t Original, &'t Original)> {
        Some((self.old.original(id)?, &self.new.items[self.successor(id)?]))
    }

    /// How a function's parameters or results have changed, if they have.
    fn new_signature(&self, id: PieceId) -> Option<String> {
        let (was, is) = self
            .both(id)
            .filter(|_| self.old.tree.pieces[id].key.1.starts_with("fn "))?;
        match was.shape == is.shape {
            false => Some(format!(
                "would change from `{}` to `{}`",
                was.shape, is.shape
            )),
            true => (was.registers != is.registers)
                .then(|| "would take or give other registers".to_owned()),
        }
    }

    /// An edited item must be able to stand in for the new one.
    fn check_replacement(&mut self, id: PieceId) {
        let piece = &self.old.tree.pieces[id];
        if self.old.original(id).is_none() || !piece.key.0.starts_with("game") {
            return;
        }
        let what = match (piece.item(), self.both(id)) {
            (Some(Item::Const(_)), None) => return self.retain(id),
            (_, None) => "would no longer be generated".to_owned(),
            (_, Some((_, is))) if !is.why_not.is_empty() => {
                format!("would be only for reading, since {}", is.why_not)
            }
            _ if let Some(change) = self.new_signature(id) => change,
            (Some(Item::Const(_)), _) => return,
            (_, Some((was, is))) if self.old.function(id).is_some() || was.hash == is.hash => {
                return;
            }
            _ => "would be generated differently".to_owned(),
        };
        self.stop(
            id,
            format!("you have edited `{}`, which {what}; {UNDO}", piece.title()),
        );
    }

    /// An import's path, in whichever space it goes furthest.
    pub fn target(&self, id: PieceId, leaf: &Leaf) -> Found {
        let (module, path) = (self.old.tree.pieces[id].module, strings(&leaf.path));
        let [value, ty] =
            [Space::Value, Space::Type].map(|space| self.old.names.resolve(module, &path, space));
        if leaf.name.is_some() && value.defs.len() > ty.defs.len() {
            value
        } else {
            ty
        }
    }

    /// All that the user's code names must still be there.
    fn check_needs(&mut self, id: PieceId) {
        let (old, piece) = (self.old, &self.old.tree.pieces[id]);
        let leaves = piece
            .leaves
            .iter()
            .chain(&piece.body().leaves)
            .map(|leaf| self.target(id, leaf));
        let paths = piece
            .body()
            .references
            .iter()
            .map(|it| old.names.within(id, &strings(&it.path), it.space));
        for def in Vec::from_iter(leaves.chain(paths).filter_map(|mut found| found.defs.pop())) {
            let what = match def {
                Def::Item(used) if let Some(change) = self.new_signature(used) => change,
                _ if self.new_path(&def).is_some() => continue,
                Def::Item(used) if matches!(old.tree.pieces[used].item(), Some(Item::Const(_))) => {
                    self.retain(used);
                    continue;
                }
                _ => "would no longer be generated".to_owned(),
            };
            let name = path_of(old.tree, &def);
            let text = format!(
                "your code here uses `{name}`, which {what}; regenerate as before, or take that use out until you have regenerated"
            );
            self.stop(id, text);
        }
    }

    fn retain(&mut self, id: PieceId) {
        let piece = &self.old.tree.pieces[id];
        let (home, mut name) = match self.successors.modules.get(&piece.key.0) {
            Some(module) => (module.clone(), piece.title()),
            None => (
                DATA.to_owned(),
                format!(
                    "{}_{}",
                    piece
                        .key
                        .0
                        .rsplit("::")
                        .next()
                        .unwrap_or_default()
                        .to_uppercase(),
                    piece.title()
                ),
            ),
        };
        while self
            .new
            .items
            .contains_key(&(home.clone(), format!("const {name}")))
        {
            name += "_OLD";
        }
        self.kept.insert(id);
        self.homes.insert(id, home);
        self.retained.insert(id, name);
    }

    /// Where what is left of a generated module goes.
    pub fn heir(&self, module: &str) -> String {
        self.successors
            .modules
            .get(module)
            .map_or(DATA, String::as_str)
            .to_owned()
    }

    /// A helper follows the functions that use it.
    fn house_helpers(&mut self) {
        let (old, pieces) = (self.old, &self.old.tree.pieces);
        let is_helper =
            |id: &PieceId| old.original(*id).is_none() && self.is_generated(&pieces[*id].key.0);
        let helpers = BTreeSet::from_iter(self.kept.iter().copied().filter(is_helper));
        let mut wanted = BTreeMap::<PieceId, BTreeSet<String>>::new();
        let users = self
            .kept
            .iter()
            .filter_map(|&id| Some((id, self.successor(id)?.0.clone())));
        let staying = helpers.iter().map(|&id| (id, self.heir(&pieces[id].key.0)));
        for (user, home) in users.chain(staying) {
            if !wanted.contains_key(&user) {
                let used = old
                    .reach(user)
                    .into_iter()
                    .filter(|used| helpers.contains(used));
                for helper in used.filter(|&used| pieces[used].module == pieces[user].module) {
                    wanted.entry(helper).or_default().insert(home.clone());
                }
            }
        }
        for (id, mut homes) in wanted {
            let piece = &pieces[id];
            if homes.len() > 1 {
                self.shared.insert(id);
                homes.clear();
            }
            let home = homes.pop_first().unwrap_or_else(|| self.heir(&piece.key.0));
            let has_file = matches!(piece.item(), Some(Item::Mod(it)) if it.content.is_none());
            if has_file && home != piece.key.0 {
                self.stop(id, format!("`{}` would no longer be generated; declare `{}` in src/game/mod.rs instead", piece.key.0, piece.title()));
            }
            self.homes.insert(id, home);
        }
    }

    /// A name of the user's must not be one that is now generated.
    fn check_names(&mut self, fresh: &Tree) {
        let (old, tree) = (self.old, self.old.tree);
        let added = self
            .kept
            .iter()
            .copied()
            .filter(|&id| old.original(id).is_none() && tree.pieces[id].name().is_some());
        for id in Vec::from_iter(added) {
            let piece = &tree.pieces[id];
            let is_replaced = |key: &&Key| {
                key.1 == piece.key.1 && !key.1.starts_with("fn ") && !tree.by_key.contains_key(key)
            };
            let replaced = old.baseline.items.keys().filter(is_replaced);
            self.omitted
                .extend(replaced.filter_map(|key| self.successors.items.get(key).cloned()));
            let Some(home) = self.homes.get(&id) else {
                continue;
            };
            let is_in_prelude = |module: &str| {
                module.matches("::").count() == 1
                    && module != "game::hooks"
                    && module.starts_with("game")
            };
            let is_seen =
                is_in_prelude(home) && (is_public(piece.item()) || self.shared.contains(&id));
            let clashes = |key: &Key| {
                key.1 == piece.key.1
                    && !self.omitted.contains(key)
                    && (key.0 == *home || (is_seen && is_in_prelude(&key.0)))
            };
            match fresh.pieces.iter().find(|other| clashes(&other.key)) {
                None => {}
                // It was retained once, and is generated again.
                Some(other) if other.key.0 == *home && is_same_constant(other, piece) => {
                    self.successors
                        .items
                        .insert(piece.key.clone(), other.key.clone());
                    self.homes.remove(&id);
                    self.kept.remove(&id);
                }
                Some(other) => self.stop(
                    id,
                    format!(
                        "`{}` would also be generated, in `{}`; give yours another name",
                        piece.title(),
                        other.key.0
                    ),
                ),
            }
        }
    }

    /// The module that a piece ends up in.
    pub fn new_module(&self, id: PieceId) -> Option<String> {
        let placed = self.homes.get(&id).or(self.successor(id).map(|key| &key.0));
        let module = Def::Module(self.old.tree.pieces[id].module);
        placed.cloned().or_else(|| {
            self.new_path(&module)
                .filter(|_| self.old.original(id).is_none())
        })
    }

    pub fn new_name(&self, id: PieceId) -> String {
        let generated = self
            .successor(id)
            .and_then(|key| Some(key.1.split_once(' ')?.1.to_owned()));
        generated
            .or(self.retained.get(&id).cloned())
            .unwrap_or_else(|| self.old.tree.pieces[id].title())
    }

    /// From the crate's root. It is `None` for what is gone.
    pub fn new_path(&self, def: &Def) -> Option<String> {
        let tree = self.old.tree;
        match def {
            Def::Item(id) => Some(join(&self.new_module(*id)?, self.new_name(*id))),
            Def::Variant(id, name) => {
                let by_value = |(was, is)| {
                    let value = variants(was).find(|variant| variant.0 == name)?.1;
                    Some(variants(is).find(|variant| variant.1 == value)?.0)
                };
                let name = self
                    .both(*id)
                    .filter(|_| !self.old.differs[*id])
                    .map_or(Some(name.as_str()), by_value)?;
                Some(join(&self.new_path(&Def::Item(*id))?, name))
            }
            Def::Module(module) => {
                let path = &tree.modules[*module].path;
                let (parent, name) = path.rsplit_once("::").unwrap_or(("", path));
                match tree.by_key.get(&(parent.to_owned(), format!("mod {name}"))) {
                    _ if self.is_generated(path) => self.successors.modules.get(path).cloned(),
                    Some(&declared) => self.new_path(&Def::Item(declared)),
                    None => Some(path.clone()),
                }
            }
        }
    }
}

/// Their paths may be spelled differently.
fn is_same_constant(one: &Piece, other: &Piece) -> bool {
    let value = |piece: &Piece| {
        let Some(Item::Const(constant)) = piece.item() else {
            return None;
        };
        Some(brief(&constant.expr).replace("ferric64_runtime::native::", ""))
    };
    value(one).is_some() && value(one) == value(other)
}

pub fn path_of(tree: &Tree, def: &Def) -> String {
    match def {
        Def::Module(module) => tree.modules[*module].path.clone(),
        Def::Item(id) => join(&tree.pieces[*id].key.0, tree.pieces[*id].title()),
        Def::Variant(id, name) => join(&path_of(tree, &Def::Item(*id)), name),
    }
}
