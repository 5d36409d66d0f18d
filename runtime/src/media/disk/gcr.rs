//! What a 1541 writes on a track: sync marks, and blocks in which five bits stand for four.

use super::format::zone_of;
use super::{Code, Place, SECTOR_SIZE, Sector};

/// No code has more than two zeros in a row, and no run of them has ten ones, as a sync mark does.
#[rustfmt::skip]
pub(crate) const CODES: [u8; 16] = [
    0x0A, 0x0B, 0x12, 0x13, 0x0E, 0x0F, 0x16, 0x17, 0x09, 0x19, 0x1A, 0x1B, 0x0D, 0x1D, 0x1E, 0x15,
];
pub(crate) const HEADER_MARK: u8 = 0x08;
pub(crate) const DATA_MARK: u8 = 0x07;
pub(crate) const SYNC_BITS: u8 = 10;
/// What one turn holds in each zone.
const TRACK_BYTES: [usize; 4] = [6250, 6666, 7142, 7692];
const GAP: u8 = 0x55;
const SYNC: [u8; 5] = [0xFF; 5];
const HEADER_GAP: [u8; 9] = [GAP; 9];
/// After a sector's data, by zone.
const TAIL_GAPS: [usize; 4] = [9, 12, 17, 8];
/// The mark, the data, its checksum and two bytes that fill the last group.
const DATA_BLOCK_SIZE: usize = SECTOR_SIZE + 4;
/// A drive formats each track about this many hundredths of a turn after the one before.
const SKEW: usize = 37;

/// The two letters that every header of a disk bears.
pub(crate) type Id = [u8; 2];

pub(crate) fn track_bytes(zone: u8) -> usize {
    TRACK_BYTES[usize::from(zone & 3)]
}

pub(crate) fn nibble_of(code: u8) -> Option<u8> {
    let position = CODES.iter().position(|&known| known == code);
    position.map(|nibble| nibble as u8)
}

/// Five bytes for every four.
pub(crate) fn encode(bytes: &[u8]) -> Vec<u8> {
    let code = |nibble: u8| u64::from(CODES[usize::from(nibble)]);
    let group = |bytes: &[u8; 4]| {
        let bits = (bytes.iter()).fold(0, |bits, byte| {
            bits << 10 | code(byte >> 4) << 5 | code(byte & 15)
        });
        bits.to_be_bytes().into_iter().skip(3)
    };
    bytes.as_chunks().0.iter().flat_map(group).collect()
}

/// Four bytes for every five. What is no code gives ones.
pub(crate) fn decode(bytes: &[u8]) -> Vec<u8> {
    let group = |bytes: &[u8; 5]| {
        let bits = (bytes.iter()).fold(0, |bits, &byte| bits << 8 | u64::from(byte));
        let nibble = |shift: u32| nibble_of((bits >> shift) as u8 & 31).unwrap_or(15);
        [30, 20, 10, 0].map(|shift| nibble(shift + 5) << 4 | nibble(shift))
    };
    bytes.as_chunks().0.iter().flat_map(group).collect()
}

pub(crate) fn checksum(bytes: &[u8]) -> u8 {
    bytes.iter().fold(0, |sum, byte| sum ^ byte)
}

pub(crate) fn header_block((track, sector): Place, id: Id) -> [u8; 8] {
    let sum = checksum(&[sector, track, id[1], id[0]]);
    [HEADER_MARK, sum, sector, track, id[1], id[0], 0x0F, 0x0F]
}

pub(crate) fn data_block(contents: &[u8]) -> Vec<u8> {
    [&[DATA_MARK], contents, &[checksum(contents), 0, 0]].concat()
}

/// A track as formatting and then writing these sectors leaves it, each spoilt so as to give its error.
pub(super) fn lay_track(track: u8, id: Id, sectors: &[(&Sector, Option<Code>)]) -> Vec<u8> {
    let zone = zone_of(track);
    let mut bytes = Vec::with_capacity(track_bytes(zone));
    for (sector, &(contents, error)) in (0..).zip(sectors) {
        let (mut header, mut data) = (header_block((track, sector), id), data_block(contents));
        let mut sync = SYNC;
        match error {
            Some(Code::NoHeader) => header[0] = 0xFF,
            Some(Code::NoSync) => sync.fill(GAP),
            Some(Code::NoData) => data[0] = 0,
            Some(Code::DataChecksum | Code::Undecodable) => data[1 + SECTOR_SIZE] ^= 0xFF,
            Some(Code::HeaderChecksum) => header[1] ^= 0xFF,
            Some(Code::OtherId) => header = header_block((track, sector), [!id[0], id[1]]),
            _ => {}
        }
        bytes.extend(
            [
                &sync[..],
                &encode(&header),
                &HEADER_GAP,
                &sync,
                &encode(&data),
            ]
            .concat(),
        );
        bytes.resize(bytes.len() + TAIL_GAPS[usize::from(zone)], GAP);
    }
    bytes.resize(track_bytes(zone), GAP);
    bytes.rotate_right(skew(track));
    bytes
}

