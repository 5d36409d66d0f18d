//! The meteor storm. A type is a row of a table, and a live meteor a record with a copy of its
//! row.

use super::prelude::*;

/// Plays the storm that follows `ROUND`. Sets the carry if the game is over. `$195B-$198F`
///
/// Returns C. Called by [`play_game`] and [`play_demo`].
pub fn play_storm(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x195B)?;
    cpu.block(0x195B, 19)?;
    cpu.lda(1).sta(IN_STORM);
    cpu.sta(METEOR_TIMER);
    cpu.lda(STORM_SECONDS);
    cpu.ldx(STORM_SCENE);
    cpu.jsr(begin_scene)?;
    cpu.block(0x1969, 6)?.jsr(show_storm)?;
    cpu.block(0x196C, 8)?;
    cpu.lda(TUNE_STORM);
    cpu.jsr(play_scene_tune)?;
    cpu.block(0x1971, 10)?;
    cpu.lda(STORM_TEXT_LOW);
    cpu.ldy(STORM_TEXT_HIGH);
    cpu.jsr(flash_banner)?;
    loop {
        cpu.block(0x1978, 6)?.jsr(next_frame)?;
        cpu.block(0x197B, 6)?.jsr(storm_frame)?;
        cpu.block(0x197E, 6)?.jsr(count_second)?;
        cpu.block(0x1981, 6)?.jsr(is_game_over)?;
        cpu.block(0x1984, (3, 2))?;
        if cpu.has_carry() {
            return cpu.block(0x198F, 6)?.rts();
        }
        cpu.block(0x1986, 6)?.jsr(is_sky_clear)?;
        cpu.block(0x1989, (2, 3))?;
        if cpu.has_carry() {
            break;
        }
    }
    cpu.block(0x198B, 6)?.jsr(reward_survivors)?;
    cpu.block(0x198E, 8)?;
    cpu.clc();
    cpu.rts()
}

/// One frame of a storm. Meteors and bubbles take turns. `$1990-$19B2`
///
/// Called by [`play_storm`].
pub fn storm_frame(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1990)?;
    cpu.block(0x1990, (7, 8))?;
    if cpu.lda(FRAME).lsr(A).has_no_carry() {
        cpu.block(0x1995, 6)?.jsr(show_stamps)?;
        cpu.block(0x1998, 6)?.jsr(run_players)?;
        cpu.block(0x199B, 6)?.jsr(rain_meteors)?;
        cpu.block(0x199E, 6)?.jsr(meteor_loop)?;
        cpu.block(0x19A1, JMP)?;
    } else {
        cpu.block(0x19A4, 6)?.jsr(run_players)?;
        cpu.block(0x19A7, 6)?.jsr(run_upward_bubbles)?;
    }
    cpu.block(0x19AA, 6)?.jsr(admit_players)?;
    cpu.block(0x19AD, 6)?.jsr(update_panel)?;
    cpu.block(0x19B0, 3)?.jmp(show_storm)
}

/// Sets the carry if the time is up and the last meteor has gone. `$19B3-$19C5`
///
/// Returns C. Called by [`play_storm`].
pub fn is_sky_clear(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x19B3)?;
    cpu.block(0x19B3, 6)?;
    cpu.lda(SECONDS_LEFT);
    cpu.ldx(LAST_METEOR);
    loop {
        cpu.block(0x19B8, (14, 15))?;
        cpu.ldy(RECORD_OFFSETS.x());
        cpu.ora(meteor_records::KIND.y());
        if cpu.dex().is_minus() {
            break;
        }
    }
    cpu.block(0x19C1, 10)?;
    cpu.eor(0xFF).cmp(0xFF);
    cpu.rts()
}

