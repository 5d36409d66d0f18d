//! Empty bubbles. One that catches an enemy ends here, and the enemy's sprite carries on for
//! both.

use super::prelude::*;

/// Removes every bubble. `$1725-$172F`
///
/// Called by [`begin_scene`].
pub fn clear_bubbles(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1725)?;
    cpu.block(0x1725, 4)?;
    cpu.lda(BubbleState::NoBubble.byte());
    cpu.ldx(9);
    loop {
        cpu.block(0x1729, (9, 10))?;
        cpu.sta(bubbles::STATE.x());
        if cpu.dex().is_minus() {
            break;
        }
    }
    cpu.block(0x172F, 6)?.rts()
}

/// Blows a bubble. Slots are taken in turn, so the oldest bubble pops to make way for the next.
/// Takes X: a player. `$1730-$1754`
///
/// Takes X. Reached from [`blow_if_asked`].
pub fn blow_bubble(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1730)?;
    cpu.block(0x1730, (8, 9))?;
    if cpu.ldy(LAST_BUBBLE).dey().is_minus() {
        cpu.block(0x1736, 2)?;
        cpu.ldy(9);
    }
    cpu.block(0x1738, 10)?;
    cpu.sty(LAST_BUBBLE);
    cpu.jsr(launch_bubble)?;
    cpu.block(0x173E, (4, 5))?;
    if cpu.dey().is_minus() {
        cpu.block(0x1741, 2)?;
        cpu.ldy(9);
    }
    cpu.block(0x1743, (9, 10))?;
    cpu.lda(bubbles::STATE.y());
    if cpu.cmp(BubbleState::Drifting.byte()).is_eq()
        && cpu.block(0x174A, (9, 10))?.lda(3).cmp(bubbles::TIMER.y()).is_lt()
    {
        cpu.block(0x1751, 11)?;
        cpu.sta(bubbles::TIMER.y());
        return cpu.rts();
    }
    cpu.block(0x1754, 6)?.rts()
}

/// Starts a bubble at a duck's beak. Takes X: a player, Y: a bubble's slot. `$1755-$1781`
///
/// Takes X and Y. Called by [`blow_bubble`] and [`blow_upward`].
pub fn launch_bubble(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1755)?;
    cpu.block(0x1755, (17, 18))?;
    cpu.lda(BubbleState::Blown.byte());
    cpu.sta(bubbles::STATE.y());
    cpu.lda(players::TREATS.x()).lsr(A);
    cpu.lda(8);
    if cpu.has_carry() {
        cpu.block(0x1761, 2)?;
        cpu.lda(13);
    }
    cpu.block(0x1763, 47)?;
    cpu.sta(bubbles::TIMER.y());
    cpu.lda(actors::X.x()).and(0xFE).sta(bubbles::X.y());
    cpu.lda(actors::Y.x()).and(0xFE).sta(bubbles::Y.y());
    cpu.lda(actors::HEADING.x()).sta(bubbles::HEADING.y());
    cpu.lda(18).sta(actors::RELOAD.x());
    cpu.lda(4);
    cpu.jmp(play_effect)
}

/// Moves and draws every bubble. `$1782-$1798`
///
/// Called by [`round_frame`].
pub fn run_bubbles(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1782)?;
    cpu.block(0x1782, 2)?;
    cpu.ldx(9);
    loop {
        cpu.block(0x1784, (7, 8))?;
        if cpu.lda(bubbles::STATE.x()).is_nonzero() {
            cpu.block(0x1789, 9)?;
            cpu.stx(BUBBLE);
            cpu.jsr(run_bubble)?;
            cpu.block(0x178E, 9)?;
            cpu.ldx(BUBBLE);
            cpu.jsr(draw_bubble)?;
            cpu.block(0x1793, 3)?;
            cpu.ldx(BUBBLE);
        }
        cpu.block(0x1795, (4, 5))?;
        if cpu.dex().is_minus() {
            break;
        }
    }
    cpu.block(0x1798, 6)?.rts()
}

