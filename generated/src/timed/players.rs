//! Timed code. To change the game, edit `src/game`.

use super::prelude::*;

/// `$0F7E`
pub fn dismiss_players(m: &mut C64, t: Tick, mut at: RegionId) -> Exit {
    regions! { m, t, at;
        325 'at_0f7e: {
            m.set_a(0x00);
            m.set_result(0x00);
            m.store_low(0x0003, 0x00, t + 4);
            m.store_low(0x0004, 0x00, t + 7);
            m.store_low(0x0095, 0x00, t + 10);
            m.store_low(0x0096, 0x00, t + 13);
            return m.rts(t + 20);
        }
    }
}

/// `$0F89`
pub fn admit_players(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 326);
    }
    regions! { m, t, at;
        326 'at_0f89: {
            m.set_x(0x01);
            m.set_result(0x01);
            t += 2;
            break 'at_0f8b;
        }
        327..=328 'at_0f8b: { regions! { m, t, at, 'again_0f8b;
            327 'at_0f8b: {
                let v1 = m.x();
                let v2 = m.ram(v1.wrapping_add(0x03) as u16);
                if v2 != 0x00 {
                    t += 7;
                    m.set_a(v2);
                    m.set_result(v2);
                    break 'at_0f97;
                }
                t += Alu::crossing(0x0204, v1);
                let v3 = m.ram((v1 as u16).wrapping_add(0x0204));
                m.set_a(v3);
                m.set_result(v3);
                if v3 == 0x00 {
                    t += 13;
                    break 'at_0f97;
                }
                m.push_return(0x0F97, t + 16);
                let exit = players::admit_player(m, t + 18, CALLED);
                if exit.misses(0x0F97) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_0f97;
            }
            328 'at_0f97: {
                let v1 = m.x();
                let v2 = v1.wrapping_sub(0x01);
                m.set_x(v2);
                m.set_result(v2);
                if v2 & 0x80 != 0 {
                    return m.rts(t + 10);
                }
                t += 5;
                continue 'again_0f8b;
            }
        }}
    }
}

/// `$0F9B`
pub fn admit_player(m: &mut C64, t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 329);
    }
    regions! { m, t, at;
        329 'at_0f9b: {
            let v1 = m.x();
            m.store_low(v1.wrapping_add(0x95) as u16, 0x04, t + 5);
            m.set_a(0x00);
            m.set_result(0x00);
            let v2 = v1 as u16;
            m.store(v2.wrapping_add(0x0214), 0x00, t + 12);
            m.store(v2.wrapping_add(0x0217), 0x00, t + 17);
            m.store(v2.wrapping_add(0x021A), 0x00, t + 22);
            m.store_low(v1.wrapping_add(0x9B) as u16, 0x00, t + 26);
            return players::revive_player(m, t + 30, CALLED);
        }
    }
}

/// `$0FAF`
pub fn place_players(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 330);
    }
    regions! { m, t, at;
        330 'at_0faf: {
            m.set_x(0x01);
            m.set_result(0x01);
            t += 2;
            break 'at_0fb1;
        }
        331..=333 'at_0fb1: { regions! { m, t, at, 'again_0fb1;
            331 'at_0fb1: {
                let v1 = m.x();
                m.store_low(v1.wrapping_add(0x03) as u16, 0x00, t + 5);
                let v2 = m.ram(v1.wrapping_add(0x95) as u16);
                m.set_a(v2);
                m.set_result(v2);
                if v2 == 0x00 {
                    t += 13;
                    break 'at_0fc0;
                }
                m.push_return(0x0FBC, t + 16);
                let exit = players::revive_player(m, t + 18, CALLED);
                if exit.misses(0x0FBC) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_0fbc;
            }
            332 'at_0fbc: {
                m.set_a(0x00);
                m.set_result(0x00);
                let v1 = m.x();
                m.store_low(v1.wrapping_add(0x97) as u16, 0x00, t + 5);
                t += 6;
                break 'at_0fc0;
            }
            333 'at_0fc0: {
                let v1 = m.x();
                let v2 = v1.wrapping_sub(0x01);
                m.set_x(v2);
                m.set_result(v2);
                if v2 & 0x80 != 0 {
                    return m.rts(t + 10);
                }
                t += 5;
                continue 'again_0fb1;
            }
        }}
    }
}

