//! Building a scene's map and backdrop, and the foam that hides the change.

use super::prelude::*;

/// Makes a scene's map and backdrop. Takes A: a scene's number. `$1C9A-$1CB7`
///
/// Takes A. Called by [`begin_scene`].
pub fn build_scene(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1C9A)?;
    cpu.block(0x1C9A, 26)?;
    cpu.asl(A).tax().lda(SCENES.x()).sta(SOURCE);
    cpu.lda((SCENES + 1).x()).sta(SOURCE + 1);
    cpu.jsr(load_theme)?;
    cpu.block(0x1CA9, 6)?.jsr(unpack_map)?;
    cpu.block(0x1CAC, 5)?;
    cpu.lda(24).sta(ROW);
    loop {
        cpu.block(0x1CB0, 6)?.jsr(build_backdrop_row)?;
        cpu.block(0x1CB3, (7, 8))?;
        if cpu.dec(ROW)?.is_minus() {
            break;
        }
    }
    cpu.block(0x1CB7, 6)?.rts()
}

/// Copies in a scene's glyphs and colours. Takes source: a scene. Returns ink: the colour of
/// its solid cells. `$1CB8-$1CE4`
///
/// Called by [`build_scene`].
///
/// `$1CC7` is patched here.
pub fn load_theme(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1CB8)?;
    cpu.block(0x1CB8, 26)?;
    cpu.ldy(0).lda(SOURCE.at_y())?.sta(LDA_1CC7 + 1);
    cpu.iny().lda(SOURCE.at_y())?.sta(LDA_1CC7 + 2);
    cpu.ldx(111);
    loop {
        cpu.block(0x1CC7, (14, 15))?;
        cpu.lda(Abs(Patched).x())?.sta((PLAY_CHARSET + 8).x());
        if cpu.dex().is_minus() {
            break;
        }
    }
    cpu.block(0x1CD0, 43)?;
    cpu.ldy(2).lda(SOURCE.at_y())?.sta(VIC_BACKGROUND_1);
    cpu.iny().lda(SOURCE.at_y())?.sta(VIC_BACKGROUND_2);
    cpu.iny().lda(SOURCE.at_y())?.ora(8).sta(INK);
    cpu.rts()
}

/// Expands a scene's runs into the map. Takes source: a scene. `$1CE5-$1D1C`
///
/// Called by [`build_scene`].
pub fn unpack_map(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1CE5)?;
    cpu.block(0x1CE5, 15)?;
    cpu.lda(0).sta(MAP_POINTER);
    cpu.lda(0xC8).sta(MAP_POINTER + 1);
    cpu.lda(5).sta(COUNT);
    loop {
        cpu.block(0x1CF1, (18, 16))?;
        cpu.ldy(COUNT);
        cpu.inc(COUNT);
        if cpu.lda(SOURCE.at_y())?.is_zero() {
            return cpu.block(0x1D1C, 6)?.rts();
        }
        cpu.block(0x1CF9, 30)?;
        cpu.pha();
        cpu.and(0x3F).sta(STRIDE);
        cpu.pla().asl(A).rol(A).rol(A).and(3).tax();
        cpu.lda(RUN_CELLS.x());
        cpu.ldy(STRIDE);
        loop {
            cpu.block(0x1D0A, (10, 11))?;
            cpu.dey().sta(MAP_POINTER.at_y())?;
            if cpu.is_zero() {
                break;
            }
        }
        cpu.block(0x1D0F, (13, 15))?;
        cpu.lda(MAP_POINTER).clc().adc(STRIDE).sta(MAP_POINTER);
        if cpu.has_carry() && cpu.block(0x1D18, (7, 9))?.inc(MAP_POINTER + 1)?.is_zero()
        {
            break;
        }
    }
    cpu.block(0x1D1C, 6)?.rts()
}

