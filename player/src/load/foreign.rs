//! Files that hold no program of ours, and what to tell their owners.
//!
//! A PRG has no signature, so any short file passes for one until no start is found in it.

use std::path::Path;

use super::Refusal;
use super::image::Image;

const D64_SIZE: usize = 174_848;
const SECTOR_SIZE: usize = 256;
/// On each of a disk's first 17 tracks.
const SECTORS: usize = 21;

const TO_G64: &str = "convert it to a G64 first";
const UNPACK: &str = "unpack it first";
const ONLY_C64: &str = "ferric64 takes only the C64's files";
const DOWNLOAD: &str = "download the file itself";

/// A signature, what it is, and what to do.
type Kind = (&'static [u8], &'static str, &'static str);

/// Files that people will try.
#[rustfmt::skip]
const SURE: &[Kind] = &[
    (b"GCR-1571", "a G71 file, a recording of a 1571's disk", "try a D71, G64 or D64 release"),
    (b"P64-1541", "a P64 file, a recording of a disk's surface", TO_G64),
    (b"MNIB-1541", "a NIB file, a recording of a disk's surface", TO_G64),
    (b"PSID\0", "a SID tune, not a program", "convert it to a PRG first"),
    (b"RSID\0", "a SID tune, not a program", "convert it to a PRG first"),
    (b"VICE Snapshot", "a VICE snapshot", "use the file that it was made from"),
    (b"7z\xBC\xAF", "a 7-Zip archive", UNPACK),
    (b"Rar!", "a RAR archive", UNPACK),
    (b"C16-TAPE-RAW", "a C16 or Plus/4 tape", ONLY_C64),
    (b"C128 CARTRIDGE", "a C128 cartridge", ONLY_C64),
    (b"VIC20 CARTRIDGE", "a VIC-20 cartridge", ONLY_C64),
    (b"PLUS4 CARTRIDGE", "a Plus/4 cartridge", ONLY_C64),
    (b"CBM2 CARTRIDGE", "a CBM-II cartridge", ONLY_C64),
    (b"NES\x1A", "an NES cartridge", ONLY_C64),
    (b"\xFD7zXZ\0", "an xz archive", UNPACK),
    (b"version https://git-lfs", "a Git LFS pointer", DOWNLOAD),
];

/// Signatures that a program might start with too.
#[rustfmt::skip]
const LIKELY: &[Kind] = &[
    (b"BZh", "a bzip2 archive", UNPACK),
    (b"\x28\xB5\x2F\xFD", "a Zstandard archive", UNPACK),
    (b"\x04\x22\x4D\x18", "an LZ4 archive", UNPACK),
    (b"LZIP", "an lzip archive", UNPACK),
    (b"\x5D\0\0", "an LZMA archive", UNPACK),
    (b"\x1F\x9D", "a compressed file", UNPACK),
    (b"PK\x05\x06", "an empty ZIP archive", DOWNLOAD),
    (b"%PDF", "a PDF document", ONLY_C64),
    (b"\x89PNG", "a PNG picture", ONLY_C64),
    (b"GIF8", "a GIF picture", ONLY_C64),
    (b"\xFF\xD8\xFF", "a JPEG picture", ONLY_C64),
    (b"RIFF", "a sound, picture or film", ONLY_C64),
    (b"\x7FELF", "a program for another computer", ONLY_C64),
    (b"MZ", "a program for another computer", ONLY_C64),
    (b"\0\x05\x16\x07", "what macOS keeps beside a file", "use the file whose name lacks the `._`"),
    (b"FERRIC64", "a save state", "give it as --load-state, with its game"),
];

fn unsupported(what: &'static str, advice: &'static str) -> Refusal {
    Refusal::Unsupported { what, advice }
}

fn by_signature(kinds: &[Kind], bytes: &[u8]) -> Option<Refusal> {
    let kind = kinds.iter().find(|kind| bytes.starts_with(kind.0));
    kind.map(|&(_, what, advice)| unsupported(what, advice))
}

/// For a file whose signature leaves no doubt.
pub(super) fn signed(bytes: &[u8]) -> Option<Refusal> {
    by_signature(SURE, bytes)
}

impl Refusal {
    /// A better cause, if a file that was only taken for a program is most likely none.
    pub(super) fn refined(self, bytes: &[u8], path: &Path) -> Refusal {
        let is_guess = matches!(
            Image::parse(bytes),
            Ok(Image::Prg(_)) | Err(Refusal::Unrecognised(_))
        );
        let suspected = is_guess.then(|| suspected(bytes, path)).flatten();
        suspected.unwrap_or(self)
    }
}

/// For a file with no signature of ours. Only here does a file's name count.
pub(super) fn suspected(bytes: &[u8], path: &Path) -> Option<Refusal> {
    let holds = |offset: usize, mark: &[u8]| {
        bytes
            .get(offset..)
            .is_some_and(|rest| rest.starts_with(mark))
    };
    let is_called = |ending| {
        path.extension()
            .is_some_and(|own| own.eq_ignore_ascii_case(ending))
    };
    if let Some(refusal) = by_signature(LIKELY, bytes) {
        Some(refusal)
    } else if holds(257, b"ustar") {
        Some(unsupported("a tar archive", UNPACK))
    } else if holds(2, b"-lh") {
        Some(unsupported("an LHA archive", UNPACK))
    } else if let Some(text) = as_text(bytes) {
        Some(if text.starts_with('<') {
            unsupported("a web page", DOWNLOAD)
        } else {
            unsupported(
                "a text file",
                "give the assembled program, or download the file itself",
            )
        })
    } else if looks_like_program(bytes) {
        None
    } else if bytes.len() < D64_SIZE && (is_called("d64") || has_sector_links(bytes)) {
        Some(Refusal::CutDisk(bytes.len()))
    } else if is_called("d71") || is_called("d81") {
        Some(unsupported(
            "no whole D71 or D81 image, which has 349696 or 819200 bytes",
            "download it again",
        ))
    } else if ["crt", "t64", "tap", "g64"].into_iter().any(is_called) {
        Some(unsupported(
            "no CRT, T64, TAP or G64 file, since it lacks their signature",
            "download it again",
        ))
    } else {
        None
    }
}

/// Whether it starts with a line of BASIC, where the C64 keeps those.
pub(super) fn looks_like_program(bytes: &[u8]) -> bool {
    matches!(bytes, [0x01, 0x08, _, 0x08, ..])
}

/// The start of the file, if that is text in any encoding that extends ASCII.
fn as_text(bytes: &[u8]) -> Option<String> {
    let start = &bytes[..bytes.len().min(4096)];
    let is_control = |byte: &u8| byte.is_ascii_control() && !byte.is_ascii_whitespace();
    let ascii = start.iter().filter(|byte| byte.is_ascii()).count();
    let is_text = start.len() > 2 && !start.iter().any(is_control) && 2 * ascii > start.len();
    let text = String::from_utf8_lossy(start);
    is_text.then(|| text.trim_start_matches('\u{FEFF}').trim_start().to_owned())
}

/// Whether most of it is sectors that lead on along their own tracks, or were only formatted.
fn has_sector_links(bytes: &[u8]) -> bool {
    let sectors = bytes.chunks_exact(SECTOR_SIZE).take(17 * SECTORS);
    let count = sectors.len();
    let fitting = sectors.enumerate().filter(|(index, sector)| {
        let leads_on =
            usize::from(sector[0]) == index / SECTORS + 1 && usize::from(sector[1]) < SECTORS;
        leads_on || sector[1..].iter().all(|&byte| byte == 1) || *sector == [0; SECTOR_SIZE]
    });
    // Zeros fill programs too, so the first sector, which would hold the load address, must fit.
    let fitting = Vec::from_iter(fitting.map(|(index, _)| index));
    count >= 2 && 2 * fitting.len() > count && fitting[0] == 0
}