/// `$0FC4`
pub fn revive_player(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    regions! { m, t, at;
        334 'at_0fc4: {
            let v1 = m.x();
            m.store_low(v1.wrapping_add(0x03) as u16, 0x02, t + 5);
            t += Alu::crossing(0x1124, v1);
            let v2 = v1 as u16;
            let v3 = m.ram(v2.wrapping_add(0x1124));
            m.store_low(v1.wrapping_add(0x13) as u16, v3, t + 13);
            m.store_low(v1.wrapping_add(0x1B) as u16, 0xC0, t + 19);
            m.store_low(v1.wrapping_add(0x23) as u16, v1, t + 25);
            t += Alu::crossing(0x1128, v1);
            let v4 = m.ram(v2.wrapping_add(0x1128));
            m.store_low(v1.wrapping_add(0x83) as u16, v4, t + 33);
            t += Alu::crossing(0x1126, v1);
            let v5 = m.ram(v2.wrapping_add(0x1126));
            m.store_low(v1.wrapping_add(0x8B) as u16, v5, t + 41);
            m.store_low(v1.wrapping_add(0x97) as u16, 0x96, t + 47);
            m.set_a(0x00);
            m.set_result(0x00);
            m.store_low(v1.wrapping_add(0x2B) as u16, 0x00, t + 53);
            t += 54;
            break 'at_0fe6;
        }
        335 'at_0fe6: {
            let v1 = m.x();
            let v2 = m.a();
            m.store_low(v1.wrapping_add(0x73) as u16, v2, t + 3);
            m.store_low(v1.wrapping_add(0x99) as u16, v2, t + 7);
            return m.rts(t + 14);
        }
    }
}

/// `$0FEB`
pub fn run_players(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 336);
    }
    regions! { m, t, at;
        336 'at_0feb: {
            m.set_x(0x01);
            m.set_result(0x01);
            t += 2;
            break 'at_0fed;
        }
        337..=338 'at_0fed: { regions! { m, t, at, 'again_0fed;
            337 'at_0fed: {
                let v1 = m.x();
                m.store_low(0x0002, v1, t + 2);
                m.push_return(0x0FF2, t + 7);
                let exit = players::run_player(m, t + 9, CALLED);
                if exit.misses(0x0FF2) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_0ff2;
            }
            338 'at_0ff2: {
                let v1 = m.ram(0x0002);
                let v2 = v1.wrapping_sub(0x01);
                m.set_x(v2);
                m.set_result(v2);
                if v2 & 0x80 != 0 {
                    return m.rts(t + 13);
                }
                t += 8;
                continue 'again_0fed;
            }
        }}
    }
}

/// `$0FF8`
pub fn run_player(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 339);
    }
    regions! { m, t, at;
        339 'at_0ff8: {
            let v1 = m.x();
            let v2 = m.ram(v1.wrapping_add(0x03) as u16);
            m.set_a(v2);
            if v2 != 0x02 {
                m.set_carry(v2 >= 0x07);
                m.set_result(v2.wrapping_sub(0x07));
                if v2 != 0x07 {
                    return m.rts(t + 19);
                }
                return players::dying_player(m, t + 15, CALLED);
            }
            m.set_carry(v2 >= 0x02);
            m.set_result(v2.wrapping_sub(0x02));
            m.push_return(0x1009, t + 14);
            let exit = players::walk_player(m, t + 16, CALLED);
            if exit.misses(0x1009) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_1009;
        }
        340 'at_1009: {
            m.push_return(0x100C, t + 4);
            let exit = players::jump_player(m, t + 6, CALLED);
            if exit.misses(0x100C) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_100c;
        }
        341 'at_100c: {
            m.push_return(0x100F, t + 4);
            let exit = players::blow_if_asked(m, t + 6, CALLED);
            if exit.misses(0x100F) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_100f;
        }
        342 'at_100f: {
            return players::dress_player(m, t + 3, CALLED);
        }
    }
}

