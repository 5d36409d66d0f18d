//! Painting with AVX2, 32 pixels to a vector. Each function does what its twin in `repaint` does.

use std::arch::x86_64::*;

use super::repaint::{self, LEFT_EDGE};
use super::showings::Showing;
use super::strip::Strip;
use crate::chips::vic::WIDTH;
use crate::chips::vic::graphics::*;
use crate::chips::vic::registers::MCM;
use crate::chips::vic::timing::COLUMNS;

const PIXELS: usize = 32;
const CELLS: usize = PIXELS / 8;

/// For each pixel of a cell, the bit of its byte that it shows: alone, and as the high and the low
/// of a pair.
const SINGLE_BITS: i64 = 0x0102_0408_1020_4080;
const HIGH_BITS: i64 = 0x0202_0808_2020_8080;
const LOW_BITS: i64 = 0x0101_0404_1010_4040;
const EACH_BYTE: i64 = 0x0101_0101_0101_0101;

/// Paints four cells at a time, if any of them is among the `columns`.
#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt")]
pub(super) fn paint_columns(
    lines: &mut [[u8; WIDTH]],
    mut columns: u64,
    glyphs: &[u64; COLUMNS],
    strip: &Strip,
) {
    let mode = strip.registers.mode();
    let left = (strip.left() - LEFT_EDGE) as usize;
    let first_row = _mm256_add_epi8(
        _mm256_set_epi64x(8 * EACH_BYTE, 0, 8 * EACH_BYTE, 0),
        splat(strip.rc as u8),
    );
    while columns != 0 {
        let first = (columns.trailing_zeros() as usize).min(COLUMNS - CELLS);
        columns &= u64::MAX << (first + CELLS);
        let (inks, paired) = inks(strip, first, mode);
        let word = |cell: usize| glyphs[first + cell] as i64;
        let glyphs = _mm256_set_epi64x(word(3), word(2), word(1), word(0));
        let single = _mm256_set1_epi64x(SINGLE_BITS);
        let high = _mm256_blendv_epi8(single, _mm256_set1_epi64x(HIGH_BITS), paired);
        let low = _mm256_blendv_epi8(single, _mm256_set1_epi64x(LOW_BITS), paired);
        let x = (left + 8 * first).min(WIDTH - PIXELS);
        let mut row = first_row;
        let mut paint = |line: &mut [u8; WIDTH]| {
            let bits = _mm256_shuffle_epi8(glyphs, row);
            let pixels = match mode & MCM {
                0 => _mm256_blendv_epi8(inks[0], inks[3], has_bits(bits, single)),
                _ => pick(inks, has_bits(bits, high), has_bits(bits, low)),
            };
            store(&mut line[x..], pixels);
            row = _mm256_add_epi8(row, splat(1));
        };
        // A whole row of cells is the usual case, and a loop of known length is unrolled.
        match lines.first_chunk_mut::<8>() {
            Some(lines) => (0..8).for_each(|line| paint(&mut lines[line])),
            None => (0..lines.len()).for_each(|line| paint(&mut lines[line])),
        }
    }
}

/// As [`Cell::inks`] for four cells from `first`, and the pixels of those whose bits MCM would pair.
#[inline]
#[target_feature(enable = "avx2")]
fn inks(strip: &Strip, first: usize, mode: u8) -> ([__m256i; 4], __m256i) {
    let of_cells = |bytes: &[u8; COLUMNS]| {
        let bytes = std::array::from_fn(|cell| bytes[first + cell]);
        spread(u32::from_le_bytes(bytes), [0, 1, 2, 3])
    };
    let (code, colour) = (of_cells(strip.codes), of_cells(strip.colours));
    let papers = [0, 1, 2, 3].map(|index| strip.registers.colours.background(index));
    let paper = |index: usize| splat(papers[index]);
    let masked = |bytes, mask: u8| _mm256_and_si256(bytes, splat(mask));
    let low = masked(code, 0x0F);
    let high = masked(_mm256_srli_epi16::<4>(code), 0x0F);
    let all = splat(0xFF);
    match mode {
        TEXT => ([paper(0), paper(0), colour, colour], all),
        MULTICOLOUR_TEXT => {
            let ink = masked(colour, !MULTICOLOUR_FLAG);
            let paired = has_bits(colour, splat(MULTICOLOUR_FLAG));
            ([paper(0), paper(1), paper(2), ink], paired)
        }
        BITMAP => ([low, low, high, high], all),
        MULTICOLOUR_BITMAP => ([paper(0), high, low, colour], all),
        EXTENDED_TEXT => {
            let papers = _mm256_set1_epi32(i32::from_le_bytes(papers));
            let paper = _mm256_shuffle_epi8(papers, masked(_mm256_srli_epi16::<6>(code), 3));
            ([paper, paper, colour, colour], all)
        }
        _ => ([splat(BLACK); 4], all),
    }
}

