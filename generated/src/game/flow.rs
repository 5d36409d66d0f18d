//! Start-up, and the order of things: title, demo, rounds, storms, the end.

use super::prelude::*;

/// Takes over the machine. Never returns. `$080D-$0845`
pub fn start(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x080D)?;
    cpu.block(0x080D, 26)?;
    cpu.sei();
    cpu.cld();
    cpu.ldx(0xFF).txs();
    cpu.lda(127).sta(CIA1_INTERRUPTS)?;
    cpu.sta(CIA2_INTERRUPTS)?;
    cpu.lda(CIA1_INTERRUPTS);
    cpu.lda(CIA2_INTERRUPTS);
    cpu.block(0x0820, 11)?;
    cpu.lda(53).sta(PORT);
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
        cpu.sta((SPRITE_X + 5).x());
        cpu.sta((LIST_COLOUR + 13).x());
        cpu.sta((TINT_HIGH + 65).x());
        cpu.sta(Abs(0x0600).x());
        if cpu.inx().is_zero() {
            break;
        }
    }
    cpu.block(0x0861, 6)?.rts()
}

/// Plays from first\_round until the players win or give up. `$0862-$088A`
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
        if cpu.lda(ROUND).cmp(16).is_eq() {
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
    if cpu.clc().adc(5).cmp(16).is_ge() {
        cpu.block(0x08A3, 2)?;
        cpu.sbc(16);
    }
    cpu.block(0x08A5, 10)?;
    cpu.sta(DEMO_ROUND);
    cpu.jsr(draw_panel)?;
    cpu.block(0x08AB, 10)?;
    cpu.lda(119);
    cpu.ldy(10);
    cpu.jsr(print_texts)?;
    cpu.block(0x08B2, 12)?;
    cpu.lda(0xDC).sta(DEMO_TIMER);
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

/// Returns carry set if a storm follows this round. `$08CB-$08D1`
///
/// Returns C. Called by [`play_game`] and [`play_demo`].
pub fn is_storm_due(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x08CB)?;
    cpu.block(0x08CB, 13)?;
    cpu.lda(ROUND).and(3).cmp(3);
    cpu.rts()
}

/// Plays `round`. Returns carry set if the game is over. `$08D2-$08EE`
///
/// Returns C. Called by [`play_game`] and [`play_demo`].
pub fn play_round(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x08D2)?;
    cpu.block(0x08D2, 6)?.jsr(begin_round)?;
    loop {
        cpu.block(0x08D5, 6)?.jsr(next_frame)?;
        cpu.block(0x08D8, 6)?.jsr(round_frame)?;
        cpu.block(0x08DB, 6)?.jsr(count_second)?;
        cpu.block(0x08DE, (2, 3))?;
        if cpu.has_carry() {
            cpu.block(0x08E0, 6)?.jsr(hurry_up)?;
        }
        cpu.block(0x08E3, 6)?.jsr(is_game_over)?;
        cpu.block(0x08E6, (3, 2))?;
        if cpu.has_carry() {
            break;
        }
        cpu.block(0x08E8, 6)?.jsr(is_round_won)?;
        cpu.block(0x08EB, (2, 3))?;
        if cpu.has_carry() {
            cpu.block(0x08ED, 8)?;
            cpu.clc();
            return cpu.rts();
        }
    }
    cpu.block(0x08EE, 6)?.rts()
}

/// Sets the scene and announces it. `$08EF-$091F`
///
/// Called by [`play_round`].
pub fn begin_round(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x08EF)?;
    cpu.block(0x08EF, 22)?;
    cpu.lda(0).sta(IN_STORM);
    cpu.lda(1).sta(TREAT_DUE);
    cpu.lda(64);
    cpu.ldx(ROUND);
    cpu.jsr(begin_scene)?;
    cpu.block(0x08FF, 6)?.jsr(spawn_enemies)?;
    cpu.block(0x0902, (7, 8))?;
    if cpu.lda(ROUND).and(4).is_nonzero() {
        cpu.block(0x0908, 2)?;
        cpu.lda(1);
    }
    cpu.block(0x090A, 10)?;
    cpu.clc().adc(2);
    cpu.jsr(play_scene_tune)?;
    cpu.block(0x0910, 6)?.jsr(show_actors)?;
    cpu.block(0x0913, 20)?;
    cpu.lda(ROUND).asl(A).tax().lda(ROUND_TITLES.x());
    cpu.ldy((ROUND_TITLES + 1).x());
    cpu.jmp(flash_banner)
}

