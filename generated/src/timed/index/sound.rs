//! The bytes and regions of the routines in `sound`.

use super::{super::sound, Routine};

pub static ROUTINES: &[Routine] = &[
    Routine {
        name: "set_up_sound",
        run: sound::set_up_sound,
        code: &[
            (0x25B5, b"\xA9\x00\x8D\x17\xD4\xA9\x0F\x8D\x18\xD4\x60"),
        ],
        regions: &[
            [0x25B5, 0x25B5, 0x25BF, 18],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "play_effect",
        run: sound::play_effect,
        code: &[
            (0x25C0, b"\xCD\x2C\x03\x90\x03\x8D\x2C\x03\x60"),
        ],
        regions: &[
            [0x25C0, 0x25C0, 0x25C8, 16],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "play_sound",
        run: sound::play_sound,
        code: &[
            (0x25C9, b"\x20\xDD\x25\x20\x06\x26\xA2\x03\xBD\x36\x03\xF0\x03\x20\x2C\x26\xCA\x10\xF5\x60"),
        ],
        regions: &[
            [0x25C9, 0x25C9, 0x25CB, 6],
            [0x25CC, 0x25CC, 0x25CE, 6],
            [0x25CF, 0x25CF, 0x25D0, 2],
            [0x25D1, 0x25D1, 0x25D8, 13],
            [0x25D9, 0x25D9, 0x25DC, 10],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "start_wanted_tune",
        run: sound::start_wanted_tune,
        code: &[
            (0x25DD, b"\xAD\x2B\x03\xF0\x23\x0A\x6D\x2B\x03\x0A\xA8\xA2\x00\x8E\x2B\x03\xB9\xB1\xA6\x9D\x2E\x03\xB9\xB2\xA6\x9D\x32\x03\xA9\x03\x9D\x36\x03\xC8\xC8\xE8\xE0\x03\xD0\xE8\x60"),
        ],
        regions: &[
            [0x25DD, 0x25DD, 0x2605, 22],
            [0x25ED, 0x25ED, 0x2605, 43],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "start_wanted_effect",
        run: sound::start_wanted_effect,
        code: &[
            (0x2606, b"\xAD\x2C\x03\xF0\x20\xA0\x00\x8C\x2C\x03\xCD\x2D\x03\x90\x16\x8D\x2D\x03\x0A\xA8\xB9\xEB\xA6\x8D\x31\x03\xB9\xEC\xA6\x8D\x35\x03\xA9\x03\x8D\x39\x03\x60"),
        ],
        regions: &[
            [0x2606, 0x2606, 0x262B, 56],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "play_channel",
        run: sound::play_channel,
        code: &[
            (0x262C, b"\xDE\x36\x03\xD0\x03\x20\x5F\x26\xE0\x02\xD0\x05\xAD\x2D\x03\xD0\x0D\xBD\x36\x03\xC9\x03\x90\x07\x20\xBC\x26\x4C\x3D\x27\x60"),
        ],
        regions: &[
            [0x262C, 0x262C, 0x2633, 15],
            [0x2634, 0x2634, 0x264A, 25],
            [0x2647, 0x2647, 0x2649, 3],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "restart_envelope",
        run: sound::restart_envelope,
        code: &[
            (0x264B, b"\xBC\x7A\x27\xBD\x4A\x03\x29\xFE\x99\x04\xD4\xA9\x00\x99\x05\xD4\x99\x06\xD4\x60"),
        ],
        regions: &[
            [0x264B, 0x264B, 0x265E, 35],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "next_note",
        run: sound::next_note,
        code: &[
            (0x265F, b"\xBD\x2E\x03\x85\xDD\xBD\x32\x03\x85\xDE\xA0\x00\xB1\xDD\xC9\xFE\x90\x19\xF0\x0F\xC8\xB1\xDD\x9D\x2E\x03\xC8\xB1\xDD\x9D\x32\x03\x4C\x5F\x26\xE0\x03\xD0\x03\x8C\x2D\x03\x60"),
        ],
        regions: &[
            [0x265F, 0x265F, 0x2681, 59],
            [0x2682, 0x2682, 0x2689, 14],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "start_note",
        run: sound::start_note,
        code: &[
            (0x268A, b"\x9D\x3E\x03\x98\x9D\x3A\x03\x9D\x56\x03\xA0\x02\xB1\xDD\x9D\x36\x03\x88\xB1\xDD\x9D\x42\x03\xA8\x18\x69\x05\x9D\x46\x03\xB9\xEF\x90\x9D\x5A\x03\xA5\xDD\x18\x69\x03\x9D\x2E\x03\x90\x03\xFE\x32\x03\x60"),
        ],
        regions: &[
            [0x268A, 0x268A, 0x26AA, 59],
            [0x26AB, 0x26AB, 0x26BB, 32],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "step_instrument",
        run: sound::step_instrument,
        code: &[
            (0x26BC, b"\xFE\x3A\x03\xBC\x42\x03\xBD\x56\x03\x18\x79\xF0\x90\x9D\x56\x03\x90\x03\xFE\x5A\x03\xBD\x3E\x03\x18\x79\xF1\x90\xC9\x5F\xB0\x03\x9D\x3E\x03\xBC\x46\x03\xB9\xED\x90\xD0\x09\xB9\xEE\x90\xF0\x26\xA8\xB9\xED\x90\x9D\x4A\x03\xC8\xC8\x98\x9D\x46\x03\xB9\xEC\x90\x30\x04\x18\x7D\x3E\x03\x29\x7F\xA8\xB9\x9D\x91\x9D\x4E\x03\xB9\xFC\x91\x9D\x52\x03\x60"),
        ],
        regions: &[
            [0x26BC, 0x26BC, 0x26DE, 59],
            [0x26DF, 0x26DF, 0x2701, 56],
            [0x2702, 0x2702, 0x2711, 30],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "vibrato",
        run: sound::vibrato,
        code: &[
            (0x2712, b"\xBD\x3A\x03\xC9\x0A\x90\x23\x29\x04\xD0\x10\xBD\x4E\x03\x18\x7D\x52\x03\x9D\x4E\x03\x90\x13\xFE\x52\x03\x60\xBD\x4E\x03\x38\xFD\x52\x03\x9D\x4E\x03\xB0\x03\xDE\x52\x03\x60"),
        ],
        regions: &[
            [0x2712, 0x2712, 0x273C, 46],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "write_voice",
        run: sound::write_voice,
        code: &[
            (0x273D, b"\xBD\x3A\x03\xC9\x01\xD0\x14\xBC\x42\x03\xB9\xEE\x90\x48\xB9\xED\x90\xBC\x7A\x27\x99\x05\xD4\x68\x99\x06\xD4\xBC\x7A\x27\xBD\x4A\x03\x99\x04\xD4\xBD\x4E\x03\x99\x00\xD4\xBD\x52\x03\x99\x01\xD4\xBD\x56\x03\x99\x02\xD4\xBD\x5A\x03\x99\x03\xD4\x60"),
        ],
        regions: &[
            [0x273D, 0x273D, 0x2757, 46],
            [0x2758, 0x2758, 0x2779, 61],
        ],
        suits_ultimax: false,
    },
];
