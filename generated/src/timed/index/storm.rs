//! The bytes and blocks of the routines in `storm`.

use super::{super::prelude::*, Routine};

pub const ROUTINES: &[Routine] = &[
    Routine {
        name: "play_storm",
        run: play_storm,
        code: &[
            (
                0x195B,
                b"\xA9\x01\x85\xA2\x8D\xFA\x02\xA9\x20\xA2\x10\x20\x2A\x09\x20\x07\x1C\xA9\x05\x20\xB7\x09\xA9\x49\xA0\x1C\x20\xC8\x20\x20\x55\x0A\x20\x90\x19\x20\x7E\x09\x20\xF0\x09\xB0\x09\x20\xB3\x19\x90\xED\x20\xC6\x19\x18\x60",
            ),
        ],
        blocks: &[
            0x195B, 0x1969, 0x196C, 0x1971, 0x1978, 0x197B, 0x197E, 0x1981, 0x1984,
            0x1986, 0x198F, 0x1989, 0x198B, 0x198E,
        ],
        cycles: &[19, 6, 8, 10, 6, 6, 6, 6, 3, 6, 6, 3, 6, 8],
        sources: &[0, 0, 1, 2, 3, 4, 5, 6, 7, 8, 8, 9, 11, 12],
        turns: &[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 1, 0],
    },
    Routine {
        name: "storm_frame",
        run: storm_frame,
        code: &[
            (
                0x1990,
                b"\xA5\x9E\x4A\xB0\x0F\x20\x92\x1E\x20\xEB\x0F\x20\xEC\x19\x20\x78\x1A\x4C\xAA\x19\x20\xEB\x0F\x20\xDE\x1B\x20\x89\x0F\x20\x4C\x22\x4C\x07\x1C",
            ),
        ],
        blocks: &[
            0x1990, 0x1995, 0x19A4, 0x1998, 0x19A7, 0x199B, 0x19AA, 0x199E, 0x19AD,
            0x19A1, 0x19B0,
        ],
        cycles: &[8, 6, 6, 6, 6, 6, 6, 6, 6, 3, 3],
        sources: &[0, 0, 0, 1, 2, 3, 4, 5, 6, 7, 8],
        turns: &[0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0],
    },
    Routine {
        name: "is_sky_clear",
        run: is_sky_clear,
        code: &[
            (
                0x19B3,
                b"\xAD\x0D\x02\xA2\x09\xBC\x37\x1C\x19\x78\x02\xCA\x10\xF7\x49\xFF\xC9\xFF\x60",
            ),
        ],
        blocks: &[0x19B3, 0x19B8, 0x19C1],
        cycles: &[6, 15, 10],
        sources: &[0, 0, 1],
        turns: &[0, 0, 1],
    },
    Routine {
        name: "reward_survivors",
        run: reward_survivors,
        code: &[
            (
                0x19C6,
                b"\xA0\x01\xB9\x95\x00\xF0\x05\xA9\x50\x20\xAC\x21\x88\x10\xF3\xA9\x07\x8D\x2B\x03\xA9\x70\xA0\x1C\x4C\xC8\x20",
            ),
        ],
        blocks: &[0x19C6, 0x19C8, 0x19CD, 0x19D2, 0x19D5],
        cycles: &[2, 8, 8, 5, 13],
        sources: &[0, 0, 1, 1, 3],
        turns: &[0, 0, 1, 0, 1],
    },
    Routine {
        name: "clear_meteors",
        run: clear_meteors,
        code: &[(0x19E1, b"\xA9\x00\xA2\x63\x9D\x78\x02\xCA\x10\xFA\x60")],
        blocks: &[0x19E1, 0x19E5, 0x19EB],
        cycles: &[4, 10, 6],
        sources: &[0, 0, 1],
        turns: &[0, 0, 1],
    },
    Routine {
        name: "rain_meteors",
        run: rain_meteors,
        code: &[
            (
                0x19EC,
                b"\xAD\x0D\x02\xF0\x32\xCE\xFA\x02\xD0\x2D\x20\xCB\x08\xB9\x53\x19\x8D\xFA\x02\x20\x6D\x0A\xC9\x18\x90\xF9\xC9\xE8\xB0\xF5\x85\xA3\xA9\x00\x85\xA4\x20\x6D\x0A\x29\x07\xAA\xBC\x41\x1C\xB9\x11\x19\xF0\xF2\xE8\x8A\x4C\x24\x1A\x60",
            ),
        ],
        blocks: &[
            0x19EC, 0x19F1, 0x1A23, 0x19F6, 0x1A23, 0x19F9, 0x19FF, 0x1A02, 0x1A06,
            0x1A0A, 0x1A10, 0x1A13, 0x1A1E,
        ],
        cycles: &[8, 10, 6, 6, 6, 9, 6, 6, 6, 8, 6, 17, 7],
        sources: &[0, 0, 0, 1, 1, 3, 5, 6, 7, 8, 9, 10, 11],
        turns: &[0, 0, 1, 0, 1, 0, 0, 0, 1, 1, 0, 0, 1],
    },
    Routine {
        name: "spawn_meteor",
        run: spawn_meteor,
        code: &[
            (
                0x1A24,
                b"\x85\xB2\xA2\x00\xBC\x37\x1C\xB9\x78\x02\xF0\x06\xE8\xE0\x0A\xD0\xF3\x60\xA5\xA3\x9D\xDC\x02\xA5\xA4\x9D\xE6\x02\x8A\x48\xA6\xB2\x8A\x99\x78\x02\xBD\x40\x1C\xAA\xA9\x09\x85\xB2\xBD\x0B\x19\x99\x79\x02\xE8\xC8\xC6\xB2\xD0\xF4\x68\xAA\xBC\x37\x1C\xB9\x79\x02\x9D\xF0\x02\x20\x6D\x0A\x0A\xB0\x01\x60",
            ),
        ],
        blocks: &[
            0x1A24, 0x1A28, 0x1A30, 0x1A36, 0x1A35, 0x1A50, 0x1A5C, 0x1A6A, 0x1A6D,
        ],
        cycles: &[5, 13, 7, 43, 6, 22, 27, 5, 6],
        sources: &[0, 0, 1, 1, 2, 3, 5, 6, 7],
        turns: &[0, 0, 0, 1, 1, 0, 1, 0, 1],
    },
    Routine {
        name: "reverse_meteor",
        run: reverse_meteor,
        code: &[(0x1A6E, b"\xA9\x00\x38\xF9\x7C\x02\x99\x7C\x02\x60")],
        blocks: &[0x1A6E],
        cycles: &[20],
        sources: &[0],
        turns: &[0],
    },
    Routine {
        name: "meteor_loop",
        run: meteor_loop,
        code: &[
            (
                0x1A78,
                b"\xA2\x00\xA0\x00\x86\xBF\x84\xC0\xB9\x78\x02\xF0\x03\x20\x96\x1A\xA6\xBF\xE8\xA5\xC0\x18\x69\x0A\xA8\xC0\x64\xD0\xE7\x60",
            ),
        ],
        blocks: &[0x1A78, 0x1A7C, 0x1A85, 0x1A88, 0x1A95],
        cycles: &[4, 14, 6, 19, 6],
        sources: &[0, 0, 1, 1, 3],
        turns: &[0, 0, 1, 0, 1],
    },
    Routine {
        name: "run_meteor",
        run: run_meteor,
        code: &[
            (
                0x1A96,
                b"\x20\xBF\x1A\xB9\x7F\x02\xF0\x20\xB9\x78\x02\xC9\x03\xD0\x03\x20\xEA\x1A\x20\x19\x1B\xBD\xE6\x02\x18\x79\x80\x02\xC9\xC0\x90\x05\xA9\x02\x4C\xB2\x1B\x4C\x39\x1B\x60",
            ),
        ],
        blocks: &[0x1A96, 0x1A99, 0x1A9E, 0x1ABE, 0x1AA5, 0x1AA8, 0x1AAB, 0x1AB6],
        cycles: &[6, 8, 10, 6, 6, 6, 20, 5],
        sources: &[0, 0, 1, 1, 2, 2, 5, 6],
        turns: &[0, 0, 0, 1, 1, 0, 0, 1],
    },
    Routine {
        name: "animate_meteor",
        run: animate_meteor,
        code: &[
            (
                0x1ABF,
                b"\xB9\x7B\x02\xC9\x02\x90\x23\xA5\x9E\x29\x02\xD0\x1D\xBD\xF0\x02\xFE\xF0\x02\xD9\x7A\x02\xD0\x12\xB9\x79\x02\x9D\xF0\x02\xB9\x78\x02\xC9\x04\xD0\x05\xA9\x00\x99\x78\x02\x60",
            ),
        ],
        blocks: &[
            0x1ABF, 0x1AC6, 0x1AE9, 0x1ACC, 0x1AE9, 0x1AD7, 0x1AE9, 0x1AE4, 0x1AE9,
        ],
        cycles: &[10, 8, 6, 20, 6, 20, 6, 13, 6],
        sources: &[0, 0, 0, 1, 1, 3, 3, 5, 5],
        turns: &[0, 0, 1, 0, 1, 0, 1, 1, 0],
    },
    Routine {
        name: "steer_smart_bomb",
        run: steer_smart_bomb,
        code: &[
            (
                0x1AEA,
                b"\x8A\x29\x01\xAA\xB5\x03\xD0\x04\x8A\x49\x01\xAA\xB5\x13\xA6\xBF\x38\xFD\xDC\x02\x90\x0C\xC9\x14\x90\x14\xB9\x7C\x02\x10\x0F\x4C\x6E\x1A\xC9\xEC\xB0\x08\xB9\x7C\x02\x30\x03\x4C\x6E\x1A\x60",
            ),
        ],
        blocks: &[
            0x1AEA, 0x1AF2, 0x1AF6, 0x1B00, 0x1B0C, 0x1B04, 0x1B18, 0x1B10, 0x1B18,
            0x1B18, 0x1B18,
        ],
        cycles: &[13, 6, 17, 5, 5, 10, 6, 10, 6, 6, 6],
        sources: &[0, 0, 0, 2, 2, 3, 3, 4, 4, 5, 7],
        turns: &[0, 1, 0, 1, 0, 1, 0, 1, 0, 0, 0],
    },
    Routine {
        name: "move_meteor",
        run: move_meteor,
        code: &[
            (
                0x1B19,
                b"\xBD\xE6\x02\x18\x79\x7D\x02\x9D\xE6\x02\xBD\xDC\x02\x18\x79\x7C\x02\xC9\x18\x90\x08\xC9\xE8\xB0\x04\x9D\xDC\x02\x60\x4C\x6E\x1A",
            ),
        ],
        blocks: &[0x1B19, 0x1B2E, 0x1B32],
        cycles: &[37, 8, 11],
        sources: &[0, 0, 1],
        turns: &[0, 1, 1],
    },
    Routine {
        name: "meteor_hit_test",
        run: meteor_hit_test,
        code: &[
            (
                0x1B39,
                b"\xA2\x01\x86\x02\xBD\x45\x02\xF0\x0A\xA9\x07\x20\x6F\x18\x20\x7D\x1B\xB0\x18\xA6\x02\xB5\x03\xC9\x02\xD0\x0A\xA9\x04\x20\xFA\x0E\x20\x7D\x1B\xB0\x15\xA6\x02\xCA\x10\xD8\x60\xB9\x7E\x02\xA4\x02\x20\xAC\x21\xA9\x00\x99\x45\x02\xF0\x05\xA4\x02\x20\xDB\x10\xA9\x07\x4C\xB2\x1B",
            ),
        ],
        blocks: &[
            0x1B39, 0x1B3B, 0x1B42, 0x1B4C, 0x1B47, 0x1B54, 0x1B5E, 0x1B4A, 0x1B59,
            0x1B63, 0x1B64, 0x1B5C, 0x1B6C, 0x1B73, 0x1B78,
        ],
        cycles: &[2, 11, 8, 12, 6, 8, 8, 3, 6, 6, 14, 3, 10, 9, 5],
        sources: &[0, 0, 1, 1, 2, 3, 3, 4, 5, 6, 7, 8, 10, 11, 12],
        turns: &[0, 0, 1, 0, 0, 1, 0, 0, 0, 1, 1, 0, 0, 1, 0],
    },
    Routine {
        name: "meteor_touches",
        run: meteor_touches,
        code: &[
            (
                0x1B7D,
                b"\xA6\xBF\xA4\xC0\xA5\xA4\x38\xE9\x08\x18\x65\xA5\x38\xFD\xE6\x02\x90\x22\x85\xA6\xA5\xA5\x0A\x79\x80\x02\xC5\xA6\x90\x16\xA5\xA3\xFD\xDC\x02\xB0\x04\x49\xFF\x69\x01\x85\xA6\xB9\x7F\x02\x4A\x18\x65\xA5\xC5\xA6\x60",
            ),
        ],
        blocks: &[0x1B7D, 0x1B8F, 0x1BB1, 0x1B9B, 0x1BB1, 0x1BA2, 0x1BA6],
        cycles: &[28, 19, 6, 11, 6, 4, 24],
        sources: &[0, 0, 0, 1, 1, 3, 3],
        turns: &[0, 0, 1, 0, 1, 1, 0],
    },
    Routine {
        name: "explode_meteor",
        run: explode_meteor,
        code: &[
            (
                0x1BB2,
                b"\x20\xC0\x25\xA6\xBF\xA4\xC0\xA9\x00\x99\x78\x02\xBD\xDC\x02\x85\xA3\xB9\x80\x02\x4A\x7D\xE6\x02\x69\x08\x85\xA4\xA9\x04\x4C\x24\x1A",
            ),
        ],
        blocks: &[0x1BB2, 0x1BB5],
        cycles: &[6, 43],
        sources: &[0, 0],
        turns: &[0, 0],
    },
    Routine {
        name: "blow_upward",
        run: blow_upward,
        code: &[(0x1BD3, b"\xBD\x45\x02\xD0\x05\x8A\xA8\x4C\x46\x17\x60")],
        blocks: &[0x1BD3, 0x1BD8, 0x1BDD],
        cycles: &[8, 7, 6],
        sources: &[0, 0, 0],
        turns: &[0, 1, 0],
    },
    Routine {
        name: "run_upward_bubbles",
        run: run_upward_bubbles,
        code: &[
            (
                0x1BDE,
                b"\xA2\x01\x86\xBE\xBD\x45\x02\xF0\x1A\xA9\x02\x9D\x45\x02\xBD\x59\x02\x38\xE9\x0C\x9D\x59\x02\xC9\x18\xB0\x05\xA9\x00\x9D\x45\x02\x20\x7C\x18\xA6\xBE\xCA\x10\xDA\x60",
            ),
        ],
        blocks: &[0x1BDE, 0x1BE0, 0x1BE7, 0x1C01, 0x1BF9, 0x1BFE, 0x1C06],
        cycles: &[2, 12, 26, 9, 7, 6, 6],
        sources: &[0, 0, 1, 1, 2, 2, 3],
        turns: &[0, 0, 1, 0, 1, 0, 1],
    },
    Routine {
        name: "show_storm",
        run: show_storm,
        code: &[
            (
                0x1C07,
                b"\x20\x72\x24\xA2\x02\xBC\x35\x1C\xB9\x78\x02\xF0\x18\xB9\x81\x02\x9D\x1F\x03\xBD\xDA\x02\x85\xA3\xBD\xE4\x02\x18\x79\x80\x02\x20\x90\x24\xBD\xEE\x02\x9D\x13\x03\xE8\xE0\x0C\xD0\xD8\x4C\xE6\x24",
            ),
        ],
        blocks: &[0x1C07, 0x1C0A, 0x1C0C, 0x1C14, 0x1C2C, 0x1C29],
        cycles: &[6, 2, 13, 36, 14, 5],
        sources: &[0, 0, 1, 2, 2, 3],
        turns: &[0, 0, 0, 1, 0, 0],
    },
];
