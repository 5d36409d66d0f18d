//! The bytes and regions of the routines in `maths`.

use super::{super::maths, Routine};

pub static ROUTINES: &[Routine] = &[
    Routine {
        name: "multiply",
        run: maths::multiply,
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
    Routine {
        name: "random",
        run: maths::random,
        code: &[
            (0x10D5, b"\xA9\x40\x8D\xDE\x10\xA2\x20\xAD"),
            (0x10DF, b""),
            (0x10E0, b"\x1A\x85\x1A\xEE\xDD\x10\xD0\xF4\xEE\xDE\x10\xAD\xDF\x10\x49\x80\x8D\xDF\x10\xCA\xD0\xE6\x60"),
        ],
        regions: &[
            [0x10D5, 0x10D5, 0x10DB, 8],
            [0x10DC, 0x10DC, 0x10F6, 44],
        ],
        suits_ultimax: false,
    },
];
