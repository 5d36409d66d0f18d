//! What a path stands for, as rustc would have it, as far as that lies in this crate.

use std::cell::RefCell;
use std::collections::HashMap;

use syn::{Ident, Item, Visibility};

use crate::body::Space;
use crate::item::{Leaf, definition};
use crate::tree::{ModuleId, PieceId, Tree, join};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Def {
    Module(ModuleId),
    Item(PieceId),
    Variant(PieceId, String),
}

/// A path, resolved from its start up to where it leaves the crate or enters an `impl`.
#[derive(Clone, Default)]
pub struct Found {
    /// One for each segment.
    pub defs: Vec<Def>,
    /// The imports that it came by, and which of their paths.
    pub imports: Vec<(PieceId, usize)>,
}

type Name = (ModuleId, String, Space);

pub struct Names<'t> {
    tree: &'t Tree,
    defined: HashMap<Name, PieceId>,
    imported: HashMap<(ModuleId, String), Vec<(PieceId, usize)>>,
    globs: Vec<Vec<(PieceId, usize, Def)>>,
    known: RefCell<HashMap<Name, Option<Found>>>,
    /// Imports may lead in circles.
    sought: RefCell<Vec<Name>>,
}

pub fn strings(path: &[Ident]) -> Vec<String> {
    path.iter().map(Ident::to_string).collect()
}

