//! The interrupts, and a multiplexer that shows twelve sprites on the VIC's eight.

use super::prelude::*;

/// Sets the VIC-II and the interrupts up. `$2338-$238C`
///
/// Called by [`start`].
pub fn set_up_video(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x2338)?;
    cpu.block(0x2338, 58)?;
    cpu.lda(11).sta(VIC_CONTROL_1)?;
    cpu.lda(24).sta(VIC_CONTROL_2)?;
    cpu.lda(CIA2_PORT_A).and(0xFC).ora(2).sta(CIA2_PORT_A)?;
    cpu.lda(0).sta(VIC_BORDER_COLOUR);
    cpu.sta(VIC_BACKGROUND_0);
    cpu.sta(VIC_SPRITE_EXPAND_Y)?;
    cpu.sta(VIC_SPRITE_EXPAND_X)?;
    cpu.sta(VIC_SPRITE_BEHIND)?;
    cpu.lda(0xFF).sta(VIC_SPRITE_MULTICOLOUR)?;
    cpu.lda(1).sta(VIC_SHARED_SPRITE_COLOUR_0);
    cpu.block(0x2367, 8)?;
    cpu.lda(10).sta(VIC_SHARED_SPRITE_COLOUR_1);
    cpu.ldx(9);
    loop {
        cpu.block(0x236E, (14, 15))?;
        cpu.txa().clc().adc(2).sta(SPRITE_ORDER.x());
        if cpu.dex().is_minus() {
            break;
        }
    }
    cpu.block(0x2377, 18)?;
    cpu.lda(0x8D).sta(NMI_VECTOR);
    cpu.lda(35).sta(NMI_VECTOR + 1);
    cpu.jsr(await_frame_line)?;
    cpu.block(0x2384, 16)?;
    cpu.lda(1).sta(VIC_IRQ_ENABLE)?;
    cpu.sta(VIC_IRQ_STATUS)?;
    cpu.rts()
}

/// The NMI: RESTORE does nothing. `$238D-$238D`
pub fn ignore_restore(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x238D)?;
    cpu.block(0x238D, 6)?.rti()
}

/// Once a frame: starts the sprites, plays the sound and releases the main loop. `$238E-$23A6`
pub fn frame_irq(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x238E)?;
    cpu.block(0x238E, 27)?;
    cpu.pha();
    cpu.txa().pha();
    cpu.tya().pha();
    cpu.cld();
    cpu.lda(1).sta(VIC_IRQ_STATUS)?;
    cpu.jsr(start_sprite_list)?;
    cpu.block(0x239C, 6)?.jsr(play_sound)?;
    cpu.block(0x239F, 27)?;
    cpu.inc(TICKS);
    cpu.pla().tay();
    cpu.pla().tax();
    cpu.pla();
    cpu.rti()
}

/// Further down the screen: moves the sprites that have been drawn. `$23A7-$23BA`
pub fn multiplex_irq(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x23A7)?;
    cpu.block(0x23A7, 27)?;
    cpu.pha();
    cpu.txa().pha();
    cpu.tya().pha();
    cpu.cld();
    cpu.lda(1).sta(VIC_IRQ_STATUS)?;
    cpu.jsr(continue_sprite_list)?;
    cpu.block(0x23B5, 22)?;
    cpu.pla().tay();
    cpu.pla().tax();
    cpu.pla();
    cpu.rti()
}

/// Places the sprites that need not wait for a line. `$23BB-$23DA`
///
/// Called by [`frame_irq`].
pub fn start_sprite_list(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x23BB)?;
    cpu.block(0x23BB, 26)?;
    cpu.ldy(LIST_READY).lda(LIST_ENABLES.y());
    cpu.sta(VIC_SPRITE_ENABLE)?;
    cpu.lda(LIST_ENDS.y()).sta(LIST_END);
    cpu.ldx(LIST_STARTS.y());
    loop {
        cpu.block(0x23CC, (7, 5))?;
        if cpu.cpx(LIST_END).is_eq() {
            return cpu.goto(await_frame_line);
        }
        cpu.block(0x23D0, (8, 7))?;
        if cpu.lda(LIST_LINE.x()).is_nonzero() {
            return cpu.goto(await_sprite_line);
        }
        cpu.block(0x23D5, 6)?.jsr(place_sprite)?;
        cpu.block(0x23D8, JMP)?;
    }
}

