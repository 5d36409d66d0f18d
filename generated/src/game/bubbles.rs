//! Empty bubbles. One that catches an enemy ends here, and the enemy's sprite carries on for
//! both.

use super::prelude::*;

/// Removes every bubble. `$1716`
///
/// Called by [`begin_scene`].
pub fn clear_bubbles(g: &mut Game) {
    for bubble in (0..=LAST_BUBBLE).rev() {
        g[bubbles::STATE[bubble]] = BubbleState::NoBubble.byte();
    }
}

/// Blows player X's bubble. Slots are taken in turn, so the oldest bubble pops to make way for
/// the next. `$1721`
///
/// Here X is `actor`. Reached from [`blow_if_asked`].
pub fn blow_bubble(g: &mut Game, actor: u8) {
    let mut bubble = g[NEWEST_BUBBLE] - 1;
    if bubble & 0x80 != 0 {
        bubble = LAST_BUBBLE;
    }
    g[NEWEST_BUBBLE] = bubble;
    launch_bubble(g, actor, bubble);
    let mut bubble = bubble - 1;
    if bubble & 0x80 != 0 {
        bubble = LAST_BUBBLE;
    }
    if g[bubbles::STATE[bubble]] == BubbleState::Drifting
        && g[bubbles::TIMER[bubble]] > POP_WARNING_CALLS
    {
        g[bubbles::TIMER[bubble]] = POP_WARNING_CALLS;
    }
}

/// Starts bubble Y at player X's beak. `$1746`
///
/// Here X is `actor` and Y is `bubble`. Called by [`blow_bubble`] and [`blow_upward`].
pub fn launch_bubble(g: &mut Game, actor: u8, bubble: u8) {
    g[bubbles::STATE[bubble]] = BubbleState::Blown.byte();
    g[bubbles::TIMER[bubble]] = if g[players::TREATS[actor]] & 1 != 0 {
        WAND_CALLS
    } else {
        BLOWN_CALLS
    };
    g[bubbles::X[bubble]] = g[actors::X[actor]] & 0xFE;
    g[bubbles::Y[bubble]] = g[actors::Y[actor]] & 0xFE;
    g[bubbles::HEADING[bubble]] = g[actors::HEADING[actor]];
    g[actors::RELOAD[actor]] = BLOW_FRAMES;
    play_effect(g, EFFECT_BLOW);
}

/// Moves and draws every bubble. `$1773`
///
/// Called by [`round_frame`].
pub fn run_bubbles(g: &mut Game) {
    for bubble in (0..=LAST_BUBBLE).rev() {
        let state = g[bubbles::STATE[bubble]];
        if state != BubbleState::NoBubble {
            let reach = run_bubble(g, state, bubble);
            draw_bubble(g, reach, bubble);
        }
    }
}

/// One call of bubble X, whose state is in A. `$178A`
///
/// Here A is `value` and X is `bubble`. Called by [`run_bubbles`].
pub fn run_bubble(g: &mut Game, value: u8, bubble: u8) -> u8 {
    if value < BubbleState::Drifting.byte() {
        return blown_bubble(g, bubble);
    }
    if value == BubbleState::Drifting {
        return drifting_bubble(g, bubble);
    }
    g[bubbles::TIMER[bubble]] -= 1;
    if g[bubbles::TIMER[bubble]] != 0 {
        return value;
    }
    g[bubbles::STATE[bubble]] = BubbleState::NoBubble.byte();
    BubbleState::NoBubble.byte()
}

/// Shoots bubble X forward, until it tires or meets a wall. `$179B`
///
/// Here X is `bubble`. Reached from [`run_bubble`].
pub fn blown_bubble(g: &mut Game, bubble: u8) -> u8 {
    if cell_at(
        g,
        g[bubbles::X[bubble]] + g[BLOWN_EDGES[g[bubbles::HEADING[bubble]]]],
        g[bubbles::Y[bubble]] - BUBBLE_RADIUS,
    ) & CELL_WALL == 0
    {
        g[bubbles::X[bubble]] += g[BLOWN_STEPS[g[bubbles::HEADING[bubble]]]];
        g[bubbles::TIMER[bubble]] -= 1;
        if g[bubbles::TIMER[bubble]] != 0 {
            return bubble_catch_test(g, bubble);
        }
    }
    g[bubbles::STATE[bubble]] = BubbleState::Drifting.byte();
    g[bubbles::TIMER[bubble]] = DRIFT_CALLS;
    bubble_catch_test(g, bubble)
}

