//! Timed code. To change the game, edit `src/game`.

use super::prelude::*;

/// `$2049`
pub fn set_cursor(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    regions! { m, t, at;
        593 'at_2049: {
            if m.decimal() {
                return Exit::at(t, 0x2049);
            }
            let v1 = m.y();
            t += Alu::crossing(0x217A, v1);
            let v2 = v1 as u16;
            let v3 = m.ram(v2.wrapping_add(0x217A));
            let v4 = m.a();
            let v5 = v4.wrapping_add(v3);
            m.store_low(0x00B4, v5, t + 8);
            m.store_low(0x00B6, v5, t + 11);
            m.store_low(0x00B8, v5, t + 14);
            m.store_low(0x00BA, v5, t + 17);
            m.store_low(0x00BC, v5, t + 20);
            t += Alu::crossing(0x2193, v1);
            let v6 = m.ram(v2.wrapping_add(0x2193));
            let v7 = Alu::adc_carry(v4, v3, false);
            let v8 = v6.wrapping_add(0x40).wrapping_add(v7 as u8);
            m.store_low(0x00B5, v8, t + 29);
            let v9 = Alu::adc_carry(v6, 0x40, v7);
            let v10 = v8.wrapping_add(0x04).wrapping_add(v9 as u8);
            m.store_low(0x00B7, v10, t + 34);
            let v11 = Alu::adc_carry(v8, 0x04, v9);
            let v12 = v10.wrapping_add(0x7C).wrapping_add(v11 as u8);
            m.store_low(0x00BB, v12, t + 39);
            let v13 = Alu::adc_carry(v10, 0x7C, v11);
            let v14 = v12.wrapping_add(0x04).wrapping_add(v13 as u8);
            m.store_low(0x00BD, v14, t + 44);
            let v15 = Alu::adc_carry(v12, 0x04, v13);
            let v16 = v14.wrapping_add(0x14).wrapping_add(v15 as u8);
            m.set_a(v16);
            m.set_carry(Alu::adc_carry(v14, 0x14, v15));
            m.set_overflow(Alu::overflow(v14, 0x14, v15));
            m.store_low(0x00B9, v16, t + 49);
            m.set_y(0x00);
            m.set_result(0x00);
            return m.rts(t + 58);
        }
    }
}

/// `$2071`
pub fn put_glyph(m: &mut C64, t: Tick, mut at: RegionId) -> Exit {
    regions! { m, t, at;
        594 'at_2071: {
            let v1 = m.y();
            let v2 = m.ram(0x00B4);
            let v3 = m.ram(0x00B5);
            let v4 = m.a();
            if m.store_indexed(Alu::word(v2, v3), v1, v4, t + 5, 0x2073) {
                return Exit::at(t + 6, 0x2073);
            }
            let v5 = m.ram(0x00B6);
            let v6 = m.ram(0x00B7);
            if m.store_indexed(Alu::word(v5, v6), v1, v4, t + 11, 0x2075) {
                return Exit::at(t + 12, 0x2075);
            }
            let v7 = m.ram(0x00B3);
            m.set_a(v7);
            let v8 = m.ram(0x00B8);
            let v9 = m.ram(0x00B9);
            if m.store_indexed(Alu::word(v8, v9), v1, v7, t + 20, 0x2079) {
                m.set_result(v7);
                return Exit::at(t + 21, 0x2079);
            }
            let v10 = v1.wrapping_add(0x01);
            m.set_y(v10);
            m.set_result(v10);
            return m.rts(t + 29);
        }
    }
}

/// `$207B`
pub fn put_digit(m: &mut C64, t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 595);
    }
    regions! { m, t, at;
        595 'at_207b: {
            if m.decimal() {
                return Exit::at(t, 0x207B);
            }
            let v1 = m.a();
            let v2 = v1.wrapping_add(0x2C);
            m.set_a(v2);
            m.set_carry(v1 >= 0xD4);
            m.set_overflow(Alu::overflow(v1, 0x2C, false));
            m.set_result(v2);
            return text::put_glyph(m, t + 7, CALLED);
        }
    }
}

/// `$2081`
pub fn put_digits(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 596);
    }
    regions! { m, t, at;
        596 'at_2081: {
            let v1 = m.a();
            m.push(v1, t + 2);
            let v2 = v1 >> 4;
            m.set_a(v2);
            m.set_carry(v1 & 0x08 != 0);
            m.set_result(v2);
            m.push_return(0x2089, t + 15);
            let exit = text::put_digit(m, t + 17, CALLED);
            if exit.misses(0x2089) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_2089;
        }
        597 'at_2089: {
            let v1 = m.pull();
            let v2 = v1 & 0x0F;
            m.set_a(v2);
            m.set_result(v2);
            return text::put_digit(m, t + 9, CALLED);
        }
    }
}

