//! Timed code. To change the game, edit `src/game`.

use super::prelude::*;

/// `$21AC`
pub fn add_score(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x21AC)?;
    cpu.block(0x21AC, (16, 17))?;
    cpu.sed();
    cpu.clc().adc(Abs(0x0214).y()).sta(Abs(0x0214).y());
    if cpu.has_carry() {
        cpu.block(0x21B6, (35, 36))?;
        cpu.lda(Abs(0x0217).y()).adc(0x00).sta(Abs(0x0217).y());
        cpu.lda(Abs(0x021A).y()).adc(0x00).sta(Abs(0x021A).y());
        cpu.cld();
        if cpu.lda(Abs(0x0217).y()).and(0x0F).is_zero() {
            cpu.block(0x21CE, 6)?.jsr(award_life)?;
        }
    }
    cpu.block(0x21D1, (9, 8))?;
    cpu.cld();
    if cpu.lda(Abs(0x0207)).is_nonzero() {
        return cpu.block(0x21FD, 6)?.rts();
    }
    cpu.block(0x21D7, (29, 30))?;
    cpu.lda(Abs(0x0214).y()).cmp(Abs(0x0216));
    cpu.lda(Abs(0x0217).y()).sbc(Abs(0x0219));
    if cpu.lda(Abs(0x021A).y()).sbc(Abs(0x021C)).has_carry() {
        cpu.block(0x21EB, 33)?;
        cpu.lda(Abs(0x0214).y()).sta(Abs(0x0216));
        cpu.lda(Abs(0x0217).y()).sta(Abs(0x0219));
        cpu.lda(Abs(0x021A).y()).sta(Abs(0x021C));
        return cpu.rts();
    }
    cpu.block(0x21FD, 6)?.rts()
}

/// `$21FE`
pub fn award_life(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x21FE)?;
    cpu.block(0x21FE, (9, 10))?;
    if cpu.lda(Abs(0x0095).y()).cmp(0x06).is_lt() {
        cpu.block(0x2205, 12)?;
        cpu.adc(0x01).sta(Abs(0x0095).y());
        cpu.lda(0x10);
        return cpu.jmp(play_effect);
    }
    cpu.block(0x220F, 6)?.rts()
}

/// `$2210`
pub fn draw_panel(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x2210)?;
    cpu.block(0x2210, 6)?.jsr(clear_screen)?;
    cpu.block(0x2213, 23)?;
    cpu.lda(0x02).sta(Abs(0xD018))?;
    cpu.lda(0x0C).sta(Zp(0xCB));
    cpu.ldx(0x00);
    cpu.lda(0x01);
    cpu.ldy(0x01);
    cpu.jsr(draw_badge_row)?;
    cpu.block(0x2225, 10)?;
    cpu.lda(0x03);
    cpu.ldy(0x02);
    cpu.jsr(draw_badge_row)?;
    cpu.block(0x222C, 10)?;
    cpu.lda(0x01);
    cpu.ldy(0x23);
    cpu.jsr(print_texts)?;
    cpu.block(0x2233, 3)?.jmp(reveal_screen)
}

/// `$2236`
pub fn draw_badge_row(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x2236)?;
    cpu.block(0x2236, 6)?.jsr(start_panel_row)?;
    loop {
        cpu.block(0x2239, 11)?;
        cpu.lda(Abs(0x80FB).x());
        cpu.jsr(put_glyph)?;
        cpu.block(0x223F, (6, 7))?;
        cpu.inx();
        if cpu.cpy(0x06).is_eq() {
            break;
        }
    }
    cpu.block(0x2244, 6)?.rts()
}

/// `$2245`
pub fn start_panel_row(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x2245)?;
    cpu.block(0x2245, 8)?;
    cpu.sta(Zp(0xB3));
    cpu.lda(0x21);
    cpu.jmp(set_cursor)
}

