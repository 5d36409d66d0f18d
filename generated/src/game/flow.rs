//! Start-up, and the order of things: title, demo, rounds, storms, the end.

use super::prelude::*;

/// Takes over the machine. Never returns. `$080D-$0845`
pub fn start(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x080D)?;
    cpu.block(0x080D, 26)?;
    cpu.sei();
    cpu.cld();
    cpu.ldx(0xFF).txs();
    cpu.lda(NO_CIA_INTERRUPTS).sta(CIA1_INTERRUPTS)?;
    cpu.sta(CIA2_INTERRUPTS)?;
    cpu.lda(CIA1_INTERRUPTS);
    cpu.lda(CIA2_INTERRUPTS);
    cpu.block(0x0820, 11)?;
    cpu.lda(RAM_AND_IO).sta(PORT);
    cpu.jsr(clear_variables)?;
    cpu.block(0x0827, 11)?;
    cpu.inc(RANDOM_STATE);
    cpu.jsr(set_up_controls)?;
    cpu.block(0x082C, 6)?.jsr(set_up_video)?;
    cpu.block(0x082F, 6)?.jsr(set_up_sound)?;
    cpu.block(0x0832, 2)?;
    cpu.cli()?;
    loop {
        cpu.block(0x0833, 6)?.jsr(title_screen)?;
        cpu.block(0x0836, (2, 3))?;
        if cpu.has_no_carry() {
            cpu.block(0x0838, 6)?.jsr(play_demo)?;
            cpu.block(0x083B, 6)?.jsr(is_fire_pressed)?;
            cpu.block(0x083E, (3, 2))?;
            if cpu.has_no_carry() {
                continue;
            }
        }
        cpu.block(0x0840, 6)?.jsr(play_game)?;
        cpu.block(0x0843, JMP)?;
    }
}

/// Zeroes the variables below the program. `$0846-$0861`
///
/// Called by [`start`].
pub fn clear_variables(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0846)?;
    cpu.block(0x0846, 4)?;
    cpu.lda(0);
    cpu.ldx(2);
    loop {
        cpu.block(0x084A, (8, 9))?;
        cpu.sta(PORT_DIRECTION.x());
        if cpu.inx().is_zero() {
            break;
        }
    }
    loop {
        cpu.block(0x084F, (29, 30))?;
        cpu.sta(LAST_TICK.x());
        cpu.sta(PAGE_3.x());
        cpu.sta(PAGE_4.x());
        cpu.sta(PAGE_5.x());
        cpu.sta(PAGE_6.x());
        if cpu.inx().is_zero() {
            break;
        }
    }
    cpu.block(0x0861, 6)?.rts()
}

/// Plays from `FIRST_ROUND` until the players win or give up. `$0862-$088A`
///
/// Called by [`start`].
pub fn play_game(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0862)?;
    cpu.block(0x0862, 6)?.jsr(dismiss_players)?;
    cpu.block(0x0865, 6)?.jsr(admit_players)?;
    cpu.block(0x0868, 13)?;
    cpu.lda(FIRST_ROUND).sta(ROUND);
    cpu.jsr(draw_panel)?;
    loop {
        cpu.block(0x0870, 6)?.jsr(play_round)?;
        cpu.block(0x0873, (3, 2))?;
        if cpu.has_carry() {
            return cpu.block(0x088A, 6)?.rts();
        }
        cpu.block(0x0875, 6)?.jsr(is_storm_due)?;
        cpu.block(0x0878, (2, 3))?;
        if cpu.has_carry() {
            cpu.block(0x087A, 6)?.jsr(play_storm)?;
            cpu.block(0x087D, (3, 2))?;
            if cpu.has_carry() {
                break;
            }
        }
        cpu.block(0x087F, (12 + JMP, 13))?;
        cpu.inc(ROUND);
        if cpu.lda(ROUND).cmp(ROUNDS).is_eq() {
            return cpu.goto(ending_screen);
        }
    }
    cpu.block(0x088A, 6)?.rts()
}

