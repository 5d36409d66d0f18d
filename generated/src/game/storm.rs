//! The meteor storm. A type is a row of a table, and a live meteor a record with a copy of its
//! row.

use super::prelude::*;

/// Plays the storm that follows `round`. Returns carry set if the game is over. `$1942-$1976`
///
/// Returns C. Called by [`play_game`] and [`play_demo`].
pub fn play_storm(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1942)?;
    cpu.block(0x1942, 19)?;
    cpu.lda(1).sta(IN_STORM);
    cpu.sta(METEOR_TIMER);
    cpu.lda(32);
    cpu.ldx(16);
    cpu.jsr(begin_scene)?;
    cpu.block(0x1950, 6)?.jsr(show_storm)?;
    cpu.block(0x1953, 8)?;
    cpu.lda(5);
    cpu.jsr(play_scene_tune)?;
    cpu.block(0x1958, 10)?;
    cpu.lda(50);
    cpu.ldy(28);
    cpu.jsr(flash_banner)?;
    loop {
        cpu.block(0x195F, 6)?.jsr(next_frame)?;
        cpu.block(0x1962, 6)?.jsr(storm_frame)?;
        cpu.block(0x1965, 6)?.jsr(count_second)?;
        cpu.block(0x1968, 6)?.jsr(is_game_over)?;
        cpu.block(0x196B, (3, 2))?;
        if cpu.has_carry() {
            return cpu.block(0x1976, 6)?.rts();
        }
        cpu.block(0x196D, 6)?.jsr(is_sky_clear)?;
        cpu.block(0x1970, (2, 3))?;
        if cpu.has_carry() {
            break;
        }
    }
    cpu.block(0x1972, 6)?.jsr(reward_survivors)?;
    cpu.block(0x1975, 8)?;
    cpu.clc();
    cpu.rts()
}

/// One frame of a storm. Meteors and bubbles take turns. `$1977-$1999`
///
/// Called by [`play_storm`].
pub fn storm_frame(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1977)?;
    cpu.block(0x1977, (7, 8))?;
    if cpu.lda(FRAME).lsr(A).has_no_carry() {
        cpu.block(0x197C, 6)?.jsr(show_stamps)?;
        cpu.block(0x197F, 6)?.jsr(run_players)?;
        cpu.block(0x1982, 6)?.jsr(rain_meteors)?;
        cpu.block(0x1985, 6)?.jsr(meteor_loop)?;
        cpu.block(0x1988, JMP)?;
    } else {
        cpu.block(0x198B, 6)?.jsr(run_players)?;
        cpu.block(0x198E, 6)?.jsr(run_upward_bubbles)?;
    }
    cpu.block(0x1991, 6)?.jsr(admit_players)?;
    cpu.block(0x1994, 6)?.jsr(update_panel)?;
    cpu.block(0x1997, 3)?.jmp(show_storm)
}

/// Returns carry set if the time is up and the last meteor has gone. `$199A-$19AC`
///
/// Returns C. Called by [`play_storm`].
pub fn is_sky_clear(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x199A)?;
    cpu.block(0x199A, 6)?;
    cpu.lda(SECONDS_LEFT);
    cpu.ldx(9);
    loop {
        cpu.block(0x199F, (14, 15))?;
        cpu.ldy(RECORD_OFFSETS.x());
        cpu.ora(meteor_records::KIND.y());
        if cpu.dex().is_minus() {
            break;
        }
    }
    cpu.block(0x19A8, 10)?;
    cpu.eor(0xFF).cmp(0xFF);
    cpu.rts()
}

/// Gives the bonus to each duck that is left. `$19AD-$19C7`
///
/// Called by [`play_storm`].
pub fn reward_survivors(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x19AD)?;
    cpu.block(0x19AD, 2)?;
    cpu.ldy(1);
    loop {
        cpu.block(0x19AF, (7, 8))?;
        if cpu.lda(players::LIVES.abs().y()).is_nonzero() {
            cpu.block(0x19B4, 8)?;
            cpu.lda(80);
            cpu.jsr(add_score)?;
        }
        cpu.block(0x19B9, (4, 5))?;
        if cpu.dey().is_minus() {
            break;
        }
    }
    cpu.block(0x19BC, 13)?;
    cpu.lda(7).sta(TUNE_WANTED);
    cpu.lda(89);
    cpu.ldy(28);
    cpu.jmp(flash_banner)
}

