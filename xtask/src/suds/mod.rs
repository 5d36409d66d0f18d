//! Builds Suds: turns its art, rounds and tunes into assembly, and assembles the game.

mod charset;
mod listing;
mod rounds;
mod sheet;
mod sprites;
mod tunes;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::assemble::{Assembly, assemble_sources};
use sheet::Sheet;

/// The game's binary and its VICE label file, with their paths in the checkout.
pub fn suds_files() -> Result<Vec<(PathBuf, Vec<u8>)>> {
    let (folder, assembly) = (folder(), assemble_suds()?);
    Ok(vec![
        (folder.join("suds.prg"), assembly.to_prg()),
        (folder.join("suds.sym"), label_file(&assembly).into_bytes()),
    ])
}

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("games/suds")
}

/// The game with all of its labels and constants.
pub fn assemble_suds() -> Result<Assembly> {
    let folder = &folder();
    let mut sources = convert_assets(folder)?;
    for entry in fs::read_dir(folder)? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        if name.ends_with(".asm") {
            let text = load(folder, &name, |text| Ok(text.to_owned()))?;
            sources.push((name, text));
        }
    }
    let sources = sources.iter().map(|(name, text)| (&name[..], &text[..]));
    assemble_sources("suds.asm", sources)
}

/// The `.data` sources that suds.asm includes.
fn convert_assets(folder: &Path) -> Result<Vec<(String, String)>> {
    let art = |name: &str| load(folder, &format!("art/{name}.txt"), Sheet::parse);
    let charsets = charset::convert(&art("font")?, &art("logos")?, &art("stamps")?)?;
    let themes = charset::convert_themes(&art("themes")?)?;
    let sources = [
        ("art/sprites.data", sprites::convert(&art("sprites")?)?),
        ("art/play_charset.data", charsets.play),
        ("art/title_charset.data", charsets.title),
        ("art/tables.data", charsets.tables),
        ("art/themes.data", themes),
        ("rounds.data", load(folder, "rounds.txt", rounds::convert)?),
        ("tunes.data", load(folder, "tunes.txt", tunes::convert)?),
    ];
    Ok(sources
        .map(|(name, listing)| (name.to_owned(), listing.into_text()))
        .into())
}

fn load<T>(folder: &Path, name: &str, parse: impl Fn(&str) -> Result<T>) -> Result<T> {
    let path = folder.join(name);
    let read = || parse(fs::read_to_string(&path)?.trim_start_matches('\u{feff}'));
    read().with_context(|| path.display().to_string())
}

/// Gives each line that is not blank or a comment to `parse`, and numbers its errors.
fn parse_lines<'a>(text: &'a str, mut parse: impl FnMut(&'a str) -> Result<()>) -> Result<()> {
    for (index, line) in text.lines().enumerate() {
        let line = line.split_once(';').map_or(line, |(code, _)| code).trim();
        if !line.is_empty() {
            parse(line).with_context(|| format!("line {}", index + 1))?;
        }
    }
    Ok(())
}

/// Routines, tables and variables by address. Labels local to a routine are left out.
fn label_file(assembly: &Assembly) -> String {
    let mut labels: Vec<_> = assembly
        .labels
        .iter()
        .filter(|(name, _)| !name.contains('.'))
        .collect();
    labels.sort_by_key(|&(_, address)| address);
    let line = |(name, address): (&String, &u16)| format!("al C:{address:04x} .{name}\n");
    labels.into_iter().map(line).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_committed_files_match_their_source() {
        for (path, bytes) in suds_files().unwrap() {
            let is_fresh = fs::read(&path).is_ok_and(|committed| committed == bytes);
            let path = path.display();
            assert!(is_fresh, "{path} is stale: run `cargo xtask regen`");
        }
    }
}
