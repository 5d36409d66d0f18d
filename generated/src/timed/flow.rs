//! Timed code. To change the game, edit `src/game`.

use super::prelude::*;

/// `$080D`
pub fn start(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 174);
    }
    regions! { m, t, at;
        174 'at_080d: {
            m.set_mask(true);
            m.set_decimal(false);
            m.set_x(0xFF);
            m.set_s(0xFF);
            if m.write_chip(0xDC0D, 0x7F, t + 13, 0x0817) {
                m.set_a(0x7F);
                m.set_result(0x7F);
                return Exit::at(t + 14, 0x0817);
            }
            if m.write_chip(0xDD0D, 0x7F, t + 17, 0x081A) {
                m.set_a(0x7F);
                m.set_result(0x7F);
                return Exit::at(t + 18, 0x081A);
            }
            let (_, _) = m.read_chip(0xDC0D, 0x00, t + 21);
            let (v1, disturbed) = m.read_chip(0xDD0D, 0x00, t + 25);
            if disturbed {
                m.set_a(v1);
                m.set_result(v1);
                return Exit::at(t + 26, 0x0820);
            }
            m.set_a(0x35);
            m.set_result(0x35);
            m.write_chip(0x0001, 0x35, t + 30, 0x0824);
            m.push_return(0x0827, t + 35);
            let exit = flow::clear_variables(m, t + 37, CALLED);
            if exit.misses(0x0827) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_0827;
        }
        175 'at_0827: {
            let v1 = m.ram(0x009F);
            let v2 = v1.wrapping_add(0x01);
            m.set_result(v2);
            m.rewrite_low(0x009F, v1, v2, t + 4);
            m.push_return(0x082C, t + 9);
            let exit = controls::set_up_controls(m, t + 11, CALLED);
            if exit.misses(0x082C) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_082c;
        }
        176 'at_082c: {
            m.push_return(0x082F, t + 4);
            let exit = sprites::set_up_video(m, t + 6, CALLED);
            if exit.misses(0x082F) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_082f;
        }
        177 'at_082f: {
            m.push_return(0x0832, t + 4);
            let exit = sound::set_up_sound(m, t + 6, CALLED);
            if exit.misses(0x0832) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_0832;
        }
        178 'at_0832: {
            if m.must_not_unmask(t) {
                return Exit::at(t, 0x0832);
            }
            m.set_mask(false);
            t += 2;
            break 'at_0833;
        }
        179..=184 'at_0833: { regions! { m, t, at, 'again_0833;
            179 'at_0833: {
                m.push_return(0x0836, t + 4);
                let exit = title::title_screen(m, t + 6, CALLED);
                if exit.misses(0x0836) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_0836;
            }
            180 'at_0836: {
                let v1 = m.carry();
                if v1 {
                    t += 3;
                    break 'at_0840;
                }
                m.push_return(0x083B, t + 6);
                let exit = flow::play_demo(m, t + 8, CALLED);
                if exit.misses(0x083B) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_083b;
            }
            181 'at_083b: {
                m.push_return(0x083E, t + 4);
                let exit = controls::is_fire_pressed(m, t + 6, CALLED);
                if exit.misses(0x083E) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_083e;
            }
            182 'at_083e: {
                let v1 = m.carry();
                if !v1 {
                    t += 3;
                    continue 'again_0833;
                }
                t += 2;
                break 'at_0840;
            }
            183 'at_0840: {
                m.push_return(0x0843, t + 4);
                let exit = flow::play_game(m, t + 6, CALLED);
                if exit.misses(0x0843) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_0843;
            }
            184 'at_0843: {
                t += 3;
                continue 'again_0833;
            }
        }}
    }
}

