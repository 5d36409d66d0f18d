//! When BA will be low, worked out ahead of the beam.
//!
//! A round's stalls fit in one word, and follow from whether its line is bad and which sprites are
//! on. Those stay the same for *stretches* of rounds, so stalls can be counted in closed form.

use super::Vic;
use super::sprite_dma::{height, lines_until};
use super::timing::*;
use crate::time::{CYCLES_PER_LINE, Cycle, LINES_PER_FRAME};

/// BA is low in the cycles `start..end`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Stall {
    pub start: Cycle,
    pub end: Cycle,
}

const BAD_LINE_CYCLES: u32 = BAD_LINE_STALL.end - BAD_LINE_STALL.start;
const BAD_LINE_PATTERN: u64 = (1 << BAD_LINE_CYCLES) - 1;
const NEVER: u64 = u64::MAX / 256;

/// The cycles that each set of sprites takes, counted from where a bad line's stall ends, and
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

/// The round that a cycle is in, and how far into it.
#[inline(always)]
fn round_of(time: Cycle) -> (u64, u32) {
    let time = time.0 + ROUND_LEAD;
    (time / CYCLES_PER_LINE, (time % CYCLES_PER_LINE) as u32)
}

#[inline(always)]
fn time_of(round: u64, offset: u32) -> Cycle {
    Cycle(round * CYCLES_PER_LINE + u64::from(offset) - ROUND_LEAD)
}

#[inline(always)]
fn line_of(round: u64) -> u32 {
    ((round + LINES_PER_FRAME - 1) % LINES_PER_FRAME) as u32
}

/// Rounds in which the same sprites are on, and every eighth line is bad or none is.
#[derive(Debug, Clone, Copy, Default)]
struct Stretch {
    start: u64,
    end: u64,
    /// The first round that would be a bad line's, if the stretch went on.
    first_bad: u64,
    /// A bit for each cycle of a round that the sprites take, and their number.
    sprite_pattern: u64,
    sprite_cycles: u64,
    /// The cycles stalled from the start of the forecast to the start of the stretch.
    stalled_before: u64,
}

impl Stretch {
    #[inline(always)]
    fn bad_lines_before(&self, round: u64) -> u64 {
        (round + 7).saturating_sub(self.first_bad) / 8
    }

    /// The first bad line's round from `round` on.
    #[inline(always)]
    fn next_bad(&self, round: u64) -> u64 {
        self.first_bad + 8 * self.bad_lines_before(round)
    }

    /// A bit for each cycle of a round in which BA is low.
    #[inline(always)]
    fn pattern(&self, is_bad: bool) -> u64 {
        self.sprite_pattern | if is_bad { BAD_LINE_PATTERN } else { 0 }
    }

    #[inline(always)]
    fn stalled_until(&self, round: u64) -> u64 {
        self.stalled_before
            + (round - self.start) * self.sprite_cycles
            + self.bad_lines_before(round) * u64::from(BAD_LINE_CYCLES)
    }

    /// The most whole rounds that leave the CPU no more than `free` cycles.
    #[inline(always)]
    fn rounds_within(&self, free: u32) -> u32 {
        let in_round = LINE_CYCLES - self.sprite_cycles as u32;
        if self.first_bad >= self.end {
            return free / in_round;
        }
        let in_eight = 8 * in_round - BAD_LINE_CYCLES;
        let (eights, rest) = (free / in_eight, free % in_eight);
        let until_bad = (self.first_bad - self.start) as u32;
        let is_past_bad = rest + BAD_LINE_CYCLES >= (until_bad + 1) * in_round;
        8 * eights + (rest + if is_past_bad { BAD_LINE_CYCLES } else { 0 }) / in_round
    }
}

/// Where the stall that was last asked for ends, from which the next one is near. It counts
/// rounds in cycles from the start of round 0.
#[derive(Debug, Clone)]
struct Cursor {
    time: Cycle,
    /// Its round, and the stalls that are left in it.
    round: u64,
    pattern: u64,
    /// Of its stretch.
    next_bad: u64,
    end: u64,
    sprite_pattern: u64,
}

