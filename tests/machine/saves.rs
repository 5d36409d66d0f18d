//! What a game writes: in states, in a store, and in recordings.

use std::collections::BTreeMap;
use std::io;

use ferric64_runtime::{Disk, Machine, Mapper, Program, SaveStore, Saves, Script, Session};

use crate::media::{cartridge_program, disk_program, flash_command, notes};

#[derive(Default)]
struct Shelf {
    files: BTreeMap<String, Vec<u8>>,
    is_full: bool,
}

impl SaveStore for Shelf {
    fn read(&mut self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.files.get(name).cloned())
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        if self.is_full {
            return Err(io::ErrorKind::StorageFull.into());
        }
        self.files.insert(name.to_owned(), bytes.to_vec());
        Ok(())
    }
}

/// Waits a few frames, adds the byte at $FB to the file TEXT, and notes all of that.
fn diary() -> Program {
    disk_program(
        "ldy #100\nwait: dex\nbne wait\ndey\nbne wait
        open 2 TEXT,A\nldx #3\njsr $ffc9\nlda $fb\nora #$30\njsr $ffd2\njsr $ffcc\nlda #3\njsr $ffc3
        open 2 TEXT\nread 2",
    )
}

/// Clears one more bit of a byte of flash at each start.
fn tally() -> Program {
    let program = flash_command(0x8000, 0xA0);
    let source = format!("lda #9\nsta $de00\n{program}lda $8000\nasl a\nsta $8000");
    cartridge_program(Mapper::EasyFlash, 1, &source)
}

/// Reads word 5 of an EEPROM to $F0, and writes it back less one, if it `unlocks` the chip.
fn countdown(unlocks: bool) -> Program {
    let switch = if unlocks { "%10011000" } else { "%10000000" };
    let source = format!(
        "lda #%11000000\nldy #%00101000\njsr command\nldx #16
        fetch: lda #$40\nsta $de00\nlda #$60\nsta $de00\nlda $de00\nasl a\nrol $f0\nrol $f1\ndex\nbne fetch
        lda #{switch}\nldy #0\njsr command
        lda #%10100000\nldy #%00101000\njsr command
        lda $f1\nldx #8\njsr send\nldy $f0\ndey\ntya\nldx #8\njsr send\nstx $de00\njmp end
        command: ldx #0\nstx $de00\nldx #8\njsr send\ntya\nldx #5
        send: asl a\npha\nlda #$40\nbcc low\nlda #$50
        low: sta $de00\nora #$20\nsta $de00\npla\ndex\nbne send\nrts
        end:"
    );
    cartridge_program(Mapper::GMod2, 1, &source)
}

fn session(program: &Program) -> Session {
    Session::new("game", program, Machine::new(program))
}

/// Runs with no flush at the end, as a process that is killed does. Returns what was set aside.
fn run(session: &mut Session, saves: &mut Saves, shelf: &mut Shelf) -> Vec<String> {
    let frame = |_| {
        session.run_frame();
        saves.after_frame(&session.machine, shelf).unwrap()
    };
    (0..25).flat_map(frame).collect()
}

fn play(program: &Program, shelf: &mut Shelf) -> Session {
    let mut session = session(program);
    let mut saves = Saves::bring_back(&mut session, shelf).unwrap();
    assert_eq!(run(&mut session, &mut saves, shelf), [""; 0]);
    assert!(!saves.has_unstored(&session.machine));
    session
}

fn text_on(image: &[u8]) -> Vec<u8> {
    let disk = Disk::from_d64(image).unwrap();
    disk.read(&disk.files()[1]).unwrap()
}

#[test]
fn an_eeprom_keeps_what_is_written_while_it_is_unlocked() {
    for (unlocks, words) in [(true, [0xFFFF, 0xFFFE, 0xFFFD]), (false, [0xFFFF; 3])] {
        let shelf = &mut Shelf::default();
        for word in words {
            let session = play(&countdown(unlocks), shelf);
            assert_eq!(session.machine.ram()[0xF0..0xF2], u16::to_le_bytes(word));
        }
        let stored = shelf.files.values().map(|image| &image[10..12]);
        assert!(stored.eq(unlocks.then_some([0xFF, 0xFC])));
    }
}

#[test]
fn saves_come_back_at_the_next_start() {
    let shelf = &mut Shelf::default();
    for (text, bits) in [("HELLO0", 0xFE), ("HELLO00", 0xFC), ("HELLO000", 0xF8)] {
        assert_eq!(notes(&play(&diary(), shelf).machine), text.as_bytes());
        assert_eq!(play(&tally(), shelf).machine.peek(0x8000), bits);
    }
    assert_eq!(shelf.files.len(), 2);
}

