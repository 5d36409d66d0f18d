//! The two ducks. They run on every frame.

use super::prelude::*;

/// Takes both ducks out of the game. `$0F8D-$0F97`
///
/// Called by [`play_game`] and [`play_demo`].
pub fn dismiss_players(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0F8D)?;
    cpu.block(0x0F8D, 20)?;
    cpu.lda(0).sta(actors::STATE);
    cpu.sta(actors::STATE + 1);
    cpu.sta(players::LIVES);
    cpu.sta(players::LIVES + 1);
    cpu.rts()
}

/// Brings in each absent player who has just pressed fire. `$0F98-$0FA9`
///
/// Called by [`play_game`], [`round_frame`], [`offer_another_go`] and [`storm_frame`].
pub fn admit_players(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0F98)?;
    cpu.block(0x0F98, 2)?;
    cpu.ldx(1);
    loop {
        cpu.block(0x0F9A, (6, 7))?;
        if cpu.lda(actors::STATE.x()).is_zero()
            && cpu.block(0x0F9E, (7, 8))?.lda(FIRE_PRESSED.x()).is_nonzero()
        {
            cpu.block(0x0FA3, 6)?.jsr(admit_player)?;
        }
        cpu.block(0x0FA6, (4, 5))?;
        if cpu.dex().is_minus() {
            break;
        }
    }
    cpu.block(0x0FA9, 6)?.rts()
}

/// Starts a player afresh. Takes X: the player. `$0FAA-$0FBD`
///
/// Takes X. Called by [`play_demo`] and [`admit_players`].
pub fn admit_player(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0FAA)?;
    cpu.block(0x0FAA, 30)?;
    cpu.lda(4).sta(players::LIVES.x());
    cpu.lda(0).sta(SCORE_LOW.x());
    cpu.sta(SCORE_MIDDLE.x());
    cpu.sta(SCORE_HIGH.x());
    cpu.sta(players::TREATS.x());
    cpu.jmp(revive_player)
}

/// Puts the players who are in the game at their starting places. `$0FBE-$0FD2`
///
/// Reached from [`begin_scene`].
pub fn place_players(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0FBE)?;
    cpu.block(0x0FBE, 2)?;
    cpu.ldx(1);
    loop {
        cpu.block(0x0FC0, (12, 13))?;
        cpu.lda(State::Absent.byte()).sta(actors::STATE.x());
        if cpu.lda(players::LIVES.x()).is_nonzero() {
            cpu.block(0x0FC8, 6)?.jsr(revive_player)?;
            cpu.block(0x0FCB, 6)?;
            cpu.lda(0).sta(players::SHIELD.x());
        }
        cpu.block(0x0FCF, (4, 5))?;
        if cpu.dex().is_minus() {
            break;
        }
    }
    cpu.block(0x0FD2, 6)?.rts()
}

/// Takes X: a player, and puts it at its starting place, shielded. `$0FD3-$0FF9`
///
/// Takes X. Called by [`admit_player`], [`place_players`] and [`dying_player`].
pub fn revive_player(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0FD3)?;
    cpu.block(0x0FD3, 57)?;
    cpu.lda(State::Active.byte()).sta(actors::STATE.x());
    cpu.lda(PLAYER_STARTS.x()).sta(actors::X.x());
    cpu.lda(0xC0).sta(actors::Y.x());
    cpu.txa().sta(actors::HEADING.x());
    cpu.lda(PLAYER_FIRST_SHAPES.x()).sta(actors::SHAPE.x());
    cpu.lda(PLAYER_COLOURS.x()).sta(actors::COLOUR.x());
    cpu.lda(0x96).sta(players::SHIELD.x());
    cpu.lda(0).sta(actors::RISE.x());
    cpu.block(0x0FF5, 14)?;
    cpu.sta(actors::RELOAD.x());
    cpu.sta(players::FALL.x());
    cpu.rts()
}

/// Gives each duck its frame. `$0FFA-$1006`
///
/// Called by [`round_frame`] and [`storm_frame`].
pub fn run_players(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0FFA)?;
    cpu.block(0x0FFA, 2)?;
    cpu.ldx(1);
    loop {
        cpu.block(0x0FFC, 9)?;
        cpu.stx(ACTOR);
        cpu.jsr(run_player)?;
        cpu.block(0x1001, (7, 9))?;
        if cpu.ldx(ACTOR).dex().is_minus() {
            break;
        }
    }
    cpu.block(0x1006, 6)?.rts()
}

