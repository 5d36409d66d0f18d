//! Timed code. To change the game, edit `src/game`.

use super::prelude::*;

/// `$25B5`
pub fn set_up_sound(m: &mut C64, t: Tick, mut at: RegionId) -> Exit {
    regions! { m, t, at;
        415 'at_25b5: {
            m.write_chip(0xD417, 0x00, t + 5, 0x25BA);
            m.set_a(0x0F);
            m.set_result(0x0F);
            m.write_chip(0xD418, 0x0F, t + 11, 0x25BF);
            return m.rts(t + 18);
        }
    }
}

/// `$25C0`
pub fn play_effect(m: &mut C64, t: Tick, mut at: RegionId) -> Exit {
    regions! { m, t, at;
        416 'at_25c0: {
            let v1 = m.ram(0x032C);
            let v2 = m.a();
            let v3 = v2 >= v1;
            m.set_carry(v3);
            m.set_result(v2.wrapping_sub(v1));
            if !v3 {
                return m.rts(t + 13);
            }
            m.store(0x032C, v2, t + 9);
            return m.rts(t + 16);
        }
    }
}

/// `$25C9`
pub fn play_sound(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 417);
    }
    regions! { m, t, at;
        417 'at_25c9: {
            m.push_return(0x25CC, t + 4);
            let exit = sound::start_wanted_tune(m, t + 6, CALLED);
            if exit.misses(0x25CC) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_25cc;
        }
        418 'at_25cc: {
            m.push_return(0x25CF, t + 4);
            let exit = sound::start_wanted_effect(m, t + 6, CALLED);
            if exit.misses(0x25CF) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_25cf;
        }
        419 'at_25cf: {
            m.set_x(0x03);
            m.set_result(0x03);
            t += 2;
            break 'at_25d1;
        }
        420..=421 'at_25d1: { regions! { m, t, at, 'again_25d1;
            420 'at_25d1: {
                let v1 = m.x();
                t += Alu::crossing(0x0336, v1);
                let v2 = m.ram((v1 as u16).wrapping_add(0x0336));
                m.set_a(v2);
                m.set_result(v2);
                if v2 == 0x00 {
                    t += 7;
                    break 'at_25d9;
                }
                m.push_return(0x25D9, t + 10);
                let exit = sound::play_channel(m, t + 12, CALLED);
                if exit.misses(0x25D9) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_25d9;
            }
            421 'at_25d9: {
                let v1 = m.x();
                let v2 = v1.wrapping_sub(0x01);
                m.set_x(v2);
                m.set_result(v2);
                if v2 & 0x80 != 0 {
                    return m.rts(t + 10);
                }
                t += 5;
                continue 'again_25d1;
            }
        }}
    }
}

/// `$25DD`
pub fn start_wanted_tune(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    regions! { m, t, at;
        422 'at_25dd: {
            if m.decimal() {
                return Exit::at(t, 0x25DD);
            }
            let v1 = m.ram(0x032B);
            if v1 == 0x00 {
                m.set_a(v1);
                m.set_result(v1);
                return m.rts(t + 14);
            }
            let v2 = m.ram(0x032B);
            let v3 = v1 << 1;
            let v4 = v1 & 0x80 != 0;
            m.set_overflow(Alu::overflow(v3, v2, v4));
            let v5 = v3.wrapping_add(v2).wrapping_add(v4 as u8);
            let v6 = v5 << 1;
            m.set_a(v6);
            m.set_carry(v5 & 0x80 != 0);
            m.set_y(v6);
            m.set_x(0x00);
            m.set_result(0x00);
            m.store(0x032B, 0x00, t + 21);
            t += 22;
            break 'at_25ed;
        }
        423 'at_25ed: {
            'round: loop {
                let v1 = m.y();
                t += Alu::crossing(0xA6B1, v1);
                let v2 = v1 as u16;
                let v3 = m.banked(v2.wrapping_add(0xA6B1));
                let v4 = m.x();
                let v5 = v4 as u16;
                m.store(v5.wrapping_add(0x032E), v3, t + 8);
                t += Alu::crossing(0xA6B2, v1);
                let v6 = m.banked(v2.wrapping_add(0xA6B2));
                m.store(v5.wrapping_add(0x0332), v6, t + 17);
                m.store(v5.wrapping_add(0x0336), 0x03, t + 24);
                m.set_y(v1.wrapping_add(0x02));
                let v7 = v4.wrapping_add(0x01);
                m.set_x(v7);
                if v7 == 0x03 {
                    m.set_a(0x03);
                    let v8 = v7 >= 0x03;
                    m.set_carry(v8);
                    let v9 = v4.wrapping_sub(0x02);
                    m.set_result(v9);
                    return m.rts(t + 41);
                }
                t += 37;
                if m.has_room(t, 43) {
                    continue 'round;
                }
                m.set_a(0x03);
                let v10 = v7 >= 0x03;
                m.set_carry(v10);
                let v11 = v4.wrapping_sub(0x02);
                m.set_result(v11);
                return Exit::before(t, 423);
            }
        }
    }
}

