//! Timed code. To change the game, edit `src/game`.

use super::prelude::*;

/// `$2329`
pub fn set_up_video(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x2329)?;
    cpu.block(0x2329, 58)?;
    cpu.lda(0x0B).sta(Abs(0xD011))?;
    cpu.lda(0x18).sta(Abs(0xD016))?;
    cpu.lda(Abs(0xDD00)).and(0xFC).ora(0x02);
    cpu.sta(Abs(0xDD00))?;
    cpu.lda(0x00).sta(Abs(0xD020));
    cpu.sta(Abs(0xD021));
    cpu.sta(Abs(0xD017))?;
    cpu.sta(Abs(0xD01D))?;
    cpu.sta(Abs(0xD01B))?;
    cpu.lda(0xFF).sta(Abs(0xD01C))?;
    cpu.lda(0x01).sta(Abs(0xD025));
    cpu.block(0x2358, 8)?;
    cpu.lda(0x0A).sta(Abs(0xD026));
    cpu.ldx(0x09);
    loop {
        cpu.block(0x235F, (14, 15))?;
        cpu.txa().clc().adc(0x02).sta(Zp(0xCC).x());
        if cpu.dex().is_minus() {
            break;
        }
    }
    cpu.block(0x2368, 18)?;
    cpu.lda(0x7E).sta(Abs(0xFFFA));
    cpu.lda(0x23).sta(Abs(0xFFFB));
    cpu.jsr(await_frame_line)?;
    cpu.block(0x2375, 16)?;
    cpu.lda(0x01).sta(Abs(0xD01A))?;
    cpu.sta(Abs(0xD019))?;
    cpu.rts()
}

/// `$237E`
pub fn ignore_restore(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x237E)?;
    cpu.block(0x237E, 6)?.rti()
}

/// `$237F`
pub fn frame_irq(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x237F)?;
    cpu.block(0x237F, 27)?;
    cpu.pha();
    cpu.txa().pha();
    cpu.tya().pha();
    cpu.cld();
    cpu.lda(0x01).sta(Abs(0xD019))?;
    cpu.jsr(start_sprite_list)?;
    cpu.block(0x238D, 6)?.jsr(play_sound)?;
    cpu.block(0x2390, 27)?;
    cpu.inc(Zp(0x9D));
    cpu.pla().tay();
    cpu.pla().tax();
    cpu.pla();
    cpu.rti()
}

/// `$2398`
pub fn multiplex_irq(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x2398)?;
    cpu.block(0x2398, 27)?;
    cpu.pha();
    cpu.txa().pha();
    cpu.tya().pha();
    cpu.cld();
    cpu.lda(0x01).sta(Abs(0xD019))?;
    cpu.jsr(continue_sprite_list)?;
    cpu.block(0x23A6, 22)?;
    cpu.pla().tay();
    cpu.pla().tax();
    cpu.pla();
    cpu.rti()
}

/// `$23AC`
pub fn start_sprite_list(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x23AC)?;
    cpu.block(0x23AC, 26)?;
    cpu.ldy(Abs(0x035E)).lda(Abs(0x0361).y());
    cpu.sta(Abs(0xD015))?;
    cpu.lda(Abs(0x035F).y()).sta(Zp(0xDB));
    cpu.ldx(Abs(0x25AB).y());
    loop {
        cpu.block(0x23BD, (6, 5))?;
        if cpu.cpx(Zp(0xDB)).is_eq() {
            return cpu.goto(await_frame_line);
        }
        cpu.block(0x23C1, (8, 7))?;
        if cpu.lda(Abs(0x0363).x()).is_nonzero() {
            return cpu.goto(await_sprite_line);
        }
        cpu.block(0x23C6, 6)?.jsr(place_sprite)?;
        cpu.block(0x23C9, JMP)?;
    }
}

