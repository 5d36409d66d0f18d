//! When BA will be low, worked out ahead of the beam.
//!
//! A round's stalls fit in one word, and follow from whether its line is bad and which sprites are
//! on. Those stay the same for *stretches* of rounds, so stalls can be counted in closed form.

use super::Vic;
use super::rota::Rota;
use super::sprite_dma::height;
use super::stalls::*;
use super::timing::*;
use crate::time::Cycle;

/// BA is low in the cycles `start..end`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Stall {
    pub start: Cycle,
    pub end: Cycle,
}

const NEVER: u64 = u64::MAX / 256;

/// Rounds in which the same sprites are on, and every eighth line is bad or none is.
#[derive(Debug, Clone, Copy, Default)]
struct Stretch {
    start: u64,
    end: u64,
    /// The first round that would be a bad line's, if the stretch went on.
    first_bad: u64,
    /// The sprites that are on, and the cycles of a round that they take.
    sprites: u8,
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

    #[inline(always)]
    fn stalled_until(&self, round: u64) -> u64 {
        self.stalled_before
            + (round - self.start) * self.sprite_cycles
            + self.bad_lines_before(round) * u64::from(BAD_LINE_CYCLES)
    }

    /// The most whole rounds that leave the CPU no more than `free` cycles.
    #[inline(always)]
    fn rounds_within(&self, free: u32, line_cycles: u32) -> u32 {
        let in_round = line_cycles - self.sprite_cycles as u32;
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

/// The stall after the one that was last given.
#[derive(Debug, Clone, Default)]
struct Cursor {
    turn: Turn,
    /// It counts only if it starts before this: the end of its stretch, or 0.
    end: Cycle,
}

impl Cursor {
    /// Goes to the first stall of a stretch that ends after `time`, which lies in `round`.
    #[inline(always)]
    fn place(
        &mut self,
        stretch: &Stretch,
        round: u64,
        time: Cycle,
        timing: &Timing,
    ) -> Option<Stall> {
        let round = match stretch.sprites {
            0 => stretch.next_bad(round),
            _ => round,
        };
        if round >= stretch.end {
            return None;
        }
        let since_bad =
            (stretch.first_bad != NEVER).then(|| round.wrapping_sub(stretch.first_bad) % 8);
        self.turn = timing.stalls.first_in_round(stretch.sprites, since_bad);
        self.end = timing.start_of(stretch.end);
        let first = timing
            .stalls
            .pattern(stretch.sprites, since_bad == Some(0))
            .trailing_zeros();
        // The first round of all begins before time does.
        let mut start = (round * u64::from(timing.line_cycles) + u64::from(first)) as i64
            - timing.round_lead as i64;
        while start + (self.turn.length() as i64) <= time.0 as i64 {
            start += self.turn.length() as i64;
            self.turn = timing.stalls.after(self.turn);
            start += self.turn.gap() as i64;
        }
        let stall = Stall {
            start: Cycle(start.max(time.0 as i64) as u64),
            end: Cycle((start + self.turn.length() as i64) as u64),
        };
        self.pass(stall, timing)
    }

    #[inline(always)]
    fn pass(&mut self, stall: Stall, timing: &Timing) -> Option<Stall> {
        if stall.start >= self.end {
            return None;
        }
        self.turn = timing.stalls.after(self.turn);
        Some(stall)
    }
}

/// The stretches worked out so far, and what is needed to go on.
#[derive(Debug, Clone, Default)]
pub(super) struct Forecast {
    cursor: Cursor,
    stretches: Vec<Stretch>,
    /// Where the searches for a near and for a far stretch last ended.
    hints: [usize; 2],
    /// The round after the last stretch, its line, and the cycles stalled before it.
    end: u64,
    end_line: u32,
    stalled: u64,
    rota: Rota,
    bad_lines: bool,
    bad_line_change: u64,
    /// Line $30 has already seen DEN, though its round has not begun.
    den_seen: bool,
}

const NEAR: usize = 0;
const FAR: usize = 1;

impl Forecast {
    /// A register has changed that decides the stalls from `time` on. The cursor goes on until then.
    #[inline(always)]
    pub fn forget_from(&mut self, time: Cycle) {
        self.stretches.clear();
        self.cursor.end = self.cursor.end.min(time);
    }
}

impl Timing {
    /// The start of the first round in which a sprite at one of these Ys can go on, from `at`.
    #[inline(always)]
    pub fn first_start(&self, ys: impl IntoIterator<Item = u8>, at: Cycle) -> Cycle {
        let beam = self.beam_at(at);
        let is_past = u32::from(beam.cycle >= self.start_dma_end());
        let mut lines = self.frame_lines;
        for y in ys {
            lines = lines.min(self.lines_until(y, self.wrap_line(beam.line + is_past)));
        }
        self.round_start(is_past + lines, beam, at)
    }

    /// The start of the first round that can be a bad line's, from `at`.
    pub fn first_bad_line(&self, at: Cycle) -> Cycle {
        let beam = self.beam_at(at);
        match DMA_LINES.contains(&beam.line) {
            true => at,
            false => self.round_start(self.lines_between(beam.line, DMA_LINES.start), beam, at),
        }
    }

    /// Of the round that begins some `lines` on from the `beam`, which is at `at`; or `at` if later.
    #[inline(always)]
    fn round_start(&self, lines: u32, beam: Beam, at: Cycle) -> Cycle {
        at + u64::from((lines * self.line_cycles + ROUND_START).saturating_sub(beam.cycle))
    }
}

/// The fewest of so many cycles in which BA is high, whatever the sprites and the model.
#[inline(always)]
pub(crate) fn fewest_free_cycles(cycles: u64) -> u64 {
    let in_row = 8 * sprite_cycles(0xFF) + BAD_LINE_CYCLES;
    let rows = cycles.div_ceil(8 * u64::from(SHORTEST_LINE));
    cycles.saturating_sub(rows * u64::from(in_row))
}

/// The forecasts hold if no register is written, and for times that the chip has not passed.
impl Vic {
    /// Whether BA was low in the cycle just run.
    #[inline(always)]
    pub(crate) fn ba_low(&self) -> bool {
        let timing = &self.timing;
        let offset = timing.round_cycle(timing.cycle_before(self.beam.cycle)) - ROUND_START;
        timing
            .stalls
            .pattern(self.dma.on, self.matrix.bad_line)
            .unbounded_shr(offset)
            & 1
            == 1
    }

    /// The stall after the one that was last given, which ends at `end`.
    #[inline(always)]
    pub(crate) fn stall_after(&mut self, end: Cycle) -> Stall {
        self.stall_in_stretch(end)
            .unwrap_or_else(|| self.stall_from(end.max(self.forecast.cursor.end)))
    }

    /// The same, if it is in the same stretch.
    #[inline(always)]
    pub(crate) fn stall_in_stretch(&mut self, end: Cycle) -> Option<Stall> {
        let cursor = &mut self.forecast.cursor;
        let start = end + cursor.turn.gap();
        let end = start + cursor.turn.length();
        cursor.pass(Stall { start, end }, &self.timing)
    }

    /// The first stall that ends after `time`, cut off before it. It is empty if there is none for
    /// a while.
    #[inline(never)]
    pub(crate) fn stall_from(&mut self, time: Cycle) -> Stall {
        self.renew_forecast();
        let mut round = self.timing.round_of(time).0;
        let horizon = round + u64::from(self.timing.frame_lines);
        while round < horizon {
            let stretch = self.stretch_at(round, NEAR);
            if let Some(stall) = self
                .forecast
                .cursor
                .place(&stretch, round, time, &self.timing)
            {
                return stall;
            }
            round = stretch.end;
        }
        self.forecast.cursor.end = Cycle(0);
        let start = self.timing.start_of(round);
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
        let goal = (from + self.timing.round_lead).0 - stalled + u64::from(ticks) - 1;
        let line_cycles = self.timing.line_cycles;
        let free_until = |stretch: &Stretch, round| {
            round * u64::from(line_cycles) - stretch.stalled_until(round)
        };
        let mut stretch = self.stretch_at(self.timing.round_of(from).0, NEAR);
        while free_until(&stretch, stretch.end) <= goal {
            stretch = self.stretch_at(stretch.end, NEAR);
        }
        let free = goal - free_until(&stretch, stretch.start);
        let round = stretch.start + u64::from(stretch.rounds_within(free as u32, line_cycles));
        if round <= self.timing.round_of(from).0 {
            return (from, 0);
        }
        (
            self.timing.start_of(round),
            stretch.stalled_until(round) - stalled,
        )
    }

    #[inline(always)]
    fn stalled_until(&mut self, time: Cycle, hint: usize) -> u64 {
        let (round, offset) = self.timing.round_of(time);
        let stretch = self.stretch_at(round, hint);
        let pattern = self
            .timing
            .stalls
            .pattern(stretch.sprites, stretch.next_bad(round) == round);
        let passed = pattern & !u64::MAX.unbounded_shl(offset);
        stretch.stalled_until(round) + u64::from(passed.count_ones())
    }

    #[inline(always)]
    fn stretch_at(&mut self, round: u64, hint: usize) -> Stretch {
        if round >= self.forecast.end {
            self.extend_forecast(round);
        }
        let Forecast {
            stretches, hints, ..
        } = &mut self.forecast;
        let mut index = hints[hint];
        while round < stretches[index].start {
            index -= 1;
        }
        while round >= stretches[index].end {
            index += 1;
        }
        hints[hint] = index;
        stretches[index]
    }

    /// Starts afresh if the forecast was forgotten, or has gathered a long past.
    #[inline(always)]
    fn renew_forecast(&mut self) {
        const KEPT_ROUNDS: u64 = 4 * MOST_LINES as u64;
        let is_old = |first: &Stretch| self.timing.start_of(first.start + KEPT_ROUNDS) < self.now;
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
            timing,
            ..
        } = self;
        let present = timing.round_of(self.now).0;
        let this_line = u32::from(beam.cycle < ROUND_START);

        // A sprite that is off can first start in this round, unless the beam is past the check.
        let is_past_check = u32::from(beam.cycle >= timing.start_dma_end());
        let chance_line = timing.wrap_line(beam.line + is_past_check);
        let first_step = this_line + u32::from(beam.cycle > STEP_MCBASE);
        // The 6567R8 checks once more after the expansion flip-flops have toggled. A sprite that
        // starts then shows its first row only once.
        let late = match beam.cycle > TOGGLE_EXPANSION && is_past_check == 0 {
            true => registers.matching_sprites(beam.line) & !dma.on,
            false => 0,
        };
        forecast.rota = Rota::new(registers, dma.on | late, |sprite| {
            match late >> sprite & 1 {
                0 => first_step + dma.lines_left(sprite, beam.cycle, registers, timing) - 1,
                _ => height(sprite, registers) - u32::from(registers.expand_y >> sprite & 1),
            }
        });
        (forecast.rota).start_waiting(this_line + is_past_check, chance_line, timing);

        let line = timing.line_of(present);
        forecast.end_line = line;
        let den_to_come = (beam.line, beam.cycle) <= (DMA_LINES.start + 1, 0);
        forecast.bad_lines = DMA_LINES.contains(&line)
            && (self.matrix.enabled || den_to_come && registers.display_enabled());
        forecast.den_seen = self.matrix.enabled && line < DMA_LINES.start;
        let edge = if DMA_LINES.contains(&line) {
            DMA_LINES.end
        } else {
            DMA_LINES.start
        };
        forecast.bad_line_change = present + u64::from(timing.lines_between(line, edge));

        forecast.stretches.clear();
        forecast.hints = [0; 2];
        (forecast.end, forecast.stalled) = (present, 0);
        self.extend_forecast(present);
    }

    /// Adds stretches until one holds `round`.
    #[inline(never)]
    fn extend_forecast(&mut self, round: u64) {
        while self.forecast.end <= round {
            self.add_stretch();
        }
        self.forecast.hints[FAR] = self.forecast.stretches.len() - 1;
    }

    #[inline(always)]
    fn add_stretch(&mut self) {
        let Vic {
            forecast,
            registers,
            timing,
            ..
        } = self;
        let (start, line) = (forecast.end, forecast.end_line);
        if forecast.bad_line_change == start {
            let entering = line == DMA_LINES.start;
            let lines = DMA_LINES.end - DMA_LINES.start;
            let den_seen = std::mem::take(&mut forecast.den_seen);
            forecast.bad_lines = entering && (den_seen || registers.display_enabled());
            forecast.bad_line_change += u64::from(if entering {
                lines
            } else {
                timing.frame_lines - lines
            });
        }
        let most = forecast.bad_line_change - start;
        let (sprites, rounds) = forecast.rota.next_stretch(line, most as u32, timing);
        let end = start + u64::from(rounds);
        forecast.end_line = timing.wrap_line(line + rounds);
        let until_bad = u64::from(registers.y_scroll().wrapping_sub(line) % 8);
        let stretch = Stretch {
            start,
            end,
            first_bad: if forecast.bad_lines {
                start + until_bad
            } else {
                NEVER
            },
            sprites,
            sprite_cycles: sprite_cycles(sprites).into(),
            stalled_before: forecast.stalled,
        };
        (forecast.end, forecast.stalled) = (end, stretch.stalled_until(end));
        forecast.stretches.push(stretch);
    }
}
