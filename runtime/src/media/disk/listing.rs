//! The directory as the BASIC program that `LOAD "$"` reads.

use super::{Disk, DiskFile, NAME_SIZE, PADDING};

const LISTING_ADDRESS: u16 = 0x0401;
const REVERSE_ON: u8 = 0x12;
/// A name's line is padded to this many characters.
const LINE_WIDTH: usize = 27;

fn spaced(&letter: &u8) -> u8 {
    if letter == PADDING { b' ' } else { letter }
}

impl Disk {
    pub(super) fn listing(&self, wanted: impl Fn(&DiskFile) -> bool) -> Vec<u8> {
        let mut program = LISTING_ADDRESS.to_le_bytes().to_vec();
        let mut line = |number: u16, text: &[u8]| {
            // BASIC relinks what it loads, so any link that is not zero will do.
            program.extend([&[1, 1], &number.to_le_bytes(), text, &[0]].concat());
        };

        let label = Vec::from_iter(self.label()[..NAME_SIZE + 7].iter().map(spaced));
        let (title, id) = (&label[..NAME_SIZE], &label[NAME_SIZE + 2..]);
        line(0, &[&[REVERSE_ON, b'"'], title, b"\" ", id].concat());
        for file in self.files().iter().filter(|file| wanted(file)) {
            line(file.blocks, &row(file));
        }
        line(self.blocks_free(), b"BLOCKS FREE.             ");
        program.extend([0, 0]);
        program
    }
}

fn row(file: &DiskFile) -> Vec<u8> {
    let indent = 4_usize.saturating_sub(file.blocks.to_string().len());
    let mut text = [&b"   "[..indent], b"\"", &file.name, b"\""].concat();
    text.extend(file.full_name.iter().skip(file.name.len() + 1).map(spaced));
    text.resize(indent + NAME_SIZE + 2, b' ');
    text.push(if file.is_closed { b' ' } else { b'*' });
    text.extend(file.kind.bytes());
    text.push(if file.is_locked { b'<' } else { b' ' });
    text.resize(LINE_WIDTH, b' ');
    text
}
