use std::collections::BTreeMap;

use ferric64_runtime::{Disk, HEIGHT, Program, Recording, Script, Standard, WIDTH};

use super::*;
use crate::play::KeyCode::{self, *};

const JOY2_SUM: usize = 0x02;
const JOY1_SUM: usize = 0x03;

/// Sums both joysticks into zero page for ever, and shows one sum in the border and the volume.
#[rustfmt::skip]
const CODE: [u8; 28] = [
    0x78,                                     // sei
    0xA5, 0x03, 0x6D, 0x01, 0xDC, 0x85, 0x03, // lda $03, adc $DC01, sta $03
    0xA5, 0x02, 0x6D, 0x00, 0xDC, 0x85, 0x02, // lda $02, adc $DC00, sta $02
    0x8D, 0x20, 0xD0, 0x8D, 0x18, 0xD4,       // sta $D020, sta $D418
    0xA2, 0xF0, 0xCA, 0xD0, 0xFD,             // ldx #$F0, dex, bne *-1
    0xF0, 0xE5,                               // beq $1001
];

fn new_session() -> Session {
    let program = Program::new(0x1000, CODE.to_vec(), 0x1000);
    Session::new("sums", &program, Machine::new(&program))
}

#[derive(Default)]
struct InMemory {
    slots: BTreeMap<u8, Vec<u8>>,
    screenshots: Vec<Box<Picture>>,
    time_lines: Vec<Recording>,
}

impl Storage for InMemory {
    fn slot(&self, slot: u8) -> Result<Option<Vec<u8>>, Failure> {
        Ok(self.slots.get(&slot).cloned())
    }

    fn save_slot(&mut self, slot: u8, state: &[u8]) -> Result<(), Failure> {
        self.slots.insert(slot, state.to_vec());
        Ok(())
    }

    fn save_screenshot(&mut self, picture: &Picture) -> Result<String, Failure> {
        self.screenshots.push(picture.into());
        Ok("a picture".to_owned())
    }

    fn set_aside(&mut self, recording: &Recording) -> Result<(), Failure> {
        self.time_lines.push(recording.clone());
        Ok(())
    }
}

struct StoppedClock;

impl Clock for StoppedClock {
    fn now(&self) -> Duration {
        Duration::ZERO
    }
}

/// The frame and the state that a recording leads to.
fn replay(text: &str) -> (u64, u64) {
    let mut session = new_session();
    session.replay(&Recording::parse(text).unwrap());
    assert!(session.checkpoint().is_some());
    for _ in 0..session.input.frames() {
        session.run_frame();
        session.check_replay().unwrap();
    }
    (session.machine.frame(), session.machine.state_hash())
}

struct Rig {
    player: Player<InMemory>,
}

impl Rig {
    fn following(script: &str) -> Rig {
        let mut session = new_session();
        session.follow(&Script::parse(script).unwrap());
        Rig::of(session)
    }

    fn of(session: Session) -> Rig {
        let (start, config) = (session.machine.clone(), Config::parse("").unwrap());
        let storage = InMemory::default();
        let player = Player::new(
            session,
            start,
            Roms::default(),
            config,
            storage,
            StoppedClock,
        );
        Rig { player }
    }

    /// Holds keys for some ticks, and returns the number of samples that were heard.
    fn hold(&mut self, keys: &[KeyCode], ticks: u32) -> usize {
        for &key in keys {
            if let Some(action) = self.player.keyboard.press(key) {
                self.player.act(action);
            }
        }
        let heard = (0..ticks)
            .map(|_| self.player.tick(Controls::default()).len())
            .sum();
        self.player.keyboard.release_all();
        heard
    }

    fn machine(&self) -> &Machine {
        &self.player.session.machine
    }

    fn place(&self) -> (u64, u64) {
        (self.machine().frame(), self.machine().state_hash())
    }

    fn assert_recording_replays(&self) {
        assert_eq!(
            replay(&self.player.session.recording().to_string()),
            self.place()
        );
    }
}