/// Turns a row of the map into glyphs and colours. Takes row, ink. `$1D21-$1D4D`
///
/// Called by [`build_scene`].
pub fn build_backdrop_row(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1D21)?;
    cpu.block(0x1D21, 27)?;
    cpu.ldy(ROW).lda(MAP_ROWS_LOW.y()).sta(MAP_POINTER);
    cpu.lda(MAP_ROWS_HIGH.y()).sta(MAP_POINTER + 1);
    cpu.lda(0);
    cpu.jsr(set_cursor)?;
    loop {
        cpu.block(0x1D32, 6)?.jsr(choose_glyph)?;
        cpu.block(0x1D35, (13, 14))?;
        cpu.sta(CURSOR_BACKDROP.at_y())?;
        cpu.ldx(INK);
        if cpu.cmp(5).is_lt() && cpu.block(0x1D3D, (6, 7))?.ldx(6).cmp(1).is_lt() {
            cpu.block(0x1D43, 2)?;
            cpu.ldx(3);
        }
        cpu.block(0x1D45, (14, 15))?;
        cpu.txa().sta(CURSOR_BACKDROP_COLOUR.at_y())?;
        if cpu.iny().cpy(32).is_eq() {
            break;
        }
    }
    cpu.block(0x1D4D, 6)?.rts()
}

/// Takes map\_pointer, row, Y: a column. Returns A: the glyph for that cell. `$1D4E-$1D7D`
///
/// Takes Y. Returns A and Y. Called by [`build_backdrop_row`].
pub fn choose_glyph(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1D4E)?;
    cpu.block(0x1D4E, (8, 9))?;
    if cpu.lda(MAP_POINTER.at_y())?.is_zero() {
        cpu.block(0x1D52, (5 + JMP, 6))?;
        if cpu.lda(IN_STORM).is_nonzero() {
            return cpu.goto(sky_glyph);
        }
        return cpu.goto(wallpaper_glyph);
    }
    cpu.block(0x1D59, (5, 4))?;
    if cpu.lsr(A).has_carry() {
        return cpu.goto(ledge_glyph);
    }
    cpu.block(0x1D5C, (4, 5))?;
    if cpu.cpy(2).is_ge() && cpu.block(0x1D60, (4, 5))?.cpy(30).is_lt()
        && (cpu.block(0x1D64, (6, 5))?.lda(ROW).is_zero()
            || cpu.block(0x1D68, (4, 5))?.cmp(24).is_eq())
    {
        cpu.block(0x1D6C, 14)?;
        cpu.tya().and(1).clc().adc(13);
        return cpu.rts();
    }
    cpu.block(0x1D73, 21)?;
    cpu.tya().lsr(A);
    cpu.lda(ROW).rol(A).and(3).clc().adc(5);
    cpu.rts()
}

/// As choose\_glyph, for a ledge. `$1D7E-$1D98`
///
/// Takes Y. Returns A and Y. Reached from [`choose_glyph`].
pub fn ledge_glyph(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1D7E)?;
    cpu.block(0x1D7E, (15, 14))?;
    if cpu.dey().lda(MAP_POINTER.at_y())?.iny().tax().is_zero() {
        cpu.block(0x1D93, 8)?;
        cpu.lda(9);
        return cpu.rts();
    }
    cpu.block(0x1D85, (14, 15))?;
    if cpu.iny().lda(MAP_POINTER.at_y())?.dey().tax().is_nonzero() {
        cpu.block(0x1D8C, 14)?;
        cpu.tya().and(1).clc().adc(10);
        return cpu.rts();
    }
    cpu.block(0x1D96, 8)?;
    cpu.lda(12);
    cpu.rts()
}

/// As choose\_glyph, for the open air: a motif between each pair of ledges' rows, staggered.
/// `$1D99-$1DC3`
///
/// Takes Y. Returns A. Reached from [`choose_glyph`].
pub fn wallpaper_glyph(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1D99)?;
    cpu.block(0x1D99, (13, 14))?;
    if cpu.lda(ROW).sec().sbc(2).and(3).cmp(2).is_lt() {
        cpu.block(0x1DA4, (32, 33))?;
        cpu.asl(A).sta(DISTANCE);
        cpu.lda(ROW).sec().sbc(2).and(4).sta(STRIDE);
        if cpu.tya().clc().adc(STRIDE).adc(1).and(7).cmp(2).is_lt() {
            cpu.block(0x1DBC, 11)?;
            cpu.adc(DISTANCE).adc(1);
            return cpu.rts();
        }
    }
    cpu.block(0x1DC1, 8)?;
    cpu.lda(0);
    cpu.rts()
}

