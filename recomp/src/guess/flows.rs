//! Follows values back from the hardware that they reach, and on from the hardware that gives them.

use std::collections::{BTreeMap, BTreeSet};

use super::Study;
use super::areas::{Area, Quantity, tells};
use super::contents;
use super::deeds::{Change, Deeds, Spot, Update};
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
            scratch: scratch.map(|(&address, _)| address as u8).collect(),
        };
        let mut seeds = Vec::new();
        for (&id, deeds) in all_deeds {
            flows.add_copies(id, deeds, all_deeds);
            seeds.extend(flows.seeds(study, id, deeds));
        }
        flows.go_back(seeds);
        let notes = all_deeds
            .iter()
            .flat_map(|(&id, deeds)| flows.notes(study, id, deeds));
        flows.go_back(notes.collect());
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
    fn within(&self, function: FunctionId, spot: Spot) -> Spot {
        match spot {
            Spot::Memory(address @ ..0x100) if self.scratch.contains(&(address as u8)) => {
                Spot::Parameter(function, Slot::Scratch(address as u8))
            }
            _ => spot,
        }
    }

    fn add_copies(&mut self, id: FunctionId, deeds: &Deeds, all_deeds: &AllDeeds) {
        let stores = deeds
            .stores
            .iter()
            .filter(|store| matches!(store.to.spot, Spot::Memory(_)));
        let stores = stores.map(|store| (&store.sources, store.to.spot));
        for (sources, to) in stores.chain(deeds.passes.iter().map(|pass| (&pass.0, pass.1))) {
            let to = self.within(id, to);
            let sources = sources
                .iter()
                .map(|(&spot, &change)| (self.within(id, spot), change));
            let sources = Vec::from_iter(sources.filter(|source| source.0 != to));
            self.sources.entry(to).or_default().extend(sources);
        }
        for callee in deeds.callees() {
            for &address in all_deeds
                .get(&callee)
                .iter()
                .flat_map(|other| &other.inherits)
            {
                let [own, other] =
                    [id, callee].map(|each| self.within(each, Spot::Memory(address)));
                if own != other {
                    self.sources
                        .entry(other)
                        .or_default()
                        .insert((own, Change::None));
                }
            }
        }
    }

    fn seeds(&self, study: &Study, id: FunctionId, deeds: &Deeds) -> Vec<(Spot, Quantity)> {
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
            if offsets.iter().all(is_alike) {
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
    fn go_back(&mut self, mut front: Vec<(Spot, Quantity)>) {
        let mut seen = BTreeSet::from_iter(self.found.keys().copied());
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
                let Some(quantity) = settle(&quantities).filter(|_| is_followed) else {
                    continue;
                };
                self.found.insert(spot, (quantity, distance));
                let sources = self.sources.get(&spot).into_iter().flatten();
                let near = sources.filter(|source| source.1 <= most_change(quantity));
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
    let is_default = |store: &super::deeds::Store| store.update == Update::Set(0x7F);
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
