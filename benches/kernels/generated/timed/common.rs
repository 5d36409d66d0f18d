//! Timed code. To change the game, edit `src/game`.

use super::prelude::*;

/// `$1000`
pub fn start_1000(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1000)?;
    cpu.block(0x1000, 23)?;
    cpu.sei();
    cpu.ldx(Zp(0x02)).lda(Abs(0x1017).x()).sta(Abs(0x1010));
    cpu.lda(Abs(0x1018).x()).sta(Abs(0x1011));
    loop {
        match cpu.block(0x100F, 6)?.callee() {
            0x1021 => cpu.jsr(sub_1021)?,
            0x1078 => cpu.jsr(sub_1078)?,
            0x1097 => cpu.jsr(sub_1097)?,
            0x10BA => cpu.jsr(sub_10ba)?,
            0x10D5 => cpu.jsr(sub_10d5)?,
            _ => cpu.jsr_to(Abs(Patched))?,
        }
        cpu.block(0x1012, 5 + JMP)?;
        cpu.inc(Zp(0x03));
    }
}

/// `$1021`
pub fn sub_1021(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1021)?;
    cpu.block(0x1021, 23)?;
    cpu.lda(0x40).sta(Zp(0x11));
    cpu.ldy(0x00).sty(Zp(0x10));
    cpu.sty(Zp(0x16));
    cpu.sty(Zp(0x17));
    cpu.sty(Zp(0x15));
    cpu.ldx(0x20);
    cpu.lda(0x01);
    loop {
        cpu.block(0x1033, (10, 11))?;
        cpu.sta(Zp(0x10).at_y())?;
        if cpu.iny().is_zero()
            && cpu.block(0x1038, (9, 10))?.inc(Zp(0x11))?.dex().is_zero()
        {
            break;
        }
    }
    cpu.block(0x103D, 5)?;
    cpu.lda(0x02).sta(Zp(0x14));
    loop {
        cpu.block(0x1041, (22, 23))?;
        cpu.lda(Zp(0x14)).sta(Zp(0x10));
        cpu.lda(Zp(0x15)).ora(0x40).sta(Zp(0x11));
        if cpu.lda(Zp(0x10).at_y())?.is_nonzero() {
            cpu.block(0x104F, (7, 8))?;
            if cpu.inc(Zp(0x16))?.is_zero() {
                cpu.block(0x1053, 5)?;
                cpu.inc(Zp(0x17));
            }
            loop {
                cpu.block(0x1055, (25, 24))?;
                cpu.clc().lda(Zp(0x10)).adc(Zp(0x14)).sta(Zp(0x10));
                cpu.lda(Zp(0x11)).adc(Zp(0x15)).sta(Zp(0x11));
                if cpu.cmp(0x60).is_ge() {
                    break;
                }
                cpu.block(0x1066, (10, 11))?;
                cpu.tya().sta(Zp(0x10).at_y())?;
                if cpu.is_nonzero() {
                    break;
                }
            }
        }
        cpu.block(0x106B, (7, 8))?;
        if cpu.inc(Zp(0x14))?.is_zero() {
            cpu.block(0x106F, (12, 13))?;
            cpu.inc(Zp(0x15));
            if cpu.lda(Zp(0x15)).cmp(0x20).is_eq() {
                break;
            }
        }
    }
    cpu.block(0x1077, 6)?.rts()
}

/// `$1078`
pub fn sub_1078(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1078)?;
    cpu.block(0x1078, 20)?;
    cpu.ldy(0x00).sty(Zp(0x10));
    cpu.sty(Zp(0x12));
    cpu.lda(0x40).sta(Zp(0x11));
    cpu.lda(0x60).sta(Zp(0x13));
    cpu.ldx(0x20);
    loop {
        cpu.block(0x1088, (16, 17))?;
        cpu.lda(Zp(0x10).at_y())?.sta(Zp(0x12).at_y())?;
        if cpu.iny().is_zero() {
            cpu.block(0x108F, (14, 15))?;
            cpu.inc(Zp(0x11));
            cpu.inc(Zp(0x13));
            if cpu.dex().is_zero() {
                break;
            }
        }
    }
    cpu.block(0x1096, 6)?.rts()
}

/// `$1097`
pub fn sub_1097(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1097)?;
    cpu.block(0x1097, 2)?;
    cpu.ldy(0x00);
    loop {
        cpu.block(0x1099, 9)?;
        cpu.sty(Zp(0x18));
        cpu.jsr(sub_10a2)?;
        cpu.block(0x109E, (4, 5))?;
        if cpu.iny().is_zero() {
            break;
        }
    }
    cpu.block(0x10A1, 6)?.rts()
}

/// `$10A2`
pub fn sub_10a2(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x10A2)?;
    cpu.block(0x10A2, 9)?;
    cpu.lda(0x00);
    cpu.ldx(0x08);
    cpu.lsr(Zp(0x18));
    loop {
        cpu.block(0x10A8, (2, 3))?;
        if cpu.has_carry() {
            cpu.block(0x10AA, 5)?;
            cpu.clc().adc(Zp(0x03));
        }
        cpu.block(0x10AD, (11, 12))?;
        cpu.ror(A).ror(Zp(0x18));
        if cpu.dex().is_zero() {
            break;
        }
    }
    cpu.block(0x10B3, 15)?;
    cpu.sta(Zp(0x1B));
    cpu.lda(Zp(0x18)).sta(Zp(0x1A));
    cpu.rts()
}

/// `$10BA`
pub fn sub_10ba(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x10BA)?;
    cpu.block(0x10BA, 4)?;
    cpu.ldy(0x00);
    cpu.sed();
    loop {
        cpu.block(0x10BD, (30, 31))?;
        cpu.clc().lda(Zp(0x1C)).adc(0x37).sta(Zp(0x1C));
        cpu.lda(Zp(0x1D)).adc(0x01).sta(Zp(0x1D));
        cpu.lda(Zp(0x1E)).adc(0x00).sta(Zp(0x1E));
        if cpu.iny().is_zero() {
            break;
        }
    }
    cpu.block(0x10D3, 8)?;
    cpu.cld();
    cpu.rts()
}

/// `$10D5`
pub fn sub_10d5(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x10D5)?;
    cpu.block(0x10D5, 8)?;
    cpu.lda(0x40).sta(Abs(0x10DE));
    cpu.ldx(0x20);
    loop {
        cpu.block(0x10DC, 4)?;
        cpu.lda(Abs(Patched))?;
        match cpu.block(0x10DF, 3)?.opcode() {
            0x65 => {
                cpu.block(0x10DF, 3)?;
                cpu.adc(Zp(0x1A));
            }
            0xE5 => {
                cpu.block(0x10DF, 3)?;
                cpu.sbc(Zp(0x1A));
            }
            _ => return None,
        }
        cpu.block(0x10E1, (11, 12))?;
        cpu.sta(Zp(0x1A));
        if cpu.inc(Abs(0x10DD))?.is_zero() {
            cpu.block(0x10E8, (20, 21))?;
            cpu.inc(Abs(0x10DE));
            cpu.lda(Abs(0x10DF)).eor(0x80).sta(Abs(0x10DF));
            if cpu.dex().is_zero() {
                break;
            }
        }
    }
    cpu.block(0x10F6, 6)?.rts()
}
