//! Scores, lives and the clock, and the panel beside the field that shows them.

use super::prelude::*;

/// Gives points, and a life at each 10,000. Takes A: decimal tens, Y: a player. `$21BB-$220C`
///
/// Takes A and Y. Called by [`burst_enemy`], [`lying_loot`], [`bubble_touch_test`], [`reward_survivors`]
/// and [`meteor_hit_test`].
pub fn add_score(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x21BB)?;
    cpu.block(0x21BB, (16, 17))?;
    cpu.sed();
    cpu.clc().adc(SCORE_LOW.y()).sta(SCORE_LOW.y());
    if cpu.has_carry() {
        cpu.block(0x21C5, (35, 36))?;
        cpu.lda(SCORE_MIDDLE.y()).adc(0).sta(SCORE_MIDDLE.y());
        cpu.lda(SCORE_HIGH.y()).adc(0).sta(SCORE_HIGH.y());
        cpu.cld();
        if cpu.lda(SCORE_MIDDLE.y()).and(0x0F).is_zero() {
            cpu.block(0x21DD, 6)?.jsr(award_life)?;
        }
    }
    cpu.block(0x21E0, (10, 8))?;
    cpu.cld();
    if cpu.lda(IN_DEMO).is_nonzero() {
        return cpu.block(0x220C, 6)?.rts();
    }
    cpu.block(0x21E6, (29, 31))?;
    cpu.lda(SCORE_LOW.y()).cmp(SCORE_LOW + 2);
    cpu.lda(SCORE_MIDDLE.y()).sbc(SCORE_MIDDLE + 2);
    if cpu.lda(SCORE_HIGH.y()).sbc(SCORE_HIGH + 2).has_carry() {
        cpu.block(0x21FA, 33)?;
        cpu.lda(SCORE_LOW.y()).sta(SCORE_LOW + 2);
        cpu.lda(SCORE_MIDDLE.y()).sta(SCORE_MIDDLE + 2);
        cpu.lda(SCORE_HIGH.y()).sta(SCORE_HIGH + 2);
        return cpu.rts();
    }
    cpu.block(0x220C, 6)?.rts()
}

/// Adds a life, if the panel has room for it. Takes Y: a player. `$220D-$221E`
///
/// Takes Y. Called by [`add_score`].
pub fn award_life(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x220D)?;
    cpu.block(0x220D, (9, 10))?;
    if cpu.lda(players::LIVES.abs().y()).cmp(6).is_lt() {
        cpu.block(0x2214, 12)?;
        cpu.adc(1).sta(players::LIVES.abs().y());
        cpu.lda(16);
        return cpu.jmp(play_effect);
    }
    cpu.block(0x221E, 6)?.rts()
}

/// Sets the screen up for play, with an empty field. `$221F-$2244`
///
/// Called by [`play_game`] and [`play_demo`].
pub fn draw_panel(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x221F)?;
    cpu.block(0x221F, 6)?.jsr(clear_screen)?;
    cpu.block(0x2222, 23)?;
    cpu.lda(2).sta(VIC_MEMORY_POINTERS)?;
    cpu.lda(12).sta(SPRITE_ORIGIN);
    cpu.ldx(0);
    cpu.lda(1);
    cpu.ldy(1);
    cpu.jsr(draw_badge_row)?;
    cpu.block(0x2234, 10)?;
    cpu.lda(3);
    cpu.ldy(2);
    cpu.jsr(draw_badge_row)?;
    cpu.block(0x223B, 10)?;
    cpu.lda(16);
    cpu.ldy(35);
    cpu.jsr(print_texts)?;
    cpu.block(0x2242, 3)?.jmp(reveal_screen)
}

/// Draws a row of the small logo. Takes A: a colour, Y: a row, X: the next of badge\_cells.
/// Returns X moved on. `$2245-$2253`
///
/// Takes A, X and Y. Returns X. Called by [`draw_panel`].
pub fn draw_badge_row(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x2245)?;
    cpu.block(0x2245, 6)?.jsr(start_panel_row)?;
    loop {
        cpu.block(0x2248, 11)?;
        cpu.lda(BADGE_CELLS.x());
        cpu.jsr(put_glyph)?;
        cpu.block(0x224E, (6, 7))?;
        cpu.inx();
        if cpu.cpy(6).is_eq() {
            break;
        }
    }
    cpu.block(0x2253, 6)?.rts()
}

/// Puts the cursor at the panel's left edge. Takes A: a colour, Y: a row. Returns Y: 0.
/// `$2254-$225A`
///
/// Takes A and Y. Returns Y. Called by [`draw_badge_row`], [`draw_score`], [`draw_round_number`], [`draw_clock`]
/// and [`draw_lives`].
pub fn start_panel_row(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x2254)?;
    cpu.block(0x2254, 8)?;
    cpu.sta(INK);
    cpu.lda(33);
    cpu.jmp(set_cursor)
}

