//! The tables with which a generated crate describes its routines to the machine.

use std::sync::OnceLock;

use super::RoutineFn;

/// A routine, what it was made from, and the ways into it.
pub struct Routine {
    pub name: &'static str,
    pub run: RoutineFn,
    /// The bytes that memory must hold for it to run, as runs within one 4 KiB.
    /// Bytes that the program patches are left out.
    pub code: &'static [(u16, &'static [u8])],
    /// The address of each block. The first is the entry.
    pub blocks: &'static [u16],
    /// The longest that each block takes.
    pub cycles: &'static [u8],
    /// For each block, the index of an earlier one that leads to it.
    pub sources: &'static [u16],
    /// The way to turn there: 1 or 0 for its condition, or the opcode to match.
    pub turns: &'static [u8],
}

impl Routine {
    pub(super) fn entry(&self) -> u16 {
        self.blocks[0]
    }

    pub(super) fn holds(&self, address: u16) -> bool {
        let mut runs = self.code.iter();
        runs.any(|&(start, bytes)| usize::from(address.wrapping_sub(start)) < bytes.len())
    }
}

/// All the routines of a program.
pub struct Translation {
    modules: &'static [&'static [Routine]],
    index: OnceLock<Index>,
}

impl Translation {
    /// Takes the routines of each module.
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

    /// The name of a routine that has a block or a byte at this address.
    pub fn routine_at(&self, address: u16) -> Option<&'static str> {
        let index = self.index();
        let by_block = index.ways_in(address).first().map(|way| way.routine);
        let by_byte = || index.routines_holding(address).next();
        Some(index.routines[by_block.or_else(by_byte)?].name)
    }

    /// The bytes that do not vary among the `length` from `address`, with their addresses: those
    /// of the routine `name`, or else of one that runs through there.
    pub(crate) fn code_from(&self, name: &str, address: u16, length: usize) -> Vec<(u16, u8)> {
        let routines = || self.modules.iter().copied().flatten();
        let mut named_first = routines().filter(|r| r.name == name).chain(routines());
        let routine = named_first.find(|r| r.blocks.contains(&address) || r.holds(address));
        let runs = routine.into_iter().flat_map(|routine| routine.code);
        let bytes = runs.flat_map(|&(start, bytes)| (start..=u16::MAX).zip(bytes.iter().copied()));
        let is_near = |&(at, _): &(u16, u8)| usize::from(at.wrapping_sub(address)) < length;
        bytes.filter(is_near).collect()
    }

    pub(super) fn index(&self) -> &Index {
        self.index.get_or_init(|| Index::new(self.modules))
    }
}

/// A position in [`Index::routines`].
pub(super) type RoutineId = usize;

/// A block at which a routine can be entered.
#[derive(Clone, Copy)]
pub(super) struct WayIn {
    pub routine: RoutineId,
    pub block: u16,
    pub cycles: u8,
    /// Where in [`Index::turns`] the way from the entry to this block starts and ends.
    turns: (u32, u32),
}

pub(super) struct Index {
    pub routines: Vec<&'static Routine>,
    /// In order of address.
    ways: Vec<WayIn>,
    /// For each address, and one past the last, where its ways start.
    first_way: Box<[u32; 0x1_0001]>,
    routines_by_page: Vec<Vec<RoutineId>>,
    turns: Vec<u8>,
}

impl Index {
    fn new(modules: &'static [&'static [Routine]]) -> Index {
        let routines: Vec<&Routine> = modules.iter().copied().flatten().collect();
        let (mut ways, mut turns) = (Vec::<(u16, WayIn)>::new(), Vec::new());
        let mut routines_by_page = vec![Vec::new(); 256];
        for (routine, row) in routines.iter().enumerate() {
            let entry = ways.len();
            for (block, &address) in row.blocks.iter().enumerate() {
                let start = turns.len() as u32;
                if block != 0 {
                    let (start, end) = ways[entry + usize::from(row.sources[block])].1.turns;
                    turns.extend_from_within(start as usize..end as usize);
                    turns.push(row.turns[block]);
                }
                let way = WayIn {
                    routine,
                    block: block as u16,
                    cycles: row.cycles[block],
                    turns: (start, turns.len() as u32),
                };
                ways.push((address, way));
            }
            for &(start, bytes) in row.code {
                let start = usize::from(start);
                for page in &mut routines_by_page[start >> 8..=(start + bytes.len() - 1) >> 8] {
                    if page.last() != Some(&routine) {
                        page.push(routine);
                    }
                }
            }
        }
        // The forms of a patched opcode share its address, and are only reached through it.
        ways.sort_by_key(|&(address, way)| (address, way.routine, way.block));
        ways.dedup_by_key(|&mut (address, way)| (address, way.routine));
        ways.sort_by_key(|&(address, way)| (address, way.block));

        let mut first_way = Box::new([0; 0x1_0001]);
        for &(address, _) in &ways {
            first_way[usize::from(address) + 1] += 1;
        }
        for address in 1..first_way.len() {
            first_way[address] += first_way[address - 1];
        }
        Index {
            routines,
            ways: ways.into_iter().map(|(_, way)| way).collect(),
            first_way,
            routines_by_page,
            turns,
        }
    }

    /// The nearest to its routine's entry comes first.
    #[inline]
    pub fn ways_in(&self, address: u16) -> &[WayIn] {
        let address = usize::from(address);
        &self.ways[self.first_way[address] as usize..self.first_way[address + 1] as usize]
    }

    /// The way to turn at the end of each block that leads to this one.
    #[inline]
    pub fn turns_to(&self, way: WayIn) -> &[u8] {
        &self.turns[way.turns.0 as usize..way.turns.1 as usize]
    }

    pub fn routines_holding(&self, address: u16) -> impl Iterator<Item = RoutineId> {
        let in_page = self.routines_by_page[usize::from(address >> 8)].iter();
        in_page
            .copied()
            .filter(move |&id| self.routines[id].holds(address))
    }
}
