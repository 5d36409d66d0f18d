//! Timed code. To change the game, edit `src/game`.

use super::prelude::*;

/// `$25B5`
pub fn set_up_sound(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x25B5)?;
    cpu.block(0x25B5, 18)?;
    cpu.lda(0x00).sta(Abs(0xD417));
    cpu.lda(0x0F).sta(Abs(0xD418));
    cpu.rts()
}

/// `$25C0`
pub fn play_effect(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x25C0)?;
    cpu.block(0x25C0, (6, 7))?;
    if cpu.cmp(Abs(0x032C)).is_ge() {
        cpu.block(0x25C5, 10)?;
        cpu.sta(Abs(0x032C));
        return cpu.rts();
    }
    cpu.block(0x25C8, 6)?.rts()
}

/// `$25C9`
pub fn play_sound(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x25C9)?;
    cpu.block(0x25C9, 6)?.jsr(start_wanted_tune)?;
    cpu.block(0x25CC, 6)?.jsr(start_wanted_effect)?;
    cpu.block(0x25CF, 2)?;
    cpu.ldx(0x03);
    loop {
        cpu.block(0x25D1, (7, 8))?;
        if cpu.lda(Abs(0x0336).x()).is_nonzero() {
            cpu.block(0x25D6, 6)?.jsr(play_channel)?;
        }
        cpu.block(0x25D9, (4, 5))?;
        if cpu.dex().is_minus() {
            break;
        }
    }
    cpu.block(0x25DC, 6)?.rts()
}

/// `$25DD`
pub fn start_wanted_tune(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x25DD)?;
    cpu.block(0x25DD, (8, 6))?;
    if cpu.lda(Abs(0x032B)).is_zero() {
        return cpu.block(0x2605, 6)?.rts();
    }
    cpu.block(0x25E2, 16)?;
    cpu.asl(A).adc(Abs(0x032B)).asl(A).tay();
    cpu.ldx(0x00).stx(Abs(0x032B));
    loop {
        cpu.block(0x25ED, (37, 39))?;
        cpu.lda(Abs(0xA6B1).y()).sta(Abs(0x032E).x());
        cpu.lda(Abs(0xA6B2).y()).sta(Abs(0x0332).x());
        cpu.lda(0x03).sta(Abs(0x0336).x());
        cpu.iny().iny();
        if cpu.inx().cpx(0x03).is_eq() {
            break;
        }
    }
    cpu.block(0x2605, 6)?.rts()
}

/// `$2606`
pub fn start_wanted_effect(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x2606)?;
    cpu.block(0x2606, (7, 6))?;
    if cpu.lda(Abs(0x032C)).is_zero() {
        return cpu.block(0x262B, 6)?.rts();
    }
    cpu.block(0x260B, (12, 13))?;
    cpu.ldy(0x00).sty(Abs(0x032C));
    if cpu.cmp(Abs(0x032D)).is_ge() {
        cpu.block(0x2615, 38)?;
        cpu.sta(Abs(0x032D));
        cpu.asl(A).tay().lda(Abs(0xA6EB).y()).sta(Abs(0x0331));
        cpu.lda(Abs(0xA6EC).y()).sta(Abs(0x0335));
        cpu.lda(0x03).sta(Abs(0x0339));
        return cpu.rts();
    }
    cpu.block(0x262B, 6)?.rts()
}

/// `$262C`
pub fn play_channel(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x262C)?;
    cpu.block(0x262C, (9, 10))?;
    if cpu.dec(Abs(0x0336).x())?.is_zero() {
        cpu.block(0x2631, 6)?.jsr(next_note)?;
    }
    cpu.block(0x2634, (4, 5))?;
    if cpu.cpx(0x02).is_eq() && cpu.block(0x2638, (7, 6))?.lda(Abs(0x032D)).is_nonzero()
    {
        return cpu.block(0x264A, 6)?.rts();
    }
    cpu.block(0x263D, (10, 9))?;
    if cpu.lda(Abs(0x0336).x()).cmp(0x03).is_lt() {
        return cpu.goto(restart_envelope);
    }
    cpu.block(0x2644, 6)?.jsr(step_instrument)?;
    cpu.block(0x2647, 3)?.jmp(write_voice)
}

/// `$264B`
pub fn restart_envelope(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x264B)?;
    cpu.block(0x264B, 35)?;
    cpu.ldy(Abs(0x277A).x());
    cpu.lda(Abs(0x034A).x()).and(0xFE).sta(Abs(0xD404).y());
    cpu.lda(0x00).sta(Abs(0xD405).y());
    cpu.sta(Abs(0xD406).y());
    cpu.rts()
}

/// `$265F`
pub fn next_note(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x265F)?;
    loop {
        cpu.block(0x265F, (29, 28))?;
        cpu.lda(Abs(0x032E).x()).sta(Zp(0xDD));
        cpu.lda(Abs(0x0332).x()).sta(Zp(0xDE));
        if cpu.ldy(0x00).lda(Zp(0xDD).at_y())?.cmp(0xFE).is_lt() {
            return cpu.goto(start_note);
        }
        cpu.block(0x2671, (3, 2))?;
        if cpu.is_eq() {
            break;
        }
        cpu.block(0x2673, 26 + JMP)?;
        cpu.iny().lda(Zp(0xDD).at_y())?.sta(Abs(0x032E).x());
        cpu.iny().lda(Zp(0xDD).at_y())?.sta(Abs(0x0332).x());
    }
    cpu.block(0x2682, (4, 5))?;
    if cpu.cpx(0x03).is_eq() {
        cpu.block(0x2686, 10)?;
        cpu.sty(Abs(0x032D));
        return cpu.rts();
    }
    cpu.block(0x2689, 6)?.rts()
}

