//! The meteor storm. A type is a row of a table, and a live meteor a record with a copy of its
//! row.

use super::prelude::*;

/// Plays the storm that follows `round`. Returns carry set if the game is over. `$196A-$199E`
///
/// Returns C. Called by [`play_game`] and [`play_demo`].
pub fn play_storm(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x196A)?;
    cpu.block(0x196A, 19)?;
    cpu.lda(1).sta(IN_STORM);
    cpu.sta(METEOR_TIMER);
    cpu.lda(32);
    cpu.ldx(16);
    cpu.jsr(begin_scene)?;
    cpu.block(0x1978, 6)?.jsr(show_storm)?;
    cpu.block(0x197B, 8)?;
    cpu.lda(5);
    cpu.jsr(play_scene_tune)?;
    cpu.block(0x1980, 10)?;
    cpu.lda(88);
    cpu.ldy(28);
    cpu.jsr(flash_banner)?;
    loop {
        cpu.block(0x1987, 6)?.jsr(next_frame)?;
        cpu.block(0x198A, 6)?.jsr(storm_frame)?;
        cpu.block(0x198D, 6)?.jsr(count_second)?;
        cpu.block(0x1990, 6)?.jsr(is_game_over)?;
        cpu.block(0x1993, (3, 2))?;
        if cpu.has_carry() {
            return cpu.block(0x199E, 6)?.rts();
        }
        cpu.block(0x1995, 6)?.jsr(is_sky_clear)?;
        cpu.block(0x1998, (2, 3))?;
        if cpu.has_carry() {
            break;
        }
    }
    cpu.block(0x199A, 6)?.jsr(reward_survivors)?;
    cpu.block(0x199D, 8)?;
    cpu.clc();
    cpu.rts()
}

/// One frame of a storm. Meteors and bubbles take turns. `$199F-$19C1`
///
/// Called by [`play_storm`].
pub fn storm_frame(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x199F)?;
    cpu.block(0x199F, (7, 8))?;
    if cpu.lda(FRAME).lsr(A).has_no_carry() {
        cpu.block(0x19A4, 6)?.jsr(show_stamps)?;
        cpu.block(0x19A7, 6)?.jsr(run_players)?;
        cpu.block(0x19AA, 6)?.jsr(rain_meteors)?;
        cpu.block(0x19AD, 6)?.jsr(meteor_loop)?;
        cpu.block(0x19B0, JMP)?;
    } else {
        cpu.block(0x19B3, 6)?.jsr(run_players)?;
        cpu.block(0x19B6, 6)?.jsr(run_upward_bubbles)?;
    }
    cpu.block(0x19B9, 6)?.jsr(admit_players)?;
    cpu.block(0x19BC, 6)?.jsr(update_panel)?;
    cpu.block(0x19BF, 3)?.jmp(show_storm)
}

/// Returns carry set if the time is up and the last meteor has gone. `$19C2-$19D4`
///
/// Returns C. Called by [`play_storm`].
pub fn is_sky_clear(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x19C2)?;
    cpu.block(0x19C2, 6)?;
    cpu.lda(SECONDS_LEFT);
    cpu.ldx(9);
    loop {
        cpu.block(0x19C7, (14, 15))?;
        cpu.ldy(RECORD_OFFSETS.x());
        cpu.ora(meteor_records::KIND.y());
        if cpu.dex().is_minus() {
            break;
        }
    }
    cpu.block(0x19D0, 10)?;
    cpu.eor(0xFF).cmp(0xFF);
    cpu.rts()
}

/// Gives the bonus to each duck that is left. `$19D5-$19EF`
///
/// Called by [`play_storm`].
pub fn reward_survivors(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x19D5)?;
    cpu.block(0x19D5, 2)?;
    cpu.ldy(1);
    loop {
        cpu.block(0x19D7, (7, 8))?;
        if cpu.lda(players::LIVES.abs().y()).is_nonzero() {
            cpu.block(0x19DC, 8)?;
            cpu.lda(80);
            cpu.jsr(add_score)?;
        }
        cpu.block(0x19E1, (4, 5))?;
        if cpu.dey().is_minus() {
            break;
        }
    }
    cpu.block(0x19E4, 13)?;
    cpu.lda(7).sta(TUNE_WANTED);
    cpu.lda(127);
    cpu.ldy(28);
    cpu.jmp(flash_banner)
}