/// `$208F`
pub fn print_texts(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 598);
    }
    regions! { m, t, at;
        598 'at_208f: {
            let v1 = m.a();
            m.store(0x20BD, v1, t + 3);
            let v2 = m.y();
            m.store(0x20BE, v2, t + 7);
            t += 8;
            break 'at_2095;
        }
        599..=606 'at_2095: { regions! { m, t, at, 'again_2095;
            599 'at_2095: {
                m.push_return(0x2098, t + 4);
                let exit = text::next_text_byte(m, t + 6, CALLED);
                if exit.misses(0x2098) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_2098;
            }
            600 'at_2098: {
                let v1 = m.a();
                let v2 = v1 == 0xFF;
                m.set_carry(v2);
                m.set_result(v1.wrapping_sub(0xFF));
                if v2 {
                    return m.rts(t + 11);
                }
                m.store_low(0x00B0, v1, t + 6);
                m.push_return(0x20A1, t + 11);
                let exit = text::next_text_byte(m, t + 13, CALLED);
                if exit.misses(0x20A1) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_20a1;
            }
            601 'at_20a1: {
                let v1 = m.a();
                m.set_y(v1);
                let v2 = m.ram(0x00B0);
                m.set_a(v2);
                m.set_result(v2);
                m.push_return(0x20A7, t + 9);
                let exit = text::set_cursor(m, t + 11, CALLED);
                if exit.misses(0x20A7) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_20a7;
            }
            602 'at_20a7: {
                m.push_return(0x20AA, t + 4);
                let exit = text::next_text_byte(m, t + 6, CALLED);
                if exit.misses(0x20AA) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_20aa;
            }
            603 'at_20aa: {
                let v1 = m.a();
                m.store_low(0x00B3, v1, t + 2);
                t += 3;
                break 'at_20ac;
            }
            604..=606 'at_20ac: { regions! { m, t, at, 'again_20ac;
                604 'at_20ac: {
                    m.push_return(0x20AF, t + 4);
                    let exit = text::next_text_byte(m, t + 6, CALLED);
                    if exit.misses(0x20AF) {
                        return exit.passed_on();
                    }
                    t = exit.ticks;
                    break 'at_20af;
                }
                605 'at_20af: {
                    let v1 = m.a();
                    m.set_x(v1);
                    if v1 == 0x00 {
                        t += 5;
                        m.set_result(v1);
                        continue 'again_2095;
                    }
                    t += Alu::crossing(0x7FE0, v1);
                    let v2 = m.banked((v1 as u16).wrapping_add(0x7FE0));
                    m.set_a(v2);
                    m.set_result(v2);
                    m.push_return(0x20B8, t + 12);
                    let exit = text::put_glyph(m, t + 14, CALLED);
                    if exit.misses(0x20B8) {
                        return exit.passed_on();
                    }
                    t = exit.ticks;
                    break 'at_20b8;
                }
                606 'at_20b8: {
                    t += 3;
                    continue 'again_20ac;
                }
            }}
        }}
    }
}

/// `$20BC`
pub fn next_text_byte(m: &mut C64, t: Tick, mut at: RegionId) -> Exit {
    regions! { m, t, at;
        607 'at_20bc: {
            let v1 = m.ram(0x20BD);
            let v2 = m.ram(0x20BE);
            let (v3, disturbed) = m.load(Alu::word(v1, v2), 0x00, t + 3);
            m.set_a(v3);
            if disturbed {
                m.set_result(v3);
                return Exit::at(t + 4, 0x20BF);
            }
            let v4 = m.ram(0x20BD);
            let v5 = v4.wrapping_add(0x01);
            m.rewrite(0x20BD, v4, v5, t + 9, 0x20C2);
            if v5 != 0x00 {
                m.set_result(v5);
                return m.rts(t + 19);
            }
            let v6 = m.ram(0x20BE);
            let v7 = v6.wrapping_add(0x01);
            m.set_result(v7);
            m.rewrite(0x20BE, v6, v7, t + 17, 0x20C7);
            return m.rts(t + 24);
        }
    }
}

/// `$20C8`
pub fn flash_banner(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 608);
    }
    regions! { m, t, at;
        608 'at_20c8: {
            m.push_return(0x20CB, t + 4);
            let exit = text::show_banner(m, t + 6, CALLED);
            if exit.misses(0x20CB) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_20cb;
        }
        609 'at_20cb: {
            m.set_a(0x3C);
            m.set_result(0x3C);
            m.push_return(0x20D0, t + 6);
            let exit = flow::pause(m, t + 8, CALLED);
            if exit.misses(0x20D0) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_20d0;
        }
        610 'at_20d0: {
            return text::hide_banner(m, t + 3, CALLED);
        }
    }
}

