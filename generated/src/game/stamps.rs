//! Bubbles and shots are stamps: characters drawn ahead at each offset within a cell.

use super::prelude::*;

/// Empties the lists of stamps and tints, before both screens are redrawn. `$1E04-$1E19`
///
/// Called by [`begin_scene`].
pub fn forget_stamps(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1E04)?;
    cpu.block(0x1E04, 2)?;
    cpu.ldx(1);
    loop {
        cpu.block(0x1E06, (24, 25))?;
        cpu.lda(STAMPS_STARTS.x()).sta(STAMPS_END.x());
        cpu.lda(TINTS_STARTS.x()).sta(TINTS_END.x());
        if cpu.dex().is_minus() {
            break;
        }
    }
    cpu.block(0x1E15, 11)?;
    cpu.lda(0).sta(MERGES_LEFT);
    cpu.rts()
}

/// Swaps the screens, and cleans the one that is now hidden. `$1E1A-$1E4E`
///
/// Called by [`round_frame`] and [`storm_frame`].
pub fn show_stamps(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1E1A)?;
    cpu.block(0x1E1A, 44)?;
    cpu.ldx(HIDDEN_SCREEN).lda(SCREEN_MEMORIES.x());
    cpu.sta(VIC_MEMORY_POINTERS)?;
    cpu.txa().eor(1).sta(HIDDEN_SCREEN);
    cpu.tax().lda(FIRST_MERGED_GLYPHS.x());
    cpu.sta(NEXT_MERGED_GLYPH);
    cpu.lda(12).sta(MERGES_LEFT);
    cpu.lda(95);
    cpu.ldy(5);
    cpu.jsr(paint_tints)?;
    cpu.block(0x1E38, 17)?;
    cpu.lda(HIDDEN_SCREEN).eor(1).tax();
    cpu.lda(15);
    cpu.ldy(5);
    cpu.jsr(paint_tints)?;
    cpu.block(0x1E44, 16)?;
    cpu.ldx(HIDDEN_SCREEN).lda(TINTS_STARTS.x());
    cpu.sta(TINTS_END.x());
    cpu.jmp(erase_stamps)
}

/// Writes a list of tints to colour RAM. Takes X: a screen, A, Y: the address of the colours to
/// give its tinted cells. `$1E4F-$1E76`
///
/// Takes A, X and Y. Called by [`show_stamps`].
///
/// `$1E6C` is patched here.
pub fn paint_tints(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1E4F)?;
    cpu.block(0x1E4F, 25 + JMP)?;
    cpu.sta(LDA_1E6C + 1);
    cpu.sty(LDA_1E6C + 2);
    cpu.lda(TINTS_END.x()).sta(COUNT);
    cpu.lda(TINTS_STARTS.x()).tax();
    cpu.ldy(0);
    while cpu.block(0x1E72, (6, 5))?.cpx(COUNT).is_ne() {
        cpu.block(0x1E62, 29)?;
        cpu.lda(TINT_LOW.x()).sta(STAMP_CURSOR);
        cpu.lda(TINT_HIGH.x()).sta(STAMP_CURSOR + 1);
        cpu.lda(Abs(Patched).x())?.sta(STAMP_CURSOR.at_y())?;
        cpu.inx();
    }
    cpu.block(0x1E76, 6)?.rts()
}

/// Puts the backdrop back wherever the hidden screen was stamped. `$1E77-$1EAD`
///
/// Reached from [`show_stamps`].
pub fn erase_stamps(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1E77)?;
    loop {
        cpu.block(0x1E77, (16, 15))?;
        cpu.ldx(HIDDEN_SCREEN).lda(STAMPS_END.x());
        if cpu.cmp(STAMPS_STARTS.x()).is_eq() {
            break;
        }
        cpu.block(0x1E81, 53)?;
        cpu.dec(STAMPS_END.x());
        cpu.tay().lda((STAMPS_END + 1).y()).sta(STAMP_CURSOR);
        cpu.sta(STAMP_BACKDROP);
        cpu.lda((STAMPED_LOW + 31).y()).ora(SCREEN_PAGES.x());
        cpu.sta(STAMP_CURSOR + 1);
        cpu.lda((STAMPED_LOW + 31).y()).ora(0xC0);
        cpu.sta(STAMP_BACKDROP + 1);
        cpu.ldx((STAMPED_HIGH + 31).y()).ldy(STAMP_OFFSETS.x());
        loop {
            cpu.block(0x1EA1, (21 + JMP, 22))?;
            cpu.lda(STAMP_BACKDROP.at_y())?;
            cpu.sta(STAMP_CURSOR.at_y())?;
            if cpu.inx().ldy(STAMP_OFFSETS.x()).is_minus() {
                break;
            }
        }
    }
    cpu.block(0x1EAD, 6)?.rts()
}

