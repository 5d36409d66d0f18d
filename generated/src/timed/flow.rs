//! Timed code. To change the game, edit `src/game`.

use super::prelude::*;

/// `$080D`
pub fn start(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x080D)?;
    cpu.block(0x080D, 26)?;
    cpu.sei();
    cpu.cld();
    cpu.ldx(0xFF).txs();
    cpu.lda(0x7F).sta(Abs(0xDC0D))?;
    cpu.sta(Abs(0xDD0D))?;
    cpu.lda(Abs(0xDC0D));
    cpu.lda(Abs(0xDD0D));
    cpu.block(0x0820, 11)?;
    cpu.lda(0x35).sta(Zp(0x01));
    cpu.jsr(clear_variables)?;
    cpu.block(0x0827, 11)?;
    cpu.inc(Zp(0x9F));
    cpu.jsr(set_up_controls)?;
    cpu.block(0x082C, 6)?.jsr(set_up_video)?;
    cpu.block(0x082F, 6)?.jsr(set_up_sound)?;
    cpu.block(0x0832, 2)?;
    cpu.cli()?;
    loop {
        cpu.block(0x0833, 6)?.jsr(title_screen)?;
        cpu.block(0x0836, (2, 3))?;
        if cpu.has_no_carry() {
            cpu.block(0x0838, 6)?.jsr(play_demo)?;
            cpu.block(0x083B, 6)?.jsr(is_fire_pressed)?;
            cpu.block(0x083E, (3, 2))?;
            if cpu.has_no_carry() {
                continue;
            }
        }
        cpu.block(0x0840, 6)?.jsr(play_game)?;
        cpu.block(0x0843, JMP)?;
    }
}

/// `$0846`
pub fn clear_variables(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0846)?;
    cpu.block(0x0846, 4)?;
    cpu.lda(0x00);
    cpu.ldx(0x02);
    loop {
        cpu.block(0x084A, (8, 9))?;
        cpu.sta(Zp(0x00).x());
        if cpu.inx().is_zero() {
            break;
        }
    }
    loop {
        cpu.block(0x084F, (29, 30))?;
        cpu.sta(Abs(0x0200).x());
        cpu.sta(Abs(0x0300).x());
        cpu.sta(Abs(0x0400).x());
        cpu.sta(Abs(0x0500).x());
        cpu.sta(Abs(0x0600).x());
        if cpu.inx().is_zero() {
            break;
        }
    }
    cpu.block(0x0861, 6)?.rts()
}

/// `$0862`
pub fn play_game(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0862)?;
    cpu.block(0x0862, 6)?.jsr(dismiss_players)?;
    cpu.block(0x0865, 6)?.jsr(admit_players)?;
    cpu.block(0x0868, 13)?;
    cpu.lda(Abs(0x0206)).sta(Zp(0xA1));
    cpu.jsr(draw_panel)?;
    loop {
        cpu.block(0x0870, 6)?.jsr(play_round)?;
        cpu.block(0x0873, (3, 2))?;
        if cpu.has_carry() {
            return cpu.block(0x088A, 6)?.rts();
        }
        cpu.block(0x0875, 6)?.jsr(is_storm_due)?;
        cpu.block(0x0878, (2, 3))?;
        if cpu.has_carry() {
            cpu.block(0x087A, 6)?.jsr(play_storm)?;
            cpu.block(0x087D, (3, 2))?;
            if cpu.has_carry() {
                break;
            }
        }
        cpu.block(0x087F, (12 + JMP, 13))?;
        cpu.inc(Zp(0xA1));
        if cpu.lda(Zp(0xA1)).cmp(0x10).is_eq() {
            return cpu.goto(ending_screen);
        }
    }
    cpu.block(0x088A, 6)?.rts()
}

