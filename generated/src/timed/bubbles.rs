//! Timed code. To change the game, edit `src/game`.

use super::prelude::*;

/// `$1716`
pub fn clear_bubbles(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    regions! { m, t, at;
        60 'at_1716: {
            m.set_a(0x00);
            m.set_x(0x09);
            m.set_result(0x09);
            t += 4;
            break 'at_171a;
        }
        61 'at_171a: {
            'round: loop {
                let v1 = m.x();
                let v2 = m.a();
                m.store((v1 as u16).wrapping_add(0x0245), v2, t + 4);
                let v3 = v1.wrapping_sub(0x01);
                m.set_x(v3);
                if v3 & 0x80 != 0 {
                    m.set_result(v3);
                    return m.rts(t + 15);
                }
                t += 10;
                if m.has_room(t, 15) {
                    continue 'round;
                }
                m.set_result(v3);
                return Exit::before(t, 61);
            }
        }
    }
}

/// `$1721`
pub fn blow_bubble(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 62);
    }
    regions! { m, t, at;
        62 'at_1721: {
            'at_1729: {
                let v1 = m.ram(0x0277);
                let v2 = v1.wrapping_sub(0x01);
                if v2 & 0x80 == 0 {
                    t += 9;
                    m.set_y(v2);
                    m.set_result(v2);
                    break 'at_1729;
                }
                m.set_y(0x09);
                m.set_result(0x09);
                t += 10;
                break 'at_1729;
            }
            let v3 = m.y();
            m.store(0x0277, v3, t + 3);
            m.push_return(0x172F, t + 8);
            let exit = bubbles::launch_bubble(m, t + 10, CALLED);
            if exit.misses(0x172F) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_172f;
        }
        63 'at_172f: {
            'at_1734: {
                let v1 = m.y();
                let v2 = v1.wrapping_sub(0x01);
                if v2 & 0x80 == 0 {
                    t += 5;
                    m.set_y(v2);
                    break 'at_1734;
                }
                m.set_y(0x09);
                t += 6;
                break 'at_1734;
            }
            let v3 = m.y();
            t += Alu::crossing(0x0245, v3);
            let v4 = v3 as u16;
            let v5 = m.ram(v4.wrapping_add(0x0245));
            if v5 != 0x02 {
                m.set_a(v5);
                m.set_carry(v5 >= 0x02);
                m.set_result(v5.wrapping_sub(0x02));
                return m.rts(t + 15);
            }
            m.set_a(0x03);
            t += Alu::crossing(0x026D, v3);
            let v6 = v4.wrapping_add(0x026D);
            let v7 = m.ram(v6);
            let v8 = 0x03 >= v7;
            m.set_carry(v8);
            m.set_result(0x03_u8.wrapping_sub(v7));
            if v8 {
                return m.rts(t + 23);
            }
            m.store(v6, 0x03, t + 20);
            return m.rts(t + 27);
        }
    }
}

/// `$1746`
pub fn launch_bubble(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 64);
    }
    regions! { m, t, at;
        64 'at_1746: {
            let v1 = m.y();
            m.store((v1 as u16).wrapping_add(0x0245), 0x01, t + 6);
            let v2 = m.x();
            let v3 = m.ram(v2.wrapping_add(0x9B) as u16);
            let v4 = v3 & 0x01 != 0;
            m.set_carry(v4);
            if !v4 {
                t += 18;
                m.set_a(0x08);
                m.set_result(0x08);
                break 'at_1754;
            }
            m.set_a(0x0D);
            m.set_result(0x0D);
            t += 19;
            break 'at_1754;
        }
        65 'at_1754: {
            let v1 = m.y();
            let v2 = m.a();
            let v3 = v1 as u16;
            m.store(v3.wrapping_add(0x026D), v2, t + 4);
            let v4 = m.x();
            let v5 = m.ram(v4.wrapping_add(0x13) as u16);
            m.store(v3.wrapping_add(0x024F), v5 & 0xFE, t + 15);
            let v6 = m.ram(v4.wrapping_add(0x1B) as u16);
            m.store(v3.wrapping_add(0x0259), v6 & 0xFE, t + 26);
            let v7 = m.ram(v4.wrapping_add(0x23) as u16);
            m.store(v3.wrapping_add(0x0263), v7, t + 35);
            m.store_low(v4.wrapping_add(0x73) as u16, 0x12, t + 41);
            m.set_a(0x04);
            m.set_result(0x04);
            return sound::play_effect(m, t + 47, CALLED);
        }
    }
}

