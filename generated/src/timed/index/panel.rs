//! The bytes and blocks of the routines in `panel`.

use super::{super::prelude::*, Routine};

pub const ROUTINES: &[Routine] = &[
    Routine {
        name: "add_score",
        run: add_score,
        code: &[
            (
                0x21AC,
                b"\xF8\x18\x79\x14\x02\x99\x14\x02\x90\x1B\xB9\x17\x02\x69\x00\x99\x17\x02\xB9\x1A\x02\x69\x00\x99\x1A\x02\xD8\xB9\x17\x02\x29\x0F\xD0\x03\x20\xFE\x21\xD8\xAD\x07\x02\xD0\x26\xB9\x14\x02\xCD\x16\x02\xB9\x17\x02\xED\x19\x02\xB9\x1A\x02\xED\x1C\x02\x90\x12\xB9\x14\x02\x8D\x16\x02\xB9\x17\x02\x8D\x19\x02\xB9\x1A\x02\x8D\x1C\x02\x60",
            ),
        ],
        blocks: &[0x21AC, 0x21B6, 0x21D1, 0x21CE, 0x21D7, 0x21FD, 0x21EB, 0x21FD],
        cycles: &[17, 36, 9, 6, 30, 6, 33, 6],
        sources: &[0, 0, 0, 1, 2, 2, 4, 4],
        turns: &[0, 1, 0, 1, 0, 1, 1, 0],
    },
    Routine {
        name: "award_life",
        run: award_life,
        code: &[
            (
                0x21FE,
                b"\xB9\x95\x00\xC9\x06\xB0\x0A\x69\x01\x99\x95\x00\xA9\x10\x4C\xC0\x25\x60",
            ),
        ],
        blocks: &[0x21FE, 0x2205, 0x220F],
        cycles: &[10, 12, 6],
        sources: &[0, 0, 0],
        turns: &[0, 1, 0],
    },
    Routine {
        name: "draw_panel",
        run: draw_panel,
        code: &[
            (
                0x2210,
                b"\x20\x49\x21\xA9\x02\x8D\x18\xD0\xA9\x0C\x85\xCB\xA2\x00\xA9\x01\xA0\x01\x20\x36\x22\xA9\x03\xA0\x02\x20\x36\x22\xA9\x01\xA0\x23\x20\x8F\x20\x4C\x74\x21",
            ),
        ],
        blocks: &[0x2210, 0x2213, 0x2225, 0x222C, 0x2233],
        cycles: &[6, 23, 10, 10, 3],
        sources: &[0, 0, 1, 2, 3],
        turns: &[0, 0, 0, 0, 0],
    },
    Routine {
        name: "draw_badge_row",
        run: draw_badge_row,
        code: &[
            (0x2236, b"\x20\x45\x22\xBD\xFB\x80\x20\x71\x20\xE8\xC0\x06\xD0\xF5\x60"),
        ],
        blocks: &[0x2236, 0x2239, 0x223F, 0x2244],
        cycles: &[6, 11, 7, 6],
        sources: &[0, 0, 1, 2],
        turns: &[0, 0, 0, 1],
    },
    Routine {
        name: "start_panel_row",
        run: start_panel_row,
        code: &[(0x2245, b"\x85\xB3\xA9\x21\x4C\x49\x20")],
        blocks: &[0x2245],
        cycles: &[8],
        sources: &[0],
        turns: &[0],
    },
    Routine {
        name: "update_panel",
        run: update_panel,
        code: &[
            (
                0x224C,
                b"\xAD\x12\xD0\xC9\xBE\x90\x05\xC9\xFB\xB0\x01\x60\xA5\x9E\x29\x07\xAA\xE0\x03\x90\x0F\xF0\x31\xE0\x06\x90\x03\x4C\xAA\x22\x29\x01\xAA\x4C\xC9\x22",
            ),
        ],
        blocks: &[0x224C, 0x2253, 0x2258, 0x2257, 0x2261, 0x2263, 0x226A],
        cycles: &[9, 5, 12, 6, 3, 7, 7],
        sources: &[0, 0, 0, 1, 2, 4, 5],
        turns: &[0, 1, 0, 1, 0, 0, 0],
    },
    Routine {
        name: "draw_score",
        run: draw_score,
        code: &[(0x2270, b"\xA9\x01\xBC\xFE\x22\x20\x45\x22\x4C\x7B\x22")],
        blocks: &[0x2270, 0x2278],
        cycles: &[13, 3],
        sources: &[0, 0],
        turns: &[0, 0],
    },
    Routine {
        name: "print_score",
        run: print_score,
        code: &[
            (
                0x227B,
                b"\xBD\x1A\x02\x29\x0F\x20\x7B\x20\xBD\x17\x02\x20\x81\x20\xBD\x14\x02\x20\x81\x20\xA9\x00\x4C\x7B\x20",
            ),
        ],
        blocks: &[0x227B, 0x2283, 0x2289, 0x228F],
        cycles: &[13, 11, 11, 5],
        sources: &[0, 0, 1, 2],
        turns: &[0, 0, 0, 0],
    },
    Routine {
        name: "draw_round_number",
        run: draw_round_number,
        code: &[
            (
                0x2294,
                b"\xA9\x01\xA0\x06\x20\x45\x22\xA6\xA1\xA9\x00\xF8\x18\x69\x01\xCA\x10\xFA\xD8\x4C\x81\x20",
            ),
        ],
        blocks: &[0x2294, 0x229B, 0x22A0, 0x22A6],
        cycles: &[10, 7, 9, 5],
        sources: &[0, 0, 1, 2],
        turns: &[0, 0, 0, 0],
    },
    Routine {
        name: "draw_clock",
        run: draw_clock,
        code: &[
            (
                0x22AA,
                b"\xAD\x0D\x02\xC9\x10\xA9\x01\xB0\x0B\xAD\x0E\x02\xC9\x19\xA9\x07\xB0\x02\xA9\x02\xA0\x09\x20\x45\x22\xAD\x0D\x02\x4C\x81\x20",
            ),
        ],
        blocks: &[0x22AA, 0x22B3, 0x22BE, 0x22BC, 0x22C3],
        cycles: &[11, 11, 8, 2, 7],
        sources: &[0, 0, 0, 1, 2],
        turns: &[0, 1, 0, 1, 0],
    },
    Routine {
        name: "draw_lives",
        run: draw_lives,
        code: &[
            (
                0x22C9,
                b"\xBD\x26\x11\xBC\xFE\x22\xC8\x20\x45\x22\xB5\x03\x15\x95\xF0\x11\x98\xD5\x95\xA9\x36\x90\x02\xA9\x00\x20\x71\x20\xC0\x06\xD0\xF0\x60\xBE\xF8\x22\xBD\xE0\x7F\x20\x71\x20\xC0\x06\xD0\xF3\x60",
            ),
        ],
        blocks: &[
            0x22C9, 0x22D3, 0x22D9, 0x22EA, 0x22E0, 0x22E2, 0x22F3, 0x22E5, 0x22F7,
            0x22E9,
        ],
        cycles: &[18, 11, 11, 16, 2, 6, 5, 5, 6, 6],
        sources: &[0, 0, 1, 1, 2, 2, 3, 5, 6, 7],
        turns: &[0, 0, 0, 1, 1, 0, 0, 0, 1, 1],
    },
];
