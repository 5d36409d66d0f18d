//! The two ducks. They run on every frame.

use super::prelude::*;

/// Takes both ducks out of the game. `$0F74-$0F7E`
///
/// Called by [`play_game`] and [`play_demo`].
pub fn dismiss_players(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0F74)?;
    cpu.block(0x0F74, 20)?;
    cpu.lda(0).sta(actors::STATE);
    cpu.sta(actors::STATE + 1);
    cpu.sta(players::LIVES);
    cpu.sta(players::LIVES + 1);
    cpu.rts()
}

/// Brings in each absent player who has just pressed fire. `$0F7F-$0F90`
///
/// Called by [`play_game`], [`round_frame`], [`offer_another_go`] and [`storm_frame`].
pub fn admit_players(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0F7F)?;
    cpu.block(0x0F7F, 2)?;
    cpu.ldx(1);
    loop {
        cpu.block(0x0F81, (6, 7))?;
        if cpu.lda(actors::STATE.x()).is_zero()
            && cpu.block(0x0F85, (7, 8))?.lda(FIRE_PRESSED.x()).is_nonzero()
        {
            cpu.block(0x0F8A, 6)?.jsr(admit_player)?;
        }
        cpu.block(0x0F8D, (4, 5))?;
        if cpu.dex().is_minus() {
            break;
        }
    }
    cpu.block(0x0F90, 6)?.rts()
}

/// Starts a player afresh. Takes X: the player. `$0F91-$0FA4`
///
/// Takes X. Called by [`play_demo`] and [`admit_players`].
pub fn admit_player(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0F91)?;
    cpu.block(0x0F91, 30)?;
    cpu.lda(4).sta(players::LIVES.x());
    cpu.lda(0).sta(SCORE_LOW.x());
    cpu.sta(SCORE_MIDDLE.x());
    cpu.sta(SCORE_HIGH.x());
    cpu.sta(players::TREATS.x());
    cpu.jmp(revive_player)
}

/// Puts the players who are in the game at their starting places. `$0FA5-$0FB9`
///
/// Reached from [`begin_scene`].
pub fn place_players(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0FA5)?;
    cpu.block(0x0FA5, 2)?;
    cpu.ldx(1);
    loop {
        cpu.block(0x0FA7, (12, 13))?;
        cpu.lda(0).sta(actors::STATE.x());
        if cpu.lda(players::LIVES.x()).is_nonzero() {
            cpu.block(0x0FAF, 6)?.jsr(revive_player)?;
            cpu.block(0x0FB2, 6)?;
            cpu.lda(0).sta(players::SHIELD.x());
        }
        cpu.block(0x0FB6, (4, 5))?;
        if cpu.dex().is_minus() {
            break;
        }
    }
    cpu.block(0x0FB9, 6)?.rts()
}

/// Takes X: a player, and puts it at its starting place, shielded. `$0FBA-$0FE0`
///
/// Takes X. Called by [`admit_player`], [`place_players`] and [`dying_player`].
pub fn revive_player(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0FBA)?;
    cpu.block(0x0FBA, 57)?;
    cpu.lda(2).sta(actors::STATE.x());
    cpu.lda(PLAYER_STARTS.x()).sta(actors::X.x());
    cpu.lda(0xC0).sta(actors::Y.x());
    cpu.txa().sta(actors::HEADING.x());
    cpu.lda(PLAYER_FIRST_SHAPES.x()).sta(actors::SHAPE.x());
    cpu.lda(PLAYER_COLOURS.x()).sta(actors::COLOUR.x());
    cpu.lda(0x96).sta(players::SHIELD.x());
    cpu.lda(0).sta(actors::RISE.x());
    cpu.block(0x0FDC, 14)?;
    cpu.sta(actors::RELOAD.x());
    cpu.sta(players::FALL.x());
    cpu.rts()
}

/// Gives each duck its frame. `$0FE1-$0FED`
///
/// Called by [`round_frame`] and [`storm_frame`].
pub fn run_players(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0FE1)?;
    cpu.block(0x0FE1, 2)?;
    cpu.ldx(1);
    loop {
        cpu.block(0x0FE3, 9)?;
        cpu.stx(ACTOR);
        cpu.jsr(run_player)?;
        cpu.block(0x0FE8, (7, 8))?;
        if cpu.ldx(ACTOR).dex().is_minus() {
            break;
        }
    }
    cpu.block(0x0FED, 6)?.rts()
}

