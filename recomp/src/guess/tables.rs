//! Arrays that share an index, as tables.

use std::collections::{BTreeMap, BTreeSet};

use petgraph::unionfind::UnionFind;

use super::areas::Quantity;
use super::deeds::{Spot, Store, Update};
use super::variables::{Kind, Variables};
use crate::ir::FunctionId;

const FEWEST_FIELDS: usize = 3;
/// A list of sprites has fewer.
const FEWEST_FIELDS_OF_ACTORS: usize = 10;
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
    let mut meetings = BTreeMap::<(u16, u16), usize>::new();
    for deeds in variables.deeds.values() {
        let mut by_index = BTreeMap::<_, BTreeSet<u16>>::new();
        for access in deeds.accesses() {
            if let (Spot::Memory(address), Some((index, _))) = (access.spot, &access.index) {
                by_index
                    .entry(*index)
                    .or_default()
                    .extend(is_column(address).then_some(address));
            }
        }
        let pairs = by_index.values().flat_map(|all| {
            all.iter()
                .flat_map(|&a| all.range(..a).map(move |&b| (a, b)))
        });
        BTreeSet::from_iter(pairs)
            .into_iter()
            .for_each(|pair| *meetings.entry(pair).or_default() += 1);
    }
    let mut groups = UnionFind::<u32>::new(1 << 16);
    let mut columns = BTreeSet::new();
    for ((a, b), functions) in meetings {
        // One function that copies a row from table to table does not make them one.
        let is_near = usize::from(a - b) <= 4 * arrays.room(b).min(MOST_ROWS)
            && arrays.room(a) >= arrays.room(b);
        let (small, large) = (
            arrays.room(a).min(arrays.room(b)),
            arrays.size(a).max(arrays.size(b)),
        );
        if (is_near || functions >= 3) && small >= large {
            groups.union(a.into(), b.into());
            columns.extend([a, b]);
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
    } else if holds(Quantity::is_position).any(moves)
        || fields.len() >= FEWEST_FIELDS_OF_ACTORS && is_drawn(variables, &fields)
    {
        "actor"
    } else if holds(Quantity::is_of_sprites).count() >= 2 {
        "sprite"
    } else {
        "record"
    };
    (fields.len() >= FEWEST_FIELDS).then_some(Parallel { noun, rows, fields })
}

/// Whether code that runs all the time reads these arrays on its way to placing sprites.
fn is_drawn(variables: &Variables, fields: &BTreeSet<u16>) -> bool {
    let is_position = |store: &Store| {
        let quantity = variables.study.taken_by(store.to.spot);
        let quantity = quantity.or(variables.flows.quantity(store.to.spot));
        matches!(quantity, Some(Quantity::X | Quantity::Y))
    };
    let places = |id: FunctionId| {
        let deeds = variables.deeds.get(&id);
        deeds.is_some_and(|deeds| deeds.stores.iter().any(is_position))
    };
    variables.deeds.iter().any(|(&id, deeds)| {
        let read = fields.iter().filter(|&&field| deeds.reads(field));
        variables.study.usage(id).is_regular()
            && read.count() >= FEWEST_FIELDS
            && (places(id) || deeds.callees().into_iter().any(places))
    })
}