/// `$20D3`
pub fn show_banner(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 611);
    }
    regions! { m, t, at;
        611 'at_20d3: {
            let v1 = m.a();
            m.push(v1, t + 2);
            let v2 = m.y();
            m.push(v2, t + 7);
            let v3 = m.ram(0x009E);
            m.set_a(v3);
            m.set_result(v3);
            m.store(0x020C, v3, t + 14);
            m.push_return(0x20DE, t + 19);
            let exit = text::hide_sprites_over_banner(m, t + 21, CALLED);
            if exit.misses(0x20DE) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_20de;
        }
        612 'at_20de: {
            m.set_a(0x03);
            m.store_low(0x00B3, 0x03, t + 4);
            m.set_x(0x00);
            m.set_result(0x00);
            t += 7;
            break 'at_20e4;
        }
        613..=617 'at_20e4: { regions! { m, t, at, 'again_20e4;
            613 'at_20e4: {
                if m.decimal() {
                    return Exit::at(t, 0x20E4);
                }
                let v1 = m.x();
                m.set_carry(v1 >= 0xF8);
                m.set_overflow(Alu::overflow(v1, 0x08, false));
                m.set_y(v1.wrapping_add(0x08));
                m.set_a(0x05);
                m.set_result(0x05);
                m.push_return(0x20EE, t + 14);
                let exit = text::set_cursor(m, t + 16, CALLED);
                if exit.misses(0x20EE) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_20ee;
            }
            614 'at_20ee: {
                m.set_a(0x37);
                m.set_result(0x37);
                m.push_return(0x20F3, t + 6);
                let exit = text::put_glyph(m, t + 8, CALLED);
                if exit.misses(0x20F3) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_20f3;
            }
            615..=616 'at_20f3: { regions! { m, t, at, 'again_20f3;
                615 'at_20f3: {
                    let v1 = m.x();
                    t += Alu::crossing(0x210D, v1);
                    let v2 = m.ram((v1 as u16).wrapping_add(0x210D));
                    m.set_a(v2);
                    m.set_result(v2);
                    m.push_return(0x20F9, t + 8);
                    let exit = text::put_glyph(m, t + 10, CALLED);
                    if exit.misses(0x20F9) {
                        return exit.passed_on();
                    }
                    t = exit.ticks;
                    break 'at_20f9;
                }
                616 'at_20f9: {
                    let v1 = m.y();
                    m.set_carry(v1 >= 0x15);
                    if v1 != 0x15 {
                        t += 5;
                        m.set_result(v1.wrapping_sub(0x15));
                        continue 'again_20f3;
                    }
                    m.set_a(0x37);
                    m.set_result(0x37);
                    m.push_return(0x2102, t + 10);
                    let exit = text::put_glyph(m, t + 12, CALLED);
                    if exit.misses(0x2102) {
                        return exit.passed_on();
                    }
                    t = exit.ticks;
                    break 'at_2102;
                }
            }}
            617 'at_2102: {
                let v1 = m.x();
                let v2 = v1.wrapping_add(0x01);
                m.set_x(v2);
                m.set_carry(v2 >= 0x07);
                if v2 != 0x07 {
                    t += 8;
                    m.set_result(v1.wrapping_sub(0x06));
                    continue 'again_20e4;
                }
                let v3 = m.pull();
                m.set_y(v3);
                let v4 = m.pull();
                m.set_a(v4);
                m.set_result(v4);
                return text::print_texts(m, t + 19, CALLED);
            }
        }}
    }
}

/// `$2114`
pub fn hide_sprites_over_banner(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 618);
    }
    regions! { m, t, at;
        618 'at_2114: {
            m.set_x(0x0B);
            m.set_result(0x0B);
            t += 2;
            break 'at_2116;
        }
        619 'at_2116: {
            if m.decimal() {
                return Exit::at(t, 0x2116);
            }
            'round: loop {
                'at_212e: {
                    let v1 = m.x();
                    t += Alu::crossing(0x0307, v1);
                    let v2 = v1 as u16;
                    let v3 = m.ram(v2.wrapping_add(0x0307));
                    let v4 = v3.wrapping_sub(0x50);
                    let v5 = v4 >= 0x2D;
                    if v5 {
                        t += 13;
                        m.set_a(v4);
                        m.set_carry(v5);
                        m.set_overflow(Alu::overflow(v3, 0xAF, true));
                        break 'at_212e;
                    }
                    t += Alu::crossing(0x02FB, v1);
                    let v6 = m.ram(v2.wrapping_add(0x02FB));
                    let v7 = v6.wrapping_sub(0x27).wrapping_sub(!v5 as u8);
                    let v8 = v7 >= 0xB0;
                    if v8 {
                        t += 23;
                        m.set_a(v7);
                        m.set_carry(v8);
                        let v9 = Alu::overflow(v6, 0xD8, v5);
                        m.set_overflow(v9);
                        break 'at_212e;
                    }
                    m.store(v2.wrapping_add(0x0313), 0x00, t + 28);
                    t += 29;
                    m.set_a(0x00);
                    m.set_carry(v8);
                    let v10 = Alu::overflow(v6, 0xD8, v5);
                    m.set_overflow(v10);
                    break 'at_212e;
                }
                let v11 = m.x();
                let v12 = v11.wrapping_sub(0x01);
                m.set_x(v12);
                if v12 & 0x80 != 0 {
                    t += 4;
                    m.set_result(v12);
                    break 'at_2131;
                }
                t += 5;
                if m.has_room(t, 36) {
                    continue 'round;
                }
                m.set_result(v12);
                return Exit::before(t, 619);
            }
        }
        620 'at_2131: {
            return sprites::list_sprites(m, t + 3, CALLED);
        }
    }
}

