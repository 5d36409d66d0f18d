//! The bytes and blocks of the routines in `shots`.

use super::{super::prelude::*, Routine};

pub const ROUTINES: &[Routine] = &[
    Routine {
        name: "clear_shots",
        run: clear_shots,
        code: &[(0x1621, b"\xA9\x00\xA2\x07\x9D\x1D\x02\xCA\x10\xFA\x60")],
        blocks: &[0x1621, 0x1625, 0x162B],
        cycles: &[4, 10, 6],
        sources: &[0, 0, 1],
        turns: &[0, 0, 1],
    },
    Routine {
        name: "fire_shot",
        run: fire_shot,
        code: &[
            (
                0x162C,
                b"\x9D\x1D\x02\xB5\x13\x9D\x25\x02\xB5\x1B\x9D\x2D\x02\xB5\x23\x9D\x35\x02\xA9\x00\x9D\x3D\x02\xA9\x05\x4C\xC0\x25",
            ),
        ],
        blocks: &[0x162C],
        cycles: &[44],
        sources: &[0],
        turns: &[0],
    },
    Routine {
        name: "run_shots",
        run: run_shots,
        code: &[
            (
                0x1648,
                b"\xA2\x02\xBD\x1D\x02\xF0\x1A\x86\x02\xFE\x3D\x02\x20\x6F\x16\xB0\x0B\x20\xE9\x16\x20\x00\x17\xA6\x02\x4C\x69\x16\xA9\x00\x9D\x1D\x02\xE8\xE0\x08\xD0\xDC\x60",
            ),
        ],
        blocks: &[
            0x1648, 0x164A, 0x164F, 0x1669, 0x1657, 0x166E, 0x1659, 0x1664, 0x165C,
            0x165F,
        ],
        cycles: &[2, 8, 16, 7, 3, 6, 6, 7, 6, 6],
        sources: &[0, 0, 1, 1, 2, 3, 4, 4, 6, 8],
        turns: &[0, 0, 1, 0, 0, 1, 1, 0, 0, 0],
    },
    Routine {
        name: "move_shot",
        run: move_shot,
        code: &[(0x166F, b"\xBD\x1D\x02\x0A\xA8\xB9\x7C\x16\x48\xB9\x7B\x16\x48\x60")],
        blocks: &[0x166F],
        cycles: &[31],
        sources: &[0],
        turns: &[0],
    },
    Routine {
        name: "move_squirt",
        run: move_squirt,
        code: &[(0x1685, b"\xA9\x06\x4C\xC3\x16")],
        blocks: &[0x1685],
        cycles: &[5],
        sources: &[0],
        turns: &[0],
    },
    Routine {
        name: "move_lint",
        run: move_lint,
        code: &[
            (0x168A, b"\xA9\x04\x20\xC3\x16\x90\x03\x20\xBA\x16\xBD\x3D\x02\xC9\x3C\x60"),
        ],
        blocks: &[0x168A, 0x168F, 0x1691, 0x1694],
        cycles: &[8, 3, 6, 13],
        sources: &[0, 0, 1, 1],
        turns: &[0, 0, 1, 0],
    },
    Routine {
        name: "move_peg",
        run: move_peg,
        code: &[
            (
                0x169A,
                b"\xBD\x3D\x02\xC9\x30\xB0\x0C\xC9\x18\xD0\x03\x20\xBA\x16\xA9\x04\x4C\xC3\x16\x60",
            ),
        ],
        blocks: &[0x169A, 0x16A1, 0x16AD, 0x16A5, 0x16A8],
        cycles: &[10, 5, 6, 6, 5],
        sources: &[0, 0, 0, 1, 1],
        turns: &[0, 0, 1, 1, 0],
    },
    Routine {
        name: "move_bolt",
        run: move_bolt,
        code: &[(0x16AE, b"\xBD\x2D\x02\x18\x69\x04\x9D\x2D\x02\xC9\xC1\x60")],
        blocks: &[0x16AE],
        cycles: &[22],
        sources: &[0],
        turns: &[0],
    },
    Routine {
        name: "turn_shot",
        run: turn_shot,
        code: &[(0x16BA, b"\xBD\x35\x02\x49\x01\x9D\x35\x02\x60")],
        blocks: &[0x16BA],
        cycles: &[18],
        sources: &[0],
        turns: &[0],
    },
    Routine {
        name: "push_shot",
        run: push_shot,
        code: &[
            (
                0x16C3,
                b"\xBC\x35\x02\x18\xF0\x03\x49\xFF\x38\x7D\x25\x02\x85\xA3\xBD\x2D\x02\x38\xE9\x04\xA8\xA5\xA3\x20\x41\x0E\x29\x02\xC9\x02\xB0\x05\xA5\xA3\x9D\x25\x02\x60",
            ),
        ],
        blocks: &[0x16C3, 0x16C9, 0x16CC, 0x16DD, 0x16E3, 0x16E8],
        cycles: &[10, 4, 28, 7, 14, 6],
        sources: &[0, 0, 0, 2, 3, 3],
        turns: &[0, 1, 0, 0, 1, 0],
    },
    Routine {
        name: "shot_hit_test",
        run: shot_hit_test,
        code: &[
            (
                0x16E9,
                b"\xBD\x25\x02\x85\xA3\xBD\x2D\x02\x85\xA4\xA9\x08\x85\xA5\x20\x2B\x0F\x90\x03\x4C\xDB\x10\x60",
            ),
        ],
        blocks: &[0x16E9, 0x16FA, 0x16FF],
        cycles: &[27, 5, 6],
        sources: &[0, 0, 1],
        turns: &[0, 0, 0],
    },
    Routine {
        name: "draw_shot",
        run: draw_shot,
        code: &[(0x1700, b"\xBC\x1D\x02\xB9\x11\x17\x85\xB3\xB9\x0D\x17\x4C\x26\x1F")],
        blocks: &[0x1700],
        cycles: &[21],
        sources: &[0],
        turns: &[0],
    },
];
