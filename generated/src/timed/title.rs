//! Timed code. To change the game, edit `src/game`.

use super::prelude::*;

/// `$0AD1`
pub fn title_screen(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 629);
    }
    regions! { m, t, at;
        629 'at_0ad1: {
            m.set_a(0x1A);
            m.set_y(0x0C);
            m.set_result(0x1A);
            m.push_return(0x0AD8, t + 8);
            let exit = title::draw_logo_page(m, t + 10, CALLED);
            if exit.misses(0x0AD8) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_0ad8;
        }
        630 'at_0ad8: {
            m.store(0x032B, 0x01, t + 5);
            m.set_a(0x96);
            m.set_result(0x96);
            m.store(0x020A, 0x96, t + 11);
            t += 12;
            break 'at_0ae2;
        }
        631..=636 'at_0ae2: { regions! { m, t, at, 'again_0ae2;
            631 'at_0ae2: {
                m.push_return(0x0AE5, t + 4);
                let exit = flow::next_frame(m, t + 6, CALLED);
                if exit.misses(0x0AE5) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_0ae5;
            }
            632 'at_0ae5: {
                m.push_return(0x0AE8, t + 4);
                let exit = flow::random(m, t + 6, CALLED);
                if exit.misses(0x0AE8) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_0ae8;
            }
            633 'at_0ae8: {
                m.push_return(0x0AEB, t + 4);
                let exit = controls::is_fire_pressed(m, t + 6, CALLED);
                if exit.misses(0x0AEB) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_0aeb;
            }
            634 'at_0aeb: {
                let v1 = m.carry();
                if v1 {
                    return m.rts(t + 10);
                }
                m.set_a(0x00);
                m.set_result(0x00);
                m.push_return(0x0AF2, t + 8);
                let exit = title::parade_cast(m, t + 10, CALLED);
                if exit.misses(0x0AF2) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_0af2;
            }
            635 'at_0af2: {
                m.push_return(0x0AF5, t + 4);
                let exit = title::blink_prompt(m, t + 6, CALLED);
                if exit.misses(0x0AF5) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_0af5;
            }
            636 'at_0af5: {
                let v1 = m.ram(0x009E);
                let v2 = v1 & 0x03;
                m.set_a(v2);
                if v2 != 0x00 {
                    t += 8;
                    m.set_result(v2);
                    continue 'again_0ae2;
                }
                let v3 = m.ram(0x020A);
                let v4 = v3.wrapping_sub(0x01);
                m.set_result(v4);
                m.rewrite(0x020A, v3, v4, t + 12, 0x0AFE);
                if v4 != 0x00 {
                    t += 17;
                    continue 'again_0ae2;
                }
                m.set_carry(false);
                return m.rts(t + 23);
            }
        }}
    }
}

