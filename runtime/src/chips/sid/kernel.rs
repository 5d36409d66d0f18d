//! What band-limiting does to a jump and to a bend in a waveform.
//!
//! The tables come from a Kaiser-windowed sinc. They are worked out at compile time from the four
//! basic operations alone, so every host has the same bits.

use std::f64::consts::PI;

/// Samples that one jump or bend disturbs, half of them on each side.
pub(super) const TAPS: usize = 16;
/// Places between two samples that have a row of their own.
pub(super) const PHASES: usize = 128;
/// As a fraction of the sample rate.
const CUTOFF: f64 = 0.43;
const KAISER_BETA: f64 = 6.5;

/// The band-limited shape less the sharp one, by phase.
pub(super) struct Ripples {
    /// For a jump of one.
    pub jump: [[f32; TAPS]; PHASES],
    /// For a slope that grows by one in each sample.
    pub bend: [[f32; TAPS]; PHASES],
}

pub(super) static RIPPLES: Ripples = {
    const CELLS: usize = TAPS * PHASES;
    const CELL_WIDTH: f64 = 1.0 / PHASES as f64;
    const fn middle(cell: usize) -> f64 {
        (cell as f64 + 0.5) * CELL_WIDTH - (TAPS / 2) as f64
    }

    let mut impulse = [0.0; CELLS];
    let (mut area, mut cell) = (0.0, 0);
    while cell < CELLS {
        let x = middle(cell);
        impulse[cell] = sine(2.0 * PI * CUTOFF * x) / x * kaiser(x / (TAPS / 2) as f64);
        area += impulse[cell];
        cell += 1;
    }

    let mut ripples = Ripples {
        jump: [[0.0; TAPS]; PHASES],
        bend: [[0.0; TAPS]; PHASES],
    };
    let (mut step, mut ramp, mut cell) = (0.0, 0.0, 0);
    while cell < CELLS {
        let sharp = if middle(cell) > 0.0 { 1.0 } else { 0.0 };
        let ripple = step + impulse[cell] / area / 2.0 - sharp;
        let (phase, tap) = (PHASES - 1 - cell % PHASES, cell / PHASES);
        ripples.jump[phase][tap] = ripple as f32;
        ripples.bend[phase][tap] = (ramp + ripple * CELL_WIDTH / 2.0) as f32;
        step += impulse[cell] / area;
        ramp += ripple * CELL_WIDTH;
        cell += 1;
    }
    ripples
};

/// By Taylor's series, since the host's `sin` may differ in its last bit.
pub(super) const fn sine(angle: f64) -> f64 {
    let x = angle - (angle / (2.0 * PI)) as i64 as f64 * 2.0 * PI;
    let (mut sum, mut term, mut n) = (x, x, 2.0);
    while n < 32.0 {
        term *= -x * x / (n * (n + 1.0));
        sum += term;
        n += 2.0;
    }
    sum
}

/// The window from -1 to 1, not normalised.
const fn kaiser(x: f64) -> f64 {
    let quarter_square = KAISER_BETA * KAISER_BETA * (1.0 - x * x) / 4.0;
    let (mut sum, mut term, mut n) = (1.0, 1.0, 1.0);
    while n < 16.0 {
        term *= quarter_square / (n * n);
        sum += term;
        n += 1.0;
    }
    sum
}