/// Gives the bonus to each duck that is left. `$19C6-$19E0`
///
/// Called by [`play_storm`].
pub fn reward_survivors(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x19C6)?;
    cpu.block(0x19C6, 2)?;
    cpu.ldy(LAST_PLAYER);
    loop {
        cpu.block(0x19C8, (7, 8))?;
        if cpu.lda(players::LIVES.abs().y()).is_nonzero() {
            cpu.block(0x19CD, 8)?;
            cpu.lda(STORM_BONUS);
            cpu.jsr(add_score)?;
        }
        cpu.block(0x19D2, (4, 5))?;
        if cpu.dey().is_minus() {
            break;
        }
    }
    cpu.block(0x19D5, 13)?;
    cpu.lda(TUNE_CLEAN).sta(TUNE_WANTED);
    cpu.lda(SURVIVED_TEXT_LOW);
    cpu.ldy(SURVIVED_TEXT_HIGH);
    cpu.jmp(flash_banner)
}

/// Frees all ten records. `$19E1-$19EB`
///
/// Called by [`begin_scene`].
pub fn clear_meteors(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x19E1)?;
    cpu.block(0x19E1, 4)?;
    cpu.lda(MeteorType::Free.byte());
    cpu.ldx(99);
    loop {
        cpu.block(0x19E5, (9, 10))?;
        cpu.sta(meteor_records::KIND.x());
        if cpu.dex().is_minus() {
            break;
        }
    }
    cpu.block(0x19EB, 6)?.rts()
}

/// Now and then starts a meteor of a random type. `$19EC-$1A23`
///
/// Called by [`storm_frame`].
pub fn rain_meteors(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x19EC)?;
    cpu.block(0x19EC, (8, 6))?;
    if cpu.lda(SECONDS_LEFT).is_zero()
        || cpu.block(0x19F1, (10, 8))?.dec(METEOR_TIMER)?.is_nonzero()
    {
        return cpu.block(0x1A23, 6)?.rts();
    }
    cpu.block(0x19F6, 6)?.jsr(storms_so_far)?;
    cpu.block(0x19F9, 9)?;
    cpu.lda(METEOR_INTERVALS.y()).sta(METEOR_TIMER);
    loop {
        cpu.block(0x19FF, 6)?.jsr(random)?;
        cpu.block(0x1A02, (4, 6))?;
        if cpu.cmp(LEFT_X).is_ge() && cpu.block(0x1A06, (4, 6))?.cmp(RIGHT_X).is_lt() {
            break;
        }
    }
    cpu.block(0x1A0A, 8)?;
    cpu.sta(PROBE_X);
    cpu.lda(0).sta(PROBE_Y);
    loop {
        cpu.block(0x1A10, 6)?.jsr(random)?;
        cpu.block(0x1A13, (16, 17))?;
        cpu.and(7).tax().ldy(ROW_OFFSETS.x());
        if cpu.lda(meteor_types::WIDTH.y()).is_nonzero() {
            break;
        }
    }
    cpu.block(0x1A1E, 7)?;
    cpu.inx().txa();
    cpu.jmp(spawn_meteor)
}

