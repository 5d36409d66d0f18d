//! Timed code. To change the game, edit `src/game`.

use super::prelude::*;

/// `$1097`
pub fn delay(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    regions! { m, t, at, 'switch;
        16 'at_1097: {
            m.set_y(0x00);
            m.set_result(0x00);
            t += 2;
            break 'at_1099;
        }
        17 'at_1099: {
            let v1 = m.y();
            m.store_low(0x0018, v1, t + 2);
            m.push_return(0x109E, t + 7);
            let exit = timing::sub_10a2(m, t + 9, CALLED);
            if exit.misses(0x109E) {
                return exit.passed_on();
            }
            t = exit.ticks;
            break 'at_109e;
        }
        18 'at_109e: {
            let v1 = m.y();
            let v2 = v1.wrapping_add(0x01);
            m.set_y(v2);
            m.set_result(v2);
            if v2 == 0x00 {
                return m.rts(t + 10);
            }
            t += 5;
            at = 17; // 'at_1099
            continue 'switch;
        }
    }
}

/// `$10A2`
pub fn sub_10a2(m: &mut C64, mut t: Tick, at: RegionId) -> Exit {
    regions! { m, t, at;
        19 'at_10a2: {
            m.set_a(0x00);
            m.set_x(0x08);
            let v1 = m.ram(0x0018);
            m.set_carry(v1 & 0x01 != 0);
            let v2 = v1 >> 1;
            m.set_result(v2);
            m.rewrite_low(0x0018, v1, v2, t + 8);
            t += 9;
            break 'at_10a8;
        }
        20 'at_10a8: {
            if m.decimal() {
                return Exit::at(t, 0x10A8);
            }
            'round: loop {
                'at_10ad: {
                    let v1 = m.carry();
                    if !v1 {
                        t += 3;
                        break 'at_10ad;
                    }
                    let v2 = m.ram(0x0003);
                    let v3 = m.a();
                    m.set_overflow(Alu::overflow(v3, v2, false));
                    t += 7;
                    m.set_a(v3.wrapping_add(v2));
                    m.set_carry(Alu::adc_carry(v3, v2, false));
                    break 'at_10ad;
                }
                let v4 = m.a();
                let v5 = m.carry();
                m.set_a((v4 >> 1) | ((v5 as u8) << 7));
                let v6 = m.ram(0x0018);
                m.set_carry(v6 & 0x01 != 0);
                m.rewrite_low(0x0018, v6, (v6 >> 1) | (((v4 & 0x01 != 0) as u8) << 7), t + 6);
                let v7 = m.x();
                let v8 = v7.wrapping_sub(0x01);
                m.set_x(v8);
                if v8 == 0x00 {
                    t += 11;
                    m.set_result(v8);
                    break 'at_10b3;
                }
                t += 12;
                if m.has_room(t, 19) {
                    continue 'round;
                }
                m.set_result(v8);
                return Exit::before(t, 20);
            }
        }
        21 'at_10b3: {
            let v1 = m.a();
            m.store_low(0x001B, v1, t + 2);
            let v2 = m.ram(0x0018);
            m.set_a(v2);
            m.set_result(v2);
            m.store_low(0x001A, v2, t + 8);
            return m.rts(t + 15);
        }
    }
}
