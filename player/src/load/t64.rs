//! T64 tape archives. Their counts and end addresses are so often wrong that they are only hints.

use std::collections::BTreeSet;

use super::image::ProgramFile;
use super::{Refusal, readable, word};

const HEADER_SIZE: usize = 64;
const TITLE: std::ops::Range<usize> = 40..64;
const ENTRY_SIZE: usize = 32;
/// Each entry can claim 64 KiB, so their number is bounded.
const MAX_ENTRIES: usize = 1024;
const NORMAL_FILE: u8 = 1;
const SNAPSHOT: u8 = 3;
/// What one early converter wrote as every file's end.
const BOGUS_END: u16 = 0xC3C6;
/// Others count the load address in, or the last byte twice.
const END_SLACK: usize = 2;

pub(super) struct T64 {
    pub title: Vec<u8>,
    pub files: Vec<ProgramFile>,
}

impl T64 {
    /// Each file's name and contents.
    pub(super) fn programs(&self) -> Vec<(&[u8], &[u8])> {
        let files = self.files.iter();
        files.map(|file| (&*file.name, &*file.contents)).collect()
    }
}

/// `C64 tape image file`, `C64S tape image file` or `C64S tape file`.
pub(super) fn has_signature(bytes: &[u8]) -> bool {
    let starts = |text: &[u8]| {
        bytes
            .get(..text.len())
            .is_some_and(|start| start.eq_ignore_ascii_case(text))
    };
    starts(b"C64 tape") || starts(b"C64S tape")
}

pub(super) fn parse(bytes: &[u8]) -> Result<T64, Refusal> {
    let split = bytes.split_at_checked(HEADER_SIZE);
    let (header, rest) = split.ok_or(Refusal::Truncated("T64 header"))?;

    // The directory runs up to the first file's data.
    let mut starts = BTreeSet::from([bytes.len()]);
    let mut entries = Vec::new();
    let room = word(header, 34)
        .max(word(header, 36))
        .map_or(0, usize::from);
    for (index, entry) in rest
        .chunks_exact(ENTRY_SIZE)
        .take(room.clamp(1, MAX_ENTRIES))
        .enumerate()
    {
        if starts.first() <= Some(&(HEADER_SIZE + index * ENTRY_SIZE)) {
            break;
        }
        let start = u32::from_le_bytes([entry[8], entry[9], entry[10], entry[11]]) as usize;
        if entry[0] != 0 {
            starts.insert(start);
            entries.push((entry, start));
        }
    }
    if matches!(entries[..], [([SNAPSHOT, ..], _)]) {
        let (what, advice) = (
            "a frozen session of the C64S emulator",
            "use the file that it was made from",
        );
        return Err(Refusal::Unsupported { what, advice });
    }

    entries.retain(|(entry, _)| entry[0] == NORMAL_FILE);
    let files = entries.into_iter().map(|(entry, start)| {
        let stored = starts
            .range(start.saturating_add(1)..)
            .next()
            .and_then(|&end| bytes.get(start..end));
        let stored = stored.ok_or(Refusal::Truncated("tape"))?;
        let file = file(entry, stored);
        // Where another file follows, it is the end address that is wrong.
        match claimed_size(entry) {
            Some(size)
                if start + stored.len() == bytes.len() && stored.len() + END_SLACK < size =>
            {
                Err(Refusal::CutFile {
                    name: readable(&file.name),
                    stored: stored.len(),
                    size,
                })
            }
            _ => Ok(file),
        }
    });
    Ok(T64 {
        title: header[TITLE].to_vec(),
        files: files.collect::<Result<_, Refusal>>()?,
    })
}

fn claimed_size(entry: &[u8]) -> Option<usize> {
    let (address, end) = (word(entry, 2)?, word(entry, 4)?);
    (end > address && end != BOGUS_END).then(|| usize::from(end - address))
}

/// The file for a directory entry, from the bytes up to the next file.
fn file(entry: &[u8], stored: &[u8]) -> ProgramFile {
    let room = 0x1_0000 - usize::from(u16::from_le_bytes([entry[2], entry[3]]));
    let size = claimed_size(entry).unwrap_or(room);
    let name = &entry[16..];
    let length = name.iter().rposition(|letter| !b" \0\xA0".contains(letter));
    ProgramFile {
        name: name[..length.map_or(0, |last| last + 1)].to_vec(),
        contents: [&entry[2..4], &stored[..size.min(stored.len())]].concat(),
    }
}
