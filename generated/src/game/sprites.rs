//! The interrupts, and a multiplexer that shows twelve sprites on the VIC's eight.

use super::prelude::*;

/// Sets the VIC-II and the interrupts up. `$2329`
///
/// Called by [`start`].
pub fn set_up_video(g: &mut Game) {
    g.poke(VIC_CONTROL_1, DISPLAY_OFF);
    g.poke(VIC_CONTROL_2, MULTICOLOUR_40_COLUMNS);
    g.poke(CIA2_PORT_A, (g.peek(CIA2_PORT_A) & 0xFC) | VIC_BANK_4000);
    g.poke(VIC_BORDER_COLOUR, BLACK);
    g.poke(VIC_BACKGROUND_0, BLACK);
    g.poke(VIC_SPRITE_EXPAND_Y, BLACK);
    g.poke(VIC_SPRITE_EXPAND_X, BLACK);
    g.poke(VIC_SPRITE_BEHIND, BLACK);
    g.poke(VIC_SPRITE_MULTICOLOUR, 0xFF);
    g.poke(VIC_SHARED_SPRITE_COLOUR_0, WHITE);
    g.poke(VIC_SHARED_SPRITE_COLOUR_1, PINK);
    for i in (0..=LAST_METEOR).rev() {
        g[SPRITE_ORDER[i]] = i + PLAYERS;
    }
    g.set_word(NMI_VECTOR, word(IGNORE_RESTORE_LOW, IGNORE_RESTORE_HIGH));
    await_frame_line(g);
    g.poke(VIC_IRQ_ENABLE, RASTER_IRQ);
    g.poke(VIC_IRQ_STATUS, RASTER_IRQ);
}

/// The NMI: RESTORE does nothing. `$237E`
pub fn ignore_restore(g: &mut Game) -> Flow {
    g.rti(regs())
}

/// Once a frame: starts the sprites, plays the sound and releases the main loop. `$237F`
pub fn frame_irq(g: &mut Game) -> Flow {
    g.poke(VIC_IRQ_STATUS, RASTER_IRQ);
    start_sprite_list(g);
    play_sound(g);
    g[TICKS] += 1;
    g.rti(regs())
}

/// Further down the screen: moves the sprites that have been drawn. `$2398`
pub fn multiplex_irq(g: &mut Game) -> Flow {
    g.poke(VIC_IRQ_STATUS, RASTER_IRQ);
    continue_sprite_list(g)?;
    g.rti(regs())
}

/// Places the sprites that need not wait for a line. `$23AC`
///
/// Called by [`frame_irq`].
pub fn start_sprite_list(g: &mut Game) {
    let list_ready = g[LIST_READY];
    g.poke(VIC_SPRITE_ENABLE, g[LIST_ENABLES[list_ready]]);
    g[LIST_END] = g[LIST_ENDS[list_ready]];
    let mut list_start = g[LIST_STARTS[list_ready]];
    while list_start != g[LIST_END] {
        let list_line = g[LIST_LINE[list_start]];
        if list_line != 0 {
            await_sprite_line(g, list_line, list_start);
            return;
        }
        list_start = place_sprite(g, list_start);
    }
    await_frame_line(g);
}

/// Places the sprites whose line has come. `$23CC`
///
/// Called by [`multiplex_irq`].
pub fn continue_sprite_list(g: &mut Game) -> Flow {
    let mut list_next = g[LIST_NEXT];
    let mut raster: u8 = 0;
    let mut laps = Laps::new();
    loop {
        g.lap_with(&mut laps, [&mut list_next, &mut raster])?;
        list_next = place_sprite(g, list_next);
        if list_next == g[LIST_END] {
            await_frame_line(g);
            return Ok(());
        }
        raster = g.peek(VIC_RASTER);
        if raster < g[LIST_LINE[list_next]] {
            break;
        }
    }
    if raster + 2 >= g[LIST_LINE[list_next]] {
        await_sprite_line(g, raster + 2, list_next);
    } else {
        await_sprite_line(g, g[LIST_LINE[list_next]], list_next);
    }
    Ok(())
}

/// Asks for the next interrupt at raster line A, to place list entry X. `$23EA`
///
/// Here A is `raster` and X is `list_next`. Reached from [`start_sprite_list`] and [`continue_sprite_list`].
pub fn await_sprite_line(g: &mut Game, raster: u8, list_next: u8) {
    g.poke(VIC_RASTER, raster);
    g[LIST_NEXT] = list_next;
    g.set_word(IRQ_VECTOR, word(MULTIPLEX_IRQ_LOW, MULTIPLEX_IRQ_HIGH));
}

