//! Bubbles and shots are stamps: characters drawn ahead at each offset within a cell.

use super::prelude::*;

/// Empties the lists of stamps and tints, before both screens are redrawn. `$1E8B-$1EA0`
///
/// Called by [`begin_scene`].
pub fn forget_stamps(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1E8B)?;
    cpu.block(0x1E8B, 2)?;
    cpu.ldx(1);
    loop {
        cpu.block(0x1E8D, (24, 25))?;
        cpu.lda(STAMPS_STARTS.x()).sta(STAMPS_END.x());
        cpu.lda(TINTS_STARTS.x()).sta(TINTS_END.x());
        if cpu.dex().is_minus() {
            break;
        }
    }
    cpu.block(0x1E9C, 11)?;
    cpu.lda(0).sta(MERGES_LEFT);
    cpu.rts()
}

/// Swaps the screens, and cleans the one that is now hidden. `$1EA1-$1ED5`
///
/// Called by [`round_frame`] and [`storm_frame`].
pub fn show_stamps(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1EA1)?;
    cpu.block(0x1EA1, 44)?;
    cpu.ldx(HIDDEN_SCREEN).lda(SCREEN_MEMORIES.x());
    cpu.sta(VIC_MEMORY_POINTERS)?;
    cpu.txa().eor(1).sta(HIDDEN_SCREEN);
    cpu.tax().lda(FIRST_MERGED_GLYPHS.x());
    cpu.sta(NEXT_MERGED_GLYPH);
    cpu.lda(12).sta(MERGES_LEFT);
    cpu.lda(95);
    cpu.ldy(5);
    cpu.jsr(paint_tints)?;
    cpu.block(0x1EBF, 17)?;
    cpu.lda(HIDDEN_SCREEN).eor(1).tax();
    cpu.lda(15);
    cpu.ldy(5);
    cpu.jsr(paint_tints)?;
    cpu.block(0x1ECB, 16)?;
    cpu.ldx(HIDDEN_SCREEN).lda(TINTS_STARTS.x());
    cpu.sta(TINTS_END.x());
    cpu.jmp(erase_stamps)
}

/// Writes a list of tints to colour RAM. Takes X: a screen, A, Y: the address of the colours to
/// give its tinted cells. `$1ED6-$1EFD`
///
/// Takes A, X and Y. Called by [`show_stamps`].
///
/// `$1EF3` is patched here.
pub fn paint_tints(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1ED6)?;
    cpu.block(0x1ED6, 25 + JMP)?;
    cpu.sta(LDA_1EF3 + 1);
    cpu.sty(LDA_1EF3 + 2);
    cpu.lda(TINTS_END.x()).sta(COUNT);
    cpu.lda(TINTS_STARTS.x()).tax();
    cpu.ldy(0);
    while cpu.block(0x1EF9, (6, 5))?.cpx(COUNT).is_ne() {
        cpu.block(0x1EE9, 29)?;
        cpu.lda(TINT_LOW.x()).sta(STAMP_CURSOR);
        cpu.lda(TINT_HIGH.x()).sta(STAMP_CURSOR + 1);
        cpu.lda(Abs(Patched).x())?.sta(STAMP_CURSOR.at_y())?;
        cpu.inx();
    }
    cpu.block(0x1EFD, 6)?.rts()
}

/// Puts the backdrop back wherever the hidden screen was stamped. `$1EFE-$1F34`
///
/// Reached from [`show_stamps`].
pub fn erase_stamps(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1EFE)?;
    loop {
        cpu.block(0x1EFE, (16, 15))?;
        cpu.ldx(HIDDEN_SCREEN).lda(STAMPS_END.x());
        if cpu.cmp(STAMPS_STARTS.x()).is_eq() {
            break;
        }
        cpu.block(0x1F08, 53)?;
        cpu.dec(STAMPS_END.x());
        cpu.tay().lda((STAMPS_END + 1).y()).sta(STAMP_CURSOR);
        cpu.sta(STAMP_BACKDROP);
        cpu.lda((STAMPED_LOW + 31).y()).ora(SCREEN_PAGES.x());
        cpu.sta(STAMP_CURSOR + 1);
        cpu.lda((STAMPED_LOW + 31).y()).ora(0xC0);
        cpu.sta(STAMP_BACKDROP + 1);
        cpu.ldx((STAMPED_HIGH + 31).y()).ldy(STAMP_OFFSETS.x());
        loop {
            cpu.block(0x1F28, (21, 22))?;
            cpu.lda(STAMP_BACKDROP.at_y())?;
            cpu.sta(STAMP_CURSOR.at_y())?;
            if cpu.inx().ldy(STAMP_OFFSETS.x()).is_minus() {
                break;
            }
        }
        cpu.block(0x1F32, (2, 4))?;
        if cpu.is_plus() {
            return cpu.goto_address(0x1F34);
        }
    }
    cpu.block(0x1F34, 6)?.rts()
}

