//! What happens when. Cycles count from 0, so each is one less than in Bauer's article.

use std::ops::Range;

use super::{HEIGHT, WIDTH};
use crate::model::MODEL;
use crate::time::{CYCLES_PER_FRAME, Cycle};

pub(super) const LINE_CYCLES: u32 = MODEL.line_cycles;
pub(super) const FRAME_LINES: u32 = MODEL.frame_lines;
pub(super) const FRAME_CYCLES: u32 = CYCLES_PER_FRAME as u32;
pub(super) const LINE_PIXELS: u32 = LINE_CYCLES * 8;
pub(super) const COLUMNS: usize = 40;

/// Lines that can be bad lines.
pub(super) const DMA_LINES: Range<u32> = 0x30..0xF8;
/// Lines that can be in the display state.
pub(super) const DISPLAY_LINES: Range<u32> = DMA_LINES.start..DMA_LINES.end + 8;
pub(super) const VISIBLE_LINES: Range<u32> =
    MODEL.first_visible_line..MODEL.first_visible_line + HEIGHT as u32;
pub(super) const VISIBLE_CYCLES: Range<u32> = 13..13 + WIDTH as u32 / 8;

/// In cycle 10 BA is always high, every sprite has been fetched, and nothing is visible. So time
/// is cut after it into *rounds*: a line's graphics, then the sprite fetches that spill into the
/// next line. A round's cycles and pixels are counted on past the end of its line.
pub(super) const ROUND: Range<u32> = 11..11 + LINE_CYCLES;
/// Round n + 1 starts in line n, so that the first cycles of all have a round too.
pub(super) const ROUND_LEAD: u64 = (LINE_CYCLES - ROUND.start) as u64;

pub(super) const REFRESH: Range<u32> = 10..15;
/// BA is low on a bad line.
pub(super) const BAD_LINE_STALL: Range<u32> = 11..54;
/// Cycles from BA going low until the chip has the bus in phase 2.
pub(super) const BA_WARNING: u32 = 3;
pub(super) const LOAD_VC: u32 = 13;
pub(super) const C_ACCESS: Range<u32> = 14..54;
pub(super) const G_ACCESS: Range<u32> = 15..55;
pub(super) const STEP_RC: u32 = 57;
/// The pixel of a line at which the first cell begins, if it is not scrolled.
pub(super) const FIRST_CELL_PIXEL: u32 = 17 * 8;

pub(super) const STEP_MCBASE: u32 = 15;
pub(super) const START_DMA: Range<u32> = MODEL.sprite_cycle - BA_WARNING..MODEL.sprite_cycle - 1;
pub(super) const TOGGLE_EXPANSION: u32 = 55;
pub(super) const START_DISPLAY: u32 = MODEL.sprite_cycle;

/// The cycle of a round by the end of which a sprite's shift register is loaded: the second of its two.
#[inline(always)]
pub(super) const fn load_cycle(sprite: usize) -> u32 {
    MODEL.sprite_cycle + 1 + 2 * sprite as u32
}

/// The sprite that owns the bus in a cycle, and whether this is the second of its two.
#[inline(always)]
pub(super) fn sprite_slot(cycle: u32) -> Option<(usize, bool)> {
    let slot = (round_cycle(cycle) + 1).wrapping_sub(load_cycle(0));
    (slot < 16).then_some((slot as usize / 2, slot % 2 == 1))
}

pub(super) const PIXEL_OF_X_0: u32 = 112;

/// Where in a round an X coordinate comes out of the sequencers: cycle n makes pixels 8n to 8n + 7.
/// The X counter never reaches $1F8.
#[inline(always)]
pub(super) fn round_pixel_of(x: u16) -> Option<u32> {
    let pixel = u32::from(x) + PIXEL_OF_X_0;
    if pixel < ROUND.end * 8 {
        Some(pixel)
    } else {
        (pixel < PIXEL_OF_X_0 + LINE_PIXELS).then(|| pixel - LINE_PIXELS)
    }
}

/// A line's cycle as its round counts it.
#[inline(always)]
pub(super) fn round_cycle(cycle: u32) -> u32 {
    if cycle < ROUND.start {
        cycle + LINE_CYCLES
    } else {
        cycle
    }
}

/// A line less than two frames from the start of one.
#[inline(always)]
pub(super) fn wrap_line(line: u32) -> u32 {
    line.checked_sub(FRAME_LINES).unwrap_or(line)
}

#[inline(always)]
pub(super) fn picture_row(picture: &mut [u8; WIDTH * HEIGHT], line: u32) -> &mut [u8; WIDTH] {
    &mut picture.as_chunks_mut().0[(line - VISIBLE_LINES.start) as usize]
}

/// A cycle's place in the frame.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Beam {
    pub line: u32,
    pub cycle: u32,
}

impl Beam {
    #[inline(always)]
    pub fn at(time: Cycle) -> Beam {
        let offset = (time.0 % CYCLES_PER_FRAME) as u32;
        Beam {
            line: offset / LINE_CYCLES,
            cycle: offset % LINE_CYCLES,
        }
    }

    /// Cycles since the frame began.
    #[inline(always)]
    pub fn offset(self) -> u32 {
        self.line * LINE_CYCLES + self.cycle
    }

    /// Moves on to `cycle` of this line, which may be the first of the next.
    #[inline(always)]
    pub fn move_to(&mut self, cycle: u32) {
        self.cycle = cycle;
        if cycle == LINE_CYCLES {
            self.cycle = 0;
            self.line = wrap_line(self.line + 1);
        }
    }

    #[inline(always)]
    pub fn round_cycle(self) -> u32 {
        round_cycle(self.cycle)
    }

    #[inline(always)]
    pub fn previous_cycle(self) -> u32 {
        self.cycle.checked_sub(1).unwrap_or(LINE_CYCLES - 1)
    }

    #[inline(always)]
    pub fn is_visible(self) -> bool {
        VISIBLE_LINES.contains(&self.line) && VISIBLE_CYCLES.contains(&self.cycle)
    }
}

/// The numbers of the bits that are set, lowest first.
#[inline(always)]
pub(super) fn each(mut sprites: u8) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let sprite = (sprites != 0).then(|| sprites.trailing_zeros() as usize % 8)?;
        sprites &= sprites - 1;
        Some(sprite)
    })
}

/// Whether the test holds for one of the sprites. Unlike [`Iterator::any`], it is always inlined.
#[inline(always)]
pub(super) fn any(sprites: u8, test: impl Fn(usize) -> bool) -> bool {
    for sprite in each(sprites) {
        if test(sprite) {
            return true;
        }
    }
    false
}
