//! Timed code. To change the game, edit `src/game`.

use super::prelude::*;

/// `$2329`
pub fn set_up_video(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 439);
    }
    regions! { m, t, at;
        439 'at_2329: {
            if m.write_chip(0xD011, 0x0B, t + 5, 0x232E) {
                m.set_a(0x0B);
                m.set_result(0x0B);
                return Exit::at(t + 6, 0x232E);
            }
            if m.write_chip(0xD016, 0x18, t + 11, 0x2333) {
                m.set_a(0x18);
                m.set_result(0x18);
                return Exit::at(t + 12, 0x2333);
            }
            let (v1, _) = m.read_chip(0xDD00, 0x00, t + 15);
            let v2 = (v1 & 0xFC) | 0x02;
            if m.write_chip(0xDD00, v2, t + 23, 0x233D) {
                m.set_a(v2);
                m.set_result(v2);
                return Exit::at(t + 24, 0x233D);
            }
            m.write_chip(0xD020, 0x00, t + 29, 0x2342);
            m.write_chip(0xD021, 0x00, t + 33, 0x2345);
            if m.write_chip(0xD017, 0x00, t + 37, 0x2348) {
                m.set_a(0x00);
                m.set_result(0x00);
                return Exit::at(t + 38, 0x2348);
            }
            if m.write_chip(0xD01D, 0x00, t + 41, 0x234B) {
                m.set_a(0x00);
                m.set_result(0x00);
                return Exit::at(t + 42, 0x234B);
            }
            if m.write_chip(0xD01B, 0x00, t + 45, 0x234E) {
                m.set_a(0x00);
                m.set_result(0x00);
                return Exit::at(t + 46, 0x234E);
            }
            if m.write_chip(0xD01C, 0xFF, t + 51, 0x2353) {
                m.set_a(0xFF);
                m.set_result(0xFF);
                return Exit::at(t + 52, 0x2353);
            }
            m.set_a(0x01);
            m.set_result(0x01);
            m.write_chip(0xD025, 0x01, t + 57, 0x2358);
            t += 58;
            break 'at_2358;
        }
        440 'at_2358: {
            m.set_a(0x0A);
            m.write_chip(0xD026, 0x0A, t + 5, 0x235D);
            m.set_x(0x09);
            m.set_result(0x0A);
            t += 8;
            break 'at_235f;
        }
        441 'at_235f: {
            if m.decimal() {
                return Exit::at(t, 0x235F);
            }
            'round: loop {
                let v1 = m.x();
                let v2 = v1.wrapping_add(0x02);
                m.store_low(v1.wrapping_add(0xCC) as u16, v2, t + 9);
                let v3 = v1.wrapping_sub(0x01);
                m.set_x(v3);
                if v3 & 0x80 != 0 {
                    t += 14;
                    m.set_a(v2);
                    let v4 = v1 >= 0xFE;
                    m.set_carry(v4);
                    let v5 = Alu::overflow(v1, 0x02, false);
                    m.set_overflow(v5);
                    m.set_result(v3);
                    break 'at_2368;
                }
                t += 15;
                if m.has_room(t, 15) {
                    continue 'round;
                }
                m.set_a(v2);
                let v6 = v1 >= 0xFE;
                m.set_carry(v6);
                let v7 = Alu::overflow(v1, 0x02, false);
                m.set_overflow(v7);
                m.set_result(v3);
                return Exit::before(t, 441);
            }
        }
        442 'at_2368: {
            m.store(0xFFFA, 0x7E, t + 5);
            m.set_a(0x23);
            m.set_result(0x23);
            m.store(0xFFFB, 0x23, t + 11);
            m.push_return(0x2375, t + 16);
            let exit = sprites::await_frame_line(m, t + 18, CALLED);
            if exit.misses(0x2375) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_2375;
        }
        443 'at_2375: {
            m.set_a(0x01);
            m.set_result(0x01);
            if m.write_chip(0xD01A, 0x01, t + 5, 0x237A) {
                return Exit::at(t + 6, 0x237A);
            }
            if m.write_chip(0xD019, 0x01, t + 9, 0x237D) {
                return Exit::at(t + 10, 0x237D);
            }
            return m.rts(t + 16);
        }
    }
}

/// `$237E`
pub fn ignore_restore(m: &mut C64, t: Tick, mut at: RegionId) -> Exit {
    regions! { m, t, at;
        444 'at_237e: {
            return m.rti(t, 0x237E);
        }
    }
}