/// One call of a bubble. Takes X: a bubble, A: its state. `$1799-$17A9`
///
/// Takes A and X. Returns A. Called by [`run_bubbles`].
pub fn run_bubble(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1799)?;
    cpu.block(0x1799, (5, 4))?;
    if cpu.cmp(2).is_lt() {
        return cpu.goto(blown_bubble);
    }
    cpu.block(0x179D, (4, 2))?;
    if cpu.is_eq() {
        return cpu.goto(drifting_bubble);
    }
    cpu.block(0x179F, (9, 10))?;
    if cpu.dec(bubbles::TIMER.x())?.is_zero() {
        cpu.block(0x17A4, 13)?;
        cpu.lda(BubbleState::NoBubble.byte());
        cpu.sta(bubbles::STATE.x());
        return cpu.rts();
    }
    cpu.block(0x17A9, 6)?.rts()
}

/// Shoots forward until it tires or meets a wall. Takes X: a bubble. `$17AA-$17E3`
///
/// Takes X. Returns A. Reached from [`run_bubble`].
pub fn blown_bubble(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x17AA)?;
    cpu.block(0x17AA, 38)?;
    cpu.lda(bubbles::Y.x()).sec().sbc(8).sta(PROBE_Y);
    cpu.ldy(bubbles::HEADING.x());
    cpu.lda(bubbles::X.x()).clc().adc(BLOWN_EDGES.y());
    cpu.ldy(PROBE_Y);
    cpu.jsr(cell_at)?;
    cpu.block(0x17C1, (4, 5))?;
    if cpu.and(2).is_zero() {
        cpu.block(0x17C5, (32, 31))?;
        cpu.ldy(bubbles::HEADING.x());
        cpu.lda(bubbles::X.x()).clc().adc(BLOWN_STEPS.y());
        cpu.sta(bubbles::X.x());
        if cpu.dec(bubbles::TIMER.x())?.is_nonzero() {
            return cpu.goto(bubble_catch_test);
        }
    }
    cpu.block(0x17D7, 17)?;
    cpu.lda(BubbleState::Drifting.byte());
    cpu.sta(bubbles::STATE.x());
    cpu.lda(0xA0).sta(bubbles::TIMER.x());
    cpu.jmp(bubble_catch_test)
}

/// Takes X: a bubble, and traps a free enemy within its reach. `$17E4-$1808`
///
/// Takes X. Returns A. Reached from [`blown_bubble`].
pub fn bubble_catch_test(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x17E4)?;
    cpu.block(0x17E4, 8)?;
    cpu.lda(16);
    cpu.jsr(probe_from_bubble)?;
    cpu.block(0x17E9, 2)?;
    cpu.ldy(7);
    loop {
        cpu.block(0x17EB, (7, 8))?;
        if cpu.lda(actors::STATE.abs().y()).is_nonzero()
            && cpu.block(0x17F0, (4, 5))?.cmp(State::Trapped.byte()).is_lt()
        {
            cpu.block(0x17F4, 6)?.jsr(is_near)?;
            cpu.block(0x17F7, (3, 2))?;
            if cpu.has_carry() {
                break;
            }
        }
        cpu.block(0x17F9, (6, 7))?;
        if cpu.dey().cpy(2).is_lt() {
            return cpu.block(0x17FE, 6)?.rts();
        }
    }
    cpu.block(0x17FF, 14)?;
    cpu.lda(BubbleState::NoBubble.byte());
    cpu.sta(bubbles::STATE.x());
    cpu.tya().tax();
    cpu.jmp(trap_enemy)
}

/// Rises, then slides under the ceiling to a place of its own. Takes X: a bubble. `$1809-$1834`
///
/// Takes X. Returns A. Reached from [`run_bubble`].
pub fn drifting_bubble(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1809)?;
    cpu.block(0x1809, (10, 9))?;
    if cpu.dec(bubbles::TIMER.x())?.is_zero() {
        return cpu.goto(pop_bubble);
    }
    cpu.block(0x180E, (12, 13))?;
    if cpu.lda(bubbles::Y.x()).cmp(RESTING_HEIGHTS.x()).is_ne()
        && cpu.block(0x1816, (2, 3))?.is_ge()
    {
        cpu.block(0x1818, 10)?;
        cpu.sbc(2).sta(bubbles::Y.x());
        return cpu.jmp(bubble_touch_test);
    }
    cpu.block(0x1820, (13, 12))?;
    if cpu.lda(bubbles::X.x()).cmp(RESTING_PLACES.x()).is_eq() {
        return cpu.goto(bubble_touch_test);
    }
    cpu.block(0x1828, (2, 3))?;
    if cpu.is_lt() {
        cpu.block(0x182A, 2)?;
        cpu.adc(4);
    }
    cpu.block(0x182C, 12)?;
    cpu.sec().sbc(2).sta(bubbles::X.x());
    cpu.jmp(bubble_touch_test)
}

