//! From a file as people have it to a [`Program`]. `docs/formats.md` is the manual.
//!
//! The loader is the player's, since a web page has it too. Here it is told of the profiles' games.

use std::path::Path;

use ferric64_player::load::{self, KnownGame};
pub use ferric64_player::load::{LoadError, LoadOptions, NoEntry, Refusal};
use ferric64_runtime::Program;

use crate::profile::Profile;

/// Loads a program, a disk, a tape or a cartridge, or an archive or a list of those, ready to run.
pub fn load(path: &Path, options: &LoadOptions) -> Result<Program, LoadError> {
    load_with_profiles(path, options, Profile::shipped())
}

/// As [`load`], but it is these profiles that may know where an unpacked game starts.
pub fn load_with_profiles(
    path: &Path,
    options: &LoadOptions,
    profiles: &[Profile],
) -> Result<Program, LoadError> {
    load::load(path, options, &known_games(profiles))
}

/// As [`load`], from the contents of a file.
pub fn from_bytes(bytes: &[u8], options: &LoadOptions) -> Result<Program, LoadError> {
    let known = known_games(Profile::shipped());
    load::from_files(&[(Path::new("the program"), bytes)], options, &known)
}

/// Lines that give a file's format and directory, and its first program's load range and entry.
pub fn describe(path: &Path) -> Result<String, LoadError> {
    load::describe(path, &known_games(Profile::shipped()))
}

pub(crate) fn known_games(profiles: &[Profile]) -> Vec<KnownGame> {
    profiles.iter().map(Profile::known_game).collect()
}
