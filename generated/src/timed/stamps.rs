//! Timed code. To change the game, edit `src/game`.

use super::prelude::*;

/// `$1E7C`
pub fn forget_stamps(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    regions! { m, t, at;
        488 'at_1e7c: {
            m.set_x(0x01);
            m.set_result(0x01);
            t += 2;
            break 'at_1e7e;
        }
        489 'at_1e7e: {
            'round: loop {
                let v1 = m.x();
                t += Alu::crossing(0x1E74, v1);
                let v2 = v1 as u16;
                let v3 = m.ram(v2.wrapping_add(0x1E74));
                m.store(v2.wrapping_add(0x040B), v3, t + 8);
                t += Alu::crossing(0x1E76, v1);
                let v4 = m.ram(v2.wrapping_add(0x1E76));
                m.store(v2.wrapping_add(0x046D), v4, t + 17);
                let v5 = v1.wrapping_sub(0x01);
                m.set_x(v5);
                if v5 & 0x80 != 0 {
                    t += 22;
                    m.set_a(v4);
                    m.set_result(v5);
                    break 'at_1e8d;
                }
                t += 23;
                if m.has_room(t, 25) {
                    continue 'round;
                }
                m.set_a(v4);
                m.set_result(v5);
                return Exit::before(t, 489);
            }
        }
        490 'at_1e8d: {
            m.set_a(0x00);
            m.set_result(0x00);
            m.store_low(0x00C9, 0x00, t + 4);
            return m.rts(t + 11);
        }
    }
}

/// `$1E92`
pub fn show_stamps(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 491);
    }
    regions! { m, t, at;
        491 'at_1e92: {
            let v1 = m.ram(0x00C1);
            t += Alu::crossing(0x1E70, v1);
            let v2 = m.ram((v1 as u16).wrapping_add(0x1E70));
            if m.write_chip(0xD018, v2, t + 10, 0x1E9A) {
                m.set_a(v2);
                m.set_x(v1);
                m.set_result(v2);
                return Exit::at(t + 11, 0x1E9A);
            }
            let v3 = v1 ^ 0x01;
            m.store_low(0x00C1, v3, t + 17);
            m.set_x(v3);
            t += Alu::crossing(0x1E7A, v3);
            let v4 = m.ram((v3 as u16).wrapping_add(0x1E7A));
            m.store_low(0x00C8, v4, t + 26);
            m.store_low(0x00C9, 0x0C, t + 31);
            m.set_a(0x5F);
            m.set_y(0x05);
            m.set_result(0x5F);
            m.push_return(0x1EB0, t + 40);
            let exit = stamps::paint_tints(m, t + 42, CALLED);
            if exit.misses(0x1EB0) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_1eb0;
        }
        492 'at_1eb0: {
            let v1 = m.ram(0x00C1);
            m.set_x(v1 ^ 0x01);
            m.set_a(0x0F);
            m.set_y(0x05);
            m.set_result(0x0F);
            m.push_return(0x1EBC, t + 15);
            let exit = stamps::paint_tints(m, t + 17, CALLED);
            if exit.misses(0x1EBC) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_1ebc;
        }
        493 'at_1ebc: {
            let v1 = m.ram(0x00C1);
            m.set_x(v1);
            t += Alu::crossing(0x1E76, v1);
            let v2 = v1 as u16;
            let v3 = m.ram(v2.wrapping_add(0x1E76));
            m.set_a(v3);
            m.set_result(v3);
            m.store(v2.wrapping_add(0x046D), v3, t + 11);
            return stamps::erase_stamps(m, t + 15, CALLED);
        }
    }
}

