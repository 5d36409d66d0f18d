//! Timed code. To change the game, edit `src/game`.

use super::prelude::*;

/// `$141B`
pub fn walker(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x141B)?;
    cpu.block(0x141B, 5)?;
    cpu.lda(0x02);
    cpu.jmp(patrol)
}

/// `$1420`
pub fn armed_walker(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1420)?;
    cpu.block(0x1420, (6, 7))?;
    if cpu.lda(Zp(0x6B).x()).is_zero() {
        cpu.block(0x1424, 6)?.jsr(ready_shot)?;
        cpu.block(0x1427, (2 + JMP, 3))?;
        if cpu.has_no_carry() {
            return cpu.goto(walker);
        }
    } else if cpu.block(0x142C, (8, 9))?.dec(Zp(0x6B).x())?.is_zero() {
        cpu.block(0x1430, 12)?;
        cpu.ldy(Zp(0x0B).x()).lda(Abs(0x1404).y());
        return cpu.jmp(fire_shot);
    }
    cpu.block(0x1438, 12)?;
    cpu.lda(0x01).sta(Zp(0x8B).x());
    cpu.rts()
}

/// `$143D`
pub fn dropper(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x143D)?;
    cpu.block(0x143D, (6, 7))?;
    if cpu.lda(Zp(0x73).x()).is_nonzero() {
        cpu.block(0x1441, 6 + JMP)?;
        cpu.dec(Zp(0x73).x());
    } else {
        cpu.block(0x1446, 6)?.jsr(is_free_to_shoot)?;
        cpu.block(0x1449, (2, 3))?;
        if cpu.has_carry() {
            cpu.block(0x144B, 6)?.jsr(random)?;
            cpu.block(0x144E, (4, 5))?;
            if cpu.cmp(0x0D).is_lt() {
                cpu.block(0x1452, 14)?;
                cpu.lda(0x19).sta(Zp(0x73).x());
                cpu.lda(0x04);
                cpu.jsr(fire_shot)?;
            }
        }
    }
    cpu.block(0x145B, 5)?;
    cpu.lda(0x04);
    cpu.jmp(patrol)
}

/// `$1460`
pub fn patrol(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1460)?;
    cpu.block(0x1460, 9)?;
    cpu.sta(Zp(0xA8));
    cpu.jsr(chase)?;
    cpu.block(0x1465, 6)?.jsr(move_through_air)?;
    cpu.block(0x1468, (3, 2))?;
    if cpu.has_carry() {
        return cpu.block(0x147E, 6)?.rts();
    }
    cpu.block(0x146A, (7, 6))?;
    if cpu.lda(Zp(0x5B).x()).is_zero() {
        return cpu.goto(advance);
    }
    cpu.block(0x146E, 6)?.jsr(is_ledge_above)?;
    cpu.block(0x1471, (2, 3))?;
    if cpu.has_no_carry() {
        cpu.block(0x1473, 6)?.jsr(is_gap_ahead)?;
        cpu.block(0x1476, (3, 2))?;
        if cpu.has_no_carry() {
            return cpu.goto(advance);
        }
        cpu.block(0x1478, 6)?;
        cpu.inc(Zp(0x33).x());
    }
    cpu.block(0x147A, 12)?;
    cpu.lda(0x0F).sta(Zp(0x2B).x());
    cpu.rts()
}

/// `$147F`
pub fn advance(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x147F)?;
    cpu.block(0x147F, 9)?;
    cpu.lda(Zp(0xA8));
    cpu.jsr(step_forward)?;
    cpu.block(0x1484, (2 + JMP, 3))?;
    if cpu.has_carry() {
        return cpu.goto(turn_round);
    }
    cpu.block(0x1489, 6)?.rts()
}

