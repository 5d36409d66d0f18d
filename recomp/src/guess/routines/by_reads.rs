//! Functions that are known by what they look at.

use std::collections::BTreeSet;

use super::{Case, Job, SMALL, job};
use crate::guess::areas::{Area, Quantity};
use crate::guess::deeds::{Spot, Test};
use crate::guess::flows::scans_keys;
use crate::guess::topics::{Topic, is_step};
use crate::guess::variables::Kind;
use crate::ir::Ty;

impl Case<'_> {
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
}
