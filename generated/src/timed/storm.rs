//! Timed code. To change the game, edit `src/game`.

use super::prelude::*;

/// `$195B`
pub fn play_storm(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 518);
    }
    regions! { m, t, at;
        518 'at_195b: {
            m.store_low(0x00A2, 0x01, t + 4);
            m.store(0x02FA, 0x01, t + 8);
            m.set_a(0x20);
            m.set_x(0x10);
            m.set_result(0x20);
            m.push_return(0x1969, t + 17);
            let exit = flow::begin_scene(m, t + 19, CALLED);
            if exit.misses(0x1969) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_1969;
        }
        519 'at_1969: {
            m.push_return(0x196C, t + 4);
            let exit = storm::show_storm(m, t + 6, CALLED);
            if exit.misses(0x196C) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_196c;
        }
        520 'at_196c: {
            m.set_a(0x05);
            m.set_result(0x05);
            m.push_return(0x1971, t + 6);
            let exit = flow::play_scene_tune(m, t + 8, CALLED);
            if exit.misses(0x1971) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_1971;
        }
        521 'at_1971: {
            m.set_a(0x49);
            m.set_y(0x1C);
            m.set_result(0x49);
            m.push_return(0x1978, t + 8);
            let exit = text::flash_banner(m, t + 10, CALLED);
            if exit.misses(0x1978) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_1978;
        }
        522..=527 'at_1978: { regions! { m, t, at, 'again_1978;
            522 'at_1978: {
                m.push_return(0x197B, t + 4);
                let exit = flow::next_frame(m, t + 6, CALLED);
                if exit.misses(0x197B) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_197b;
            }
            523 'at_197b: {
                m.push_return(0x197E, t + 4);
                let exit = storm::storm_frame(m, t + 6, CALLED);
                if exit.misses(0x197E) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_197e;
            }
            524 'at_197e: {
                m.push_return(0x1981, t + 4);
                let exit = flow::count_second(m, t + 6, CALLED);
                if exit.misses(0x1981) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_1981;
            }
            525 'at_1981: {
                m.push_return(0x1984, t + 4);
                let exit = flow::is_game_over(m, t + 6, CALLED);
                if exit.misses(0x1984) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_1984;
            }
            526 'at_1984: {
                let v1 = m.carry();
                if v1 {
                    return m.rts(t + 9);
                }
                m.push_return(0x1989, t + 6);
                let exit = storm::is_sky_clear(m, t + 8, CALLED);
                if exit.misses(0x1989) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_1989;
            }
            527 'at_1989: {
                let v1 = m.carry();
                if !v1 {
                    t += 3;
                    continue 'again_1978;
                }
                m.push_return(0x198E, t + 6);
                let exit = storm::reward_survivors(m, t + 8, CALLED);
                if exit.misses(0x198E) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_198e;
            }
        }}
        528 'at_198e: {
            m.set_carry(false);
            return m.rts(t + 8);
        }
    }
}

/// `$1990`
pub fn storm_frame(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 529);
    }
    regions! { m, t, at;
        529 'at_1990: {
            let v1 = m.ram(0x009E);
            let v2 = v1 >> 1;
            m.set_a(v2);
            let v3 = v1 & 0x01 != 0;
            m.set_carry(v3);
            m.set_result(v2);
            if !v3 {
                m.push_return(0x1998, t + 11);
                let exit = stamps::show_stamps(m, t + 13, CALLED);
                if exit.misses(0x1998) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_1998;
            }
            m.push_return(0x19A7, t + 12);
            let exit = players::run_players(m, t + 14, CALLED);
            if exit.misses(0x19A7) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_19a7;
        }
        530 'at_1998: {
            m.push_return(0x199B, t + 4);
            let exit = players::run_players(m, t + 6, CALLED);
            if exit.misses(0x199B) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_199b;
        }
        531 'at_199b: {
            m.push_return(0x199E, t + 4);
            let exit = storm::rain_meteors(m, t + 6, CALLED);
            if exit.misses(0x199E) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_199e;
        }
        532 'at_199e: {
            m.push_return(0x19A1, t + 4);
            let exit = storm::meteor_loop(m, t + 6, CALLED);
            if exit.misses(0x19A1) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_19a1;
        }
        533 'at_19a1: {
            t += 3;
            break 'at_19aa;
        }
        534 'at_19a7: {
            m.push_return(0x19AA, t + 4);
            let exit = storm::run_upward_bubbles(m, t + 6, CALLED);
            if exit.misses(0x19AA) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_19aa;
        }
        535 'at_19aa: {
            m.push_return(0x19AD, t + 4);
            let exit = players::admit_players(m, t + 6, CALLED);
            if exit.misses(0x19AD) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_19ad;
        }
        536 'at_19ad: {
            m.push_return(0x19B0, t + 4);
            let exit = panel::update_panel(m, t + 6, CALLED);
            if exit.misses(0x19B0) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_19b0;
        }
        537 'at_19b0: {
            return storm::show_storm(m, t + 3, CALLED);
        }
    }
}

