//! TAP and G64 files, which record what a head would read, and programs that steer their own LOAD.

use ferric64::load::{LoadOptions, from_bytes};
use ferric64_runtime::{Disk, Machine, Program, Standard, Tape};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

use crate::drive::agreed;
use crate::media::{disk_program, notes};

const SHORT: u8 = 0x30;
const MIDDLE: u8 = 0x42;
const LONG: u8 = 0x56;
const TAP_HEADER: &[u8; 20] = b"C64-TAPE-RAW\x01\0\0\0\0\0\0\0";

/// The pulses of a block and its repeat, as the KERNAL records them.
fn block(bytes: &[u8]) -> Vec<u8> {
    let byte = |byte: u8| {
        let bits = (0..8)
            .map(move |bit| byte >> bit & 1 == 1)
            .chain([byte.count_ones().is_multiple_of(2)]);
        let pairs = bits.map(|is_one| {
            if is_one {
                [MIDDLE, SHORT]
            } else {
                [SHORT, MIDDLE]
            }
        });
        [[LONG, MIDDLE]].into_iter().chain(pairs).flatten()
    };
    let sum = bytes.iter().fold(0, |sum, byte| sum ^ byte);
    let copy = |mark: u8| {
        let bytes = (1..=9)
            .rev()
            .map(move |count| count | mark)
            .chain(bytes.iter().copied())
            .chain([sum]);
        [SHORT; 80]
            .into_iter()
            .chain(bytes.flat_map(byte))
            .chain([LONG, SHORT])
    };
    copy(0x80).chain(copy(0)).collect()
}

/// `code` lies in the header after the name, and so comes to $0351.
fn file(start: u16, bytes: &[u8], code: &str) -> Vec<u8> {
    let end = start + bytes.len() as u16;
    let code = xtask::assemble(&format!("#addr $0351\n{code}"))
        .unwrap()
        .bytes;
    let mut header = [
        &[3],
        &start.to_le_bytes()[..],
        &end.to_le_bytes(),
        b"TURBO           ",
        &code,
    ]
    .concat();
    header.resize(192, b' ');
    [block(&header), vec![0, 0x10, 0x27, 0], block(bytes)].concat()
}

/// Starts by the vector of BASIC's main loop, and notes for each pulse whether it was a long one.
fn turbo_tape() -> Vec<u8> {
    let loader = "sei\nlda #$7f\nsta $dc0d\nlda #<edge\nsta $0314\nlda #>edge\nsta $0315
        lda #0\nsta $02\nlda $01\nand #$10\nbne $\nlda #$17\nsta $01
        lda #$ff\nsta $dd04\nsta $dd05\nlda $dc0d\nlda #$90\nsta $dc0d\ncli\njmp $
        edge: lda $dd05\nldx #$11\nstx $dd0e\ncmp #$fd\nlda #0\nrol\neor #1
        ldx $02\nsta $0c00,x\ninc $02\njmp $ea7e";
    let pulses = [0x20, 0x20, 0x70, 0x20, 0x70, 0x70, 0x20];
    [
        &TAP_HEADER[..],
        &file(0x0302, &[0x51, 0x03], loader),
        &pulses,
    ]
    .concat()
}

fn loaded(file: &[u8]) -> Program {
    from_bytes(file, &LoadOptions::default()).unwrap()
}

#[test]
fn a_turbo_loader_takes_over_from_the_kernal_and_times_the_pulses() {
    let machine = agreed(&loaded(&turbo_tape()), "", 5);
    // The last block's own end mark comes first.
    assert_eq!(notes(&machine)[3..], [0, 1, 0, 1, 1, 0]);
}

#[test]
fn a_pulse_lasts_as_long_on_either_standard_as_where_it_was_recorded() {
    let edge = "lda $dc0d\nand #$10\nbeq $ - 5";
    let loader = format!(
        "sei\nlda #$0b\nsta $d011\nlda #$17\nsta $01\nlda #$ff\nsta $dd04\nsta $dd05
        ldx #4\nfirst: {edge}\ndex\nbne first\nlda #$11\nsta $dd0e\n{edge}
        stx $dd0e\nlda $dd04\nsta $0c00\nlda $dd05\nsta $0c01\njmp $"
    );
    let pulses = [0, 0x20, 0x4E, 0].repeat(8);
    let mut tape = [
        &TAP_HEADER[..],
        &file(0x0302, &[0x51, 0x03], &loader),
        &pulses,
    ]
    .concat();
    for (recorded_on, standard, expected) in [
        (0, Standard::Pal, 20_000),
        (0, Standard::Ntsc, 20_761),
        (1, Standard::Ntsc, 20_000),
        (1, Standard::Pal, 19_267),
    ] {
        tape[14] = recorded_on;
        let mut program = loaded(&tape);
        program.hardware.standard = standard;
        let ram = *agreed(&program, "", 12).ram();
        let cycles = !u16::from_le_bytes([ram[0x0C00], ram[0x0C01]]);
        assert!(cycles.abs_diff(expected) < 60, "{standard:?}: {cycles}");
    }
}

#[test]
fn a_plain_program_on_tape_is_run() {
    let program = b"\x0b\x08\0\0\x9e2061\0\0\0\x4c\x0d\x08";
    let tape = [&TAP_HEADER[..], &file(0x0801, program, "nop")].concat();
    assert_eq!(agreed(&loaded(&tape), "", 6).registers().pc, 2061);
}

