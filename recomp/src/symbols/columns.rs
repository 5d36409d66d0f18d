//! Tables with a name and an address on each line, in either order, as DASM and xa write them.

use super::{Labels, marked_as_hex, without_comment};

const DASM_HEADING: [&str; 3] = ["---", "Symbol", "List"];
/// DASM's mark on a symbol that holds text.
const DASM_STRING: &str = "str";

/// A name, and its address as it was written.
type Row<'a> = (&'a str, &'a str);

pub(super) fn read(lines: &[&str]) -> Result<Labels, String> {
    // In a listing, the table follows the source.
    let is_heading = |line: &&str| words(line).starts_with(&DASM_HEADING);
    let heading = lines.iter().position(is_heading);
    let lines = lines[heading.unwrap_or(0)..].iter();
    let lines = lines.map(|line| words(without_comment(line)));
    let lines = lines.filter(|words| words.len() > 1 && !words[0].starts_with("---"));
    let lines = Vec::from_iter(lines.filter(|words| words.get(2) != Some(&DASM_STRING)));
    let rows = |name: usize, value: usize| -> Vec<Row> {
        let rows = lines.iter().map(|words| (words[name], words[value]));
        rows.filter(|(name, value)| is_name(name) && digits(value).is_some())
            .collect()
    };
    let (name_first, address_first) = (rows(0, 1), rows(1, 0));
    let rows = match address_first.len() > name_first.len() {
        true => address_first,
        false => name_first,
    };
    // Some lines of any text may look like a row, as `jsr $1000` does.
    if heading.is_none() && 4 * rows.len() < 3 * lines.len() {
        return Ok(Vec::new());
    }
    let may_be_decimal =
        |(_, value): &Row| value.bytes().all(|c| c.is_ascii_digit()) && !value.starts_with('0');
    if let Some((name, value)) = rows.first()
        && heading.is_none()
        && rows.iter().all(may_be_decimal)
    {
        let name = String::from_iter(name.chars().take(64));
        return Err(format!(
            "the addresses may be decimal or hexadecimal: write `{name} = {value}` or `{name} = ${value}`"
        ));
    }
    let label = |(name, value): Row| {
        let address = u16::from_str_radix(digits(value)?, 16).ok()?;
        Some((name.trim_matches(['.', ':']).to_owned(), address))
    };
    Ok(rows.into_iter().filter_map(label).collect())
}

fn words(line: &str) -> Vec<&str> {
    let words = line.split(|c: char| c == ',' || c.is_whitespace());
    words.filter(|word| !word.is_empty()).take(3).collect()
}

/// DASM starts a local name with a number and a dot.
fn is_name(word: &str) -> bool {
    let is_number = word.starts_with(|c: char| c.is_ascii_digit() || c == '$');
    word.contains(|c: char| c.is_alphabetic() || c == '_') && (!is_number || word.contains('.'))
}

/// The hexadecimal digits of `$80d`, or of `080d` with or without a bank before a colon.
fn digits(word: &str) -> Option<&str> {
    let word = word.trim_end_matches(':').rsplit(':').next()?;
    let digits = marked_as_hex(word).or(Some(word).filter(|word| (4..=8).contains(&word.len())))?;
    (!digits.is_empty() && digits.bytes().all(|c| c.is_ascii_hexdigit())).then_some(digits)
}
