//! Writing on both screens at once.

use super::prelude::*;

/// Points every cursor at column A of row Y, and zeroes Y. `$2049-$2070`
///
/// Takes A and Y. Returns Y. Called by [`draw_logo_page`], [`draw_logo`], [`build_backdrop_row`], [`flood_field`], [`reveal_row`], [`print_texts`], [`show_banner`]
/// and [`start_panel_row`].
pub fn set_cursor(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x2049)?;
    cpu.block(0x2049, 60)?;
    cpu.clc().adc(SCREEN_ROWS_LOW.y()).sta(CURSOR_A);
    cpu.sta(CURSOR_B);
    cpu.sta(CURSOR_COLOUR);
    cpu.sta(CURSOR_BACKDROP);
    cpu.sta(CURSOR_BACKDROP_COLOUR);
    cpu.lda(SCREEN_ROWS_HIGH.y()).adc(SCREEN_A_HIGH);
    cpu.sta(CURSOR_A + 1);
    cpu.adc(4).sta(CURSOR_B + 1);
    cpu.adc(124).sta(CURSOR_BACKDROP + 1);
    cpu.adc(4).sta(CURSOR_BACKDROP_COLOUR + 1);
    cpu.adc(20).sta(CURSOR_COLOUR + 1);
    cpu.ldy(0);
    cpu.rts()
}

/// Writes glyph A in `INK`, Y cells from the cursor, and moves Y on. `$2071-$207A`
///
/// Takes A and Y. Returns Y. Called by [`draw_logo`], [`flood_field`], [`reveal_row`], [`put_digit`], [`print_texts`], [`show_banner`], [`draw_badge_row`]
/// and [`draw_lives`].
pub fn put_glyph(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x2071)?;
    cpu.block(0x2071, 29)?;
    cpu.sta(CURSOR_A.at_y())?;
    cpu.sta(CURSOR_B.at_y())?;
    cpu.lda(INK).sta(CURSOR_COLOUR.at_y())?;
    cpu.iny();
    cpu.rts()
}

/// As `put_glyph`, for the digit in A. `$207B-$2080`
///
/// Takes A and Y. Returns Y. Called by [`put_digits`] and [`print_score`].
pub fn put_digit(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x207B)?;
    cpu.block(0x207B, 7)?;
    cpu.clc().adc(GLYPH_DIGITS);
    cpu.jmp(put_glyph)
}

/// As `put_glyph`, for the two decimal digits in A. `$2081-$208E`
///
/// Takes A and Y. Returns Y. Called by [`print_score`], [`draw_round_number`] and [`draw_clock`].
pub fn put_digits(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x2081)?;
    cpu.block(0x2081, 17)?;
    cpu.pha();
    cpu.lsr(A).lsr(A).lsr(A).lsr(A);
    cpu.jsr(put_digit)?;
    cpu.block(0x2089, 9)?;
    cpu.pla().and(0x0F);
    cpu.jmp(put_digit)
}

/// Prints each line of the text at A, Y. `$208F-$20BB`
///
/// Takes A and Y. Called by [`play_demo`], [`draw_logo_page`], [`blink_prompt`], [`show_banner`]
/// and [`draw_panel`].
///
/// Patches [`next_text_byte`].
pub fn print_texts(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x208F)?;
    cpu.block(0x208F, 8)?;
    cpu.sta(NEXT_TEXT_BYTE + 1);
    cpu.sty(NEXT_TEXT_BYTE + 2);
    loop {
        cpu.block(0x2095, 6)?.jsr(next_text_byte)?;
        cpu.block(0x2098, (5, 4))?;
        if cpu.cmp(END_OF_TEXT).is_eq() {
            break;
        }
        cpu.block(0x209C, 9)?;
        cpu.sta(COLUMN);
        cpu.jsr(next_text_byte)?;
        cpu.block(0x20A1, 11)?;
        cpu.tay();
        cpu.lda(COLUMN);
        cpu.jsr(set_cursor)?;
        cpu.block(0x20A7, 6)?.jsr(next_text_byte)?;
        cpu.block(0x20AA, 3)?;
        cpu.sta(INK);
        loop {
            cpu.block(0x20AC, 6)?.jsr(next_text_byte)?;
            cpu.block(0x20AF, (5, 4))?;
            if cpu.tax().is_zero() {
                break;
            }
            cpu.block(0x20B2, 11)?;
            cpu.lda(CHARACTER_GLYPHS_MINUS_32.x());
            cpu.jsr(put_glyph)?;
            cpu.block(0x20B8, JMP)?;
        }
    }
    cpu.block(0x20BB, 6)?.rts()
}

/// Loads A with the next byte of the text being printed. `$20BC-$20C7`
///
/// Returns A. Called by [`print_texts`].
///
/// `$20BC` is patched by [`print_texts`] and [`next_text_byte`].
pub fn next_text_byte(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x20BC)?;
    cpu.block(0x20BC, (12, 13))?;
    cpu.lda(Abs(Patched))?;
    if cpu.inc(NEXT_TEXT_BYTE + 1)?.is_zero() {
        cpu.block(0x20C4, 12)?;
        cpu.inc(NEXT_TEXT_BYTE + 2);
        return cpu.rts();
    }
    cpu.block(0x20C7, 6)?.rts()
}