/// Washes the old scene away and shows a new one, with only the players in it. Takes A: seconds
/// on the clock, X: the scene's number. `$0920-$0950`
///
/// Takes A and X. Called by [`begin_round`] and [`play_storm`].
pub fn begin_scene(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0920)?;
    cpu.block(0x0920, 31)?;
    cpu.sta(SECONDS_LEFT);
    cpu.txa().pha();
    cpu.lda(50).sta(SECOND_TIMER);
    cpu.lda(0).sta(CLEAR_TIMER);
    cpu.sta(CHAIN);
    cpu.jsr(clear_enemies)?;
    cpu.block(0x0935, 6)?.jsr(clear_shots)?;
    cpu.block(0x0938, 6)?.jsr(clear_bubbles)?;
    cpu.block(0x093B, 6)?.jsr(clear_meteors)?;
    cpu.block(0x093E, 6)?.jsr(hide_sprites)?;
    cpu.block(0x0941, 6)?.jsr(flood_field)?;
    cpu.block(0x0944, 10)?;
    cpu.pla();
    cpu.jsr(build_scene)?;
    cpu.block(0x0948, 6)?.jsr(forget_stamps)?;
    cpu.block(0x094B, 6)?.jsr(drain_field)?;
    cpu.block(0x094E, 3)?.jmp(place_players)
}

/// One frame of a round. Enemies and bubbles take turns, which evens out the work.
/// `$0951-$0973`
///
/// Called by [`play_round`].
pub fn round_frame(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0951)?;
    cpu.block(0x0951, (7, 8))?;
    if cpu.lda(FRAME).lsr(A).has_no_carry() {
        cpu.block(0x0956, 6)?.jsr(show_stamps)?;
        cpu.block(0x0959, 6)?.jsr(run_players)?;
        cpu.block(0x095C, 6)?.jsr(actor_loop)?;
        cpu.block(0x095F, JMP)?;
    } else {
        cpu.block(0x0962, 6)?.jsr(run_players)?;
        cpu.block(0x0965, 6)?.jsr(run_bubbles)?;
        cpu.block(0x0968, 6)?.jsr(run_shots)?;
    }
    cpu.block(0x096B, 6)?.jsr(admit_players)?;
    cpu.block(0x096E, 6)?.jsr(update_panel)?;
    cpu.block(0x0971, 3)?.jmp(show_actors)
}

/// Runs the clock for a frame. Returns carry set as it reaches zero. `$0974-$0998`
///
/// Returns C. Called by [`play_round`] and [`play_storm`].
pub fn count_second(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0974)?;
    cpu.block(0x0974, (6, 7))?;
    if cpu.lda(CLEAR_TIMER).is_zero()
        && cpu.block(0x0979, (6, 7))?.lda(SECONDS_LEFT).is_nonzero()
        && cpu.block(0x097E, (8, 9))?.dec(SECOND_TIMER)?.is_zero()
    {
        cpu.block(0x0983, (24, 25))?;
        cpu.sed();
        cpu.sec().sbc(1);
        cpu.cld();
        cpu.sta(SECONDS_LEFT);
        cpu.lda(50).sta(SECOND_TIMER);
        if cpu.lda(SECONDS_LEFT).is_zero() {
            cpu.block(0x0995, 8)?;
            cpu.sec();
            return cpu.rts();
        }
    }
    cpu.block(0x0997, 8)?;
    cpu.clc();
    cpu.rts()
}