/// Starts a meteor of type A at `PROBE_X` and `PROBE_Y`, if a slot is free. `$1A24-$1A6D`
///
/// Takes A. Reached from [`rain_meteors`] and [`explode_meteor`].
pub fn spawn_meteor(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1A24)?;
    cpu.block(0x1A24, 5)?;
    cpu.sta(COUNT);
    cpu.ldx(0);
    loop {
        cpu.block(0x1A28, (13, 12))?;
        cpu.ldy(RECORD_OFFSETS.x());
        if cpu.lda(meteor_records::KIND.y()).is_zero() {
            break;
        }
        cpu.block(0x1A30, (6, 7))?;
        if cpu.inx().cpx(METEORS).is_eq() {
            return cpu.block(0x1A35, 6)?.rts();
        }
    }
    cpu.block(0x1A36, 43)?;
    cpu.lda(PROBE_X).sta(meteors::X.x());
    cpu.lda(PROBE_Y).sta(meteors::Y.x());
    cpu.txa().pha();
    cpu.ldx(COUNT).txa().sta(meteor_records::KIND.y());
    cpu.lda(ROW_OFFSETS_MINUS_1.x()).tax();
    cpu.lda(ROW_SIZE).sta(COUNT);
    loop {
        cpu.block(0x1A50, (21, 22))?;
        cpu.lda(meteor_types::FIRST_SHAPE.x());
        cpu.sta(meteor_records::FIRST_SHAPE.y());
        cpu.inx();
        cpu.iny();
        if cpu.dec(COUNT)?.is_zero() {
            break;
        }
    }
    cpu.block(0x1A5C, 27)?;
    cpu.pla().tax().ldy(RECORD_OFFSETS.x());
    cpu.lda(meteor_records::FIRST_SHAPE.y());
    cpu.sta(meteors::SHAPE.x());
    cpu.jsr(random)?;
    cpu.block(0x1A6A, (4, 5))?;
    if cpu.asl(A).has_no_carry() {
        return cpu.block(0x1A6D, 6)?.rts();
    }
    cpu.goto(reverse_meteor)
}

/// Negates dx in record Y. `$1A6E-$1A77`
///
/// Takes Y. Reached from [`spawn_meteor`], [`steer_smart_bomb`] and [`move_meteor`].
pub fn reverse_meteor(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1A6E)?;
    cpu.block(0x1A6E, 20)?;
    cpu.lda(0).sec().sbc(meteor_records::DX.y());
    cpu.sta(meteor_records::DX.y());
    cpu.rts()
}

/// Steps through the records by ten. `$1A78-$1A95`
///
/// Called by [`storm_frame`].
pub fn meteor_loop(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1A78)?;
    cpu.block(0x1A78, 4)?;
    cpu.ldx(0);
    cpu.ldy(0);
    loop {
        cpu.block(0x1A7C, (13, 14))?;
        cpu.stx(METEOR);
        cpu.sty(METEOR_RECORD);
        if cpu.lda(meteor_records::KIND.y()).is_nonzero() {
            cpu.block(0x1A85, 6)?.jsr(run_meteor)?;
        }
        cpu.block(0x1A88, (18, 19))?;
        cpu.ldx(METEOR).inx();
        cpu.lda(METEOR_RECORD).clc().adc(RECORD_SIZE).tay();
        if cpu.cpy(RECORDS_SIZE).is_eq() {
            break;
        }
    }
    cpu.block(0x1A95, 6)?.rts()
}

/// One call of the meteor in slot X, whose record is at offset Y. `$1A96-$1ABE`
///
/// Takes X and Y. Called by [`meteor_loop`].
pub fn run_meteor(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1A96)?;
    cpu.block(0x1A96, 6)?.jsr(animate_meteor)?;
    cpu.block(0x1A99, (8, 7))?;
    if cpu.lda(meteor_records::WIDTH.y()).is_zero() {
        return cpu.block(0x1ABE, 6)?.rts();
    }
    cpu.block(0x1A9E, (9, 10))?;
    cpu.lda(meteor_records::KIND.y());
    if cpu.cmp(MeteorType::SmartBomb.byte()).is_eq() {
        cpu.block(0x1AA5, 6)?.jsr(steer_smart_bomb)?;
    }
    cpu.block(0x1AA8, 6)?.jsr(move_meteor)?;
    cpu.block(0x1AAB, (16, 17 + JMP))?;
    cpu.lda(meteors::Y.x()).clc();
    if cpu.adc(meteor_records::HEIGHT.y()).cmp(FLOOR_Y).is_ge() {
        cpu.block(0x1AB6, 5)?;
        cpu.lda(EFFECT_THUD);
        return cpu.jmp(explode_meteor);
    }
    cpu.goto(meteor_hit_test)
}

