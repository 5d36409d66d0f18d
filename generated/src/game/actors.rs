//! An enemy's life: it waits, hunts, is trapped, is burst, and leaves loot.

use super::prelude::*;

/// Removes every enemy. `$113F-$114A`
///
/// Called by [`begin_scene`].
pub fn clear_enemies(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x113F)?;
    cpu.block(0x113F, 4)?;
    cpu.lda(0);
    cpu.ldx(7);
    loop {
        cpu.block(0x1143, (10, 11))?;
        cpu.sta(actors::STATE.x());
        if cpu.dex().cpx(2).is_lt() {
            break;
        }
    }
    cpu.block(0x114A, 6)?.rts()
}

/// Reads the round's list, three bytes an enemy. `$114B-$1171`
///
/// Called by [`begin_round`].
pub fn spawn_enemies(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x114B)?;
    cpu.block(0x114B, 27)?;
    cpu.lda(ROUND).asl(A).tax();
    cpu.lda(ROUND_LIST_ADDRESSES.x()).sta(SOURCE);
    cpu.lda((ROUND_LIST_ADDRESSES + 1).x()).sta(SOURCE + 1);
    cpu.ldy(0);
    cpu.ldx(2);
    loop {
        cpu.block(0x115D, (9, 8))?;
        if cpu.lda(SOURCE.at_y())?.is_zero() {
            return cpu.block(0x1171, 6)?.rts();
        }
        cpu.block(0x1161, 9)?;
        cpu.sty(COUNT);
        cpu.jsr(spawn_enemy)?;
        cpu.block(0x1166, (15, 16))?;
        cpu.lda(COUNT).clc().adc(3).tay();
        if cpu.inx().cpx(8).is_eq() {
            break;
        }
    }
    cpu.block(0x1171, 6)?.rts()
}

/// Makes an enemy from its three bytes. Takes X: an actor, (source),Y: a list entry.
/// `$1172-$11B0`
///
/// Takes X and Y. Called by [`spawn_enemies`].
pub fn spawn_enemy(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1172)?;
    cpu.block(0x1172, 58)?;
    cpu.lda(SOURCE.at_y())?.and(7).sta(actors::KIND.x());
    cpu.lda(SOURCE.at_y())?.and(0xF8).sta(actors::X.x());
    cpu.iny().lda(SOURCE.at_y())?.and(0xF8);
    cpu.sta(actors::Y.x());
    cpu.lda(SOURCE.at_y())?.and(1).sta(actors::HEADING.x());
    cpu.lda(SOURCE.at_y())?.and(2);
    cpu.block(0x118F, 52)?;
    cpu.lsr(A).sta(actors::SOARING.x());
    cpu.iny().lda(SOURCE.at_y())?.sta(actors::TIMER.x());
    cpu.txa().and(1).sta(actors::TARGET.x());
    cpu.lda(1).sta(actors::STATE.x());
    cpu.lda(0).sta(actors::ANGRY.x());
    cpu.sta(actors::CLIMBING.x());
    cpu.sta(actors::RELOAD.x());
    cpu.jsr(stop_moving)?;
    cpu.block(0x11AB, 6)?.jsr(reload_chase_timer)?;
    cpu.block(0x11AE, 3)?.jmp(dress_enemy)
}

/// Ends a jump or a shot in preparation. Takes X: an enemy. `$11B1-$11B9`
///
/// Takes X. Called by [`spawn_enemy`] and [`trap_enemy`].
pub fn stop_moving(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x11B1)?;
    cpu.block(0x11B1, 20)?;
    cpu.lda(0).sta(actors::RISE.x());
    cpu.sta(actors::LEAPING.x());
    cpu.sta(actors::WINDUP.x());
    cpu.rts()
}