/// Holds the game for a moment under a banner with the text at A, Y. `$20C8-$20D2`
///
/// Takes A and Y. Called by [`begin_round`], [`hurry_up`], [`play_storm`] and [`reward_survivors`].
pub fn flash_banner(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x20C8)?;
    cpu.block(0x20C8, 6)?.jsr(show_banner)?;
    cpu.block(0x20CB, 8)?;
    cpu.lda(BANNER_FRAMES);
    cpu.jsr(pause)?;
    cpu.block(0x20D0, 3)?.jmp(hide_banner)
}

/// Opens a frame of foam in the middle of the field, around the text at A, Y. `$20D3-$210C`
///
/// Takes A and Y. Called by [`offer_another_go`] and [`flash_banner`].
pub fn show_banner(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x20D3)?;
    cpu.block(0x20D3, 21)?;
    cpu.pha();
    cpu.tya().pha();
    cpu.lda(FRAME).sta(BANNER_FRAME);
    cpu.jsr(hide_sprites_over_banner)?;
    cpu.block(0x20DE, 7)?;
    cpu.lda(BUBBLE_COLOUR).sta(INK);
    cpu.ldx(0);
    loop {
        cpu.block(0x20E4, 16)?;
        cpu.txa().clc().adc(BANNER_ROW).tay();
        cpu.lda(BANNER_COLUMN);
        cpu.jsr(set_cursor)?;
        cpu.block(0x20EE, 8)?;
        cpu.lda(GLYPH_FOAM);
        cpu.jsr(put_glyph)?;
        loop {
            cpu.block(0x20F3, 11)?;
            cpu.lda(BANNER_FILLINGS.x());
            cpu.jsr(put_glyph)?;
            cpu.block(0x20F9, (4, 5))?;
            if cpu.cpy(21).is_eq() {
                break;
            }
        }
        cpu.block(0x20FD, 8)?;
        cpu.lda(GLYPH_FOAM);
        cpu.jsr(put_glyph)?;
        cpu.block(0x2102, (6, 8))?;
        if cpu.inx().cpx(BANNER_ROWS).is_eq() {
            break;
        }
    }
    cpu.block(0x2107, 13)?;
    cpu.pla().tay();
    cpu.pla();
    cpu.jmp(print_texts)
}

/// Hides the sprites that would cover a banner's text. `$2114-$2133`
///
/// Called by [`show_banner`].
pub fn hide_sprites_over_banner(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x2114)?;
    cpu.block(0x2114, 2)?;
    cpu.ldx(LAST_SPRITE);
    loop {
        cpu.block(0x2116, (13, 14))?;
        if cpu.lda(SPRITE_Y.x()).sec().sbc(80).cmp(45).is_lt() {
            cpu.block(0x2120, (11, 12))?;
            if cpu.lda(SPRITE_X.x()).sbc(39).cmp(0xB0).is_lt() {
                cpu.block(0x2129, 7)?;
                cpu.lda(0).sta(SPRITE_SHAPE.x());
            }
        }
        cpu.block(0x212E, (4 + JMP, 5))?;
        if cpu.dex().is_minus() {
            return cpu.goto(list_sprites);
        }
    }
}

/// Takes a banner away. It restores `FRAME`, so that enemies and bubbles go on taking turns.
/// `$2134-$2148`
///
/// Called by [`offer_another_go`] and [`flash_banner`].
pub fn hide_banner(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x2134)?;
    cpu.block(0x2134, 5)?;
    cpu.lda(BANNER_ROW).sta(ROW);
    loop {
        cpu.block(0x2138, 6)?.jsr(reveal_row)?;
        cpu.block(0x213B, (12, 13))?;
        cpu.inc(ROW);
        if cpu.lda(ROW).cmp(15).is_eq() {
            break;
        }
    }
    cpu.block(0x2143, 13)?;
    cpu.lda(BANNER_FRAME).sta(FRAME);
    cpu.rts()
}

/// Turns the display off and empties it, until `reveal_screen`. `$2149-$2173`
///
/// Called by [`draw_logo_page`] and [`draw_panel`].
pub fn clear_screen(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x2149)?;
    cpu.block(0x2149, 6)?.jsr(hide_sprites)?;
    cpu.block(0x214C, 12)?;
    cpu.lda(DISPLAY_OFF).sta(VIC_CONTROL_1)?;
    cpu.jsr(next_frame)?;
    cpu.block(0x2154, 4)?;
    cpu.lda(0);
    cpu.ldx(0xFA);
    loop {
        cpu.block(0x2158, (44, 45))?;
        cpu.sta(SCREEN_A_MINUS_1.x());
        cpu.sta((SCREEN_A + 249).x());
        cpu.sta((SCREEN_A + 499).x());
        cpu.sta((SCREEN_A + 749).x());
        cpu.sta(SCREEN_B_MINUS_1.x());
        cpu.sta((SCREEN_B + 249).x());
        cpu.sta((SCREEN_B + 499).x());
        cpu.sta((SCREEN_B + 749).x());
        if cpu.dex().is_zero() {
            break;
        }
    }
    cpu.block(0x2173, 6)?.rts()
}

/// Turns the display on. `$2174-$2179`
///
/// Reached from [`draw_logo_page`] and [`draw_panel`].
pub fn reveal_screen(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x2174)?;
    cpu.block(0x2174, 12)?;
    cpu.lda(DISPLAY_ON).sta(VIC_CONTROL_1)?;
    cpu.rts()
}
