//! Tunes and effects, as the lists of notes that sound.asm plays.

use std::collections::HashMap;

use anyhow::{Context, Result, bail, ensure};

use super::listing::Listing;
use super::parse_lines;

const NOTE_NAMES: [&str; 12] = [
    "c", "c#", "d", "d#", "e", "f", "f#", "g", "g#", "a", "a#", "b",
];
/// From C0. The SID cannot reach B7.
const PITCHES: u8 = 95;
const A4: u8 = 57;
const VOICES: usize = 3;
/// The player spends the last two frames of a note resetting the envelope.
const FEWEST_FRAMES: u32 = 3;

/// A sequence with its phrases written out.
#[derive(Clone, Copy)]
enum Event<'a> {
    Instrument(&'a str),
    Note { pitch: u8, beats: u8 },
    Rest { beats: u8 },
}

struct Tune<'a> {
    name: &'a str,
    frames_a_beat: u8,
    repeats: bool,
    voices: Vec<Vec<Event<'a>>>,
}

#[derive(Default)]
struct Score<'a> {
    phrases: HashMap<&'a str, Vec<Event<'a>>>,
    tunes: Vec<Tune<'a>>,
    effects: Vec<(&'a str, Vec<Event<'a>>)>,
}

pub(super) fn convert(text: &str) -> Result<Listing> {
    let mut score = Score::default();
    parse_lines(text, |line| score.add_line(line))?;

    let mut listing = Listing::default();
    let frequencies = (0..PITCHES).map(|pitch| frequency(pitch).to_le_bytes().into());
    let (low, high): (Vec<u8>, Vec<u8>) = frequencies.unzip();
    listing.line(format!("PITCHES = {PITCHES}"));
    listing.table("frequencies_low", &low);
    listing.table("frequencies_high", &high);
    for (number, tune) in (1..).zip(&score.tunes) {
        listing.constant("TUNE", tune.name, number);
        tune.write(&mut listing)
            .with_context(|| format!("tune {}", tune.name))?;
    }
    for (number, (name, events)) in (1..).zip(&score.effects) {
        listing.constant("EFFECT", name, number);
        listing.label(format!("effect_{name}"));
        write_notes(events, 1, &mut listing).with_context(|| format!("effect {name}"))?;
        listing.line("#d8 SOUND_STOPS");
    }
    listing.label("tunes");
    for Tune { name, .. } in &score.tunes {
        (0..VOICES).for_each(|voice| listing.line(format!("word tune_{name}.voice_{voice}")));
    }
    listing.label("effects");
    for (name, _) in &score.effects {
        listing.line(format!("word effect_{name}"));
    }
    Ok(listing)
}

/// What the SID's frequency register needs for a pitch in equal temperament.
fn frequency(pitch: u8) -> u16 {
    let hertz = 440.0 * ((f64::from(pitch) - f64::from(A4)) / 12.0).exp2();
    (hertz * f64::from(1 << 24) / ferric64_runtime::CLOCK_HZ as f64).round() as u16
}

impl<'a> Score<'a> {
    fn add_line(&mut self, line: &'a str) -> Result<()> {
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["phrase", name, ref words @ ..] => {
                self.phrases.insert(name, self.sequence(words)?);
            }
            ["effect", name, ref words @ ..] => self.effects.push((name, self.sequence(words)?)),
            ["tune", name, tempo, ending @ ("repeats" | "once")] => self.tunes.push(Tune {
                name,
                frames_a_beat: tempo.parse().context("the frames a beat")?,
                repeats: ending == "repeats",
                voices: Vec::new(),
            }),
            ["voice", ref words @ ..] => {
                let voice = self.sequence(words)?;
                self.tunes
                    .last_mut()
                    .context("a voice comes before any tune")?
                    .voices
                    .push(voice);
            }
            _ => bail!("expected `phrase`, `effect`, `voice` or `tune NAME FRAMES repeats|once`"),
        }
        Ok(())
    }

    fn sequence(&self, words: &[&'a str]) -> Result<Vec<Event<'a>>> {
        let mut events = Vec::new();
        let mut beats = 1;
        for &word in words.iter().filter(|&&word| word != "|") {
            let (name, length) = word.split_once(':').unwrap_or((word, ""));
            if !length.is_empty() {
                beats = length
                    .parse()
                    .with_context(|| format!("the length of `{word}`"))?;
            }
            if let Some(instrument) = name.strip_prefix('@') {
                events.push(Event::Instrument(instrument));
            } else if name == "r" {
                events.push(Event::Rest { beats });
            } else if let Some(pitch) = pitch_named(name) {
                events.push(Event::Note { pitch, beats });
            } else {
                events.extend(self.phrase(word)?);
            }
        }
        Ok(events)
    }

    /// A phrase by its name, which `+N` or `-N` transposes by semitones.
    fn phrase(&self, word: &str) -> Result<Vec<Event<'a>>> {
        let (name, shift) = match word.find(['+', '-']) {
            Some(at) => (
                &word[..at],
                word[at..].parse().with_context(|| format!("`{word}`"))?,
            ),
            None => (word, 0),
        };
        let events = self
            .phrases
            .get(name)
            .with_context(|| format!("`{name}` is no note or phrase"))?;
        let transpose = |&event| match event {
            Event::Note { pitch, beats } => {
                let pitch = pitch
                    .checked_add_signed(shift)
                    .filter(|&pitch| pitch < PITCHES);
                Ok(Event::Note {
                    pitch: pitch.with_context(|| format!("`{word}` is out of range"))?,
                    beats,
                })
            }
            other => Ok(other),
        };
        events.iter().map(transpose).collect()
    }
}

