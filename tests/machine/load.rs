//! Files in the forms that people have them, whole and damaged.

use std::path::{Path, PathBuf};

use ferric64::load::{LoadError, LoadOptions, describe, load};
use ferric64_runtime::{Disk, Machine, Program, Session};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

const DIRECTORY: usize = 0x16600;

/// A file under a name that says nothing of its format.
fn saved(folder: &Path, name: &str, bytes: &[u8]) -> PathBuf {
    let path = folder.join(name);
    std::fs::write(&path, bytes).unwrap();
    path
}

fn load_with(bytes: &[u8], options: &LoadOptions) -> Result<Program, LoadError> {
    load(
        &saved(tempfile::tempdir().unwrap().path(), "my game.v2.TXT", bytes),
        options,
    )
}

fn loaded(bytes: &[u8]) -> Program {
    load_with(bytes, &LoadOptions::default()).unwrap()
}

fn info(bytes: &[u8]) -> Result<String, LoadError> {
    describe(&saved(tempfile::tempdir().unwrap().path(), "file", bytes))
}

/// A PRG file of BASIC lines, numbered from 10.
fn basic_at(address: u16, lines: &[&str]) -> Vec<u8> {
    #[rustfmt::skip]
    let tokens = [
        ("REM", '\u{8f}'), ("PRINT", '\u{99}'), ("SYS", '\u{9e}'), ("+", '\u{aa}'), ("-", '\u{ab}'),
        ("*", '\u{ac}'), ("/", '\u{ad}'), ("^", '\u{ae}'), ("PEEK", '\u{c2}'), ("π", '\u{ff}'),
    ];
    let mut file = address.to_le_bytes().to_vec();
    for (number, line) in (10..).zip(lines) {
        let replace =
            |line: String, (word, token): &(&str, char)| line.replace(word, &token.to_string());
        let line = tokens.iter().fold(line.to_string(), replace);
        let text = Vec::from_iter(line.chars().map(|letter| letter as u8));
        file.extend((address + (file.len() + text.len() + 3) as u16).to_le_bytes());
        file.extend([&[number, 0], &text[..], &[0]].concat());
    }
    [file, vec![0, 0]].concat()
}

fn basic(lines: &[&str]) -> Vec<u8> {
    basic_at(0x0801, lines)
}

fn game() -> Vec<u8> {
    [basic(&["SYS2061"]), vec![0xEA; 700]].concat()
}

fn part_2() -> Vec<u8> {
    [basic(&["SYS2062"]), vec![0xEA; 2]].concat()
}

fn padded(text: &[u8], size: usize, padding: u8) -> Vec<u8> {
    [text, &vec![padding; size - text.len()]].concat()
}

fn p00() -> Vec<u8> {
    [padded(b"C64File\0GAME", 26, 0), game()].concat()
}

fn t64() -> Vec<u8> {
    let mut image = [
        padded(b"C64 tape image file", 32, 0),
        padded(b"\0\x01\x03\0\x02\0\0\0TAPE", 32, b' '),
    ]
    .concat();
    let files = [(&b"GAME"[..], game()), (b"PART 2", part_2())];
    let mut offset = 160_u32;
    for (name, file) in &files {
        let size = file.len() as u16 - 2;
        let end = (0x0801 + size).to_le_bytes();
        image.extend(
            [
                &[1, 0x82, 1, 8],
                &end[..],
                &[0; 2],
                &offset.to_le_bytes(),
                &[0; 4],
            ]
            .concat(),
        );
        image.extend(padded(name, 16, b' '));
        offset += u32::from(size);
    }
    [&image, &[0; 32][..], &files[0].1[2..], &files[1].1[2..]].concat()
}

fn d64() -> Vec<u8> {
    Disk::with_programs(&[(b"GAME", &game()), (b"PART 2", &part_2())]).to_d64()
}

fn crt() -> Vec<u8> {
    let header = padded(
        b"C64 CARTRIDGE   \0\0\0\x40\x01\0\0\0\0\0\0\0\0\0\0\0CART",
        64,
        0,
    );
    let packet = b"CHIP\0\0\x40\x10\0\0\0\0\x80\0\x40\0";
    [&header, &packet[..], &[0x11; 0x2000], &[0x22; 0x2000]].concat()
}

fn two_packets() -> Vec<u8> {
    let packet = |page: u8| {
        [
            b"CHIP\0\0\x20\x10\0\0\0\0",
            &[page, 0, 0x20, 0][..],
            &[page; 0x2000],
        ]
        .concat()
    };
    [&crt()[..64], &packet(0x80), &packet(0xA0)].concat()
}

fn patched(mut file: Vec<u8>, offset: usize, bytes: &[u8]) -> Vec<u8> {
    file[offset..][..bytes.len()].copy_from_slice(bytes);
    file
}

