//! The envelope of a save state: a header, tagged sections and a checksum.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::StateError;

const MAGIC: &[u8; 8] = b"FERRIC64";
/// Raised only when the envelope changes. A section that changes gets a new tag.
pub(super) const VERSION: u16 = 1;

/// A section's name. As in PNG, a reader may skip one that starts with a lower-case letter.
pub(super) type Tag = [u8; 4];

fn printable(tag: &Tag) -> String {
    tag.escape_ascii().to_string()
}

pub(super) struct Writer(Vec<u8>);

impl Writer {
    pub fn new() -> Writer {
        Writer([MAGIC.as_slice(), &VERSION.to_le_bytes()].concat())
    }

    pub fn bytes(&mut self, tag: Tag, payload: &[u8]) {
        let length = u32::try_from(payload.len()).expect("no section comes near 4 GiB");
        self.0.extend(tag);
        self.0.extend(length.to_le_bytes());
        self.0.extend(payload);
    }

    pub fn value(&mut self, tag: Tag, value: &impl Serialize) {
        let payload = postcard::to_stdvec(value).expect("plain data always serialises");
        self.bytes(tag, &payload);
    }

    pub fn optional_value(&mut self, tag: Tag, value: &Option<impl Serialize>) {
        if let Some(value) = value {
            self.value(tag, value);
        }
    }

    pub fn finish(mut self) -> Vec<u8> {
        let checksum = crc32fast::hash(&self.0);
        self.0.extend(checksum.to_le_bytes());
        self.0.shrink_to_fit();
        self.0
    }
}

/// The sections of an intact file that have not been taken yet.
pub(super) struct Reader<'a>(Vec<(Tag, &'a [u8])>);

impl<'a> Reader<'a> {
    pub fn new(file: &'a [u8]) -> Result<Reader<'a>, StateError> {
        let rest = file.strip_prefix(MAGIC).ok_or(StateError::NotAState)?;
        let (version, rest) = rest.split_first_chunk().ok_or(StateError::Damaged)?;
        let version = u16::from_le_bytes(*version);
        if version > VERSION {
            return Err(StateError::NewerVersion(version));
        }
        let (mut rest, checksum) = rest.split_last_chunk().ok_or(StateError::Damaged)?;
        if crc32fast::hash(&file[..file.len() - checksum.len()]) != u32::from_le_bytes(*checksum) {
            return Err(StateError::Damaged);
        }
        let mut sections = Vec::new();
        while !rest.is_empty() {
            sections.push(take_section(&mut rest).ok_or(StateError::Damaged)?);
        }
        Ok(Reader(sections))
    }

    fn take(&mut self, tag: Tag) -> Option<&'a [u8]> {
        let index = self.0.iter().position(|section| section.0 == tag)?;
        Some(self.0.remove(index).1)
    }

    /// Reads a section that must be there, through a function that says whether it makes sense.
    pub fn parsed<T>(
        &mut self,
        tag: Tag,
        parse: impl FnOnce(&'a [u8]) -> Option<T>,
    ) -> Result<T, StateError> {
        let value = self.take(tag).and_then(parse);
        value.ok_or_else(|| StateError::BadSection(printable(&tag)))
    }

    pub fn value<T: DeserializeOwned>(&mut self, tag: Tag) -> Result<T, StateError> {
        self.parsed(tag, |payload| match postcard::take_from_bytes(payload) {
            Ok((value, [])) => Some(value),
            _ => None,
        })
    }

    pub fn optional_value<T: DeserializeOwned>(
        &mut self,
        tag: Tag,
    ) -> Result<Option<T>, StateError> {
        let present = self.0.iter().any(|section| section.0 == tag);
        present.then(|| self.value(tag)).transpose()
    }

    /// Fails if a section is left that may not be skipped.
    pub fn finish(self) -> Result<(), StateError> {
        match self.0.iter().find(|(tag, _)| !tag[0].is_ascii_lowercase()) {
            Some((tag, _)) => Err(StateError::UnknownSection(printable(tag))),
            None => Ok(()),
        }
    }
}

fn take_section<'a>(rest: &mut &'a [u8]) -> Option<(Tag, &'a [u8])> {
    let (tag, tail) = rest.split_first_chunk()?;
    let (length, tail) = tail.split_first_chunk()?;
    let (payload, tail) = tail.split_at_checked(u32::from_le_bytes(*length) as usize)?;
    *rest = tail;
    Some((*tag, payload))
}
