//! Timed code. To change the game, edit `src/game`.

use super::prelude::*;

/// `$0E41`
pub fn cell_at(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0E41)?;
    cpu.block(0x0E41, 50)?;
    cpu.lsr(A).lsr(A).lsr(A).sta(Zp(0xA9));
    cpu.tya().lsr(A).lsr(A).lsr(A).tay();
    cpu.lda(Abs(0x0F3E).y()).sta(Zp(0xAA));
    cpu.lda(Abs(0x0F5E).y()).sta(Zp(0xAB));
    cpu.ldy(Zp(0xA9)).lda(Zp(0xAA).at_y())?;
    cpu.rts()
}

/// `$0E5A`
pub fn cell_at_height(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0E5A)?;
    cpu.block(0x0E5A, 16)?;
    cpu.eor(0xFF).sec().adc(Zp(0x1B).x()).tay();
    cpu.lda(Zp(0xA3));
    cpu.jmp(cell_at)
}

/// `$0E65`
pub fn ahead_by(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0E65)?;
    cpu.block(0x0E65, (6, 7))?;
    if cpu.ldy(Zp(0x23).x()).is_nonzero() {
        cpu.block(0x0E69, 14)?;
        cpu.eor(0xFF).sec().adc(Zp(0x13).x());
        return cpu.rts();
    }
    cpu.block(0x0E6F, 12)?;
    cpu.clc().adc(Zp(0x13).x());
    cpu.rts()
}

/// `$0E73`
pub fn turn_round(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0E73)?;
    cpu.block(0x0E73, 16)?;
    cpu.lda(Zp(0x23).x()).eor(0x01).sta(Zp(0x23).x());
    cpu.rts()
}

/// `$0E7A`
pub fn is_standing(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0E7A)?;
    cpu.block(0x0E7A, (8, 9))?;
    if cpu.lda(Zp(0x1B).x()).and(0x07).is_zero() {
        cpu.block(0x0E80, 7)?;
        cpu.lda(Zp(0x1B).x());
        return cpu.jmp(can_stand_at);
    }
    cpu.block(0x0E85, 8)?;
    cpu.clc();
    cpu.rts()
}

/// `$0E87`
pub fn can_stand_at(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0E87)?;
    cpu.block(0x0E87, 19)?;
    cpu.sta(Zp(0xA4));
    cpu.tay();
    cpu.lda(Zp(0x13).x()).sec().sbc(0x05);
    cpu.jsr(cell_at)?;
    cpu.block(0x0E92, (2, 3))?;
    if cpu.is_plus() {
        cpu.block(0x0E94, 17)?;
        cpu.ldy(Zp(0xA4));
        cpu.lda(Zp(0x13).x()).clc().adc(0x04);
        cpu.jsr(cell_at)?;
    }
    cpu.block(0x0E9E, 8)?;
    cpu.asl(A);
    cpu.rts()
}

/// `$0EA0`
pub fn step_forward(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0EA0)?;
    cpu.block(0x0EA0, 13)?;
    cpu.sta(Zp(0xA7));
    cpu.clc().adc(0x07);
    cpu.jsr(ahead_by)?;
    cpu.block(0x0EA8, 11)?;
    cpu.sta(Zp(0xA3));
    cpu.lda(0x01);
    cpu.jsr(cell_at_height)?;
    cpu.block(0x0EAF, (4, 5))?;
    if cpu.and(0x02).is_zero() {
        cpu.block(0x0EB3, 8)?;
        cpu.lda(0x0C);
        cpu.jsr(cell_at_height)?;
        cpu.block(0x0EB8, (4, 5))?;
        if cpu.and(0x02).is_zero() {
            cpu.block(0x0EBC, 9)?;
            cpu.lda(Zp(0xA7));
            cpu.jsr(ahead_by)?;
            cpu.block(0x0EC1, 12)?;
            cpu.sta(Zp(0x13).x());
            cpu.clc();
            return cpu.rts();
        }
    }
    cpu.block(0x0EC5, 8)?;
    cpu.sec();
    cpu.rts()
}

