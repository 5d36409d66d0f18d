//! Sprites and characters: bits, and the colours that they stand for.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// How bits become pixels.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Style {
    /// Whether two bits make a pixel of double width.
    pub multicolour: bool,
    /// The colour of each value. Without `multicolour` only the first two count.
    pub inks: [u8; 4],
}

impl Style {
    pub fn plain(paper: u8, ink: u8) -> Style {
        Style {
            multicolour: false,
            inks: [paper, ink, paper, ink],
        }
    }

    pub fn multicolour(inks: [u8; 4]) -> Style {
        Style {
            multicolour: true,
            inks,
        }
    }

    pub fn inks(&self) -> &[u8] {
        &self.inks[..if self.multicolour { 4 } else { 2 }]
    }

    /// The bits that make a pixel, and how far they lie from their byte's right end.
    #[inline]
    pub fn field(self, x: usize) -> (u8, usize) {
        match self.multicolour {
            true => (3, 6 - (x & 6)),
            false => (1, 7 - x % 8),
        }
    }

    #[inline]
    pub fn colour(self, byte: u8, x: usize) -> u8 {
        let (mask, shift) = self.field(x);
        self.inks[usize::from(byte >> shift & mask)]
    }

    #[inline]
    pub fn pixels(self, byte: u8) -> [u8; 8] {
        std::array::from_fn(|x| self.colour(byte, x))
    }
}

/// A sprite or a character.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Tile<const N: usize> {
    /// The game's own bits.
    pub stored: Bytes<N>,
    /// Those that assets showed for them, if they differ.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub changed: Option<Bytes<N>>,
    #[serde(flatten)]
    pub style: Style,
}

pub(super) const SPRITE_BYTES: usize = 63;
pub(super) const GLYPH_BYTES: usize = 8;

impl<const N: usize> Tile<N> {
    pub const WIDTH: usize = if N == SPRITE_BYTES { 24 } else { 8 };
    pub const HEIGHT: usize = N * 8 / Self::WIDTH;

    pub fn new(stored: [u8; N], shown: [u8; N], style: Style) -> Tile<N> {
        Tile {
            stored: Bytes(stored),
            changed: (shown != stored).then_some(Bytes(shown)),
            style,
        }
    }

    pub fn shown(&self) -> &[u8; N] {
        &self.changed.as_ref().unwrap_or(&self.stored).0
    }

    pub fn pixel(&self, x: usize, y: usize) -> u8 {
        (self.style).colour(self.shown()[(y * Self::WIDTH + x) / 8], x)
    }
}

/// Bytes that the catalogue holds as Base64.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Bytes<const N: usize>(pub [u8; N]);

impl<const N: usize> Serialize for Bytes<N> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(&BASE64_STANDARD.encode(self.0))
    }
}

impl<'de, const N: usize> Deserialize<'de> for Bytes<N> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Bytes<N>, D::Error> {
        let bytes = BASE64_STANDARD.decode(String::deserialize(from)?);
        let bytes = bytes.ok().and_then(|bytes| bytes.try_into().ok());
        let wrong = || de::Error::custom(format_args!("expected {N} bytes as Base64"));
        bytes.map(Bytes).ok_or_else(wrong)
    }
}

/// Counts for how many frames each of a few things was seen. The rarest gives way to a new one.
#[derive(Clone)]
pub(super) struct Tally<T, const MOST: usize>(Vec<(T, u64)>);

impl<T, const MOST: usize> Default for Tally<T, MOST> {
    fn default() -> Self {
        Tally(Vec::new())
    }
}

impl<T, const MOST: usize> Tally<T, MOST> {
    /// Counts the one that `is_it`, or else a `new` one.
    pub fn count(&mut self, is_it: impl Fn(&T) -> bool, new: impl FnOnce() -> T) -> &mut T {
        let known = self.0.iter().position(|(thing, _)| is_it(thing));
        let mut at = known.unwrap_or_else(|| {
            self.0.truncate(MOST - 1);
            self.0.push((new(), 0));
            self.0.len() - 1
        });
        self.0[at].1 += 1;
        while at > 0 && self.0[at].1 > self.0[at - 1].1 {
            self.0.swap(at, at - 1);
            at -= 1;
        }
        &mut self.0[at].0
    }

    /// The commonest first.
    pub fn iter(&self) -> impl Iterator<Item = (&T, u64)> + Clone {
        self.0.iter().map(|(thing, frames)| (thing, *frames))
    }

    pub fn commonest(&self) -> Option<&T> {
        self.0.first().map(|(thing, _)| thing)
    }
}
