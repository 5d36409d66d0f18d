//! Functions that are known by a shape that only one job has.

use std::collections::BTreeSet;

use super::{Case, Job, SMALL, job};
use crate::guess::areas::Quantity;
use crate::guess::deeds::{Change, Spot, Store, Update};
use crate::guess::topics::{Topic, is_step};
use crate::guess::variables::Kind;
use crate::ir::{Op, Ty};

impl Case<'_> {
    fn only_counts(&self) -> bool {
        let (deeds, is_counter) = (self.deeds, |spot| {
            self.variables.kind(spot) == Some(Kind::Scratch)
        });
        let is_idle = deeds
            .accesses()
            .all(|access| access.index.is_none() && is_counter(access.spot));
        let gives_nothing = self.study.program.functions[self.id].results.len() <= 1;
        let shifts = deeds
            .ops
            .iter()
            .any(|op| matches!(op, Op::Shl(_) | Op::Shr(_) | Op::Rol | Op::Ror));
        deeds.has_delay && self.work.is_empty()
            || deeds.has_loop && is_idle && gives_nothing && !shifts && self.size <= 12
    }

    pub(super) fn wait(&self) -> Option<Job> {
        let awaited = self.deeds.tests.iter().filter(|test| test.is_awaited);
        let awaited = Vec::from_iter(
            awaited.flat_map(|test| test.spots.keys().map(move |&spot| (spot, test.mask))),
        );
        let is = |spot, quantity| self.variables.flows.is(self.id, spot, quantity);
        let repeats_wait = self.callee_jobs().count() == self.deeds.callees().len().max(1)
            && self.deeds.tests.len() <= 2
            && self
                .callee_jobs()
                .all(|job| job.topic == Some(Topic::Timing));
        let (name, evidence) = match awaited.first() {
            _ if self.work.len() > 1 || !self.is_leaf() || self.size > SMALL => return None,
            _ if self.only_counts() => ("delay", "its loop only counts"),
            Some((Spot::Memory(0xD011 | 0xD012), _)) => {
                ("wait_for_raster", "its loop only watches the raster")
            }
            Some((Spot::Memory(0xDD00), _)) => {
                return job("talk_to_drive", Topic::Disk, "it waits on the serial bus");
            }
            Some(&(spot, Some(0x10))) if is(spot, Quantity::Joystick) => {
                ("wait_for_fire", "its loop only watches the fire button")
            }
            Some(&(spot, _)) if is(spot, Quantity::Joystick) || is(spot, Quantity::Keys) => {
                ("wait_for_input", "its loop only watches the controls")
            }
            Some(&(spot, _))
                if matches!(
                    self.variables.kind(spot),
                    Some(Kind::FrameFlag | Kind::FrameCounter)
                ) =>
            {
                (
                    "wait_for_frame",
                    "its loop only watches a byte that an interrupt changes",
                )
            }
            Some(_) => ("wait", "its loop only watches a byte"),
            None if self.only_counts() => ("delay", "its loop only counts"),
            None if repeats_wait && self.work.is_empty() => ("delay", "it only calls what waits"),
            None => return None,
        };
        job(name, Topic::Timing, evidence)
    }

    pub(super) fn arithmetic(&self) -> Option<Job> {
        let has = |wanted: fn(&Op) -> bool| self.deeds.ops.iter().any(wanted);
        let is_plain = |store: &Store| {
            matches!(store.to.spot, Spot::Memory(_)) && store.to.index.is_none()
                || store.to.spot < Spot::Memory(0x100)
        };
        let shifts = has(|op| matches!(op, Op::Shl(_) | Op::Shr(_) | Op::Rol | Op::Ror));
        let rotates = shifts
            && self.deeds.has_loop
            && !self.deeds.tests.is_empty()
            && self
                .deeds
                .loads
                .iter()
                .all(|load| matches!(load.spot, Spot::Memory(_)));
        let (adds, subtracts) = (
            has(|op| matches!(op, Op::Add | Op::Adc | Op::AdcCarry)),
            has(|op| matches!(op, Op::Sbc | Op::SbcCarry | Op::Ge)),
        );
        let shifts_right = has(|op| matches!(op, Op::Shr(_) | Op::Ror));
        let (name, evidence) = match () {
            _ if self.variables.is_generator(self.id) => (
                "random",
                "it stirs its own bytes or reads noise, and does nothing else",
            ),
            _ if !self.deeds.stores.iter().all(is_plain)
                || !self.deeds.calls.is_empty()
                || self.size > SMALL =>
            {
                return None;
            }
            _ if self.work.iter().any(|work| work.1.is_some()) => return None,
            _ if rotates && has(|op| matches!(op, Op::BcdAdd)) => {
                ("to_decimal", "its loop shifts bits into a decimal sum")
            }
            _ if rotates && subtracts && !shifts_right => {
                ("divide", "its loop shifts, compares and subtracts")
            }
            _ if rotates && adds && shifts_right && !subtracts => {
                ("multiply", "its loop shifts and adds")
            }
            _ if self.deeds.has_loop || !self.work.is_empty() || self.size > 10 => return None,
            _ if has(|op| *op == Op::Distance) => (
                "distance",
                "it gives the larger of two numbers less the smaller",
            ),
            _ => return None,
        };
        job(name, Topic::Maths, evidence)
    }

    pub(super) fn reset(&self) -> Option<Job> {
        let is_set = |store: &&Store| matches!(store.update, Update::Set(_));
        let sets_lives = |store: &Store| {
            self.variables.kind(store.to.spot) == Some(Kind::Lives)
                && !is_step(store)
                && store.update != Update::Set(0)
        };
        let constants = self.deeds.stores.iter().filter(is_set).count();
        let is_plain = self.tally.leader().is_none()
            && self.deeds.tests.len() <= 2
            && self.deeds.calls.len() <= 1;
        match () {
            _ if self.study.usage(self.id).is_regular() => None,
            _ if self.deeds.stores.iter().any(sets_lives) => {
                job("new_game", Topic::Flow, "it gives the player their lives")
            }
            _ if is_plain && constants >= 5 && 5 * constants >= 4 * self.deeds.stores.len() => job(
                "reset_variables",
                None,
                "it sets many variables to constants",
            ),
            _ => None,
        }
    }

    pub(super) fn sort(&self) -> Option<Job> {
        let is_y = |spot: &Spot| self.variables.kind(*spot) == Some(Kind::Holds(Quantity::Y));
        let compares = self
            .deeds
            .tests
            .iter()
            .any(|test| test.against.is_none() && test.spots.keys().any(is_y));
        let is_order = |spot: Spot| {
            self.deeds.loads.iter().any(|load| {
                is_y(&load.spot) && load.index_spots(Change::None).any(|index| index == spot)
            })
        };
        let reorders = self.deeds.stores.iter().any(|store| store.is_bulk() && (is_order(store.to.spot) || matches!(store.to.spot, Spot::Memory(at) if is_order(Spot::Memory(at.wrapping_sub(1))))));
        let evidence = "its loop compares heights, and reorders the list that leads to them";
        job("sort_sprites", Topic::Sprites, evidence)
            .filter(|_| compares && reorders && self.deeds.calls.is_empty())
    }

    /// Copies and fills of memory that is nothing in particular.
    pub(super) fn block(&self) -> Option<Job> {
        let stores = Vec::from_iter(self.work.iter().map(|work| work.0));
        let is_copy = |store: &&Store| {
            store.sources.iter().all(|(spot, change)| {
                *change == Change::None && matches!(spot, Spot::Memory(_) | Spot::Pointed(..))
            })
        };
        let is_fill = |store: &&Store| {
            store
                .sources
                .keys()
                .all(|spot| matches!(spot, Spot::Number(_) | Spot::Parameter(..)))
        };
        let shifts = self
            .deeds
            .ops
            .iter()
            .filter(|op| matches!(op, Op::Shl(_) | Op::Shr(_) | Op::Rol | Op::Ror))
            .count();
        let copies_back = stores
            .iter()
            .any(|store| matches!(store.to.spot, Spot::Pointed(..)) && is_copy(store));
        let (name, evidence) = match () {
            _ if stores.is_empty() => return None,
            _ if copies_back
                && shifts >= 3
                && self.deeds.tests.len() >= 8
                && !self.study.usage(self.id).is_regular() =>
            {
                (
                    "unpack",
                    "it takes bits from a stream, and copies runs of bytes",
                )
            }
            _ if !stores.iter().all(|store| store.is_bulk())
                || !self.deeds.calls.is_empty()
                || self.deeds.tests.len() > 4 =>
            {
                return None;
            }
            _ if stores.iter().all(|store| store.update == Update::Set(0)) => {
                ("clear_memory", "its loop only stores zeroes")
            }
            _ if stores.iter().all(is_fill) => ("fill_memory", "its loop only stores one value"),
            _ if stores.iter().all(is_copy) => ("copy_memory", "its loop only copies"),
            _ => return None,
        };
        job(name, Topic::Memory, evidence)
    }

    /// Functions that do one thing to one variable.
    pub(super) fn small(&self) -> Option<Job> {
        let is_scratch = |spot| self.variables.kind(spot) == Some(Kind::Scratch);
        let stores = Vec::from_iter(
            self.deeds
                .stores
                .iter()
                .filter(|store| !is_scratch(store.to.spot)),
        );
        let results = &self.study.program.functions[self.id].results;
        let Some(first) = stores.first().filter(|_| self.size <= SMALL / 2) else {
            let loads = self
                .deeds
                .loads
                .iter()
                .filter(|load| !is_scratch(load.spot));
            let nouns = Vec::from_iter(BTreeSet::from_iter(loads.map(|load| self.noun(load.spot))));
            let verb = if results.iter().all(|slot| slot.ty() == Ty::Bool) {
                "check"
            } else {
                "get"
            };
            return match &nouns[..] {
                [Some(noun)]
                    if stores.is_empty() && self.deeds.calls.is_empty() && !results.is_empty() =>
                {
                    job(
                        format!("{verb}_{noun}"),
                        Topic::Maths,
                        "it reads that, and changes nothing",
                    )
                }
                _ => None,
            };
        };
        let noun = self
            .noun(first.to.spot)
            .filter(|_| self.deeds.calls.is_empty() && !self.deeds.has_loop)?;
        let is_same = |store: &&Store| self.noun(store.to.spot).as_ref() == Some(&noun);
        let reads_through = self
            .deeds
            .loads
            .iter()
            .any(|load| matches!(load.spot, Spot::Pointed(..)));
        let is_pointer = matches!(self.variables.kind(first.to.spot), Some(Kind::Pointer(_)));
        let verb = match first.update {
            _ if !stores.iter().all(is_same) => return None,
            Update::Step(1) if reads_through && !results.is_empty() => {
                return job(
                    "next_byte",
                    Topic::Memory,
                    "it reads a byte through a pointer, and moves on by one",
                );
            }
            _ if is_pointer && stores.iter().any(|store| is_step(store)) => "advance",
            Update::Step(..=-1) => "count_down",
            Update::Step(_) => "advance",
            Update::Set(0) if stores.len() == 1 => "clear",
            Update::Toggle => "toggle",
            _ if stores
                .iter()
                .all(|store| matches!(store.update, Update::Set(_) | Update::Replace)) =>
            {
                "set"
            }
            _ => "update",
        };
        job(
            format!("{verb}_{noun}"),
            is_pointer.then_some(Topic::Maths),
            "that is all that it changes",
        )
    }
}
