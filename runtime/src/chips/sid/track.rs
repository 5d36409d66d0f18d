//! Turns a signal made of straight pieces into band-limited samples.
//!
//! The sharp signal is sampled as it is, and a ripple is laid over each jump and bend. So the work
//! goes by the sample and the corner, never by the cycle. A piece that carries straight on from
//! the last leaves no mark, which is why it does not matter where time is cut.

use serde::{Deserialize, Serialize};

use super::kernel::{PHASES, RIPPLES, TAPS};
use super::linear::GROUP;
use super::oscillator::{Stretch, TURN};
use super::{SAMPLE_RATE, require};
use crate::InvalidState;

/// The most samples that are mixed at once.
pub(super) const BLOCK: usize = 1024;
/// Samples by which the output lags, so that a ripple can start before its cause.
pub(super) const LAG: usize = TAPS / 2;
/// Samples are written this many at a time. What runs over is overwritten later.
pub(super) const BATCH: usize = 8;
/// The most samples that wait for the next block: the lag, and the start of a group.
pub(super) const CARRIED: usize = LAG + GROUP;
const CARRIED_RIPPLES: usize = TAPS + GROUP;
pub(super) const BUFFER: usize = BLOCK + LAG + TAPS;

const FRACTION_BITS: u32 = 32;
/// Sharp samples have this many bits below a [`Stretch`]'s, so that a long slope stays true.
const GUARD_BITS: u32 = 6;
/// The sample that stands for [`TURN`].
pub(super) const FULL_SCALE: f32 = (TURN << GUARD_BITS) as f32;

/// The output's rate against the bus's.
#[derive(Clone, Copy)]
pub(super) struct Rate {
    /// As a [`Position`].
    samples_per_cycle: u64,
    /// Takes a slope to sharp samples' units, with 16 bits of fraction.
    slope_scale: i64,
    /// The most cycles whose samples are sure to fit in a block.
    pub block_cycles: u64,
}

impl Rate {
    pub fn new(clock_hz: u64) -> Rate {
        let sample_rate = u64::from(SAMPLE_RATE);
        Rate {
            samples_per_cycle: (sample_rate << FRACTION_BITS) / clock_hz,
            slope_scale: ((clock_hz << (GUARD_BITS + 16)) / sample_rate) as i64,
            block_cycles: (BLOCK - GROUP) as u64 * clock_hz / sample_rate,
        }
    }

    /// The change over one sample, in the units of sharp samples.
    fn per_sample(self, slope: i32) -> i32 {
        ((i64::from(slope) * self.slope_scale + (1 << 15)) >> 16) as i32
    }
}

/// A time within a block, in samples with a binary fraction.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) struct Position(u64);

impl Position {
    pub const START: Position = Position(0);

    /// The same time, once the whole groups before it have been dropped.
    pub fn within_group(self) -> Position {
        Position(self.0 % ((GROUP as u64) << FRACTION_BITS))
    }

    /// What waits in a buffer that has been drawn up to here, without what ran over.
    pub fn carried<T: Copy + Default>(self, buffer: &[T; BUFFER]) -> [T; CARRIED] {
        let drawn = &buffer[..self.sample() + LAG];
        std::array::from_fn(|n| drawn.get(n).copied().unwrap_or_default())
    }

    pub fn after(self, cycles: u64, rate: Rate) -> Position {
        Position(self.0 + cycles * rate.samples_per_cycle)
    }

    pub fn sample(self) -> usize {
        (self.0 >> FRACTION_BITS) as usize
    }

    fn fraction(self) -> u32 {
        self.0 as u32
    }
}

/// The straight piece being drawn.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Line {
    /// Where it has got to and its slope, as in a [`Stretch`].
    level: i32,
    slope: i32,
    next_sample: i32,
}

#[derive(Clone)]
pub(super) struct Track {
    line: Line,
    sharp: [i32; BUFFER],
    ripples: [f32; BUFFER],
}

/// What a track carries from one block to the next.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct TrackState {
    line: Line,
    sharp: [i32; CARRIED],
    ripples: [f32; CARRIED_RIPPLES],
}

