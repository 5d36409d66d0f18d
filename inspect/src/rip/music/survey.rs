//! Playing a tune alone and far ahead, to learn its phrases and the memory that it needs.

use std::collections::{BTreeMap, HashSet};

use super::hearing::{Sid, VOICES, Voice};
use super::sandbox::{Player, Sandbox, Use};

const GATE: u8 = 0x01;
const PHRASE_NOTES: usize = 5;
/// A pitch that has been held for so many ticks was a note, and not a slide or a trill.
const HELD_TICKS: u32 = 4;
/// All in seconds. A tune is known by its opening, and is over once the SID is left alone.
const OPENING: f64 = 20.0;
const SILENCE: f64 = 4.0;
/// One that has read nothing new for so long is repeating itself.
const REPEATING: f64 = 60.0;
const LONGEST: f64 = 900.0;
/// Anything shorter or duller is an effect.
const SHORTEST: f64 = 1.5;
const FEWEST_PHRASES: usize = 4;
/// With so many phrases, an opening can be recognised.
const TELLING_PHRASES: usize = 24;

/// A voice's last few notes, each as its semitone and the ticks since the one before.
type Phrase = [(u8, u8); PHRASE_NOTES];

#[derive(Clone, Copy, Default)]
struct Line {
    phrase: Phrase,
    notes: usize,
    since_note: u32,
    since_pitch: u32,
}

impl Line {
    /// Returns the phrase that a new note ends.
    fn follow(&mut self, old: Voice, new: Voice, is_struck: bool) -> Option<Phrase> {
        let has_moved = old.frequency != new.frequency;
        let is_note =
            is_struck || has_moved && self.since_pitch >= HELD_TICKS && new.control & GATE != 0;
        self.since_pitch = if has_moved { 0 } else { self.since_pitch + 1 };
        self.since_note += 1;
        if !is_note {
            return None;
        }
        let semitone = (f64::from(new.frequency.max(1)).log2() * 12.0).round() as u8;
        let ticks = std::mem::take(&mut self.since_note);
        self.phrase.rotate_left(1);
        self.phrase[PHRASE_NOTES - 1] = (semitone, ticks.min(u8::MAX.into()) as u8);
        // The time before the first note depends on where the listening began.
        self.phrase[0].1 = 0;
        self.notes += 1;
        (self.notes >= PHRASE_NOTES).then_some(self.phrase)
    }
}

/// All that is known of a tune.
pub(super) struct Survey {
    phrases: HashSet<Phrase>,
    /// The first few, in order.
    opening: Vec<Phrase>,
    pub uses: Vec<Use>,
    pub rewritten: BTreeMap<u16, u8>,
}

/// A tune that is being surveyed.
pub(super) struct Audition<'a> {
    player: &'a Player,
    sandbox: Sandbox,
    tick_seconds: f64,
    lines: [Line; VOICES],
    phrases: HashSet<Phrase>,
    opening: Vec<Phrase>,
    now: f64,
    last_change: f64,
    last_phrase: f64,
    last_new_byte: f64,
    is_stuck: bool,
}

impl<'a> Audition<'a> {
    /// Plays the opening. `None` if it is no tune.
    pub fn new(player: &'a Player, mut sandbox: Sandbox, tick_seconds: f64) -> Option<Self> {
        sandbox.note_uses();
        let mut audition = Audition {
            player,
            sandbox,
            tick_seconds,
            lines: Default::default(),
            phrases: HashSet::new(),
            opening: Vec::new(),
            now: 0.0,
            last_change: 0.0,
            last_phrase: 0.0,
            last_new_byte: 0.0,
            is_stuck: false,
        };
        let is_telling = |it: &Audition| it.opening.len() >= TELLING_PHRASES && it.now >= SHORTEST;
        while audition.now < OPENING && !is_telling(&audition) && audition.tick() {}
        let has_body = audition.opening.len() >= FEWEST_PHRASES
            && audition.last_phrase >= SHORTEST - tick_seconds;
        (has_body || is_telling(&audition)).then_some(audition)
    }

    /// Returns whether there may be more.
    fn tick(&mut self) -> bool {
        let (before, bytes_read) = (self.sandbox.sid, self.sandbox.bytes_read);
        self.is_stuck = self.is_stuck || self.sandbox.tick(self.player).is_err();
        self.now += self.tick_seconds;
        if self.sandbox.bytes_read != bytes_read {
            self.last_new_byte = self.now;
        }
        let sid = self.sandbox.sid;
        if sid.voices() != before.voices() && !sid.is_muted() {
            self.last_change = self.now;
        }
        let struck = self.struck(before);
        for (voice, line) in self.lines.iter_mut().enumerate() {
            let phrase = line.follow(before.voices()[voice], sid.voices()[voice], struck[voice]);
            let Some(phrase) = phrase.filter(|_| !sid.is_muted()) else {
                continue;
            };
            self.last_phrase = self.now;
            if self.phrases.insert(phrase) && self.opening.len() < TELLING_PHRASES {
                self.opening.push(phrase);
            }
        }
        !self.is_stuck && self.now - self.last_change < SILENCE
    }

    /// Whether each voice's gate has opened in this tick. It may have closed in it too.
    fn struck(&self, mut sid: Sid) -> [bool; VOICES] {
        let mut struck = [false; VOICES];
        for &write in &self.sandbox.writes {
            let before = sid.voices();
            sid.write(write);
            for (voice, now) in sid.voices().into_iter().enumerate() {
                struck[voice] |= now.control & !before[voice].control & GATE != 0;
            }
        }
        struck
    }

    /// Whether it is that tune, from any place in it.
    pub fn is_part_of(&self, tune: &Survey) -> bool {
        let known = self
            .opening
            .iter()
            .filter(|phrase| tune.phrases.contains(*phrase));
        known.count() * 5 >= self.opening.len() * 3
    }

    pub fn opens_as(&self, tune: &Survey) -> bool {
        self.opening[..FEWEST_PHRASES] == tune.opening[..FEWEST_PHRASES]
    }

    /// Plays on, until it ends or repeats itself.
    pub fn finish(mut self) -> Survey {
        while self.now < LONGEST && self.now - self.last_new_byte < REPEATING && !self.is_stuck {
            if !self.tick() && self.now - self.last_new_byte > 2.0 * SILENCE {
                break;
            }
        }
        Survey {
            phrases: self.phrases,
            opening: self.opening,
            uses: self.sandbox.uses,
            rewritten: self.sandbox.rewritten,
        }
    }
}
