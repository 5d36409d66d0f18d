//! An enemy's life: it waits, hunts, is trapped, is burst, and leaves loot.

use super::prelude::*;

/// Removes every enemy. `$1149-$1154`
///
/// Called by [`begin_scene`].
pub fn clear_enemies(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1149)?;
    cpu.block(0x1149, 4)?;
    cpu.lda(State::Absent.byte());
    cpu.ldx(LAST_ACTOR);
    loop {
        cpu.block(0x114D, (10, 11))?;
        cpu.sta(actors::STATE.x());
        if cpu.dex().cpx(FIRST_ENEMY).is_lt() {
            break;
        }
    }
    cpu.block(0x1154, 6)?.rts()
}

/// Reads the round's list, three bytes an enemy. `$1155-$117B`
///
/// Called by [`begin_round`].
pub fn spawn_enemies(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1155)?;
    cpu.block(0x1155, 27)?;
    cpu.lda(ROUND).asl(A).tax();
    cpu.lda(ROUND_LIST_ADDRESSES.x()).sta(SOURCE);
    cpu.lda((ROUND_LIST_ADDRESSES + 1).x()).sta(SOURCE + 1);
    cpu.ldy(0);
    cpu.ldx(FIRST_ENEMY);
    loop {
        cpu.block(0x1167, (9, 8))?;
        if cpu.lda(SOURCE.at_y())?.is_zero() {
            return cpu.block(0x117B, 6)?.rts();
        }
        cpu.block(0x116B, 9)?;
        cpu.sty(COUNT);
        cpu.jsr(spawn_enemy)?;
        cpu.block(0x1170, (15, 16))?;
        cpu.lda(COUNT).clc().adc(ENTRY_SIZE).tay();
        if cpu.inx().cpx(ACTORS).is_eq() {
            break;
        }
    }
    cpu.block(0x117B, 6)?.rts()
}

/// Makes actor X the enemy whose three bytes are at offset Y from `SOURCE`. `$117C-$11BA`
///
/// Takes X and Y. Called by [`spawn_enemies`].
pub fn spawn_enemy(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x117C)?;
    cpu.block(0x117C, 58)?;
    cpu.lda(SOURCE.at_y())?.and(KIND_BITS);
    cpu.sta(actors::KIND.x());
    cpu.lda(SOURCE.at_y())?.and(COLUMN_BITS);
    cpu.sta(actors::X.x());
    cpu.iny().lda(SOURCE.at_y())?.and(ROW_BITS);
    cpu.sta(actors::Y.x());
    cpu.lda(SOURCE.at_y())?.and(HEADING_LEFT_BIT);
    cpu.sta(actors::HEADING.x());
    cpu.lda(SOURCE.at_y())?.and(HEADING_UP_BIT);
    cpu.block(0x1199, 52)?;
    cpu.lsr(A).sta(actors::SOARING.x());
    cpu.iny().lda(SOURCE.at_y())?.sta(actors::TIMER.x());
    cpu.txa().and(1).sta(actors::TARGET.x());
    cpu.lda(State::Waiting.byte()).sta(actors::STATE.x());
    cpu.lda(0).sta(actors::ANGRY.x());
    cpu.sta(actors::CLIMBING.x());
    cpu.sta(actors::RELOAD.x());
    cpu.jsr(stop_moving)?;
    cpu.block(0x11B5, 6)?.jsr(reload_chase_timer)?;
    cpu.block(0x11B8, 3)?.jmp(dress_enemy)
}

/// Ends enemy X's jump, or its shot in preparation. `$11BB-$11C3`
///
/// Takes X. Called by [`spawn_enemy`] and [`trap_enemy`].
pub fn stop_moving(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x11BB)?;
    cpu.block(0x11BB, 20)?;
    cpu.lda(0).sta(actors::RISE.x());
    cpu.sta(actors::LEAPING.x());
    cpu.sta(actors::WINDUP.x());
    cpu.rts()
}

