//! The bytes and regions of the routines in `enemies`.

use super::{super::enemies, Routine};

pub static ROUTINES: &[Routine] = &[
    Routine {
        name: "walker",
        run: enemies::walker,
        code: &[
            (0x141B, b"\xA9\x02\x4C\x60\x14"),
        ],
        regions: &[
            [0x141B, 0x141B, 0x141F, 5],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "armed_walker",
        run: enemies::armed_walker,
        code: &[
            (0x1420, b"\xB5\x6B\xD0\x08\x20\x2B\x15\xB0\x0F\x4C\x1B\x14\xD6\x6B\xD0\x08\xB4\x0B\xB9\x04\x14\x4C\x2C\x16\xA9\x01\x95\x8B\x60"),
        ],
        regions: &[
            [0x1420, 0x1420, 0x1437, 27],
            [0x1427, 0x1427, 0x142B, 5],
            [0x1438, 0x1438, 0x143C, 12],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "dropper",
        run: enemies::dropper,
        code: &[
            (0x143D, b"\xB5\x73\xF0\x05\xD6\x73\x4C\x5B\x14\x20\x1F\x15\x90\x10\x20\x6D\x0A\xC9\x0D\xB0\x09\xA9\x19\x95\x73\xA9\x04\x20\x2C\x16\xA9\x04\x4C\x60\x14"),
        ],
        regions: &[
            [0x143D, 0x143D, 0x1448, 15],
            [0x1449, 0x1449, 0x144D, 8],
            [0x144E, 0x144E, 0x145A, 18],
            [0x145B, 0x145B, 0x145F, 5],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "patrol",
        run: enemies::patrol,
        code: &[
            (0x1460, b"\x85\xA8\x20\xB4\x14\x20\x8A\x14\xB0\x14\xB5\x5B\xF0\x11\x20\xF9\x14\xB0\x07\x20\x10\x15\x90\x07\xF6\x33\xA9\x0F\x95\x2B\x60"),
        ],
        regions: &[
            [0x1460, 0x1460, 0x1464, 9],
            [0x1465, 0x1465, 0x1467, 6],
            [0x1468, 0x1468, 0x147E, 14],
            [0x1471, 0x1471, 0x1475, 8],
            [0x1476, 0x1476, 0x1479, 8],
            [0x147A, 0x147A, 0x147E, 12],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "advance",
        run: enemies::advance,
        code: &[
            (0x147F, b"\xA5\xA8\x20\xA0\x0E\x90\x03\x4C\x73\x0E\x60"),
        ],
        regions: &[
            [0x147F, 0x147F, 0x1483, 9],
            [0x1484, 0x1484, 0x1489, 9],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "move_through_air",
        run: enemies::move_through_air,
        code: &[
            (0x148A, b"\xB4\x2B\xF0\x0B\xD6\x2B\xB9\x0B\x14\x20\xC7\x0E\x4C\xAB\x14\x20\x7A\x0E\x90\x06\xA9\x00\x95\x33\x18\x60\xA9\x04\x20\xD7\x0E\xB0\x07\xB5\x33\xF0\x03\x20\x7F\x14\x38\x60"),
        ],
        regions: &[
            [0x148A, 0x148A, 0x149B, 23],
            [0x1496, 0x1496, 0x1498, 3],
            [0x149C, 0x149C, 0x14A8, 16],
            [0x14A9, 0x14A9, 0x14AA, 3],
            [0x14AB, 0x14AB, 0x14B1, 12],
            [0x14B2, 0x14B2, 0x14B3, 8],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "chase",
        run: enemies::chase,
        code: &[
            (0x14B4, b"\x20\xDF\x14\xB9\x1B\x00\xD5\x1B\x90\x05\xA9\x00\x95\x5B\x60\xD6\x53\xD0\x09\xB5\x5B\x49\x01\x95\x5B\x4C\xD1\x14\x60"),
        ],
        regions: &[
            [0x14B4, 0x14B4, 0x14B6, 6],
            [0x14B7, 0x14B7, 0x14D0, 33],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "reload_chase_timer",
        run: enemies::reload_chase_timer,
        code: &[
            (0x14D1, b"\x20\x6D\x0A\x29\x1F\xB4\x0B\x18\x79\xFC\x13\x95\x53\x60"),
        ],
        regions: &[
            [0x14D1, 0x14D1, 0x14D3, 6],
            [0x14D4, 0x14D4, 0x14DE, 23],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "find_target",
        run: enemies::find_target,
        code: &[
            (0x14DF, b"\xB4\x4B\xB9\x03\x00\xD0\x06\x98\x49\x01\x95\x4B\xA8\x60"),
        ],
        regions: &[
            [0x14DF, 0x14DF, 0x14EC, 27],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "heading_toward",
        run: enemies::heading_toward,
        code: &[
            (0x14ED, b"\xB9\x13\x00\xD5\x13\xA9\x00\xB0\x02\xA9\x01\x60"),
        ],
        regions: &[
            [0x14ED, 0x14ED, 0x14F8, 21],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "is_ledge_above",
        run: enemies::is_ledge_above,
        code: &[
            (0x14F9, b"\xB5\x13\x85\xA3\xA9\x20\x85\xA6\x20\x5A\x0E\x0A\xB0\x08\xA5\xA6\xE9\x07\xC9\x10\xB0\xF0\x60"),
        ],
        regions: &[
            [0x14F9, 0x14F9, 0x14FE, 9],
            [0x14FF, 0x14FF, 0x1503, 9],
            [0x1504, 0x1504, 0x150F, 19],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "is_gap_ahead",
        run: enemies::is_gap_ahead,
        code: &[
            (0x1510, b"\xA9\x06\x20\x65\x0E\xB4\x1B\x20\x41\x0E\x49\xFF\xC9\xFF\x60"),
        ],
        regions: &[
            [0x1510, 0x1510, 0x1514, 8],
            [0x1515, 0x1515, 0x1519, 10],
            [0x151A, 0x151A, 0x151E, 10],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "is_free_to_shoot",
        run: enemies::is_free_to_shoot,
        code: &[
            (0x151F, b"\xBD\x1D\x02\x15\x2B\xD0\x03\x4C\x7A\x0E\x18\x60"),
        ],
        regions: &[
            [0x151F, 0x151F, 0x152A, 20],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "ready_shot",
        run: enemies::ready_shot,
        code: &[
            (0x152B, b"\x20\xDF\x14\xB9\x1B\x00\xD5\x1B\xD0\x19\x20\xED\x14\xD5\x23\xD0\x12\x20\x1F\x15\x90\x0D\x20\x6D\x0A\xC9\x40\xB0\x06\xA9\x08\x95\x6B\x38\x60\x18\x60"),
        ],
        regions: &[
            [0x152B, 0x152B, 0x152D, 6],
            [0x152E, 0x152E, 0x1537, 17],
            [0x1538, 0x1538, 0x153E, 12],
            [0x153F, 0x153F, 0x1543, 8],
            [0x1544, 0x1544, 0x154D, 18],
            [0x154E, 0x154E, 0x154F, 8],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "hopper",
        run: enemies::hopper,
        code: &[
            (0x1550, b"\x20\xB4\x14\xA9\x03\x85\xA8\xB5\x83\x09\x01\x95\x83\x20\x8A\x14\xB0\x31\xD6\x83\xF6\x6B\xB5\x6B\xC9\x05\x90\x27\xA9\x00\x95\x6B\xB5\x5B\xF0\x0A\x20\xF9\x14\x90\x05\xA9\x0F\x95\x2B\x60\x20\x6D\x0A\xC9\x40\xB0\x08\x20\xDF\x14\x20\xED\x14\x95\x23\xA9\x09\x95\x2B\xF6\x33\x60"),
        ],
        regions: &[
            [0x1550, 0x1550, 0x1552, 6],
            [0x1553, 0x1553, 0x155F, 21],
            [0x1560, 0x1560, 0x1593, 40],
            [0x1577, 0x1577, 0x157D, 14],
            [0x157E, 0x157E, 0x1580, 6],
            [0x1581, 0x1581, 0x1587, 10],
            [0x1588, 0x1588, 0x158A, 6],
            [0x158B, 0x158B, 0x158C, 4],
            [0x158D, 0x158D, 0x1593, 18],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "flyer",
        run: enemies::flyer,
        code: &[
            (0x1594, b"\xA9\x01\x4C\x9E\x15"),
        ],
        regions: &[
            [0x1594, 0x1594, 0x1598, 5],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "fast_flyer",
        run: enemies::fast_flyer,
        code: &[
            (0x1599, b"\xA9\x02\x4C\x9E\x15"),
        ],
        regions: &[
            [0x1599, 0x1599, 0x159D, 5],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "fly",
        run: enemies::fly,
        code: &[
            (0x159E, b"\x85\xA8\x20\xD1\x15\xF0\x03\x20\x73\x0E\xA9\x02\x20\x65\x0E\xC9\x17\x90\x06\xC9\xE9\xB0\x02\x95\x13\x20\xEC\x15\xF0\x06\xB5\x3B\x49\x01\x95\x3B\xA5\xA8\xB4\x3B\xF0\x03\x4C\xC7\x0E\x18\x75\x1B\x95\x1B\x60"),
        ],
        regions: &[
            [0x159E, 0x159E, 0x15A2, 9],
            [0x15A3, 0x15A3, 0x15A7, 8],
            [0x15A8, 0x15A8, 0x15AC, 8],
            [0x15AD, 0x15AD, 0x15B9, 18],
            [0x15BA, 0x15BA, 0x15D0, 38],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "is_flight_blocked_ahead",
        run: enemies::is_flight_blocked_ahead,
        code: &[
            (0x15D1, b"\xA9\x09\x20\x65\x0E\x85\xA3\xA9\x01\x20\x5A\x0E\xD0\x0C\xA9\x08\x20\x5A\x0E\xD0\x05\xA9\x0F\x4C\x5A\x0E\x60"),
        ],
        regions: &[
            [0x15D1, 0x15D1, 0x15D5, 8],
            [0x15D6, 0x15D6, 0x15DC, 11],
            [0x15DD, 0x15DD, 0x15EB, 10],
            [0x15E4, 0x15E4, 0x15EB, 9],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "is_flight_blocked_vertically",
        run: enemies::is_flight_blocked_vertically,
        code: &[
            (0x15EC, b"\xB5\x1B\xB4\x3B\xD0\x0C\x18\x65\xA8\xC9\xC1\xB0\x25\xE9\x00\x4C\x07\x16\x38\xE5\xA8\xC9\x18\x90\x19\xE9\x0F\x85\xA4\xA8\xB5\x13\x38\xE9\x06\x20\x41\x0E\xD0\x0C\xA4\xA4\xB5\x13\x18\x69\x06\x4C\x41\x0E\xA9\x02\x60"),
        ],
        regions: &[
            [0x15EC, 0x15EC, 0x1620, 43],
            [0x1612, 0x1612, 0x1620, 16],
        ],
        suits_ultimax: false,
    },
];
