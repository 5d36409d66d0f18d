//! The bytes and regions of the routines in `physics`.

use super::{super::physics, Routine};

pub static ROUTINES: &[Routine] = &[
    Routine {
        name: "cell_at",
        run: physics::cell_at,
        code: &[
            (0x0E41, b"\x4A\x4A\x4A\x85\xA9\x98\x4A\x4A\x4A\xA8\xB9\x3E\x0F\x85\xAA\xB9\x5E\x0F\x85\xAB\xA4\xA9\xB1\xAA\x60"),
        ],
        regions: &[
            [0x0E41, 0x0E41, 0x0E59, 50],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "cell_at_height",
        run: physics::cell_at_height,
        code: &[
            (0x0E5A, b"\x49\xFF\x38\x75\x1B\xA8\xA5\xA3\x4C\x41\x0E"),
        ],
        regions: &[
            [0x0E5A, 0x0E5A, 0x0E64, 16],
        ],
        suits_ultimax: true,
    },
    Routine {
        name: "ahead_by",
        run: physics::ahead_by,
        code: &[
            (0x0E65, b"\xB4\x23\xF0\x06\x49\xFF\x38\x75\x13\x60\x18\x75\x13\x60"),
        ],
        regions: &[
            [0x0E65, 0x0E65, 0x0E72, 20],
        ],
        suits_ultimax: true,
    },
    Routine {
        name: "turn_round",
        run: physics::turn_round,
        code: &[
            (0x0E73, b"\xB5\x23\x49\x01\x95\x23\x60"),
        ],
        regions: &[
            [0x0E73, 0x0E73, 0x0E79, 16],
        ],
        suits_ultimax: true,
    },
    Routine {
        name: "is_standing",
        run: physics::is_standing,
        code: &[
            (0x0E7A, b"\xB5\x1B\x29\x07\xD0\x05\xB5\x1B\x4C\x87\x0E\x18\x60"),
        ],
        regions: &[
            [0x0E7A, 0x0E7A, 0x0E86, 17],
        ],
        suits_ultimax: true,
    },
    Routine {
        name: "can_stand_at",
        run: physics::can_stand_at,
        code: &[
            (0x0E87, b"\x85\xA4\xA8\xB5\x13\x38\xE9\x05\x20\x41\x0E\x30\x0A\xA4\xA4\xB5\x13\x18\x69\x04\x20\x41\x0E\x0A\x60"),
        ],
        regions: &[
            [0x0E87, 0x0E87, 0x0E91, 19],
            [0x0E92, 0x0E92, 0x0E9D, 19],
            [0x0E9E, 0x0E9E, 0x0E9F, 8],
        ],
        suits_ultimax: true,
    },
    Routine {
        name: "step_forward",
        run: physics::step_forward,
        code: &[
            (0x0EA0, b"\x85\xA7\x18\x69\x07\x20\x65\x0E\x85\xA3\xA9\x01\x20\x5A\x0E\x29\x02\xD0\x12\xA9\x0C\x20\x5A\x0E\x29\x02\xD0\x09\xA5\xA7\x20\x65\x0E\x95\x13\x18\x60\x38\x60"),
        ],
        regions: &[
            [0x0EA0, 0x0EA0, 0x0EA7, 13],
            [0x0EA8, 0x0EA8, 0x0EAE, 11],
            [0x0EAF, 0x0EAF, 0x0EB7, 12],
            [0x0EB8, 0x0EB8, 0x0EC0, 13],
            [0x0EC1, 0x0EC1, 0x0EC4, 12],
            [0x0EC5, 0x0EC5, 0x0EC6, 8],
        ],
        suits_ultimax: true,
    },
    Routine {
        name: "rise_by",
        run: physics::rise_by,
        code: &[
            (0x0EC7, b"\x49\xFF\x38\x75\x1B\x90\x04\xC9\x18\xB0\x02\xA9\x18\x95\x1B\x60"),
        ],
        regions: &[
            [0x0EC7, 0x0EC7, 0x0ED6, 26],
        ],
        suits_ultimax: true,
    },
    Routine {
        name: "fall_by",
        run: physics::fall_by,
        code: &[
            (0x0ED7, b"\x18\x75\x1B\x85\xA7\x29\xF8\xD5\x1B\xF0\x0C\x90\x0A\x20\x87\x0E\x90\x05\xA5\xA4\x95\x1B\x60\xA5\xA7\xC9\xDC\x90\x03\xA9\x00\x18\x95\x1B\x60"),
        ],
        regions: &[
            [0x0ED7, 0x0ED7, 0x0EE6, 25],
            [0x0EE7, 0x0EE7, 0x0EED, 15],
            [0x0EEE, 0x0EEE, 0x0EF9, 21],
        ],
        suits_ultimax: true,
    },
    Routine {
        name: "probe_from_actor",
        run: physics::probe_from_actor,
        code: &[
            (0x0EFA, b"\x85\xA5\xB5\x13\x85\xA3\xB5\x1B\x85\xA4\x60"),
        ],
        regions: &[
            [0x0EFA, 0x0EFA, 0x0F04, 23],
        ],
        suits_ultimax: true,
    },
    Routine {
        name: "is_near",
        run: physics::is_near,
        code: &[
            (0x0F05, b"\xB9\x1B\x00\x38\xE5\xA4\xB0\x04\x49\xFF\x69\x01\x85\xA6\xA5\xA5\xC5\xA6\x90\x11\xB9\x13\x00\xE5\xA3\xB0\x04\x49\xFF\x69\x01\x85\xA6\xA5\xA5\xC5\xA6\x60"),
        ],
        regions: &[
            [0x0F05, 0x0F05, 0x0F2A, 56],
        ],
        suits_ultimax: true,
    },
    Routine {
        name: "find_player_near",
        run: physics::find_player_near,
        code: &[
            (0x0F2B, b"\xA0\x01\xB9\x03\x00\xC9\x02\xD0\x05\x20\x05\x0F\xB0\x04\x88\x10\xF1\x18\x60"),
        ],
        regions: &[
            [0x0F2B, 0x0F2B, 0x0F2C, 2],
            [0x0F2D, 0x0F2D, 0x0F36, 15],
            [0x0F37, 0x0F37, 0x0F3D, 9],
            [0x0F39, 0x0F39, 0x0F3D, 12],
        ],
        suits_ultimax: true,
    },
];
