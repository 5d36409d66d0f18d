//! EasyFlash's two Am29F040 chips, one behind ROML and one behind ROMH.
//!
//! They program and erase at once, so a program that polls them finds them done.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{BANK_SIZE, ERASED, Socket};
use crate::InvalidState;
use crate::media::written::{Changes, Contents, Wear};
use crate::time::Cycle;

pub(super) const BANKS: usize = 64;
const BANKS_PER_SECTOR: usize = 8;
/// A chip looks at no more of a command's address.
const COMMAND_LINES: usize = 0x7FF;
const FIRST_KEY: (usize, u8) = (0x555, 0xAA);
const SECOND_KEY: (usize, u8) = (0x2AA, 0x55);
const IDENTIFY: (usize, u8) = (0x555, 0x90);
const PROGRAM: (usize, u8) = (0x555, 0xA0);
const ERASE: (usize, u8) = (0x555, 0x80);
const WHOLE_CHIP: (usize, u8) = (0x555, 0x10);
const SECTOR: u8 = 0x30;
const RESET: u8 = 0xF0;
/// For this long after one sector, the next needs no new command.
const MORE_SECTORS_CYCLES: u64 = 80;

/// The maker, the device, and that no sector is protected.
static IDENTITY: [u8; BANK_SIZE] = {
    let mut bank = [0; BANK_SIZE];
    let mut at = 0;
    while at < BANK_SIZE {
        (bank[at], bank[at + 1]) = (0x01, 0xA4);
        at += 4;
    }
    bank
};

/// How far a command has come.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
enum Step {
    #[default]
    Idle,
    HalfUnlocked,
    Unlocked,
    Program,
    Erase,
    EraseHalfUnlocked,
    EraseUnlocked,
    ErasedAt(Cycle),
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Chip {
    step: Step,
    identifying: bool,
}

#[derive(Clone)]
pub(crate) struct Flash {
    original: Arc<Vec<u8>>,
    /// For each bank, its low half and then its high.
    image: Arc<Vec<u8>>,
    pub chips: [Chip; 2],
    wear: Wear,
}

fn start_of(socket: Socket, bank: usize) -> usize {
    (2 * bank + socket as usize) * BANK_SIZE
}

impl Flash {
    pub(super) fn new(sockets: [&[u8]; 2]) -> Flash {
        let mut image = vec![ERASED; 2 * BANKS * BANK_SIZE];
        for (socket, rom) in [Socket::Low, Socket::High].into_iter().zip(sockets) {
            for (bank, bytes) in rom.chunks(BANK_SIZE).take(BANKS).enumerate() {
                image[start_of(socket, bank)..][..bytes.len()].copy_from_slice(bytes);
            }
        }
        let image = Arc::new(image);
        Flash {
            original: Arc::clone(&image),
            image,
            chips: Default::default(),
            wear: Wear::default(),
        }
    }

    pub(super) fn shown(&self, socket: Socket, bank: usize) -> &[u8; BANK_SIZE] {
        if self.chips[socket as usize].identifying {
            return &IDENTITY;
        }
        &self.image.as_chunks().0[start_of(socket, bank) / BANK_SIZE]
    }

    /// Returns whether what the chip shows may have changed.
    pub(super) fn write(
        &mut self,
        socket: Socket,
        bank: usize,
        offset: usize,
        value: u8,
        now: Cycle,
    ) -> bool {
        let Chip { step, identifying } = self.chips[socket as usize];
        let before = (self.wear, identifying);
        let only = |step| Chip { step, identifying };
        let reading = |step| Chip {
            step,
            identifying: false,
        };
        let may_add_sector = match step {
            Step::ErasedAt(Cycle(then)) => now.0.saturating_sub(then) <= MORE_SECTORS_CYCLES,
            _ => step == Step::EraseUnlocked,
        };
        let chip = match (step, (offset & COMMAND_LINES, value)) {
            (Step::Program, _) => {
                // Only an erase sets bits.
                self.image_mut()[start_of(socket, bank) + offset] &= value;
                reading(Step::Idle)
            }
            (_, (_, SECTOR)) if may_add_sector => {
                let first = bank - bank % BANKS_PER_SECTOR;
                self.erase(socket, first..first + BANKS_PER_SECTOR);
                reading(Step::ErasedAt(now))
            }
            (Step::EraseUnlocked, WHOLE_CHIP) => {
                self.erase(socket, 0..BANKS);
                reading(Step::Idle)
            }
            (_, (_, RESET)) => reading(Step::Idle),
            (Step::Idle | Step::ErasedAt(_), FIRST_KEY) => only(Step::HalfUnlocked),
            (Step::HalfUnlocked, SECOND_KEY) => only(Step::Unlocked),
            (Step::Unlocked, IDENTIFY) => Chip {
                step: Step::Idle,
                identifying: true,
            },
            (Step::Unlocked, PROGRAM) => only(Step::Program),
            (Step::Unlocked, ERASE) => only(Step::Erase),
            (Step::Erase, FIRST_KEY) => only(Step::EraseHalfUnlocked),
            (Step::EraseHalfUnlocked, SECOND_KEY) => only(Step::EraseUnlocked),
            _ => only(Step::Idle),
        };
        self.chips[socket as usize] = chip;
        before != (self.wear, chip.identifying)
    }

    fn erase(&mut self, socket: Socket, banks: std::ops::Range<usize>) {
        let image = self.image_mut();
        banks.for_each(|bank| image[start_of(socket, bank)..][..BANK_SIZE].fill(ERASED));
    }

    fn image_mut(&mut self) -> &mut [u8] {
        self.wear.writes += 1;
        Arc::make_mut(&mut self.image).as_mut_slice()
    }

    pub fn contents(&self) -> Contents<'_> {
        Contents {
            original: &self.original,
            image: &self.image,
            wear: self.wear,
            is_busy: false,
        }
    }

    /// Makes the contents the original with these changes.
    pub fn set_changes(&mut self, changes: &Changes) -> Result<(), InvalidState> {
        let image = changes.applied_to(&self.original)?;
        if image != *self.image {
            self.image = Arc::new(image);
            self.wear.swaps += 1;
        }
        Ok(())
    }
}
