//! The 6510's own I/O port, at $00 and $01.

use serde::{Deserialize, Serialize};

use crate::error::InvalidState;

pub(super) const LORAM: u8 = 1;
pub(super) const HIRAM: u8 = 2;
pub(super) const CHAREN: u8 = 4;
/// The three bank lines and the cassette switch have pull-up resistors.
const PULLED_UP: u8 = 0x17;
/// The cassette motor's transistor pulls its line down.
const PULLED_DOWN: u8 = 0x20;
const PLAY_UP: u8 = 0x10;
/// Bits 6 and 7 have no pins. As inputs they keep their charge for about 0.35 s.
const UNCONNECTED: [u8; 2] = [0x40, 0x80];
const CHARGE_FRAMES: u8 = 18;

/// The default is its state after a reset.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Port {
    direction: u8,
    data: u8,
    /// What each line was last driven to.
    charge: u8,
    frames_undriven: [u8; 2],
    /// It follows from the tape.
    #[serde(skip)]
    pub(super) is_play_down: bool,
}

impl Port {
    pub fn booted() -> Port {
        Port {
            direction: 0x2F,
            data: 0x37,
            charge: 0x27,
            frames_undriven: [0; 2],
            is_play_down: false,
        }
    }

    pub fn write(&mut self, address: u16, value: u8) {
        if address == 0 {
            self.direction = value;
        } else {
            self.data = value;
        }
        self.charge = self.data & self.direction | self.charge & !self.direction;
        for (frames, bit) in self.frames_undriven.iter_mut().zip(UNCONNECTED) {
            if self.direction & bit != 0 {
                *frames = 0;
            }
        }
    }

    /// The levels of the port's lines.
    pub fn lines(&self) -> u8 {
        let pulled_down = PULLED_DOWN | if self.is_play_down { PLAY_UP } else { 0 };
        self.data & self.direction | (self.charge | PULLED_UP) & !pulled_down & !self.direction
    }

    /// Whether the datasette's motor has its current. An input leaves it off.
    pub fn powers_motor(&self) -> bool {
        self.direction & !self.data & PULLED_DOWN != 0
    }

    /// What $00 and $01 read as.
    pub fn registers(&self) -> [u8; 2] {
        [self.direction, self.lines()]
    }

    /// Lets a frame pass.
    pub fn leak(&mut self) {
        for (frames, bit) in self.frames_undriven.iter_mut().zip(UNCONNECTED) {
            if self.charge & !self.direction & bit != 0 {
                *frames += 1;
                if *frames == CHARGE_FRAMES {
                    *frames = 0;
                    self.charge &= !bit;
                }
            }
        }
    }

    pub fn check(&self) -> Result<(), InvalidState> {
        match self.frames_undriven.iter().max() {
            Some(..CHARGE_FRAMES) => Ok(()),
            _ => Err(InvalidState("the age of the processor port's charge")),
        }
    }
}
