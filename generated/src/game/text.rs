//! Writing on both screens at once.

use super::prelude::*;

/// Points every cursor at column A of row Y, and zeroes Y. `$2049`
///
/// Here A is `low_byte` and Y is `index`. Called by [`draw_logo_page`], [`draw_logo`], [`build_backdrop_row`], [`flood_field`], [`reveal_row`], [`print_texts`], [`show_banner`]
/// and [`start_panel_row`].
pub fn set_cursor(g: &mut Game, low_byte: u8, index: u8) -> u8 {
    let screen_rows_low = g[SCREEN_ROWS_LOW[index]];
    let address = word(screen_rows_low, g[SCREEN_ROWS_HIGH[index]]);
    let cursor_a = word(low_byte, SCREEN_A_HIGH) + address;
    g.set_word(CURSOR_A, cursor_a);
    let sum = low_byte + screen_rows_low;
    let value = high(cursor_a);
    let carry = overflows(word(low_byte, SCREEN_A_HIGH), address);
    let high_byte = value + 4 + u8::from(carry);
    g.set_word(CURSOR_B, word(sum, high_byte));
    let carry = carries(value, 4, carry);
    let value = high_byte + 124 + u8::from(carry);
    g.set_word(CURSOR_BACKDROP, word(sum, value));
    let carry = carries(high_byte, 124, carry);
    let high_byte = value + 4 + u8::from(carry);
    g.set_word(CURSOR_BACKDROP_COLOUR, word(sum, high_byte));
    g.set_word(
        CURSOR_COLOUR,
        word(sum, high_byte + 20 + u8::from(carries(value, 4, carry))),
    );
    0
}

/// Writes glyph A in `INK`, Y cells from the cursor, and moves Y on. `$2071`
///
/// Here A is `value` and Y is `offset`. Called by [`draw_logo`], [`flood_field`], [`reveal_row`], [`put_digit`], [`print_texts`], [`show_banner`], [`draw_badge_row`]
/// and [`draw_lives`].
pub fn put_glyph(g: &mut Game, value: u8, offset: u8, ink: u8) -> u8 {
    g.poke_at(CURSOR_A, offset, value);
    g.poke_at(CURSOR_B, offset, value);
    g.poke_at(CURSOR_COLOUR, offset, ink);
    offset + 1
}

/// As `put_glyph`, for the digit in A. `$207B`
///
/// Here A is `value`. Called by [`put_digits`] and [`print_score`].
pub fn put_digit(g: &mut Game, value: u8, byte: u8) -> u8 {
    put_glyph(g, value + GLYPH_DIGITS, byte, g[INK])
}

/// As `put_glyph`, for the two decimal digits in A. `$2081`
///
/// Here A is `byte`. Called by [`print_score`], [`draw_round_number`] and [`draw_clock`].
pub fn put_digits(g: &mut Game, byte: u8, value: u8) -> u8 {
    let value = put_digit(g, byte >> 4, value);
    put_digit(g, byte & 0x0F, value)
}

/// Prints each line of the text at A, Y. `$208F`
///
/// Here A is `low_byte` and Y is `high_byte`. Called by [`play_demo`], [`draw_logo_page`], [`blink_prompt`], [`show_banner`]
/// and [`draw_panel`].
///
/// Patches [`next_text_byte`].
pub fn print_texts(g: &mut Game, low_byte: u8, high_byte: u8) {
    g.set_word(NEXT_TEXT_BYTE + 1, word(low_byte, high_byte));
    loop {
        let text_byte = next_text_byte(g);
        if text_byte == END_OF_TEXT {
            break;
        }
        let this_text_byte = next_text_byte(g);
        let mut value = set_cursor(g, text_byte, this_text_byte);
        let text_byte = next_text_byte(g);
        loop {
            let this_text_byte = next_text_byte(g);
            if this_text_byte == 0 {
                break;
            }
            value = put_glyph(
                g,
                g[CHARACTER_GLYPHS_MINUS_32[this_text_byte]],
                value,
                text_byte,
            );
        }
    }
}

