//! Timed code. To change the game, edit `src/game`.

use super::prelude::*;

/// `$1C8B`
pub fn build_scene(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 354);
    }
    regions! { m, t, at;
        354 'at_1c8b: {
            let v1 = m.a();
            m.set_carry(v1 & 0x80 != 0);
            let v2 = v1 << 1;
            m.set_x(v2);
            t += Alu::crossing(0x8807, v2);
            let v3 = v2 as u16;
            let v4 = m.banked(v3.wrapping_add(0x8807));
            m.store_low(0x00AE, v4, t + 10);
            t += Alu::crossing(0x8808, v2);
            let v5 = m.banked(v3.wrapping_add(0x8808));
            m.set_a(v5);
            m.set_result(v5);
            m.store_low(0x00AF, v5, t + 17);
            m.push_return(0x1C9A, t + 22);
            let exit = scenery::load_theme(m, t + 24, CALLED);
            if exit.misses(0x1C9A) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_1c9a;
        }
        355 'at_1c9a: {
            m.push_return(0x1C9D, t + 4);
            let exit = scenery::unpack_map(m, t + 6, CALLED);
            if exit.misses(0x1C9D) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_1c9d;
        }
        356 'at_1c9d: {
            m.set_a(0x18);
            m.set_result(0x18);
            m.store_low(0x00B1, 0x18, t + 4);
            t += 5;
            break 'at_1ca1;
        }
        357..=358 'at_1ca1: { regions! { m, t, at, 'again_1ca1;
            357 'at_1ca1: {
                m.push_return(0x1CA4, t + 4);
                let exit = scenery::build_backdrop_row(m, t + 6, CALLED);
                if exit.misses(0x1CA4) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_1ca4;
            }
            358 'at_1ca4: {
                let v1 = m.ram(0x00B1);
                let v2 = v1.wrapping_sub(0x01);
                m.set_result(v2);
                m.rewrite_low(0x00B1, v1, v2, t + 4);
                if v2 & 0x80 != 0 {
                    return m.rts(t + 13);
                }
                t += 8;
                continue 'again_1ca1;
            }
        }}
    }
}

/// `$1CA9`
pub fn load_theme(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    regions! { m, t, at;
        359 'at_1ca9: {
            let v1 = m.ram(0x00AE);
            let v2 = m.ram(0x00AF);
            let (v3, disturbed) = m.load(Alu::word(v1, v2), 0x00, t + 6);
            if disturbed {
                m.set_a(v3);
                m.set_y(0x00);
                m.set_result(v3);
                return Exit::at(t + 7, 0x1CAD);
            }
            m.store(0x1CB9, v3, t + 10);
            m.set_y(0x01);
            let v4 = m.ram(0x00AE);
            let v5 = m.ram(0x00AF);
            let v6 = Alu::word(v4, v5);
            t += Alu::crossing(v6, 0x01);
            let (v7, disturbed) = m.load(v6, 0x01, t + 17);
            m.set_a(v7);
            if disturbed {
                m.set_result(v7);
                return Exit::at(t + 18, 0x1CB3);
            }
            m.store(0x1CBA, v7, t + 21);
            m.set_x(0x6F);
            m.set_result(0x6F);
            t += 24;
            break 'at_1cb8;
        }
        360 'at_1cb8: {
            'round: loop {
                let v1 = m.ram(0x1CB9);
                let v2 = m.ram(0x1CBA);
                let v3 = m.x();
                let v4 = Alu::word(v1, v2);
                t += Alu::crossing(v4, v3);
                let (v5, disturbed) = m.load(v4, v3, t + 3);
                if disturbed {
                    m.set_a(v5);
                    m.set_result(v5);
                    return Exit::at(t + 4, 0x1CBB);
                }
                m.store((v3 as u16).wrapping_add(0x4808), v5, t + 8);
                let v6 = v3.wrapping_sub(0x01);
                m.set_x(v6);
                if v6 & 0x80 != 0 {
                    t += 13;
                    m.set_a(v5);
                    m.set_result(v6);
                    break 'at_1cc1;
                }
                t += 14;
                if m.has_room(t, 15) {
                    continue 'round;
                }
                m.set_a(v5);
                m.set_result(v6);
                return Exit::before(t, 360);
            }
        }
        361 'at_1cc1: {
            let v1 = m.ram(0x00AE);
            let v2 = m.ram(0x00AF);
            let v3 = Alu::word(v1, v2);
            t += Alu::crossing(v3, 0x02);
            let (v4, disturbed) = m.load(v3, 0x02, t + 6);
            if disturbed {
                m.set_a(v4);
                m.set_y(0x02);
                m.set_result(v4);
                return Exit::at(t + 7, 0x1CC5);
            }
            m.write_chip(0xD022, v4, t + 10, 0x1CC8);
            let v5 = m.ram(0x00AE);
            let v6 = m.ram(0x00AF);
            let v7 = Alu::word(v5, v6);
            t += Alu::crossing(v7, 0x03);
            let (v8, disturbed) = m.load(v7, 0x03, t + 17);
            if disturbed {
                m.set_a(v8);
                m.set_y(0x03);
                m.set_result(v8);
                return Exit::at(t + 18, 0x1CCB);
            }
            m.write_chip(0xD023, v8, t + 21, 0x1CCE);
            m.set_y(0x04);
            let v9 = m.ram(0x00AE);
            let v10 = m.ram(0x00AF);
            let v11 = Alu::word(v9, v10);
            t += Alu::crossing(v11, 0x04);
            let (v12, disturbed) = m.load(v11, 0x04, t + 28);
            if disturbed {
                m.set_a(v12);
                m.set_result(v12);
                return Exit::at(t + 29, 0x1CD1);
            }
            let v13 = v12 | 0x08;
            m.set_a(v13);
            m.set_result(v13);
            m.store_low(0x00B3, v13, t + 33);
            return m.rts(t + 40);
        }
    }
}

