//! The joysticks, and the autopilot that holds them in the demo.

use super::prelude::*;

/// Makes both ports inputs, which keeps the keyboard out of them. `$0CF6-$0CFE`
///
/// Called by [`start`].
pub fn set_up_controls(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0CF6)?;
    cpu.block(0x0CF6, 16)?;
    cpu.lda(0).sta(CIA1_DIRECTION_A)?;
    cpu.sta(CIA1_DIRECTION_B)?;
    cpu.rts()
}

/// Reads each player's stick, and sets `FIRE_PRESSED`. `$0CFF-$0D1F`
///
/// Reached from [`next_frame`].
///
/// `$0D1C` is patched by [`engage_autopilot`] and [`release_autopilot`].
pub fn read_controls(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0CFF)?;
    cpu.block(0x0CFF, 2)?;
    cpu.ldx(LAST_PLAYER);
    loop {
        cpu.block(0x0D01, (42, 43))?;
        cpu.lda(CIA1_PORT_A.x()).and(JOY_ALL).eor(JOY_ALL);
        cpu.sta(players::STICK.x());
        cpu.and(JOY_FIRE).tay().eor(FIRE_HELD.x());
        cpu.and(players::STICK.x()).sta(FIRE_PRESSED.x());
        cpu.tya().sta(FIRE_HELD.x());
        if cpu.dex().is_minus() {
            break;
        }
    }
    match cpu.block(0x0D1C, 10)?.opcode() {
        0x2C => {
            cpu.block(0x0D1C, 10)?;
            cpu.bit(AUTOPILOT);
            cpu.rts()
        }
        0x4C => cpu.block(0x0D1C, 3)?.jmp(autopilot),
        _ => None,
    }
}

/// Sets the carry if either player has just pressed fire. `$0D20-$0D28`
///
/// Returns C. Called by [`start`], [`is_demo_over`], [`wait_for_fire`], [`title_screen`] and [`ending_screen`].
pub fn is_fire_pressed(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0D20)?;
    cpu.block(0x0D20, 16)?;
    cpu.lda(FIRE_PRESSED).ora(FIRE_PRESSED + 1).cmp(1);
    cpu.rts()
}

/// Patches `read_controls` so that the autopilot has the last word. `$0D29-$0D31`
///
/// Called by [`play_demo`].
///
/// Patches [`read_controls`].
pub fn engage_autopilot(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0D29)?;
    cpu.block(0x0D29, 16)?;
    cpu.lda(OPCODE_JMP).sta(BIT_0D1C);
    cpu.sta(IN_DEMO);
    cpu.rts()
}

/// Gives the sticks back to the players. `$0D32-$0D3C`
///
/// Reached from [`play_demo`].
///
/// Patches [`read_controls`].
pub fn release_autopilot(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0D32)?;
    cpu.block(0x0D32, 18)?;
    cpu.lda(OPCODE_BIT).sta(BIT_0D1C);
    cpu.lda(0).sta(IN_DEMO);
    cpu.rts()
}

/// Overrides both sticks. `$0D3D-$0D58`
///
/// Reached from [`read_controls`].
pub fn autopilot(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0D3D)?;
    cpu.block(0x0D3D, 2)?;
    cpu.ldx(LAST_PLAYER);
    loop {
        cpu.block(0x0D3F, (5, 6))?;
        if cpu.lda(IN_STORM).is_nonzero() {
            cpu.block(0x0D43, 6)?.jsr(steer_under_meteor)?;
            cpu.block(0x0D46, JMP)?;
        } else {
            cpu.block(0x0D49, 6)?.jsr(choose_quarry)?;
            cpu.block(0x0D4C, (4, 5))?;
            cpu.lda(0);
            if cpu.has_carry() {
                cpu.block(0x0D50, 6)?.jsr(steer_to_quarry)?;
            }
        }
        cpu.block(0x0D53, (8, 9))?;
        cpu.sta(players::STICK.x());
        if cpu.dex().is_minus() {
            break;
        }
    }
    cpu.block(0x0D58, 6)?.rts()
}

