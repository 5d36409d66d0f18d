//! Painting cells and bursts, eight pixels to a word, and with them a span.

use std::ops::Range;

use super::bursts::Burst;
use super::cells::Cells;
use crate::chips::vic::WIDTH;
use crate::chips::vic::graphics::*;
use crate::chips::vic::matrix::{VC_MASK, address_mask};
use crate::chips::vic::registers::{BMM, Colours, MCM};
use crate::chips::vic::timing::*;

/// For each byte, a word with the bytes set that stand for its set bits, the top bit first.
const PIXELS: [u64; 256] = {
    let mut words = [0; 256];
    let mut bits = 1_usize;
    while bits < 256 {
        words[bits] = words[bits & (bits - 1)] | 0xFF << (56 - 8 * bits.trailing_zeros());
        bits += 1;
    }
    words
};

/// For each byte, the pixels whose value has its high bit set, and its low bit: first with one bit
/// to a pixel, then with the bits paired.
static VALUES: [[[u64; 2]; 256]; 2] = {
    let mut words = [[[0; 2]; 256]; 2];
    let mut bits = 0;
    while bits < 256 {
        let (high, low) = (bits & 0b1010_1010, bits & 0b0101_0101);
        words[0][bits] = [PIXELS[bits]; 2];
        words[1][bits] = [PIXELS[high | high >> 1], PIXELS[low | low << 1]];
        bits += 1;
    }
    words
};

#[inline(always)]
pub(super) fn splat(colour: u8) -> u64 {
    u64::from_ne_bytes([colour; 8])
}

/// `set` where the mask is set, and `clear` elsewhere.
#[inline(always)]
pub(super) fn select(mask: u64, set: u64, clear: u64) -> u64 {
    clear ^ (clear ^ set) & mask
}

/// A mask of the first few pixels of a word.
#[inline(always)]
pub(super) fn first_pixels(count: u32) -> u64 {
    (1 << (8 * count)) - 1
}

#[inline(always)]
pub(super) fn cell_pixels(cell: Cell, mode: u8, colours: &Colours) -> [u8; 8] {
    let inks = cell.inks(mode, colours).map(splat);
    let is_paired = mode & MCM != 0 && cell.can_pair(mode);
    let [high, low] = VALUES[usize::from(is_paired)][usize::from(cell.bits)];
    select(
        high,
        select(low, inks[3], inks[2]),
        select(low, inks[1], inks[0]),
    )
    .to_le_bytes()
}

/// Paints a cell at `x` in each of the lines, from the glyph's lowest byte upwards.
#[inline(always)]
pub(super) fn paint_glyph(
    lines: &mut [[u8; WIDTH]],
    x: usize,
    glyph: u64,
    cell: Cell,
    mode: u8,
    colours: &Colours,
) {
    let inks = cell.inks(mode, colours).map(splat);
    let x = x.min(WIDTH - 8);
    let rows = lines.iter_mut().zip(glyph.to_le_bytes().map(usize::from));
    if mode & MCM != 0 && cell.can_pair(mode) && glyph != 0 {
        for (line, bits) in rows {
            let [high, low] = VALUES[1][bits];
            let word = select(
                high,
                select(low, inks[3], inks[2]),
                select(low, inks[1], inks[0]),
            );
            line[x..][..8].copy_from_slice(&word.to_le_bytes());
        }
    } else {
        for (line, bits) in rows {
            line[x..][..8].copy_from_slice(&select(PIXELS[bits], inks[3], inks[0]).to_le_bytes());
        }
    }
}

/// Paints a burst's pixels, in the inks of the values 1 to 3, over the start of `pixels`.
#[inline(always)]
pub(super) fn blend_burst(pixels: &mut [u8], mut high: u64, mut low: u64, inks: [u64; 3]) {
    let mut blend = |words: &mut [[u8; 8]; 3]| {
        for word in words {
            let (highs, lows) = (PIXELS[(high >> 56) as usize], PIXELS[(low >> 56) as usize]);
            let below = select(lows, inks[0], u64::from_le_bytes(*word));
            *word = select(highs, select(lows, inks[2], inks[1]), below).to_le_bytes();
            (high, low) = (high << 8, low << 8);
        }
        high | low == 0
    };
    // Three words hold a sprite that is not expanded.
    for words in pixels.as_chunks_mut().0.as_chunks_mut().0 {
        if blend(words) {
            break;
        }
    }
}

const CANVAS_PIXELS: usize = (ROUND_START + LONGEST_LINE) as usize * 8 + 64;

/// A round's pixels, with room for cells and sprites to spill over the end of a span.
#[derive(Clone)]
pub(super) struct Canvas([u8; CANVAS_PIXELS]);

impl Default for Canvas {
    fn default() -> Canvas {
        Canvas([0; CANVAS_PIXELS])
    }
}

