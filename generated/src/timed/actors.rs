//! Timed code. To change the game, edit `src/game`.

use super::prelude::*;

/// `$1149`
pub fn clear_enemies(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1149)?;
    cpu.block(0x1149, 4)?;
    cpu.lda(0x00);
    cpu.ldx(0x07);
    loop {
        cpu.block(0x114D, (10, 11))?;
        cpu.sta(Zp(0x03).x());
        if cpu.dex().cpx(0x02).is_lt() {
            break;
        }
    }
    cpu.block(0x1154, 6)?.rts()
}

/// `$1155`
pub fn spawn_enemies(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1155)?;
    cpu.block(0x1155, 27)?;
    cpu.lda(Zp(0xA1)).asl(A).tax().lda(Abs(0x8829).x());
    cpu.sta(Zp(0xAE));
    cpu.lda(Abs(0x882A).x()).sta(Zp(0xAF));
    cpu.ldy(0x00);
    cpu.ldx(0x02);
    loop {
        cpu.block(0x1167, (9, 8))?;
        if cpu.lda(Zp(0xAE).at_y())?.is_zero() {
            return cpu.block(0x117B, 6)?.rts();
        }
        cpu.block(0x116B, 9)?;
        cpu.sty(Zp(0xB2));
        cpu.jsr(spawn_enemy)?;
        cpu.block(0x1170, (15, 16))?;
        cpu.lda(Zp(0xB2)).clc().adc(0x03).tay();
        if cpu.inx().cpx(0x08).is_eq() {
            break;
        }
    }
    cpu.block(0x117B, 6)?.rts()
}

/// `$117C`
pub fn spawn_enemy(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x117C)?;
    cpu.block(0x117C, 58)?;
    cpu.lda(Zp(0xAE).at_y())?.and(0x07).sta(Zp(0x0B).x());
    cpu.lda(Zp(0xAE).at_y())?.and(0xF8).sta(Zp(0x13).x());
    cpu.iny().lda(Zp(0xAE).at_y())?.and(0xF8);
    cpu.sta(Zp(0x1B).x());
    cpu.lda(Zp(0xAE).at_y())?.and(0x01).sta(Zp(0x23).x());
    cpu.lda(Zp(0xAE).at_y())?.and(0x02);
    cpu.block(0x1199, 52)?;
    cpu.lsr(A).sta(Zp(0x3B).x());
    cpu.iny().lda(Zp(0xAE).at_y())?.sta(Zp(0x43).x());
    cpu.txa().and(0x01).sta(Zp(0x4B).x());
    cpu.lda(0x01).sta(Zp(0x03).x());
    cpu.lda(0x00).sta(Zp(0x63).x());
    cpu.sta(Zp(0x5B).x());
    cpu.sta(Zp(0x73).x());
    cpu.jsr(stop_moving)?;
    cpu.block(0x11B5, 6)?.jsr(reload_chase_timer)?;
    cpu.block(0x11B8, 3)?.jmp(dress_enemy)
}

/// `$11BB`
pub fn stop_moving(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x11BB)?;
    cpu.block(0x11BB, 20)?;
    cpu.lda(0x00).sta(Zp(0x2B).x());
    cpu.sta(Zp(0x33).x());
    cpu.sta(Zp(0x6B).x());
    cpu.rts()
}

/// `$11C4`
pub fn actor_loop(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x11C4)?;
    cpu.block(0x11C4, (6, 7))?;
    if cpu.lda(Abs(0x0211)).is_nonzero() {
        cpu.block(0x11C9, 6 + JMP)?;
        cpu.dec(Abs(0x0211));
    } else {
        cpu.block(0x11CF, 4)?;
        cpu.sta(Abs(0x0210));
    }
    cpu.block(0x11D2, 2)?;
    cpu.ldx(0x02);
    loop {
        cpu.block(0x11D4, (9, 10))?;
        cpu.stx(Zp(0x02));
        if cpu.lda(Zp(0x03).x()).is_nonzero() {
            cpu.block(0x11DA, 28)?;
            cpu.asl(A).tay().lda(Abs(0x11F1).y()).sta(Abs(0x11E9));
            cpu.lda(Abs(0x11F2).y()).sta(Abs(0x11EA));
            match cpu.callee() {
                0x11FF => cpu.jsr(waiting_enemy)?,
                0x120B => cpu.jsr(hunting_enemy)?,
                0x129D => cpu.jsr(trapped_enemy)?,
                0x134C => cpu.jsr(tumbling_enemy)?,
                0x136F => cpu.jsr(lying_loot)?,
                0x13A9 => cpu.jsr(rising_points)?,
                _ => cpu.jsr_to(Abs(Patched))?,
            }
        }
        cpu.block(0x11EB, (9, 10))?;
        if cpu.ldx(Zp(0x02)).inx().cpx(0x08).is_eq() {
            break;
        }
    }
    cpu.block(0x11F2, 6)?.rts()
}