/// `$0EC7`
pub fn rise_by(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0EC7)?;
    cpu.block(0x0EC7, (11, 10))?;
    if cpu.eor(0xFF).sec().adc(Zp(0x1B).x()).has_no_carry()
        || cpu.block(0x0ECE, (4, 5))?.cmp(0x18).is_lt()
    {
        cpu.block(0x0ED2, 2)?;
        cpu.lda(0x18);
    }
    cpu.block(0x0ED4, 10)?;
    cpu.sta(Zp(0x1B).x());
    cpu.rts()
}

/// `$0ED7`
pub fn fall_by(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0ED7)?;
    cpu.block(0x0ED7, (17, 18))?;
    cpu.clc().adc(Zp(0x1B).x()).sta(Zp(0xA7));
    if cpu.and(0xF8).cmp(Zp(0x1B).x()).is_ne() && cpu.block(0x0EE2, (2, 3))?.is_ge() {
        cpu.block(0x0EE4, 6)?.jsr(can_stand_at)?;
        cpu.block(0x0EE7, (2, 3))?;
        if cpu.has_carry() {
            cpu.block(0x0EE9, 13)?;
            cpu.lda(Zp(0xA4)).sta(Zp(0x1B).x());
            return cpu.rts();
        }
    }
    cpu.block(0x0EEE, (7, 8))?;
    if cpu.lda(Zp(0xA7)).cmp(0xDC).is_ge() {
        cpu.block(0x0EF4, 4)?;
        cpu.lda(0x00);
        cpu.clc();
    }
    cpu.block(0x0EF7, 10)?;
    cpu.sta(Zp(0x1B).x());
    cpu.rts()
}

/// `$0EFA`
pub fn probe_from_actor(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0EFA)?;
    cpu.block(0x0EFA, 23)?;
    cpu.sta(Zp(0xA5));
    cpu.lda(Zp(0x13).x()).sta(Zp(0xA3));
    cpu.lda(Zp(0x1B).x()).sta(Zp(0xA4));
    cpu.rts()
}

/// `$0F05`
pub fn is_near(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0F05)?;
    cpu.block(0x0F05, (12, 13))?;
    if cpu.lda(Abs(0x001B).y()).sec().sbc(Zp(0xA4)).has_no_carry() {
        cpu.block(0x0F0D, 4)?;
        cpu.eor(0xFF).adc(0x01);
    }
    cpu.block(0x0F11, (12, 11))?;
    cpu.sta(Zp(0xA6));
    if cpu.lda(Zp(0xA5)).cmp(Zp(0xA6)).is_lt() {
        return cpu.block(0x0F2A, 6)?.rts();
    }
    cpu.block(0x0F19, (10, 11))?;
    if cpu.lda(Abs(0x0013).y()).sbc(Zp(0xA3)).has_no_carry() {
        cpu.block(0x0F20, 4)?;
        cpu.eor(0xFF).adc(0x01);
    }
    cpu.block(0x0F24, 15)?;
    cpu.sta(Zp(0xA6));
    cpu.lda(Zp(0xA5)).cmp(Zp(0xA6));
    cpu.rts()
}

/// `$0F2B`
pub fn find_player_near(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0F2B)?;
    cpu.block(0x0F2B, 2)?;
    cpu.ldy(0x01);
    loop {
        cpu.block(0x0F2D, (9, 10))?;
        if cpu.lda(Abs(0x0003).y()).cmp(0x02).is_eq() {
            cpu.block(0x0F34, 6)?.jsr(is_near)?;
            cpu.block(0x0F37, (3, 2))?;
            if cpu.has_carry() {
                break;
            }
        }
        cpu.block(0x0F39, (4, 5))?;
        if cpu.dey().is_minus() {
            cpu.block(0x0F3C, 8)?;
            cpu.clc();
            return cpu.rts();
        }
    }
    cpu.block(0x0F3D, 6)?.rts()
}
