//! The directory's entries.

use serde::{Deserialize, Serialize};

use super::{Disk, LINK_SIZE, NAME_SIZE, PADDING, Place, SECTOR_SIZE, Status, padded, unpadded};

const ENTRY_SIZE: usize = 32;
pub(super) const ENTRIES_PER_SECTOR: usize = SECTOR_SIZE / ENTRY_SIZE;

// Offsets in an entry.
const TYPE: usize = 2;
const START: usize = 3;
const NAME: usize = 5;
const SIDE_SECTOR: usize = 21;
const RECORD_SIZE: usize = 23;
const BLOCKS: usize = 30;

// Bits of its type.
const KIND: u8 = 0x07;
const LOCKED: u8 = 0x40;
const CLOSED: u8 = 0x80;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Del,
    Seq,
    Prg,
    Usr,
    Rel,
}

impl Kind {
    const ALL: [Kind; 5] = [Kind::Del, Kind::Seq, Kind::Prg, Kind::Usr, Kind::Rel];

    fn name(self) -> &'static str {
        ["DEL", "SEQ", "PRG", "USR", "REL"][self as usize]
    }

    pub fn of_initial(letter: u8) -> Option<Kind> {
        let fits = |kind: &Kind| kind.name().as_bytes()[0] == letter;
        Kind::ALL.into_iter().find(fits)
    }
}

/// Where an entry lies: a sector of the directory, and a position among its eight.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Slot(Place, u8);

impl Slot {
    fn offset(self) -> usize {
        usize::from(self.1) % ENTRIES_PER_SECTOR * ENTRY_SIZE
    }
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
    pub(super) start: Place,
    pub(super) is_closed: bool,
    pub(super) is_locked: bool,
    /// With whatever follows the first padding, which a listing shows.
    pub(super) full_name: [u8; NAME_SIZE],
    pub(super) side_sector: Place,
    pub(super) record_size: u8,
    pub(super) slot: Slot,
}

impl DiskFile {
    /// A file that is still open, and has no slot yet.
    pub(super) fn new(name: &[u8], kind: Kind, start: Place) -> DiskFile {
        DiskFile {
            name: unpadded(name),
            kind: kind.name(),
            blocks: 0,
            start,
            is_closed: false,
            is_locked: false,
            full_name: padded(name),
            side_sector: (0, 0),
            record_size: 0,
            slot: Slot::default(),
        }
    }

    fn parse(entry: &[u8], slot: Slot) -> DiskFile {
        let kind = Kind::ALL.get(usize::from(entry[TYPE] & KIND));
        let start = (entry[START], entry[START + 1]);
        DiskFile {
            blocks: u16::from_le_bytes([entry[BLOCKS], entry[BLOCKS + 1]]),
            is_closed: entry[TYPE] & CLOSED != 0,
            is_locked: entry[TYPE] & LOCKED != 0,
            side_sector: (entry[SIDE_SECTOR], entry[SIDE_SECTOR + 1]),
            record_size: entry[RECORD_SIZE],
            slot,
            ..DiskFile::new(&entry[NAME..], *kind.unwrap_or(&Kind::Del), start)
        }
    }

    pub(super) fn entry(&self) -> [u8; ENTRY_SIZE] {
        let kind = Kind::ALL.into_iter().find(|&kind| self.is(kind));
        let mut entry = [0; ENTRY_SIZE];
        entry[TYPE] = kind.unwrap_or(Kind::Del) as u8
            | if self.is_closed { CLOSED } else { 0 }
            | if self.is_locked { LOCKED } else { 0 };
        (entry[START], entry[START + 1]) = self.start;
        entry[NAME..][..NAME_SIZE].copy_from_slice(&self.full_name);
        (entry[SIDE_SECTOR], entry[SIDE_SECTOR + 1]) = self.side_sector;
        entry[RECORD_SIZE] = self.record_size;
        entry[BLOCKS..].copy_from_slice(&self.blocks.to_le_bytes());
        entry
    }

    pub(super) fn is(&self, kind: Kind) -> bool {
        self.kind == kind.name()
    }

    /// Whether the entry is only there to draw a picture in the directory.
    pub fn is_decoration(&self) -> bool {
        let (track, _) = self.start;
        track == 0 || (self.blocks == 0 && track == self.slot.0.0)
    }

    /// `?` stands for any letter, and `*` for all the rest.
    pub(super) fn matches(&self, pattern: &[u8]) -> bool {
        let mut name = self.name.iter();
        let letters = pattern.iter().take(NAME_SIZE);
        for &wanted in letters.take_while(|&&letter| letter != PADDING) {
            match (wanted, name.next()) {
                (b'*', _) => return true,
                (b'?', Some(_)) => {}
                (_, letter) if letter == Some(&wanted) => {}
                _ => return false,
            }
        }
        name.next().is_none()
    }
}

impl Disk {
    /// The directory, as far as it can be followed.
    pub fn files(&self) -> Vec<DiskFile> {
        let used = self.entries().filter(|(_, entry)| entry[TYPE] != 0);
        used.map(|(slot, entry)| DiskFile::parse(entry, slot))
            .collect()
    }

    fn entries(&self) -> impl Iterator<Item = (Slot, &[u8])> {
        let (sectors, _) = self.chain(self.format.first_directory_sector());
        sectors.into_iter().flat_map(|(place, sector)| {
            let slots = (0..).map(move |position| Slot(place, position));
            slots.zip(sector.chunks(ENTRY_SIZE))
        })
    }

    pub(super) fn find(&self, pattern: &[u8]) -> Option<DiskFile> {
        self.files().into_iter().find(|file| file.matches(pattern))
    }

    pub(super) fn file_in(&self, slot: Slot) -> Result<DiskFile, Status> {
        Ok(DiskFile::parse(
            &self.sector(slot.0)?[slot.offset()..],
            slot,
        ))
    }

    pub(super) fn update_entry(&mut self, file: &DiskFile) -> Result<(), Status> {
        self.change_sector(file.slot.0, |sector| {
            sector[file.slot.offset()..][LINK_SIZE..ENTRY_SIZE]
                .copy_from_slice(&file.entry()[LINK_SIZE..]);
        })
    }

    /// All but the type stays, as tools that bring files back rely on.
    pub(super) fn remove_entry(&mut self, slot: Slot) -> Result<(), Status> {
        self.change_sector(slot.0, |sector| sector[slot.offset() + TYPE] = 0)
    }

    /// The first empty slot. The directory grows if it has none.
    pub(super) fn free_slot(&mut self) -> Result<Slot, Status> {
        if let Some((slot, _)) = self.entries().find(|(_, entry)| entry[TYPE] == 0) {
            return Ok(slot);
        }
        let places = self.places_from(self.format.first_directory_sector())?;
        let last = *places
            .last()
            .unwrap_or(&self.format.first_directory_sector());
        let added = self.take_directory_sector(last)?;
        self.clear_directory_sector(added)?;
        self.change_sector(last, |sector| (sector[0], sector[1]) = added)?;
        Ok(Slot(added, 0))
    }

    pub(super) fn clear_directory_sector(&mut self, place: Place) -> Result<(), Status> {
        self.write_sector(place, &super::file_sector(&[0; super::DATA_SIZE], None))
    }
}
