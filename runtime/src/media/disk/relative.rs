//! Relative files: records of one size, in a chain that side sectors index.

use serde::{Deserialize, Serialize};

use super::directory::Slot;
use super::format::Format;
use super::{Code, DATA_SIZE, Disk, DiskFile, Kind, Place, Status, file_sector};

const SIDE_SECTORS: usize = 6;
const PLACES_PER_SIDE_SECTOR: usize = 120;
/// On a 1581 a sector that starts so stands before the side sectors, and lists their groups.
const GROUPS_MARK: u8 = 0xFE;
/// The first byte of a record that was never written.
const UNUSED: u8 = 0xFF;

/// An open relative file.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Records {
    pub slot: Slot,
    /// Both from 0.
    record: u16,
    offset: u8,
    /// What has been sent for this record. It is written when the sender lets go of the bus.
    pending: Vec<u8>,
}

fn record_size(file: &DiskFile) -> usize {
    usize::from(file.record_size).max(1)
}

impl Records {
    pub fn new(slot: Slot) -> Records {
        Records {
            slot,
            record: 0,
            offset: 0,
            pending: Vec::new(),
        }
    }

    /// `P`, which counts both from 1. A record that is not there yet can still be written.
    pub fn seek(&mut self, disk: &Disk, record: u16, offset: u8) -> Result<(), Status> {
        (self.record, self.offset) = (record.saturating_sub(1), 0);
        if offset > disk.file_in(self.slot)?.record_size {
            return Err(Code::RecordOverflow.into());
        }
        self.offset = offset.saturating_sub(1);
        self.unread(disk).map(drop)
    }

    /// The rest of this record, without the zeros that pad it.
    fn unread(&self, disk: &Disk) -> Result<Vec<u8>, Status> {
        let file = disk.file_in(self.slot)?;
        let bytes = disk.read(&file)?;
        let record = bytes
            .chunks_exact(record_size(&file))
            .nth(self.record.into());
        let rest = record.and_then(|record| record.get(self.offset.into()..));
        let rest = rest.filter(|rest| !rest.is_empty()).ok_or(Code::NoRecord)?;
        let last = rest.iter().rposition(|&byte| byte != 0).unwrap_or(0);
        Ok(rest[..=last].to_vec())
    }

    /// The next byte, and whether it is its record's last.
    pub fn get(&mut self, disk: &Disk) -> Result<(u8, bool), Status> {
        let rest = self.unread(disk)?;
        let is_last = rest.len() == 1;
        if is_last {
            self.next_record();
        } else {
            self.offset = self.offset.saturating_add(1);
        }
        Ok((rest[0], is_last))
    }

    fn next_record(&mut self) {
        (self.record, self.offset) = (self.record.saturating_add(1), 0);
    }

    pub fn put(&mut self, byte: u8) {
        // One more than any record holds is enough to tell an overflow.
        if self.pending.len() <= DATA_SIZE {
            self.pending.push(byte);
        }
    }

    pub fn has_pending(&self) -> bool {
        !self.pending.is_empty()
    }

    /// Writes what was sent, clears the rest of the record, and moves on to the next.
    pub fn end_record(&mut self, disk: &mut Disk) -> Result<(), Status> {
        let mut sent = std::mem::take(&mut self.pending);
        let file = disk.file_in(self.slot)?;
        let size = record_size(&file);
        let (start, end) = (
            usize::from(self.record) * size,
            (usize::from(self.record) + 1) * size,
        );
        let mut bytes = disk.read(&file)?;
        if bytes.len() < end {
            add_records(&mut bytes, size, end);
        }
        let room = &mut bytes[start..end][usize::from(self.offset).min(size)..];
        let overflows = sent.len() > room.len();
        sent.resize(room.len(), 0);
        room.copy_from_slice(&sent);
        let places = disk.places_from(file.start)?;
        let side_places = disk.places_from(file.side_sector)?;
        disk.store_relative(file, places, side_places, &bytes)?;
        self.next_record();
        if overflows {
            return Err(Code::RecordOverflow.into());
        }
        Ok(())
    }
}