/// `$0846`
pub fn clear_variables(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    regions! { m, t, at;
        185 'at_0846: {
            m.set_a(0x00);
            m.set_x(0x02);
            m.set_result(0x02);
            t += 4;
            break 'at_084a;
        }
        186 'at_084a: {
            'round: loop {
                let v1 = m.x();
                let v2 = m.a();
                m.store_low(v1 as u16, v2, t + 3);
                let v3 = v1.wrapping_add(0x01);
                m.set_x(v3);
                if v3 == 0x00 {
                    t += 8;
                    m.set_result(v3);
                    break 'at_084f;
                }
                t += 9;
                if m.has_room(t, 9) {
                    continue 'round;
                }
                m.set_result(v3);
                return Exit::before(t, 186);
            }
        }
        187 'at_084f: {
            'round: loop {
                let v1 = m.x();
                let v2 = m.a();
                let v3 = v1 as u16;
                m.store(v3.wrapping_add(0x0200), v2, t + 4);
                m.store(v3.wrapping_add(0x0300), v2, t + 9);
                m.store(v3.wrapping_add(0x0400), v2, t + 14);
                m.store(v3.wrapping_add(0x0500), v2, t + 19);
                m.store(v3.wrapping_add(0x0600), v2, t + 24);
                let v4 = v1.wrapping_add(0x01);
                m.set_x(v4);
                if v4 == 0x00 {
                    m.set_result(v4);
                    return m.rts(t + 35);
                }
                t += 30;
                if m.has_room(t, 35) {
                    continue 'round;
                }
                m.set_result(v4);
                return Exit::before(t, 187);
            }
        }
    }
}

/// `$0862`
pub fn play_game(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 188);
    }
    regions! { m, t, at;
        188 'at_0862: {
            m.push_return(0x0865, t + 4);
            let exit = players::dismiss_players(m, t + 6, CALLED);
            if exit.misses(0x0865) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_0865;
        }
        189 'at_0865: {
            m.push_return(0x0868, t + 4);
            let exit = players::admit_players(m, t + 6, CALLED);
            if exit.misses(0x0868) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_0868;
        }
        190 'at_0868: {
            let v1 = m.ram(0x0206);
            m.set_a(v1);
            m.set_result(v1);
            m.store_low(0x00A1, v1, t + 6);
            m.push_return(0x0870, t + 11);
            let exit = panel::draw_panel(m, t + 13, CALLED);
            if exit.misses(0x0870) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_0870;
        }
        191..=195 'at_0870: { regions! { m, t, at, 'again_0870;
            191 'at_0870: {
                m.push_return(0x0873, t + 4);
                let exit = flow::play_round(m, t + 6, CALLED);
                if exit.misses(0x0873) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_0873;
            }
            192 'at_0873: {
                let v1 = m.carry();
                if v1 {
                    return m.rts(t + 9);
                }
                m.push_return(0x0878, t + 6);
                let exit = flow::is_storm_due(m, t + 8, CALLED);
                if exit.misses(0x0878) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_0878;
            }
            193 'at_0878: {
                let v1 = m.carry();
                if !v1 {
                    t += 3;
                    break 'at_087f;
                }
                m.push_return(0x087D, t + 6);
                let exit = storm::play_storm(m, t + 8, CALLED);
                if exit.misses(0x087D) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_087d;
            }
            194 'at_087d: {
                let v1 = m.carry();
                if v1 {
                    return m.rts(t + 9);
                }
                t += 2;
                break 'at_087f;
            }
            195 'at_087f: {
                let v1 = m.ram(0x00A1);
                let v2 = v1.wrapping_add(0x01);
                m.rewrite_low(0x00A1, v1, v2, t + 4);
                m.set_a(v2);
                m.set_carry(v2 >= 0x10);
                m.set_result(v1.wrapping_sub(0x0F));
                if v2 == 0x10 {
                    return title::ending_screen(m, t + 15, CALLED);
                }
                t += 13;
                continue 'again_0870;
            }
        }}
    }
}

