//! All that a world does with each byte or array.

use std::collections::{BTreeMap, BTreeSet};

use ferric64_runtime::isa::{Access as Direction, Mode};

use super::Study;
use super::arrays::{instructions, pointer_of};
use super::deeds::{Access, Change, Deeds, Spot, Store, Test, Update};
use crate::code::Usage;
use crate::ir::FunctionId;

pub type AllDeeds<'a> = BTreeMap<FunctionId, Deeds<'a>>;
pub type AllUses<'a> = BTreeMap<u16, Uses<'a>>;

#[derive(Default)]
pub struct Uses<'a> {
    pub stores: Vec<(FunctionId, &'a Store<'a>)>,
    pub loads: Vec<(FunctionId, &'a Access)>,
    pub tests: Vec<&'a Test>,
    /// What it is the index of.
    pub indexes: Vec<Spot>,
    pub goes_to: Vec<(Spot, Change)>,
    /// By the instructions, which the IR may have made locals of.
    pub readers: BTreeSet<FunctionId>,
    pub writers: BTreeSet<FunctionId>,
    /// The functions that may read it before they have written it.
    pub heirs: BTreeSet<FunctionId>,
    /// The functions that go through it.
    pub followers: BTreeSet<FunctionId>,
    /// The reads and the writes that go through it, if it is a pointer.
    pub pointed: [Vec<&'a Usage>; 2],
}

pub fn gather<'a>(study: &Study<'a>, all_deeds: &'a AllDeeds<'a>) -> AllUses<'a> {
    let mut all = AllUses::new();
    for (&id, deeds) in all_deeds {
        for (site, instruction) in instructions(study.code, study.program, id) {
            let direction = instruction.access();
            if let Some(pointer) = pointer_of(site, instruction) {
                let uses = all.entry(pointer).or_default();
                uses.pointed[usize::from(direction != Direction::Read)].push(&site.usage);
                uses.readers.insert(id);
                uses.followers.insert(id);
            } else if direction != Direction::None && instruction.mode() != Mode::Imm {
                let uses = all
                    .entry(study.arrays.start_of(instruction.operand))
                    .or_default();
                uses.readers
                    .extend((direction != Direction::Write).then_some(id));
                uses.writers
                    .extend((direction != Direction::Read).then_some(id));
            }
        }
        let mut of = |spot: &Spot, add: &mut dyn FnMut(&mut Uses<'a>)| {
            if let Spot::Memory(address) = spot {
                add(all.entry(*address).or_default());
            }
        };
        for load in &deeds.loads {
            of(&load.spot, &mut |uses| {
                uses.loads.push((id, load));
                uses.readers.insert(id);
            });
        }
        for store in &deeds.stores {
            of(&store.to.spot, &mut |uses| uses.stores.push((id, store)));
            for (source, &change) in store
                .sources
                .iter()
                .filter(|source| *source.0 != store.to.spot)
            {
                of(source, &mut |uses| {
                    uses.goes_to.push((store.to.spot, change))
                });
            }
        }
        for access in deeds.accesses() {
            for index in access.index_spots(Change::Shifted) {
                of(&index, &mut |uses| uses.indexes.push(access.spot));
            }
        }
        for test in &deeds.tests {
            let direct = test.spots.iter().filter(|spot| *spot.1 <= Change::Shifted);
            direct.for_each(|(spot, _)| of(spot, &mut |uses| uses.tests.push(test)));
        }
        for &address in &deeds.inherits {
            of(&Spot::Memory(address), &mut |uses| {
                _ = uses.heirs.insert(id)
            });
        }
    }
    all
}

impl Deeds<'_> {
    pub fn accesses(&self) -> impl Iterator<Item = &Access> {
        self.loads
            .iter()
            .chain(self.stores.iter().map(|store| &store.to))
    }

    pub fn callees(&self) -> BTreeSet<FunctionId> {
        self.calls.iter().filter_map(|call| call.callee).collect()
    }

    pub fn reads(&self, address: u16) -> bool {
        self.loads
            .iter()
            .any(|load| load.spot == Spot::Memory(address))
    }

    pub fn writes(&self, address: u16) -> bool {
        self.stores
            .iter()
            .any(|store| store.to.spot == Spot::Memory(address))
    }
}

impl Store<'_> {
    /// Whether it runs over an array.
    pub fn is_bulk(&self) -> bool {
        self.to.in_loop && (self.to.index.is_some() || matches!(self.to.spot, Spot::Pointed(..)))
    }
}

impl Access {
    /// What its index is made from, with no more change than this.
    pub fn index_spots(&self, most: Change) -> impl Iterator<Item = Spot> {
        let sources = self.index.iter().flat_map(|index| &index.1);
        sources
            .filter(move |source| *source.1 <= most)
            .map(|source| *source.0)
    }
}

impl<'a> Uses<'a> {
    pub fn is_pointer(&self) -> bool {
        !self.followers.is_empty() && 3 * self.followers.len() >= self.readers.len()
    }

    pub fn updates(&self) -> impl Iterator<Item = Update> {
        self.stores.iter().map(|(_, store)| store.update)
    }

    pub fn has(&self, update: Update) -> bool {
        self.updates().any(|each| each == update)
    }

    pub fn stores_that(&self, update: Update) -> impl Iterator<Item = &'a Store<'a>> {
        self.stores
            .iter()
            .map(|store| store.1)
            .filter(move |store| store.update == update)
    }

    pub fn constants(&self) -> BTreeSet<u16> {
        let constant = |update| match update {
            Update::Set(number) => Some(number),
            _ => None,
        };
        self.updates().filter_map(constant).collect()
    }

    /// Whether functions mostly write it for their own use, and hand nothing on in it.
    pub fn is_scratch(&self) -> bool {
        let own = self
            .readers
            .iter()
            .filter(|id| self.writers.contains(id) && !self.heirs.contains(id));
        let own = own.count();
        own >= 2 && 2 * own >= self.readers.len() || own >= 5
    }
}
