//! What happens when. Cycles count from 0, so each is one less than in Bauer's article.
//!
//! The graphics keep the same cycles on both chips. The 6567R8 fetches its sprites a cycle later
//! than the 6569, and has one more idle cycle after them.

use std::ops::Range;

use super::divisor::Divisor;
use super::sprites::HALTED_PIXELS;
use super::stalls::Stalls;
use super::{HEIGHT, WIDTH};
use crate::model::Model;
use crate::time::Cycle;

pub(crate) const SHORTEST_LINE: u32 = Model::PAL.line_cycles;
pub(super) const LONGEST_LINE: u32 = Model::NTSC.line_cycles;
pub(super) const MOST_LINES: usize = Model::PAL.frame_lines as usize;
pub(super) const COLUMNS: usize = 40;

/// Lines that can be bad lines.
pub(super) const DMA_LINES: Range<u32> = 0x30..0xF8;
/// Lines that can be in the display state.
pub(super) const DISPLAY_LINES: Range<u32> = DMA_LINES.start..DMA_LINES.end + 8;
pub(super) const VISIBLE_CYCLES: Range<u32> = 13..13 + WIDTH as u32 / 8;

/// In cycle 10 BA is always high, every sprite has been fetched, and nothing is visible. So time
/// is cut after it into *rounds*: a line's graphics, then the sprite fetches that spill into the
/// next line. A round's cycles and pixels are counted on past the end of its line.
pub(super) const ROUND_START: u32 = 11;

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
pub(super) const TOGGLE_EXPANSION: u32 = 55;
/// The fetches of all eight sprites.
pub(super) const SPRITE_CYCLES: u32 = 16;

const PIXEL_OF_X_0: u32 = 112;
/// Where the line is longer than the X counter, the eight coordinates from here come twice.
const REPEATED_X: u32 = 0x180;

/// All that differs between the chips, in the forms in which it is needed.
#[derive(Clone)]
pub(super) struct Timing {
    pub line_cycles: u32,
    pub frame_lines: u32,
    pub frame_cycles: u32,
    pub round_end: u32,
    /// The first of the two cycles in which a sprite can be switched on.
    pub start_dma: u32,
    pub start_display: u32,
    /// The pixel of a round from which a change in the set of displayed sprites counts.
    pub arming_pixel: u32,
    first_load: u32,
    first_halt: u32,
    /// The X coordinates below this come out in order, before the round ends.
    plain_x: u32,
    x_coordinates: u32,
    first_visible_line: u32,
    rows: u32,
    /// Round n + 1 starts in the nth line of all, so that the first cycles have a round too.
    pub round_lead: u64,
    /// What a time is short of being a whole number of lines from the first sprite's slot, and of
    /// frames from line 0. The last is the same for the number of a round.
    slot_lead: u64,
    frame_lead: u64,
    line_lead: u64,
    per_line: Divisor<5>,
    per_frame: Divisor<14>,
    lines_per_frame: Divisor<8>,
    /// The DRAM has the low byte of an address before a new BMM reaches it. Only a capture of a
    /// 6567R8 shows that.
    pub latches_early: bool,
    pub stalls: Stalls,
}

impl Timing {
    pub fn of(model: &Model) -> Timing {
        let &Model {
            line_cycles,
            frame_lines,
            first_line,
            sprite_cycle,
            x_coordinates,
            ..
        } = model;
        let (round_end, first_load) = (ROUND_START + line_cycles, sprite_cycle + 1);
        let start_dma = sprite_cycle - BA_WARNING;
        Timing {
            line_cycles,
            frame_lines,
            frame_cycles: line_cycles * frame_lines,
            round_end,
            start_dma,
            start_display: sprite_cycle,
            arming_pixel: first_load * 8 + 4,
            first_load,
            first_halt: first_load * 8 + 3,
            plain_x: match x_coordinates < line_cycles * 8 {
                true => REPEATED_X,
                false => round_end * 8 - PIXEL_OF_X_0,
            },
            x_coordinates,
            first_visible_line: model.first_visible_line,
            rows: model.height as u32,
            round_lead: (line_cycles - ROUND_START).into(),
            slot_lead: (2 * line_cycles - first_load).into(),
            frame_lead: (first_line * line_cycles).into(),
            line_lead: (first_line + frame_lines - 1).into(),
            per_line: Divisor::new(line_cycles.into()),
            per_frame: Divisor::new(model.frame_cycles()),
            lines_per_frame: Divisor::new(frame_lines.into()),
            latches_early: *model == Model::NTSC,
            stalls: Stalls::of(model),
        }
    }

