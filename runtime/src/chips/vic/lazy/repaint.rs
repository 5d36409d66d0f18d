//! Drawing whole lines, and of those only the cells that differ from the frame before.
//!
//! A ledger holds what each line of the picture was painted from. It is compared by content, so a
//! program that flips between two screens pays only for what differs between them.

use std::ops::Range;

use super::paint::{blend_burst, cell_pixels, first_pixels, paint_glyph, select, splat};
use super::showings::Showing;
use super::strip::Strip;
use crate::chips::kernels::{Kernels, choose};
use crate::chips::vic::WIDTH;
use crate::chips::vic::border::window_cycles;
use crate::chips::vic::graphics::Cell;
use crate::chips::vic::registers::{BMM, ECM, Registers};
use crate::chips::vic::sprite_dma::zero_bytes;
use crate::chips::vic::timing::*;

const ALL_COLUMNS: u64 = (1 << COLUMNS) - 1;
/// The picture's first pixel, as a line counts them.
pub(super) const LEFT_EDGE: u32 = VISIBLE_CYCLES.start * 8;
/// The border on either side of forty columns.
const MARGIN: usize = (FIRST_CELL_PIXEL - LEFT_EDGE) as usize;

/// All that decides a line's pixels besides its cells and the sprites, packed to compare at once.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Style(u64);

impl Style {
    const UNKNOWN: Style = Style(0);

    #[inline(always)]
    fn border(colour: u8) -> Style {
        Style(u64::from_le_bytes([0, 1, 0, colour, 0, 0, 0, 0]))
    }

    #[inline(always)]
    fn cells(registers: &Registers) -> Style {
        let [border, paper_0, paper_1, paper_2, paper_3, ..] = registers.colours.0;
        let (kind, layout) = (2 | registers.mode(), registers.control_2);
        Style(u64::from_le_bytes([
            0, kind, layout, border, paper_0, paper_1, paper_2, paper_3,
        ]))
    }

    #[inline(always)]
    fn in_glyph_row(self, rc: u32) -> Style {
        Style(self.0 | u64::from(rc))
    }
}

#[derive(Clone, Copy, Default)]
struct Line {
    style: Style,
    /// A bit for each column that does not show the row's cell.
    stale: u64,
}

/// The cells that were last seen on the eight lines from `top`.
#[derive(Clone)]
struct Row {
    top: u32,
    glyphs: [u64; COLUMNS],
    codes: [u8; COLUMNS],
    colours: [u8; COLUMNS],
}

#[derive(Clone)]
pub(in crate::chips::vic) struct Ledger {
    /// By raster line.
    lines: Box<[Line; MOST_LINES]>,
    rows: Box<[Row; MOST_LINES / 8]>,
    pub kernels: Kernels,
}

impl Default for Ledger {
    fn default() -> Ledger {
        let row = Row {
            top: MOST_LINES as u32,
            glyphs: [0; COLUMNS],
            codes: [0; COLUMNS],
            colours: [0; COLUMNS],
        };
        Ledger {
            lines: Box::new([Line::default(); MOST_LINES]),
            rows: Box::new(std::array::from_fn(|_| row.clone())),
            kernels: Kernels::best(),
        }
    }
}

impl Ledger {
    /// A line was painted on by other means.
    #[inline(always)]
    pub fn forget(&mut self, line: u32) {
        self.lines[line as usize].style = Style::UNKNOWN;
    }

    #[inline(always)]
    pub(super) fn is_all_border(&self, line: u32, colour: u8) -> bool {
        self.lines[line as usize].style == Style::border(colour)
    }

    /// The `rows` are those of the lines from `first`.
    #[inline(never)]
    pub(super) fn paint_border(&mut self, rows: &mut [[u8; WIDTH]], first: u32, colour: u8) {
        for (line, row) in (first..).zip(rows) {
            if !self.is_all_border(line, colour) {
                self.lines[line as usize].style = Style::border(colour);
                row.fill(colour);
            }
        }
    }