/// `$0B02`
pub fn ending_screen(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 637);
    }
    regions! { m, t, at;
        637 'at_0b02: {
            m.set_a(0x9A);
            m.set_y(0x0C);
            m.set_result(0x0C);
            m.push_return(0x0B09, t + 8);
            let exit = title::draw_logo_page(m, t + 10, CALLED);
            if exit.misses(0x0B09) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_0b09;
        }
        638 'at_0b09: {
            m.store(0x032B, 0x06, t + 5);
            m.set_a(0x32);
            m.set_result(0x32);
            m.store(0x020A, 0x32, t + 11);
            t += 12;
            break 'at_0b13;
        }
        639..=643 'at_0b13: { regions! { m, t, at, 'again_0b13;
            639 'at_0b13: {
                m.push_return(0x0B16, t + 4);
                let exit = flow::next_frame(m, t + 6, CALLED);
                if exit.misses(0x0B16) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_0b16;
            }
            640 'at_0b16: {
                m.set_a(0x04);
                m.set_result(0x04);
                m.push_return(0x0B1B, t + 6);
                let exit = title::parade_cast(m, t + 8, CALLED);
                if exit.misses(0x0B1B) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_0b1b;
            }
            641 'at_0b1b: {
                let v1 = m.ram(0x020A);
                if v1 == 0x00 {
                    m.set_a(v1);
                    m.set_result(v1);
                    m.push_return(0x0B2F, t + 11);
                    let exit = title::blink_prompt(m, t + 13, CALLED);
                    if exit.misses(0x0B2F) {
                        return exit.passed_on();
                    }
                    t = exit.ticks;
                    break 'at_0b2f;
                }
                let v2 = m.ram(0x009E);
                let v3 = v2 & 0x03;
                m.set_a(v3);
                if v3 != 0x00 {
                    t += 14;
                    m.set_result(v3);
                    continue 'again_0b13;
                }
                let v4 = m.ram(0x020A);
                let v5 = v4.wrapping_sub(0x01);
                m.set_result(v5);
                m.rewrite(0x020A, v4, v5, t + 18, 0x0B29);
                t += 22;
                continue 'again_0b13;
            }
            642 'at_0b2f: {
                m.push_return(0x0B32, t + 4);
                let exit = controls::is_fire_pressed(m, t + 6, CALLED);
                if exit.misses(0x0B32) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_0b32;
            }
            643 'at_0b32: {
                let v1 = m.carry();
                if v1 {
                    return m.rts(t + 8);
                }
                t += 3;
                continue 'again_0b13;
            }
        }}
    }
}

/// `$0B35`
pub fn draw_logo_page(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 644);
    }
    regions! { m, t, at;
        644 'at_0b35: {
            let v1 = m.a();
            m.push(v1, t + 2);
            let v2 = m.y();
            m.set_a(v2);
            m.set_result(v2);
            m.push(v2, t + 7);
            m.push_return(0x0B3B, t + 12);
            let exit = text::clear_screen(m, t + 14, CALLED);
            if exit.misses(0x0B3B) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_0b3b;
        }
        645 'at_0b3b: {
            if m.write_chip(0xD018, 0x04, t + 5, 0x0B40) {
                m.set_a(0x04);
                m.set_result(0x04);
                return Exit::at(t + 6, 0x0B40);
            }
            m.store_low(0x00CB, 0x2C, t + 10);
            m.write_chip(0xD022, 0x0E, t + 16, 0x0B49);
            m.set_a(0x03);
            m.set_result(0x03);
            m.write_chip(0xD023, 0x03, t + 22, 0x0B4E);
            m.push_return(0x0B51, t + 27);
            let exit = title::draw_logo(m, t + 29, CALLED);
            if exit.misses(0x0B51) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_0b51;
        }
        646 'at_0b51: {
            let v1 = m.pull();
            m.set_y(v1);
            let v2 = m.pull();
            m.set_a(v2);
            m.set_result(v2);
            m.push_return(0x0B57, t + 14);
            let exit = text::print_texts(m, t + 16, CALLED);
            if exit.misses(0x0B57) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_0b57;
        }
        647 'at_0b57: {
            m.set_a(0xD0);
            m.set_y(0x0C);
            m.set_result(0x0C);
            m.push_return(0x0B5E, t + 8);
            let exit = text::print_texts(m, t + 10, CALLED);
            if exit.misses(0x0B5E) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_0b5e;
        }
        648 'at_0b5e: {
            m.set_a(0x01);
            m.store_low(0x00B3, 0x01, t + 4);
            m.set_x(0x02);
            m.set_result(0x01);
            t += 7;
            break 'at_0b64;
        }
        649..=651 'at_0b64: { regions! { m, t, at, 'again_0b64;
            649 'at_0b64: {
                let v1 = m.x();
                t += Alu::crossing(0x0C17, v1);
                let v2 = m.ram((v1 as u16).wrapping_add(0x0C17));
                m.set_a(v2);
                m.set_y(0x18);
                m.set_result(0x18);
                m.push_return(0x0B6C, t + 10);
                let exit = text::set_cursor(m, t + 12, CALLED);
                if exit.misses(0x0B6C) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_0b6c;
            }
            650 'at_0b6c: {
                m.push_return(0x0B6F, t + 4);
                let exit = panel::print_score(m, t + 6, CALLED);
                if exit.misses(0x0B6F) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_0b6f;
            }
            651 'at_0b6f: {
                let v1 = m.x();
                let v2 = v1.wrapping_sub(0x01);
                m.set_x(v2);
                m.set_result(v2);
                if v2 & 0x80 != 0 {
                    return text::reveal_screen(m, t + 7, CALLED);
                }
                t += 5;
                continue 'again_0b64;
            }
        }}
    }
}

