//! Variables that are known by how the code treats them.

use std::collections::BTreeSet;

use super::{Kind, Meaning, Variables, meaning};
use crate::guess::areas::Quantity;
use crate::guess::contents;
use crate::guess::deeds::{Change, Spot, Store, Update};
use crate::guess::uses::Uses;

impl Variables<'_> {
    pub(super) fn by_bytes(&self, address: u16, _: &Uses) -> Option<Meaning> {
        if self.is_jump_table(Spot::Memory(address)) {
            return meaning(
                Kind::Other,
                "handlers",
                "a jump goes where one of its entries says",
            );
        }
        let (name, evidence) = self
            .study
            .arrays
            .is_indexed(address)
            .then(|| contents::by_bytes(self.study, address))??;
        meaning(Kind::Other, name, evidence)
    }

    pub(super) fn is_jump_table(&self, spot: Spot) -> bool {
        let Spot::Memory(table) = spot else {
            return false;
        };
        self.is_table(table)
            && self
                .uses
                .get(&table)
                .is_some_and(|uses| uses.tests.iter().any(|test| test.is_switch))
    }

    pub(super) fn scratch(&self, address: u16, uses: &Uses) -> Option<Meaning> {
        let is_patch = address > 0xFF && self.study.code.covering(address).next().is_some();
        if self.study.arrays.is_indexed(address) || uses.readers.is_empty() || is_patch {
            return None;
        }
        let is_private = uses.heirs.is_empty() && uses.readers.is_subset(&uses.writers);
        let counts_laps = |(_, store): &(_, &Store)| {
            matches!(store.update, Update::Step(-1 | 1)) && store.to.in_loop
        };
        let counters = BTreeSet::from_iter(
            uses.stores
                .iter()
                .filter(|store| counts_laps(store))
                .map(|store| store.0),
        );
        let is_counter = is_private && !uses.tests.is_empty() && counters == uses.readers;
        let handed = uses.heirs.iter().map(|&id| {
            self.flows
                .quantity(self.flows.within(id, Spot::Memory(address)))
        });
        let handed = Vec::from_iter(handed);
        let is_usual = |it: &&Quantity| {
            3 * handed.iter().filter(|other| **other == Some(**it)).count()
                >= (2 * handed.len()).max(uses.readers.len() / 2)
        };
        if let Some(quantity) = handed
            .iter()
            .flatten()
            .find(is_usual)
            .filter(|_| uses.is_scratch())
        {
            let (noun, sink) = quantity.words();
            return meaning(
                Kind::Scratch,
                format!("current_{noun}"),
                format!("functions are handed it, for {sink}"),
            );
        }
        match () {
            _ if is_counter => meaning(
                Kind::Scratch,
                "loop_counter",
                "it is set before a loop, and counts its laps",
            ),
            _ if uses.is_scratch() => meaning(
                Kind::Scratch,
                "scratch",
                "several functions write it for their own use",
            ),
            _ if is_private
                && self.flows.quantity(Spot::Memory(address)).is_none()
                && uses.writers == uses.readers =>
            {
                meaning(
                    Kind::Scratch,
                    "scratch",
                    "it is always written just before it is read",
                )
            }
            _ => None,
        }
    }

    pub(super) fn frame_counter(&self, address: u16, uses: &Uses) -> Option<Meaning> {
        let ticks = |store: &Store| {
            store.usage.is_some_and(|usage| usage.is_once_a_frame()) && store.to.index.is_none()
        };
        let only_ticks = uses
            .updates()
            .all(|update| matches!(update, Update::Step(1) | Update::Set(0)));
        let is_awaited = uses.tests.iter().any(|test| test.is_awaited);
        let by_handler = uses
            .writers
            .iter()
            .any(|id| self.study.under_handlers.contains(id));
        let is_signal = uses.updates().all(|update| {
            matches!(
                update,
                Update::Set(_) | Update::Step(-1 | 1) | Update::Shift
            )
        });
        let is_free_running =
            !uses.has(Update::Set(0)) || uses.tests.iter().all(|test| test.mask.is_some());
        if self.sound.memory.contains(&address) {
            None
        } else if only_ticks && is_free_running && uses.stores_that(Update::Step(1)).any(ticks) {
            meaning(
                Kind::FrameCounter,
                "frame_counter",
                "it goes up by one in every frame",
            )
        } else if is_awaited
            && by_handler
            && is_signal
            && uses.constants().len() <= 2
            && !uses.has(Update::Step(-1))
        {
            meaning(
                Kind::FrameFlag,
                "irq_signal",
                "an interrupt changes it, and a loop waits for that",
            )
        } else {
            None
        }
    }

    pub(super) fn timer(&self, address: u16, uses: &Uses) -> Option<Meaning> {
        let is_regular = |step| {
            uses.stores_that(Update::Step(step))
                .any(|store| store.usage.is_some_and(|it| it.is_regular()))
        };
        let is_reloaded =
            uses.has(Update::Replace) || uses.constants().iter().any(|&start| start > 0);
        let (falls, rises) = (uses.has(Update::Step(-1)), uses.has(Update::Step(1)));
        let (kind, name, evidence) = if uses.tests.is_empty() || falls == rises {
            return None;
        } else if falls && is_reloaded && is_regular(-1) && uses.indexes.is_empty() {
            (
                Kind::Timer,
                "timer",
                "it counts down as frames pass, and is set again",
            )
        } else if rises
            && uses.has(Update::Set(0))
            && is_regular(1)
            && uses.indexes.is_empty()
            && uses.constants().len() == 1
        {
            (
                Kind::Timer,
                "ticks",
                "it counts up as frames pass, and is cleared",
            )
        } else if falls && is_reloaded && uses.indexes.is_empty() {
            (
                Kind::Counter,
                "countdown",
                "it is set, counted down and tested",
            )
        } else {
            return None;
        };
        meaning(kind, self.of_sound(address, name), evidence)
    }

    /// Flags, states, indices and counters.
    pub(super) fn control(&self, address: u16, uses: &Uses) -> Option<Meaning> {
        let (constants, compared) = (
            uses.constants(),
            BTreeSet::from_iter(uses.tests.iter().filter_map(|test| test.against)),
        );
        let is_tested = !uses.tests.is_empty();
        let only_set = uses
            .updates()
            .all(|update| matches!(update, Update::Set(_) | Update::Toggle));
        let is_stepped = uses
            .updates()
            .any(|update| matches!(update, Update::Step(_)));
        let is_bits = uses.has(Update::Mask)
            && !is_stepped
            && uses.tests.iter().any(|test| test.mask.is_some());
        let values = BTreeSet::from_iter(constants.iter().chain(&compared)).len();
        let is_switched = uses.tests.iter().any(|test| {
            test.is_switch
                && !test
                    .spots
                    .keys()
                    .any(|spot| *spot == Spot::Memory(address + 1))
        });
        let is_switched = is_switched && !uses.has(Update::Replace)
            || uses.indexes.iter().any(|&table| self.is_jump_table(table));
        let only_zero = uses
            .tests
            .iter()
            .all(|test| matches!(test.against, Some(0)) || test.mask == Some(0x80));
        let is_raised = uses
            .updates()
            .all(|update| matches!(update, Update::Set(_) | Update::Step(1) | Update::Toggle));
        let tables = BTreeSet::from_iter(&uses.indexes);
        let (kind, name, evidence) = if uses.stores.is_empty() {
            return None;
        } else if is_switched || only_set && values >= 3 && compared.len() >= 2 {
            (
                Kind::State,
                "state",
                "it has several values, each of which leads to other code",
            )
        } else if let Some(&&Spot::Memory(table)) = tables
            .first()
            .filter(|_| 2 * uses.indexes.len() >= uses.loads.len())
        {
            let nouns =
                BTreeSet::from_iter(tables.iter().filter_map(|spot| self.flows.quantity(**spot)));
            let noun = nouns
                .first()
                .filter(|_| nouns.len() == 1 && tables.len() <= 2 && self.is_table(table));
            let name = noun.map_or("index".to_owned(), |noun| {
                format!("{}_index", noun.words().0)
            });
            return meaning(
                Kind::Index,
                self.of_sound(address, &name),
                format!("it is the index of the table at `${table:04X}`"),
            );
        } else if !tables.is_empty() && is_stepped && 2 * uses.indexes.len() >= uses.loads.len() {
            (
                Kind::Index,
                "read_offset",
                "it keeps the place in data that a pointer leads to",
            )
        } else if is_tested
            && (only_set && values <= 2 || is_raised && only_zero)
            && constants.contains(&0)
        {
            (Kind::Flag, "flag", "it is only set, cleared and tested")
        } else if is_bits {
            (
                Kind::State,
                "flags",
                "its bits are changed and tested one by one",
            )
        } else if uses.has(Update::Step(1)) && is_tested && !uses.has(Update::Add) {
            (Kind::Counter, "counter", "it is counted up and tested")
        } else {
            return None;
        };
        meaning(kind, self.of_sound(address, name), evidence)
    }

    /// What is only ever copied to one thing that has been guessed.
    pub(super) fn feeder(&self, address: u16, uses: &Uses) -> Option<Meaning> {
        let copies = uses.goes_to.iter().filter(|to| to.1 <= Change::Moved);
        let targets = BTreeSet::from_iter(copies.map(|to| to.0));
        let (&Spot::Memory(first), is_table) = (targets.first()?, self.is_table(address)) else {
            return None;
        };
        let target = self.at(first)?;
        let is_high = !self.meanings.contains_key(&first);
        let half = if is_high { "high" } else { "low" };
        let evidence = format!("it is copied to `${first:04X}`");
        let name = match target.kind {
            _ if targets
                .iter()
                .any(|&spot| self.kind(spot) != Some(target.kind)) =>
            {
                return None;
            }
            Kind::Pointer(_) if target.name.starts_with("scratch") && !is_table => return None,
            Kind::Pointer(_) if self.study.arrays.is_indexed(address) => {
                format!(
                    "{}_addresses_{half}",
                    target.name.trim_end_matches("_pointer")
                )
            }
            Kind::Pointer(_) => format!(
                "{}_address_{half}",
                target.name.trim_end_matches("_pointer")
            ),
            Kind::Timer if is_table => self.of_sound(0, "delay_table"),
            Kind::Timer => self.of_sound(address, "delay"),
            Kind::Speed | Kind::State | Kind::Index | Kind::Counter if is_table => {
                format!("{}_table", target.name)
            }
            Kind::Speed => target.name.clone(),
            _ => return None,
        };
        meaning(Kind::Other, name, evidence)
    }

    pub(super) fn sound_only(&self, address: u16, _: &Uses) -> Option<Meaning> {
        let name = match self.is_table(address) {
            true => "music_data".to_owned(),
            false => self.of_sound(address, "variable"),
        };
        meaning(Kind::Other, name, "only the music player reads it")
            .filter(|_| self.sound.memory.contains(&address))
    }

    pub(super) fn of_sound(&self, address: u16, name: &str) -> String {
        match (
            self.sound.memory.contains(&address),
            self.study.arrays.is_indexed(address),
        ) {
            (true, true) => format!("voice_{name}"),
            (true, false) => format!("music_{name}"),
            (false, _) => name.to_owned(),
        }
    }
}
