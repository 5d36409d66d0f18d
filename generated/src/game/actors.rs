//! An enemy's life: it waits, hunts, is trapped, is burst, and leaves loot.

use super::prelude::*;

/// Removes every enemy. `$1158-$1163`
///
/// Called by [`begin_scene`].
pub fn clear_enemies(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1158)?;
    cpu.block(0x1158, 4)?;
    cpu.lda(State::Absent.byte());
    cpu.ldx(7);
    loop {
        cpu.block(0x115C, (10, 11))?;
        cpu.sta(actors::STATE.x());
        if cpu.dex().cpx(2).is_lt() {
            break;
        }
    }
    cpu.block(0x1163, 6)?.rts()
}

/// Reads the round's list, three bytes an enemy. `$1164-$118A`
///
/// Called by [`begin_round`].
pub fn spawn_enemies(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1164)?;
    cpu.block(0x1164, 27)?;
    cpu.lda(ROUND).asl(A).tax();
    cpu.lda(ROUND_LIST_ADDRESSES.x()).sta(SOURCE);
    cpu.lda((ROUND_LIST_ADDRESSES + 1).x()).sta(SOURCE + 1);
    cpu.ldy(0);
    cpu.ldx(2);
    loop {
        cpu.block(0x1176, (9, 8))?;
        if cpu.lda(SOURCE.at_y())?.is_zero() {
            return cpu.block(0x118A, 6)?.rts();
        }
        cpu.block(0x117A, 9)?;
        cpu.sty(COUNT);
        cpu.jsr(spawn_enemy)?;
        cpu.block(0x117F, (15, 16))?;
        cpu.lda(COUNT).clc().adc(3).tay();
        if cpu.inx().cpx(8).is_eq() {
            break;
        }
    }
    cpu.block(0x118A, 6)?.rts()
}

/// Makes an enemy from its three bytes. Takes X: an actor, (source),Y: a list entry.
/// `$118B-$11C9`
///
/// Takes X and Y. Called by [`spawn_enemies`].
pub fn spawn_enemy(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x118B)?;
    cpu.block(0x118B, 58)?;
    cpu.lda(SOURCE.at_y())?.and(7).sta(actors::KIND.x());
    cpu.lda(SOURCE.at_y())?.and(0xF8).sta(actors::X.x());
    cpu.iny().lda(SOURCE.at_y())?.and(0xF8);
    cpu.sta(actors::Y.x());
    cpu.lda(SOURCE.at_y())?.and(1).sta(actors::HEADING.x());
    cpu.lda(SOURCE.at_y())?.and(2);
    cpu.block(0x11A8, 52)?;
    cpu.lsr(A).sta(actors::SOARING.x());
    cpu.iny().lda(SOURCE.at_y())?.sta(actors::TIMER.x());
    cpu.txa().and(1).sta(actors::TARGET.x());
    cpu.lda(State::Waiting.byte()).sta(actors::STATE.x());
    cpu.lda(0).sta(actors::ANGRY.x());
    cpu.sta(actors::CLIMBING.x());
    cpu.sta(actors::RELOAD.x());
    cpu.jsr(stop_moving)?;
    cpu.block(0x11C4, 6)?.jsr(reload_chase_timer)?;
    cpu.block(0x11C7, 3)?.jmp(dress_enemy)
}

/// Ends a jump or a shot in preparation. Takes X: an enemy. `$11CA-$11D2`
///
/// Takes X. Called by [`spawn_enemy`] and [`trap_enemy`].
pub fn stop_moving(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x11CA)?;
    cpu.block(0x11CA, 20)?;
    cpu.lda(0).sta(actors::RISE.x());
    cpu.sta(actors::LEAPING.x());
    cpu.sta(actors::WINDUP.x());
    cpu.rts()
}

