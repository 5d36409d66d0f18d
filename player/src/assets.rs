//! Reading the folder of a rip: its catalogue, and the pictures that have been changed since.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use ferric64_inspect::rip::{Catalogue, Kind};
use ferric64_runtime::{Asset, Assets, Program};

use crate::failure::Failure;
use crate::reading::read_at_most;
#[cfg(feature = "cli")]
use crate::system::terminal::warn;

const MAX_CATALOGUE_BYTES: usize = 256 << 20;
/// Paint programs add their own layers and histories to a PNG.
const MAX_PICTURE_BYTES: usize = 16 << 20;
/// Of the pictures that do not fit, so many are named.
const MOST_MISFITS: usize = 10;

/// A file, and why it cannot be used.
pub(crate) struct Unusable {
    pub path: PathBuf,
    pub cause: String,
}

impl From<Unusable> for Failure {
    fn from(file: Unusable) -> Failure {
        Failure::about(&file.path, file.cause)
    }
}

fn unusable(path: &Path, cause: impl ToString) -> Unusable {
    Unusable {
        path: path.to_owned(),
        cause: cause.to_string(),
    }
}

/// `None` if the folder has none.
pub(crate) fn catalogue(folder: &Path) -> Result<Option<Catalogue>, Unusable> {
    let path = folder.join(Catalogue::FILE);
    match read_at_most(&path, MAX_CATALOGUE_BYTES) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) => Err(unusable(&path, error)),
        Ok(file) => (Catalogue::parse(&file).map(Some)).map_err(|error| unusable(&path, error)),
    }
}

/// The PNG files of a rip, each with its name in the catalogue.
pub(crate) fn pictures(folder: &Path) -> Vec<(String, PathBuf)> {
    let of_kind = |kind: Kind| {
        let entries = folder.join(kind.folder()).read_dir().into_iter();
        entries.flatten().flatten().filter_map(move |entry| {
            let name = entry.file_name().to_string_lossy().to_lowercase();
            let is_picture = name.ends_with(".png") && !name.starts_with('.');
            is_picture.then(|| (format!("{}/{name}", kind.folder()), entry.path()))
        })
    };
    let mut pictures = Vec::from_iter(Kind::ALL.into_iter().flat_map(of_kind));
    pictures.sort();
    pictures
}

/// Every file that [`read`] reads.
pub(crate) fn files(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let pictures = pictures(folder).into_iter().map(|(_, path)| path);
    pictures.chain([folder.join(Catalogue::FILE)])
}

/// A host without a terminal has no folders either.
#[cfg(not(feature = "cli"))]
fn warn(_: String) {}

/// The changed pictures. It warns of what is odd about the folder, but does not stop the game.
pub(crate) fn read(folder: &Path, program: &Program) -> Result<Assets, Unusable> {
    folder.read_dir().map_err(|error| unusable(folder, error))?;
    let catalogue = catalogue(folder)?.ok_or_else(|| {
        let name = Catalogue::FILE;
        let cause = format!(
            "there is no {name} here, to say what the pictures replace; give the folder that \
             `rip --out` wrote, or copy its {name} too"
        );
        unusable(folder, cause)
    })?;
    let (mut assets, mut misfits) = (Vec::new(), Vec::new());
    for (name, path) in pictures(folder) {
        let Some(original) = catalogue.pictures.get(&name) else {
            let why = "`rip` wrote no picture of this name, so it replaces nothing";
            warn(format!("{}: {why}", path.display()));
            continue;
        };
        let file =
            read_at_most(&path, MAX_PICTURE_BYTES).map_err(|error| unusable(&path, error))?;
        match original.repainted(&name, &file) {
            Ok(changed) => {
                let rival = |new| assets.iter().find(|old: &&Asset| old.contradicts(new));
                if let Some(Asset { name, .. }) = changed.iter().find_map(rival) {
                    let cause =
                        format!("{name} changes the same shape otherwise; keep one of them");
                    misfits.push(unusable(&path, cause));
                }
                assets.extend(changed);
            }
            Err(misfit) => misfits.push(unusable(&path, misfit)),
        }
    }
    let mut misfits = misfits.into_iter();
    if let Some(mut first) = misfits.next() {
        for Unusable { path, cause } in misfits.by_ref().take(MOST_MISFITS - 1) {
            first.cause += &format!("\n{}: {cause}", path.display());
        }
        if misfits.len() > 0 {
            first.cause += &format!("\nand {} more do not fit", misfits.len());
        }
        return Err(first);
    }
    let folder = folder.display();
    if assets.is_empty() {
        warn(format!("{folder}: no picture there changes the game"));
    } else if catalogue.game != program.fingerprint() {
        warn(format!(
            "{folder}: it was ripped from another program, so a picture shows only if this one has \
             the same original"
        ));
    }
    Ok(Assets(assets))
}
