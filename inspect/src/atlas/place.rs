//! From what a user calls a place to its addresses.

use std::ops::RangeInclusive;

use ferric64_runtime::native::hardware::HARDWARE_NAMES;
use ferric64_runtime::{Quoted, parse_number};

use super::{Atlas, RoutineId};

/// The port calls what has no name by one of these and its address, such as `BYTE_045A`.
const DATA_KINDS: [&str; 5] = ["byte", "table", "pointer", "operand", "opcode"];
const CODE_KINDS: [&str; 8] = ["start", "irq", "nmi", "rom", "wait", "sub", "case", "tail"];
const MOST_SUGGESTIONS: usize = 6;

/// Some bytes in a row, or the start of a routine.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Place {
    pub bytes: RangeInclusive<u16>,
    /// If it was given by a routine's name, other code at that address is not meant.
    pub(crate) routine: Option<RoutineId>,
}

impl From<RangeInclusive<u16>> for Place {
    fn from(bytes: RangeInclusive<u16>) -> Place {
        let routine = None;
        Place { bytes, routine }
    }
}

impl Place {
    pub fn is_routine(&self) -> bool {
        self.routine.is_some()
    }
}

impl Atlas {
    /// Reads a number or a name, perhaps with `+N` or `[N]`; or two of those around `..`.
    pub fn place(&self, text: &str) -> Result<Place, String> {
        let Some((first, last)) = text.split_once("..") else {
            return self.one_place(text);
        };
        let bytes = *self.one_place(first)?.bytes.start()..=*self.one_place(last)?.bytes.end();
        match bytes.is_empty() {
            true => Err(format!("{} ends before it begins", Quoted(text))),
            false => Ok(bytes.into()),
        }
    }

    /// The first address of a place.
    pub fn address(&self, text: &str) -> Result<u16, String> {
        self.one_place(text).map(|place| *place.bytes.start())
    }

    fn one_place(&self, text: &str) -> Result<Place, String> {
        let number = |word: &str| parse_number::<u16>(word.trim()).map_err(|e| e.to_string());
        let text = text.trim();
        let indexed = text.strip_suffix(']').and_then(|text| text.split_once('['));
        let (name, offset) = match indexed.or(text.split_once('+')) {
            Some((name, offset)) => (name.trim(), Some(number(offset)?)),
            None => (text, None),
        };
        let place = match name.starts_with(|first: char| first.is_alphabetic() || first == '_') {
            true => self.named(name)?,
            false => number(name).map(|at| Place::from(at..=at))?,
        };
        match offset.map(|offset| place.bytes.start().checked_add(offset)) {
            None => Ok(place),
            Some(Some(at)) => Ok((at..=at).into()),
            Some(None) => Err(format!("{} is past $FFFF", Quoted(text))),
        }
    }

    fn named(&self, name: &str) -> Result<Place, String> {
        let wanted = name.to_ascii_lowercase().replace("::", ".");
        let mut found = self
            .places()
            .filter(|known| known.0.eq_ignore_ascii_case(&wanted));
        // The port tells a variable from a routine of the same name by its capitals.
        let is_variable = !name.contains(char::is_lowercase);
        let first = found.next();
        let found = found
            .find(|(_, place)| is_variable && !place.is_routine())
            .or(first);
        let place = found
            .map(|(_, place)| place)
            .or_else(|| self.by_address(&wanted));
        place.ok_or_else(|| self.unknown(name, &wanted))
    }

    fn by_address(&self, name: &str) -> Option<Place> {
        let (kind, digits) = name.split_once('_')?;
        let at = u16::from_str_radix(digits, 16).ok()?;
        if DATA_KINDS.contains(&kind) {
            return Some((at..=at.saturating_add(u16::from(kind == "pointer"))).into());
        }
        let places = self.places().map(|(_, place)| place);
        let routines = places.filter(|place| place.is_routine() && *place.bytes.start() == at);
        (CODE_KINDS.contains(&kind)).then(|| routines.last().unwrap_or((at..=at).into()))
    }

    fn places(&self) -> impl Iterator<Item = (&str, Place)> {
        let routines = (0..).zip(&self.chart.routines).map(|(id, routine)| {
            let place = Place {
                bytes: routine.entry..=routine.entry,
                routine: Some(RoutineId(id)),
            };
            (routine.name.as_str(), place)
        });
        let data = self.chart.data.0.iter().map(|(&first, (name, size))| {
            let last = first.saturating_add(size.saturating_sub(1) as u16);
            (name.as_str(), (first..=last).into())
        });
        let aliases = self.chart.aliases.iter();
        let bytes = aliases.map(|(name, &at)| (at, name.as_str()));
        let bytes = bytes.chain(HARDWARE_NAMES.iter().copied());
        (routines.chain(data)).chain(bytes.map(|(at, name)| (name, (at..=at).into())))
    }

    fn unknown(&self, name: &str, wanted: &str) -> String {
        let known = self.places().map(|(name, _)| name.to_ascii_lowercase());
        let alike = known.filter(|known| known.contains(wanted));
        let alike = Vec::from_iter(alike.take(MOST_SUGGESTIONS)).join(", ");
        let advice = match u16::from_str_radix(wanted, 16) {
            Ok(at) => format!("; for an address, write 0x{at:04X}"),
            _ if alike.is_empty() => alike,
            _ => format!("; there are {alike}"),
        };
        format!("no routine or variable is called {}{advice}", Quoted(name))
    }
}