/// `$11FF`
pub fn waiting_enemy(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x11FF)?;
    cpu.block(0x11FF, (6, 7))?;
    if cpu.lda(Zp(0x43).x()).is_nonzero() {
        cpu.block(0x1203, 12)?;
        cpu.dec(Zp(0x43).x());
        return cpu.rts();
    }
    cpu.block(0x1206, 12)?;
    cpu.lda(0x02).sta(Zp(0x03).x());
    cpu.rts()
}

/// `$120B`
pub fn hunting_enemy(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x120B)?;
    cpu.block(0x120B, 6)?.jsr(call_kind)?;
    cpu.block(0x120E, (10 + JMP, 9))?;
    if cpu.ldx(Zp(0x02)).lda(Zp(0x63).x()).is_zero() {
        return cpu.goto(player_hit_test);
    }
    cpu.block(0x1214, (12 + JMP, 11))?;
    if cpu.txa().asl(A).eor(Zp(0x9E)).and(0x02).is_zero() {
        return cpu.goto(player_hit_test);
    }
    cpu.block(0x121C, 6)?.jsr(call_kind)?;
    cpu.block(0x121F, 6)?;
    cpu.ldx(Zp(0x02));
    cpu.jmp(player_hit_test)
}

/// `$1224`
pub fn call_kind(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1224)?;
    cpu.block(0x1224, 6)?.jsr(dress_enemy)?;
    cpu.block(0x1227, 29)?;
    cpu.lda(Zp(0x0B).x()).asl(A).tay().lda(Abs(0x13D4).y());
    cpu.sta(Zp(0xAC));
    cpu.lda(Abs(0x13D5).y()).sta(Zp(0xAD));
    match cpu.jmp_via(Abs(0x00AC)) {
        0x141B => cpu.goto(walker),
        0x1420 => cpu.goto(armed_walker),
        0x143D => cpu.goto(dropper),
        0x1550 => cpu.goto(hopper),
        0x1594 => cpu.goto(flyer),
        0x1599 => cpu.goto(fast_flyer),
        other => cpu.goto_address(other),
    }
}

/// `$1238`
pub fn player_hit_test(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1238)?;
    cpu.block(0x1238, 8)?;
    cpu.lda(0x0C);
    cpu.jsr(probe_from_actor)?;
    cpu.block(0x123D, 6)?.jsr(find_player_near)?;
    cpu.block(0x1240, (2 + JMP, 3))?;
    if cpu.has_carry() {
        return cpu.goto(hurt_player);
    }
    cpu.block(0x1245, 6)?.rts()
}

/// `$1246`
pub fn dress_enemy(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1246)?;
    cpu.block(0x1246, 12)?;
    cpu.lda(Zp(0x23).x()).asl(A);
    cpu.jsr(animate_enemy)?;
    cpu.block(0x124C, (7, 6))?;
    if cpu.lda(Zp(0x63).x()).is_zero() {
        return cpu.block(0x125D, 6)?.rts();
    }
    cpu.block(0x1250, (7, 8))?;
    if cpu.lda(Zp(0x9E)).and(0x04).is_nonzero() {
        cpu.block(0x1256, 2)?;
        cpu.lda(0x08);
    }
    cpu.block(0x1258, 14)?;
    cpu.clc().adc(0x02).sta(Zp(0x8B).x());
    cpu.rts()
}

/// `$125E`
pub fn animate_enemy(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x125E)?;
    cpu.block(0x125E, (34, 35))?;
    cpu.ldy(Zp(0x0B).x()).clc().adc(Abs(0x13E4).y());
    cpu.sta(Zp(0x83).x());
    cpu.lda(Abs(0x13EC).y()).sta(Zp(0x8B).x());
    if cpu.lda(Zp(0x9E)).and(Abs(0x13F4).y()).is_nonzero() {
        cpu.block(0x1272, 12)?;
        cpu.inc(Zp(0x83).x());
        return cpu.rts();
    }
    cpu.block(0x1274, 6)?.rts()
}

