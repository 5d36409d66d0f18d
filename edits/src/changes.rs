//! Which pieces differ from the baseline, and which depend on which.

use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet};

use syn::Item;
use xxhash_rust::xxh3::xxh3_64;

use crate::baseline::{Baseline, Original, port_function};
use crate::body::Space;
use crate::names::{Def, Names, strings};
use crate::tree::{PieceId, Tree};

/// What a piece names.
#[derive(Default)]
pub struct Uses {
    pub pieces: BTreeSet<PieceId>,
    /// Those of the user's imports that it needs, and which of their paths.
    pub imports: BTreeSet<(PieceId, usize)>,
}

pub struct Changes<'t> {
    pub tree: &'t Tree,
    pub baseline: &'t Baseline,
    pub names: Names<'t>,
    /// For each piece, whether it is the user's or its code is not as it was generated.
    pub differs: Vec<bool>,
    uses: Vec<OnceCell<Uses>>,
    /// The `impl` blocks of each type and trait.
    blocks: BTreeMap<PieceId, Vec<PieceId>>,
}

impl<'t> Changes<'t> {
    pub fn new(tree: &'t Tree, baseline: &'t Baseline) -> Changes<'t> {
        let files = tree.files.iter();
        let is_untouched =
            Vec::from_iter(files.map(|file| {
                baseline.files.get(&file.path) == Some(&xxh3_64(file.text.as_bytes()))
            }));
        let differs = tree.pieces.iter().map(|piece| match &piece.leaves[..] {
            // The rest of the tool's files are replaced, edited or not.
            _ if is_untouched[piece.file] || piece.key.0.starts_with("timed::") => false,
            [] => baseline
                .items
                .get(&piece.key)
                .is_none_or(|original| original.hash != piece.hash()),
            leaves => leaves
                .iter()
                .any(|leaf| !baseline.items.contains_key(&piece.key_of(leaf))),
        });
        let mut changes = Changes {
            tree,
            baseline,
            names: Names::of(tree),
            differs: differs.collect(),
            uses: tree.pieces.iter().map(|_| OnceCell::new()).collect(),
            blocks: BTreeMap::new(),
        };
        for id in changes.ids() {
            for owner in changes.owners(id) {
                changes.blocks.entry(owner).or_default().push(id);
            }
        }
        changes
    }

    pub fn ids(&self) -> std::ops::Range<PieceId> {
        0..self.tree.pieces.len()
    }

    /// The type and the trait of an `impl` block, if they are this crate's.
    pub fn owners(&self, id: PieceId) -> Vec<PieceId> {
        let piece = &self.tree.pieces[id];
        let Some(Item::Impl(block)) = piece.item() else {
            return Vec::new();
        };
        let ty = match &*block.self_ty {
            syn::Type::Path(ty) => Some(&ty.path),
            _ => None,
        };
        let paths = ty.into_iter().chain(block.trait_.as_ref().map(|it| &it.1));
        let owner = |path: &syn::Path| {
            let path = Vec::from_iter(path.segments.iter().map(|it| it.ident.to_string()));
            match self
                .names
                .resolve(piece.module, &path, Space::Type)
                .defs
                .pop()
            {
                Some(Def::Item(owner)) => Some(owner),
                _ => None,
            }
        };
        paths.filter_map(owner).collect()
    }

    pub fn original(&self, id: PieceId) -> Option<&'t Original> {
        self.baseline.items.get(&self.tree.pieces[id].key)
    }

    /// Its name, if it is a function of the port.
    pub fn function(&self, id: PieceId) -> Option<&'t str> {
        port_function(&self.tree.pieces[id].key).filter(|_| self.original(id).is_some())
    }

    pub fn is_users_import(&self, id: PieceId, index: usize) -> bool {
        let piece = &self.tree.pieces[id];
        self.differs[id]
            && !self
                .baseline
                .items
                .contains_key(&piece.key_of(&piece.leaves[index]))
    }

    pub fn uses(&self, id: PieceId) -> &Uses {
        self.uses[id].get_or_init(|| {
            let (piece, mut uses) = (&self.tree.pieces[id], Uses::default());
            for reference in &piece.body().references {
                let found = self
                    .names
                    .within(id, &strings(&reference.path), reference.space);
                uses.pieces
                    .extend(found.defs.iter().filter_map(|def| match *def {
                        Def::Item(used) | Def::Variant(used, _) => Some(used),
                        Def::Module(_) => None,
                    }));
                // A glob cannot give a generated name another meaning.
                let counts = |&(import, index): &(PieceId, usize)| {
                    let is_named = self.tree.pieces[import].leaves[index].name.is_some();
                    self.is_users_import(import, index) && (is_named || self.differs[id])
                };
                uses.imports
                    .extend(found.imports.into_iter().filter(counts));
            }
            // Which of two that differ in their `cfg` is built cannot be known.
            let twin = (piece.key.0.clone(), format!("{}'", piece.key.1));
            uses.pieces.extend(
                self.tree
                    .by_key
                    .get(&twin)
                    .filter(|_| piece.name().is_some()),
            );
            uses
        })
    }

    /// A piece and all that it uses, short of the insides of other functions of the port.
    ///
    /// Code that the user wrote may also use the `impl` blocks that they added.
    pub fn reach(&self, start: PieceId) -> BTreeSet<PieceId> {
        let (mut found, mut ahead) = (BTreeSet::from([start]), vec![start]);
        while let Some(id) = ahead.pop() {
            let blocks = self.blocks.get(&id).into_iter().flatten().copied();
            let mut next = Vec::from_iter(
                blocks.filter(|&block| self.differs[id] || self.original(block).is_some()),
            );
            next.extend(&self.uses(id).pieces);
            if self.differs[id] {
                next.extend(
                    self.ids()
                        .filter(|&other| self.differs[other] && self.may_call(id, other)),
                );
            }
            next.retain(|&used| found.insert(used) && self.function(used).is_none());
            ahead.extend(next);
        }
        found
    }

    /// Without types, a method is known only by its name, and an operator not at all.
    fn may_call(&self, caller: PieceId, block: PieceId) -> bool {
        let (called, piece) = (
            &self.tree.pieces[caller].body().methods_called,
            &self.tree.pieces[block],
        );
        matches!(piece.item(), Some(Item::Impl(_) | Item::Trait(_)))
            && (!piece.body().methods_defined.is_disjoint(called)
                || self
                    .owners(block)
                    .iter()
                    .any(|owner| self.uses(caller).pieces.contains(owner)))
    }

    /// The changed pieces that make a function an edited one.
    pub fn causes(&self, function: PieceId) -> BTreeSet<PieceId> {
        let mut causes = BTreeSet::new();
        for id in self.reach(function) {
            if id == function || self.function(id).is_none() {
                causes.extend(self.differs[id].then_some(id));
                causes.extend(self.uses(id).imports.iter().map(|import| import.0));
            }
        }
        causes
    }

    /// Each edited function, and its causes.
    pub fn edited(&self) -> BTreeMap<PieceId, BTreeSet<PieceId>> {
        let functions = self.ids().filter(|&id| self.function(id).is_some());
        let all = functions.map(|id| (id, self.causes(id)));
        all.filter(|(_, causes)| !causes.is_empty()).collect()
    }
}