/// Shows meteor X's next pattern on every second call. An explosion ends after its last.
/// `$1ABF-$1AE9`
///
/// Takes X and Y. Called by [`run_meteor`].
pub fn animate_meteor(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1ABF)?;
    cpu.block(0x1ABF, (10, 9))?;
    if cpu.lda(meteor_records::PATTERNS.y()).cmp(2).is_lt()
        || cpu.block(0x1AC6, (8, 7))?.lda(FRAME).and(2).is_nonzero()
    {
        return cpu.block(0x1AE9, 6)?.rts();
    }
    cpu.block(0x1ACC, (20, 19))?;
    cpu.lda(meteors::SHAPE.x());
    cpu.inc(meteors::SHAPE.x());
    if cpu.cmp(meteor_records::LAST_SHAPE.y()).is_ne() {
        return cpu.block(0x1AE9, 6)?.rts();
    }
    cpu.block(0x1AD7, (19, 20))?;
    cpu.lda(meteor_records::FIRST_SHAPE.y());
    cpu.sta(meteors::SHAPE.x());
    cpu.lda(meteor_records::KIND.y());
    if cpu.cmp(MeteorType::Explosion.byte()).is_eq() {
        cpu.block(0x1AE4, 13)?;
        cpu.lda(MeteorType::Free.byte());
        cpu.sta(meteor_records::KIND.y());
        return cpu.rts();
    }
    cpu.block(0x1AE9, 6)?.rts()
}

/// Turns meteor X back toward a player that it has passed. `$1AEA-$1B18`
///
/// Takes X and Y. Returns X. Called by [`run_meteor`].
pub fn steer_smart_bomb(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1AEA)?;
    cpu.block(0x1AEA, (12, 13))?;
    if cpu.txa().and(1).tax().lda(actors::STATE.x()).is_zero() {
        cpu.block(0x1AF2, 6)?;
        cpu.txa().eor(1).tax();
    }
    cpu.block(0x1AF6, (16, 17))?;
    cpu.lda(actors::X.x());
    if cpu.ldx(METEOR).sec().sbc(meteors::X.x()).has_carry() {
        cpu.block(0x1B00, (4, 5))?;
        if cpu.cmp(SMART_BOMB_SLACK).is_ge()
            && cpu.block(0x1B04, (7 + JMP, 8))?.lda(meteor_records::DX.y()).is_minus()
        {
            return cpu.goto(reverse_meteor);
        }
        return cpu.block(0x1B18, 6)?.rts();
    }
    cpu.block(0x1B0C, (4, 5))?;
    if cpu.cmp(0xEC).is_lt()
        && cpu.block(0x1B10, (7 + JMP, 8))?.lda(meteor_records::DX.y()).is_plus()
    {
        return cpu.goto(reverse_meteor);
    }
    cpu.block(0x1B18, 6)?.rts()
}

/// Moves meteor X by record Y's dx and dy, rebounding from the sides. `$1B19-$1B38`
///
/// Takes X and Y. Called by [`run_meteor`].
pub fn move_meteor(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1B19)?;
    cpu.block(0x1B19, (33, 34 + JMP))?;
    cpu.lda(meteors::Y.x()).clc();
    cpu.adc(meteor_records::DY.y()).sta(meteors::Y.x());
    cpu.lda(meteors::X.x()).clc();
    if cpu.adc(meteor_records::DX.y()).cmp(LEFT_X).is_ge()
        && cpu.block(0x1B2E, (4, 5 + JMP))?.cmp(RIGHT_X).is_lt()
    {
        cpu.block(0x1B32, 11)?;
        cpu.sta(meteors::X.x());
        return cpu.rts();
    }
    cpu.goto(reverse_meteor)
}

