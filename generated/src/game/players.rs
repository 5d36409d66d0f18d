//! The two ducks. They run on every frame.

use super::prelude::*;

/// Takes both ducks out of the game. `$0F7E-$0F88`
///
/// Called by [`play_game`] and [`play_demo`].
pub fn dismiss_players(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0F7E)?;
    cpu.block(0x0F7E, 20)?;
    cpu.lda(State::Absent.byte()).sta(actors::STATE);
    cpu.sta(actors::STATE + 1);
    cpu.sta(players::LIVES);
    cpu.sta(players::LIVES + 1);
    cpu.rts()
}

/// Brings in each absent player who has just pressed fire. `$0F89-$0F9A`
///
/// Called by [`play_game`], [`round_frame`], [`offer_another_go`] and [`storm_frame`].
pub fn admit_players(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0F89)?;
    cpu.block(0x0F89, 2)?;
    cpu.ldx(LAST_PLAYER);
    loop {
        cpu.block(0x0F8B, (6, 7))?;
        if cpu.lda(actors::STATE.x()).is_zero()
            && cpu.block(0x0F8F, (7, 8))?.lda(FIRE_PRESSED.x()).is_nonzero()
        {
            cpu.block(0x0F94, 6)?.jsr(admit_player)?;
        }
        cpu.block(0x0F97, (4, 5))?;
        if cpu.dex().is_minus() {
            break;
        }
    }
    cpu.block(0x0F9A, 6)?.rts()
}

/// Starts player X afresh. `$0F9B-$0FAE`
///
/// Takes X. Called by [`play_demo`] and [`admit_players`].
pub fn admit_player(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0F9B)?;
    cpu.block(0x0F9B, 30)?;
    cpu.lda(STARTING_LIVES).sta(players::LIVES.x());
    cpu.lda(0).sta(SCORE_LOW.x());
    cpu.sta(SCORE_MIDDLE.x());
    cpu.sta(SCORE_HIGH.x());
    cpu.sta(players::TREATS.x());
    cpu.jmp(revive_player)
}

/// Puts the players who are in the game at their starting places. `$0FAF-$0FC3`
///
/// Reached from [`begin_scene`].
pub fn place_players(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0FAF)?;
    cpu.block(0x0FAF, 2)?;
    cpu.ldx(LAST_PLAYER);
    loop {
        cpu.block(0x0FB1, (12, 13))?;
        cpu.lda(State::Absent.byte()).sta(actors::STATE.x());
        if cpu.lda(players::LIVES.x()).is_nonzero() {
            cpu.block(0x0FB9, 6)?.jsr(revive_player)?;
            cpu.block(0x0FBC, 6)?;
            cpu.lda(0).sta(players::SHIELD.x());
        }
        cpu.block(0x0FC0, (4, 5))?;
        if cpu.dex().is_minus() {
            break;
        }
    }
    cpu.block(0x0FC3, 6)?.rts()
}

/// Puts player X at its starting place, shielded. `$0FC4-$0FEA`
///
/// Takes X. Called by [`admit_player`], [`place_players`] and [`dying_player`].
pub fn revive_player(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0FC4)?;
    cpu.block(0x0FC4, 57)?;
    cpu.lda(State::Active.byte()).sta(actors::STATE.x());
    cpu.lda(PLAYER_STARTS.x()).sta(actors::X.x());
    cpu.lda(FLOOR_Y).sta(actors::Y.x());
    cpu.txa().sta(actors::HEADING.x());
    cpu.lda(PLAYER_FIRST_SHAPES.x()).sta(actors::SHAPE.x());
    cpu.lda(PLAYER_COLOURS.x()).sta(actors::COLOUR.x());
    cpu.lda(SHIELD_FRAMES).sta(players::SHIELD.x());
    cpu.lda(0).sta(actors::RISE.x());
    cpu.block(0x0FE6, 14)?;
    cpu.sta(actors::RELOAD.x());
    cpu.sta(players::FALL.x());
    cpu.rts()
}

/// Gives each duck its frame. `$0FEB-$0FF7`
///
/// Called by [`round_frame`] and [`storm_frame`].
pub fn run_players(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0FEB)?;
    cpu.block(0x0FEB, 2)?;
    cpu.ldx(LAST_PLAYER);
    loop {
        cpu.block(0x0FED, 9)?;
        cpu.stx(ACTOR);
        cpu.jsr(run_player)?;
        cpu.block(0x0FF2, (7, 8))?;
        if cpu.ldx(ACTOR).dex().is_minus() {
            break;
        }
    }
    cpu.block(0x0FF7, 6)?.rts()
}

