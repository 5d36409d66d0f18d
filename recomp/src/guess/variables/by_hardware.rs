//! Variables that are known by the hardware that they lead to, or come from.

use std::collections::BTreeSet;

use super::{Kind, Meaning, Variables, meaning};
use crate::guess::areas::{Area, Quantity};
use crate::guess::deeds::{Change, Spot, Store, Update};
use crate::guess::kernal;
use crate::guess::uses::Uses;
use crate::ir::FunctionId;

impl Variables<'_> {
    pub(super) fn add_kernal(&mut self) {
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

    pub(super) fn pointer(&self, address: u16, uses: &Uses) -> Option<Meaning> {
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

    pub(super) fn input(&self, address: u16, uses: &Uses) -> Option<Meaning> {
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

    pub(super) fn quantity(&self, address: u16, uses: &Uses) -> Option<Meaning> {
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

    pub(super) fn speed(&self, address: u16, uses: &Uses) -> Option<Meaning> {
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
}