/// `$2606`
pub fn start_wanted_effect(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    regions! { m, t, at;
        424 'at_2606: {
            let v1 = m.ram(0x032C);
            if v1 == 0x00 {
                m.set_a(v1);
                m.set_result(v1);
                return m.rts(t + 13);
            }
            m.store(0x032C, 0x00, t + 11);
            let v2 = m.ram(0x032D);
            if v1 < v2 {
                m.set_a(v1);
                m.set_y(0x00);
                let v3 = v1 >= v2;
                m.set_carry(v3);
                m.set_result(v1.wrapping_sub(v2));
                return m.rts(t + 25);
            }
            m.store(0x032D, v1, t + 21);
            m.set_carry(v1 & 0x80 != 0);
            let v4 = v1 << 1;
            m.set_y(v4);
            t += Alu::crossing(0xA6EB, v4);
            let v5 = v4 as u16;
            let v6 = m.banked(v5.wrapping_add(0xA6EB));
            m.store(0x0331, v6, t + 33);
            t += Alu::crossing(0xA6EC, v4);
            let v7 = m.banked(v5.wrapping_add(0xA6EC));
            m.store(0x0335, v7, t + 41);
            m.set_a(0x03);
            m.set_result(0x03);
            m.store(0x0339, 0x03, t + 47);
            return m.rts(t + 54);
        }
    }
}

/// `$262C`
pub fn play_channel(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 425);
    }
    regions! { m, t, at;
        425 'at_262c: {
            let v1 = m.x();
            let v2 = (v1 as u16).wrapping_add(0x0336);
            let v3 = m.ram(v2);
            let v4 = v3.wrapping_sub(0x01);
            m.set_result(v4);
            m.rewrite(v2, v3, v4, t + 6, 0x262F);
            if v4 != 0x00 {
                t += 10;
                break 'at_2634;
            }
            m.push_return(0x2634, t + 13);
            let exit = sound::next_note(m, t + 15, CALLED);
            if exit.misses(0x2634) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_2634;
        }
        426 'at_2634: {
            'at_263d: {
                let v1 = m.x();
                if v1 != 0x02 {
                    t += 5;
                    break 'at_263d;
                }
                let v2 = m.ram(0x032D);
                if v2 == 0x00 {
                    t += 10;
                    break 'at_263d;
                }
                m.set_a(v2);
                m.set_carry(v1 >= 0x02);
                m.set_result(v2);
                return m.rts(t + 17);
            }
            let v3 = m.x();
            t += Alu::crossing(0x0336, v3);
            let v4 = m.ram((v3 as u16).wrapping_add(0x0336));
            m.set_a(v4);
            let v5 = v4 >= 0x03;
            m.set_carry(v5);
            m.set_result(v4.wrapping_sub(0x03));
            if !v5 {
                return sound::restart_envelope(m, t + 9, CALLED);
            }
            m.push_return(0x2647, t + 12);
            let exit = sound::step_instrument(m, t + 14, CALLED);
            if exit.misses(0x2647) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_2647;
        }
        427 'at_2647: {
            return sound::write_voice(m, t + 3, CALLED);
        }
    }
}

