//! The variables that most games have: lives, a score, and a seed for chance.

use super::{Kind, Meaning, Variables, meaning};
use crate::guess::areas::{Area, Quantity};
use crate::guess::deeds::{Spot, Store, Test, Update};
use crate::guess::uses::Uses;
use crate::ir::{FunctionId, Op, Slot};

impl Variables<'_> {
    /// Only if one byte fits better than all others.
    pub(super) fn add_lives(&mut self) {
        let is_drawn = |uses: &Uses| {
            uses.readers
                .iter()
                .any(|&id| self.draws(id) && !uses.writers.contains(&id))
        };
        let fits = |&(&address, uses): &(&u16, &Uses)| {
            let history = self
                .study
                .code
                .histories
                .get(usize::from(address))
                .copied()
                .unwrap_or_default();
            let is_plain = |update| {
                matches!(
                    update,
                    Update::Set(_) | Update::Replace | Update::Step(-1 | 1)
                )
            };
            let starts_low = uses
                .constants()
                .iter()
                .any(|start| (2..=9).contains(&(start & 0xCF)));
            history.slow_falls >= 3
                && history.is_irregular
                && 8 * history.quick_falls <= history.slow_falls
                && 3 * history.slow_falls >= history.changes
                && history.fell_from.count_ones() >= 2
                && history.fell_from < 1 << 10
                && (starts_low
                    || uses.has(Update::Replace) && history.fell_from < 1 << 7 && is_drawn(uses))
                && uses.has(Update::Step(-1))
                && uses.updates().all(is_plain)
                && !uses.tests.is_empty()
                && !self.sound.memory.contains(&address)
        };
        let mut candidates = Vec::from_iter(self.uses.iter().filter(fits));
        if candidates.len() > 1 {
            candidates.retain(|(_, uses)| is_drawn(uses));
        }
        if let [(&address, _)] = candidates[..] {
            let evidence =
                "it starts at a small number, and in play it fell by one at long, uneven times";
            self.meanings
                .extend(meaning(Kind::Lives, "lives", evidence).map(|found| (address, found)));
        }
    }

    pub(super) fn draws(&self, id: FunctionId) -> bool {
        let mut stores = self.deeds[&id].stores.iter();
        stores.any(|store| self.study.area(store.to.spot) == Some(Area::Screen))
    }

    pub(super) fn score(&self, address: u16, uses: &Uses) -> Option<Meaning> {
        let only_grows = !uses.has(Update::SubtractDecimal) && !uses.has(Update::Step(-1));
        let adds_points = |store: &Store| store.sources.len() > 1 || store.to.in_loop;
        let has_carries = |&(id, store): &(FunctionId, &Store)| {
            let sums = self.deeds[&id]
                .stores
                .iter()
                .filter(|other| other.update == Update::AddDecimal);
            store.update == Update::AddDecimal
                && (adds_points(store) && store.to.in_loop || sums.count() > 1)
        };
        let passes_nine = |test: &&Test| matches!(test.against, Some(10 | 0x3A));
        let counts_digits = self.study.arrays.is_indexed(address)
            && uses.stores.iter().any(|(_, store)| {
                store.to.in_loop && matches!(store.update, Update::Step(1) | Update::Add)
            })
            && uses.tests.iter().any(passes_nine)
            && uses
                .constants()
                .iter()
                .all(|digit| matches!(digit, 0 | 0x30))
            && !self.sound.memory.contains(&address);
        let is_score = |spot: &Spot| self.kind(*spot) == Some(Kind::Score);
        if only_grows && uses.stores.iter().any(has_carries) {
            meaning(
                Kind::Score,
                "score",
                "it is part of a long decimal number that only grows",
            )
        } else if only_grows && counts_digits && uses.readers.iter().any(|&id| self.draws(id)) {
            meaning(
                Kind::Score,
                "score_digits",
                "its digits count up with a carry, and are put on the screen",
            )
        } else if uses
            .tests
            .iter()
            .any(|test| test.spots.keys().any(is_score))
            && uses
                .stores
                .iter()
                .any(|(_, store)| store.sources.keys().any(is_score))
        {
            meaning(
                Kind::Other,
                "high_score",
                "it is compared with the score, and set to it",
            )
        } else {
            None
        }
    }

    /// Whether a function stirs some bytes of its own, and gives one to several callers.
    pub fn is_generator(&self, id: FunctionId) -> bool {
        let deeds = &self.deeds[&id];
        let has = |wanted: fn(&Op) -> bool| deeds.ops.iter().any(wanted);
        let shifts = has(|op| matches!(op, Op::Shl(_) | Op::Shr(_) | Op::Rol | Op::Ror));
        let stirs =
            has(|op| *op == Op::Xor) && (shifts || has(|op| matches!(op, Op::Add | Op::Adc)));
        let is_own = |store: &Store| match store.to.spot {
            Spot::Memory(address) => {
                store.to.index.is_none() && self.uses[&address].writers.len() <= 3
            }
            _ => false,
        };
        let feeds_back = |store: &Store| matches!(store.to.spot, Spot::Memory(at) if deeds.inherits.contains(&at));
        let has_noise = deeds
            .loads
            .iter()
            .any(|load| self.flows.quantity(load.spot) == Some(Quantity::Noise));
        let has_noise = has_noise || deeds.reads(0xD012) && has(|op| *op == Op::Xor);
        let function = &self.study.program.functions[id];
        let takes_byte = function
            .params()
            .keys()
            .any(|slot| Slot::BYTES.contains(slot));
        (stirs && deeds.stores.iter().any(feeds_back) && !takes_byte
            || has_noise && function.results.contains(&Slot::A))
            && deeds.stores.iter().all(is_own)
            && deeds.calls.is_empty()
            && self.study.size(id) <= 40
            && !self.sound.family.contains(&id)
    }

    pub(super) fn seed(&self, _: u16, uses: &Uses) -> Option<Meaning> {
        let is_stirred = uses.writers.iter().any(|&id| self.is_generator(id));
        meaning(
            Kind::Seed,
            "random_seed",
            "a generator of random numbers stirs it",
        )
        .filter(|_| is_stirred)
    }
}
