//! The interrupts, and a multiplexer that shows twelve sprites on the VIC's eight.

use super::prelude::*;

/// Sets the VIC-II and the interrupts up. `$2329-$237D`
///
/// Called by [`start`].
pub fn set_up_video(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x2329)?;
    cpu.block(0x2329, 58)?;
    cpu.lda(DISPLAY_OFF).sta(VIC_CONTROL_1)?;
    cpu.lda(MULTICOLOUR_40_COLUMNS).sta(VIC_CONTROL_2)?;
    cpu.lda(CIA2_PORT_A).and(0xFC).ora(VIC_BANK_4000);
    cpu.sta(CIA2_PORT_A)?;
    cpu.lda(BLACK).sta(VIC_BORDER_COLOUR);
    cpu.sta(VIC_BACKGROUND_0);
    cpu.sta(VIC_SPRITE_EXPAND_Y)?;
    cpu.sta(VIC_SPRITE_EXPAND_X)?;
    cpu.sta(VIC_SPRITE_BEHIND)?;
    cpu.lda(0xFF).sta(VIC_SPRITE_MULTICOLOUR)?;
    cpu.lda(WHITE).sta(VIC_SHARED_SPRITE_COLOUR_0);
    cpu.block(0x2358, 8)?;
    cpu.lda(PINK).sta(VIC_SHARED_SPRITE_COLOUR_1);
    cpu.ldx(LAST_METEOR);
    loop {
        cpu.block(0x235F, (14, 15))?;
        cpu.txa().clc().adc(PLAYERS).sta(SPRITE_ORDER.x());
        if cpu.dex().is_minus() {
            break;
        }
    }
    cpu.block(0x2368, 18)?;
    cpu.lda(IGNORE_RESTORE_LOW).sta(NMI_VECTOR);
    cpu.lda(IGNORE_RESTORE_HIGH).sta(NMI_VECTOR + 1);
    cpu.jsr(await_frame_line)?;
    cpu.block(0x2375, 16)?;
    cpu.lda(RASTER_IRQ).sta(VIC_IRQ_ENABLE)?;
    cpu.sta(VIC_IRQ_STATUS)?;
    cpu.rts()
}

/// The NMI: RESTORE does nothing. `$237E-$237E`
pub fn ignore_restore(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x237E)?;
    cpu.block(0x237E, 6)?.rti()
}

/// Once a frame: starts the sprites, plays the sound and releases the main loop. `$237F-$2397`
pub fn frame_irq(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x237F)?;
    cpu.block(0x237F, 27)?;
    cpu.pha();
    cpu.txa().pha();
    cpu.tya().pha();
    cpu.cld();
    cpu.lda(RASTER_IRQ).sta(VIC_IRQ_STATUS)?;
    cpu.jsr(start_sprite_list)?;
    cpu.block(0x238D, 6)?.jsr(play_sound)?;
    cpu.block(0x2390, 27)?;
    cpu.inc(TICKS);
    cpu.pla().tay();
    cpu.pla().tax();
    cpu.pla();
    cpu.rti()
}

/// Further down the screen: moves the sprites that have been drawn. `$2398-$23AB`
pub fn multiplex_irq(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x2398)?;
    cpu.block(0x2398, 27)?;
    cpu.pha();
    cpu.txa().pha();
    cpu.tya().pha();
    cpu.cld();
    cpu.lda(RASTER_IRQ).sta(VIC_IRQ_STATUS)?;
    cpu.jsr(continue_sprite_list)?;
    cpu.block(0x23A6, 22)?;
    cpu.pla().tay();
    cpu.pla().tax();
    cpu.pla();
    cpu.rti()
}

/// Places the sprites that need not wait for a line. `$23AC-$23CB`
///
/// Called by [`frame_irq`].
pub fn start_sprite_list(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x23AC)?;
    cpu.block(0x23AC, 26)?;
    cpu.ldy(LIST_READY).lda(LIST_ENABLES.y());
    cpu.sta(VIC_SPRITE_ENABLE)?;
    cpu.lda(LIST_ENDS.y()).sta(LIST_END);
    cpu.ldx(LIST_STARTS.y());
    loop {
        cpu.block(0x23BD, (6, 5))?;
        if cpu.cpx(LIST_END).is_eq() {
            return cpu.goto(await_frame_line);
        }
        cpu.block(0x23C1, (8, 7))?;
        if cpu.lda(LIST_LINE.x()).is_nonzero() {
            return cpu.goto(await_sprite_line);
        }
        cpu.block(0x23C6, 6)?.jsr(place_sprite)?;
        cpu.block(0x23C9, JMP)?;
    }
}

