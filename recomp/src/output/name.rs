//! What a game and its binary are called.

use std::fmt;
use std::path::Path;
use std::str::FromStr;

const LONGEST: usize = 64;
/// Cargo has folders of these names where it puts the binary.
const TAKEN: [&str; 4] = ["build", "deps", "examples", "incremental"];

/// A name that is safe as a binary's, as part of a path, and between quotes in Rust and TOML.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Name(String);

/// Why a text is no [`Name`].
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadName {
    #[error("a name is up to {LONGEST} letters, digits, `-` and `_`, and does not start with `-`")]
    Spelling,
    #[error("Cargo does not allow a binary of this name")]
    Taken,
}

impl Name {
    /// The nearest name to a file's own.
    pub fn of_file(path: &Path) -> Name {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let words = stem.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_');
        let mut name = Vec::from_iter(words.filter(|word| !word.is_empty())).join("-");
        name.truncate(LONGEST);
        let name = name.to_ascii_lowercase().parse();
        name.unwrap_or_else(|_| Name("game".to_owned()))
    }

    /// The programs of one disk each get their own name.
    pub(crate) fn of_program(file: &Path, program: Option<&str>) -> Name {
        let disk = Name::of_file(file);
        program.map_or(disk.clone(), |program| {
            let program = program.replace(|letter: char| !letter.is_alphanumeric(), "-");
            Name::of_file(Path::new(&format!("{disk}-{program}")))
        })
    }
}

/// What Cargo and Rust call a game's crate.
pub(super) struct Package {
    pub name: String,
    pub library: String,
}

impl Package {
    /// A prefix keeps it clear of keywords and of other packages.
    pub fn of(name: &Name) -> Package {
        Package::called(&format!("recompiled-{name}"), None).expect("a name is spelled safely")
    }

    pub fn called(name: &str, library: Option<&str>) -> Option<Package> {
        let library = library.unwrap_or(name).replace('-', "_");
        let is_safe = name.chars().chain(library.chars()).all(is_allowed);
        let name = name.to_owned();
        is_safe.then_some(Package { name, library })
    }
}

fn is_allowed(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || "-_".contains(letter)
}

impl FromStr for Name {
    type Err = BadName;

    fn from_str(text: &str) -> Result<Name, BadName> {
        if !(1..=LONGEST).contains(&text.len())
            || text.starts_with('-')
            || !text.chars().all(is_allowed)
        {
            Err(BadName::Spelling)
        } else if TAKEN.iter().any(|taken| taken.eq_ignore_ascii_case(text)) {
            Err(BadName::Taken)
        } else {
            Ok(Name(text.to_owned()))
        }
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_file_name_gives_a_safe_name() {
        for (file, name) in [
            (
                "games/Bubble Bobble (1987) [+5].D64",
                "bubble-bobble-1987-5",
            ),
            ("1942.prg", "1942"),
            ("a\"; b\u{1b}[0m.t64", "a-b-0m"),
            ("日本.prg", "game"),
            ("build.prg", "game"),
            ("..", "game"),
        ] {
            assert_eq!(Name::of_file(Path::new(file)).to_string(), name);
        }
    }
}
