//! Seeded random input, which gets through intros and menus and then plays badly.

use ferric64_runtime::{Controls, Joystick, Key, Keys};

/// What intros, trainers and menus wait for; the likelier, the more often it is here.
const LIKELY_KEYS: [&str; 16] = [
    "space", "space", "space", "space", "return", "return", "runstop", "f1", "f1", "f7", "1", "1",
    "2", "n", "n", "y",
];

/// A menu may wait for any one key. So when nothing new has run for a while, each is tried in turn.
const QUIET_BEFORE_SWEEP: u64 = 400;
const SWEEP_INTERVAL: u64 = 1_500;
/// Down for one half, up for the other.
const FRAMES_A_KEY: u64 = 8;
const KEYS: u64 = 64;

/// A game may also wait for another disk. So after so many quiet frames the next is put in, and then
/// again at intervals. Each change that may have helped, and each later seed, waits longer.
const QUIET_BEFORE_DISK: u64 = 250;
const DISK_INTERVAL: u64 = 800;

pub struct Monkey {
    random: fastrand::Rng,
    uses_keys: bool,
    held: Controls,
    frames_left: u32,
    /// Frames since new code ran.
    quiet: u64,
    first_key: u64,
    quiet_before_disk: u64,
}

impl Monkey {
    pub fn new(seed: u64, uses_keys: bool) -> Monkey {
        Monkey {
            random: fastrand::Rng::with_seed(seed),
            uses_keys,
            held: Controls::default(),
            frames_left: 0,
            quiet: 0,
            first_key: 0,
            quiet_before_disk: QUIET_BEFORE_DISK * (1 + seed),
        }
    }

    /// What to hold down in the next frame.
    pub fn controls(&mut self) -> Controls {
        self.quiet += 1;
        if let Some(controls) = self.sweep() {
            return controls;
        }
        if self.frames_left == 0 {
            self.frames_left = self.random.u32(4..32);
            self.held = self.choose();
        }
        self.frames_left -= 1;
        self.held
    }

    /// Whether to put in the next disk, in the frame whose controls were just asked for.
    pub fn wants_other_disk(&self) -> bool {
        let overdue = self.quiet.checked_sub(self.quiet_before_disk);
        overdue.is_some_and(|frames| frames.is_multiple_of(DISK_INTERVAL))
    }

    pub fn found_new_code(&mut self) {
        if self.quiet >= self.quiet_before_disk {
            self.quiet_before_disk += QUIET_BEFORE_DISK;
        }
        self.quiet = 0;
    }

    fn sweep(&mut self) -> Option<Controls> {
        let frame = (self.quiet % SWEEP_INTERVAL).checked_sub(QUIET_BEFORE_SWEEP)?;
        if !self.uses_keys || frame >= KEYS * FRAMES_A_KEY {
            return None;
        }
        if frame == 0 {
            self.first_key = self.random.u64(..KEYS);
        }
        let key = Key::all().nth(((self.first_key + frame / FRAMES_A_KEY) % KEYS) as usize);
        let key = key.filter(|_| frame % FRAMES_A_KEY >= FRAMES_A_KEY / 2);
        Some(Controls {
            keys: key.into_iter().collect(),
            ..Controls::default()
        })
    }

    /// Joysticks disturb the keyboard, so the two take turns.
    fn choose(&mut self) -> Controls {
        let mut controls = Controls::default();
        let had_keys = self.held.keys != Keys::default();
        match self.random.u8(..12) {
            _ if had_keys => {}
            0 => {}
            1..=2 if self.uses_keys => {
                let name = LIKELY_KEYS[usize::from(self.random.u8(..16))];
                controls.keys = Key::named(name).into_iter().collect();
            }
            3 if self.uses_keys => {
                let key = Key::all().nth(usize::from(self.random.u8(..64)));
                controls.keys = key.into_iter().collect();
            }
            4..=6 => controls.joy2 = self.joystick(),
            _ => (controls.joy1, controls.joy2) = (self.joystick(), self.joystick()),
        }
        controls
    }

    fn joystick(&mut self) -> Joystick {
        let mut pick = |ways: [Joystick; 3]| ways[usize::from(self.random.u8(..3))];
        pick([Joystick::NONE, Joystick::UP, Joystick::DOWN])
            | pick([Joystick::NONE, Joystick::LEFT, Joystick::RIGHT])
            | pick([Joystick::NONE, Joystick::NONE, Joystick::FIRE])
    }
}