/// Places the sprites whose line has come. `$23CC-$23E9`
///
/// Called by [`multiplex_irq`].
pub fn continue_sprite_list(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x23CC)?;
    cpu.block(0x23CC, 3)?;
    cpu.ldx(LIST_NEXT);
    loop {
        cpu.block(0x23CE, 6)?.jsr(place_sprite)?;
        cpu.block(0x23D1, (6, 5))?;
        if cpu.cpx(LIST_END).is_eq() {
            return cpu.goto(await_frame_line);
        }
        cpu.block(0x23D5, (11, 12))?;
        if cpu.lda(VIC_RASTER).cmp(LIST_LINE.x()).is_lt() {
            break;
        }
    }
    cpu.block(0x23DD, (9, 10))?;
    if cpu.adc(2).cmp(LIST_LINE.x()).is_lt() {
        cpu.block(0x23E4, 8)?;
        cpu.lda(LIST_LINE.x());
        return cpu.jmp(await_sprite_line);
    }
    cpu.goto(await_sprite_line)
}

/// Asks for the next interrupt at raster line A, to place list entry X. `$23EA-$23F9`
///
/// Takes A and X. Reached from [`start_sprite_list`] and [`continue_sprite_list`].
pub fn await_sprite_line(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x23EA)?;
    cpu.block(0x23EA, 25)?;
    cpu.sta(VIC_RASTER)?;
    cpu.stx(LIST_NEXT);
    cpu.lda(MULTIPLEX_IRQ_LOW).sta(IRQ_VECTOR);
    cpu.lda(MULTIPLEX_IRQ_HIGH).sta(IRQ_VECTOR + 1);
    cpu.rts()
}

/// Asks for the next interrupt under the picture. `$23FA-$2409`
///
/// Called by [`set_up_video`], [`start_sprite_list`] and [`continue_sprite_list`].
pub fn await_frame_line(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x23FA)?;
    cpu.block(0x23FA, 24)?;
    cpu.lda(FRAME_LINE).sta(VIC_RASTER)?;
    cpu.lda(FRAME_IRQ_LOW).sta(IRQ_VECTOR);
    cpu.lda(FRAME_IRQ_HIGH).sta(IRQ_VECTOR + 1);
    cpu.rts()
}

/// Writes list entry X to its hardware sprite, and moves X on. `$240A-$243B`
///
/// Takes X. Returns X. Called by [`start_sprite_list`] and [`continue_sprite_list`].
pub fn place_sprite(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x240A)?;
    cpu.block(0x240A, 57)?;
    cpu.ldy(LIST_SPRITE.x());
    cpu.lda(LIST_SHAPE.x()).sta(SPRITE_POINTERS_A.y());
    cpu.sta(SPRITE_POINTERS_B.y());
    cpu.lda(LIST_COLOUR.x()).sta(VIC_SPRITE_0_COLOUR.y())?;
    cpu.lda(LIST_X_HIGH.x()).eor(X_HIGH_BITS);
    cpu.and(SPRITE_BITS.y()).eor(X_HIGH_BITS);
    cpu.sta(X_HIGH_BITS);
    cpu.sta(VIC_SPRITE_X_HIGH)?;
    cpu.tya().asl(A);
    cpu.block(0x242D, 30)?;
    cpu.tay();
    cpu.lda(LIST_X.x()).sta(VIC_SPRITE_0_X.y())?;
    cpu.lda(LIST_Y.x()).sta(VIC_SPRITE_0_Y.y())?;
    cpu.inx();
    cpu.rts()
}

/// Lists no sprites for the next frame. `$243C-$2448`
///
/// Called by [`begin_scene`] and [`clear_screen`].
pub fn hide_sprites(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x243C)?;
    cpu.block(0x243C, 4)?;
    cpu.lda(0);
    cpu.ldx(LAST_SPRITE);
    loop {
        cpu.block(0x2440, (9 + JMP, 10))?;
        cpu.sta(SPRITE_SHAPE.x());
        if cpu.dex().is_minus() {
            return cpu.goto(list_sprites);
        }
    }
}

/// Gives every actor its sprite. There are only eight, so none is shared. `$2449-$2471`
///
/// Called by [`begin_round`] and [`round_frame`].
pub fn show_actors(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x2449)?;
    cpu.block(0x2449, 6)?.jsr(show_players)?;
    cpu.block(0x244C, 2)?;
    cpu.ldx(FIRST_ENEMY);
    loop {
        cpu.block(0x244E, (6, 7))?;
        if cpu.lda(actors::STATE.x()).is_nonzero() {
            cpu.block(0x2452, 26)?;
            cpu.lda(actors::COLOUR.x()).sta(SPRITE_COLOUR.x());
            cpu.lda(actors::X.x()).sta(PROBE_X);
            cpu.lda(actors::Y.x());
            cpu.jsr(glide_sprite)?;
            cpu.block(0x2460, 4)?;
            cpu.lda(actors::SHAPE.x());
        }
        cpu.block(0x2462, (11, 12))?;
        cpu.sta(SPRITE_SHAPE.x());
        if cpu.inx().cpx(ACTORS).is_eq() {
            break;
        }
    }
    cpu.block(0x246A, 8)?;
    cpu.lda(ACTORS);
    cpu.jsr(list_own_sprites)?;
    cpu.block(0x246F, 3)?.jmp(finish_list)
}

