//! A cycle-exact PAL Commodore 64, on which recompiled programs run.

#[cfg(feature = "bare-chips")]
#[doc(hidden)]
pub mod bare;
mod board;
mod cartridge;
mod cia;
mod controls;
mod cpu;
mod disk;
mod engine;
mod error;
mod firmware;
#[doc(hidden)]
pub mod flat;
#[doc(hidden)]
pub mod isa;
mod machine;
mod model;
pub mod mods;
pub mod native;
mod opcodes;
mod program;
mod recording;
mod saves;
mod savestate;
mod script;
mod session;
mod sid;
mod start;
pub mod tables;
mod tape;
mod time;
mod verify;
mod vic;
mod written;

pub use board::Snapshot;
pub use cartridge::{Cartridge, Mapper, MisplacedRom};
pub use controls::{Controls, Joystick, Key, Keys};
pub use cpu::Registers;
pub use disk::{BrokenChain, Disk, DiskFile};
pub use engine::Engine;
#[doc(hidden)]
pub use engine::{View, trace, watch};
pub use error::InvalidState;
pub use firmware::Roms;
#[doc(hidden)]
pub use firmware::Way;
pub use machine::{Machine, Output};
pub use model::{MODEL, Model};
pub use native::Translation;
pub use program::{Game, Notes, Program};
pub use recording::{Checkpoint, Departure, Recording};
pub use saves::{SaveError, SaveStore, Saves};
pub use savestate::{GameId, StateError};
pub use script::{NumberError, Quoted, Script, ScriptError, parse_controls, parse_number};
pub use session::{Session, UnknownMod};
pub use sid::SAMPLE_RATE;
pub use tape::Tape;
pub use time::{CLOCK_HZ, CYCLES_PER_FRAME, Cycle};
pub use verify::{Mismatch, Summary, verify, verify_watched};
pub use vic::{HEIGHT, PALETTE, Picture, WIDTH};

/// This package's manifest and the folders that it is built from, for a standalone crate to carry.
#[cfg(feature = "source")]
pub static SOURCE: (&str, &[(&str, include_dir::Dir)]) = (
    include_str!("../Cargo.toml"),
    &[
        ("src", include_dir::include_dir!("$CARGO_MANIFEST_DIR/src")),
        (
            "kernal",
            include_dir::include_dir!("$CARGO_MANIFEST_DIR/kernal"),
        ),
    ],
);