/// `$19B3`
pub fn is_sky_clear(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    regions! { m, t, at;
        538 'at_19b3: {
            let v1 = m.ram(0x020D);
            m.set_a(v1);
            m.set_x(0x09);
            m.set_result(0x09);
            t += 6;
            break 'at_19b8;
        }
        539 'at_19b8: {
            'round: loop {
                let v1 = m.x();
                t += Alu::crossing(0x1C37, v1);
                let v2 = m.ram((v1 as u16).wrapping_add(0x1C37));
                t += Alu::crossing(0x0278, v2);
                let v3 = m.ram((v2 as u16).wrapping_add(0x0278));
                let v4 = m.a();
                m.set_a(v4 | v3);
                let v5 = v1.wrapping_sub(0x01);
                m.set_x(v5);
                if v5 & 0x80 != 0 {
                    t += 12;
                    m.set_y(v2);
                    m.set_result(v5);
                    break 'at_19c1;
                }
                t += 13;
                if m.has_room(t, 15) {
                    continue 'round;
                }
                m.set_y(v2);
                m.set_result(v5);
                return Exit::before(t, 539);
            }
        }
        540 'at_19c1: {
            let v1 = m.a();
            let v2 = !v1;
            m.set_a(v2);
            let v3 = v1 == 0x00;
            m.set_carry(v3);
            m.set_negative_and_zero(v2.wrapping_sub(0xFF) & 0x80 != 0, v3);
            return m.rts(t + 10);
        }
    }
}

/// `$19C6`
pub fn reward_survivors(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 541);
    }
    regions! { m, t, at;
        541 'at_19c6: {
            m.set_y(0x01);
            m.set_result(0x01);
            t += 2;
            break 'at_19c8;
        }
        542..=543 'at_19c8: { regions! { m, t, at, 'again_19c8;
            542 'at_19c8: {
                let v1 = m.y();
                t += Alu::crossing(0x0095, v1);
                let v2 = m.ram((v1 as u16).wrapping_add(0x0095));
                if v2 == 0x00 {
                    t += 7;
                    m.set_a(v2);
                    m.set_result(v2);
                    break 'at_19d2;
                }
                m.set_a(0x50);
                m.set_result(0x50);
                m.push_return(0x19D2, t + 12);
                let exit = panel::add_score(m, t + 14, CALLED);
                if exit.misses(0x19D2) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_19d2;
            }
            543 'at_19d2: {
                let v1 = m.y();
                let v2 = v1.wrapping_sub(0x01);
                if v2 & 0x80 == 0 {
                    t += 5;
                    m.set_y(v2);
                    m.set_result(v2);
                    continue 'again_19c8;
                }
                m.store(0x032B, 0x07, t + 9);
                m.set_a(0x70);
                m.set_y(0x1C);
                m.set_result(0x70);
                return text::flash_banner(m, t + 17, CALLED);
            }
        }}
    }
}

/// `$19E1`
pub fn clear_meteors(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    regions! { m, t, at;
        544 'at_19e1: {
            m.set_a(0x00);
            m.set_x(0x63);
            m.set_result(0x63);
            t += 4;
            break 'at_19e5;
        }
        545 'at_19e5: {
            'round: loop {
                let v1 = m.x();
                let v2 = m.a();
                m.store((v1 as u16).wrapping_add(0x0278), v2, t + 4);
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
                return Exit::before(t, 545);
            }
        }
    }
}

/// `$19EC`
pub fn rain_meteors(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 546);
    }
    regions! { m, t, at;
        546 'at_19ec: {
            let v1 = m.ram(0x020D);
            m.set_a(v1);
            if v1 == 0x00 {
                m.set_result(v1);
                return m.rts(t + 14);
            }
            let v2 = m.ram(0x02FA);
            let v3 = v2.wrapping_sub(0x01);
            m.set_result(v3);
            m.rewrite(0x02FA, v2, v3, t + 11, 0x19F4);
            if v3 != 0x00 {
                return m.rts(t + 22);
            }
            m.push_return(0x19F9, t + 18);
            let exit = flow::storms_so_far(m, t + 20, CALLED);
            if exit.misses(0x19F9) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_19f9;
        }
        547 'at_19f9: {
            let v1 = m.y();
            t += Alu::crossing(0x1953, v1);
            let v2 = m.ram((v1 as u16).wrapping_add(0x1953));
            m.set_a(v2);
            m.set_result(v2);
            m.store(0x02FA, v2, t + 7);
            t += 8;
            break 'at_19ff;
        }
        548..=549 'at_19ff: { regions! { m, t, at, 'again_19ff;
            548 'at_19ff: {
                m.push_return(0x1A02, t + 4);
                let exit = flow::random(m, t + 6, CALLED);
                if exit.misses(0x1A02) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_1a02;
            }
            549 'at_1a02: {
                let v1 = m.a();
                if v1 < 0x18 {
                    t += 6;
                    let v2 = v1 >= 0x18;
                    m.set_carry(v2);
                    m.set_result(v1.wrapping_sub(0x18));
                    continue 'again_19ff;
                }
                let v3 = v1 >= 0xE8;
                m.set_carry(v3);
                if v3 {
                    t += 10;
                    m.set_result(v1.wrapping_sub(0xE8));
                    continue 'again_19ff;
                }
                m.store_low(0x00A3, v1, t + 10);
                m.set_a(0x00);
                m.set_result(0x00);
                m.store_low(0x00A4, 0x00, t + 15);
                t += 16;
                break 'at_1a10;
            }
        }}
        550..=551 'at_1a10: { regions! { m, t, at, 'again_1a10;
            550 'at_1a10: {
                m.push_return(0x1A13, t + 4);
                let exit = flow::random(m, t + 6, CALLED);
                if exit.misses(0x1A13) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_1a13;
            }
            551 'at_1a13: {
                let v1 = m.a();
                let v2 = v1 & 0x07;
                let v3 = m.ram((v2 as u16).wrapping_add(0x1C41));
                m.set_y(v3);
                t += Alu::crossing(0x1911, v3);
                let v4 = m.ram((v3 as u16).wrapping_add(0x1911));
                if v4 != 0x00 {
                    let v5 = v2.wrapping_add(0x01);
                    m.set_x(v5);
                    m.set_a(v5);
                    m.set_result(v5);
                    return storm::spawn_meteor(m, t + 21, CALLED);
                }
                t += 15;
                m.set_a(v4);
                m.set_x(v2);
                m.set_result(v4);
                continue 'again_1a10;
            }
        }}
    }
}