/// Picks for player X the enemy or loot nearest in height, and rather one of its own pursuers,
/// which keeps the ducks apart. If there is one, puts it in Y and sets the carry. `$0D59-$0D8F`
///
/// Takes X. Returns Y and C. Called by [`autopilot`].
pub fn choose_quarry(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0D59)?;
    cpu.block(0x0D59, 10)?;
    cpu.lda(0xFF).sta(REACH);
    cpu.sta(COUNT);
    cpu.ldy(LAST_ACTOR);
    loop {
        cpu.block(0x0D61, (9, 10))?;
        cpu.lda(actors::STATE.abs().y());
        if cpu.cmp(State::Active.byte()).is_ge()
            && cpu.block(0x0D68, (4, 5))?.cmp(State::Points.byte()).is_lt()
        {
            cpu.block(0x0D6C, (9, 10))?;
            if cpu.txa().eor(actors::TARGET.abs().y()).is_nonzero() {
                cpu.block(0x0D72, 2)?;
                cpu.lda(AUTOPILOT_LOYALTY);
            }
            cpu.block(0x0D74, 9)?;
            cpu.sta(DISTANCE);
            cpu.jsr(height_between)?;
            cpu.block(0x0D79, (10, 11))?;
            if cpu.clc().adc(DISTANCE).cmp(REACH).is_lt() {
                cpu.block(0x0D80, 6)?;
                cpu.sta(REACH);
                cpu.sty(COUNT);
            }
        }
        cpu.block(0x0D84, (6, 7))?;
        if cpu.dey().cpy(FIRST_ENEMY).is_lt() {
            break;
        }
    }
    cpu.block(0x0D89, 14)?;
    cpu.ldy(COUNT);
    cpu.lda(ACTORS).cmp(COUNT);
    cpu.rts()
}

/// Puts in A about how far one of actors X and Y is above the other. `$0D90-$0D9A`
///
/// Takes X and Y. Returns A. Called by [`choose_quarry`] and [`steer_to_quarry`].
pub fn height_between(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0D90)?;
    cpu.block(0x0D90, (13, 14))?;
    if cpu.lda(actors::Y.abs().y()).sec().sbc(actors::Y.x()).has_no_carry() {
        cpu.block(0x0D98, 8)?;
        cpu.eor(0xFF);
        return cpu.rts();
    }
    cpu.block(0x0D9A, 6)?.rts()
}

