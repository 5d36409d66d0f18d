//! The folder in which a game's saves are kept.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use ferric64_runtime::{Machine, SaveError, SaveStore, Saves, Session};

use super::files::{self, OutputFile};
use crate::failure::Failure;

/// More than any disk or flash.
const MAX_BYTES: usize = 4 << 20;

#[derive(Clone)]
struct Folder(PathBuf);

impl SaveStore for Folder {
    fn read(&mut self, name: &str) -> io::Result<Option<Vec<u8>>> {
        match files::read_at_most(&self.0.join(name), MAX_BYTES) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            read => read.map(Some),
        }
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        fs::create_dir_all(&self.0)?;
        files::replace(&self.0.join(name), bytes)
    }
}

impl Folder {
    fn failure(&self, error: SaveError) -> Failure {
        Failure::about(&self.0.join(error.name), error.cause)
    }
}

/// The game's own folder, which goes by the contents of its disk or flash. `None` if it has neither.
pub(crate) fn usual_folder(machine: &Machine) -> Result<Option<PathBuf>, Failure> {
    let own = |name: &String| Ok(files::data_folder("saves")?.join(name).with_extension(""));
    Saves::watch(machine).names().first().map(own).transpose()
}

/// Starts a session that has not run yet from the saves in `folder`.
pub(crate) fn bring_back(session: &mut Session, folder: &Path) -> Result<(), Failure> {
    let mut folder = Folder(folder.to_owned());
    let brought = Saves::bring_back(session, &mut folder);
    brought.map(drop).map_err(|error| folder.failure(error))
}

/// Keeps what a game writes from now on, if it is given a folder.
#[derive(Clone)]
pub(crate) struct Keeper {
    saves: Saves,
    folder: Option<Folder>,
}

impl Keeper {
    pub fn new(machine: &Machine, folder: Option<&Path>) -> Keeper {
        Keeper {
            saves: Saves::watch(machine),
            folder: folder.map(|path| Folder(path.to_owned())),
        }
    }

    /// The files that it may replace.
    pub fn files(&self) -> Vec<PathBuf> {
        let inside = |folder: &Folder| {
            Vec::from_iter(self.saves.names().iter().map(|name| folder.0.join(name)))
        };
        self.folder.as_ref().map(inside).unwrap_or_default()
    }

    /// Makes the folder, and fails now if a save could not be written later.
    pub fn prepare(&self) -> Result<(), Failure> {
        if let Some(Folder(folder)) = &self.folder {
            fs::create_dir_all(folder).map_err(|error| Failure::about(folder, error))?;
        }
        self.files()
            .iter()
            .try_for_each(|path| OutputFile::create(path).map(drop))
    }

    /// Call this after each frame. Returns what the user should be told.
    pub fn keep_up(&mut self, machine: &Machine) -> Result<Vec<String>, Failure> {
        self.store(|saves, folder| saves.after_frame(machine, folder))
    }

    /// Call this at the end. Returns what the user should be told.
    pub fn finish(&mut self, machine: &Machine) -> Result<Vec<String>, Failure> {
        let mut notes = self.store(|saves, folder| saves.flush(machine, folder))?;
        if self.saves.has_unstored(machine) {
            let unkept = "the game wrote to its disk or flash, and that was not kept; \
                          --saves DIR keeps it";
            notes.push(unkept.to_owned());
        }
        Ok(notes)
    }

    fn store(
        &mut self,
        store: impl FnOnce(&mut Saves, &mut Folder) -> Result<Vec<String>, SaveError>,
    ) -> Result<Vec<String>, Failure> {
        let Some(folder) = &mut self.folder else {
            return Ok(Vec::new());
        };
        let set_aside = store(&mut self.saves, folder).map_err(|error| folder.failure(error))?;
        let note = |name| {
            let path = folder.0.join(name);
            format!(
                "the game has saved over a save that it had not loaded; that is now {}",
                path.display()
            )
        };
        Ok(set_aside.into_iter().map(note).collect())
    }
}
