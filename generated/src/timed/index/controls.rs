//! The bytes and regions of the routines in `controls`.

use super::{super::controls, Routine};

pub static ROUTINES: &[Routine] = &[
    Routine {
        name: "set_up_controls",
        run: controls::set_up_controls,
        code: &[
            (0x0CF6, b"\xA9\x00\x8D\x02\xDC\x8D\x03\xDC\x60"),
        ],
        regions: &[
            [0x0CF6, 0x0CF6, 0x0CFE, 16],
        ],
        suits_ultimax: true,
    },
    Routine {
        name: "read_controls",
        run: controls::read_controls,
        code: &[
            (0x0CFF, b"\xA2\x01\xBD\x00\xDC\x29\x1F\x49\x1F\x95\x93\x29\x10\xA8\x5D\x02\x02\x35\x93\x9D\x04\x02\x98\x9D\x02\x02\xCA\x10\xE5"),
            (0x0D1C, b""),
            (0x0D1D, b"\x3D\x0D\x60"),
        ],
        regions: &[
            [0x0CFF, 0x0CFF, 0x0D00, 2],
            [0x0D01, 0x0D01, 0x0D1B, 43],
            [0x0D1C, 0x0D1C, 0x0D1F, 10],
        ],
        suits_ultimax: true,
    },
    Routine {
        name: "is_fire_pressed",
        run: controls::is_fire_pressed,
        code: &[
            (0x0D20, b"\xAD\x04\x02\x0D\x05\x02\xC9\x01\x60"),
        ],
        regions: &[
            [0x0D20, 0x0D20, 0x0D28, 16],
        ],
        suits_ultimax: true,
    },
    Routine {
        name: "engage_autopilot",
        run: controls::engage_autopilot,
        code: &[
            (0x0D29, b"\xA9\x4C\x8D\x1C\x0D\x8D\x07\x02\x60"),
        ],
        regions: &[
            [0x0D29, 0x0D29, 0x0D31, 16],
        ],
        suits_ultimax: true,
    },
    Routine {
        name: "release_autopilot",
        run: controls::release_autopilot,
        code: &[
            (0x0D32, b"\xA9\x2C\x8D\x1C\x0D\xA9\x00\x8D\x07\x02\x60"),
        ],
        regions: &[
            [0x0D32, 0x0D32, 0x0D3C, 18],
        ],
        suits_ultimax: true,
    },
    Routine {
        name: "autopilot",
        run: controls::autopilot,
        code: &[
            (0x0D3D, b"\xA2\x01\xA5\xA2\xF0\x06\x20\xF8\x0D\x4C\x53\x0D\x20\x59\x0D\xA9\x00\x90\x03\x20\x9B\x0D\x95\x93\xCA\x10\xE7\x60"),
        ],
        regions: &[
            [0x0D3D, 0x0D3D, 0x0D3E, 2],
            [0x0D3F, 0x0D3F, 0x0D4B, 12],
            [0x0D46, 0x0D46, 0x0D48, 3],
            [0x0D4C, 0x0D4C, 0x0D52, 10],
            [0x0D53, 0x0D53, 0x0D58, 14],
        ],
        suits_ultimax: true,
    },
    Routine {
        name: "choose_quarry",
        run: controls::choose_quarry,
        code: &[
            (0x0D59, b"\xA9\xFF\x85\xA5\x85\xB2\xA0\x07\xB9\x03\x00\xC9\x02\x90\x1C\xC9\x06\xB0\x18\x8A\x59\x4B\x00\xF0\x02\xA9\x28\x85\xA6\x20\x90\x0D\x18\x65\xA6\xC5\xA5\xB0\x04\x85\xA5\x84\xB2\x88\xC0\x02\xB0\xD8\xA4\xB2\xA9\x08\xC5\xB2\x60"),
        ],
        regions: &[
            [0x0D59, 0x0D59, 0x0D60, 10],
            [0x0D61, 0x0D61, 0x0D78, 33],
            [0x0D79, 0x0D79, 0x0D83, 16],
            [0x0D84, 0x0D84, 0x0D8F, 20],
        ],
        suits_ultimax: true,
    },
    Routine {
        name: "height_between",
        run: controls::height_between,
        code: &[
            (0x0D90, b"\xB9\x1B\x00\x38\xF5\x1B\xB0\x02\x49\xFF\x60"),
        ],
        regions: &[
            [0x0D90, 0x0D90, 0x0D9A, 21],
        ],
        suits_ultimax: true,
    },
    Routine {
        name: "steer_to_quarry",
        run: controls::steer_to_quarry,
        code: &[
            (0x0D9B, b"\xA9\x08\x85\xB2\xB9\x13\x00\x38\xF5\x13\xB0\x04\x49\xFF\x46\xB2\x85\xA6\x20\x90\x0D\xC9\x10\x90\x12\xB9\x1B\x00\xD5\x1B\xA9\x01\x90\x02\xA9\x02\xA4\xA6\xC0\x0E\xB0\x2E\x60\xB9\x03\x00\xC9\x02\xD0\x1A\xA5\xA6\xC9\x48\xB0\x14\xC9\x24\xA9\x10\xB0\x1A\xB4\x23\xB9\xF6\x0D\x45\xB2\xF0\x02\xA5\xB2\x09\x10\x60\xA5\x9E\x29\x7F\xC9\x01\xA9\x00\xB0\x02\xA9\x01\x05\xB2\x60"),
        ],
        regions: &[
            [0x0D9B, 0x0D9B, 0x0DAF, 34],
            [0x0DB0, 0x0DB0, 0x0DF5, 52],
        ],
        suits_ultimax: true,
    },
    Routine {
        name: "steer_under_meteor",
        run: controls::steer_under_meteor,
        code: &[
            (0x0DF8, b"\x86\x02\xA9\x00\x85\xA4\xB5\x13\x85\xA3\xBC\x37\x1C\xB9\x78\x02\xF0\x16\xC9\x04\xF0\x12\xBD\xE6\x02\xC9\x80\xB0\x0B\xC5\xA4\x90\x07\x85\xA4\xBD\xDC\x02\x85\xA3\xE8\xE8\xE0\x0A\x90\xDC\xA6\x02\xA5\xA4\xF0\x14\xA0\x08\xA5\xA3\x38\xF5\x13\xB0\x04\x49\xFF\xA0\x04\xC9\x0E\x98\xB0\x02\xA9\x10\x60"),
        ],
        regions: &[
            [0x0DF8, 0x0DF8, 0x0E01, 15],
            [0x0E02, 0x0E02, 0x0E25, 50],
            [0x0E26, 0x0E26, 0x0E40, 39],
        ],
        suits_ultimax: false,
    },
];
