//! The file that tells `explain` about a game. `docs/explain.md` has the format.
//!
//! An entry is a part as it is written, with names. Checking it gives the same with addresses.

mod faults;
mod place;
mod start;

use std::collections::BTreeMap;

use ferric64_inspect::explain::guide::{
    Cast, Decisions, Group, Guide, Index, Lists, OTHER, Turn, Wording,
};
use serde::Deserialize;
use toml::Spanned;
use toml::de::DeTable;

use self::faults::Faults;
use self::place::{Place, Places, Written};
use self::start::StartEntry;
use super::Profile;
use super::source::{Result, Source, quoted};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct GroupEntry {
    name: String,
    first: Spanned<u8>,
    last: u8,
    turns: Vec<TurnEntry>,
    fields: BTreeMap<String, Place>,
    present: Spanned<String>,
    kind: Spanned<String>,
    #[serde(default)]
    first_kind: u8,
    kinds: Vec<String>,
    #[serde(default)]
    middle: [i16; 2],
    #[serde(default)]
    becomes: BTreeMap<Spanned<String>, BTreeMap<Spanned<String>, String>>,
    cast: Option<CastEntry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct TurnEntry {
    at: Place,
    until: Option<Place>,
    index: Option<Place>,
    stride: Option<Spanned<u8>>,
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
    let faults = Faults::default();
    let guide = match DeTable::parse(&source.text) {
        Ok(document) => {
            let faults = &faults;
            check(
                document.into_inner(),
                &source.text,
                Places { faults, profile },
            )
        }
        // What follows a slip of syntax cannot be read.
        Err(error) => {
            faults.add_toml(0..0, &error);
            Guide::default()
        }
    };
    faults.check(source).map(|()| guide)
}

fn check(document: DeTable, text: &str, places: Places) -> Guide {
    let (faults, mut guide) = (places.faults, Guide::default());
    for (key, value) in document {
        match key.get_ref().as_ref() {
            "start" => {
                let start = faults.entry::<StartEntry>(value);
                guide.start = start.map(|start| start.check(text, places));
            }
            "quiet" => {
                let quiet = faults.entries::<Place>(value).into_iter();
                guide.quiet = quiet.map(|place| places.address(&place)).collect();
            }
            "groups" => {
                let groups = faults.entries::<GroupEntry>(value).into_iter();
                guide.groups = groups.map(|group| group.check(places)).collect();
            }
            "decisions" => {
                let check = |DecisionsEntry { at, branches }| {
                    let at = places.address(&at);
                    Decisions { at, branches }
                };
                guide.decisions = faults.entries(value).into_iter().map(check).collect();
            }
            other => {
                let known = "`start`, `quiet`, `groups`, `decisions`";
                let problem = format!("unknown field {}, expected one of {known}", quoted(other));
                faults.add(key.span(), problem);
            }
        }
    }
    guide
}

impl GroupEntry {
    fn check(self, places: Places) -> Group {
        self.check_fields(places.faults);
        let column = |(name, place)| (name, places.column(&place));
        let words = |(value, words): (Spanned<String>, _)| (value.into_inner(), words);
        let becomes = self.becomes.into_iter();
        Group {
            name: self.name,
            first: self.first.into_inner(),
            last: self.last,
            turns: self.turns.iter().map(|turn| turn.check(places)).collect(),
            fields: self.fields.into_iter().map(column).collect(),
            present: self.present.into_inner(),
            kind: self.kind.into_inner(),
            first_kind: self.first_kind,
            kinds: self.kinds,
            middle: self.middle,
            becomes: becomes
                .map(|(field, all)| (field.into_inner(), all.into_iter().map(words).collect()))
                .collect(),
            cast: self.cast.map(|cast| cast.check(places)),
        }
    }

    fn check_fields(&self, faults: &Faults) {
        let group = quoted(&self.name);
        let fault = |span, problem: &str| faults.add(span, format!("the group {group}: {problem}"));
        if *self.first.get_ref() > self.last {
            fault(self.first.span(), "`first` is greater than `last`");
        }
        let fields = [&self.present, &self.kind]
            .into_iter()
            .chain(self.becomes.keys());
        for field in fields.filter(|field| !self.fields.contains_key(field.get_ref())) {
            let name = quoted(field.get_ref());
            fault(field.span(), &format!("{name} is not one of its `fields`"));
        }
        let is_value =
            |key: &str| key == OTHER || key.parse().is_ok_and(|byte: u8| byte.to_string() == key);
        let keys = self.becomes.values().flat_map(|words| words.keys());
        for key in keys.filter(|key| !is_value(key.get_ref())) {
            let value = quoted(key.get_ref());
            fault(
                key.span(),
                &format!("{value} is neither a decimal byte nor `{OTHER}`"),
            );
        }
    }
}

impl TurnEntry {
    fn check(&self, places: Places) -> Turn {
        let index = |place: &Place| match (place.get_ref(), places.wrapped_address(place)) {
            (Written::Name(name), _) if name == "a" => Index::A,
            (Written::Name(name), _) if name == "x" => Index::X,
            (Written::Name(name), _) if name == "y" => Index::Y,
            (_, Some(address)) => Index::At(address),
            _ => {
                let forms = r#"`index` is "a", "x", "y" or { at = ADDRESS }"#;
                places.faults.add(place.span(), forms);
                Index::X
            }
        };
        if let Some(zero) = self.stride.as_ref().filter(|stride| *stride.get_ref() == 0) {
            places
                .faults
                .add(zero.span(), "a turn's `stride` is at least 1");
        }
        Turn {
            at: places.address(&self.at),
            until: self.until.as_ref().map(|until| places.address(until)),
            index: self.index.as_ref().map_or(Index::X, index),
            stride: self.stride.as_ref().map_or(1, |stride| *stride.get_ref()),
        }
    }
}

impl CastEntry {
    fn check(self, places: Places) -> Cast {
        Cast {
            routine: self.routine.map(|place| places.column(&place)),
            shape: places.column(&self.shape),
            colour: places.column(&self.colour),
            multicolour: self.multicolour,
            lists: self.lists.map(|lists| Lists {
                at: places.address(&lists.at),
                stride: lists.stride,
                rounds: lists.rounds,
                entry_size: lists.entry_size,
                kind_mask: lists.kind_mask,
            }),
        }
    }
}
