//! The VIC-II, as programs see it and as it draws. Expected values follow Bauer's article.

mod demo;
mod ntsc;
mod random;

use demo::*;

const ECM: u8 = 0x40;
const BMM: u8 = 0x20;
const MCM: u8 = 0x10;
const ROWS_24: u8 = ROWS_25 & !0x08;
const COLUMNS_38: u8 = 0;
const BLACK: u8 = 0;
const WHITE: u8 = 1;
const RED: u8 = 2;

const SPRITE_PRIORITY: u16 = 0xD01B;
const SPRITE_MULTICOLOUR: u16 = 0xD01C;
const EXPAND_X: u16 = 0xD01D;
const SPRITE_COLLISIONS: u16 = 0xD01E;
const BACKGROUND_COLLISIONS: u16 = 0xD01F;

/// $D011 with another YSCROLL.
fn scrolled(line: u32) -> u8 {
    ROWS_25 & !7 | (line % 8) as u8
}

#[test]
fn the_window_has_two_widths_and_two_heights() {
    let large = Demo::new().run();
    assert_eq!(large.runs_across(100, PAPER), [(24, 343)]);
    assert_eq!(large.runs_down(100, PAPER), [(51, 250)]);
    let small = Demo::new()
        .set(CONTROL_1, ROWS_24)
        .set(CONTROL_2, COLUMNS_38)
        .run();
    assert_eq!(small.runs_across(100, PAPER), [(31, 334)]);
    assert_eq!(small.runs_down(100, PAPER), [(55, 246)]);
    assert_eq!(
        Demo::new()
            .set(CONTROL_1, ROWS_25 & !DEN)
            .run()
            .runs_down(100, PAPER),
        []
    );
}

#[test]
fn scrolling_moves_the_graphics() {
    let demo = Demo::new().poke(SCREEN, &[SOLID]);
    let frame = demo
        .set(CONTROL_1, scrolled(5))
        .set(CONTROL_2, COLUMNS_40 | 3)
        .run();
    assert_eq!(frame.runs_across(53, INK), [(27, 34)]);
    assert_eq!(frame.runs_down(30, INK), [(53, 60)]);
}

#[test]
fn each_mode_colours_a_cell_its_own_way() {
    let cell = |control_1: u8, control_2: u8, colour: u8| {
        const CODE: u8 = 0x45;
        let glyph = u16::from(if control_1 & ECM == 0 {
            CODE
        } else {
            CODE & 0x3F
        });
        let address = CHARSET + if control_1 & BMM == 0 { 8 * glyph } else { 0 };
        Demo::new()
            .poke(SCREEN, &[CODE])
            .poke(address, &[0b00_01_10_11])
            .set(COLOUR_RAM, colour)
            .set(0xD022, 7)
            .set(0xD023, 8)
            .set(CONTROL_1, ROWS_25 | control_1)
            .set(CONTROL_2, COLUMNS_40 | control_2)
            .run()
            .pixels::<8>(24, 51)
    };
    assert_eq!(cell(0, 0, 9), [6, 6, 6, 9, 9, 6, 9, 9]);
    assert_eq!(cell(0, MCM, 9), [6, 6, 7, 7, 8, 8, 1, 1]);
    assert_eq!(cell(0, MCM, 2), [6, 6, 6, 2, 2, 6, 2, 2]);
    assert_eq!(cell(BMM, 0, 9), [5, 5, 5, 4, 4, 5, 4, 4]);
    assert_eq!(cell(BMM, MCM, 9), [6, 6, 4, 4, 5, 5, 9, 9]);
    assert_eq!(cell(ECM, 0, 9), [7, 7, 7, 9, 9, 7, 9, 9]);
    for (control_1, control_2) in [(ECM, MCM), (ECM | BMM, 0), (ECM | BMM, MCM)] {
        assert_eq!(cell(control_1, control_2, 9), [BLACK; 8]);
    }
}

#[test]
fn an_illegal_mode_still_has_a_foreground() {
    let frame = Demo::new()
        .poke(SCREEN, &[SOLID])
        .set(CONTROL_1, ROWS_25 | ECM)
        .set(CONTROL_2, COLUMNS_40 | MCM)
        .sprite(0, 24, 50)
        .set(SPRITE_PRIORITY, 1)
        .wait_for_line(100)
        .read(BACKGROUND_COLLISIONS)
        .run();
    assert_eq!(frame.runs_across(51, WHITE), [(32, 47)]);
    assert_eq!(frame.results, [1]);
}

