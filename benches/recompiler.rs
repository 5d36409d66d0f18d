//! The recompiler itself: on Suds, and on programs of growing size.

use criterion::{BenchmarkId, Criterion, Throughput, criterion_group, criterion_main};
use ferric64::profile::Profile;
use ferric64::{Options, recompile};
use ferric64_runtime::Program;
use recompiled_suds::GAME;

const ORIGIN: u16 = 0x0800;
const JSR: u8 = 0x20;
const RTS: u8 = 0x60;

fn by_analysis() -> Options {
    let mut options = Options::default();
    options.static_only = true;
    options
}

/// Routines that each have a loop, a choice and a sum, and call the next.
fn program_of(size: usize) -> Program {
    let routine = xtask::assemble(
        "#addr 0
        ldx #7
        each: lda $c800,x\n beq next\n cmp $20\n bcs large\n inc $21\n bne next
        large: clc\n adc $22\n sta $c900,x
        next: dex\n bpl each",
    );
    let (routine, mut bytes) = (routine.unwrap().bytes, Vec::new());
    while bytes.len() < size {
        bytes.extend(&routine);
        let [low, high] = (ORIGIN + bytes.len() as u16 + 4).to_le_bytes();
        bytes.extend([JSR, low, high, RTS]);
    }
    bytes.push(RTS);
    Program::new(ORIGIN, bytes, ORIGIN)
}

fn recompiler(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("recompiler");
    group.sample_size(10);
    let mut with_trials = Options::default();
    let profile = xtask::root().join("games/suds/profile.toml");
    with_trials.profile = Some(Profile::load(&profile).unwrap());
    let suds = (GAME.program)();
    for (name, options) in [("suds", with_trials), ("suds, static", by_analysis())] {
        group.bench_function(name, |bencher| {
            bencher.iter(|| recompile(&suds, &options, &mut |_| {}));
        });
    }
    for kibibytes in [6, 12, 24, 48] {
        let program = program_of(kibibytes << 10);
        group.throughput(Throughput::Bytes(kibibytes as u64 * 1024));
        group.bench_function(BenchmarkId::new("KiB of code", kibibytes), |bencher| {
            bencher.iter(|| recompile(&program, &by_analysis(), &mut |_| {}));
        });
    }
}

criterion_group!(benches, recompiler);
criterion_main!(benches);