/// `$1A24`
pub fn spawn_meteor(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 552);
    }
    regions! { m, t, at;
        552 'at_1a24: {
            let v1 = m.a();
            m.store_low(0x00B2, v1, t + 2);
            m.set_x(0x00);
            m.set_result(0x00);
            t += 5;
            break 'at_1a28;
        }
        553 'at_1a28: {
            'round: loop {
                let v1 = m.x();
                t += Alu::crossing(0x1C37, v1);
                let v2 = m.ram((v1 as u16).wrapping_add(0x1C37));
                t += Alu::crossing(0x0278, v2);
                let v3 = m.ram((v2 as u16).wrapping_add(0x0278));
                if v3 == 0x00 {
                    t += 11;
                    m.set_a(v3);
                    m.set_y(v2);
                    m.set_result(v3);
                    break 'at_1a36;
                }
                let v4 = v1.wrapping_add(0x01);
                m.set_x(v4);
                m.set_carry(v4 >= 0x0A);
                if v4 == 0x0A {
                    m.set_a(v3);
                    m.set_y(v2);
                    let v5 = v1.wrapping_sub(0x09);
                    m.set_result(v5);
                    return m.rts(t + 22);
                }
                t += 17;
                if m.has_room(t, 24) {
                    continue 'round;
                }
                m.set_a(v3);
                m.set_y(v2);
                let v6 = v1.wrapping_sub(0x09);
                m.set_result(v6);
                return Exit::before(t, 553);
            }
        }
        554 'at_1a36: {
            let v1 = m.ram(0x00A3);
            let v2 = m.x();
            let v3 = v2 as u16;
            m.store(v3.wrapping_add(0x02DC), v1, t + 7);
            let v4 = m.ram(0x00A4);
            m.store(v3.wrapping_add(0x02E6), v4, t + 15);
            m.push(v2, t + 20);
            let v5 = m.ram(0x00B2);
            let v6 = m.y();
            m.store((v6 as u16).wrapping_add(0x0278), v5, t + 30);
            t += Alu::crossing(0x1C40, v5);
            let v7 = m.ram((v5 as u16).wrapping_add(0x1C40));
            m.set_x(v7);
            m.set_a(0x09);
            m.set_result(0x09);
            m.store_low(0x00B2, 0x09, t + 41);
            t += 42;
            break 'at_1a50;
        }
        555 'at_1a50: {
            'round: loop {
                let v1 = m.x();
                t += Alu::crossing(0x190B, v1);
                let v2 = m.ram((v1 as u16).wrapping_add(0x190B));
                let v3 = m.y();
                m.store((v3 as u16).wrapping_add(0x0279), v2, t + 8);
                m.set_x(v1.wrapping_add(0x01));
                m.set_y(v3.wrapping_add(0x01));
                let v4 = m.ram(0x00B2);
                let v5 = v4.wrapping_sub(0x01);
                m.rewrite_low(0x00B2, v4, v5, t + 17);
                if v5 == 0x00 {
                    t += 20;
                    m.set_a(v2);
                    m.set_result(v5);
                    break 'at_1a5c;
                }
                t += 21;
                if m.has_room(t, 22) {
                    continue 'round;
                }
                m.set_a(v2);
                m.set_result(v5);
                return Exit::before(t, 555);
            }
        }
        556 'at_1a5c: {
            let v1 = m.pull();
            m.set_x(v1);
            t += Alu::crossing(0x1C37, v1);
            let v2 = v1 as u16;
            let v3 = m.ram(v2.wrapping_add(0x1C37));
            m.set_y(v3);
            t += Alu::crossing(0x0279, v3);
            let v4 = m.ram((v3 as u16).wrapping_add(0x0279));
            m.set_a(v4);
            m.set_result(v4);
            m.store(v2.wrapping_add(0x02F0), v4, t + 18);
            m.push_return(0x1A6A, t + 23);
            let exit = flow::random(m, t + 25, CALLED);
            if exit.misses(0x1A6A) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_1a6a;
        }
        557 'at_1a6a: {
            let v1 = m.a();
            let v2 = v1 << 1;
            m.set_a(v2);
            let v3 = v1 & 0x80 != 0;
            m.set_carry(v3);
            m.set_result(v2);
            if !v3 {
                return m.rts(t + 10);
            }
            return storm::reverse_meteor(m, t + 5, CALLED);
        }
    }
}

