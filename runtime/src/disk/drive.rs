//! Drive 8, as its DOS looks from the serial bus: channels, commands and the error channel.
//!
//! It has no CPU and takes no time. The KERNAL talks to it a byte at a time through two registers
//! (see `kernal/serial.asm`), so it is I/O like any other, and alike in every engine.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Disk, SECTOR_SIZE};
use crate::InvalidState;

/// These lie over two unused registers in the SID's last mirror, while there is a disk.
pub(crate) const DRIVE_DATA: u16 = 0xD7FD;
pub(crate) const DRIVE_CONTROL: u16 = 0xD7FE;

const DEVICE: u8 = 8;
const LOAD_CHANNEL: usize = 0;
const SAVE_CHANNEL: usize = 1;
const COMMAND_CHANNEL: usize = 15;
const MAX_COMMAND: usize = 58;

// Bits of the KERNAL's status.
const READ_TIMEOUT: u8 = 0x02;
const END_OF_FILE: u8 = 0x40;
const NO_DEVICE: u8 = 0x80;

const OK: &str = "00, OK";
const WRITE_PROTECTED: &str = "26,WRITE PROTECT ON";
const UNKNOWN_COMMAND: &str = "31,SYNTAX ERROR";
const NOT_FOUND: &str = "62,FILE NOT FOUND";
const NO_SUCH_SECTOR: &str = "66,ILLEGAL TRACK OR SECTOR";
const NO_CHANNEL: &str = "70,NO CHANNEL";
const JUST_RESET: &str = "73,CBM DOS V2.6 1541";

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
enum Role {
    #[default]
    Idle,
    /// Another device was addressed, and there is none.
    Bystander,
    Talking,
    Listening,
    /// Listening to a file's name.
    Opening,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Channel {
    bytes: Vec<u8>,
    position: usize,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct DriveState {
    role: Role,
    channel: usize,
    channels: [Channel; 16],
    /// The name or command that is being received.
    heard: Vec<u8>,
    /// The outcome of the last access.
    status: u8,
    asked_to_run_code: bool,
}

#[derive(Clone)]
pub(crate) struct Drive {
    disk: Arc<Disk>,
    state: DriveState,
    /// The names of the files that were opened. The program cannot tell, so it is no part of the state.
    opened: BTreeSet<Vec<u8>>,
}

impl Drive {
    pub(crate) fn new(disk: &Disk) -> Drive {
        let mut drive = Drive {
            disk: Arc::new(disk.clone()),
            state: DriveState::default(),
            opened: BTreeSet::new(),
        };
        drive.report(OK);
        drive
    }

    /// Whether a program has told the drive's own CPU to run code, as fast loaders do.
    pub(crate) fn asked_to_run_code(&self) -> bool {
        self.state.asked_to_run_code
    }

    pub(crate) fn files_opened(&self) -> &BTreeSet<Vec<u8>> {
        &self.opened
    }

    pub(crate) fn read(&mut self, address: u16) -> u8 {
        match address {
            DRIVE_DATA => self.talk(),
            _ => self.state.status,
        }
    }

    pub(crate) fn write(&mut self, address: u16, value: u8) {
        match address {
            DRIVE_DATA => self.listen(value),
            _ => self.attend(value),
        }
    }

    /// Takes a byte that was sent under ATN.
    fn attend(&mut self, byte: u8) {
        let addressed = |role| {
            if byte & 0x1F == DEVICE {
                role
            } else {
                Role::Bystander
            }
        };
        let channel = usize::from(byte & 0x0F);
        match (byte, self.state.role) {
            (0x3F | 0x5F, _) => self.release(),
            (0x20..0x3F, _) => self.state.role = addressed(Role::Listening),
            (0x40..0x5F, _) => self.state.role = addressed(Role::Talking),
            (0x60..0x80, Role::Listening | Role::Talking) => self.state.channel = channel,
            (0xE0..0xF0, Role::Listening) if channel != COMMAND_CHANNEL => {
                self.state.channels[channel] = Channel::default();
            }
            (0xF0.., Role::Listening) => {
                (self.state.role, self.state.channel) = (Role::Opening, channel);
            }
            _ => return,
        }
        self.state.status = if self.state.role == Role::Bystander {
            NO_DEVICE
        } else {
            0
        };
    }

    fn listen(&mut self, byte: u8) {
        let state = &mut self.state;
        let is_command = state.role == Role::Listening && state.channel == COMMAND_CHANNEL;
        if (is_command || state.role == Role::Opening) && state.heard.len() < MAX_COMMAND {
            state.heard.push(byte);
        }
    }

    fn talk(&mut self) -> u8 {
        let state = &mut self.state;
        let channel = &mut state.channels[state.channel];
        let (Role::Talking, Some(&byte)) = (state.role, channel.bytes.get(channel.position)) else {
            state.status |= END_OF_FILE | READ_TIMEOUT;
            return b'\r';
        };
        channel.position += 1;
        let is_last = channel.position == channel.bytes.len();
        state.status = if is_last { END_OF_FILE } else { 0 };
        if is_last && state.channel == COMMAND_CHANNEL {
            self.report(OK);
        }
        byte
    }

    /// Lets go of the bus, and acts on what was heard.
    fn release(&mut self) {
        self.state.role = Role::Idle;
        let heard = std::mem::take(&mut self.state.heard);
        match self.state.channel {
            _ if heard.is_empty() => {}
            COMMAND_CHANNEL => self.obey(&heard),
            channel => {
                let opened = self.open(channel, &heard);
                self.report(opened.as_ref().err().unwrap_or(&OK));
                let bytes = opened.unwrap_or_default();
                self.state.channels[channel] = Channel { bytes, position: 0 };
            }
        }
    }

    /// The contents for a name such as `0:TITLE*,S,R`, or `$`, or `#`.
    fn open(&mut self, channel: usize, request: &[u8]) -> Result<Vec<u8>, &'static str> {
        let request = request.strip_suffix(b"\r").unwrap_or(request);
        let colon = request.iter().position(|&letter| letter == b':');
        let mut fields = request[colon.map_or(0, |at| at + 1)..].split(|&letter| letter == b',');
        let pattern = fields.next().unwrap_or_default();
        let writes = fields.any(|field| matches!(field, [b'W' | b'A', ..]));
        match request {
            _ if writes || channel == SAVE_CHANNEL => Err(WRITE_PROTECTED),
            [b'#', ..] => Ok(vec![0; SECTOR_SIZE]),
            [b'$', ..] => Ok(self.disk.listing(colon.map_or(b"*", |_| pattern))),
            _ => {
                let mut files = self.disk.files();
                files.retain(|file| file.kind != "DEL" && file.matches(pattern));
                // LOAD takes a program before any other kind of file.
                files.sort_by_key(|file| channel == LOAD_CHANNEL && file.kind != "PRG");
                let file = files.first().ok_or(NOT_FOUND)?;
                self.opened.insert(file.name.clone());
                self.disk.read(file).map_err(|_| NO_SUCH_SECTOR)
            }
        }
    }

    fn obey(&mut self, command: &[u8]) {
        // `B-R` may be spelt out as `BLOCK-READ`.
        let after_dash = command.iter().skip_while(|&&letter| letter != b'-').nth(1);
        let outcome = match (command, after_dash) {
            ([b'M', b'-', b'R', arguments @ ..], _) => {
                let count = match *arguments {
                    [_, _, count] | [_, _, count, _] if count != b'\r' => count.max(1),
                    _ => 1,
                };
                return self.answer(vec![0; usize::from(count)]);
            }
            ([b'M' | b'B', ..], Some(b'E'))
            | ([b'U', b'3'..=b'8' | b'C'..=b'H', ..] | [b'&', ..], _) => {
                self.state.asked_to_run_code = true;
                Ok(())
            }
            ([b'U', b'1' | b'A', arguments @ ..], _) => self.read_sector(arguments, 0),
            ([b'B', arguments @ ..], Some(b'R')) => self.read_sector(arguments, 1),
            ([b'B', arguments @ ..], Some(b'P')) => self.seek(arguments),
            ([b'U', b'9' | b'I', b'+' | b'-', ..] | [b'U', b'0', ..], _) => Ok(()),
            ([b'U', b'9' | b':' | b'I' | b'J', ..], _) => Err(JUST_RESET),
            ([b'I', ..], _) | ([b'M', ..], Some(b'W')) => Ok(()),
            ([b'B' | b'C' | b'N' | b'R' | b'S' | b'U' | b'V', ..], _) => Err(WRITE_PROTECTED),
            _ => Err(UNKNOWN_COMMAND),
        };
        self.report(outcome.err().unwrap_or(OK));
    }

    fn read_sector(&mut self, arguments: &[u8], position: usize) -> Result<(), &'static str> {
        let [channel, _drive, track, sector, ..] = numbers(arguments)[..] else {
            return Err(UNKNOWN_COMMAND);
        };
        let bytes = self
            .disk
            .sector((track, sector))
            .ok_or(NO_SUCH_SECTOR)?
            .to_vec();
        *self.data_channel(channel)? = Channel { bytes, position };
        Ok(())
    }

