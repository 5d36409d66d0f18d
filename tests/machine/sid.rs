//! The 6581 as a program drives it. The runtime's own tests measure the chip alone in more detail.

use std::f64::consts::TAU;

use ferric64_runtime::{CLOCK_HZ, SAMPLE_RATE};

use crate::probe::{results, samples, set, sound, wait};

const GATE: u8 = 0x01;
const SYNC: u8 = 0x02;
const RING: u8 = 0x04;
const TEST: u8 = 0x08;
const TRIANGLE: u8 = 0x10;
const SAWTOOTH: u8 = 0x20;
const PULSE: u8 = 0x40;
const NOISE: u8 = 0x80;

/// Starts a voice from phase zero. It then adds `speed` to the accumulator's middle byte each cycle.
fn start(voice: &str, speed: u8, control: u8) -> String {
    let register = format!("CONTROL+{voice}");
    set(&[
        (&format!("FREQUENCY+1+{voice}"), speed),
        (&register, TEST),
        (&register, control),
    ])
}

fn third(speed: u8, control: u8) -> String {
    start("0", speed, control)
}

#[test]
fn osc3_follows_the_accumulator_cycle_by_cycle() {
    assert_eq!(samples(&third(0x80, SAWTOOTH), "OSC3", 6..=9), [3, 3, 4, 4]);
    assert_eq!(samples(&third(0x80, TRIANGLE), "OSC3", 6..=9), [6, 7, 8, 9]);
    let narrow = set(&[("PULSE_WIDTH", 0x30)]) + &third(0x80, PULSE);
    assert_eq!(samples(&narrow, "OSC3", 6..=7), [0x00, 0xFF]);
    assert_eq!(samples(&third(0x80, NOISE), "OSC3", 17..=18), [0xFE, 0xFC]);
}

#[test]
fn the_test_bit_holds_the_accumulator_at_zero_and_the_pulse_high() {
    let held = |waveform| samples(&third(0xFF, waveform | TEST), "OSC3", 40..=40)[0];
    assert_eq!([SAWTOOTH, PULSE].map(held), [0x00, 0xFF]);
}

#[test]
fn the_source_syncs_and_ring_modulates_as_it_passes_half_way() {
    let source = start("SOURCE", 0x80, 0);
    let synced = third(0x40, SAWTOOTH | SYNC) + &source;
    assert_eq!(samples(&synced, "OSC3", 255..=256), [0x44, 0x00]);
    let ringing = third(0, TRIANGLE | RING) + &source;
    assert_eq!(samples(&ringing, "OSC3", 255..=256), [0xFF, 0x00]);
}

#[test]
fn combined_waveforms_lose_a_lone_high_line() {
    let a_quarter_in = |control| samples(&third(0x80, control), "OSC3", 128..=128)[0];
    assert_eq!([SAWTOOTH, SAWTOOTH | PULSE].map(a_quarter_in), [0x40, 0]);
}

#[test]
fn the_fastest_attack_steps_every_nine_cycles() {
    let gate = set(&[("CONTROL", GATE)]);
    let levels = samples(&gate, "ENV3", 20..=47);
    let runs = Vec::from_iter(levels.chunk_by(u8::eq).map(<[u8]>::len));
    assert_eq!((levels[27] - levels[0], &runs[1..3]), (3, &[9, 9][..]));
}

#[test]
fn a_rate_counter_past_its_new_period_delays_the_attack() {
    let level_after = |release| {
        let setup = set(&[("SUSTAIN_RELEASE", release)]) + &wait(100) + &set(&[("CONTROL", GATE)]);
        samples(&setup, "ENV3", 200..=200)[0]
    };
    assert_eq!(level_after(0x0F), 0);
    assert!((21..=22).contains(&level_after(0x00)));
}

#[test]
fn a_write_only_register_reads_as_the_last_byte_until_the_bus_drains() {
    let ten_thousand_cycles = "ldy #8\ninx\nbne $-1\ndey\nbne $-4\n";
    let source = set(&[("PULSE_WIDTH", 0xA5)])
        + "lda VOLUME+$3e0\nsta RESULT\n"
        + ten_thousand_cycles
        + "lda VOLUME\nsta RESULT+1";
    assert_eq!(results(&source), [0xA5, 0]);
}

/// The amplitude of one frequency.
fn strength(samples: &[i16], hertz: f64) -> f64 {
    let step = TAU * hertz / f64::from(SAMPLE_RATE);
    let along = |wave: fn(f64) -> f64| -> f64 {
        let terms = samples.iter().zip(0..);
        terms
            .map(|(&sample, n)| f64::from(sample) * wave(step * f64::from(n)))
            .sum()
    };
    2.0 * along(f64::sin).hypot(along(f64::cos)) / samples.len() as f64
}

fn concert_a(routing: u8, mode_volume: u8) -> Vec<i16> {
    let [low, high] = (((440 << 24) / CLOCK_HZ) as u16).to_le_bytes();
    sound(&set(&[
        ("FREQUENCY", low),
        ("FREQUENCY+1", high),
        ("SUSTAIN_RELEASE", 0xF0),
        ("ROUTING", routing),
        ("VOLUME", mode_volume),
        ("CONTROL", SAWTOOTH | GATE),
    ]))
}

#[test]
fn a_note_is_heard_at_its_pitch_and_the_low_pass_dulls_it() {
    let (plain, filtered) = (concert_a(0, 0x0F), concert_a(0x04, 0x1F));
    assert!(strength(&plain, 440.0) > 50.0 * strength(&plain, 430.0));
    // Both harmonics lie above the lowest cutoff, where an octave costs 12 dB.
    let passed = |hertz| strength(&filtered, hertz) / strength(&plain, hertz);
    let octave = passed(880.0) / passed(1760.0);
    assert!((3.8..4.2).contains(&octave), "{octave}");
}

#[test]
fn writes_to_the_volume_play_samples() {
    let heard = sound(&format!("wave: eor #15\nsta VOLUME\n{}jmp wave", wait(483)));
    let pitch = CLOCK_HZ as f64 / (2.0 * 492.0);
    assert!(strength(&heard, pitch) > 5000.0);
    assert!(strength(&heard, 2.0 * pitch) < 50.0);
}