/// Gives the ducks their sprites. `$2472-$248F`
///
/// Called by [`show_storm`] and [`show_actors`].
pub fn show_players(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x2472)?;
    cpu.block(0x2472, 2)?;
    cpu.ldx(LAST_PLAYER);
    loop {
        cpu.block(0x2474, (33, 34))?;
        cpu.lda(actors::X.x()).sta(SPRITE_X.x());
        cpu.lda(actors::Y.x()).sta(SPRITE_Y.x());
        cpu.lda(actors::COLOUR.x()).sta(SPRITE_COLOUR.x());
        if cpu.lda(actors::STATE.x()).is_nonzero() {
            cpu.block(0x2487, 4)?;
            cpu.lda(actors::SHAPE.x());
        }
        cpu.block(0x2489, (9, 10))?;
        cpu.sta(SPRITE_SHAPE.x());
        if cpu.dex().is_minus() {
            break;
        }
    }
    cpu.block(0x248F, 6)?.rts()
}

/// Moves sprite X to `PROBE_X` and height A. What moves on alternate frames is shown half way
/// there on the first of them. `$2490-$24C7`
///
/// Takes A and X. Called by [`show_storm`] and [`show_actors`].
pub fn glide_sprite(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x2490)?;
    cpu.block(0x2490, (10, 11))?;
    cpu.sta(PROBE_Y);
    if cpu.lda(FRAME).lsr(A).has_no_carry()
        && cpu.block(0x2497, (7, 8))?.lda(SPRITE_SHAPE.x()).is_nonzero()
    {
        cpu.block(0x249C, (18, 19))?;
        cpu.lda(PROBE_Y).sec().sbc(SPRITE_Y.x()).clc();
        if cpu.adc(GLIDE_LIMIT).cmp(32).is_lt() {
            cpu.block(0x24A9, 38)?;
            cpu.lda(PROBE_Y).adc(SPRITE_Y.x()).ror(A);
            cpu.sta(SPRITE_Y.x());
            cpu.lda(PROBE_X).clc().adc(SPRITE_X.x()).ror(A);
            cpu.sta(SPRITE_X.x());
            return cpu.rts();
        }
    }
    cpu.block(0x24BD, 22)?;
    cpu.lda(PROBE_X).sta(SPRITE_X.x());
    cpu.lda(PROBE_Y).sta(SPRITE_Y.x());
    cpu.rts()
}

/// An insertion sort, which is quick because the order hardly changes. `$24C8-$24E5`
///
/// Called by [`list_sprites`].
pub fn sort_sprites(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x24C8)?;
    cpu.block(0x24C8, 2)?;
    cpu.ldx(0);
    loop {
        cpu.block(0x24CA, (20, 21))?;
        cpu.ldy((SPRITE_ORDER + 1).x()).lda(SPRITE_Y.y());
        if cpu.ldy(SPRITE_ORDER.x()).cmp(SPRITE_Y.y()).is_lt() {
            cpu.block(0x24D6, (17, 16))?;
            cpu.lda((SPRITE_ORDER + 1).x()).sta(SPRITE_ORDER.x());
            cpu.sty((SPRITE_ORDER + 1).x());
            if cpu.dex().is_plus() {
                continue;
            }
            cpu.block(0x24DF, 2)?;
            cpu.inx();
        }
        cpu.block(0x24E0, (6, 7))?;
        if cpu.inx().cpx(LAST_METEOR).is_eq() {
            break;
        }
    }
    cpu.block(0x24E5, 6)?.rts()
}

/// Makes the list for the next frame, with all but the players sharing. `$24E6-$250F`
///
/// Reached from [`parade_cast`], [`show_storm`], [`hide_sprites_over_banner`] and [`hide_sprites`].
pub fn list_sprites(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x24E6)?;
    cpu.block(0x24E6, 6)?.jsr(sort_sprites)?;
    cpu.block(0x24E9, 8)?;
    cpu.lda(PLAYERS);
    cpu.jsr(list_own_sprites)?;
    cpu.block(0x24EE, 14)?;
    cpu.sty(HARDWARE_SPRITE);
    cpu.txa().clc().adc(SHARED_SPRITES);
    cpu.sta(LIST_FIRST_REUSE);
    cpu.ldy(0);
    loop {
        cpu.block(0x24F8, (17, 18))?;
        cpu.sty(COUNT);
        cpu.lda(SPRITE_ORDER.abs().y()).tay();
        if cpu.lda(SPRITE_SHAPE.y()).is_nonzero() {
            cpu.block(0x2503, 6)?.jsr(list_shared_sprite)?;
        }
        cpu.block(0x2506, (9 + JMP, 11))?;
        if cpu.ldy(COUNT).iny().cpy(METEORS).is_eq() {
            return cpu.goto(finish_list);
        }
    }
}

