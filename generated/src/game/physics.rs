//! Moving an actor through the map, and telling whether two things touch.

use super::prelude::*;

/// Looks a point up in the map. Takes A, Y: a point's x and y. Returns A and the flags: the
/// cell there. `$0E50-$0E68`
///
/// Takes A and Y. Returns A, Z and N. Called by [`cell_at_height`], [`can_stand_at`], [`jump_player`], [`is_gap_ahead`], [`is_flight_blocked_vertically`], [`push_shot`]
/// and [`blown_bubble`].
pub fn cell_at(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0E50)?;
    cpu.block(0x0E50, 50)?;
    cpu.lsr(A).lsr(A).lsr(A).sta(MAP_COLUMN);
    cpu.tya().lsr(A).lsr(A).lsr(A).tay();
    cpu.lda(MAP_ROWS_LOW.y()).sta(MAP_POINTER);
    cpu.lda(MAP_ROWS_HIGH.y()).sta(MAP_POINTER + 1);
    cpu.ldy(MAP_COLUMN).lda(MAP_POINTER.at_y())?;
    cpu.rts()
}

/// Looks up a cell beside an actor. Takes X: an actor, A: a height above its feet, probe\_x.
/// Returns A and the flags: the cell there. `$0E69-$0E73`
///
/// Takes A and X. Returns A and Z. Called by [`step_forward`], [`is_ledge_above`] and [`is_flight_blocked_ahead`].
pub fn cell_at_height(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0E69)?;
    cpu.block(0x0E69, 16)?;
    cpu.eor(0xFF).sec().adc(actors::Y.x()).tay();
    cpu.lda(PROBE_X);
    cpu.jmp(cell_at)
}

/// Takes X: an actor, A: a distance. Returns A: the x that far in front of it. `$0E74-$0E81`
///
/// Takes A and X. Returns A. Called by [`step_forward`], [`is_gap_ahead`], [`fly`] and [`is_flight_blocked_ahead`].
pub fn ahead_by(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0E74)?;
    cpu.block(0x0E74, (6, 7))?;
    if cpu.ldy(actors::HEADING.x()).is_nonzero() {
        cpu.block(0x0E78, 14)?;
        cpu.eor(0xFF).sec().adc(actors::X.x());
        return cpu.rts();
    }
    cpu.block(0x0E7E, 12)?;
    cpu.clc().adc(actors::X.x());
    cpu.rts()
}

/// Reverses an actor's heading. Takes X: an actor. `$0E82-$0E88`
///
/// Takes X. Called by [`advance`] and [`fly`].
pub fn turn_round(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0E82)?;
    cpu.block(0x0E82, 16)?;
    cpu.lda(actors::HEADING.x()).eor(1);
    cpu.sta(actors::HEADING.x());
    cpu.rts()
}

/// Takes X: an actor. Returns carry set if it has ground under its feet. `$0E89-$0E95`
///
/// Takes X. Returns C. Called by [`jump_player`], [`move_through_air`] and [`is_free_to_shoot`].
pub fn is_standing(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0E89)?;
    cpu.block(0x0E89, (8, 9))?;
    if cpu.lda(actors::Y.x()).and(7).is_zero() {
        cpu.block(0x0E8F, 7)?;
        cpu.lda(actors::Y.x());
        return cpu.jmp(can_stand_at);
    }
    cpu.block(0x0E94, 8)?;
    cpu.clc();
    cpu.rts()
}

/// Takes X: an actor, A: the y of a row's top. Returns carry set if either foot would find
/// ground there, and probe\_y: that y. `$0E96-$0EAE`
///
/// Takes A and X. Returns C. Called by [`is_standing`] and [`fall_by`].
pub fn can_stand_at(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0E96)?;
    cpu.block(0x0E96, 19)?;
    cpu.sta(PROBE_Y);
    cpu.tay();
    cpu.lda(actors::X.x()).sec().sbc(5);
    cpu.jsr(cell_at)?;
    cpu.block(0x0EA1, (2, 3))?;
    if cpu.is_plus() {
        cpu.block(0x0EA3, 17)?;
        cpu.ldy(PROBE_Y);
        cpu.lda(actors::X.x()).clc().adc(4);
        cpu.jsr(cell_at)?;
    }
    cpu.block(0x0EAD, 8)?;
    cpu.asl(A);
    cpu.rts()
}

/// Moves an actor the way it faces. Takes X: an actor, A: pixels. Returns carry set if a wall
/// stopped it. `$0EAF-$0ED5`
///
/// Takes A and X. Returns C. Called by [`walk_player`] and [`advance`].
pub fn step_forward(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0EAF)?;
    cpu.block(0x0EAF, 13)?;
    cpu.sta(STRIDE);
    cpu.clc().adc(7);
    cpu.jsr(ahead_by)?;
    cpu.block(0x0EB7, 11)?;
    cpu.sta(PROBE_X);
    cpu.lda(1);
    cpu.jsr(cell_at_height)?;
    cpu.block(0x0EBE, (4, 5))?;
    if cpu.and(2).is_zero() {
        cpu.block(0x0EC2, 8)?;
        cpu.lda(12);
        cpu.jsr(cell_at_height)?;
        cpu.block(0x0EC7, (4, 5))?;
        if cpu.and(2).is_zero() {
            cpu.block(0x0ECB, 9)?;
            cpu.lda(STRIDE);
            cpu.jsr(ahead_by)?;
            cpu.block(0x0ED0, 12)?;
            cpu.sta(actors::X.x());
            cpu.clc();
            return cpu.rts();
        }
    }
    cpu.block(0x0ED4, 8)?;
    cpu.sec();
    cpu.rts()
}

