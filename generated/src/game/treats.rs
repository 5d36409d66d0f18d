//! Treats: the first enemy burst in each round leaves one in place of its loot.

use super::prelude::*;

/// Makes enemy X's loot the round's treat, if it is the first to be burst. `$18C9`
///
/// Here X is `actor`. Called by [`burst_enemy`].
pub fn leave_treat_if_due(g: &mut Game, actor: u8) {
    if g[TREAT_DUE] != 0 {
        g[TREAT_DUE] -= 1;
        g[actors::LOOT[actor]] = (g[ROUND] & 3) + FIRST_TREAT;
    }
}

/// Gives player Y the good of treat A. `$18DB`
///
/// Here A is `value` and Y is `player`. Reached from [`lying_loot`].
pub fn take_treat(g: &mut Game, value: u8, player: u8) {
    if value == Loot::BathBomb {
        trap_all_enemies(g);
    } else {
        g[players::TREATS[player]] |= g[TREAT_BITS[value & 3]];
        play_effect(g, EFFECT_TREAT);
    }
}

/// The bath bomb: puts every free enemy in a bubble. `$18F0`
///
/// Reached from [`take_treat`].
pub fn trap_all_enemies(g: &mut Game) {
    for actor in (FIRST_ENEMY..=LAST_ACTOR).rev() {
        let state = g[actors::STATE[actor]];
        if state != State::Absent && state < State::Trapped.byte() {
            trap_enemy(g, actor);
        }
    }
    play_effect(g, EFFECT_BOMB);
}
