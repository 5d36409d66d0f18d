//! The built-in DOS, as it looks from the serial bus.
//!
//! It needs no CPU and takes no time. What a command asks of the drive's memory or its CPU, it
//! leaves as an [`Errand`].

mod channels;
mod commands;
mod open;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use self::channels::{Channel, Handle};
use super::{Code, Disk, Kind, Place, Rack, SECTOR_SIZE, Status};
use crate::InvalidState;
use crate::media::written::Contents;
use crate::time::Cycle;

/// These lie over two unused registers in the SID's last mirror, while there is a disk.
pub(crate) const DRIVE_DATA: u16 = 0xD7FD;
pub(crate) const DRIVE_CONTROL: u16 = 0xD7FE;

const DEVICE: u8 = 8;
const LOAD_CHANNEL: usize = 0;
const SAVE_CHANNEL: usize = 1;
const COMMAND_CHANNEL: usize = 15;
const MAX_COMMAND: usize = 58;
const BUFFERS: u8 = 5;

// Bits of the KERNAL's status.
pub(crate) const READ_TIMEOUT: u8 = 0x02;
pub(crate) const END_OF_FILE: u8 = 0x40;
pub(crate) const NO_DEVICE: u8 = 0x80;

/// A program waits for the drive's code if it reads the bus's lines this often, this close together.
const POLLS: u32 = 2000;
const POLL_GAP: u64 = 2000;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Role {
    #[default]
    Idle,
    /// Another device was addressed, and there is none.
    Bystander,
    Talking,
    Listening,
    /// Listening to a file's name.
    Opening,
}

impl Role {
    pub fn is_addressed(self) -> bool {
        !matches!(self, Role::Idle | Role::Bystander)
    }
}

/// What the DOS has left for the drive's hardware to do or to follow.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Errand {
    /// The bytes of a command or a name, which code finds in the drive's memory.
    Heard(Vec<u8>),
    Write {
        address: u16,
        bytes: Vec<u8>,
    },
    /// To be given as the [answer](Dos::answer).
    Read {
        address: u16,
        count: usize,
    },
    Run(u16),
    /// `B-E`, with the buffer's number.
    RunBuffer(u8),
    Reset,
    /// The sector that a real DOS would have read last.
    Visit(Place),
}

/// The bus, and the bytes that each channel has to give.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct BusState {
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
    /// For a channel that is open on `#`, the number of its buffer.
    buffers: [u8; COMMAND_CHANNEL],
    /// For a channel that reads a file, its last sector.
    ends: [Option<Place>; COMMAND_CHANNEL],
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
pub(crate) struct Dos {
    pub disk: Rack,
    state: BusState,
    dos: DosState,
    // The program cannot tell the rest, so it is no part of the state.
    booted_from: Option<Place>,
    errands: Vec<Errand>,
    /// The names of the files that were opened.
    opened: BTreeSet<Vec<u8>>,
    code: CodeWatch,
}

impl Dos {
    /// The drive just after `loaded`, a program without its address, came from it.
    pub(crate) fn new(disk: Rack, loaded: &[u8]) -> Dos {
        let holds = |bytes: Vec<u8>| bytes.get(2..) == Some(loaded);
        let mut programs = disk.files().into_iter().filter(|file| file.is(Kind::Prg));
        let booted_from = programs
            .find(|file| disk.read(file).is_ok_and(holds))
            .map(|file| file.start);
        let mut drive = Dos {
            disk,
            state: BusState::default(),
            dos: DosState {
                last_program: booted_from,
                ..DosState::default()
            },
            booted_from,
            errands: Vec::new(),
            opened: BTreeSet::new(),
            code: CodeWatch::default(),
        };
        drive.report(Code::Ok);
        drive
    }

    /// Where loading the first program has left the head.
    pub(crate) fn end_of_first_program(&self) -> Option<Place> {
        Some(self.disk.chain(self.booted_from?).0.last()?.0)
    }

    pub(crate) fn first_program_name(&self) -> Option<Vec<u8>> {
        let mut files = self.disk.files().into_iter();
        files
            .find(|file| Some(file.start) == self.booted_from)
            .map(|file| file.name)
    }

    pub(crate) fn bytes_to_load(&self) -> usize {
        let channel = &self.state.channels[LOAD_CHANNEL];
        channel.bytes.len().saturating_sub(channel.position)
    }

    pub(crate) fn last_program(&self) -> Option<Place> {
        self.dos.last_program
    }

    pub(crate) fn take_errands(&mut self) -> Vec<Errand> {
        std::mem::take(&mut self.errands)
    }

    /// Each channel that is open on a buffer: its number, the buffer's, and its copy of the bytes.
    pub(crate) fn buffers(&mut self) -> impl Iterator<Item = (usize, u8, &mut [u8])> {
        let open = self
            .dos
            .handles
            .iter()
            .zip(&mut self.state.channels)
            .enumerate();
        let buffers = open.filter(|(_, (handle, _))| matches!(handle, Handle::Buffer { .. }));
        buffers.map(|(number, (_, channel))| {
            (number, self.dos.buffers[number], &mut channel.bytes[..])
        })
    }