/// Frees all ten records. `$19C8-$19D2`
///
/// Called by [`begin_scene`].
pub fn clear_meteors(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x19C8)?;
    cpu.block(0x19C8, 4)?;
    cpu.lda(0);
    cpu.ldx(99);
    loop {
        cpu.block(0x19CC, (9, 10))?;
        cpu.sta(meteor_records::KIND.x());
        if cpu.dex().is_minus() {
            break;
        }
    }
    cpu.block(0x19D2, 6)?.rts()
}

/// Now and then starts a meteor of a random type. `$19D3-$1A0C`
///
/// Called by [`storm_frame`].
pub fn rain_meteors(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x19D3)?;
    cpu.block(0x19D3, (8, 6))?;
    if cpu.lda(SECONDS_LEFT).is_zero()
        || cpu.block(0x19D8, (10, 8))?.dec(METEOR_TIMER)?.is_nonzero()
    {
        return cpu.block(0x1A0C, 6)?.rts();
    }
    cpu.block(0x19DD, 18)?;
    cpu.lda(ROUND).lsr(A).lsr(A).tay();
    cpu.lda(METEOR_INTERVALS.y()).sta(METEOR_TIMER);
    loop {
        cpu.block(0x19E8, 6)?.jsr(random)?;
        cpu.block(0x19EB, (4, 5))?;
        if cpu.cmp(24).is_ge() && cpu.block(0x19EF, (4, 5))?.cmp(0xE8).is_lt() {
            break;
        }
    }
    cpu.block(0x19F3, 8)?;
    cpu.sta(PROBE_X);
    cpu.lda(0).sta(PROBE_Y);
    loop {
        cpu.block(0x19F9, 6)?.jsr(random)?;
        cpu.block(0x19FC, (16, 18))?;
        cpu.and(7).tax().ldy(ROW_OFFSETS.x());
        if cpu.lda(meteor_types::WIDTH.y()).is_nonzero() {
            break;
        }
    }
    cpu.block(0x1A07, 7)?;
    cpu.inx().txa();
    cpu.jmp(spawn_meteor)
}

/// Fills a free slot, if there is one. Takes A: the type, probe\_x, probe\_y. `$1A0D-$1A56`
///
/// Takes A. Reached from [`rain_meteors`] and [`explode_meteor`].
pub fn spawn_meteor(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1A0D)?;
    cpu.block(0x1A0D, 5)?;
    cpu.sta(COUNT);
    cpu.ldx(0);
    loop {
        cpu.block(0x1A11, (13, 12))?;
        cpu.ldy(RECORD_OFFSETS.x());
        if cpu.lda(meteor_records::KIND.y()).is_zero() {
            break;
        }
        cpu.block(0x1A19, (6, 7))?;
        if cpu.inx().cpx(10).is_eq() {
            return cpu.block(0x1A1E, 6)?.rts();
        }
    }
    cpu.block(0x1A1F, 43)?;
    cpu.lda(PROBE_X).sta(meteors::X.x());
    cpu.lda(PROBE_Y).sta(meteors::Y.x());
    cpu.txa().pha();
    cpu.ldx(COUNT).txa().sta(meteor_records::KIND.y());
    cpu.lda((RECORD_OFFSETS + 9).x()).tax();
    cpu.lda(9).sta(COUNT);
    loop {
        cpu.block(0x1A39, (21, 22))?;
        cpu.lda(meteor_types::FIRST_SHAPE.x());
        cpu.sta(meteor_records::FIRST_SHAPE.y());
        cpu.inx();
        cpu.iny();
        if cpu.dec(COUNT)?.is_zero() {
            break;
        }
    }
    cpu.block(0x1A45, 27)?;
    cpu.pla().tax().ldy(RECORD_OFFSETS.x());
    cpu.lda(meteor_records::FIRST_SHAPE.y());
    cpu.sta(meteors::SHAPE.x());
    cpu.jsr(random)?;
    cpu.block(0x1A53, (4, 5))?;
    if cpu.asl(A).has_no_carry() {
        return cpu.block(0x1A56, 6)?.rts();
    }
    cpu.goto(reverse_meteor)
}

/// Negates dx. Takes Y: a record. `$1A57-$1A60`
///
/// Takes Y. Reached from [`spawn_meteor`], [`steer_smart_bomb`] and [`move_meteor`].
pub fn reverse_meteor(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1A57)?;
    cpu.block(0x1A57, 20)?;
    cpu.lda(0).sec().sbc(meteor_records::DX.y());
    cpu.sta(meteor_records::DX.y());
    cpu.rts()
}

