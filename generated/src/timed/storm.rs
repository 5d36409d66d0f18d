//! Timed code. To change the game, edit `src/game`.

use super::prelude::*;

/// `$195B`
pub fn play_storm(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x195B)?;
    cpu.block(0x195B, 19)?;
    cpu.lda(0x01).sta(Zp(0xA2));
    cpu.sta(Abs(0x02FA));
    cpu.lda(0x20);
    cpu.ldx(0x10);
    cpu.jsr(begin_scene)?;
    cpu.block(0x1969, 6)?.jsr(show_storm)?;
    cpu.block(0x196C, 8)?;
    cpu.lda(0x05);
    cpu.jsr(play_scene_tune)?;
    cpu.block(0x1971, 10)?;
    cpu.lda(0x49);
    cpu.ldy(0x1C);
    cpu.jsr(flash_banner)?;
    loop {
        cpu.block(0x1978, 6)?.jsr(next_frame)?;
        cpu.block(0x197B, 6)?.jsr(storm_frame)?;
        cpu.block(0x197E, 6)?.jsr(count_second)?;
        cpu.block(0x1981, 6)?.jsr(is_game_over)?;
        cpu.block(0x1984, (3, 2))?;
        if cpu.has_carry() {
            return cpu.block(0x198F, 6)?.rts();
        }
        cpu.block(0x1986, 6)?.jsr(is_sky_clear)?;
        cpu.block(0x1989, (2, 3))?;
        if cpu.has_carry() {
            break;
        }
    }
    cpu.block(0x198B, 6)?.jsr(reward_survivors)?;
    cpu.block(0x198E, 8)?;
    cpu.clc();
    cpu.rts()
}

/// `$1990`
pub fn storm_frame(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1990)?;
    cpu.block(0x1990, (7, 8))?;
    if cpu.lda(Zp(0x9E)).lsr(A).has_no_carry() {
        cpu.block(0x1995, 6)?.jsr(show_stamps)?;
        cpu.block(0x1998, 6)?.jsr(run_players)?;
        cpu.block(0x199B, 6)?.jsr(rain_meteors)?;
        cpu.block(0x199E, 6)?.jsr(meteor_loop)?;
        cpu.block(0x19A1, JMP)?;
    } else {
        cpu.block(0x19A4, 6)?.jsr(run_players)?;
        cpu.block(0x19A7, 6)?.jsr(run_upward_bubbles)?;
    }
    cpu.block(0x19AA, 6)?.jsr(admit_players)?;
    cpu.block(0x19AD, 6)?.jsr(update_panel)?;
    cpu.block(0x19B0, 3)?.jmp(show_storm)
}

/// `$19B3`
pub fn is_sky_clear(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x19B3)?;
    cpu.block(0x19B3, 6)?;
    cpu.lda(Abs(0x020D));
    cpu.ldx(0x09);
    loop {
        cpu.block(0x19B8, (14, 15))?;
        cpu.ldy(Abs(0x1C37).x()).ora(Abs(0x0278).y());
        if cpu.dex().is_minus() {
            break;
        }
    }
    cpu.block(0x19C1, 10)?;
    cpu.eor(0xFF).cmp(0xFF);
    cpu.rts()
}

/// `$19C6`
pub fn reward_survivors(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x19C6)?;
    cpu.block(0x19C6, 2)?;
    cpu.ldy(0x01);
    loop {
        cpu.block(0x19C8, (7, 8))?;
        if cpu.lda(Abs(0x0095).y()).is_nonzero() {
            cpu.block(0x19CD, 8)?;
            cpu.lda(0x50);
            cpu.jsr(add_score)?;
        }
        cpu.block(0x19D2, (4, 5))?;
        if cpu.dey().is_minus() {
            break;
        }
    }
    cpu.block(0x19D5, 13)?;
    cpu.lda(0x07).sta(Abs(0x032B));
    cpu.lda(0x70);
    cpu.ldy(0x1C);
    cpu.jmp(flash_banner)
}

