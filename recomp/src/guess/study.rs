//! One world's code, with the questions that all the rules ask of it.

use std::collections::BTreeSet;

use ferric64_runtime::isa::{Access, Mode};

use super::areas::{Area, Areas, Quantity};
use super::arrays::{Arrays, instructions, pointer_of};
use super::deeds::Spot;
use super::uses::AllUses;
use crate::code::{BLOCK, Code, Role, Usage};
use crate::ir::{FunctionId, Program};

/// No rule tells a large reach from a larger one.
const MOST_FOLLOWED: usize = 2_000;

pub struct Study<'a> {
    pub code: &'a Code,
    pub program: &'a Program,
    pub areas: Areas,
    pub arrays: Arrays,
    pub callers: Vec<BTreeSet<FunctionId>>,
    pub callees_first: Vec<FunctionId>,
    /// Those of IRQs, whether the CPU or the KERNAL goes to them.
    pub handlers: BTreeSet<FunctionId>,
    pub under_handlers: BTreeSet<FunctionId>,
    /// The addresses that the KERNAL names in the code of it that this world leads to.
    kernal_names: BTreeSet<u16>,
}

impl<'a> Study<'a> {
    pub fn of(code: &'a Code, program: &'a Program, functions: &[FunctionId]) -> Study<'a> {
        let all = || {
            functions
                .iter()
                .flat_map(|&id| instructions(code, program, id))
        };
        let mut study = Study {
            code,
            program,
            areas: Areas::of(all().map(|(site, _)| &site.usage)),
            arrays: Arrays::of(all()),
            callers: program.callers(),
            callees_first: program.callees_first().concat(),
            handlers: BTreeSet::new(),
            under_handlers: BTreeSet::new(),
            kernal_names: BTreeSet::new(),
        };
        let in_firmware = |id: &FunctionId| program.outlines[*id].in_firmware;
        let is_irq = |id: &FunctionId| program.outlines[*id].role == Role::Irq;
        let by_kernal = |id: &FunctionId| {
            study.callers[*id]
                .iter()
                .any(|caller| in_firmware(caller) && is_irq(caller))
        };
        study.handlers = functions
            .iter()
            .copied()
            .filter(|id| is_irq(id) || by_kernal(id))
            .collect();
        study.under_handlers = program
            .reach(study.handlers.iter().copied(), |_| true)
            .collect();
        let reached = BTreeSet::from_iter(program.reach(functions.iter().copied(), |_| true));
        let kernal = (0..program.outlines.len()).filter(|id| {
            in_firmware(id) && (reached.contains(id) || study.usage(*id).is_regular())
        });
        let kernal = kernal.flat_map(|id| instructions(code, program, id));
        let named = kernal.filter(|(site, it)| {
            site.executed && it.access() != Access::None && it.mode() != Mode::Imm
        });
        study.kernal_names = named.map(|(_, instruction)| instruction.operand).collect();
        study
    }

    pub fn area(&self, spot: Spot) -> Option<Area> {
        match spot {
            Spot::Memory(address) => {
                // An index that counts from 1 is given the address before the screen.
                let first = self.arrays.first_offset(address).min(1);
                self.areas
                    .at(address)
                    .or(self.areas.at(address.saturating_add(first)))
            }
            Spot::Pointed(_, area) => area,
            _ => None,
        }
    }

    /// What the hardware makes of a value that is stored there.
    pub fn taken_by(&self, spot: Spot) -> Option<Quantity> {
        match spot {
            Spot::Memory(1) => Some(Quantity::Bank),
            Spot::Memory(address) => self.area(spot)?.takes(Some(address)),
            _ => self.area(spot)?.takes(None),
        }
    }

    pub fn shows_bitmap(&self) -> bool {
        self.areas.0.iter().any(|part| part.1 == Area::Bitmap)
    }

    /// That of its first instruction.
    pub fn usage(&self, id: FunctionId) -> &'a Usage {
        &self.code[self.program.outlines[id].entry].usage
    }

    pub fn size(&self, id: FunctionId) -> usize {
        self.program.outlines[id].sites.len()
    }

    pub fn phrases(&self, id: FunctionId) -> impl Iterator<Item = &'static str> {
        instructions(self.code, self.program, id)
            .flat_map(|(site, _)| site.usage.phrases.iter().copied())
    }

    /// A function, and all of the program's own that it leads to.
    pub fn under(&self, id: FunctionId) -> impl Iterator<Item = FunctionId> {
        let all = self.program.reach([id], |_| true).take(MOST_FOLLOWED);
        all.filter(|&id| self.is_own(id))
    }

    /// The instructions of all that a function leads to, but not through the firmware, counted
    /// until there are `enough`.
    pub fn size_under(&self, id: FunctionId, enough: usize) -> usize {
        let mut size = 0;
        for id in self.program.reach([id], |callee| self.is_own(callee)) {
            size += self.size(id);
            if size >= enough {
                return enough;
            }
        }
        size
    }

    fn is_own(&self, id: FunctionId) -> bool {
        !self.program.outlines[id].in_firmware
    }

    /// What a function added to an address when it stored there.
    pub fn written_offsets(&self, id: FunctionId, base: u16) -> Vec<usize> {
        let stores = instructions(self.code, self.program, id)
            .filter(|(_, it)| it.operand == base && it.access() == Access::Write);
        stores
            .flat_map(|(site, _)| site.usage.offsets.ones())
            .collect()
    }

    /// About how much of an area a function was seen to write.
    pub fn bytes_written(&self, id: FunctionId, area: Option<Area>) -> usize {
        let stores = instructions(self.code, self.program, id)
            .filter(|(_, it)| it.access() == Access::Write);
        let bytes = stores.map(|(site, instruction)| match pointer_of(site, instruction) {
            Some(_) => {
                BLOCK
                    * site
                        .usage
                        .blocks
                        .ones()
                        .filter(|block| self.areas.at((block * BLOCK) as u16) == area)
                        .count()
            }
            None if self.area(Spot::Memory(instruction.operand)) == area => {
                site.usage.offsets.count_ones(..)
            }
            None => 0,
        });
        bytes.sum()
    }

    /// A game that has no use for the KERNAL's purpose takes its bytes for its own, and then
    /// counts in them or indexes them.
    pub fn is_shared_with_kernal(&self, address: u16, uses: &AllUses) -> bool {
        let is_vector = (0x0314..0x0334).contains(&address) && !self.arrays.is_indexed(address);
        let is_own = uses
            .get(&address)
            .is_some_and(|uses| uses.writers.len() > 2 && uses.readers.len() > 2);
        let only_written = uses.get(&address).is_some_and(|uses| uses.tests.is_empty());
        is_vector && only_written || self.kernal_names.contains(&address) && !is_own
    }
}