/// `$268A`
pub fn start_note(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x268A)?;
    cpu.block(0x268A, 59)?;
    cpu.sta(Abs(0x033E).x());
    cpu.tya().sta(Abs(0x033A).x());
    cpu.sta(Abs(0x0356).x());
    cpu.ldy(0x02).lda(Zp(0xDD).at_y())?;
    cpu.sta(Abs(0x0336).x());
    cpu.dey().lda(Zp(0xDD).at_y())?.sta(Abs(0x0342).x());
    cpu.tay();
    cpu.clc().adc(0x05).sta(Abs(0x0346).x());
    cpu.lda(Abs(0x90EF).y());
    cpu.block(0x26AB, (19, 20))?;
    cpu.sta(Abs(0x035A).x());
    cpu.lda(Zp(0xDD)).clc().adc(0x03).sta(Abs(0x032E).x());
    if cpu.has_carry() {
        cpu.block(0x26B8, 13)?;
        cpu.inc(Abs(0x0332).x());
        return cpu.rts();
    }
    cpu.block(0x26BB, 6)?.rts()
}

/// `$26BC`
pub fn step_instrument(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x26BC)?;
    cpu.block(0x26BC, (31, 32))?;
    cpu.inc(Abs(0x033A).x());
    cpu.ldy(Abs(0x0342).x());
    cpu.lda(Abs(0x0356).x()).clc().adc(Abs(0x90F0).y());
    cpu.sta(Abs(0x0356).x());
    if cpu.has_carry() {
        cpu.block(0x26CE, 7)?;
        cpu.inc(Abs(0x035A).x());
    }
    cpu.block(0x26D1, (16, 17))?;
    cpu.lda(Abs(0x033E).x()).clc().adc(Abs(0x90F1).y());
    if cpu.cmp(0x5F).is_lt() {
        cpu.block(0x26DC, 5)?;
        cpu.sta(Abs(0x033E).x());
    }
    cpu.block(0x26DF, (12, 13))?;
    if cpu.ldy(Abs(0x0346).x()).lda(Abs(0x90ED).y()).is_zero() {
        cpu.block(0x26E7, (9, 7))?;
        if cpu.lda(Abs(0x90EE).y()).is_zero() {
            return cpu.goto(vibrato);
        }
        cpu.block(0x26EC, 7)?;
        cpu.tay().lda(Abs(0x90ED).y());
    }
    cpu.block(0x26F0, (23, 25))?;
    cpu.sta(Abs(0x034A).x());
    cpu.iny().iny().tya().sta(Abs(0x0346).x());
    if cpu.lda(Abs(0x90EC).y()).is_plus() {
        cpu.block(0x26FE, 7)?;
        cpu.clc().adc(Abs(0x033E).x());
    }
    cpu.block(0x2702, 30)?;
    cpu.and(0x7F).tay().lda(Abs(0x919D).y());
    cpu.sta(Abs(0x034E).x());
    cpu.lda(Abs(0x91FC).y()).sta(Abs(0x0352).x());
    cpu.rts()
}

/// `$2712`
pub fn vibrato(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x2712)?;
    cpu.block(0x2712, (10, 9))?;
    if cpu.lda(Abs(0x033A).x()).cmp(0x0A).is_lt() {
        return cpu.block(0x273C, 6)?.rts();
    }
    cpu.block(0x2719, (4, 5))?;
    if cpu.and(0x04).is_zero() {
        cpu.block(0x271D, (19, 20))?;
        cpu.lda(Abs(0x034E).x()).clc().adc(Abs(0x0352).x());
        cpu.sta(Abs(0x034E).x());
        if cpu.has_carry() {
            cpu.block(0x2729, 13)?;
            cpu.inc(Abs(0x0352).x());
            return cpu.rts();
        }
        return cpu.block(0x273C, 6)?.rts();
    }
    cpu.block(0x272D, (19, 20))?;
    cpu.lda(Abs(0x034E).x()).sec().sbc(Abs(0x0352).x());
    cpu.sta(Abs(0x034E).x());
    if cpu.has_no_carry() {
        cpu.block(0x2739, 13)?;
        cpu.dec(Abs(0x0352).x());
        return cpu.rts();
    }
    cpu.block(0x273C, 6)?.rts()
}

/// `$273D`
pub fn write_voice(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x273D)?;
    cpu.block(0x273D, (9, 10))?;
    if cpu.lda(Abs(0x033A).x()).cmp(0x01).is_eq() {
        cpu.block(0x2744, 37)?;
        cpu.ldy(Abs(0x0342).x()).lda(Abs(0x90EE).y()).pha();
        cpu.lda(Abs(0x90ED).y());
        cpu.ldy(Abs(0x277A).x()).sta(Abs(0xD405).y());
        cpu.pla().sta(Abs(0xD406).y());
    }
    cpu.block(0x2758, 61)?;
    cpu.ldy(Abs(0x277A).x());
    cpu.lda(Abs(0x034A).x()).sta(Abs(0xD404).y());
    cpu.lda(Abs(0x034E).x()).sta(Abs(0xD400).y());
    cpu.lda(Abs(0x0352).x()).sta(Abs(0xD401).y());
    cpu.lda(Abs(0x0356).x()).sta(Abs(0xD402).y());
    cpu.lda(Abs(0x035A).x()).sta(Abs(0xD403).y());
    cpu.rts()
}