#[test]
fn a_blocks_repeat_mends_it() {
    let whole = [&TAP_HEADER[..], &file(0x2000, b"DATA", "nop")].concat();
    let (mut once, data) = (
        whole.clone(),
        whole.len() - block(b"DATA").len() + 80 + 9 * 20,
    );
    once[data + 2..][..2].fill(SHORT);
    let mut twice = once.clone();
    twice[data + block(b"DATA").len() / 2 + 22..][..2].fill(SHORT);
    for file in [whole, once, twice] {
        let programs = Tape::from_tap(&file).unwrap().programs();
        assert_eq!(programs, [(b"TURBO".to_vec(), b"\0\x20DATA".to_vec())]);
    }
}

#[test]
fn a_file_that_hooks_stop_steers_its_own_load() {
    // It has the rest of itself loaded to $4000, and starts there when LOAD is over.
    let source = "#addr $02c0
        hook: lda #$f6\nsta $0329\nlda #0\nsta $ae\nlda #$40\nsta $af\njmp $f6ed
        #addr $02ed\njmp hook
        #addr $0300\nword $e38b, $4000\n#addr $0314
        word $ea31, $fe66, $fe47, $f34a, $f291, $f20e, $f250, $f333\nword $f157, $f1ca, $02ed
        inc $5000\njmp $4003";
    let file = xtask::assemble(source).unwrap().to_prg();
    for file in [Disk::with_programs(&[(b"GAME", &file)]).to_d64(), file] {
        assert_eq!(agreed(&loaded(&file), "", 2).registers().pc, 0x4003);
    }
}

fn gcr(bytes: &[u8]) -> Vec<u8> {
    const CODES: [u64; 16] = [
        10, 11, 18, 19, 14, 15, 22, 23, 9, 25, 26, 27, 13, 29, 30, 21,
    ];
    let code = |bits, &byte: &u8| {
        bits << 10 | CODES[usize::from(byte >> 4)] << 5 | CODES[usize::from(byte & 15)]
    };
    let groups = bytes.chunks(4).map(|group| group.iter().fold(0_u64, code));
    groups
        .flat_map(|bits| bits.to_be_bytes().into_iter().skip(3))
        .collect()
}

/// The first 18 tracks, turned so that no block starts on a byte, and one runs over the track's end.
fn g64(disk: &Disk) -> Vec<u8> {
    let mut file = b"GCR-1541\0\x24\xF8\x1E".to_vec();
    file.resize(12 + 8 * 0x24, 0);
    let image = disk.to_d64();
    let mut sectors = image.chunks(256);
    for track in 1..=18 {
        let mut bytes = Vec::new();
        for (sector, data) in (0..if track == 18 { 19 } else { 21 }).zip(&mut sectors) {
            let header = [8, sector ^ track ^ 3, sector, track, 1, 2, 15, 15];
            let data = [
                &[7],
                data,
                &[data.iter().fold(0, |sum, byte| sum ^ byte), 0, 0],
            ]
            .concat();
            bytes.extend(
                [
                    &[0xFF; 5][..],
                    &gcr(&header),
                    &[0x55; 9],
                    &[0xFF; 5],
                    &gcr(&data),
                    &[0x55; 9],
                ]
                .concat(),
            );
        }
        let turned = |index: usize| {
            bytes[(index + 1200) % bytes.len()] << 3 | bytes[(index + 1201) % bytes.len()] >> 5
        };
        let offset = file.len() as u32;
        file[4 + 8 * usize::from(track)..][..4].copy_from_slice(&offset.to_le_bytes());
        file.extend(
            (bytes.len() as u16)
                .to_le_bytes()
                .into_iter()
                .chain((0..bytes.len()).map(turned)),
        );
    }
    file
}

#[test]
fn a_g64_is_read_and_written_as_a_disk() {
    let write =
        "open 2 NEW,S,W\nldx #3\njsr $ffc9\nlda #$21\njsr $ffd2\njsr $ffcc\nlda #3\njsr $ffc3";
    let mut program = disk_program(&format!(
        "{write}\nopen 3 TEXT\nread 3\nlda #0\nsta $fb\nwait: lda $fb\nbeq wait\nopen 4 NEW\nread 4"
    ));
    program.disk = Some(Disk::from_g64(&g64(&program.disk.unwrap())).unwrap());
    // The states in between hold only the file's bytes, so the sectors are found in those anew.
    assert_eq!(notes(&agreed(&program, "2 poke $fb 1", 4)), b"HELLO!");
}

fn small_g64() -> Vec<u8> {
    g64(&Disk::with_programs(&[(
        b"GAME",
        b"\x01\x08\x0b\x08\0\0\x9e2061\0\0\0\x60",
    )]))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 150,
        rng_seed: RngSeed::Fixed(64),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn damaged_recordings_load_and_run_or_are_refused(
        is_tape: bool,
        early in prop::collection::vec((8..320_usize, prop_oneof![any::<u8>(), 0..3_u8, Just(0xFF)]), 0..4),
        anywhere in prop::collection::vec((any::<Index>(), any::<u8>()), 0..30),
        cut in prop::option::weighted(0.2, any::<Index>()),
    ) {
        static FILES: std::sync::LazyLock<[Vec<u8>; 2]> = std::sync::LazyLock::new(|| [small_g64(), turbo_tape()]);
        let mut file = FILES[usize::from(is_tape)].clone();
        let size = file.len();
        for (offset, byte) in anywhere.iter().map(|(at, byte)| (at.index(size), *byte)).chain(early) {
            file[offset] = byte;
        }
        file.truncate(cut.map_or(size, |cut| cut.index(size)));
        if let Ok(program) = from_bytes(&file, &LoadOptions::default()) {
            let mut machine = Machine::new(&program);
            (0..3).for_each(|_| _ = machine.run_frame());
            prop_assert_eq!(Program::from_image(&program.to_image()), Some(program));
        }
    }
}
