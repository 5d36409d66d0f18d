//! From a file as people have it to a [`Program`]: its format, the program in it, and its start.
//!
//! Formats are told by content, never by name. `docs/formats.md` is the manual.

mod basic;
mod crt;
mod describe;
mod entry;
mod error;
mod foreign;
mod image;
mod roms;
mod t64;

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use ferric64_player::system::files::read_at_most;
use ferric64_runtime::{Program, Roms, parse_number};

use crate::profile::Profile;
pub use describe::describe;
pub use error::{LoadError, NoEntry, Refusal};
use image::Image;

/// Four times the largest cartridge.
const MAX_FILE_SIZE: usize = 4 << 20;

/// How to load and start a file.
#[derive(Debug, Clone, Default, clap::Args)]
#[command(next_help_heading = "Load options", about = None, long_about = None)]
pub struct LoadOptions {
    /// Start here, and not where the program's SYS line says: 2064, '$0810' or 0x0810
    #[arg(long, value_name = "ADDR", value_parser = parse_number::<u16>)]
    pub entry: Option<u16>,
    /// The program to take from a disk or tape, as `info` lists it [default: the first]
    #[arg(long, value_name = "NAME")]
    pub program: Option<String>,
    /// Your own KERNAL ROM, in place of the built-in one
    #[arg(long, value_name = "ROM")]
    pub kernal: Option<PathBuf>,
    /// Your own BASIC ROM, in place of the built-in one; give --kernal too
    #[arg(long, value_name = "ROM")]
    pub basic: Option<PathBuf>,
    /// Your own character ROM, in place of the built-in font
    #[arg(long, value_name = "ROM")]
    pub chargen: Option<PathBuf>,
}

impl LoadOptions {
    /// Every file that loading `file` reads.
    pub fn files(&self, file: &Path) -> Vec<PathBuf> {
        let roms = [&self.kernal, &self.basic, &self.chargen];
        let roms = roms.into_iter().flatten().cloned();
        roms.chain([file.to_owned()]).collect()
    }
}

/// Loads a PRG, P00, T64, D64 or CRT file, ready to run.
pub fn load(path: &Path, options: &LoadOptions) -> Result<Program, LoadError> {
    load_with_profiles(path, options, Profile::shipped())
}

/// As [`load`], but it is these profiles that may know where an unpacked game starts.
pub fn load_with_profiles(
    path: &Path,
    options: &LoadOptions,
    profiles: &[Profile],
) -> Result<Program, LoadError> {
    let roms = roms::read(options)?;
    let refuse = |cause| LoadError::refused(path, cause);
    let bytes = read_file(path).map_err(refuse)?;
    started(&bytes, roms, options, profiles).map_err(|cause| refuse(cause.refined(&bytes, path)))
}

/// As [`load`], from the contents of a file.
pub fn from_bytes(bytes: &[u8], options: &LoadOptions) -> Result<Program, LoadError> {
    let name = Path::new("the program");
    let refuse = |cause| LoadError::refused(name, cause);
    if bytes.len() > MAX_FILE_SIZE {
        return Err(refuse(Refusal::TooLarge));
    }
    let program = started(bytes, roms::read(options)?, options, Profile::shipped());
    program.map_err(|cause| refuse(cause.refined(bytes, name)))
}

fn started(
    bytes: &[u8],
    roms: Roms,
    options: &LoadOptions,
    profiles: &[Profile],
) -> Result<Program, Refusal> {
    let image = Image::parse(bytes)?;
    let mut program = unstarted(&image, roms, options)?;
    // Nearly any bytes that cover the vectors seem to start themselves.
    if matches!(image, Image::Prg(_))
        && program.load_address < 0x0400
        && options.entry.is_none()
        && let Some(cause) = foreign::suspected(bytes, Path::new(""))
    {
        return Err(cause);
    }
    if program.cartridge.is_none() {
        entry::start(&mut program, options.entry, profiles)?;
    }
    Ok(program)
}

/// The program that `options` choose, with its disk or cartridge, but no entry yet.
fn unstarted(image: &Image, roms: Roms, options: &LoadOptions) -> Result<Program, Refusal> {
    let mut program = if let Image::Cartridge(crt) = image {
        if options.entry.is_some() || options.program.is_some() {
            return Err(Refusal::CartridgeStartsItself);
        }
        let mut program = Program::new(0, Vec::new(), 0);
        program.cartridge = Some(crt.cartridge.clone());
        program
    } else {
        let file = image.choose(options.program.as_deref())?;
        let mut program = image::parse_prg(&file.contents)?;
        program.tape = image.tape(&file);
        program
    };
    program.roms = roms;
    program.disk = image.disk();
    if program.disk.is_some() {
        program.roms.connect_drive();
    }
    Ok(program)
}

fn read_file(path: &Path) -> Result<Vec<u8>, Refusal> {
    read_at_most(path, MAX_FILE_SIZE).map_err(|error| match error.kind() {
        ErrorKind::FileTooLarge => Refusal::TooLarge,
        _ => error.into(),
    })
}

/// The little-endian word at `offset`.
fn word(bytes: &[u8], offset: usize) -> Option<u16> {
    Some(u16::from_le_bytes(*bytes.get(offset..)?.first_chunk()?))
}

/// A PETSCII name as harmless text: what has no ASCII form becomes `?`.
fn readable(name: &[u8]) -> String {
    let letters = name.iter().map(|&letter| match letter {
        b' '..=b'[' | b']' | b'a'..=b'z' => char::from(letter),
        0xC1..=0xDA => char::from(letter & 0x7F),
        0x00 | 0xA0 => ' ',
        _ => '?',
    });
    String::from_iter(letters).trim_end().to_owned()
}
