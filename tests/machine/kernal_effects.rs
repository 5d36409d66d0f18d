//! What the built-in firmware's entries leave behind, where programs count on it. The expected
//! values are those of a C64 with the third revision of Commodore's KERNAL.

use ferric64_runtime::{Controls, Disk, Joystick, Machine, Registers, Roms};

use crate::kernal::{printed, program, rows, run, run_frames, tap, typed};

const OPEN_DATA: &str = "
    lda #1\nldx #<name\nldy #>name\njsr $ffbd\nlda #2\nldx #8\nldy #2\njsr $ffba\njmp named
    name: #d \"D\"\nnamed:";

fn with_disk(source: &str) -> Machine {
    let mut program = program(source);
    program.disk = Some(Disk::with_programs(&[(
        b"D",
        &[&b"\x00\x40abc"[..], &[0; 600]].concat(),
    )]));
    Machine::new(&program)
}

/// Runs up to a write to $D7FF.
fn finished(mut machine: Machine) -> Machine {
    machine.set_debug_exit(true);
    while machine.run_frame().debug_exit().is_none() {
        assert!(machine.frame() < 50, "stuck at {:?}", machine.registers());
    }
    machine
}

fn after(source: &str) -> Machine {
    let start = "lda #$55\nldx #$66\nldy #$77\nclc";
    finished(with_disk(&format!("{start}\n{source}\nsta $d7ff\njmp $")))
}

#[test]
fn entries_leave_the_customary_registers() {
    for (source, expected) in [
        ("jsr $e544", [0xD8, 1, 0x84]),
        ("jsr $e566", [0xD8, 1, 0x84]),
        ("jsr $e518", [0xD8, 1, 0x84]),
        ("lda #7\nsta $d6\njsr $e56c", [0xD9, 8, 0x85]),
        ("ldx #7\nldy #45\njsr $fff0", [0xD9, 7, 45]),
        ("jsr $ff81", [0x97, 1, 0x84]),
        ("jsr $ff84", [0xD7, 0xFF, 0x77]),
        ("jsr $ff87", [4, 0, 0xA0]),
        ("jsr $ff9f", [0x7F, 0xFF, 0]),
        ("jsr $ffea", [0xFF, 0xFF, 0x77]),
        ("ldx #3\njsr $e9ff", [0x20, 3, 0xFF]),
        ("jsr $eeb3", [0x66, 0x66, 0x77]),
        ("jsr $aad7", [0xF2, 0x66, 0x77]),
        ("lda #3\nldx #$e9\njsr $bdcd", [b'1', 0, 4]),
        ("lda #0\nldx #3\njsr $ffba\njsr $ffc0", [6, 3, 0]),
        ("ldx #9\njsr $ffc6", [3, 3, 0]),
        (
            &format!("{OPEN_DATA}jsr $ffc0\nldx #2\njsr $ffc6"),
            [8, 8, 1],
        ),
        (
            &format!("{OPEN_DATA}jsr $ffc0\nlda #2\njsr $ffc3"),
            [0, 0, 1],
        ),
    ] {
        let Registers { a, x, y, .. } = after(source).registers();
        assert_eq!([a, x, y], expected, "{source}");
    }
    assert_eq!(Roms::default().kernal[0x1F80], 3, "the revision");
}

#[test]
fn a_number_is_printed_from_the_accumulator_and_left_in_the_stacks_page() {
    let machine = after("lda #$30\nsta $62\nlda #$39\nsta $63\njsr $bdd1");
    assert_eq!(rows(&machine)[0], "12345");
    assert_eq!(&machine.ram()[0x0100..0x0106], b"12345\0");
}

#[test]
fn the_editors_inner_entries_move_the_cursor_and_the_rows() {
    let lines = "ldx #$41\nnext: txa\njsr $ffd2\njsr $aad7\ninx\ncpx #$44\nbne next\n";
    let at = |row, column, entry| {
        after(&format!(
            "{lines}clc\nldx #{row}\nldy #{column}\njsr $fff0\njsr {entry}"
        ))
    };
    let cursor = |machine: &Machine| [0xD6, 0xD3, 0xD5].map(|at| machine.ram()[at]);
    let opened = at(1, 0, "$e965");
    assert_eq!(rows(&opened)[..4], ["A", "B", "", "C"]);
    assert_eq!(cursor(&opened), [1, 0, 79]);
    assert_eq!(cursor(&at(24, 0, "$e965")), [23, 0, 79]);
    assert_eq!(cursor(&at(0, 0, "$e6b6")), [0, 1, 39]);
    assert_eq!(cursor(&at(0, 39, "$e6b6")), [1, 40, 79]);
    assert_eq!(cursor(&at(0, 5, "$e87c")), [1, 5, 39]);
    let scrolled = at(2, 0, "$e8ea");
    assert_eq!((&*rows(&scrolled)[0], cursor(&scrolled)[0]), ("B", 2));
}

