//! Which regions memory holds just now.
//!
//! A routine is compared with memory when it is first wanted, and its bytes are then watched.
//! A store that changes one of them, or a change of bank, makes it unknown again. Where only a
//! few bytes differ, only the regions that hold them are left to the interpreter.

use std::collections::BTreeMap;

use super::misses::Miss;
use super::translation::{Index, MOST_REGIONS, Routine, RoutineId, Translation};
use super::{RegionId, Tick};
use crate::board::{CodeChanges, ZONES, zone_of};
use crate::exec::C64;

/// More cycles than a frame has, so that a region which needs them never starts.
const NEVER: u16 = u16::MAX;
/// A routine with more changed bytes than this has been replaced, and not patched.
const MOST_PATCHED_BYTES: usize = 16;
/// After a routine was found patched so often, its patched bytes are no longer watched.
const MOST_RECHECKS: u8 = 8;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Status {
    #[default]
    Unknown,
    Whole,
    Patched,
    Absent,
}

#[derive(Clone, Copy, Default)]
struct Knowledge {
    status: Status,
    /// Whether it is in [`Natives::checked`].
    is_listed: bool,
    /// Whether it may hold an address in [`Natives::barred`].
    is_hooked: bool,
    times_patched: u8,
}

/// The machine's knowledge of timed code. None of it is part of the machine's state.
#[derive(Clone)]
#[repr(C)]
pub(crate) struct Natives {
    pub skips_waits: bool,
    /// How many more routines may be entered before the host's stack must unwind.
    pub(super) calls_left: i32,
    /// The tick from which a wait loop may not read what its last round did.
    pub(super) steady_until: Tick,
    /// The end of the line that a wait for the raster has to poll through, and cannot skip.
    pub(super) polls_until: Tick,
    /// The cycles that ran in timed code.
    pub cycles: u64,
    /// By the address from which the interpreter ran.
    pub(super) misses: BTreeMap<u16, Option<Miss>>,
    pub(super) index: &'static Index,
    routines: Vec<Knowledge>,
    /// The routines of each zone whose status may be known.
    checked: [Vec<RoutineId>; ZONES],
    /// The hooked addresses, whose regions are left to the interpreter.
    barred: Vec<u16>,
    /// The most cycles that each region takes, or [`NEVER`] if it is not known to be in memory.
    /// So one test serves for both.
    pub(super) needs: [u16; MOST_REGIONS],
}

impl Natives {
    pub fn new(translation: &'static Translation) -> Natives {
        let index = translation.index();
        Natives {
            steady_until: 0,
            polls_until: 0,
            skips_waits: true,
            calls_left: 0,
            cycles: 0,
            misses: BTreeMap::new(),
            index,
            routines: vec![Knowledge::default(); index.routines.len()],
            checked: Default::default(),
            barred: Vec::new(),
            needs: [NEVER; MOST_REGIONS],
        }
    }

    /// Whether it is worth trying to run timed code from this address, with `room` cycles to spare.
    #[inline]
    pub fn may_enter(&self, address: u16, room: impl Fn() -> Tick) -> bool {
        self.index.regions_at(address).any(|id| {
            let routine = self.routines[self.index.region(id).routine()];
            routine.status == Status::Unknown || Tick::from(self.needs[usize::from(id)]) <= room()
        })
    }

    fn forget(&mut self, id: RoutineId) {
        if let Status::Whole | Status::Patched = std::mem::take(&mut self.routines[id].status) {
            self.needs[self.index.regions_of(id)].fill(NEVER);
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
                self.routines[id].is_listed = false;
                self.forget(id);
            }
            zones &= zones - 1;
        }
    }

    /// Keeps timed code from running the instructions at these addresses.
    pub fn bar(&mut self, addresses: impl Iterator<Item = u16>) {
        self.barred = addresses.collect();
        self.routines.iter_mut().for_each(|it| it.is_hooked = false);
        for &address in &self.barred {
            for id in self.index.routines_holding(address) {
                self.routines[id].is_hooked = true;
            }
        }
        self.forget_zones(u16::MAX);
    }

    /// Lets a routine's regions run, but for those that span a hook or one of the `changed` bytes.
    fn open(&mut self, id: RoutineId, changed: &[u16]) {
        let barred = match self.routines[id].is_hooked {
            true => &self.barred[..],
            false => &[],
        };
        let needs = self.needs[self.index.regions_of(id)].iter_mut();
        for (needs, &[_, first, last, cycles]) in needs.zip(self.index.routines[id].regions) {
            let is_within = |address: &u16| (first..=last).contains(address);
            if !changed.iter().any(is_within) && !barred.iter().any(is_within) {
                *needs = cycles;
            }
        }
    }
}

