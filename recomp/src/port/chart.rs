//! The port's names, for the commands that look into a game.

use std::collections::{BTreeMap, BTreeSet};

use ferric64_inspect::atlas::{Chart, DataNames, Known, Routine};

use crate::code::{Code, Site, SiteId};
use crate::ir::Program;
use crate::names::{DataName, Names};
use crate::profile::Profile;

pub fn chart(
    code: &Code,
    program: &Program,
    titles: &BTreeMap<SiteId, String>,
    names: &Names,
    profile: Option<&Profile>,
) -> Chart {
    let routines = program.outlines.iter().map(|outline| {
        let mut sites = Vec::from_iter(outline.sites.iter().map(|&site| &code[site]));
        sites.sort_by_key(|site| site.address);
        Routine {
            name: titles[&outline.entry].clone(),
            entry: outline.address,
            code: sites.into_iter().flat_map(forms).collect(),
        }
    });
    let all = names.profiles_routines().chain(names.variables());
    let entries = BTreeSet::from_iter(program.outlines.iter().map(|outline| outline.address));
    // A label says nothing of its size, so it stands for one byte, unless it is a routine's.
    let is_variable = |data: &DataName| {
        !names.is_label(data) || data.offset == 0 && !entries.contains(&data.base)
    };
    let guide = profile.and_then(|profile| profile.guide.as_ref());
    let mut chart = Chart {
        routines: routines.collect(),
        data: data_names(names, is_variable),
        aliases: all
            .map(|(name, at)| (name.to_ascii_lowercase(), at))
            .collect(),
        decisions: guide.map_or_else(Vec::new, |guide| guide.decisions.clone()),
    };
    let told = chart.routines.iter().map(|routine| &routine.name);
    for name in told.chain(chart.data.0.values().map(|(name, _)| name)) {
        chart.aliases.remove(name);
    }
    chart
}

fn forms(site: &Site) -> impl Iterator<Item = Known> {
    let [_, patched @ ..] = site.patched;
    (site.forms.iter()).map(move |form| Known::new(form.instruction, patched))
}

/// Each name's first address, and how many bytes in a row it covers.
pub(super) fn data_names(names: &Names, counts: impl Fn(&DataName) -> bool) -> DataNames {
    let mut runs = BTreeMap::new();
    for data in (0..=u16::MAX).filter_map(|address| names.data(address).filter(&counts)) {
        let spelling = || (data.name.to_ascii_lowercase().replace("::", "."), 0);
        let (_, size) = runs.entry(data.base).or_insert_with(spelling);
        *size += u32::from(*size == u32::from(data.offset));
    }
    DataNames(runs)
}
