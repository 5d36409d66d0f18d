//! The SID alone. Each iteration is one frame of a player that writes all 25 registers.

use std::hint::black_box;

use criterion::{Criterion, criterion_group, criterion_main};
use ferric64_runtime::bare::Sid;
use ferric64_runtime::{CYCLES_PER_FRAME, Cycle};

const GATE: u8 = 0x01;
const SYNC: u8 = 0x02;
const RING: u8 = 0x04;
const TRIANGLE: u8 = 0x10;
const SAWTOOTH: u8 = 0x20;
const PULSE: u8 = 0x40;
const NOISE: u8 = 0x80;
const MODE_VOLUME: u8 = 0x18;

const CYCLES_BETWEEN_WRITES: u64 = 30;
const FRAMES_IN_A_NOTE: usize = 12;
/// A pentatonic scale from middle C.
const SCALE: [u16; 5] = [4455, 5001, 5613, 6675, 7493];

/// Three voices an octave apart, with vibrato and a pulse sweep, and the bass filtered.
fn registers(controls: [u8; 3], frame: usize) -> Vec<u8> {
    let mut registers = Vec::new();
    for (voice, control) in controls.into_iter().enumerate() {
        let time = frame + 4 * voice;
        let (note, age) = (time / FRAMES_IN_A_NOTE, time % FRAMES_IN_A_NOTE);
        let pitch = (SCALE[note * (voice + 1) % SCALE.len()] << voice) / 2 + age as u16 % 4 * 20;
        registers.extend(pitch.to_le_bytes());
        registers.extend((0x400 + 0x40 * age as u16).to_le_bytes());
        registers.extend([control | if age < 8 { GATE } else { 0 }, 0x18, 0xA9]);
    }
    registers.extend([0x00, 0x60, 0xA1, 0x1F]);
    registers
}

/// Five seconds of writes, by frame: the cycle within the frame, the register and the value.
fn tune(controls: [u8; 3], cycles_per_sample: Option<usize>) -> Vec<Vec<(u64, u8, u8)>> {
    let frame = |frame| {
        let music = (0..).zip(registers(controls, frame));
        let mut writes: Vec<_> = music
            .map(|(n, value)| (u64::from(n) * CYCLES_BETWEEN_WRITES, n, value))
            .collect();
        if let Some(period) = cycles_per_sample {
            let times = (0..CYCLES_PER_FRAME).step_by(period);
            writes.extend(times.map(|time| (time, MODE_VOLUME, 0x10 | (time % 13) as u8)));
        }
        writes.sort_unstable();
        writes
    };
    (0..20 * FRAMES_IN_A_NOTE).map(frame).collect()
}

fn sid(criterion: &mut Criterion) {
    let tunes = [
        ("tones", tune([PULSE, SAWTOOTH, TRIANGLE], None)),
        ("noise", tune([PULSE, SAWTOOTH, NOISE], None)),
        ("combined", tune([PULSE, PULSE | TRIANGLE, TRIANGLE], None)),
        (
            "sync and ring",
            tune([PULSE, SAWTOOTH | SYNC, TRIANGLE | RING], None),
        ),
        (
            "8 kHz samples",
            tune([PULSE, SAWTOOTH, TRIANGLE], Some(123)),
        ),
    ];
    for (group, sounding) in [("sid silent", false), ("sid sounding", true)] {
        let mut group = criterion.benchmark_group(group);
        for (name, tune) in &tunes {
            let (mut sid, mut now, mut samples) = (Sid::new(sounding), Cycle(0), Vec::new());
            let mut frames = tune.iter().cycle();
            group.bench_function(*name, |bencher| {
                bencher.iter(|| {
                    for &(time, register, value) in frames.next().expect("the tune repeats") {
                        sid.write(now + time, register, value);
                    }
                    now += CYCLES_PER_FRAME;
                    samples.clear();
                    sid.take_samples(now, black_box(&mut samples));
                });
            });
        }
    }
}

criterion_group!(benches, sid);
criterion_main!(benches);
