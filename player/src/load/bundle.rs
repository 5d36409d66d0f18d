//! Files that hold or name other files: zip and gzip archives, and M3U lists.

use std::io::{Cursor, Read};
use std::path::{Path, PathBuf};

use flate2::read::GzDecoder;
use zip::ZipArchive;

use super::{LoadError, MAX_FILE_SIZE, Refusal, read_file};

/// An archive may be this large, and may unpack to this much in all.
pub(super) const MAX_ARCHIVE_SIZE: usize = 64 << 20;
/// Enough for a gzipped disk in a zip of zips.
const DEEPEST_NESTING: usize = 3;
const MAX_LISTED: usize = 256;
const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";
const GZIP_SIGNATURE: &[u8] = b"\x1F\x8B\x08";
const BYTE_ORDER_MARK: &[u8] = b"\xEF\xBB\xBF";

/// A file that is no archive and no list.
#[derive(Clone)]
pub(super) struct Member {
    /// For one that was packed, its name follows the archive's.
    pub path: PathBuf,
    pub bytes: Vec<u8>,
    /// Whether it was only found in a zip, and so may be anything.
    pub is_packed: bool,
}

pub(super) fn is_archive(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP_SIGNATURE) || bytes.starts_with(GZIP_SIGNATURE)
}

/// A list has no signature that it must bear, so here a file's name counts.
fn is_list(path: &Path, bytes: &[u8]) -> bool {
    let is_called = |ending| {
        path.extension()
            .is_some_and(|own| own.eq_ignore_ascii_case(ending))
    };
    let text = bytes.strip_prefix(BYTE_ORDER_MARK).unwrap_or(bytes);
    text.starts_with(b"#EXTM3U") || (is_called("m3u") || is_called("m3u8")) && !text.contains(&0)
}

/// The paths that a list names. Each may have a label after a `|`.
fn listed(list: &Path, bytes: &[u8]) -> Vec<PathBuf> {
    let text = bytes.strip_prefix(BYTE_ORDER_MARK).unwrap_or(bytes);
    let text =
        str::from_utf8(text).map_or_else(|_| encoding_rs::WINDOWS_1252.decode(text).0, Into::into);
    let names = text
        .split(['\n', '\r'])
        .filter_map(|line| line.split('|').next());
    let names = names
        .map(str::trim)
        .filter(|name| !name.is_empty() && !name.starts_with('#'));
    let folder = list.parent().unwrap_or(Path::new(""));
    let path = |name: &str| folder.join(name.trim_matches('"').replace('\\', "/"));
    names.take(MAX_LISTED + 1).map(path).collect()
}

/// Lists are mostly written where the case of a name does not matter.
fn in_any_case(path: PathBuf) -> PathBuf {
    let alike = || {
        let folder = Path::new(".").join(path.parent()?);
        let names = folder
            .read_dir()
            .ok()?
            .flatten()
            .map(|entry| entry.file_name());
        let wanted = path.file_name()?;
        let mut names = names.filter(|name| name.eq_ignore_ascii_case(wanted));
        names.next().filter(|_| names.next().is_none())
    };
    match (!path.exists()).then(alike).flatten() {
        Some(name) => path.with_file_name(name),
        None => path,
    }
}

/// The other files that opening this one reads.
pub(super) fn named_by(path: &Path) -> Vec<PathBuf> {
    let bytes = path.is_file().then(|| read_file(path).ok()).flatten();
    let list = bytes.filter(|bytes| is_list(path, bytes));
    let paths = list.map(|bytes| listed(path, &bytes)).unwrap_or_default();
    paths.into_iter().map(in_any_case).collect()
}

/// The file itself, or all that it holds or names, in order.
pub(super) fn open(path: &Path) -> Result<Vec<Member>, LoadError> {
    let read = |path: &Path| read_file(path).map_err(|cause| LoadError::refused(path, cause));
    let (bytes, mut unpacker) = (read(path)?, Unpacker::new());
    if !is_list(path, &bytes) {
        return unpacker.members(Member::whole(path, bytes), 0);
    }
    let paths = listed(path, &bytes);
    if !(1..=MAX_LISTED).contains(&paths.len()) {
        return Err(LoadError::refused(path, Refusal::ListLength(MAX_LISTED)));
    }
    let mut members = Vec::new();
    for path in paths.into_iter().map(in_any_case) {
        let bytes = read(&path)?;
        unpacker
            .spend(bytes.len())
            .map_err(|cause| LoadError::refused(&path, cause))?;
        members.extend(unpacker.members(Member::whole(&path, bytes), 0)?);
    }
    Ok(members)
}

