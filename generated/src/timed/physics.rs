//! Timed code. To change the game, edit `src/game`.

use super::prelude::*;

/// `$0E41`
pub fn cell_at(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    regions! { m, t, at;
        301 'at_0e41: {
            let v1 = m.a();
            let v2 = v1 >> 3;
            m.store_low(0x00A9, v2, t + 8);
            let v3 = m.y();
            m.set_carry(v3 & 0x04 != 0);
            let v4 = (v3 >> 3) as u16;
            let v5 = m.ram(v4.wrapping_add(0x0F3E));
            m.store_low(0x00AA, v5, t + 25);
            let v6 = m.ram(v4.wrapping_add(0x0F5E));
            m.store_low(0x00AB, v6, t + 32);
            m.set_y(v2);
            let v7 = Alu::word(v5, v6);
            t += Alu::crossing(v7, v2);
            let (v8, disturbed) = m.load(v7, v2, t + 40);
            m.set_a(v8);
            m.set_result(v8);
            if disturbed {
                return Exit::at(t + 41, 0x0E59);
            }
            return m.rts(t + 47);
        }
    }
}

/// `$0E5A`
pub fn cell_at_height(m: &mut C64, t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 302);
    }
    regions! { m, t, at;
        302 'at_0e5a: {
            if m.decimal() {
                return Exit::at(t, 0x0E5A);
            }
            let v1 = m.a();
            let v2 = m.x();
            let v3 = m.ram(v2.wrapping_add(0x1B) as u16);
            m.set_carry(v3 >= v1);
            m.set_overflow(Alu::overflow(!v1, v3, true));
            m.set_y(v3.wrapping_sub(v1));
            let v4 = m.ram(0x00A3);
            m.set_a(v4);
            m.set_result(v4);
            return physics::cell_at(m, t + 16, CALLED);
        }
    }
}

/// `$0E65`
pub fn ahead_by(m: &mut C64, t: Tick, mut at: RegionId) -> Exit {
    regions! { m, t, at;
        303 'at_0e65: {
            if m.decimal() {
                return Exit::at(t, 0x0E65);
            }
            let v1 = m.x();
            let v2 = m.ram(v1.wrapping_add(0x23) as u16);
            m.set_y(v2);
            if v2 != 0x00 {
                let v3 = m.a();
                let v4 = v1.wrapping_add(0x13) as u16;
                let v5 = m.ram(v4);
                let v6 = v5.wrapping_sub(v3);
                m.set_a(v6);
                m.set_carry(v5 >= v3);
                m.set_overflow(Alu::overflow(!v3, v5, true));
                m.set_result(v6);
                return m.rts(t + 20);
            }
            let v7 = v1.wrapping_add(0x13) as u16;
            let v8 = m.ram(v7);
            let v9 = m.a();
            let v10 = v9.wrapping_add(v8);
            m.set_a(v10);
            m.set_carry(Alu::adc_carry(v9, v8, false));
            m.set_overflow(Alu::overflow(v9, v8, false));
            m.set_result(v10);
            return m.rts(t + 19);
        }
    }
}

/// `$0E73`
pub fn turn_round(m: &mut C64, t: Tick, mut at: RegionId) -> Exit {
    regions! { m, t, at;
        304 'at_0e73: {
            let v1 = m.x();
            let v2 = v1.wrapping_add(0x23) as u16;
            let v3 = m.ram(v2);
            let v4 = v3 ^ 0x01;
            m.set_a(v4);
            m.set_result(v4);
            m.store_low(v2, v4, t + 9);
            return m.rts(t + 16);
        }
    }
}

/// `$0E7A`
pub fn is_standing(m: &mut C64, t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 305);
    }
    regions! { m, t, at;
        305 'at_0e7a: {
            let v1 = m.x();
            let v2 = v1.wrapping_add(0x1B) as u16;
            let v3 = m.ram(v2);
            let v4 = v3 & 0x07;
            if v4 != 0x00 {
                m.set_a(v4);
                m.set_carry(false);
                m.set_result(v4);
                return m.rts(t + 17);
            }
            let v5 = m.ram(v2);
            m.set_a(v5);
            m.set_result(v5);
            return physics::can_stand_at(m, t + 15, CALLED);
        }
    }
}

