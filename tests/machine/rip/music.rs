use ferric64_inspect::rip::music::{Listener, Music};
use ferric64_runtime::{Heard, Machine, Program, SidWrite, Standard};

use super::session;
use crate::probe::set;

/// A little over 30 s, on either standard.
const FRAMES: u64 = 1900;

/// Plays a note of `notes` in every eighth call. Each round is a little higher.
const PLAYER: &str = "
play:
    inc $f0
    lda $f0
    and #7
    beq strike
    lda #$20
    sta $d404
    rts
strike:
    inc $f1
    lda $f1
    and #15
    tax
    lda notes,x
    sta $d401
    lda $f1
    sta $d400
    lda #$21
    sta $d404
    rts
notes:
    #d8 16, 18, 20, 27, 24, 32, 21, 36, 40, 17, 30, 48, 22, 43, 19, 54
";

fn game(main: &str) -> String {
    let start = set(&[("$d418", 15), ("$d406", 0xF0), ("$dc0d", 0x7F)]);
    format!("{start}{main}\n{PLAYER}")
}

fn on_interrupts(source: &[(&str, u8)], handler: &str) -> String {
    let vector = "lda #handler & $ff\nsta $0314\nlda #handler >> 8\nsta $0315";
    let source = set(source);
    game(&format!(
        "{source}{vector}\ncli\nidle: jmp idle\nhandler:\n{handler}\njmp $ea81"
    ))
}

fn rip(source: &str, standard: Standard, frames: u64) -> Music {
    let mut listener = Listener::new(&session(source, standard), frames);
    listener.keep_up(frames);
    listener.finish("Game")
}

fn writes(machine: &mut Machine, frames: u64) -> Vec<SidWrite> {
    let mut writes = Vec::new();
    for _ in 0..frames {
        machine.listen_to_frame(None, &mut |heard| {
            if let Heard::Write(write) = heard {
                writes.push(write);
            }
        });
    }
    writes
}

/// The writes of a PSID's first frames when it is called without a pause, and its timer's period
/// if it asks for one. This reads the file as a SID player does.
fn played(psid: &[u8]) -> (Vec<SidWrite>, Option<u16>) {
    let word = |at: usize| u16::from_be_bytes([psid[at], psid[at + 1]]);
    assert_eq!((&psid[..4], word(4), word(8)), (&b"PSID"[..], 2, 0));
    let (load, data) = psid[word(6).into()..].split_first_chunk().unwrap();
    let (driver, init, play) = (u16::from(psid[0x78]) << 8, word(0x0A), word(0x0C));
    let timer = "lda #$10\nsta $dc0e\nnop\nnop\nlda $dc04\nsta $02\nlda $dc05\nsta $03";
    let source = format!("#addr {driver}\nsei\njsr {init}\n{timer}\nagain: jsr {play}\njmp again");
    let code = xtask::assemble(&source).unwrap().bytes;
    let mut machine = Machine::new(&Program::new(driver, code, driver));
    machine.poke(u16::from_le_bytes(*load), data);
    let writes = writes(&mut machine, 40);
    let period = u16::from_le_bytes([machine.ram()[2], machine.ram()[3]]);
    (writes, (word(0x14) == 1).then(|| period + 1))
}

/// Checks that a game gives one tune, which writes as it does. Returns the period of its timer.
fn check(source: &str, standard: Standard) -> Option<u16> {
    let Music { tunes, notes } = rip(source, standard, FRAMES);
    assert_eq!((tunes.len(), notes), (1, vec![]));
    let tune = &tunes[0];
    assert!(tune.exact >= 30.0 && tune.exact == tune.compared);
    let clock = if standard == Standard::Pal { 1 } else { 2 };
    assert_eq!(tune.psid[0x77] >> 2 & 3, clock);

    let game = writes(&mut session(source, standard).machine, FRAMES);
    let (ripped, period) = played(&tune.psid);
    // The game begins by setting two registers, and the file by setting them all.
    assert!(ripped[25..].starts_with(&game[2..]));
    period
}

#[test]
fn a_tune_of_each_frame_writes_the_sid_as_the_game_does() {
    let raster = [("$d011", 0x1B), ("$d012", 200), ("$d01a", 1)];
    let by_interrupt = on_interrupts(&raster, "asl $d019\njsr play");
    let wait = "lda #200\nline: cmp $d012\nbne line\nleave: cmp $d012\nbeq leave";
    let by_polling = game(&format!("again: {wait}\njsr play\njmp again"));
    assert_eq!(check(&by_interrupt, Standard::Pal), None);
    assert_eq!(check(&by_polling, Standard::Ntsc), None);
}

#[test]
fn a_tune_on_a_timer_keeps_its_pace() {
    let timer = [
        ("$dc04", 0xFF),
        ("$dc05", 0x2F),
        ("$dc0e", 0x11),
        ("$dc0d", 0x81),
    ];
    let period = check(&on_interrupts(&timer, "lda $dc0d\njsr play"), Standard::Pal);
    assert!(period.unwrap().abs_diff(0x3000) <= 2, "{period:?}");
}

#[test]
fn a_player_that_falls_into_its_last_voice_is_ripped_whole() {
    let raster = [("$d011", 0x1B), ("$d012", 200), ("$d01a", 1)];
    let voices = "
        asl $d019
        jsr voices
        jmp $ea81
    voices:
        ldx #0
        jsr voice
        ldx #7
        jsr voice
        ldx #14
    voice:
        lda #8
        sta $d403,x
        cpx #0
        beq play
        ldy #10
    dawdle:
        dey
        bne dawdle
        rts";
    check(&on_interrupts(&raster, voices), Standard::Pal);
}

#[test]
fn a_player_gets_the_carry_that_the_game_gives_it() {
    let raster = [("$d011", 0x1B), ("$d012", 200), ("$d01a", 1)];
    let sweep = "sweep: lda $f2\nadc #0\nsta $f2\nsta $d416\njmp play";
    for flag in ["clc", "sec"] {
        let handler = format!("asl $d019\n{flag}\njsr sweep\njmp $ea81\n{sweep}");
        check(&on_interrupts(&raster, &handler), Standard::Pal);
    }
}

#[test]
fn sound_that_the_main_loop_makes_is_named_as_not_ripped() {
    let delay = "ldy #40\nwait: dex\nbne wait\ndey\nbne wait";
    let main = format!("again: inc $f0\nlda $f0\nsta $d401\n{delay}\njmp again");
    let Music { tunes, notes } = rip(&game(&main), Standard::Pal, 500);
    assert!(tunes.is_empty());
    assert!(notes[0].contains("no player can be isolated"), "{notes:?}");
    assert!(notes[0].ends_with("such as that at $1014"), "{notes:?}");
}

#[test]
fn silence_gives_no_tune_and_no_note() {
    let Music { tunes, notes } = rip(&game("idle: jmp idle"), Standard::Pal, 200);
    assert!(tunes.is_empty() && notes.is_empty());
}
