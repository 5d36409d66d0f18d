//! Timed code. To change the game, edit `src/game`.

use super::prelude::*;

/// `$1621`
pub fn clear_shots(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    regions! { m, t, at;
        392 'at_1621: {
            m.set_a(0x00);
            m.set_x(0x07);
            m.set_result(0x07);
            t += 4;
            break 'at_1625;
        }
        393 'at_1625: {
            'round: loop {
                let v1 = m.x();
                let v2 = m.a();
                m.store((v1 as u16).wrapping_add(0x021D), v2, t + 4);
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
                return Exit::before(t, 393);
            }
        }
    }
}

/// `$162C`
pub fn fire_shot(m: &mut C64, t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 394);
    }
    regions! { m, t, at;
        394 'at_162c: {
            let v1 = m.x();
            let v2 = m.a();
            let v3 = v1 as u16;
            m.store(v3.wrapping_add(0x021D), v2, t + 4);
            let v4 = m.ram(v1.wrapping_add(0x13) as u16);
            m.store(v3.wrapping_add(0x0225), v4, t + 13);
            let v5 = m.ram(v1.wrapping_add(0x1B) as u16);
            m.store(v3.wrapping_add(0x022D), v5, t + 22);
            let v6 = m.ram(v1.wrapping_add(0x23) as u16);
            m.store(v3.wrapping_add(0x0235), v6, t + 31);
            m.store(v3.wrapping_add(0x023D), 0x00, t + 38);
            m.set_a(0x05);
            m.set_result(0x05);
            return sound::play_effect(m, t + 44, CALLED);
        }
    }
}

/// `$1648`
pub fn run_shots(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 395);
    }
    regions! { m, t, at;
        395 'at_1648: {
            m.set_x(0x02);
            m.set_result(0x02);
            t += 2;
            break 'at_164a;
        }
        396..=400 'at_164a: { regions! { m, t, at, 'again_164a;
            396 'at_164a: {
                let v1 = m.x();
                t += Alu::crossing(0x021D, v1);
                let v2 = v1 as u16;
                let v3 = m.ram(v2.wrapping_add(0x021D));
                m.set_a(v3);
                if v3 == 0x00 {
                    t += 7;
                    m.set_result(v3);
                    break 'at_1669;
                }
                m.store_low(0x0002, v1, t + 8);
                let v4 = v2.wrapping_add(0x023D);
                let v5 = m.ram(v4);
                let v6 = v5.wrapping_add(0x01);
                m.set_result(v6);
                m.rewrite(v4, v5, v6, t + 15, 0x1654);
                m.push_return(0x1657, t + 20);
                let exit = shots::move_shot(m, t + 22, CALLED);
                if exit.misses(0x1657) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_1657;
            }
            397 'at_1657: {
                let v1 = m.carry();
                if !v1 {
                    m.push_return(0x165C, t + 6);
                    let exit = shots::shot_hit_test(m, t + 8, CALLED);
                    if exit.misses(0x165C) {
                        return exit.passed_on();
                    }
                    t = exit.ticks;
                    break 'at_165c;
                }
                m.set_a(0x00);
                m.set_result(0x00);
                let v2 = m.x();
                m.store((v2 as u16).wrapping_add(0x021D), 0x00, t + 9);
                t += 10;
                break 'at_1669;
            }
            398 'at_165c: {
                m.push_return(0x165F, t + 4);
                let exit = shots::draw_shot(m, t + 6, CALLED);
                if exit.misses(0x165F) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_165f;
            }
            399 'at_165f: {
                let v1 = m.ram(0x0002);
                m.set_x(v1);
                m.set_result(v1);
                t += 6;
                break 'at_1669;
            }
            400 'at_1669: {
                let v1 = m.x();
                let v2 = v1.wrapping_add(0x01);
                m.set_x(v2);
                m.set_carry(v2 >= 0x08);
                m.set_result(v1.wrapping_sub(0x07));
                if v2 == 0x08 {
                    return m.rts(t + 12);
                }
                t += 7;
                continue 'again_164a;
            }
        }}
    }
}

