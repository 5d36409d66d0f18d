//! The sprites of a run: each shape in the colours that it usually had.

use std::collections::{BTreeSet, HashMap};

use serde::{Deserialize, Serialize};

use super::frame::{Frame, Showing};
use super::image::{CLEAR, Image};
use super::tile::{SPRITE_BYTES, Tally, Tile};

/// A game that draws into its sprites makes shapes without end. The rarest are then let go.
pub(super) const MOST_SPRITES: usize = 2048;
/// The addresses that are kept of a shape.
const MOST_HOMES: usize = 64;
/// A sprite that has never been seen whole in so many frames is no longer searched each time.
const PATIENCE: u64 = 200;
/// Colours that last for less are a flash or a fade.
const FEW_FRAMES: u64 = 25;

type Shape = Tile<SPRITE_BYTES>;

/// A sprite, as the catalogue has it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Sprite {
    pub homes: BTreeSet<u16>,
    #[serde(flatten)]
    pub tile: Shape,
}

impl Sprite {
    pub fn image(&self) -> Image {
        Image::from_fn(Shape::WIDTH, Shape::HEIGHT, |x, y| self.tile.pixel(x, y))
    }
}

/// Where a sprite was seen best.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub(super) struct Sighting {
    #[serde(skip)]
    pub frame: u64,
    #[serde(skip)]
    pub address: u16,
    pub x: isize,
    pub y: isize,
    pub wide: bool,
    pub tall: bool,
    /// Whether each of its pixels was on the screen.
    pub whole: bool,
}

struct Colouring {
    tile: Shape,
    best: Sighting,
}

#[derive(Default)]
struct Seen {
    homes: BTreeSet<u16>,
    colourings: Tally<Colouring, 16>,
    frames: u64,
    last_frame: u64,
}

#[derive(Default)]
pub(super) struct Sprites {
    shapes: HashMap<([u8; SPRITE_BYTES], bool), Seen>,
    pub has_overflowed: bool,
}

impl Sprites {
    pub fn add(&mut self, frame: &Frame, picture: &[u8], number: u64) {
        for showing in &frame.sprites {
            let (tile, pose) = (&showing.tile, showing.pose);
            let key = (tile.stored.0, tile.style.multicolour);
            let is_settled = |(colouring, frames): (&Colouring, u64)| {
                colouring.tile == *tile
                    && (colouring.best.whole || frames > PATIENCE && !number.is_multiple_of(8))
            };
            let known = self.shapes.get(&key);
            let whole = match known.is_some_and(|seen| seen.colourings.iter().any(is_settled)) {
                true => Some(false),
                false => find(frame, picture, showing),
            };
            let Some(whole) = whole else { continue };
            let here = Sighting {
                frame: number,
                address: pose.address,
                x: pose.x,
                y: showing.y,
                wide: pose.wide,
                tall: pose.tall,
                whole,
            };
            if known.is_none() && self.shapes.len() == MOST_SPRITES {
                self.make_room();
            }
            let seen = self.shapes.entry(key).or_default();
            if seen.homes.len() < MOST_HOMES {
                seen.homes.insert(pose.address);
            }
            seen.frames += u64::from(std::mem::replace(&mut seen.last_frame, number) != number);
            let new = || Colouring {
                tile: tile.clone(),
                best: here,
            };
            let colouring = seen.colourings.count(|known| known.tile == *tile, new);
            if whole && !colouring.best.whole {
                colouring.best = here;
            }
        }
    }

    fn make_room(&mut self) {
        let mut ranks = Vec::from_iter(self.shapes.iter().map(|(&key, seen)| (seen.frames, key)));
        ranks.sort_unstable();
        for (_, key) in &ranks[..MOST_SPRITES / 8] {
            self.shapes.remove(key);
        }
        self.has_overflowed = true;
    }

    /// Each with the number of its frames, by address and then by time.
    pub fn all(&self) -> Vec<(Sprite, Sighting, u64)> {
        let mut shapes = Vec::from_iter(self.shapes.iter().map(|(key, seen)| (key, seen.usual())));
        shapes.sort_by_key(|(key, usual)| {
            (usual.first().map(|(_, at, _)| (at.address, at.frame)), *key)
        });
        shapes.into_iter().flat_map(|(_, usual)| usual).collect()
    }
}

impl Seen {
    /// In the colours that it mostly had, and in any others that it was often seen whole in.
    fn usual(&self) -> Vec<(Sprite, Sighting, u64)> {
        let all = self.colourings.iter();
        let showings: u64 = all.clone().map(|(_, frames)| frames).sum();
        let whole = all.clone().filter(|(colouring, _)| colouring.best.whole);
        let is_often = |&(_, frames): &(_, u64)| frames >= FEW_FRAMES && frames * 8 >= showings;
        let first = whole.clone().chain(all).take(1);
        let usual = first.chain(whole.skip(1).filter(is_often));
        Vec::from_iter(usual.map(|(Colouring { tile, best }, frames)| {
            let (homes, tile) = (self.homes.clone(), tile.clone());
            (Sprite { homes, tile }, *best, frames.min(self.frames))
        }))
    }
}

/// Whether all of a sprite is in the picture, if enough of it is to be sure of it.
fn find(frame: &Frame, picture: &[u8], showing: &Showing) -> Option<bool> {
    let Showing { pose, tile, .. } = showing;
    let (wide, tall) = (usize::from(pose.wide), usize::from(pose.tall));
    let (mut opaque, mut found, mut stands_out) = (0, 0, false);
    for row in 0..Shape::HEIGHT << tall {
        let line = (frame.raster).pixels(picture, 0, showing.y + row as isize);
        let seen = |x: isize| line.get(usize::try_from(x).ok()?).copied();
        for column in 0..Shape::WIDTH << wide {
            let (colour, x) = (
                tile.pixel(column >> wide, row >> tall),
                pose.x + column as isize,
            );
            opaque += usize::from(colour != CLEAR);
            if seen(x) == Some(colour) {
                found += 1;
                // Behind a border of its own colour, a sprite has no edge.
                stands_out |= seen(x - 1).is_some_and(|left| left != colour);
            }
        }
    }
    (stands_out && found * 4 >= opaque).then_some(found == opaque)
}
