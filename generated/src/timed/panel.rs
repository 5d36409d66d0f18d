//! Timed code. To change the game, edit `src/game`.

use super::prelude::*;

/// `$21AC`
pub fn add_score(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 269);
    }
    regions! { m, t, at;
        269 'at_21ac: {
            m.set_decimal(true);
            let v1 = m.y();
            t += Alu::crossing(0x0214, v1);
            let v2 = v1 as u16;
            let v3 = v2.wrapping_add(0x0214);
            let v4 = m.ram(v3);
            let v5 = m.a();
            let v6 = Alu::bcd_add(v5, v4, false);
            m.store(v3, v6, t + 12);
            let v7 = Alu::bcd_carry(v5, v4, false);
            if !v7 {
                t += 16;
                m.set_a(v6);
                m.set_carry(v7);
                let v8 = v5 | 0x0F;
                let v9 = (v4 | 0x0F) & 0xF0;
                let v10 = Alu::bcd_add(v5 & 0x0F, v4 & 0x0F, false) & 0x10 != 0;
                m.set_overflow(Alu::overflow(v8, v9, v10));
                m.set_negative_and_zero(v8.wrapping_add(v9).wrapping_add(v10 as u8) & 0x80 != 0, v5.wrapping_add(v4) == 0x00);
                break 'at_21d1;
            }
            t += Alu::crossing(0x0217, v1);
            let v11 = v2.wrapping_add(0x0217);
            let v12 = m.ram(v11);
            m.store(v11, Alu::bcd_add(v12, 0x00, v7), t + 25);
            t += Alu::crossing(0x021A, v1);
            let v13 = v2.wrapping_add(0x021A);
            let v14 = m.ram(v13);
            let v15 = Alu::bcd_carry(v12, 0x00, v7);
            m.set_carry(Alu::bcd_carry(v14, 0x00, v15));
            m.set_overflow(Alu::overflow(v14 | 0x0F, 0x00, Alu::bcd_add(v14 & 0x0F, 0x00, v15) & 0x10 != 0));
            m.store(v13, Alu::bcd_add(v14, 0x00, v15), t + 36);
            m.set_decimal(false);
            t += Alu::crossing(0x0217, v1);
            let v16 = m.ram(v11);
            let v17 = v16 & 0x0F;
            m.set_a(v17);
            m.set_result(v17);
            if v17 != 0x00 {
                t += 48;
                break 'at_21d1;
            }
            m.push_return(0x21D1, t + 51);
            let exit = panel::award_life(m, t + 53, CALLED);
            if exit.misses(0x21D1) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_21d1;
        }
        270 'at_21d1: {
            m.set_decimal(false);
            let v1 = m.ram(0x0207);
            if v1 != 0x00 {
                m.set_a(v1);
                m.set_result(v1);
                return m.rts(t + 15);
            }
            let v2 = m.y();
            t += Alu::crossing(0x0214, v2);
            let v3 = v2 as u16;
            let v4 = m.ram(v3.wrapping_add(0x0214));
            let v5 = m.ram(0x0216);
            t += Alu::crossing(0x0217, v2);
            let v6 = m.ram(v3.wrapping_add(0x0217));
            let v7 = m.ram(0x0219);
            t += Alu::crossing(0x021A, v2);
            let v8 = m.ram(v3.wrapping_add(0x021A));
            let v9 = m.ram(0x021C);
            let v10 = Alu::sbc_carry(v6, v7, v4 >= v5);
            let v11 = v8.wrapping_sub(v9).wrapping_sub(!v10 as u8);
            m.set_a(v11);
            let v12 = Alu::sbc_carry(v8, v9, v10);
            m.set_carry(v12);
            m.set_overflow(Alu::overflow(v8, !v9, v10));
            m.set_result(v11);
            if !v12 {
                return m.rts(t + 41);
            }
            t += 34;
            break 'at_21eb;
        }
        271 'at_21eb: {
            let v1 = m.y();
            t += Alu::crossing(0x0214, v1);
            let v2 = v1 as u16;
            let v3 = m.ram(v2.wrapping_add(0x0214));
            m.store(0x0216, v3, t + 7);
            t += Alu::crossing(0x0217, v1);
            let v4 = m.ram(v2.wrapping_add(0x0217));
            m.store(0x0219, v4, t + 15);
            t += Alu::crossing(0x021A, v1);
            let v5 = m.ram(v2.wrapping_add(0x021A));
            m.set_a(v5);
            m.set_result(v5);
            m.store(0x021C, v5, t + 23);
            return m.rts(t + 30);
        }
    }
}