impl<'t> Names<'t> {
    pub fn of(tree: &'t Tree) -> Names<'t> {
        let (mut defined, mut imported) = (HashMap::new(), HashMap::<_, Vec<_>>::new());
        let mut globs = Vec::new();
        for (id, piece) in tree.pieces.iter().enumerate() {
            if let Some((keyword, name, _)) = piece.item().and_then(definition) {
                let (module, spaces): (_, &[Space]) = match keyword {
                    "macro" => (0, &[Space::Macro]),
                    "fn" | "const" | "static" => (piece.module, &[Space::Value]),
                    "struct" => (piece.module, &[Space::Value, Space::Type]),
                    _ => (piece.module, &[Space::Type]),
                };
                for &space in spaces {
                    defined
                        .entry((module, name.to_string(), space))
                        .or_insert(id);
                }
            }
            for (index, leaf) in piece.leaves.iter().enumerate() {
                match &leaf.name {
                    Some(name) => imported
                        .entry((piece.module, name.to_string()))
                        .or_default()
                        .push((id, index)),
                    None => globs.push((id, index)),
                }
            }
        }
        let mut names = Names {
            tree,
            defined,
            imported,
            globs: vec![Vec::new(); tree.modules.len()],
            known: RefCell::default(),
            sought: RefCell::default(),
        };
        // One glob may lead to the module of the next.
        let mut before = usize::MAX;
        while std::mem::replace(&mut before, globs.len()) > globs.len() {
            globs.retain(|&(id, index)| {
                let piece = &tree.pieces[id];
                let target = names.whole(piece.module, &piece.leaves[index], Space::Type);
                let target = target.and_then(|mut found| found.defs.pop());
                names.globs[piece.module].extend(target.clone().map(|target| (id, index, target)));
                target.is_none()
            });
            names.known.get_mut().clear();
        }
        names
    }

    /// A path as it is meant within a piece, which may have imports of its own.
    pub fn within(&self, id: PieceId, path: &[String], space: Space) -> Found {
        let piece = &self.tree.pieces[id];
        let (mut start, is_self) = (Vec::new(), path[0] == "Self");
        if let (true, Some(Item::Impl(block))) = (is_self, piece.item())
            && let syn::Type::Path(ty) = &*block.self_ty
        {
            start.push((
                Vec::from_iter(ty.path.segments.iter().map(|it| it.ident.to_string())),
                1,
            ));
        }
        start.extend(
            piece
                .body()
                .leaves
                .iter()
                .filter_map(|leaf| match &leaf.name {
                    Some(name) => (*name == path[0]).then(|| (strings(&leaf.path), 1)),
                    None => Some((strings(&leaf.path), 0)),
                }),
        );
        for (start, replaced) in start {
            let mut found =
                self.resolve(piece.module, &[&start, &path[replaced..]].concat(), space);
            if replaced == 1 || found.defs.len() > start.len() {
                found
                    .defs
                    .drain(..found.defs.len().min(start.len().saturating_sub(replaced)));
                return found;
            }
        }
        self.resolve(piece.module, path, space)
    }

    pub fn resolve(&self, module: ModuleId, path: &[String], space: Space) -> Found {
        let mut found = Found::default();
        for (at, name) in path.iter().enumerate() {
            let space = if at + 1 == path.len() {
                space
            } else {
                Space::Type
            };
            let scope = found.defs.last().cloned().unwrap_or(Def::Module(module));
            let Some(step) = self.member(&scope, name, space, module) else {
                break;
            };
            found.imports.extend(step.imports);
            if step.defs.is_empty() {
                break;
            }
            found.defs.extend(step.defs);
        }
        found
    }

    /// An import's path, if all of it is in this crate.
    pub fn whole(&self, module: ModuleId, leaf: &Leaf, space: Space) -> Option<Found> {
        let found = self.resolve(module, &strings(&leaf.path), space);
        (found.defs.len() == leaf.path.len()).then_some(found)
    }

    /// It has no definition if it was imported from another crate.
    fn member(&self, scope: &Def, name: &str, space: Space, from: ModuleId) -> Option<Found> {
        let only = |def| {
            Some(Found {
                defs: vec![def],
                imports: Vec::new(),
            })
        };
        let module = match *scope {
            Def::Module(module) => module,
            Def::Item(id) => {
                let Some(Item::Enum(it)) = self.tree.pieces[id].item() else {
                    return None;
                };
                it.variants.iter().find(|variant| variant.ident == name)?;
                return only(Def::Variant(id, name.to_owned()));
            }
            Def::Variant(..) => return None,
        };
        match name {
            "crate" => return only(Def::Module(0)),
            "self" => return only(Def::Module(module)),
            "super" => return only(Def::Module(self.tree.modules[module].parent?)),
            _ if space == Space::Macro => {
                return only(Def::Item(*self.defined.get(&(
                    0,
                    name.to_owned(),
                    space,
                ))?));
            }
            _ => {}
        }
        let key = (module, name.to_owned(), space);
        if let Some(known) = self.known.borrow().get(&key).filter(|_| from == module) {
            return known.clone();
        }
        if self.sought.borrow().contains(&key) {
            return None;
        }
        self.sought.borrow_mut().push(key.clone());
        let found = self.search(&key, from);
        self.sought.borrow_mut().pop();
        if from == module && (found.is_some() || self.sought.borrow().is_empty()) {
            self.known.borrow_mut().insert(key, found.clone());
        }
        found
    }

    fn search(&self, key: &Name, from: ModuleId) -> Option<Found> {
        let ((module, name, space), tree) = (key, self.tree);
        let mut around = std::iter::successors(Some(from), |&inner| tree.modules[inner].parent);
        let is_inside = around.any(|outer| outer == *module);
        let is_visible = |id: PieceId| is_inside || is_public(tree.pieces[id].item());
        let defined = self.defined.get(key).copied();
        // The files of a module that is not read may have been.
        let is_unread = *space == Space::Type && tree.modules[*module].pieces.is_empty();
        if is_unread || defined.is_some_and(is_visible) {
            let child = tree.by_path.get(&join(&tree.modules[*module].path, name));
            let def = child
                .filter(|_| *space == Space::Type)
                .map(|&child| Def::Module(child));
            let defs = vec![def.or(defined.map(Def::Item))?];
            return Some(Found {
                defs,
                imports: Vec::new(),
            });
        }
        let imported = self
            .imported
            .get(&(*module, name.clone()))
            .into_iter()
            .flatten();
        for &(id, index) in imported.filter(|import| is_visible(import.0)) {
            let leaf = &tree.pieces[id].leaves[index];
            let mut found = self.resolve(*module, &strings(&leaf.path), *space);
            if found.defs.is_empty() || found.defs.len() == leaf.path.len() {
                found.defs = Vec::from_iter(found.defs.pop());
                found.imports.push((id, index));
                return Some(found);
            }
        }
        let mut foreign = None;
        for (id, index, target) in self.globs[*module].iter().filter(|glob| is_visible(glob.0)) {
            if let Some(mut found) = self.member(target, name, *space, *module) {
                found.imports.push((*id, *index));
                if !found.defs.is_empty() {
                    return Some(found);
                }
                foreign.get_or_insert(found);
            }
        }
        foreign
    }
}

pub fn is_public(item: Option<&Item>) -> bool {
    let visibility = match item {
        Some(Item::Use(import)) => Some(&import.vis),
        _ => item.and_then(definition).map(|it| it.2),
    };
    !matches!(visibility, Some(Visibility::Inherited))
}
