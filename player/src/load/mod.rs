//! From a file as people have it to a [`Program`]: its format, the program in it, and its start.
//!
//! Formats are told by content, never by name. `docs/formats.md` is the manual.

mod basic;
mod bundle;
mod crt;
mod describe;
mod entry;
mod error;
mod foreign;
mod image;
mod known;
mod loading;
mod roms;
mod set;
mod t64;
#[cfg(test)]
mod tests;

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use ferric64_runtime::{Disk, DriveRom, Program, Roms, parse_number};

use crate::assets::{self, Unusable};
use crate::hardware::HardwareOptions;
use crate::reading::read_at_most;
pub use describe::describe;
pub use error::{LoadError, NoEntry, Refusal};
use image::Image;
pub use known::{Checksum, KnownGame};
use loading::Device;
use set::Set;

/// Four times the largest cartridge.
const MAX_FILE_SIZE: usize = 4 << 20;

/// How to load and start a file.
#[derive(Debug, Clone, Default, PartialEq, clap::Args)]
#[command(next_help_heading = "Load options", about = None, long_about = None)]
pub struct LoadOptions {
    /// Start here, and not where the program's SYS line says: 2064, '$0810' or 0x0810
    #[arg(long, value_name = "ADDR", value_parser = parse_number::<u16>)]
    pub entry: Option<u16>,
    /// The program to take from a disk or tape, as `info` lists it [default: the first]
    #[arg(long, value_name = "NAME")]
    pub program: Option<String>,
    /// Another side or disk; may be repeated. FILE itself is disk 1
    #[arg(long, value_name = "FILE")]
    pub disk: Vec<PathBuf>,
    /// Your own 1541 ROM, in place of the built-in DOS
    #[arg(long, value_name = "ROM")]
    pub drive_rom: Option<PathBuf>,
    /// Your own KERNAL ROM, in place of the built-in one
    #[arg(long, value_name = "ROM")]
    pub kernal: Option<PathBuf>,
    /// Your own BASIC ROM, in place of the built-in one; give --kernal too
    #[arg(long, value_name = "ROM")]
    pub basic: Option<PathBuf>,
    /// Your own character ROM, in place of the built-in font
    #[arg(long, value_name = "ROM")]
    pub chargen: Option<PathBuf>,
    /// Show the changed pictures in this folder of `rip` in place of the game's own
    #[arg(long, value_name = "DIR")]
    pub assets: Option<PathBuf>,
    #[command(flatten)]
    pub hardware: HardwareOptions,
}

impl LoadOptions {
    /// Goes back to the built-in ROMs. Returns whether any other was named.
    pub fn leave_out_roms(&mut self) -> bool {
        let roms = [
            &mut self.kernal,
            &mut self.basic,
            &mut self.chargen,
            &mut self.drive_rom,
        ];
        roms.map(Option::take).iter().any(Option::is_some)
    }

    /// Every file that loading `file` reads.
    pub fn files(&self, file: &Path) -> Vec<PathBuf> {
        let roms = [&self.kernal, &self.basic, &self.chargen, &self.drive_rom];
        let media = self.disk.iter().map(PathBuf::as_path).chain([file]);
        let media =
            media.flat_map(|path| bundle::named_by(path).into_iter().chain([path.to_owned()]));
        let pictures = self.assets.iter().flat_map(|folder| assets::files(folder));
        let roms = roms.into_iter().flatten().cloned();
        roms.chain(media).chain(pictures).collect()
    }
}

/// Loads a program, a disk, a tape or a cartridge, or an archive or a list of those, ready to run.
pub fn load(path: &Path, options: &LoadOptions, known: &[KnownGame]) -> Result<Program, LoadError> {
    from_members(bundle::open(path)?, path, options, known)
}

/// As [`load`], from the names and contents of files that belong together, as a list's do.
pub fn from_files(
    files: &[(&Path, &[u8])],
    options: &LoadOptions,
    known: &[KnownGame],
) -> Result<Program, LoadError> {
    let mut members = Vec::new();
    for (name, bytes) in files {
        members.extend(bundle::unpack(name, bytes)?);
    }
    let name = files.first().map_or(Path::new(""), |(name, _)| name);
    from_members(members, name, options, known)
}

/// All that a program is given beside its own file.
#[derive(Default)]
struct Fittings {
    roms: Roms,
    drive_rom: Option<DriveRom>,
    disks: Vec<Disk>,
}