/// `$1CD6`
pub fn unpack_map(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    regions! { m, t, at;
        362 'at_1cd6: {
            m.store_low(0x00AA, 0x00, t + 4);
            m.store_low(0x00AB, 0xC8, t + 9);
            m.set_a(0x05);
            m.set_result(0x05);
            m.store_low(0x00B2, 0x05, t + 14);
            t += 15;
            break 'at_1ce2;
        }
        363..=365 'at_1ce2: { regions! { m, t, at, 'again_1ce2;
            363 'at_1ce2: {
                let v1 = m.ram(0x00B2);
                let v2 = m.ram(0x00B2);
                m.rewrite_low(0x00B2, v2, v2.wrapping_add(0x01), t + 7);
                let v3 = m.ram(0x00AE);
                let v4 = m.ram(0x00AF);
                let v5 = Alu::word(v3, v4);
                t += Alu::crossing(v5, v1);
                let (v6, disturbed) = m.load(v5, v1, t + 12);
                if disturbed {
                    m.set_a(v6);
                    m.set_y(v1);
                    m.set_result(v6);
                    return Exit::at(t + 13, 0x1CE8);
                }
                if v6 == 0x00 {
                    m.set_a(v6);
                    m.set_y(v1);
                    m.set_result(v6);
                    return m.rts(t + 23);
                }
                m.push(v6, t + 17);
                let v7 = v6 & 0x3F;
                m.store_low(0x00A7, v7, t + 22);
                let v8 = m.pull();
                let v9 = (v8 << 2) | ((v8 & 0x80 != 0) as u8);
                m.set_carry(v9 & 0x80 != 0);
                let v10 = ((v9 << 1) | ((v8 & 0x40 != 0) as u8)) & 0x03;
                m.set_x(v10);
                let v11 = m.ram((v10 as u16).wrapping_add(0x1D0E));
                m.set_a(v11);
                m.set_y(v7);
                m.set_result(v7);
                t += 44;
                break 'at_1cfb;
            }
            364 'at_1cfb: {
                'round: loop {
                    let v1 = m.y();
                    let v2 = v1.wrapping_sub(0x01);
                    m.set_y(v2);
                    let v3 = m.ram(0x00AA);
                    let v4 = m.ram(0x00AB);
                    let v5 = m.a();
                    if m.store_indexed(Alu::word(v3, v4), v2, v5, t + 7, 0x1CFE) {
                        m.set_result(v2);
                        return Exit::at(t + 8, 0x1CFE);
                    }
                    if v2 == 0x00 {
                        t += 10;
                        m.set_result(v2);
                        break 'at_1d00;
                    }
                    t += 12;
                    if m.has_room(t, 12) {
                        continue 'round;
                    }
                    m.set_result(v2);
                    return Exit::before(t, 364);
                }
            }
            365 'at_1d00: {
                if m.decimal() {
                    return Exit::at(t, 0x1D00);
                }
                let v1 = m.ram(0x00AA);
                let v2 = m.ram(0x00A7);
                let v3 = v1.wrapping_add(v2);
                m.set_a(v3);
                let v4 = Alu::adc_carry(v1, v2, false);
                m.set_carry(v4);
                m.set_overflow(Alu::overflow(v1, v2, false));
                m.store_low(0x00AA, v3, t + 10);
                if !v4 {
                    t += 15;
                    m.set_result(v3);
                    continue 'again_1ce2;
                }
                let v5 = m.ram(0x00AB);
                let v6 = v5.wrapping_add(0x01);
                m.set_result(v6);
                m.rewrite_low(0x00AB, v5, v6, t + 17);
                if v6 == 0x00 {
                    return m.rts(t + 26);
                }
                t += 22;
                continue 'again_1ce2;
            }
        }}
    }
}

