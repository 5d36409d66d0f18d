//! How a world's instructions address memory: which bytes are arrays, and where pointers lead.

use std::collections::{BTreeMap, BTreeSet};

use ferric64_runtime::isa::{Access, Instruction, Mode};
use fixedbitset::FixedBitSet;

use super::Study;
use super::areas::Area;
use super::deeds::Spot;
use crate::code::{Code, Memory, Site, Snapshot, Usage};
use crate::ir::{FunctionId, Program};

/// A byte that an instruction names by itself is taken for a row only in an array this short.
const MOST_NAMED_ROWS: usize = 32;

pub fn instructions<'a>(
    code: &'a Code,
    program: &'a Program,
    function: FunctionId,
) -> impl Iterator<Item = (&'a Site, Instruction)> {
    let sites = program.outlines[function]
        .sites
        .iter()
        .map(|&site| &code[site]);
    sites.flat_map(|site| site.forms.iter().map(move |form| (site, form.instruction)))
}

/// The address of the pointer, or of the patched operand, through which an instruction goes.
pub fn pointer_of(site: &Site, instruction: Instruction) -> Option<u16> {
    match instruction.mode() {
        _ if instruction.access() == Access::None => None,
        Mode::AtX | Mode::AtY => Some(instruction.operand),
        Mode::Abs | Mode::AbsX | Mode::AbsY if site.has_patched_operand(instruction) => {
            Some(site.address + 1)
        }
        _ => None,
    }
}

#[derive(Default)]
pub struct Arrays {
    /// For each address that is indexed, what was added to it in reads, and in how many instructions.
    bases: BTreeMap<u16, (FixedBitSet, usize)>,
    first_offsets: BTreeMap<u16, u16>,
    written: BTreeSet<u16>,
    /// Memory as it was when an array was first read.
    contents: BTreeMap<u16, Snapshot>,
    /// The array that a byte is a row of.
    starts: BTreeMap<u16, u16>,
}

impl Arrays {
    pub fn of<'a>(all: impl Iterator<Item = (&'a Site, Instruction)>) -> Arrays {
        let (mut arrays, mut bytes) = (Arrays::default(), BTreeSet::new());
        let direct = all.filter(|&(site, instruction)| {
            instruction.access() != Access::None && pointer_of(site, instruction).is_none()
        });
        for (site, instruction) in direct {
            let address = instruction.operand;
            if instruction.access() != Access::Read {
                arrays.written.insert(address);
            }
            if matches!(instruction.mode(), Mode::Zp | Mode::Abs) {
                bytes.insert(address);
                continue;
            }
            if let Some(first) = site.usage.offsets.minimum() {
                let least = arrays.first_offsets.entry(address).or_insert(u16::MAX);
                *least = (first as u16).min(*least);
            }
            let (offsets, readers) = arrays.bases.entry(address).or_default();
            // A loop that clears the variables runs over many arrays.
            if instruction.access() != Access::Write {
                offsets.union_with(&site.usage.offsets);
                *readers += 1;
                if site.executed || !arrays.contents.contains_key(&address) {
                    arrays.contents.insert(address, site.seen_in.clone());
                }
            }
        }
        for address in bytes {
            let Some((&base, (offsets, readers))) = arrays.bases.range(..address).next_back()
            else {
                continue;
            };
            let is_short = offsets.maximum().is_some_and(|last| last < MOST_NAMED_ROWS);
            let is_row = is_short && offsets.contains(usize::from(address - base));
            let is_sure = *readers > 1 || offsets.maximum() < Some(8);
            if is_row
                && is_sure
                && !arrays.bases.contains_key(&address)
                && !(0xD000..0xE000).contains(&base)
            {
                arrays.starts.insert(address, base);
                if arrays.written.contains(&address) {
                    arrays.written.insert(base);
                }
            }
        }
        arrays
    }

    pub fn start_of(&self, address: u16) -> u16 {
        self.starts.get(&address).copied().unwrap_or(address)
    }

    pub fn is_written(&self, address: u16) -> bool {
        self.written.contains(&address)
    }

    pub fn is_indexed(&self, address: u16) -> bool {
        self.bases.contains_key(&address)
    }

    /// What was added to an array's address when it was read.
    pub fn offsets(&self, address: u16) -> Vec<usize> {
        self.bases
            .get(&address)
            .map_or(Vec::new(), |base| base.0.ones().collect())
    }

    /// The least that was added to it, in reads or writes.
    pub fn first_offset(&self, address: u16) -> u16 {
        self.first_offsets.get(&address).copied().unwrap_or(0)
    }

    pub fn bytes(&self, address: u16, count: usize) -> Vec<u8> {
        let addresses = (address..=u16::MAX).take(count);
        addresses
            .filter_map(|at| Some(self.contents.get(&address)?.byte(at)))
            .collect()
    }

    /// The bytes from an array's start to the next array's.
    pub fn room(&self, address: u16) -> usize {
        let next = self.bases.range(address..).nth(1);
        next.map_or(0x1_0000, |next| usize::from(*next.0)) - usize::from(address)
    }

    /// As far as it was read, and up to the next array.
    pub fn size(&self, address: u16) -> usize {
        let last = self.offsets(address).pop().unwrap_or(0);
        (last + 1).min(self.room(address)).max(1)
    }
}

/// Where one function's pointers led, for its reads and for its writes.
pub struct Pointers([BTreeMap<u16, Option<Area>>; 2]);

impl Pointers {
    pub fn of(study: &Study, function: FunctionId) -> Pointers {
        Pointers([Access::Write, Access::Read].map(|other_way| {
            let mut usages = BTreeMap::<u16, Vec<&Usage>>::new();
            for (site, instruction) in instructions(study.code, study.program, function) {
                if let Some(pointer) =
                    pointer_of(site, instruction).filter(|_| instruction.access() != other_way)
                {
                    usages.entry(pointer).or_default().push(&site.usage);
                }
            }
            let areas = usages
                .into_iter()
                .map(|(pointer, usages)| (pointer, study.areas.reached_by(&usages)));
            areas.collect()
        }))
    }

    /// The IR may have lost which pointer an access goes through. It matters only if they differ.
    pub fn spot(&self, pointer: Option<u16>, is_write: bool) -> Spot {
        let all = &self.0[usize::from(is_write)];
        let only = all.keys().next().copied().filter(|_| all.len() == 1);
        match pointer.filter(|pointer| all.contains_key(pointer)).or(only) {
            Some(pointer) => Spot::Pointed(Some(pointer), all[&pointer]),
            None => {
                let mut areas = BTreeSet::from_iter(all.values().copied());
                Spot::Pointed(
                    None,
                    areas.pop_first().flatten().filter(|_| areas.is_empty()),
                )
            }
        }
    }
}