/// `$1275`
pub fn make_angry(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1275)?;
    cpu.block(0x1275, 4)?;
    cpu.lda(0x01);
    cpu.ldx(0x07);
    loop {
        cpu.block(0x1279, (10, 11))?;
        cpu.sta(Zp(0x63).x());
        if cpu.dex().cpx(0x02).is_lt() {
            break;
        }
    }
    cpu.block(0x1280, 6)?.rts()
}

/// `$1281`
pub fn trap_enemy(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1281)?;
    cpu.block(0x1281, 29)?;
    cpu.lda(0x03).sta(Zp(0x03).x());
    cpu.lda(Zp(0xA1)).asl(A).asl(A).eor(0xFF).sec();
    cpu.adc(0xFA).sta(Zp(0x43).x());
    cpu.jsr(stop_moving)?;
    cpu.block(0x1293, 8)?;
    cpu.lda(0x04);
    cpu.jsr(animate_enemy)?;
    cpu.block(0x1298, 5)?;
    cpu.lda(0x08);
    cpu.jmp(play_effect)
}

/// `$129D`
pub fn trapped_enemy(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x129D)?;
    cpu.block(0x129D, 6)?.jsr(float_to_raft)?;
    cpu.block(0x12A0, 8)?;
    cpu.lda(0x04);
    cpu.jsr(animate_enemy)?;
    cpu.block(0x12A5, 8)?;
    cpu.lda(0x0F);
    cpu.jsr(probe_from_actor)?;
    cpu.block(0x12AA, 6)?.jsr(find_player_near)?;
    cpu.block(0x12AD, (2, 3))?;
    if cpu.has_carry() {
        cpu.block(0x12AF, 7)?;
        cpu.sty(Abs(0x0212));
        return cpu.jmp(burst_enemy);
    }
    cpu.block(0x12B5, (9, 8))?;
    if cpu.dec(Zp(0x43).x())?.is_zero() {
        return cpu.goto(break_out);
    }
    cpu.block(0x12B9, (8, 9))?;
    if cpu.lda(Zp(0x43).x()).cmp(0x32).is_lt()
        && cpu.block(0x12BF, (4, 5))?.and(0x02).is_nonzero()
    {
        cpu.block(0x12C3, 12)?;
        cpu.lda(0x02).sta(Zp(0x8B).x());
        return cpu.rts();
    }
    cpu.block(0x12C7, 6)?.rts()
}

/// `$12C8`
pub fn break_out(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x12C8)?;
    cpu.block(0x12C8, 18)?;
    cpu.lda(0x02).sta(Zp(0x03).x());
    cpu.lda(0x01).sta(Zp(0x63).x());
    cpu.jsr(dress_enemy)?;
    cpu.block(0x12D3, 5)?;
    cpu.lda(0x09);
    cpu.jmp(play_effect)
}

/// `$12D8`
pub fn float_to_raft(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x12D8)?;
    cpu.block(0x12D8, (8, 9))?;
    if cpu.lda(Zp(0x1B).x()).cmp(0x2C).is_ne() {
        cpu.block(0x12DE, (2, 3))?;
        if cpu.is_ge() {
            cpu.block(0x12E0, 12)?;
            cpu.dec(Zp(0x1B).x());
            return cpu.rts();
        }
        cpu.block(0x12E3, 6)?;
        cpu.inc(Zp(0x1B).x());
    }
    cpu.block(0x12E5, (12, 11))?;
    if cpu.lda(Zp(0x13).x()).cmp(Abs(0x13B8).x()).is_eq() {
        return cpu.block(0x12F0, 6)?.rts();
    }
    cpu.block(0x12EC, (2, 3))?;
    if cpu.is_ge() {
        cpu.block(0x12EE, 12)?;
        cpu.dec(Zp(0x13).x());
        return cpu.rts();
    }
    cpu.block(0x12F1, 12)?;
    cpu.inc(Zp(0x13).x());
    cpu.rts()
}

