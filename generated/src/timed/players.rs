//! Timed code. To change the game, edit `src/game`.

use super::prelude::*;

/// `$0F7E`
pub fn dismiss_players(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0F7E)?;
    cpu.block(0x0F7E, 20)?;
    cpu.lda(0x00).sta(Zp(0x03));
    cpu.sta(Zp(0x04));
    cpu.sta(Zp(0x95));
    cpu.sta(Zp(0x96));
    cpu.rts()
}

/// `$0F89`
pub fn admit_players(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0F89)?;
    cpu.block(0x0F89, 2)?;
    cpu.ldx(0x01);
    loop {
        cpu.block(0x0F8B, (6, 7))?;
        if cpu.lda(Zp(0x03).x()).is_zero()
            && cpu.block(0x0F8F, (7, 8))?.lda(Abs(0x0204).x()).is_nonzero()
        {
            cpu.block(0x0F94, 6)?.jsr(admit_player)?;
        }
        cpu.block(0x0F97, (4, 5))?;
        if cpu.dex().is_minus() {
            break;
        }
    }
    cpu.block(0x0F9A, 6)?.rts()
}

/// `$0F9B`
pub fn admit_player(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0F9B)?;
    cpu.block(0x0F9B, 30)?;
    cpu.lda(0x04).sta(Zp(0x95).x());
    cpu.lda(0x00).sta(Abs(0x0214).x());
    cpu.sta(Abs(0x0217).x());
    cpu.sta(Abs(0x021A).x());
    cpu.sta(Zp(0x9B).x());
    cpu.jmp(revive_player)
}

/// `$0FAF`
pub fn place_players(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0FAF)?;
    cpu.block(0x0FAF, 2)?;
    cpu.ldx(0x01);
    loop {
        cpu.block(0x0FB1, (12, 13))?;
        cpu.lda(0x00).sta(Zp(0x03).x());
        if cpu.lda(Zp(0x95).x()).is_nonzero() {
            cpu.block(0x0FB9, 6)?.jsr(revive_player)?;
            cpu.block(0x0FBC, 6)?;
            cpu.lda(0x00).sta(Zp(0x97).x());
        }
        cpu.block(0x0FC0, (4, 5))?;
        if cpu.dex().is_minus() {
            break;
        }
    }
    cpu.block(0x0FC3, 6)?.rts()
}

/// `$0FC4`
pub fn revive_player(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0FC4)?;
    cpu.block(0x0FC4, 57)?;
    cpu.lda(0x02).sta(Zp(0x03).x());
    cpu.lda(Abs(0x1124).x()).sta(Zp(0x13).x());
    cpu.lda(0xC0).sta(Zp(0x1B).x());
    cpu.txa().sta(Zp(0x23).x());
    cpu.lda(Abs(0x1128).x()).sta(Zp(0x83).x());
    cpu.lda(Abs(0x1126).x()).sta(Zp(0x8B).x());
    cpu.lda(0x96).sta(Zp(0x97).x());
    cpu.lda(0x00).sta(Zp(0x2B).x());
    cpu.block(0x0FE6, 14)?;
    cpu.sta(Zp(0x73).x());
    cpu.sta(Zp(0x99).x());
    cpu.rts()
}

/// `$0FEB`
pub fn run_players(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0FEB)?;
    cpu.block(0x0FEB, 2)?;
    cpu.ldx(0x01);
    loop {
        cpu.block(0x0FED, 9)?;
        cpu.stx(Zp(0x02));
        cpu.jsr(run_player)?;
        cpu.block(0x0FF2, (7, 8))?;
        if cpu.ldx(Zp(0x02)).dex().is_minus() {
            break;
        }
    }
    cpu.block(0x0FF7, 6)?.rts()
}

