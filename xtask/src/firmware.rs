//! Builds the runtime's ROM images from the source and the font in `runtime/kernal/`.

use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use ferric64_runtime::Way;

use crate::firmware_link::link;
use crate::firmware_source::Source;
use crate::firmware_ways::open_ways;

const ROM_SIZE: usize = 0x2000;
const KERNAL_START: u16 = 0xE000;

type Glyph = [u8; 8];

/// The files that are built from the firmware's source, with their paths in the checkout.
pub fn firmware_files() -> Result<Vec<(PathBuf, Vec<u8>)>> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("runtime/kernal");
    let source = Source::read(&folder)?;
    let assembly = link(&source)?;
    let font = fs::read_to_string(folder.join("font.txt")).context("reading font.txt")?;

    let mut routines = Vec::from_iter(assembly.labels.iter());
    routines.retain(|(name, _)| !name.contains('.'));
    routines.sort_by_key(|&(_, address)| address);
    let mut labels = String::new();
    for (name, address) in routines {
        writeln!(labels, "{name} = ${address:04x}")?;
    }

    let ways = open_ways(&source, &assembly)?;
    let kernal = usize::from(KERNAL_START - assembly.origin);
    let files = [
        ("basic.bin", assembly.bytes[..ROM_SIZE].to_vec()),
        ("kernal.bin", assembly.bytes[kernal..].to_vec()),
        ("ways.bin", Way::table(ways)),
        ("chargen.bin", character_rom(&font)?),
        ("labels.sym", labels.into_bytes()),
    ];
    Ok(Vec::from(
        files.map(|(name, bytes)| (folder.join(name), bytes)),
    ))
}

fn character_rom(font: &str) -> Result<Vec<u8>> {
    let upper = draw_set(font, "upper", [Glyph::default(); 128])?;
    let mut lower = upper;
    lower.copy_within(0x01..=0x1A, 0x41);
    let lower = draw_set(font, "lower", lower)?;
    let with_reverse = |set: [Glyph; 128]| [set, set.map(|glyph| glyph.map(|row| !row))];
    let sets = [upper, lower].map(with_reverse);
    Ok(sets.into_iter().flatten().flatten().flatten().collect())
}

/// Draws the font's bands for the set `name` over `set`.
fn draw_set(font: &str, name: &str, mut set: [Glyph; 128]) -> Result<[Glyph; 128]> {
    let mut lines = font.lines();
    while let Some(heading) = lines.next() {
        let Some(code) = heading.strip_prefix(name) else {
            continue;
        };
        let place = || format!("font.txt, band `{heading}`");
        let first = usize::from_str_radix(code.trim_matches([' ', '$']), 16).with_context(place)?;
        for row in 0..8 {
            let line = lines.next().with_context(place)?;
            for (code, pixels) in (first..).zip(line.split_whitespace()) {
                set.get_mut(code).with_context(place)?[row] = bits(pixels).with_context(place)?;
            }
        }
    }
    Ok(set)
}

fn bits(pixels: &str) -> Result<u8> {
    ensure!(pixels.len() == 8, "`{pixels}` is not eight pixels wide");
    pixels.chars().try_fold(0, |bits, pixel| match pixel {
        '#' => Ok(bits << 1 | 1),
        '.' => Ok(bits << 1),
        _ => bail!("a pixel is `#` or `.`, not `{pixel}`"),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_committed_roms_match_their_source() {
        for (path, bytes) in firmware_files().unwrap() {
            let is_fresh = fs::read(&path).is_ok_and(|committed| committed == bytes);
            let path = path.display();
            assert!(is_fresh, "{path} is stale: run `cargo xtask regen`");
        }
    }

    #[test]
    fn bands_fill_both_sets_and_their_reverses() {
        let band = |heading, row| format!("{heading}\n{}", format!("{row}\n").repeat(8));
        let font = band("upper $01", "#....... .#......") + &band("lower $01", "......##");
        let rom = character_rom(&font).unwrap();
        let rows = [0x01, 0x02, 0x81, 0x101, 0x141, 0x181].map(|code| rom[code * 8]);
        assert_eq!(rows, [0x80, 0x40, 0x7F, 0x03, 0x80, 0xFC]);
    }
}
