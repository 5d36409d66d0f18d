//! States that were saved while the CPU stood inside the firmware of release 0.1.0.
//!
//! That release wrote the files in `tests/data/in-firmware`, and gave the outcomes here. The files
//! belong to these very programs.

use std::ops::Range;

use ferric64_runtime::{Disk, Engine, Machine, Program, Roms, Script, Session, StateError};

const FRAMES_AFTER: usize = 80;

struct Case {
    name: &'static str,
    source: &'static str,
    /// Where the CPU stands in the state.
    inside: Range<u16>,
    /// What is typed from then on.
    keys: &'static [&'static str],
    outcome: u32,
}

const WAITING: Case = Case {
    name: "waiting",
    source: "ldx #0\nnext: jsr $ffcf\nsta $c000,x\ninx\ncmp #13\nbne next\njsr $e544\njmp $",
    inside: 0xE5B4..0xE632,
    keys: &["h", "i", "return"],
    outcome: 0xAC97_41B7,
};

/// Loads a file, and after a key saves a part of it and loads that at $8000.
const LOADING: Case = Case {
    name: "loading",
    source: "
        lda #1\nldx #<name\nldy #>name\njsr $ffbd
        lda #1\nldx #8\nldy #1\njsr $ffba
        lda #0\njsr $ffd5\nstx $c000\nsty $c001
        wait: jsr $ffe4\nbeq wait
        lda #4\nldx #<name\nldy #>name\njsr $ffbd
        lda #0\nsta $fb\nlda #$40\nsta $fc\nlda #$fb\nldx #0\nldy #$41\njsr $ffd8
        lda #0\ntay\nsta $c002\nldx #8\njsr $ffba\nldx #0\nldy #$80\njsr $ffd5\ninc $c002\njmp $
        name: #d \"DATA\"",
    inside: 0xED09..0xF5DD,
    keys: &[],
    outcome: 0x2F44_67B5,
};

const CASES: [Case; 5] = [
    WAITING,
    LOADING,
    Case {
        name: "interrupted",
        source: "next: inc $c000\nlda $a2\nsta $c001\njmp next",
        inside: 0xEA87..0xEB48,
        keys: &["a", "b"],
        outcome: 0x79F3_A71C,
    },
    Case {
        name: "scrolling",
        source: "next: inc $c000\nldx $c000\nlda #1\njsr $bdcd\njsr $aad7\njmp next",
        inside: 0xE8EA..0xE9F0,
        keys: &[],
        outcome: 0xD552_E951,
    },
    Case {
        name: "ready",
        source: "rts\n#addr $1008\ninc $c000\nrts",
        inside: 0xE5B4..0xE632,
        keys: &["s", "y", "s", "4", "1", "0", "4", "return"],
        outcome: 0x274C_C15D,
    },
];

/// A disk with one file, `D`, that fills track 1 and loads at $4000.
fn disk() -> Disk {
    const DIRECTORY: usize = 358 * 256;
    let mut image = vec![0; 683 * 256];
    for (number, sector) in (1..=21).zip(image.chunks_mut(256)) {
        sector.fill(number);
        sector[..2].copy_from_slice(&if number < 21 { [1, number] } else { [0, 255] });
    }
    image[2..4].copy_from_slice(&[0x00, 0x40]);
    let header = &mut image[DIRECTORY - 256..DIRECTORY];
    header[..3].copy_from_slice(&[18, 1, b'A']);
    header[4 * 17..][..4].copy_from_slice(&[21, 0xFF, 0xFF, 0x1F]);
    image[DIRECTORY..][..6].copy_from_slice(&[0, 255, 0x82, 1, 0, b'D']);
    image[DIRECTORY + 6..][..15].fill(0xA0);
    Disk::from_d64(&image).unwrap()
}

impl Case {
    fn program(&self) -> Program {
        let code = xtask::assemble(&format!("#addr $1000\n{}", self.source)).unwrap();
        let mut program = Program::new(code.origin, code.bytes, code.origin);
        program.disk = (self.name == LOADING.name).then(disk);
        program
    }

    fn file(&self) -> Vec<u8> {
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/in-firmware");
        std::fs::read(format!("{folder}/{}.state", self.name)).unwrap()
    }

    fn resumed(&self) -> Session {
        let mut session = session_of(&self.program());
        session.load_state(&self.file()).unwrap();
        session
    }
}

fn session_of(program: &Program) -> Session {
    Session::new("test", program, Machine::new(program))
}