/// `$088B`
pub fn play_demo(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 196);
    }
    regions! { m, t, at;
        196 'at_088b: {
            m.push_return(0x088E, t + 4);
            let exit = players::dismiss_players(m, t + 6, CALLED);
            if exit.misses(0x088E) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_088e;
        }
        197 'at_088e: {
            m.set_x(0x00);
            m.set_result(0x00);
            m.push_return(0x0893, t + 6);
            let exit = players::admit_player(m, t + 8, CALLED);
            if exit.misses(0x0893) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_0893;
        }
        198 'at_0893: {
            let v1 = m.x();
            let v2 = v1.wrapping_add(0x01);
            m.set_x(v2);
            m.set_result(v2);
            m.push_return(0x0897, t + 6);
            let exit = players::admit_player(m, t + 8, CALLED);
            if exit.misses(0x0897) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_0897;
        }
        199 'at_0897: {
            if m.decimal() {
                return Exit::at(t, 0x0897);
            }
            'at_08a5: {
                let v1 = m.ram(0x0208);
                m.store_low(0x00A1, v1, t + 6);
                let v2 = v1.wrapping_add(0x05);
                let v3 = v2 < 0x10;
                if v3 {
                    t += 16;
                    m.set_a(v2);
                    let v4 = v2 >= 0x10;
                    m.set_carry(v4);
                    m.set_overflow(Alu::overflow(v1, 0x05, false));
                    let v5 = v1.wrapping_sub(0x0B);
                    m.set_result(v5);
                    break 'at_08a5;
                }
                let v6 = v1.wrapping_sub(0x0B);
                let v7 = v6.wrapping_sub(v3 as u8);
                m.set_a(v7);
                let v8 = v2 >= 0x10;
                m.set_carry(Alu::sbc_carry(v2, 0x10, v8));
                m.set_overflow(Alu::overflow(v2, 0xEF, v8));
                m.set_result(v7);
                t += 17;
                break 'at_08a5;
            }
            let v9 = m.a();
            m.store(0x0208, v9, t + 3);
            m.push_return(0x08AB, t + 8);
            let exit = panel::draw_panel(m, t + 10, CALLED);
            if exit.misses(0x08AB) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_08ab;
        }
        200 'at_08ab: {
            m.set_a(0x89);
            m.set_y(0x0A);
            m.set_result(0x0A);
            m.push_return(0x08B2, t + 8);
            let exit = text::print_texts(m, t + 10, CALLED);
            if exit.misses(0x08B2) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_08b2;
        }
        201 'at_08b2: {
            m.set_a(0xDC);
            m.set_result(0xDC);
            m.store(0x0209, 0xDC, t + 5);
            m.push_return(0x08BA, t + 10);
            let exit = controls::engage_autopilot(m, t + 12, CALLED);
            if exit.misses(0x08BA) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_08ba;
        }
        202 'at_08ba: {
            m.push_return(0x08BD, t + 4);
            let exit = flow::is_storm_due(m, t + 6, CALLED);
            if exit.misses(0x08BD) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_08bd;
        }
        203 'at_08bd: {
            let v1 = m.carry();
            if !v1 {
                m.push_return(0x08C2, t + 6);
                let exit = flow::play_round(m, t + 8, CALLED);
                if exit.misses(0x08C2) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_08c2;
            }
            m.push_return(0x08C8, t + 7);
            let exit = storm::play_storm(m, t + 9, CALLED);
            if exit.misses(0x08C8) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_08c8;
        }
        204 'at_08c2: {
            return controls::release_autopilot(m, t + 3, CALLED);
        }
        205 'at_08c8: {
            return controls::release_autopilot(m, t + 3, CALLED);
        }
    }
}

/// `$08CB`
pub fn storms_so_far(m: &mut C64, t: Tick, mut at: RegionId) -> Exit {
    regions! { m, t, at;
        206 'at_08cb: {
            let v1 = m.ram(0x00A1);
            let v2 = v1 >> 2;
            m.set_a(v2);
            m.set_carry(v1 & 0x02 != 0);
            m.set_y(v2);
            m.set_result(v2);
            return m.rts(t + 15);
        }
    }
}

/// `$08D1`
pub fn is_storm_due(m: &mut C64, t: Tick, mut at: RegionId) -> Exit {
    regions! { m, t, at;
        207 'at_08d1: {
            let v1 = m.ram(0x00A1);
            let v2 = v1 & 0x03;
            m.set_a(v2);
            m.set_carry(v2 >= 0x03);
            m.set_result(v2.wrapping_sub(0x03));
            return m.rts(t + 13);
        }
    }
}

/// `$08D8`
pub fn play_round(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 208);
    }
    regions! { m, t, at;
        208 'at_08d8: {
            m.push_return(0x08DB, t + 4);
            let exit = flow::begin_round(m, t + 6, CALLED);
            if exit.misses(0x08DB) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_08db;
        }
        209..=215 'at_08db: { regions! { m, t, at, 'again_08db;
            209 'at_08db: {
                m.push_return(0x08DE, t + 4);
                let exit = flow::next_frame(m, t + 6, CALLED);
                if exit.misses(0x08DE) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_08de;
            }
            210 'at_08de: {
                m.push_return(0x08E1, t + 4);
                let exit = flow::round_frame(m, t + 6, CALLED);
                if exit.misses(0x08E1) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_08e1;
            }
            211 'at_08e1: {
                m.push_return(0x08E4, t + 4);
                let exit = flow::count_second(m, t + 6, CALLED);
                if exit.misses(0x08E4) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_08e4;
            }
            212 'at_08e4: {
                let v1 = m.carry();
                if !v1 {
                    t += 3;
                    break 'at_08e9;
                }
                m.push_return(0x08E9, t + 6);
                let exit = flow::hurry_up(m, t + 8, CALLED);
                if exit.misses(0x08E9) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_08e9;
            }
            213 'at_08e9: {
                m.push_return(0x08EC, t + 4);
                let exit = flow::is_game_over(m, t + 6, CALLED);
                if exit.misses(0x08EC) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_08ec;
            }
            214 'at_08ec: {
                let v1 = m.carry();
                if v1 {
                    return m.rts(t + 9);
                }
                m.push_return(0x08F1, t + 6);
                let exit = flow::is_round_won(m, t + 8, CALLED);
                if exit.misses(0x08F1) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_08f1;
            }
            215 'at_08f1: {
                let v1 = m.carry();
                if !v1 {
                    t += 3;
                    continue 'again_08db;
                }
                m.set_carry(false);
                return m.rts(t + 10);
            }
        }}
    }
}

