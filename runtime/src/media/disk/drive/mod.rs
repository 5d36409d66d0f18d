//! Drive 8, as its DOS looks from the serial bus.
//!
//! It has no CPU and takes no time. The KERNAL talks to it a byte at a time through two registers
//! (see `kernal/serial.asm`), so it is I/O like any other, and alike in every engine.

mod channels;
mod commands;
mod open;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use self::channels::{Channel, Handle};
use super::{Code, Disk, Kind, Place, SECTOR_SIZE, Status};
use crate::InvalidState;
use crate::media::written::{Changes, Contents, Wear};
use crate::time::Cycle;

/// These lie over two unused registers in the SID's last mirror, while there is a disk.
pub(crate) const DRIVE_DATA: u16 = 0xD7FD;
pub(crate) const DRIVE_CONTROL: u16 = 0xD7FE;

const DEVICE: u8 = 8;
const LOAD_CHANNEL: usize = 0;
const SAVE_CHANNEL: usize = 1;
const COMMAND_CHANNEL: usize = 15;
const MAX_COMMAND: usize = 58;

// Bits of the KERNAL's status.
pub(crate) const READ_TIMEOUT: u8 = 0x02;
pub(crate) const END_OF_FILE: u8 = 0x40;
const NO_DEVICE: u8 = 0x80;

/// A program waits for the drive's code if it reads the bus's lines this often, this close together.
const POLLS: u32 = 2000;
const POLL_GAP: u64 = 2000;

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

/// The bus, and the bytes that each channel has to give.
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

/// What the DOS knows of its open files.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct DosState {
    handles: [Handle; COMMAND_CHANNEL],
    /// Where the file that `*` loads starts.
    last_program: Option<Place>,
}

impl DosState {
    /// The files that are open for writing, or by their records.
    pub fn open_files(&self) -> Vec<impl Serialize> {
        let handles = self.handles.iter().enumerate();
        handles
            .filter(|(_, handle)| handle.slot().is_some())
            .collect()
    }
}

/// What has come of the code that a program sent.
#[derive(Clone, Copy, Default)]
struct CodeWatch {
    /// Whether the program has gone on to open a file in the ordinary way.
    fell_back: bool,
    polls: u32,
    last_poll: u64,
}

#[derive(Clone)]
pub(crate) struct Drive {
    original: Arc<Disk>,
    disk: Arc<Disk>,
    state: DriveState,
    dos: DosState,
    // The program cannot tell the rest, so it is no part of the state.
    booted_from: Option<Place>,
    wear: Wear,
    /// The names of the files that were opened.
    opened: BTreeSet<Vec<u8>>,
    code: CodeWatch,
}

impl Drive {
    /// The drive just after `loaded`, a program without its address, came from it.
    pub(crate) fn new(disk: &Disk, loaded: &[u8]) -> Drive {
        let holds = |bytes: Vec<u8>| bytes.get(2..) == Some(loaded);
        let mut programs = disk.files().into_iter().filter(|file| file.is(Kind::Prg));
        let booted_from = programs
            .find(|file| disk.read(file).is_ok_and(holds))
            .map(|file| file.start);
        let disk = Arc::new(disk.clone());
        let mut drive = Drive {
            original: Arc::clone(&disk),
            disk,
            state: DriveState::default(),
            dos: DosState {
                last_program: booted_from,
                ..DosState::default()
            },
            booted_from,
            wear: Wear::default(),
            opened: BTreeSet::new(),
            code: CodeWatch::default(),
        };
        drive.report(Code::Ok);
        drive
    }

    /// Whether a program has told the drive's own CPU to run code, as fast loaders do, and has
    /// opened no file since.
    pub(crate) fn has_unrun_code(&self) -> bool {
        self.state.asked_to_run_code && !self.code.fell_back
    }

    /// Whether it has then waited on the bus's lines for that code's answer.
    pub(crate) fn is_awaited(&self) -> bool {
        self.code.polls == POLLS
    }

