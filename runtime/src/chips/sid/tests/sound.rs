//! Measurements of the samples.

use std::f64::consts::TAU;

use super::*;
use crate::CLOCK_HZ;
use crate::chips::sid::linear::GROUP;
use crate::chips::sid::mixer::{BAND_PASS, HIGH_PASS, LOW_PASS, THIRD_VOICE_OFF, cutoff_hz};

const RATE: f64 = SAMPLE_RATE as f64;

fn hertz(frequency: u16) -> f64 {
    f64::from(frequency) * CLOCK_HZ as f64 / f64::from(TURN)
}

fn playing(voice: u8, frequency: u16, waveform: u8) -> Sid {
    playing_on(Sid::of(OLD), voice, frequency, waveform)
}

fn playing_on(mut sid: Sid, voice: u8, frequency: u16, waveform: u8) -> Sid {
    sid.write(MODE_VOLUME, 0x0F);
    sid.set_sounding(true);
    sid.write_word(voice + PULSE_WIDTH_LOW, 0x800);
    sid.write(voice + SUSTAIN_RELEASE, 0xF0);
    sid.start(voice, frequency, waveform | GATE);
    sid
}

fn record(sid: &mut Sid, milliseconds: u64) -> Vec<f64> {
    sid.wait(CLOCK_HZ * milliseconds / 1000);
    sid.samples().into_iter().map(f64::from).collect()
}

/// A quarter of a second, once the attack and its thump are over.
fn steady(mut sid: Sid) -> Vec<f64> {
    record(&mut sid, 150);
    record(&mut sid, 250)
}

/// The amplitude at one frequency, through a Hann window.
fn amplitude(samples: &[f64], hertz: f64) -> f64 {
    let count = samples.len() as f64;
    let (mut real, mut imaginary) = (0.0, 0.0);
    for (n, sample) in samples.iter().enumerate() {
        let windowed = sample * (1.0 - (TAU * n as f64 / count).cos());
        let (sin, cos) = (TAU * hertz * n as f64 / RATE).sin_cos();
        (real, imaginary) = (real + windowed * cos, imaginary + windowed * sin);
    }
    2.0 * real.hypot(imaginary) / count
}

fn decibels(ratio: f64) -> f64 {
    20.0 * ratio.log10()
}

#[track_caller]
fn assert_near(measured: f64, expected: f64, tolerance: f64) {
    assert!(
        (measured - expected).abs() <= tolerance,
        "{measured} for {expected}"
    );
}

#[test]
fn ten_seconds_hold_441_000_samples() {
    let count = record(&mut playing(0, 0x1000, NOISE), 10_000).len();
    assert_near(count as f64, 441_000.0, GROUP as f64);
}

#[test]
fn every_waveform_plays_concert_a() {
    for waveform in [TRIANGLE, SAWTOOTH, PULSE, PULSE | TRIANGLE] {
        let samples = steady(playing(0, 7493, waveform));
        let at = |tenths: &u32| amplitude(&samples, f64::from(*tenths) / 10.0);
        let peak = (4390..4410).max_by(|a, b| at(a).total_cmp(&at(b)));
        assert_eq!(peak, Some(4400), "waveform {waveform:#04x}");
    }
}

#[test]
fn harmonics_have_their_textbook_strengths() {
    for (waveform, third) in [
        (SAWTOOTH, 1.0 / 3.0),
        (PULSE, 1.0 / 3.0),
        (TRIANGLE, 1.0 / 9.0),
    ] {
        let samples = steady(playing(0, 0xF000, waveform));
        let harmonic = |n: f64| amplitude(&samples, n * hertz(0xF000));
        assert_near(decibels(harmonic(3.0) / harmonic(1.0) / third), 0.0, 0.2);
        assert_eq!(harmonic(2.0) > harmonic(1.0) / 100.0, waveform == SAWTOOTH);
    }
}

#[test]
fn harmonics_above_hearing_do_not_fold_back() {
    for control in [
        TRIANGLE,
        SAWTOOTH,
        PULSE,
        PULSE | TRIANGLE,
        SAWTOOTH | SYNC,
        TRIANGLE | RING,
    ] {
        let mut sid = playing(0, 0xF123, control);
        let mut fundamental = hertz(0xF123);
        if control & (SYNC | RING) != 0 {
            let source = if control & SYNC != 0 { 0xB123 } else { 0xF123 };
            sid.start(VOICE_3, source, 0);
            fundamental = hertz(source);
        }
        let samples = steady(sid);
        let harmonics = (1..40).map(|n| f64::from(n) * fundamental);
        let loudest = harmonics
            .clone()
            .take(3)
            .map(|f| amplitude(&samples, f))
            .fold(0.0, f64::max);
        for harmonic in harmonics.filter(|&f| f > RATE / 2.0) {
            let alias = (harmonic - (harmonic / RATE).round() * RATE).abs();
            let level = decibels(amplitude(&samples, alias) / loudest);
            assert!(
                alias > 18_000.0 || level < -60.0,
                "{control:#04x}: {level} dB at {alias} Hz"
            );
        }
    }
}