impl Track {
    /// A track that has always been at `level`.
    pub fn new(level: i32) -> Track {
        Track {
            line: Line {
                level,
                slope: 0,
                next_sample: level << GUARD_BITS,
            },
            sharp: [level << GUARD_BITS; BUFFER],
            ripples: [0.0; BUFFER],
        }
    }

    /// Draws a stretch that starts where the last one ended.
    #[inline(always)]
    pub fn draw(&mut self, from: Position, stretch: Stretch, rate: Rate) {
        let rise = rate.per_sample(stretch.slope);
        if (stretch.level, stretch.slope) != (self.line.level, self.line.slope) {
            self.turn(from, stretch, rise, rate);
        }
        let (first, end) = (from.sample(), from.after(stretch.cycles, rate).sample());
        let along = |samples: usize| rise.wrapping_mul(samples as i32);
        let mut batch = [self.line.next_sample; BATCH];
        if rise == 0 {
            return self.fill(first, end, || batch);
        }
        batch = std::array::from_fn(|n| batch[n].wrapping_add(along(n)));
        self.fill(first, end, || {
            let next = batch.map(|sample| sample.wrapping_add(along(BATCH)));
            std::mem::replace(&mut batch, next)
        });
        self.line.next_sample = self.line.next_sample.wrapping_add(along(end - first));
        self.line.level += stretch.slope * stretch.cycles as i32;
    }

    #[inline(always)]
    fn fill(&mut self, first: usize, end: usize, mut next: impl FnMut() -> [i32; BATCH]) {
        let samples = &mut self.sharp[first + LAG..end + LAG + BATCH];
        for batch in samples.as_chunks_mut().0 {
            *batch = next();
        }
    }

    #[inline(always)]
    fn turn(&mut self, at: Position, stretch: Stretch, rise: i32, rate: Rate) {
        let phase = (at.fraction() >> (FRACTION_BITS - PHASES.ilog2())) as usize;
        let ripples: &mut [f32; TAPS] = (self.ripples[at.sample()..].first_chunk_mut())
            .expect("the buffer has room for a ripple");
        let mut add = |shape: &[f32; TAPS], size: f32| {
            *ripples = std::array::from_fn(|tap| ripples[tap] + shape[tap] * size);
        };
        let jump = (stretch.level - self.line.level) as f32 * (1 << GUARD_BITS) as f32;
        add(&RIPPLES.jump[phase], jump);
        if stretch.slope != self.line.slope {
            add(
                &RIPPLES.bend[phase],
                (rise - rate.per_sample(self.line.slope)) as f32,
            );
        }
        let to_next_sample = (i64::from(rise) * i64::from(!at.fraction())) >> FRACTION_BITS;
        self.line = Line {
            level: stretch.level,
            slope: stretch.slope,
            next_sample: (stretch.level << GUARD_BITS) + to_next_sample as i32,
        };
    }

    #[inline(always)]
    pub fn samples(&self, count: usize) -> impl Iterator<Item = f32> {
        let pairs = self.sharp[..count].iter().zip(&self.ripples[..count]);
        pairs.map(|(&sharp, ripple)| sharp as f32 + ripple)
    }

    /// Drops the first `count` samples, which are all the whole groups that have been drawn.
    pub fn discard(&mut self, count: usize) {
        self.sharp.copy_within(count..count + CARRIED, 0);
        self.ripples.copy_within(count..count + CARRIED_RIPPLES, 0);
        self.ripples[CARRIED_RIPPLES..][..count].fill(0.0);
    }

    pub fn save(&self, drawn: Position) -> TrackState {
        TrackState {
            line: self.line,
            sharp: drawn.carried(&self.sharp),
            ripples: std::array::from_fn(|n| self.ripples[n]),
        }
    }

    pub fn resume(&mut self, state: &TrackState) -> Result<(), InvalidState> {
        let Line { level, slope, .. } = state.line;
        let straight = level.unsigned_abs() <= 2 * TURN && slope.unsigned_abs() <= 2 * 0xFFFF;
        let small = state.ripples.iter().all(|r| r.abs() <= 256.0 * FULL_SCALE);
        require(straight && small, "the SID's resampler")?;
        self.line = state.line;
        self.sharp[..CARRIED].copy_from_slice(&state.sharp);
        self.ripples[..CARRIED_RIPPLES].copy_from_slice(&state.ripples);
        Ok(())
    }
}