/// `$264B`
pub fn restart_envelope(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    regions! { m, t, at;
        428 'at_264b: {
            let v1 = m.x();
            t += Alu::crossing(0x277A, v1);
            let v2 = v1 as u16;
            let v3 = m.ram(v2.wrapping_add(0x277A));
            m.set_y(v3);
            t += Alu::crossing(0x034A, v1);
            let v4 = m.ram(v2.wrapping_add(0x034A));
            m.write_chip_indexed(0xD404, v3, v4 & 0xFE, t + 14, 0x2656);
            m.set_a(0x00);
            m.set_result(0x00);
            m.write_chip_indexed(0xD405, v3, 0x00, t + 21, 0x265B);
            m.write_chip_indexed(0xD406, v3, 0x00, t + 26, 0x265E);
            return m.rts(t + 33);
        }
    }
}

/// `$265F`
pub fn next_note(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 429);
    }
    regions! { m, t, at;
        429 'at_265f: {
            'round: loop {
                let v1 = m.x();
                t += Alu::crossing(0x032E, v1);
                let v2 = v1 as u16;
                let v3 = v2.wrapping_add(0x032E);
                let v4 = m.ram(v3);
                m.store_low(0x00DD, v4, t + 6);
                t += Alu::crossing(0x0332, v1);
                let v5 = v2.wrapping_add(0x0332);
                let v6 = m.ram(v5);
                m.store_low(0x00DE, v6, t + 13);
                let v7 = Alu::word(v4, v6);
                let (v8, disturbed) = m.load(v7, 0x00, t + 20);
                if disturbed {
                    m.set_a(v8);
                    m.set_y(0x00);
                    m.set_result(v8);
                    return Exit::at(t + 21, 0x266D);
                }
                let v9 = v8 >= 0xFE;
                m.set_carry(v9);
                if !v9 {
                    m.set_a(v8);
                    m.set_y(0x00);
                    let v10 = v8.wrapping_sub(0xFE);
                    m.set_result(v10);
                    return sound::start_note(m, t + 26, CALLED);
                }
                if v8 == 0xFE {
                    t += 28;
                    m.set_a(v8);
                    m.set_y(0x00);
                    let v11 = v8.wrapping_sub(0xFE);
                    m.set_result(v11);
                    break 'at_2682;
                }
                t += Alu::crossing(v7, 0x01);
                let (v12, disturbed) = m.load(v7, 0x01, t + 33);
                if disturbed {
                    m.set_a(v12);
                    m.set_y(0x01);
                    m.set_result(v12);
                    return Exit::at(t + 34, 0x2676);
                }
                m.store(v3, v12, t + 38);
                t += Alu::crossing(v7, 0x02);
                let (v13, disturbed) = m.load(v7, 0x02, t + 45);
                if disturbed {
                    m.set_a(v13);
                    m.set_y(0x02);
                    m.set_result(v13);
                    return Exit::at(t + 46, 0x267C);
                }
                m.store(v5, v13, t + 50);
                t += 54;
                if m.has_room(t, 59) {
                    continue 'round;
                }
                m.set_a(v13);
                m.set_y(0x02);
                m.set_result(v13);
                return Exit::before(t, 429);
            }
        }
        430 'at_2682: {
            let v1 = m.x();
            m.set_carry(v1 >= 0x03);
            m.set_result(v1.wrapping_sub(0x03));
            if v1 != 0x03 {
                return m.rts(t + 11);
            }
            let v2 = m.y();
            m.store(0x032D, v2, t + 7);
            return m.rts(t + 14);
        }
    }
}