/// `$19E1`
pub fn clear_meteors(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x19E1)?;
    cpu.block(0x19E1, 4)?;
    cpu.lda(0x00);
    cpu.ldx(0x63);
    loop {
        cpu.block(0x19E5, (9, 10))?;
        cpu.sta(Abs(0x0278).x());
        if cpu.dex().is_minus() {
            break;
        }
    }
    cpu.block(0x19EB, 6)?.rts()
}

/// `$19EC`
pub fn rain_meteors(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x19EC)?;
    cpu.block(0x19EC, (8, 6))?;
    if cpu.lda(Abs(0x020D)).is_zero()
        || cpu.block(0x19F1, (10, 8))?.dec(Abs(0x02FA))?.is_nonzero()
    {
        return cpu.block(0x1A23, 6)?.rts();
    }
    cpu.block(0x19F6, 6)?.jsr(storms_so_far)?;
    cpu.block(0x19F9, 9)?;
    cpu.lda(Abs(0x1953).y()).sta(Abs(0x02FA));
    loop {
        cpu.block(0x19FF, 6)?.jsr(random)?;
        cpu.block(0x1A02, (4, 6))?;
        if cpu.cmp(0x18).is_ge() && cpu.block(0x1A06, (4, 6))?.cmp(0xE8).is_lt() {
            break;
        }
    }
    cpu.block(0x1A0A, 8)?;
    cpu.sta(Zp(0xA3));
    cpu.lda(0x00).sta(Zp(0xA4));
    loop {
        cpu.block(0x1A10, 6)?.jsr(random)?;
        cpu.block(0x1A13, (16, 17))?;
        cpu.and(0x07).tax().ldy(Abs(0x1C41).x());
        if cpu.lda(Abs(0x1911).y()).is_nonzero() {
            break;
        }
    }
    cpu.block(0x1A1E, 7)?;
    cpu.inx().txa();
    cpu.jmp(spawn_meteor)
}

/// `$1A24`
pub fn spawn_meteor(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1A24)?;
    cpu.block(0x1A24, 5)?;
    cpu.sta(Zp(0xB2));
    cpu.ldx(0x00);
    loop {
        cpu.block(0x1A28, (13, 12))?;
        if cpu.ldy(Abs(0x1C37).x()).lda(Abs(0x0278).y()).is_zero() {
            break;
        }
        cpu.block(0x1A30, (6, 7))?;
        if cpu.inx().cpx(0x0A).is_eq() {
            return cpu.block(0x1A35, 6)?.rts();
        }
    }
    cpu.block(0x1A36, 43)?;
    cpu.lda(Zp(0xA3)).sta(Abs(0x02DC).x());
    cpu.lda(Zp(0xA4)).sta(Abs(0x02E6).x());
    cpu.txa().pha();
    cpu.ldx(Zp(0xB2)).txa().sta(Abs(0x0278).y());
    cpu.lda(Abs(0x1C40).x()).tax();
    cpu.lda(0x09).sta(Zp(0xB2));
    loop {
        cpu.block(0x1A50, (21, 22))?;
        cpu.lda(Abs(0x190B).x()).sta(Abs(0x0279).y());
        cpu.inx();
        cpu.iny();
        if cpu.dec(Zp(0xB2))?.is_zero() {
            break;
        }
    }
    cpu.block(0x1A5C, 27)?;
    cpu.pla().tax().ldy(Abs(0x1C37).x());
    cpu.lda(Abs(0x0279).y()).sta(Abs(0x02F0).x());
    cpu.jsr(random)?;
    cpu.block(0x1A6A, (4, 5))?;
    if cpu.asl(A).has_no_carry() {
        return cpu.block(0x1A6D, 6)?.rts();
    }
    cpu.goto(reverse_meteor)
}

/// `$1A6E`
pub fn reverse_meteor(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1A6E)?;
    cpu.block(0x1A6E, 20)?;
    cpu.lda(0x00).sec().sbc(Abs(0x027C).y());
    cpu.sta(Abs(0x027C).y());
    cpu.rts()
}

