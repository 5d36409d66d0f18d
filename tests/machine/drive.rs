//! The 1541's own CPU, as the code that programs send it meets it.

use ferric64_runtime::{
    Disk, DriveFault, DriveRom, Engine, Machine, Program, Recording, Script, Session, Standard,
};
use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner};

use crate::media::{disk_program, notes};

/// Where the file TEXT, which says HELLO, lies.
const TEXT: &str = "lda #1\nsta $06\nlda #3\nsta $07";
const JOB: &str = "sta $00\ncli\nlda $00\nbmi $ - 2";

/// Sends `code` to $0400 and starts it, and goes on with `after`, as [`disk_program`] reads it.
/// There `lda #N`, `ldx #LOW`, `ldy #HIGH` and `jsr peek` note N bytes of the drive's memory.
fn sending(code: &str, after: &str) -> Program {
    let mut code = xtask::assemble(&format!("#addr $0400\n{code}"))
        .unwrap()
        .bytes;
    code.resize(code.len().next_multiple_of(32), 0);
    let bytes = Vec::from_iter(code.iter().map(u8::to_string)).join(", ");
    disk_program(&format!(
        "ldx #0
        piece: lda #$57\njsr command\ntxa\njsr $ffa8\nlda #4\njsr $ffa8\nlda #32\njsr $ffa8
        .byte: lda code,x\njsr $ffa8\ninx\ntxa\nand #31\nbne .byte\njsr $ffae\ncpx #{size}\nbne piece
        lda #$45\njsr command\nlda #0\njsr $ffa8\nlda #4\njsr $ffa8\njsr $ffae
        {after}\njmp $
        command: pha\nlda #8\njsr $ffb1\nlda #$6f\njsr $ff93
        lda #$4d\njsr $ffa8\nlda #$2d\njsr $ffa8\npla\njmp $ffa8
        peek: pha\nlda #$52\njsr command\ntxa\njsr $ffa8\ntya\njsr $ffa8\npla\njsr $ffa8\njsr $ffae
        lda #0\nsta $90\nlda #8\njsr $ffb4\nlda #$6f\njsr $ff96
        .next: jsr $ffa5\njsr note\nlda $90\nbeq .next\njmp $ffab
        code: #d8 {bytes}",
        size = code.len()
    ))
}

fn peek(address: u16, count: u8) -> String {
    format!("lda #{count}\nldx #<{address}\nldy #>{address}\njsr peek\n")
}

fn session(program: &Program, script: &str) -> Session {
    let mut session = Session::new("game", program, Machine::new(program));
    session.follow(&Script::parse(script).unwrap());
    session
}

/// The reference runs unbroken, and the interpreter goes through a save state at every frame.
pub fn agreed(program: &Program, script: &str, frames: u64) -> Machine {
    let (mut reference, mut resumed) = (session(program, script), session(program, script));
    reference.machine.set_engine(Engine::Reference);
    let start = resumed.clone();
    for frame in 0..frames {
        let moment = resumed.save_moment();
        resumed.clone_from(&start);
        resumed.load_moment(&moment).unwrap();
        reference.run_frame();
        resumed.run_frame();
        assert_eq!(
            reference.machine.state_hash(),
            resumed.machine.state_hash(),
            "frame {frame}"
        );
    }
    assert_eq!(reference.machine.jammed_at(), None);
    reference.machine
}

fn run(program: &Program, frames: u64) -> Machine {
    let machine = agreed(program, "", frames);
    assert_eq!(machine.drive_fault(), None);
    machine
}

#[test]
fn jobs_read_and_write_and_tell_what_is_wrong() {
    let code = format!(
        "{TEXT}\nlda #$80\n{JOB}\nsta $0500\ninc $0302\nlda #$90\n{JOB}\nsta $0501
        lda #21\nsta $07\nlda #$80\n{JOB}\nsta $0502
        inc $12\nlda #$80\n{JOB}\nsta $0503\nlda #$b0\n{JOB}\nsta $0504\nlda $18\nsta $0505\nrts"
    );
    let machine = run(
        &sending(&code, &(peek(0x500, 6) + "open 2 TEXT\nread 2")),
        3,
    );
    assert_eq!(notes(&machine), b"\x01\x01\x02\x0B\x01\x01IELLO");
}

#[test]
fn a_buffer_is_the_drives_memory() {
    let after = format!("open 2 #2\nopen 15 U1 2 0 1 3\n{}", peek(0x502, 5));
    assert_eq!(notes(&run(&sending("rts", &after), 2)), b"HELLO");
}

