//! Label files, as VICE, ld65, ACME, 64tass and KickAssembler write them.

use std::num::IntErrorKind;
use std::path::{Path, PathBuf};

use crate::text_file;

/// The labels of one file, in its order.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Symbols {
    pub(crate) labels: Vec<(String, u16)>,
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
        let text = text_file::read(path).map_err(|cause| cause.to_string());
        let symbols = text.and_then(|text| Symbols::parse(&text));
        symbols.map_err(|problem| SymbolsError {
            path: path.to_owned(),
            problem,
        })
    }

    pub(crate) fn parse(text: &str) -> Result<Symbols, String> {
        let mut labels = Vec::new();
        // KickAssembler's braces.
        let mut scopes = Vec::new();
        for (number, line) in (1..).zip(text.lines().flat_map(|line| line.split('\r'))) {
            let line = without_comment(line);
            let statement = line.trim_end_matches('{');
            let label = match monitor_arguments(statement) {
                Some(arguments) => monitor_label(&arguments)
                    .map_err(|Malformed| format!("line {number}: expected `al ADDRESS .NAME`"))?,
                None => assignment(statement),
            };
            if let Some((name, address)) = label.filter(|(name, _)| !is_the_linkers(name)) {
                let name = match scopes.last() {
                    Some(scope) => format!("{scope}.{name}"),
                    None => name.to_owned(),
                };
                labels.push((name, address));
            }
            if line.ends_with('{') {
                scopes.push(scope_name(statement));
            } else if line == "}" {
                scopes.pop();
            }
        }
        if labels.is_empty() {
            let forms = "`al C:080d .name`, `name = $080d` or `.label name=$080d`";
            return Err(format!("no labels: expected lines like {forms}"));
        }
        Ok(Symbols { labels })
    }
}

struct Malformed;

fn without_comment(line: &str) -> &str {
    let marks = [";", "//", "#"];
    let end = marks.iter().filter_map(|mark| line.find(mark)).min();
    line[..end.unwrap_or(line.len())].trim()
}

/// ld65 adds segments' sizes and offsets, such as `__BSS_SIZE__`, as if they were addresses.
fn is_the_linkers(name: &str) -> bool {
    name.starts_with("__") && name.ends_with("__")
}

/// The name in `.label name=$80d` or `.namespace name`, cut short since each label repeats it.
fn scope_name(statement: &str) -> String {
    let left = statement.split('=').next().unwrap_or_default();
    let name = left.split_whitespace().last().unwrap_or_default();
    name.chars().take(32).collect()
}

/// What follows VICE's command for a label.
fn monitor_arguments(statement: &str) -> Option<Vec<&str>> {
    let mut words = statement.split_whitespace();
    let command = words.next()?.to_ascii_lowercase();
    let is_command = matches!(command.as_str(), "al" | "add_label") && !statement.contains('=');
    is_command.then(|| words.collect())
}

/// `C:080d .name`. There is none for a drive's memory, or for a value that is too large.
fn monitor_label<'a>(arguments: &[&'a str]) -> Result<Option<(&'a str, u16)>, Malformed> {
    let [place, name] = arguments else {
        return Err(Malformed);
    };
    let (memory, digits) = place.split_once(':').unwrap_or(("C", place));
    match u16::from_str_radix(digits.trim_start_matches('$'), 16) {
        Ok(address) if memory.eq_ignore_ascii_case("C") => {
            Ok(Some((name.trim_start_matches('.'), address)))
        }
        Err(error) if *error.kind() != IntErrorKind::PosOverflow => Err(Malformed),
        _ => Ok(None),
    }
}