/// `$1A78`
pub fn meteor_loop(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1A78)?;
    cpu.block(0x1A78, 4)?;
    cpu.ldx(0x00);
    cpu.ldy(0x00);
    loop {
        cpu.block(0x1A7C, (13, 14))?;
        cpu.stx(Zp(0xBF));
        cpu.sty(Zp(0xC0));
        if cpu.lda(Abs(0x0278).y()).is_nonzero() {
            cpu.block(0x1A85, 6)?.jsr(run_meteor)?;
        }
        cpu.block(0x1A88, (18, 19))?;
        cpu.ldx(Zp(0xBF)).inx();
        if cpu.lda(Zp(0xC0)).clc().adc(0x0A).tay().cpy(0x64).is_eq() {
            break;
        }
    }
    cpu.block(0x1A95, 6)?.rts()
}

/// `$1A96`
pub fn run_meteor(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1A96)?;
    cpu.block(0x1A96, 6)?.jsr(animate_meteor)?;
    cpu.block(0x1A99, (8, 7))?;
    if cpu.lda(Abs(0x027F).y()).is_zero() {
        return cpu.block(0x1ABE, 6)?.rts();
    }
    cpu.block(0x1A9E, (9, 10))?;
    if cpu.lda(Abs(0x0278).y()).cmp(0x03).is_eq() {
        cpu.block(0x1AA5, 6)?.jsr(steer_smart_bomb)?;
    }
    cpu.block(0x1AA8, 6)?.jsr(move_meteor)?;
    cpu.block(0x1AAB, (16, 17 + JMP))?;
    cpu.lda(Abs(0x02E6).x()).clc().adc(Abs(0x0280).y());
    if cpu.cmp(0xC0).is_ge() {
        cpu.block(0x1AB6, 5)?;
        cpu.lda(0x02);
        return cpu.jmp(explode_meteor);
    }
    cpu.goto(meteor_hit_test)
}

/// `$1ABF`
pub fn animate_meteor(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1ABF)?;
    cpu.block(0x1ABF, (10, 9))?;
    if cpu.lda(Abs(0x027B).y()).cmp(0x02).is_lt()
        || cpu.block(0x1AC6, (8, 7))?.lda(Zp(0x9E)).and(0x02).is_nonzero()
    {
        return cpu.block(0x1AE9, 6)?.rts();
    }
    cpu.block(0x1ACC, (20, 19))?;
    cpu.lda(Abs(0x02F0).x());
    cpu.inc(Abs(0x02F0).x());
    if cpu.cmp(Abs(0x027A).y()).is_ne() {
        return cpu.block(0x1AE9, 6)?.rts();
    }
    cpu.block(0x1AD7, (19, 20))?;
    cpu.lda(Abs(0x0279).y()).sta(Abs(0x02F0).x());
    if cpu.lda(Abs(0x0278).y()).cmp(0x04).is_eq() {
        cpu.block(0x1AE4, 13)?;
        cpu.lda(0x00).sta(Abs(0x0278).y());
        return cpu.rts();
    }
    cpu.block(0x1AE9, 6)?.rts()
}

/// `$1AEA`
pub fn steer_smart_bomb(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1AEA)?;
    cpu.block(0x1AEA, (12, 13))?;
    if cpu.txa().and(0x01).tax().lda(Zp(0x03).x()).is_zero() {
        cpu.block(0x1AF2, 6)?;
        cpu.txa().eor(0x01).tax();
    }
    cpu.block(0x1AF6, (16, 17))?;
    cpu.lda(Zp(0x13).x());
    if cpu.ldx(Zp(0xBF)).sec().sbc(Abs(0x02DC).x()).has_carry() {
        cpu.block(0x1B00, (4, 5))?;
        if cpu.cmp(0x14).is_ge()
            && cpu.block(0x1B04, (7 + JMP, 8))?.lda(Abs(0x027C).y()).is_minus()
        {
            return cpu.goto(reverse_meteor);
        }
        return cpu.block(0x1B18, 6)?.rts();
    }
    cpu.block(0x1B0C, (4, 5))?;
    if cpu.cmp(0xEC).is_lt()
        && cpu.block(0x1B10, (7 + JMP, 8))?.lda(Abs(0x027C).y()).is_plus()
    {
        return cpu.goto(reverse_meteor);
    }
    cpu.block(0x1B18, 6)?.rts()
}

