//! Building a scene's map and backdrop, and the foam that hides the change.

use super::prelude::*;

/// Makes scene A's map and backdrop. `$1C8B`
///
/// Called by [`begin_scene`].
pub fn build_scene(g: &mut Game, value: u8) {
    let scene = g[SCENES[value << 1]];
    let source = g[(SCENES + 1)[value << 1]];
    load_theme(g, scene, source);
    unpack_map(g, scene, source);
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
pub fn load_theme(g: &mut Game, source: u8, this_source: u8) {
    let address = word(source, this_source);
    g[OPERAND_1CB9] = g.peek(Abs(address)[SCENE_THEME]);
    g[OPERAND_1CB9 + 1] = g.peek(Abs(address)[SCENE_THEME + 1]);
    for i in (0..112).rev() {
        g[(PLAY_CHARSET + 8)[i]] = g.peek_at(OPERAND_1CB9, i);
    }
    g.poke(VIC_BACKGROUND_1, g.peek(Abs(address)[SCENE_COLOURS]));
    g.poke(VIC_BACKGROUND_2, g.peek(Abs(address)[SCENE_COLOURS + 1]));
    g[INK] = g.peek(Abs(address)[SCENE_COLOURS + 2]) | MULTICOLOUR_CELL;
}

/// Expands the runs of the scene at `SOURCE` into the map. `$1CD6`
///
/// Called by [`build_scene`].
pub fn unpack_map(g: &mut Game, source: u8, this_source: u8) {
    let mut map_pointer = MAP_LOW;
    let mut this_map_pointer = MAP_HIGH;
    let mut count = SCENE_RUNS;
    loop {
        let value = g.peek(Abs(word(source, this_source))[count]);
        if value == 0 {
            return;
        }
        let run_cell = g[RUN_CELLS[((value << 3) | (value >> 6)) & 3]];
        let value = value & RUN_LENGTH_BITS;
        let mut offset = value;
        loop {
            offset -= 1;
            g.poke(Abs(word(map_pointer, this_map_pointer))[offset], run_cell);
            if offset == 0 {
                break;
            }
        }
        let sum = map_pointer + value;
        count += 1;
        if overflows(map_pointer, value) {
            this_map_pointer += 1;
            if this_map_pointer == 0 {
                break;
            }
        }
        map_pointer = sum;
    }
}

/// Turns the map's `ROW` into glyphs and colours, with `INK` for solid cells. `$1D12`
///
/// Called by [`build_scene`].
pub fn build_backdrop_row(g: &mut Game) {
    let row = g[ROW];
    let map_rows_low = g[MAP_ROWS_LOW[row]];
    let map_rows_high = g[MAP_ROWS_HIGH[row]];
    let mut offset = set_cursor(g, 0, row);
    loop {
        let glyph = choose_glyph(g, offset, map_rows_low, map_rows_high);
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
/// Called by [`build_backdrop_row`].
pub fn choose_glyph(
    g: &mut Game,
    offset: u8,
    map_pointer: u8,
    this_map_pointer: u8,
) -> u8 {
    let value = g.peek(Abs(word(map_pointer, this_map_pointer))[offset]);
    if value == 0 {
        if g[IN_STORM] == 0 {
            return wallpaper_glyph(g, offset);
        }
        return sky_glyph(g, offset);
    }
    if value & 1 != 0 {
        return ledge_glyph(g, offset, map_pointer, this_map_pointer);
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
pub fn ledge_glyph(
    g: &mut Game,
    value: u8,
    map_pointer: u8,
    this_map_pointer: u8,
) -> u8 {
    let address = word(map_pointer, this_map_pointer);
    if g.peek(Abs(address)[value - 1]) == 0 {
        return GLYPH_LEDGE;
    }
    if g.peek(Abs(address)[value + 1]) == 0 { 12 } else { (value & 1) + 10 }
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
    let value = random(g);
    if value >= STAR_CHANCE { 0 } else { (value & 1) + GLYPH_STARS }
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
            let byte = random(g);
            g[INK] = g[FOAM_COLOURS[byte & 3]];
            let byte = random(g);
            value = put_glyph(g, (byte & 3) + GLYPH_FOAM, value);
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
        g[INK] = g.peek_at(CURSOR_BACKDROP_COLOUR, offset);
        offset = put_glyph(g, g.peek_at(CURSOR_BACKDROP, offset), offset);
        if offset == FIELD_COLUMNS {
            break;
        }
    }
}
