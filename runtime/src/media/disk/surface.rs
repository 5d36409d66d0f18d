//! A disk as a 1541's head sees it, and the G64 image, which records just that.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::format::{Format, LAST_TRACK, SIDE_TRACKS};
use super::gcr::{self, Found, Id, Ring};
use super::{Code, Disk, NO_ERROR, Place, SECTOR_SIZE, Sector};

const SIGNATURE: &[u8] = b"GCR-1541";
const COUNT: usize = 9;
const OFFSETS: usize = 12;
/// The head stops at every track and between every two. Track 1 is the first stop.
pub(crate) const HALF_TRACKS: u8 = 2 * LAST_TRACK;
/// Four times what a drive can write.
pub(crate) const LONGEST_TRACK: usize = 32_000;

/// Why a file is no G64 image.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadG64 {
    #[error("its header is wrong or cut short")]
    Header,
    #[error("its track {0} lies outside the file")]
    CutTrack(u8),
    #[error("its track {0} is longer than any drive could write")]
    LongTrack(u8),
}

/// A G64 file, and where each half track lies in it. One that it lacks is empty.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct G64 {
    pub file: Vec<u8>,
    tracks: Vec<Range<usize>>,
}

pub(crate) fn half_track_of(track: u8) -> u8 {
    2 * (track.clamp(1, LAST_TRACK) - 1)
}

fn whole_track_at(half_track: u8) -> Option<u8> {
    half_track.is_multiple_of(2).then_some(half_track / 2 + 1)
}

impl G64 {
    fn parse(file: &[u8]) -> Result<G64, BadG64> {
        let count = file.get(COUNT).filter(|_| file.starts_with(SIGNATURE));
        let count = *count.ok_or(BadG64::Header)?;
        let track = |half_track: u8| {
            if half_track >= count {
                return Ok(0..0);
            }
            let number = half_track / 2 + 1;
            let entry = file.get(OFFSETS + 4 * usize::from(half_track)..);
            let offset = entry.and_then(<[u8]>::first_chunk).ok_or(BadG64::Header)?;
            let offset = u32::from_le_bytes(*offset) as usize;
            if offset == 0 {
                return Ok(0..0);
            }
            let parts = file.get(offset..).and_then(<[u8]>::split_first_chunk);
            let (&size, rest) = parts.ok_or(BadG64::CutTrack(number))?;
            match usize::from(u16::from_le_bytes(size)) {
                size if size > LONGEST_TRACK => Err(BadG64::LongTrack(number)),
                size if size > rest.len() => Err(BadG64::CutTrack(number)),
                size => Ok(offset + 2..offset + 2 + size),
            }
        };
        Ok(G64 {
            tracks: (0..HALF_TRACKS).map(track).collect::<Result<_, _>>()?,
            file: file.to_vec(),
        })
    }

    fn range(&self, half_track: u8) -> Range<usize> {
        self.tracks[usize::from(half_track)].clone()
    }

    fn track(&self, half_track: u8) -> &[u8] {
        &self.file[self.range(half_track)]
    }

    /// Does nothing if the sector has no header.
    pub fn write_sector(&mut self, place: Place, contents: &Sector) {
        let range = self.range(half_track_of(place.0));
        if let Some(found) = best(&Ring(&self.file[range.clone()]).sectors(), place) {
            gcr::write_data(&mut self.file[range], found.data_at, contents);
        }
    }

    fn id(&self) -> Option<Id> {
        let header = Format::D1541.header();
        let sectors = Ring(self.track(half_track_of(header.0))).sectors();
        best(&sectors, header).map(|found| found.id)
    }
}

/// A track may have a sector twice.
fn best(sectors: &[Found], place: Place) -> Option<&Found> {
    let named = sectors.iter().filter(|found| found.place == place);
    named.min_by_key(|found| found.error.is_some())
}

impl Disk {
    /// Reads a G64 image. Its tracks pass the head in one turn each, whatever rates the file names.
    pub fn from_g64(file: &[u8]) -> Result<Disk, BadG64> {
        let sector_count = Format::D1541.sectors_before(LAST_TRACK + 1);
        let mut disk = Disk {
            image: vec![0; sector_count * (SECTOR_SIZE + 1)],
            sector_count,
            format: Format::D1541,
            is_assembled: false,
            g64: Some(G64::parse(file)?),
        };
        disk.read_g64();
        Ok(disk)
    }