/// `$0B75`
pub fn draw_logo(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 652);
    }
    regions! { m, t, at;
        652 'at_0b75: {
            m.store_low(0x00B3, 0x09, t + 4);
            m.set_a(0x00);
            m.store_low(0x00B1, 0x00, t + 9);
            m.set_x(0x00);
            m.set_result(0x00);
            t += 12;
            break 'at_0b7f;
        }
        653..=655 'at_0b7f: { regions! { m, t, at, 'again_0b7f;
            653 'at_0b7f: {
                m.set_a(0x08);
                let v1 = m.ram(0x00B1);
                m.set_y(v1);
                m.set_result(v1);
                m.push_return(0x0B86, t + 9);
                let exit = text::set_cursor(m, t + 11, CALLED);
                if exit.misses(0x0B86) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_0b86;
            }
            654..=655 'at_0b86: { regions! { m, t, at, 'again_0b86;
                654 'at_0b86: {
                    let v1 = m.x();
                    t += Alu::crossing(0x803B, v1);
                    let v2 = m.banked((v1 as u16).wrapping_add(0x803B));
                    m.set_a(v2);
                    m.set_result(v2);
                    m.push_return(0x0B8C, t + 8);
                    let exit = text::put_glyph(m, t + 10, CALLED);
                    if exit.misses(0x0B8C) {
                        return exit.passed_on();
                    }
                    t = exit.ticks;
                    break 'at_0b8c;
                }
                655 'at_0b8c: {
                    let v1 = m.x();
                    let v2 = v1.wrapping_add(0x01);
                    m.set_x(v2);
                    let v3 = m.y();
                    if v3 != 0x18 {
                        t += 7;
                        m.set_carry(v3 >= 0x18);
                        m.set_result(v3.wrapping_sub(0x18));
                        continue 'again_0b86;
                    }
                    let v4 = m.ram(0x00B1);
                    m.rewrite_low(0x00B1, v4, v4.wrapping_add(0x01), t + 10);
                    m.set_carry(v2 >= 0xC0);
                    m.set_result(v1.wrapping_sub(0xBF));
                    if v2 == 0xC0 {
                        return m.rts(t + 21);
                    }
                    t += 16;
                    continue 'again_0b7f;
                }
            }}
        }}
    }
}