/// Puts in A the stick that takes player X to actor Y's height, and then closes in.
/// `$0D9B-$0DF5`
///
/// Takes X and Y. Returns A. Called by [`autopilot`].
pub fn steer_to_quarry(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0D9B)?;
    cpu.block(0x0D9B, (18, 19))?;
    cpu.lda(JOY_RIGHT).sta(COUNT);
    if cpu.lda(actors::X.abs().y()).sec().sbc(actors::X.x()).has_no_carry() {
        cpu.block(0x0DA7, 7)?;
        cpu.eor(0xFF);
        cpu.lsr(COUNT);
    }
    cpu.block(0x0DAB, 9)?;
    cpu.sta(DISTANCE);
    cpu.jsr(height_between)?;
    'to_0df3: {
        cpu.block(0x0DB0, (4, 5))?;
        if cpu.cmp(CATCH_REACH).is_ge() {
            cpu.block(0x0DB4, (13, 14))?;
            cpu.lda(actors::Y.abs().y()).cmp(actors::Y.x());
            cpu.lda(JOY_UP);
            if cpu.is_ge() {
                cpu.block(0x0DBD, 2)?;
                cpu.lda(JOY_DOWN);
            }
            cpu.block(0x0DBF, (7, 8))?;
            if cpu.ldy(DISTANCE).cpy(AUTOPILOT_AIM).is_lt() {
                return cpu.block(0x0DC5, 6)?.rts();
            }
        } else {
            cpu.block(0x0DC6, (9, 10))?;
            cpu.lda(actors::STATE.abs().y());
            if cpu.cmp(State::Active.byte()).is_eq() {
                cpu.block(0x0DCD, (7, 8))?;
                if cpu.lda(DISTANCE).cmp(AUTOPILOT_RANGE).is_lt() {
                    cpu.block(0x0DD3, (7, 6))?;
                    cpu.cmp(AUTOPILOT_CAUTION);
                    cpu.lda(JOY_FIRE);
                    if cpu.is_ge() {
                        break 'to_0df3;
                    }
                    cpu.block(0x0DD9, (14, 15))?;
                    cpu.ldy(actors::HEADING.x()).lda(HEADING_STICKS.y());
                    if cpu.eor(COUNT).is_nonzero() {
                        cpu.block(0x0DE2, 3)?;
                        cpu.lda(COUNT);
                    }
                    cpu.block(0x0DE4, 8)?;
                    cpu.ora(JOY_FIRE);
                    return cpu.rts();
                }
            }
            cpu.block(0x0DE7, (11, 12))?;
            cpu.lda(FRAME).and(0x7F).cmp(1);
            cpu.lda(0);
            if cpu.is_lt() {
                cpu.block(0x0DF1, 2)?;
                cpu.lda(JOY_UP);
            }
        }
    }
    cpu.block(0x0DF3, 9)?;
    cpu.ora(COUNT);
    cpu.rts()
}

/// Puts in A the stick that takes player X under the lowest meteor that there is still time to
/// shoot. Each duck minds every other slot. `$0DF8-$0E40`
///
/// Takes X. Returns A and X. Called by [`autopilot`].
pub fn steer_under_meteor(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0DF8)?;
    cpu.block(0x0DF8, 15)?;
    cpu.stx(ACTOR);
    cpu.lda(0).sta(PROBE_Y);
    cpu.lda(actors::X.x()).sta(PROBE_X);
    loop {
        cpu.block(0x0E02, (12, 13))?;
        cpu.ldy(RECORD_OFFSETS.x());
        if cpu.lda(meteor_records::KIND.y()).is_nonzero() {
            cpu.block(0x0E0A, (4, 5))?;
            if cpu.cmp(MeteorType::Explosion.byte()).is_ne() {
                cpu.block(0x0E0E, (9, 10))?;
                if cpu.lda(meteors::Y.x()).cmp(AUTOPILOT_CEILING).is_lt()
                    && cpu.block(0x0E15, (5, 6))?.cmp(PROBE_Y).is_ge()
                {
                    cpu.block(0x0E19, 11)?;
                    cpu.sta(PROBE_Y);
                    cpu.lda(meteors::X.x()).sta(PROBE_X);
                }
            }
        }
        cpu.block(0x0E20, (8, 9))?;
        if cpu.inx().inx().cpx(METEORS).is_ge() {
            break;
        }
    }
    cpu.block(0x0E26, (9, 8))?;
    cpu.ldx(ACTOR);
    if cpu.lda(PROBE_Y).is_zero() {
        return cpu.block(0x0E40, 6)?.rts();
    }
    cpu.block(0x0E2C, (13, 14))?;
    cpu.ldy(JOY_RIGHT);
    if cpu.lda(PROBE_X).sec().sbc(actors::X.x()).has_no_carry() {
        cpu.block(0x0E35, 4)?;
        cpu.eor(0xFF);
        cpu.ldy(JOY_LEFT);
    }
    cpu.block(0x0E39, (6, 7))?;
    cpu.cmp(AUTOPILOT_AIM);
    cpu.tya();
    if cpu.is_lt() {
        cpu.block(0x0E3E, 8)?;
        cpu.lda(JOY_FIRE);
        return cpu.rts();
    }
    cpu.block(0x0E40, 6)?.rts()
}
