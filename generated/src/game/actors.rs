//! An enemy's life: it waits, hunts, is trapped, is burst, and leaves loot.

use super::prelude::*;

/// Removes every enemy. `$1149`
///
/// Called by [`begin_scene`].
pub fn clear_enemies(g: &mut Game) {
    for actor in (FIRST_ENEMY..=LAST_ACTOR).rev() {
        g[actors::STATE[actor]] = State::Absent.byte();
    }
}

/// Reads the round's list, three bytes an enemy. `$1155`
///
/// Called by [`begin_round`].
pub fn spawn_enemies(g: &mut Game) {
    let index = g[ROUND] << 1;
    g.set_word(SOURCE, g.word(ROUND_LIST_ADDRESSES[index]));
    let mut offset: u8 = 0;
    for actor in FIRST_ENEMY..ACTORS {
        if g.peek_at(SOURCE, offset) == 0 {
            return;
        }
        spawn_enemy(g, actor, offset);
        offset += ENTRY_SIZE;
    }
}

/// Makes actor X the enemy whose three bytes are at offset Y from `SOURCE`. `$117C`
///
/// Here X is `actor` and Y is `offset`. Called by [`spawn_enemies`].
pub fn spawn_enemy(g: &mut Game, actor: u8, offset: u8) {
    g[actors::KIND[actor]] = g.peek_at(SOURCE, offset) & KIND_BITS;
    g[actors::X[actor]] = g.peek_at(SOURCE, offset) & COLUMN_BITS;
    let slot = offset + 1;
    g[actors::Y[actor]] = g.peek_at(SOURCE, slot) & ROW_BITS;
    g[actors::HEADING[actor]] = g.peek_at(SOURCE, slot) & HEADING_LEFT_BIT;
    g[actors::SOARING[actor]] = (g.peek_at(SOURCE, slot) & HEADING_UP_BIT) >> 1;
    g[actors::TIMER[actor]] = g.peek_at(SOURCE, offset + 2);
    g[actors::TARGET[actor]] = actor & 1;
    g[actors::STATE[actor]] = State::Waiting.byte();
    g[actors::ANGRY[actor]] = 0;
    g[actors::CLIMBING[actor]] = 0;
    g[actors::RELOAD[actor]] = 0;
    stop_moving(g, actor);
    reload_chase_timer(g, actor);
    dress_enemy(g, actor);
}

/// Ends enemy X's jump, or its shot in preparation. `$11BB`
///
/// Here X is `actor`. Called by [`spawn_enemy`] and [`trap_enemy`].
pub fn stop_moving(g: &mut Game, actor: u8) {
    g[actors::RISE[actor]] = 0;
    g[actors::LEAPING[actor]] = 0;
    g[actors::WINDUP[actor]] = 0;
}

/// One pass: runs each enemy in the way that its state asks. `$11C4`
///
/// Called by [`round_frame`].
///
/// `$11E8` is patched here.
pub fn actor_loop(g: &mut Game) {
    let chain_timer = g[CHAIN_TIMER];
    if chain_timer == 0 {
        g[CHAIN] = chain_timer;
    } else {
        g[CHAIN_TIMER] -= 1;
    }
    let mut actor = FIRST_ENEMY;
    loop {
        g[ACTOR] = actor;
        let state = g[actors::STATE[actor]];
        if state != State::Absent {
            let index = state << 1;
            g.set_word(OPERAND_11E9, g.word(STATE_ROUTINES_MINUS_2[index]));
            let target = g.word(OPERAND_11E9);
            match target {
                0x11FF => waiting_enemy(g, actor),
                0x120B => hunting_enemy(g, actor),
                0x129D => trapped_enemy(g, actor),
                0x134C => tumbling_enemy(g, actor),
                0x136F => lying_loot(g, actor),
                0x13A9 => rising_points(g, actor),
                _ => {
                    g.run(target, regs().x(actor).y(index));
                }
            }
        }
        actor = g[ACTOR] + 1;
        if actor == ACTORS {
            break;
        }
    }
}

/// Counts down the wait before enemy X starts. `$11FF`
///
/// Here X is `actor`. Called by [`actor_loop`].
pub fn waiting_enemy(g: &mut Game, actor: u8) {
    if g[actors::TIMER[actor]] == 0 {
        g[actors::STATE[actor]] = State::Active.byte();
    } else {
        g[actors::TIMER[actor]] -= 1;
    }
}

/// Gives enemy X its call and, if it is angry, another on every second pass. `$120B`
///
/// Here X is `actor`. Called by [`actor_loop`].
pub fn hunting_enemy(g: &mut Game, actor: u8) {
    call_kind(g, actor);
    let mut actor = g[ACTOR];
    if g[actors::ANGRY[actor]] != 0 && ((actor << 1) ^ g[FRAME]) & 2 != 0 {
        call_kind(g, actor);
        actor = g[ACTOR];
    }
    player_hit_test(g, actor);
}

