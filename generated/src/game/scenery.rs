//! Building a scene's map and backdrop, and the foam that hides the change.

use super::prelude::*;

/// Makes a scene's map and backdrop. Takes A: a scene's number. `$1C74-$1C91`
///
/// Takes A. Called by [`begin_scene`].
pub fn build_scene(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1C74)?;
    cpu.block(0x1C74, 26)?;
    cpu.asl(A).tax().lda(SCENES.x()).sta(SOURCE);
    cpu.lda((SCENES + 1).x()).sta(SOURCE + 1);
    cpu.jsr(load_theme)?;
    cpu.block(0x1C83, 6)?.jsr(unpack_map)?;
    cpu.block(0x1C86, 5)?;
    cpu.lda(24).sta(ROW);
    loop {
        cpu.block(0x1C8A, 6)?.jsr(build_backdrop_row)?;
        cpu.block(0x1C8D, (7, 8))?;
        if cpu.dec(ROW)?.is_minus() {
            break;
        }
    }
    cpu.block(0x1C91, 6)?.rts()
}

/// Copies in a scene's glyphs and colours. Takes source: a scene. Returns ink: the colour of
/// its solid cells. `$1C92-$1CBE`
///
/// Called by [`build_scene`].
///
/// `$1CA1` is patched here.
pub fn load_theme(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1C92)?;
    cpu.block(0x1C92, 26)?;
    cpu.ldy(0).lda(SOURCE.at_y())?.sta(LDA_1CA1 + 1);
    cpu.iny().lda(SOURCE.at_y())?.sta(LDA_1CA1 + 2);
    cpu.ldx(111);
    loop {
        cpu.block(0x1CA1, (14, 15))?;
        cpu.lda(Abs(Patched).x())?.sta((PLAY_CHARSET + 8).x());
        if cpu.dex().is_minus() {
            break;
        }
    }
    cpu.block(0x1CAA, 43)?;
    cpu.ldy(2).lda(SOURCE.at_y())?.sta(VIC_BACKGROUND_1);
    cpu.iny().lda(SOURCE.at_y())?.sta(VIC_BACKGROUND_2);
    cpu.iny().lda(SOURCE.at_y())?.ora(8).sta(INK);
    cpu.rts()
}

/// Expands a scene's runs into the map. Takes source: a scene. `$1CBF-$1CF6`
///
/// Called by [`build_scene`].
pub fn unpack_map(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1CBF)?;
    cpu.block(0x1CBF, 15)?;
    cpu.lda(0).sta(MAP_POINTER);
    cpu.lda(0xC8).sta(MAP_POINTER + 1);
    cpu.lda(5).sta(COUNT);
    loop {
        cpu.block(0x1CCB, (17, 16))?;
        cpu.ldy(COUNT);
        cpu.inc(COUNT);
        if cpu.lda(SOURCE.at_y())?.is_zero() {
            return cpu.block(0x1CF6, 6)?.rts();
        }
        cpu.block(0x1CD3, 30)?;
        cpu.pha();
        cpu.and(0x3F).sta(STRIDE);
        cpu.pla().asl(A).rol(A).rol(A).and(3).tax();
        cpu.lda(RUN_CELLS.x());
        cpu.ldy(STRIDE);
        loop {
            cpu.block(0x1CE4, (10, 11))?;
            cpu.dey().sta(MAP_POINTER.at_y())?;
            if cpu.is_zero() {
                break;
            }
        }
        cpu.block(0x1CE9, (13, 14))?;
        cpu.lda(MAP_POINTER).clc().adc(STRIDE).sta(MAP_POINTER);
        if cpu.has_carry() && cpu.block(0x1CF2, (7, 8))?.inc(MAP_POINTER + 1)?.is_zero()
        {
            break;
        }
    }
    cpu.block(0x1CF6, 6)?.rts()
}

/// Turns a row of the map into glyphs and colours. Takes row, ink. `$1CFB-$1D27`
///
/// Called by [`build_scene`].
pub fn build_backdrop_row(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1CFB)?;
    cpu.block(0x1CFB, 27)?;
    cpu.ldy(ROW).lda(MAP_ROWS_LOW.y()).sta(MAP_POINTER);
    cpu.lda(MAP_ROWS_HIGH.y()).sta(MAP_POINTER + 1);
    cpu.lda(0);
    cpu.jsr(set_cursor)?;
    loop {
        cpu.block(0x1D0C, 6)?.jsr(choose_glyph)?;
        cpu.block(0x1D0F, (13, 14))?;
        cpu.sta(CURSOR_BACKDROP.at_y())?;
        cpu.ldx(INK);
        if cpu.cmp(5).is_lt() && cpu.block(0x1D17, (6, 7))?.ldx(6).cmp(1).is_lt() {
            cpu.block(0x1D1D, 2)?;
            cpu.ldx(3);
        }
        cpu.block(0x1D1F, (14, 15))?;
        cpu.txa().sta(CURSOR_BACKDROP_COLOUR.at_y())?;
        if cpu.iny().cpy(32).is_eq() {
            break;
        }
    }
    cpu.block(0x1D27, 6)?.rts()
}