/// Moves an actor up, as far as the top of the field. Takes X: the actor, A: pixels.
/// `$0ED6-$0EE5`
///
/// Takes A and X. Called by [`jump_player`], [`dying_player`], [`rising_points`], [`move_through_air`]
/// and [`fly`].
pub fn rise_by(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0ED6)?;
    cpu.block(0x0ED6, (11, 10))?;
    if cpu.eor(0xFF).sec().adc(actors::Y.x()).has_no_carry()
        || cpu.block(0x0EDD, (4, 5))?.cmp(24).is_lt()
    {
        cpu.block(0x0EE1, 2)?;
        cpu.lda(24);
    }
    cpu.block(0x0EE3, 10)?;
    cpu.sta(actors::Y.x());
    cpu.rts()
}

/// Moves an actor down, and round to the top if it leaves the field. Takes X: an actor, A: up
/// to 8 pixels. Returns carry set if it landed. `$0EE6-$0F08`
///
/// Takes A and X. Returns C. Called by [`jump_player`] and [`move_through_air`].
pub fn fall_by(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0EE6)?;
    cpu.block(0x0EE6, (17, 18))?;
    cpu.clc().adc(actors::Y.x()).sta(STRIDE);
    if cpu.and(0xF8).cmp(actors::Y.x()).is_ne() && cpu.block(0x0EF1, (2, 3))?.is_ge() {
        cpu.block(0x0EF3, 6)?.jsr(can_stand_at)?;
        cpu.block(0x0EF6, (2, 3))?;
        if cpu.has_carry() {
            cpu.block(0x0EF8, 13)?;
            cpu.lda(PROBE_Y).sta(actors::Y.x());
            return cpu.rts();
        }
    }
    cpu.block(0x0EFD, (7, 8))?;
    if cpu.lda(STRIDE).cmp(0xDC).is_ge() {
        cpu.block(0x0F03, 4)?;
        cpu.lda(0);
        cpu.clc();
    }
    cpu.block(0x0F06, 10)?;
    cpu.sta(actors::Y.x());
    cpu.rts()
}

/// Takes X: an actor, A: a reach. Sets up is\_near to measure from that actor. `$0F09-$0F13`
///
/// Takes A and X. Called by [`player_hit_test`], [`trapped_enemy`], [`burst_enemy`], [`lying_loot`]
/// and [`meteor_hit_test`].
pub fn probe_from_actor(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0F09)?;
    cpu.block(0x0F09, 23)?;
    cpu.sta(REACH);
    cpu.lda(actors::X.x()).sta(PROBE_X);
    cpu.lda(actors::Y.x()).sta(PROBE_Y);
    cpu.rts()
}

/// Takes Y: an actor, probe\_x, probe\_y, reach. Returns carry set if it is within reach on
/// both axes. `$0F14-$0F39`
///
/// Takes Y. Returns A and C. Called by [`find_player_near`], [`burst_enemy`] and [`bubble_catch_test`].
pub fn is_near(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0F14)?;
    cpu.block(0x0F14, (12, 13))?;
    if cpu.lda(actors::Y.abs().y()).sec().sbc(PROBE_Y).has_no_carry() {
        cpu.block(0x0F1C, 4)?;
        cpu.eor(0xFF).adc(1);
    }
    cpu.block(0x0F20, (12, 11))?;
    cpu.sta(DISTANCE);
    if cpu.lda(REACH).cmp(DISTANCE).is_lt() {
        return cpu.block(0x0F39, 6)?.rts();
    }
    cpu.block(0x0F28, (10, 11))?;
    if cpu.lda(actors::X.abs().y()).sbc(PROBE_X).has_no_carry() {
        cpu.block(0x0F2F, 4)?;
        cpu.eor(0xFF).adc(1);
    }
    cpu.block(0x0F33, 15)?;
    cpu.sta(DISTANCE);
    cpu.lda(REACH).cmp(DISTANCE);
    cpu.rts()
}

/// Takes probe\_x, probe\_y, reach. Returns carry set and Y: a living player within reach, if
/// there is one. `$0F3A-$0F4C`
///
/// Returns A, Y and C. Called by [`player_hit_test`], [`trapped_enemy`], [`lying_loot`], [`shot_hit_test`]
/// and [`bubble_touch_test`].
pub fn find_player_near(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0F3A)?;
    cpu.block(0x0F3A, 2)?;
    cpu.ldy(1);
    loop {
        cpu.block(0x0F3C, (9, 10))?;
        cpu.lda(actors::STATE.abs().y());
        if cpu.cmp(State::Active.byte()).is_eq() {
            cpu.block(0x0F43, 6)?.jsr(is_near)?;
            cpu.block(0x0F46, (3, 2))?;
            if cpu.has_carry() {
                break;
            }
        }
        cpu.block(0x0F48, (4, 5))?;
        if cpu.dey().is_minus() {
            cpu.block(0x0F4B, 8)?;
            cpu.clc();
            return cpu.rts();
        }
    }
    cpu.block(0x0F4C, 6)?.rts()
}
