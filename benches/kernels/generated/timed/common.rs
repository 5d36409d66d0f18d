//! Timed code. To change the game, edit `src/game`.

use super::prelude::*;

/// `$1000`
pub fn start_1000(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    regions! { m, t, at, 'switch;
        0 'at_1000: {
            m.set_mask(true);
            let v1 = m.ram(0x0002);
            m.set_x(v1);
            t += Alu::crossing(0x1017, v1);
            let v2 = v1 as u16;
            let v3 = m.ram(v2.wrapping_add(0x1017));
            m.store(0x1010, v3, t + 12);
            t += Alu::crossing(0x1018, v1);
            let v4 = m.ram(v2.wrapping_add(0x1018));
            m.set_a(v4);
            m.set_result(v4);
            m.store(0x1011, v4, t + 20);
            t += 21;
            break 'at_100f;
        }
        1 'at_100f: {
            let v1 = m.ram(0x1010);
            m.push_return(0x1012, t + 4);
            let v2 = m.ram(0x1011);
            let v3 = Alu::word(v1, v2);
            m.jumped(0x100F, v3);
            let exit = m.dispatch(t + 6, v3);
            if exit.misses(0x1012) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_1012;
        }
        2 'at_1012: {
            let v1 = m.ram(0x0003);
            let v2 = v1.wrapping_add(0x01);
            m.set_result(v2);
            m.rewrite_low(0x0003, v1, v2, t + 4);
            t += 8;
            at = 1; // 'at_100f
            continue 'switch;
        }
    }
}

/// `$1021`
pub fn sub_1021(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    regions! { m, t, at, 'switch;
        3 'at_1021: {
            m.store_low(0x0011, 0x40, t + 4);
            m.set_y(0x00);
            m.store_low(0x0010, 0x00, t + 9);
            m.store_low(0x0016, 0x00, t + 12);
            m.store_low(0x0017, 0x00, t + 15);
            m.store_low(0x0015, 0x00, t + 18);
            m.set_x(0x20);
            m.set_a(0x01);
            m.set_result(0x01);
            t += 23;
            break 'at_1033;
        }
        4 'at_1033: {
            'round: loop {
                let v1 = m.y();
                let v2 = m.ram(0x0010);
                let v3 = m.ram(0x0011);
                let v4 = m.a();
                if m.store_indexed(Alu::word(v2, v3), v1, v4, t + 5, 0x1035) {
                    return Exit::at(t + 6, 0x1035);
                }
                let v5 = v1.wrapping_add(0x01);
                m.set_y(v5);
                if v5 != 0x00 {
                    t += 11;
                    m.set_result(v5);
                    if m.has_room(t, 20) {
                        continue 'round;
                    }
                    return Exit::before(t, 4);
                }
                let v6 = m.ram(0x0011);
                m.rewrite_low(0x0011, v6, v6.wrapping_add(0x01), t + 14);
                let v7 = m.x();
                let v8 = v7.wrapping_sub(0x01);
                m.set_x(v8);
                m.set_result(v8);
                if v8 == 0x00 {
                    t += 19;
                    break 'at_103d;
                }
                t += 20;
                if m.has_room(t, 20) {
                    continue 'round;
                }
                return Exit::before(t, 4);
            }
        }
        5 'at_103d: {
            m.set_a(0x02);
            m.set_result(0x02);
            m.store_low(0x0014, 0x02, t + 4);
            t += 5;
            break 'at_1041;
        }
        6 'at_1041: {
            let v1 = m.ram(0x0014);
            m.store_low(0x0010, v1, t + 5);
            let v2 = m.ram(0x0015);
            let v3 = v2 | 0x40;
            m.store_low(0x0011, v3, t + 13);
            let v4 = m.y();
            let v5 = Alu::word(v1, v3);
            t += Alu::crossing(v5, v4);
            let (v6, disturbed) = m.load(v5, v4, t + 18);
            m.set_a(v6);
            if disturbed {
                m.set_result(v6);
                return Exit::at(t + 19, 0x104D);
            }
            if v6 == 0x00 {
                t += 22;
                m.set_result(v6);
                break 'at_106b;
            }
            let v7 = m.ram(0x0016);
            let v8 = v7.wrapping_add(0x01);
            m.rewrite_low(0x0016, v7, v8, t + 25);
            if v8 != 0x00 {
                t += 29;
                m.set_result(v8);
                break 'at_1055;
            }
            let v9 = m.ram(0x0017);
            let v10 = v9.wrapping_add(0x01);
            m.set_result(v10);
            m.rewrite_low(0x0017, v9, v10, t + 32);
            t += 33;
            break 'at_1055;
        }
        7 'at_1055: {
            if m.decimal() {
                return Exit::at(t, 0x1055);
            }
            'round: loop {
                let v1 = m.ram(0x0010);
                let v2 = m.ram(0x0014);
                let v3 = v1.wrapping_add(v2);
                m.store_low(0x0010, v3, t + 10);
                let v4 = m.ram(0x0011);
                let v5 = m.ram(0x0015);
                let v6 = Alu::adc_carry(v1, v2, false);
                let v7 = v4.wrapping_add(v5).wrapping_add(v6 as u8);
                m.store_low(0x0011, v7, t + 19);
                let v8 = v7 >= 0x60;
                if v8 {
                    t += 25;
                    m.set_a(v7);
                    m.set_carry(v8);
                    let v9 = Alu::overflow(v4, v5, v6);
                    m.set_overflow(v9);
                    m.set_result(v7.wrapping_sub(0x60));
                    break 'at_106b;
                }
                let v10 = m.y();
                if m.store_indexed(Alu::word(v3, v7), v10, v10, t + 31, 0x1069) {
                    m.set_a(v10);
                    m.set_carry(v8);
                    let v11 = Alu::overflow(v4, v5, v6);
                    m.set_overflow(v11);
                    m.set_result(v10);
                    return Exit::at(t + 32, 0x1069);
                }
                if v10 != 0x00 {
                    t += 34;
                    m.set_a(v10);
                    m.set_carry(v8);
                    let v12 = Alu::overflow(v4, v5, v6);
                    m.set_overflow(v12);
                    m.set_result(v10);
                    break 'at_106b;
                }
                t += 35;
                if m.has_room(t, 35) {
                    continue 'round;
                }
                m.set_a(v10);
                m.set_carry(v8);
                let v13 = Alu::overflow(v4, v5, v6);
                m.set_overflow(v13);
                m.set_result(v10);
                return Exit::before(t, 7);
            }
        }
        8 'at_106b: {
            let v1 = m.ram(0x0014);
            let v2 = v1.wrapping_add(0x01);
            m.rewrite_low(0x0014, v1, v2, t + 4);
            if v2 != 0x00 {
                t += 8;
                m.set_result(v2);
                at = 6; // 'at_1041
                continue 'switch;
            }
            let v3 = m.ram(0x0015);
            let v4 = v3.wrapping_add(0x01);
            m.rewrite_low(0x0015, v3, v4, t + 11);
            m.set_a(v4);
            m.set_carry(v4 >= 0x20);
            m.set_result(v3.wrapping_sub(0x1F));
            if v4 == 0x20 {
                return m.rts(t + 25);
            }
            t += 20;
            at = 6; // 'at_1041
            continue 'switch;
        }
    }
}

