//! Why a file cannot be run, and what to try.

use std::path::{Path, PathBuf};

use ferric64_runtime::{BadG64, BadTap, BrokenChain, MOST_DISKS, MisplacedRom};

use super::MAX_FILE_SIZE;
use super::bundle::MAX_ARCHIVE_SIZE;

/// A file that could not be loaded or started.
#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", path.display())]
#[non_exhaustive]
pub struct LoadError {
    pub path: PathBuf,
    pub cause: Refusal,
}

impl LoadError {
    pub(super) fn refused(path: &Path, cause: Refusal) -> LoadError {
        LoadError {
            path: path.to_owned(),
            cause,
        }
    }
}

/// Why a file holds nothing to run.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    #[error(transparent)]
    Unreadable(#[from] std::io::Error),
    #[error(transparent)]
    NoEntry(#[from] NoEntry),
    #[error("the file is over the limit of {} MiB, or {} MiB for an archive", MAX_FILE_SIZE >> 20, MAX_ARCHIVE_SIZE >> 20)]
    TooLarge,
    #[error("it comes to over the limit of {} MiB when unpacked; take the game's own files out of it", MAX_ARCHIVE_SIZE >> 20)]
    UnpacksTooLarge,
    #[error("the archive cannot be unpacked: {0}")]
    Archive(String),
    #[error("there is no program, disk, tape or cartridge in the archive")]
    NothingPacked,
    #[error("a list must name from 1 to {0} files, one on each line")]
    ListLength(usize),
    #[error("this is no D64, G64, D71 or D81 image, so it cannot be another disk")]
    NoDisk,
    #[error("a game may have at most {MOST_DISKS} disks")]
    TooManyDisks,
    #[error("a D81 does not go into the same drive as a D64, G64 or D71")]
    MixedDisks,
    #[error("--drive-rom is for a 1541, which does not take a D81")]
    DriveRomForD81,
    #[error("the G64 image is damaged: {0}")]
    G64(#[from] BadG64),
    #[error("the TAP file cannot be read: {0}")]
    Tap(#[from] BadTap),
    #[error("a TAP file starts by being loaded, so --entry does not apply")]
    TapeStartsItself,
    #[error("this is {what}; {advice}")]
    Unsupported {
        what: &'static str,
        advice: &'static str,
    },
    #[error(
        "this is no program, disk, tape or cartridge: at {0} bytes it is too large for a program, and a D64 has 174848 or a few more"
    )]
    Unrecognised(usize),
    #[error("the {0} is cut short")]
    Truncated(&'static str),
    #[error("the tape is cut short: it has {stored} of the {size} bytes of \"{name}\"")]
    CutFile {
        name: String,
        stored: usize,
        size: usize,
    },
    #[error(
        "this looks like a D64 that is cut short: it has {0} bytes, and a whole one has 174848; download it again"
    )]
    CutDisk(usize),
    #[error("the program is empty")]
    Empty,
    #[error("the program does not fit in memory: it has {size} bytes and loads at ${address:04X}")]
    PastMemory { address: u16, size: usize },
    #[error("there is no program in it; `ferric64 info` lists what there is")]
    NoProgram,
    #[error("there is no program called {0:?} in it; `ferric64 info` lists what there is")]
    NoSuchProgram(String),
    #[error("\"{name}\" is damaged: {chain}; choose another program with --program")]
    Damaged { name: String, chain: BrokenChain },
    #[error("cartridge type {0} is not supported; try a disk or PRG release")]
    CartridgeType(u16),
    #[error("the cartridge is damaged: {0}")]
    CartridgeRom(#[from] MisplacedRom),
    #[error("the cartridge is damaged: the bytes from offset {0} belong to no ROM's packet")]
    CartridgePacket(usize),
    #[error("the cartridge is damaged: it has two ROMs for ${address:04X} in bank {bank}")]
    CartridgeBank { bank: u16, address: u16 },
    #[error("a cartridge starts from reset, so --entry and --program do not apply")]
    CartridgeStartsItself,
    #[error("{0}")]
    Assets(String),
    #[error("a {rom} ROM has {expected} bytes, and this file has {size}")]
    RomSize {
        rom: &'static str,
        expected: usize,
        size: usize,
    },
}

/// Why it is not known where a program starts.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NoEntry {
    #[error("the program loads at ${0:04X} and has no SYS line; say where it starts with --entry")]
    NoSysLine(u16),
    #[error("the program ends at ${last:04X}, before its entry at ${entry:04X}; is it cut short?")]
    PastEnd { entry: u16, last: u16 },
    #[error("the file is cut short: it ends at ${last:04X}, and this game goes on to ${end:04X}")]
    CutShort { end: u16, last: u16 },
    #[error(
        "part of the BASIC given with --basic lies in its KERNAL; give that too, with --kernal"
    )]
    BasicWithoutKernal,
    #[error(
        "the ROMs given with --basic and --kernal do not boot; check that they are a C64's, and not swapped"
    )]
    RomsDoNotBoot,
    #[error("this looks like a program for the {0}, not the C64; if it is not, give --entry")]
    OtherMachine(&'static str),
}