/// `$21FE`
pub fn award_life(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 272);
    }
    regions! { m, t, at;
        272 'at_21fe: {
            if m.decimal() {
                return Exit::at(t, 0x21FE);
            }
            let v1 = m.y();
            t += Alu::crossing(0x0095, v1);
            let v2 = (v1 as u16).wrapping_add(0x0095);
            let v3 = m.ram(v2);
            let v4 = v3 >= 0x06;
            if v4 {
                m.set_a(v3);
                m.set_carry(v4);
                m.set_result(v3.wrapping_sub(0x06));
                return m.rts(t + 15);
            }
            m.set_carry(Alu::adc_carry(v3, 0x01, v4));
            m.set_overflow(Alu::overflow(v3, 0x01, v4));
            m.store_low(v2, v3.wrapping_add(0x01).wrapping_add(v4 as u8), t + 14);
            m.set_a(0x10);
            m.set_result(0x10);
            return sound::play_effect(m, t + 20, CALLED);
        }
    }
}

/// `$2210`
pub fn draw_panel(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 273);
    }
    regions! { m, t, at;
        273 'at_2210: {
            m.push_return(0x2213, t + 4);
            let exit = text::clear_screen(m, t + 6, CALLED);
            if exit.misses(0x2213) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_2213;
        }
        274 'at_2213: {
            if m.write_chip(0xD018, 0x02, t + 5, 0x2218) {
                m.set_a(0x02);
                m.set_result(0x02);
                return Exit::at(t + 6, 0x2218);
            }
            m.store_low(0x00CB, 0x0C, t + 10);
            m.set_x(0x00);
            m.set_a(0x01);
            m.set_y(0x01);
            m.set_result(0x01);
            m.push_return(0x2225, t + 21);
            let exit = panel::draw_badge_row(m, t + 23, CALLED);
            if exit.misses(0x2225) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_2225;
        }
        275 'at_2225: {
            m.set_a(0x03);
            m.set_y(0x02);
            m.set_result(0x03);
            m.push_return(0x222C, t + 8);
            let exit = panel::draw_badge_row(m, t + 10, CALLED);
            if exit.misses(0x222C) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_222c;
        }
        276 'at_222c: {
            m.set_a(0x01);
            m.set_y(0x23);
            m.set_result(0x01);
            m.push_return(0x2233, t + 8);
            let exit = text::print_texts(m, t + 10, CALLED);
            if exit.misses(0x2233) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_2233;
        }
        277 'at_2233: {
            return text::reveal_screen(m, t + 3, CALLED);
        }
    }
}

/// `$2236`
pub fn draw_badge_row(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 278);
    }
    regions! { m, t, at;
        278 'at_2236: {
            m.push_return(0x2239, t + 4);
            let exit = panel::start_panel_row(m, t + 6, CALLED);
            if exit.misses(0x2239) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_2239;
        }
        279..=280 'at_2239: { regions! { m, t, at, 'again_2239;
            279 'at_2239: {
                let v1 = m.x();
                t += Alu::crossing(0x80FB, v1);
                let v2 = m.banked((v1 as u16).wrapping_add(0x80FB));
                m.set_a(v2);
                m.set_result(v2);
                m.push_return(0x223F, t + 8);
                let exit = text::put_glyph(m, t + 10, CALLED);
                if exit.misses(0x223F) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_223f;
            }
            280 'at_223f: {
                let v1 = m.x();
                m.set_x(v1.wrapping_add(0x01));
                let v2 = m.y();
                m.set_carry(v2 >= 0x06);
                m.set_result(v2.wrapping_sub(0x06));
                if v2 == 0x06 {
                    return m.rts(t + 12);
                }
                t += 7;
                continue 'again_2239;
            }
        }}
    }
}

/// `$2245`
pub fn start_panel_row(m: &mut C64, t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 281);
    }
    regions! { m, t, at;
        281 'at_2245: {
            let v1 = m.a();
            m.store_low(0x00B3, v1, t + 2);
            m.set_a(0x21);
            m.set_result(0x21);
            return text::set_cursor(m, t + 8, CALLED);
        }
    }
}

/// `$224C`
pub fn update_panel(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 282);
    }
    regions! { m, t, at;
        282 'at_224c: {
            'at_2258: {
                let (v1, _) = m.read_chip(0xD012, 0x00, t + 3);
                if v1 < 0xBE {
                    t += 9;
                    break 'at_2258;
                }
                let v2 = v1 >= 0xFB;
                if v2 {
                    t += 13;
                    break 'at_2258;
                }
                m.set_a(v1);
                m.set_carry(v2);
                m.set_result(v1.wrapping_sub(0xFB));
                return m.rts(t + 18);
            }
            let v3 = m.ram(0x009E);
            let v4 = v3 & 0x07;
            if v4 < 0x03 {
                m.set_a(v4);
                m.set_x(v4);
                let v5 = v4 >= 0x03;
                m.set_carry(v5);
                let v6 = v4.wrapping_sub(0x03);
                m.set_result(v6);
                return panel::draw_score(m, t + 12, CALLED);
            }
            if v4 == 0x03 {
                m.set_a(v4);
                m.set_x(v4);
                let v7 = v4 >= 0x03;
                m.set_carry(v7);
                let v8 = v4.wrapping_sub(0x03);
                m.set_result(v8);
                return panel::draw_round_number(m, t + 14, CALLED);
            }
            let v9 = v4 >= 0x06;
            m.set_carry(v9);
            if !v9 {
                let v10 = v3 & 0x01;
                m.set_a(v10);
                m.set_x(v10);
                m.set_result(v10);
                return panel::draw_lives(m, t + 25, CALLED);
            }
            m.set_a(v4);
            m.set_x(v4);
            m.set_result(v4.wrapping_sub(0x06));
            return panel::draw_clock(m, t + 20, CALLED);
        }
    }
}