    /// The `rows` begin with the strip's.
    /// `before` is the last cell of the line before, whose colours fill the gap that scrolling leaves.
    #[inline(never)]
    pub(super) fn paint_strip(
        &mut self,
        rows: &mut [[u8; WIDTH]],
        strip: &Strip,
        before: Cell,
        showings: &[Showing],
    ) {
        let Strip { registers, .. } = strip;
        // Only in a damaged state can a row begin before line 0.
        let (top, rc, count) = (
            strip.line.saturating_sub(strip.rc),
            strip.rc as usize,
            strip.lines() as usize,
        );
        let row = &mut self.rows[top as usize / 8];
        let lines = &mut self.lines[top as usize..][..8];
        let changed = self.kernels.run(
            #[inline(always)]
            || row.update(top, strip),
        );
        if changed != 0 {
            lines.iter_mut().for_each(|line| line.stale |= changed);
        }

        let lines = &mut lines[rc..][..count];
        let pixels = &mut rows[..count];
        let style = Style::cells(registers);
        // A whole row of cells is the usual case, and a loop of known length is unrolled.
        let (mut stale, is_restyled) = match lines.first_chunk_mut::<8>() {
            Some(lines) => take_stale(lines, style, 0),
            None => take_stale(lines, style, strip.rc),
        };
        if is_restyled {
            stale = ALL_COLUMNS;
            for ((line, pixels), rc) in lines.iter_mut().zip(&mut *pixels).zip(strip.rc..) {
                line.style = style.in_glyph_row(rc);
                pixels[..MARGIN].fill(registers.colours.border());
                pixels[WIDTH - MARGIN..].fill(registers.colours.border());
            }
        }
        if stale != 0 {
            let glyphs = &row.glyphs;
            choose!(
                self.kernels,
                super::wide::paint_columns,
                paint_columns,
                (pixels, stale, glyphs, strip)
            );
        }
        if registers.x_scroll() != 0 || !registers.has_40_columns() {
            paint_edges(pixels, strip, before);
        }

        for (index, showing) in showings.iter().enumerate().rev() {
            if showing.rounds.start < strip.rounds.end && showing.rounds.end > strip.rounds.start {
                let earlier = &showings[..index];
                let covered = choose!(
                    self.kernels,
                    super::wide::paint_showing,
                    paint_showing,
                    (pixels, strip, showing, earlier)
                );
                // Stale columns are repainted in all of a strip's lines, whichever marked them.
                lines.iter_mut().for_each(|line| line.stale |= covered);
            }
        }
    }
}

/// Gives the columns that are stale in any of the lines, and whether one had another style.
#[inline(always)]
fn take_stale(lines: &mut [Line], style: Style, first_rc: u32) -> (u64, bool) {
    let (mut stale, mut unlike) = (0, 0);
    for (line, rc) in lines.iter_mut().zip(first_rc..) {
        stale |= std::mem::take(&mut line.stale);
        unlike |= line.style.0 ^ style.in_glyph_row(rc).0;
    }
    (stale, unlike != 0)
}

impl Row {
    /// Takes on a strip's cells, and returns a bit for each column that changed.
    #[inline(always)]
    fn update(&mut self, top: u32, strip: &Strip) -> u64 {
        let mut changed = if self.top == top { 0 } else { ALL_COLUMNS };
        self.top = top;
        if !strip.has_characters(&self.glyphs) {
            let mut glyphs = [0; COLUMNS];
            strip.visit_glyphs(0..COLUMNS, |column, glyph| glyphs[column] = glyph);
            for (column, (old, new)) in self.glyphs.iter_mut().zip(glyphs).enumerate() {
                changed |= u64::from(std::mem::replace(old, new) != new) << column;
            }
        }
        changed |= replace_columns(&mut self.colours, strip.colours);
        if strip.registers.mode() & (BMM | ECM) != 0 {
            changed |= replace_columns(&mut self.codes, strip.codes);
        }
        changed
    }
}

/// Copies a byte for each column, and returns a bit for each that differed.
#[inline(always)]
fn replace_columns(old: &mut [u8; COLUMNS], new: &[u8; COLUMNS]) -> u64 {
    if old == new {
        return 0;
    }
    let words = old.as_chunks().0.iter().zip(new.as_chunks().0);
    let changed = words.rfold(0, |changed, (&old, &new)| {
        let difference = u64::from_le_bytes(old) ^ u64::from_le_bytes(new);
        changed << 8 | u64::from(!zero_bytes(difference))
    });
    *old = *new;
    changed
}

#[inline(never)]
fn paint_columns(
    lines: &mut [[u8; WIDTH]],
    mut columns: u64,
    glyphs: &[u64; COLUMNS],
    strip: &Strip,
) {
    let (mode, colours) = (strip.registers.mode(), strip.registers.colours);
    let left = (strip.left() - LEFT_EDGE) as usize;
    while columns != 0 {
        let column = (columns.trailing_zeros() as usize).min(COLUMNS - 1);
        columns &= columns - 1;
        let glyph = glyphs[column] >> (8 * strip.rc);
        paint_glyph(
            lines,
            left + 8 * column,
            glyph,
            strip.cell(column),
            mode,
            &colours,
        );
    }
}

