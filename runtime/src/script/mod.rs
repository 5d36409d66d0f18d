//! Input scripts: what the player does, frame by frame, as text.

mod frozen;
mod saved;

use std::fmt;

use self::frozen::Frozen;
use self::saved::Saved;
use crate::controls::{Controls, Joystick, Key, Keys};
use crate::machine::Machine;
use crate::media::written::MOST_DISKS;

const SWITCHES: [(&str, Joystick); 5] = [
    ("up", Joystick::UP),
    ("down", Joystick::DOWN),
    ("left", Joystick::LEFT),
    ("right", Joystick::RIGHT),
    ("fire", Joystick::FIRE),
];
const RESTORE: &str = "restore";
const NONE: &str = "none";
const KINDS: &str = "joy1, joy2, keys, poke, freeze, thaw or disk";

/// Gives the address that a name stands for, or says why it cannot.
pub type AddressOf<'a> = &'a dyn Fn(&str) -> Result<u16, String>;

/// An [`AddressOf`] for where no names are known.
pub(crate) fn no_names(word: &str) -> Result<u16, String> {
    let error = NumberError::Malformed(word.to_owned());
    Err(format!("the address {error}"))
}

/// Joystick moves, key presses, pokes, freezes and changes of disk, each applied before its frame runs.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Script {
    /// In order of frame, and within a frame in the order written.
    events: Vec<Event>,
    /// What the game had saved before frame 0.
    pub(crate) saved: Saved,
    frozen: Frozen,
}

#[derive(Debug, Clone, PartialEq, Eq)]
struct Event {
    frame: u64,
    action: Action,
}

#[derive(Debug, Clone, PartialEq, Eq)]
enum Action {
    Joy1(Joystick),
    Joy2(Joystick),
    Keys {
        keys: Keys,
        restore: bool,
    },
    Poke {
        address: u16,
        bytes: Vec<u8>,
    },
    /// A poke before every frame from now on.
    Freeze {
        address: u16,
        bytes: Vec<u8>,
    },
    /// Ends the freeze that begins at this address.
    Thaw(u16),
    /// With its number, from 1.
    Disk(u8),
}

/// Why a text is not a script.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ScriptError {
    #[error("a script may be at most {} MiB", Script::MAX_BYTES >> 20)]
    TooLarge,
    #[error("line {line}: {problem}")]
    Line { line: usize, problem: String },
}

/// Why a word is not a number of the type wanted.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NumberError {
    #[error("{} is not a number (write decimal, $hex or 0xhex)", Quoted(.0))]
    Malformed(String),
    #[error("{} is too large", Quoted(.0))]
    TooLarge(String),
}

/// Reads a decimal, `$hex` or `0xhex` number.
pub fn parse_number<T: TryFrom<u64>>(word: &str) -> Result<T, NumberError> {
    let hex = ["$", "0x", "0X"].iter().find_map(|p| word.strip_prefix(p));
    let (digits, radix) = hex.map_or((word, 10), |digits| (digits, 16));
    if digits.is_empty() || !digits.chars().all(|c| c.is_digit(radix)) {
        return Err(NumberError::Malformed(word.to_owned()));
    }
    u64::from_str_radix(digits, radix)
        .ok()
        .and_then(|number| T::try_from(number).ok())
        .ok_or_else(|| NumberError::TooLarge(word.to_owned()))
}

/// A user's word in a message: quoted, cut short, and with control characters escaped.
pub struct Quoted<'a>(pub &'a str);

impl fmt::Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        const LONGEST: usize = 40;
        match self.0.char_indices().nth(LONGEST) {
            Some((end, _)) => write!(f, "`{}...`", self.0[..end].escape_debug()),
            None => write!(f, "`{}`", self.0.escape_debug()),
        }
    }
}

impl Script {
    /// The longest text that [`Script::parse`] accepts: about two days of busy play.
    pub const MAX_BYTES: usize = 16 << 20;

    /// Reads one event a line. Lines may come in any order.
    pub fn parse(text: &str) -> Result<Script, ScriptError> {
        Script::parse_with(text, &no_names)
    }

    /// The same, where an address may be a name.
    pub fn parse_with(text: &str, names: AddressOf) -> Result<Script, ScriptError> {
        if text.len() > Script::MAX_BYTES {
            return Err(ScriptError::TooLarge);
        }
        Script::parse_lines(text, names)
    }