/// `$0E87`
pub fn can_stand_at(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 306);
    }
    regions! { m, t, at;
        306 'at_0e87: {
            if m.decimal() {
                return Exit::at(t, 0x0E87);
            }
            let v1 = m.a();
            m.store_low(0x00A4, v1, t + 2);
            m.set_y(v1);
            let v2 = m.x();
            let v3 = m.ram(v2.wrapping_add(0x13) as u16);
            let v4 = v3.wrapping_sub(0x05);
            m.set_a(v4);
            m.set_carry(v3 >= 0x05);
            m.set_overflow(Alu::overflow(v3, 0xFA, true));
            m.set_result(v4);
            m.push_return(0x0E92, t + 17);
            let exit = physics::cell_at(m, t + 19, CALLED);
            if exit.misses(0x0E92) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_0e92;
        }
        307 'at_0e92: {
            if m.decimal() {
                return Exit::at(t, 0x0E92);
            }
            let v1 = m.negative();
            if v1 {
                t += 3;
                break 'at_0e9e;
            }
            let v2 = m.ram(0x00A4);
            m.set_y(v2);
            let v3 = m.x();
            let v4 = m.ram(v3.wrapping_add(0x13) as u16);
            let v5 = v4.wrapping_add(0x04);
            m.set_a(v5);
            m.set_carry(v4 >= 0xFC);
            m.set_overflow(Alu::overflow(v4, 0x04, false));
            m.set_result(v5);
            m.push_return(0x0E9E, t + 17);
            let exit = physics::cell_at(m, t + 19, CALLED);
            if exit.misses(0x0E9E) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_0e9e;
        }
        308 'at_0e9e: {
            let v1 = m.a();
            let v2 = v1 << 1;
            m.set_a(v2);
            m.set_carry(v1 & 0x80 != 0);
            m.set_result(v2);
            return m.rts(t + 8);
        }
    }
}

/// `$0EA0`
pub fn step_forward(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 309);
    }
    regions! { m, t, at;
        309 'at_0ea0: {
            if m.decimal() {
                return Exit::at(t, 0x0EA0);
            }
            let v1 = m.a();
            m.store_low(0x00A7, v1, t + 2);
            let v2 = v1.wrapping_add(0x07);
            m.set_a(v2);
            m.set_carry(v1 >= 0xF9);
            m.set_overflow(Alu::overflow(v1, 0x07, false));
            m.set_result(v2);
            m.push_return(0x0EA8, t + 11);
            let exit = physics::ahead_by(m, t + 13, CALLED);
            if exit.misses(0x0EA8) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_0ea8;
        }
        310 'at_0ea8: {
            let v1 = m.a();
            m.store_low(0x00A3, v1, t + 2);
            m.set_a(0x01);
            m.set_result(0x01);
            m.push_return(0x0EAF, t + 9);
            let exit = physics::cell_at_height(m, t + 11, CALLED);
            if exit.misses(0x0EAF) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_0eaf;
        }
        311 'at_0eaf: {
            let v1 = m.a();
            let v2 = v1 & 0x02;
            if v2 != 0x00 {
                t += 5;
                m.set_a(v2);
                m.set_result(v2);
                break 'at_0ec5;
            }
            m.set_a(0x0C);
            m.set_result(0x0C);
            m.push_return(0x0EB8, t + 10);
            let exit = physics::cell_at_height(m, t + 12, CALLED);
            if exit.misses(0x0EB8) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_0eb8;
        }
        312 'at_0eb8: {
            let v1 = m.a();
            let v2 = v1 & 0x02;
            if v2 != 0x00 {
                t += 5;
                m.set_a(v2);
                m.set_result(v2);
                break 'at_0ec5;
            }
            let v3 = m.ram(0x00A7);
            m.set_a(v3);
            m.set_result(v3);
            m.push_return(0x0EC1, t + 11);
            let exit = physics::ahead_by(m, t + 13, CALLED);
            if exit.misses(0x0EC1) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_0ec1;
        }
        313 'at_0ec1: {
            let v1 = m.x();
            let v2 = m.a();
            m.store_low(v1.wrapping_add(0x13) as u16, v2, t + 3);
            m.set_carry(false);
            return m.rts(t + 12);
        }
        314 'at_0ec5: {
            m.set_carry(true);
            return m.rts(t + 8);
        }
    }
}

