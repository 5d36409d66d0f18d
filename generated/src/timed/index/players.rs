//! The bytes and regions of the routines in `players`.

use super::{super::players, Routine};

pub static ROUTINES: &[Routine] = &[
    Routine {
        name: "dismiss_players",
        run: players::dismiss_players,
        code: &[
            (0x0F7E, b"\xA9\x00\x85\x03\x85\x04\x85\x95\x85\x96\x60"),
        ],
        regions: &[
            [0x0F7E, 0x0F7E, 0x0F88, 20],
        ],
        suits_ultimax: true,
    },
    Routine {
        name: "admit_players",
        run: players::admit_players,
        code: &[
            (0x0F89, b"\xA2\x01\xB5\x03\xD0\x08\xBD\x04\x02\xF0\x03\x20\x9B\x0F\xCA\x10\xF1\x60"),
        ],
        regions: &[
            [0x0F89, 0x0F89, 0x0F8A, 2],
            [0x0F8B, 0x0F8B, 0x0F96, 19],
            [0x0F97, 0x0F97, 0x0F9A, 10],
        ],
        suits_ultimax: true,
    },
    Routine {
        name: "admit_player",
        run: players::admit_player,
        code: &[
            (0x0F9B, b"\xA9\x04\x95\x95\xA9\x00\x9D\x14\x02\x9D\x17\x02\x9D\x1A\x02\x95\x9B\x4C\xC4\x0F"),
        ],
        regions: &[
            [0x0F9B, 0x0F9B, 0x0FAE, 30],
        ],
        suits_ultimax: true,
    },
    Routine {
        name: "place_players",
        run: players::place_players,
        code: &[
            (0x0FAF, b"\xA2\x01\xA9\x00\x95\x03\xB5\x95\xF0\x07\x20\xC4\x0F\xA9\x00\x95\x97\xCA\x10\xEE\x60"),
        ],
        regions: &[
            [0x0FAF, 0x0FAF, 0x0FB0, 2],
            [0x0FB1, 0x0FB1, 0x0FBB, 18],
            [0x0FBC, 0x0FBC, 0x0FBF, 6],
            [0x0FC0, 0x0FC0, 0x0FC3, 10],
        ],
        suits_ultimax: true,
    },
    Routine {
        name: "revive_player",
        run: players::revive_player,
        code: &[
            (0x0FC4, b"\xA9\x02\x95\x03\xBD\x24\x11\x95\x13\xA9\xC0\x95\x1B\x8A\x95\x23\xBD\x28\x11\x95\x83\xBD\x26\x11\x95\x8B\xA9\x96\x95\x97\xA9\x00\x95\x2B\x95\x73\x95\x99\x60"),
        ],
        regions: &[
            [0x0FC4, 0x0FC4, 0x0FE5, 57],
            [0x0FE6, 0x0FE6, 0x0FEA, 14],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "run_players",
        run: players::run_players,
        code: &[
            (0x0FEB, b"\xA2\x01\x86\x02\x20\xF8\x0F\xA6\x02\xCA\x10\xF6\x60"),
        ],
        regions: &[
            [0x0FEB, 0x0FEB, 0x0FEC, 2],
            [0x0FED, 0x0FED, 0x0FF1, 9],
            [0x0FF2, 0x0FF2, 0x0FF7, 13],
        ],
        suits_ultimax: true,
    },
    Routine {
        name: "run_player",
        run: players::run_player,
        code: &[
            (0x0FF8, b"\xB5\x03\xC9\x02\xF0\x08\xC9\x07"),
            (0x1000, b"\xD0\x03\x4C\xFE\x10\x60\x20\x12\x10\x20\x2F\x10\x20\x73\x10\x4C\x94\x10"),
        ],
        regions: &[
            [0x0FF8, 0x0FF8, 0x1008, 19],
            [0x1009, 0x1009, 0x100B, 6],
            [0x100C, 0x100C, 0x100E, 6],
            [0x100F, 0x100F, 0x1011, 3],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "walk_player",
        run: players::walk_player,
        code: &[
            (0x1012, b"\xB5\x93\x29\x0C\xF0\x16\x29\x04\x4A\x4A\x95\x23\xB5\x9B\x29\x02\xD0\x07\xA5\x9E\x29\x01\x18\x69\x01\x4C\xA0\x0E\x60"),
        ],
        regions: &[
            [0x1012, 0x1012, 0x102E, 38],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "jump_player",
        run: players::jump_player,
        code: &[
            (0x102F, b"\xB4\x2B\xF0\x08\xD6\x2B\xB9\x29\x11\x4C\xC7\x0E\x20\x7A\x0E\xB0\x0F\xB4\x99\xC0\x0B\xF0\x03\xF6\x99\xC8\xB9\x3D\x11\x4C\xD7\x0E\xA9\x00\x95\x99\xB5\x93\x4A\x90\x0A\xA9\x01\x20\xC0\x25\xA9\x14\x95\x2B\x60\x4A\x90\x0D\xB5\x13\xB4\x1B\x20\x41\x0E\x29\x01\xF0\x02\xF6\x1B\x60"),
        ],
        regions: &[
            [0x102F, 0x102F, 0x103D, 20],
            [0x103E, 0x103E, 0x1072, 36],
            [0x105D, 0x105D, 0x1061, 12],
            [0x106C, 0x106C, 0x1072, 16],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "blow_if_asked",
        run: players::blow_if_asked,
        code: &[
            (0x1073, b"\xB5\x73\xF0\x0D\xD6\x73\xF0\x08\xB5\x9B\x29\x04\xF0\x02\xD6\x73\x60\xB5\x93\x29\x10\xF0\xF9\xA5\xA2\xD0\x03\x4C\x21\x17\x4C\xD3\x1B"),
        ],
        regions: &[
            [0x1073, 0x1073, 0x1093, 34],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "dress_player",
        run: players::dress_player,
        code: &[
            (0x1094, b"\x20\xB1\x10\xB4\x23\x18\x79\x28\x11\x95\x83\xBC\x26\x11\xB5\x97\xF0\x08\xD6\x97\x29\x04\xF0\x02\xA0\x0E\x94\x8B\x60"),
        ],
        regions: &[
            [0x1094, 0x1094, 0x1096, 6],
            [0x1097, 0x1097, 0x10B0, 48],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "choose_pose",
        run: players::choose_pose,
        code: &[
            (0x10B1, b"\xB5\x73\xC9\x0A\x90\x06\xA9\x05\x18\x65\xA2\x60\xB5\x2B\xF0\x03\xA9\x03\x60\xB5\x99\xF0\x03\xA9\x04\x60\xB5\x93\x29\x0C\xF0\x09\xA5\x9E\x4A\x4A\x4A\xA9\x01\x69\x00\x60"),
        ],
        regions: &[
            [0x10B1, 0x10B1, 0x10DA, 50],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "hurt_player",
        run: players::hurt_player,
        code: &[
            (0x10DB, b"\xB9\x97\x00\xD0\x1D\xA9\x07\x99\x03\x00\xA9\x50\x99\x43\x00\xB9\x95\x00\x38\xE9\x01\x99\x95\x00\xA9\x00\x99\x9B\x00\xA9\x0F\x4C\xC0\x25\x60"),
        ],
        regions: &[
            [0x10DB, 0x10DB, 0x10FD, 47],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "dying_player",
        run: players::dying_player,
        code: &[
            (0x10FE, b"\xD6\x43\xF0\x16\xB5\x43\x4A\x4A\x29\x03\x18\x69\xAE\x95\x83\xB5\x43\xC9\x28\xB0\x10\xA9\x01\x4C\xC7\x0E\xA9\x00\x95\x03\xB5\x95\xF0\x03\x4C\xC4\x0F\x60"),
        ],
        regions: &[
            [0x10FE, 0x10FE, 0x1123, 41],
        ],
        suits_ultimax: false,
    },
];
