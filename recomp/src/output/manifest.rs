//! A crate's `Cargo.toml`. The user may edit it, and we then change only what the build needs.

use toml_edit::{DocumentMut, Item, Table, TableLike, Value};

use super::MAIN;
use super::libraries::PREFIX;
use super::name::{Name, Package};

const DEPENDENCIES: &str = "dependencies";
const BUILD_DEPENDENCIES: &str = "build-dependencies";
const OVERFLOW_CHECKS: &str = "overflow-checks";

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

    /// Takes the manifest that we would write, if that has changed. Returns the new text, if any.
    pub fn bring_up_to(&mut self, ours: Option<&Manifest>, name: &Name) -> Option<String> {
        let before = self.0.to_string();
        self.name_binary(name);
        if let Some(ours) = ours.filter(|ours| self.lacks_a_library_of(ours)) {
            self.take_libraries(ours);
            self.take_features(ours);
        }
        if let Some(ours) = ours {
            self.take_build(ours);
        }
        self.let_bytes_wrap();
        Some(self.0.to_string()).filter(|after| *after != before)
    }

    /// The entries for the packages that the crate carries.
    fn libraries(&self) -> impl Iterator<Item = (&str, &Item)> {
        let dependencies = self.0.get(DEPENDENCIES).and_then(Item::as_table_like);
        let entries = dependencies.into_iter().flat_map(|table| table.iter());
        entries.filter(|(name, _)| name.starts_with(PREFIX))
    }

    fn lacks_a_library_of(&self, ours: &Manifest) -> bool {
        (ours.libraries()).any(|(name, _)| self.libraries().all(|(had, _)| had != name))
    }

    fn take_libraries(&mut self, ours: &Manifest) -> Option<()> {
        let dependencies = self.0.get_mut(DEPENDENCIES)?.as_table_like_mut()?;
        for (name, entry) in ours.libraries() {
            *dependencies.entry(name).or_insert(Item::None) = entry.clone();
        }
        Some(())
    }

    /// What finds the edits, and what has them built quickly.
    fn take_build(&mut self, ours: &Manifest) -> Option<()> {
        let package = self.package()?.name;
        let table = ["profile", "release", "package", &package];
        for path in [&[BUILD_DEPENDENCIES][..], &table] {
            let wanted = path
                .iter()
                .try_fold(ours.0.as_item(), |item, key| item.get(key))?;
            for (key, value) in wanted.as_table()? {
                self.table(path)?
                    .entry(key)
                    .or_insert(Item::Value(value.as_value()?.clone()));
            }
        }
        let excluded = self
            .0
            .get_mut("workspace")?
            .get_mut("exclude")?
            .as_array_mut()?;
        for folder in strings(&ours.0["workspace"]["exclude"]) {
            if excluded.iter().all(|had| had.as_str() != Some(folder)) {
                excluded.push(folder);
            }
        }
        Some(())
    }

    /// The port adds with a plain `+`. Only `dev`, and profiles that ask for it, check for overflow.
    fn let_bytes_wrap(&mut self) -> Option<()> {
        let package = self.package()?.name;
        self.table(&["profile", "dev"])?
            .entry(OVERFLOW_CHECKS)
            .or_insert(toml_edit::value(false));
        let turn_off = |settings: &mut Item| {
            if let Some(checks) = settings
                .as_table_like_mut()
                .and_then(|it| it.get_mut(OVERFLOW_CHECKS))
                && checks.as_bool() != Some(false)
            {
                *checks = toml_edit::value(false);
            }
        };
        for (_, profile) in self.table(&["profile"])?.iter_mut() {
            turn_off(profile);
            let packages = profile
                .as_table_like_mut()?
                .get_mut("package")
                .and_then(Item::as_table_like_mut);
            packages
                .and_then(|packages| packages.get_mut(&package))
                .map(turn_off);
        }
        Some(())
    }

    /// The table at a path, which is made if need be.
    fn table(&mut self, path: &[&str]) -> Option<&mut dyn TableLike> {
        let mut table: &mut dyn TableLike = self.0.as_table_mut();
        for key in path {
            let mut empty = Table::new();
            empty.set_implicit(true);
            table = table
                .entry(key)
                .or_insert(Item::Table(empty))
                .as_table_like_mut()?;
        }
        Some(table)
    }

    /// Points each `LIBRARY/FEATURE` at the library that now has that feature.
    fn take_features(&mut self, ours: &Manifest) -> Option<()> {
        let lists = ours.0["features"].as_table()?.iter();
        let wanted = Vec::from_iter(lists.flat_map(|(_, list)| strings(list)));
        let lists = self.0.get_mut("features")?.as_table_like_mut()?.iter_mut();
        for list in lists.filter_map(|(_, list)| list.as_array_mut()) {
            for index in 0..list.len() {
                let had = library_feature(list.get(index)?.as_str()?);
                let is_same = |entry: &&&str| had.is_some() && library_feature(entry) == had;
                if let Some(&entry) = wanted.iter().find(is_same) {
                    list.replace(index, entry);
                }
            }
        }
        Some(())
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

fn strings(list: &Item) -> impl Iterator<Item = &str> {
    list.as_array()
        .into_iter()
        .flatten()
        .filter_map(Value::as_str)
}

fn library_feature(entry: &str) -> Option<&str> {
    Some(entry.strip_prefix(PREFIX)?.split_once('/')?.1)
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