/// `$237F`
pub fn frame_irq(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 445);
    }
    regions! { m, t, at;
        445 'at_237f: {
            let v1 = m.a();
            m.push(v1, t + 2);
            let v2 = m.x();
            m.push(v2, t + 7);
            let v3 = m.y();
            m.push(v3, t + 12);
            m.set_decimal(false);
            m.set_a(0x01);
            m.set_result(0x01);
            if m.write_chip(0xD019, 0x01, t + 20, 0x238A) {
                return Exit::at(t + 21, 0x238A);
            }
            m.push_return(0x238D, t + 25);
            let exit = sprites::start_sprite_list(m, t + 27, CALLED);
            if exit.misses(0x238D) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_238d;
        }
        446 'at_238d: {
            m.push_return(0x2390, t + 4);
            let exit = sound::play_sound(m, t + 6, CALLED);
            if exit.misses(0x2390) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_2390;
        }
        447 'at_2390: {
            let v1 = m.ram(0x009D);
            m.rewrite_low(0x009D, v1, v1.wrapping_add(0x01), t + 4);
            let v2 = m.pull();
            m.set_y(v2);
            let v3 = m.pull();
            m.set_x(v3);
            let v4 = m.pull();
            m.set_a(v4);
            m.set_result(v4);
            return m.rti(t + 21, 0x2397);
        }
    }
}

/// `$2398`
pub fn multiplex_irq(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 448);
    }
    regions! { m, t, at;
        448 'at_2398: {
            let v1 = m.a();
            m.push(v1, t + 2);
            let v2 = m.x();
            m.push(v2, t + 7);
            let v3 = m.y();
            m.push(v3, t + 12);
            m.set_decimal(false);
            m.set_a(0x01);
            m.set_result(0x01);
            if m.write_chip(0xD019, 0x01, t + 20, 0x23A3) {
                return Exit::at(t + 21, 0x23A3);
            }
            m.push_return(0x23A6, t + 25);
            let exit = sprites::continue_sprite_list(m, t + 27, CALLED);
            if exit.misses(0x23A6) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_23a6;
        }
        449 'at_23a6: {
            let v1 = m.pull();
            m.set_y(v1);
            let v2 = m.pull();
            m.set_x(v2);
            let v3 = m.pull();
            m.set_a(v3);
            m.set_result(v3);
            return m.rti(t + 16, 0x23AB);
        }
    }
}

/// `$23AC`
pub fn start_sprite_list(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 450);
    }
    regions! { m, t, at;
        450 'at_23ac: {
            let v1 = m.ram(0x035E);
            m.set_y(v1);
            t += Alu::crossing(0x0361, v1);
            let v2 = v1 as u16;
            let v3 = m.ram(v2.wrapping_add(0x0361));
            if m.write_chip(0xD015, v3, t + 11, 0x23B5) {
                m.set_a(v3);
                m.set_result(v3);
                return Exit::at(t + 12, 0x23B5);
            }
            t += Alu::crossing(0x035F, v1);
            let v4 = m.ram(v2.wrapping_add(0x035F));
            m.set_a(v4);
            m.store_low(0x00DB, v4, t + 18);
            t += Alu::crossing(0x25AB, v1);
            let v5 = m.ram(v2.wrapping_add(0x25AB));
            m.set_x(v5);
            m.set_result(v5);
            t += 23;
            break 'at_23bd;
        }
        451..=452 'at_23bd: { regions! { m, t, at, 'again_23bd;
            451 'at_23bd: {
                let v1 = m.ram(0x00DB);
                let v2 = m.x();
                m.set_carry(v2 >= v1);
                if v2 == v1 {
                    m.set_result(v2.wrapping_sub(v1));
                    return sprites::await_frame_line(m, t + 6, CALLED);
                }
                t += Alu::crossing(0x0363, v2);
                let v3 = m.ram((v2 as u16).wrapping_add(0x0363));
                m.set_a(v3);
                m.set_result(v3);
                if v3 != 0x00 {
                    return sprites::await_sprite_line(m, t + 12, CALLED);
                }
                m.push_return(0x23C9, t + 15);
                let exit = sprites::place_sprite(m, t + 17, CALLED);
                if exit.misses(0x23C9) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_23c9;
            }
            452 'at_23c9: {
                t += 3;
                continue 'again_23bd;
            }
        }}
    }
}