/// A job's code, which finds TEXT and leaves it in buffer 2 as it is on the disk.
const READ_RAW: &str = "jsr $f50a\nldy #0
    first: bvc $\nclv\nlda $1c01\nsta $0500,y\niny\nbne first\nldy #$ba
    rest: bvc $\nclv\nlda $1c01\nsta $0100,y\niny\nbne rest";

/// Has buffer 1 executed on TEXT's track.
fn as_job(code: &str) -> String {
    format!(
        "lda $01\nbmi job\nlda #1\nsta $08\nlda #3\nsta $09\nlda #$e0\nsta $01\nlda $01\nbmi $ - 2\nrts
        job: lda #5\nsta $31\n{code}\nlda #1\njmp $f969"
    )
}

#[test]
fn the_head_reads_a_sector_as_it_is_recorded() {
    let code = as_job(&format!(
        "{READ_RAW}\nlda $0500\nsta $0600\njsr $f8e0\njsr $f5e9\neor $3a\nsta $0601"
    ));
    let machine = run(&sending(&code, &(peek(0x600, 2) + &peek(0x502, 5))), 2);
    assert_eq!(notes(&machine), b"\x55\0HELLO");
}

#[test]
fn what_the_head_writes_is_in_the_image() {
    let code = as_job(&format!(
        "{READ_RAW}\njsr $f8e0\ninc $0506\njsr $f5e9\nsta $3a\njsr $f78f\njsr $f510
        ldx #9\ngap: bvc $\nclv\ndex\nbne gap
        lda #$ff\nsta $1c03\nsta $1c01\nlda #$ce\nsta $1c0c\nldx #5\nsync: bvc $\nclv\ndex\nbne sync
        ldy #$bb\none: lda $0100,y\nbvc $\nclv\nsta $1c01\niny\nbne one
        two: lda $0500,y\nbvc $\nclv\nsta $1c01\niny\nbne two\nbvc $\nclv\nbvc $\njsr $fe00"
    ));
    let machine = run(&sending(&code, "open 2 TEXT\nread 2"), 2);
    assert_eq!(notes(&machine), b"HELLP");
}

#[test]
fn the_head_steps_only_if_it_is_given_time() {
    for (steps, rounds, track) in [(4, 4, 3), (4, 1, 1), (3, 4, 2)] {
        // Half tracks in, and then the next header.
        let code = as_job(&format!(
            "lda #{steps}\nsta $0600\nstep: ldx $1c00\ninx\ntxa\neor $1c00\nand #3\neor $1c00\nsta $1c00
            ldy #{rounds} * 50\ndey\nbne $ - 1\ndec $0600\nbne step
            header: jsr $f556\nbyte: bvc $\nclv\nlda $1c01\nsta $0024,y\niny\ncpy #8\nbne byte
            lda $24\ncmp #$52\nbne header\njsr $f497"
        ));
        assert_eq!(notes(&run(&sending(&code, &peek(0x18, 1)), 2)), [track]);
    }
}

#[test]
fn two_bits_at_a_time_cross_the_lines_on_the_cycle() {
    // The drive answers ATN with four pairs of bits, eight cycles apart.
    let pair = |bits: u8| format!("lda #$10 | {bits}\nsta $1800\nnop\n");
    let code = format!(
        "sei\nlda #8\nsta $1800\nbit $1800\nbpl $ - 3\n{}jmp $",
        [2, 8, 0, 10].map(pair).concat()
    );
    let take = |index| format!("lda $dd00\nsta $0c00 + {index}\n");
    let after = format!(
        "sei\nlda #$0b\nsta $d011\nwait: bit $dd00\nbvs wait\nlda #$0f\nsta $dd00
        nop\nnop\nnop\nnop\nnop\nnop\n{}lda #4\nsta $02",
        [0, 1, 2, 3].map(take).concat()
    );
    assert_eq!(
        notes(&run(&sending(&code, &after), 2)),
        [0x4F, 0x8F, 0xCF, 0x0F]
    );
}