/// How far into a turn of `parts` a sector ends, on a track that was laid so.
pub(crate) fn end_of_sector((track, sector): Place, parts: u64) -> u64 {
    let zone = zone_of(track);
    let size = 2 * SYNC.len()
        + HEADER_GAP.len()
        + (8 + DATA_BLOCK_SIZE) / 4 * 5
        + TAIL_GAPS[usize::from(zone)];
    let end = skew(track) + size * (usize::from(sector) + 1);
    end as u64 * parts / track_bytes(zone) as u64
}

fn skew(track: u8) -> usize {
    usize::from(track) * SKEW % 100 * track_bytes(zone_of(track)) / 100
}

/// A track's bits, whose end joins its start.
#[derive(Clone, Copy)]
pub(super) struct Ring<'a>(pub &'a [u8]);

/// A sector as it is found on a track.
pub(super) struct Found {
    pub place: Place,
    pub id: Id,
    pub contents: Sector,
    pub error: Option<Code>,
    /// The bit at which its data block starts.
    pub data_at: usize,
}

impl Ring<'_> {
    fn byte(self, bit: usize) -> u8 {
        let pair = [bit / 8, bit / 8 + 1].map(|at| self.0[at % self.0.len()]);
        (u16::from_be_bytes(pair) << (bit % 8) >> 8) as u8
    }

    fn block(self, bit: usize, size: usize) -> Vec<u8> {
        decode(&Vec::from_iter(
            (0..size / 4 * 5).map(|index| self.byte(bit + 8 * index)),
        ))
    }

    /// The first bit after each sync mark.
    fn block_starts(self) -> Vec<usize> {
        let last_two = self.0.iter().rev().take(2).rev();
        let mut recent = last_two.fold(0, |bits, &byte| bits << 8 | u32::from(byte));
        let mut starts = Vec::new();
        for (index, &byte) in self.0.iter().enumerate() {
            recent = recent << 8 | u32::from(byte);
            let ends_sync = |bit: &usize| recent >> (7 - bit) & 0x7FF == 0x7FE;
            starts.extend((0..8).filter(ends_sync).map(|bit| 8 * index + bit));
        }
        starts
    }

    /// Every header, with the block that follows it.
    pub fn sectors(self) -> Vec<Found> {
        let starts = self.block_starts();
        let found = |(&header_at, &data_at): (&usize, &usize)| {
            let header = self.block(header_at, 8);
            let [HEADER_MARK, _, sector, track, second, first, ..] = header[..] else {
                return None;
            };
            let data = self.block(data_at, DATA_BLOCK_SIZE);
            let faults = [
                (checksum(&header[1..6]) != 0, Code::HeaderChecksum),
                (data[0] != DATA_MARK, Code::NoData),
                (
                    checksum(&data[1..=SECTOR_SIZE + 1]) != 0,
                    Code::DataChecksum,
                ),
            ];
            Some(Found {
                place: (track, sector),
                id: [first, second],
                contents: *data[1..].first_chunk()?,
                error: faults
                    .into_iter()
                    .find(|fault| fault.0)
                    .map(|fault| fault.1),
                data_at,
            })
        };
        let followers = starts.iter().cycle().skip(1);
        starts.iter().zip(followers).filter_map(found).collect()
    }

    pub fn has_sync(self) -> bool {
        !self.block_starts().is_empty()
    }
}

/// Writes a sector's data block over a track, from a bit on.
pub(super) fn write_data(track: &mut [u8], start: usize, contents: &Sector) {
    for (index, byte) in encode(&data_block(contents)).into_iter().enumerate() {
        let bits = (u16::from(byte) << 8 >> (start % 8)).to_be_bytes();
        let masks = (0xFF00_u16 >> (start % 8)).to_be_bytes();
        for half in 0..2 {
            let at = (start / 8 + index + half) % track.len();
            track[at] = track[at] & !masks[half] | bits[half];
        }
    }
}