/// `$23CC`
pub fn continue_sprite_list(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 453);
    }
    regions! { m, t, at;
        453 'at_23cc: {
            let v1 = m.ram(0x00DA);
            m.set_x(v1);
            m.set_result(v1);
            t += 3;
            break 'at_23ce;
        }
        454..=455 'at_23ce: { regions! { m, t, at, 'again_23ce;
            454 'at_23ce: {
                m.push_return(0x23D1, t + 4);
                let exit = sprites::place_sprite(m, t + 6, CALLED);
                if exit.misses(0x23D1) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_23d1;
            }
            455 'at_23d1: {
                if m.decimal() {
                    return Exit::at(t, 0x23D1);
                }
                let v1 = m.ram(0x00DB);
                let v2 = m.x();
                if v2 == v1 {
                    m.set_carry(v2 >= v1);
                    m.set_result(v2.wrapping_sub(v1));
                    return sprites::await_frame_line(m, t + 6, CALLED);
                }
                let (v3, _) = m.read_chip(0xD012, 0x00, t + 8);
                t += Alu::crossing(0x0363, v2);
                let v4 = (v2 as u16).wrapping_add(0x0363);
                let v5 = m.ram(v4);
                let v6 = v3 >= v5;
                if v6 {
                    t += 16;
                    m.set_a(v3);
                    m.set_carry(v6);
                    m.set_result(v3.wrapping_sub(v5));
                    continue 'again_23ce;
                }
                m.set_overflow(Alu::overflow(v3, 0x02, v6));
                t += Alu::crossing(0x0363, v2);
                let v7 = m.ram(v4);
                let v8 = v3.wrapping_add(0x02).wrapping_add(v6 as u8);
                let v9 = v8 >= v7;
                m.set_carry(v9);
                if v9 {
                    m.set_a(v8);
                    m.set_result(v8.wrapping_sub(v7));
                    return sprites::await_sprite_line(m, t + 24, CALLED);
                }
                t += Alu::crossing(0x0363, v2);
                let v10 = m.ram(v4);
                m.set_a(v10);
                m.set_result(v10);
                return sprites::await_sprite_line(m, t + 30, CALLED);
            }
        }}
    }
}

/// `$23EA`
pub fn await_sprite_line(m: &mut C64, t: Tick, mut at: RegionId) -> Exit {
    regions! { m, t, at;
        456 'at_23ea: {
            let v1 = m.a();
            if m.write_chip(0xD012, v1, t + 3, 0x23ED) {
                return Exit::at(t + 4, 0x23ED);
            }
            let v2 = m.x();
            m.store_low(0x00DA, v2, t + 6);
            m.store(0xFFFE, 0x98, t + 12);
            m.set_a(0x23);
            m.set_result(0x23);
            m.store(0xFFFF, 0x23, t + 18);
            return m.rts(t + 25);
        }
    }
}

/// `$23FA`
pub fn await_frame_line(m: &mut C64, t: Tick, mut at: RegionId) -> Exit {
    regions! { m, t, at;
        457 'at_23fa: {
            if m.write_chip(0xD012, 0xFB, t + 5, 0x23FF) {
                m.set_a(0xFB);
                m.set_result(0xFB);
                return Exit::at(t + 6, 0x23FF);
            }
            m.store(0xFFFE, 0x7F, t + 11);
            m.set_a(0x23);
            m.set_result(0x23);
            m.store(0xFFFF, 0x23, t + 17);
            return m.rts(t + 24);
        }
    }
}

