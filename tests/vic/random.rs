//! Random programs that work the chip as games do, in a main loop and in interrupts. They try the
//! board's short cuts: stores made ahead of the chip, late forecasts and rough deadlines.

use fastrand::Rng;
use ferric64_runtime::{Engine, Machine, Output, Program, Standard};

const SEEDS: u64 = 24;
const FRAMES: u64 = 12;
/// Random bytes, which also fill the screen, the characters and the shapes.
const NOISE: u16 = 0x2000;
const NOISE_BYTES: usize = 0x2000;

/// Some instructions that store a byte of the noise, or fold what they read into a sum.
fn action(rng: &mut Rng, in_handler: bool) -> String {
    let noise = format!("inc $02\nldx $02\nlda {},x\n", NOISE + rng.u16(..0x1000));
    let store = |address: u16| format!("{noise}sta {address}\n");
    let read = |address: u16| format!("lda {address}\nadc $03\nsta $03\n");
    match rng.u8(..24) {
        0..6 => store(0xD000 + rng.u16(..0x11)),
        6 => format!(
            "lda $d012\nadc #{}\nsta {}\n",
            rng.u8(..4),
            0xD001 + 2 * rng.u16(..8)
        ),
        7 => store(
            rng.choice([0xD015, 0xD016, 0xD017, 0xD01B, 0xD01C, 0xD01D])
                .unwrap(),
        ),
        8 => format!("{noise}and #$6f\nora #$10\nsta $d011\n"),
        9 => format!("{noise}ora #$88\nsta $d018\n"),
        10 => store(0xD020 + rng.u16(..15)),
        11 => store(NOISE + 0x3F8 + rng.u16(..8)),
        12 => format!("{noise}sta {},x\n", NOISE + rng.u16(..0x1F00)),
        13 => format!("{noise}sta {},x\n", 0xD800 + rng.u16(..0x300)),
        14 | 15 => read(0xD800 + rng.u16(..0x400)),
        16 => read(
            rng.choice([0xD011, 0xD019, 0xD01E, 0xD01F, 0xDC04])
                .unwrap(),
        ),
        17 => "lda #$35\nsta $01\n".into(),
        18 if !in_handler => rng.choice(["sei\n", "cli\n", "cli\n"]).unwrap().into(),
        _ => format!(
            "ldy #{}\nsty $04\ndey\nbne $-3\n",
            rng.u8(1..if in_handler { 8 } else { 90 })
        ),
    }
}

fn program(rng: &mut Rng) -> Program {
    let sources = rng.choice([0x01, 0x01, 0x01, 0x07]).unwrap();
    let (enabled, lines_apart) = (rng.u8(..) | rng.u8(..), rng.u8(20..));
    let mut actions = |in_handler| {
        let count = rng.u8(2..24);
        String::from_iter((0..count).map(|_| action(rng, in_handler)))
    };
    let (main, handler) = (actions(false), actions(true));
    let source = format!(
        "#addr $0800
            sei
            lda #$35
            sta $01
            lda #<irq
            sta $fffe
            lda #>irq
            sta $ffff
            lda #$88
            sta $d018
            lda #{enabled}
            sta $d015
            lda #{sources}
            sta $d01a
            cli
        main:
            {main}
            lda $05
            beq again
            jam
        again:
            jmp main
        irq:
            pha
            tya
            pha
            {handler}
            lda $d012
            adc #{lines_apart}
            sta $d012
            dec $d019
            lda #$ff
            sta $d019
            lda $dc0d
            pla
            tay
            pla
            rti"
    );
    let assembly = xtask::assemble(&source).unwrap();
    Program::new(assembly.origin, assembly.bytes, assembly.origin)
}

#[test]
fn the_engines_agree_on_random_programs_and_after_they_jam() {
    let mut jams = 0;
    for seed in 0..SEEDS {
        let mut rng = Rng::with_seed(seed);
        let mut program = program(&mut rng);
        program.hardware.standard = [Standard::Pal, Standard::Ntsc][seed as usize % 2];
        let noise = Vec::from_iter((0..NOISE_BYTES).map(|_| rng.u8(..)));
        let mut machines = [
            (Engine::Reference, Output::Picture),
            (Engine::Interpreter, Output::Picture),
            (Engine::Interpreter, Output::None),
        ]
        .map(|(engine, output)| {
            let mut machine = Machine::new(&program);
            machine.set_engine(engine);
            machine.set_output(output);
            machine.poke(NOISE, &noise);
            machine
        });
        for frame in 0..FRAMES {
            for machine in &mut machines {
                machine.poke(0x05, &[u8::from(frame >= FRAMES - 3)]);
                machine.run_frame();
            }
            let [reference, drawing, blind] = &machines;
            let place = format!("seed {seed}, frame {frame}");
            assert_eq!(drawing.state_hash(), reference.state_hash(), "{place}");
            assert_eq!(blind.state_hash(), reference.state_hash(), "{place}");
            assert!(drawing.picture() == reference.picture(), "{place}");
        }
        jams += u64::from(machines[0].jammed_at().is_some());
    }
    assert!(jams > SEEDS / 2, "only {jams} came to the jam");
}
