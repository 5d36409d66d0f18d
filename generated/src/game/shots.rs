//! What enemies shoot, throw and drop.

use super::prelude::*;

/// Removes every shot. `$1621-$162B`
///
/// Called by [`begin_scene`].
pub fn clear_shots(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1621)?;
    cpu.block(0x1621, 4)?;
    cpu.lda(ShotKind::NoShot.byte());
    cpu.ldx(LAST_ACTOR);
    loop {
        cpu.block(0x1625, (9, 10))?;
        cpu.sta(shots::KIND.x());
        if cpu.dex().is_minus() {
            break;
        }
    }
    cpu.block(0x162B, 6)?.rts()
}

/// Starts a shot of kind A the way enemy X faces. `$162C-$1647`
///
/// Takes A and X. Called by [`armed_walker`] and [`dropper`].
pub fn fire_shot(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x162C)?;
    cpu.block(0x162C, 44)?;
    cpu.sta(shots::KIND.x());
    cpu.lda(actors::X.x()).sta(shots::X.x());
    cpu.lda(actors::Y.x()).sta(shots::Y.x());
    cpu.lda(actors::HEADING.x()).sta(shots::HEADING.x());
    cpu.lda(0).sta(shots::AGE.x());
    cpu.lda(EFFECT_SHOT);
    cpu.jmp(play_effect)
}

/// Moves and draws every shot. `$1648-$166E`
///
/// Called by [`round_frame`].
pub fn run_shots(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1648)?;
    cpu.block(0x1648, 2)?;
    cpu.ldx(FIRST_ENEMY);
    loop {
        cpu.block(0x164A, (7, 8))?;
        if cpu.lda(shots::KIND.x()).is_nonzero() {
            cpu.block(0x164F, 16)?;
            cpu.stx(ACTOR);
            cpu.inc(shots::AGE.x());
            cpu.jsr(move_shot)?;
            cpu.block(0x1657, (2, 3))?;
            if cpu.has_no_carry() {
                cpu.block(0x1659, 6)?.jsr(shot_hit_test)?;
                cpu.block(0x165C, 6)?.jsr(draw_shot)?;
                cpu.block(0x165F, 3 + JMP)?;
                cpu.ldx(ACTOR);
            } else {
                cpu.block(0x1664, 7)?;
                cpu.lda(ShotKind::NoShot.byte()).sta(shots::KIND.x());
            }
        }
        cpu.block(0x1669, (6, 7))?;
        if cpu.inx().cpx(ACTORS).is_eq() {
            break;
        }
    }
    cpu.block(0x166E, 6)?.rts()
}

/// Moves shot X in the way of its kind. Sets the carry if it is spent, as do the four routines
/// that it leads to. `$166F-$167C`
///
/// Takes X. Returns C. Called by [`run_shots`].
pub fn move_shot(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x166F)?;
    cpu.block(0x166F, 31)?;
    cpu.lda(shots::KIND.x()).asl(A).tay();
    cpu.lda(SHOT_ROUTINES_MINUS_1.y()).pha();
    cpu.lda(SHOT_ROUTINES_MINUS_2.y()).pha();
    cpu.rts()
}

/// Flies straight until it meets a wall. `$1685-$1689`
///
/// Takes X.
pub fn move_squirt(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1685)?;
    cpu.block(0x1685, 5)?;
    cpu.lda(SQUIRT_SPEED);
    cpu.jmp(push_shot)
}

/// Rolls for a while, rebounding from walls. `$168A-$1699`
///
/// Takes X.
pub fn move_lint(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x168A)?;
    cpu.block(0x168A, 8)?;
    cpu.lda(THROW_SPEED);
    cpu.jsr(push_shot)?;
    cpu.block(0x168F, (2, 3))?;
    if cpu.has_carry() {
        cpu.block(0x1691, 6)?.jsr(turn_shot)?;
    }
    cpu.block(0x1694, 13)?;
    cpu.lda(shots::AGE.x()).cmp(LINT_CALLS);
    cpu.rts()
}