#[test]
fn a_recording_replays_through_rewinds_loads_resets_and_engines() {
    let mut rig = Rig::following("3 joy1 fire\n5 poke $02 7");
    let steps: [(&[KeyCode], u32); 14] = [
        (&[ArrowLeft, KeyA], 30),
        (&[AltLeft, KeyS], 4),
        (&[Space, Numpad8], 30),
        (&[End], 7),
        (&[ArrowUp, AltLeft, KeyE], 3),
        (&[End], 3),
        (&[F9, ArrowDown, AltLeft, KeyE], 9),
        (&[AltLeft, KeyR], 5),
        (&[PageDown, Space], 3),
        (&[AltLeft, KeyL], 0),
        (&[ArrowRight], 6),
        (&[F10, ArrowUp], 5),
        (&[Space, AltLeft, KeyN], 5),
        (&[End], 3),
    ];
    let frames = [30, 34, 64, 50, 53, 47, 56, 5, 29, 30, 36, 36, 37, 31];
    for ((keys, ticks), frame) in steps.into_iter().zip(frames) {
        rig.hold(keys, ticks);
        assert_eq!(rig.machine().frame(), frame, "{keys:?}");
        rig.assert_recording_replays();
    }
}

#[test]
fn rewinding_shows_each_frame_as_it_was() {
    let mut rig = Rig::following("");
    let mut seen = Vec::new();
    for key in [Space, ArrowUp, KeyA].into_iter().cycle().take(60) {
        rig.hold(&[key], 1);
        seen.push((rig.machine().state_hash(), rig.player.picture.clone()));
    }
    for (state, picture) in seen.iter().rev().step_by(REWIND_SPEED as usize).skip(1) {
        assert_eq!(rig.hold(&[End], 1), 0);
        assert_eq!(rig.machine().state_hash(), *state);
        assert!(rig.player.picture == *picture);
    }
}

#[test]
fn rewind_reaches_minutes_back_in_bounded_memory() {
    let (mut session, mut rewind) = (new_session(), Rewind::default());
    for _ in 0..14_000 {
        rewind.remember(&session);
        session.run_frame();
    }
    assert!(rewind.bytes() <= 32 << 20);
    assert!(rewind.step_back(&mut session, u64::MAX));
    assert!(
        (1000..4000).contains(&session.machine.frame()),
        "{}",
        session.machine.frame()
    );
}

#[test]
fn a_script_has_the_controls_until_it_ends() {
    let (mut idle, mut meddled) = (Rig::following("9 joy1 up"), Rig::following("9 joy1 up"));
    for (ticks, equal) in [(10, true), (1, false)] {
        idle.hold(&[], ticks);
        meddled.hold(&[Space], ticks);
        assert_eq!(
            idle.machine().state_hash() == meddled.machine().state_hash(),
            equal
        );
    }
}

#[test]
fn swapping_the_ports_moves_the_arrows_to_joystick_1() {
    let sums = |keys: &[KeyCode]| {
        let mut rig = Rig::following("");
        rig.hold(keys, 2);
        (rig.machine().ram()[JOY1_SUM], rig.machine().ram()[JOY2_SUM])
    };
    assert_eq!(sums(&[F9, ArrowUp]), sums(&[Numpad8]));
    assert_ne!(sums(&[F9, ArrowUp]), sums(&[ArrowUp]));
}

#[test]
fn only_play_at_normal_speed_is_heard() {
    for (keys, heard) in [
        (&[][..], true),
        (&[AltLeft, KeyM], false),
        (&[PageDown], false),
        (&[F12], false),
    ] {
        assert_eq!(Rig::following("").hold(keys, 2) > 0, heard, "{keys:?}");
    }
}

#[test]
fn a_damaged_slot_is_refused_and_the_game_goes_on() {
    let mut rig = Rig::following("");
    rig.hold(&[AltLeft, Digit4, KeyS], 3);
    let saved = rig.player.storage.slot(4).unwrap().unwrap();
    rig.player
        .storage
        .save_slot(4, &saved[..saved.len() / 2])
        .unwrap();
    let state = rig.machine().state_hash();
    rig.hold(&[AltLeft, KeyL], 0);
    assert_eq!(rig.machine().state_hash(), state);
    assert!(rig.player.overlay.notice().join(" ").contains("damaged"));
}

