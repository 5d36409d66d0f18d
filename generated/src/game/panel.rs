//! Scores, lives and the clock, and the panel beside the field that shows them.

use super::prelude::*;

/// Gives points, and a life at each 10,000. Takes A: decimal tens, Y: a player. `$212D-$217E`
///
/// Takes A and Y. Called by [`burst_enemy`], [`lying_loot`], [`bubble_touch_test`], [`reward_survivors`]
/// and [`meteor_hit_test`].
pub fn add_score(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x212D)?;
    cpu.block(0x212D, (16, 17))?;
    cpu.sed();
    cpu.clc().adc(SCORE_LOW.y()).sta(SCORE_LOW.y());
    if cpu.has_carry() {
        cpu.block(0x2137, (35, 36))?;
        cpu.lda(SCORE_MIDDLE.y()).adc(0).sta(SCORE_MIDDLE.y());
        cpu.lda(SCORE_HIGH.y()).adc(0).sta(SCORE_HIGH.y());
        cpu.cld();
        if cpu.lda(SCORE_MIDDLE.y()).and(0x0F).is_zero() {
            cpu.block(0x214F, 6)?.jsr(award_life)?;
        }
    }
    cpu.block(0x2152, (9, 8))?;
    cpu.cld();
    if cpu.lda(IN_DEMO).is_nonzero() {
        return cpu.block(0x217E, 6)?.rts();
    }
    cpu.block(0x2158, (29, 30))?;
    cpu.lda(SCORE_LOW.y()).cmp(SCORE_LOW + 2);
    cpu.lda(SCORE_MIDDLE.y()).sbc(SCORE_MIDDLE + 2);
    if cpu.lda(SCORE_HIGH.y()).sbc(SCORE_HIGH + 2).has_carry() {
        cpu.block(0x216C, 33)?;
        cpu.lda(SCORE_LOW.y()).sta(SCORE_LOW + 2);
        cpu.lda(SCORE_MIDDLE.y()).sta(SCORE_MIDDLE + 2);
        cpu.lda(SCORE_HIGH.y()).sta(SCORE_HIGH + 2);
        return cpu.rts();
    }
    cpu.block(0x217E, 6)?.rts()
}

/// Adds a life, if the panel has room for it. Takes Y: a player. `$217F-$2190`
///
/// Takes Y. Called by [`add_score`].
pub fn award_life(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x217F)?;
    cpu.block(0x217F, (9, 10))?;
    if cpu.lda(players::LIVES.abs().y()).cmp(6).is_lt() {
        cpu.block(0x2186, 12)?;
        cpu.adc(1).sta(players::LIVES.abs().y());
        cpu.lda(16);
        return cpu.jmp(play_effect);
    }
    cpu.block(0x2190, 6)?.rts()
}

/// Sets the screen up for play, with an empty field. `$2191-$21B6`
///
/// Called by [`play_game`] and [`play_demo`].
pub fn draw_panel(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x2191)?;
    cpu.block(0x2191, 6)?.jsr(clear_screen)?;
    cpu.block(0x2194, 23)?;
    cpu.lda(2).sta(VIC_MEMORY_POINTERS)?;
    cpu.lda(12).sta(SPRITE_ORIGIN);
    cpu.ldx(0);
    cpu.lda(1);
    cpu.ldy(1);
    cpu.jsr(draw_badge_row)?;
    cpu.block(0x21A6, 10)?;
    cpu.lda(3);
    cpu.ldy(2);
    cpu.jsr(draw_badge_row)?;
    cpu.block(0x21AD, 10)?;
    cpu.lda(118);
    cpu.ldy(34);
    cpu.jsr(print_texts)?;
    cpu.block(0x21B4, 3)?.jmp(reveal_screen)
}

/// Draws a row of the small logo. Takes A: a colour, Y: a row, X: the next of badge\_cells.
/// Returns X moved on. `$21B7-$21C5`
///
/// Takes A, X and Y. Returns X. Called by [`draw_panel`].
pub fn draw_badge_row(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x21B7)?;
    cpu.block(0x21B7, 6)?.jsr(start_panel_row)?;
    loop {
        cpu.block(0x21BA, 11)?;
        cpu.lda(BADGE_CELLS.x());
        cpu.jsr(put_glyph)?;
        cpu.block(0x21C0, (6, 7))?;
        cpu.inx();
        if cpu.cpy(6).is_eq() {
            break;
        }
    }
    cpu.block(0x21C5, 6)?.rts()
}

/// Puts the cursor at the panel's left edge. Takes A: a colour, Y: a row. Returns Y: 0.
/// `$21C6-$21CC`
///
/// Takes A and Y. Returns Y. Called by [`draw_badge_row`], [`draw_score`], [`draw_round_number`], [`draw_clock`]
/// and [`draw_lives`].
pub fn start_panel_row(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x21C6)?;
    cpu.block(0x21C6, 8)?;
    cpu.sta(INK);
    cpu.lda(33);
    cpu.jmp(set_cursor)
}

