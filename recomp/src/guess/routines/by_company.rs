//! Functions that show little by themselves, and are known by what they go with.

use std::collections::BTreeSet;

use super::{Case, Job, Jobs, LONGEST_HELPER, job};
use crate::code::Role;
use crate::guess::Study;
use crate::guess::deeds::{Access, Spot};
use crate::guess::topics::Topic;

/// In instructions: no more than sets a callee's parameters.
const LONGEST_WRAPPER: usize = 16;
/// A longer function makes something else of what the tool gives, as bits of a byte.
const LONGEST_AROUND_TOOL: usize = 8;
/// In bytes, with its variables.
const LARGEST_PLAYER: u16 = 0x0C00;
const MOST_CALLEES_OF_PART: usize = 3;
const PART: &str = "_part";

impl Case<'_> {
    /// It has one call, or its calls for its leading topic are all of one name.
    pub(super) fn wrapper(&self) -> Option<Job> {
        let leader = self.tally.leader();
        let counts =
            |job: &&Job| self.deeds.calls.len() == 1 || leader.is_some() && job.topic == leader;
        let mut inners = self.callee_jobs().filter(counts);
        let inner = inners.next()?;
        let longest = match inner.topic.is_some_and(Topic::is_tool) {
            true => LONGEST_AROUND_TOOL,
            false => LONGEST_WRAPPER,
        };
        let is_bare = self.size <= longest && self.deeds.tests.len() <= 1 && self.work.is_empty();
        let is_one = inners.all(|other| other.name == inner.name);
        let evidence = "it only leads to a function that does that";
        job(&inner.name, inner.topic, evidence)
            .filter(|_| is_bare && is_one && inner.topic != Some(Topic::Flow))
    }

    /// A player comes as one piece, with effects that this tune does not use.
    pub(super) fn amid_music(&self) -> Option<Job> {
        let address_of = |id: usize| self.study.program.outlines[id].address;
        let own = address_of(self.id);
        let is_near = |at: u16| at.abs_diff(own) < LARGEST_PLAYER;
        let sound = self.variables.sound;
        let is_by_player = sound.family.iter().any(|&id| is_near(address_of(id)));
        let is_the_players = |spot| match spot {
            Spot::Memory(at) if sound.memory.contains(&at) => is_near(at),
            _ => false,
        };
        let stores = || self.work.iter().map(|work| work.0.to.spot);
        let keeps_near = stores().all(|spot| matches!(spot, Spot::Memory(at) if is_near(at)));
        let calls_music = || {
            self.callee_jobs()
                .any(|job| job.topic == Some(Topic::Sound))
        };
        let calls_nothing_else = self.callee_jobs().count() == self.deeds.callees().len()
            && self
                .callee_jobs()
                .all(|job| job.topic == Some(Topic::Sound));
        let belongs = is_by_player
            && keeps_near
            && calls_nothing_else
            && (stores().any(is_the_players) || calls_music() && stores().next().is_some());
        let evidence = "it lies beside the music player, and sets only bytes that lie there";
        job("music_step", Topic::Sound, evidence).filter(|_| belongs)
    }

    pub(super) fn given_an_actor(&self) -> Option<Job> {
        let is_given = |access: &&Access| {
            let sources = access.index.iter().flat_map(|index| index.1.keys());
            self.is_field_of("actor", access.spot)
                && sources
                    .into_iter()
                    .any(|it| matches!(it, Spot::Parameter(..)))
        };
        let stores = self.deeds.stores.iter().map(|store| &store.to);
        let fields =
            BTreeSet::from_iter(self.deeds.loads.iter().filter(is_given).map(|it| it.spot));
        let passes_on = || self.callee_jobs().any(|job| job.name.ends_with("_actor"));
        let (name, evidence) = match () {
            _ if stores.into_iter().any(|access| is_given(&access)) => {
                ("update_actor", "it is given an actor, and changes it")
            }
            _ if !fields.is_empty() && self.work.is_empty() && self.is_leaf() => {
                ("look_at_actor", "it is given an actor, and only reads it")
            }
            _ if fields.len() >= 2 || !fields.is_empty() && passes_on() => (
                "handle_actor",
                "it is given an actor, and acts on its fields",
            ),
            _ => return None,
        };
        job(name, Topic::Actors, evidence)
    }
}

/// Code that is only jumped to, and from functions of one name, is more of their job.
pub(super) fn name_parts(study: &Study, jobs: &mut Jobs) {
    for id in study.callees_first.iter().copied().rev() {
        let callees = BTreeSet::from_iter(study.program.functions[id].callees());
        let is_minor = study.size(id) <= LONGEST_HELPER && callees.len() <= MOST_CALLEES_OF_PART;
        if study.program.outlines[id].role != Role::Tail || !is_minor || jobs.contains_key(&id) {
            continue;
        }
        let callers = study.callers[id].iter().filter(|&&caller| caller != id);
        let whole = |job: &Job| (job.name.trim_end_matches(PART).to_owned(), job.topic);
        let wholes = BTreeSet::from_iter(callers.map(|caller| jobs.get(caller).map(whole)));
        // What follows the start may be the whole game.
        if let [Some((name, topic))] = &Vec::from_iter(wholes)[..]
            && *topic != Some(Topic::Flow)
        {
            let evidence = "only code that does that jumps here";
            jobs.extend(job(format!("{name}{PART}"), *topic, evidence).map(|job| (id, job)));
        }
    }
}
