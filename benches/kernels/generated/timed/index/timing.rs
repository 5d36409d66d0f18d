//! The bytes and regions of the routines in `timing`.

use super::{super::timing, Routine};

pub static ROUTINES: &[Routine] = &[
    Routine {
        name: "delay",
        run: timing::delay,
        code: &[
            (0x1097, b"\xA0\x00\x84\x18\x20\xA2\x10\xC8\xD0\xF8\x60"),
        ],
        regions: &[
            [0x1097, 0x1097, 0x1098, 2],
            [0x1099, 0x1099, 0x109D, 9],
            [0x109E, 0x109E, 0x10A1, 10],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "sub_10a2",
        run: timing::sub_10a2,
        code: &[
            (0x10A2, b"\xA9\x00\xA2\x08\x46\x18\x90\x03\x18\x65\x03\x6A\x66\x18\xCA\xD0\xF5\x85\x1B\xA5\x18\x85\x1A\x60"),
        ],
        regions: &[
            [0x10A2, 0x10A2, 0x10A7, 9],
            [0x10A8, 0x10A8, 0x10B2, 19],
            [0x10B3, 0x10B3, 0x10B9, 15],
        ],
        suits_ultimax: false,
    },
];