/// One pass: runs each enemy in the way that its state asks. `$11D3-$1201`
///
/// Called by [`round_frame`].
///
/// `$11F7` is patched here.
pub fn actor_loop(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x11D3)?;
    cpu.block(0x11D3, (6, 7))?;
    if cpu.lda(CHAIN_TIMER).is_nonzero() {
        cpu.block(0x11D8, 6 + JMP)?;
        cpu.dec(CHAIN_TIMER);
    } else {
        cpu.block(0x11DE, 4)?;
        cpu.sta(CHAIN);
    }
    cpu.block(0x11E1, 2)?;
    cpu.ldx(2);
    loop {
        cpu.block(0x11E3, (9, 10))?;
        cpu.stx(ACTOR);
        if cpu.lda(actors::STATE.x()).is_nonzero() {
            cpu.block(0x11E9, 28)?;
            cpu.asl(A).tay().lda(Abs(0x1200).y()).sta(JSR_11F7 + 1);
            cpu.lda(Abs(0x1201).y()).sta(JSR_11F7 + 2);
            match cpu.callee() {
                0x120E => cpu.jsr(waiting_enemy)?,
                0x121A => cpu.jsr(hunting_enemy)?,
                0x12AC => cpu.jsr(trapped_enemy)?,
                0x135B => cpu.jsr(tumbling_enemy)?,
                0x137E => cpu.jsr(lying_loot)?,
                0x13B8 => cpu.jsr(rising_points)?,
                _ => cpu.jsr_to(Abs(Patched))?,
            }
        }
        cpu.block(0x11FA, (9, 11))?;
        if cpu.ldx(ACTOR).inx().cpx(8).is_eq() {
            break;
        }
    }
    cpu.block(0x1201, 6)?.rts()
}

/// Counts down the wait before an enemy starts. Takes X: the enemy. `$120E-$1219`
///
/// Takes X. Called by [`actor_loop`].
pub fn waiting_enemy(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x120E)?;
    cpu.block(0x120E, (6, 7))?;
    if cpu.lda(actors::TIMER.x()).is_nonzero() {
        cpu.block(0x1212, 12)?;
        cpu.dec(actors::TIMER.x());
        return cpu.rts();
    }
    cpu.block(0x1215, 12)?;
    cpu.lda(State::Active.byte()).sta(actors::STATE.x());
    cpu.rts()
}

/// Gives an enemy its call, and an angry one another on every second pass. Takes X: the enemy.
/// `$121A-$1232`
///
/// Takes X. Called by [`actor_loop`].
pub fn hunting_enemy(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x121A)?;
    cpu.block(0x121A, 6)?.jsr(call_kind)?;
    cpu.block(0x121D, (10 + JMP, 9))?;
    if cpu.ldx(ACTOR).lda(actors::ANGRY.x()).is_zero()
        || cpu.block(0x1223, (12 + JMP, 11))?.txa().asl(A).eor(FRAME).and(2).is_zero()
    {
        return cpu.goto(player_hit_test);
    }
    cpu.block(0x122B, 6)?.jsr(call_kind)?;
    cpu.block(0x122E, 6)?;
    cpu.ldx(ACTOR);
    cpu.jmp(player_hit_test)
}

/// One call: runs the routine of an enemy's kind. Takes X: the enemy. `$1233-$1246`
///
/// Takes X. Called by [`hunting_enemy`].
pub fn call_kind(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1233)?;
    cpu.block(0x1233, 6)?.jsr(dress_enemy)?;
    cpu.block(0x1236, 29)?;
    cpu.lda(actors::KIND.x()).asl(A).tay();
    cpu.lda(KIND_ROUTINES.y()).sta(JUMP_VECTOR);
    cpu.lda((KIND_ROUTINES + 1).y()).sta(JUMP_VECTOR + 1);
    match cpu.jmp_via(JUMP_VECTOR.abs()) {
        0x142A => cpu.goto(walker),
        0x142F => cpu.goto(armed_walker),
        0x144C => cpu.goto(dropper),
        0x155F => cpu.goto(hopper),
        0x15A3 => cpu.goto(flyer),
        0x15A8 => cpu.goto(fast_flyer),
        other => cpu.goto_address(other),
    }
}

/// Hurts a player that an enemy touches. Takes X: the enemy. `$1247-$1254`
///
/// Takes X. Reached from [`hunting_enemy`].
pub fn player_hit_test(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1247)?;
    cpu.block(0x1247, 8)?;
    cpu.lda(12);
    cpu.jsr(probe_from_actor)?;
    cpu.block(0x124C, 6)?.jsr(find_player_near)?;
    cpu.block(0x124F, (2 + JMP, 3))?;
    if cpu.has_carry() {
        return cpu.goto(hurt_player);
    }
    cpu.block(0x1254, 6)?.rts()
}