/// `$224C`
pub fn update_panel(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x224C)?;
    cpu.block(0x224C, (8, 9))?;
    if cpu.lda(Abs(0xD012)).cmp(0xBE).is_ge()
        && cpu.block(0x2253, (4, 5))?.cmp(0xFB).is_lt()
    {
        return cpu.block(0x2257, 6)?.rts();
    }
    cpu.block(0x2258, (12, 11))?;
    if cpu.lda(Zp(0x9E)).and(0x07).tax().cpx(0x03).is_lt() {
        return cpu.goto(draw_score);
    }
    cpu.block(0x2261, (3, 2))?;
    if cpu.is_eq() {
        return cpu.goto(draw_round_number);
    }
    cpu.block(0x2263, (4 + JMP, 5))?;
    if cpu.cpx(0x06).is_ge() {
        return cpu.goto(draw_clock);
    }
    cpu.block(0x226A, 7)?;
    cpu.and(0x01).tax();
    cpu.jmp(draw_lives)
}

/// `$2270`
pub fn draw_score(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x2270)?;
    cpu.block(0x2270, 13)?;
    cpu.lda(0x01);
    cpu.ldy(Abs(0x22FE).x());
    cpu.jsr(start_panel_row)?;
    cpu.block(0x2278, 3)?.jmp(print_score)
}

/// `$227B`
pub fn print_score(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x227B)?;
    cpu.block(0x227B, 13)?;
    cpu.lda(Abs(0x021A).x()).and(0x0F);
    cpu.jsr(put_digit)?;
    cpu.block(0x2283, 11)?;
    cpu.lda(Abs(0x0217).x());
    cpu.jsr(put_digits)?;
    cpu.block(0x2289, 11)?;
    cpu.lda(Abs(0x0214).x());
    cpu.jsr(put_digits)?;
    cpu.block(0x228F, 5)?;
    cpu.lda(0x00);
    cpu.jmp(put_digit)
}

/// `$2294`
pub fn draw_round_number(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x2294)?;
    cpu.block(0x2294, 10)?;
    cpu.lda(0x01);
    cpu.ldy(0x06);
    cpu.jsr(start_panel_row)?;
    cpu.block(0x229B, 7)?;
    cpu.ldx(Zp(0xA1));
    cpu.lda(0x00);
    cpu.sed();
    while cpu.block(0x22A0, (9, 8))?.clc().adc(0x01).dex().is_plus() {}
    cpu.block(0x22A6, 5)?;
    cpu.cld();
    cpu.jmp(put_digits)
}

/// `$22AA`
pub fn draw_clock(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x22AA)?;
    cpu.block(0x22AA, (10, 11))?;
    cpu.lda(Abs(0x020D)).cmp(0x10);
    cpu.lda(0x01);
    if cpu.is_lt() {
        cpu.block(0x22B3, (10, 11))?;
        cpu.lda(Abs(0x020E)).cmp(0x19);
        cpu.lda(0x07);
        if cpu.is_lt() {
            cpu.block(0x22BC, 2)?;
            cpu.lda(0x02);
        }
    }
    cpu.block(0x22BE, 8)?;
    cpu.ldy(0x09);
    cpu.jsr(start_panel_row)?;
    cpu.block(0x22C3, 7)?;
    cpu.lda(Abs(0x020D));
    cpu.jmp(put_digits)
}

/// `$22C9`
pub fn draw_lives(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x22C9)?;
    cpu.block(0x22C9, 18)?;
    cpu.lda(Abs(0x1126).x());
    cpu.ldy(Abs(0x22FE).x()).iny();
    cpu.jsr(start_panel_row)?;
    cpu.block(0x22D3, (11, 10))?;
    if cpu.lda(Zp(0x03).x()).ora(Zp(0x95).x()).is_zero() {
        loop {
            cpu.block(0x22EA, 16)?;
            cpu.ldx(Abs(0x22F8).y()).lda(Abs(0x7FE0).x());
            cpu.jsr(put_glyph)?;
            cpu.block(0x22F3, (4, 5))?;
            if cpu.cpy(0x06).is_eq() {
                break;
            }
        }
        return cpu.block(0x22F7, 6)?.rts();
    }
    loop {
        cpu.block(0x22D9, (10, 11))?;
        cpu.tya().cmp(Zp(0x95).x());
        cpu.lda(0x36);
        if cpu.is_ge() {
            cpu.block(0x22E0, 2)?;
            cpu.lda(0x00);
        }
        cpu.block(0x22E2, 6)?.jsr(put_glyph)?;
        cpu.block(0x22E5, (4, 5))?;
        if cpu.cpy(0x06).is_eq() {
            break;
        }
    }
    cpu.block(0x22E9, 6)?.rts()
}
