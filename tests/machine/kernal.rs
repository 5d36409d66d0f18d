//! The built-in KERNAL and the start state, as a program meets them.

use ferric64_runtime::{Controls, Disk, Engine, Key, Machine, Program, Roms};

const RESULT: usize = 0xC000;
const SCREEN: usize = 0x0400;

pub fn program(source: &str) -> Program {
    let assembly = xtask::assemble(&format!("#addr $1000\n{source}")).unwrap();
    Program::new(assembly.origin, assembly.bytes, assembly.origin)
}

pub fn run_frames(machine: &mut Machine, frames: usize) {
    for _ in 0..frames {
        machine.run_frame();
    }
}

pub fn run(source: &str, frames: usize) -> Machine {
    let mut machine = Machine::new(&program(source));
    run_frames(&mut machine, frames);
    machine
}

pub fn printed(text: &[u8]) -> Machine {
    let source = "ldx #0\nnext: lda $2000,x\nbeq $\njsr $ffd2\ninx\nbne next";
    let mut machine = Machine::new(&program(source));
    machine.poke(0x2000, &[text, &[0]].concat());
    run_frames(&mut machine, 20);
    machine
}

/// The screen's rows as text, without trailing blanks.
pub fn rows(machine: &Machine) -> Vec<String> {
    let letter = |&code: &u8| char::from(if code < 32 { code + 64 } else { code & 0x7F });
    let rows = machine.ram()[SCREEN..][..1000].chunks(40);
    rows.map(|row| {
        String::from_iter(row.iter().map(letter))
            .trim_end()
            .to_owned()
    })
    .collect()
}

fn hold(machine: &mut Machine, keys: &str, frames: usize) {
    let keys = keys
        .split_whitespace()
        .map(|name| Key::named(name).unwrap())
        .collect();
    machine.set_controls(Controls {
        keys,
        ..Controls::default()
    });
    run_frames(machine, frames);
}

pub fn tap(machine: &mut Machine, chords: &[&str]) {
    for keys in chords {
        hold(machine, keys, 2);
        hold(machine, "", 2);
    }
}

pub fn typed(machine: &Machine) -> &[u8] {
    &machine.ram()[0x0277..][..usize::from(machine.ram()[0xC6])]
}

#[test]
fn the_start_state_never_moves() {
    let machine = Machine::new(&Program::new(0x1000, vec![0x60], 0x1000));
    let fold = |hash: u32, &byte: &u8| hash.wrapping_mul(31).wrapping_add(byte.into());
    assert_eq!(
        machine.ram().iter().fold(0, fold),
        0xC653_3F20,
        "recordings depend on this RAM"
    );
}

#[test]
fn a_reset_arrives_at_the_start_states_vectors_and_variables() {
    let (start, reset) = (run("jmp $", 0), run("jmp ($fffc)", 10));
    let ranges = [
        0x2B..0x2D,
        0x37..0x39,
        0x73..0x7A,
        0x7C..0x90,
        0xD9..0xF3,
        0x0281..0x0287,
        0x0288..0x028C,
        0x028D..0x0292,
    ];
    for range in ranges.into_iter().chain([0x0300..0x030C, 0x0314..0x0334]) {
        assert_eq!(
            reset.ram()[range.clone()],
            start.ram()[range.clone()],
            "{range:X?}"
        );
    }
    assert_eq!(rows(&reset)[..3], ["FERRIC64", "", "READY."]);
}

#[test]
fn interrupts_reach_their_vectors_in_the_standard_time() {
    let source = "lda #$20\nsta $0315\nsta $0319\nlda #0\nsta $0314\nsta $0318\njmp $";
    for (restore, entry, cycles) in [(false, 0xFF48, 29), (true, 0xFE43, 7)] {
        let mut machine = Machine::new(&program(source));
        machine.set_engine(Engine::Reference);
        let run_to = |machine: &mut Machine, address| {
            while machine.registers().pc != address {
                assert_eq!(machine.frame(), 0);
                machine.step();
            }
            machine.cycles()
        };
        run_to(&mut machine, 0x1010);
        machine.set_controls(Controls {
            restore,
            ..Controls::default()
        });
        let entered = run_to(&mut machine, entry);
        assert_eq!(run_to(&mut machine, 0x2000) - entered, cycles);
    }
}

