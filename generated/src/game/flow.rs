//! Start-up, and the order of things: title, demo, rounds, storms, the end.

use super::prelude::*;

/// Takes over the machine. Never returns. `$080D`
pub fn start(g: &mut Game) -> Flow {
    g.disable_interrupts()?;
    g.set_stack_pointer(0xFF);
    g.poke(CIA1_INTERRUPTS, NO_CIA_INTERRUPTS);
    g.poke(CIA2_INTERRUPTS, NO_CIA_INTERRUPTS);
    g.peek(CIA1_INTERRUPTS);
    g.peek(CIA2_INTERRUPTS);
    g.poke(PORT, RAM_AND_IO);
    clear_variables(g);
    g[RANDOM_STATE] += 1;
    set_up_controls(g);
    set_up_video(g);
    set_up_sound(g);
    g.enable_interrupts()?;
    let mut laps = Laps::new();
    loop {
        g.lap(&mut laps)?;
        if !title_screen(g)? {
            play_demo(g)?;
            if !is_fire_pressed(g) {
                continue;
            }
        }
        play_game(g)?;
    }
}

/// Zeroes the variables below the program. `$0846`
///
/// Called by [`start`].
pub fn clear_variables(g: &mut Game) {
    for i in 2..=0xFF {
        g[PORT_DIRECTION[i]] = 0;
    }
    for i in 0..=0xFF {
        g[LAST_TICK[i]] = 0;
        g[PAGE_3[i]] = 0;
        g[PAGE_4[i]] = 0;
        g[PAGE_5[i]] = 0;
        g[PAGE_6[i]] = 0;
    }
}

/// Plays from `FIRST_ROUND` until the players win or give up. `$0862`
///
/// Called by [`start`].
pub fn play_game(g: &mut Game) -> Flow {
    dismiss_players(g);
    admit_players(g);
    g[ROUND] = g[FIRST_ROUND];
    draw_panel(g)?;
    let mut laps = Laps::new();
    loop {
        g.lap(&mut laps)?;
        if play_round(g)? || (is_storm_due(g) && play_storm(g)?) {
            break;
        }
        g[ROUND] += 1;
        if g[ROUND] == ROUNDS {
            ending_screen(g)?;
            return Ok(());
        }
    }
    Ok(())
}

/// Lets the autopilot play part of a round or a storm, a different one each time. `$088B`
///
/// Called by [`start`].
pub fn play_demo(g: &mut Game) -> Flow {
    dismiss_players(g);
    admit_player(g, 0);
    admit_player(g, 1);
    let demo_round = g[DEMO_ROUND];
    g[ROUND] = demo_round;
    let mut demo_round = demo_round + DEMO_ROUND_STEP;
    if demo_round >= ROUNDS {
        demo_round -= ROUNDS;
    }
    g[DEMO_ROUND] = demo_round;
    draw_panel(g)?;
    print_texts(g, DEMO_TEXT_LOW, DEMO_TEXT_HIGH);
    g[DEMO_TIMER] = DEMO_TIME;
    engage_autopilot(g);
    if is_storm_due(g) {
        play_storm(g)?;
    } else {
        play_round(g)?;
    }
    release_autopilot(g);
    Ok(())
}

/// Puts in Y how many storms came before this round. `$08CB`
///
/// Here Y is returned. Called by [`begin_round`] and [`rain_meteors`].
pub fn storms_so_far(g: &mut Game) -> u8 {
    g[ROUND] >> 2
}

/// Sets the carry if a storm follows this round. `$08D1`
///
/// Here the carry is returned. Called by [`play_game`] and [`play_demo`].
pub fn is_storm_due(g: &mut Game) -> bool {
    g[ROUND] & 3 >= 3
}