/// `$240A`
pub fn place_sprite(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    regions! { m, t, at;
        458 'at_240a: {
            let v1 = m.x();
            t += Alu::crossing(0x037B, v1);
            let v2 = v1 as u16;
            let v3 = m.ram(v2.wrapping_add(0x037B));
            m.set_y(v3);
            t += Alu::crossing(0x03DB, v1);
            let v4 = m.ram(v2.wrapping_add(0x03DB));
            let v5 = v3 as u16;
            m.store(v5.wrapping_add(0x43F8), v4, t + 12);
            m.store(v5.wrapping_add(0x47F8), v4, t + 17);
            t += Alu::crossing(0x03F3, v1);
            let v6 = m.ram(v2.wrapping_add(0x03F3));
            if m.write_chip_indexed(0xD027, v3, v6, t + 26, 0x241C) {
                m.set_a(v6);
                m.set_result(v6);
                return Exit::at(t + 27, 0x241C);
            }
            t += Alu::crossing(0x03AB, v1);
            let v7 = m.ram(v2.wrapping_add(0x03AB));
            let v8 = m.ram(0x00DC);
            t += Alu::crossing(0x25AD, v3);
            let v9 = m.ram(v5.wrapping_add(0x25AD));
            let v10 = m.ram(0x00DC);
            let v11 = ((v7 ^ v8) & v9) ^ v10;
            m.store_low(0x00DC, v11, t + 43);
            if m.write_chip(0xD010, v11, t + 47, 0x242B) {
                m.set_a(v11);
                m.set_result(v11);
                return Exit::at(t + 48, 0x242B);
            }
            let v12 = v3 << 1;
            m.set_a(v12);
            m.set_carry(v3 & 0x80 != 0);
            m.set_result(v12);
            t += 52;
            break 'at_242d;
        }
        459 'at_242d: {
            let v1 = m.a();
            m.set_y(v1);
            let v2 = m.x();
            t += Alu::crossing(0x0393, v2);
            let v3 = v2 as u16;
            let v4 = m.ram(v3.wrapping_add(0x0393));
            if m.write_chip_indexed(0xD000, v1, v4, t + 10, 0x2434) {
                m.set_a(v4);
                m.set_result(v4);
                return Exit::at(t + 11, 0x2434);
            }
            t += Alu::crossing(0x03C3, v2);
            let v5 = m.ram(v3.wrapping_add(0x03C3));
            m.set_a(v5);
            if m.write_chip_indexed(0xD001, v1, v5, t + 19, 0x243A) {
                m.set_result(v5);
                return Exit::at(t + 20, 0x243A);
            }
            let v6 = v2.wrapping_add(0x01);
            m.set_x(v6);
            m.set_result(v6);
            return m.rts(t + 28);
        }
    }
}

/// `$243C`
pub fn hide_sprites(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 460);
    }
    regions! { m, t, at;
        460 'at_243c: {
            m.set_a(0x00);
            m.set_x(0x0B);
            m.set_result(0x0B);
            t += 4;
            break 'at_2440;
        }
        461 'at_2440: {
            'round: loop {
                let v1 = m.x();
                let v2 = m.a();
                m.store((v1 as u16).wrapping_add(0x0313), v2, t + 4);
                let v3 = v1.wrapping_sub(0x01);
                m.set_x(v3);
                if v3 & 0x80 != 0 {
                    t += 9;
                    m.set_result(v3);
                    break 'at_2446;
                }
                t += 10;
                if m.has_room(t, 10) {
                    continue 'round;
                }
                m.set_result(v3);
                return Exit::before(t, 461);
            }
        }
        462 'at_2446: {
            return sprites::list_sprites(m, t + 3, CALLED);
        }
    }
}

/// `$2449`
pub fn show_actors(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 463);
    }
    regions! { m, t, at;
        463 'at_2449: {
            m.push_return(0x244C, t + 4);
            let exit = sprites::show_players(m, t + 6, CALLED);
            if exit.misses(0x244C) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_244c;
        }
        464 'at_244c: {
            m.set_x(0x02);
            m.set_result(0x02);
            t += 2;
            break 'at_244e;
        }
        465..=467 'at_244e: { regions! { m, t, at, 'again_244e;
            465 'at_244e: {
                let v1 = m.x();
                let v2 = m.ram(v1.wrapping_add(0x03) as u16);
                if v2 == 0x00 {
                    t += 7;
                    m.set_a(v2);
                    m.set_result(v2);
                    break 'at_2462;
                }
                let v3 = m.ram(v1.wrapping_add(0x8B) as u16);
                m.store((v1 as u16).wrapping_add(0x031F), v3, t + 14);
                let v4 = m.ram(v1.wrapping_add(0x13) as u16);
                m.store_low(0x00A3, v4, t + 21);
                let v5 = m.ram(v1.wrapping_add(0x1B) as u16);
                m.set_a(v5);
                m.set_result(v5);
                m.push_return(0x2460, t + 30);
                let exit = sprites::glide_sprite(m, t + 32, CALLED);
                if exit.misses(0x2460) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_2460;
            }
            466 'at_2460: {
                let v1 = m.x();
                let v2 = m.ram(v1.wrapping_add(0x83) as u16);
                m.set_a(v2);
                m.set_result(v2);
                t += 4;
                break 'at_2462;
            }
            467 'at_2462: {
                let v1 = m.x();
                let v2 = m.a();
                m.store((v1 as u16).wrapping_add(0x0313), v2, t + 4);
                let v3 = v1.wrapping_add(0x01);
                m.set_x(v3);
                m.set_carry(v3 >= 0x08);
                if v3 != 0x08 {
                    t += 12;
                    m.set_result(v1.wrapping_sub(0x07));
                    continue 'again_244e;
                }
                m.set_a(0x08);
                m.set_result(0x08);
                m.push_return(0x246F, t + 17);
                let exit = sprites::list_own_sprites(m, t + 19, CALLED);
                if exit.misses(0x246F) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_246f;
            }
        }}
        468 'at_246f: {
            return sprites::finish_list(m, t + 3, CALLED);
        }
    }
}

