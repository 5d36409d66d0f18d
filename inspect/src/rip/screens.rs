//! The screens of a run: a picture of each scene that lasted, and one now and then while it scrolls.

use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use ferric64_runtime::PALETTE;
use serde::{Deserialize, Serialize};

use super::frame::{CELLS, CHARSET_BYTES, COLUMNS, Frame, Row};
use super::image::{Image, Painting};
use super::tile::Bytes;

pub(super) const MOST_SCREENS: usize = 64;
/// Frames from one look at the screen to the next.
const STRIDE: u64 = 10;
/// A scene that never holds still is taken after so many frames.
const RESTLESS_FRAMES: u64 = 250;
/// For so long a scene may still be fading in.
const SETTLING_FRAMES: u64 = 50;
/// No model's picture is as wide or as tall.
const LARGEST_SIDE: usize = 1024;

/// A picture with the cells that made it, as the catalogue has it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Screen {
    width: usize,
    height: usize,
    /// As Base64.
    png: String,
    pub rows: Vec<Row>,
    pub charsets: Vec<(u16, Bytes<CHARSET_BYTES>)>,
}

impl Screen {
    /// `None` if the catalogue is damaged.
    pub fn image(&self) -> Option<Image> {
        let (width, height) = (self.width, self.height);
        let file = BASE64_STANDARD.decode(&self.png).ok();
        let file = file.filter(|_| width.max(height) < LARGEST_SIDE)?;
        let index = |rgb| Some(PALETTE.iter().position(|&colour| Some(colour) == rgb)? as u8);
        let pixels = Painting::read(&file, width, height).ok()?.pixels;
        Some(Image {
            width,
            height,
            pixels: pixels.into_iter().map(index).collect::<Option<_>>()?,
        })
    }
}

/// The bits of each cell, or 0 for the commonest. Colours and sprites do not make another scene.
#[derive(Clone)]
struct Layout(Vec<u64>);

/// Counts of cells that are not blank.
struct Likeness {
    in_either: usize,
    differing: usize,
    /// Of the earlier ones.
    lost: usize,
}

impl Layout {
    fn of(frame: &Frame) -> Layout {
        let mut cells = vec![0; CELLS];
        for row in &frame.rows {
            for column in 0..COLUMNS {
                cells[row.cell(column)] = u64::from_le_bytes(row.bits(column));
            }
        }
        let mut sorted = cells.clone();
        sorted.sort_unstable();
        let commonest = sorted.chunk_by(u64::eq).max_by_key(|run| run.len());
        let background = commonest.map_or(0, |run| run[0]);
        Layout(Vec::from_iter(
            cells
                .into_iter()
                .map(|cell| if cell == background { 0 } else { cell }),
        ))
    }

    fn since(&self, earlier: &Layout) -> Likeness {
        let count = |counts: fn(u64, u64) -> bool| {
            let pairs = earlier.0.iter().zip(&self.0);
            pairs.filter(|&(&old, &new)| counts(old, new)).count()
        };
        Likeness {
            in_either: count(|old, new| old | new != 0),
            differing: count(|old, new| old != new),
            lost: count(|old, new| old != new && old != 0),
        }
    }
}

pub(super) struct Scene {
    layout: Layout,
    pub shot: Shot,
    pub frames: u64,
}

pub(super) struct Shot {
    pub frame: u64,
    pub image: Image,
    rows: Vec<Row>,
    charsets: BTreeMap<u16, Bytes<CHARSET_BYTES>>,
    detail: usize,
}

impl Shot {
    /// Of the screen's memory, or of the bitmap, that most of it comes from.
    pub fn address(&self) -> u16 {
        let middle = self.rows.get(self.rows.len() / 2);
        middle.map_or(0, |row| match row.mode.is_bitmap() {
            true => row.graphics,
            false => row.matrix,
        })
    }

    pub fn screen(&self) -> Screen {
        Screen {
            width: self.image.width,
            height: self.image.height,
            png: BASE64_STANDARD.encode(self.image.png()),
            rows: self.rows.clone(),
            charsets: self.charsets.clone().into_iter().collect(),
        }
    }
}

#[derive(Default)]
pub(super) struct Screens {
    /// The latest to be shown comes last.
    scenes: Vec<Scene>,
    last_look: Option<Layout>,
    frames_unknown: u64,
    pub has_overflowed: bool,
}

impl Screens {
    pub fn add(&mut self, frame: &Frame, picture: &[u8], number: u64) {
        if number.is_multiple_of(STRIDE) {
            self.look(frame, picture, number, false);
        }
    }

    /// The last frame of a run counts however briefly it was shown.
    pub fn look(&mut self, frame: &Frame, picture: &[u8], number: u64, is_last: bool) {
        let layout = Layout::of(frame);
        let before = self.last_look.replace(layout.clone());
        let movement = before.map(|before| layout.since(&before));
        let is_still = movement.is_some_and(|cells| cells.differing * 10 <= cells.in_either);
        let detail = detail(frame, picture);
        let shot = || Shot {
            frame: number,
            image: Image {
                width: frame.raster.width,
                height: frame.raster.height,
                pixels: picture.to_vec(),
            },
            rows: frame.rows.clone(),
            charsets: (frame
                .charsets
                .iter()
                .map(|set| (set.address, Bytes(set.shown))))
            .collect(),
            detail,
        };
        let is_it = |scene: &Scene| {
            let cells = layout.since(&scene.layout);
            cells.differing * 4 <= cells.in_either
        };
        if let Some(at) = self.scenes.iter().rposition(is_it) {
            let mut scene = self.scenes.remove(at);
            scene.frames += STRIDE;
            let margin = if scene.frames > SETTLING_FRAMES {
                detail / 20
            } else {
                0
            };
            if is_still && detail - margin >= scene.shot.detail {
                scene.shot = shot();
            }
            self.scenes.push(scene);
            self.frames_unknown = 0;
            return;
        }
        self.frames_unknown += STRIDE;
        let is_due = is_still || is_last || self.frames_unknown >= RESTLESS_FRAMES;
        if !is_due || detail == 0 || frame.rows.is_empty() && frame.sprites.is_empty() {
            return;
        }
        // A scene that has only been added to was being drawn.
        let was_begun = |scene: &mut Scene| {
            scene.frames <= SETTLING_FRAMES && layout.since(&scene.layout).lost <= 1
        };
        self.scenes.pop_if(was_begun);
        if self.scenes.len() == MOST_SCREENS {
            let briefest = (0..MOST_SCREENS).min_by_key(|&at| self.scenes[at].frames);
            self.scenes.remove(briefest.unwrap_or(0));
            self.has_overflowed = true;
        }
        self.scenes.push(Scene {
            shot: shot(),
            layout,
            frames: STRIDE,
        });
        self.frames_unknown = 0;
    }

    /// By time.
    pub fn all(&self) -> Vec<&Scene> {
        let mut scenes = Vec::from_iter(&self.scenes);
        scenes.sort_by_key(|scene| scene.shot.frame);
        scenes
    }
}

/// How often the colour changes along the lines, but for the two times that the border makes it.
fn detail(frame: &Frame, picture: &[u8]) -> usize {
    let changes = |line: &[u8]| {
        let pairs = line.iter().zip(&line[1..]);
        pairs
            .map(|(left, right)| u16::from(left != right))
            .sum::<u16>()
    };
    let lines = picture.chunks(frame.raster.width);
    lines
        .map(|line| usize::from(changes(line).saturating_sub(2)))
        .sum()
}