/// Chooses a shape and a colour. Takes X: an enemy. `$1255-$126C`
///
/// Takes X. Called by [`spawn_enemy`], [`call_kind`] and [`break_out`].
pub fn dress_enemy(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1255)?;
    cpu.block(0x1255, 12)?;
    cpu.lda(actors::HEADING.x()).asl(A);
    cpu.jsr(animate_enemy)?;
    cpu.block(0x125B, (7, 6))?;
    if cpu.lda(actors::ANGRY.x()).is_zero() {
        return cpu.block(0x126C, 6)?.rts();
    }
    cpu.block(0x125F, (7, 8))?;
    if cpu.lda(FRAME).and(4).is_nonzero() {
        cpu.block(0x1265, 2)?;
        cpu.lda(8);
    }
    cpu.block(0x1267, 14)?;
    cpu.clc().adc(2).sta(actors::COLOUR.x());
    cpu.rts()
}

/// Alternates two shapes, in the kind's colour. Takes X: an enemy, A: the first one's pose.
/// `$126D-$1283`
///
/// Takes A and X. Called by [`dress_enemy`], [`trap_enemy`], [`trapped_enemy`] and [`tumbling_enemy`].
pub fn animate_enemy(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x126D)?;
    cpu.block(0x126D, (34, 35))?;
    cpu.ldy(actors::KIND.x()).clc().adc(KIND_SHAPES.y());
    cpu.sta(actors::SHAPE.x());
    cpu.lda(KIND_COLOURS.y()).sta(actors::COLOUR.x());
    if cpu.lda(FRAME).and(KIND_BEATS.y()).is_nonzero() {
        cpu.block(0x1281, 12)?;
        cpu.inc(actors::SHAPE.x());
        return cpu.rts();
    }
    cpu.block(0x1283, 6)?.rts()
}

/// Turns every enemy angry. `$1284-$128F`
///
/// Reached from [`hurry_up`].
pub fn make_angry(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1284)?;
    cpu.block(0x1284, 4)?;
    cpu.lda(1);
    cpu.ldx(7);
    loop {
        cpu.block(0x1288, (10, 11))?;
        cpu.sta(actors::ANGRY.x());
        if cpu.dex().cpx(2).is_lt() {
            break;
        }
    }
    cpu.block(0x128F, 6)?.rts()
}

/// Puts an enemy in a bubble. Takes X: the enemy. `$1290-$12AB`
///
/// Takes X. Returns A. Called by [`bubble_catch_test`] and [`trap_all_enemies`].
pub fn trap_enemy(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1290)?;
    cpu.block(0x1290, 29)?;
    cpu.lda(State::Trapped.byte()).sta(actors::STATE.x());
    cpu.lda(ROUND).asl(A).asl(A).eor(0xFF).sec().adc(0xFA);
    cpu.sta(actors::TIMER.x());
    cpu.jsr(stop_moving)?;
    cpu.block(0x12A2, 8)?;
    cpu.lda(4);
    cpu.jsr(animate_enemy)?;
    cpu.block(0x12A7, 5)?;
    cpu.lda(8);
    cpu.jmp(play_effect)
}

/// Floats, until a player bursts it or it breaks out. Takes X: an enemy. `$12AC-$12D6`
///
/// Takes X. Called by [`actor_loop`].
pub fn trapped_enemy(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x12AC)?;
    cpu.block(0x12AC, 6)?.jsr(float_to_raft)?;
    cpu.block(0x12AF, 8)?;
    cpu.lda(4);
    cpu.jsr(animate_enemy)?;
    cpu.block(0x12B4, 8)?;
    cpu.lda(15);
    cpu.jsr(probe_from_actor)?;
    cpu.block(0x12B9, 6)?.jsr(find_player_near)?;
    cpu.block(0x12BC, (2, 3))?;
    if cpu.has_carry() {
        cpu.block(0x12BE, 7)?;
        cpu.sty(BURSTER);
        return cpu.jmp(burst_enemy);
    }
    cpu.block(0x12C4, (9, 8))?;
    if cpu.dec(actors::TIMER.x())?.is_zero() {
        return cpu.goto(break_out);
    }
    cpu.block(0x12C8, (8, 9))?;
    if cpu.lda(actors::TIMER.x()).cmp(50).is_lt()
        && cpu.block(0x12CE, (4, 5))?.and(2).is_nonzero()
    {
        cpu.block(0x12D2, 12)?;
        cpu.lda(2).sta(actors::COLOUR.x());
        return cpu.rts();
    }
    cpu.block(0x12D6, 6)?.rts()
}

