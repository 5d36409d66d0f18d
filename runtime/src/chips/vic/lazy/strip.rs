//! A *strip* is up to eight whole lines that show the same forty cells. A cell's eight bytes, its
//! glyph, are handled as one word.

use std::ops::Range;

use super::showings::Showing;
use crate::chips::vic::VideoMemory;
use crate::chips::vic::graphics::Cell;
use crate::chips::vic::matrix::{Matrix, VC_MASK, address_mask};
use crate::chips::vic::registers::{BMM, MCM, Registers};
use crate::chips::vic::timing::*;

pub(super) struct Strip<'a> {
    pub line: u32,
    /// Its lines, counted as the showings count them.
    pub rounds: Range<u32>,
    /// The byte of each glyph that the first line shows.
    pub rc: u32,
    pub codes: &'a [u8; COLUMNS],
    pub colours: &'a [u8; COLUMNS],
    pub registers: &'a Registers,
    pub memory: &'a VideoMemory<'a>,
    source: Source<'a>,
}

#[derive(Clone, Copy)]
enum Source<'a> {
    Characters { set: &'a [u8; 0x800], code_mask: u8 },
    Bitmap { vc: u16 },
    Idle { bits: u8 },
}

impl<'a> Strip<'a> {
    /// The longest strip of at most `most` lines from `line`, whose c-accesses have been made.
    #[inline(always)]
    pub fn new(
        line: u32,
        round: u32,
        most: u32,
        matrix: &'a Matrix,
        registers: &'a Registers,
        memory: &'a VideoMemory<'a>,
    ) -> Strip<'a> {
        let columns = |row: &'a [[u8; 8]]| row.as_flattened().first_chunk().expect("a whole row");
        let (mut codes, mut colours) = (columns(&matrix.codes), columns(&matrix.colours));
        let mut rc = u32::from(matrix.rc % 8);
        let source = if !matrix.displaying {
            (codes, colours, rc) = (&[0; COLUMNS], &[0; COLUMNS], line % 8);
            let Cell { bits, .. } = Cell::idle(registers, memory);
            Source::Idle { bits }
        } else if registers.mode() & BMM != 0 {
            Source::Bitmap { vc: matrix.vc_base }
        } else {
            Source::Characters {
                set: memory.aligned(registers.charset_base()),
                code_mask: (address_mask(registers) >> 3) as u8,
            }
        };
        let mut lines = most.min(8 - rc);
        if matrix.enabled {
            lines = lines.min(registers.y_scroll().wrapping_sub(line + 1) % 8 + 1);
        }
        Strip {
            line,
            rounds: round..round + lines,
            rc,
            codes,
            colours,
            registers,
            memory,
            source,
        }
    }

    #[inline(always)]
    pub fn lines(&self) -> u32 {
        self.rounds.end - self.rounds.start
    }

    /// The pixel of a line at which the first cell begins.
    #[inline(always)]
    pub fn left(&self) -> u32 {
        FIRST_CELL_PIXEL + u32::from(self.registers.x_scroll())
    }

    /// A column's cell, without bits.
    #[inline(always)]
    pub fn cell(&self, column: usize) -> Cell {
        Cell {
            bits: 0,
            code: self.codes[column],
            colour: self.colours[column],
        }
    }

    /// Calls `visit` with each of the columns and its glyph, whose top row is the lowest byte.
    #[inline(always)]
    pub fn visit_glyphs(&self, columns: Range<usize>, mut visit: impl FnMut(usize, u64)) {
        match self.source {
            Source::Characters { set, code_mask } => {
                for column in columns {
                    let glyph = set.as_chunks().0[usize::from(self.codes[column] & code_mask)];
                    visit(column, u64::from_le_bytes(glyph));
                }
            }
            Source::Bitmap { vc } => {
                let (base, mask) = (self.registers.bitmap_base(), address_mask(self.registers));
                for column in columns {
                    let address = (base | ((vc + column as u16) & VC_MASK) << 3) & mask;
                    visit(column, u64::from_le_bytes(*self.memory.aligned(address)));
                }
            }
            Source::Idle { bits } => {
                columns.for_each(|column| visit(column, u64::from_le_bytes([bits; 8])));
            }
        }
    }

    /// Whether it shows characters with just these glyphs, as most strips did a frame ago.
    #[inline(always)]
    pub fn has_characters(&self, glyphs: &[u64; COLUMNS]) -> bool {
        let Source::Characters {
            set,
            code_mask: 0xFF,
        } = self.source
        else {
            return false;
        };
        let glyph = |code: u8| u64::from_le_bytes(set.as_chunks().0[usize::from(code)]);
        (self.codes.iter().zip(glyphs)).all(|(&code, &old)| glyph(code) == old)
    }

    /// The columns that lie behind a showing, and the column of its first pixel, even if none.
    #[inline(always)]
    pub fn columns_behind(&self, showing: &Showing) -> (Range<usize>, i32) {
        let offset = showing.start as i32 - self.left() as i32;
        let end = offset + self.registers.look.width(showing.sprite) as i32;
        let clamp = |column: i32| column.clamp(0, COLUMNS as i32) as usize;
        (clamp(offset >> 3)..clamp((end + 7) >> 3), offset >> 3)
    }

    /// `None` if no foreground lies behind the showing.
    #[inline(always)]
    pub fn backdrop(&self, showing: &Showing) -> Option<Backdrop> {
        const HIGH_BITS: u64 = u64::from_ne_bytes([0b1010_1010; 8]);
        let mode = self.registers.mode();
        let (columns, first) = self.columns_behind(showing);
        let (mut cells, mut any) = ([0; 8], 0);
        self.visit_glyphs(columns, |column, glyph| {
            let is_paired = mode & MCM != 0 && self.cell(column).can_pair(mode);
            let high = glyph & HIGH_BITS;
            let foreground = if is_paired { high | high >> 1 } else { glyph };
            cells[(7 + first - column as i32) as usize % 8] = foreground;
            any |= foreground;
        });
        (any != 0).then(|| Backdrop {
            lines: transposed(cells),
            offset: showing.start.wrapping_sub(self.left()) % 8,
            rc_of_round_0: self.rc.wrapping_sub(self.rounds.start),
        })
    }

    /// Which of the `exposed` sprites touch the foreground.
    #[inline(never)]
    pub fn collide(&self, showings: &[Showing], exposed: u8) -> u8 {
        let Strip { registers, .. } = self;
        let mut hits = 0;
        for showing in showings {
            if exposed >> showing.sprite & 1 == 0 {
                continue;
            }
            let mut rounds = showing.within(&self.rounds);
            if rounds.is_empty() {
                continue;
            }
            let shape = registers.sprite_shape(showing.sprite, self.memory);
            let opaque = |round| showing.opaque(round, shape, &registers.look);
            rounds.start = rounds
                .clone()
                .find(|&round| opaque(round) != 0)
                .unwrap_or(rounds.end);
            let Some(backdrop) = (!rounds.is_empty())
                .then(|| self.backdrop(showing))
                .flatten()
            else {
                continue;
            };
            let touches = |round| {
                let foreground = backdrop.foreground(round);
                foreground != 0 && opaque(round) & foreground != 0
            };
            hits |= u8::from(rounds.any(touches)) << showing.sprite;
        }
        hits
    }
}

/// A strip's foreground pixels behind a showing.
pub(super) struct Backdrop {
    /// By RC, with the first cell in the top byte.
    lines: [u64; 8],
    /// The showing's first pixel within the first cell.
    offset: u32,
    rc_of_round_0: u32,
}

impl Backdrop {
    /// One line's, in step with the showing's burst.
    #[inline(always)]
    pub fn foreground(&self, round: u32) -> u64 {
        self.lines[(self.rc_of_round_0.wrapping_add(round) % 8) as usize] << self.offset
    }
}

/// Byte `n` of word `m` becomes byte `m` of word `n`.
#[inline(always)]
fn transposed(mut words: [u64; 8]) -> [u64; 8] {
    for (apart, mask) in [
        (4, 0x0000_0000_FFFF_FFFF),
        (2, 0x0000_FFFF_0000_FFFF),
        (1, 0x00FF_00FF_00FF_00FF),
    ] {
        for index in 0..8 {
            if index & apart == 0 {
                let swapped = (words[index] >> (8 * apart) ^ words[index + apart]) & mask;
                words[index] ^= swapped << (8 * apart);
                words[index + apart] ^= swapped;
            }
        }
    }
    words
}
