//! The bytes and blocks of the routines in `bubbles`.

use super::{super::prelude::*, Routine};

pub const ROUTINES: &[Routine] = &[
    Routine {
        name: "clear_bubbles",
        run: clear_bubbles,
        code: &[(0x1716, b"\xA9\x00\xA2\x09\x9D\x45\x02\xCA\x10\xFA\x60")],
        blocks: &[0x1716, 0x171A, 0x1720],
        cycles: &[4, 10, 6],
        sources: &[0, 0, 1],
        turns: &[0, 0, 1],
    },
    Routine {
        name: "blow_bubble",
        run: blow_bubble,
        code: &[
            (
                0x1721,
                b"\xAC\x77\x02\x88\x10\x02\xA0\x09\x8C\x77\x02\x20\x46\x17\x88\x10\x02\xA0\x09\xB9\x45\x02\xC9\x02\xD0\x0A\xA9\x03\xD9\x6D\x02\xB0\x03\x99\x6D\x02\x60",
            ),
        ],
        blocks: &[
            0x1721, 0x1727, 0x1729, 0x172F, 0x1732, 0x1734, 0x173B, 0x1745, 0x1742,
            0x1745,
        ],
        cycles: &[9, 2, 10, 5, 2, 10, 10, 6, 11, 6],
        sources: &[0, 0, 0, 2, 3, 3, 5, 5, 6, 6],
        turns: &[0, 1, 0, 0, 1, 0, 1, 0, 1, 0],
    },
    Routine {
        name: "launch_bubble",
        run: launch_bubble,
        code: &[
            (
                0x1746,
                b"\xA9\x01\x99\x45\x02\xB5\x9B\x4A\xA9\x08\x90\x02\xA9\x0D\x99\x6D\x02\xB5\x13\x29\xFE\x99\x4F\x02\xB5\x1B\x29\xFE\x99\x59\x02\xB5\x23\x99\x63\x02\xA9\x12\x95\x73\xA9\x04\x4C\xC0\x25",
            ),
        ],
        blocks: &[0x1746, 0x1752, 0x1754],
        cycles: &[18, 2, 47],
        sources: &[0, 0, 0],
        turns: &[0, 1, 0],
    },
    Routine {
        name: "run_bubbles",
        run: run_bubbles,
        code: &[
            (
                0x1773,
                b"\xA2\x09\xBD\x45\x02\xF0\x0C\x86\xBE\x20\x8A\x17\xA6\xBE\x20\x7C\x18\xA6\xBE\xCA\x10\xEC\x60",
            ),
        ],
        blocks: &[0x1773, 0x1775, 0x177A, 0x1786, 0x177F, 0x1789, 0x1784],
        cycles: &[2, 8, 9, 5, 9, 6, 3],
        sources: &[0, 0, 1, 1, 2, 3, 4],
        turns: &[0, 0, 1, 0, 0, 1, 0],
    },
    Routine {
        name: "run_bubble",
        run: run_bubble,
        code: &[
            (
                0x178A,
                b"\xC9\x02\x90\x0D\xF0\x6A\xDE\x6D\x02\xD0\x05\xA9\x00\x9D\x45\x02\x60",
            ),
        ],
        blocks: &[0x178A, 0x178E, 0x1790, 0x1795, 0x179A],
        cycles: &[5, 3, 10, 13, 6],
        sources: &[0, 0, 1, 2, 2],
        turns: &[0, 0, 0, 1, 0],
    },
    Routine {
        name: "blown_bubble",
        run: blown_bubble,
        code: &[
            (
                0x179B,
                b"\xBD\x59\x02\x38\xE9\x08\x85\xA4\xBC\x63\x02\xBD\x4F\x02\x18\x79\xA9\x18\xA4\xA4\x20\x41\x0E\x29\x02\xD0\x12\xBC\x63\x02\xBD\x4F\x02\x18\x79\xA7\x18\x9D\x4F\x02\xDE\x6D\x02\xD0\x0D\xA9\x02\x9D\x45\x02\xA9\xA0\x9D\x6D\x02\x4C\xD5\x17",
            ),
        ],
        blocks: &[0x179B, 0x17B2, 0x17B6, 0x17C8],
        cycles: &[38, 5, 32, 17],
        sources: &[0, 0, 1, 1],
        turns: &[0, 0, 1, 0],
    },
    Routine {
        name: "bubble_catch_test",
        run: bubble_catch_test,
        code: &[
            (
                0x17D5,
                b"\xA9\x10\x20\x6F\x18\xA0\x07\xB9\x03\x00\xF0\x09\xC9\x03\xB0\x05\x20\x05\x0F\xB0\x06\x88\xC0\x02\xB0\xED\x60\xA9\x00\x9D\x45\x02\x98\xAA\x4C\x81\x12",
            ),
        ],
        blocks: &[
            0x17D5, 0x17DA, 0x17DC, 0x17E1, 0x17EA, 0x17E5, 0x17EF, 0x17E8, 0x17F0,
        ],
        cycles: &[8, 2, 8, 5, 7, 6, 6, 3, 14],
        sources: &[0, 0, 1, 2, 2, 3, 4, 5, 7],
        turns: &[0, 0, 0, 1, 0, 1, 1, 0, 1],
    },
    Routine {
        name: "drifting_bubble",
        run: drifting_bubble,
        code: &[
            (
                0x17FA,
                b"\xDE\x6D\x02\xF0\x27\xBD\x59\x02\xDD\xB5\x18\xF0\x0A\x90\x08\xE9\x02\x9D\x59\x02\x4C\x31\x18\xBD\x4F\x02\xDD\xAB\x18\xF0\x18\xB0\x02\x69\x04\x38\xE9\x02\x9D\x4F\x02\x4C\x31\x18",
            ),
        ],
        blocks: &[0x17FA, 0x17FF, 0x1807, 0x1811, 0x1809, 0x1819, 0x181B, 0x181D],
        cycles: &[11, 13, 3, 13, 10, 3, 2, 12],
        sources: &[0, 0, 1, 1, 2, 3, 5, 5],
        turns: &[0, 0, 1, 0, 1, 0, 1, 0],
    },
    Routine {
        name: "pop_bubble",
        run: pop_bubble,
        code: &[(0x1826, b"\xA9\x03\x9D\x45\x02\xA9\x04\x9D\x6D\x02\x60")],
        blocks: &[0x1826],
        cycles: &[20],
        sources: &[0],
        turns: &[0],
    },
    Routine {
        name: "bubble_touch_test",
        run: bubble_touch_test,
        code: &[
            (
                0x1831,
                b"\xA9\x0D\x20\x6F\x18\x20\x2B\x0F\x90\x33\xB9\x2B\x00\xD0\x2E\xB9\x93\x00\x29\x01\xF0\x1A\xB9\x1B\x00\x18\x69\x03\xDD\x59\x02\xB0\x1C\xA9\x14\x99\x2B\x00\xA9\x00\x99\x99\x00\xA9\x06\x4C\xC0\x25\xA9\x01\x20\xAC\x21\xA9\x03\x20\xC0\x25\x4C\x26\x18\x60",
            ),
        ],
        blocks: &[
            0x1831, 0x1836, 0x1839, 0x183B, 0x186E, 0x1840, 0x186E, 0x1847, 0x1861,
            0x1852, 0x186E, 0x1866, 0x186B,
        ],
        cycles: &[8, 6, 3, 8, 6, 10, 6, 17, 8, 19, 6, 8, 3],
        sources: &[0, 0, 1, 2, 2, 3, 3, 5, 5, 7, 7, 8, 11],
        turns: &[0, 0, 0, 0, 1, 0, 1, 1, 0, 1, 0, 0, 0],
    },
    Routine {
        name: "probe_from_bubble",
        run: probe_from_bubble,
        code: &[(0x186F, b"\x85\xA5\xBD\x4F\x02\x85\xA3\xBD\x59\x02\x85\xA4\x60")],
        blocks: &[0x186F],
        cycles: &[25],
        sources: &[0],
        turns: &[0],
    },
    Routine {
        name: "draw_bubble",
        run: draw_bubble,
        code: &[
            (
                0x187C,
                b"\x20\x6F\x18\xA9\x03\x85\xB3\xBD\xBF\x18\x85\xCA\xBC\x45\x02\xF0\x19\xA9\x00\xC0\x02\xF0\x0B\xBC\x6D\x02\xB0\x09\xC0\x06\x90\x02\xA9\x10\x4C\x26\x1F\xA9\x20\x4C\x26\x1F\x60",
            ),
        ],
        blocks: &[0x187C, 0x187F, 0x188D, 0x18A6, 0x1893, 0x1898, 0x18A1, 0x189C],
        cycles: &[6, 21, 10, 6, 8, 8, 5, 5],
        sources: &[0, 0, 1, 1, 2, 4, 4, 5],
        turns: &[0, 0, 0, 1, 0, 0, 1, 1],
    },
];