    pub(crate) fn parse_unlimited(text: &str) -> Result<Script, ScriptError> {
        Script::parse_lines(text, &no_names)
    }

    fn parse_lines(text: &str, names: AddressOf) -> Result<Script, ScriptError> {
        let lines = text.trim_start_matches('\u{FEFF}').lines();
        let (mut events, mut saved) = (Vec::new(), Saved::default());
        for (line, text) in (1..).zip(lines.flat_map(|line| line.split('\r'))) {
            let event = Event::parse(text, &mut saved, names)
                .map_err(|problem| ScriptError::Line { line, problem });
            events.extend(event?);
        }
        Ok(Script::of(events, saved))
    }

    fn of(mut events: Vec<Event>, saved: Saved) -> Script {
        events.sort_by_key(|event| event.frame);
        Script {
            frozen: Frozen::of(&events),
            events,
            saved,
        }
    }

    /// The frame of the last event, or 0 if there is none.
    pub fn last_frame(&self) -> u64 {
        self.events.last().map_or(0, |event| event.frame)
    }

    /// The number of frames that must run for every event to be applied.
    pub fn frames(&self) -> u64 {
        let last = self.events.last();
        last.map_or(0, |event| event.frame.saturating_add(1))
    }

    /// Applies the events of one frame. Call it before that frame runs.
    pub fn apply(&self, frame: u64, machine: &mut Machine) {
        if frame == 0 {
            // Saves that do not fit are for whoever reads the script to refuse.
            let _ = self.saved.apply(machine);
        }
        let events = self.events[self.position(frame)..].iter();
        for Event { action, .. } in events.take_while(|event| event.frame == frame) {
            match action {
                Action::Poke { address, bytes } => machine.poke(*address, bytes),
                &Action::Disk(number) => machine.insert_disk(number.into()),
                Action::Freeze { .. } | Action::Thaw(_) => {}
                _ => machine.set_controls(action.change(machine.controls())),
            }
        }
        for (address, bytes) in self.frozen(frame) {
            machine.poke(address, bytes);
        }
    }

    /// The bytes that are put back before this frame runs, by their first address.
    pub fn frozen(&self, frame: u64) -> impl Iterator<Item = (u16, &[u8])> {
        self.frozen.at(frame)
    }

    /// Adds a freeze after the other events of `frame`. With no bytes, it is a thaw.
    pub fn freeze(&mut self, frame: u64, address: u16, bytes: &[u8]) {
        let bytes = Vec::from_iter((address..=u16::MAX).zip(bytes).map(|(_, &byte)| byte));
        let action = match bytes.is_empty() {
            true => Action::Thaw(address),
            false => Action::Freeze { address, bytes },
        };
        self.add(frame, action);
        self.frozen = Frozen::of(&self.events);
    }

    fn add(&mut self, frame: u64, action: Action) {
        let index = self.position(frame.saturating_add(1));
        self.events.insert(index, Event { frame, action });
    }

    /// Drops the events from `frame` on, but for its own freezes and thaws, and adds those that
    /// turn `before` into `after` there.
    pub fn record(&mut self, frame: u64, before: Controls, after: Controls) {
        let mut dropped = self.events.split_off(self.position(frame));
        dropped.retain(|event| matches!(event.action, Action::Freeze { .. } | Action::Thaw(_)));
        if !dropped.is_empty() {
            (self.events).extend(dropped.into_iter().filter(|event| event.frame == frame));
            self.frozen = Frozen::of(&self.events);
        }
        let Controls { keys, restore, .. } = after;
        let changes = [
            Action::Joy1(after.joy1),
            Action::Joy2(after.joy2),
            Action::Keys { keys, restore },
        ];
        let changes = changes.into_iter().filter(|a| a.change(before) != before);
        self.events
            .extend(changes.map(|action| Event { frame, action }));
    }

    /// Adds a change to the disk with this number, from 1, after the other events of `frame`.
    pub fn change_disk(&mut self, frame: u64, number: u8) {
        self.add(frame, Action::Disk(number));
    }

    /// The highest number of a disk that it puts in, or 0.
    pub fn last_disk(&self) -> usize {
        let number = |event: &Event| match event.action {
            Action::Disk(number) => number.into(),
            _ => 0,
        };
        self.events.iter().map(number).max().unwrap_or(0)
    }

