//! The joysticks, and the autopilot that holds them in the demo.

use super::prelude::*;

/// Makes both ports inputs, which keeps the keyboard out of them. `$0D12-$0D1A`
///
/// Called by [`start`].
pub fn set_up_controls(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0D12)?;
    cpu.block(0x0D12, 16)?;
    cpu.lda(0).sta(CIA1_DIRECTION_A)?;
    cpu.sta(CIA1_DIRECTION_B)?;
    cpu.rts()
}

/// Sets player\_stick and fire\_pressed. `$0D1B-$0D3B`
///
/// Reached from [`next_frame`].
///
/// `$0D38` is patched by [`engage_autopilot`] and [`release_autopilot`].
pub fn read_controls(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0D1B)?;
    cpu.block(0x0D1B, 2)?;
    cpu.ldx(1);
    loop {
        cpu.block(0x0D1D, (42, 43))?;
        cpu.lda(CIA1_PORT_A.x()).and(0x1F).eor(0x1F);
        cpu.sta(players::STICK.x());
        cpu.and(0x10).tay().eor(FIRE_HELD.x());
        cpu.and(players::STICK.x()).sta(FIRE_PRESSED.x());
        cpu.tya().sta(FIRE_HELD.x());
        if cpu.dex().is_minus() {
            break;
        }
    }
    match cpu.block(0x0D38, 10)?.opcode() {
        0x2C => {
            cpu.block(0x0D38, 10)?;
            cpu.bit(AUTOPILOT);
            cpu.rts()
        }
        0x4C => cpu.block(0x0D38, 3)?.jmp(autopilot),
        _ => None,
    }
}

/// Returns carry set if either player has just pressed fire. `$0D3C-$0D44`
///
/// Returns C. Called by [`start`], [`is_demo_over`], [`wait_for_fire`], [`title_screen`] and [`ending_screen`].
pub fn is_fire_pressed(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0D3C)?;
    cpu.block(0x0D3C, 16)?;
    cpu.lda(FIRE_PRESSED).ora(FIRE_PRESSED + 1).cmp(1);
    cpu.rts()
}

/// Patches read\_controls so that the autopilot has the last word. `$0D45-$0D4D`
///
/// Called by [`play_demo`].
///
/// Patches [`read_controls`].
pub fn engage_autopilot(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0D45)?;
    cpu.block(0x0D45, 16)?;
    cpu.lda(76).sta(BIT_0D38);
    cpu.sta(IN_DEMO);
    cpu.rts()
}

/// Gives the sticks back to the players. `$0D4E-$0D58`
///
/// Reached from [`play_demo`].
///
/// Patches [`read_controls`].
pub fn release_autopilot(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0D4E)?;
    cpu.block(0x0D4E, 18)?;
    cpu.lda(44).sta(BIT_0D38);
    cpu.lda(0).sta(IN_DEMO);
    cpu.rts()
}

/// Overrides both sticks. `$0D59-$0D74`
///
/// Reached from [`read_controls`].
pub fn autopilot(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0D59)?;
    cpu.block(0x0D59, 2)?;
    cpu.ldx(1);
    loop {
        cpu.block(0x0D5B, (5, 6))?;
        if cpu.lda(IN_STORM).is_nonzero() {
            cpu.block(0x0D5F, 6)?.jsr(steer_under_meteor)?;
            cpu.block(0x0D62, JMP)?;
        } else {
            cpu.block(0x0D65, 6)?.jsr(choose_quarry)?;
            cpu.block(0x0D68, (4, 5))?;
            cpu.lda(0);
            if cpu.has_carry() {
                cpu.block(0x0D6C, 6)?.jsr(steer_to_quarry)?;
            }
        }
        cpu.block(0x0D6F, (8, 9))?;
        cpu.sta(players::STICK.x());
        if cpu.dex().is_minus() {
            break;
        }
    }
    cpu.block(0x0D74, 6)?.rts()
}

/// Picks the enemy or loot nearest in height. Takes X: a player. Returns Y: an actor, and carry
/// set if there is one. `$0D75-$0DA5`
///
/// Takes X. Returns Y and C. Called by [`autopilot`].
pub fn choose_quarry(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0D75)?;
    cpu.block(0x0D75, 10)?;
    cpu.lda(0xFF).sta(REACH);
    cpu.sta(COUNT);
    cpu.ldy(7);
    loop {
        cpu.block(0x0D7D, (9, 10))?;
        if cpu.lda(actors::STATE.abs().y()).cmp(2).is_ge()
            && cpu.block(0x0D84, (4, 5))?.cmp(6).is_lt()
        {
            cpu.block(0x0D88, (13, 14))?;
            if cpu.lda(actors::Y.abs().y()).sec().sbc(actors::Y.x()).has_no_carry() {
                cpu.block(0x0D90, 2)?;
                cpu.eor(0xFF);
            }
            cpu.block(0x0D92, (5, 6))?;
            if cpu.cmp(REACH).is_lt() {
                cpu.block(0x0D96, 6)?;
                cpu.sta(REACH);
                cpu.sty(COUNT);
            }
        }
        cpu.block(0x0D9A, (6, 7))?;
        if cpu.dey().cpy(2).is_lt() {
            break;
        }
    }
    cpu.block(0x0D9F, 14)?;
    cpu.ldy(COUNT);
    cpu.lda(8).cmp(COUNT);
    cpu.rts()
}

