//! Finds the edits in a recompiled game's `src/game`, and keeps them when it is regenerated.
//!
//! The recompiler leaves a baseline, with a hash of each item that it wrote. A game's build script
//! calls [`build`], which compares the source with that. All paths here start from `src`.

#![cfg_attr(
    not(feature = "keep"),
    allow(dead_code, reason = "the build needs only part of what is parsed")
)]

mod baseline;
mod body;
mod canonical;
mod changes;
mod find;
mod item;
#[cfg(feature = "keep")]
mod keep;
mod names;
mod script;
#[cfg(all(test, feature = "keep"))]
mod tests;
mod tree;

use std::fmt;

pub use baseline::PATH as BASELINE;
pub use find::{Edit, Findings, find};
#[cfg(feature = "keep")]
pub use keep::{Files, Kept, Routine, baseline, keep};
pub use script::build;

/// Gives the file at a path, if there is one.
pub type Read<'a> = &'a dyn Fn(&str) -> Option<Vec<u8>>;

/// What is wrong at a place in the source, and what to do about it.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Problem {
    path: String,
    line: usize,
    text: String,
}

impl Problem {
    fn new(path: &str, line: usize, text: impl Into<String>) -> Problem {
        let (path, text) = (path.to_owned(), text.into());
        Problem { path, line, text }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "src/{}:{}: {}", self.path, self.line, self.text)
    }
}

/// This package's manifest and the folders that it is built from, for a standalone crate to carry.
#[cfg(feature = "source")]
pub static SOURCE: (&str, &[(&str, include_dir::Dir)]) = (
    include_str!("../Cargo.toml"),
    &[("src", include_dir::include_dir!("$CARGO_MANIFEST_DIR/src"))],
);
