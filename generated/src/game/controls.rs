//! The joysticks, and the autopilot that holds them in the demo.

use super::prelude::*;

/// Makes both ports inputs, which keeps the keyboard out of them. `$0CF6`
///
/// Called by [`start`].
pub fn set_up_controls(g: &mut Game) {
    g.poke(CIA1_DIRECTION_A, 0);
    g.poke(CIA1_DIRECTION_B, 0);
}

/// Reads each player's stick, and sets `FIRE_PRESSED`. `$0CFF`
///
/// Reached from [`next_frame`].
///
/// `$0D1C` is patched by [`engage_autopilot`] and [`release_autopilot`].
pub fn read_controls(g: &mut Game) {
    for player in (0..=LAST_PLAYER).rev() {
        let stick = (g.peek(CIA1_PORT_A[player]) & JOY_ALL) ^ JOY_ALL;
        g[players::STICK[player]] = stick;
        let fire_held = stick & JOY_FIRE;
        g[FIRE_PRESSED[player]] = (fire_held ^ g[FIRE_HELD[player]])
            & g[players::STICK[player]];
        g[FIRE_HELD[player]] = fire_held;
    }
    if g[OPCODE_0D1C] != OP_BIT_ABS {
        autopilot(g);
    }
}

/// Sets the carry if either player has just pressed fire. `$0D20`
///
/// Here the carry is returned. Called by [`start`], [`is_demo_over`], [`wait_for_fire`], [`title_screen`]
/// and [`ending_screen`].
pub fn is_fire_pressed(g: &mut Game) -> bool {
    g[FIRE_PRESSED] | g[FIRE_PRESSED + 1] != 0
}

/// Patches `read_controls` so that the autopilot has the last word. `$0D29`
///
/// Called by [`play_demo`].
///
/// Patches [`read_controls`].
pub fn engage_autopilot(g: &mut Game) {
    g[OPCODE_0D1C] = OPCODE_JMP;
    g[IN_DEMO] = OPCODE_JMP;
}

/// Gives the sticks back to the players. `$0D32`
///
/// Reached from [`play_demo`].
///
/// Patches [`read_controls`].
pub fn release_autopilot(g: &mut Game) {
    g[OPCODE_0D1C] = OPCODE_BIT;
    g[IN_DEMO] = 0;
}

/// Overrides both sticks. `$0D3D`
///
/// Reached from [`read_controls`].
pub fn autopilot(g: &mut Game) {
    for player in (0..=LAST_PLAYER).rev() {
        let probe_y = if g[IN_STORM] == 0 {
            let (count, is_at_least) = choose_quarry(g, player);
            if is_at_least { steer_to_quarry(g, player, count) } else { 0 }
        } else {
            steer_under_meteor(g, player)
        };
        g[players::STICK[player]] = probe_y;
    }
}

/// Picks for player X the enemy or loot nearest in height, and rather one of its own pursuers,
/// which keeps the ducks apart. If there is one, puts it in Y and sets the carry. `$0D59`
///
/// Here X is `this_actor`, Y is returned and the carry is returned. Called by [`autopilot`].
pub fn choose_quarry(g: &mut Game, this_actor: u8) -> (u8, bool) {
    let mut reach: u8 = 0xFF;
    let mut count: u8 = 0xFF;
    for actor in (FIRST_ENEMY..=LAST_ACTOR).rev() {
        let this_reach = reach;
        let state = g[actors::STATE[actor]];
        if (State::Active.byte()..State::Points.byte()).contains(&state) {
            let target = g[actors::TARGET[actor]];
            let value = if this_actor == target {
                this_actor ^ target
            } else {
                AUTOPILOT_LOYALTY
            };
            reach = height_between(g, this_actor, actor) + value;
            if reach < this_reach {
                count = actor;
                continue;
            }
        }
        reach = this_reach;
    }
    (count, count <= ACTORS)
}

/// Puts in A about how far one of actors X and Y is above the other. `$0D90`
///
/// Here A is returned, X is `this_actor` and Y is `actor`. Called by [`choose_quarry`] and [`steer_to_quarry`].
pub fn height_between(g: &mut Game, this_actor: u8, actor: u8) -> u8 {
    let y = g[actors::Y[actor]];
    let actor_y = g[actors::Y[this_actor]];
    let difference = y - actor_y;
    if y >= actor_y { difference } else { !difference }
}

/// Puts in A the stick that takes player X to actor Y's height, and then closes in. `$0D9B`
///
/// Here A is returned, X is `this_actor` and Y is `actor`. Called by [`autopilot`].
pub fn steer_to_quarry(g: &mut Game, this_actor: u8, actor: u8) -> u8 {
    let x = g[actors::X[actor]];
    let actor_x = g[actors::X[this_actor]];
    let mut difference = x - actor_x;
    let count = if x >= actor_x {
        JOY_RIGHT
    } else {
        difference = !difference;
        JOY_RIGHT >> 1
    };
    if height_between(g, this_actor, actor) >= CATCH_REACH {
        let value = if g[actors::Y[actor]] >= g[actors::Y[this_actor]] {
            JOY_DOWN
        } else {
            JOY_UP
        };
        return if difference >= AUTOPILOT_AIM { value | count } else { value };
    }
    if g[actors::STATE[actor]] != State::Active || difference >= AUTOPILOT_RANGE {
        return if g[FRAME] & 0x7F == 0 { count | JOY_UP } else { count };
    }
    if difference >= AUTOPILOT_CAUTION {
        return count | JOY_FIRE;
    }
    let heading_stick = g[HEADING_STICKS[g[actors::HEADING[this_actor]]]];
    if heading_stick == count {
        (heading_stick ^ count) | JOY_FIRE
    } else {
        count | JOY_FIRE
    }
}

/// Puts in A the stick that takes player X under the lowest meteor that there is still time to
/// shoot. Each duck minds every other slot. `$0DF8`
///
/// Here A is returned and X is `actor`. Called by [`autopilot`].
pub fn steer_under_meteor(g: &mut Game, actor: u8) -> u8 {
    let mut meteor = actor;
    let mut x = g[actors::X[actor]];
    let mut probe_y: u8 = 0;
    loop {
        let kind = g[meteor_records::KIND[g[RECORD_OFFSETS[meteor]]]];
        if kind != MeteorType::Free && kind != MeteorType::Explosion {
            let y = g[meteors::Y[meteor]];
            if y < AUTOPILOT_CEILING && y >= probe_y {
                x = g[meteors::X[meteor]];
                probe_y = y;
            }
        }
        meteor += 2;
        if meteor >= METEORS {
            break;
        }
    }
    if probe_y == 0 {
        return probe_y;
    }
    let actor_x = g[actors::X[actor]];
    let mut difference = x - actor_x;
    let value = if x >= actor_x {
        JOY_RIGHT
    } else {
        difference = !difference;
        JOY_LEFT
    };
    if difference >= AUTOPILOT_AIM { value } else { JOY_FIRE }
}
