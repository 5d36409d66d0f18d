//! Timed code. To change the game, edit `src/game`.

use super::prelude::*;

/// `$0CF6`
pub fn set_up_controls(m: &mut C64, t: Tick, mut at: RegionId) -> Exit {
    regions! { m, t, at;
        89 'at_0cf6: {
            m.set_a(0x00);
            m.set_result(0x00);
            if m.write_chip(0xDC02, 0x00, t + 5, 0x0CFB) {
                return Exit::at(t + 6, 0x0CFB);
            }
            if m.write_chip(0xDC03, 0x00, t + 9, 0x0CFE) {
                return Exit::at(t + 10, 0x0CFE);
            }
            return m.rts(t + 16);
        }
    }
}

/// `$0CFF`
pub fn read_controls(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 90);
    }
    regions! { m, t, at;
        90 'at_0cff: {
            m.set_x(0x01);
            m.set_result(0x01);
            t += 2;
            break 'at_0d01;
        }
        91 'at_0d01: {
            'round: loop {
                let v1 = m.x();
                let (v2, _) = m.read_chip(0xDC00, v1, t + 3);
                let v3 = v1.wrapping_add(0x93) as u16;
                let v4 = (v2 & 0x1F) ^ 0x1F;
                m.store_low(v3, v4, t + 11);
                t += Alu::crossing(0x0202, v1);
                let v5 = v1 as u16;
                let v6 = v5.wrapping_add(0x0202);
                let v7 = m.ram(v6);
                let v8 = m.ram(v3);
                let v9 = v4 & 0x10;
                m.store(v5.wrapping_add(0x0204), (v9 ^ v7) & v8, t + 28);
                m.store(v6, v9, t + 35);
                let v10 = v1.wrapping_sub(0x01);
                m.set_x(v10);
                if v10 & 0x80 != 0 {
                    t += 40;
                    m.set_a(v9);
                    m.set_y(v9);
                    m.set_result(v10);
                    break 'at_0d1c;
                }
                t += 41;
                if m.has_room(t, 43) {
                    continue 'round;
                }
                m.set_a(v9);
                m.set_y(v9);
                m.set_result(v10);
                return Exit::before(t, 91);
            }
        }
        92 'at_0d1c: {
            let v1 = m.ram(0x0D1C);
            if v1 == 0x2C {
                let v2 = m.ram(0x0D3D);
                let v3 = m.a();
                m.set_overflow(v2 & 0x40 != 0);
                let v4 = v3 & v2;
                m.set_negative_and_zero(v2 & 0x80 != 0, v4 == 0x00);
                return m.rts(t + 10);
            }
            if v1 == 0x4C {
                return controls::autopilot(m, t + 3, CALLED);
            }
            return Exit::at(t, 0x0D1C);
        }
    }
}

/// `$0D20`
pub fn is_fire_pressed(m: &mut C64, t: Tick, mut at: RegionId) -> Exit {
    regions! { m, t, at;
        93 'at_0d20: {
            let v1 = m.ram(0x0204);
            let v2 = m.ram(0x0205);
            let v3 = v1 | v2;
            m.set_a(v3);
            m.set_carry(v3 != 0x00);
            m.set_result(v3.wrapping_sub(0x01));
            return m.rts(t + 16);
        }
    }
}

/// `$0D29`
pub fn engage_autopilot(m: &mut C64, t: Tick, mut at: RegionId) -> Exit {
    regions! { m, t, at;
        94 'at_0d29: {
            m.set_a(0x4C);
            m.set_result(0x4C);
            m.store(0x0D1C, 0x4C, t + 5);
            m.store(0x0207, 0x4C, t + 9);
            return m.rts(t + 16);
        }
    }
}

/// `$0D32`
pub fn release_autopilot(m: &mut C64, t: Tick, mut at: RegionId) -> Exit {
    regions! { m, t, at;
        95 'at_0d32: {
            m.store(0x0D1C, 0x2C, t + 5);
            m.set_a(0x00);
            m.set_result(0x00);
            m.store(0x0207, 0x00, t + 11);
            return m.rts(t + 18);
        }
    }
}

