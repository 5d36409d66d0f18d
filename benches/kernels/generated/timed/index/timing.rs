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
];