/// One call: runs the routine of enemy X's kind. `$1224`
///
/// Here X is `actor`. Called by [`hunting_enemy`].
pub fn call_kind(g: &mut Game, actor: u8) {
    dress_enemy(g, actor);
    let index = g[actors::KIND[actor]] << 1;
    g.set_word(JUMP_VECTOR, g.word(KIND_ROUTINES[index]));
    let target = g.word(JUMP_VECTOR);
    match target {
        0x141B => walker(g, actor),
        0x1420 => armed_walker(g, actor),
        0x143D => dropper(g, actor),
        0x1550 => hopper(g, actor),
        0x1594 => flyer(g, actor),
        0x1599 => fast_flyer(g, actor),
        _ => {
            g.run(target, regs().x(actor).y(index));
        }
    }
}

/// Hurts a player that enemy X touches. `$1238`
///
/// Here X is `actor`. Reached from [`hunting_enemy`].
pub fn player_hit_test(g: &mut Game, actor: u8) {
    probe_from_actor(g, DEATH_REACH, actor);
    let (_, actor, found) = find_player_near(g);
    if found {
        hurt_player(g, actor);
    }
}

/// Chooses enemy X's shape and colour. `$1246`
///
/// Here X is `actor`. Called by [`spawn_enemy`], [`call_kind`] and [`break_out`].
pub fn dress_enemy(g: &mut Game, actor: u8) {
    animate_enemy(g, g[actors::HEADING[actor]] << 1, actor);
    if g[actors::ANGRY[actor]] != 0 {
        let mut frame = g[FRAME] & 4;
        if frame != 0 {
            frame = 8;
        }
        g[actors::COLOUR[actor]] = frame + RED;
    }
}

/// Alternates enemy X between pose A and the next, in its kind's colour. `$125E`
///
/// Here A is `value` and X is `actor`. Called by [`dress_enemy`], [`trap_enemy`], [`trapped_enemy`]
/// and [`tumbling_enemy`].
pub fn animate_enemy(g: &mut Game, value: u8, actor: u8) {
    let kind = g[actors::KIND[actor]];
    g[actors::SHAPE[actor]] = value + g[KIND_SHAPES[kind]];
    g[actors::COLOUR[actor]] = g[KIND_COLOURS[kind]];
    if g[FRAME] & g[KIND_BEATS[kind]] != 0 {
        g[actors::SHAPE[actor]] += 1;
    }
}

/// Turns every enemy angry. `$1275`
///
/// Reached from [`hurry_up`].
pub fn make_angry(g: &mut Game) {
    for actor in (FIRST_ENEMY..=LAST_ACTOR).rev() {
        g[actors::ANGRY[actor]] = 1;
    }
}

/// Puts enemy X in a bubble. `$1281`
///
/// Here X is `actor`. Called by [`bubble_catch_test`] and [`trap_all_enemies`].
pub fn trap_enemy(g: &mut Game, actor: u8) -> u8 {
    g[actors::STATE[actor]] = State::Trapped.byte();
    g[actors::TIMER[actor]] = !(g[ROUND] << 2) + TRAPPED_CALLS + 1;
    stop_moving(g, actor);
    animate_enemy(g, POSE_TRAPPED, actor);
    play_effect(g, EFFECT_CATCH);
    EFFECT_CATCH
}

/// Floats enemy X, until a player bursts it or it breaks out. `$129D`
///
/// Here X is `this_actor`. Called by [`actor_loop`].
pub fn trapped_enemy(g: &mut Game, this_actor: u8) {
    float_to_raft(g, this_actor);
    animate_enemy(g, POSE_TRAPPED, this_actor);
    probe_from_actor(g, BURST_REACH, this_actor);
    let (_, actor, found) = find_player_near(g);
    if found {
        g[BURSTER] = actor;
        burst_enemy(g, this_actor);
        return;
    }
    g[actors::TIMER[this_actor]] -= 1;
    if g[actors::TIMER[this_actor]] == 0 {
        break_out(g, this_actor);
    } else {
        let timer = g[actors::TIMER[this_actor]];
        if timer < STRUGGLE_CALLS && timer & 2 != 0 {
            g[actors::COLOUR[this_actor]] = RED;
        }
    }
}

/// Frees enemy X from its bubble, angry. `$12C8`
///
/// Here X is `actor`. Reached from [`trapped_enemy`].
pub fn break_out(g: &mut Game, actor: u8) {
    g[actors::STATE[actor]] = State::Active.byte();
    g[actors::ANGRY[actor]] = 1;
    dress_enemy(g, actor);
    play_effect(g, EFFECT_ESCAPE);
}

