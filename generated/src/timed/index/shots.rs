//! The bytes and regions of the routines in `shots`.

use super::{super::shots, Routine};

pub static ROUTINES: &[Routine] = &[
    Routine {
        name: "clear_shots",
        run: shots::clear_shots,
        code: &[
            (0x1621, b"\xA9\x00\xA2\x07\x9D\x1D\x02\xCA\x10\xFA\x60"),
        ],
        regions: &[
            [0x1621, 0x1621, 0x1624, 4],
            [0x1625, 0x1625, 0x162B, 15],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "fire_shot",
        run: shots::fire_shot,
        code: &[
            (0x162C, b"\x9D\x1D\x02\xB5\x13\x9D\x25\x02\xB5\x1B\x9D\x2D\x02\xB5\x23\x9D\x35\x02\xA9\x00\x9D\x3D\x02\xA9\x05\x4C\xC0\x25"),
        ],
        regions: &[
            [0x162C, 0x162C, 0x1647, 44],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "run_shots",
        run: shots::run_shots,
        code: &[
            (0x1648, b"\xA2\x02\xBD\x1D\x02\xF0\x1A\x86\x02\xFE\x3D\x02\x20\x6F\x16\xB0\x0B\x20\xE9\x16\x20\x00\x17\xA6\x02\x4C\x69\x16\xA9\x00\x9D\x1D\x02\xE8\xE0\x08\xD0\xDC\x60"),
        ],
        regions: &[
            [0x1648, 0x1648, 0x1649, 2],
            [0x164A, 0x164A, 0x1656, 23],
            [0x1657, 0x1657, 0x1668, 10],
            [0x165C, 0x165C, 0x165E, 6],
            [0x165F, 0x165F, 0x1663, 6],
            [0x1669, 0x1669, 0x166E, 12],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "move_shot",
        run: shots::move_shot,
        code: &[
            (0x166F, b"\xBD\x1D\x02\x0A\xA8\xB9\x7C\x16\x48\xB9\x7B\x16\x48\x60"),
        ],
        regions: &[
            [0x166F, 0x166F, 0x167C, 31],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "move_squirt",
        run: shots::move_squirt,
        code: &[
            (0x1685, b"\xA9\x06\x4C\xC3\x16"),
        ],
        regions: &[
            [0x1685, 0x1685, 0x1689, 5],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "move_lint",
        run: shots::move_lint,
        code: &[
            (0x168A, b"\xA9\x04\x20\xC3\x16\x90\x03\x20\xBA\x16\xBD\x3D\x02\xC9\x3C\x60"),
        ],
        regions: &[
            [0x168A, 0x168A, 0x168E, 8],
            [0x168F, 0x168F, 0x1693, 8],
            [0x1694, 0x1694, 0x1699, 13],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "move_peg",
        run: shots::move_peg,
        code: &[
            (0x169A, b"\xBD\x3D\x02\xC9\x30\xB0\x0C\xC9\x18\xD0\x03\x20\xBA\x16\xA9\x04\x4C\xC3\x16\x60"),
        ],
        regions: &[
            [0x169A, 0x169A, 0x16AD, 19],
            [0x16A8, 0x16A8, 0x16AC, 5],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "move_bolt",
        run: shots::move_bolt,
        code: &[
            (0x16AE, b"\xBD\x2D\x02\x18\x69\x04\x9D\x2D\x02\xC9\xC1\x60"),
        ],
        regions: &[
            [0x16AE, 0x16AE, 0x16B9, 22],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "turn_shot",
        run: shots::turn_shot,
        code: &[
            (0x16BA, b"\xBD\x35\x02\x49\x01\x9D\x35\x02\x60"),
        ],
        regions: &[
            [0x16BA, 0x16BA, 0x16C2, 18],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "push_shot",
        run: shots::push_shot,
        code: &[
            (0x16C3, b"\xBC\x35\x02\x18\xF0\x03\x49\xFF\x38\x7D\x25\x02\x85\xA3\xBD\x2D\x02\x38\xE9\x04\xA8\xA5\xA3\x20\x41\x0E\x29\x02\xC9\x02\xB0\x05\xA5\xA3\x9D\x25\x02\x60"),
        ],
        regions: &[
            [0x16C3, 0x16C3, 0x16DC, 41],
            [0x16DD, 0x16DD, 0x16E8, 20],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "shot_hit_test",
        run: shots::shot_hit_test,
        code: &[
            (0x16E9, b"\xBD\x25\x02\x85\xA3\xBD\x2D\x02\x85\xA4\xA9\x08\x85\xA5\x20\x2B\x0F\x90\x03\x4C\xDB\x10\x60"),
        ],
        regions: &[
            [0x16E9, 0x16E9, 0x16F9, 27],
            [0x16FA, 0x16FA, 0x16FF, 9],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "draw_shot",
        run: shots::draw_shot,
        code: &[
            (0x1700, b"\xBC\x1D\x02\xB9\x11\x17\x85\xB3\xB9\x0D\x17\x4C\x26\x1F"),
        ],
        regions: &[
            [0x1700, 0x1700, 0x170D, 21],
        ],
        suits_ultimax: false,
    },
];
