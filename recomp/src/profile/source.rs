//! The files of a profile, and errors that point into them.

use std::cell::RefCell;
use std::fmt::Display;
use std::io;
use std::ops::Range;
use std::path::{Component, Path, PathBuf};

use include_dir::Dir;
use serde::de::DeserializeOwned;
use toml::Spanned;

use crate::text_file;

/// Why a profile cannot be used. The message names the file, and the line if there is one.
#[derive(Debug, thiserror::Error)]
#[error("{}: {problem}", path.display())]
pub struct ProfileError {
    path: PathBuf,
    problem: String,
}

pub(super) type Result<T> = std::result::Result<T, ProfileError>;

/// Where a profile's files are.
#[derive(Clone, Copy)]
pub(super) enum Folder<'a> {
    /// With the files that have been read.
    Disk(&'a Path, &'a RefCell<Vec<PathBuf>>),
    Shipped(&'static Dir<'static>),
}

impl Folder<'_> {
    fn path(&self) -> &Path {
        match self {
            Folder::Disk(path, _) => path,
            Folder::Shipped(dir) => dir.path(),
        }
    }

    fn read(&self, path: &Path) -> io::Result<String> {
        match self {
            Folder::Disk(_, files) => {
                files.borrow_mut().push(path.to_owned());
                text_file::read(path)
            }
            Folder::Shipped(dir) => {
                let text = dir.get_file(path).and_then(|file| file.contents_utf8());
                Ok(text.ok_or(io::ErrorKind::NotFound)?.to_owned())
            }
        }
    }
}

/// One file's text.
pub(super) struct Source<'a> {
    folder: Folder<'a>,
    path: PathBuf,
    pub text: String,
}

impl<'a> Source<'a> {
    pub fn open(folder: Folder<'a>, path: &Path) -> Result<Source<'a>> {
        let path = path.to_owned();
        match folder.read(&path) {
            Ok(text) => Ok(Source { folder, path, text }),
            Err(error) => Err(ProfileError {
                path,
                problem: error.to_string(),
            }),
        }
    }

    pub fn of_text(folder: Folder<'a>, path: &Path, text: &str) -> Source<'a> {
        let (path, text) = (path.to_owned(), text.to_owned());
        Source { folder, path, text }
    }

    /// Opens a file that this one names. Profiles are passed around, so it must be their own.
    pub fn open_named(&self, name: &Spanned<String>) -> Result<Source<'a>> {
        let fail = |cause: &dyn Display| {
            self.error_at(name.span(), format!("{}: {cause}", quoted(name.get_ref())))
        };
        let relative = Path::new(name.get_ref());
        let stays = |part| matches!(part, Component::Normal(_) | Component::CurDir);
        if !relative.components().all(stays) {
            return Err(fail(&"the file must be inside the profile's folder"));
        }
        Source::open(self.folder, &self.folder.path().join(relative))
            .map_err(|error| fail(&error.problem))
    }

    pub fn parse<T: DeserializeOwned>(&self) -> Result<T> {
        toml::from_str(&self.text).map_err(|error| {
            let message = error.message().replace(char::is_control, " ");
            match error.span() {
                Some(span) => self.error_at(span, message),
                None => self.error(message),
            }
        })
    }

    pub fn error(&self, problem: impl Display) -> ProfileError {
        ProfileError {
            path: self.path.clone(),
            problem: problem.to_string(),
        }
    }

    pub fn error_at(&self, span: Range<usize>, problem: impl Display) -> ProfileError {
        let before = self.text.bytes().take(span.start);
        let line = 1 + before.filter(|&byte| byte == b'\n').count();
        self.error(format!("line {line}: {problem}"))
    }

    /// An error about the thing that `name` names.
    pub fn error_in(&self, name: &Spanned<String>, problem: impl Display) -> ProfileError {
        let problem = format!("{} {problem}", quoted(name.get_ref()));
        self.error_at(name.span(), problem)
    }
}

pub(super) fn quoted(word: &str) -> String {
    let start: String = word.chars().take(80).collect();
    format!("`{}`", start.escape_debug())
}