/// Tests the meteor being run against each player's bubble, and each player. `$1B39-$1B7C`
///
/// Reached from [`run_meteor`].
pub fn meteor_hit_test(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1B39)?;
    cpu.block(0x1B39, 2)?;
    cpu.ldx(LAST_PLAYER);
    loop {
        cpu.block(0x1B3B, (10, 11))?;
        cpu.stx(ACTOR);
        if cpu.lda(bubbles::STATE.x()).is_nonzero() {
            cpu.block(0x1B42, 8)?;
            cpu.lda(BUBBLE_MARGIN);
            cpu.jsr(probe_from_bubble)?;
            cpu.block(0x1B47, 6)?.jsr(meteor_touches)?;
            cpu.block(0x1B4A, (3, 2))?;
            if cpu.has_carry() {
                cpu.block(0x1B64, 14)?;
                cpu.lda(meteor_records::SCORE.y());
                cpu.ldy(ACTOR);
                cpu.jsr(add_score)?;
                cpu.block(0x1B6C, 7 + JMP)?;
                cpu.lda(BubbleState::NoBubble.byte());
                cpu.sta(bubbles::STATE.y());
                break;
            }
        }
        cpu.block(0x1B4C, (11, 12))?;
        cpu.ldx(ACTOR).lda(actors::STATE.x());
        if cpu.cmp(State::Active.byte()).is_eq() {
            cpu.block(0x1B54, 8)?;
            cpu.lda(PLAYER_MARGIN);
            cpu.jsr(probe_from_actor)?;
            cpu.block(0x1B59, 6)?.jsr(meteor_touches)?;
            cpu.block(0x1B5C, (3, 2))?;
            if cpu.has_carry() {
                cpu.block(0x1B73, 9)?;
                cpu.ldy(ACTOR);
                cpu.jsr(hurt_player)?;
                break;
            }
        }
        cpu.block(0x1B5E, (7, 8))?;
        if cpu.ldx(ACTOR).dex().is_minus() {
            return cpu.block(0x1B63, 6)?.rts();
        }
    }
    cpu.block(0x1B78, 5)?;
    cpu.lda(EFFECT_BLAST);
    cpu.jmp(explode_meteor)
}

/// The storm's one collision routine. Sets the carry if the meteor being run overlaps the
/// player or bubble at `PROBE_X` and `PROBE_Y`, of which `REACH` is half the size. Leaves the
/// meteor's slot in X and its record in Y. `$1B7D-$1BB1`
///
/// Returns Y and C. Called by [`meteor_hit_test`].
pub fn meteor_touches(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1B7D)?;
    cpu.block(0x1B7D, (28, 27))?;
    cpu.ldx(METEOR);
    cpu.ldy(METEOR_RECORD);
    cpu.lda(PROBE_Y).sec().sbc(BUBBLE_RADIUS).clc();
    if cpu.adc(REACH).sec().sbc(meteors::Y.x()).has_no_carry() {
        return cpu.block(0x1BB1, 6)?.rts();
    }
    cpu.block(0x1B8F, (19, 18))?;
    cpu.sta(DISTANCE);
    cpu.lda(REACH).asl(A).adc(meteor_records::HEIGHT.y());
    if cpu.cmp(DISTANCE).is_lt() {
        return cpu.block(0x1BB1, 6)?.rts();
    }
    cpu.block(0x1B9B, (10, 11))?;
    if cpu.lda(PROBE_X).sbc(meteors::X.x()).has_no_carry() {
        cpu.block(0x1BA2, 4)?;
        cpu.eor(0xFF).adc(1);
    }
    cpu.block(0x1BA6, 24)?;
    cpu.sta(DISTANCE);
    cpu.lda(meteor_records::WIDTH.y()).lsr(A).clc();
    cpu.adc(REACH).cmp(DISTANCE);
    cpu.rts()
}

