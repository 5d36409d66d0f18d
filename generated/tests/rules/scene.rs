//! A running game, read and written by its labels, and stopped only between its frames.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::LazyLock;

use ferric64_runtime::{Controls, Joystick, Machine};
use recompiled_suds::GAME;

pub const DAB: usize = 0;
pub const DOT: usize = 1;
/// The actor that a test watches.
pub const ENEMY: usize = 2;
/// An enemy that waits for ever in a corner, so that the round is never won.
const BYSTANDER: usize = 7;

pub const WALKER: u8 = 0;
pub const HOPPER: u8 = 2;
pub const DROPPER: u8 = 7;
pub const ARMED: [u8; 3] = [1, 5, 6];

pub const ABSENT: u8 = 0;
pub const WAITING: u8 = 1;
pub const ACTIVE: u8 = 2;
pub const TRAPPED: u8 = 3;
pub const TUMBLING: u8 = 4;
pub const LOOT: u8 = 5;
pub const DYING: u8 = 7;

pub const BLOWN: u8 = 1;
pub const DRIFTING: u8 = 2;

pub const RIGHT: u8 = 0;
pub const LEFT: u8 = 1;
pub const FLOOR: u8 = 192;

const COLUMNS: usize = 32;
const LEDGE_CELL: u8 = 0x81;
const WALL_CELL: u8 = 0x02;

pub fn machine() -> Machine {
    Machine::with_translation(&(GAME.program)(), GAME.translation)
}

pub fn address(label: &str) -> u16 {
    static LABELS: LazyLock<HashMap<&str, u16>> = LazyLock::new(|| {
        let label = |line: &'static str| {
            let (address, name) = line.strip_prefix("al C:")?.split_once(" .")?;
            Some((name, u16::from_str_radix(address, 16).ok()?))
        };
        let lines = include_str!("../../../games/suds/suds.sym").lines();
        lines.filter_map(label).collect()
    });
    LABELS[label]
}

#[derive(Clone)]
pub struct Scene {
    pub machine: Machine,
}

impl Scene {
    pub fn title() -> Scene {
        let mut scene = Scene { machine: machine() };
        scene.run_frames(10);
        scene
    }

    /// Presses fire on the title screen, and stops when the round's enemies stand ready.
    pub fn start(mut self, round: u8) -> Scene {
        self.set("first_round", 0, round - 1);
        self.hold(Joystick::FIRE);
        self.run_frames(3);
        self.hold(Joystick::NONE);
        self.run_until(|scene| scene.get("actor_state", ENEMY) == WAITING);
        self.settle();
        self
    }

    /// A bare room with a floor. Dab stands in its left corner.
    pub fn room() -> Scene {
        static ROOM: LazyLock<Scene> = LazyLock::new(|| {
            let mut scene = Scene::title().start(1);
            scene.await_play();
            (1..24).for_each(|row| scene.fill(row, 2..30, 0));
            (ENEMY..BYSTANDER).for_each(|enemy| scene.set("actor_state", enemy, ABSENT));
            scene.set("actor_state", BYSTANDER, WAITING);
            scene.place(BYSTANDER, 232, 24);
            scene
        });
        ROOM.clone()
    }

    /// The first storm, with nothing falling unless a test lets it. Dab is in the left corner.
    pub fn storm() -> Scene {
        static STORM: LazyLock<Scene> = LazyLock::new(|| {
            let mut scene = Scene::title().start(4);
            scene.skip_to_storm();
            scene.await_play();
            scene.write("meteor_records", 0, &[0; 100]);
            scene
        });
        STORM.clone()
    }

    pub fn skip_to_storm(&mut self) {
        self.write("actor_state", ENEMY, &[ABSENT; 6]);
        self.run_until(|scene| scene.get("in_storm", 0) != 0);
    }

    /// Runs until the clock does, and on to the end of a bubbles' turn.
    pub fn await_play(&mut self) {
        self.run_until(|scene| (1..50).contains(&scene.get("second_timer", 0)));
        self.settle();
        if self.get("frame", 0).is_multiple_of(2) {
            self.frame();
        }
    }

    pub fn get(&self, label: &str, index: usize) -> u8 {
        self.read(label, index, 1)[0]
    }

    pub fn read(&self, label: &str, index: usize, length: usize) -> &[u8] {
        &self.machine.ram()[usize::from(address(label)) + index..][..length]
    }

    pub fn set(&mut self, label: &str, index: usize, value: u8) {
        self.write(label, index, &[value]);
    }

    pub fn write(&mut self, label: &str, index: usize, bytes: &[u8]) {
        self.machine.poke(address(label) + index as u16, bytes);
    }

    pub fn position(&self, actor: usize) -> (u8, u8) {
        (self.get("actor_x", actor), self.get("actor_y", actor))
    }

    pub fn place(&mut self, actor: usize, x: u8, y: u8) {
        self.set("actor_x", actor, x);
        self.set("actor_y", actor, y);
    }

