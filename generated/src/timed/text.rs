//! Timed code. To change the game, edit `src/game`.

use super::prelude::*;

/// `$2049`
pub fn set_cursor(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x2049)?;
    cpu.block(0x2049, 60)?;
    cpu.clc().adc(Abs(0x217A).y()).sta(Zp(0xB4));
    cpu.sta(Zp(0xB6));
    cpu.sta(Zp(0xB8));
    cpu.sta(Zp(0xBA));
    cpu.sta(Zp(0xBC));
    cpu.lda(Abs(0x2193).y()).adc(0x40).sta(Zp(0xB5));
    cpu.adc(0x04).sta(Zp(0xB7));
    cpu.adc(0x7C).sta(Zp(0xBB));
    cpu.adc(0x04).sta(Zp(0xBD));
    cpu.adc(0x14).sta(Zp(0xB9));
    cpu.ldy(0x00);
    cpu.rts()
}

/// `$2071`
pub fn put_glyph(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x2071)?;
    cpu.block(0x2071, 29)?;
    cpu.sta(Zp(0xB4).at_y())?;
    cpu.sta(Zp(0xB6).at_y())?;
    cpu.lda(Zp(0xB3)).sta(Zp(0xB8).at_y())?;
    cpu.iny();
    cpu.rts()
}

/// `$207B`
pub fn put_digit(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x207B)?;
    cpu.block(0x207B, 7)?;
    cpu.clc().adc(0x2C);
    cpu.jmp(put_glyph)
}

/// `$2081`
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

/// `$208F`
pub fn print_texts(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x208F)?;
    cpu.block(0x208F, 8)?;
    cpu.sta(Abs(0x20BD));
    cpu.sty(Abs(0x20BE));
    loop {
        cpu.block(0x2095, 6)?.jsr(next_text_byte)?;
        cpu.block(0x2098, (5, 4))?;
        if cpu.cmp(0xFF).is_eq() {
            break;
        }
        cpu.block(0x209C, 9)?;
        cpu.sta(Zp(0xB0));
        cpu.jsr(next_text_byte)?;
        cpu.block(0x20A1, 11)?;
        cpu.tay();
        cpu.lda(Zp(0xB0));
        cpu.jsr(set_cursor)?;
        cpu.block(0x20A7, 6)?.jsr(next_text_byte)?;
        cpu.block(0x20AA, 3)?;
        cpu.sta(Zp(0xB3));
        loop {
            cpu.block(0x20AC, 6)?.jsr(next_text_byte)?;
            cpu.block(0x20AF, (5, 4))?;
            if cpu.tax().is_zero() {
                break;
            }
            cpu.block(0x20B2, 11)?;
            cpu.lda(Abs(0x7FE0).x());
            cpu.jsr(put_glyph)?;
            cpu.block(0x20B8, JMP)?;
        }
    }
    cpu.block(0x20BB, 6)?.rts()
}

/// `$20BC`
pub fn next_text_byte(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x20BC)?;
    cpu.block(0x20BC, (12, 13))?;
    cpu.lda(Abs(Patched))?;
    if cpu.inc(Abs(0x20BD))?.is_zero() {
        cpu.block(0x20C4, 12)?;
        cpu.inc(Abs(0x20BE));
        return cpu.rts();
    }
    cpu.block(0x20C7, 6)?.rts()
}

/// `$20C8`
pub fn flash_banner(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x20C8)?;
    cpu.block(0x20C8, 6)?.jsr(show_banner)?;
    cpu.block(0x20CB, 8)?;
    cpu.lda(0x3C);
    cpu.jsr(pause)?;
    cpu.block(0x20D0, 3)?.jmp(hide_banner)
}

