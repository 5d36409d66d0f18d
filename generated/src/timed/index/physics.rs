//! The bytes and blocks of the routines in `physics`.

use super::{super::prelude::*, Routine};

pub const ROUTINES: &[Routine] = &[
    Routine {
        name: "cell_at",
        run: cell_at,
        code: &[
            (
                0x0E41,
                b"\x4A\x4A\x4A\x85\xA9\x98\x4A\x4A\x4A\xA8\xB9\x3E\x0F\x85\xAA\xB9\x5E\x0F\x85\xAB\xA4\xA9\xB1\xAA\x60",
            ),
        ],
        blocks: &[0x0E41],
        cycles: &[50],
        sources: &[0],
        turns: &[0],
    },
    Routine {
        name: "cell_at_height",
        run: cell_at_height,
        code: &[(0x0E5A, b"\x49\xFF\x38\x75\x1B\xA8\xA5\xA3\x4C\x41\x0E")],
        blocks: &[0x0E5A],
        cycles: &[16],
        sources: &[0],
        turns: &[0],
    },
    Routine {
        name: "ahead_by",
        run: ahead_by,
        code: &[(0x0E65, b"\xB4\x23\xF0\x06\x49\xFF\x38\x75\x13\x60\x18\x75\x13\x60")],
        blocks: &[0x0E65, 0x0E69, 0x0E6F],
        cycles: &[7, 14, 12],
        sources: &[0, 0, 0],
        turns: &[0, 1, 0],
    },
    Routine {
        name: "turn_round",
        run: turn_round,
        code: &[(0x0E73, b"\xB5\x23\x49\x01\x95\x23\x60")],
        blocks: &[0x0E73],
        cycles: &[16],
        sources: &[0],
        turns: &[0],
    },
    Routine {
        name: "is_standing",
        run: is_standing,
        code: &[(0x0E7A, b"\xB5\x1B\x29\x07\xD0\x05\xB5\x1B\x4C\x87\x0E\x18\x60")],
        blocks: &[0x0E7A, 0x0E80, 0x0E85],
        cycles: &[9, 7, 8],
        sources: &[0, 0, 0],
        turns: &[0, 1, 0],
    },
    Routine {
        name: "can_stand_at",
        run: can_stand_at,
        code: &[
            (
                0x0E87,
                b"\x85\xA4\xA8\xB5\x13\x38\xE9\x05\x20\x41\x0E\x30\x0A\xA4\xA4\xB5\x13\x18\x69\x04\x20\x41\x0E\x0A\x60",
            ),
        ],
        blocks: &[0x0E87, 0x0E92, 0x0E94, 0x0E9E],
        cycles: &[19, 3, 17, 8],
        sources: &[0, 0, 1, 1],
        turns: &[0, 0, 1, 0],
    },
    Routine {
        name: "step_forward",
        run: step_forward,
        code: &[
            (
                0x0EA0,
                b"\x85\xA7\x18\x69\x07\x20\x65\x0E\x85\xA3\xA9\x01\x20\x5A\x0E\x29\x02\xD0\x12\xA9\x0C\x20\x5A\x0E\x29\x02\xD0\x09\xA5\xA7\x20\x65\x0E\x95\x13\x18\x60\x38\x60",
            ),
        ],
        blocks: &[0x0EA0, 0x0EA8, 0x0EAF, 0x0EB3, 0x0EC5, 0x0EB8, 0x0EBC, 0x0EC1],
        cycles: &[13, 11, 5, 8, 8, 5, 9, 12],
        sources: &[0, 0, 1, 2, 2, 3, 5, 6],
        turns: &[0, 0, 0, 1, 0, 0, 1, 0],
    },
    Routine {
        name: "rise_by",
        run: rise_by,
        code: &[
            (0x0EC7, b"\x49\xFF\x38\x75\x1B\x90\x04\xC9\x18\xB0\x02\xA9\x18\x95\x1B\x60"),
        ],
        blocks: &[0x0EC7, 0x0ECE, 0x0ED2, 0x0ED4],
        cycles: &[11, 5, 2, 10],
        sources: &[0, 0, 0, 1],
        turns: &[0, 0, 1, 0],
    },
    Routine {
        name: "fall_by",
        run: fall_by,
        code: &[
            (
                0x0ED7,
                b"\x18\x75\x1B\x85\xA7\x29\xF8\xD5\x1B\xF0\x0C\x90\x0A\x20\x87\x0E\x90\x05\xA5\xA4\x95\x1B\x60\xA5\xA7\xC9\xDC\x90\x03\xA9\x00\x18\x95\x1B\x60",
            ),
        ],
        blocks: &[0x0ED7, 0x0EE2, 0x0EEE, 0x0EE4, 0x0EF4, 0x0EF7, 0x0EE7, 0x0EE9],
        cycles: &[18, 3, 8, 6, 4, 10, 3, 13],
        sources: &[0, 0, 0, 1, 2, 2, 3, 6],
        turns: &[0, 1, 0, 1, 1, 0, 0, 1],
    },
    Routine {
        name: "probe_from_actor",
        run: probe_from_actor,
        code: &[(0x0EFA, b"\x85\xA5\xB5\x13\x85\xA3\xB5\x1B\x85\xA4\x60")],
        blocks: &[0x0EFA],
        cycles: &[23],
        sources: &[0],
        turns: &[0],
    },
    Routine {
        name: "is_near",
        run: is_near,
        code: &[
            (
                0x0F05,
                b"\xB9\x1B\x00\x38\xE5\xA4\xB0\x04\x49\xFF\x69\x01\x85\xA6\xA5\xA5\xC5\xA6\x90\x11\xB9\x13\x00\xE5\xA3\xB0\x04\x49\xFF\x69\x01\x85\xA6\xA5\xA5\xC5\xA6\x60",
            ),
        ],
        blocks: &[0x0F05, 0x0F0D, 0x0F11, 0x0F19, 0x0F2A, 0x0F20, 0x0F24],
        cycles: &[13, 4, 12, 11, 6, 4, 15],
        sources: &[0, 0, 0, 2, 2, 3, 3],
        turns: &[0, 1, 0, 0, 1, 1, 0],
    },
    Routine {
        name: "find_player_near",
        run: find_player_near,
        code: &[
            (
                0x0F2B,
                b"\xA0\x01\xB9\x03\x00\xC9\x02\xD0\x05\x20\x05\x0F\xB0\x04\x88\x10\xF1\x18\x60",
            ),
        ],
        blocks: &[0x0F2B, 0x0F2D, 0x0F34, 0x0F39, 0x0F37, 0x0F3C, 0x0F3D],
        cycles: &[2, 10, 6, 5, 3, 8, 6],
        sources: &[0, 0, 1, 1, 2, 3, 4],
        turns: &[0, 0, 1, 0, 0, 1, 1],
    },
];
