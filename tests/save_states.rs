//! Save states: exact, checked, and readable for ever.

use ferric64_runtime::{
    Cartridge, Disk, Engine, Machine, Mapper, Output, Program, Script, Session, StateError,
};
use proptest::prelude::*;

/// Keeps every chip busy: a moving sprite, a raster interrupt, a timer's NMI, a swept filter.
/// The version 1 file belongs to these very bytes.
const BUSY: &str = "
    #addr $1000
    start:
        sei
        lda #$35
        sta $01
        ldx #5
    .vectors:
        lda vectors,x
        sta $FFFA,x
        dex
        bpl .vectors
        ldx #24
    .voices:
        lda sound,x
        sta $D400,x
        dex
        bpl .voices
        lda #$7F
        sta $DC0D
        lda $DC0D
        lda #$81
        sta $DD0D
        sta $D01A
        sta $D015
        sta $D012
        lda #$11
        sta $DD05
        sta $DD0E
        lda #$1B
        sta $D011
        cli
    .loop:
        lda $D41B
        eor $DC00
        sta $0400,x
        inx
        jmp .loop
    irq:
        inc $D000
        inc $D001
        inc $D416
        inc $D019
        rti
    nmi:
        inc $D020
        bit $DD0D
        rti
    vectors:
        word nmi, 0, irq
    sound:
        #d8 0, 20, 0, 8, $41, $29, $A4,  0, 31, 0, 0, $11, $8A, $40,  0, 9, 0, 0, $81, 0, $F0
        #d8 0, 16, $F3, $1F
";
const INPUT: &str = "3 joy2 left\n9 keys restore a\n12 poke $0500 1 2 3\n14 joy2 fire";
const SAVED_AT: usize = 11;
const VERSION_1: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/version-1.state");

fn session_of(source: &str, name: &str) -> Session {
    let code = xtask::assemble(source).unwrap();
    let program = Program::new(code.origin, code.bytes, code.origin);
    let mut session = Session::new(name, &program, Machine::new(&program));
    session.machine.set_output(Output::All);
    session
}

/// Follows the input for some frames, and returns the state, pixels and samples after each.
fn play(session: &mut Session, frames: usize) -> Vec<(u64, Vec<u8>, Vec<i16>)> {
    session.follow(&Script::parse(INPUT).unwrap());
    let frame = |_| {
        session.run_frame();
        let machine = &mut session.machine;
        (
            machine.state_hash(),
            machine.picture().to_vec(),
            machine.take_samples(),
        )
    };
    (0..frames).map(frame).collect()
}

fn saved() -> (Session, Vec<u8>) {
    let mut session = session_of(BUSY, "busy");
    play(&mut session, SAVED_AT);
    let file = session.save_state();
    (session, file)
}

/// Changes a file's contents and gives it a right checksum again.
fn resealed(file: &[u8], change: impl FnOnce(&mut Vec<u8>)) -> Vec<u8> {
    let mut contents = file[..file.len() - 4].to_vec();
    change(&mut contents);
    contents.extend(crc32fast::hash(&contents).to_le_bytes());
    contents
}

#[test]
fn going_on_from_a_state_equals_an_unbroken_run() {
    let (mut unbroken, file) = saved();
    let expected = play(&mut unbroken, 10);
    assert!(expected[9].2.iter().any(|sample| sample.abs() > 500));
    for (engine, frames_before) in [
        (Engine::Interpreter, 0),
        (Engine::Interpreter, 30),
        (Engine::Reference, 2),
    ] {
        let mut loaded = session_of(BUSY, "under another name");
        loaded.machine.set_engine(engine);
        play(&mut loaded, frames_before);
        loaded.load_state(&file).unwrap();
        assert_eq!(
            loaded.history().to_string(),
            "3 joy2 left\n9 keys a restore\n"
        );
        assert!(play(&mut loaded, 10) == expected, "{engine:?}");
    }
}