/// Steps through the records by ten. `$1A61-$1A7E`
///
/// Called by [`storm_frame`].
pub fn meteor_loop(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1A61)?;
    cpu.block(0x1A61, 4)?;
    cpu.ldx(0);
    cpu.ldy(0);
    loop {
        cpu.block(0x1A65, (13, 14))?;
        cpu.stx(METEOR);
        cpu.sty(METEOR_RECORD);
        if cpu.lda(meteor_records::KIND.y()).is_nonzero() {
            cpu.block(0x1A6E, 6)?.jsr(run_meteor)?;
        }
        cpu.block(0x1A71, (18, 19))?;
        cpu.ldx(METEOR).inx();
        if cpu.lda(METEOR_RECORD).clc().adc(10).tay().cpy(100).is_eq() {
            break;
        }
    }
    cpu.block(0x1A7E, 6)?.rts()
}

/// One call of a meteor. Takes X: a slot, Y: its record. `$1A7F-$1AA7`
///
/// Takes X and Y. Called by [`meteor_loop`].
pub fn run_meteor(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1A7F)?;
    cpu.block(0x1A7F, 6)?.jsr(animate_meteor)?;
    cpu.block(0x1A82, (8, 7))?;
    if cpu.lda(meteor_records::WIDTH.y()).is_zero() {
        return cpu.block(0x1AA7, 6)?.rts();
    }
    cpu.block(0x1A87, (9, 10))?;
    if cpu.lda(meteor_records::KIND.y()).cmp(3).is_eq() {
        cpu.block(0x1A8E, 6)?.jsr(steer_smart_bomb)?;
    }
    cpu.block(0x1A91, 6)?.jsr(move_meteor)?;
    cpu.block(0x1A94, (16, 17 + JMP))?;
    cpu.lda(meteors::Y.x()).clc();
    if cpu.adc(meteor_records::HEIGHT.y()).cmp(0xC0).is_ge() {
        cpu.block(0x1A9F, 5)?;
        cpu.lda(2);
        return cpu.jmp(explode_meteor);
    }
    cpu.goto(meteor_hit_test)
}

/// Shows the next pattern on every second call. An explosion ends after its last. Takes X: a
/// slot, Y: its record. `$1AA8-$1AD2`
///
/// Takes X and Y. Called by [`run_meteor`].
pub fn animate_meteor(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1AA8)?;
    cpu.block(0x1AA8, (10, 9))?;
    if cpu.lda(meteor_records::PATTERNS.y()).cmp(2).is_lt()
        || cpu.block(0x1AAF, (8, 7))?.lda(FRAME).and(2).is_nonzero()
    {
        return cpu.block(0x1AD2, 6)?.rts();
    }
    cpu.block(0x1AB5, (20, 19))?;
    cpu.lda(meteors::SHAPE.x());
    cpu.inc(meteors::SHAPE.x());
    if cpu.cmp(meteor_records::LAST_SHAPE.y()).is_ne() {
        return cpu.block(0x1AD2, 6)?.rts();
    }
    cpu.block(0x1AC0, (19, 20))?;
    cpu.lda(meteor_records::FIRST_SHAPE.y());
    cpu.sta(meteors::SHAPE.x());
    if cpu.lda(meteor_records::KIND.y()).cmp(4).is_eq() {
        cpu.block(0x1ACD, 13)?;
        cpu.lda(0).sta(meteor_records::KIND.y());
        return cpu.rts();
    }
    cpu.block(0x1AD2, 6)?.rts()
}

/// Turns back toward a player that it has passed. Takes X: a slot, Y: its record. `$1AD3-$1B01`
///
/// Takes X and Y. Returns X. Called by [`run_meteor`].
pub fn steer_smart_bomb(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1AD3)?;
    cpu.block(0x1AD3, (12, 13))?;
    if cpu.txa().and(1).tax().lda(actors::STATE.x()).is_zero() {
        cpu.block(0x1ADB, 6)?;
        cpu.txa().eor(1).tax();
    }
    cpu.block(0x1ADF, (16, 17))?;
    cpu.lda(actors::X.x());
    if cpu.ldx(METEOR).sec().sbc(meteors::X.x()).has_carry() {
        cpu.block(0x1AE9, (4, 6))?;
        if cpu.cmp(20).is_ge()
            && cpu.block(0x1AED, (7 + JMP, 9))?.lda(meteor_records::DX.y()).is_minus()
        {
            return cpu.goto(reverse_meteor);
        }
        return cpu.block(0x1B01, 6)?.rts();
    }
    cpu.block(0x1AF5, (4, 6))?;
    if cpu.cmp(0xEC).is_lt()
        && cpu.block(0x1AF9, (7 + JMP, 9))?.lda(meteor_records::DX.y()).is_plus()
    {
        return cpu.goto(reverse_meteor);
    }
    cpu.block(0x1B01, 6)?.rts()
}