/// One frame of a duck. Takes X: a player. `$1007-$1020`
///
/// Takes X. Called by [`run_players`].
pub fn run_player(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1007)?;
    cpu.block(0x1007, (8, 9))?;
    if cpu.lda(actors::STATE.x()).cmp(State::Active.byte()).is_ne() {
        cpu.block(0x100D, (4 + JMP, 5))?;
        if cpu.cmp(State::Dying.byte()).is_eq() {
            return cpu.goto(dying_player);
        }
        return cpu.block(0x1014, 6)?.rts();
    }
    cpu.block(0x1015, 6)?.jsr(walk_player)?;
    cpu.block(0x1018, 6)?.jsr(jump_player)?;
    cpu.block(0x101B, 6)?.jsr(blow_if_asked)?;
    cpu.block(0x101E, 3)?.jmp(dress_player)
}

/// Moves a pixel and a half a frame, or two with boots. Takes X: a player. `$1021-$103D`
///
/// Takes X. Called by [`run_player`].
pub fn walk_player(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1021)?;
    cpu.block(0x1021, (9, 8))?;
    if cpu.lda(players::STICK.x()).and(0x0C).is_zero() {
        return cpu.block(0x103D, 6)?.rts();
    }
    cpu.block(0x1027, (18, 19 + JMP))?;
    cpu.and(4).lsr(A).lsr(A).sta(actors::HEADING.x());
    if cpu.lda(players::TREATS.x()).and(2).is_zero() {
        cpu.block(0x1033, 12)?;
        cpu.lda(FRAME).and(1).clc().adc(1);
        return cpu.jmp(step_forward);
    }
    cpu.goto(step_forward)
}

/// Rises, falls, or leaves the ground if asked to. Takes X: a player. `$103E-$1081`
///
/// Takes X. Called by [`run_player`].
pub fn jump_player(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x103E)?;
    cpu.block(0x103E, (6, 7))?;
    if cpu.ldy(actors::RISE.x()).is_nonzero() {
        cpu.block(0x1042, 14)?;
        cpu.dec(actors::RISE.x());
        cpu.lda((PLAYER_FIRST_SHAPES + 1).y());
        return cpu.jmp(rise_by);
    }
    cpu.block(0x104A, 6)?.jsr(is_standing)?;
    cpu.block(0x104D, (2, 3))?;
    if cpu.has_no_carry() {
        cpu.block(0x104F, (8, 9))?;
        if cpu.ldy(players::FALL.x()).cpy(11).is_ne() {
            cpu.block(0x1055, 8)?;
            cpu.inc(players::FALL.x());
            cpu.iny();
        }
        cpu.block(0x1058, 8)?;
        cpu.lda((PLAYER_ASCENT + 19).y());
        return cpu.jmp(fall_by);
    }
    cpu.block(0x105E, (14, 15))?;
    cpu.lda(0).sta(players::FALL.x());
    if cpu.lda(players::STICK.x()).lsr(A).has_carry() {
        cpu.block(0x1067, 8)?;
        cpu.lda(1);
        cpu.jsr(play_effect)?;
        cpu.block(0x106C, 12)?;
        cpu.lda(20).sta(actors::RISE.x());
        return cpu.rts();
    }
    cpu.block(0x1071, (5, 4))?;
    if cpu.lsr(A).has_no_carry() {
        return cpu.block(0x1081, 6)?.rts();
    }
    cpu.block(0x1074, 14)?;
    cpu.lda(actors::X.x());
    cpu.ldy(actors::Y.x());
    cpu.jsr(cell_at)?;
    cpu.block(0x107B, (4, 5))?;
    if cpu.and(1).is_nonzero() {
        cpu.block(0x107F, 12)?;
        cpu.inc(actors::Y.x());
        return cpu.rts();
    }
    cpu.block(0x1081, 6)?.rts()
}

/// Blows if fire is held and the duck has its breath back. Takes X: a player. `$1082-$10A2`
///
/// Takes X. Called by [`run_player`].
pub fn blow_if_asked(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1082)?;
    cpu.block(0x1082, (6, 7))?;
    if cpu.lda(actors::RELOAD.x()).is_nonzero() {
        cpu.block(0x1086, (8, 9))?;
        if cpu.dec(actors::RELOAD.x())?.is_nonzero()
            && cpu.block(0x108A, (8, 9))?.lda(players::TREATS.x()).and(4).is_nonzero()
        {
            cpu.block(0x1090, 12)?;
            cpu.dec(actors::RELOAD.x());
            return cpu.rts();
        }
        return cpu.block(0x1092, 6)?.rts();
    }
    cpu.block(0x1093, (9, 8))?;
    if cpu.lda(players::STICK.x()).and(0x10).is_zero() {
        return cpu.block(0x1092, 6)?.rts();
    }
    cpu.block(0x1099, (5 + JMP, 6 + JMP))?;
    if cpu.lda(IN_STORM).is_zero() {
        return cpu.goto(blow_bubble);
    }
    cpu.goto(blow_upward)
}

