//! Timed code. To change the game, edit `src/game`.

use super::prelude::*;

/// `$10A2`
pub fn multiply(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    regions! { m, t, at;
        9 'at_10a2: {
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
        10 'at_10a8: {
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
                return Exit::before(t, 10);
            }
        }
        11 'at_10b3: {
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

/// `$10D5`
pub fn random(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    regions! { m, t, at;
        12 'at_10d5: {
            m.set_a(0x40);
            m.store(0x10DE, 0x40, t + 5);
            m.set_x(0x20);
            m.set_result(0x40);
            t += 8;
            break 'at_10dc;
        }
        13 'at_10dc: {
            if m.decimal() {
                return Exit::at(t, 0x10DC);
            }
            'round: loop {
                'at_10e1: {
                    let v1 = m.ram(0x10DD);
                    let v2 = m.ram(0x10DE);
                    let (v3, disturbed) = m.load(Alu::word(v1, v2), 0x00, t + 3);
                    if disturbed {
                        m.set_a(v3);
                        m.set_result(v3);
                        return Exit::at(t + 4, 0x10DF);
                    }
                    let v4 = m.ram(0x10DF);
                    if v4 == 0x65 {
                        let v5 = m.ram(0x001A);
                        let v6 = m.carry();
                        m.set_carry(Alu::adc_carry(v3, v5, v6));
                        m.set_overflow(Alu::overflow(v3, v5, v6));
                        t += 7;
                        m.set_a(v3.wrapping_add(v5).wrapping_add(v6 as u8));
                        break 'at_10e1;
                    }
                    if v4 == 0xE5 {
                        let v7 = m.ram(0x001A);
                        let v8 = m.carry();
                        m.set_carry(Alu::sbc_carry(v3, v7, v8));
                        m.set_overflow(Alu::overflow(v3, !v7, v8));
                        t += 7;
                        m.set_a(v3.wrapping_sub(v7).wrapping_sub(!v8 as u8));
                        break 'at_10e1;
                    }
                    m.set_a(v3);
                    m.set_result(v3);
                    return Exit::at(t + 4, 0x10DF);
                }
                let v9 = m.a();
                m.store_low(0x001A, v9, t + 2);
                let v10 = m.ram(0x10DD);
                let v11 = v10.wrapping_add(0x01);
                m.rewrite(0x10DD, v10, v11, t + 8, 0x10E6);
                if v11 != 0x00 {
                    t += 12;
                    if m.has_room(t, 44) {
                        continue 'round;
                    }
                    m.set_result(v11);
                    return Exit::before(t, 13);
                }
                let v12 = m.ram(0x10DE);
                m.rewrite(0x10DE, v12, v12.wrapping_add(0x01), t + 16, 0x10EB);
                let v13 = m.ram(0x10DF);
                let v14 = v13 ^ 0x80;
                m.store(0x10DF, v14, t + 26);
                let v15 = m.x();
                let v16 = v15.wrapping_sub(0x01);
                m.set_x(v16);
                if v16 == 0x00 {
                    m.set_a(v14);
                    m.set_result(v16);
                    return m.rts(t + 37);
                }
                t += 32;
                if m.has_room(t, 44) {
                    continue 'round;
                }
                m.set_a(v14);
                m.set_result(v16);
                return Exit::before(t, 13);
            }
        }
    }
}
