//! Which routines memory holds just now.
//!
//! A routine is compared with memory when it is first wanted, and its bytes are then watched.
//! A store that changes one of them, or a change of bank, makes it unknown again.

use std::collections::BTreeMap;

use super::misses::Miss;
use super::translation::{Index, RoutineId, Translation, WayIn};
use super::ultimax::suits_ultimax;
use crate::board::{CodeChanges, Tick, ZONES, zone_of};
use crate::exec::C64;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Status {
    Unknown,
    Valid,
    Stale,
}

/// The machine's knowledge of generated code. None of it is part of the machine's state.
#[derive(Clone)]
#[repr(C)]
pub(crate) struct Natives {
    pub skips_waits: bool,
    /// How many more routines may be entered before the host's stack must unwind.
    pub(super) calls_left: u32,
    /// The tick from which a wait loop may not read what its last round did.
    pub(super) steady_until: Tick,
    /// The blocks that a replay has yet to reach, with the one at which it ends.
    pub(super) blocks_to_go: usize,
    /// The way to turn after each block on its way.
    pub(super) turns: &'static [u8],
    /// The real time, while it is put aside for the replay.
    pub(super) held_ticks: Tick,
    /// The cycles that ran in generated code.
    pub cycles: u64,
    /// By the address from which the interpreter ran.
    pub(super) misses: BTreeMap<u16, Option<Miss>>,
    pub(super) index: &'static Index,
    status: Vec<Status>,
    /// The routines of each zone whose status may be known.
    checked: [Vec<RoutineId>; ZONES],
    listed: Vec<bool>,
    /// The routines that hold a hooked address, and so are left to the interpreter.
    barred: Vec<RoutineId>,
    /// Whether a valid routine starts at each address.
    pub(super) ready: [bool; 0x1_0000],
}

impl Natives {
    pub fn new(translation: &'static Translation) -> Natives {
        let index = translation.index();
        Natives {
            steady_until: 0,
            skips_waits: true,
            calls_left: 0,
            turns: &[],
            blocks_to_go: 0,
            held_ticks: 0,
            cycles: 0,
            misses: BTreeMap::new(),
            index,
            status: vec![Status::Unknown; index.routines.len()],
            checked: Default::default(),
            listed: vec![false; index.routines.len()],
            barred: Vec::new(),
            ready: [false; 0x1_0000],
        }
    }

    /// The way to turn at the end of the block that is being replayed.
    #[inline(always)]
    pub(super) fn turn(&self) -> u8 {
        let passed = self.turns.len().wrapping_sub(self.blocks_to_go);
        if passed < self.turns.len() {
            self.turns[passed]
        } else {
            0
        }
    }

    /// Whether it is worth trying to run generated code from this address.
    #[inline]
    pub fn may_enter(&self, address: u16) -> bool {
        let mut ways = self.index.ways_in(address).iter();
        ways.any(|way| self.status[way.routine] != Status::Stale)
    }

    fn forget(&mut self, id: RoutineId) {
        if std::mem::replace(&mut self.status[id], Status::Unknown) == Status::Valid {
            self.ready[usize::from(self.index.routines[id].entry())] = false;
        }
    }

    /// Takes the board's report of what has changed.
    #[inline(never)]
    pub fn take_changes(&mut self, changes: &mut CodeChanges) {
        let index = self.index;
        while let Some(address) = changes.bytes.pop() {
            index
                .routines_holding(address)
                .for_each(|id| self.forget(id));
        }
        self.forget_zones(std::mem::take(&mut changes.zones));
    }

    /// Takes a bit for each zone.
    fn forget_zones(&mut self, mut zones: u16) {
        while zones != 0 {
            while let Some(id) = self.checked[zones.trailing_zeros() as usize].pop() {
                self.listed[id] = false;
                self.forget(id);
            }
            zones &= zones - 1;
        }
    }

    /// Keeps generated code from running the instructions at these addresses.
    pub fn bar(&mut self, addresses: impl Iterator<Item = u16>) {
        let index = self.index;
        let holders = |address| {
            let by_block = index.ways_in(address).iter().map(|way| way.routine);
            by_block.chain(index.routines_holding(address))
        };
        self.barred = addresses.flat_map(holders).collect();
        self.forget_zones(u16::MAX);
    }
}

impl C64 {
    /// A valid routine's block at this address.
    #[inline]
    pub(super) fn way_in(&mut self, address: u16) -> Option<WayIn> {
        let ways = self.natives.index.ways_in(address);
        ways.iter().copied().find(|way| self.is_valid(way.routine))
    }

    #[inline]
    pub(super) fn is_valid(&mut self, id: RoutineId) -> bool {
        if self.natives.status[id] == Status::Unknown {
            self.check(id);
        }
        self.natives.status[id] == Status::Valid
    }

    #[cold]
    fn check(&mut self, id: RoutineId) {
        let routine = self.natives.index.routines[id];
        let differs = |&&(start, bytes): &&(u16, &[u8])| {
            !self.board.memory.rest_of_zone(start).starts_with(bytes)
        };
        let natives = &mut self.natives;
        if natives.barred.contains(&id)
            || self.board.memory.is_listened_to()
            || self.board.memory.is_ultimax() && !suits_ultimax(routine, &self.board.memory)
        {
            natives.status[id] = Status::Stale;
        } else if let Some(&(start, bytes)) = routine.code.iter().find(differs) {
            // It cannot become valid until the first wrong byte changes.
            let seen = self.board.memory.rest_of_zone(start);
            let same = seen.iter().zip(bytes).take_while(|(a, b)| a == b).count();
            self.board.watch.add_code(start + same as u16, 1);
            natives.status[id] = Status::Stale;
        } else {
            for &(start, bytes) in routine.code {
                self.board.watch.add_code(start, bytes.len());
            }
            natives.status[id] = Status::Valid;
            natives.ready[usize::from(routine.entry())] = true;
        }
        self.board.watch.code_zones |= 1 << zone_of(routine.entry());
        if !std::mem::replace(&mut natives.listed[id], true) {
            natives.checked[zone_of(routine.entry())].push(id);
        }
    }
}
