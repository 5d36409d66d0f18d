//! The datasette, with PLAY held down. While its motor runs, it gives the tape's pulses.
//!
//! The built-in KERNAL does not wait for those. It reaches the deck as device 1, through the
//! drive's two registers (see `kernal/tape.asm`), and the tape is wound on past what it has read.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Block, NAME, Tape};
use crate::InvalidState;
use crate::media::disk::{DRIVE_DATA, END_OF_FILE, READ_TIMEOUT};
use crate::model::Model;
use crate::time::Cycle;

const LISTEN: u8 = 0x21;
const TALK: u8 = 0x41;
const UNLISTEN: u8 = 0x3F;
const UNTALK: u8 = 0x5F;
/// The motor runs on for this many frames without its current.
const COASTING_FRAMES: u8 = 3;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
enum Role {
    Idle,
    /// It was the last device to be addressed, so the status is its own.
    Released,
    /// To a name. It then winds to the next header that has it, and talks no more if none has.
    Listening(Vec<u8>),
    /// Of the block that it has just wound past.
    Talking {
        block: Option<usize>,
        sent: usize,
    },
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct DeckState {
    role: Role,
    position: usize,
    has_missed: bool,
    status: u8,
    /// While the tape moves, when the pulse at `position` ends.
    next_edge: Option<Cycle>,
    frames_to_stop: u8,
}

#[derive(Clone)]
pub(crate) struct Deck {
    tape: Arc<Tape>,
    state: DeckState,
    /// Of the computer.
    clock_hz: u64,
}

impl DeckState {
    fn first(tape: &Tape) -> DeckState {
        DeckState {
            role: Role::Idle,
            position: tape.position,
            has_missed: false,
            status: 0,
            next_edge: None,
            frames_to_stop: 0,
        }
    }
}

impl Deck {
    pub fn new(tape: &Tape, model: &Model) -> Deck {
        Deck {
            clock_hz: model.clock_hz,
            state: DeckState::first(tape),
            tape: Arc::new(tape.clone()),
        }
    }

    /// Whether PLAY is down, as it is for a tape with pulses.
    pub fn is_playing(&self) -> bool {
        !self.tape.pulses.is_empty()
    }

    /// The cycle of the next falling edge.
    pub fn next_edge(&self) -> Cycle {
        self.state.next_edge.unwrap_or(Cycle::NEVER)
    }

    pub fn pass_edge(&mut self) {
        self.state.position += 1;
        self.start_pulse(self.next_edge());
    }

    fn start_pulse(&mut self, now: Cycle) {
        let pulse = self.tape.pulses.get(self.state.position);
        // The tape runs at one speed, whatever the computer's clock.
        let recorded_hz = self.tape.standard.model().clock_hz;
        let length = |cycles| (u64::from(cycles) * self.clock_hz + recorded_hz / 2) / recorded_hz;
        self.state.next_edge = pulse.map(|&cycles| now + length(cycles));
    }

    /// The motor is so slow to follow its current that a look at each frame's end is enough.
    pub fn follow_motor(&mut self, has_current: bool, now: Cycle) {
        if !has_current {
            self.state.frames_to_stop = self.state.frames_to_stop.saturating_sub(1);
            self.state
                .next_edge
                .take_if(|_| self.state.frames_to_stop == 0);
        } else if self.is_playing() {
            self.state.frames_to_stop = COASTING_FRAMES;
            if self.state.next_edge.is_none() {
                self.start_pulse(now);
            }
        }
    }

    /// `None` unless the deck has been addressed.
    pub fn read(&mut self, address: u16) -> Option<u8> {
        let state = &mut self.state;
        match (&mut state.role, address) {
            (Role::Idle, _) => None,
            (Role::Talking { block, sent }, DRIVE_DATA) => {
                let block = block.and_then(|index| self.tape.blocks.get(index));
                let rest = block.and_then(|block| block.bytes.get(*sent..));
                let (byte, status) = match rest.unwrap_or_default() {
                    [] => (b'\r', END_OF_FILE | READ_TIMEOUT),
                    &[last] => (last, END_OF_FILE),
                    &[next, ..] => (next, 0),
                };
                (*sent, state.status) = (sent.saturating_add(1), status);
                Some(byte)
            }
            _ => Some(state.status),
        }
    }

    /// Returns whether the byte was for the deck.
    pub fn write(&mut self, address: u16, value: u8) -> bool {
        let role = match (&mut self.state.role, address, value) {
            (Role::Listening(name), DRIVE_DATA, _) => {
                name.extend((name.len() < NAME.len()).then_some(value));
                return true;
            }
            (role, DRIVE_DATA, _) => return *role != Role::Idle,
            (_, _, LISTEN) => Role::Listening(Vec::new()),
            (_, _, TALK) => Role::Talking {
                block: self.pass_block(),
                sent: 0,
            },
            (Role::Listening(name), _, UNLISTEN) => {
                let name = std::mem::take(name);
                self.search(&name);
                Role::Released
            }
            (Role::Talking { .. }, _, UNTALK) => Role::Released,
            // Another device is addressed.
            (role, _, 0x20..0x60) => {
                *role = Role::Idle;
                return false;
            }
            (role, ..) => return *role != Role::Idle,
        };
        (self.state.role, self.state.status) = (role, 0);
        true
    }

    fn next_block(&self) -> usize {
        (self.tape.blocks).partition_point(|block| block.place.start < self.state.position)
    }

    fn pass_block(&mut self) -> Option<usize> {
        let index =
            Some(self.next_block()).filter(|_| !std::mem::take(&mut self.state.has_missed))?;
        self.wind_to(self.tape.blocks.get(index)?.place.end);
        Some(index)
    }

    fn wind_to(&mut self, position: usize) {
        (self.state.position, self.state.next_edge) = (position, None);
    }

    /// Winds on to the next file whose name starts so, and rewinds once as a player would.
    fn search(&mut self, name: &[u8]) {
        let (passed, ahead) = self.tape.blocks.split_at(self.next_block());
        let is_named = |block: &&Block| block.is_header && block.bytes[NAME].starts_with(name);
        let found = ahead.iter().chain(passed).find(is_named);
        self.state.has_missed = found.is_none();
        if let Some(header) = found {
            self.wind_to(header.place.start);
        }
    }

    /// `None` until the deck is used.
    pub fn save(&self) -> Option<DeckState> {
        (self.state != DeckState::first(&self.tape)).then(|| self.state.clone())
    }

    pub fn restore(
        &self,
        state: Option<&DeckState>,
        now: Cycle,
        model: &Model,
    ) -> Result<Deck, InvalidState> {
        let state = state.map_or_else(|| DeckState::first(&self.tape), Clone::clone);
        let end = self.tape.pulses.len().max(self.tape.blocks.len());
        let is_coming = |edge| (now..now + u64::from(u32::MAX)).contains(&edge);
        if state.position > end.max(self.tape.position) || !state.next_edge.is_none_or(is_coming) {
            return Err(InvalidState("the tape's position"));
        }
        Ok(Deck {
            tape: Arc::clone(&self.tape),
            state,
            clock_hz: model.clock_hz,
        })
    }
}
