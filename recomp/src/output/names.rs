//! `names.toml`, and the copy of its guesses by which the user's corrections are found.

use std::io::ErrorKind;
use std::path::Path;

use super::folder::about;
use super::{Crate, OutputError, Owner};
use crate::profile::{Corrections, Profile};
use crate::text_file;

pub const NAMES: &str = "names.toml";
const GUESSES: &str = ".ferric64/guesses.toml";

/// What the user has changed in the names of the crate at `folder`, if there is one.
pub fn corrections_in(folder: &Path) -> Result<Corrections, OutputError> {
    let read = |name: &str| match text_file::read(&folder.join(name)) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        read => read.map(Some).map_err(about(&folder.join(name))),
    };
    let Some(text) = read(NAMES)? else {
        return Ok(Corrections::default());
    };
    let guesses = read(GUESSES)?.unwrap_or_default();
    Ok(Corrections::find(&folder.join(NAMES), &text, &guesses)?)
}

impl Crate {
    pub(super) fn add_names(&mut self, guesses: &Profile) {
        let text = Corrections::default().with(guesses);
        self.add(NAMES, Owner::User, text.clone());
        self.add(GUESSES, Owner::Tool, text);
        self.guesses = guesses.clone();
    }

    /// The file is read again, since it may have been saved while the trials ran.
    pub(super) fn take_over_names(&mut self, folder: &Path) -> Result<(), OutputError> {
        let text = corrections_in(folder)?.with(&self.guesses);
        self.merge(NAMES, text);
        Ok(())
    }
}