/// Draws a stamp on the hidden screen. Takes A: a stamp, probe\_x, probe\_y: where, ink.
/// `$1EAE-$1EFD`
///
/// Takes A. Reached from [`draw_shot`] and [`draw_bubble`].
pub fn draw_stamp(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1EAE)?;
    cpu.block(0x1EAE, (11, 10))?;
    cpu.sta(STAMP_CELL);
    if cpu.lda(PROBE_Y).cmp(0xC1).is_ge()
        || cpu.block(0x1EB6, (5, 4))?.sbc(15).has_no_carry()
    {
        return cpu.block(0x1ED5, 6)?.rts();
    }
    cpu.block(0x1EBA, 6)?.jsr(locate_stamp)?;
    cpu.block(0x1EBD, (13, 12))?;
    cpu.ldy(STAMP_OFFSETS.x());
    if cpu.lda(INK).cmp(3).is_ne() {
        loop {
            cpu.block(0x1EEA, (11, 10))?;
            if cpu.lda(STAMP_CURSOR.at_y())?.cmp(71).is_ge()
                || cpu.block(0x1EF0, (4, 5))?.cmp(5).is_lt()
            {
                cpu.block(0x1EF4, 6)?.jsr(cover_cell)?;
            }
            cpu.block(0x1EF7, (9, 10))?;
            if cpu.inx().ldy(STAMP_OFFSETS.x()).is_minus() {
                break;
            }
        }
        return cpu.block(0x1EFD, 6)?.rts();
    }
    loop {
        cpu.block(0x1EC6, (8, 9))?;
        if cpu.lda(STAMP_CURSOR.at_y())?.is_zero() {
            cpu.block(0x1ECA, 11)?;
            cpu.lda(STAMP_GLYPHS.x()).sta(STAMP_CURSOR.at_y());
        } else if cpu.block(0x1ED6, (5, 4))?.cmp(71).is_ge() {
            cpu.block(0x1EE4, 6)?.jsr(merge_glyphs)?;
            cpu.block(0x1EE7, JMP)?;
        } else if cpu.block(0x1EDA, (4, 5))?.cmp(5).is_lt() {
            cpu.block(0x1EDE, 6)?.jsr(cover_cell)?;
            cpu.block(0x1EE1, JMP)?;
        }
        cpu.block(0x1ECF, (9, 10))?;
        if cpu.inx().ldy(STAMP_OFFSETS.x()).is_minus() {
            break;
        }
    }
    cpu.block(0x1ED5, 6)?.rts()
}

/// Finds a stamp's corner on the hidden screen, and notes it for erase\_stamps. Takes A: its
/// top, probe\_x, stamp\_cell: the stamp. Returns stamp\_cursor, stamp\_backdrop, and X: the
/// first of its cells. `$1EFE-$1F4D`
///
/// Takes A. Returns X. Called by [`draw_stamp`].
pub fn locate_stamp(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1EFE)?;
    cpu.block(0x1EFE, 57)?;
    cpu.tax();
    cpu.lsr(A).lsr(A).lsr(A).tay();
    cpu.txa().and(6).asl(A).ora(STAMP_CELL).sta(STAMP_CELL);
    cpu.lda(PROBE_X).lsr(A).tax().and(3).ora(STAMP_CELL);
    cpu.sta(STAMP_CELL);
    cpu.txa().lsr(A).lsr(A).sec().sbc(1).clc();
    cpu.adc(SCREEN_ROWS_LOW.y()).sta(STAMP_CURSOR);
    cpu.block(0x1F21, 59)?;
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
    cpu.block(0x1F46, 18)?;
    cpu.lda(STAMP_FIRST_CELLS.x()).sta(STAMPED_CELLS.y());
    cpu.tax();
    cpu.rts()
}

