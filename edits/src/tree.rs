//! A crate's source, as modules and the pieces that they are made of.

use std::cell::OnceCell;
use std::collections::HashMap;

use proc_macro2::Span;
use syn::spanned::Spanned;
use syn::{Expr, Ident, Item, Lit, Meta};

use crate::body::Body;
use crate::canonical::{self, brief};
use crate::item::{Leaf, definition, label};
use crate::{Problem, Read};

/// An item's module and label, such as `game::enemies` and `fn walker`.
pub type Key = (String, String);

pub type ModuleId = usize;
pub type PieceId = usize;

pub const ROOT: &str = "lib.rs";
/// The tool's own, and large. Only what the baseline lists of them is read.
const CLOSED: [&str; 2] = ["timed", "game::mods"];

pub struct File {
    pub path: String,
    pub text: String,
}

pub struct Module {
    /// Such as `game::data`. The crate's is empty.
    pub path: String,
    pub parent: Option<ModuleId>,
    pub pieces: Vec<PieceId>,
}

pub enum Syntax {
    /// A module's own doc comment, which ends at the span.
    Head(Option<Span>),
    /// Such as `#![allow(..)]`.
    Attribute(Span),
    /// A module that is written in place has been emptied.
    Item(Box<Item>),
    /// What follows a module's last item, with its brace.
    Foot(Option<Span>),
}

pub struct Piece {
    pub key: Key,
    pub file: usize,
    pub module: ModuleId,
    pub syntax: Syntax,
    pub leaves: Vec<Leaf>,
    body: OnceCell<Body>,
}

#[derive(Default)]
pub struct Tree {
    pub files: Vec<File>,
    pub modules: Vec<Module>,
    pub pieces: Vec<Piece>,
    pub by_key: HashMap<Key, PieceId>,
    pub by_path: HashMap<String, ModuleId>,
    /// The files that are not Rust. They count as empty.
    pub broken: Vec<Problem>,
}

/// A file without its byte-order mark and carriage returns.
pub fn plain_text(bytes: &[u8]) -> Option<String> {
    let text = str::from_utf8(bytes).ok()?.trim_start_matches('\u{FEFF}');
    Some(if text.contains('\r') {
        text.replace("\r\n", "\n")
    } else {
        text.to_owned()
    })
}

/// The module that a generated file holds.
pub fn module_of(path: &str) -> String {
    let stem = path.trim_end_matches(".rs").trim_end_matches("/mod");
    if path == ROOT {
        String::new()
    } else {
        stem.replace('/', "::")
    }
}

pub fn join(module: &str, name: impl std::fmt::Display) -> String {
    if module.is_empty() {
        name.to_string()
    } else {
        format!("{module}::{name}")
    }
}

/// A path that is written in a file, as seen from `src`.
pub fn beside(file: &str, path: &str) -> String {
    let mut parts = Vec::from_iter(file.split('/'));
    parts.pop();
    for part in path.split('/').filter(|&part| part != ".") {
        match part == ".." && parts.last().is_some_and(|&last| last != "..") {
            true => drop(parts.pop()),
            false => parts.push(part),
        }
    }
    if path.starts_with('/') {
        path.to_owned()
    } else {
        parts.join("/")
    }
}