impl C64 {
    /// A region that memory holds at this address.
    #[inline]
    pub(super) fn region_at(&mut self, address: u16) -> Option<RegionId> {
        let index = self.natives.index;
        let is_open = |c64: &C64, id: RegionId| c64.natives.needs[usize::from(id)] != NEVER;
        index.regions_at(address).find(|&id| {
            is_open(self, id) || {
                self.status(index.region(id).routine());
                is_open(self, id)
            }
        })
    }

    /// Whether memory holds all of a routine.
    #[inline]
    pub(super) fn is_whole(&mut self, id: RoutineId) -> bool {
        self.status(id) == Status::Whole
    }

    #[inline]
    fn status(&mut self, id: RoutineId) -> Status {
        if self.natives.routines[id].status == Status::Unknown {
            self.check(id);
        }
        self.natives.routines[id].status
    }

    #[cold]
    fn check(&mut self, id: RoutineId) {
        let (routine, memory) = (self.natives.index.routines[id], &self.board.memory);
        let is_there =
            |&(start, bytes): &(u16, &[u8])| memory.rest_of_zone(start).starts_with(bytes);
        let status = if memory.is_listened_to() || memory.is_ultimax() && !routine.suits_ultimax {
            Status::Absent
        } else if routine.code.iter().all(is_there)
            && !memory.rest_of_zone(routine.entry()).is_empty()
        {
            for &(start, bytes) in routine.code {
                self.board.watch.add_code(start, bytes.len());
            }
            self.natives.open(id, &[]);
            Status::Whole
        } else {
            self.check_parts(id)
        };
        let (zone, known) = (zone_of(routine.entry()), &mut self.natives.routines[id]);
        known.status = status;
        self.board.watch.code_zones |= 1 << zone;
        if !std::mem::replace(&mut known.is_listed, true) {
            self.natives.checked[zone].push(id);
        }
    }

    fn check_parts(&mut self, id: RoutineId) -> Status {
        let routine = self.natives.index.routines[id];
        let changed = Vec::from_iter(self.changed_bytes(routine).take(MOST_PATCHED_BYTES + 1));
        if changed.is_empty() || !is_patch(routine, changed.len()) {
            // It is not worth another look until the first wrong byte changes.
            if let Some(&first) = changed.first() {
                self.board.watch.add_code(first, 1);
            }
            return Status::Absent;
        }
        let times = &mut self.natives.routines[id].times_patched;
        *times = times.saturating_add(1);
        for (address, _) in routine.bytes() {
            if *times <= MOST_RECHECKS || !changed.contains(&address) {
                self.board.watch.add_code(address, 1);
            }
        }
        self.natives.open(id, &changed);
        Status::Patched
    }

    /// Where the CPU sees other bytes than a routine was made from.
    pub(super) fn changed_bytes(&self, routine: &Routine) -> impl Iterator<Item = u16> {
        let differs = |&(at, byte): &(u16, u8)| self.board.memory.read_by_map(at) != Some(byte);
        routine.bytes().filter(differs).map(|(at, _)| at)
    }
}

/// Whether so many changed bytes are patches to a routine, and not other code in its place.
pub(super) fn is_patch(routine: &Routine, changed: usize) -> bool {
    /// An instruction's bytes.
    const ALWAYS_A_PATCH: usize = 3;
    let size: usize = routine.code.iter().map(|run| run.1.len()).sum();
    changed < size && changed <= (size / 8).clamp(ALWAYS_A_PATCH, MOST_PATCHED_BYTES)
}