/// `$1012`
pub fn walk_player(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 343);
    }
    regions! { m, t, at;
        343 'at_1012: {
            if m.decimal() {
                return Exit::at(t, 0x1012);
            }
            'at_102b: {
                let v1 = m.x();
                let v2 = m.ram(v1.wrapping_add(0x93) as u16);
                let v3 = v2 & 0x0C;
                if v3 == 0x00 {
                    m.set_a(v3);
                    m.set_result(v3);
                    return m.rts(t + 15);
                }
                m.store_low(v1.wrapping_add(0x23) as u16, (v2 & 0x04) >> 2, t + 17);
                let v4 = m.ram(v1.wrapping_add(0x9B) as u16);
                let v5 = v4 & 0x02;
                if v5 != 0x00 {
                    t += 27;
                    m.set_a(v5);
                    m.set_carry(false);
                    m.set_result(v5);
                    break 'at_102b;
                }
                let v6 = m.ram(0x009E);
                let v7 = v6 & 0x01;
                let v8 = v7.wrapping_add(0x01);
                m.set_a(v8);
                m.set_carry(false);
                m.set_overflow(Alu::overflow(v7, 0x01, false));
                m.set_result(v8);
                t += 35;
                break 'at_102b;
            }
            return physics::step_forward(m, t + 3, CALLED);
        }
    }
}

/// `$102F`
pub fn jump_player(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 344);
    }
    regions! { m, t, at;
        344 'at_102f: {
            let v1 = m.x();
            let v2 = v1.wrapping_add(0x2B) as u16;
            let v3 = m.ram(v2);
            m.set_y(v3);
            if v3 != 0x00 {
                let v4 = m.ram(v2);
                m.rewrite_low(v2, v4, v4.wrapping_sub(0x01), t + 11);
                t += Alu::crossing(0x1129, v3);
                let v5 = m.ram((v3 as u16).wrapping_add(0x1129));
                m.set_a(v5);
                m.set_result(v5);
                return physics::rise_by(m, t + 19, CALLED);
            }
            m.set_result(v3);
            m.push_return(0x103E, t + 11);
            let exit = physics::is_standing(m, t + 13, CALLED);
            if exit.misses(0x103E) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_103e;
        }
        345 'at_103e: {
            'at_1049: {
                let v1 = m.carry();
                if !v1 {
                    let v2 = m.x();
                    let v3 = v2.wrapping_add(0x99) as u16;
                    let v4 = m.ram(v3);
                    m.set_carry(v4 >= 0x0B);
                    if v4 == 0x0B {
                        t += 11;
                        m.set_y(v4);
                        break 'at_1049;
                    }
                    let v5 = m.ram(v3);
                    m.rewrite_low(v3, v5, v5.wrapping_add(0x01), t + 15);
                    m.set_y(v4.wrapping_add(0x01));
                    t += 18;
                    break 'at_1049;
                }
                let v6 = m.x();
                m.store_low(v6.wrapping_add(0x99) as u16, 0x00, t + 8);
                let v7 = m.ram(v6.wrapping_add(0x93) as u16);
                let v8 = v7 & 0x01 != 0;
                if v8 {
                    m.set_a(0x01);
                    m.set_carry(v8);
                    m.set_result(0x01);
                    m.push_return(0x105D, t + 23);
                    let exit = sound::play_effect(m, t + 25, CALLED);
                    if exit.misses(0x105D) {
                        return exit.passed_on();
                    }
                    t = exit.ticks;
                    break 'at_105d;
                }
                let v9 = v7 & 0x02 != 0;
                m.set_carry(v9);
                if !v9 {
                    let v10 = v7 >> 2;
                    m.set_a(v10);
                    m.set_result(v10);
                    return m.rts(t + 29);
                }
                let v11 = m.ram(v6.wrapping_add(0x13) as u16);
                m.set_a(v11);
                let v12 = m.ram(v6.wrapping_add(0x1B) as u16);
                m.set_y(v12);
                m.set_result(v12);
                m.push_return(0x106C, t + 34);
                let exit = physics::cell_at(m, t + 36, CALLED);
                if exit.misses(0x106C) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_106c;
            }
            let v13 = m.y();
            t += Alu::crossing(0x113D, v13);
            let v14 = m.ram((v13 as u16).wrapping_add(0x113D));
            m.set_a(v14);
            m.set_result(v14);
            return physics::fall_by(m, t + 7, CALLED);
        }
        346 'at_105d: {
            m.set_a(0x14);
            m.set_result(0x14);
            let v1 = m.x();
            m.store_low(v1.wrapping_add(0x2B) as u16, 0x14, t + 5);
            return m.rts(t + 12);
        }
        347 'at_106c: {
            let v1 = m.a();
            let v2 = v1 & 0x01;
            m.set_a(v2);
            if v2 == 0x00 {
                m.set_result(v2);
                return m.rts(t + 11);
            }
            let v3 = m.x();
            let v4 = v3.wrapping_add(0x1B) as u16;
            let v5 = m.ram(v4);
            let v6 = v5.wrapping_add(0x01);
            m.set_result(v6);
            m.rewrite_low(v4, v5, v6, t + 9);
            return m.rts(t + 16);
        }
    }
}