/// Lets the autopilot play part of a round or a storm, a different one each time. `$088B-$08CA`
///
/// Called by [`start`].
pub fn play_demo(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x088B)?;
    cpu.block(0x088B, 6)?.jsr(dismiss_players)?;
    cpu.block(0x088E, 8)?;
    cpu.ldx(0);
    cpu.jsr(admit_player)?;
    cpu.block(0x0893, 8)?;
    cpu.inx();
    cpu.jsr(admit_player)?;
    cpu.block(0x0897, (15, 16))?;
    cpu.lda(DEMO_ROUND).sta(ROUND);
    if cpu.clc().adc(DEMO_ROUND_STEP).cmp(ROUNDS).is_ge() {
        cpu.block(0x08A3, 2)?;
        cpu.sbc(ROUNDS);
    }
    cpu.block(0x08A5, 10)?;
    cpu.sta(DEMO_ROUND);
    cpu.jsr(draw_panel)?;
    cpu.block(0x08AB, 10)?;
    cpu.lda(DEMO_TEXT_LOW);
    cpu.ldy(DEMO_TEXT_HIGH);
    cpu.jsr(print_texts)?;
    cpu.block(0x08B2, 12)?;
    cpu.lda(DEMO_TIME).sta(DEMO_TIMER);
    cpu.jsr(engage_autopilot)?;
    cpu.block(0x08BA, 6)?.jsr(is_storm_due)?;
    cpu.block(0x08BD, (2, 3))?;
    if cpu.has_no_carry() {
        cpu.block(0x08BF, 6)?.jsr(play_round)?;
        return cpu.block(0x08C2, 3)?.jmp(release_autopilot);
    }
    cpu.block(0x08C5, 6)?.jsr(play_storm)?;
    cpu.block(0x08C8, 3)?.jmp(release_autopilot)
}

/// Puts in Y how many storms came before this round. `$08CB-$08D0`
///
/// Returns Y. Called by [`begin_round`] and [`rain_meteors`].
pub fn storms_so_far(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x08CB)?;
    cpu.block(0x08CB, 15)?;
    cpu.lda(ROUND).lsr(A).lsr(A).tay();
    cpu.rts()
}

/// Sets the carry if a storm follows this round. `$08D1-$08D7`
///
/// Returns C. Called by [`play_game`] and [`play_demo`].
pub fn is_storm_due(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x08D1)?;
    cpu.block(0x08D1, 13)?;
    cpu.lda(ROUND).and(3).cmp(3);
    cpu.rts()
}

/// Plays `ROUND`. Sets the carry if the game is over. `$08D8-$08F4`
///
/// Returns C. Called by [`play_game`] and [`play_demo`].
pub fn play_round(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x08D8)?;
    cpu.block(0x08D8, 6)?.jsr(begin_round)?;
    loop {
        cpu.block(0x08DB, 6)?.jsr(next_frame)?;
        cpu.block(0x08DE, 6)?.jsr(round_frame)?;
        cpu.block(0x08E1, 6)?.jsr(count_second)?;
        cpu.block(0x08E4, (2, 3))?;
        if cpu.has_carry() {
            cpu.block(0x08E6, 6)?.jsr(hurry_up)?;
        }
        cpu.block(0x08E9, 6)?.jsr(is_game_over)?;
        cpu.block(0x08EC, (3, 2))?;
        if cpu.has_carry() {
            break;
        }
        cpu.block(0x08EE, 6)?.jsr(is_round_won)?;
        cpu.block(0x08F1, (2, 3))?;
        if cpu.has_carry() {
            cpu.block(0x08F3, 8)?;
            cpu.clc();
            return cpu.rts();
        }
    }
    cpu.block(0x08F4, 6)?.rts()
}

/// Sets the scene and announces it. `$08F5-$0929`
///
/// Called by [`play_round`].
pub fn begin_round(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x08F5)?;
    cpu.block(0x08F5, 17)?;
    cpu.lda(0).sta(IN_STORM);
    cpu.lda(1).sta(TREAT_DUE);
    cpu.jsr(storms_so_far)?;
    cpu.block(0x0901, 14)?;
    cpu.lda(ROUND_SECONDS.y());
    cpu.ldx(ROUND);
    cpu.jsr(begin_scene)?;
    cpu.block(0x0909, 6)?.jsr(spawn_enemies)?;
    cpu.block(0x090C, (7, 8))?;
    if cpu.lda(ROUND).and(ROUNDS_A_STORM).is_nonzero() {
        cpu.block(0x0912, 2)?;
        cpu.lda(1);
    }
    cpu.block(0x0914, 10)?;
    cpu.clc().adc(TUNE_WASH);
    cpu.jsr(play_scene_tune)?;
    cpu.block(0x091A, 6)?.jsr(show_actors)?;
    cpu.block(0x091D, 20)?;
    cpu.lda(ROUND).asl(A).tax().lda(ROUND_TITLES.x());
    cpu.ldy((ROUND_TITLES + 1).x());
    cpu.jmp(flash_banner)
}