    /// Finds the sectors of a G64 anew.
    pub(super) fn read_g64(&mut self) {
        if let Some(g64) = self.g64.take() {
            let id = g64.id();
            self.image.fill(0);
            for track in 1..=LAST_TRACK {
                self.read_sectors(track, Ring(g64.track(half_track_of(track))), id);
            }
            self.g64 = Some(g64);
        }
    }

    /// Takes the sectors of a track from its bits. An image with error bytes notes what is wrong.
    fn read_sectors(&mut self, track: u8, bits: Ring, id: Option<Id>) {
        let sectors = bits.sectors();
        let missing = if bits.has_sync() {
            Code::NoHeader
        } else {
            Code::NoSync
        };
        for place in self.format.places_on(track) {
            let Ok(index) = self.index_of(place) else {
                return;
            };
            let found = best(&sectors, place);
            let error = found.map_or(Some(missing), |found| {
                let is_foreign = id.is_some_and(|id| id != found.id);
                found.error.or(is_foreign.then_some(Code::OtherId))
            });
            let (contents, errors) = self.image.split_at_mut(self.sector_count * SECTOR_SIZE);
            if let Some(found) = found.filter(|found| found.error != Some(Code::NoData)) {
                contents.as_chunks_mut().0[index] = found.contents;
            }
            if let Some(byte) = errors.get_mut(index) {
                *byte = error.map_or(NO_ERROR, Code::error_byte);
            }
        }
    }

    /// Whether a 1541's head can reach all its files.
    pub(crate) fn suits_1541(&self) -> bool {
        let is_beyond = |file: &super::DiskFile| {
            let (sectors, _) = self.chain(file.start);
            sectors.iter().any(|&((track, _), _)| track > SIDE_TRACKS)
        };
        match self.format {
            Format::D1541 => true,
            Format::D1571 => !self.files().iter().any(is_beyond),
            Format::D1581 => false,
        }
    }

    /// What the headers of its sectors bear. An image of sectors has only the directory's word for it.
    pub(crate) fn id(&self) -> Id {
        let recorded = self.g64.as_ref().and_then(G64::id);
        recorded.unwrap_or_else(|| self.directory_id())
    }

    fn surface_track_at(&self, half_track: u8) -> Option<u8> {
        let exists = |&track: &u8| match self.format {
            Format::D1541 => self.index_of((track, 0)).is_ok(),
            Format::D1571 => track <= SIDE_TRACKS,
            Format::D1581 => false,
        };
        // Between two tracks a real head still meets one, and loaders find their way back by that.
        // A G64 says for itself what lies there.
        let stop = if self.g64.is_some() {
            half_track
        } else {
            half_track & !1
        };
        whole_track_at(stop).filter(exists)
    }

    /// One turn's bits, or none where nothing was ever written. An image of sectors gets `id`.
    pub(crate) fn track(&self, half_track: u8, id: Id) -> Vec<u8> {
        match (&self.g64, self.surface_track_at(half_track)) {
            (Some(g64), _) => g64.track(half_track).to_vec(),
            (None, Some(track)) => {
                let sector = |place| Some((self.sector(place).ok()?, self.error_at(place)));
                let sectors = Vec::from_iter(self.format.places_on(track).filter_map(sector));
                gcr::lay_track(track, id, &sectors)
            }
            (None, None) => Vec::new(),
        }
    }

    /// Takes as much of a track that the head has written as the image can hold.
    pub(crate) fn set_track(&mut self, half_track: u8, bits: &[u8]) {
        let track = self.surface_track_at(half_track);
        match &mut self.g64 {
            Some(g64) if g64.range(half_track).len() == bits.len() => {
                let range = g64.range(half_track);
                g64.file[range].copy_from_slice(bits);
                let id = g64.id();
                match track {
                    // Its ID is what all the others are held to.
                    Some(track) if track == self.format.directory_track() => self.read_g64(),
                    Some(track) => self.read_sectors(track, Ring(bits), id),
                    None => {}
                }
            }
            Some(_) => {}
            None => track
                .into_iter()
                .for_each(|track| self.read_sectors(track, Ring(bits), None)),
        }
    }
}
