//! `export`: from a file or a crate to one web page.

use std::io::Write;
use std::path::{Path, PathBuf};

use base64::prelude::{BASE64_STANDARD, Engine};
use clap::Args;
use ferric64_player::system::files::{OutputFile, check_outputs};
use ferric64_runtime::Quoted;
use flate2::Compression;
use flate2::write::GzEncoder;
use serde_json::{Value, json};

use super::cache::Workshop;
use super::recompile::early_warnings;
use super::webassembly::{build_module, check_target};
use super::{Failure, say, warn};
use crate::load::{self, LoadOptions};
use crate::output::{Contents, Name};
use crate::profile::Profile;

const EXAMPLES: &str = "\
Examples:
  ferric64 export game.d64 --web game.html            recompile a game into a page
  ferric64 export game --web game.html --mod easy     a crate, with its edits and a mod
  ferric64 export --web player.html                   a page that plays what is dropped on it";

/// The arguments of `export`.
#[derive(Debug, Args)]
#[command(about = None, long_about = None, after_help = EXAMPLES)]
pub struct Export {
    /// A file that `play` takes, or a crate that `recompile` made [default: no game]
    #[arg(value_name = "FILE|CRATE")]
    pub source: Option<PathBuf>,
    /// The page to write
    #[arg(long, value_name = "PAGE.html")]
    pub web: PathBuf,
    /// Turn a mod on; may be repeated
    #[arg(long = "mod", value_name = "NAME", requires = "source")]
    pub mods: Vec<String>,
    /// What the page calls the game [default: its profile's name, or its own]
    #[arg(long, value_name = "TEXT", requires = "source")]
    pub title: Option<String>,
    /// Put your own ROMs into the page, which passes them on to whoever gets it
    #[arg(long, requires = "source")]
    pub keep_roms: bool,
    #[command(flatten)]
    pub load: LoadOptions,
}

impl Export {
    /// Checks all input, then builds the WebAssembly and writes the page around it.
    pub fn run(&self) -> Result<(), Failure> {
        let inputs = self
            .source
            .iter()
            .flat_map(|source| self.load.files(source));
        check_outputs(&Vec::from_iter(inputs), [&self.web])?;
        let file = OutputFile::create(&self.web)?;
        let data = match &self.source {
            Some(file) if !file.is_dir() => self.of_file(file)?,
            _ if self.load != LoadOptions::default() => {
                return Err(
                    "load options need a FILE; a crate keeps those that it was made with".into(),
                );
            }
            Some(folder) => self.of_crate(folder)?,
            None => without_game()?,
        };
        let page = ferric64_inspect::page::html(&data);
        file.write_all(page.as_bytes())?;
        file.commit()?;
        let (path, size) = (self.web.display(), page.len() as f64 / 1e6);
        let contents = match (&self.source, self.keep_roms) {
            (None, _) => "It contains no game, and plays any file that is dropped on it",
            (_, false) => "It contains the game, so give it only to those who may have that",
            (_, true) => {
                "It contains the game and your ROMs, so give it only to those who may have them"
            }
        };
        say(format_args!("Wrote {path} ({size:.1} MB). {contents}."));
        Ok(())
    }

    fn of_file(&self, file: &Path) -> Result<Value, Failure> {
        let mut options = self.load.clone();
        if !self.keep_roms && options.leave_out_roms() {
            warn("your own ROMs are left out, and the built-in ones used; --keep-roms keeps them");
        }
        let program = load::load(file, &options)?;
        check_target(Path::new("."))?;
        early_warnings(&program).into_iter().for_each(warn);
        let workshop = Workshop::open()?;
        self.of_crate(&workshop.recompile(
            &Name::of_program(file, options.program.as_deref()),
            &program,
        )?)
    }

    fn of_crate(&self, folder: &Path) -> Result<Value, Failure> {
        let refuse = |cause: &str| format!("{}: {cause}", folder.display());
        let contents = Contents::read(folder).map_err(|cause| refuse(&cause))?;
        if contents.has_own_roms && !self.keep_roms {
            let cause = "it was recompiled with your own ROMs, which a page would pass on; \
                         recompile it without them, or add --keep-roms";
            return Err(refuse(cause).into());
        }
        if let Some(name) = self.mods.iter().find(|name| !contents.may_have_mod(name)) {
            let known = Vec::from_iter(contents.mods()).join(", ");
            let advice = match known.is_empty() {
                true => "src/mods.rs is the place for them".to_owned(),
                false => format!("it has {known}"),
            };
            return Err(format!("--mod: the game has no mod {}; {advice}", Quoted(name)).into());
        }
        check_target(folder)?;
        Ok(json!({
            "kind": "game",
            "title": self.title.as_ref().or(contents.profile.as_ref()),
            "mods": self.mods,
            "module": packed(&build_module(folder, &contents.binary)?),
            "sources": packed(json!(contents.sources).to_string().as_bytes()),
        }))
    }
}

fn without_game() -> Result<Value, Failure> {
    check_target(Path::new("."))?;
    let workshop = Workshop::open()?;
    let (folder, binary) = workshop.crate_without_game()?;
    Ok(json!({
        "kind": "empty",
        "known_games": load::known_games(Profile::shipped()),
        "module": packed(&build_module(&folder, &binary)?),
    }))
}

/// Gzip in Base64, both of which a browser undoes by itself.
fn packed(bytes: &[u8]) -> String {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    let packed = encoder.write_all(bytes).and_then(|()| encoder.finish());
    BASE64_STANDARD.encode(packed.expect("memory takes any bytes"))
}