/// Takes map\_pointer, row, Y: a column. Returns A: the glyph for that cell. `$1D28-$1D50`
///
/// Takes Y. Returns A and Y. Called by [`build_backdrop_row`].
pub fn choose_glyph(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1D28)?;
    cpu.block(0x1D28, (9, 8))?;
    if cpu.lda(MAP_POINTER.at_y())?.is_zero() {
        return cpu.goto(wallpaper_glyph);
    }
    cpu.block(0x1D2C, (5, 4))?;
    if cpu.lsr(A).has_carry() {
        return cpu.goto(ledge_glyph);
    }
    cpu.block(0x1D2F, (4, 5))?;
    if cpu.cpy(2).is_ge() && cpu.block(0x1D33, (4, 5))?.cpy(30).is_lt()
        && (cpu.block(0x1D37, (6, 5))?.lda(ROW).is_zero()
            || cpu.block(0x1D3B, (4, 5))?.cmp(24).is_eq())
    {
        cpu.block(0x1D3F, 14)?;
        cpu.tya().and(1).clc().adc(13);
        return cpu.rts();
    }
    cpu.block(0x1D46, 21)?;
    cpu.tya().lsr(A);
    cpu.lda(ROW).rol(A).and(3).clc().adc(5);
    cpu.rts()
}

/// As choose\_glyph, for a ledge. `$1D51-$1D6B`
///
/// Takes Y. Returns A and Y. Reached from [`choose_glyph`].
pub fn ledge_glyph(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1D51)?;
    cpu.block(0x1D51, (15, 14))?;
    if cpu.dey().lda(MAP_POINTER.at_y())?.iny().tax().is_zero() {
        cpu.block(0x1D66, 8)?;
        cpu.lda(9);
        return cpu.rts();
    }
    cpu.block(0x1D58, (14, 15))?;
    if cpu.iny().lda(MAP_POINTER.at_y())?.dey().tax().is_nonzero() {
        cpu.block(0x1D5F, 14)?;
        cpu.tya().and(1).clc().adc(10);
        return cpu.rts();
    }
    cpu.block(0x1D69, 8)?;
    cpu.lda(12);
    cpu.rts()
}

/// As choose\_glyph, for the open air: a motif between each pair of ledges' rows, staggered.
/// `$1D6C-$1D96`
///
/// Takes Y. Returns A. Reached from [`choose_glyph`].
pub fn wallpaper_glyph(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1D6C)?;
    cpu.block(0x1D6C, (13, 14))?;
    if cpu.lda(ROW).sec().sbc(2).and(3).cmp(2).is_lt() {
        cpu.block(0x1D77, (32, 33))?;
        cpu.asl(A).sta(DISTANCE);
        cpu.lda(ROW).sec().sbc(2).and(4).sta(STRIDE);
        if cpu.tya().clc().adc(STRIDE).adc(1).and(7).cmp(2).is_lt() {
            cpu.block(0x1D8F, 11)?;
            cpu.adc(DISTANCE).adc(1);
            return cpu.rts();
        }
    }
    cpu.block(0x1D94, 8)?;
    cpu.lda(0);
    cpu.rts()
}

/// Fills the field with foam from the bottom, a row a frame. `$1D97-$1DC8`
///
/// Called by [`begin_scene`].
pub fn flood_field(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1D97)?;
    cpu.block(0x1D97, 8)?;
    cpu.lda(14);
    cpu.jsr(play_effect)?;
    cpu.block(0x1D9C, 5)?;
    cpu.lda(24).sta(ROW);
    loop {
        cpu.block(0x1DA0, 6)?.jsr(next_frame)?;
        cpu.block(0x1DA3, 11)?;
        cpu.lda(0);
        cpu.ldy(ROW);
        cpu.jsr(set_cursor)?;
        loop {
            cpu.block(0x1DAA, 6)?.jsr(random)?;
            cpu.block(0x1DAD, 18)?;
            cpu.and(3).tax().lda(FOAM_COLOURS.x()).sta(INK);
            cpu.jsr(random)?;
            cpu.block(0x1DB8, 12)?;
            cpu.and(3).clc().adc(55);
            cpu.jsr(put_glyph)?;
            cpu.block(0x1DC0, (4, 5))?;
            if cpu.cpy(32).is_eq() {
                break;
            }
        }
        cpu.block(0x1DC4, (7, 8))?;
        if cpu.dec(ROW)?.is_minus() {
            break;
        }
    }
    cpu.block(0x1DC8, 6)?.rts()
}

/// Uncovers the backdrop from the top, a row a frame. `$1DCD-$1DE2`
///
/// Called by [`begin_scene`].
pub fn drain_field(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1DCD)?;
    cpu.block(0x1DCD, 5)?;
    cpu.lda(0).sta(ROW);
    loop {
        cpu.block(0x1DD1, 6)?.jsr(next_frame)?;
        cpu.block(0x1DD4, 6)?.jsr(update_panel)?;
        cpu.block(0x1DD7, 6)?.jsr(reveal_row)?;
        cpu.block(0x1DDA, (12, 13))?;
        cpu.inc(ROW);
        if cpu.lda(ROW).cmp(25).is_eq() {
            break;
        }
    }
    cpu.block(0x1DE2, 6)?.rts()
}

/// Copies a row of the backdrop to both screens. Takes row. `$1DE3-$1DF7`
///
/// Called by [`drain_field`] and [`hide_banner`].
pub fn reveal_row(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1DE3)?;
    cpu.block(0x1DE3, 11)?;
    cpu.lda(0);
    cpu.ldy(ROW);
    cpu.jsr(set_cursor)?;
    loop {
        cpu.block(0x1DEA, 21)?;
        cpu.lda(CURSOR_BACKDROP_COLOUR.at_y())?.sta(INK);
        cpu.lda(CURSOR_BACKDROP.at_y())?;
        cpu.jsr(put_glyph)?;
        cpu.block(0x1DF3, (4, 5))?;
        if cpu.cpy(32).is_eq() {
            break;
        }
    }
    cpu.block(0x1DF7, 6)?.rts()
}
