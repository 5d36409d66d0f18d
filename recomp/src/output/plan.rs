//! What must change in a folder for it to hold a [`Crate`], and lose nothing of the user's.

use std::fmt;
use std::path::{Path, PathBuf};

use super::{Crate, File, Folder, MAIN, OutputError, Owner};

/// Something that the user should know of a file that they edited.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notice {
    /// A generated file was replaced, and the edited one moved here.
    SetAside(PathBuf),
    /// A file is no longer generated, and the edited one was moved here.
    Retired(PathBuf),
    /// The user's file was kept, though we would now write another.
    Outdated(PathBuf),
    /// The user's `main` calls the command line where 0.1.0 had it, and will not build.
    CliHasMoved(PathBuf),
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (path, text) = match self {
            Notice::SetAside(path) => (path, "your edit of a generated file was moved here"),
            Notice::Retired(path) => (
                path,
                "your edit was moved here, since that file is no longer generated or built",
            ),
            Notice::Outdated(path) => (
                path,
                "kept as you edited it, though ferric64's has changed; delete it to get that one",
            ),
            Notice::CliHasMoved(path) => (
                path,
                "to upgrade, change `ferric64_runtime::cli` to `ferric64_player::cli`",
            ),
        };
        write!(f, "{}: {text}", path.display())
    }
}

fn uses_the_old_cli(main: &[u8]) -> bool {
    let main = String::from_utf8_lossy(main);
    main.contains("ferric64_runtime") && main.contains("cli") && !main.contains("ferric64_player")
}

#[derive(Default)]
pub(super) struct Plan<'a> {
    pub write: Vec<(PathBuf, &'a [u8])>,
    pub set_aside: Vec<(PathBuf, PathBuf)>,
    pub remove: Vec<PathBuf>,
    pub notices: Vec<Notice>,
}

impl<'a> Plan<'a> {
    pub fn new(output: &'a Crate, folder: &Folder) -> Result<Plan<'a>, OutputError> {
        let (mut plan, ours) = (Plan::default(), folder.our_paths());
        for (
            name,
            File {
                owner,
                bytes,
                merged,
            },
        ) in &output.files
        {
            let (path, wanted) = (folder.path_of(name), merged.as_ref().unwrap_or(bytes));
            match (folder.read(name)?, owner) {
                (Some(found), _) if found == *wanted => continue,
                (None, _) => {}
                (Some(found), _) if merged.is_some() || folder.wrote(name, &found) => {}
                (Some(found), Owner::User) if name == MAIN && uses_the_old_cli(&found) => {
                    plan.notices.push(Notice::CliHasMoved(path));
                    continue;
                }
                (Some(_), Owner::User) => {
                    // Cargo keeps the lock file up to date by itself.
                    if !folder.wrote(name, bytes) && name != "Cargo.lock" {
                        plan.notices.push(Notice::Outdated(path));
                    }
                    continue;
                }
                (Some(_), Owner::Tool) if ours.contains(name.as_str()) => {
                    plan.set_aside(&path, Notice::SetAside);
                }
                (Some(_), Owner::Tool) => return Err(OutputError::InTheWay(path)),
            }
            plan.write.push((path, wanted));
        }
        for name in ours
            .into_iter()
            .filter(|&name| !output.files.contains_key(name))
        {
            match folder.read(name)? {
                Some(found) if folder.wrote(name, &found) || output.emptied.contains(name) => {
                    plan.remove.push(folder.path_of(name))
                }
                Some(_) => plan.set_aside(&folder.path_of(name), Notice::Retired),
                None => {}
            }
        }
        let renamed_in = output.renamed_in.iter();
        plan.write
            .extend(renamed_in.map(|(name, bytes)| (folder.path_of(name), &bytes[..])));
        Ok(plan)
    }

    fn set_aside(&mut self, path: &Path, notice: fn(PathBuf) -> Notice) {
        let mut names =
            (1..).map(|number| PathBuf::from(format!("{}.edited{number}", path.display())));
        let free = names.find(|name| name.symlink_metadata().is_err());
        let free = free.expect("numbers do not run out");
        self.notices.push(notice(free.clone()));
        self.set_aside.push((path.to_owned(), free));
    }

    /// The first of `inputs` that would change, by whatever path it is named. Files are replaced
    /// by renaming, so another hard link to one is safe.
    pub fn harms<'i>(&self, inputs: &'i [PathBuf]) -> Option<&'i PathBuf> {
        let changed = (self.write.iter().map(|(path, _)| path))
            .chain(self.set_aside.iter().map(|(path, _)| path))
            .chain(&self.remove);
        let changed = Vec::from_iter(changed.filter_map(|path| path.canonicalize().ok()));
        let is_changed =
            |input: &&PathBuf| input.canonicalize().is_ok_and(|it| changed.contains(&it));
        inputs.iter().find(is_changed)
    }
}