/// Warns that the time is up, and turns the enemies angry. `$0999-$09AC`
///
/// Called by [`play_round`].
pub fn hurry_up(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0999)?;
    cpu.block(0x0999, 16)?;
    cpu.lda(8).sta(TUNE_WANTED);
    cpu.lda(0x80);
    cpu.ldy(10);
    cpu.jsr(flash_banner)?;
    cpu.block(0x09A5, 8)?;
    cpu.lda(4);
    cpu.jsr(play_scene_tune)?;
    cpu.block(0x09AA, 3)?.jmp(make_angry)
}

/// Starts a tune, which also comes back after GAME OVER. Takes A: the tune. `$09AD-$09B3`
///
/// Takes A. Called by [`begin_round`], [`hurry_up`] and [`play_storm`].
pub fn play_scene_tune(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x09AD)?;
    cpu.block(0x09AD, 14)?;
    cpu.sta(SCENE_TUNE);
    cpu.sta(TUNE_WANTED);
    cpu.rts()
}

/// Returns carry set once no enemy is left and the loot has had its time. `$09B4-$09E5`
///
/// Returns C. Called by [`play_round`].
pub fn is_round_won(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x09B4)?;
    cpu.block(0x09B4, 4)?;
    cpu.ldy(0);
    cpu.ldx(7);
    loop {
        cpu.block(0x09B8, (6, 7))?;
        if cpu.lda(actors::STATE.x()).is_nonzero() {
            cpu.block(0x09BC, (5, 4))?;
            if cpu.cmp(4).is_lt() {
                return cpu.block(0x09E5, 6)?.rts();
            }
            cpu.block(0x09C0, 2)?;
            cpu.iny();
        }
        cpu.block(0x09C1, (6, 7))?;
        if cpu.dex().cpx(2).is_lt() {
            break;
        }
    }
    cpu.block(0x09C6, (6, 7))?;
    if cpu.lda(CLEAR_TIMER).is_zero() {
        cpu.block(0x09CB, 6)?;
        cpu.lda(7).sta(TUNE_WANTED);
    }
    cpu.block(0x09D0, (10, 11))?;
    cpu.inc(CLEAR_TIMER);
    if cpu.tya().is_zero()
        && cpu.block(0x09D6, (8, 9))?.lda(0xD2).cmp(CLEAR_TIMER).is_ge()
    {
        cpu.block(0x09DD, 4)?;
        cpu.sta(CLEAR_TIMER);
    }
    cpu.block(0x09E0, 12)?;
    cpu.lda(CLEAR_TIMER).cmp(0xFA);
    cpu.rts()
}

/// Returns carry set if nobody is left and nobody wants to go on, or if the demo should stop.
/// `$09E6-$09F2`
///
/// Returns C. Called by [`play_round`] and [`play_storm`].
pub fn is_game_over(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x09E6)?;
    cpu.block(0x09E6, (7, 6))?;
    if cpu.lda(IN_DEMO).is_nonzero() {
        return cpu.goto(is_demo_over);
    }
    cpu.block(0x09EB, (8, 10))?;
    if cpu.lda(actors::STATE).ora(actors::STATE + 1).is_nonzero() {
        cpu.block(0x09F1, 8)?;
        cpu.clc();
        return cpu.rts();
    }
    cpu.goto(offer_another_go)
}

/// Returns carry set if the demo has run its time or fire was pressed. `$09F3-$0A02`
///
/// Returns C. Reached from [`is_game_over`].
pub fn is_demo_over(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x09F3)?;
    cpu.block(0x09F3, (7, 9 + JMP))?;
    if cpu.lda(FRAME).and(3).is_zero()
        && cpu.block(0x09F9, (8, 10 + JMP))?.dec(DEMO_TIMER)?.is_zero()
    {
        cpu.block(0x09FE, 8)?;
        cpu.sec();
        return cpu.rts();
    }
    cpu.goto(is_fire_pressed)
}