/// Fills the gap left of the cells, and puts the border back over them.
#[inline(never)]
fn paint_edges(lines: &mut [[u8; WIDTH]], strip: &Strip, before: Cell) {
    let Strip { registers, .. } = strip;
    let window = window(registers);
    let paper = |cell| u64::from_le_bytes(cell_pixels(cell, registers.mode(), &registers.colours));
    let border = registers.colours.border();
    let gap = first_pixels(u32::from(registers.x_scroll()));
    let covered = first_pixels(window.start - FIRST_CELL_PIXEL);
    let (mut filler, last) = (paper(before), paper(strip.cell(COLUMNS - 1)));
    for line in lines {
        let word = &mut line.as_chunks_mut().0[MARGIN / 8];
        let filled = select(gap, filler, u64::from_le_bytes(*word));
        *word = select(covered, splat(border), filled).to_le_bytes();
        line[(window.end - LEFT_EDGE) as usize..][..16].fill(border);
        filler = last;
    }
}

/// Returns a bit for each column that it painted over. `earlier` showings have priority.
#[inline(never)]
fn paint_showing(
    lines: &mut [[u8; WIDTH]],
    strip: &Strip,
    showing: &Showing,
    earlier: &[Showing],
) -> u64 {
    let inks = [1, 2, 3].map(|value| splat(strip.registers.colours.sprite(showing.sprite, value)));
    blend_showing(lines, strip, showing, earlier, |pixels, high, low| {
        blend_burst(pixels, high, low, inks);
    })
}

/// The same, where `blend` lays the two bits of a row's values over the start of some pixels.
#[inline(always)]
pub(super) fn blend_showing(
    lines: &mut [[u8; WIDTH]],
    strip: &Strip,
    showing: &Showing,
    earlier: &[Showing],
    blend: impl Fn(&mut [u8], u64, u64),
) -> u64 {
    let Strip {
        registers, memory, ..
    } = *strip;
    let (look, window) = (&registers.look, window(registers));
    let hidden = window.start.saturating_sub(showing.start);
    if showing.start >= window.end || hidden >= look.width(showing.sprite) {
        return 0;
    }
    let start = showing.start + hidden;
    let in_window = !u64::MAX
        .checked_shr(window.end - showing.start)
        .unwrap_or(0);
    let is_behind = |showing: &Showing| look.behind >> showing.sprite & 1 == 1;
    let backdrop = is_behind(showing)
        .then(|| strip.backdrop(showing))
        .flatten();
    let shape = registers.sprite_shape(showing.sprite, memory);
    let can_hide = |other: &&Showing| {
        is_behind(other) && other.is_near(showing, look) && !other.within(&strip.rounds).is_empty()
    };
    let may_be_hidden = look.behind != 0 && earlier.iter().any(|other| can_hide(&other));

    let mut painted = 0;
    for round in showing.within(&strip.rounds) {
        let burst = showing.burst(round, shape, look);
        let mut shown = burst.opaque() & in_window;
        if shown == 0 {
            continue;
        }
        if may_be_hidden {
            // A sprite hides those after it even where the foreground hides it in turn.
            let hides = |other: &&Showing| is_behind(other) && other.rounds.contains(&round);
            for other in earlier.iter().filter(hides) {
                let shape = registers.sprite_shape(other.sprite, memory);
                shown &= !other.burst(round, shape, look).opaque_from(burst.start);
            }
        }
        if let Some(cells) = &backdrop {
            shown &= !cells.foreground(round);
        }
        let line = &mut lines[(round - strip.rounds.start) as usize];
        let (high, low) = (
            (burst.high & shown) << hidden,
            (burst.low & shown) << hidden,
        );
        blend(&mut line[(start - LEFT_EDGE) as usize..], high, low);
        painted |= high | low;
    }
    if painted == 0 {
        return 0;
    }
    let column = |pixel: u32| pixel.saturating_sub(strip.left()) / 8;
    let first = column(start + painted.leading_zeros());
    let last = column(start + 63 - painted.trailing_zeros());
    (2 << last) - (1 << first)
}

/// The pixels of a line that the side borders leave uncovered.
#[inline(always)]
fn window(registers: &Registers) -> Range<u32> {
    let (left, right, delay) = window_cycles(registers);
    left * 8 + delay..right * 8 + delay
}