#[test]
fn the_help_fits_the_shorter_picture_of_ntsc() {
    let mut program = Program::new(0x1000, vec![0x4C, 0x00, 0x10], 0x1000);
    program.hardware.standard = Standard::Ntsc;
    let mut rig = Rig::of(Session::new("idle", &program, Machine::new(&program)));
    rig.hold(&[], 1);
    rig.player.act(Action::Help);
    let view = rig.player.view();
    assert_eq!(view.len(), WIDTH * 247);
    assert_eq!(view[..WIDTH], rig.machine().picture()[..WIDTH]);
    assert!(*view != *rig.machine().picture());
}

#[test]
fn a_screenshot_leaves_out_the_overlay() {
    let mut rig = Rig::following("");
    rig.hold(&[], 1);
    rig.hold(&[AltLeft, KeyC], 0);
    assert!(*rig.player.view() != *rig.machine().picture());
    assert!(rig.player.storage.screenshots == [rig.machine().picture().into()]);
}

#[test]
fn a_reset_or_a_load_can_be_rewound_and_keeps_the_play_that_it_left() {
    let mut rig = Rig::following("");
    rig.hold(&[Space], 10);
    rig.hold(&[AltLeft, KeyS], 0);
    for key in [KeyR, KeyL] {
        rig.hold(&[ArrowUp], 30);
        let earlier = rig.place();
        rig.hold(&[ArrowLeft], REWIND_SPEED as u32);
        let left = rig.place();
        rig.hold(&[AltLeft, key], 0);
        let text = rig.player.storage.time_lines.pop().unwrap().to_string();
        assert_eq!(replay(&text), left);

        rig.hold(&[ArrowDown], 1 + REWIND_SPEED as u32);
        rig.hold(&[End], 2);
        assert_eq!(rig.place(), earlier);
        rig.assert_recording_replays();
    }
}

/// Runs `first`, loads a file for about 100 frames, and then waits.
fn loading_session(first: &[u8]) -> Session {
    #[rustfmt::skip]
    let load = [
        0xA9, 0x01, 0xA8, 0xA2, 0x08, 0x20, 0xBA, 0xFF, // lda #1, tay, ldx #8, jsr SETLFS
        0xA2, 0x00, 0xA0, 0x10, 0x20, 0xBD, 0xFF,       // ldx #0, ldy #$10, jsr SETNAM
        0xA9, 0x00, 0x20, 0xD5, 0xFF, 0x90, 0xFE,       // lda #0, jsr LOAD, bcc *
    ];
    let mut program = Program::new(0x1000, [b"*", first, &load].concat(), 0x1001);
    let disk = Disk::with_programs(&[(b"FILE", &[0x20; 20_000])]);
    (program.disk, program.more_disks) = (Some(disk.clone()), vec![disk]);
    Session::new("loader", &program, Machine::new(&program))
}

#[test]
fn silent_loading_is_hurried_under_the_drives_light() {
    let tone = [(0x01, 0x20), (0x06, 0xF0), (0x18, 0x0F), (0x04, 0x21)];
    let tone = tone.map(|(register, value)| [0xA9, value, 0x8D, register, 0xD4]);
    let is_lit = |rig: &Rig| {
        rig.player.view()[(HEIGHT - 9) * WIDTH - 9] != rig.player.picture[(HEIGHT - 9) * WIDTH - 9]
    };
    for (first, keys, is_hurried) in [
        (&[][..], &[][..], true),
        (&[], &[Space], false),
        (tone.as_flattened(), &[], false),
    ] {
        let mut rig = Rig::of(loading_session(first));
        rig.hold(keys, 20);
        assert_eq!(
            (rig.machine().frame() > 100, is_lit(&rig)),
            (is_hurried, !is_hurried)
        );
        assert!(rig.machine().frame() < 200);
    }
}

#[test]
fn a_change_of_disk_is_recorded_and_rewound() {
    let mut rig = Rig::of(loading_session(&[0xD0, 0xFE]));
    rig.hold(&[], 5);
    rig.hold(&[AltLeft, KeyD], 5);
    assert_eq!(rig.machine().disk(), Some(2));
    assert_eq!(rig.player.session.history().to_string(), "5 disk 2\n");
    rig.hold(&[End], 3);
    assert_eq!(rig.machine().disk(), Some(1));
}