/// One pass: runs each enemy in the way that its state asks. `$11C4-$11F2`
///
/// Called by [`round_frame`].
///
/// `$11E8` is patched here.
pub fn actor_loop(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x11C4)?;
    cpu.block(0x11C4, (6, 7))?;
    if cpu.lda(CHAIN_TIMER).is_nonzero() {
        cpu.block(0x11C9, 6 + JMP)?;
        cpu.dec(CHAIN_TIMER);
    } else {
        cpu.block(0x11CF, 4)?;
        cpu.sta(CHAIN);
    }
    cpu.block(0x11D2, 2)?;
    cpu.ldx(FIRST_ENEMY);
    loop {
        cpu.block(0x11D4, (9, 10))?;
        cpu.stx(ACTOR);
        if cpu.lda(actors::STATE.x()).is_nonzero() {
            cpu.block(0x11DA, 28)?;
            cpu.asl(A).tay().lda(STATE_ROUTINES_MINUS_2.y());
            cpu.sta(JSR_11E8 + 1);
            cpu.lda(STATE_ROUTINES_MINUS_1.y()).sta(JSR_11E8 + 2);
            match cpu.callee() {
                0x11FF => cpu.jsr(waiting_enemy)?,
                0x120B => cpu.jsr(hunting_enemy)?,
                0x129D => cpu.jsr(trapped_enemy)?,
                0x134C => cpu.jsr(tumbling_enemy)?,
                0x136F => cpu.jsr(lying_loot)?,
                0x13A9 => cpu.jsr(rising_points)?,
                _ => cpu.jsr_to(Abs(Patched))?,
            }
        }
        cpu.block(0x11EB, (9, 10))?;
        if cpu.ldx(ACTOR).inx().cpx(ACTORS).is_eq() {
            break;
        }
    }
    cpu.block(0x11F2, 6)?.rts()
}

/// Counts down the wait before enemy X starts. `$11FF-$120A`
///
/// Takes X. Called by [`actor_loop`].
pub fn waiting_enemy(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x11FF)?;
    cpu.block(0x11FF, (6, 7))?;
    if cpu.lda(actors::TIMER.x()).is_nonzero() {
        cpu.block(0x1203, 12)?;
        cpu.dec(actors::TIMER.x());
        return cpu.rts();
    }
    cpu.block(0x1206, 12)?;
    cpu.lda(State::Active.byte()).sta(actors::STATE.x());
    cpu.rts()
}

/// Gives enemy X its call and, if it is angry, another on every second pass. `$120B-$1223`
///
/// Takes X. Called by [`actor_loop`].
pub fn hunting_enemy(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x120B)?;
    cpu.block(0x120B, 6)?.jsr(call_kind)?;
    cpu.block(0x120E, (10 + JMP, 9))?;
    if cpu.ldx(ACTOR).lda(actors::ANGRY.x()).is_zero()
        || cpu.block(0x1214, (12 + JMP, 11))?.txa().asl(A).eor(FRAME).and(2).is_zero()
    {
        return cpu.goto(player_hit_test);
    }
    cpu.block(0x121C, 6)?.jsr(call_kind)?;
    cpu.block(0x121F, 6)?;
    cpu.ldx(ACTOR);
    cpu.jmp(player_hit_test)
}

/// One call: runs the routine of enemy X's kind. `$1224-$1237`
///
/// Takes X. Called by [`hunting_enemy`].
pub fn call_kind(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1224)?;
    cpu.block(0x1224, 6)?.jsr(dress_enemy)?;
    cpu.block(0x1227, 29)?;
    cpu.lda(actors::KIND.x()).asl(A).tay();
    cpu.lda(KIND_ROUTINES.y()).sta(JUMP_VECTOR);
    cpu.lda((KIND_ROUTINES + 1).y()).sta(JUMP_VECTOR + 1);
    match cpu.jmp_via(JUMP_VECTOR.abs()) {
        0x141B => cpu.goto(walker),
        0x1420 => cpu.goto(armed_walker),
        0x143D => cpu.goto(dropper),
        0x1550 => cpu.goto(hopper),
        0x1594 => cpu.goto(flyer),
        0x1599 => cpu.goto(fast_flyer),
        other => cpu.goto_address(other),
    }
}

/// Hurts a player that enemy X touches. `$1238-$1245`
///
/// Takes X. Reached from [`hunting_enemy`].
pub fn player_hit_test(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1238)?;
    cpu.block(0x1238, 8)?;
    cpu.lda(DEATH_REACH);
    cpu.jsr(probe_from_actor)?;
    cpu.block(0x123D, 6)?.jsr(find_player_near)?;
    cpu.block(0x1240, (2 + JMP, 3))?;
    if cpu.has_carry() {
        return cpu.goto(hurt_player);
    }
    cpu.block(0x1245, 6)?.rts()
}