/// Places the sprites whose line has come. `$23DB-$23F8`
///
/// Called by [`multiplex_irq`].
pub fn continue_sprite_list(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x23DB)?;
    cpu.block(0x23DB, 3)?;
    cpu.ldx(LIST_NEXT);
    loop {
        cpu.block(0x23DD, 6)?.jsr(place_sprite)?;
        cpu.block(0x23E0, (7, 5))?;
        if cpu.cpx(LIST_END).is_eq() {
            return cpu.goto(await_frame_line);
        }
        cpu.block(0x23E4, (11, 12))?;
        if cpu.lda(VIC_RASTER).cmp(LIST_LINE.x()).is_lt() {
            break;
        }
    }
    cpu.block(0x23EC, (9, 10))?;
    if cpu.adc(2).cmp(LIST_LINE.x()).is_lt() {
        cpu.block(0x23F3, 8)?;
        cpu.lda(LIST_LINE.x());
        return cpu.jmp(await_sprite_line);
    }
    cpu.goto(await_sprite_line)
}

/// Asks for the next interrupt part of the way down. Takes A: a raster line, X: the list entry
/// to place then. `$23F9-$2408`
///
/// Takes A and X. Reached from [`start_sprite_list`] and [`continue_sprite_list`].
pub fn await_sprite_line(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x23F9)?;
    cpu.block(0x23F9, 25)?;
    cpu.sta(VIC_RASTER)?;
    cpu.stx(LIST_NEXT);
    cpu.lda(0xA7).sta(IRQ_VECTOR);
    cpu.lda(35).sta(IRQ_VECTOR + 1);
    cpu.rts()
}

/// Asks for the next interrupt under the picture. `$2409-$2418`
///
/// Called by [`set_up_video`], [`start_sprite_list`] and [`continue_sprite_list`].
pub fn await_frame_line(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x2409)?;
    cpu.block(0x2409, 24)?;
    cpu.lda(0xFB).sta(VIC_RASTER)?;
    cpu.lda(0x8E).sta(IRQ_VECTOR);
    cpu.lda(35).sta(IRQ_VECTOR + 1);
    cpu.rts()
}

/// Writes a list entry to its hardware sprite. Takes X: a list entry. Returns X: the next.
/// `$2419-$244A`
///
/// Takes X. Returns X. Called by [`start_sprite_list`] and [`continue_sprite_list`].
pub fn place_sprite(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x2419)?;
    cpu.block(0x2419, 57)?;
    cpu.ldy(LIST_SPRITE.x());
    cpu.lda(LIST_SHAPE.x()).sta((SCREEN_A + 1016).y());
    cpu.sta((SCREEN_B + 1016).y());
    cpu.lda(LIST_COLOUR.x()).sta(VIC_SPRITE_0_COLOUR.y())?;
    cpu.lda(LIST_X_HIGH.x()).eor(X_HIGH_BITS);
    cpu.and(SPRITE_BITS.y()).eor(X_HIGH_BITS);
    cpu.sta(X_HIGH_BITS);
    cpu.sta(VIC_SPRITE_X_HIGH)?;
    cpu.tya().asl(A);
    cpu.block(0x243C, 30)?;
    cpu.tay();
    cpu.lda(LIST_X.x()).sta(VIC_SPRITE_0_X.y())?;
    cpu.lda(LIST_Y.x()).sta(VIC_SPRITE_0_Y.y())?;
    cpu.inx();
    cpu.rts()
}

/// Lists no sprites for the next frame. `$244B-$2457`
///
/// Called by [`begin_scene`] and [`clear_screen`].
pub fn hide_sprites(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x244B)?;
    cpu.block(0x244B, 4)?;
    cpu.lda(0);
    cpu.ldx(11);
    loop {
        cpu.block(0x244F, (9 + JMP, 10))?;
        cpu.sta(SPRITE_SHAPE.x());
        if cpu.dex().is_minus() {
            return cpu.goto(list_sprites);
        }
    }
}

/// Gives every actor its sprite. There are only eight, so none is shared. `$2458-$2480`
///
/// Called by [`begin_round`] and [`round_frame`].
pub fn show_actors(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x2458)?;
    cpu.block(0x2458, 6)?.jsr(show_players)?;
    cpu.block(0x245B, 2)?;
    cpu.ldx(2);
    loop {
        cpu.block(0x245D, (6, 7))?;
        if cpu.lda(actors::STATE.x()).is_nonzero() {
            cpu.block(0x2461, 26)?;
            cpu.lda(actors::COLOUR.x()).sta(SPRITE_COLOUR.x());
            cpu.lda(actors::X.x()).sta(PROBE_X);
            cpu.lda(actors::Y.x());
            cpu.jsr(glide_sprite)?;
            cpu.block(0x246F, 4)?;
            cpu.lda(actors::SHAPE.x());
        }
        cpu.block(0x2471, (11, 12))?;
        cpu.sta(SPRITE_SHAPE.x());
        if cpu.inx().cpx(8).is_eq() {
            break;
        }
    }
    cpu.block(0x2479, 8)?;
    cpu.lda(8);
    cpu.jsr(list_own_sprites)?;
    cpu.block(0x247E, 3)?.jmp(finish_list)
}

