//! From a picture that someone has painted on, back to bytes.

use std::collections::BTreeMap;
use std::fmt;

use ferric64_runtime::{Asset, Block, PALETTE, Spot, Swap};

use super::catalogue::{Content, Original};
use super::charsets::{SHEET_COLUMNS, Sheet, is_plain};
use super::frame::{COLUMNS, Mode, Row};
use super::image::{CLEAR, CLEAR_RGB, Image, Painting, Unreadable, rgb};
use super::screens::Screen;
use super::sprites::Sprite;
use super::tile::{GLYPH_BYTES, SPRITE_BYTES, Style, Tile};

/// Colour profiles and 16 bits move a colour a little. No two of the C64's are twice this near.
const TOLERANCE: u8 = 12;
const BLACK: u8 = 0;
const WHITE: u8 = 1;
#[rustfmt::skip]
const COLOUR_NAMES: [&str; PALETTE.len()] = [
    "black", "white", "red", "cyan", "purple", "green", "blue", "yellow",
    "orange", "brown", "light red", "dark grey", "grey", "light green", "light blue", "light grey",
];

/// Why a picture cannot go back into the game.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Misfit(String);

impl fmt::Display for Misfit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Misfit {}

/// A pixel's place in a picture.
#[derive(Clone, Copy)]
struct At(usize, usize);

impl At {
    fn misfit(self, why: impl fmt::Display) -> Misfit {
        let At(x, y) = self;
        Misfit(format!("the colours do not fit at x {x}, y {y}: {why}"))
    }
}

impl Original {
    /// What shows a PNG file in this one's place, and bears `name`. None if nothing has changed.
    pub fn repainted(&self, name: &str, file: &[u8]) -> Result<Vec<Asset>, Misfit> {
        let damaged = || Misfit("its record in the catalogue is damaged".to_owned());
        let mut assets = match &self.0 {
            Content::Sprite(sprite) => vec![repaint_sprite(
                sprite,
                &read(file, &sprite.image(), sprite.tile.style.inks())?,
            )?],
            Content::Charset(sheet) => {
                vec![repaint_sheet(sheet, &read(file, &sheet.image(), &[])?)?]
            }
            Content::Screen(screen) => {
                let old = screen.image().ok_or_else(damaged)?;
                repaint_screen(screen, &old, &read(file, &old, &[])?)?
            }
        };
        assets.retain(|asset| !asset.changes.is_empty());
        assets
            .iter_mut()
            .for_each(|asset| asset.name = name.to_owned());
        Ok(assets)
    }
}

fn asset(block: Block, marks: Vec<(u16, Vec<u8>)>, changes: Vec<Vec<Swap>>) -> Asset {
    Asset {
        name: String::new(),
        block,
        homes: Vec::new(),
        marks_needed: marks.len().div_ceil(2).max(1),
        marks,
        changes,
    }
}

fn swap(at: Spot, old: &[u8], new: &[u8]) -> Swap {
    Swap {
        at,
        old: old.to_vec(),
        new: new.to_vec(),
    }
}

fn spelt([red, green, blue]: [u8; 3]) -> String {
    format!("#{red:02X}{green:02X}{blue:02X}")
}

fn named(pixel: u8) -> String {
    match COLOUR_NAMES.get(usize::from(pixel)) {
        Some(name) => format!("{name} ({})", spelt(rgb(pixel))),
        None => "transparent".to_owned(),
    }
}

fn listed(pixels: &[u8]) -> String {
    let is_new = |&(at, pixel): &(usize, &u8)| !pixels[..at].contains(pixel);
    let names = pixels.iter().enumerate().filter(is_new);
    Vec::from_iter(names.map(|(_, &pixel)| named(pixel))).join(", ")
}

/// Reads a PNG that was made from `old`. A sprite has `inks`.
fn read(file: &[u8], old: &Image, inks: &[u8]) -> Result<Image, Misfit> {
    let Image { width, height, .. } = *old;
    let painting = Painting::read(file, width, height).map_err(|why| {
        Misfit(match why {
            Unreadable::Damaged(error) => format!("this is not a whole PNG file: {error}"),
            Unreadable::Size(wide, high) => format!(
                "the size does not fit: it is {wide} x {high} pixels, and must be {width} x {height}"
            ),
        })
    })?;
    let backdrop = backdrop(&painting, old, inks)?;
    let pixel = |(at, colour): (usize, &Option<[u8; 3]>)| match *colour {
        Some(colour) if Some(colour) != backdrop => nearest(colour).ok_or_else(|| {
            let mut used = old.pixels.clone();
            used.sort_unstable();
            used.dedup();
            At(at % width, at / width).misfit(format_args!(
                "{} is no colour of the C64; the picture had {}",
                spelt(colour),
                listed(&used)
            ))
        }),
        _ => Ok(CLEAR),
    };
    let pixels = painting.pixels.iter().enumerate().map(pixel);
    Ok(Image {
        width,
        height,
        pixels: pixels.collect::<Result<_, _>>()?,
    })
}