/// `$1073`
pub fn blow_if_asked(m: &mut C64, t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 348);
    }
    regions! { m, t, at;
        348 'at_1073: {
            let v1 = m.x();
            let v2 = v1.wrapping_add(0x73) as u16;
            let v3 = m.ram(v2);
            if v3 == 0x00 {
                let v4 = m.ram(v1.wrapping_add(0x93) as u16);
                let v5 = v4 & 0x10;
                if v5 == 0x00 {
                    m.set_a(v5);
                    m.set_result(v5);
                    return m.rts(t + 22);
                }
                let v6 = m.ram(0x00A2);
                m.set_a(v6);
                m.set_result(v6);
                if v6 != 0x00 {
                    return storm::blow_upward(m, t + 24, CALLED);
                }
                return bubbles::blow_bubble(m, t + 23, CALLED);
            }
            let v7 = m.ram(v2);
            let v8 = v7.wrapping_sub(0x01);
            m.rewrite_low(v2, v7, v8, t + 11);
            if v8 == 0x00 {
                m.set_a(v3);
                m.set_result(v8);
                return m.rts(t + 21);
            }
            let v9 = m.ram(v1.wrapping_add(0x9B) as u16);
            let v10 = v9 & 0x04;
            m.set_a(v10);
            if v10 == 0x00 {
                m.set_result(v10);
                return m.rts(t + 29);
            }
            let v11 = m.ram(v2);
            let v12 = v11.wrapping_sub(0x01);
            m.set_result(v12);
            m.rewrite_low(v2, v11, v12, t + 27);
            return m.rts(t + 34);
        }
    }
}

/// `$1094`
pub fn dress_player(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 349);
    }
    regions! { m, t, at;
        349 'at_1094: {
            m.push_return(0x1097, t + 4);
            let exit = players::choose_pose(m, t + 6, CALLED);
            if exit.misses(0x1097) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_1097;
        }
        350 'at_1097: {
            if m.decimal() {
                return Exit::at(t, 0x1097);
            }
            'at_10ae: {
                let v1 = m.x();
                let v2 = m.ram(v1.wrapping_add(0x23) as u16);
                t += Alu::crossing(0x1128, v2);
                let v3 = m.ram((v2 as u16).wrapping_add(0x1128));
                let v4 = m.a();
                m.set_carry(Alu::adc_carry(v4, v3, false));
                m.set_overflow(Alu::overflow(v4, v3, false));
                m.store_low(v1.wrapping_add(0x83) as u16, v4.wrapping_add(v3), t + 13);
                t += Alu::crossing(0x1126, v1);
                let v5 = m.ram((v1 as u16).wrapping_add(0x1126));
                let v6 = v1.wrapping_add(0x97) as u16;
                let v7 = m.ram(v6);
                if v7 == 0x00 {
                    t += 25;
                    m.set_a(v7);
                    m.set_y(v5);
                    m.set_result(v7);
                    break 'at_10ae;
                }
                let v8 = m.ram(v6);
                m.rewrite_low(v6, v8, v8.wrapping_sub(0x01), t + 29);
                let v9 = v7 & 0x04;
                m.set_a(v9);
                if v9 != 0x00 {
                    m.set_y(0x0E);
                    m.set_result(0x0E);
                    t += 36;
                    break 'at_10ae;
                }
                t += 35;
                m.set_y(v5);
                m.set_result(v9);
                break 'at_10ae;
            }
            let v10 = m.x();
            let v11 = m.y();
            m.store_low(v10.wrapping_add(0x8B) as u16, v11, t + 3);
            return m.rts(t + 10);
        }
    }
}