impl Default for Cursor {
    fn default() -> Cursor {
        Cursor {
            time: Cycle::NEVER,
            round: 0,
            pattern: 0,
            next_bad: 0,
            end: 0,
            sprite_pattern: 0,
        }
    }
}

impl Cursor {
    #[inline(always)]
    fn place(&mut self, stretch: &Stretch, round: u64, offset: u32) {
        self.next_bad = stretch.next_bad(round) * CYCLES_PER_LINE;
        (self.end, self.sprite_pattern) = (stretch.end * CYCLES_PER_LINE, stretch.sprite_pattern);
        self.enter(round * CYCLES_PER_LINE);
        self.pattern &= u64::MAX << offset;
    }

    #[inline(always)]
    fn enter(&mut self, round: u64) {
        (self.round, self.pattern) = (round, self.sprite_pattern);
        if round == self.next_bad {
            self.pattern |= BAD_LINE_PATTERN;
            self.next_bad += 8 * CYCLES_PER_LINE;
        }
    }

    /// The next stall of this stretch.
    #[inline(always)]
    fn next(&mut self) -> Option<Stall> {
        if self.pattern == 0 {
            let round = match self.sprite_pattern {
                0 => self.next_bad,
                _ => self.round + CYCLES_PER_LINE,
            };
            if round >= self.end {
                return None;
            }
            self.enter(round);
        }
        // The carry runs through the lowest run of ones.
        let carried = self.pattern + (self.pattern & self.pattern.wrapping_neg());
        let time = |bits: u64| Cycle(self.round + u64::from(bits.trailing_zeros()) - ROUND_LEAD);
        let (start, end) = (time(self.pattern), time(carried));
        self.pattern &= carried;
        self.time = end;
        Some(Stall { start, end })
    }
}

/// The stretches worked out so far, and what is needed to go on.
#[derive(Debug, Clone, Default)]
pub(super) struct Forecast {
    cursor: Cursor,
    stretches: Vec<Stretch>,
    /// Where the searches for a near and for a far stretch last ended.
    hints: [usize; 2],
    /// The line of the round after the last stretch, and the sprites that are on until then.
    end_line: u32,
    sprites: u8,
    /// When each sprite next goes on or off, and the soonest of those.
    sprite_changes: [Change; 8],
    soonest: Change,
    bad_lines: bool,
    bad_line_change: u64,
    /// Line $30 has already seen DEN, though its round has not begun.
    den_seen: bool,
}

/// A round and a sprite, packed so that the soonest of eight is quick to find.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Change(u64);

impl Change {
    #[inline(always)]
    fn new(round: u64, sprite: usize) -> Change {
        Change(round * 8 + sprite as u64)
    }

    #[inline(always)]
    fn round(self) -> u64 {
        self.0 / 8
    }

    #[inline(always)]
    fn sprite(self) -> usize {
        self.0 as usize % 8
    }

    #[inline(always)]
    fn soonest(changes: &[Change; 8]) -> Change {
        let pair = |first: usize| changes[first].0.min(changes[first + 1].0);
        Change(pair(0).min(pair(2)).min(pair(4).min(pair(6))))
    }
}

const NEAR: usize = 0;
const FAR: usize = 1;

impl Forecast {
    /// A register that decides stalls has changed.
    #[inline(always)]
    pub fn forget(&mut self) {
        self.stretches.clear();
        self.cursor.time = Cycle::NEVER;
    }
}

#[inline(always)]
fn sprite_pattern(sprites: u8) -> u64 {
    u64::from(SPRITE_PATTERNS[usize::from(sprites)].0) << BAD_LINE_CYCLES
}

/// The forecasts hold if no register is written, and for times that the chip has not passed.
impl Vic {
    /// Whether BA was low in the cycle just run.
    #[inline(always)]
    pub(crate) fn ba_low(&self) -> bool {
        let offset = round_cycle(self.beam.previous_cycle()) - ROUND.start;
        let bad_line = if self.matrix.bad_line {
            BAD_LINE_PATTERN
        } else {
            0
        };
        (sprite_pattern(self.dma.on) | bad_line) >> offset & 1 == 1
    }