/// `$1773`
pub fn run_bubbles(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 66);
    }
    regions! { m, t, at;
        66 'at_1773: {
            m.set_x(0x09);
            m.set_result(0x09);
            t += 2;
            break 'at_1775;
        }
        67..=70 'at_1775: { regions! { m, t, at, 'again_1775;
            67 'at_1775: {
                let v1 = m.x();
                t += Alu::crossing(0x0245, v1);
                let v2 = m.ram((v1 as u16).wrapping_add(0x0245));
                m.set_a(v2);
                m.set_result(v2);
                if v2 == 0x00 {
                    t += 7;
                    break 'at_1786;
                }
                m.store_low(0x00BE, v1, t + 8);
                m.push_return(0x177F, t + 13);
                let exit = bubbles::run_bubble(m, t + 15, CALLED);
                if exit.misses(0x177F) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_177f;
            }
            68 'at_177f: {
                let v1 = m.ram(0x00BE);
                m.set_x(v1);
                m.set_result(v1);
                m.push_return(0x1784, t + 7);
                let exit = bubbles::draw_bubble(m, t + 9, CALLED);
                if exit.misses(0x1784) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_1784;
            }
            69 'at_1784: {
                let v1 = m.ram(0x00BE);
                m.set_x(v1);
                m.set_result(v1);
                t += 3;
                break 'at_1786;
            }
            70 'at_1786: {
                let v1 = m.x();
                let v2 = v1.wrapping_sub(0x01);
                m.set_x(v2);
                m.set_result(v2);
                if v2 & 0x80 != 0 {
                    return m.rts(t + 10);
                }
                t += 5;
                continue 'again_1775;
            }
        }}
    }
}

/// `$178A`
pub fn run_bubble(m: &mut C64, t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 71);
    }
    regions! { m, t, at;
        71 'at_178a: {
            let v1 = m.a();
            let v2 = v1 >= 0x02;
            m.set_carry(v2);
            if !v2 {
                let v3 = v1.wrapping_sub(0x02);
                m.set_result(v3);
                return bubbles::blown_bubble(m, t + 5, CALLED);
            }
            if v1 == 0x02 {
                let v4 = v1.wrapping_sub(0x02);
                m.set_result(v4);
                return bubbles::drifting_bubble(m, t + 7, CALLED);
            }
            let v5 = m.x();
            let v6 = v5 as u16;
            let v7 = v6.wrapping_add(0x026D);
            let v8 = m.ram(v7);
            let v9 = v8.wrapping_sub(0x01);
            m.rewrite(v7, v8, v9, t + 12, 0x1793);
            if v9 != 0x00 {
                m.set_result(v9);
                return m.rts(t + 22);
            }
            m.set_a(0x00);
            m.set_result(0x00);
            m.store(v6.wrapping_add(0x0245), 0x00, t + 21);
            return m.rts(t + 28);
        }
    }
}