/// `$1D12`
pub fn build_backdrop_row(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 366);
    }
    regions! { m, t, at;
        366 'at_1d12: {
            let v1 = m.ram(0x00B1);
            m.set_y(v1);
            t += Alu::crossing(0x0F3E, v1);
            let v2 = v1 as u16;
            let v3 = m.ram(v2.wrapping_add(0x0F3E));
            m.store_low(0x00AA, v3, t + 9);
            t += Alu::crossing(0x0F5E, v1);
            let v4 = m.ram(v2.wrapping_add(0x0F5E));
            m.store_low(0x00AB, v4, t + 16);
            m.set_a(0x00);
            m.set_result(0x00);
            m.push_return(0x1D23, t + 23);
            let exit = text::set_cursor(m, t + 25, CALLED);
            if exit.misses(0x1D23) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_1d23;
        }
        367..=368 'at_1d23: { regions! { m, t, at, 'again_1d23;
            367 'at_1d23: {
                m.push_return(0x1D26, t + 4);
                let exit = scenery::choose_glyph(m, t + 6, CALLED);
                if exit.misses(0x1D26) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_1d26;
            }
            368 'at_1d26: {
                'at_1d36: {
                    let v1 = m.y();
                    let v2 = m.ram(0x00BA);
                    let v3 = m.ram(0x00BB);
                    let v4 = m.a();
                    if m.store_indexed(Alu::word(v2, v3), v1, v4, t + 5, 0x1D28) {
                        return Exit::at(t + 6, 0x1D28);
                    }
                    let v5 = m.ram(0x00B3);
                    let v6 = v4 >= 0x05;
                    if v6 {
                        t += 14;
                        m.set_x(v5);
                        m.set_carry(v6);
                        break 'at_1d36;
                    }
                    let v7 = v4 == 0x00;
                    if v7 {
                        m.set_x(0x03);
                        t += 21;
                        let v8 = !v7;
                        m.set_carry(v8);
                        break 'at_1d36;
                    }
                    t += 20;
                    m.set_x(0x06);
                    let v9 = !v7;
                    m.set_carry(v9);
                    break 'at_1d36;
                }
                let v10 = m.x();
                m.set_a(v10);
                let v11 = m.y();
                let v12 = m.ram(0x00BC);
                let v13 = m.ram(0x00BD);
                if m.store_indexed(Alu::word(v12, v13), v11, v10, t + 7, 0x1D39) {
                    m.set_result(v10);
                    return Exit::at(t + 8, 0x1D39);
                }
                let v14 = v11.wrapping_add(0x01);
                m.set_y(v14);
                m.set_carry(v14 >= 0x20);
                m.set_result(v11.wrapping_sub(0x1F));
                if v14 == 0x20 {
                    return m.rts(t + 20);
                }
                t += 15;
                continue 'again_1d23;
            }
        }}
    }
}

