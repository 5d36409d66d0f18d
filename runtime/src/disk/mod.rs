//! A 1541 disk: its sectors, its directory and the chains that make its files.

mod directory;
mod drive;

use serde::{Deserialize, Serialize};

pub(crate) use drive::{DRIVE_CONTROL, DRIVE_DATA, Drive, DriveState};

const SECTOR_SIZE: usize = 256;
const LINK_SIZE: usize = 2;
const ENTRY_SIZE: usize = 32;
const NAME_SIZE: usize = 16;
/// A shifted space, which pads names.
const PADDING: u8 = 0xA0;
const DIRECTORY_TRACK: u8 = 18;
const TITLE: usize = 0x90;
/// The bit of an entry's type that says that the file was closed after writing.
const CLOSED: u8 = 0x80;

/// A track, from 1, and a sector, from 0.
type Place = (u8, u8);

/// A write-protected disk.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Disk {
    sectors: Vec<u8>,
}

/// A file's entry in the directory.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct DiskFile {
    /// In PETSCII, without padding.
    pub name: Vec<u8>,
    /// `DEL`, `SEQ`, `PRG`, `USR` or `REL`.
    pub kind: &'static str,
    /// The size that the directory claims, which is often wrong.
    pub blocks: u16,
    start: Place,
}

impl DiskFile {
    /// Whether the entry is only there to draw a picture in the directory.
    pub fn is_decoration(&self) -> bool {
        let (track, _) = self.start;
        track == 0 || (self.blocks == 0 && track == DIRECTORY_TRACK)
    }
}

/// Why a file's sectors cannot be followed to its end.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum BrokenChain {
    #[error("its sectors lead back to track {0}, sector {1}, and so never end")]
    Loops(u8, u8),
    #[error("its sectors lead to track {0}, sector {1}, which the disk does not have")]
    LeavesDisk(u8, u8),
}

fn sectors_on(track: u8) -> u8 {
    match track {
        1..=17 => 21,
        18..=24 => 19,
        25..=30 => 18,
        31..=42 => 17,
        _ => 0,
    }
}

fn sectors_before(track: u8) -> usize {
    (1..track).map(|track| usize::from(sectors_on(track))).sum()
}

fn offset_of((track, sector): Place) -> usize {
    (sectors_before(track) + usize::from(sector)) * SECTOR_SIZE
}

fn unpadded(name: &[u8]) -> Vec<u8> {
    let letters = name.iter().take(NAME_SIZE);
    letters.copied().take_while(|&c| c != PADDING).collect()
}

impl Disk {
    /// Reads a D64 image of 35 to 42 tracks, with or without error bytes, which are dropped.
    /// `None` if no such image has this size.
    pub fn from_d64(image: &[u8]) -> Option<Disk> {
        let mut counts = (35..=42).map(|tracks| sectors_before(tracks + 1));
        let sizes = |count| [count * SECTOR_SIZE, count * (SECTOR_SIZE + 1)];
        let count = counts.find(|&count| sizes(count).contains(&image.len()))?;
        let sectors = image[..count * SECTOR_SIZE].to_vec();
        Some(Disk { sectors })
    }