/// `$20D3`
pub fn show_banner(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x20D3)?;
    cpu.block(0x20D3, 21)?;
    cpu.pha();
    cpu.tya().pha();
    cpu.lda(Zp(0x9E)).sta(Abs(0x020C));
    cpu.jsr(hide_sprites_over_banner)?;
    cpu.block(0x20DE, 7)?;
    cpu.lda(0x03).sta(Zp(0xB3));
    cpu.ldx(0x00);
    loop {
        cpu.block(0x20E4, 16)?;
        cpu.txa().clc().adc(0x08).tay();
        cpu.lda(0x05);
        cpu.jsr(set_cursor)?;
        cpu.block(0x20EE, 8)?;
        cpu.lda(0x37);
        cpu.jsr(put_glyph)?;
        loop {
            cpu.block(0x20F3, 11)?;
            cpu.lda(Abs(0x210D).x());
            cpu.jsr(put_glyph)?;
            cpu.block(0x20F9, (4, 5))?;
            if cpu.cpy(0x15).is_eq() {
                break;
            }
        }
        cpu.block(0x20FD, 8)?;
        cpu.lda(0x37);
        cpu.jsr(put_glyph)?;
        cpu.block(0x2102, (6, 8))?;
        if cpu.inx().cpx(0x07).is_eq() {
            break;
        }
    }
    cpu.block(0x2107, 13)?;
    cpu.pla().tay();
    cpu.pla();
    cpu.jmp(print_texts)
}

/// `$2114`
pub fn hide_sprites_over_banner(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x2114)?;
    cpu.block(0x2114, 2)?;
    cpu.ldx(0x0B);
    loop {
        cpu.block(0x2116, (13, 14))?;
        if cpu.lda(Abs(0x0307).x()).sec().sbc(0x50).cmp(0x2D).is_lt() {
            cpu.block(0x2120, (11, 12))?;
            if cpu.lda(Abs(0x02FB).x()).sbc(0x27).cmp(0xB0).is_lt() {
                cpu.block(0x2129, 7)?;
                cpu.lda(0x00).sta(Abs(0x0313).x());
            }
        }
        cpu.block(0x212E, (4 + JMP, 5))?;
        if cpu.dex().is_minus() {
            return cpu.goto(list_sprites);
        }
    }
}

/// `$2134`
pub fn hide_banner(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x2134)?;
    cpu.block(0x2134, 5)?;
    cpu.lda(0x08).sta(Zp(0xB1));
    loop {
        cpu.block(0x2138, 6)?.jsr(reveal_row)?;
        cpu.block(0x213B, (12, 13))?;
        cpu.inc(Zp(0xB1));
        if cpu.lda(Zp(0xB1)).cmp(0x0F).is_eq() {
            break;
        }
    }
    cpu.block(0x2143, 13)?;
    cpu.lda(Abs(0x020C)).sta(Zp(0x9E));
    cpu.rts()
}

/// `$2149`
pub fn clear_screen(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x2149)?;
    cpu.block(0x2149, 6)?.jsr(hide_sprites)?;
    cpu.block(0x214C, 12)?;
    cpu.lda(0x0B).sta(Abs(0xD011))?;
    cpu.jsr(next_frame)?;
    cpu.block(0x2154, 4)?;
    cpu.lda(0x00);
    cpu.ldx(0xFA);
    loop {
        cpu.block(0x2158, (44, 45))?;
        cpu.sta(Abs(0x3FFF).x());
        cpu.sta(Abs(0x40F9).x());
        cpu.sta(Abs(0x41F3).x());
        cpu.sta(Abs(0x42ED).x());
        cpu.sta(Abs(0x43FF).x());
        cpu.sta(Abs(0x44F9).x());
        cpu.sta(Abs(0x45F3).x());
        cpu.sta(Abs(0x46ED).x());
        if cpu.dex().is_zero() {
            break;
        }
    }
    cpu.block(0x2173, 6)?.rts()
}

/// `$2174`
pub fn reveal_screen(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x2174)?;
    cpu.block(0x2174, 12)?;
    cpu.lda(0x1B).sta(Abs(0xD011))?;
    cpu.rts()
}