    /// The first stall that ends after `time`, cut off before it. It is empty if there is none for
    /// a while.
    #[inline(always)]
    pub(crate) fn stall_from(&mut self, time: Cycle) -> Stall {
        let cursor = &mut self.forecast.cursor;
        if cursor.time != time {
            return self.seek_stall(time);
        }
        let stretch_end = Cycle(cursor.end - ROUND_LEAD);
        cursor
            .next()
            .unwrap_or_else(|| self.seek_stall(stretch_end))
    }

    /// The same, if `time` is where the stall last given ends and the next is in its stretch.
    #[inline(always)]
    pub(crate) fn following_stall(&mut self, time: Cycle) -> Option<Stall> {
        let cursor = &mut self.forecast.cursor;
        (cursor.time == time).then(|| cursor.next())?
    }

    #[inline(never)]
    fn seek_stall(&mut self, time: Cycle) -> Stall {
        self.renew_forecast();
        let (mut round, mut offset) = round_of(time);
        let horizon = round + LINES_PER_FRAME;
        while round < horizon {
            let stretch = self.stretch_at(round, NEAR);
            let cursor = &mut self.forecast.cursor;
            cursor.place(&stretch, round, offset);
            if let Some(stall) = cursor.next() {
                return stall;
            }
            (round, offset) = (stretch.end, 0);
        }
        self.forecast.cursor.time = Cycle::NEVER;
        let start = time_of(round, 0);
        Stall { start, end: start }
    }

    /// The number of cycles in `from..to` in which BA is low.
    pub(crate) fn stalled_cycles(&mut self, from: Cycle, to: Cycle) -> u64 {
        self.renew_forecast();
        self.stalled_until(to, FAR) - self.stalled_until(from, NEAR)
    }

    /// Passes over the rounds in which a CPU that starts at `from` runs fewer than `ticks` cycles,
    /// which are no more than a few frames'. Returns where they end, and their stalled cycles.
    #[inline(never)]
    pub(crate) fn skip_stalls(&mut self, from: Cycle, ticks: u32) -> (Cycle, u64) {
        self.renew_forecast();
        let stalled = self.stalled_until(from, NEAR);
        // As the stalls are counted from an arbitrary start, so are the cycles between them.
        let goal = (from + ROUND_LEAD).0 - stalled + u64::from(ticks) - 1;
        let free_until =
            |stretch: &Stretch, round| round * CYCLES_PER_LINE - stretch.stalled_until(round);
        let mut stretch = self.stretch_at(round_of(from).0, NEAR);
        while free_until(&stretch, stretch.end) <= goal {
            stretch = self.stretch_at(stretch.end, NEAR);
        }
        let free = goal - free_until(&stretch, stretch.start);
        let round = stretch.start + u64::from(stretch.rounds_within(free as u32));
        if round <= round_of(from).0 {
            return (from, 0);
        }
        (time_of(round, 0), stretch.stalled_until(round) - stalled)
    }

    #[inline(always)]
    fn stalled_until(&mut self, time: Cycle, hint: usize) -> u64 {
        let (round, offset) = round_of(time);
        let stretch = self.stretch_at(round, hint);
        let passed = stretch.pattern(stretch.next_bad(round) == round) & !(u64::MAX << offset);
        stretch.stalled_until(round) + u64::from(passed.count_ones())
    }

    #[inline(always)]
    fn stretch_at(&mut self, round: u64, hint: usize) -> Stretch {
        let mut index = self.forecast.hints[hint];
        while round < self.forecast.stretches[index].start {
            index -= 1;
        }
        while round >= self.forecast.stretches[index].end {
            index += 1;
            if index == self.forecast.stretches.len() {
                let last = &self.forecast.stretches[index - 1];
                self.extend_forecast(last.end, last.stalled_until(last.end));
            }
        }
        self.forecast.hints[hint] = index;
        self.forecast.stretches[index]
    }

    /// Starts afresh if the forecast was forgotten, or has gathered a long past.
    #[inline(always)]
    fn renew_forecast(&mut self) {
        const KEPT_ROUNDS: u64 = 4 * LINES_PER_FRAME;
        let is_old = |first: &Stretch| time_of(first.start + KEPT_ROUNDS, 0) < self.now;
        if self.forecast.stretches.first().is_none_or(is_old) {
            self.begin_forecast();
        }
    }

