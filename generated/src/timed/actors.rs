//! Timed code. To change the game, edit `src/game`.

use super::prelude::*;

/// `$1149`
pub fn clear_enemies(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    regions! { m, t, at;
        0 'at_1149: {
            m.set_a(0x00);
            m.set_x(0x07);
            m.set_result(0x07);
            t += 4;
            break 'at_114d;
        }
        1 'at_114d: {
            'round: loop {
                let v1 = m.x();
                let v2 = m.a();
                m.store_low(v1.wrapping_add(0x03) as u16, v2, t + 3);
                let v3 = v1.wrapping_sub(0x01);
                m.set_x(v3);
                if v3 < 0x02 {
                    let v4 = v3 >= 0x02;
                    m.set_carry(v4);
                    let v5 = v1.wrapping_sub(0x03);
                    m.set_result(v5);
                    return m.rts(t + 16);
                }
                t += 11;
                if m.has_room(t, 16) {
                    continue 'round;
                }
                let v6 = v3 >= 0x02;
                m.set_carry(v6);
                let v7 = v1.wrapping_sub(0x03);
                m.set_result(v7);
                return Exit::before(t, 1);
            }
        }
    }
}

/// `$1155`
pub fn spawn_enemies(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 2);
    }
    regions! { m, t, at;
        2 'at_1155: {
            let v1 = m.ram(0x00A1);
            m.set_carry(v1 & 0x80 != 0);
            let v2 = v1 << 1;
            t += Alu::crossing(0x8829, v2);
            let v3 = v2 as u16;
            let v4 = m.banked(v3.wrapping_add(0x8829));
            m.store_low(0x00AE, v4, t + 13);
            t += Alu::crossing(0x882A, v2);
            let v5 = m.banked(v3.wrapping_add(0x882A));
            m.set_a(v5);
            m.store_low(0x00AF, v5, t + 20);
            m.set_y(0x00);
            m.set_x(0x02);
            m.set_result(0x02);
            t += 25;
            break 'at_1167;
        }
        3..=4 'at_1167: { regions! { m, t, at, 'again_1167;
            3 'at_1167: {
                let v1 = m.y();
                let v2 = m.ram(0x00AE);
                let v3 = m.ram(0x00AF);
                let v4 = Alu::word(v2, v3);
                t += Alu::crossing(v4, v1);
                let (v5, disturbed) = m.load(v4, v1, t + 4);
                m.set_a(v5);
                m.set_result(v5);
                if disturbed {
                    return Exit::at(t + 5, 0x1169);
                }
                if v5 == 0x00 {
                    return m.rts(t + 14);
                }
                m.store_low(0x00B2, v1, t + 9);
                m.push_return(0x1170, t + 14);
                let exit = actors::spawn_enemy(m, t + 16, CALLED);
                if exit.misses(0x1170) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_1170;
            }
            4 'at_1170: {
                if m.decimal() {
                    return Exit::at(t, 0x1170);
                }
                let v1 = m.ram(0x00B2);
                let v2 = v1.wrapping_add(0x03);
                m.set_a(v2);
                m.set_overflow(Alu::overflow(v1, 0x03, false));
                m.set_y(v2);
                let v3 = m.x();
                let v4 = v3.wrapping_add(0x01);
                m.set_x(v4);
                m.set_carry(v4 >= 0x08);
                m.set_result(v3.wrapping_sub(0x07));
                if v4 == 0x08 {
                    return m.rts(t + 21);
                }
                t += 16;
                continue 'again_1167;
            }
        }}
    }
}

