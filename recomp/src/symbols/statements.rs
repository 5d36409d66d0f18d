//! Files of monitor commands, or of assignments that an assembler could read again.

use std::num::IntErrorKind;

use super::{Labels, address, marked_as_hex, without_comment};

/// Besides `=` and `:=`.
const EQUATES: [&str; 4] = ["equ", ".equ", "epz", ".eq"];
/// What may stand before a name.
const DIRECTIVES: [&str; 5] = [".label", "!addr", "!address", ".export", ".exportzp"];

pub(super) fn read(lines: &[&str]) -> Result<Labels, String> {
    let mut labels = Vec::new();
    // KickAssembler's braces.
    let mut scopes = Vec::new();
    for (number, line) in (1..).zip(lines) {
        let line = without_comment(line);
        let statement = line.trim_end_matches('{');
        let label = match monitor_arguments(statement) {
            Some(arguments) => monitor_label(&arguments)
                .map_err(|Malformed| format!("line {number}: expected `al ADDRESS .NAME`"))?,
            None => assignment(statement),
        };
        labels.extend(label.map(|(name, address)| match scopes.last() {
            Some(scope) => (format!("{scope}.{name}"), address),
            None => (name.to_owned(), address),
        }));
        if line.ends_with('{') {
            scopes.push(scope_name(statement));
        } else if line == "}" {
            scopes.pop();
        }
    }
    Ok(labels)
}

struct Malformed;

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
    let is_command = matches!(command.as_str(), "al" | "add_label") && sides(statement).is_none();
    is_command.then(|| words.collect())
}

/// `C:080d .name`. There is none for a drive's memory, or for a value that is too large.
fn monitor_label<'a>(arguments: &[&'a str]) -> Result<Option<(&'a str, u16)>, Malformed> {
    let [place, name] = arguments else {
        return Err(Malformed);
    };
    let (memory, digits) = place.split_once(':').unwrap_or(("C", place));
    match u16::from_str_radix(marked_as_hex(digits).unwrap_or(digits), 16) {
        Ok(address) if memory.eq_ignore_ascii_case("C") => {
            Ok(Some((name.trim_start_matches('.'), address)))
        }
        Err(error) if *error.kind() != IntErrorKind::PosOverflow => Err(Malformed),
        _ => Ok(None),
    }
}

fn is_one_of(words: &[&str], word: &str) -> bool {
    words.iter().any(|known| known.eq_ignore_ascii_case(word))
}

/// What stands before and after `=` or `equ`.
fn sides(statement: &str) -> Option<(&str, &str)> {
    statement.split_once('=').or_else(|| {
        let (rest, value) = statement.trim_end().rsplit_once(char::is_whitespace)?;
        let (left, word) = rest.trim_end().rsplit_once(char::is_whitespace)?;
        is_one_of(&EQUATES, word).then_some((left, value))
    })
}

/// `name = $080d`, `name := 2061`, `name: equ 080dh` or `.label name=$80d`
fn assignment(statement: &str) -> Option<(&str, u16)> {
    let (left, value) = sides(statement)?;
    let mut words = left.trim_end().trim_end_matches(':').split_whitespace();
    let name = words.next_back()?;
    // 64tass's dump starts with `file:line:column:`.
    let is_prefix = |word: &str| word.ends_with(':') || is_one_of(&DIRECTIVES, word);
    // ACME puts `+2` after a name that must be assembled as two bytes.
    let name = name.split_once('+').map_or(name, |(name, _)| name);
    let is_label = words.next_back().is_none_or(is_prefix) && name != "*";
    is_label.then_some((name, address(value.trim())?))
}
