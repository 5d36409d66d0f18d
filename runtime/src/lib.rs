//! A cycle-exact PAL Commodore 64, on which recompiled programs run.

#[cfg(feature = "bare-chips")]
#[doc(hidden)]
pub mod bare;
mod cia;
mod controls;
mod error;
mod firmware;
mod script;
mod sid;
mod start;
mod time;
mod vic;

pub use controls::{Controls, Joystick, Key, Keys};
pub use error::InvalidState;
pub use firmware::Roms;
pub use script::{NumberError, Script, ScriptError, parse_number};
pub use sid::SAMPLE_RATE;
pub use time::{CLOCK_HZ, CYCLES_PER_FRAME, Cycle};
pub use vic::{HEIGHT, PALETTE, WIDTH};