/// Moves by dx and dy, rebounding from the sides. Takes X: a slot, Y: its record. `$1B02-$1B21`
///
/// Takes X and Y. Called by [`run_meteor`].
pub fn move_meteor(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1B02)?;
    cpu.block(0x1B02, (33, 34 + JMP))?;
    cpu.lda(meteors::Y.x()).clc();
    cpu.adc(meteor_records::DY.y()).sta(meteors::Y.x());
    cpu.lda(meteors::X.x()).clc();
    if cpu.adc(meteor_records::DX.y()).cmp(24).is_ge()
        && cpu.block(0x1B17, (4, 5 + JMP))?.cmp(0xE8).is_lt()
    {
        cpu.block(0x1B1B, 11)?;
        cpu.sta(meteors::X.x());
        return cpu.rts();
    }
    cpu.goto(reverse_meteor)
}

/// Tests the meteor being run against each player's bubble, and each player. `$1B22-$1B65`
///
/// Reached from [`run_meteor`].
pub fn meteor_hit_test(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1B22)?;
    cpu.block(0x1B22, 2)?;
    cpu.ldx(1);
    loop {
        cpu.block(0x1B24, (10, 11))?;
        cpu.stx(ACTOR);
        if cpu.lda(bubbles::STATE.x()).is_nonzero() {
            cpu.block(0x1B2B, 8)?;
            cpu.lda(7);
            cpu.jsr(probe_from_bubble)?;
            cpu.block(0x1B30, 6)?.jsr(meteor_touches)?;
            cpu.block(0x1B33, (3, 2))?;
            if cpu.has_carry() {
                cpu.block(0x1B4D, 14)?;
                cpu.lda(meteor_records::SCORE.y());
                cpu.ldy(ACTOR);
                cpu.jsr(add_score)?;
                cpu.block(0x1B55, 7 + JMP)?;
                cpu.lda(0).sta(bubbles::STATE.y());
                break;
            }
        }
        cpu.block(0x1B35, (11, 12))?;
        if cpu.ldx(ACTOR).lda(actors::STATE.x()).cmp(2).is_eq() {
            cpu.block(0x1B3D, 8)?;
            cpu.lda(4);
            cpu.jsr(probe_from_actor)?;
            cpu.block(0x1B42, 6)?.jsr(meteor_touches)?;
            cpu.block(0x1B45, (3, 2))?;
            if cpu.has_carry() {
                cpu.block(0x1B5C, 9)?;
                cpu.ldy(ACTOR);
                cpu.jsr(hurt_player)?;
                break;
            }
        }
        cpu.block(0x1B47, (7, 8))?;
        if cpu.ldx(ACTOR).dex().is_minus() {
            return cpu.block(0x1B4C, 6)?.rts();
        }
    }
    cpu.block(0x1B61, 5)?;
    cpu.lda(7);
    cpu.jmp(explode_meteor)
}

/// The storm's one collision routine. Takes probe\_x, probe\_y: a player or a bubble, and
/// reach: half its size. Returns carry set if it overlaps the meteor being run, and X, Y: that
/// slot and its record. `$1B66-$1B9A`
///
/// Returns Y and C. Called by [`meteor_hit_test`].
pub fn meteor_touches(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1B66)?;
    cpu.block(0x1B66, (28, 27))?;
    cpu.ldx(METEOR);
    cpu.ldy(METEOR_RECORD);
    cpu.lda(PROBE_Y).sec().sbc(8).clc().adc(REACH).sec();
    if cpu.sbc(meteors::Y.x()).has_no_carry() {
        return cpu.block(0x1B9A, 6)?.rts();
    }
    cpu.block(0x1B78, (19, 18))?;
    cpu.sta(DISTANCE);
    cpu.lda(REACH).asl(A).adc(meteor_records::HEIGHT.y());
    if cpu.cmp(DISTANCE).is_lt() {
        return cpu.block(0x1B9A, 6)?.rts();
    }
    cpu.block(0x1B84, (10, 11))?;
    if cpu.lda(PROBE_X).sbc(meteors::X.x()).has_no_carry() {
        cpu.block(0x1B8B, 4)?;
        cpu.eor(0xFF).adc(1);
    }
    cpu.block(0x1B8F, 24)?;
    cpu.sta(DISTANCE);
    cpu.lda(meteor_records::WIDTH.y()).lsr(A).clc();
    cpu.adc(REACH).cmp(DISTANCE);
    cpu.rts()
}

