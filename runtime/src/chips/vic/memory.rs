//! The 16 KB that the chip can address.

use super::matrix::{DMA_DELAY_ADDRESS, ECM_ADDRESS_MASK};

/// All that an idle g-access may read.
pub(crate) const IDLE_ADDRESSES: [u16; 3] = [IDLE_ADDRESS, ECM_ADDRESS_MASK, DMA_DELAY_ADDRESS];
/// Fetched when the chip has nothing else to fetch.
pub(super) const IDLE_ADDRESS: u16 = 0x3FFF;
const BLOCK: usize = 0x1000;

/// What is wired to the chip's address lines.
pub(crate) struct VideoMemory<'a> {
    pub ram: &'a [u8; 65536],
    pub colour: &'a [u8; 1024],
    pub chargen: &'a [u8; 4096],
    /// $0000, $4000, $8000 or $C000.
    pub bank: u16,
    /// An Ultimax cartridge's ROM: seen at $3000 of each bank, and it hides the character ROM.
    pub ultimax: Option<&'a [u8; 4096]>,
}

impl<'a> VideoMemory<'a> {
    #[inline(always)]
    pub(super) fn is_chargen(&self, address: u16) -> bool {
        (self.bank | address) & 0x7000 == 0x1000
    }

    /// The aligned 4 KB around `address`, which always come from one chip.
    #[inline(always)]
    pub(super) fn block(&self, address: u16) -> &'a [u8; BLOCK] {
        match self.ultimax {
            Some(rom) if address & 0x3000 == 0x3000 => rom,
            None if self.is_chargen(address) => self.chargen,
            _ => &self.ram.as_chunks().0[usize::from(self.bank | address) / BLOCK],
        }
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