/// `$179B`
pub fn blown_bubble(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 72);
    }
    regions! { m, t, at;
        72 'at_179b: {
            if m.decimal() {
                return Exit::at(t, 0x179B);
            }
            let v1 = m.x();
            t += Alu::crossing(0x0259, v1);
            let v2 = v1 as u16;
            let v3 = m.ram(v2.wrapping_add(0x0259));
            let v4 = v3.wrapping_sub(0x08);
            m.store_low(0x00A4, v4, t + 10);
            t += Alu::crossing(0x0263, v1);
            let v5 = m.ram(v2.wrapping_add(0x0263));
            t += Alu::crossing(0x024F, v1);
            let v6 = m.ram(v2.wrapping_add(0x024F));
            t += Alu::crossing(0x18A9, v5);
            let v7 = m.ram((v5 as u16).wrapping_add(0x18A9));
            m.set_a(v6.wrapping_add(v7));
            m.set_carry(Alu::adc_carry(v6, v7, false));
            m.set_overflow(Alu::overflow(v6, v7, false));
            m.set_y(v4);
            m.set_result(v4);
            m.push_return(0x17B2, t + 32);
            let exit = physics::cell_at(m, t + 34, CALLED);
            if exit.misses(0x17B2) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_17b2;
        }
        73 'at_17b2: {
            if m.decimal() {
                return Exit::at(t, 0x17B2);
            }
            'at_17c8: {
                let v1 = m.a();
                let v2 = v1 & 0x02;
                if v2 != 0x00 {
                    t += 5;
                    break 'at_17c8;
                }
                let v3 = m.x();
                t += Alu::crossing(0x0263, v3);
                let v4 = v3 as u16;
                let v5 = m.ram(v4.wrapping_add(0x0263));
                m.set_y(v5);
                t += Alu::crossing(0x024F, v3);
                let v6 = v4.wrapping_add(0x024F);
                let v7 = m.ram(v6);
                t += Alu::crossing(0x18A7, v5);
                let v8 = m.ram((v5 as u16).wrapping_add(0x18A7));
                m.set_carry(Alu::adc_carry(v7, v8, false));
                m.set_overflow(Alu::overflow(v7, v8, false));
                let v9 = v7.wrapping_add(v8);
                m.store(v6, v9, t + 22);
                let v10 = v4.wrapping_add(0x026D);
                let v11 = m.ram(v10);
                let v12 = v11.wrapping_sub(0x01);
                m.rewrite(v10, v11, v12, t + 29, 0x17C6);
                if v12 == 0x00 {
                    t += 32;
                    break 'at_17c8;
                }
                m.set_a(v9);
                m.set_result(v12);
                return bubbles::bubble_catch_test(m, t + 33, CALLED);
            }
            let v13 = m.x();
            let v14 = v13 as u16;
            m.store(v14.wrapping_add(0x0245), 0x02, t + 6);
            m.set_a(0xA0);
            m.set_result(0xA0);
            m.store(v14.wrapping_add(0x026D), 0xA0, t + 13);
            return bubbles::bubble_catch_test(m, t + 17, CALLED);
        }
    }
}

/// `$17D5`
pub fn bubble_catch_test(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 74);
    }
    regions! { m, t, at;
        74 'at_17d5: {
            m.set_a(0x10);
            m.set_result(0x10);
            m.push_return(0x17DA, t + 6);
            let exit = bubbles::probe_from_bubble(m, t + 8, CALLED);
            if exit.misses(0x17DA) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_17da;
        }
        75 'at_17da: {
            m.set_y(0x07);
            m.set_result(0x07);
            t += 2;
            break 'at_17dc;
        }
        76..=78 'at_17dc: { regions! { m, t, at, 'again_17dc;
            76 'at_17dc: {
                let v1 = m.y();
                t += Alu::crossing(0x0003, v1);
                let v2 = m.ram((v1 as u16).wrapping_add(0x0003));
                m.set_a(v2);
                if v2 == 0x00 {
                    t += 7;
                    m.set_result(v2);
                    break 'at_17ea;
                }
                let v3 = v2 >= 0x03;
                m.set_carry(v3);
                m.set_result(v2.wrapping_sub(0x03));
                if v3 {
                    t += 11;
                    break 'at_17ea;
                }
                m.push_return(0x17E8, t + 14);
                let exit = physics::is_near(m, t + 16, CALLED);
                if exit.misses(0x17E8) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_17e8;
            }
            77 'at_17e8: {
                let v1 = m.carry();
                if !v1 {
                    t += 2;
                    break 'at_17ea;
                }
                let v2 = m.x();
                m.store((v2 as u16).wrapping_add(0x0245), 0x00, t + 9);
                let v3 = m.y();
                m.set_a(v3);
                m.set_x(v3);
                m.set_result(v3);
                return actors::trap_enemy(m, t + 17, CALLED);
            }
            78 'at_17ea: {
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
                continue 'again_17dc;
            }
        }}
    }
}

