//! The list of the files that we wrote. It marks a folder as ours, and tells them from the user's.

use std::collections::BTreeSet;
use std::fmt;
use std::path::{Component, Path};

use xxhash_rust::xxh3::xxh3_64;

const HEADING: &str = "# The files that ferric64 wrote here, with their XXH3 hashes.";

/// Paths with hashes of their contents. During an update a path has two, the old and the new.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(super) struct Record(BTreeSet<(String, u64)>);

impl Record {
    /// Lines that are damaged or lead out of the folder are dropped, so their files are left alone.
    pub fn parse(text: &str) -> Record {
        let entry = |line: &str| {
            let (hash, path) = line.split_once(' ')?;
            let mut parts = Path::new(path).components();
            let is_inside = parts.all(|part| matches!(part, Component::Normal(_)));
            is_inside.then_some((path.to_owned(), u64::from_str_radix(hash, 16).ok()?))
        };
        Record(text.lines().filter_map(entry).collect())
    }

    pub fn add(&mut self, path: &str, bytes: &[u8]) {
        self.0.insert(entry(path, bytes));
    }

    /// Whether we wrote these very bytes there.
    pub fn holds(&self, path: &str, bytes: &[u8]) -> bool {
        self.0.contains(&entry(path, bytes))
    }

    pub fn paths(&self) -> BTreeSet<&str> {
        self.0.iter().map(|(path, _)| path.as_str()).collect()
    }
}

fn entry(path: &str, bytes: &[u8]) -> (String, u64) {
    (path.to_owned(), xxh3_64(bytes))
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{HEADING}")?;
        let mut entries = self.0.iter();
        entries.try_for_each(|(path, hash)| writeln!(f, "{hash:016x} {path}"))
    }
}