/// Asks for the next interrupt under the picture. `$23FA`
///
/// Called by [`set_up_video`], [`start_sprite_list`] and [`continue_sprite_list`].
pub fn await_frame_line(g: &mut Game) {
    g.poke(VIC_RASTER, FRAME_LINE);
    g.set_word(IRQ_VECTOR, word(FRAME_IRQ_LOW, FRAME_IRQ_HIGH));
}

/// Writes list entry X to its hardware sprite, and moves X on. `$240A`
///
/// Here X is `index`. Called by [`start_sprite_list`] and [`continue_sprite_list`].
pub fn place_sprite(g: &mut Game, index: u8) -> u8 {
    let list_sprite = g[LIST_SPRITE[index]];
    let list_shape = g[LIST_SHAPE[index]];
    g[SPRITE_POINTERS_A[list_sprite]] = list_shape;
    g[SPRITE_POINTERS_B[list_sprite]] = list_shape;
    g.poke(VIC_SPRITE_0_COLOUR[list_sprite], g[LIST_COLOUR[index]]);
    let x_high_bits = ((g[LIST_X_HIGH[index]] ^ g[X_HIGH_BITS])
        & g[SPRITE_BITS[list_sprite]]) ^ g[X_HIGH_BITS];
    g[X_HIGH_BITS] = x_high_bits;
    g.poke(VIC_SPRITE_X_HIGH, x_high_bits);
    g.poke(VIC_SPRITE_0_X[list_sprite << 1], g[LIST_X[index]]);
    g.poke(VIC_SPRITE_0_Y[list_sprite << 1], g[LIST_Y[index]]);
    index + 1
}

/// Lists no sprites for the next frame. `$243C`
///
/// Called by [`begin_scene`] and [`clear_screen`].
pub fn hide_sprites(g: &mut Game) {
    for i in (0..=LAST_SPRITE).rev() {
        g[SPRITE_SHAPE[i]] = 0;
    }
    list_sprites(g);
}

/// Gives every actor its sprite. There are only eight, so none is shared. `$2449`
///
/// Called by [`begin_round`] and [`round_frame`].
pub fn show_actors(g: &mut Game) {
    show_players(g);
    for actor in FIRST_ENEMY..ACTORS {
        let mut state = g[actors::STATE[actor]];
        if state != 0 {
            g[SPRITE_COLOUR[actor]] = g[actors::COLOUR[actor]];
            glide_sprite(g, g[actors::Y[actor]], actor, g[actors::X[actor]]);
            state = g[actors::SHAPE[actor]];
        }
        g[SPRITE_SHAPE[actor]] = state;
    }
    let list_start = list_own_sprites(g, ACTORS).0;
    finish_list(g, list_start);
}

/// Gives the ducks their sprites. `$2472`
///
/// Called by [`show_storm`] and [`show_actors`].
pub fn show_players(g: &mut Game) {
    for actor in (0..=LAST_PLAYER).rev() {
        g[SPRITE_X[actor]] = g[actors::X[actor]];
        g[SPRITE_Y[actor]] = g[actors::Y[actor]];
        g[SPRITE_COLOUR[actor]] = g[actors::COLOUR[actor]];
        let mut state = g[actors::STATE[actor]];
        if state != 0 {
            state = g[actors::SHAPE[actor]];
        }
        g[SPRITE_SHAPE[actor]] = state;
    }
}

/// Moves sprite X to `PROBE_X` and height A. What moves on alternate frames is shown half way
/// there on the first of them. `$2490`
///
/// Here A is `this_sprite_y` and X is `index`. Called by [`show_storm`] and [`show_actors`].
pub fn glide_sprite(g: &mut Game, this_sprite_y: u8, index: u8, probe_x: u8) {
    if g[FRAME] & 1 != 0 || g[SPRITE_SHAPE[index]] == 0
        || this_sprite_y - g[SPRITE_Y[index]] + GLIDE_LIMIT >= 32
    {
        g[SPRITE_X[index]] = probe_x;
        g[SPRITE_Y[index]] = this_sprite_y;
        return;
    }
    let sprite_y = g[SPRITE_Y[index]];
    g[SPRITE_Y[index]] = ((this_sprite_y + sprite_y) >> 1)
        | (u8::from(overflows(this_sprite_y, sprite_y)) << 7);
    let sprite_x = g[SPRITE_X[index]];
    g[SPRITE_X[index]] = ((probe_x + sprite_x) >> 1)
        | (u8::from(overflows(probe_x, sprite_x)) << 7);
}

/// An insertion sort, which is quick because the order hardly changes. `$24C8`
///
/// Called by [`list_sprites`].
pub fn sort_sprites(g: &mut Game) {
    let mut index: u8 = 0;
    loop {
        let sprite_order = g[SPRITE_ORDER[index]];
        if g[SPRITE_Y[g[(SPRITE_ORDER + 1)[index]]]] < g[SPRITE_Y[sprite_order]] {
            g[SPRITE_ORDER[index]] = g[(SPRITE_ORDER + 1)[index]];
            g[(SPRITE_ORDER + 1)[index]] = sprite_order;
            let difference = index - 1;
            if difference & 0x80 == 0 {
                index = difference;
                continue;
            }
        }
        index += 1;
        if index == LAST_METEOR {
            break;
        }
    }
}

