//! Tells formats apart, and takes a program out of its container.

use ferric64_runtime::{Disk, Program};

use super::crt::{self, Crt};
use super::t64::{self, Tape};
use super::{Refusal, readable};

const MAX_PRG_SIZE: usize = 2 + 0x1_0000;
const P00_SIGNATURE: &[u8] = b"C64File\0";
const P00_NAME: std::ops::Range<usize> = 8..24;
const P00_HEADER_SIZE: usize = 26;

const NEEDS_DRIVE: &str = "it needs a real drive's own CPU, so try a D64, PRG or CRT release";
const UNPACK: &str = "unpack it first";
const ONLY_C64: &str = "ferric64 takes only the C64's files";
const TO_D64: &str = "copy its files to a D64 first";

/// Files that people will try: a signature, what it is, and what to do.
#[rustfmt::skip]
const UNSUPPORTED: &[(&[u8], &str, &str)] = &[
    (b"C64-TAPE-RAW", "a TAP file, a recording of a tape's pulses", "try a T64, D64 or PRG release"),
    (b"GCR-15", "a G64 file, a recording of a disk's surface", NEEDS_DRIVE),
    (b"P64-1541", "a P64 file, a recording of a disk's surface", NEEDS_DRIVE),
    (b"MNIB-1541", "a NIB file, a recording of a disk's surface", NEEDS_DRIVE),
    (b"PSID\0", "a SID tune, not a program", "convert it to a PRG first"),
    (b"RSID\0", "a SID tune, not a program", "convert it to a PRG first"),
    (b"VICE Snapshot", "a VICE snapshot", "use the file that it was made from"),
    (b"PK\x03\x04", "a ZIP archive", UNPACK),
    (b"\x1F\x8B\x08", "a gzip archive", UNPACK),
    (b"7z\xBC\xAF", "a 7-Zip archive", UNPACK),
    (b"Rar!", "a RAR archive", UNPACK),
    (b"C16-TAPE-RAW", "a C16 or Plus/4 tape", ONLY_C64),
    (b"C128 CARTRIDGE", "a C128 cartridge", ONLY_C64),
    (b"VIC20 CARTRIDGE", "a VIC-20 cartridge", ONLY_C64),
    (b"PLUS4 CARTRIDGE", "a Plus/4 cartridge", ONLY_C64),
    (b"CBM2 CARTRIDGE", "a CBM-II cartridge", ONLY_C64),
    (b"NES\x1A", "an NES cartridge", ONLY_C64),
];

/// A file that has been recognised.
pub(super) enum Image {
    Prg(ProgramFile),
    P00(ProgramFile),
    Tape(Tape),
    Disk(Disk),
    Cartridge(Crt),
}

/// A program as the C64 saves it: its load address, then its bytes.
#[derive(Clone)]
pub(super) struct ProgramFile {
    /// In PETSCII.
    pub name: Vec<u8>,
    pub contents: Vec<u8>,
}

impl Image {
    pub(super) fn parse(bytes: &[u8]) -> Result<Image, Refusal> {
        let unsupported = |what, advice| Err(Refusal::Unsupported { what, advice });
        let file = |name: &[u8], contents: &[u8]| ProgramFile {
            name: name.to_vec(),
            contents: contents.to_vec(),
        };
        if let Some((_, what, advice)) = UNSUPPORTED.iter().find(|kind| bytes.starts_with(kind.0)) {
            unsupported(what, advice)
        } else if bytes.starts_with(crt::SIGNATURE) {
            crt::parse(bytes).map(Image::Cartridge)
        } else if bytes.starts_with(P00_SIGNATURE) {
            let split = bytes.split_at_checked(P00_HEADER_SIZE);
            let (header, contents) = split.ok_or(Refusal::Truncated("P00 header"))?;
            Ok(Image::P00(file(&header[P00_NAME], contents)))
        } else if t64::has_signature(bytes) {
            t64::parse(bytes).map(Image::Tape)
        } else if let Some(disk) = Disk::from_d64(bytes) {
            Ok(Image::Disk(disk))
        } else {
            match bytes.len() {
                ..=MAX_PRG_SIZE => Ok(Image::Prg(file(b"", bytes))),
                349_696 | 351_062 => unsupported("a D71 file, a 1571's disk", TO_D64),
                819_200 | 822_400 => unsupported("a D81 file, a 1581's disk", TO_D64),
                size => Err(Refusal::Unrecognised(size)),
            }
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
                let files = tape.files.iter().map(|file| (&*file.name, &*file.contents));
                Some(Disk::with_programs(&Vec::from_iter(files)))
            }
            _ => None,
        }
    }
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
