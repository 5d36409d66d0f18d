//! What the narrator has to tell of a frame.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Serialize, Serializer};

use crate::watch::Hit;

#[derive(Serialize)]
pub struct FrameReport<'g> {
    pub frame: u64,
    /// Whether the game began to go through its actors anew.
    pub starts_pass: bool,
    /// In the order in which the actors ran.
    pub lines: Vec<Line<'g>>,
    /// Every actor that was there when the frame began.
    pub marks: Vec<Mark<'g>>,
    /// What a watch met outside the actors' turns.
    #[serde(skip)]
    pub hits: Vec<Hit<'g>>,
}

#[derive(Serialize)]
pub struct Mark<'g> {
    pub group: &'g str,
    pub actor: u8,
    /// In a screenshot.
    pub middle: [i32; 2],
}

/// One actor's part in a frame. Serialised, it is a line of `explain --json`.
#[derive(Serialize)]
pub struct Line<'g> {
    pub frame: u64,
    pub group: &'g str,
    pub actor: u8,
    pub kind: Option<&'g str>,
    /// When the frame began.
    pub position: Option<[u8; 2]>,
    /// Whether its turn began in the frame before.
    pub resumed: bool,
    pub routines: Vec<&'g str>,
    #[serde(serialize_with = "sentences")]
    pub why: Vec<Reason>,
    pub changes: BTreeMap<&'g str, [u8; 2]>,
}

#[derive(PartialEq, Serialize)]
pub struct Reason {
    pub sentence: String,
    /// What a worded branch or change rests on.
    pub condition: Option<String>,
}

fn sentences<S: Serializer>(reasons: &[Reason], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(reasons.iter().map(|reason| &reason.sentence))
}

impl<'g> Line<'g> {
    pub(super) fn ran(&mut self, routine: &'g str) {
        if !self.routines.contains(&routine) {
            self.routines.push(routine);
        }
    }

    pub(super) fn tell(&mut self, sentence: String, condition: Option<String>) {
        let is_repeat = (self.why.last()).is_some_and(|last| last.sentence == sentence);
        if !sentence.is_empty() && !is_repeat {
            self.why.push(Reason {
                sentence,
                condition,
            });
        }
    }
}

/// Up to three lines: the decisions, the routines and the changes.
impl fmt::Display for Line<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut heading = format!("{} {}", self.group, self.actor);
        heading.extend(self.kind.map(|kind| format!(", {kind}")));
        heading.extend(self.position.map(|[x, y]| format!(" at ({x},{y})")));
        heading.extend(self.resumed.then_some(", continued"));
        let why = Vec::from_iter(self.why.iter().map(|reason| reason.sentence.as_str()));
        if !why.is_empty() {
            heading += &format!(": {}", why.join("; "));
        }
        // A profile's words must not steer the terminal.
        let plain = |text: String| text.replace(char::is_control, "\u{FFFD}");
        write!(f, "  {}", plain(heading))?;
        if !self.routines.is_empty() {
            write!(f, "\n      ran      {}", self.routines.join(", "))?;
        }
        let changes = self.changes.iter();
        let changes = changes.map(|(field, [old, new])| format!("{field} {old} -> {new}"));
        if !self.changes.is_empty() {
            let changes = Vec::from_iter(changes).join(", ");
            write!(f, "\n      changed  {}", plain(changes))?;
        }
        Ok(())
    }
}
