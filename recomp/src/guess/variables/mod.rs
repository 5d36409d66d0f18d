//! What each variable is, by the first kind of evidence that there is for it.

mod by_habit;
mod by_hardware;
mod of_the_game;

use std::collections::BTreeMap;

use super::Study;
use super::areas::{Area, Quantity};
use super::deeds::Spot;
use super::flows::Flows;
use super::sound::Sound;
use super::uses::{AllDeeds, AllUses, Uses};
use crate::code::SiteId;

const MOST_LOADINGS: u32 = 24;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Holds(Quantity),
    /// A position that the joystick changes.
    Steered(Quantity),
    Speed,
    Pointer(Option<Area>),
    Scratch,
    Lives,
    Score,
    Seed,
    FrameCounter,
    FrameFlag,
    Timer,
    State,
    Flag,
    Counter,
    Index,
    /// Named for something else that has been guessed, or known by its bytes or its address.
    Other,
}

#[derive(Clone)]
pub struct Meaning {
    pub kind: Kind,
    pub name: String,
    pub evidence: String,
    pub size: usize,
}

impl Meaning {
    pub fn comes_in_runs(&self) -> bool {
        let is_register = matches!(self.kind, Kind::Holds(_)) && self.name.starts_with("sprite_");
        is_register || self.name.ends_with("score")
    }
}

pub type Meanings = BTreeMap<u16, Meaning>;

pub struct Variables<'a> {
    pub study: &'a Study<'a>,
    pub deeds: &'a AllDeeds<'a>,
    pub uses: &'a AllUses<'a>,
    pub flows: &'a Flows,
    pub sound: &'a Sound,
    pub meanings: Meanings,
}

type Rule<'a> = fn(&Variables<'a>, u16, &Uses) -> Option<Meaning>;

fn meaning(kind: Kind, name: impl Into<String>, evidence: impl Into<String>) -> Option<Meaning> {
    Some(Meaning {
        kind,
        name: name.into(),
        evidence: evidence.into(),
        size: 1,
    })
}

impl<'a> Variables<'a> {
    /// Each rule sees what those before it found.
    pub fn guess(&mut self) {
        self.add_kernal();
        self.add_lives();
        let rules: [Rule<'a>; 13] = [
            Self::pointer,
            Self::by_bytes,
            Self::scratch,
            Self::input,
            Self::score,
            Self::seed,
            Self::frame_counter,
            Self::quantity,
            Self::speed,
            Self::timer,
            Self::control,
            Self::feeder,
            Self::sound_only,
        ];
        for rule in rules {
            for (&address, uses) in self.uses.range(2..) {
                let is_opcode = |&site: &SiteId| self.study.code[site].has_patched_opcode();
                let is_open = !self.study.code.at(address).iter().any(is_opcode)
                    && self.at(address).is_none()
                    && self.study.area(Spot::Memory(address)).is_none();
                if let Some(mut meaning) = is_open.then(|| rule(self, address, uses)).flatten() {
                    meaning.size = meaning.size.max(self.study.arrays.size(address));
                    self.meanings.insert(address, meaning);
                }
            }
        }
    }

    /// A pointer's high byte goes with its low one.
    pub fn at(&self, address: u16) -> Option<&Meaning> {
        let is_word =
            |meaning: &&Meaning| matches!(meaning.kind, Kind::Pointer(_)) && meaning.size == 2;
        let below = || self.meanings.get(&address.checked_sub(1)?).filter(is_word);
        self.meanings.get(&address).or_else(below)
    }

    pub fn kind(&self, spot: Spot) -> Option<Kind> {
        match spot {
            Spot::Memory(address) => Some(self.at(address)?.kind),
            _ => None,
        }
    }

    fn is_table(&self, address: u16) -> bool {
        let arrays = &self.study.arrays;
        let histories = self
            .study
            .code
            .histories
            .iter()
            .skip(address.into())
            .take(arrays.size(address).max(2));
        // Each trial unpacks it anew.
        let is_still = histories
            .into_iter()
            .all(|history| history.changes <= MOST_LOADINGS);
        arrays.is_indexed(address) && !arrays.is_written(address) && is_still
    }
}
