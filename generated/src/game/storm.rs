//! The meteor storm. A type is a row of a table, and a live meteor a record with a copy of its
//! row.

use super::prelude::*;

/// Plays the storm that follows `ROUND`. Sets the carry if the game is over. `$195B`
///
/// Here the carry is returned. Called by [`play_game`] and [`play_demo`].
pub fn play_storm(g: &mut Game) -> Flow<bool> {
    g[IN_STORM] = 1;
    g[METEOR_TIMER] = 1;
    begin_scene(g, STORM_SECONDS, STORM_SCENE)?;
    show_storm(g);
    play_scene_tune(g, TUNE_STORM);
    flash_banner(g, STORM_TEXT_LOW, STORM_TEXT_HIGH)?;
    let mut laps = Laps::new();
    loop {
        g.lap(&mut laps)?;
        next_frame(g)?;
        storm_frame(g);
        count_second(g);
        if is_game_over(g)? {
            break;
        }
        if is_sky_clear(g) {
            reward_survivors(g)?;
            return Ok(false);
        }
    }
    Ok(true)
}

/// One frame of a storm. Meteors and bubbles take turns. `$1990`
///
/// Called by [`play_storm`].
pub fn storm_frame(g: &mut Game) {
    if g[FRAME] & 1 != 0 {
        run_players(g);
        run_upward_bubbles(g);
    } else {
        show_stamps(g);
        run_players(g);
        rain_meteors(g);
        meteor_loop(g);
    }
    admit_players(g);
    update_panel(g);
    show_storm(g);
}

/// Sets the carry if the time is up and the last meteor has gone. `$19B3`
///
/// Here the carry is returned. Called by [`play_storm`].
pub fn is_sky_clear(g: &mut Game) -> bool {
    let mut seconds_left = g[SECONDS_LEFT];
    for i in (0..=LAST_METEOR).rev() {
        seconds_left |= g[meteor_records::KIND[g[RECORD_OFFSETS[i]]]];
    }
    seconds_left == 0
}

/// Gives the bonus to each duck that is left. `$19C6`
///
/// Called by [`play_storm`].
pub fn reward_survivors(g: &mut Game) -> Flow {
    for player in (0..=LAST_PLAYER).rev() {
        if g[players::LIVES[player]] != 0 {
            add_score(g, STORM_BONUS, player);
        }
    }
    g[TUNE_WANTED] = TUNE_CLEAN;
    flash_banner(g, SURVIVED_TEXT_LOW, SURVIVED_TEXT_HIGH)
}

/// Frees all ten records. `$19E1`
///
/// Called by [`begin_scene`].
pub fn clear_meteors(g: &mut Game) {
    for meteor_record in (0..100).rev() {
        g[meteor_records::KIND[meteor_record]] = MeteorType::Free.byte();
    }
}

/// Now and then starts a meteor of a random type. `$19EC`
///
/// Called by [`storm_frame`].
pub fn rain_meteors(g: &mut Game) {
    if g[SECONDS_LEFT] == 0 {
        return;
    }
    g[METEOR_TIMER] -= 1;
    if g[METEOR_TIMER] != 0 {
        return;
    }
    let index = storms_so_far(g);
    g[METEOR_TIMER] = g[METEOR_INTERVALS[index]];
    let mut roll: u8;
    loop {
        roll = random(g);
        if (LEFT_X..RIGHT_X).contains(&roll) {
            break;
        }
    }
    let mut this_roll: u8;
    loop {
        this_roll = random(g);
        if g[meteor_types::WIDTH[g[ROW_OFFSETS[this_roll & 7]]]] != 0 {
            break;
        }
    }
    spawn_meteor(g, (this_roll & 7) + 1, roll, 0);
}

/// Starts a meteor of type A at `PROBE_X` and `PROBE_Y`, if a slot is free. `$1A24`
///
/// Here A is `kind`. Reached from [`rain_meteors`] and [`explode_meteor`].
pub fn spawn_meteor(g: &mut Game, kind: u8, probe_x: u8, probe_y: u8) {
    for meteor in 0..METEORS {
        let mut record_offset = g[RECORD_OFFSETS[meteor]];
        if g[meteor_records::KIND[record_offset]] == MeteorType::Free {
            g[meteors::X[meteor]] = probe_x;
            g[meteors::Y[meteor]] = probe_y;
            g[meteor_records::KIND[record_offset]] = kind;
            let mut row_offsets_minus_1 = g[ROW_OFFSETS_MINUS_1[kind]];
            for _ in 1..=ROW_SIZE {
                g[meteor_records::FIRST_SHAPE[record_offset]] = g[meteor_types::FIRST_SHAPE[row_offsets_minus_1]];
                row_offsets_minus_1 += 1;
                record_offset += 1;
            }
            let record_offset = g[RECORD_OFFSETS[meteor]];
            g[meteors::SHAPE[meteor]] = g[meteor_records::FIRST_SHAPE[record_offset]];
            if random(g) & 0x80 == 0 {
                return;
            }
            reverse_meteor(g, record_offset);
            return;
        }
    }
}

