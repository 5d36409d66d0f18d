//! What the player holds down.

use serde::{Deserialize, Serialize};

/// The state of the keyboard and both control ports.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Controls {
    pub joy1: Joystick,
    pub joy2: Joystick,
    pub keys: Keys,
    /// RESTORE is not in the matrix: pressing it raises an NMI.
    pub restore: bool,
}

/// A joystick's closed switches, in the bit order of the CIA's port.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Joystick(pub(crate) u8);

impl Joystick {
    pub const NONE: Joystick = Joystick(0);
    pub const UP: Joystick = Joystick(1);
    pub const DOWN: Joystick = Joystick(2);
    pub const LEFT: Joystick = Joystick(4);
    pub const RIGHT: Joystick = Joystick(8);
    pub const FIRE: Joystick = Joystick(16);

    pub fn contains(self, switches: Joystick) -> bool {
        self.0 & switches.0 == switches.0
    }

    #[must_use]
    pub fn without(self, switches: Joystick) -> Joystick {
        Joystick(self.0 & !switches.0)
    }
}

impl std::ops::BitOr for Joystick {
    type Output = Joystick;

    fn bitor(self, other: Joystick) -> Joystick {
        Joystick(self.0 | other.0)
    }
}

/// A key of the matrix: 8 times its port A line, plus its port B line.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Key(pub(crate) u8);

#[rustfmt::skip]
const KEY_NAMES: [&str; 64] = [
    "del",   "return",    "right", "f7",        "f1",     "f3",        "f5",      "down",
    "3",     "w",         "a",     "4",         "z",      "s",         "e",       "lshift",
    "5",     "r",         "d",     "6",         "c",      "f",         "t",       "x",
    "7",     "y",         "g",     "8",         "b",      "h",         "u",       "v",
    "9",     "i",         "j",     "0",         "m",      "k",         "o",       "n",
    "plus",  "p",         "l",     "minus",     "period", "colon",     "at",      "comma",
    "pound", "asterisk",  "semicolon", "home",  "rshift", "equals",    "uparrow", "slash",
    "1",     "leftarrow", "ctrl",  "2",         "space",  "commodore", "q",       "runstop",
];

impl Key {
    /// The key with this name, in any letter case.
    pub fn named(name: &str) -> Option<Key> {
        Key::all().find(|key| key.name().eq_ignore_ascii_case(name))
    }

    pub fn name(self) -> &'static str {
        KEY_NAMES[usize::from(self.0)]
    }

    pub fn all() -> impl Iterator<Item = Key> {
        (0..64).map(Key)
    }
}

/// A set of keys: byte `a` has a bit for each port B line that is joined to port A's line `a`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Keys(pub(crate) u64);

impl Keys {
    pub fn contains(self, key: Key) -> bool {
        self.0 >> key.0 & 1 != 0
    }
}

impl std::ops::BitOr for Keys {
    type Output = Keys;

    fn bitor(self, other: Keys) -> Keys {
        Keys(self.0 | other.0)
    }
}

impl FromIterator<Key> for Keys {
    fn from_iter<I: IntoIterator<Item = Key>>(keys: I) -> Keys {
        Keys(keys.into_iter().fold(0, |set, key| set | 1 << key.0))
    }
}