/// `$1B19`
pub fn move_meteor(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1B19)?;
    cpu.block(0x1B19, (33, 34 + JMP))?;
    cpu.lda(Abs(0x02E6).x()).clc().adc(Abs(0x027D).y());
    cpu.sta(Abs(0x02E6).x());
    cpu.lda(Abs(0x02DC).x()).clc().adc(Abs(0x027C).y());
    if cpu.cmp(0x18).is_ge() && cpu.block(0x1B2E, (4, 5 + JMP))?.cmp(0xE8).is_lt() {
        cpu.block(0x1B32, 11)?;
        cpu.sta(Abs(0x02DC).x());
        return cpu.rts();
    }
    cpu.goto(reverse_meteor)
}

/// `$1B39`
pub fn meteor_hit_test(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1B39)?;
    cpu.block(0x1B39, 2)?;
    cpu.ldx(0x01);
    loop {
        cpu.block(0x1B3B, (10, 11))?;
        cpu.stx(Zp(0x02));
        if cpu.lda(Abs(0x0245).x()).is_nonzero() {
            cpu.block(0x1B42, 8)?;
            cpu.lda(0x07);
            cpu.jsr(probe_from_bubble)?;
            cpu.block(0x1B47, 6)?.jsr(meteor_touches)?;
            cpu.block(0x1B4A, (3, 2))?;
            if cpu.has_carry() {
                cpu.block(0x1B64, 14)?;
                cpu.lda(Abs(0x027E).y());
                cpu.ldy(Zp(0x02));
                cpu.jsr(add_score)?;
                cpu.block(0x1B6C, 7 + JMP)?;
                cpu.lda(0x00).sta(Abs(0x0245).y());
                break;
            }
        }
        cpu.block(0x1B4C, (11, 12))?;
        if cpu.ldx(Zp(0x02)).lda(Zp(0x03).x()).cmp(0x02).is_eq() {
            cpu.block(0x1B54, 8)?;
            cpu.lda(0x04);
            cpu.jsr(probe_from_actor)?;
            cpu.block(0x1B59, 6)?.jsr(meteor_touches)?;
            cpu.block(0x1B5C, (3, 2))?;
            if cpu.has_carry() {
                cpu.block(0x1B73, 9)?;
                cpu.ldy(Zp(0x02));
                cpu.jsr(hurt_player)?;
                break;
            }
        }
        cpu.block(0x1B5E, (7, 8))?;
        if cpu.ldx(Zp(0x02)).dex().is_minus() {
            return cpu.block(0x1B63, 6)?.rts();
        }
    }
    cpu.block(0x1B78, 5)?;
    cpu.lda(0x07);
    cpu.jmp(explode_meteor)
}

/// `$1B7D`
pub fn meteor_touches(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1B7D)?;
    cpu.block(0x1B7D, (28, 27))?;
    cpu.ldx(Zp(0xBF));
    cpu.ldy(Zp(0xC0));
    cpu.lda(Zp(0xA4)).sec().sbc(0x08).clc().adc(Zp(0xA5));
    if cpu.sec().sbc(Abs(0x02E6).x()).has_no_carry() {
        return cpu.block(0x1BB1, 6)?.rts();
    }
    cpu.block(0x1B8F, (19, 18))?;
    cpu.sta(Zp(0xA6));
    cpu.lda(Zp(0xA5)).asl(A).adc(Abs(0x0280).y());
    if cpu.cmp(Zp(0xA6)).is_lt() {
        return cpu.block(0x1BB1, 6)?.rts();
    }
    cpu.block(0x1B9B, (10, 11))?;
    if cpu.lda(Zp(0xA3)).sbc(Abs(0x02DC).x()).has_no_carry() {
        cpu.block(0x1BA2, 4)?;
        cpu.eor(0xFF).adc(0x01);
    }
    cpu.block(0x1BA6, 24)?;
    cpu.sta(Zp(0xA6));
    cpu.lda(Abs(0x027F).y()).lsr(A).clc().adc(Zp(0xA5));
    cpu.cmp(Zp(0xA6));
    cpu.rts()
}