/// `$1078`
pub fn sub_1078(m: &mut C64, mut t: Tick, at: RegionId) -> Exit {
    regions! { m, t, at;
        9 'at_1078: {
            m.set_y(0x00);
            m.store_low(0x0010, 0x00, t + 4);
            m.store_low(0x0012, 0x00, t + 7);
            m.store_low(0x0011, 0x40, t + 12);
            m.set_a(0x60);
            m.store_low(0x0013, 0x60, t + 17);
            m.set_x(0x20);
            m.set_result(0x60);
            t += 20;
            break 'at_1088;
        }
        10 'at_1088: {
            'round: loop {
                let v1 = m.y();
                let v2 = m.ram(0x0010);
                let v3 = m.ram(0x0011);
                let v4 = Alu::word(v2, v3);
                t += Alu::crossing(v4, v1);
                let (v5, disturbed) = m.load(v4, v1, t + 4);
                if disturbed {
                    m.set_a(v5);
                    m.set_result(v5);
                    return Exit::at(t + 5, 0x108A);
                }
                let v6 = m.ram(0x0012);
                let v7 = m.ram(0x0013);
                if m.store_indexed(Alu::word(v6, v7), v1, v5, t + 10, 0x108C) {
                    m.set_a(v5);
                    m.set_result(v5);
                    return Exit::at(t + 11, 0x108C);
                }
                let v8 = v1.wrapping_add(0x01);
                m.set_y(v8);
                if v8 != 0x00 {
                    t += 16;
                    if m.has_room(t, 36) {
                        continue 'round;
                    }
                    m.set_a(v5);
                    m.set_result(v8);
                    return Exit::before(t, 10);
                }
                let v9 = m.ram(0x0011);
                m.rewrite_low(0x0011, v9, v9.wrapping_add(0x01), t + 19);
                let v10 = m.ram(0x0013);
                m.rewrite_low(0x0013, v10, v10.wrapping_add(0x01), t + 24);
                let v11 = m.x();
                let v12 = v11.wrapping_sub(0x01);
                m.set_x(v12);
                if v12 == 0x00 {
                    m.set_a(v5);
                    m.set_result(v12);
                    return m.rts(t + 35);
                }
                t += 30;
                if m.has_room(t, 36) {
                    continue 'round;
                }
                m.set_a(v5);
                m.set_result(v12);
                return Exit::before(t, 10);
            }
        }
    }
}

