//! The score and the lives.

use super::prelude::*;

/// A guess: it adds to the score. `$10BA`
///
/// Called by [`start`].
pub fn add_score(g: &mut Game) -> bool {
    let mut score_2: u8 = 0;
    let mut carry = false;
    for _ in 0..=0xFF {
        let score = g[SCORE];
        g[SCORE] = bcd_sum(score, 55);
        let score_1 = g[SCORE + 1];
        g[SCORE + 1] = bcd_add(score_1, 1, bcd_overflows(score, 55));
        score_2 = g[SCORE + 2];
        carry = bcd_carries(score_1, 1, bcd_overflows(score, 55));
        g[SCORE + 2] = bcd_add(score_2, 0, carry);
    }
    bcd_carries(score_2, 0, carry)
}
