//! The header, the map of free sectors, and the order in which the DOS hands them out.

use super::format::Format;
use super::gcr::Id;
use super::{Code, Disk, NAME_SIZE, NO_ERROR, PADDING, Place, SECTOR_SIZE, Status, padded};

const VERSION: usize = 2;
const SIDES: usize = 3;
const TWO_SIDES: u8 = 0x80;
/// From the title.
const ID: usize = NAME_SIZE + 2;
/// The first byte of a sector that has only been formatted. The rest are 1.
const FORMAT_MARK: u8 = 0x4B;
/// A 1581 verifies what it writes, and checks the headers.
const CHECKS: u8 = 0xC0;

impl Disk {
    /// The DOS leaves alone a disk that bears another version's mark.
    pub(super) fn check_version(&self) -> Result<(), Status> {
        if [0, self.format.mark()[1]].contains(&self.header()[VERSION]) {
            return Ok(());
        }
        Err(Code::DosVersion.into())
    }

    pub(super) fn directory_id(&self) -> Id {
        [0, 1].map(|at| self.label()[ID + at])
    }

    fn map_byte(&self, (place, offset): (Place, usize)) -> u8 {
        self.sector(place).map_or(0, |sector| sector[offset])
    }

    fn set_map_byte(&mut self, (place, offset): (Place, usize), value: u8) {
        if let Ok(&(mut sector)) = self.sector(place) {
            sector[offset] = value;
            self.store(place, &sector);
        }
    }

    fn free_on(&self, track: u8) -> u8 {
        self.map_byte(self.format.row_of(track).count)
    }

    pub(super) fn blocks_free(&self) -> u16 {
        let tracks = self.format.data_tracks();
        tracks.map(|track| u16::from(self.free_on(track))).sum()
    }

    /// The byte of the map that tells of a sector, and its bit there.
    fn bit_of(&self, (track, sector): Place) -> ((Place, usize), u8) {
        let (place, offset) = self.format.row_of(track).bits;
        ((place, offset + usize::from(sector / 8)), 1 << (sector % 8))
    }

    fn is_free(&self, place: Place) -> bool {
        let (byte, bit) = self.bit_of(place);
        self.map_byte(byte) & bit != 0
    }

    /// Does nothing to a sector that the map does not cover.
    pub(super) fn set_free(&mut self, place @ (track, _): Place, free: bool) {
        if self.check_mapped(place).is_ok() && self.is_free(place) != free {
            let count = self
                .free_on(track)
                .saturating_add_signed(if free { 1 } else { -1 });
            self.set_map_byte(self.format.row_of(track).count, count);
            let (byte, bit) = self.bit_of(place);
            self.set_map_byte(byte, self.map_byte(byte) ^ bit);
        }
    }

    /// Takes the first free sector of a track from `sector` round.
    fn take_on(&mut self, track: u8, sector: u8) -> Option<Place> {
        let places = || self.format.places_on(track);
        let mut round = places().skip(sector.into()).chain(places());
        let place = round.find(|&place| self.free_on(track) > 0 && self.is_free(place))?;
        self.set_free(place, false);
        Some(place)
    }

    fn take_after(&mut self, (track, sector): Place, interleave: u8) -> Option<Place> {
        let sector = sector.saturating_add(interleave);
        let wrapped = sector.checked_sub(self.format.sectors_on(track));
        self.take_on(track, wrapped.map_or(sector, |over| over.saturating_sub(1)))
    }

    /// A file starts as near to the directory as it can.
    pub(super) fn take_first_sector(&mut self) -> Result<Place, Status> {
        let mut tracks = Vec::from_iter(self.format.data_tracks());
        tracks.sort_by_key(|track| track.abs_diff(self.format.directory_track()));
        let place = tracks.into_iter().find_map(|track| self.take_on(track, 0));
        place.ok_or(Code::DiskFull.into())
    }

    /// It goes on away from the directory, then over the other half, then over its own again.
    pub(super) fn take_next_sector(&mut self, (track, sector): Place) -> Result<Place, Status> {
        let is_lower = |track: &u8| *track < self.format.directory_track();
        let (mut lower, upper): (Vec<u8>, Vec<u8>) = self.format.data_tracks().partition(is_lower);
        lower.reverse();
        let (own, other) = match is_lower(&track) {
            true => (&lower, &upper),
            false => (&upper, &lower),
        };
        let onward = own.iter().skip_while(|&&passed| passed != track);
        let onward = onward.map(|&track| (track, sector));
        let afresh = other.iter().chain(own).map(|&track| (track, 0));
        let mut tries = onward.chain(afresh);
        let (interleave, _) = self.format.interleaves();
        let place = tries.find_map(|last| self.take_after(last, interleave));
        place.ok_or(Code::DiskFull.into())
    }