fn nearest(colour: [u8; 3]) -> Option<u8> {
    let is_near = |other: [u8; 3]| (0..3).all(|at| colour[at].abs_diff(other[at]) <= TOLERANCE);
    (0..=CLEAR).find(|&pixel| is_near(rgb(pixel)))
}

/// The colour that stands for the clear pixels, if a paint program has flattened the picture.
fn backdrop(painting: &Painting, old: &Image, inks: &[u8]) -> Result<Option<[u8; 3]>, Misfit> {
    let pixels = &painting.pixels;
    let is_solid = pixels.iter().all(|pixel| *pixel == pixels[0]);
    if inks.is_empty() || is_solid || pixels.contains(&None) || pixels.contains(&Some(CLEAR_RGB)) {
        return Ok(None);
    }
    let mut counts = BTreeMap::new();
    let were_clear = pixels
        .iter()
        .zip(&old.pixels)
        .filter(|pair| *pair.1 == CLEAR);
    for colour in were_clear.clone().filter_map(|pair| *pair.0) {
        *counts.entry(colour).or_insert(0) += 1;
    }
    let mostly = counts
        .into_iter()
        .find(|&(_, count)| count * 2 > were_clear.clone().count());
    let Some((colour, _)) = mostly else {
        return Ok(None);
    };
    match nearest(colour).filter(|pixel| inks.contains(pixel)) {
        Some(pixel @ (BLACK | WHITE)) if !painting.may_be_transparent => Err(Misfit(format!(
            "it was saved without transparency, so {} may be the background or a colour; save it \
             with transparency, or paint the background {}",
            named(pixel),
            spelt(CLEAR_RGB)
        ))),
        Some(_) => Ok(None),
        None => Ok(Some(colour)),
    }
}

/// The bits that give the `wanted` pixels, whose corner is `at`. Where several would, or any colour
/// will do, the `old` ones stay.
fn encode<const N: usize>(
    old: &[u8; N],
    style: Style,
    at: At,
    wanted: impl Fn(usize, usize) -> Option<u8>,
) -> Result<[u8; N], Misfit> {
    let (mut bits, width) = (*old, Tile::<N>::WIDTH);
    for first in (0..N * 8).step_by(if style.multicolour { 2 } else { 1 }) {
        let (x, y, byte) = (first % width, first / width, &mut bits[first / 8]);
        let here = At(at.0 + x, at.1 + y);
        let colour = match [wanted(x, y), wanted(x + usize::from(style.multicolour), y)] {
            [Some(left), Some(right)] if left != right => {
                return Err(here.misfit(
                    "in multicolour a pixel is two wide, so the one to its right must be the same",
                ));
            }
            [left, right] => left.or(right),
        };
        let Some(colour) = colour.filter(|&colour| colour != style.colour(*byte, x)) else {
            continue;
        };
        let value = style
            .inks()
            .iter()
            .position(|&ink| ink == colour)
            .ok_or_else(|| {
                let (colour, inks) = (named(colour), listed(style.inks()));
                here.misfit(format_args!(
                    "it is {colour}, and the game gives it only {inks}"
                ))
            })?;
        let (mask, shift) = style.field(x);
        *byte = *byte & !(mask << shift) | (value as u8) << shift;
    }
    Ok(bits)
}

fn repaint_sprite(sprite: &Sprite, new: &Image) -> Result<Asset, Misfit> {
    let Sprite { tile, homes } = sprite;
    let bits = encode(tile.shown(), tile.style, At(0, 0), |x, y| {
        Some(new.at(x, y))
    })?;
    let old = &tile.stored.0;
    let change = (bits != *old).then(|| vec![swap(Spot::InBlock(0), old, &bits)]);
    let mut asset = asset(
        Block::Sprite,
        vec![(0, old.to_vec())],
        Vec::from_iter(change),
    );
    // A solid or striped shape is also what a filled bitmap, or unused memory, looks like.
    if old[GLYPH_BYTES..] == old[..SPRITE_BYTES - GLYPH_BYTES] {
        asset.homes.extend(homes);
    }
    Ok(asset)
}