/// `$268A`
pub fn start_note(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    regions! { m, t, at;
        431 'at_268a: {
            if m.decimal() {
                return Exit::at(t, 0x268A);
            }
            let v1 = m.x();
            let v2 = m.a();
            let v3 = v1 as u16;
            m.store(v3.wrapping_add(0x033E), v2, t + 4);
            let v4 = m.y();
            m.store(v3.wrapping_add(0x033A), v4, t + 11);
            m.store(v3.wrapping_add(0x0356), v4, t + 16);
            let v5 = m.ram(0x00DD);
            let v6 = m.ram(0x00DE);
            let v7 = Alu::word(v5, v6);
            t += Alu::crossing(v7, 0x02);
            let (v8, disturbed) = m.load(v7, 0x02, t + 23);
            if disturbed {
                m.set_a(v8);
                m.set_y(0x02);
                m.set_result(v8);
                return Exit::at(t + 24, 0x2698);
            }
            m.store(v3.wrapping_add(0x0336), v8, t + 28);
            let v9 = m.ram(0x00DD);
            let v10 = m.ram(0x00DE);
            let v11 = Alu::word(v9, v10);
            t += Alu::crossing(v11, 0x01);
            let (v12, disturbed) = m.load(v11, 0x01, t + 35);
            if disturbed {
                m.set_a(v12);
                m.set_y(0x01);
                m.set_result(v12);
                return Exit::at(t + 36, 0x269E);
            }
            m.store(v3.wrapping_add(0x0342), v12, t + 40);
            m.set_y(v12);
            m.set_carry(v12 >= 0xFB);
            m.set_overflow(Alu::overflow(v12, 0x05, false));
            m.store(v3.wrapping_add(0x0346), v12.wrapping_add(0x05), t + 51);
            t += Alu::crossing(0x90EF, v12);
            let v13 = m.banked((v12 as u16).wrapping_add(0x90EF));
            m.set_a(v13);
            m.set_result(v13);
            t += 56;
            break 'at_26ab;
        }
        432 'at_26ab: {
            if m.decimal() {
                return Exit::at(t, 0x26AB);
            }
            let v1 = m.x();
            let v2 = m.a();
            let v3 = v1 as u16;
            m.store(v3.wrapping_add(0x035A), v2, t + 4);
            let v4 = m.ram(0x00DD);
            let v5 = v4.wrapping_add(0x03);
            m.set_a(v5);
            let v6 = v4 >= 0xFD;
            m.set_carry(v6);
            m.set_overflow(Alu::overflow(v4, 0x03, false));
            m.store(v3.wrapping_add(0x032E), v5, t + 16);
            if !v6 {
                m.set_result(v5);
                return m.rts(t + 26);
            }
            let v7 = v3.wrapping_add(0x0332);
            let v8 = m.ram(v7);
            let v9 = v8.wrapping_add(0x01);
            m.set_result(v9);
            m.rewrite(v7, v8, v9, t + 25, 0x26BB);
            return m.rts(t + 32);
        }
    }
}