/// One frame of player X. `$0FF8-$1011`
///
/// Takes X. Called by [`run_players`].
pub fn run_player(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0FF8)?;
    cpu.block(0x0FF8, (8, 10))?;
    if cpu.lda(actors::STATE.x()).cmp(State::Active.byte()).is_ne() {
        cpu.block(0x0FFE, (4 + JMP, 5))?;
        if cpu.cmp(State::Dying.byte()).is_eq() {
            return cpu.goto(dying_player);
        }
        return cpu.block(0x1005, 6)?.rts();
    }
    cpu.block(0x1006, 6)?.jsr(walk_player)?;
    cpu.block(0x1009, 6)?.jsr(jump_player)?;
    cpu.block(0x100C, 6)?.jsr(blow_if_asked)?;
    cpu.block(0x100F, 3)?.jmp(dress_player)
}

/// Moves player X a pixel and a half a frame, or two with boots. `$1012-$102E`
///
/// Takes X. Called by [`run_player`].
pub fn walk_player(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1012)?;
    cpu.block(0x1012, (9, 8))?;
    if cpu.lda(players::STICK.x()).and(JOY_SIDEWAYS).is_zero() {
        return cpu.block(0x102E, 6)?.rts();
    }
    cpu.block(0x1018, (18, 19 + JMP))?;
    cpu.and(JOY_LEFT).lsr(A).lsr(A);
    cpu.sta(actors::HEADING.x());
    if cpu.lda(players::TREATS.x()).and(BOOTS).is_zero() {
        cpu.block(0x1024, 12)?;
        cpu.lda(FRAME).and(1).clc().adc(1);
        return cpu.jmp(step_forward);
    }
    cpu.goto(step_forward)
}

/// Lets player X rise, fall, or leave the ground if asked to. `$102F-$1072`
///
/// Takes X. Called by [`run_player`].
pub fn jump_player(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x102F)?;
    cpu.block(0x102F, (6, 7))?;
    if cpu.ldy(actors::RISE.x()).is_nonzero() {
        cpu.block(0x1033, 14)?;
        cpu.dec(actors::RISE.x());
        cpu.lda(PLAYER_ASCENT_MINUS_1.y());
        return cpu.jmp(rise_by);
    }
    cpu.block(0x103B, 6)?.jsr(is_standing)?;
    cpu.block(0x103E, (2, 3))?;
    if cpu.has_no_carry() {
        cpu.block(0x1040, (8, 9))?;
        if cpu.ldy(players::FALL.x()).cpy(11).is_ne() {
            cpu.block(0x1046, 8)?;
            cpu.inc(players::FALL.x());
            cpu.iny();
        }
        cpu.block(0x1049, 8)?;
        cpu.lda(PLAYER_DESCENT_MINUS_1.y());
        return cpu.jmp(fall_by);
    }
    cpu.block(0x104F, (14, 15))?;
    cpu.lda(0).sta(players::FALL.x());
    if cpu.lda(players::STICK.x()).lsr(A).has_carry() {
        cpu.block(0x1058, 8)?;
        cpu.lda(EFFECT_JUMP);
        cpu.jsr(play_effect)?;
        cpu.block(0x105D, 12)?;
        cpu.lda(JUMP_FRAMES).sta(actors::RISE.x());
        return cpu.rts();
    }
    cpu.block(0x1062, (5, 4))?;
    if cpu.lsr(A).has_no_carry() {
        return cpu.block(0x1072, 6)?.rts();
    }
    cpu.block(0x1065, 14)?;
    cpu.lda(actors::X.x());
    cpu.ldy(actors::Y.x());
    cpu.jsr(cell_at)?;
    cpu.block(0x106C, (4, 5))?;
    if cpu.and(CELL_LEDGE).is_nonzero() {
        cpu.block(0x1070, 12)?;
        cpu.inc(actors::Y.x());
        return cpu.rts();
    }
    cpu.block(0x1072, 6)?.rts()
}

/// Blows if player X holds fire and has its breath back. `$1073-$1093`
///
/// Takes X. Called by [`run_player`].
pub fn blow_if_asked(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1073)?;
    cpu.block(0x1073, (6, 7))?;
    if cpu.lda(actors::RELOAD.x()).is_nonzero() {
        cpu.block(0x1077, (9, 8))?;
        if cpu.dec(actors::RELOAD.x())?.is_zero() {
            return cpu.block(0x1083, 6)?.rts();
        }
        cpu.block(0x107B, (8, 9))?;
        if cpu.lda(players::TREATS.x()).and(FIZZ).is_nonzero() {
            cpu.block(0x1081, 12)?;
            cpu.dec(actors::RELOAD.x());
            return cpu.rts();
        }
        return cpu.block(0x1083, 6)?.rts();
    }
    cpu.block(0x1084, (9, 8))?;
    if cpu.lda(players::STICK.x()).and(JOY_FIRE).is_zero() {
        return cpu.block(0x1083, 6)?.rts();
    }
    cpu.block(0x108A, (5 + JMP, 6 + JMP))?;
    if cpu.lda(IN_STORM).is_zero() {
        return cpu.goto(blow_bubble);
    }
    cpu.goto(blow_upward)
}