/// `$08F5`
pub fn begin_round(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 216);
    }
    regions! { m, t, at;
        216 'at_08f5: {
            m.store_low(0x00A2, 0x00, t + 4);
            m.set_a(0x01);
            m.set_result(0x01);
            m.store(0x0213, 0x01, t + 10);
            m.push_return(0x0901, t + 15);
            let exit = flow::storms_so_far(m, t + 17, CALLED);
            if exit.misses(0x0901) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_0901;
        }
        217 'at_0901: {
            let v1 = m.y();
            t += Alu::crossing(0x0A81, v1);
            let v2 = m.ram((v1 as u16).wrapping_add(0x0A81));
            m.set_a(v2);
            let v3 = m.ram(0x00A1);
            m.set_x(v3);
            m.set_result(v3);
            m.push_return(0x0909, t + 11);
            let exit = flow::begin_scene(m, t + 13, CALLED);
            if exit.misses(0x0909) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_0909;
        }
        218 'at_0909: {
            m.push_return(0x090C, t + 4);
            let exit = actors::spawn_enemies(m, t + 6, CALLED);
            if exit.misses(0x090C) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_090c;
        }
        219 'at_090c: {
            if m.decimal() {
                return Exit::at(t, 0x090C);
            }
            'at_0914: {
                let v1 = m.ram(0x00A1);
                let v2 = v1 & 0x04;
                if v2 != 0x00 {
                    t += 9;
                    m.set_a(0x01);
                    break 'at_0914;
                }
                t += 8;
                m.set_a(v2);
                break 'at_0914;
            }
            let v3 = m.a();
            let v4 = v3.wrapping_add(0x02);
            m.set_a(v4);
            m.set_carry(v3 >= 0xFE);
            m.set_overflow(Alu::overflow(v3, 0x02, false));
            m.set_result(v4);
            m.push_return(0x091A, t + 8);
            let exit = flow::play_scene_tune(m, t + 10, CALLED);
            if exit.misses(0x091A) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_091a;
        }
        220 'at_091a: {
            m.push_return(0x091D, t + 4);
            let exit = sprites::show_actors(m, t + 6, CALLED);
            if exit.misses(0x091D) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_091d;
        }
        221 'at_091d: {
            let v1 = m.ram(0x00A1);
            m.set_carry(v1 & 0x80 != 0);
            let v2 = v1 << 1;
            m.set_x(v2);
            t += Alu::crossing(0x87E7, v2);
            let v3 = v2 as u16;
            let v4 = m.banked(v3.wrapping_add(0x87E7));
            m.set_a(v4);
            t += Alu::crossing(0x87E8, v2);
            let v5 = m.banked(v3.wrapping_add(0x87E8));
            m.set_y(v5);
            m.set_result(v5);
            return text::flash_banner(m, t + 18, CALLED);
        }
    }
}