#[test]
fn sys_lines_are_evaluated() {
    for (lines, entry) in [
        (&["SYS 2061"][..], 2061),
        (&["SYS(2061)"], 2061),
        (&[": SYS 20 61 BY SOMEONE"], 2061),
        (&["SYS2061 ELITE"], 2061),
        (&["SYS2048+13:REM HI"], 2061),
        (&["SYS PEEK(43)+256*PEEK(44)+26"], 2075),
        (&["SYS π*656"], 2060),
        (&["SYS 2^11-(-26)/2"], 2061),
        (&["SYS 2.061E3"], 2061),
        (&["REM SYS 1", "REM \"", "SYS 49152"], 49152),
    ] {
        let file = padded(&basic(lines), 50_000, 0xEA);
        assert_eq!(loaded(&file).entry, entry, "{lines:?}");
    }
}

#[test]
fn memory_is_as_load_and_run_leave_it() {
    let machine = Machine::new(&loaded(&game()));
    let word = |at: usize| u16::from_le_bytes([machine.ram()[at], machine.ram()[at + 1]]);
    assert_eq!(
        [0x2D, 0xAE, 0x14, 0x39, 0x7A].map(word),
        [2761, 2761, 2061, 10, 0x080A]
    );
}

#[test]
fn other_ways_to_start_are_found() {
    let over_vector = |vector: usize| {
        patched(
            padded(b"\xA7\x02", vector - 0x2A7 + 4, 0),
            vector - 0x2A7 + 2,
            b"\xB0\x02",
        )
    };
    for (file, entry) in [
        (over_vector(0x0302), 0x02B0),
        (over_vector(0x0326), 0x02B0),
        (over_vector(0x032C), 0x02B0),
        (padded(b"\x00\x01", 0x200, 2), 0x0203),
        (
            b"\x00\x80\x09\x80\x09\x80\xC3\xC2\xCD80\x60".to_vec(),
            0x8009,
        ),
        ([&[0, 8, 0], &game()[2..]].concat(), 2061),
        (padded(&basic_at(0x1C01, &["SYS2061"]), 20, 0xEA), 2061),
        (padded(&game(), 0x1_0000 - 0x0801 + 2, 1), 2061),
    ] {
        assert_eq!(loaded(&file).entry, entry);
    }
}

#[test]
fn a_hook_or_an_interrupt_handler_leaves_the_start_to_the_sys_line() {
    const CHROUT: [u8; 3] = [0x4C, 0xCA, 0xF1];
    const FOREVER: [u8; 3] = [0x4C, 0x40, 0x03];
    let file = |vector: u16, routine: [u8; 3], text: &[u8]| {
        let booted = Machine::new(&Program::new(0, Vec::new(), 0));
        let file = [&[0, 3], &booted.ram()[0x0300..0x0801], text].concat();
        let file = patched(file, usize::from(vector - 0x0300) + 2, &[0x40, 3]);
        patched(file, 0x42, &routine)
    };
    let sys = &game()[2..];
    for (file, entry) in [
        (file(0x0314, FOREVER, sys), 2061),
        (file(0x0314, FOREVER, &[0, 0]), 0x0340),
        (file(0x0326, CHROUT, sys), 2061),
        (file(0x0326, FOREVER, sys), 0x0340),
        (
            patched(padded(b"\x02\x03", 0xC000, 0), 2, &[0x10, 0xC0]),
            0xC010,
        ),
    ] {
        assert_eq!(loaded(&file).entry, entry);
    }
}

#[test]
fn a_dump_of_16k_is_a_cartridge_and_the_same_game_as_in_ram() {
    let rom = padded(b"\x09\x80\x09\x80\xC3\xC2\xCD80", 0x4000, 0x42);
    let file = [&[0, 0x80], &rom[..]].concat();
    for file in [
        &rom,
        &file,
        &file[..0x3002].to_vec(),
        &padded(&file, 0x4003, 0),
    ] {
        assert_eq!(Machine::new(&loaded(file)).peek(0xA123), 0x42);
    }
    let in_ram = Program::new(0x8000, rom, 0x8009);
    let state = Session::new("", &in_ram, Machine::new(&in_ram)).save_state();
    let program = loaded(&file);
    let mut session = Session::new("", &program, Machine::new(&program));
    session.load_state(&state).unwrap();
    assert_eq!(
        session.machine.peek(0xA123),
        Machine::new(&in_ram).peek(0xA123)
    );
}

#[test]
fn an_entry_is_advised_only_if_the_file_holds_it() {
    for sys in ["SYS 49152", "SYS 828", "SYS 64738"] {
        let refusal = load_with(&basic(&["PRINT", sys]), &LoadOptions::default()).unwrap_err();
        assert!(!refusal.to_string().contains("--entry"), "{refusal}");
    }
    assert!(
        info(b"<html></html>")
            .unwrap_err()
            .to_string()
            .contains("a web page")
    );
}