/// `$10B1`
pub fn choose_pose(m: &mut C64, t: Tick, mut at: RegionId) -> Exit {
    regions! { m, t, at;
        351 'at_10b1: {
            if m.decimal() {
                return Exit::at(t, 0x10B1);
            }
            let v1 = m.x();
            let v2 = m.ram(v1.wrapping_add(0x73) as u16);
            let v3 = v2 >= 0x0A;
            if v3 {
                let v4 = m.ram(0x00A2);
                let v5 = v4.wrapping_add(0x05);
                m.set_a(v5);
                m.set_carry(v4 >= 0xFB);
                m.set_overflow(Alu::overflow(0x05, v4, false));
                m.set_result(v5);
                return m.rts(t + 21);
            }
            let v6 = m.ram(v1.wrapping_add(0x2B) as u16);
            if v6 != 0x00 {
                m.set_a(0x03);
                m.set_carry(v3);
                m.set_result(0x03);
                return m.rts(t + 23);
            }
            let v7 = m.ram(v1.wrapping_add(0x99) as u16);
            if v7 != 0x00 {
                m.set_a(0x04);
                m.set_carry(v3);
                m.set_result(0x04);
                return m.rts(t + 30);
            }
            let v8 = m.ram(v1.wrapping_add(0x93) as u16);
            let v9 = v8 & 0x0C;
            if v9 == 0x00 {
                m.set_a(v9);
                m.set_carry(v3);
                m.set_result(v9);
                return m.rts(t + 38);
            }
            let v10 = m.ram(0x009E);
            let v11 = v10 & 0x04 != 0;
            let v12 = (v11 as u8).wrapping_add(0x01);
            m.set_a(v12);
            m.set_carry(false);
            m.set_overflow(Alu::overflow(0x01, 0x00, v11));
            m.set_result(v12);
            return m.rts(t + 50);
        }
    }
}

/// `$10DB`
pub fn hurt_player(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 352);
    }
    regions! { m, t, at;
        352 'at_10db: {
            if m.decimal() {
                return Exit::at(t, 0x10DB);
            }
            let v1 = m.y();
            t += Alu::crossing(0x0097, v1);
            let v2 = v1 as u16;
            let v3 = m.ram(v2.wrapping_add(0x0097));
            if v3 != 0x00 {
                m.set_a(v3);
                m.set_result(v3);
                return m.rts(t + 13);
            }
            m.store_low(v2.wrapping_add(0x0003), 0x07, t + 12);
            m.store_low(v2.wrapping_add(0x0043), 0x50, t + 19);
            t += Alu::crossing(0x0095, v1);
            let v4 = v2.wrapping_add(0x0095);
            let v5 = m.ram(v4);
            m.set_carry(v5 != 0x00);
            m.set_overflow(Alu::overflow(v5, 0xFE, true));
            m.store_low(v4, v5.wrapping_sub(0x01), t + 32);
            m.store_low(v2.wrapping_add(0x009B), 0x00, t + 39);
            m.set_a(0x0F);
            m.set_result(0x0F);
            return sound::play_effect(m, t + 45, CALLED);
        }
    }
}

/// `$10FE`
pub fn dying_player(m: &mut C64, t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 353);
    }
    regions! { m, t, at;
        353 'at_10fe: {
            if m.decimal() {
                return Exit::at(t, 0x10FE);
            }
            let v1 = m.x();
            let v2 = v1.wrapping_add(0x43) as u16;
            let v3 = m.ram(v2);
            let v4 = v3.wrapping_sub(0x01);
            m.rewrite_low(v2, v3, v4, t + 5);
            if v4 == 0x00 {
                m.store_low(v1.wrapping_add(0x03) as u16, 0x00, t + 14);
                let v5 = m.ram(v1.wrapping_add(0x95) as u16);
                m.set_a(v5);
                m.set_result(v5);
                if v5 != 0x00 {
                    return players::revive_player(m, t + 24, CALLED);
                }
                return m.rts(t + 28);
            }
            let v6 = m.ram(v2);
            let v7 = (v6 >> 2) & 0x03;
            m.set_overflow(Alu::overflow(v7, 0xAE, false));
            m.store_low(v1.wrapping_add(0x83) as u16, v7.wrapping_add(0xAE), t + 25);
            let v8 = m.ram(v2);
            let v9 = v8 >= 0x28;
            m.set_carry(v9);
            if !v9 {
                m.set_a(0x01);
                m.set_result(0x01);
                return physics::rise_by(m, t + 39, CALLED);
            }
            m.set_a(v8);
            m.set_result(v8.wrapping_sub(0x28));
            return m.rts(t + 41);
        }
    }
}