/// Frees the slot being run and starts an explosion there, with sound A. `$1BB2-$1BD2`
///
/// Takes A. Reached from [`run_meteor`] and [`meteor_hit_test`].
pub fn explode_meteor(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1BB2)?;
    cpu.block(0x1BB2, 6)?.jsr(play_effect)?;
    cpu.block(0x1BB5, 43)?;
    cpu.ldx(METEOR);
    cpu.ldy(METEOR_RECORD);
    cpu.lda(MeteorType::Free.byte());
    cpu.sta(meteor_records::KIND.y());
    cpu.lda(meteors::X.x()).sta(PROBE_X);
    cpu.lda(meteor_records::HEIGHT.y()).lsr(A);
    cpu.adc(meteors::Y.x()).adc(EXPLOSION_DROP);
    cpu.sta(PROBE_Y);
    cpu.lda(MeteorType::Explosion.byte());
    cpu.jmp(spawn_meteor)
}

/// Blows player X's one bubble, in the slot of the same number. `$1BD3-$1BDD`
///
/// Takes X. Reached from [`blow_if_asked`].
pub fn blow_upward(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1BD3)?;
    cpu.block(0x1BD3, (7, 8))?;
    if cpu.lda(bubbles::STATE.x()).is_zero() {
        cpu.block(0x1BD8, 7)?;
        cpu.txa().tay();
        return cpu.jmp(launch_bubble);
    }
    cpu.block(0x1BDD, 6)?.rts()
}

/// Moves and draws the players' bubbles. `$1BDE-$1C06`
///
/// Called by [`storm_frame`].
pub fn run_upward_bubbles(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1BDE)?;
    cpu.block(0x1BDE, 2)?;
    cpu.ldx(LAST_PLAYER);
    loop {
        cpu.block(0x1BE0, (10, 12))?;
        cpu.stx(BUBBLE);
        if cpu.lda(bubbles::STATE.x()).is_nonzero() {
            cpu.block(0x1BE7, (25, 26))?;
            cpu.lda(BubbleState::Drifting.byte());
            cpu.sta(bubbles::STATE.x());
            cpu.lda(bubbles::Y.x()).sec().sbc(UPWARD_SPEED);
            cpu.sta(bubbles::Y.x());
            if cpu.cmp(TOP_Y).is_lt() {
                cpu.block(0x1BF9, 7)?;
                cpu.lda(BubbleState::NoBubble.byte());
                cpu.sta(bubbles::STATE.x());
            }
            cpu.block(0x1BFE, 6)?.jsr(draw_bubble)?;
        }
        cpu.block(0x1C01, (7, 9))?;
        if cpu.ldx(BUBBLE).dex().is_minus() {
            break;
        }
    }
    cpu.block(0x1C06, 6)?.rts()
}

/// Gives the players and the meteors their sprites. `$1C07-$1C36`
///
/// Called by [`play_storm`] and [`storm_frame`].
pub fn show_storm(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1C07)?;
    cpu.block(0x1C07, 6)?.jsr(show_players)?;
    cpu.block(0x1C0A, 2)?;
    cpu.ldx(PLAYERS);
    loop {
        cpu.block(0x1C0C, (12, 13))?;
        cpu.ldy(RECORD_OFFSETS_MINUS_2.x());
        if cpu.lda(meteor_records::KIND.y()).is_nonzero() {
            cpu.block(0x1C14, 36)?;
            cpu.lda(meteor_records::COLOUR.y());
            cpu.sta(SPRITE_COLOUR.x());
            cpu.lda(METEOR_X_MINUS_2.x()).sta(PROBE_X);
            cpu.lda(METEOR_Y_MINUS_2.x()).clc();
            cpu.adc(meteor_records::HEIGHT.y());
            cpu.jsr(glide_sprite)?;
            cpu.block(0x1C29, 5)?;
            cpu.lda(METEOR_SHAPE_MINUS_2.x());
        }
        cpu.block(0x1C2C, (11 + JMP, 12))?;
        cpu.sta(SPRITE_SHAPE.x());
        if cpu.inx().cpx(SPRITES).is_eq() {
            return cpu.goto(list_sprites);
        }
    }
}
