//! A crate's folder, and bringing it up to date.
//!
//! Whatever is slow or can fail comes first: the changes are planned, and the new files are
//! written to a staging folder. Only then are they renamed into place.

use std::collections::BTreeSet;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::plan::{Notice, Plan};
use super::record::Record;
use super::{Crate, journal};

const OUR_FOLDER: &str = ".ferric64";
const LOCK: &str = ".ferric64/lock";
const RECORD: &str = ".ferric64/files";
const STAGING: &str = ".ferric64/staging";

/// Why a crate was not written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum OutputError {
    #[error("{}: this folder holds other files, and ferric64 did not make it; name a new or empty one", .0.display())]
    NotOurs(PathBuf),
    #[error("{}: this file of yours is where a generated one must go; move it away", .0.display())]
    InTheWay(PathBuf),
    #[error("{}: this input would be overwritten by the output; copy it elsewhere and name the copy", .0.display())]
    IsInput(PathBuf),
    #[error("regenerating could not keep your edits, so nothing has been changed{0}")]
    WouldLoseEdits(String),
    #[error(transparent)]
    BadNames(#[from] crate::profile::ProfileError),
    #[error("{}: {cause}", path.display())]
    Io { path: PathBuf, cause: io::Error },
}

pub(super) fn about(path: &Path) -> impl Fn(io::Error) -> OutputError {
    |cause| OutputError::Io {
        path: path.to_owned(),
        cause,
    }
}

/// Fails now, before any work is done, unless `folder` is new, empty or an earlier output.
pub fn check_folder(folder: &Path) -> Result<(), OutputError> {
    match fs::read_dir(folder).map(|mut entries| entries.next().is_none()) {
        Ok(is_empty) if is_empty || folder.join(OUR_FOLDER).is_dir() => Ok(()),
        Ok(_) => Err(OutputError::NotOurs(folder.to_owned())),
        Err(error) if error.kind() == ErrorKind::NotFound && folder != Path::new("") => Ok(()),
        Err(error) => Err(about(folder)(error)),
    }
}

/// A folder that no other recompile can change until this is dropped.
pub struct Folder {
    path: PathBuf,
    record: Record,
    _lock: File,
}

impl Folder {
    /// Calls `waiting` if it has to queue behind another process.
    pub fn open(path: &Path, waiting: impl FnOnce()) -> Result<Folder, OutputError> {
        check_folder(path)?;
        let lock = || {
            fs::create_dir_all(path.join(OUR_FOLDER))?;
            let file = File::options()
                .append(true)
                .create(true)
                .read(true)
                .open(path.join(LOCK))?;
            if let Err(TryLockError::WouldBlock) = file.try_lock() {
                waiting();
                file.lock()?;
            }
            Ok(file)
        };
        let mut folder = Folder {
            path: path.to_owned(),
            record: Record::default(),
            _lock: lock().map_err(about(path))?,
        };
        journal::finish(path, &folder.path_of(STAGING))?;
        let record = folder.read(RECORD)?.unwrap_or_default();
        folder.record = Record::parse(&String::from_utf8_lossy(&record));
        Ok(folder)
    }

    pub fn path_of(&self, name: &str) -> PathBuf {
        self.path.join(name)
    }

    pub fn read(&self, name: &str) -> Result<Option<Vec<u8>>, OutputError> {
        let path = self.path_of(name);
        match fs::read(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            read => read.map(Some).map_err(about(&path)),
        }
    }

    /// A file, if it is there and is not as we made it.
    pub fn read_edited(&self, name: &str) -> Result<Option<Vec<u8>>, OutputError> {
        Ok(self.read(name)?.filter(|found| !self.wrote(name, found)))
    }

    /// Whether these very bytes are what we last made for this file.
    pub(super) fn wrote(&self, name: &str, bytes: &[u8]) -> bool {
        self.record.holds(name, bytes)
    }

    pub(super) fn our_paths(&self) -> BTreeSet<&str> {
        self.record.paths()
    }

    /// Writes the files that differ, and removes those of ours that are no longer needed. If that
    /// would change one of `inputs`, nothing changes.
    pub fn update(
        &self,
        mut output: Crate,
        inputs: &[PathBuf],
    ) -> Result<Vec<Notice>, OutputError> {
        output.take_over_from(self)?;
        let mut plan = Plan::new(&output, self)?;
        if let Some(input) = plan.harms(inputs) {
            return Err(OutputError::IsInput(input.to_owned()));
        }
        let (mut both, mut new) = (self.record.clone(), Record::default());
        for (path, bytes) in output.files() {
            both.add(path, bytes);
            new.add(path, bytes);
        }
        // The record that goes first owns the old files and the new, so a run that is killed
        // among the renames is finished by the next.
        let (both, last) = (both.to_string(), new.to_string());
        if new != self.record {
            (plan.write).insert(0, (self.path_of(RECORD), both.as_bytes()));
            plan.write.push((self.path_of(RECORD), last.as_bytes()));
        }
        self.carry_out(&plan)?;
        Ok(plan.notices)
    }

    fn carry_out(&self, plan: &Plan) -> Result<(), OutputError> {
        let staging = self.path_of(STAGING);
        let staged = |index: usize| staging.join(index.to_string());
        fs::create_dir_all(&staging).map_err(about(&self.path))?;
        for (index, (path, bytes)) in plan.write.iter().enumerate() {
            stage(&staged(index), path, bytes).map_err(about(path))?;
        }

        for (path, aside) in &plan.set_aside {
            fs::rename(path, aside).map_err(about(path))?;
        }
        let written = plan.write.iter().map(|(path, _)| path);
        journal::write(&self.path, &staging, written, &plan.remove).map_err(about(&staging))?;
        journal::finish(&self.path, &staging)
    }
}

/// Writes the file that will replace `target`, with that file's mode.
fn stage(staged: &Path, target: &Path, bytes: &[u8]) -> io::Result<()> {
    target.parent().map_or(Ok(()), fs::create_dir_all)?;
    // One that an interrupted run left has another file's mode.
    let _ = fs::remove_file(staged);
    let mut file = File::create_new(staged)?;
    if let Ok(earlier) = fs::metadata(target) {
        file.set_permissions(earlier.permissions())?;
    }
    file.write_all(bytes)
}