/// `$0FF8`
pub fn run_player(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0FF8)?;
    cpu.block(0x0FF8, (8, 10))?;
    if cpu.lda(Zp(0x03).x()).cmp(0x02).is_ne() {
        cpu.block(0x0FFE, (4 + JMP, 5))?;
        if cpu.cmp(0x07).is_eq() {
            return cpu.goto(dying_player);
        }
        return cpu.block(0x1005, 6)?.rts();
    }
    cpu.block(0x1006, 6)?.jsr(walk_player)?;
    cpu.block(0x1009, 6)?.jsr(jump_player)?;
    cpu.block(0x100C, 6)?.jsr(blow_if_asked)?;
    cpu.block(0x100F, 3)?.jmp(dress_player)
}

/// `$1012`
pub fn walk_player(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1012)?;
    cpu.block(0x1012, (9, 8))?;
    if cpu.lda(Zp(0x93).x()).and(0x0C).is_zero() {
        return cpu.block(0x102E, 6)?.rts();
    }
    cpu.block(0x1018, (18, 19 + JMP))?;
    cpu.and(0x04).lsr(A).lsr(A).sta(Zp(0x23).x());
    if cpu.lda(Zp(0x9B).x()).and(0x02).is_zero() {
        cpu.block(0x1024, 12)?;
        cpu.lda(Zp(0x9E)).and(0x01).clc().adc(0x01);
        return cpu.jmp(step_forward);
    }
    cpu.goto(step_forward)
}

/// `$102F`
pub fn jump_player(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x102F)?;
    cpu.block(0x102F, (6, 7))?;
    if cpu.ldy(Zp(0x2B).x()).is_nonzero() {
        cpu.block(0x1033, 14)?;
        cpu.dec(Zp(0x2B).x());
        cpu.lda(Abs(0x1129).y());
        return cpu.jmp(rise_by);
    }
    cpu.block(0x103B, 6)?.jsr(is_standing)?;
    cpu.block(0x103E, (2, 3))?;
    if cpu.has_no_carry() {
        cpu.block(0x1040, (8, 9))?;
        if cpu.ldy(Zp(0x99).x()).cpy(0x0B).is_ne() {
            cpu.block(0x1046, 8)?;
            cpu.inc(Zp(0x99).x());
            cpu.iny();
        }
        cpu.block(0x1049, 8)?;
        cpu.lda(Abs(0x113D).y());
        return cpu.jmp(fall_by);
    }
    cpu.block(0x104F, (14, 15))?;
    cpu.lda(0x00).sta(Zp(0x99).x());
    if cpu.lda(Zp(0x93).x()).lsr(A).has_carry() {
        cpu.block(0x1058, 8)?;
        cpu.lda(0x01);
        cpu.jsr(play_effect)?;
        cpu.block(0x105D, 12)?;
        cpu.lda(0x14).sta(Zp(0x2B).x());
        return cpu.rts();
    }
    cpu.block(0x1062, (5, 4))?;
    if cpu.lsr(A).has_no_carry() {
        return cpu.block(0x1072, 6)?.rts();
    }
    cpu.block(0x1065, 14)?;
    cpu.lda(Zp(0x13).x());
    cpu.ldy(Zp(0x1B).x());
    cpu.jsr(cell_at)?;
    cpu.block(0x106C, (4, 5))?;
    if cpu.and(0x01).is_nonzero() {
        cpu.block(0x1070, 12)?;
        cpu.inc(Zp(0x1B).x());
        return cpu.rts();
    }
    cpu.block(0x1072, 6)?.rts()
}

/// `$1073`
pub fn blow_if_asked(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1073)?;
    cpu.block(0x1073, (6, 7))?;
    if cpu.lda(Zp(0x73).x()).is_nonzero() {
        cpu.block(0x1077, (8, 9))?;
        if cpu.dec(Zp(0x73).x())?.is_nonzero()
            && cpu.block(0x107B, (8, 9))?.lda(Zp(0x9B).x()).and(0x04).is_nonzero()
        {
            cpu.block(0x1081, 12)?;
            cpu.dec(Zp(0x73).x());
            return cpu.rts();
        }
        return cpu.block(0x1083, 6)?.rts();
    }
    cpu.block(0x1084, (9, 8))?;
    if cpu.lda(Zp(0x93).x()).and(0x10).is_zero() {
        return cpu.block(0x1083, 6)?.rts();
    }
    cpu.block(0x108A, (5 + JMP, 6 + JMP))?;
    if cpu.lda(Zp(0xA2)).is_zero() {
        return cpu.goto(blow_bubble);
    }
    cpu.goto(blow_upward)
}

