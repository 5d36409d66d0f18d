//! Timed code. To change the game, edit `src/game`.

use super::prelude::*;

/// `$1E7C`
pub fn forget_stamps(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1E7C)?;
    cpu.block(0x1E7C, 2)?;
    cpu.ldx(0x01);
    loop {
        cpu.block(0x1E7E, (24, 25))?;
        cpu.lda(Abs(0x1E74).x()).sta(Abs(0x040B).x());
        cpu.lda(Abs(0x1E76).x()).sta(Abs(0x046D).x());
        if cpu.dex().is_minus() {
            break;
        }
    }
    cpu.block(0x1E8D, 11)?;
    cpu.lda(0x00).sta(Zp(0xC9));
    cpu.rts()
}

/// `$1E92`
pub fn show_stamps(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1E92)?;
    cpu.block(0x1E92, 44)?;
    cpu.ldx(Zp(0xC1)).lda(Abs(0x1E70).x());
    cpu.sta(Abs(0xD018))?;
    cpu.txa().eor(0x01).sta(Zp(0xC1));
    cpu.tax().lda(Abs(0x1E7A).x()).sta(Zp(0xC8));
    cpu.lda(0x0C).sta(Zp(0xC9));
    cpu.lda(0x5F);
    cpu.ldy(0x05);
    cpu.jsr(paint_tints)?;
    cpu.block(0x1EB0, 17)?;
    cpu.lda(Zp(0xC1)).eor(0x01).tax();
    cpu.lda(0x0F);
    cpu.ldy(0x05);
    cpu.jsr(paint_tints)?;
    cpu.block(0x1EBC, 16)?;
    cpu.ldx(Zp(0xC1)).lda(Abs(0x1E76).x());
    cpu.sta(Abs(0x046D).x());
    cpu.jmp(erase_stamps)
}

/// `$1EC7`
pub fn paint_tints(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1EC7)?;
    cpu.block(0x1EC7, 25 + JMP)?;
    cpu.sta(Abs(0x1EE5));
    cpu.sty(Abs(0x1EE6));
    cpu.lda(Abs(0x046D).x()).sta(Zp(0xB2));
    cpu.lda(Abs(0x1E76).x()).tax();
    cpu.ldy(0x00);
    while cpu.block(0x1EEA, (6, 5))?.cpx(Zp(0xB2)).is_ne() {
        cpu.block(0x1EDA, 29)?;
        cpu.lda(Abs(0x046F).x()).sta(Zp(0xC2));
        cpu.lda(Abs(0x04BF).x()).sta(Zp(0xC3));
        cpu.lda(Abs(Patched).x())?.sta(Zp(0xC2).at_y())?;
        cpu.inx();
    }
    cpu.block(0x1EEE, 6)?.rts()
}

/// `$1EEF`
pub fn erase_stamps(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1EEF)?;
    loop {
        cpu.block(0x1EEF, (17, 15))?;
        cpu.ldx(Zp(0xC1)).lda(Abs(0x040B).x());
        if cpu.cmp(Abs(0x1E74).x()).is_eq() {
            break;
        }
        cpu.block(0x1EF9, 53)?;
        cpu.dec(Abs(0x040B).x());
        cpu.tay().lda(Abs(0x040C).y()).sta(Zp(0xC2));
        cpu.sta(Zp(0xC4));
        cpu.lda(Abs(0x042C).y()).ora(Abs(0x1E72).x());
        cpu.sta(Zp(0xC3));
        cpu.lda(Abs(0x042C).y()).ora(0xC0).sta(Zp(0xC5));
        cpu.ldx(Abs(0x044C).y()).ldy(Abs(0x8177).x());
        loop {
            cpu.block(0x1F19, (21, 22))?;
            cpu.lda(Zp(0xC4).at_y())?.sta(Zp(0xC2).at_y())?;
            if cpu.inx().ldy(Abs(0x8177).x()).is_minus() {
                break;
            }
        }
        cpu.block(0x1F23, (2, 4))?;
        if cpu.is_plus() {
            return cpu.goto_address(0x1F25);
        }
    }
    cpu.block(0x1F25, 6)?.rts()
}

/// `$1F26`
pub fn draw_stamp(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1F26)?;
    cpu.block(0x1F26, (11, 10))?;
    cpu.sta(Zp(0xC6));
    if cpu.lda(Zp(0xA4)).cmp(0xC1).is_ge()
        || cpu.block(0x1F2E, (5, 4))?.sbc(0x0F).has_no_carry()
    {
        return cpu.block(0x1F4D, 6)?.rts();
    }
    cpu.block(0x1F32, 6)?.jsr(locate_stamp)?;
    cpu.block(0x1F35, (13, 12))?;
    cpu.ldy(Abs(0x8177).x());
    if cpu.lda(Zp(0xB3)).cmp(0x03).is_ne() {
        loop {
            cpu.block(0x1F62, (11, 10))?;
            if cpu.lda(Zp(0xC2).at_y())?.cmp(0x47).is_ge()
                || cpu.block(0x1F68, (4, 5))?.cmp(0x05).is_lt()
            {
                cpu.block(0x1F6C, 6)?.jsr(cover_cell)?;
            }
            cpu.block(0x1F6F, (9, 10))?;
            if cpu.inx().ldy(Abs(0x8177).x()).is_minus() {
                break;
            }
        }
        return cpu.block(0x1F75, 6)?.rts();
    }
    loop {
        cpu.block(0x1F3E, (8, 9))?;
        if cpu.lda(Zp(0xC2).at_y())?.is_zero() {
            cpu.block(0x1F42, 11)?;
            cpu.lda(Abs(0x8227).x()).sta(Zp(0xC2).at_y());
        } else if cpu.block(0x1F4E, (5, 4))?.cmp(0x47).is_ge() {
            cpu.block(0x1F5C, 6)?.jsr(merge_glyphs)?;
            cpu.block(0x1F5F, JMP)?;
        } else if cpu.block(0x1F52, (4, 5))?.cmp(0x05).is_lt() {
            cpu.block(0x1F56, 6)?.jsr(cover_cell)?;
            cpu.block(0x1F59, JMP)?;
        }
        cpu.block(0x1F47, (9, 10))?;
        if cpu.inx().ldy(Abs(0x8177).x()).is_minus() {
            break;
        }
    }
    cpu.block(0x1F4D, 6)?.rts()
}