/// `$17FA`
pub fn drifting_bubble(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 79);
    }
    regions! { m, t, at;
        79 'at_17fa: {
            if m.decimal() {
                return Exit::at(t, 0x17FA);
            }
            'at_181d: {
                'at_1811: {
                    let v1 = m.x();
                    let v2 = v1 as u16;
                    let v3 = v2.wrapping_add(0x026D);
                    let v4 = m.ram(v3);
                    let v5 = v4.wrapping_sub(0x01);
                    m.rewrite(v3, v4, v5, t + 6, 0x17FD);
                    if v5 == 0x00 {
                        m.set_result(v5);
                        return bubbles::pop_bubble(m, t + 11, CALLED);
                    }
                    t += Alu::crossing(0x0259, v1);
                    let v6 = v2.wrapping_add(0x0259);
                    let v7 = m.ram(v6);
                    t += Alu::crossing(0x18B5, v1);
                    let v8 = m.ram(v2.wrapping_add(0x18B5));
                    if v7 == v8 {
                        t += 20;
                        break 'at_1811;
                    }
                    let v9 = v7 < v8;
                    if v9 {
                        t += 22;
                        break 'at_1811;
                    }
                    let v10 = v7.wrapping_sub(0x02).wrapping_sub(v9 as u8);
                    m.set_a(v10);
                    let v11 = v7 >= v8;
                    m.set_carry(Alu::sbc_carry(v7, 0x02, v11));
                    m.set_overflow(Alu::overflow(v7, 0xFD, v11));
                    m.set_result(v10);
                    m.store(v6, v10, t + 27);
                    return bubbles::bubble_touch_test(m, t + 31, CALLED);
                }
                let v12 = m.x();
                t += Alu::crossing(0x024F, v12);
                let v13 = v12 as u16;
                let v14 = m.ram(v13.wrapping_add(0x024F));
                t += Alu::crossing(0x18AB, v12);
                let v15 = m.ram(v13.wrapping_add(0x18AB));
                if v14 == v15 {
                    m.set_a(v14);
                    let v16 = v14 >= v15;
                    m.set_carry(v16);
                    m.set_result(v14.wrapping_sub(v15));
                    return bubbles::bubble_touch_test(m, t + 11, CALLED);
                }
                if v14 < v15 {
                    t += 14;
                    let v17 = v14 >= v15;
                    m.set_a(v14.wrapping_add(0x04).wrapping_add(v17 as u8));
                    break 'at_181d;
                }
                t += 13;
                m.set_a(v14);
                break 'at_181d;
            }
            let v18 = m.a();
            let v19 = v18.wrapping_sub(0x02);
            m.set_a(v19);
            m.set_carry(v18 >= 0x02);
            m.set_overflow(Alu::overflow(v18, 0xFD, true));
            m.set_result(v19);
            let v20 = m.x();
            m.store((v20 as u16).wrapping_add(0x024F), v19, t + 8);
            return bubbles::bubble_touch_test(m, t + 12, CALLED);
        }
    }
}

/// `$1826`
pub fn pop_bubble(m: &mut C64, t: Tick, mut at: RegionId) -> Exit {
    regions! { m, t, at;
        80 'at_1826: {
            let v1 = m.x();
            let v2 = v1 as u16;
            m.store(v2.wrapping_add(0x0245), 0x03, t + 6);
            m.set_a(0x04);
            m.set_result(0x04);
            m.store(v2.wrapping_add(0x026D), 0x04, t + 13);
            return m.rts(t + 20);
        }
    }
}

