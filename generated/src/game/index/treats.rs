//! The bytes and blocks of the routines in `treats`.

use super::{super::prelude::*, Routine};

pub const ROUTINES: &[Routine] = &[
    Routine {
        name: "leave_treat_if_due",
        run: leave_treat_if_due,
        code: &[
            (
                0x18C9,
                &[
                    0xAD, 0x13, 0x02, 0xF0, 0x0C, 0xCE, 0x13, 0x02, 0xA5, 0xA1, 0x29,
                    0x03, 0x18, 0x69, 0x06, 0x95, 0x7B, 0x60,
                ],
            ),
        ],
        blocks: &[(0x18C9, 7, 0, 0), (0x18CE, 25, 0, 1), (0x18DA, 6, 0, 0)],
    },
    Routine {
        name: "take_treat",
        run: take_treat,
        code: &[
            (
                0x18DB,
                &[
                    0xC9, 0x08, 0xF0, 0x11, 0x29, 0x03, 0xAA, 0xBD, 0x07, 0x19, 0x19,
                    0x9B, 0x00, 0x99, 0x9B, 0x00, 0xA9, 0x0C, 0x4C, 0xC0, 0x25,
                ],
            ),
        ],
        blocks: &[(0x18DB, 5, 0, 0), (0x18DF, 24, 0, 1)],
    },
    Routine {
        name: "trap_all_enemies",
        run: trap_all_enemies,
        code: &[
            (
                0x18F0,
                &[
                    0xA2, 0x07, 0xB5, 0x03, 0xF0, 0x07, 0xC9, 0x03, 0xB0, 0x03, 0x20,
                    0x81, 0x12, 0xCA, 0xE0, 0x02, 0xB0, 0xF0, 0xA9, 0x0D, 0x4C, 0xC0,
                    0x25,
                ],
            ),
        ],
        blocks: &[
            (0x18F0, 2, 0, 0),
            (0x18F2, 7, 0, 0),
            (0x18F6, 5, 1, 1),
            (0x18FD, 8, 1, 0),
            (0x18FA, 6, 2, 1),
            (0x1902, 5, 3, 1),
        ],
    },
];
