//! The file that tells `explain` about a game. `docs/explain.md` has the format.
//!
//! An entry is a part as it is written, with names. Checking it gives the same with addresses.

mod place;
mod start;

use std::collections::BTreeMap;

use ferric64_inspect::explain::guide::{
    Cast, Decisions, Group, Guide, Index, Lists, OTHER, Turn, Wording,
};
use serde::Deserialize;

use self::place::{Place, Places, Written};
use self::start::StartEntry;
use super::Profile;
use super::source::{Result, Source, quoted};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Document {
    start: Option<StartEntry>,
    quiet: Vec<Place>,
    groups: Vec<GroupEntry>,
    decisions: Vec<DecisionsEntry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct GroupEntry {
    name: String,
    first: u8,
    last: u8,
    turns: Vec<TurnEntry>,
    fields: BTreeMap<String, Place>,
    present: String,
    kind: String,
    #[serde(default)]
    first_kind: u8,
    kinds: Vec<String>,
    #[serde(default)]
    middle: [i16; 2],
    #[serde(default)]
    becomes: BTreeMap<String, BTreeMap<String, String>>,
    cast: Option<CastEntry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct TurnEntry {
    at: Place,
    until: Option<Place>,
    index: Option<Place>,
    stride: Option<u8>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CastEntry {
    routine: Option<Place>,
    shape: Place,
    colour: Place,
    #[serde(default)]
    multicolour: Vec<bool>,
    lists: Option<ListsEntry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ListsEntry {
    at: Place,
    stride: Option<u16>,
    rounds: u8,
    entry_size: u8,
    kind_mask: u8,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct DecisionsEntry {
    at: Place,
    branches: Vec<Wording>,
}

pub(super) fn read(source: &Source, profile: &Profile) -> Result<Guide> {
    let (document, places): (Document, _) = (source.parse()?, Places { source, profile });
    let start = document.start.map(|start| start.check(profile)).transpose();
    Ok(Guide {
        quiet: each(&document.quiet, |place| places.address(place))?,
        start: start.map_err(|problem| source.error(format!("`start`: {problem}")))?,
        groups: each(document.groups, |group| group.check(places))?,
        decisions: each(document.decisions, |DecisionsEntry { at, branches }| {
            let at = places.address(&at)?;
            Ok(Decisions { at, branches })
        })?,
    })
}

fn each<E, T>(
    entries: impl IntoIterator<Item = E>,
    check: impl Fn(E) -> Result<T>,
) -> Result<Vec<T>> {
    entries.into_iter().map(check).collect()
}

impl GroupEntry {
    fn check(self, places: Places) -> Result<Group> {
        let fields = each(self.fields, |(name, place)| {
            Ok((name, places.column(&place)?))
        })?;
        let group = Group {
            name: self.name,
            first: self.first,
            last: self.last,
            turns: each(self.turns, |turn| turn.check(places))?,
            fields: fields.into_iter().collect(),
            present: self.present,
            kind: self.kind,
            first_kind: self.first_kind,
            kinds: self.kinds,
            middle: self.middle,
            becomes: self.becomes,
            cast: self.cast.map(|cast| cast.check(places)).transpose()?,
        };
        let about = |problem| format!("the group {}: {problem}", quoted(&group.name));
        check_group(&group).map_err(|problem| places.source.error(about(problem)))?;
        Ok(group)
    }
}

impl TurnEntry {
    fn check(self, places: Places) -> Result<Turn> {
        let index = |place: &Place| match (place.get_ref(), places.wrapped_address(place)) {
            (Written::Name(name), _) if name == "a" => Ok(Index::A),
            (Written::Name(name), _) if name == "x" => Ok(Index::X),
            (Written::Name(name), _) if name == "y" => Ok(Index::Y),
            (_, Some(address)) => address.map(Index::At),
            _ => {
                let forms = r#"`index` is "a", "x", "y" or { at = ADDRESS }"#;
                Err(places.source.error_at(place.span(), forms))
            }
        };
        Ok(Turn {
            at: places.address(&self.at)?,
            until: self.until.map(|until| places.address(&until)).transpose()?,
            index: self.index.as_ref().map_or(Ok(Index::X), index)?,
            stride: self.stride.unwrap_or(1),
        })
    }
}

impl CastEntry {
    fn check(self, places: Places) -> Result<Cast> {
        let lists = self.lists.map(|lists| {
            Ok(Lists {
                at: places.address(&lists.at)?,
                stride: lists.stride,
                rounds: lists.rounds,
                entry_size: lists.entry_size,
                kind_mask: lists.kind_mask,
            })
        });
        Ok(Cast {
            routine: self
                .routine
                .map(|place| places.column(&place))
                .transpose()?,
            shape: places.column(&self.shape)?,
            colour: places.column(&self.colour)?,
            multicolour: self.multicolour,
            lists: lists.transpose()?,
        })
    }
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
