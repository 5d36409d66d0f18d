//! Timed code. To change the game, edit `src/game`.

use super::prelude::*;

/// `$1000`
pub fn start(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 0);
    }
    regions! { m, t, at;
        0 'at_1000: {
            m.set_mask(true);
            let v1 = m.ram(0x0002);
            m.set_x(v1);
            t += Alu::crossing(0x1017, v1);
            let v2 = v1 as u16;
            let v3 = m.ram(v2.wrapping_add(0x1017));
            m.store(0x1010, v3, t + 12);
            t += Alu::crossing(0x1018, v1);
            let v4 = m.ram(v2.wrapping_add(0x1018));
            m.set_a(v4);
            m.set_result(v4);
            m.store(0x1011, v4, t + 20);
            t += 21;
            break 'at_100f;
        }
        1..=2 'at_100f: { regions! { m, t, at, 'again_100f;
            1 'at_100f: {
                let v1 = m.ram(0x1010);
                m.push_return(0x1012, t + 4);
                let v2 = m.ram(0x1011);
                let v3 = Alu::word(v1, v2);
                m.jumped(0x100F, v3);
                let exit = m.dispatch(t + 6, v3);
                if exit.misses(0x1012) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_1012;
            }
            2 'at_1012: {
                let v1 = m.ram(0x0003);
                let v2 = v1.wrapping_add(0x01);
                m.set_result(v2);
                m.rewrite_low(0x0003, v1, v2, t + 4);
                t += 8;
                continue 'again_100f;
            }
        }}
    }
}