/// `name = $080d`, `name := 2061` or `.label name=$80d`
fn assignment(statement: &str) -> Option<(&str, u16)> {
    let (left, value) = statement.split_once('=')?;
    let mut words = left.trim_end_matches(':').split_whitespace();
    let name = words.next_back()?;
    // ACME marks known addresses with `!addr`; 64tass's dump starts with `file:line:column:`.
    let is_prefix = |word: &str| {
        word.ends_with(':') || [".label", "!addr"].contains(&word.to_ascii_lowercase().as_str())
    };
    // ACME puts `+2` after a name that must be assembled as two bytes.
    let name = name.split_once('+').map_or(name, |(name, _)| name);
    let address = ferric64_runtime::parse_number(value.trim()).ok()?;
    words
        .next_back()
        .is_none_or(is_prefix)
        .then_some((name, address))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Checks a file as it is, and as other systems save it.
    #[track_caller]
    fn check(text: &str, expected: &[(&str, u16)]) {
        let forms = [
            text.to_owned(),
            format!("\u{FEFF}{}", text.replace('\n', "\r\n")),
            text.replace('\n', "\r"),
            text.replace('\n', " \n\n").replace(' ', "\t"),
        ];
        for form in forms {
            let file = tempfile::NamedTempFile::new().unwrap();
            std::fs::write(&file, &form).unwrap();
            let labels = Symbols::load(file.path()).unwrap().labels;
            let labels = Vec::from_iter(labels.iter().map(|(name, at)| (name.as_str(), *at)));
            assert_eq!(labels, expected, "{form:?}");
        }
    }

    #[test]
    fn vice() {
        let text = "al C:080d .x\nbreak 080d\nal 8:0500 .drive\nAL c:$C000 y\n\
            add_label 10 .z\nal C:12345 .big\nal C:fffffffb .minus\ncond 1 if A == 3\n";
        check(text, &[("x", 0x080D), ("y", 0xC000), ("z", 0x10)]);
    }

    #[test]
    fn ld65() {
        let text = "al 000E66 .y\nal 000002 .__BSS_SIZE__\nal 000840 ._main\nal 000842 .@1\n";
        check(text, &[("y", 0x0E66), ("_main", 0x0840), ("@1", 0x0842)]);
    }

    #[test]
    fn acme() {
        let text = "\tstart\t= $2860\t; unused\n!addr\tscreen\t= $400\n\twide+2\t= $00fb\n\
            \tpi\t= 3.14\n\tminus\t= $fffffffb\n\tal\t= $10\n";
        let expected = [
            ("start", 0x2860),
            ("screen", 0x400),
            ("wide", 0xFB),
            ("al", 0x10),
        ];
        check(text, &expected);
    }

    #[test]
    fn tass() {
        let text = "start := 2061\nlong_name= $814\ntext = \"a;b\"\nlist = [1,2]\nflag = true\n\
            minus = -5\nt.s:15:1: block.inner = $810\nal dbb .a:_b\n";
        let expected = [
            ("start", 2061),
            ("long_name", 0x814),
            ("block.inner", 0x810),
            ("a:_b", 0xDBB),
        ];
        check(text, &expected);
    }

    #[test]
    fn kick_assembler() {
        let text = ".label x=$61\n.label irq=$900 {\n  .label loop=$902\n}\n\
            .namespace music {\n  .label play=$1003 // once a frame\n}\n.const n=3\n.label y=$62\n";
        let expected = [
            ("x", 0x61),
            ("irq", 0x900),
            ("irq.loop", 0x902),
            ("music.play", 0x1003),
            ("y", 0x62),
        ];
        check(text, &expected);
    }

    #[test]
    fn other_files_are_refused() {
        for (bytes, cause) in [
            (&b""[..], "no labels"),
            (b"lda #1\nrts\n", "no labels"),
            (b"\x01\x08\xA9\xFF", "not UTF-8 text"),
            (
                b"al 10 .x\nal C:08zd .y\n",
                "line 2: expected `al ADDRESS .NAME`",
            ),
            (b"al 10 .x\r\n\r\nal C:08", "line 3: expected"),
        ] {
            let file = tempfile::NamedTempFile::new().unwrap();
            std::fs::write(&file, bytes).unwrap();
            let message = Symbols::load(file.path()).unwrap_err().to_string();
            let start = format!("{}: {cause}", file.path().display());
            assert!(message.starts_with(&start), "{message}");
        }
    }
}
