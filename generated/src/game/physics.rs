//! Moving an actor through the map, and telling whether two things touch.

use super::prelude::*;

/// Loads A with the map's cell at the point (A, Y). `$0E41-$0E59`
///
/// Takes A and Y. Returns A, Z and N. Called by [`cell_at_height`], [`can_stand_at`], [`jump_player`], [`is_gap_ahead`], [`is_flight_blocked_vertically`], [`push_shot`]
/// and [`blown_bubble`].
pub fn cell_at(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0E41)?;
    cpu.block(0x0E41, 50)?;
    cpu.lsr(A).lsr(A).lsr(A).sta(MAP_COLUMN);
    cpu.tya().lsr(A).lsr(A).lsr(A).tay();
    cpu.lda(MAP_ROWS_LOW.y()).sta(MAP_POINTER);
    cpu.lda(MAP_ROWS_HIGH.y()).sta(MAP_POINTER + 1);
    cpu.ldy(MAP_COLUMN).lda(MAP_POINTER.at_y())?;
    cpu.rts()
}

/// Loads A with the cell at `PROBE_X`, A pixels above actor X's feet. `$0E5A-$0E64`
///
/// Takes A and X. Returns A and Z. Called by [`step_forward`], [`is_ledge_above`] and [`is_flight_blocked_ahead`].
pub fn cell_at_height(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0E5A)?;
    cpu.block(0x0E5A, 16)?;
    cpu.eor(0xFF).sec().adc(actors::Y.x()).tay();
    cpu.lda(PROBE_X);
    cpu.jmp(cell_at)
}

/// Puts in A the x that is A pixels in front of actor X. `$0E65-$0E72`
///
/// Takes A and X. Returns A. Called by [`step_forward`], [`is_gap_ahead`], [`fly`] and [`is_flight_blocked_ahead`].
pub fn ahead_by(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0E65)?;
    cpu.block(0x0E65, (6, 7))?;
    if cpu.ldy(actors::HEADING.x()).is_nonzero() {
        cpu.block(0x0E69, 14)?;
        cpu.eor(0xFF).sec().adc(actors::X.x());
        return cpu.rts();
    }
    cpu.block(0x0E6F, 12)?;
    cpu.clc().adc(actors::X.x());
    cpu.rts()
}

/// Reverses actor X's heading. `$0E73-$0E79`
///
/// Takes X. Called by [`advance`] and [`fly`].
pub fn turn_round(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0E73)?;
    cpu.block(0x0E73, 16)?;
    cpu.lda(actors::HEADING.x()).eor(Heading::Left.byte());
    cpu.sta(actors::HEADING.x());
    cpu.rts()
}

/// Sets the carry if actor X has ground under its feet. `$0E7A-$0E86`
///
/// Takes X. Returns C. Called by [`jump_player`], [`move_through_air`] and [`is_free_to_shoot`].
pub fn is_standing(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0E7A)?;
    cpu.block(0x0E7A, (8, 9))?;
    if cpu.lda(actors::Y.x()).and(7).is_zero() {
        cpu.block(0x0E80, 7)?;
        cpu.lda(actors::Y.x());
        return cpu.jmp(can_stand_at);
    }
    cpu.block(0x0E85, 8)?;
    cpu.clc();
    cpu.rts()
}

/// Sets the carry if either of actor X's feet would find ground at height A, the top of a row.
/// Leaves that height in `PROBE_Y`. `$0E87-$0E9F`
///
/// Takes A and X. Returns C. Called by [`is_standing`] and [`fall_by`].
pub fn can_stand_at(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0E87)?;
    cpu.block(0x0E87, 19)?;
    cpu.sta(PROBE_Y);
    cpu.tay();
    cpu.lda(actors::X.x()).sec().sbc(HALF_STANCE);
    cpu.jsr(cell_at)?;
    cpu.block(0x0E92, (2, 3))?;
    if cpu.is_plus() {
        cpu.block(0x0E94, 17)?;
        cpu.ldy(PROBE_Y);
        cpu.lda(actors::X.x()).clc().adc(4);
        cpu.jsr(cell_at)?;
    }
    cpu.block(0x0E9E, 8)?;
    cpu.asl(A);
    cpu.rts()
}

/// Moves actor X by A pixels the way it faces. Sets the carry if a wall stopped it.
/// `$0EA0-$0EC6`
///
/// Takes A and X. Returns C. Called by [`walk_player`] and [`advance`].
pub fn step_forward(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0EA0)?;
    cpu.block(0x0EA0, 13)?;
    cpu.sta(STRIDE);
    cpu.clc().adc(HALF_WIDTH);
    cpu.jsr(ahead_by)?;
    cpu.block(0x0EA8, 11)?;
    cpu.sta(PROBE_X);
    cpu.lda(1);
    cpu.jsr(cell_at_height)?;
    cpu.block(0x0EAF, (4, 5))?;
    if cpu.and(CELL_WALL).is_zero() {
        cpu.block(0x0EB3, 8)?;
        cpu.lda(SHOULDER);
        cpu.jsr(cell_at_height)?;
        cpu.block(0x0EB8, (4, 5))?;
        if cpu.and(CELL_WALL).is_zero() {
            cpu.block(0x0EBC, 9)?;
            cpu.lda(STRIDE);
            cpu.jsr(ahead_by)?;
            cpu.block(0x0EC1, 12)?;
            cpu.sta(actors::X.x());
            cpu.clc();
            return cpu.rts();
        }
    }
    cpu.block(0x0EC5, 8)?;
    cpu.sec();
    cpu.rts()
}