/// `$1A6E`
pub fn reverse_meteor(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    regions! { m, t, at;
        558 'at_1a6e: {
            if m.decimal() {
                return Exit::at(t, 0x1A6E);
            }
            let v1 = m.y();
            t += Alu::crossing(0x027C, v1);
            let v2 = (v1 as u16).wrapping_add(0x027C);
            let v3 = m.ram(v2);
            let v4 = 0x00_u8.wrapping_sub(v3);
            m.set_a(v4);
            m.set_carry(v3 == 0x00);
            m.set_overflow(Alu::overflow(0x00, !v3, true));
            m.set_result(v4);
            m.store(v2, v4, t + 12);
            return m.rts(t + 19);
        }
    }
}

/// `$1A78`
pub fn meteor_loop(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 559);
    }
    regions! { m, t, at;
        559 'at_1a78: {
            m.set_x(0x00);
            m.set_y(0x00);
            m.set_result(0x00);
            t += 4;
            break 'at_1a7c;
        }
        560..=561 'at_1a7c: { regions! { m, t, at, 'again_1a7c;
            560 'at_1a7c: {
                let v1 = m.x();
                m.store_low(0x00BF, v1, t + 2);
                let v2 = m.y();
                m.store_low(0x00C0, v2, t + 5);
                t += Alu::crossing(0x0278, v2);
                let v3 = m.ram((v2 as u16).wrapping_add(0x0278));
                m.set_a(v3);
                m.set_result(v3);
                if v3 == 0x00 {
                    t += 13;
                    break 'at_1a88;
                }
                m.push_return(0x1A88, t + 16);
                let exit = storm::run_meteor(m, t + 18, CALLED);
                if exit.misses(0x1A88) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_1a88;
            }
            561 'at_1a88: {
                if m.decimal() {
                    return Exit::at(t, 0x1A88);
                }
                let v1 = m.ram(0x00BF);
                m.set_x(v1.wrapping_add(0x01));
                let v2 = m.ram(0x00C0);
                let v3 = v2.wrapping_add(0x0A);
                m.set_a(v3);
                m.set_overflow(Alu::overflow(v2, 0x0A, false));
                m.set_y(v3);
                m.set_carry(v3 >= 0x64);
                m.set_result(v2.wrapping_sub(0x5A));
                if v3 == 0x64 {
                    return m.rts(t + 24);
                }
                t += 19;
                continue 'again_1a7c;
            }
        }}
    }
}

/// `$1A96`
pub fn run_meteor(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 562);
    }
    regions! { m, t, at;
        562 'at_1a96: {
            m.push_return(0x1A99, t + 4);
            let exit = storm::animate_meteor(m, t + 6, CALLED);
            if exit.misses(0x1A99) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_1a99;
        }
        563 'at_1a99: {
            let v1 = m.y();
            t += Alu::crossing(0x027F, v1);
            let v2 = v1 as u16;
            let v3 = m.ram(v2.wrapping_add(0x027F));
            if v3 == 0x00 {
                m.set_a(v3);
                m.set_result(v3);
                return m.rts(t + 13);
            }
            t += Alu::crossing(0x0278, v1);
            let v4 = m.ram(v2.wrapping_add(0x0278));
            m.set_a(v4);
            m.set_carry(v4 >= 0x03);
            m.set_result(v4.wrapping_sub(0x03));
            if v4 != 0x03 {
                t += 15;
                break 'at_1aa8;
            }
            m.push_return(0x1AA8, t + 18);
            let exit = storm::steer_smart_bomb(m, t + 20, CALLED);
            if exit.misses(0x1AA8) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_1aa8;
        }
        564 'at_1aa8: {
            m.push_return(0x1AAB, t + 4);
            let exit = storm::move_meteor(m, t + 6, CALLED);
            if exit.misses(0x1AAB) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_1aab;
        }
        565 'at_1aab: {
            if m.decimal() {
                return Exit::at(t, 0x1AAB);
            }
            let v1 = m.x();
            t += Alu::crossing(0x02E6, v1);
            let v2 = m.ram((v1 as u16).wrapping_add(0x02E6));
            let v3 = m.y();
            t += Alu::crossing(0x0280, v3);
            let v4 = m.ram((v3 as u16).wrapping_add(0x0280));
            m.set_overflow(Alu::overflow(v2, v4, false));
            let v5 = v2.wrapping_add(v4);
            let v6 = v5 >= 0xC0;
            m.set_carry(v6);
            if !v6 {
                m.set_a(v5);
                m.set_result(v5.wrapping_sub(0xC0));
                return storm::meteor_hit_test(m, t + 18, CALLED);
            }
            m.set_a(0x02);
            m.set_result(0x02);
            return storm::explode_meteor(m, t + 19, CALLED);
        }
    }
}

