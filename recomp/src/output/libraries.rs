//! The packages of ours that a standalone crate carries, each in a folder of its own.

use include_dir::{Dir, DirEntry};
use toml::{Table, Value};

pub(super) const PREFIX: &str = "ferric64-";

/// Every file that they are built from, with its path in the crate.
pub(super) fn files() -> Vec<(String, Vec<u8>)> {
    let mut files = Vec::new();
    for (package, (manifest, folders)) in [
        ("edits", ferric64_edits::SOURCE),
        ("inspect", ferric64_inspect::SOURCE),
        ("player", ferric64_player::SOURCE),
        ("runtime", ferric64_runtime::SOURCE),
    ] {
        files.push((format!("{package}/Cargo.toml"), standalone(manifest).into()));
        for (name, folder) in folders {
            add_folder(&format!("{package}/{name}"), folder, &mut files);
        }
    }
    files
}

fn add_folder(root: &str, folder: &Dir, files: &mut Vec<(String, Vec<u8>)>) {
    for entry in folder.entries() {
        match entry {
            DirEntry::Dir(inner) => add_folder(root, inner, files),
            DirEntry::File(file) => {
                files.push((
                    format!("{root}/{}", file.path().display()),
                    file.contents().to_vec(),
                ));
            }
        }
    }
}

/// A manifest that needs no workspace, and finds our other packages beside its own. `cargo package`
/// has taken their paths out of the one that an installed tool holds.
fn standalone(manifest: &str) -> String {
    let mut manifest: Table = manifest.parse().expect("Cargo has read it");
    manifest.remove("lints");
    let dependencies = manifest
        .get_mut("dependencies")
        .and_then(Value::as_table_mut);
    for (name, entry) in dependencies.into_iter().flatten() {
        if let (Some(folder), Value::Table(entry)) = (name.strip_prefix(PREFIX), entry) {
            entry.insert("path".to_owned(), format!("../{folder}").into());
        }
    }
    manifest.to_string()
}