/// Moves actor X up by A pixels, as far as the top of the field. `$0EC7-$0ED6`
///
/// Takes A and X. Called by [`jump_player`], [`dying_player`], [`rising_points`], [`move_through_air`]
/// and [`fly`].
pub fn rise_by(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0EC7)?;
    cpu.block(0x0EC7, (11, 10))?;
    if cpu.eor(0xFF).sec().adc(actors::Y.x()).has_no_carry()
        || cpu.block(0x0ECE, (4, 5))?.cmp(TOP_Y).is_lt()
    {
        cpu.block(0x0ED2, 2)?;
        cpu.lda(TOP_Y);
    }
    cpu.block(0x0ED4, 10)?;
    cpu.sta(actors::Y.x());
    cpu.rts()
}

/// Moves actor X down by A pixels, at most 8, and round to the top if it leaves the field. Sets
/// the carry if it landed. `$0ED7-$0EF9`
///
/// Takes A and X. Returns C. Called by [`jump_player`] and [`move_through_air`].
pub fn fall_by(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0ED7)?;
    cpu.block(0x0ED7, (17, 18))?;
    cpu.clc().adc(actors::Y.x()).sta(STRIDE);
    if cpu.and(ROW_BITS).cmp(actors::Y.x()).is_ne() && cpu.block(0x0EE2, (2, 3))?.is_ge()
    {
        cpu.block(0x0EE4, 6)?.jsr(can_stand_at)?;
        cpu.block(0x0EE7, (2, 3))?;
        if cpu.has_carry() {
            cpu.block(0x0EE9, 13)?;
            cpu.lda(PROBE_Y).sta(actors::Y.x());
            return cpu.rts();
        }
    }
    cpu.block(0x0EEE, (7, 8))?;
    if cpu.lda(STRIDE).cmp(WRAP_Y).is_ge() {
        cpu.block(0x0EF4, 4)?;
        cpu.lda(0);
        cpu.clc();
    }
    cpu.block(0x0EF7, 10)?;
    cpu.sta(actors::Y.x());
    cpu.rts()
}

/// Sets up `is_near` to measure from actor X, with a reach of A. `$0EFA-$0F04`
///
/// Takes A and X. Called by [`player_hit_test`], [`trapped_enemy`], [`burst_enemy`], [`lying_loot`]
/// and [`meteor_hit_test`].
pub fn probe_from_actor(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0EFA)?;
    cpu.block(0x0EFA, 23)?;
    cpu.sta(REACH);
    cpu.lda(actors::X.x()).sta(PROBE_X);
    cpu.lda(actors::Y.x()).sta(PROBE_Y);
    cpu.rts()
}

/// Sets the carry if actor Y is within `REACH` of `PROBE_X` and `PROBE_Y`. `$0F05-$0F2A`
///
/// Takes Y. Returns A and C. Called by [`find_player_near`], [`burst_enemy`] and [`bubble_catch_test`].
pub fn is_near(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0F05)?;
    cpu.block(0x0F05, (12, 13))?;
    if cpu.lda(actors::Y.abs().y()).sec().sbc(PROBE_Y).has_no_carry() {
        cpu.block(0x0F0D, 4)?;
        cpu.eor(0xFF).adc(1);
    }
    cpu.block(0x0F11, (12, 11))?;
    cpu.sta(DISTANCE);
    if cpu.lda(REACH).cmp(DISTANCE).is_lt() {
        return cpu.block(0x0F2A, 6)?.rts();
    }
    cpu.block(0x0F19, (10, 11))?;
    if cpu.lda(actors::X.abs().y()).sbc(PROBE_X).has_no_carry() {
        cpu.block(0x0F20, 4)?;
        cpu.eor(0xFF).adc(1);
    }
    cpu.block(0x0F24, 15)?;
    cpu.sta(DISTANCE);
    cpu.lda(REACH).cmp(DISTANCE);
    cpu.rts()
}

/// If a living player `is_near`, puts it in Y and sets the carry. `$0F2B-$0F3D`
///
/// Returns A, Y and C. Called by [`player_hit_test`], [`trapped_enemy`], [`lying_loot`], [`shot_hit_test`]
/// and [`bubble_touch_test`].
pub fn find_player_near(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0F2B)?;
    cpu.block(0x0F2B, 2)?;
    cpu.ldy(LAST_PLAYER);
    loop {
        cpu.block(0x0F2D, (9, 10))?;
        cpu.lda(actors::STATE.abs().y());
        if cpu.cmp(State::Active.byte()).is_eq() {
            cpu.block(0x0F34, 6)?.jsr(is_near)?;
            cpu.block(0x0F37, (3, 2))?;
            if cpu.has_carry() {
                break;
            }
        }
        cpu.block(0x0F39, (4, 5))?;
        if cpu.dey().is_minus() {
            cpu.block(0x0F3C, 8)?;
            cpu.clc();
            return cpu.rts();
        }
    }
    cpu.block(0x0F3D, 6)?.rts()
}