/// Washes the old scene away and shows scene X, with A seconds on the clock and only the
/// players in it. `$092A-$095A`
///
/// Takes A and X. Called by [`begin_round`] and [`play_storm`].
pub fn begin_scene(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x092A)?;
    cpu.block(0x092A, 31)?;
    cpu.sta(SECONDS_LEFT);
    cpu.txa().pha();
    cpu.lda(FRAMES_A_SECOND).sta(SECOND_TIMER);
    cpu.lda(0).sta(CLEAR_TIMER);
    cpu.sta(CHAIN);
    cpu.jsr(clear_enemies)?;
    cpu.block(0x093F, 6)?.jsr(clear_shots)?;
    cpu.block(0x0942, 6)?.jsr(clear_bubbles)?;
    cpu.block(0x0945, 6)?.jsr(clear_meteors)?;
    cpu.block(0x0948, 6)?.jsr(hide_sprites)?;
    cpu.block(0x094B, 6)?.jsr(flood_field)?;
    cpu.block(0x094E, 10)?;
    cpu.pla();
    cpu.jsr(build_scene)?;
    cpu.block(0x0952, 6)?.jsr(forget_stamps)?;
    cpu.block(0x0955, 6)?.jsr(drain_field)?;
    cpu.block(0x0958, 3)?.jmp(place_players)
}

/// One frame of a round. Enemies and bubbles take turns, which evens out the work.
/// `$095B-$097D`
///
/// Called by [`play_round`].
pub fn round_frame(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x095B)?;
    cpu.block(0x095B, (7, 8))?;
    if cpu.lda(FRAME).lsr(A).has_no_carry() {
        cpu.block(0x0960, 6)?.jsr(show_stamps)?;
        cpu.block(0x0963, 6)?.jsr(run_players)?;
        cpu.block(0x0966, 6)?.jsr(actor_loop)?;
        cpu.block(0x0969, JMP)?;
    } else {
        cpu.block(0x096C, 6)?.jsr(run_players)?;
        cpu.block(0x096F, 6)?.jsr(run_shots)?;
        cpu.block(0x0972, 6)?.jsr(run_bubbles)?;
    }
    cpu.block(0x0975, 6)?.jsr(admit_players)?;
    cpu.block(0x0978, 6)?.jsr(update_panel)?;
    cpu.block(0x097B, 3)?.jmp(show_actors)
}

/// Runs the clock for a frame. Sets the carry as it reaches zero. `$097E-$09A2`
///
/// Returns C. Called by [`play_round`] and [`play_storm`].
pub fn count_second(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x097E)?;
    cpu.block(0x097E, (6, 7))?;
    if cpu.lda(CLEAR_TIMER).is_zero()
        && cpu.block(0x0983, (6, 7))?.lda(SECONDS_LEFT).is_nonzero()
        && cpu.block(0x0988, (8, 9))?.dec(SECOND_TIMER)?.is_zero()
    {
        cpu.block(0x098D, (24, 25))?;
        cpu.sed();
        cpu.sec().sbc(1);
        cpu.cld();
        cpu.sta(SECONDS_LEFT);
        cpu.lda(FRAMES_A_SECOND).sta(SECOND_TIMER);
        if cpu.lda(SECONDS_LEFT).is_zero() {
            cpu.block(0x099F, 8)?;
            cpu.sec();
            return cpu.rts();
        }
    }
    cpu.block(0x09A1, 8)?;
    cpu.clc();
    cpu.rts()
}

