//! The interrupts, and a multiplexer that shows twelve sprites on the VIC's eight.

use super::prelude::*;

/// Sets the VIC-II and the interrupts up. `$229E-$22F2`
///
/// Called by [`start`].
pub fn set_up_video(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x229E)?;
    cpu.block(0x229E, 58)?;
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
    cpu.block(0x22CD, 8)?;
    cpu.lda(10).sta(VIC_SHARED_SPRITE_COLOUR_1);
    cpu.ldx(9);
    loop {
        cpu.block(0x22D4, (14, 15))?;
        cpu.txa().clc().adc(2).sta(SPRITE_ORDER.x());
        if cpu.dex().is_minus() {
            break;
        }
    }
    cpu.block(0x22DD, 18)?;
    cpu.lda(0xF3).sta(NMI_VECTOR);
    cpu.lda(34).sta(NMI_VECTOR + 1);
    cpu.jsr(await_frame_line)?;
    cpu.block(0x22EA, 16)?;
    cpu.lda(1).sta(VIC_IRQ_ENABLE)?;
    cpu.sta(VIC_IRQ_STATUS)?;
    cpu.rts()
}

/// The NMI: RESTORE does nothing. `$22F3-$22F3`
pub fn ignore_restore(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x22F3)?;
    cpu.block(0x22F3, 6)?.rti()
}

/// Once a frame: starts the sprites, plays the sound and releases the main loop. `$22F4-$230C`
pub fn frame_irq(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x22F4)?;
    cpu.block(0x22F4, 27)?;
    cpu.pha();
    cpu.txa().pha();
    cpu.tya().pha();
    cpu.cld();
    cpu.lda(1).sta(VIC_IRQ_STATUS)?;
    cpu.jsr(start_sprite_list)?;
    cpu.block(0x2302, 6)?.jsr(play_sound)?;
    cpu.block(0x2305, 27)?;
    cpu.inc(TICKS);
    cpu.pla().tay();
    cpu.pla().tax();
    cpu.pla();
    cpu.rti()
}

/// Further down the screen: moves the sprites that have been drawn. `$230D-$2320`
pub fn multiplex_irq(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x230D)?;
    cpu.block(0x230D, 27)?;
    cpu.pha();
    cpu.txa().pha();
    cpu.tya().pha();
    cpu.cld();
    cpu.lda(1).sta(VIC_IRQ_STATUS)?;
    cpu.jsr(continue_sprite_list)?;
    cpu.block(0x231B, 22)?;
    cpu.pla().tay();
    cpu.pla().tax();
    cpu.pla();
    cpu.rti()
}

/// Places the sprites that need not wait for a line. `$2321-$2340`
///
/// Called by [`frame_irq`].
pub fn start_sprite_list(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x2321)?;
    cpu.block(0x2321, 26)?;
    cpu.ldy(LIST_READY).lda(LIST_ENABLES.y());
    cpu.sta(VIC_SPRITE_ENABLE)?;
    cpu.lda(LIST_ENDS.y()).sta(LIST_END);
    cpu.ldx(LIST_STARTS.y());
    loop {
        cpu.block(0x2332, (6, 5))?;
        if cpu.cpx(LIST_END).is_eq() {
            return cpu.goto(await_frame_line);
        }
        cpu.block(0x2336, (8, 7))?;
        if cpu.lda(LIST_LINE.x()).is_nonzero() {
            return cpu.goto(await_sprite_line);
        }
        cpu.block(0x233B, 6)?.jsr(place_sprite)?;
        cpu.block(0x233E, JMP)?;
    }
}

/// Places the sprites whose line has come. `$2341-$235E`
///
/// Called by [`multiplex_irq`].
pub fn continue_sprite_list(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x2341)?;
    cpu.block(0x2341, 3)?;
    cpu.ldx(LIST_NEXT);
    loop {
        cpu.block(0x2343, 6)?.jsr(place_sprite)?;
        cpu.block(0x2346, (6, 5))?;
        if cpu.cpx(LIST_END).is_eq() {
            return cpu.goto(await_frame_line);
        }
        cpu.block(0x234A, (11, 12))?;
        if cpu.lda(VIC_RASTER).cmp(LIST_LINE.x()).is_lt() {
            break;
        }
    }
    cpu.block(0x2352, (9, 10))?;
    if cpu.adc(2).cmp(LIST_LINE.x()).is_lt() {
        cpu.block(0x2359, 8)?;
        cpu.lda(LIST_LINE.x());
        return cpu.jmp(await_sprite_line);
    }
    cpu.goto(await_sprite_line)
}