/// `$166F`
pub fn move_shot(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    regions! { m, t, at;
        401 'at_166f: {
            let v1 = m.x();
            t += Alu::crossing(0x021D, v1);
            let v2 = m.ram((v1 as u16).wrapping_add(0x021D));
            m.set_carry(v2 & 0x80 != 0);
            let v3 = v2 << 1;
            m.set_y(v3);
            t += Alu::crossing(0x167C, v3);
            let v4 = v3 as u16;
            let v5 = m.ram(v4.wrapping_add(0x167C));
            m.push(v5, t + 14);
            t += Alu::crossing(0x167B, v3);
            let v6 = m.ram(v4.wrapping_add(0x167B));
            m.set_a(v6);
            m.set_result(v6);
            m.push(v6, t + 21);
            return m.rts(t + 28);
        }
    }
}

/// `$1685`
pub fn move_squirt(m: &mut C64, t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 402);
    }
    regions! { m, t, at;
        402 'at_1685: {
            m.set_a(0x06);
            m.set_result(0x06);
            return shots::push_shot(m, t + 5, CALLED);
        }
    }
}

/// `$168A`
pub fn move_lint(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 403);
    }
    regions! { m, t, at;
        403 'at_168a: {
            m.set_a(0x04);
            m.set_result(0x04);
            m.push_return(0x168F, t + 6);
            let exit = shots::push_shot(m, t + 8, CALLED);
            if exit.misses(0x168F) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_168f;
        }
        404 'at_168f: {
            let v1 = m.carry();
            if !v1 {
                t += 3;
                break 'at_1694;
            }
            m.push_return(0x1694, t + 6);
            let exit = shots::turn_shot(m, t + 8, CALLED);
            if exit.misses(0x1694) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_1694;
        }
        405 'at_1694: {
            let v1 = m.x();
            t += Alu::crossing(0x023D, v1);
            let v2 = m.ram((v1 as u16).wrapping_add(0x023D));
            m.set_a(v2);
            m.set_carry(v2 >= 0x3C);
            m.set_result(v2.wrapping_sub(0x3C));
            return m.rts(t + 12);
        }
    }
}

/// `$169A`
pub fn move_peg(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 406);
    }
    regions! { m, t, at;
        406 'at_169a: {
            let v1 = m.x();
            t += Alu::crossing(0x023D, v1);
            let v2 = m.ram((v1 as u16).wrapping_add(0x023D));
            m.set_a(v2);
            let v3 = v2 >= 0x30;
            if v3 {
                m.set_carry(v3);
                m.set_result(v2.wrapping_sub(0x30));
                return m.rts(t + 15);
            }
            m.set_carry(v2 >= 0x18);
            m.set_result(v2.wrapping_sub(0x18));
            if v2 != 0x18 {
                t += 13;
                break 'at_16a8;
            }
            m.push_return(0x16A8, t + 16);
            let exit = shots::turn_shot(m, t + 18, CALLED);
            if exit.misses(0x16A8) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_16a8;
        }
        407 'at_16a8: {
            m.set_a(0x04);
            m.set_result(0x04);
            return shots::push_shot(m, t + 5, CALLED);
        }
    }
}

/// `$16AE`
pub fn move_bolt(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    regions! { m, t, at;
        408 'at_16ae: {
            if m.decimal() {
                return Exit::at(t, 0x16AE);
            }
            let v1 = m.x();
            t += Alu::crossing(0x022D, v1);
            let v2 = (v1 as u16).wrapping_add(0x022D);
            let v3 = m.ram(v2);
            let v4 = v3.wrapping_add(0x04);
            m.set_a(v4);
            m.set_overflow(Alu::overflow(v3, 0x04, false));
            m.store(v2, v4, t + 12);
            m.set_carry(v4 >= 0xC1);
            m.set_result(v3.wrapping_sub(0xBD));
            return m.rts(t + 21);
        }
    }
}

/// `$16BA`
pub fn turn_shot(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    regions! { m, t, at;
        409 'at_16ba: {
            let v1 = m.x();
            t += Alu::crossing(0x0235, v1);
            let v2 = (v1 as u16).wrapping_add(0x0235);
            let v3 = m.ram(v2);
            let v4 = v3 ^ 0x01;
            m.set_a(v4);
            m.set_result(v4);
            m.store(v2, v4, t + 10);
            return m.rts(t + 17);
        }
    }
}

