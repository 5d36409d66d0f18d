//! Remembers what was found in a cartridge, since each change of bank brings every instruction back.

use ferric64_runtime::View;
use indexmap::IndexMap;

use crate::code::FormId;

const BYTES_BEFORE: u16 = 11;
const BYTES: usize = 24;

/// An address in a cartridge, and the bytes around it, which tell its bank.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Place(u16, [u8; BYTES]);

impl Place {
    pub fn of(pc: u16, memory: View) -> Option<Place> {
        memory.is_cartridge(pc).then(|| {
            let first = pc.wrapping_sub(BYTES_BEFORE);
            let page = memory.page(first & 0xFF00);
            let in_page = page[usize::from(first & 0xFF)..].first_chunk().copied();
            let across = || std::array::from_fn(|n| memory.byte(first.wrapping_add(n as u16)));
            Place(pc, in_page.unwrap_or_else(across))
        })
    }
}

#[derive(Default)]
pub struct Banks {
    /// In the order in which they first ran. `None` is left to the interpreter.
    found: IndexMap<Place, Option<FormId>>,
    /// Code mostly runs in that order again, which spares a search of a table larger than the cache.
    expected: usize,
}

impl Banks {
    pub fn recall(&mut self, place: &Place) -> Option<Option<FormId>> {
        let index = match self.found.get_index(self.expected) {
            Some((expected, _)) if expected == place => self.expected,
            _ => self.found.get_index_of(place)?,
        };
        self.expected = index + 1;
        Some(self.found[index])
    }

    pub fn remember(&mut self, place: Place, form: Option<FormId>) {
        self.found.insert(place, form);
    }
}
