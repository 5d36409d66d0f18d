//! The commands of channel 15.

use super::channels::{Channel, Handle};
use super::open::{split, without_drive};
use super::{COMMAND_CHANNEL, CodeWatch, Dos, Errand};
use crate::media::disk::{Code, Kind, Place, SECTOR_SIZE, Status};

/// Where `U3` leads. The others follow, three bytes apart.
const USER_JUMPS: u16 = 0x0500;

/// How a buffer goes to and from a sector.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Transfer {
    /// `U1` and `U2`.
    Whole,
    /// `B-R` and `B-W`, for which the first byte counts the others.
    Counted,
}

impl Dos {
    pub(super) fn obey(&mut self, heard: &[u8]) {
        if let [b'M', b'-', b'R', arguments @ ..] = heard {
            let count = match *arguments {
                [_, _, count] | [_, _, count, _] if count != b'\r' => count.max(1),
                _ => 1,
            };
            let (address, count) = (address_in(arguments), usize::from(count));
            self.errands.push(Errand::Read { address, count });
            return self.answer(vec![0; count]);
        }
        let outcome = self.carry_out(heard);
        self.report(outcome.err().unwrap_or(Code::Ok.into()));
    }

    /// Any answer but OK is an `Err`, even the count of scratched files.
    fn carry_out(&mut self, heard: &[u8]) -> Result<(), Status> {
        let command = heard.strip_suffix(b"\r").unwrap_or(heard);
        // `B-R` may be spelt out as `BLOCK-READ`.
        let after_dash = command.iter().skip_while(|&&letter| letter != b'-').nth(1);
        match (command, after_dash) {
            ([b'M', ..], Some(b'E')) => self.run([Errand::Run(address_in(&heard[3..]))]),
            ([b'M', ..], Some(b'W')) => {
                if let [_, _, _, low, high, count, ref bytes @ ..] = *heard {
                    let bytes = bytes[..bytes.len().min(count.into())].to_vec();
                    let address = u16::from_le_bytes([low, high]);
                    self.errands.push(Errand::Write { address, bytes });
                }
                Ok(())
            }
            ([b'B', rest @ ..], Some(b'E')) => {
                let buffer = self.dos.buffers[self.buffer(&numbers(rest))?];
                self.read_block(rest, Transfer::Whole)?;
                self.run([Errand::RunBuffer(buffer)])
            }
            ([b'U', number @ (b'3'..=b'8' | b'C'..=b'H'), ..], _) => {
                self.run([Errand::Run(USER_JUMPS + 3 * u16::from((number & 0x0F) - 3))])
            }
            ([b'&', name @ ..], _) => self.run(self.utility(without_drive(name)?)?),
            ([b'U', b'1' | b'A', rest @ ..], _) => self.read_block(rest, Transfer::Whole),
            ([b'U', b'2' | b'B', rest @ ..], _) => self.write_block(rest, Transfer::Whole),
            ([b'B', rest @ ..], Some(b'R')) => self.read_block(rest, Transfer::Counted),
            ([b'B', rest @ ..], Some(b'W')) => self.write_block(rest, Transfer::Counted),
            ([b'B', rest @ ..], Some(b'P')) => self.point(rest),
            ([b'B', rest @ ..], Some(b'A')) => self.writable()?.take_sector(place(&numbers(rest))?),
            ([b'B', rest @ ..], Some(b'F')) => self.writable()?.free_sector(place(&numbers(rest))?),
            ([b'U', b'9' | b'I', b'+' | b'-', ..] | [b'U', b'0', ..], _) => Ok(()),
            ([b'U', b'9' | b':' | b'I' | b'J', ..], _) => {
                self.reset();
                self.errands.push(Errand::Reset);
                Err(Code::DosVersion.into())
            }
            ([b'I', ..], _) => {
                self.errands.push(Errand::Visit(self.disk.header_place()));
                Ok(())
            }
            ([], _) => Ok(()),
            ([b'P', ..], _) => self.seek_record(&heard[1..]),
            ([b'S', ..], _) => self.scratch(names(command)?),
            ([b'R', ..], _) => {
                let (new, old) = split(names(command)?, b'=').ok_or(Code::Syntax)?;
                self.writable()?.rename(without_drive(old)?, new)
            }
            ([b'C', ..], _) => {
                let (new, sources) = split(names(command)?, b'=').ok_or(Code::Syntax)?;
                self.writable()?.copy(&list(sources)?, new)
            }
            ([b'N', ..], _) => self.format(names(command)?),
            ([b'V', ..], _) => {
                self.abandon_all();
                self.writable()?.validate()
            }
            _ => Err(Code::UnknownCommand.into()),
        }
    }

    fn run(&mut self, errands: impl IntoIterator<Item = Errand>) -> Result<(), Status> {
        self.state.asked_to_run_code = true;
        self.code = CodeWatch::default();
        self.errands.extend(errands);
        Ok(())
    }

    /// `&`. The file has pieces of an address, a count, the bytes and a checksum; the first is run.
    fn utility(&self, name: &[u8]) -> Result<Vec<Errand>, Status> {
        let named = |name: &[u8]| self.disk.find(name);
        let file = named(&[b"&", name].concat()).or_else(|| named(name));
        let contents = self.disk.read(&file.ok_or(Code::NotFound)?)?;
        let (mut rest, mut errands) = (&contents[..], Vec::new());
        while let [low, high, count, ref after @ ..] = *rest {
            let count = usize::from(count.wrapping_sub(1)) + 1;
            let (bytes, after) = after.split_at_checked(count).ok_or(Code::RecordOverflow)?;
            let (address, bytes) = (u16::from_le_bytes([low, high]), bytes.to_vec());
            errands.push(Errand::Write { address, bytes });
            rest = after.get(1..).unwrap_or_default();
        }
        errands.push(Errand::Run(address_in(&contents)));
        Ok(errands)
    }