/// `$1EC7`
pub fn paint_tints(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 494);
    }
    regions! { m, t, at;
        494 'at_1ec7: {
            let v1 = m.a();
            m.store(0x1EE5, v1, t + 3);
            let v2 = m.y();
            m.store(0x1EE6, v2, t + 7);
            let v3 = m.x();
            t += Alu::crossing(0x046D, v3);
            let v4 = v3 as u16;
            let v5 = m.ram(v4.wrapping_add(0x046D));
            m.store_low(0x00B2, v5, t + 14);
            t += Alu::crossing(0x1E76, v3);
            let v6 = m.ram(v4.wrapping_add(0x1E76));
            m.set_a(v6);
            m.set_x(v6);
            m.set_y(0x00);
            m.set_result(0x00);
            t += 26;
            break 'at_1eea;
        }
        495 'at_1eea: {
            'round: loop {
                let v1 = m.ram(0x00B2);
                let v2 = m.x();
                if v2 == v1 {
                    let v3 = v2 >= v1;
                    m.set_carry(v3);
                    m.set_result(v2.wrapping_sub(v1));
                    return m.rts(t + 11);
                }
                t += Alu::crossing(0x046F, v2);
                let v4 = v2 as u16;
                let v5 = m.ram(v4.wrapping_add(0x046F));
                m.store_low(0x00C2, v5, t + 12);
                t += Alu::crossing(0x04BF, v2);
                let v6 = m.ram(v4.wrapping_add(0x04BF));
                m.store_low(0x00C3, v6, t + 19);
                let v7 = m.ram(0x1EE5);
                let v8 = m.ram(0x1EE6);
                let v9 = Alu::word(v7, v8);
                t += Alu::crossing(v9, v2);
                let (v10, disturbed) = m.load(v9, v2, t + 23);
                m.set_a(v10);
                if disturbed {
                    let v11 = v2 >= v1;
                    m.set_carry(v11);
                    m.set_result(v10);
                    return Exit::at(t + 24, 0x1EE7);
                }
                let v12 = m.y();
                if m.store_indexed(Alu::word(v5, v6), v12, v10, t + 29, 0x1EE9) {
                    let v13 = v2 >= v1;
                    m.set_carry(v13);
                    m.set_result(v10);
                    return Exit::at(t + 30, 0x1EE9);
                }
                let v14 = v2.wrapping_add(0x01);
                m.set_x(v14);
                t += 32;
                if m.has_room(t, 35) {
                    continue 'round;
                }
                let v15 = v2 >= v1;
                m.set_carry(v15);
                m.set_result(v14);
                return Exit::before(t, 495);
            }
        }
    }
}