/// `$148A`
pub fn move_through_air(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x148A)?;
    'to_14b2: {
        cpu.block(0x148A, (6, 7))?;
        if cpu.ldy(Zp(0x2B).x()).is_nonzero() {
            cpu.block(0x148E, 17)?;
            cpu.dec(Zp(0x2B).x());
            cpu.lda(Abs(0x140B).y());
            cpu.jsr(rise_by)?;
            cpu.block(0x1496, JMP)?;
        } else {
            cpu.block(0x1499, 6)?.jsr(is_standing)?;
            cpu.block(0x149C, (2, 3))?;
            if cpu.has_carry() {
                cpu.block(0x149E, 14)?;
                cpu.lda(0x00).sta(Zp(0x33).x());
                cpu.clc();
                return cpu.rts();
            }
            cpu.block(0x14A4, 8)?;
            cpu.lda(0x04);
            cpu.jsr(fall_by)?;
            cpu.block(0x14A9, (3, 2))?;
            if cpu.has_carry() {
                break 'to_14b2;
            }
        }
        cpu.block(0x14AB, (6, 7))?;
        if cpu.lda(Zp(0x33).x()).is_nonzero() {
            cpu.block(0x14AF, 6)?.jsr(advance)?;
        }
    }
    cpu.block(0x14B2, 8)?;
    cpu.sec();
    cpu.rts()
}

/// `$14B4`
pub fn chase(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x14B4)?;
    cpu.block(0x14B4, 6)?.jsr(find_target)?;
    cpu.block(0x14B7, (11, 12))?;
    if cpu.lda(Abs(0x001B).y()).cmp(Zp(0x1B).x()).is_ge() {
        cpu.block(0x14BE, 12)?;
        cpu.lda(0x00).sta(Zp(0x5B).x());
        return cpu.rts();
    }
    cpu.block(0x14C3, (8, 9))?;
    if cpu.dec(Zp(0x53).x())?.is_zero() {
        cpu.block(0x14C7, 13)?;
        cpu.lda(Zp(0x5B).x()).eor(0x01).sta(Zp(0x5B).x());
        return cpu.jmp(reload_chase_timer);
    }
    cpu.block(0x14D0, 6)?.rts()
}

/// `$14D1`
pub fn reload_chase_timer(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x14D1)?;
    cpu.block(0x14D1, 6)?.jsr(random)?;
    cpu.block(0x14D4, 23)?;
    cpu.and(0x1F);
    cpu.ldy(Zp(0x0B).x()).clc().adc(Abs(0x13FC).y());
    cpu.sta(Zp(0x53).x());
    cpu.rts()
}

/// `$14DF`
pub fn find_target(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x14DF)?;
    cpu.block(0x14DF, (11, 12))?;
    if cpu.ldy(Zp(0x4B).x()).lda(Abs(0x0003).y()).is_zero() {
        cpu.block(0x14E6, 16)?;
        cpu.tya().eor(0x01).sta(Zp(0x4B).x());
        cpu.tay();
        return cpu.rts();
    }
    cpu.block(0x14EC, 6)?.rts()
}

/// `$14ED`
pub fn heading_toward(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x14ED)?;
    cpu.block(0x14ED, (13, 14))?;
    cpu.lda(Abs(0x0013).y()).cmp(Zp(0x13).x());
    cpu.lda(0x00);
    if cpu.is_lt() {
        cpu.block(0x14F6, 8)?;
        cpu.lda(0x01);
        return cpu.rts();
    }
    cpu.block(0x14F8, 6)?.rts()
}

/// `$14F9`
pub fn is_ledge_above(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x14F9)?;
    cpu.block(0x14F9, 9)?;
    cpu.lda(Zp(0x13).x()).sta(Zp(0xA3));
    cpu.lda(0x20);
    loop {
        cpu.block(0x14FF, 9)?;
        cpu.sta(Zp(0xA6));
        cpu.jsr(cell_at_height)?;
        cpu.block(0x1504, (5, 4))?;
        if cpu.asl(A).has_carry() {
            return cpu.block(0x150F, 6)?.rts();
        }
        cpu.block(0x1507, (9, 11))?;
        if cpu.lda(Zp(0xA6)).sbc(0x07).cmp(0x10).is_lt() {
            break;
        }
    }
    cpu.block(0x150F, 6)?.rts()
}

