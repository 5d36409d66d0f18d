//! What each variable is, by the first kind of evidence that there is for it.

use std::collections::{BTreeMap, BTreeSet};

use super::areas::{Area, Quantity};
use super::deeds::{Change, Spot, Store, Update};
use super::flows::Flows;
use super::sound::Sound;
use super::uses::{AllDeeds, AllUses, Uses};
use super::{Study, contents, kernal};
use crate::ir::{FunctionId, Op, Slot};

const MOST_LOADINGS: u32 = 24;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Holds(Quantity),
    /// A position that the joystick changes.
    Steered(Quantity),
    Speed,
    Pointer(Option<Area>),
    Scratch,
    Lives,
    Score,
    Seed,
    FrameCounter,
    FrameFlag,
    Timer,
    State,
    Flag,
    Counter,
    Index,
    /// Named for something else that has been guessed, or known by its bytes or its address.
    Other,
}

#[derive(Clone)]
pub struct Meaning {
    pub kind: Kind,
    pub name: String,
    pub evidence: String,
    pub size: usize,
}

impl Meaning {
    pub fn comes_in_runs(&self) -> bool {
        let is_register = matches!(self.kind, Kind::Holds(_)) && self.name.starts_with("sprite_");
        is_register || self.name.ends_with("score")
    }
}

pub type Meanings = BTreeMap<u16, Meaning>;

pub struct Variables<'a> {
    pub study: &'a Study<'a>,
    pub deeds: &'a AllDeeds<'a>,
    pub uses: &'a AllUses<'a>,
    pub flows: &'a Flows,
    pub sound: &'a Sound,
    pub meanings: Meanings,
}

type Rule<'a> = fn(&Variables<'a>, u16, &Uses) -> Option<Meaning>;

fn meaning(kind: Kind, name: impl Into<String>, evidence: impl Into<String>) -> Option<Meaning> {
    Some(Meaning {
        kind,
        name: name.into(),
        evidence: evidence.into(),
        size: 1,
    })
}

impl<'a> Variables<'a> {
    /// Each rule sees what those before it found.
    pub fn guess(&mut self) {
        self.add_kernal();
        self.add_lives();
        let rules: [Rule<'a>; 13] = [
            Self::pointer,
            Self::by_bytes,
            Self::scratch,
            Self::input,
            Self::score,
            Self::seed,
            Self::frame_counter,
            Self::quantity,
            Self::speed,
            Self::timer,
            Self::control,
            Self::feeder,
            Self::sound_only,
        ];
        for rule in rules {
            for (&address, uses) in self.uses.range(2..) {
                let is_open =
                    self.at(address).is_none() && self.study.area(Spot::Memory(address)).is_none();
                if let Some(mut meaning) = is_open.then(|| rule(self, address, uses)).flatten() {
                    meaning.size = meaning.size.max(self.study.arrays.size(address));
                    self.meanings.insert(address, meaning);
                }
            }
        }
    }

    /// A pointer's high byte goes with its low one.
    pub fn at(&self, address: u16) -> Option<&Meaning> {
        let is_word =
            |meaning: &&Meaning| matches!(meaning.kind, Kind::Pointer(_)) && meaning.size == 2;
        let below = || self.meanings.get(&address.checked_sub(1)?).filter(is_word);
        self.meanings.get(&address).or_else(below)
    }

    pub fn kind(&self, spot: Spot) -> Option<Kind> {
        match spot {
            Spot::Memory(address) => Some(self.at(address)?.kind),
            _ => None,
        }
    }

    fn is_table(&self, address: u16) -> bool {
        let arrays = &self.study.arrays;
        let histories = self
            .study
            .code
            .histories
            .iter()
            .skip(address.into())
            .take(arrays.size(address).max(2));
        // Each trial unpacks it anew.
        let is_still = histories
            .into_iter()
            .all(|history| history.changes <= MOST_LOADINGS);
        arrays.is_indexed(address) && !arrays.is_written(address) && is_still
    }

    fn is_jump_table(&self, spot: Spot) -> bool {
        let Spot::Memory(table) = spot else {
            return false;
        };
        self.is_table(table)
            && self
                .uses
                .get(&table)
                .is_some_and(|uses| uses.tests.iter().any(|test| test.is_switch))
    }

    fn add_kernal(&mut self) {
        for (address, size, name, purpose) in kernal::VARIABLES {
            let mut bytes = address..address + size;
            if bytes.any(|at| self.uses.contains_key(&at))
                && self.study.is_shared_with_kernal(address, self.uses)
            {
                let found = meaning(
                    Kind::Other,
                    name,
                    format!("the KERNAL keeps here {purpose}"),
                );
                self.meanings.extend(found.map(|found| {
                    (
                        address,
                        Meaning {
                            size: size.into(),
                            ..found
                        },
                    )
                }));
            }
        }
    }

