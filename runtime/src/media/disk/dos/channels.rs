//! Reading, writing and closing the channels.

use serde::{Deserialize, Serialize};

use super::{COMMAND_CHANNEL, Dos};
use crate::media::disk::directory::Slot;
use crate::media::disk::files::Writer;
use crate::media::disk::relative::Records;
use crate::media::disk::{Code, Place, SECTOR_SIZE};

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Channel {
    pub bytes: Vec<u8>,
    pub position: usize,
}

/// What a channel is open on.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Handle {
    /// Its bytes, of which a closed channel has none.
    #[default]
    Reading,
    /// Its bytes, and then a sector that cannot be read.
    Failing(Place),
    /// A sector's worth of bytes. The one at `last` is sent as the end.
    Buffer {
        last: u8,
    },
    Writing(Writer),
    Relative(Records),
}

impl Handle {
    pub const WHOLE_BUFFER: Handle = Handle::Buffer { last: u8::MAX };

    /// The entry of the file that it may change.
    pub fn slot(&self) -> Option<Slot> {
        match self {
            Handle::Writing(writer) => Some(writer.slot),
            Handle::Relative(records) => Some(records.slot),
            _ => None,
        }
    }

    pub fn suits(&self, channel: &Channel) -> bool {
        match self {
            Handle::Buffer { .. } => channel.bytes.len() == SECTOR_SIZE,
            Handle::Writing(writer) => writer.is_sound(),
            _ => true,
        }
    }
}

impl Channel {
    /// The next byte, and whether it is the last.
    fn next(&mut self) -> Option<(u8, bool)> {
        let byte = *self.bytes.get(self.position)?;
        self.position += 1;
        Some((byte, self.position == self.bytes.len()))
    }

    /// Moves a buffer's pointer on, and returns where it was.
    fn step_round(&mut self) -> usize {
        let at = self.position % SECTOR_SIZE;
        self.position = at + 1;
        at
    }
}

impl Dos {
    /// A channel's next byte, and whether it is sent as the end.
    pub(super) fn get(&mut self, number: usize) -> Option<(u8, bool)> {
        let channel = &mut self.state.channels[number];
        match self.dos.handles.get_mut(number) {
            None => {
                let next = channel.next();
                if next.is_some_and(|(_, is_last)| is_last) {
                    self.report(Code::Ok);
                }
                next
            }
            Some(Handle::Reading | Handle::Writing(_)) => channel.next(),
            Some(&mut Handle::Failing(place)) => {
                let next = channel.next();
                if let (None, Some(code)) = (next, self.disk.read_error(place)) {
                    self.report(code.at(place));
                }
                next.map(|(byte, _)| (byte, false))
            }
            Some(&mut Handle::Buffer { last }) => {
                let at = channel.step_round();
                Some((channel.bytes[at], at == usize::from(last)))
            }
            Some(Handle::Relative(records)) => {
                let next = records.get(&self.disk).map_err(|error| self.report(error));
                Some(next.unwrap_or((b'\r', true)))
            }
        }
    }

    pub(super) fn put(&mut self, number: usize, byte: u8) {
        let mut handle = std::mem::take(&mut self.dos.handles[number]);
        match &mut handle {
            Handle::Reading | Handle::Failing(_) => {}
            Handle::Buffer { .. } => {
                let channel = &mut self.state.channels[number];
                let at = channel.step_round();
                channel.bytes[at] = byte;
            }
            Handle::Relative(records) => records.put(byte),
            Handle::Writing(writer) => {
                if let Err(error) = writer.put(self.disk_mut(), byte) {
                    // The file stays unclosed, and the rest of its bytes go nowhere.
                    return self.report(error);
                }
            }
        }
        self.dos.handles[number] = handle;
    }

    /// The sender has let go, which ends a relative file's record.
    pub(super) fn end_record(&mut self, number: usize) {
        if let Some(Handle::Relative(records)) = self.dos.handles.get(number)
            && records.has_pending()
        {
            let mut records = records.clone();
            let outcome = records.end_record(self.disk_mut());
            self.dos.handles[number] = Handle::Relative(records);
            self.report(outcome.err().unwrap_or(Code::Ok.into()));
        }
    }

    /// Closing the command channel closes all the others.
    pub(super) fn close(&mut self, number: usize) {
        if number == COMMAND_CHANNEL {
            return (0..COMMAND_CHANNEL).for_each(|number| self.close(number));
        }
        self.end_record(number);
        if let Handle::Writing(writer) = self.abandon(number)
            && let Err(error) = writer.close(self.disk_mut())
        {
            self.report(error);
        }
    }

    /// Frees a channel, and leaves its file as it is.
    pub(super) fn abandon(&mut self, number: usize) -> Handle {
        self.state.channels[number] = Channel::default();
        self.dos.ends[number] = None;
        std::mem::take(&mut self.dos.handles[number])
    }
}