fn repaint_sheet(sheet: &Sheet, new: &Image) -> Result<Asset, Misfit> {
    let offset = |code: u8| u16::from(code) * GLYPH_BYTES as u16;
    let mut changes = Vec::new();
    for (index, glyph) in sheet.glyphs.iter().enumerate() {
        let (at, tile) = (
            At(index % SHEET_COLUMNS * 8, index / SHEET_COLUMNS * 8),
            &glyph.tile,
        );
        // An eraser leaves the background.
        let paper = |pixel| {
            if pixel == CLEAR {
                tile.style.inks[0]
            } else {
                pixel
            }
        };
        let bits = encode(tile.shown(), tile.style, at, |x, y| {
            Some(paper(new.at(at.0 + x, at.1 + y)))
        })?;
        if bits != tile.stored.0 {
            changes.push(vec![swap(
                Spot::InBlock(offset(glyph.code)),
                &tile.stored.0,
                &bits,
            )]);
        }
    }
    let marks = sheet.marks.iter();
    let marks = marks.map(|(code, bits)| (offset(*code), bits.0.to_vec()));
    Ok(asset(Block::Charset, marks.collect(), changes))
}

/// What decides a cell's pixels.
#[derive(Clone, Copy, PartialEq)]
struct Cell {
    code: u8,
    colour: u8,
    bits: [u8; GLYPH_BYTES],
}

/// Each pixel of a cell, unless a sprite or the border hides it.
type Wanted = [[Option<u8>; 8]; 8];

/// There is an asset for each screen's memory and each bitmap that the picture comes from.
fn repaint_screen(screen: &Screen, old: &Image, new: &Image) -> Result<Vec<Asset>, Misfit> {
    let mut unexplained = new.clone();
    let mut parts: BTreeMap<_, (Vec<_>, Vec<_>)> = BTreeMap::new();
    for row in &screen.rows {
        let is_bitmap = row.mode.is_bitmap();
        let block = if is_bitmap { row.graphics } else { row.matrix };
        let (marks, changes) = parts.entry((is_bitmap, block)).or_default();
        marks.extend(marks_of(row));
        for column in 0..COLUMNS {
            let (left, top) = (isize::from(row.x) + 8 * column as isize, isize::from(row.y));
            let mut wanted: Wanted = Default::default();
            let mut first_change = None;
            for (x, y) in (0..64).map(|pixel| (pixel % 8, pixel / 8)) {
                let at = At((left + x as isize) as usize, (top + y as isize) as usize);
                if at.0 >= old.width || at.1 >= old.height {
                    continue;
                }
                let (was, is) = (old.at(at.0, at.1), new.at(at.0, at.1));
                if was != is {
                    first_change.get_or_insert(at);
                    unexplained.pixels[at.1 * old.width + at.0] = was;
                }
                let is_own = was == row.style(column).colour(row.bits(column)[y], x);
                let is = if is == CLEAR {
                    row.style(column).inks[0]
                } else {
                    is
                };
                wanted[y][x] = (is_own || was != is).then_some(is);
            }
            if let Some(at) = first_change {
                let corner = At(left.max(0) as usize, top.max(0) as usize);
                changes.extend(repaint_cell(screen, row, column, &wanted, [corner, at])?);
            }
        }
    }
    let mut pairs = old.pixels.iter().zip(&unexplained.pixels);
    if let Some(at) = pairs.position(|(old, new)| old != new) {
        let (x, y) = (at % old.width, at / old.width);
        let why = "only the characters and bitmaps of a screen can be changed";
        return Err(Misfit(format!(
            "the pixel at x {x}, y {y} is in the border, and {why}"
        )));
    }
    let of_part = |((is_bitmap, address), (marks, changes)): (_, (Vec<_>, _))| {
        let block = if is_bitmap {
            Block::Bitmap
        } else {
            Block::Matrix
        };
        let mut asset = asset(block, marks, changes);
        // Two levels of a game may have half of their screen in common.
        asset.marks_needed = asset.marks.len() - asset.marks.len() / 4;
        if asset.marks.is_empty() {
            asset.homes.push(address);
        }
        asset
    };
    Ok(parts.into_iter().map(of_part).collect())
}