/// Frees all ten records. `$19F0-$19FA`
///
/// Called by [`begin_scene`].
pub fn clear_meteors(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x19F0)?;
    cpu.block(0x19F0, 4)?;
    cpu.lda(MeteorType::Free.byte());
    cpu.ldx(99);
    loop {
        cpu.block(0x19F4, (9, 10))?;
        cpu.sta(meteor_records::KIND.x());
        if cpu.dex().is_minus() {
            break;
        }
    }
    cpu.block(0x19FA, 6)?.rts()
}

/// Now and then starts a meteor of a random type. `$19FB-$1A32`
///
/// Called by [`storm_frame`].
pub fn rain_meteors(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x19FB)?;
    cpu.block(0x19FB, (7, 6))?;
    if cpu.lda(SECONDS_LEFT).is_zero()
        || cpu.block(0x1A00, (9, 8))?.dec(METEOR_TIMER)?.is_nonzero()
    {
        return cpu.block(0x1A32, 6)?.rts();
    }
    cpu.block(0x1A05, 6)?.jsr(storms_so_far)?;
    cpu.block(0x1A08, 9)?;
    cpu.lda(METEOR_INTERVALS.y()).sta(METEOR_TIMER);
    loop {
        cpu.block(0x1A0E, 6)?.jsr(random)?;
        cpu.block(0x1A11, (4, 5))?;
        if cpu.cmp(24).is_ge() && cpu.block(0x1A15, (4, 5))?.cmp(0xE8).is_lt() {
            break;
        }
    }
    cpu.block(0x1A19, 8)?;
    cpu.sta(PROBE_X);
    cpu.lda(0).sta(PROBE_Y);
    loop {
        cpu.block(0x1A1F, 6)?.jsr(random)?;
        cpu.block(0x1A22, (16, 17))?;
        cpu.and(7).tax().ldy(ROW_OFFSETS.x());
        if cpu.lda(meteor_types::WIDTH.y()).is_nonzero() {
            break;
        }
    }
    cpu.block(0x1A2D, 7)?;
    cpu.inx().txa();
    cpu.jmp(spawn_meteor)
}

/// Fills a free slot, if there is one. Takes A: the type, probe\_x, probe\_y. `$1A33-$1A7C`
///
/// Takes A. Reached from [`rain_meteors`] and [`explode_meteor`].
pub fn spawn_meteor(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1A33)?;
    cpu.block(0x1A33, 5)?;
    cpu.sta(COUNT);
    cpu.ldx(0);
    loop {
        cpu.block(0x1A37, (13, 12))?;
        cpu.ldy(RECORD_OFFSETS.x());
        if cpu.lda(meteor_records::KIND.y()).is_zero() {
            break;
        }
        cpu.block(0x1A3F, (6, 7))?;
        if cpu.inx().cpx(10).is_eq() {
            return cpu.block(0x1A44, 6)?.rts();
        }
    }
    cpu.block(0x1A45, 43)?;
    cpu.lda(PROBE_X).sta(meteors::X.x());
    cpu.lda(PROBE_Y).sta(meteors::Y.x());
    cpu.txa().pha();
    cpu.ldx(COUNT).txa().sta(meteor_records::KIND.y());
    cpu.lda((RECORD_OFFSETS + 9).x()).tax();
    cpu.lda(9).sta(COUNT);
    loop {
        cpu.block(0x1A5F, (21, 22))?;
        cpu.lda(meteor_types::FIRST_SHAPE.x());
        cpu.sta(meteor_records::FIRST_SHAPE.y());
        cpu.inx();
        cpu.iny();
        if cpu.dec(COUNT)?.is_zero() {
            break;
        }
    }
    cpu.block(0x1A6B, 27)?;
    cpu.pla().tax().ldy(RECORD_OFFSETS.x());
    cpu.lda(meteor_records::FIRST_SHAPE.y());
    cpu.sta(meteors::SHAPE.x());
    cpu.jsr(random)?;
    cpu.block(0x1A79, (4, 5))?;
    if cpu.asl(A).has_no_carry() {
        return cpu.block(0x1A7C, 6)?.rts();
    }
    cpu.goto(reverse_meteor)
}

/// Negates dx. Takes Y: a record. `$1A7D-$1A86`
///
/// Takes Y. Reached from [`spawn_meteor`], [`steer_smart_bomb`] and [`move_meteor`].
pub fn reverse_meteor(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1A7D)?;
    cpu.block(0x1A7D, 20)?;
    cpu.lda(0).sec().sbc(meteor_records::DX.y());
    cpu.sta(meteor_records::DX.y());
    cpu.rts()
}