#[test]
fn a_colour_changes_in_mid_line() {
    let frame = Demo::new()
        .set_at(60, 20, BACKGROUND_COLOUR, RED)
        .set_at(60, 30, BACKGROUND_COLOUR, PAPER)
        .run();
    assert_eq!(frame.runs_across(60, RED), [(57, 136)]);
}

#[test]
fn a_mode_bit_is_set_sooner_than_it_is_cleared() {
    let frame = Demo::new()
        .set(CONTROL_2, COLUMNS_40 | MCM)
        .set_at(60, 20, CONTROL_1, ROWS_25 | ECM)
        .set_at(60, 30, CONTROL_1, ROWS_25)
        .run();
    assert_eq!(frame.runs_across(60, BLACK), [(60, 141)]);
}

#[test]
fn two_mode_bits_that_are_cleared_together_fall_a_pixel_sooner() {
    let frame = Demo::new()
        .set_at(60, 20, CONTROL_1, ROWS_25 | ECM | BMM)
        .set_at(60, 30, CONTROL_1, ROWS_25)
        .run();
    assert_eq!(frame.runs_across(60, BLACK), [(60, 140)]);
}

#[test]
fn a_store_shows_only_in_cells_fetched_after_it() {
    let frame = Demo::new().set_at(52, 24, CHARSET + 1, 0xFF).run();
    assert_eq!(frame.runs_across(52, INK), [(24 + 8 * 10, 343)]);
    let frame = Demo::new()
        .set_at(52, 0, SCREEN, SOLID)
        .set(SCREEN + 40, SOLID)
        .run();
    assert_eq!(frame.runs_down(24, INK), [(59, 66)]);
}

#[test]
fn the_vertical_border_opens_on_the_idle_byte() {
    let open = |mode: u8| {
        let demo = Demo::new().poke(0x3FFF, &[0xF0]).poke(0x39FF, &[0x0F]);
        demo.wait_for_line(249)
            .set(CONTROL_1, ROWS_24 | mode)
            .run()
            .pixels::<8>(24, 270)
    };
    assert_eq!(open(0), [0, 0, 0, 0, 6, 6, 6, 6]);
    assert_eq!(open(ECM), [6, 6, 6, 6, 0, 0, 0, 0]);
}

#[test]
fn the_side_border_opens_in_one_cycle_only() {
    let narrowed_in = |cycle| {
        let demo = Demo::new().set_at(60, cycle, CONTROL_2, COLUMNS_38);
        let frame = demo.set(CONTROL_2, COLUMNS_40).run();
        (
            frame.runs_across(60, PAPER)[0].1,
            frame.runs_across(61, PAPER)[0].0,
        )
    };
    assert_eq!(
        [54, 55, 56].map(narrowed_in),
        [(334, 24), (375, 0), (343, 24)]
    );
}

#[test]
fn putting_off_bad_lines_moves_the_screen_down() {
    let demo = (50..62).fold(Demo::new().poke(SCREEN, &[SOLID]), |demo, line| {
        demo.set_at(line, 30, CONTROL_1, scrolled(line + 2))
    });
    assert_eq!(demo.run().runs_down(24, INK), [(63, 70)]);
}

#[test]
fn a_forced_bad_line_fetches_new_colours_but_for_three_columns() {
    let frame = Demo::new()
        .poke(SCREEN, &[0x22; 40])
        .poke(SCREEN + 0x400, &[0x11; 40])
        .set(CONTROL_1, ROWS_25 | BMM)
        .set_at(52, 4, POINTERS, 0x28)
        .set_at(52, 13, CONTROL_1, scrolled(52) | BMM)
        .run();
    assert_eq!(frame.runs_across(51, RED), [(24, 343)]);
    assert_eq!(frame.runs_across(52, 15), [(24, 47)]);
    assert_eq!(frame.runs_across(52, WHITE), [(48, 343)]);
}

#[test]
fn an_aborted_bad_line_crunches_a_row_into_one_line() {
    let frame = Demo::new()
        .poke(SCREEN + 80, &[SOLID])
        .set_at(58, 30, CONTROL_1, scrolled(59))
        .set_at(59, 5, CONTROL_1, scrolled(60))
        .run();
    assert_eq!(frame.runs_down(24, INK), [(60, 67)]);
}

