//! Arrays that share an index, as tables.

use std::collections::{BTreeMap, BTreeSet};

use petgraph::unionfind::UnionFind;

use super::areas::Quantity;
use super::deeds::{Spot, Update};
use super::variables::{Kind, Variables};

const FEWEST_FIELDS: usize = 3;
const MOST_ROWS: usize = 128;

pub struct Parallel {
    /// In the singular.
    pub noun: &'static str,
    pub rows: usize,
    pub fields: BTreeSet<u16>,
}

pub fn find(variables: &Variables) -> Vec<Parallel> {
    let arrays = &variables.study.arrays;
    let is_column = |address: u16| {
        let offsets = arrays.offsets(address);
        let is_dense = offsets.len() < 2 || offsets.windows(2).any(|pair| pair[1] - pair[0] == 1);
        arrays.is_written(address)
            && is_dense
            && offsets.last() < Some(&MOST_ROWS)
            && arrays.room(address) > 1
            && variables.study.area(Spot::Memory(address)).is_none()
    };
    let mut groups = UnionFind::<u32>::new(1 << 16);
    let mut columns = BTreeSet::new();
    for deeds in variables.deeds.values() {
        let mut firsts = BTreeMap::new();
        for access in deeds.accesses() {
            if let (Spot::Memory(address), Some((index, _))) = (access.spot, &access.index)
                && is_column(address)
                // A loop that clears or copies runs over arrays that have nothing else in common.
                && !(access.in_loop && deeds.calls.is_empty() && deeds.tests.len() <= 1)
            {
                groups.union(
                    u32::from(*firsts.entry(*index).or_insert(address)),
                    address.into(),
                );
                columns.insert(address);
            }
        }
    }
    let mut members = BTreeMap::<u32, BTreeSet<u16>>::new();
    for column in columns {
        members
            .entry(groups.find(column.into()))
            .or_default()
            .insert(column);
    }
    members
        .into_values()
        .filter_map(|fields| table(variables, fields))
        .collect()
}

fn table(variables: &Variables, mut fields: BTreeSet<u16>) -> Option<Parallel> {
    let arrays = &variables.study.arrays;
    let mut sizes = Vec::from_iter(
        fields
            .iter()
            .map(|&field| arrays.size(field))
            .filter(|&size| size > 1),
    );
    sizes.sort();
    let rows = *sizes.get(sizes.len() * 2 / 3)?;
    fields.retain(|&field| {
        arrays.room(field) >= rows && (field > 0xFF || usize::from(field) + rows <= 0x100)
    });
    let holds = |wanted: fn(Quantity) -> bool| {
        let has = move |field: &&u16| matches!(variables.kind(Spot::Memory(**field)), Some(Kind::Holds(it)) if wanted(it));
        fields.iter().filter(has)
    };
    let moves = |field: &u16| {
        variables.uses[field]
            .updates()
            .any(|update| matches!(update, Update::Step(_) | Update::Add))
    };
    let noun = if 2 * fields.intersection(&variables.sound.memory).count() > fields.len() {
        "voice"
    } else if holds(Quantity::is_position).any(moves) {
        "actor"
    } else if holds(Quantity::is_of_sprites).count() >= 2 {
        "sprite"
    } else {
        "record"
    };
    (fields.len() >= FEWEST_FIELDS).then_some(Parallel { noun, rows, fields })
}