/// `$23CC`
pub fn continue_sprite_list(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x23CC)?;
    cpu.block(0x23CC, 3)?;
    cpu.ldx(Zp(0xDA));
    loop {
        cpu.block(0x23CE, 6)?.jsr(place_sprite)?;
        cpu.block(0x23D1, (6, 5))?;
        if cpu.cpx(Zp(0xDB)).is_eq() {
            return cpu.goto(await_frame_line);
        }
        cpu.block(0x23D5, (11, 12))?;
        if cpu.lda(Abs(0xD012)).cmp(Abs(0x0363).x()).is_lt() {
            break;
        }
    }
    cpu.block(0x23DD, (9, 10))?;
    if cpu.adc(0x02).cmp(Abs(0x0363).x()).is_lt() {
        cpu.block(0x23E4, 8)?;
        cpu.lda(Abs(0x0363).x());
        return cpu.jmp(await_sprite_line);
    }
    cpu.goto(await_sprite_line)
}

/// `$23EA`
pub fn await_sprite_line(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x23EA)?;
    cpu.block(0x23EA, 25)?;
    cpu.sta(Abs(0xD012))?;
    cpu.stx(Zp(0xDA));
    cpu.lda(0x98).sta(Abs(0xFFFE));
    cpu.lda(0x23).sta(Abs(0xFFFF));
    cpu.rts()
}

/// `$23FA`
pub fn await_frame_line(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x23FA)?;
    cpu.block(0x23FA, 24)?;
    cpu.lda(0xFB).sta(Abs(0xD012))?;
    cpu.lda(0x7F).sta(Abs(0xFFFE));
    cpu.lda(0x23).sta(Abs(0xFFFF));
    cpu.rts()
}

/// `$240A`
pub fn place_sprite(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x240A)?;
    cpu.block(0x240A, 57)?;
    cpu.ldy(Abs(0x037B).x());
    cpu.lda(Abs(0x03DB).x()).sta(Abs(0x43F8).y());
    cpu.sta(Abs(0x47F8).y());
    cpu.lda(Abs(0x03F3).x()).sta(Abs(0xD027).y())?;
    cpu.lda(Abs(0x03AB).x()).eor(Zp(0xDC));
    cpu.and(Abs(0x25AD).y()).eor(Zp(0xDC)).sta(Zp(0xDC));
    cpu.sta(Abs(0xD010))?;
    cpu.tya().asl(A);
    cpu.block(0x242D, 30)?;
    cpu.tay();
    cpu.lda(Abs(0x0393).x()).sta(Abs(0xD000).y())?;
    cpu.lda(Abs(0x03C3).x()).sta(Abs(0xD001).y())?;
    cpu.inx();
    cpu.rts()
}

/// `$243C`
pub fn hide_sprites(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x243C)?;
    cpu.block(0x243C, 4)?;
    cpu.lda(0x00);
    cpu.ldx(0x0B);
    loop {
        cpu.block(0x2440, (9 + JMP, 10))?;
        cpu.sta(Abs(0x0313).x());
        if cpu.dex().is_minus() {
            return cpu.goto(list_sprites);
        }
    }
}

/// `$2449`
pub fn show_actors(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x2449)?;
    cpu.block(0x2449, 6)?.jsr(show_players)?;
    cpu.block(0x244C, 2)?;
    cpu.ldx(0x02);
    loop {
        cpu.block(0x244E, (6, 7))?;
        if cpu.lda(Zp(0x03).x()).is_nonzero() {
            cpu.block(0x2452, 26)?;
            cpu.lda(Zp(0x8B).x()).sta(Abs(0x031F).x());
            cpu.lda(Zp(0x13).x()).sta(Zp(0xA3));
            cpu.lda(Zp(0x1B).x());
            cpu.jsr(glide_sprite)?;
            cpu.block(0x2460, 4)?;
            cpu.lda(Zp(0x83).x());
        }
        cpu.block(0x2462, (11, 12))?;
        cpu.sta(Abs(0x0313).x());
        if cpu.inx().cpx(0x08).is_eq() {
            break;
        }
    }
    cpu.block(0x246A, 8)?;
    cpu.lda(0x08);
    cpu.jsr(list_own_sprites)?;
    cpu.block(0x246F, 3)?.jmp(finish_list)
}