/// `$092A`
pub fn begin_scene(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 222);
    }
    regions! { m, t, at;
        222 'at_092a: {
            let v1 = m.a();
            m.store(0x020D, v1, t + 3);
            let v2 = m.x();
            m.push(v2, t + 8);
            m.store(0x020E, 0x32, t + 14);
            m.set_a(0x00);
            m.set_result(0x00);
            m.store(0x020F, 0x00, t + 20);
            m.store(0x0210, 0x00, t + 24);
            m.push_return(0x093F, t + 29);
            let exit = actors::clear_enemies(m, t + 31, CALLED);
            if exit.misses(0x093F) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_093f;
        }
        223 'at_093f: {
            m.push_return(0x0942, t + 4);
            let exit = shots::clear_shots(m, t + 6, CALLED);
            if exit.misses(0x0942) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_0942;
        }
        224 'at_0942: {
            m.push_return(0x0945, t + 4);
            let exit = bubbles::clear_bubbles(m, t + 6, CALLED);
            if exit.misses(0x0945) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_0945;
        }
        225 'at_0945: {
            m.push_return(0x0948, t + 4);
            let exit = storm::clear_meteors(m, t + 6, CALLED);
            if exit.misses(0x0948) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_0948;
        }
        226 'at_0948: {
            m.push_return(0x094B, t + 4);
            let exit = sprites::hide_sprites(m, t + 6, CALLED);
            if exit.misses(0x094B) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_094b;
        }
        227 'at_094b: {
            m.push_return(0x094E, t + 4);
            let exit = scenery::flood_field(m, t + 6, CALLED);
            if exit.misses(0x094E) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_094e;
        }
        228 'at_094e: {
            let v1 = m.pull();
            m.set_a(v1);
            m.set_result(v1);
            m.push_return(0x0952, t + 8);
            let exit = scenery::build_scene(m, t + 10, CALLED);
            if exit.misses(0x0952) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_0952;
        }
        229 'at_0952: {
            m.push_return(0x0955, t + 4);
            let exit = stamps::forget_stamps(m, t + 6, CALLED);
            if exit.misses(0x0955) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_0955;
        }
        230 'at_0955: {
            m.push_return(0x0958, t + 4);
            let exit = scenery::drain_field(m, t + 6, CALLED);
            if exit.misses(0x0958) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_0958;
        }
        231 'at_0958: {
            return players::place_players(m, t + 3, CALLED);
        }
    }
}

/// `$095B`
pub fn round_frame(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 232);
    }
    regions! { m, t, at;
        232 'at_095b: {
            let v1 = m.ram(0x009E);
            let v2 = v1 >> 1;
            m.set_a(v2);
            let v3 = v1 & 0x01 != 0;
            m.set_carry(v3);
            m.set_result(v2);
            if !v3 {
                m.push_return(0x0963, t + 11);
                let exit = stamps::show_stamps(m, t + 13, CALLED);
                if exit.misses(0x0963) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_0963;
            }
            m.push_return(0x096F, t + 12);
            let exit = players::run_players(m, t + 14, CALLED);
            if exit.misses(0x096F) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_096f;
        }
        233 'at_0963: {
            m.push_return(0x0966, t + 4);
            let exit = players::run_players(m, t + 6, CALLED);
            if exit.misses(0x0966) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_0966;
        }
        234 'at_0966: {
            m.push_return(0x0969, t + 4);
            let exit = actors::actor_loop(m, t + 6, CALLED);
            if exit.misses(0x0969) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_0969;
        }
        235 'at_0969: {
            t += 3;
            break 'at_0975;
        }
        236 'at_096f: {
            m.push_return(0x0972, t + 4);
            let exit = shots::run_shots(m, t + 6, CALLED);
            if exit.misses(0x0972) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_0972;
        }
        237 'at_0972: {
            m.push_return(0x0975, t + 4);
            let exit = bubbles::run_bubbles(m, t + 6, CALLED);
            if exit.misses(0x0975) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_0975;
        }
        238 'at_0975: {
            m.push_return(0x0978, t + 4);
            let exit = players::admit_players(m, t + 6, CALLED);
            if exit.misses(0x0978) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_0978;
        }
        239 'at_0978: {
            m.push_return(0x097B, t + 4);
            let exit = panel::update_panel(m, t + 6, CALLED);
            if exit.misses(0x097B) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_097b;
        }
        240 'at_097b: {
            return sprites::show_actors(m, t + 3, CALLED);
        }
    }
}

