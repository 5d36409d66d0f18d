//! What comes out of the SID.

use std::f64::consts::TAU;

use ferric64_runtime::{Output, SAMPLE_RATE};

use crate::scene::*;

/// The channel that has the melody.
const LEAD: usize = 0;
/// In MIDI's numbers.
const LEAD_RANGE: std::ops::Range<i32> = 72..84;

fn strength(samples: &[i16], note: i32) -> f64 {
    let hertz = 440.0 * (f64::from(note - 69) / 12.0).exp2();
    let phase = |index| TAU * hertz * f64::from(index) / f64::from(SAMPLE_RATE);
    let part = |wave: fn(f64) -> f64| -> f64 {
        let weighed = |(index, &sample)| wave(phase(index)) * f64::from(sample);
        (0..).zip(samples).map(weighed).sum()
    };
    part(f64::sin).hypot(part(f64::cos))
}

#[test]
fn the_title_plays_its_tune_in_tune() {
    let mut scene = Scene { machine: machine() };
    scene.machine.set_output(Output::All);
    let mut next_note = || {
        scene.run_until(|scene| scene.get("channel_age", LEAD) == 1);
        scene.machine.take_samples();
        scene.run_frames(8);
        let samples = scene.machine.take_samples();
        LEAD_RANGE.max_by_key(|&note| strength(&samples, note) as i64)
    };
    let [c5, d5, f5, g5, a5] = [72, 74, 77, 79, 81].map(Some);
    let written = [c5, f5, a5, g5, f5, g5, a5, f5, d5];
    assert_eq!(written.map(|_| next_note()), written);
}
