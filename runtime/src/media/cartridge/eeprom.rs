//! GMod2's M93C86: 1,024 words that are read and written one bit at a time.
//!
//! It writes at once, so a program that polls it finds it ready.

use serde::{Deserialize, Serialize};

use super::ERASED;
use crate::InvalidState;
use crate::media::written::{Changes, Contents, Wear};

const SIZE: usize = 2048;
static BLANK: [u8; SIZE] = [ERASED; SIZE];
const ADDRESS_BITS: u8 = 10;
const ADDRESS_MASK: u16 = (1 << ADDRESS_BITS) - 1;
/// After the start bit come two of the operation, and the address.
const COMMAND_BITS: u8 = 2 + ADDRESS_BITS;
const WORD_BITS: u8 = 16;

/// The levels of the chip's inputs.
#[derive(Clone, Copy)]
pub(super) struct Pins {
    pub select: bool,
    pub clock: bool,
    pub data: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
enum Cells {
    One(u16),
    All,
}

/// How far a command has come.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
enum Step {
    #[default]
    Idle,
    Command {
        bits: u16,
        count: u8,
    },
    /// With the number of bits sent since the address, of which the first is a zero.
    Reading {
        address: u16,
        sent: u16,
    },
    Data {
        to: Cells,
        bits: u16,
        count: u8,
    },
    /// The word is stored when the chip is no longer selected.
    Due(Cells, u16),
    Done,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Controller {
    step: Step,
    may_write: bool,
}

#[derive(Clone)]
pub(crate) struct Eeprom {
    image: Vec<u8>,
    pub controller: Controller,
    wear: Wear,
}

impl Eeprom {
    pub(super) fn new() -> Eeprom {
        Eeprom {
            image: BLANK.to_vec(),
            controller: Controller::default(),
            wear: Wear::default(),
        }
    }

    /// The level of its output while it is selected.
    pub(super) fn output(&self) -> bool {
        let Step::Reading { address, sent } = self.controller.step else {
            return true;
        };
        sent.checked_sub(1).is_some_and(|bit| {
            let byte = (2 * usize::from(address) + usize::from(bit / 8)) % SIZE;
            self.image[byte] << (bit % 8) & 0x80 != 0
        })
    }

    pub(super) fn follow(&mut self, before: Pins, now: Pins) {
        self.controller.step = match self.controller.step {
            Step::Due(cells, word) if !now.select => {
                self.store(cells, word);
                Step::Idle
            }
            _ if !now.select => Step::Idle,
            _ if before.select && now.clock && !before.clock => self.take(now.data),
            step => step,
        };
    }

    fn take(&mut self, bit: bool) -> Step {
        let shifted = |bits: u16| bits << 1 | u16::from(bit);
        match self.controller.step {
            Step::Idle if bit => Step::Command { bits: 0, count: 0 },
            Step::Command { bits, count } if count >= COMMAND_BITS - 1 => self.obey(shifted(bits)),
            Step::Command { bits, count } => Step::Command {
                bits: shifted(bits),
                count: count + 1,
            },
            Step::Reading { address, sent } if sent >= WORD_BITS.into() => Step::Reading {
                address: address.wrapping_add(1) & ADDRESS_MASK,
                sent: 1,
            },
            Step::Reading { address, sent } => Step::Reading {
                address,
                sent: sent + 1,
            },
            Step::Data { to, bits, count } if count >= WORD_BITS - 1 => {
                Step::Due(to, shifted(bits))
            }
            Step::Data { to, bits, count } => Step::Data {
                to,
                bits: shifted(bits),
                count: count + 1,
            },
            // A write with a clock too many is dropped.
            Step::Due(..) => Step::Done,
            step => step,
        }
    }

    fn obey(&mut self, command: u16) -> Step {
        let address = command & ADDRESS_MASK;
        let data = |to| Step::Data {
            to,
            bits: 0,
            count: 0,
        };
        match (command >> ADDRESS_BITS, address >> (ADDRESS_BITS - 2)) {
            (0b10, _) => Step::Reading { address, sent: 0 },
            (0b01, _) => data(Cells::One(address)),
            (0b11, _) => Step::Due(Cells::One(address), u16::MAX),
            (_, 0b01) => data(Cells::All),
            (_, 0b10) => Step::Due(Cells::All, u16::MAX),
            (_, switch) => {
                self.controller.may_write = switch == 0b11;
                Step::Done
            }
        }
    }

    fn store(&mut self, cells: Cells, word: u16) {
        if !self.controller.may_write {
            return;
        }
        let words = self.image.as_chunks_mut().0;
        match cells {
            Cells::One(address) => words[usize::from(address & ADDRESS_MASK)] = word.to_be_bytes(),
            Cells::All => words.fill(word.to_be_bytes()),
        }
        self.wear.writes += 1;
    }

    pub(super) fn contents(&self) -> Contents<'_> {
        Contents {
            original: &BLANK,
            image: &self.image,
            wear: self.wear,
            is_busy: false,
        }
    }

    pub(super) fn set_changes(&mut self, changes: &Changes) -> Result<(), InvalidState> {
        let image = changes.applied_to(&BLANK)?;
        if image != self.image {
            self.image = image;
            self.wear.swaps += 1;
        }
        Ok(())
    }
}
