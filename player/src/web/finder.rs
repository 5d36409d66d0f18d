//! A search for a value, with clues that come one at a time as the game is played.

use ferric64_inspect::find::{Candidate, Search};
use serde_json::{Value, json};

use super::request::Clue;
use crate::failure::Failure;

type Ram = [u8; 65536];

const MOST_SHOWN: usize = 12;

#[derive(Default)]
pub(super) struct Finder {
    search: Search,
    clues: usize,
    candidates: Vec<Candidate>,
    /// Memory at the last clue, or when the search began.
    before: Option<Box<Ram>>,
}

impl Finder {
    pub fn tell(&mut self, clue: Clue, ram: &Ram) -> Result<(), Failure> {
        match clue {
            Clue::Anew {} => *self = Finder::default(),
            Clue::Value(value) => {
                self.search.holds(ram, value);
                self.narrow();
            }
            Clue::Change(change) => {
                let before = self.before.as_deref().unwrap_or(ram);
                (self.search).moved(before, ram, change.parse().map_err(Failure)?);
                self.narrow();
            }
        }
        self.before = Some(Box::new(*ram));
        Ok(())
    }

    fn narrow(&mut self) {
        self.clues += 1;
        self.candidates = self.search.candidates(None);
    }

    pub fn found(&self, ram: &Ram) -> Value {
        let told = |candidate: &Candidate| {
            let (form, value) = (candidate.form.to_string(), candidate.value(ram));
            json!({ "address": candidate.address, "form": form, "value": value })
        };
        let best = Vec::from_iter(self.candidates.iter().take(MOST_SHOWN).map(told));
        json!({ "clues": self.clues, "count": self.candidates.len(), "best": best })
    }
}