fn from_members(
    members: Vec<bundle::Member>,
    path: &Path,
    options: &LoadOptions,
    known: &[KnownGame],
) -> Result<Program, LoadError> {
    let (roms, drive_rom) = (roms::read(options)?, roms::read_drive(options)?);
    let set = Set::of(members, path, options.program.as_deref())?;
    let Set { main, disks } = (options.disk.iter()).try_fold(set, |set, path| set.with(path))?;
    let mut options = options.clone();
    if !matches!(Image::parse(&main.bytes), Ok(Image::Disk(_))) {
        options.program.take_if(|wanted| main.is_called(wanted));
    }
    let fittings = Fittings {
        roms,
        drive_rom,
        disks: disks.into_iter().map(|(_, disk)| disk).collect(),
    };
    let program = started(&main.bytes, fittings, &options, known);
    let refuse =
        |cause: Refusal| LoadError::refused(&main.path, cause.refined(&main.bytes, &main.path));
    let mut program = program.map_err(refuse)?;
    if let Some(game) = known::known_game(&program, known) {
        program.prefer_hardware(game.hardware);
    }
    if let Some(folder) = &options.assets {
        let refuse = |file: Unusable| LoadError::refused(&file.path, Refusal::Assets(file.cause));
        program.assets = assets::read(folder, &program).map_err(refuse)?;
    }
    Ok(program)
}

fn started(
    bytes: &[u8],
    fittings: Fittings,
    options: &LoadOptions,
    known: &[KnownGame],
) -> Result<Program, Refusal> {
    let image = Image::parse(bytes)?;
    let (mut program, name) = unstarted(&image, options)?;
    fit(&mut program, fittings)?;
    program.choose_hardware(options.hardware.into());
    // Nearly any bytes that cover the vectors seem to start themselves.
    if matches!(image, Image::Prg(_))
        && program.load_address < 0x0400
        && options.entry.is_none()
        && let Some(cause) = foreign::suspected(bytes, Path::new(""))
    {
        return Err(cause);
    }
    match image {
        Image::Cartridge(_) => Ok(program),
        Image::Pulses(_) if options.entry.is_some() => Err(Refusal::TapeStartsItself),
        Image::Pulses(_) => Ok(loading::through_kernal(&program, b"", Device::Tape)),
        _ => {
            entry::start(&mut program, options.entry, known)?;
            let steering = options
                .entry
                .is_none()
                .then(|| loading::if_it_steers(&program, &name));
            Ok(steering.flatten().unwrap_or(program))
        }
    }
}

/// The program that `options` choose, with its own media but no entry yet, and its name.
fn unstarted(image: &Image, options: &LoadOptions) -> Result<(Program, Vec<u8>), Refusal> {
    if let Image::Cartridge(crt) = image {
        if options.entry.is_some() || options.program.is_some() {
            return Err(Refusal::CartridgeStartsItself);
        }
        let mut program = Program::new(0, Vec::new(), 0);
        program.cartridge = Some(crt.cartridge.clone());
        return Ok((program, Vec::new()));
    }
    let file = image.choose(options.program.as_deref())?;
    let mut program = image::parse_prg(&file.contents)?;
    (program.tape, program.disk) = (image.tape(&file), image.disk());
    Ok((program, file.name))
}

fn fit(program: &mut Program, fittings: Fittings) -> Result<(), Refusal> {
    let mut disks = program.disk.take().into_iter().chain(fittings.disks);
    let blank = || (fittings.drive_rom.is_some()).then(|| Disk::with_programs(&[]));
    program.disk = disks.next().or_else(blank);
    program.more_disks = disks.collect();
    (program.roms, program.drive_rom) = (fittings.roms, fittings.drive_rom);
    let is_large = |disk: &Disk| disk.extension() == "d81";
    if let Some(first) = &program.disk {
        if program
            .more_disks
            .iter()
            .any(|disk| is_large(disk) != is_large(first))
        {
            return Err(Refusal::MixedDisks);
        }
        match program.drive_rom {
            Some(_) if is_large(first) => return Err(Refusal::DriveRomForD81),
            // A KERNAL of the user's then talks to it as it would to any drive.
            Some(_) => {}
            None => program.roms.connect_drive(),
        }
    }
    Ok(())
}

fn read_file(path: &Path) -> Result<Vec<u8>, Refusal> {
    read_at_most(path, bundle::MAX_ARCHIVE_SIZE).map_err(|error| match error.kind() {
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