/// `$1EEF`
pub fn erase_stamps(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 496);
    }
    regions! { m, t, at;
        496..=499 'at_1eef: { regions! { m, t, at, 'again_1eef;
            496 'at_1eef: {
                let v1 = m.ram(0x00C1);
                m.set_x(v1);
                t += Alu::crossing(0x040B, v1);
                let v2 = v1 as u16;
                let v3 = m.ram(v2.wrapping_add(0x040B));
                m.set_a(v3);
                t += Alu::crossing(0x1E74, v1);
                let v4 = m.ram(v2.wrapping_add(0x1E74));
                m.set_carry(v3 >= v4);
                m.set_result(v3.wrapping_sub(v4));
                if v3 == v4 {
                    return m.rts(t + 21);
                }
                t += 13;
                break 'at_1ef9;
            }
            497 'at_1ef9: {
                let v1 = m.x();
                let v2 = v1 as u16;
                let v3 = v2.wrapping_add(0x040B);
                let v4 = m.ram(v3);
                m.rewrite(v3, v4, v4.wrapping_sub(0x01), t + 6, 0x1EFC);
                let v5 = m.a();
                t += Alu::crossing(0x040C, v5);
                let v6 = v5 as u16;
                let v7 = m.ram(v6.wrapping_add(0x040C));
                m.store_low(0x00C2, v7, t + 15);
                m.store_low(0x00C4, v7, t + 18);
                t += Alu::crossing(0x042C, v5);
                let v8 = v6.wrapping_add(0x042C);
                let v9 = m.ram(v8);
                t += Alu::crossing(0x1E72, v1);
                let v10 = m.ram(v2.wrapping_add(0x1E72));
                m.store_low(0x00C3, v9 | v10, t + 29);
                t += Alu::crossing(0x042C, v5);
                let v11 = m.ram(v8);
                let v12 = v11 | 0xC0;
                m.set_a(v12);
                m.store_low(0x00C5, v12, t + 38);
                t += Alu::crossing(0x044C, v5);
                let v13 = m.ram(v6.wrapping_add(0x044C));
                m.set_x(v13);
                t += Alu::crossing(0x8177, v13);
                let v14 = m.banked((v13 as u16).wrapping_add(0x8177));
                m.set_y(v14);
                m.set_result(v14);
                t += 47;
                break 'at_1f19;
            }
            498 'at_1f19: {
                'round: loop {
                    let v1 = m.y();
                    let v2 = m.ram(0x00C4);
                    let v3 = m.ram(0x00C5);
                    let v4 = Alu::word(v2, v3);
                    t += Alu::crossing(v4, v1);
                    let (v5, disturbed) = m.load(v4, v1, t + 4);
                    if disturbed {
                        m.set_a(v5);
                        m.set_result(v5);
                        return Exit::at(t + 5, 0x1F1B);
                    }
                    let v6 = m.ram(0x00C2);
                    let v7 = m.ram(0x00C3);
                    if m.store_indexed(Alu::word(v6, v7), v1, v5, t + 10, 0x1F1D) {
                        m.set_a(v5);
                        m.set_result(v5);
                        return Exit::at(t + 11, 0x1F1D);
                    }
                    let v8 = m.x();
                    let v9 = v8.wrapping_add(0x01);
                    m.set_x(v9);
                    t += Alu::crossing(0x8177, v9);
                    let v10 = m.banked((v9 as u16).wrapping_add(0x8177));
                    m.set_y(v10);
                    if v10 & 0x80 != 0 {
                        t += 19;
                        m.set_a(v5);
                        m.set_result(v10);
                        break 'at_1f23;
                    }
                    t += 20;
                    if m.has_room(t, 22) {
                        continue 'round;
                    }
                    m.set_a(v5);
                    m.set_result(v10);
                    return Exit::before(t, 498);
                }
            }
            499 'at_1f23: {
                let v1 = m.negative();
                if !v1 {
                    return m.dispatch(t + 2, 0x1F25);
                }
                t += 4;
                continue 'again_1eef;
            }
        }}
    }
}