/// Asks for the next interrupt part of the way down. Takes A: a raster line, X: the list entry
/// to place then. `$235F-$236E`
///
/// Takes A and X. Reached from [`start_sprite_list`] and [`continue_sprite_list`].
pub fn await_sprite_line(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x235F)?;
    cpu.block(0x235F, 25)?;
    cpu.sta(VIC_RASTER)?;
    cpu.stx(LIST_NEXT);
    cpu.lda(13).sta(IRQ_VECTOR);
    cpu.lda(35).sta(IRQ_VECTOR + 1);
    cpu.rts()
}

/// Asks for the next interrupt under the picture. `$236F-$237E`
///
/// Called by [`set_up_video`], [`start_sprite_list`] and [`continue_sprite_list`].
pub fn await_frame_line(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x236F)?;
    cpu.block(0x236F, 24)?;
    cpu.lda(0xFB).sta(VIC_RASTER)?;
    cpu.lda(0xF4).sta(IRQ_VECTOR);
    cpu.lda(34).sta(IRQ_VECTOR + 1);
    cpu.rts()
}

/// Writes a list entry to its hardware sprite. Takes X: a list entry. Returns X: the next.
/// `$237F-$23B0`
///
/// Takes X. Returns X. Called by [`start_sprite_list`] and [`continue_sprite_list`].
pub fn place_sprite(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x237F)?;
    cpu.block(0x237F, 57)?;
    cpu.ldy(LIST_SPRITE.x());
    cpu.lda(LIST_SHAPE.x()).sta((SCREEN_A + 1016).y());
    cpu.sta((SCREEN_B + 1016).y());
    cpu.lda(LIST_COLOUR.x()).sta(VIC_SPRITE_0_COLOUR.y())?;
    cpu.lda(LIST_X_HIGH.x()).eor(X_HIGH_BITS);
    cpu.and(SPRITE_BITS.y()).eor(X_HIGH_BITS);
    cpu.sta(X_HIGH_BITS);
    cpu.sta(VIC_SPRITE_X_HIGH)?;
    cpu.tya().asl(A);
    cpu.block(0x23A2, 30)?;
    cpu.tay();
    cpu.lda(LIST_X.x()).sta(VIC_SPRITE_0_X.y())?;
    cpu.lda(LIST_Y.x()).sta(VIC_SPRITE_0_Y.y())?;
    cpu.inx();
    cpu.rts()
}

/// Lists no sprites for the next frame. `$23B1-$23BD`
///
/// Called by [`begin_scene`] and [`clear_screen`].
pub fn hide_sprites(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x23B1)?;
    cpu.block(0x23B1, 4)?;
    cpu.lda(0);
    cpu.ldx(11);
    loop {
        cpu.block(0x23B5, (9 + JMP, 10))?;
        cpu.sta(SPRITE_SHAPE.x());
        if cpu.dex().is_minus() {
            return cpu.goto(list_sprites);
        }
    }
}

/// Gives every actor its sprite. `$23BE-$23E1`
///
/// Called by [`begin_round`] and [`round_frame`].
pub fn show_actors(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x23BE)?;
    cpu.block(0x23BE, 6)?.jsr(show_players)?;
    cpu.block(0x23C1, 2)?;
    cpu.ldx(2);
    loop {
        cpu.block(0x23C3, (6, 7))?;
        if cpu.lda(actors::STATE.x()).is_nonzero() {
            cpu.block(0x23C7, 26)?;
            cpu.lda(actors::COLOUR.x()).sta(SPRITE_COLOUR.x());
            cpu.lda(actors::X.x()).sta(PROBE_X);
            cpu.lda(actors::Y.x());
            cpu.jsr(glide_sprite)?;
            cpu.block(0x23D5, 4)?;
            cpu.lda(actors::SHAPE.x());
        }
        cpu.block(0x23D7, (11 + JMP, 12))?;
        cpu.sta(SPRITE_SHAPE.x());
        if cpu.inx().cpx(8).is_eq() {
            return cpu.goto(list_sprites);
        }
    }
}

