//! The joysticks, and the autopilot that holds them in the demo.

use super::prelude::*;

/// Makes both ports inputs, which keeps the keyboard out of them. `$0D05-$0D0D`
///
/// Called by [`start`].
pub fn set_up_controls(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0D05)?;
    cpu.block(0x0D05, 16)?;
    cpu.lda(0).sta(CIA1_DIRECTION_A)?;
    cpu.sta(CIA1_DIRECTION_B)?;
    cpu.rts()
}

/// Sets player\_stick and fire\_pressed. `$0D0E-$0D2E`
///
/// Reached from [`next_frame`].
///
/// `$0D2B` is patched by [`engage_autopilot`] and [`release_autopilot`].
pub fn read_controls(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0D0E)?;
    cpu.block(0x0D0E, 2)?;
    cpu.ldx(1);
    loop {
        cpu.block(0x0D10, (42, 43))?;
        cpu.lda(CIA1_PORT_A.x()).and(0x1F).eor(0x1F);
        cpu.sta(players::STICK.x());
        cpu.and(0x10).tay().eor(FIRE_HELD.x());
        cpu.and(players::STICK.x()).sta(FIRE_PRESSED.x());
        cpu.tya().sta(FIRE_HELD.x());
        if cpu.dex().is_minus() {
            break;
        }
    }
    match cpu.block(0x0D2B, 10)?.opcode() {
        0x2C => {
            cpu.block(0x0D2B, 10)?;
            cpu.bit(AUTOPILOT);
            cpu.rts()
        }
        0x4C => cpu.block(0x0D2B, 3)?.jmp(autopilot),
        _ => None,
    }
}

/// Returns carry set if either player has just pressed fire. `$0D2F-$0D37`
///
/// Returns C. Called by [`start`], [`is_demo_over`], [`wait_for_fire`], [`title_screen`] and [`ending_screen`].
pub fn is_fire_pressed(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0D2F)?;
    cpu.block(0x0D2F, 16)?;
    cpu.lda(FIRE_PRESSED).ora(FIRE_PRESSED + 1).cmp(1);
    cpu.rts()
}

/// Patches read\_controls so that the autopilot has the last word. `$0D38-$0D40`
///
/// Called by [`play_demo`].
///
/// Patches [`read_controls`].
pub fn engage_autopilot(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0D38)?;
    cpu.block(0x0D38, 16)?;
    cpu.lda(76).sta(BIT_0D2B);
    cpu.sta(IN_DEMO);
    cpu.rts()
}

/// Gives the sticks back to the players. `$0D41-$0D4B`
///
/// Reached from [`play_demo`].
///
/// Patches [`read_controls`].
pub fn release_autopilot(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0D41)?;
    cpu.block(0x0D41, 18)?;
    cpu.lda(44).sta(BIT_0D2B);
    cpu.lda(0).sta(IN_DEMO);
    cpu.rts()
}

/// Overrides both sticks. `$0D4C-$0D67`
///
/// Reached from [`read_controls`].
pub fn autopilot(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0D4C)?;
    cpu.block(0x0D4C, 2)?;
    cpu.ldx(1);
    loop {
        cpu.block(0x0D4E, (5, 6))?;
        if cpu.lda(IN_STORM).is_nonzero() {
            cpu.block(0x0D52, 6)?.jsr(steer_under_meteor)?;
            cpu.block(0x0D55, JMP)?;
        } else {
            cpu.block(0x0D58, 6)?.jsr(choose_quarry)?;
            cpu.block(0x0D5B, (4, 5))?;
            cpu.lda(0);
            if cpu.has_carry() {
                cpu.block(0x0D5F, 6)?.jsr(steer_to_quarry)?;
            }
        }
        cpu.block(0x0D62, (8, 9))?;
        cpu.sta(players::STICK.x());
        if cpu.dex().is_minus() {
            break;
        }
    }
    cpu.block(0x0D67, 6)?.rts()
}

/// Picks the enemy or loot nearest in height, and rather one of its own pursuers, which keeps
/// the ducks apart. Takes X: a player. Returns Y: an actor, and carry set if there is one.
/// `$0D68-$0D9E`
///
/// Takes X. Returns Y and C. Called by [`autopilot`].
pub fn choose_quarry(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0D68)?;
    cpu.block(0x0D68, 10)?;
    cpu.lda(0xFF).sta(REACH);
    cpu.sta(COUNT);
    cpu.ldy(7);
    loop {
        cpu.block(0x0D70, (9, 10))?;
        cpu.lda(actors::STATE.abs().y());
        if cpu.cmp(State::Active.byte()).is_ge()
            && cpu.block(0x0D77, (4, 5))?.cmp(State::Points.byte()).is_lt()
        {
            cpu.block(0x0D7B, (9, 10))?;
            if cpu.txa().eor(actors::TARGET.abs().y()).is_nonzero() {
                cpu.block(0x0D81, 2)?;
                cpu.lda(40);
            }
            cpu.block(0x0D83, 9)?;
            cpu.sta(DISTANCE);
            cpu.jsr(height_between)?;
            cpu.block(0x0D88, (10, 11))?;
            if cpu.clc().adc(DISTANCE).cmp(REACH).is_lt() {
                cpu.block(0x0D8F, 6)?;
                cpu.sta(REACH);
                cpu.sty(COUNT);
            }
        }
        cpu.block(0x0D93, (6, 7))?;
        if cpu.dey().cpy(2).is_lt() {
            break;
        }
    }
    cpu.block(0x0D98, 14)?;
    cpu.ldy(COUNT);
    cpu.lda(8).cmp(COUNT);
    cpu.rts()
}

