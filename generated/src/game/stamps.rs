//! Bubbles and shots are stamps: characters drawn ahead at each offset within a cell.

use super::prelude::*;

/// Empties the lists of stamps and tints, before both screens are redrawn. `$1E7C-$1E91`
///
/// Called by [`begin_scene`].
pub fn forget_stamps(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1E7C)?;
    cpu.block(0x1E7C, 2)?;
    cpu.ldx(1);
    loop {
        cpu.block(0x1E7E, (24, 25))?;
        cpu.lda(STAMPS_STARTS.x()).sta(STAMPS_END.x());
        cpu.lda(TINTS_STARTS.x()).sta(TINTS_END.x());
        if cpu.dex().is_minus() {
            break;
        }
    }
    cpu.block(0x1E8D, 11)?;
    cpu.lda(0).sta(MERGES_LEFT);
    cpu.rts()
}

/// Swaps the screens, and cleans the one that is now hidden. `$1E92-$1EC6`
///
/// Called by [`round_frame`] and [`storm_frame`].
pub fn show_stamps(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1E92)?;
    cpu.block(0x1E92, 44)?;
    cpu.ldx(HIDDEN_SCREEN).lda(SCREEN_MEMORIES.x());
    cpu.sta(VIC_MEMORY_POINTERS)?;
    cpu.txa().eor(1).sta(HIDDEN_SCREEN);
    cpu.tax().lda(FIRST_MERGED_GLYPHS.x());
    cpu.sta(NEXT_MERGED_GLYPH);
    cpu.lda(MERGED_GLYPHS).sta(MERGES_LEFT);
    cpu.lda(TINT_UNDER_LOW);
    cpu.ldy(TINT_UNDER_HIGH);
    cpu.jsr(paint_tints)?;
    cpu.block(0x1EB0, 17)?;
    cpu.lda(HIDDEN_SCREEN).eor(1).tax();
    cpu.lda(TINT_COLOUR_LOW);
    cpu.ldy(TINT_COLOUR_HIGH);
    cpu.jsr(paint_tints)?;
    cpu.block(0x1EBC, 16)?;
    cpu.ldx(HIDDEN_SCREEN).lda(TINTS_STARTS.x());
    cpu.sta(TINTS_END.x());
    cpu.jmp(erase_stamps)
}

/// Gives screen X's tinted cells the colours that are listed at A, Y. `$1EC7-$1EEE`
///
/// Takes A, X and Y. Called by [`show_stamps`].
///
/// `$1EE4` is patched here.
pub fn paint_tints(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1EC7)?;
    cpu.block(0x1EC7, 25 + JMP)?;
    cpu.sta(LDA_1EE4 + 1);
    cpu.sty(LDA_1EE4 + 2);
    cpu.lda(TINTS_END.x()).sta(COUNT);
    cpu.lda(TINTS_STARTS.x()).tax();
    cpu.ldy(0);
    while cpu.block(0x1EEA, (6, 5))?.cpx(COUNT).is_ne() {
        cpu.block(0x1EDA, 29)?;
        cpu.lda(TINT_LOW.x()).sta(STAMP_CURSOR);
        cpu.lda(TINT_HIGH.x()).sta(STAMP_CURSOR + 1);
        cpu.lda(Abs(Patched).x())?.sta(STAMP_CURSOR.at_y())?;
        cpu.inx();
    }
    cpu.block(0x1EEE, 6)?.rts()
}

/// Puts the backdrop back wherever the hidden screen was stamped. `$1EEF-$1F25`
///
/// Reached from [`show_stamps`].
pub fn erase_stamps(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1EEF)?;
    loop {
        cpu.block(0x1EEF, (17, 15))?;
        cpu.ldx(HIDDEN_SCREEN).lda(STAMPS_END.x());
        if cpu.cmp(STAMPS_STARTS.x()).is_eq() {
            break;
        }
        cpu.block(0x1EF9, 53)?;
        cpu.dec(STAMPS_END.x());
        cpu.tay().lda(STAMPED_LOW_MINUS_1.y());
        cpu.sta(STAMP_CURSOR);
        cpu.sta(STAMP_BACKDROP);
        cpu.lda(STAMPED_HIGH_MINUS_1.y()).ora(SCREEN_PAGES.x());
        cpu.sta(STAMP_CURSOR + 1);
        cpu.lda(STAMPED_HIGH_MINUS_1.y()).ora(BACKDROP_HIGH);
        cpu.sta(STAMP_BACKDROP + 1);
        cpu.ldx(STAMPED_CELLS_MINUS_1.y());
        cpu.ldy(STAMP_OFFSETS.x());
        loop {
            cpu.block(0x1F19, (21, 22))?;
            cpu.lda(STAMP_BACKDROP.at_y())?;
            cpu.sta(STAMP_CURSOR.at_y())?;
            if cpu.inx().ldy(STAMP_OFFSETS.x()).is_minus() {
                break;
            }
        }
        cpu.block(0x1F23, (2, 4))?;
        if cpu.is_plus() {
            return cpu.goto_address(0x1F25);
        }
    }
    cpu.block(0x1F25, 6)?.rts()
}

