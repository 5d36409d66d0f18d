//! Empty bubbles. One that catches an enemy ends here, and the enemy's sprite carries on for
//! both.

use super::prelude::*;

/// Removes every bubble. `$1716-$1720`
///
/// Called by [`begin_scene`].
pub fn clear_bubbles(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1716)?;
    cpu.block(0x1716, 4)?;
    cpu.lda(BubbleState::NoBubble.byte());
    cpu.ldx(LAST_BUBBLE);
    loop {
        cpu.block(0x171A, (9, 10))?;
        cpu.sta(bubbles::STATE.x());
        if cpu.dex().is_minus() {
            break;
        }
    }
    cpu.block(0x1720, 6)?.rts()
}

/// Blows player X's bubble. Slots are taken in turn, so the oldest bubble pops to make way for
/// the next. `$1721-$1745`
///
/// Takes X. Reached from [`blow_if_asked`].
pub fn blow_bubble(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1721)?;
    cpu.block(0x1721, (8, 9))?;
    if cpu.ldy(NEWEST_BUBBLE).dey().is_minus() {
        cpu.block(0x1727, 2)?;
        cpu.ldy(LAST_BUBBLE);
    }
    cpu.block(0x1729, 10)?;
    cpu.sty(NEWEST_BUBBLE);
    cpu.jsr(launch_bubble)?;
    cpu.block(0x172F, (4, 5))?;
    if cpu.dey().is_minus() {
        cpu.block(0x1732, 2)?;
        cpu.ldy(LAST_BUBBLE);
    }
    cpu.block(0x1734, (10, 9))?;
    cpu.lda(bubbles::STATE.y());
    if cpu.cmp(BubbleState::Drifting.byte()).is_ne() {
        return cpu.block(0x1745, 6)?.rts();
    }
    cpu.block(0x173B, (9, 10))?;
    if cpu.lda(POP_WARNING_CALLS).cmp(bubbles::TIMER.y()).is_lt() {
        cpu.block(0x1742, 11)?;
        cpu.sta(bubbles::TIMER.y());
        return cpu.rts();
    }
    cpu.block(0x1745, 6)?.rts()
}

/// Starts bubble Y at player X's beak. `$1746-$1772`
///
/// Takes X and Y. Called by [`blow_bubble`] and [`blow_upward`].
pub fn launch_bubble(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1746)?;
    cpu.block(0x1746, (17, 18))?;
    cpu.lda(BubbleState::Blown.byte());
    cpu.sta(bubbles::STATE.y());
    cpu.lda(players::TREATS.x()).lsr(A);
    cpu.lda(BLOWN_CALLS);
    if cpu.has_carry() {
        cpu.block(0x1752, 2)?;
        cpu.lda(WAND_CALLS);
    }
    cpu.block(0x1754, 47)?;
    cpu.sta(bubbles::TIMER.y());
    cpu.lda(actors::X.x()).and(0xFE).sta(bubbles::X.y());
    cpu.lda(actors::Y.x()).and(0xFE).sta(bubbles::Y.y());
    cpu.lda(actors::HEADING.x()).sta(bubbles::HEADING.y());
    cpu.lda(BLOW_FRAMES).sta(actors::RELOAD.x());
    cpu.lda(EFFECT_BLOW);
    cpu.jmp(play_effect)
}

/// Moves and draws every bubble. `$1773-$1789`
///
/// Called by [`round_frame`].
pub fn run_bubbles(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1773)?;
    cpu.block(0x1773, 2)?;
    cpu.ldx(LAST_BUBBLE);
    loop {
        cpu.block(0x1775, (7, 8))?;
        if cpu.lda(bubbles::STATE.x()).is_nonzero() {
            cpu.block(0x177A, 9)?;
            cpu.stx(BUBBLE);
            cpu.jsr(run_bubble)?;
            cpu.block(0x177F, 9)?;
            cpu.ldx(BUBBLE);
            cpu.jsr(draw_bubble)?;
            cpu.block(0x1784, 3)?;
            cpu.ldx(BUBBLE);
        }
        cpu.block(0x1786, (4, 5))?;
        if cpu.dex().is_minus() {
            break;
        }
    }
    cpu.block(0x1789, 6)?.rts()
}