/// `$1D3F`
pub fn choose_glyph(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 369);
    }
    regions! { m, t, at;
        369 'at_1d3f: {
            if m.decimal() {
                return Exit::at(t, 0x1D3F);
            }
            'at_1d64: {
                'at_1d5d: {
                    let v1 = m.y();
                    let v2 = m.ram(0x00AA);
                    let v3 = m.ram(0x00AB);
                    let v4 = Alu::word(v2, v3);
                    t += Alu::crossing(v4, v1);
                    let (v5, disturbed) = m.load(v4, v1, t + 4);
                    if disturbed {
                        m.set_a(v5);
                        m.set_result(v5);
                        return Exit::at(t + 5, 0x1D41);
                    }
                    if v5 == 0x00 {
                        let v6 = m.ram(0x00A2);
                        m.set_a(v6);
                        m.set_result(v6);
                        if v6 != 0x00 {
                            return scenery::sky_glyph(m, t + 15, CALLED);
                        }
                        return scenery::wallpaper_glyph(m, t + 13, CALLED);
                    }
                    let v7 = v5 & 0x01 != 0;
                    if v7 {
                        let v8 = v5 >> 1;
                        m.set_a(v8);
                        m.set_carry(v7);
                        m.set_result(v8);
                        return scenery::ledge_glyph(m, t + 13, CALLED);
                    }
                    if v1 < 0x02 {
                        t += 17;
                        break 'at_1d64;
                    }
                    if v1 >= 0x1E {
                        t += 21;
                        break 'at_1d64;
                    }
                    let v9 = m.ram(0x00B1);
                    if v9 == 0x00 {
                        t += 26;
                        break 'at_1d5d;
                    }
                    if v9 != 0x18 {
                        t += 30;
                        break 'at_1d64;
                    }
                    t += 29;
                    break 'at_1d5d;
                }
                let v10 = m.y();
                let v11 = v10 & 0x01;
                let v12 = v11.wrapping_add(0x0D);
                m.set_a(v12);
                m.set_carry(false);
                m.set_overflow(Alu::overflow(v11, 0x0D, false));
                m.set_result(v12);
                return m.rts(t + 14);
            }
            let v13 = m.y();
            let v14 = m.ram(0x00B1);
            let v15 = ((v14 << 1) | ((v13 & 0x01 != 0) as u8)) & 0x03;
            let v16 = v15.wrapping_add(0x05);
            m.set_a(v16);
            m.set_carry(false);
            m.set_overflow(Alu::overflow(v15, 0x05, false));
            m.set_result(v16);
            return m.rts(t + 21);
        }
    }
}

/// `$1D6F`
pub fn ledge_glyph(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    regions! { m, t, at;
        370 'at_1d6f: {
            if m.decimal() {
                return Exit::at(t, 0x1D6F);
            }
            let v1 = m.y();
            let v2 = m.ram(0x00AA);
            let v3 = m.ram(0x00AB);
            let v4 = Alu::word(v2, v3);
            let v5 = v1.wrapping_sub(0x01);
            t += Alu::crossing(v4, v5);
            let (v6, disturbed) = m.load(v4, v5, t + 6);
            if disturbed {
                m.set_a(v6);
                m.set_y(v5);
                m.set_result(v6);
                return Exit::at(t + 7, 0x1D72);
            }
            if v6 == 0x00 {
                m.set_a(0x09);
                m.set_x(v6);
                m.set_y(v1);
                m.set_result(0x09);
                return m.rts(t + 22);
            }
            let v7 = m.ram(0x00AA);
            let v8 = m.ram(0x00AB);
            let v9 = Alu::word(v7, v8);
            let v10 = v1.wrapping_add(0x01);
            t += Alu::crossing(v9, v10);
            let (v11, disturbed) = m.load(v9, v10, t + 19);
            if disturbed {
                m.set_a(v11);
                m.set_x(v6);
                m.set_y(v10);
                m.set_result(v11);
                return Exit::at(t + 20, 0x1D79);
            }
            m.set_y(v1);
            m.set_x(v11);
            if v11 == 0x00 {
                m.set_a(0x0C);
                m.set_result(0x0C);
                return m.rts(t + 35);
            }
            let v12 = v1 & 0x01;
            let v13 = v12.wrapping_add(0x0A);
            m.set_a(v13);
            m.set_carry(false);
            m.set_overflow(Alu::overflow(v12, 0x0A, false));
            m.set_result(v13);
            return m.rts(t + 40);
        }
    }
}