/// `$117C`
pub fn spawn_enemy(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 5);
    }
    regions! { m, t, at;
        5 'at_117c: {
            let v1 = m.y();
            let v2 = m.ram(0x00AE);
            let v3 = m.ram(0x00AF);
            let v4 = Alu::word(v2, v3);
            t += Alu::crossing(v4, v1);
            let (v5, disturbed) = m.load(v4, v1, t + 4);
            if disturbed {
                m.set_a(v5);
                m.set_result(v5);
                return Exit::at(t + 5, 0x117E);
            }
            let v6 = m.x();
            m.store_low(v6.wrapping_add(0x0B) as u16, v5 & 0x07, t + 10);
            let v7 = m.ram(0x00AE);
            let v8 = m.ram(0x00AF);
            let v9 = Alu::word(v7, v8);
            t += Alu::crossing(v9, v1);
            let (v10, disturbed) = m.load(v9, v1, t + 15);
            if disturbed {
                m.set_a(v10);
                m.set_result(v10);
                return Exit::at(t + 16, 0x1184);
            }
            m.store_low(v6.wrapping_add(0x13) as u16, v10 & 0xF8, t + 21);
            let v11 = v1.wrapping_add(0x01);
            m.set_y(v11);
            let v12 = m.ram(0x00AE);
            let v13 = m.ram(0x00AF);
            let v14 = Alu::word(v12, v13);
            t += Alu::crossing(v14, v11);
            let (v15, disturbed) = m.load(v14, v11, t + 28);
            if disturbed {
                m.set_a(v15);
                m.set_result(v15);
                return Exit::at(t + 29, 0x118B);
            }
            m.store_low(v6.wrapping_add(0x1B) as u16, v15 & 0xF8, t + 34);
            let v16 = m.ram(0x00AE);
            let v17 = m.ram(0x00AF);
            let v18 = Alu::word(v16, v17);
            t += Alu::crossing(v18, v11);
            let (v19, disturbed) = m.load(v18, v11, t + 39);
            if disturbed {
                m.set_a(v19);
                m.set_result(v19);
                return Exit::at(t + 40, 0x1191);
            }
            m.store_low(v6.wrapping_add(0x23) as u16, v19 & 0x01, t + 45);
            let v20 = m.ram(0x00AE);
            let v21 = m.ram(0x00AF);
            let v22 = Alu::word(v20, v21);
            t += Alu::crossing(v22, v11);
            let (v23, disturbed) = m.load(v22, v11, t + 50);
            if disturbed {
                m.set_a(v23);
                m.set_result(v23);
                return Exit::at(t + 51, 0x1197);
            }
            let v24 = v23 & 0x02;
            m.set_a(v24);
            m.set_result(v24);
            t += 53;
            break 'at_1199;
        }
        6 'at_1199: {
            let v1 = m.a();
            m.set_carry(v1 & 0x01 != 0);
            let v2 = m.x();
            m.store_low(v2.wrapping_add(0x3B) as u16, v1 >> 1, t + 5);
            let v3 = m.y();
            let v4 = v3.wrapping_add(0x01);
            m.set_y(v4);
            let v5 = m.ram(0x00AE);
            let v6 = m.ram(0x00AF);
            let v7 = Alu::word(v5, v6);
            t += Alu::crossing(v7, v4);
            let (v8, disturbed) = m.load(v7, v4, t + 12);
            if disturbed {
                m.set_a(v8);
                m.set_result(v8);
                return Exit::at(t + 13, 0x119F);
            }
            m.store_low(v2.wrapping_add(0x43) as u16, v8, t + 16);
            m.store_low(v2.wrapping_add(0x4B) as u16, v2 & 0x01, t + 24);
            m.store_low(v2.wrapping_add(0x03) as u16, 0x01, t + 30);
            m.set_a(0x00);
            m.set_result(0x00);
            m.store_low(v2.wrapping_add(0x63) as u16, 0x00, t + 36);
            m.store_low(v2.wrapping_add(0x5B) as u16, 0x00, t + 40);
            m.store_low(v2.wrapping_add(0x73) as u16, 0x00, t + 44);
            m.push_return(0x11B5, t + 49);
            let exit = actors::stop_moving(m, t + 51, CALLED);
            if exit.misses(0x11B5) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_11b5;
        }
        7 'at_11b5: {
            m.push_return(0x11B8, t + 4);
            let exit = enemies::reload_chase_timer(m, t + 6, CALLED);
            if exit.misses(0x11B8) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_11b8;
        }
        8 'at_11b8: {
            return actors::dress_enemy(m, t + 3, CALLED);
        }
    }
}

/// `$11BB`
pub fn stop_moving(m: &mut C64, t: Tick, mut at: RegionId) -> Exit {
    regions! { m, t, at;
        9 'at_11bb: {
            m.set_a(0x00);
            m.set_result(0x00);
            let v1 = m.x();
            m.store_low(v1.wrapping_add(0x2B) as u16, 0x00, t + 5);
            m.store_low(v1.wrapping_add(0x33) as u16, 0x00, t + 9);
            m.store_low(v1.wrapping_add(0x6B) as u16, 0x00, t + 13);
            return m.rts(t + 20);
        }
    }
}