/// Frees the slot being run and starts an explosion there. Takes A: a sound. `$1B9B-$1BBB`
///
/// Takes A. Reached from [`run_meteor`] and [`meteor_hit_test`].
pub fn explode_meteor(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1B9B)?;
    cpu.block(0x1B9B, 6)?.jsr(play_effect)?;
    cpu.block(0x1B9E, 43)?;
    cpu.ldx(METEOR);
    cpu.ldy(METEOR_RECORD);
    cpu.lda(0).sta(meteor_records::KIND.y());
    cpu.lda(meteors::X.x()).sta(PROBE_X);
    cpu.lda(meteor_records::HEIGHT.y()).lsr(A);
    cpu.adc(meteors::Y.x()).adc(8).sta(PROBE_Y);
    cpu.lda(4);
    cpu.jmp(spawn_meteor)
}

/// Blows a duck's one bubble, in the slot of its own number. Takes X: a player. `$1BBC-$1BC6`
///
/// Takes X. Reached from [`blow_if_asked`].
pub fn blow_upward(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1BBC)?;
    cpu.block(0x1BBC, (7, 8))?;
    if cpu.lda(bubbles::STATE.x()).is_zero() {
        cpu.block(0x1BC1, 7)?;
        cpu.txa().tay();
        return cpu.jmp(launch_bubble);
    }
    cpu.block(0x1BC6, 6)?.rts()
}

/// Moves and draws the players' bubbles. `$1BC7-$1BEF`
///
/// Called by [`storm_frame`].
pub fn run_upward_bubbles(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1BC7)?;
    cpu.block(0x1BC7, 2)?;
    cpu.ldx(1);
    loop {
        cpu.block(0x1BC9, (10, 11))?;
        cpu.stx(BUBBLE);
        if cpu.lda(bubbles::STATE.x()).is_nonzero() {
            cpu.block(0x1BD0, (25, 26))?;
            cpu.lda(2).sta(bubbles::STATE.x());
            cpu.lda(bubbles::Y.x()).sec().sbc(12);
            cpu.sta(bubbles::Y.x());
            if cpu.cmp(24).is_lt() {
                cpu.block(0x1BE2, 7)?;
                cpu.lda(0).sta(bubbles::STATE.x());
            }
            cpu.block(0x1BE7, 6)?.jsr(draw_bubble)?;
        }
        cpu.block(0x1BEA, (7, 8))?;
        if cpu.ldx(BUBBLE).dex().is_minus() {
            break;
        }
    }
    cpu.block(0x1BEF, 6)?.rts()
}

/// Gives the players and the meteors their sprites. `$1BF0-$1C1F`
///
/// Called by [`play_storm`] and [`storm_frame`].
pub fn show_storm(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1BF0)?;
    cpu.block(0x1BF0, 6)?.jsr(show_players)?;
    cpu.block(0x1BF3, 2)?;
    cpu.ldx(2);
    loop {
        cpu.block(0x1BF5, (12, 14))?;
        if cpu.ldy(Abs(0x1C1E).x()).lda(meteor_records::KIND.y()).is_nonzero() {
            cpu.block(0x1BFD, 36)?;
            cpu.lda(meteor_records::COLOUR.y());
            cpu.sta(SPRITE_COLOUR.x());
            cpu.lda((meteor_records::HEIGHT + 90).x()).sta(PROBE_X);
            cpu.lda((meteors::X + 8).x()).clc();
            cpu.adc(meteor_records::HEIGHT.y());
            cpu.jsr(glide_sprite)?;
            cpu.block(0x1C12, 5)?;
            cpu.lda((meteors::Y + 8).x());
        }
        cpu.block(0x1C15, (11 + JMP, 13))?;
        cpu.sta(SPRITE_SHAPE.x());
        if cpu.inx().cpx(12).is_eq() {
            return cpu.goto(list_sprites);
        }
    }
}