    /// Whole lines, and the cycles left over.
    #[inline(always)]
    pub fn in_lines(&self, cycles: u64) -> (u64, u32) {
        self.per_line.split(cycles)
    }

    #[inline(always)]
    pub fn whole_lines(&self, cycles: u32) -> u32 {
        self.in_lines(cycles.into()).0 as u32
    }

    /// Cycles since line 0 last began.
    #[inline(always)]
    pub fn offset_at(&self, time: Cycle) -> u32 {
        self.per_frame.split(time.0 + self.frame_lead).1
    }

    #[inline(always)]
    pub fn offset_of(&self, beam: Beam) -> u32 {
        beam.line * self.line_cycles + beam.cycle
    }

    #[inline(always)]
    pub fn beam_at(&self, time: Cycle) -> Beam {
        let (line, cycle) = self.in_lines(self.offset_at(time).into());
        let line = line as u32;
        Beam { line, cycle }
    }

    /// The round that a cycle is in, and how far into it.
    #[inline(always)]
    pub fn round_of(&self, time: Cycle) -> (u64, u32) {
        self.in_lines(time.0 + self.round_lead)
    }

    #[inline(always)]
    pub fn start_of(&self, round: u64) -> Cycle {
        Cycle(round * u64::from(self.line_cycles) - self.round_lead)
    }

    /// The line in which a round starts.
    #[inline(always)]
    pub fn line_of(&self, round: u64) -> u32 {
        self.lines_per_frame.split(round + self.line_lead).1
    }

    /// A line's cycle as its round counts it.
    #[inline(always)]
    pub fn round_cycle(&self, cycle: u32) -> u32 {
        if cycle < ROUND_START {
            cycle + self.line_cycles
        } else {
            cycle
        }
    }

    #[inline(always)]
    pub fn cycle_before(&self, cycle: u32) -> u32 {
        cycle.checked_sub(1).unwrap_or(self.line_cycles - 1)
    }

    /// A line less than two frames from the start of one.
    #[inline(always)]
    pub fn wrap_line(&self, line: u32) -> u32 {
        line.checked_sub(self.frame_lines).unwrap_or(line)
    }

    /// Lines from one raster line to the next time that another comes round.
    #[inline(always)]
    pub fn lines_between(&self, from: u32, to: u32) -> u32 {
        let lines = to.wrapping_sub(from);
        if to < from {
            lines.wrapping_add(self.frame_lines)
        } else {
            lines
        }
    }

    /// Lines from raster line `line` to the first whose low eight bits are `y`.
    #[inline(always)]
    pub fn lines_until(&self, y: u8, line: u32) -> u32 {
        let wait = u32::from(y.wrapping_sub(line as u8));
        if line + wait < self.frame_lines {
            wait
        } else {
            self.frame_lines - line + u32::from(y)
        }
    }

    /// The cycle after the last in which a sprite can be switched on.
    #[inline(always)]
    pub fn start_dma_end(&self) -> u32 {
        self.start_dma + 2
    }

    /// The cycle of a round by the end of which a sprite's shift register is loaded: the second of its two.
    #[inline(always)]
    pub fn load_cycle(&self, sprite: usize) -> u32 {
        self.first_load + 2 * sprite as u32
    }

    /// The sprites whose shift registers are loaded before a cycle of a round.
    #[inline(always)]
    pub fn loaded_before(&self, cycle: u32) -> u8 {
        let count = cycle.saturating_sub(self.start_display) / 2;
        ((1_u32 << count) - 1) as u8
    }

    /// The pixel of a round at which a sprite's fetch stops its shift register.
    #[inline(always)]
    pub fn halt_pixel(&self, sprite: usize) -> u32 {
        self.first_halt + 16 * sprite as u32
    }