/// `$097E`
pub fn count_second(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    regions! { m, t, at;
        241 'at_097e: {
            'at_09a1: {
                let v1 = m.ram(0x020F);
                if v1 != 0x00 {
                    t += 7;
                    m.set_a(v1);
                    m.set_result(v1);
                    break 'at_09a1;
                }
                let v2 = m.ram(0x020D);
                if v2 == 0x00 {
                    t += 13;
                    m.set_a(v2);
                    m.set_result(v2);
                    break 'at_09a1;
                }
                let v3 = m.ram(0x020E);
                let v4 = v3.wrapping_sub(0x01);
                m.rewrite(0x020E, v3, v4, t + 17, 0x098B);
                if v4 != 0x00 {
                    t += 21;
                    m.set_a(v2);
                    m.set_result(v4);
                    break 'at_09a1;
                }
                m.set_decimal(true);
                m.set_overflow(Alu::overflow(v2, 0xFE, true));
                m.set_decimal(false);
                m.store(0x020D, Alu::bcd_sub(v2, 0x01, true), t + 31);
                m.store(0x020E, 0x32, t + 37);
                let v5 = m.ram(0x020D);
                m.set_a(v5);
                m.set_result(v5);
                if v5 != 0x00 {
                    t += 45;
                    break 'at_09a1;
                }
                m.set_carry(true);
                return m.rts(t + 52);
            }
            m.set_carry(false);
            return m.rts(t + 8);
        }
    }
}

/// `$09A3`
pub fn hurry_up(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 242);
    }
    regions! { m, t, at;
        242 'at_09a3: {
            m.store(0x032B, 0x08, t + 5);
            m.set_a(0x92);
            m.set_y(0x0A);
            m.set_result(0x0A);
            m.push_return(0x09AF, t + 14);
            let exit = text::flash_banner(m, t + 16, CALLED);
            if exit.misses(0x09AF) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_09af;
        }
        243 'at_09af: {
            m.set_a(0x04);
            m.set_result(0x04);
            m.push_return(0x09B4, t + 6);
            let exit = flow::play_scene_tune(m, t + 8, CALLED);
            if exit.misses(0x09B4) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_09b4;
        }
        244 'at_09b4: {
            return actors::make_angry(m, t + 3, CALLED);
        }
    }
}

/// `$09B7`
pub fn play_scene_tune(m: &mut C64, t: Tick, mut at: RegionId) -> Exit {
    regions! { m, t, at;
        245 'at_09b7: {
            let v1 = m.a();
            m.store(0x020B, v1, t + 3);
            m.store(0x032B, v1, t + 7);
            return m.rts(t + 14);
        }
    }
}

/// `$09BE`
pub fn is_round_won(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    regions! { m, t, at;
        246 'at_09be: {
            m.set_y(0x00);
            m.set_x(0x07);
            m.set_result(0x07);
            t += 4;
            break 'at_09c2;
        }
        247 'at_09c2: {
            'round: loop {
                'at_09cb: {
                    let v1 = m.x();
                    let v2 = m.ram(v1.wrapping_add(0x03) as u16);
                    if v2 == 0x00 {
                        t += 7;
                        m.set_a(v2);
                        break 'at_09cb;
                    }
                    if v2 < 0x04 {
                        m.set_a(v2);
                        let v3 = v2 >= 0x04;
                        m.set_carry(v3);
                        m.set_result(v2.wrapping_sub(0x04));
                        return m.rts(t + 17);
                    }
                    let v4 = m.y();
                    m.set_y(v4.wrapping_add(0x01));
                    t += 12;
                    m.set_a(v2);
                    break 'at_09cb;
                }
                let v5 = m.x();
                let v6 = v5.wrapping_sub(0x01);
                m.set_x(v6);
                if v6 < 0x02 {
                    t += 6;
                    let v7 = v6 >= 0x02;
                    m.set_carry(v7);
                    let v8 = v5.wrapping_sub(0x03);
                    m.set_result(v8);
                    break 'at_09d0;
                }
                t += 7;
                if m.has_room(t, 19) {
                    continue 'round;
                }
                let v9 = v6 >= 0x02;
                m.set_carry(v9);
                let v10 = v5.wrapping_sub(0x03);
                m.set_result(v10);
                return Exit::before(t, 247);
            }
        }
        248 'at_09d0: {
            'at_09ea: {
                'at_09da: {
                    let v1 = m.ram(0x020F);
                    if v1 != 0x00 {
                        t += 7;
                        break 'at_09da;
                    }
                    m.store(0x032B, 0x07, t + 11);
                    t += 12;
                    break 'at_09da;
                }
                let v2 = m.ram(0x020F);
                m.rewrite(0x020F, v2, v2.wrapping_add(0x01), t + 5, 0x09DD);
                let v3 = m.y();
                if v3 != 0x00 {
                    t += 11;
                    break 'at_09ea;
                }
                let v4 = m.ram(0x020F);
                if 0xD2 < v4 {
                    t += 19;
                    break 'at_09ea;
                }
                m.store(0x020F, 0xD2, t + 21);
                t += 22;
                break 'at_09ea;
            }
            let v5 = m.ram(0x020F);
            m.set_a(v5);
            m.set_carry(v5 >= 0xFA);
            m.set_result(v5.wrapping_sub(0xFA));
            return m.rts(t + 12);
        }
    }
}

