//! Treats: the first enemy burst in each round leaves one in place of its loot.

use super::prelude::*;

/// Makes an enemy's loot the round's treat, if it is the first to be burst. Takes X: the enemy.
/// `$18D8-$18E9`
///
/// Takes X. Called by [`burst_enemy`].
pub fn leave_treat_if_due(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x18D8)?;
    cpu.block(0x18D8, (6, 7))?;
    if cpu.lda(TREAT_DUE).is_nonzero() {
        cpu.block(0x18DD, 25)?;
        cpu.dec(TREAT_DUE);
        cpu.lda(ROUND).and(3).clc().adc(6);
        cpu.sta(actors::LOOT.x());
        return cpu.rts();
    }
    cpu.block(0x18E9, 6)?.rts()
}

/// Gives a duck the good of a treat. Takes A: the treat, Y: the player. `$18EA-$18FE`
///
/// Takes A and Y. Reached from [`lying_loot`].
pub fn take_treat(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x18EA)?;
    cpu.block(0x18EA, (4, 5))?;
    if cpu.cmp(8).is_ne() {
        cpu.block(0x18EE, 24)?;
        cpu.and(3).tax().lda(TREAT_BITS.x());
        cpu.ora(players::TREATS.abs().y());
        cpu.sta(players::TREATS.abs().y());
        cpu.lda(12);
        return cpu.jmp(play_effect);
    }
    cpu.goto(trap_all_enemies)
}

/// The bath bomb: puts every free enemy in a bubble. `$18FF-$1915`
///
/// Reached from [`take_treat`].
pub fn trap_all_enemies(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x18FF)?;
    cpu.block(0x18FF, 2)?;
    cpu.ldx(7);
    loop {
        cpu.block(0x1901, (6, 7))?;
        if cpu.lda(actors::STATE.x()).is_nonzero()
            && cpu.block(0x1905, (4, 5))?.cmp(State::Trapped.byte()).is_lt()
        {
            cpu.block(0x1909, 6)?.jsr(trap_enemy)?;
        }
        cpu.block(0x190C, (6, 7))?;
        if cpu.dex().cpx(2).is_lt() {
            break;
        }
    }
    cpu.block(0x1911, 5)?;
    cpu.lda(13);
    cpu.jmp(play_effect)
}
