//! What the error channel says.

use std::fmt;

use super::{BrokenChain, Place};

/// The DOS's number for an outcome.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Code {
    Ok = 0,
    Scratched = 1,
    NoHeader = 20,
    NoSync = 21,
    NoData = 22,
    DataChecksum = 23,
    Undecodable = 24,
    Unverified = 25,
    WriteProtected = 26,
    HeaderChecksum = 27,
    LongData = 28,
    OtherId = 29,
    Syntax = 30,
    UnknownCommand = 31,
    LongCommand = 32,
    Wildcard = 33,
    NoName = 34,
    NoRecord = 50,
    RecordOverflow = 51,
    FileTooLarge = 52,
    Unclosed = 60,
    NotFound = 62,
    Exists = 63,
    OtherType = 64,
    NoBlock = 65,
    IllegalTrackOrSector = 66,
    NoChannel = 70,
    DiskFull = 72,
    DosVersion = 73,
    NotReady = 74,
}

/// An outcome, with the track and sector that it is about.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Status(pub Code, pub Place);

/// By a D64's error byte.
const MARKS: [(u8, Code); 11] = [
    (2, Code::NoHeader),
    (3, Code::NoSync),
    (4, Code::NoData),
    (5, Code::DataChecksum),
    (6, Code::Undecodable),
    (7, Code::Unverified),
    (8, Code::WriteProtected),
    (9, Code::HeaderChecksum),
    (10, Code::LongData),
    (11, Code::OtherId),
    (15, Code::NotReady),
];

impl Code {
    pub fn at(self, place: Place) -> Status {
        Status(self, place)
    }

    pub fn of_error_byte(byte: u8) -> Option<Code> {
        let mark = MARKS.into_iter().find(|mark| mark.0 == byte);
        mark.map(|(_, code)| code)
    }

    /// An error of the disk or of a command, by its number.
    pub fn numbered(number: u8) -> Option<Code> {
        use Code::*;
        let others = [
            Syntax,
            UnknownCommand,
            NotFound,
            OtherType,
            IllegalTrackOrSector,
            NoChannel,
            DiskFull,
            DosVersion,
        ];
        let mut codes = MARKS.into_iter().map(|(_, code)| code).chain(others);
        codes.find(|&code| code as u8 == number)
    }

    /// What a job ends with, and what an image notes for a sector.
    pub fn error_byte(self) -> u8 {
        let mark = MARKS.into_iter().find(|mark| mark.1 == self);
        mark.map_or(MARKS[0].0, |(byte, _)| byte)
    }

    pub fn stops_reading(self) -> bool {
        !matches!(
            self,
            Code::Unverified | Code::WriteProtected | Code::LongData
        )
    }

    pub fn stops_writing(self) -> bool {
        !matches!(self, Code::NoData | Code::DataChecksum | Code::Undecodable)
    }

    /// With the leading space that a 1541 gives some of them.
    fn text(self) -> &'static str {
        use Code::*;
        match self {
            Ok => " OK",
            Scratched => " FILES SCRATCHED",
            NoHeader | NoSync | NoData | DataChecksum | Undecodable | HeaderChecksum => {
                "READ ERROR"
            }
            Unverified | LongData => " WRITE ERROR",
            WriteProtected => " WRITE PROTECT ON",
            OtherId => " DISK ID MISMATCH",
            Syntax | UnknownCommand | LongCommand | Wildcard | NoName => "SYNTAX ERROR",
            NoRecord => " RECORD NOT PRESENT",
            RecordOverflow => "OVERFLOW IN RECORD",
            FileTooLarge => " FILE TOO LARGE",
            Unclosed => " WRITE FILE OPEN",
            NotFound => " FILE NOT FOUND",
            Exists => " FILE EXISTS",
            OtherType => " FILE TYPE MISMATCH",
            NoBlock => "NO BLOCK",
            IllegalTrackOrSector => "ILLEGAL TRACK OR SECTOR",
            NoChannel => "NO CHANNEL",
            DiskFull => " DISK FULL",
            DosVersion => "CBM DOS V2.6 1541",
            NotReady => "DRIVE NOT READY",
        }
    }
}

impl From<Code> for Status {
    fn from(code: Code) -> Status {
        code.at((0, 0))
    }
}

impl From<BrokenChain> for Status {
    fn from(broken: BrokenChain) -> Status {
        match broken {
            BrokenChain::Loops(track, sector) | BrokenChain::LeavesDisk(track, sector) => {
                Code::IllegalTrackOrSector.at((track, sector))
            }
            BrokenChain::Unreadable {
                track,
                sector,
                error,
            } => Code::numbered(error)
                .unwrap_or(Code::NoHeader)
                .at((track, sector)),
        }
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Status(code, (track, sector)) = *self;
        write!(
            f,
            "{:02},{},{track:02},{sector:02}\r",
            code as u8,
            code.text()
        )
    }
}
