//! The user's own DOS for the 1541.

use serde::{Deserialize, Serialize};

use crate::cpu::Registers;

const RESET_VECTOR: u16 = 0xFFFC;

/// The 16 KiB that a 1541 has at $C000.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct DriveRom(Vec<u8>);

impl DriveRom {
    pub const SIZE: usize = 0x4000;

    pub fn new(bytes: &[u8; DriveRom::SIZE]) -> DriveRom {
        DriveRom(bytes.to_vec())
    }

    #[inline(always)]
    pub(crate) fn byte(&self, address: u16) -> u8 {
        self.0[usize::from(address) % DriveRom::SIZE]
    }

    pub(crate) fn reset_registers(&self) -> Registers {
        Registers {
            p: Registers::INTERRUPT_DISABLE,
            pc: u16::from_le_bytes([RESET_VECTOR, RESET_VECTOR + 1].map(|at| self.byte(at))),
            ..Registers::default()
        }
    }

    pub(crate) fn checksum(&self) -> u32 {
        crc32fast::hash(&self.0)
    }
}

impl std::fmt::Debug for DriveRom {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "DriveRom({:08x})", self.checksum())
    }
}
