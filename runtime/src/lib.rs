//! A cycle-exact Commodore 64, on which recompiled programs run.

mod board;
mod chips;
mod controls;
mod cpu;
mod error;
mod exec;
mod game;
mod hardware;
mod machine;
mod media;
mod model;
mod recording;
mod saves;
mod savestate;
mod script;
mod session;
mod time;
mod verify;

pub use board::{DriveFault, SidWrite};
#[cfg(feature = "bare-chips")]
pub use chips::bare;
pub use chips::sid::SAMPLE_RATE;
pub use chips::vic::{HEIGHT, PALETTE, Picture, WIDTH};
pub use controls::{Controls, Joystick, Key, Keys};
pub use cpu::{Registers, Way, flat, isa};
pub use error::InvalidState;
pub use exec::engine::Engine;
pub use exec::engine::scan::{Beam, Heard};
pub use exec::engine::{View, trace, watch};
pub use exec::native::Translation;
pub use exec::{Snapshot, mods, native, port, tables};
pub use game::{Game, Notes};
pub use hardware::{CiaModel, Hardware, HardwareChoice, Part, SidModel, Standard, UnknownPart};
pub use machine::{Machine, Output, Stop};
pub use media::assets::{Asset, Assets, Block, Spot, Swap};
pub use media::cartridge::{Cartridge, Mapper, MisplacedRom};
pub use media::disk::{BadG64, BrokenChain, Disk, DiskFile, DriveRom};
pub use media::firmware::Roms;
pub use media::program::Program;
pub use media::tape::{BadTap, Tape};
pub use media::written::MOST_DISKS;
pub use model::Model;
pub use recording::{Checkpoint, Departure, Recording};
pub use saves::{SaveError, SaveStore, Saves};
pub use savestate::{GameId, StateError};
pub use script::{
    AddressOf, NumberError, Quoted, Script, ScriptError, parse_controls, parse_number,
};
pub use session::{Session, UnknownMod};
pub use time::{CLOCK_HZ, CYCLES_PER_FRAME, Cycle};
pub use verify::{Mismatch, Summary, verify, verify_port, verify_watched};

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