/// `$088B`
pub fn play_demo(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x088B)?;
    cpu.block(0x088B, 6)?.jsr(dismiss_players)?;
    cpu.block(0x088E, 8)?;
    cpu.ldx(0x00);
    cpu.jsr(admit_player)?;
    cpu.block(0x0893, 8)?;
    cpu.inx();
    cpu.jsr(admit_player)?;
    cpu.block(0x0897, (15, 16))?;
    cpu.lda(Abs(0x0208)).sta(Zp(0xA1));
    if cpu.clc().adc(0x05).cmp(0x10).is_ge() {
        cpu.block(0x08A3, 2)?;
        cpu.sbc(0x10);
    }
    cpu.block(0x08A5, 10)?;
    cpu.sta(Abs(0x0208));
    cpu.jsr(draw_panel)?;
    cpu.block(0x08AB, 10)?;
    cpu.lda(0x89);
    cpu.ldy(0x0A);
    cpu.jsr(print_texts)?;
    cpu.block(0x08B2, 12)?;
    cpu.lda(0xDC).sta(Abs(0x0209));
    cpu.jsr(engage_autopilot)?;
    cpu.block(0x08BA, 6)?.jsr(is_storm_due)?;
    cpu.block(0x08BD, (2, 3))?;
    if cpu.has_no_carry() {
        cpu.block(0x08BF, 6)?.jsr(play_round)?;
        return cpu.block(0x08C2, 3)?.jmp(release_autopilot);
    }
    cpu.block(0x08C5, 6)?.jsr(play_storm)?;
    cpu.block(0x08C8, 3)?.jmp(release_autopilot)
}

/// `$08CB`
pub fn storms_so_far(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x08CB)?;
    cpu.block(0x08CB, 15)?;
    cpu.lda(Zp(0xA1)).lsr(A).lsr(A).tay();
    cpu.rts()
}

/// `$08D1`
pub fn is_storm_due(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x08D1)?;
    cpu.block(0x08D1, 13)?;
    cpu.lda(Zp(0xA1)).and(0x03).cmp(0x03);
    cpu.rts()
}

/// `$08D8`
pub fn play_round(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x08D8)?;
    cpu.block(0x08D8, 6)?.jsr(begin_round)?;
    loop {
        cpu.block(0x08DB, 6)?.jsr(next_frame)?;
        cpu.block(0x08DE, 6)?.jsr(round_frame)?;
        cpu.block(0x08E1, 6)?.jsr(count_second)?;
        cpu.block(0x08E4, (2, 3))?;
        if cpu.has_carry() {
            cpu.block(0x08E6, 6)?.jsr(hurry_up)?;
        }
        cpu.block(0x08E9, 6)?.jsr(is_game_over)?;
        cpu.block(0x08EC, (3, 2))?;
        if cpu.has_carry() {
            break;
        }
        cpu.block(0x08EE, 6)?.jsr(is_round_won)?;
        cpu.block(0x08F1, (2, 3))?;
        if cpu.has_carry() {
            cpu.block(0x08F3, 8)?;
            cpu.clc();
            return cpu.rts();
        }
    }
    cpu.block(0x08F4, 6)?.rts()
}

/// `$08F5`
pub fn begin_round(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x08F5)?;
    cpu.block(0x08F5, 17)?;
    cpu.lda(0x00).sta(Zp(0xA2));
    cpu.lda(0x01).sta(Abs(0x0213));
    cpu.jsr(storms_so_far)?;
    cpu.block(0x0901, 14)?;
    cpu.lda(Abs(0x0A81).y());
    cpu.ldx(Zp(0xA1));
    cpu.jsr(begin_scene)?;
    cpu.block(0x0909, 6)?.jsr(spawn_enemies)?;
    cpu.block(0x090C, (7, 8))?;
    if cpu.lda(Zp(0xA1)).and(0x04).is_nonzero() {
        cpu.block(0x0912, 2)?;
        cpu.lda(0x01);
    }
    cpu.block(0x0914, 10)?;
    cpu.clc().adc(0x02);
    cpu.jsr(play_scene_tune)?;
    cpu.block(0x091A, 6)?.jsr(show_actors)?;
    cpu.block(0x091D, 20)?;
    cpu.lda(Zp(0xA1)).asl(A).tax().lda(Abs(0x87E7).x());
    cpu.ldy(Abs(0x87E8).x());
    cpu.jmp(flash_banner)
}

/// `$092A`
pub fn begin_scene(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x092A)?;
    cpu.block(0x092A, 31)?;
    cpu.sta(Abs(0x020D));
    cpu.txa().pha();
    cpu.lda(0x32).sta(Abs(0x020E));
    cpu.lda(0x00).sta(Abs(0x020F));
    cpu.sta(Abs(0x0210));
    cpu.jsr(clear_enemies)?;
    cpu.block(0x093F, 6)?.jsr(clear_shots)?;
    cpu.block(0x0942, 6)?.jsr(clear_bubbles)?;
    cpu.block(0x0945, 6)?.jsr(clear_meteors)?;
    cpu.block(0x0948, 6)?.jsr(hide_sprites)?;
    cpu.block(0x094B, 6)?.jsr(flood_field)?;
    cpu.block(0x094E, 10)?;
    cpu.pla();
    cpu.jsr(build_scene)?;
    cpu.block(0x0952, 6)?.jsr(forget_stamps)?;
    cpu.block(0x0955, 6)?.jsr(drain_field)?;
    cpu.block(0x0958, 3)?.jmp(place_players)
}