/// `$1D8A`
pub fn wallpaper_glyph(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    regions! { m, t, at;
        371 'at_1d8a: {
            if m.decimal() {
                return Exit::at(t, 0x1D8A);
            }
            'at_1db2: {
                let v1 = m.ram(0x00B1);
                let v2 = v1.wrapping_sub(0x02) & 0x03;
                let v3 = v2 >= 0x02;
                if v3 {
                    t += 14;
                    m.set_carry(v3);
                    m.set_overflow(Alu::overflow(v1, 0xFD, true));
                    break 'at_1db2;
                }
                let v4 = v2 << 1;
                m.store_low(0x00A6, v4, t + 17);
                let v5 = m.ram(0x00B1);
                let v6 = v5.wrapping_sub(0x02) & 0x04;
                m.store_low(0x00A7, v6, t + 29);
                let v7 = m.y();
                let v8 = v7.wrapping_add(v6);
                let v9 = Alu::adc_carry(v7, v6, false);
                let v10 = v8.wrapping_add(0x01).wrapping_add(v9 as u8) & 0x07;
                let v11 = v10 >= 0x02;
                if v11 {
                    t += 46;
                    m.set_carry(v11);
                    m.set_overflow(Alu::overflow(v8, 0x01, v9));
                    break 'at_1db2;
                }
                let v12 = v10.wrapping_add(v4).wrapping_add(v11 as u8);
                let v13 = v12.wrapping_add(0x01);
                m.set_a(v13);
                m.set_carry(false);
                m.set_overflow(Alu::overflow(v12, 0x01, false));
                m.set_result(v13);
                return m.rts(t + 56);
            }
            m.set_a(0x00);
            m.set_result(0x00);
            return m.rts(t + 8);
        }
    }
}

/// `$1DB5`
pub fn sky_glyph(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 372);
    }
    regions! { m, t, at;
        372 'at_1db5: {
            if m.decimal() {
                return Exit::at(t, 0x1DB5);
            }
            'at_1de0: {
                let v1 = m.ram(0x00B1);
                let v2 = m.y();
                t += Alu::crossing(0x1DEF, v2);
                let v3 = m.ram((v2 as u16).wrapping_add(0x1DEF));
                let v4 = v1 >= v3;
                if v4 {
                    if v1 == v3 {
                        t += 12;
                        m.set_a(v1);
                        m.set_carry(v4);
                        let v5 = v1.wrapping_sub(v3);
                        m.set_result(v5);
                        break 'at_1dc8;
                    }
                    m.set_a(v1);
                    m.set_carry(v4);
                    let v6 = v1.wrapping_sub(v3);
                    m.set_result(v6);
                    m.push_return(0x1DC1, t + 15);
                    let exit = flow::random(m, t + 17, CALLED);
                    if exit.misses(0x1DC1) {
                        return exit.passed_on();
                    }
                    t = exit.ticks;
                    break 'at_1dc1;
                }
                let v7 = v1 ^ 0x02;
                let v8 = v7 >= 0x02;
                if v8 {
                    t += 17;
                    m.set_a(v7);
                    m.set_carry(v8);
                    m.set_result(v7.wrapping_sub(0x02));
                    break 'at_1de0;
                }
                let v9 = v7 << 1;
                m.store_low(0x00A6, v9, t + 20);
                let v10 = v2 ^ 0x18;
                if v10 < 0x02 {
                    let v11 = v10 >= 0x02;
                    let v12 = v10.wrapping_add(v9).wrapping_add(v11 as u8);
                    let v13 = Alu::adc_carry(v10, v9, v11);
                    let v14 = v12.wrapping_add(0x09).wrapping_add(v13 as u8);
                    m.set_a(v14);
                    m.set_carry(Alu::adc_carry(v12, 0x09, v13));
                    m.set_overflow(Alu::overflow(v12, 0x09, v13));
                    m.set_result(v14);
                    return m.rts(t + 40);
                }
                t += 30;
                m.set_a(v10);
                let v15 = v10 >= 0x02;
                m.set_carry(v15);
                m.set_result(v10.wrapping_sub(0x02));
                break 'at_1de0;
            }
            m.push_return(0x1DE3, t + 4);
            let exit = flow::random(m, t + 6, CALLED);
            if exit.misses(0x1DE3) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_1de3;
        }
        373 'at_1dc1: {
            let v1 = m.a();
            let v2 = v1 & 0x03;
            if v2 != 0x00 {
                m.set_a(0x04);
                m.set_result(0x04);
                return m.rts(t + 12);
            }
            t += 5;
            m.set_a(v2);
            m.set_result(v2);
            break 'at_1dc8;
        }
        374 'at_1dc8: {
            m.set_a(0x03);
            m.set_result(0x03);
            return m.rts(t + 8);
        }
        375 'at_1de3: {
            if m.decimal() {
                return Exit::at(t, 0x1DE3);
            }
            let v1 = m.a();
            let v2 = v1 >= 0x14;
            if v2 {
                m.set_a(0x00);
                m.set_carry(v2);
                m.set_result(0x00);
                return m.rts(t + 13);
            }
            let v3 = v1 & 0x01;
            let v4 = v3.wrapping_add(0x01).wrapping_add(v2 as u8);
            m.set_a(v4);
            m.set_carry(false);
            m.set_overflow(Alu::overflow(v3, 0x01, v2));
            m.set_result(v4);
            return m.rts(t + 14);
        }
    }
}