/// One pass: runs each enemy in the way that its state asks. `$11BA-$11E8`
///
/// Called by [`round_frame`].
///
/// `$11DE` is patched here.
pub fn actor_loop(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x11BA)?;
    cpu.block(0x11BA, (6, 7))?;
    if cpu.lda(CHAIN_TIMER).is_nonzero() {
        cpu.block(0x11BF, 6 + JMP)?;
        cpu.dec(CHAIN_TIMER);
    } else {
        cpu.block(0x11C5, 4)?;
        cpu.sta(CHAIN);
    }
    cpu.block(0x11C8, 2)?;
    cpu.ldx(2);
    loop {
        cpu.block(0x11CA, (9, 10))?;
        cpu.stx(ACTOR);
        if cpu.lda(actors::STATE.x()).is_nonzero() {
            cpu.block(0x11D0, 28)?;
            cpu.asl(A).tay().lda(Abs(0x11E7).y()).sta(JSR_11DE + 1);
            cpu.lda(Abs(0x11E8).y()).sta(JSR_11DE + 2);
            match cpu.callee() {
                0x11F5 => cpu.jsr(waiting_enemy)?,
                0x1201 => cpu.jsr(hunting_enemy)?,
                0x1293 => cpu.jsr(trapped_enemy)?,
                0x1342 => cpu.jsr(tumbling_enemy)?,
                0x1365 => cpu.jsr(lying_loot)?,
                0x139F => cpu.jsr(rising_points)?,
                _ => cpu.jsr_to(Abs(Patched))?,
            }
        }
        cpu.block(0x11E1, (9, 10))?;
        if cpu.ldx(ACTOR).inx().cpx(8).is_eq() {
            break;
        }
    }
    cpu.block(0x11E8, 6)?.rts()
}

/// Counts down the wait before an enemy starts. Takes X: the enemy. `$11F5-$1200`
///
/// Takes X. Called by [`actor_loop`].
pub fn waiting_enemy(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x11F5)?;
    cpu.block(0x11F5, (6, 7))?;
    if cpu.lda(actors::TIMER.x()).is_nonzero() {
        cpu.block(0x11F9, 12)?;
        cpu.dec(actors::TIMER.x());
        return cpu.rts();
    }
    cpu.block(0x11FC, 12)?;
    cpu.lda(2).sta(actors::STATE.x());
    cpu.rts()
}

/// Gives an enemy its call, and an angry one another on every second pass. Takes X: the enemy.
/// `$1201-$1219`
///
/// Takes X. Called by [`actor_loop`].
pub fn hunting_enemy(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1201)?;
    cpu.block(0x1201, 6)?.jsr(call_kind)?;
    cpu.block(0x1204, (10 + JMP, 9))?;
    if cpu.ldx(ACTOR).lda(actors::ANGRY.x()).is_zero()
        || cpu.block(0x120A, (12 + JMP, 11))?.txa().asl(A).eor(FRAME).and(2).is_zero()
    {
        return cpu.goto(player_hit_test);
    }
    cpu.block(0x1212, 6)?.jsr(call_kind)?;
    cpu.block(0x1215, 6)?;
    cpu.ldx(ACTOR);
    cpu.jmp(player_hit_test)
}

/// One call: runs the routine of an enemy's kind. Takes X: the enemy. `$121A-$122D`
///
/// Takes X. Called by [`hunting_enemy`].
pub fn call_kind(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x121A)?;
    cpu.block(0x121A, 6)?.jsr(dress_enemy)?;
    cpu.block(0x121D, 29)?;
    cpu.lda(actors::KIND.x()).asl(A).tay();
    cpu.lda(KIND_ROUTINES.y()).sta(JUMP_VECTOR);
    cpu.lda((KIND_ROUTINES + 1).y()).sta(JUMP_VECTOR + 1);
    match cpu.jmp_via(JUMP_VECTOR.abs()) {
        0x1411 => cpu.goto(walker),
        0x1416 => cpu.goto(armed_walker),
        0x1433 => cpu.goto(dropper),
        0x1546 => cpu.goto(hopper),
        0x158A => cpu.goto(flyer),
        0x158F => cpu.goto(fast_flyer),
        other => cpu.goto_address(other),
    }
}

