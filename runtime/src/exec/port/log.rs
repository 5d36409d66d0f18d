//! All that a call has been told since it started, so that it can be run again up to where it was.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::host::Map;
use crate::cpu::Registers;

/// Each time that a call goes on, it is run again through all its earlier pauses.
const MOST_PAUSES: usize = 20_000;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Event {
    /// From a ROM or a chip.
    Read(u8),
    /// After a write that may have changed it.
    Map(Map),
    /// The machine has run on, or some rounds of a loop are left out.
    Leap(Box<Leap>),
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Leap {
    /// How many times the call has then offered to pause.
    pub pauses: u64,
    pub changes: BTreeMap<u16, u8>,
    pub registers: Registers,
    pub map: Map,
    /// The variables that a loop carries round. `None` if it is no loop's.
    pub kept: Option<Vec<u16>>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Log {
    events: Vec<Event>,
    /// The pause at which the call stands.
    paused_at: u64,
}

/// A log that is being read back, and then added to.
pub struct Reader {
    log: Log,
    position: usize,
    pub pauses: u64,
    is_replaying: bool,
}

/// What a pause comes to.
pub enum Turn {
    /// It was passed with no change, the last time too.
    Passed,
    Left(Leap),
    /// It is where the call stands. From here on, all is for the first time.
    Reached,
    New,
}

/// The function has taken another way than the last time, though it was told the same.
pub fn went_astray() -> ! {
    panic!("it did not do the same when it was run again; keep all that it remembers in `g`")
}

impl Reader {
    pub fn new(log: Option<Log>) -> Reader {
        Reader {
            is_replaying: log.is_some(),
            log: log.unwrap_or_default(),
            position: 0,
            pauses: 0,
        }
    }

    pub fn is_replaying(&self) -> bool {
        self.is_replaying
    }

    /// The next event, while there are any to read back.
    pub fn next(&mut self) -> Option<&Event> {
        self.position += usize::from(self.is_replaying);
        let event = self
            .is_replaying
            .then(|| self.log.events.get(self.position - 1));
        event.map(|event| event.unwrap_or_else(|| went_astray()))
    }

    /// The position of the last event that was read back or added.
    pub fn last(&self) -> usize {
        if self.is_replaying {
            self.position - 1
        } else {
            self.log.events.len() - 1
        }
    }

    pub fn add(&mut self, event: Event) {
        self.log.events.push(event);
    }

    pub fn pause(&mut self) -> Turn {
        self.pauses += 1;
        match self.log.events.get(self.position) {
            _ if !self.is_replaying => Turn::New,
            Some(Event::Leap(leap)) if leap.kept.is_none() && leap.pauses == self.pauses => {
                self.position += 1;
                Turn::Left(Leap::clone(leap))
            }
            _ if self.pauses < self.log.paused_at => Turn::Passed,
            None => {
                self.is_replaying = false;
                Turn::Reached
            }
            Some(_) => went_astray(),
        }
    }

    /// Forgets all after the leap at a position, and returns that.
    pub fn cut_after(&mut self, position: usize) -> &mut Leap {
        self.log.events.truncate(position + 1);
        match self.log.events.get_mut(position) {
            Some(Event::Leap(leap)) if leap.kept.is_some() => leap,
            _ => panic!("a loop's `Laps` must be made just before that loop, and used by no other"),
        }
    }

    pub fn finish(mut self) -> Log {
        let leaps = self
            .log
            .events
            .iter()
            .filter(|event| matches!(event, Event::Leap(_)));
        assert!(
            leaps.count() <= MOST_PAUSES,
            "it has waited {MOST_PAUSES} times in one call; a loop that may go on for ever needs `g.lap`"
        );
        self.log.paused_at = self.pauses;
        self.log
    }
}