/// Traps a free enemy within bubble X's reach. `$17D5`
///
/// Here X is `bubble`. Reached from [`blown_bubble`].
pub fn bubble_catch_test(g: &mut Game, bubble: u8) -> u8 {
    probe_from_bubble(g, CATCH_REACH, bubble);
    let mut state: u8 = 0;
    for actor in (FIRST_ENEMY..=LAST_ACTOR).rev() {
        state = g[actors::STATE[actor]];
        if state != 0 && state < State::Trapped.byte() {
            let near: bool;
            (state, near) = is_near(g, actor);
            if near {
                g[bubbles::STATE[bubble]] = BubbleState::NoBubble.byte();
                return trap_enemy(g, actor);
            }
        }
    }
    state
}

/// Bubble X rises, then slides under the ceiling to a place of its own. `$17FA`
///
/// Here X is `bubble`. Reached from [`run_bubble`].
pub fn drifting_bubble(g: &mut Game, bubble: u8) -> u8 {
    g[bubbles::TIMER[bubble]] -= 1;
    if g[bubbles::TIMER[bubble]] == 0 {
        return pop_bubble(g, bubble);
    }
    let y = g[bubbles::Y[bubble]];
    let resting_height = g[RESTING_HEIGHTS[bubble]];
    if y > resting_height {
        g[bubbles::Y[bubble]] = y - DRIFT_SPEED;
        return bubble_touch_test(g, bubble);
    }
    let mut x = g[bubbles::X[bubble]];
    let resting_place = g[RESTING_PLACES[bubble]];
    if x == resting_place {
        return bubble_touch_test(g, bubble);
    }
    if x < resting_place {
        x += 4;
    }
    g[bubbles::X[bubble]] = x - DRIFT_SPEED;
    bubble_touch_test(g, bubble)
}

/// Starts bubble X's pop. `$1826`
///
/// Here X is `bubble`. Reached from [`drifting_bubble`] and [`bubble_touch_test`].
pub fn pop_bubble(g: &mut Game, bubble: u8) -> u8 {
    g[bubbles::STATE[bubble]] = BubbleState::Popping.byte();
    g[bubbles::TIMER[bubble]] = POP_CALLS;
    POP_CALLS
}

/// A player who comes down on bubble X holding up bounces. One who is rising passes through,
/// and any other pops it. `$1831`
///
/// Here X is `bubble`. Reached from [`drifting_bubble`].
pub fn bubble_touch_test(g: &mut Game, bubble: u8) -> u8 {
    probe_from_bubble(g, TOUCH_REACH, bubble);
    let (state, actor, found) = find_player_near(g);
    if !found {
        return state;
    }
    let rise = g[actors::RISE[actor]];
    if rise != 0 {
        return rise;
    }
    if g[players::STICK[actor]] & JOY_UP == 0 {
        add_score(g, POP_SCORE, actor);
        play_effect(g, EFFECT_POP);
        return pop_bubble(g, bubble);
    }
    let y = g[actors::Y[actor]] + 3;
    if y >= g[bubbles::Y[bubble]] {
        return y;
    }
    g[actors::RISE[actor]] = JUMP_FRAMES;
    g[players::FALL[actor]] = 0;
    play_effect(g, EFFECT_BOUNCE);
    EFFECT_BOUNCE
}

/// Sets up `is_near` to measure from bubble X, with a reach of A. `$186F`
///
/// Here A is `reach` and X is `bubble`. Called by [`bubble_catch_test`], [`bubble_touch_test`], [`draw_bubble`]
/// and [`meteor_hit_test`].
pub fn probe_from_bubble(g: &mut Game, reach: u8, bubble: u8) {
    g[REACH] = reach;
    g[PROBE_X] = g[bubbles::X[bubble]];
    g[PROBE_Y] = g[bubbles::Y[bubble]];
}

/// Stamps bubble X in the shape for its state. `$187C`
///
/// Here X is `bubble`. Called by [`run_bubbles`] and [`run_upward_bubbles`].
pub fn draw_bubble(g: &mut Game, reach: u8, bubble: u8) {
    probe_from_bubble(g, reach, bubble);
    g[LAST_MERGE_LINE] = g[MERGE_DEADLINES[bubble]];
    let state = g[bubbles::STATE[bubble]];
    if state == BubbleState::NoBubble {
        return;
    }
    if state != BubbleState::Drifting {
        if state >= BubbleState::Drifting.byte() {
            draw_stamp(g, STAMP_POP, BUBBLE_COLOUR);
            return;
        }
        if g[bubbles::TIMER[bubble]] >= 6 {
            draw_stamp(g, STAMP_SMALL_BUBBLE, BUBBLE_COLOUR);
            return;
        }
    }
    draw_stamp(g, STAMP_BUBBLE, BUBBLE_COLOUR);
}
