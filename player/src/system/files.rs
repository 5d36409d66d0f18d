//! Reading the user's files within limits, and replacing them whole or not at all.

use std::env;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};

use ferric64_runtime::{AddressOf, Recording, Script, Session};

use crate::failure::Failure;
pub use crate::reading::read_at_most;

const MAX_STATE_BYTES: usize = 64 << 20;

/// The variable in which whoever starts a game lists the files that it was made from:
/// a list of `OsString`s, as JSON.
pub const SOURCES_VARIABLE: &str = "FERRIC64_SOURCES";

/// Writes a file whole or not at all. A file that was there keeps its mode, a link is written
/// through, and a device or a pipe is written to.
pub fn replace(path: &Path, mut contents: impl Read) -> io::Result<()> {
    let Target::Regular { folder, path } = Target::of(path)? else {
        return io::copy(&mut contents, &mut File::create(path)?).map(drop);
    };
    let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    if let Ok(earlier) = fs::metadata(&path) {
        file.as_file().set_permissions(earlier.permissions())?;
    }
    io::copy(&mut contents, file.as_file_mut())?;
    file.as_file().sync_data()?;
    file.persist(path)?;
    Ok(())
}

fn read(path: &Path, limit: usize) -> Result<Vec<u8>, Failure> {
    read_at_most(path, limit).map_err(|error| Failure::about(path, error))
}

pub(crate) fn read_text(path: &Path, limit: usize) -> Result<String, Failure> {
    String::from_utf8(read(path, limit)?).map_err(|_| Failure::about(path, "not UTF-8 text"))
}

/// Reads an input script or a recording.
pub fn read_recording(path: &Path) -> Result<Recording, Failure> {
    let text = read_text(path, Script::MAX_BYTES)?;
    Recording::parse(&text).map_err(|error| Failure::about(path, error))
}

/// The same, where an address may be a name.
pub fn read_recording_with(path: &Path, names: AddressOf) -> Result<Recording, Failure> {
    let text = read_text(path, Script::MAX_BYTES)?;
    Recording::parse_with(&text, names).map_err(|error| Failure::about(path, error))
}

pub(crate) fn read_state(path: &Path) -> Result<Vec<u8>, Failure> {
    read(path, MAX_STATE_BYTES)
}

pub(crate) fn load_state(session: &mut Session, path: &Path) -> Result<(), Failure> {
    let loaded = session.load_state(&read_state(path)?);
    loaded.map_err(|error| Failure::about(path, error))
}

/// Replaces a file atomically.
pub(crate) fn write(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    replace(path, bytes).map_err(|error| Failure::about(path, error))
}

/// Writes a file in one of our own folders, which may not exist yet.
pub(crate) fn write_in(folder: &Path, name: &str, bytes: &[u8]) -> Result<PathBuf, Failure> {
    fs::create_dir_all(folder).map_err(|error| Failure::about(folder, error))?;
    let path = folder.join(name);
    write(&path, bytes).map(|()| path)
}

/// Where the user's settings are, if they have any.
pub(crate) fn usual_config() -> Option<PathBuf> {
    dirs::config_dir().map(|folder| folder.join("ferric64").join("config.toml"))
}

/// Where a game's screenshots go.
pub(crate) fn data_folder(game: &str) -> Result<PathBuf, Failure> {
    let data = dirs::data_dir().ok_or_else(|| Failure("there is no home folder".to_owned()))?;
    let name = game.replace(|c: char| !c.is_alphanumeric() && c != '-', "_");
    Ok(data.join("ferric64").join(name))
}

/// The file that writing to `path` would change, through any links.
pub(crate) fn resolve(path: &Path) -> PathBuf {
    /// As many as Linux follows.
    const MOST_LINKS: usize = 40;
    let to_be_made = || {
        let target = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
        let links = std::iter::successors(std::path::absolute(path).ok(), target);
        let path = links.take(MOST_LINKS).last()?;
        Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?))
    };
    let resolved = path.canonicalize().ok().or_else(to_be_made);
    resolved.unwrap_or_else(|| path.to_owned())
}

/// False for a device or a pipe, which must be written to and never replaced.
pub(crate) fn is_replaceable(path: &Path) -> bool {
    fs::metadata(path).map_or(true, |metadata| metadata.is_file())
}

/// The first of the paths, numbered from 1, at which there is nothing yet.
#[cfg(feature = "window")]
pub(crate) fn free_path(numbered: impl Fn(u64) -> PathBuf) -> PathBuf {
    let free = (1..)
        .map(numbered)
        .find(|path| path.symlink_metadata().is_err());
    free.expect("numbers do not run out")
}

