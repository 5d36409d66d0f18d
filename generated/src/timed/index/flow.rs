//! The bytes and regions of the routines in `flow`.

use super::{super::flow, Routine};

pub static ROUTINES: &[Routine] = &[
    Routine {
        name: "start",
        run: flow::start,
        code: &[
            (0x080D, b"\x78\xD8\xA2\xFF\x9A\xA9\x7F\x8D\x0D\xDC\x8D\x0D\xDD\xAD\x0D\xDC\xAD\x0D\xDD\xA9\x35\x85\x01\x20\x46\x08\xE6\x9F\x20\xF6\x0C\x20\x29\x23\x20\xB5\x25\x58\x20\xD1\x0A\xB0\x08\x20\x8B\x08\x20\x20\x0D\x90\xF3\x20\x62\x08\x4C\x33\x08"),
        ],
        regions: &[
            [0x080D, 0x080D, 0x0826, 37],
            [0x0827, 0x0827, 0x082B, 11],
            [0x082C, 0x082C, 0x082E, 6],
            [0x082F, 0x082F, 0x0831, 6],
            [0x0832, 0x0832, 0x0832, 2],
            [0x0833, 0x0833, 0x0835, 6],
            [0x0836, 0x0836, 0x083A, 8],
            [0x083B, 0x083B, 0x083D, 6],
            [0x083E, 0x083E, 0x083F, 3],
            [0x0840, 0x0840, 0x0842, 6],
            [0x0843, 0x0843, 0x0845, 3],
        ],
        suits_ultimax: true,
    },
    Routine {
        name: "clear_variables",
        run: flow::clear_variables,
        code: &[
            (0x0846, b"\xA9\x00\xA2\x02\x95\x00\xE8\xD0\xFB\x9D\x00\x02\x9D\x00\x03\x9D\x00\x04\x9D\x00\x05\x9D\x00\x06\xE8\xD0\xEE\x60"),
        ],
        regions: &[
            [0x0846, 0x0846, 0x0849, 4],
            [0x084A, 0x084A, 0x084E, 9],
            [0x084F, 0x084F, 0x0861, 35],
        ],
        suits_ultimax: true,
    },
    Routine {
        name: "play_game",
        run: flow::play_game,
        code: &[
            (0x0862, b"\x20\x7E\x0F\x20\x89\x0F\xAD\x06\x02\x85\xA1\x20\x10\x22\x20\xD8\x08\xB0\x15\x20\xD1\x08\x90\x05\x20\x5B\x19\xB0\x0B\xE6\xA1\xA5\xA1\xC9\x10\xD0\xE9\x4C\x02\x0B\x60"),
        ],
        regions: &[
            [0x0862, 0x0862, 0x0864, 6],
            [0x0865, 0x0865, 0x0867, 6],
            [0x0868, 0x0868, 0x086F, 13],
            [0x0870, 0x0870, 0x0872, 6],
            [0x0873, 0x0873, 0x088A, 9],
            [0x0878, 0x0878, 0x087C, 8],
            [0x087D, 0x087D, 0x088A, 9],
            [0x087F, 0x087F, 0x0889, 15],
        ],
        suits_ultimax: true,
    },
    Routine {
        name: "play_demo",
        run: flow::play_demo,
        code: &[
            (0x088B, b"\x20\x7E\x0F\xA2\x00\x20\x9B\x0F\xE8\x20\x9B\x0F\xAD\x08\x02\x85\xA1\x18\x69\x05\xC9\x10\x90\x02\xE9\x10\x8D\x08\x02\x20\x10\x22\xA9\x89\xA0\x0A\x20\x8F\x20\xA9\xDC\x8D\x09\x02\x20\x29\x0D\x20\xD1\x08\xB0\x06\x20\xD8\x08\x4C\x32\x0D\x20\x5B\x19\x4C\x32\x0D"),
        ],
        regions: &[
            [0x088B, 0x088B, 0x088D, 6],
            [0x088E, 0x088E, 0x0892, 8],
            [0x0893, 0x0893, 0x0896, 8],
            [0x0897, 0x0897, 0x08AA, 27],
            [0x08AB, 0x08AB, 0x08B1, 10],
            [0x08B2, 0x08B2, 0x08B9, 12],
            [0x08BA, 0x08BA, 0x08BC, 6],
            [0x08BD, 0x08BD, 0x08C7, 9],
            [0x08C2, 0x08C2, 0x08C4, 3],
            [0x08C8, 0x08C8, 0x08CA, 3],
        ],
        suits_ultimax: true,
    },
    Routine {
        name: "storms_so_far",
        run: flow::storms_so_far,
        code: &[
            (0x08CB, b"\xA5\xA1\x4A\x4A\xA8\x60"),
        ],
        regions: &[
            [0x08CB, 0x08CB, 0x08D0, 15],
        ],
        suits_ultimax: true,
    },
    Routine {
        name: "is_storm_due",
        run: flow::is_storm_due,
        code: &[
            (0x08D1, b"\xA5\xA1\x29\x03\xC9\x03\x60"),
        ],
        regions: &[
            [0x08D1, 0x08D1, 0x08D7, 13],
        ],
        suits_ultimax: true,
    },
    Routine {
        name: "play_round",
        run: flow::play_round,
        code: &[
            (0x08D8, b"\x20\xF5\x08\x20\x55\x0A\x20\x5B\x09\x20\x7E\x09\x90\x03\x20\xA3\x09\x20\xF0\x09\xB0\x06\x20\xBE\x09\x90\xE8\x18\x60"),
        ],
        regions: &[
            [0x08D8, 0x08D8, 0x08DA, 6],
            [0x08DB, 0x08DB, 0x08DD, 6],
            [0x08DE, 0x08DE, 0x08E0, 6],
            [0x08E1, 0x08E1, 0x08E3, 6],
            [0x08E4, 0x08E4, 0x08E8, 8],
            [0x08E9, 0x08E9, 0x08EB, 6],
            [0x08EC, 0x08EC, 0x08F4, 9],
            [0x08F1, 0x08F1, 0x08F4, 10],
        ],
        suits_ultimax: true,
    },
    Routine {
        name: "begin_round",
        run: flow::begin_round,
        code: &[
            (0x08F5, b"\xA9\x00\x85\xA2\xA9\x01\x8D\x13\x02\x20\xCB\x08\xB9\x81\x0A\xA6\xA1\x20\x2A\x09\x20\x55\x11\xA5\xA1\x29\x04\xF0\x02\xA9\x01\x18\x69\x02\x20\xB7\x09\x20\x49\x24\xA5\xA1\x0A\xAA\xBD\xE7\x87\xBC\xE8\x87\x4C\xC8\x20"),
        ],
        regions: &[
            [0x08F5, 0x08F5, 0x0900, 17],
            [0x0901, 0x0901, 0x0908, 14],
            [0x0909, 0x0909, 0x090B, 6],
            [0x090C, 0x090C, 0x0919, 19],
            [0x091A, 0x091A, 0x091C, 6],
            [0x091D, 0x091D, 0x0929, 20],
        ],
        suits_ultimax: true,
    },
    Routine {
        name: "begin_scene",
        run: flow::begin_scene,
        code: &[
            (0x092A, b"\x8D\x0D\x02\x8A\x48\xA9\x32\x8D\x0E\x02\xA9\x00\x8D\x0F\x02\x8D\x10\x02\x20\x49\x11\x20\x21\x16\x20\x16\x17\x20\xE1\x19\x20\x3C\x24\x20\x0F\x1E\x68\x20\x8B\x1C\x20\x7C\x1E\x20\x45\x1E\x4C\xAF\x0F"),
        ],
        regions: &[
            [0x092A, 0x092A, 0x093E, 31],
            [0x093F, 0x093F, 0x0941, 6],
            [0x0942, 0x0942, 0x0944, 6],
            [0x0945, 0x0945, 0x0947, 6],
            [0x0948, 0x0948, 0x094A, 6],
            [0x094B, 0x094B, 0x094D, 6],
            [0x094E, 0x094E, 0x0951, 10],
            [0x0952, 0x0952, 0x0954, 6],
            [0x0955, 0x0955, 0x0957, 6],
            [0x0958, 0x0958, 0x095A, 3],
        ],
        suits_ultimax: true,
    },
    Routine {
        name: "round_frame",
        run: flow::round_frame,
        code: &[
            (0x095B, b"\xA5\x9E\x4A\xB0\x0C\x20\x92\x1E\x20\xEB\x0F\x20\xC4\x11\x4C\x75\x09\x20\xEB\x0F\x20\x48\x16\x20\x73\x17\x20\x89\x0F\x20\x4C\x22\x4C\x49\x24"),
        ],
        regions: &[
            [0x095B, 0x095B, 0x096E, 14],
            [0x0963, 0x0963, 0x0965, 6],
            [0x0966, 0x0966, 0x0968, 6],
            [0x0969, 0x0969, 0x096B, 3],
            [0x096F, 0x096F, 0x0971, 6],
            [0x0972, 0x0972, 0x0974, 6],
            [0x0975, 0x0975, 0x0977, 6],
            [0x0978, 0x0978, 0x097A, 6],
            [0x097B, 0x097B, 0x097D, 3],
        ],
        suits_ultimax: true,
    },
    Routine {
        name: "count_second",
        run: flow::count_second,
        code: &[
            (0x097E, b"\xAD\x0F\x02\xD0\x1E\xAD\x0D\x02\xF0\x19\xCE\x0E\x02\xD0\x14\xF8\x38\xE9\x01\xD8\x8D\x0D\x02\xA9\x32\x8D\x0E\x02\xAD\x0D\x02\xD0\x02\x38\x60\x18\x60"),
        ],
        regions: &[
            [0x097E, 0x097E, 0x09A2, 53],
        ],
        suits_ultimax: true,
    },
    Routine {
        name: "hurry_up",
        run: flow::hurry_up,
        code: &[
            (0x09A3, b"\xA9\x08\x8D\x2B\x03\xA9\x92\xA0\x0A\x20\xC8\x20\xA9\x04\x20\xB7\x09\x4C\x75\x12"),
        ],
        regions: &[
            [0x09A3, 0x09A3, 0x09AE, 16],
            [0x09AF, 0x09AF, 0x09B3, 8],
            [0x09B4, 0x09B4, 0x09B6, 3],
        ],
        suits_ultimax: true,
    },
    Routine {
        name: "play_scene_tune",
        run: flow::play_scene_tune,
        code: &[
            (0x09B7, b"\x8D\x0B\x02\x8D\x2B\x03\x60"),
        ],
        regions: &[
            [0x09B7, 0x09B7, 0x09BD, 14],
        ],
        suits_ultimax: true,
    },
    Routine {
        name: "is_round_won",
        run: flow::is_round_won,
        code: &[
            (0x09BE, b"\xA0\x00\xA2\x07\xB5\x03\xF0\x05\xC9\x04\x90\x25\xC8\xCA\xE0\x02\xB0\xF2\xAD\x0F\x02\xD0\x05\xA9\x07\x8D\x2B\x03\xEE\x0F\x02\x98\xD0\x0A\xA9\xD2\xCD\x0F\x02\x90\x03\x8D\x0F\x02\xAD\x0F\x02\xC9\xFA\x60"),
        ],
        regions: &[
            [0x09BE, 0x09BE, 0x09C1, 4],
            [0x09C2, 0x09C2, 0x09EF, 19],
            [0x09D0, 0x09D0, 0x09EF, 46],
        ],
        suits_ultimax: true,
    },
    Routine {
        name: "is_game_over",
        run: flow::is_game_over,
        code: &[
            (0x09F0, b"\xAD\x07\x02\xD0\x08\xA5\x03\x05\x04\xF0\x12\x18\x60"),
        ],
        regions: &[
            [0x09F0, 0x09F0, 0x09FC, 22],
        ],
        suits_ultimax: true,
    },
    Routine {
        name: "is_demo_over",
        run: flow::is_demo_over,
        code: &[
            (0x09FD, b"\xA5\x9E\x29\x03\xD0\x07\xCE\x09\x02\xD0\x02\x38\x60\x4C\x20\x0D"),
        ],
        regions: &[
            [0x09FD, 0x09FD, 0x0A0C, 23],
        ],
        suits_ultimax: true,
    },
    Routine {
        name: "offer_another_go",
        run: flow::offer_another_go,
        code: &[
            (0x0A0D, b"\xA9\x09\x8D\x2B\x03\xA9\xB2\xA0\x0A\x20\xD3\x20\xA9\x3C\x20\x35\x0A\xA9\xFA\x20\x44\x0A\x90\x0E\x20\x89\x0F\x20\x34\x21\xAD\x0B\x02\x8D\x2B\x03\x18\x60\x38\x60"),
        ],
        regions: &[
            [0x0A0D, 0x0A0D, 0x0A18, 16],
            [0x0A19, 0x0A19, 0x0A1D, 8],
            [0x0A1E, 0x0A1E, 0x0A22, 8],
            [0x0A23, 0x0A23, 0x0A34, 11],
            [0x0A28, 0x0A28, 0x0A2A, 6],
            [0x0A2B, 0x0A2B, 0x0A32, 16],
        ],
        suits_ultimax: true,
    },
    Routine {
        name: "pause",
        run: flow::pause,
        code: &[
            (0x0A35, b"\x8D\x0A\x02\x20\x55\x0A\x20\x4C\x22\xCE\x0A\x02\xD0\xF5\x60"),
        ],
        regions: &[
            [0x0A35, 0x0A35, 0x0A37, 4],
            [0x0A38, 0x0A38, 0x0A3A, 6],
            [0x0A3B, 0x0A3B, 0x0A3D, 6],
            [0x0A3E, 0x0A3E, 0x0A43, 14],
        ],
        suits_ultimax: true,
    },
    Routine {
        name: "wait_for_fire",
        run: flow::wait_for_fire,
        code: &[
            (0x0A44, b"\x8D\x0A\x02\x20\x55\x0A\x20\x20\x0D\xB0\x05\xCE\x0A\x02\xD0\xF3\x60"),
        ],
        regions: &[
            [0x0A44, 0x0A44, 0x0A46, 4],
            [0x0A47, 0x0A47, 0x0A49, 6],
            [0x0A4A, 0x0A4A, 0x0A4C, 6],
            [0x0A4D, 0x0A4D, 0x0A54, 16],
        ],
        suits_ultimax: true,
    },
    Routine {
        name: "next_frame",
        run: flow::next_frame,
        code: &[
            (0x0A55, b"\xA5\x9D\xCD\x00\x02\xF0\x03\xEE\x01\x02\xC5\x9D\xF0\xFC\xA5\x9D\x8D\x00\x02\xE6\x9E\x4C\xFF\x0C"),
        ],
        regions: &[
            [0x0A55, 0x0A55, 0x0A5E, 15],
            [0x0A5F, 0x0A5F, 0x0A62, 6],
            [0x0A63, 0x0A63, 0x0A6C, 15],
        ],
        suits_ultimax: true,
    },
    Routine {
        name: "random",
        run: flow::random,
        code: &[
            (0x0A6D, b"\xA5\xA0\x4A\xA5\x9F\x6A\x45\xA0\x85\xA0\x6A\x45\x9F\x85\x9F\x45\xA0\x85\xA0\x60"),
        ],
        regions: &[
            [0x0A6D, 0x0A6D, 0x0A80, 36],
        ],
        suits_ultimax: true,
    },
];