/// `$1097`
pub fn sub_1097(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    regions! { m, t, at, 'switch;
        11 'at_1097: {
            m.set_y(0x00);
            m.set_result(0x00);
            t += 2;
            break 'at_1099;
        }
        12 'at_1099: {
            let v1 = m.y();
            m.store_low(0x0018, v1, t + 2);
            m.push_return(0x109E, t + 7);
            let exit = common::sub_10a2(m, t + 9, CALLED);
            if exit.misses(0x109E) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_109e;
        }
        13 'at_109e: {
            let v1 = m.y();
            let v2 = v1.wrapping_add(0x01);
            m.set_y(v2);
            m.set_result(v2);
            if v2 == 0x00 {
                return m.rts(t + 10);
            }
            t += 5;
            at = 12; // 'at_1099
            continue 'switch;
        }
    }
}

/// `$10A2`
pub fn sub_10a2(m: &mut C64, mut t: Tick, at: RegionId) -> Exit {
    regions! { m, t, at;
        14 'at_10a2: {
            m.set_a(0x00);
            m.set_x(0x08);
            let v1 = m.ram(0x0018);
            m.set_carry(v1 & 0x01 != 0);
            let v2 = v1 >> 1;
            m.set_result(v2);
            m.rewrite_low(0x0018, v1, v2, t + 8);
            t += 9;
            break 'at_10a8;
        }
        15 'at_10a8: {
            if m.decimal() {
                return Exit::at(t, 0x10A8);
            }
            'round: loop {
                'at_10ad: {
                    let v1 = m.carry();
                    if !v1 {
                        t += 3;
                        break 'at_10ad;
                    }
                    let v2 = m.ram(0x0003);
                    let v3 = m.a();
                    m.set_overflow(Alu::overflow(v3, v2, false));
                    t += 7;
                    m.set_a(v3.wrapping_add(v2));
                    m.set_carry(Alu::adc_carry(v3, v2, false));
                    break 'at_10ad;
                }
                let v4 = m.a();
                let v5 = m.carry();
                m.set_a((v4 >> 1) | ((v5 as u8) << 7));
                let v6 = m.ram(0x0018);
                m.set_carry(v6 & 0x01 != 0);
                m.rewrite_low(0x0018, v6, (v6 >> 1) | (((v4 & 0x01 != 0) as u8) << 7), t + 6);
                let v7 = m.x();
                let v8 = v7.wrapping_sub(0x01);
                m.set_x(v8);
                if v8 == 0x00 {
                    t += 11;
                    m.set_result(v8);
                    break 'at_10b3;
                }
                t += 12;
                if m.has_room(t, 19) {
                    continue 'round;
                }
                m.set_result(v8);
                return Exit::before(t, 15);
            }
        }
        16 'at_10b3: {
            let v1 = m.a();
            m.store_low(0x001B, v1, t + 2);
            let v2 = m.ram(0x0018);
            m.set_a(v2);
            m.set_result(v2);
            m.store_low(0x001A, v2, t + 8);
            return m.rts(t + 15);
        }
    }
}