#[test]
fn a_full_line_grows_for_an_insertion_and_home_has_nothing_to_delete() {
    let full = [&[b'X'; 39][..], b"\rB\x13\x94\x94"].concat();
    assert_eq!(rows(&printed(&full))[1..3], ["X", "B"]);
    assert_eq!(rows(&printed(b"A\x13\x14"))[0], "A");
}

#[test]
fn a_line_is_read_as_it_was_typed() {
    let read = |prompt: usize, keys: &[&str]| {
        let source = format!(
            "ldx #{prompt}\nlda #$3f\nprompt: dex\nbmi read\njsr $ffd2\njmp prompt
            read: inx\njsr $ffcf\nsta $c000,x\ncmp #13\nbne read\nstx $fb\njmp $"
        );
        let mut machine = run(&source, 2);
        tap(&mut machine, keys);
        machine.ram()[0xC000..][..usize::from(machine.ram()[0xFB])].to_vec()
    };
    assert_eq!(read(0, &["return"]), b" ");
    assert_eq!(read(39, &["o", "k", "return"]), b"OK");
    assert_eq!(read(0, &["lshift 2", "down", "return"]), b"\"\x11");
    assert_eq!(read(0, &["lshift runstop"]), b"LOAD");
}

#[test]
fn joystick_1_types_what_it_does_on_a_c64() {
    for (joy1, key, text) in [
        (Joystick::UP, 64, &b""[..]),
        (Joystick::DOWN, 57, b"\x5f"),
        (Joystick::RIGHT, 59, b"2"),
        (Joystick::FIRE, 60, b"\xa0"),
    ] {
        let mut machine = run("jmp $", 1);
        machine.set_controls(Controls {
            joy1,
            ..Controls::default()
        });
        run_frames(&mut machine, 5);
        assert_eq!((machine.ram()[0xC5], typed(&machine)), (key, text));
    }
}

#[test]
fn messages_are_printed_when_they_are_asked_for() {
    let load = |device| {
        let source =
            format!("lda #$c0\njsr $ff90\n{OPEN_DATA}lda #{device}\nsta $ba\nlda #0\njsr $ffd5");
        rows(&after(&source))
    };
    assert_eq!(load(8)[1..4], ["SEARCHING FOR D", "LOADING", ""]);
    assert_eq!(load(9)[1..4], ["SEARCHING FOR D", "I/O ERROR #5", ""]);
}

#[test]
fn a_load_gets_through_with_stop_turned_off() {
    for low in [225, 234, 239, 251, 252, 253, 254] {
        let machine = after(&format!(
            "lda #{low}\nsta $0328\n{OPEN_DATA}lda #0\njsr $ffd5"
        ));
        assert_eq!(&machine.ram()[0x4000..0x4003], b"abc", "{low}");
    }
}

#[test]
fn a_users_kernal_keeps_the_routines_that_set_the_bus_lines() {
    let mut roms = Roms::default();
    roms.kernal[0x0D09..0x0EBB].fill(0xEA);
    roms.connect_drive();
    assert!(roms.kernal[0x0D09..0x0E85] == Roms::default().kernal[0x0D09..0x0E85]);
    assert!(roms.kernal[0x0E85..0x0EBB].iter().all(|&byte| byte == 0xEA));
}

/// A script that does not name its firmware runs on today's.
#[test]
fn the_commonest_routines_take_the_time_that_they_first_did() {
    let text = "
        ldx #0\nnext: txa\nand #$3f\nora #$20\njsr $ffd2\ninx\nbne next
        ldx #30\nlda #13\nline: jsr $ffd2\ndex\nbne line\njsr $e544\nclc\nldx #9\njsr $fff0";
    for source in [
        "key: jsr $ffe4\nbeq key\nidle: lda $a2\ncmp #40\nbne idle",
        text,
        &format!("{OPEN_DATA}lda #0\njsr $ffd5"),
        &format!(
            "{OPEN_DATA}jsr $ffc0\nldx #2\njsr $ffc6\njsr $ffcf\njsr $ffcc\nlda #2\njsr $ffc3"
        ),
    ] {
        let [first, today] = [true, false].map(|is_first| {
            // Where a bad line meets a write is no matter of the routine's time.
            let blank = "lda #0\nsta $d011";
            let mut machine = with_disk(&format!("{blank}\n{source}\nsta $d7ff\njmp $"));
            assert!(!is_first || machine.begin_on_firmware(None));
            machine.set_controls(Controls {
                joy1: Joystick::RIGHT,
                ..Controls::default()
            });
            finished(machine).cycles()
        });
        assert_eq!(today, first, "{source}");
    }
}

#[test]
fn basic_prints_a_text_at_a_c64s_pace() {
    let cycles = |length| {
        let text = "A".repeat(length);
        let source = format!(
            "sei\nlda #0\nsta $d011\nlda #<mute\nsta $0326\nlda #>mute\nsta $0327
            lda #0\nldy #$20\njsr $ab1e\nsta $d7ff\njmp $\nmute: clc\nrts
            #addr $2000\n#d \"{text}\", 0`8"
        );
        finished(with_disk(&source)).cycles()
    };
    assert_eq!(cycles(110) - cycles(10), 100 * 83);
}
