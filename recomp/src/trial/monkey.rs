//! Seeded random input, which gets through intros and menus and then plays badly.

use ferric64_runtime::{Controls, Joystick, Key, Keys};

/// What intros, trainers and menus wait for; the likelier, the more often it is here.
const LIKELY_KEYS: [&str; 16] = [
    "space", "space", "space", "space", "return", "return", "runstop", "f1", "f1", "f7", "1", "1",
    "2", "n", "n", "y",
];

pub struct Monkey {
    random: fastrand::Rng,
    uses_keys: bool,
    held: Controls,
    frames_left: u32,
}

impl Monkey {
    pub fn new(seed: u64, uses_keys: bool) -> Monkey {
        Monkey {
            random: fastrand::Rng::with_seed(seed),
            uses_keys,
            held: Controls::default(),
            frames_left: 0,
        }
    }

    /// What to hold down in the next frame.
    pub fn controls(&mut self) -> Controls {
        if self.frames_left == 0 {
            self.frames_left = self.random.u32(4..32);
            self.held = self.choose();
        }
        self.frames_left -= 1;
        self.held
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
