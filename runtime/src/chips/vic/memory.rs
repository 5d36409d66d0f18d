//! The 16 KB that the chip can address.

use super::matrix::{DMA_DELAY_ADDRESS, ECM_ADDRESS_MASK};

/// All that an idle g-access may read.
pub(crate) const IDLE_ADDRESSES: [u16; 3] = [IDLE_ADDRESS, ECM_ADDRESS_MASK, DMA_DELAY_ADDRESS];
/// Fetched when the chip has nothing else to fetch.
pub(super) const IDLE_ADDRESS: u16 = 0x3FFF;
const BLOCK: usize = 0x1000;

/// What is wired to the chip's address lines.
pub(crate) struct VideoMemory<'a> {
    blocks: [&'a [u8; BLOCK]; 4],
    pub(super) colour: &'a [u8; 1024],
    bank: u16,
}

impl<'a> VideoMemory<'a> {
    /// `bank` is $0000, $4000, $8000 or $C000. The `rom` holds the characters, at $1000 of every
    /// other bank; or else it is an Ultimax cartridge's, and is seen at $3000 of each.
    #[inline(always)]
    pub(crate) fn new(
        ram: &'a [u8; 65536],
        colour: &'a [u8; 1024],
        bank: u16,
        rom: &'a [u8; BLOCK],
        is_ultimax: bool,
    ) -> VideoMemory<'a> {
        let ram = ram.as_chunks::<BLOCK>().0.as_chunks::<4>().0;
        let mut blocks = ram[usize::from(bank >> 14)].each_ref();
        if is_ultimax {
            blocks[3] = rom;
        } else if bank & 0x4000 == 0 {
            blocks[1] = rom;
        }
        VideoMemory {
            blocks,
            colour,
            bank,
        }
    }

    #[inline(always)]
    pub(super) fn is_chargen(&self, address: u16) -> bool {
        (self.bank | address) & 0x7000 == 0x1000
    }

    /// The aligned 4 KB around `address`, which always come from one chip.
    #[inline(always)]
    fn block(&self, address: u16) -> &'a [u8; BLOCK] {
        self.blocks[usize::from(address) / BLOCK % 4]
    }

    /// The aligned `N` bytes around `address`.
    #[inline(always)]
    pub(super) fn aligned<const N: usize>(&self, address: u16) -> &'a [u8; N] {
        &self.block(address).as_chunks().0[usize::from(address) % BLOCK / N]
    }

    #[inline(always)]
    pub(super) fn fetch(&self, address: u16) -> u8 {
        self.block(address)[usize::from(address) % BLOCK]
    }
}