#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt")]
pub(super) fn paint_showing(
    lines: &mut [[u8; WIDTH]],
    strip: &Strip,
    showing: &Showing,
    earlier: &[Showing],
) -> u64 {
    let ink = |value| splat(strip.registers.colours.sprite(showing.sprite, value));
    let inks = [ink(1), ink(2), ink(3)];
    let blend = |pixels: &mut [u8], high: u32, low: u32| {
        let single = _mm256_set1_epi64x(SINGLE_BITS);
        let high = has_bits(spread(high, [3, 2, 1, 0]), single);
        let low = has_bits(spread(low, [3, 2, 1, 0]), single);
        let inks = [load(pixels), inks[0], inks[1], inks[2]];
        store(pixels, pick(inks, high, low));
    };
    repaint::blend_showing(lines, strip, showing, earlier, |pixels, high, low| {
        blend(pixels, (high >> PIXELS) as u32, (low >> PIXELS) as u32);
        if (high | low) as u32 != 0 {
            blend(&mut pixels[PIXELS..], high as u32, low as u32);
        }
    })
}

/// Each pixel's ink, by the two bits of its value.
#[inline]
#[target_feature(enable = "avx2")]
fn pick(inks: [__m256i; 4], high: __m256i, low: __m256i) -> __m256i {
    _mm256_blendv_epi8(
        _mm256_blendv_epi8(inks[0], inks[1], low),
        _mm256_blendv_epi8(inks[2], inks[3], low),
        high,
    )
}

#[inline]
#[target_feature(enable = "avx2")]
fn has_bits(bytes: __m256i, bits: __m256i) -> __m256i {
    _mm256_cmpeq_epi8(_mm256_and_si256(bytes, bits), bits)
}

#[inline]
#[target_feature(enable = "avx2")]
fn splat(byte: u8) -> __m256i {
    _mm256_set1_epi8(byte as i8)
}

/// Each of four bytes eight times, in the given order.
#[inline]
#[target_feature(enable = "avx2")]
fn spread(bytes: u32, order: [i64; CELLS]) -> __m256i {
    let index = |cell: usize| order[cell] * EACH_BYTE;
    let indices = _mm256_set_epi64x(index(3), index(2), index(1), index(0));
    _mm256_shuffle_epi8(_mm256_set1_epi32(bytes as i32), indices)
}

/// This and [`store`] each compile to one move, and need no pointer.
#[inline]
#[target_feature(enable = "avx2")]
fn load(pixels: &[u8]) -> __m256i {
    let words = pixels[..PIXELS].as_chunks().0;
    let word = |index: usize| i64::from_le_bytes(words[index]);
    _mm256_set_epi64x(word(3), word(2), word(1), word(0))
}

#[inline]
#[target_feature(enable = "avx2")]
fn store(pixels: &mut [u8], vector: __m256i) {
    let words = pixels[..PIXELS].as_chunks_mut().0;
    words[0] = _mm256_extract_epi64::<0>(vector).to_le_bytes();
    words[1] = _mm256_extract_epi64::<1>(vector).to_le_bytes();
    words[2] = _mm256_extract_epi64::<2>(vector).to_le_bytes();
    words[3] = _mm256_extract_epi64::<3>(vector).to_le_bytes();
}
