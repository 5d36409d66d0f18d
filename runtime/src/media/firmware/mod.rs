//! The three ROMs: our own, assembled from `kernal/`, or the user's.

mod edition;
mod fitted;

use serde::{Deserialize, Serialize};

pub(crate) use self::edition::Edition;
pub(crate) use self::fitted::{Firmware, FirmwareState};
use crate::cpu::isa::{Instruction, Mnemonic};

const ROM_SIZE: usize = 8192;
const KERNAL: &[u8; 8192] = include_bytes!("../../../kernal/kernal.bin");
const BASIC: &[u8; 8192] = include_bytes!("../../../kernal/basic.bin");
const CHARGEN: &[u8; 4096] = include_bytes!("../../../kernal/chargen.bin");

const BASIC_START: u16 = 0xA000;
const KERNAL_START: u16 = 0xE000;
/// A C64's BASIC does not fit its own ROM: it fills the KERNAL's up to here.
const BASIC_OVERFLOW_END: u16 = 0xE4D3;
/// The JAM opcode at which our BASIC stops when it finds another KERNAL than ours.
const NEEDS_OWN_KERNAL: u8 = 0xF2;

/// The serial bus routines, as offsets into the KERNAL. Those that only set the bus's lines come
/// after these, and a KERNAL's reset needs them.
const SERIAL_ROUTINES: std::ops::Range<usize> = 0x0D09..0x0E85;
/// The jump table's SECOND, TKSA, ACPTR, CIOUT, UNTLK, UNLSN, LISTEN and TALK, likewise.
const SERIAL_ENTRIES: [usize; 8] = [
    0x1F93, 0x1F96, 0x1FA5, 0x1FA8, 0x1FAB, 0x1FAE, 0x1FB1, 0x1FB4,
];

/// The contents of the ROM sockets. The default is the built-in firmware.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Replacements", try_from = "Replacements")]
pub struct Roms {
    pub kernal: Box<[u8; 8192]>,
    pub basic: Box<[u8; 8192]>,
    pub chargen: Box<[u8; 4096]>,
}

impl Default for Roms {
    fn default() -> Roms {
        Roms {
            kernal: Box::new(*KERNAL),
            basic: Box::new(*BASIC),
            chargen: Box::new(*CHARGEN),
        }
    }
}

impl Roms {
    pub fn has_built_in_kernal(&self) -> bool {
        *self.kernal == *KERNAL
    }

    pub fn has_built_in_basic(&self) -> bool {
        *self.basic == *BASIC
    }

    /// Lets a user's KERNAL reach our drive, by laying our serial bus routines over its own.
    /// One that keeps them at other addresses is left alone.
    pub fn connect_drive(&mut self) {
        let same_jump = |&entry: &usize| self.kernal[entry..][..3] == KERNAL[entry..][..3];
        if SERIAL_ENTRIES.iter().all(same_jump) {
            self.kernal[SERIAL_ROUTINES].copy_from_slice(&KERNAL[SERIAL_ROUTINES]);
        }
    }

    fn is_connected(&self) -> bool {
        self.kernal[SERIAL_ROUTINES] == KERNAL[SERIAL_ROUTINES]
    }

    /// Tells the user why the CPU stopped at `address`, where it fetched `opcode`.
    ///
    /// A jump to an entry that the built-in ROMs lack stops there, on their filler or on a byte
    /// that is no JAM. The opcode tells that from a jam in the RAM beneath.
    pub fn explain_jam(&self, address: u16, opcode: u8) -> String {
        let is_jam = Instruction::decode(address, |_| opcode).mnemonic() == Mnemonic::Jam;
        let holds = |rom: &[u8], start: u16| {
            let byte = rom.get(usize::from(address.wrapping_sub(start)));
            byte.is_some_and(|&byte| byte == opcode || !is_jam)
        };
        let in_ours = holds(KERNAL, KERNAL_START);
        let in_kernal = self.has_built_in_kernal() && in_ours;
        let in_basic = self.has_built_in_basic() && holds(BASIC, BASIC_START);
        if in_ours
            && self.is_connected()
            && SERIAL_ROUTINES.contains(&usize::from(address - KERNAL_START))
        {
            format!(
                "the program jumped to ${address:04X} to work the serial bus itself, as fast \
                 loaders do; look for a release of it that is one file or a cartridge"
            )
        } else if in_kernal && address >= BASIC_OVERFLOW_END {
            format!(
                "the program jumped to ${address:04X}, an entry that the built-in KERNAL lacks; \
                 give your own ROM with --kernal"
            )
        } else if in_basic && is_jam && opcode == NEEDS_OWN_KERNAL && !self.has_built_in_kernal() {
            "the built-in BASIC needs the built-in KERNAL for LOG, EXP, SQR, powers, LIST and \
             editing; give --basic too, or neither"
                .to_owned()
        } else if in_kernal || in_basic {
            format!(
                "the program jumped to ${address:04X}, an entry that the built-in BASIC lacks; \
                 give your own ROMs with --basic and --kernal"
            )
        } else {
            format!("the CPU jammed on opcode ${opcode:02X} at ${address:04X}")
        }
    }
}

impl std::fmt::Debug for Roms {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Roms")
            .field("built_in_kernal", &self.has_built_in_kernal())
            .field("built_in_basic", &self.has_built_in_basic())
            .finish_non_exhaustive()
    }
}

/// The stored form of [`Roms`]: only those that are not built in.
#[derive(Serialize, Deserialize)]
struct Replacements {
    kernal: Option<Vec<u8>>,
    basic: Option<Vec<u8>>,
    chargen: Option<Vec<u8>>,
}

impl From<Roms> for Replacements {
    fn from(roms: Roms) -> Replacements {
        let unless = |built_in: &[u8], rom: &[u8]| (rom != built_in).then(|| rom.to_vec());
        Replacements {
            kernal: unless(KERNAL, &*roms.kernal),
            basic: unless(BASIC, &*roms.basic),
            chargen: unless(CHARGEN, &*roms.chargen),
        }
    }
}

impl TryFrom<Replacements> for Roms {
    type Error = &'static str;

    fn try_from(stored: Replacements) -> Result<Roms, Self::Error> {
        Ok(Roms {
            kernal: stored_or(stored.kernal, KERNAL)?,
            basic: stored_or(stored.basic, BASIC)?,
            chargen: stored_or(stored.chargen, CHARGEN)?,
        })
    }
}

fn stored_or<const N: usize>(
    stored: Option<Vec<u8>>,
    built_in: &[u8; N],
) -> Result<Box<[u8; N]>, &'static str> {
    let bytes = stored.unwrap_or_else(|| built_in.to_vec());
    bytes.try_into().map_err(|_| "a ROM has the wrong size")
}
