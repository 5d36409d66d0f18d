//! The bytes and regions of the routines in `memory`.

use super::{super::memory, Routine};

pub static ROUTINES: &[Routine] = &[
    Routine {
        name: "copy_memory",
        run: memory::copy_memory,
        code: &[
            (0x1078, b"\xA0\x00\x84\x10\x84\x12\xA9\x40\x85\x11\xA9\x60\x85\x13\xA2\x20\xB1\x10\x91\x12\xC8\xD0\xF9\xE6\x11\xE6\x13\xCA\xD0\xF2\x60"),
        ],
        regions: &[
            [0x1078, 0x1078, 0x1087, 20],
            [0x1088, 0x1088, 0x1096, 36],
        ],
        suits_ultimax: false,
    },
];