#[test]
fn the_clock_counts_sixtieths_and_wraps_at_midnight() {
    assert_eq!(run("jmp $", 251).ram()[0xA0..0xA3], [0, 1, 44]);
    let machine = run("lda #$ff\nldx #$19\nldy #$4f\njsr $ffdb\njmp $", 1);
    assert_eq!(machine.ram()[0xA0..0xA3], [0, 0, 0]);
}

#[test]
fn control_codes_move_and_edit() {
    for (text, expected) in [
        (&b"AB\rC"[..], ["AB", "C"]),
        (b"A\x11\x1dB\x91\x9d\x9dC", ["AC", "  B"]),
        (b"A\rB\x93C", ["C", ""]),
        (b"AB\rC\x13D", ["DB", "C"]),
        (b"ABCD\x9d\x14", ["ABD", ""]),
        (b"AC\x9d\x94B", ["ABC", ""]),
        (b"\x14\x9d\x91A", ["A", ""]),
    ] {
        assert_eq!(rows(&printed(text))[..2], expected, "{text:X?}");
    }
}

#[test]
fn petscii_becomes_screen_codes_and_colours() {
    let machine = printed(b"@\x05a\xa1\x12\xc1\x92\xe1\xff\"\x93\x11\"\x0e");
    let codes = [0x00, 0x41, 0x61, 0xC1, 0x61, 0x5E, 0x22, 0xD3, 0x91, 0x22];
    assert_eq!(machine.ram()[SCREEN..][..10], codes);
    assert_eq!(
        [0xD800, 0xD801, 0xD018].map(|at| machine.peek(at)),
        [14, 1, 0x17]
    );
}

#[test]
fn a_wrapped_line_is_left_and_scrolled_as_one() {
    let long = [b'X'; 41];
    assert_eq!(
        rows(&printed(&[&long[..], b"\x13\rA"].concat()))[1..3],
        ["X", "A"]
    );
    let screen = rows(&printed(&[&long[..], b"\rA", &[b'\r'; 23], b"B"].concat()));
    assert_eq!([&screen[0], &screen[23], &screen[24]], ["A", "B", ""]);
}

#[test]
fn plot_and_basics_printing_entries_work() {
    let source = "
        clc\nldx #3\nldy #2\njsr $fff0
        lda #<text\nldy #>text\njsr $ab1e
        lda #$ff\ntax\njsr $bdcd\njsr $ab3f
        lda #0\ntax\njsr $bdcd
        sec\njsr $fff0\nstx $c000\nsty $c001\njmp $
        text: #d \"N=\\0\"";
    let machine = run(source, 2);
    assert_eq!(rows(&machine)[3], "  N=65535 0");
    assert_eq!(machine.ram()[RESULT..][..2], [3, 11]);
}

#[test]
fn keys_are_decoded_with_their_modifiers() {
    let mut machine = run("jmp $", 1);
    tap(
        &mut machine,
        &[
            "a",
            "rshift a",
            "commodore a",
            "ctrl 2",
            "f1",
            "runstop",
            "lshift",
        ],
    );
    assert_eq!(typed(&machine), b"A\xC1\xB0\x05\x85\x03");
    hold(&mut machine, "space", 2);
    assert_eq!(
        [0xC5, 0xCB, 0xDC00].map(|at| machine.peek(at)),
        [60, 60, 0x7F]
    );
    hold(&mut machine, "", 2);
    assert_eq!([0xC5, 0xCB].map(|at| machine.peek(at)), [64, 64]);
}

#[test]
fn only_space_and_the_editing_keys_repeat() {
    let count_keys = "lda #0\nsta $c000\nwait: jsr $ffe4\nbeq wait\ninc $c000\njmp wait";
    for (key, count) in [("a", 1), ("space", 11), ("down", 11)] {
        let mut machine = run(count_keys, 1);
        hold(&mut machine, key, 50);
        assert_eq!(machine.ram()[RESULT], count, "{key}");
    }
}

#[test]
fn chrin_returns_the_edited_line_without_its_prompt() {
    let source =
        "lda #$3f\njsr $ffd2\nldx #0\nnext: jsr $ffcf\nsta $c000,x\ninx\ncmp #13\nbne next\njmp $";
    let mut machine = run(source, 30);
    tap(&mut machine, &["h", "x", "del", "i", "lshift 1", "return"]);
    assert_eq!(&machine.ram()[RESULT..][..4], b"HI!\r");
}

