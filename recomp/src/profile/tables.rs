//! Records that a profile declares. Parallel arrays are rows with a stride of one field.

use std::collections::HashSet;
use std::num::{NonZeroU8, NonZeroU16};

use serde::Deserialize;
use toml::Spanned;

use super::document::{Named, as_written};
use super::source::{Result, Source};
use super::{Overlay, Profile};

#[derive(Debug, Clone)]
pub(crate) struct Enum {
    pub name: String,
    pub note: Option<String>,
    pub values: Vec<(String, u8)>,
}

#[derive(Debug, Clone)]
pub(crate) struct Table {
    pub name: String,
    pub note: Option<String>,
    /// How many rows lie at fixed places. Of lists, only the very first does.
    pub rows: u16,
    pub lists: Option<Lists>,
    pub fields: Vec<Field>,
    pub overlay: Option<Overlay>,
}

/// Rows that come in lists of any length, each list closed by one byte.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Lists {
    pub count: u16,
    pub at: u16,
    pub stride: u16,
    pub end: u8,
}

/// A column of a table, or some bits of one.
#[derive(Debug, Clone)]
pub(crate) struct Field {
    pub name: String,
    pub note: Option<String>,
    /// Its address in row 0.
    pub at: u16,
    /// The distance from row to row.
    pub stride: u16,
    /// Its bits, if it is a part of the last whole field before it.
    pub mask: Option<u8>,
    pub holds: Type,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Type {
    U8,
    I8,
    Bool,
    /// Low byte first.
    U16,
    /// An index into the profile's enums.
    Enum(usize),
}

impl Type {
    pub fn size(self) -> u16 {
        if self == Type::U16 { 2 } else { 1 }
    }

    fn built_in(name: &str) -> Option<Type> {
        match name {
            "u8" => Some(Type::U8),
            "i8" => Some(Type::I8),
            "bool" => Some(Type::Bool),
            "u16" => Some(Type::U16),
            _ => None,
        }
    }

    fn named(name: Option<&Spanned<String>>, enums: &[Enum], source: &Source) -> Result<Type> {
        let Some(name) = name else {
            return Ok(Type::U8);
        };
        let declared = enums.iter().position(|known| known.name == *name.get_ref());
        let found = Type::built_in(name.get_ref()).or(declared.map(Type::Enum));
        let problem = "is not u8, i8, bool, u16, or an enum of this file or an earlier one";
        found.ok_or_else(|| source.error_in(name, problem))
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table with `values`")]
pub(super) struct EnumEntry {
    note: Option<String>,
    values: Named<u8>,
}

pub(super) fn distinct_values(named: Named<u8>, source: &Source) -> Result<Vec<(String, u8)>> {
    let mut values = Vec::new();
    for (name, value) in as_written(named) {
        if values.iter().any(|(_, earlier)| *earlier == value) {
            return Err(source.error_in(&name, format!("is a second name for {value}")));
        }
        values.push((name.into_inner(), value));
    }
    Ok(values)
}

impl EnumEntry {
    pub fn check(self, name: &Spanned<String>, source: &Source) -> Result<Enum> {
        if Type::built_in(name.get_ref()).is_some() {
            return Err(source.error_in(name, "is a built-in type"));
        }
        if self.values.is_empty() {
            return Err(source.error_in(name, "has no values"));
        }
        let values = distinct_values(self.values, source)?;
        Ok(Enum {
            name: name.get_ref().clone(),
            note: self.note,
            values,
        })
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table with `rows` and `fields`")]
pub(super) struct TableEntry {
    note: Option<String>,
    rows: Option<NonZeroU16>,
    lists: Option<ListsEntry>,
    at: Option<u16>,
    stride: Option<NonZeroU16>,
    fields: Named<FieldEntry>,
    overlay: Option<Spanned<String>>,
}

#[derive(Deserialize)]
#[serde(
    deny_unknown_fields,
    expecting = "`{ at = ADDRESS }` or `{ offset = N }`"
)]
struct FieldEntry {
    at: Option<u16>,
    offset: Option<u16>,
    r#type: Option<Spanned<String>>,
    note: Option<String>,
    #[serde(default)]
    bits: Named<BitsEntry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "`{ mask = BITS }`")]
struct BitsEntry {
    mask: NonZeroU8,
    r#type: Option<Spanned<String>>,
    note: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "`{ count = N, end = BYTE }`")]
struct ListsEntry {
    count: NonZeroU16,
    end: u8,
}

/// How a table lies in memory.
#[derive(Clone, Copy)]
enum Layout {
    Rows { at: u16, stride: u16 },
    Arrays,
}

impl Layout {
    /// A field's address in row 0 and its stride, or what is wrong with it.
    fn place(
        self,
        entry: &FieldEntry,
        size: u16,
        rows: u16,
    ) -> std::result::Result<(u16, u16), &'static str> {
        let (at, offset, stride) = match (self, entry.at, entry.offset) {
            (Layout::Rows { at, stride }, None, Some(offset)) => (at, offset, stride),
            (Layout::Arrays, Some(at), None) => (at, 0, size),
            (Layout::Rows { .. }, ..) => return Err("is in a row: give its `offset`, not `at`"),
            (Layout::Arrays, ..) => return Err("is an array: give its `at`, not `offset`"),
        };
        let end_in_row = u64::from(offset) + u64::from(size);
        if end_in_row > stride.into() {
            return Err("does not fit in the table's stride");
        }
        if u64::from(at) + u64::from(rows - 1) * u64::from(stride) + end_in_row > 1 << 16 {
            return Err("runs past $FFFF");
        }
        Ok((at + offset, stride))
    }
}

