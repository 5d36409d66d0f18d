//! Tells, with nothing compiled, whether the bundled game has been edited since it was regenerated.
//!
//! `cargo xtask regen` leaves a hash of each folder of sources, which is committed with its output.

use std::path::{Path, PathBuf};
use std::{fs, io};

const SOURCES: [(&str, &str); 2] = [("kernal", "runtime/kernal"), ("suds", "games/suds")];
/// Built files and editors' backups have others.
const EXTENSIONS: [&str; 5] = ["asm", "input", "rs", "toml", "txt"];

/// The checkout's top folder.
pub fn root() -> &'static Path {
    let mut folders = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors();
    folders.nth(2).expect("the launcher is in a workspace")
}

/// Each stamp's path, and what it should hold.
pub fn stamps() -> io::Result<Vec<(PathBuf, Vec<u8>)>> {
    let stamp = |(name, folder)| {
        let text = format!("{:016x}\n", hash(&root().join(folder))?);
        Ok((root().join("xtask/launcher/stamps").join(name), text.into()))
    };
    SOURCES.into_iter().map(stamp).collect()
}

pub fn is_fresh() -> bool {
    let holds = |(path, stamp): &(PathBuf, Vec<u8>)| {
        fs::read(path).is_ok_and(|found| found.trim_ascii() == stamp.trim_ascii())
    };
    stamps().is_ok_and(|stamps| stamps.iter().all(holds))
}

/// The sum of the FNV-1a hashes of each source's name and text, whatever ends its lines.
fn hash(folder: &Path) -> io::Result<u64> {
    let mut sum = 0u64;
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let (path, name) = (entry.path(), entry.file_name().into_encoded_bytes());
        if path.is_dir() {
            sum = sum.wrapping_add(hash(&path)?);
        } else if is_source(&path) && !name.starts_with(b".") {
            let bytes = name.into_iter().chain(fs::read(path)?);
            let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3);
            let text = bytes.filter(|&byte| byte != b'\r');
            sum = sum.wrapping_add(text.fold(0xCBF2_9CE4_8422_2325u64, mix));
        }
    }
    Ok(sum)
}

fn is_source(path: &Path) -> bool {
    (path.extension()).is_some_and(|found| EXTENSIONS.iter().any(|known| found == *known))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_edit_of_a_source_changes_the_hash() {
        let folder = std::env::temp_dir().join(format!("ferric64-stamp-{}", std::process::id()));
        fs::create_dir_all(folder.join("art")).unwrap();
        let after = |name, text| {
            fs::write(folder.join(name), text).unwrap();
            hash(&folder).unwrap()
        };
        let first = after("art/a.txt", "one\n");
        assert_eq!(after("art/a.txt", "one\r\n"), first);
        assert_eq!(after("a.prg", "built"), first);
        assert_ne!(after("art/a.txt", "two\n"), first);
        fs::remove_dir_all(folder).unwrap();
    }
}