/// Flies out, and returns to where it was thrown. `$169A-$16AD`
///
/// Takes X.
pub fn move_peg(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x169A)?;
    cpu.block(0x169A, (10, 9))?;
    if cpu.lda(shots::AGE.x()).cmp(PEG_CALLS).is_ge() {
        return cpu.block(0x16AD, 6)?.rts();
    }
    cpu.block(0x16A1, (4, 5))?;
    if cpu.cmp(PEG_RANGE_CALLS).is_eq() {
        cpu.block(0x16A5, 6)?.jsr(turn_shot)?;
    }
    cpu.block(0x16A8, 5)?;
    cpu.lda(THROW_SPEED);
    cpu.jmp(push_shot)
}

/// Falls through ledges to the floor. `$16AE-$16B9`
///
/// Takes X.
pub fn move_bolt(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x16AE)?;
    cpu.block(0x16AE, 22)?;
    cpu.lda(shots::Y.x()).clc().adc(BOLT_SPEED);
    cpu.sta(shots::Y.x());
    cpu.cmp(BELOW_FLOOR_Y);
    cpu.rts()
}

/// Reverses shot X. `$16BA-$16C2`
///
/// Takes X. Called by [`move_lint`] and [`move_peg`].
pub fn turn_shot(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x16BA)?;
    cpu.block(0x16BA, 18)?;
    cpu.lda(shots::HEADING.x()).eor(Heading::Left.byte());
    cpu.sta(shots::HEADING.x());
    cpu.rts()
}

/// Moves shot X by A pixels the way it faces. Sets the carry if a wall stopped it.
/// `$16C3-$16E8`
///
/// Takes A and X. Returns C. Called by [`move_squirt`], [`move_lint`] and [`move_peg`].
pub fn push_shot(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x16C3)?;
    cpu.block(0x16C3, (9, 10))?;
    cpu.ldy(shots::HEADING.x());
    cpu.clc();
    if cpu.is_nonzero() {
        cpu.block(0x16C9, 4)?;
        cpu.eor(0xFF);
        cpu.sec();
    }
    cpu.block(0x16CC, 28)?;
    cpu.adc(shots::X.x()).sta(PROBE_X);
    cpu.lda(shots::Y.x()).sec().sbc(SHOT_HEIGHT).tay();
    cpu.lda(PROBE_X);
    cpu.jsr(cell_at)?;
    cpu.block(0x16DD, (6, 7))?;
    if cpu.and(CELL_WALL).cmp(CELL_WALL).is_lt() {
        cpu.block(0x16E3, 14)?;
        cpu.lda(PROBE_X).sta(shots::X.x());
        return cpu.rts();
    }
    cpu.block(0x16E8, 6)?.rts()
}

/// Hurts a player that shot X touches. Leaves `PROBE_X` and `PROBE_Y` at the shot.
/// `$16E9-$16FF`
///
/// Takes X. Called by [`run_shots`].
pub fn shot_hit_test(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x16E9)?;
    cpu.block(0x16E9, 27)?;
    cpu.lda(shots::X.x()).sta(PROBE_X);
    cpu.lda(shots::Y.x()).sta(PROBE_Y);
    cpu.lda(SHOT_REACH).sta(REACH);
    cpu.jsr(find_player_near)?;
    cpu.block(0x16FA, (2 + JMP, 3))?;
    if cpu.has_carry() {
        return cpu.goto(hurt_player);
    }
    cpu.block(0x16FF, 6)?.rts()
}

/// Stamps shot X at `PROBE_X` and `PROBE_Y`. `$1700-$170D`
///
/// Takes X. Called by [`run_shots`].
pub fn draw_shot(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1700)?;
    cpu.block(0x1700, 21)?;
    cpu.ldy(shots::KIND.x()).lda(SHOT_COLOURS_MINUS_1.y());
    cpu.sta(INK);
    cpu.lda(SHOT_STAMPS_MINUS_1.y());
    cpu.jmp(draw_stamp)
}
