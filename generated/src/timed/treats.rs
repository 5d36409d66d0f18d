//! Timed code. To change the game, edit `src/game`.

use super::prelude::*;

/// `$18C9`
pub fn leave_treat_if_due(m: &mut C64, t: Tick, mut at: RegionId) -> Exit {
    regions! { m, t, at;
        662 'at_18c9: {
            if m.decimal() {
                return Exit::at(t, 0x18C9);
            }
            let v1 = m.ram(0x0213);
            if v1 == 0x00 {
                m.set_a(v1);
                m.set_result(v1);
                return m.rts(t + 13);
            }
            let v2 = m.ram(0x0213);
            m.rewrite(0x0213, v2, v2.wrapping_sub(0x01), t + 11, 0x18D1);
            let v3 = m.ram(0x00A1);
            let v4 = v3 & 0x03;
            let v5 = v4.wrapping_add(0x06);
            m.set_a(v5);
            m.set_carry(false);
            m.set_overflow(Alu::overflow(v4, 0x06, false));
            m.set_result(v5);
            let v6 = m.x();
            m.store_low(v6.wrapping_add(0x7B) as u16, v5, t + 24);
            return m.rts(t + 31);
        }
    }
}

/// `$18DB`
pub fn take_treat(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 663);
    }
    regions! { m, t, at;
        663 'at_18db: {
            let v1 = m.a();
            m.set_carry(v1 >= 0x08);
            if v1 == 0x08 {
                m.set_result(v1.wrapping_sub(0x08));
                return treats::trap_all_enemies(m, t + 5, CALLED);
            }
            let v2 = v1 & 0x03;
            m.set_x(v2);
            let v3 = m.ram((v2 as u16).wrapping_add(0x1907));
            let v4 = m.y();
            t += Alu::crossing(0x009B, v4);
            let v5 = (v4 as u16).wrapping_add(0x009B);
            let v6 = m.ram(v5);
            m.store_low(v5, v3 | v6, t + 20);
            m.set_a(0x0C);
            m.set_result(0x0C);
            return sound::play_effect(m, t + 26, CALLED);
        }
    }
}

/// `$18F0`
pub fn trap_all_enemies(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 664);
    }
    regions! { m, t, at;
        664 'at_18f0: {
            m.set_x(0x07);
            m.set_result(0x07);
            t += 2;
            break 'at_18f2;
        }
        665..=666 'at_18f2: { regions! { m, t, at, 'again_18f2;
            665 'at_18f2: {
                let v1 = m.x();
                let v2 = m.ram(v1.wrapping_add(0x03) as u16);
                m.set_a(v2);
                if v2 == 0x00 {
                    t += 7;
                    m.set_result(v2);
                    break 'at_18fd;
                }
                let v3 = v2 >= 0x03;
                m.set_carry(v3);
                m.set_result(v2.wrapping_sub(0x03));
                if v3 {
                    t += 11;
                    break 'at_18fd;
                }
                m.push_return(0x18FD, t + 14);
                let exit = actors::trap_enemy(m, t + 16, CALLED);
                if exit.misses(0x18FD) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_18fd;
            }
            666 'at_18fd: {
                let v1 = m.x();
                let v2 = v1.wrapping_sub(0x01);
                m.set_x(v2);
                let v3 = v2 >= 0x02;
                m.set_carry(v3);
                if !v3 {
                    m.set_a(0x0D);
                    m.set_result(0x0D);
                    return sound::play_effect(m, t + 11, CALLED);
                }
                t += 8;
                m.set_result(v1.wrapping_sub(0x03));
                continue 'again_18f2;
            }
        }}
    }
}
