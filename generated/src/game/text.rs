//! Writing on both screens at once.

use super::prelude::*;

/// Points every cursor at a cell. Takes A: its column, Y: its row. Returns Y: 0. `$2058-$207F`
///
/// Takes A and Y. Returns Y. Called by [`draw_logo_page`], [`draw_logo`], [`build_backdrop_row`], [`flood_field`], [`reveal_row`], [`print_texts`], [`show_banner`]
/// and [`start_panel_row`].
pub fn set_cursor(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x2058)?;
    cpu.block(0x2058, 60)?;
    cpu.clc().adc(SCREEN_ROWS_LOW.y()).sta(CURSOR_A);
    cpu.sta(CURSOR_B);
    cpu.sta(CURSOR_COLOUR);
    cpu.sta(CURSOR_BACKDROP);
    cpu.sta(CURSOR_BACKDROP_COLOUR);
    cpu.lda(SCREEN_ROWS_HIGH.y()).adc(64).sta(CURSOR_A + 1);
    cpu.adc(4).sta(CURSOR_B + 1);
    cpu.adc(124).sta(CURSOR_BACKDROP + 1);
    cpu.adc(4).sta(CURSOR_BACKDROP_COLOUR + 1);
    cpu.adc(20).sta(CURSOR_COLOUR + 1);
    cpu.ldy(0);
    cpu.rts()
}

/// Writes one cell. Takes A: a glyph, Y: cells from the cursor, ink. Returns Y: one more.
/// `$2080-$2089`
///
/// Takes A and Y. Returns Y. Called by [`draw_logo`], [`flood_field`], [`reveal_row`], [`put_digit`], [`print_texts`], [`show_banner`], [`draw_badge_row`]
/// and [`draw_lives`].
pub fn put_glyph(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x2080)?;
    cpu.block(0x2080, 29)?;
    cpu.sta(CURSOR_A.at_y())?;
    cpu.sta(CURSOR_B.at_y())?;
    cpu.lda(INK).sta(CURSOR_COLOUR.at_y())?;
    cpu.iny();
    cpu.rts()
}

/// As put\_glyph, for A: a digit from 0 to 9. `$208A-$208F`
///
/// Takes A and Y. Returns Y. Called by [`put_digits`] and [`print_score`].
pub fn put_digit(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x208A)?;
    cpu.block(0x208A, 7)?;
    cpu.clc().adc(44);
    cpu.jmp(put_glyph)
}

/// As put\_glyph, for A: two decimal digits. `$2090-$209D`
///
/// Takes A and Y. Returns Y. Called by [`print_score`], [`draw_round_number`] and [`draw_clock`].
pub fn put_digits(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x2090)?;
    cpu.block(0x2090, 17)?;
    cpu.pha();
    cpu.lsr(A).lsr(A).lsr(A).lsr(A);
    cpu.jsr(put_digit)?;
    cpu.block(0x2098, 9)?;
    cpu.pla().and(0x0F);
    cpu.jmp(put_digit)
}

/// Prints each line of a text. Takes A, Y: a text's address. `$209E-$20CA`
///
/// Takes A and Y. Called by [`play_demo`], [`draw_logo_page`], [`blink_prompt`], [`show_banner`]
/// and [`draw_panel`].
///
/// Patches [`next_text_byte`].
pub fn print_texts(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x209E)?;
    cpu.block(0x209E, 8)?;
    cpu.sta(NEXT_TEXT_BYTE + 1);
    cpu.sty(NEXT_TEXT_BYTE + 2);
    loop {
        cpu.block(0x20A4, 6)?.jsr(next_text_byte)?;
        cpu.block(0x20A7, (5, 4))?;
        if cpu.cmp(0xFF).is_eq() {
            break;
        }
        cpu.block(0x20AB, 9)?;
        cpu.sta(COLUMN);
        cpu.jsr(next_text_byte)?;
        cpu.block(0x20B0, 11)?;
        cpu.tay();
        cpu.lda(COLUMN);
        cpu.jsr(set_cursor)?;
        cpu.block(0x20B6, 6)?.jsr(next_text_byte)?;
        cpu.block(0x20B9, 3)?;
        cpu.sta(INK);
        loop {
            cpu.block(0x20BB, 6)?.jsr(next_text_byte)?;
            cpu.block(0x20BE, (5, 4))?;
            if cpu.tax().is_zero() {
                break;
            }
            cpu.block(0x20C1, 11)?;
            cpu.lda((SPARE_SHAPES + 1504).x());
            cpu.jsr(put_glyph)?;
            cpu.block(0x20C7, JMP)?;
        }
    }
    cpu.block(0x20CA, 6)?.rts()
}

/// Returns A: the next byte of the text being printed. `$20CB-$20D6`
///
/// Returns A. Called by [`print_texts`].
///
/// `$20CB` is patched by [`print_texts`] and [`next_text_byte`].
pub fn next_text_byte(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x20CB)?;
    cpu.block(0x20CB, (12, 13))?;
    cpu.lda(Abs(Patched))?;
    if cpu.inc(NEXT_TEXT_BYTE + 1)?.is_zero() {
        cpu.block(0x20D3, 12)?;
        cpu.inc(NEXT_TEXT_BYTE + 2);
        return cpu.rts();
    }
    cpu.block(0x20D6, 6)?.rts()
}