/// Frees an enemy from its bubble, angry. Takes X: a trapped enemy. `$12D7-$12E6`
///
/// Takes X. Reached from [`trapped_enemy`].
pub fn break_out(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x12D7)?;
    cpu.block(0x12D7, 18)?;
    cpu.lda(State::Active.byte()).sta(actors::STATE.x());
    cpu.lda(1).sta(actors::ANGRY.x());
    cpu.jsr(dress_enemy)?;
    cpu.block(0x12E2, 5)?;
    cpu.lda(9);
    cpu.jmp(play_effect)
}

/// Moves a pixel up or, once high enough, along to its place in the raft. Takes X: a trapped
/// enemy. `$12E7-$1302`
///
/// Takes X. Called by [`trapped_enemy`].
pub fn float_to_raft(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x12E7)?;
    cpu.block(0x12E7, (8, 9))?;
    if cpu.lda(actors::Y.x()).cmp(44).is_ne() {
        cpu.block(0x12ED, (2, 3))?;
        if cpu.is_ge() {
            cpu.block(0x12EF, 12)?;
            cpu.dec(actors::Y.x());
            return cpu.rts();
        }
        cpu.block(0x12F2, 6)?;
        cpu.inc(actors::Y.x());
    }
    cpu.block(0x12F4, (12, 11))?;
    if cpu.lda(actors::X.x()).cmp(Abs(0x13C7).x()).is_eq() {
        return cpu.block(0x12FF, 6)?.rts();
    }
    cpu.block(0x12FB, (2, 4))?;
    if cpu.is_ge() {
        cpu.block(0x12FD, 12)?;
        cpu.dec(actors::X.x());
        return cpu.rts();
    }
    cpu.block(0x1300, 12)?;
    cpu.inc(actors::X.x());
    cpu.rts()
}

/// Bursts a trapped enemy, and then those next to it. Each is worth more than the one before.
/// Takes X: the enemy, burster. `$1303-$135A`
///
/// Takes X. Returns X. Called by [`trapped_enemy`].
pub fn burst_enemy(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1303)?;
    cpu.block(0x1303, (47, 48))?;
    cpu.lda(State::Tumbling.byte()).sta(actors::STATE.x());
    cpu.lda(15).sta(actors::RISE.x());
    cpu.sta(actors::LEAPING.x());
    cpu.ldy(BURSTER).lda(actors::HEADING.abs().y());
    cpu.sta(actors::HEADING.x());
    cpu.lda(20).sta(CHAIN_TIMER);
    cpu.ldy(CHAIN).sty(actors::LOOT.x());
    if cpu.cpy(5).is_lt() {
        cpu.block(0x1323, 6)?;
        cpu.inc(CHAIN);
    }
    cpu.block(0x1326, 15)?;
    cpu.lda(LOOT_VALUES.y());
    cpu.ldy(BURSTER);
    cpu.jsr(add_score)?;
    cpu.block(0x132F, 6)?.jsr(leave_treat_if_due)?;
    cpu.block(0x1332, 8)?;
    cpu.lda(10);
    cpu.jsr(play_effect)?;
    cpu.block(0x1337, 2)?;
    cpu.ldy(7);
    loop {
        cpu.block(0x1339, (9, 10))?;
        cpu.lda(actors::STATE.abs().y());
        if cpu.cmp(State::Trapped.byte()).is_eq() {
            cpu.block(0x1340, 8)?;
            cpu.lda(24);
            cpu.jsr(probe_from_actor)?;
            cpu.block(0x1345, 6)?.jsr(is_near)?;
            cpu.block(0x1348, (2, 3))?;
            if cpu.has_carry() {
                cpu.block(0x134A, 15)?;
                cpu.txa().pha();
                cpu.tya().tax();
                cpu.jsr(burst_enemy)?;
                cpu.block(0x1351, 10)?;
                cpu.txa().tay();
                cpu.pla().tax();
            }
        }
        cpu.block(0x1355, (6, 7))?;
        if cpu.dey().cpy(2).is_lt() {
            break;
        }
    }
    cpu.block(0x135A, 6)?.rts()
}

