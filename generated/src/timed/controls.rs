//! Timed code. To change the game, edit `src/game`.

use super::prelude::*;

/// `$0CF6`
pub fn set_up_controls(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0CF6)?;
    cpu.block(0x0CF6, 16)?;
    cpu.lda(0x00).sta(Abs(0xDC02))?;
    cpu.sta(Abs(0xDC03))?;
    cpu.rts()
}

/// `$0CFF`
pub fn read_controls(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0CFF)?;
    cpu.block(0x0CFF, 2)?;
    cpu.ldx(0x01);
    loop {
        cpu.block(0x0D01, (42, 43))?;
        cpu.lda(Abs(0xDC00).x()).and(0x1F).eor(0x1F);
        cpu.sta(Zp(0x93).x());
        cpu.and(0x10).tay().eor(Abs(0x0202).x());
        cpu.and(Zp(0x93).x()).sta(Abs(0x0204).x());
        cpu.tya().sta(Abs(0x0202).x());
        if cpu.dex().is_minus() {
            break;
        }
    }
    match cpu.block(0x0D1C, 10)?.opcode() {
        0x2C => {
            cpu.block(0x0D1C, 10)?;
            cpu.bit(Abs(0x0D3D));
            cpu.rts()
        }
        0x4C => cpu.block(0x0D1C, 3)?.jmp(autopilot),
        _ => None,
    }
}

/// `$0D20`
pub fn is_fire_pressed(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0D20)?;
    cpu.block(0x0D20, 16)?;
    cpu.lda(Abs(0x0204)).ora(Abs(0x0205)).cmp(0x01);
    cpu.rts()
}

/// `$0D29`
pub fn engage_autopilot(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0D29)?;
    cpu.block(0x0D29, 16)?;
    cpu.lda(0x4C).sta(Abs(0x0D1C));
    cpu.sta(Abs(0x0207));
    cpu.rts()
}

/// `$0D32`
pub fn release_autopilot(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0D32)?;
    cpu.block(0x0D32, 18)?;
    cpu.lda(0x2C).sta(Abs(0x0D1C));
    cpu.lda(0x00).sta(Abs(0x0207));
    cpu.rts()
}

/// `$0D3D`
pub fn autopilot(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0D3D)?;
    cpu.block(0x0D3D, 2)?;
    cpu.ldx(0x01);
    loop {
        cpu.block(0x0D3F, (5, 6))?;
        if cpu.lda(Zp(0xA2)).is_nonzero() {
            cpu.block(0x0D43, 6)?.jsr(steer_under_meteor)?;
            cpu.block(0x0D46, JMP)?;
        } else {
            cpu.block(0x0D49, 6)?.jsr(choose_quarry)?;
            cpu.block(0x0D4C, (4, 5))?;
            cpu.lda(0x00);
            if cpu.has_carry() {
                cpu.block(0x0D50, 6)?.jsr(steer_to_quarry)?;
            }
        }
        cpu.block(0x0D53, (8, 9))?;
        cpu.sta(Zp(0x93).x());
        if cpu.dex().is_minus() {
            break;
        }
    }
    cpu.block(0x0D58, 6)?.rts()
}

/// `$0D59`
pub fn choose_quarry(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0D59)?;
    cpu.block(0x0D59, 10)?;
    cpu.lda(0xFF).sta(Zp(0xA5));
    cpu.sta(Zp(0xB2));
    cpu.ldy(0x07);
    loop {
        cpu.block(0x0D61, (9, 10))?;
        if cpu.lda(Abs(0x0003).y()).cmp(0x02).is_ge()
            && cpu.block(0x0D68, (4, 5))?.cmp(0x06).is_lt()
        {
            cpu.block(0x0D6C, (9, 10))?;
            if cpu.txa().eor(Abs(0x004B).y()).is_nonzero() {
                cpu.block(0x0D72, 2)?;
                cpu.lda(0x28);
            }
            cpu.block(0x0D74, 9)?;
            cpu.sta(Zp(0xA6));
            cpu.jsr(height_between)?;
            cpu.block(0x0D79, (10, 11))?;
            if cpu.clc().adc(Zp(0xA6)).cmp(Zp(0xA5)).is_lt() {
                cpu.block(0x0D80, 6)?;
                cpu.sta(Zp(0xA5));
                cpu.sty(Zp(0xB2));
            }
        }
        cpu.block(0x0D84, (6, 7))?;
        if cpu.dey().cpy(0x02).is_lt() {
            break;
        }
    }
    cpu.block(0x0D89, 14)?;
    cpu.ldy(Zp(0xB2));
    cpu.lda(0x08).cmp(Zp(0xB2));
    cpu.rts()
}

