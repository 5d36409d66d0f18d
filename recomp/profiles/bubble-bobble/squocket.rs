//! The squocket in Bubble Bobble, in the place of both kinds of flyer.

use ferric64_runtime::mods::{Call, Hooks, Mod, Next};
use ferric64_runtime::tables::{Ram, Value};

use super::shared::squocket::{Angle, Event, Flock, Inks, Point, Pose, Surroundings};
use crate::game::data::{self, ObjectKind, State, actors, looks, shots};
use crate::game::hooks;

const INKS: Inks = Inks { white: 3, trim: 1 };
const PLAYERS: usize = 2;
const MAP_STRIDE: u16 = 40;
/// Where a sprite is when its middle is at the field's top left.
const ORIGIN: Point = Point::new(12, 37);
const VIC_BANK: u16 = 0x4000;
/// The value of `rise` and `windup` while neither counts.
const IDLE: u8 = 0xFF;
/// The passes for which the game reserves a shot's slot.
const RESERVATION: u8 = 9;
/// About what a flyer's call takes.
const CYCLES: u32 = 250;

pub fn new() -> Mod {
    let hooks = Hooks::new(Flock::default())
        .before(hooks::POPULATE_ROUND, hatch)
        .replace(hooks::FLYER, swim)
        .replace(hooks::FAST_FLYER, swim)
        .after(hooks::PLACE_SPRITES, dress);
    Mod::new("squocket", "A homing squid takes the flyers' place", hooks)
}

fn looks_of(state: State) -> looks::Row {
    looks::row(state.to_bits()).expect("every kind has its looks")
}

fn draw(call: &mut Call, pointer: u8, pose: Pose) {
    call.poke(VIC_BANK + 64 * u16::from(pointer), &pose.sprite(INKS));
}

/// Draws over the flyers' shapes, so that the game itself shows a squocket bubbled or beaten.
fn hatch(flock: &mut Flock, call: &mut Call) {
    flock.hatch();
    for looks in [State::Flyer, State::FastFlyer].map(looks_of) {
        let first = looks.first_sprite().get(call);
        let (spin, bubbled) = (
            looks.beaten_shapes().get(call),
            looks.bubbled_shape().get(call),
        );
        for shape in 0..bubbled {
            let quarter_turns = shape.saturating_sub(spin);
            let heading = Angle(Angle::UP.0.wrapping_add(quarter_turns << 6));
            draw(call, first.wrapping_add(shape), Pose::new(2, heading));
        }
        draw(call, first.wrapping_add(bubbled), Pose::bubbled(2));
    }
}

fn middle_of(actor: actors::Row, call: &Call) -> Point {
    let (x, y) = (actor.x().get(call), actor.y().get(call));
    Point::new(i32::from(x) - ORIGIN.x, i32::from(y) - ORIGIN.y)
}

fn swim(flock: &mut Flock, call: &mut Call) -> Next {
    let Some(actor) = actors::row(call.x()) else {
        return Next::Return;
    };
    match call.step() {
        0 => think(flock, actor, call),
        1 => Next::Call(hooks::RELEASE_SHOT),
        _ => {
            actor.windup().set(call, IDLE);
            actor.shape().set(call, 0);
            Next::Return
        }
    }
}

fn think(flock: &mut Flock, actor: actors::Row, call: &mut Call) -> Next {
    let alive = |player: &actors::Row| player.state().get(call) == State::Playing;
    let players = actors::rows().take(PLAYERS).filter(alive);
    let shot = shots::rows().rfind(|shot| shot.kind().get(call) == ObjectKind::Free);
    let around = Surroundings {
        is_wall: &|column, row| call.byte(data::WALL_MAP.0 + row * MAP_STRIDE + column) >= 0x80,
        players: &Vec::from_iter(players.map(|player| middle_of(player, call))),
        may_fire: shot.is_some(),
    };
    let mut middle = middle_of(actor, call);
    let events = flock.call(call.x(), &mut middle, &around);
    actor.x().set(call, (middle.x + ORIGIN.x) as u8);
    actor.y().set(call, (middle.y + ORIGIN.y) as u8);
    call.spend(CYCLES);
    for event in events {
        call.say(event);
        if let (Event::Fires { leftward }, Some(shot)) = (event, shot) {
            // As `ready_shot` leaves a shooter, one call before its shot.
            shot.kind().set(call, ObjectKind::ReservedForShot);
            shot.life().set(call, RESERVATION);
            actor.rise().set(call, shot.row_number() as u8);
            actor.windup().set(call, 1);
            let left_shape = actor.first_left_shape().get(call);
            actor
                .shape()
                .set(call, if leftward { left_shape } else { 0 });
            return Next::Call(hooks::LOCATE_ACTOR);
        }
    }
    Next::Return
}

/// Gives each squocket at large one of the fast flyer's eight shapes. The beam is in the border.
fn dress(flock: &mut Flock, call: &mut Call) {
    let first = looks_of(State::FastFlyer).first_sprite().get(call);
    for (number, actor) in (0..).zip(actors::rows()).skip(PLAYERS) {
        let state = match actor.state().get(call) {
            State::Escaping => State::from_bits(actor.rise().get(call).into()),
            state => state,
        };
        if matches!(state, State::Flyer | State::FastFlyer) {
            let pointer = first.wrapping_add(number);
            draw(call, pointer, flock.pose(number));
            for pointers in [data::SPRITE_POINTERS_A, data::SPRITE_POINTERS_B] {
                call.set_byte(pointers.0 + u16::from(number), pointer);
            }
        }
    }
}