/// `$11C4`
pub fn actor_loop(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 10);
    }
    regions! { m, t, at;
        10 'at_11c4: {
            'at_11d2: {
                let v1 = m.ram(0x0211);
                m.set_a(v1);
                if v1 == 0x00 {
                    m.store(0x0210, v1, t + 10);
                    t += 11;
                    break 'at_11d2;
                }
                let v2 = m.ram(0x0211);
                m.rewrite(0x0211, v2, v2.wrapping_sub(0x01), t + 11, 0x11CC);
                t += 15;
                break 'at_11d2;
            }
            m.set_x(0x02);
            m.set_result(0x02);
            t += 2;
            break 'at_11d4;
        }
        11..=12 'at_11d4: { regions! { m, t, at, 'again_11d4;
            11 'at_11d4: {
                let v1 = m.x();
                m.store_low(0x0002, v1, t + 2);
                let v2 = m.ram(v1.wrapping_add(0x03) as u16);
                if v2 == 0x00 {
                    t += 10;
                    m.set_a(v2);
                    m.set_result(v2);
                    break 'at_11eb;
                }
                m.set_carry(v2 & 0x80 != 0);
                let v3 = v2 << 1;
                m.set_y(v3);
                t += Alu::crossing(0x11F1, v3);
                let v4 = v3 as u16;
                let v5 = m.ram(v4.wrapping_add(0x11F1));
                m.store(0x11E9, v5, t + 20);
                t += Alu::crossing(0x11F2, v3);
                let v6 = m.ram(v4.wrapping_add(0x11F2));
                m.set_a(v6);
                m.set_result(v6);
                m.store(0x11EA, v6, t + 28);
                let v7 = m.ram(0x11E9);
                m.push_return(0x11EB, t + 33);
                let v8 = m.ram(0x11EA);
                let v9 = Alu::word(v7, v8);
                m.jumped(0x11E8, v9);
                let exit = m.dispatch(t + 35, v9);
                if exit.misses(0x11EB) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_11eb;
            }
            12 'at_11eb: {
                let v1 = m.ram(0x0002);
                let v2 = v1.wrapping_add(0x01);
                m.set_x(v2);
                m.set_carry(v2 >= 0x08);
                m.set_result(v1.wrapping_sub(0x07));
                if v2 == 0x08 {
                    return m.rts(t + 15);
                }
                t += 10;
                continue 'again_11d4;
            }
        }}
    }
}

/// `$11FF`
pub fn waiting_enemy(m: &mut C64, t: Tick, mut at: RegionId) -> Exit {
    regions! { m, t, at;
        13 'at_11ff: {
            let v1 = m.x();
            let v2 = v1.wrapping_add(0x43) as u16;
            let v3 = m.ram(v2);
            if v3 == 0x00 {
                m.set_a(0x02);
                m.set_result(0x02);
                m.store_low(v1.wrapping_add(0x03) as u16, 0x02, t + 12);
                return m.rts(t + 19);
            }
            let v4 = m.ram(v2);
            m.set_a(v3);
            let v5 = v4.wrapping_sub(0x01);
            m.set_result(v5);
            m.rewrite_low(v2, v4, v5, t + 11);
            return m.rts(t + 18);
        }
    }
}

/// `$120B`
pub fn hunting_enemy(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 14);
    }
    regions! { m, t, at;
        14 'at_120b: {
            m.push_return(0x120E, t + 4);
            let exit = actors::call_kind(m, t + 6, CALLED);
            if exit.misses(0x120E) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_120e;
        }
        15 'at_120e: {
            let v1 = m.ram(0x0002);
            m.set_x(v1);
            let v2 = m.ram(v1.wrapping_add(0x63) as u16);
            if v2 == 0x00 {
                t += 10;
                m.set_a(v2);
                m.set_result(v2);
                break 'at_1221;
            }
            m.set_carry(v1 & 0x80 != 0);
            let v3 = m.ram(0x009E);
            let v4 = ((v1 << 1) ^ v3) & 0x02;
            m.set_a(v4);
            m.set_result(v4);
            if v4 == 0x00 {
                t += 21;
                break 'at_1221;
            }
            m.push_return(0x121F, t + 24);
            let exit = actors::call_kind(m, t + 26, CALLED);
            if exit.misses(0x121F) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_121f;
        }
        16 'at_121f: {
            let v1 = m.ram(0x0002);
            m.set_x(v1);
            m.set_result(v1);
            t += 3;
            break 'at_1221;
        }
        17 'at_1221: {
            return actors::player_hit_test(m, t + 3, CALLED);
        }
    }
}

