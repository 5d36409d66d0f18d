//! What each function is for, by the first rule that fits it. Callees are named first.

mod by_shape;
mod by_topic;

use std::collections::BTreeMap;

use super::Study;
use super::deeds::{Deeds, Spot, Store};
use super::tables::Parallel;
use super::topics::{Purpose, Tally, Topic, purpose};
use super::variables::Variables;
use crate::ir::FunctionId;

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
    for id in study.program.callees_first().into_iter().flatten() {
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
            Case::by_topic,
            Case::block,
            Case::question,
            Case::small,
            Case::dispatcher,
        ];
        let found = rules.into_iter().find_map(|rule| rule(&case));
        jobs.extend(found.map(|found| (id, found)));
    }
    choose_main_loop(study, &mut jobs);
    jobs
}

/// Of the loops that run a frame each lap, the one that leads to the most code.
fn choose_main_loop(study: &Study, jobs: &mut Jobs) {
    let loops = jobs
        .iter_mut()
        .filter(|(_, job)| job.name == by_shape::FRAME_LOOP);
    let reach = |id: FunctionId| -> usize {
        let under = study
            .under(id)
            .into_iter()
            .filter(|&other| study.usage(other).spells > 0);
        under.map(|other| study.size(other)).sum()
    };
    if let Some((_, job)) = loops.max_by_key(|(id, _)| reach(**id)) {
        job.name = "main_loop".to_owned();
    }
}

impl<'a> Case<'a> {
    fn weigh(&mut self) {
        for store in &self.deeds.stores {
            let purpose = purpose(self.variables, store);
            let is_bulk = store.to.in_loop
                && (store.to.index.is_some() || matches!(store.to.spot, Spot::Pointed(..)));
            self.tally.add(&purpose, if is_bulk { 2 } else { 1 });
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
            let reach: usize = self
                .study
                .under(callee)
                .into_iter()
                .map(|other| self.study.size(other))
                .sum();
            let (purpose, weight) = match self.jobs.get(&callee).map(|job| job.topic) {
                Some(Some(topic)) if topic.is_tool() => (Purpose::Means, 0),
                // Whatever happens in a game makes a sound, and may score.
                Some(Some(topic @ (Topic::Sound | Topic::Score))) if !self.work.is_empty() => {
                    (Purpose::Of(topic), 0)
                }
                Some(Some(Topic::Flow)) => (Purpose::Unknown, 8),
                Some(Some(topic)) => (Purpose::Of(topic), 2),
                _ if self.study.program.outlines[callee].in_firmware => (Purpose::Means, 0),
                _ => (Purpose::Unknown, (1 + reach as u32 / 16).min(8)),
            };
            self.tally.add(&purpose, weight);
        }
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
        let is_tool = |callee| {
            self.jobs
                .get(&callee)
                .and_then(|job| job.topic)
                .is_some_and(Topic::is_tool)
        };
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
