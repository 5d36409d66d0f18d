//! What `export` needs to know of a crate on disk.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::{fs, io};

use ferric64_runtime::{Program, Roms};
use serde_json::Value;

use super::manifest::Manifest;
use super::{MANIFEST, Name, REPORT, libraries};

const IMAGE: &str = "src/timed/image.bin";
/// The page's script is the tool's, and must be met by the same release's Rust.
const PAGES_RUST: &str = "player/src/web/";
const OUTDATED: &str =
    "another release of ferric64 made it; recompile into it, which keeps your edits";

pub(crate) struct Contents {
    pub binary: Name,
    /// The name of the profile that it was made with.
    pub profile: Option<String>,
    pub has_own_roms: bool,
    /// The Rust that people read, by its path in the crate.
    pub sources: BTreeMap<String, String>,
}

impl Contents {
    pub fn read(folder: &Path) -> Result<Contents, String> {
        let read = |path: &str| fs::read(folder.join(path)).ok();
        let binary = read(MANIFEST).and_then(|bytes| Manifest::parse(&bytes)?.binary_name());
        let binary = binary.ok_or("this folder is not a crate that `ferric64 recompile` made")?;
        // The bundled game's crate has the checkout's libraries, and carries none.
        let is_standalone = folder.join("runtime").exists();
        let mut pages_rust = libraries::files().into_iter();
        let lines = |bytes: &[u8]| String::from_utf8_lossy(bytes).replace('\r', "");
        let differs = |(path, ours): (String, Vec<u8>)| {
            path.starts_with(PAGES_RUST)
                && read(&path).is_none_or(|own| lines(&own) != lines(&ours))
        };
        if is_standalone && pages_rust.any(differs) {
            return Err(OUTDATED.to_owned());
        }
        let program = read(IMAGE).and_then(|image| Program::from_image(&image));
        let program = program.ok_or(OUTDATED)?;
        let mut sources = BTreeMap::new();
        add_sources(folder, "src", &mut sources).map_err(|error| error.to_string())?;
        let report = read(REPORT).and_then(|json| serde_json::from_slice::<Value>(&json).ok());
        Ok(Contents {
            binary,
            profile: report.and_then(|report| Some(report["profile"].as_str()?.to_owned())),
            has_own_roms: program.roms != Roms::default() || program.drive_rom.is_some(),
            sources,
        })
    }

    /// The mods whose names are spelled out where they are made.
    pub fn mods(&self) -> BTreeSet<&str> {
        self.mod_spellings().flatten().collect()
    }

    /// Only the running game knows a name that is not spelled out, so its page checks again.
    pub fn may_have_mod(&self, name: &str) -> bool {
        self.mod_spellings()
            .any(|spelling| spelling.is_none_or(|own| own == name))
    }

    fn mod_spellings(&self) -> impl Iterator<Item = Option<&str>> {
        let calls = (self.sources.values()).flat_map(|text| text.split("Mod::new(").skip(1));
        calls.map(|call| call.trim_start().strip_prefix('"')?.split('"').next())
    }
}

fn add_sources(
    root: &Path,
    folder: &str,
    sources: &mut BTreeMap<String, String>,
) -> io::Result<()> {
    for entry in fs::read_dir(root.join(folder))? {
        let entry = entry?;
        let path = format!("{folder}/{}", entry.file_name().display());
        if entry.file_type()?.is_dir() && path != "src/timed" {
            add_sources(root, &path, sources)?;
        } else if path.ends_with(".rs") && entry.path().is_file() {
            let text = String::from_utf8_lossy(&fs::read(entry.path())?).replace('\r', "");
            sources.insert(path, text);
        }
    }
    Ok(())
}
