//! How each function of `game` takes the 6502's place.

#![allow(unused_imports, reason = "a program need not use all of these")]
use ferric64_runtime::port::{Entry, Port, regs};
use super::super::game;

/// Every function of the port, as the machine finds and runs it.
pub static PORT: Port = Port::new(
    16893107594641615386u64,
    &[
        Entry {
            name: "start",
            address: 0x080D,
            run: Some(|g| {
                game::flow::start(g)?;
                Ok(regs())
            }),
            continues_at: None,
            code: &[
                (
                    0x080D,
                    b"\x78\xD8\xA2\xFF\x9A\xA9\x7F\x8D\x0D\xDC\x8D\x0D\xDD\xAD\x0D\xDC\xAD\x0D\xDD\xA9\x35\x85\x01\x20\x46\x08\xE6\x9F\x20\xF6\x0C\x20\x29\x23\x20\xB5\x25\x58\x20\xD1\x0A\xB0\x08\x20\x8B\x08\x20\x20\x0D\x90\xF3\x20\x62\x08\x4C\x33\x08",
                ),
            ],
            callees: &[1, 2, 3, 21, 27, 29, 192, 211],
            waits: &[0x0833],
            branches: &[0x0836, 0x083E],
            scratch: &[],
            stands_apart: true,
            takes_decimal: false,
        },
        Entry {
            name: "clear_variables",
            address: 0x0846,
            run: Some(|g| {
                game::flow::clear_variables(g);
                Ok(regs().zero(true).negative(false).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x0846,
                    b"\xA9\x00\xA2\x02\x95\x00\xE8\xD0\xFB\x9D\x00\x02\x9D\x00\x03\x9D\x00\x04\x9D\x00\x05\x9D\x00\x06\xE8\xD0\xEE\x60",
                ),
            ],
            callees: &[],
            waits: &[],
            branches: &[0x084D, 0x085F],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "play_game",
            address: 0x0862,
            run: Some(|g| {
                game::flow::play_game(g)?;
                Ok(regs().carry(true).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x0862,
                    b"\x20\x7E\x0F\x20\x89\x0F\xAD\x06\x02\x85\xA1\x20\x10\x22\x20\xD8\x08\xB0\x15\x20\xD1\x08\x90\x05\x20\x5B\x19\xB0\x0B\xE6\xA1\xA5\xA1\xC9\x10\xD0\xE9\x4C\x02\x0B\x60",
                ),
            ],
            callees: &[5, 6, 22, 49, 50, 131, 183],
            waits: &[0x0870],
            branches: &[0x0873, 0x0878, 0x087D, 0x0885],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "play_demo",
            address: 0x088B,
            run: Some(|g| {
                game::flow::play_demo(g)?;
                Ok(regs().zero(true).negative(false).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x088B,
                    b"\x20\x7E\x0F\xA2\x00\x20\x9B\x0F\xE8\x20\x9B\x0F\xAD\x08\x02\x85\xA1\x18\x69\x05\xC9\x10\x90\x02\xE9\x10\x8D\x08\x02\x20\x10\x22\xA9\x89\xA0\x0A\x20\x8F\x20\xA9\xDC\x8D\x09\x02\x20\x29\x0D\x20\xD1\x08\xB0\x06\x20\xD8\x08\x4C\x32\x0D\x20\x5B\x19\x4C\x32\x0D",
                ),
            ],
            callees: &[5, 6, 30, 31, 49, 51, 131, 173, 183],
            waits: &[],
            branches: &[0x08A1, 0x08BD],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "storms_so_far",
            address: 0x08CB,
            run: Some(|g| {
                let y = game::flow::storms_so_far(g);
                Ok(regs().y(y).negative(false).decimal(false))
            }),
            continues_at: None,
            code: &[(0x08CB, b"\xA5\xA1\x4A\x4A\xA8\x60")],
            callees: &[],
            waits: &[],
            branches: &[],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "is_storm_due",
            address: 0x08D1,
            run: Some(|g| {
                let carry = game::flow::is_storm_due(g);
                Ok(regs().carry(carry).decimal(false))
            }),
            continues_at: None,
            code: &[(0x08D1, b"\xA5\xA1\x29\x03\xC9\x03\x60")],
            callees: &[],
            waits: &[],
            branches: &[],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "play_round",
            address: 0x08D8,
            run: Some(|g| {
                let carry = game::flow::play_round(g)?;
                Ok(regs().carry(carry).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x08D8,
                    b"\x20\xF5\x08\x20\x55\x0A\x20\x5B\x09\x20\x7E\x09\x90\x03\x20\xA3\x09\x20\xF0\x09\xB0\x06\x20\xBE\x09\x90\xE8\x18\x60",
                ),
            ],
            callees: &[7, 9, 10, 11, 13, 14, 19],
            waits: &[0x08DB],
            branches: &[0x08E4, 0x08EC, 0x08F1],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "begin_round",
            address: 0x08F5,
            run: Some(|g| {
                game::flow::begin_round(g)?;
                Ok(regs().carry(true).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x08F5,
                    b"\xA9\x00\x85\xA2\xA9\x01\x8D\x13\x02\x20\xCB\x08\xB9\x81\x0A\xA6\xA1\x20\x2A\x09\x20\x55\x11\xA5\xA1\x29\x04\xF0\x02\xA9\x01\x18\x69\x02\x20\xB7\x09\x20\x49\x24\xA5\xA1\x0A\xAA\xBD\xE7\x87\xBC\xE8\x87\x4C\xC8\x20",
                ),
            ],
            callees: &[4, 8, 12, 64, 175, 202],
            waits: &[],
            branches: &[0x0910],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "begin_scene",
            address: 0x092A,
            run: Some(|g| {
                game::flow::begin_scene(g, g.registers().a, g.registers().x)?;
                Ok(regs().carry(true).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x092A,
                    b"\x8D\x0D\x02\x8A\x48\xA9\x32\x8D\x0E\x02\xA9\x00\x8D\x0F\x02\x8D\x10\x02\x20\x49\x11\x20\x21\x16\x20\x16\x17\x20\xE1\x19\x20\x3C\x24\x20\x0F\x1E\x68\x20\x8B\x1C\x20\x7C\x1E\x20\x45\x1E\x4C\xAF\x0F",
                ),
            ],
            callees: &[52, 63, 104, 116, 135, 150, 158, 159, 161, 201],
            waits: &[],
            branches: &[],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "round_frame",
            address: 0x095B,
            run: Some(|g| {
                game::flow::round_frame(g);
                Ok(regs().carry(true).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x095B,
                    b"\xA5\x9E\x4A\xB0\x0C\x20\x92\x1E\x20\xEB\x0F\x20\xC4\x11\x4C\x75\x09\x20\xEB\x0F\x20\x48\x16\x20\x73\x17\x20\x89\x0F\x20\x4C\x22\x4C\x49\x24",
                ),
            ],
            callees: &[50, 54, 67, 106, 119, 162, 186, 202],
            waits: &[],
            branches: &[0x095E],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "count_second",
            address: 0x097E,
            run: Some(|g| {
                let carry = game::flow::count_second(g);
                Ok(regs().carry(carry).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x097E,
                    b"\xAD\x0F\x02\xD0\x1E\xAD\x0D\x02\xF0\x19\xCE\x0E\x02\xD0\x14\xF8\x38\xE9\x01\xD8\x8D\x0D\x02\xA9\x32\x8D\x0E\x02\xAD\x0D\x02\xD0\x02\x38\x60\x18\x60",
                ),
            ],
            callees: &[],
            waits: &[],
            branches: &[0x0981, 0x0986, 0x098B, 0x099D],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "hurry_up",
            address: 0x09A3,
            run: Some(|g| {
                game::flow::hurry_up(g)?;
                Ok(regs().carry(false).zero(false).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x09A3,
                    b"\xA9\x08\x8D\x2B\x03\xA9\x92\xA0\x0A\x20\xC8\x20\xA9\x04\x20\xB7\x09\x4C\x75\x12",
                ),
            ],
            callees: &[12, 74, 175],
            waits: &[],
            branches: &[],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "play_scene_tune",
            address: 0x09B7,
            run: Some(|g| {
                game::flow::play_scene_tune(g, g.registers().a);
                Ok(regs().decimal(false))
            }),
            continues_at: None,
            code: &[(0x09B7, b"\x8D\x0B\x02\x8D\x2B\x03\x60")],
            callees: &[],
            waits: &[],
            branches: &[],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "is_round_won",
            address: 0x09BE,
            run: Some(|g| {
                let carry = game::flow::is_round_won(g);
                Ok(regs().carry(carry).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x09BE,
                    b"\xA0\x00\xA2\x07\xB5\x03\xF0\x05\xC9\x04\x90\x25\xC8\xCA\xE0\x02\xB0\xF2\xAD\x0F\x02\xD0\x05\xA9\x07\x8D\x2B\x03\xEE\x0F\x02\x98\xD0\x0A\xA9\xD2\xCD\x0F\x02\x90\x03\x8D\x0F\x02\xAD\x0F\x02\xC9\xFA\x60",
                ),
            ],
            callees: &[],
            waits: &[],
            branches: &[0x09C4, 0x09CE, 0x09C8, 0x09D3, 0x09DE, 0x09E5],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "is_game_over",
            address: 0x09F0,
            run: Some(|g| {
                let carry = game::flow::is_game_over(g)?;
                Ok(regs().carry(carry).decimal(false))
            }),
            continues_at: None,
            code: &[(0x09F0, b"\xAD\x07\x02\xD0\x08\xA5\x03\x05\x04\xF0\x12\x18\x60")],
            callees: &[15, 16],
            waits: &[],
            branches: &[0x09F3, 0x09F9],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "is_demo_over",
            address: 0x09FD,
            run: Some(|g| {
                let carry = game::flow::is_demo_over(g);
                Ok(regs().carry(carry).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x09FD,
                    b"\xA5\x9E\x29\x03\xD0\x07\xCE\x09\x02\xD0\x02\x38\x60\x4C\x20\x0D",
                ),
            ],
            callees: &[29],
            waits: &[],
            branches: &[0x0A01, 0x0A06],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "offer_another_go",
            address: 0x0A0D,
            run: Some(|g| {
                let carry = game::flow::offer_another_go(g)?;
                Ok(regs().carry(carry).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x0A0D,
                    b"\xA9\x09\x8D\x2B\x03\xA9\xB2\xA0\x0A\x20\xD3\x20\xA9\x3C\x20\x35\x0A\xA9\xFA\x20\x44\x0A\x90\x0E\x20\x89\x0F\x20\x34\x21\xAD\x0B\x02\x8D\x2B\x03\x18\x60\x38\x60",
                ),
            ],
            callees: &[17, 18, 50, 176, 178],
            waits: &[],
            branches: &[0x0A23],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "pause",
            address: 0x0A35,
            run: Some(|g| {
                game::flow::pause(g, g.registers().a)?;
                Ok(regs().zero(true).negative(false).decimal(false))
            }),
            continues_at: None,
            code: &[
                (0x0A35, b"\x8D\x0A\x02\x20\x55\x0A\x20\x4C\x22\xCE\x0A\x02\xD0\xF5\x60"),
            ],
            callees: &[19, 186],
            waits: &[0x0A38],
            branches: &[0x0A41],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "wait_for_fire",
            address: 0x0A44,
            run: Some(|g| {
                let carry = game::flow::wait_for_fire(g, g.registers().a)?;
                Ok(regs().carry(carry).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x0A44,
                    b"\x8D\x0A\x02\x20\x55\x0A\x20\x20\x0D\xB0\x05\xCE\x0A\x02\xD0\xF3\x60",
                ),
            ],
            callees: &[19, 29],
            waits: &[0x0A47],
            branches: &[0x0A4D, 0x0A52],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "next_frame",
            address: 0x0A55,
            run: Some(|g| {
                game::flow::next_frame(g)?;
                Ok(regs().decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x0A55,
                    b"\xA5\x9D\xCD\x00\x02\xF0\x03\xEE\x01\x02\xC5\x9D\xF0\xFC\xA5\x9D\x8D\x00\x02\xE6\x9E\x4C\xFF\x0C",
                ),
            ],
            callees: &[28],
            waits: &[0x0A5F],
            branches: &[0x0A5A, 0x0A61],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "random",
            address: 0x0A6D,
            run: Some(|g| {
                let a = game::flow::random(g);
                Ok(regs().a(a).zero(a == 0).negative(a >= 0x80).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x0A6D,
                    b"\xA5\xA0\x4A\xA5\x9F\x6A\x45\xA0\x85\xA0\x6A\x45\x9F\x85\x9F\x45\xA0\x85\xA0\x60",
                ),
            ],
            callees: &[],
            waits: &[],
            branches: &[],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "title_screen",
            address: 0x0AD1,
            run: Some(|g| {
                let carry = game::title::title_screen(g)?;
                Ok(regs().carry(carry).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x0AD1,
                    b"\xA9\x1A\xA0\x0C\x20\x35\x0B\xA9\x01\x8D\x2B\x03\xA9\x96\x8D\x0A\x02\x20\x55\x0A\x20\x6D\x0A\x20\x20\x0D\xB0\x14\xA9\x00\x20\x98\x0B\x20\xDD\x0B\xA5\x9E\x29\x03\xD0\xE7\xCE\x0A\x02\xD0\xE2\x18\x60",
                ),
            ],
            callees: &[19, 20, 23, 25, 26, 29],
            waits: &[0x0AE2],
            branches: &[0x0AEB, 0x0AF9, 0x0AFE],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "ending_screen",
            address: 0x0B02,
            run: Some(|g| {
                game::title::ending_screen(g)?;
                Ok(regs().carry(true).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x0B02,
                    b"\xA9\x9A\xA0\x0C\x20\x35\x0B\xA9\x06\x8D\x2B\x03\xA9\x32\x8D\x0A\x02\x20\x55\x0A\xA9\x04\x20\x98\x0B\xAD\x0A\x02\xF0\x0C\xA5\x9E\x29\x03\xD0\xED\xCE\x0A\x02\x4C\x13\x0B\x20\xDD\x0B\x20\x20\x0D\x90\xDF\x60",
                ),
            ],
            callees: &[19, 23, 25, 26, 29],
            waits: &[0x0B13],
            branches: &[0x0B1E, 0x0B24, 0x0B32],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "draw_logo_page",
            address: 0x0B35,
            run: Some(|g| {
                game::title::draw_logo_page(g, g.registers().a, g.registers().y)?;
                Ok(regs().zero(false).negative(false).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x0B35,
                    b"\x48\x98\x48\x20\x49\x21\xA9\x04\x8D\x18\xD0\xA9\x2C\x85\xCB\xA9\x0E\x8D\x22\xD0\xA9\x03\x8D\x23\xD0\x20\x75\x0B\x68\xA8\x68\x20\x8F\x20\xA9\xD0\xA0\x0C\x20\x8F\x20\xA9\x01\x85\xB3\xA2\x02\xBD\x17\x0C\xA0\x18\x20\x49\x20\x20\x7B\x22\xCA\x10\xF2\x4C\x74\x21",
                ),
            ],
            callees: &[24, 169, 173, 179, 180, 188],
            waits: &[],
            branches: &[0x0B70],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "draw_logo",
            address: 0x0B75,
            run: Some(|g| {
                game::title::draw_logo(g);
                Ok(regs().carry(true).zero(true).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x0B75,
                    b"\xA9\x09\x85\xB3\xA9\x00\x85\xB1\xA2\x00\xA9\x08\xA4\xB1\x20\x49\x20\xBD\x3B\x80\x20\x71\x20\xE8\xC0\x18\xD0\xF5\xE6\xB1\xE0\xC0\xD0\xE8\x60",
                ),
            ],
            callees: &[169, 170],
            waits: &[],
            branches: &[0x0B8F, 0x0B95],
            scratch: &[0xB3],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "parade_cast",
            address: 0x0B98,
            run: Some(|g| {
                game::title::parade_cast(g, g.registers().a);
                Ok(regs().carry(true).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x0B98,
                    b"\x85\xB2\xA2\x09\xBD\x01\x0C\x9D\xFB\x02\x8A\x0A\x0A\x65\x9E\x4A\x4A\x29\x07\xA8\xB9\xF9\x0B\x18\x7D\x0B\x0C\x9D\x07\x03\x98\x4A\x29\x01\xE0\x02\x90\x0C\x05\xB2\x18\x7D\xE2\x13\xBC\xEA\x13\x4C\xD0\x0B\x7D\x15\x0C\xBC\x26\x11\x9D\x13\x03\x98\x9D\x1F\x03\xCA\x10\xC2\x4C\xE6\x24",
                ),
            ],
            callees: &[206],
            waits: &[],
            branches: &[0x0BBC, 0x0BD8],
            scratch: &[0xB2],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "blink_prompt",
            address: 0x0BDD,
            run: Some(|g| {
                game::title::blink_prompt(g);
                Ok(regs().carry(true).zero(true).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x0BDD,
                    b"\xA5\x9E\x4A\x4A\x29\x07\xAA\xBD\xF1\x0B\x8D\xE9\x0C\xA9\xE7\xA0\x0C\x4C\x8F\x20",
                ),
            ],
            callees: &[173],
            waits: &[],
            branches: &[],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "set_up_controls",
            address: 0x0CF6,
            run: Some(|g| {
                game::controls::set_up_controls(g);
                Ok(regs().zero(true).negative(false).decimal(false))
            }),
            continues_at: None,
            code: &[(0x0CF6, b"\xA9\x00\x8D\x02\xDC\x8D\x03\xDC\x60")],
            callees: &[],
            waits: &[],
            branches: &[],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "read_controls",
            address: 0x0CFF,
            run: Some(|g| {
                game::controls::read_controls(g);
                Ok(regs().decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x0CFF,
                    b"\xA2\x01\xBD\x00\xDC\x29\x1F\x49\x1F\x95\x93\x29\x10\xA8\x5D\x02\x02\x35\x93\x9D\x04\x02\x98\x9D\x02\x02\xCA\x10\xE5",
                ),
                (0x0D1D, b"\x3D\x0D\x60"),
            ],
            callees: &[32],
            waits: &[],
            branches: &[0x0D1A],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "is_fire_pressed",
            address: 0x0D20,
            run: Some(|g| {
                let carry = game::controls::is_fire_pressed(g);
                Ok(regs().carry(carry).decimal(false))
            }),
            continues_at: None,
            code: &[(0x0D20, b"\xAD\x04\x02\x0D\x05\x02\xC9\x01\x60")],
            callees: &[],
            waits: &[],
            branches: &[],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "engage_autopilot",
            address: 0x0D29,
            run: Some(|g| {
                game::controls::engage_autopilot(g);
                Ok(regs().zero(false).negative(false).decimal(false))
            }),
            continues_at: None,
            code: &[(0x0D29, b"\xA9\x4C\x8D\x1C\x0D\x8D\x07\x02\x60")],
            callees: &[],
            waits: &[],
            branches: &[],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "release_autopilot",
            address: 0x0D32,
            run: Some(|g| {
                game::controls::release_autopilot(g);
                Ok(regs().zero(true).negative(false).decimal(false))
            }),
            continues_at: None,
            code: &[(0x0D32, b"\xA9\x2C\x8D\x1C\x0D\xA9\x00\x8D\x07\x02\x60")],
            callees: &[],
            waits: &[],
            branches: &[],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "autopilot",
            address: 0x0D3D,
            run: Some(|g| {
                game::controls::autopilot(g);
                Ok(regs().negative(true).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x0D3D,
                    b"\xA2\x01\xA5\xA2\xF0\x06\x20\xF8\x0D\x4C\x53\x0D\x20\x59\x0D\xA9\x00\x90\x03\x20\x9B\x0D\x95\x93\xCA\x10\xE7\x60",
                ),
            ],
            callees: &[33, 35, 36],
            waits: &[],
            branches: &[0x0D41, 0x0D4E, 0x0D56],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "choose_quarry",
            address: 0x0D59,
            run: Some(|g| {
                let (y, carry) = game::controls::choose_quarry(g, g.registers().x);
                Ok(regs().y(y).carry(carry).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x0D59,
                    b"\xA9\xFF\x85\xA5\x85\xB2\xA0\x07\xB9\x03\x00\xC9\x02\x90\x1C\xC9\x06\xB0\x18\x8A\x59\x4B\x00\xF0\x02\xA9\x28\x85\xA6\x20\x90\x0D\x18\x65\xA6\xC5\xA5\xB0\x04\x85\xA5\x84\xB2\x88\xC0\x02\xB0\xD8\xA4\xB2\xA9\x08\xC5\xB2\x60",
                ),
            ],
            callees: &[34],
            waits: &[],
            branches: &[0x0D66, 0x0D87, 0x0D6A, 0x0D70, 0x0D7E],
            scratch: &[0xA5, 0xA6, 0xB2],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "height_between",
            address: 0x0D90,
            run: Some(|g| {
                let a = game::controls::height_between(
                    g,
                    g.registers().x,
                    g.registers().y,
                );
                Ok(regs().a(a).zero(a == 0).negative(a >= 0x80).decimal(false))
            }),
            continues_at: None,
            code: &[(0x0D90, b"\xB9\x1B\x00\x38\xF5\x1B\xB0\x02\x49\xFF\x60")],
            callees: &[],
            waits: &[],
            branches: &[0x0D96],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "steer_to_quarry",
            address: 0x0D9B,
            run: Some(|g| {
                let a = game::controls::steer_to_quarry(
                    g,
                    g.registers().x,
                    g.registers().y,
                );
                Ok(regs().a(a).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x0D9B,
                    b"\xA9\x08\x85\xB2\xB9\x13\x00\x38\xF5\x13\xB0\x04\x49\xFF\x46\xB2\x85\xA6\x20\x90\x0D\xC9\x10\x90\x12\xB9\x1B\x00\xD5\x1B\xA9\x01\x90\x02\xA9\x02\xA4\xA6\xC0\x0E\xB0\x2E\x60\xB9\x03\x00\xC9\x02\xD0\x1A\xA5\xA6\xC9\x48\xB0\x14\xC9\x24\xA9\x10\xB0\x1A\xB4\x23\xB9\xF6\x0D\x45\xB2\xF0\x02\xA5\xB2\x09\x10\x60\xA5\x9E\x29\x7F\xC9\x01\xA9\x00\xB0\x02\xA9\x01\x05\xB2\x60",
                ),
            ],
            callees: &[34],
            waits: &[],
            branches: &[
                0x0DA5, 0x0DB2, 0x0DBB, 0x0DC3, 0x0DCB, 0x0DD1, 0x0DD7, 0x0DE0, 0x0DEF,
            ],
            scratch: &[0xA6, 0xB2],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "steer_under_meteor",
            address: 0x0DF8,
            run: Some(|g| {
                let a = game::controls::steer_under_meteor(g, g.registers().x);
                Ok(regs().a(a).negative(a >= 0x80).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x0DF8,
                    b"\x86\x02\xA9\x00\x85\xA4\xB5\x13\x85\xA3\xBC\x37\x1C\xB9\x78\x02\xF0\x16\xC9\x04\xF0\x12\xBD\xE6\x02\xC9\x80\xB0\x0B\xC5\xA4\x90\x07\x85\xA4\xBD\xDC\x02\x85\xA3\xE8\xE8\xE0\x0A\x90\xDC\xA6\x02\xA5\xA4\xF0\x14\xA0\x08\xA5\xA3\x38\xF5\x13\xB0\x04\x49\xFF\xA0\x04\xC9\x0E\x98\xB0\x02\xA9\x10\x60",
                ),
            ],
            callees: &[],
            waits: &[],
            branches: &[0x0E08, 0x0E0C, 0x0E24, 0x0E13, 0x0E17, 0x0E2A, 0x0E33, 0x0E3C],
            scratch: &[0x02, 0xA3, 0xA4],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "cell_at",
            address: 0x0E41,
            run: Some(|g| {
                let a = game::physics::cell_at(g, g.registers().a, g.registers().y);
                Ok(regs().a(a).zero(a == 0).negative(a >= 0x80).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x0E41,
                    b"\x4A\x4A\x4A\x85\xA9\x98\x4A\x4A\x4A\xA8\xB9\x3E\x0F\x85\xAA\xB9\x5E\x0F\x85\xAB\xA4\xA9\xB1\xAA\x60",
                ),
            ],
            callees: &[],
            waits: &[],
            branches: &[],
            scratch: &[0xA9],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "cell_at_height",
            address: 0x0E5A,
            run: Some(|g| {
                let a = game::physics::cell_at_height(
                    g,
                    g.registers().a,
                    g.registers().x,
                    g.peek(0xA3),
                );
                Ok(regs().a(a).zero(a == 0).negative(a >= 0x80).decimal(false))
            }),
            continues_at: None,
            code: &[(0x0E5A, b"\x49\xFF\x38\x75\x1B\xA8\xA5\xA3\x4C\x41\x0E")],
            callees: &[37],
            waits: &[],
            branches: &[],
            scratch: &[0xA3],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "ahead_by",
            address: 0x0E65,
            run: Some(|g| {
                let a = game::physics::ahead_by(g, g.registers().a, g.registers().x);
                Ok(regs().a(a).zero(a == 0).negative(a >= 0x80).decimal(false))
            }),
            continues_at: None,
            code: &[
                (0x0E65, b"\xB4\x23\xF0\x06\x49\xFF\x38\x75\x13\x60\x18\x75\x13\x60"),
            ],
            callees: &[],
            waits: &[],
            branches: &[0x0E67],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "turn_round",
            address: 0x0E73,
            run: Some(|g| {
                game::physics::turn_round(g, g.registers().x);
                Ok(regs().decimal(false))
            }),
            continues_at: None,
            code: &[(0x0E73, b"\xB5\x23\x49\x01\x95\x23\x60")],
            callees: &[],
            waits: &[],
            branches: &[],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "is_standing",
            address: 0x0E7A,
            run: Some(|g| {
                let carry = game::physics::is_standing(g, g.registers().x);
                Ok(regs().carry(carry).decimal(false))
            }),
            continues_at: None,
            code: &[(0x0E7A, b"\xB5\x1B\x29\x07\xD0\x05\xB5\x1B\x4C\x87\x0E\x18\x60")],
            callees: &[42],
            waits: &[],
            branches: &[0x0E7E],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "can_stand_at",
            address: 0x0E87,
            run: Some(|g| {
                let carry = game::physics::can_stand_at(
                    g,
                    g.registers().a,
                    g.registers().x,
                );
                Ok(regs().carry(carry).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x0E87,
                    b"\x85\xA4\xA8\xB5\x13\x38\xE9\x05\x20\x41\x0E\x30\x0A\xA4\xA4\xB5\x13\x18\x69\x04\x20\x41\x0E\x0A\x60",
                ),
            ],
            callees: &[37],
            waits: &[],
            branches: &[0x0E92],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "step_forward",
            address: 0x0EA0,
            run: Some(|g| {
                let carry = game::physics::step_forward(
                    g,
                    g.registers().a,
                    g.registers().x,
                );
                Ok(regs().carry(carry).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x0EA0,
                    b"\x85\xA7\x18\x69\x07\x20\x65\x0E\x85\xA3\xA9\x01\x20\x5A\x0E\x29\x02\xD0\x12\xA9\x0C\x20\x5A\x0E\x29\x02\xD0\x09\xA5\xA7\x20\x65\x0E\x95\x13\x18\x60\x38\x60",
                ),
            ],
            callees: &[38, 39],
            waits: &[],
            branches: &[0x0EB1, 0x0EBA],
            scratch: &[0xA3, 0xA7],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "rise_by",
            address: 0x0EC7,
            run: Some(|g| {
                game::physics::rise_by(g, g.registers().a, g.registers().x);
                Ok(regs().decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x0EC7,
                    b"\x49\xFF\x38\x75\x1B\x90\x04\xC9\x18\xB0\x02\xA9\x18\x95\x1B\x60",
                ),
            ],
            callees: &[],
            waits: &[],
            branches: &[0x0ECC, 0x0ED0],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "fall_by",
            address: 0x0ED7,
            run: Some(|g| {
                let carry = game::physics::fall_by(g, g.registers().a, g.registers().x);
                Ok(regs().carry(carry).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x0ED7,
                    b"\x18\x75\x1B\x85\xA7\x29\xF8\xD5\x1B\xF0\x0C\x90\x0A\x20\x87\x0E\x90\x05\xA5\xA4\x95\x1B\x60\xA5\xA7\xC9\xDC\x90\x03\xA9\x00\x18\x95\x1B\x60",
                ),
            ],
            callees: &[42],
            waits: &[],
            branches: &[0x0EE0, 0x0EE2, 0x0EF2, 0x0EE7],
            scratch: &[0xA7],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "probe_from_actor",
            address: 0x0EFA,
            run: Some(|g| {
                game::physics::probe_from_actor(g, g.registers().a, g.registers().x);
                Ok(regs().decimal(false))
            }),
            continues_at: None,
            code: &[(0x0EFA, b"\x85\xA5\xB5\x13\x85\xA3\xB5\x1B\x85\xA4\x60")],
            callees: &[],
            waits: &[],
            branches: &[],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "is_near",
            address: 0x0F05,
            run: Some(|g| {
                let (a, carry) = game::physics::is_near(g, g.registers().y);
                Ok(regs().a(a).carry(carry).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x0F05,
                    b"\xB9\x1B\x00\x38\xE5\xA4\xB0\x04\x49\xFF\x69\x01\x85\xA6\xA5\xA5\xC5\xA6\x90\x11\xB9\x13\x00\xE5\xA3\xB0\x04\x49\xFF\x69\x01\x85\xA6\xA5\xA5\xC5\xA6\x60",
                ),
            ],
            callees: &[],
            waits: &[],
            branches: &[0x0F0B, 0x0F17, 0x0F1E],
            scratch: &[0xA6],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "find_player_near",
            address: 0x0F2B,
            run: Some(|g| {
                let (a, y, carry) = game::physics::find_player_near(g);
                Ok(regs().a(a).y(y).carry(carry).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x0F2B,
                    b"\xA0\x01\xB9\x03\x00\xC9\x02\xD0\x05\x20\x05\x0F\xB0\x04\x88\x10\xF1\x18\x60",
                ),
            ],
            callees: &[47],
            waits: &[],
            branches: &[0x0F32, 0x0F37, 0x0F3A],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "dismiss_players",
            address: 0x0F7E,
            run: Some(|g| {
                game::players::dismiss_players(g);
                Ok(regs().zero(true).negative(false).decimal(false))
            }),
            continues_at: None,
            code: &[(0x0F7E, b"\xA9\x00\x85\x03\x85\x04\x85\x95\x85\x96\x60")],
            callees: &[],
            waits: &[],
            branches: &[],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "admit_players",
            address: 0x0F89,
            run: Some(|g| {
                game::players::admit_players(g);
                Ok(regs().negative(true).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x0F89,
                    b"\xA2\x01\xB5\x03\xD0\x08\xBD\x04\x02\xF0\x03\x20\x9B\x0F\xCA\x10\xF1\x60",
                ),
            ],
            callees: &[51],
            waits: &[],
            branches: &[0x0F8D, 0x0F98, 0x0F92],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "admit_player",
            address: 0x0F9B,
            run: Some(|g| {
                game::players::admit_player(g, g.registers().x);
                Ok(regs().zero(true).negative(false).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x0F9B,
                    b"\xA9\x04\x95\x95\xA9\x00\x9D\x14\x02\x9D\x17\x02\x9D\x1A\x02\x95\x9B\x4C\xC4\x0F",
                ),
            ],
            callees: &[53],
            waits: &[],
            branches: &[],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "place_players",
            address: 0x0FAF,
            run: Some(|g| {
                game::players::place_players(g);
                Ok(regs().negative(true).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x0FAF,
                    b"\xA2\x01\xA9\x00\x95\x03\xB5\x95\xF0\x07\x20\xC4\x0F\xA9\x00\x95\x97\xCA\x10\xEE\x60",
                ),
            ],
            callees: &[53],
            waits: &[],
            branches: &[0x0FB7, 0x0FC1],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "revive_player",
            address: 0x0FC4,
            run: Some(|g| {
                game::players::revive_player(g, g.registers().x);
                Ok(regs().zero(true).negative(false).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x0FC4,
                    b"\xA9\x02\x95\x03\xBD\x24\x11\x95\x13\xA9\xC0\x95\x1B\x8A\x95\x23\xBD\x28\x11\x95\x83\xBD\x26\x11\x95\x8B\xA9\x96\x95\x97\xA9\x00\x95\x2B\x95\x73\x95\x99\x60",
                ),
            ],
            callees: &[],
            waits: &[],
            branches: &[],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "run_players",
            address: 0x0FEB,
            run: Some(|g| {
                game::players::run_players(g);
                Ok(regs().negative(true).decimal(false))
            }),
            continues_at: None,
            code: &[(0x0FEB, b"\xA2\x01\x86\x02\x20\xF8\x0F\xA6\x02\xCA\x10\xF6\x60")],
            callees: &[55],
            waits: &[],
            branches: &[0x0FF5],
            scratch: &[0x02],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "run_player",
            address: 0x0FF8,
            run: Some(|g| {
                game::players::run_player(g, g.registers().x);
                Ok(regs().decimal(false))
            }),
            continues_at: None,
            code: &[
                (0x0FF8, b"\xB5\x03\xC9\x02\xF0\x08\xC9\x07"),
                (
                    0x1000,
                    b"\xD0\x03\x4C\xFE\x10\x60\x20\x12\x10\x20\x2F\x10\x20\x73\x10\x4C\x94\x10",
                ),
            ],
            callees: &[56, 57, 58, 59, 62],
            waits: &[],
            branches: &[0x0FFC, 0x1000],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "walk_player",
            address: 0x1012,
            run: Some(|g| {
                game::players::walk_player(g, g.registers().x);
                Ok(regs().decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x1012,
                    b"\xB5\x93\x29\x0C\xF0\x16\x29\x04\x4A\x4A\x95\x23\xB5\x9B\x29\x02\xD0\x07\xA5\x9E\x29\x01\x18\x69\x01\x4C\xA0\x0E\x60",
                ),
            ],
            callees: &[43],
            waits: &[],
            branches: &[0x1016, 0x1022],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "jump_player",
            address: 0x102F,
            run: Some(|g| {
                game::players::jump_player(g, g.registers().x);
                Ok(regs().decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x102F,
                    b"\xB4\x2B\xF0\x08\xD6\x2B\xB9\x29\x11\x4C\xC7\x0E\x20\x7A\x0E\xB0\x0F\xB4\x99\xC0\x0B\xF0\x03\xF6\x99\xC8\xB9\x3D\x11\x4C\xD7\x0E\xA9\x00\x95\x99\xB5\x93\x4A\x90\x0A\xA9\x01\x20\xC0\x25\xA9\x14\x95\x2B\x60\x4A\x90\x0D\xB5\x13\xB4\x1B\x20\x41\x0E\x29\x01\xF0\x02\xF6\x1B\x60",
                ),
            ],
            callees: &[37, 41, 44, 45, 212],
            waits: &[],
            branches: &[0x1031, 0x103E, 0x1056, 0x1063, 0x1044, 0x106E],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "blow_if_asked",
            address: 0x1073,
            run: Some(|g| {
                game::players::blow_if_asked(g, g.registers().x);
                Ok(regs().decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x1073,
                    b"\xB5\x73\xF0\x0D\xD6\x73\xF0\x08\xB5\x9B\x29\x04\xF0\x02\xD6\x73\x60\xB5\x93\x29\x10\xF0\xF9\xA5\xA2\xD0\x03\x4C\x21\x17\x4C\xD3\x1B",
                ),
            ],
            callees: &[117, 147],
            waits: &[],
            branches: &[0x1075, 0x1088, 0x108C, 0x1079, 0x107F],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "dress_player",
            address: 0x1094,
            run: Some(|g| {
                game::players::dress_player(g, g.registers().x);
                Ok(regs().decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x1094,
                    b"\x20\xB1\x10\xB4\x23\x18\x79\x28\x11\x95\x83\xBC\x26\x11\xB5\x97\xF0\x08\xD6\x97\x29\x04\xF0\x02\xA0\x0E\x94\x8B\x60",
                ),
            ],
            callees: &[60],
            waits: &[],
            branches: &[0x10A4, 0x10AA],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "choose_pose",
            address: 0x10B1,
            run: Some(|g| {
                let a = game::players::choose_pose(g, g.registers().x);
                Ok(regs().a(a).negative(a >= 0x80).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x10B1,
                    b"\xB5\x73\xC9\x0A\x90\x06\xA9\x05\x18\x65\xA2\x60\xB5\x2B\xF0\x03\xA9\x03\x60\xB5\x99\xF0\x03\xA9\x04\x60\xB5\x93\x29\x0C\xF0\x09\xA5\x9E\x4A\x4A\x4A\xA9\x01\x69\x00\x60",
                ),
            ],
            callees: &[],
            waits: &[],
            branches: &[0x10B5, 0x10BF, 0x10C6, 0x10CF],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "hurt_player",
            address: 0x10DB,
            run: Some(|g| {
                game::players::hurt_player(g, g.registers().y);
                Ok(regs().decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x10DB,
                    b"\xB9\x97\x00\xD0\x1D\xA9\x07\x99\x03\x00\xA9\x50\x99\x43\x00\xB9\x95\x00\x38\xE9\x01\x99\x95\x00\xA9\x00\x99\x9B\x00\xA9\x0F\x4C\xC0\x25\x60",
                ),
            ],
            callees: &[212],
            waits: &[],
            branches: &[0x10DE],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "dying_player",
            address: 0x10FE,
            run: Some(|g| {
                game::players::dying_player(g, g.registers().x);
                Ok(regs().decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x10FE,
                    b"\xD6\x43\xF0\x16\xB5\x43\x4A\x4A\x29\x03\x18\x69\xAE\x95\x83\xB5\x43\xC9\x28\xB0\x10\xA9\x01\x4C\xC7\x0E\xA9\x00\x95\x03\xB5\x95\xF0\x03\x4C\xC4\x0F\x60",
                ),
            ],
            callees: &[44, 53],
            waits: &[],
            branches: &[0x1100, 0x1111, 0x111E],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "clear_enemies",
            address: 0x1149,
            run: Some(|g| {
                game::actors::clear_enemies(g);
                Ok(regs().carry(false).zero(false).decimal(false))
            }),
            continues_at: None,
            code: &[(0x1149, b"\xA9\x00\xA2\x07\x95\x03\xCA\xE0\x02\xB0\xF9\x60")],
            callees: &[],
            waits: &[],
            branches: &[0x1152],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "spawn_enemies",
            address: 0x1155,
            run: Some(|g| {
                game::actors::spawn_enemies(g);
                Ok(regs().zero(true).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x1155,
                    b"\xA5\xA1\x0A\xAA\xBD\x29\x88\x85\xAE\xBD\x2A\x88\x85\xAF\xA0\x00\xA2\x02\xB1\xAE\xF0\x10\x84\xB2\x20\x7C\x11\xA5\xB2\x18\x69\x03\xA8\xE8\xE0\x08\xD0\xEC\x60",
                ),
            ],
            callees: &[65],
            waits: &[],
            branches: &[0x1169, 0x1179],
            scratch: &[0xB2],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "spawn_enemy",
            address: 0x117C,
            run: Some(|g| {
                game::actors::spawn_enemy(g, g.registers().x, g.registers().y);
                Ok(regs().decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x117C,
                    b"\xB1\xAE\x29\x07\x95\x0B\xB1\xAE\x29\xF8\x95\x13\xC8\xB1\xAE\x29\xF8\x95\x1B\xB1\xAE\x29\x01\x95\x23\xB1\xAE\x29\x02\x4A\x95\x3B\xC8\xB1\xAE\x95\x43\x8A\x29\x01\x95\x4B\xA9\x01\x95\x03\xA9\x00\x95\x63\x95\x5B\x95\x73\x20\xBB\x11\x20\xD1\x14\x4C\x46\x12",
                ),
            ],
            callees: &[66, 72, 91],
            waits: &[],
            branches: &[],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "stop_moving",
            address: 0x11BB,
            run: Some(|g| {
                game::actors::stop_moving(g, g.registers().x);
                Ok(regs().zero(true).negative(false).decimal(false))
            }),
            continues_at: None,
            code: &[(0x11BB, b"\xA9\x00\x95\x2B\x95\x33\x95\x6B\x60")],
            callees: &[],
            waits: &[],
            branches: &[],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "actor_loop",
            address: 0x11C4,
            run: Some(|g| {
                game::actors::actor_loop(g);
                Ok(regs().carry(true).zero(true).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x11C4,
                    b"\xAD\x11\x02\xF0\x06\xCE\x11\x02\x4C\xD2\x11\x8D\x10\x02\xA2\x02\x86\x02\xB5\x03\xF0\x11\x0A\xA8\xB9\xF1\x11\x8D\xE9\x11\xB9\xF2\x11\x8D\xEA\x11\x20",
                ),
                (0x11EB, b"\xA6\x02\xE8\xE0\x08\xD0\xE2\x60"),
            ],
            callees: &[68, 69, 76, 80, 81, 82],
            waits: &[],
            branches: &[0x11C7, 0x11D8, 0x11F0],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "waiting_enemy",
            address: 0x11FF,
            run: Some(|g| {
                game::actors::waiting_enemy(g, g.registers().x);
                Ok(regs().decimal(false))
            }),
            continues_at: None,
            code: &[(0x11FF, b"\xB5\x43\xF0\x03\xD6\x43\x60\xA9\x02\x95\x03\x60")],
            callees: &[],
            waits: &[],
            branches: &[0x1201],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "hunting_enemy",
            address: 0x120B,
            run: Some(|g| {
                game::actors::hunting_enemy(g, g.registers().x);
                Ok(regs().decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x120B,
                    b"\x20\x24\x12\xA6\x02\xB5\x63\xF0\x0D\x8A\x0A\x45\x9E\x29\x02\xF0\x05\x20\x24\x12\xA6\x02\x4C\x38\x12",
                ),
            ],
            callees: &[70, 71],
            waits: &[],
            branches: &[0x1212, 0x121A],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "call_kind",
            address: 0x1224,
            run: Some(|g| {
                game::actors::call_kind(g, g.registers().x);
                Ok(regs().decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x1224,
                    b"\x20\x46\x12\xB5\x0B\x0A\xA8\xB9\xD4\x13\x85\xAC\xB9\xD5\x13\x85\xAD\x6C\xAC\x00",
                ),
            ],
            callees: &[72, 84, 85, 86, 98, 99, 100],
            waits: &[],
            branches: &[],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "player_hit_test",
            address: 0x1238,
            run: Some(|g| {
                game::actors::player_hit_test(g, g.registers().x);
                Ok(regs().decimal(false))
            }),
            continues_at: None,
            code: &[
                (0x1238, b"\xA9\x0C\x20\xFA\x0E\x20\x2B\x0F\x90\x03\x4C\xDB\x10\x60"),
            ],
            callees: &[46, 48, 61],
            waits: &[],
            branches: &[0x1240],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "dress_enemy",
            address: 0x1246,
            run: Some(|g| {
                game::actors::dress_enemy(g, g.registers().x);
                Ok(regs().decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x1246,
                    b"\xB5\x23\x0A\x20\x5E\x12\xB5\x63\xF0\x0D\xA5\x9E\x29\x04\xF0\x02\xA9\x08\x18\x69\x02\x95\x8B\x60",
                ),
            ],
            callees: &[73],
            waits: &[],
            branches: &[0x124E, 0x1254],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "animate_enemy",
            address: 0x125E,
            run: Some(|g| {
                game::actors::animate_enemy(g, g.registers().a, g.registers().x);
                Ok(regs().decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x125E,
                    b"\xB4\x0B\x18\x79\xE4\x13\x95\x83\xB9\xEC\x13\x95\x8B\xA5\x9E\x39\xF4\x13\xF0\x02\xF6\x83\x60",
                ),
            ],
            callees: &[],
            waits: &[],
            branches: &[0x1270],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "make_angry",
            address: 0x1275,
            run: Some(|g| {
                game::actors::make_angry(g);
                Ok(regs().carry(false).zero(false).decimal(false))
            }),
            continues_at: None,
            code: &[(0x1275, b"\xA9\x01\xA2\x07\x95\x63\xCA\xE0\x02\xB0\xF9\x60")],
            callees: &[],
            waits: &[],
            branches: &[0x127E],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "trap_enemy",
            address: 0x1281,
            run: Some(|g| {
                let a = game::actors::trap_enemy(g, g.registers().x);
                Ok(regs().a(a).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x1281,
                    b"\xA9\x03\x95\x03\xA5\xA1\x0A\x0A\x49\xFF\x38\x69\xFA\x95\x43\x20\xBB\x11\xA9\x04\x20\x5E\x12\xA9\x08\x4C\xC0\x25",
                ),
            ],
            callees: &[66, 73, 212],
            waits: &[],
            branches: &[],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "trapped_enemy",
            address: 0x129D,
            run: Some(|g| {
                game::actors::trapped_enemy(g, g.registers().x);
                Ok(regs().decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x129D,
                    b"\x20\xD8\x12\xA9\x04\x20\x5E\x12\xA9\x0F\x20\xFA\x0E\x20\x2B\x0F\x90\x06\x8C\x12\x02\x4C\xF4\x12\xD6\x43\xF0\x0F\xB5\x43\xC9\x32\xB0\x08\x29\x02\xF0\x04\xA9\x02\x95\x8B\x60",
                ),
            ],
            callees: &[46, 48, 73, 77, 78, 79],
            waits: &[],
            branches: &[0x12AD, 0x12B7, 0x12BD, 0x12C1],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "break_out",
            address: 0x12C8,
            run: Some(|g| {
                game::actors::break_out(g, g.registers().x);
                Ok(regs().decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x12C8,
                    b"\xA9\x02\x95\x03\xA9\x01\x95\x63\x20\x46\x12\xA9\x09\x4C\xC0\x25",
                ),
            ],
            callees: &[72, 212],
            waits: &[],
            branches: &[],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "float_to_raft",
            address: 0x12D8,
            run: Some(|g| {
                game::actors::float_to_raft(g, g.registers().x);
                Ok(regs().decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x12D8,
                    b"\xB5\x1B\xC9\x2C\xF0\x07\x90\x03\xD6\x1B\x60\xF6\x1B\xB5\x13\xDD\xB8\x13\xF0\x04\x90\x03\xD6\x13\x60\xF6\x13\x60",
                ),
            ],
            callees: &[],
            waits: &[],
            branches: &[0x12DC, 0x12DE, 0x12EA, 0x12EC],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "burst_enemy",
            address: 0x12F4,
            run: Some(|g| {
                game::actors::burst_enemy(g, g.registers().x);
                Ok(regs().carry(false).zero(false).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x12F4,
                    b"\xA9\x04\x95\x03\xA9\x0F\x95\x2B\x95\x33\xAC\x12\x02\xB9\x23\x00\x95\x23\xA9\x14\x8D\x11\x02\xAC\x10\x02\x94\x7B\xC0\x05\xB0\x03\xEE\x10\x02\xB9\xC0\x13\xAC\x12\x02\x20\xAC\x21\x20\xC9\x18\xA9\x0A\x20\xC0\x25\xA0\x07\xB9\x03\x00\xC9\x03\xD0\x15\xA9\x18\x20\xFA\x0E\x20\x05\x0F\x90\x0B\x8A\x48\x98\xAA\x20\xF4\x12\x8A\xA8\x68\xAA\x88\xC0\x02\xB0\xDF\x60",
                ),
            ],
            callees: &[46, 47, 79, 128, 181, 212],
            waits: &[],
            branches: &[0x1312, 0x132F, 0x1349, 0x1339],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "tumbling_enemy",
            address: 0x134C,
            run: Some(|g| {
                game::actors::tumbling_enemy(g, g.registers().x);
                Ok(regs().decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x134C,
                    b"\xA9\x06\x20\x5E\x12\xA9\x03\x85\xA8\x20\x8A\x14\xB0\x14\xA9\x05\x95\x03\xA9\xDC\x95\x43\xB4\x7B\xB9\xCA\x13\x95\x8B\x98\x69\xB2\x95\x83\x60",
                ),
            ],
            callees: &[73, 89],
            waits: &[],
            branches: &[0x1358],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "lying_loot",
            address: 0x136F,
            run: Some(|g| {
                game::actors::lying_loot(g, g.registers().x);
                Ok(regs().decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x136F,
                    b"\xA9\x0E\x20\xFA\x0E\x20\x2B\x0F\x90\x38\xB9\x26\x11\x95\x8B\x8C\x12\x02\xB4\x7B\x98\x18\x69\xBC\x95\x83\xB9\xC0\x13\xAC\x12\x02\x20\xAC\x21\xA9\x06\x95\x03\xA9\x14\x95\x43\xA9\x0B\x20\xC0\x25\xB5\x7B\xC9\x06\x90\x03\x4C\xDB\x18\x60",
                ),
            ],
            callees: &[46, 48, 83, 129, 181, 212],
            waits: &[],
            branches: &[0x1377, 0x13A3],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "rising_points",
            address: 0x13A9,
            run: Some(|g| {
                game::actors::rising_points(g, g.registers().x);
                Ok(regs().decimal(false))
            }),
            continues_at: None,
            code: &[(0x13A9, b"\xA9\x01\x20\xC7\x0E\x4C\xB1\x13")],
            callees: &[44, 83],
            waits: &[],
            branches: &[],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "fade_away",
            address: 0x13B1,
            run: Some(|g| {
                game::actors::fade_away(g, g.registers().x);
                Ok(regs().decimal(false))
            }),
            continues_at: None,
            code: &[(0x13B1, b"\xD6\x43\xD0\x04\xA9\x00\x95\x03\x60")],
            callees: &[],
            waits: &[],
            branches: &[0x13B3],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "walker",
            address: 0x141B,
            run: Some(|g| {
                game::enemies::walker(g, g.registers().x);
                Ok(regs().decimal(false))
            }),
            continues_at: None,
            code: &[(0x141B, b"\xA9\x02\x4C\x60\x14")],
            callees: &[87],
            waits: &[],
            branches: &[],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "armed_walker",
            address: 0x1420,
            run: Some(|g| {
                game::enemies::armed_walker(g, g.registers().x);
                Ok(regs().decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x1420,
                    b"\xB5\x6B\xD0\x08\x20\x2B\x15\xB0\x0F\x4C\x1B\x14\xD6\x6B\xD0\x08\xB4\x0B\xB9\x04\x14\x4C\x2C\x16\xA9\x01\x95\x8B\x60",
                ),
            ],
            callees: &[84, 97, 105],
            waits: &[],
            branches: &[0x1422, 0x1427, 0x142E],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "dropper",
            address: 0x143D,
            run: Some(|g| {
                game::enemies::dropper(g, g.registers().x);
                Ok(regs().decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x143D,
                    b"\xB5\x73\xF0\x05\xD6\x73\x4C\x5B\x14\x20\x1F\x15\x90\x10\x20\x6D\x0A\xC9\x0D\xB0\x09\xA9\x19\x95\x73\xA9\x04\x20\x2C\x16\xA9\x04\x4C\x60\x14",
                ),
            ],
            callees: &[20, 87, 96, 105],
            waits: &[],
            branches: &[0x143F, 0x1449, 0x1450],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "patrol",
            address: 0x1460,
            run: Some(|g| {
                game::enemies::patrol(g, g.registers().a, g.registers().x);
                Ok(regs().decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x1460,
                    b"\x85\xA8\x20\xB4\x14\x20\x8A\x14\xB0\x14\xB5\x5B\xF0\x11\x20\xF9\x14\xB0\x07\x20\x10\x15\x90\x07\xF6\x33\xA9\x0F\x95\x2B\x60",
                ),
            ],
            callees: &[88, 89, 90, 94, 95],
            waits: &[],
            branches: &[0x1468, 0x146C, 0x1471, 0x1476],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "advance",
            address: 0x147F,
            run: Some(|g| {
                game::enemies::advance(g, g.registers().x);
                Ok(regs().decimal(false))
            }),
            continues_at: None,
            code: &[(0x147F, b"\xA5\xA8\x20\xA0\x0E\x90\x03\x4C\x73\x0E\x60")],
            callees: &[40, 43],
            waits: &[],
            branches: &[0x1484],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "move_through_air",
            address: 0x148A,
            run: Some(|g| {
                let carry = game::enemies::move_through_air(g, g.registers().x);
                Ok(regs().carry(carry).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x148A,
                    b"\xB4\x2B\xF0\x0B\xD6\x2B\xB9\x0B\x14\x20\xC7\x0E\x4C\xAB\x14\x20\x7A\x0E\x90\x06\xA9\x00\x95\x33\x18\x60\xA9\x04\x20\xD7\x0E\xB0\x07\xB5\x33\xF0\x03\x20\x7F\x14\x38\x60",
                ),
            ],
            callees: &[41, 44, 45, 88],
            waits: &[],
            branches: &[0x148C, 0x149C, 0x14AD, 0x14A9],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "chase",
            address: 0x14B4,
            run: Some(|g| {
                game::enemies::chase(g, g.registers().x);
                Ok(regs().decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x14B4,
                    b"\x20\xDF\x14\xB9\x1B\x00\xD5\x1B\x90\x05\xA9\x00\x95\x5B\x60\xD6\x53\xD0\x09\xB5\x5B\x49\x01\x95\x5B\x4C\xD1\x14\x60",
                ),
            ],
            callees: &[91, 92],
            waits: &[],
            branches: &[0x14BC, 0x14C5],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "reload_chase_timer",
            address: 0x14D1,
            run: Some(|g| {
                game::enemies::reload_chase_timer(g, g.registers().x);
                Ok(regs().decimal(false))
            }),
            continues_at: None,
            code: &[
                (0x14D1, b"\x20\x6D\x0A\x29\x1F\xB4\x0B\x18\x79\xFC\x13\x95\x53\x60"),
            ],
            callees: &[20],
            waits: &[],
            branches: &[],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "find_target",
            address: 0x14DF,
            run: Some(|g| {
                let y = game::enemies::find_target(g, g.registers().x);
                Ok(regs().y(y).decimal(false))
            }),
            continues_at: None,
            code: &[
                (0x14DF, b"\xB4\x4B\xB9\x03\x00\xD0\x06\x98\x49\x01\x95\x4B\xA8\x60"),
            ],
            callees: &[],
            waits: &[],
            branches: &[0x14E4],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "heading_toward",
            address: 0x14ED,
            run: Some(|g| {
                let a = game::enemies::heading_toward(
                    g,
                    g.registers().x,
                    g.registers().y,
                );
                Ok(regs().a(a).zero(a == 0).negative(false).decimal(false))
            }),
            continues_at: None,
            code: &[(0x14ED, b"\xB9\x13\x00\xD5\x13\xA9\x00\xB0\x02\xA9\x01\x60")],
            callees: &[],
            waits: &[],
            branches: &[0x14F4],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "is_ledge_above",
            address: 0x14F9,
            run: Some(|g| {
                let carry = game::enemies::is_ledge_above(g, g.registers().x);
                Ok(regs().carry(carry).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x14F9,
                    b"\xB5\x13\x85\xA3\xA9\x20\x85\xA6\x20\x5A\x0E\x0A\xB0\x08\xA5\xA6\xE9\x07\xC9\x10\xB0\xF0\x60",
                ),
            ],
            callees: &[38],
            waits: &[],
            branches: &[0x1505, 0x150D],
            scratch: &[0xA3, 0xA6],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "is_gap_ahead",
            address: 0x1510,
            run: Some(|g| {
                let carry = game::enemies::is_gap_ahead(g, g.registers().x);
                Ok(regs().carry(carry).decimal(false))
            }),
            continues_at: None,
            code: &[
                (0x1510, b"\xA9\x06\x20\x65\x0E\xB4\x1B\x20\x41\x0E\x49\xFF\xC9\xFF\x60"),
            ],
            callees: &[37, 39],
            waits: &[],
            branches: &[],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "is_free_to_shoot",
            address: 0x151F,
            run: Some(|g| {
                let carry = game::enemies::is_free_to_shoot(g, g.registers().x);
                Ok(regs().carry(carry).decimal(false))
            }),
            continues_at: None,
            code: &[(0x151F, b"\xBD\x1D\x02\x15\x2B\xD0\x03\x4C\x7A\x0E\x18\x60")],
            callees: &[41],
            waits: &[],
            branches: &[0x1524],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "ready_shot",
            address: 0x152B,
            run: Some(|g| {
                let carry = game::enemies::ready_shot(g, g.registers().x);
                Ok(regs().carry(carry).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x152B,
                    b"\x20\xDF\x14\xB9\x1B\x00\xD5\x1B\xD0\x19\x20\xED\x14\xD5\x23\xD0\x12\x20\x1F\x15\x90\x0D\x20\x6D\x0A\xC9\x40\xB0\x06\xA9\x08\x95\x6B\x38\x60\x18\x60",
                ),
            ],
            callees: &[20, 92, 93, 96],
            waits: &[],
            branches: &[0x1533, 0x153A, 0x153F, 0x1546],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "hopper",
            address: 0x1550,
            run: Some(|g| {
                game::enemies::hopper(g, g.registers().x);
                Ok(regs().decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x1550,
                    b"\x20\xB4\x14\xA9\x03\x85\xA8\xB5\x83\x09\x01\x95\x83\x20\x8A\x14\xB0\x31\xD6\x83\xF6\x6B\xB5\x6B\xC9\x05\x90\x27\xA9\x00\x95\x6B\xB5\x5B\xF0\x0A\x20\xF9\x14\x90\x05\xA9\x0F\x95\x2B\x60\x20\x6D\x0A\xC9\x40\xB0\x08\x20\xDF\x14\x20\xED\x14\x95\x23\xA9\x09\x95\x2B\xF6\x33\x60",
                ),
            ],
            callees: &[20, 89, 90, 92, 93, 94],
            waits: &[],
            branches: &[0x1560, 0x156A, 0x1572, 0x1583, 0x1577],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "flyer",
            address: 0x1594,
            run: Some(|g| {
                game::enemies::flyer(g, g.registers().x);
                Ok(regs().decimal(false))
            }),
            continues_at: None,
            code: &[(0x1594, b"\xA9\x01\x4C\x9E\x15")],
            callees: &[101],
            waits: &[],
            branches: &[],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "fast_flyer",
            address: 0x1599,
            run: Some(|g| {
                game::enemies::fast_flyer(g, g.registers().x);
                Ok(regs().decimal(false))
            }),
            continues_at: None,
            code: &[(0x1599, b"\xA9\x02\x4C\x9E\x15")],
            callees: &[101],
            waits: &[],
            branches: &[],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "fly",
            address: 0x159E,
            run: Some(|g| {
                game::enemies::fly(g, g.registers().a, g.registers().x);
                Ok(regs().decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x159E,
                    b"\x85\xA8\x20\xD1\x15\xF0\x03\x20\x73\x0E\xA9\x02\x20\x65\x0E\xC9\x17\x90\x06\xC9\xE9\xB0\x02\x95\x13\x20\xEC\x15\xF0\x06\xB5\x3B\x49\x01\x95\x3B\xA5\xA8\xB4\x3B\xF0\x03\x4C\xC7\x0E\x18\x75\x1B\x95\x1B\x60",
                ),
            ],
            callees: &[39, 40, 44, 102, 103],
            waits: &[],
            branches: &[0x15A3, 0x15AF, 0x15B3, 0x15BA, 0x15C6],
            scratch: &[0xA8],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "is_flight_blocked_ahead",
            address: 0x15D1,
            run: Some(|g| {
                let a = game::enemies::is_flight_blocked_ahead(g, g.registers().x);
                Ok(regs().a(a).negative(a >= 0x80).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x15D1,
                    b"\xA9\x09\x20\x65\x0E\x85\xA3\xA9\x01\x20\x5A\x0E\xD0\x0C\xA9\x08\x20\x5A\x0E\xD0\x05\xA9\x0F\x4C\x5A\x0E\x60",
                ),
            ],
            callees: &[38, 39],
            waits: &[],
            branches: &[0x15DD, 0x15E4],
            scratch: &[0xA3],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "is_flight_blocked_vertically",
            address: 0x15EC,
            run: Some(|g| {
                let a = game::enemies::is_flight_blocked_vertically(
                    g,
                    g.registers().x,
                    g.peek(0xA8),
                );
                Ok(regs().a(a).negative(a >= 0x80).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x15EC,
                    b"\xB5\x1B\xB4\x3B\xD0\x0C\x18\x65\xA8\xC9\xC1\xB0\x25\xE9\x00\x4C\x07\x16\x38\xE5\xA8\xC9\x18\x90\x19\xE9\x0F\x85\xA4\xA8\xB5\x13\x38\xE9\x06\x20\x41\x0E\xD0\x0C\xA4\xA4\xB5\x13\x18\x69\x06\x4C\x41\x0E\xA9\x02\x60",
                ),
            ],
            callees: &[37],
            waits: &[],
            branches: &[0x15F0, 0x15F7, 0x1612, 0x1603],
            scratch: &[0xA4, 0xA8],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "clear_shots",
            address: 0x1621,
            run: Some(|g| {
                game::shots::clear_shots(g);
                Ok(regs().negative(true).decimal(false))
            }),
            continues_at: None,
            code: &[(0x1621, b"\xA9\x00\xA2\x07\x9D\x1D\x02\xCA\x10\xFA\x60")],
            callees: &[],
            waits: &[],
            branches: &[0x1629],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "fire_shot",
            address: 0x162C,
            run: Some(|g| {
                game::shots::fire_shot(g, g.registers().a, g.registers().x);
                Ok(regs().decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x162C,
                    b"\x9D\x1D\x02\xB5\x13\x9D\x25\x02\xB5\x1B\x9D\x2D\x02\xB5\x23\x9D\x35\x02\xA9\x00\x9D\x3D\x02\xA9\x05\x4C\xC0\x25",
                ),
            ],
            callees: &[212],
            waits: &[],
            branches: &[],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "run_shots",
            address: 0x1648,
            run: Some(|g| {
                game::shots::run_shots(g);
                Ok(regs().carry(true).zero(true).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x1648,
                    b"\xA2\x02\xBD\x1D\x02\xF0\x1A\x86\x02\xFE\x3D\x02\x20\x6F\x16\xB0\x0B\x20\xE9\x16\x20\x00\x17\xA6\x02\x4C\x69\x16\xA9\x00\x9D\x1D\x02\xE8\xE0\x08\xD0\xDC\x60",
                ),
            ],
            callees: &[107, 114, 115],
            waits: &[],
            branches: &[0x164D, 0x166C, 0x1657],
            scratch: &[0x02],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "move_shot",
            address: 0x166F,
            run: Some(|g| {
                let carry = game::shots::move_shot(g, g.registers().x);
                Ok(regs().carry(carry).decimal(false))
            }),
            continues_at: None,
            code: &[
                (0x166F, b"\xBD\x1D\x02\x0A\xA8\xB9\x7C\x16\x48\xB9\x7B\x16\x48\x60"),
            ],
            callees: &[108, 109, 110, 111],
            waits: &[],
            branches: &[],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "move_squirt",
            address: 0x1685,
            run: Some(|g| {
                let carry = game::shots::move_squirt(g, g.registers().x);
                Ok(regs().carry(carry).decimal(false))
            }),
            continues_at: None,
            code: &[(0x1685, b"\xA9\x06\x4C\xC3\x16")],
            callees: &[113],
            waits: &[],
            branches: &[],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "move_lint",
            address: 0x168A,
            run: Some(|g| {
                let carry = game::shots::move_lint(g, g.registers().x);
                Ok(regs().carry(carry).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x168A,
                    b"\xA9\x04\x20\xC3\x16\x90\x03\x20\xBA\x16\xBD\x3D\x02\xC9\x3C\x60",
                ),
            ],
            callees: &[112, 113],
            waits: &[],
            branches: &[0x168F],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "move_peg",
            address: 0x169A,
            run: Some(|g| {
                let carry = game::shots::move_peg(g, g.registers().x);
                Ok(regs().carry(carry).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x169A,
                    b"\xBD\x3D\x02\xC9\x30\xB0\x0C\xC9\x18\xD0\x03\x20\xBA\x16\xA9\x04\x4C\xC3\x16\x60",
                ),
            ],
            callees: &[112, 113],
            waits: &[],
            branches: &[0x169F, 0x16A3],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "move_bolt",
            address: 0x16AE,
            run: Some(|g| {
                let carry = game::shots::move_bolt(g, g.registers().x);
                Ok(regs().carry(carry).decimal(false))
            }),
            continues_at: None,
            code: &[(0x16AE, b"\xBD\x2D\x02\x18\x69\x04\x9D\x2D\x02\xC9\xC1\x60")],
            callees: &[],
            waits: &[],
            branches: &[],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "turn_shot",
            address: 0x16BA,
            run: Some(|g| {
                game::shots::turn_shot(g, g.registers().x);
                Ok(regs().decimal(false))
            }),
            continues_at: None,
            code: &[(0x16BA, b"\xBD\x35\x02\x49\x01\x9D\x35\x02\x60")],
            callees: &[],
            waits: &[],
            branches: &[],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "push_shot",
            address: 0x16C3,
            run: Some(|g| {
                let carry = game::shots::push_shot(g, g.registers().a, g.registers().x);
                Ok(regs().carry(carry).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x16C3,
                    b"\xBC\x35\x02\x18\xF0\x03\x49\xFF\x38\x7D\x25\x02\x85\xA3\xBD\x2D\x02\x38\xE9\x04\xA8\xA5\xA3\x20\x41\x0E\x29\x02\xC9\x02\xB0\x05\xA5\xA3\x9D\x25\x02\x60",
                ),
            ],
            callees: &[37],
            waits: &[],
            branches: &[0x16C7, 0x16E1],
            scratch: &[0xA3],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "shot_hit_test",
            address: 0x16E9,
            run: Some(|g| {
                game::shots::shot_hit_test(g, g.registers().x);
                Ok(regs().decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x16E9,
                    b"\xBD\x25\x02\x85\xA3\xBD\x2D\x02\x85\xA4\xA9\x08\x85\xA5\x20\x2B\x0F\x90\x03\x4C\xDB\x10\x60",
                ),
            ],
            callees: &[48, 61],
            waits: &[],
            branches: &[0x16FA],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "draw_shot",
            address: 0x1700,
            run: Some(|g| {
                game::shots::draw_shot(g, g.registers().x);
                Ok(regs().decimal(false))
            }),
            continues_at: None,
            code: &[
                (0x1700, b"\xBC\x1D\x02\xB9\x11\x17\x85\xB3\xB9\x0D\x17\x4C\x26\x1F"),
            ],
            callees: &[165],
            waits: &[],
            branches: &[],
            scratch: &[0xB3],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "clear_bubbles",
            address: 0x1716,
            run: Some(|g| {
                game::bubbles::clear_bubbles(g);
                Ok(regs().negative(true).decimal(false))
            }),
            continues_at: None,
            code: &[(0x1716, b"\xA9\x00\xA2\x09\x9D\x45\x02\xCA\x10\xFA\x60")],
            callees: &[],
            waits: &[],
            branches: &[0x171E],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "blow_bubble",
            address: 0x1721,
            run: Some(|g| {
                game::bubbles::blow_bubble(g, g.registers().x);
                Ok(regs().decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x1721,
                    b"\xAC\x77\x02\x88\x10\x02\xA0\x09\x8C\x77\x02\x20\x46\x17\x88\x10\x02\xA0\x09\xB9\x45\x02\xC9\x02\xD0\x0A\xA9\x03\xD9\x6D\x02\xB0\x03\x99\x6D\x02\x60",
                ),
            ],
            callees: &[118],
            waits: &[],
            branches: &[0x1725, 0x1730, 0x1739, 0x1740],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "launch_bubble",
            address: 0x1746,
            run: Some(|g| {
                game::bubbles::launch_bubble(g, g.registers().x, g.registers().y);
                Ok(regs().decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x1746,
                    b"\xA9\x01\x99\x45\x02\xB5\x9B\x4A\xA9\x08\x90\x02\xA9\x0D\x99\x6D\x02\xB5\x13\x29\xFE\x99\x4F\x02\xB5\x1B\x29\xFE\x99\x59\x02\xB5\x23\x99\x63\x02\xA9\x12\x95\x73\xA9\x04\x4C\xC0\x25",
                ),
            ],
            callees: &[212],
            waits: &[],
            branches: &[0x1750],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "run_bubbles",
            address: 0x1773,
            run: Some(|g| {
                game::bubbles::run_bubbles(g);
                Ok(regs().negative(true).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x1773,
                    b"\xA2\x09\xBD\x45\x02\xF0\x0C\x86\xBE\x20\x8A\x17\xA6\xBE\x20\x7C\x18\xA6\xBE\xCA\x10\xEC\x60",
                ),
            ],
            callees: &[120, 127],
            waits: &[],
            branches: &[0x1778, 0x1787],
            scratch: &[0xBE],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "run_bubble",
            address: 0x178A,
            run: Some(|g| {
                let a = game::bubbles::run_bubble(g, g.registers().a, g.registers().x);
                Ok(regs().a(a).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x178A,
                    b"\xC9\x02\x90\x0D\xF0\x6A\xDE\x6D\x02\xD0\x05\xA9\x00\x9D\x45\x02\x60",
                ),
            ],
            callees: &[121, 123],
            waits: &[],
            branches: &[0x178C, 0x178E, 0x1793],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "blown_bubble",
            address: 0x179B,
            run: Some(|g| {
                let a = game::bubbles::blown_bubble(g, g.registers().x);
                Ok(regs().a(a).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x179B,
                    b"\xBD\x59\x02\x38\xE9\x08\x85\xA4\xBC\x63\x02\xBD\x4F\x02\x18\x79\xA9\x18\xA4\xA4\x20\x41\x0E\x29\x02\xD0\x12\xBC\x63\x02\xBD\x4F\x02\x18\x79\xA7\x18\x9D\x4F\x02\xDE\x6D\x02\xD0\x0D\xA9\x02\x9D\x45\x02\xA9\xA0\x9D\x6D\x02\x4C\xD5\x17",
                ),
            ],
            callees: &[37, 122],
            waits: &[],
            branches: &[0x17B4, 0x17C6],
            scratch: &[0xA4],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "bubble_catch_test",
            address: 0x17D5,
            run: Some(|g| {
                let a = game::bubbles::bubble_catch_test(g, g.registers().x);
                Ok(regs().a(a).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x17D5,
                    b"\xA9\x10\x20\x6F\x18\xA0\x07\xB9\x03\x00\xF0\x09\xC9\x03\xB0\x05\x20\x05\x0F\xB0\x06\x88\xC0\x02\xB0\xED\x60\xA9\x00\x9D\x45\x02\x98\xAA\x4C\x81\x12",
                ),
            ],
            callees: &[47, 75, 126],
            waits: &[],
            branches: &[0x17DF, 0x17ED, 0x17E3, 0x17E8],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "drifting_bubble",
            address: 0x17FA,
            run: Some(|g| {
                let a = game::bubbles::drifting_bubble(g, g.registers().x);
                Ok(regs().a(a).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x17FA,
                    b"\xDE\x6D\x02\xF0\x27\xBD\x59\x02\xDD\xB5\x18\xF0\x0A\x90\x08\xE9\x02\x9D\x59\x02\x4C\x31\x18\xBD\x4F\x02\xDD\xAB\x18\xF0\x18\xB0\x02\x69\x04\x38\xE9\x02\x9D\x4F\x02\x4C\x31\x18",
                ),
            ],
            callees: &[124, 125],
            waits: &[],
            branches: &[0x17FD, 0x1805, 0x1807, 0x1817, 0x1819],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "pop_bubble",
            address: 0x1826,
            run: Some(|g| {
                let a = game::bubbles::pop_bubble(g, g.registers().x);
                Ok(regs().a(a).zero(false).negative(false).decimal(false))
            }),
            continues_at: None,
            code: &[(0x1826, b"\xA9\x03\x9D\x45\x02\xA9\x04\x9D\x6D\x02\x60")],
            callees: &[],
            waits: &[],
            branches: &[],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "bubble_touch_test",
            address: 0x1831,
            run: Some(|g| {
                let a = game::bubbles::bubble_touch_test(g, g.registers().x);
                Ok(regs().a(a).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x1831,
                    b"\xA9\x0D\x20\x6F\x18\x20\x2B\x0F\x90\x33\xB9\x2B\x00\xD0\x2E\xB9\x93\x00\x29\x01\xF0\x1A\xB9\x1B\x00\x18\x69\x03\xDD\x59\x02\xB0\x1C\xA9\x14\x99\x2B\x00\xA9\x00\x99\x99\x00\xA9\x06\x4C\xC0\x25\xA9\x01\x20\xAC\x21\xA9\x03\x20\xC0\x25\x4C\x26\x18\x60",
                ),
            ],
            callees: &[48, 124, 126, 181, 212],
            waits: &[],
            branches: &[0x1839, 0x183E, 0x1845, 0x1850],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "probe_from_bubble",
            address: 0x186F,
            run: Some(|g| {
                game::bubbles::probe_from_bubble(g, g.registers().a, g.registers().x);
                Ok(regs().decimal(false))
            }),
            continues_at: None,
            code: &[(0x186F, b"\x85\xA5\xBD\x4F\x02\x85\xA3\xBD\x59\x02\x85\xA4\x60")],
            callees: &[],
            waits: &[],
            branches: &[],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "draw_bubble",
            address: 0x187C,
            run: Some(|g| {
                game::bubbles::draw_bubble(g, g.registers().a, g.registers().x);
                Ok(regs().decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x187C,
                    b"\x20\x6F\x18\xA9\x03\x85\xB3\xBD\xBF\x18\x85\xCA\xBC\x45\x02\xF0\x19\xA9\x00\xC0\x02\xF0\x0B\xBC\x6D\x02\xB0\x09\xC0\x06\x90\x02\xA9\x10\x4C\x26\x1F\xA9\x20\x4C\x26\x1F\x60",
                ),
            ],
            callees: &[126, 165],
            waits: &[],
            branches: &[0x188B, 0x1891, 0x1896, 0x189A],
            scratch: &[0xB3],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "leave_treat_if_due",
            address: 0x18C9,
            run: Some(|g| {
                game::treats::leave_treat_if_due(g, g.registers().x);
                Ok(regs().decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x18C9,
                    b"\xAD\x13\x02\xF0\x0C\xCE\x13\x02\xA5\xA1\x29\x03\x18\x69\x06\x95\x7B\x60",
                ),
            ],
            callees: &[],
            waits: &[],
            branches: &[0x18CC],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "take_treat",
            address: 0x18DB,
            run: Some(|g| {
                game::treats::take_treat(g, g.registers().a, g.registers().y);
                Ok(regs().decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x18DB,
                    b"\xC9\x08\xF0\x11\x29\x03\xAA\xBD\x07\x19\x19\x9B\x00\x99\x9B\x00\xA9\x0C\x4C\xC0\x25",
                ),
            ],
            callees: &[130, 212],
            waits: &[],
            branches: &[0x18DD],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "trap_all_enemies",
            address: 0x18F0,
            run: Some(|g| {
                game::treats::trap_all_enemies(g);
                Ok(regs().decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x18F0,
                    b"\xA2\x07\xB5\x03\xF0\x07\xC9\x03\xB0\x03\x20\x81\x12\xCA\xE0\x02\xB0\xF0\xA9\x0D\x4C\xC0\x25",
                ),
            ],
            callees: &[75, 212],
            waits: &[],
            branches: &[0x18F4, 0x1900, 0x18F8],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "play_storm",
            address: 0x195B,
            run: Some(|g| {
                let carry = game::storm::play_storm(g)?;
                Ok(regs().carry(carry).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x195B,
                    b"\xA9\x01\x85\xA2\x8D\xFA\x02\xA9\x20\xA2\x10\x20\x2A\x09\x20\x07\x1C\xA9\x05\x20\xB7\x09\xA9\x49\xA0\x1C\x20\xC8\x20\x20\x55\x0A\x20\x90\x19\x20\x7E\x09\x20\xF0\x09\xB0\x09\x20\xB3\x19\x90\xED\x20\xC6\x19\x18\x60",
                ),
            ],
            callees: &[8, 10, 12, 14, 19, 132, 133, 134, 149, 175],
            waits: &[0x1978],
            branches: &[0x1984, 0x1989],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "storm_frame",
            address: 0x1990,
            run: Some(|g| {
                game::storm::storm_frame(g);
                Ok(regs().carry(true).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x1990,
                    b"\xA5\x9E\x4A\xB0\x0F\x20\x92\x1E\x20\xEB\x0F\x20\xEC\x19\x20\x78\x1A\x4C\xAA\x19\x20\xEB\x0F\x20\xDE\x1B\x20\x89\x0F\x20\x4C\x22\x4C\x07\x1C",
                ),
            ],
            callees: &[50, 54, 136, 139, 148, 149, 162, 186],
            waits: &[],
            branches: &[0x1993],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "is_sky_clear",
            address: 0x19B3,
            run: Some(|g| {
                let carry = game::storm::is_sky_clear(g);
                Ok(regs().carry(carry).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x19B3,
                    b"\xAD\x0D\x02\xA2\x09\xBC\x37\x1C\x19\x78\x02\xCA\x10\xF7\x49\xFF\xC9\xFF\x60",
                ),
            ],
            callees: &[],
            waits: &[],
            branches: &[0x19BF],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "reward_survivors",
            address: 0x19C6,
            run: Some(|g| {
                game::storm::reward_survivors(g)?;
                Ok(regs().carry(true).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x19C6,
                    b"\xA0\x01\xB9\x95\x00\xF0\x05\xA9\x50\x20\xAC\x21\x88\x10\xF3\xA9\x07\x8D\x2B\x03\xA9\x70\xA0\x1C\x4C\xC8\x20",
                ),
            ],
            callees: &[175, 181],
            waits: &[],
            branches: &[0x19CB, 0x19D3],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "clear_meteors",
            address: 0x19E1,
            run: Some(|g| {
                game::storm::clear_meteors(g);
                Ok(regs().negative(true).decimal(false))
            }),
            continues_at: None,
            code: &[(0x19E1, b"\xA9\x00\xA2\x63\x9D\x78\x02\xCA\x10\xFA\x60")],
            callees: &[],
            waits: &[],
            branches: &[0x19E9],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "rain_meteors",
            address: 0x19EC,
            run: Some(|g| {
                game::storm::rain_meteors(g);
                Ok(regs().decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x19EC,
                    b"\xAD\x0D\x02\xF0\x32\xCE\xFA\x02\xD0\x2D\x20\xCB\x08\xB9\x53\x19\x8D\xFA\x02\x20\x6D\x0A\xC9\x18\x90\xF9\xC9\xE8\xB0\xF5\x85\xA3\xA9\x00\x85\xA4\x20\x6D\x0A\x29\x07\xAA\xBC\x41\x1C\xB9\x11\x19\xF0\xF2\xE8\x8A\x4C\x24\x1A\x60",
                ),
            ],
            callees: &[4, 20, 137],
            waits: &[],
            branches: &[0x19EF, 0x19F4, 0x1A04, 0x1A08, 0x1A1C],
            scratch: &[0xA3, 0xA4],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "spawn_meteor",
            address: 0x1A24,
            run: Some(|g| {
                game::storm::spawn_meteor(
                    g,
                    g.registers().a,
                    g.peek(0xA3),
                    g.peek(0xA4),
                );
                Ok(regs().decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x1A24,
                    b"\x85\xB2\xA2\x00\xBC\x37\x1C\xB9\x78\x02\xF0\x06\xE8\xE0\x0A\xD0\xF3\x60\xA5\xA3\x9D\xDC\x02\xA5\xA4\x9D\xE6\x02\x8A\x48\xA6\xB2\x8A\x99\x78\x02\xBD\x40\x1C\xAA\xA9\x09\x85\xB2\xBD\x0B\x19\x99\x79\x02\xE8\xC8\xC6\xB2\xD0\xF4\x68\xAA\xBC\x37\x1C\xB9\x79\x02\x9D\xF0\x02\x20\x6D\x0A\x0A\xB0\x01\x60",
                ),
            ],
            callees: &[20, 138],
            waits: &[],
            branches: &[0x1A2E, 0x1A5A, 0x1A6B, 0x1A33],
            scratch: &[0xA3, 0xA4, 0xB2],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "reverse_meteor",
            address: 0x1A6E,
            run: Some(|g| {
                game::storm::reverse_meteor(g, g.registers().y);
                Ok(regs().decimal(false))
            }),
            continues_at: None,
            code: &[(0x1A6E, b"\xA9\x00\x38\xF9\x7C\x02\x99\x7C\x02\x60")],
            callees: &[],
            waits: &[],
            branches: &[],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "meteor_loop",
            address: 0x1A78,
            run: Some(|g| {
                game::storm::meteor_loop(g);
                Ok(regs().carry(true).zero(true).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x1A78,
                    b"\xA2\x00\xA0\x00\x86\xBF\x84\xC0\xB9\x78\x02\xF0\x03\x20\x96\x1A\xA6\xBF\xE8\xA5\xC0\x18\x69\x0A\xA8\xC0\x64\xD0\xE7\x60",
                ),
            ],
            callees: &[140],
            waits: &[],
            branches: &[0x1A83, 0x1A93],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "run_meteor",
            address: 0x1A96,
            run: Some(|g| {
                game::storm::run_meteor(g, g.registers().x, g.registers().y);
                Ok(regs().decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x1A96,
                    b"\x20\xBF\x1A\xB9\x7F\x02\xF0\x20\xB9\x78\x02\xC9\x03\xD0\x03\x20\xEA\x1A\x20\x19\x1B\xBD\xE6\x02\x18\x79\x80\x02\xC9\xC0\x90\x05\xA9\x02\x4C\xB2\x1B\x4C\x39\x1B\x60",
                ),
            ],
            callees: &[141, 142, 143, 144, 146],
            waits: &[],
            branches: &[0x1A9C, 0x1AA3, 0x1AB4],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "animate_meteor",
            address: 0x1ABF,
            run: Some(|g| {
                game::storm::animate_meteor(g, g.registers().x, g.registers().y);
                Ok(regs().decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x1ABF,
                    b"\xB9\x7B\x02\xC9\x02\x90\x23\xA5\x9E\x29\x02\xD0\x1D\xBD\xF0\x02\xFE\xF0\x02\xD9\x7A\x02\xD0\x12\xB9\x79\x02\x9D\xF0\x02\xB9\x78\x02\xC9\x04\xD0\x05\xA9\x00\x99\x78\x02\x60",
                ),
            ],
            callees: &[],
            waits: &[],
            branches: &[0x1AC4, 0x1ACA, 0x1AD5, 0x1AE2],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "steer_smart_bomb",
            address: 0x1AEA,
            run: Some(|g| {
                let x = game::storm::steer_smart_bomb(
                    g,
                    g.registers().x,
                    g.registers().y,
                );
                Ok(regs().x(x).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x1AEA,
                    b"\x8A\x29\x01\xAA\xB5\x03\xD0\x04\x8A\x49\x01\xAA\xB5\x13\xA6\xBF\x38\xFD\xDC\x02\x90\x0C\xC9\x14\x90\x14\xB9\x7C\x02\x10\x0F\x4C\x6E\x1A\xC9\xEC\xB0\x08\xB9\x7C\x02\x30\x03\x4C\x6E\x1A\x60",
                ),
            ],
            callees: &[138],
            waits: &[],
            branches: &[0x1AF0, 0x1AFE, 0x1B02, 0x1B07, 0x1B0E, 0x1B13],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "move_meteor",
            address: 0x1B19,
            run: Some(|g| {
                game::storm::move_meteor(g, g.registers().x, g.registers().y);
                Ok(regs().decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x1B19,
                    b"\xBD\xE6\x02\x18\x79\x7D\x02\x9D\xE6\x02\xBD\xDC\x02\x18\x79\x7C\x02\xC9\x18\x90\x08\xC9\xE8\xB0\x04\x9D\xDC\x02\x60\x4C\x6E\x1A",
                ),
            ],
            callees: &[138],
            waits: &[],
            branches: &[0x1B2C, 0x1B30],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "meteor_hit_test",
            address: 0x1B39,
            run: Some(|g| {
                game::storm::meteor_hit_test(g);
                Ok(regs().decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x1B39,
                    b"\xA2\x01\x86\x02\xBD\x45\x02\xF0\x0A\xA9\x07\x20\x6F\x18\x20\x7D\x1B\xB0\x18\xA6\x02\xB5\x03\xC9\x02\xD0\x0A\xA9\x04\x20\xFA\x0E\x20\x7D\x1B\xB0\x15\xA6\x02\xCA\x10\xD8\x60\xB9\x7E\x02\xA4\x02\x20\xAC\x21\xA9\x00\x99\x45\x02\xF0\x05\xA4\x02\x20\xDB\x10\xA9\x07\x4C\xB2\x1B",
                ),
            ],
            callees: &[46, 61, 126, 145, 146, 181],
            waits: &[],
            branches: &[0x1B40, 0x1B52, 0x1B5C, 0x1B61, 0x1B4A, 0x1B71],
            scratch: &[0x02],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "meteor_touches",
            address: 0x1B7D,
            run: Some(|g| {
                let (y, carry) = game::storm::meteor_touches(g);
                Ok(regs().y(y).carry(carry).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x1B7D,
                    b"\xA6\xBF\xA4\xC0\xA5\xA4\x38\xE9\x08\x18\x65\xA5\x38\xFD\xE6\x02\x90\x22\x85\xA6\xA5\xA5\x0A\x79\x80\x02\xC5\xA6\x90\x16\xA5\xA3\xFD\xDC\x02\xB0\x04\x49\xFF\x69\x01\x85\xA6\xB9\x7F\x02\x4A\x18\x65\xA5\xC5\xA6\x60",
                ),
            ],
            callees: &[],
            waits: &[],
            branches: &[0x1B8D, 0x1B99, 0x1BA0],
            scratch: &[0xA6],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "explode_meteor",
            address: 0x1BB2,
            run: Some(|g| {
                game::storm::explode_meteor(g, g.registers().a);
                Ok(regs().decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x1BB2,
                    b"\x20\xC0\x25\xA6\xBF\xA4\xC0\xA9\x00\x99\x78\x02\xBD\xDC\x02\x85\xA3\xB9\x80\x02\x4A\x7D\xE6\x02\x69\x08\x85\xA4\xA9\x04\x4C\x24\x1A",
                ),
            ],
            callees: &[137, 212],
            waits: &[],
            branches: &[],
            scratch: &[0xA3, 0xA4],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "blow_upward",
            address: 0x1BD3,
            run: Some(|g| {
                game::storm::blow_upward(g, g.registers().x);
                Ok(regs().decimal(false))
            }),
            continues_at: None,
            code: &[(0x1BD3, b"\xBD\x45\x02\xD0\x05\x8A\xA8\x4C\x46\x17\x60")],
            callees: &[118],
            waits: &[],
            branches: &[0x1BD6],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "run_upward_bubbles",
            address: 0x1BDE,
            run: Some(|g| {
                game::storm::run_upward_bubbles(g);
                Ok(regs().negative(true).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x1BDE,
                    b"\xA2\x01\x86\xBE\xBD\x45\x02\xF0\x1A\xA9\x02\x9D\x45\x02\xBD\x59\x02\x38\xE9\x0C\x9D\x59\x02\xC9\x18\xB0\x05\xA9\x00\x9D\x45\x02\x20\x7C\x18\xA6\xBE\xCA\x10\xDA\x60",
                ),
            ],
            callees: &[127],
            waits: &[],
            branches: &[0x1BE5, 0x1C04, 0x1BF7],
            scratch: &[0xBE],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "show_storm",
            address: 0x1C07,
            run: Some(|g| {
                game::storm::show_storm(g);
                Ok(regs().carry(true).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x1C07,
                    b"\x20\x72\x24\xA2\x02\xBC\x35\x1C\xB9\x78\x02\xF0\x18\xB9\x81\x02\x9D\x1F\x03\xBD\xDA\x02\x85\xA3\xBD\xE4\x02\x18\x79\x80\x02\x20\x90\x24\xBD\xEE\x02\x9D\x13\x03\xE8\xE0\x0C\xD0\xD8\x4C\xE6\x24",
                ),
            ],
            callees: &[203, 204, 206],
            waits: &[],
            branches: &[0x1C12, 0x1C32],
            scratch: &[0xA3],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "build_scene",
            address: 0x1C8B,
            run: Some(|g| {
                game::scenery::build_scene(g, g.registers().a);
                Ok(regs().carry(true).negative(true).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x1C8B,
                    b"\x0A\xAA\xBD\x07\x88\x85\xAE\xBD\x08\x88\x85\xAF\x20\xA9\x1C\x20\xD6\x1C\xA9\x18\x85\xB1\x20\x12\x1D\xC6\xB1\x10\xF9\x60",
                ),
            ],
            callees: &[151, 152, 153],
            waits: &[],
            branches: &[0x1CA6],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "load_theme",
            address: 0x1CA9,
            run: Some(|g| {
                game::scenery::load_theme(g);
                Ok(regs().decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x1CA9,
                    b"\xA0\x00\xB1\xAE\x8D\xB9\x1C\xC8\xB1\xAE\x8D\xBA\x1C\xA2\x6F\xBD",
                ),
                (
                    0x1CBB,
                    b"\x9D\x08\x48\xCA\x10\xF7\xA0\x02\xB1\xAE\x8D\x22\xD0\xC8\xB1\xAE\x8D\x23\xD0\xC8\xB1\xAE\x09\x08\x85\xB3\x60",
                ),
            ],
            callees: &[],
            waits: &[],
            branches: &[0x1CBF],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "unpack_map",
            address: 0x1CD6,
            run: Some(|g| {
                game::scenery::unpack_map(g);
                Ok(regs().zero(true).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x1CD6,
                    b"\xA9\x00\x85\xAA\xA9\xC8\x85\xAB\xA9\x05\x85\xB2\xA4\xB2\xE6\xB2\xB1\xAE\xF0\x23\x48\x29\x3F\x85\xA7\x68\x0A\x2A\x2A\x29\x03\xAA\xBD\x0E\x1D\xA4\xA7\x88\x91\xAA\xD0\xFB\xA5\xAA\x18\x65\xA7\x85\xAA\x90\xD9\xE6\xAB\xD0\xD5\x60",
                ),
            ],
            callees: &[],
            waits: &[],
            branches: &[0x1CE8, 0x1CFE, 0x1D07, 0x1D0B],
            scratch: &[0xA7, 0xB2],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "build_backdrop_row",
            address: 0x1D12,
            run: Some(|g| {
                game::scenery::build_backdrop_row(g);
                Ok(regs().carry(true).zero(true).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x1D12,
                    b"\xA4\xB1\xB9\x3E\x0F\x85\xAA\xB9\x5E\x0F\x85\xAB\xA9\x00\x20\x49\x20\x20\x3F\x1D\x91\xBA\xA6\xB3\xC9\x05\xB0\x08\xA2\x06\xC9\x01\xB0\x02\xA2\x03\x8A\x91\xBC\xC8\xC0\x20\xD0\xE5\x60",
                ),
            ],
            callees: &[154, 169],
            waits: &[],
            branches: &[0x1D2C, 0x1D3C, 0x1D32],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "choose_glyph",
            address: 0x1D3F,
            run: Some(|g| {
                let a = game::scenery::choose_glyph(g, g.registers().y);
                Ok(regs().a(a).zero(a == 0).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x1D3F,
                    b"\xB1\xAA\xD0\x07\xA5\xA2\xF0\x43\x4C\xB5\x1D\x4A\xB0\x22\xC0\x02\x90\x13\xC0\x1E\xB0\x0F\xA5\xB1\xF0\x04\xC9\x18\xD0\x07\x98\x29\x01\x18\x69\x0D\x60\x98\x4A\xA5\xB1\x2A\x29\x03\x18\x69\x05\x60",
                ),
            ],
            callees: &[155, 156, 157],
            waits: &[],
            branches: &[0x1D41, 0x1D4B, 0x1D4F, 0x1D53, 0x1D57, 0x1D5B, 0x1D45],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "ledge_glyph",
            address: 0x1D6F,
            run: Some(|g| {
                let a = game::scenery::ledge_glyph(g, g.registers().y);
                Ok(regs().a(a).zero(a == 0).negative(false).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x1D6F,
                    b"\x88\xB1\xAA\xC8\xAA\xF0\x0E\xC8\xB1\xAA\x88\xAA\xF0\x0A\x98\x29\x01\x18\x69\x0A\x60\xA9\x09\x60\xA9\x0C\x60",
                ),
            ],
            callees: &[],
            waits: &[],
            branches: &[0x1D74, 0x1D7B],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "wallpaper_glyph",
            address: 0x1D8A,
            run: Some(|g| {
                let a = game::scenery::wallpaper_glyph(g, g.registers().y);
                Ok(regs().a(a).zero(a == 0).negative(a >= 0x80).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x1D8A,
                    b"\xA5\xB1\x38\xE9\x02\x29\x03\xC9\x02\xB0\x1D\x0A\x85\xA6\xA5\xB1\x38\xE9\x02\x29\x04\x85\xA7\x98\x18\x65\xA7\x69\x01\x29\x07\xC9\x02\xB0\x05\x65\xA6\x69\x01\x60\xA9\x00\x60",
                ),
            ],
            callees: &[],
            waits: &[],
            branches: &[0x1D93, 0x1DAB],
            scratch: &[0xA6, 0xA7],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "sky_glyph",
            address: 0x1DB5,
            run: Some(|g| {
                let a = game::scenery::sky_glyph(g, g.registers().y);
                Ok(regs().a(a).zero(a == 0).negative(a >= 0x80).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x1DB5,
                    b"\xA5\xB1\xD9\xEF\x1D\x90\x0F\xF0\x0A\x20\x6D\x0A\x29\x03\xF0\x03\xA9\x04\x60\xA9\x03\x60\x49\x02\xC9\x02\xB0\x0F\x0A\x85\xA6\x98\x49\x18\xC9\x02\xB0\x05\x65\xA6\x69\x09\x60\x20\x6D\x0A\xC9\x14\xB0\x05\x29\x01\x69\x01\x60\xA9\x00\x60",
                ),
            ],
            callees: &[20],
            waits: &[],
            branches: &[0x1DBA, 0x1DBC, 0x1DC3, 0x1DCF, 0x1DE5, 0x1DD9],
            scratch: &[0xA6],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "flood_field",
            address: 0x1E0F,
            run: Some(|g| {
                game::scenery::flood_field(g)?;
                Ok(regs().carry(true).negative(true).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x1E0F,
                    b"\xA9\x0E\x20\xC0\x25\xA9\x18\x85\xB1\x20\x55\x0A\xA9\x00\xA4\xB1\x20\x49\x20\x20\x6D\x0A\x29\x03\xAA\xBD\x41\x1E\x85\xB3\x20\x6D\x0A\x29\x03\x18\x69\x37\x20\x71\x20\xC0\x20\xD0\xE6\xC6\xB1\x10\xD8\x60",
                ),
            ],
            callees: &[19, 20, 169, 170, 212],
            waits: &[0x1E18],
            branches: &[0x1E3A, 0x1E3E],
            scratch: &[0xB3],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "drain_field",
            address: 0x1E45,
            run: Some(|g| {
                game::scenery::drain_field(g)?;
                Ok(regs().carry(true).zero(true).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x1E45,
                    b"\xA9\x00\x85\xB1\x20\x55\x0A\x20\x4C\x22\x20\x5B\x1E\xE6\xB1\xA5\xB1\xC9\x19\xD0\xEF\x60",
                ),
            ],
            callees: &[19, 160, 186],
            waits: &[0x1E49],
            branches: &[0x1E58],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "reveal_row",
            address: 0x1E5B,
            run: Some(|g| {
                game::scenery::reveal_row(g);
                Ok(regs().carry(true).zero(true).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x1E5B,
                    b"\xA9\x00\xA4\xB1\x20\x49\x20\xB1\xBC\x85\xB3\xB1\xBA\x20\x71\x20\xC0\x20\xD0\xF3\x60",
                ),
            ],
            callees: &[169, 170],
            waits: &[],
            branches: &[0x1E6D],
            scratch: &[0xB3],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "forget_stamps",
            address: 0x1E7C,
            run: Some(|g| {
                game::stamps::forget_stamps(g);
                Ok(regs().zero(true).negative(false).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x1E7C,
                    b"\xA2\x01\xBD\x74\x1E\x9D\x0B\x04\xBD\x76\x1E\x9D\x6D\x04\xCA\x10\xF1\xA9\x00\x85\xC9\x60",
                ),
            ],
            callees: &[],
            waits: &[],
            branches: &[0x1E8B],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "show_stamps",
            address: 0x1E92,
            run: Some(|g| {
                game::stamps::show_stamps(g);
                Ok(regs().carry(true).zero(true).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x1E92,
                    b"\xA6\xC1\xBD\x70\x1E\x8D\x18\xD0\x8A\x49\x01\x85\xC1\xAA\xBD\x7A\x1E\x85\xC8\xA9\x0C\x85\xC9\xA9\x5F\xA0\x05\x20\xC7\x1E\xA5\xC1\x49\x01\xAA\xA9\x0F\xA0\x05\x20\xC7\x1E\xA6\xC1\xBD\x76\x1E\x9D\x6D\x04\x4C\xEF\x1E",
                ),
            ],
            callees: &[163, 164],
            waits: &[],
            branches: &[],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "paint_tints",
            address: 0x1EC7,
            run: Some(|g| {
                game::stamps::paint_tints(
                    g,
                    g.registers().a,
                    g.registers().x,
                    g.registers().y,
                );
                Ok(regs().carry(true).zero(true).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x1EC7,
                    b"\x8D\xE5\x1E\x8C\xE6\x1E\xBD\x6D\x04\x85\xB2\xBD\x76\x1E\xAA\xA0\x00\xF0\x10\xBD\x6F\x04\x85\xC2\xBD\xBF\x04\x85\xC3\xBD",
                ),
                (0x1EE7, b"\x91\xC2\xE8\xE4\xB2\xD0\xEC\x60"),
            ],
            callees: &[],
            waits: &[],
            branches: &[0x1ED8, 0x1EEC],
            scratch: &[0xB2],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "erase_stamps",
            address: 0x1EEF,
            run: Some(|g| {
                game::stamps::erase_stamps(g);
                Ok(regs().carry(true).zero(true).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x1EEF,
                    b"\xA6\xC1\xBD\x0B\x04\xDD\x74\x1E\xF0\x2C\xDE\x0B\x04\xA8\xB9\x0C\x04\x85\xC2\x85\xC4\xB9\x2C\x04\x1D\x72\x1E\x85\xC3\xB9\x2C\x04\x09\xC0\x85\xC5\xBE\x4C\x04\xBC\x77\x81\xB1\xC4\x91\xC2\xE8\xBC\x77\x81\x10\xF6\x30\xCA\x60",
                ),
            ],
            callees: &[],
            waits: &[],
            branches: &[0x1EF7, 0x1F21, 0x1F23],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "draw_stamp",
            address: 0x1F26,
            run: Some(|g| {
                game::stamps::draw_stamp(g, g.registers().a, g.peek(0xB3));
                Ok(regs().decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x1F26,
                    b"\x85\xC6\xA5\xA4\xC9\xC1\xB0\x1F\xE9\x0F\x90\x1B\x20\x76\x1F\xBC\x77\x81\xA5\xB3\xC9\x03\xD0\x24\xB1\xC2\xD0\x0C\xBD\x27\x82\x91\xC2\xE8\xBC\x77\x81\x10\xF1\x60\xC9\x47\xB0\x0A\xC9\x05\xB0\xF1\x20\xC6\x1F\x4C\x47\x1F\x20\xFA\x1F\x4C\x47\x1F\xB1\xC2\xC9\x47\xB0\x04\xC9\x05\xB0\x03\x20\xC6\x1F\xE8\xBC\x77\x81\x10\xED\x60",
                ),
            ],
            callees: &[166, 167, 168],
            waits: &[],
            branches: &[
                0x1F2C, 0x1F30, 0x1F3C, 0x1F66, 0x1F6A, 0x1F73, 0x1F40, 0x1F4B, 0x1F50,
                0x1F54,
            ],
            scratch: &[0xB3, 0xC6],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "locate_stamp",
            address: 0x1F76,
            run: Some(|g| {
                let x = game::stamps::locate_stamp(g, g.registers().a, g.peek(0xC6));
                Ok(regs().x(x).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x1F76,
                    b"\xAA\x4A\x4A\x4A\xA8\x8A\x29\x06\x0A\x05\xC6\x85\xC6\xA5\xA3\x4A\xAA\x29\x03\x05\xC6\x85\xC6\x8A\x4A\x4A\x38\xE9\x01\x18\x79\x7A\x21\x85\xC2\x85\xC4\xB9\x93\x21\x69\x00\xA6\xC1\xBC\x0B\x04\xFE\x0B\x04\x99\x2D\x04\x1D\x72\x1E\x85\xC3\xB9\x2D\x04\x09\xC4\x85\xC5\xA5\xC2\x99\x0D\x04\xA6\xC6\xBD\x07\x81\x99\x4D\x04\xAA\x60",
                ),
            ],
            callees: &[],
            waits: &[],
            branches: &[],
            scratch: &[0xC6],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "cover_cell",
            address: 0x1FC6,
            run: Some(|g| {
                game::stamps::cover_cell(
                    g,
                    g.registers().x,
                    g.registers().y,
                    g.peek(0xB3),
                );
                Ok(regs().decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x1FC6,
                    b"\xBD\x27\x82\x91\xC2\x86\xC6\xA6\xC1\xBD\x6D\x04\xDD\x78\x1E\xF0\x20\xFE\x6D\x04\xAA\xB1\xC4\x9D\x5F\x05\xA5\xB3\x9D\x0F\x05\x98\x18\x65\xC2\x9D\x6F\x04\xA5\xC3\x69\x00\x29\x03\x09\xD8\x9D\xBF\x04\xA6\xC6\x60",
                ),
            ],
            callees: &[],
            waits: &[],
            branches: &[0x1FD5],
            scratch: &[0xB3, 0xC6],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "merge_glyphs",
            address: 0x1FFA,
            run: Some(|g| {
                game::stamps::merge_glyphs(
                    g,
                    g.registers().a,
                    g.registers().x,
                    g.registers().y,
                );
                Ok(regs().decimal(false))
            }),
            continues_at: None,
            code: &[
                (0x1FFA, b"\x84\xC7\xAC\x12\xD0\xC4"),
                (
                    0x2000,
                    b"\xCA\xB0\x45\xA4\xC9\xF0\x41\xC6\xC9\xA8\xB9\xD7\x82\x8D\x3D\x20\xB9\xD7\x83\x8D\x3E\x20\xBC\x27\x82\xB9\xD7\x82\x8D\x40\x20\xB9\xD7\x83\x8D\x41\x20\xA4\xC8\xE6\xC8\xB9\xD7\x82\x8D\x43\x20\xB9\xD7\x83\x8D\x44\x20\x98\xA4\xC7\x91\xC2\xA0\x07\xB9",
                ),
                (0x203F, b"\x19"),
                (0x2042, b"\x99"),
                (0x2045, b"\x88\x10\xF4\x60"),
            ],
            callees: &[],
            waits: &[],
            branches: &[0x2001, 0x2005, 0x2046],
            scratch: &[0xC7],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "set_cursor",
            address: 0x2049,
            run: Some(|g| {
                let y = game::text::set_cursor(g, g.registers().a, g.registers().y);
                Ok(regs().y(y).zero(true).negative(false).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x2049,
                    b"\x18\x79\x7A\x21\x85\xB4\x85\xB6\x85\xB8\x85\xBA\x85\xBC\xB9\x93\x21\x69\x40\x85\xB5\x69\x04\x85\xB7\x69\x7C\x85\xBB\x69\x04\x85\xBD\x69\x14\x85\xB9\xA0\x00\x60",
                ),
            ],
            callees: &[],
            waits: &[],
            branches: &[],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "put_glyph",
            address: 0x2071,
            run: Some(|g| {
                let y = game::text::put_glyph(
                    g,
                    g.registers().a,
                    g.registers().y,
                    g.peek(0xB3),
                );
                Ok(regs().y(y).zero(y == 0).negative(y >= 0x80).decimal(false))
            }),
            continues_at: None,
            code: &[(0x2071, b"\x91\xB4\x91\xB6\xA5\xB3\x91\xB8\xC8\x60")],
            callees: &[],
            waits: &[],
            branches: &[],
            scratch: &[0xB3],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "put_digit",
            address: 0x207B,
            run: Some(|g| {
                let y = game::text::put_digit(g, g.registers().a, g.registers().y);
                Ok(regs().y(y).zero(y == 0).negative(y >= 0x80).decimal(false))
            }),
            continues_at: None,
            code: &[(0x207B, b"\x18\x69\x2C\x4C\x71\x20")],
            callees: &[170],
            waits: &[],
            branches: &[],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "put_digits",
            address: 0x2081,
            run: Some(|g| {
                let y = game::text::put_digits(g, g.registers().a, g.registers().y);
                Ok(regs().y(y).zero(y == 0).negative(y >= 0x80).decimal(false))
            }),
            continues_at: None,
            code: &[
                (0x2081, b"\x48\x4A\x4A\x4A\x4A\x20\x7B\x20\x68\x29\x0F\x4C\x7B\x20"),
            ],
            callees: &[171],
            waits: &[],
            branches: &[],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "print_texts",
            address: 0x208F,
            run: Some(|g| {
                game::text::print_texts(g, g.registers().a, g.registers().y);
                Ok(regs().carry(true).zero(true).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x208F,
                    b"\x8D\xBD\x20\x8C\xBE\x20\x20\xBC\x20\xC9\xFF\xF0\x1F\x85\xB0\x20\xBC\x20\xA8\xA5\xB0\x20\x49\x20\x20\xBC\x20\x85\xB3\x20\xBC\x20\xAA\xF0\xE3\xBD\xE0\x7F\x20\x71\x20\x4C\xAC\x20\x60",
                ),
            ],
            callees: &[169, 170, 174],
            waits: &[],
            branches: &[0x209A, 0x20B0],
            scratch: &[0xB0, 0xB3],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "next_text_byte",
            address: 0x20BC,
            run: Some(|g| {
                let a = game::text::next_text_byte(g);
                Ok(regs().a(a).decimal(false))
            }),
            continues_at: None,
            code: &[
                (0x20BC, b"\xAD"),
                (0x20BF, b"\xEE\xBD\x20\xD0\x03\xEE\xBE\x20\x60"),
            ],
            callees: &[],
            waits: &[],
            branches: &[0x20C2],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "flash_banner",
            address: 0x20C8,
            run: Some(|g| {
                game::text::flash_banner(g, g.registers().a, g.registers().y)?;
                Ok(regs().carry(true).decimal(false))
            }),
            continues_at: None,
            code: &[(0x20C8, b"\x20\xD3\x20\xA9\x3C\x20\x35\x0A\x4C\x34\x21")],
            callees: &[17, 176, 178],
            waits: &[],
            branches: &[],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "show_banner",
            address: 0x20D3,
            run: Some(|g| {
                game::text::show_banner(g, g.registers().a, g.registers().y);
                Ok(regs().carry(true).zero(true).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x20D3,
                    b"\x48\x98\x48\xA5\x9E\x8D\x0C\x02\x20\x14\x21\xA9\x03\x85\xB3\xA2\x00\x8A\x18\x69\x08\xA8\xA9\x05\x20\x49\x20\xA9\x37\x20\x71\x20\xBD\x0D\x21\x20\x71\x20\xC0\x15\xD0\xF6\xA9\x37\x20\x71\x20\xE8\xE0\x07\xD0\xDD\x68\xA8\x68\x4C\x8F\x20",
                ),
            ],
            callees: &[169, 170, 173, 177],
            waits: &[],
            branches: &[0x20FB, 0x2105],
            scratch: &[0xB3],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "hide_sprites_over_banner",
            address: 0x2114,
            run: Some(|g| {
                game::text::hide_sprites_over_banner(g);
                Ok(regs().carry(true).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x2114,
                    b"\xA2\x0B\xBD\x07\x03\x38\xE9\x50\xC9\x2D\xB0\x0E\xBD\xFB\x02\xE9\x27\xC9\xB0\xB0\x05\xA9\x00\x9D\x13\x03\xCA\x10\xE5\x4C\xE6\x24",
                ),
            ],
            callees: &[206],
            waits: &[],
            branches: &[0x211E, 0x212F, 0x2127],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "hide_banner",
            address: 0x2134,
            run: Some(|g| {
                game::text::hide_banner(g);
                Ok(regs().carry(true).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x2134,
                    b"\xA9\x08\x85\xB1\x20\x5B\x1E\xE6\xB1\xA5\xB1\xC9\x0F\xD0\xF5\xAD\x0C\x02\x85\x9E\x60",
                ),
            ],
            callees: &[160],
            waits: &[],
            branches: &[0x2141],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "clear_screen",
            address: 0x2149,
            run: Some(|g| {
                game::text::clear_screen(g)?;
                Ok(regs().zero(true).negative(false).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x2149,
                    b"\x20\x3C\x24\xA9\x0B\x8D\x11\xD0\x20\x55\x0A\xA9\x00\xA2\xFA\x9D\xFF\x3F\x9D\xF9\x40\x9D\xF3\x41\x9D\xED\x42\x9D\xFF\x43\x9D\xF9\x44\x9D\xF3\x45\x9D\xED\x46\xCA\xD0\xE5\x60",
                ),
            ],
            callees: &[19, 201],
            waits: &[],
            branches: &[0x2171],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "reveal_screen",
            address: 0x2174,
            run: Some(|g| {
                game::text::reveal_screen(g);
                Ok(regs().zero(false).negative(false).decimal(false))
            }),
            continues_at: None,
            code: &[(0x2174, b"\xA9\x1B\x8D\x11\xD0\x60")],
            callees: &[],
            waits: &[],
            branches: &[],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "add_score",
            address: 0x21AC,
            run: Some(|g| {
                game::panel::add_score(g, g.registers().a, g.registers().y);
                Ok(regs().decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x21AC,
                    b"\xF8\x18\x79\x14\x02\x99\x14\x02\x90\x1B\xB9\x17\x02\x69\x00\x99\x17\x02\xB9\x1A\x02\x69\x00\x99\x1A\x02\xD8\xB9\x17\x02\x29\x0F\xD0\x03\x20\xFE\x21\xD8\xAD\x07\x02\xD0\x26\xB9\x14\x02\xCD\x16\x02\xB9\x17\x02\xED\x19\x02\xB9\x1A\x02\xED\x1C\x02\x90\x12\xB9\x14\x02\x8D\x16\x02\xB9\x17\x02\x8D\x19\x02\xB9\x1A\x02\x8D\x1C\x02\x60",
                ),
            ],
            callees: &[182],
            waits: &[],
            branches: &[0x21B4, 0x21D5, 0x21E9, 0x21CC],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "award_life",
            address: 0x21FE,
            run: Some(|g| {
                game::panel::award_life(g, g.registers().y);
                Ok(regs().decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x21FE,
                    b"\xB9\x95\x00\xC9\x06\xB0\x0A\x69\x01\x99\x95\x00\xA9\x10\x4C\xC0\x25\x60",
                ),
            ],
            callees: &[212],
            waits: &[],
            branches: &[0x2203],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "draw_panel",
            address: 0x2210,
            run: Some(|g| {
                game::panel::draw_panel(g)?;
                Ok(regs().carry(true).zero(false).negative(false).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x2210,
                    b"\x20\x49\x21\xA9\x02\x8D\x18\xD0\xA9\x0C\x85\xCB\xA2\x00\xA9\x01\xA0\x01\x20\x36\x22\xA9\x03\xA0\x02\x20\x36\x22\xA9\x01\xA0\x23\x20\x8F\x20\x4C\x74\x21",
                ),
            ],
            callees: &[173, 179, 180, 184],
            waits: &[],
            branches: &[],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "draw_badge_row",
            address: 0x2236,
            run: Some(|g| {
                let x = game::panel::draw_badge_row(
                    g,
                    g.registers().a,
                    g.registers().x,
                    g.registers().y,
                );
                Ok(regs().x(x).carry(true).zero(true).decimal(false))
            }),
            continues_at: None,
            code: &[
                (0x2236, b"\x20\x45\x22\xBD\xFB\x80\x20\x71\x20\xE8\xC0\x06\xD0\xF5\x60"),
            ],
            callees: &[170, 185],
            waits: &[],
            branches: &[0x2242],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "start_panel_row",
            address: 0x2245,
            run: Some(|g| {
                let y = game::panel::start_panel_row(
                    g,
                    g.registers().a,
                    g.registers().y,
                );
                Ok(regs().y(y).zero(true).negative(false).decimal(false))
            }),
            continues_at: None,
            code: &[(0x2245, b"\x85\xB3\xA9\x21\x4C\x49\x20")],
            callees: &[169],
            waits: &[],
            branches: &[],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "update_panel",
            address: 0x224C,
            run: Some(|g| {
                game::panel::update_panel(g);
                Ok(regs().decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x224C,
                    b"\xAD\x12\xD0\xC9\xBE\x90\x05\xC9\xFB\xB0\x01\x60\xA5\x9E\x29\x07\xAA\xE0\x03\x90\x0F\xF0\x31\xE0\x06\x90\x03\x4C\xAA\x22\x29\x01\xAA\x4C\xC9\x22",
                ),
            ],
            callees: &[187, 189, 190, 191],
            waits: &[],
            branches: &[0x2251, 0x225F, 0x2261, 0x2265, 0x2255],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "draw_score",
            address: 0x2270,
            run: Some(|g| {
                game::panel::draw_score(g, g.registers().x);
                Ok(regs().decimal(false))
            }),
            continues_at: None,
            code: &[(0x2270, b"\xA9\x01\xBC\xFE\x22\x20\x45\x22\x4C\x7B\x22")],
            callees: &[185, 188],
            waits: &[],
            branches: &[],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "print_score",
            address: 0x227B,
            run: Some(|g| {
                game::panel::print_score(g, g.registers().x, g.registers().y);
                Ok(regs().decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x227B,
                    b"\xBD\x1A\x02\x29\x0F\x20\x7B\x20\xBD\x17\x02\x20\x81\x20\xBD\x14\x02\x20\x81\x20\xA9\x00\x4C\x7B\x20",
                ),
            ],
            callees: &[171, 172],
            waits: &[],
            branches: &[],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "draw_round_number",
            address: 0x2294,
            run: Some(|g| {
                game::panel::draw_round_number(g);
                Ok(regs().decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x2294,
                    b"\xA9\x01\xA0\x06\x20\x45\x22\xA6\xA1\xA9\x00\xF8\x18\x69\x01\xCA\x10\xFA\xD8\x4C\x81\x20",
                ),
            ],
            callees: &[172, 185],
            waits: &[],
            branches: &[0x22A4],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "draw_clock",
            address: 0x22AA,
            run: Some(|g| {
                game::panel::draw_clock(g);
                Ok(regs().decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x22AA,
                    b"\xAD\x0D\x02\xC9\x10\xA9\x01\xB0\x0B\xAD\x0E\x02\xC9\x19\xA9\x07\xB0\x02\xA9\x02\xA0\x09\x20\x45\x22\xAD\x0D\x02\x4C\x81\x20",
                ),
            ],
            callees: &[172, 185],
            waits: &[],
            branches: &[0x22B1, 0x22BA],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "draw_lives",
            address: 0x22C9,
            run: Some(|g| {
                game::panel::draw_lives(g, g.registers().x);
                Ok(regs().carry(true).zero(true).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x22C9,
                    b"\xBD\x26\x11\xBC\xFE\x22\xC8\x20\x45\x22\xB5\x03\x15\x95\xF0\x11\x98\xD5\x95\xA9\x36\x90\x02\xA9\x00\x20\x71\x20\xC0\x06\xD0\xF0\x60\xBE\xF8\x22\xBD\xE0\x7F\x20\x71\x20\xC0\x06\xD0\xF3\x60",
                ),
            ],
            callees: &[170, 185],
            waits: &[],
            branches: &[0x22D7, 0x22DE, 0x22E7, 0x22F5],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "set_up_video",
            address: 0x2329,
            run: Some(|g| {
                game::sprites::set_up_video(g);
                Ok(regs().zero(false).negative(false).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x2329,
                    b"\xA9\x0B\x8D\x11\xD0\xA9\x18\x8D\x16\xD0\xAD\x00\xDD\x29\xFC\x09\x02\x8D\x00\xDD\xA9\x00\x8D\x20\xD0\x8D\x21\xD0\x8D\x17\xD0\x8D\x1D\xD0\x8D\x1B\xD0\xA9\xFF\x8D\x1C\xD0\xA9\x01\x8D\x25\xD0\xA9\x0A\x8D\x26\xD0\xA2\x09\x8A\x18\x69\x02\x95\xCC\xCA\x10\xF7\xA9\x7E\x8D\xFA\xFF\xA9\x23\x8D\xFB\xFF\x20\xFA\x23\xA9\x01\x8D\x1A\xD0\x8D\x19\xD0\x60",
                ),
            ],
            callees: &[199],
            waits: &[],
            branches: &[0x2366],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "ignore_restore",
            address: 0x237E,
            run: Some(|g| {
                game::sprites::ignore_restore(g)?;
                Ok(regs())
            }),
            continues_at: None,
            code: &[(0x237E, b"\x40")],
            callees: &[],
            waits: &[],
            branches: &[],
            scratch: &[],
            stands_apart: true,
            takes_decimal: false,
        },
        Entry {
            name: "frame_irq",
            address: 0x237F,
            run: Some(|g| {
                game::sprites::frame_irq(g)?;
                Ok(regs())
            }),
            continues_at: None,
            code: &[
                (
                    0x237F,
                    b"\x48\x8A\x48\x98\x48\xD8\xA9\x01\x8D\x19\xD0\x20\xAC\x23\x20\xC9\x25\xE6\x9D\x68\xA8\x68\xAA\x68\x40",
                ),
            ],
            callees: &[196, 213],
            waits: &[],
            branches: &[],
            scratch: &[],
            stands_apart: true,
            takes_decimal: false,
        },
        Entry {
            name: "multiplex_irq",
            address: 0x2398,
            run: Some(|g| {
                game::sprites::multiplex_irq(g)?;
                Ok(regs())
            }),
            continues_at: None,
            code: &[
                (
                    0x2398,
                    b"\x48\x8A\x48\x98\x48\xD8\xA9\x01\x8D\x19\xD0\x20\xCC\x23\x68\xA8\x68\xAA\x68\x40",
                ),
            ],
            callees: &[197],
            waits: &[],
            branches: &[],
            scratch: &[],
            stands_apart: true,
            takes_decimal: false,
        },
        Entry {
            name: "start_sprite_list",
            address: 0x23AC,
            run: Some(|g| {
                game::sprites::start_sprite_list(g);
                Ok(regs().zero(false).negative(false).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x23AC,
                    b"\xAC\x5E\x03\xB9\x61\x03\x8D\x15\xD0\xB9\x5F\x03\x85\xDB\xBE\xAB\x25\xE4\xDB\xF0\x39\xBD\x63\x03\xD0\x24\x20\x0A\x24\x4C\xBD\x23",
                ),
            ],
            callees: &[198, 199, 200],
            waits: &[],
            branches: &[0x23BF, 0x23C4],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "continue_sprite_list",
            address: 0x23CC,
            run: Some(|g| {
                game::sprites::continue_sprite_list(g)?;
                Ok(regs().zero(false).negative(false).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x23CC,
                    b"\xA6\xDA\x20\x0A\x24\xE4\xDB\xF0\x25\xAD\x12\xD0\xDD\x63\x03\xB0\xF1\x69\x02\xDD\x63\x03\xB0\x06\xBD\x63\x03\x4C\xEA\x23",
                ),
            ],
            callees: &[198, 199, 200],
            waits: &[0x23CE],
            branches: &[0x23D3, 0x23DB, 0x23E2],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "await_sprite_line",
            address: 0x23EA,
            run: Some(|g| {
                game::sprites::await_sprite_line(g, g.registers().a, g.registers().x);
                Ok(regs().zero(false).negative(false).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x23EA,
                    b"\x8D\x12\xD0\x86\xDA\xA9\x98\x8D\xFE\xFF\xA9\x23\x8D\xFF\xFF\x60",
                ),
            ],
            callees: &[],
            waits: &[],
            branches: &[],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "await_frame_line",
            address: 0x23FA,
            run: Some(|g| {
                game::sprites::await_frame_line(g);
                Ok(regs().zero(false).negative(false).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x23FA,
                    b"\xA9\xFB\x8D\x12\xD0\xA9\x7F\x8D\xFE\xFF\xA9\x23\x8D\xFF\xFF\x60",
                ),
            ],
            callees: &[],
            waits: &[],
            branches: &[],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "place_sprite",
            address: 0x240A,
            run: Some(|g| {
                let x = game::sprites::place_sprite(g, g.registers().x);
                Ok(regs().x(x).zero(x == 0).negative(x >= 0x80).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x240A,
                    b"\xBC\x7B\x03\xBD\xDB\x03\x99\xF8\x43\x99\xF8\x47\xBD\xF3\x03\x99\x27\xD0\xBD\xAB\x03\x45\xDC\x39\xAD\x25\x45\xDC\x85\xDC\x8D\x10\xD0\x98\x0A\xA8\xBD\x93\x03\x99\x00\xD0\xBD\xC3\x03\x99\x01\xD0\xE8\x60",
                ),
            ],
            callees: &[],
            waits: &[],
            branches: &[],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "hide_sprites",
            address: 0x243C,
            run: Some(|g| {
                game::sprites::hide_sprites(g);
                Ok(regs().carry(true).decimal(false))
            }),
            continues_at: None,
            code: &[(0x243C, b"\xA9\x00\xA2\x0B\x9D\x13\x03\xCA\x10\xFA\x4C\xE6\x24")],
            callees: &[206],
            waits: &[],
            branches: &[0x2444],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "show_actors",
            address: 0x2449,
            run: Some(|g| {
                game::sprites::show_actors(g);
                Ok(regs().carry(true).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x2449,
                    b"\x20\x72\x24\xA2\x02\xB5\x03\xF0\x10\xB5\x8B\x9D\x1F\x03\xB5\x13\x85\xA3\xB5\x1B\x20\x90\x24\xB5\x83\x9D\x13\x03\xE8\xE0\x08\xD0\xE4\xA9\x08\x20\x10\x25\x4C\x31\x25",
                ),
            ],
            callees: &[203, 204, 207, 208],
            waits: &[],
            branches: &[0x2450, 0x2468],
            scratch: &[0xA3],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "show_players",
            address: 0x2472,
            run: Some(|g| {
                game::sprites::show_players(g);
                Ok(regs().negative(true).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x2472,
                    b"\xA2\x01\xB5\x13\x9D\xFB\x02\xB5\x1B\x9D\x07\x03\xB5\x8B\x9D\x1F\x03\xB5\x03\xF0\x02\xB5\x83\x9D\x13\x03\xCA\x10\xE5\x60",
                ),
            ],
            callees: &[],
            waits: &[],
            branches: &[0x2485, 0x248D],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "glide_sprite",
            address: 0x2490,
            run: Some(|g| {
                game::sprites::glide_sprite(
                    g,
                    g.registers().a,
                    g.registers().x,
                    g.peek(0xA3),
                );
                Ok(regs().decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x2490,
                    b"\x85\xA4\xA5\x9E\x4A\xB0\x26\xBD\x13\x03\xF0\x21\xA5\xA4\x38\xFD\x07\x03\x18\x69\x10\xC9\x20\xB0\x14\xA5\xA4\x7D\x07\x03\x6A\x9D\x07\x03\xA5\xA3\x18\x7D\xFB\x02\x6A\x9D\xFB\x02\x60\xA5\xA3\x9D\xFB\x02\xA5\xA4\x9D\x07\x03\x60",
                ),
            ],
            callees: &[],
            waits: &[],
            branches: &[0x2495, 0x249A, 0x24A7],
            scratch: &[0xA3, 0xA4],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "sort_sprites",
            address: 0x24C8,
            run: Some(|g| {
                game::sprites::sort_sprites(g);
                Ok(regs().carry(true).zero(true).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x24C8,
                    b"\xA2\x00\xB4\xCD\xB9\x07\x03\xB4\xCC\xD9\x07\x03\xB0\x0A\xB5\xCD\x95\xCC\x94\xCD\xCA\x10\xEB\xE8\xE8\xE0\x09\xD0\xE5\x60",
                ),
            ],
            callees: &[],
            waits: &[],
            branches: &[0x24D4, 0x24E3, 0x24DD],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "list_sprites",
            address: 0x24E6,
            run: Some(|g| {
                game::sprites::list_sprites(g);
                Ok(regs().carry(true).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x24E6,
                    b"\x20\xC8\x24\xA9\x02\x20\x10\x25\x84\xD8\x8A\x18\x69\x06\x85\xD7\xA0\x00\x84\xB2\xB9\xCC\x00\xA8\xB9\x13\x03\xF0\x03\x20\x44\x25\xA4\xB2\xC8\xC0\x0A\xD0\xEB\x4C\x31\x25",
                ),
            ],
            callees: &[205, 207, 208, 209],
            waits: &[],
            branches: &[0x2501, 0x250B],
            scratch: &[0xB2, 0xD7],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "list_own_sprites",
            address: 0x2510,
            run: Some(|g| {
                let (x, y) = game::sprites::list_own_sprites(g, g.registers().a);
                Ok(regs().x(x).y(y).carry(true).zero(true).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x2510,
                    b"\x85\xB2\xAD\x5E\x03\x49\x01\xA8\xBE\xAB\x25\xA0\x00\x84\xD9\xB9\x13\x03\xF0\x07\x84\xD8\xA9\x00\x20\x6E\x25\xC8\xC4\xB2\xD0\xEF\x60",
                ),
            ],
            callees: &[210],
            waits: &[],
            branches: &[0x2522, 0x252E],
            scratch: &[0xB2, 0xD8],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "finish_list",
            address: 0x2531,
            run: Some(|g| {
                game::sprites::finish_list(g, g.registers().x);
                Ok(regs().decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x2531,
                    b"\xAD\x5E\x03\x49\x01\xA8\x8A\x99\x5F\x03\xA5\xD9\x99\x61\x03\x8C\x5E\x03\x60",
                ),
            ],
            callees: &[],
            waits: &[],
            branches: &[],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "list_shared_sprite",
            address: 0x2544,
            run: Some(|g| {
                let x = game::sprites::list_shared_sprite(
                    g,
                    g.registers().x,
                    g.registers().y,
                    g.peek(0xD7),
                );
                Ok(regs().x(x).zero(false).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x2544,
                    b"\xA9\x00\xE4\xD7\x90\x14\xB9\x07\x03\x18\x69\x1D\x38\xFD\xBD\x03\xC9\x1A\x90\x15\xBD\xBD\x03\x18\x69\x16\x20\x6E\x25\xE6\xD8\xA5\xD8\xC9\x08\xD0\x04\xA9\x02\x85\xD8\x60",
                ),
            ],
            callees: &[210],
            waits: &[],
            branches: &[0x2548, 0x2567, 0x2556],
            scratch: &[0xD7],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "list_sprite_from_line",
            address: 0x256E,
            run: Some(|g| {
                let x = game::sprites::list_sprite_from_line(
                    g,
                    g.registers().a,
                    g.registers().x,
                    g.registers().y,
                    g.peek(0xD8),
                );
                Ok(regs().x(x).zero(x == 0).negative(x >= 0x80).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x256E,
                    b"\x9D\x63\x03\xB9\x13\x03\x9D\xDB\x03\xB9\x1F\x03\x9D\xF3\x03\xB9\x07\x03\x18\x69\x1D\x9D\xC3\x03\xB9\xFB\x02\x18\x65\xCB\x9D\x93\x03\xA9\x00\x90\x02\xA9\xFF\x9D\xAB\x03\xA5\xD8\x9D\x7B\x03\x86\xD6\xAA\xBD\xAD\x25\x05\xD9\x85\xD9\xA6\xD6\xE8\x60",
                ),
            ],
            callees: &[],
            waits: &[],
            branches: &[0x2591],
            scratch: &[0xD6, 0xD8],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "set_up_sound",
            address: 0x25B5,
            run: Some(|g| {
                game::sound::set_up_sound(g);
                Ok(regs().zero(false).negative(false).decimal(false))
            }),
            continues_at: None,
            code: &[(0x25B5, b"\xA9\x00\x8D\x17\xD4\xA9\x0F\x8D\x18\xD4\x60")],
            callees: &[],
            waits: &[],
            branches: &[],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "play_effect",
            address: 0x25C0,
            run: Some(|g| {
                game::sound::play_effect(g, g.registers().a);
                Ok(regs().decimal(false))
            }),
            continues_at: None,
            code: &[(0x25C0, b"\xCD\x2C\x03\x90\x03\x8D\x2C\x03\x60")],
            callees: &[],
            waits: &[],
            branches: &[0x25C3],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "play_sound",
            address: 0x25C9,
            run: Some(|g| {
                game::sound::play_sound(g);
                Ok(regs().negative(true).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x25C9,
                    b"\x20\xDD\x25\x20\x06\x26\xA2\x03\xBD\x36\x03\xF0\x03\x20\x2C\x26\xCA\x10\xF5\x60",
                ),
            ],
            callees: &[214, 215, 216],
            waits: &[],
            branches: &[0x25D4, 0x25DA],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "start_wanted_tune",
            address: 0x25DD,
            run: Some(|g| {
                game::sound::start_wanted_tune(g);
                Ok(regs().zero(true).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x25DD,
                    b"\xAD\x2B\x03\xF0\x23\x0A\x6D\x2B\x03\x0A\xA8\xA2\x00\x8E\x2B\x03\xB9\xB1\xA6\x9D\x2E\x03\xB9\xB2\xA6\x9D\x32\x03\xA9\x03\x9D\x36\x03\xC8\xC8\xE8\xE0\x03\xD0\xE8\x60",
                ),
            ],
            callees: &[],
            waits: &[],
            branches: &[0x25E0, 0x2603],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "start_wanted_effect",
            address: 0x2606,
            run: Some(|g| {
                game::sound::start_wanted_effect(g);
                Ok(regs().decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x2606,
                    b"\xAD\x2C\x03\xF0\x20\xA0\x00\x8C\x2C\x03\xCD\x2D\x03\x90\x16\x8D\x2D\x03\x0A\xA8\xB9\xEB\xA6\x8D\x31\x03\xB9\xEC\xA6\x8D\x35\x03\xA9\x03\x8D\x39\x03\x60",
                ),
            ],
            callees: &[],
            waits: &[],
            branches: &[0x2609, 0x2613],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "play_channel",
            address: 0x262C,
            run: Some(|g| {
                game::sound::play_channel(g, g.registers().x);
                Ok(regs().decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x262C,
                    b"\xDE\x36\x03\xD0\x03\x20\x5F\x26\xE0\x02\xD0\x05\xAD\x2D\x03\xD0\x0D\xBD\x36\x03\xC9\x03\x90\x07\x20\xBC\x26\x4C\x3D\x27\x60",
                ),
            ],
            callees: &[217, 218, 220, 222],
            waits: &[],
            branches: &[0x262F, 0x2636, 0x263B, 0x2642],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "restart_envelope",
            address: 0x264B,
            run: Some(|g| {
                game::sound::restart_envelope(g, g.registers().x);
                Ok(regs().zero(true).negative(false).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x264B,
                    b"\xBC\x7A\x27\xBD\x4A\x03\x29\xFE\x99\x04\xD4\xA9\x00\x99\x05\xD4\x99\x06\xD4\x60",
                ),
            ],
            callees: &[],
            waits: &[],
            branches: &[],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "next_note",
            address: 0x265F,
            run: Some(|g| {
                game::sound::next_note(g, g.registers().x);
                Ok(regs().decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x265F,
                    b"\xBD\x2E\x03\x85\xDD\xBD\x32\x03\x85\xDE\xA0\x00\xB1\xDD\xC9\xFE\x90\x19\xF0\x0F\xC8\xB1\xDD\x9D\x2E\x03\xC8\xB1\xDD\x9D\x32\x03\x4C\x5F\x26\xE0\x03\xD0\x03\x8C\x2D\x03\x60",
                ),
            ],
            callees: &[219],
            waits: &[],
            branches: &[0x266F, 0x2671, 0x2684],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "start_note",
            address: 0x268A,
            run: Some(|g| {
                game::sound::start_note(
                    g,
                    g.registers().a,
                    g.registers().x,
                    g.registers().y,
                );
                Ok(regs().decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x268A,
                    b"\x9D\x3E\x03\x98\x9D\x3A\x03\x9D\x56\x03\xA0\x02\xB1\xDD\x9D\x36\x03\x88\xB1\xDD\x9D\x42\x03\xA8\x18\x69\x05\x9D\x46\x03\xB9\xEF\x90\x9D\x5A\x03\xA5\xDD\x18\x69\x03\x9D\x2E\x03\x90\x03\xFE\x32\x03\x60",
                ),
            ],
            callees: &[],
            waits: &[],
            branches: &[0x26B6],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "step_instrument",
            address: 0x26BC,
            run: Some(|g| {
                game::sound::step_instrument(g, g.registers().x);
                Ok(regs().decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x26BC,
                    b"\xFE\x3A\x03\xBC\x42\x03\xBD\x56\x03\x18\x79\xF0\x90\x9D\x56\x03\x90\x03\xFE\x5A\x03\xBD\x3E\x03\x18\x79\xF1\x90\xC9\x5F\xB0\x03\x9D\x3E\x03\xBC\x46\x03\xB9\xED\x90\xD0\x09\xB9\xEE\x90\xF0\x26\xA8\xB9\xED\x90\x9D\x4A\x03\xC8\xC8\x98\x9D\x46\x03\xB9\xEC\x90\x30\x04\x18\x7D\x3E\x03\x29\x7F\xA8\xB9\x9D\x91\x9D\x4E\x03\xB9\xFC\x91\x9D\x52\x03\x60",
                ),
            ],
            callees: &[221],
            waits: &[],
            branches: &[0x26CC, 0x26DA, 0x26E5, 0x26FC, 0x26EA],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "vibrato",
            address: 0x2712,
            run: Some(|g| {
                game::sound::vibrato(g, g.registers().x);
                Ok(regs().decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x2712,
                    b"\xBD\x3A\x03\xC9\x0A\x90\x23\x29\x04\xD0\x10\xBD\x4E\x03\x18\x7D\x52\x03\x9D\x4E\x03\x90\x13\xFE\x52\x03\x60\xBD\x4E\x03\x38\xFD\x52\x03\x9D\x4E\x03\xB0\x03\xDE\x52\x03\x60",
                ),
            ],
            callees: &[],
            waits: &[],
            branches: &[0x2717, 0x271B, 0x2727, 0x2737],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "write_voice",
            address: 0x273D,
            run: Some(|g| {
                game::sound::write_voice(g, g.registers().x);
                Ok(regs().decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x273D,
                    b"\xBD\x3A\x03\xC9\x01\xD0\x14\xBC\x42\x03\xB9\xEE\x90\x48\xB9\xED\x90\xBC\x7A\x27\x99\x05\xD4\x68\x99\x06\xD4\xBC\x7A\x27\xBD\x4A\x03\x99\x04\xD4\xBD\x4E\x03\x99\x00\xD4\xBD\x52\x03\x99\x01\xD4\xBD\x56\x03\x99\x02\xD4\xBD\x5A\x03\x99\x03\xD4\x60",
                ),
            ],
            callees: &[],
            waits: &[],
            branches: &[0x2742],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
    ],
);
