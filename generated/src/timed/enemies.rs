//! Timed code. To change the game, edit `src/game`.

use super::prelude::*;

/// `$141B`
pub fn walker(m: &mut C64, t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 111);
    }
    regions! { m, t, at;
        111 'at_141b: {
            m.set_a(0x02);
            m.set_result(0x02);
            return enemies::patrol(m, t + 5, CALLED);
        }
    }
}

/// `$1420`
pub fn armed_walker(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 112);
    }
    regions! { m, t, at;
        112 'at_1420: {
            let v1 = m.x();
            let v2 = v1.wrapping_add(0x6B) as u16;
            let v3 = m.ram(v2);
            if v3 == 0x00 {
                m.set_a(v3);
                m.set_result(v3);
                m.push_return(0x1427, t + 10);
                let exit = enemies::ready_shot(m, t + 12, CALLED);
                if exit.misses(0x1427) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_1427;
            }
            let v4 = m.ram(v2);
            let v5 = v4.wrapping_sub(0x01);
            m.rewrite_low(v2, v4, v5, t + 12);
            if v5 != 0x00 {
                t += 16;
                m.set_a(v3);
                m.set_result(v5);
                break 'at_1438;
            }
            let v6 = m.ram(v1.wrapping_add(0x0B) as u16);
            m.set_y(v6);
            t += Alu::crossing(0x1404, v6);
            let v7 = m.ram((v6 as u16).wrapping_add(0x1404));
            m.set_a(v7);
            m.set_result(v7);
            return shots::fire_shot(m, t + 26, CALLED);
        }
        113 'at_1427: {
            let v1 = m.carry();
            if !v1 {
                return enemies::walker(m, t + 5, CALLED);
            }
            t += 3;
            break 'at_1438;
        }
        114 'at_1438: {
            m.set_a(0x01);
            m.set_result(0x01);
            let v1 = m.x();
            m.store_low(v1.wrapping_add(0x8B) as u16, 0x01, t + 5);
            return m.rts(t + 12);
        }
    }
}

/// `$143D`
pub fn dropper(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 115);
    }
    regions! { m, t, at;
        115 'at_143d: {
            let v1 = m.x();
            let v2 = v1.wrapping_add(0x73) as u16;
            let v3 = m.ram(v2);
            m.set_a(v3);
            if v3 != 0x00 {
                let v4 = m.ram(v2);
                let v5 = v4.wrapping_sub(0x01);
                m.set_result(v5);
                m.rewrite_low(v2, v4, v5, t + 11);
                t += 15;
                break 'at_145b;
            }
            m.set_result(v3);
            m.push_return(0x1449, t + 11);
            let exit = enemies::is_free_to_shoot(m, t + 13, CALLED);
            if exit.misses(0x1449) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_1449;
        }
        116 'at_1449: {
            let v1 = m.carry();
            if !v1 {
                t += 3;
                break 'at_145b;
            }
            m.push_return(0x144E, t + 6);
            let exit = flow::random(m, t + 8, CALLED);
            if exit.misses(0x144E) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_144e;
        }
        117 'at_144e: {
            let v1 = m.a();
            let v2 = v1 >= 0x0D;
            m.set_carry(v2);
            if v2 {
                t += 5;
                m.set_result(v1.wrapping_sub(0x0D));
                break 'at_145b;
            }
            let v3 = m.x();
            m.store_low(v3.wrapping_add(0x73) as u16, 0x19, t + 9);
            m.set_a(0x04);
            m.set_result(0x04);
            m.push_return(0x145B, t + 16);
            let exit = shots::fire_shot(m, t + 18, CALLED);
            if exit.misses(0x145B) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_145b;
        }
        118 'at_145b: {
            m.set_a(0x04);
            m.set_result(0x04);
            return enemies::patrol(m, t + 5, CALLED);
        }
    }
}