#[test]
fn a_program_with_no_entry_needs_one_that_it_holds() {
    let file = [0x00, 0xC0, 0x60];
    for (entry, cause) in [(None, "has no SYS line"), (Some(0xC001), "cut short")] {
        let options = LoadOptions {
            entry,
            ..LoadOptions::default()
        };
        let message = load_with(&file, &options).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
    let options = LoadOptions {
        entry: Some(0xC000),
        ..LoadOptions::default()
    };
    assert_eq!(load_with(&file, &options).unwrap().entry, 0xC000);
}

#[test]
fn every_container_gives_the_same_program() {
    let art = Disk::with_programs(&[(b"----", b"x"), (b"****", b"x"), (b"GAME", &game())]).to_d64();
    let art = patched(art, DIRECTORY + 2, b"\x80");
    let art = patched(patched(art, DIRECTORY + 35, &[18, 0]), DIRECTORY + 62, &[0]);
    let mut files = vec![
        p00(),
        t64(),
        patched(t64(), 0, b"C64S tape file\r\nDemo tape\x1a"),
        patched(t64(), 0, b"C64S tape image file"),
        patched(t64(), 32, &[0, 2]),
        patched(t64(), 36, &[0, 0]),
        patched(t64(), 68, &[0xC6, 0xC3]),
        patched(t64(), 65, &[0x01]),
        patched(t64(), 65, &[0x44]),
        patched(d64(), DIRECTORY + 30, &[0, 0]),
        patched(d64(), DIRECTORY - 254, b"X"),
        patched(d64(), DIRECTORY, &[18, 1]),
        art,
    ];
    files.extend(
        [174_848, 175_531, 196_608, 197_376, 205_312, 206_114].map(|size| padded(&d64(), size, 1)),
    );
    for (index, file) in files.iter().enumerate() {
        let program = loaded(file);
        assert_eq!(
            (program.entry, &program.bytes[..]),
            (2061, &game()[2..]),
            "file {index}"
        );
    }
}

#[test]
fn a_program_is_chosen_by_name_and_the_rest_are_in_the_drive() {
    for (file, name) in [(d64(), "part 2"), (t64(), "P*")] {
        let options = LoadOptions {
            program: Some(name.into()),
            ..LoadOptions::default()
        };
        let program = load_with(&file, &options).unwrap();
        let disk = program.disk.unwrap();
        assert_eq!(
            (program.entry, disk.read(&disk.files()[0])),
            (2062, Ok(game()))
        );
    }
}

#[test]
fn cartridges_are_read_in_each_form() {
    for file in [
        crt(),
        patched(crt(), 19, &[0x20]),
        patched(crt(), 20, &[2, 0]),
        patched(crt(), 70, &[0x40, 0]),
        [crt(), vec![0x1A; 100]].concat(),
    ] {
        let machine = Machine::new(&loaded(&file));
        assert_eq!([0x8000, 0xBFFF].map(|at| machine.peek(at)), [0x11, 0x22]);
    }
}

#[test]
fn refusals_name_the_file_and_the_cause() {
    for (file, cause) in [
        (vec![], "is empty"),
        (vec![1, 8], "is empty"),
        (vec![0xFF, 0xFF, 1, 2], "does not fit in memory"),
        (vec![7; 100_000], "no program, disk, tape or cartridge"),
        (vec![0; 5 << 20], "limit of 4 MiB"),
        (vec![0; 819_200], "no program in it"),
        (vec![0; 174_848], "no program in it"),
        (b"C64-TAPE-RAW\x01".to_vec(), "TAP"),
        (b"GCR-1541\0".to_vec(), "G64"),
        (p00()[..20].to_vec(), "cut short"),
        (t64()[..150].to_vec(), "cut short"),
        (crt()[..9000].to_vec(), "cut short"),
        (patched(crt(), 0, b"VIC20 CARTRIDGE"), "VIC-20"),
        (patched(crt(), 23, &[1]), "cartridge type 1"),
        (patched(crt(), 76, &[0x10]), "fit no ROM socket"),
        (
            patched(d64(), 256, &[1, 0]),
            "\"GAME\" is damaged: its sectors lead back to track 1, sector 0",
        ),
        (patched(d64(), 0, &[36, 0]), "which the disk does not have"),
        (basic(&["PRINT 1"]), "--basic and --kernal"),
        (
            padded(&basic(&["PRINT \"SYS 1\":SYS 4096"]), 3000, 1),
            "--entry 4096",
        ),
        (
            t64()[..880].to_vec(),
            "it has 8 of the 14 bytes of \"PART 2\"",
        ),
        (
            patched(two_packets(), 64 + 0x2010, b"CHOP"),
            "from offset 8272 belong to no ROM",
        ),
        (
            patched(two_packets(), 64, b"X"),
            "from offset 64 belong to no ROM",
        ),
        (patched(two_packets(), 78, &[0x10]), "belong to no ROM"),
        (
            patched(two_packets(), 64 + 0x2010 + 12, &[0x80]),
            "two ROMs for $8000 in bank 0",
        ),
        (two_packets()[..64 + 0x2012].to_vec(), "cut short"),
        (
            [d64(), vec![1, 5], vec![1; 681]].concat(),
            "track 1, sector 1 with read error 23",
        ),
        (
            b"\xEF\xBB\xBF\r\n<!DOCTYPE html><title>404</title>".to_vec(),
            "a web page",
        ),
        ("<html>é".repeat(20_000).into_bytes(), "a web page"),
        (b"404: Not Found".to_vec(), "a text file"),
        (b"\xFD7zXZ\0\0\x04".to_vec(), "an xz archive"),
        (b"BZh91AY&SY\x01\x02".to_vec(), "a bzip2 archive"),
        (patched(vec![0; 1024], 257, b"ustar"), "a tar archive"),
        (d64()[..30_000].to_vec(), "a D64 that is cut short"),
        (d64()[..170_000].to_vec(), "a D64 that is cut short"),
        (basic(&["SYS 65536"]), "--basic and --kernal"),
        (basic_at(0x1001, &["SYS4109"]), "VIC-20"),
        (basic_at(0x1C01, &["SYS7181"]), "C128"),
    ] {
        let message = load_with(&file, &LoadOptions::default())
            .unwrap_err()
            .to_string();
        assert!(
            message.contains("my game.v2.TXT: ") && message.contains(cause),
            "{cause}: {message}"
        );
    }
}

#[test]
fn info_lists_the_directory_as_harmless_text() {
    let expected = "\
format   D64
title    \"\"
      3  \"?[2J\"              PRG
      1  \"PART 2\"            PRG
program  \"?[2J\"
loads    $0801-$0AC8 (712 bytes)
entry    $080D (2061)
";
    assert_eq!(
        info(&patched(d64(), DIRECTORY + 5, b"\x1b[2J")).unwrap(),
        expected
    );
}

#[test]
fn the_users_roms_are_booted_and_told_to_run_a_basic_program() {
    // Any other ROMs count as an interpreter, and the built-in ones know RUN and SYS.
    let folder = tempfile::tempdir().unwrap();
    let roms = ferric64_runtime::Roms::default();
    let rom = |name, rom: &[u8]| {
        Some(saved(
            folder.path(),
            name,
            &patched(rom.to_vec(), 0x10, &[0]),
        ))
    };
    let options = LoadOptions {
        kernal: rom("k", &*roms.kernal),
        basic: rom("b", &*roms.basic),
        ..LoadOptions::default()
    };
    let file = padded(&basic(&["SYS2100+(1", "PRINT"]), 200, 0x12);
    let mut machine = Machine::new(&load_with(&file, &options).unwrap());
    assert_eq!(machine.registers().pc, 0xE37B);
    let end_and_device = [0xAE, 0xAF, 0xBA].map(|at| machine.peek(at));
    assert_eq!(end_and_device, [0xC7, 0x08, 8]);
    for _ in 0..3 {
        machine.run_frame();
    }
    assert_eq!(machine.jammed_at(), Some(2101));

    let options = LoadOptions {
        chargen: options.kernal,
        ..LoadOptions::default()
    };
    let message = load_with(&file, &options).unwrap_err().to_string();
    assert!(message.ends_with("k: a character ROM has 4096 bytes, and this file has 8192"));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(64),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn damaged_files_load_or_are_refused(
        kind in 0..6_usize,
        damage in prop::collection::vec((0..160_usize, prop_oneof![any::<u8>(), 0..3_u8, Just(0xFF)]), 0..12),
        cut in prop::option::weighted(0.2, any::<Index>()),
    ) {
        let (file, start): (fn() -> Vec<u8>, _) =
            [(game as fn() -> _, 0), (p00, 0), (t64, 0), (crt, 0), (d64, 0), (d64, DIRECTORY)][kind];
        let mut file = file();
        for (offset, byte) in damage {
            file[start + if kind == 0 { offset % 16 } else { offset }] = byte;
        }
        file.truncate(cut.map_or(file.len(), |cut| cut.index(file.len())));

        let text = info(&file).unwrap_or_else(|error| error.to_string());
        prop_assert!(!text.contains(|letter: char| letter.is_control() && letter != '\n'));
        if let Ok(program) = load_with(&file, &LoadOptions::default()) {
            prop_assert!(usize::from(program.load_address) + program.bytes.len() <= 0x1_0000);
            prop_assert_eq!(Program::from_image(&program.to_image()), Some(program));
        }
    }
}
