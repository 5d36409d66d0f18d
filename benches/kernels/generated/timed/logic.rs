//! Timed code. To change the game, edit `src/game`.

use super::prelude::*;

/// `$1021`
pub fn sub_1021(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    regions! { m, t, at;
        3 'at_1021: {
            m.store_low(0x0011, 0x40, t + 4);
            m.set_y(0x00);
            m.store_low(0x0010, 0x00, t + 9);
            m.store_low(0x0016, 0x00, t + 12);
            m.store_low(0x0017, 0x00, t + 15);
            m.store_low(0x0015, 0x00, t + 18);
            m.set_x(0x20);
            m.set_a(0x01);
            m.set_result(0x01);
            t += 23;
            break 'at_1033;
        }
        4 'at_1033: {
            'round: loop {
                let v1 = m.y();
                let v2 = m.ram(0x0010);
                let v3 = m.ram(0x0011);
                let v4 = m.a();
                if m.store_indexed(Alu::word(v2, v3), v1, v4, t + 5, 0x1035) {
                    return Exit::at(t + 6, 0x1035);
                }
                let v5 = v1.wrapping_add(0x01);
                m.set_y(v5);
                if v5 != 0x00 {
                    t += 11;
                    m.set_result(v5);
                    if m.has_room(t, 20) {
                        continue 'round;
                    }
                    return Exit::before(t, 4);
                }
                let v6 = m.ram(0x0011);
                m.rewrite_low(0x0011, v6, v6.wrapping_add(0x01), t + 14);
                let v7 = m.x();
                let v8 = v7.wrapping_sub(0x01);
                m.set_x(v8);
                m.set_result(v8);
                if v8 == 0x00 {
                    t += 19;
                    break 'at_103d;
                }
                t += 20;
                if m.has_room(t, 20) {
                    continue 'round;
                }
                return Exit::before(t, 4);
            }
        }
        5 'at_103d: {
            m.set_a(0x02);
            m.set_result(0x02);
            m.store_low(0x0014, 0x02, t + 4);
            t += 5;
            break 'at_1041;
        }
        6..=8 'at_1041: { regions! { m, t, at, 'again_1041;
            6 'at_1041: {
                let v1 = m.ram(0x0014);
                m.store_low(0x0010, v1, t + 5);
                let v2 = m.ram(0x0015);
                let v3 = v2 | 0x40;
                m.store_low(0x0011, v3, t + 13);
                let v4 = m.y();
                let v5 = Alu::word(v1, v3);
                t += Alu::crossing(v5, v4);
                let (v6, disturbed) = m.load(v5, v4, t + 18);
                m.set_a(v6);
                if disturbed {
                    m.set_result(v6);
                    return Exit::at(t + 19, 0x104D);
                }
                if v6 == 0x00 {
                    t += 22;
                    m.set_result(v6);
                    break 'at_106b;
                }
                let v7 = m.ram(0x0016);
                let v8 = v7.wrapping_add(0x01);
                m.rewrite_low(0x0016, v7, v8, t + 25);
                if v8 != 0x00 {
                    t += 29;
                    m.set_result(v8);
                    break 'at_1055;
                }
                let v9 = m.ram(0x0017);
                let v10 = v9.wrapping_add(0x01);
                m.set_result(v10);
                m.rewrite_low(0x0017, v9, v10, t + 32);
                t += 33;
                break 'at_1055;
            }
            7 'at_1055: {
                if m.decimal() {
                    return Exit::at(t, 0x1055);
                }
                'round: loop {
                    let v1 = m.ram(0x0010);
                    let v2 = m.ram(0x0014);
                    let v3 = v1.wrapping_add(v2);
                    m.store_low(0x0010, v3, t + 10);
                    let v4 = m.ram(0x0011);
                    let v5 = m.ram(0x0015);
                    let v6 = Alu::adc_carry(v1, v2, false);
                    let v7 = v4.wrapping_add(v5).wrapping_add(v6 as u8);
                    m.store_low(0x0011, v7, t + 19);
                    let v8 = v7 >= 0x60;
                    if v8 {
                        t += 25;
                        m.set_a(v7);
                        m.set_carry(v8);
                        let v9 = Alu::overflow(v4, v5, v6);
                        m.set_overflow(v9);
                        m.set_result(v7.wrapping_sub(0x60));
                        break 'at_106b;
                    }
                    let v10 = m.y();
                    if m.store_indexed(Alu::word(v3, v7), v10, v10, t + 31, 0x1069) {
                        m.set_a(v10);
                        m.set_carry(v8);
                        let v11 = Alu::overflow(v4, v5, v6);
                        m.set_overflow(v11);
                        m.set_result(v10);
                        return Exit::at(t + 32, 0x1069);
                    }
                    if v10 != 0x00 {
                        t += 34;
                        m.set_a(v10);
                        m.set_carry(v8);
                        let v12 = Alu::overflow(v4, v5, v6);
                        m.set_overflow(v12);
                        m.set_result(v10);
                        break 'at_106b;
                    }
                    t += 35;
                    if m.has_room(t, 35) {
                        continue 'round;
                    }
                    m.set_a(v10);
                    m.set_carry(v8);
                    let v13 = Alu::overflow(v4, v5, v6);
                    m.set_overflow(v13);
                    m.set_result(v10);
                    return Exit::before(t, 7);
                }
            }
            8 'at_106b: {
                let v1 = m.ram(0x0014);
                let v2 = v1.wrapping_add(0x01);
                m.rewrite_low(0x0014, v1, v2, t + 4);
                if v2 != 0x00 {
                    t += 8;
                    m.set_result(v2);
                    continue 'again_1041;
                }
                let v3 = m.ram(0x0015);
                let v4 = v3.wrapping_add(0x01);
                m.rewrite_low(0x0015, v3, v4, t + 11);
                m.set_a(v4);
                m.set_carry(v4 >= 0x20);
                m.set_result(v3.wrapping_sub(0x1F));
                if v4 == 0x20 {
                    return m.rts(t + 25);
                }
                t += 20;
                continue 'again_1041;
            }
        }}
    }
}
