//! Getting into a round, and what the player does there.

use std::fmt::Write as _;

use ferric64_runtime::{Quoted, Script, Session, parse_number};
use serde::Deserialize;

use super::guide::{NamedGuide, Start};
use super::narrator::Narrator;

/// How many frames are searched for the first in which an actor runs.
const LONGEST_WAIT: u64 = 5000;
/// The most frames for which a script is made up: over five hours.
const LONGEST_PLAY: u64 = 1_000_000;

/// What the player does.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Habit {
    Still,
    Walking,
    Jumping,
    Firing,
}

impl Start {
    /// The rounds' numbers, and then the scenes' names.
    pub fn names(&self) -> impl Iterator<Item = String> {
        let numbers = (1..=self.rounds.len()).map(|number| number.to_string());
        numbers.chain(self.scenes.keys().cloned())
    }

    /// The input that leads from the program's start into a round or scene.
    pub fn way_to(&self, round: &str) -> Result<Script, String> {
        let number = parse_number::<usize>(round).ok();
        let numbered = number.and_then(|number| self.rounds.get(number.checked_sub(1)?));
        let script = numbered.or(self.scenes.get(round)).ok_or_else(|| {
            let scenes = self.scenes.keys().map(|s| format!(", or {}", Quoted(s)));
            let (round, last, scenes) =
                (Quoted(round), self.rounds.len(), String::from_iter(scenes));
            format!("{round} is not a round; choose 1 to {last}{scenes}")
        })?;
        Ok(self.way_in.0.followed_at(self.entered_at, &script.0))
    }

    /// The input of a player with this habit, from frame 0.
    pub fn play(&self, habit: Habit, frames: u64) -> Script {
        let moves: &[(&str, u64)] = match habit {
            Habit::Still => return Script::default(),
            Habit::Walking => &[("right", 150), ("left", 150)],
            Habit::Jumping => &[("up", 10), ("none", 50)],
            Habit::Firing => &[("fire", 6), ("none", 20)],
        };
        let (mut text, mut frame) = (String::new(), 0);
        for (switches, held) in moves.iter().cycle() {
            if frame >= frames.min(LONGEST_PLAY) {
                break;
            }
            let _ = writeln!(text, "{frame} joy{} {switches}", self.joystick);
            frame += held;
        }
        Script::parse(&text).expect("the recompiler checked the joystick's number")
    }
}

/// The first frame, from `earliest` on, in which an actor's turn begins.
pub fn first_turn(mut session: Session, named: &NamedGuide, earliest: u64) -> Result<u64, String> {
    while session.machine.frame() < earliest {
        session.run_frame();
    }
    let mut narrator = Narrator::new(named, false, &[]);
    let mut reports = (0..LONGEST_WAIT).map(|_| narrator.run_frame(&mut session));
    let first = reports.find(|report| report.starts_pass);
    let none = || format!("no actor ran in the {LONGEST_WAIT} frames from {earliest}");
    first.map(|report| report.frame).ok_or_else(none)
}