/// Warns that the time is up, and turns the enemies angry. `$09A3-$09B6`
///
/// Called by [`play_round`].
pub fn hurry_up(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x09A3)?;
    cpu.block(0x09A3, 16)?;
    cpu.lda(TUNE_ALARM).sta(TUNE_WANTED);
    cpu.lda(HURRY_TEXT_LOW);
    cpu.ldy(HURRY_TEXT_HIGH);
    cpu.jsr(flash_banner)?;
    cpu.block(0x09AF, 8)?;
    cpu.lda(TUNE_SPIN);
    cpu.jsr(play_scene_tune)?;
    cpu.block(0x09B4, 3)?.jmp(make_angry)
}

/// Starts tune A, which also comes back after GAME OVER. `$09B7-$09BD`
///
/// Takes A. Called by [`begin_round`], [`hurry_up`] and [`play_storm`].
pub fn play_scene_tune(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x09B7)?;
    cpu.block(0x09B7, 14)?;
    cpu.sta(SCENE_TUNE);
    cpu.sta(TUNE_WANTED);
    cpu.rts()
}

/// Sets the carry once no enemy is left and the loot has had its time. `$09BE-$09EF`
///
/// Returns C. Called by [`play_round`].
pub fn is_round_won(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x09BE)?;
    cpu.block(0x09BE, 4)?;
    cpu.ldy(0);
    cpu.ldx(LAST_ACTOR);
    loop {
        cpu.block(0x09C2, (6, 7))?;
        if cpu.lda(actors::STATE.x()).is_nonzero() {
            cpu.block(0x09C6, (5, 4))?;
            if cpu.cmp(State::Tumbling.byte()).is_lt() {
                return cpu.block(0x09EF, 6)?.rts();
            }
            cpu.block(0x09CA, 2)?;
            cpu.iny();
        }
        cpu.block(0x09CB, (6, 7))?;
        if cpu.dex().cpx(FIRST_ENEMY).is_lt() {
            break;
        }
    }
    cpu.block(0x09D0, (6, 7))?;
    if cpu.lda(CLEAR_TIMER).is_zero() {
        cpu.block(0x09D5, 6)?;
        cpu.lda(TUNE_CLEAN).sta(TUNE_WANTED);
    }
    cpu.block(0x09DA, (10, 11))?;
    cpu.inc(CLEAR_TIMER);
    if cpu.tya().is_zero()
        && cpu.block(0x09E0, (8, 9))?.lda(0xD2).cmp(CLEAR_TIMER).is_ge()
    {
        cpu.block(0x09E7, 4)?;
        cpu.sta(CLEAR_TIMER);
    }
    cpu.block(0x09EA, 12)?;
    cpu.lda(CLEAR_TIMER).cmp(LOOT_FRAMES);
    cpu.rts()
}

/// Sets the carry if nobody is left and nobody wants to go on, or if the demo should stop.
/// `$09F0-$09FC`
///
/// Returns C. Called by [`play_round`] and [`play_storm`].
pub fn is_game_over(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x09F0)?;
    cpu.block(0x09F0, (7, 6))?;
    if cpu.lda(IN_DEMO).is_nonzero() {
        return cpu.goto(is_demo_over);
    }
    cpu.block(0x09F5, (8, 10))?;
    if cpu.lda(actors::STATE).ora(actors::STATE + 1).is_nonzero() {
        cpu.block(0x09FB, 8)?;
        cpu.clc();
        return cpu.rts();
    }
    cpu.goto(offer_another_go)
}

/// Sets the carry if the demo has run its time or fire was pressed. `$09FD-$0A0C`
///
/// Returns C. Reached from [`is_game_over`].
pub fn is_demo_over(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x09FD)?;
    cpu.block(0x09FD, (7, 8 + JMP))?;
    if cpu.lda(FRAME).and(3).is_zero()
        && cpu.block(0x0A03, (8, 9 + JMP))?.dec(DEMO_TIMER)?.is_zero()
    {
        cpu.block(0x0A08, 8)?;
        cpu.sec();
        return cpu.rts();
    }
    cpu.goto(is_fire_pressed)
}