/// `$09F0`
pub fn is_game_over(m: &mut C64, t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 249);
    }
    regions! { m, t, at;
        249 'at_09f0: {
            let v1 = m.ram(0x0207);
            if v1 != 0x00 {
                m.set_a(v1);
                m.set_result(v1);
                return flow::is_demo_over(m, t + 7, CALLED);
            }
            let v2 = m.ram(0x0003);
            let v3 = m.ram(0x0004);
            let v4 = v2 | v3;
            m.set_a(v4);
            m.set_result(v4);
            if v4 == 0x00 {
                return flow::offer_another_go(m, t + 16, CALLED);
            }
            m.set_carry(false);
            return m.rts(t + 22);
        }
    }
}

/// `$09FD`
pub fn is_demo_over(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 250);
    }
    regions! { m, t, at;
        250 'at_09fd: {
            'at_0a0a: {
                let v1 = m.ram(0x009E);
                let v2 = v1 & 0x03;
                m.set_a(v2);
                if v2 != 0x00 {
                    t += 8;
                    m.set_result(v2);
                    break 'at_0a0a;
                }
                let v3 = m.ram(0x0209);
                let v4 = v3.wrapping_sub(0x01);
                m.set_result(v4);
                m.rewrite(0x0209, v3, v4, t + 12, 0x0A06);
                if v4 != 0x00 {
                    t += 16;
                    break 'at_0a0a;
                }
                m.set_carry(true);
                return m.rts(t + 23);
            }
            return controls::is_fire_pressed(m, t + 3, CALLED);
        }
    }
}

/// `$0A0D`
pub fn offer_another_go(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 251);
    }
    regions! { m, t, at;
        251 'at_0a0d: {
            m.store(0x032B, 0x09, t + 5);
            m.set_a(0xB2);
            m.set_y(0x0A);
            m.set_result(0x0A);
            m.push_return(0x0A19, t + 14);
            let exit = text::show_banner(m, t + 16, CALLED);
            if exit.misses(0x0A19) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_0a19;
        }
        252 'at_0a19: {
            m.set_a(0x3C);
            m.set_result(0x3C);
            m.push_return(0x0A1E, t + 6);
            let exit = flow::pause(m, t + 8, CALLED);
            if exit.misses(0x0A1E) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_0a1e;
        }
        253 'at_0a1e: {
            m.set_a(0xFA);
            m.set_result(0xFA);
            m.push_return(0x0A23, t + 6);
            let exit = flow::wait_for_fire(m, t + 8, CALLED);
            if exit.misses(0x0A23) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_0a23;
        }
        254 'at_0a23: {
            let v1 = m.carry();
            if !v1 {
                m.set_carry(true);
                return m.rts(t + 11);
            }
            m.push_return(0x0A28, t + 6);
            let exit = players::admit_players(m, t + 8, CALLED);
            if exit.misses(0x0A28) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_0a28;
        }
        255 'at_0a28: {
            m.push_return(0x0A2B, t + 4);
            let exit = text::hide_banner(m, t + 6, CALLED);
            if exit.misses(0x0A2B) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_0a2b;
        }
        256 'at_0a2b: {
            let v1 = m.ram(0x020B);
            m.set_a(v1);
            m.set_result(v1);
            m.store(0x032B, v1, t + 7);
            m.set_carry(false);
            return m.rts(t + 16);
        }
    }
}

/// `$0A35`
pub fn pause(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 257);
    }
    regions! { m, t, at;
        257 'at_0a35: {
            let v1 = m.a();
            m.store(0x020A, v1, t + 3);
            t += 4;
            break 'at_0a38;
        }
        258..=260 'at_0a38: { regions! { m, t, at, 'again_0a38;
            258 'at_0a38: {
                m.push_return(0x0A3B, t + 4);
                let exit = flow::next_frame(m, t + 6, CALLED);
                if exit.misses(0x0A3B) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_0a3b;
            }
            259 'at_0a3b: {
                m.push_return(0x0A3E, t + 4);
                let exit = panel::update_panel(m, t + 6, CALLED);
                if exit.misses(0x0A3E) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_0a3e;
            }
            260 'at_0a3e: {
                let v1 = m.ram(0x020A);
                let v2 = v1.wrapping_sub(0x01);
                m.set_result(v2);
                m.rewrite(0x020A, v1, v2, t + 5, 0x0A41);
                if v2 == 0x00 {
                    return m.rts(t + 14);
                }
                t += 9;
                continue 'again_0a38;
            }
        }}
    }
}