/// `$1460`
pub fn patrol(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 119);
    }
    regions! { m, t, at;
        119 'at_1460: {
            let v1 = m.a();
            m.store_low(0x00A8, v1, t + 2);
            m.push_return(0x1465, t + 7);
            let exit = enemies::chase(m, t + 9, CALLED);
            if exit.misses(0x1465) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_1465;
        }
        120 'at_1465: {
            m.push_return(0x1468, t + 4);
            let exit = enemies::move_through_air(m, t + 6, CALLED);
            if exit.misses(0x1468) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_1468;
        }
        121 'at_1468: {
            let v1 = m.carry();
            if v1 {
                return m.rts(t + 9);
            }
            let v2 = m.x();
            let v3 = m.ram(v2.wrapping_add(0x5B) as u16);
            m.set_a(v3);
            m.set_result(v3);
            if v3 == 0x00 {
                return enemies::advance(m, t + 9, CALLED);
            }
            m.push_return(0x1471, t + 12);
            let exit = enemies::is_ledge_above(m, t + 14, CALLED);
            if exit.misses(0x1471) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_1471;
        }
        122 'at_1471: {
            let v1 = m.carry();
            if v1 {
                t += 3;
                break 'at_147a;
            }
            m.push_return(0x1476, t + 6);
            let exit = enemies::is_gap_ahead(m, t + 8, CALLED);
            if exit.misses(0x1476) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_1476;
        }
        123 'at_1476: {
            let v1 = m.carry();
            if !v1 {
                return enemies::advance(m, t + 3, CALLED);
            }
            let v2 = m.x();
            let v3 = v2.wrapping_add(0x33) as u16;
            let v4 = m.ram(v3);
            let v5 = v4.wrapping_add(0x01);
            m.set_result(v5);
            m.rewrite_low(v3, v4, v5, t + 7);
            t += 8;
            break 'at_147a;
        }
        124 'at_147a: {
            m.set_a(0x0F);
            m.set_result(0x0F);
            let v1 = m.x();
            m.store_low(v1.wrapping_add(0x2B) as u16, 0x0F, t + 5);
            return m.rts(t + 12);
        }
    }
}

/// `$147F`
pub fn advance(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 125);
    }
    regions! { m, t, at;
        125 'at_147f: {
            let v1 = m.ram(0x00A8);
            m.set_a(v1);
            m.set_result(v1);
            m.push_return(0x1484, t + 7);
            let exit = physics::step_forward(m, t + 9, CALLED);
            if exit.misses(0x1484) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_1484;
        }
        126 'at_1484: {
            let v1 = m.carry();
            if !v1 {
                return m.rts(t + 9);
            }
            return physics::turn_round(m, t + 5, CALLED);
        }
    }
}

/// `$148A`
pub fn move_through_air(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 127);
    }
    regions! { m, t, at;
        127 'at_148a: {
            let v1 = m.x();
            let v2 = v1.wrapping_add(0x2B) as u16;
            let v3 = m.ram(v2);
            m.set_y(v3);
            if v3 == 0x00 {
                m.set_result(v3);
                m.push_return(0x149C, t + 11);
                let exit = physics::is_standing(m, t + 13, CALLED);
                if exit.misses(0x149C) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_149c;
            }
            let v4 = m.ram(v2);
            m.rewrite_low(v2, v4, v4.wrapping_sub(0x01), t + 11);
            t += Alu::crossing(0x140B, v3);
            let v5 = m.ram((v3 as u16).wrapping_add(0x140B));
            m.set_a(v5);
            m.set_result(v5);
            m.push_return(0x1496, t + 20);
            let exit = physics::rise_by(m, t + 22, CALLED);
            if exit.misses(0x1496) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_1496;
        }
        128 'at_1496: {
            t += 3;
            break 'at_14ab;
        }
        129 'at_149c: {
            let v1 = m.carry();
            if v1 {
                m.set_a(0x00);
                m.set_result(0x00);
                let v2 = m.x();
                m.store_low(v2.wrapping_add(0x33) as u16, 0x00, t + 7);
                m.set_carry(false);
                return m.rts(t + 16);
            }
            m.set_a(0x04);
            m.set_result(0x04);
            m.push_return(0x14A9, t + 9);
            let exit = physics::fall_by(m, t + 11, CALLED);
            if exit.misses(0x14A9) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_14a9;
        }
        130 'at_14a9: {
            let v1 = m.carry();
            if !v1 {
                t += 2;
                break 'at_14ab;
            }
            t += 3;
            break 'at_14b2;
        }
        131 'at_14ab: {
            let v1 = m.x();
            let v2 = m.ram(v1.wrapping_add(0x33) as u16);
            m.set_a(v2);
            m.set_result(v2);
            if v2 == 0x00 {
                t += 7;
                break 'at_14b2;
            }
            m.push_return(0x14B2, t + 10);
            let exit = enemies::advance(m, t + 12, CALLED);
            if exit.misses(0x14B2) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_14b2;
        }
        132 'at_14b2: {
            m.set_carry(true);
            return m.rts(t + 8);
        }
    }
}

