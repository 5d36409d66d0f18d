//! Timed code. To change the game, edit `src/game`.

use super::prelude::*;

/// `$1C8B`
pub fn build_scene(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1C8B)?;
    cpu.block(0x1C8B, 26)?;
    cpu.asl(A).tax().lda(Abs(0x8807).x()).sta(Zp(0xAE));
    cpu.lda(Abs(0x8808).x()).sta(Zp(0xAF));
    cpu.jsr(load_theme)?;
    cpu.block(0x1C9A, 6)?.jsr(unpack_map)?;
    cpu.block(0x1C9D, 5)?;
    cpu.lda(0x18).sta(Zp(0xB1));
    loop {
        cpu.block(0x1CA1, 6)?.jsr(build_backdrop_row)?;
        cpu.block(0x1CA4, (7, 8))?;
        if cpu.dec(Zp(0xB1))?.is_minus() {
            break;
        }
    }
    cpu.block(0x1CA8, 6)?.rts()
}

/// `$1CA9`
pub fn load_theme(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1CA9)?;
    cpu.block(0x1CA9, 26)?;
    cpu.ldy(0x00).lda(Zp(0xAE).at_y())?.sta(Abs(0x1CB9));
    cpu.iny().lda(Zp(0xAE).at_y())?.sta(Abs(0x1CBA));
    cpu.ldx(0x6F);
    loop {
        cpu.block(0x1CB8, (14, 15))?;
        cpu.lda(Abs(Patched).x())?.sta(Abs(0x4808).x());
        if cpu.dex().is_minus() {
            break;
        }
    }
    cpu.block(0x1CC1, 43)?;
    cpu.ldy(0x02).lda(Zp(0xAE).at_y())?.sta(Abs(0xD022));
    cpu.iny().lda(Zp(0xAE).at_y())?.sta(Abs(0xD023));
    cpu.iny().lda(Zp(0xAE).at_y())?.ora(0x08).sta(Zp(0xB3));
    cpu.rts()
}

/// `$1CD6`
pub fn unpack_map(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1CD6)?;
    cpu.block(0x1CD6, 15)?;
    cpu.lda(0x00).sta(Zp(0xAA));
    cpu.lda(0xC8).sta(Zp(0xAB));
    cpu.lda(0x05).sta(Zp(0xB2));
    loop {
        cpu.block(0x1CE2, (18, 16))?;
        cpu.ldy(Zp(0xB2));
        cpu.inc(Zp(0xB2));
        if cpu.lda(Zp(0xAE).at_y())?.is_zero() {
            return cpu.block(0x1D0D, 6)?.rts();
        }
        cpu.block(0x1CEA, 30)?;
        cpu.pha();
        cpu.and(0x3F).sta(Zp(0xA7));
        cpu.pla().asl(A).rol(A).rol(A).and(0x03).tax();
        cpu.lda(Abs(0x1D0E).x());
        cpu.ldy(Zp(0xA7));
        loop {
            cpu.block(0x1CFB, (10, 12))?;
            cpu.dey().sta(Zp(0xAA).at_y())?;
            if cpu.is_zero() {
                break;
            }
        }
        cpu.block(0x1D00, (13, 15))?;
        cpu.lda(Zp(0xAA)).clc().adc(Zp(0xA7)).sta(Zp(0xAA));
        if cpu.has_carry() && cpu.block(0x1D09, (7, 9))?.inc(Zp(0xAB))?.is_zero() {
            break;
        }
    }
    cpu.block(0x1D0D, 6)?.rts()
}