#[test]
fn the_drive_keeps_its_megahertz_on_either_standard() {
    // The drive answers ATN by pulling CLOCK for 25,727 of its cycles.
    let code = "sei\nlda #0\nsta $1800\nbit $1800\nbpl $ - 3\nlda #8\nsta $1800
        ldx #0\nldy #20\ndex\nbne $ - 1\ndey\nbne $ - 4\nlda #0\nsta $1800\njmp $";
    let after = "sei\nlda #$0b\nsta $d011\nlda #$ff\nsta $dd04\nsta $dd05
        lda #$0f\nsta $dd00\nbit $dd00\nbvs $ - 3\nlda #$11\nsta $dd0e\nbit $dd00\nbvc $ - 3
        lda #0\nsta $dd0e\nlda $dd04\njsr note\nlda $dd05\njsr note";
    for (standard, expected) in [(Standard::Pal, 25_347), (Standard::Ntsc, 26_312)] {
        let mut program = sending(code, after);
        program.hardware.standard = standard;
        let cycles = !u16::from_le_bytes(notes(&run(&program, 4)).try_into().unwrap());
        assert!(cycles.abs_diff(expected) < 60, "{standard:?}: {cycles}");
    }
}

#[test]
fn skipping_a_wait_changes_nothing() {
    // The drive waits for ATN with a watchdog, and then notes both timers.
    let code = "sei\nlda #0\nsta $1c00\nsta $1804\nsta $1808\nsta $1809\nlda #1
        wait: sta $1805\nbit $1800\nbpl wait
        lda $1804\nsta $0500\nlda $1808\nsta $0501\nlda $1809\nsta $0502\nlda $180d\nsta $0503\nrts";
    // While the computer reads the lines, the drive never has room to skip.
    let [skipped, watched] = ["$0400", "$dd00"].map(|address| {
        let after =
            format!("ldx #0\nldy #20\nlater: bit {address}\ndex\nbne later\ndey\nbne later\n");
        notes(&run(&sending(code, &(after + &peek(0x500, 4))), 4)).to_vec()
    });
    assert_eq!((skipped.len(), skipped[3] & 0x40), (4, 0));
    assert_eq!(skipped, watched);
}

#[test]
fn skipping_a_count_changes_nothing() {
    // Each wait for ATN is cut short by a count. The drive then notes how far it had got.
    for (first, step) in [
        ("", "iny"),
        ("", "dex"),
        ("bmi $ + 2", "dey"),
        ("sty $31", "iny"),
    ] {
        let code = format!(
            "sei\nlda #0\nsta $1c00\nsta $1808\nsta $1809\nsta $30
            again: inc $30\nldx $30\nldy $30
            wait: {first}\nlda #$80\nand $1800\nbne done\n{step}\nbne wait\nbeq again
            done: stx $0500\nsty $0501\nlda $1808\nsta $0502\nlda $30\nsta $0503\nrts"
        );
        let [skipped, watched] = ["$0400", "$dd00"].map(|address| {
            let after =
                format!("ldx #0\nldy #20\nlater: bit {address}\ndex\nbne later\ndey\nbne later\n");
            notes(&run(&sending(&code, &(after + &peek(0x500, 4))), 4)).to_vec()
        });
        assert!(skipped[3] > 8, "{first} {step}: {skipped:?}");
        assert_eq!(skipped, watched, "{first} {step}");
    }
}

#[test]
fn skipping_keeps_the_bytes_that_pass_the_head() {
    // The drive waits for ATN with its motor on, and then notes the byte under the head and its flags.
    for heed in ["", "lda $1c01", "clv", "bvc $ + 5\nclv\ninc $30"] {
        let code = format!(
            "sei\nlda #0\nsta $30\nlda $1c00\nora #4\nsta $1c00
            wait: {heed}\nlda $1800\nbpl wait
            php\nlda $1c0d\nand #2\nsta $0500\nlda $1c01\nsta $0501\npla\nsta $0502\nlda $30\nsta $0503\nrts"
        );
        let bytes = [17, 20, 23].map(|rounds| {
            let [skipped, watched] = ["$0400", "$dd00"].map(|address| {
                let after = format!(
                    "ldx #0\nldy #{rounds}\nlater: bit {address}\ndex\nbne later\ndey\nbne later\n"
                );
                notes(&run(&sending(&code, &(after + &peek(0x500, 4))), 4)).to_vec()
            });
            assert_eq!(skipped, watched, "{heed}");
            skipped[1]
        });
        assert_ne!(bytes, [bytes[0]; 3], "the disk turns");
    }
}