/// `$2472`
pub fn show_players(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    regions! { m, t, at;
        469 'at_2472: {
            m.set_x(0x01);
            m.set_result(0x01);
            t += 2;
            break 'at_2474;
        }
        470 'at_2474: {
            'round: loop {
                'at_2489: {
                    let v1 = m.x();
                    let v2 = m.ram(v1.wrapping_add(0x13) as u16);
                    let v3 = v1 as u16;
                    m.store(v3.wrapping_add(0x02FB), v2, t + 8);
                    let v4 = m.ram(v1.wrapping_add(0x1B) as u16);
                    m.store(v3.wrapping_add(0x0307), v4, t + 17);
                    let v5 = m.ram(v1.wrapping_add(0x8B) as u16);
                    m.store(v3.wrapping_add(0x031F), v5, t + 26);
                    let v6 = m.ram(v1.wrapping_add(0x03) as u16);
                    if v6 == 0x00 {
                        t += 34;
                        m.set_a(v6);
                        break 'at_2489;
                    }
                    let v7 = m.ram(v1.wrapping_add(0x83) as u16);
                    t += 37;
                    m.set_a(v7);
                    break 'at_2489;
                }
                let v8 = m.x();
                let v9 = m.a();
                m.store((v8 as u16).wrapping_add(0x0313), v9, t + 4);
                let v10 = v8.wrapping_sub(0x01);
                m.set_x(v10);
                if v10 & 0x80 != 0 {
                    m.set_result(v10);
                    return m.rts(t + 15);
                }
                t += 10;
                if m.has_room(t, 52) {
                    continue 'round;
                }
                m.set_result(v10);
                return Exit::before(t, 470);
            }
        }
    }
}

/// `$2490`
pub fn glide_sprite(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    regions! { m, t, at;
        471 'at_2490: {
            if m.decimal() {
                return Exit::at(t, 0x2490);
            }
            'at_24bd: {
                let v1 = m.a();
                m.store_low(0x00A4, v1, t + 2);
                let v2 = m.ram(0x009E);
                let v3 = v2 & 0x01 != 0;
                if v3 {
                    t += 11;
                    m.set_carry(v3);
                    break 'at_24bd;
                }
                let v4 = m.x();
                t += Alu::crossing(0x0313, v4);
                let v5 = v4 as u16;
                let v6 = m.ram(v5.wrapping_add(0x0313));
                if v6 == 0x00 {
                    t += 17;
                    m.set_carry(v3);
                    break 'at_24bd;
                }
                t += Alu::crossing(0x0307, v4);
                let v7 = m.ram(v5.wrapping_add(0x0307));
                let v8 = v1.wrapping_sub(v7);
                m.set_overflow(Alu::overflow(v8, 0x10, false));
                let v9 = v8.wrapping_add(0x10);
                let v10 = v9 >= 0x20;
                m.set_carry(v10);
                if v10 {
                    t += 34;
                    break 'at_24bd;
                }
                t += 33;
                m.set_a(v9);
                m.set_result(v8.wrapping_sub(0x10));
                break 'at_24a9;
            }
            let v11 = m.ram(0x00A3);
            let v12 = m.x();
            let v13 = v12 as u16;
            m.store(v13.wrapping_add(0x02FB), v11, t + 7);
            let v14 = m.ram(0x00A4);
            m.set_a(v14);
            m.set_result(v14);
            m.store(v13.wrapping_add(0x0307), v14, t + 15);
            return m.rts(t + 22);
        }
        472 'at_24a9: {
            if m.decimal() {
                return Exit::at(t, 0x24A9);
            }
            let v1 = m.ram(0x00A4);
            let v2 = m.x();
            t += Alu::crossing(0x0307, v2);
            let v3 = v2 as u16;
            let v4 = v3.wrapping_add(0x0307);
            let v5 = m.ram(v4);
            let v6 = m.carry();
            m.store(v4, (v1.wrapping_add(v5).wrapping_add(v6 as u8) >> 1) | ((Alu::adc_carry(v1, v5, v6) as u8) << 7), t + 13);
            let v7 = m.ram(0x00A3);
            t += Alu::crossing(0x02FB, v2);
            let v8 = v3.wrapping_add(0x02FB);
            let v9 = m.ram(v8);
            m.set_overflow(Alu::overflow(v7, v9, false));
            let v10 = v7.wrapping_add(v9);
            let v11 = (v10 >> 1) | ((Alu::adc_carry(v7, v9, false) as u8) << 7);
            m.set_a(v11);
            m.set_carry(v10 & 0x01 != 0);
            m.set_result(v11);
            m.store(v8, v11, t + 29);
            return m.rts(t + 36);
        }
    }
}