/// `$1224`
pub fn call_kind(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 18);
    }
    regions! { m, t, at;
        18 'at_1224: {
            m.push_return(0x1227, t + 4);
            let exit = actors::dress_enemy(m, t + 6, CALLED);
            if exit.misses(0x1227) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_1227;
        }
        19 'at_1227: {
            let v1 = m.x();
            let v2 = m.ram(v1.wrapping_add(0x0B) as u16);
            m.set_carry(v2 & 0x80 != 0);
            let v3 = v2 << 1;
            m.set_y(v3);
            t += Alu::crossing(0x13D4, v3);
            let v4 = v3 as u16;
            let v5 = m.ram(v4.wrapping_add(0x13D4));
            m.store_low(0x00AC, v5, t + 14);
            t += Alu::crossing(0x13D5, v3);
            let v6 = m.ram(v4.wrapping_add(0x13D5));
            m.set_a(v6);
            m.set_result(v6);
            m.store_low(0x00AD, v6, t + 21);
            return m.jump_via_pointer(t + 27, Alu::word(v5, v6));
        }
    }
}

/// `$1238`
pub fn player_hit_test(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 20);
    }
    regions! { m, t, at;
        20 'at_1238: {
            m.set_a(0x0C);
            m.set_result(0x0C);
            m.push_return(0x123D, t + 6);
            let exit = physics::probe_from_actor(m, t + 8, CALLED);
            if exit.misses(0x123D) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_123d;
        }
        21 'at_123d: {
            m.push_return(0x1240, t + 4);
            let exit = physics::find_player_near(m, t + 6, CALLED);
            if exit.misses(0x1240) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_1240;
        }
        22 'at_1240: {
            let v1 = m.carry();
            if !v1 {
                return m.rts(t + 9);
            }
            return players::hurt_player(m, t + 5, CALLED);
        }
    }
}

/// `$1246`
pub fn dress_enemy(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 23);
    }
    regions! { m, t, at;
        23 'at_1246: {
            let v1 = m.x();
            let v2 = m.ram(v1.wrapping_add(0x23) as u16);
            let v3 = v2 << 1;
            m.set_a(v3);
            m.set_carry(v2 & 0x80 != 0);
            m.set_result(v3);
            m.push_return(0x124C, t + 10);
            let exit = actors::animate_enemy(m, t + 12, CALLED);
            if exit.misses(0x124C) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_124c;
        }
        24 'at_124c: {
            if m.decimal() {
                return Exit::at(t, 0x124C);
            }
            'at_1258: {
                let v1 = m.x();
                let v2 = m.ram(v1.wrapping_add(0x63) as u16);
                if v2 == 0x00 {
                    m.set_a(v2);
                    m.set_result(v2);
                    return m.rts(t + 13);
                }
                let v3 = m.ram(0x009E);
                let v4 = v3 & 0x04;
                if v4 != 0x00 {
                    t += 15;
                    m.set_a(0x08);
                    break 'at_1258;
                }
                t += 14;
                m.set_a(v4);
                break 'at_1258;
            }
            let v5 = m.a();
            let v6 = v5.wrapping_add(0x02);
            m.set_a(v6);
            m.set_carry(v5 >= 0xFE);
            m.set_overflow(Alu::overflow(v5, 0x02, false));
            m.set_result(v6);
            let v7 = m.x();
            m.store_low(v7.wrapping_add(0x8B) as u16, v6, t + 7);
            return m.rts(t + 14);
        }
    }
}

/// `$125E`
pub fn animate_enemy(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    regions! { m, t, at;
        25 'at_125e: {
            if m.decimal() {
                return Exit::at(t, 0x125E);
            }
            let v1 = m.x();
            let v2 = m.ram(v1.wrapping_add(0x0B) as u16);
            m.set_y(v2);
            t += Alu::crossing(0x13E4, v2);
            let v3 = v2 as u16;
            let v4 = m.ram(v3.wrapping_add(0x13E4));
            let v5 = m.a();
            m.set_carry(Alu::adc_carry(v5, v4, false));
            m.set_overflow(Alu::overflow(v5, v4, false));
            let v6 = v1.wrapping_add(0x83) as u16;
            m.store_low(v6, v5.wrapping_add(v4), t + 13);
            t += Alu::crossing(0x13EC, v2);
            let v7 = m.ram(v3.wrapping_add(0x13EC));
            m.store_low(v1.wrapping_add(0x8B) as u16, v7, t + 21);
            let v8 = m.ram(0x009E);
            t += Alu::crossing(0x13F4, v2);
            let v9 = m.ram(v3.wrapping_add(0x13F4));
            let v10 = v8 & v9;
            m.set_a(v10);
            if v10 == 0x00 {
                m.set_result(v10);
                return m.rts(t + 38);
            }
            let v11 = m.ram(v6);
            let v12 = v11.wrapping_add(0x01);
            m.set_result(v12);
            m.rewrite_low(v6, v11, v12, t + 36);
            return m.rts(t + 43);
        }
    }
}