/// `$095B`
pub fn round_frame(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x095B)?;
    cpu.block(0x095B, (7, 8))?;
    if cpu.lda(Zp(0x9E)).lsr(A).has_no_carry() {
        cpu.block(0x0960, 6)?.jsr(show_stamps)?;
        cpu.block(0x0963, 6)?.jsr(run_players)?;
        cpu.block(0x0966, 6)?.jsr(actor_loop)?;
        cpu.block(0x0969, JMP)?;
    } else {
        cpu.block(0x096C, 6)?.jsr(run_players)?;
        cpu.block(0x096F, 6)?.jsr(run_shots)?;
        cpu.block(0x0972, 6)?.jsr(run_bubbles)?;
    }
    cpu.block(0x0975, 6)?.jsr(admit_players)?;
    cpu.block(0x0978, 6)?.jsr(update_panel)?;
    cpu.block(0x097B, 3)?.jmp(show_actors)
}

/// `$097E`
pub fn count_second(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x097E)?;
    cpu.block(0x097E, (6, 7))?;
    if cpu.lda(Abs(0x020F)).is_zero()
        && cpu.block(0x0983, (6, 7))?.lda(Abs(0x020D)).is_nonzero()
        && cpu.block(0x0988, (8, 9))?.dec(Abs(0x020E))?.is_zero()
    {
        cpu.block(0x098D, (24, 25))?;
        cpu.sed();
        cpu.sec().sbc(0x01);
        cpu.cld();
        cpu.sta(Abs(0x020D));
        cpu.lda(0x32).sta(Abs(0x020E));
        if cpu.lda(Abs(0x020D)).is_zero() {
            cpu.block(0x099F, 8)?;
            cpu.sec();
            return cpu.rts();
        }
    }
    cpu.block(0x09A1, 8)?;
    cpu.clc();
    cpu.rts()
}

/// `$09A3`
pub fn hurry_up(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x09A3)?;
    cpu.block(0x09A3, 16)?;
    cpu.lda(0x08).sta(Abs(0x032B));
    cpu.lda(0x92);
    cpu.ldy(0x0A);
    cpu.jsr(flash_banner)?;
    cpu.block(0x09AF, 8)?;
    cpu.lda(0x04);
    cpu.jsr(play_scene_tune)?;
    cpu.block(0x09B4, 3)?.jmp(make_angry)
}

/// `$09B7`
pub fn play_scene_tune(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x09B7)?;
    cpu.block(0x09B7, 14)?;
    cpu.sta(Abs(0x020B));
    cpu.sta(Abs(0x032B));
    cpu.rts()
}

/// `$09BE`
pub fn is_round_won(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x09BE)?;
    cpu.block(0x09BE, 4)?;
    cpu.ldy(0x00);
    cpu.ldx(0x07);
    loop {
        cpu.block(0x09C2, (6, 7))?;
        if cpu.lda(Zp(0x03).x()).is_nonzero() {
            cpu.block(0x09C6, (5, 4))?;
            if cpu.cmp(0x04).is_lt() {
                return cpu.block(0x09EF, 6)?.rts();
            }
            cpu.block(0x09CA, 2)?;
            cpu.iny();
        }
        cpu.block(0x09CB, (6, 7))?;
        if cpu.dex().cpx(0x02).is_lt() {
            break;
        }
    }
    cpu.block(0x09D0, (6, 7))?;
    if cpu.lda(Abs(0x020F)).is_zero() {
        cpu.block(0x09D5, 6)?;
        cpu.lda(0x07).sta(Abs(0x032B));
    }
    cpu.block(0x09DA, (10, 11))?;
    cpu.inc(Abs(0x020F));
    if cpu.tya().is_zero()
        && cpu.block(0x09E0, (8, 9))?.lda(0xD2).cmp(Abs(0x020F)).is_ge()
    {
        cpu.block(0x09E7, 4)?;
        cpu.sta(Abs(0x020F));
    }
    cpu.block(0x09EA, 12)?;
    cpu.lda(Abs(0x020F)).cmp(0xFA);
    cpu.rts()
}