/// `$10BA`
pub fn sub_10ba(m: &mut C64, mut t: Tick, at: RegionId) -> Exit {
    regions! { m, t, at;
        17 'at_10ba: {
            m.set_y(0x00);
            m.set_result(0x00);
            m.set_decimal(true);
            t += 4;
            break 'at_10bd;
        }
        18 'at_10bd: {
            'round: loop {
                let v1 = m.ram(0x001C);
                let v2 = m.decimal();
                m.store_low(0x001C, if v2 { Alu::bcd_add(v1, 0x37, false) } else { v1.wrapping_add(0x37) }, t + 9);
                let v3 = m.ram(0x001D);
                let v4 = if v2 { Alu::bcd_carry(v1, 0x37, false) } else { v1 >= 0xC9 };
                m.store_low(0x001D, if v2 { Alu::bcd_add(v3, 0x01, v4) } else { v3.wrapping_add(0x01).wrapping_add(v4 as u8) }, t + 17);
                let v5 = m.ram(0x001E);
                let v6 = if v2 { Alu::bcd_carry(v3, 0x01, v4) } else { Alu::adc_carry(v3, 0x01, v4) };
                let v7 = if v2 { Alu::bcd_add(v5, 0x00, v6) } else { v5.wrapping_add(v6 as u8) };
                m.store_low(0x001E, v7, t + 25);
                let v8 = m.y();
                let v9 = v8.wrapping_add(0x01);
                m.set_y(v9);
                if v9 == 0x00 {
                    t += 30;
                    m.set_a(v7);
                    let v10 = if v2 { Alu::bcd_carry(v5, 0x00, v6) } else { Alu::adc_carry(v5, 0x00, v6) };
                    m.set_carry(v10);
                    let v11 = if v2 { Alu::overflow(v5 | 0x0F, 0x00, Alu::bcd_add(v5 & 0x0F, 0x00, v6) & 0x10 != 0) } else { Alu::overflow(v5, 0x00, v6) };
                    m.set_overflow(v11);
                    m.set_result(v9);
                    break 'at_10d3;
                }
                t += 31;
                if m.has_room(t, 31) {
                    continue 'round;
                }
                m.set_a(v7);
                let v12 = if v2 { Alu::bcd_carry(v5, 0x00, v6) } else { Alu::adc_carry(v5, 0x00, v6) };
                m.set_carry(v12);
                let v13 = if v2 { Alu::overflow(v5 | 0x0F, 0x00, Alu::bcd_add(v5 & 0x0F, 0x00, v6) & 0x10 != 0) } else { Alu::overflow(v5, 0x00, v6) };
                m.set_overflow(v13);
                m.set_result(v9);
                return Exit::before(t, 18);
            }
        }
        19 'at_10d3: {
            m.set_decimal(false);
            return m.rts(t + 8);
        }
    }
}

/// `$10D5`
pub fn sub_10d5(m: &mut C64, mut t: Tick, at: RegionId) -> Exit {
    regions! { m, t, at;
        20 'at_10d5: {
            m.set_a(0x40);
            m.store(0x10DE, 0x40, t + 5);
            m.set_x(0x20);
            m.set_result(0x40);
            t += 8;
            break 'at_10dc;
        }
        21 'at_10dc: {
            if m.decimal() {
                return Exit::at(t, 0x10DC);
            }
            'round: loop {
                'at_10e1: {
                    let v1 = m.ram(0x10DD);
                    let v2 = m.ram(0x10DE);
                    let (v3, disturbed) = m.load(Alu::word(v1, v2), 0x00, t + 3);
                    if disturbed {
                        m.set_a(v3);
                        m.set_result(v3);
                        return Exit::at(t + 4, 0x10DF);
                    }
                    let v4 = m.ram(0x10DF);
                    if v4 == 0x65 {
                        let v5 = m.ram(0x001A);
                        let v6 = m.carry();
                        m.set_carry(Alu::adc_carry(v3, v5, v6));
                        m.set_overflow(Alu::overflow(v3, v5, v6));
                        t += 7;
                        m.set_a(v3.wrapping_add(v5).wrapping_add(v6 as u8));
                        break 'at_10e1;
                    }
                    if v4 == 0xE5 {
                        let v7 = m.ram(0x001A);
                        let v8 = m.carry();
                        m.set_carry(Alu::sbc_carry(v3, v7, v8));
                        m.set_overflow(Alu::overflow(v3, !v7, v8));
                        t += 7;
                        m.set_a(v3.wrapping_sub(v7).wrapping_sub(!v8 as u8));
                        break 'at_10e1;
                    }
                    m.set_a(v3);
                    m.set_result(v3);
                    return Exit::at(t + 4, 0x10DF);
                }
                let v9 = m.a();
                m.store_low(0x001A, v9, t + 2);
                let v10 = m.ram(0x10DD);
                let v11 = v10.wrapping_add(0x01);
                m.rewrite(0x10DD, v10, v11, t + 8, 0x10E6);
                if v11 != 0x00 {
                    t += 12;
                    if m.has_room(t, 44) {
                        continue 'round;
                    }
                    m.set_result(v11);
                    return Exit::before(t, 21);
                }
                let v12 = m.ram(0x10DE);
                m.rewrite(0x10DE, v12, v12.wrapping_add(0x01), t + 16, 0x10EB);
                let v13 = m.ram(0x10DF);
                let v14 = v13 ^ 0x80;
                m.store(0x10DF, v14, t + 26);
                let v15 = m.x();
                let v16 = v15.wrapping_sub(0x01);
                m.set_x(v16);
                if v16 == 0x00 {
                    m.set_a(v14);
                    m.set_result(v16);
                    return m.rts(t + 37);
                }
                t += 32;
                if m.has_room(t, 44) {
                    continue 'round;
                }
                m.set_a(v14);
                m.set_result(v16);
                return Exit::before(t, 21);
            }
        }
    }
}
