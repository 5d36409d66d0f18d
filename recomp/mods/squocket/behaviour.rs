//! The squocket's rules. Time is counted in calls, of which a game makes 25 a second.

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::geometry::{Angle, ONE, Point};
use super::sprite::Pose;

/// Where its middle may be, in a field of 32 by 25 cells with a wall all round.
const FIELD_X: RangeInclusive<i32> = 24..=232;
const FIELD_Y: RangeInclusive<i32> = 16..=184;
const CELL: i32 = 8;
const HALF_SIZE: i32 = 6;

const WAKING_DISTANCE: i32 = 72;
const WAITING_FRAMES: [u8; 8] = [0, 1, 2, 3, 4, 3, 2, 1];
/// A stroke's frames and speeds: it darts as its arms close.
const STROKE: [(u8, i32); 4] = [
    (0, 5 * ONE / 2),
    (2, 7 * ONE / 4),
    (4, ONE),
    (2, 7 * ONE / 4),
];
const CALLS_A_FRAME: u8 = 2;

const CALLS_BETWEEN_LOOKS: RangeInclusive<u8> = 1..=11;
/// How it turns: the share of the way that it goes in a call, and the most.
const HOMING: (u8, u8) = (6, 9);
const DODGING: (u8, u8) = (2, 28);

const TELL_CALLS: u8 = 14;
const RELOAD_CALLS: RangeInclusive<u8> = 60..=110;
/// Shots fly level, so it fires only at a target this near its own height.
const FIRING_BAND: i32 = 8;
const SHORTEST_SHOT: i32 = 32;

/// What a game shows a squocket, in pixels of the field.
pub struct Surroundings<'a> {
    /// Takes a cell's column and row.
    pub is_wall: &'a dyn Fn(u16, u16) -> bool,
    /// The middles of those who are alive.
    pub players: &'a [Point],
    /// Whether the game has a shot free for it.
    pub may_fire: bool,
}

/// What a squocket did in a call. Only `Fires` asks anything of the game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Event {
    Waits,
    Wakes,
    Looks(Point),
    Swims(Angle),
    MeetsSide,
    MeetsTopOrBottom,
    Tells,
    Fires { leftward: bool },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
enum Mood {
    Waiting,
    Swimming,
    Telling { calls_left: u8, leftward: bool },
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
struct Squocket {
    mood: Mood,
    /// In fixed point.
    middle: Point,
    heading: Angle,
    target: Point,
    calls_to_look: u8,
    calls_to_reload: u8,
    age: u8,
}

/// A squocket for each of a game's eight actors.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Flock {
    squockets: [Squocket; 8],
    dice: Dice,
}

/// A xorshift generator, so that the game's own sequence is left alone.
#[derive(Debug, Clone, Serialize, Deserialize)]
struct Dice(u32);

impl Dice {
    fn roll(&mut self, range: RangeInclusive<u8>) -> u8 {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 17;
        self.0 ^= self.0 << 5;
        range.start() + (self.0 % range.len() as u32) as u8
    }
}

impl Default for Flock {
    fn default() -> Flock {
        Flock {
            squockets: [Squocket::HATCHLING; 8],
            dice: Dice(0x5155_1D00),
        }
    }
}

impl Flock {
    /// Puts all to sleep for a new round.
    pub fn hatch(&mut self) {
        for squocket in &mut self.squockets {
            *squocket = Squocket::HATCHLING;
            squocket.age = self.dice.roll(0..=u8::MAX);
        }
    }

    /// Gives a squocket its call, and moves `middle`.
    pub fn call(&mut self, actor: u8, middle: &mut Point, around: &Surroundings) -> Vec<Event> {
        let squocket = &mut self.squockets[usize::from(actor)];
        // The game has placed it, or carried it off in a bubble.
        if *middle != pixel(squocket.middle) {
            squocket.middle = Point::new(middle.x * ONE + ONE / 2, middle.y * ONE + ONE / 2);
        }
        let events = squocket.call(around, &mut self.dice);
        *middle = pixel(squocket.middle);
        events
    }

