//! A disk: its sectors, its directory and the chains that make its files.

mod bam;
mod directory;
mod dos;
mod files;
mod format;
pub(crate) mod gcr;
mod listing;
mod rack;
mod relative;
mod rom;
mod status;
mod surface;

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

pub use directory::DiskFile;
use directory::Kind;
pub(crate) use dos::{
    BusState, DRIVE_CONTROL, DRIVE_DATA, Dos, DosState, END_OF_FILE, Errand, NO_DEVICE,
    READ_TIMEOUT, Role,
};
use format::{Format, LAST_TRACK};
pub(crate) use format::{SECTORS_IN_ZONE, zone_of};
pub(crate) use rack::{Rack, RackState};
pub use rom::DriveRom;
pub(crate) use status::{Code, Status};
pub use surface::BadG64;
use surface::G64;
pub(crate) use surface::{HALF_TRACKS, LONGEST_TRACK, half_track_of};

pub(crate) const SECTOR_SIZE: usize = 256;
const LINK_SIZE: usize = 2;
const DATA_SIZE: usize = SECTOR_SIZE - LINK_SIZE;
const NAME_SIZE: usize = 16;
/// A shifted space, which pads names.
const PADDING: u8 = 0xA0;
/// The error byte of a sound sector.
const NO_ERROR: u8 = 1;

/// A track, from 1, and a sector, from 0.
pub(crate) type Place = (u8, u8);
pub(crate) type Sector = [u8; SECTOR_SIZE];

/// A disk as it is out of the drive.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Disk {
    /// The sectors, and then perhaps an error byte for each.
    image: Vec<u8>,
    sector_count: usize,
    format: Format,
    /// Whether [`Disk::with_programs`] made it.
    is_assembled: bool,
    /// If the disk is a G64, `image` has what the DOS would read of it.
    g64: Option<G64>,
}

/// Why a file's sectors cannot be followed to its end.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BrokenChain {
    #[error("its sectors lead back to track {0}, sector {1}, and so never end")]
    Loops(u8, u8),
    #[error("its sectors lead to track {0}, sector {1}, which the disk does not have")]
    LeavesDisk(u8, u8),
    #[error("the image marks its track {track}, sector {sector} with read error {error}")]
    Unreadable { track: u8, sector: u8, error: u8 },
}

fn unpadded(name: &[u8]) -> Vec<u8> {
    let letters = name.iter().take(NAME_SIZE);
    letters.copied().take_while(|&c| c != PADDING).collect()
}

fn padded(name: &[u8]) -> [u8; NAME_SIZE] {
    std::array::from_fn(|index| name.get(index).copied().unwrap_or(PADDING))
}

/// The part of a sector that belongs to its file. In the last, the link tells where that ends.
fn data_of(sector: &Sector) -> &[u8] {
    match *sector {
        [0, last, ..] => &sector[LINK_SIZE..usize::from(last).max(1) + 1],
        _ => &sector[LINK_SIZE..],
    }
}

/// A sector with up to 254 bytes of a file.
fn file_sector(data: &[u8], next: Option<Place>) -> Sector {
    let mut sector = [0; SECTOR_SIZE];
    (sector[0], sector[1]) = next.unwrap_or((0, data.len() as u8 + 1));
    sector[LINK_SIZE..][..data.len()].copy_from_slice(data);
    sector
}

impl Disk {
    /// Reads a D64 image of 35 to 42 tracks, with or without error bytes.
    /// `None` if no such image has this size.
    pub fn from_d64(image: &[u8]) -> Option<Disk> {
        let mut lengths = Format::D1541.tracks()..=LAST_TRACK;
        lengths.find_map(|tracks| Disk::of_sectors(image, Format::D1541, tracks))
    }

    /// Reads a D64, D71 or D81 image, with or without error bytes. `None` if none has this size.
    pub fn from_sectors(image: &[u8]) -> Option<Disk> {
        let whole = |format: Format| Disk::of_sectors(image, format, format.tracks());
        Disk::from_d64(image).or_else(|| [Format::D1571, Format::D1581].into_iter().find_map(whole))
    }