/// Shows GAME OVER. Returns carry clear if a player pressed fire to go on. `$0A03-$0A2A`
///
/// Returns C. Reached from [`is_game_over`].
pub fn offer_another_go(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0A03)?;
    cpu.block(0x0A03, 16)?;
    cpu.lda(9).sta(TUNE_WANTED);
    cpu.lda(0xA0);
    cpu.ldy(10);
    cpu.jsr(show_banner)?;
    cpu.block(0x0A0F, 8)?;
    cpu.lda(60);
    cpu.jsr(pause)?;
    cpu.block(0x0A14, 8)?;
    cpu.lda(0xFA);
    cpu.jsr(wait_for_fire)?;
    cpu.block(0x0A19, (3, 2))?;
    if cpu.has_no_carry() {
        cpu.block(0x0A29, 8)?;
        cpu.sec();
        return cpu.rts();
    }
    cpu.block(0x0A1B, 6)?.jsr(admit_players)?;
    cpu.block(0x0A1E, 6)?.jsr(hide_banner)?;
    cpu.block(0x0A21, 16)?;
    cpu.lda(SCENE_TUNE).sta(TUNE_WANTED);
    cpu.clc();
    cpu.rts()
}

/// Lets frames pass. Takes A: how many. `$0A2B-$0A39`
///
/// Takes A. Called by [`offer_another_go`] and [`flash_banner`].
pub fn pause(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0A2B)?;
    cpu.block(0x0A2B, 4)?;
    cpu.sta(SCENE_TIMER);
    loop {
        cpu.block(0x0A2E, 6)?.jsr(next_frame)?;
        cpu.block(0x0A31, 6)?.jsr(update_panel)?;
        cpu.block(0x0A34, (8, 9))?;
        if cpu.dec(SCENE_TIMER)?.is_zero() {
            break;
        }
    }
    cpu.block(0x0A39, 6)?.rts()
}

/// Takes A: the most frames to wait. Returns carry set if fire was pressed. `$0A3A-$0A4A`
///
/// Takes A. Returns C. Called by [`offer_another_go`].
pub fn wait_for_fire(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0A3A)?;
    cpu.block(0x0A3A, 4)?;
    cpu.sta(SCENE_TIMER);
    loop {
        cpu.block(0x0A3D, 6)?.jsr(next_frame)?;
        cpu.block(0x0A40, 6)?.jsr(is_fire_pressed)?;
        cpu.block(0x0A43, (3, 2))?;
        if cpu.has_carry() || cpu.block(0x0A45, (8, 9))?.dec(SCENE_TIMER)?.is_zero() {
            break;
        }
    }
    cpu.block(0x0A4A, 6)?.rts()
}

/// Waits for the beam to leave the picture, then reads the sticks. `$0A4B-$0A62`
///
/// Called by [`play_round`], [`pause`], [`wait_for_fire`], [`title_screen`], [`ending_screen`], [`play_storm`], [`flood_field`], [`drain_field`]
/// and [`clear_screen`].
pub fn next_frame(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0A4B)?;
    cpu.block(0x0A4B, (9, 10))?;
    if cpu.lda(TICKS).cmp(LAST_TICK).is_ne() {
        cpu.block(0x0A52, 6)?;
        cpu.inc(LATE_FRAMES);
    }
    while cpu.block(0x0A55, (6, 5))?.cmp(TICKS).is_eq() {
        cpu.wait(6);
    }
    cpu.block(0x0A59, 15)?;
    cpu.lda(TICKS).sta(LAST_TICK);
    cpu.inc(FRAME);
    cpu.jmp(read_controls)
}

/// Returns A: the next byte of a 16-bit xorshift sequence (shifts 7, 9, 8). `$0A63-$0A76`
///
/// Returns A. Called by [`title_screen`], [`dropper`], [`reload_chase_timer`], [`ready_shot`], [`hopper`], [`rain_meteors`], [`spawn_meteor`]
/// and [`flood_field`].
pub fn random(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x0A63)?;
    cpu.block(0x0A63, 36)?;
    cpu.lda(RANDOM_STATE + 1).lsr(A);
    cpu.lda(RANDOM_STATE).ror(A).eor(RANDOM_STATE + 1);
    cpu.sta(RANDOM_STATE + 1);
    cpu.ror(A).eor(RANDOM_STATE).sta(RANDOM_STATE);
    cpu.eor(RANDOM_STATE + 1).sta(RANDOM_STATE + 1);
    cpu.rts()
}
