//! The file that tells `explain` about a game. `docs/explain.md` has the format.
//!
//! Its types are the runtime's, and hold addresses. So each name in the text is first replaced by
//! its address, which leaves the lines where they were for the errors that follow.

use std::ops::Range;

use ferric64_inspect::explain::guide::{Group, Guide, OTHER, ROUND, Start};
use ferric64_runtime::{Script, parse_number};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::Profile;
use super::source::{Result, Source, quoted};

/// What a name in the file stands for.
#[derive(Clone, Copy)]
enum Place {
    Address,
    /// An address and a stride.
    Column,
}

pub(super) fn read(mut source: Source, profile: &Profile) -> Result<Guide> {
    source.parse::<toml::Table>()?;
    let mut names = Vec::new();
    if let Ok(table) = DeTable::parse(&source.text) {
        let (span, value) = (table.span(), DeValue::Table(table.into_inner()));
        find_names(&Spanned::new(span, value), &mut Vec::new(), &mut names);
    }
    names.sort_by_key(|(span, ..)| span.start);
    let (mut text, mut done) = (String::new(), 0);
    for (span, place, name) in names {
        let (at, stride) = locate(&name, profile).map_err(|e| source.error_at(span.clone(), e))?;
        text += &source.text[done..span.start];
        text += &match place {
            Place::Address => at.to_string(),
            Place::Column => format!("{{ at = {at}, stride = {stride} }}"),
        };
        done = span.end;
    }
    source.text = text + &source.text[done..];

    let mut guide: Guide = source.parse()?;
    if let Some(start) = &mut guide.start {
        complete_start(start, profile).map_err(|e| source.error(format!("`start`: {e}")))?;
    }
    for group in &guide.groups {
        let name = quoted(&group.name);
        check_group(group).map_err(|e| source.error(format!("the group {name}: {e}")))?;
    }
    Ok(guide)
}

fn find_names<'a>(
    value: &'a Spanned<DeValue>,
    path: &mut Vec<&'a str>,
    names: &mut Vec<(Range<usize>, Place, String)>,
) {
    match value.get_ref() {
        DeValue::Array(items) => items.iter().for_each(|item| find_names(item, path, names)),
        DeValue::Table(table) => {
            for (key, value) in table {
                path.push(key.get_ref());
                find_names(value, path, names);
                path.pop();
            }
        }
        DeValue::String(name) => {
            let place = match path[..] {
                ["start", ..] | ["groups", "becomes", ..] => return,
                ["groups", "fields" | "cast", _] => Place::Column,
                ["quiet"] | [.., "at" | "until"] => Place::Address,
                _ => return,
            };
            names.push((value.span(), place, name.to_string()));
        }
        _ => {}
    }
}

/// The address and stride of `routine`, `variable` or `table.field`, perhaps with `+ N`.
fn locate(text: &str, profile: &Profile) -> std::result::Result<(u16, u16), String> {
    let (name, offset) = text.split_once('+').unwrap_or((text, "0"));
    let offset: u16 = parse_number(offset.trim()).map_err(|error| error.to_string())?;
    let name = name.trim();
    let routines = profile.routines.iter().filter(|r| r.name == name);
    let variables = profile.variables.iter().filter(|v| v.name == name);
    let fields = profile.tables.iter().flat_map(|table| {
        let wanted = name
            .strip_prefix(&table.name)
            .and_then(|rest| rest.strip_prefix('.'));
        let fields = table.fields.iter().filter(|field| field.mask.is_none());
        fields.filter(move |field| Some(field.name.as_str()) == wanted)
    });
    let mut places = (routines.map(|routine| (routine.at, 1)))
        .chain(variables.map(|variable| (*variable.range.start(), 1)))
        .chain(fields.map(|field| (field.at, field.stride)));
    let name = quoted(name);
    let unknown = || format!("the profile has no routine, variable or `table.field` called {name}");
    let (at, stride) = places.next().ok_or_else(unknown)?;
    let at = at.checked_add(offset).ok_or("the address is past $FFFF")?;
    Ok((at, stride))
}

fn complete_start(start: &mut Start, profile: &Profile) -> std::result::Result<(), String> {
    if !(1..=2).contains(&start.joystick) {
        return Err("`joystick` is 1 or 2".to_owned());
    }
    start.script = with_addresses(&start.script, profile)?;
    Script::parse(&start.script_for(1)).map_err(|error| format!("`script`: {error}"))?;
    for (name, script) in &mut start.scenes {
        *script = with_addresses(script, profile)?;
        Script::parse(script).map_err(|error| format!("{}: {error}", quoted(name)))?;
    }
    Ok(())
}

/// Replaces each `{name}` but the round's number.
fn with_addresses(script: &str, profile: &Profile) -> std::result::Result<String, String> {
    let mut parts = script.split('{');
    let mut text = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (name, rest) = part.split_once('}').ok_or("a `{` is not closed")?;
        text += &match format!("{{{name}}}") == ROUND {
            true => format!("{ROUND}{rest}"),
            false => format!("${:04X}{rest}", locate(name, profile)?.0),
        };
    }
    Ok(text)
}

fn check_group(group: &Group) -> std::result::Result<(), String> {
    if group.first > group.last {
        return Err("`first` is greater than `last`".to_owned());
    }
    if group.turns.iter().any(|turn| turn.stride == 0) {
        return Err("a turn's `stride` is at least 1".to_owned());
    }
    let mut fields = [&group.present, &group.kind]
        .into_iter()
        .chain(group.becomes.keys());
    if let Some(field) = fields.find(|&field| !group.fields.contains_key(field)) {
        return Err(format!("{} is not one of its `fields`", quoted(field)));
    }
    let is_value = |key: &&String| key.parse().is_ok_and(|byte: u8| byte.to_string() == **key);
    let mut keys = group.becomes.values().flat_map(|words| words.keys());
    match keys.find(|key| !is_value(key) && *key != OTHER) {
        Some(key) => Err(format!(
            "{} is neither a decimal byte nor `{OTHER}`",
            quoted(key)
        )),
        None => Ok(()),
    }
}
