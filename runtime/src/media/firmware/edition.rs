//! The built-in KERNAL and BASIC as one release had them, with the ways into them.

use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize};

use super::{BASIC, KERNAL, KERNAL_START, ROM_SIZE};
use crate::cpu::Way;

const WAYS: &[u8; WAYS_SIZE] = include_bytes!("../../../kernal/ways.bin");
/// Two bits for each address.
const WAYS_SIZE: usize = 2 * ROM_SIZE / 4;
const IMAGE_SIZE: usize = 2 * ROM_SIZE + WAYS_SIZE;

/// Oldest first. Recordings name these, and the first release's states imply the first.
const RELEASED: [&[u8; IMAGE_SIZE]; 1] = [include_bytes!("../../../kernal/releases/0.1.0.bin")];

impl Way {
    /// The contents of `ways.bin`, from the ways that are open.
    pub fn table(open: impl IntoIterator<Item = (u16, Way)>) -> Vec<u8> {
        let mut table = vec![0; WAYS_SIZE];
        for (address, way) in open {
            let (index, shift) = place(address);
            table[index] |= (way as u8) << shift;
        }
        table
    }
}

/// The byte and the bit at which an address of either ROM stands in the table of ways.
fn place(address: u16) -> (usize, usize) {
    let rom = usize::from(address >= KERNAL_START);
    let offset = rom * ROM_SIZE + usize::from(address) % ROM_SIZE;
    (offset / 4, offset % 4 * 2)
}

/// BASIC, the KERNAL and the table of ways, one after another.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(into = "Vec<u8>", try_from = "Vec<u8>")]
pub(crate) struct Edition(Arc<[u8; IMAGE_SIZE]>);

impl Edition {
    pub fn current() -> &'static Edition {
        static CURRENT: LazyLock<Edition> = LazyLock::new(|| {
            let image = [&BASIC[..], KERNAL, WAYS].concat();
            image.try_into().expect("the parts have their sizes")
        });
        &CURRENT
    }

    pub fn first() -> Edition {
        Edition(Arc::new(*RELEASED[0]))
    }

    /// This build's edition or a released one.
    pub fn find(checksum: u32) -> Option<Edition> {
        let released = RELEASED.into_iter().map(|image| Edition(Arc::new(*image)));
        let mut known = std::iter::once(Edition::current().clone()).chain(released);
        known.find(|edition| edition.checksum() == checksum)
    }

    pub fn checksum(&self) -> u32 {
        crc32fast::hash(&*self.0)
    }

    pub fn basic(&self) -> &[u8] {
        &self.0[..ROM_SIZE]
    }

    pub fn kernal(&self) -> &[u8] {
        &self.0[ROM_SIZE..][..ROM_SIZE]
    }

    /// `address` is in one of the two ROMs.
    pub fn is_open(&self, way: Way, address: u16) -> bool {
        let (index, shift) = place(address);
        self.0[2 * ROM_SIZE + index] >> shift & 3 >= way as u8
    }
}

impl From<Edition> for Vec<u8> {
    fn from(edition: Edition) -> Vec<u8> {
        edition.0.to_vec()
    }
}

impl TryFrom<Vec<u8>> for Edition {
    type Error = &'static str;

    fn try_from(image: Vec<u8>) -> Result<Edition, Self::Error> {
        let image = Arc::<[u8]>::from(image).try_into();
        image
            .map(Edition)
            .or(Err("the firmware has the wrong size"))
    }
}

impl std::fmt::Debug for Edition {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Edition({:08x})", self.checksum())
    }
}