    pub fn pose(&self, actor: u8) -> Pose {
        let squocket = &self.squockets[usize::from(actor)];
        let (frame, flashes) = match squocket.mood {
            Mood::Waiting => (
                WAITING_FRAMES[squocket.beat() % WAITING_FRAMES.len()],
                false,
            ),
            Mood::Swimming => (STROKE[squocket.beat() % STROKE.len()].0, false),
            Mood::Telling { calls_left, .. } => (4, calls_left & 2 != 0),
        };
        Pose {
            flashes,
            ..Pose::new(frame, squocket.heading)
        }
    }
}

fn pixel(fixed: Point) -> Point {
    Point::new(fixed.x.div_euclid(ONE), fixed.y.div_euclid(ONE))
}

impl Surroundings<'_> {
    fn nearest_player(&self, to: Point) -> Option<Point> {
        let players = self.players.iter().copied();
        players.min_by_key(|player| player.distance_squared(to))
    }

    fn touches_wall(&self, middle: Point) -> bool {
        let cells = |middle: i32| (middle - HALF_SIZE) / CELL..=(middle + HALF_SIZE - 1) / CELL;
        let is_wall = |column: i32, row: i32| (self.is_wall)(column as u16, row as u16);
        cells(middle.x).any(|column| cells(middle.y).any(|row| is_wall(column, row)))
    }

    /// One that the game has left inside a wall, or outside the field, may swim out.
    fn blocks(&self, from: Point, to: Point) -> bool {
        let outside = |Point { x, y }| {
            let beyond =
                |n: i32, field: RangeInclusive<i32>| n - n.clamp(*field.start(), *field.end());
            beyond(x, FIELD_X).abs() + beyond(y, FIELD_Y).abs()
        };
        match outside(from) {
            0 => outside(to) > 0 || (self.touches_wall(to) && !self.touches_wall(from)),
            distance => outside(to) > distance,
        }
    }
}

impl Squocket {
    const HATCHLING: Squocket = Squocket {
        mood: Mood::Waiting,
        middle: Point::new(0, 0),
        heading: Angle::UP,
        target: Point::new(0, 0),
        calls_to_look: 0,
        calls_to_reload: 0,
        age: 0,
    };

    fn beat(&self) -> usize {
        usize::from(self.age / CALLS_A_FRAME)
    }

    fn turn(&mut self, goal: Angle, (parts, limit): (u8, u8)) {
        self.heading = self.heading.eased_to(goal, parts, limit);
    }

    fn call(&mut self, around: &Surroundings, dice: &mut Dice) -> Vec<Event> {
        self.age = self.age.wrapping_add(1);
        match self.mood {
            Mood::Waiting => vec![self.wait(around, dice)],
            Mood::Swimming => {
                let looked = self.look(around, dice);
                let did = self.take_aim(around).unwrap_or_else(|| self.swim(around));
                looked.into_iter().chain([did]).collect()
            }
            Mood::Telling {
                calls_left,
                leftward,
            } => Vec::from_iter(self.tell(calls_left, leftward, around, dice)),
        }
    }

    fn wait(&mut self, around: &Surroundings, dice: &mut Dice) -> Event {
        let here = pixel(self.middle);
        let is_near = |player: &Point| player.distance_squared(here) <= WAKING_DISTANCE.pow(2);
        if !around.players.iter().any(is_near) {
            return Event::Waits;
        }
        self.mood = Mood::Swimming;
        self.calls_to_reload = dice.roll(RELOAD_CALLS) / 2;
        Event::Wakes
    }

    /// Each looks at uneven times of its own, so that several do not merge into one.
    fn look(&mut self, around: &Surroundings, dice: &mut Dice) -> Option<Event> {
        self.calls_to_look = self.calls_to_look.saturating_sub(1);
        if self.calls_to_look > 0 {
            return None;
        }
        self.calls_to_look = dice.roll(CALLS_BETWEEN_LOOKS);
        self.target = around.nearest_player(pixel(self.middle))?;
        Some(Event::Looks(self.target))
    }