/// `$14B4`
pub fn chase(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 133);
    }
    regions! { m, t, at;
        133 'at_14b4: {
            m.push_return(0x14B7, t + 4);
            let exit = enemies::find_target(m, t + 6, CALLED);
            if exit.misses(0x14B7) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_14b7;
        }
        134 'at_14b7: {
            let v1 = m.y();
            t += Alu::crossing(0x001B, v1);
            let v2 = m.ram((v1 as u16).wrapping_add(0x001B));
            let v3 = m.x();
            let v4 = m.ram(v3.wrapping_add(0x1B) as u16);
            let v5 = v2 >= v4;
            m.set_carry(v5);
            if v5 {
                m.set_a(0x00);
                m.set_result(0x00);
                let v6 = v3.wrapping_add(0x5B) as u16;
                m.store_low(v6, 0x00, t + 15);
                return m.rts(t + 22);
            }
            let v7 = v3.wrapping_add(0x53) as u16;
            let v8 = m.ram(v7);
            let v9 = v8.wrapping_sub(0x01);
            m.rewrite_low(v7, v8, v9, t + 16);
            if v9 != 0x00 {
                m.set_a(v2);
                m.set_result(v9);
                return m.rts(t + 26);
            }
            let v10 = v3.wrapping_add(0x5B) as u16;
            let v11 = m.ram(v10);
            let v12 = v11 ^ 0x01;
            m.set_a(v12);
            m.set_result(v12);
            m.store_low(v10, v12, t + 28);
            return enemies::reload_chase_timer(m, t + 32, CALLED);
        }
    }
}

/// `$14D1`
pub fn reload_chase_timer(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 135);
    }
    regions! { m, t, at;
        135 'at_14d1: {
            m.push_return(0x14D4, t + 4);
            let exit = flow::random(m, t + 6, CALLED);
            if exit.misses(0x14D4) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_14d4;
        }
        136 'at_14d4: {
            if m.decimal() {
                return Exit::at(t, 0x14D4);
            }
            let v1 = m.a();
            let v2 = m.x();
            let v3 = m.ram(v2.wrapping_add(0x0B) as u16);
            m.set_y(v3);
            t += Alu::crossing(0x13FC, v3);
            let v4 = m.ram((v3 as u16).wrapping_add(0x13FC));
            let v5 = v1 & 0x1F;
            let v6 = v5.wrapping_add(v4);
            m.set_a(v6);
            m.set_carry(Alu::adc_carry(v5, v4, false));
            m.set_overflow(Alu::overflow(v5, v4, false));
            m.set_result(v6);
            m.store_low(v2.wrapping_add(0x53) as u16, v6, t + 15);
            return m.rts(t + 22);
        }
    }
}

/// `$14DF`
pub fn find_target(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    regions! { m, t, at;
        137 'at_14df: {
            let v1 = m.x();
            let v2 = v1.wrapping_add(0x4B) as u16;
            let v3 = m.ram(v2);
            t += Alu::crossing(0x0003, v3);
            let v4 = m.ram((v3 as u16).wrapping_add(0x0003));
            if v4 != 0x00 {
                m.set_a(v4);
                m.set_y(v3);
                m.set_result(v4);
                return m.rts(t + 17);
            }
            let v5 = v3 ^ 0x01;
            m.set_a(v5);
            m.store_low(v2, v5, t + 17);
            m.set_y(v5);
            m.set_result(v5);
            return m.rts(t + 26);
        }
    }
}

/// `$14ED`
pub fn heading_toward(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    regions! { m, t, at;
        138 'at_14ed: {
            let v1 = m.y();
            t += Alu::crossing(0x0013, v1);
            let v2 = m.ram((v1 as u16).wrapping_add(0x0013));
            let v3 = m.x();
            let v4 = m.ram(v3.wrapping_add(0x13) as u16);
            let v5 = v2 >= v4;
            m.set_carry(v5);
            if !v5 {
                m.set_a(0x01);
                m.set_result(0x01);
                return m.rts(t + 20);
            }
            m.set_a(0x00);
            m.set_result(0x00);
            return m.rts(t + 19);
        }
    }
}

