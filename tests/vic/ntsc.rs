//! Where the 6567R8 differs from the 6569.

use crate::demo::*;
use crate::{BLACK, BMM, ROWS_24, SPRITE_COLLISIONS, WHITE};

#[test]
fn a_frame_has_263_lines_of_65_cycles_and_ends_below_the_picture() {
    let frame = Demo::ntsc()
        .read_at(13, 64, RASTER)
        .read_at(15, 0, RASTER)
        .read_at(262, 30, RASTER)
        .read_at(263 + 1, 0, RASTER)
        .read_at(263 + 11, 40, RASTER)
        .run();
    assert_eq!(frame.results, [13, 15, 6, 1, 11]);
    assert_eq!(frame.runs_across(100, PAPER), [(24, 343)]);
    assert_eq!(frame.runs_down(100, BORDER), [(28, 50), (251, 274)]);
}

#[test]
fn a_sprite_in_the_lower_border_goes_on_through_line_0_in_one_picture() {
    let demo = Demo::ntsc().sprite(0, 40, 252).wait_for_line(249);
    let frame = demo.set(CONTROL_1, ROWS_24).run();
    assert_eq!(frame.runs_down(40, WHITE), [(253, 273)]);
}

#[test]
fn the_x_counter_reaches_every_coordinate() {
    let collisions = |demo: Demo| {
        let demo = demo.sprite(0, 0xFC, 60).sprite(1, 0xFF, 60);
        let demo = demo.set(SPRITE_X_HIGH, 3).wait_for_line(100);
        demo.read(SPRITE_COLLISIONS).run().results[0]
    };
    assert_eq!([Demo::new(), Demo::ntsc()].map(collisions), [0, 3]);
}

#[test]
fn sprites_are_fetched_a_cycle_later() {
    let frame = Demo::ntsc()
        .poke(
            SCREEN + 0x3F8,
            &[0x10, 0x11, 0x12, 0x13, 0x14, 0x15, 0x16, 0x17],
        )
        .poke(0x3FFF, &[0x22])
        .read_at(20, 57, UNCONNECTED)
        .read_at(21, 58, UNCONNECTED)
        .read_at(22, 64, UNCONNECTED)
        .read_at(24, 7, UNCONNECTED)
        .read_at(25, 9, UNCONNECTED)
        .run();
    assert_eq!(frame.results, [0x22, 0x10, 0x13, 0x17, 0x22]);
}

#[test]
fn an_expanded_sprite_that_starts_at_the_last_moment_is_a_line_short() {
    let lines = |cycle| {
        let demo = Demo::ntsc().sprite(1, 40, 0).set(EXPAND_Y, 2);
        demo.set_at(60, cycle, 0xD003, 60).run().runs_down(40, 2)
    };
    assert_eq!(
        [54, 55, 56].map(lines),
        [vec![(61, 102)], vec![(61, 101)], vec![]]
    );
}

#[test]
fn the_light_pen_sees_the_x_counter_pause() {
    let latched_in = |cycle| {
        let demo = Demo::ntsc().set(CIA_1_PORT_B, 0xFF);
        let demo = demo.set(CIA_1_DIRECTION_B, 0xFF);
        let demo = demo.set_at(20, cycle, CIA_1_PORT_B, 0);
        demo.read(0xD013).run().results[0]
    };
    assert_eq!(
        [59, 60, 61, 62, 64].map(latched_in),
        [0xBE, 0xC2, 0xC2, 0xC6, 0xCE]
    );
}

#[test]
fn the_first_fetch_of_a_bitmap_has_the_low_address_byte_of_the_text() {
    // Column 10 of the second line is at $2051 in the bitmap, and its glyph's row at $2201.
    let cell = |demo: Demo| {
        let demo = demo.poke(SCREEN, &[0x40; 40]).poke(CHARSET + 0x51, &[0xF0]);
        let demo = demo.poke(CHARSET + 1, &[0x0F]);
        let frame = demo.set_at(52, 24, CONTROL_1, ROWS_25 | BMM).run();
        [frame.pixel(24 + 80, 52), frame.pixel(31 + 80, 52)]
    };
    assert_eq!(
        [Demo::new(), Demo::ntsc()].map(cell),
        [[4, BLACK], [BLACK, 4]]
    );
}