    fn take_aim(&mut self, around: &Surroundings) -> Option<Event> {
        self.calls_to_reload = self.calls_to_reload.saturating_sub(1);
        let here = pixel(self.middle);
        let (dx, dy) = (self.target.x - here.x, self.target.y - here.y);
        let is_lined_up =
            dy.abs() <= FIRING_BAND && dx.abs() >= SHORTEST_SHOT && dx * self.heading.cos() > 0;
        let is_ready = self.calls_to_reload == 0 && around.may_fire && !around.players.is_empty();
        (is_lined_up && is_ready).then(|| {
            self.mood = Mood::Telling {
                calls_left: TELL_CALLS,
                leftward: dx < 0,
            };
            Event::Tells
        })
    }

    fn tell(
        &mut self,
        calls_left: u8,
        leftward: bool,
        around: &Surroundings,
        dice: &mut Dice,
    ) -> Option<Event> {
        self.turn(level(leftward), DODGING);
        if calls_left > 1 {
            self.mood = Mood::Telling {
                calls_left: calls_left - 1,
                leftward,
            };
            return Some(Event::Tells);
        }
        self.mood = Mood::Swimming;
        self.calls_to_reload = dice.roll(RELOAD_CALLS);
        around.may_fire.then_some(Event::Fires { leftward })
    }

    /// Moves, and then turns. It learns of a wall only by running into it.
    fn swim(&mut self, around: &Surroundings) -> Event {
        let speed = STROKE[self.beat() % STROKE.len()].1;
        let (dx, dy) = (
            self.heading.cos() * speed / ONE,
            self.heading.sin() * speed / ONE,
        );
        let met_side = !self.step(dx, 0, around);
        let met_top_or_bottom = !self.step(0, dy, around);
        // In a corner under a roof, it levels out away from the side.
        if met_top_or_bottom && (dy < 0 || !met_side) {
            self.turn(level((dx < 0) != met_side), DODGING);
            return Event::MeetsTopOrBottom;
        }
        if met_side {
            self.turn(Angle::UP, DODGING);
            return Event::MeetsSide;
        }
        if let Some(to_target) = Angle::between(pixel(self.middle), self.target) {
            self.turn(to_target, HOMING);
        }
        Event::Swims(self.heading)
    }

    /// Moves along one axis. Returns false if that leaves it against a wall.
    fn step(&mut self, dx: i32, dy: i32, around: &Surroundings) -> bool {
        let next = Point::new(self.middle.x + dx, self.middle.y + dy);
        if around.blocks(pixel(self.middle), pixel(next)) {
            return false;
        }
        self.middle = next;
        let here = pixel(next);
        !around.blocks(here, Point::new(here.x + dx.signum(), here.y + dy.signum()))
    }
}

fn level(leftward: bool) -> Angle {
    if leftward { Angle::LEFT } else { Angle::RIGHT }
}

/// As `explain` tells it.
impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Event::Waits => write!(f, "squocket waits for a player to come near"),
            Event::Wakes => write!(f, "squocket wakes: a player is near"),
            Event::Looks(_) => write!(f, "squocket looks where the player is"),
            Event::Swims(Angle(angle)) => {
                let degrees = u32::from(angle.wrapping_sub(Angle::UP.0)) * 360 / 256;
                write!(f, "squocket swims, on a bearing of {degrees} degrees")
            }
            Event::MeetsSide => write!(f, "squocket meets a side and turns upward"),
            Event::MeetsTopOrBottom => write!(f, "squocket meets a floor or roof and levels out"),
            Event::Tells => write!(f, "squocket flashes before a shot"),
            Event::Fires { .. } => write!(f, "squocket fires"),
        }
    }
}