    pub(crate) fn note_lines_read(&mut self, Cycle(now): Cycle) {
        if self.has_unrun_code() && !self.is_awaited() {
            let gap = now.saturating_sub(std::mem::replace(&mut self.code.last_poll, now));
            self.code.polls = if gap < POLL_GAP {
                self.code.polls + 1
            } else {
                0
            };
        }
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
            (0xE0..0xF0, Role::Listening) => self.close(channel),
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
        match (self.state.role, self.state.channel) {
            (Role::Opening, _) | (Role::Listening, COMMAND_CHANNEL) => {
                self.state.heard.push(byte);
                // Two bytes more tell a long command from one that fits and ends in a return.
                self.state.heard.truncate(MAX_COMMAND + 2);
            }
            (Role::Listening, channel) => self.put(channel, byte),
            _ => {}
        }
    }

    fn talk(&mut self) -> u8 {
        let is_talking = self.state.role == Role::Talking;
        let Some((byte, is_last)) = is_talking.then(|| self.get(self.state.channel)).flatten()
        else {
            self.state.status |= END_OF_FILE | READ_TIMEOUT;
            return b'\r';
        };
        self.state.status = if is_last { END_OF_FILE } else { 0 };
        byte
    }

    /// Lets go of the bus, and acts on what was heard.
    fn release(&mut self) {
        self.state.role = Role::Idle;
        let heard = std::mem::take(&mut self.state.heard);
        let text = heard.strip_suffix(b"\r").unwrap_or(&heard);
        match self.state.channel {
            channel if heard.is_empty() => self.end_record(channel),
            _ if text.len() > MAX_COMMAND => self.report(Code::LongCommand),
            COMMAND_CHANNEL => self.obey(&heard),
            channel => self.open(channel, &heard),
        }
    }

    fn report(&mut self, status: impl Into<Status>) {
        self.answer(status.into().to_string().into_bytes());
    }

    fn answer(&mut self, bytes: Vec<u8>) {
        self.state.channels[COMMAND_CHANNEL] = Channel { bytes, position: 0 };
    }

    /// The disk, for a write that its version's mark does not bar.
    fn writable(&mut self) -> Result<&mut Disk, Status> {
        self.disk.check_version()?;
        Ok(self.disk_mut())
    }

    fn disk_mut(&mut self) -> &mut Disk {
        self.wear.writes += 1;
        Arc::make_mut(&mut self.disk)
    }

    pub(crate) fn contents(&self) -> Contents<'_> {
        let is_writing = |handle: &Handle| matches!(handle, Handle::Writing(_));
        Contents {
            original: &self.original.image,
            image: &self.disk.image,
            wear: self.wear,
            is_busy: self.dos.handles.iter().any(is_writing),
        }
    }

    /// Makes the disk the original with these changes.
    pub(crate) fn set_changes(&mut self, changes: &Changes) -> Result<(), InvalidState> {
        let image = changes.applied_to(&self.original.image)?;
        if image != self.disk.image {
            self.disk = Arc::new(Disk {
                image,
                ..*self.original
            });
            self.wear.swaps += 1;
        }
        Ok(())
    }

    pub(crate) fn save(&self) -> DriveState {
        self.state.clone()
    }

    pub(crate) fn save_dos(&self) -> DosState {
        self.dos.clone()
    }

    /// The same disk in a stored state.
    pub(crate) fn restore(
        &self,
        state: &DriveState,
        dos: Option<&DosState>,
        changes: &Changes,
    ) -> Result<Drive, InvalidState> {
        let dos = dos.cloned().unwrap_or_else(|| self.infer_dos(state));
        let mut channels = dos.handles.iter().zip(&state.channels);
        if state.channel > COMMAND_CHANNEL
            || !channels.all(|(handle, channel)| handle.suits(channel))
        {
            return Err(InvalidState("the drive's channel"));
        }
        let mut drive = Drive {
            state: state.clone(),
            dos,
            code: CodeWatch::default(),
            ..self.clone()
        };
        drive.set_changes(changes)?;
        Ok(drive)
    }

    /// For a state that has only the channels' bytes: those that hold a sector are buffers.
    fn infer_dos(&self, state: &DriveState) -> DosState {
        let is_file = |bytes: &Vec<u8>| {
            let holds = |file| self.original.read(&file).as_ref() == Ok(bytes);
            self.original.files().into_iter().any(holds)
        };
        let handles = std::array::from_fn(|channel| match &state.channels[channel].bytes {
            bytes if bytes.len() == SECTOR_SIZE && !is_file(bytes) => Handle::WHOLE_BUFFER,
            _ => Handle::Reading,
        });
        DosState {
            handles,
            last_program: self.booted_from,
        }
    }
}
