//! Bubbles and shots are stamps: characters drawn ahead at each offset within a cell.

use super::prelude::*;

/// Empties the lists of stamps and tints, before both screens are redrawn. `$1E7C`
///
/// Called by [`begin_scene`].
pub fn forget_stamps(g: &mut Game) {
    for i in (0..2).rev() {
        g[STAMPS_END[i]] = g[STAMPS_STARTS[i]];
        g[TINTS_END[i]] = g[TINTS_STARTS[i]];
    }
    g[MERGES_LEFT] = 0;
}

/// Swaps the screens, and cleans the one that is now hidden. `$1E92`
///
/// Called by [`round_frame`] and [`storm_frame`].
pub fn show_stamps(g: &mut Game) {
    let hidden_screen = g[HIDDEN_SCREEN];
    g.poke(VIC_MEMORY_POINTERS, g[SCREEN_MEMORIES[hidden_screen]]);
    let hidden_screen = hidden_screen ^ 1;
    g[HIDDEN_SCREEN] = hidden_screen;
    g[NEXT_MERGED_GLYPH] = g[FIRST_MERGED_GLYPHS[hidden_screen]];
    g[MERGES_LEFT] = MERGED_GLYPHS;
    paint_tints(g, TINT_UNDER_LOW, hidden_screen, TINT_UNDER_HIGH);
    paint_tints(g, TINT_COLOUR_LOW, g[HIDDEN_SCREEN] ^ 1, TINT_COLOUR_HIGH);
    let hidden_screen = g[HIDDEN_SCREEN];
    g[TINTS_END[hidden_screen]] = g[TINTS_STARTS[hidden_screen]];
    erase_stamps(g);
}

/// Gives screen X's tinted cells the colours that are listed at A, Y. `$1EC7`
///
/// Here A is `low_byte`, X is `index` and Y is `high_byte`. Called by [`show_stamps`].
///
/// `$1EE4` is patched here.
pub fn paint_tints(g: &mut Game, low_byte: u8, index: u8, high_byte: u8) {
    g.set_word(SOURCE_POINTER_1EE5, word(low_byte, high_byte));
    let tints_end = g[TINTS_END[index]];
    let mut tints_start = g[TINTS_STARTS[index]];
    while tints_start != tints_end {
        g.set_word(
            STAMP_CURSOR,
            word(g[TINT_LOW[tints_start]], g[TINT_HIGH[tints_start]]),
        );
        g.poke_at(STAMP_CURSOR, 0, g.peek_at(SOURCE_POINTER_1EE5, tints_start));
        tints_start += 1;
    }
}

/// Puts the backdrop back wherever the hidden screen was stamped. `$1EEF`
///
/// Reached from [`show_stamps`].
pub fn erase_stamps(g: &mut Game) {
    loop {
        let hidden_screen = g[HIDDEN_SCREEN];
        let stamps_end = g[STAMPS_END[hidden_screen]];
        if stamps_end == g[STAMPS_STARTS[hidden_screen]] {
            break;
        }
        g[STAMPS_END[hidden_screen]] -= 1;
        let stamped_low_minus_1 = g[STAMPED_LOW_MINUS_1[stamps_end]];
        g.set_word(
            STAMP_CURSOR,
            word(
                stamped_low_minus_1,
                g[STAMPED_HIGH_MINUS_1[stamps_end]] | g[SCREEN_PAGES[hidden_screen]],
            ),
        );
        g.set_word(
            STAMP_BACKDROP,
            word(
                stamped_low_minus_1,
                g[STAMPED_HIGH_MINUS_1[stamps_end]] | BACKDROP_HIGH,
            ),
        );
        let mut stamped_cells_minus_1 = g[STAMPED_CELLS_MINUS_1[stamps_end]];
        let mut stamp_offset = g[STAMP_OFFSETS[stamped_cells_minus_1]];
        loop {
            g.poke_at(
                STAMP_CURSOR,
                stamp_offset,
                g.peek_at(STAMP_BACKDROP, stamp_offset),
            );
            stamped_cells_minus_1 += 1;
            stamp_offset = g[STAMP_OFFSETS[stamped_cells_minus_1]];
            if stamp_offset & 0x80 != 0 {
                break;
            }
        }
    }
}

/// Draws stamp A on the hidden screen, at `PROBE_X` and `PROBE_Y` and in `INK`. `$1F26`
///
/// Here A is `stamp_cell`. Reached from [`draw_shot`] and [`draw_bubble`].
pub fn draw_stamp(g: &mut Game, stamp_cell: u8, ink: u8) {
    let probe_y = g[PROBE_Y];
    if probe_y >= BELOW_FLOOR_Y || probe_y <= 15 {
        return;
    }
    let mut index = locate_stamp(g, probe_y - 16, stamp_cell);
    let mut stamp_offset = g[STAMP_OFFSETS[index]];
    if ink != BUBBLE_COLOUR {
        loop {
            let value = g.peek_at(STAMP_CURSOR, stamp_offset);
            if !(GLYPH_WALL..FIRST_STAMP_GLYPH).contains(&value) {
                cover_cell(g, index, stamp_offset, ink);
            }
            index += 1;
            stamp_offset = g[STAMP_OFFSETS[index]];
            if stamp_offset & 0x80 != 0 {
                break;
            }
        }
        return;
    }
    loop {
        let value = g.peek_at(STAMP_CURSOR, stamp_offset);
        if value == 0 {
            g.poke_at(STAMP_CURSOR, stamp_offset, g[STAMP_GLYPHS[index]]);
        } else if value >= FIRST_STAMP_GLYPH {
            merge_glyphs(g, value, index, stamp_offset);
        } else if value < GLYPH_WALL {
            cover_cell(g, index, stamp_offset, ink);
        }
        index += 1;
        stamp_offset = g[STAMP_OFFSETS[index]];
        if stamp_offset & 0x80 != 0 {
            break;
        }
    }
}