/// `$26BC`
pub fn step_instrument(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 433);
    }
    regions! { m, t, at;
        433 'at_26bc: {
            if m.decimal() {
                return Exit::at(t, 0x26BC);
            }
            'at_26d1: {
                let v1 = m.x();
                let v2 = v1 as u16;
                let v3 = v2.wrapping_add(0x033A);
                let v4 = m.ram(v3);
                m.rewrite(v3, v4, v4.wrapping_add(0x01), t + 6, 0x26BF);
                t += Alu::crossing(0x0342, v1);
                let v5 = m.ram(v2.wrapping_add(0x0342));
                m.set_y(v5);
                t += Alu::crossing(0x0356, v1);
                let v6 = v2.wrapping_add(0x0356);
                let v7 = m.ram(v6);
                t += Alu::crossing(0x90F0, v5);
                let v8 = m.banked((v5 as u16).wrapping_add(0x90F0));
                m.store(v6, v7.wrapping_add(v8), t + 25);
                if !Alu::adc_carry(v7, v8, false) {
                    t += 29;
                    break 'at_26d1;
                }
                let v9 = v2.wrapping_add(0x035A);
                let v10 = m.ram(v9);
                m.rewrite(v9, v10, v10.wrapping_add(0x01), t + 34, 0x26D1);
                t += 35;
                break 'at_26d1;
            }
            let v11 = m.x();
            t += Alu::crossing(0x033E, v11);
            let v12 = (v11 as u16).wrapping_add(0x033E);
            let v13 = m.ram(v12);
            let v14 = m.y();
            t += Alu::crossing(0x90F1, v14);
            let v15 = m.banked((v14 as u16).wrapping_add(0x90F1));
            let v16 = v13.wrapping_add(v15);
            m.set_a(v16);
            m.set_overflow(Alu::overflow(v13, v15, false));
            let v17 = v16 >= 0x5F;
            m.set_carry(v17);
            m.set_result(v16.wrapping_sub(0x5F));
            if v17 {
                t += 15;
                break 'at_26df;
            }
            m.store(v12, v16, t + 18);
            t += 19;
            break 'at_26df;
        }
        434 'at_26df: {
            if m.decimal() {
                return Exit::at(t, 0x26DF);
            }
            'at_26f0: {
                let v1 = m.x();
                t += Alu::crossing(0x0346, v1);
                let v2 = m.ram((v1 as u16).wrapping_add(0x0346));
                t += Alu::crossing(0x90ED, v2);
                let v3 = v2 as u16;
                let v4 = m.banked(v3.wrapping_add(0x90ED));
                if v4 != 0x00 {
                    t += 11;
                    m.set_a(v4);
                    m.set_y(v2);
                    break 'at_26f0;
                }
                t += Alu::crossing(0x90EE, v2);
                let v5 = m.banked(v3.wrapping_add(0x90EE));
                if v5 == 0x00 {
                    m.set_a(v5);
                    m.set_y(v2);
                    m.set_result(v5);
                    return sound::vibrato(m, t + 18, CALLED);
                }
                t += Alu::crossing(0x90ED, v5);
                let v6 = m.banked((v5 as u16).wrapping_add(0x90ED));
                t += 22;
                m.set_a(v6);
                m.set_y(v5);
                break 'at_26f0;
            }
            let v7 = m.x();
            let v8 = m.a();
            let v9 = v7 as u16;
            m.store(v9.wrapping_add(0x034A), v8, t + 4);
            let v10 = m.y();
            let v11 = v10.wrapping_add(0x02);
            m.set_y(v11);
            m.store(v9.wrapping_add(0x0346), v11, t + 15);
            t += Alu::crossing(0x90EC, v11);
            let v12 = m.banked((v11 as u16).wrapping_add(0x90EC));
            if v12 & 0x80 != 0 {
                t += 24;
                m.set_a(v12);
                m.set_result(v12);
                break 'at_2702;
            }
            t += Alu::crossing(0x033E, v7);
            let v13 = m.ram(v9.wrapping_add(0x033E));
            let v14 = v12.wrapping_add(v13);
            m.set_a(v14);
            m.set_carry(Alu::adc_carry(v12, v13, false));
            m.set_overflow(Alu::overflow(v12, v13, false));
            m.set_result(v14);
            t += 28;
            break 'at_2702;
        }
        435 'at_2702: {
            let v1 = m.a();
            let v2 = v1 & 0x7F;
            m.set_y(v2);
            t += Alu::crossing(0x919D, v2);
            let v3 = v2 as u16;
            let v4 = m.banked(v3.wrapping_add(0x919D));
            let v5 = m.x();
            let v6 = v5 as u16;
            m.store(v6.wrapping_add(0x034E), v4, t + 12);
            t += Alu::crossing(0x91FC, v2);
            let v7 = m.banked(v3.wrapping_add(0x91FC));
            m.set_a(v7);
            m.set_result(v7);
            m.store(v6.wrapping_add(0x0352), v7, t + 21);
            return m.rts(t + 28);
        }
    }
}

