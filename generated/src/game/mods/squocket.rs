//! The squocket in Suds, in the place of Moth and Buzz.

use ferric64_runtime::mods::{Call, Hooks, Mod, Next};
use ferric64_runtime::tables::{Ram, Value};

use super::shared::squocket::{Angle, Event, Flock, Inks, Point, Pose, Surroundings};
use crate::game::data::{self, Heading, Kind, ShotKind, State, actors, shots};
use crate::game::hooks;

const INKS: Inks = Inks { white: 1, trim: 3 };
const PLAYERS: usize = 2;
const FIELD_COLUMNS: u16 = 32;
/// From a thing's middle to its feet, by which the game places it.
const TO_FEET: i32 = 8;
/// About what a flyer's call takes.
const CYCLES: u32 = 400;

pub fn new() -> Mod {
    let hooks = Hooks::new(Flock::default())
        .before(hooks::SPAWN_ENEMIES, |flock, _| flock.hatch())
        .replace(hooks::FLYER, swim)
        .replace(hooks::FAST_FLYER, swim)
        .before(hooks::SHOW_ACTORS, dress);
    Mod::new("squocket", "A homing squid takes the flyers' place", hooks)
}

fn middle_of(actor: actors::Row, call: &Call) -> Point {
    Point::new(
        actor.x().get(call).into(),
        i32::from(actor.y().get(call)) - TO_FEET,
    )
}

fn swim(flock: &mut Flock, call: &mut Call) -> Next {
    let (0, Some(actor), Some(shot)) = (call.step(), actors::row(call.x()), shots::row(call.x()))
    else {
        return Next::Return;
    };
    let alive = |player: &actors::Row| player.state().get(call) == State::Active;
    let players = actors::rows().take(PLAYERS).filter(alive);
    let around = Surroundings {
        is_wall: &|column, row| call.byte(data::MAP.0 + row * FIELD_COLUMNS + column) != 0,
        players: &Vec::from_iter(players.map(|player| middle_of(player, call))),
        may_fire: shot.kind().get(call) == ShotKind::NoShot,
    };
    let mut middle = middle_of(actor, call);
    let events = flock.call(call.x(), &mut middle, &around);
    actor.x().set(call, middle.x as u8);
    actor.y().set(call, (middle.y + TO_FEET) as u8);
    call.spend(CYCLES);
    for event in events {
        call.say(event);
        if let Event::Fires { leftward } = event {
            let heading = if leftward {
                Heading::Left
            } else {
                Heading::Right
            };
            actor.heading().set(call, heading);
            call.set_a(ShotKind::Squirt.to_bits() as u8);
            return Next::Call(hooks::FIRE_SHOT);
        }
    }
    Next::Return
}

/// Draws each squocket into one of two spare shapes of its own: the other is on the screen.
fn dress(flock: &mut Flock, call: &mut Call) {
    let frame = call.byte(data::FRAME.0.into());
    for (number, actor) in (0..).zip(actors::rows()).skip(PLAYERS) {
        let pose = match (actor.kind().get(call), actor.state().get(call)) {
            (Kind::Moth | Kind::Buzz, State::Waiting | State::Active) => flock.pose(number),
            (Kind::Moth | Kind::Buzz, State::Trapped) => Pose::bubbled(frame / 8 % 2 * 2),
            (Kind::Moth | Kind::Buzz, State::Tumbling) => Pose::new(4, Angle(frame << 4)),
            _ => continue,
        };
        let address = data::SPARE_SHAPES.0 + 64 * u16::from(2 * number + frame % 2);
        call.poke(address, &pose.sprite(INKS));
        actor.shape().set(call, (address / 64) as u8);
    }
}
