//! The CPU, on loops that never wait. Each iteration is 50 frames.

#[rustfmt::skip]
pub mod generated {
    pub mod game;
    pub mod timed;
}

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use ferric64_runtime::{CYCLES_PER_FRAME, Engine, Machine};
use generated::timed;
use mos6502::cpu::CPU;
use mos6502::instruction::Nmos6502;
use mos6502::memory::{Bus, Memory};

/// In the order of the table in `kernels.asm`.
const KERNELS: [&str; 5] = ["sieve", "copy", "multiply", "decimal", "self-modifying"];
const CHOICE: u16 = 0x02;
const FRAMES: u64 = 50;
const CYCLES: u64 = FRAMES * CYCLES_PER_FRAME;
/// What the 25 bad lines of a frame take from the CPU.
const STALLED_CYCLES: u64 = 25 * 43;

fn machine(kernel: u8) -> Machine {
    let mut machine = Machine::with_translation(&timed::program(), &timed::TRANSLATION);
    machine.poke(CHOICE, &[2 * kernel]);
    machine
}

fn kernels(criterion: &mut Criterion) {
    for (kernel, name) in (0..).zip(KERNELS) {
        let mut group = criterion.benchmark_group(name);
        group.throughput(Throughput::Elements(CYCLES));
        for (name, engine) in [
            ("interpreter", Engine::Interpreter),
            ("recompiled", Engine::Recompiled),
        ] {
            let mut machine = machine(kernel);
            machine.set_engine(engine);
            group.bench_function(name, |bencher| {
                bencher.iter(|| (0..FRAMES).for_each(|_| _ = machine.run_frame()));
            });
        }

        // It has no VIC-II to stall it, so it is given only the cycles that our CPU gets.
        let start = machine(kernel);
        let mut peer = CPU::new(Memory::new(), Nmos6502);
        peer.memory.set_bytes(0, start.ram());
        peer.registers.program_counter = start.registers().pc;
        group.bench_function("mos6502 crate", |bencher| {
            bencher.iter(|| {
                let end = peer.cycles + CYCLES - FRAMES * STALLED_CYCLES;
                while peer.cycles < end {
                    peer.single_step();
                }
            });
        });
    }
}

criterion_group!(benches, kernels);
criterion_main!(benches);
