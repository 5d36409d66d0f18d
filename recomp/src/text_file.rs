//! Reading a profile or a label file: UTF-8, or UTF-16 after a byte-order mark.

use std::io;
use std::path::Path;

use ferric64_player::system::files::read_at_most;

const LIMIT: usize = 16 << 20;

/// The text, and whether any bytes had to be replaced.
fn decode(path: &Path) -> io::Result<(String, bool)> {
    let bytes = read_at_most(path, LIMIT)?;
    let (text, _, is_damaged) = encoding_rs::UTF_8.decode(&bytes);
    Ok((text.into_owned(), is_damaged))
}

pub fn read(path: &Path) -> io::Result<String> {
    match decode(path)? {
        (text, false) => Ok(text),
        (_, true) => Err(io::Error::other("not UTF-8 text")),
    }
}

/// For a file of which only the ASCII counts.
pub fn read_lossy(path: &Path) -> io::Result<String> {
    Ok(decode(path)?.0)
}