/// `$0D90`
pub fn height_between(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0D90)?;
    cpu.block(0x0D90, (13, 14))?;
    if cpu.lda(Abs(0x001B).y()).sec().sbc(Zp(0x1B).x()).has_no_carry() {
        cpu.block(0x0D98, 8)?;
        cpu.eor(0xFF);
        return cpu.rts();
    }
    cpu.block(0x0D9A, 6)?.rts()
}

/// `$0D9B`
pub fn steer_to_quarry(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0D9B)?;
    cpu.block(0x0D9B, (18, 19))?;
    cpu.lda(0x08).sta(Zp(0xB2));
    if cpu.lda(Abs(0x0013).y()).sec().sbc(Zp(0x13).x()).has_no_carry() {
        cpu.block(0x0DA7, 7)?;
        cpu.eor(0xFF);
        cpu.lsr(Zp(0xB2));
    }
    cpu.block(0x0DAB, 9)?;
    cpu.sta(Zp(0xA6));
    cpu.jsr(height_between)?;
    cpu.block(0x0DB0, (4, 5))?;
    if cpu.cmp(0x10).is_ge() {
        cpu.block(0x0DB4, (13, 14))?;
        cpu.lda(Abs(0x001B).y()).cmp(Zp(0x1B).x());
        cpu.lda(0x01);
        if cpu.is_ge() {
            cpu.block(0x0DBD, 2)?;
            cpu.lda(0x02);
        }
        cpu.block(0x0DBF, (7, 8))?;
        if cpu.ldy(Zp(0xA6)).cpy(0x0E).is_lt() {
            return cpu.block(0x0DC5, 6)?.rts();
        }
    } else if cpu.block(0x0DC6, (9, 10))?.lda(Abs(0x0003).y()).cmp(0x02).is_eq()
        && cpu.block(0x0DCD, (7, 8))?.lda(Zp(0xA6)).cmp(0x48).is_lt()
    {
        cpu.block(0x0DD3, (6, 7))?;
        cpu.cmp(0x24);
        cpu.lda(0x10);
        if cpu.is_lt() {
            cpu.block(0x0DD9, (14, 15))?;
            cpu.ldy(Zp(0x23).x()).lda(Abs(0x0DF6).y());
            if cpu.eor(Zp(0xB2)).is_nonzero() {
                cpu.block(0x0DE2, 3)?;
                cpu.lda(Zp(0xB2));
            }
            cpu.block(0x0DE4, 8)?;
            cpu.ora(0x10);
            return cpu.rts();
        }
    } else {
        cpu.block(0x0DE7, (11, 12))?;
        cpu.lda(Zp(0x9E)).and(0x7F).cmp(0x01);
        cpu.lda(0x00);
        if cpu.is_lt() {
            cpu.block(0x0DF1, 2)?;
            cpu.lda(0x01);
        }
    }
    cpu.block(0x0DF3, 9)?;
    cpu.ora(Zp(0xB2));
    cpu.rts()
}

/// `$0DF8`
pub fn steer_under_meteor(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0DF8)?;
    cpu.block(0x0DF8, 15)?;
    cpu.stx(Zp(0x02));
    cpu.lda(0x00).sta(Zp(0xA4));
    cpu.lda(Zp(0x13).x()).sta(Zp(0xA3));
    loop {
        cpu.block(0x0E02, (12, 13))?;
        if cpu.ldy(Abs(0x1C37).x()).lda(Abs(0x0278).y()).is_nonzero()
            && cpu.block(0x0E0A, (4, 5))?.cmp(0x04).is_ne()
            && cpu.block(0x0E0E, (9, 10))?.lda(Abs(0x02E6).x()).cmp(0x80).is_lt()
            && cpu.block(0x0E15, (5, 6))?.cmp(Zp(0xA4)).is_ge()
        {
            cpu.block(0x0E19, 11)?;
            cpu.sta(Zp(0xA4));
            cpu.lda(Abs(0x02DC).x()).sta(Zp(0xA3));
        }
        cpu.block(0x0E20, (8, 9))?;
        if cpu.inx().inx().cpx(0x0A).is_ge() {
            break;
        }
    }
    cpu.block(0x0E26, (9, 8))?;
    cpu.ldx(Zp(0x02));
    if cpu.lda(Zp(0xA4)).is_zero() {
        return cpu.block(0x0E40, 6)?.rts();
    }
    cpu.block(0x0E2C, (13, 14))?;
    cpu.ldy(0x08);
    if cpu.lda(Zp(0xA3)).sec().sbc(Zp(0x13).x()).has_no_carry() {
        cpu.block(0x0E35, 4)?;
        cpu.eor(0xFF);
        cpu.ldy(0x04);
    }
    cpu.block(0x0E39, (6, 7))?;
    cpu.cmp(0x0E);
    cpu.tya();
    if cpu.is_lt() {
        cpu.block(0x0E3E, 8)?;
        cpu.lda(0x10);
        return cpu.rts();
    }
    cpu.block(0x0E40, 6)?.rts()
}
