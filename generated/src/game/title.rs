//! The title screen and the ending.

use super::prelude::*;

/// Shows the cast and the controls. Returns carry set if fire was pressed, clear if time ran
/// out. `$0ABF-$0AEF`
///
/// Returns C. Called by [`start`].
pub fn title_screen(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0ABF)?;
    cpu.block(0x0ABF, 10)?;
    cpu.lda(8);
    cpu.ldy(12);
    cpu.jsr(draw_logo_page)?;
    cpu.block(0x0AC6, 12)?;
    cpu.lda(1).sta(TUNE_WANTED);
    cpu.lda(0x96).sta(SCENE_TIMER);
    loop {
        cpu.block(0x0AD0, 6)?.jsr(next_frame)?;
        cpu.block(0x0AD3, 6)?.jsr(random)?;
        cpu.block(0x0AD6, 6)?.jsr(is_fire_pressed)?;
        cpu.block(0x0AD9, (3, 2))?;
        if cpu.has_carry() {
            break;
        }
        cpu.block(0x0ADB, 8)?;
        cpu.lda(0);
        cpu.jsr(parade_cast)?;
        cpu.block(0x0AE0, 6)?.jsr(blink_prompt)?;
        cpu.block(0x0AE3, (7, 8))?;
        if cpu.lda(FRAME).and(3).is_zero()
            && cpu.block(0x0AE9, (8, 9))?.dec(SCENE_TIMER)?.is_zero()
        {
            cpu.block(0x0AEE, 8)?;
            cpu.clc();
            return cpu.rts();
        }
    }
    cpu.block(0x0AEF, 6)?.rts()
}

/// Shows the cast in bubbles for good, until fire is pressed. `$0AF0-$0B22`
///
/// Reached from [`play_game`].
pub fn ending_screen(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0AF0)?;
    cpu.block(0x0AF0, 10)?;
    cpu.lda(0x97);
    cpu.ldy(12);
    cpu.jsr(draw_logo_page)?;
    cpu.block(0x0AF7, 12)?;
    cpu.lda(6).sta(TUNE_WANTED);
    cpu.lda(50).sta(SCENE_TIMER);
    loop {
        cpu.block(0x0B01, 6)?.jsr(next_frame)?;
        cpu.block(0x0B04, 8)?;
        cpu.lda(4);
        cpu.jsr(parade_cast)?;
        cpu.block(0x0B09, (7, 6))?;
        if cpu.lda(SCENE_TIMER).is_zero() {
            cpu.block(0x0B1A, 6)?.jsr(blink_prompt)?;
            cpu.block(0x0B1D, 6)?.jsr(is_fire_pressed)?;
            cpu.block(0x0B20, (2, 3))?;
            if cpu.has_carry() {
                break;
            }
        } else if cpu.block(0x0B0E, (7, 8))?.lda(FRAME).and(3).is_zero() {
            cpu.block(0x0B14, 6 + JMP)?;
            cpu.dec(SCENE_TIMER);
        }
    }
    cpu.block(0x0B22, 6)?.rts()
}

/// Draws the logo, the scores and some text on a fresh screen. Takes A, Y: the text's address.
/// `$0B23-$0B62`
///
/// Takes A and Y. Called by [`title_screen`] and [`ending_screen`].
pub fn draw_logo_page(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0B23)?;
    cpu.block(0x0B23, 14)?;
    cpu.pha();
    cpu.tya().pha();
    cpu.jsr(clear_screen)?;
    cpu.block(0x0B29, 29)?;
    cpu.lda(4).sta(VIC_MEMORY_POINTERS)?;
    cpu.lda(44).sta(SPRITE_ORIGIN);
    cpu.lda(14).sta(VIC_BACKGROUND_1);
    cpu.lda(3).sta(VIC_BACKGROUND_2);
    cpu.jsr(draw_logo)?;
    cpu.block(0x0B3F, 16)?;
    cpu.pla().tay();
    cpu.pla();
    cpu.jsr(print_texts)?;
    cpu.block(0x0B45, 10)?;
    cpu.lda(0xEC);
    cpu.ldy(12);
    cpu.jsr(print_texts)?;
    cpu.block(0x0B4C, 7)?;
    cpu.lda(1).sta(INK);
    cpu.ldx(2);
    loop {
        cpu.block(0x0B52, 13)?;
        cpu.lda(TITLE_SCORE_COLUMNS.x());
        cpu.ldy(24);
        cpu.jsr(set_cursor)?;
        cpu.block(0x0B5A, 6)?.jsr(print_score)?;
        cpu.block(0x0B5D, (4 + JMP, 5))?;
        if cpu.dex().is_minus() {
            return cpu.goto(reveal_screen);
        }
    }
}