/// The serial bus as a program would work it for itself: `put` sends A, and `get` notes a byte
/// and leaves C set after the last.
const OWN_BUS: &str = "
    put: sta $fb\njsr $ee85\nbit $dd00\nbpl $ - 3\nldx #8
    .bit: jsr $ee8e\njsr $ee97\nlsr $fb\nbcs .one\njsr $eea0\n.one: jsr $ee85\ndex\nbne .bit
    jsr $ee8e\njsr $ee97\nbit $dd00\nbmi $ - 3\nrts
    get: bit $dd00\nbvc get\njsr $ee97\nldy #0
    .wait: bit $dd00\nbvc .bits\niny\ncpy #25\nbne .wait\njsr $eea0\njsr $ee97\nbit $dd00\nbvs $ - 3
    .bits: ldx #8\n.next: jsr $eea9\nbpl .next\nror $fb\nbit $dd00\nbvs $ - 3\ndex\nbne .next
    jsr $eea0\nlda $fb\njsr note\ncpy #25\nrts";

#[test]
fn the_dos_answers_a_program_that_works_the_lines_itself() {
    let under_attention = |bytes: &[u8], then: u8| {
        let bytes = String::from_iter(bytes.iter().map(|byte| format!("lda #{byte}\njsr put\n")));
        format!("lda #$1f\nsta $dd00\njsr $eeb3\n{bytes}lda #{then}\nsta $dd00\n")
    };
    let source = [
        "sei\nlda #$0b\nsta $d011\n",
        &under_attention(&[0x28, 0xF2], 0x17),
        "lda #$54\njsr put\nlda #$2a\njsr put\n",
        &under_attention(&[0x3F], 0x07),
        &under_attention(&[0x48, 0x62], 0x27),
        "bit $dd00\nbvs $ - 3\nmore: jsr get\nbcc more\njmp $",
        OWN_BUS,
    ];
    assert_eq!(notes(&run(&disk_program(&source.concat()), 3)), b"HELLO");
}

#[test]
fn the_kernal_tells_a_drive_that_is_there_by_its_lines() {
    let probe = |device| {
        format!("lda #{device}\njsr $ffb1\nlda #$6f\njsr $ff93\nand #$f8\njsr note\njsr $ffae\n")
    };
    let mut program = disk_program(&(probe(8) + &probe(9)));
    assert_eq!(notes(&run(&program, 1)), [0x10, 0xC0]);
    program.disk = None;
    assert_eq!(notes(&run(&program, 1)), [0x10, 0xC0]);
}

#[test]
fn what_stops_the_drive_is_named() {
    for (code, after, fault) in [
        ("jmp $c8c6", "", DriveFault::MissingEntry(0xC8C6)),
        ("nop\njam", "", DriveFault::Jammed(0x0401)),
        (
            "sei\nlda #$e\nsta $1c00\nlda #0\nsta $1c00\njmp $",
            "open 2 TEXT",
            DriveFault::Unanswering,
        ),
    ] {
        assert_eq!(
            agreed(&sending(code, after), "", 2).drive_fault(),
            Some(fault)
        );
    }
}

fn with_second_disk(mut program: Program) -> Program {
    program.more_disks = vec![Disk::with_programs(&[(b"TEXT", b"OTHER")])];
    program
}

#[test]
fn a_script_changes_the_disk_and_each_keeps_its_writes() {
    let add = "open 2 TEXT,A\nldx #3\njsr $ffc9\nlda #$21\njsr $ffd2\njsr $ffcc\nlda #3\njsr $ffc3";
    let turn = format!(
        "again: lda $fb\nbeq again\ndec $fb\n{add}\nopen 2 TEXT\nread 2\nlda #3\njsr $ffc3\njmp again"
    );
    let script =
        "0 poke $fb 1\n2 disk 2\n2 poke $fb 1\n4 disk 1\n4 poke $fb 1\n6 disk 2\n6 poke $fb 1";
    let machine = agreed(&with_second_disk(disk_program(&turn)), script, 8);
    assert_eq!(notes(&machine), b"HELLO!OTHER!HELLO!!OTHER!!");
    assert_eq!((machine.disk(), machine.disks()), (Some(2), 2));
}

#[test]
fn a_state_needs_the_disks_that_it_used() {
    let program = with_second_disk(disk_program(""));
    let mut changed = session(&program, "0 disk 2");
    changed.run_frame();
    let mut others = program.clone();
    for disks in [vec![], vec![Disk::with_programs(&[])]] {
        others.more_disks = disks;
        let error = session(&others, "")
            .load_state(&changed.save_state())
            .unwrap_err();
        assert!(error.to_string().contains("disks"), "{error}");
    }
}