/// `$1ABF`
pub fn animate_meteor(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    regions! { m, t, at;
        566 'at_1abf: {
            let v1 = m.y();
            t += Alu::crossing(0x027B, v1);
            let v2 = v1 as u16;
            let v3 = m.ram(v2.wrapping_add(0x027B));
            if v3 < 0x02 {
                m.set_a(v3);
                let v4 = v3 >= 0x02;
                m.set_carry(v4);
                m.set_result(v3.wrapping_sub(0x02));
                return m.rts(t + 15);
            }
            let v5 = m.ram(0x009E);
            let v6 = v5 & 0x02;
            if v6 != 0x00 {
                m.set_a(v6);
                let v7 = v3 >= 0x02;
                m.set_carry(v7);
                m.set_result(v6);
                return m.rts(t + 22);
            }
            let v8 = m.x();
            t += Alu::crossing(0x02F0, v8);
            let v9 = (v8 as u16).wrapping_add(0x02F0);
            let v10 = m.ram(v9);
            let v11 = m.ram(v9);
            m.rewrite(v9, v11, v11.wrapping_add(0x01), t + 25, 0x1AD2);
            t += Alu::crossing(0x027A, v1);
            let v12 = m.ram(v2.wrapping_add(0x027A));
            if v10 != v12 {
                m.set_a(v10);
                m.set_carry(v10 >= v12);
                m.set_result(v10.wrapping_sub(v12));
                return m.rts(t + 39);
            }
            t += Alu::crossing(0x0279, v1);
            let v13 = m.ram(v2.wrapping_add(0x0279));
            m.store(v9, v13, t + 40);
            t += Alu::crossing(0x0278, v1);
            let v14 = m.ram(v2.wrapping_add(0x0278));
            m.set_a(v14);
            m.set_carry(v14 >= 0x04);
            m.set_result(v14.wrapping_sub(0x04));
            if v14 != 0x04 {
                return m.rts(t + 56);
            }
            t += 49;
            break 'at_1ae4;
        }
        567 'at_1ae4: {
            m.set_a(0x00);
            m.set_result(0x00);
            let v1 = m.y();
            m.store((v1 as u16).wrapping_add(0x0278), 0x00, t + 6);
            return m.rts(t + 13);
        }
    }
}

/// `$1AEA`
pub fn steer_smart_bomb(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 568);
    }
    regions! { m, t, at;
        568 'at_1aea: {
            if m.decimal() {
                return Exit::at(t, 0x1AEA);
            }
            'at_1af6: {
                let v1 = m.x();
                let v2 = v1 & 0x01;
                let v3 = m.ram(v2.wrapping_add(0x03) as u16);
                if v3 != 0x00 {
                    t += 13;
                    m.set_x(v2);
                    break 'at_1af6;
                }
                t += 18;
                m.set_x(v2 ^ 0x01);
                break 'at_1af6;
            }
            let v4 = m.x();
            let v5 = m.ram(v4.wrapping_add(0x13) as u16);
            let v6 = m.ram(0x00BF);
            m.set_x(v6);
            t += Alu::crossing(0x02DC, v6);
            let v7 = m.ram((v6 as u16).wrapping_add(0x02DC));
            m.set_overflow(Alu::overflow(v5, !v7, true));
            if v5 < v7 {
                let v8 = v5.wrapping_sub(v7);
                let v9 = v8 >= 0xEC;
                m.set_carry(v9);
                if v9 {
                    m.set_a(v8);
                    m.set_result(v8.wrapping_sub(0xEC));
                    return m.rts(t + 27);
                }
                let v10 = m.y();
                t += Alu::crossing(0x027C, v10);
                let v11 = m.ram((v10 as u16).wrapping_add(0x027C));
                m.set_a(v11);
                m.set_result(v11);
                if v11 & 0x80 == 0 {
                    return storm::reverse_meteor(m, t + 29, CALLED);
                }
                return m.rts(t + 33);
            }
            let v12 = v5.wrapping_sub(v7);
            let v13 = v12 >= 0x14;
            m.set_carry(v13);
            if !v13 {
                m.set_a(v12);
                m.set_result(v12.wrapping_sub(0x14));
                return m.rts(t + 26);
            }
            let v14 = m.y();
            t += Alu::crossing(0x027C, v14);
            let v15 = m.ram((v14 as u16).wrapping_add(0x027C));
            m.set_a(v15);
            m.set_result(v15);
            if v15 & 0x80 == 0 {
                return m.rts(t + 32);
            }
            return storm::reverse_meteor(m, t + 28, CALLED);
        }
    }
}

/// `$1B19`
pub fn move_meteor(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 569);
    }
    regions! { m, t, at;
        569 'at_1b19: {
            if m.decimal() {
                return Exit::at(t, 0x1B19);
            }
            'at_1b36: {
                let v1 = m.x();
                t += Alu::crossing(0x02E6, v1);
                let v2 = v1 as u16;
                let v3 = v2.wrapping_add(0x02E6);
                let v4 = m.ram(v3);
                let v5 = m.y();
                t += Alu::crossing(0x027D, v5);
                let v6 = v5 as u16;
                let v7 = m.ram(v6.wrapping_add(0x027D));
                m.store(v3, v4.wrapping_add(v7), t + 14);
                t += Alu::crossing(0x02DC, v1);
                let v8 = v2.wrapping_add(0x02DC);
                let v9 = m.ram(v8);
                t += Alu::crossing(0x027C, v5);
                let v10 = m.ram(v6.wrapping_add(0x027C));
                let v11 = v9.wrapping_add(v10);
                m.set_a(v11);
                m.set_overflow(Alu::overflow(v9, v10, false));
                if v11 < 0x18 {
                    t += 30;
                    let v12 = v11 >= 0x18;
                    m.set_carry(v12);
                    m.set_result(v11.wrapping_sub(0x18));
                    break 'at_1b36;
                }
                let v13 = v11 >= 0xE8;
                m.set_carry(v13);
                m.set_result(v11.wrapping_sub(0xE8));
                if !v13 {
                    m.store(v8, v11, t + 37);
                    return m.rts(t + 44);
                }
                t += 34;
                break 'at_1b36;
            }
            return storm::reverse_meteor(m, t + 3, CALLED);
        }
    }
}