/// `$1510`
pub fn is_gap_ahead(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1510)?;
    cpu.block(0x1510, 8)?;
    cpu.lda(0x06);
    cpu.jsr(ahead_by)?;
    cpu.block(0x1515, 10)?;
    cpu.ldy(Zp(0x1B).x());
    cpu.jsr(cell_at)?;
    cpu.block(0x151A, 10)?;
    cpu.eor(0xFF).cmp(0xFF);
    cpu.rts()
}

/// `$151F`
pub fn is_free_to_shoot(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x151F)?;
    cpu.block(0x151F, (11 + JMP, 12))?;
    if cpu.lda(Abs(0x021D).x()).ora(Zp(0x2B).x()).is_zero() {
        return cpu.goto(is_standing);
    }
    cpu.block(0x1529, 8)?;
    cpu.clc();
    cpu.rts()
}

/// `$152B`
pub fn ready_shot(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x152B)?;
    cpu.block(0x152B, 6)?.jsr(find_target)?;
    cpu.block(0x152E, (11, 12))?;
    if cpu.lda(Abs(0x001B).y()).cmp(Zp(0x1B).x()).is_eq() {
        cpu.block(0x1535, 6)?.jsr(heading_toward)?;
        cpu.block(0x1538, (6, 7))?;
        if cpu.cmp(Zp(0x23).x()).is_eq() {
            cpu.block(0x153C, 6)?.jsr(is_free_to_shoot)?;
            cpu.block(0x153F, (2, 3))?;
            if cpu.has_carry() {
                cpu.block(0x1541, 6)?.jsr(random)?;
                cpu.block(0x1544, (4, 5))?;
                if cpu.cmp(0x40).is_lt() {
                    cpu.block(0x1548, 14)?;
                    cpu.lda(0x08).sta(Zp(0x6B).x());
                    cpu.sec();
                    return cpu.rts();
                }
            }
        }
    }
    cpu.block(0x154E, 8)?;
    cpu.clc();
    cpu.rts()
}

/// `$1550`
pub fn hopper(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1550)?;
    cpu.block(0x1550, 6)?.jsr(chase)?;
    cpu.block(0x1553, 21)?;
    cpu.lda(0x03).sta(Zp(0xA8));
    cpu.lda(Zp(0x83).x()).ora(0x01).sta(Zp(0x83).x());
    cpu.jsr(move_through_air)?;
    cpu.block(0x1560, (3, 2))?;
    if cpu.has_carry() {
        return cpu.block(0x1593, 6)?.rts();
    }
    cpu.block(0x1562, (21, 20))?;
    cpu.dec(Zp(0x83).x());
    cpu.inc(Zp(0x6B).x());
    if cpu.lda(Zp(0x6B).x()).cmp(0x05).is_lt() {
        return cpu.block(0x1593, 6)?.rts();
    }
    cpu.block(0x156C, (12, 13))?;
    cpu.lda(0x00).sta(Zp(0x6B).x());
    if cpu.lda(Zp(0x5B).x()).is_nonzero() {
        cpu.block(0x1574, 6)?.jsr(is_ledge_above)?;
        cpu.block(0x1577, (2, 3))?;
        if cpu.has_carry() {
            cpu.block(0x1579, 12)?;
            cpu.lda(0x0F).sta(Zp(0x2B).x());
            return cpu.rts();
        }
    }
    cpu.block(0x157E, 6)?.jsr(random)?;
    cpu.block(0x1581, (4, 5))?;
    if cpu.cmp(0x40).is_lt() {
        cpu.block(0x1585, 6)?.jsr(find_target)?;
        cpu.block(0x1588, 6)?.jsr(heading_toward)?;
        cpu.block(0x158B, 4)?;
        cpu.sta(Zp(0x23).x());
    }
    cpu.block(0x158D, 18)?;
    cpu.lda(0x09).sta(Zp(0x2B).x());
    cpu.inc(Zp(0x33).x());
    cpu.rts()
}

/// `$1594`
pub fn flyer(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1594)?;
    cpu.block(0x1594, 5)?;
    cpu.lda(0x01);
    cpu.jmp(fly)
}

/// `$1599`
pub fn fast_flyer(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1599)?;
    cpu.block(0x1599, 5)?;
    cpu.lda(0x02);
    cpu.jmp(fly)
}

