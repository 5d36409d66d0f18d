//! Builds Suds: turns its art, rounds and tunes into assembly, and assembles the game.

mod charset;
mod labels;
mod listing;
mod operands;
mod record;
mod rounds;
mod sheet;
mod sprites;
mod tunes;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::assemble::{Assembly, assemble_sources};
use record::{Plan, Recorder};
use sheet::Sheet;

/// The game's binary, its VICE label file and its profile's labels, with their paths.
pub fn suds_files() -> Result<Vec<(PathBuf, Vec<u8>)>> {
    let (folder, assembly) = (folder(), assemble_suds()?);
    let tables = load(&folder, "tables.toml", |text| Ok(text.to_owned()))?;
    let labels = labels::profile_part(&assembly_sources(&folder)?, &tables, &assembly)?;
    Ok(vec![
        (folder.join("suds.prg"), assembly.to_prg()),
        (
            folder.join("suds.sym"),
            labels::label_file(&assembly).into(),
        ),
        (folder.join("labels.toml"), labels.into()),
    ])
}

/// Plays the game afresh, and returns the input scripts with their paths.
pub fn suds_scripts() -> Result<Vec<(PathBuf, Vec<u8>)>> {
    let assembly = assemble_suds()?;
    let last_round = assembly.symbols["ROUNDS"] as u8 - 1;
    let scripts = [
        ("demo", "Two ducks play the first rounds.", 2, 0, 3000),
        (
            "tour",
            "Two ducks play the last round and the last storm.",
            2,
            last_round,
            usize::MAX,
        ),
        (
            "finish",
            "One duck wins the game and loses no life.",
            1,
            0,
            usize::MAX,
        ),
    ];
    let record = |(name, purpose, ducks, first_round, most_frames)| {
        let plan = Plan {
            ducks,
            first_round,
            most_frames,
        };
        let script = Recorder::record(&assembly, plan).context(name)?;
        let text = format!("# {purpose} Recorded by `cargo xtask suds --record`.\n{script}");
        Ok((folder().join(format!("scripts/{name}.input")), text.into()))
    };
    scripts.into_iter().map(record).collect()
}

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("games/suds")
}

/// The game with all of its labels and constants.
pub fn assemble_suds() -> Result<Assembly> {
    let folder = &folder();
    let sources = [convert_assets(folder)?, assembly_sources(folder)?].concat();
    let sources = sources.iter().map(|(name, text)| (&name[..], &text[..]));
    assemble_sources("suds.asm", sources)
}

/// The name and text of each `.asm` file, in order of name.
fn assembly_sources(folder: &Path) -> Result<Vec<(String, String)>> {
    let mut sources = Vec::new();
    for entry in fs::read_dir(folder)? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        if name.ends_with(".asm") {
            let text = load(folder, &name, |text| Ok(text.to_owned()))?;
            sources.push((name, text));
        }
    }
    sources.sort();
    Ok(sources)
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

    #[test]
    fn the_profile_is_sound() {
        let profile = ferric64::profile::Profile::load(&folder().join("profile.toml")).unwrap();
        assert_eq!(profile.title(), "Suds");
    }
}
