//! The TAP file, and the way in which the KERNAL records bytes as pulses of three lengths.
//!
//! A byte is a long pulse and a middle one, then eight bits and an odd parity: short and middle
//! for 0, middle and short for 1. A block has a countdown, its bytes and their checksum, and is
//! recorded twice.

use std::ops::Range;

use super::{Block, DATA_FILE, FIXED, HEADER_SIZE, RELOCATABLE, Tape};
use crate::hardware::Standard;

const SIGNATURE: &[u8] = b"C64-TAPE-RAW";
const VERSION: usize = 12;
const STANDARD: usize = 14;
const DATA: usize = 20;
const CYCLES_PER_UNIT: u32 = 8;
/// The first version does not say how long a silence is.
const SILENCE: u32 = 20_000;

const SHORT: Range<u32> = 240..456;
const MIDDLE: Range<u32> = 456..608;
const LONG: Range<u32> = 608..840;
const PULSES_IN_BYTE: usize = 20;
/// A block starts with $89 down to $81, and its repeat with $09 down to $01.
const COUNTDOWN: usize = 9;
const FIRST_COPY: u8 = 0x80;

/// Why a file is no TAP file.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadTap {
    #[error("its header is wrong or cut short")]
    Header,
    #[error("it is of version {0}, and only 0 and 1 hold a C64's tapes")]
    Version(u8),
}

/// One recording of a block, with its checksum. A byte that cannot be read is `None`.
struct Copy {
    bytes: Vec<Option<u8>>,
    is_repeat: bool,
    place: Range<usize>,
}

impl Tape {
    /// Reads a TAP file. The size in its header, which is often wrong, is not heeded.
    pub fn from_tap(file: &[u8]) -> Result<Tape, BadTap> {
        let rest = file.get(DATA..).filter(|_| file.starts_with(SIGNATURE));
        let mut rest = rest.ok_or(BadTap::Header)?;
        let version = file[VERSION];
        if version > 1 {
            return Err(BadTap::Version(version));
        }
        let mut pulses = Vec::with_capacity(rest.len());
        loop {
            let (cycles, size) = match *rest {
                [0, ..] if version == 0 => (SILENCE, 1),
                [0, low, middle, high, ..] => (u32::from_le_bytes([low, middle, high, 0]), 4),
                [] | [0, ..] => break,
                [units, ..] => (u32::from(units) * CYCLES_PER_UNIT, 1),
            };
            pulses.push(cycles.max(CYCLES_PER_UNIT));
            rest = &rest[size..];
        }
        Ok(Tape {
            blocks: blocks(copies(&pulses)),
            pulses,
            // After PAL come NTSC, the first NTSC machines, and PAL-N, which has nearly their clock.
            standard: match file[STANDARD] {
                1..=3 => Standard::Ntsc,
                _ => Standard::Pal,
            },
            position: 0,
        })
    }
}

/// The byte that these pulses start with, if they have a byte's mark.
fn byte_at(pulses: &[u32]) -> Option<Option<u8>> {
    let [mark, second, bits @ ..] = pulses.first_chunk::<PULSES_IN_BYTE>()?;
    (LONG.contains(mark) && MIDDLE.contains(second)).then(|| {
        let bit = |&[first, second]: &[u32; 2]| {
            let is_sound = [first, second]
                .iter()
                .all(|pulse| (SHORT.start..LONG.start).contains(pulse));
            (is_sound && first != second).then_some(u16::from(first > second))
        };
        let mut pairs = bits.as_chunks().0.iter().rev();
        let bits = pairs.try_fold(0, |bits, pair| Some(bits << 1 | bit(pair)?))?;
        (bits.count_ones() % 2 == 1).then_some(bits as u8)
    })
}

fn copies(pulses: &[u32]) -> Vec<Copy> {
    let (mut copies, mut start) = (Vec::new(), 0);
    while start < pulses.len() {
        let chunks = pulses[start..].chunks(PULSES_IN_BYTE);
        let mut bytes = Vec::from_iter(chunks.map_while(byte_at));
        let end = start + (bytes.len() * PULSES_IN_BYTE).max(1);
        // The start of the countdown may be lost.
        if let Some(&Some(first)) = bytes.first()
            && let left @ 1..=COUNTDOWN = usize::from(first & !FIRST_COPY)
            && bytes.len() > left + 1
            && bytes[left - 1] == Some(first & FIRST_COPY | 1)
        {
            copies.push(Copy {
                bytes: bytes.split_off(left),
                is_repeat: first & FIRST_COPY == 0,
                place: start..end,
            });
        }
        start = end;
    }
    copies
}

/// The bytes, if there are all of them and they agree with their checksum.
fn checked(bytes: impl Iterator<Item = Option<u8>>) -> Option<Vec<u8>> {
    let mut bytes: Vec<u8> = bytes.collect::<Option<_>>()?;
    let sum = bytes.pop()?;
    (bytes.iter().fold(0, |sum, byte| sum ^ byte) == sum).then_some(bytes)
}

/// Each block that can be read, with its repeat standing in where it must.
fn blocks(copies: Vec<Copy>) -> Vec<Block> {
    let mut blocks: Vec<Block> = Vec::new();
    let mut copies = copies.into_iter().peekable();
    while let Some(first) = copies.next() {
        let repeat = copies.next_if(|next| next.is_repeat && !first.is_repeat);
        let last = repeat.as_ref().unwrap_or(&first);
        let mended = first
            .bytes
            .iter()
            .zip(&last.bytes)
            .map(|(one, other)| one.or(*other));
        let whole = |copy: &Copy| checked(copy.bytes.iter().copied());
        let Some(bytes) = whole(&first)
            .or_else(|| whole(last))
            .or_else(|| checked(mended))
        else {
            continue;
        };
        let is_announced =
            (blocks.last()).is_some_and(|last| last.is_header && last.bytes[0] != DATA_FILE);
        blocks.push(Block {
            is_header: !is_announced
                && bytes.len() >= HEADER_SIZE
                && matches!(bytes[0], RELOCATABLE | FIXED | DATA_FILE),
            bytes,
            place: first.place.start..last.place.end,
        });
    }
    blocks
}
