//! How the eight kinds move. Each kind's routine runs enemy X, and clobbers A and Y.

use super::prelude::*;

/// Kind 0, Grime: walks, drops off ledges, and climbs after its target. `$141B`
///
/// Reached from [`call_kind`] and [`armed_walker`].
pub fn walker(g: &mut Game, actor: u8) {
    patrol(g, WALK_SPEED, actor);
}

/// Kinds 1, 5 and 6, Spritz, Socko and Nipper: a walker that stands and flashes before it
/// shoots. `$1420`
///
/// Reached from [`call_kind`].
pub fn armed_walker(g: &mut Game, actor: u8) {
    if g[actors::WINDUP[actor]] != 0 {
        g[actors::WINDUP[actor]] -= 1;
        if g[actors::WINDUP[actor]] == 0 {
            fire_shot(g, g[KIND_SHOTS[g[actors::KIND[actor]]]], actor);
            return;
        }
    } else if !ready_shot(g, actor) {
        walker(g, actor);
        return;
    }
    g[actors::COLOUR[actor]] = WHITE;
}

/// Kind 7, Drip: a fast walker that lets bolts fall. `$143D`
///
/// Reached from [`call_kind`].
pub fn dropper(g: &mut Game, actor: u8) {
    if g[actors::RELOAD[actor]] != 0 {
        g[actors::RELOAD[actor]] -= 1;
    } else if is_free_to_shoot(g, actor) && random(g) < BOLT_CHANCE {
        g[actors::RELOAD[actor]] = DROPPER_RELOAD_CALLS;
        fire_shot(g, ShotKind::Bolt.byte(), actor);
    }
    patrol(g, DROPPER_SPEED, actor);
}

/// Walks, drops and climbs: enemy X, at A pixels a call. `$1460`
///
/// Here A is `speed` and X is `actor`. Reached from [`walker`] and [`dropper`].
pub fn patrol(g: &mut Game, speed: u8, actor: u8) {
    g[SPEED] = speed;
    chase(g, actor);
    if move_through_air(g, actor) {
        return;
    }
    if g[actors::CLIMBING[actor]] == 0 {
        advance(g, actor);
        return;
    }
    if !is_ledge_above(g, actor) {
        if !is_gap_ahead(g, actor) {
            advance(g, actor);
            return;
        }
        g[actors::LEAPING[actor]] += 1;
    }
    g[actors::RISE[actor]] = ASCENT_STEPS;
}

/// Steps enemy X forward by `SPEED`, or turns it round at a wall. `$147F`
///
/// Here X is `actor`. Called by [`patrol`] and [`move_through_air`].
pub fn advance(g: &mut Game, actor: u8) {
    if step_forward(g, g[SPEED], actor) {
        turn_round(g, actor);
    }
}

/// Carries on enemy X's jump or drop, leaping at `SPEED`. Clears the carry if it was on the
/// ground instead. `$148A`
///
/// Here X is `actor` and the carry is returned. Called by [`tumbling_enemy`], [`patrol`] and [`hopper`].
pub fn move_through_air(g: &mut Game, actor: u8) -> bool {
    let rise = g[actors::RISE[actor]];
    if rise == 0 {
        if is_standing(g, actor) {
            g[actors::LEAPING[actor]] = 0;
            return false;
        }
        if fall_by(g, DROP_SPEED, actor) {
            return true;
        }
    } else {
        g[actors::RISE[actor]] -= 1;
        rise_by(g, g[ENEMY_ASCENT_MINUS_1[rise]], actor);
    }
    if g[actors::LEAPING[actor]] == 0 {
        return true;
    }
    advance(g, actor);
    true
}

/// Decides whether enemy X wants to climb: never unless it is lower than its target, and then
/// by turns. `$14B4`
///
/// Here X is `actor`. Called by [`patrol`] and [`hopper`].
pub fn chase(g: &mut Game, actor: u8) {
    let target = find_target(g, actor);
    if g[actors::Y[target]] >= g[actors::Y[actor]] {
        g[actors::CLIMBING[actor]] = 0;
        return;
    }
    g[actors::CHASE_TIMER[actor]] -= 1;
    if g[actors::CHASE_TIMER[actor]] == 0 {
        g[actors::CLIMBING[actor]] ^= 1;
        reload_chase_timer(g, actor);
    }
}

/// Draws the calls until enemy X next changes its mind: its kind's period, and 0 to 31 more.
/// `$14D1`
///
/// Here X is `actor`. Called by [`spawn_enemy`] and [`chase`].
pub fn reload_chase_timer(g: &mut Game, actor: u8) {
    g[actors::CHASE_TIMER[actor]] = (random(g) & CHASE_SPREAD)
        + g[KIND_CHASE_PERIODS[g[actors::KIND[actor]]]];
}

/// Puts enemy X's target in Y. It changes if that player has left the game. `$14DF`
///
/// Here X is `actor` and Y is returned. Called by [`chase`], [`ready_shot`] and [`hopper`].
pub fn find_target(g: &mut Game, actor: u8) -> u8 {
    let target = g[actors::TARGET[actor]];
    if g[actors::STATE[target]] != State::Absent {
        return target;
    }
    g[actors::TARGET[actor]] = target ^ 1;
    target ^ 1
}

/// Puts in A the heading that leads enemy X to player Y. `$14ED`
///
/// Here A is returned, X is `actor` and Y is `this_actor`. Called by [`ready_shot`] and [`hopper`].
pub fn heading_toward(g: &mut Game, actor: u8, this_actor: u8) -> u8 {
    if g[actors::X[this_actor]] >= g[actors::X[actor]] {
        Heading::Right.byte()
    } else {
        Heading::Left.byte()
    }
}