/// Draws the big logo. `$0B63-$0B85`
///
/// Called by [`draw_logo_page`].
pub fn draw_logo(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0B63)?;
    cpu.block(0x0B63, 12)?;
    cpu.lda(9).sta(INK);
    cpu.lda(0).sta(ROW);
    cpu.ldx(0);
    loop {
        cpu.block(0x0B6D, 11)?;
        cpu.lda(8);
        cpu.ldy(ROW);
        cpu.jsr(set_cursor)?;
        loop {
            cpu.block(0x0B74, 11)?;
            cpu.lda(LOGO_CELLS.x());
            cpu.jsr(put_glyph)?;
            cpu.block(0x0B7A, (6, 7))?;
            cpu.inx();
            if cpu.cpy(24).is_eq() {
                break;
            }
        }
        cpu.block(0x0B7F, (9, 10))?;
        cpu.inc(ROW);
        if cpu.cpx(0xC0).is_eq() {
            break;
        }
    }
    cpu.block(0x0B85, 6)?.rts()
}

/// Shows both ducks and all eight kinds, bobbing. Takes A: the enemies' pose. `$0B86-$0BCA`
///
/// Takes A. Called by [`title_screen`] and [`ending_screen`].
pub fn parade_cast(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0B86)?;
    cpu.block(0x0B86, 5)?;
    cpu.sta(COUNT);
    cpu.ldx(9);
    loop {
        cpu.block(0x0B8A, (54, 55))?;
        cpu.lda(CAST_X.x()).sta(SPRITE_X.x());
        cpu.txa().asl(A).asl(A).adc(FRAME).lsr(A).lsr(A).and(7);
        cpu.tay().lda(BOBBING.y()).clc().adc(CAST_Y.x());
        cpu.sta(SPRITE_Y.x());
        cpu.tya().lsr(A).and(1);
        if cpu.cpx(2).is_ge() {
            cpu.block(0x0BAC, 15 + JMP)?;
            cpu.ora(COUNT).clc().adc((KIND_ROUTINES + 14).x());
            cpu.ldy((KIND_SHAPES + 6).x());
        } else {
            cpu.block(0x0BB8, 10)?;
            cpu.adc(CAST_DUCK_SHAPES.x());
            cpu.ldy(PLAYER_COLOURS.x());
        }
        cpu.block(0x0BBE, (16 + JMP, 17))?;
        cpu.sta(SPRITE_SHAPE.x());
        cpu.tya().sta(SPRITE_COLOUR.x());
        if cpu.dex().is_minus() {
            return cpu.goto(list_sprites);
        }
    }
}

/// Prints PRESS FIRE in this frame's colour. `$0BCB-$0BDE`
///
/// Called by [`title_screen`] and [`ending_screen`].
pub fn blink_prompt(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0BCB)?;
    cpu.block(0x0BCB, 27)?;
    cpu.lda(FRAME).lsr(A).lsr(A).and(7).tax();
    cpu.lda(PROMPT_COLOURS.x()).sta(PROMPT_TEXT + 2);
    cpu.lda(3);
    cpu.ldy(13);
    cpu.jmp(print_texts)
}