/// `$1F26`
pub fn draw_stamp(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 500);
    }
    regions! { m, t, at;
        500 'at_1f26: {
            if m.decimal() {
                return Exit::at(t, 0x1F26);
            }
            let v1 = m.a();
            m.store_low(0x00C6, v1, t + 2);
            let v2 = m.ram(0x00A4);
            let v3 = v2 >= 0xC1;
            if v3 {
                m.set_a(v2);
                m.set_carry(v3);
                m.set_result(v2.wrapping_sub(0xC1));
                return m.rts(t + 17);
            }
            let v4 = v2.wrapping_sub(0x0F).wrapping_sub(!v3 as u8);
            m.set_a(v4);
            let v5 = Alu::sbc_carry(v2, 0x0F, v3);
            m.set_carry(v5);
            m.set_overflow(Alu::overflow(v2, 0xF0, v3));
            m.set_result(v4);
            if !v5 {
                return m.rts(t + 21);
            }
            m.push_return(0x1F35, t + 18);
            let exit = stamps::locate_stamp(m, t + 20, CALLED);
            if exit.misses(0x1F35) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_1f35;
        }
        501 'at_1f35: {
            let v1 = m.x();
            t += Alu::crossing(0x8177, v1);
            let v2 = m.banked((v1 as u16).wrapping_add(0x8177));
            m.set_y(v2);
            let v3 = m.ram(0x00B3);
            m.set_a(v3);
            m.set_carry(v3 >= 0x03);
            m.set_result(v3.wrapping_sub(0x03));
            if v3 != 0x03 {
                t += 12;
                break 'at_1f62;
            }
            t += 11;
            break 'at_1f3e;
        }
        502..=505 'at_1f3e: { regions! { m, t, at, 'again_1f3e;
            502 'at_1f3e: {
                let v1 = m.y();
                let v2 = m.ram(0x00C2);
                let v3 = m.ram(0x00C3);
                let v4 = Alu::word(v2, v3);
                t += Alu::crossing(v4, v1);
                let (v5, disturbed) = m.load(v4, v1, t + 4);
                if disturbed {
                    m.set_a(v5);
                    m.set_result(v5);
                    return Exit::at(t + 5, 0x1F40);
                }
                if v5 == 0x00 {
                    let v6 = m.x();
                    t += Alu::crossing(0x8227, v6);
                    let v7 = m.banked((v6 as u16).wrapping_add(0x8227));
                    m.set_a(v7);
                    m.set_result(v7);
                    let v8 = m.ram(0x00C2);
                    let v9 = m.ram(0x00C3);
                    if m.store_indexed(Alu::word(v8, v9), v1, v7, t + 16, 0x1F47) {
                        return Exit::at(t + 17, 0x1F47);
                    }
                    t += 17;
                    break 'at_1f47;
                }
                m.set_a(v5);
                let v10 = v5 >= 0x47;
                if v10 {
                    m.set_carry(v10);
                    m.set_result(v5.wrapping_sub(0x47));
                    m.push_return(0x1F5F, t + 17);
                    let exit = stamps::merge_glyphs(m, t + 19, CALLED);
                    if exit.misses(0x1F5F) {
                        return exit.passed_on();
                    }
                    t = exit.ticks;
                    break 'at_1f5f;
                }
                let v11 = v5 >= 0x05;
                m.set_carry(v11);
                m.set_result(v5.wrapping_sub(0x05));
                if v11 {
                    t += 17;
                    break 'at_1f47;
                }
                m.push_return(0x1F59, t + 20);
                let exit = stamps::cover_cell(m, t + 22, CALLED);
                if exit.misses(0x1F59) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_1f59;
            }
            503 'at_1f59: {
                t += 3;
                break 'at_1f47;
            }
            504 'at_1f5f: {
                t += 3;
                break 'at_1f47;
            }
            505 'at_1f47: {
                let v1 = m.x();
                let v2 = v1.wrapping_add(0x01);
                m.set_x(v2);
                t += Alu::crossing(0x8177, v2);
                let v3 = m.banked((v2 as u16).wrapping_add(0x8177));
                m.set_y(v3);
                m.set_result(v3);
                if v3 & 0x80 != 0 {
                    return m.rts(t + 14);
                }
                t += 9;
                continue 'again_1f3e;
            }
        }}
        506..=507 'at_1f62: { regions! { m, t, at, 'again_1f62;
            506 'at_1f62: {
                'at_1f6c: {
                    let v1 = m.y();
                    let v2 = m.ram(0x00C2);
                    let v3 = m.ram(0x00C3);
                    let v4 = Alu::word(v2, v3);
                    t += Alu::crossing(v4, v1);
                    let (v5, disturbed) = m.load(v4, v1, t + 4);
                    m.set_a(v5);
                    if disturbed {
                        m.set_result(v5);
                        return Exit::at(t + 5, 0x1F64);
                    }
                    let v6 = v5 >= 0x47;
                    if v6 {
                        t += 10;
                        m.set_carry(v6);
                        m.set_result(v5.wrapping_sub(0x47));
                        break 'at_1f6c;
                    }
                    let v7 = v5 >= 0x05;
                    m.set_carry(v7);
                    m.set_result(v5.wrapping_sub(0x05));
                    if !v7 {
                        t += 13;
                        break 'at_1f6c;
                    }
                    t += 14;
                    break 'at_1f6f;
                }
                m.push_return(0x1F6F, t + 4);
                let exit = stamps::cover_cell(m, t + 6, CALLED);
                if exit.misses(0x1F6F) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_1f6f;
            }
            507 'at_1f6f: {
                let v1 = m.x();
                let v2 = v1.wrapping_add(0x01);
                m.set_x(v2);
                t += Alu::crossing(0x8177, v2);
                let v3 = m.banked((v2 as u16).wrapping_add(0x8177));
                m.set_y(v3);
                m.set_result(v3);
                if v3 & 0x80 != 0 {
                    return m.rts(t + 14);
                }
                t += 9;
                continue 'again_1f62;
            }
        }}
    }
}