/// Sets the carry if a jump would take enemy X from the ground to a ledge. `$14F9`
///
/// Here X is `actor` and the carry is returned. Called by [`patrol`] and [`hopper`].
pub fn is_ledge_above(g: &mut Game, actor: u8) -> bool {
    let x = g[actors::X[actor]];
    for i in (16..=LEDGE_REACH).rev().step_by(8) {
        if cell_at_height(g, i, actor, x) & 0x80 != 0 {
            return true;
        }
    }
    false
}

/// Sets the carry if the ground ends in front of enemy X. `$1510`
///
/// Here X is `actor` and the carry is returned. Called by [`patrol`].
pub fn is_gap_ahead(g: &mut Game, actor: u8) -> bool {
    let value = ahead_by(g, GAP_LOOKAHEAD, actor);
    cell_at(g, value, g[actors::Y[actor]]) == 0
}

/// Sets the carry if enemy X is on the ground and its last shot is gone. `$151F`
///
/// Here X is `shot` and the carry is returned. Called by [`dropper`] and [`ready_shot`].
pub fn is_free_to_shoot(g: &mut Game, shot: u8) -> bool {
    g[shots::KIND[shot]] | g[actors::RISE[shot]] == 0 && is_standing(g, shot)
}

/// Perhaps prepares enemy X's shot at a target straight ahead, and then sets the carry. `$152B`
///
/// Here X is `actor` and the carry is returned. Called by [`armed_walker`].
pub fn ready_shot(g: &mut Game, actor: u8) -> bool {
    let target = find_target(g, actor);
    if g[actors::Y[target]] != g[actors::Y[actor]]
        || heading_toward(g, actor, target) != g[actors::HEADING[actor]]
        || !is_free_to_shoot(g, actor) || random(g) >= SHOT_CHANCE
    {
        return false;
    }
    g[actors::WINDUP[actor]] = WINDUP_CALLS;
    true
}

/// Kind 2, Croak: crouches for a moment, then jumps up to a ledge or forward. `$1550`
///
/// Reached from [`call_kind`].
pub fn hopper(g: &mut Game, actor: u8) {
    chase(g, actor);
    g[SPEED] = HOP_SPEED;
    g[actors::SHAPE[actor]] |= 1;
    if move_through_air(g, actor) {
        return;
    }
    g[actors::SHAPE[actor]] -= 1;
    g[actors::WINDUP[actor]] += 1;
    if g[actors::WINDUP[actor]] < HOP_REST_CALLS {
        return;
    }
    g[actors::WINDUP[actor]] = 0;
    if g[actors::CLIMBING[actor]] != 0 && is_ledge_above(g, actor) {
        g[actors::RISE[actor]] = ASCENT_STEPS;
        return;
    }
    if random(g) < AIM_CHANCE {
        let target = find_target(g, actor);
        g[actors::HEADING[actor]] = heading_toward(g, actor, target);
    }
    g[actors::RISE[actor]] = HOP_STEPS;
    g[actors::LEAPING[actor]] += 1;
}

/// Kind 3, Moth: flies on a shallow diagonal. `$1594`
///
/// Reached from [`call_kind`].
pub fn flyer(g: &mut Game, actor: u8) {
    fly(g, SHALLOW_SLOPE, actor);
}

/// Kind 4, Buzz: flies on a steep diagonal. `$1599`
///
/// Reached from [`call_kind`].
pub fn fast_flyer(g: &mut Game, actor: u8) {
    fly(g, STEEP_SLOPE, actor);
}

/// Moves flyer X sideways, and A pixels up or down. It bounces off whatever it meets. `$159E`
///
/// Here A is `speed` and X is `actor`. Reached from [`flyer`] and [`fast_flyer`].
pub fn fly(g: &mut Game, speed: u8, actor: u8) {
    if is_flight_blocked_ahead(g, actor) != 0 {
        turn_round(g, actor);
    }
    let x = ahead_by(g, FLY_SPEED, actor);
    if (23..233).contains(&x) {
        g[actors::X[actor]] = x;
    }
    if is_flight_blocked_vertically(g, actor, speed) != 0 {
        g[actors::SOARING[actor]] ^= 1;
    }
    if g[actors::SOARING[actor]] == 0 {
        g[actors::Y[actor]] += speed;
    } else {
        rise_by(g, speed, actor);
    }
}

/// Clears the zero flag if something is in front of flyer X. `$15D1`
///
/// Here X is `actor`. Called by [`fly`].
pub fn is_flight_blocked_ahead(g: &mut Game, actor: u8) -> u8 {
    let probe_x = ahead_by(g, FLYER_LOOKAHEAD, actor);
    let value = cell_at_height(g, 1, actor, probe_x);
    if value != 0 {
        return value;
    }
    let value = cell_at_height(g, 8, actor, probe_x);
    if value == 0 {
        return cell_at_height(g, FLYER_HEIGHT, actor, probe_x);
    }
    value
}

/// Clears the zero flag if flyer X cannot go on rising or sinking by `SPEED`. The gaps in the
/// floor and the ceiling count as closed. `$15EC`
///
/// Here X is `actor`. Called by [`fly`].
pub fn is_flight_blocked_vertically(g: &mut Game, actor: u8, speed: u8) -> u8 {
    let y = g[actors::Y[actor]];
    let difference = if g[actors::SOARING[actor]] == 0 {
        let sum = y + speed;
        if sum >= BELOW_FLOOR_Y {
            return CELL_WALL;
        }
        sum - 1
    } else {
        let value = y - speed;
        if value < TOP_Y {
            return CELL_WALL;
        }
        value - FLYER_HEIGHT
    };
    let value = cell_at(g, g[actors::X[actor]] - 6, difference);
    if value == 0 {
        return cell_at(g, g[actors::X[actor]] + 6, difference);
    }
    value
}