/// Chooses enemy X's shape and colour. `$1246-$125D`
///
/// Takes X. Called by [`spawn_enemy`], [`call_kind`] and [`break_out`].
pub fn dress_enemy(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1246)?;
    cpu.block(0x1246, 12)?;
    cpu.lda(actors::HEADING.x()).asl(A);
    cpu.jsr(animate_enemy)?;
    cpu.block(0x124C, (7, 6))?;
    if cpu.lda(actors::ANGRY.x()).is_zero() {
        return cpu.block(0x125D, 6)?.rts();
    }
    cpu.block(0x1250, (7, 8))?;
    if cpu.lda(FRAME).and(4).is_nonzero() {
        cpu.block(0x1256, 2)?;
        cpu.lda(8);
    }
    cpu.block(0x1258, 14)?;
    cpu.clc().adc(RED).sta(actors::COLOUR.x());
    cpu.rts()
}

/// Alternates enemy X between pose A and the next, in its kind's colour. `$125E-$1274`
///
/// Takes A and X. Called by [`dress_enemy`], [`trap_enemy`], [`trapped_enemy`] and [`tumbling_enemy`].
pub fn animate_enemy(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x125E)?;
    cpu.block(0x125E, (34, 35))?;
    cpu.ldy(actors::KIND.x()).clc().adc(KIND_SHAPES.y());
    cpu.sta(actors::SHAPE.x());
    cpu.lda(KIND_COLOURS.y()).sta(actors::COLOUR.x());
    if cpu.lda(FRAME).and(KIND_BEATS.y()).is_nonzero() {
        cpu.block(0x1272, 12)?;
        cpu.inc(actors::SHAPE.x());
        return cpu.rts();
    }
    cpu.block(0x1274, 6)?.rts()
}

/// Turns every enemy angry. `$1275-$1280`
///
/// Reached from [`hurry_up`].
pub fn make_angry(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1275)?;
    cpu.block(0x1275, 4)?;
    cpu.lda(1);
    cpu.ldx(LAST_ACTOR);
    loop {
        cpu.block(0x1279, (10, 11))?;
        cpu.sta(actors::ANGRY.x());
        if cpu.dex().cpx(FIRST_ENEMY).is_lt() {
            break;
        }
    }
    cpu.block(0x1280, 6)?.rts()
}

/// Puts enemy X in a bubble. `$1281-$129C`
///
/// Takes X. Returns A. Called by [`bubble_catch_test`] and [`trap_all_enemies`].
pub fn trap_enemy(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1281)?;
    cpu.block(0x1281, 29)?;
    cpu.lda(State::Trapped.byte()).sta(actors::STATE.x());
    cpu.lda(ROUND).asl(A).asl(A).eor(0xFF).sec();
    cpu.adc(TRAPPED_CALLS).sta(actors::TIMER.x());
    cpu.jsr(stop_moving)?;
    cpu.block(0x1293, 8)?;
    cpu.lda(POSE_TRAPPED);
    cpu.jsr(animate_enemy)?;
    cpu.block(0x1298, 5)?;
    cpu.lda(EFFECT_CATCH);
    cpu.jmp(play_effect)
}

/// Floats enemy X, until a player bursts it or it breaks out. `$129D-$12C7`
///
/// Takes X. Called by [`actor_loop`].
pub fn trapped_enemy(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x129D)?;
    cpu.block(0x129D, 6)?.jsr(float_to_raft)?;
    cpu.block(0x12A0, 8)?;
    cpu.lda(POSE_TRAPPED);
    cpu.jsr(animate_enemy)?;
    cpu.block(0x12A5, 8)?;
    cpu.lda(BURST_REACH);
    cpu.jsr(probe_from_actor)?;
    cpu.block(0x12AA, 6)?.jsr(find_player_near)?;
    cpu.block(0x12AD, (2, 3))?;
    if cpu.has_carry() {
        cpu.block(0x12AF, 7)?;
        cpu.sty(BURSTER);
        return cpu.jmp(burst_enemy);
    }
    cpu.block(0x12B5, (9, 8))?;
    if cpu.dec(actors::TIMER.x())?.is_zero() {
        return cpu.goto(break_out);
    }
    cpu.block(0x12B9, (8, 9))?;
    if cpu.lda(actors::TIMER.x()).cmp(STRUGGLE_CALLS).is_lt()
        && cpu.block(0x12BF, (4, 5))?.and(2).is_nonzero()
    {
        cpu.block(0x12C3, 12)?;
        cpu.lda(RED).sta(actors::COLOUR.x());
        return cpu.rts();
    }
    cpu.block(0x12C7, 6)?.rts()
}

