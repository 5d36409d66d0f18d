//! The bytes and regions of the routines in `treats`.

use super::{super::treats, Routine};

pub static ROUTINES: &[Routine] = &[
    Routine {
        name: "leave_treat_if_due",
        run: treats::leave_treat_if_due,
        code: &[
            (0x18C9, b"\xAD\x13\x02\xF0\x0C\xCE\x13\x02\xA5\xA1\x29\x03\x18\x69\x06\x95\x7B\x60"),
        ],
        regions: &[
            [0x18C9, 0x18C9, 0x18DA, 31],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "take_treat",
        run: treats::take_treat,
        code: &[
            (0x18DB, b"\xC9\x08\xF0\x11\x29\x03\xAA\xBD\x07\x19\x19\x9B\x00\x99\x9B\x00\xA9\x0C\x4C\xC0\x25"),
        ],
        regions: &[
            [0x18DB, 0x18DB, 0x18EF, 28],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "trap_all_enemies",
        run: treats::trap_all_enemies,
        code: &[
            (0x18F0, b"\xA2\x07\xB5\x03\xF0\x07\xC9\x03\xB0\x03\x20\x81\x12\xCA\xE0\x02\xB0\xF0\xA9\x0D\x4C\xC0\x25"),
        ],
        regions: &[
            [0x18F0, 0x18F0, 0x18F1, 2],
            [0x18F2, 0x18F2, 0x18FC, 16],
            [0x18FD, 0x18FD, 0x1906, 11],
        ],
        suits_ultimax: false,
    },
];
