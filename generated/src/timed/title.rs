//! Timed code. To change the game, edit `src/game`.

use super::prelude::*;

/// `$0AD1`
pub fn title_screen(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0AD1)?;
    cpu.block(0x0AD1, 10)?;
    cpu.lda(0x1A);
    cpu.ldy(0x0C);
    cpu.jsr(draw_logo_page)?;
    cpu.block(0x0AD8, 12)?;
    cpu.lda(0x01).sta(Abs(0x032B));
    cpu.lda(0x96).sta(Abs(0x020A));
    loop {
        cpu.block(0x0AE2, 6)?.jsr(next_frame)?;
        cpu.block(0x0AE5, 6)?.jsr(random)?;
        cpu.block(0x0AE8, 6)?.jsr(is_fire_pressed)?;
        cpu.block(0x0AEB, (4, 2))?;
        if cpu.has_carry() {
            break;
        }
        cpu.block(0x0AED, 8)?;
        cpu.lda(0x00);
        cpu.jsr(parade_cast)?;
        cpu.block(0x0AF2, 6)?.jsr(blink_prompt)?;
        cpu.block(0x0AF5, (7, 8))?;
        if cpu.lda(Zp(0x9E)).and(0x03).is_zero()
            && cpu.block(0x0AFB, (8, 10))?.dec(Abs(0x020A))?.is_zero()
        {
            cpu.block(0x0B00, 8)?;
            cpu.clc();
            return cpu.rts();
        }
    }
    cpu.block(0x0B01, 6)?.rts()
}

/// `$0B02`
pub fn ending_screen(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0B02)?;
    cpu.block(0x0B02, 10)?;
    cpu.lda(0x9A);
    cpu.ldy(0x0C);
    cpu.jsr(draw_logo_page)?;
    cpu.block(0x0B09, 12)?;
    cpu.lda(0x06).sta(Abs(0x032B));
    cpu.lda(0x32).sta(Abs(0x020A));
    loop {
        cpu.block(0x0B13, 6)?.jsr(next_frame)?;
        cpu.block(0x0B16, 8)?;
        cpu.lda(0x04);
        cpu.jsr(parade_cast)?;
        cpu.block(0x0B1B, (7, 6))?;
        if cpu.lda(Abs(0x020A)).is_zero() {
            cpu.block(0x0B2C, 6)?.jsr(blink_prompt)?;
            cpu.block(0x0B2F, 6)?.jsr(is_fire_pressed)?;
            cpu.block(0x0B32, (2, 3))?;
            if cpu.has_carry() {
                break;
            }
        } else if cpu.block(0x0B20, (7, 8))?.lda(Zp(0x9E)).and(0x03).is_zero() {
            cpu.block(0x0B26, 6 + JMP)?;
            cpu.dec(Abs(0x020A));
        }
    }
    cpu.block(0x0B34, 6)?.rts()
}

/// `$0B35`
pub fn draw_logo_page(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0B35)?;
    cpu.block(0x0B35, 14)?;
    cpu.pha();
    cpu.tya().pha();
    cpu.jsr(clear_screen)?;
    cpu.block(0x0B3B, 29)?;
    cpu.lda(0x04).sta(Abs(0xD018))?;
    cpu.lda(0x2C).sta(Zp(0xCB));
    cpu.lda(0x0E).sta(Abs(0xD022));
    cpu.lda(0x03).sta(Abs(0xD023));
    cpu.jsr(draw_logo)?;
    cpu.block(0x0B51, 16)?;
    cpu.pla().tay();
    cpu.pla();
    cpu.jsr(print_texts)?;
    cpu.block(0x0B57, 10)?;
    cpu.lda(0xD0);
    cpu.ldy(0x0C);
    cpu.jsr(print_texts)?;
    cpu.block(0x0B5E, 7)?;
    cpu.lda(0x01).sta(Zp(0xB3));
    cpu.ldx(0x02);
    loop {
        cpu.block(0x0B64, 13)?;
        cpu.lda(Abs(0x0C17).x());
        cpu.ldy(0x18);
        cpu.jsr(set_cursor)?;
        cpu.block(0x0B6C, 6)?.jsr(print_score)?;
        cpu.block(0x0B6F, (4 + JMP, 5))?;
        if cpu.dex().is_minus() {
            return cpu.goto(reveal_screen);
        }
    }
}

/// `$0B75`
pub fn draw_logo(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0B75)?;
    cpu.block(0x0B75, 12)?;
    cpu.lda(0x09).sta(Zp(0xB3));
    cpu.lda(0x00).sta(Zp(0xB1));
    cpu.ldx(0x00);
    loop {
        cpu.block(0x0B7F, 11)?;
        cpu.lda(0x08);
        cpu.ldy(Zp(0xB1));
        cpu.jsr(set_cursor)?;
        loop {
            cpu.block(0x0B86, 11)?;
            cpu.lda(Abs(0x803B).x());
            cpu.jsr(put_glyph)?;
            cpu.block(0x0B8C, (6, 7))?;
            cpu.inx();
            if cpu.cpy(0x18).is_eq() {
                break;
            }
        }
        cpu.block(0x0B91, (9, 10))?;
        cpu.inc(Zp(0xB1));
        if cpu.cpx(0xC0).is_eq() {
            break;
        }
    }
    cpu.block(0x0B97, 6)?.rts()
}

/// `$0B98`
pub fn parade_cast(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0B98)?;
    cpu.block(0x0B98, 5)?;
    cpu.sta(Zp(0xB2));
    cpu.ldx(0x09);
    loop {
        cpu.block(0x0B9C, (54, 55))?;
        cpu.lda(Abs(0x0C01).x()).sta(Abs(0x02FB).x());
        cpu.txa().asl(A).asl(A).adc(Zp(0x9E)).lsr(A).lsr(A);
        cpu.and(0x07).tay().lda(Abs(0x0BF9).y()).clc();
        cpu.adc(Abs(0x0C0B).x()).sta(Abs(0x0307).x());
        cpu.tya().lsr(A).and(0x01);
        if cpu.cpx(0x02).is_ge() {
            cpu.block(0x0BBE, 15 + JMP)?;
            cpu.ora(Zp(0xB2)).clc().adc(Abs(0x13E2).x());
            cpu.ldy(Abs(0x13EA).x());
        } else {
            cpu.block(0x0BCA, 10)?;
            cpu.adc(Abs(0x0C15).x());
            cpu.ldy(Abs(0x1126).x());
        }
        cpu.block(0x0BD0, (16 + JMP, 17))?;
        cpu.sta(Abs(0x0313).x());
        cpu.tya().sta(Abs(0x031F).x());
        if cpu.dex().is_minus() {
            return cpu.goto(list_sprites);
        }
    }
}

/// `$0BDD`
pub fn blink_prompt(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0BDD)?;
    cpu.block(0x0BDD, 27)?;
    cpu.lda(Zp(0x9E)).lsr(A).lsr(A).and(0x07).tax();
    cpu.lda(Abs(0x0BF1).x()).sta(Abs(0x0CE9));
    cpu.lda(0xE7);
    cpu.ldy(0x0C);
    cpu.jmp(print_texts)
}
