//! The bytes and blocks of the routines in `players`.

use super::{super::prelude::*, Routine};

pub const ROUTINES: &[Routine] = &[
    Routine {
        name: "dismiss_players",
        run: dismiss_players,
        code: &[(0x0F7E, b"\xA9\x00\x85\x03\x85\x04\x85\x95\x85\x96\x60")],
        blocks: &[0x0F7E],
        cycles: &[20],
        sources: &[0],
        turns: &[0],
    },
    Routine {
        name: "admit_players",
        run: admit_players,
        code: &[
            (
                0x0F89,
                b"\xA2\x01\xB5\x03\xD0\x08\xBD\x04\x02\xF0\x03\x20\x9B\x0F\xCA\x10\xF1\x60",
            ),
        ],
        blocks: &[0x0F89, 0x0F8B, 0x0F8F, 0x0F97, 0x0F94, 0x0F9A],
        cycles: &[2, 7, 8, 5, 6, 6],
        sources: &[0, 0, 1, 1, 2, 3],
        turns: &[0, 0, 1, 0, 1, 1],
    },
    Routine {
        name: "admit_player",
        run: admit_player,
        code: &[
            (
                0x0F9B,
                b"\xA9\x04\x95\x95\xA9\x00\x9D\x14\x02\x9D\x17\x02\x9D\x1A\x02\x95\x9B\x4C\xC4\x0F",
            ),
        ],
        blocks: &[0x0F9B],
        cycles: &[30],
        sources: &[0],
        turns: &[0],
    },
    Routine {
        name: "place_players",
        run: place_players,
        code: &[
            (
                0x0FAF,
                b"\xA2\x01\xA9\x00\x95\x03\xB5\x95\xF0\x07\x20\xC4\x0F\xA9\x00\x95\x97\xCA\x10\xEE\x60",
            ),
        ],
        blocks: &[0x0FAF, 0x0FB1, 0x0FB9, 0x0FC0, 0x0FBC, 0x0FC3],
        cycles: &[2, 13, 6, 5, 6, 6],
        sources: &[0, 0, 1, 1, 2, 3],
        turns: &[0, 0, 1, 0, 0, 1],
    },
    Routine {
        name: "revive_player",
        run: revive_player,
        code: &[
            (
                0x0FC4,
                b"\xA9\x02\x95\x03\xBD\x24\x11\x95\x13\xA9\xC0\x95\x1B\x8A\x95\x23\xBD\x28\x11\x95\x83\xBD\x26\x11\x95\x8B\xA9\x96\x95\x97\xA9\x00\x95\x2B\x95\x73\x95\x99\x60",
            ),
        ],
        blocks: &[0x0FC4, 0x0FE6],
        cycles: &[57, 14],
        sources: &[0, 0],
        turns: &[0, 0],
    },
    Routine {
        name: "run_players",
        run: run_players,
        code: &[(0x0FEB, b"\xA2\x01\x86\x02\x20\xF8\x0F\xA6\x02\xCA\x10\xF6\x60")],
        blocks: &[0x0FEB, 0x0FED, 0x0FF2, 0x0FF7],
        cycles: &[2, 9, 8, 6],
        sources: &[0, 0, 1, 2],
        turns: &[0, 0, 0, 1],
    },
    Routine {
        name: "run_player",
        run: run_player,
        code: &[
            (0x0FF8, b"\xB5\x03\xC9\x02\xF0\x08\xC9\x07"),
            (
                0x1000,
                b"\xD0\x03\x4C\xFE\x10\x60\x20\x12\x10\x20\x2F\x10\x20\x73\x10\x4C\x94\x10",
            ),
        ],
        blocks: &[0x0FF8, 0x0FFE, 0x1006, 0x1005, 0x1009, 0x100C, 0x100F],
        cycles: &[10, 7, 6, 6, 6, 6, 3],
        sources: &[0, 0, 0, 1, 2, 4, 5],
        turns: &[0, 1, 0, 0, 0, 0, 0],
    },
    Routine {
        name: "walk_player",
        run: walk_player,
        code: &[
            (
                0x1012,
                b"\xB5\x93\x29\x0C\xF0\x16\x29\x04\x4A\x4A\x95\x23\xB5\x9B\x29\x02\xD0\x07\xA5\x9E\x29\x01\x18\x69\x01\x4C\xA0\x0E\x60",
            ),
        ],
        blocks: &[0x1012, 0x1018, 0x102E, 0x1024],
        cycles: &[9, 22, 6, 12],
        sources: &[0, 0, 0, 1],
        turns: &[0, 0, 1, 1],
    },
    Routine {
        name: "jump_player",
        run: jump_player,
        code: &[
            (
                0x102F,
                b"\xB4\x2B\xF0\x08\xD6\x2B\xB9\x29\x11\x4C\xC7\x0E\x20\x7A\x0E\xB0\x0F\xB4\x99\xC0\x0B\xF0\x03\xF6\x99\xC8\xB9\x3D\x11\x4C\xD7\x0E\xA9\x00\x95\x99\xB5\x93\x4A\x90\x0A\xA9\x01\x20\xC0\x25\xA9\x14\x95\x2B\x60\x4A\x90\x0D\xB5\x13\xB4\x1B\x20\x41\x0E\x29\x01\xF0\x02\xF6\x1B\x60",
            ),
        ],
        blocks: &[
            0x102F, 0x1033, 0x103B, 0x103E, 0x1040, 0x104F, 0x1046, 0x1049, 0x1058,
            0x1062, 0x105D, 0x1065, 0x1072, 0x106C, 0x1070, 0x1072,
        ],
        cycles: &[7, 14, 6, 3, 9, 15, 8, 8, 8, 5, 12, 14, 6, 5, 12, 6],
        sources: &[0, 0, 0, 2, 3, 3, 4, 4, 5, 5, 8, 9, 9, 11, 13, 13],
        turns: &[0, 1, 0, 0, 1, 0, 1, 0, 1, 0, 0, 0, 1, 0, 1, 0],
    },
    Routine {
        name: "blow_if_asked",
        run: blow_if_asked,
        code: &[
            (
                0x1073,
                b"\xB5\x73\xF0\x0D\xD6\x73\xF0\x08\xB5\x9B\x29\x04\xF0\x02\xD6\x73\x60\xB5\x93\x29\x10\xF0\xF9\xA5\xA2\xD0\x03\x4C\x21\x17\x4C\xD3\x1B",
            ),
        ],
        blocks: &[
            0x1073, 0x1077, 0x1084, 0x107B, 0x1083, 0x108A, 0x1083, 0x1081, 0x1083,
        ],
        cycles: &[7, 9, 9, 9, 6, 9, 6, 12, 6],
        sources: &[0, 0, 0, 1, 1, 2, 2, 3, 3],
        turns: &[0, 1, 0, 1, 0, 0, 1, 1, 0],
    },
    Routine {
        name: "dress_player",
        run: dress_player,
        code: &[
            (
                0x1094,
                b"\x20\xB1\x10\xB4\x23\x18\x79\x28\x11\x95\x83\xBC\x26\x11\xB5\x97\xF0\x08\xD6\x97\x29\x04\xF0\x02\xA0\x0E\x94\x8B\x60",
            ),
        ],
        blocks: &[0x1094, 0x1097, 0x10A6, 0x10AE, 0x10AC],
        cycles: &[6, 27, 11, 10, 2],
        sources: &[0, 0, 1, 1, 2],
        turns: &[0, 0, 1, 0, 1],
    },
    Routine {
        name: "choose_pose",
        run: choose_pose,
        code: &[
            (
                0x10B1,
                b"\xB5\x73\xC9\x0A\x90\x06\xA9\x05\x18\x65\xA2\x60\xB5\x2B\xF0\x03\xA9\x03\x60\xB5\x99\xF0\x03\xA9\x04\x60\xB5\x93\x29\x0C\xF0\x09\xA5\x9E\x4A\x4A\x4A\xA9\x01\x69\x00\x60",
            ),
        ],
        blocks: &[
            0x10B1, 0x10B7, 0x10BD, 0x10C1, 0x10C4, 0x10C8, 0x10CB, 0x10D1, 0x10DA,
        ],
        cycles: &[9, 13, 7, 8, 7, 8, 9, 19, 6],
        sources: &[0, 0, 0, 2, 2, 4, 4, 6, 6],
        turns: &[0, 1, 0, 1, 0, 1, 0, 1, 0],
    },
    Routine {
        name: "hurt_player",
        run: hurt_player,
        code: &[
            (
                0x10DB,
                b"\xB9\x97\x00\xD0\x1D\xA9\x07\x99\x03\x00\xA9\x50\x99\x43\x00\xB9\x95\x00\x38\xE9\x01\x99\x95\x00\xA9\x00\x99\x9B\x00\xA9\x0F\x4C\xC0\x25\x60",
            ),
        ],
        blocks: &[0x10DB, 0x10E0, 0x10FD],
        cycles: &[8, 40, 6],
        sources: &[0, 0, 0],
        turns: &[0, 1, 0],
    },
    Routine {
        name: "dying_player",
        run: dying_player,
        code: &[
            (
                0x10FE,
                b"\xD6\x43\xF0\x16\xB5\x43\x4A\x4A\x29\x03\x18\x69\xAE\x95\x83\xB5\x43\xC9\x28\xB0\x10\xA9\x01\x4C\xC7\x0E\xA9\x00\x95\x03\xB5\x95\xF0\x03\x4C\xC4\x0F\x60",
            ),
        ],
        blocks: &[0x10FE, 0x1102, 0x1118, 0x1113, 0x1123, 0x1123],
        cycles: &[9, 27, 15, 5, 6, 6],
        sources: &[0, 0, 0, 1, 1, 2],
        turns: &[0, 1, 0, 1, 0, 0],
    },
];