/// `$2270`
pub fn draw_score(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 283);
    }
    regions! { m, t, at;
        283 'at_2270: {
            m.set_a(0x01);
            let v1 = m.x();
            t += Alu::crossing(0x22FE, v1);
            let v2 = m.ram((v1 as u16).wrapping_add(0x22FE));
            m.set_y(v2);
            m.set_result(v2);
            m.push_return(0x2278, t + 10);
            let exit = panel::start_panel_row(m, t + 12, CALLED);
            if exit.misses(0x2278) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_2278;
        }
        284 'at_2278: {
            return panel::print_score(m, t + 3, CALLED);
        }
    }
}

/// `$227B`
pub fn print_score(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 285);
    }
    regions! { m, t, at;
        285 'at_227b: {
            let v1 = m.x();
            t += Alu::crossing(0x021A, v1);
            let v2 = m.ram((v1 as u16).wrapping_add(0x021A));
            let v3 = v2 & 0x0F;
            m.set_a(v3);
            m.set_result(v3);
            m.push_return(0x2283, t + 10);
            let exit = text::put_digit(m, t + 12, CALLED);
            if exit.misses(0x2283) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_2283;
        }
        286 'at_2283: {
            let v1 = m.x();
            t += Alu::crossing(0x0217, v1);
            let v2 = m.ram((v1 as u16).wrapping_add(0x0217));
            m.set_a(v2);
            m.set_result(v2);
            m.push_return(0x2289, t + 8);
            let exit = text::put_digits(m, t + 10, CALLED);
            if exit.misses(0x2289) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_2289;
        }
        287 'at_2289: {
            let v1 = m.x();
            t += Alu::crossing(0x0214, v1);
            let v2 = m.ram((v1 as u16).wrapping_add(0x0214));
            m.set_a(v2);
            m.set_result(v2);
            m.push_return(0x228F, t + 8);
            let exit = text::put_digits(m, t + 10, CALLED);
            if exit.misses(0x228F) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_228f;
        }
        288 'at_228f: {
            m.set_a(0x00);
            m.set_result(0x00);
            return text::put_digit(m, t + 5, CALLED);
        }
    }
}

/// `$2294`
pub fn draw_round_number(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 289);
    }
    regions! { m, t, at;
        289 'at_2294: {
            m.set_a(0x01);
            m.set_y(0x06);
            m.set_result(0x01);
            m.push_return(0x229B, t + 8);
            let exit = panel::start_panel_row(m, t + 10, CALLED);
            if exit.misses(0x229B) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_229b;
        }
        290 'at_229b: {
            let v1 = m.ram(0x00A1);
            m.set_x(v1);
            m.set_a(0x00);
            m.set_result(0x00);
            m.set_decimal(true);
            t += 7;
            break 'at_22a0;
        }
        291 'at_22a0: {
            'round: loop {
                let v1 = m.a();
                let v2 = m.decimal();
                m.set_a(if v2 { Alu::bcd_add(v1, 0x01, false) } else { v1.wrapping_add(0x01) });
                let v3 = m.x();
                let v4 = v3.wrapping_sub(0x01);
                m.set_x(v4);
                if v4 & 0x80 != 0 {
                    t += 8;
                    let v5 = if v2 { Alu::bcd_carry(v1, 0x01, false) } else { v1 == 0xFF };
                    m.set_carry(v5);
                    let v6 = if v2 { Alu::overflow(v1 | 0x0F, 0x00, Alu::bcd_add(v1 & 0x0F, 0x01, false) & 0x10 != 0) } else { Alu::overflow(v1, 0x01, false) };
                    m.set_overflow(v6);
                    m.set_result(v4);
                    break 'at_22a6;
                }
                t += 9;
                if m.has_room(t, 9) {
                    continue 'round;
                }
                let v7 = if v2 { Alu::bcd_carry(v1, 0x01, false) } else { v1 == 0xFF };
                m.set_carry(v7);
                let v8 = if v2 { Alu::overflow(v1 | 0x0F, 0x00, Alu::bcd_add(v1 & 0x0F, 0x01, false) & 0x10 != 0) } else { Alu::overflow(v1, 0x01, false) };
                m.set_overflow(v8);
                m.set_result(v4);
                return Exit::before(t, 291);
            }
        }
        292 'at_22a6: {
            m.set_decimal(false);
            return text::put_digits(m, t + 5, CALLED);
        }
    }
}