/// `$159E`
pub fn fly(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x159E)?;
    cpu.block(0x159E, 9)?;
    cpu.sta(Zp(0xA8));
    cpu.jsr(is_flight_blocked_ahead)?;
    cpu.block(0x15A3, (2, 3))?;
    if cpu.is_nonzero() {
        cpu.block(0x15A5, 6)?.jsr(turn_round)?;
    }
    cpu.block(0x15A8, 8)?;
    cpu.lda(0x02);
    cpu.jsr(ahead_by)?;
    cpu.block(0x15AD, (4, 5))?;
    if cpu.cmp(0x17).is_ge() && cpu.block(0x15B1, (4, 5))?.cmp(0xE9).is_lt() {
        cpu.block(0x15B5, 4)?;
        cpu.sta(Zp(0x13).x());
    }
    cpu.block(0x15B7, 6)?.jsr(is_flight_blocked_vertically)?;
    cpu.block(0x15BA, (2, 3))?;
    if cpu.is_nonzero() {
        cpu.block(0x15BC, 10)?;
        cpu.lda(Zp(0x3B).x()).eor(0x01).sta(Zp(0x3B).x());
    }
    cpu.block(0x15C2, (9 + JMP, 10))?;
    cpu.lda(Zp(0xA8));
    if cpu.ldy(Zp(0x3B).x()).is_nonzero() {
        return cpu.goto(rise_by);
    }
    cpu.block(0x15CB, 16)?;
    cpu.clc().adc(Zp(0x1B).x()).sta(Zp(0x1B).x());
    cpu.rts()
}

/// `$15D1`
pub fn is_flight_blocked_ahead(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x15D1)?;
    cpu.block(0x15D1, 8)?;
    cpu.lda(0x09);
    cpu.jsr(ahead_by)?;
    cpu.block(0x15D6, 11)?;
    cpu.sta(Zp(0xA3));
    cpu.lda(0x01);
    cpu.jsr(cell_at_height)?;
    cpu.block(0x15DD, (3, 2))?;
    if cpu.is_nonzero() {
        return cpu.block(0x15EB, 6)?.rts();
    }
    cpu.block(0x15DF, 8)?;
    cpu.lda(0x08);
    cpu.jsr(cell_at_height)?;
    cpu.block(0x15E4, (2, 3))?;
    if cpu.is_zero() {
        cpu.block(0x15E6, 5)?;
        cpu.lda(0x0F);
        return cpu.jmp(cell_at_height);
    }
    cpu.block(0x15EB, 6)?.rts()
}

/// `$15EC`
pub fn is_flight_blocked_vertically(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x15EC)?;
    'to_161e: {
        cpu.block(0x15EC, (10, 11))?;
        cpu.lda(Zp(0x1B).x());
        if cpu.ldy(Zp(0x3B).x()).is_zero() {
            cpu.block(0x15F2, (11, 9))?;
            if cpu.clc().adc(Zp(0xA8)).cmp(0xC1).is_ge() {
                break 'to_161e;
            }
            cpu.block(0x15F9, 2 + JMP)?;
            cpu.sbc(0x00);
        } else {
            cpu.block(0x15FE, (10, 9))?;
            if cpu.sec().sbc(Zp(0xA8)).cmp(0x18).is_lt() {
                break 'to_161e;
            }
            cpu.block(0x1605, 2)?;
            cpu.sbc(0x0F);
        }
        cpu.block(0x1607, 19)?;
        cpu.sta(Zp(0xA4));
        cpu.tay();
        cpu.lda(Zp(0x13).x()).sec().sbc(0x06);
        cpu.jsr(cell_at)?;
        cpu.block(0x1612, (2, 3))?;
        if cpu.is_zero() {
            cpu.block(0x1614, 14)?;
            cpu.ldy(Zp(0xA4));
            cpu.lda(Zp(0x13).x()).clc().adc(0x06);
            return cpu.jmp(cell_at);
        }
        return cpu.block(0x1620, 6)?.rts();
    }
    cpu.block(0x161E, 8)?;
    cpu.lda(0x02);
    cpu.rts()
}