/// As choose\_glyph, for the open air of a storm: a town, the moon, and stars at random.
/// `$1DC4-$1DFD`
///
/// Takes Y. Returns A. Reached from [`choose_glyph`].
pub fn sky_glyph(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1DC4)?;
    cpu.block(0x1DC4, (10, 11))?;
    if cpu.lda(ROW).cmp(SKYLINE.y()).is_ge() {
        cpu.block(0x1DCB, (2, 3))?;
        if cpu.is_ne() {
            cpu.block(0x1DCD, 6)?.jsr(random)?;
            cpu.block(0x1DD0, (4, 5))?;
            if cpu.and(3).is_nonzero() {
                cpu.block(0x1DD4, 8)?;
                cpu.lda(4);
                return cpu.rts();
            }
        }
        cpu.block(0x1DD7, 8)?;
        cpu.lda(3);
        return cpu.rts();
    }
    cpu.block(0x1DDA, (6, 7))?;
    if cpu.eor(2).cmp(2).is_lt() {
        cpu.block(0x1DE0, (13, 14))?;
        cpu.asl(A).sta(DISTANCE);
        if cpu.tya().eor(0x18).cmp(2).is_lt() {
            cpu.block(0x1DEA, 11)?;
            cpu.adc(DISTANCE).adc(9);
            return cpu.rts();
        }
    }
    cpu.block(0x1DEF, 6)?.jsr(random)?;
    cpu.block(0x1DF2, (4, 5))?;
    if cpu.cmp(20).is_lt() {
        cpu.block(0x1DF6, 10)?;
        cpu.and(1).adc(1);
        return cpu.rts();
    }
    cpu.block(0x1DFB, 8)?;
    cpu.lda(0);
    cpu.rts()
}

/// Fills the field with foam from the bottom, a row a frame. `$1E1E-$1E4F`
///
/// Called by [`begin_scene`].
pub fn flood_field(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1E1E)?;
    cpu.block(0x1E1E, 8)?;
    cpu.lda(14);
    cpu.jsr(play_effect)?;
    cpu.block(0x1E23, 5)?;
    cpu.lda(24).sta(ROW);
    loop {
        cpu.block(0x1E27, 6)?.jsr(next_frame)?;
        cpu.block(0x1E2A, 11)?;
        cpu.lda(0);
        cpu.ldy(ROW);
        cpu.jsr(set_cursor)?;
        loop {
            cpu.block(0x1E31, 6)?.jsr(random)?;
            cpu.block(0x1E34, 18)?;
            cpu.and(3).tax().lda(FOAM_COLOURS.x()).sta(INK);
            cpu.jsr(random)?;
            cpu.block(0x1E3F, 12)?;
            cpu.and(3).clc().adc(55);
            cpu.jsr(put_glyph)?;
            cpu.block(0x1E47, (4, 5))?;
            if cpu.cpy(32).is_eq() {
                break;
            }
        }
        cpu.block(0x1E4B, (7, 8))?;
        if cpu.dec(ROW)?.is_minus() {
            break;
        }
    }
    cpu.block(0x1E4F, 6)?.rts()
}

/// Uncovers the backdrop from the top, a row a frame. `$1E54-$1E69`
///
/// Called by [`begin_scene`].
pub fn drain_field(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1E54)?;
    cpu.block(0x1E54, 5)?;
    cpu.lda(0).sta(ROW);
    loop {
        cpu.block(0x1E58, 6)?.jsr(next_frame)?;
        cpu.block(0x1E5B, 6)?.jsr(update_panel)?;
        cpu.block(0x1E5E, 6)?.jsr(reveal_row)?;
        cpu.block(0x1E61, (12, 13))?;
        cpu.inc(ROW);
        if cpu.lda(ROW).cmp(25).is_eq() {
            break;
        }
    }
    cpu.block(0x1E69, 6)?.rts()
}

/// Copies a row of the backdrop to both screens. Takes row. `$1E6A-$1E7E`
///
/// Called by [`drain_field`] and [`hide_banner`].
pub fn reveal_row(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1E6A)?;
    cpu.block(0x1E6A, 11)?;
    cpu.lda(0);
    cpu.ldy(ROW);
    cpu.jsr(set_cursor)?;
    loop {
        cpu.block(0x1E71, 21)?;
        cpu.lda(CURSOR_BACKDROP_COLOUR.at_y())?.sta(INK);
        cpu.lda(CURSOR_BACKDROP.at_y())?;
        cpu.jsr(put_glyph)?;
        cpu.block(0x1E7A, (4, 5))?;
        if cpu.cpy(32).is_eq() {
            break;
        }
    }
    cpu.block(0x1E7E, 6)?.rts()
}