/// Frees enemy X from its bubble, angry. `$12C8-$12D7`
///
/// Takes X. Reached from [`trapped_enemy`].
pub fn break_out(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x12C8)?;
    cpu.block(0x12C8, 18)?;
    cpu.lda(State::Active.byte()).sta(actors::STATE.x());
    cpu.lda(1).sta(actors::ANGRY.x());
    cpu.jsr(dress_enemy)?;
    cpu.block(0x12D3, 5)?;
    cpu.lda(EFFECT_ESCAPE);
    cpu.jmp(play_effect)
}

/// Moves trapped enemy X a pixel up or, once high enough, along to its place in the raft.
/// `$12D8-$12F3`
///
/// Takes X. Called by [`trapped_enemy`].
pub fn float_to_raft(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x12D8)?;
    cpu.block(0x12D8, (8, 9))?;
    if cpu.lda(actors::Y.x()).cmp(RAFT_Y).is_ne() {
        cpu.block(0x12DE, (2, 3))?;
        if cpu.is_ge() {
            cpu.block(0x12E0, 12)?;
            cpu.dec(actors::Y.x());
            return cpu.rts();
        }
        cpu.block(0x12E3, 6)?;
        cpu.inc(actors::Y.x());
    }
    cpu.block(0x12E5, (12, 11))?;
    if cpu.lda(actors::X.x()).cmp(RAFT_PLACES_MINUS_2.x()).is_eq() {
        return cpu.block(0x12F0, 6)?.rts();
    }
    cpu.block(0x12EC, (2, 3))?;
    if cpu.is_ge() {
        cpu.block(0x12EE, 12)?;
        cpu.dec(actors::X.x());
        return cpu.rts();
    }
    cpu.block(0x12F1, 12)?;
    cpu.inc(actors::X.x());
    cpu.rts()
}

/// Bursts trapped enemy X for the player in `BURSTER`, and then those next to it. Each is worth
/// more than the one before. `$12F4-$134B`
///
/// Takes X. Returns X. Called by [`trapped_enemy`].
pub fn burst_enemy(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x12F4)?;
    cpu.block(0x12F4, (47, 48))?;
    cpu.lda(State::Tumbling.byte()).sta(actors::STATE.x());
    cpu.lda(ASCENT_STEPS).sta(actors::RISE.x());
    cpu.sta(actors::LEAPING.x());
    cpu.ldy(BURSTER).lda(actors::HEADING.abs().y());
    cpu.sta(actors::HEADING.x());
    cpu.lda(CHAIN_CALLS).sta(CHAIN_TIMER);
    cpu.ldy(CHAIN).sty(actors::LOOT.x());
    if cpu.cpy(TOP_RANK).is_lt() {
        cpu.block(0x1314, 6)?;
        cpu.inc(CHAIN);
    }
    cpu.block(0x1317, 15)?;
    cpu.lda(LOOT_VALUES.y());
    cpu.ldy(BURSTER);
    cpu.jsr(add_score)?;
    cpu.block(0x1320, 6)?.jsr(leave_treat_if_due)?;
    cpu.block(0x1323, 8)?;
    cpu.lda(EFFECT_BURST);
    cpu.jsr(play_effect)?;
    cpu.block(0x1328, 2)?;
    cpu.ldy(LAST_ACTOR);
    loop {
        cpu.block(0x132A, (9, 10))?;
        cpu.lda(actors::STATE.abs().y());
        if cpu.cmp(State::Trapped.byte()).is_eq() {
            cpu.block(0x1331, 8)?;
            cpu.lda(CHAIN_REACH);
            cpu.jsr(probe_from_actor)?;
            cpu.block(0x1336, 6)?.jsr(is_near)?;
            cpu.block(0x1339, (2, 3))?;
            if cpu.has_carry() {
                cpu.block(0x133B, 15)?;
                cpu.txa().pha();
                cpu.tya().tax();
                cpu.jsr(burst_enemy)?;
                cpu.block(0x1342, 10)?;
                cpu.txa().tay();
                cpu.pla().tax();
            }
        }
        cpu.block(0x1346, (6, 7))?;
        if cpu.dey().cpy(FIRST_ENEMY).is_lt() {
            break;
        }
    }
    cpu.block(0x134B, 6)?.rts()
}

