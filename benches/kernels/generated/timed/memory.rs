//! Timed code. To change the game, edit `src/game`.

use super::prelude::*;

/// `$1078`
pub fn copy_memory(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    regions! { m, t, at;
        14 'at_1078: {
            m.set_y(0x00);
            m.store_low(0x0010, 0x00, t + 4);
            m.store_low(0x0012, 0x00, t + 7);
            m.store_low(0x0011, 0x40, t + 12);
            m.set_a(0x60);
            m.store_low(0x0013, 0x60, t + 17);
            m.set_x(0x20);
            m.set_result(0x60);
            t += 20;
            break 'at_1088;
        }
        15 'at_1088: {
            'round: loop {
                let v1 = m.y();
                let v2 = m.ram(0x0010);
                let v3 = m.ram(0x0011);
                let v4 = Alu::word(v2, v3);
                t += Alu::crossing(v4, v1);
                let (v5, disturbed) = m.load(v4, v1, t + 4);
                if disturbed {
                    m.set_a(v5);
                    m.set_result(v5);
                    return Exit::at(t + 5, 0x108A);
                }
                let v6 = m.ram(0x0012);
                let v7 = m.ram(0x0013);
                if m.store_indexed(Alu::word(v6, v7), v1, v5, t + 10, 0x108C) {
                    m.set_a(v5);
                    m.set_result(v5);
                    return Exit::at(t + 11, 0x108C);
                }
                let v8 = v1.wrapping_add(0x01);
                m.set_y(v8);
                if v8 != 0x00 {
                    t += 16;
                    if m.has_room(t, 36) {
                        continue 'round;
                    }
                    m.set_a(v5);
                    m.set_result(v8);
                    return Exit::before(t, 15);
                }
                let v9 = m.ram(0x0011);
                m.rewrite_low(0x0011, v9, v9.wrapping_add(0x01), t + 19);
                let v10 = m.ram(0x0013);
                m.rewrite_low(0x0013, v10, v10.wrapping_add(0x01), t + 24);
                let v11 = m.x();
                let v12 = v11.wrapping_sub(0x01);
                m.set_x(v12);
                if v12 == 0x00 {
                    m.set_a(v5);
                    m.set_result(v12);
                    return m.rts(t + 35);
                }
                t += 30;
                if m.has_room(t, 36) {
                    continue 'round;
                }
                m.set_a(v5);
                m.set_result(v12);
                return Exit::before(t, 15);
            }
        }
    }
}