impl TableEntry {
    pub fn check(
        self,
        name: &Spanned<String>,
        profile: &Profile,
        source: &Source,
    ) -> Result<Table> {
        let enums = &profile.enums;
        let layout = match (self.at, self.stride.map(NonZeroU16::get)) {
            (Some(at), Some(stride)) => Layout::Rows { at, stride },
            (None, None) => Layout::Arrays,
            _ => return Err(source.error_in(name, "needs both `at` and `stride`, or neither")),
        };
        if self.fields.is_empty() {
            return Err(source.error_in(name, "has no fields"));
        }
        let (rows, lists) = match (self.rows, self.lists, layout) {
            (Some(rows), None, _) => (rows.get(), None),
            (None, Some(ListsEntry { count, end }), Layout::Rows { at, stride }) => {
                let count = count.get();
                (
                    1,
                    Some(Lists {
                        count,
                        at,
                        stride,
                        end,
                    }),
                )
            }
            _ => {
                return Err(
                    source.error_in(name, "needs `rows`, or else `lists`, `at` and `stride`")
                );
            }
        };
        let mut fields = Vec::new();
        let mut names = HashSet::new();
        let mut claim = |name: &Spanned<String>| match names.insert(name.get_ref().clone()) {
            true => Ok(name.get_ref().clone()),
            false => Err(source.error_in(name, "is the name of another field")),
        };
        for (name, entry) in as_written(self.fields) {
            let holds = Type::named(entry.r#type.as_ref(), enums, source)?;
            let place = layout.place(&entry, holds.size(), rows);
            let (at, stride) = place.map_err(|problem| source.error_in(&name, problem))?;
            fields.push(Field {
                name: claim(&name)?,
                note: entry.note,
                at,
                stride,
                mask: None,
                holds,
            });
            for (name, bits) in as_written(entry.bits) {
                fields.push(Field {
                    name: claim(&name)?,
                    holds: bits.check(&name, enums, source)?,
                    note: bits.note,
                    at,
                    stride,
                    mask: Some(bits.mask.get()),
                });
            }
        }
        Ok(Table {
            name: name.get_ref().clone(),
            note: self.note,
            rows,
            lists,
            fields,
            overlay: Overlay::chosen(self.overlay, &profile.overlays, source)?,
        })
    }
}

impl BitsEntry {
    fn check(&self, name: &Spanned<String>, enums: &[Enum], source: &Source) -> Result<Type> {
        let largest = self.mask.get() >> self.mask.trailing_zeros();
        if largest.trailing_ones() != largest.count_ones() {
            return Err(source.error_in(name, "has a gap in its mask"));
        }
        match Type::named(self.r#type.as_ref(), enums, source)? {
            Type::I8 | Type::U16 => Err(source.error_in(name, "must be u8, bool or an enum")),
            Type::Enum(index) if enums[index].values.iter().any(|(_, v)| *v > largest) => {
                Err(source.error_in(name, "has too few bits for its enum"))
            }
            holds => Ok(holds),
        }
    }
}