    #[inline(never)]
    fn begin_forecast(&mut self) {
        let Vic {
            forecast,
            registers,
            dma,
            beam,
            ..
        } = self;
        let present = round_of(self.now).0;
        let this_line = u32::from(beam.cycle < ROUND.start);

        // A sprite that is off can first start in this round, unless the beam is past the check.
        let is_past_check = u32::from(beam.cycle >= START_DMA.end);
        let chance_line = wrap_line(beam.line + is_past_check);
        let first_step = this_line + u32::from(beam.cycle > STEP_MCBASE);
        forecast.sprites = dma.on;
        for (sprite, change) in forecast.sprite_changes.iter_mut().enumerate() {
            let after = |rounds: u32| present + u64::from(rounds);
            let round = if dma.on >> sprite & 1 == 1 {
                after(first_step + dma.lines_left(sprite, beam.cycle, registers) - 1)
            } else if registers.sprite_enable >> sprite & 1 == 1 {
                let wait = lines_until(registers.sprite_y[sprite], chance_line);
                after(this_line + is_past_check + wait)
            } else {
                NEVER
            };
            *change = Change::new(round, sprite);
        }
        forecast.soonest = Change::soonest(&forecast.sprite_changes);

        let line = line_of(present);
        forecast.end_line = line;
        let den_to_come = beam.offset() <= (DMA_LINES.start + 1) * LINE_CYCLES;
        forecast.bad_lines = DMA_LINES.contains(&line)
            && (self.matrix.enabled || den_to_come && registers.display_enabled());
        forecast.den_seen = self.matrix.enabled && line < DMA_LINES.start;
        let edge = if DMA_LINES.contains(&line) {
            DMA_LINES.end
        } else {
            DMA_LINES.start
        };
        forecast.bad_line_change = present + u64::from((edge + FRAME_LINES - line) % FRAME_LINES);

        forecast.stretches.clear();
        forecast.hints = [0; 2];
        self.extend_forecast(present, 0);
    }

    /// Adds the stretch that begins with round `start`.
    #[inline(never)]
    fn extend_forecast(&mut self, start: u64, stalled_before: u64) {
        let Vic {
            forecast,
            registers,
            ..
        } = self;
        let line = forecast.end_line;
        if forecast.bad_line_change == start {
            let entering = line == DMA_LINES.start;
            let lines = DMA_LINES.end - DMA_LINES.start;
            let den_seen = std::mem::take(&mut forecast.den_seen);
            forecast.bad_lines = entering && (den_seen || registers.display_enabled());
            forecast.bad_line_change +=
                u64::from(if entering { lines } else { FRAME_LINES - lines });
        }
        while forecast.soonest.round() == start {
            let sprite = forecast.soonest.sprite();
            let bit = 1 << sprite;
            forecast.sprites &= !bit;
            let round = match lines_until(registers.sprite_y[sprite], line) {
                _ if registers.sprite_enable & bit == 0 => NEVER,
                0 => {
                    forecast.sprites |= bit;
                    start + u64::from(height(sprite, registers))
                }
                wait => start + u64::from(wait),
            };
            forecast.sprite_changes[sprite] = Change::new(round, sprite);
            forecast.soonest = Change::soonest(&forecast.sprite_changes);
        }
        let end = forecast.soonest.round().min(forecast.bad_line_change);
        forecast.end_line = wrap_line(line + (end - start) as u32);
        // A frame is a whole number of rows, so YSCROLL can be compared with the round's number.
        let until_bad = (u64::from(registers.y_scroll()) + 1).wrapping_sub(start) % 8;
        forecast.stretches.push(Stretch {
            start,
            end,
            first_bad: if forecast.bad_lines {
                start + until_bad
            } else {
                NEVER
            },
            sprite_pattern: sprite_pattern(forecast.sprites),
            sprite_cycles: u64::from(SPRITE_PATTERNS[usize::from(forecast.sprites)].1),
            stalled_before,
        });
    }
}