/// `$1F76`
pub fn locate_stamp(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    regions! { m, t, at;
        508 'at_1f76: {
            if m.decimal() {
                return Exit::at(t, 0x1F76);
            }
            let v1 = m.a();
            let v2 = v1 >> 3;
            m.set_y(v2);
            let v3 = m.ram(0x00C6);
            let v4 = ((v1 & 0x06) << 1) | v3;
            m.store_low(0x00C6, v4, t + 21);
            let v5 = m.ram(0x00A3);
            let v6 = v5 >> 1;
            m.set_x(v6);
            m.store_low(0x00C6, (v6 & 0x03) | v4, t + 36);
            let v7 = m.ram((v2 as u16).wrapping_add(0x217A));
            let v8 = (v5 >> 3).wrapping_sub(0x01);
            let v9 = v8.wrapping_add(v7);
            m.set_a(v9);
            m.set_carry(Alu::adc_carry(v8, v7, false));
            m.set_overflow(Alu::overflow(v8, v7, false));
            m.set_result(v9);
            m.store_low(0x00C2, v9, t + 55);
            t += 56;
            break 'at_1f99;
        }
        509 'at_1f99: {
            if m.decimal() {
                return Exit::at(t, 0x1F99);
            }
            let v1 = m.a();
            m.store_low(0x00C4, v1, t + 2);
            let v2 = m.y();
            t += Alu::crossing(0x2193, v2);
            let v3 = m.ram((v2 as u16).wrapping_add(0x2193));
            let v4 = m.carry();
            m.set_carry(Alu::adc_carry(v3, 0x00, v4));
            m.set_overflow(Alu::overflow(v3, 0x00, v4));
            let v5 = m.ram(0x00C1);
            t += Alu::crossing(0x040B, v5);
            let v6 = v5 as u16;
            let v7 = v6.wrapping_add(0x040B);
            let v8 = m.ram(v7);
            m.set_y(v8);
            let v9 = m.ram(v7);
            m.rewrite(v7, v9, v9.wrapping_add(0x01), t + 22, 0x1FA8);
            let v10 = v8 as u16;
            let v11 = v10.wrapping_add(0x042D);
            let v12 = v3.wrapping_add(v4 as u8);
            m.store(v11, v12, t + 27);
            t += Alu::crossing(0x1E72, v5);
            let v13 = m.ram(v6.wrapping_add(0x1E72));
            m.store_low(0x00C3, v12 | v13, t + 34);
            t += Alu::crossing(0x042D, v8);
            let v14 = m.ram(v11);
            m.store_low(0x00C5, v14 | 0xC4, t + 43);
            let v15 = m.ram(0x00C2);
            m.set_a(v15);
            m.store(v10.wrapping_add(0x040D), v15, t + 51);
            let v16 = m.ram(0x00C6);
            m.set_x(v16);
            m.set_result(v16);
            t += 55;
            break 'at_1fbe;
        }
        510 'at_1fbe: {
            let v1 = m.x();
            t += Alu::crossing(0x8107, v1);
            let v2 = m.banked((v1 as u16).wrapping_add(0x8107));
            m.set_a(v2);
            let v3 = m.y();
            m.store((v3 as u16).wrapping_add(0x044D), v2, t + 8);
            m.set_x(v2);
            m.set_result(v2);
            return m.rts(t + 17);
        }
    }
}