/// Draws a stamp on the hidden screen. Takes A: a stamp, probe\_x, probe\_y: where, ink.
/// `$1F35-$1F84`
///
/// Takes A. Reached from [`draw_shot`] and [`draw_bubble`].
pub fn draw_stamp(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1F35)?;
    cpu.block(0x1F35, (11, 10))?;
    cpu.sta(STAMP_CELL);
    if cpu.lda(PROBE_Y).cmp(0xC1).is_ge()
        || cpu.block(0x1F3D, (5, 4))?.sbc(15).has_no_carry()
    {
        return cpu.block(0x1F5C, 6)?.rts();
    }
    cpu.block(0x1F41, 6)?.jsr(locate_stamp)?;
    cpu.block(0x1F44, (13, 12))?;
    cpu.ldy(STAMP_OFFSETS.x());
    if cpu.lda(INK).cmp(3).is_ne() {
        loop {
            cpu.block(0x1F71, (11, 10))?;
            if cpu.lda(STAMP_CURSOR.at_y())?.cmp(71).is_ge()
                || cpu.block(0x1F77, (4, 5))?.cmp(5).is_lt()
            {
                cpu.block(0x1F7B, 6)?.jsr(cover_cell)?;
            }
            cpu.block(0x1F7E, (9, 10))?;
            if cpu.inx().ldy(STAMP_OFFSETS.x()).is_minus() {
                break;
            }
        }
        return cpu.block(0x1F84, 6)?.rts();
    }
    loop {
        cpu.block(0x1F4D, (8, 9))?;
        if cpu.lda(STAMP_CURSOR.at_y())?.is_zero() {
            cpu.block(0x1F51, 11)?;
            cpu.lda(STAMP_GLYPHS.x()).sta(STAMP_CURSOR.at_y());
        } else if cpu.block(0x1F5D, (5, 4))?.cmp(71).is_ge() {
            cpu.block(0x1F6B, 6)?.jsr(merge_glyphs)?;
            cpu.block(0x1F6E, JMP)?;
        } else if cpu.block(0x1F61, (4, 5))?.cmp(5).is_lt() {
            cpu.block(0x1F65, 6)?.jsr(cover_cell)?;
            cpu.block(0x1F68, JMP)?;
        }
        cpu.block(0x1F56, (9, 10))?;
        if cpu.inx().ldy(STAMP_OFFSETS.x()).is_minus() {
            break;
        }
    }
    cpu.block(0x1F5C, 6)?.rts()
}

/// Finds a stamp's corner on the hidden screen, and notes it for erase\_stamps. Takes A: its
/// top, probe\_x, stamp\_cell: the stamp. Returns stamp\_cursor, stamp\_backdrop, and X: the
/// first of its cells. `$1F85-$1FD4`
///
/// Takes A. Returns X. Called by [`draw_stamp`].
pub fn locate_stamp(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1F85)?;
    cpu.block(0x1F85, 57)?;
    cpu.tax();
    cpu.lsr(A).lsr(A).lsr(A).tay();
    cpu.txa().and(6).asl(A).ora(STAMP_CELL).sta(STAMP_CELL);
    cpu.lda(PROBE_X).lsr(A).tax().and(3).ora(STAMP_CELL);
    cpu.sta(STAMP_CELL);
    cpu.txa().lsr(A).lsr(A).sec().sbc(1).clc();
    cpu.adc(SCREEN_ROWS_LOW.y()).sta(STAMP_CURSOR);
    cpu.block(0x1FA8, 59)?;
    cpu.sta(STAMP_BACKDROP);
    cpu.lda(SCREEN_ROWS_HIGH.y()).adc(0);
    cpu.ldx(HIDDEN_SCREEN).ldy(STAMPS_END.x());
    cpu.inc(STAMPS_END.x());
    cpu.sta(STAMPED_HIGH.y());
    cpu.ora(SCREEN_PAGES.x()).sta(STAMP_CURSOR + 1);
    cpu.lda(STAMPED_HIGH.y()).ora(0xC4);
    cpu.sta(STAMP_BACKDROP + 1);
    cpu.lda(STAMP_CURSOR).sta(STAMPED_LOW.y());
    cpu.ldx(STAMP_CELL);
    cpu.block(0x1FCD, 18)?;
    cpu.lda(STAMP_FIRST_CELLS.x()).sta(STAMPED_CELLS.y());
    cpu.tax();
    cpu.rts()
}

