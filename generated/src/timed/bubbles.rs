//! Timed code. To change the game, edit `src/game`.

use super::prelude::*;

/// `$1716`
pub fn clear_bubbles(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1716)?;
    cpu.block(0x1716, 4)?;
    cpu.lda(0x00);
    cpu.ldx(0x09);
    loop {
        cpu.block(0x171A, (9, 10))?;
        cpu.sta(Abs(0x0245).x());
        if cpu.dex().is_minus() {
            break;
        }
    }
    cpu.block(0x1720, 6)?.rts()
}

/// `$1721`
pub fn blow_bubble(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1721)?;
    cpu.block(0x1721, (8, 9))?;
    if cpu.ldy(Abs(0x0277)).dey().is_minus() {
        cpu.block(0x1727, 2)?;
        cpu.ldy(0x09);
    }
    cpu.block(0x1729, 10)?;
    cpu.sty(Abs(0x0277));
    cpu.jsr(launch_bubble)?;
    cpu.block(0x172F, (4, 5))?;
    if cpu.dey().is_minus() {
        cpu.block(0x1732, 2)?;
        cpu.ldy(0x09);
    }
    cpu.block(0x1734, (9, 10))?;
    if cpu.lda(Abs(0x0245).y()).cmp(0x02).is_eq()
        && cpu.block(0x173B, (9, 10))?.lda(0x03).cmp(Abs(0x026D).y()).is_lt()
    {
        cpu.block(0x1742, 11)?;
        cpu.sta(Abs(0x026D).y());
        return cpu.rts();
    }
    cpu.block(0x1745, 6)?.rts()
}

/// `$1746`
pub fn launch_bubble(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1746)?;
    cpu.block(0x1746, (17, 18))?;
    cpu.lda(0x01).sta(Abs(0x0245).y());
    cpu.lda(Zp(0x9B).x()).lsr(A);
    cpu.lda(0x08);
    if cpu.has_carry() {
        cpu.block(0x1752, 2)?;
        cpu.lda(0x0D);
    }
    cpu.block(0x1754, 47)?;
    cpu.sta(Abs(0x026D).y());
    cpu.lda(Zp(0x13).x()).and(0xFE).sta(Abs(0x024F).y());
    cpu.lda(Zp(0x1B).x()).and(0xFE).sta(Abs(0x0259).y());
    cpu.lda(Zp(0x23).x()).sta(Abs(0x0263).y());
    cpu.lda(0x12).sta(Zp(0x73).x());
    cpu.lda(0x04);
    cpu.jmp(play_effect)
}

/// `$1773`
pub fn run_bubbles(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1773)?;
    cpu.block(0x1773, 2)?;
    cpu.ldx(0x09);
    loop {
        cpu.block(0x1775, (7, 8))?;
        if cpu.lda(Abs(0x0245).x()).is_nonzero() {
            cpu.block(0x177A, 9)?;
            cpu.stx(Zp(0xBE));
            cpu.jsr(run_bubble)?;
            cpu.block(0x177F, 9)?;
            cpu.ldx(Zp(0xBE));
            cpu.jsr(draw_bubble)?;
            cpu.block(0x1784, 3)?;
            cpu.ldx(Zp(0xBE));
        }
        cpu.block(0x1786, (4, 5))?;
        if cpu.dex().is_minus() {
            break;
        }
    }
    cpu.block(0x1789, 6)?.rts()
}

/// `$178A`
pub fn run_bubble(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x178A)?;
    cpu.block(0x178A, (5, 4))?;
    if cpu.cmp(0x02).is_lt() {
        return cpu.goto(blown_bubble);
    }
    cpu.block(0x178E, (3, 2))?;
    if cpu.is_eq() {
        return cpu.goto(drifting_bubble);
    }
    cpu.block(0x1790, (9, 10))?;
    if cpu.dec(Abs(0x026D).x())?.is_zero() {
        cpu.block(0x1795, 13)?;
        cpu.lda(0x00).sta(Abs(0x0245).x());
        return cpu.rts();
    }
    cpu.block(0x179A, 6)?.rts()
}

/// `$179B`
pub fn blown_bubble(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x179B)?;
    cpu.block(0x179B, 38)?;
    cpu.lda(Abs(0x0259).x()).sec().sbc(0x08).sta(Zp(0xA4));
    cpu.ldy(Abs(0x0263).x());
    cpu.lda(Abs(0x024F).x()).clc().adc(Abs(0x18A9).y());
    cpu.ldy(Zp(0xA4));
    cpu.jsr(cell_at)?;
    cpu.block(0x17B2, (4, 5))?;
    if cpu.and(0x02).is_zero() {
        cpu.block(0x17B6, (32, 31))?;
        cpu.ldy(Abs(0x0263).x());
        cpu.lda(Abs(0x024F).x()).clc().adc(Abs(0x18A7).y());
        cpu.sta(Abs(0x024F).x());
        if cpu.dec(Abs(0x026D).x())?.is_nonzero() {
            return cpu.goto(bubble_catch_test);
        }
    }
    cpu.block(0x17C8, 17)?;
    cpu.lda(0x02).sta(Abs(0x0245).x());
    cpu.lda(0xA0).sta(Abs(0x026D).x());
    cpu.jmp(bubble_catch_test)
}