    fn seek(&mut self, arguments: &[u8]) -> Result<(), &'static str> {
        let [channel, position, ..] = numbers(arguments)[..] else {
            return Err(UNKNOWN_COMMAND);
        };
        self.data_channel(channel)?.position = usize::from(position);
        Ok(())
    }

    fn data_channel(&mut self, number: u8) -> Result<&mut Channel, &'static str> {
        let channels = &mut self.state.channels[..COMMAND_CHANNEL];
        channels.get_mut(usize::from(number)).ok_or(NO_CHANNEL)
    }

    fn report(&mut self, message: &str) {
        self.answer(format!("{message},00,00\r").into_bytes());
    }

    fn answer(&mut self, bytes: Vec<u8>) {
        self.state.channels[COMMAND_CHANNEL] = Channel { bytes, position: 0 };
    }

    pub(crate) fn save(&self) -> DriveState {
        self.state.clone()
    }

    /// The same disk in a stored state.
    pub(crate) fn restore(&self, state: &DriveState) -> Result<Drive, InvalidState> {
        if state.channel > COMMAND_CHANNEL {
            return Err(InvalidState("the drive's channel"));
        }
        Ok(Drive {
            disk: Arc::clone(&self.disk),
            state: state.clone(),
            opened: self.opened.clone(),
        })
    }
}

/// The decimal numbers in a command, whatever parts them. Like the DOS, this keeps the low byte.
fn numbers(text: &[u8]) -> Vec<u8> {
    let append = |number: u8, digit: &u8| number.wrapping_mul(10).wrapping_add(digit - b'0');
    let runs = text.split(|letter| !letter.is_ascii_digit());
    runs.filter(|digits| !digits.is_empty())
        .map(|digits| digits.iter().fold(0, append))
        .collect()
}
