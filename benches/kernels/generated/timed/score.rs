//! Timed code. To change the game, edit `src/game`.

use super::prelude::*;

/// `$10BA`
pub fn add_score(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    regions! { m, t, at;
        16 'at_10ba: {
            m.set_y(0x00);
            m.set_result(0x00);
            m.set_decimal(true);
            t += 4;
            break 'at_10bd;
        }
        17 'at_10bd: {
            'round: loop {
                let v1 = m.ram(0x001C);
                let v2 = m.decimal();
                m.store_low(0x001C, if v2 { Alu::bcd_add(v1, 0x37, false) } else { v1.wrapping_add(0x37) }, t + 9);
                let v3 = m.ram(0x001D);
                let v4 = if v2 { Alu::bcd_carry(v1, 0x37, false) } else { v1 >= 0xC9 };
                m.store_low(0x001D, if v2 { Alu::bcd_add(v3, 0x01, v4) } else { v3.wrapping_add(0x01).wrapping_add(v4 as u8) }, t + 17);
                let v5 = m.ram(0x001E);
                let v6 = if v2 { Alu::bcd_carry(v3, 0x01, v4) } else { Alu::adc_carry(v3, 0x01, v4) };
                let v7 = if v2 { Alu::bcd_add(v5, 0x00, v6) } else { v5.wrapping_add(v6 as u8) };
                m.store_low(0x001E, v7, t + 25);
                let v8 = m.y();
                let v9 = v8.wrapping_add(0x01);
                m.set_y(v9);
                if v9 == 0x00 {
                    t += 30;
                    m.set_a(v7);
                    let v10 = if v2 { Alu::bcd_carry(v5, 0x00, v6) } else { Alu::adc_carry(v5, 0x00, v6) };
                    m.set_carry(v10);
                    let v11 = if v2 { Alu::overflow(v5 | 0x0F, 0x00, Alu::bcd_add(v5 & 0x0F, 0x00, v6) & 0x10 != 0) } else { Alu::overflow(v5, 0x00, v6) };
                    m.set_overflow(v11);
                    m.set_result(v9);
                    break 'at_10d3;
                }
                t += 31;
                if m.has_room(t, 31) {
                    continue 'round;
                }
                m.set_a(v7);
                let v12 = if v2 { Alu::bcd_carry(v5, 0x00, v6) } else { Alu::adc_carry(v5, 0x00, v6) };
                m.set_carry(v12);
                let v13 = if v2 { Alu::overflow(v5 | 0x0F, 0x00, Alu::bcd_add(v5 & 0x0F, 0x00, v6) & 0x10 != 0) } else { Alu::overflow(v5, 0x00, v6) };
                m.set_overflow(v13);
                m.set_result(v9);
                return Exit::before(t, 17);
            }
        }
        18 'at_10d3: {
            m.set_decimal(false);
            return m.rts(t + 8);
        }
    }
}
