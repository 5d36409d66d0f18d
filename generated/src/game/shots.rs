//! What enemies shoot, throw and drop.

use super::prelude::*;

/// Removes every shot. `$1630-$163A`
///
/// Called by [`begin_scene`].
pub fn clear_shots(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1630)?;
    cpu.block(0x1630, 4)?;
    cpu.lda(ShotKind::NoShot.byte());
    cpu.ldx(7);
    loop {
        cpu.block(0x1634, (9, 10))?;
        cpu.sta(shots::KIND.x());
        if cpu.dex().is_minus() {
            break;
        }
    }
    cpu.block(0x163A, 6)?.rts()
}

/// Starts a shot the way its owner faces. Takes X: an enemy, A: the kind of shot. `$163B-$1656`
///
/// Takes A and X. Called by [`armed_walker`] and [`dropper`].
pub fn fire_shot(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x163B)?;
    cpu.block(0x163B, 44)?;
    cpu.sta(shots::KIND.x());
    cpu.lda(actors::X.x()).sta(shots::X.x());
    cpu.lda(actors::Y.x()).sta(shots::Y.x());
    cpu.lda(actors::HEADING.x()).sta(shots::HEADING.x());
    cpu.lda(0).sta(shots::AGE.x());
    cpu.lda(5);
    cpu.jmp(play_effect)
}

/// Moves and draws every shot. `$1657-$167D`
///
/// Called by [`round_frame`].
pub fn run_shots(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1657)?;
    cpu.block(0x1657, 2)?;
    cpu.ldx(2);
    loop {
        cpu.block(0x1659, (7, 8))?;
        if cpu.lda(shots::KIND.x()).is_nonzero() {
            cpu.block(0x165E, 16)?;
            cpu.stx(ACTOR);
            cpu.inc(shots::AGE.x());
            cpu.jsr(move_shot)?;
            cpu.block(0x1666, (2, 3))?;
            if cpu.has_no_carry() {
                cpu.block(0x1668, 6)?.jsr(shot_hit_test)?;
                cpu.block(0x166B, 6)?.jsr(draw_shot)?;
                cpu.block(0x166E, 3 + JMP)?;
                cpu.ldx(ACTOR);
            } else {
                cpu.block(0x1673, 7)?;
                cpu.lda(ShotKind::NoShot.byte()).sta(shots::KIND.x());
            }
        }
        cpu.block(0x1678, (6, 7))?;
        if cpu.inx().cpx(8).is_eq() {
            break;
        }
    }
    cpu.block(0x167D, 6)?.rts()
}

/// Moves a shot in the way of its kind. Takes X: a shot. Returns carry set if it is spent, as
/// do the four that it leads to. `$167E-$168B`
///
/// Takes X. Returns C. Called by [`run_shots`].
pub fn move_shot(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x167E)?;
    cpu.block(0x167E, 31)?;
    cpu.lda(shots::KIND.x()).asl(A).tay();
    cpu.lda(Abs(0x168B).y()).pha();
    cpu.lda(Abs(0x168A).y()).pha();
    cpu.rts()
}

/// Flies straight until it meets a wall. `$1694-$1698`
///
/// Takes X.
pub fn move_squirt(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1694)?;
    cpu.block(0x1694, 5)?;
    cpu.lda(6);
    cpu.jmp(push_shot)
}

/// Rolls for a while, rebounding from walls. `$1699-$16A8`
///
/// Takes X.
pub fn move_lint(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1699)?;
    cpu.block(0x1699, 8)?;
    cpu.lda(4);
    cpu.jsr(push_shot)?;
    cpu.block(0x169E, (2, 3))?;
    if cpu.has_carry() {
        cpu.block(0x16A0, 6)?.jsr(turn_shot)?;
    }
    cpu.block(0x16A3, 13)?;
    cpu.lda(shots::AGE.x()).cmp(60);
    cpu.rts()
}

/// Flies out, and returns to where it was thrown. `$16A9-$16BC`
///
/// Takes X.
pub fn move_peg(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x16A9)?;
    cpu.block(0x16A9, (10, 9))?;
    if cpu.lda(shots::AGE.x()).cmp(48).is_ge() {
        return cpu.block(0x16BC, 6)?.rts();
    }
    cpu.block(0x16B0, (4, 5))?;
    if cpu.cmp(24).is_eq() {
        cpu.block(0x16B4, 6)?.jsr(turn_shot)?;
    }
    cpu.block(0x16B7, 5)?;
    cpu.lda(4);
    cpu.jmp(push_shot)
}

/// Falls through ledges to the floor. `$16BD-$16C8`
///
/// Takes X.
pub fn move_bolt(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x16BD)?;
    cpu.block(0x16BD, 22)?;
    cpu.lda(shots::Y.x()).clc().adc(4).sta(shots::Y.x());
    cpu.cmp(0xC1);
    cpu.rts()
}

/// Reverses a shot. Takes X: a shot. `$16C9-$16D1`
///
/// Takes X. Called by [`move_lint`] and [`move_peg`].
pub fn turn_shot(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x16C9)?;
    cpu.block(0x16C9, 18)?;
    cpu.lda(shots::HEADING.x()).eor(1);
    cpu.sta(shots::HEADING.x());
    cpu.rts()
}

/// Moves a shot the way it faces. Takes X: a shot, A: pixels. Returns carry set if a wall
/// stopped it. `$16D2-$16F7`
///
/// Takes A and X. Returns C. Called by [`move_squirt`], [`move_lint`] and [`move_peg`].
pub fn push_shot(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x16D2)?;
    cpu.block(0x16D2, (9, 10))?;
    cpu.ldy(shots::HEADING.x());
    cpu.clc();
    if cpu.is_nonzero() {
        cpu.block(0x16D8, 4)?;
        cpu.eor(0xFF);
        cpu.sec();
    }
    cpu.block(0x16DB, 28)?;
    cpu.adc(shots::X.x()).sta(PROBE_X);
    cpu.lda(shots::Y.x()).sec().sbc(4).tay();
    cpu.lda(PROBE_X);
    cpu.jsr(cell_at)?;
    cpu.block(0x16EC, (6, 7))?;
    if cpu.and(2).cmp(2).is_lt() {
        cpu.block(0x16F2, 14)?;
        cpu.lda(PROBE_X).sta(shots::X.x());
        return cpu.rts();
    }
    cpu.block(0x16F7, 6)?.rts()
}

/// Takes X: a shot, and hurts a player that it touches. Leaves probe\_x and probe\_y at the
/// shot. `$16F8-$170E`
///
/// Takes X. Called by [`run_shots`].
pub fn shot_hit_test(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x16F8)?;
    cpu.block(0x16F8, 27)?;
    cpu.lda(shots::X.x()).sta(PROBE_X);
    cpu.lda(shots::Y.x()).sta(PROBE_Y);
    cpu.lda(8).sta(REACH);
    cpu.jsr(find_player_near)?;
    cpu.block(0x1709, (2 + JMP, 3))?;
    if cpu.has_carry() {
        return cpu.goto(hurt_player);
    }
    cpu.block(0x170E, 6)?.rts()
}

/// Stamps a shot. Takes X: a shot, probe\_x, probe\_y: where it is. `$170F-$171C`
///
/// Takes X. Called by [`run_shots`].
pub fn draw_shot(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x170F)?;
    cpu.block(0x170F, 21)?;
    cpu.ldy(shots::KIND.x()).lda((SHOT_STAMPS + 3).y());
    cpu.sta(INK);
    cpu.lda(Abs(0x171C).y());
    cpu.jmp(draw_stamp)
}
