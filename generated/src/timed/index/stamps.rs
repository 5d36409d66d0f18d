//! The bytes and regions of the routines in `stamps`.

use super::{super::stamps, Routine};

pub static ROUTINES: &[Routine] = &[
    Routine {
        name: "forget_stamps",
        run: stamps::forget_stamps,
        code: &[
            (0x1E7C, b"\xA2\x01\xBD\x74\x1E\x9D\x0B\x04\xBD\x76\x1E\x9D\x6D\x04\xCA\x10\xF1\xA9\x00\x85\xC9\x60"),
        ],
        regions: &[
            [0x1E7C, 0x1E7C, 0x1E7D, 2],
            [0x1E7E, 0x1E7E, 0x1E8C, 25],
            [0x1E8D, 0x1E8D, 0x1E91, 11],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "show_stamps",
        run: stamps::show_stamps,
        code: &[
            (0x1E92, b"\xA6\xC1\xBD\x70\x1E\x8D\x18\xD0\x8A\x49\x01\x85\xC1\xAA\xBD\x7A\x1E\x85\xC8\xA9\x0C\x85\xC9\xA9\x5F\xA0\x05\x20\xC7\x1E\xA5\xC1\x49\x01\xAA\xA9\x0F\xA0\x05\x20\xC7\x1E\xA6\xC1\xBD\x76\x1E\x9D\x6D\x04\x4C\xEF\x1E"),
        ],
        regions: &[
            [0x1E92, 0x1E92, 0x1EAF, 44],
            [0x1EB0, 0x1EB0, 0x1EBB, 17],
            [0x1EBC, 0x1EBC, 0x1EC6, 16],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "paint_tints",
        run: stamps::paint_tints,
        code: &[
            (0x1EC7, b"\x8D\xE5\x1E\x8C\xE6\x1E\xBD\x6D\x04\x85\xB2\xBD\x76\x1E\xAA\xA0\x00\xF0\x10\xBD\x6F\x04\x85\xC2\xBD\xBF\x04\x85\xC3\xBD"),
            (0x1EE7, b"\x91\xC2\xE8\xE4\xB2\xD0\xEC\x60"),
        ],
        regions: &[
            [0x1EC7, 0x1EC7, 0x1ED9, 28],
            [0x1EEA, 0x1EDA, 0x1EEE, 35],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "erase_stamps",
        run: stamps::erase_stamps,
        code: &[
            (0x1EEF, b"\xA6\xC1\xBD\x0B\x04\xDD\x74\x1E\xF0\x2C\xDE\x0B\x04\xA8\xB9\x0C\x04\x85\xC2\x85\xC4\xB9\x2C\x04\x1D\x72\x1E\x85\xC3\xB9\x2C\x04\x09\xC0\x85\xC5\xBE\x4C\x04\xBC\x77\x81\xB1\xC4\x91\xC2\xE8\xBC\x77\x81\x10\xF6\x30\xCA\x60"),
        ],
        regions: &[
            [0x1EEF, 0x1EEF, 0x1F25, 23],
            [0x1EF9, 0x1EF9, 0x1F18, 53],
            [0x1F19, 0x1F19, 0x1F22, 22],
            [0x1F23, 0x1F23, 0x1F24, 4],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "draw_stamp",
        run: stamps::draw_stamp,
        code: &[
            (0x1F26, b"\x85\xC6\xA5\xA4\xC9\xC1\xB0\x1F\xE9\x0F\x90\x1B\x20\x76\x1F\xBC\x77\x81\xA5\xB3\xC9\x03\xD0\x24\xB1\xC2\xD0\x0C\xBD\x27\x82\x91\xC2\xE8\xBC\x77\x81\x10\xF1\x60\xC9\x47\xB0\x0A\xC9\x05\xB0\xF1\x20\xC6\x1F\x4C\x47\x1F\x20\xFA\x1F\x4C\x47\x1F\xB1\xC2\xC9\x47\xB0\x04\xC9\x05\xB0\x03\x20\xC6\x1F\xE8\xBC\x77\x81\x10\xED\x60"),
        ],
        regions: &[
            [0x1F26, 0x1F26, 0x1F4D, 21],
            [0x1F35, 0x1F35, 0x1F3D, 13],
            [0x1F3E, 0x1F3E, 0x1F5E, 23],
            [0x1F59, 0x1F59, 0x1F5B, 3],
            [0x1F5F, 0x1F5F, 0x1F61, 3],
            [0x1F47, 0x1F47, 0x1F4D, 15],
            [0x1F62, 0x1F62, 0x1F6E, 20],
            [0x1F6F, 0x1F6F, 0x1F75, 15],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "locate_stamp",
        run: stamps::locate_stamp,
        code: &[
            (0x1F76, b"\xAA\x4A\x4A\x4A\xA8\x8A\x29\x06\x0A\x05\xC6\x85\xC6\xA5\xA3\x4A\xAA\x29\x03\x05\xC6\x85\xC6\x8A\x4A\x4A\x38\xE9\x01\x18\x79\x7A\x21\x85\xC2\x85\xC4\xB9\x93\x21\x69\x00\xA6\xC1\xBC\x0B\x04\xFE\x0B\x04\x99\x2D\x04\x1D\x72\x1E\x85\xC3\xB9\x2D\x04\x09\xC4\x85\xC5\xA5\xC2\x99\x0D\x04\xA6\xC6\xBD\x07\x81\x99\x4D\x04\xAA\x60"),
        ],
        regions: &[
            [0x1F76, 0x1F76, 0x1F98, 57],
            [0x1F99, 0x1F99, 0x1FBD, 59],
            [0x1FBE, 0x1FBE, 0x1FC5, 18],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "cover_cell",
        run: stamps::cover_cell,
        code: &[
            (0x1FC6, b"\xBD\x27\x82\x91\xC2\x86\xC6\xA6\xC1\xBD\x6D\x04\xDD\x78\x1E\xF0\x20\xFE\x6D\x04\xAA\xB1\xC4\x9D\x5F\x05\xA5\xB3\x9D\x0F\x05\x98\x18\x65\xC2\x9D\x6F\x04\xA5\xC3\x69\x00\x29\x03\x09\xD8\x9D\xBF\x04\xA6\xC6\x60"),
        ],
        regions: &[
            [0x1FC6, 0x1FC6, 0x1FD6, 30],
            [0x1FD7, 0x1FD7, 0x1FF6, 54],
            [0x1FF7, 0x1FF7, 0x1FF9, 9],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "merge_glyphs",
        run: stamps::merge_glyphs,
        code: &[
            (0x1FFA, b"\x84\xC7\xAC\x12\xD0\xC4"),
            (0x2000, b"\xCA\xB0\x45\xA4\xC9\xF0\x41\xC6\xC9\xA8\xB9\xD7\x82\x8D\x3D\x20\xB9\xD7\x83\x8D\x3E\x20\xBC\x27\x82\xB9\xD7\x82\x8D\x40\x20\xB9\xD7\x83\x8D\x41\x20\xA4\xC8\xE6\xC8\xB9\xD7\x82\x8D\x43\x20\xB9\xD7\x83\x8D\x44\x20\x98\xA4\xC7\x91\xC2\xA0\x07\xB9"),
            (0x203F, b"\x19"),
            (0x2042, b"\x99"),
            (0x2045, b"\x88\x10\xF4\x60"),
        ],
        regions: &[
            [0x1FFA, 0x1FFA, 0x2048, 24],
            [0x2007, 0x2007, 0x202B, 61],
            [0x202C, 0x202C, 0x203B, 26],
            [0x203C, 0x203C, 0x2048, 25],
        ],
        suits_ultimax: false,
    },
];
