//! Timed code. To change the game, edit `src/game`.

use super::prelude::*;

/// `$18C9`
pub fn leave_treat_if_due(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x18C9)?;
    cpu.block(0x18C9, (6, 7))?;
    if cpu.lda(Abs(0x0213)).is_nonzero() {
        cpu.block(0x18CE, 25)?;
        cpu.dec(Abs(0x0213));
        cpu.lda(Zp(0xA1)).and(0x03).clc().adc(0x06);
        cpu.sta(Zp(0x7B).x());
        return cpu.rts();
    }
    cpu.block(0x18DA, 6)?.rts()
}

/// `$18DB`
pub fn take_treat(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x18DB)?;
    cpu.block(0x18DB, (4, 5))?;
    if cpu.cmp(0x08).is_ne() {
        cpu.block(0x18DF, 24)?;
        cpu.and(0x03).tax().lda(Abs(0x1907).x());
        cpu.ora(Abs(0x009B).y()).sta(Abs(0x009B).y());
        cpu.lda(0x0C);
        return cpu.jmp(play_effect);
    }
    cpu.goto(trap_all_enemies)
}

/// `$18F0`
pub fn trap_all_enemies(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x18F0)?;
    cpu.block(0x18F0, 2)?;
    cpu.ldx(0x07);
    loop {
        cpu.block(0x18F2, (6, 7))?;
        if cpu.lda(Zp(0x03).x()).is_nonzero()
            && cpu.block(0x18F6, (4, 5))?.cmp(0x03).is_lt()
        {
            cpu.block(0x18FA, 6)?.jsr(trap_enemy)?;
        }
        cpu.block(0x18FD, (6, 8))?;
        if cpu.dex().cpx(0x02).is_lt() {
            break;
        }
    }
    cpu.block(0x1902, 5)?;
    cpu.lda(0x0D);
    cpu.jmp(play_effect)
}
