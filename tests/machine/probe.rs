//! Runs a few lines of 6502 on a quiet machine: no bad lines, no ROM, no timer running.

use std::ops::RangeInclusive;

use ferric64_runtime::{Controls, Engine, Machine, Output, Program, SAMPLE_RATE};

const RESULTS: usize = 0x10;
const MAX_FRAMES: u64 = 200;

const PROLOGUE: &str = "
    PORT_A = $dc00
    PORT_B = $dc01
    DIRECTION_A = $dc02
    DIRECTION_B = $dc03
    TIMER_A = $dc04
    TIMER_B = $dc06
    TENTHS = $dc08
    SECONDS = $dc09
    MINUTES = $dc0a
    HOURS = $dc0b
    SERIAL = $dc0c
    ICR = $dc0d
    CONTROL_A = $dc0e
    CONTROL_B = $dc0f
    CIA2 = $100         ; added to any of these
    FREQUENCY = $d40e   ; of the third voice, like all that follow
    PULSE_WIDTH = $d410
    CONTROL = $d412
    SUSTAIN_RELEASE = $d414
    SOURCE = -7         ; added to any of these: the voice that modulates the third
    ROUTING = $d417
    VOLUME = $d418
    OSC3 = $d41b
    ENV3 = $d41c
    RESULT = $10

    #addr $1000
    sei
    lda #$35
    sta $01
    lda #$7f
    sta ICR
    lda #0
    sta $d011
    sta CONTROL_A
    ldx #15
clear_results:
    sta RESULT,x
    dex
    bpl clear_results
    tax
";

const EPILOGUE: &str = "
done:
    sta $d7ff
    jmp done
";

fn program(source: &str) -> Program {
    let assembly = xtask::assemble(&format!("{PROLOGUE}{source}{EPILOGUE}")).unwrap();
    Program::new(assembly.origin, assembly.bytes, assembly.origin)
}

/// The bytes that `source` leaves at `RESULT` when it reaches `done`, which follows it. Both
/// interpreters must end in the same state.
pub fn results_holding<const N: usize>(controls: Controls, source: &str) -> [u8; N] {
    let program = program(source);
    let [stepped, lazy] = [Engine::Reference, Engine::Interpreter].map(|engine| {
        let mut machine = Machine::new(&program);
        machine.set_engine(engine);
        machine.set_debug_exit(true);
        machine.set_controls(controls);
        while machine.run_frame().debug_exit().is_none() {
            assert!(machine.frame() < MAX_FRAMES, "never done:\n{source}");
        }
        machine
    });
    assert_eq!(lazy.state_hash(), stepped.state_hash(), "{source}");
    stepped.ram()[RESULTS..][..N].try_into().unwrap()
}

pub fn results<const N: usize>(source: &str) -> [u8; N] {
    results_holding(Controls::default(), source)
}

/// What `register` reads so many cycles after the last cycle of `setup`, in a run for each.
pub fn samples(setup: &str, register: &str, cycles: RangeInclusive<usize>) -> Vec<u8> {
    let read_at = |cycle| format!("{setup}{}lda {register}\nsta RESULT", wait(cycle - 4));
    cycles.map(|at| results::<1>(&read_at(at))[0]).collect()
}

/// A tenth of a second of sound, from a fifth of a second in. Both interpreters must make the same.
pub fn sound(source: &str) -> Vec<i16> {
    const TENTH: usize = SAMPLE_RATE as usize / 10;
    let program = program(source);
    let [stepped, lazy] = [Engine::Reference, Engine::Interpreter].map(|engine| {
        let mut machine = Machine::new(&program);
        machine.set_engine(engine);
        machine.set_output(Output::All);
        for _ in 0..16 {
            machine.run_frame();
        }
        machine.take_samples()
    });
    assert!(lazy == stepped, "{source}");
    stepped[2 * TENTH..][..TENTH].to_vec()
}

/// Code that stores each value in turn. The last store is its last cycle.
pub fn set(writes: &[(&str, u8)]) -> String {
    let store = |(register, value): &(&str, u8)| format!("lda #{value}\nsta {register}\n");
    writes.iter().map(store).collect()
}

/// Code that takes `cycles`, which cannot be 1, and changes nothing.
pub fn wait(cycles: usize) -> String {
    match cycles % 2 {
        0 => "nop\n".repeat(cycles / 2),
        _ => "nop\n".repeat((cycles - 3) / 2) + "nop $02\n",
    }
}
