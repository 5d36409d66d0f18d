//! A crate's `Cargo.toml`. The user may edit it, and we then change only what the build needs.

use toml_edit::{DocumentMut, Item, Table, Value};

use super::name::{Name, Package};

const MAIN: &str = "src/main.rs";

pub(super) struct Manifest(DocumentMut);

impl Manifest {
    pub fn parse(bytes: &[u8]) -> Option<Manifest> {
        let document: DocumentMut = str::from_utf8(bytes).ok()?.parse().ok()?;
        document
            .contains_key("package")
            .then_some(Manifest(document))
    }

    pub fn package(&self) -> Option<Package> {
        let name_of = |table| self.0.get(table)?.get("name")?.as_str();
        Package::called(name_of("package")?, name_of("lib"))
    }

    pub fn binary_name(&self) -> Option<Name> {
        let mut binaries = self.0.get("bin")?.as_array_of_tables()?.iter();
        let game = binaries.find(|binary| is_the_game(binary))?;
        game.get("name")?.as_str()?.parse().ok()
    }

    /// Returns the new text, if anything had to change.
    pub fn bring_up_to(&mut self, name: &Name) -> Option<String> {
        let before = self.0.to_string();
        self.name_binary(name);
        Some(self.0.to_string()).filter(|after| *after != before)
    }

    /// `cargo run` starts the game, whatever other binaries there are, unless the user chose one.
    fn name_binary(&mut self, name: &Name) -> Option<()> {
        let (old, name) = (self.binary_name()?.to_string(), name.to_string());
        let binaries = self.0.get_mut("bin")?.as_array_of_tables_mut()?;
        let game = binaries.iter_mut().find(|binary| is_the_game(binary))?;
        set(&mut game["name"], &name);
        let package = self.0.get_mut("package")?.as_table_like_mut()?;
        let default = package.entry("default-run").or_insert(Item::None);
        if default.as_str().is_none_or(|default| default == old) {
            set(default, &name);
        }
        Some(())
    }
}

fn is_the_game(binary: &Table) -> bool {
    binary.get("path").and_then(Item::as_str) == Some(MAIN)
}

/// Keeps any comment beside the value.
fn set(item: &mut Item, text: &str) {
    if item.as_str() != Some(text) {
        let mut value = Value::from(text);
        if let Some(old) = item.as_value() {
            *value.decor_mut() = old.decor().clone();
        }
        *item = Item::Value(value);
    }
}