/// One call of bubble X, whose state is in A. `$178A-$179A`
///
/// Takes A and X. Returns A. Called by [`run_bubbles`].
pub fn run_bubble(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x178A)?;
    cpu.block(0x178A, (5, 4))?;
    if cpu.cmp(BubbleState::Drifting.byte()).is_lt() {
        return cpu.goto(blown_bubble);
    }
    cpu.block(0x178E, (3, 2))?;
    if cpu.is_eq() {
        return cpu.goto(drifting_bubble);
    }
    cpu.block(0x1790, (9, 10))?;
    if cpu.dec(bubbles::TIMER.x())?.is_zero() {
        cpu.block(0x1795, 13)?;
        cpu.lda(BubbleState::NoBubble.byte());
        cpu.sta(bubbles::STATE.x());
        return cpu.rts();
    }
    cpu.block(0x179A, 6)?.rts()
}

/// Shoots bubble X forward, until it tires or meets a wall. `$179B-$17D4`
///
/// Takes X. Returns A. Reached from [`run_bubble`].
pub fn blown_bubble(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x179B)?;
    cpu.block(0x179B, 38)?;
    cpu.lda(bubbles::Y.x()).sec().sbc(BUBBLE_RADIUS);
    cpu.sta(PROBE_Y);
    cpu.ldy(bubbles::HEADING.x());
    cpu.lda(bubbles::X.x()).clc().adc(BLOWN_EDGES.y());
    cpu.ldy(PROBE_Y);
    cpu.jsr(cell_at)?;
    cpu.block(0x17B2, (4, 5))?;
    if cpu.and(CELL_WALL).is_zero() {
        cpu.block(0x17B6, (32, 31))?;
        cpu.ldy(bubbles::HEADING.x());
        cpu.lda(bubbles::X.x()).clc().adc(BLOWN_STEPS.y());
        cpu.sta(bubbles::X.x());
        if cpu.dec(bubbles::TIMER.x())?.is_nonzero() {
            return cpu.goto(bubble_catch_test);
        }
    }
    cpu.block(0x17C8, 17)?;
    cpu.lda(BubbleState::Drifting.byte());
    cpu.sta(bubbles::STATE.x());
    cpu.lda(DRIFT_CALLS).sta(bubbles::TIMER.x());
    cpu.jmp(bubble_catch_test)
}

/// Traps a free enemy within bubble X's reach. `$17D5-$17F9`
///
/// Takes X. Returns A. Reached from [`blown_bubble`].
pub fn bubble_catch_test(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x17D5)?;
    cpu.block(0x17D5, 8)?;
    cpu.lda(CATCH_REACH);
    cpu.jsr(probe_from_bubble)?;
    cpu.block(0x17DA, 2)?;
    cpu.ldy(LAST_ACTOR);
    loop {
        cpu.block(0x17DC, (7, 8))?;
        if cpu.lda(actors::STATE.abs().y()).is_nonzero()
            && cpu.block(0x17E1, (4, 5))?.cmp(State::Trapped.byte()).is_lt()
        {
            cpu.block(0x17E5, 6)?.jsr(is_near)?;
            cpu.block(0x17E8, (3, 2))?;
            if cpu.has_carry() {
                break;
            }
        }
        cpu.block(0x17EA, (6, 7))?;
        if cpu.dey().cpy(FIRST_ENEMY).is_lt() {
            return cpu.block(0x17EF, 6)?.rts();
        }
    }
    cpu.block(0x17F0, 14)?;
    cpu.lda(BubbleState::NoBubble.byte());
    cpu.sta(bubbles::STATE.x());
    cpu.tya().tax();
    cpu.jmp(trap_enemy)
}

/// Bubble X rises, then slides under the ceiling to a place of its own. `$17FA-$1825`
///
/// Takes X. Returns A. Reached from [`run_bubble`].
pub fn drifting_bubble(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x17FA)?;
    cpu.block(0x17FA, (11, 9))?;
    if cpu.dec(bubbles::TIMER.x())?.is_zero() {
        return cpu.goto(pop_bubble);
    }
    cpu.block(0x17FF, (12, 13))?;
    if cpu.lda(bubbles::Y.x()).cmp(RESTING_HEIGHTS.x()).is_ne()
        && cpu.block(0x1807, (2, 3))?.is_ge()
    {
        cpu.block(0x1809, 10)?;
        cpu.sbc(DRIFT_SPEED).sta(bubbles::Y.x());
        return cpu.jmp(bubble_touch_test);
    }
    cpu.block(0x1811, (13, 12))?;
    if cpu.lda(bubbles::X.x()).cmp(RESTING_PLACES.x()).is_eq() {
        return cpu.goto(bubble_touch_test);
    }
    cpu.block(0x1819, (2, 3))?;
    if cpu.is_lt() {
        cpu.block(0x181B, 2)?;
        cpu.adc(4);
    }
    cpu.block(0x181D, 12)?;
    cpu.sec().sbc(DRIFT_SPEED).sta(bubbles::X.x());
    cpu.jmp(bubble_touch_test)
}