/// `$14F9`
pub fn is_ledge_above(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 139);
    }
    regions! { m, t, at;
        139 'at_14f9: {
            let v1 = m.x();
            let v2 = m.ram(v1.wrapping_add(0x13) as u16);
            m.store_low(0x00A3, v2, t + 6);
            m.set_a(0x20);
            m.set_result(0x20);
            t += 9;
            break 'at_14ff;
        }
        140..=141 'at_14ff: { regions! { m, t, at, 'again_14ff;
            140 'at_14ff: {
                let v1 = m.a();
                m.store_low(0x00A6, v1, t + 2);
                m.push_return(0x1504, t + 7);
                let exit = physics::cell_at_height(m, t + 9, CALLED);
                if exit.misses(0x1504) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_1504;
            }
            141 'at_1504: {
                if m.decimal() {
                    return Exit::at(t, 0x1504);
                }
                let v1 = m.a();
                let v2 = v1 & 0x80 != 0;
                if v2 {
                    let v3 = v1 << 1;
                    m.set_a(v3);
                    m.set_carry(v2);
                    m.set_result(v3);
                    return m.rts(t + 11);
                }
                let v4 = m.ram(0x00A6);
                let v5 = v4.wrapping_sub(0x07).wrapping_sub(!v2 as u8);
                m.set_a(v5);
                m.set_overflow(Alu::overflow(v4, 0xF8, v2));
                let v6 = v5 >= 0x10;
                m.set_carry(v6);
                m.set_result(v5.wrapping_sub(0x10));
                if !v6 {
                    return m.rts(t + 19);
                }
                t += 15;
                continue 'again_14ff;
            }
        }}
    }
}

/// `$1510`
pub fn is_gap_ahead(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 142);
    }
    regions! { m, t, at;
        142 'at_1510: {
            m.set_a(0x06);
            m.set_result(0x06);
            m.push_return(0x1515, t + 6);
            let exit = physics::ahead_by(m, t + 8, CALLED);
            if exit.misses(0x1515) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_1515;
        }
        143 'at_1515: {
            let v1 = m.x();
            let v2 = m.ram(v1.wrapping_add(0x1B) as u16);
            m.set_y(v2);
            m.set_result(v2);
            m.push_return(0x151A, t + 8);
            let exit = physics::cell_at(m, t + 10, CALLED);
            if exit.misses(0x151A) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_151a;
        }
        144 'at_151a: {
            let v1 = m.a();
            let v2 = !v1;
            m.set_a(v2);
            let v3 = v1 == 0x00;
            m.set_carry(v3);
            m.set_negative_and_zero(v2.wrapping_sub(0xFF) & 0x80 != 0, v3);
            return m.rts(t + 10);
        }
    }
}

/// `$151F`
pub fn is_free_to_shoot(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 145);
    }
    regions! { m, t, at;
        145 'at_151f: {
            let v1 = m.x();
            t += Alu::crossing(0x021D, v1);
            let v2 = m.ram((v1 as u16).wrapping_add(0x021D));
            let v3 = m.ram(v1.wrapping_add(0x2B) as u16);
            let v4 = v2 | v3;
            m.set_a(v4);
            m.set_result(v4);
            if v4 == 0x00 {
                return physics::is_standing(m, t + 13, CALLED);
            }
            m.set_carry(false);
            return m.rts(t + 19);
        }
    }
}

