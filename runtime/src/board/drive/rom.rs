//! What code finds when it reads the built-in DOS's ROM, which has no instructions.
//!
//! There are the tables that the disk's format fixes, the vectors, and the bytes by which loaders
//! tell a 1541 from other drives.

use super::memory_map::entry;
use crate::media::disk::SECTORS_IN_ZONE;
use crate::media::disk::gcr::{CODES, nibble_of};

/// Code that is copied from the ROM stops where it lands.
const JAM: u8 = 0x02;
const NO_CODE: u8 = 0xFF;
/// As the error channel gives it, with the top bit of its last letter set.
const NAME: &[u8] = b"CBM DOS V2.6 154\xB1";
/// The first track after each zone.
const ZONE_ENDS: [u8; 4] = [36, 31, 25, 18];

#[inline(never)]
pub(super) fn byte(address: u16) -> u8 {
    let address = address | 0xC000;
    let from = |start: u16| usize::from(address - start);
    let vector = |target: u16| target.to_le_bytes()[usize::from(address & 1)];
    match address {
        0xE5B7..=0xE5C7 => NAME[from(0xE5B7)],
        // Not a 1541C.
        0xEAA3 => 0xFF,
        0xF77F..=0xF78E => CODES[from(0xF77F)],
        0xF8A0..=0xF8BF => nibble_of(address as u8 & 31).map_or(NO_CODE, |nibble| nibble << 4),
        0xF8C0..=0xF8DF => nibble_of(address as u8 & 31).unwrap_or(NO_CODE),
        // The family of the 1541 and the 1571.
        0xFEA0 => 0x0D,
        0xFED1..=0xFED4 => SECTORS_IN_ZONE[from(0xFED1)],
        0xFED7..=0xFEDA => ZONE_ENDS[from(0xFED7)],
        0xFFFC | 0xFFFD => vector(entry::RESET),
        0xFFFE | 0xFFFF => vector(entry::INTERRUPT),
        _ => JAM,
    }
}
