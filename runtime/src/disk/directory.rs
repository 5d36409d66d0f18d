//! Finding files by pattern, and the directory as the BASIC program that `LOAD "$"` reads.

use super::{DIRECTORY_TRACK, Disk, DiskFile, NAME_SIZE, PADDING, TITLE};

const LISTING_ADDRESS: u16 = 0x0401;
const REVERSE_ON: u8 = 0x12;
/// A name's line is padded to this many characters.
const LINE_WIDTH: usize = 27;

impl DiskFile {
    /// `?` stands for any letter, and `*` for all the rest.
    pub(super) fn matches(&self, pattern: &[u8]) -> bool {
        let mut name = self.name.iter();
        for &wanted in pattern.iter().take_while(|&&letter| letter != PADDING) {
            match (wanted, name.next()) {
                (b'*', _) => return true,
                (b'?', Some(_)) => {}
                (_, letter) if letter == Some(&wanted) => {}
                _ => return false,
            }
        }
        name.next().is_none()
    }
}

impl Disk {
    pub(super) fn listing(&self, pattern: &[u8]) -> Vec<u8> {
        let mut program = LISTING_ADDRESS.to_le_bytes().to_vec();
        let mut line = |number: u16, text: &[u8]| {
            // BASIC relinks what it loads, so any link that is not zero will do.
            program.extend([&[1, 1], &number.to_le_bytes(), text, &[0]].concat());
        };

        let spaced = |&letter: &u8| if letter == PADDING { b' ' } else { letter };
        let label = Vec::from_iter(self.header()[TITLE..][..NAME_SIZE + 7].iter().map(spaced));
        let (title, id) = (&label[..NAME_SIZE], &label[NAME_SIZE + 2..]);
        line(0, &[&[REVERSE_ON, b'"'], title, b"\" ", id].concat());

        for file in self.files().iter().filter(|file| file.matches(pattern)) {
            let indent = 4_usize.saturating_sub(file.blocks.to_string().len());
            let mut text = [&b"   "[..indent], b"\"", &file.name, b"\""].concat();
            text.resize(indent + NAME_SIZE + 3, b' ');
            text.extend(file.kind.bytes());
            text.resize(LINE_WIDTH, b' ');
            line(file.blocks, &text);
        }

        let data_tracks = (1..=35).filter(|&track| track != DIRECTORY_TRACK);
        let free = data_tracks.map(|track| u16::from(self.header()[4 * usize::from(track)]));
        line(free.sum(), b"BLOCKS FREE.             ");
        program.extend([0, 0]);
        program
    }
}