/// `$1D12`
pub fn build_backdrop_row(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1D12)?;
    cpu.block(0x1D12, 27)?;
    cpu.ldy(Zp(0xB1)).lda(Abs(0x0F3E).y()).sta(Zp(0xAA));
    cpu.lda(Abs(0x0F5E).y()).sta(Zp(0xAB));
    cpu.lda(0x00);
    cpu.jsr(set_cursor)?;
    loop {
        cpu.block(0x1D23, 6)?.jsr(choose_glyph)?;
        cpu.block(0x1D26, (13, 14))?;
        cpu.sta(Zp(0xBA).at_y())?;
        cpu.ldx(Zp(0xB3));
        if cpu.cmp(0x05).is_lt()
            && cpu.block(0x1D2E, (6, 7))?.ldx(0x06).cmp(0x01).is_lt()
        {
            cpu.block(0x1D34, 2)?;
            cpu.ldx(0x03);
        }
        cpu.block(0x1D36, (14, 15))?;
        cpu.txa().sta(Zp(0xBC).at_y())?;
        if cpu.iny().cpy(0x20).is_eq() {
            break;
        }
    }
    cpu.block(0x1D3E, 6)?.rts()
}

/// `$1D3F`
pub fn choose_glyph(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1D3F)?;
    cpu.block(0x1D3F, (8, 9))?;
    if cpu.lda(Zp(0xAA).at_y())?.is_zero() {
        cpu.block(0x1D43, (5 + JMP, 6))?;
        if cpu.lda(Zp(0xA2)).is_nonzero() {
            return cpu.goto(sky_glyph);
        }
        return cpu.goto(wallpaper_glyph);
    }
    cpu.block(0x1D4A, (5, 4))?;
    if cpu.lsr(A).has_carry() {
        return cpu.goto(ledge_glyph);
    }
    cpu.block(0x1D4D, (4, 5))?;
    if cpu.cpy(0x02).is_ge() && cpu.block(0x1D51, (4, 5))?.cpy(0x1E).is_lt()
        && (cpu.block(0x1D55, (6, 5))?.lda(Zp(0xB1)).is_zero()
            || cpu.block(0x1D59, (4, 5))?.cmp(0x18).is_eq())
    {
        cpu.block(0x1D5D, 14)?;
        cpu.tya().and(0x01).clc().adc(0x0D);
        return cpu.rts();
    }
    cpu.block(0x1D64, 21)?;
    cpu.tya().lsr(A);
    cpu.lda(Zp(0xB1)).rol(A).and(0x03).clc().adc(0x05);
    cpu.rts()
}

/// `$1D6F`
pub fn ledge_glyph(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1D6F)?;
    cpu.block(0x1D6F, (15, 14))?;
    if cpu.dey().lda(Zp(0xAA).at_y())?.iny().tax().is_zero() {
        cpu.block(0x1D84, 8)?;
        cpu.lda(0x09);
        return cpu.rts();
    }
    cpu.block(0x1D76, (14, 15))?;
    if cpu.iny().lda(Zp(0xAA).at_y())?.dey().tax().is_nonzero() {
        cpu.block(0x1D7D, 14)?;
        cpu.tya().and(0x01).clc().adc(0x0A);
        return cpu.rts();
    }
    cpu.block(0x1D87, 8)?;
    cpu.lda(0x0C);
    cpu.rts()
}

/// `$1D8A`
pub fn wallpaper_glyph(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1D8A)?;
    cpu.block(0x1D8A, (13, 14))?;
    if cpu.lda(Zp(0xB1)).sec().sbc(0x02).and(0x03).cmp(0x02).is_lt() {
        cpu.block(0x1D95, (32, 33))?;
        cpu.asl(A).sta(Zp(0xA6));
        cpu.lda(Zp(0xB1)).sec().sbc(0x02).and(0x04);
        cpu.sta(Zp(0xA7));
        cpu.tya().clc().adc(Zp(0xA7)).adc(0x01).and(0x07);
        if cpu.cmp(0x02).is_lt() {
            cpu.block(0x1DAD, 11)?;
            cpu.adc(Zp(0xA6)).adc(0x01);
            return cpu.rts();
        }
    }
    cpu.block(0x1DB2, 8)?;
    cpu.lda(0x00);
    cpu.rts()
}

