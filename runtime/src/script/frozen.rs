//! What a script holds frozen at each frame.
//!
//! It follows from the events alone, and a save state carries those. So the machine keeps nothing.

use std::collections::BTreeMap;

use super::{Action, Event};

/// For each address at which a freeze begins, its bytes from each frame on. A thaw has none.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(super) struct Frozen(BTreeMap<u16, Vec<(u64, Vec<u8>)>>);

impl Frozen {
    pub fn of(events: &[Event]) -> Frozen {
        let mut frozen = Frozen::default();
        for Event { frame, action } in events {
            let (address, bytes) = match action {
                Action::Freeze { address, bytes } => (address, bytes.clone()),
                Action::Thaw(address) => (address, Vec::new()),
                _ => continue,
            };
            frozen.0.entry(*address).or_default().push((*frame, bytes));
        }
        frozen
    }

    pub fn at(&self, frame: u64) -> impl Iterator<Item = (u16, &[u8])> {
        self.0.iter().filter_map(move |(&address, history)| {
            let past = history.partition_point(|(from, _)| *from <= frame);
            let (_, bytes) = history[..past].last()?;
            (!bytes.is_empty()).then_some((address, bytes.as_slice()))
        })
    }
}
