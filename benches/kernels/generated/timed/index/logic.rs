//! The bytes and regions of the routines in `logic`.

use super::{super::logic, Routine};

pub static ROUTINES: &[Routine] = &[
    Routine {
        name: "sub_1021",
        run: logic::sub_1021,
        code: &[
            (0x1021, b"\xA9\x40\x85\x11\xA0\x00\x84\x10\x84\x16\x84\x17\x84\x15\xA2\x20\xA9\x01\x91\x10\xC8\xD0\xFB\xE6\x11\xCA\xD0\xF6\xA9\x02\x85\x14\xA5\x14\x85\x10\xA5\x15\x09\x40\x85\x11\xB1\x10\xF0\x1C\xE6\x16\xD0\x02\xE6\x17\x18\xA5\x10\x65\x14\x85\x10\xA5\x11\x65\x15\x85\x11\xC9\x60\xB0\x05\x98\x91\x10\xF0\xEA\xE6\x14\xD0\xD2\xE6\x15\xA5\x15\xC9\x20\xD0\xCA\x60"),
        ],
        regions: &[
            [0x1021, 0x1021, 0x1032, 23],
            [0x1033, 0x1033, 0x103C, 20],
            [0x103D, 0x103D, 0x1040, 5],
            [0x1041, 0x1041, 0x1054, 34],
            [0x1055, 0x1055, 0x106A, 35],
            [0x106B, 0x106B, 0x1077, 25],
        ],
        suits_ultimax: false,
    },
];