    /// Only if one byte fits better than all others.
    fn add_lives(&mut self) {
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

    fn draws(&self, id: FunctionId) -> bool {
        let mut stores = self.deeds[&id].stores.iter();
        stores.any(|store| self.study.area(store.to.spot) == Some(Area::Screen))
    }

    fn pointer(&self, address: u16, uses: &Uses) -> Option<Meaning> {
        let [reads, writes] = &uses.pointed;
        let area = self.study.areas.reached_by(&[&reads[..], writes].concat());
        let is_index = self
            .uses
            .range(address..)
            .take(2)
            .any(|(&at, uses)| at - address < 2 && !uses.indexes.is_empty());
        let prints = |id: &FunctionId| self.study.phrases(*id).next().is_some();
        let (name, evidence) = match area {
            _ if !uses.is_pointer() || address == 0xFF || address == 0xFFFF => return None,
            _ if self
                .uses
                .get(&(address + 1))
                .is_some_and(|next| next.followers.len() > uses.followers.len()) =>
            {
                return None;
            }
            _ if is_index
                && 2 * uses.followers.len() < uses.readers.union(&uses.writers).count() =>
            {
                return None;
            }
            Some(Area::Screen) => ("screen", "it pointed into the screen"),
            Some(Area::Colours) => ("colour", "it pointed into colour RAM"),
            Some(Area::Charset) => ("charset", "it pointed into the character set"),
            Some(Area::Bitmap) => ("bitmap", "it pointed into the bitmap"),
            Some(Area::SpritePointers) => ("shape", "it pointed at the sprite pointers"),
            _ if self.sound.memory.contains(&address) => {
                ("music", "the music player reads through it")
            }
            _ if writes.is_empty() && uses.readers.iter().all(prints) => {
                ("text", "words are printed from it")
            }
            _ if uses.readers.len() > 5 && uses.is_scratch() => {
                ("scratch", "many functions set it for their own use")
            }
            _ if writes.is_empty() => ("source", "memory is read through it, and never written"),
            _ if reads.is_empty() => ("target", "memory is written through it, and never read"),
            _ => return None,
        };
        let found = meaning(Kind::Pointer(area), format!("{name}_pointer"), evidence)?;
        Some(Meaning { size: 2, ..found })
    }

    fn by_bytes(&self, address: u16, _: &Uses) -> Option<Meaning> {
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

    fn scratch(&self, address: u16, uses: &Uses) -> Option<Meaning> {
        let is_patch = address > 0xFF
            && self
                .study
                .code
                .covering(address)
                .any(|site| self.study.code[site].executed);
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
                >= (2 * handed.len()).max(uses.readers.len())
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

    fn input(&self, address: u16, uses: &Uses) -> Option<Meaning> {
        let quantity = self
            .flows
            .quantity(Spot::Memory(address))
            .filter(|it| it.is_input())?;
        let (name, source) = quantity.words();
        let is_mere_copy =
            quantity == Quantity::Noise && uses.updates().any(|it| matches!(it, Update::Step(_)));
        meaning(
            Kind::Holds(quantity),
            name,
            format!("it is copied from {source}"),
        )
        .filter(|_| !is_mere_copy)
    }

    fn score(&self, address: u16, uses: &Uses) -> Option<Meaning> {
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
        let passes_nine = |test: &&super::deeds::Test| matches!(test.against, Some(10 | 0x3A));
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

    fn seed(&self, _: u16, uses: &Uses) -> Option<Meaning> {
        let is_stirred = uses.writers.iter().any(|&id| self.is_generator(id));
        meaning(
            Kind::Seed,
            "random_seed",
            "a generator of random numbers stirs it",
        )
        .filter(|_| is_stirred)
    }

    fn frame_counter(&self, address: u16, uses: &Uses) -> Option<Meaning> {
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

    /// Whether the joystick decides that a store is made.
    pub fn is_steered(&self, id: FunctionId, store: &Store) -> bool {
        let has_joystick = |id, guards: &BTreeSet<Spot>| {
            guards
                .iter()
                .any(|&spot| self.flows.is(id, spot, Quantity::Joystick))
        };
        let callers = self.study.callers[id]
            .iter()
            .filter_map(|&caller| Some((caller, self.deeds.get(&caller)?)));
        let mut calls =
            callers.flat_map(|(caller, deeds)| deeds.calls.iter().map(move |call| (caller, call)));
        has_joystick(id, &store.guards)
            || calls
                .any(|(caller, call)| call.callee == Some(id) && has_joystick(caller, &call.guards))
    }

    fn quantity(&self, address: u16, uses: &Uses) -> Option<Meaning> {
        use Quantity::*;
        let &(quantity, distance) = self.flows.found.get(&Spot::Memory(address))?;
        let (noun, sink) = quantity.words();
        let way = if distance == 0 {
            "goes to"
        } else {
            "is copied on, and reaches"
        };
        let evidence = format!("it {way} {sink}");
        let is_stepped = |store: &Store| matches!(store.update, Update::Step(_) | Update::Add);
        let is_indexed = self.study.arrays.is_indexed(address);
        let is_steered = uses
            .stores
            .iter()
            .any(|&(id, store)| is_stepped(store) && self.is_steered(id, store));
        let name = match quantity {
            _ if quantity.is_input() => return None,
            Character | Bank | Volume | ScrollX | ScrollY if distance > 1 => return None,
            Character if self.is_table(address) => "characters".to_owned(),
            Character
                if uses
                    .updates()
                    .any(|update| matches!(update, Update::Step(_))) =>
            {
                "shown_number".to_owned()
            }
            X | Y | Column | Row if is_steered && !is_indexed => {
                let evidence = format!("{evidence}, and the joystick changes it");
                return meaning(Kind::Steered(quantity), format!("player_{noun}"), evidence);
            }
            _ if self.is_table(address) => format!("{noun}_table"),
            _ if quantity.is_of_sprites() && (distance == 0 || !quantity.is_position()) => {
                format!("sprite_{noun}")
            }
            X | Y | Column | Row
                if distance > 0 || uses.stores.iter().any(|store| is_stepped(store.1)) =>
            {
                format!("object_{noun}")
            }
            _ if quantity.is_of_sound() && is_indexed => format!("voice_{noun}"),
            _ => noun.to_owned(),
        };
        meaning(Kind::Holds(quantity), name, evidence)
    }

    fn speed(&self, address: u16, uses: &Uses) -> Option<Meaning> {
        let moved = uses
            .goes_to
            .iter()
            .filter(|to| to.1 == Change::Addend)
            .filter_map(|&(spot, _)| {
                let (Spot::Memory(to), Some(Kind::Holds(quantity) | Kind::Steered(quantity))) =
                    (spot, self.kind(spot))
                else {
                    return None;
                };
                let adds_it = |store: &Store| store.sources.contains_key(&Spot::Memory(address));
                Some((
                    quantity,
                    self.uses[&to].stores_that(Update::Add).any(adds_it),
                ))
            });
        let moved = Vec::from_iter(BTreeSet::from_iter(moved));
        let table = if self.is_table(address) { "_table" } else { "" };
        let (kind, name, evidence) = match moved[..] {
            [(quantity, true)] | [(_, false), (quantity, true)] if quantity.is_position() => (
                Kind::Speed,
                format!("{}_speed", quantity.words().0),
                "it is added to a position, again and again",
            ),
            [(_, true), (_, true)] if moved.iter().all(|it| it.0.is_position()) => (
                Kind::Speed,
                "speed".to_owned(),
                "it is added to both of an object's coordinates",
            ),
            [(quantity, is_step)] => {
                let name = format!(
                    "{}_{}",
                    quantity.words().0,
                    if is_step { "step" } else { "offset" }
                );
                return meaning(
                    Kind::Other,
                    name + table,
                    format!("it is added to what reaches {}", quantity.words().1),
                );
            }
            _ => return None,
        };
        meaning(kind, name + table, evidence)
    }

    fn of_sound(&self, address: u16, name: &str) -> String {
        match (
            self.sound.memory.contains(&address),
            self.study.arrays.is_indexed(address),
        ) {
            (true, true) => format!("voice_{name}"),
            (true, false) => format!("music_{name}"),
            (false, _) => name.to_owned(),
        }
    }

    fn timer(&self, address: u16, uses: &Uses) -> Option<Meaning> {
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
    fn control(&self, address: u16, uses: &Uses) -> Option<Meaning> {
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
    fn feeder(&self, address: u16, uses: &Uses) -> Option<Meaning> {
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

    fn sound_only(&self, address: u16, _: &Uses) -> Option<Meaning> {
        let name = match self.is_table(address) {
            true => "music_data".to_owned(),
            false => self.of_sound(address, "variable"),
        };
        meaning(Kind::Other, name, "only the music player reads it")
            .filter(|_| self.sound.memory.contains(&address))
    }
}
