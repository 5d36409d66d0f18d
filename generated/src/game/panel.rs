//! Scores, lives and the clock, and the panel beside the field that shows them.

use super::prelude::*;

/// Gives player Y the decimal tens in A, and a life at each 10,000. `$21AC`
///
/// Here A is `value` and Y is `player`. Called by [`burst_enemy`], [`lying_loot`], [`bubble_touch_test`], [`reward_survivors`]
/// and [`meteor_hit_test`].
pub fn add_score(g: &mut Game, value: u8, player: u8) {
    let score_low = g[SCORE_LOW[player]];
    g[SCORE_LOW[player]] = bcd_sum(value, score_low);
    if bcd_overflows(value, score_low) {
        let score_middle = g[SCORE_MIDDLE[player]];
        g[SCORE_MIDDLE[player]] = bcd_sum(score_middle, 1);
        g[SCORE_HIGH[player]] = bcd_add(
            g[SCORE_HIGH[player]],
            0,
            bcd_overflows(score_middle, 1),
        );
        if g[SCORE_MIDDLE[player]] & 0x0F == 0 {
            award_life(g, player);
        }
    }
    if g[IN_DEMO] == 0
        && !borrows(
            g[SCORE_HIGH[player]],
            g[SCORE_HIGH + 2],
            word(g[SCORE_LOW[player]], g[SCORE_MIDDLE[player]])
                < word(g[SCORE_LOW + 2], g[SCORE_MIDDLE + 2]),
        )
    {
        g[SCORE_LOW + 2] = g[SCORE_LOW[player]];
        g[SCORE_MIDDLE + 2] = g[SCORE_MIDDLE[player]];
        g[SCORE_HIGH + 2] = g[SCORE_HIGH[player]];
    }
}

/// Gives player Y a life, if the panel has room for it. `$21FE`
///
/// Here Y is `player`. Called by [`add_score`].
pub fn award_life(g: &mut Game, player: u8) {
    let lives = g[players::LIVES[player]];
    if lives < MOST_LIVES {
        g[players::LIVES[player]] = lives + 1;
        play_effect(g, EFFECT_LIFE);
    }
}

/// Sets the screen up for play, with an empty field. `$2210`
///
/// Called by [`play_game`] and [`play_demo`].
pub fn draw_panel(g: &mut Game) -> Flow {
    clear_screen(g)?;
    g.poke(VIC_MEMORY_POINTERS, PLAY_MEMORY);
    g[SPRITE_ORIGIN] = PLAY_ORIGIN;
    let value = draw_badge_row(g, WHITE, 0, BADGE_ROW);
    draw_badge_row(g, CYAN, value, 2);
    print_texts(g, PANEL_TEXT_LOW, PANEL_TEXT_HIGH);
    reveal_screen(g);
    Ok(())
}

/// Draws row Y of the small logo in colour A, from its cell X, and moves X on. `$2236`
///
/// Here A is `ink`, X is `index` and Y is `value`. Called by [`draw_panel`].
pub fn draw_badge_row(g: &mut Game, ink: u8, mut index: u8, value: u8) -> u8 {
    let mut value = start_panel_row(g, ink, value);
    loop {
        value = put_glyph(g, g[BADGE_CELLS[index]], value, g[INK]);
        index += 1;
        if value == PANEL_WIDTH {
            break;
        }
    }
    index
}

/// Puts the cursor at the panel's left edge in row Y, with colour A, and zeroes Y. `$2245`
///
/// Here A is `ink` and Y is `value`. Called by [`draw_badge_row`], [`draw_score`], [`draw_round_number`], [`draw_clock`]
/// and [`draw_lives`].
pub fn start_panel_row(g: &mut Game, ink: u8, value: u8) -> u8 {
    g[INK] = ink;
    set_cursor(g, PANEL_COLUMN, value)
}

/// Redraws one of the panel's eight fields, each in its turn, unless the frame is running out.
/// `$224C`
///
/// Called by [`round_frame`], [`pause`], [`storm_frame`] and [`drain_field`].
pub fn update_panel(g: &mut Game) {
    let raster = g.peek(VIC_RASTER);
    if (LAST_PANEL_LINE..FRAME_LINE).contains(&raster) {
        return;
    }
    let frame = g[FRAME];
    let value = frame & 7;
    if value < 3 {
        draw_score(g, value);
    } else if value == 3 {
        draw_round_number(g);
    } else if value >= 6 {
        draw_clock(g);
    } else {
        draw_lives(g, frame & 1);
    }
}

/// Redraws score X: a player's, or the best. `$2270`
///
/// Here X is `index`. Reached from [`update_panel`].
pub fn draw_score(g: &mut Game, index: u8) {
    let value = start_panel_row(g, WHITE, g[SCORE_ROWS[index]]);
    print_score(g, index, value);
}

/// Prints score X's six digits at the cursor. `$227B`
///
/// Here X is `index`. Called by [`draw_logo_page`] and [`draw_score`].
pub fn print_score(g: &mut Game, index: u8, value: u8) {
    let value = put_digit(g, g[SCORE_HIGH[index]] & 0x0F, value);
    let value = put_digits(g, g[SCORE_MIDDLE[index]], value);
    let value = put_digits(g, g[SCORE_LOW[index]], value);
    put_digit(g, 0, value);
}

/// Redraws the round's number, counted up in decimal. `$2294`
///
/// Reached from [`update_panel`].
pub fn draw_round_number(g: &mut Game) {
    let value = start_panel_row(g, WHITE, ROUND_ROW);
    let mut sum: u8 = 0;
    let mut round = g[ROUND];
    loop {
        round -= 1;
        sum = bcd_sum(sum, 1);
        if round & 0x80 != 0 {
            break;
        }
    }
    put_digits(g, sum, value);
}

/// Redraws the seconds left, which flash near the end. `$22AA`
///
/// Reached from [`update_panel`].
pub fn draw_clock(g: &mut Game) {
    let ink = if g[SECONDS_LEFT] >= LOW_SECONDS {
        WHITE
    } else {
        if g[SECOND_TIMER] >= 25 { YELLOW } else { RED }
    };
    let value = start_panel_row(g, ink, TIME_ROW);
    put_digits(g, g[SECONDS_LEFT], value);
}

/// Draws a duck for each of player X's lives, or an invitation to join. `$22C9`
///
/// Here X is `player`. Reached from [`update_panel`].
pub fn draw_lives(g: &mut Game, player: u8) {
    let mut index = start_panel_row(
        g,
        g[PLAYER_COLOURS[player]],
        g[SCORE_ROWS[player]] + 1,
    );
    if g[actors::STATE[player]] | g[players::LIVES[player]] == 0 {
        loop {
            index = put_glyph(
                g,
                g[CHARACTER_GLYPHS_MINUS_32[g[INVITATION[index]]]],
                index,
                g[INK],
            );
            if index == PANEL_WIDTH {
                break;
            }
        }
        return;
    }
    loop {
        let value = if index >= g[players::LIVES[player]] { 0 } else { GLYPH_LIFE };
        index = put_glyph(g, value, index, g[INK]);
        if index == PANEL_WIDTH {
            break;
        }
    }
}
