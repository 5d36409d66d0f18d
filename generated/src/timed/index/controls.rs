//! The bytes and blocks of the routines in `controls`.

use super::{super::prelude::*, Routine};

pub const ROUTINES: &[Routine] = &[
    Routine {
        name: "set_up_controls",
        run: set_up_controls,
        code: &[(0x0CF6, b"\xA9\x00\x8D\x02\xDC\x8D\x03\xDC\x60")],
        blocks: &[0x0CF6],
        cycles: &[16],
        sources: &[0],
        turns: &[0],
    },
    Routine {
        name: "read_controls",
        run: read_controls,
        code: &[
            (
                0x0CFF,
                b"\xA2\x01\xBD\x00\xDC\x29\x1F\x49\x1F\x95\x93\x29\x10\xA8\x5D\x02\x02\x35\x93\x9D\x04\x02\x98\x9D\x02\x02\xCA\x10\xE5",
            ),
            (0x0D1D, b"\x3D\x0D\x60"),
        ],
        blocks: &[0x0CFF, 0x0D01, 0x0D1C, 0x0D1C, 0x0D1C],
        cycles: &[2, 43, 10, 10, 3],
        sources: &[0, 0, 1, 2, 2],
        turns: &[0, 0, 1, 44, 76],
    },
    Routine {
        name: "is_fire_pressed",
        run: is_fire_pressed,
        code: &[(0x0D20, b"\xAD\x04\x02\x0D\x05\x02\xC9\x01\x60")],
        blocks: &[0x0D20],
        cycles: &[16],
        sources: &[0],
        turns: &[0],
    },
    Routine {
        name: "engage_autopilot",
        run: engage_autopilot,
        code: &[(0x0D29, b"\xA9\x4C\x8D\x1C\x0D\x8D\x07\x02\x60")],
        blocks: &[0x0D29],
        cycles: &[16],
        sources: &[0],
        turns: &[0],
    },
    Routine {
        name: "release_autopilot",
        run: release_autopilot,
        code: &[(0x0D32, b"\xA9\x2C\x8D\x1C\x0D\xA9\x00\x8D\x07\x02\x60")],
        blocks: &[0x0D32],
        cycles: &[18],
        sources: &[0],
        turns: &[0],
    },
    Routine {
        name: "autopilot",
        run: autopilot,
        code: &[
            (
                0x0D3D,
                b"\xA2\x01\xA5\xA2\xF0\x06\x20\xF8\x0D\x4C\x53\x0D\x20\x59\x0D\xA9\x00\x90\x03\x20\x9B\x0D\x95\x93\xCA\x10\xE7\x60",
            ),
        ],
        blocks: &[
            0x0D3D, 0x0D3F, 0x0D43, 0x0D49, 0x0D46, 0x0D4C, 0x0D53, 0x0D50, 0x0D58,
        ],
        cycles: &[2, 6, 6, 6, 3, 5, 9, 6, 6],
        sources: &[0, 0, 1, 1, 2, 3, 4, 5, 6],
        turns: &[0, 0, 1, 0, 0, 0, 0, 1, 1],
    },
    Routine {
        name: "choose_quarry",
        run: choose_quarry,
        code: &[
            (
                0x0D59,
                b"\xA9\xFF\x85\xA5\x85\xB2\xA0\x07\xB9\x03\x00\xC9\x02\x90\x1C\xC9\x06\xB0\x18\x8A\x59\x4B\x00\xF0\x02\xA9\x28\x85\xA6\x20\x90\x0D\x18\x65\xA6\xC5\xA5\xB0\x04\x85\xA5\x84\xB2\x88\xC0\x02\xB0\xD8\xA4\xB2\xA9\x08\xC5\xB2\x60",
            ),
        ],
        blocks: &[
            0x0D59, 0x0D61, 0x0D68, 0x0D84, 0x0D6C, 0x0D89, 0x0D72, 0x0D74, 0x0D79,
            0x0D80,
        ],
        cycles: &[10, 10, 5, 7, 10, 14, 2, 9, 11, 6],
        sources: &[0, 0, 1, 1, 2, 3, 4, 4, 7, 8],
        turns: &[0, 0, 1, 0, 1, 1, 1, 0, 0, 1],
    },
    Routine {
        name: "height_between",
        run: height_between,
        code: &[(0x0D90, b"\xB9\x1B\x00\x38\xF5\x1B\xB0\x02\x49\xFF\x60")],
        blocks: &[0x0D90, 0x0D98, 0x0D9A],
        cycles: &[14, 8, 6],
        sources: &[0, 0, 0],
        turns: &[0, 1, 0],
    },
    Routine {
        name: "steer_to_quarry",
        run: steer_to_quarry,
        code: &[
            (
                0x0D9B,
                b"\xA9\x08\x85\xB2\xB9\x13\x00\x38\xF5\x13\xB0\x04\x49\xFF\x46\xB2\x85\xA6\x20\x90\x0D\xC9\x10\x90\x12\xB9\x1B\x00\xD5\x1B\xA9\x01\x90\x02\xA9\x02\xA4\xA6\xC0\x0E\xB0\x2E\x60\xB9\x03\x00\xC9\x02\xD0\x1A\xA5\xA6\xC9\x48\xB0\x14\xC9\x24\xA9\x10\xB0\x1A\xB4\x23\xB9\xF6\x0D\x45\xB2\xF0\x02\xA5\xB2\x09\x10\x60\xA5\x9E\x29\x7F\xC9\x01\xA9\x00\xB0\x02\xA9\x01\x05\xB2\x60",
            ),
        ],
        blocks: &[
            0x0D9B, 0x0DA7, 0x0DAB, 0x0DB0, 0x0DB4, 0x0DC6, 0x0DBD, 0x0DBF, 0x0DCD,
            0x0DE7, 0x0DC5, 0x0DF3, 0x0DD3, 0x0DF1, 0x0DD9, 0x0DE2, 0x0DE4,
        ],
        cycles: &[19, 7, 9, 5, 14, 10, 2, 8, 8, 12, 6, 9, 7, 2, 15, 3, 8],
        sources: &[0, 0, 0, 2, 3, 3, 4, 4, 5, 5, 7, 7, 8, 9, 12, 14, 14],
        turns: &[0, 1, 0, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 1, 1, 1, 0],
    },
    Routine {
        name: "steer_under_meteor",
        run: steer_under_meteor,
        code: &[
            (
                0x0DF8,
                b"\x86\x02\xA9\x00\x85\xA4\xB5\x13\x85\xA3\xBC\x37\x1C\xB9\x78\x02\xF0\x16\xC9\x04\xF0\x12\xBD\xE6\x02\xC9\x80\xB0\x0B\xC5\xA4\x90\x07\x85\xA4\xBD\xDC\x02\x85\xA3\xE8\xE8\xE0\x0A\x90\xDC\xA6\x02\xA5\xA4\xF0\x14\xA0\x08\xA5\xA3\x38\xF5\x13\xB0\x04\x49\xFF\xA0\x04\xC9\x0E\x98\xB0\x02\xA9\x10\x60",
            ),
        ],
        blocks: &[
            0x0DF8, 0x0E02, 0x0E0A, 0x0E20, 0x0E0E, 0x0E26, 0x0E15, 0x0E2C, 0x0E40,
            0x0E19, 0x0E35, 0x0E39, 0x0E3E, 0x0E40,
        ],
        cycles: &[15, 13, 5, 9, 10, 9, 6, 14, 6, 11, 4, 7, 8, 6],
        sources: &[0, 0, 1, 1, 2, 3, 4, 5, 5, 6, 7, 7, 11, 11],
        turns: &[0, 0, 1, 0, 1, 1, 1, 0, 1, 1, 1, 0, 1, 0],
    },
];