/// `$1094`
pub fn dress_player(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1094)?;
    cpu.block(0x1094, 6)?.jsr(choose_pose)?;
    cpu.block(0x1097, (26, 27))?;
    cpu.ldy(Zp(0x23).x()).clc().adc(Abs(0x1128).y());
    cpu.sta(Zp(0x83).x());
    cpu.ldy(Abs(0x1126).x());
    if cpu.lda(Zp(0x97).x()).is_nonzero()
        && cpu.block(0x10A6, (10, 11))?.dec(Zp(0x97).x())?.and(0x04).is_nonzero()
    {
        cpu.block(0x10AC, 2)?;
        cpu.ldy(0x0E);
    }
    cpu.block(0x10AE, 10)?;
    cpu.sty(Zp(0x8B).x());
    cpu.rts()
}

/// `$10B1`
pub fn choose_pose(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x10B1)?;
    cpu.block(0x10B1, (8, 9))?;
    if cpu.lda(Zp(0x73).x()).cmp(0x0A).is_ge() {
        cpu.block(0x10B7, 13)?;
        cpu.lda(0x05).clc().adc(Zp(0xA2));
        return cpu.rts();
    }
    cpu.block(0x10BD, (6, 7))?;
    if cpu.lda(Zp(0x2B).x()).is_nonzero() {
        cpu.block(0x10C1, 8)?;
        cpu.lda(0x03);
        return cpu.rts();
    }
    cpu.block(0x10C4, (6, 7))?;
    if cpu.lda(Zp(0x99).x()).is_nonzero() {
        cpu.block(0x10C8, 8)?;
        cpu.lda(0x04);
        return cpu.rts();
    }
    cpu.block(0x10CB, (8, 9))?;
    if cpu.lda(Zp(0x93).x()).and(0x0C).is_nonzero() {
        cpu.block(0x10D1, 19)?;
        cpu.lda(Zp(0x9E)).lsr(A).lsr(A).lsr(A);
        cpu.lda(0x01).adc(0x00);
        return cpu.rts();
    }
    cpu.block(0x10DA, 6)?.rts()
}

/// `$10DB`
pub fn hurt_player(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x10DB)?;
    cpu.block(0x10DB, (7, 8))?;
    if cpu.lda(Abs(0x0097).y()).is_zero() {
        cpu.block(0x10E0, 40)?;
        cpu.lda(0x07).sta(Abs(0x0003).y());
        cpu.lda(0x50).sta(Abs(0x0043).y());
        cpu.lda(Abs(0x0095).y()).sec().sbc(0x01);
        cpu.sta(Abs(0x0095).y());
        cpu.lda(0x00).sta(Abs(0x009B).y());
        cpu.lda(0x0F);
        return cpu.jmp(play_effect);
    }
    cpu.block(0x10FD, 6)?.rts()
}

/// `$10FE`
pub fn dying_player(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x10FE)?;
    cpu.block(0x10FE, (8, 9))?;
    if cpu.dec(Zp(0x43).x())?.is_nonzero() {
        cpu.block(0x1102, (26, 27))?;
        cpu.lda(Zp(0x43).x()).lsr(A).lsr(A).and(0x03).clc();
        cpu.adc(0xAE).sta(Zp(0x83).x());
        if cpu.lda(Zp(0x43).x()).cmp(0x28).is_lt() {
            cpu.block(0x1113, 5)?;
            cpu.lda(0x01);
            return cpu.jmp(rise_by);
        }
        return cpu.block(0x1123, 6)?.rts();
    }
    cpu.block(0x1118, (12 + JMP, 13))?;
    cpu.lda(0x00).sta(Zp(0x03).x());
    if cpu.lda(Zp(0x95).x()).is_nonzero() {
        return cpu.goto(revive_player);
    }
    cpu.block(0x1123, 6)?.rts()
}