/// `$1275`
pub fn make_angry(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    regions! { m, t, at;
        26 'at_1275: {
            m.set_a(0x01);
            m.set_x(0x07);
            m.set_result(0x01);
            t += 4;
            break 'at_1279;
        }
        27 'at_1279: {
            'round: loop {
                let v1 = m.x();
                let v2 = m.a();
                m.store_low(v1.wrapping_add(0x63) as u16, v2, t + 3);
                let v3 = v1.wrapping_sub(0x01);
                m.set_x(v3);
                if v3 < 0x02 {
                    let v4 = v3 >= 0x02;
                    m.set_carry(v4);
                    let v5 = v1.wrapping_sub(0x03);
                    m.set_result(v5);
                    return m.rts(t + 16);
                }
                t += 11;
                if m.has_room(t, 16) {
                    continue 'round;
                }
                let v6 = v3 >= 0x02;
                m.set_carry(v6);
                let v7 = v1.wrapping_sub(0x03);
                m.set_result(v7);
                return Exit::before(t, 27);
            }
        }
    }
}

/// `$1281`
pub fn trap_enemy(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 28);
    }
    regions! { m, t, at;
        28 'at_1281: {
            if m.decimal() {
                return Exit::at(t, 0x1281);
            }
            let v1 = m.x();
            m.store_low(v1.wrapping_add(0x03) as u16, 0x03, t + 5);
            let v2 = m.ram(0x00A1);
            let v3 = !(v2 << 2);
            let v4 = v3.wrapping_add(0xFB);
            m.set_a(v4);
            m.set_carry(v3 >= 0x05);
            m.set_overflow(Alu::overflow(v3, 0xFA, true));
            m.set_result(v4);
            m.store_low(v1.wrapping_add(0x43) as u16, v4, t + 22);
            m.push_return(0x1293, t + 27);
            let exit = actors::stop_moving(m, t + 29, CALLED);
            if exit.misses(0x1293) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_1293;
        }
        29 'at_1293: {
            m.set_a(0x04);
            m.set_result(0x04);
            m.push_return(0x1298, t + 6);
            let exit = actors::animate_enemy(m, t + 8, CALLED);
            if exit.misses(0x1298) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_1298;
        }
        30 'at_1298: {
            m.set_a(0x08);
            m.set_result(0x08);
            return sound::play_effect(m, t + 5, CALLED);
        }
    }
}

/// `$129D`
pub fn trapped_enemy(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 31);
    }
    regions! { m, t, at;
        31 'at_129d: {
            m.push_return(0x12A0, t + 4);
            let exit = actors::float_to_raft(m, t + 6, CALLED);
            if exit.misses(0x12A0) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_12a0;
        }
        32 'at_12a0: {
            m.set_a(0x04);
            m.set_result(0x04);
            m.push_return(0x12A5, t + 6);
            let exit = actors::animate_enemy(m, t + 8, CALLED);
            if exit.misses(0x12A5) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_12a5;
        }
        33 'at_12a5: {
            m.set_a(0x0F);
            m.set_result(0x0F);
            m.push_return(0x12AA, t + 6);
            let exit = physics::probe_from_actor(m, t + 8, CALLED);
            if exit.misses(0x12AA) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_12aa;
        }
        34 'at_12aa: {
            m.push_return(0x12AD, t + 4);
            let exit = physics::find_player_near(m, t + 6, CALLED);
            if exit.misses(0x12AD) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_12ad;
        }
        35 'at_12ad: {
            let v1 = m.carry();
            if v1 {
                let v2 = m.y();
                m.store(0x0212, v2, t + 5);
                return actors::burst_enemy(m, t + 9, CALLED);
            }
            let v3 = m.x();
            let v4 = v3.wrapping_add(0x43) as u16;
            let v5 = m.ram(v4);
            let v6 = v5.wrapping_sub(0x01);
            m.rewrite_low(v4, v5, v6, t + 8);
            if v6 == 0x00 {
                m.set_result(v6);
                return actors::break_out(m, t + 12, CALLED);
            }
            let v7 = m.ram(v4);
            let v8 = v7 >= 0x32;
            m.set_carry(v8);
            if v8 {
                m.set_a(v7);
                m.set_result(v7.wrapping_sub(0x32));
                return m.rts(t + 26);
            }
            let v9 = v7 & 0x02;
            if v9 == 0x00 {
                m.set_a(v9);
                m.set_result(v9);
                return m.rts(t + 30);
            }
            m.set_a(0x02);
            m.set_result(0x02);
            m.store_low(v3.wrapping_add(0x8B) as u16, 0x02, t + 28);
            return m.rts(t + 35);
        }
    }
}