/// `$0D3D`
pub fn autopilot(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 96);
    }
    regions! { m, t, at;
        96 'at_0d3d: {
            m.set_x(0x01);
            m.set_result(0x01);
            t += 2;
            break 'at_0d3f;
        }
        97..=100 'at_0d3f: { regions! { m, t, at, 'again_0d3f;
            97 'at_0d3f: {
                let v1 = m.ram(0x00A2);
                m.set_a(v1);
                m.set_result(v1);
                if v1 != 0x00 {
                    m.push_return(0x0D46, t + 9);
                    let exit = controls::steer_under_meteor(m, t + 11, CALLED);
                    if exit.misses(0x0D46) {
                        return exit.passed_on();
                    }
                    t = exit.ticks;
                    break 'at_0d46;
                }
                m.push_return(0x0D4C, t + 10);
                let exit = controls::choose_quarry(m, t + 12, CALLED);
                if exit.misses(0x0D4C) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_0d4c;
            }
            98 'at_0d46: {
                t += 3;
                break 'at_0d53;
            }
            99 'at_0d4c: {
                m.set_a(0x00);
                m.set_result(0x00);
                let v1 = m.carry();
                if !v1 {
                    t += 5;
                    break 'at_0d53;
                }
                m.push_return(0x0D53, t + 8);
                let exit = controls::steer_to_quarry(m, t + 10, CALLED);
                if exit.misses(0x0D53) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_0d53;
            }
            100 'at_0d53: {
                let v1 = m.x();
                let v2 = m.a();
                m.store_low(v1.wrapping_add(0x93) as u16, v2, t + 3);
                let v3 = v1.wrapping_sub(0x01);
                m.set_x(v3);
                m.set_result(v3);
                if v3 & 0x80 != 0 {
                    return m.rts(t + 14);
                }
                t += 9;
                continue 'again_0d3f;
            }
        }}
    }
}

/// `$0D59`
pub fn choose_quarry(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 101);
    }
    regions! { m, t, at;
        101 'at_0d59: {
            m.set_a(0xFF);
            m.store_low(0x00A5, 0xFF, t + 4);
            m.store_low(0x00B2, 0xFF, t + 7);
            m.set_y(0x07);
            m.set_result(0x07);
            t += 10;
            break 'at_0d61;
        }
        102..=104 'at_0d61: { regions! { m, t, at, 'again_0d61;
            102 'at_0d61: {
                'at_0d74: {
                    let v1 = m.y();
                    t += Alu::crossing(0x0003, v1);
                    let v2 = v1 as u16;
                    let v3 = m.ram(v2.wrapping_add(0x0003));
                    if v3 < 0x02 {
                        t += 9;
                        m.set_a(v3);
                        let v4 = v3 >= 0x02;
                        m.set_carry(v4);
                        m.set_result(v3.wrapping_sub(0x02));
                        break 'at_0d84;
                    }
                    let v5 = v3 >= 0x06;
                    m.set_carry(v5);
                    if v5 {
                        t += 13;
                        m.set_a(v3);
                        m.set_result(v3.wrapping_sub(0x06));
                        break 'at_0d84;
                    }
                    let v6 = m.x();
                    t += Alu::crossing(0x004B, v1);
                    let v7 = m.ram(v2.wrapping_add(0x004B));
                    if v6 != v7 {
                        m.set_a(0x28);
                        m.set_result(0x28);
                        t += 22;
                        break 'at_0d74;
                    }
                    t += 21;
                    let v8 = v6 ^ v7;
                    m.set_a(v8);
                    m.set_result(v8);
                    break 'at_0d74;
                }
                let v9 = m.a();
                m.store_low(0x00A6, v9, t + 2);
                m.push_return(0x0D79, t + 7);
                let exit = controls::height_between(m, t + 9, CALLED);
                if exit.misses(0x0D79) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_0d79;
            }
            103 'at_0d79: {
                if m.decimal() {
                    return Exit::at(t, 0x0D79);
                }
                let v1 = m.ram(0x00A6);
                let v2 = m.a();
                let v3 = v2.wrapping_add(v1);
                m.set_a(v3);
                m.set_overflow(Alu::overflow(v2, v1, false));
                let v4 = m.ram(0x00A5);
                let v5 = v3 >= v4;
                m.set_carry(v5);
                m.set_result(v3.wrapping_sub(v4));
                if v5 {
                    t += 11;
                    break 'at_0d84;
                }
                m.store_low(0x00A5, v3, t + 12);
                let v6 = m.y();
                m.store_low(0x00B2, v6, t + 15);
                t += 16;
                break 'at_0d84;
            }
            104 'at_0d84: {
                let v1 = m.y();
                let v2 = v1.wrapping_sub(0x01);
                let v3 = v2 >= 0x02;
                if v3 {
                    t += 7;
                    m.set_y(v2);
                    m.set_carry(v3);
                    m.set_result(v1.wrapping_sub(0x03));
                    continue 'again_0d61;
                }
                let v4 = m.ram(0x00B2);
                m.set_y(v4);
                m.set_a(0x08);
                let v5 = m.ram(0x00B2);
                m.set_carry(0x08 >= v5);
                m.set_result(0x08_u8.wrapping_sub(v5));
                return m.rts(t + 20);
            }
        }}
    }
}