/// As [`open`], from the contents of a file.
pub(super) fn unpack(name: &Path, bytes: &[u8]) -> Result<Vec<Member>, LoadError> {
    Unpacker::new().members(Member::whole(name, bytes.to_vec()), 0)
}

impl Member {
    fn whole(path: &Path, bytes: Vec<u8>) -> Member {
        Member {
            path: path.to_owned(),
            bytes,
            is_packed: false,
        }
    }
}

struct Unpacker {
    /// The bytes that may still be unpacked.
    room: usize,
}

impl Unpacker {
    fn new() -> Unpacker {
        Unpacker {
            room: MAX_ARCHIVE_SIZE,
        }
    }

    fn spend(&mut self, size: usize) -> Result<(), Refusal> {
        self.room = self
            .room
            .checked_sub(size)
            .ok_or(Refusal::UnpacksTooLarge)?;
        Ok(())
    }

    fn inflate(&mut self, packed: impl Read) -> Result<Vec<u8>, Refusal> {
        let mut bytes = Vec::new();
        let read = packed.take(self.room as u64 + 1).read_to_end(&mut bytes);
        read.map_err(|error| Refusal::Archive(error.to_string()))?;
        self.spend(bytes.len())?;
        Ok(bytes)
    }

    fn members(&mut self, file: Member, depth: usize) -> Result<Vec<Member>, LoadError> {
        let refuse = |cause| LoadError::refused(&file.path, cause);
        let inside = match &file.bytes {
            bytes if !is_archive(bytes) && bytes.len() > MAX_FILE_SIZE && !file.is_packed => {
                Err(Refusal::TooLarge)
            }
            bytes if !is_archive(bytes) => return Ok(vec![file]),
            _ if depth == DEEPEST_NESTING => {
                Err(Refusal::Archive("archives lie too deep in it".to_owned()))
            }
            bytes if bytes.starts_with(ZIP_SIGNATURE) => self.unzip(&file),
            bytes => self.inflate(GzDecoder::new(&bytes[..])).map(|bytes| {
                let path = file.path.clone();
                vec![Member {
                    path,
                    bytes,
                    ..file
                }]
            }),
        };
        let mut members = Vec::new();
        for member in inside.map_err(refuse)? {
            members.extend(self.members(member, depth + 1)?);
        }
        Ok(members)
    }

    /// In the order of a list that it has, or else of the names. What is too large to load is left out.
    fn unzip(&mut self, file: &Member) -> Result<Vec<Member>, Refusal> {
        let damaged = |error: zip::result::ZipError| Refusal::Archive(error.to_string());
        let mut archive = ZipArchive::new(Cursor::new(&file.bytes)).map_err(damaged)?;
        let mut members = Vec::new();
        for index in 0..archive.len() {
            let entry = archive.by_index(index).map_err(damaged)?;
            let name = entry.mangled_name().map_err(damaged)?;
            let is_hidden = name
                .file_name()
                .is_none_or(|name| name.as_encoded_bytes().starts_with(b"._"));
            if entry.is_file() && !is_hidden && entry.size() <= MAX_FILE_SIZE as u64 {
                let name = name.to_string_lossy().replace(char::is_control, "?");
                members.push(Member {
                    path: file.path.join(name),
                    bytes: self.inflate(entry)?,
                    is_packed: true,
                });
            }
        }
        let name = |member: &Member| member.path.to_string_lossy().into_owned();
        members.sort_by(|one, other| natord::compare_ignore_case(&name(one), &name(other)));
        if let Some(list) = members
            .iter()
            .find(|member| is_list(&member.path, &member.bytes))
        {
            let order = listed(&list.path, &list.bytes);
            let is_named = |member: &Member, path: &PathBuf| {
                path.as_os_str().eq_ignore_ascii_case(&member.path)
            };
            members.sort_by_cached_key(|member| {
                order
                    .iter()
                    .position(|path| is_named(member, path))
                    .unwrap_or(usize::MAX)
            });
        }
        match members.is_empty() {
            true => Err(Refusal::NothingPacked),
            false => Ok(members),
        }
    }
}