/// `$0B98`
pub fn parade_cast(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 656);
    }
    regions! { m, t, at;
        656 'at_0b98: {
            let v1 = m.a();
            m.store_low(0x00B2, v1, t + 2);
            m.set_x(0x09);
            m.set_result(0x09);
            t += 5;
            break 'at_0b9c;
        }
        657..=660 'at_0b9c: { regions! { m, t, at, 'again_0b9c;
            657 'at_0b9c: {
                if m.decimal() {
                    return Exit::at(t, 0x0B9C);
                }
                let v1 = m.x();
                t += Alu::crossing(0x0C01, v1);
                let v2 = v1 as u16;
                let v3 = m.ram(v2.wrapping_add(0x0C01));
                m.store(v2.wrapping_add(0x02FB), v3, t + 8);
                let v4 = m.ram(0x009E);
                let v5 = ((v1 << 2).wrapping_add(v4).wrapping_add((v1 & 0x40 != 0) as u8) >> 2) & 0x07;
                m.set_y(v5);
                t += Alu::crossing(0x0BF9, v5);
                let v6 = m.ram((v5 as u16).wrapping_add(0x0BF9));
                t += Alu::crossing(0x0C0B, v1);
                let v7 = m.ram(v2.wrapping_add(0x0C0B));
                m.set_overflow(Alu::overflow(v6, v7, false));
                m.store(v2.wrapping_add(0x0307), v6.wrapping_add(v7), t + 40);
                m.set_a((v5 >> 1) & 0x01);
                let v8 = v1 >= 0x02;
                m.set_carry(v8);
                m.set_result(v1.wrapping_sub(0x02));
                if !v8 {
                    t += 52;
                    break 'at_0bca;
                }
                t += 51;
                break 'at_0bbe;
            }
            658 'at_0bbe: {
                if m.decimal() {
                    return Exit::at(t, 0x0BBE);
                }
                let v1 = m.ram(0x00B2);
                let v2 = m.a();
                let v3 = m.x();
                t += Alu::crossing(0x13E2, v3);
                let v4 = v3 as u16;
                let v5 = m.ram(v4.wrapping_add(0x13E2));
                let v6 = v2 | v1;
                m.set_a(v6.wrapping_add(v5));
                m.set_carry(Alu::adc_carry(v6, v5, false));
                m.set_overflow(Alu::overflow(v6, v5, false));
                t += Alu::crossing(0x13EA, v3);
                let v7 = m.ram(v4.wrapping_add(0x13EA));
                m.set_y(v7);
                m.set_result(v7);
                t += 16;
                break 'at_0bd0;
            }
            659 'at_0bca: {
                if m.decimal() {
                    return Exit::at(t, 0x0BCA);
                }
                let v1 = m.x();
                t += Alu::crossing(0x0C15, v1);
                let v2 = v1 as u16;
                let v3 = m.ram(v2.wrapping_add(0x0C15));
                let v4 = m.a();
                let v5 = m.carry();
                m.set_a(v4.wrapping_add(v3).wrapping_add(v5 as u8));
                m.set_carry(Alu::adc_carry(v4, v3, v5));
                m.set_overflow(Alu::overflow(v4, v3, v5));
                t += Alu::crossing(0x1126, v1);
                let v6 = m.ram(v2.wrapping_add(0x1126));
                m.set_y(v6);
                m.set_result(v6);
                t += 8;
                break 'at_0bd0;
            }
            660 'at_0bd0: {
                let v1 = m.x();
                let v2 = m.a();
                let v3 = v1 as u16;
                m.store(v3.wrapping_add(0x0313), v2, t + 4);
                let v4 = m.y();
                m.set_a(v4);
                m.store(v3.wrapping_add(0x031F), v4, t + 11);
                let v5 = v1.wrapping_sub(0x01);
                m.set_x(v5);
                m.set_result(v5);
                if v5 & 0x80 != 0 {
                    return sprites::list_sprites(m, t + 19, CALLED);
                }
                t += 17;
                continue 'again_0b9c;
            }
        }}
    }
}

/// `$0BDD`
pub fn blink_prompt(m: &mut C64, t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 661);
    }
    regions! { m, t, at;
        661 'at_0bdd: {
            let v1 = m.ram(0x009E);
            m.set_carry(v1 & 0x02 != 0);
            let v2 = (v1 >> 2) & 0x07;
            m.set_x(v2);
            let v3 = m.ram((v2 as u16).wrapping_add(0x0BF1));
            m.store(0x0CE9, v3, t + 18);
            m.set_a(0xE7);
            m.set_y(0x0C);
            m.set_result(0x0C);
            return text::print_texts(m, t + 26, CALLED);
        }
    }
}