/// `$24C8`
pub fn sort_sprites(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    regions! { m, t, at;
        473 'at_24c8: {
            m.set_x(0x00);
            m.set_result(0x00);
            t += 2;
            break 'at_24ca;
        }
        474 'at_24ca: {
            'round: loop {
                'at_24e0: {
                    let v1 = m.x();
                    let v2 = v1.wrapping_add(0xCD) as u16;
                    let v3 = m.ram(v2);
                    t += Alu::crossing(0x0307, v3);
                    let v4 = m.ram((v3 as u16).wrapping_add(0x0307));
                    let v5 = v1.wrapping_add(0xCC) as u16;
                    let v6 = m.ram(v5);
                    t += Alu::crossing(0x0307, v6);
                    let v7 = m.ram((v6 as u16).wrapping_add(0x0307));
                    let v8 = v4 >= v7;
                    if v8 {
                        t += 19;
                        m.set_a(v4);
                        m.set_y(v6);
                        break 'at_24e0;
                    }
                    let v9 = m.ram(v2);
                    m.store_low(v5, v9, t + 25);
                    m.store_low(v2, v6, t + 29);
                    let v10 = v1.wrapping_sub(0x01);
                    if v10 & 0x80 != 0 {
                        t += 36;
                        m.set_a(v9);
                        m.set_x(v1);
                        m.set_y(v6);
                        break 'at_24e0;
                    }
                    t += 35;
                    m.set_x(v10);
                    if m.has_room(t, 50) {
                        continue 'round;
                    }
                    m.set_a(v9);
                    m.set_y(v6);
                    m.set_carry(v8);
                    m.set_result(v10);
                    return Exit::before(t, 474);
                }
                let v11 = m.x();
                let v12 = v11.wrapping_add(0x01);
                m.set_x(v12);
                if v12 == 0x09 {
                    let v13 = v12 >= 0x09;
                    m.set_carry(v13);
                    let v14 = v11.wrapping_sub(0x08);
                    m.set_result(v14);
                    return m.rts(t + 12);
                }
                t += 7;
                if m.has_room(t, 50) {
                    continue 'round;
                }
                let v15 = v12 >= 0x09;
                m.set_carry(v15);
                let v16 = v11.wrapping_sub(0x08);
                m.set_result(v16);
                return Exit::before(t, 474);
            }
        }
    }
}