/// `$0D90`
pub fn height_between(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    regions! { m, t, at;
        105 'at_0d90: {
            if m.decimal() {
                return Exit::at(t, 0x0D90);
            }
            let v1 = m.y();
            t += Alu::crossing(0x001B, v1);
            let v2 = m.ram((v1 as u16).wrapping_add(0x001B));
            let v3 = m.x();
            let v4 = m.ram(v3.wrapping_add(0x1B) as u16);
            let v5 = v2 >= v4;
            m.set_carry(v5);
            m.set_overflow(Alu::overflow(v2, !v4, true));
            if !v5 {
                let v6 = v2.wrapping_sub(v4);
                let v7 = !v6;
                m.set_a(v7);
                m.set_result(v7);
                return m.rts(t + 20);
            }
            let v8 = v2.wrapping_sub(v4);
            m.set_a(v8);
            m.set_result(v8);
            return m.rts(t + 19);
        }
    }
}

/// `$0D9B`
pub fn steer_to_quarry(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 106);
    }
    regions! { m, t, at;
        106 'at_0d9b: {
            if m.decimal() {
                return Exit::at(t, 0x0D9B);
            }
            'at_0dab: {
                m.store_low(0x00B2, 0x08, t + 4);
                let v1 = m.y();
                t += Alu::crossing(0x0013, v1);
                let v2 = m.ram((v1 as u16).wrapping_add(0x0013));
                let v3 = m.x();
                let v4 = m.ram(v3.wrapping_add(0x13) as u16);
                m.set_overflow(Alu::overflow(v2, !v4, true));
                let v5 = v2 >= v4;
                if v5 {
                    t += 18;
                    let v6 = v2.wrapping_sub(v4);
                    m.set_a(v6);
                    m.set_carry(v5);
                    m.set_result(v6);
                    break 'at_0dab;
                }
                let v7 = v2.wrapping_sub(v4);
                m.set_a(!v7);
                m.set_carry(false);
                m.set_negative_and_zero(false, false);
                m.rewrite_low(0x00B2, 0x08, 0x04, t + 23);
                t += 24;
                break 'at_0dab;
            }
            let v8 = m.a();
            m.store_low(0x00A6, v8, t + 2);
            m.push_return(0x0DB0, t + 7);
            let exit = controls::height_between(m, t + 9, CALLED);
            if exit.misses(0x0DB0) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_0db0;
        }
        107 'at_0db0: {
            'at_0df3: {
                'at_0de7: {
                    'at_0de4: {
                        'at_0dbf: {
                            let v1 = m.a();
                            if v1 >= 0x10 {
                                let v2 = m.y();
                                t += Alu::crossing(0x001B, v2);
                                let v3 = m.ram((v2 as u16).wrapping_add(0x001B));
                                let v4 = m.x();
                                let v5 = m.ram(v4.wrapping_add(0x1B) as u16);
                                if v3 < v5 {
                                    t += 17;
                                    m.set_a(0x01);
                                    break 'at_0dbf;
                                }
                                t += 18;
                                m.set_a(0x02);
                                break 'at_0dbf;
                            }
                            let v6 = m.y();
                            t += Alu::crossing(0x0003, v6);
                            let v7 = m.ram((v6 as u16).wrapping_add(0x0003));
                            if v7 != 0x02 {
                                t += 14;
                                break 'at_0de7;
                            }
                            let v8 = m.ram(0x00A6);
                            if v8 >= 0x48 {
                                t += 21;
                                break 'at_0de7;
                            }
                            let v9 = v8 >= 0x24;
                            m.set_carry(v9);
                            if v9 {
                                t += 27;
                                m.set_a(0x10);
                                break 'at_0df3;
                            }
                            let v10 = m.x();
                            let v11 = m.ram(v10.wrapping_add(0x23) as u16);
                            m.set_y(v11);
                            t += Alu::crossing(0x0DF6, v11);
                            let v12 = m.ram((v11 as u16).wrapping_add(0x0DF6));
                            let v13 = m.ram(0x00B2);
                            if v12 == v13 {
                                t += 40;
                                m.set_a(v12 ^ v13);
                                break 'at_0de4;
                            }
                            let v14 = m.ram(0x00B2);
                            t += 42;
                            m.set_a(v14);
                            break 'at_0de4;
                        }
                        let v15 = m.ram(0x00A6);
                        m.set_y(v15);
                        let v16 = v15 >= 0x0E;
                        m.set_carry(v16);
                        if !v16 {
                            m.set_result(v15.wrapping_sub(0x0E));
                            return m.rts(t + 13);
                        }
                        t += 8;
                        break 'at_0df3;
                    }
                    let v17 = m.a();
                    let v18 = v17 | 0x10;
                    m.set_a(v18);
                    m.set_result(v18);
                    return m.rts(t + 8);
                }
                let v19 = m.ram(0x009E);
                let v20 = v19 & 0x7F;
                m.set_carry(v20 != 0x00);
                let v21 = v20 == 0x00;
                if v21 {
                    t += 13;
                    m.set_a(0x01);
                    break 'at_0df3;
                }
                t += 12;
                m.set_a(0x00);
                break 'at_0df3;
            }
            let v22 = m.ram(0x00B2);
            let v23 = m.a();
            let v24 = v23 | v22;
            m.set_a(v24);
            m.set_result(v24);
            return m.rts(t + 9);
        }
    }
}