/// `$1F76`
pub fn locate_stamp(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1F76)?;
    cpu.block(0x1F76, 57)?;
    cpu.tax();
    cpu.lsr(A).lsr(A).lsr(A).tay();
    cpu.txa().and(0x06).asl(A).ora(Zp(0xC6)).sta(Zp(0xC6));
    cpu.lda(Zp(0xA3)).lsr(A).tax().and(0x03).ora(Zp(0xC6));
    cpu.sta(Zp(0xC6));
    cpu.txa().lsr(A).lsr(A).sec().sbc(0x01).clc();
    cpu.adc(Abs(0x217A).y()).sta(Zp(0xC2));
    cpu.block(0x1F99, 59)?;
    cpu.sta(Zp(0xC4));
    cpu.lda(Abs(0x2193).y()).adc(0x00);
    cpu.ldx(Zp(0xC1)).ldy(Abs(0x040B).x());
    cpu.inc(Abs(0x040B).x());
    cpu.sta(Abs(0x042D).y());
    cpu.ora(Abs(0x1E72).x()).sta(Zp(0xC3));
    cpu.lda(Abs(0x042D).y()).ora(0xC4).sta(Zp(0xC5));
    cpu.lda(Zp(0xC2)).sta(Abs(0x040D).y());
    cpu.ldx(Zp(0xC6));
    cpu.block(0x1FBE, 18)?;
    cpu.lda(Abs(0x8107).x()).sta(Abs(0x044D).y());
    cpu.tax();
    cpu.rts()
}

/// `$1FC6`
pub fn cover_cell(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1FC6)?;
    cpu.block(0x1FC6, (29, 30))?;
    cpu.lda(Abs(0x8227).x()).sta(Zp(0xC2).at_y())?;
    cpu.stx(Zp(0xC6));
    cpu.ldx(Zp(0xC1)).lda(Abs(0x046D).x());
    if cpu.cmp(Abs(0x1E78).x()).is_ne() {
        cpu.block(0x1FD7, 54)?;
        cpu.inc(Abs(0x046D).x());
        cpu.tax();
        cpu.lda(Zp(0xC4).at_y())?.sta(Abs(0x055F).x());
        cpu.lda(Zp(0xB3)).sta(Abs(0x050F).x());
        cpu.tya().clc().adc(Zp(0xC2)).sta(Abs(0x046F).x());
        cpu.lda(Zp(0xC3)).adc(0x00).and(0x03).ora(0xD8);
        cpu.sta(Abs(0x04BF).x());
    }
    cpu.block(0x1FF7, 9)?;
    cpu.ldx(Zp(0xC6));
    cpu.rts()
}

/// `$1FFA`
pub fn merge_glyphs(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1FFA)?;
    cpu.block(0x1FFA, (13, 12))?;
    cpu.sty(Zp(0xC7));
    if cpu.ldy(Abs(0xD012)).cpy(Zp(0xCA)).is_ge()
        || cpu.block(0x2003, (6, 5))?.ldy(Zp(0xC9)).is_zero()
    {
        return cpu.block(0x2048, 6)?.rts();
    }
    cpu.block(0x2007, 61)?;
    cpu.dec(Zp(0xC9));
    cpu.tay().lda(Abs(0x82D7).y()).sta(Abs(0x203D));
    cpu.lda(Abs(0x83D7).y()).sta(Abs(0x203E));
    cpu.ldy(Abs(0x8227).x()).lda(Abs(0x82D7).y());
    cpu.sta(Abs(0x2040));
    cpu.lda(Abs(0x83D7).y()).sta(Abs(0x2041));
    cpu.ldy(Zp(0xC8));
    cpu.inc(Zp(0xC8));
    cpu.lda(Abs(0x82D7).y());
    cpu.block(0x202C, 26)?;
    cpu.sta(Abs(0x2043));
    cpu.lda(Abs(0x83D7).y()).sta(Abs(0x2044));
    cpu.tya();
    cpu.ldy(Zp(0xC7)).sta(Zp(0xC2).at_y())?;
    cpu.ldy(0x07);
    loop {
        cpu.block(0x203C, (19, 20))?;
        cpu.lda(Abs(Patched).y())?.ora(Abs(Patched).y())?;
        cpu.sta(Abs(Patched).y())?;
        if cpu.dey().is_minus() {
            break;
        }
    }
    cpu.block(0x2048, 6)?.rts()
}