/// Moves trapped enemy X a pixel up or, once high enough, along to its place in the raft.
/// `$12D8`
///
/// Here X is `actor`. Called by [`trapped_enemy`].
pub fn float_to_raft(g: &mut Game, actor: u8) {
    let y = g[actors::Y[actor]];
    if y != RAFT_Y {
        if y >= RAFT_Y {
            g[actors::Y[actor]] -= 1;
            return;
        }
        g[actors::Y[actor]] += 1;
    }
    let x = g[actors::X[actor]];
    let raft_places_minus_2 = g[RAFT_PLACES_MINUS_2[actor]];
    if x != raft_places_minus_2 {
        if x >= raft_places_minus_2 {
            g[actors::X[actor]] -= 1;
        } else {
            g[actors::X[actor]] += 1;
        }
    }
}

/// Bursts trapped enemy X for the player in `BURSTER`, and then those next to it. Each is worth
/// more than the one before. `$12F4`
///
/// Here X is `actor`. Called by [`trapped_enemy`].
pub fn burst_enemy(g: &mut Game, actor: u8) {
    g[actors::STATE[actor]] = State::Tumbling.byte();
    g[actors::RISE[actor]] = ASCENT_STEPS;
    g[actors::LEAPING[actor]] = ASCENT_STEPS;
    g[actors::HEADING[actor]] = g[actors::HEADING[g[BURSTER]]];
    g[CHAIN_TIMER] = CHAIN_CALLS;
    let chain = g[CHAIN];
    g[actors::LOOT[actor]] = chain;
    if chain < TOP_RANK {
        g[CHAIN] += 1;
    }
    add_score(g, g[LOOT_VALUES[chain]], g[BURSTER]);
    leave_treat_if_due(g, actor);
    play_effect(g, EFFECT_BURST);
    for this_actor in (FIRST_ENEMY..=LAST_ACTOR).rev() {
        if g[actors::STATE[this_actor]] == State::Trapped {
            probe_from_actor(g, CHAIN_REACH, actor);
            if is_near(g, this_actor).1 {
                burst_enemy(g, this_actor);
            }
        }
    }
}

/// Flies burst enemy X in an arc, and lands it as loot. `$134C`
///
/// Here X is `actor`. Called by [`actor_loop`].
pub fn tumbling_enemy(g: &mut Game, actor: u8) {
    animate_enemy(g, POSE_UPSIDE_DOWN, actor);
    g[SPEED] = TUMBLE_SPEED;
    if !move_through_air(g, actor) {
        g[actors::STATE[actor]] = State::Loot.byte();
        g[actors::TIMER[actor]] = LOOT_CALLS;
        let loot = g[actors::LOOT[actor]];
        g[actors::COLOUR[actor]] = g[LOOT_COLOURS[loot]];
        g[actors::SHAPE[actor]] = loot + SHAPE_LOOT;
    }
}

/// Lets loot X wait to be collected. `$136F`
///
/// Here X is `this_actor`. Called by [`actor_loop`].
pub fn lying_loot(g: &mut Game, this_actor: u8) {
    probe_from_actor(g, LOOT_REACH, this_actor);
    let (_, actor, found) = find_player_near(g);
    if !found {
        fade_away(g, this_actor);
        return;
    }
    g[actors::COLOUR[this_actor]] = g[PLAYER_COLOURS[actor]];
    g[BURSTER] = actor;
    let loot = g[actors::LOOT[this_actor]];
    g[actors::SHAPE[this_actor]] = loot + SHAPE_POINTS;
    let burster = g[BURSTER];
    add_score(g, g[LOOT_VALUES[loot]], burster);
    g[actors::STATE[this_actor]] = State::Points.byte();
    g[actors::TIMER[this_actor]] = POINTS_CALLS;
    play_effect(g, EFFECT_LOOT);
    let loot = g[actors::LOOT[this_actor]];
    if loot >= FIRST_TREAT {
        take_treat(g, loot, burster);
    }
}

/// Shows what loot X was worth. `$13A9`
///
/// Here X is `actor`. Called by [`actor_loop`].
pub fn rising_points(g: &mut Game, actor: u8) {
    rise_by(g, 1, actor);
    fade_away(g, actor);
}

/// Removes actor X when its timer runs out. `$13B1`
///
/// Here X is `actor`. Reached from [`lying_loot`] and [`rising_points`].
pub fn fade_away(g: &mut Game, actor: u8) {
    g[actors::TIMER[actor]] -= 1;
    if g[actors::TIMER[actor]] == 0 {
        g[actors::STATE[actor]] = State::Absent.byte();
    }
}
