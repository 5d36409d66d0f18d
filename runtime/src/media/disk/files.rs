//! Writing, scratching, renaming and copying files, and validating the disk.

use serde::{Deserialize, Serialize};

use super::directory::Slot;
use super::{Code, DATA_SIZE, Disk, DiskFile, Kind, Place, Status, data_of, file_sector, padded};

/// A file that is being written. Its entry changes when it is closed, so until then a new file
/// is listed as unclosed, and one that is being replaced is still whole.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Writer {
    pub slot: Slot,
    pub start: Place,
    /// The sector that is being filled, and its bytes so far.
    place: Place,
    data: Vec<u8>,
    blocks: u16,
}

impl Writer {
    fn new(slot: Slot, start: Place) -> Writer {
        Writer {
            slot,
            start,
            place: start,
            data: Vec::new(),
            blocks: 1,
        }
    }

    pub fn is_sound(&self) -> bool {
        self.data.len() <= DATA_SIZE
    }

    pub fn put(&mut self, disk: &mut Disk, byte: u8) -> Result<(), Status> {
        if self.data.len() == DATA_SIZE {
            let next = disk.take_next_sector(self.place)?;
            disk.write_sector(self.place, &file_sector(&self.data, Some(next)))?;
            (self.place, self.blocks) = (next, self.blocks.saturating_add(1));
            self.data.clear();
        }
        self.data.push(byte);
        Ok(())
    }

    pub fn close(self, disk: &mut Disk) -> Result<(), Status> {
        // The DOS has no empty files.
        let data = if self.data.is_empty() {
            b"\r"
        } else {
            &self.data[..]
        };
        disk.write_sector(self.place, &file_sector(data, None))?;
        let mut file = disk.file_in(self.slot)?;
        if file.start != self.start && file.is_closed {
            disk.set_chain_free(file.start, true);
        }
        (file.start, file.blocks, file.is_closed) = (self.start, self.blocks, true);
        disk.update_entry(&file)
    }
}

pub(super) fn check_new_name(name: &[u8]) -> Result<(), Status> {
    match name {
        [] => Err(Code::NoName.into()),
        _ if name.contains(&b'*') || name.contains(&b'?') => Err(Code::Wildcard.into()),
        _ => Ok(()),
    }
}

impl Disk {
    fn check_unused(&self, name: &[u8]) -> Result<(), Status> {
        check_new_name(name)?;
        self.find(name).map_or(Ok(()), |_| Err(Code::Exists.into()))
    }

    pub(super) fn create(&mut self, name: &[u8], kind: Kind) -> Result<Writer, Status> {
        self.check_unused(name)?;
        let slot = self.free_slot()?;
        let mut file = DiskFile::new(name, kind, self.take_first_sector()?);
        file.slot = slot;
        self.update_entry(&file)?;
        Ok(Writer::new(slot, file.start))
    }

    pub(super) fn replace(&mut self, file: &DiskFile) -> Result<Writer, Status> {
        Ok(Writer::new(file.slot, self.take_first_sector()?))
    }

    pub(super) fn append(&self, file: &DiskFile) -> Result<Writer, Status> {
        let places = self.places_from(file.start)?;
        let place = *places.last().unwrap_or(&file.start);
        Ok(Writer {
            place,
            data: data_of(self.sector(place)?).to_vec(),
            blocks: places.len() as u16,
            ..Writer::new(file.slot, file.start)
        })
    }

    fn set_chain_free(&mut self, start: Place, free: bool) {
        let places = Vec::from_iter(self.chain(start).0.into_iter().map(|(place, _)| place));
        for place in places {
            self.set_free(place, free);
        }
    }

    fn set_file_free(&mut self, file: &DiskFile, free: bool) {
        self.set_chain_free(file.start, free);
        if file.is(Kind::Rel) {
            self.set_chain_free(file.side_sector, free);
        }
    }

    pub(super) fn scratch(&mut self, file: &DiskFile) -> Result<(), Status> {
        self.remove_entry(file.slot)?;
        // The chain of an unclosed file may run on into another's, and a decoration has none.
        if file.is_closed && !file.is_decoration() {
            self.set_file_free(file, true);
        }
        Ok(())
    }

    pub(super) fn rename(&mut self, old: &[u8], new: &[u8]) -> Result<(), Status> {
        check_new_name(new)?;
        let mut file = self.find(old).ok_or(Code::NotFound)?;
        self.check_unused(new)?;
        file.full_name = padded(new);
        self.update_entry(&file)
    }

    /// Joins the sources into a new file of the first one's kind.
    pub(super) fn copy(&mut self, sources: &[&[u8]], new: &[u8]) -> Result<(), Status> {
        check_new_name(new)?;
        let files = sources
            .iter()
            .map(|name| self.find(name).ok_or(Code::NotFound));
        let files: Vec<DiskFile> = files.collect::<Result<_, _>>()?;
        let first = files.first().ok_or(Code::NoName)?;
        self.check_unused(new)?;
        let mut bytes = Vec::new();
        for file in &files {
            if file.is(Kind::Rel) != first.is(Kind::Rel) {
                return Err(Code::OtherType.into());
            }
            bytes.extend(self.read(file)?);
        }
        if first.is(Kind::Rel) {
            return self
                .create_relative(new, first.record_size, &bytes)
                .map(drop);
        }
        let kind = Kind::of_initial(first.kind.as_bytes()[0]).filter(|&kind| kind != Kind::Del);
        let mut writer = self.create(new, kind.unwrap_or(Kind::Seq))?;
        bytes.iter().try_for_each(|&byte| writer.put(self, byte))?;
        writer.close(self)
    }

    /// Drops unclosed files, and makes the map anew from the others' chains.
    pub(super) fn validate(&mut self) -> Result<(), Status> {
        let mut checked = self.clone();
        checked.clear_map();
        checked.set_chain_free(self.format.first_directory_sector(), false);
        for file in self.files() {
            if !file.is_closed {
                checked.remove_entry(file.slot)?;
            } else if !file.is_decoration() {
                self.read(&file)?;
                checked.set_file_free(&file, false);
            }
        }
        *self = checked;
        Ok(())
    }
}