    pub fn score(&self, player: usize) -> u32 {
        let bytes = ["score_high", "score_middle", "score_low"].map(|part| self.get(part, player));
        let digits = bytes.into_iter().flat_map(|byte| [byte >> 4, byte & 15]);
        10 * digits.fold(0, |score, digit| 10 * score + u32::from(digit))
    }

    /// Makes `ENEMY`, after Dab and with no wish to climb for a long while.
    pub fn enemy(&mut self, kind: u8, x: u8, y: u8, heading: u8) {
        self.place(ENEMY, x, y);
        for (field, value) in [
            ("actor_state", ACTIVE),
            ("actor_kind", kind),
            ("actor_heading", heading),
            ("actor_target", DAB as u8),
            ("actor_chase_timer", 255),
        ] {
            self.set(field, ENEMY, value);
        }
        for field in ["rise", "leaping", "soaring", "climbing", "windup", "reload"] {
            self.set(&format!("actor_{field}"), ENEMY, 0);
        }
        self.set("shot_kind", ENEMY, 0);
    }

    pub fn bubble(&mut self, state: u8, x: u8, y: u8, calls_left: u8) {
        self.set("bubble_state", 0, state);
        self.set("bubble_x", 0, x);
        self.set("bubble_y", 0, y);
        self.set("bubble_heading", 0, RIGHT);
        self.set("bubble_timer", 0, calls_left);
    }

    pub fn ledge(&mut self, row: usize, columns: Range<usize>) {
        self.fill(row, columns, LEDGE_CELL);
    }

    pub fn wall(&mut self, column: usize) {
        (1..24).for_each(|row| self.fill(row, column..column + 1, WALL_CELL));
    }

    fn fill(&mut self, row: usize, columns: Range<usize>, cell: u8) {
        let start = row * COLUMNS + columns.start;
        self.write("map", start, &vec![cell; columns.len()]);
    }

    /// Puts Dab on a ledge of its own, above all that a test does.
    pub fn perch_dab(&mut self) {
        self.ledge(4, 2..6);
        self.place(DAB, 32, 32);
    }

    /// Moves Dab's joystick.
    pub fn hold(&mut self, joy2: Joystick) {
        let held = self.machine.controls();
        self.machine.set_controls(Controls { joy2, ..held });
    }

    /// One call of each enemy or meteor, and then one of each bubble and shot. The clock stands
    /// still, and no new meteor falls.
    pub fn call(&mut self) {
        self.set("meteor_timer", 0, 255);
        self.call_with_rain();
    }

    pub fn call_with_rain(&mut self) {
        self.set("second_timer", 0, 50);
        self.set("actor_timer", BYSTANDER, 255);
        self.run_frames(2);
        self.settle();
    }

    pub fn calls(&mut self, count: usize) {
        (0..count).for_each(|_| self.call());
    }

    /// What `look` sees after each of some calls.
    pub fn watch<T>(&mut self, calls: usize, mut look: impl FnMut(&mut Scene) -> T) -> Vec<T> {
        let call = |_| {
            self.call();
            look(self)
        };
        (0..calls).map(call).collect()
    }

    /// Where `ENEMY` is after each of some calls.
    pub fn path(&mut self, calls: usize) -> Vec<(u8, u8)> {
        self.watch(calls, |scene| scene.position(ENEMY))
    }

    /// The share of calls, each made just after `set_up`, that end with `happened`.
    pub fn chance(
        &mut self,
        calls: u32,
        set_up: impl Fn(&mut Scene),
        happened: impl Fn(&Scene) -> bool,
    ) -> f64 {
        let attempt = |_: &u32| {
            set_up(self);
            self.call();
            happened(self)
        };
        (0..calls).filter(attempt).count() as f64 / f64::from(calls)
    }

    pub fn frame(&mut self) {
        self.run_frames(1);
        self.settle();
    }

    pub fn run_frames(&mut self, count: usize) {
        for _ in 0..count {
            self.machine.run_frame();
        }
    }

    #[track_caller]
    pub fn run_until(&mut self, is_there: impl Fn(&Scene) -> bool) {
        for _ in 0..2000 {
            if is_there(self) {
                return;
            }
            self.run_frames(1);
        }
        panic!("it did not happen in 2,000 frames");
    }

    /// The game's frame starts under the picture, so the machine's ends in the middle of it.
    /// This runs the rest.
    pub fn settle(&mut self) {
        let waiting = address("next_frame")..address("random");
        while !waiting.contains(&self.machine.registers().pc) {
            self.machine.step();
        }
    }
}

/// The change from each value to the next.
pub fn steps(values: impl IntoIterator<Item = u8>) -> Vec<i16> {
    let values: Vec<_> = values.into_iter().map(i16::from).collect();
    values.windows(2).map(|pair| pair[1] - pair[0]).collect()
}