/// Chooses player X's shape and colour, and wears its shield down. `$1094-$10B0`
///
/// Takes X. Reached from [`run_player`].
pub fn dress_player(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1094)?;
    cpu.block(0x1094, 6)?.jsr(choose_pose)?;
    cpu.block(0x1097, (26, 27))?;
    cpu.ldy(actors::HEADING.x()).clc();
    cpu.adc(PLAYER_FIRST_SHAPES.y()).sta(actors::SHAPE.x());
    cpu.ldy(PLAYER_COLOURS.x());
    if cpu.lda(players::SHIELD.x()).is_nonzero() {
        cpu.block(0x10A6, (10, 11))?;
        cpu.dec(players::SHIELD.x());
        if cpu.and(4).is_nonzero() {
            cpu.block(0x10AC, 2)?;
            cpu.ldy(LIGHT_BLUE);
        }
    }
    cpu.block(0x10AE, 10)?;
    cpu.sty(actors::COLOUR.x());
    cpu.rts()
}

/// Puts player X's pose in A. `$10B1-$10DA`
///
/// Takes X. Returns A. Called by [`dress_player`].
pub fn choose_pose(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x10B1)?;
    cpu.block(0x10B1, (8, 9))?;
    if cpu.lda(actors::RELOAD.x()).cmp(BEAK_SHUT_FRAMES).is_ge() {
        cpu.block(0x10B7, 13)?;
        cpu.lda(POSE_BLOW).clc().adc(IN_STORM);
        return cpu.rts();
    }
    cpu.block(0x10BD, (6, 7))?;
    if cpu.lda(actors::RISE.x()).is_nonzero() {
        cpu.block(0x10C1, 8)?;
        cpu.lda(POSE_JUMP);
        return cpu.rts();
    }
    cpu.block(0x10C4, (6, 7))?;
    if cpu.lda(players::FALL.x()).is_nonzero() {
        cpu.block(0x10C8, 8)?;
        cpu.lda(POSE_FALL);
        return cpu.rts();
    }
    cpu.block(0x10CB, (8, 9))?;
    if cpu.lda(players::STICK.x()).and(JOY_SIDEWAYS).is_nonzero() {
        cpu.block(0x10D1, 19)?;
        cpu.lda(FRAME).lsr(A).lsr(A).lsr(A);
        cpu.lda(POSE_WALK).adc(0);
        return cpu.rts();
    }
    cpu.block(0x10DA, 6)?.rts()
}

/// Takes a life from living player Y, unless it is shielded. `$10DB-$10FD`
///
/// Takes Y. Called by [`player_hit_test`], [`shot_hit_test`] and [`meteor_hit_test`].
pub fn hurt_player(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x10DB)?;
    cpu.block(0x10DB, (7, 8))?;
    if cpu.lda(players::SHIELD.abs().y()).is_zero() {
        cpu.block(0x10E0, 40)?;
        cpu.lda(State::Dying.byte());
        cpu.sta(actors::STATE.abs().y());
        cpu.lda(DYING_FRAMES).sta(actors::TIMER.abs().y());
        cpu.lda(players::LIVES.abs().y()).sec().sbc(1);
        cpu.sta(players::LIVES.abs().y());
        cpu.lda(0).sta(players::TREATS.abs().y());
        cpu.lda(EFFECT_OUCH);
        return cpu.jmp(play_effect);
    }
    cpu.block(0x10FD, 6)?.rts()
}

/// Player X reels, floats up, and returns if it has a life left. `$10FE-$1123`
///
/// Takes X. Reached from [`run_player`].
pub fn dying_player(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x10FE)?;
    cpu.block(0x10FE, (8, 9))?;
    if cpu.dec(actors::TIMER.x())?.is_nonzero() {
        cpu.block(0x1102, (26, 27))?;
        cpu.lda(actors::TIMER.x()).lsr(A).lsr(A).and(3).clc();
        cpu.adc(SHAPE_DAZED_DUCK).sta(actors::SHAPE.x());
        if cpu.lda(actors::TIMER.x()).cmp(40).is_lt() {
            cpu.block(0x1113, 5)?;
            cpu.lda(1);
            return cpu.jmp(rise_by);
        }
        return cpu.block(0x1123, 6)?.rts();
    }
    cpu.block(0x1118, (12 + JMP, 13))?;
    cpu.lda(State::Absent.byte()).sta(actors::STATE.x());
    if cpu.lda(players::LIVES.x()).is_nonzero() {
        return cpu.goto(revive_player);
    }
    cpu.block(0x1123, 6)?.rts()
}
