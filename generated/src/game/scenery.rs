//! Building a scene's map and backdrop, and the foam that hides the change.

use super::prelude::*;

/// Makes scene A's map and backdrop. `$1C8B`
///
/// Here A is `value`. Called by [`begin_scene`].
pub fn build_scene(g: &mut Game, value: u8) {
    g.set_word(SOURCE, g.word(SCENES[value << 1]));
    load_theme(g);
    unpack_map(g);
    g[ROW] = LAST_ROW;
    loop {
        build_backdrop_row(g);
        g[ROW] -= 1;
        if g[ROW] & 0x80 != 0 {
            break;
        }
    }
}

/// Copies in the glyphs and colours of the scene at `SOURCE`. Leaves the colour of its solid
/// cells in `INK`. `$1CA9`
///
/// Called by [`build_scene`].
///
/// `$1CB8` is patched here.
pub fn load_theme(g: &mut Game) {
    g[SOURCE_POINTER] = g.peek_at(SOURCE, SCENE_THEME);
    g[SOURCE_POINTER + 1] = g.peek_at(SOURCE, SCENE_THEME + 1);
    for i in (0..112).rev() {
        g[(PLAY_CHARSET + 8)[i]] = g.peek_at(SOURCE_POINTER, i);
    }
    g.poke(VIC_BACKGROUND_1, g.peek_at(SOURCE, SCENE_COLOURS));
    g.poke(VIC_BACKGROUND_2, g.peek_at(SOURCE, SCENE_COLOURS + 1));
    g[INK] = g.peek_at(SOURCE, SCENE_COLOURS + 2) | MULTICOLOUR_CELL;
}

/// Expands the runs of the scene at `SOURCE` into the map. `$1CD6`
///
/// Called by [`build_scene`].
pub fn unpack_map(g: &mut Game) {
    g.set_word(MAP_POINTER, word(MAP_LOW, MAP_HIGH));
    let mut count = SCENE_RUNS;
    loop {
        let value = g.peek_at(SOURCE, count);
        if value == 0 {
            return;
        }
        let run_cell = g[RUN_CELLS[((value << 3) | (value >> 6)) & 3]];
        let value = value & RUN_LENGTH_BITS;
        let mut offset = value;
        loop {
            offset -= 1;
            g.poke_at(MAP_POINTER, offset, run_cell);
            if offset == 0 {
                break;
            }
        }
        let map_pointer_low = g[MAP_POINTER];
        g[MAP_POINTER] = map_pointer_low + value;
        count += 1;
        if overflows(map_pointer_low, value) {
            g[MAP_POINTER + 1] += 1;
            if g[MAP_POINTER + 1] == 0 {
                break;
            }
        }
    }
}

/// Turns the map's `ROW` into glyphs and colours, with `INK` for solid cells. `$1D12`
///
/// Called by [`build_scene`].
pub fn build_backdrop_row(g: &mut Game) {
    let row = g[ROW];
    g.set_word(MAP_POINTER, word(g[MAP_ROWS_LOW[row]], g[MAP_ROWS_HIGH[row]]));
    let mut offset = set_cursor(g, 0, row);
    loop {
        let glyph = choose_glyph(g, offset);
        g.poke_at(CURSOR_BACKDROP, offset, glyph);
        let ink = if glyph >= GLYPH_WALL {
            g[INK]
        } else {
            if glyph >= GLYPH_WALLPAPER { WALLPAPER_COLOUR } else { BUBBLE_COLOUR }
        };
        g.poke_at(CURSOR_BACKDROP_COLOUR, offset, ink);
        offset += 1;
        if offset == FIELD_COLUMNS {
            break;
        }
    }
}

/// Puts in A the glyph for column Y of `ROW`, whose cells are at `MAP_POINTER`. `$1D3F`
///
/// Here A is returned and Y is `offset`. Called by [`build_backdrop_row`].
pub fn choose_glyph(g: &mut Game, offset: u8) -> u8 {
    let value = g.peek_at(MAP_POINTER, offset);
    if value == 0 {
        if g[IN_STORM] == 0 {
            return wallpaper_glyph(g, offset);
        }
        return sky_glyph(g, offset);
    }
    if value & 1 != 0 {
        return ledge_glyph(g, offset);
    }
    if (SIDE_COLUMNS..30).contains(&offset) {
        let row = g[ROW];
        if row == 0 || row == LAST_ROW {
            return (offset & 1) + GLYPH_FLOOR;
        }
    }
    (((g[ROW] << 1) | u8::from(offset & 1 != 0)) & 3) + GLYPH_WALL
}

