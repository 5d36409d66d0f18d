//! The sprites through whole rounds, in closed form.
//!
//! In a round a sprite shows the row that it holds, and then fetches the next. A *showing* is the
//! run of rounds in which it does so, and can give any of its rows on demand.

use std::ops::Range;

use super::bursts::{Burst, opaque_row};
use crate::chips::vic::registers::SpriteLook;
use crate::chips::vic::sprite_dma::{COUNTER_MASK, END, ROW_BYTES, bytes_among, height, row_bits};
use crate::chips::vic::sprites::SPRITE_REACH;
use crate::chips::vic::timing::*;
use crate::chips::vic::{Vic, VideoMemory};

#[derive(Clone)]
pub(super) struct Showing {
    pub sprite: usize,
    /// Its first pixel in each round.
    pub start: u32,
    /// Counted from the first round that is being run.
    pub rounds: Range<u32>,
    /// The first row, if it was fetched before these rounds.
    held: Option<u32>,
    counter: Counter,
}

/// A sprite's MCBASE from round to round.
#[derive(Clone, Copy)]
struct Counter {
    base: u8,
    /// 1 if each row is shown twice.
    expanded: u32,
    /// 1 if the first round shows such a row for the second time.
    phase: u32,
}

impl Counter {
    #[inline(always)]
    fn after(self, rounds: u32) -> u8 {
        let rows = ((rounds + self.phase) >> self.expanded) as u8;
        self.base.wrapping_add(rows.wrapping_mul(ROW_BYTES)) & COUNTER_MASK
    }
}

impl Showing {
    #[inline(always)]
    fn bits(&self, round: u32, shape: &[u8; 64]) -> u32 {
        match self.held {
            Some(bits) if round == 0 => bits,
            _ => row_bits(shape, self.counter.after(round - self.rounds.start)),
        }
    }

    #[inline(always)]
    pub fn burst(&self, round: u32, shape: &[u8; 64], look: &SpriteLook) -> Burst {
        Burst::whole_row(self.sprite, self.start, self.bits(round, shape), look)
    }

    /// The burst's opaque pixels.
    #[inline(always)]
    pub fn opaque(&self, round: u32, shape: &[u8; 64], look: &SpriteLook) -> u64 {
        match self.bits(round, shape) {
            0 => 0,
            bits => opaque_row(self.sprite, bits, look),
        }
    }

    #[inline(always)]
    fn is_blank(&self, shape: &[u8; 64]) -> bool {
        let words = shape
            .as_chunks()
            .0
            .iter()
            .map(|&word| u64::from_le_bytes(word));
        let any = words.rev().enumerate().fold(0, |any, (index, word)| {
            any | word << if index == 0 { 8 } else { 0 }
        });
        // Only a crunched sprite comes to the shape's last byte.
        self.counter.base.is_multiple_of(ROW_BYTES) && self.held.unwrap_or(0) == 0 && any == 0
    }

    /// Those of `rounds` in which it shows.
    #[inline(always)]
    pub fn within(&self, rounds: &Range<u32>) -> Range<u32> {
        self.rounds.start.max(rounds.start)..self.rounds.end.min(rounds.end)
    }

    #[inline(always)]
    pub fn is_near(&self, other: &Showing, look: &SpriteLook) -> bool {
        self.start < other.start + look.width(other.sprite)
            && other.start < self.start + look.width(self.sprite)
    }
}

impl Vic {
    /// How many rounds from the start of one the showings can stand for.
    ///
    /// They know nothing of what happens around the fetches. That is never in the display window,
    /// so it only matters to a sprite that might collide there with another.
    #[inline(always)]
    pub(super) fn regular_rounds(&self) -> u32 {
        let Vic { dma, sprites, .. } = self;
        if dma.on != dma.displayed || dma.on != sprites.armed {
            return 0;
        }
        let present = self.present_sprites();
        let unknown = present & !self.collisions.sprite;
        let suspects = present & (sprites.running | self.places.near_fetches);
        if unknown == 0 || suspects == 0 {
            return u32::MAX;
        }
        let x = &sprites.look.x;
        let mut irregular = 0;
        for sprite in each(suspects) {
            let is_running = sprites.running >> sprite & 1 == 1;
            let is_near = |other: usize| {
                let apart = u32::from(x[sprite].abs_diff(x[other]));
                !(SPRITE_REACH..SHORTEST_LINE * 8 - SPRITE_REACH).contains(&apart)
            };
            let others = if unknown >> sprite & 1 == 1 {
                present & !(1 << sprite)
            } else {
                unknown
            };
            // A row that is under way may have begun at an earlier X.
            irregular |= u8::from(each(others).any(|other| is_running || is_near(other))) << sprite;
        }
        if irregular & (dma.on | sprites.running) != 0 {
            return 0;
        }
        self.lines_until_start(irregular, self.beam.line)
    }

