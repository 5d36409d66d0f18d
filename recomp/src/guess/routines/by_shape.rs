//! Functions that are known by their place in the program, or by a shape that only one job has.

use std::collections::BTreeSet;

use super::{Case, Job, job};
use crate::code::Role;
use crate::guess::areas::{Area, Quantity};
use crate::guess::deeds::{Change, Spot, Store, Test, Update};
use crate::guess::flows::scans_keys;
use crate::guess::kernal::{Service, service};
use crate::guess::topics::{Topic, is_step};
use crate::guess::variables::Kind;
use crate::ir::{Op, Ty};

pub const FRAME_LOOP: &str = "frame_loop";
/// In instructions: a function that one plain job explains.
const SMALL: usize = 40;

impl Case<'_> {
    pub(super) fn entry(&self) -> Option<Job> {
        let is_raster = self.deeds.writes(0xD019) || self.deeds.writes(0xD012);
        let plays = self.callee_jobs().any(|job| job.name == "play_music");
        let (name, evidence) = match self.study.program.outlines[self.id].role {
            Role::Start => return job("start", Topic::Flow, "the program starts here"),
            Role::Nmi => ("nmi_handler", "an NMI leads here"),
            _ if !self.study.handlers.contains(&self.id) => return None,
            _ if self.stores_of(Topic::Sprites).len() >= 3
                && self.tally.leader() != Some(Topic::Video)
                && self.deeds.calls.len() < 3 =>
            {
                (
                    "sprite_irq",
                    "an IRQ leads here, and it sets the sprites' registers",
                )
            }
            _ if plays && self.deeds.callees().len() <= 2 => {
                ("music_irq", "an IRQ leads here, and it plays the music")
            }
            _ if is_raster => (
                "raster_irq",
                "an IRQ leads here, and it writes the raster's registers",
            ),
            _ => ("irq_handler", "an IRQ leads here"),
        };
        job(name, Topic::Interrupts, evidence)
    }

    pub(super) fn music(&self) -> Option<Job> {
        let sound = self.variables.sound;
        let reads_tune = |id| {
            let loads = self
                .variables
                .deeds
                .get(&id)
                .into_iter()
                .flat_map(|deeds| &deeds.loads);
            loads.into_iter().any(|load| {
                load.index_spots(Change::Shifted)
                    .any(|spot| self.variables.flows.is(id, spot, Quantity::Note))
            })
        };
        let writes = |wanted: fn(Quantity) -> bool| {
            let quantity = |store: &Store| {
                self.study
                    .taken_by(store.to.spot)
                    .or(self.variables.flows.quantity(store.to.spot))
            };
            let all = Vec::from_iter(self.deeds.stores.iter().filter_map(quantity));
            !all.is_empty() && all.into_iter().all(wanted)
        };
        let under = self.study.under(self.id);
        let is_long = under.iter().map(|&id| self.study.size(id)).sum::<usize>() >= 150;
        let (name, evidence) = match () {
            _ if !sound.family.contains(&self.id) => return None,
            _ if sound.players.contains(&self.id)
                && (is_long || under.into_iter().any(reads_tune)) =>
            {
                (
                    "play_music",
                    "it is called in every frame, and writes the SID and nothing else",
                )
            }
            _ if sound.players.contains(&self.id) => (
                "update_sound",
                "it is called in every frame, and writes the SID and nothing else",
            ),
            _ if self.study.usage(self.id).runs >= 2 * self.study.usage(self.id).frames.max(1)
                && self.size > SMALL =>
            {
                (
                    "play_voice",
                    "the music player calls it several times a frame",
                )
            }
            _ if writes(|it| matches!(it, Quantity::FrequencyLow | Quantity::FrequencyHigh)) => (
                "change_pitch",
                "it is part of the music player, and sets a frequency",
            ),
            _ if writes(|it| matches!(it, Quantity::PulseLow | Quantity::PulseHigh)) => (
                "change_pulse",
                "it is part of the music player, and sets a pulse width",
            ),
            _ if writes(|it| matches!(it, Quantity::Cutoff | Quantity::Resonance)) => (
                "change_filter",
                "it is part of the music player, and sets the filter",
            ),
            _ if writes(|it| matches!(it, Quantity::AttackDecay | Quantity::SustainRelease)) => (
                "set_envelope",
                "it is part of the music player, and sets an envelope",
            ),
            _ => ("music_step", "only the music player leads here"),
        };
        job(name, Topic::Sound, evidence)
    }

    pub(super) fn frame_loop(&self) -> Option<Job> {
        let in_loop = self
            .deeds
            .calls
            .iter()
            .filter(|call| call.in_loop && call.usage.is_some_and(|it| it.is_regular()));
        let regular = BTreeSet::from_iter(in_loop.filter_map(|call| call.callee));
        let usage = self.study.usage(self.id);
        let stays = !usage.is_regular()
            || !self.deeds.returns
                && self.study.callers[self.id]
                    .iter()
                    .all(|&id| !self.study.usage(id).is_regular());
        let is_loop = regular.len() >= 3 && stays && !self.study.under_handlers.contains(&self.id);
        job(
            FRAME_LOOP,
            Topic::Flow,
            "its loop lasts for many frames, and calls the game's parts in turn",
        )
        .filter(|_| is_loop)
    }

    pub(super) fn kernal(&self) -> Option<Job> {
        let outlines = &self.study.program.outlines;
        let (in_firmware, own): (Vec<_>, Vec<_>) = self
            .deeds
            .callees()
            .into_iter()
            .partition(|&id| outlines[id].in_firmware);
        let services = BTreeSet::from_iter(
            in_firmware
                .into_iter()
                .filter_map(|id| service(outlines[id].address)),
        );
        let (name, topic, evidence) = match services.first()? {
            _ if own.len() > 3 || self.work.len() > 8 => return None,
            Service::Load if !services.contains(&Service::Save) => {
                ("load_file", Topic::Disk, "it calls the KERNAL's LOAD")
            }
            Service::Save => ("save_file", Topic::Disk, "it calls the KERNAL's SAVE"),
            Service::Load | Service::Files => (
                "use_drive",
                Topic::Disk,
                "it calls the KERNAL's routines for files",
            ),
            Service::Keys if own.is_empty() => {
                ("read_key", Topic::Input, "it asks the KERNAL for a key")
            }
            Service::Print if self.study.phrases(self.id).next().is_none() => {
                ("print", Topic::Screen, "it prints through the KERNAL")
            }
            Service::Clear if self.size < 12 => (
                "clear_screen",
                Topic::Screen,
                "it has the KERNAL clear the screen",
            ),
            _ => return None,
        };
        job(name, topic, evidence)
    }

    fn only_counts(&self) -> bool {
        let (deeds, is_counter) = (self.deeds, |spot| {
            self.variables.kind(spot) == Some(Kind::Scratch)
        });
        let is_idle = deeds
            .accesses()
            .all(|access| access.index.is_none() && is_counter(access.spot));
        let gives_nothing = self.study.program.functions[self.id].results.len() <= 1;
        let shifts = deeds
            .ops
            .iter()
            .any(|op| matches!(op, Op::Shl(_) | Op::Shr(_) | Op::Rol | Op::Ror));
        deeds.has_delay && self.work.is_empty()
            || deeds.has_loop && is_idle && gives_nothing && !shifts && self.size <= 12
    }

    pub(super) fn wait(&self) -> Option<Job> {
        let awaited = self.deeds.tests.iter().filter(|test| test.is_awaited);
        let awaited = Vec::from_iter(
            awaited.flat_map(|test| test.spots.keys().map(move |&spot| (spot, test.mask))),
        );
        let is = |spot, quantity| self.variables.flows.is(self.id, spot, quantity);
        let repeats_wait = self.callee_jobs().count() == self.deeds.callees().len().max(1)
            && self.deeds.tests.len() <= 2
            && self
                .callee_jobs()
                .all(|job| job.topic == Some(Topic::Timing));
        let (name, evidence) = match awaited.first() {
            _ if self.work.len() > 1 || !self.is_leaf() || self.size > SMALL => return None,
            _ if self.only_counts() => ("delay", "its loop only counts"),
            Some((Spot::Memory(0xD011 | 0xD012), _)) => {
                ("wait_for_raster", "its loop only watches the raster")
            }
            Some((Spot::Memory(0xDD00), _)) => {
                return job("talk_to_drive", Topic::Disk, "it waits on the serial bus");
            }
            Some(&(spot, Some(0x10))) if is(spot, Quantity::Joystick) => {
                ("wait_for_fire", "its loop only watches the fire button")
            }
            Some(&(spot, _)) if is(spot, Quantity::Joystick) || is(spot, Quantity::Keys) => {
                ("wait_for_input", "its loop only watches the controls")
            }
            Some(&(spot, _))
                if matches!(
                    self.variables.kind(spot),
                    Some(Kind::FrameFlag | Kind::FrameCounter)
                ) =>
            {
                (
                    "wait_for_frame",
                    "its loop only watches a byte that an interrupt changes",
                )
            }
            Some(_) => ("wait", "its loop only watches a byte"),
            None if self.only_counts() => ("delay", "its loop only counts"),
            None if repeats_wait && self.work.is_empty() => ("delay", "it only calls what waits"),
            None => return None,
        };
        job(name, Topic::Timing, evidence)
    }

    pub(super) fn arithmetic(&self) -> Option<Job> {
        let has = |wanted: fn(&Op) -> bool| self.deeds.ops.iter().any(wanted);
        let is_plain = |store: &Store| {
            matches!(store.to.spot, Spot::Memory(_)) && store.to.index.is_none()
                || store.to.spot < Spot::Memory(0x100)
        };
        let shifts = has(|op| matches!(op, Op::Shl(_) | Op::Shr(_) | Op::Rol | Op::Ror));
        let rotates = shifts
            && self.deeds.has_loop
            && self.deeds.tests.len() >= 2
            && self
                .deeds
                .loads
                .iter()
                .all(|load| matches!(load.spot, Spot::Memory(_)));
        let (adds, subtracts) = (
            has(|op| matches!(op, Op::Add | Op::Adc | Op::AdcCarry)),
            has(|op| matches!(op, Op::Sbc | Op::SbcCarry | Op::Ge)),
        );
        let shifts_right = has(|op| matches!(op, Op::Shr(_) | Op::Ror));
        let (name, evidence) = match () {
            _ if self.variables.is_generator(self.id) => (
                "random",
                "it stirs its own bytes or reads noise, and does nothing else",
            ),
            _ if !self.deeds.stores.iter().all(is_plain)
                || !self.deeds.calls.is_empty()
                || self.size > SMALL =>
            {
                return None;
            }
            _ if self.work.iter().any(|work| work.1.is_some()) => return None,
            _ if rotates && has(|op| matches!(op, Op::BcdAdd)) => {
                ("to_decimal", "its loop shifts bits into a decimal sum")
            }
            _ if rotates && subtracts && !shifts_right => {
                ("divide", "its loop shifts, compares and subtracts")
            }
            _ if rotates && adds && shifts_right && !subtracts => {
                ("multiply", "its loop shifts and adds")
            }
            _ if self.deeds.has_loop || !self.work.is_empty() || self.size > 10 => return None,
            _ if has(|op| *op == Op::Distance) => (
                "distance",
                "it gives the larger of two numbers less the smaller",
            ),
            _ => return None,
        };
        job(name, Topic::Maths, evidence)
    }

    pub(super) fn input(&self) -> Option<Job> {
        let flows = self.variables.flows;
        let tests = |quantity| {
            let is_of_it = move |test: &&Test| {
                test.spots
                    .keys()
                    .any(|&spot| flows.is(self.id, spot, quantity))
            };
            self.deeds.tests.iter().filter(is_of_it)
        };
        let is_mostly = |quantity| {
            tests(quantity).count() > 0 && 2 * tests(quantity).count() >= self.deeds.tests.len()
        };
        let reads_port = self.deeds.reads(0xDC00) || self.deeds.reads(0xDC01);
        let is_quiet = self
            .work
            .iter()
            .all(|work| matches!(work.1, None | Some(Topic::Input)))
            && self.deeds.calls.is_empty();
        let moves = !self.stores_of(Topic::Actors).is_empty();
        let tests_kernal_key = |test: &&Test| {
            test.spots.keys().any(|spot| {
                matches!(spot, Spot::Memory(0xC5 | 0xCB))
                    && self.noun(*spot).is_some_and(|noun| noun.ends_with("key"))
            })
        };
        let key_tests = tests(Quantity::Keys).count()
            + self.deeds.tests.iter().filter(tests_kernal_key).count();
        let (name, evidence) = match () {
            _ if scans_keys(self.deeds) && is_quiet => (
                "read_keyboard",
                "it selects columns of keys, and reads their rows",
            ),
            _ if reads_port && is_quiet && !scans_keys(self.deeds) && self.size <= SMALL * 2 => (
                "read_joystick",
                "it reads a joystick's port, and keeps what it finds",
            ),
            _ if moves && tests(Quantity::Joystick).count() >= 2 => {
                return job(
                    "control_player",
                    Topic::Actors,
                    "it tests the joystick, and changes a position or a speed",
                );
            }
            _ if is_mostly(Quantity::Joystick)
                && tests(Quantity::Joystick).all(|test| test.mask == Some(0x10)) =>
            {
                ("check_fire", "it acts on the fire button")
            }
            _ if tests(Quantity::Joystick).count() >= 3 || is_mostly(Quantity::Joystick) => {
                ("handle_joystick", "it acts on the joystick's bits")
            }
            _ if key_tests >= 3 || key_tests > 0 && 2 * key_tests >= self.deeds.tests.len() => {
                ("handle_keys", "it acts on the keys")
            }
            _ if self.deeds.reads(0xD01E) && tests(Quantity::SpriteCollisions).count() > 0
                || is_mostly(Quantity::SpriteCollisions)
                || is_mostly(Quantity::BackgroundCollisions) =>
            {
                return job(
                    "check_collisions",
                    Topic::Actors,
                    "it acts on the VIC-II's collision bits",
                );
            }
            _ => return None,
        };
        job(name, Topic::Input, evidence)
    }

    pub(super) fn words(&self) -> Option<Job> {
        let phrases = BTreeSet::from_iter(self.study.phrases(self.id));
        let prints_itself =
            !self.stores_of(Topic::Screen).is_empty() && self.deeds.calls.is_empty();
        let is_general = self.study.callers[self.id].len() > 1
            && !self.study.program.functions[self.id].params().is_empty();
        let takes_pointer = self
            .deeds
            .loads
            .iter()
            .any(|load| matches!(load.spot, Spot::Pointed(..)));
        let is_drawing = self.tally.leader() == Some(Topic::Screen) || self.tally.is_empty();
        let is_about_them = is_drawing
            || self.size <= 2 * SMALL && !self.is_steady() && phrases.contains("game over");
        match Vec::from_iter(phrases)[..] {
            [] => None,
            [_, ..] if is_drawing && (is_general || prints_itself && takes_pointer) => {
                job("print_text", Topic::Screen, "it put words on the screen")
            }
            [phrase] if is_about_them => job(
                format!("show {phrase} text"),
                Topic::Screen,
                format!("it put \"{phrase}\" on the screen"),
            ),
            [first, second, ..] if is_drawing => job(
                "show_text",
                Topic::Screen,
                format!("it put \"{first}\" and \"{second}\" on the screen"),
            ),
            _ => None,
        }
    }

    pub(super) fn reset(&self) -> Option<Job> {
        let is_set = |store: &&Store| matches!(store.update, Update::Set(_));
        let sets_lives = |store: &Store| {
            self.variables.kind(store.to.spot) == Some(Kind::Lives)
                && !is_step(store)
                && store.update != Update::Set(0)
        };
        let constants = self.deeds.stores.iter().filter(is_set).count();
        let is_plain = self.tally.leader().is_none()
            && self.deeds.tests.len() <= 2
            && self.deeds.calls.len() <= 1;
        match () {
            _ if self.study.usage(self.id).is_regular() => None,
            _ if self.deeds.stores.iter().any(sets_lives) => {
                job("new_game", Topic::Flow, "it gives the player their lives")
            }
            _ if is_plain && constants >= 5 && 5 * constants >= 4 * self.deeds.stores.len() => job(
                "reset_variables",
                None,
                "it sets many variables to constants",
            ),
            _ => None,
        }
    }

    pub(super) fn sort(&self) -> Option<Job> {
        let is_y = |spot: &Spot| self.variables.kind(*spot) == Some(Kind::Holds(Quantity::Y));
        let compares = self
            .deeds
            .tests
            .iter()
            .any(|test| test.against.is_none() && test.spots.keys().any(is_y));
        let is_order = |spot: Spot| {
            self.deeds.loads.iter().any(|load| {
                is_y(&load.spot) && load.index_spots(Change::None).any(|index| index == spot)
            })
        };
        let reorders = self.deeds.stores.iter().any(|store| store.is_bulk() && (is_order(store.to.spot) || matches!(store.to.spot, Spot::Memory(at) if is_order(Spot::Memory(at.wrapping_sub(1))))));
        let evidence = "its loop compares heights, and reorders the list that leads to them";
        job("sort_sprites", Topic::Sprites, evidence)
            .filter(|_| compares && reorders && self.deeds.calls.is_empty())
    }

    /// Copies and fills of memory that is nothing in particular.
    pub(super) fn block(&self) -> Option<Job> {
        let stores = Vec::from_iter(self.work.iter().map(|work| work.0));
        let is_copy = |store: &&Store| {
            store.sources.iter().all(|(spot, change)| {
                *change == Change::None && matches!(spot, Spot::Memory(_) | Spot::Pointed(..))
            })
        };
        let is_fill = |store: &&Store| {
            store
                .sources
                .keys()
                .all(|spot| matches!(spot, Spot::Number(_) | Spot::Parameter(..)))
        };
        let shifts = self
            .deeds
            .ops
            .iter()
            .filter(|op| matches!(op, Op::Shl(_) | Op::Shr(_) | Op::Rol | Op::Ror))
            .count();
        let copies_back = stores
            .iter()
            .any(|store| matches!(store.to.spot, Spot::Pointed(..)) && is_copy(store));
        let (name, evidence) = match () {
            _ if stores.is_empty() => return None,
            _ if copies_back
                && shifts >= 3
                && self.deeds.tests.len() >= 8
                && !self.study.usage(self.id).is_regular() =>
            {
                (
                    "unpack",
                    "it takes bits from a stream, and copies runs of bytes",
                )
            }
            _ if !stores.iter().all(|store| store.is_bulk())
                || !self.deeds.calls.is_empty()
                || self.deeds.tests.len() > 4 =>
            {
                return None;
            }
            _ if stores.iter().all(|store| store.update == Update::Set(0)) => {
                ("clear_memory", "its loop only stores zeroes")
            }
            _ if stores.iter().all(is_fill) => ("fill_memory", "its loop only stores one value"),
            _ if stores.iter().all(is_copy) => ("copy_memory", "its loop only copies"),
            _ => return None,
        };
        job(name, Topic::Memory, evidence)
    }

    /// Functions that change nothing of note, and look at something.
    pub(super) fn question(&self) -> Option<Job> {
        let is_position = |spot: &Spot| matches!(self.variables.kind(*spot), Some(Kind::Holds(it) | Kind::Steered(it)) if it.is_position());
        let comparisons = self
            .deeds
            .tests
            .iter()
            .filter(|test| test.spots.keys().filter(|spot| is_position(spot)).count() >= 2)
            .count();
        let bounds = self
            .deeds
            .tests
            .iter()
            .filter(|test| {
                test.against.is_some_and(|it| it > 0) && test.spots.keys().any(is_position)
            })
            .count();
        let reads_screen = self
            .deeds
            .loads
            .iter()
            .any(|load| self.study.area(load.spot) == Some(Area::Screen));
        let sets = |area| {
            self.deeds.stores.iter().any(|store| {
                self.variables.kind(store.to.spot) == Some(Kind::Pointer(Some(area)))
                    && !is_step(store)
            })
        };
        let is_pure = self.work.is_empty() && self.is_leaf();
        let locates = self.callee_jobs().any(|job| job.name == "point_at_screen")
            && self.deeds.calls.len() == 1;
        let (name, topic, evidence) = match () {
            _ if comparisons >= 2 && 4 * comparisons >= self.deeds.tests.len() => (
                "check_overlap",
                Topic::Actors,
                "it compares two things' positions",
            ),
            _ if reads_screen && self.work.is_empty() && (is_pure || locates) => (
                "read_screen",
                Topic::Maths,
                "it looks at a cell of the screen",
            ),
            _ if is_pure && sets(Area::Screen) && self.size <= SMALL => (
                "point_at_screen",
                Topic::Maths,
                "it only sets a pointer into the screen",
            ),
            _ if bounds >= 2 && 2 * bounds >= self.deeds.tests.len() => (
                "check_bounds",
                Topic::Actors,
                "it compares a position with fixed limits",
            ),
            _ if reads_screen
                && self.stores_of(Topic::Screen).is_empty()
                && self.deeds.tests.iter().any(|test| {
                    test.spots
                        .keys()
                        .any(|&spot| self.study.area(spot) == Some(Area::Screen))
                }) =>
            {
                (
                    "check_screen",
                    Topic::Actors,
                    "it acts on what a cell of the screen holds",
                )
            }
            _ => return None,
        };
        job(name, topic, evidence)
    }

    /// Functions that look mostly at one table's rows, and change none.
    pub(super) fn about_actors(&self) -> Option<Job> {
        let is_about = |spot| {
            self.is_field_of("actor", spot)
                || matches!(self.variables.kind(spot), Some(Kind::Holds(it)) if it.is_position())
        };
        let loads = self
            .deeds
            .loads
            .iter()
            .filter(|load| self.variables.kind(load.spot) != Some(Kind::Scratch));
        let (own, others): (Vec<_>, Vec<_>) = loads.partition(|load| is_about(load.spot));
        let results = &self.study.program.functions[self.id].results;
        let only_asks = self
            .callee_jobs()
            .all(|job| job.topic.is_some_and(Topic::is_tool) || job.name.starts_with("check"));
        let (name, evidence) = match () {
            _ if own.len() <= others.len()
                || !self.work.is_empty()
                || results.is_empty()
                || !only_asks =>
            {
                return None;
            }
            _ if own.iter().any(|load| load.in_loop && load.index.is_some()) => (
                "find_actor",
                "its loop looks at the actors, and changes none",
            ),
            _ if results.iter().any(|slot| slot.ty() == Ty::Bool) => {
                ("check_actor", "it looks at an actor, and answers yes or no")
            }
            _ => return None,
        };
        job(name, Topic::Actors, evidence)
    }

    /// Functions that do one thing to one variable.
    pub(super) fn small(&self) -> Option<Job> {
        let is_scratch = |spot| self.variables.kind(spot) == Some(Kind::Scratch);
        let stores = Vec::from_iter(
            self.deeds
                .stores
                .iter()
                .filter(|store| !is_scratch(store.to.spot)),
        );
        let results = &self.study.program.functions[self.id].results;
        let Some(first) = stores.first().filter(|_| self.size <= SMALL / 2) else {
            let loads = self
                .deeds
                .loads
                .iter()
                .filter(|load| !is_scratch(load.spot));
            let nouns = Vec::from_iter(BTreeSet::from_iter(loads.map(|load| self.noun(load.spot))));
            let verb = if results.iter().all(|slot| slot.ty() == Ty::Bool) {
                "check"
            } else {
                "get"
            };
            return match &nouns[..] {
                [Some(noun)]
                    if stores.is_empty() && self.deeds.calls.is_empty() && !results.is_empty() =>
                {
                    job(
                        format!("{verb}_{noun}"),
                        Topic::Maths,
                        "it reads that, and changes nothing",
                    )
                }
                _ => None,
            };
        };
        let noun = self
            .noun(first.to.spot)
            .filter(|_| self.deeds.calls.is_empty() && !self.deeds.has_loop)?;
        let is_same = |store: &&Store| self.noun(store.to.spot).as_ref() == Some(&noun);
        let reads_through = self
            .deeds
            .loads
            .iter()
            .any(|load| matches!(load.spot, Spot::Pointed(..)));
        let is_pointer = matches!(self.variables.kind(first.to.spot), Some(Kind::Pointer(_)));
        let verb = match first.update {
            _ if !stores.iter().all(is_same) => return None,
            Update::Step(1) if reads_through && !results.is_empty() => {
                return job(
                    "next_byte",
                    Topic::Memory,
                    "it reads a byte through a pointer, and moves on by one",
                );
            }
            _ if is_pointer && stores.iter().any(|store| is_step(store)) => "advance",
            Update::Step(..=-1) => "count_down",
            Update::Step(_) => "advance",
            Update::Set(0) if stores.len() == 1 => "clear",
            Update::Toggle => "toggle",
            _ if stores
                .iter()
                .all(|store| matches!(store.update, Update::Set(_) | Update::Replace)) =>
            {
                "set"
            }
            _ => "update",
        };
        job(
            format!("{verb}_{noun}"),
            is_pointer.then_some(Topic::Maths),
            "that is all that it changes",
        )
    }

    pub(super) fn dispatcher(&self) -> Option<Job> {
        let callees = self.deeds.callees().len();
        let only_calls = self.deeds.calls.len() * 3 >= self.size;
        let (name, evidence) = match () {
            _ if self.deeds.tests.iter().any(|test| test.is_switch)
                && callees >= 3
                && self.size <= SMALL =>
            {
                ("dispatch", "it goes on by a table")
            }
            _ if callees < 4 || self.tally.topics() < 2 || !only_calls => return None,
            _ if self.study.usage(self.id).is_once_a_frame() => (
                "run_frame",
                "it calls several parts of the game, once in every frame",
            ),
            _ if !self.study.usage(self.id).is_regular()
                && self
                    .callee_jobs()
                    .any(|job| job.name.starts_with("clear_screen")) =>
            {
                (
                    "set_up_scene",
                    "it clears the screen, and calls several parts of the game",
                )
            }
            _ => return None,
        };
        job(name, Topic::Flow, evidence)
    }
}