#[test]
fn a_bad_file_is_refused_and_changes_nothing() {
    let (_, file) = saved();
    let mut flipped = file.clone();
    flipped[5000] ^= 4;
    let vic = file.windows(4).rposition(|tag| tag == b"VIC ").unwrap();
    let foreign = session_of("#addr $1000\n rts", "other").save_state();
    let mut session = session_of(BUSY, "busy");
    let before = session.save_state();
    for (bad, error) in [
        (Vec::new(), StateError::NotAState),
        (file[..9].to_vec(), StateError::Damaged),
        (file[..file.len() - 1].to_vec(), StateError::Damaged),
        (flipped, StateError::Damaged),
        (resealed(&file, |f| f.truncate(5000)), StateError::Damaged),
        (resealed(&file, |f| f[8] = 2), StateError::NewerVersion(2)),
        (
            resealed(&file, |f| f[vic] = b'v'),
            StateError::BadSection("VIC ".into()),
        ),
        (
            resealed(&file, |f| f.extend(b"REU \0\0\0\0")),
            StateError::UnknownSection("REU ".into()),
        ),
        (foreign, StateError::OtherGame("other".into())),
    ] {
        assert_eq!(session.load_state(&bad), Err(error));
        assert!(session.save_state() == before);
    }
}

#[test]
fn an_unknown_section_in_lower_case_is_skipped() {
    let (mut session, file) = saved();
    session
        .load_state(&resealed(&file, |f| f.extend(b"note\x02\0\0\0hi")))
        .unwrap();
    assert!(session.save_state() == file);
}

#[test]
fn no_stored_value_causes_a_panic_or_a_hang() {
    let (session, file) = saved();
    let ram = file.windows(4).position(|tag| tag == b"RAM ").unwrap();
    let chips = file.windows(4).rposition(|tag| tag == b"VIC ").unwrap()..file.len() - 4;
    let changes = prop::collection::vec(
        (prop_oneof![1 => 10..ram + 12, 6 => chips], any::<u8>()),
        1..4,
    );
    let mut runner = proptest::test_runner::TestRunner::deterministic();
    let outcome = runner.run(&changes, |changes| {
        let mut session = session.clone();
        let changed = resealed(&file, |f| {
            changes.iter().for_each(|&(at, byte)| f[at] = byte)
        });
        match session.load_state(&changed) {
            Ok(()) => _ = play(&mut session, 2),
            Err(_) => assert!(session.save_state() == file),
        }
        Ok(())
    });
    outcome.unwrap();
}

/// `FERRIC64_WRITE_STATE=1` writes the file anew, which is right only before version 1 is released.
#[test]
fn a_version_1_file_still_opens() {
    let (mut unbroken, file) = saved();
    if std::env::var_os("FERRIC64_WRITE_STATE").is_some() {
        std::fs::write(VERSION_1, file).unwrap();
    }
    let mut loaded = session_of(BUSY, "busy");
    loaded
        .load_state(&std::fs::read(VERSION_1).unwrap())
        .unwrap();
    assert_eq!(loaded.machine.frame(), SAVED_AT as u64);
    // The sound and the KERNAL may be refined without any change to the format.
    let pictures =
        |session: &mut Session| play(session, 10).into_iter().map(|(_, picture, _)| picture);
    assert!(pictures(&mut loaded).eq(pictures(&mut unbroken)));
    assert_eq!(loaded.machine.registers(), unbroken.machine.registers());
}

/// The values are those of release 0.1.0, by which its states know their games.
#[test]
fn a_programs_fingerprint_never_changes() {
    let pattern = |size: usize| Vec::from_iter((0..size).map(|n| (n % 251) as u8));
    let plain = Program::new(0x0801, pattern(300), 0x080D);
    let with_disk = |disk| {
        let mut program = plain.clone();
        program.disk = Some(disk);
        program
    };
    let with_cartridge = |mapper| {
        let mut cartridge = Cartridge::new(mapper);
        cartridge.add_rom(2, 0x8000, &pattern(0x4000)).unwrap();
        let mut program = Program::new(0, Vec::new(), 0);
        program.cartridge = Some(cartridge);
        program
    };
    let programs = [
        plain.clone(),
        with_disk(Disk::from_d64(&pattern(174_848)).unwrap()),
        with_disk(Disk::from_d64(&pattern(175_531)).unwrap()),
        with_disk(Disk::with_programs(&[
            (b"A", &pattern(600)),
            (b"B", b"xyz"),
        ])),
        with_cartridge(Mapper::Plain8K),
        with_cartridge(Mapper::Plain16K),
        with_cartridge(Mapper::Ultimax),
        with_cartridge(Mapper::Ocean),
        with_cartridge(Mapper::MagicDesk),
        with_cartridge(Mapper::EasyFlash),
    ];
    let released = [
        2539541527, 497484605, 497484605, 2245823964, 693691363, 195900415, 1823687643, 4071381170,
        2727322515, 2155508623,
    ];
    assert_eq!(programs.map(|program| program.fingerprint()), released);
}
