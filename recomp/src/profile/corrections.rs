//! The file of a crate's names: our guesses, among which the user's corrections stay.
//!
//! An entry is the user's if it is not among the guesses that were last written, or has a comment.

use std::collections::BTreeSet;
use std::path::Path;

use toml_edit::{Array, Decor, DocumentMut, InlineTable, Item, Table, TableLike, Value};

use super::source::Result;
use super::{Overlay, Profile, document};
use crate::address::digits;

const HEAD: &str = "\
# What the game's routines and variables are called. Most of it is guessed, and each note says why.
# Rename, move, add or delete entries, and recompile: your changes stay, and the rest is guessed anew.
format = 1
only_names = true
";

/// What the user has written in the file.
#[derive(Debug, Clone)]
pub struct Corrections {
    document: DocumentMut,
    pub(crate) profile: Profile,
}

impl Default for Corrections {
    fn default() -> Corrections {
        Corrections {
            document: HEAD.parse().expect("it is TOML"),
            profile: Profile::of_names(),
        }
    }
}

impl Corrections {
    /// Finds them in `text`, which is the file at `path`, given the `guesses` that it began as.
    pub(crate) fn find(path: &Path, text: &str, guesses: &str) -> Result<Corrections> {
        let whole = document::read_names(path, text)?;
        let mut document: DocumentMut = text.parse().expect("it has just been read");
        let earlier = document::read_names(path, guesses).unwrap_or_default();
        let [now, before] =
            [text, guesses].map(|text| text.parse::<toml::Table>().unwrap_or_default());
        let overlays = document.remove("overlays");
        remove_unchanged(document.as_table_mut(), &now, &before);

        let deleted = Vec::from_iter(
            earlier
                .guessed_addresses()
                .difference(&whole.addresses())
                .copied(),
        );
        if !deleted.is_empty() {
            let unnamed = document["unnamed"].or_insert(Array::new().into());
            let unnamed = unnamed.as_array_mut().expect("it has been read as one");
            unnamed.extend(deleted.into_iter().map(address));
        }
        if let Some(mut overlays) = overlays {
            let mut with_all = document.clone();
            with_all["overlays"] = overlays.clone();
            let chosen = document::read_names(path, &with_all.to_string())?;
            let is_ours =
                |overlay: &&Overlay| earlier.overlays.contains(overlay) && !chosen.chooses(overlay);
            let table = overlays
                .as_table_like_mut()
                .expect("it has been read as one");
            for overlay in whole.overlays.iter().filter(is_ours) {
                if !has_comment(table, &overlay.name) {
                    table.remove(&overlay.name);
                }
            }
            document["overlays"] = overlays;
        }
        let profile = document::read_names(path, &document.to_string())?;
        Ok(Corrections { document, profile })
    }

    /// The file's text, with the guesses that do not clash with a correction.
    pub(crate) fn with(&self, guesses: &Profile) -> String {
        let (own, mut document) = (&self.profile, self.document.clone());
        let root = document.as_table_mut();
        let mut overlays = own.overlays.clone();
        let mut finish = |root: &mut Table,
                          mut entry: InlineTable,
                          overlay: &Option<Overlay>,
                          note: &Option<String>| {
            if let Some(overlay) = overlay {
                entry.insert("overlay", declare(root, &mut overlays, overlay).into());
            }
            entry.extend(note.as_deref().map(|note| ("note", note)));
            entry
        };
        for module in &guesses.modules {
            let (table, note) = (
                section(root, &["modules", &module.name]),
                module.note.as_deref(),
            );
            table
                .entry("note")
                .or_insert(note.unwrap_or_default().into());
        }
        for routine in &guesses.routines {
            let clashes = |other: &super::Routine| {
                other.name == routine.name
                    || other.at == routine.at && other.overlay == routine.overlay
            };
            if !own.routines.iter().any(clashes) {
                let entry = InlineTable::from_iter([("at", address(routine.at))]);
                let entry = finish(root, entry, &routine.overlay, &routine.note);
                in_module(root, &routine.module, "routines").insert(&routine.name, entry.into());
            }
        }
        for variable in &guesses.variables {
            let at = *variable.range.start();
            let clashes = |other: &super::Variable| {
                other.name == variable.name
                    || (*other.range.start(), &other.module) == (at, &variable.module)
            };
            if !own.variables.iter().any(clashes) {
                let mut entry = InlineTable::from_iter([("at", address(at))]);
                entry.extend(
                    (variable.range.len() > 1).then(|| ("size", variable.range.len() as i64)),
                );
                let entry = finish(root, entry, &variable.overlay, &variable.note);
                in_module(root, &variable.module, "variables").insert(&variable.name, entry.into());
            }
        }
        for table in guesses
            .tables
            .iter()
            .filter(|table| own.tables.iter().all(|other| other.name != table.name))
        {
            let head = InlineTable::from_iter([("rows", i64::from(table.rows))]);
            let head = finish(root, head, &table.overlay, &table.note);
            let field = |field: &super::Field| {
                let entry = InlineTable::from_iter([("at", address(field.at))]);
                (field.name.clone(), finish(root, entry, &None, &field.note))
            };
            let mut fields = Table::from_iter(Vec::from_iter(table.fields.iter().map(field)));
            fields.set_dotted(true);
            let mut whole = head.into_table();
            whole.insert("fields", fields.into());
            section(root, &["tables"]).insert(&table.name, whole.into());
        }
        document.to_string()
    }
}