/// As `choose_glyph`, for a ledge. `$1D6F`
///
/// Reached from [`choose_glyph`].
pub fn ledge_glyph(g: &mut Game, value: u8) -> u8 {
    if g.peek_at(MAP_POINTER, value - 1) == 0 {
        return GLYPH_LEDGE;
    }
    if g.peek_at(MAP_POINTER, value + 1) == 0 { 12 } else { (value & 1) + 10 }
}

/// As `choose_glyph`, for the open air: a motif between each pair of ledges' rows, staggered.
/// `$1D8A`
///
/// Reached from [`choose_glyph`].
pub fn wallpaper_glyph(g: &mut Game, value: u8) -> u8 {
    let byte = (g[ROW] - 2) & 3;
    if byte >= 2 {
        return 0;
    }
    let other_bits = (g[ROW] - 2) & 4;
    let value = (value + other_bits + 1 + u8::from(overflows(value, other_bits))) & 7;
    if value >= 2 { 0 } else { value + (byte << 1) + GLYPH_WALLPAPER }
}

/// As `choose_glyph`, for the open air of a storm: a town, the moon, and stars at random.
/// `$1DB5`
///
/// Reached from [`choose_glyph`].
pub fn sky_glyph(g: &mut Game, index: u8) -> u8 {
    let row = g[ROW];
    let skyline = g[SKYLINE[index]];
    if row >= skyline {
        return if row != skyline && random(g) & 3 != 0 {
            GLYPH_WINDOWS
        } else {
            GLYPH_MASONRY
        };
    }
    if row ^ MOON_ROW < 2 {
        let value = index ^ MOON_COLUMN;
        if value < 2 {
            let shifted = (row ^ MOON_ROW) << 1;
            return value + shifted + GLYPH_MOON + u8::from(overflows(value, shifted));
        }
    }
    let roll = random(g);
    if roll >= STAR_CHANCE { 0 } else { (roll & 1) + GLYPH_STARS }
}

/// Fills the field with foam from the bottom, a row a frame. `$1E0F`
///
/// Called by [`begin_scene`].
pub fn flood_field(g: &mut Game) -> Flow {
    play_effect(g, EFFECT_FOAM);
    g[ROW] = LAST_ROW;
    let mut laps = Laps::new();
    loop {
        g.lap(&mut laps)?;
        next_frame(g)?;
        let mut value = set_cursor(g, 0, g[ROW]);
        loop {
            let roll = random(g);
            let foam_colour = g[FOAM_COLOURS[roll & 3]];
            let roll = random(g);
            value = put_glyph(g, (roll & 3) + GLYPH_FOAM, value, foam_colour);
            if value == FIELD_COLUMNS {
                break;
            }
        }
        g[ROW] -= 1;
        if g[ROW] & 0x80 != 0 {
            break;
        }
    }
    Ok(())
}

/// Uncovers the backdrop from the top, a row a frame. `$1E45`
///
/// Called by [`begin_scene`].
pub fn drain_field(g: &mut Game) -> Flow {
    g[ROW] = 0;
    let mut laps = Laps::new();
    loop {
        g.lap(&mut laps)?;
        next_frame(g)?;
        update_panel(g);
        reveal_row(g);
        g[ROW] += 1;
        if g[ROW] == FIELD_ROWS {
            break;
        }
    }
    Ok(())
}

/// Copies the backdrop's `ROW` to both screens. `$1E5B`
///
/// Called by [`drain_field`] and [`hide_banner`].
pub fn reveal_row(g: &mut Game) {
    let mut offset = set_cursor(g, 0, g[ROW]);
    loop {
        offset = put_glyph(
            g,
            g.peek_at(CURSOR_BACKDROP, offset),
            offset,
            g.peek_at(CURSOR_BACKDROP_COLOUR, offset),
        );
        if offset == FIELD_COLUMNS {
            break;
        }
    }
}
