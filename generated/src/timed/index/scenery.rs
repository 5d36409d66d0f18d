//! The bytes and regions of the routines in `scenery`.

use super::{super::scenery, Routine};

pub static ROUTINES: &[Routine] = &[
    Routine {
        name: "build_scene",
        run: scenery::build_scene,
        code: &[
            (0x1C8B, b"\x0A\xAA\xBD\x07\x88\x85\xAE\xBD\x08\x88\x85\xAF\x20\xA9\x1C\x20\xD6\x1C\xA9\x18\x85\xB1\x20\x12\x1D\xC6\xB1\x10\xF9\x60"),
        ],
        regions: &[
            [0x1C8B, 0x1C8B, 0x1C99, 26],
            [0x1C9A, 0x1C9A, 0x1C9C, 6],
            [0x1C9D, 0x1C9D, 0x1CA0, 5],
            [0x1CA1, 0x1CA1, 0x1CA3, 6],
            [0x1CA4, 0x1CA4, 0x1CA8, 13],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "load_theme",
        run: scenery::load_theme,
        code: &[
            (0x1CA9, b"\xA0\x00\xB1\xAE\x8D\xB9\x1C\xC8\xB1\xAE\x8D\xBA\x1C\xA2\x6F\xBD"),
            (0x1CBB, b"\x9D\x08\x48\xCA\x10\xF7\xA0\x02\xB1\xAE\x8D\x22\xD0\xC8\xB1\xAE\x8D\x23\xD0\xC8\xB1\xAE\x09\x08\x85\xB3\x60"),
        ],
        regions: &[
            [0x1CA9, 0x1CA9, 0x1CB7, 26],
            [0x1CB8, 0x1CB8, 0x1CC0, 15],
            [0x1CC1, 0x1CC1, 0x1CD5, 43],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "unpack_map",
        run: scenery::unpack_map,
        code: &[
            (0x1CD6, b"\xA9\x00\x85\xAA\xA9\xC8\x85\xAB\xA9\x05\x85\xB2\xA4\xB2\xE6\xB2\xB1\xAE\xF0\x23\x48\x29\x3F\x85\xA7\x68\x0A\x2A\x2A\x29\x03\xAA\xBD\x0E\x1D\xA4\xA7\x88\x91\xAA\xD0\xFB\xA5\xAA\x18\x65\xA7\x85\xAA\x90\xD9\xE6\xAB\xD0\xD5\x60"),
        ],
        regions: &[
            [0x1CD6, 0x1CD6, 0x1CE1, 15],
            [0x1CE2, 0x1CE2, 0x1D0D, 46],
            [0x1CFB, 0x1CFB, 0x1CFF, 12],
            [0x1D00, 0x1D00, 0x1D0D, 26],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "build_backdrop_row",
        run: scenery::build_backdrop_row,
        code: &[
            (0x1D12, b"\xA4\xB1\xB9\x3E\x0F\x85\xAA\xB9\x5E\x0F\x85\xAB\xA9\x00\x20\x49\x20\x20\x3F\x1D\x91\xBA\xA6\xB3\xC9\x05\xB0\x08\xA2\x06\xC9\x01\xB0\x02\xA2\x03\x8A\x91\xBC\xC8\xC0\x20\xD0\xE5\x60"),
        ],
        regions: &[
            [0x1D12, 0x1D12, 0x1D22, 27],
            [0x1D23, 0x1D23, 0x1D25, 6],
            [0x1D26, 0x1D26, 0x1D3E, 41],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "choose_glyph",
        run: scenery::choose_glyph,
        code: &[
            (0x1D3F, b"\xB1\xAA\xD0\x07\xA5\xA2\xF0\x43\x4C\xB5\x1D\x4A\xB0\x22\xC0\x02\x90\x13\xC0\x1E\xB0\x0F\xA5\xB1\xF0\x04\xC9\x18\xD0\x07\x98\x29\x01\x18\x69\x0D\x60\x98\x4A\xA5\xB1\x2A\x29\x03\x18\x69\x05\x60"),
        ],
        regions: &[
            [0x1D3F, 0x1D3F, 0x1D6E, 52],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "ledge_glyph",
        run: scenery::ledge_glyph,
        code: &[
            (0x1D6F, b"\x88\xB1\xAA\xC8\xAA\xF0\x0E\xC8\xB1\xAA\x88\xAA\xF0\x0A\x98\x29\x01\x18\x69\x0A\x60\xA9\x09\x60\xA9\x0C\x60"),
        ],
        regions: &[
            [0x1D6F, 0x1D6F, 0x1D89, 42],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "wallpaper_glyph",
        run: scenery::wallpaper_glyph,
        code: &[
            (0x1D8A, b"\xA5\xB1\x38\xE9\x02\x29\x03\xC9\x02\xB0\x1D\x0A\x85\xA6\xA5\xB1\x38\xE9\x02\x29\x04\x85\xA7\x98\x18\x65\xA7\x69\x01\x29\x07\xC9\x02\xB0\x05\x65\xA6\x69\x01\x60\xA9\x00\x60"),
        ],
        regions: &[
            [0x1D8A, 0x1D8A, 0x1DB4, 56],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "sky_glyph",
        run: scenery::sky_glyph,
        code: &[
            (0x1DB5, b"\xA5\xB1\xD9\xEF\x1D\x90\x0F\xF0\x0A\x20\x6D\x0A\x29\x03\xF0\x03\xA9\x04\x60\xA9\x03\x60\x49\x02\xC9\x02\xB0\x0F\x0A\x85\xA6\x98\x49\x18\xC9\x02\xB0\x05\x65\xA6\x69\x09\x60\x20\x6D\x0A\xC9\x14\xB0\x05\x29\x01\x69\x01\x60\xA9\x00\x60"),
        ],
        regions: &[
            [0x1DB5, 0x1DB5, 0x1DE2, 41],
            [0x1DC1, 0x1DC1, 0x1DC7, 12],
            [0x1DC8, 0x1DC8, 0x1DCA, 8],
            [0x1DE3, 0x1DE3, 0x1DEE, 14],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "flood_field",
        run: scenery::flood_field,
        code: &[
            (0x1E0F, b"\xA9\x0E\x20\xC0\x25\xA9\x18\x85\xB1\x20\x55\x0A\xA9\x00\xA4\xB1\x20\x49\x20\x20\x6D\x0A\x29\x03\xAA\xBD\x41\x1E\x85\xB3\x20\x6D\x0A\x29\x03\x18\x69\x37\x20\x71\x20\xC0\x20\xD0\xE6\xC6\xB1\x10\xD8\x60"),
        ],
        regions: &[
            [0x1E0F, 0x1E0F, 0x1E13, 8],
            [0x1E14, 0x1E14, 0x1E17, 5],
            [0x1E18, 0x1E18, 0x1E1A, 6],
            [0x1E1B, 0x1E1B, 0x1E21, 11],
            [0x1E22, 0x1E22, 0x1E24, 6],
            [0x1E25, 0x1E25, 0x1E2F, 18],
            [0x1E30, 0x1E30, 0x1E37, 12],
            [0x1E38, 0x1E38, 0x1E40, 17],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "drain_field",
        run: scenery::drain_field,
        code: &[
            (0x1E45, b"\xA9\x00\x85\xB1\x20\x55\x0A\x20\x4C\x22\x20\x5B\x1E\xE6\xB1\xA5\xB1\xC9\x19\xD0\xEF\x60"),
        ],
        regions: &[
            [0x1E45, 0x1E45, 0x1E48, 5],
            [0x1E49, 0x1E49, 0x1E4B, 6],
            [0x1E4C, 0x1E4C, 0x1E4E, 6],
            [0x1E4F, 0x1E4F, 0x1E51, 6],
            [0x1E52, 0x1E52, 0x1E5A, 18],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "reveal_row",
        run: scenery::reveal_row,
        code: &[
            (0x1E5B, b"\xA9\x00\xA4\xB1\x20\x49\x20\xB1\xBC\x85\xB3\xB1\xBA\x20\x71\x20\xC0\x20\xD0\xF3\x60"),
        ],
        regions: &[
            [0x1E5B, 0x1E5B, 0x1E61, 11],
            [0x1E62, 0x1E62, 0x1E6A, 21],
            [0x1E6B, 0x1E6B, 0x1E6F, 10],
        ],
        suits_ultimax: false,
    },
];