/// Chooses a shape and a colour, and wears the shield down. Takes X: a player. `$10A3-$10BF`
///
/// Takes X. Reached from [`run_player`].
pub fn dress_player(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x10A3)?;
    cpu.block(0x10A3, 6)?.jsr(choose_pose)?;
    cpu.block(0x10A6, (26, 27))?;
    cpu.ldy(actors::HEADING.x()).clc();
    cpu.adc(PLAYER_FIRST_SHAPES.y()).sta(actors::SHAPE.x());
    cpu.ldy(PLAYER_COLOURS.x());
    if cpu.lda(players::SHIELD.x()).is_nonzero() {
        cpu.block(0x10B5, (10, 11))?;
        cpu.dec(players::SHIELD.x());
        if cpu.and(4).is_nonzero() {
            cpu.block(0x10BB, 2)?;
            cpu.ldy(14);
        }
    }
    cpu.block(0x10BD, 10)?;
    cpu.sty(actors::COLOUR.x());
    cpu.rts()
}

/// Takes X: a player. Returns A: its pose. `$10C0-$10E9`
///
/// Takes X. Returns A. Called by [`dress_player`].
pub fn choose_pose(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x10C0)?;
    cpu.block(0x10C0, (8, 9))?;
    if cpu.lda(actors::RELOAD.x()).cmp(10).is_ge() {
        cpu.block(0x10C6, 13)?;
        cpu.lda(5).clc().adc(IN_STORM);
        return cpu.rts();
    }
    cpu.block(0x10CC, (6, 7))?;
    if cpu.lda(actors::RISE.x()).is_nonzero() {
        cpu.block(0x10D0, 8)?;
        cpu.lda(3);
        return cpu.rts();
    }
    cpu.block(0x10D3, (6, 7))?;
    if cpu.lda(players::FALL.x()).is_nonzero() {
        cpu.block(0x10D7, 8)?;
        cpu.lda(4);
        return cpu.rts();
    }
    cpu.block(0x10DA, (8, 9))?;
    if cpu.lda(players::STICK.x()).and(0x0C).is_nonzero() {
        cpu.block(0x10E0, 19)?;
        cpu.lda(FRAME).lsr(A).lsr(A).lsr(A);
        cpu.lda(1).adc(0);
        return cpu.rts();
    }
    cpu.block(0x10E9, 6)?.rts()
}

/// Takes Y: a living player, who loses a life unless shielded. `$10EA-$110C`
///
/// Takes Y. Called by [`player_hit_test`], [`shot_hit_test`] and [`meteor_hit_test`].
pub fn hurt_player(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x10EA)?;
    cpu.block(0x10EA, (7, 9))?;
    if cpu.lda(players::SHIELD.abs().y()).is_zero() {
        cpu.block(0x10EF, 40)?;
        cpu.lda(State::Dying.byte());
        cpu.sta(actors::STATE.abs().y());
        cpu.lda(80).sta(actors::TIMER.abs().y());
        cpu.lda(players::LIVES.abs().y()).sec().sbc(1);
        cpu.sta(players::LIVES.abs().y());
        cpu.lda(0).sta(players::TREATS.abs().y());
        cpu.lda(15);
        return cpu.jmp(play_effect);
    }
    cpu.block(0x110C, 6)?.rts()
}

/// Reels, floats up, and returns if it has a life left. Takes X: a player. `$110D-$1132`
///
/// Takes X. Reached from [`run_player`].
pub fn dying_player(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x110D)?;
    cpu.block(0x110D, (8, 9))?;
    if cpu.dec(actors::TIMER.x())?.is_nonzero() {
        cpu.block(0x1111, (26, 27))?;
        cpu.lda(actors::TIMER.x()).lsr(A).lsr(A).and(3).clc();
        cpu.adc(0xAE).sta(actors::SHAPE.x());
        if cpu.lda(actors::TIMER.x()).cmp(40).is_lt() {
            cpu.block(0x1122, 5)?;
            cpu.lda(1);
            return cpu.jmp(rise_by);
        }
        return cpu.block(0x1132, 6)?.rts();
    }
    cpu.block(0x1127, (12 + JMP, 13))?;
    cpu.lda(State::Absent.byte()).sta(actors::STATE.x());
    if cpu.lda(players::LIVES.x()).is_nonzero() {
        return cpu.goto(revive_player);
    }
    cpu.block(0x1132, 6)?.rts()
}
