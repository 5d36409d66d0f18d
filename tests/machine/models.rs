//! The other C64s, as a program tells them apart, and as states and recordings keep them.

use ferric64_runtime::{
    CiaModel, Hardware, HardwareChoice, Machine, Program, Recording, Session, SidModel, Standard,
    StateError,
};

use crate::drive::agreed;
use crate::kernal::program;

const LATE: Hardware = Hardware {
    standard: Standard::Ntsc,
    sid: SidModel::Mos8580,
    cia: CiaModel::New,
};
const ONLY_8580: HardwareChoice = HardwareChoice {
    standard: None,
    sid: Some(SidModel::Mos8580),
    cia: None,
};

/// Notes the sawtooth four cycles after its start, and how many INXs run before a timer's NMI.
/// Then it keeps the chips busy, with mixed waveforms, both interrupts and the time of day.
const DETECTS: &str = "
    sei\n lda #$35\n sta $01\n lda #<nmi\n sta $fffa\n lda #>nmi\n sta $fffb
    lda #$ff\n sta $d412\n sta $d40e\n sta $d40f\n lda #$20\n sta $d412\n lda $d41b\n sta $c000
    lda #$81\n sta $dd0d\n lda #4\n sta $dd04\n ldx #0\n stx $dd05\n stx $c001\n lda #$19\n sta $dd0e
    inx\n inx\n inx\n inx\n inx\n inx\n inx\n inx
    lda #3\n sta $dd05\n sta $dc08\n lda #$11\n sta $dd0e
    busy: lda $d41b\n eor $dc08\n eor $dc0d\n adc $02\n sta $02\n and #$f6\n sta $d412\n jmp busy
    nmi: pha\n lda $c001\n bne .known\n stx $c001\n.known: lda $dd0d\n pla\n rti";

fn on(hardware: Hardware, source: &str) -> Program {
    let mut program = program(source);
    program.hardware = hardware;
    program
}

fn session(hardware: Hardware) -> Session {
    let program = on(hardware, DETECTS);
    Session::new("detects", &program, Machine::new(&program))
}

/// Runs some frames, and returns the state's hash.
fn play(session: &mut Session, frames: usize) -> u64 {
    for _ in 0..frames {
        session.run_frame();
        assert_eq!(session.check_replay(), Ok(()));
    }
    session.machine.state_hash()
}

#[test]
fn a_program_tells_the_chips_apart_and_the_engines_agree_on_each() {
    for hardware in Hardware::all() {
        let machine = agreed(&on(hardware, DETECTS), "", 8);
        let sawtooth = 3 - u8::from(hardware.sid == SidModel::Mos8580);
        let steps = 5 - u8::from(hardware.cia == CiaModel::New);
        assert_eq!(
            machine.ram()[0xC000..][..2],
            [sawtooth, steps],
            "{hardware}"
        );
    }
}

#[test]
fn the_kernal_finds_the_standard_and_keeps_sixty_jiffies_a_second() {
    // After IOINIT, and after CINT with the flag wrong: the timer's period, and the flag.
    let source = "
        sei\n jsr $ff84\n ldx #0\n jsr note
        lda $02a6\n eor #1\n sta $02a6\n jsr $ff81\n ldx #3\n jsr note\n jmp $
        note: lda #$10\n sta $dc0e\n lda $02a6\n sta $c002,x
        lda $dc04\n sta $c000,x\n lda $dc05\n sta $c001,x\n rts";
    for (hardware, noted) in [
        (Hardware::default(), [0x25, 0x40, 1]),
        (LATE, [0x95, 0x42, 0]),
    ] {
        let machine = agreed(&on(hardware, source), "", 5);
        assert_eq!(machine.ram()[0xC000..][..6], noted.repeat(2), "{hardware}");
    }
}

#[test]
fn a_state_brings_its_hardware() {
    for (saved_on, loaded_on) in [(LATE, Hardware::default()), (Hardware::default(), LATE)] {
        let (mut unbroken, mut loaded) = (session(saved_on), session(loaded_on));
        play(&mut unbroken, 3);
        play(&mut loaded, 1);
        loaded.load_state(&unbroken.save_state()).unwrap();
        assert_eq!(loaded.machine.hardware(), saved_on);
        assert_eq!(play(&mut loaded, 4), play(&mut unbroken, 4));
    }
}

#[test]
fn a_state_is_refused_where_other_parts_were_asked_for() {
    let mut chosen = session(Hardware::default());
    chosen.choose_hardware(ONLY_8580);
    let usual = Hardware::default();
    assert_eq!(
        chosen.load_state(&session(usual).save_state()),
        Err(StateError::OtherHardware(usual))
    );
    assert_eq!(chosen.load_state(&session(LATE).save_state()), Ok(()));
}

fn replayed(mut session: Session, text: &str) -> Session {
    session.replay(&Recording::parse(text).unwrap());
    play(&mut session, 3);
    session
}

fn recorded(hardware: Hardware) -> String {
    replayed(session(hardware), "").recording().to_string()
}

#[test]
fn a_recording_brings_its_hardware_and_one_that_names_none_is_of_the_oldest() {
    let usual = Hardware::default();
    assert!(recorded(LATE).contains("# model ntsc\n# sid 8580\n# cia new\n"));
    assert!(!recorded(usual).contains("# model"));
    for (made_on, played_on) in [(LATE, usual), (usual, LATE)] {
        let session = replayed(session(played_on), &recorded(made_on));
        assert_eq!(session.machine.hardware(), made_on);
        assert!(session.checkpoint().is_some());
    }
}

#[test]
fn a_script_changes_only_the_parts_that_it_names() {
    let hardware = |text| replayed(session(LATE), text).machine.hardware();
    assert_eq!(hardware("1 joy2 fire"), LATE);
    let standard = Standard::Pal;
    assert_eq!(
        hardware("# frames 3\n# model pal"),
        Hardware { standard, ..LATE }
    );
}

#[test]
fn a_recording_plays_on_parts_that_were_asked_for_and_is_then_not_held_to_its_end() {
    let mut chosen = session(Hardware::default());
    chosen.choose_hardware(ONLY_8580);
    let session = replayed(chosen, &recorded(Hardware::default()));
    assert_eq!(session.machine.hardware().sid, SidModel::Mos8580);
    assert_eq!(session.checkpoint(), None);
}