/// `$152B`
pub fn ready_shot(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 146);
    }
    regions! { m, t, at;
        146 'at_152b: {
            m.push_return(0x152E, t + 4);
            let exit = enemies::find_target(m, t + 6, CALLED);
            if exit.misses(0x152E) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_152e;
        }
        147 'at_152e: {
            let v1 = m.y();
            t += Alu::crossing(0x001B, v1);
            let v2 = m.ram((v1 as u16).wrapping_add(0x001B));
            m.set_a(v2);
            let v3 = m.x();
            let v4 = m.ram(v3.wrapping_add(0x1B) as u16);
            m.set_carry(v2 >= v4);
            m.set_result(v2.wrapping_sub(v4));
            if v2 != v4 {
                t += 11;
                break 'at_154e;
            }
            m.push_return(0x1538, t + 14);
            let exit = enemies::heading_toward(m, t + 16, CALLED);
            if exit.misses(0x1538) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_1538;
        }
        148 'at_1538: {
            let v1 = m.x();
            let v2 = m.ram(v1.wrapping_add(0x23) as u16);
            let v3 = m.a();
            m.set_carry(v3 >= v2);
            m.set_result(v3.wrapping_sub(v2));
            if v3 != v2 {
                t += 7;
                break 'at_154e;
            }
            m.push_return(0x153F, t + 10);
            let exit = enemies::is_free_to_shoot(m, t + 12, CALLED);
            if exit.misses(0x153F) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_153f;
        }
        149 'at_153f: {
            let v1 = m.carry();
            if !v1 {
                t += 3;
                break 'at_154e;
            }
            m.push_return(0x1544, t + 6);
            let exit = flow::random(m, t + 8, CALLED);
            if exit.misses(0x1544) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_1544;
        }
        150 'at_1544: {
            let v1 = m.a();
            let v2 = v1 >= 0x40;
            if v2 {
                t += 5;
                m.set_carry(v2);
                m.set_result(v1.wrapping_sub(0x40));
                break 'at_154e;
            }
            m.set_a(0x08);
            m.set_result(0x08);
            let v3 = m.x();
            m.store_low(v3.wrapping_add(0x6B) as u16, 0x08, t + 9);
            m.set_carry(true);
            return m.rts(t + 18);
        }
        151 'at_154e: {
            m.set_carry(false);
            return m.rts(t + 8);
        }
    }
}

/// `$1550`
pub fn hopper(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 152);
    }
    regions! { m, t, at;
        152 'at_1550: {
            m.push_return(0x1553, t + 4);
            let exit = enemies::chase(m, t + 6, CALLED);
            if exit.misses(0x1553) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_1553;
        }
        153 'at_1553: {
            m.store_low(0x00A8, 0x03, t + 4);
            let v1 = m.x();
            let v2 = v1.wrapping_add(0x83) as u16;
            let v3 = m.ram(v2);
            let v4 = v3 | 0x01;
            m.set_a(v4);
            m.set_result(v4);
            m.store_low(v2, v4, t + 14);
            m.push_return(0x1560, t + 19);
            let exit = enemies::move_through_air(m, t + 21, CALLED);
            if exit.misses(0x1560) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_1560;
        }
        154 'at_1560: {
            let v1 = m.carry();
            if v1 {
                return m.rts(t + 9);
            }
            let v2 = m.x();
            let v3 = v2.wrapping_add(0x83) as u16;
            let v4 = m.ram(v3);
            m.rewrite_low(v3, v4, v4.wrapping_sub(0x01), t + 7);
            let v5 = v2.wrapping_add(0x6B) as u16;
            let v6 = m.ram(v5);
            m.rewrite_low(v5, v6, v6.wrapping_add(0x01), t + 13);
            let v7 = m.ram(v5);
            let v8 = v7 >= 0x05;
            m.set_carry(v8);
            if !v8 {
                m.set_a(v7);
                m.set_result(v7.wrapping_sub(0x05));
                return m.rts(t + 29);
            }
            m.store_low(v5, 0x00, t + 27);
            let v9 = m.ram(v2.wrapping_add(0x5B) as u16);
            m.set_a(v9);
            m.set_result(v9);
            if v9 == 0x00 {
                t += 35;
                break 'at_157e;
            }
            m.push_return(0x1577, t + 38);
            let exit = enemies::is_ledge_above(m, t + 40, CALLED);
            if exit.misses(0x1577) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_1577;
        }
        155 'at_1577: {
            let v1 = m.carry();
            if !v1 {
                t += 3;
                break 'at_157e;
            }
            m.set_a(0x0F);
            m.set_result(0x0F);
            let v2 = m.x();
            m.store_low(v2.wrapping_add(0x2B) as u16, 0x0F, t + 7);
            return m.rts(t + 14);
        }
        156 'at_157e: {
            m.push_return(0x1581, t + 4);
            let exit = flow::random(m, t + 6, CALLED);
            if exit.misses(0x1581) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_1581;
        }
        157 'at_1581: {
            let v1 = m.a();
            let v2 = v1 >= 0x40;
            m.set_carry(v2);
            m.set_result(v1.wrapping_sub(0x40));
            if v2 {
                t += 5;
                break 'at_158d;
            }
            m.push_return(0x1588, t + 8);
            let exit = enemies::find_target(m, t + 10, CALLED);
            if exit.misses(0x1588) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_1588;
        }
        158 'at_1588: {
            m.push_return(0x158B, t + 4);
            let exit = enemies::heading_toward(m, t + 6, CALLED);
            if exit.misses(0x158B) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_158b;
        }
        159 'at_158b: {
            let v1 = m.x();
            let v2 = m.a();
            m.store_low(v1.wrapping_add(0x23) as u16, v2, t + 3);
            t += 4;
            break 'at_158d;
        }
        160 'at_158d: {
            m.set_a(0x09);
            let v1 = m.x();
            m.store_low(v1.wrapping_add(0x2B) as u16, 0x09, t + 5);
            let v2 = v1.wrapping_add(0x33) as u16;
            let v3 = m.ram(v2);
            let v4 = v3.wrapping_add(0x01);
            m.set_result(v4);
            m.rewrite_low(v2, v3, v4, t + 11);
            return m.rts(t + 18);
        }
    }
}

