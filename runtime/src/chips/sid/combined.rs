//! Waveforms selected together.
//!
//! Selecting two waveforms joins their outputs line by line, and a low output wins. It also joins
//! each line to its neighbours through the selector's transistors, so low lines drain the high
//! ones near them. In this model every low line drains every high one, less by a fixed ratio for
//! each place between them, and a line that is drained past a threshold reads low.

use std::sync::LazyLock;

use super::oscillator::{PULSE, SAWTOOTH, TRIANGLE};
use crate::hardware::SidModel;

const LINES: usize = 12;
const PHASES: usize = 1 << LINES;
/// How hard a low line drains the one beside it.
const NEIGHBOUR_DRAIN: u32 = 256;

struct Combination {
    waveforms: u8,
    /// The sixteenths of a drain that carry to the next line. The pulse is one wire that touches
    /// all twelve, so it carries far.
    reach: u32,
    threshold: u32,
}

/// The two figures of each are fitted to OSC3 readings of one chip. Real chips differ.
const OF_6581: [Combination; 4] = [
    Combination::new(SAWTOOTH | TRIANGLE, 4, 91),
    Combination::new(PULSE | TRIANGLE, 14, 598),
    Combination::new(PULSE | SAWTOOTH, 15, 747),
    Combination::new(PULSE | SAWTOOTH | TRIANGLE, 13, 342),
];
const OF_8580: [Combination; 4] = [
    Combination::new(SAWTOOTH | TRIANGLE, 8, 265),
    Combination::new(PULSE | TRIANGLE, 11, 523),
    Combination::new(PULSE | SAWTOOTH, 11, 478),
    Combination::new(PULSE | SAWTOOTH | TRIANGLE, 8, 250),
];

/// For each combination and phase, the sum of the outputs at all earlier phases.
static RUNNING_TOTALS: [LazyLock<[Vec<u32>; 4]>; 2] = [
    LazyLock::new(|| OF_6581.map(Combination::running_totals)),
    LazyLock::new(|| OF_8580.map(Combination::running_totals)),
];

impl Combination {
    const fn new(waveforms: u8, reach: u32, threshold: u32) -> Combination {
        Combination {
            waveforms,
            reach,
            threshold,
        }
    }

    fn running_totals(self) -> Vec<u32> {
        let mut totals = vec![0; PHASES + 1];
        for phase in 0..PHASES {
            totals[phase + 1] = totals[phase] + u32::from(self.output(phase as u32));
        }
        totals
    }

    fn output(&self, phase: u32) -> u16 {
        let lines = driven_lines(self.waveforms, phase);
        let mut drains = [0; LINES];
        let (mut upward, mut downward) = (0, 0);
        let passed_on = |drain: u32, line: usize| {
            drain * self.reach / 16 + u32::from(!lines >> line & 1) * NEIGHBOUR_DRAIN
        };
        for (low, high) in (0..LINES).zip((0..LINES).rev()) {
            drains[low] += upward;
            drains[high] += downward;
            (upward, downward) = (passed_on(upward, low), passed_on(downward, high));
        }
        let drained = (0..LINES).filter(|&line| drains[line] >= self.threshold);
        drained.fold(lines, |lines, line| lines & !(1 << line))
    }
}

/// The lines that no selected waveform holds low at a 12-bit phase, while the pulse is high.
pub(super) fn driven_lines(waveforms: u8, phase: u32) -> u16 {
    let lines = match waveforms & (SAWTOOTH | TRIANGLE) {
        SAWTOOTH => phase,
        TRIANGLE if phase >= PHASES as u32 / 2 => !phase << 1,
        TRIANGLE => phase << 1,
        // The sawtooth turns off the inverter that folds the triangle.
        _ => phase & phase << 1,
    };
    lines as u16 % PHASES as u16
}

/// The mean output of two or three waveforms other than noise, over `count` phases from `first`.
pub(super) fn mean(model: SidModel, waveforms: u8, first: u32, count: u32) -> u16 {
    let combination = OF_6581.iter().position(|c| c.waveforms == waveforms);
    let totals =
        &RUNNING_TOTALS[model as usize][combination.expect("single waveforms are not looked up")];
    ((totals[(first + count) as usize] - totals[first as usize]) / count) as u16
}