fn address(at: u16) -> Value {
    let text = format!("0x{}", digits(at));
    text.parse().expect("it is a number")
}

/// The name that an overlay has in the file, where it is added if need be.
fn declare(root: &mut Table, declared: &mut Vec<Overlay>, overlay: &Overlay) -> String {
    if let Some(same) = declared
        .iter()
        .find(|other| (other.at, &other.bytes) == (overlay.at, &overlay.bytes))
    {
        return same.name.clone();
    }
    let mut name = overlay.name.clone();
    while declared.iter().any(|other| other.name == name) {
        name.push('_');
    }
    let bytes = Array::from_iter(overlay.bytes.iter().map(|&byte| address(byte.into())));
    let entry = InlineTable::from_iter([("at", address(overlay.at)), ("bytes", bytes.into())]);
    section(root, &["overlays"]).insert(&name, entry.into());
    declared.push(Overlay {
        name: name.clone(),
        ..overlay.clone()
    });
    name
}

fn section<'a>(root: &'a mut Table, path: &[&str]) -> &'a mut dyn TableLike {
    path.iter().fold(root, |table: &mut dyn TableLike, key| {
        let mut new = Table::new();
        new.set_implicit(true);
        let item = table.entry(key).or_insert(new.into());
        if let Some(inline) = item.as_inline_table_mut().map(std::mem::take) {
            *item = inline.into_table().into();
        }
        item.as_table_like_mut()
            .expect("it has been read as a table")
    })
}

fn in_module<'a>(
    root: &'a mut Table,
    module: &Option<String>,
    kind: &str,
) -> &'a mut dyn TableLike {
    match module {
        Some(module) => section(root, &["modules", module, kind]),
        None => section(root, &[kind]),
    }
}

/// Whether an entry, or anything in it, has a comment.
fn has_comment(table: &dyn TableLike, name: &str) -> bool {
    let remarks = |decor: &Decor| {
        let texts = [decor.prefix(), decor.suffix()].into_iter().flatten();
        texts
            .filter_map(|text| text.as_str())
            .any(|text| text.contains('#'))
    };
    let Some((key, item)) = table.get_key_value(name) else {
        return false;
    };
    let own = item
        .as_value()
        .map(Value::decor)
        .or(item.as_table().map(Table::decor));
    let inner = item
        .as_table_like()
        .is_some_and(|inner| inner.iter().any(|(name, _)| has_comment(inner, name)));
    remarks(key.leaf_decor()) || own.is_some_and(remarks) || inner
}

fn remove_unchanged(table: &mut dyn TableLike, now: &toml::Table, before: &toml::Table) {
    for (name, old) in before {
        let is_entry = |entry: &toml::Table| {
            ["at", "rows"]
                .iter()
                .any(|key| entry.get(*key).is_some_and(toml::Value::is_integer))
        };
        match (now.get(name), old) {
            (Some(new), _)
                if new == old
                    && !has_comment(table, name)
                    && (old.is_table() || name == "note") =>
            {
                table.remove(name);
            }
            (Some(toml::Value::Table(new)), toml::Value::Table(old)) if !is_entry(old) => {
                let inner = table.get_mut(name).and_then(Item::as_table_like_mut);
                inner
                    .into_iter()
                    .for_each(|inner| remove_unchanged(inner, new, old));
            }
            _ => {}
        }
    }
}

impl Profile {
    fn addresses(&self) -> BTreeSet<u16> {
        let mut all = self.guessed_addresses();
        all.extend(
            self.routines
                .iter()
                .map(|routine| routine.at)
                .chain(self.unnamed.iter().copied()),
        );
        all
    }

    /// A routine with no note is only called after its address.
    fn guessed_addresses(&self) -> BTreeSet<u16> {
        let routines = self
            .routines
            .iter()
            .filter(|routine| routine.note.is_some());
        let variables = self
            .variables
            .iter()
            .map(|variable| *variable.range.start());
        let fields = self
            .tables
            .iter()
            .flat_map(|table| &table.fields)
            .map(|field| field.at);
        routines
            .map(|routine| routine.at)
            .chain(variables)
            .chain(fields)
            .collect()
    }

    fn chooses(&self, overlay: &Overlay) -> bool {
        let routines = self.routines.iter().map(|routine| &routine.overlay);
        let variables = self.variables.iter().map(|variable| &variable.overlay);
        let mut all = routines
            .chain(variables)
            .chain(self.tables.iter().map(|table| &table.overlay));
        all.any(|chosen| chosen.as_ref() == Some(overlay))
    }
}