/// `$1FC6`
pub fn cover_cell(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    regions! { m, t, at;
        511 'at_1fc6: {
            let v1 = m.x();
            t += Alu::crossing(0x8227, v1);
            let v2 = m.banked((v1 as u16).wrapping_add(0x8227));
            let v3 = m.y();
            let v4 = m.ram(0x00C2);
            let v5 = m.ram(0x00C3);
            if m.store_indexed(Alu::word(v4, v5), v3, v2, t + 9, 0x1FCB) {
                m.set_a(v2);
                m.set_result(v2);
                return Exit::at(t + 10, 0x1FCB);
            }
            m.store_low(0x00C6, v1, t + 12);
            let v6 = m.ram(0x00C1);
            m.set_x(v6);
            t += Alu::crossing(0x046D, v6);
            let v7 = v6 as u16;
            let v8 = m.ram(v7.wrapping_add(0x046D));
            m.set_a(v8);
            t += Alu::crossing(0x1E78, v6);
            let v9 = m.ram(v7.wrapping_add(0x1E78));
            m.set_carry(v8 >= v9);
            m.set_result(v8.wrapping_sub(v9));
            if v8 != v9 {
                t += 26;
                break 'at_1fd7;
            }
            t += 27;
            break 'at_1ff7;
        }
        512 'at_1fd7: {
            if m.decimal() {
                return Exit::at(t, 0x1FD7);
            }
            let v1 = m.x();
            let v2 = (v1 as u16).wrapping_add(0x046D);
            let v3 = m.ram(v2);
            m.rewrite(v2, v3, v3.wrapping_add(0x01), t + 6, 0x1FDA);
            let v4 = m.a();
            m.set_x(v4);
            let v5 = m.y();
            let v6 = m.ram(0x00C4);
            let v7 = m.ram(0x00C5);
            let v8 = Alu::word(v6, v7);
            t += Alu::crossing(v8, v5);
            let (v9, disturbed) = m.load(v8, v5, t + 13);
            if disturbed {
                m.set_a(v9);
                m.set_result(v9);
                return Exit::at(t + 14, 0x1FDD);
            }
            let v10 = v4 as u16;
            m.store(v10.wrapping_add(0x055F), v9, t + 18);
            let v11 = m.ram(0x00B3);
            m.store(v10.wrapping_add(0x050F), v11, t + 26);
            let v12 = m.ram(0x00C2);
            m.store(v10.wrapping_add(0x046F), v5.wrapping_add(v12), t + 38);
            let v13 = m.ram(0x00C3);
            let v14 = Alu::adc_carry(v5, v12, false);
            m.set_carry(Alu::adc_carry(v13, 0x00, v14));
            m.set_overflow(Alu::overflow(v13, 0x00, v14));
            let v15 = (v13.wrapping_add(v14 as u8) & 0x03) | 0xD8;
            m.set_a(v15);
            m.set_result(v15);
            m.store(v10.wrapping_add(0x04BF), v15, t + 52);
            t += 53;
            break 'at_1ff7;
        }
        513 'at_1ff7: {
            let v1 = m.ram(0x00C6);
            m.set_x(v1);
            m.set_result(v1);
            return m.rts(t + 9);
        }
    }
}

