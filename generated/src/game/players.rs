//! The two ducks. They run on every frame.

use super::prelude::*;

/// Takes both ducks out of the game. `$0F7E`
///
/// Called by [`play_game`] and [`play_demo`].
pub fn dismiss_players(g: &mut Game) {
    g[actors::STATE] = State::Absent.byte();
    g[actors::STATE + 1] = State::Absent.byte();
    g[players::LIVES] = State::Absent.byte();
    g[players::LIVES + 1] = State::Absent.byte();
}

/// Brings in each absent player who has just pressed fire. `$0F89`
///
/// Called by [`play_game`], [`round_frame`], [`offer_another_go`] and [`storm_frame`].
pub fn admit_players(g: &mut Game) {
    for actor in (0..=LAST_PLAYER).rev() {
        if g[actors::STATE[actor]] == State::Absent && g[FIRE_PRESSED[actor]] != 0 {
            admit_player(g, actor);
        }
    }
}

/// Starts player X afresh. `$0F9B`
///
/// Here X is `player`. Called by [`play_demo`] and [`admit_players`].
pub fn admit_player(g: &mut Game, player: u8) {
    g[players::LIVES[player]] = STARTING_LIVES;
    g[SCORE_LOW[player]] = 0;
    g[SCORE_MIDDLE[player]] = 0;
    g[SCORE_HIGH[player]] = 0;
    g[players::TREATS[player]] = 0;
    revive_player(g, player);
}

/// Puts the players who are in the game at their starting places. `$0FAF`
///
/// Reached from [`begin_scene`].
pub fn place_players(g: &mut Game) {
    for player in (0..=LAST_PLAYER).rev() {
        g[actors::STATE[player]] = State::Absent.byte();
        if g[players::LIVES[player]] != 0 {
            revive_player(g, player);
            g[players::SHIELD[player]] = 0;
        }
    }
}

/// Puts player X at its starting place, shielded. `$0FC4`
///
/// Here X is `actor`. Called by [`admit_player`], [`place_players`] and [`dying_player`].
pub fn revive_player(g: &mut Game, actor: u8) {
    g[actors::STATE[actor]] = State::Active.byte();
    g[actors::X[actor]] = g[PLAYER_STARTS[actor]];
    g[actors::Y[actor]] = FLOOR_Y;
    g[actors::HEADING[actor]] = actor;
    g[actors::SHAPE[actor]] = g[PLAYER_FIRST_SHAPES[actor]];
    g[actors::COLOUR[actor]] = g[PLAYER_COLOURS[actor]];
    g[players::SHIELD[actor]] = SHIELD_FRAMES;
    g[actors::RISE[actor]] = 0;
    g[actors::RELOAD[actor]] = 0;
    g[players::FALL[actor]] = 0;
}

/// Gives each duck its frame. `$0FEB`
///
/// Called by [`round_frame`] and [`storm_frame`].
pub fn run_players(g: &mut Game) {
    for actor in (0..=LAST_PLAYER).rev() {
        run_player(g, actor);
    }
}

/// One frame of player X. `$0FF8`
///
/// Here X is `actor`. Called by [`run_players`].
pub fn run_player(g: &mut Game, actor: u8) {
    let state = g[actors::STATE[actor]];
    if state != State::Active {
        if state != State::Dying {
            return;
        }
        dying_player(g, actor);
        return;
    }
    walk_player(g, actor);
    jump_player(g, actor);
    blow_if_asked(g, actor);
    dress_player(g, actor);
}

/// Moves player X a pixel and a half a frame, or two with boots. `$1012`
///
/// Here X is `player`. Called by [`run_player`].
pub fn walk_player(g: &mut Game, player: u8) {
    let stick = g[players::STICK[player]] & JOY_SIDEWAYS;
    if stick != 0 {
        g[actors::HEADING[player]] = (stick & JOY_LEFT) >> 2;
        let mut treats = g[players::TREATS[player]] & BOOTS;
        if treats == 0 {
            treats = (g[FRAME] & 1) + 1;
        }
        step_forward(g, treats, player);
    }
}