/// Steps through the records by ten. `$1A87-$1AA4`
///
/// Called by [`storm_frame`].
pub fn meteor_loop(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1A87)?;
    cpu.block(0x1A87, 4)?;
    cpu.ldx(0);
    cpu.ldy(0);
    loop {
        cpu.block(0x1A8B, (13, 14))?;
        cpu.stx(METEOR);
        cpu.sty(METEOR_RECORD);
        if cpu.lda(meteor_records::KIND.y()).is_nonzero() {
            cpu.block(0x1A94, 6)?.jsr(run_meteor)?;
        }
        cpu.block(0x1A97, (18, 19))?;
        cpu.ldx(METEOR).inx();
        if cpu.lda(METEOR_RECORD).clc().adc(10).tay().cpy(100).is_eq() {
            break;
        }
    }
    cpu.block(0x1AA4, 6)?.rts()
}

/// One call of a meteor. Takes X: a slot, Y: its record. `$1AA5-$1ACD`
///
/// Takes X and Y. Called by [`meteor_loop`].
pub fn run_meteor(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1AA5)?;
    cpu.block(0x1AA5, 6)?.jsr(animate_meteor)?;
    cpu.block(0x1AA8, (8, 7))?;
    if cpu.lda(meteor_records::WIDTH.y()).is_zero() {
        return cpu.block(0x1ACD, 6)?.rts();
    }
    cpu.block(0x1AAD, (9, 10))?;
    cpu.lda(meteor_records::KIND.y());
    if cpu.cmp(MeteorType::SmartBomb.byte()).is_eq() {
        cpu.block(0x1AB4, 6)?.jsr(steer_smart_bomb)?;
    }
    cpu.block(0x1AB7, 6)?.jsr(move_meteor)?;
    cpu.block(0x1ABA, (16, 17 + JMP))?;
    cpu.lda(meteors::Y.x()).clc();
    if cpu.adc(meteor_records::HEIGHT.y()).cmp(0xC0).is_ge() {
        cpu.block(0x1AC5, 5)?;
        cpu.lda(2);
        return cpu.jmp(explode_meteor);
    }
    cpu.goto(meteor_hit_test)
}

/// Shows the next pattern on every second call. An explosion ends after its last. Takes X: a
/// slot, Y: its record. `$1ACE-$1AF8`
///
/// Takes X and Y. Called by [`run_meteor`].
pub fn animate_meteor(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1ACE)?;
    cpu.block(0x1ACE, (10, 9))?;
    if cpu.lda(meteor_records::PATTERNS.y()).cmp(2).is_lt()
        || cpu.block(0x1AD5, (8, 7))?.lda(FRAME).and(2).is_nonzero()
    {
        return cpu.block(0x1AF8, 6)?.rts();
    }
    cpu.block(0x1ADB, (20, 19))?;
    cpu.lda(meteors::SHAPE.x());
    cpu.inc(meteors::SHAPE.x());
    if cpu.cmp(meteor_records::LAST_SHAPE.y()).is_ne() {
        return cpu.block(0x1AF8, 6)?.rts();
    }
    cpu.block(0x1AE6, (19, 20))?;
    cpu.lda(meteor_records::FIRST_SHAPE.y());
    cpu.sta(meteors::SHAPE.x());
    cpu.lda(meteor_records::KIND.y());
    if cpu.cmp(MeteorType::Explosion.byte()).is_eq() {
        cpu.block(0x1AF3, 13)?;
        cpu.lda(MeteorType::Free.byte());
        cpu.sta(meteor_records::KIND.y());
        return cpu.rts();
    }
    cpu.block(0x1AF8, 6)?.rts()
}

/// Turns back toward a player that it has passed. Takes X: a slot, Y: its record. `$1AF9-$1B27`
///
/// Takes X and Y. Returns X. Called by [`run_meteor`].
pub fn steer_smart_bomb(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1AF9)?;
    cpu.block(0x1AF9, (12, 13))?;
    if cpu.txa().and(1).tax().lda(actors::STATE.x()).is_zero() {
        cpu.block(0x1B01, 6)?;
        cpu.txa().eor(1).tax();
    }
    cpu.block(0x1B05, (16, 17))?;
    cpu.lda(actors::X.x());
    if cpu.ldx(METEOR).sec().sbc(meteors::X.x()).has_carry() {
        cpu.block(0x1B0F, (4, 5))?;
        if cpu.cmp(20).is_ge()
            && cpu.block(0x1B13, (7 + JMP, 8))?.lda(meteor_records::DX.y()).is_minus()
        {
            return cpu.goto(reverse_meteor);
        }
        return cpu.block(0x1B27, 6)?.rts();
    }
    cpu.block(0x1B1B, (4, 5))?;
    if cpu.cmp(0xEC).is_lt()
        && cpu.block(0x1B1F, (7 + JMP, 8))?.lda(meteor_records::DX.y()).is_plus()
    {
        return cpu.goto(reverse_meteor);
    }
    cpu.block(0x1B27, 6)?.rts()
}

