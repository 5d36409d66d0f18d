//! What the VIC-II fetches in one frame, worked out from its settings in each line.
//!
//! This follows multiplexers and splits, but no trick within a line. So all of it is only a
//! claim, until it has been found in the picture.

use ferric64_runtime::{Beam, Machine};
use serde::{Deserialize, Serialize};

use super::image::CLEAR;
use super::tile::{Bytes, GLYPH_BYTES, SPRITE_BYTES, Style, Tile};

pub(super) const COLUMNS: usize = 40;
pub(super) const CELLS: usize = 1024;
pub(super) const CHARSET_BYTES: usize = 2048;

const SPRITE_X_HIGH: u8 = 0x10;
const CONTROL_1: u8 = 0x11;
const SPRITE_ENABLE: u8 = 0x15;
const CONTROL_2: u8 = 0x16;
const SPRITE_EXPAND_Y: u8 = 0x17;
const MEMORY_POINTERS: u8 = 0x18;
const SPRITE_MULTICOLOUR: u8 = 0x1C;
const SPRITE_EXPAND_X: u8 = 0x1D;
const BACKGROUND_0: u8 = 0x21;
const SHARED_SPRITE_COLOURS: u8 = 0x25;
const SPRITE_COLOURS: u8 = 0x27;
const ECM: u8 = 0x40;
const BMM: u8 = 0x20;
const DEN: u8 = 0x10;
const MCM: u8 = 0x10;
const SCROLL: u8 = 0x07;
const MULTICOLOUR_FLAG: u8 = 0x08;
const SPRITE_POINTERS: u16 = 0x3F8;
const BAD_LINES: std::ops::Range<u32> = 0x30..0xF8;
/// Where in the picture the first cell is, and a sprite with an X of 0.
const FIRST_CELL_PIXEL: isize = 32;
const PIXEL_OF_X_0: isize = 8;
/// A split often falls a line early or late, so a row is known by this line of it.
const MIDDLE_OF_ROW: u32 = 3;
/// A multiplexer that is late shows a few rows of the wrong shape.
const FEWEST_SPRITE_ROWS: usize = 6;

/// Where the picture lies in the raster.
#[derive(Clone, Copy, Default)]
pub(super) struct Raster {
    pub width: usize,
    pub height: usize,
    /// The lines of a frame that come before it.
    lines_above: isize,
    x_coordinates: isize,
}

impl Raster {
    fn of(machine: &Machine) -> Raster {
        let model = machine.model();
        Raster {
            width: model.width,
            height: model.height,
            lines_above: (model.first_visible_line - model.first_line) as isize,
            x_coordinates: model.x_coordinates as isize,
        }
    }

    /// The picture's pixels from a place to the right edge. There are none outside it.
    #[inline]
    pub fn pixels(self, picture: &[u8], x: isize, y: isize) -> &[u8] {
        let (Ok(x), Ok(y)) = (usize::try_from(x), usize::try_from(y)) else {
            return &[];
        };
        let range = y * self.width + x..(y + 1) * self.width;
        picture.get(range).unwrap_or(&[])
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Mode {
    Text,
    MulticolourText,
    ExtendedText,
    Bitmap,
    MulticolourBitmap,
}

impl Mode {
    /// The other three modes are black.
    fn of(beam: Beam) -> Option<Mode> {
        let control = beam.setting(CONTROL_1) & (ECM | BMM);
        match (control, beam.setting(CONTROL_2) & MCM != 0) {
            (0, false) => Some(Mode::Text),
            (0, true) => Some(Mode::MulticolourText),
            (ECM, false) => Some(Mode::ExtendedText),
            (BMM, false) => Some(Mode::Bitmap),
            (BMM, true) => Some(Mode::MulticolourBitmap),
            _ => None,
        }
    }

    pub fn is_bitmap(self) -> bool {
        matches!(self, Mode::Bitmap | Mode::MulticolourBitmap)
    }

    /// The number of the character that a screen code shows.
    pub fn glyph(self, code: u8) -> u8 {
        match self {
            Mode::ExtendedText => code % 64,
            _ => code,
        }
    }

    #[inline]
    pub fn style(self, code: u8, colour: u8, papers: [u8; 4]) -> Style {
        let [paper, first, second, _] = papers;
        match self {
            Mode::MulticolourText if colour & MULTICOLOUR_FLAG != 0 => {
                Style::multicolour([paper, first, second, colour & !MULTICOLOUR_FLAG])
            }
            Mode::Text | Mode::MulticolourText => Style::plain(paper, colour),
            Mode::ExtendedText => Style::plain(papers[usize::from(code >> 6)], colour),
            Mode::Bitmap => Style::plain(code & 15, code >> 4),
            Mode::MulticolourBitmap => Style::multicolour([paper, code >> 4, code & 15, colour]),
        }
    }
}

/// Forty cells side by side.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Row {
    /// Its corner in the picture.
    pub x: i16,
    pub y: i16,
    pub mode: Mode,
    pub papers: [u8; 4],
    /// The addresses of the screen's memory, and of the character set or the bitmap.
    pub matrix: u16,
    pub graphics: u16,
    pub first_cell: u16,
    pub codes: Bytes<COLUMNS>,
    pub colours: Bytes<COLUMNS>,
    pub bits: Bytes<{ COLUMNS * GLYPH_BYTES }>,
}

impl Row {
    pub fn cell(&self, column: usize) -> usize {
        (usize::from(self.first_cell) + column) % CELLS
    }