    /// This script's events before `frame`, then those of `later` from `frame` on.
    pub fn spliced(&self, frame: u64, later: &Script) -> Script {
        let head = &self.events[..self.position(frame)];
        let tail = &later.events[later.position(frame)..];
        let starts_anew = frame == 0 && !later.saved.is_empty();
        let saved = &if starts_anew { later } else { self }.saved;
        Script::of([head, tail].concat(), saved.clone())
    }

    /// This script's events, and those of `later` with its frames counted from `frame`.
    pub fn followed_at(&self, frame: u64, later: &Script) -> Script {
        let mut events = self.events.clone();
        events.extend(later.events.iter().map(|event| Event {
            frame: event.frame.saturating_add(frame),
            action: event.action.clone(),
        }));
        let saved = &if self.saved.is_empty() { later } else { self }.saved;
        Script::of(events, saved.clone())
    }

    /// Makes [`Script::frames`] at least `frames`, with an event that changes nothing.
    pub fn end_at(&mut self, frames: u64) {
        if self.frames() < frames {
            let actions = self.events.iter().map(|event| &event.action);
            let held = actions.fold(Controls::default(), |held, action| action.change(held));
            let (frame, action) = (frames - 1, Action::Joy2(held.joy2));
            self.events.push(Event { frame, action });
        }
    }

    /// The index of the first event at or after `frame`.
    fn position(&self, frame: u64) -> usize {
        self.events.partition_point(|event| event.frame < frame)
    }
}

impl Event {
    /// A line of saves is no event, and goes into `saved`.
    fn parse(line: &str, saved: &mut Saved, names: AddressOf) -> Result<Option<Event>, String> {
        let code = line.split_once('#').map_or(line, |(code, _)| code);
        let words: Vec<&str> = code.split_whitespace().collect();
        let Some((frame, rest)) = words.split_first() else {
            return Ok(None);
        };
        let frame = parse_number(frame).map_err(|error| format!("the frame {error}"))?;
        if let [kind, page @ ..] = rest
            && kind.eq_ignore_ascii_case(saved::WORD)
        {
            return saved.add(frame, page).map(|()| None);
        }
        let action = Action::parse(rest, names)?;
        Ok(Some(Event { frame, action }))
    }
}

impl Action {
    fn parse(words: &[&str], names: AddressOf) -> Result<Action, String> {
        let Some((kind, values)) = words.split_first() else {
            return Err(format!("{KINDS} must follow the frame"));
        };
        match kind.to_ascii_lowercase().as_str() {
            "joy1" => parse_joystick(values).map(Action::Joy1),
            "joy2" => parse_joystick(values).map(Action::Joy2),
            "keys" => parse_keys(values),
            "poke" => parse_bytes("poke", values, names)
                .map(|(address, bytes)| Action::Poke { address, bytes }),
            "freeze" => parse_bytes("freeze", values, names)
                .map(|(address, bytes)| Action::Freeze { address, bytes }),
            "thaw" => match values {
                [address] => parse_address(address, names).map(Action::Thaw),
                _ => Err("thaw takes one address".to_owned()),
            },
            "disk" => parse_disk(values),
            _ => Err(format!("{} is not {KINDS}", Quoted(kind))),
        }
    }

    fn change(&self, mut controls: Controls) -> Controls {
        match *self {
            Action::Joy1(joystick) => controls.joy1 = joystick,
            Action::Joy2(joystick) => controls.joy2 = joystick,
            Action::Keys { keys, restore } => (controls.keys, controls.restore) = (keys, restore),
            Action::Poke { .. } | Action::Freeze { .. } | Action::Thaw(_) | Action::Disk(_) => {}
        }
        controls
    }
}

/// Reads what an event holds down, such as `joy2 up fire` or `keys lshift f1`.
pub fn parse_controls(words: &[&str]) -> Result<Controls, String> {
    Action::parse(words, &no_names).map(|action| action.change(Controls::default()))
}