/// `$1FFA`
pub fn merge_glyphs(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    regions! { m, t, at;
        514 'at_1ffa: {
            let v1 = m.y();
            m.store_low(0x00C7, v1, t + 2);
            let (v2, _) = m.read_chip(0xD012, 0x00, t + 6);
            let v3 = m.ram(0x00CA);
            let v4 = v2 >= v3;
            m.set_carry(v4);
            if v4 {
                m.set_y(v2);
                m.set_result(v2.wrapping_sub(v3));
                return m.rts(t + 19);
            }
            let v5 = m.ram(0x00C9);
            m.set_y(v5);
            m.set_result(v5);
            if v5 == 0x00 {
                return m.rts(t + 24);
            }
            t += 17;
            break 'at_2007;
        }
        515 'at_2007: {
            let v1 = m.ram(0x00C9);
            m.rewrite_low(0x00C9, v1, v1.wrapping_sub(0x01), t + 4);
            let v2 = m.a();
            t += Alu::crossing(0x82D7, v2);
            let v3 = v2 as u16;
            let v4 = m.banked(v3.wrapping_add(0x82D7));
            m.store(0x203D, v4, t + 14);
            t += Alu::crossing(0x83D7, v2);
            let v5 = m.banked(v3.wrapping_add(0x83D7));
            m.store(0x203E, v5, t + 22);
            let v6 = m.x();
            t += Alu::crossing(0x8227, v6);
            let v7 = m.banked((v6 as u16).wrapping_add(0x8227));
            t += Alu::crossing(0x82D7, v7);
            let v8 = v7 as u16;
            let v9 = m.banked(v8.wrapping_add(0x82D7));
            m.store(0x2040, v9, t + 34);
            t += Alu::crossing(0x83D7, v7);
            let v10 = m.banked(v8.wrapping_add(0x83D7));
            m.store(0x2041, v10, t + 42);
            let v11 = m.ram(0x00C8);
            m.set_y(v11);
            let v12 = m.ram(0x00C8);
            m.rewrite_low(0x00C8, v12, v12.wrapping_add(0x01), t + 50);
            t += Alu::crossing(0x82D7, v11);
            let v13 = m.banked((v11 as u16).wrapping_add(0x82D7));
            m.set_a(v13);
            m.set_result(v13);
            t += 55;
            break 'at_202c;
        }
        516 'at_202c: {
            let v1 = m.a();
            m.store(0x2043, v1, t + 3);
            let v2 = m.y();
            t += Alu::crossing(0x83D7, v2);
            let v3 = m.banked((v2 as u16).wrapping_add(0x83D7));
            m.store(0x2044, v3, t + 11);
            m.set_a(v2);
            let v4 = m.ram(0x00C7);
            let v5 = m.ram(0x00C2);
            let v6 = m.ram(0x00C3);
            if m.store_indexed(Alu::word(v5, v6), v4, v2, t + 22, 0x203A) {
                m.set_y(v4);
                m.set_result(v4);
                return Exit::at(t + 23, 0x203A);
            }
            m.set_y(0x07);
            m.set_result(0x07);
            t += 25;
            break 'at_203c;
        }
        517 'at_203c: {
            'round: loop {
                let v1 = m.ram(0x203D);
                let v2 = m.ram(0x203E);
                let v3 = m.y();
                let v4 = Alu::word(v1, v2);
                t += Alu::crossing(v4, v3);
                let (v5, disturbed) = m.load(v4, v3, t + 3);
                if disturbed {
                    m.set_a(v5);
                    m.set_result(v5);
                    return Exit::at(t + 4, 0x203F);
                }
                let v6 = m.ram(0x2040);
                let v7 = m.ram(0x2041);
                let v8 = Alu::word(v6, v7);
                t += Alu::crossing(v8, v3);
                let (v9, disturbed) = m.load(v8, v3, t + 7);
                if disturbed {
                    let v10 = v5 | v9;
                    m.set_a(v10);
                    m.set_result(v10);
                    return Exit::at(t + 8, 0x2042);
                }
                let v11 = m.ram(0x2043);
                let v12 = m.ram(0x2044);
                let v13 = v5 | v9;
                if m.store_indexed(Alu::word(v11, v12), v3, v13, t + 12, 0x2045) {
                    m.set_a(v13);
                    m.set_result(v13);
                    return Exit::at(t + 13, 0x2045);
                }
                let v14 = v3.wrapping_sub(0x01);
                m.set_y(v14);
                if v14 & 0x80 != 0 {
                    m.set_a(v13);
                    m.set_result(v14);
                    return m.rts(t + 23);
                }
                t += 18;
                if m.has_room(t, 25) {
                    continue 'round;
                }
                m.set_a(v13);
                m.set_result(v14);
                return Exit::before(t, 517);
            }
        }
    }
}