/// `$22AA`
pub fn draw_clock(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 293);
    }
    regions! { m, t, at;
        293 'at_22aa: {
            'at_22be: {
                let v1 = m.ram(0x020D);
                let v2 = v1 >= 0x10;
                if v2 {
                    t += 11;
                    m.set_a(0x01);
                    m.set_carry(v2);
                    break 'at_22be;
                }
                let v3 = m.ram(0x020E);
                let v4 = v3 >= 0x19;
                m.set_carry(v4);
                if !v4 {
                    m.set_a(0x02);
                    t += 22;
                    break 'at_22be;
                }
                t += 21;
                m.set_a(0x07);
                break 'at_22be;
            }
            m.set_y(0x09);
            m.set_result(0x09);
            m.push_return(0x22C3, t + 6);
            let exit = panel::start_panel_row(m, t + 8, CALLED);
            if exit.misses(0x22C3) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_22c3;
        }
        294 'at_22c3: {
            let v1 = m.ram(0x020D);
            m.set_a(v1);
            m.set_result(v1);
            return text::put_digits(m, t + 7, CALLED);
        }
    }
}

/// `$22C9`
pub fn draw_lives(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 295);
    }
    regions! { m, t, at;
        295 'at_22c9: {
            let v1 = m.x();
            t += Alu::crossing(0x1126, v1);
            let v2 = v1 as u16;
            let v3 = m.ram(v2.wrapping_add(0x1126));
            m.set_a(v3);
            t += Alu::crossing(0x22FE, v1);
            let v4 = m.ram(v2.wrapping_add(0x22FE));
            let v5 = v4.wrapping_add(0x01);
            m.set_y(v5);
            m.set_result(v5);
            m.push_return(0x22D3, t + 14);
            let exit = panel::start_panel_row(m, t + 16, CALLED);
            if exit.misses(0x22D3) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_22d3;
        }
        296 'at_22d3: {
            let v1 = m.x();
            let v2 = m.ram(v1.wrapping_add(0x03) as u16);
            let v3 = m.ram(v1.wrapping_add(0x95) as u16);
            let v4 = v2 | v3;
            m.set_a(v4);
            m.set_result(v4);
            if v4 != 0x00 {
                t += 10;
                break 'at_22d9;
            }
            t += 11;
            break 'at_22ea;
        }
        297..=298 'at_22d9: { regions! { m, t, at, 'again_22d9;
            297 'at_22d9: {
                'at_22e2: {
                    let v1 = m.y();
                    let v2 = m.x();
                    let v3 = m.ram(v2.wrapping_add(0x95) as u16);
                    let v4 = v1 >= v3;
                    m.set_carry(v4);
                    if !v4 {
                        t += 11;
                        m.set_a(0x36);
                        m.set_result(0x36);
                        break 'at_22e2;
                    }
                    m.set_a(0x00);
                    m.set_result(0x00);
                    t += 12;
                    break 'at_22e2;
                }
                m.push_return(0x22E5, t + 4);
                let exit = text::put_glyph(m, t + 6, CALLED);
                if exit.misses(0x22E5) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_22e5;
            }
            298 'at_22e5: {
                let v1 = m.y();
                m.set_carry(v1 >= 0x06);
                m.set_result(v1.wrapping_sub(0x06));
                if v1 == 0x06 {
                    return m.rts(t + 10);
                }
                t += 5;
                continue 'again_22d9;
            }
        }}
        299..=300 'at_22ea: { regions! { m, t, at, 'again_22ea;
            299 'at_22ea: {
                let v1 = m.y();
                t += Alu::crossing(0x22F8, v1);
                let v2 = m.ram((v1 as u16).wrapping_add(0x22F8));
                m.set_x(v2);
                t += Alu::crossing(0x7FE0, v2);
                let v3 = m.banked((v2 as u16).wrapping_add(0x7FE0));
                m.set_a(v3);
                m.set_result(v3);
                m.push_return(0x22F3, t + 12);
                let exit = text::put_glyph(m, t + 14, CALLED);
                if exit.misses(0x22F3) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_22f3;
            }
            300 'at_22f3: {
                let v1 = m.y();
                m.set_carry(v1 >= 0x06);
                m.set_result(v1.wrapping_sub(0x06));
                if v1 == 0x06 {
                    return m.rts(t + 10);
                }
                t += 5;
                continue 'again_22ea;
            }
        }}
    }
}