/// `$12F4`
pub fn burst_enemy(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x12F4)?;
    cpu.block(0x12F4, (47, 48))?;
    cpu.lda(0x04).sta(Zp(0x03).x());
    cpu.lda(0x0F).sta(Zp(0x2B).x());
    cpu.sta(Zp(0x33).x());
    cpu.ldy(Abs(0x0212)).lda(Abs(0x0023).y());
    cpu.sta(Zp(0x23).x());
    cpu.lda(0x14).sta(Abs(0x0211));
    cpu.ldy(Abs(0x0210)).sty(Zp(0x7B).x());
    if cpu.cpy(0x05).is_lt() {
        cpu.block(0x1314, 6)?;
        cpu.inc(Abs(0x0210));
    }
    cpu.block(0x1317, 15)?;
    cpu.lda(Abs(0x13C0).y());
    cpu.ldy(Abs(0x0212));
    cpu.jsr(add_score)?;
    cpu.block(0x1320, 6)?.jsr(leave_treat_if_due)?;
    cpu.block(0x1323, 8)?;
    cpu.lda(0x0A);
    cpu.jsr(play_effect)?;
    cpu.block(0x1328, 2)?;
    cpu.ldy(0x07);
    loop {
        cpu.block(0x132A, (9, 10))?;
        if cpu.lda(Abs(0x0003).y()).cmp(0x03).is_eq() {
            cpu.block(0x1331, 8)?;
            cpu.lda(0x18);
            cpu.jsr(probe_from_actor)?;
            cpu.block(0x1336, 6)?.jsr(is_near)?;
            cpu.block(0x1339, (2, 3))?;
            if cpu.has_carry() {
                cpu.block(0x133B, 15)?;
                cpu.txa().pha();
                cpu.tya().tax();
                cpu.jsr(burst_enemy)?;
                cpu.block(0x1342, 10)?;
                cpu.txa().tay();
                cpu.pla().tax();
            }
        }
        cpu.block(0x1346, (6, 7))?;
        if cpu.dey().cpy(0x02).is_lt() {
            break;
        }
    }
    cpu.block(0x134B, 6)?.rts()
}

/// `$134C`
pub fn tumbling_enemy(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x134C)?;
    cpu.block(0x134C, 8)?;
    cpu.lda(0x06);
    cpu.jsr(animate_enemy)?;
    cpu.block(0x1351, 11)?;
    cpu.lda(0x03).sta(Zp(0xA8));
    cpu.jsr(move_through_air)?;
    cpu.block(0x1358, (2, 3))?;
    if cpu.has_no_carry() {
        cpu.block(0x135A, 39)?;
        cpu.lda(0x05).sta(Zp(0x03).x());
        cpu.lda(0xDC).sta(Zp(0x43).x());
        cpu.ldy(Zp(0x7B).x()).lda(Abs(0x13CA).y());
        cpu.sta(Zp(0x8B).x());
        cpu.tya().adc(0xB2).sta(Zp(0x83).x());
        return cpu.rts();
    }
    cpu.block(0x136E, 6)?.rts()
}

/// `$136F`
pub fn lying_loot(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x136F)?;
    cpu.block(0x136F, 8)?;
    cpu.lda(0x0E);
    cpu.jsr(probe_from_actor)?;
    cpu.block(0x1374, 6)?.jsr(find_player_near)?;
    cpu.block(0x1377, (3, 2))?;
    if cpu.has_no_carry() {
        return cpu.goto(fade_away);
    }
    cpu.block(0x1379, 42)?;
    cpu.lda(Abs(0x1126).y()).sta(Zp(0x8B).x());
    cpu.sty(Abs(0x0212));
    cpu.ldy(Zp(0x7B).x()).tya().clc().adc(0xBC);
    cpu.sta(Zp(0x83).x());
    cpu.lda(Abs(0x13C0).y());
    cpu.ldy(Abs(0x0212));
    cpu.jsr(add_score)?;
    cpu.block(0x1392, 20)?;
    cpu.lda(0x06).sta(Zp(0x03).x());
    cpu.lda(0x14).sta(Zp(0x43).x());
    cpu.lda(0x0B);
    cpu.jsr(play_effect)?;
    cpu.block(0x139F, (8 + JMP, 9))?;
    if cpu.lda(Zp(0x7B).x()).cmp(0x06).is_ge() {
        return cpu.goto(take_treat);
    }
    cpu.block(0x13A8, 6)?.rts()
}

/// `$13A9`
pub fn rising_points(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x13A9)?;
    cpu.block(0x13A9, 8)?;
    cpu.lda(0x01);
    cpu.jsr(rise_by)?;
    cpu.block(0x13AE, 3)?.jmp(fade_away)
}

/// `$13B1`
pub fn fade_away(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x13B1)?;
    cpu.block(0x13B1, (8, 9))?;
    if cpu.dec(Zp(0x43).x())?.is_zero() {
        cpu.block(0x13B5, 12)?;
        cpu.lda(0x00).sta(Zp(0x03).x());
        return cpu.rts();
    }
    cpu.block(0x13B9, 6)?.rts()
}
