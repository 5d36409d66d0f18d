//! The cycles of a round in which BA is low, for each set of sprites.
//!
//! While the same sprites are on, the stalls come round in a fixed order: in every round, or in
//! every eight if there are bad lines. A table holds that order, so the next stall is one load.

use super::timing::{BA_WARNING, BAD_LINE_STALL, ROUND_START};
use crate::model::Model;

pub(super) const BAD_LINE_CYCLES: u32 = BAD_LINE_STALL.end - BAD_LINE_STALL.start;

/// The cycles that each set of sprites takes, counted from the first that sprite 0 would, and
/// how many they are.
const SPRITE_PATTERNS: [(u32, u32); 256] = {
    let mut patterns = [(0, 0); 256];
    let mut sprites = 1_usize;
    while sprites < 256 {
        let first = 0b11111 << (2 * sprites.trailing_zeros());
        let pattern: u32 = first | patterns[sprites & (sprites - 1)].0;
        patterns[sprites] = (pattern, pattern.count_ones());
        sprites += 1;
    }
    patterns
};

/// The stalls of one model.
#[derive(Clone, Copy)]
pub(super) struct Stalls {
    /// How far into a round sprite 0's stall begins.
    sprites_from: u32,
    table: &'static Table,
}

impl Stalls {
    pub fn of(model: &Model) -> Stalls {
        static PAL: Table = Table::of(&Model::PAL);
        static NTSC: Table = Table::of(&Model::NTSC);
        Stalls {
            sprites_from: sprites_from(model),
            table: if *model == Model::PAL { &PAL } else { &NTSC },
        }
    }

    /// A bit for each cycle of a round in which BA is low. It never is in the last.
    #[inline(always)]
    pub fn pattern(self, sprites: u8, is_bad: bool) -> u64 {
        pattern(sprites, is_bad, self.sprites_from)
    }

    /// Takes the rounds since the last bad line, if there are bad lines. The round has a stall.
    #[inline(always)]
    pub fn first_in_round(self, sprites: u8, since_bad: Option<u64>) -> Turn {
        let round = since_bad.map_or(ROUNDS_PER_ROW, |rounds| rounds as usize);
        self.table
            .turn(self.table.firsts[usize::from(sprites)][round])
    }

    #[inline(always)]
    pub fn after(self, turn: Turn) -> Turn {
        self.table.turn(turn.next)
    }
}

const fn sprites_from(model: &Model) -> u32 {
    model.sprite_cycle - BA_WARNING - ROUND_START
}

#[inline(always)]
const fn pattern(sprites: u8, is_bad: bool, sprites_from: u32) -> u64 {
    let bad_line = if is_bad {
        (1 << BAD_LINE_CYCLES) - 1
    } else {
        0
    };
    (SPRITE_PATTERNS[sprites as usize].0 as u64) << sprites_from | bad_line
}

#[inline(always)]
pub(super) fn sprite_cycles(sprites: u8) -> u32 {
    SPRITE_PATTERNS[usize::from(sprites)].1
}

/// Room for the stalls of eight rounds with a bad line, and of one without.
const TURNS_PER_SET: usize = 32;
const ROUNDS_PER_ROW: usize = 8;

/// A stall in the order of its set of sprites.
#[derive(Debug, Clone, Copy, Default)]
#[repr(align(8))]
pub(super) struct Turn {
    /// The free cycles since the stall before.
    gap: u16,
    length: u16,
    /// Where in [`Table::turns`] the stall after is.
    next: u16,
}

impl Turn {
    #[inline(always)]
    pub fn gap(self) -> u64 {
        self.gap.into()
    }

    #[inline(always)]
    pub fn length(self) -> u64 {
        self.length.into()
    }
}

struct Table {
    turns: [Turn; 256 * TURNS_PER_SET],
    /// The first stall in each round of a row, and in a round where there are no bad lines.
    firsts: [[u16; ROUNDS_PER_ROW + 1]; 256],
}

impl Table {
    const fn of(model: &Model) -> Table {
        let mut table = Table {
            turns: [Turn {
                gap: 0,
                length: 0,
                next: 0,
            }; _],
            firsts: [[0; _]; _],
        };
        let mut sprites = 0;
        while sprites < 256 {
            let free = table.add_order(
                model,
                sprites as u8,
                0,
                ROUNDS_PER_ROW,
                sprites * TURNS_PER_SET,
            );
            table.add_order(
                model,
                sprites as u8,
                ROUNDS_PER_ROW,
                ROUNDS_PER_ROW + 1,
                free,
            );
            sprites += 1;
        }
        table
    }

    #[inline(always)]
    fn turn(&self, index: u16) -> Turn {
        self.turns[usize::from(index) % self.turns.len()]
    }

    /// Writes the stalls of the rounds `from..to` as a ring from `first`, and returns its end.
    /// Round 0 is a bad line's.
    const fn add_order(
        &mut self,
        model: &Model,
        sprites: u8,
        from: usize,
        to: usize,
        first: usize,
    ) -> usize {
        let (mut round, mut index, mut free) = (from, first, 0);
        while round < to {
            self.firsts[sprites as usize][round] = index as u16;
            let (mut bits, mut left) = (
                pattern(sprites, round == 0, sprites_from(model)),
                model.line_cycles,
            );
            while bits != 0 {
                let gap = bits.trailing_zeros();
                let length = (bits >> gap).trailing_ones();
                self.turns[index] = Turn {
                    gap: (free + gap) as u16,
                    length: length as u16,
                    next: index as u16 + 1,
                };
                (bits, left) = (bits >> (gap + length), left - gap - length);
                (index, free) = (index + 1, 0);
            }
            (round, free) = (round + 1, free + left);
        }
        if index > first {
            self.turns[first].gap += free as u16;
            self.turns[index - 1].next = first as u16;
        }
        index
    }
}
