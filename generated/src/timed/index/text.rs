//! The bytes and blocks of the routines in `text`.

use super::{super::prelude::*, Routine};

pub const ROUTINES: &[Routine] = &[
    Routine {
        name: "set_cursor",
        run: set_cursor,
        code: &[
            (
                0x2049,
                b"\x18\x79\x7A\x21\x85\xB4\x85\xB6\x85\xB8\x85\xBA\x85\xBC\xB9\x93\x21\x69\x40\x85\xB5\x69\x04\x85\xB7\x69\x7C\x85\xBB\x69\x04\x85\xBD\x69\x14\x85\xB9\xA0\x00\x60",
            ),
        ],
        blocks: &[0x2049],
        cycles: &[60],
        sources: &[0],
        turns: &[0],
    },
    Routine {
        name: "put_glyph",
        run: put_glyph,
        code: &[(0x2071, b"\x91\xB4\x91\xB6\xA5\xB3\x91\xB8\xC8\x60")],
        blocks: &[0x2071],
        cycles: &[29],
        sources: &[0],
        turns: &[0],
    },
    Routine {
        name: "put_digit",
        run: put_digit,
        code: &[(0x207B, b"\x18\x69\x2C\x4C\x71\x20")],
        blocks: &[0x207B],
        cycles: &[7],
        sources: &[0],
        turns: &[0],
    },
    Routine {
        name: "put_digits",
        run: put_digits,
        code: &[(0x2081, b"\x48\x4A\x4A\x4A\x4A\x20\x7B\x20\x68\x29\x0F\x4C\x7B\x20")],
        blocks: &[0x2081, 0x2089],
        cycles: &[17, 9],
        sources: &[0, 0],
        turns: &[0, 0],
    },
    Routine {
        name: "print_texts",
        run: print_texts,
        code: &[
            (
                0x208F,
                b"\x8D\xBD\x20\x8C\xBE\x20\x20\xBC\x20\xC9\xFF\xF0\x1F\x85\xB0\x20\xBC\x20\xA8\xA5\xB0\x20\x49\x20\x20\xBC\x20\x85\xB3\x20\xBC\x20\xAA\xF0\xE3\xBD\xE0\x7F\x20\x71\x20\x4C\xAC\x20\x60",
            ),
        ],
        blocks: &[
            0x208F, 0x2095, 0x2098, 0x209C, 0x20BB, 0x20A1, 0x20A7, 0x20AA, 0x20AC,
            0x20AF, 0x20B2, 0x20B8,
        ],
        cycles: &[8, 6, 5, 9, 6, 11, 6, 3, 6, 5, 11, 3],
        sources: &[0, 0, 1, 2, 2, 3, 5, 6, 7, 8, 9, 10],
        turns: &[0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0],
    },
    Routine {
        name: "next_text_byte",
        run: next_text_byte,
        code: &[(0x20BC, b"\xAD"), (0x20BF, b"\xEE\xBD\x20\xD0\x03\xEE\xBE\x20\x60")],
        blocks: &[0x20BC, 0x20C4, 0x20C7],
        cycles: &[13, 12, 6],
        sources: &[0, 0, 0],
        turns: &[0, 1, 0],
    },
    Routine {
        name: "flash_banner",
        run: flash_banner,
        code: &[(0x20C8, b"\x20\xD3\x20\xA9\x3C\x20\x35\x0A\x4C\x34\x21")],
        blocks: &[0x20C8, 0x20CB, 0x20D0],
        cycles: &[6, 8, 3],
        sources: &[0, 0, 1],
        turns: &[0, 0, 0],
    },
    Routine {
        name: "show_banner",
        run: show_banner,
        code: &[
            (
                0x20D3,
                b"\x48\x98\x48\xA5\x9E\x8D\x0C\x02\x20\x14\x21\xA9\x03\x85\xB3\xA2\x00\x8A\x18\x69\x08\xA8\xA9\x05\x20\x49\x20\xA9\x37\x20\x71\x20\xBD\x0D\x21\x20\x71\x20\xC0\x15\xD0\xF6\xA9\x37\x20\x71\x20\xE8\xE0\x07\xD0\xDD\x68\xA8\x68\x4C\x8F\x20",
            ),
        ],
        blocks: &[
            0x20D3, 0x20DE, 0x20E4, 0x20EE, 0x20F3, 0x20F9, 0x20FD, 0x2102, 0x2107,
        ],
        cycles: &[21, 7, 16, 8, 11, 5, 8, 8, 13],
        sources: &[0, 0, 1, 2, 3, 4, 5, 6, 7],
        turns: &[0, 0, 0, 0, 0, 0, 1, 0, 1],
    },
    Routine {
        name: "hide_sprites_over_banner",
        run: hide_sprites_over_banner,
        code: &[
            (
                0x2114,
                b"\xA2\x0B\xBD\x07\x03\x38\xE9\x50\xC9\x2D\xB0\x0E\xBD\xFB\x02\xE9\x27\xC9\xB0\xB0\x05\xA9\x00\x9D\x13\x03\xCA\x10\xE5\x4C\xE6\x24",
            ),
        ],
        blocks: &[0x2114, 0x2116, 0x2120, 0x212E, 0x2129],
        cycles: &[2, 14, 12, 7, 7],
        sources: &[0, 0, 1, 1, 2],
        turns: &[0, 0, 1, 0, 1],
    },
    Routine {
        name: "hide_banner",
        run: hide_banner,
        code: &[
            (
                0x2134,
                b"\xA9\x08\x85\xB1\x20\x5B\x1E\xE6\xB1\xA5\xB1\xC9\x0F\xD0\xF5\xAD\x0C\x02\x85\x9E\x60",
            ),
        ],
        blocks: &[0x2134, 0x2138, 0x213B, 0x2143],
        cycles: &[5, 6, 13, 13],
        sources: &[0, 0, 1, 2],
        turns: &[0, 0, 0, 1],
    },
    Routine {
        name: "clear_screen",
        run: clear_screen,
        code: &[
            (
                0x2149,
                b"\x20\x3C\x24\xA9\x0B\x8D\x11\xD0\x20\x55\x0A\xA9\x00\xA2\xFA\x9D\xFF\x3F\x9D\xF9\x40\x9D\xF3\x41\x9D\xED\x42\x9D\xFF\x43\x9D\xF9\x44\x9D\xF3\x45\x9D\xED\x46\xCA\xD0\xE5\x60",
            ),
        ],
        blocks: &[0x2149, 0x214C, 0x2154, 0x2158, 0x2173],
        cycles: &[6, 12, 4, 45, 6],
        sources: &[0, 0, 1, 2, 3],
        turns: &[0, 0, 0, 0, 1],
    },
    Routine {
        name: "reveal_screen",
        run: reveal_screen,
        code: &[(0x2174, b"\xA9\x1B\x8D\x11\xD0\x60")],
        blocks: &[0x2174],
        cycles: &[12],
        sources: &[0],
        turns: &[0],
    },
];