/// `$09F0`
pub fn is_game_over(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x09F0)?;
    cpu.block(0x09F0, (7, 6))?;
    if cpu.lda(Abs(0x0207)).is_nonzero() {
        return cpu.goto(is_demo_over);
    }
    cpu.block(0x09F5, (8, 10))?;
    if cpu.lda(Zp(0x03)).ora(Zp(0x04)).is_nonzero() {
        cpu.block(0x09FB, 8)?;
        cpu.clc();
        return cpu.rts();
    }
    cpu.goto(offer_another_go)
}

/// `$09FD`
pub fn is_demo_over(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x09FD)?;
    cpu.block(0x09FD, (7, 8 + JMP))?;
    if cpu.lda(Zp(0x9E)).and(0x03).is_zero()
        && cpu.block(0x0A03, (8, 9 + JMP))?.dec(Abs(0x0209))?.is_zero()
    {
        cpu.block(0x0A08, 8)?;
        cpu.sec();
        return cpu.rts();
    }
    cpu.goto(is_fire_pressed)
}

/// `$0A0D`
pub fn offer_another_go(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0A0D)?;
    cpu.block(0x0A0D, 16)?;
    cpu.lda(0x09).sta(Abs(0x032B));
    cpu.lda(0xB2);
    cpu.ldy(0x0A);
    cpu.jsr(show_banner)?;
    cpu.block(0x0A19, 8)?;
    cpu.lda(0x3C);
    cpu.jsr(pause)?;
    cpu.block(0x0A1E, 8)?;
    cpu.lda(0xFA);
    cpu.jsr(wait_for_fire)?;
    cpu.block(0x0A23, (3, 2))?;
    if cpu.has_no_carry() {
        cpu.block(0x0A33, 8)?;
        cpu.sec();
        return cpu.rts();
    }
    cpu.block(0x0A25, 6)?.jsr(admit_players)?;
    cpu.block(0x0A28, 6)?.jsr(hide_banner)?;
    cpu.block(0x0A2B, 16)?;
    cpu.lda(Abs(0x020B)).sta(Abs(0x032B));
    cpu.clc();
    cpu.rts()
}

/// `$0A35`
pub fn pause(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0A35)?;
    cpu.block(0x0A35, 4)?;
    cpu.sta(Abs(0x020A));
    loop {
        cpu.block(0x0A38, 6)?.jsr(next_frame)?;
        cpu.block(0x0A3B, 6)?.jsr(update_panel)?;
        cpu.block(0x0A3E, (8, 9))?;
        if cpu.dec(Abs(0x020A))?.is_zero() {
            break;
        }
    }
    cpu.block(0x0A43, 6)?.rts()
}

/// `$0A44`
pub fn wait_for_fire(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0A44)?;
    cpu.block(0x0A44, 4)?;
    cpu.sta(Abs(0x020A));
    loop {
        cpu.block(0x0A47, 6)?.jsr(next_frame)?;
        cpu.block(0x0A4A, 6)?.jsr(is_fire_pressed)?;
        cpu.block(0x0A4D, (3, 2))?;
        if cpu.has_carry() || cpu.block(0x0A4F, (8, 9))?.dec(Abs(0x020A))?.is_zero() {
            break;
        }
    }
    cpu.block(0x0A54, 6)?.rts()
}

/// `$0A55`
pub fn next_frame(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0A55)?;
    cpu.block(0x0A55, (9, 10))?;
    if cpu.lda(Zp(0x9D)).cmp(Abs(0x0200)).is_ne() {
        cpu.block(0x0A5C, 6)?;
        cpu.inc(Abs(0x0201));
    }
    while cpu.block(0x0A5F, (6, 5))?.cmp(Zp(0x9D)).is_eq() {
        cpu.wait(6);
    }
    cpu.block(0x0A63, 15)?;
    cpu.lda(Zp(0x9D)).sta(Abs(0x0200));
    cpu.inc(Zp(0x9E));
    cpu.jmp(read_controls)
}

/// `$0A6D`
pub fn random(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0A6D)?;
    cpu.block(0x0A6D, 36)?;
    cpu.lda(Zp(0xA0)).lsr(A);
    cpu.lda(Zp(0x9F)).ror(A).eor(Zp(0xA0)).sta(Zp(0xA0));
    cpu.ror(A).eor(Zp(0x9F)).sta(Zp(0x9F));
    cpu.eor(Zp(0xA0)).sta(Zp(0xA0));
    cpu.rts()
}
