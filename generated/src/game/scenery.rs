//! Building a scene's map and backdrop, and the foam that hides the change.

use super::prelude::*;

/// Makes scene A's map and backdrop. `$1C8B-$1CA8`
///
/// Takes A. Called by [`begin_scene`].
pub fn build_scene(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1C8B)?;
    cpu.block(0x1C8B, 26)?;
    cpu.asl(A).tax().lda(SCENES.x()).sta(SOURCE);
    cpu.lda((SCENES + 1).x()).sta(SOURCE + 1);
    cpu.jsr(load_theme)?;
    cpu.block(0x1C9A, 6)?.jsr(unpack_map)?;
    cpu.block(0x1C9D, 5)?;
    cpu.lda(LAST_ROW).sta(ROW);
    loop {
        cpu.block(0x1CA1, 6)?.jsr(build_backdrop_row)?;
        cpu.block(0x1CA4, (7, 8))?;
        if cpu.dec(ROW)?.is_minus() {
            break;
        }
    }
    cpu.block(0x1CA8, 6)?.rts()
}

/// Copies in the glyphs and colours of the scene at `SOURCE`. Leaves the colour of its solid
/// cells in `INK`. `$1CA9-$1CD5`
///
/// Called by [`build_scene`].
///
/// `$1CB8` is patched here.
pub fn load_theme(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1CA9)?;
    cpu.block(0x1CA9, 26)?;
    cpu.ldy(SCENE_THEME).lda(SOURCE.at_y())?;
    cpu.sta(LDA_1CB8 + 1);
    cpu.iny().lda(SOURCE.at_y())?.sta(LDA_1CB8 + 2);
    cpu.ldx(111);
    loop {
        cpu.block(0x1CB8, (14, 15))?;
        cpu.lda(Abs(Patched).x())?.sta((PLAY_CHARSET + 8).x());
        if cpu.dex().is_minus() {
            break;
        }
    }
    cpu.block(0x1CC1, 43)?;
    cpu.ldy(SCENE_COLOURS).lda(SOURCE.at_y())?;
    cpu.sta(VIC_BACKGROUND_1);
    cpu.iny().lda(SOURCE.at_y())?.sta(VIC_BACKGROUND_2);
    cpu.iny().lda(SOURCE.at_y())?.ora(MULTICOLOUR_CELL);
    cpu.sta(INK);
    cpu.rts()
}

/// Expands the runs of the scene at `SOURCE` into the map. `$1CD6-$1D0D`
///
/// Called by [`build_scene`].
pub fn unpack_map(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1CD6)?;
    cpu.block(0x1CD6, 15)?;
    cpu.lda(MAP_LOW).sta(MAP_POINTER);
    cpu.lda(MAP_HIGH).sta(MAP_POINTER + 1);
    cpu.lda(SCENE_RUNS).sta(COUNT);
    loop {
        cpu.block(0x1CE2, (18, 16))?;
        cpu.ldy(COUNT);
        cpu.inc(COUNT);
        if cpu.lda(SOURCE.at_y())?.is_zero() {
            return cpu.block(0x1D0D, 6)?.rts();
        }
        cpu.block(0x1CEA, 30)?;
        cpu.pha();
        cpu.and(RUN_LENGTH_BITS).sta(STRIDE);
        cpu.pla().asl(A).rol(A).rol(A).and(3).tax();
        cpu.lda(RUN_CELLS.x());
        cpu.ldy(STRIDE);
        loop {
            cpu.block(0x1CFB, (10, 12))?;
            cpu.dey().sta(MAP_POINTER.at_y())?;
            if cpu.is_zero() {
                break;
            }
        }
        cpu.block(0x1D00, (13, 15))?;
        cpu.lda(MAP_POINTER).clc().adc(STRIDE).sta(MAP_POINTER);
        if cpu.has_carry() && cpu.block(0x1D09, (7, 9))?.inc(MAP_POINTER + 1)?.is_zero()
        {
            break;
        }
    }
    cpu.block(0x1D0D, 6)?.rts()
}