fn pitch_named(name: &str) -> Option<u8> {
    let (letter, octave) = name.split_at_checked(name.len().checked_sub(1)?)?;
    let semitone = NOTE_NAMES
        .iter()
        .position(|known| known.eq_ignore_ascii_case(letter))?;
    Some(octave.parse::<u8>().ok()? * 12 + semitone as u8).filter(|&pitch| pitch < PITCHES)
}

impl Tune<'_> {
    fn write(&self, listing: &mut Listing) -> Result<()> {
        ensure!(self.voices.len() == VOICES, "it needs {VOICES} voices");
        listing.label(format!("tune_{}", self.name));
        let mut lengths = Vec::new();
        for (index, voice) in self.voices.iter().enumerate() {
            listing.label(format!(".voice_{index}"));
            lengths.push(write_notes(voice, self.frames_a_beat, listing)?);
            if self.repeats {
                listing.line(format!("#d8 SOUND_REPEATS\nword .voice_{index}"));
            } else {
                listing.line("#d8 SOUND_STOPS");
            }
        }
        ensure!(
            lengths
                .iter()
                .all(|&length| length == lengths[0] && length > 0),
            "its voices last {lengths:?} beats"
        );
        Ok(())
    }
}

/// Returns their length in beats.
fn write_notes(events: &[Event], frames_a_beat: u8, listing: &mut Listing) -> Result<u32> {
    let mut chosen = None;
    let mut length = 0;
    for &event in events {
        let (pitch, instrument, beats) = match event {
            Event::Instrument(name) => {
                chosen = Some(name);
                continue;
            }
            Event::Note { pitch, beats } => (
                pitch,
                chosen.context("a note comes before any @instrument")?,
                beats,
            ),
            Event::Rest { beats } => (0, "rest", beats),
        };
        let frames = u32::from(beats) * u32::from(frames_a_beat);
        ensure!(
            (FEWEST_FRAMES..256).contains(&frames),
            "a note lasts {frames} frames, not {FEWEST_FRAMES} to 255"
        );
        listing.line(format!(
            "#d8 {pitch}, instruments.{instrument} - instruments, {frames}"
        ));
        length += u32::from(beats);
    }
    Ok(length)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_transposed_phrase_keeps_its_lengths() {
        let text = convert("phrase up c4:5 d#4 | r:3\neffect e @pop up+2")
            .unwrap()
            .into_text();
        let notes = "effect_e:
#d8 50, instruments.pop - instruments, 5
#d8 53, instruments.pop - instruments, 5
#d8 0, instruments.rest - instruments, 3";
        assert!(text.contains(notes), "{text}");
    }

    #[test]
    fn voices_must_end_together() {
        let error = convert("tune t 4 once\nvoice r:4\nvoice r:4\nvoice r:3").unwrap_err();
        assert_eq!(
            format!("{error:#}"),
            "tune t: its voices last [4, 4, 3] beats"
        );
    }

    #[test]
    fn concert_pitch_is_in_tune() {
        assert_eq!(frequency(pitch_named("a4").unwrap()), 7493);
    }
}
