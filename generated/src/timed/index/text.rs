//! The bytes and regions of the routines in `text`.

use super::{super::text, Routine};

pub static ROUTINES: &[Routine] = &[
    Routine {
        name: "set_cursor",
        run: text::set_cursor,
        code: &[
            (0x2049, b"\x18\x79\x7A\x21\x85\xB4\x85\xB6\x85\xB8\x85\xBA\x85\xBC\xB9\x93\x21\x69\x40\x85\xB5\x69\x04\x85\xB7\x69\x7C\x85\xBB\x69\x04\x85\xBD\x69\x14\x85\xB9\xA0\x00\x60"),
        ],
        regions: &[
            [0x2049, 0x2049, 0x2070, 60],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "put_glyph",
        run: text::put_glyph,
        code: &[
            (0x2071, b"\x91\xB4\x91\xB6\xA5\xB3\x91\xB8\xC8\x60"),
        ],
        regions: &[
            [0x2071, 0x2071, 0x207A, 29],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "put_digit",
        run: text::put_digit,
        code: &[
            (0x207B, b"\x18\x69\x2C\x4C\x71\x20"),
        ],
        regions: &[
            [0x207B, 0x207B, 0x2080, 7],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "put_digits",
        run: text::put_digits,
        code: &[
            (0x2081, b"\x48\x4A\x4A\x4A\x4A\x20\x7B\x20\x68\x29\x0F\x4C\x7B\x20"),
        ],
        regions: &[
            [0x2081, 0x2081, 0x2088, 17],
            [0x2089, 0x2089, 0x208E, 9],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "print_texts",
        run: text::print_texts,
        code: &[
            (0x208F, b"\x8D\xBD\x20\x8C\xBE\x20\x20\xBC\x20\xC9\xFF\xF0\x1F\x85\xB0\x20\xBC\x20\xA8\xA5\xB0\x20\x49\x20\x20\xBC\x20\x85\xB3\x20\xBC\x20\xAA\xF0\xE3\xBD\xE0\x7F\x20\x71\x20\x4C\xAC\x20\x60"),
        ],
        regions: &[
            [0x208F, 0x208F, 0x2094, 8],
            [0x2095, 0x2095, 0x2097, 6],
            [0x2098, 0x2098, 0x20BB, 13],
            [0x20A1, 0x20A1, 0x20A6, 11],
            [0x20A7, 0x20A7, 0x20A9, 6],
            [0x20AA, 0x20AA, 0x20AB, 3],
            [0x20AC, 0x20AC, 0x20AE, 6],
            [0x20AF, 0x20AF, 0x20B7, 15],
            [0x20B8, 0x20B8, 0x20BA, 3],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "next_text_byte",
        run: text::next_text_byte,
        code: &[
            (0x20BC, b"\xAD"),
            (0x20BF, b"\xEE\xBD\x20\xD0\x03\xEE\xBE\x20\x60"),
        ],
        regions: &[
            [0x20BC, 0x20BC, 0x20C7, 24],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "flash_banner",
        run: text::flash_banner,
        code: &[
            (0x20C8, b"\x20\xD3\x20\xA9\x3C\x20\x35\x0A\x4C\x34\x21"),
        ],
        regions: &[
            [0x20C8, 0x20C8, 0x20CA, 6],
            [0x20CB, 0x20CB, 0x20CF, 8],
            [0x20D0, 0x20D0, 0x20D2, 3],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "show_banner",
        run: text::show_banner,
        code: &[
            (0x20D3, b"\x48\x98\x48\xA5\x9E\x8D\x0C\x02\x20\x14\x21\xA9\x03\x85\xB3\xA2\x00\x8A\x18\x69\x08\xA8\xA9\x05\x20\x49\x20\xA9\x37\x20\x71\x20\xBD\x0D\x21\x20\x71\x20\xC0\x15\xD0\xF6\xA9\x37\x20\x71\x20\xE8\xE0\x07\xD0\xDD\x68\xA8\x68\x4C\x8F\x20"),
        ],
        regions: &[
            [0x20D3, 0x20D3, 0x20DD, 21],
            [0x20DE, 0x20DE, 0x20E3, 7],
            [0x20E4, 0x20E4, 0x20ED, 16],
            [0x20EE, 0x20EE, 0x20F2, 8],
            [0x20F3, 0x20F3, 0x20F8, 11],
            [0x20F9, 0x20F9, 0x2101, 12],
            [0x2102, 0x2102, 0x210C, 19],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "hide_sprites_over_banner",
        run: text::hide_sprites_over_banner,
        code: &[
            (0x2114, b"\xA2\x0B\xBD\x07\x03\x38\xE9\x50\xC9\x2D\xB0\x0E\xBD\xFB\x02\xE9\x27\xC9\xB0\xB0\x05\xA9\x00\x9D\x13\x03\xCA\x10\xE5\x4C\xE6\x24"),
        ],
        regions: &[
            [0x2114, 0x2114, 0x2115, 2],
            [0x2116, 0x2116, 0x2130, 36],
            [0x2131, 0x2131, 0x2133, 3],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "hide_banner",
        run: text::hide_banner,
        code: &[
            (0x2134, b"\xA9\x08\x85\xB1\x20\x5B\x1E\xE6\xB1\xA5\xB1\xC9\x0F\xD0\xF5\xAD\x0C\x02\x85\x9E\x60"),
        ],
        regions: &[
            [0x2134, 0x2134, 0x2137, 5],
            [0x2138, 0x2138, 0x213A, 6],
            [0x213B, 0x213B, 0x2148, 25],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "clear_screen",
        run: text::clear_screen,
        code: &[
            (0x2149, b"\x20\x3C\x24\xA9\x0B\x8D\x11\xD0\x20\x55\x0A\xA9\x00\xA2\xFA\x9D\xFF\x3F\x9D\xF9\x40\x9D\xF3\x41\x9D\xED\x42\x9D\xFF\x43\x9D\xF9\x44\x9D\xF3\x45\x9D\xED\x46\xCA\xD0\xE5\x60"),
        ],
        regions: &[
            [0x2149, 0x2149, 0x214B, 6],
            [0x214C, 0x214C, 0x2153, 12],
            [0x2154, 0x2154, 0x2157, 4],
            [0x2158, 0x2158, 0x2173, 50],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "reveal_screen",
        run: text::reveal_screen,
        code: &[
            (0x2174, b"\xA9\x1B\x8D\x11\xD0\x60"),
        ],
        regions: &[
            [0x2174, 0x2174, 0x2179, 12],
        ],
        suits_ultimax: false,
    },
];