    pub fn bits(&self, column: usize) -> [u8; GLYPH_BYTES] {
        self.bits.0.as_chunks().0[column]
    }

    pub fn style(&self, column: usize) -> Style {
        (self.mode).style(self.codes.0[column], self.colours.0[column], self.papers)
    }
}

/// A character set as it was when the frame first used it.
pub(super) struct Charset {
    pub address: u16,
    pub stored: [u8; CHARSET_BYTES],
    pub shown: [u8; CHARSET_BYTES],
}

/// Rows of a sprite that were fetched for one place.
pub(super) struct Showing {
    pub pose: Pose,
    pub tile: Tile<SPRITE_BYTES>,
    /// Where in the picture its top row is, or would be.
    pub y: isize,
    pub rows: std::ops::Range<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Pose {
    pub address: u16,
    pub x: isize,
    pub multicolour: bool,
    pub wide: bool,
    pub tall: bool,
}

/// A sprite that is being fetched.
#[derive(Default)]
struct Sprite {
    /// A sprite that is not expanded takes two steps in a line.
    half_rows: usize,
    showing: Option<Showing>,
}

/// What raster bars and wobbles change from line to line.
#[derive(Clone, Copy, Default)]
struct Line {
    x: isize,
    papers: [u8; 4],
}

/// The row that is being displayed.
struct Fetched {
    top: u32,
    matrix: u16,
    codes: [u8; COLUMNS],
    colours: [u8; COLUMNS],
}

#[derive(Default)]
pub(super) struct Frame {
    pub raster: Raster,
    pub rows: Vec<Row>,
    pub charsets: Vec<Charset>,
    pub sprites: Vec<Showing>,
    lines: Vec<Line>,
    has_bad_lines: bool,
    next_cell: u16,
    fetched: Option<Fetched>,
    running: [Option<Sprite>; 8],
}

impl Frame {
    /// Runs the machine through a frame, and forgets the one before.
    pub fn scan(&mut self, machine: &mut Machine) {
        self.raster = Raster::of(machine);
        self.rows.clear();
        self.charsets.clear();
        self.sprites.clear();
        self.lines.clear();
        (self.next_cell, self.fetched) = (0, None);
        self.running = Default::default();
        machine.scan_frame(&mut |beam| {
            self.follow_graphics(beam);
            self.follow_sprites(beam);
        });
    }

    /// Whether each pixel of a cell is in the picture.
    pub fn shows(&self, picture: &[u8], row: &Row, column: usize) -> bool {
        let (code, colour) = (row.codes.0[column], row.colours.0[column]);
        (isize::from(row.y)..)
            .zip(row.bits(column))
            .all(|(y, byte)| {
                let line = self.lines.get((y + self.raster.lines_above) as usize);
                line.is_some_and(|line| {
                    let seen = (self.raster).pixels(picture, line.x + 8 * column as isize, y);
                    let style = row.mode.style(code, colour, line.papers);
                    seen.first_chunk() == Some(&style.pixels(byte))
                })
            })
    }

    /// Where in the picture the latest line is.
    fn y(&self) -> isize {
        self.lines.len() as isize - 1 - self.raster.lines_above
    }

    fn follow_graphics(&mut self, beam: Beam) {
        let scroll = beam.setting(CONTROL_2) & SCROLL;
        let line = Line {
            x: FIRST_CELL_PIXEL + isize::from(scroll),
            papers: [0, 1, 2, 3].map(|index| beam.setting(BACKGROUND_0 + index)),
        };
        self.lines.push(line);
        let control = beam.setting(CONTROL_1);
        if beam.line == BAD_LINES.start {
            self.has_bad_lines = control & DEN != 0;
        }
        if self.has_bad_lines
            && BAD_LINES.contains(&beam.line)
            && beam.line as u8 & SCROLL == control & SCROLL
        {
            let cell = |column| (usize::from(self.next_cell) + column) % CELLS;
            let matrix = matrix(beam);
            let codes = beam.shown::<CELLS>(matrix);
            self.fetched = Some(Fetched {
                top: beam.line,
                matrix,
                codes: std::array::from_fn(|column| codes[cell(column)]),
                colours: std::array::from_fn(|column| beam.colours()[cell(column)]),
            });
        }
        match self
            .fetched
            .as_ref()
            .map(|row| beam.line.wrapping_sub(row.top))
        {
            Some(MIDDLE_OF_ROW) => _ = self.add_row(beam, line),
            Some(7) => (self.next_cell, self.fetched) = (self.next_cell + COLUMNS as u16, None),
            _ => {}
        }
    }