/// Draws one cell of a stamp over whatever is there, and lists a tint for it. Takes X: the
/// cell, Y: its offset, ink. `$1FD5-$2008`
///
/// Takes X and Y. Returns X. Called by [`draw_stamp`].
pub fn cover_cell(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1FD5)?;
    cpu.block(0x1FD5, (29, 31))?;
    cpu.lda(STAMP_GLYPHS.x()).sta(STAMP_CURSOR.at_y())?;
    cpu.stx(STAMP_CELL);
    cpu.ldx(HIDDEN_SCREEN).lda(TINTS_END.x());
    if cpu.cmp(TINTS_LIMITS.x()).is_ne() {
        cpu.block(0x1FE6, 54)?;
        cpu.inc(TINTS_END.x());
        cpu.tax();
        cpu.lda(STAMP_BACKDROP.at_y())?.sta(TINT_UNDER.x());
        cpu.lda(INK).sta(TINT_COLOUR.x());
        cpu.tya().clc().adc(STAMP_CURSOR).sta(TINT_LOW.x());
        cpu.lda(STAMP_CURSOR + 1).adc(0).and(3).ora(0xD8);
        cpu.sta(TINT_HIGH.x());
    }
    cpu.block(0x2006, 9)?;
    cpu.ldx(STAMP_CELL);
    cpu.rts()
}

/// Shows two stamps' glyphs in one cell, while spare glyphs and the frame's time last. Takes A:
/// the glyph there, X: the new stamp's cell, Y: its offset. `$2009-$2057`
///
/// Takes A, X and Y. Called by [`draw_stamp`].
///
/// `$204B`, `$204E` and `$2051` are patched here.
pub fn merge_glyphs(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x2009)?;
    cpu.block(0x2009, (13, 12))?;
    cpu.sty(STAMP_OFFSET);
    if cpu.ldy(VIC_RASTER).cpy(LAST_MERGE_LINE).is_ge()
        || cpu.block(0x2012, (6, 5))?.ldy(MERGES_LEFT).is_zero()
    {
        return cpu.block(0x2057, 6)?.rts();
    }
    cpu.block(0x2016, 61)?;
    cpu.dec(MERGES_LEFT);
    cpu.tay().lda(GLYPH_ADDRESSES_LOW.y());
    cpu.sta(LDA_204B + 1);
    cpu.lda(GLYPH_ADDRESSES_HIGH.y()).sta(LDA_204B + 2);
    cpu.ldy(STAMP_GLYPHS.x()).lda(GLYPH_ADDRESSES_LOW.y());
    cpu.sta(ORA_204E + 1);
    cpu.lda(GLYPH_ADDRESSES_HIGH.y()).sta(ORA_204E + 2);
    cpu.ldy(NEXT_MERGED_GLYPH);
    cpu.inc(NEXT_MERGED_GLYPH);
    cpu.lda(GLYPH_ADDRESSES_LOW.y());
    cpu.block(0x203B, 26)?;
    cpu.sta(STA_2051 + 1);
    cpu.lda(GLYPH_ADDRESSES_HIGH.y()).sta(Abs(0x2053));
    cpu.tya();
    cpu.ldy(STAMP_OFFSET).sta(STAMP_CURSOR.at_y())?;
    cpu.ldy(7);
    loop {
        cpu.block(0x204B, (19, 20))?;
        cpu.lda(Abs(Patched).y())?.ora(Abs(Patched).y())?;
        cpu.sta(Abs(Patched).y())?;
        if cpu.dey().is_minus() {
            break;
        }
    }
    cpu.block(0x2057, 6)?.rts()
}