/// `$1B39`
pub fn meteor_hit_test(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 570);
    }
    regions! { m, t, at;
        570 'at_1b39: {
            m.set_x(0x01);
            m.set_result(0x01);
            t += 2;
            break 'at_1b3b;
        }
        571..=577 'at_1b3b: { regions! { m, t, at, 'again_1b3b;
            571 'at_1b3b: {
                let v1 = m.x();
                m.store_low(0x0002, v1, t + 2);
                t += Alu::crossing(0x0245, v1);
                let v2 = m.ram((v1 as u16).wrapping_add(0x0245));
                if v2 == 0x00 {
                    t += 10;
                    m.set_a(v2);
                    m.set_result(v2);
                    break 'at_1b4c;
                }
                m.set_a(0x07);
                m.set_result(0x07);
                m.push_return(0x1B47, t + 15);
                let exit = bubbles::probe_from_bubble(m, t + 17, CALLED);
                if exit.misses(0x1B47) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_1b47;
            }
            572 'at_1b47: {
                m.push_return(0x1B4A, t + 4);
                let exit = storm::meteor_touches(m, t + 6, CALLED);
                if exit.misses(0x1B4A) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_1b4a;
            }
            573 'at_1b4a: {
                let v1 = m.carry();
                if !v1 {
                    t += 2;
                    break 'at_1b4c;
                }
                let v2 = m.y();
                t += Alu::crossing(0x027E, v2);
                let v3 = m.ram((v2 as u16).wrapping_add(0x027E));
                m.set_a(v3);
                let v4 = m.ram(0x0002);
                m.set_y(v4);
                m.set_result(v4);
                m.push_return(0x1B6C, t + 14);
                let exit = panel::add_score(m, t + 16, CALLED);
                if exit.misses(0x1B6C) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_1b6c;
            }
            574 'at_1b4c: {
                let v1 = m.ram(0x0002);
                m.set_x(v1);
                let v2 = m.ram(v1.wrapping_add(0x03) as u16);
                m.set_carry(v2 >= 0x02);
                if v2 != 0x02 {
                    t += 12;
                    m.set_a(v2);
                    m.set_result(v2.wrapping_sub(0x02));
                    break 'at_1b5e;
                }
                m.set_a(0x04);
                m.set_result(0x04);
                m.push_return(0x1B59, t + 17);
                let exit = physics::probe_from_actor(m, t + 19, CALLED);
                if exit.misses(0x1B59) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_1b59;
            }
            575 'at_1b59: {
                m.push_return(0x1B5C, t + 4);
                let exit = storm::meteor_touches(m, t + 6, CALLED);
                if exit.misses(0x1B5C) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_1b5c;
            }
            576 'at_1b5c: {
                let v1 = m.carry();
                if !v1 {
                    t += 2;
                    break 'at_1b5e;
                }
                let v2 = m.ram(0x0002);
                m.set_y(v2);
                m.set_result(v2);
                m.push_return(0x1B78, t + 10);
                let exit = players::hurt_player(m, t + 12, CALLED);
                if exit.misses(0x1B78) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_1b78;
            }
            577 'at_1b5e: {
                let v1 = m.ram(0x0002);
                let v2 = v1.wrapping_sub(0x01);
                m.set_x(v2);
                m.set_result(v2);
                if v2 & 0x80 != 0 {
                    return m.rts(t + 13);
                }
                t += 8;
                continue 'again_1b3b;
            }
        }}
        578 'at_1b6c: {
            m.set_a(0x00);
            m.set_result(0x00);
            let v1 = m.y();
            m.store((v1 as u16).wrapping_add(0x0245), 0x00, t + 6);
            t += 10;
            break 'at_1b78;
        }
        579 'at_1b78: {
            m.set_a(0x07);
            m.set_result(0x07);
            return storm::explode_meteor(m, t + 5, CALLED);
        }
    }
}