/// Gives the ducks their sprites. `$23E2-$23FF`
///
/// Called by [`show_storm`] and [`show_actors`].
pub fn show_players(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x23E2)?;
    cpu.block(0x23E2, 2)?;
    cpu.ldx(1);
    loop {
        cpu.block(0x23E4, (33, 34))?;
        cpu.lda(actors::X.x()).sta(SPRITE_X.x());
        cpu.lda(actors::Y.x()).sta(SPRITE_Y.x());
        cpu.lda(actors::COLOUR.x()).sta(SPRITE_COLOUR.x());
        if cpu.lda(actors::STATE.x()).is_nonzero() {
            cpu.block(0x23F7, 4)?;
            cpu.lda(actors::SHAPE.x());
        }
        cpu.block(0x23F9, (9, 10))?;
        cpu.sta(SPRITE_SHAPE.x());
        if cpu.dex().is_minus() {
            break;
        }
    }
    cpu.block(0x23FF, 6)?.rts()
}

/// What moves on alternate frames is shown half way there on the first of them. Takes X: a
/// sprite, probe\_x and A: where its owner is. `$2400-$2437`
///
/// Takes A and X. Called by [`show_storm`] and [`show_actors`].
pub fn glide_sprite(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x2400)?;
    cpu.block(0x2400, (10, 11))?;
    cpu.sta(PROBE_Y);
    if cpu.lda(FRAME).lsr(A).has_no_carry()
        && cpu.block(0x2407, (7, 8))?.lda(SPRITE_SHAPE.x()).is_nonzero()
    {
        cpu.block(0x240C, (18, 19))?;
        cpu.lda(PROBE_Y).sec().sbc(SPRITE_Y.x()).clc().adc(16);
        if cpu.cmp(32).is_lt() {
            cpu.block(0x2419, 38)?;
            cpu.lda(PROBE_Y).adc(SPRITE_Y.x()).ror(A);
            cpu.sta(SPRITE_Y.x());
            cpu.lda(PROBE_X).clc().adc(SPRITE_X.x()).ror(A);
            cpu.sta(SPRITE_X.x());
            return cpu.rts();
        }
    }
    cpu.block(0x242D, 22)?;
    cpu.lda(PROBE_X).sta(SPRITE_X.x());
    cpu.lda(PROBE_Y).sta(SPRITE_Y.x());
    cpu.rts()
}

/// An insertion sort, which is quick because the order hardly changes. `$2438-$2455`
///
/// Called by [`list_sprites`].
pub fn sort_sprites(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x2438)?;
    cpu.block(0x2438, 2)?;
    cpu.ldx(0);
    loop {
        cpu.block(0x243A, (20, 21))?;
        cpu.ldy((SPRITE_ORDER + 1).x()).lda(SPRITE_Y.y());
        if cpu.ldy(SPRITE_ORDER.x()).cmp(SPRITE_Y.y()).is_lt() {
            cpu.block(0x2446, (17, 16))?;
            cpu.lda((SPRITE_ORDER + 1).x()).sta(SPRITE_ORDER.x());
            cpu.sty((SPRITE_ORDER + 1).x());
            if cpu.dex().is_plus() {
                continue;
            }
            cpu.block(0x244F, 2)?;
            cpu.inx();
        }
        cpu.block(0x2450, (6, 7))?;
        if cpu.inx().cpx(9).is_eq() {
            break;
        }
    }
    cpu.block(0x2455, 6)?.rts()
}

