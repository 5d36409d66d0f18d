//! Code that comes and goes.
//!
//! A routine runs only while all its bytes are in memory. So start-up code that is later
//! overwritten must not share a routine with the main loop that it runs into.

use std::collections::{BTreeMap, BTreeSet};

use crate::code::{Code, Memory, SiteId};

/// For each set of sites that was missing from memory at some time, what ran at such times.
pub struct Lifetimes(BTreeMap<BTreeSet<SiteId>, BTreeSet<SiteId>>);

impl Lifetimes {
    pub fn of(code: &Code) -> Lifetimes {
        let fixed = |site: SiteId| {
            code[site]
                .fixed_bytes()
                .map(move |(at, byte)| (site, at, byte))
        };
        let own = code.ids().filter(|&site| !code[site].in_firmware);
        let bytes = Vec::from_iter(own.flat_map(fixed));
        let mut eras = BTreeMap::<_, BTreeSet<SiteId>>::new();
        for moment in &code.moments {
            let changed = bytes
                .iter()
                .filter(|byte| moment.memory.byte(byte.1) != byte.2);
            let missing = changed.map(|byte| byte.0).collect();
            eras.entry(missing).or_default().extend(&moment.running);
        }
        Lifetimes(eras)
    }

    /// Where a routine must be cut. Each of its `members` comes after those that dominate it.
    pub fn cuts<I: Iterator<Item = SiteId>>(
        &self,
        code: &Code,
        members: &[SiteId],
        onward: impl Fn(SiteId) -> I,
    ) -> Vec<SiteId> {
        let mut cuts = Vec::new();
        for (missing, running) in &self.0 {
            let runs = |site| running.contains(site) && !missing.contains(site);
            if members.iter().any(runs) {
                for &from in members {
                    let differs = |to: &SiteId| missing.contains(to) != missing.contains(&from);
                    cuts.extend(onward(from).filter(differs));
                }
            }
        }
        if cuts.is_empty() {
            cuts.extend(first_contradiction(code, members));
        }
        cuts
    }
}

/// The first site that needs another byte at some address than an earlier one does.
fn first_contradiction(code: &Code, members: &[SiteId]) -> Option<SiteId> {
    let mut bytes = BTreeMap::from_iter(code[members[0]].fixed_bytes());
    members[1..].iter().copied().find(|&site| {
        let mut own = code[site].fixed_bytes();
        own.any(|(address, byte)| *bytes.entry(address).or_insert(byte) != byte)
    })
}