/// Climbs or drops to the quarry's height, and then closes in. Takes X: a player, Y: its
/// quarry, reach: how far above or below that is. Returns A: the stick. `$0DA6-$0DED`
///
/// Takes X and Y. Returns A. Called by [`autopilot`].
pub fn steer_to_quarry(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0DA6)?;
    cpu.block(0x0DA6, (18, 19))?;
    cpu.lda(8).sta(COUNT);
    if cpu.lda(actors::X.abs().y()).sec().sbc(actors::X.x()).has_no_carry() {
        cpu.block(0x0DB2, 7)?;
        cpu.eor(0xFF);
        cpu.lsr(COUNT);
    }
    cpu.block(0x0DB6, (10, 11))?;
    cpu.sta(DISTANCE);
    if cpu.lda(REACH).cmp(16).is_ge() {
        cpu.block(0x0DBE, (13, 14))?;
        cpu.lda(actors::Y.abs().y()).cmp(actors::Y.x());
        cpu.lda(1);
        if cpu.is_ge() {
            cpu.block(0x0DC7, 2 + JMP)?;
            cpu.lda(2);
        }
    } else {
        cpu.block(0x0DCB, (10, 9))?;
        if cpu.lda(actors::STATE.abs().y()).cmp(2).is_ne()
            || cpu.block(0x0DD2, (8, 7))?.lda(DISTANCE).cmp(72).is_ge()
        {
            cpu.block(0x0DE9, 2)?;
            cpu.lda(0);
        } else if cpu.block(0x0DD8, (6, 7))?.cmp(36).lda(16).is_lt() {
            cpu.block(0x0DDE, (11, 12))?;
            cpu.lda(FRAME).and(3).cmp(1);
            cpu.lda(16);
            if cpu.is_ge() {
                return cpu.block(0x0DE8, 6)?.rts();
            }
        }
    }
    cpu.block(0x0DEB, 9)?;
    cpu.ora(COUNT);
    cpu.rts()
}

/// Heads for the lowest meteor that there is still time to shoot. Each duck minds every other
/// slot. Takes X: a player. Returns A: the stick. `$0DEE-$0E36`
///
/// Takes X. Returns A and X. Called by [`autopilot`].
pub fn steer_under_meteor(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0DEE)?;
    cpu.block(0x0DEE, 15)?;
    cpu.stx(ACTOR);
    cpu.lda(0).sta(PROBE_Y);
    cpu.lda(actors::X.x()).sta(PROBE_X);
    loop {
        cpu.block(0x0DF8, (12, 13))?;
        cpu.ldy(RECORD_OFFSETS.x());
        if cpu.lda(meteor_records::KIND.y()).is_nonzero()
            && cpu.block(0x0E00, (4, 5))?.cmp(4).is_ne()
            && cpu.block(0x0E04, (9, 10))?.lda(meteors::Y.x()).cmp(0x80).is_lt()
            && cpu.block(0x0E0B, (5, 6))?.cmp(PROBE_Y).is_ge()
        {
            cpu.block(0x0E0F, 11)?;
            cpu.sta(PROBE_Y);
            cpu.lda(meteors::X.x()).sta(PROBE_X);
        }
        cpu.block(0x0E16, (8, 10))?;
        if cpu.inx().inx().cpx(10).is_ge() {
            break;
        }
    }
    cpu.block(0x0E1C, (9, 8))?;
    cpu.ldx(ACTOR);
    if cpu.lda(PROBE_Y).is_zero() {
        return cpu.block(0x0E36, 6)?.rts();
    }
    cpu.block(0x0E22, (13, 14))?;
    cpu.ldy(8);
    if cpu.lda(PROBE_X).sec().sbc(actors::X.x()).has_no_carry() {
        cpu.block(0x0E2B, 4)?;
        cpu.eor(0xFF);
        cpu.ldy(4);
    }
    cpu.block(0x0E2F, (6, 7))?;
    cpu.cmp(14);
    cpu.tya();
    if cpu.is_lt() {
        cpu.block(0x0E34, 8)?;
        cpu.lda(16);
        return cpu.rts();
    }
    cpu.block(0x0E36, 6)?.rts()
}
