//! The last step of an update, written down first so that the next run can finish it.
//!
//! New files beside an old baseline would be taken for the user's edits.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Component, Path, PathBuf};

use super::OutputError;
use super::folder::about;

const NAME: &str = "journal";

/// The staged files are named for their positions in `written`.
pub(super) fn write<'p>(
    folder: &Path,
    staging: &Path,
    written: impl Iterator<Item = &'p PathBuf>,
    removed: &[PathBuf],
) -> io::Result<()> {
    let line = |staged: String, path: &Path| {
        format!(
            "{staged} {}\n",
            path.strip_prefix(folder).unwrap_or(path).display()
        )
    };
    let renames = written
        .enumerate()
        .map(|(index, path)| line(index.to_string(), path));
    let removals = removed.iter().map(|path| line("-".to_owned(), path));
    let partial = staging.join("partial");
    fs::write(&partial, String::from_iter(removals.chain(renames)))?;
    fs::rename(partial, staging.join(NAME))
}

/// Does what is left of the journal, if there is one.
pub(super) fn finish(folder: &Path, staging: &Path) -> Result<(), OutputError> {
    let Ok(text) = fs::read_to_string(staging.join(NAME)) else {
        return Ok(());
    };
    let is_inside = |path: &str| {
        Path::new(path)
            .components()
            .all(|part| matches!(part, Component::Normal(_)))
    };
    let steps = text.lines().filter_map(|line| line.split_once(' '));
    let steps = Vec::from_iter(steps.filter(|(staged, path)| is_inside(staged) && is_inside(path)));
    for &(staged, path) in &steps {
        let path = folder.join(path);
        let done = match staged {
            "-" => fs::remove_file(&path),
            _ => fs::rename(staging.join(staged), &path),
        };
        if let Some(error) = done
            .err()
            .filter(|error| error.kind() != ErrorKind::NotFound)
        {
            return Err(about(&path)(error));
        }
    }
    for (_, removed) in steps.iter().filter(|step| step.0 == "-") {
        // This stops at the first folder that still holds something.
        let _ = folder
            .join(removed)
            .ancestors()
            .skip(1)
            .try_for_each(fs::remove_dir);
    }
    fs::remove_dir_all(staging).map_err(about(staging))
}
