//! Files that hold much besides labels: ld65's debug and map files, and KickAssembler's debug file.

use std::collections::HashMap;

use super::{Labels, address};

/// `None` if the file is none of these.
pub(super) fn read(lines: &[&str]) -> Option<Labels> {
    (ld65_debug(lines))
        .or_else(|| ld65_map(lines))
        .or_else(|| kick_assembler_debug(lines))
}

/// The `key=value` pairs of each line of one kind.
fn records<'a>(lines: &[&'a str], kind: &str) -> impl Iterator<Item = HashMap<&'a str, &'a str>> {
    lines.iter().filter_map(move |line| {
        let (_, pairs) =
            (line.split_once(char::is_whitespace)).filter(|(word, _)| *word == kind)?;
        let pairs = pairs
            .trim_start()
            .split(',')
            .filter_map(|pair| pair.split_once('='));
        Some(
            pairs
                .map(|(key, value)| (key, value.trim_matches('"')))
                .collect(),
        )
    })
}

fn ld65_debug(lines: &[&str]) -> Option<Labels> {
    let mut symbols = Vec::from_iter(records(lines, "sym").filter(|sym| sym.contains_key("name")));
    let scopes = records(lines, "scope");
    let scopes = scopes.filter_map(|scope| Some((*scope.get("id")?, *scope.get("name")?)));
    let scopes = HashMap::<_, _>::from_iter(scopes.filter(|(_, name)| !name.is_empty()));
    // Of two names for one address the first wins, and a label is likelier than a constant.
    symbols.sort_by_key(|symbol| symbol.get("type") != Some(&"lab"));
    let labels = symbols.iter().filter_map(|symbol| {
        let name = match symbol.get("scope").and_then(|id| scopes.get(id)) {
            Some(scope) => format!("{scope:.32}.{}", symbol["name"]),
            None => symbol["name"].to_owned(),
        };
        Some((name, address(symbol.get("val")?)?))
    });
    (!symbols.is_empty()).then(|| labels.collect())
}

/// Each line has one or two of `name 00080D RLA`.
fn ld65_map(lines: &[&str]) -> Option<Labels> {
    let is_heading = |line: &&str| line.starts_with("Exports");
    let list = &lines[lines
        .iter()
        .position(|line| is_heading(line) && line.ends_with(':'))?
        + 1..];
    let rows = list.iter().take_while(|line| !line.ends_with(':'));
    let words = rows.flat_map(|line| line.split_whitespace());
    let words = Vec::from_iter(words.filter(|word| !word.starts_with('-')));
    let labels = words
        .as_chunks()
        .0
        .iter()
        .filter_map(|&[name, value, _flags]| {
            Some((name.to_owned(), u16::from_str_radix(value, 16).ok()?))
        });
    Some(labels.collect())
}

/// Each line of `<Labels>` starts with `segment,$080d,name`.
fn kick_assembler_debug(lines: &[&str]) -> Option<Labels> {
    let list = &lines[lines.iter().position(|line| line.starts_with("<Labels"))? + 1..];
    let rows = list.iter().take_while(|line| !line.starts_with('<'));
    let labels = rows.filter_map(|line| {
        let mut fields = line.split(',').skip(1);
        let address = address(fields.next()?)?;
        Some((fields.next()?.to_owned(), address))
    });
    Some(labels.collect())
}