    pub(super) fn abandon_all(&mut self) {
        (0..COMMAND_CHANNEL).for_each(|channel| drop(self.abandon(channel)));
    }

    fn scratch(&mut self, selection: &[u8]) -> Result<(), Status> {
        let (patterns, kind) = split(selection, b'=').unwrap_or((selection, b""));
        let kind = kind.first().and_then(|&initial| Kind::of_initial(initial));
        let patterns = list(patterns)?;
        let mut files = self.disk.files();
        files.retain(|file| {
            patterns.iter().any(|pattern| file.matches(pattern))
                && kind.is_none_or(|kind| file.is(kind))
                && !file.is_locked
                && self.check_not_open(file).is_ok()
        });
        for file in &files {
            self.writable()?.scratch(file)?;
        }
        Err(Code::Scratched.at((files.len() as u8, 0)))
    }

    fn format(&mut self, label: &[u8]) -> Result<(), Status> {
        let (title, id) = match split(label, b',') {
            Some((title, id)) => (title, Some([0, 1].map(|at| *id.get(at).unwrap_or(&b' ')))),
            None => (label, None),
        };
        self.abandon_all();
        self.dos.last_program = None;
        self.disk_mut().format(title, id)
    }

    /// `P`, whose arguments are bytes: the channel, the record, and the position in it.
    fn seek_record(&mut self, arguments: &[u8]) -> Result<(), Status> {
        let byte = |index: usize| arguments.get(index).copied().unwrap_or(0);
        let channel = usize::from(byte(0) & 0x0F);
        let is_open = !self.state.channels[channel].bytes.is_empty();
        match self.dos.handles.get_mut(channel) {
            Some(Handle::Relative(records)) => {
                records.seek(&self.disk, u16::from_le_bytes([byte(1), byte(2)]), byte(3))
            }
            Some(Handle::Reading) if !is_open => Err(Code::NoChannel.into()),
            _ => Err(Code::OtherType.into()),
        }
    }

    /// The channel that a block command names first, which must hold a buffer.
    fn buffer(&self, numbers: &[u8]) -> Result<usize, Status> {
        let channel = usize::from(*numbers.first().ok_or(Code::Syntax)?);
        match self.dos.handles.get(channel) {
            Some(Handle::Buffer { .. }) => Ok(channel),
            _ => Err(Code::NoChannel.into()),
        }
    }

    fn read_block(&mut self, arguments: &[u8], transfer: Transfer) -> Result<(), Status> {
        let numbers = numbers(arguments);
        let (channel, place) = (self.buffer(&numbers)?, place(&numbers[1..])?);
        let bytes = self.disk.sector(place)?.to_vec();
        let error = self.disk.read_error(place);
        self.errands.push(Errand::Visit(place));
        // A wrong checksum is only found once the data is in the buffer.
        if matches!(error, None | Some(Code::DataChecksum)) {
            let (position, handle) = match (transfer, bytes[0]) {
                (Transfer::Whole, _) => (0, Handle::WHOLE_BUFFER),
                (Transfer::Counted, 0) => (1, Handle::WHOLE_BUFFER),
                (Transfer::Counted, last) => (1, Handle::Buffer { last }),
            };
            self.state.channels[channel] = Channel { bytes, position };
            self.dos.handles[channel] = handle;
        }
        error.map_or(Ok(()), |code| Err(code.at(place)))
    }

    fn write_block(&mut self, arguments: &[u8], transfer: Transfer) -> Result<(), Status> {
        let numbers = numbers(arguments);
        let (channel, place) = (self.buffer(&numbers)?, place(&numbers[1..])?);
        let buffer = &mut self.state.channels[channel];
        if transfer == Transfer::Counted {
            buffer.bytes[0] = (buffer.position.clamp(2, SECTOR_SIZE) - 1) as u8;
            buffer.position = 1;
        }
        let sector = std::array::from_fn(|index| buffer.bytes[index]);
        self.writable()?.write_sector(place, &sector)
    }

    /// `B-P`.
    fn point(&mut self, arguments: &[u8]) -> Result<(), Status> {
        let numbers = numbers(arguments);
        let channel = self.buffer(&numbers)?;
        self.state.channels[channel].position = usize::from(*numbers.get(1).ok_or(Code::Syntax)?);
        Ok(())
    }
}

fn address_in(arguments: &[u8]) -> u16 {
    u16::from_le_bytes([0, 1].map(|at| arguments.get(at).copied().unwrap_or(0)))
}

/// What follows the colon that a command must have.
fn names(command: &[u8]) -> Result<&[u8], Status> {
    if !command.contains(&b':') {
        return Err(Code::NoName.into());
    }
    without_drive(command)
}

fn list(names: &[u8]) -> Result<Vec<&[u8]>, Status> {
    names
        .split(|&letter| letter == b',')
        .map(without_drive)
        .collect()
}

/// Takes a drive, a track and a sector.
fn place(numbers: &[u8]) -> Result<Place, Status> {
    match *numbers {
        [_, track, sector, ..] => Ok((track, sector)),
        _ => Err(Code::Syntax.into()),
    }
}

/// The decimal numbers in a command, whatever parts them. Like the DOS, this keeps the low byte.
pub(super) fn numbers(text: &[u8]) -> Vec<u8> {
    let append = |number: u8, digit: &u8| number.wrapping_mul(10).wrapping_add(digit - b'0');
    let runs = text.split(|letter| !letter.is_ascii_digit());
    runs.filter(|digits| !digits.is_empty())
        .map(|digits| digits.iter().fold(0, append))
        .collect()
}
