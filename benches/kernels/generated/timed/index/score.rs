//! The bytes and regions of the routines in `score`.

use super::{super::score, Routine};

pub static ROUTINES: &[Routine] = &[
    Routine {
        name: "add_score",
        run: score::add_score,
        code: &[
            (0x10BA, b"\xA0\x00\xF8\x18\xA5\x1C\x69\x37\x85\x1C\xA5\x1D\x69\x01\x85\x1D\xA5\x1E\x69\x00\x85\x1E\xC8\xD0\xEA\xD8\x60"),
        ],
        regions: &[
            [0x10BA, 0x10BA, 0x10BC, 4],
            [0x10BD, 0x10BD, 0x10D2, 31],
            [0x10D3, 0x10D3, 0x10D4, 8],
        ],
        suits_ultimax: false,
    },
];
