//! The bytes and regions of the routines in `common`.

use super::{super::common, Routine};

pub static ROUTINES: &[Routine] = &[
    Routine {
        name: "start_1000",
        run: common::start_1000,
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
    Routine {
        name: "sub_1021",
        run: common::sub_1021,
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
    Routine {
        name: "sub_1078",
        run: common::sub_1078,
        code: &[
            (0x1078, b"\xA0\x00\x84\x10\x84\x12\xA9\x40\x85\x11\xA9\x60\x85\x13\xA2\x20\xB1\x10\x91\x12\xC8\xD0\xF9\xE6\x11\xE6\x13\xCA\xD0\xF2\x60"),
        ],
        regions: &[
            [0x1078, 0x1078, 0x1087, 20],
            [0x1088, 0x1088, 0x1096, 36],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "sub_1097",
        run: common::sub_1097,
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
        run: common::sub_10a2,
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
        name: "sub_10ba",
        run: common::sub_10ba,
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
    Routine {
        name: "sub_10d5",
        run: common::sub_10d5,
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