/// `$1594`
pub fn flyer(m: &mut C64, t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 161);
    }
    regions! { m, t, at;
        161 'at_1594: {
            m.set_a(0x01);
            m.set_result(0x01);
            return enemies::fly(m, t + 5, CALLED);
        }
    }
}

/// `$1599`
pub fn fast_flyer(m: &mut C64, t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 162);
    }
    regions! { m, t, at;
        162 'at_1599: {
            m.set_a(0x02);
            m.set_result(0x02);
            return enemies::fly(m, t + 5, CALLED);
        }
    }
}

/// `$159E`
pub fn fly(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 163);
    }
    regions! { m, t, at;
        163 'at_159e: {
            let v1 = m.a();
            m.store_low(0x00A8, v1, t + 2);
            m.push_return(0x15A3, t + 7);
            let exit = enemies::is_flight_blocked_ahead(m, t + 9, CALLED);
            if exit.misses(0x15A3) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_15a3;
        }
        164 'at_15a3: {
            let v1 = m.zero();
            if v1 {
                t += 3;
                break 'at_15a8;
            }
            m.push_return(0x15A8, t + 6);
            let exit = physics::turn_round(m, t + 8, CALLED);
            if exit.misses(0x15A8) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_15a8;
        }
        165 'at_15a8: {
            m.set_a(0x02);
            m.set_result(0x02);
            m.push_return(0x15AD, t + 6);
            let exit = physics::ahead_by(m, t + 8, CALLED);
            if exit.misses(0x15AD) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_15ad;
        }
        166 'at_15ad: {
            'at_15b7: {
                let v1 = m.a();
                if v1 < 0x17 {
                    t += 5;
                    let v2 = v1 >= 0x17;
                    m.set_carry(v2);
                    m.set_result(v1.wrapping_sub(0x17));
                    break 'at_15b7;
                }
                let v3 = v1 >= 0xE9;
                m.set_carry(v3);
                m.set_result(v1.wrapping_sub(0xE9));
                if v3 {
                    t += 9;
                    break 'at_15b7;
                }
                let v4 = m.x();
                m.store_low(v4.wrapping_add(0x13) as u16, v1, t + 11);
                t += 12;
                break 'at_15b7;
            }
            m.push_return(0x15BA, t + 4);
            let exit = enemies::is_flight_blocked_vertically(m, t + 6, CALLED);
            if exit.misses(0x15BA) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_15ba;
        }
        167 'at_15ba: {
            if m.decimal() {
                return Exit::at(t, 0x15BA);
            }
            'at_15c2: {
                let v1 = m.zero();
                if v1 {
                    t += 3;
                    break 'at_15c2;
                }
                let v2 = m.x();
                let v3 = v2.wrapping_add(0x3B) as u16;
                let v4 = m.ram(v3);
                m.store_low(v3, v4 ^ 0x01, t + 11);
                t += 12;
                break 'at_15c2;
            }
            let v5 = m.ram(0x00A8);
            let v6 = m.x();
            let v7 = m.ram(v6.wrapping_add(0x3B) as u16);
            m.set_y(v7);
            if v7 != 0x00 {
                m.set_a(v5);
                m.set_result(v7);
                return physics::rise_by(m, t + 12, CALLED);
            }
            let v8 = v6.wrapping_add(0x1B) as u16;
            let v9 = m.ram(v8);
            let v10 = v5.wrapping_add(v9);
            m.set_a(v10);
            m.set_carry(Alu::adc_carry(v5, v9, false));
            m.set_overflow(Alu::overflow(v5, v9, false));
            m.set_result(v10);
            m.store_low(v8, v10, t + 19);
            return m.rts(t + 26);
        }
    }
}

