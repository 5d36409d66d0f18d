//! Treats: the first enemy burst in each round leaves one in place of its loot.

use super::prelude::*;

/// Makes enemy X's loot the round's treat, if it is the first to be burst. `$18C9-$18DA`
///
/// Takes X. Called by [`burst_enemy`].
pub fn leave_treat_if_due(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x18C9)?;
    cpu.block(0x18C9, (6, 7))?;
    if cpu.lda(TREAT_DUE).is_nonzero() {
        cpu.block(0x18CE, 25)?;
        cpu.dec(TREAT_DUE);
        cpu.lda(ROUND).and(3).clc().adc(FIRST_TREAT);
        cpu.sta(actors::LOOT.x());
        return cpu.rts();
    }
    cpu.block(0x18DA, 6)?.rts()
}

/// Gives player Y the good of treat A. `$18DB-$18EF`
///
/// Takes A and Y. Reached from [`lying_loot`].
pub fn take_treat(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x18DB)?;
    cpu.block(0x18DB, (4, 5))?;
    if cpu.cmp(Loot::BathBomb.byte()).is_ne() {
        cpu.block(0x18DF, 24)?;
        cpu.and(3).tax().lda(TREAT_BITS.x());
        cpu.ora(players::TREATS.abs().y());
        cpu.sta(players::TREATS.abs().y());
        cpu.lda(EFFECT_TREAT);
        return cpu.jmp(play_effect);
    }
    cpu.goto(trap_all_enemies)
}

/// The bath bomb: puts every free enemy in a bubble. `$18F0-$1906`
///
/// Reached from [`take_treat`].
pub fn trap_all_enemies(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x18F0)?;
    cpu.block(0x18F0, 2)?;
    cpu.ldx(LAST_ACTOR);
    loop {
        cpu.block(0x18F2, (6, 7))?;
        if cpu.lda(actors::STATE.x()).is_nonzero()
            && cpu.block(0x18F6, (4, 5))?.cmp(State::Trapped.byte()).is_lt()
        {
            cpu.block(0x18FA, 6)?.jsr(trap_enemy)?;
        }
        cpu.block(0x18FD, (6, 8))?;
        if cpu.dex().cpx(FIRST_ENEMY).is_lt() {
            break;
        }
    }
    cpu.block(0x1902, 5)?;
    cpu.lda(EFFECT_BOMB);
    cpu.jmp(play_effect)
}