/// `$24E6`
pub fn list_sprites(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 475);
    }
    regions! { m, t, at;
        475 'at_24e6: {
            m.push_return(0x24E9, t + 4);
            let exit = sprites::sort_sprites(m, t + 6, CALLED);
            if exit.misses(0x24E9) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_24e9;
        }
        476 'at_24e9: {
            m.set_a(0x02);
            m.set_result(0x02);
            m.push_return(0x24EE, t + 6);
            let exit = sprites::list_own_sprites(m, t + 8, CALLED);
            if exit.misses(0x24EE) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_24ee;
        }
        477 'at_24ee: {
            if m.decimal() {
                return Exit::at(t, 0x24EE);
            }
            let v1 = m.y();
            m.store_low(0x00D8, v1, t + 2);
            let v2 = m.x();
            let v3 = v2.wrapping_add(0x06);
            m.set_a(v3);
            m.set_carry(v2 >= 0xFA);
            m.set_overflow(Alu::overflow(v2, 0x06, false));
            m.store_low(0x00D7, v3, t + 11);
            m.set_y(0x00);
            m.set_result(0x00);
            t += 14;
            break 'at_24f8;
        }
        478..=479 'at_24f8: { regions! { m, t, at, 'again_24f8;
            478 'at_24f8: {
                let v1 = m.y();
                m.store_low(0x00B2, v1, t + 2);
                t += Alu::crossing(0x00CC, v1);
                let v2 = m.ram((v1 as u16).wrapping_add(0x00CC));
                m.set_y(v2);
                t += Alu::crossing(0x0313, v2);
                let v3 = m.ram((v2 as u16).wrapping_add(0x0313));
                m.set_a(v3);
                m.set_result(v3);
                if v3 == 0x00 {
                    t += 16;
                    break 'at_2506;
                }
                m.push_return(0x2506, t + 19);
                let exit = sprites::list_shared_sprite(m, t + 21, CALLED);
                if exit.misses(0x2506) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_2506;
            }
            479 'at_2506: {
                let v1 = m.ram(0x00B2);
                let v2 = v1.wrapping_add(0x01);
                m.set_y(v2);
                m.set_carry(v2 >= 0x0A);
                m.set_result(v1.wrapping_sub(0x09));
                if v2 == 0x0A {
                    return sprites::finish_list(m, t + 12, CALLED);
                }
                t += 11;
                continue 'again_24f8;
            }
        }}
    }
}

/// `$2510`
pub fn list_own_sprites(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 480);
    }
    regions! { m, t, at;
        480 'at_2510: {
            let v1 = m.a();
            m.store_low(0x00B2, v1, t + 2);
            let v2 = m.ram(0x035E);
            let v3 = v2 ^ 0x01;
            m.set_a(v3);
            t += Alu::crossing(0x25AB, v3);
            let v4 = m.ram((v3 as u16).wrapping_add(0x25AB));
            m.set_x(v4);
            m.set_y(0x00);
            m.set_result(0x00);
            m.store_low(0x00D9, 0x00, t + 19);
            t += 20;
            break 'at_251f;
        }
        481..=482 'at_251f: { regions! { m, t, at, 'again_251f;
            481 'at_251f: {
                let v1 = m.y();
                t += Alu::crossing(0x0313, v1);
                let v2 = m.ram((v1 as u16).wrapping_add(0x0313));
                if v2 == 0x00 {
                    t += 7;
                    m.set_a(v2);
                    m.set_result(v2);
                    break 'at_252b;
                }
                m.store_low(0x00D8, v1, t + 8);
                m.set_a(0x00);
                m.set_result(0x00);
                m.push_return(0x252B, t + 15);
                let exit = sprites::list_sprite_from_line(m, t + 17, CALLED);
                if exit.misses(0x252B) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_252b;
            }
            482 'at_252b: {
                let v1 = m.y();
                let v2 = v1.wrapping_add(0x01);
                m.set_y(v2);
                let v3 = m.ram(0x00B2);
                m.set_carry(v2 >= v3);
                m.set_result(v2.wrapping_sub(v3));
                if v2 == v3 {
                    return m.rts(t + 13);
                }
                t += 8;
                continue 'again_251f;
            }
        }}
    }
}

/// `$2531`
pub fn finish_list(m: &mut C64, t: Tick, mut at: RegionId) -> Exit {
    regions! { m, t, at;
        483 'at_2531: {
            let v1 = m.ram(0x035E);
            let v2 = v1 ^ 0x01;
            m.set_y(v2);
            let v3 = m.x();
            let v4 = v2 as u16;
            m.store(v4.wrapping_add(0x035F), v3, t + 14);
            let v5 = m.ram(0x00D9);
            m.set_a(v5);
            m.set_result(v5);
            m.store(v4.wrapping_add(0x0361), v5, t + 22);
            m.store(0x035E, v2, t + 26);
            return m.rts(t + 33);
        }
    }
}

