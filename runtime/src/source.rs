//! This package's own files, for a standalone crate to carry.

use include_dir::{Dir, DirEntry, include_dir};

static FOLDERS: [(&str, Dir); 2] = [
    ("src", include_dir!("$CARGO_MANIFEST_DIR/src")),
    ("kernal", include_dir!("$CARGO_MANIFEST_DIR/kernal")),
];

/// Every file that the package is built from, with its path in the package.
pub fn files() -> Vec<(String, &'static [u8])> {
    let mut files = vec![(
        "Cargo.toml".to_owned(),
        &include_bytes!("../Cargo.toml")[..],
    )];
    for (name, folder) in &FOLDERS {
        let mut entries = Vec::from_iter(folder.entries());
        while let Some(entry) = entries.pop() {
            entries.extend(entry.children());
            if let DirEntry::File(file) = entry {
                files.push((format!("{name}/{}", file.path().display()), file.contents()));
            }
        }
    }
    files
}