/// The runs of eight bytes that say something of a row.
fn marks_of(row: &Row) -> impl Iterator<Item = (u16, Vec<u8>)> {
    let (bytes, cell_bytes) = match row.mode.is_bitmap() {
        true => (&row.bits.0[..], GLYPH_BYTES),
        false => (&row.codes.0[..], 1),
    };
    let runs = bytes.as_chunks::<GLYPH_BYTES>().0.iter().enumerate();
    let telling = runs.filter(|(_, run)| !is_plain(run));
    telling.map(move |(index, run)| {
        let offset = row.cell(index * GLYPH_BYTES / cell_bytes) * cell_bytes;
        (offset as u16, run.to_vec())
    })
}

fn repaint_cell(
    screen: &Screen,
    row: &Row,
    column: usize,
    wanted: &Wanted,
    [corner, first_change]: [At; 2],
) -> Result<Option<Vec<Swap>>, Misfit> {
    let old = Cell {
        code: row.codes.0[column],
        colour: row.colours.0[column],
        bits: row.bits(column),
    };
    let new = match row.mode.is_bitmap() {
        true => bitmap_cell(row, old, wanted, corner)?,
        false => text_cell(screen, row, old, wanted).ok_or_else(|| {
            let At(x, y) = first_change;
            Misfit(format!(
                "the cell around x {x}, y {y} is none of the game's characters in any colour; copy \
                 whole cells within a screen of text, and draw on the characters in charsets/"
            ))
        })?,
    };
    let cell = row.cell(column) as u16;
    let mut swaps = match row.mode.is_bitmap() {
        true => vec![
            swap(
                Spot::InBlock(cell * GLYPH_BYTES as u16),
                &old.bits,
                &new.bits,
            ),
            swap(Spot::Address(row.matrix | cell), &[old.code], &[new.code]),
        ],
        false => vec![swap(Spot::InBlock(cell), &[old.code], &[new.code])],
    };
    if new.colour != old.colour {
        swaps.push(swap(Spot::InColourRam(cell), &[old.colour], &[new.colour]));
    }
    Ok((new != old).then_some(swaps))
}

/// A colour that the cell has no more gives its place to a new one.
fn bitmap_cell(row: &Row, old: Cell, wanted: &Wanted, corner: At) -> Result<Cell, Misfit> {
    let mut style = row.mode.style(old.code, old.colour, row.papers);
    let colours = Vec::from_iter(wanted.as_flattened().iter().flatten().copied());
    let own = usize::from(style.multicolour)..style.inks().len();
    for &colour in &colours {
        let is_free = |&at: &usize| {
            !colours.contains(&style.inks[at]) || style.inks[..at].contains(&style.inks[at])
        };
        if !style.inks().contains(&colour) {
            let free = own.clone().find(is_free).ok_or_else(|| {
                let most = match style.multicolour {
                    true => format!("three beside {}", named(style.inks[0])),
                    false => "two".to_owned(),
                };
                corner.misfit(format_args!(
                    "the cell of 8 x 8 from there has {}, and can have {most}",
                    listed(&colours)
                ))
            })?;
            style.inks[free] = colour;
        }
    }
    let (code, colour) = match (row.mode, style.inks) {
        (Mode::Bitmap, [paper, ink, ..]) => (ink << 4 | paper, old.colour),
        (_, [_, first, second, third]) => (first << 4 | second, third),
    };
    let bits = encode(&old.bits, style, corner, |x, y| wanted[y][x])?;
    Ok(Cell { code, colour, bits })
}

/// The character and the colour that look as is wanted, the old ones if they do.
fn text_cell(screen: &Screen, row: &Row, old: Cell, wanted: &Wanted) -> Option<Cell> {
    let (_, set) = screen.charsets.iter().find(|set| set.0 == row.graphics)?;
    let codes = [old.code].into_iter().chain(0..=u8::MAX);
    let colours = [old.colour].into_iter().chain(0..CLEAR);
    let mut cells = colours.flat_map(|colour| {
        codes.clone().map(move |code| Cell {
            code,
            colour,
            bits: set.0.as_chunks().0[usize::from(row.mode.glyph(code))],
        })
    });
    cells.find(|cell| {
        let style = row.mode.style(cell.code, cell.colour, row.papers);
        let fits = |x: usize, y: usize| {
            wanted[y][x].is_none_or(|colour| colour == style.colour(cell.bits[y], x))
        };
        (0..64).all(|pixel| fits(pixel % 8, pixel / 8))
    })
}
