//! The bytes and regions of the routines in `storm`.

use super::{super::storm, Routine};

pub static ROUTINES: &[Routine] = &[
    Routine {
        name: "play_storm",
        run: storm::play_storm,
        code: &[
            (0x195B, b"\xA9\x01\x85\xA2\x8D\xFA\x02\xA9\x20\xA2\x10\x20\x2A\x09\x20\x07\x1C\xA9\x05\x20\xB7\x09\xA9\x49\xA0\x1C\x20\xC8\x20\x20\x55\x0A\x20\x90\x19\x20\x7E\x09\x20\xF0\x09\xB0\x09\x20\xB3\x19\x90\xED\x20\xC6\x19\x18\x60"),
        ],
        regions: &[
            [0x195B, 0x195B, 0x1968, 19],
            [0x1969, 0x1969, 0x196B, 6],
            [0x196C, 0x196C, 0x1970, 8],
            [0x1971, 0x1971, 0x1977, 10],
            [0x1978, 0x1978, 0x197A, 6],
            [0x197B, 0x197B, 0x197D, 6],
            [0x197E, 0x197E, 0x1980, 6],
            [0x1981, 0x1981, 0x1983, 6],
            [0x1984, 0x1984, 0x198F, 9],
            [0x1989, 0x1989, 0x198D, 8],
            [0x198E, 0x198E, 0x198F, 8],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "storm_frame",
        run: storm::storm_frame,
        code: &[
            (0x1990, b"\xA5\x9E\x4A\xB0\x0F\x20\x92\x1E\x20\xEB\x0F\x20\xEC\x19\x20\x78\x1A\x4C\xAA\x19\x20\xEB\x0F\x20\xDE\x1B\x20\x89\x0F\x20\x4C\x22\x4C\x07\x1C"),
        ],
        regions: &[
            [0x1990, 0x1990, 0x19A6, 14],
            [0x1998, 0x1998, 0x199A, 6],
            [0x199B, 0x199B, 0x199D, 6],
            [0x199E, 0x199E, 0x19A0, 6],
            [0x19A1, 0x19A1, 0x19A3, 3],
            [0x19A7, 0x19A7, 0x19A9, 6],
            [0x19AA, 0x19AA, 0x19AC, 6],
            [0x19AD, 0x19AD, 0x19AF, 6],
            [0x19B0, 0x19B0, 0x19B2, 3],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "is_sky_clear",
        run: storm::is_sky_clear,
        code: &[
            (0x19B3, b"\xAD\x0D\x02\xA2\x09\xBC\x37\x1C\x19\x78\x02\xCA\x10\xF7\x49\xFF\xC9\xFF\x60"),
        ],
        regions: &[
            [0x19B3, 0x19B3, 0x19B7, 6],
            [0x19B8, 0x19B8, 0x19C0, 15],
            [0x19C1, 0x19C1, 0x19C5, 10],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "reward_survivors",
        run: storm::reward_survivors,
        code: &[
            (0x19C6, b"\xA0\x01\xB9\x95\x00\xF0\x05\xA9\x50\x20\xAC\x21\x88\x10\xF3\xA9\x07\x8D\x2B\x03\xA9\x70\xA0\x1C\x4C\xC8\x20"),
        ],
        regions: &[
            [0x19C6, 0x19C6, 0x19C7, 2],
            [0x19C8, 0x19C8, 0x19D1, 15],
            [0x19D2, 0x19D2, 0x19E0, 17],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "clear_meteors",
        run: storm::clear_meteors,
        code: &[
            (0x19E1, b"\xA9\x00\xA2\x63\x9D\x78\x02\xCA\x10\xFA\x60"),
        ],
        regions: &[
            [0x19E1, 0x19E1, 0x19E4, 4],
            [0x19E5, 0x19E5, 0x19EB, 15],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "rain_meteors",
        run: storm::rain_meteors,
        code: &[
            (0x19EC, b"\xAD\x0D\x02\xF0\x32\xCE\xFA\x02\xD0\x2D\x20\xCB\x08\xB9\x53\x19\x8D\xFA\x02\x20\x6D\x0A\xC9\x18\x90\xF9\xC9\xE8\xB0\xF5\x85\xA3\xA9\x00\x85\xA4\x20\x6D\x0A\x29\x07\xAA\xBC\x41\x1C\xB9\x11\x19\xF0\xF2\xE8\x8A\x4C\x24\x1A\x60"),
        ],
        regions: &[
            [0x19EC, 0x19EC, 0x1A23, 22],
            [0x19F9, 0x19F9, 0x19FE, 9],
            [0x19FF, 0x19FF, 0x1A01, 6],
            [0x1A02, 0x1A02, 0x1A0F, 16],
            [0x1A10, 0x1A10, 0x1A12, 6],
            [0x1A13, 0x1A13, 0x1A22, 23],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "spawn_meteor",
        run: storm::spawn_meteor,
        code: &[
            (0x1A24, b"\x85\xB2\xA2\x00\xBC\x37\x1C\xB9\x78\x02\xF0\x06\xE8\xE0\x0A\xD0\xF3\x60\xA5\xA3\x9D\xDC\x02\xA5\xA4\x9D\xE6\x02\x8A\x48\xA6\xB2\x8A\x99\x78\x02\xBD\x40\x1C\xAA\xA9\x09\x85\xB2\xBD\x0B\x19\x99\x79\x02\xE8\xC8\xC6\xB2\xD0\xF4\x68\xAA\xBC\x37\x1C\xB9\x79\x02\x9D\xF0\x02\x20\x6D\x0A\x0A\xB0\x01\x60"),
        ],
        regions: &[
            [0x1A24, 0x1A24, 0x1A27, 5],
            [0x1A28, 0x1A28, 0x1A35, 24],
            [0x1A36, 0x1A36, 0x1A4F, 43],
            [0x1A50, 0x1A50, 0x1A5B, 22],
            [0x1A5C, 0x1A5C, 0x1A69, 27],
            [0x1A6A, 0x1A6A, 0x1A6D, 10],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "reverse_meteor",
        run: storm::reverse_meteor,
        code: &[
            (0x1A6E, b"\xA9\x00\x38\xF9\x7C\x02\x99\x7C\x02\x60"),
        ],
        regions: &[
            [0x1A6E, 0x1A6E, 0x1A77, 20],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "meteor_loop",
        run: storm::meteor_loop,
        code: &[
            (0x1A78, b"\xA2\x00\xA0\x00\x86\xBF\x84\xC0\xB9\x78\x02\xF0\x03\x20\x96\x1A\xA6\xBF\xE8\xA5\xC0\x18\x69\x0A\xA8\xC0\x64\xD0\xE7\x60"),
        ],
        regions: &[
            [0x1A78, 0x1A78, 0x1A7B, 4],
            [0x1A7C, 0x1A7C, 0x1A87, 19],
            [0x1A88, 0x1A88, 0x1A95, 24],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "run_meteor",
        run: storm::run_meteor,
        code: &[
            (0x1A96, b"\x20\xBF\x1A\xB9\x7F\x02\xF0\x20\xB9\x78\x02\xC9\x03\xD0\x03\x20\xEA\x1A\x20\x19\x1B\xBD\xE6\x02\x18\x79\x80\x02\xC9\xC0\x90\x05\xA9\x02\x4C\xB2\x1B\x4C\x39\x1B\x60"),
        ],
        regions: &[
            [0x1A96, 0x1A96, 0x1A98, 6],
            [0x1A99, 0x1A99, 0x1ABE, 22],
            [0x1AA8, 0x1AA8, 0x1AAA, 6],
            [0x1AAB, 0x1AAB, 0x1ABD, 21],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "animate_meteor",
        run: storm::animate_meteor,
        code: &[
            (0x1ABF, b"\xB9\x7B\x02\xC9\x02\x90\x23\xA5\x9E\x29\x02\xD0\x1D\xBD\xF0\x02\xFE\xF0\x02\xD9\x7A\x02\xD0\x12\xB9\x79\x02\x9D\xF0\x02\xB9\x78\x02\xC9\x04\xD0\x05\xA9\x00\x99\x78\x02\x60"),
        ],
        regions: &[
            [0x1ABF, 0x1ABF, 0x1AE9, 61],
            [0x1AE4, 0x1AE4, 0x1AE9, 13],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "steer_smart_bomb",
        run: storm::steer_smart_bomb,
        code: &[
            (0x1AEA, b"\x8A\x29\x01\xAA\xB5\x03\xD0\x04\x8A\x49\x01\xAA\xB5\x13\xA6\xBF\x38\xFD\xDC\x02\x90\x0C\xC9\x14\x90\x14\xB9\x7C\x02\x10\x0F\x4C\x6E\x1A\xC9\xEC\xB0\x08\xB9\x7C\x02\x30\x03\x4C\x6E\x1A\x60"),
        ],
        regions: &[
            [0x1AEA, 0x1AEA, 0x1B18, 53],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "move_meteor",
        run: storm::move_meteor,
        code: &[
            (0x1B19, b"\xBD\xE6\x02\x18\x79\x7D\x02\x9D\xE6\x02\xBD\xDC\x02\x18\x79\x7C\x02\xC9\x18\x90\x08\xC9\xE8\xB0\x04\x9D\xDC\x02\x60\x4C\x6E\x1A"),
        ],
        regions: &[
            [0x1B19, 0x1B19, 0x1B38, 48],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "meteor_hit_test",
        run: storm::meteor_hit_test,
        code: &[
            (0x1B39, b"\xA2\x01\x86\x02\xBD\x45\x02\xF0\x0A\xA9\x07\x20\x6F\x18\x20\x7D\x1B\xB0\x18\xA6\x02\xB5\x03\xC9\x02\xD0\x0A\xA9\x04\x20\xFA\x0E\x20\x7D\x1B\xB0\x15\xA6\x02\xCA\x10\xD8\x60\xB9\x7E\x02\xA4\x02\x20\xAC\x21\xA9\x00\x99\x45\x02\xF0\x05\xA4\x02\x20\xDB\x10\xA9\x07\x4C\xB2\x1B"),
        ],
        regions: &[
            [0x1B39, 0x1B39, 0x1B3A, 2],
            [0x1B3B, 0x1B3B, 0x1B46, 18],
            [0x1B47, 0x1B47, 0x1B49, 6],
            [0x1B4A, 0x1B4A, 0x1B6B, 17],
            [0x1B4C, 0x1B4C, 0x1B58, 19],
            [0x1B59, 0x1B59, 0x1B5B, 6],
            [0x1B5C, 0x1B5C, 0x1B77, 12],
            [0x1B5E, 0x1B5E, 0x1B63, 13],
            [0x1B6C, 0x1B6C, 0x1B72, 10],
            [0x1B78, 0x1B78, 0x1B7C, 5],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "meteor_touches",
        run: storm::meteor_touches,
        code: &[
            (0x1B7D, b"\xA6\xBF\xA4\xC0\xA5\xA4\x38\xE9\x08\x18\x65\xA5\x38\xFD\xE6\x02\x90\x22\x85\xA6\xA5\xA5\x0A\x79\x80\x02\xC5\xA6\x90\x16\xA5\xA3\xFD\xDC\x02\xB0\x04\x49\xFF\x69\x01\x85\xA6\xB9\x7F\x02\x4A\x18\x65\xA5\xC5\xA6\x60"),
        ],
        regions: &[
            [0x1B7D, 0x1B7D, 0x1BB1, 59],
            [0x1BA6, 0x1BA6, 0x1BB1, 24],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "explode_meteor",
        run: storm::explode_meteor,
        code: &[
            (0x1BB2, b"\x20\xC0\x25\xA6\xBF\xA4\xC0\xA9\x00\x99\x78\x02\xBD\xDC\x02\x85\xA3\xB9\x80\x02\x4A\x7D\xE6\x02\x69\x08\x85\xA4\xA9\x04\x4C\x24\x1A"),
        ],
        regions: &[
            [0x1BB2, 0x1BB2, 0x1BB4, 6],
            [0x1BB5, 0x1BB5, 0x1BD2, 43],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "blow_upward",
        run: storm::blow_upward,
        code: &[
            (0x1BD3, b"\xBD\x45\x02\xD0\x05\x8A\xA8\x4C\x46\x17\x60"),
        ],
        regions: &[
            [0x1BD3, 0x1BD3, 0x1BDD, 14],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "run_upward_bubbles",
        run: storm::run_upward_bubbles,
        code: &[
            (0x1BDE, b"\xA2\x01\x86\xBE\xBD\x45\x02\xF0\x1A\xA9\x02\x9D\x45\x02\xBD\x59\x02\x38\xE9\x0C\x9D\x59\x02\xC9\x18\xB0\x05\xA9\x00\x9D\x45\x02\x20\x7C\x18\xA6\xBE\xCA\x10\xDA\x60"),
        ],
        regions: &[
            [0x1BDE, 0x1BDE, 0x1BDF, 2],
            [0x1BE0, 0x1BE0, 0x1C00, 48],
            [0x1C01, 0x1C01, 0x1C06, 13],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "show_storm",
        run: storm::show_storm,
        code: &[
            (0x1C07, b"\x20\x72\x24\xA2\x02\xBC\x35\x1C\xB9\x78\x02\xF0\x18\xB9\x81\x02\x9D\x1F\x03\xBD\xDA\x02\x85\xA3\xBD\xE4\x02\x18\x79\x80\x02\x20\x90\x24\xBD\xEE\x02\x9D\x13\x03\xE8\xE0\x0C\xD0\xD8\x4C\xE6\x24"),
        ],
        regions: &[
            [0x1C07, 0x1C07, 0x1C09, 6],
            [0x1C0A, 0x1C0A, 0x1C0B, 2],
            [0x1C0C, 0x1C0C, 0x1C28, 48],
            [0x1C29, 0x1C29, 0x1C2B, 5],
            [0x1C2C, 0x1C2C, 0x1C36, 14],
        ],
        suits_ultimax: false,
    },
];