/// Types the keys, runs on, and returns a checksum of the time, the registers and the RAM.
fn go_on(session: &mut Session, keys: &[&str]) -> u32 {
    let frames = (session.machine.frame()..).step_by(6);
    let tap = |(frame, key)| format!("{frame} keys {key}\n{} keys none\n", frame + 3);
    let script: String = frames.zip(keys).map(tap).collect();
    session.follow(&Script::parse(&script).unwrap());
    for _ in 0..FRAMES_AFTER {
        session.run_frame();
    }
    let machine = &session.machine;
    let cpu = machine.registers();
    let parts = [
        &machine.cycles().to_le_bytes()[..],
        &cpu.pc.to_le_bytes(),
        &[cpu.a, cpu.x, cpu.y, cpu.s, cpu.p],
        machine.ram(),
    ];
    crc32fast::hash(&parts.concat())
}

#[test]
fn they_go_on_as_they_did() {
    for case in CASES {
        for engine in [Engine::Interpreter, Engine::Reference] {
            let mut session = case.resumed();
            session.machine.set_engine(engine);
            assert!(case.inside.contains(&session.machine.registers().pc));
            assert_eq!(
                go_on(&mut session, case.keys),
                case.outcome,
                "{}",
                case.name
            );
        }
    }
}

#[test]
fn saved_again_they_still_do() {
    for case in CASES {
        let mut session = session_of(&case.program());
        session.load_state(&case.resumed().save_state()).unwrap();
        assert_eq!(
            go_on(&mut session, case.keys),
            case.outcome,
            "{}",
            case.name
        );
    }
}

#[test]
fn going_back_to_a_moment_brings_its_firmware() {
    let (mut session, fresh) = (WAITING.resumed(), session_of(&WAITING.program()));
    let old = session.save_moment();
    session.load_moment(&fresh.save_moment()).unwrap();
    assert!(session.machine.firmware() == fresh.machine.firmware());
    session.load_moment(&old).unwrap();
    assert_eq!(go_on(&mut session, WAITING.keys), WAITING.outcome);
}

#[test]
fn a_run_on_the_first_releases_firmware_arrives_at_them() {
    for case in CASES {
        let (resumed, mut session) = (case.resumed(), session_of(&case.program()));
        assert!(
            session
                .machine
                .begin_on_firmware(Some(resumed.machine.firmware()))
        );
        while session.machine.frame() < resumed.machine.frame() {
            session.run_frame();
        }
        assert_eq!(
            go_on(&mut session, case.keys),
            case.outcome,
            "{}",
            case.name
        );
    }
}

#[test]
fn an_entry_that_the_old_firmware_lacks_brings_in_todays() {
    let kernal =
        |session: &Session| Vec::from_iter((0xE000..=0xFFFF).map(|at| session.machine.peek(at)));
    let today = Roms::default().kernal.to_vec();
    let mut session = LOADING.resumed();
    let began_on = session.machine.firmware();
    go_on(&mut session, &[]);
    assert!(kernal(&session) != today);
    go_on(&mut session, &["space"]);
    assert!(kernal(&session) == today, "SAVE is called");
    let machine = &session.machine;
    assert_eq!((machine.ram()[0xC002], machine.jammed_at()), (1, None));
    assert!(machine.ram()[0x8000..0x8100] == machine.ram()[0x4000..0x4100]);
    assert_eq!(machine.firmware(), began_on);
}

#[test]
fn a_state_needs_the_roms_that_it_was_made_with() {
    let with = |change: fn(&mut Roms)| {
        let mut program = WAITING.program();
        change(&mut program.roms);
        session_of(&program)
    };
    let ours = with(|_| ());
    let kernal = with(|roms| roms.kernal[0] = 1);
    let others = with(|roms| (roms.basic[9], roms.chargen[9]) = (1, 1));
    for (made, loader, options) in [
        (&kernal, &ours, "--kernal"),
        (&ours, &kernal, "no --kernal"),
        (
            &kernal,
            &with(|roms| roms.kernal[0] = 3),
            "another --kernal",
        ),
        (&others, &ours, "--basic and --chargen"),
    ] {
        let refusal = loader.clone().load_state(&made.save_state());
        assert_eq!(refusal, Err(StateError::OtherRoms(options.into())));
        made.clone().load_state(&made.save_state()).unwrap();
    }
}

#[test]
fn a_state_that_does_not_name_its_roms_can_show_that_they_were_others() {
    let mut program = WAITING.program();
    // The reading of a line becomes an endless loop, where the first release had no code.
    program.roms.kernal[0x1FCF..][..3].copy_from_slice(&[0x4C, 0x00, 0xF9]);
    program.roms.kernal[0x1900..][..3].copy_from_slice(&[0x4C, 0x00, 0xF9]);
    let mut session = session_of(&program);
    session.run_frame();
    let mut file = session.save_state();
    let tag = file.windows(4).rposition(|tag| tag == b"ROMS").unwrap();
    file[tag] = b'r';
    file.truncate(file.len() - 4);
    file.extend(crc32fast::hash(&file).to_le_bytes());

    session.load_state(&file).unwrap();
    let refusal = session_of(&WAITING.program()).load_state(&file);
    assert_eq!(refusal, Err(StateError::OtherRoms("--kernal".into())));
}