/// Negates dx in record Y. `$1A6E`
///
/// Here Y is `meteor_record`. Reached from [`spawn_meteor`], [`steer_smart_bomb`] and [`move_meteor`].
pub fn reverse_meteor(g: &mut Game, meteor_record: u8) {
    g[meteor_records::DX[meteor_record]] = 0 - g[meteor_records::DX[meteor_record]];
}

/// Steps through the records by ten. `$1A78`
///
/// Called by [`storm_frame`].
pub fn meteor_loop(g: &mut Game) {
    let mut meteor: u8 = 0;
    let mut meteor_record: u8 = 0;
    loop {
        g[METEOR] = meteor;
        g[METEOR_RECORD] = meteor_record;
        if g[meteor_records::KIND[meteor_record]] != MeteorType::Free {
            run_meteor(g, meteor, meteor_record);
        }
        meteor_record = g[METEOR_RECORD] + RECORD_SIZE;
        if meteor_record == RECORDS_SIZE {
            break;
        }
        meteor = g[METEOR] + 1;
    }
}

/// One call of the meteor in slot X, whose record is at offset Y. `$1A96`
///
/// Here X is `meteor` and Y is `meteor_record`. Called by [`meteor_loop`].
pub fn run_meteor(g: &mut Game, mut meteor: u8, meteor_record: u8) {
    animate_meteor(g, meteor, meteor_record);
    if g[meteor_records::WIDTH[meteor_record]] != 0 {
        if g[meteor_records::KIND[meteor_record]] == MeteorType::SmartBomb {
            meteor = steer_smart_bomb(g, meteor, meteor_record);
        }
        move_meteor(g, meteor, meteor_record);
        if g[meteors::Y[meteor]] + g[meteor_records::HEIGHT[meteor_record]] >= FLOOR_Y {
            explode_meteor(g, EFFECT_THUD);
        } else {
            meteor_hit_test(g);
        }
    }
}

/// Shows meteor X's next pattern on every second call. An explosion ends after its last.
/// `$1ABF`
///
/// Here X is `meteor`. Called by [`run_meteor`].
pub fn animate_meteor(g: &mut Game, meteor: u8, meteor_record: u8) {
    if g[meteor_records::PATTERNS[meteor_record]] >= 2 && g[FRAME] & 2 == 0 {
        let shape = g[meteors::SHAPE[meteor]];
        g[meteors::SHAPE[meteor]] += 1;
        if shape == g[meteor_records::LAST_SHAPE[meteor_record]] {
            g[meteors::SHAPE[meteor]] = g[meteor_records::FIRST_SHAPE[meteor_record]];
            if g[meteor_records::KIND[meteor_record]] == MeteorType::Explosion {
                g[meteor_records::KIND[meteor_record]] = MeteorType::Free.byte();
            }
        }
    }
}

/// Turns meteor X back toward a player that it has passed. `$1AEA`
///
/// Here X is `value`. Called by [`run_meteor`].
pub fn steer_smart_bomb(g: &mut Game, value: u8, meteor_record: u8) -> u8 {
    let mut actor = value & 1;
    if g[actors::STATE[actor]] == State::Absent {
        actor ^= 1;
    }
    let x = g[actors::X[actor]];
    let meteor = g[METEOR];
    let meteor_x = g[meteors::X[meteor]];
    let difference = x - meteor_x;
    if x >= meteor_x {
        if difference < SMART_BOMB_SLACK
            || g[meteor_records::DX[meteor_record]] & 0x80 == 0
        {
            return meteor;
        }
    } else if difference >= 236 || g[meteor_records::DX[meteor_record]] & 0x80 != 0 {
        return meteor;
    }
    reverse_meteor(g, meteor_record);
    meteor
}

/// Moves meteor X by record Y's dx and dy, rebounding from the sides. `$1B19`
///
/// Here X is `meteor` and Y is `meteor_record`. Called by [`run_meteor`].
pub fn move_meteor(g: &mut Game, meteor: u8, meteor_record: u8) {
    g[meteors::Y[meteor]] += g[meteor_records::DY[meteor_record]];
    let x = g[meteors::X[meteor]] + g[meteor_records::DX[meteor_record]];
    if (LEFT_X..RIGHT_X).contains(&x) {
        g[meteors::X[meteor]] = x;
    } else {
        reverse_meteor(g, meteor_record);
    }
}

