//! The bytes and regions of the routines in `panel`.

use super::{super::panel, Routine};

pub static ROUTINES: &[Routine] = &[
    Routine {
        name: "add_score",
        run: panel::add_score,
        code: &[
            (0x21AC, b"\xF8\x18\x79\x14\x02\x99\x14\x02\x90\x1B\xB9\x17\x02\x69\x00\x99\x17\x02\xB9\x1A\x02\x69\x00\x99\x1A\x02\xD8\xB9\x17\x02\x29\x0F\xD0\x03\x20\xFE\x21\xD8\xAD\x07\x02\xD0\x26\xB9\x14\x02\xCD\x16\x02\xB9\x17\x02\xED\x19\x02\xB9\x1A\x02\xED\x1C\x02\x90\x12\xB9\x14\x02\x8D\x16\x02\xB9\x17\x02\x8D\x19\x02\xB9\x1A\x02\x8D\x1C\x02\x60"),
        ],
        regions: &[
            [0x21AC, 0x21AC, 0x21D0, 57],
            [0x21D1, 0x21D1, 0x21FD, 44],
            [0x21EB, 0x21EB, 0x21FD, 33],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "award_life",
        run: panel::award_life,
        code: &[
            (0x21FE, b"\xB9\x95\x00\xC9\x06\xB0\x0A\x69\x01\x99\x95\x00\xA9\x10\x4C\xC0\x25\x60"),
        ],
        regions: &[
            [0x21FE, 0x21FE, 0x220F, 21],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "draw_panel",
        run: panel::draw_panel,
        code: &[
            (0x2210, b"\x20\x49\x21\xA9\x02\x8D\x18\xD0\xA9\x0C\x85\xCB\xA2\x00\xA9\x01\xA0\x01\x20\x36\x22\xA9\x03\xA0\x02\x20\x36\x22\xA9\x01\xA0\x23\x20\x8F\x20\x4C\x74\x21"),
        ],
        regions: &[
            [0x2210, 0x2210, 0x2212, 6],
            [0x2213, 0x2213, 0x2224, 23],
            [0x2225, 0x2225, 0x222B, 10],
            [0x222C, 0x222C, 0x2232, 10],
            [0x2233, 0x2233, 0x2235, 3],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "draw_badge_row",
        run: panel::draw_badge_row,
        code: &[
            (0x2236, b"\x20\x45\x22\xBD\xFB\x80\x20\x71\x20\xE8\xC0\x06\xD0\xF5\x60"),
        ],
        regions: &[
            [0x2236, 0x2236, 0x2238, 6],
            [0x2239, 0x2239, 0x223E, 11],
            [0x223F, 0x223F, 0x2244, 12],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "start_panel_row",
        run: panel::start_panel_row,
        code: &[
            (0x2245, b"\x85\xB3\xA9\x21\x4C\x49\x20"),
        ],
        regions: &[
            [0x2245, 0x2245, 0x224B, 8],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "update_panel",
        run: panel::update_panel,
        code: &[
            (0x224C, b"\xAD\x12\xD0\xC9\xBE\x90\x05\xC9\xFB\xB0\x01\x60\xA5\x9E\x29\x07\xAA\xE0\x03\x90\x0F\xF0\x31\xE0\x06\x90\x03\x4C\xAA\x22\x29\x01\xAA\x4C\xC9\x22"),
        ],
        regions: &[
            [0x224C, 0x224C, 0x226F, 38],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "draw_score",
        run: panel::draw_score,
        code: &[
            (0x2270, b"\xA9\x01\xBC\xFE\x22\x20\x45\x22\x4C\x7B\x22"),
        ],
        regions: &[
            [0x2270, 0x2270, 0x2277, 13],
            [0x2278, 0x2278, 0x227A, 3],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "print_score",
        run: panel::print_score,
        code: &[
            (0x227B, b"\xBD\x1A\x02\x29\x0F\x20\x7B\x20\xBD\x17\x02\x20\x81\x20\xBD\x14\x02\x20\x81\x20\xA9\x00\x4C\x7B\x20"),
        ],
        regions: &[
            [0x227B, 0x227B, 0x2282, 13],
            [0x2283, 0x2283, 0x2288, 11],
            [0x2289, 0x2289, 0x228E, 11],
            [0x228F, 0x228F, 0x2293, 5],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "draw_round_number",
        run: panel::draw_round_number,
        code: &[
            (0x2294, b"\xA9\x01\xA0\x06\x20\x45\x22\xA6\xA1\xA9\x00\xF8\x18\x69\x01\xCA\x10\xFA\xD8\x4C\x81\x20"),
        ],
        regions: &[
            [0x2294, 0x2294, 0x229A, 10],
            [0x229B, 0x229B, 0x229F, 7],
            [0x22A0, 0x22A0, 0x22A5, 9],
            [0x22A6, 0x22A6, 0x22A9, 5],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "draw_clock",
        run: panel::draw_clock,
        code: &[
            (0x22AA, b"\xAD\x0D\x02\xC9\x10\xA9\x01\xB0\x0B\xAD\x0E\x02\xC9\x19\xA9\x07\xB0\x02\xA9\x02\xA0\x09\x20\x45\x22\xAD\x0D\x02\x4C\x81\x20"),
        ],
        regions: &[
            [0x22AA, 0x22AA, 0x22C2, 30],
            [0x22C3, 0x22C3, 0x22C8, 7],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "draw_lives",
        run: panel::draw_lives,
        code: &[
            (0x22C9, b"\xBD\x26\x11\xBC\xFE\x22\xC8\x20\x45\x22\xB5\x03\x15\x95\xF0\x11\x98\xD5\x95\xA9\x36\x90\x02\xA9\x00\x20\x71\x20\xC0\x06\xD0\xF0\x60\xBE\xF8\x22\xBD\xE0\x7F\x20\x71\x20\xC0\x06\xD0\xF3\x60"),
        ],
        regions: &[
            [0x22C9, 0x22C9, 0x22D2, 18],
            [0x22D3, 0x22D3, 0x22D8, 11],
            [0x22D9, 0x22D9, 0x22E4, 18],
            [0x22E5, 0x22E5, 0x22E9, 10],
            [0x22EA, 0x22EA, 0x22F2, 16],
            [0x22F3, 0x22F3, 0x22F7, 10],
        ],
        suits_ultimax: false,
    },
];