/// Turns the map's `ROW` into glyphs and colours, with `INK` for solid cells. `$1D12-$1D3E`
///
/// Called by [`build_scene`].
pub fn build_backdrop_row(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1D12)?;
    cpu.block(0x1D12, 27)?;
    cpu.ldy(ROW).lda(MAP_ROWS_LOW.y()).sta(MAP_POINTER);
    cpu.lda(MAP_ROWS_HIGH.y()).sta(MAP_POINTER + 1);
    cpu.lda(0);
    cpu.jsr(set_cursor)?;
    loop {
        cpu.block(0x1D23, 6)?.jsr(choose_glyph)?;
        cpu.block(0x1D26, (13, 14))?;
        cpu.sta(CURSOR_BACKDROP.at_y())?;
        cpu.ldx(INK);
        if cpu.cmp(GLYPH_WALL).is_lt() {
            cpu.block(0x1D2E, (6, 7))?;
            cpu.ldx(WALLPAPER_COLOUR);
            if cpu.cmp(GLYPH_WALLPAPER).is_lt() {
                cpu.block(0x1D34, 2)?;
                cpu.ldx(BUBBLE_COLOUR);
            }
        }
        cpu.block(0x1D36, (14, 15))?;
        cpu.txa().sta(CURSOR_BACKDROP_COLOUR.at_y())?;
        if cpu.iny().cpy(FIELD_COLUMNS).is_eq() {
            break;
        }
    }
    cpu.block(0x1D3E, 6)?.rts()
}

/// Puts in A the glyph for column Y of `ROW`, whose cells are at `MAP_POINTER`. `$1D3F-$1D6E`
///
/// Takes Y. Returns A and Y. Called by [`build_backdrop_row`].
pub fn choose_glyph(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1D3F)?;
    cpu.block(0x1D3F, (8, 9))?;
    if cpu.lda(MAP_POINTER.at_y())?.is_zero() {
        cpu.block(0x1D43, (5 + JMP, 6))?;
        if cpu.lda(IN_STORM).is_nonzero() {
            return cpu.goto(sky_glyph);
        }
        return cpu.goto(wallpaper_glyph);
    }
    cpu.block(0x1D4A, (5, 4))?;
    if cpu.lsr(A).has_carry() {
        return cpu.goto(ledge_glyph);
    }
    cpu.block(0x1D4D, (4, 5))?;
    if cpu.cpy(SIDE_COLUMNS).is_ge() && cpu.block(0x1D51, (4, 5))?.cpy(30).is_lt()
        && (cpu.block(0x1D55, (6, 5))?.lda(ROW).is_zero()
            || cpu.block(0x1D59, (4, 5))?.cmp(LAST_ROW).is_eq())
    {
        cpu.block(0x1D5D, 14)?;
        cpu.tya().and(1).clc().adc(GLYPH_FLOOR);
        return cpu.rts();
    }
    cpu.block(0x1D64, 21)?;
    cpu.tya().lsr(A);
    cpu.lda(ROW).rol(A).and(3).clc().adc(GLYPH_WALL);
    cpu.rts()
}

/// As `choose_glyph`, for a ledge. `$1D6F-$1D89`
///
/// Takes Y. Returns A and Y. Reached from [`choose_glyph`].
pub fn ledge_glyph(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1D6F)?;
    cpu.block(0x1D6F, (15, 14))?;
    if cpu.dey().lda(MAP_POINTER.at_y())?.iny().tax().is_zero() {
        cpu.block(0x1D84, 8)?;
        cpu.lda(GLYPH_LEDGE);
        return cpu.rts();
    }
    cpu.block(0x1D76, (14, 15))?;
    if cpu.iny().lda(MAP_POINTER.at_y())?.dey().tax().is_nonzero() {
        cpu.block(0x1D7D, 14)?;
        cpu.tya().and(1).clc().adc(10);
        return cpu.rts();
    }
    cpu.block(0x1D87, 8)?;
    cpu.lda(12);
    cpu.rts()
}

/// As `choose_glyph`, for the open air: a motif between each pair of ledges' rows, staggered.
/// `$1D8A-$1DB4`
///
/// Takes Y. Returns A. Reached from [`choose_glyph`].
pub fn wallpaper_glyph(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1D8A)?;
    cpu.block(0x1D8A, (13, 14))?;
    if cpu.lda(ROW).sec().sbc(2).and(3).cmp(2).is_lt() {
        cpu.block(0x1D95, (32, 33))?;
        cpu.asl(A).sta(DISTANCE);
        cpu.lda(ROW).sec().sbc(2).and(4).sta(STRIDE);
        if cpu.tya().clc().adc(STRIDE).adc(1).and(7).cmp(2).is_lt() {
            cpu.block(0x1DAD, 11)?;
            cpu.adc(DISTANCE).adc(GLYPH_WALLPAPER);
            return cpu.rts();
        }
    }
    cpu.block(0x1DB2, 8)?;
    cpu.lda(0);
    cpu.rts()
}

