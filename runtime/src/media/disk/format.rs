//! Where each kind of disk keeps its sectors, its directory and its map.

use serde::{Deserialize, Serialize};

use super::Place;

/// The tracks on a side of a 1541's or a 1571's disk.
pub(super) const SIDE_TRACKS: u8 = 35;
/// A 1541's head goes no further.
pub(super) const LAST_TRACK: u8 = 42;

/// The drive that a disk was formatted by.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Format {
    D1541,
    D1571,
    D1581,
}

/// A 1541 writes the long outer tracks at a higher rate. This is the rate's number, from 0 to 3.
pub(crate) fn zone_of(track: u8) -> u8 {
    match track {
        ..=17 => 3,
        18..=24 => 2,
        25..=30 => 1,
        31.. => 0,
    }
}

pub(crate) const SECTORS_IN_ZONE: [u8; 4] = [17, 18, 19, 21];

/// Where the map tells of one track: a sector and an offset for its count, and for its bits.
pub(super) struct Row {
    pub count: (Place, usize),
    pub bits: (Place, usize),
}

impl Format {
    /// The DOS knows of no more, though a D64 may have them.
    pub fn tracks(self) -> u8 {
        match self {
            Format::D1541 => SIDE_TRACKS,
            Format::D1571 => 2 * SIDE_TRACKS,
            Format::D1581 => 80,
        }
    }

    pub fn sectors_on(self, track: u8) -> u8 {
        let zoned = |track| SECTORS_IN_ZONE[usize::from(zone_of(track))];
        match (self, track) {
            (Format::D1541, 1..=LAST_TRACK) | (Format::D1571, 1..=SIDE_TRACKS) => zoned(track),
            (Format::D1571, 36..=70) => zoned(track - SIDE_TRACKS),
            (Format::D1581, 1..=80) => 40,
            _ => 0,
        }
    }

    pub fn sectors_before(self, track: u8) -> usize {
        let counts = (1..track).map(|track| usize::from(self.sectors_on(track)));
        counts.sum()
    }

    pub fn places_on(self, track: u8) -> impl Iterator<Item = Place> {
        (0..self.sectors_on(track)).map(move |sector| (track, sector))
    }

    pub fn places(self) -> impl Iterator<Item = Place> {
        (1..=self.tracks()).flat_map(move |track| self.places_on(track))
    }

    pub fn directory_track(self) -> u8 {
        match self {
            Format::D1581 => 40,
            _ => 18,
        }
    }

    /// On a 1571's second side, the track that holds that side's map and nothing else.
    fn is_map_track(self, track: u8) -> bool {
        self == Format::D1571 && track == SIDE_TRACKS + self.directory_track()
    }

    pub fn data_tracks(self) -> impl DoubleEndedIterator<Item = u8> {
        let holds_data =
            move |&track: &u8| track != self.directory_track() && !self.is_map_track(track);
        (1..=self.tracks()).filter(holds_data)
    }

    pub fn header(self) -> Place {
        (self.directory_track(), 0)
    }

    /// The drive starts here whatever the header's link says.
    pub fn first_directory_sector(self) -> Place {
        match self {
            Format::D1581 => (self.directory_track(), 3),
            _ => (self.directory_track(), 1),
        }
    }

    /// Whether an empty disk has this sector in use.
    pub fn reserves(self, place @ (track, _): Place) -> bool {
        (self.header()..=self.first_directory_sector()).contains(&place) || self.is_map_track(track)
    }

    /// Where the disk's name is in the header.
    pub fn title_offset(self) -> usize {
        match self {
            Format::D1581 => 0x04,
            _ => 0x90,
        }
    }

    /// The DOS's version and the format's, as the header gives them.
    pub fn mark(self) -> [u8; 2] {
        match self {
            Format::D1581 => *b"3D",
            _ => *b"2A",
        }
    }

    /// How many sectors on a file's next one lies, and the directory's.
    pub fn interleaves(self) -> (u8, u8) {
        match self {
            Format::D1541 => (10, 3),
            Format::D1571 => (6, 3),
            Format::D1581 => (1, 1),
        }
    }

    /// `track` is one that the DOS knows.
    pub fn row_of(self, track: u8) -> Row {
        let joined = |place, offset| Row {
            count: (place, offset),
            bits: (place, offset + 1),
        };
        let index = usize::from(track - 1);
        match (self, index.checked_sub(SIDE_TRACKS.into())) {
            (Format::D1581, _) => joined((40, 1 + index as u8 / 40), 0x10 + 6 * (index % 40)),
            (Format::D1571, Some(index)) => Row {
                count: (self.header(), 0xDD + index),
                bits: ((53, 0), 3 * index),
            },
            _ => joined(self.header(), 4 + 4 * index),
        }
    }
}
