//! Scores, lives and the clock, and the panel beside the field that shows them.

use super::prelude::*;

/// Gives player Y the decimal tens in A, and a life at each 10,000. `$21AC-$21FD`
///
/// Takes A and Y. Called by [`burst_enemy`], [`lying_loot`], [`bubble_touch_test`], [`reward_survivors`]
/// and [`meteor_hit_test`].
pub fn add_score(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x21AC)?;
    cpu.block(0x21AC, (16, 17))?;
    cpu.sed();
    cpu.clc().adc(SCORE_LOW.y()).sta(SCORE_LOW.y());
    if cpu.has_carry() {
        cpu.block(0x21B6, (35, 36))?;
        cpu.lda(SCORE_MIDDLE.y()).adc(0).sta(SCORE_MIDDLE.y());
        cpu.lda(SCORE_HIGH.y()).adc(0).sta(SCORE_HIGH.y());
        cpu.cld();
        if cpu.lda(SCORE_MIDDLE.y()).and(0x0F).is_zero() {
            cpu.block(0x21CE, 6)?.jsr(award_life)?;
        }
    }
    cpu.block(0x21D1, (9, 8))?;
    cpu.cld();
    if cpu.lda(IN_DEMO).is_nonzero() {
        return cpu.block(0x21FD, 6)?.rts();
    }
    cpu.block(0x21D7, (29, 30))?;
    cpu.lda(SCORE_LOW.y()).cmp(SCORE_LOW + 2);
    cpu.lda(SCORE_MIDDLE.y()).sbc(SCORE_MIDDLE + 2);
    if cpu.lda(SCORE_HIGH.y()).sbc(SCORE_HIGH + 2).has_carry() {
        cpu.block(0x21EB, 33)?;
        cpu.lda(SCORE_LOW.y()).sta(SCORE_LOW + 2);
        cpu.lda(SCORE_MIDDLE.y()).sta(SCORE_MIDDLE + 2);
        cpu.lda(SCORE_HIGH.y()).sta(SCORE_HIGH + 2);
        return cpu.rts();
    }
    cpu.block(0x21FD, 6)?.rts()
}

/// Gives player Y a life, if the panel has room for it. `$21FE-$220F`
///
/// Takes Y. Called by [`add_score`].
pub fn award_life(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x21FE)?;
    cpu.block(0x21FE, (9, 10))?;
    if cpu.lda(players::LIVES.abs().y()).cmp(MOST_LIVES).is_lt() {
        cpu.block(0x2205, 12)?;
        cpu.adc(1).sta(players::LIVES.abs().y());
        cpu.lda(EFFECT_LIFE);
        return cpu.jmp(play_effect);
    }
    cpu.block(0x220F, 6)?.rts()
}

/// Sets the screen up for play, with an empty field. `$2210-$2235`
///
/// Called by [`play_game`] and [`play_demo`].
pub fn draw_panel(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x2210)?;
    cpu.block(0x2210, 6)?.jsr(clear_screen)?;
    cpu.block(0x2213, 23)?;
    cpu.lda(PLAY_MEMORY).sta(VIC_MEMORY_POINTERS)?;
    cpu.lda(PLAY_ORIGIN).sta(SPRITE_ORIGIN);
    cpu.ldx(0);
    cpu.lda(WHITE);
    cpu.ldy(BADGE_ROW);
    cpu.jsr(draw_badge_row)?;
    cpu.block(0x2225, 10)?;
    cpu.lda(CYAN);
    cpu.ldy(2);
    cpu.jsr(draw_badge_row)?;
    cpu.block(0x222C, 10)?;
    cpu.lda(PANEL_TEXT_LOW);
    cpu.ldy(PANEL_TEXT_HIGH);
    cpu.jsr(print_texts)?;
    cpu.block(0x2233, 3)?.jmp(reveal_screen)
}

/// Draws row Y of the small logo in colour A, from its cell X, and moves X on. `$2236-$2244`
///
/// Takes A, X and Y. Returns X. Called by [`draw_panel`].
pub fn draw_badge_row(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x2236)?;
    cpu.block(0x2236, 6)?.jsr(start_panel_row)?;
    loop {
        cpu.block(0x2239, 11)?;
        cpu.lda(BADGE_CELLS.x());
        cpu.jsr(put_glyph)?;
        cpu.block(0x223F, (6, 7))?;
        cpu.inx();
        if cpu.cpy(PANEL_WIDTH).is_eq() {
            break;
        }
    }
    cpu.block(0x2244, 6)?.rts()
}

/// Puts the cursor at the panel's left edge in row Y, with colour A, and zeroes Y.
/// `$2245-$224B`
///
/// Takes A and Y. Returns Y. Called by [`draw_badge_row`], [`draw_score`], [`draw_round_number`], [`draw_clock`]
/// and [`draw_lives`].
pub fn start_panel_row(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x2245)?;
    cpu.block(0x2245, 8)?;
    cpu.sta(INK);
    cpu.lda(PANEL_COLUMN);
    cpu.jmp(set_cursor)
}