/// Flies burst enemy X in an arc, and lands it as loot. `$134C-$136E`
///
/// Takes X. Called by [`actor_loop`].
pub fn tumbling_enemy(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x134C)?;
    cpu.block(0x134C, 8)?;
    cpu.lda(POSE_UPSIDE_DOWN);
    cpu.jsr(animate_enemy)?;
    cpu.block(0x1351, 11)?;
    cpu.lda(TUMBLE_SPEED).sta(SPEED);
    cpu.jsr(move_through_air)?;
    cpu.block(0x1358, (2, 3))?;
    if cpu.has_no_carry() {
        cpu.block(0x135A, 39)?;
        cpu.lda(State::Loot.byte()).sta(actors::STATE.x());
        cpu.lda(LOOT_CALLS).sta(actors::TIMER.x());
        cpu.ldy(actors::LOOT.x()).lda(LOOT_COLOURS.y());
        cpu.sta(actors::COLOUR.x());
        cpu.tya().adc(SHAPE_LOOT).sta(actors::SHAPE.x());
        return cpu.rts();
    }
    cpu.block(0x136E, 6)?.rts()
}

/// Lets loot X wait to be collected. `$136F-$13A8`
///
/// Takes X. Called by [`actor_loop`].
pub fn lying_loot(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x136F)?;
    cpu.block(0x136F, 8)?;
    cpu.lda(LOOT_REACH);
    cpu.jsr(probe_from_actor)?;
    cpu.block(0x1374, 6)?.jsr(find_player_near)?;
    cpu.block(0x1377, (3, 2))?;
    if cpu.has_no_carry() {
        return cpu.goto(fade_away);
    }
    cpu.block(0x1379, 42)?;
    cpu.lda(PLAYER_COLOURS.y()).sta(actors::COLOUR.x());
    cpu.sty(BURSTER);
    cpu.ldy(actors::LOOT.x()).tya().clc().adc(SHAPE_POINTS);
    cpu.sta(actors::SHAPE.x());
    cpu.lda(LOOT_VALUES.y());
    cpu.ldy(BURSTER);
    cpu.jsr(add_score)?;
    cpu.block(0x1392, 20)?;
    cpu.lda(State::Points.byte()).sta(actors::STATE.x());
    cpu.lda(POINTS_CALLS).sta(actors::TIMER.x());
    cpu.lda(EFFECT_LOOT);
    cpu.jsr(play_effect)?;
    cpu.block(0x139F, (8 + JMP, 9))?;
    if cpu.lda(actors::LOOT.x()).cmp(FIRST_TREAT).is_ge() {
        return cpu.goto(take_treat);
    }
    cpu.block(0x13A8, 6)?.rts()
}

/// Shows what loot X was worth. `$13A9-$13B0`
///
/// Takes X. Called by [`actor_loop`].
pub fn rising_points(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x13A9)?;
    cpu.block(0x13A9, 8)?;
    cpu.lda(1);
    cpu.jsr(rise_by)?;
    cpu.block(0x13AE, 3)?.jmp(fade_away)
}

/// Removes actor X when its timer runs out. `$13B1-$13B9`
///
/// Takes X. Reached from [`lying_loot`] and [`rising_points`].
pub fn fade_away(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x13B1)?;
    cpu.block(0x13B1, (8, 9))?;
    if cpu.dec(actors::TIMER.x())?.is_zero() {
        cpu.block(0x13B5, 12)?;
        cpu.lda(State::Absent.byte()).sta(actors::STATE.x());
        return cpu.rts();
    }
    cpu.block(0x13B9, 6)?.rts()
}
