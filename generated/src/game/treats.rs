//! Treats: the first enemy burst in each round leaves one in place of its loot.

use super::prelude::*;

/// Makes an enemy's loot the round's treat, if it is the first to be burst. Takes X: the enemy.
/// `$18B0-$18C1`
///
/// Takes X. Called by [`burst_enemy`].
pub fn leave_treat_if_due(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x18B0)?;
    cpu.block(0x18B0, (6, 7))?;
    if cpu.lda(TREAT_DUE).is_nonzero() {
        cpu.block(0x18B5, 25)?;
        cpu.dec(TREAT_DUE);
        cpu.lda(ROUND).and(3).clc().adc(6);
        cpu.sta(actors::LOOT.x());
        return cpu.rts();
    }
    cpu.block(0x18C1, 6)?.rts()
}

/// Gives a duck the good of a treat. Takes A: the treat, Y: the player. `$18C2-$18D6`
///
/// Takes A and Y. Reached from [`lying_loot`].
pub fn take_treat(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x18C2)?;
    cpu.block(0x18C2, (4, 5))?;
    if cpu.cmp(8).is_ne() {
        cpu.block(0x18C6, 24)?;
        cpu.and(3).tax().lda(TREAT_BITS.x());
        cpu.ora(players::TREATS.abs().y());
        cpu.sta(players::TREATS.abs().y());
        cpu.lda(12);
        return cpu.jmp(play_effect);
    }
    cpu.goto(trap_all_enemies)
}

/// The bath bomb: puts every free enemy in a bubble. `$18D7-$18ED`
///
/// Reached from [`take_treat`].
pub fn trap_all_enemies(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x18D7)?;
    cpu.block(0x18D7, 2)?;
    cpu.ldx(7);
    loop {
        cpu.block(0x18D9, (6, 7))?;
        if cpu.lda(actors::STATE.x()).is_nonzero()
            && cpu.block(0x18DD, (4, 5))?.cmp(3).is_lt()
        {
            cpu.block(0x18E1, 6)?.jsr(trap_enemy)?;
        }
        cpu.block(0x18E4, (6, 7))?;
        if cpu.dex().cpx(2).is_lt() {
            break;
        }
    }
    cpu.block(0x18E9, 5)?;
    cpu.lda(13);
    cpu.jmp(play_effect)
}