    fn add_row(&mut self, beam: Beam, line: Line) -> Option<()> {
        let (mode, fetched) = (Mode::of(beam)?, self.fetched.as_ref()?);
        let offset = u16::from(beam.setting(MEMORY_POINTERS) & 0x0E) << 10;
        let graphics = beam.bank() | offset & if mode.is_bitmap() { 0x2000 } else { 0x3800 };
        let mut bits = [0; COLUMNS * GLYPH_BYTES];
        let cells = bits.as_chunks_mut::<GLYPH_BYTES>().0.iter_mut();
        if mode.is_bitmap() {
            for (bits, cell) in cells.zip(self.next_cell..) {
                *bits = beam.shown(graphics | (cell % CELLS as u16) << 3);
            }
        } else {
            if !self.charsets.iter().any(|set| set.address == graphics) {
                self.charsets.push(Charset {
                    address: graphics,
                    stored: *beam.stored(graphics),
                    shown: beam.shown(graphics),
                });
            }
            let set = self.charsets.iter().find(|set| set.address == graphics)?;
            for (bits, code) in cells.zip(fetched.codes) {
                *bits = set.shown.as_chunks().0[usize::from(mode.glyph(code))];
            }
        }
        self.rows.push(Row {
            x: line.x as i16,
            y: (self.y() - MIDDLE_OF_ROW as isize) as i16,
            mode,
            papers: line.papers,
            matrix: fetched.matrix,
            graphics,
            first_cell: self.next_cell,
            codes: Bytes(fetched.codes),
            colours: Bytes(fetched.colours),
            bits: Bytes(bits),
        });
        Some(())
    }

    /// What is fetched at the end of this line shows in the next.
    fn follow_sprites(&mut self, beam: Beam) {
        let (enabled, next_y) = (beam.setting(SPRITE_ENABLE), self.y() + 1);
        for (number, slot) in (0..).zip(&mut self.running) {
            let starts = || beam.setting(2 * number + 1) == beam.line as u8;
            if slot.is_none() && enabled >> number & 1 == 1 && starts() {
                *slot = Some(Sprite::default());
            }
            let Some(sprite) = slot else { continue };
            let (pose, row) = (pose(beam, number, self.raster), sprite.half_rows / 2);
            if let Some(ended) = sprite.showing.take_if(|showing| showing.pose != pose) {
                keep(&mut self.sprites, ended, beam);
            }
            let showing = sprite.showing.get_or_insert_with(|| {
                let (stored, shown) = (beam.stored(pose.address), beam.shown(pose.address));
                let lines_above = sprite.half_rows >> usize::from(!pose.tall);
                Showing {
                    pose,
                    tile: Tile::new(shape(stored), shape(&shown), sprite_style(beam, number)),
                    y: next_y - lines_above as isize,
                    rows: row..row,
                }
            });
            showing.rows.end = row + 1;
            if showing.rows.len() == FEWEST_SPRITE_ROWS {
                showing.tile.style = sprite_style(beam, number);
            }
            sprite.half_rows += if pose.tall { 1 } else { 2 };
            if sprite.half_rows / 2 >= Tile::<SPRITE_BYTES>::HEIGHT
                && let Some(ended) = slot.take().and_then(|sprite| sprite.showing)
            {
                keep(&mut self.sprites, ended, beam);
            }
        }
    }
}

/// A shape that was being rewritten is half of one and half of another.
fn keep(sprites: &mut Vec<Showing>, showing: Showing, beam: Beam) {
    let is_torn = shape(beam.stored(showing.pose.address)) != showing.tile.stored.0;
    if showing.rows.len() >= FEWEST_SPRITE_ROWS && !is_torn {
        sprites.push(showing);
    }
}

fn shape(block: &[u8; 64]) -> [u8; SPRITE_BYTES] {
    *block.first_chunk().expect("a shape fits its block")
}

fn matrix(beam: Beam) -> u16 {
    beam.bank() | u16::from(beam.setting(MEMORY_POINTERS) & 0xF0) << 6
}

#[inline]
fn pose(beam: Beam, number: u8, raster: Raster) -> Pose {
    let has = |register| beam.setting(register) >> number & 1 == 1;
    let pointers = beam.stored::<8>(matrix(beam) | SPRITE_POINTERS);
    let x = isize::from(beam.setting(2 * number)) + if has(SPRITE_X_HIGH) { 256 } else { 0 };
    let x = x + PIXEL_OF_X_0;
    let wraps = x >= raster.width as isize;
    Pose {
        address: beam.bank() | u16::from(pointers[usize::from(number)]) << 6,
        x: if wraps { x - raster.x_coordinates } else { x },
        multicolour: has(SPRITE_MULTICOLOUR),
        wide: has(SPRITE_EXPAND_X),
        tall: has(SPRITE_EXPAND_Y),
    }
}

fn sprite_style(beam: Beam, number: u8) -> Style {
    let own = beam.setting(SPRITE_COLOURS + number);
    let [first, second] = [0, 1].map(|index| beam.setting(SHARED_SPRITE_COLOURS + index));
    match beam.setting(SPRITE_MULTICOLOUR) >> number & 1 {
        0 => Style::plain(CLEAR, own),
        _ => Style::multicolour([CLEAR, first, own, second]),
    }
}
