//! The character sets of a run. A set stays the same set while a few of its characters change.

use serde::{Deserialize, Serialize};

use super::frame::{Charset, Frame};
use super::image::Image;
use super::tile::{Bytes, GLYPH_BYTES, Style, Tally, Tile};

pub(super) const MOST_CHARSETS: usize = 48;
/// Of a set's animated characters.
const MOST_OTHER_SHAPES: usize = 512;
const CODES: usize = 256;
pub(super) const SHEET_COLUMNS: usize = 16;
/// A set that is shown for less was on its way in or out.
const FEWEST_FRAMES: u64 = 10;
/// A character that has had one shape for so long is no part of an actor.
const STEADY_FRAMES: u64 = 25;
/// So many steady characters are enough to know a set by.
const TELLING_GLYPHS: usize = 16;
/// So many characters may always change at once.
const FEW_GLYPHS: usize = 8;

type Bits = [u8; GLYPH_BYTES];
/// A character's code and shape.
type Mark = (u8, Bytes<GLYPH_BYTES>);

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Glyph {
    pub code: u8,
    #[serde(flatten)]
    pub tile: Tile<GLYPH_BYTES>,
}

/// Characters in rows of sixteen, as the catalogue has them.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Sheet {
    pub glyphs: Vec<Glyph>,
    /// The characters by which their set is known.
    pub marks: Vec<Mark>,
}

impl Sheet {
    pub fn image(&self) -> Image {
        let pixel = |x: usize, y: usize| {
            let glyph = self.glyphs.get(y / 8 * SHEET_COLUMNS + x / 8);
            glyph.map_or(super::CLEAR, |glyph| glyph.tile.pixel(x % 8, y % 8))
        };
        let rows = self.glyphs.len().div_ceil(SHEET_COLUMNS);
        Image::from_fn(SHEET_COLUMNS * 8, rows * 8, pixel)
    }
}

/// One shape of a character.
struct Shape {
    stored: Bits,
    shown: Bits,
    styles: Tally<Style, 8>,
}

impl Shape {
    fn glyph(&self, code: usize) -> Option<Glyph> {
        let mut styles = self.styles.iter().map(|(style, _)| style);
        let legible = styles.find(|style| is_legible(style));
        Some(Glyph {
            code: code as u8,
            tile: Tile::new(
                self.stored,
                self.shown,
                *legible.or(self.styles.commonest())?,
            ),
        })
    }
}

pub(super) struct Set {
    /// As it was last in memory, for the characters that were never shown.
    latest: Charset,
    shapes: Vec<Tally<Shape, 32>>,
    pub address: u16,
    pub first_frame: u64,
    pub frames: u64,
}

#[derive(Default)]
pub(super) struct Charsets {
    /// The latest to be shown comes first.
    sets: Vec<Set>,
    pub has_overflowed: bool,
}

impl Charsets {
    pub fn add(&mut self, frame: &Frame, picture: &[u8], number: u64) {
        for charset in &frame.charsets {
            let styles = styles_shown(frame, picture, charset.address);
            let is_telling = |(style, bits): (&Option<Style>, &Bits)| {
                style.is_some_and(|style| is_legible(&style)) && !is_plain(bits)
            };
            if !styles.iter().zip(glyphs(&charset.shown)).any(is_telling) {
                continue;
            }
            let known = self.sets.iter().position(|set| set.is(charset, &styles));
            let at = known.unwrap_or_else(|| self.begin(charset, number));
            self.sets[..=at].rotate_right(1);
            self.sets[0].add(charset, &styles);
        }
    }

    fn begin(&mut self, charset: &Charset, number: u64) -> usize {
        if self.sets.len() == MOST_CHARSETS {
            let rarest = (0..self.sets.len())
                .rev()
                .min_by_key(|&at| self.sets[at].frames);
            self.has_overflowed |= self.sets.remove(rarest.unwrap_or(0)).frames >= FEWEST_FRAMES;
        }
        self.sets.push(Set {
            latest: Charset { ..*charset },
            shapes: Vec::from_iter((0..CODES).map(|_| Tally::default())),
            address: charset.address,
            first_frame: number,
            frames: 0,
        });
        self.sets.len() - 1
    }

    /// By time, from a run of so many frames.
    pub fn all(&self, frames: u64) -> Vec<&Set> {
        let lasted = |set: &&Set| set.frames >= FEWEST_FRAMES.min(frames.div_ceil(2));
        let mut sets = Vec::from_iter(self.sets.iter().filter(lasted));
        sets.sort_by_key(|set| (set.first_frame, set.address));
        sets
    }
}

impl Set {
    /// Whether most is the same: of what is or was shown, of the whole, or of what has held still.
    /// What was never shown may be anything, and a game may draw its actors into most of what is.
    fn is(&self, charset: &Charset, styles: &[Option<Style>; CODES]) -> bool {
        let (mut compared, mut other) = (0, 0);
        let then = glyphs(&self.latest.stored);
        for (code, bits) in glyphs(&charset.stored).iter().enumerate() {
            let shapes = &self.shapes[code];
            let is_same = match shapes.commonest() {
                Some(_) => shapes.iter().any(|(shape, _)| shape.stored == *bits),
                None if styles[code].is_some() => then[code] == *bits,
                None => continue,
            };
            compared += 1;
            other += usize::from(!is_same);
        }
        let pairs = then.iter().zip(glyphs(&charset.stored));
        let telling = pairs.filter(|(then, now)| !is_plain(then) || !is_plain(now));
        let is_mostly_kept = || {
            telling.clone().filter(|(then, now)| then != now).count() * 4 <= telling.clone().count()
        };
        let keeps_steady_ones = |steady: Vec<Mark>| {
            let now = glyphs(&charset.stored);
            let lost = (steady.iter()).filter(|(code, bits)| now[usize::from(*code)] != bits.0);
            lost.count() * 4 <= steady.len()
        };
        other * 4 <= compared
            || other <= FEW_GLYPHS && other * 2 <= compared
            || is_mostly_kept()
            || self.steady_marks().is_some_and(keeps_steady_ones)
    }