/// `$2134`
pub fn hide_banner(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 621);
    }
    regions! { m, t, at;
        621 'at_2134: {
            m.set_a(0x08);
            m.set_result(0x08);
            m.store_low(0x00B1, 0x08, t + 4);
            t += 5;
            break 'at_2138;
        }
        622..=623 'at_2138: { regions! { m, t, at, 'again_2138;
            622 'at_2138: {
                m.push_return(0x213B, t + 4);
                let exit = scenery::reveal_row(m, t + 6, CALLED);
                if exit.misses(0x213B) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_213b;
            }
            623 'at_213b: {
                let v1 = m.ram(0x00B1);
                let v2 = v1.wrapping_add(0x01);
                m.rewrite_low(0x00B1, v1, v2, t + 4);
                m.set_carry(v2 >= 0x0F);
                if v2 != 0x0F {
                    t += 13;
                    m.set_a(v2);
                    m.set_result(v1.wrapping_sub(0x0E));
                    continue 'again_2138;
                }
                let v3 = m.ram(0x020C);
                m.set_a(v3);
                m.set_result(v3);
                m.store_low(0x009E, v3, t + 18);
                return m.rts(t + 25);
            }
        }}
    }
}

/// `$2149`
pub fn clear_screen(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 624);
    }
    regions! { m, t, at;
        624 'at_2149: {
            m.push_return(0x214C, t + 4);
            let exit = sprites::hide_sprites(m, t + 6, CALLED);
            if exit.misses(0x214C) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_214c;
        }
        625 'at_214c: {
            m.set_a(0x0B);
            m.set_result(0x0B);
            if m.write_chip(0xD011, 0x0B, t + 5, 0x2151) {
                return Exit::at(t + 6, 0x2151);
            }
            m.push_return(0x2154, t + 10);
            let exit = flow::next_frame(m, t + 12, CALLED);
            if exit.misses(0x2154) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_2154;
        }
        626 'at_2154: {
            m.set_a(0x00);
            m.set_x(0xFA);
            m.set_result(0xFA);
            t += 4;
            break 'at_2158;
        }
        627 'at_2158: {
            'round: loop {
                let v1 = m.x();
                let v2 = m.a();
                let v3 = v1 as u16;
                m.store(v3.wrapping_add(0x3FFF), v2, t + 4);
                m.store(v3.wrapping_add(0x40F9), v2, t + 9);
                m.store(v3.wrapping_add(0x41F3), v2, t + 14);
                m.store(v3.wrapping_add(0x42ED), v2, t + 19);
                m.store(v3.wrapping_add(0x43FF), v2, t + 24);
                m.store(v3.wrapping_add(0x44F9), v2, t + 29);
                m.store(v3.wrapping_add(0x45F3), v2, t + 34);
                m.store(v3.wrapping_add(0x46ED), v2, t + 39);
                let v4 = v1.wrapping_sub(0x01);
                m.set_x(v4);
                if v4 == 0x00 {
                    m.set_result(v4);
                    return m.rts(t + 50);
                }
                t += 45;
                if m.has_room(t, 50) {
                    continue 'round;
                }
                m.set_result(v4);
                return Exit::before(t, 627);
            }
        }
    }
}

/// `$2174`
pub fn reveal_screen(m: &mut C64, t: Tick, mut at: RegionId) -> Exit {
    regions! { m, t, at;
        628 'at_2174: {
            m.set_a(0x1B);
            m.set_result(0x1B);
            if m.write_chip(0xD011, 0x1B, t + 5, 0x2179) {
                return Exit::at(t + 6, 0x2179);
            }
            return m.rts(t + 12);
        }
    }
}
