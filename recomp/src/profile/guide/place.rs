//! Addresses and columns, which a guide may give by the names in its profile.

use std::fmt;

use ferric64_inspect::explain::guide::Column;
use ferric64_runtime::parse_number;
use serde::de::value::MapAccessDeserializer;
use serde::de::{self, Deserialize, Deserializer, MapAccess, Visitor};
use toml::Spanned;

use super::faults::Faults;
use crate::profile::Profile;
use crate::profile::source::quoted;

pub(super) type Place = Spanned<Written>;

pub(super) enum Written {
    Number(u16),
    Name(String),
    Table(Box<ColumnEntry>),
}

#[derive(serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ColumnEntry {
    at: Place,
    stride: Option<u8>,
}

/// By hand, since an untagged enum would lose the lines and the causes of errors.
impl<'de> Deserialize<'de> for Written {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Written, D::Error> {
        deserializer.deserialize_any(AnyForm)
    }
}

struct AnyForm;

impl<'de> Visitor<'de> for AnyForm {
    type Value = Written;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an address up to $FFFF, a name, or `{ at = ... }`")
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<Written, E> {
        let too_large = |_| E::invalid_value(de::Unexpected::Signed(number), &self);
        number.try_into().map(Written::Number).map_err(too_large)
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<Written, E> {
        Ok(Written::Name(name.to_owned()))
    }

    fn visit_map<M: MapAccess<'de>>(self, map: M) -> Result<Written, M::Error> {
        Box::deserialize(MapAccessDeserializer::new(map)).map(Written::Table)
    }
}

/// The profile whose names a guide uses. A place that it lacks is a fault, and counts as 0.
#[derive(Clone, Copy)]
pub(super) struct Places<'a> {
    pub faults: &'a Faults,
    pub profile: &'a Profile,
}

impl Places<'_> {
    pub fn address(self, place: &Place) -> u16 {
        let located = match place.get_ref() {
            Written::Number(address) => Ok(*address),
            Written::Name(name) => locate(name, self.profile).map(|(at, _)| at),
            Written::Table(_) => Err("expected an address or a name".to_owned()),
        };
        self.faults.note(place.span(), located).unwrap_or(0)
    }

    pub fn column(self, place: &Place) -> Column {
        let column = match place.get_ref() {
            Written::Number(at) => Ok((*at, 1)),
            Written::Name(name) => locate(name, self.profile).and_then(|(at, stride)| {
                let too_long = |_| format!("the rows of {} are over 255 bytes apart", quoted(name));
                Ok((at, u8::try_from(stride).map_err(too_long)?))
            }),
            Written::Table(entry) => Ok((self.address(&entry.at), entry.stride.unwrap_or(1))),
        };
        let (at, stride) = self.faults.note(place.span(), column).unwrap_or((0, 1));
        Column { at, stride }
    }

    /// The address in `{ at = ADDRESS }`.
    pub fn wrapped_address(self, place: &Place) -> Option<u16> {
        match place.get_ref() {
            Written::Table(entry) if entry.stride.is_none() => Some(self.address(&entry.at)),
            _ => None,
        }
    }
}

/// The address and stride of `routine`, `variable` or `table.field`, perhaps with `+ N`.
pub(super) fn locate(text: &str, profile: &Profile) -> Result<(u16, u16), String> {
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