    pub(super) fn take_directory_sector(&mut self, (_, sector): Place) -> Result<Place, Status> {
        let (_, interleave) = self.format.interleaves();
        let place = self.take_after((self.format.directory_track(), sector), interleave);
        place.ok_or(Code::DiskFull.into())
    }

    /// `B-A`. If the sector is in use, the answer names the next free one, or none.
    pub(super) fn take_sector(&mut self, place: Place) -> Result<(), Status> {
        self.check_mapped(place)?;
        let mut later = self.format.places().filter(|&at| at >= place);
        match later.find(|&at| self.is_free(at)) {
            Some(free) if free == place => self.set_free(place, false),
            next => return Err(Code::NoBlock.at(next.unwrap_or_default())),
        }
        Ok(())
    }

    /// `B-F`.
    pub(super) fn free_sector(&mut self, place: Place) -> Result<(), Status> {
        self.check_mapped(place)?;
        self.set_free(place, true);
        Ok(())
    }

    fn check_mapped(&self, place @ (track, sector): Place) -> Result<(), Status> {
        if track > self.format.tracks() || sector >= self.format.sectors_on(track) {
            return Err(Code::IllegalTrackOrSector.at(place));
        }
        Ok(())
    }

    /// Frees all but the header, the map and the directory's first sector.
    pub(super) fn clear_map(&mut self) {
        let format = self.format;
        for track in 1..=format.tracks() {
            let free = format.places_on(track).filter(|&at| !format.reserves(at));
            let bits = free.fold(0_u64, |bits, (_, sector)| bits | 1 << sector);
            self.set_map_byte(format.row_of(track).count, bits.count_ones() as u8);
            for sector in (0..format.sectors_on(track)).step_by(8) {
                self.set_map_byte(self.bit_of((track, sector)).0, (bits >> sector) as u8);
            }
        }
    }

    pub(super) fn write_header(&mut self, title: &[u8], id: Id) {
        let format = self.format;
        let [dos, version] = format.mark();
        let mut header = [0; SECTOR_SIZE];
        (header[0], header[1]) = format.first_directory_sector();
        header[VERSION] = version;
        let mut label = padded(title).to_vec();
        label.extend([
            PADDING, PADDING, id[0], id[1], PADDING, dos, version, PADDING, PADDING,
        ]);
        match format {
            Format::D1541 => label.extend([PADDING; 2]),
            Format::D1571 => {
                label.extend([PADDING; 2]);
                header[SIDES] = TWO_SIDES;
            }
            Format::D1581 => {
                let track = format.directory_track();
                for (sector, link) in [(1, [track, 2]), (2, [0, 0xFF])] {
                    let start = [link[0], link[1], version, !version, id[0], id[1], CHECKS];
                    let mut map = [0; SECTOR_SIZE];
                    map[..start.len()].copy_from_slice(&start);
                    self.store((track, sector), &map);
                }
            }
        }
        header[format.title_offset()..][..label.len()].copy_from_slice(&label);
        self.store(format.header(), &header);
        self.clear_map();
    }

    /// With an ID every sector is written anew; without, only the header and the directory.
    pub(super) fn format(&mut self, title: &[u8], id: Option<Id>) -> Result<(), Status> {
        if id.is_some() {
            let mut blank = [1; SECTOR_SIZE];
            blank[0] = FORMAT_MARK;
            let count = self.format.places().count();
            let errors = &mut self.image[self.sector_count * SECTOR_SIZE..];
            errors
                .iter_mut()
                .take(count)
                .for_each(|error| *error = NO_ERROR);
            self.format
                .places()
                .for_each(|place| self.store(place, &blank));
            // A G64 keeps its headers, and so the faults in them.
            self.read_g64();
        } else {
            self.check_version()?;
        }
        self.write_header(title, id.unwrap_or(self.directory_id()));
        self.clear_directory_sector(self.format.first_directory_sector())
    }
}
