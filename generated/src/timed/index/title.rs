//! The bytes and regions of the routines in `title`.

use super::{super::title, Routine};

pub static ROUTINES: &[Routine] = &[
    Routine {
        name: "title_screen",
        run: title::title_screen,
        code: &[
            (0x0AD1, b"\xA9\x1A\xA0\x0C\x20\x35\x0B\xA9\x01\x8D\x2B\x03\xA9\x96\x8D\x0A\x02\x20\x55\x0A\x20\x6D\x0A\x20\x20\x0D\xB0\x14\xA9\x00\x20\x98\x0B\x20\xDD\x0B\xA5\x9E\x29\x03\xD0\xE7\xCE\x0A\x02\xD0\xE2\x18\x60"),
        ],
        regions: &[
            [0x0AD1, 0x0AD1, 0x0AD7, 10],
            [0x0AD8, 0x0AD8, 0x0AE1, 12],
            [0x0AE2, 0x0AE2, 0x0AE4, 6],
            [0x0AE5, 0x0AE5, 0x0AE7, 6],
            [0x0AE8, 0x0AE8, 0x0AEA, 6],
            [0x0AEB, 0x0AEB, 0x0B01, 10],
            [0x0AF2, 0x0AF2, 0x0AF4, 6],
            [0x0AF5, 0x0AF5, 0x0B01, 23],
        ],
        suits_ultimax: true,
    },
    Routine {
        name: "ending_screen",
        run: title::ending_screen,
        code: &[
            (0x0B02, b"\xA9\x9A\xA0\x0C\x20\x35\x0B\xA9\x06\x8D\x2B\x03\xA9\x32\x8D\x0A\x02\x20\x55\x0A\xA9\x04\x20\x98\x0B\xAD\x0A\x02\xF0\x0C\xA5\x9E\x29\x03\xD0\xED\xCE\x0A\x02\x4C\x13\x0B\x20\xDD\x0B\x20\x20\x0D\x90\xDF\x60"),
        ],
        regions: &[
            [0x0B02, 0x0B02, 0x0B08, 10],
            [0x0B09, 0x0B09, 0x0B12, 12],
            [0x0B13, 0x0B13, 0x0B15, 6],
            [0x0B16, 0x0B16, 0x0B1A, 8],
            [0x0B1B, 0x0B1B, 0x0B2E, 22],
            [0x0B2F, 0x0B2F, 0x0B31, 6],
            [0x0B32, 0x0B32, 0x0B34, 8],
        ],
        suits_ultimax: true,
    },
    Routine {
        name: "draw_logo_page",
        run: title::draw_logo_page,
        code: &[
            (0x0B35, b"\x48\x98\x48\x20\x49\x21\xA9\x04\x8D\x18\xD0\xA9\x2C\x85\xCB\xA9\x0E\x8D\x22\xD0\xA9\x03\x8D\x23\xD0\x20\x75\x0B\x68\xA8\x68\x20\x8F\x20\xA9\xD0\xA0\x0C\x20\x8F\x20\xA9\x01\x85\xB3\xA2\x02\xBD\x17\x0C\xA0\x18\x20\x49\x20\x20\x7B\x22\xCA\x10\xF2\x4C\x74\x21"),
        ],
        regions: &[
            [0x0B35, 0x0B35, 0x0B3A, 14],
            [0x0B3B, 0x0B3B, 0x0B50, 29],
            [0x0B51, 0x0B51, 0x0B56, 16],
            [0x0B57, 0x0B57, 0x0B5D, 10],
            [0x0B5E, 0x0B5E, 0x0B63, 7],
            [0x0B64, 0x0B64, 0x0B6B, 13],
            [0x0B6C, 0x0B6C, 0x0B6E, 6],
            [0x0B6F, 0x0B6F, 0x0B74, 7],
        ],
        suits_ultimax: true,
    },
    Routine {
        name: "draw_logo",
        run: title::draw_logo,
        code: &[
            (0x0B75, b"\xA9\x09\x85\xB3\xA9\x00\x85\xB1\xA2\x00\xA9\x08\xA4\xB1\x20\x49\x20\xBD\x3B\x80\x20\x71\x20\xE8\xC0\x18\xD0\xF5\xE6\xB1\xE0\xC0\xD0\xE8\x60"),
        ],
        regions: &[
            [0x0B75, 0x0B75, 0x0B7E, 12],
            [0x0B7F, 0x0B7F, 0x0B85, 11],
            [0x0B86, 0x0B86, 0x0B8B, 11],
            [0x0B8C, 0x0B8C, 0x0B97, 21],
        ],
        suits_ultimax: true,
    },
    Routine {
        name: "parade_cast",
        run: title::parade_cast,
        code: &[
            (0x0B98, b"\x85\xB2\xA2\x09\xBD\x01\x0C\x9D\xFB\x02\x8A\x0A\x0A\x65\x9E\x4A\x4A\x29\x07\xA8\xB9\xF9\x0B\x18\x7D\x0B\x0C\x9D\x07\x03\x98\x4A\x29\x01\xE0\x02\x90\x0C\x05\xB2\x18\x7D\xE2\x13\xBC\xEA\x13\x4C\xD0\x0B\x7D\x15\x0C\xBC\x26\x11\x9D\x13\x03\x98\x9D\x1F\x03\xCA\x10\xC2\x4C\xE6\x24"),
        ],
        regions: &[
            [0x0B98, 0x0B98, 0x0B9B, 5],
            [0x0B9C, 0x0B9C, 0x0BBD, 55],
            [0x0BBE, 0x0BBE, 0x0BC9, 18],
            [0x0BCA, 0x0BCA, 0x0BCF, 10],
            [0x0BD0, 0x0BD0, 0x0BDC, 19],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "blink_prompt",
        run: title::blink_prompt,
        code: &[
            (0x0BDD, b"\xA5\x9E\x4A\x4A\x29\x07\xAA\xBD\xF1\x0B\x8D\xE9\x0C\xA9\xE7\xA0\x0C\x4C\x8F\x20"),
        ],
        regions: &[
            [0x0BDD, 0x0BDD, 0x0BF0, 27],
        ],
        suits_ultimax: true,
    },
];
