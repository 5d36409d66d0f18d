//! Who reads and writes each variable, for its doc comment.

use std::collections::{BTreeMap, BTreeSet};

use super::Subject;
use super::docs::shortened;
use super::spell::Data;
use crate::ir::{FunctionId, Inst};

/// Of more than these, `xref` has the rest.
const MOST_USERS: usize = 24;

/// For each name, the functions that read it and those that write it.
#[derive(Default)]
pub struct Users(BTreeMap<String, [BTreeSet<FunctionId>; 2]>);

impl Users {
    pub fn add(&mut self, subject: &Subject, id: FunctionId, module: &str, data: &mut Data) {
        for inst in subject.program.functions[id].insts() {
            let (places, is_write) = match inst {
                Inst::Load(_, place) => (std::slice::from_ref(place), false),
                _ => (inst.written(), true),
            };
            for address in places.iter().filter_map(|place| place.base()) {
                let name = data.name_of(subject, id, module, address).0.name;
                self.0.entry(name).or_default()[usize::from(is_write)].insert(id);
            }
        }
    }

    pub fn sentences(&self, subject: &Subject) -> BTreeMap<String, String> {
        let sentence = |(verb, functions): (&str, &BTreeSet<FunctionId>)| {
            let names = functions
                .iter()
                .map(|&id| format!("`{}`", subject.title(id)));
            (!functions.is_empty()).then(|| format!("{verb} by {}.", shortened(names, MOST_USERS)))
        };
        let both = |users: &[BTreeSet<FunctionId>; 2]| {
            let sentences = ["Read", "Written"]
                .into_iter()
                .zip(users)
                .filter_map(sentence);
            Vec::from_iter(sentences).join(" ")
        };
        self.0
            .iter()
            .map(|(name, users)| (name.clone(), both(users)))
            .collect()
    }
}