/// `$15D1`
pub fn is_flight_blocked_ahead(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 168);
    }
    regions! { m, t, at;
        168 'at_15d1: {
            m.set_a(0x09);
            m.set_result(0x09);
            m.push_return(0x15D6, t + 6);
            let exit = physics::ahead_by(m, t + 8, CALLED);
            if exit.misses(0x15D6) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_15d6;
        }
        169 'at_15d6: {
            let v1 = m.a();
            m.store_low(0x00A3, v1, t + 2);
            m.set_a(0x01);
            m.set_result(0x01);
            m.push_return(0x15DD, t + 9);
            let exit = physics::cell_at_height(m, t + 11, CALLED);
            if exit.misses(0x15DD) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_15dd;
        }
        170 'at_15dd: {
            let v1 = m.zero();
            if !v1 {
                return m.rts(t + 9);
            }
            m.set_a(0x08);
            m.set_result(0x08);
            m.push_return(0x15E4, t + 8);
            let exit = physics::cell_at_height(m, t + 10, CALLED);
            if exit.misses(0x15E4) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_15e4;
        }
        171 'at_15e4: {
            let v1 = m.zero();
            if !v1 {
                return m.rts(t + 9);
            }
            m.set_a(0x0F);
            m.set_result(0x0F);
            return physics::cell_at_height(m, t + 7, CALLED);
        }
    }
}

/// `$15EC`
pub fn is_flight_blocked_vertically(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 172);
    }
    regions! { m, t, at;
        172 'at_15ec: {
            if m.decimal() {
                return Exit::at(t, 0x15EC);
            }
            'at_161e: {
                'at_1607: {
                    let v1 = m.x();
                    let v2 = m.ram(v1.wrapping_add(0x1B) as u16);
                    let v3 = m.ram(v1.wrapping_add(0x3B) as u16);
                    if v3 != 0x00 {
                        let v4 = m.ram(0x00A8);
                        let v5 = v2.wrapping_sub(v4);
                        let v6 = v5 >= 0x18;
                        if v6 {
                            t += 22;
                            m.set_a(v5.wrapping_sub(0x0F).wrapping_sub(!v6 as u8));
                            break 'at_1607;
                        }
                        t += 21;
                        m.set_y(v3);
                        m.set_carry(v6);
                        m.set_overflow(Alu::overflow(v2, !v4, true));
                        break 'at_161e;
                    }
                    let v7 = m.ram(0x00A8);
                    let v8 = v2.wrapping_add(v7);
                    let v9 = v8 < 0xC1;
                    if v9 {
                        t += 24;
                        m.set_a(v8.wrapping_sub(v9 as u8));
                        break 'at_1607;
                    }
                    t += 21;
                    m.set_y(v3);
                    let v10 = v8 >= 0xC1;
                    m.set_carry(v10);
                    m.set_overflow(Alu::overflow(v2, v7, false));
                    break 'at_161e;
                }
                let v11 = m.a();
                m.store_low(0x00A4, v11, t + 2);
                m.set_y(v11);
                let v12 = m.x();
                let v13 = m.ram(v12.wrapping_add(0x13) as u16);
                let v14 = v13.wrapping_sub(0x06);
                m.set_a(v14);
                m.set_carry(v13 >= 0x06);
                m.set_overflow(Alu::overflow(v13, 0xF9, true));
                m.set_result(v14);
                m.push_return(0x1612, t + 17);
                let exit = physics::cell_at(m, t + 19, CALLED);
                if exit.misses(0x1612) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_1612;
            }
            m.set_a(0x02);
            m.set_result(0x02);
            return m.rts(t + 8);
        }
        173 'at_1612: {
            if m.decimal() {
                return Exit::at(t, 0x1612);
            }
            let v1 = m.zero();
            if !v1 {
                return m.rts(t + 9);
            }
            let v2 = m.ram(0x00A4);
            m.set_y(v2);
            let v3 = m.x();
            let v4 = m.ram(v3.wrapping_add(0x13) as u16);
            let v5 = v4.wrapping_add(0x06);
            m.set_a(v5);
            m.set_carry(v4 >= 0xFA);
            m.set_overflow(Alu::overflow(v4, 0x06, false));
            m.set_result(v5);
            return physics::cell_at(m, t + 16, CALLED);
        }
    }
}
