//! The title screen and the ending.

use super::prelude::*;

/// Shows the cast and the controls. Sets the carry if fire was pressed, and clears it if time
/// ran out. `$0AD1-$0B01`
///
/// Returns C. Called by [`start`].
pub fn title_screen(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0AD1)?;
    cpu.block(0x0AD1, 10)?;
    cpu.lda(TITLE_TEXT_LOW);
    cpu.ldy(TITLE_TEXT_HIGH);
    cpu.jsr(draw_logo_page)?;
    cpu.block(0x0AD8, 12)?;
    cpu.lda(TUNE_TITLE).sta(TUNE_WANTED);
    cpu.lda(TITLE_TIME).sta(SCENE_TIMER);
    loop {
        cpu.block(0x0AE2, 6)?.jsr(next_frame)?;
        cpu.block(0x0AE5, 6)?.jsr(random)?;
        cpu.block(0x0AE8, 6)?.jsr(is_fire_pressed)?;
        cpu.block(0x0AEB, (4, 2))?;
        if cpu.has_carry() {
            break;
        }
        cpu.block(0x0AED, 8)?;
        cpu.lda(0);
        cpu.jsr(parade_cast)?;
        cpu.block(0x0AF2, 6)?.jsr(blink_prompt)?;
        cpu.block(0x0AF5, (7, 8))?;
        if cpu.lda(FRAME).and(3).is_zero()
            && cpu.block(0x0AFB, (8, 10))?.dec(SCENE_TIMER)?.is_zero()
        {
            cpu.block(0x0B00, 8)?;
            cpu.clc();
            return cpu.rts();
        }
    }
    cpu.block(0x0B01, 6)?.rts()
}

/// Shows the cast in bubbles for good, until fire is pressed. `$0B02-$0B34`
///
/// Reached from [`play_game`].
pub fn ending_screen(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0B02)?;
    cpu.block(0x0B02, 10)?;
    cpu.lda(ENDING_TEXT_LOW);
    cpu.ldy(ENDING_TEXT_HIGH);
    cpu.jsr(draw_logo_page)?;
    cpu.block(0x0B09, 12)?;
    cpu.lda(TUNE_SPOTLESS).sta(TUNE_WANTED);
    cpu.lda(ENDING_PATIENCE).sta(SCENE_TIMER);
    loop {
        cpu.block(0x0B13, 6)?.jsr(next_frame)?;
        cpu.block(0x0B16, 8)?;
        cpu.lda(POSE_TRAPPED);
        cpu.jsr(parade_cast)?;
        cpu.block(0x0B1B, (7, 6))?;
        if cpu.lda(SCENE_TIMER).is_zero() {
            cpu.block(0x0B2C, 6)?.jsr(blink_prompt)?;
            cpu.block(0x0B2F, 6)?.jsr(is_fire_pressed)?;
            cpu.block(0x0B32, (2, 3))?;
            if cpu.has_carry() {
                break;
            }
        } else if cpu.block(0x0B20, (7, 8))?.lda(FRAME).and(3).is_zero() {
            cpu.block(0x0B26, 6 + JMP)?;
            cpu.dec(SCENE_TIMER);
        }
    }
    cpu.block(0x0B34, 6)?.rts()
}

/// Draws the logo, the scores and the text at A, Y on a fresh screen. `$0B35-$0B74`
///
/// Takes A and Y. Called by [`title_screen`] and [`ending_screen`].
pub fn draw_logo_page(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0B35)?;
    cpu.block(0x0B35, 14)?;
    cpu.pha();
    cpu.tya().pha();
    cpu.jsr(clear_screen)?;
    cpu.block(0x0B3B, 29)?;
    cpu.lda(TITLE_MEMORY).sta(VIC_MEMORY_POINTERS)?;
    cpu.lda(TITLE_ORIGIN).sta(SPRITE_ORIGIN);
    cpu.lda(LIGHT_BLUE).sta(VIC_BACKGROUND_1);
    cpu.lda(CYAN).sta(VIC_BACKGROUND_2);
    cpu.jsr(draw_logo)?;
    cpu.block(0x0B51, 16)?;
    cpu.pla().tay();
    cpu.pla();
    cpu.jsr(print_texts)?;
    cpu.block(0x0B57, 10)?;
    cpu.lda(SCORES_TEXT_LOW);
    cpu.ldy(SCORES_TEXT_HIGH);
    cpu.jsr(print_texts)?;
    cpu.block(0x0B5E, 7)?;
    cpu.lda(WHITE).sta(INK);
    cpu.ldx(PLAYERS);
    loop {
        cpu.block(0x0B64, 13)?;
        cpu.lda(TITLE_SCORE_COLUMNS.x());
        cpu.ldy(LAST_ROW);
        cpu.jsr(set_cursor)?;
        cpu.block(0x0B6C, 6)?.jsr(print_score)?;
        cpu.block(0x0B6F, (4 + JMP, 5))?;
        if cpu.dex().is_minus() {
            return cpu.goto(reveal_screen);
        }
    }
}