/// Draws one cell of a stamp over whatever is there, and lists a tint for it. Takes X: the
/// cell, Y: its offset, ink. `$1F4E-$1F81`
///
/// Takes X and Y. Returns X. Called by [`draw_stamp`].
pub fn cover_cell(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1F4E)?;
    cpu.block(0x1F4E, (29, 30))?;
    cpu.lda(STAMP_GLYPHS.x()).sta(STAMP_CURSOR.at_y())?;
    cpu.stx(STAMP_CELL);
    cpu.ldx(HIDDEN_SCREEN).lda(TINTS_END.x());
    if cpu.cmp(TINTS_LIMITS.x()).is_ne() {
        cpu.block(0x1F5F, 54)?;
        cpu.inc(TINTS_END.x());
        cpu.tax();
        cpu.lda(STAMP_BACKDROP.at_y())?.sta(TINT_UNDER.x());
        cpu.lda(INK).sta(TINT_COLOUR.x());
        cpu.tya().clc().adc(STAMP_CURSOR).sta(TINT_LOW.x());
        cpu.lda(STAMP_CURSOR + 1).adc(0).and(3).ora(0xD8);
        cpu.sta(TINT_HIGH.x());
    }
    cpu.block(0x1F7F, 9)?;
    cpu.ldx(STAMP_CELL);
    cpu.rts()
}

/// Shows two stamps' glyphs in one cell, while spare glyphs last. Takes A: the glyph there, X:
/// the new stamp's cell, Y: its offset. `$1F82-$1FC9`
///
/// Takes A, X and Y. Called by [`draw_stamp`].
///
/// `$1FBD`, `$1FC0` and `$1FC3` are patched here.
pub fn merge_glyphs(c64: &mut C64) -> Flow {
    let mut cpu = c64.enter(0x1F82)?;
    cpu.block(0x1F82, (9, 8))?;
    cpu.sty(STAMP_OFFSET);
    if cpu.ldy(MERGES_LEFT).is_zero() {
        return cpu.block(0x1FC9, 6)?.rts();
    }
    cpu.block(0x1F88, 61)?;
    cpu.dec(MERGES_LEFT);
    cpu.tay().lda(GLYPH_ADDRESSES_LOW.y());
    cpu.sta(LDA_1FBD + 1);
    cpu.lda(GLYPH_ADDRESSES_HIGH.y()).sta(LDA_1FBD + 2);
    cpu.ldy(STAMP_GLYPHS.x()).lda(GLYPH_ADDRESSES_LOW.y());
    cpu.sta(ORA_1FC0 + 1);
    cpu.lda(GLYPH_ADDRESSES_HIGH.y()).sta(ORA_1FC0 + 2);
    cpu.ldy(NEXT_MERGED_GLYPH);
    cpu.inc(NEXT_MERGED_GLYPH);
    cpu.lda(GLYPH_ADDRESSES_LOW.y());
    cpu.block(0x1FAD, 26)?;
    cpu.sta(STA_1FC3 + 1);
    cpu.lda(GLYPH_ADDRESSES_HIGH.y()).sta(Abs(0x1FC5));
    cpu.tya();
    cpu.ldy(STAMP_OFFSET).sta(STAMP_CURSOR.at_y())?;
    cpu.ldy(7);
    loop {
        cpu.block(0x1FBD, (19, 20))?;
        cpu.lda(Abs(Patched).y())?.ora(Abs(Patched).y())?;
        cpu.sta(Abs(Patched).y())?;
        if cpu.dey().is_minus() {
            break;
        }
    }
    cpu.block(0x1FC9, 6)?.rts()
}