/// `$16C3`
pub fn push_shot(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 410);
    }
    regions! { m, t, at;
        410 'at_16c3: {
            if m.decimal() {
                return Exit::at(t, 0x16C3);
            }
            'at_16cc: {
                let v1 = m.x();
                t += Alu::crossing(0x0235, v1);
                let v2 = m.ram((v1 as u16).wrapping_add(0x0235));
                if v2 == 0x00 {
                    t += 9;
                    m.set_carry(false);
                    break 'at_16cc;
                }
                let v3 = m.a();
                t += 12;
                m.set_a(!v3);
                m.set_carry(true);
                break 'at_16cc;
            }
            let v4 = m.x();
            t += Alu::crossing(0x0225, v4);
            let v5 = v4 as u16;
            let v6 = m.ram(v5.wrapping_add(0x0225));
            let v7 = m.a();
            let v8 = m.carry();
            let v9 = v7.wrapping_add(v6).wrapping_add(v8 as u8);
            m.store_low(0x00A3, v9, t + 6);
            t += Alu::crossing(0x022D, v4);
            let v10 = m.ram(v5.wrapping_add(0x022D));
            m.set_carry(v10 >= 0x04);
            m.set_overflow(Alu::overflow(v10, 0xFB, true));
            m.set_y(v10.wrapping_sub(0x04));
            m.set_a(v9);
            m.set_result(v9);
            m.push_return(0x16DD, t + 24);
            let exit = physics::cell_at(m, t + 26, CALLED);
            if exit.misses(0x16DD) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_16dd;
        }
        411 'at_16dd: {
            let v1 = m.a();
            let v2 = v1 & 0x02;
            let v3 = v2 >= 0x02;
            m.set_carry(v3);
            if v3 {
                m.set_a(v2);
                m.set_result(v2.wrapping_sub(0x02));
                return m.rts(t + 13);
            }
            let v4 = m.ram(0x00A3);
            m.set_a(v4);
            m.set_result(v4);
            let v5 = m.x();
            m.store((v5 as u16).wrapping_add(0x0225), v4, t + 13);
            return m.rts(t + 20);
        }
    }
}

/// `$16E9`
pub fn shot_hit_test(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 412);
    }
    regions! { m, t, at;
        412 'at_16e9: {
            let v1 = m.x();
            t += Alu::crossing(0x0225, v1);
            let v2 = v1 as u16;
            let v3 = m.ram(v2.wrapping_add(0x0225));
            m.store_low(0x00A3, v3, t + 6);
            t += Alu::crossing(0x022D, v1);
            let v4 = m.ram(v2.wrapping_add(0x022D));
            m.store_low(0x00A4, v4, t + 13);
            m.set_a(0x08);
            m.set_result(0x08);
            m.store_low(0x00A5, 0x08, t + 18);
            m.push_return(0x16FA, t + 23);
            let exit = physics::find_player_near(m, t + 25, CALLED);
            if exit.misses(0x16FA) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_16fa;
        }
        413 'at_16fa: {
            let v1 = m.carry();
            if !v1 {
                return m.rts(t + 9);
            }
            return players::hurt_player(m, t + 5, CALLED);
        }
    }
}

/// `$1700`
pub fn draw_shot(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 414);
    }
    regions! { m, t, at;
        414 'at_1700: {
            let v1 = m.x();
            t += Alu::crossing(0x021D, v1);
            let v2 = m.ram((v1 as u16).wrapping_add(0x021D));
            m.set_y(v2);
            t += Alu::crossing(0x1711, v2);
            let v3 = v2 as u16;
            let v4 = m.ram(v3.wrapping_add(0x1711));
            m.store_low(0x00B3, v4, t + 10);
            t += Alu::crossing(0x170D, v2);
            let v5 = m.ram(v3.wrapping_add(0x170D));
            m.set_a(v5);
            m.set_result(v5);
            return stamps::draw_stamp(m, t + 18, CALLED);
        }
    }
}