    fn add(&mut self, charset: &Charset, styles: &[Option<Style>; CODES]) {
        self.frames += 1;
        self.latest = Charset { ..*charset };
        for (code, style) in styles.iter().enumerate() {
            let Some(style) = *style else { continue };
            let stored = glyphs(&charset.stored)[code];
            let new = || Shape {
                stored,
                shown: glyphs(&charset.shown)[code],
                styles: Tally::default(),
            };
            let shape = self.shapes[code].count(|shape| shape.stored == stored, new);
            shape.styles.count(|&known| known == style, || style);
        }
    }

    /// How many of its characters were shown.
    pub fn shown(&self) -> usize {
        self.shapes.iter().filter_map(Tally::commonest).count()
    }

    /// All 256, each in its commonest shape. One that was never shown has its neighbour's colours.
    pub fn sheet(&self) -> Sheet {
        let shown = |code: usize| self.shapes[code].commonest()?.glyph(code);
        let shown = Vec::from_iter((0..CODES).map(shown));
        let unshown = |code: usize| {
            let tiles = shown.iter().flatten();
            let nearest = tiles.min_by_key(|Glyph { tile, code: other }| {
                let distance = code.abs_diff((*other).into());
                (!is_legible(&tile.style), is_plain(tile.shown()), distance)
            });
            let style = nearest.map_or(Style::plain(0, 1), |glyph| glyph.tile.style);
            let [stored, shown] =
                [&self.latest.stored, &self.latest.shown].map(|set| glyphs(set)[code]);
            Glyph {
                code: code as u8,
                tile: Tile::new(stored, shown, style),
            }
        };
        let glyph = |code: usize| shown[code].clone().unwrap_or_else(|| unshown(code));
        Sheet {
            glyphs: (0..CODES).map(glyph).collect(),
            marks: self.marks(),
        }
    }

    /// The other shapes that its characters had, if there were any.
    pub fn animation(&self) -> Option<Sheet> {
        let of_code = |code: usize| {
            let others = self.shapes[code].iter().skip(1);
            others.filter_map(move |(shape, frames)| Some((frames, shape.glyph(code)?)))
        };
        let mut others = Vec::from_iter((0..CODES).flat_map(of_code));
        others.sort_by_key(|&(frames, _)| std::cmp::Reverse(frames));
        others.truncate(MOST_OTHER_SHAPES);
        others.sort_by_key(|(_, glyph)| glyph.code);
        (!others.is_empty()).then(|| Sheet {
            glyphs: others.into_iter().map(|(_, glyph)| glyph).collect(),
            marks: self.marks(),
        })
    }

    /// The characters that tell it best from another set.
    fn marks(&self) -> Vec<Mark> {
        let of_one_shape = || Some(self.marks_with(1, 1)).filter(|marks| !marks.is_empty());
        let marks = self.steady_marks().or_else(of_one_shape);
        marks.unwrap_or_else(|| self.marks_with(usize::MAX, 1))
    }

    fn steady_marks(&self) -> Option<Vec<Mark>> {
        Some(self.marks_with(1, STEADY_FRAMES)).filter(|marks| marks.len() >= TELLING_GLYPHS)
    }

    fn marks_with(&self, most_shapes: usize, fewest_frames: u64) -> Vec<Mark> {
        let mark = |(code, shapes): (u8, &Tally<Shape, _>)| {
            let (shape, frames) = shapes.iter().next()?;
            let is_fit = shapes.iter().count() <= most_shapes && frames >= fewest_frames;
            (is_fit && !is_plain(&shape.stored)).then_some((code, Bytes(shape.stored)))
        };
        (0..=u8::MAX).zip(&self.shapes).filter_map(mark).collect()
    }
}

fn glyphs(set: &[u8]) -> &[Bits] {
    set.as_chunks().0
}

/// Blank, solid or striped, as much of any memory is.
pub(super) fn is_plain(bits: &Bits) -> bool {
    *bits == [bits[0]; GLYPH_BYTES]
}

fn is_legible(style: &Style) -> bool {
    style.inks().iter().any(|&ink| ink != style.inks[0])
}

/// For each character of the set at an address, the colours of a cell that is seen to show it.
fn styles_shown(frame: &Frame, picture: &[u8], address: u16) -> [Option<Style>; CODES] {
    let mut styles = [None; CODES];
    let rows = frame.rows.iter();
    for row in rows.filter(|row| row.graphics == address && !row.mode.is_bitmap()) {
        for (column, &code) in row.codes.0.iter().enumerate() {
            let style = &mut styles[usize::from(row.mode.glyph(code))];
            if style.is_none() && frame.shows(picture, row, column) {
                *style = Some(row.style(column));
            }
        }
    }
    styles
}