/// Makes the list for the next frame, with all but the players sharing. `$24E6`
///
/// Reached from [`parade_cast`], [`show_storm`], [`hide_sprites_over_banner`] and [`hide_sprites`].
pub fn list_sprites(g: &mut Game) {
    sort_sprites(g);
    let (list_start, hardware_sprite) = list_own_sprites(g, PLAYERS);
    g[HARDWARE_SPRITE] = hardware_sprite;
    let mut list_end = list_start;
    for i in 0..METEORS {
        let sprite_order = g[SPRITE_ORDER[i]];
        if g[SPRITE_SHAPE[sprite_order]] != 0 {
            list_end = list_shared_sprite(
                g,
                list_end,
                sprite_order,
                list_start + SHARED_SPRITES,
            );
        }
    }
    finish_list(g, list_end);
}

/// Starts a list with the first A sprites, which have a hardware sprite each. Leaves the list's
/// end in X, and their number in Y. `$2510`
///
/// Here A is `value`, X is returned and Y is returned. Called by [`show_actors`] and [`list_sprites`].
pub fn list_own_sprites(g: &mut Game, value: u8) -> (u8, u8) {
    g[SPRITES_USED] = 0;
    let mut list_start = g[LIST_STARTS[g[LIST_READY] ^ 1]];
    let mut hardware_sprite: u8 = 0;
    loop {
        if g[SPRITE_SHAPE[hardware_sprite]] != 0 {
            list_start = list_sprite_from_line(
                g,
                0,
                list_start,
                hardware_sprite,
                hardware_sprite,
            );
        }
        hardware_sprite += 1;
        if hardware_sprite == value {
            break;
        }
    }
    (list_start, hardware_sprite)
}

/// Hands the list that ends at X to the interrupts. `$2531`
///
/// Here X is `list_end`. Reached from [`show_actors`] and [`list_sprites`].
pub fn finish_list(g: &mut Game, list_end: u8) {
    let list_ready = g[LIST_READY] ^ 1;
    g[LIST_ENDS[list_ready]] = list_end;
    g[LIST_ENABLES[list_ready]] = g[SPRITES_USED];
    g[LIST_READY] = list_ready;
}

/// Lists sprite Y at X, on the next hardware sprite in turn, unless that is still being drawn.
/// `$2544`
///
/// Here X is `index` and Y is `slot`. Called by [`list_sprites`].
pub fn list_shared_sprite(
    g: &mut Game,
    index: u8,
    slot: u8,
    list_first_reuse: u8,
) -> u8 {
    let list_line = if index >= list_first_reuse {
        if g[SPRITE_Y[slot]] + SPRITE_Y_OFFSET - g[LIST_Y_MINUS_6[index]] < 26 {
            return index;
        }
        g[LIST_Y_MINUS_6[index]] + 22
    } else {
        0
    };
    let value = list_sprite_from_line(g, list_line, index, slot, g[HARDWARE_SPRITE]);
    g[HARDWARE_SPRITE] += 1;
    if g[HARDWARE_SPRITE] != HARDWARE_SPRITES {
        return value;
    }
    g[HARDWARE_SPRITE] = PLAYERS;
    value
}

/// Lists sprite Y at X, and moves X on. A is the line from which `HARDWARE_SPRITE` is free, or 0.
/// `$256E`
///
/// Here X is `slot` and Y is `index`. Called by [`list_own_sprites`] and [`list_shared_sprite`].
pub fn list_sprite_from_line(
    g: &mut Game,
    list_line: u8,
    slot: u8,
    index: u8,
    hardware_sprite: u8,
) -> u8 {
    g[LIST_LINE[slot]] = list_line;
    g[LIST_SHAPE[slot]] = g[SPRITE_SHAPE[index]];
    g[LIST_COLOUR[slot]] = g[SPRITE_COLOUR[index]];
    g[LIST_Y[slot]] = g[SPRITE_Y[index]] + SPRITE_Y_OFFSET;
    let sprite_x = g[SPRITE_X[index]];
    let sprite_origin = g[SPRITE_ORIGIN];
    g[LIST_X[slot]] = sprite_x + sprite_origin;
    g[LIST_X_HIGH[slot]] = if overflows(sprite_x, sprite_origin) { 0xFF } else { 0 };
    g[LIST_SPRITE[slot]] = hardware_sprite;
    g[SPRITES_USED] |= g[SPRITE_BITS[hardware_sprite]];
    slot + 1
}