/// Adds unused records until there are `least` bytes, and then as many as the last sector holds.
fn add_records(bytes: &mut Vec<u8>, size: usize, least: usize) {
    let end = least.next_multiple_of(DATA_SIZE) / size * size;
    let added = (bytes.len()..end).map(|at| if at % size == 0 { UNUSED } else { 0 });
    bytes.extend(added);
}

impl Disk {
    /// With no `bytes`, the file gets one sector of unused records.
    pub(super) fn create_relative(
        &mut self,
        name: &[u8],
        record_size: u8,
        bytes: &[u8],
    ) -> Result<Slot, Status> {
        if !(1..=DATA_SIZE).contains(&record_size.into()) {
            return Err(Code::RecordOverflow.into());
        }
        let mut bytes = bytes.to_vec();
        if bytes.is_empty() {
            add_records(&mut bytes, record_size.into(), 1);
        }
        let writer = self.create(name, Kind::Rel)?;
        let mut file = self.file_in(writer.slot)?;
        file.record_size = record_size;
        self.store_relative(file, vec![writer.start], Vec::new(), &bytes)?;
        Ok(writer.slot)
    }

    /// Lays `bytes` over the file's sectors, and takes more of both kinds if they need them.
    fn store_relative(
        &mut self,
        mut file: DiskFile,
        mut places: Vec<Place>,
        mut side_places: Vec<Place>,
        bytes: &[u8],
    ) -> Result<(), Status> {
        let blocks = bytes.len().div_ceil(DATA_SIZE).max(places.len());
        let side_blocks = blocks.div_ceil(PLACES_PER_SIDE_SECTOR);
        let lists_groups = self.format == Format::D1581;
        let list = (lists_groups && !side_places.is_empty()).then(|| side_places.remove(0));
        side_places.truncate(side_blocks);
        let all_blocks = blocks + side_blocks + usize::from(lists_groups);
        let needed = all_blocks - places.len() - side_places.len() - usize::from(list.is_some());
        if side_blocks > SIDE_SECTORS || needed > self.blocks_free().into() {
            return Err(Code::FileTooLarge.into());
        }
        let mut last = *places.last().unwrap_or(&file.start);
        while places.len() < blocks || side_places.len() < side_blocks {
            last = self.take_next_sector(last)?;
            if side_places.len() * PLACES_PER_SIDE_SECTOR < places.len() {
                side_places.push(last);
            } else {
                places.push(last);
            }
        }
        for (index, data) in bytes.chunks(DATA_SIZE).enumerate() {
            let sector = file_sector(data, places.get(index + 1).copied());
            self.write_sector(places[index], &sector)?;
        }
        let flat = |places: &[Place]| Vec::from_iter(places.iter().flat_map(|&(t, s)| [t, s]));
        let mut all_sides = flat(&side_places);
        all_sides.resize(2 * SIDE_SECTORS, 0);
        for (index, indexed) in places.chunks(PLACES_PER_SIDE_SECTOR).enumerate() {
            let data = [
                &[index as u8, file.record_size],
                &all_sides[..],
                &flat(indexed),
            ]
            .concat();
            let sector = file_sector(&data, side_places.get(index + 1).copied());
            self.write_sector(side_places[index], &sector)?;
        }
        file.side_sector = side_places[0];
        if lists_groups {
            let first = side_places[0];
            file.side_sector = list.map_or_else(|| self.take_next_sector(last), Ok)?;
            let sector = file_sector(&[GROUPS_MARK, first.0, first.1], Some(first));
            self.write_sector(file.side_sector, &sector)?;
        }
        (file.blocks, file.is_closed) = (all_blocks as u16, true);
        self.update_entry(&file)
    }
}