/// Whether two paths lead to one regular file, or to the place for one.
pub(crate) fn are_one_file(a: &Path, b: &Path) -> bool {
    is_replaceable(a)
        && is_replaceable(b)
        && (resolve(a) == resolve(b) || same_file::is_same_file(a, b).unwrap_or(false))
}

/// Refuses an output that is another output, an input, this very program or a file that it was
/// made from.
pub fn check_outputs<'a>(
    inputs: impl IntoIterator<Item = &'a PathBuf>,
    outputs: impl IntoIterator<Item = &'a PathBuf>,
) -> Result<(), Failure> {
    let sources = env::var(SOURCES_VARIABLE).unwrap_or_default();
    let sources: Vec<OsString> = serde_json::from_str(&sources).unwrap_or_default();
    let mut inputs = Vec::from_iter(inputs.into_iter().cloned());
    inputs.extend(
        sources
            .into_iter()
            .map(PathBuf::from)
            .chain(env::current_exe()),
    );
    let outputs = Vec::from_iter(outputs);
    for (index, output) in outputs.iter().enumerate() {
        if let Some(input) = inputs.iter().find(|input| are_one_file(input, output)) {
            let cause = format!("this would overwrite the input {}", input.display());
            return Err(Failure::about(output, cause));
        }
        if outputs[..index]
            .iter()
            .any(|other| are_one_file(other, output))
        {
            return Err(Failure::about(output, "two options name this file"));
        }
    }
    Ok(())
}

/// A file that appears only on `commit`. Until then its contents are in a nameless file, so a
/// run that fails or is interrupted leaves nothing behind and the earlier file as it was.
pub struct OutputFile {
    path: PathBuf,
    spool: File,
}

enum Target {
    Regular { folder: PathBuf, path: PathBuf },
    Stream,
}

impl Target {
    fn of(path: &Path) -> io::Result<Target> {
        let names_a_folder = path.to_string_lossy().ends_with(std::path::is_separator);
        if names_a_folder || path.is_dir() {
            return Err(io::ErrorKind::IsADirectory.into());
        }
        if !is_replaceable(path) {
            return Ok(Target::Stream);
        }
        let path = resolve(path);
        let folder = path.parent().ok_or(io::ErrorKind::NotFound)?.to_owned();
        Ok(Target::Regular { folder, path })
    }
}

impl OutputFile {
    /// Fails now, before any work is done, if the file could not be written later.
    pub fn create(path: &Path) -> Result<OutputFile, Failure> {
        let spool = Target::of(path).and_then(|target| match target {
            Target::Regular { folder, .. } => folder.metadata().and(tempfile::tempfile_in(folder)),
            Target::Stream => tempfile::tempfile(),
        });
        Ok(OutputFile {
            spool: spool.map_err(|error| Failure::about(path, error))?,
            path: path.to_owned(),
        })
    }

    /// A handle for an encoder to write through.
    pub fn writer(&self) -> Result<io::BufWriter<File>, Failure> {
        let file = self.spool.try_clone().map_err(|error| self.failure(error));
        file.map(io::BufWriter::new)
    }

    pub fn write_all(&self, bytes: &[u8]) -> Result<(), Failure> {
        let written = (&self.spool).write_all(bytes);
        written.map_err(|error| self.failure(error))
    }

    pub fn failure(&self, cause: impl std::fmt::Display) -> Failure {
        Failure::about(&self.path, cause)
    }

    pub fn commit(mut self) -> Result<(), Failure> {
        let replaced = (self.spool.rewind()).and_then(|()| replace(&self.path, &self.spool));
        replaced.map_err(|error| self.failure(error))
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::{PermissionsExt, symlink};

    use super::*;

    #[test]
    fn a_replaced_file_keeps_its_mode_and_its_links() {
        let folder = tempfile::tempdir().unwrap();
        let [file, link] = ["file", "link"].map(|name| folder.path().join(name));
        symlink("file", &link).unwrap();
        replace(&link, &b"first"[..]).unwrap();
        fs::set_permissions(&file, fs::Permissions::from_mode(0o600)).unwrap();
        replace(&link, &b"second"[..]).unwrap();
        assert_eq!(fs::read(&file).unwrap(), b"second");
        assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o600);
        assert!(link.is_symlink());
        assert_eq!(folder.path().read_dir().unwrap().count(), 2);
    }
}