/// `$2472`
pub fn show_players(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x2472)?;
    cpu.block(0x2472, 2)?;
    cpu.ldx(0x01);
    loop {
        cpu.block(0x2474, (33, 34))?;
        cpu.lda(Zp(0x13).x()).sta(Abs(0x02FB).x());
        cpu.lda(Zp(0x1B).x()).sta(Abs(0x0307).x());
        cpu.lda(Zp(0x8B).x()).sta(Abs(0x031F).x());
        if cpu.lda(Zp(0x03).x()).is_nonzero() {
            cpu.block(0x2487, 4)?;
            cpu.lda(Zp(0x83).x());
        }
        cpu.block(0x2489, (9, 10))?;
        cpu.sta(Abs(0x0313).x());
        if cpu.dex().is_minus() {
            break;
        }
    }
    cpu.block(0x248F, 6)?.rts()
}

/// `$2490`
pub fn glide_sprite(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x2490)?;
    cpu.block(0x2490, (10, 11))?;
    cpu.sta(Zp(0xA4));
    if cpu.lda(Zp(0x9E)).lsr(A).has_no_carry()
        && cpu.block(0x2497, (7, 8))?.lda(Abs(0x0313).x()).is_nonzero()
    {
        cpu.block(0x249C, (18, 19))?;
        cpu.lda(Zp(0xA4)).sec().sbc(Abs(0x0307).x()).clc();
        if cpu.adc(0x10).cmp(0x20).is_lt() {
            cpu.block(0x24A9, 38)?;
            cpu.lda(Zp(0xA4)).adc(Abs(0x0307).x()).ror(A);
            cpu.sta(Abs(0x0307).x());
            cpu.lda(Zp(0xA3)).clc().adc(Abs(0x02FB).x()).ror(A);
            cpu.sta(Abs(0x02FB).x());
            return cpu.rts();
        }
    }
    cpu.block(0x24BD, 22)?;
    cpu.lda(Zp(0xA3)).sta(Abs(0x02FB).x());
    cpu.lda(Zp(0xA4)).sta(Abs(0x0307).x());
    cpu.rts()
}

/// `$24C8`
pub fn sort_sprites(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x24C8)?;
    cpu.block(0x24C8, 2)?;
    cpu.ldx(0x00);
    loop {
        cpu.block(0x24CA, (20, 21))?;
        cpu.ldy(Zp(0xCD).x()).lda(Abs(0x0307).y());
        if cpu.ldy(Zp(0xCC).x()).cmp(Abs(0x0307).y()).is_lt() {
            cpu.block(0x24D6, (17, 16))?;
            cpu.lda(Zp(0xCD).x()).sta(Zp(0xCC).x());
            cpu.sty(Zp(0xCD).x());
            if cpu.dex().is_plus() {
                continue;
            }
            cpu.block(0x24DF, 2)?;
            cpu.inx();
        }
        cpu.block(0x24E0, (6, 7))?;
        if cpu.inx().cpx(0x09).is_eq() {
            break;
        }
    }
    cpu.block(0x24E5, 6)?.rts()
}

/// `$24E6`
pub fn list_sprites(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x24E6)?;
    cpu.block(0x24E6, 6)?.jsr(sort_sprites)?;
    cpu.block(0x24E9, 8)?;
    cpu.lda(0x02);
    cpu.jsr(list_own_sprites)?;
    cpu.block(0x24EE, 14)?;
    cpu.sty(Zp(0xD8));
    cpu.txa().clc().adc(0x06).sta(Zp(0xD7));
    cpu.ldy(0x00);
    loop {
        cpu.block(0x24F8, (17, 18))?;
        cpu.sty(Zp(0xB2));
        if cpu.lda(Abs(0x00CC).y()).tay().lda(Abs(0x0313).y()).is_nonzero() {
            cpu.block(0x2503, 6)?.jsr(list_shared_sprite)?;
        }
        cpu.block(0x2506, (9 + JMP, 11))?;
        if cpu.ldy(Zp(0xB2)).iny().cpy(0x0A).is_eq() {
            return cpu.goto(finish_list);
        }
    }
}