    /// Runs the sprites, and leaves the showings of the `wanted` ones in the scratch, in order.
    #[inline(always)]
    pub(super) fn show_sprites(&mut self, rounds: u32, wanted: u8, memory: &VideoMemory) {
        self.scratch.showings.clear();
        for sprite in each(self.dma.on | self.starting_within(rounds)) {
            self.show_sprite(sprite, rounds, wanted >> sprite & 1 == 1);
        }
        if wanted != 0 {
            let shape = |showing: &Showing| self.registers.sprite_shape(showing.sprite, memory);
            (self.scratch.showings).retain(|showing| !showing.is_blank(shape(showing)));
        }
        let Vic { dma, sprites, .. } = self;
        (dma.displayed, sprites.armed) = (dma.on, dma.on);
        (sprites.running, sprites.output) = (0, Default::default());
        self.load_idle_sprites(0xFF, memory);
        for sprite in each(self.dma.on) {
            let shape = self.registers.sprite_shape(sprite, memory);
            self.sprites.shift[sprite] = row_bits(shape, self.dma.mc_base[sprite]);
            self.sprites.finish_round(sprite, &self.timing);
        }
    }

    /// The sprites that are off, and may be switched on in the next `rounds`.
    #[inline(always)]
    pub(super) fn starting_within(&self, rounds: u32) -> u8 {
        let Vic { registers, .. } = self;
        let (line, waiting) = (self.beam.line, registers.sprite_enable & !self.dma.on);
        match u8::try_from(rounds) {
            _ if waiting == 0 => 0,
            Ok(count) if line + rounds <= self.timing.frame_lines => {
                waiting & bytes_among(registers.sprite_y, line as u8, count)
            }
            _ => waiting,
        }
    }

    #[inline(always)]
    fn show_sprite(&mut self, sprite: usize, rounds: u32, wanted: bool) {
        let Vic {
            dma,
            registers,
            sprites,
            timing,
            ..
        } = self;
        let bit = 1 << sprite;
        let expanded = u32::from(registers.expand_y >> sprite & 1);
        // The rounds of the sprite's next turn, given the last round of the turn before.
        let next_turn = |round: u32| {
            if registers.sprite_enable & bit == 0 {
                return u32::MAX..u32::MAX;
            }
            let line = timing.wrap_line(self.beam.line + round);
            let first = round + timing.lines_until(registers.sprite_y[sprite], line) + 1;
            first..first + height(sprite, registers)
        };
        let fresh = Counter {
            base: 0,
            expanded,
            phase: 0,
        };

        let (mut turn, mut counter, mut held) = (0..0, fresh, None);
        if dma.on & bit == 0 {
            turn = next_turn(0);
        } else {
            turn.end = dma.lines_left(sprite, ROUND_START, registers, timing);
            counter.base = dma.mc_base[sprite];
            counter.phase = expanded & u32::from(dma.stepping >> sprite);
            let has_begun = sprites.running & bit != 0;
            held = Some(if has_begun { 0 } else { sprites.shift[sprite] });
        }
        while turn.start <= rounds {
            if wanted && let Some(start) = timing.round_pixel_of(sprite, sprites.look.x[sprite]) {
                self.scratch.showings.push(Showing {
                    sprite,
                    start,
                    rounds: turn.start..turn.end.min(rounds),
                    held: held.take(),
                    counter,
                });
            }
            if turn.end > rounds {
                let shown = rounds - turn.start;
                let base = counter.after(shown);
                (dma.mc_base[sprite], dma.mc[sprite]) = (base, (base + ROW_BYTES) & COUNTER_MASK);
                dma.on |= bit;
                dma.stepping |= bit;
                dma.stepping ^= ((expanded & !(shown + counter.phase)) as u8) << sprite;
                return;
            }
            (turn, counter) = (next_turn(turn.end - 1), fresh);
        }
        (dma.mc_base[sprite], dma.mc[sprite]) = (END, END);
        (dma.on, dma.stepping) = (dma.on & !bit, dma.stepping | bit);
    }

    /// The sprite collision register after the showings.
    #[inline(never)]
    pub(super) fn collide_showings(&self, memory: &VideoMemory) -> u8 {
        let Vic { registers, .. } = self;
        let showings = &self.scratch.showings;
        let (mut known, look) = (self.collisions.sprite, &registers.look);
        for (index, one) in showings.iter().enumerate() {
            if known >> one.sprite & 1 == 1 {
                continue;
            }
            let shape = registers.sprite_shape(one.sprite, memory);
            for (place, other) in showings.iter().enumerate() {
                let mut rounds = one.within(&other.rounds);
                let was_tried = place <= index && known >> other.sprite & 1 == 0;
                if was_tried || rounds.is_empty() || !one.is_near(other, look) {
                    continue;
                }
                let other_shape = registers.sprite_shape(other.sprite, memory);
                let left = one.start.min(other.start);
                let meet = |round| {
                    let pixels = one.opaque(round, shape, look) >> (one.start - left);
                    pixels != 0
                        && pixels & other.opaque(round, other_shape, look) >> (other.start - left)
                            != 0
                };
                if rounds.any(meet) {
                    known |= 1 << one.sprite | 1 << other.sprite;
                    break;
                }
            }
        }
        known
    }
}