/// Points `STAMP_CURSOR` and `STAMP_BACKDROP` at the corner of the stamp in `STAMP_CELL`, whose
/// top is at A, and notes it for `erase_stamps`. Puts the first of its cells in X. `$1F76`
///
/// Here A is `value` and X is returned. Called by [`draw_stamp`].
pub fn locate_stamp(g: &mut Game, value: u8, stamp_cell: u8) -> u8 {
    let probe_x = g[PROBE_X];
    let screen_rows_low = g[SCREEN_ROWS_LOW[value >> 3]];
    let hidden_screen = g[HIDDEN_SCREEN];
    let stamps_end = g[STAMPS_END[hidden_screen]];
    g[STAMPS_END[hidden_screen]] += 1;
    let difference = (probe_x >> 3) - 1;
    let stamp_cursor = u16::from(difference)
        + word(screen_rows_low, g[SCREEN_ROWS_HIGH[value >> 3]]);
    g.set_pair(STAMP_CURSOR, STAMPED_HIGH[stamps_end], stamp_cursor);
    g[STAMP_CURSOR + 1] = high(stamp_cursor) | g[SCREEN_PAGES[hidden_screen]];
    g.set_word(
        STAMP_BACKDROP,
        word(
            difference + screen_rows_low,
            g[STAMPED_HIGH[stamps_end]] | BACKDROP_COLOURS_HIGH,
        ),
    );
    g[STAMPED_LOW[stamps_end]] = g[STAMP_CURSOR];
    let stamp_first_cell = g[STAMP_FIRST_CELLS[((probe_x >> 1) & 3)
        | (((value & 6) << 1) | stamp_cell)]];
    g[STAMPED_CELLS[stamps_end]] = stamp_first_cell;
    stamp_first_cell
}

/// Draws a stamp's cell X at offset Y over whatever is there, and lists a tint of `INK` for it.
/// `$1FC6`
///
/// Here X is `index` and Y is `offset`. Called by [`draw_stamp`].
pub fn cover_cell(g: &mut Game, index: u8, offset: u8, ink: u8) {
    g.poke_at(STAMP_CURSOR, offset, g[STAMP_GLYPHS[index]]);
    let hidden_screen = g[HIDDEN_SCREEN];
    let tints_end = g[TINTS_END[hidden_screen]];
    if tints_end != g[TINTS_LIMITS[hidden_screen]] {
        g[TINTS_END[hidden_screen]] += 1;
        g[TINT_UNDER[tints_end]] = g.peek_at(STAMP_BACKDROP, offset);
        g[TINT_COLOUR[tints_end]] = ink;
        let stamp_cursor = g[STAMP_CURSOR];
        g[TINT_LOW[tints_end]] = offset + stamp_cursor;
        g[TINT_HIGH[tints_end]] = (high(
            u16::from(offset) + word(stamp_cursor, g[STAMP_CURSOR + 1]),
        ) & 3) | COLOUR_RAM_HIGH;
    }
}

/// Shows both glyph A and a stamp's cell X at offset Y, while spare glyphs and the frame's time
/// last. `$1FFA`
///
/// Here A is `index`, X is `slot` and Y is `offset`. Called by [`draw_stamp`].
///
/// `$203C`, `$203F` and `$2042` are patched here.
pub fn merge_glyphs(g: &mut Game, index: u8, slot: u8, offset: u8) {
    if g.peek(VIC_RASTER) >= g[LAST_MERGE_LINE] || g[MERGES_LEFT] == 0 {
        return;
    }
    g[MERGES_LEFT] -= 1;
    g.set_word(
        CHARSET_POINTER,
        word(g[GLYPH_ADDRESSES_LOW[index]], g[GLYPH_ADDRESSES_HIGH[index]]),
    );
    let stamp_glyph = g[STAMP_GLYPHS[slot]];
    g.set_word(
        CHARSET_POINTER_2040,
        word(g[GLYPH_ADDRESSES_LOW[stamp_glyph]], g[GLYPH_ADDRESSES_HIGH[stamp_glyph]]),
    );
    let next_merged_glyph = g[NEXT_MERGED_GLYPH];
    g[NEXT_MERGED_GLYPH] += 1;
    g.set_word(
        CHARSET_POINTER_2043,
        word(
            g[GLYPH_ADDRESSES_LOW[next_merged_glyph]],
            g[GLYPH_ADDRESSES_HIGH[next_merged_glyph]],
        ),
    );
    g.poke_at(STAMP_CURSOR, offset, next_merged_glyph);
    for i in (0..8).rev() {
        g.poke_at(
            CHARSET_POINTER_2043,
            i,
            g.peek_at(CHARSET_POINTER, i) | g.peek_at(CHARSET_POINTER_2040, i),
        );
    }
}