/// `$1B7D`
pub fn meteor_touches(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    regions! { m, t, at;
        580 'at_1b7d: {
            if m.decimal() {
                return Exit::at(t, 0x1B7D);
            }
            let v1 = m.ram(0x00BF);
            m.set_x(v1);
            let v2 = m.ram(0x00C0);
            m.set_y(v2);
            let v3 = m.ram(0x00A4);
            let v4 = m.ram(0x00A5);
            t += Alu::crossing(0x02E6, v1);
            let v5 = v1 as u16;
            let v6 = m.ram(v5.wrapping_add(0x02E6));
            let v7 = v3.wrapping_sub(0x08).wrapping_add(v4);
            if v7 < v6 {
                let v8 = v7.wrapping_sub(v6);
                m.set_a(v8);
                let v9 = v7 >= v6;
                m.set_carry(v9);
                m.set_overflow(Alu::overflow(v7, !v6, true));
                m.set_result(v8);
                return m.rts(t + 33);
            }
            let v10 = v7.wrapping_sub(v6);
            m.store_low(0x00A6, v10, t + 28);
            let v11 = m.ram(0x00A5);
            t += Alu::crossing(0x0280, v2);
            let v12 = m.ram((v2 as u16).wrapping_add(0x0280));
            let v13 = v11 << 1;
            let v14 = v11 & 0x80 != 0;
            let v15 = v13.wrapping_add(v12).wrapping_add(v14 as u8);
            let v16 = v15 < v10;
            if v16 {
                m.set_a(v15);
                let v17 = v15 >= v10;
                m.set_carry(v17);
                m.set_overflow(Alu::overflow(v13, v12, v14));
                m.set_result(v15.wrapping_sub(v10));
                return m.rts(t + 50);
            }
            let v18 = m.ram(0x00A3);
            t += Alu::crossing(0x02DC, v1);
            let v19 = m.ram(v5.wrapping_add(0x02DC));
            let v20 = v15 >= v10;
            let v21 = Alu::sbc_carry(v18, v19, v20);
            if !v21 {
                let v22 = v18.wrapping_sub(v19).wrapping_sub(v16 as u8);
                let v23 = 0x00_u8.wrapping_sub(v22).wrapping_add(v21 as u8);
                m.set_a(v23);
                let v24 = !v22;
                m.set_carry(Alu::adc_carry(v24, 0x01, v21));
                m.set_overflow(Alu::overflow(v24, 0x01, v21));
                m.set_result(v23);
                t += 56;
                break 'at_1ba6;
            }
            t += 53;
            let v25 = v18.wrapping_sub(v19).wrapping_sub(v16 as u8);
            m.set_a(v25);
            m.set_carry(v21);
            m.set_overflow(Alu::overflow(v18, !v19, v20));
            m.set_result(v25);
            break 'at_1ba6;
        }
        581 'at_1ba6: {
            if m.decimal() {
                return Exit::at(t, 0x1BA6);
            }
            let v1 = m.a();
            m.store_low(0x00A6, v1, t + 2);
            let v2 = m.y();
            t += Alu::crossing(0x027F, v2);
            let v3 = m.ram((v2 as u16).wrapping_add(0x027F));
            let v4 = m.ram(0x00A5);
            let v5 = v3 >> 1;
            let v6 = v5.wrapping_add(v4);
            m.set_a(v6);
            m.set_overflow(Alu::overflow(v5, v4, false));
            m.set_carry(v6 >= v1);
            m.set_result(v6.wrapping_sub(v1));
            return m.rts(t + 23);
        }
    }
}

/// `$1BB2`
pub fn explode_meteor(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 582);
    }
    regions! { m, t, at;
        582 'at_1bb2: {
            m.push_return(0x1BB5, t + 4);
            let exit = sound::play_effect(m, t + 6, CALLED);
            if exit.misses(0x1BB5) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_1bb5;
        }
        583 'at_1bb5: {
            if m.decimal() {
                return Exit::at(t, 0x1BB5);
            }
            let v1 = m.ram(0x00BF);
            m.set_x(v1);
            let v2 = m.ram(0x00C0);
            m.set_y(v2);
            let v3 = v2 as u16;
            m.store(v3.wrapping_add(0x0278), 0x00, t + 12);
            t += Alu::crossing(0x02DC, v1);
            let v4 = v1 as u16;
            let v5 = m.ram(v4.wrapping_add(0x02DC));
            m.store_low(0x00A3, v5, t + 19);
            t += Alu::crossing(0x0280, v2);
            let v6 = m.ram(v3.wrapping_add(0x0280));
            t += Alu::crossing(0x02E6, v1);
            let v7 = m.ram(v4.wrapping_add(0x02E6));
            let v8 = v6 >> 1;
            let v9 = v6 & 0x01 != 0;
            let v10 = v8.wrapping_add(v7).wrapping_add(v9 as u8);
            let v11 = Alu::adc_carry(v8, v7, v9);
            m.set_carry(Alu::adc_carry(v10, 0x08, v11));
            m.set_overflow(Alu::overflow(v10, 0x08, v11));
            m.store_low(0x00A4, v10.wrapping_add(0x08).wrapping_add(v11 as u8), t + 34);
            m.set_a(0x04);
            m.set_result(0x04);
            return storm::spawn_meteor(m, t + 40, CALLED);
        }
    }
}

/// `$1BD3`
pub fn blow_upward(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 584);
    }
    regions! { m, t, at;
        584 'at_1bd3: {
            let v1 = m.x();
            t += Alu::crossing(0x0245, v1);
            let v2 = m.ram((v1 as u16).wrapping_add(0x0245));
            if v2 != 0x00 {
                m.set_a(v2);
                m.set_result(v2);
                return m.rts(t + 13);
            }
            m.set_a(v1);
            m.set_y(v1);
            m.set_result(v1);
            return bubbles::launch_bubble(m, t + 13, CALLED);
        }
    }
}

