//! What an item defines or imports.

use syn::{Ident, Item, UseTree, Visibility};

use crate::canonical::brief;

/// An item's keyword, name and visibility.
pub fn definition(item: &Item) -> Option<(&'static str, &Ident, &Visibility)> {
    Some(match item {
        Item::Const(it) => ("const", &it.ident, &it.vis),
        Item::Enum(it) => ("enum", &it.ident, &it.vis),
        Item::Fn(it) => ("fn", &it.sig.ident, &it.vis),
        Item::Macro(it) => ("macro", it.ident.as_ref()?, &Visibility::Inherited),
        Item::Mod(it) => ("mod", &it.ident, &it.vis),
        Item::Static(it) => ("static", &it.ident, &it.vis),
        Item::Struct(it) => ("struct", &it.ident, &it.vis),
        Item::Trait(it) => ("trait", &it.ident, &it.vis),
        Item::Type(it) => ("type", &it.ident, &it.vis),
        Item::Union(it) => ("union", &it.ident, &it.vis),
        _ => return None,
    })
}

pub fn label(item: &Item) -> String {
    match (item, definition(item)) {
        (_, Some((keyword, name, _))) => format!("{keyword} {name}"),
        (Item::Impl(block), _) => match &block.trait_ {
            Some((_, path, _)) => format!("impl {} for {}", brief(path), brief(&block.self_ty)),
            None => format!("impl {}", brief(&block.self_ty)),
        },
        (Item::Use(_), _) => "use".to_owned(),
        _ => "item".to_owned(),
    }
}

/// One path of a `use`.
#[derive(Clone)]
pub struct Leaf {
    pub path: Vec<Ident>,
    /// What it is called here. A glob has no name.
    pub name: Option<Ident>,
}

impl Leaf {
    pub fn all(import: &syn::ItemUse) -> Vec<Leaf> {
        let mut leaves = Vec::new();
        Leaf::gather(&import.tree, Vec::new(), &mut leaves);
        leaves
    }

    fn gather(tree: &UseTree, mut path: Vec<Ident>, leaves: &mut Vec<Leaf>) {
        let (last, alias) = match tree {
            UseTree::Path(step) => {
                path.push(step.ident.clone());
                return Leaf::gather(&step.tree, path, leaves);
            }
            UseTree::Group(group) => {
                return group
                    .items
                    .iter()
                    .for_each(|item| Leaf::gather(item, path.clone(), leaves));
            }
            UseTree::Glob(_) => return leaves.push(Leaf { path, name: None }),
            UseTree::Name(name) => (&name.ident, None),
            UseTree::Rename(both) => (&both.ident, Some(&both.rename)),
        };
        path.extend((last != "self").then(|| last.clone()));
        let name = alias.or(path.last()).cloned();
        leaves.push(Leaf { path, name });
    }

    pub fn written(&self) -> String {
        Vec::from_iter(self.path.iter().map(Ident::to_string)).join("::")
    }

    /// What follows `use`, with this for its path.
    pub fn spelled(&self, path: &str) -> String {
        match &self.name {
            None => format!("{path}::*"),
            Some(name) if Some(name) != self.path.last() => format!("{path} as {name}"),
            Some(_) => path.to_owned(),
        }
    }
}
