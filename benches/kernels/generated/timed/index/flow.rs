//! The bytes and regions of the routines in `flow`.

use super::{super::flow, Routine};

pub static ROUTINES: &[Routine] = &[
    Routine {
        name: "start",
        run: flow::start,
        code: &[
            (0x1000, b"\x78\xA6\x02\xBD\x17\x10\x8D\x10\x10\xBD\x18\x10\x8D\x11\x10\x20"),
            (0x1012, b"\xE6\x03\x4C\x0F\x10"),
        ],
        regions: &[
            [0x1000, 0x1000, 0x100E, 23],
            [0x100F, 0x100F, 0x1011, 6],
            [0x1012, 0x1012, 0x1016, 8],
        ],
        suits_ultimax: false,
    },
];
