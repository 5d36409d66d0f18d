//! Label files, as assemblers, linkers and monitors write them. `docs/profiles.md` lists them.

mod columns;
mod debug_files;
mod statements;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};

use crate::text_file;

type Labels = Vec<(String, u16)>;

/// The labels of one file, in its order.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Symbols {
    pub(crate) labels: Labels,
}

/// Why a label file cannot be used. The message names the file, and the line if there is one.
#[derive(Debug, thiserror::Error)]
#[error("{}: {problem}", path.display())]
pub struct SymbolsError {
    path: PathBuf,
    problem: String,
}

impl Symbols {
    /// Reads a label file of any kind, going by its content. Lines that give no address a name,
    /// such as other monitor commands and other values, are passed over.
    pub fn load(path: &Path) -> Result<Symbols, SymbolsError> {
        let text = text_file::read_lossy(path).map_err(|cause| cause.to_string());
        let symbols = text.and_then(|text| Symbols::parse(&text));
        symbols.map_err(|problem| SymbolsError {
            path: path.to_owned(),
            problem,
        })
    }

    pub(crate) fn parse(text: &str) -> Result<Symbols, String> {
        let lines = text.lines().flat_map(|line| line.split('\r'));
        let lines = Vec::from_iter(lines.map(str::trim));
        let mut labels = match debug_files::read(&lines) {
            Some(labels) => labels,
            None => statements::read(&lines)?,
        };
        if labels.is_empty() {
            labels = columns::read(&lines)?;
        }
        labels.retain(|(name, _)| is_a_label(name));
        if labels.is_empty() {
            let forms = "`al C:080d .name`, `name = $080d`, `name equ $080d` or `name $080d`";
            return Err(format!("no labels: expected lines like {forms}"));
        }
        Ok(Symbols { labels })
    }
}

/// ld65 adds segments' sizes and offsets, such as `__BSS_SIZE__`, as if they were addresses.
fn is_a_label(name: &str) -> bool {
    let is_the_linkers = name.starts_with("__") && name.ends_with("__");
    !is_the_linkers && name.contains(char::is_alphanumeric)
}

fn without_comment(line: &str) -> &str {
    let marks = [";", "//", "#"];
    let end = marks.iter().filter_map(|mark| line.find(mark)).min();
    line[..end.unwrap_or(line.len())].trim()
}

/// The digits of `$80d`, `0x80d`, `&80d` or `080dh`.
fn marked_as_hex(word: &str) -> Option<&str> {
    let mut prefixes = ["$", "0x", "0X", "&"].into_iter();
    let suffixed = word.strip_suffix(['h', 'H']);
    (prefixes.find_map(|prefix| word.strip_prefix(prefix)))
        .or(suffixed.filter(|digits| digits.starts_with(|c: char| c.is_ascii_digit())))
}

/// A number as an assembler's source has it.
fn address(word: &str) -> Option<u16> {
    let (digits, radix) = match (marked_as_hex(word), word.strip_prefix('%')) {
        (Some(digits), _) => (digits, 16),
        (_, Some(digits)) => (digits, 2),
        _ => (word, 10),
    };
    u16::from_str_radix(digits, radix).ok()
}