/// `$2544`
pub fn list_shared_sprite(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 484);
    }
    regions! { m, t, at;
        484 'at_2544: {
            if m.decimal() {
                return Exit::at(t, 0x2544);
            }
            'at_255e: {
                let v1 = m.ram(0x00D7);
                let v2 = m.x();
                if v2 < v1 {
                    t += 8;
                    m.set_a(0x00);
                    let v3 = v2 >= v1;
                    m.set_carry(v3);
                    m.set_result(v2.wrapping_sub(v1));
                    break 'at_255e;
                }
                let v4 = m.y();
                t += Alu::crossing(0x0307, v4);
                let v5 = m.ram((v4 as u16).wrapping_add(0x0307));
                t += Alu::crossing(0x03BD, v2);
                let v6 = (v2 as u16).wrapping_add(0x03BD);
                let v7 = m.ram(v6);
                let v8 = v5.wrapping_add(0x1D);
                let v9 = v8.wrapping_sub(v7);
                if v9 < 0x1A {
                    m.set_a(v9);
                    let v10 = v9 >= 0x1A;
                    m.set_carry(v10);
                    m.set_overflow(Alu::overflow(v8, !v7, true));
                    m.set_result(v9.wrapping_sub(0x1A));
                    return m.rts(t + 32);
                }
                t += Alu::crossing(0x03BD, v2);
                let v11 = m.ram(v6);
                let v12 = v11.wrapping_add(0x16);
                m.set_a(v12);
                m.set_carry(v11 >= 0xEA);
                m.set_overflow(Alu::overflow(v11, 0x16, false));
                m.set_result(v12);
                t += 33;
                break 'at_255e;
            }
            m.push_return(0x2561, t + 4);
            let exit = sprites::list_sprite_from_line(m, t + 6, CALLED);
            if exit.misses(0x2561) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_2561;
        }
        485 'at_2561: {
            let v1 = m.ram(0x00D8);
            let v2 = v1.wrapping_add(0x01);
            m.rewrite_low(0x00D8, v1, v2, t + 4);
            m.set_carry(v2 >= 0x08);
            if v2 != 0x08 {
                m.set_a(v2);
                m.set_result(v1.wrapping_sub(0x07));
                return m.rts(t + 19);
            }
            m.set_a(0x02);
            m.set_result(0x02);
            m.store_low(0x00D8, 0x02, t + 16);
            return m.rts(t + 23);
        }
    }
}

/// `$256E`
pub fn list_sprite_from_line(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    regions! { m, t, at;
        486 'at_256e: {
            if m.decimal() {
                return Exit::at(t, 0x256E);
            }
            let v1 = m.x();
            let v2 = m.a();
            let v3 = v1 as u16;
            m.store(v3.wrapping_add(0x0363), v2, t + 4);
            let v4 = m.y();
            t += Alu::crossing(0x0313, v4);
            let v5 = v4 as u16;
            let v6 = m.ram(v5.wrapping_add(0x0313));
            m.store(v3.wrapping_add(0x03DB), v6, t + 13);
            t += Alu::crossing(0x031F, v4);
            let v7 = m.ram(v5.wrapping_add(0x031F));
            m.store(v3.wrapping_add(0x03F3), v7, t + 22);
            t += Alu::crossing(0x0307, v4);
            let v8 = m.ram(v5.wrapping_add(0x0307));
            m.store(v3.wrapping_add(0x03C3), v8.wrapping_add(0x1D), t + 35);
            t += Alu::crossing(0x02FB, v4);
            let v9 = m.ram(v5.wrapping_add(0x02FB));
            let v10 = m.ram(0x00CB);
            let v11 = Alu::adc_carry(v9, v10, false);
            m.set_carry(v11);
            m.set_overflow(Alu::overflow(v9, v10, false));
            m.store(v3.wrapping_add(0x0393), v9.wrapping_add(v10), t + 49);
            if !v11 {
                t += 55;
                m.set_a(0x00);
                m.set_result(0x00);
                break 'at_2595;
            }
            m.set_a(0xFF);
            m.set_result(0xFF);
            t += 56;
            break 'at_2595;
        }
        487 'at_2595: {
            let v1 = m.x();
            let v2 = m.a();
            let v3 = v1 as u16;
            m.store(v3.wrapping_add(0x03AB), v2, t + 4);
            let v4 = m.ram(0x00D8);
            m.store(v3.wrapping_add(0x037B), v4, t + 12);
            m.store_low(0x00D6, v1, t + 15);
            t += Alu::crossing(0x25AD, v4);
            let v5 = m.ram((v4 as u16).wrapping_add(0x25AD));
            let v6 = m.ram(0x00D9);
            let v7 = v5 | v6;
            m.set_a(v7);
            m.store_low(0x00D9, v7, t + 27);
            let v8 = v1.wrapping_add(0x01);
            m.set_x(v8);
            m.set_result(v8);
            return m.rts(t + 39);
        }
    }
}