/// `$1831`
pub fn bubble_touch_test(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 81);
    }
    regions! { m, t, at;
        81 'at_1831: {
            m.set_a(0x0D);
            m.set_result(0x0D);
            m.push_return(0x1836, t + 6);
            let exit = bubbles::probe_from_bubble(m, t + 8, CALLED);
            if exit.misses(0x1836) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_1836;
        }
        82 'at_1836: {
            m.push_return(0x1839, t + 4);
            let exit = physics::find_player_near(m, t + 6, CALLED);
            if exit.misses(0x1839) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_1839;
        }
        83 'at_1839: {
            if m.decimal() {
                return Exit::at(t, 0x1839);
            }
            let v1 = m.carry();
            if !v1 {
                return m.rts(t + 9);
            }
            let v2 = m.y();
            t += Alu::crossing(0x002B, v2);
            let v3 = v2 as u16;
            let v4 = v3.wrapping_add(0x002B);
            let v5 = m.ram(v4);
            if v5 != 0x00 {
                m.set_a(v5);
                m.set_result(v5);
                return m.rts(t + 15);
            }
            t += Alu::crossing(0x0093, v2);
            let v6 = m.ram(v3.wrapping_add(0x0093));
            let v7 = v6 & 0x01;
            if v7 == 0x00 {
                m.set_a(0x01);
                m.set_result(0x01);
                m.push_return(0x1866, t + 23);
                let exit = panel::add_score(m, t + 25, CALLED);
                if exit.misses(0x1866) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_1866;
            }
            t += Alu::crossing(0x001B, v2);
            let v8 = m.ram(v3.wrapping_add(0x001B));
            m.set_overflow(Alu::overflow(v8, 0x03, false));
            let v9 = m.x();
            t += Alu::crossing(0x0259, v9);
            let v10 = m.ram((v9 as u16).wrapping_add(0x0259));
            let v11 = v8.wrapping_add(0x03);
            let v12 = v11 >= v10;
            m.set_carry(v12);
            if v12 {
                m.set_a(v11);
                m.set_result(v11.wrapping_sub(v10));
                return m.rts(t + 37);
            }
            m.store_low(v4, 0x14, t + 36);
            m.store_low(v3.wrapping_add(0x0099), 0x00, t + 43);
            m.set_a(0x06);
            m.set_result(0x06);
            return sound::play_effect(m, t + 49, CALLED);
        }
        84 'at_1866: {
            m.set_a(0x03);
            m.set_result(0x03);
            m.push_return(0x186B, t + 6);
            let exit = sound::play_effect(m, t + 8, CALLED);
            if exit.misses(0x186B) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_186b;
        }
        85 'at_186b: {
            return bubbles::pop_bubble(m, t + 3, CALLED);
        }
    }
}

/// `$186F`
pub fn probe_from_bubble(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    regions! { m, t, at;
        86 'at_186f: {
            let v1 = m.a();
            m.store_low(0x00A5, v1, t + 2);
            let v2 = m.x();
            t += Alu::crossing(0x024F, v2);
            let v3 = v2 as u16;
            let v4 = m.ram(v3.wrapping_add(0x024F));
            m.store_low(0x00A3, v4, t + 9);
            t += Alu::crossing(0x0259, v2);
            let v5 = m.ram(v3.wrapping_add(0x0259));
            m.set_a(v5);
            m.set_result(v5);
            m.store_low(0x00A4, v5, t + 16);
            return m.rts(t + 23);
        }
    }
}

/// `$187C`
pub fn draw_bubble(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 87);
    }
    regions! { m, t, at;
        87 'at_187c: {
            m.push_return(0x187F, t + 4);
            let exit = bubbles::probe_from_bubble(m, t + 6, CALLED);
            if exit.misses(0x187F) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_187f;
        }
        88 'at_187f: {
            'at_189e: {
                m.store_low(0x00B3, 0x03, t + 4);
                let v1 = m.x();
                t += Alu::crossing(0x18BF, v1);
                let v2 = v1 as u16;
                let v3 = m.ram(v2.wrapping_add(0x18BF));
                m.store_low(0x00CA, v3, t + 11);
                t += Alu::crossing(0x0245, v1);
                let v4 = m.ram(v2.wrapping_add(0x0245));
                if v4 == 0x00 {
                    m.set_a(v3);
                    m.set_y(v4);
                    m.set_result(v4);
                    return m.rts(t + 25);
                }
                if v4 == 0x02 {
                    t += 25;
                    m.set_a(0x00);
                    m.set_y(v4);
                    let v5 = v4 >= 0x02;
                    m.set_carry(v5);
                    m.set_result(v4.wrapping_sub(0x02));
                    break 'at_189e;
                }
                t += Alu::crossing(0x026D, v1);
                let v6 = m.ram(v2.wrapping_add(0x026D));
                m.set_y(v6);
                let v7 = v4 >= 0x02;
                if v7 {
                    m.set_a(0x20);
                    m.set_carry(v7);
                    m.set_result(0x20);
                    return stamps::draw_stamp(m, t + 36, CALLED);
                }
                let v8 = v6 >= 0x06;
                m.set_carry(v8);
                if !v8 {
                    t += 35;
                    m.set_a(0x00);
                    m.set_result(v6.wrapping_sub(0x06));
                    break 'at_189e;
                }
                m.set_a(0x10);
                m.set_result(0x10);
                t += 36;
                break 'at_189e;
            }
            return stamps::draw_stamp(m, t + 3, CALLED);
        }
    }
}