/// Flies in an arc and lands as loot. Takes X: a burst enemy. `$135B-$137D`
///
/// Takes X. Called by [`actor_loop`].
pub fn tumbling_enemy(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x135B)?;
    cpu.block(0x135B, 8)?;
    cpu.lda(6);
    cpu.jsr(animate_enemy)?;
    cpu.block(0x1360, 11)?;
    cpu.lda(3).sta(SPEED);
    cpu.jsr(move_through_air)?;
    cpu.block(0x1367, (2, 3))?;
    if cpu.has_no_carry() {
        cpu.block(0x1369, 39)?;
        cpu.lda(State::Loot.byte()).sta(actors::STATE.x());
        cpu.lda(0xDC).sta(actors::TIMER.x());
        cpu.ldy(actors::LOOT.x()).lda(LOOT_COLOURS.y());
        cpu.sta(actors::COLOUR.x());
        cpu.tya().adc(0xB2).sta(actors::SHAPE.x());
        return cpu.rts();
    }
    cpu.block(0x137D, 6)?.rts()
}

/// Waits to be collected. Takes X: an actor. `$137E-$13B7`
///
/// Takes X. Called by [`actor_loop`].
pub fn lying_loot(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x137E)?;
    cpu.block(0x137E, 8)?;
    cpu.lda(14);
    cpu.jsr(probe_from_actor)?;
    cpu.block(0x1383, 6)?.jsr(find_player_near)?;
    cpu.block(0x1386, (3, 2))?;
    if cpu.has_no_carry() {
        return cpu.goto(fade_away);
    }
    cpu.block(0x1388, 42)?;
    cpu.lda(PLAYER_COLOURS.y()).sta(actors::COLOUR.x());
    cpu.sty(BURSTER);
    cpu.ldy(actors::LOOT.x()).tya().clc().adc(0xBC);
    cpu.sta(actors::SHAPE.x());
    cpu.lda(LOOT_VALUES.y());
    cpu.ldy(BURSTER);
    cpu.jsr(add_score)?;
    cpu.block(0x13A1, 20)?;
    cpu.lda(State::Points.byte()).sta(actors::STATE.x());
    cpu.lda(20).sta(actors::TIMER.x());
    cpu.lda(11);
    cpu.jsr(play_effect)?;
    cpu.block(0x13AE, (8 + JMP, 9))?;
    if cpu.lda(actors::LOOT.x()).cmp(Loot::Wand.byte()).is_ge() {
        return cpu.goto(take_treat);
    }
    cpu.block(0x13B7, 6)?.rts()
}

/// Shows what the loot was worth. Takes X: an actor. `$13B8-$13BF`
///
/// Takes X. Called by [`actor_loop`].
pub fn rising_points(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x13B8)?;
    cpu.block(0x13B8, 8)?;
    cpu.lda(1);
    cpu.jsr(rise_by)?;
    cpu.block(0x13BD, 3)?.jmp(fade_away)
}

/// Removes an actor when its timer runs out. Takes X: the actor. `$13C0-$13C8`
///
/// Takes X. Reached from [`lying_loot`] and [`rising_points`].
pub fn fade_away(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x13C0)?;
    cpu.block(0x13C0, (8, 9))?;
    if cpu.dec(actors::TIMER.x())?.is_zero() {
        cpu.block(0x13C4, 12)?;
        cpu.lda(State::Absent.byte()).sta(actors::STATE.x());
        return cpu.rts();
    }
    cpu.block(0x13C8, 6)?.rts()
}