/// Moves by dx and dy, rebounding from the sides. Takes X: a slot, Y: its record. `$1B28-$1B47`
///
/// Takes X and Y. Called by [`run_meteor`].
pub fn move_meteor(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1B28)?;
    cpu.block(0x1B28, (33, 34 + JMP))?;
    cpu.lda(meteors::Y.x()).clc();
    cpu.adc(meteor_records::DY.y()).sta(meteors::Y.x());
    cpu.lda(meteors::X.x()).clc();
    if cpu.adc(meteor_records::DX.y()).cmp(24).is_ge()
        && cpu.block(0x1B3D, (4, 5 + JMP))?.cmp(0xE8).is_lt()
    {
        cpu.block(0x1B41, 11)?;
        cpu.sta(meteors::X.x());
        return cpu.rts();
    }
    cpu.goto(reverse_meteor)
}

/// Tests the meteor being run against each player's bubble, and each player. `$1B48-$1B8B`
///
/// Reached from [`run_meteor`].
pub fn meteor_hit_test(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1B48)?;
    cpu.block(0x1B48, 2)?;
    cpu.ldx(1);
    loop {
        cpu.block(0x1B4A, (10, 11))?;
        cpu.stx(ACTOR);
        if cpu.lda(bubbles::STATE.x()).is_nonzero() {
            cpu.block(0x1B51, 8)?;
            cpu.lda(7);
            cpu.jsr(probe_from_bubble)?;
            cpu.block(0x1B56, 6)?.jsr(meteor_touches)?;
            cpu.block(0x1B59, (3, 2))?;
            if cpu.has_carry() {
                cpu.block(0x1B73, 14)?;
                cpu.lda(meteor_records::SCORE.y());
                cpu.ldy(ACTOR);
                cpu.jsr(add_score)?;
                cpu.block(0x1B7B, 7 + JMP)?;
                cpu.lda(BubbleState::NoBubble.byte());
                cpu.sta(bubbles::STATE.y());
                break;
            }
        }
        cpu.block(0x1B5B, (11, 12))?;
        cpu.ldx(ACTOR).lda(actors::STATE.x());
        if cpu.cmp(State::Active.byte()).is_eq() {
            cpu.block(0x1B63, 8)?;
            cpu.lda(4);
            cpu.jsr(probe_from_actor)?;
            cpu.block(0x1B68, 6)?.jsr(meteor_touches)?;
            cpu.block(0x1B6B, (3, 2))?;
            if cpu.has_carry() {
                cpu.block(0x1B82, 9)?;
                cpu.ldy(ACTOR);
                cpu.jsr(hurt_player)?;
                break;
            }
        }
        cpu.block(0x1B6D, (7, 8))?;
        if cpu.ldx(ACTOR).dex().is_minus() {
            return cpu.block(0x1B72, 6)?.rts();
        }
    }
    cpu.block(0x1B87, 5)?;
    cpu.lda(7);
    cpu.jmp(explode_meteor)
}

/// The storm's one collision routine. Takes probe\_x, probe\_y: a player or a bubble, and
/// reach: half its size. Returns carry set if it overlaps the meteor being run, and X, Y: that
/// slot and its record. `$1B8C-$1BC0`
///
/// Returns Y and C. Called by [`meteor_hit_test`].
pub fn meteor_touches(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1B8C)?;
    cpu.block(0x1B8C, (28, 27))?;
    cpu.ldx(METEOR);
    cpu.ldy(METEOR_RECORD);
    cpu.lda(PROBE_Y).sec().sbc(8).clc().adc(REACH).sec();
    if cpu.sbc(meteors::Y.x()).has_no_carry() {
        return cpu.block(0x1BC0, 6)?.rts();
    }
    cpu.block(0x1B9E, (19, 18))?;
    cpu.sta(DISTANCE);
    cpu.lda(REACH).asl(A).adc(meteor_records::HEIGHT.y());
    if cpu.cmp(DISTANCE).is_lt() {
        return cpu.block(0x1BC0, 6)?.rts();
    }
    cpu.block(0x1BAA, (10, 11))?;
    if cpu.lda(PROBE_X).sbc(meteors::X.x()).has_no_carry() {
        cpu.block(0x1BB1, 4)?;
        cpu.eor(0xFF).adc(1);
    }
    cpu.block(0x1BB5, 24)?;
    cpu.sta(DISTANCE);
    cpu.lda(meteor_records::WIDTH.y()).lsr(A).clc();
    cpu.adc(REACH).cmp(DISTANCE);
    cpu.rts()
}