impl Tree {
    /// Reads the generated files, and those that their `mod` items lead to.
    pub fn load<'p>(generated: impl IntoIterator<Item = &'p String>, read: Read) -> Tree {
        let mut tree = Tree::default();
        tree.module("");
        tree.add_file(ROOT, "", read);
        for path in generated {
            tree.add_file(path, &module_of(path), read);
        }
        tree
    }

    fn module(&mut self, path: &str) -> ModuleId {
        if let Some(&known) = self.by_path.get(path) {
            return known;
        }
        let parent =
            (!path.is_empty()).then(|| self.module(path.rsplit_once("::").unwrap_or_default().0));
        self.by_path.insert(path.to_owned(), self.modules.len());
        let (path, pieces) = (path.to_owned(), Vec::new());
        self.modules.push(Module {
            path,
            parent,
            pieces,
        });
        self.modules.len() - 1
    }

    fn add_file(&mut self, path: &str, module: &str, read: Read) {
        let is_new = self.files.iter().all(|file| file.path != path);
        let Some(bytes) = is_new.then(|| read(path)).flatten() else {
            return;
        };
        let text = plain_text(&bytes);
        let parsed = match &text {
            Some(text) => syn::parse_str::<syn::File>(text),
            None => Err(syn::Error::new(Span::call_site(), "it is not UTF-8")),
        };
        let (file, module) = (self.files.len(), self.module(module));
        self.files.push(File {
            path: path.to_owned(),
            text: text.unwrap_or_default(),
        });
        match parsed {
            Ok(parsed) => {
                let is_folders_own = path == ROOT || path.ends_with("/mod.rs");
                let home = if is_folders_own {
                    path.to_owned()
                } else {
                    path.replace(".rs", "/mod.rs")
                };
                let place = Place { file, module, home };
                self.add_module(&place, &parsed.attrs, parsed.items, None, read);
            }
            Err(error) => {
                let text = format!("this is not valid Rust ({error}); mend it first");
                self.broken
                    .push(Problem::new(path, error.span().start().line, text));
            }
        }
    }

    fn add_module(
        &mut self,
        place: &Place,
        attrs: &[syn::Attribute],
        items: Vec<Item>,
        brace: Option<Span>,
        read: Read,
    ) {
        let inner = Vec::from_iter(
            attrs
                .iter()
                .filter(|attr| matches!(attr.style, syn::AttrStyle::Inner(_))),
        );
        let is_doc = |attr: &&&syn::Attribute| attr.path().is_ident("doc");
        let docs = inner.iter().take_while(is_doc).last();
        self.add(
            place,
            "{".to_owned(),
            Syntax::Head(docs.map(|attr| attr.bracket_token.span.close())),
        );
        for attr in inner.iter().filter(|attr| !is_doc(attr)) {
            self.add(
                place,
                brief(attr),
                Syntax::Attribute(attr.bracket_token.span.close()),
            );
        }
        for mut item in items {
            if let Item::Mod(declared) = &mut item {
                self.add_child(place, declared, read);
            }
            self.add(place, label(&item), Syntax::Item(Box::new(item)));
        }
        self.add(place, "}".to_owned(), Syntax::Foot(brace));
    }

    fn add_child(&mut self, place: &Place, declared: &mut syn::ItemMod, read: Read) {
        let name = &declared.ident;
        let path = join(&self.modules[place.module].path, name);
        let (module, home) = (
            self.module(&path),
            beside(&place.home, &format!("{name}/mod.rs")),
        );
        if let Some((brace, items)) = &mut declared.content {
            let inner = Place {
                file: place.file,
                module,
                home,
            };
            self.add_module(
                &inner,
                &declared.attrs,
                std::mem::take(items),
                Some(brace.span.close()),
                read,
            );
        } else if let Some(given) = declared.attrs.iter().find_map(path_attribute) {
            self.add_file(&beside(&self.files[place.file].path, &given), &path, read);
        } else if !CLOSED.contains(&path.as_str()) {
            self.add_file(&beside(&place.home, &format!("{name}.rs")), &path, read);
            self.add_file(&home, &path, read);
        }
    }

    fn add(&mut self, place: &Place, label: String, syntax: Syntax) {
        let module = &mut self.modules[place.module];
        let mut key = (module.path.clone(), label);
        while self.by_key.contains_key(&key) {
            key.1.push('\'');
        }
        let leaves = match &syntax {
            Syntax::Item(item) if let Item::Use(import) = &**item => Leaf::all(import),
            _ => Vec::new(),
        };
        module.pieces.push(self.pieces.len());
        self.by_key.insert(key.clone(), self.pieces.len());
        let (file, module, body) = (place.file, place.module, OnceCell::new());
        self.pieces.push(Piece {
            key,
            file,
            module,
            syntax,
            leaves,
            body,
        });
    }

    pub fn path_of(&self, piece: PieceId) -> &str {
        &self.files[self.pieces[piece].file].path
    }

    pub fn problem(&self, id: PieceId, text: impl Into<String>) -> Problem {
        let piece = &self.pieces[id];
        let span = piece
            .name()
            .map(Ident::span)
            .or_else(|| piece.item().map(Spanned::span));
        Problem::new(
            self.path_of(id),
            span.map_or(1, |span| span.start().line),
            text,
        )
    }
}

struct Place {
    file: usize,
    module: ModuleId,
    /// A file beside which the module's children lie.
    home: String,
}

fn path_attribute(attr: &syn::Attribute) -> Option<String> {
    match &attr.meta {
        Meta::NameValue(pair) if pair.path.is_ident("path") => match &pair.value {
            Expr::Lit(syn::ExprLit {
                lit: Lit::Str(path),
                ..
            }) => Some(path.value()),
            _ => None,
        },
        _ => None,
    }
}

impl Piece {
    pub fn item(&self) -> Option<&Item> {
        match &self.syntax {
            Syntax::Item(item) => Some(item),
            _ => None,
        }
    }

    pub fn name(&self) -> Option<&Ident> {
        Some(definition(self.item()?)?.1)
    }

    /// For messages.
    pub fn title(&self) -> String {
        self.name().map_or(self.key.1.clone(), Ident::to_string)
    }

    pub fn body(&self) -> &Body {
        self.body
            .get_or_init(|| self.item().map(Body::of).unwrap_or_default())
    }

    /// A module's items and an import's paths are judged one by one, so those have no hash.
    pub fn hash(&self) -> u64 {
        let item = self
            .item()
            .filter(|item| !matches!(item, Item::Mod(_) | Item::Use(_)));
        item.map_or(0, canonical::hash)
    }

    pub fn key_of(&self, leaf: &Leaf) -> Key {
        (
            self.key.0.clone(),
            format!("use {}", leaf.spelled(&leaf.written())),
        )
    }
}