/// Hurts a player that an enemy touches. Takes X: the enemy. `$122E-$123B`
///
/// Takes X. Reached from [`hunting_enemy`].
pub fn player_hit_test(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x122E)?;
    cpu.block(0x122E, 8)?;
    cpu.lda(12);
    cpu.jsr(probe_from_actor)?;
    cpu.block(0x1233, 6)?.jsr(find_player_near)?;
    cpu.block(0x1236, (2 + JMP, 3))?;
    if cpu.has_carry() {
        return cpu.goto(hurt_player);
    }
    cpu.block(0x123B, 6)?.rts()
}

/// Chooses a shape and a colour. Takes X: an enemy. `$123C-$1253`
///
/// Takes X. Called by [`spawn_enemy`], [`call_kind`] and [`break_out`].
pub fn dress_enemy(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x123C)?;
    cpu.block(0x123C, 12)?;
    cpu.lda(actors::HEADING.x()).asl(A);
    cpu.jsr(animate_enemy)?;
    cpu.block(0x1242, (7, 6))?;
    if cpu.lda(actors::ANGRY.x()).is_zero() {
        return cpu.block(0x1253, 6)?.rts();
    }
    cpu.block(0x1246, (7, 8))?;
    if cpu.lda(FRAME).and(4).is_nonzero() {
        cpu.block(0x124C, 2)?;
        cpu.lda(8);
    }
    cpu.block(0x124E, 14)?;
    cpu.clc().adc(2).sta(actors::COLOUR.x());
    cpu.rts()
}

/// Alternates two shapes, in the kind's colour. Takes X: an enemy, A: the first one's pose.
/// `$1254-$126A`
///
/// Takes A and X. Called by [`dress_enemy`], [`trap_enemy`], [`trapped_enemy`] and [`tumbling_enemy`].
pub fn animate_enemy(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1254)?;
    cpu.block(0x1254, (34, 35))?;
    cpu.ldy(actors::KIND.x()).clc().adc(KIND_SHAPES.y());
    cpu.sta(actors::SHAPE.x());
    cpu.lda(KIND_COLOURS.y()).sta(actors::COLOUR.x());
    if cpu.lda(FRAME).and(KIND_BEATS.y()).is_nonzero() {
        cpu.block(0x1268, 12)?;
        cpu.inc(actors::SHAPE.x());
        return cpu.rts();
    }
    cpu.block(0x126A, 6)?.rts()
}

/// Turns every enemy angry. `$126B-$1276`
///
/// Reached from [`hurry_up`].
pub fn make_angry(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x126B)?;
    cpu.block(0x126B, 4)?;
    cpu.lda(1);
    cpu.ldx(7);
    loop {
        cpu.block(0x126F, (10, 11))?;
        cpu.sta(actors::ANGRY.x());
        if cpu.dex().cpx(2).is_lt() {
            break;
        }
    }
    cpu.block(0x1276, 6)?.rts()
}

/// Puts an enemy in a bubble. Takes X: the enemy. `$1277-$1292`
///
/// Takes X. Returns A. Called by [`bubble_catch_test`] and [`trap_all_enemies`].
pub fn trap_enemy(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1277)?;
    cpu.block(0x1277, 29)?;
    cpu.lda(3).sta(actors::STATE.x());
    cpu.lda(ROUND).asl(A).asl(A).eor(0xFF).sec().adc(0xFA);
    cpu.sta(actors::TIMER.x());
    cpu.jsr(stop_moving)?;
    cpu.block(0x1289, 8)?;
    cpu.lda(4);
    cpu.jsr(animate_enemy)?;
    cpu.block(0x128E, 5)?;
    cpu.lda(8);
    cpu.jmp(play_effect)
}

