//! Tells of the frames that were played, by running them again on a copy while an observer looks on.
//!
//! So play itself is never watched, and any moment can be looked into after the fact.

use ferric64_inspect::explain::Narrator;
use ferric64_inspect::explain::guide::NamedGuide;
use ferric64_inspect::page::{Code, Observer};
use ferric64_runtime::{Output, Script, Session};
use serde::Serialize;
use serde_json::Value;

use crate::play::{Player, Storage};

/// How far back it starts when it has nothing to go on from.
const LOOK_BACK: u64 = 100;
/// The frames before the current one that the page must have, to show each actor's last turn.
const RECENT: u64 = 10;
/// The page keeps more than this many of the latest frames.
const KEPT_BY_PAGE: u64 = 1000;

pub(super) struct Follower {
    named: &'static NamedGuide,
    pub observer: Observer<'static>,
    told: Option<Told>,
}

/// The page has the frames from `first` to where the copy stands.
struct Told {
    first: u64,
    copy: Session,
}

/// Frames that take the place of all that the page has from `from` on.
#[derive(Serialize)]
pub(super) struct News {
    from: u64,
    frames: Vec<Value>,
}

impl Follower {
    pub fn new(named: &'static NamedGuide, code: Code) -> Follower {
        let narrator = Narrator::new(named, false, &[]);
        Follower {
            named,
            observer: Observer { narrator, code },
            told: None,
        }
    }

    pub fn forget(&mut self) {
        self.told = None;
    }

    pub fn catch_up(&mut self, player: &Player<impl Storage>) -> News {
        let session = player.session();
        let now = session.machine.frame();
        let recent = now.saturating_sub(RECENT).max(player.earliest_frame());
        let goes_on = |told: &Told| {
            // The machine is deterministic, so the same input is the same past.
            let reached = told.copy.machine.frame();
            let past =
                |session: &Session| session.input.spliced(reached.min(now), &Script::default());
            let is_near =
                (reached.saturating_sub(KEPT_BY_PAGE)..=reached + LOOK_BACK).contains(&now);
            told.first <= recent && is_near && past(&told.copy) == past(session)
        };
        let earlier = self.told.take().filter(goes_on);
        let from = earlier.as_ref().map_or(0, |told| told.copy.machine.frame());
        let mut told = earlier.unwrap_or_else(|| self.start_anew(player));
        let mut frames = Vec::new();
        if told.copy.machine.frame() < now {
            told.copy.input.clone_from(&session.input);
        }
        while told.copy.machine.frame() < now {
            frames.push(self.observer.run_frame(&mut told.copy).to_json());
        }
        self.told = Some(told);
        News { from, frames }
    }

    fn start_anew(&mut self, player: &Player<impl Storage>) -> Told {
        let now = player.session().machine.frame();
        let mut copy = player.session_before(now.saturating_sub(LOOK_BACK));
        copy.machine.set_output(Output::None);
        self.observer.narrator = Narrator::new(self.named, false, &[]);
        Told {
            first: copy.machine.frame(),
            copy,
        }
    }
}
