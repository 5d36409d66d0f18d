//! What `ferric64 info` prints.

use std::path::Path;

use ferric64_runtime::{Disk, Mapper};

use super::image::{Image, ProgramFile, parse_prg, recorded_files};
use super::{
    Fittings, KnownGame, LoadError, LoadOptions, Refusal, Set, bundle, entry, readable, started,
};

/// Lines that give a file's format and directory, and its first program's load range and entry.
pub fn describe(path: &Path, known: &[KnownGame]) -> Result<String, LoadError> {
    let Set { main, disks } = Set::of(bundle::open(path)?, path, None)?;
    let mut text = String::new();
    if main.path != path {
        text += &field("file", main.path.display());
    }
    text += &describe_file(&main.bytes, &main.path, known)?;
    let first = if Disk::from_sectors(&main.bytes).is_some() || Disk::from_g64(&main.bytes).is_ok()
    {
        2
    } else {
        1
    };
    for (number, (member, disk)) in (first..).zip(disks) {
        let told = format!("{} {}", member.path.display(), quoted(&disk.title()));
        text += &field(&format!("disk {number}"), told);
    }
    Ok(text)
}

fn describe_file(bytes: &[u8], path: &Path, known: &[KnownGame]) -> Result<String, LoadError> {
    let refuse = |cause| LoadError::refused(path, cause);
    let image = Image::parse(bytes).map_err(|cause| refuse(cause.refined(bytes, path)))?;
    // A bare program that does not start is described too, unless it is most likely none.
    if let Image::Prg(_) = image
        && let Err(cause) = started(bytes, Fittings::default(), &LoadOptions::default(), known)
        && let cause @ (Refusal::Unsupported { .. } | Refusal::CutDisk(_)) =
            cause.refined(bytes, path)
    {
        return Err(refuse(cause));
    }
    Ok(lines(&image, known).map_err(refuse)?.concat())
}

fn field(name: &str, value: impl std::fmt::Display) -> String {
    format!("{name:<9}{value}\n")
}

fn quoted(name: &[u8]) -> String {
    format!("\"{}\"", readable(name))
}

fn lines(image: &Image, known: &[KnownGame]) -> Result<Vec<String>, Refusal> {
    let mut lines = contents(image);
    match (image, first_program(image, known)) {
        (Image::Cartridge(_), _) => lines.push(field("entry", "reset")),
        (_, Ok(program)) => lines.extend(program),
        // The directory is worth seeing even so.
        (Image::Disk(_) | Image::Tape(_) | Image::Pulses(_), Err(cause)) => {
            lines.push(field("program", format!("none: {cause}")))
        }
        (_, Err(cause)) => return Err(cause),
    }
    Ok(lines)
}

fn contents(image: &Image) -> Vec<String> {
    let row =
        |size: usize, name: &[u8], kind: &str| format!("{size:>7}  {:<20}{kind}\n", quoted(name));
    let file_row = |file: &ProgramFile| row(file.contents.len().div_ceil(254), &file.name, "PRG");
    let (format, title, rows) = match image {
        Image::Prg(_) => return vec![field("format", "PRG")],
        Image::P00(_) => return vec![field("format", "P00")],
        Image::Tape(tape) => (
            "T64",
            tape.title.clone(),
            tape.files.iter().map(file_row).collect(),
        ),
        Image::Pulses(tape) => {
            let seconds = tape
                .pulses()
                .iter()
                .map(|&cycles| u64::from(cycles))
                .sum::<u64>()
                / tape.standard().model().clock_hz;
            let head = [
                field("format", "TAP"),
                field("length", format!("{}:{:02}", seconds / 60, seconds % 60)),
            ];
            return head
                .into_iter()
                .chain(recorded_files(tape).iter().map(file_row))
                .collect();
        }
        Image::Disk(disk) => {
            let rows = disk
                .files()
                .into_iter()
                .map(|file| row(file.blocks.into(), &file.name, file.kind));
            (disk.extension(), disk.title(), rows.collect())
        }
        Image::Cartridge(crt) => {
            let board = match crt.mapper {
                Mapper::Plain8K => "8K",
                Mapper::Plain16K => "16K",
                Mapper::Ultimax => "Ultimax",
                Mapper::Ocean => "Ocean",
                Mapper::MagicDesk => "Magic Desk",
                Mapper::EasyFlash => "EasyFlash",
                Mapper::MagicDesk16 => "Magic Desk 16",
                Mapper::GMod2 => "GMod2",
                Mapper::GameSystem => "C64GS",
                Mapper::Dinamic => "Dinamic",
                Mapper::FunPlay => "Fun Play",
                Mapper::SuperGames => "Super Games",
                Mapper::Zaxxon => "Zaxxon",
                Mapper::Rgcd => "RGCD",
                Mapper::Hucky => "Hucky",
            };
            let rom = format!("{} KiB", crt.rom_size.div_ceil(1024));
            (
                "CRT",
                crt.title.clone(),
                vec![field("type", board), field("ROM", rom)],
            )
        }
    };
    [
        vec![
            field("format", format.to_uppercase()),
            field("title", quoted(&title)),
        ],
        rows,
    ]
    .concat()
}

fn first_program(image: &Image, known: &[KnownGame]) -> Result<Vec<String>, Refusal> {
    let file = image.choose(None)?;
    let mut program = parse_prg(&file.contents)?;
    let entry = match entry::start(&mut program, None, known) {
        _ if matches!(image, Image::Pulses(_)) => "by LOAD and RUN".to_owned(),
        Ok(()) => format!("${0:04X} ({0})", program.entry),
        Err(cause) => format!("none: {cause}"),
    };
    let (first, size) = (usize::from(program.load_address), program.bytes.len());
    let range = format!("${first:04X}-${:04X} ({size} bytes)", first + size - 1);
    let name = (!file.name.is_empty()).then(|| field("program", quoted(&file.name)));
    Ok(name
        .into_iter()
        .chain([field("loads", range), field("entry", entry)])
        .collect())
}