/// Gives the ducks their sprites. `$2481-$249E`
///
/// Called by [`show_storm`] and [`show_actors`].
pub fn show_players(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x2481)?;
    cpu.block(0x2481, 2)?;
    cpu.ldx(1);
    loop {
        cpu.block(0x2483, (33, 34))?;
        cpu.lda(actors::X.x()).sta(SPRITE_X.x());
        cpu.lda(actors::Y.x()).sta(SPRITE_Y.x());
        cpu.lda(actors::COLOUR.x()).sta(SPRITE_COLOUR.x());
        if cpu.lda(actors::STATE.x()).is_nonzero() {
            cpu.block(0x2496, 4)?;
            cpu.lda(actors::SHAPE.x());
        }
        cpu.block(0x2498, (9, 10))?;
        cpu.sta(SPRITE_SHAPE.x());
        if cpu.dex().is_minus() {
            break;
        }
    }
    cpu.block(0x249E, 6)?.rts()
}

/// What moves on alternate frames is shown half way there on the first of them. Takes X: a
/// sprite, probe\_x and A: where its owner is. `$249F-$24D6`
///
/// Takes A and X. Called by [`show_storm`] and [`show_actors`].
pub fn glide_sprite(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x249F)?;
    cpu.block(0x249F, (10, 11))?;
    cpu.sta(PROBE_Y);
    if cpu.lda(FRAME).lsr(A).has_no_carry()
        && cpu.block(0x24A6, (7, 8))?.lda(SPRITE_SHAPE.x()).is_nonzero()
    {
        cpu.block(0x24AB, (18, 19))?;
        cpu.lda(PROBE_Y).sec().sbc(SPRITE_Y.x()).clc().adc(16);
        if cpu.cmp(32).is_lt() {
            cpu.block(0x24B8, 38)?;
            cpu.lda(PROBE_Y).adc(SPRITE_Y.x()).ror(A);
            cpu.sta(SPRITE_Y.x());
            cpu.lda(PROBE_X).clc().adc(SPRITE_X.x()).ror(A);
            cpu.sta(SPRITE_X.x());
            return cpu.rts();
        }
    }
    cpu.block(0x24CC, 22)?;
    cpu.lda(PROBE_X).sta(SPRITE_X.x());
    cpu.lda(PROBE_Y).sta(SPRITE_Y.x());
    cpu.rts()
}

/// An insertion sort, which is quick because the order hardly changes. `$24D7-$24F4`
///
/// Called by [`list_sprites`].
pub fn sort_sprites(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x24D7)?;
    cpu.block(0x24D7, 2)?;
    cpu.ldx(0);
    loop {
        cpu.block(0x24D9, (20, 21))?;
        cpu.ldy((SPRITE_ORDER + 1).x()).lda(SPRITE_Y.y());
        if cpu.ldy(SPRITE_ORDER.x()).cmp(SPRITE_Y.y()).is_lt() {
            cpu.block(0x24E5, (17, 16))?;
            cpu.lda((SPRITE_ORDER + 1).x()).sta(SPRITE_ORDER.x());
            cpu.sty((SPRITE_ORDER + 1).x());
            if cpu.dex().is_plus() {
                continue;
            }
            cpu.block(0x24EE, 2)?;
            cpu.inx();
        }
        cpu.block(0x24EF, (6, 7))?;
        if cpu.inx().cpx(9).is_eq() {
            break;
        }
    }
    cpu.block(0x24F4, 6)?.rts()
}

/// Makes the list for the next frame, with all but the players sharing. `$24F5-$251E`
///
/// Reached from [`parade_cast`], [`show_storm`], [`hide_sprites_over_banner`] and [`hide_sprites`].
pub fn list_sprites(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x24F5)?;
    cpu.block(0x24F5, 6)?.jsr(sort_sprites)?;
    cpu.block(0x24F8, 8)?;
    cpu.lda(2);
    cpu.jsr(list_own_sprites)?;
    cpu.block(0x24FD, 14)?;
    cpu.sty(HARDWARE_SPRITE);
    cpu.txa().clc().adc(6).sta(LIST_FIRST_REUSE);
    cpu.ldy(0);
    loop {
        cpu.block(0x2507, (17, 18))?;
        cpu.sty(COUNT);
        cpu.lda(SPRITE_ORDER.abs().y()).tay();
        if cpu.lda(SPRITE_SHAPE.y()).is_nonzero() {
            cpu.block(0x2512, 6)?.jsr(list_shared_sprite)?;
        }
        cpu.block(0x2515, (9 + JMP, 10))?;
        if cpu.ldy(COUNT).iny().cpy(10).is_eq() {
            return cpu.goto(finish_list);
        }
    }
}

