//! Opening a channel by a name such as `@0:SCORES,S,W`, `$` or `#`.

use super::channels::{Channel, Handle};
use super::{BUFFERS, CodeWatch, Dos, Errand, LOAD_CHANNEL, SAVE_CHANNEL};
use crate::media::disk::files::check_new_name;
use crate::media::disk::relative::Records;
use crate::media::disk::{BrokenChain, Code, DiskFile, Kind, Place, SECTOR_SIZE, Status};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mode {
    Read,
    Write,
    Append,
    /// Reads a file even if it was never closed.
    Salvage,
}

struct Request<'a> {
    replaces: bool,
    name: &'a [u8],
    kind: Option<Kind>,
    mode: Mode,
    record_size: Option<u8>,
}

/// Splits `text` at its first `separator`.
pub(super) fn split(text: &[u8], separator: u8) -> Option<(&[u8], &[u8])> {
    let at = text.iter().position(|&letter| letter == separator)?;
    Some((&text[..at], &text[at + 1..]))
}

/// What follows the colon, if there is one. A 1541 has no drive 1.
pub(super) fn without_drive(text: &[u8]) -> Result<&[u8], Status> {
    match split(text, b':') {
        Some(([.., b'1'], _)) => Err(Code::NotReady.into()),
        Some((_, rest)) => Ok(rest),
        None => Ok(text),
    }
}

impl Request<'_> {
    fn parse(channel: usize, heard: &[u8]) -> Result<Request<'_>, Status> {
        // The size of a record is a byte, which may look like any separator.
        let (text, record_size) = match *heard {
            [ref text @ .., b',', size] | [ref text @ .., b',', size, b'\r']
                if text.ends_with(b",L") =>
            {
                (text, Some(size))
            }
            _ => (heard.strip_suffix(b"\r").unwrap_or(heard), None),
        };
        let mut fields = without_drive(text)?.split(|&letter| letter == b',');
        let name = fields.next().unwrap_or_default();
        let replaces = text.starts_with(b"@") && text.contains(&b':');
        let (mut kind, mut mode) = (None, Mode::Read);
        for &initial in fields.filter_map(<[u8]>::first) {
            match initial {
                b'R' => mode = Mode::Read,
                b'W' => mode = Mode::Write,
                b'A' => mode = Mode::Append,
                b'M' => mode = Mode::Salvage,
                b'L' => kind = Some(Kind::Rel),
                _ => kind = Kind::of_initial(initial).or(kind),
            }
        }
        match (channel, mode) {
            (LOAD_CHANNEL, Mode::Write | Mode::Append) => mode = Mode::Read,
            (SAVE_CHANNEL, Mode::Read | Mode::Salvage) => mode = Mode::Write,
            _ => {}
        }
        Ok(Request {
            replaces,
            name,
            kind: kind.or((channel <= SAVE_CHANNEL).then_some(Kind::Prg)),
            mode,
            record_size,
        })
    }

    fn suits(&self, file: &DiskFile) -> bool {
        self.kind.is_none_or(|kind| file.is(kind))
    }
}

impl Dos {
    pub(super) fn open(&mut self, channel: usize, heard: &[u8]) {
        self.abandon(channel);
        let text = heard.strip_suffix(b"\r").unwrap_or(heard);
        let outcome = match (text, self.dos.last_program) {
            ([b'#', number @ ..], _) => self.open_buffer(channel, number),
            ([b'$', selection @ ..], _) if channel == LOAD_CHANNEL => self.open_listing(selection),
            ([b'$', ..], _) => self.open_chain(channel, self.disk.header_place()),
            ([b'*', ..], Some(start)) if channel == LOAD_CHANNEL => self.open_chain(channel, start),
            _ => {
                Request::parse(channel, heard).and_then(|request| self.open_file(channel, &request))
            }
        };
        self.report(outcome.err().unwrap_or(Code::Ok.into()));
    }

    fn open_buffer(&mut self, channel: usize, number: &[u8]) -> Result<(), Status> {
        let taken = Vec::from_iter(self.buffers().map(|(_, buffer, _)| buffer));
        // The last holds the map.
        let free = (0..BUFFERS - 1)
            .rev()
            .find(|buffer| !taken.contains(buffer));
        self.dos.buffers[channel] = match super::commands::numbers(number)[..] {
            [BUFFERS..=u8::MAX, ..] => return Err(Code::NoChannel.into()),
            [buffer, ..] => buffer,
            [] => free.unwrap_or(BUFFERS - 1),
        };
        let bytes = vec![0; SECTOR_SIZE];
        self.state.channels[channel] = Channel { bytes, position: 1 };
        self.dos.handles[channel] = Handle::WHOLE_BUFFER;
        Ok(())
    }