/// `$1E0F`
pub fn flood_field(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 376);
    }
    regions! { m, t, at;
        376 'at_1e0f: {
            m.set_a(0x0E);
            m.set_result(0x0E);
            m.push_return(0x1E14, t + 6);
            let exit = sound::play_effect(m, t + 8, CALLED);
            if exit.misses(0x1E14) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_1e14;
        }
        377 'at_1e14: {
            m.set_a(0x18);
            m.set_result(0x18);
            m.store_low(0x00B1, 0x18, t + 4);
            t += 5;
            break 'at_1e18;
        }
        378..=383 'at_1e18: { regions! { m, t, at, 'again_1e18;
            378 'at_1e18: {
                m.push_return(0x1E1B, t + 4);
                let exit = flow::next_frame(m, t + 6, CALLED);
                if exit.misses(0x1E1B) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_1e1b;
            }
            379 'at_1e1b: {
                m.set_a(0x00);
                let v1 = m.ram(0x00B1);
                m.set_y(v1);
                m.set_result(v1);
                m.push_return(0x1E22, t + 9);
                let exit = text::set_cursor(m, t + 11, CALLED);
                if exit.misses(0x1E22) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_1e22;
            }
            380..=383 'at_1e22: { regions! { m, t, at, 'again_1e22;
                380 'at_1e22: {
                    m.push_return(0x1E25, t + 4);
                    let exit = flow::random(m, t + 6, CALLED);
                    if exit.misses(0x1E25) {
                        return exit.passed_on();
                    }
                    t = exit.ticks;
                    break 'at_1e25;
                }
                381 'at_1e25: {
                    let v1 = m.a();
                    let v2 = v1 & 0x03;
                    m.set_x(v2);
                    let v3 = m.ram((v2 as u16).wrapping_add(0x1E41));
                    m.set_a(v3);
                    m.set_result(v3);
                    m.store_low(0x00B3, v3, t + 10);
                    m.push_return(0x1E30, t + 15);
                    let exit = flow::random(m, t + 17, CALLED);
                    if exit.misses(0x1E30) {
                        return exit.passed_on();
                    }
                    t = exit.ticks;
                    break 'at_1e30;
                }
                382 'at_1e30: {
                    if m.decimal() {
                        return Exit::at(t, 0x1E30);
                    }
                    let v1 = m.a();
                    let v2 = v1 & 0x03;
                    let v3 = v2.wrapping_add(0x37);
                    m.set_a(v3);
                    m.set_carry(false);
                    m.set_overflow(Alu::overflow(v2, 0x37, false));
                    m.set_result(v3);
                    m.push_return(0x1E38, t + 10);
                    let exit = text::put_glyph(m, t + 12, CALLED);
                    if exit.misses(0x1E38) {
                        return exit.passed_on();
                    }
                    t = exit.ticks;
                    break 'at_1e38;
                }
                383 'at_1e38: {
                    let v1 = m.y();
                    m.set_carry(v1 >= 0x20);
                    if v1 != 0x20 {
                        t += 5;
                        m.set_result(v1.wrapping_sub(0x20));
                        continue 'again_1e22;
                    }
                    let v2 = m.ram(0x00B1);
                    let v3 = v2.wrapping_sub(0x01);
                    m.set_result(v3);
                    m.rewrite_low(0x00B1, v2, v3, t + 8);
                    if v3 & 0x80 != 0 {
                        return m.rts(t + 17);
                    }
                    t += 12;
                    continue 'again_1e18;
                }
            }}
        }}
    }
}

