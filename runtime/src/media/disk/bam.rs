//! The header, with its map of free sectors, and the order in which the DOS hands them out.

use super::{
    Code, DIRECTORY_TRACK, Disk, FIRST_DIRECTORY_SECTOR, HEADER, NAME_SIZE, NO_ERROR, PADDING,
    Place, SECTOR_SIZE, Status, TITLE, TRACKS, data_tracks, padded, places_on, sectors_before,
    sectors_on,
};

const FILE_INTERLEAVE: u8 = 10;
const DIRECTORY_INTERLEAVE: u8 = 3;
const VERSION: usize = 2;
const OWN_VERSION: u8 = b'A';
const ID: usize = TITLE + NAME_SIZE + 2;
/// The title, the ID and the DOS's name, with the padding around them.
const LABEL_SIZE: usize = 27;
/// The first byte of a sector that has only been formatted. The rest are 1.
const FORMAT_MARK: u8 = 0x4B;

/// Where a track's count of free sectors is in the header. Three bytes of bits follow it.
fn row_of(track: u8) -> usize {
    4 * usize::from(track)
}

impl Disk {
    fn header_mut(&mut self) -> &mut [u8] {
        &mut self.image[sectors_before(DIRECTORY_TRACK) * SECTOR_SIZE..][..SECTOR_SIZE]
    }

    /// The DOS leaves alone a disk that bears another version's mark.
    pub(super) fn check_version(&self) -> Result<(), Status> {
        match self.header()[VERSION] {
            0 | OWN_VERSION => Ok(()),
            _ => Err(Code::DosVersion.into()),
        }
    }

    fn free_on(&self, track: u8) -> u8 {
        self.header()[row_of(track)]
    }

    pub(super) fn blocks_free(&self) -> u16 {
        data_tracks()
            .map(|track| u16::from(self.free_on(track)))
            .sum()
    }

    fn is_free(&self, (track, sector): Place) -> bool {
        self.header()[row_of(track) + 1 + usize::from(sector / 8)] >> (sector % 8) & 1 != 0
    }

    /// Does nothing to a sector that the map does not cover.
    pub(super) fn set_free(&mut self, place @ (track, sector): Place, free: bool) {
        if track <= TRACKS && sector < sectors_on(track) && self.is_free(place) != free {
            let row = &mut self.header_mut()[row_of(track)..];
            row[0] = row[0].saturating_add_signed(if free { 1 } else { -1 });
            row[1 + usize::from(sector / 8)] ^= 1 << (sector % 8);
        }
    }

    /// Takes the first free sector of a track from `sector` round.
    fn take_on(&mut self, track: u8, sector: u8) -> Option<Place> {
        let mut round = places_on(track).skip(sector.into()).chain(places_on(track));
        let place = round.find(|&place| self.free_on(track) > 0 && self.is_free(place))?;
        self.set_free(place, false);
        Some(place)
    }

    fn take_after(&mut self, (track, sector): Place, interleave: u8) -> Option<Place> {
        let sector = sector.saturating_add(interleave);
        let wrapped = sector.checked_sub(sectors_on(track));
        self.take_on(track, wrapped.map_or(sector, |over| over.saturating_sub(1)))
    }

    /// A file starts as near to the directory as it can.
    pub(super) fn take_first_sector(&mut self) -> Result<Place, Status> {
        let distances = 1..DIRECTORY_TRACK;
        let mut tracks = distances.flat_map(|far| [DIRECTORY_TRACK - far, DIRECTORY_TRACK + far]);
        let place = tracks.find_map(|track| self.take_on(track, 0));
        place.ok_or(Code::DiskFull.into())
    }

    /// It goes on away from the directory, then over the other half, then over its own again.
    pub(super) fn take_next_sector(&mut self, (track, sector): Place) -> Result<Place, Status> {
        let lower = Vec::from_iter((1..DIRECTORY_TRACK).rev());
        let upper = Vec::from_iter(DIRECTORY_TRACK + 1..=TRACKS);
        let (own, other) = match track {
            ..DIRECTORY_TRACK => (&lower, &upper),
            _ => (&upper, &lower),
        };
        let onward = own.iter().skip_while(|&&passed| passed != track);
        let onward = onward.map(|&track| (track, sector));
        let afresh = other.iter().chain(own).map(|&track| (track, 0));
        let mut tries = onward.chain(afresh);
        let place = tries.find_map(|last| self.take_after(last, FILE_INTERLEAVE));
        place.ok_or(Code::DiskFull.into())
    }

    pub(super) fn take_directory_sector(&mut self, (_, sector): Place) -> Result<Place, Status> {
        let place = self.take_after((DIRECTORY_TRACK, sector), DIRECTORY_INTERLEAVE);
        place.ok_or(Code::DiskFull.into())
    }

    /// `B-A`. If the sector is in use, the answer names the next free one, or none.
    pub(super) fn take_sector(&mut self, place: Place) -> Result<(), Status> {
        self.check_mapped(place)?;
        let mut later = (1..=TRACKS).flat_map(places_on).filter(|&at| at >= place);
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
        if track > TRACKS || sector >= sectors_on(track) {
            return Err(Code::IllegalTrackOrSector.at(place));
        }
        Ok(())
    }

    /// Frees all but the header and the directory's first sector.
    pub(super) fn clear_map(&mut self) {
        self.header_mut()[row_of(1)..row_of(TRACKS + 1)].fill(0);
        for place in (1..=TRACKS).flat_map(places_on) {
            self.set_free(place, place != HEADER && place != FIRST_DIRECTORY_SECTOR);
        }
    }

    pub(super) fn write_header(&mut self, title: &[u8], id: [u8; 2]) {
        let header = self.header_mut();
        header.fill(0);
        (header[0], header[1]) = FIRST_DIRECTORY_SECTOR;
        header[VERSION] = OWN_VERSION;
        header[TITLE..][..LABEL_SIZE].fill(PADDING);
        header[TITLE..][..NAME_SIZE].copy_from_slice(&padded(title));
        header[ID..][..5].copy_from_slice(&[id[0], id[1], PADDING, b'2', OWN_VERSION]);
        self.clear_map();
    }

    /// With an ID every sector is written anew; without, only the header and the directory.
    pub(super) fn format(&mut self, title: &[u8], id: Option<[u8; 2]>) -> Result<(), Status> {
        if id.is_some() {
            let count = sectors_before(TRACKS + 1);
            let (sectors, errors) = self.image.split_at_mut(self.sector_count * SECTOR_SIZE);
            errors
                .iter_mut()
                .take(count)
                .for_each(|error| *error = NO_ERROR);
            for sector in sectors.chunks_mut(SECTOR_SIZE).take(count) {
                sector.fill(1);
                sector[0] = FORMAT_MARK;
            }
        } else {
            self.check_version()?;
        }
        let old_id = [self.header()[ID], self.header()[ID + 1]];
        self.write_header(title, id.unwrap_or(old_id));
        self.clear_directory_sector(FIRST_DIRECTORY_SECTOR)
    }
}