/// `$12C8`
pub fn break_out(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 36);
    }
    regions! { m, t, at;
        36 'at_12c8: {
            let v1 = m.x();
            m.store_low(v1.wrapping_add(0x03) as u16, 0x02, t + 5);
            m.set_a(0x01);
            m.set_result(0x01);
            m.store_low(v1.wrapping_add(0x63) as u16, 0x01, t + 11);
            m.push_return(0x12D3, t + 16);
            let exit = actors::dress_enemy(m, t + 18, CALLED);
            if exit.misses(0x12D3) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_12d3;
        }
        37 'at_12d3: {
            m.set_a(0x09);
            m.set_result(0x09);
            return sound::play_effect(m, t + 5, CALLED);
        }
    }
}

/// `$12D8`
pub fn float_to_raft(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    regions! { m, t, at;
        38 'at_12d8: {
            'at_12e5: {
                let v1 = m.x();
                let v2 = v1.wrapping_add(0x1B) as u16;
                let v3 = m.ram(v2);
                if v3 == 0x2C {
                    t += 9;
                    break 'at_12e5;
                }
                if v3 < 0x2C {
                    let v4 = m.ram(v2);
                    m.rewrite_low(v2, v4, v4.wrapping_add(0x01), t + 16);
                    t += 17;
                    break 'at_12e5;
                }
                let v5 = m.ram(v2);
                m.set_a(v3);
                let v6 = v3 >= 0x2C;
                m.set_carry(v6);
                let v7 = v5.wrapping_sub(0x01);
                m.set_result(v7);
                m.rewrite_low(v2, v5, v7, t + 15);
                return m.rts(t + 22);
            }
            let v8 = m.x();
            let v9 = v8.wrapping_add(0x13) as u16;
            let v10 = m.ram(v9);
            m.set_a(v10);
            t += Alu::crossing(0x13B8, v8);
            let v11 = m.ram((v8 as u16).wrapping_add(0x13B8));
            let v12 = v10 >= v11;
            m.set_carry(v12);
            if v10 == v11 {
                m.set_result(v10.wrapping_sub(v11));
                return m.rts(t + 17);
            }
            if !v12 {
                let v13 = m.ram(v9);
                let v14 = v13.wrapping_add(0x01);
                m.set_result(v14);
                m.rewrite_low(v9, v13, v14, t + 18);
                return m.rts(t + 25);
            }
            let v15 = m.ram(v9);
            let v16 = v15.wrapping_sub(0x01);
            m.set_result(v16);
            m.rewrite_low(v9, v15, v16, t + 17);
            return m.rts(t + 24);
        }
    }
}

