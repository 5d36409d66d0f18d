//! The bytes and regions of the routines in `bubbles`.

use super::{super::bubbles, Routine};

pub static ROUTINES: &[Routine] = &[
    Routine {
        name: "clear_bubbles",
        run: bubbles::clear_bubbles,
        code: &[
            (0x1716, b"\xA9\x00\xA2\x09\x9D\x45\x02\xCA\x10\xFA\x60"),
        ],
        regions: &[
            [0x1716, 0x1716, 0x1719, 4],
            [0x171A, 0x171A, 0x1720, 15],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "blow_bubble",
        run: bubbles::blow_bubble,
        code: &[
            (0x1721, b"\xAC\x77\x02\x88\x10\x02\xA0\x09\x8C\x77\x02\x20\x46\x17\x88\x10\x02\xA0\x09\xB9\x45\x02\xC9\x02\xD0\x0A\xA9\x03\xD9\x6D\x02\xB0\x03\x99\x6D\x02\x60"),
        ],
        regions: &[
            [0x1721, 0x1721, 0x172E, 20],
            [0x172F, 0x172F, 0x1745, 35],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "launch_bubble",
        run: bubbles::launch_bubble,
        code: &[
            (0x1746, b"\xA9\x01\x99\x45\x02\xB5\x9B\x4A\xA9\x08\x90\x02\xA9\x0D\x99\x6D\x02\xB5\x13\x29\xFE\x99\x4F\x02\xB5\x1B\x29\xFE\x99\x59\x02\xB5\x23\x99\x63\x02\xA9\x12\x95\x73\xA9\x04\x4C\xC0\x25"),
        ],
        regions: &[
            [0x1746, 0x1746, 0x1753, 19],
            [0x1754, 0x1754, 0x1772, 47],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "run_bubbles",
        run: bubbles::run_bubbles,
        code: &[
            (0x1773, b"\xA2\x09\xBD\x45\x02\xF0\x0C\x86\xBE\x20\x8A\x17\xA6\xBE\x20\x7C\x18\xA6\xBE\xCA\x10\xEC\x60"),
        ],
        regions: &[
            [0x1773, 0x1773, 0x1774, 2],
            [0x1775, 0x1775, 0x177E, 16],
            [0x177F, 0x177F, 0x1783, 9],
            [0x1784, 0x1784, 0x1785, 3],
            [0x1786, 0x1786, 0x1789, 10],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "run_bubble",
        run: bubbles::run_bubble,
        code: &[
            (0x178A, b"\xC9\x02\x90\x0D\xF0\x6A\xDE\x6D\x02\xD0\x05\xA9\x00\x9D\x45\x02\x60"),
        ],
        regions: &[
            [0x178A, 0x178A, 0x179A, 28],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "blown_bubble",
        run: bubbles::blown_bubble,
        code: &[
            (0x179B, b"\xBD\x59\x02\x38\xE9\x08\x85\xA4\xBC\x63\x02\xBD\x4F\x02\x18\x79\xA9\x18\xA4\xA4\x20\x41\x0E\x29\x02\xD0\x12\xBC\x63\x02\xBD\x4F\x02\x18\x79\xA7\x18\x9D\x4F\x02\xDE\x6D\x02\xD0\x0D\xA9\x02\x9D\x45\x02\xA9\xA0\x9D\x6D\x02\x4C\xD5\x17"),
        ],
        regions: &[
            [0x179B, 0x179B, 0x17B1, 38],
            [0x17B2, 0x17B2, 0x17D4, 52],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "bubble_catch_test",
        run: bubbles::bubble_catch_test,
        code: &[
            (0x17D5, b"\xA9\x10\x20\x6F\x18\xA0\x07\xB9\x03\x00\xF0\x09\xC9\x03\xB0\x05\x20\x05\x0F\xB0\x06\x88\xC0\x02\xB0\xED\x60\xA9\x00\x9D\x45\x02\x98\xAA\x4C\x81\x12"),
        ],
        regions: &[
            [0x17D5, 0x17D5, 0x17D9, 8],
            [0x17DA, 0x17DA, 0x17DB, 2],
            [0x17DC, 0x17DC, 0x17E7, 17],
            [0x17E8, 0x17E8, 0x17F9, 17],
            [0x17EA, 0x17EA, 0x17EF, 12],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "drifting_bubble",
        run: bubbles::drifting_bubble,
        code: &[
            (0x17FA, b"\xDE\x6D\x02\xF0\x27\xBD\x59\x02\xDD\xB5\x18\xF0\x0A\x90\x08\xE9\x02\x9D\x59\x02\x4C\x31\x18\xBD\x4F\x02\xDD\xAB\x18\xF0\x18\xB0\x02\x69\x04\x38\xE9\x02\x9D\x4F\x02\x4C\x31\x18"),
        ],
        regions: &[
            [0x17FA, 0x17FA, 0x1825, 52],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "pop_bubble",
        run: bubbles::pop_bubble,
        code: &[
            (0x1826, b"\xA9\x03\x9D\x45\x02\xA9\x04\x9D\x6D\x02\x60"),
        ],
        regions: &[
            [0x1826, 0x1826, 0x1830, 20],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "bubble_touch_test",
        run: bubbles::bubble_touch_test,
        code: &[
            (0x1831, b"\xA9\x0D\x20\x6F\x18\x20\x2B\x0F\x90\x33\xB9\x2B\x00\xD0\x2E\xB9\x93\x00\x29\x01\xF0\x1A\xB9\x1B\x00\x18\x69\x03\xDD\x59\x02\xB0\x1C\xA9\x14\x99\x2B\x00\xA9\x00\x99\x99\x00\xA9\x06\x4C\xC0\x25\xA9\x01\x20\xAC\x21\xA9\x03\x20\xC0\x25\x4C\x26\x18\x60"),
        ],
        regions: &[
            [0x1831, 0x1831, 0x1835, 8],
            [0x1836, 0x1836, 0x1838, 6],
            [0x1839, 0x1839, 0x186E, 53],
            [0x1866, 0x1866, 0x186A, 8],
            [0x186B, 0x186B, 0x186D, 3],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "probe_from_bubble",
        run: bubbles::probe_from_bubble,
        code: &[
            (0x186F, b"\x85\xA5\xBD\x4F\x02\x85\xA3\xBD\x59\x02\x85\xA4\x60"),
        ],
        regions: &[
            [0x186F, 0x186F, 0x187B, 25],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "draw_bubble",
        run: bubbles::draw_bubble,
        code: &[
            (0x187C, b"\x20\x6F\x18\xA9\x03\x85\xB3\xBD\xBF\x18\x85\xCA\xBC\x45\x02\xF0\x19\xA9\x00\xC0\x02\xF0\x0B\xBC\x6D\x02\xB0\x09\xC0\x06\x90\x02\xA9\x10\x4C\x26\x1F\xA9\x20\x4C\x26\x1F\x60"),
        ],
        regions: &[
            [0x187C, 0x187C, 0x187E, 6],
            [0x187F, 0x187F, 0x18A6, 42],
        ],
        suits_ultimax: false,
    },
];
