//! From a [`Recompiled`] program to a crate on disk that builds anywhere.
//!
//! An installed tool has no checkout and our libraries are unpublished, so the crate carries
//! their source, a lock file and a workspace of its own. `docs/recompiling.md` is the manual.

mod folder;
mod libraries;
mod name;
mod record;

use std::collections::BTreeMap;

use ferric64_runtime::Script;

use crate::Recompiled;
pub use folder::{Notice, OutputError, check_folder};
pub use name::{BadName, Name};

/// Whose word counts when a file has been edited.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Owner {
    /// The file is replaced, and the edit is set aside.
    Tool,
    /// The file is only a start, and is left alone.
    User,
}

#[rustfmt::skip]
const TEMPLATES: [(&str, Owner, &str); 7] = [
    (".gitignore", Owner::User, "/target\n"),
    ("Cargo.lock", Owner::User, include_str!("template/Cargo.lock.in")),
    ("Cargo.toml", Owner::User, include_str!("template/Cargo.toml.in")),
    ("README.md", Owner::User, include_str!("template/README.md.in")),
    ("src/lib.rs", Owner::Tool, include_str!("template/lib.rs.in")),
    ("src/main.rs", Owner::User, include_str!("template/main.rs.in")),
    ("src/mods.rs", Owner::User, include_str!("template/mods.rs.in")),
];

/// The files of a standalone crate.
#[derive(Debug, Clone)]
pub struct Crate {
    files: BTreeMap<String, (Owner, Vec<u8>)>,
}

impl Crate {
    /// A crate with the binary `name`, which replays `demo` when it finds no display.
    pub fn new(name: &Name, recompiled: &Recompiled, demo: &Script) -> Crate {
        let mut output = Crate::without_game(name);
        let mut add = |path: String, bytes| output.files.insert(path, (Owner::Tool, bytes));
        for (path, bytes) in &recompiled.files {
            add(format!("src/game/{path}"), bytes.clone());
        }
        add("src/demo.input".to_owned(), demo.to_string().into_bytes());
        let report = serde_json::to_string(&recompiled.report).expect("a report is plain data");
        add("report.json".to_owned(), (report + "\n").into_bytes());
        output
    }

    /// All that does not depend on the program.
    #[doc(hidden)]
    pub fn without_game(name: &Name) -> Crate {
        let templates = TEMPLATES.into_iter().map(|(path, owner, text)| {
            let text = text.replace("@NAME@", &name.to_string());
            let text = text.replace("@LIBRARY@", &name.library());
            (path.to_owned(), (owner, text.into_bytes()))
        });
        let libraries = libraries::files().into_iter();
        let libraries = libraries.map(|(path, bytes)| (path, (Owner::Tool, bytes)));
        Crate {
            files: templates.chain(libraries).collect(),
        }
    }

    /// Each file's path in the crate, and its contents.
    pub fn files(&self) -> impl Iterator<Item = (&str, &[u8])> {
        let files = self.files.iter();
        files.map(|(path, (_, bytes))| (path.as_str(), bytes.as_slice()))
    }
}
