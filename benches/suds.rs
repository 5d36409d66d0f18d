//! Each engine and output on Suds. Each iteration is the same stretch of its demo.

use criterion::{BatchSize, Criterion, Throughput, criterion_group, criterion_main};
use ferric64_runtime::{Engine, Machine, Output, Script};
use recompiled_suds::GAME;

/// A round is under way by then.
const FIRST_FRAME: u64 = 500;
const FRAMES: u64 = 500;

fn play(machine: &mut Machine, script: &Script, frames: u64) {
    for _ in 0..frames {
        script.apply(machine.frame(), machine);
        machine.run_frame();
        machine.take_samples();
    }
}

fn suds(criterion: &mut Criterion) {
    let demo = Script::parse(GAME.demo).unwrap();
    let mut start = Machine::with_translation(&(GAME.program)(), GAME.translation);
    play(&mut start, &demo, FIRST_FRAME);
    for output in [Output::None, Output::Picture, Output::All] {
        let mut group = criterion.benchmark_group(format!("suds, output {output:?}"));
        group.throughput(Throughput::Elements(FRAMES));
        group.sample_size(10);
        for (name, engine, skips_waits) in [
            ("reference", Engine::Reference, false),
            ("interpreter", Engine::Interpreter, false),
            ("recompiled, waits run", Engine::Recompiled, false),
            ("recompiled", Engine::Recompiled, true),
        ] {
            start.set_output(output);
            start.set_engine(engine);
            start.set_wait_skipping(skips_waits);
            group.bench_function(name, |bencher| {
                let stretch = |machine: &mut Machine| play(machine, &demo, FRAMES);
                bencher.iter_batched_ref(|| start.clone(), stretch, BatchSize::PerIteration);
            });
        }
    }
}

criterion_group!(benches, suds);
criterion_main!(benches);