/// `$0A44`
pub fn wait_for_fire(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 261);
    }
    regions! { m, t, at;
        261 'at_0a44: {
            let v1 = m.a();
            m.store(0x020A, v1, t + 3);
            t += 4;
            break 'at_0a47;
        }
        262..=264 'at_0a47: { regions! { m, t, at, 'again_0a47;
            262 'at_0a47: {
                m.push_return(0x0A4A, t + 4);
                let exit = flow::next_frame(m, t + 6, CALLED);
                if exit.misses(0x0A4A) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_0a4a;
            }
            263 'at_0a4a: {
                m.push_return(0x0A4D, t + 4);
                let exit = controls::is_fire_pressed(m, t + 6, CALLED);
                if exit.misses(0x0A4D) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_0a4d;
            }
            264 'at_0a4d: {
                let v1 = m.carry();
                if v1 {
                    return m.rts(t + 9);
                }
                let v2 = m.ram(0x020A);
                let v3 = v2.wrapping_sub(0x01);
                m.set_result(v3);
                m.rewrite(0x020A, v2, v3, t + 7, 0x0A52);
                if v3 == 0x00 {
                    return m.rts(t + 16);
                }
                t += 11;
                continue 'again_0a47;
            }
        }}
    }
}

/// `$0A55`
pub fn next_frame(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 265);
    }
    regions! { m, t, at;
        265 'at_0a55: {
            let v1 = m.ram(0x009D);
            m.set_a(v1);
            let v2 = m.ram(0x0200);
            m.set_carry(v1 >= v2);
            if v1 == v2 {
                t += 10;
                m.set_result(v1.wrapping_sub(v2));
                break 'at_0a5f;
            }
            let v3 = m.ram(0x0201);
            let v4 = v3.wrapping_add(0x01);
            m.set_result(v4);
            m.rewrite(0x0201, v3, v4, t + 14, 0x0A5F);
            t += 15;
            break 'at_0a5f;
        }
        266 'at_0a5f: {
            'round: loop {
                let v1 = m.ram(0x009D);
                let v2 = m.a();
                if v2 != v1 {
                    t += 5;
                    let v3 = v2 >= v1;
                    m.set_carry(v3);
                    let v4 = v2.wrapping_sub(v1);
                    m.set_result(v4);
                    break 'at_0a63;
                }
                t += 6;
                t = m.skip_rounds(t, 6);
                if m.has_room(t, 6) {
                    continue 'round;
                }
                let v5 = v2 >= v1;
                m.set_carry(v5);
                let v6 = v2.wrapping_sub(v1);
                m.set_result(v6);
                return Exit::before(t, 266);
            }
        }
        267 'at_0a63: {
            let v1 = m.ram(0x009D);
            m.set_a(v1);
            m.store(0x0200, v1, t + 6);
            let v2 = m.ram(0x009E);
            let v3 = v2.wrapping_add(0x01);
            m.set_result(v3);
            m.rewrite_low(0x009E, v2, v3, t + 11);
            return controls::read_controls(m, t + 15, CALLED);
        }
    }
}

/// `$0A6D`
pub fn random(m: &mut C64, t: Tick, mut at: RegionId) -> Exit {
    regions! { m, t, at;
        268 'at_0a6d: {
            let v1 = m.ram(0x00A0);
            let v2 = m.ram(0x009F);
            let v3 = m.ram(0x00A0);
            let v4 = ((v2 >> 1) | (((v1 & 0x01 != 0) as u8) << 7)) ^ v3;
            m.store_low(0x00A0, v4, t + 15);
            m.set_carry(v4 & 0x01 != 0);
            let v5 = m.ram(0x009F);
            let v6 = ((v4 >> 1) | (((v2 & 0x01 != 0) as u8) << 7)) ^ v5;
            m.store_low(0x009F, v6, t + 23);
            let v7 = v6 ^ v4;
            m.set_a(v7);
            m.set_result(v7);
            m.store_low(0x00A0, v7, t + 29);
            return m.rts(t + 36);
        }
    }
}