/// Redraws one of the panel's eight fields, each in its turn, unless the frame is running out.
/// `$224C-$226F`
///
/// Called by [`round_frame`], [`pause`], [`storm_frame`] and [`drain_field`].
pub fn update_panel(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x224C)?;
    cpu.block(0x224C, (8, 9))?;
    if cpu.lda(VIC_RASTER).cmp(LAST_PANEL_LINE).is_ge()
        && cpu.block(0x2253, (4, 5))?.cmp(FRAME_LINE).is_lt()
    {
        return cpu.block(0x2257, 6)?.rts();
    }
    cpu.block(0x2258, (12, 11))?;
    if cpu.lda(FRAME).and(7).tax().cpx(3).is_lt() {
        return cpu.goto(draw_score);
    }
    cpu.block(0x2261, (3, 2))?;
    if cpu.is_eq() {
        return cpu.goto(draw_round_number);
    }
    cpu.block(0x2263, (4 + JMP, 5))?;
    if cpu.cpx(6).is_ge() {
        return cpu.goto(draw_clock);
    }
    cpu.block(0x226A, 7)?;
    cpu.and(1).tax();
    cpu.jmp(draw_lives)
}

/// Redraws score X: a player's, or the best. `$2270-$227A`
///
/// Takes X. Reached from [`update_panel`].
pub fn draw_score(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x2270)?;
    cpu.block(0x2270, 13)?;
    cpu.lda(WHITE);
    cpu.ldy(SCORE_ROWS.x());
    cpu.jsr(start_panel_row)?;
    cpu.block(0x2278, 3)?.jmp(print_score)
}

/// Prints score X's six digits at the cursor. `$227B-$2293`
///
/// Takes X and Y. Called by [`draw_logo_page`] and [`draw_score`].
pub fn print_score(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x227B)?;
    cpu.block(0x227B, 13)?;
    cpu.lda(SCORE_HIGH.x()).and(0x0F);
    cpu.jsr(put_digit)?;
    cpu.block(0x2283, 11)?;
    cpu.lda(SCORE_MIDDLE.x());
    cpu.jsr(put_digits)?;
    cpu.block(0x2289, 11)?;
    cpu.lda(SCORE_LOW.x());
    cpu.jsr(put_digits)?;
    cpu.block(0x228F, 5)?;
    cpu.lda(0);
    cpu.jmp(put_digit)
}

/// Redraws the round's number, counted up in decimal. `$2294-$22A9`
///
/// Reached from [`update_panel`].
pub fn draw_round_number(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x2294)?;
    cpu.block(0x2294, 10)?;
    cpu.lda(WHITE);
    cpu.ldy(ROUND_ROW);
    cpu.jsr(start_panel_row)?;
    cpu.block(0x229B, 7)?;
    cpu.ldx(ROUND);
    cpu.lda(0);
    cpu.sed();
    while cpu.block(0x22A0, (9, 8))?.clc().adc(1).dex().is_plus() {}
    cpu.block(0x22A6, 5)?;
    cpu.cld();
    cpu.jmp(put_digits)
}

/// Redraws the seconds left, which flash near the end. `$22AA-$22C8`
///
/// Reached from [`update_panel`].
pub fn draw_clock(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x22AA)?;
    cpu.block(0x22AA, (10, 11))?;
    cpu.lda(SECONDS_LEFT).cmp(LOW_SECONDS);
    cpu.lda(WHITE);
    if cpu.is_lt() {
        cpu.block(0x22B3, (10, 11))?;
        cpu.lda(SECOND_TIMER).cmp(25);
        cpu.lda(YELLOW);
        if cpu.is_lt() {
            cpu.block(0x22BC, 2)?;
            cpu.lda(RED);
        }
    }
    cpu.block(0x22BE, 8)?;
    cpu.ldy(TIME_ROW);
    cpu.jsr(start_panel_row)?;
    cpu.block(0x22C3, 7)?;
    cpu.lda(SECONDS_LEFT);
    cpu.jmp(put_digits)
}

/// Draws a duck for each of player X's lives, or an invitation to join. `$22C9-$22F7`
///
/// Takes X. Reached from [`update_panel`].
pub fn draw_lives(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x22C9)?;
    cpu.block(0x22C9, 18)?;
    cpu.lda(PLAYER_COLOURS.x());
    cpu.ldy(SCORE_ROWS.x()).iny();
    cpu.jsr(start_panel_row)?;
    cpu.block(0x22D3, (11, 10))?;
    if cpu.lda(actors::STATE.x()).ora(players::LIVES.x()).is_zero() {
        loop {
            cpu.block(0x22EA, 16)?;
            cpu.ldx(INVITATION.y());
            cpu.lda(CHARACTER_GLYPHS_MINUS_32.x());
            cpu.jsr(put_glyph)?;
            cpu.block(0x22F3, (4, 5))?;
            if cpu.cpy(PANEL_WIDTH).is_eq() {
                break;
            }
        }
        return cpu.block(0x22F7, 6)?.rts();
    }
    loop {
        cpu.block(0x22D9, (10, 11))?;
        cpu.tya().cmp(players::LIVES.x());
        cpu.lda(GLYPH_LIFE);
        if cpu.is_ge() {
            cpu.block(0x22E0, 2)?;
            cpu.lda(0);
        }
        cpu.block(0x22E2, 6)?.jsr(put_glyph)?;
        cpu.block(0x22E5, (4, 5))?;
        if cpu.cpy(PANEL_WIDTH).is_eq() {
            break;
        }
    }
    cpu.block(0x22E9, 6)?.rts()
}
