//! The bytes and regions of the routines in `sprites`.

use super::{super::sprites, Routine};

pub static ROUTINES: &[Routine] = &[
    Routine {
        name: "set_up_video",
        run: sprites::set_up_video,
        code: &[
            (0x2329, b"\xA9\x0B\x8D\x11\xD0\xA9\x18\x8D\x16\xD0\xAD\x00\xDD\x29\xFC\x09\x02\x8D\x00\xDD\xA9\x00\x8D\x20\xD0\x8D\x21\xD0\x8D\x17\xD0\x8D\x1D\xD0\x8D\x1B\xD0\xA9\xFF\x8D\x1C\xD0\xA9\x01\x8D\x25\xD0\xA9\x0A\x8D\x26\xD0\xA2\x09\x8A\x18\x69\x02\x95\xCC\xCA\x10\xF7\xA9\x7E\x8D\xFA\xFF\xA9\x23\x8D\xFB\xFF\x20\xFA\x23\xA9\x01\x8D\x1A\xD0\x8D\x19\xD0\x60"),
        ],
        regions: &[
            [0x2329, 0x2329, 0x2357, 58],
            [0x2358, 0x2358, 0x235E, 8],
            [0x235F, 0x235F, 0x2367, 15],
            [0x2368, 0x2368, 0x2374, 18],
            [0x2375, 0x2375, 0x237D, 16],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "ignore_restore",
        run: sprites::ignore_restore,
        code: &[
            (0x237E, b"\x40"),
        ],
        regions: &[
            [0x237E, 0x237E, 0x237E, 6],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "frame_irq",
        run: sprites::frame_irq,
        code: &[
            (0x237F, b"\x48\x8A\x48\x98\x48\xD8\xA9\x01\x8D\x19\xD0\x20\xAC\x23\x20\xC9\x25\xE6\x9D\x68\xA8\x68\xAA\x68\x40"),
        ],
        regions: &[
            [0x237F, 0x237F, 0x238C, 27],
            [0x238D, 0x238D, 0x238F, 6],
            [0x2390, 0x2390, 0x2397, 27],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "multiplex_irq",
        run: sprites::multiplex_irq,
        code: &[
            (0x2398, b"\x48\x8A\x48\x98\x48\xD8\xA9\x01\x8D\x19\xD0\x20\xCC\x23\x68\xA8\x68\xAA\x68\x40"),
        ],
        regions: &[
            [0x2398, 0x2398, 0x23A5, 27],
            [0x23A6, 0x23A6, 0x23AB, 22],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "start_sprite_list",
        run: sprites::start_sprite_list,
        code: &[
            (0x23AC, b"\xAC\x5E\x03\xB9\x61\x03\x8D\x15\xD0\xB9\x5F\x03\x85\xDB\xBE\xAB\x25\xE4\xDB\xF0\x39\xBD\x63\x03\xD0\x24\x20\x0A\x24\x4C\xBD\x23"),
        ],
        regions: &[
            [0x23AC, 0x23AC, 0x23BC, 26],
            [0x23BD, 0x23BD, 0x23C8, 18],
            [0x23C9, 0x23C9, 0x23CB, 3],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "continue_sprite_list",
        run: sprites::continue_sprite_list,
        code: &[
            (0x23CC, b"\xA6\xDA\x20\x0A\x24\xE4\xDB\xF0\x25\xAD\x12\xD0\xDD\x63\x03\xB0\xF1\x69\x02\xDD\x63\x03\xB0\x06\xBD\x63\x03\x4C\xEA\x23"),
        ],
        regions: &[
            [0x23CC, 0x23CC, 0x23CD, 3],
            [0x23CE, 0x23CE, 0x23D0, 6],
            [0x23D1, 0x23D1, 0x23E9, 33],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "await_sprite_line",
        run: sprites::await_sprite_line,
        code: &[
            (0x23EA, b"\x8D\x12\xD0\x86\xDA\xA9\x98\x8D\xFE\xFF\xA9\x23\x8D\xFF\xFF\x60"),
        ],
        regions: &[
            [0x23EA, 0x23EA, 0x23F9, 25],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "await_frame_line",
        run: sprites::await_frame_line,
        code: &[
            (0x23FA, b"\xA9\xFB\x8D\x12\xD0\xA9\x7F\x8D\xFE\xFF\xA9\x23\x8D\xFF\xFF\x60"),
        ],
        regions: &[
            [0x23FA, 0x23FA, 0x2409, 24],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "place_sprite",
        run: sprites::place_sprite,
        code: &[
            (0x240A, b"\xBC\x7B\x03\xBD\xDB\x03\x99\xF8\x43\x99\xF8\x47\xBD\xF3\x03\x99\x27\xD0\xBD\xAB\x03\x45\xDC\x39\xAD\x25\x45\xDC\x85\xDC\x8D\x10\xD0\x98\x0A\xA8\xBD\x93\x03\x99\x00\xD0\xBD\xC3\x03\x99\x01\xD0\xE8\x60"),
        ],
        regions: &[
            [0x240A, 0x240A, 0x242C, 57],
            [0x242D, 0x242D, 0x243B, 30],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "hide_sprites",
        run: sprites::hide_sprites,
        code: &[
            (0x243C, b"\xA9\x00\xA2\x0B\x9D\x13\x03\xCA\x10\xFA\x4C\xE6\x24"),
        ],
        regions: &[
            [0x243C, 0x243C, 0x243F, 4],
            [0x2440, 0x2440, 0x2445, 10],
            [0x2446, 0x2446, 0x2448, 3],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "show_actors",
        run: sprites::show_actors,
        code: &[
            (0x2449, b"\x20\x72\x24\xA2\x02\xB5\x03\xF0\x10\xB5\x8B\x9D\x1F\x03\xB5\x13\x85\xA3\xB5\x1B\x20\x90\x24\xB5\x83\x9D\x13\x03\xE8\xE0\x08\xD0\xE4\xA9\x08\x20\x10\x25\x4C\x31\x25"),
        ],
        regions: &[
            [0x2449, 0x2449, 0x244B, 6],
            [0x244C, 0x244C, 0x244D, 2],
            [0x244E, 0x244E, 0x245F, 32],
            [0x2460, 0x2460, 0x2461, 4],
            [0x2462, 0x2462, 0x246E, 19],
            [0x246F, 0x246F, 0x2471, 3],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "show_players",
        run: sprites::show_players,
        code: &[
            (0x2472, b"\xA2\x01\xB5\x13\x9D\xFB\x02\xB5\x1B\x9D\x07\x03\xB5\x8B\x9D\x1F\x03\xB5\x03\xF0\x02\xB5\x83\x9D\x13\x03\xCA\x10\xE5\x60"),
        ],
        regions: &[
            [0x2472, 0x2472, 0x2473, 2],
            [0x2474, 0x2474, 0x248F, 52],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "glide_sprite",
        run: sprites::glide_sprite,
        code: &[
            (0x2490, b"\x85\xA4\xA5\x9E\x4A\xB0\x26\xBD\x13\x03\xF0\x21\xA5\xA4\x38\xFD\x07\x03\x18\x69\x10\xC9\x20\xB0\x14\xA5\xA4\x7D\x07\x03\x6A\x9D\x07\x03\xA5\xA3\x18\x7D\xFB\x02\x6A\x9D\xFB\x02\x60\xA5\xA3\x9D\xFB\x02\xA5\xA4\x9D\x07\x03\x60"),
        ],
        regions: &[
            [0x2490, 0x2490, 0x24C7, 58],
            [0x24A9, 0x24A9, 0x24BC, 38],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "sort_sprites",
        run: sprites::sort_sprites,
        code: &[
            (0x24C8, b"\xA2\x00\xB4\xCD\xB9\x07\x03\xB4\xCC\xD9\x07\x03\xB0\x0A\xB5\xCD\x95\xCC\x94\xCD\xCA\x10\xEB\xE8\xE8\xE0\x09\xD0\xE5\x60"),
        ],
        regions: &[
            [0x24C8, 0x24C8, 0x24C9, 2],
            [0x24CA, 0x24CA, 0x24E5, 50],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "list_sprites",
        run: sprites::list_sprites,
        code: &[
            (0x24E6, b"\x20\xC8\x24\xA9\x02\x20\x10\x25\x84\xD8\x8A\x18\x69\x06\x85\xD7\xA0\x00\x84\xB2\xB9\xCC\x00\xA8\xB9\x13\x03\xF0\x03\x20\x44\x25\xA4\xB2\xC8\xC0\x0A\xD0\xEB\x4C\x31\x25"),
        ],
        regions: &[
            [0x24E6, 0x24E6, 0x24E8, 6],
            [0x24E9, 0x24E9, 0x24ED, 8],
            [0x24EE, 0x24EE, 0x24F7, 14],
            [0x24F8, 0x24F8, 0x2505, 23],
            [0x2506, 0x2506, 0x250F, 12],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "list_own_sprites",
        run: sprites::list_own_sprites,
        code: &[
            (0x2510, b"\x85\xB2\xAD\x5E\x03\x49\x01\xA8\xBE\xAB\x25\xA0\x00\x84\xD9\xB9\x13\x03\xF0\x07\x84\xD8\xA9\x00\x20\x6E\x25\xC8\xC4\xB2\xD0\xEF\x60"),
        ],
        regions: &[
            [0x2510, 0x2510, 0x251E, 21],
            [0x251F, 0x251F, 0x252A, 18],
            [0x252B, 0x252B, 0x2530, 13],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "finish_list",
        run: sprites::finish_list,
        code: &[
            (0x2531, b"\xAD\x5E\x03\x49\x01\xA8\x8A\x99\x5F\x03\xA5\xD9\x99\x61\x03\x8C\x5E\x03\x60"),
        ],
        regions: &[
            [0x2531, 0x2531, 0x2543, 33],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "list_shared_sprite",
        run: sprites::list_shared_sprite,
        code: &[
            (0x2544, b"\xA9\x00\xE4\xD7\x90\x14\xB9\x07\x03\x18\x69\x1D\x38\xFD\xBD\x03\xC9\x1A\x90\x15\xBD\xBD\x03\x18\x69\x16\x20\x6E\x25\xE6\xD8\xA5\xD8\xC9\x08\xD0\x04\xA9\x02\x85\xD8\x60"),
        ],
        regions: &[
            [0x2544, 0x2544, 0x256D, 42],
            [0x2561, 0x2561, 0x256D, 23],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "list_sprite_from_line",
        run: sprites::list_sprite_from_line,
        code: &[
            (0x256E, b"\x9D\x63\x03\xB9\x13\x03\x9D\xDB\x03\xB9\x1F\x03\x9D\xF3\x03\xB9\x07\x03\x18\x69\x1D\x9D\xC3\x03\xB9\xFB\x02\x18\x65\xCB\x9D\x93\x03\xA9\x00\x90\x02\xA9\xFF\x9D\xAB\x03\xA5\xD8\x9D\x7B\x03\x86\xD6\xAA\xBD\xAD\x25\x05\xD9\x85\xD9\xA6\xD6\xE8\x60"),
        ],
        regions: &[
            [0x256E, 0x256E, 0x2594, 60],
            [0x2595, 0x2595, 0x25AA, 40],
        ],
        suits_ultimax: false,
    },
];
