//! The tables with which a generated crate describes its routines to the machine.

use std::ops::Range;
use std::sync::OnceLock;

use super::{RegionId, RoutineFn};

/// No translation has more regions.
pub const MOST_REGIONS: usize = 0x8000;
const NONE: u16 = u16::MAX;

/// A routine, what it was made from, and the ways into it.
pub struct Routine {
    pub name: &'static str,
    pub run: RoutineFn,
    /// The bytes that it takes for granted, as runs within one 4 KiB.
    /// Bytes that the program patches are left out, and an empty run marks a patched opcode.
    pub code: &'static [(u16, &'static [u8])],
    /// For each region: its address, the first and last address of its bytes, and the most cycles
    /// that it takes. The first is the entry.
    pub regions: &'static [[u16; 4]],
    /// Whether it names no address that is unconnected, or is flash, in Ultimax mode.
    pub suits_ultimax: bool,
}

impl Routine {
    pub(super) fn entry(&self) -> u16 {
        self.regions[0][0]
    }

    pub(super) fn holds(&self, address: u16) -> bool {
        self.spans()
            .any(|span| span.contains(&usize::from(address)))
    }

    fn spans(&self) -> impl Iterator<Item = Range<usize>> {
        let runs = self.code.iter();
        runs.map(|&(start, bytes)| usize::from(start)..usize::from(start) + bytes.len().max(1))
    }

    pub(super) fn bytes(&self) -> impl Iterator<Item = (u16, u8)> {
        let runs = self.code.iter();
        runs.flat_map(|&(start, bytes)| (start..=u16::MAX).zip(bytes.iter().copied()))
    }
}

/// All the routines of a program.
pub struct Translation {
    modules: &'static [&'static [Routine]],
    index: OnceLock<Index>,
}

impl Translation {
    /// Takes the routines of each module, in the order in which their regions are numbered.
    pub const fn new(modules: &'static [&'static [Routine]]) -> Translation {
        Translation {
            modules,
            index: OnceLock::new(),
        }
    }

    /// The translation of nothing.
    pub(crate) fn none() -> &'static Translation {
        static NONE: Translation = Translation::new(&[]);
        &NONE
    }

    /// The name of a routine that has a region or a byte at this address.
    pub fn routine_at(&self, address: u16) -> Option<&'static str> {
        let index = self.index();
        let by_region = index
            .regions_at(address)
            .map(|id| index.region(id).routine());
        let routine = by_region.chain(index.routines_holding(address)).next()?;
        Some(index.routines[routine].name)
    }

    /// The bytes that do not vary among the `length` from `address`, with their addresses: those
    /// of the routine `name`, or else of one that runs through there.
    pub(crate) fn code_from(&self, name: &str, address: u16, length: usize) -> Vec<(u16, u8)> {
        let routines = || self.modules.iter().copied().flatten();
        let mut named_first = routines().filter(|r| r.name == name).chain(routines());
        let starts_there = |routine: &Routine| routine.regions.iter().any(|row| row[0] == address);
        let routine = named_first.find(|r| starts_there(r) || r.holds(address));
        let is_near = |&(at, _): &(u16, u8)| usize::from(at.wrapping_sub(address)) < length;
        let bytes = routine.into_iter().flat_map(Routine::bytes);
        bytes.filter(is_near).collect()
    }

    pub(super) fn index(&self) -> &Index {
        self.index.get_or_init(|| Index::new(self.modules))
    }
}

/// A position in [`Index::routines`].
pub(super) type RoutineId = usize;

#[derive(Clone, Copy)]
pub(super) struct Region {
    pub run: RoutineFn,
    pub address: u16,
    routine: u16,
    /// Another region at the same address.
    next: RegionId,
}

impl Region {
    pub fn routine(&self) -> RoutineId {
        self.routine.into()
    }
}

/// What is at an address.
#[derive(Clone, Copy)]
struct Place {
    /// The first of the regions that start there.
    region: RegionId,
    /// One of the routines that have a byte there.
    holder: u16,
}

pub(super) struct Index {
    pub routines: Vec<&'static Routine>,
    /// For each routine, and one past the last, the number of its first region.
    first_regions: Vec<usize>,
    regions: Vec<Region>,
    places: Box<[Place; 0x1_0000]>,
    routines_by_page: Vec<Vec<RoutineId>>,
}

impl Index {
    fn new(modules: &'static [&'static [Routine]]) -> Index {
        let routines: Vec<&Routine> = modules.iter().copied().flatten().collect();
        let mut places = Box::new(
            [Place {
                region: NONE,
                holder: NONE,
            }; 0x1_0000],
        );
        let (mut regions, mut first_regions) = (Vec::new(), vec![0]);
        let mut routines_by_page = vec![Vec::new(); 256];
        for (routine, row) in routines.iter().enumerate() {
            for &[address, ..] in row.regions {
                let first = &mut places[usize::from(address)].region;
                regions.push(Region {
                    run: row.run,
                    address,
                    routine: routine as u16,
                    next: std::mem::replace(first, regions.len() as RegionId),
                });
            }
            first_regions.push(regions.len());
            for address in row.spans().flatten() {
                places[address].holder = routine as u16;
                let in_page: &mut Vec<_> = &mut routines_by_page[address >> 8];
                if in_page.last() != Some(&routine) {
                    in_page.push(routine);
                }
            }
        }
        assert!(regions.len() <= MOST_REGIONS, "too many regions");
        Index {
            routines,
            first_regions,
            regions,
            places,
            routines_by_page,
        }
    }

    #[inline]
    pub fn region(&self, id: RegionId) -> &Region {
        &self.regions[usize::from(id)]
    }

    #[inline]
    pub fn regions_of(&self, routine: RoutineId) -> Range<usize> {
        self.first_regions[routine]..self.first_regions[routine + 1]
    }

    #[inline]
    pub fn regions_at(&self, address: u16) -> impl Iterator<Item = RegionId> {
        let mut next = self.places[usize::from(address)].region;
        std::iter::from_fn(move || {
            let region = self.regions.get(usize::from(next))?;
            Some(std::mem::replace(&mut next, region.next))
        })
    }

    /// One of [`Index::routines_holding`], found at once.
    #[inline]
    pub fn holder(&self, address: u16) -> Option<RoutineId> {
        let holder = self.places[usize::from(address)].holder;
        (holder != NONE).then_some(holder.into())
    }

    pub fn routines_holding(&self, address: u16) -> impl Iterator<Item = RoutineId> {
        let in_page = self.routines_by_page[usize::from(address >> 8)].iter();
        in_page
            .copied()
            .filter(move |&id| self.routines[id].holds(address))
    }
}