    /// The sprite that owns the bus in a cycle, and whether this is the second of its two.
    #[inline(always)]
    pub fn sprite_slot(&self, cycle: u32) -> Option<(usize, bool)> {
        slot(self.round_cycle(cycle).wrapping_sub(self.start_display))
    }

    /// The same for the cycle before `at`.
    #[inline(always)]
    pub fn slot_before(&self, at: Cycle) -> Option<(usize, bool)> {
        slot(self.cycles_into_slots(at))
    }

    /// From the first sprite's first cycle to the cycle before `at`.
    #[inline(always)]
    pub fn cycles_into_slots(&self, at: Cycle) -> u32 {
        self.in_lines(at.0 + self.slot_lead).1
    }

    /// Where in a round a sprite at `x` comes out of the sequencers: cycle n makes pixels 8n to
    /// 8n + 7. The 6569's X counter never reaches $1F8.
    #[inline(always)]
    pub fn round_pixel_of(&self, sprite: usize, x: u16) -> Option<u32> {
        let (x, pixel) = (u32::from(x), u32::from(x) + PIXEL_OF_X_0);
        if x < self.plain_x {
            return Some(pixel);
        }
        let line_pixels = self.line_cycles * 8;
        // Of a coordinate's two turns, a sprite takes the first unless it is being fetched then.
        let is_in_first_turn =
            x < REPEATED_X + 8 && pixel.wrapping_sub(self.halt_pixel(sprite)) >= HALTED_PIXELS;
        let pixel = match is_in_first_turn {
            true => pixel,
            false => pixel + line_pixels - self.x_coordinates,
        };
        let wrapped = if pixel < self.round_end * 8 {
            pixel
        } else {
            pixel - line_pixels
        };
        (x < self.x_coordinates).then_some(wrapped)
    }

    /// The X counter in the middle of a cycle of a line, a cycle ahead of the pixels.
    pub fn x_in(&self, cycle: u32) -> u32 {
        match (8 * cycle + 12).checked_sub(PIXEL_OF_X_0) {
            None => self.x_coordinates + 8 * cycle + 12 - PIXEL_OF_X_0,
            Some(x) if x < REPEATED_X + 8 => x,
            Some(x) => x + self.x_coordinates - self.line_cycles * 8,
        }
    }

    /// A line's row of the picture, which may be past the last.
    #[inline(always)]
    pub fn row_of(&self, line: u32) -> usize {
        self.lines_between(self.first_visible_line, line) as usize
    }

    #[inline(always)]
    pub fn rows(&self) -> usize {
        self.rows as usize
    }

    #[inline(always)]
    pub fn shows_line(&self, line: u32) -> bool {
        self.row_of(line) < self.rows()
    }

    #[inline(always)]
    pub fn shows(&self, beam: Beam) -> bool {
        VISIBLE_CYCLES.contains(&beam.cycle) && self.shows_line(beam.line)
    }

    /// Lines until the picture next begins or ends.
    #[inline(always)]
    pub fn lines_until_picture_edge(&self, line: u32) -> u32 {
        let row = self.row_of(line) as u32;
        (if row < self.rows {
            self.rows
        } else {
            self.frame_lines
        }) - row
    }
}

#[inline(always)]
fn slot(cycles_from_first: u32) -> Option<(usize, bool)> {
    (cycles_from_first < SPRITE_CYCLES)
        .then_some((cycles_from_first as usize / 2, cycles_from_first % 2 == 1))
}

/// Room for the tallest picture.
pub(super) type Rows = [[u8; WIDTH]; HEIGHT];

/// A cycle's place in the frame.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Beam {
    pub line: u32,
    pub cycle: u32,
}

impl Beam {
    pub const TOP: Beam = Beam { line: 0, cycle: 0 };

    /// Moves on to `cycle` of this line, which may be the first of the next.
    #[inline(always)]
    pub fn move_to(&mut self, cycle: u32, timing: &Timing) {
        self.cycle = cycle;
        if cycle == timing.line_cycles {
            self.cycle = 0;
            self.line = timing.wrap_line(self.line + 1);
        }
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
