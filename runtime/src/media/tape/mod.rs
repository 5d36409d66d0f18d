//! A tape: its pulses, if it is a recording, and the blocks that the KERNAL's LOAD finds on it.

mod deck;
mod tap;

use std::ops::Range;

use serde::{Deserialize, Serialize};

pub(crate) use deck::{Deck, DeckState};
pub use tap::BadTap;

use crate::hardware::Standard;

const HEADER_SIZE: usize = 192;
/// After the type, the start and the end.
const NAME: Range<usize> = 5..21;
/// The type of a program that LOAD may put elsewhere, of one that it may not, and of data.
const RELOCATABLE: u8 = 1;
const FIXED: u8 = 3;
const DATA_FILE: u8 = 4;

/// A header, or the bytes of a file.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
struct Block {
    bytes: Vec<u8>,
    is_header: bool,
    /// The pulses from its first byte to the end of its repeat. Without pulses, its own number.
    place: Range<usize>,
}

/// The programs on a tape, in their order.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tape {
    blocks: Vec<Block>,
    /// The cycles from each falling edge to the next.
    pulses: Vec<u32>,
    /// Of the machine in whose cycles they are counted.
    standard: Standard,
    /// How far the tape has been wound, in the terms of a block's place.
    position: usize,
}

impl Tape {
    /// A tape with these named PRG files, wound past the first `position` of them.
    pub fn with_programs(programs: &[(&[u8], &[u8])], position: usize) -> Tape {
        let recorded = |&(name, contents): &(&[u8], &[u8])| {
            let (&start, bytes) = contents.split_first_chunk().unwrap_or((&[0; 2], &[]));
            let end = u16::from_le_bytes(start).wrapping_add(bytes.len() as u16);
            let mut header = [&[RELOCATABLE], &start[..], &end.to_le_bytes(), name].concat();
            header.truncate(NAME.end);
            header.resize(HEADER_SIZE, b' ');
            [header, bytes.to_vec()]
        };
        let blocks = programs.iter().flat_map(recorded).enumerate();
        let blocks = blocks.map(|(index, bytes)| Block {
            bytes,
            is_header: index % 2 == 0,
            place: index..index + 1,
        });
        Tape {
            blocks: blocks.collect(),
            pulses: Vec::new(),
            standard: Standard::Pal,
            position: 2 * position,
        }
    }

    /// The name and the PRG file of each program that is recorded in the KERNAL's own way.
    pub fn programs(&self) -> Vec<(Vec<u8>, Vec<u8>)> {
        let program = |[header, data]: &[Block; 2]| {
            let name = header.bytes[NAME].trim_ascii_end();
            (name.to_vec(), [&header.bytes[1..3], &data.bytes].concat())
        };
        self.program_blocks().map(program).collect()
    }

    fn program_blocks(&self) -> impl Iterator<Item = &[Block; 2]> {
        let pairs = self.blocks.array_windows();
        pairs.filter(|[header, _]| header.is_header && header.bytes[0] != DATA_FILE)
    }

    /// Winds the tape to just before one of its [programs](Tape::programs).
    pub fn wind_to_program(&mut self, index: usize) {
        let previous = |header: &Block| {
            self.blocks
                .iter()
                .rfind(|block| block.place.end <= header.place.start)
        };
        let block = self
            .program_blocks()
            .nth(index)
            .and_then(|[header, _]| previous(header));
        self.position = block.map_or(0, |block| block.place.end);
    }

    /// The cycles from each falling edge to the next. A tape that is only a list of files has none.
    pub fn pulses(&self) -> &[u32] {
        &self.pulses
    }

    /// The video standard of the machine in whose cycles the pulses are counted.
    pub fn standard(&self) -> Standard {
        self.standard
    }
}