/// Plays `ROUND`. Sets the carry if the game is over. `$08D8`
///
/// Here the carry is returned. Called by [`play_game`] and [`play_demo`].
pub fn play_round(g: &mut Game) -> Flow<bool> {
    begin_round(g)?;
    let mut laps = Laps::new();
    loop {
        g.lap(&mut laps)?;
        next_frame(g)?;
        round_frame(g);
        if count_second(g) {
            hurry_up(g)?;
        }
        if is_game_over(g)? {
            break;
        }
        if is_round_won(g) {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Sets the scene and announces it. `$08F5`
///
/// Called by [`play_round`].
pub fn begin_round(g: &mut Game) -> Flow {
    g[IN_STORM] = 0;
    g[TREAT_DUE] = 1;
    let index = storms_so_far(g);
    begin_scene(g, g[ROUND_SECONDS[index]], g[ROUND])?;
    spawn_enemies(g);
    let mut round = g[ROUND] & ROUNDS_A_STORM;
    if round != 0 {
        round = 1;
    }
    play_scene_tune(g, round + TUNE_WASH);
    show_actors(g);
    let index = g[ROUND] << 1;
    flash_banner(g, g[ROUND_TITLES[index]], g[(ROUND_TITLES + 1)[index]])
}

/// Washes the old scene away and shows scene X, with A seconds on the clock and only the
/// players in it. `$092A`
///
/// Here A is `seconds_left` and X is `value`. Called by [`begin_round`] and [`play_storm`].
pub fn begin_scene(g: &mut Game, seconds_left: u8, value: u8) -> Flow {
    g[SECONDS_LEFT] = seconds_left;
    g[SECOND_TIMER] = FRAMES_A_SECOND;
    g[CLEAR_TIMER] = 0;
    g[CHAIN] = 0;
    clear_enemies(g);
    clear_shots(g);
    clear_bubbles(g);
    clear_meteors(g);
    hide_sprites(g);
    flood_field(g)?;
    build_scene(g, value);
    forget_stamps(g);
    drain_field(g)?;
    place_players(g);
    Ok(())
}

/// One frame of a round. Enemies and bubbles take turns, which evens out the work. `$095B`
///
/// Called by [`play_round`].
pub fn round_frame(g: &mut Game) {
    if g[FRAME] & 1 != 0 {
        run_players(g);
        run_shots(g);
        run_bubbles(g);
    } else {
        show_stamps(g);
        run_players(g);
        actor_loop(g);
    }
    admit_players(g);
    update_panel(g);
    show_actors(g);
}

/// Runs the clock for a frame. Sets the carry as it reaches zero. `$097E`
///
/// Here the carry is returned. Called by [`play_round`] and [`play_storm`].
pub fn count_second(g: &mut Game) -> bool {
    if g[CLEAR_TIMER] != 0 {
        return false;
    }
    let seconds_left = g[SECONDS_LEFT];
    if seconds_left == 0 {
        return false;
    }
    g[SECOND_TIMER] -= 1;
    if g[SECOND_TIMER] != 0 {
        return false;
    }
    g[SECONDS_LEFT] = bcd_sub(seconds_left, 1, false);
    g[SECOND_TIMER] = FRAMES_A_SECOND;
    g[SECONDS_LEFT] == 0
}

/// Warns that the time is up, and turns the enemies angry. `$09A3`
///
/// Called by [`play_round`].
pub fn hurry_up(g: &mut Game) -> Flow {
    g[TUNE_WANTED] = TUNE_ALARM;
    flash_banner(g, HURRY_TEXT_LOW, HURRY_TEXT_HIGH)?;
    play_scene_tune(g, TUNE_SPIN);
    make_angry(g);
    Ok(())
}

/// Starts tune A, which also comes back after GAME OVER. `$09B7`
///
/// Here A is `scene_tune`. Called by [`begin_round`], [`hurry_up`] and [`play_storm`].
pub fn play_scene_tune(g: &mut Game, scene_tune: u8) {
    g[SCENE_TUNE] = scene_tune;
    g[TUNE_WANTED] = scene_tune;
}

/// Sets the carry once no enemy is left and the loot has had its time. `$09BE`
///
/// Here the carry is returned. Called by [`play_round`].
pub fn is_round_won(g: &mut Game) -> bool {
    let mut count: u8 = 0;
    for actor in (FIRST_ENEMY..=LAST_ACTOR).rev() {
        let state = g[actors::STATE[actor]];
        if state != State::Absent {
            if state < State::Tumbling.byte() {
                return false;
            }
            count += 1;
        }
    }
    if g[CLEAR_TIMER] == 0 {
        g[TUNE_WANTED] = TUNE_CLEAN;
    }
    g[CLEAR_TIMER] += 1;
    if count != 0 || g[CLEAR_TIMER] > 210 {
        return g[CLEAR_TIMER] >= LOOT_FRAMES;
    }
    g[CLEAR_TIMER] = 210;
    g[CLEAR_TIMER] >= LOOT_FRAMES
}

/// Sets the carry if nobody is left and nobody wants to go on, or if the demo should stop.
/// `$09F0`
///
/// Here the carry is returned. Called by [`play_round`] and [`play_storm`].
pub fn is_game_over(g: &mut Game) -> Flow<bool> {
    if g[IN_DEMO] != 0 {
        return Ok(is_demo_over(g));
    }
    Ok(g[actors::STATE] | g[actors::STATE + 1] == 0 && offer_another_go(g)?)
}

/// Sets the carry if the demo has run its time or fire was pressed. `$09FD`
///
/// Here the carry is returned. Reached from [`is_game_over`].
pub fn is_demo_over(g: &mut Game) -> bool {
    if g[FRAME] & 3 == 0 {
        g[DEMO_TIMER] -= 1;
        if g[DEMO_TIMER] == 0 {
            return true;
        }
    }
    is_fire_pressed(g)
}

/// Shows GAME OVER. Clears the carry if a player pressed fire to go on. `$0A0D`
///
/// Here the carry is returned. Reached from [`is_game_over`].
pub fn offer_another_go(g: &mut Game) -> Flow<bool> {
    g[TUNE_WANTED] = TUNE_DRAINED;
    show_banner(g, GAME_OVER_TEXT_LOW, GAME_OVER_TEXT_HIGH);
    pause(g, BANNER_FRAMES)?;
    if !wait_for_fire(g, OFFER_FRAMES)? {
        return Ok(true);
    }
    admit_players(g);
    hide_banner(g);
    g[TUNE_WANTED] = g[SCENE_TUNE];
    Ok(false)
}

/// Lets A frames pass. `$0A35`
///
/// Here A is `scene_timer`. Called by [`offer_another_go`] and [`flash_banner`].
pub fn pause(g: &mut Game, scene_timer: u8) -> Flow {
    g[SCENE_TIMER] = scene_timer;
    let mut laps = Laps::new();
    loop {
        g.lap(&mut laps)?;
        next_frame(g)?;
        update_panel(g);
        g[SCENE_TIMER] -= 1;
        if g[SCENE_TIMER] == 0 {
            break;
        }
    }
    Ok(())
}

/// Waits at most A frames. Sets the carry if fire was pressed. `$0A44`
///
/// Here A is `scene_timer` and the carry is returned. Called by [`offer_another_go`].
pub fn wait_for_fire(g: &mut Game, scene_timer: u8) -> Flow<bool> {
    g[SCENE_TIMER] = scene_timer;
    let mut laps = Laps::new();
    loop {
        g.lap(&mut laps)?;
        next_frame(g)?;
        if is_fire_pressed(g) {
            return Ok(true);
        }
        g[SCENE_TIMER] -= 1;
        if g[SCENE_TIMER] == 0 {
            break;
        }
    }
    Ok(false)
}

/// Waits for the beam to leave the picture, then reads the sticks. `$0A55`
///
/// Called by [`play_round`], [`pause`], [`wait_for_fire`], [`title_screen`], [`ending_screen`], [`play_storm`], [`flood_field`], [`drain_field`]
/// and [`clear_screen`].
pub fn next_frame(g: &mut Game) -> Flow {
    let ticks = g[TICKS];
    if ticks != g[LAST_TICK] {
        g[LATE_FRAMES] += 1;
    }
    g.wait_until(|g| ticks != g[TICKS])?;
    g[LAST_TICK] = g[TICKS];
    g[FRAME] += 1;
    read_controls(g);
    Ok(())
}

/// Puts in A the next byte of a 16-bit xorshift sequence (shifts 7, 9, 8). `$0A6D`
///
/// Here A is returned. Called by [`title_screen`], [`dropper`], [`reload_chase_timer`], [`ready_shot`], [`hopper`], [`rain_meteors`], [`spawn_meteor`], [`sky_glyph`]
/// and [`flood_field`].
pub fn random(g: &mut Game) -> u8 {
    let random_state = g[RANDOM_STATE];
    let value = ((random_state >> 1) | (g[RANDOM_STATE + 1] << 7)) ^ g[RANDOM_STATE + 1];
    let low_byte = ((value >> 1) | (random_state << 7)) ^ g[RANDOM_STATE];
    let high_byte = low_byte ^ value;
    g.set_word(RANDOM_STATE, word(low_byte, high_byte));
    high_byte
}
