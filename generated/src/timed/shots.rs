//! Timed code. To change the game, edit `src/game`.

use super::prelude::*;

/// `$1621`
pub fn clear_shots(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1621)?;
    cpu.block(0x1621, 4)?;
    cpu.lda(0x00);
    cpu.ldx(0x07);
    loop {
        cpu.block(0x1625, (9, 10))?;
        cpu.sta(Abs(0x021D).x());
        if cpu.dex().is_minus() {
            break;
        }
    }
    cpu.block(0x162B, 6)?.rts()
}

/// `$162C`
pub fn fire_shot(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x162C)?;
    cpu.block(0x162C, 44)?;
    cpu.sta(Abs(0x021D).x());
    cpu.lda(Zp(0x13).x()).sta(Abs(0x0225).x());
    cpu.lda(Zp(0x1B).x()).sta(Abs(0x022D).x());
    cpu.lda(Zp(0x23).x()).sta(Abs(0x0235).x());
    cpu.lda(0x00).sta(Abs(0x023D).x());
    cpu.lda(0x05);
    cpu.jmp(play_effect)
}

/// `$1648`
pub fn run_shots(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1648)?;
    cpu.block(0x1648, 2)?;
    cpu.ldx(0x02);
    loop {
        cpu.block(0x164A, (7, 8))?;
        if cpu.lda(Abs(0x021D).x()).is_nonzero() {
            cpu.block(0x164F, 16)?;
            cpu.stx(Zp(0x02));
            cpu.inc(Abs(0x023D).x());
            cpu.jsr(move_shot)?;
            cpu.block(0x1657, (2, 3))?;
            if cpu.has_no_carry() {
                cpu.block(0x1659, 6)?.jsr(shot_hit_test)?;
                cpu.block(0x165C, 6)?.jsr(draw_shot)?;
                cpu.block(0x165F, 3 + JMP)?;
                cpu.ldx(Zp(0x02));
            } else {
                cpu.block(0x1664, 7)?;
                cpu.lda(0x00).sta(Abs(0x021D).x());
            }
        }
        cpu.block(0x1669, (6, 7))?;
        if cpu.inx().cpx(0x08).is_eq() {
            break;
        }
    }
    cpu.block(0x166E, 6)?.rts()
}

/// `$166F`
pub fn move_shot(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x166F)?;
    cpu.block(0x166F, 31)?;
    cpu.lda(Abs(0x021D).x()).asl(A).tay();
    cpu.lda(Abs(0x167C).y()).pha();
    cpu.lda(Abs(0x167B).y()).pha();
    cpu.rts()
}

/// `$1685`
pub fn move_squirt(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1685)?;
    cpu.block(0x1685, 5)?;
    cpu.lda(0x06);
    cpu.jmp(push_shot)
}

/// `$168A`
pub fn move_lint(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x168A)?;
    cpu.block(0x168A, 8)?;
    cpu.lda(0x04);
    cpu.jsr(push_shot)?;
    cpu.block(0x168F, (2, 3))?;
    if cpu.has_carry() {
        cpu.block(0x1691, 6)?.jsr(turn_shot)?;
    }
    cpu.block(0x1694, 13)?;
    cpu.lda(Abs(0x023D).x()).cmp(0x3C);
    cpu.rts()
}

/// `$169A`
pub fn move_peg(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x169A)?;
    cpu.block(0x169A, (10, 9))?;
    if cpu.lda(Abs(0x023D).x()).cmp(0x30).is_ge() {
        return cpu.block(0x16AD, 6)?.rts();
    }
    cpu.block(0x16A1, (4, 5))?;
    if cpu.cmp(0x18).is_eq() {
        cpu.block(0x16A5, 6)?.jsr(turn_shot)?;
    }
    cpu.block(0x16A8, 5)?;
    cpu.lda(0x04);
    cpu.jmp(push_shot)
}

/// `$16AE`
pub fn move_bolt(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x16AE)?;
    cpu.block(0x16AE, 22)?;
    cpu.lda(Abs(0x022D).x()).clc().adc(0x04);
    cpu.sta(Abs(0x022D).x());
    cpu.cmp(0xC1);
    cpu.rts()
}

/// `$16BA`
pub fn turn_shot(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x16BA)?;
    cpu.block(0x16BA, 18)?;
    cpu.lda(Abs(0x0235).x()).eor(0x01).sta(Abs(0x0235).x());
    cpu.rts()
}

/// `$16C3`
pub fn push_shot(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x16C3)?;
    cpu.block(0x16C3, (9, 10))?;
    cpu.ldy(Abs(0x0235).x());
    cpu.clc();
    if cpu.is_nonzero() {
        cpu.block(0x16C9, 4)?;
        cpu.eor(0xFF);
        cpu.sec();
    }
    cpu.block(0x16CC, 28)?;
    cpu.adc(Abs(0x0225).x()).sta(Zp(0xA3));
    cpu.lda(Abs(0x022D).x()).sec().sbc(0x04).tay();
    cpu.lda(Zp(0xA3));
    cpu.jsr(cell_at)?;
    cpu.block(0x16DD, (6, 7))?;
    if cpu.and(0x02).cmp(0x02).is_lt() {
        cpu.block(0x16E3, 14)?;
        cpu.lda(Zp(0xA3)).sta(Abs(0x0225).x());
        return cpu.rts();
    }
    cpu.block(0x16E8, 6)?.rts()
}

/// `$16E9`
pub fn shot_hit_test(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x16E9)?;
    cpu.block(0x16E9, 27)?;
    cpu.lda(Abs(0x0225).x()).sta(Zp(0xA3));
    cpu.lda(Abs(0x022D).x()).sta(Zp(0xA4));
    cpu.lda(0x08).sta(Zp(0xA5));
    cpu.jsr(find_player_near)?;
    cpu.block(0x16FA, (2 + JMP, 3))?;
    if cpu.has_carry() {
        return cpu.goto(hurt_player);
    }
    cpu.block(0x16FF, 6)?.rts()
}

/// `$1700`
pub fn draw_shot(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1700)?;
    cpu.block(0x1700, 21)?;
    cpu.ldy(Abs(0x021D).x()).lda(Abs(0x1711).y());
    cpu.sta(Zp(0xB3));
    cpu.lda(Abs(0x170D).y());
    cpu.jmp(draw_stamp)
}