/// Draws the big logo. `$0B75-$0B97`
///
/// Called by [`draw_logo_page`].
pub fn draw_logo(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0B75)?;
    cpu.block(0x0B75, 12)?;
    cpu.lda(9).sta(INK);
    cpu.lda(LOGO_ROW).sta(ROW);
    cpu.ldx(0);
    loop {
        cpu.block(0x0B7F, 11)?;
        cpu.lda(LOGO_COLUMN);
        cpu.ldy(ROW);
        cpu.jsr(set_cursor)?;
        loop {
            cpu.block(0x0B86, 11)?;
            cpu.lda(LOGO_CELLS.x());
            cpu.jsr(put_glyph)?;
            cpu.block(0x0B8C, (6, 7))?;
            cpu.inx();
            if cpu.cpy(LOGO_COLUMNS).is_eq() {
                break;
            }
        }
        cpu.block(0x0B91, (9, 10))?;
        cpu.inc(ROW);
        if cpu.cpx(0xC0).is_eq() {
            break;
        }
    }
    cpu.block(0x0B97, 6)?.rts()
}

/// Shows both ducks, and all eight kinds in pose A, bobbing. `$0B98-$0BDC`
///
/// Takes A. Called by [`title_screen`] and [`ending_screen`].
pub fn parade_cast(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0B98)?;
    cpu.block(0x0B98, 5)?;
    cpu.sta(COUNT);
    cpu.ldx(9);
    loop {
        cpu.block(0x0B9C, (54, 55))?;
        cpu.lda(CAST_X.x()).sta(SPRITE_X.x());
        cpu.txa().asl(A).asl(A).adc(FRAME).lsr(A).lsr(A).and(7);
        cpu.tay().lda(BOBBING.y()).clc().adc(CAST_Y.x());
        cpu.sta(SPRITE_Y.x());
        cpu.tya().lsr(A).and(1);
        if cpu.cpx(PLAYERS).is_ge() {
            cpu.block(0x0BBE, 15 + JMP)?;
            cpu.ora(COUNT).clc().adc(KIND_SHAPES_MINUS_2.x());
            cpu.ldy(KIND_COLOURS_MINUS_2.x());
        } else {
            cpu.block(0x0BCA, 10)?;
            cpu.adc(CAST_DUCK_SHAPES.x());
            cpu.ldy(PLAYER_COLOURS.x());
        }
        cpu.block(0x0BD0, (16 + JMP, 17))?;
        cpu.sta(SPRITE_SHAPE.x());
        cpu.tya().sta(SPRITE_COLOUR.x());
        if cpu.dex().is_minus() {
            return cpu.goto(list_sprites);
        }
    }
}

/// Prints PRESS FIRE in this frame's colour. `$0BDD-$0BF0`
///
/// Called by [`title_screen`] and [`ending_screen`].
pub fn blink_prompt(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0BDD)?;
    cpu.block(0x0BDD, 27)?;
    cpu.lda(FRAME).lsr(A).lsr(A).and(7).tax();
    cpu.lda(PROMPT_COLOURS.x()).sta(PROMPT_TEXT + 2);
    cpu.lda(PROMPT_TEXT_LOW);
    cpu.ldy(PROMPT_TEXT_HIGH);
    cpu.jmp(print_texts)
}