    /// A disk of 35 tracks with as many of these named PRG files as fit.
    pub fn with_programs(programs: &[(&[u8], &[u8])]) -> Disk {
        let mut sectors = vec![0; sectors_before(36) * SECTOR_SIZE];
        sectors[offset_of((DIRECTORY_TRACK, 0)) + TITLE..][..NAME_SIZE + 7].fill(PADDING);
        let mut write_chain = |places: &[Place], chunks: std::slice::Chunks<u8>| {
            for (index, chunk) in chunks.enumerate() {
                let (track, sector) = *places.get(index + 1).unwrap_or(&(0, chunk.len() as u8 + 1));
                let bytes = [&[track, sector], chunk].concat();
                sectors[offset_of(places[index])..][..bytes.len()].copy_from_slice(&bytes);
            }
        };
        let on_track = |track| (0..sectors_on(track)).map(move |sector| (track, sector));
        let data_tracks = (1..=35).filter(|&track| track != DIRECTORY_TRACK);
        let mut free = Vec::from_iter(data_tracks.flat_map(on_track));
        let directory_places = Vec::from_iter(on_track(DIRECTORY_TRACK).skip(1));

        let mut entries = Vec::new();
        let room = directory_places.len() * SECTOR_SIZE / ENTRY_SIZE;
        for (name, bytes) in programs.iter().take(room) {
            let chunks = bytes.chunks(SECTOR_SIZE - LINK_SIZE);
            if !(1..=free.len()).contains(&chunks.len()) {
                continue;
            }
            let places = Vec::from_iter(free.drain(..chunks.len()));
            write_chain(&places, chunks);
            let mut entry = vec![0, 0, CLOSED | 2, places[0].0, places[0].1];
            entry.extend(name.iter().chain(&[PADDING; NAME_SIZE]).take(NAME_SIZE));
            entry.resize(ENTRY_SIZE - 2, 0);
            entry.extend((places.len() as u16).to_le_bytes());
            entries.push(entry);
        }
        // The first entry of each sector lends its first two bytes to the link.
        let groups = entries.chunks(SECTOR_SIZE / ENTRY_SIZE);
        let directory =
            Vec::from_iter(groups.flat_map(|group| group.concat().split_off(LINK_SIZE)));
        let chunks = directory.chunks(SECTOR_SIZE - LINK_SIZE);
        write_chain(&directory_places[..chunks.len()], chunks);
        Disk { sectors }
    }

    /// The bytes of a D64 image.
    pub fn to_d64(&self) -> Vec<u8> {
        self.sectors.clone()
    }

    /// The disk's name, in PETSCII.
    pub fn title(&self) -> Vec<u8> {
        unpadded(&self.header()[TITLE..])
    }

    /// The directory, as far as it can be followed.
    pub fn files(&self) -> Vec<DiskFile> {
        // The drive starts here whatever the header's link says.
        let (sectors, _) = self.chain((DIRECTORY_TRACK, 1));
        let entries = sectors.iter().flat_map(|sector| sector.chunks(ENTRY_SIZE));
        let files = entries.filter(|entry| entry[2] != 0).map(|entry| DiskFile {
            name: unpadded(&entry[5..]),
            kind: match entry[2] & 7 {
                1 => "SEQ",
                2 => "PRG",
                3 => "USR",
                4 => "REL",
                _ => "DEL",
            },
            blocks: u16::from_le_bytes([entry[30], entry[31]]),
            start: (entry[3], entry[4]),
        });
        files.collect()
    }

    /// A file's contents.
    pub fn read(&self, file: &DiskFile) -> Result<Vec<u8>, BrokenChain> {
        let (sectors, end) = self.chain(file.start);
        let data = sectors.iter().flat_map(|sector| match sector {
            [0, last, ..] => &sector[LINK_SIZE..usize::from(*last).max(1) + 1],
            _ => &sector[LINK_SIZE..],
        });
        end.map(|()| data.copied().collect())
    }

    fn header(&self) -> &[u8; SECTOR_SIZE] {
        self.sector((DIRECTORY_TRACK, 0))
            .unwrap_or(&[0; SECTOR_SIZE])
    }

    fn sector(&self, place @ (track, sector): Place) -> Option<&[u8; SECTOR_SIZE]> {
        let rest = self.sectors.get(offset_of(place)..)?;
        rest.first_chunk().filter(|_| sector < sectors_on(track))
    }

    /// The sectors that are linked from `start`, and whether the last one ends the chain.
    fn chain(&self, start: Place) -> (Vec<&[u8; SECTOR_SIZE]>, Result<(), BrokenChain>) {
        let mut seen = std::collections::HashSet::new();
        let mut sectors = Vec::new();
        let mut place = start;
        let end = loop {
            if !seen.insert(place) {
                break Err(BrokenChain::Loops(place.0, place.1));
            }
            let Some(sector) = self.sector(place) else {
                break Err(BrokenChain::LeavesDisk(place.0, place.1));
            };
            sectors.push(sector);
            place = (sector[0], sector[1]);
            if place.0 == 0 {
                break Ok(());
            }
        };
        (sectors, end)
    }
}
