//! The port's names, for the commands that look into a game.

use std::collections::BTreeMap;

use ferric64_inspect::atlas::{Chart, DataNames, Known, Routine};

use super::Source;
use crate::code::Site;
use crate::names::Names;

pub fn chart(source: &Source) -> Chart {
    let (names, profile) = (source.names, source.profile);
    let routines = source.program.outlines.iter().map(|outline| {
        let sites = outline.sites.iter().map(|&site| &source.code[site]);
        let mut sites = Vec::from_iter(sites);
        sites.sort_by_key(|site| site.address);
        Routine {
            name: source.titles[&outline.entry].clone(),
            entry: outline.address,
            code: sites.into_iter().flat_map(forms).collect(),
        }
    });
    let inner = profile.iter().flat_map(|profile| &profile.routines);
    let inner = inner.filter_map(|routine| Some((names.routine(routine.at)?.name, routine.at)));
    let variables = profile.iter().flat_map(|profile| &profile.variables);
    let local = variables.filter(|variable| variable.module.is_some());
    let local = local.map(|variable| (variable.name.clone(), *variable.range.start()));
    let mut chart = Chart {
        routines: routines.collect(),
        data: variables_of(names),
        aliases: inner.chain(local).collect(),
        decisions: (profile.and_then(|profile| profile.guide.as_ref()))
            .map_or_else(Vec::new, |guide| guide.decisions.clone()),
    };
    for routine in &chart.routines {
        chart.aliases.remove(&routine.name);
    }
    chart
}

fn forms(site: &Site) -> impl Iterator<Item = Known> {
    let [_, patched @ ..] = site.patched;
    (site.forms.iter()).map(move |form| Known::new(form.instruction, patched))
}

/// A label says nothing of its size, so it stands for one byte.
fn variables_of(names: &Names) -> DataNames {
    let mut data = data_names(names);
    for (&first, (_, size)) in &mut data.0 {
        if names.end_of_table(first).is_none() {
            *size = 1;
        }
    }
    data
}

/// Each name's first address, and how many bytes in a row it covers.
pub(super) fn data_names(names: &Names) -> DataNames {
    let mut runs = BTreeMap::new();
    for data in (0..=u16::MAX).filter_map(|address| names.data(address)) {
        let spelling = || (data.name.to_ascii_lowercase().replace("::", "."), 0);
        let (_, size) = runs.entry(data.base).or_insert_with(spelling);
        *size += u32::from(*size == u32::from(data.offset));
    }
    DataNames(runs)
}
