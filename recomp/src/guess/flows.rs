//! Follows values back from the hardware that they reach, and on from the hardware that gives them.

use std::collections::{BTreeMap, BTreeSet};

use super::Study;
use super::areas::{Area, Quantity, tells};
use super::contents;
use super::deeds::{Change, Deeds, Spot, Store, Update};
use super::uses::{AllDeeds, AllUses};
use crate::ir::{FunctionId, Slot};

/// In copies.
const FARTHEST: usize = 6;
const KEYBOARD_COLUMNS: u16 = 0xDC00;
const KEYBOARD_ROWS: u16 = 0xDC01;

/// For each spot, what it is nearest to, and how many copies lie between.
pub struct Flows {
    pub found: BTreeMap<Spot, (Quantity, usize)>,
    sources: BTreeMap<Spot, BTreeSet<(Spot, Change)>>,
    scratch: BTreeSet<u8>,
    /// These are a character or a colour, whatever else they are copied to.
    drawn: BTreeSet<Spot>,
    /// Where each spot's value goes. `None` is an index or a choice.
    outlets: BTreeMap<Spot, Vec<Option<Spot>>>,
}

impl Flows {
    pub fn of(study: &Study, all_deeds: &AllDeeds, uses: &AllUses) -> Flows {
        let is_scratch = |&(&address, uses): &(&u16, &super::uses::Uses)| {
            uses.is_scratch() && !study.arrays.is_indexed(address)
        };
        let scratch = uses.range(2..0x100).filter(is_scratch);
        let mut flows = Flows {
            found: BTreeMap::new(),
            sources: BTreeMap::new(),
            outlets: BTreeMap::new(),
            drawn: BTreeSet::new(),
            scratch: scratch.map(|(&address, _)| address as u8).collect(),
        };
        let mut seeds = Vec::new();
        flows.hand_down_scratch(study, all_deeds);
        for (&id, deeds) in all_deeds {
            flows.add_copies(id, deeds);
            seeds.extend(flows.seeds(study, id, deeds));
        }
        flows.go_back(study, seeds);
        let notes = all_deeds
            .iter()
            .flat_map(|(&id, deeds)| flows.notes(study, id, deeds));
        flows.go_back(study, notes.collect());
        flows.go_on(study, all_deeds);
        flows
    }

    pub fn quantity(&self, spot: Spot) -> Option<Quantity> {
        self.found.get(&spot).map(|found| found.0)
    }

    pub fn is(&self, function: FunctionId, spot: Spot, quantity: Quantity) -> bool {
        self.quantity(self.within(function, spot)) == Some(quantity)
    }

    /// A scratch byte is another thing in each function.
    pub fn within(&self, function: FunctionId, spot: Spot) -> Spot {
        match spot {
            Spot::Memory(address @ ..0x100) if self.scratch.contains(&(address as u8)) => {
                Spot::Parameter(function, Slot::Scratch(address as u8))
            }
            _ => spot,
        }
    }

    fn add_copies(&mut self, id: FunctionId, deeds: &Deeds) {
        let stores = deeds
            .stores
            .iter()
            .map(|store| (&store.sources, store.to.spot));
        for (sources, to) in stores.chain(deeds.passes.iter().map(|pass| (&pass.0, pass.1))) {
            let to = self.within(id, to);
            let sources = sources
                .iter()
                .map(|(&spot, &change)| (self.within(id, spot), change));
            let sources = Vec::from_iter(sources.filter(|source| source.0 != to));
            for (source, _) in &sources {
                self.outlets.entry(*source).or_default().push(Some(to));
            }
            if !matches!(to, Spot::Pointed(..)) {
                self.sources.entry(to).or_default().extend(sources);
            }
        }
        let indices = deeds
            .accesses()
            .flat_map(|access| access.index_spots(Change::Mixed));
        let tests = deeds
            .tests
            .iter()
            .filter(|test| test.against.is_none_or(|number| number > 0) || test.mask.is_some());
        for spot in indices.chain(tests.flat_map(|test| test.spots.keys().copied())) {
            self.outlets
                .entry(self.within(id, spot))
                .or_default()
                .push(None);
        }
    }