/// `$2712`
pub fn vibrato(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    regions! { m, t, at;
        436 'at_2712: {
            if m.decimal() {
                return Exit::at(t, 0x2712);
            }
            let v1 = m.x();
            t += Alu::crossing(0x033A, v1);
            let v2 = v1 as u16;
            let v3 = m.ram(v2.wrapping_add(0x033A));
            if v3 < 0x0A {
                m.set_a(v3);
                let v4 = v3 >= 0x0A;
                m.set_carry(v4);
                m.set_result(v3.wrapping_sub(0x0A));
                return m.rts(t + 15);
            }
            let v5 = v3 & 0x04;
            if v5 != 0x00 {
                t += Alu::crossing(0x034E, v1);
                let v6 = v2.wrapping_add(0x034E);
                let v7 = m.ram(v6);
                t += Alu::crossing(0x0352, v1);
                let v8 = v2.wrapping_add(0x0352);
                let v9 = m.ram(v8);
                let v10 = v7.wrapping_sub(v9);
                m.set_a(v10);
                let v11 = v7 >= v9;
                m.set_carry(v11);
                m.set_overflow(Alu::overflow(v7, !v9, true));
                m.store(v6, v10, t + 27);
                if v11 {
                    m.set_result(v10);
                    return m.rts(t + 37);
                }
                let v12 = m.ram(v8);
                let v13 = v12.wrapping_sub(0x01);
                m.set_result(v13);
                m.rewrite(v8, v12, v13, t + 36, 0x273C);
                return m.rts(t + 43);
            }
            t += Alu::crossing(0x034E, v1);
            let v14 = v2.wrapping_add(0x034E);
            let v15 = m.ram(v14);
            t += Alu::crossing(0x0352, v1);
            let v16 = v2.wrapping_add(0x0352);
            let v17 = m.ram(v16);
            let v18 = v15.wrapping_add(v17);
            m.set_a(v18);
            let v19 = Alu::adc_carry(v15, v17, false);
            m.set_carry(v19);
            m.set_overflow(Alu::overflow(v15, v17, false));
            m.store(v14, v18, t + 26);
            if !v19 {
                m.set_result(v18);
                return m.rts(t + 36);
            }
            let v20 = m.ram(v16);
            let v21 = v20.wrapping_add(0x01);
            m.set_result(v21);
            m.rewrite(v16, v20, v21, t + 35, 0x272C);
            return m.rts(t + 42);
        }
    }
}

/// `$273D`
pub fn write_voice(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    regions! { m, t, at;
        437 'at_273d: {
            let v1 = m.x();
            t += Alu::crossing(0x033A, v1);
            let v2 = v1 as u16;
            let v3 = m.ram(v2.wrapping_add(0x033A));
            m.set_carry(v3 != 0x00);
            if v3 != 0x01 {
                t += 9;
                m.set_a(v3);
                m.set_result(v3.wrapping_sub(0x01));
                break 'at_2758;
            }
            t += Alu::crossing(0x0342, v1);
            let v4 = m.ram(v2.wrapping_add(0x0342));
            t += Alu::crossing(0x90EE, v4);
            let v5 = v4 as u16;
            let v6 = m.banked(v5.wrapping_add(0x90EE));
            m.push(v6, t + 18);
            t += Alu::crossing(0x90ED, v4);
            let v7 = m.banked(v5.wrapping_add(0x90ED));
            t += Alu::crossing(0x277A, v1);
            let v8 = m.ram(v2.wrapping_add(0x277A));
            m.set_y(v8);
            m.write_chip_indexed(0xD405, v8, v7, t + 31, 0x2754);
            let v9 = m.pull();
            m.set_a(v9);
            m.set_result(v9);
            m.write_chip_indexed(0xD406, v8, v9, t + 40, 0x2758);
            t += 41;
            break 'at_2758;
        }
        438 'at_2758: {
            let v1 = m.x();
            t += Alu::crossing(0x277A, v1);
            let v2 = v1 as u16;
            let v3 = m.ram(v2.wrapping_add(0x277A));
            m.set_y(v3);
            t += Alu::crossing(0x034A, v1);
            let v4 = m.ram(v2.wrapping_add(0x034A));
            m.write_chip_indexed(0xD404, v3, v4, t + 12, 0x2761);
            t += Alu::crossing(0x034E, v1);
            let v5 = m.ram(v2.wrapping_add(0x034E));
            m.write_chip_indexed(0xD400, v3, v5, t + 21, 0x2767);
            t += Alu::crossing(0x0352, v1);
            let v6 = m.ram(v2.wrapping_add(0x0352));
            m.write_chip_indexed(0xD401, v3, v6, t + 30, 0x276D);
            t += Alu::crossing(0x0356, v1);
            let v7 = m.ram(v2.wrapping_add(0x0356));
            m.write_chip_indexed(0xD402, v3, v7, t + 39, 0x2773);
            t += Alu::crossing(0x035A, v1);
            let v8 = m.ram(v2.wrapping_add(0x035A));
            m.set_a(v8);
            m.set_result(v8);
            m.write_chip_indexed(0xD403, v3, v8, t + 48, 0x2779);
            return m.rts(t + 55);
        }
    }
}