#[test]
fn a_game_that_only_reads_stores_nothing() {
    let shelf = &mut Shelf::default();
    play(&disk_program("open 2 TEXT\nread 2\nopen 15 S:NONE"), shelf);
    assert!(shelf.files.is_empty());
}

#[test]
fn a_recording_replays_after_its_saves_have_changed() {
    for program in [diary(), tally()] {
        let shelf = &mut Shelf::default();
        play(&program, shelf);
        let recorded = play(&program, shelf);
        play(&program, shelf);
        let mut replay = session(&program);
        replay.follow(&Script::parse(&recorded.history().to_string()).unwrap());
        let mut saves = Saves::bring_back(&mut replay, shelf).unwrap();
        run(&mut replay, &mut saves, shelf);
        assert_eq!(replay.machine.state_hash(), recorded.machine.state_hash());
    }
}

#[test]
fn states_hold_the_writes_at_every_step() {
    for program in [diary(), tally()] {
        let mut unbroken = session(&program);
        let first = unbroken.save_state();
        let mut states = Vec::new();
        while unbroken.machine.frame() < 9 {
            (0..397).for_each(|_| unbroken.machine.step());
            states.push(unbroken.save_state());
        }
        unbroken.run_frame();
        let mut loaded = session(&program);
        // The writes come in the last few.
        for state in states.iter().rev().take(40).chain([&first]) {
            loaded.load_state(state).unwrap();
            while loaded.machine.frame() < 10 {
                loaded.run_frame();
            }
            assert_eq!(loaded.machine.state_hash(), unbroken.machine.state_hash());
        }
    }
}

#[test]
fn the_hash_tells_disks_apart() {
    let hash = |script: &str| {
        let mut session = session(&disk_program(""));
        session.follow(&Script::parse(script).unwrap());
        session.run_frame();
        session.machine.state_hash()
    };
    let page = |byte: &str| format!("0 saved disk 600 {}", byte.repeat(256));
    assert_eq!(hash(""), hash(&page("00")));
    assert_ne!(hash(""), hash(&page("5a")));
}

#[test]
fn going_back_to_an_earlier_state_loses_no_save() {
    let (shelf, mut session) = (&mut Shelf::default(), session(&diary()));
    let mut saves = Saves::bring_back(&mut session, shelf).unwrap();
    let start = session.save_state();
    run(&mut session, &mut saves, shelf);
    let name = saves.names().remove(0);

    session.load_state(&start).unwrap();
    saves.flush(&session.machine, shelf).unwrap();
    assert_eq!(text_on(&shelf.files[&name]), b"HELLO0");

    session.machine.poke(0xFB, &[7]);
    let set_aside = run(&mut session, &mut saves, shelf);
    assert_eq!(text_on(&shelf.files[&name]), b"HELLO7");
    assert_eq!(text_on(&shelf.files[&set_aside[0]]), b"HELLO0");
}

#[test]
fn a_restart_keeps_the_saves_and_replays() {
    let (shelf, mut session) = (&mut Shelf::default(), session(&tally()));
    let (start, mut replay) = (session.machine.snapshot(), session.clone());
    let mut saves = Saves::watch(&session.machine);
    run(&mut session, &mut saves, shelf);
    session.restart(&start).unwrap();
    saves.after_frame(&session.machine, shelf).unwrap();
    assert_eq!(run(&mut session, &mut saves, shelf), [""; 0]);
    assert_eq!(session.machine.peek(0x8000), 0xFC);
    replay.follow(&session.history());
    (0..25).for_each(|_| _ = replay.run_frame());
    assert_eq!(replay.machine.state_hash(), session.machine.state_hash());
}

#[test]
fn a_save_that_fails_is_tried_again() {
    let (shelf, mut session) = (&mut Shelf::default(), session(&tally()));
    let mut saves = Saves::bring_back(&mut session, shelf).unwrap();
    session.run_frame();
    shelf.is_full = true;
    assert!(saves.flush(&session.machine, shelf).is_err());
    assert!(saves.has_unstored(&session.machine));
    shelf.is_full = false;
    run(&mut session, &mut saves, shelf);
    assert_eq!(shelf.files.len(), 1);
}

#[test]
fn a_save_of_the_wrong_size_is_refused() {
    let shelf = &mut Shelf::default();
    play(&diary(), shelf);
    shelf
        .files
        .values_mut()
        .for_each(|image| image.truncate(1000));
    let error = Saves::bring_back(&mut session(&diary()), shelf)
        .err()
        .unwrap();
    assert!(error.to_string().contains(".d64: this save has 1000 bytes"));
}