/// Draws stamp A on the hidden screen, at `PROBE_X` and `PROBE_Y` and in `INK`. `$1F26-$1F75`
///
/// Takes A. Reached from [`draw_shot`] and [`draw_bubble`].
pub fn draw_stamp(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1F26)?;
    cpu.block(0x1F26, (11, 10))?;
    cpu.sta(STAMP_CELL);
    if cpu.lda(PROBE_Y).cmp(BELOW_FLOOR_Y).is_ge()
        || cpu.block(0x1F2E, (5, 4))?.sbc(15).has_no_carry()
    {
        return cpu.block(0x1F4D, 6)?.rts();
    }
    cpu.block(0x1F32, 6)?.jsr(locate_stamp)?;
    cpu.block(0x1F35, (13, 12))?;
    cpu.ldy(STAMP_OFFSETS.x());
    if cpu.lda(INK).cmp(BUBBLE_COLOUR).is_ne() {
        loop {
            cpu.block(0x1F62, (11, 10))?;
            if cpu.lda(STAMP_CURSOR.at_y())?.cmp(FIRST_STAMP_GLYPH).is_ge()
                || cpu.block(0x1F68, (4, 5))?.cmp(GLYPH_WALL).is_lt()
            {
                cpu.block(0x1F6C, 6)?.jsr(cover_cell)?;
            }
            cpu.block(0x1F6F, (9, 10))?;
            if cpu.inx().ldy(STAMP_OFFSETS.x()).is_minus() {
                break;
            }
        }
        return cpu.block(0x1F75, 6)?.rts();
    }
    loop {
        cpu.block(0x1F3E, (8, 9))?;
        if cpu.lda(STAMP_CURSOR.at_y())?.is_zero() {
            cpu.block(0x1F42, 11)?;
            cpu.lda(STAMP_GLYPHS.x()).sta(STAMP_CURSOR.at_y());
        } else if cpu.block(0x1F4E, (5, 4))?.cmp(FIRST_STAMP_GLYPH).is_ge() {
            cpu.block(0x1F5C, 6)?.jsr(merge_glyphs)?;
            cpu.block(0x1F5F, JMP)?;
        } else if cpu.block(0x1F52, (4, 5))?.cmp(GLYPH_WALL).is_lt() {
            cpu.block(0x1F56, 6)?.jsr(cover_cell)?;
            cpu.block(0x1F59, JMP)?;
        }
        cpu.block(0x1F47, (9, 10))?;
        if cpu.inx().ldy(STAMP_OFFSETS.x()).is_minus() {
            break;
        }
    }
    cpu.block(0x1F4D, 6)?.rts()
}

/// Points `STAMP_CURSOR` and `STAMP_BACKDROP` at the corner of the stamp in `STAMP_CELL`, whose
/// top is at A, and notes it for `erase_stamps`. Puts the first of its cells in X.
/// `$1F76-$1FC5`
///
/// Takes A. Returns X. Called by [`draw_stamp`].
pub fn locate_stamp(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1F76)?;
    cpu.block(0x1F76, 57)?;
    cpu.tax();
    cpu.lsr(A).lsr(A).lsr(A).tay();
    cpu.txa().and(6).asl(A).ora(STAMP_CELL).sta(STAMP_CELL);
    cpu.lda(PROBE_X).lsr(A).tax().and(3).ora(STAMP_CELL);
    cpu.sta(STAMP_CELL);
    cpu.txa().lsr(A).lsr(A).sec().sbc(1).clc();
    cpu.adc(SCREEN_ROWS_LOW.y()).sta(STAMP_CURSOR);
    cpu.block(0x1F99, 59)?;
    cpu.sta(STAMP_BACKDROP);
    cpu.lda(SCREEN_ROWS_HIGH.y()).adc(0);
    cpu.ldx(HIDDEN_SCREEN).ldy(STAMPS_END.x());
    cpu.inc(STAMPS_END.x());
    cpu.sta(STAMPED_HIGH.y());
    cpu.ora(SCREEN_PAGES.x()).sta(STAMP_CURSOR + 1);
    cpu.lda(STAMPED_HIGH.y()).ora(BACKDROP_COLOURS_HIGH);
    cpu.sta(STAMP_BACKDROP + 1);
    cpu.lda(STAMP_CURSOR).sta(STAMPED_LOW.y());
    cpu.ldx(STAMP_CELL);
    cpu.block(0x1FBE, 18)?;
    cpu.lda(STAMP_FIRST_CELLS.x()).sta(STAMPED_CELLS.y());
    cpu.tax();
    cpu.rts()
}