/// `$0DF8`
pub fn steer_under_meteor(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    regions! { m, t, at;
        108 'at_0df8: {
            let v1 = m.x();
            m.store_low(0x0002, v1, t + 2);
            m.store_low(0x00A4, 0x00, t + 7);
            let v2 = m.ram(v1.wrapping_add(0x13) as u16);
            m.set_a(v2);
            m.set_result(v2);
            m.store_low(0x00A3, v2, t + 14);
            t += 15;
            break 'at_0e02;
        }
        109 'at_0e02: {
            'round: loop {
                'at_0e20: {
                    let v1 = m.x();
                    t += Alu::crossing(0x1C37, v1);
                    let v2 = v1 as u16;
                    let v3 = m.ram(v2.wrapping_add(0x1C37));
                    t += Alu::crossing(0x0278, v3);
                    let v4 = m.ram((v3 as u16).wrapping_add(0x0278));
                    if v4 == 0x00 {
                        t += 11;
                        m.set_a(v4);
                        m.set_y(v3);
                        break 'at_0e20;
                    }
                    if v4 == 0x04 {
                        t += 15;
                        m.set_a(v4);
                        m.set_y(v3);
                        break 'at_0e20;
                    }
                    t += Alu::crossing(0x02E6, v1);
                    let v5 = m.ram(v2.wrapping_add(0x02E6));
                    if v5 >= 0x80 {
                        t += 23;
                        m.set_a(v5);
                        m.set_y(v3);
                        break 'at_0e20;
                    }
                    let v6 = m.ram(0x00A4);
                    if v5 < v6 {
                        t += 28;
                        m.set_a(v5);
                        m.set_y(v3);
                        break 'at_0e20;
                    }
                    m.store_low(0x00A4, v5, t + 29);
                    t += Alu::crossing(0x02DC, v1);
                    let v7 = m.ram(v2.wrapping_add(0x02DC));
                    m.store_low(0x00A3, v7, t + 36);
                    t += 37;
                    m.set_a(v7);
                    m.set_y(v3);
                    break 'at_0e20;
                }
                let v8 = m.x();
                let v9 = v8.wrapping_add(0x02);
                m.set_x(v9);
                let v10 = v9 >= 0x0A;
                if v10 {
                    t += 8;
                    m.set_carry(v10);
                    let v11 = v8.wrapping_sub(0x08);
                    m.set_result(v11);
                    break 'at_0e26;
                }
                t += 9;
                if m.has_room(t, 50) {
                    continue 'round;
                }
                m.set_carry(v10);
                let v12 = v8.wrapping_sub(0x08);
                m.set_result(v12);
                return Exit::before(t, 109);
            }
        }
        110 'at_0e26: {
            if m.decimal() {
                return Exit::at(t, 0x0E26);
            }
            'at_0e39: {
                let v1 = m.ram(0x0002);
                m.set_x(v1);
                let v2 = m.ram(0x00A4);
                if v2 == 0x00 {
                    m.set_a(v2);
                    m.set_result(v2);
                    return m.rts(t + 15);
                }
                let v3 = m.ram(0x00A3);
                let v4 = m.ram(v1.wrapping_add(0x13) as u16);
                m.set_overflow(Alu::overflow(v3, !v4, true));
                if v3 < v4 {
                    m.set_y(0x04);
                    t += 25;
                    let v5 = v3.wrapping_sub(v4);
                    m.set_a(!v5);
                    break 'at_0e39;
                }
                t += 22;
                let v6 = v3.wrapping_sub(v4);
                m.set_a(v6);
                m.set_y(0x08);
                break 'at_0e39;
            }
            let v7 = m.a();
            let v8 = v7 >= 0x0E;
            m.set_carry(v8);
            let v9 = m.y();
            if !v8 {
                m.set_a(0x10);
                m.set_result(0x10);
                return m.rts(t + 14);
            }
            m.set_a(v9);
            m.set_result(v9);
            return m.rts(t + 13);
        }
    }
}