/// `$12F4`
pub fn burst_enemy(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 39);
    }
    regions! { m, t, at;
        39 'at_12f4: {
            let v1 = m.x();
            m.store_low(v1.wrapping_add(0x03) as u16, 0x04, t + 5);
            m.store_low(v1.wrapping_add(0x2B) as u16, 0x0F, t + 11);
            m.store_low(v1.wrapping_add(0x33) as u16, 0x0F, t + 15);
            let v2 = m.ram(0x0212);
            t += Alu::crossing(0x0023, v2);
            let v3 = m.ram((v2 as u16).wrapping_add(0x0023));
            m.store_low(v1.wrapping_add(0x23) as u16, v3, t + 27);
            m.set_a(0x14);
            m.store(0x0211, 0x14, t + 33);
            let v4 = m.ram(0x0210);
            m.set_y(v4);
            m.store_low(v1.wrapping_add(0x7B) as u16, v4, t + 41);
            let v5 = v4 >= 0x05;
            m.set_carry(v5);
            if v5 {
                t += 47;
                m.set_result(v4.wrapping_sub(0x05));
                break 'at_1317;
            }
            let v6 = m.ram(0x0210);
            let v7 = v6.wrapping_add(0x01);
            m.set_result(v7);
            m.rewrite(0x0210, v6, v7, t + 51, 0x1317);
            t += 52;
            break 'at_1317;
        }
        40 'at_1317: {
            let v1 = m.y();
            t += Alu::crossing(0x13C0, v1);
            let v2 = m.ram((v1 as u16).wrapping_add(0x13C0));
            m.set_a(v2);
            let v3 = m.ram(0x0212);
            m.set_y(v3);
            m.set_result(v3);
            m.push_return(0x1320, t + 12);
            let exit = panel::add_score(m, t + 14, CALLED);
            if exit.misses(0x1320) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_1320;
        }
        41 'at_1320: {
            m.push_return(0x1323, t + 4);
            let exit = treats::leave_treat_if_due(m, t + 6, CALLED);
            if exit.misses(0x1323) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_1323;
        }
        42 'at_1323: {
            m.set_a(0x0A);
            m.set_result(0x0A);
            m.push_return(0x1328, t + 6);
            let exit = sound::play_effect(m, t + 8, CALLED);
            if exit.misses(0x1328) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_1328;
        }
        43 'at_1328: {
            m.set_y(0x07);
            m.set_result(0x07);
            t += 2;
            break 'at_132a;
        }
        44..=48 'at_132a: { regions! { m, t, at, 'again_132a;
            44 'at_132a: {
                let v1 = m.y();
                t += Alu::crossing(0x0003, v1);
                let v2 = m.ram((v1 as u16).wrapping_add(0x0003));
                m.set_carry(v2 >= 0x03);
                if v2 != 0x03 {
                    t += 9;
                    m.set_a(v2);
                    m.set_result(v2.wrapping_sub(0x03));
                    break 'at_1346;
                }
                m.set_a(0x18);
                m.set_result(0x18);
                m.push_return(0x1336, t + 14);
                let exit = physics::probe_from_actor(m, t + 16, CALLED);
                if exit.misses(0x1336) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_1336;
            }
            45 'at_1336: {
                m.push_return(0x1339, t + 4);
                let exit = physics::is_near(m, t + 6, CALLED);
                if exit.misses(0x1339) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_1339;
            }
            46 'at_1339: {
                let v1 = m.carry();
                if !v1 {
                    t += 3;
                    break 'at_1346;
                }
                let v2 = m.x();
                m.push(v2, t + 6);
                let v3 = m.y();
                m.set_a(v3);
                m.set_x(v3);
                m.set_result(v3);
                m.push_return(0x1342, t + 15);
                let exit = actors::burst_enemy(m, t + 17, CALLED);
                if exit.misses(0x1342) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_1342;
            }
            47 'at_1342: {
                let v1 = m.x();
                m.set_y(v1);
                let v2 = m.pull();
                m.set_a(v2);
                m.set_x(v2);
                m.set_result(v2);
                t += 10;
                break 'at_1346;
            }
            48 'at_1346: {
                let v1 = m.y();
                let v2 = v1.wrapping_sub(0x01);
                m.set_y(v2);
                let v3 = v2 >= 0x02;
                m.set_carry(v3);
                m.set_result(v1.wrapping_sub(0x03));
                if !v3 {
                    return m.rts(t + 12);
                }
                t += 7;
                continue 'again_132a;
            }
        }}
    }
}

/// `$134C`
pub fn tumbling_enemy(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 49);
    }
    regions! { m, t, at;
        49 'at_134c: {
            m.set_a(0x06);
            m.set_result(0x06);
            m.push_return(0x1351, t + 6);
            let exit = actors::animate_enemy(m, t + 8, CALLED);
            if exit.misses(0x1351) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_1351;
        }
        50 'at_1351: {
            m.set_a(0x03);
            m.set_result(0x03);
            m.store_low(0x00A8, 0x03, t + 4);
            m.push_return(0x1358, t + 9);
            let exit = enemies::move_through_air(m, t + 11, CALLED);
            if exit.misses(0x1358) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_1358;
        }
        51 'at_1358: {
            if m.decimal() {
                return Exit::at(t, 0x1358);
            }
            let v1 = m.carry();
            if v1 {
                return m.rts(t + 9);
            }
            let v2 = m.x();
            m.store_low(v2.wrapping_add(0x03) as u16, 0x05, t + 7);
            m.store_low(v2.wrapping_add(0x43) as u16, 0xDC, t + 13);
            let v3 = m.ram(v2.wrapping_add(0x7B) as u16);
            m.set_y(v3);
            t += Alu::crossing(0x13CA, v3);
            let v4 = m.ram((v3 as u16).wrapping_add(0x13CA));
            m.store_low(v2.wrapping_add(0x8B) as u16, v4, t + 25);
            let v5 = v3.wrapping_add(0xB2).wrapping_add(v1 as u8);
            m.set_a(v5);
            m.set_carry(Alu::adc_carry(v3, 0xB2, v1));
            m.set_overflow(Alu::overflow(v3, 0xB2, v1));
            m.set_result(v5);
            m.store_low(v2.wrapping_add(0x83) as u16, v5, t + 33);
            return m.rts(t + 40);
        }
    }
}