/// Holds the game for a moment under a banner. Takes A, Y: its text. `$20D7-$20E1`
///
/// Takes A and Y. Called by [`begin_round`], [`hurry_up`], [`play_storm`] and [`reward_survivors`].
pub fn flash_banner(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x20D7)?;
    cpu.block(0x20D7, 6)?.jsr(show_banner)?;
    cpu.block(0x20DA, 8)?;
    cpu.lda(60);
    cpu.jsr(pause)?;
    cpu.block(0x20DF, 3)?.jmp(hide_banner)
}

/// Opens a frame of foam in the middle of the field. Takes A, Y: its text. `$20E2-$211B`
///
/// Takes A and Y. Called by [`offer_another_go`] and [`flash_banner`].
pub fn show_banner(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x20E2)?;
    cpu.block(0x20E2, 21)?;
    cpu.pha();
    cpu.tya().pha();
    cpu.lda(FRAME).sta(BANNER_FRAME);
    cpu.jsr(hide_sprites_over_banner)?;
    cpu.block(0x20ED, 7)?;
    cpu.lda(3).sta(INK);
    cpu.ldx(0);
    loop {
        cpu.block(0x20F3, 16)?;
        cpu.txa().clc().adc(8).tay();
        cpu.lda(5);
        cpu.jsr(set_cursor)?;
        cpu.block(0x20FD, 8)?;
        cpu.lda(55);
        cpu.jsr(put_glyph)?;
        loop {
            cpu.block(0x2102, 11)?;
            cpu.lda(BANNER_FILLINGS.x());
            cpu.jsr(put_glyph)?;
            cpu.block(0x2108, (4, 5))?;
            if cpu.cpy(21).is_eq() {
                break;
            }
        }
        cpu.block(0x210C, 8)?;
        cpu.lda(55);
        cpu.jsr(put_glyph)?;
        cpu.block(0x2111, (6, 8))?;
        if cpu.inx().cpx(7).is_eq() {
            break;
        }
    }
    cpu.block(0x2116, 13)?;
    cpu.pla().tay();
    cpu.pla();
    cpu.jmp(print_texts)
}

/// Hides the sprites that would cover a banner's text. `$2123-$2142`
///
/// Called by [`show_banner`].
pub fn hide_sprites_over_banner(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x2123)?;
    cpu.block(0x2123, 2)?;
    cpu.ldx(11);
    loop {
        cpu.block(0x2125, (13, 14))?;
        if cpu.lda(SPRITE_Y.x()).sec().sbc(80).cmp(45).is_lt() {
            cpu.block(0x212F, (11, 12))?;
            if cpu.lda(SPRITE_X.x()).sbc(39).cmp(0xB0).is_lt() {
                cpu.block(0x2138, 7)?;
                cpu.lda(0).sta(SPRITE_SHAPE.x());
            }
        }
        cpu.block(0x213D, (4 + JMP, 5))?;
        if cpu.dex().is_minus() {
            return cpu.goto(list_sprites);
        }
    }
}

/// Takes a banner away. It restores `frame`, so that enemies and bubbles go on taking turns.
/// `$2143-$2157`
///
/// Called by [`offer_another_go`] and [`flash_banner`].
pub fn hide_banner(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x2143)?;
    cpu.block(0x2143, 5)?;
    cpu.lda(8).sta(ROW);
    loop {
        cpu.block(0x2147, 6)?.jsr(reveal_row)?;
        cpu.block(0x214A, (12, 13))?;
        cpu.inc(ROW);
        if cpu.lda(ROW).cmp(15).is_eq() {
            break;
        }
    }
    cpu.block(0x2152, 13)?;
    cpu.lda(BANNER_FRAME).sta(FRAME);
    cpu.rts()
}

/// Turns the display off and empties it, until reveal\_screen. `$2158-$2182`
///
/// Called by [`draw_logo_page`] and [`draw_panel`].
pub fn clear_screen(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x2158)?;
    cpu.block(0x2158, 6)?.jsr(hide_sprites)?;
    cpu.block(0x215B, 12)?;
    cpu.lda(11).sta(VIC_CONTROL_1)?;
    cpu.jsr(next_frame)?;
    cpu.block(0x2163, 4)?;
    cpu.lda(0);
    cpu.ldx(0xFA);
    loop {
        cpu.block(0x2167, (44, 45))?;
        cpu.sta(Abs(0x3FFF).x());
        cpu.sta((SCREEN_A + 249).x());
        cpu.sta((SCREEN_A + 499).x());
        cpu.sta((SCREEN_A + 749).x());
        cpu.sta((SCREEN_A + 1023).x());
        cpu.sta((SCREEN_B + 249).x());
        cpu.sta((SCREEN_B + 499).x());
        cpu.sta((SCREEN_B + 749).x());
        if cpu.dex().is_zero() {
            break;
        }
    }
    cpu.block(0x2182, 6)?.rts()
}

/// Turns the display on. `$2183-$2188`
///
/// Reached from [`draw_logo_page`] and [`draw_panel`].
pub fn reveal_screen(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x2183)?;
    cpu.block(0x2183, 12)?;
    cpu.lda(27).sta(VIC_CONTROL_1)?;
    cpu.rts()
}
