//! When BA will be low, worked out ahead of the beam.
//!
//! Cycle 10 never stalls, so time is cut there into *rounds*: a line's bad line fetch, then the
//! sprite fetches that spill into the next line. A round's stalls fit in one word, and follow
//! from whether it is a bad line and which sprites are on.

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
/// Round n + 1 starts in line n, so that the first cycles of all have a round too.
const ROUND_LEAD: u64 = (LINE_CYCLES - BAD_LINE_STALL.start) as u64;
const NEVER: u64 = u64::MAX / 256;

/// The cycles that each set of sprites takes, counted from where a bad line's stall ends.
const SPRITE_PATTERNS: [u32; 256] = {
    let mut patterns = [0; 256];
    let mut sprites = 1_usize;
    while sprites < 256 {
        let first = 0b11111 << (2 * sprites.trailing_zeros());
        patterns[sprites] = first | patterns[sprites & (sprites - 1)];
        sprites += 1;
    }
    patterns
};

/// A bit for each cycle of a round in which BA is low.
#[inline(always)]
fn pattern(bad_line: bool, sprites: u8) -> u64 {
    u64::from(SPRITE_PATTERNS[usize::from(sprites)]) << BAD_LINE_CYCLES
        | if bad_line { BAD_LINE_PATTERN } else { 0 }
}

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
    sprites: u8,
    bad_lines: bool,
}

/// The stretches worked out so far, and what is needed to go on.
#[derive(Debug, Clone, Default)]
pub(super) struct Forecast {
    stretches: Vec<Stretch>,
    /// The stretch that was last asked for, and its index.
    current: Stretch,
    index: usize,
    sprites: u8,
    /// The round in which each sprite next goes on or off.
    sprite_changes: [u64; 8],
    bad_lines: bool,
    bad_line_change: u64,
    /// Line $30 has already seen DEN, though its round has not begun.
    den_seen: bool,
}

impl Forecast {
    /// A register that decides stalls has changed.
    #[inline(always)]
    pub fn forget(&mut self) {
        self.stretches.clear();
        self.current.end = 0;
    }
}

impl Vic {
    /// Whether BA was low in the cycle just run.
    #[inline(always)]
    pub(crate) fn ba_low(&self) -> bool {
        let offset = (self.beam.previous_cycle() + ROUND_LEAD as u32) % LINE_CYCLES;
        pattern(self.matrix.bad_line, self.dma.on) >> offset & 1 == 1
    }

    /// The first stall that ends after `time`, cut off before it, if no register is written.
    /// It is empty if there is none for a while. `time` is no earlier than the cycle just run.
    #[inline]
    pub(crate) fn stall_from(&mut self, time: Cycle) -> Stall {
        if time >= self.now {
            return self.forecast_stall(time);
        }
        let next = self.forecast_stall(self.now);
        if !self.ba_low() {
            return next;
        }
        Stall {
            start: time,
            end: if next.start == self.now {
                next.end
            } else {
                self.now
            },
        }
    }

    /// The number of cycles in `from..to` in which BA is low, on the same terms.
    pub(crate) fn stalled_cycles(&mut self, from: Cycle, to: Cycle) -> u64 {
        let past = u64::from(from < self.now && from < to && self.ba_low());
        let from = from.max(self.now);
        if from >= to {
            return past;
        }
        let ((first, skipped), (last, included)) = (round_of(from), round_of(to));
        let head = self.round_pattern(first) & ((1 << skipped) - 1);
        let (mut round, mut total) = (first, past);
        while round < last {
            let stretch = self.stretch_at(round);
            let rounds = stretch.end.min(last) - round;
            total += rounds * u64::from(pattern(false, stretch.sprites).count_ones());
            if stretch.bad_lines {
                let bad_lines = (rounds + 7 - self.until_bad_line(round)) / 8;
                total += bad_lines * u64::from(BAD_LINE_CYCLES);
            }
            round += rounds;
        }
        let tail = self.round_pattern(last) & ((1 << included) - 1);
        total + u64::from(tail.count_ones()) - u64::from(head.count_ones())
    }

    #[inline(always)]
    fn forecast_stall(&mut self, time: Cycle) -> Stall {
        let (mut round, offset) = round_of(time);
        let mut low = self.round_pattern(round) >> offset << offset;
        let horizon = round + LINES_PER_FRAME;
        while low == 0 {
            round += 1;
            let stretch = self.stretch_at(round);
            if stretch.sprites == 0 {
                let wait = if stretch.bad_lines {
                    self.until_bad_line(round)
                } else {
                    NEVER
                };
                round = (round + wait).min(stretch.end - 1);
            }
            low = self.round_pattern(round);
            if low == 0 && round >= horizon {
                return Stall {
                    start: time_of(round, 0),
                    end: time_of(round, 0),
                };
            }
        }
        let first = low.trailing_zeros();
        let start = time_of(round, first);
        Stall {
            start,
            end: start + u64::from((low >> first).trailing_ones()),
        }
    }