/// Lets player X rise, fall, or leave the ground if asked to. `$102F`
///
/// Here X is `actor`. Called by [`run_player`].
pub fn jump_player(g: &mut Game, actor: u8) {
    let rise = g[actors::RISE[actor]];
    if rise != 0 {
        g[actors::RISE[actor]] -= 1;
        rise_by(g, g[PLAYER_ASCENT_MINUS_1[rise]], actor);
        return;
    }
    if !is_standing(g, actor) {
        let mut fall = g[players::FALL[actor]];
        if fall != 11 {
            g[players::FALL[actor]] += 1;
            fall += 1;
        }
        fall_by(g, g[PLAYER_DESCENT_MINUS_1[fall]], actor);
        return;
    }
    g[players::FALL[actor]] = 0;
    let stick = g[players::STICK[actor]];
    if stick & 1 != 0 {
        play_effect(g, EFFECT_JUMP);
        g[actors::RISE[actor]] = JUMP_FRAMES;
    } else if stick & 2 != 0
        && cell_at(g, g[actors::X[actor]], g[actors::Y[actor]]) & CELL_LEDGE != 0
    {
        g[actors::Y[actor]] += 1;
    }
}

/// Blows if player X holds fire and has its breath back. `$1073`
///
/// Here X is `actor`. Called by [`run_player`].
pub fn blow_if_asked(g: &mut Game, actor: u8) {
    if g[actors::RELOAD[actor]] != 0 {
        g[actors::RELOAD[actor]] -= 1;
        if g[actors::RELOAD[actor]] != 0 && g[players::TREATS[actor]] & FIZZ != 0 {
            g[actors::RELOAD[actor]] -= 1;
        }
    } else if g[players::STICK[actor]] & JOY_FIRE != 0 {
        if g[IN_STORM] == 0 {
            blow_bubble(g, actor);
        } else {
            blow_upward(g, actor);
        }
    }
}

/// Chooses player X's shape and colour, and wears its shield down. `$1094`
///
/// Here X is `actor`. Reached from [`run_player`].
pub fn dress_player(g: &mut Game, actor: u8) {
    g[actors::SHAPE[actor]] = choose_pose(g, actor)
        + g[PLAYER_FIRST_SHAPES[g[actors::HEADING[actor]]]];
    let mut player_colour = g[PLAYER_COLOURS[actor]];
    let shield = g[players::SHIELD[actor]];
    if shield != 0 {
        g[players::SHIELD[actor]] -= 1;
        if shield & 4 != 0 {
            player_colour = LIGHT_BLUE;
        }
    }
    g[actors::COLOUR[actor]] = player_colour;
}

/// Puts player X's pose in A. `$10B1`
///
/// Here A is returned and X is `actor`. Called by [`dress_player`].
pub fn choose_pose(g: &mut Game, actor: u8) -> u8 {
    if g[actors::RELOAD[actor]] >= BEAK_SHUT_FRAMES {
        return g[IN_STORM] + POSE_BLOW;
    }
    if g[actors::RISE[actor]] != 0 {
        return POSE_JUMP;
    }
    if g[players::FALL[actor]] != 0 {
        return POSE_FALL;
    }
    let stick = g[players::STICK[actor]] & JOY_SIDEWAYS;
    if stick == 0 { stick } else { u8::from(g[FRAME] & 4 != 0) + POSE_WALK }
}

/// Takes a life from living player Y, unless it is shielded. `$10DB`
///
/// Here Y is `player`. Called by [`player_hit_test`], [`shot_hit_test`] and [`meteor_hit_test`].
pub fn hurt_player(g: &mut Game, player: u8) {
    if g[players::SHIELD[player]] == 0 {
        g[actors::STATE[player]] = State::Dying.byte();
        g[actors::TIMER[player]] = DYING_FRAMES;
        g[players::LIVES[player]] -= 1;
        g[players::TREATS[player]] = 0;
        play_effect(g, EFFECT_OUCH);
    }
}

/// Player X reels, floats up, and returns if it has a life left. `$10FE`
///
/// Here X is `actor`. Reached from [`run_player`].
pub fn dying_player(g: &mut Game, actor: u8) {
    g[actors::TIMER[actor]] -= 1;
    if g[actors::TIMER[actor]] == 0 {
        g[actors::STATE[actor]] = State::Absent.byte();
        if g[players::LIVES[actor]] != 0 {
            revive_player(g, actor);
        }
    } else {
        g[actors::SHAPE[actor]] = ((g[actors::TIMER[actor]] >> 2) & 3)
            + SHAPE_DAZED_DUCK;
        if g[actors::TIMER[actor]] < 40 {
            rise_by(g, 1, actor);
        }
    }
}
