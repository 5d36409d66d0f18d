//! The JSRs that are not known to return, and which of them are worth another look.
//!
//! In a chain of calls, each return shows only the next. Trying them all each time would take the
//! square of the chain's length.

use std::collections::{BTreeMap, BTreeSet};
use std::mem::take;

use crate::code::FormId;

#[derive(Default)]
pub struct Calls {
    untried: Vec<FormId>,
    /// Their callees have got past a JSR since they were tried.
    woken: Vec<FormId>,
    stuck: BTreeSet<FormId>,
    /// For a JSR, the calls whose callees stop at it.
    held_by: BTreeMap<FormId, BTreeSet<FormId>>,
}

impl Calls {
    /// Ways to take calls out for a try, from the cheapest and likeliest.
    pub const BATCHES: [fn(&mut Calls) -> Vec<FormId>; 3] = [
        |calls| take(&mut calls.untried),
        |calls| take(&mut calls.woken),
        |calls| take(&mut calls.stuck).into_iter().collect(),
    ];

    pub fn add(&mut self, call: FormId) {
        self.untried.push(call);
    }

    /// Puts back a call whose callee goes no further than the JSRs at `stops`.
    pub fn hold(&mut self, call: FormId, stops: &[FormId]) {
        self.stuck.insert(call);
        for &stop in stops {
            self.held_by.entry(stop).or_default().insert(call);
        }
    }

    pub fn has_returned(&mut self, call: FormId) {
        let held = self.held_by.remove(&call).into_iter().flatten();
        self.woken
            .extend(held.filter(|held| self.stuck.remove(held)));
    }
}