/// Tests the meteor being run against each player's bubble, and each player. `$1B39`
///
/// Reached from [`run_meteor`].
pub fn meteor_hit_test(g: &mut Game) {
    for bubble in (0..=LAST_PLAYER).rev() {
        if g[bubbles::STATE[bubble]] != BubbleState::NoBubble {
            probe_from_bubble(g, BUBBLE_MARGIN, bubble);
            let (meteor_record, is_at_least) = meteor_touches(g);
            if is_at_least {
                add_score(g, g[meteor_records::SCORE[meteor_record]], bubble);
                g[bubbles::STATE[bubble]] = BubbleState::NoBubble.byte();
                explode_meteor(g, EFFECT_BLAST);
                return;
            }
        }
        if g[actors::STATE[bubble]] == State::Active {
            probe_from_actor(g, PLAYER_MARGIN, bubble);
            if meteor_touches(g).1 {
                hurt_player(g, bubble);
                explode_meteor(g, EFFECT_BLAST);
                return;
            }
        }
    }
}

/// The storm's one collision routine. Sets the carry if the meteor being run overlaps the
/// player or bubble at `PROBE_X` and `PROBE_Y`, of which `REACH` is half the size. Leaves the
/// meteor's slot in X and its record in Y. `$1B7D`
///
/// Here Y is returned and the carry is returned. Called by [`meteor_hit_test`].
pub fn meteor_touches(g: &mut Game) -> (u8, bool) {
    let meteor = g[METEOR];
    let meteor_record = g[METEOR_RECORD];
    let y = g[meteors::Y[meteor]];
    let sum = g[PROBE_Y] - BUBBLE_RADIUS + g[REACH];
    if sum < y {
        return (meteor_record, false);
    }
    let reach = g[REACH];
    if (reach << 1) + g[meteor_records::HEIGHT[meteor_record]]
        + u8::from(reach & 0x80 != 0) >= sum - y
    {
        return (
            meteor_record,
            (g[meteor_records::WIDTH[meteor_record]] >> 1) + g[REACH]
                >= u8::abs_diff(g[PROBE_X], g[meteors::X[meteor]]),
        );
    }
    (meteor_record, false)
}

/// Frees the slot being run and starts an explosion there, with sound A. `$1BB2`
///
/// Here A is `effect_wanted`. Reached from [`run_meteor`] and [`meteor_hit_test`].
pub fn explode_meteor(g: &mut Game, effect_wanted: u8) {
    play_effect(g, effect_wanted);
    let meteor = g[METEOR];
    let meteor_record = g[METEOR_RECORD];
    g[meteor_records::KIND[meteor_record]] = MeteorType::Free.byte();
    let height = g[meteor_records::HEIGHT[meteor_record]];
    let y = g[meteors::Y[meteor]];
    spawn_meteor(
        g,
        MeteorType::Explosion.byte(),
        g[meteors::X[meteor]],
        (height >> 1) + y + u8::from(height & 1 != 0) + EXPLOSION_DROP
            + u8::from(carries(height >> 1, y, height & 1 != 0)),
    );
}

/// Blows player X's one bubble, in the slot of the same number. `$1BD3`
///
/// Here X is `bubble`. Reached from [`blow_if_asked`].
pub fn blow_upward(g: &mut Game, bubble: u8) {
    if g[bubbles::STATE[bubble]] == BubbleState::NoBubble {
        launch_bubble(g, bubble, bubble);
    }
}

/// Moves and draws the players' bubbles. `$1BDE`
///
/// Called by [`storm_frame`].
pub fn run_upward_bubbles(g: &mut Game) {
    for bubble in (0..=LAST_PLAYER).rev() {
        if g[bubbles::STATE[bubble]] != BubbleState::NoBubble {
            g[bubbles::STATE[bubble]] = BubbleState::Drifting.byte();
            let mut reach = g[bubbles::Y[bubble]] - UPWARD_SPEED;
            g[bubbles::Y[bubble]] = reach;
            if reach < TOP_Y {
                g[bubbles::STATE[bubble]] = BubbleState::NoBubble.byte();
                reach = BubbleState::NoBubble.byte();
            }
            draw_bubble(g, reach, bubble);
        }
    }
}

/// Gives the players and the meteors their sprites. `$1C07`
///
/// Called by [`play_storm`] and [`storm_frame`].
pub fn show_storm(g: &mut Game) {
    show_players(g);
    for i in PLAYERS..SPRITES {
        let record_offsets_minus_2 = g[RECORD_OFFSETS_MINUS_2[i]];
        let mut kind = g[meteor_records::KIND[record_offsets_minus_2]];
        if kind != 0 {
            g[SPRITE_COLOUR[i]] = g[meteor_records::COLOUR[record_offsets_minus_2]];
            glide_sprite(
                g,
                g[METEOR_Y_MINUS_2[i]]
                    + g[meteor_records::HEIGHT[record_offsets_minus_2]],
                i,
                g[METEOR_X_MINUS_2[i]],
            );
            kind = g[METEOR_SHAPE_MINUS_2[i]];
        }
        g[SPRITE_SHAPE[i]] = kind;
    }
    list_sprites(g);
}