/// As `choose_glyph`, for the open air of a storm: a town, the moon, and stars at random.
/// `$1DB5-$1DEE`
///
/// Takes Y. Returns A. Reached from [`choose_glyph`].
pub fn sky_glyph(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1DB5)?;
    cpu.block(0x1DB5, (10, 11))?;
    if cpu.lda(ROW).cmp(SKYLINE.y()).is_ge() {
        cpu.block(0x1DBC, (2, 3))?;
        if cpu.is_ne() {
            cpu.block(0x1DBE, 6)?.jsr(random)?;
            cpu.block(0x1DC1, (4, 5))?;
            if cpu.and(3).is_nonzero() {
                cpu.block(0x1DC5, 8)?;
                cpu.lda(GLYPH_WINDOWS);
                return cpu.rts();
            }
        }
        cpu.block(0x1DC8, 8)?;
        cpu.lda(GLYPH_MASONRY);
        return cpu.rts();
    }
    cpu.block(0x1DCB, (6, 7))?;
    if cpu.eor(MOON_ROW).cmp(2).is_lt() {
        cpu.block(0x1DD1, (13, 14))?;
        cpu.asl(A).sta(DISTANCE);
        if cpu.tya().eor(MOON_COLUMN).cmp(2).is_lt() {
            cpu.block(0x1DDB, 11)?;
            cpu.adc(DISTANCE).adc(GLYPH_MOON);
            return cpu.rts();
        }
    }
    cpu.block(0x1DE0, 6)?.jsr(random)?;
    cpu.block(0x1DE3, (4, 5))?;
    if cpu.cmp(STAR_CHANCE).is_lt() {
        cpu.block(0x1DE7, 10)?;
        cpu.and(1).adc(GLYPH_STARS);
        return cpu.rts();
    }
    cpu.block(0x1DEC, 8)?;
    cpu.lda(0);
    cpu.rts()
}

/// Fills the field with foam from the bottom, a row a frame. `$1E0F-$1E40`
///
/// Called by [`begin_scene`].
pub fn flood_field(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1E0F)?;
    cpu.block(0x1E0F, 8)?;
    cpu.lda(EFFECT_FOAM);
    cpu.jsr(play_effect)?;
    cpu.block(0x1E14, 5)?;
    cpu.lda(LAST_ROW).sta(ROW);
    loop {
        cpu.block(0x1E18, 6)?.jsr(next_frame)?;
        cpu.block(0x1E1B, 11)?;
        cpu.lda(0);
        cpu.ldy(ROW);
        cpu.jsr(set_cursor)?;
        loop {
            cpu.block(0x1E22, 6)?.jsr(random)?;
            cpu.block(0x1E25, 18)?;
            cpu.and(3).tax().lda(FOAM_COLOURS.x()).sta(INK);
            cpu.jsr(random)?;
            cpu.block(0x1E30, 12)?;
            cpu.and(3).clc().adc(GLYPH_FOAM);
            cpu.jsr(put_glyph)?;
            cpu.block(0x1E38, (4, 5))?;
            if cpu.cpy(FIELD_COLUMNS).is_eq() {
                break;
            }
        }
        cpu.block(0x1E3C, (7, 8))?;
        if cpu.dec(ROW)?.is_minus() {
            break;
        }
    }
    cpu.block(0x1E40, 6)?.rts()
}

/// Uncovers the backdrop from the top, a row a frame. `$1E45-$1E5A`
///
/// Called by [`begin_scene`].
pub fn drain_field(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1E45)?;
    cpu.block(0x1E45, 5)?;
    cpu.lda(0).sta(ROW);
    loop {
        cpu.block(0x1E49, 6)?.jsr(next_frame)?;
        cpu.block(0x1E4C, 6)?.jsr(update_panel)?;
        cpu.block(0x1E4F, 6)?.jsr(reveal_row)?;
        cpu.block(0x1E52, (12, 13))?;
        cpu.inc(ROW);
        if cpu.lda(ROW).cmp(FIELD_ROWS).is_eq() {
            break;
        }
    }
    cpu.block(0x1E5A, 6)?.rts()
}

/// Copies the backdrop's `ROW` to both screens. `$1E5B-$1E6F`
///
/// Called by [`drain_field`] and [`hide_banner`].
pub fn reveal_row(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1E5B)?;
    cpu.block(0x1E5B, 11)?;
    cpu.lda(0);
    cpu.ldy(ROW);
    cpu.jsr(set_cursor)?;
    loop {
        cpu.block(0x1E62, 21)?;
        cpu.lda(CURSOR_BACKDROP_COLOUR.at_y())?.sta(INK);
        cpu.lda(CURSOR_BACKDROP.at_y())?;
        cpu.jsr(put_glyph)?;
        cpu.block(0x1E6B, (4, 5))?;
        if cpu.cpy(FIELD_COLUMNS).is_eq() {
            break;
        }
    }
    cpu.block(0x1E6F, 6)?.rts()
}