#[test]
fn drive_code_sees_the_disks_pass_the_light_barrier() {
    let edge = |wait| format!("lda $1c00\nand #$10\n{wait} $ - 5\ninc $0500\n");
    let code = format!(
        "sei\n{}rts",
        ["bne", "beq", "bne", "beq"].map(edge).concat()
    );
    let after = format!(
        "ldy #0\nlater: dex\nbne later\ndey\nbne later\n{}",
        peek(0x500, 1)
    );
    let machine = agreed(&with_second_disk(sending(&code, &after)), "2 disk 2", 19);
    assert_eq!(notes(&machine), [4]);
}

#[test]
fn a_rom_of_the_users_runs_and_its_states_name_it() {
    let source = "#addr $c000\nstart: lda #$1a\nsta $1802\nlda #8\nsta $1800\njmp $\n#addr $fffc\nword start, start";
    let rom = xtask::assemble(source).unwrap().bytes;
    let plain = disk_program("lda #7\nsta $dd00\nlda $dd00\njsr note");
    let mut program = plain.clone();
    program.drive_rom = Some(DriveRom::new(rom.first_chunk().unwrap()));
    assert_eq!(
        [&plain, &program].map(|program| notes(&agreed(program, "", 2))[0]),
        [0xC7, 0x87]
    );
    let error = session(&plain, "").load_state(&session(&program, "").save_state());
    assert!(
        error
            .unwrap_err()
            .to_string()
            .contains("made with --drive-rom")
    );
}

#[test]
fn a_recording_of_the_first_release_finds_a_drive_that_runs_no_code() {
    let program = sending("inc $0500\nrts", &peek(0x500, 1));
    let mut old = session(&program, "");
    old.replay(&Recording::parse("# frames 2\n# state 0000000000000000\n").unwrap());
    old.run_frame();
    assert_eq!(
        (notes(&old.machine), notes(&run(&program, 1))),
        (&[0][..], &[1][..])
    );
}

#[test]
fn no_code_and_no_stored_value_causes_a_panic_or_a_hang() {
    let config = ProptestConfig {
        cases: 200,
        max_shrink_iters: 50,
        rng_seed: RngSeed::Fixed(1541),
        failure_persistence: None,
        ..ProptestConfig::default()
    };
    let program = sending("rts", "wait: bit $dd00\njmp wait");
    let code_at = program
        .bytes
        .windows(32)
        .rposition(|code| code == [&[0x60][..], &[0; 31]].concat())
        .unwrap();
    #[rustfmt::skip]
    let entries = [
        0xC1C8_u16, 0xD005, 0xD460, 0xD586, 0xD58A, 0xD599, 0xF2B0, 0xF3B1, 0xF497, 0xF4D1, 0xF50A,
        0xF556, 0xF575, 0xF5F2, 0xF6D0, 0xF78F, 0xF7E8, 0xF8E0, 0xF969, 0xF99C, 0xFE0E, 0xFE67,
    ];
    let call = prop::sample::select(entries.to_vec())
        .prop_map(|entry| [0xA2, entry as u8, 0x20, entry as u8, (entry >> 8) as u8]);
    let page = prop::sample::select(vec![0x00, 0x00, 0x18, 0x1C]);
    let store = (any::<u8>(), 0..0x52_u8, page)
        .prop_map(|(value, low, page)| [0xA9, value, 0x8D, low, page]);
    let steps = prop::collection::vec(prop_oneof![call, store], 6);
    let damage = prop::collection::vec(
        (prop_oneof![0..30_usize, 2060..2170_usize], any::<u8>()),
        0..3,
    );
    let outcome = TestRunner::new(config).run(&(steps, damage), |(steps, damage)| {
        let mut program = program.clone();
        program.bytes[code_at..][..30].copy_from_slice(steps.as_flattened());
        let mut session = session(&program, "");
        session.run_frame();
        let mut file = session.save_state();
        session.load_state(&file).unwrap();
        let start = file.windows(4).rposition(|tag| tag == b"1541").unwrap() + 8;
        file.truncate(file.len() - 4);
        for (offset, byte) in damage {
            file.get_mut(start + offset)
                .into_iter()
                .for_each(|place| *place = byte);
        }
        file.extend(crc32fast::hash(&file).to_le_bytes());
        _ = session.load_state(&file);
        session.run_frame();
        Ok(())
    });
    outcome.unwrap();
}