/// Starts bubble X's pop. `$1826-$1830`
///
/// Takes X. Returns A. Reached from [`drifting_bubble`] and [`bubble_touch_test`].
pub fn pop_bubble(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1826)?;
    cpu.block(0x1826, 20)?;
    cpu.lda(BubbleState::Popping.byte());
    cpu.sta(bubbles::STATE.x());
    cpu.lda(POP_CALLS).sta(bubbles::TIMER.x());
    cpu.rts()
}

/// A player who comes down on bubble X holding up bounces. One who is rising passes through,
/// and any other pops it. `$1831-$186E`
///
/// Takes X. Returns A. Reached from [`drifting_bubble`].
pub fn bubble_touch_test(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1831)?;
    cpu.block(0x1831, 8)?;
    cpu.lda(TOUCH_REACH);
    cpu.jsr(probe_from_bubble)?;
    cpu.block(0x1836, 6)?.jsr(find_player_near)?;
    cpu.block(0x1839, (3, 2))?;
    if cpu.has_no_carry()
        || cpu.block(0x183B, (8, 7))?.lda(actors::RISE.abs().y()).is_nonzero()
    {
        return cpu.block(0x186E, 6)?.rts();
    }
    cpu.block(0x1840, (9, 10))?;
    if cpu.lda(players::STICK.abs().y()).and(JOY_UP).is_nonzero() {
        cpu.block(0x1847, (16, 17))?;
        cpu.lda(actors::Y.abs().y()).clc().adc(3);
        if cpu.cmp(bubbles::Y.x()).is_lt() {
            cpu.block(0x1852, 19)?;
            cpu.lda(JUMP_FRAMES).sta(actors::RISE.abs().y());
            cpu.lda(0).sta(players::FALL.abs().y());
            cpu.lda(EFFECT_BOUNCE);
            return cpu.jmp(play_effect);
        }
        return cpu.block(0x186E, 6)?.rts();
    }
    cpu.block(0x1861, 8)?;
    cpu.lda(POP_SCORE);
    cpu.jsr(add_score)?;
    cpu.block(0x1866, 8)?;
    cpu.lda(EFFECT_POP);
    cpu.jsr(play_effect)?;
    cpu.block(0x186B, 3)?.jmp(pop_bubble)
}

/// Sets up `is_near` to measure from bubble X, with a reach of A. `$186F-$187B`
///
/// Takes A and X. Called by [`bubble_catch_test`], [`bubble_touch_test`], [`draw_bubble`] and [`meteor_hit_test`].
pub fn probe_from_bubble(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x186F)?;
    cpu.block(0x186F, 25)?;
    cpu.sta(REACH);
    cpu.lda(bubbles::X.x()).sta(PROBE_X);
    cpu.lda(bubbles::Y.x()).sta(PROBE_Y);
    cpu.rts()
}

/// Stamps bubble X in the shape for its state. `$187C-$18A6`
///
/// Takes A and X. Called by [`run_bubbles`] and [`run_upward_bubbles`].
pub fn draw_bubble(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x187C)?;
    cpu.block(0x187C, 6)?.jsr(probe_from_bubble)?;
    cpu.block(0x187F, (21, 20))?;
    cpu.lda(BUBBLE_COLOUR).sta(INK);
    cpu.lda(MERGE_DEADLINES.x()).sta(LAST_MERGE_LINE);
    if cpu.ldy(bubbles::STATE.x()).is_zero() {
        return cpu.block(0x18A6, 6)?.rts();
    }
    cpu.block(0x188D, (7 + JMP, 6))?;
    cpu.lda(STAMP_BUBBLE);
    if cpu.cpy(BubbleState::Drifting.byte()).is_eq() {
        return cpu.goto(draw_stamp);
    }
    cpu.block(0x1893, (8, 7))?;
    cpu.ldy(bubbles::TIMER.x());
    if cpu.is_ge() {
        cpu.block(0x18A1, 5)?;
        cpu.lda(STAMP_POP);
        return cpu.jmp(draw_stamp);
    }
    cpu.block(0x1898, (4, 5 + JMP))?;
    if cpu.cpy(6).is_ge() {
        cpu.block(0x189C, 5)?;
        cpu.lda(STAMP_SMALL_BUBBLE);
        return cpu.jmp(draw_stamp);
    }
    cpu.goto(draw_stamp)
}
