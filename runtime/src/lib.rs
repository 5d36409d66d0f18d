//! A cycle-exact PAL Commodore 64, on which recompiled programs run.

#[cfg(feature = "bare-chips")]
#[doc(hidden)]
pub mod bare;
mod board;
mod cartridge;
mod cia;
#[cfg(feature = "cli")]
pub mod cli;
mod controls;
mod cpu;
mod disk;
mod engine;
mod error;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod explain;
mod firmware;
#[doc(hidden)]
pub mod flat;
#[doc(hidden)]
pub mod isa;
mod machine;
pub mod mods;
pub mod native;
mod opcodes;
mod program;
mod recording;
mod savestate;
mod script;
mod session;
mod sid;
#[cfg(feature = "source")]
#[doc(hidden)]
pub mod source;
mod start;
pub mod tables;
mod time;
mod verify;
mod vic;
#[cfg(feature = "window")]
mod window;

pub use cartridge::{Cartridge, Mapper, MisplacedRom};
pub use controls::{Controls, Joystick, Key, Keys};
pub use cpu::Registers;
pub use disk::{BrokenChain, Disk, DiskFile};
pub use engine::Engine;
#[doc(hidden)]
pub use engine::{View, trace};
pub use error::InvalidState;
pub use firmware::Roms;
#[doc(hidden)]
pub use firmware::Way;
pub use machine::{Machine, Output};
pub use native::Translation;
pub use program::{Game, Notes, Program};
pub use recording::{Checkpoint, Departure, Recording};
pub use savestate::StateError;
pub use script::{NumberError, Script, ScriptError, parse_number};
pub use session::{Session, UnknownMod};
pub use sid::SAMPLE_RATE;
pub use time::{CLOCK_HZ, CYCLES_PER_FRAME, Cycle};
pub use verify::{Mismatch, Summary, verify};
pub use vic::{HEIGHT, PALETTE, WIDTH};