/// Draws a stamp's cell X at offset Y over whatever is there, and lists a tint of `INK` for it.
/// `$1FC6-$1FF9`
///
/// Takes X and Y. Returns X. Called by [`draw_stamp`].
pub fn cover_cell(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1FC6)?;
    cpu.block(0x1FC6, (29, 30))?;
    cpu.lda(STAMP_GLYPHS.x()).sta(STAMP_CURSOR.at_y())?;
    cpu.stx(STAMP_CELL);
    cpu.ldx(HIDDEN_SCREEN).lda(TINTS_END.x());
    if cpu.cmp(TINTS_LIMITS.x()).is_ne() {
        cpu.block(0x1FD7, 54)?;
        cpu.inc(TINTS_END.x());
        cpu.tax();
        cpu.lda(STAMP_BACKDROP.at_y())?.sta(TINT_UNDER.x());
        cpu.lda(INK).sta(TINT_COLOUR.x());
        cpu.tya().clc().adc(STAMP_CURSOR).sta(TINT_LOW.x());
        cpu.lda(STAMP_CURSOR + 1).adc(0).and(3);
        cpu.ora(COLOUR_RAM_HIGH).sta(TINT_HIGH.x());
    }
    cpu.block(0x1FF7, 9)?;
    cpu.ldx(STAMP_CELL);
    cpu.rts()
}

/// Shows both glyph A and a stamp's cell X at offset Y, while spare glyphs and the frame's time
/// last. `$1FFA-$2048`
///
/// Takes A, X and Y. Called by [`draw_stamp`].
///
/// `$203C`, `$203F` and `$2042` are patched here.
pub fn merge_glyphs(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1FFA)?;
    cpu.block(0x1FFA, (13, 12))?;
    cpu.sty(STAMP_OFFSET);
    if cpu.ldy(VIC_RASTER).cpy(LAST_MERGE_LINE).is_ge()
        || cpu.block(0x2003, (6, 5))?.ldy(MERGES_LEFT).is_zero()
    {
        return cpu.block(0x2048, 6)?.rts();
    }
    cpu.block(0x2007, 61)?;
    cpu.dec(MERGES_LEFT);
    cpu.tay().lda(GLYPH_ADDRESSES_LOW.y());
    cpu.sta(LDA_203C + 1);
    cpu.lda(GLYPH_ADDRESSES_HIGH.y()).sta(LDA_203C + 2);
    cpu.ldy(STAMP_GLYPHS.x()).lda(GLYPH_ADDRESSES_LOW.y());
    cpu.sta(ORA_203F + 1);
    cpu.lda(GLYPH_ADDRESSES_HIGH.y()).sta(ORA_203F + 2);
    cpu.ldy(NEXT_MERGED_GLYPH);
    cpu.inc(NEXT_MERGED_GLYPH);
    cpu.lda(GLYPH_ADDRESSES_LOW.y());
    cpu.block(0x202C, 26)?;
    cpu.sta(STA_2042 + 1);
    cpu.lda(GLYPH_ADDRESSES_HIGH.y()).sta(Abs(0x2044));
    cpu.tya();
    cpu.ldy(STAMP_OFFSET).sta(STAMP_CURSOR.at_y())?;
    cpu.ldy(7);
    loop {
        cpu.block(0x203C, (19, 20))?;
        cpu.lda(Abs(Patched).y())?.ora(Abs(Patched).y())?;
        cpu.sta(Abs(Patched).y())?;
        if cpu.dey().is_minus() {
            break;
        }
    }
    cpu.block(0x2048, 6)?.rts()
}
