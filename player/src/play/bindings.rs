//! What each of the host's keys does.

use std::collections::HashMap;
use std::fmt;

use ferric64_runtime::{Controls, Key, Quoted, parse_controls};
use serde::Deserialize;

use super::key_code::{HOST_KEYS, KeyCode};

/// A key of the host's, with or without left Alt.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Chord {
    pub alt: bool,
    pub code: KeyCode,
}

impl Chord {
    fn all() -> impl Iterator<Item = Chord> {
        let with = |alt| HOST_KEYS.iter().map(move |&code| Chord { alt, code });
        with(false).chain(with(true))
    }

    /// Takes the name that the help shows or the web's, in any case and with any spaces.
    pub fn parse(name: &str) -> Result<Chord, String> {
        let plain = |name: &str| name.replace(' ', "").to_ascii_lowercase();
        let wanted = plain(name);
        let key = wanted.strip_prefix("alt+");
        let (alt, key) = (key.is_some(), key.unwrap_or(&wanted));
        let is_named = |&&code: &&KeyCode| {
            let names = [key_name(code), format!("{code:?}")];
            names.iter().any(|name| plain(name) == key)
        };
        let code = HOST_KEYS.iter().find(is_named).ok_or_else(|| {
            let examples = "a, 1, f9, up, space, left shift, numpad 0 or alt+p";
            format!("{} is not a key such as {examples}", Quoted(name))
        })?;
        Ok(Chord { alt, code: *code })
    }
}

/// A key as people call it: `Page Up`, `Left Ctrl`, `Numpad 4`.
fn key_name(code: KeyCode) -> String {
    let name = format!("{code:?}").replace("Control", "Ctrl");
    let short = ["Key", "Digit", "Arrow"]
        .iter()
        .find_map(|prefix| name.strip_prefix(prefix));
    let name = short.unwrap_or(&name);
    let second_word = |&at: &usize| at > 1 && !name.as_bytes()[at].is_ascii_lowercase();
    match (0..name.len())
        .find(second_word)
        .map(|at| name.split_at(at))
    {
        Some((key @ ("Shift" | "Ctrl" | "Alt"), side)) => format!("{side} {key}"),
        Some((first, second)) if first.len() > 2 => format!("{first} {second}"),
        _ => name.to_owned(),
    }
}

impl fmt::Display for Chord {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let modifier = if self.alt { "Alt+" } else { "" };
        write!(f, "{modifier}{}", key_name(self.code))
    }
}

/// Something that the player does, as opposed to the C64.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Help,
    SwapPorts,
    Layout,
    Pause,
    NextFrame,
    Rewind,
    FastForward,
    Save,
    Load,
    Slot(u8),
    NextDisk,
    Screenshot,
    Mute,
    Fullscreen,
    Engine,
    Statistics,
    Reset,
    Quit,
}

/// Each action with its name in the config file and its line in the help.
pub const ACTIONS: [(Action, &str, &str); 18] = [
    (Action::Help, "help", "This help"),
    (Action::SwapPorts, "swap-ports", "Swap the ports"),
    (Action::Layout, "layout", "2 players, typing"),
    (Action::Pause, "pause", "Pause"),
    (Action::NextFrame, "next-frame", "Next frame"),
    (Action::Rewind, "rewind", "Rewind"),
    (Action::FastForward, "fast-forward", "Fast-forward"),
    (Action::Save, "save", "Save state"),
    (Action::Load, "load", "Load state"),
    (Action::Slot(1), "slot 1", "Slot 1, and so on"),
    (Action::NextDisk, "next-disk", "Next disk or side"),
    (Action::Screenshot, "screenshot", "Screenshot"),
    (Action::Mute, "mute", "Mute"),
    (Action::Fullscreen, "fullscreen", "Full screen"),
    (Action::Engine, "engine", "Switch engine"),
    (Action::Statistics, "statistics", "Speed figures"),
    (Action::Reset, "reset", "Reset"),
    (Action::Quit, "quit", "Quit"),
];

impl Action {
    /// Takes its name in the config file.
    pub fn named(name: &str) -> Result<Action, String> {
        match Binding::parse(name)? {
            Binding::Does(action) => Ok(action),
            Binding::Holds(_) => Err(format!("{} is not an action", Quoted(name))),
        }
    }

    /// Of the slots, only the first has one.
    pub fn name(self) -> Option<&'static str> {
        let found = ACTIONS.iter().find(|(action, ..)| *action == self);
        found.map(|(_, name, _)| *name)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Binding {
    Holds(Controls),
    Does(Action),
}

impl Binding {
    pub fn none() -> Binding {
        Binding::Holds(Controls::default())
    }

    pub fn parse(text: &str) -> Result<Binding, String> {
        let lower = text.to_ascii_lowercase();
        let words: Vec<&str> = lower.split_whitespace().collect();
        let action = match words[..] {
            ["none"] => return Ok(Binding::none()),
            ["joy1" | "joy2" | "keys", ..] => return parse_controls(&words).map(Binding::Holds),
            ["slot", slot] => (1..=9)
                .find(|n: &u8| n.to_string() == slot)
                .map(Action::Slot),
            [word] => ACTIONS.iter().find(|a| a.1 == word).map(|a| a.0),
            _ => None,
        };
        action.map(Binding::Does).ok_or_else(|| {
            let (text, names) = (Quoted(text), ACTIONS.map(|(_, name, _)| name).join(", "));
            format!("{text} is not joy1 ..., joy2 ..., keys ..., none, or one of {names}")
        })
    }
}

/// Which keys are joysticks. A key is never both a joystick and a key of the C64's.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Layout {
    /// The base, which the other two change in part.
    #[default]
    Standard,
    TwoPlayers,
    Typing,
}

impl Layout {
    pub fn next(self) -> Layout {
        match self {
            Layout::Standard => Layout::TwoPlayers,
            Layout::TwoPlayers => Layout::Typing,
            Layout::Typing => Layout::Standard,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Layout::Standard => "standard",
            Layout::TwoPlayers => "two players",
            Layout::Typing => "typing",
        }
    }
}

pub struct Bindings(HashMap<(Layout, Chord), Binding>);

impl Bindings {
    /// Each host key presses the C64's key of the same name.
    pub fn by_name() -> Bindings {
        let namesakes = Chord::all().filter_map(|chord| {
            let controls = Controls {
                keys: [Key::named(&chord.to_string())?].into_iter().collect(),
                ..Controls::default()
            };
            Some(((Layout::Standard, chord), Binding::Holds(controls)))
        });
        Bindings(namesakes.collect())
    }

    pub fn bind(&mut self, layout: Layout, chord: Chord, binding: Binding) {
        self.0.insert((layout, chord), binding);
    }

    pub fn get(&self, layout: Layout, chord: Chord) -> Binding {
        let found = [layout, Layout::Standard]
            .into_iter()
            .find_map(|l| self.0.get(&(l, chord)));
        found.copied().unwrap_or_else(Binding::none)
    }

    pub fn chords_for(&self, layout: Layout, binding: Binding) -> impl Iterator<Item = Chord> {
        Chord::all().filter(move |&chord| self.get(layout, chord) == binding)
    }
}
