//! Reading a profile or a label file.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

const LIMIT_MIB: u64 = 16;

/// The file's text, without a byte-order mark.
pub fn read(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    let limit = LIMIT_MIB << 20;
    File::open(path)?.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit {
        let cause = format!("the file is larger than the limit of {LIMIT_MIB} MiB");
        return Err(io::Error::other(cause));
    }
    let text = str::from_utf8(&bytes).map_err(|_| io::Error::other("not UTF-8 text"))?;
    Ok(text.trim_start_matches('\u{FEFF}').to_owned())
}