/// `$2510`
pub fn list_own_sprites(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x2510)?;
    cpu.block(0x2510, 21)?;
    cpu.sta(Zp(0xB2));
    cpu.lda(Abs(0x035E)).eor(0x01).tay();
    cpu.ldx(Abs(0x25AB).y());
    cpu.ldy(0x00).sty(Zp(0xD9));
    loop {
        cpu.block(0x251F, (7, 8))?;
        if cpu.lda(Abs(0x0313).y()).is_nonzero() {
            cpu.block(0x2524, 11)?;
            cpu.sty(Zp(0xD8));
            cpu.lda(0x00);
            cpu.jsr(list_sprite_from_line)?;
        }
        cpu.block(0x252B, (7, 8))?;
        if cpu.iny().cpy(Zp(0xB2)).is_eq() {
            break;
        }
    }
    cpu.block(0x2530, 6)?.rts()
}

/// `$2531`
pub fn finish_list(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x2531)?;
    cpu.block(0x2531, 33)?;
    cpu.lda(Abs(0x035E)).eor(0x01).tay();
    cpu.txa().sta(Abs(0x035F).y());
    cpu.lda(Zp(0xD9)).sta(Abs(0x0361).y());
    cpu.sty(Abs(0x035E));
    cpu.rts()
}

/// `$2544`
pub fn list_shared_sprite(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x2544)?;
    cpu.block(0x2544, (7, 8))?;
    cpu.lda(0x00);
    if cpu.cpx(Zp(0xD7)).is_ge() {
        cpu.block(0x254A, (21, 20))?;
        cpu.lda(Abs(0x0307).y()).clc().adc(0x1D).sec();
        if cpu.sbc(Abs(0x03BD).x()).cmp(0x1A).is_lt() {
            return cpu.block(0x256D, 6)?.rts();
        }
        cpu.block(0x2558, 9)?;
        cpu.lda(Abs(0x03BD).x()).clc().adc(0x16);
    }
    cpu.block(0x255E, 6)?.jsr(list_sprite_from_line)?;
    cpu.block(0x2561, (12, 13))?;
    cpu.inc(Zp(0xD8));
    if cpu.lda(Zp(0xD8)).cmp(0x08).is_eq() {
        cpu.block(0x2569, 11)?;
        cpu.lda(0x02).sta(Zp(0xD8));
        return cpu.rts();
    }
    cpu.block(0x256D, 6)?.rts()
}

/// `$256E`
pub fn list_sprite_from_line(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x256E)?;
    cpu.block(0x256E, (58, 59))?;
    cpu.sta(Abs(0x0363).x());
    cpu.lda(Abs(0x0313).y()).sta(Abs(0x03DB).x());
    cpu.lda(Abs(0x031F).y()).sta(Abs(0x03F3).x());
    cpu.lda(Abs(0x0307).y()).clc().adc(0x1D);
    cpu.sta(Abs(0x03C3).x());
    cpu.lda(Abs(0x02FB).y()).clc().adc(Zp(0xCB));
    cpu.sta(Abs(0x0393).x());
    cpu.lda(0x00);
    if cpu.has_carry() {
        cpu.block(0x2593, 2)?;
        cpu.lda(0xFF);
    }
    cpu.block(0x2595, 40)?;
    cpu.sta(Abs(0x03AB).x());
    cpu.lda(Zp(0xD8)).sta(Abs(0x037B).x());
    cpu.stx(Zp(0xD6));
    cpu.tax().lda(Abs(0x25AD).x()).ora(Zp(0xD9));
    cpu.sta(Zp(0xD9));
    cpu.ldx(Zp(0xD6)).inx();
    cpu.rts()
}