/// Starts a list with the sprites that have a hardware sprite of their own. Takes A: how many.
/// Returns X: the list's end, Y: that number. `$251F-$253F`
///
/// Takes A. Returns X and Y. Called by [`show_actors`] and [`list_sprites`].
pub fn list_own_sprites(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x251F)?;
    cpu.block(0x251F, 21)?;
    cpu.sta(COUNT);
    cpu.lda(LIST_READY).eor(1).tay().ldx(LIST_STARTS.y());
    cpu.ldy(0).sty(SPRITES_USED);
    loop {
        cpu.block(0x252E, (7, 8))?;
        if cpu.lda(SPRITE_SHAPE.y()).is_nonzero() {
            cpu.block(0x2533, 11)?;
            cpu.sty(HARDWARE_SPRITE);
            cpu.lda(0);
            cpu.jsr(list_sprite_from_line)?;
        }
        cpu.block(0x253A, (7, 8))?;
        if cpu.iny().cpy(COUNT).is_eq() {
            break;
        }
    }
    cpu.block(0x253F, 6)?.rts()
}

/// Hands the list to the interrupts. Takes X: its end. `$2540-$2552`
///
/// Takes X. Reached from [`show_actors`] and [`list_sprites`].
pub fn finish_list(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x2540)?;
    cpu.block(0x2540, 33)?;
    cpu.lda(LIST_READY).eor(1).tay();
    cpu.txa().sta(LIST_ENDS.y());
    cpu.lda(SPRITES_USED).sta(LIST_ENABLES.y());
    cpu.sty(LIST_READY);
    cpu.rts()
}

/// Lists a sprite on the next hardware sprite in turn, unless that is still being drawn. Takes
/// X: the list's end, Y: the sprite. Returns X moved on. `$2553-$257C`
///
/// Takes X and Y. Returns X. Called by [`list_sprites`].
pub fn list_shared_sprite(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x2553)?;
    cpu.block(0x2553, (7, 8))?;
    cpu.lda(0);
    if cpu.cpx(LIST_FIRST_REUSE).is_ge() {
        cpu.block(0x2559, (21, 20))?;
        cpu.lda(SPRITE_Y.y()).clc().adc(29).sec();
        if cpu.sbc((LIST_X_HIGH + 18).x()).cmp(26).is_lt() {
            return cpu.block(0x257C, 6)?.rts();
        }
        cpu.block(0x2567, 9)?;
        cpu.lda((LIST_X_HIGH + 18).x()).clc().adc(22);
    }
    cpu.block(0x256D, 6)?.jsr(list_sprite_from_line)?;
    cpu.block(0x2570, (12, 13))?;
    cpu.inc(HARDWARE_SPRITE);
    if cpu.lda(HARDWARE_SPRITE).cmp(8).is_eq() {
        cpu.block(0x2578, 11)?;
        cpu.lda(2).sta(HARDWARE_SPRITE);
        return cpu.rts();
    }
    cpu.block(0x257C, 6)?.rts()
}

/// Adds an entry to the list. Takes X: the list's end, Y: a sprite, A: the line from which
/// hardware\_sprite is free, or 0. Returns X moved on. `$257D-$25B9`
///
/// Takes A, X and Y. Returns X. Called by [`list_own_sprites`] and [`list_shared_sprite`].
pub fn list_sprite_from_line(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x257D)?;
    cpu.block(0x257D, (58, 59))?;
    cpu.sta(LIST_LINE.x());
    cpu.lda(SPRITE_SHAPE.y()).sta(LIST_SHAPE.x());
    cpu.lda(SPRITE_COLOUR.y()).sta(LIST_COLOUR.x());
    cpu.lda(SPRITE_Y.y()).clc().adc(29).sta(LIST_Y.x());
    cpu.lda(SPRITE_X.y()).clc().adc(SPRITE_ORIGIN);
    cpu.sta(LIST_X.x());
    cpu.lda(0);
    if cpu.has_carry() {
        cpu.block(0x25A2, 2)?;
        cpu.lda(0xFF);
    }
    cpu.block(0x25A4, 40)?;
    cpu.sta(LIST_X_HIGH.x());
    cpu.lda(HARDWARE_SPRITE).sta(LIST_SPRITE.x());
    cpu.stx(LIST_WRITE);
    cpu.tax().lda(SPRITE_BITS.x()).ora(SPRITES_USED);
    cpu.sta(SPRITES_USED);
    cpu.ldx(LIST_WRITE).inx();
    cpu.rts()
}
