//! Label files, as VICE, ld65, ACME, 64tass and KickAssembler write them.

use std::path::{Path, PathBuf};

use crate::text_file;

/// The labels of one file, in its order.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Symbols {
    pub(crate) labels: Vec<(String, u16)>,
}

/// Why a label file cannot be used. The message names the file.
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
        let error = |problem| SymbolsError {
            path: path.to_owned(),
            problem,
        };
        let text = text_file::read(path).map_err(|cause| error(cause.to_string()))?;
        let symbols = Symbols::parse(&text);
        if symbols.labels.is_empty() {
            let forms = "`al C:080d .name`, `name = $080d` or `.label name=$080d`";
            return Err(error(format!("no labels: expected lines like {forms}")));
        }
        Ok(symbols)
    }

    pub(crate) fn parse(text: &str) -> Symbols {
        let statements = text.split(['\n', '\r']).map(without_comment);
        let labels = statements.filter_map(|line| monitor_label(line).or_else(|| assignment(line)));
        Symbols {
            labels: labels.map(|(name, at)| (name.to_owned(), at)).collect(),
        }
    }
}

fn without_comment(line: &str) -> &str {
    let end = [";", "//"].iter().filter_map(|mark| line.find(mark)).min();
    line[..end.unwrap_or(line.len())].trim()
}

/// `al C:080d .name`
fn monitor_label(line: &str) -> Option<(&str, u16)> {
    let mut words = line.split_whitespace();
    let (command, address, name) = (words.next()?, words.next()?, words.next()?);
    let is_command = |known| command.eq_ignore_ascii_case(known);
    // Any other prefix is a disk drive's memory.
    let address = address
        .strip_prefix("C:")
        .or(address.strip_prefix("c:"))
        .unwrap_or(address);
    let address = u16::from_str_radix(address.trim_start_matches('$'), 16).ok()?;
    (is_command("al") || is_command("add_label")).then_some((name.trim_start_matches('.'), address))
}

/// `name = $080d`, `name := 2061` or `.label name=$80d {`
fn assignment(line: &str) -> Option<(&str, u16)> {
    let (left, right) = line.split_once('=')?;
    let words: Vec<_> = left.trim_end_matches(':').split_whitespace().collect();
    let name = match words[..] {
        [name] => name,
        [directive, name] if directive.eq_ignore_ascii_case(".label") => name,
        // ACME marks the symbols that it knows to be addresses.
        [directive, name] if directive.eq_ignore_ascii_case("!addr") => name,
        _ => return None,
    };
    let value = right.trim_end_matches('{').trim();
    Some((name, ferric64_runtime::parse_number(value).ok()?))
}