#[test]
fn the_sound_rises_and_dies_with_the_envelope() {
    let mut sid = playing(0, 0xF000, TRIANGLE);
    sid.write(ATTACK_DECAY, 0xA0);
    sid.write(SUSTAIN_RELEASE, 0xF9);
    let loudness_after = |sid: &mut Sid, milliseconds| {
        record(sid, milliseconds);
        amplitude(&record(sid, 10), hertz(0xF000))
    };
    // An attack of 500 ms is a straight line.
    let half_way = loudness_after(&mut sid, 248);
    let full = loudness_after(&mut sid, 250);
    assert_near(half_way / full, 0.5, 0.01);
    // A release of 750 ms slows as it goes.
    sid.write(CONTROL, TRIANGLE);
    assert_near(loudness_after(&mut sid, 245) / full, 0.2, 0.02);
    assert!(loudness_after(&mut sid, 450) > 1.0);
    assert!(loudness_after(&mut sid, 100) < 1.0);
}

/// The filter's gain in decibels at a multiple of its cutoff.
fn gain(model: SidModel, cutoff: usize, mode: u8, resonance: u8, multiple: f64) -> f64 {
    let frequency = (cutoff_hz(model, cutoff) * multiple / hertz(1)) as u16;
    let direct = playing_on(Sid::of(model), 0, frequency, TRIANGLE);
    let mut filtered = direct.clone();
    filtered.write(CUTOFF_LOW, cutoff as u8);
    filtered.write(CUTOFF_HIGH, (cutoff >> 3) as u8);
    filtered.write(RESONANCE_ROUTING, resonance << 4 | 1);
    filtered.write(MODE_VOLUME, mode | 0x0F);
    let [direct, filtered] =
        [direct, filtered].map(|sid| amplitude(&steady(sid), hertz(frequency)));
    decibels(filtered / direct)
}

#[test]
fn the_filter_has_two_poles() {
    has_two_poles(OLD, 0x243);
    has_two_poles(NEW, 0x073);
}

fn has_two_poles(model: SidModel, cutoff: usize) {
    let response = |mode| [0.25, 1.0, 4.0].map(|multiple| gain(model, cutoff, mode, 0, multiple));
    for (mode, expected) in [
        (LOW_PASS, [0.0, -3.0, -24.0]),
        (BAND_PASS, [-12.0, -3.0, -12.0]),
        (HIGH_PASS, [-24.0, -3.0, 0.0]),
    ] {
        for (measured, expected) in response(mode).into_iter().zip(expected) {
            assert_near(measured, expected, 0.5);
        }
    }
    assert!(response(LOW_PASS | HIGH_PASS)[1] < -40.0);
    assert!(response(0)[1] < -60.0);
}

#[test]
fn resonance_lifts_the_cutoff_wherever_it_is() {
    for cutoff in [0x000, 0x200, 0x3A0] {
        assert_near(gain(OLD, cutoff, LOW_PASS, 15, 1.0), 6.9, 0.2);
    }
    for cutoff in [0x020, 0x100, 0x200] {
        assert_near(gain(NEW, cutoff, LOW_PASS, 8, 1.0), 3.0, 0.2);
        assert_near(gain(NEW, cutoff, LOW_PASS, 15, 1.0), 8.3, 0.2);
    }
}

#[test]
fn the_third_voice_can_be_muted_unless_it_is_filtered() {
    let loudness = |routing| {
        let mut sid = playing(VOICE_3, 0x800, TRIANGLE);
        sid.write(RESONANCE_ROUTING, routing);
        sid.write(MODE_VOLUME, THIRD_VOICE_OFF | LOW_PASS | 0x0F);
        amplitude(&steady(sid), hertz(0x800))
    };
    assert!(loudness(0) < 1.0);
    assert!(loudness(4) > 3000.0);
}

const CYCLES_PER_WRITE: u64 = 126;

fn sine_by_volume(mut sid: Sid) -> Vec<f64> {
    sid.set_sounding(true);
    for volume in [8, 13, 15, 13, 8, 3, 1, 3].repeat(250) {
        sid.write(MODE_VOLUME, volume);
        sid.wait(CYCLES_PER_WRITE);
    }
    record(&mut sid, 0)
}

#[test]
fn the_8580s_volume_plays_samples_only_over_a_voice_that_stands_high() {
    assert!(
        sine_by_volume(Sid::of(NEW))
            .iter()
            .all(|&sample| sample == 0.0)
    );
    let boosted = sine_by_volume(playing_on(Sid::of(NEW), 0, 0, PULSE | TEST));
    let pitch = CLOCK_HZ as f64 / (8 * CYCLES_PER_WRITE) as f64;
    assert!(amplitude(&boosted, pitch) > 1500.0);
}

#[test]
fn the_volume_register_plays_samples_with_every_voice_silent() {
    let samples = sine_by_volume(Sid::of(OLD));
    let pitch = CLOCK_HZ as f64 / (8 * CYCLES_PER_WRITE) as f64;
    assert_near(amplitude(&samples, pitch), 4570.0, 50.0);
    // The 39th harmonic, an image of the staircase, would fold to here.
    assert!(amplitude(&samples, RATE - 39.0 * pitch) < 1.0);
}
