//! What each function is for, by the first rule that fits it. Callees are named first.

mod by_company;
mod by_place;
mod by_reads;
mod by_shape;
mod by_topic;

use std::collections::BTreeMap;

use super::Study;
use super::deeds::{Deeds, Spot, Store};
use super::tables::Parallel;
use super::topics::{Purpose, Tally, Topic, purpose};
use super::variables::Variables;
use crate::ir::FunctionId;

/// In instructions: a function that one plain job explains.
const SMALL: usize = 40;
/// In instructions. A longer function is more than a means, even if it changes nothing of note.
const LONGEST_HELPER: usize = 60;
/// In instructions, with all under it. A larger callee counts for no more.
const WEIGHTIEST_CALLEE: usize = 112;

#[derive(Clone)]
pub struct Job {
    pub name: String,
    pub topic: Option<Topic>,
    pub evidence: String,
}

pub type Jobs = BTreeMap<FunctionId, Job>;

/// One function, and all that is known around it.
struct Case<'a> {
    id: FunctionId,
    study: &'a Study<'a>,
    variables: &'a Variables<'a>,
    tables: &'a [Parallel],
    /// What each variable is finally called, by the user or by a guess.
    name_of: &'a dyn Fn(u16) -> Option<String>,
    jobs: &'a Jobs,
    /// What a call of each function is for, also where that gave no name.
    purposes: &'a BTreeMap<FunctionId, Purpose>,
    deeds: &'a Deeds<'a>,
    size: usize,
    /// Its stores, but for those to pointers and scratch bytes.
    work: Vec<(&'a Store<'a>, Option<Topic>)>,
    tally: Tally,
}

fn job(
    name: impl Into<String>,
    topic: impl Into<Option<Topic>>,
    evidence: impl Into<String>,
) -> Option<Job> {
    Some(Job {
        name: name.into(),
        topic: topic.into(),
        evidence: evidence.into(),
    })
}

pub fn guess(
    variables: &Variables,
    tables: &[Parallel],
    name_of: &dyn Fn(u16) -> Option<String>,
) -> Jobs {
    let (study, mut jobs) = (variables.study, Jobs::new());
    let mut purposes = BTreeMap::new();
    for id in study.callees_first.iter().copied() {
        let Some(deeds) = variables.deeds.get(&id) else {
            continue;
        };
        let mut case = Case {
            id,
            study,
            variables,
            tables,
            name_of,
            jobs: &jobs,
            purposes: &purposes,
            deeds,
            size: study.size(id),
            work: Vec::new(),
            tally: Tally::default(),
        };
        case.weigh();
        let rules = [
            Case::entry,
            Case::music,
            Case::frame_loop,
            Case::kernal,
            Case::wait,
            Case::arithmetic,
            Case::input,
            Case::words,
            Case::reset,
            Case::sort,
            Case::by_topic,
            Case::block,
            Case::question,
            Case::about_actors,
            Case::small,
            Case::dispatcher,
            Case::wrapper,
            Case::amid_music,
            Case::given_an_actor,
        ];
        let found = rules.into_iter().find_map(|rule| rule(&case));
        let topic = found
            .as_ref()
            .and_then(|job| job.topic)
            .or(case.tally.leader());
        let purpose = match topic {
            Some(topic) if topic.is_tool() => Purpose::Means,
            Some(topic) => Purpose::Of(topic),
            None if case.tally.is_empty() => Purpose::Means,
            None => Purpose::Unknown,
        };
        purposes.insert(id, purpose);
        jobs.extend(found.map(|found| (id, found)));
    }
    by_company::name_parts(study, &mut jobs);
    choose_main_loop(variables, &mut jobs);
    jobs
}

/// Of the loops that last for many frames, the one that made the most calls.
fn choose_main_loop(variables: &Variables, jobs: &mut Jobs) {
    let loops = jobs
        .iter_mut()
        .filter(|(_, job)| job.name == by_place::FRAME_LOOP);
    let activity = |id: FunctionId| -> u32 {
        let calls = variables.deeds[&id]
            .calls
            .iter()
            .filter(|call| call.in_loop);
        calls.filter_map(|call| Some(call.usage?.frames)).sum()
    };
    if let Some((_, job)) = loops.max_by_key(|(id, _)| activity(**id)) {
        job.name = super::MAIN_LOOP.to_owned();
    }
}

impl<'a> Case<'a> {
    fn weigh(&mut self) {
        for store in &self.deeds.stores {
            let purpose = match purpose(self.variables, store) {
                Purpose::Unknown | Purpose::Means if self.is_field_of("actor", store.to.spot) => {
                    Purpose::Of(Topic::Actors)
                }
                _ if self.is_field_of("sprite", store.to.spot) => Purpose::Of(Topic::Sprites),
                purpose => purpose,
            };
            let weight = match purpose {
                // A sound takes many stores, and goes with anything.
                Purpose::Of(Topic::Sound) => 1,
                _ if store.is_bulk() => 4,
                _ => 2,
            };
            self.tally.add(&purpose, weight);
            match purpose {
                Purpose::Of(topic) => self.work.push((store, Some(topic))),
                Purpose::Unknown => self.work.push((store, None)),
                Purpose::Means => {}
            }
        }
        for callee in self
            .deeds
            .callees()
            .into_iter()
            .filter(|&callee| callee != self.id)
        {
            let (purpose, weight) = match self.purposes.get(&callee) {
                Some(Purpose::Means) => continue,
                Some(Purpose::Of(Topic::Sound | Topic::Score)) if self.size > 6 => continue,
                Some(Purpose::Of(Topic::Flow)) => (Purpose::Unknown, 16),
                Some(&Purpose::Of(topic)) => (Purpose::Of(topic), 4),
                _ if self.study.program.outlines[callee].in_firmware => continue,
                _ => (
                    Purpose::Unknown,
                    2 + self.study.size_under(callee, WEIGHTIEST_CALLEE) as u32 / 8,
                ),
            };
            self.tally.add(&purpose, weight);
        }
        // One store does not explain a long function.
        if !self.tally.is_empty() || self.size > LONGEST_HELPER {
            self.tally.add(&Purpose::Unknown, self.size as u32 / 14);
        }
    }

    fn is_field_of(&self, noun: &str, spot: Spot) -> bool {
        let has = |table: &Parallel| matches!(spot, Spot::Memory(at) if table.fields.contains(&at));
        self.tables
            .iter()
            .any(|table| table.noun == noun && has(table))
    }

    fn callee_jobs(&self) -> impl Iterator<Item = &'a Job> {
        let jobs = self.jobs;
        self.deeds
            .callees()
            .into_iter()
            .filter_map(|callee| jobs.get(&callee))
    }

    /// Whether it calls nothing but waits, arithmetic and the like.
    fn is_leaf(&self) -> bool {
        let is_tool = |callee| matches!(self.purposes.get(&callee), Some(Purpose::Means));
        self.deeds.calls.iter().all(|call| {
            call.callee
                .is_some_and(|callee| callee == self.id || is_tool(callee))
        })
    }

    fn stores_of(&self, topic: Topic) -> Vec<&'a Store<'a>> {
        self.work
            .iter()
            .filter(|work| work.1 == Some(topic))
            .map(|work| work.0)
            .collect()
    }

    fn is_steady(&self) -> bool {
        self.study.usage(self.id).is_steady()
    }

    /// What a byte or an array is called, if anything.
    fn noun(&self, spot: Spot) -> Option<String> {
        match spot {
            Spot::Memory(address) => (self.name_of)(address),
            _ => None,
        }
    }
}