/// Starts a list with the first A sprites, which have a hardware sprite each. Leaves the list's
/// end in X, and their number in Y. `$2510-$2530`
///
/// Takes A. Returns X and Y. Called by [`show_actors`] and [`list_sprites`].
pub fn list_own_sprites(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x2510)?;
    cpu.block(0x2510, 21)?;
    cpu.sta(COUNT);
    cpu.lda(LIST_READY).eor(1).tay().ldx(LIST_STARTS.y());
    cpu.ldy(0).sty(SPRITES_USED);
    loop {
        cpu.block(0x251F, (7, 8))?;
        if cpu.lda(SPRITE_SHAPE.y()).is_nonzero() {
            cpu.block(0x2524, 11)?;
            cpu.sty(HARDWARE_SPRITE);
            cpu.lda(0);
            cpu.jsr(list_sprite_from_line)?;
        }
        cpu.block(0x252B, (7, 8))?;
        if cpu.iny().cpy(COUNT).is_eq() {
            break;
        }
    }
    cpu.block(0x2530, 6)?.rts()
}

/// Hands the list that ends at X to the interrupts. `$2531-$2543`
///
/// Takes X. Reached from [`show_actors`] and [`list_sprites`].
pub fn finish_list(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x2531)?;
    cpu.block(0x2531, 33)?;
    cpu.lda(LIST_READY).eor(1).tay();
    cpu.txa().sta(LIST_ENDS.y());
    cpu.lda(SPRITES_USED).sta(LIST_ENABLES.y());
    cpu.sty(LIST_READY);
    cpu.rts()
}

/// Lists sprite Y at X, on the next hardware sprite in turn, unless that is still being drawn.
/// `$2544-$256D`
///
/// Takes X and Y. Returns X. Called by [`list_sprites`].
pub fn list_shared_sprite(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x2544)?;
    cpu.block(0x2544, (7, 8))?;
    cpu.lda(0);
    if cpu.cpx(LIST_FIRST_REUSE).is_ge() {
        cpu.block(0x254A, (21, 20))?;
        cpu.lda(SPRITE_Y.y()).clc().adc(SPRITE_Y_OFFSET).sec();
        if cpu.sbc(LIST_Y_MINUS_6.x()).cmp(26).is_lt() {
            return cpu.block(0x256D, 6)?.rts();
        }
        cpu.block(0x2558, 9)?;
        cpu.lda(LIST_Y_MINUS_6.x()).clc().adc(22);
    }
    cpu.block(0x255E, 6)?.jsr(list_sprite_from_line)?;
    cpu.block(0x2561, (12, 13))?;
    cpu.inc(HARDWARE_SPRITE);
    if cpu.lda(HARDWARE_SPRITE).cmp(HARDWARE_SPRITES).is_eq() {
        cpu.block(0x2569, 11)?;
        cpu.lda(PLAYERS).sta(HARDWARE_SPRITE);
        return cpu.rts();
    }
    cpu.block(0x256D, 6)?.rts()
}

/// Lists sprite Y at X, and moves X on. A is the line from which `HARDWARE_SPRITE` is free, or 0.
/// `$256E-$25AA`
///
/// Takes A, X and Y. Returns X. Called by [`list_own_sprites`] and [`list_shared_sprite`].
pub fn list_sprite_from_line(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x256E)?;
    cpu.block(0x256E, (58, 59))?;
    cpu.sta(LIST_LINE.x());
    cpu.lda(SPRITE_SHAPE.y()).sta(LIST_SHAPE.x());
    cpu.lda(SPRITE_COLOUR.y()).sta(LIST_COLOUR.x());
    cpu.lda(SPRITE_Y.y()).clc().adc(SPRITE_Y_OFFSET);
    cpu.sta(LIST_Y.x());
    cpu.lda(SPRITE_X.y()).clc().adc(SPRITE_ORIGIN);
    cpu.sta(LIST_X.x());
    cpu.lda(0);
    if cpu.has_carry() {
        cpu.block(0x2593, 2)?;
        cpu.lda(0xFF);
    }
    cpu.block(0x2595, 40)?;
    cpu.sta(LIST_X_HIGH.x());
    cpu.lda(HARDWARE_SPRITE).sta(LIST_SPRITE.x());
    cpu.stx(LIST_WRITE);
    cpu.tax().lda(SPRITE_BITS.x()).ora(SPRITES_USED);
    cpu.sta(SPRITES_USED);
    cpu.ldx(LIST_WRITE).inx();
    cpu.rts()
}