    pub(crate) fn role(&self) -> Role {
        self.state.role
    }

    /// The outcome of the last access, as bits of the KERNAL's status.
    pub(crate) fn status(&self) -> u8 {
        self.state.status
    }

    /// Puts in another disk. Files that are being written stay unclosed on the old one.
    pub(crate) fn insert(&mut self, index: usize) {
        for channel in 0..COMMAND_CHANNEL {
            if !matches!(self.dos.handles[channel], Handle::Buffer { .. }) {
                self.abandon(channel);
            }
        }
        self.dos.last_program = None;
        self.disk.insert(index);
    }

    pub(crate) fn reset(&mut self) {
        self.abandon_all();
        self.dos.last_program = None;
        self.report(Code::DosVersion);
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

    /// Takes a byte that was sent under ATN.
    pub(crate) fn attend(&mut self, byte: u8) {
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
            // So a program without a disk is told that its file cannot be had, or kept.
            (0x60..0x80 | 0xF0.., _) if self.disk.count() == 0 && channel != COMMAND_CHANNEL => {
                self.state.role = Role::Bystander;
            }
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

    pub(crate) fn listen(&mut self, byte: u8) {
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

    pub(crate) fn talk(&mut self) -> u8 {
        let is_talking = self.state.role == Role::Talking;
        let Some((byte, is_last)) = is_talking.then(|| self.get(self.state.channel)).flatten()
        else {
            self.state.status |= END_OF_FILE | READ_TIMEOUT;
            return b'\r';
        };
        self.state.status = if is_last { END_OF_FILE } else { 0 };
        if is_last && let Some(&Some(end)) = self.dos.ends.get(self.state.channel) {
            self.errands.push(Errand::Visit(end));
        }
        byte
    }

    /// Lets go of the bus, and acts on what was heard.
    fn release(&mut self) {
        self.state.role = Role::Idle;
        let heard = std::mem::take(&mut self.state.heard);
        let text = heard.strip_suffix(b"\r").unwrap_or(&heard);
        if !heard.is_empty() {
            self.errands.push(Errand::Heard(heard.clone()));
        }
        match self.state.channel {
            channel if heard.is_empty() => self.end_record(channel),
            _ if text.len() > MAX_COMMAND => self.report(Code::LongCommand),
            COMMAND_CHANNEL => self.obey(&heard),
            channel => self.open(channel, &heard),
        }
    }

    pub(crate) fn report(&mut self, status: impl Into<Status>) {
        self.answer(status.into().to_string().into_bytes());
    }

    pub(crate) fn answer(&mut self, bytes: Vec<u8>) {
        self.state.channels[COMMAND_CHANNEL] = Channel { bytes, position: 0 };
    }

    /// The disk, for a write that its version's mark does not bar.
    fn writable(&mut self) -> Result<&mut Disk, Status> {
        self.disk.check_version()?;
        Ok(self.disk_mut())
    }

    fn disk_mut(&mut self) -> &mut Disk {
        self.disk.for_writing()
    }

    pub(crate) fn contents(&self, index: usize) -> Option<Contents<'_>> {
        let is_writing = |handle: &Handle| matches!(handle, Handle::Writing(_));
        (self.disk).contents(index, self.dos.handles.iter().any(is_writing))
    }

    pub(crate) fn save(&self) -> BusState {
        self.state.clone()
    }

    pub(crate) fn save_dos(&self) -> DosState {
        self.dos.clone()
    }

    /// The same DOS in a stored state, with its disks as they were then.
    pub(crate) fn restore(
        &self,
        state: &BusState,
        dos: Option<&DosState>,
        disk: Rack,
    ) -> Result<Dos, InvalidState> {
        let dos = dos.cloned().unwrap_or_else(|| self.infer_dos(state));
        let mut channels = dos.handles.iter().zip(&state.channels);
        if state.channel > COMMAND_CHANNEL
            || dos.buffers.iter().any(|&buffer| buffer >= BUFFERS)
            || !channels.all(|(handle, channel)| handle.suits(channel))
        {
            return Err(InvalidState("the drive's channel"));
        }
        Ok(Dos {
            disk,
            state: state.clone(),
            dos,
            code: CodeWatch::default(),
            ..self.clone()
        })
    }

    /// For a state that has only the channels' bytes: those that hold a sector are buffers.
    fn infer_dos(&self, state: &BusState) -> DosState {
        let is_file = |bytes: &Vec<u8>| {
            let holds = |file| self.disk.original().read(&file).as_ref() == Ok(bytes);
            self.disk.original().files().into_iter().any(holds)
        };
        let handles = std::array::from_fn(|channel| match &state.channels[channel].bytes {
            bytes if bytes.len() == SECTOR_SIZE && !is_file(bytes) => Handle::WHOLE_BUFFER,
            _ => Handle::Reading,
        });
        DosState {
            handles,
            last_program: self.booted_from,
            ..DosState::default()
        }
    }
}