/// `$1E45`
pub fn drain_field(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 384);
    }
    regions! { m, t, at;
        384 'at_1e45: {
            m.set_a(0x00);
            m.set_result(0x00);
            m.store_low(0x00B1, 0x00, t + 4);
            t += 5;
            break 'at_1e49;
        }
        385..=388 'at_1e49: { regions! { m, t, at, 'again_1e49;
            385 'at_1e49: {
                m.push_return(0x1E4C, t + 4);
                let exit = flow::next_frame(m, t + 6, CALLED);
                if exit.misses(0x1E4C) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_1e4c;
            }
            386 'at_1e4c: {
                m.push_return(0x1E4F, t + 4);
                let exit = panel::update_panel(m, t + 6, CALLED);
                if exit.misses(0x1E4F) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_1e4f;
            }
            387 'at_1e4f: {
                m.push_return(0x1E52, t + 4);
                let exit = scenery::reveal_row(m, t + 6, CALLED);
                if exit.misses(0x1E52) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_1e52;
            }
            388 'at_1e52: {
                let v1 = m.ram(0x00B1);
                let v2 = v1.wrapping_add(0x01);
                m.rewrite_low(0x00B1, v1, v2, t + 4);
                m.set_a(v2);
                m.set_carry(v2 >= 0x19);
                m.set_result(v1.wrapping_sub(0x18));
                if v2 == 0x19 {
                    return m.rts(t + 18);
                }
                t += 13;
                continue 'again_1e49;
            }
        }}
    }
}

/// `$1E5B`
pub fn reveal_row(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 389);
    }
    regions! { m, t, at;
        389 'at_1e5b: {
            m.set_a(0x00);
            let v1 = m.ram(0x00B1);
            m.set_y(v1);
            m.set_result(v1);
            m.push_return(0x1E62, t + 9);
            let exit = text::set_cursor(m, t + 11, CALLED);
            if exit.misses(0x1E62) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_1e62;
        }
        390..=391 'at_1e62: { regions! { m, t, at, 'again_1e62;
            390 'at_1e62: {
                let v1 = m.y();
                let v2 = m.ram(0x00BC);
                let v3 = m.ram(0x00BD);
                let v4 = Alu::word(v2, v3);
                t += Alu::crossing(v4, v1);
                let (v5, disturbed) = m.load(v4, v1, t + 4);
                if disturbed {
                    m.set_a(v5);
                    m.set_result(v5);
                    return Exit::at(t + 5, 0x1E64);
                }
                m.store_low(0x00B3, v5, t + 7);
                let v6 = m.ram(0x00BA);
                let v7 = m.ram(0x00BB);
                let v8 = Alu::word(v6, v7);
                t += Alu::crossing(v8, v1);
                let (v9, disturbed) = m.load(v8, v1, t + 12);
                m.set_a(v9);
                m.set_result(v9);
                if disturbed {
                    return Exit::at(t + 13, 0x1E68);
                }
                m.push_return(0x1E6B, t + 17);
                let exit = text::put_glyph(m, t + 19, CALLED);
                if exit.misses(0x1E6B) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_1e6b;
            }
            391 'at_1e6b: {
                let v1 = m.y();
                m.set_carry(v1 >= 0x20);
                m.set_result(v1.wrapping_sub(0x20));
                if v1 == 0x20 {
                    return m.rts(t + 10);
                }
                t += 5;
                continue 'again_1e62;
            }
        }}
    }
}