/// Shows GAME OVER. Clears the carry if a player pressed fire to go on. `$0A0D-$0A34`
///
/// Returns C. Reached from [`is_game_over`].
pub fn offer_another_go(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0A0D)?;
    cpu.block(0x0A0D, 16)?;
    cpu.lda(TUNE_DRAINED).sta(TUNE_WANTED);
    cpu.lda(GAME_OVER_TEXT_LOW);
    cpu.ldy(GAME_OVER_TEXT_HIGH);
    cpu.jsr(show_banner)?;
    cpu.block(0x0A19, 8)?;
    cpu.lda(BANNER_FRAMES);
    cpu.jsr(pause)?;
    cpu.block(0x0A1E, 8)?;
    cpu.lda(OFFER_FRAMES);
    cpu.jsr(wait_for_fire)?;
    cpu.block(0x0A23, (3, 2))?;
    if cpu.has_no_carry() {
        cpu.block(0x0A33, 8)?;
        cpu.sec();
        return cpu.rts();
    }
    cpu.block(0x0A25, 6)?.jsr(admit_players)?;
    cpu.block(0x0A28, 6)?.jsr(hide_banner)?;
    cpu.block(0x0A2B, 16)?;
    cpu.lda(SCENE_TUNE).sta(TUNE_WANTED);
    cpu.clc();
    cpu.rts()
}

/// Lets A frames pass. `$0A35-$0A43`
///
/// Takes A. Called by [`offer_another_go`] and [`flash_banner`].
pub fn pause(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0A35)?;
    cpu.block(0x0A35, 4)?;
    cpu.sta(SCENE_TIMER);
    loop {
        cpu.block(0x0A38, 6)?.jsr(next_frame)?;
        cpu.block(0x0A3B, 6)?.jsr(update_panel)?;
        cpu.block(0x0A3E, (8, 9))?;
        if cpu.dec(SCENE_TIMER)?.is_zero() {
            break;
        }
    }
    cpu.block(0x0A43, 6)?.rts()
}

/// Waits at most A frames. Sets the carry if fire was pressed. `$0A44-$0A54`
///
/// Takes A. Returns C. Called by [`offer_another_go`].
pub fn wait_for_fire(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0A44)?;
    cpu.block(0x0A44, 4)?;
    cpu.sta(SCENE_TIMER);
    loop {
        cpu.block(0x0A47, 6)?.jsr(next_frame)?;
        cpu.block(0x0A4A, 6)?.jsr(is_fire_pressed)?;
        cpu.block(0x0A4D, (3, 2))?;
        if cpu.has_carry() || cpu.block(0x0A4F, (8, 9))?.dec(SCENE_TIMER)?.is_zero() {
            break;
        }
    }
    cpu.block(0x0A54, 6)?.rts()
}

/// Waits for the beam to leave the picture, then reads the sticks. `$0A55-$0A6C`
///
/// Called by [`play_round`], [`pause`], [`wait_for_fire`], [`title_screen`], [`ending_screen`], [`play_storm`], [`flood_field`], [`drain_field`]
/// and [`clear_screen`].
pub fn next_frame(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0A55)?;
    cpu.block(0x0A55, (9, 10))?;
    if cpu.lda(TICKS).cmp(LAST_TICK).is_ne() {
        cpu.block(0x0A5C, 6)?;
        cpu.inc(LATE_FRAMES);
    }
    while cpu.block(0x0A5F, (6, 5))?.cmp(TICKS).is_eq() {
        cpu.wait(6);
    }
    cpu.block(0x0A63, 15)?;
    cpu.lda(TICKS).sta(LAST_TICK);
    cpu.inc(FRAME);
    cpu.jmp(read_controls)
}

/// Puts in A the next byte of a 16-bit xorshift sequence (shifts 7, 9, 8). `$0A6D-$0A80`
///
/// Returns A. Called by [`title_screen`], [`dropper`], [`reload_chase_timer`], [`ready_shot`], [`hopper`], [`rain_meteors`], [`spawn_meteor`], [`sky_glyph`]
/// and [`flood_field`].
pub fn random(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0A6D)?;
    cpu.block(0x0A6D, 36)?;
    cpu.lda(RANDOM_STATE + 1).lsr(A);
    cpu.lda(RANDOM_STATE).ror(A).eor(RANDOM_STATE + 1);
    cpu.sta(RANDOM_STATE + 1);
    cpu.ror(A).eor(RANDOM_STATE).sta(RANDOM_STATE);
    cpu.eor(RANDOM_STATE + 1).sta(RANDOM_STATE + 1);
    cpu.rts()
}