/// Frees the slot being run and starts an explosion there. Takes A: a sound. `$1BC1-$1BE1`
///
/// Takes A. Reached from [`run_meteor`] and [`meteor_hit_test`].
pub fn explode_meteor(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1BC1)?;
    cpu.block(0x1BC1, 6)?.jsr(play_effect)?;
    cpu.block(0x1BC4, 43)?;
    cpu.ldx(METEOR);
    cpu.ldy(METEOR_RECORD);
    cpu.lda(MeteorType::Free.byte());
    cpu.sta(meteor_records::KIND.y());
    cpu.lda(meteors::X.x()).sta(PROBE_X);
    cpu.lda(meteor_records::HEIGHT.y()).lsr(A);
    cpu.adc(meteors::Y.x()).adc(8).sta(PROBE_Y);
    cpu.lda(4);
    cpu.jmp(spawn_meteor)
}

/// Blows a duck's one bubble, in the slot of its own number. Takes X: a player. `$1BE2-$1BEC`
///
/// Takes X. Reached from [`blow_if_asked`].
pub fn blow_upward(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1BE2)?;
    cpu.block(0x1BE2, (7, 8))?;
    if cpu.lda(bubbles::STATE.x()).is_zero() {
        cpu.block(0x1BE7, 7)?;
        cpu.txa().tay();
        return cpu.jmp(launch_bubble);
    }
    cpu.block(0x1BEC, 6)?.rts()
}

/// Moves and draws the players' bubbles. `$1BED-$1C15`
///
/// Called by [`storm_frame`].
pub fn run_upward_bubbles(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1BED)?;
    cpu.block(0x1BED, 2)?;
    cpu.ldx(1);
    loop {
        cpu.block(0x1BEF, (10, 12))?;
        cpu.stx(BUBBLE);
        if cpu.lda(bubbles::STATE.x()).is_nonzero() {
            cpu.block(0x1BF6, (25, 26))?;
            cpu.lda(BubbleState::Drifting.byte());
            cpu.sta(bubbles::STATE.x());
            cpu.lda(bubbles::Y.x()).sec().sbc(12);
            cpu.sta(bubbles::Y.x());
            if cpu.cmp(24).is_lt() {
                cpu.block(0x1C08, 7)?;
                cpu.lda(BubbleState::NoBubble.byte());
                cpu.sta(bubbles::STATE.x());
            }
            cpu.block(0x1C0D, 6)?.jsr(draw_bubble)?;
        }
        cpu.block(0x1C10, (7, 9))?;
        if cpu.ldx(BUBBLE).dex().is_minus() {
            break;
        }
    }
    cpu.block(0x1C15, 6)?.rts()
}

/// Gives the players and the meteors their sprites. `$1C16-$1C45`
///
/// Called by [`play_storm`] and [`storm_frame`].
pub fn show_storm(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1C16)?;
    cpu.block(0x1C16, 6)?.jsr(show_players)?;
    cpu.block(0x1C19, 2)?;
    cpu.ldx(2);
    loop {
        cpu.block(0x1C1B, (12, 13))?;
        if cpu.ldy(Abs(0x1C44).x()).lda(meteor_records::KIND.y()).is_nonzero() {
            cpu.block(0x1C23, 36)?;
            cpu.lda(meteor_records::COLOUR.y());
            cpu.sta(SPRITE_COLOUR.x());
            cpu.lda((meteor_records::HEIGHT + 90).x()).sta(PROBE_X);
            cpu.lda((meteors::X + 8).x()).clc();
            cpu.adc(meteor_records::HEIGHT.y());
            cpu.jsr(glide_sprite)?;
            cpu.block(0x1C38, 5)?;
            cpu.lda((meteors::Y + 8).x());
        }
        cpu.block(0x1C3B, (11 + JMP, 12))?;
        cpu.sta(SPRITE_SHAPE.x());
        if cpu.inx().cpx(12).is_eq() {
            return cpu.goto(list_sprites);
        }
    }
}
