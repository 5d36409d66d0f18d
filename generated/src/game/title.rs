//! The title screen and the ending.

use super::prelude::*;

/// Shows the cast and the controls. Sets the carry if fire was pressed, and clears it if time
/// ran out. `$0AD1`
///
/// Here the carry is returned. Called by [`start`].
pub fn title_screen(g: &mut Game) -> Flow<bool> {
    draw_logo_page(g, TITLE_TEXT_LOW, TITLE_TEXT_HIGH)?;
    g[TUNE_WANTED] = TUNE_TITLE;
    g[SCENE_TIMER] = TITLE_TIME;
    let mut laps = Laps::new();
    loop {
        g.lap(&mut laps)?;
        next_frame(g)?;
        random(g);
        if is_fire_pressed(g) {
            break;
        }
        parade_cast(g, 0);
        blink_prompt(g);
        if g[FRAME] & 3 == 0 {
            g[SCENE_TIMER] -= 1;
            if g[SCENE_TIMER] == 0 {
                return Ok(false);
            }
        }
    }
    Ok(true)
}

/// Shows the cast in bubbles for good, until fire is pressed. `$0B02`
///
/// Reached from [`play_game`].
pub fn ending_screen(g: &mut Game) -> Flow {
    draw_logo_page(g, ENDING_TEXT_LOW, ENDING_TEXT_HIGH)?;
    g[TUNE_WANTED] = TUNE_SPOTLESS;
    g[SCENE_TIMER] = ENDING_PATIENCE;
    let mut laps = Laps::new();
    loop {
        g.lap(&mut laps)?;
        next_frame(g)?;
        parade_cast(g, POSE_TRAPPED);
        if g[SCENE_TIMER] == 0 {
            blink_prompt(g);
            if is_fire_pressed(g) {
                break;
            }
        } else if g[FRAME] & 3 == 0 {
            g[SCENE_TIMER] -= 1;
        }
    }
    Ok(())
}

/// Draws the logo, the scores and the text at A, Y on a fresh screen. `$0B35`
///
/// Here A is `value` and Y is `byte`. Called by [`title_screen`] and [`ending_screen`].
pub fn draw_logo_page(g: &mut Game, value: u8, byte: u8) -> Flow {
    clear_screen(g)?;
    g.poke(VIC_MEMORY_POINTERS, TITLE_MEMORY);
    g[SPRITE_ORIGIN] = TITLE_ORIGIN;
    g.poke(VIC_BACKGROUND_1, LIGHT_BLUE);
    g.poke(VIC_BACKGROUND_2, CYAN);
    draw_logo(g);
    print_texts(g, value, byte);
    print_texts(g, SCORES_TEXT_LOW, SCORES_TEXT_HIGH);
    g[INK] = WHITE;
    for i in (0..=PLAYERS).rev() {
        let value = set_cursor(g, g[TITLE_SCORE_COLUMNS[i]], LAST_ROW);
        print_score(g, i, value);
    }
    reveal_screen(g);
    Ok(())
}

/// Draws the big logo. `$0B75`
///
/// Called by [`draw_logo_page`].
pub fn draw_logo(g: &mut Game) {
    g[ROW] = LOGO_ROW;
    let mut index: u8 = 0;
    loop {
        let mut value = set_cursor(g, LOGO_COLUMN, g[ROW]);
        loop {
            value = put_glyph(g, g[LOGO_CELLS[index]], value, 9);
            index += 1;
            if value == LOGO_COLUMNS {
                break;
            }
        }
        g[ROW] += 1;
        if index == 0xC0 {
            break;
        }
    }
}

/// Shows both ducks, and all eight kinds in pose A, bobbing. `$0B98`
///
/// Here A is `value`. Called by [`title_screen`] and [`ending_screen`].
pub fn parade_cast(g: &mut Game, value: u8) {
    for i in (0..10).rev() {
        g[SPRITE_X[i]] = g[CAST_X[i]];
        let index = (((i << 2) + g[FRAME]) >> 2) & 7;
        g[SPRITE_Y[i]] = g[BOBBING[index]] + g[CAST_Y[i]];
        let mut sprite_shape = (index >> 1) & 1;
        let kind_colours_minus_2 = if i >= PLAYERS {
            sprite_shape = (sprite_shape | value) + g[KIND_SHAPES_MINUS_2[i]];
            g[KIND_COLOURS_MINUS_2[i]]
        } else {
            sprite_shape += g[CAST_DUCK_SHAPES[i]];
            g[PLAYER_COLOURS[i]]
        };
        g[SPRITE_SHAPE[i]] = sprite_shape;
        g[SPRITE_COLOUR[i]] = kind_colours_minus_2;
    }
    list_sprites(g);
}

/// Prints PRESS FIRE in this frame's colour. `$0BDD`
///
/// Called by [`title_screen`] and [`ending_screen`].
pub fn blink_prompt(g: &mut Game) {
    g[PROMPT_TEXT + 2] = g[PROMPT_COLOURS[(g[FRAME] >> 2) & 7]];
    print_texts(g, PROMPT_TEXT_LOW, PROMPT_TEXT_HIGH);
}