/// `$0EC7`
pub fn rise_by(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    regions! { m, t, at;
        315 'at_0ec7: {
            if m.decimal() {
                return Exit::at(t, 0x0EC7);
            }
            'at_0ed4: {
                'at_0ed2: {
                    let v1 = m.a();
                    let v2 = m.x();
                    let v3 = m.ram(v2.wrapping_add(0x1B) as u16);
                    m.set_overflow(Alu::overflow(!v1, v3, true));
                    if v3 < v1 {
                        t += 11;
                        let v4 = v3 >= v1;
                        m.set_carry(v4);
                        break 'at_0ed2;
                    }
                    let v5 = v3.wrapping_sub(v1);
                    let v6 = v5 >= 0x18;
                    m.set_carry(v6);
                    if !v6 {
                        t += 14;
                        break 'at_0ed2;
                    }
                    t += 15;
                    m.set_a(v5);
                    m.set_result(v5.wrapping_sub(0x18));
                    break 'at_0ed4;
                }
                m.set_a(0x18);
                m.set_result(0x18);
                t += 2;
                break 'at_0ed4;
            }
            let v7 = m.x();
            let v8 = m.a();
            m.store_low(v7.wrapping_add(0x1B) as u16, v8, t + 3);
            return m.rts(t + 10);
        }
    }
}

/// `$0ED7`
pub fn fall_by(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 316);
    }
    regions! { m, t, at;
        316 'at_0ed7: {
            if m.decimal() {
                return Exit::at(t, 0x0ED7);
            }
            let v1 = m.x();
            let v2 = v1.wrapping_add(0x1B) as u16;
            let v3 = m.ram(v2);
            let v4 = m.a();
            m.set_overflow(Alu::overflow(v4, v3, false));
            let v5 = v4.wrapping_add(v3);
            m.store_low(0x00A7, v5, t + 8);
            let v6 = v5 & 0xF8;
            m.set_a(v6);
            let v7 = m.ram(v2);
            let v8 = v6 >= v7;
            m.set_carry(v8);
            m.set_result(v6.wrapping_sub(v7));
            if v6 == v7 {
                t += 18;
                break 'at_0eee;
            }
            if !v8 {
                t += 20;
                break 'at_0eee;
            }
            m.push_return(0x0EE7, t + 23);
            let exit = physics::can_stand_at(m, t + 25, CALLED);
            if exit.misses(0x0EE7) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_0ee7;
        }
        317 'at_0ee7: {
            let v1 = m.carry();
            if !v1 {
                t += 3;
                break 'at_0eee;
            }
            let v2 = m.ram(0x00A4);
            m.set_a(v2);
            m.set_result(v2);
            let v3 = m.x();
            m.store_low(v3.wrapping_add(0x1B) as u16, v2, t + 8);
            return m.rts(t + 15);
        }
        318 'at_0eee: {
            'at_0ef7: {
                let v1 = m.ram(0x00A7);
                if v1 < 0xDC {
                    t += 8;
                    m.set_a(v1);
                    let v2 = v1 >= 0xDC;
                    m.set_carry(v2);
                    m.set_result(v1.wrapping_sub(0xDC));
                    break 'at_0ef7;
                }
                m.set_a(0x00);
                m.set_result(0x00);
                m.set_carry(false);
                t += 11;
                break 'at_0ef7;
            }
            let v3 = m.x();
            let v4 = m.a();
            m.store_low(v3.wrapping_add(0x1B) as u16, v4, t + 3);
            return m.rts(t + 10);
        }
    }
}

/// `$0EFA`
pub fn probe_from_actor(m: &mut C64, t: Tick, mut at: RegionId) -> Exit {
    regions! { m, t, at;
        319 'at_0efa: {
            let v1 = m.a();
            m.store_low(0x00A5, v1, t + 2);
            let v2 = m.x();
            let v3 = m.ram(v2.wrapping_add(0x13) as u16);
            m.store_low(0x00A3, v3, t + 9);
            let v4 = m.ram(v2.wrapping_add(0x1B) as u16);
            m.set_a(v4);
            m.set_result(v4);
            m.store_low(0x00A4, v4, t + 16);
            return m.rts(t + 23);
        }
    }
}

