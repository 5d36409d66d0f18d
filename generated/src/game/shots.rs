//! What enemies shoot, throw and drop.

use super::prelude::*;

/// Removes every shot. `$1621`
///
/// Called by [`begin_scene`].
pub fn clear_shots(g: &mut Game) {
    for shot in (0..=LAST_ACTOR).rev() {
        g[shots::KIND[shot]] = ShotKind::NoShot.byte();
    }
}

/// Starts a shot of kind A the way enemy X faces. `$162C`
///
/// Here A is `kind` and X is `shot`. Called by [`armed_walker`] and [`dropper`].
pub fn fire_shot(g: &mut Game, kind: u8, shot: u8) {
    g[shots::KIND[shot]] = kind;
    g[shots::X[shot]] = g[actors::X[shot]];
    g[shots::Y[shot]] = g[actors::Y[shot]];
    g[shots::HEADING[shot]] = g[actors::HEADING[shot]];
    g[shots::AGE[shot]] = 0;
    play_effect(g, EFFECT_SHOT);
}

/// Moves and draws every shot. `$1648`
///
/// Called by [`round_frame`].
pub fn run_shots(g: &mut Game) {
    for shot in FIRST_ENEMY..ACTORS {
        if g[shots::KIND[shot]] != ShotKind::NoShot {
            g[shots::AGE[shot]] += 1;
            if move_shot(g, shot) {
                g[shots::KIND[shot]] = ShotKind::NoShot.byte();
            } else {
                shot_hit_test(g, shot);
                draw_shot(g, shot);
            }
        }
    }
}

/// Moves shot X in the way of its kind. Sets the carry if it is spent, as do the four routines
/// that it leads to. `$166F`
///
/// Here X is `shot` and the carry is returned. Called by [`run_shots`].
pub fn move_shot(g: &mut Game, shot: u8) -> bool {
    let index = g[shots::KIND[shot]] << 1;
    let target = g.word(SHOT_ROUTINES_MINUS_2[index]) + 1;
    match target {
        0x1685 => move_squirt(g, shot),
        0x168A => move_lint(g, shot),
        0x169A => move_peg(g, shot),
        0x16AE => move_bolt(g, shot),
        _ => g.run(target, regs().x(shot).y(index)).carry,
    }
}

/// Flies straight until it meets a wall. `$1685`
///
/// Reached from [`move_shot`].
pub fn move_squirt(g: &mut Game, shot: u8) -> bool {
    push_shot(g, SQUIRT_SPEED, shot)
}

/// Rolls for a while, rebounding from walls. `$168A`
///
/// Reached from [`move_shot`].
pub fn move_lint(g: &mut Game, shot: u8) -> bool {
    if !push_shot(g, THROW_SPEED, shot) {
        return g[shots::AGE[shot]] >= LINT_CALLS;
    }
    turn_shot(g, shot);
    g[shots::AGE[shot]] >= LINT_CALLS
}

/// Flies out, and returns to where it was thrown. `$169A`
///
/// Reached from [`move_shot`].
pub fn move_peg(g: &mut Game, shot: u8) -> bool {
    let age = g[shots::AGE[shot]];
    if age >= PEG_CALLS {
        return true;
    }
    if age == PEG_RANGE_CALLS {
        turn_shot(g, shot);
    }
    push_shot(g, THROW_SPEED, shot)
}

/// Falls through ledges to the floor. `$16AE`
///
/// Reached from [`move_shot`].
pub fn move_bolt(g: &mut Game, shot: u8) -> bool {
    let y = g[shots::Y[shot]] + BOLT_SPEED;
    g[shots::Y[shot]] = y;
    y >= BELOW_FLOOR_Y
}

/// Reverses shot X. `$16BA`
///
/// Here X is `shot`. Called by [`move_lint`] and [`move_peg`].
pub fn turn_shot(g: &mut Game, shot: u8) {
    g[shots::HEADING[shot]] ^= Heading::Left.byte();
}

/// Moves shot X by A pixels the way it faces. Sets the carry if a wall stopped it. `$16C3`
///
/// Here A is `value`, X is `shot` and the carry is returned. Called by [`move_squirt`], [`move_lint`]
/// and [`move_peg`].
pub fn push_shot(g: &mut Game, mut value: u8, shot: u8) -> bool {
    let carry = if g[shots::HEADING[shot]] == Heading::Right {
        false
    } else {
        value = !value;
        true
    };
    let x = value + g[shots::X[shot]] + u8::from(carry);
    if cell_at(g, x, g[shots::Y[shot]] - SHOT_HEIGHT) & CELL_WALL >= CELL_WALL {
        return true;
    }
    g[shots::X[shot]] = x;
    false
}

/// Hurts a player that shot X touches. Leaves `PROBE_X` and `PROBE_Y` at the shot. `$16E9`
///
/// Here X is `shot`. Called by [`run_shots`].
pub fn shot_hit_test(g: &mut Game, shot: u8) {
    g[PROBE_X] = g[shots::X[shot]];
    g[PROBE_Y] = g[shots::Y[shot]];
    g[REACH] = SHOT_REACH;
    let (_, actor, found) = find_player_near(g);
    if found {
        hurt_player(g, actor);
    }
}

/// Stamps shot X at `PROBE_X` and `PROBE_Y`. `$1700`
///
/// Here X is `shot`. Called by [`run_shots`].
pub fn draw_shot(g: &mut Game, shot: u8) {
    let kind = g[shots::KIND[shot]];
    draw_stamp(g, g[SHOT_STAMPS_MINUS_1[kind]], g[SHOT_COLOURS_MINUS_1[kind]]);
}