    fn of_sectors(image: &[u8], format: Format, tracks: u8) -> Option<Disk> {
        let sector_count = format.sectors_before(tracks + 1);
        let sizes = [SECTOR_SIZE, SECTOR_SIZE + 1].map(|size| sector_count * size);
        sizes.contains(&image.len()).then(|| Disk {
            image: image.to_vec(),
            sector_count,
            format,
            is_assembled: false,
            g64: None,
        })
    }

    /// A disk of 35 tracks with as many of these named PRG files as fit.
    // Fingerprints depend on where the files are put.
    pub fn with_programs(programs: &[(&[u8], &[u8])]) -> Disk {
        let format = Format::D1541;
        let sector_count = format.places().count();
        let mut disk = Disk {
            image: vec![0; sector_count * SECTOR_SIZE],
            sector_count,
            format,
            is_assembled: true,
            g64: None,
        };
        disk.write_header(b"", [PADDING; 2]);
        let mut free = Vec::from_iter(
            format
                .data_tracks()
                .flat_map(|track| format.places_on(track)),
        );
        let directory_places = Vec::from_iter(format.places_on(format.directory_track()).skip(1));

        let mut entries = Vec::new();
        let room = directory_places.len() * directory::ENTRIES_PER_SECTOR;
        for (name, bytes) in programs.iter().take(room) {
            let blocks = bytes.len().div_ceil(DATA_SIZE);
            if (1..=free.len()).contains(&blocks) {
                let places = Vec::from_iter(free.drain(..blocks));
                disk.lay_chain(&places, bytes);
                let mut file = DiskFile::new(name, Kind::Prg, places[0]);
                (file.blocks, file.is_closed) = (blocks as u16, true);
                entries.push(file.entry());
            }
        }
        // The first entry of each sector lends its first two bytes to the link.
        let groups = entries.chunks(directory::ENTRIES_PER_SECTOR);
        let directory =
            Vec::from_iter(groups.flat_map(|group| group.concat().split_off(LINK_SIZE)));
        disk.lay_chain(&directory_places, &directory);
        disk
    }

    /// Puts `bytes` into as many of `places` as they need.
    fn lay_chain(&mut self, places: &[Place], bytes: &[u8]) {
        let places = &places[..bytes.len().div_ceil(DATA_SIZE)];
        for (index, chunk) in bytes.chunks(DATA_SIZE).enumerate() {
            let sector = file_sector(chunk, places.get(index + 1).copied());
            self.write_sector(places[index], &sector)
                .expect("a new disk has these sectors");
            self.set_free(places[index], false);
        }
    }

    /// The sectors, and perhaps their error bytes: for a 1541's disk, a D64 image.
    pub fn to_d64(&self) -> Vec<u8> {
        self.image.clone()
    }

    /// The bytes of its image, in the format that it was read from.
    pub fn file(&self) -> &[u8] {
        self.g64.as_ref().map_or(&self.image, |g64| &g64.file)
    }