/// `$1BB2`
pub fn explode_meteor(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1BB2)?;
    cpu.block(0x1BB2, 6)?.jsr(play_effect)?;
    cpu.block(0x1BB5, 43)?;
    cpu.ldx(Zp(0xBF));
    cpu.ldy(Zp(0xC0));
    cpu.lda(0x00).sta(Abs(0x0278).y());
    cpu.lda(Abs(0x02DC).x()).sta(Zp(0xA3));
    cpu.lda(Abs(0x0280).y()).lsr(A).adc(Abs(0x02E6).x());
    cpu.adc(0x08).sta(Zp(0xA4));
    cpu.lda(0x04);
    cpu.jmp(spawn_meteor)
}

/// `$1BD3`
pub fn blow_upward(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1BD3)?;
    cpu.block(0x1BD3, (7, 8))?;
    if cpu.lda(Abs(0x0245).x()).is_zero() {
        cpu.block(0x1BD8, 7)?;
        cpu.txa().tay();
        return cpu.jmp(launch_bubble);
    }
    cpu.block(0x1BDD, 6)?.rts()
}

/// `$1BDE`
pub fn run_upward_bubbles(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1BDE)?;
    cpu.block(0x1BDE, 2)?;
    cpu.ldx(0x01);
    loop {
        cpu.block(0x1BE0, (10, 12))?;
        cpu.stx(Zp(0xBE));
        if cpu.lda(Abs(0x0245).x()).is_nonzero() {
            cpu.block(0x1BE7, (25, 26))?;
            cpu.lda(0x02).sta(Abs(0x0245).x());
            cpu.lda(Abs(0x0259).x()).sec().sbc(0x0C);
            cpu.sta(Abs(0x0259).x());
            if cpu.cmp(0x18).is_lt() {
                cpu.block(0x1BF9, 7)?;
                cpu.lda(0x00).sta(Abs(0x0245).x());
            }
            cpu.block(0x1BFE, 6)?.jsr(draw_bubble)?;
        }
        cpu.block(0x1C01, (7, 9))?;
        if cpu.ldx(Zp(0xBE)).dex().is_minus() {
            break;
        }
    }
    cpu.block(0x1C06, 6)?.rts()
}

/// `$1C07`
pub fn show_storm(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1C07)?;
    cpu.block(0x1C07, 6)?.jsr(show_players)?;
    cpu.block(0x1C0A, 2)?;
    cpu.ldx(0x02);
    loop {
        cpu.block(0x1C0C, (12, 13))?;
        if cpu.ldy(Abs(0x1C35).x()).lda(Abs(0x0278).y()).is_nonzero() {
            cpu.block(0x1C14, 36)?;
            cpu.lda(Abs(0x0281).y()).sta(Abs(0x031F).x());
            cpu.lda(Abs(0x02DA).x()).sta(Zp(0xA3));
            cpu.lda(Abs(0x02E4).x()).clc().adc(Abs(0x0280).y());
            cpu.jsr(glide_sprite)?;
            cpu.block(0x1C29, 5)?;
            cpu.lda(Abs(0x02EE).x());
        }
        cpu.block(0x1C2C, (11 + JMP, 12))?;
        cpu.sta(Abs(0x0313).x());
        if cpu.inx().cpx(0x0C).is_eq() {
            return cpu.goto(list_sprites);
        }
    }
}