/// `$1BDE`
pub fn run_upward_bubbles(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 585);
    }
    regions! { m, t, at;
        585 'at_1bde: {
            m.set_x(0x01);
            m.set_result(0x01);
            t += 2;
            break 'at_1be0;
        }
        586..=587 'at_1be0: { regions! { m, t, at, 'again_1be0;
            586 'at_1be0: {
                if m.decimal() {
                    return Exit::at(t, 0x1BE0);
                }
                'at_1bfe: {
                    let v1 = m.x();
                    m.store_low(0x00BE, v1, t + 2);
                    t += Alu::crossing(0x0245, v1);
                    let v2 = v1 as u16;
                    let v3 = v2.wrapping_add(0x0245);
                    let v4 = m.ram(v3);
                    if v4 == 0x00 {
                        t += 11;
                        m.set_a(v4);
                        m.set_result(v4);
                        break 'at_1c01;
                    }
                    m.store(v3, 0x02, t + 15);
                    t += Alu::crossing(0x0259, v1);
                    let v5 = v2.wrapping_add(0x0259);
                    let v6 = m.ram(v5);
                    m.set_overflow(Alu::overflow(v6, 0xF3, true));
                    let v7 = v6.wrapping_sub(0x0C);
                    m.store(v5, v7, t + 28);
                    let v8 = v7 >= 0x18;
                    m.set_carry(v8);
                    if v8 {
                        t += 34;
                        m.set_a(v7);
                        m.set_result(v6.wrapping_sub(0x24));
                        break 'at_1bfe;
                    }
                    m.set_a(0x00);
                    m.set_result(0x00);
                    m.store(v3, 0x00, t + 39);
                    t += 40;
                    break 'at_1bfe;
                }
                m.push_return(0x1C01, t + 4);
                let exit = bubbles::draw_bubble(m, t + 6, CALLED);
                if exit.misses(0x1C01) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_1c01;
            }
            587 'at_1c01: {
                let v1 = m.ram(0x00BE);
                let v2 = v1.wrapping_sub(0x01);
                m.set_x(v2);
                m.set_result(v2);
                if v2 & 0x80 != 0 {
                    return m.rts(t + 13);
                }
                t += 9;
                continue 'again_1be0;
            }
        }}
    }
}

/// `$1C07`
pub fn show_storm(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 588);
    }
    regions! { m, t, at;
        588 'at_1c07: {
            m.push_return(0x1C0A, t + 4);
            let exit = sprites::show_players(m, t + 6, CALLED);
            if exit.misses(0x1C0A) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_1c0a;
        }
        589 'at_1c0a: {
            m.set_x(0x02);
            m.set_result(0x02);
            t += 2;
            break 'at_1c0c;
        }
        590..=592 'at_1c0c: { regions! { m, t, at, 'again_1c0c;
            590 'at_1c0c: {
                if m.decimal() {
                    return Exit::at(t, 0x1C0C);
                }
                let v1 = m.x();
                t += Alu::crossing(0x1C35, v1);
                let v2 = v1 as u16;
                let v3 = m.ram(v2.wrapping_add(0x1C35));
                m.set_y(v3);
                t += Alu::crossing(0x0278, v3);
                let v4 = v3 as u16;
                let v5 = m.ram(v4.wrapping_add(0x0278));
                if v5 == 0x00 {
                    t += 11;
                    m.set_a(v5);
                    m.set_result(v5);
                    break 'at_1c2c;
                }
                t += Alu::crossing(0x0281, v3);
                let v6 = m.ram(v4.wrapping_add(0x0281));
                m.store(v2.wrapping_add(0x031F), v6, t + 18);
                t += Alu::crossing(0x02DA, v1);
                let v7 = m.ram(v2.wrapping_add(0x02DA));
                m.store_low(0x00A3, v7, t + 25);
                t += Alu::crossing(0x02E4, v1);
                let v8 = m.ram(v2.wrapping_add(0x02E4));
                t += Alu::crossing(0x0280, v3);
                let v9 = m.ram(v4.wrapping_add(0x0280));
                let v10 = v8.wrapping_add(v9);
                m.set_a(v10);
                m.set_carry(Alu::adc_carry(v8, v9, false));
                m.set_overflow(Alu::overflow(v8, v9, false));
                m.set_result(v10);
                m.push_return(0x1C29, t + 40);
                let exit = sprites::glide_sprite(m, t + 42, CALLED);
                if exit.misses(0x1C29) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_1c29;
            }
            591 'at_1c29: {
                let v1 = m.x();
                t += Alu::crossing(0x02EE, v1);
                let v2 = m.ram((v1 as u16).wrapping_add(0x02EE));
                m.set_a(v2);
                m.set_result(v2);
                t += 4;
                break 'at_1c2c;
            }
            592 'at_1c2c: {
                let v1 = m.x();
                let v2 = m.a();
                m.store((v1 as u16).wrapping_add(0x0313), v2, t + 4);
                let v3 = v1.wrapping_add(0x01);
                m.set_x(v3);
                m.set_carry(v3 >= 0x0C);
                m.set_result(v1.wrapping_sub(0x0B));
                if v3 == 0x0C {
                    return sprites::list_sprites(m, t + 14, CALLED);
                }
                t += 12;
                continue 'again_1c0c;
            }
        }}
    }
}
