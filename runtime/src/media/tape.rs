//! A tape as a list of files, and the deck that LOAD reads them from as device 1.
//!
//! There are no pulses. The built-in KERNAL reaches the deck through the drive's two registers
//! (see `kernal/tape.asm`): it sends a name, and reads the next such file's header and bytes.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::InvalidState;
use crate::media::disk::{DRIVE_DATA, END_OF_FILE, READ_TIMEOUT};

const LISTEN: u8 = 0x21;
const TALK: u8 = 0x41;
const UNLISTEN: u8 = 0x3F;
const UNTALK: u8 = 0x5F;
const NAME_SIZE: usize = 16;
/// The type, the start, the end and the name.
const HEADER_SIZE: usize = 5 + NAME_SIZE;
/// The type of a program that LOAD may put elsewhere.
const RELOCATABLE: u8 = 1;

/// The programs on a tape, in their order.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tape {
    /// For each, its header and then its bytes.
    files: Vec<Vec<u8>>,
    /// How many files the tape has been wound past.
    position: usize,
}

impl Tape {
    /// A tape with these named PRG files, wound past the first `position` of them.
    pub fn with_programs(programs: &[(&[u8], &[u8])], position: usize) -> Tape {
        let recorded = |&(name, contents): &(&[u8], &[u8])| {
            let (&start, bytes) = contents.split_first_chunk().unwrap_or((&[0; 2], &[]));
            let end = u16::from_le_bytes(start).wrapping_add(bytes.len() as u16);
            let mut header = [&[RELOCATABLE], &start[..], &end.to_le_bytes(), name].concat();
            header.resize(HEADER_SIZE, b' ');
            [&header, bytes].concat()
        };
        Tape {
            files: programs.iter().map(recorded).collect(),
            position,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
enum Role {
    Idle,
    /// To a name.
    Listening(Vec<u8>),
    /// With the number of bytes sent.
    Talking(usize),
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct DeckState {
    role: Role,
    position: usize,
    /// Whether the file before `position` is the one that was asked for.
    found: bool,
    status: u8,
}

#[derive(Clone)]
pub(crate) struct Deck {
    tape: Arc<Tape>,
    state: DeckState,
}

impl DeckState {
    fn first(tape: &Tape) -> DeckState {
        DeckState {
            role: Role::Idle,
            position: tape.position,
            found: false,
            status: 0,
        }
    }
}

impl Deck {
    pub fn new(tape: &Tape) -> Deck {
        Deck {
            state: DeckState::first(tape),
            tape: Arc::new(tape.clone()),
        }
    }

    /// `None` unless the deck has been addressed.
    pub fn read(&mut self, address: u16) -> Option<u8> {
        let state = &mut self.state;
        match (&mut state.role, address) {
            (Role::Idle, _) => None,
            (Role::Talking(sent), DRIVE_DATA) => {
                let file = self.tape.files.get(state.position.wrapping_sub(1));
                let rest = file
                    .filter(|_| state.found)
                    .and_then(|file| file.get(*sent..));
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
                name.extend((name.len() < NAME_SIZE).then_some(value));
                return true;
            }
            (role, DRIVE_DATA, _) => return *role != Role::Idle,
            (_, _, LISTEN) => Role::Listening(Vec::new()),
            (_, _, TALK) => Role::Talking(0),
            (Role::Listening(name), _, UNLISTEN) => {
                let name = std::mem::take(name);
                self.search(&name);
                Role::Idle
            }
            (Role::Talking(_), _, UNTALK) => Role::Idle,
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

    /// Winds on to the next file whose name starts so, and rewinds once as a player would.
    fn search(&mut self, name: &[u8]) {
        let files = &self.tape.files;
        let mut order = (self.state.position..files.len()).chain(0..files.len());
        let named = |file: &[u8]| {
            file.get(HEADER_SIZE - NAME_SIZE..)
                .is_some_and(|own| own.starts_with(name))
        };
        let found = order.find(|&index| named(&files[index]));
        self.state.found = found.is_some();
        self.state.position = found.map_or(self.state.position, |index| index + 1);
    }

    /// `None` until the deck is used.
    pub fn save(&self) -> Option<DeckState> {
        (self.state != DeckState::first(&self.tape)).then(|| self.state.clone())
    }

    pub fn restore(&self, state: Option<&DeckState>) -> Result<Deck, InvalidState> {
        let state = state.map_or_else(|| DeckState::first(&self.tape), Clone::clone);
        if state.position > self.tape.files.len().max(self.tape.position) {
            return Err(InvalidState("the tape's position"));
        }
        Ok(Deck {
            tape: Arc::clone(&self.tape),
            state,
        })
    }
}
