//! What no guess has placed.

use super::prelude::*;

/// `$1021`
///
/// Called by [`start`].
pub fn sub_1021(g: &mut Game) {
    g.set_word(SCRATCH_10, 0x4000);
    g.set_word(SCRATCH_16, 0);
    g[LOOP_COUNTER_15] = 0;
    let mut count: u8 = 32;
    let mut offset: u8 = 0;
    loop {
        g.poke_at(SCRATCH_10, offset, 1);
        offset += 1;
        if offset == 0 {
            g[SCRATCH] += 1;
            count -= 1;
            if count == 0 {
                break;
            }
            offset = 0;
        }
    }
    g[LOOP_COUNTER] = 2;
    loop {
        g.set_word(SCRATCH_10, word(g[LOOP_COUNTER], g[LOOP_COUNTER_15] | 0x40));
        if g.peek_at(SCRATCH_10, 0) != 0 {
            g.set_word(SCRATCH_16, g.word(SCRATCH_16) + 1);
            loop {
                let scratch_10 = g.word(SCRATCH_10) + g.word(LOOP_COUNTER);
                g.set_word(SCRATCH_10, scratch_10);
                if high(scratch_10) >= 96 {
                    break;
                }
                g.poke_at(SCRATCH_10, 0, 0);
            }
        }
        g[LOOP_COUNTER] += 1;
        if g[LOOP_COUNTER] == 0 {
            g[LOOP_COUNTER_15] += 1;
            if g[LOOP_COUNTER_15] == 32 {
                break;
            }
        }
    }
}
