//! Copying and filling.

use super::prelude::*;

/// A guess: its loop only copies. `$1078`
///
/// Called by [`start`].
pub fn copy_memory(g: &mut Game) {
    g.set_word(SCRATCH_10, 0x4000);
    g.set_word(TARGET_POINTER, 0x6000);
    let mut count: u8 = 32;
    let mut offset: u8 = 0;
    loop {
        g.poke_at(TARGET_POINTER, offset, g.peek_at(SCRATCH_10, offset));
        offset += 1;
        if offset == 0 {
            g[SCRATCH] += 1;
            g[TARGET_POINTER + 1] += 1;
            count -= 1;
            if count == 0 {
                break;
            }
            offset = 0;
        }
    }
}
