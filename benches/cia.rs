//! The CIA alone. Each iteration is one frame.

use std::hint::black_box;

use criterion::{Criterion, criterion_group, criterion_main};
use ferric64_runtime::bare::Cia;
use ferric64_runtime::{CYCLES_PER_FRAME, Cycle};

const TIMER_A_LOW: u8 = 0x4;
const TIMER_A_HIGH: u8 = 0x5;
const TIMER_B_LOW: u8 = 0x6;
const INTERRUPTS: u8 = 0xD;
const CONTROL_A: u8 = 0xE;
const CONTROL_B: u8 = 0xF;

const ENABLE_TIMER_A: u8 = 0x81;
const LOAD_AND_START: u8 = 0x11;
const COUNT_TIMER_A: u8 = 0x40;

const JIFFY: u16 = 0x4025;
const RASTER_LINE: u16 = 62;
const SAMPLE_AT_8_KHZ: u16 = 122;

/// Timer A runs from `latch`, after the other `writes`.
fn running(latch: u16, writes: &[(u8, u8)]) -> Cia {
    let [low, high] = latch.to_le_bytes();
    let start = [
        (TIMER_A_LOW, low),
        (TIMER_A_HIGH, high),
        (CONTROL_A, LOAD_AND_START),
    ];
    Cia::after_writes(&[writes, &start].concat())
}

fn cia(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("cia");
    let mut frames = |name: &str, mut cia: Cia, frame: fn(&mut Cia, Cycle)| {
        let mut start = Cycle(0);
        group.bench_function(name, |bencher| {
            bencher.iter(|| {
                frame(black_box(&mut cia), start);
                start += CYCLES_PER_FRAME;
            });
        });
    };
    let read_once = |cia: &mut Cia, start| _ = cia.read(start + CYCLES_PER_FRAME, TIMER_B_LOW);
    let serve_interrupts = |cia: &mut Cia, start| {
        while let due = cia.next_irq()
            && due < start + CYCLES_PER_FRAME
        {
            cia.read(due + 20, INTERRUPTS);
        }
    };
    let enable = [(INTERRUPTS, ENABLE_TIMER_A)];
    let cascade = [(CONTROL_B, LOAD_AND_START | COUNT_TIMER_A)];

    frames("stopped", Cia::after_writes(&[]), read_once);
    frames("a timer by line", running(RASTER_LINE, &[]), read_once);
    frames("cascade", running(RASTER_LINE, &cascade), read_once);
    frames(
        "60 Hz interrupts",
        running(JIFFY, &enable),
        serve_interrupts,
    );
    frames(
        "8 kHz interrupts",
        running(SAMPLE_AT_8_KHZ, &enable),
        serve_interrupts,
    );
    frames("1,000 timer reads", running(JIFFY, &[]), |cia, start| {
        for read in 0..1000 {
            black_box(cia.read(start + 19 * read, TIMER_A_LOW));
        }
    });
    frames("every cycle ticked", running(JIFFY, &[]), |cia, _| {
        (0..CYCLES_PER_FRAME).for_each(|_| cia.tick());
    });
}

criterion_group!(benches, cia);
criterion_main!(benches);
