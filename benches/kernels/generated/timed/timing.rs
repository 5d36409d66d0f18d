//! Timed code. To change the game, edit `src/game`.

use super::prelude::*;

/// `$1097`
pub fn delay(m: &mut C64, mut t: Tick, mut at: RegionId) -> Exit {
    if m.is_too_deep() {
        return Exit::entering(t, at, 19);
    }
    regions! { m, t, at;
        19 'at_1097: {
            m.set_y(0x00);
            m.set_result(0x00);
            t += 2;
            break 'at_1099;
        }
        20..=21 'at_1099: { regions! { m, t, at, 'again_1099;
            20 'at_1099: {
                let v1 = m.y();
                m.store_low(0x0018, v1, t + 2);
                m.push_return(0x109E, t + 7);
                let exit = maths::multiply(m, t + 9, CALLED);
                if exit.misses(0x109E) {
                    return exit.passed_on();
                }
                t = exit.ticks;
                break 'at_109e;
            }
            21 'at_109e: {
                let v1 = m.y();
                let v2 = v1.wrapping_add(0x01);
                m.set_y(v2);
                m.set_result(v2);
                if v2 == 0x00 {
                    return m.rts(t + 10);
                }
                t += 5;
                continue 'again_1099;
            }
        }}
    }
}