/// The names of what is held, which `none` alone stands for when nothing is.
fn held<'a>(words: &'a [&'a str]) -> Result<&'a [&'a str], String> {
    let has_none = words.iter().any(|word| word.eq_ignore_ascii_case(NONE));
    match words {
        [] => Err("name what is held, or write `none`".to_owned()),
        [_] if has_none => Ok(&[]),
        _ if has_none => Err("`none` must stand alone".to_owned()),
        _ => Ok(words),
    }
}

fn parse_joystick(words: &[&str]) -> Result<Joystick, String> {
    held(words)?.iter().try_fold(Joystick::NONE, |held, word| {
        let switch = SWITCHES.iter().find(|s| s.0.eq_ignore_ascii_case(word));
        let (_, switch) = switch
            .ok_or_else(|| format!("{} is not up, down, left, right or fire", Quoted(word)))?;
        Ok(held | *switch)
    })
}

fn parse_keys(words: &[&str]) -> Result<Action, String> {
    let is_restore = |word: &&str| word.eq_ignore_ascii_case(RESTORE);
    let words = held(words)?;
    let keys = words.iter().filter(|word| !is_restore(word)).map(|word| {
        Key::named(word).ok_or_else(|| {
            let mut named: Vec<_> = Key::all().map(Key::name).filter(|n| n.len() > 1).collect();
            named.sort_unstable();
            let (word, named) = (Quoted(word), named.join(", "));
            format!("{word} is not a key; the keys are a to z, 0 to 9, {named} and {RESTORE}")
        })
    });
    Ok(Action::Keys {
        keys: keys.collect::<Result<_, _>>()?,
        restore: words.iter().any(is_restore),
    })
}

fn parse_address(word: &str, names: AddressOf) -> Result<u16, String> {
    match word.starts_with(|first: char| first.is_alphabetic() || first == '_') {
        true => names(word),
        false => parse_number(word).map_err(|error| format!("the address {error}")),
    }
}

fn parse_bytes(kind: &str, words: &[&str], names: AddressOf) -> Result<(u16, Vec<u8>), String> {
    let [address, bytes @ ..] = words else {
        return Err(format!("{kind} needs an address and at least one byte"));
    };
    let address = parse_address(address, names)?;
    let bytes: Vec<u8> = bytes
        .iter()
        .map(|byte| parse_number(byte).map_err(|error| format!("the byte {error}")))
        .collect::<Result<_, _>>()?;
    if bytes.is_empty() {
        return Err(format!("{kind} needs at least one byte after the address"));
    }
    if usize::from(address) + bytes.len() > 0x1_0000 {
        return Err("the bytes run past $FFFF".to_owned());
    }
    Ok((address, bytes))
}

fn parse_disk(words: &[&str]) -> Result<Action, String> {
    match words {
        [number] if let Ok(number @ 1..=MOST_DISKS) = parse_number(number) => {
            Ok(Action::Disk(number))
        }
        _ => Err(format!("disk takes one number, from 1 to {MOST_DISKS}")),
    }
}

impl fmt::Display for Script {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.saved)?;
        self.events
            .iter()
            .try_for_each(|Event { frame, action }| writeln!(f, "{frame} {action}"))
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let switches = |joystick: &Joystick| -> Vec<&str> {
            let closed = SWITCHES.iter().filter(|s| joystick.contains(s.1));
            closed.map(|(name, _)| *name).collect()
        };
        let (kind, names) = match self {
            Action::Joy1(joystick) => ("joy1", switches(joystick)),
            Action::Joy2(joystick) => ("joy2", switches(joystick)),
            Action::Keys { keys, restore } => {
                let matrix = Key::all().filter(|&key| keys.contains(key)).map(Key::name);
                ("keys", matrix.chain(restore.then_some(RESTORE)).collect())
            }
            Action::Disk(number) => return write!(f, "disk {number}"),
            Action::Thaw(address) => return write!(f, "thaw ${address:04X}"),
            Action::Poke { address, bytes } | Action::Freeze { address, bytes } => {
                let is_poke = matches!(self, Action::Poke { .. });
                let kind = if is_poke { "poke" } else { "freeze" };
                write!(f, "{kind} ${address:04X}")?;
                return bytes.iter().try_for_each(|byte| write!(f, " ${byte:02X}"));
            }
        };
        if names.is_empty() {
            write!(f, "{kind} {NONE}")
        } else {
            write!(f, "{kind} {}", names.join(" "))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CLEAN: &str = "\
40 joy2 fire
50 joy2 none
150 keys a lshift restore
150 joy1 up left fire
700 poke $045A $03 $FF
700 disk 2
700 freeze $0010 $01 $02
700 thaw $0020
";

    #[test]
    fn a_script_prints_as_it_was_written() {
        let script = Script::parse(CLEAN).unwrap();
        assert_eq!(script.to_string(), CLEAN);
        assert_eq!(script.last_frame(), 700);
    }

    #[test]
    fn the_way_a_script_was_typed_does_not_matter() {
        let untidy = "\u{FEFF}# intro\r\n\r\n700\tPOKE 0x45a 3 255 # lives\r\n700 Disk $2\n  $28 Joy2 FIRE\r\n\
            # old Mac\r50 joy2 None\n150 keys RESTORE LShift A\n150 joy1 fire left up\n\
            700 Freeze 16 1 2\n700 THAW 32";
        assert_eq!(Script::parse(untidy), Script::parse(CLEAN));
    }

    #[test]
    fn a_bad_line_is_named_with_its_cause() {
        for (line, cause) in [
            ("joy2 fire", "the frame `joy2` is not a number"),
            ("-1 joy2 fire", "the frame `-1` is not a number"),
            ("99999999999999999999 joy2 fire", "is too large"),
            ("5", "must follow the frame"),
            ("5 joy3 fire", "`joy3` is not joy1, joy2, keys"),
            ("5 joy2", "or write `none`"),
            ("5 joy2 none fire", "`none` must stand alone"),
            ("5 joy2 \x1b[2J", "`\\u{1b}[2J` is not up, down"),
            ("5 keys enter", "`enter` is not a key"),
            ("5 disk 0", "from 1 to 32"),
            ("5 disk 1 2", "one number"),
            ("5 freeze $400", "freeze needs at least one byte"),
            ("5 thaw $400 3", "thaw takes one address"),
            ("5 poke lives 3", "the address `lives` is not a number"),
            ("5 poke", "needs an address"),
            ("5 poke $400", "at least one byte"),
            ("5 poke $10000 1", "the address `$10000` is too large"),
            ("5 poke $400 256", "the byte `256` is too large"),
            ("5 poke $FFFF 1 2", "run past $FFFF"),
        ] {
            let error = Script::parse(&format!("# ok\r\n{line}\n")).unwrap_err();
            let message = error.to_string();
            assert!(message.starts_with("line 2: "), "{message}");
            assert!(message.contains(cause), "{message}");
        }
    }

    #[test]
    fn recording_writes_changes_and_drops_the_future() {
        let mut script = Script::parse(CLEAN).unwrap();
        let before = Controls {
            joy1: Joystick::UP,
            ..Controls::default()
        };
        let after = Controls {
            joy2: Joystick::LEFT,
            restore: true,
            ..before
        };
        script.record(50, before, after);
        script.record(51, after, after);
        let recorded = "40 joy2 fire\n50 joy2 left\n50 keys restore\n";
        assert_eq!(script.to_string(), recorded);
    }

    #[test]
    fn a_freeze_lasts_until_its_thaw_and_outlives_a_player_who_takes_over() {
        let names = |name: &str| {
            if name == "lives" {
                Ok(16)
            } else {
                no_names(name)
            }
        };
        let text = "5 freeze lives 3\n7 freeze 16 4 5\n9 thaw lives";
        let mut script = Script::parse_with(text, &names).unwrap();
        let held = |script: &Script, frame| script.frozen(frame).next().map(|f| f.1.to_vec());
        let expected = [None, Some(vec![3]), Some(vec![4, 5]), None];
        assert_eq!([4, 6, 8, 9].map(|frame| held(&script, frame)), expected);
        script.record(7, Controls::default(), Controls::default());
        assert_eq!(held(&script, 100), Some(vec![4, 5]));
        script.freeze(50, 16, &[]);
        assert_eq!(held(&script, 100), None);
    }

    #[test]
    fn an_oversized_script_is_refused() {
        let text = "\n".repeat(Script::MAX_BYTES + 1);
        assert_eq!(Script::parse(&text), Err(ScriptError::TooLarge));
    }

    #[test]
    fn numbers_have_three_spellings() {
        for word in ["49152", "$C000", "$c000", "0xC000", "0Xc000"] {
            assert_eq!(parse_number(word), Ok(0xC000_u16));
        }
        for word in ["", "$", "0x", "+1", "$+1", "C000", "1.5", "1 "] {
            let malformed = NumberError::Malformed(word.to_owned());
            assert_eq!(parse_number::<u16>(word), Err(malformed));
        }
    }
}
