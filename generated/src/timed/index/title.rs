//! The bytes and blocks of the routines in `title`.

use super::{super::prelude::*, Routine};

pub const ROUTINES: &[Routine] = &[
    Routine {
        name: "title_screen",
        run: title_screen,
        code: &[
            (
                0x0AD1,
                b"\xA9\x1A\xA0\x0C\x20\x35\x0B\xA9\x01\x8D\x2B\x03\xA9\x96\x8D\x0A\x02\x20\x55\x0A\x20\x6D\x0A\x20\x20\x0D\xB0\x14\xA9\x00\x20\x98\x0B\x20\xDD\x0B\xA5\x9E\x29\x03\xD0\xE7\xCE\x0A\x02\xD0\xE2\x18\x60",
            ),
        ],
        blocks: &[
            0x0AD1, 0x0AD8, 0x0AE2, 0x0AE5, 0x0AE8, 0x0AEB, 0x0AED, 0x0B01, 0x0AF2,
            0x0AF5, 0x0AFB, 0x0B00,
        ],
        cycles: &[10, 12, 6, 6, 6, 4, 8, 6, 6, 8, 10, 8],
        sources: &[0, 0, 1, 2, 3, 4, 5, 5, 6, 8, 9, 10],
        turns: &[0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 1, 1],
    },
    Routine {
        name: "ending_screen",
        run: ending_screen,
        code: &[
            (
                0x0B02,
                b"\xA9\x9A\xA0\x0C\x20\x35\x0B\xA9\x06\x8D\x2B\x03\xA9\x32\x8D\x0A\x02\x20\x55\x0A\xA9\x04\x20\x98\x0B\xAD\x0A\x02\xF0\x0C\xA5\x9E\x29\x03\xD0\xED\xCE\x0A\x02\x4C\x13\x0B\x20\xDD\x0B\x20\x20\x0D\x90\xDF\x60",
            ),
        ],
        blocks: &[
            0x0B02, 0x0B09, 0x0B13, 0x0B16, 0x0B1B, 0x0B20, 0x0B2C, 0x0B26, 0x0B2F,
            0x0B32, 0x0B34,
        ],
        cycles: &[10, 12, 6, 8, 7, 8, 6, 9, 6, 3, 6],
        sources: &[0, 0, 1, 2, 3, 4, 4, 5, 6, 8, 9],
        turns: &[0, 0, 0, 0, 0, 0, 1, 1, 0, 0, 1],
    },
    Routine {
        name: "draw_logo_page",
        run: draw_logo_page,
        code: &[
            (
                0x0B35,
                b"\x48\x98\x48\x20\x49\x21\xA9\x04\x8D\x18\xD0\xA9\x2C\x85\xCB\xA9\x0E\x8D\x22\xD0\xA9\x03\x8D\x23\xD0\x20\x75\x0B\x68\xA8\x68\x20\x8F\x20\xA9\xD0\xA0\x0C\x20\x8F\x20\xA9\x01\x85\xB3\xA2\x02\xBD\x17\x0C\xA0\x18\x20\x49\x20\x20\x7B\x22\xCA\x10\xF2\x4C\x74\x21",
            ),
        ],
        blocks: &[0x0B35, 0x0B3B, 0x0B51, 0x0B57, 0x0B5E, 0x0B64, 0x0B6C, 0x0B6F],
        cycles: &[14, 29, 16, 10, 7, 13, 6, 7],
        sources: &[0, 0, 1, 2, 3, 4, 5, 6],
        turns: &[0, 0, 0, 0, 0, 0, 0, 0],
    },
    Routine {
        name: "draw_logo",
        run: draw_logo,
        code: &[
            (
                0x0B75,
                b"\xA9\x09\x85\xB3\xA9\x00\x85\xB1\xA2\x00\xA9\x08\xA4\xB1\x20\x49\x20\xBD\x3B\x80\x20\x71\x20\xE8\xC0\x18\xD0\xF5\xE6\xB1\xE0\xC0\xD0\xE8\x60",
            ),
        ],
        blocks: &[0x0B75, 0x0B7F, 0x0B86, 0x0B8C, 0x0B91, 0x0B97],
        cycles: &[12, 11, 11, 7, 10, 6],
        sources: &[0, 0, 1, 2, 3, 4],
        turns: &[0, 0, 0, 0, 1, 1],
    },
    Routine {
        name: "parade_cast",
        run: parade_cast,
        code: &[
            (
                0x0B98,
                b"\x85\xB2\xA2\x09\xBD\x01\x0C\x9D\xFB\x02\x8A\x0A\x0A\x65\x9E\x4A\x4A\x29\x07\xA8\xB9\xF9\x0B\x18\x7D\x0B\x0C\x9D\x07\x03\x98\x4A\x29\x01\xE0\x02\x90\x0C\x05\xB2\x18\x7D\xE2\x13\xBC\xEA\x13\x4C\xD0\x0B\x7D\x15\x0C\xBC\x26\x11\x9D\x13\x03\x98\x9D\x1F\x03\xCA\x10\xC2\x4C\xE6\x24",
            ),
        ],
        blocks: &[0x0B98, 0x0B9C, 0x0BBE, 0x0BCA, 0x0BD0],
        cycles: &[5, 55, 18, 10, 19],
        sources: &[0, 0, 1, 1, 2],
        turns: &[0, 0, 1, 0, 0],
    },
    Routine {
        name: "blink_prompt",
        run: blink_prompt,
        code: &[
            (
                0x0BDD,
                b"\xA5\x9E\x4A\x4A\x29\x07\xAA\xBD\xF1\x0B\x8D\xE9\x0C\xA9\xE7\xA0\x0C\x4C\x8F\x20",
            ),
        ],
        blocks: &[0x0BDD],
        cycles: &[27],
        sources: &[0],
        turns: &[0],
    },
];