#[test]
fn a_late_bad_line_shifts_the_screen_sideways() {
    let frame = Demo::new()
        .poke(SCREEN + 40, &[SOLID])
        .set(CONTROL_1, scrolled(52))
        .set_at(51, 23, CONTROL_1, scrolled(51))
        .run();
    assert_eq!(frame.runs_across(59, INK), [(24 + 8 * 10, 31 + 8 * 10)]);
}

#[test]
fn the_last_idle_fetch_before_a_late_bad_line_is_from_another_address() {
    let frame = Demo::new()
        .poke(0x38FF, &[0xFF])
        .set(CONTROL_1, scrolled(52))
        .set_at(51, 23, CONTROL_1, scrolled(51))
        .run();
    assert_eq!(frame.runs_across(51, BLACK), [(24 + 8 * 9, 31 + 8 * 9)]);
}

#[test]
fn each_bank_is_its_own_and_two_show_the_character_rom() {
    const CIA_2_PORT_A: u16 = 0xDD00;
    let glyph_in = |bank: u16| {
        let demo = Demo::new()
            .poke(bank + SCREEN, b" ")
            .poke(bank + 0x1100, &[0xFF]);
        let select = 0x94 | !(bank >> 14) as u8 & 3;
        demo.set(CIA_2_PORT_A, select)
            .set(POINTERS, 0x14)
            .run()
            .pixel(24, 51)
    };
    assert_eq!(
        [0x0000, 0x4000, 0x8000, 0xC000].map(glyph_in),
        [PAPER, INK, PAPER, INK]
    );
}

#[test]
fn sprites_are_placed_and_expanded() {
    let frame = Demo::new()
        .sprite(0, 40, 60)
        .sprite(1, 10, 100)
        .set(SPRITE_X_HIGH, 2)
        .set(EXPAND_X, 2)
        .set(EXPAND_Y, 2)
        .run();
    assert_eq!(frame.runs_across(61, WHITE), [(40, 63)]);
    assert_eq!(frame.runs_down(40, WHITE), [(61, 81)]);
    assert_eq!(frame.runs_across(101, RED), [(266, 313)]);
    assert_eq!(frame.runs_down(266, RED), [(101, 142)]);
}

#[test]
fn a_multicolour_sprite_has_three_colours() {
    let demo = Demo::new().sprite(0, 40, 60).poke(SHAPES, &[0b00_01_10_11]);
    let frame = demo
        .set(SPRITE_MULTICOLOUR, 1)
        .set(0xD025, 7)
        .set(0xD026, 8)
        .run();
    assert_eq!(frame.pixels(40, 61), [6, 6, 7, 7, 1, 1, 8, 8]);
}

#[test]
fn a_sprite_behind_the_foreground_still_hides_later_sprites() {
    let demo = Demo::new()
        .poke(SCREEN, &[SOLID])
        .sprite(0, 28, 50)
        .sprite(1, 24, 50);
    let frame = demo.set(SPRITE_PRIORITY, 1).run();
    assert_eq!(
        frame.pixels(26, 51),
        [RED, RED, INK, INK, INK, INK, WHITE, WHITE]
    );
}

#[test]
fn a_sprite_can_be_shown_again_once_it_has_ended() {
    let moved_to = |y| {
        Demo::new()
            .sprite(0, 40, 60)
            .wait_for_line(70)
            .set(0xD001, y)
            .run()
    };
    assert_eq!(moved_to(90).runs_down(40, WHITE), [(61, 81), (91, 111)]);
    assert_eq!(moved_to(81).runs_down(40, WHITE), [(61, 102)]);
    assert_eq!(moved_to(80).runs_down(40, WHITE), [(61, 81)]);
}

#[test]
fn a_crunched_sprite_misses_its_end() {
    let last_line = |cycle| {
        let demo = Demo::new()
            .sprite(0, 40, 60)
            .poke(SHAPES + 63, &[0xFF])
            .set(EXPAND_Y, 1);
        demo.stalled(5)
            .set_at(61, cycle, EXPAND_Y, 0)
            .run()
            .runs_down(40, WHITE)[0]
            .1
    };
    // From offset 1 it takes 42 rows to land on 63.
    assert_eq!([13, 14, 15].map(last_line), [81, 103, 82]);
}

