//! The machine, as far as a function of the port can reach it.

use serde::{Deserialize, Serialize};

use crate::cpu::Registers;

pub const PORT_END: u16 = 2;

/// Which zones of 4 KiB are more than RAM: a bit for each.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Map {
    /// A ROM or a chip answers a read.
    pub hidden: u16,
    /// A write does not go to the RAM.
    pub caught: u16,
}

impl Map {
    #[inline]
    pub fn reads_ram(self, address: u16) -> bool {
        address >= PORT_END && self.hidden >> (address >> 12) & 1 == 0
    }

    #[inline]
    pub fn writes_ram(self, address: u16) -> bool {
        address >= PORT_END && self.caught >> (address >> 12) & 1 == 0
    }

    /// Whether a write there may change the map.
    pub fn hangs_on(address: u16) -> bool {
        !(PORT_END..0xDE00).contains(&address)
    }
}

pub trait Host {
    fn registers(&self) -> Registers;
    /// The number of frames that have ended.
    fn frame(&self) -> u64;
    fn ram(&self) -> &[u8; 65536];
    fn map(&self) -> Map;
    fn is_firmware(&self, address: u16) -> bool;
    /// The byte of a ROM or of the processor port, unless a chip answers there.
    fn memory(&self, address: u16) -> Option<u8>;
    /// What a read would give, with no effect and in no time.
    fn peek(&mut self, address: u16) -> u8;
    /// Changes RAM in no time.
    fn set_ram(&mut self, address: u16, value: u8);
    /// Reads or writes what is not RAM, and returns the cycles that it took. One that `is_late`
    /// holds up an interrupt or the frame's end.
    fn access(&mut self, address: u16, value: &mut u8, is_write: bool, is_late: bool) -> u32;
    /// Lets up to this many cycles pass, and returns how many did before the CPU was wanted.
    fn idle(&mut self, cycles: u32, is_masked: bool) -> u32;
    /// Whether an interrupt is to be taken, or the frame is over.
    fn is_wanted(&self, is_masked: bool) -> bool;
}
