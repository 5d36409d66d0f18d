//! The sprites through whole rounds, in closed form.
//!
//! In a round a sprite shows the row that it holds, and then fetches the next. A *showing* is the
//! run of rounds in which it does so, and can give any of its rows on demand.

use std::ops::Range;

use super::bursts::Burst;
use crate::chips::vic::registers::SpriteLook;
use crate::chips::vic::sprite_dma::{COUNTER_MASK, END, ROW_BYTES, height, lines_until, row_bits};
use crate::chips::vic::sprites::{SPRITE_REACH, WIDEST_SPRITE, halt_pixel};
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
    pub fn burst(&self, round: u32, shape: &[u8; 64], look: &SpriteLook) -> Burst {
        let bits = match self.held {
            Some(bits) if round == 0 => bits,
            _ => row_bits(shape, self.counter.after(round - self.rounds.start)),
        };
        Burst::whole_row(self.sprite, self.start, bits, look)
    }

    /// Those of `rounds` in which it shows.
    #[inline(always)]
    pub fn within(&self, rounds: &Range<u32>) -> Range<u32> {
        self.rounds.start.max(rounds.start)..self.rounds.end.min(rounds.end)
    }

    #[inline(always)]
    pub fn is_near(&self, other: &Showing) -> bool {
        self.start.abs_diff(other.start) < WIDEST_SPRITE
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
        if unknown == 0 {
            return u32::MAX;
        }
        let x = &sprites.look.x;
        let mut irregular = 0;
        for sprite in each(present) {
            let is_running = sprites.running >> sprite & 1 == 1;
            let is_late = |start| start + sprites.look.width(sprite) > halt_pixel(0);
            if !is_running && !round_pixel_of(x[sprite]).is_some_and(is_late) {
                continue;
            }
            let is_near = |other: usize| {
                let apart = u32::from(x[sprite].abs_diff(x[other]));
                !(SPRITE_REACH..LINE_PIXELS - SPRITE_REACH).contains(&apart)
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
        let Vic { dma, sprites, .. } = self;
        (dma.displayed, sprites.armed) = (dma.on, dma.on);
        (sprites.running, sprites.output) = (0, Default::default());
        self.load_idle_sprites(0xFF, memory);
        for sprite in each(self.dma.on) {
            let shape = self.registers.sprite_shape(sprite, memory);
            self.sprites.shift[sprite] = row_bits(shape, self.dma.mc_base[sprite]);
            self.sprites.finish_round(sprite);
        }
    }

    /// The sprites that are off, and will be switched on in the next `rounds`.
    #[inline(always)]
    fn starting_within(&self, rounds: u32) -> u8 {
        let is_due =
            |&sprite: &usize| lines_until(self.registers.sprite_y[sprite], self.beam.line) < rounds;
        each(self.registers.sprite_enable & !self.dma.on)
            .filter(is_due)
            .fold(0, |due, sprite| due | 1 << sprite)
    }

    #[inline(always)]
    fn show_sprite(&mut self, sprite: usize, rounds: u32, wanted: bool) {
        let Vic {
            dma,
            registers,
            sprites,
            ..
        } = self;
        let bit = 1 << sprite;
        let expanded = u32::from(registers.expand_y >> sprite & 1);
        // The rounds of the sprite's next turn, given the last round of the turn before.
        let next_turn = |round: u32| {
            if registers.sprite_enable & bit == 0 {
                return u32::MAX..u32::MAX;
            }
            let line = wrap_line(self.beam.line + round);
            let first = round + lines_until(registers.sprite_y[sprite], line) + 1;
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
            turn.end = dma.lines_left(sprite, ROUND.start, registers);
            counter.base = dma.mc_base[sprite];
            counter.phase = expanded & u32::from(dma.stepping >> sprite);
            let has_begun = sprites.running & bit != 0;
            held = Some(if has_begun { 0 } else { sprites.shift[sprite] });
        }
        while turn.start <= rounds {
            if wanted && let Some(start) = round_pixel_of(sprites.look.x[sprite]) {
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
        let mut known = self.collisions.sprite;
        for (index, one) in showings.iter().enumerate() {
            for other in showings[..index].iter().filter(|other| one.is_near(other)) {
                let pair = 1 << one.sprite | 1 << other.sprite;
                let mut rounds = one.within(&other.rounds);
                if known & pair == pair || rounds.is_empty() {
                    continue;
                }
                let shape = registers.sprite_shape(one.sprite, memory);
                let other_shape = registers.sprite_shape(other.sprite, memory);
                let meet = |round| {
                    let other = other.burst(round, other_shape, &registers.look);
                    let one = one.burst(round, shape, &registers.look);
                    one.opaque() & other.opaque_from(one.start) != 0
                };
                if rounds.any(meet) {
                    known |= pair;
                }
            }
        }
        known
    }
}