impl Canvas {
    /// Draws the visible part of `pixels` into the picture's row. Outside `window` is border.
    #[inline(never)]
    pub fn paint(
        &mut self,
        row: &mut [u8; WIDTH],
        pixels: Range<u32>,
        window: Range<u32>,
        cells: &Cells,
        bursts: &[Burst],
    ) {
        const LEFT: u32 = VISIBLE_CYCLES.start * 8;
        let from = pixels.start.max(LEFT);
        let to = pixels.end.min(VISIBLE_CYCLES.end * 8);
        let window = window.start.clamp(from, to)..window.end.clamp(from, to);
        let place =
            |pixels: Range<u32>| (pixels.start - LEFT) as usize..(pixels.end - LEFT) as usize;
        row[place(from..to)].fill(cells.registers.colours.border());
        if window.is_empty() {
            return;
        }
        self.paint_cells(
            cells.cycle_of(window.start)..cells.cycle_of(window.end - 1) + 1,
            cells,
        );
        self.paint_sprites(bursts, cells);
        let painted = &self.0[window.start as usize..window.end as usize];
        row[place(window)].copy_from_slice(painted);
    }

    #[inline(always)]
    fn paint_cells(&mut self, cycles: Range<i32>, cells: &Cells) {
        let (mode, colours) = (cells.graphics.mode, &cells.registers.colours);
        let words = self.0[cells.pixel_of(cycles.start) as usize..]
            .as_chunks_mut()
            .0;
        let word = |cycle: i32| (cycle - cycles.start) as usize;

        let admitted = cells.admitted();
        let start = admitted.start.clamp(cycles.start, cycles.end);
        let end = admitted.end.clamp(start, cycles.end);
        for cycle in (cycles.start..start).chain(end..cycles.end) {
            words[word(cycle)] = cell_pixels(cells.cell(cycle), mode, colours);
        }
        if start == end {
            return;
        }
        let words = &mut words[word(start)..word(end)];
        let skipped = (start - admitted.start) as usize;
        if !cells.matrix.displaying {
            return words.fill(cell_pixels(cells.cell(start), mode, colours));
        }
        match mode {
            TEXT => paint_row::<TEXT>(words, skipped, cells),
            MULTICOLOUR_TEXT => paint_row::<MULTICOLOUR_TEXT>(words, skipped, cells),
            BITMAP => paint_row::<BITMAP>(words, skipped, cells),
            MULTICOLOUR_BITMAP => paint_row::<MULTICOLOUR_BITMAP>(words, skipped, cells),
            EXTENDED_TEXT => paint_row::<EXTENDED_TEXT>(words, skipped, cells),
            _ => words.fill([BLACK; 8]),
        }
    }

    #[inline(always)]
    fn paint_sprites(&mut self, bursts: &[Burst], cells: &Cells) {
        let (behind, colours) = (cells.registers.look.behind, &cells.registers.colours);
        for (index, burst) in bursts.iter().enumerate().rev() {
            let mut shown = burst.opaque();
            if behind != 0 {
                // A sprite hides those after it even where the foreground hides it in turn.
                for other in bursts[..index]
                    .iter()
                    .filter(|other| behind >> other.sprite & 1 == 1)
                {
                    shown &= !other.opaque_from(burst.start);
                }
                if behind >> burst.sprite & 1 == 1 {
                    shown &= !cells.foreground(burst.start, burst.length());
                }
            }
            let inks = [1, 2, 3].map(|value| splat(colours.sprite(burst.sprite, value)));
            let (high, low) = (burst.high & shown, burst.low & shown);
            blend_burst(&mut self.0[burst.start as usize..], high, low, inks);
        }
    }
}

/// Draws the span's g-accesses after the first `skipped`, in the display state.
fn paint_row<const MODE: u8>(words: &mut [[u8; 8]], skipped: usize, cells: &Cells) {
    let Cells {
        matrix,
        registers,
        memory,
        fetches,
        ..
    } = cells;
    let colours = registers.colours;
    let charset = memory.aligned::<0x800>(registers.charset_base());
    let glyph_mask = usize::from(address_mask(registers)) % charset.len();
    let rc = usize::from(matrix.rc % 8);
    let column = fetches.column + skipped;
    let row = matrix.codes.as_flattened()[column..]
        .iter()
        .zip(&matrix.colours.as_flattened()[column..]);
    for (index, (word, (&code, &colour))) in words.iter_mut().zip(row).enumerate() {
        let bits = if MODE & BMM != 0 {
            let vc = (fetches.vc + (skipped + index) as u16) & VC_MASK;
            memory.fetch(matrix.g_address(true, vc, code, registers))
        } else if MODE == EXTENDED_TEXT {
            charset[(usize::from(code) * 8 + rc) & glyph_mask]
        } else {
            charset[usize::from(code) * 8 + rc]
        };
        *word = cell_pixels(Cell { bits, code, colour }, MODE, &colours);
    }
}