    /// Takes what follows the `$`, such as `0:A*,B*=P`.
    fn open_listing(&mut self, selection: &[u8]) -> Result<(), Status> {
        let selection = match selection {
            [] | [b'0'] => b"*",
            [b'1'] => return Err(Code::NotReady.into()),
            _ => without_drive(selection)?,
        };
        let (patterns, kind) = split(selection, b'=').unwrap_or((selection, b""));
        let kind = kind.first().and_then(|&initial| Kind::of_initial(initial));
        self.state.channels[LOAD_CHANNEL].bytes = self.disk.listing(|file| {
            let mut patterns = patterns.split(|&letter| letter == b',');
            patterns.any(|pattern| file.matches(pattern)) && kind.is_none_or(|kind| file.is(kind))
        });
        Ok(())
    }

    fn open_chain(&mut self, channel: usize, start: Place) -> Result<(), Status> {
        let (bytes, end) = self.disk.read_from(start);
        match end {
            Err(BrokenChain::Unreadable { track, sector, .. }) if !bytes.is_empty() => {
                self.dos.handles[channel] = Handle::Failing((track, sector));
            }
            end => end?,
        }
        self.state.channels[channel].bytes = bytes;
        self.dos.ends[channel] = self.disk.chain(start).0.last().map(|&(place, _)| place);
        self.errands.push(Errand::Visit(start));
        self.code = CodeWatch {
            fell_back: true,
            ..CodeWatch::default()
        };
        Ok(())
    }

    fn open_file(&mut self, channel: usize, request: &Request) -> Result<(), Status> {
        if request.name.is_empty() {
            return Err(Code::NoName.into());
        }
        let mut files = self.disk.files();
        files.retain(|file| file.matches(request.name));
        // A name with wildcards goes to a file of the right kind, past any directory art.
        files.sort_by_key(|file| (!request.suits(file), file.is(Kind::Del)));
        let start = match (files.first(), request.mode) {
            (Some(file), _) if file.is(Kind::Rel) && request.suits(file) && !request.replaces => {
                return self.open_records(channel, file, request);
            }
            (None, _) if request.kind == Some(Kind::Rel) => {
                let size = request.record_size.ok_or(Code::NotFound)?;
                let slot = self.writable()?.create_relative(request.name, size, &[])?;
                self.dos.handles[channel] = Handle::Relative(Records::new(slot));
                return Ok(());
            }
            (file, Mode::Write) => self.open_new(channel, file, request)?,
            (None, _) => return Err(Code::NotFound.into()),
            (Some(file), _) if file.is(Kind::Del) && request.kind != Some(Kind::Del) => {
                return Err(Code::NotFound.into());
            }
            (Some(file), _) => self.open_old(channel, file, request)?,
        };
        if channel <= SAVE_CHANNEL {
            self.dos.last_program = Some(start);
        }
        Ok(())
    }

    fn open_records(
        &mut self,
        channel: usize,
        file: &DiskFile,
        request: &Request,
    ) -> Result<(), Status> {
        if request
            .record_size
            .is_some_and(|size| size != file.record_size)
        {
            return Err(Code::NoRecord.into());
        }
        self.dos.handles[channel] = Handle::Relative(Records::new(file.slot));
        Ok(())
    }

    fn open_new(
        &mut self,
        channel: usize,
        old: Option<&DiskFile>,
        request: &Request,
    ) -> Result<Place, Status> {
        let writer = match old {
            Some(old) if request.replaces => {
                if !request.suits(old) || old.is(Kind::Rel) {
                    return Err(Code::OtherType.into());
                }
                self.check_not_open(old)?;
                self.writable()?.replace(old)?
            }
            Some(_) => return check_new_name(request.name).and(Err(Code::Exists.into())),
            None => {
                // An unclosed file of the kind DEL would be an empty slot.
                let kind = request.kind.filter(|&kind| kind != Kind::Del);
                self.writable()?
                    .create(request.name, kind.unwrap_or(Kind::Seq))?
            }
        };
        let start = writer.start;
        self.dos.handles[channel] = Handle::Writing(writer);
        Ok(start)
    }

    fn open_old(
        &mut self,
        channel: usize,
        file: &DiskFile,
        request: &Request,
    ) -> Result<Place, Status> {
        if !file.is_closed && request.mode != Mode::Salvage {
            return Err(Code::Unclosed.into());
        }
        if !request.suits(file) {
            return Err(Code::OtherType.into());
        }
        if request.mode == Mode::Append {
            self.check_not_open(file)?;
            self.disk.check_version()?;
            self.dos.handles[channel] = Handle::Writing(self.disk.append(file)?);
        } else {
            self.opened.insert(file.name.clone());
            self.open_chain(channel, file.start)?;
        }
        Ok(file.start)
    }

    /// Fails if a channel may be changing the file.
    pub(super) fn check_not_open(&self, file: &DiskFile) -> Result<(), Status> {
        let mut slots = self.dos.handles.iter().map(Handle::slot);
        if slots.any(|slot| slot == Some(file.slot)) {
            return Err(Code::Unclosed.into());
        }
        Ok(())
    }
}