/// Makes the list for the next frame. `$2456-$24A8`
///
/// Reached from [`parade_cast`], [`show_storm`], [`hide_sprites_over_banner`], [`hide_sprites`]
/// and [`show_actors`].
pub fn list_sprites(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x2456)?;
    cpu.block(0x2456, 6)?.jsr(sort_sprites)?;
    cpu.block(0x2459, 18)?;
    cpu.lda(LIST_READY).eor(1).tay().ldx(LIST_STARTS.y());
    cpu.ldy(0).sty(SPRITES_USED);
    loop {
        cpu.block(0x2466, (10, 11))?;
        cpu.sty(HARDWARE_SPRITE);
        if cpu.lda(SPRITE_SHAPE.y()).is_nonzero() {
            cpu.block(0x246D, 8)?;
            cpu.lda(0);
            cpu.jsr(list_sprite_from_line)?;
        }
        cpu.block(0x2472, (6, 7))?;
        if cpu.iny().cpy(2).is_eq() {
            break;
        }
    }
    cpu.block(0x2477, 14)?;
    cpu.sty(HARDWARE_SPRITE);
    cpu.txa().clc().adc(6).sta(LIST_FIRST_REUSE);
    cpu.ldy(0);
    loop {
        cpu.block(0x2481, (17, 18))?;
        cpu.sty(COUNT);
        cpu.lda(SPRITE_ORDER.abs().y()).tay();
        if cpu.lda(SPRITE_SHAPE.y()).is_nonzero() {
            cpu.block(0x248C, 6)?.jsr(list_shared_sprite)?;
        }
        cpu.block(0x248F, (9, 10))?;
        if cpu.ldy(COUNT).iny().cpy(10).is_eq() {
            break;
        }
    }
    cpu.block(0x2496, 33)?;
    cpu.lda(LIST_READY).eor(1).tay();
    cpu.txa().sta(LIST_ENDS.y());
    cpu.lda(SPRITES_USED).sta(LIST_ENABLES.y());
    cpu.sty(LIST_READY);
    cpu.rts()
}

/// Lists a sprite on the next hardware sprite in turn, unless that is still being drawn. Takes
/// X: the list's end, Y: the sprite. Returns X moved on. `$24A9-$24D2`
///
/// Takes X and Y. Returns X. Called by [`list_sprites`].
pub fn list_shared_sprite(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x24A9)?;
    cpu.block(0x24A9, (7, 8))?;
    cpu.lda(0);
    if cpu.cpx(LIST_FIRST_REUSE).is_ge() {
        cpu.block(0x24AF, (21, 20))?;
        cpu.lda(SPRITE_Y.y()).clc().adc(29).sec();
        if cpu.sbc((LIST_X_HIGH + 18).x()).cmp(26).is_lt() {
            return cpu.block(0x24D2, 6)?.rts();
        }
        cpu.block(0x24BD, 9)?;
        cpu.lda((LIST_X_HIGH + 18).x()).clc().adc(22);
    }
    cpu.block(0x24C3, 6)?.jsr(list_sprite_from_line)?;
    cpu.block(0x24C6, (12, 13))?;
    cpu.inc(HARDWARE_SPRITE);
    if cpu.lda(HARDWARE_SPRITE).cmp(8).is_eq() {
        cpu.block(0x24CE, 11)?;
        cpu.lda(2).sta(HARDWARE_SPRITE);
        return cpu.rts();
    }
    cpu.block(0x24D2, 6)?.rts()
}

/// Adds an entry to the list. Takes X: the list's end, Y: a sprite, A: the line from which
/// hardware\_sprite is free, or 0. Returns X moved on. `$24D3-$250F`
///
/// Takes A, X and Y. Returns X. Called by [`list_sprites`] and [`list_shared_sprite`].
pub fn list_sprite_from_line(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x24D3)?;
    cpu.block(0x24D3, (58, 59))?;
    cpu.sta(LIST_LINE.x());
    cpu.lda(SPRITE_SHAPE.y()).sta(LIST_SHAPE.x());
    cpu.lda(SPRITE_COLOUR.y()).sta(LIST_COLOUR.x());
    cpu.lda(SPRITE_Y.y()).clc().adc(29).sta(LIST_Y.x());
    cpu.lda(SPRITE_X.y()).clc().adc(SPRITE_ORIGIN);
    cpu.sta(LIST_X.x());
    cpu.lda(0);
    if cpu.has_carry() {
        cpu.block(0x24F8, 2)?;
        cpu.lda(0xFF);
    }
    cpu.block(0x24FA, 40)?;
    cpu.sta(LIST_X_HIGH.x());
    cpu.lda(HARDWARE_SPRITE).sta(LIST_SPRITE.x());
    cpu.stx(LIST_WRITE);
    cpu.tax().lda(SPRITE_BITS.x()).ora(SPRITES_USED);
    cpu.sta(SPRITES_USED);
    cpu.ldx(LIST_WRITE).inx();
    cpu.rts()
}