/// Redraws one of the panel's eight fields, each in its turn. `$21CD-$21E4`
///
/// Called by [`round_frame`], [`pause`], [`storm_frame`] and [`drain_field`].
pub fn update_panel(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x21CD)?;
    cpu.block(0x21CD, (12, 11))?;
    if cpu.lda(FRAME).and(7).tax().cpx(3).is_lt() {
        return cpu.goto(draw_score);
    }
    cpu.block(0x21D6, (4, 2))?;
    if cpu.is_eq() {
        return cpu.goto(draw_round_number);
    }
    cpu.block(0x21D8, (4 + JMP, 5))?;
    if cpu.cpx(6).is_ge() {
        return cpu.goto(draw_clock);
    }
    cpu.block(0x21DF, 7)?;
    cpu.and(1).tax();
    cpu.jmp(draw_lives)
}

/// Redraws a score. Takes X: a player, or BEST. `$21E5-$21EF`
///
/// Takes X. Reached from [`update_panel`].
pub fn draw_score(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x21E5)?;
    cpu.block(0x21E5, 13)?;
    cpu.lda(1);
    cpu.ldy(SCORE_ROWS.x());
    cpu.jsr(start_panel_row)?;
    cpu.block(0x21ED, 3)?.jmp(print_score)
}

/// Prints six digits at the cursor. Takes X: a player, or BEST. `$21F0-$2208`
///
/// Takes X and Y. Called by [`draw_logo_page`] and [`draw_score`].
pub fn print_score(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x21F0)?;
    cpu.block(0x21F0, 13)?;
    cpu.lda(SCORE_HIGH.x()).and(0x0F);
    cpu.jsr(put_digit)?;
    cpu.block(0x21F8, 11)?;
    cpu.lda(SCORE_MIDDLE.x());
    cpu.jsr(put_digits)?;
    cpu.block(0x21FE, 11)?;
    cpu.lda(SCORE_LOW.x());
    cpu.jsr(put_digits)?;
    cpu.block(0x2204, 5)?;
    cpu.lda(0);
    cpu.jmp(put_digit)
}

/// Redraws the round's number, counted up in decimal. `$2209-$221E`
///
/// Reached from [`update_panel`].
pub fn draw_round_number(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x2209)?;
    cpu.block(0x2209, 10)?;
    cpu.lda(1);
    cpu.ldy(6);
    cpu.jsr(start_panel_row)?;
    cpu.block(0x2210, 7)?;
    cpu.ldx(ROUND);
    cpu.lda(0);
    cpu.sed();
    while cpu.block(0x2215, (9, 8))?.clc().adc(1).dex().is_plus() {}
    cpu.block(0x221B, 5)?;
    cpu.cld();
    cpu.jmp(put_digits)
}

/// Redraws the seconds left, which flash near the end. `$221F-$223D`
///
/// Reached from [`update_panel`].
pub fn draw_clock(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x221F)?;
    cpu.block(0x221F, (10, 11))?;
    cpu.lda(SECONDS_LEFT).cmp(16);
    cpu.lda(1);
    if cpu.is_lt() {
        cpu.block(0x2228, (10, 11))?;
        cpu.lda(SECOND_TIMER).cmp(25);
        cpu.lda(7);
        if cpu.is_lt() {
            cpu.block(0x2231, 2)?;
            cpu.lda(2);
        }
    }
    cpu.block(0x2233, 8)?;
    cpu.ldy(9);
    cpu.jsr(start_panel_row)?;
    cpu.block(0x2238, 7)?;
    cpu.lda(SECONDS_LEFT);
    cpu.jmp(put_digits)
}

/// Draws a duck for each life, or an invitation to join. Takes X: a player. `$223E-$226C`
///
/// Takes X. Reached from [`update_panel`].
pub fn draw_lives(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x223E)?;
    cpu.block(0x223E, 18)?;
    cpu.lda(PLAYER_COLOURS.x());
    cpu.ldy(SCORE_ROWS.x()).iny();
    cpu.jsr(start_panel_row)?;
    cpu.block(0x2248, (11, 10))?;
    if cpu.lda(actors::STATE.x()).ora(players::LIVES.x()).is_zero() {
        loop {
            cpu.block(0x225F, 16)?;
            cpu.ldx(INVITATION.y()).lda((SPARE_SHAPES + 1504).x());
            cpu.jsr(put_glyph)?;
            cpu.block(0x2268, (4, 5))?;
            if cpu.cpy(6).is_eq() {
                break;
            }
        }
        return cpu.block(0x226C, 6)?.rts();
    }
    loop {
        cpu.block(0x224E, (10, 11))?;
        cpu.tya().cmp(players::LIVES.x());
        cpu.lda(54);
        if cpu.is_ge() {
            cpu.block(0x2255, 2)?;
            cpu.lda(0);
        }
        cpu.block(0x2257, 6)?.jsr(put_glyph)?;
        cpu.block(0x225A, (4, 5))?;
        if cpu.cpy(6).is_eq() {
            break;
        }
    }
    cpu.block(0x225E, 6)?.rts()
}
