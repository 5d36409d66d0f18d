//! Tells formats apart, and takes a program out of its container.

use ferric64_runtime::{Disk, Program, Tape};

use super::crt::{self, Crt};
use super::t64::{self, T64};
use super::{Refusal, foreign, readable};

const MAX_PRG_SIZE: usize = 2 + 0x1_0000;
const TAP_SIGNATURE: &[u8] = b"C64-TAPE-RAW";
const G64_SIGNATURE: &[u8] = b"GCR-1541";
const P00_SIGNATURE: &[u8] = b"C64File\0";
const P00_NAME: std::ops::Range<usize> = 8..24;
const P00_HEADER_SIZE: usize = 26;

/// A file that has been recognised.
pub(super) enum Image {
    Prg(ProgramFile),
    P00(ProgramFile),
    Tape(T64),
    Pulses(Tape),
    Disk(Disk),
    Cartridge(Crt),
}

/// A program as the C64 saves it: its load address, then its bytes.
#[derive(Clone, PartialEq)]
pub(super) struct ProgramFile {
    /// In PETSCII.
    pub name: Vec<u8>,
    pub contents: Vec<u8>,
}

impl Image {
    pub(super) fn parse(bytes: &[u8]) -> Result<Image, Refusal> {
        let file = |name: &[u8], contents: &[u8]| ProgramFile {
            name: name.to_vec(),
            contents: contents.to_vec(),
        };
        if let Some(refusal) = foreign::signed(bytes) {
            Err(refusal)
        } else if bytes.starts_with(crt::SIGNATURE) {
            crt::parse(bytes).map(Image::Cartridge)
        } else if bytes.starts_with(P00_SIGNATURE) {
            let split = bytes.split_at_checked(P00_HEADER_SIZE);
            let (header, contents) = split.ok_or(Refusal::Truncated("P00 header"))?;
            Ok(Image::P00(file(&header[P00_NAME], contents)))
        } else if bytes.starts_with(TAP_SIGNATURE) {
            Ok(Image::Pulses(Tape::from_tap(bytes)?))
        } else if bytes.starts_with(G64_SIGNATURE) {
            Ok(Image::Disk(Disk::from_g64(bytes)?))
        } else if t64::has_signature(bytes) {
            t64::parse(bytes).map(Image::Tape)
        } else if let Some(disk) = Disk::from_sectors(bytes) {
            Ok(Image::Disk(disk))
        } else if let Some(crt) = crt::from_rom(bytes) {
            Ok(Image::Cartridge(crt))
        } else if bytes.len() <= MAX_PRG_SIZE {
            Ok(Image::Prg(file(b"", bytes)))
        } else {
            Err(Refusal::Unrecognised(bytes.len()))
        }
    }

    /// The program with the `wanted` name, which may end in `*`, or else the first.
    pub(super) fn choose(&self, wanted: Option<&str>) -> Result<ProgramFile, Refusal> {
        let is_wanted = |name: &[u8]| wanted.is_none_or(|wanted| matches(name, wanted));
        let missing = || {
            wanted.map_or(Refusal::NoProgram, |name| {
                Refusal::NoSuchProgram(name.into())
            })
        };
        let files = match self {
            Image::Prg(file) | Image::P00(file) => std::slice::from_ref(file),
            Image::Tape(tape) => &tape.files,
            Image::Pulses(tape) => &recorded_files(tape),
            Image::Cartridge(_) => &[],
            Image::Disk(disk) => {
                let mut files = disk.files();
                files.retain(|file| file.kind == "PRG" && !file.is_decoration());
                let file = files
                    .iter()
                    .find(|file| is_wanted(&file.name))
                    .ok_or_else(missing)?;
                let name = file.name.clone();
                return match disk.read(file) {
                    Ok(contents) => Ok(ProgramFile { name, contents }),
                    Err(chain) => Err(Refusal::Damaged {
                        name: readable(&name),
                        chain,
                    }),
                };
            }
        };
        files
            .iter()
            .find(|file| is_wanted(&file.name))
            .cloned()
            .ok_or_else(missing)
    }

    /// What the program finds in drive 8. A tape's other files are there too.
    pub(super) fn disk(&self) -> Option<Disk> {
        match self {
            Image::Disk(disk) => Some(disk.clone()),
            Image::Tape(tape) if tape.files.len() > 1 => {
                Some(Disk::with_programs(&tape.programs()))
            }
            _ => None,
        }
    }

    /// What the program finds on device 1, once `loaded` has come from there, or with pulses, before.
    pub(super) fn tape(&self, loaded: &ProgramFile) -> Option<Tape> {
        match self {
            Image::Tape(tape) if tape.files.len() > 1 => {
                let position = tape.files.iter().position(|file| file == loaded)?;
                Some(Tape::with_programs(&tape.programs(), position + 1))
            }
            Image::Pulses(tape) => {
                let mut tape = tape.clone();
                tape.wind_to_program(
                    recorded_files(&tape)
                        .iter()
                        .position(|file| file == loaded)?,
                );
                Some(tape)
            }
            _ => None,
        }
    }
}

pub(super) fn recorded_files(tape: &Tape) -> Vec<ProgramFile> {
    let programs = tape.programs().into_iter();
    programs
        .map(|(name, contents)| ProgramFile { name, contents })
        .collect()
}

fn matches(name: &[u8], wanted: &str) -> bool {
    let (name, wanted) = (readable(name).to_uppercase(), wanted.trim().to_uppercase());
    match wanted.strip_suffix('*') {
        Some(start) => name.trim().starts_with(start),
        None => name.trim() == wanted,
    }
}

/// The program in a PRG file, with no entry yet.
pub(super) fn parse_prg(contents: &[u8]) -> Result<Program, Refusal> {
    let Some((&address, bytes @ [_, ..])) = contents.split_first_chunk() else {
        return Err(Refusal::Empty);
    };
    let (address, size) = (u16::from_le_bytes(address), bytes.len());
    if usize::from(address) + size > 0x1_0000 {
        return Err(Refusal::PastMemory { address, size });
    }
    Ok(Program::new(address, bytes.to_vec(), address))
}
