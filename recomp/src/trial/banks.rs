//! Remembers what was found in a cartridge, since each change of bank brings every instruction back.

use ferric64_runtime::View;
use foldhash::fast::RandomState;
use indexmap::IndexMap;

use crate::code::FormId;

/// Twice what the largest cartridge holds. Only flash that is rewritten all the time makes more.
const MOST_PAGES: usize = 8_192;

/// The bytes of a page tell its bank.
#[derive(PartialEq, Eq, Hash)]
struct Page {
    start: u16,
    bytes: [u8; 256],
    /// Those that its last instruction may reach into.
    beyond: [u8; 2],
}

/// What an address holds, once that is known: a form, or code that is left to the interpreter.
pub type Finding = Option<Option<FormId>>;

pub struct Banks {
    pages: IndexMap<Page, Box<[Finding; 256]>, RandomState>,
    /// For each page of the address space, the position of the one that was there last.
    latest: [usize; 256],
}

impl Default for Banks {
    fn default() -> Banks {
        Banks {
            pages: IndexMap::default(),
            latest: [0; 256],
        }
    }
}

impl Banks {
    /// `None` if no cartridge is at the address.
    #[inline]
    pub fn finding(&mut self, pc: u16, memory: View) -> Option<&mut Finding> {
        if !memory.is_cartridge(pc) {
            return None;
        }
        let [offset, number] = pc.to_le_bytes().map(usize::from);
        let start = pc & 0xFF00;
        let bytes = memory.page(start);
        let beyond = [0x100, 0x101].map(|by| memory.byte(start.wrapping_add(by)));
        let is_there = |(page, _): (&Page, _)| {
            (page.start, page.beyond) == (start, beyond) && page.bytes == bytes
        };
        if !self
            .pages
            .get_index(self.latest[number])
            .is_some_and(is_there)
        {
            self.latest[number] = self.position_of(Page {
                start,
                bytes,
                beyond,
            });
        }
        Some(&mut self.pages[self.latest[number]][offset])
    }

    #[cold]
    fn position_of(&mut self, page: Page) -> usize {
        if self.pages.len() > MOST_PAGES {
            self.pages.clear();
        }
        let entry = self.pages.entry(page);
        let position = entry.index();
        entry.or_insert_with(|| Box::new([None; 256]));
        position
    }
}