/// `$1DB5`
pub fn sky_glyph(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1DB5)?;
    cpu.block(0x1DB5, (10, 11))?;
    if cpu.lda(Zp(0xB1)).cmp(Abs(0x1DEF).y()).is_ge() {
        cpu.block(0x1DBC, (2, 3))?;
        if cpu.is_ne() {
            cpu.block(0x1DBE, 6)?.jsr(random)?;
            cpu.block(0x1DC1, (4, 5))?;
            if cpu.and(0x03).is_nonzero() {
                cpu.block(0x1DC5, 8)?;
                cpu.lda(0x04);
                return cpu.rts();
            }
        }
        cpu.block(0x1DC8, 8)?;
        cpu.lda(0x03);
        return cpu.rts();
    }
    cpu.block(0x1DCB, (6, 7))?;
    if cpu.eor(0x02).cmp(0x02).is_lt() {
        cpu.block(0x1DD1, (13, 14))?;
        cpu.asl(A).sta(Zp(0xA6));
        if cpu.tya().eor(0x18).cmp(0x02).is_lt() {
            cpu.block(0x1DDB, 11)?;
            cpu.adc(Zp(0xA6)).adc(0x09);
            return cpu.rts();
        }
    }
    cpu.block(0x1DE0, 6)?.jsr(random)?;
    cpu.block(0x1DE3, (4, 5))?;
    if cpu.cmp(0x14).is_lt() {
        cpu.block(0x1DE7, 10)?;
        cpu.and(0x01).adc(0x01);
        return cpu.rts();
    }
    cpu.block(0x1DEC, 8)?;
    cpu.lda(0x00);
    cpu.rts()
}

/// `$1E0F`
pub fn flood_field(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1E0F)?;
    cpu.block(0x1E0F, 8)?;
    cpu.lda(0x0E);
    cpu.jsr(play_effect)?;
    cpu.block(0x1E14, 5)?;
    cpu.lda(0x18).sta(Zp(0xB1));
    loop {
        cpu.block(0x1E18, 6)?.jsr(next_frame)?;
        cpu.block(0x1E1B, 11)?;
        cpu.lda(0x00);
        cpu.ldy(Zp(0xB1));
        cpu.jsr(set_cursor)?;
        loop {
            cpu.block(0x1E22, 6)?.jsr(random)?;
            cpu.block(0x1E25, 18)?;
            cpu.and(0x03).tax().lda(Abs(0x1E41).x()).sta(Zp(0xB3));
            cpu.jsr(random)?;
            cpu.block(0x1E30, 12)?;
            cpu.and(0x03).clc().adc(0x37);
            cpu.jsr(put_glyph)?;
            cpu.block(0x1E38, (4, 5))?;
            if cpu.cpy(0x20).is_eq() {
                break;
            }
        }
        cpu.block(0x1E3C, (7, 8))?;
        if cpu.dec(Zp(0xB1))?.is_minus() {
            break;
        }
    }
    cpu.block(0x1E40, 6)?.rts()
}

/// `$1E45`
pub fn drain_field(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1E45)?;
    cpu.block(0x1E45, 5)?;
    cpu.lda(0x00).sta(Zp(0xB1));
    loop {
        cpu.block(0x1E49, 6)?.jsr(next_frame)?;
        cpu.block(0x1E4C, 6)?.jsr(update_panel)?;
        cpu.block(0x1E4F, 6)?.jsr(reveal_row)?;
        cpu.block(0x1E52, (12, 13))?;
        cpu.inc(Zp(0xB1));
        if cpu.lda(Zp(0xB1)).cmp(0x19).is_eq() {
            break;
        }
    }
    cpu.block(0x1E5A, 6)?.rts()
}

/// `$1E5B`
pub fn reveal_row(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1E5B)?;
    cpu.block(0x1E5B, 11)?;
    cpu.lda(0x00);
    cpu.ldy(Zp(0xB1));
    cpu.jsr(set_cursor)?;
    loop {
        cpu.block(0x1E62, 21)?;
        cpu.lda(Zp(0xBC).at_y())?.sta(Zp(0xB3));
        cpu.lda(Zp(0xBA).at_y())?;
        cpu.jsr(put_glyph)?;
        cpu.block(0x1E6B, (4, 5))?;
        if cpu.cpy(0x20).is_eq() {
            break;
        }
    }
    cpu.block(0x1E6F, 6)?.rts()
}
