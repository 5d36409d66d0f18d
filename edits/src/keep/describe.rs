//! Making the baseline of freshly generated files.

use std::collections::HashMap;

use syn::Item;
use syn::visit::Visit;
use xxhash_rust::xxh3::xxh3_64;

use super::Files;
use super::text::{Token, comments, ranges};
use crate::baseline::{Baseline, Original, file_hash, port_function};
use crate::canonical::{brief, signature};
use crate::changes::Changes;
use crate::tree::{ROOT, Tree};

/// The port calls these, so its edits depend on their names and types.
const WRAPPERS: [&str; 2] = ["timed/call.rs", "timed/jump.rs"];

/// What a function's text does not tell.
pub struct Routine<'a> {
    pub name: &'a str,
    pub address: u16,
    /// A hash of its bytes.
    pub code: u64,
    /// The registers that its parameters and results stand for, in any spelling without tabs.
    pub registers: &'a str,
    pub why_not: Option<&'a str>,
}

/// The baseline of a crate with these files. `program` is what they were made from.
pub fn baseline(files: &Files, routines: &[Routine], program: &[u8]) -> String {
    let is_open = |path: &str| {
        path.starts_with("game/") && !path.starts_with("game/mods/") && path.ends_with(".rs")
    };
    let listed = files
        .iter()
        .filter(|(path, _)| is_open(path) || *path == ROOT || WRAPPERS.contains(&path.as_str()));
    let mut baseline = Baseline {
        program: xxh3_64(program),
        files: listed
            .filter_map(|(path, bytes)| Some((path.clone(), file_hash(bytes)?)))
            .collect(),
        ..Baseline::default()
    };
    let read = |path: &str| {
        files
            .get(path)
            .filter(|_| baseline.files.contains_key(path))
            .cloned()
    };
    let tree = Tree::load(baseline.files.keys(), &read);
    let routines =
        HashMap::<_, _>::from_iter(routines.iter().map(|routine| (routine.name, routine)));
    for (piece, range) in tree.pieces.iter().zip(ranges(&tree)) {
        if !piece.leaves.is_empty() {
            baseline.items.extend(
                piece
                    .leaves
                    .iter()
                    .map(|leaf| (piece.key_of(leaf), Original::default())),
            );
            continue;
        }
        let mut original = piece
            .item()
            .map(|item| describe(item, &piece.key.0))
            .unwrap_or_default();
        original.hash = piece.hash();
        original.comments = comments(&tree.files[piece.file].text[range])
            .iter()
            .map(Token::hash)
            .collect();
        if let Some(routine) = port_function(&piece.key).and_then(|name| routines.get(name)) {
            (original.value, original.mark) = (Some(routine.address), routine.code);
            original.registers = routine.registers.to_owned();
            original.why_not = routine.why_not.unwrap_or_default().to_owned();
        }
        baseline.items.insert(piece.key.clone(), original);
    }
    for (id, user) in first_users(&Changes::new(&tree, &baseline)) {
        let constant = baseline.items.entry(tree.pieces[id].key.clone());
        constant.and_modify(|constant| constant.mark = user.into());
    }
    baseline.to_string()
}

fn describe(item: &Item, module: &str) -> Original {
    let mut original = Original::default();
    match item {
        Item::Const(constant) => {
            original.shape = brief(&constant.ty);
            // A table's `ROWS` is known by its name.
            let is_tables_own = module.matches("::").count() > 1 && original.shape == "u16";
            original.value = first_number(item).filter(|_| !is_tables_own);
        }
        Item::Fn(function) => {
            original.shape = signature(&function.sig);
            if module.starts_with("timed::") {
                original.value = first_number(item);
                // Without its address, the body tells which registers go in and out.
                original.registers = brief(&function.block).replace(
                    |letter: char| letter.is_ascii_digit() || letter.is_uppercase(),
                    "",
                );
            }
        }
        Item::Enum(it) => {
            let variants = it.variants.iter().map(|variant| {
                // Its doc comment is its value.
                let doc = variant
                    .attrs
                    .first()
                    .map(|doc| brief(&doc.meta))
                    .unwrap_or_default();
                format!(
                    "{}={}",
                    variant.ident,
                    doc.replace(|letter: char| !letter.is_ascii_digit(), "")
                )
            });
            original.shape = Vec::from_iter(variants).join(" ");
        }
        _ => {}
    }
    original
}

fn first_number(item: &Item) -> Option<u16> {
    struct First(Option<u16>);
    impl Visit<'_> for First {
        fn visit_lit_int(&mut self, number: &syn::LitInt) {
            self.0 = self.0.or(number.base10_parse().ok());
        }
    }
    let mut first = First(None);
    first.visit_item(item);
    first.0
}

/// For each constant, the lowest address of a function that names it.
fn first_users(changes: &Changes) -> HashMap<usize, u16> {
    let mut users = HashMap::new();
    let functions = changes.ids().filter(|&id| changes.function(id).is_some());
    for (id, address) in functions.filter_map(|id| Some((id, changes.original(id)?.value?))) {
        let used = changes.uses(id).pieces.iter();
        for &constant in used.filter(|&&used| changes.tree.pieces[used].key.1.starts_with("const "))
        {
            let first = users.entry(constant).or_insert(address);
            *first = address.min(*first);
        }
    }
    users
}