    /// A frame is a whole number of rows, so YSCROLL can be compared with the round's number.
    #[inline(always)]
    fn until_bad_line(&self, round: u64) -> u64 {
        (u64::from(self.registers.y_scroll()) + 1).wrapping_sub(round) % 8
    }

    #[inline(always)]
    fn round_pattern(&mut self, round: u64) -> u64 {
        let stretch = self.stretch_at(round);
        pattern(
            stretch.bad_lines && self.until_bad_line(round) == 0,
            stretch.sprites,
        )
    }

    #[inline(always)]
    fn stretch_at(&mut self, round: u64) -> Stretch {
        if !(self.forecast.current.start..self.forecast.current.end).contains(&round) {
            self.find_stretch(round);
        }
        self.forecast.current
    }

    #[inline(never)]
    fn find_stretch(&mut self, round: u64) {
        /// The past is dropped when it gets this long.
        const KEPT_ROUNDS: u64 = 4 * LINES_PER_FRAME;
        let present = round_of(self.now).0;
        if self
            .forecast
            .stretches
            .first()
            .is_none_or(|first| first.start + KEPT_ROUNDS < present)
        {
            self.begin_forecast();
        }
        let mut index = self.forecast.index;
        while index > 0 && round < self.forecast.stretches[index].start {
            index -= 1;
        }
        while round >= self.forecast.stretches[index].end {
            index += 1;
            if index == self.forecast.stretches.len() {
                self.extend_forecast(self.forecast.stretches[index - 1].end);
            }
        }
        self.forecast.index = index;
        self.forecast.current = self.forecast.stretches[index];
    }

    fn begin_forecast(&mut self) {
        let Vic {
            forecast,
            registers,
            dma,
            beam,
            ..
        } = self;
        let present = round_of(self.now).0;
        let this_line = present + u64::from(beam.cycle < BAD_LINE_STALL.start);

        // A sprite that is off can first start in this round, unless the beam is past the check.
        let first_chance = this_line + u64::from(beam.cycle >= START_DMA.end);
        let chance_line = line_of(first_chance);
        forecast.sprites = dma.on;
        forecast.sprite_changes = [NEVER; 8];
        for sprite in each(registers.sprite_enable & !dma.on) {
            let wait = lines_until(registers.sprite_y[sprite], chance_line);
            forecast.sprite_changes[sprite] = first_chance + u64::from(wait);
        }
        let first_step = this_line + u64::from(beam.cycle > STEP_MCBASE);
        for sprite in each(dma.on) {
            let lines = dma.lines_left(sprite, beam.cycle, registers);
            forecast.sprite_changes[sprite] = first_step + u64::from(lines) - 1;
        }

        let line = line_of(present);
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
        forecast.index = 0;
        self.extend_forecast(present);
    }

    /// Adds the stretch that begins with round `start`.
    fn extend_forecast(&mut self, start: u64) {
        let Vic {
            forecast,
            registers,
            ..
        } = self;
        let line = line_of(start);
        if forecast.bad_line_change == start {
            let entering = line == DMA_LINES.start;
            let lines = DMA_LINES.end - DMA_LINES.start;
            let den_seen = std::mem::take(&mut forecast.den_seen);
            forecast.bad_lines = entering && (den_seen || registers.display_enabled());
            forecast.bad_line_change +=
                u64::from(if entering { lines } else { FRAME_LINES - lines });
        }
        let mut end = forecast.bad_line_change;
        for (sprite, change) in forecast.sprite_changes.iter_mut().enumerate() {
            if *change == start {
                let bit = 1 << sprite;
                forecast.sprites &= !bit;
                *change = match lines_until(registers.sprite_y[sprite], line) {
                    _ if registers.sprite_enable & bit == 0 => NEVER,
                    0 => {
                        forecast.sprites |= bit;
                        start + u64::from(height(sprite, registers))
                    }
                    wait => start + u64::from(wait),
                };
            }
            end = end.min(*change);
        }
        let Forecast {
            sprites, bad_lines, ..
        } = *forecast;
        forecast.stretches.push(Stretch {
            start,
            end,
            sprites,
            bad_lines,
        });
    }
}
