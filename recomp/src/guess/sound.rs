//! Finds the music player: its functions, and the memory that is its own.

use std::collections::BTreeSet;

use super::Study;
use super::areas::Area;
use super::deeds::{Spot, Update};
use super::uses::{AllDeeds, AllUses};
use crate::ir::FunctionId;

#[derive(Default)]
pub struct Sound {
    /// Those that are called regularly, write the SID, and do nothing else.
    pub players: BTreeSet<FunctionId>,
    /// The players, and the functions that only they lead to.
    pub family: BTreeSet<FunctionId>,
    /// What only the family reads.
    pub memory: BTreeSet<u16>,
}

impl Sound {
    pub fn of(study: &Study, all_deeds: &AllDeeds, uses: &AllUses) -> Sound {
        let touches = |id: FunctionId, wanted: &dyn Fn(Area, Update) -> bool| {
            let stores = all_deeds
                .get(&id)
                .into_iter()
                .flat_map(|deeds| &deeds.stores);
            stores.into_iter().any(|store| {
                study
                    .area(store.to.spot)
                    .is_some_and(|area| wanted(area, store.update))
            })
        };
        let plays = |area, update| area == Area::Sid && !matches!(update, Update::Set(_));
        let plays = study.program.anywhere_under(|id| touches(id, &plays));
        let does_more = study.program.anywhere_under(|id| {
            let reads_input =
                |deeds: &super::deeds::Deeds| deeds.reads(0xDC00) || deeds.reads(0xDC01);
            touches(id, &|area, _| area != Area::Sid) || all_deeds.get(&id).is_none_or(reads_input)
        });
        let is_player = |id: FunctionId| plays[id] && !does_more[id] && study.usage(id).is_steady();
        let callers = &study.callers;
        let mut family = BTreeSet::from_iter(all_deeds.keys().copied().filter(|&id| is_player(id)));
        // The game's own logic may call for a sound in every frame, but it keeps nothing to itself.
        family.retain(|&id| keeps_to_itself(id, all_deeds, uses));
        let mut players = family.clone();
        for id in study.callees_first.iter().copied().rev() {
            let others = || callers[id].iter().filter(|&&caller| caller != id);
            if others().any(|caller| family.contains(caller)) {
                players.remove(&id);
                if plays[id] || others().all(|caller| family.contains(caller)) {
                    family.insert(id);
                }
            }
        }
        let is_own = |(_, uses): &(&u16, &super::uses::Uses)| {
            let inside = uses.readers.intersection(&family).count();
            inside > 0 && uses.readers.len() - inside <= inside / 2
        };
        let memory = uses.iter().filter(is_own).map(|(&address, _)| address);
        let memory = memory.filter(|&address| study.area(Spot::Memory(address)).is_none());
        Sound {
            players,
            memory: memory.collect(),
            family,
        }
    }
}

fn keeps_to_itself(top: FunctionId, all_deeds: &AllDeeds, uses: &AllUses) -> bool {
    let (mut under, mut ahead) = (BTreeSet::from([top]), vec![top]);
    while let Some(deeds) = ahead.pop().and_then(|id| all_deeds.get(&id)) {
        ahead.extend(
            deeds
                .callees()
                .into_iter()
                .filter(|&callee| under.insert(callee)),
        );
    }
    let written = uses.range(2..).filter(|(address, uses)| {
        !(0xD000..0xE000).contains(*address)
            && !uses.writers.is_disjoint(&under)
            && !uses.is_scratch()
    });
    let (own, shared): (Vec<_>, Vec<_>) =
        written.partition(|(_, uses)| uses.readers.is_subset(&under));
    own.len() >= 2 * shared.len()
}