    /// A function's scratch byte is its callee's too, if that reads it before writing it.
    fn hand_down_scratch(&mut self, study: &Study, all_deeds: &AllDeeds) {
        let mut inherited = BTreeMap::<FunctionId, BTreeSet<u16>>::new();
        for id in study.callees_first.iter().copied() {
            let Some(deeds) = all_deeds.get(&id) else {
                continue;
            };
            let is_scratch =
                |address: &&u16| **address < 0x100 && self.scratch.contains(&(**address as u8));
            let mut own = BTreeSet::from_iter(deeds.inherits.iter().filter(is_scratch).copied());
            for callee in deeds.callees() {
                for &address in inherited.get(&callee).into_iter().flatten() {
                    let [above, below] =
                        [id, callee].map(|each| self.within(each, Spot::Memory(address)));
                    self.sources
                        .entry(below)
                        .or_default()
                        .insert((above, Change::None));
                    self.outlets.entry(above).or_default().push(Some(below));
                    own.extend((!deeds.writes(address)).then_some(address));
                }
            }
            inherited.insert(id, own);
        }
    }

    /// A level's number may go to a sprite pointer, but it goes to much else besides.
    fn is_mostly_for(&self, study: &Study, spot: Spot, quantity: Quantity) -> bool {
        let outlets = self.outlets.get(&spot).map_or(&[][..], Vec::as_slice);
        let is_alike = |to: &&Option<Spot>| {
            to.is_some_and(|to| study.taken_by(to).or(self.quantity(to)).is_some())
        };
        let is_telling = quantity.is_position() || quantity.is_of_sound();
        is_telling || 3 * outlets.iter().filter(is_alike).count() >= outlets.len()
    }

    fn seeds(&mut self, study: &Study, id: FunctionId, deeds: &Deeds) -> Vec<(Spot, Quantity)> {
        let mut seeds = Vec::new();
        for store in deeds
            .stores
            .iter()
            .filter(|store| store.update != Update::Toggle)
        {
            let Some(quantity) = study.taken_by(store.to.spot) else {
                continue;
            };
            // A loop over a copy of all a chip's registers says nothing of the first one.
            let offsets = match store.to.spot {
                Spot::Memory(address @ 0xD000..0xD800) => study.written_offsets(id, address),
                _ => Vec::new(),
            };
            let is_alike = |&offset: &usize| match store.to.spot {
                Spot::Memory(address) => {
                    study.taken_by(Spot::Memory(address + offset as u16)) == Some(quantity)
                }
                _ => true,
            };
            let sources = store
                .sources
                .iter()
                .filter(|source| *source.1 <= most_change(quantity));
            // The second store through one pointer may be of the cell's colour.
            let is_twin =
                |other: &Store| other.to.spot == store.to.spot && other.sources != store.sources;
            let is_shared =
                matches!(store.to.spot, Spot::Pointed(..)) && deeds.stores.iter().any(is_twin);
            if is_shared {
                let drawn = Vec::from_iter(sources.map(|source| self.within(id, *source.0)));
                self.drawn.extend(drawn);
            } else if offsets.iter().all(is_alike) {
                seeds.extend(sources.map(|source| (*source.0, quantity)));
            }
        }
        for access in deeds.accesses() {
            match access.spot {
                Spot::Pointed(_, Some(Area::Screen | Area::Colours)) if !access.in_loop => {
                    seeds.extend(
                        access
                            .index_spots(Change::Adjusted)
                            .map(|spot| (spot, Quantity::Column)),
                    );
                }
                Spot::Memory(table) if contents::are_rows(study, table) => {
                    seeds.extend(
                        access
                            .index_spots(Change::Shifted)
                            .map(|spot| (spot, Quantity::Row)),
                    );
                }
                _ => {}
            }
        }
        Vec::from_iter(
            seeds
                .into_iter()
                .map(|(spot, quantity)| (self.within(id, spot), quantity)),
        )
    }

    fn notes(&self, study: &Study, id: FunctionId, deeds: &Deeds) -> Vec<(Spot, Quantity)> {
        let lookups = deeds.loads.iter().filter(|load| match load.spot {
            Spot::Memory(table) => contents::are_notes(study, table),
            _ => false,
        });
        let indices = lookups.flat_map(|load| load.index_spots(Change::Shifted));
        indices
            .map(|spot| (self.within(id, spot), Quantity::Note))
            .collect()
    }