/// `$17D5`
pub fn bubble_catch_test(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x17D5)?;
    cpu.block(0x17D5, 8)?;
    cpu.lda(0x10);
    cpu.jsr(probe_from_bubble)?;
    cpu.block(0x17DA, 2)?;
    cpu.ldy(0x07);
    loop {
        cpu.block(0x17DC, (7, 8))?;
        if cpu.lda(Abs(0x0003).y()).is_nonzero()
            && cpu.block(0x17E1, (4, 5))?.cmp(0x03).is_lt()
        {
            cpu.block(0x17E5, 6)?.jsr(is_near)?;
            cpu.block(0x17E8, (3, 2))?;
            if cpu.has_carry() {
                break;
            }
        }
        cpu.block(0x17EA, (6, 7))?;
        if cpu.dey().cpy(0x02).is_lt() {
            return cpu.block(0x17EF, 6)?.rts();
        }
    }
    cpu.block(0x17F0, 14)?;
    cpu.lda(0x00).sta(Abs(0x0245).x());
    cpu.tya().tax();
    cpu.jmp(trap_enemy)
}

/// `$17FA`
pub fn drifting_bubble(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x17FA)?;
    cpu.block(0x17FA, (11, 9))?;
    if cpu.dec(Abs(0x026D).x())?.is_zero() {
        return cpu.goto(pop_bubble);
    }
    cpu.block(0x17FF, (12, 13))?;
    if cpu.lda(Abs(0x0259).x()).cmp(Abs(0x18B5).x()).is_ne()
        && cpu.block(0x1807, (2, 3))?.is_ge()
    {
        cpu.block(0x1809, 10)?;
        cpu.sbc(0x02).sta(Abs(0x0259).x());
        return cpu.jmp(bubble_touch_test);
    }
    cpu.block(0x1811, (13, 12))?;
    if cpu.lda(Abs(0x024F).x()).cmp(Abs(0x18AB).x()).is_eq() {
        return cpu.goto(bubble_touch_test);
    }
    cpu.block(0x1819, (2, 3))?;
    if cpu.is_lt() {
        cpu.block(0x181B, 2)?;
        cpu.adc(0x04);
    }
    cpu.block(0x181D, 12)?;
    cpu.sec().sbc(0x02).sta(Abs(0x024F).x());
    cpu.jmp(bubble_touch_test)
}

/// `$1826`
pub fn pop_bubble(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1826)?;
    cpu.block(0x1826, 20)?;
    cpu.lda(0x03).sta(Abs(0x0245).x());
    cpu.lda(0x04).sta(Abs(0x026D).x());
    cpu.rts()
}

/// `$1831`
pub fn bubble_touch_test(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1831)?;
    cpu.block(0x1831, 8)?;
    cpu.lda(0x0D);
    cpu.jsr(probe_from_bubble)?;
    cpu.block(0x1836, 6)?.jsr(find_player_near)?;
    cpu.block(0x1839, (3, 2))?;
    if cpu.has_no_carry() || cpu.block(0x183B, (8, 7))?.lda(Abs(0x002B).y()).is_nonzero()
    {
        return cpu.block(0x186E, 6)?.rts();
    }
    cpu.block(0x1840, (9, 10))?;
    if cpu.lda(Abs(0x0093).y()).and(0x01).is_nonzero() {
        cpu.block(0x1847, (16, 17))?;
        cpu.lda(Abs(0x001B).y()).clc().adc(0x03);
        if cpu.cmp(Abs(0x0259).x()).is_lt() {
            cpu.block(0x1852, 19)?;
            cpu.lda(0x14).sta(Abs(0x002B).y());
            cpu.lda(0x00).sta(Abs(0x0099).y());
            cpu.lda(0x06);
            return cpu.jmp(play_effect);
        }
        return cpu.block(0x186E, 6)?.rts();
    }
    cpu.block(0x1861, 8)?;
    cpu.lda(0x01);
    cpu.jsr(add_score)?;
    cpu.block(0x1866, 8)?;
    cpu.lda(0x03);
    cpu.jsr(play_effect)?;
    cpu.block(0x186B, 3)?.jmp(pop_bubble)
}

/// `$186F`
pub fn probe_from_bubble(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x186F)?;
    cpu.block(0x186F, 25)?;
    cpu.sta(Zp(0xA5));
    cpu.lda(Abs(0x024F).x()).sta(Zp(0xA3));
    cpu.lda(Abs(0x0259).x()).sta(Zp(0xA4));
    cpu.rts()
}

/// `$187C`
pub fn draw_bubble(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x187C)?;
    cpu.block(0x187C, 6)?.jsr(probe_from_bubble)?;
    cpu.block(0x187F, (21, 20))?;
    cpu.lda(0x03).sta(Zp(0xB3));
    cpu.lda(Abs(0x18BF).x()).sta(Zp(0xCA));
    if cpu.ldy(Abs(0x0245).x()).is_zero() {
        return cpu.block(0x18A6, 6)?.rts();
    }
    cpu.block(0x188D, (7 + JMP, 6))?;
    cpu.lda(0x00);
    if cpu.cpy(0x02).is_eq() {
        return cpu.goto(draw_stamp);
    }
    cpu.block(0x1893, (8, 7))?;
    cpu.ldy(Abs(0x026D).x());
    if cpu.is_ge() {
        cpu.block(0x18A1, 5)?;
        cpu.lda(0x20);
        return cpu.jmp(draw_stamp);
    }
    cpu.block(0x1898, (4, 5 + JMP))?;
    if cpu.cpy(0x06).is_ge() {
        cpu.block(0x189C, 5)?;
        cpu.lda(0x10);
        return cpu.jmp(draw_stamp);
    }
    cpu.goto(draw_stamp)
}