/// Takes X, Y: two actors. Returns A: about how far one is above the other. `$0D9F-$0DA9`
///
/// Takes X and Y. Returns A. Called by [`choose_quarry`] and [`steer_to_quarry`].
pub fn height_between(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0D9F)?;
    cpu.block(0x0D9F, (13, 14))?;
    if cpu.lda(actors::Y.abs().y()).sec().sbc(actors::Y.x()).has_no_carry() {
        cpu.block(0x0DA7, 8)?;
        cpu.eor(0xFF);
        return cpu.rts();
    }
    cpu.block(0x0DA9, 6)?.rts()
}

/// Climbs or drops to the quarry's height, and then closes in. Takes X: a player, Y: its
/// quarry. Returns A: the stick. `$0DAA-$0E04`
///
/// Takes X and Y. Returns A. Called by [`autopilot`].
pub fn steer_to_quarry(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0DAA)?;
    cpu.block(0x0DAA, (18, 19))?;
    cpu.lda(8).sta(COUNT);
    if cpu.lda(actors::X.abs().y()).sec().sbc(actors::X.x()).has_no_carry() {
        cpu.block(0x0DB6, 7)?;
        cpu.eor(0xFF);
        cpu.lsr(COUNT);
    }
    cpu.block(0x0DBA, 9)?;
    cpu.sta(DISTANCE);
    cpu.jsr(height_between)?;
    cpu.block(0x0DBF, (4, 5))?;
    if cpu.cmp(16).is_ge() {
        cpu.block(0x0DC3, (13, 14))?;
        cpu.lda(actors::Y.abs().y()).cmp(actors::Y.x());
        cpu.lda(1);
        if cpu.is_ge() {
            cpu.block(0x0DCC, 2)?;
            cpu.lda(2);
        }
        cpu.block(0x0DCE, (7, 9))?;
        if cpu.ldy(DISTANCE).cpy(14).is_lt() {
            return cpu.block(0x0DD4, 6)?.rts();
        }
    } else {
        cpu.block(0x0DD5, (9, 10))?;
        cpu.lda(actors::STATE.abs().y());
        if cpu.cmp(State::Active.byte()).is_eq()
            && cpu.block(0x0DDC, (7, 8))?.lda(DISTANCE).cmp(72).is_lt()
        {
            cpu.block(0x0DE2, (6, 8))?;
            cpu.cmp(36);
            cpu.lda(16);
            if cpu.is_lt() {
                cpu.block(0x0DE8, (14, 15))?;
                cpu.ldy(actors::HEADING.x()).lda(HEADING_STICKS.y());
                if cpu.eor(COUNT).is_nonzero() {
                    cpu.block(0x0DF1, 3)?;
                    cpu.lda(COUNT);
                }
                cpu.block(0x0DF3, 8)?;
                cpu.ora(0x10);
                return cpu.rts();
            }
        } else {
            cpu.block(0x0DF6, (11, 12))?;
            cpu.lda(FRAME).and(0x7F).cmp(1);
            cpu.lda(0);
            if cpu.is_lt() {
                cpu.block(0x0E00, 2)?;
                cpu.lda(1);
            }
        }
    }
    cpu.block(0x0E02, 9)?;
    cpu.ora(COUNT);
    cpu.rts()
}

/// Heads for the lowest meteor that there is still time to shoot. Each duck minds every other
/// slot. Takes X: a player. Returns A: the stick. `$0E07-$0E4F`
///
/// Takes X. Returns A and X. Called by [`autopilot`].
pub fn steer_under_meteor(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0E07)?;
    cpu.block(0x0E07, 15)?;
    cpu.stx(ACTOR);
    cpu.lda(0).sta(PROBE_Y);
    cpu.lda(actors::X.x()).sta(PROBE_X);
    loop {
        cpu.block(0x0E11, (12, 13))?;
        cpu.ldy(RECORD_OFFSETS.x());
        if cpu.lda(meteor_records::KIND.y()).is_nonzero() {
            cpu.block(0x0E19, (4, 5))?;
            if cpu.cmp(MeteorType::Explosion.byte()).is_ne()
                && cpu.block(0x0E1D, (9, 10))?.lda(meteors::Y.x()).cmp(0x80).is_lt()
                && cpu.block(0x0E24, (5, 6))?.cmp(PROBE_Y).is_ge()
            {
                cpu.block(0x0E28, 11)?;
                cpu.sta(PROBE_Y);
                cpu.lda(meteors::X.x()).sta(PROBE_X);
            }
        }
        cpu.block(0x0E2F, (8, 9))?;
        if cpu.inx().inx().cpx(10).is_ge() {
            break;
        }
    }
    cpu.block(0x0E35, (9, 8))?;
    cpu.ldx(ACTOR);
    if cpu.lda(PROBE_Y).is_zero() {
        return cpu.block(0x0E4F, 6)?.rts();
    }
    cpu.block(0x0E3B, (13, 14))?;
    cpu.ldy(8);
    if cpu.lda(PROBE_X).sec().sbc(actors::X.x()).has_no_carry() {
        cpu.block(0x0E44, 4)?;
        cpu.eor(0xFF);
        cpu.ldy(4);
    }
    cpu.block(0x0E48, (6, 7))?;
    cpu.cmp(14);
    cpu.tya();
    if cpu.is_lt() {
        cpu.block(0x0E4D, 8)?;
        cpu.lda(16);
        return cpu.rts();
    }
    cpu.block(0x0E4F, 6)?.rts()
}