/// One frame of a duck. Takes X: a player. `$0FEE-$1007`
///
/// Takes X. Called by [`run_players`].
pub fn run_player(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0FEE)?;
    cpu.block(0x0FEE, (8, 9))?;
    if cpu.lda(actors::STATE.x()).cmp(2).is_ne() {
        cpu.block(0x0FF4, (4 + JMP, 5))?;
        if cpu.cmp(7).is_eq() {
            return cpu.goto(dying_player);
        }
        return cpu.block(0x0FFB, 6)?.rts();
    }
    cpu.block(0x0FFC, 6)?.jsr(walk_player)?;
    cpu.block(0x0FFF, 6)?.jsr(jump_player)?;
    cpu.block(0x1002, 6)?.jsr(blow_if_asked)?;
    cpu.block(0x1005, 3)?.jmp(dress_player)
}

/// Moves a pixel and a half a frame, or two with flippers. Takes X: a player. `$1008-$1024`
///
/// Takes X. Called by [`run_player`].
pub fn walk_player(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1008)?;
    cpu.block(0x1008, (9, 8))?;
    if cpu.lda(players::STICK.x()).and(0x0C).is_zero() {
        return cpu.block(0x1024, 6)?.rts();
    }
    cpu.block(0x100E, (18, 19 + JMP))?;
    cpu.and(4).lsr(A).lsr(A).sta(actors::HEADING.x());
    if cpu.lda(players::TREATS.x()).and(2).is_zero() {
        cpu.block(0x101A, 12)?;
        cpu.lda(FRAME).and(1).clc().adc(1);
        return cpu.jmp(step_forward);
    }
    cpu.goto(step_forward)
}

/// Rises, falls, or leaves the ground if asked to. Takes X: a player. `$1025-$1068`
///
/// Takes X. Called by [`run_player`].
pub fn jump_player(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1025)?;
    cpu.block(0x1025, (6, 7))?;
    if cpu.ldy(actors::RISE.x()).is_nonzero() {
        cpu.block(0x1029, 14)?;
        cpu.dec(actors::RISE.x());
        cpu.lda((PLAYER_FIRST_SHAPES + 1).y());
        return cpu.jmp(rise_by);
    }
    cpu.block(0x1031, 6)?.jsr(is_standing)?;
    cpu.block(0x1034, (2, 3))?;
    if cpu.has_no_carry() {
        cpu.block(0x1036, (8, 9))?;
        if cpu.ldy(players::FALL.x()).cpy(11).is_ne() {
            cpu.block(0x103C, 8)?;
            cpu.inc(players::FALL.x());
            cpu.iny();
        }
        cpu.block(0x103F, 8)?;
        cpu.lda((PLAYER_ASCENT + 19).y());
        return cpu.jmp(fall_by);
    }
    cpu.block(0x1045, (14, 15))?;
    cpu.lda(0).sta(players::FALL.x());
    if cpu.lda(players::STICK.x()).lsr(A).has_carry() {
        cpu.block(0x104E, 8)?;
        cpu.lda(1);
        cpu.jsr(play_effect)?;
        cpu.block(0x1053, 12)?;
        cpu.lda(20).sta(actors::RISE.x());
        return cpu.rts();
    }
    cpu.block(0x1058, (5, 4))?;
    if cpu.lsr(A).has_no_carry() {
        return cpu.block(0x1068, 6)?.rts();
    }
    cpu.block(0x105B, 14)?;
    cpu.lda(actors::X.x());
    cpu.ldy(actors::Y.x());
    cpu.jsr(cell_at)?;
    cpu.block(0x1062, (4, 5))?;
    if cpu.and(1).is_nonzero() {
        cpu.block(0x1066, 12)?;
        cpu.inc(actors::Y.x());
        return cpu.rts();
    }
    cpu.block(0x1068, 6)?.rts()
}

/// Blows if fire is held and the duck has its breath back. Takes X: a player. `$1069-$1089`
///
/// Takes X. Called by [`run_player`].
pub fn blow_if_asked(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1069)?;
    cpu.block(0x1069, (6, 7))?;
    if cpu.lda(actors::RELOAD.x()).is_nonzero() {
        cpu.block(0x106D, (8, 9))?;
        if cpu.dec(actors::RELOAD.x())?.is_nonzero()
            && cpu.block(0x1071, (8, 9))?.lda(players::TREATS.x()).and(4).is_nonzero()
        {
            cpu.block(0x1077, 12)?;
            cpu.dec(actors::RELOAD.x());
            return cpu.rts();
        }
        return cpu.block(0x1079, 6)?.rts();
    }
    cpu.block(0x107A, (9, 8))?;
    if cpu.lda(players::STICK.x()).and(0x10).is_zero() {
        return cpu.block(0x1079, 6)?.rts();
    }
    cpu.block(0x1080, (5 + JMP, 6 + JMP))?;
    if cpu.lda(IN_STORM).is_zero() {
        return cpu.goto(blow_bubble);
    }
    cpu.goto(blow_upward)
}