/// `$0F05`
pub fn is_near(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    regions! { m, t, at;
        320 'at_0f05: {
            if m.decimal() {
                return Exit::at(t, 0x0F05);
            }
            'at_0f24: {
                'at_0f11: {
                    let v1 = m.y();
                    t += Alu::crossing(0x001B, v1);
                    let v2 = m.ram((v1 as u16).wrapping_add(0x001B));
                    let v3 = m.ram(0x00A4);
                    if v2 < v3 {
                        t += 15;
                        let v4 = v2.wrapping_sub(v3);
                        let v5 = v2 >= v3;
                        m.set_a(0x00_u8.wrapping_sub(v4).wrapping_add(v5 as u8));
                        m.set_overflow(Alu::overflow(!v4, 0x01, v5));
                        break 'at_0f11;
                    }
                    t += 12;
                    let v6 = v2.wrapping_sub(v3);
                    m.set_a(v6);
                    m.set_overflow(Alu::overflow(v2, !v3, true));
                    break 'at_0f11;
                }
                let v7 = m.a();
                m.store_low(0x00A6, v7, t + 2);
                let v8 = m.ram(0x00A5);
                let v9 = v8 < v7;
                if v9 {
                    m.set_a(v8);
                    let v10 = v8 >= v7;
                    m.set_carry(v10);
                    m.set_result(v8.wrapping_sub(v7));
                    return m.rts(t + 18);
                }
                let v11 = m.y();
                t += Alu::crossing(0x0013, v11);
                let v12 = m.ram((v11 as u16).wrapping_add(0x0013));
                let v13 = m.ram(0x00A3);
                let v14 = v8 >= v7;
                let v15 = Alu::sbc_carry(v12, v13, v14);
                if !v15 {
                    let v16 = v12.wrapping_sub(v13).wrapping_sub(v9 as u8);
                    m.set_overflow(Alu::overflow(!v16, 0x01, v15));
                    t += 24;
                    m.set_a(0x00_u8.wrapping_sub(v16).wrapping_add(v15 as u8));
                    break 'at_0f24;
                }
                t += 21;
                let v17 = v12.wrapping_sub(v13).wrapping_sub(v9 as u8);
                m.set_a(v17);
                m.set_overflow(Alu::overflow(v12, !v13, v14));
                break 'at_0f24;
            }
            let v18 = m.a();
            m.store_low(0x00A6, v18, t + 2);
            let v19 = m.ram(0x00A5);
            m.set_a(v19);
            m.set_carry(v19 >= v18);
            m.set_result(v19.wrapping_sub(v18));
            return m.rts(t + 15);
        }
    }
}

/// `$0F2B`
pub fn find_player_near(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 321);
    }
    regions! { m, t, at;
        321 'at_0f2b: {
            m.set_y(0x01);
            m.set_result(0x01);
            t += 2;
            break 'at_0f2d;
        }
        322..=324 'at_0f2d: { regions! { m, t, at, 'again_0f2d;
            322 'at_0f2d: {
                let v1 = m.y();
                t += Alu::crossing(0x0003, v1);
                let v2 = m.ram((v1 as u16).wrapping_add(0x0003));
                m.set_a(v2);
                m.set_carry(v2 >= 0x02);
                m.set_result(v2.wrapping_sub(0x02));
                if v2 != 0x02 {
                    t += 9;
                    break 'at_0f39;
                }
                m.push_return(0x0F37, t + 12);
                let exit = physics::is_near(m, t + 14, CALLED);
                if exit.misses(0x0F37) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_0f37;
            }
            323 'at_0f37: {
                let v1 = m.carry();
                if v1 {
                    return m.rts(t + 9);
                }
                t += 2;
                break 'at_0f39;
            }
            324 'at_0f39: {
                let v1 = m.y();
                let v2 = v1.wrapping_sub(0x01);
                m.set_y(v2);
                m.set_result(v2);
                if v2 & 0x80 == 0 {
                    t += 5;
                    continue 'again_0f2d;
                }
                m.set_carry(false);
                return m.rts(t + 12);
            }
        }}
    }
}