#[test]
fn collisions_are_exact_to_the_pixel_and_cleared_by_reading() {
    let results = |x| {
        let demo = Demo::new()
            .poke(SCREEN + 41, &[DIAGONAL])
            .sprite(0, x, 50)
            .sprite(2, 63, 71);
        let demo = demo.sprite(1, 63, 50).wait_for_line(100).read(IRQ_FLAGS);
        let demo = demo.read(SPRITE_COLLISIONS).read(BACKGROUND_COLLISIONS);
        demo.read(SPRITE_COLLISIONS)
            .read(BACKGROUND_COLLISIONS)
            .run()
            .results
    };
    assert_eq!(results(39)[1..], [0, 1, 0, 0]);
    assert_eq!(results(40)[1..], [3, 0, 0, 0]);
    assert_eq!([39, 40].map(|x| results(x)[0] & 0x06), [0x02, 0x04]);
}

#[test]
fn a_read_keeps_a_collision_register_clear_for_twelve_pixels() {
    let found_at = |x| {
        let mut dot = [0; 63];
        dot[0] = 0x80;
        let demo = Demo::new().sprite(0, x, 60).sprite(1, x, 60);
        let demo = demo.poke(SHAPES, &dot).stalled(7);
        // The last pixel of cycle 30 has the X coordinate 135.
        let demo = demo.read_at(61, 30, SPRITE_COLLISIONS);
        demo.read(SPRITE_COLLISIONS).run().results
    };
    assert_eq!(
        [135, 136, 147, 148].map(found_at),
        [[3, 0], [0, 0], [0, 0], [0, 3]]
    );
}

/// Runs a demo with one interrupt source on. The handler reads the raster line and the flags.
fn interrupted(demo: Demo, source: u8) -> Vec<u8> {
    let start = "lda #$7f\nsta $dc0d\nlda #$35\nsta 1\n\
                 lda #<handler\nsta $fffe\nlda #>handler\nsta $ffff\ncli\njmp $\nhandler:";
    let demo = demo.set(IRQ_FLAGS, 0x0F).set(0xD01A, source).code(start, 0);
    demo.read(RASTER).read(IRQ_FLAGS).run().results
}

#[test]
fn the_raster_and_collisions_interrupt_on_their_lines() {
    let demo = || {
        let sprites = Demo::new()
            .poke(SCREEN + 162, &[SOLID])
            .sprite(0, 40, 70)
            .sprite(1, 50, 76);
        sprites.set(CONTROL_1, ROWS_25).set(RASTER, 65)
    };
    assert_eq!(interrupted(demo(), 0x01), [65, 0xF1]);
    assert_eq!(interrupted(demo(), 0x04), [77, 0xF5]);
    assert_eq!(interrupted(demo(), 0x02), [84, 0xF7]);
}

#[test]
fn the_raster_counter_changes_in_the_first_cycle() {
    let demo = Demo::new().read_at(9, 62, RASTER).read_at(11, 0, RASTER);
    let frame = demo.read_at(256, 0, CONTROL_1).run();
    assert_eq!(frame.results, [9, 11, 0x80 | ROWS_25]);
}

#[test]
fn sprites_take_two_cycles_each_and_three_for_a_start() {
    let line_seen = |stolen_per_line: u32, cycle| {
        let demo = Demo::new()
            .sprite(1, 0, 10)
            .sprite(2, 0, 10)
            .sprite(7, 0, 10);
        demo.stalled(21 * stolen_per_line)
            .read_at(40, cycle, RASTER)
            .run()
            .results[0]
    };
    assert_eq!([line_seen(7 + 5, 0), line_seen(7 + 5, 62)], [40, 40]);
}

#[test]
fn the_light_pen_latches_once_a_frame() {
    let frame = Demo::new()
        .set(CIA_1_PORT_B, 0xFF)
        .set(CIA_1_DIRECTION_B, 0xFF)
        .set_at(20, 30, CIA_1_PORT_B, 0)
        .set(CIA_1_PORT_B, 0xFF)
        .set_at(25, 10, CIA_1_PORT_B, 0)
        .read(0xD013)
        .read(0xD014)
        .read(IRQ_FLAGS)
        .run();
    assert_eq!(frame.results[..2], [74, 20]);
    assert_eq!(frame.results[2] & 0x08, 0x08);
}

#[test]
fn the_open_bus_shows_each_cycles_fetch() {
    let frame = Demo::new()
        .poke(SCREEN + 0x3F8, &[0x11])
        .poke(0x3FFF, &[0x22])
        .poke(0x3FFF - 5 * 12, &[0x33])
        .read_at(10, 57, UNCONNECTED)
        .read_at(11, 30, UNCONNECTED)
        .read_at(12, 10, UNCONNECTED)
        .run();
    assert_eq!(frame.results, [0x11, 0x22, 0x33]);
}