/// Chooses a shape and a colour, and wears the shield down. Takes X: a player. `$108A-$10A6`
///
/// Takes X. Reached from [`run_player`].
pub fn dress_player(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x108A)?;
    cpu.block(0x108A, 6)?.jsr(choose_pose)?;
    cpu.block(0x108D, (26, 27))?;
    cpu.ldy(actors::HEADING.x()).clc();
    cpu.adc(PLAYER_FIRST_SHAPES.y()).sta(actors::SHAPE.x());
    cpu.ldy(PLAYER_COLOURS.x());
    if cpu.lda(players::SHIELD.x()).is_nonzero() {
        cpu.block(0x109C, (10, 11))?;
        cpu.dec(players::SHIELD.x());
        if cpu.and(4).is_nonzero() {
            cpu.block(0x10A2, 2)?;
            cpu.ldy(14);
        }
    }
    cpu.block(0x10A4, 10)?;
    cpu.sty(actors::COLOUR.x());
    cpu.rts()
}

/// Takes X: a player. Returns A: its pose. `$10A7-$10D0`
///
/// Takes X. Returns A. Called by [`dress_player`].
pub fn choose_pose(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x10A7)?;
    cpu.block(0x10A7, (8, 9))?;
    if cpu.lda(actors::RELOAD.x()).cmp(10).is_ge() {
        cpu.block(0x10AD, 13)?;
        cpu.lda(5).clc().adc(IN_STORM);
        return cpu.rts();
    }
    cpu.block(0x10B3, (6, 7))?;
    if cpu.lda(actors::RISE.x()).is_nonzero() {
        cpu.block(0x10B7, 8)?;
        cpu.lda(3);
        return cpu.rts();
    }
    cpu.block(0x10BA, (6, 7))?;
    if cpu.lda(players::FALL.x()).is_nonzero() {
        cpu.block(0x10BE, 8)?;
        cpu.lda(4);
        return cpu.rts();
    }
    cpu.block(0x10C1, (8, 9))?;
    if cpu.lda(players::STICK.x()).and(0x0C).is_nonzero() {
        cpu.block(0x10C7, 19)?;
        cpu.lda(FRAME).lsr(A).lsr(A).lsr(A);
        cpu.lda(1).adc(0);
        return cpu.rts();
    }
    cpu.block(0x10D0, 6)?.rts()
}

/// Takes Y: a living player, who loses a life unless shielded. `$10D1-$10F3`
///
/// Takes Y. Called by [`player_hit_test`], [`shot_hit_test`] and [`meteor_hit_test`].
pub fn hurt_player(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x10D1)?;
    cpu.block(0x10D1, (7, 8))?;
    if cpu.lda(players::SHIELD.abs().y()).is_zero() {
        cpu.block(0x10D6, 40)?;
        cpu.lda(7).sta(actors::STATE.abs().y());
        cpu.lda(80).sta(actors::TIMER.abs().y());
        cpu.lda(players::LIVES.abs().y()).sec().sbc(1);
        cpu.sta(players::LIVES.abs().y());
        cpu.lda(0).sta(players::TREATS.abs().y());
        cpu.lda(15);
        return cpu.jmp(play_effect);
    }
    cpu.block(0x10F3, 6)?.rts()
}

/// Reels, floats up, and returns if it has a life left. Takes X: a player. `$10F4-$1119`
///
/// Takes X. Reached from [`run_player`].
pub fn dying_player(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x10F4)?;
    cpu.block(0x10F4, (8, 10))?;
    if cpu.dec(actors::TIMER.x())?.is_nonzero() {
        cpu.block(0x10F8, (26, 27))?;
        cpu.lda(actors::TIMER.x()).lsr(A).lsr(A).and(3).clc();
        cpu.adc(0xAE).sta(actors::SHAPE.x());
        if cpu.lda(actors::TIMER.x()).cmp(40).is_lt() {
            cpu.block(0x1109, 5)?;
            cpu.lda(1);
            return cpu.jmp(rise_by);
        }
        return cpu.block(0x1119, 6)?.rts();
    }
    cpu.block(0x110E, (12 + JMP, 13))?;
    cpu.lda(0).sta(actors::STATE.x());
    if cpu.lda(players::LIVES.x()).is_nonzero() {
        return cpu.goto(revive_player);
    }
    cpu.block(0x1119, 6)?.rts()
}
