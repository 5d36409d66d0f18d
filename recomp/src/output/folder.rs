//! Brings a folder up to date with a [`Crate`], and loses nothing of the user's.
//!
//! Whatever is slow or can fail comes first: the changes are planned, and the new files are
//! written to a staging folder. Only then are they renamed into place.

use std::fmt;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::record::Record;
use super::{Crate, Owner};

/// Holds the record and the staged files.
const OUR_FOLDER: &str = ".ferric64";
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
    #[error("{}: {cause}", path.display())]
    Io { path: PathBuf, cause: io::Error },
}

/// Something that the user should know of a file that they edited.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notice {
    /// A generated file was replaced, and the edited one moved here.
    SetAside(PathBuf),
    /// The user's file was kept, though we would now write another.
    Outdated(PathBuf),
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (path, text) = match self {
            Notice::SetAside(path) => (path, "your edit of a generated file was moved here"),
            Notice::Outdated(path) => (
                path,
                "kept as you edited it, though ferric64's has changed; delete it to get that one",
            ),
        };
        write!(f, "{}: {text}", path.display())
    }
}

fn about(path: &Path) -> impl Fn(io::Error) -> OutputError {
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

fn read_if_there(path: &Path) -> Result<Option<Vec<u8>>, OutputError> {
    match fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        read => read.map(Some).map_err(about(path)),
    }
}

#[derive(Default)]
struct Plan<'a> {
    write: Vec<(PathBuf, &'a [u8])>,
    set_aside: Vec<(PathBuf, PathBuf)>,
    remove: Vec<PathBuf>,
    notices: Vec<Notice>,
}

impl Plan<'_> {
    fn set_aside(&mut self, path: &Path) {
        let mut names =
            (1..).map(|number| PathBuf::from(format!("{}.edited{number}", path.display())));
        let free = names.find(|name| !name.exists());
        let free = free.expect("numbers do not run out");
        self.notices.push(Notice::SetAside(free.clone()));
        self.set_aside.push((path.to_owned(), free));
    }
}

impl Crate {
    /// Writes the files that differ, and removes those of ours that are no longer needed.
    pub fn write(&self, folder: &Path) -> Result<Vec<Notice>, OutputError> {
        check_folder(folder)?;
        let old = read_if_there(&folder.join(RECORD))?.unwrap_or_default();
        let old = Record::parse(&String::from_utf8_lossy(&old));
        let plan = self.plan(folder, &old)?;
        let (mut both, mut new) = (old.clone(), Record::default());
        for (path, bytes) in self.files() {
            both.add(path, bytes);
            new.add(path, bytes);
        }

        // The record that goes first owns the old files and the new, so a run that is killed
        // among the renames is finished by the next.
        let (both, last) = (both.to_string(), new.to_string());
        let mut writes = plan.write;
        if new != old {
            writes.insert(0, (folder.join(RECORD), both.as_bytes()));
            writes.push((folder.join(RECORD), last.as_bytes()));
        }
        let staging = folder.join(STAGING);
        let staged = |index: usize| staging.join(index.to_string());
        fs::create_dir_all(&staging).map_err(about(folder))?;
        for (index, (path, bytes)) in writes.iter().enumerate() {
            fs::create_dir_all(path.parent().unwrap_or(folder))
                .and_then(|()| fs::write(staged(index), bytes))
                .map_err(about(path))?;
        }

        for (path, aside) in &plan.set_aside {
            fs::rename(path, aside).map_err(about(path))?;
        }
        for path in &plan.remove {
            fs::remove_file(path).map_err(about(path))?;
        }
        for (index, (path, _)) in writes.iter().enumerate() {
            fs::rename(staged(index), path).map_err(about(path))?;
        }
        fs::remove_dir_all(&staging).map_err(about(&staging))?;
        Ok(plan.notices)
    }

    fn plan(&self, folder: &Path, record: &Record) -> Result<Plan<'_>, OutputError> {
        let (mut plan, ours) = (Plan::default(), record.paths());
        for (name, (owner, bytes)) in &self.files {
            let path = folder.join(name);
            match (read_if_there(&path)?, owner) {
                (Some(found), _) if found == *bytes => continue,
                (None, _) => {}
                (Some(found), _) if record.holds(name, &found) => {}
                (Some(_), Owner::User) => {
                    if !record.holds(name, bytes) {
                        plan.notices.push(Notice::Outdated(path));
                    }
                    continue;
                }
                (Some(_), Owner::Tool) if ours.contains(name.as_str()) => plan.set_aside(&path),
                (Some(_), Owner::Tool) => return Err(OutputError::InTheWay(path)),
            }
            plan.write.push((path, bytes));
        }
        for name in ours
            .into_iter()
            .filter(|&name| !self.files.contains_key(name))
        {
            let path = folder.join(name);
            if read_if_there(&path)?.is_some_and(|found| record.holds(name, &found)) {
                plan.remove.push(path);
            }
        }
        Ok(plan)
    }
}
