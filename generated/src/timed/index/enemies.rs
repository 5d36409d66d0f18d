//! The bytes and blocks of the routines in `enemies`.

use super::{super::prelude::*, Routine};

pub const ROUTINES: &[Routine] = &[
    Routine {
        name: "walker",
        run: walker,
        code: &[(0x141B, b"\xA9\x02\x4C\x60\x14")],
        blocks: &[0x141B],
        cycles: &[5],
        sources: &[0],
        turns: &[0],
    },
    Routine {
        name: "armed_walker",
        run: armed_walker,
        code: &[
            (
                0x1420,
                b"\xB5\x6B\xD0\x08\x20\x2B\x15\xB0\x0F\x4C\x1B\x14\xD6\x6B\xD0\x08\xB4\x0B\xB9\x04\x14\x4C\x2C\x16\xA9\x01\x95\x8B\x60",
            ),
        ],
        blocks: &[0x1420, 0x1424, 0x142C, 0x1427, 0x1430, 0x1438],
        cycles: &[7, 6, 9, 5, 12, 12],
        sources: &[0, 0, 0, 1, 2, 2],
        turns: &[0, 1, 0, 0, 1, 0],
    },
    Routine {
        name: "dropper",
        run: dropper,
        code: &[
            (
                0x143D,
                b"\xB5\x73\xF0\x05\xD6\x73\x4C\x5B\x14\x20\x1F\x15\x90\x10\x20\x6D\x0A\xC9\x0D\xB0\x09\xA9\x19\x95\x73\xA9\x04\x20\x2C\x16\xA9\x04\x4C\x60\x14",
            ),
        ],
        blocks: &[0x143D, 0x1441, 0x1446, 0x145B, 0x1449, 0x144B, 0x144E, 0x1452],
        cycles: &[7, 9, 6, 5, 3, 6, 5, 14],
        sources: &[0, 0, 0, 1, 2, 4, 5, 6],
        turns: &[0, 1, 0, 0, 0, 1, 0, 1],
    },
    Routine {
        name: "patrol",
        run: patrol,
        code: &[
            (
                0x1460,
                b"\x85\xA8\x20\xB4\x14\x20\x8A\x14\xB0\x14\xB5\x5B\xF0\x11\x20\xF9\x14\xB0\x07\x20\x10\x15\x90\x07\xF6\x33\xA9\x0F\x95\x2B\x60",
            ),
        ],
        blocks: &[
            0x1460, 0x1465, 0x1468, 0x146A, 0x147E, 0x146E, 0x1471, 0x1473, 0x147A,
            0x1476, 0x1478,
        ],
        cycles: &[9, 6, 3, 7, 6, 6, 3, 6, 12, 3, 6],
        sources: &[0, 0, 1, 2, 2, 3, 5, 6, 6, 7, 9],
        turns: &[0, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0],
    },
    Routine {
        name: "advance",
        run: advance,
        code: &[(0x147F, b"\xA5\xA8\x20\xA0\x0E\x90\x03\x4C\x73\x0E\x60")],
        blocks: &[0x147F, 0x1484, 0x1489],
        cycles: &[9, 5, 6],
        sources: &[0, 0, 1],
        turns: &[0, 0, 0],
    },
    Routine {
        name: "move_through_air",
        run: move_through_air,
        code: &[
            (
                0x148A,
                b"\xB4\x2B\xF0\x0B\xD6\x2B\xB9\x0B\x14\x20\xC7\x0E\x4C\xAB\x14\x20\x7A\x0E\x90\x06\xA9\x00\x95\x33\x18\x60\xA9\x04\x20\xD7\x0E\xB0\x07\xB5\x33\xF0\x03\x20\x7F\x14\x38\x60",
            ),
        ],
        blocks: &[
            0x148A, 0x148E, 0x1499, 0x1496, 0x149C, 0x14AB, 0x149E, 0x14A4, 0x14AF,
            0x14B2, 0x14A9,
        ],
        cycles: &[7, 17, 6, 3, 3, 7, 14, 8, 6, 8, 3],
        sources: &[0, 0, 0, 1, 2, 3, 4, 4, 5, 5, 7],
        turns: &[0, 1, 0, 0, 0, 0, 1, 0, 1, 0, 0],
    },
    Routine {
        name: "chase",
        run: chase,
        code: &[
            (
                0x14B4,
                b"\x20\xDF\x14\xB9\x1B\x00\xD5\x1B\x90\x05\xA9\x00\x95\x5B\x60\xD6\x53\xD0\x09\xB5\x5B\x49\x01\x95\x5B\x4C\xD1\x14\x60",
            ),
        ],
        blocks: &[0x14B4, 0x14B7, 0x14BE, 0x14C3, 0x14C7, 0x14D0],
        cycles: &[6, 12, 12, 9, 13, 6],
        sources: &[0, 0, 1, 1, 3, 3],
        turns: &[0, 0, 1, 0, 1, 0],
    },
    Routine {
        name: "reload_chase_timer",
        run: reload_chase_timer,
        code: &[(0x14D1, b"\x20\x6D\x0A\x29\x1F\xB4\x0B\x18\x79\xFC\x13\x95\x53\x60")],
        blocks: &[0x14D1, 0x14D4],
        cycles: &[6, 23],
        sources: &[0, 0],
        turns: &[0, 0],
    },
    Routine {
        name: "find_target",
        run: find_target,
        code: &[(0x14DF, b"\xB4\x4B\xB9\x03\x00\xD0\x06\x98\x49\x01\x95\x4B\xA8\x60")],
        blocks: &[0x14DF, 0x14E6, 0x14EC],
        cycles: &[12, 16, 6],
        sources: &[0, 0, 0],
        turns: &[0, 1, 0],
    },
    Routine {
        name: "heading_toward",
        run: heading_toward,
        code: &[(0x14ED, b"\xB9\x13\x00\xD5\x13\xA9\x00\xB0\x02\xA9\x01\x60")],
        blocks: &[0x14ED, 0x14F6, 0x14F8],
        cycles: &[14, 8, 6],
        sources: &[0, 0, 0],
        turns: &[0, 1, 0],
    },
    Routine {
        name: "is_ledge_above",
        run: is_ledge_above,
        code: &[
            (
                0x14F9,
                b"\xB5\x13\x85\xA3\xA9\x20\x85\xA6\x20\x5A\x0E\x0A\xB0\x08\xA5\xA6\xE9\x07\xC9\x10\xB0\xF0\x60",
            ),
        ],
        blocks: &[0x14F9, 0x14FF, 0x1504, 0x1507, 0x150F, 0x150F],
        cycles: &[9, 9, 5, 11, 6, 6],
        sources: &[0, 0, 1, 2, 2, 3],
        turns: &[0, 0, 0, 0, 1, 1],
    },
    Routine {
        name: "is_gap_ahead",
        run: is_gap_ahead,
        code: &[
            (0x1510, b"\xA9\x06\x20\x65\x0E\xB4\x1B\x20\x41\x0E\x49\xFF\xC9\xFF\x60"),
        ],
        blocks: &[0x1510, 0x1515, 0x151A],
        cycles: &[8, 10, 10],
        sources: &[0, 0, 1],
        turns: &[0, 0, 0],
    },
    Routine {
        name: "is_free_to_shoot",
        run: is_free_to_shoot,
        code: &[(0x151F, b"\xBD\x1D\x02\x15\x2B\xD0\x03\x4C\x7A\x0E\x18\x60")],
        blocks: &[0x151F, 0x1529],
        cycles: &[14, 8],
        sources: &[0, 0],
        turns: &[0, 0],
    },
    Routine {
        name: "ready_shot",
        run: ready_shot,
        code: &[
            (
                0x152B,
                b"\x20\xDF\x14\xB9\x1B\x00\xD5\x1B\xD0\x19\x20\xED\x14\xD5\x23\xD0\x12\x20\x1F\x15\x90\x0D\x20\x6D\x0A\xC9\x40\xB0\x06\xA9\x08\x95\x6B\x38\x60\x18\x60",
            ),
        ],
        blocks: &[
            0x152B, 0x152E, 0x1535, 0x154E, 0x1538, 0x153C, 0x153F, 0x1541, 0x1544,
            0x1548,
        ],
        cycles: &[6, 12, 6, 8, 7, 6, 3, 6, 5, 14],
        sources: &[0, 0, 1, 1, 2, 4, 5, 6, 7, 8],
        turns: &[0, 0, 1, 0, 0, 1, 0, 1, 0, 1],
    },
    Routine {
        name: "hopper",
        run: hopper,
        code: &[
            (
                0x1550,
                b"\x20\xB4\x14\xA9\x03\x85\xA8\xB5\x83\x09\x01\x95\x83\x20\x8A\x14\xB0\x31\xD6\x83\xF6\x6B\xB5\x6B\xC9\x05\x90\x27\xA9\x00\x95\x6B\xB5\x5B\xF0\x0A\x20\xF9\x14\x90\x05\xA9\x0F\x95\x2B\x60\x20\x6D\x0A\xC9\x40\xB0\x08\x20\xDF\x14\x20\xED\x14\x95\x23\xA9\x09\x95\x2B\xF6\x33\x60",
            ),
        ],
        blocks: &[
            0x1550, 0x1553, 0x1560, 0x1562, 0x1593, 0x156C, 0x1593, 0x1574, 0x157E,
            0x1577, 0x1581, 0x1579, 0x1585, 0x158D, 0x1588, 0x158B,
        ],
        cycles: &[6, 21, 3, 21, 6, 13, 6, 6, 6, 3, 5, 12, 6, 18, 6, 4],
        sources: &[0, 0, 1, 2, 2, 3, 3, 5, 5, 7, 8, 9, 10, 10, 12, 14],
        turns: &[0, 0, 0, 0, 1, 0, 1, 1, 0, 0, 0, 1, 1, 0, 0, 0],
    },
    Routine {
        name: "flyer",
        run: flyer,
        code: &[(0x1594, b"\xA9\x01\x4C\x9E\x15")],
        blocks: &[0x1594],
        cycles: &[5],
        sources: &[0],
        turns: &[0],
    },
    Routine {
        name: "fast_flyer",
        run: fast_flyer,
        code: &[(0x1599, b"\xA9\x02\x4C\x9E\x15")],
        blocks: &[0x1599],
        cycles: &[5],
        sources: &[0],
        turns: &[0],
    },
    Routine {
        name: "fly",
        run: fly,
        code: &[
            (
                0x159E,
                b"\x85\xA8\x20\xD1\x15\xF0\x03\x20\x73\x0E\xA9\x02\x20\x65\x0E\xC9\x17\x90\x06\xC9\xE9\xB0\x02\x95\x13\x20\xEC\x15\xF0\x06\xB5\x3B\x49\x01\x95\x3B\xA5\xA8\xB4\x3B\xF0\x03\x4C\xC7\x0E\x18\x75\x1B\x95\x1B\x60",
            ),
        ],
        blocks: &[
            0x159E, 0x15A3, 0x15A5, 0x15A8, 0x15AD, 0x15B1, 0x15B7, 0x15B5, 0x15BA,
            0x15BC, 0x15C2, 0x15CB,
        ],
        cycles: &[9, 3, 6, 8, 5, 5, 6, 4, 3, 10, 12, 16],
        sources: &[0, 0, 1, 1, 3, 4, 4, 5, 6, 8, 8, 10],
        turns: &[0, 0, 1, 0, 0, 1, 0, 1, 0, 1, 0, 0],
    },
    Routine {
        name: "is_flight_blocked_ahead",
        run: is_flight_blocked_ahead,
        code: &[
            (
                0x15D1,
                b"\xA9\x09\x20\x65\x0E\x85\xA3\xA9\x01\x20\x5A\x0E\xD0\x0C\xA9\x08\x20\x5A\x0E\xD0\x05\xA9\x0F\x4C\x5A\x0E\x60",
            ),
        ],
        blocks: &[0x15D1, 0x15D6, 0x15DD, 0x15DF, 0x15EB, 0x15E4, 0x15E6, 0x15EB],
        cycles: &[8, 11, 3, 8, 6, 3, 5, 6],
        sources: &[0, 0, 1, 2, 2, 3, 5, 5],
        turns: &[0, 0, 0, 0, 1, 0, 1, 0],
    },
    Routine {
        name: "is_flight_blocked_vertically",
        run: is_flight_blocked_vertically,
        code: &[
            (
                0x15EC,
                b"\xB5\x1B\xB4\x3B\xD0\x0C\x18\x65\xA8\xC9\xC1\xB0\x25\xE9\x00\x4C\x07\x16\x38\xE5\xA8\xC9\x18\x90\x19\xE9\x0F\x85\xA4\xA8\xB5\x13\x38\xE9\x06\x20\x41\x0E\xD0\x0C\xA4\xA4\xB5\x13\x18\x69\x06\x4C\x41\x0E\xA9\x02\x60",
            ),
        ],
        blocks: &[
            0x15EC, 0x15F2, 0x15FE, 0x15F9, 0x161E, 0x1605, 0x1607, 0x1612, 0x1614,
            0x1620,
        ],
        cycles: &[11, 11, 10, 5, 8, 2, 19, 3, 14, 6],
        sources: &[0, 0, 0, 1, 1, 2, 3, 6, 7, 7],
        turns: &[0, 1, 0, 0, 1, 0, 0, 0, 1, 0],
    },
];