/// Redraws one of the panel's eight fields, each in its turn, unless the frame is running out.
/// `$225B-$227E`
///
/// Called by [`round_frame`], [`pause`], [`storm_frame`] and [`drain_field`].
pub fn update_panel(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x225B)?;
    cpu.block(0x225B, (8, 9))?;
    if cpu.lda(VIC_RASTER).cmp(0xBE).is_ge()
        && cpu.block(0x2262, (4, 5))?.cmp(0xFB).is_lt()
    {
        return cpu.block(0x2266, 6)?.rts();
    }
    cpu.block(0x2267, (12, 11))?;
    if cpu.lda(FRAME).and(7).tax().cpx(3).is_lt() {
        return cpu.goto(draw_score);
    }
    cpu.block(0x2270, (3, 2))?;
    if cpu.is_eq() {
        return cpu.goto(draw_round_number);
    }
    cpu.block(0x2272, (4 + JMP, 5))?;
    if cpu.cpx(6).is_ge() {
        return cpu.goto(draw_clock);
    }
    cpu.block(0x2279, 7)?;
    cpu.and(1).tax();
    cpu.jmp(draw_lives)
}

/// Redraws a score. Takes X: a player, or BEST. `$227F-$2289`
///
/// Takes X. Reached from [`update_panel`].
pub fn draw_score(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x227F)?;
    cpu.block(0x227F, 13)?;
    cpu.lda(1);
    cpu.ldy(SCORE_ROWS.x());
    cpu.jsr(start_panel_row)?;
    cpu.block(0x2287, 3)?.jmp(print_score)
}

/// Prints six digits at the cursor. Takes X: a player, or BEST. `$228A-$22A2`
///
/// Takes X and Y. Called by [`draw_logo_page`] and [`draw_score`].
pub fn print_score(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x228A)?;
    cpu.block(0x228A, 13)?;
    cpu.lda(SCORE_HIGH.x()).and(0x0F);
    cpu.jsr(put_digit)?;
    cpu.block(0x2292, 11)?;
    cpu.lda(SCORE_MIDDLE.x());
    cpu.jsr(put_digits)?;
    cpu.block(0x2298, 11)?;
    cpu.lda(SCORE_LOW.x());
    cpu.jsr(put_digits)?;
    cpu.block(0x229E, 5)?;
    cpu.lda(0);
    cpu.jmp(put_digit)
}

/// Redraws the round's number, counted up in decimal. `$22A3-$22B8`
///
/// Reached from [`update_panel`].
pub fn draw_round_number(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x22A3)?;
    cpu.block(0x22A3, 10)?;
    cpu.lda(1);
    cpu.ldy(6);
    cpu.jsr(start_panel_row)?;
    cpu.block(0x22AA, 7)?;
    cpu.ldx(ROUND);
    cpu.lda(0);
    cpu.sed();
    while cpu.block(0x22AF, (9, 8))?.clc().adc(1).dex().is_plus() {}
    cpu.block(0x22B5, 5)?;
    cpu.cld();
    cpu.jmp(put_digits)
}

/// Redraws the seconds left, which flash near the end. `$22B9-$22D7`
///
/// Reached from [`update_panel`].
pub fn draw_clock(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x22B9)?;
    cpu.block(0x22B9, (10, 11))?;
    cpu.lda(SECONDS_LEFT).cmp(16);
    cpu.lda(1);
    if cpu.is_lt() {
        cpu.block(0x22C2, (10, 11))?;
        cpu.lda(SECOND_TIMER).cmp(25);
        cpu.lda(7);
        if cpu.is_lt() {
            cpu.block(0x22CB, 2)?;
            cpu.lda(2);
        }
    }
    cpu.block(0x22CD, 8)?;
    cpu.ldy(9);
    cpu.jsr(start_panel_row)?;
    cpu.block(0x22D2, 7)?;
    cpu.lda(SECONDS_LEFT);
    cpu.jmp(put_digits)
}

/// Draws a duck for each life, or an invitation to join. Takes X: a player. `$22D8-$2306`
///
/// Takes X. Reached from [`update_panel`].
pub fn draw_lives(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x22D8)?;
    cpu.block(0x22D8, 18)?;
    cpu.lda(PLAYER_COLOURS.x());
    cpu.ldy(SCORE_ROWS.x()).iny();
    cpu.jsr(start_panel_row)?;
    cpu.block(0x22E2, (11, 10))?;
    if cpu.lda(actors::STATE.x()).ora(players::LIVES.x()).is_zero() {
        loop {
            cpu.block(0x22F9, 16)?;
            cpu.ldx(INVITATION.y()).lda((SPARE_SHAPES + 1504).x());
            cpu.jsr(put_glyph)?;
            cpu.block(0x2302, (4, 6))?;
            if cpu.cpy(6).is_eq() {
                break;
            }
        }
        return cpu.block(0x2306, 6)?.rts();
    }
    loop {
        cpu.block(0x22E8, (10, 11))?;
        cpu.tya().cmp(players::LIVES.x());
        cpu.lda(54);
        if cpu.is_ge() {
            cpu.block(0x22EF, 2)?;
            cpu.lda(0);
        }
        cpu.block(0x22F1, 6)?.jsr(put_glyph)?;
        cpu.block(0x22F4, (4, 5))?;
        if cpu.cpy(6).is_eq() {
            break;
        }
    }
    cpu.block(0x22F8, 6)?.rts()
}