/// Floats, until a player bursts it or it breaks out. Takes X: an enemy. `$1293-$12BD`
///
/// Takes X. Called by [`actor_loop`].
pub fn trapped_enemy(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1293)?;
    cpu.block(0x1293, 6)?.jsr(float_to_raft)?;
    cpu.block(0x1296, 8)?;
    cpu.lda(4);
    cpu.jsr(animate_enemy)?;
    cpu.block(0x129B, 8)?;
    cpu.lda(15);
    cpu.jsr(probe_from_actor)?;
    cpu.block(0x12A0, 6)?.jsr(find_player_near)?;
    cpu.block(0x12A3, (2, 3))?;
    if cpu.has_carry() {
        cpu.block(0x12A5, 7)?;
        cpu.sty(BURSTER);
        return cpu.jmp(burst_enemy);
    }
    cpu.block(0x12AB, (9, 8))?;
    if cpu.dec(actors::TIMER.x())?.is_zero() {
        return cpu.goto(break_out);
    }
    cpu.block(0x12AF, (8, 9))?;
    if cpu.lda(actors::TIMER.x()).cmp(50).is_lt()
        && cpu.block(0x12B5, (4, 5))?.and(2).is_nonzero()
    {
        cpu.block(0x12B9, 12)?;
        cpu.lda(2).sta(actors::COLOUR.x());
        return cpu.rts();
    }
    cpu.block(0x12BD, 6)?.rts()
}

/// Frees an enemy from its bubble, angry. Takes X: a trapped enemy. `$12BE-$12CD`
///
/// Takes X. Reached from [`trapped_enemy`].
pub fn break_out(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x12BE)?;
    cpu.block(0x12BE, 18)?;
    cpu.lda(2).sta(actors::STATE.x());
    cpu.lda(1).sta(actors::ANGRY.x());
    cpu.jsr(dress_enemy)?;
    cpu.block(0x12C9, 5)?;
    cpu.lda(9);
    cpu.jmp(play_effect)
}

/// Moves a pixel up or, once high enough, along to its place in the raft. Takes X: a trapped
/// enemy. `$12CE-$12E9`
///
/// Takes X. Called by [`trapped_enemy`].
pub fn float_to_raft(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x12CE)?;
    cpu.block(0x12CE, (8, 9))?;
    if cpu.lda(actors::Y.x()).cmp(44).is_ne() {
        cpu.block(0x12D4, (2, 3))?;
        if cpu.is_ge() {
            cpu.block(0x12D6, 12)?;
            cpu.dec(actors::Y.x());
            return cpu.rts();
        }
        cpu.block(0x12D9, 6)?;
        cpu.inc(actors::Y.x());
    }
    cpu.block(0x12DB, (12, 11))?;
    if cpu.lda(actors::X.x()).cmp(Abs(0x13AE).x()).is_eq() {
        return cpu.block(0x12E6, 6)?.rts();
    }
    cpu.block(0x12E2, (2, 3))?;
    if cpu.is_ge() {
        cpu.block(0x12E4, 12)?;
        cpu.dec(actors::X.x());
        return cpu.rts();
    }
    cpu.block(0x12E7, 12)?;
    cpu.inc(actors::X.x());
    cpu.rts()
}

/// Bursts a trapped enemy, and then those next to it. Each is worth more than the one before.
/// Takes X: the enemy, burster. `$12EA-$1341`
///
/// Takes X. Returns X. Called by [`trapped_enemy`].
pub fn burst_enemy(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x12EA)?;
    cpu.block(0x12EA, (47, 48))?;
    cpu.lda(4).sta(actors::STATE.x());
    cpu.lda(15).sta(actors::RISE.x());
    cpu.sta(actors::LEAPING.x());
    cpu.ldy(BURSTER).lda(actors::HEADING.abs().y());
    cpu.sta(actors::HEADING.x());
    cpu.lda(20).sta(CHAIN_TIMER);
    cpu.ldy(CHAIN).sty(actors::LOOT.x());
    if cpu.cpy(5).is_lt() {
        cpu.block(0x130A, 6)?;
        cpu.inc(CHAIN);
    }
    cpu.block(0x130D, 15)?;
    cpu.lda(LOOT_VALUES.y());
    cpu.ldy(BURSTER);
    cpu.jsr(add_score)?;
    cpu.block(0x1316, 6)?.jsr(leave_treat_if_due)?;
    cpu.block(0x1319, 8)?;
    cpu.lda(10);
    cpu.jsr(play_effect)?;
    cpu.block(0x131E, 2)?;
    cpu.ldy(7);
    loop {
        cpu.block(0x1320, (9, 10))?;
        if cpu.lda(actors::STATE.abs().y()).cmp(3).is_eq() {
            cpu.block(0x1327, 8)?;
            cpu.lda(24);
            cpu.jsr(probe_from_actor)?;
            cpu.block(0x132C, 6)?.jsr(is_near)?;
            cpu.block(0x132F, (2, 3))?;
            if cpu.has_carry() {
                cpu.block(0x1331, 15)?;
                cpu.txa().pha();
                cpu.tya().tax();
                cpu.jsr(burst_enemy)?;
                cpu.block(0x1338, 10)?;
                cpu.txa().tay();
                cpu.pla().tax();
            }
        }
        cpu.block(0x133C, (6, 7))?;
        if cpu.dey().cpy(2).is_lt() {
            break;
        }
    }
    cpu.block(0x1341, 6)?.rts()
}