    /// That format's name, in lower case.
    pub fn extension(&self) -> &'static str {
        match self.format {
            _ if self.g64.is_some() => "g64",
            Format::D1541 => "d64",
            Format::D1571 => "d71",
            Format::D1581 => "d81",
        }
    }

    /// The disk that this one becomes when its image is `file`, which has the same size.
    fn with_file(&self, file: Vec<u8>) -> Disk {
        let mut disk = self.clone();
        *disk
            .g64
            .as_mut()
            .map_or(&mut disk.image, |g64| &mut g64.file) = file;
        disk.read_g64();
        disk
    }

    /// The bytes that a program's fingerprint takes in: the sectors, without a header of our making.
    pub(crate) fn identity(&self) -> Vec<u8> {
        let mut sectors = self.image[..self.sector_count * SECTOR_SIZE].to_vec();
        if let (true, Ok(index)) = (self.is_assembled, self.index_of(self.header_place())) {
            let header = &mut sectors[index * SECTOR_SIZE..][..SECTOR_SIZE];
            header.fill(0);
            header[self.format.title_offset()..][..NAME_SIZE + 7].fill(PADDING);
        }
        sectors
    }

    /// The disk's name, in PETSCII.
    pub fn title(&self) -> Vec<u8> {
        unpadded(self.label())
    }

    /// The header from the title on.
    fn label(&self) -> &[u8] {
        &self.header()[self.format.title_offset()..]
    }

    pub(crate) fn header_place(&self) -> Place {
        self.format.header()
    }

    /// A file's contents.
    pub fn read(&self, file: &DiskFile) -> Result<Vec<u8>, BrokenChain> {
        let (bytes, end) = self.read_from(file.start);
        end.map(|()| bytes)
    }

    /// What can be read of the chain from `start`, and whether that is all of it.
    fn read_from(&self, start: Place) -> (Vec<u8>, Result<(), BrokenChain>) {
        let (sectors, end) = self.chain(start);
        let mut bytes = Vec::new();
        for (place @ (track, sector), contents) in sectors {
            if let Some(code) = self.read_error(place) {
                let error = code as u8;
                let unreadable = BrokenChain::Unreadable {
                    track,
                    sector,
                    error,
                };
                return (bytes, Err(unreadable));
            }
            bytes.extend(data_of(contents));
        }
        (bytes, end)
    }

    fn header(&self) -> &Sector {
        self.sector(self.header_place())
            .unwrap_or(&[0; SECTOR_SIZE])
    }

    fn index_of(&self, place @ (track, sector): Place) -> Result<usize, Status> {
        let index = self.format.sectors_before(track) + usize::from(sector);
        let exists = sector < self.format.sectors_on(track) && index < self.sector_count;
        exists
            .then_some(index)
            .ok_or(Code::IllegalTrackOrSector.at(place))
    }

    pub(crate) fn sector(&self, place: Place) -> Result<&Sector, Status> {
        Ok(&self.image.as_chunks().0[self.index_of(place)?])
    }

    /// The error that the image's error byte stands for.
    fn error_at(&self, place: Place) -> Option<Code> {
        let errors = &self.image[self.sector_count * SECTOR_SIZE..];
        Code::of_error_byte(*errors.get(self.index_of(place).ok()?)?)
    }

    pub(crate) fn read_error(&self, place: Place) -> Option<Code> {
        self.error_at(place).filter(|code| code.stops_reading())
    }

    /// Writing a sector mends its data, but not its header.
    pub(crate) fn write_sector(&mut self, place: Place, contents: &Sector) -> Result<(), Status> {
        let index = self.index_of(place)?;
        match self.error_at(place) {
            Some(code) if code.stops_writing() => return Err(code.at(place)),
            Some(_) => self.image[self.sector_count * SECTOR_SIZE + index] = NO_ERROR,
            None => {}
        }
        self.store(place, contents);
        Ok(())
    }

    /// Puts a sector in place whatever its error, if the disk has it.
    fn store(&mut self, place: Place, contents: &Sector) {
        if let Ok(index) = self.index_of(place) {
            self.image.as_chunks_mut().0[index] = *contents;
            if let Some(g64) = &mut self.g64 {
                g64.write_sector(place, contents);
            }
        }
    }

    fn change_sector(
        &mut self,
        place: Place,
        change: impl FnOnce(&mut Sector),
    ) -> Result<(), Status> {
        let mut sector = *self.sector(place)?;
        change(&mut sector);
        self.write_sector(place, &sector)
    }

    /// The sectors that are linked from `start`, and whether the last one ends the chain.
    fn chain(&self, start: Place) -> (Vec<(Place, &Sector)>, Result<(), BrokenChain>) {
        let mut seen = HashSet::new();
        let mut sectors = Vec::new();
        let mut place = start;
        let end = loop {
            if !seen.insert(place) {
                break Err(BrokenChain::Loops(place.0, place.1));
            }
            let Ok(sector) = self.sector(place) else {
                break Err(BrokenChain::LeavesDisk(place.0, place.1));
            };
            sectors.push((place, sector));
            place = (sector[0], sector[1]);
            if place.0 == 0 {
                break Ok(());
            }
        };
        (sectors, end)
    }

    /// The places of a chain that must be whole.
    fn places_from(&self, start: Place) -> Result<Vec<Place>, Status> {
        let (sectors, end) = self.chain(start);
        end?;
        Ok(sectors.into_iter().map(|(place, _)| place).collect())
    }
}