/// `$136F`
pub fn lying_loot(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 52);
    }
    regions! { m, t, at;
        52 'at_136f: {
            m.set_a(0x0E);
            m.set_result(0x0E);
            m.push_return(0x1374, t + 6);
            let exit = physics::probe_from_actor(m, t + 8, CALLED);
            if exit.misses(0x1374) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_1374;
        }
        53 'at_1374: {
            m.push_return(0x1377, t + 4);
            let exit = physics::find_player_near(m, t + 6, CALLED);
            if exit.misses(0x1377) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_1377;
        }
        54 'at_1377: {
            if m.decimal() {
                return Exit::at(t, 0x1377);
            }
            let v1 = m.carry();
            if !v1 {
                return actors::fade_away(m, t + 3, CALLED);
            }
            let v2 = m.y();
            t += Alu::crossing(0x1126, v2);
            let v3 = m.ram((v2 as u16).wrapping_add(0x1126));
            let v4 = m.x();
            m.store_low(v4.wrapping_add(0x8B) as u16, v3, t + 9);
            m.store(0x0212, v2, t + 13);
            let v5 = m.ram(v4.wrapping_add(0x7B) as u16);
            m.set_carry(v5 >= 0x44);
            m.set_overflow(Alu::overflow(v5, 0xBC, false));
            m.store_low(v4.wrapping_add(0x83) as u16, v5.wrapping_add(0xBC), t + 27);
            t += Alu::crossing(0x13C0, v5);
            let v6 = m.ram((v5 as u16).wrapping_add(0x13C0));
            m.set_a(v6);
            let v7 = m.ram(0x0212);
            m.set_y(v7);
            m.set_result(v7);
            m.push_return(0x1392, t + 40);
            let exit = panel::add_score(m, t + 42, CALLED);
            if exit.misses(0x1392) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_1392;
        }
        55 'at_1392: {
            let v1 = m.x();
            m.store_low(v1.wrapping_add(0x03) as u16, 0x06, t + 5);
            m.store_low(v1.wrapping_add(0x43) as u16, 0x14, t + 11);
            m.set_a(0x0B);
            m.set_result(0x0B);
            m.push_return(0x139F, t + 18);
            let exit = sound::play_effect(m, t + 20, CALLED);
            if exit.misses(0x139F) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_139f;
        }
        56 'at_139f: {
            let v1 = m.x();
            let v2 = m.ram(v1.wrapping_add(0x7B) as u16);
            m.set_a(v2);
            let v3 = v2 >= 0x06;
            m.set_carry(v3);
            m.set_result(v2.wrapping_sub(0x06));
            if !v3 {
                return m.rts(t + 15);
            }
            return treats::take_treat(m, t + 11, CALLED);
        }
    }
}

/// `$13A9`
pub fn rising_points(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 57);
    }
    regions! { m, t, at;
        57 'at_13a9: {
            m.set_a(0x01);
            m.set_result(0x01);
            m.push_return(0x13AE, t + 6);
            let exit = physics::rise_by(m, t + 8, CALLED);
            if exit.misses(0x13AE) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_13ae;
        }
        58 'at_13ae: {
            return actors::fade_away(m, t + 3, CALLED);
        }
    }
}

/// `$13B1`
pub fn fade_away(m: &mut C64, t: Tick, mut at: RegionId) -> Exit {
    regions! { m, t, at;
        59 'at_13b1: {
            let v1 = m.x();
            let v2 = v1.wrapping_add(0x43) as u16;
            let v3 = m.ram(v2);
            let v4 = v3.wrapping_sub(0x01);
            m.rewrite_low(v2, v3, v4, t + 5);
            if v4 != 0x00 {
                m.set_result(v4);
                return m.rts(t + 15);
            }
            m.set_a(0x00);
            m.set_result(0x00);
            m.store_low(v1.wrapping_add(0x03) as u16, 0x00, t + 13);
            return m.rts(t + 20);
        }
    }
}
