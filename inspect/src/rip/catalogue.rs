//! The record of a rip's folder: what each picture was made from.
//!
//! It is a file of its own, since paint programs drop what they do not know of a PNG.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::charsets::Sheet;
use super::screens::Screen;
use super::sprites::Sprite;

const FORMAT: u32 = 1;

/// What a picture is of.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Sprite,
    Charset,
    Screen,
}

impl Kind {
    pub const ALL: [Kind; 3] = [Kind::Sprite, Kind::Charset, Kind::Screen];

    /// Where in a rip its pictures go.
    pub fn folder(self) -> &'static str {
        match self {
            Kind::Sprite => "sprites",
            Kind::Charset => "charsets",
            Kind::Screen => "screens",
        }
    }
}

/// The game's own bytes of a picture, with their colours.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Original(pub(super) Content);

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Content {
    Sprite(Sprite),
    Charset(Sheet),
    Screen(Screen),
}

impl Original {
    /// Where in memory a later run finds it does not matter.
    fn has_file_of(&self, other: &Original) -> bool {
        match (&self.0, &other.0) {
            (Content::Sprite(Sprite { tile: one, .. }), Content::Sprite(Sprite { tile, .. })) => {
                one.stored == tile.stored && one.style == tile.style
            }
            (Content::Charset(one), Content::Charset(other)) => one.glyphs == other.glyphs,
            (one, other) => one == other,
        }
    }
}

/// The originals of a folder's pictures.
#[derive(Debug, Serialize, Deserialize)]
pub struct Catalogue {
    format: u32,
    /// [`Program::fingerprint`](ferric64_runtime::Program::fingerprint).
    pub game: u32,
    /// By their paths within the folder, in lower case and with `/`.
    pub pictures: BTreeMap<String, Original>,
}

/// Why a catalogue cannot be read.
#[derive(Debug)]
pub enum CatalogueError {
    Damaged(serde_json::Error),
    Newer(u32),
}

impl fmt::Display for CatalogueError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            CatalogueError::Damaged(error) => write!(f, "this is not as `rip` wrote it: {error}"),
            CatalogueError::Newer(format) => write!(
                f,
                "it is of format {format}, and this release reads up to format {FORMAT}"
            ),
        }
    }
}

impl std::error::Error for CatalogueError {}

impl Catalogue {
    /// Its name in the folder.
    pub const FILE: &str = "rip.json";

    pub fn new(game: u32) -> Catalogue {
        Catalogue {
            format: FORMAT,
            game,
            pictures: BTreeMap::new(),
        }
    }

    pub fn parse(file: &[u8]) -> Result<Catalogue, CatalogueError> {
        #[derive(Deserialize)]
        struct Heading {
            format: u32,
        }
        let file = file.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(file);
        match serde_json::from_slice(file).map_err(CatalogueError::Damaged)? {
            Heading { format } if format > FORMAT => Err(CatalogueError::Newer(format)),
            _ => serde_json::from_slice(file).map_err(CatalogueError::Damaged),
        }
    }

    pub fn to_json(&self) -> Vec<u8> {
        serde_json::to_vec(self).expect("plain data can be serialised")
    }

    /// The path of the picture that an earlier run made of the same thing.
    pub fn path_of(&self, original: &Original) -> Option<&str> {
        let mut pictures = self.pictures.iter();
        let (path, _) = pictures.find(|(_, known)| known.has_file_of(original))?;
        Some(path)
    }
}