#[test]
fn a_program_that_returns_is_met_by_ready() {
    let machine = run("lda #7\nrts", 2);
    assert_eq!((&*rows(&machine)[1], machine.ram()[0x030C]), ("READY.", 7));
}

#[test]
fn stop_with_restore_abandons_a_program() {
    let mut machine = run("inc $0400\njmp $", 1);
    hold(&mut machine, "runstop", 1);
    machine.set_controls(Controls {
        restore: true,
        ..machine.controls()
    });
    run_frames(&mut machine, 4);
    assert_eq!(rows(&machine)[..2], ["", "READY."]);
}

#[test]
fn a_depacker_can_run_the_sys_line_that_it_unpacked() {
    let start = |text: &[u8]| {
        let mut machine = Machine::new(&program("jsr $a533\njsr $a659\njmp $a7ae"));
        machine.poke(
            0x0801,
            &[b"\x01\x01\x01\x00\x8f HI\0\x01\x01\x02\x00", text, &[0; 3]].concat(),
        );
        machine.poke(0x2001, &[0x4C, 0x01, 0x20]);
        run_frames(&mut machine, 4);
        machine
    };
    // The tokens $AA to $AD are + - * and /, and $FF is pi.
    for line in [
        &b"\x9e (8192\xaa1) TEXT"[..],
        b"\x9e\xff\xac2608",
        b"\x9e 2608 \xac \xff:",
        b"\x9e9000\xab800\xab7",
        b"\x9e16386\xad2",
        b"\x99 1:\x9e8193",
        b"\x9e1\xaa2\xac64\xac64",
        b"\x9e(1\xaa2)\xac(3000\xab(270\xab1))",
    ] {
        let machine = start(line);
        let found = (machine.registers().pc, machine.ram()[0x0801]);
        assert_eq!(found, (0x2001, 0x0A), "{line:X?}");
    }
}

#[test]
fn a_menu_can_load_and_start_a_program_by_typing() {
    let game = b"\x01\x08\x01\x01\x01\x00\x9e2061\0\0\0\xEE\x00\x20\x4C\x10\x08";
    let code = b"\x00\x30\xEE\x00\x20\x4C\x03\x30";
    for (first, second, starts) in [
        (&b"LOAD\"0:GAME\",8"[..], &b"RUN"[..], true),
        (b" L\xCF \"G*\" ,8,1:", b"R\xD5:", true),
        (b"LOAD\"CODE\",8,1", b"SYS 12288", true),
        (b"LOAD\"GAME\",8", b"NEW\r\r\rRUN", false),
        (b"LOAD\"NONE\",8", b"", false),
        (b"LOAD\"GAME", b"", false),
        (b"LOAD\"GAME\",8", b"RUB", false),
    ] {
        let mut menu =
            program("ldx #0\nnext: lda $1100,x\nbeq end\njsr $ffd2\ninx\nbne next\nend: rts");
        menu.disk = Some(Disk::with_programs(&[(b"GAME", game), (b"CODE", code)]));
        let mut machine = Machine::new(&menu);
        machine.poke(
            0x1100,
            &[b"\r\r", first, b"\r\r\r\r\r", second, b"\x13\0"].concat(),
        );
        machine.poke(0x2000, &[0]);
        machine.poke(0x0277, b"\r\r\r");
        machine.poke(0xC6, &[3]);
        run_frames(&mut machine, 20);
        let outcome = (machine.ram()[0x2000], machine.jammed_at());
        assert_eq!(outcome, (starts.into(), None), "{:?}", rows(&machine));
    }
}

#[test]
fn a_missing_entry_is_named() {
    for (source, message) in [
        (
            "jsr $f864",
            "$F864, an entry that the built-in KERNAL lacks; give your own ROM with --kernal",
        ),
        ("jsr $b868", "$B868, an entry that the built-in BASIC lacks"),
        ("jsr $e098", "$E098, an entry that the built-in BASIC lacks"),
        ("jam", "jammed on opcode $02 at $1000"),
    ] {
        let machine = run(source, 1);
        let address = machine.jammed_at().unwrap();
        let explanation = Roms::default().explain_jam(address, machine.peek(address));
        assert!(explanation.contains(message), "{explanation}");
    }
}