/// Starts a bubble's pop. Takes X: a bubble. `$1835-$183F`
///
/// Takes X. Returns A. Reached from [`drifting_bubble`] and [`bubble_touch_test`].
pub fn pop_bubble(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1835)?;
    cpu.block(0x1835, 20)?;
    cpu.lda(BubbleState::Popping.byte());
    cpu.sta(bubbles::STATE.x());
    cpu.lda(4).sta(bubbles::TIMER.x());
    cpu.rts()
}

/// A player who comes down on a bubble holding up bounces. One who is rising passes through,
/// and any other pops it. Takes X: a bubble. `$1840-$187D`
///
/// Takes X. Returns A. Reached from [`drifting_bubble`].
pub fn bubble_touch_test(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1840)?;
    cpu.block(0x1840, 8)?;
    cpu.lda(13);
    cpu.jsr(probe_from_bubble)?;
    cpu.block(0x1845, 6)?.jsr(find_player_near)?;
    cpu.block(0x1848, (3, 2))?;
    if cpu.has_no_carry()
        || cpu.block(0x184A, (8, 7))?.lda(actors::RISE.abs().y()).is_nonzero()
    {
        return cpu.block(0x187D, 6)?.rts();
    }
    cpu.block(0x184F, (9, 10))?;
    if cpu.lda(players::STICK.abs().y()).and(1).is_nonzero() {
        cpu.block(0x1856, (16, 17))?;
        cpu.lda(actors::Y.abs().y()).clc().adc(3);
        if cpu.cmp(bubbles::Y.x()).is_lt() {
            cpu.block(0x1861, 19)?;
            cpu.lda(20).sta(actors::RISE.abs().y());
            cpu.lda(0).sta(players::FALL.abs().y());
            cpu.lda(6);
            return cpu.jmp(play_effect);
        }
        return cpu.block(0x187D, 6)?.rts();
    }
    cpu.block(0x1870, 8)?;
    cpu.lda(1);
    cpu.jsr(add_score)?;
    cpu.block(0x1875, 8)?;
    cpu.lda(3);
    cpu.jsr(play_effect)?;
    cpu.block(0x187A, 3)?.jmp(pop_bubble)
}

/// Takes X: a bubble, A: a reach. Sets up is\_near to measure from that bubble. `$187E-$188A`
///
/// Takes A and X. Called by [`bubble_catch_test`], [`bubble_touch_test`], [`draw_bubble`] and [`meteor_hit_test`].
pub fn probe_from_bubble(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x187E)?;
    cpu.block(0x187E, 25)?;
    cpu.sta(REACH);
    cpu.lda(bubbles::X.x()).sta(PROBE_X);
    cpu.lda(bubbles::Y.x()).sta(PROBE_Y);
    cpu.rts()
}

/// Stamps a bubble in the shape for its state. Takes X: a bubble. `$188B-$18B5`
///
/// Takes A and X. Called by [`run_bubbles`] and [`run_upward_bubbles`].
pub fn draw_bubble(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x188B)?;
    cpu.block(0x188B, 6)?.jsr(probe_from_bubble)?;
    cpu.block(0x188E, (21, 20))?;
    cpu.lda(3).sta(INK);
    cpu.lda(MERGE_DEADLINES.x()).sta(LAST_MERGE_LINE);
    if cpu.ldy(bubbles::STATE.x()).is_zero() {
        return cpu.block(0x18B5, 6)?.rts();
    }
    cpu.block(0x189C, (7 + JMP, 6))?;
    cpu.lda(0);
    if cpu.cpy(2).is_eq() {
        return cpu.goto(draw_stamp);
    }
    cpu.block(0x18A2, (8, 7))?;
    cpu.ldy(bubbles::TIMER.x());
    if cpu.is_ge() {
        cpu.block(0x18B0, 5)?;
        cpu.lda(32);
        return cpu.jmp(draw_stamp);
    }
    cpu.block(0x18A7, (4, 5 + JMP))?;
    if cpu.cpy(6).is_ge() {
        cpu.block(0x18AB, 5)?;
        cpu.lda(16);
        return cpu.jmp(draw_stamp);
    }
    cpu.goto(draw_stamp)
}