/// Flies in an arc and lands as loot. Takes X: a burst enemy. `$1342-$1364`
///
/// Takes X. Called by [`actor_loop`].
pub fn tumbling_enemy(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1342)?;
    cpu.block(0x1342, 8)?;
    cpu.lda(6);
    cpu.jsr(animate_enemy)?;
    cpu.block(0x1347, 11)?;
    cpu.lda(3).sta(SPEED);
    cpu.jsr(move_through_air)?;
    cpu.block(0x134E, (2, 3))?;
    if cpu.has_no_carry() {
        cpu.block(0x1350, 39)?;
        cpu.lda(5).sta(actors::STATE.x());
        cpu.lda(0xDC).sta(actors::TIMER.x());
        cpu.ldy(actors::LOOT.x()).lda(LOOT_COLOURS.y());
        cpu.sta(actors::COLOUR.x());
        cpu.tya().adc(0xB2).sta(actors::SHAPE.x());
        return cpu.rts();
    }
    cpu.block(0x1364, 6)?.rts()
}

/// Waits to be collected. Takes X: an actor. `$1365-$139E`
///
/// Takes X. Called by [`actor_loop`].
pub fn lying_loot(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1365)?;
    cpu.block(0x1365, 8)?;
    cpu.lda(14);
    cpu.jsr(probe_from_actor)?;
    cpu.block(0x136A, 6)?.jsr(find_player_near)?;
    cpu.block(0x136D, (3, 2))?;
    if cpu.has_no_carry() {
        return cpu.goto(fade_away);
    }
    cpu.block(0x136F, 42)?;
    cpu.lda(PLAYER_COLOURS.y()).sta(actors::COLOUR.x());
    cpu.sty(BURSTER);
    cpu.ldy(actors::LOOT.x()).tya().clc().adc(0xBC);
    cpu.sta(actors::SHAPE.x());
    cpu.lda(LOOT_VALUES.y());
    cpu.ldy(BURSTER);
    cpu.jsr(add_score)?;
    cpu.block(0x1388, 20)?;
    cpu.lda(6).sta(actors::STATE.x());
    cpu.lda(20).sta(actors::TIMER.x());
    cpu.lda(11);
    cpu.jsr(play_effect)?;
    cpu.block(0x1395, (8 + JMP, 9))?;
    if cpu.lda(actors::LOOT.x()).cmp(6).is_ge() {
        return cpu.goto(take_treat);
    }
    cpu.block(0x139E, 6)?.rts()
}

/// Shows what the loot was worth. Takes X: an actor. `$139F-$13A6`
///
/// Takes X. Called by [`actor_loop`].
pub fn rising_points(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x139F)?;
    cpu.block(0x139F, 8)?;
    cpu.lda(1);
    cpu.jsr(rise_by)?;
    cpu.block(0x13A4, 3)?.jmp(fade_away)
}

/// Removes an actor when its timer runs out. Takes X: the actor. `$13A7-$13AF`
///
/// Takes X. Reached from [`lying_loot`] and [`rising_points`].
pub fn fade_away(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x13A7)?;
    cpu.block(0x13A7, (8, 9))?;
    if cpu.dec(actors::TIMER.x())?.is_zero() {
        cpu.block(0x13AB, 12)?;
        cpu.lda(0).sta(actors::STATE.x());
        return cpu.rts();
    }
    cpu.block(0x13AF, 6)?.rts()
}