    /// A spot that is as near to two things is neither, and leads no further.
    fn go_back(&mut self, study: &Study, mut front: Vec<(Spot, Quantity)>) {
        let mut seen = BTreeSet::from_iter(self.found.keys().chain(&self.drawn).copied());
        for distance in 0..FARTHEST {
            let mut votes = BTreeMap::<Spot, BTreeMap<Quantity, usize>>::new();
            for (spot, quantity) in front.drain(..).filter(|(spot, _)| !seen.contains(spot)) {
                *votes.entry(spot).or_default().entry(quantity).or_default() += 1;
            }
            seen.extend(votes.keys());
            for (spot, quantities) in votes {
                let is_followed = !matches!(
                    spot,
                    Spot::Number(_) | Spot::Counter | Spot::Memory(0xD000..0xE000)
                );
                let Some(quantity) = settle(&quantities)
                    .filter(|&it| is_followed && self.is_mostly_for(study, spot, it))
                else {
                    continue;
                };
                self.found.insert(spot, (quantity, distance));
                let sources = self.sources.get(&spot).into_iter().flatten();
                let most = if quantity.is_position() || quantity.is_of_sound() {
                    most_change(quantity)
                } else {
                    Change::None
                };
                let near = sources.filter(|source| source.1 <= most);
                front.extend(near.map(|source| (source.0, quantity)));
            }
        }
    }

    /// A spot holds an input if that is all that is ever copied to it.
    fn go_on(&mut self, study: &Study, all_deeds: &AllDeeds) {
        let registers =
            (0xD000..0xE000).filter_map(|address| Some((Spot::Memory(address), tells(address)?)));
        let mut inputs = BTreeMap::from_iter(registers.filter(|register| register.1.is_input()));
        for (&id, deeds) in all_deeds.iter().filter(|(_, deeds)| scans_keys(deeds)) {
            let stores = deeds
                .stores
                .iter()
                .map(|store| (&store.sources, store.to.spot));
            for (sources, to) in stores.chain(deeds.passes.iter().map(|pass| (&pass.0, pass.1))) {
                if sources.contains_key(&Spot::Memory(KEYBOARD_ROWS)) {
                    inputs.insert(self.within(id, to), Quantity::Keys);
                }
            }
        }
        for _ in 0..FARTHEST {
            for (&spot, sources) in &self.sources {
                let counts = |source: &&(Spot, Change)| match source.0 {
                    Spot::Memory(address) => {
                        inputs.contains_key(&source.0) || study.arrays.is_written(address)
                    }
                    Spot::Number(_) | Spot::Pointed(..) => false,
                    _ => true,
                };
                let kinds = sources.iter().filter(counts).map(|source| {
                    inputs
                        .get(&source.0)
                        .copied()
                        .filter(|_| source.1 != Change::Addend)
                });
                let kinds = Vec::from_iter(BTreeSet::from_iter(kinds));
                if let [Some(input)] | [Some(input @ Quantity::Joystick), Some(Quantity::Keys)] =
                    kinds[..]
                {
                    inputs.entry(spot).or_insert(input);
                }
            }
        }
        for (spot, input) in inputs {
            // A place that was chosen by chance is still a place.
            if input != Quantity::Noise || !self.found.contains_key(&spot) {
                self.found.insert(spot, (input, 0));
            }
        }
    }
}

/// Whether it selects a column of keys. Reading a joystick selects none, or all.
pub fn scans_keys(deeds: &Deeds) -> bool {
    let selects = deeds.stores.iter().any(|store| {
        store.to.spot == Spot::Memory(KEYBOARD_COLUMNS)
            && !matches!(store.update, Update::Set(0 | 0xFF))
    });
    let is_default = |store: &Store| store.update == Update::Set(0x7F);
    let only_restores = deeds.reads(KEYBOARD_COLUMNS) && deeds.stores.iter().any(is_default);
    selects && deeds.reads(KEYBOARD_ROWS) && !only_restores
}

fn most_change(quantity: Quantity) -> Change {
    use Quantity::*;
    match quantity {
        X | Y | Column | Row => Change::Shifted,
        Shape | FrequencyLow | FrequencyHigh | PulseLow | PulseHigh | Cutoff | Note => {
            Change::Moved
        }
        Waveform | Volume | SpriteEnable | XHigh => Change::Moved,
        _ => Change::Adjusted,
    }
}

fn settle(votes: &BTreeMap<Quantity, usize>) -> Option<Quantity> {
    use Quantity::*;
    let total: usize = votes.values().sum();
    match Vec::from_iter(votes.keys().copied())[..] {
        [X, XHigh | Column] | [X, XHigh, Column] => Some(X),
        [Y, Row | RasterLine] | [Y, Row, RasterLine] => Some(Y),
        [SpriteColour, Colour] | [Colour, Border | Background] => Some(Colour),
        [Border, Background] => Some(Background),
        _ => votes
            .iter()
            .find(|vote| 4 * vote.1 >= 3 * total)
            .map(|vote| *vote.0),
    }
}