/// Loads A with the next byte of the text being printed. `$20BC`
///
/// Here A is returned. Called by [`print_texts`].
///
/// `$20BC` is patched by [`print_texts`] and [`next_text_byte`].
pub fn next_text_byte(g: &mut Game) -> u8 {
    let value = g.peek(g.word(NEXT_TEXT_BYTE + 1));
    g.set_word(NEXT_TEXT_BYTE + 1, g.word(NEXT_TEXT_BYTE + 1) + 1);
    value
}

/// Holds the game for a moment under a banner with the text at A, Y. `$20C8`
///
/// Here A is `value` and Y is `byte`. Called by [`begin_round`], [`hurry_up`], [`play_storm`]
/// and [`reward_survivors`].
pub fn flash_banner(g: &mut Game, value: u8, byte: u8) -> Flow {
    show_banner(g, value, byte);
    pause(g, BANNER_FRAMES)?;
    hide_banner(g);
    Ok(())
}

/// Opens a frame of foam in the middle of the field, around the text at A, Y. `$20D3`
///
/// Here A is `value` and Y is `byte`. Called by [`offer_another_go`] and [`flash_banner`].
pub fn show_banner(g: &mut Game, value: u8, byte: u8) {
    g[BANNER_FRAME] = g[FRAME];
    hide_sprites_over_banner(g);
    for i in 0..BANNER_ROWS {
        let other_value = set_cursor(g, BANNER_COLUMN, i + BANNER_ROW);
        let mut other_value = put_glyph(g, GLYPH_FOAM, other_value, BUBBLE_COLOUR);
        loop {
            other_value = put_glyph(
                g,
                g[BANNER_FILLINGS[i]],
                other_value,
                BUBBLE_COLOUR,
            );
            if other_value == 21 {
                break;
            }
        }
        put_glyph(g, GLYPH_FOAM, other_value, BUBBLE_COLOUR);
    }
    print_texts(g, value, byte);
}

/// Hides the sprites that would cover a banner's text. `$2114`
///
/// Called by [`show_banner`].
pub fn hide_sprites_over_banner(g: &mut Game) {
    for i in (0..=LAST_SPRITE).rev() {
        if g[SPRITE_Y[i]] - 80 < 45 && g[SPRITE_X[i]] - 40 < 176 {
            g[SPRITE_SHAPE[i]] = 0;
        }
    }
    list_sprites(g);
}

/// Takes a banner away. It restores `FRAME`, so that enemies and bubbles go on taking turns.
/// `$2134`
///
/// Called by [`offer_another_go`] and [`flash_banner`].
pub fn hide_banner(g: &mut Game) {
    g[ROW] = BANNER_ROW;
    loop {
        reveal_row(g);
        g[ROW] += 1;
        if g[ROW] == 15 {
            break;
        }
    }
    g[FRAME] = g[BANNER_FRAME];
}

/// Turns the display off and empties it, until `reveal_screen`. `$2149`
///
/// Called by [`draw_logo_page`] and [`draw_panel`].
pub fn clear_screen(g: &mut Game) -> Flow {
    hide_sprites(g);
    g.poke(VIC_CONTROL_1, DISPLAY_OFF);
    next_frame(g)?;
    for i in (1..=0xFA).rev() {
        g[SCREEN_A_MINUS_1[i]] = 0;
        g[(SCREEN_A + 249)[i]] = 0;
        g[(SCREEN_A + 499)[i]] = 0;
        g[(SCREEN_A + 749)[i]] = 0;
        g[SCREEN_B_MINUS_1[i]] = 0;
        g[(SCREEN_B + 249)[i]] = 0;
        g[(SCREEN_B + 499)[i]] = 0;
        g[(SCREEN_B + 749)[i]] = 0;
    }
    Ok(())
}

/// Turns the display on. `$2174`
///
/// Reached from [`draw_logo_page`] and [`draw_panel`].
pub fn reveal_screen(g: &mut Game) {
    g.poke(VIC_CONTROL_1, DISPLAY_ON);
}
