//! Writes the guesses down as a profile, with distinct names, and none where one is given.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use heck::ToSnakeCase;

use super::Known;
use super::areas::Area;
use super::deeds::Spot;
use super::routines::{self, Jobs};
use super::tables::{self, Parallel};
use super::topics::Topic;
use super::variables::{Kind, Meaning, Variables};
use super::worlds::{World, signature};
use crate::address::digits;
use crate::code::{Role, Snapshot};
use crate::ir::FunctionId;
use crate::layout::{given_name, name_by_role};
use crate::names::Viewpoint;
use crate::profile::{Field, Module, Overlay, Profile, Routine, Table, Type, Variable};

const OTHER_CODE: (&str, &str) = ("logic", "What no guess has placed.");

pub struct Listing<'a> {
    known: &'a Known<'a>,
    profile: Profile,
    /// In lower case for routines and tables, and in capitals for variables.
    taken: BTreeSet<String>,
    modules: BTreeMap<String, String>,
}

/// Where a world's variables apply.
struct Home<'a> {
    overlay: Option<Overlay>,
    module: Option<String>,
    memory: &'a Snapshot,
}

fn note(evidence: &str) -> Option<String> {
    Some(format!("A guess: {evidence}."))
}

impl<'a> Listing<'a> {
    pub fn new(known: &'a Known<'a>) -> Listing<'a> {
        Listing {
            known,
            profile: Profile::of_names(),
            taken: BTreeSet::new(),
            modules: BTreeMap::new(),
        }
    }

    pub fn finish(mut self) -> Profile {
        let module = |(name, note)| Module {
            name,
            note: Some(note),
        };
        self.profile.modules = self.modules.into_iter().map(module).collect();
        self.profile
    }

    /// Each world but the game's is one module, with variables of its own.
    pub fn add_world(&mut self, world: &World, is_game: bool, variables: &Variables) {
        let largest = world
            .functions
            .iter()
            .max_by_key(|&&id| variables.study.size(id));
        let home = Home {
            overlay: world.overlay.clone().filter(|_| is_game),
            module: world
                .overlay
                .as_ref()
                .filter(|_| !is_game)
                .map(|overlay| overlay.name.clone()),
            memory: &self.known.parts[*largest.expect("no world is empty")].seen_in,
        };
        let mut tables = Vec::new();
        if is_game {
            tables = tables::find(variables);
            tables.sort_by_key(|table| Reverse(table.fields.len()));
            tables.retain(|table| table.fields.iter().all(|&field| self.is_open(&home, field)));
        }
        if is_game || !self.known.has_modules {
            self.add_areas(&home, variables);
            tables
                .iter()
                .for_each(|table| self.add_table(&home, table, variables));
            self.add_variables(&home, &tables, variables);
        }
        let name_of = |address| {
            let given = self
                .given(&home, address)
                .map(|name| name.to_ascii_lowercase());
            given.or_else(|| {
                let telling = variables.at(address).filter(|it| {
                    !matches!(
                        it.kind,
                        Kind::Index | Kind::Counter | Kind::Scratch | Kind::State
                    )
                });
                Some(telling?.name.to_snake_case()).filter(|_| self.is_open(&home, address))
            })
        };
        let jobs = routines::guess(variables, &tables, &name_of);
        self.add_routines(world, &home, &jobs, variables);
    }

    fn given(&self, home: &Home, address: u16) -> Option<String> {
        let viewpoint = Viewpoint {
            module: home.module.as_deref().unwrap_or_default(),
            memory: home.memory,
        };
        Some(self.known.names.data_in(viewpoint, address)?.name)
    }

    fn is_open(&self, home: &Home, address: u16) -> bool {
        self.given(home, address).is_none() && !self.known.unnamed.contains(&address)
    }

    /// The first to ask has the plain name, and the others add their address.
    fn claim(&mut self, stem: &str, address: u16, spell: fn(&str) -> String) -> String {
        let stem = stem.to_snake_case();
        let place = format!("_{}", digits(address).to_ascii_lowercase());
        let placed = format!("{}{place}", stem.trim_end_matches(&place));
        let numbered = (2..).map(|number| format!("{placed}_{number}"));
        let mut names = [stem, placed.clone()].into_iter().chain(numbered);
        let is_free = |name: &String| {
            !self.known.names.is_taken(&spell(name)) && self.taken.insert(spell(name))
        };
        names.find(is_free).expect("numbers do not run out")
    }

    fn add_variable(&mut self, home: &Home, address: u16, meaning: &Meaning) {
        let room = if address < 0x100 { 0xFF } else { u16::MAX };
        let bytes = (address..=room).take(meaning.size);
        let Some(last) = bytes.take_while(|&at| self.is_open(home, at)).last() else {
            return;
        };
        let name = self.claim(&meaning.name, address, str::to_ascii_uppercase);
        self.profile.variables.push(Variable {
            name,
            range: address..=last,
            note: note(&meaning.evidence),
            module: home.module.clone(),
            overlay: home.overlay.clone(),
        });
    }

    fn add_areas(&mut self, home: &Home, variables: &Variables) {
        let mut starts = BTreeSet::new();
        for (range, area) in &variables.study.areas.0 {
            let name = match area {
                Area::Screen => "screen",
                Area::SpritePointers => "sprite_pointers",
                Area::Charset => "charset",
                _ => "bitmap",
            };
            let meaning = Meaning {
                kind: Kind::Other,
                name: name.to_owned(),
                evidence: "the VIC-II showed it".to_owned(),
                size: range.len(),
            };
            if variables.uses.range(range.clone()).next().is_some() && starts.insert(range.start())
            {
                self.add_variable(home, *range.start(), &meaning);
            }
        }
    }

    fn add_variables(&mut self, home: &Home, tables: &[Parallel], variables: &Variables) {
        let is_field = |address: &u16| tables.iter().any(|table| table.fields.contains(address));
        let mut meanings = Vec::from_iter(
            variables
                .meanings
                .iter()
                .filter(|(address, _)| !is_field(address)),
        );
        let uses = |address| {
            variables
                .uses
                .get(address)
                .map_or(0, |uses| uses.loads.len() + uses.stores.len())
        };
        meanings.retain(|(address, _)| {
            uses(address) > 0 || variables.uses.contains_key(&address.wrapping_add(1))
        });
        meanings.sort_by_key(|(address, _)| Reverse(uses(address)));
        let first = self.profile.variables.len();
        // Bytes in a row that hold one thing are one array, or one long number.
        let goes_on = |address: u16| {
            let [before, own] = [address.wrapping_sub(1), address]
                .map(|at| variables.meanings.get(&at).filter(|_| !is_field(&at)));
            before.zip(own).is_some_and(|(before, own)| {
                own.comes_in_runs() && before.name == own.name && before.size + own.size == 2
            }) && address != 0x100
                && self.is_open(home, address - 1)
        };
        let mut runs = Vec::new();
        for (&address, meaning) in meanings
            .into_iter()
            .filter(|(address, _)| !goes_on(**address))
        {
            let more = (address..u16::MAX).take_while(|at| goes_on(at + 1)).count();
            runs.push((
                address,
                Meaning {
                    size: meaning.size + more,
                    ..meaning.clone()
                },
            ));
        }
        for (address, meaning) in runs {
            self.add_variable(home, address, &meaning);
        }
        self.profile.variables[first..].sort_by_key(|variable| *variable.range.start());
    }

    fn add_table(&mut self, home: &Home, table: &Parallel, variables: &Variables) {
        let mut names = BTreeSet::new();
        let mut addresses = Vec::from_iter(table.fields.iter().copied());
        addresses.sort_by_key(|address| Reverse(variables.uses[address].loads.len()));
        let field = |at: u16| {
            let meaning = variables
                .at(at)
                .filter(|_| variables.kind(Spot::Memory(at)) != Some(Kind::Scratch));
            let stem = meaning.map_or("field".to_owned(), |meaning| meaning.name.to_snake_case());
            let stem = ["sprite_", "object_", "voice_"]
                .iter()
                .find_map(|owner| stem.strip_prefix(owner))
                .unwrap_or(&stem);
            let is_plain = meaning.is_some() && stem != "row" && names.insert(stem.to_owned());
            Field {
                name: if is_plain {
                    stem.to_owned()
                } else {
                    format!("{stem}_{at:02x}")
                },
                note: meaning.and_then(|meaning| note(&meaning.evidence)),
                at,
                stride: 1,
                mask: None,
                holds: Type::U8,
            }
        };
        let mut fields = Vec::from_iter(addresses.into_iter().map(field));
        fields.sort_by_key(|field| field.at);
        let name = self.claim(&format!("{}s", table.noun), fields[0].at, str::to_owned);
        self.profile.tables.push(Table {
            name,
            note: note("these arrays share an index"),
            rows: table.rows as u16,
            lists: None,
            fields,
            overlay: home.overlay.clone(),
        });
    }

    fn add_routines(&mut self, world: &World, home: &Home, jobs: &Jobs, variables: &Variables) {
        let (known, study) = (self.known, variables.study);
        let topics = topics(world, jobs, variables);
        let mut functions = world.functions.clone();
        functions.retain(|&id| given_name(known.names, &known.parts[id]).is_none());
        functions.sort_by_key(|&id| Reverse((study.usage(id).spells, study.callers[id].len())));
        let first = self.profile.routines.len();
        for id in functions {
            let part = &known.parts[id];
            let job = jobs
                .get(&id)
                .filter(|_| !known.unnamed.contains(&part.address));
            let (Some(overlay), true) = (
                self.overlay_for(id, world),
                job.is_some() || !known.has_modules,
            ) else {
                continue;
            };
            let (module, about) = match &home.module {
                Some(module) => (
                    &**module,
                    "Code that runs before the game is in memory, or in its place.",
                ),
                None => topics.get(&id).map_or(OTHER_CODE, |topic| topic.module()),
            };
            if !known.has_modules {
                self.modules.insert(module.to_owned(), about.to_owned());
            }
            let stem = job.map_or(name_by_role(part), |job| job.name.clone());
            let name = self.claim(&stem, part.address, str::to_owned);
            self.profile.routines.push(Routine {
                name,
                at: part.address,
                note: job
                    .filter(|_| known.program.outlines[id].role != Role::Start)
                    .and_then(|job| note(&job.evidence)),
                module: (!known.has_modules).then(|| module.to_owned()),
                inner: false,
                takes: Vec::new(),
                overlay,
            });
        }
        self.profile.routines[first..].sort_by_key(|routine| routine.at);
    }

    /// What tells a function from the other code at its address, if anything can.
    fn overlay_for(&self, id: FunctionId, world: &World) -> Option<Option<Overlay>> {
        let (code, outline) = (self.known.code, &self.known.program.outlines[id]);
        let sites = code.at(outline.address).iter();
        let others =
            Vec::from_iter(sites.filter(|&&site| site != outline.entry && !code[site].in_firmware));
        let tells = |overlay: &Overlay| {
            overlay.is_in(&code[outline.entry].seen_in)
                && !others
                    .iter()
                    .any(|&&site| overlay.is_in(&code[site].seen_in))
        };
        if others.is_empty() {
            return Some(None);
        }
        let mut own = signature(code, outline);
        let namesakes = self
            .profile
            .routines
            .iter()
            .filter(|routine| routine.at == outline.address)
            .count();
        own.name += &format!("_{}", namesakes + 1);
        world
            .overlay
            .clone()
            .into_iter()
            .chain([own])
            .find(tells)
            .map(Some)
    }
}

/// A function that has no topic of its own has that of its callers, if they agree.
fn topics(world: &World, jobs: &Jobs, variables: &Variables) -> BTreeMap<FunctionId, Topic> {
    let study = variables.study;
    let mut topics =
        BTreeMap::from_iter(jobs.iter().filter_map(|(&id, job)| Some((id, job.topic?))));
    let callers_first = study.callees_first.iter().copied().rev();
    for id in callers_first.filter(|id| world.functions.binary_search(id).is_ok()) {
        let above = BTreeSet::from_iter(
            study.callers[id]
                .iter()
                .map(|caller| topics.get(caller).copied()),
        );
        if let [Some(topic)] = Vec::from_iter(above)[..]
            && !matches!(topic, Topic::Flow | Topic::Interrupts | Topic::Input)
        {
            topics.entry(id).or_insert(topic);
        }
    }
    topics
}
