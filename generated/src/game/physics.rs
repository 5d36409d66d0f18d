//! Moving an actor through the map, and telling whether two things touch.

use super::prelude::*;

/// Loads A with the map's cell at the point (A, Y). `$0E41`
///
/// Here A is `byte`. Called by [`cell_at_height`], [`can_stand_at`], [`jump_player`], [`is_gap_ahead`], [`is_flight_blocked_vertically`], [`push_shot`]
/// and [`blown_bubble`].
pub fn cell_at(g: &mut Game, byte: u8, value: u8) -> u8 {
    g.set_word(
        MAP_POINTER,
        word(g[MAP_ROWS_LOW[value >> 3]], g[MAP_ROWS_HIGH[value >> 3]]),
    );
    g.peek_at(MAP_POINTER, byte >> 3)
}

/// Loads A with the cell at `PROBE_X`, A pixels above actor X's feet. `$0E5A`
///
/// Here A is `value` and X is `actor`. Called by [`step_forward`], [`is_ledge_above`] and [`is_flight_blocked_ahead`].
pub fn cell_at_height(g: &mut Game, value: u8, actor: u8, probe_x: u8) -> u8 {
    cell_at(g, probe_x, g[actors::Y[actor]] - value)
}

/// Puts in A the x that is A pixels in front of actor X. `$0E65`
///
/// Here A is `value` and X is `actor`. Called by [`step_forward`], [`is_gap_ahead`], [`fly`]
/// and [`is_flight_blocked_ahead`].
pub fn ahead_by(g: &mut Game, value: u8, actor: u8) -> u8 {
    if g[actors::HEADING[actor]] == Heading::Right {
        value + g[actors::X[actor]]
    } else {
        g[actors::X[actor]] - value
    }
}

/// Reverses actor X's heading. `$0E73`
///
/// Here X is `actor`. Called by [`advance`] and [`fly`].
pub fn turn_round(g: &mut Game, actor: u8) {
    g[actors::HEADING[actor]] ^= Heading::Left.byte();
}

/// Sets the carry if actor X has ground under its feet. `$0E7A`
///
/// Here X is `actor` and the carry is returned. Called by [`jump_player`], [`move_through_air`]
/// and [`is_free_to_shoot`].
pub fn is_standing(g: &mut Game, actor: u8) -> bool {
    g[actors::Y[actor]] & 7 == 0 && can_stand_at(g, g[actors::Y[actor]], actor)
}

/// Sets the carry if either of actor X's feet would find ground at height A, the top of a row.
/// Leaves that height in `PROBE_Y`. `$0E87`
///
/// Here A is `probe_y`, X is `actor` and the carry is returned. Called by [`is_standing`] and [`fall_by`].
pub fn can_stand_at(g: &mut Game, probe_y: u8, actor: u8) -> bool {
    g[PROBE_Y] = probe_y;
    cell_at(g, g[actors::X[actor]] - HALF_STANCE, probe_y) & 0x80 != 0
        || cell_at(g, g[actors::X[actor]] + 4, g[PROBE_Y]) & 0x80 != 0
}

/// Moves actor X by A pixels the way it faces. Sets the carry if a wall stopped it. `$0EA0`
///
/// Here A is `value`, X is `actor` and the carry is returned. Called by [`walk_player`] and [`advance`].
pub fn step_forward(g: &mut Game, value: u8, actor: u8) -> bool {
    let probe_x = ahead_by(g, value + HALF_WIDTH, actor);
    if cell_at_height(g, 1, actor, probe_x) & CELL_WALL != 0
        || cell_at_height(g, SHOULDER, actor, probe_x) & CELL_WALL != 0
    {
        return true;
    }
    g[actors::X[actor]] = ahead_by(g, value, actor);
    false
}

/// Moves actor X up by A pixels, as far as the top of the field. `$0EC7`
///
/// Here A is `value` and X is `actor`. Called by [`jump_player`], [`dying_player`], [`rising_points`], [`move_through_air`]
/// and [`fly`].
pub fn rise_by(g: &mut Game, value: u8, actor: u8) {
    let y = g[actors::Y[actor]];
    if y >= value {
        let y = y - value;
        if y >= TOP_Y {
            g[actors::Y[actor]] = y;
            return;
        }
    }
    g[actors::Y[actor]] = TOP_Y;
}

/// Moves actor X down by A pixels, at most 8, and round to the top if it leaves the field. Sets
/// the carry if it landed. `$0ED7`
///
/// Here A is `value`, X is `actor` and the carry is returned. Called by [`jump_player`] and [`move_through_air`].
pub fn fall_by(g: &mut Game, value: u8, actor: u8) -> bool {
    let y = g[actors::Y[actor]];
    let mut actor_y = value + g[actors::Y[actor]];
    let probe_y = actor_y & ROW_BITS;
    if probe_y > y && can_stand_at(g, probe_y, actor) {
        g[actors::Y[actor]] = g[PROBE_Y];
        return true;
    }
    if actor_y >= WRAP_Y {
        actor_y = 0;
    }
    g[actors::Y[actor]] = actor_y;
    false
}

/// Sets up `is_near` to measure from actor X, with a reach of A. `$0EFA`
///
/// Here A is `reach` and X is `actor`. Called by [`player_hit_test`], [`trapped_enemy`], [`burst_enemy`], [`lying_loot`]
/// and [`meteor_hit_test`].
pub fn probe_from_actor(g: &mut Game, reach: u8, actor: u8) {
    g[REACH] = reach;
    g[PROBE_X] = g[actors::X[actor]];
    g[PROBE_Y] = g[actors::Y[actor]];
}

/// Sets the carry if actor Y is within `REACH` of `PROBE_X` and `PROBE_Y`. `$0F05`
///
/// Here Y is `actor` and the carry is returned. Called by [`find_player_near`], [`burst_enemy`]
/// and [`bubble_catch_test`].
pub fn is_near(g: &mut Game, actor: u8) -> (u8, bool) {
    let reach = g[REACH];
    if reach < u8::abs_diff(g[actors::Y[actor]], g[PROBE_Y]) {
        return (reach, false);
    }
    let reach = g[REACH];
    (reach, reach >= u8::abs_diff(g[actors::X[actor]], g[PROBE_X]))
}

/// If a living player `is_near`, puts it in Y and sets the carry. `$0F2B`
///
/// Here Y is returned and the carry is returned. Called by [`player_hit_test`], [`trapped_enemy`], [`lying_loot`], [`shot_hit_test`]
/// and [`bubble_touch_test`].
pub fn find_player_near(g: &mut Game) -> (u8, u8, bool) {
    let mut state: u8 = 0;
    for actor in (0..=LAST_PLAYER).rev() {
        state = g[actors::STATE[actor]];
        if state == State::Active {
            let near: bool;
            (state, near) = is_near(g, actor);
            if near {
                return (state, actor, true);
            }
        }
    }
    (state, 0xFF, false)
}
