//! The bytes and regions of the routines in `actors`.

use super::{super::actors, Routine};

pub static ROUTINES: &[Routine] = &[
    Routine {
        name: "clear_enemies",
        run: actors::clear_enemies,
        code: &[
            (0x1149, b"\xA9\x00\xA2\x07\x95\x03\xCA\xE0\x02\xB0\xF9\x60"),
        ],
        regions: &[
            [0x1149, 0x1149, 0x114C, 4],
            [0x114D, 0x114D, 0x1154, 16],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "spawn_enemies",
        run: actors::spawn_enemies,
        code: &[
            (0x1155, b"\xA5\xA1\x0A\xAA\xBD\x29\x88\x85\xAE\xBD\x2A\x88\x85\xAF\xA0\x00\xA2\x02\xB1\xAE\xF0\x10\x84\xB2\x20\x7C\x11\xA5\xB2\x18\x69\x03\xA8\xE8\xE0\x08\xD0\xEC\x60"),
        ],
        regions: &[
            [0x1155, 0x1155, 0x1166, 27],
            [0x1167, 0x1167, 0x117B, 17],
            [0x1170, 0x1170, 0x117B, 21],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "spawn_enemy",
        run: actors::spawn_enemy,
        code: &[
            (0x117C, b"\xB1\xAE\x29\x07\x95\x0B\xB1\xAE\x29\xF8\x95\x13\xC8\xB1\xAE\x29\xF8\x95\x1B\xB1\xAE\x29\x01\x95\x23\xB1\xAE\x29\x02\x4A\x95\x3B\xC8\xB1\xAE\x95\x43\x8A\x29\x01\x95\x4B\xA9\x01\x95\x03\xA9\x00\x95\x63\x95\x5B\x95\x73\x20\xBB\x11\x20\xD1\x14\x4C\x46\x12"),
        ],
        regions: &[
            [0x117C, 0x117C, 0x1198, 58],
            [0x1199, 0x1199, 0x11B4, 52],
            [0x11B5, 0x11B5, 0x11B7, 6],
            [0x11B8, 0x11B8, 0x11BA, 3],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "stop_moving",
        run: actors::stop_moving,
        code: &[
            (0x11BB, b"\xA9\x00\x95\x2B\x95\x33\x95\x6B\x60"),
        ],
        regions: &[
            [0x11BB, 0x11BB, 0x11C3, 20],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "actor_loop",
        run: actors::actor_loop,
        code: &[
            (0x11C4, b"\xAD\x11\x02\xF0\x06\xCE\x11\x02\x4C\xD2\x11\x8D\x10\x02\xA2\x02\x86\x02\xB5\x03\xF0\x11\x0A\xA8\xB9\xF1\x11\x8D\xE9\x11\xB9\xF2\x11\x8D\xEA\x11\x20"),
            (0x11EB, b"\xA6\x02\xE8\xE0\x08\xD0\xE2\x60"),
        ],
        regions: &[
            [0x11C4, 0x11C4, 0x11D3, 17],
            [0x11D4, 0x11D4, 0x11EA, 37],
            [0x11EB, 0x11EB, 0x11F2, 15],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "waiting_enemy",
        run: actors::waiting_enemy,
        code: &[
            (0x11FF, b"\xB5\x43\xF0\x03\xD6\x43\x60\xA9\x02\x95\x03\x60"),
        ],
        regions: &[
            [0x11FF, 0x11FF, 0x120A, 19],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "hunting_enemy",
        run: actors::hunting_enemy,
        code: &[
            (0x120B, b"\x20\x24\x12\xA6\x02\xB5\x63\xF0\x0D\x8A\x0A\x45\x9E\x29\x02\xF0\x05\x20\x24\x12\xA6\x02\x4C\x38\x12"),
        ],
        regions: &[
            [0x120B, 0x120B, 0x120D, 6],
            [0x120E, 0x120E, 0x121E, 26],
            [0x121F, 0x121F, 0x1220, 3],
            [0x1221, 0x1221, 0x1223, 3],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "call_kind",
        run: actors::call_kind,
        code: &[
            (0x1224, b"\x20\x46\x12\xB5\x0B\x0A\xA8\xB9\xD4\x13\x85\xAC\xB9\xD5\x13\x85\xAD\x6C\xAC\x00"),
        ],
        regions: &[
            [0x1224, 0x1224, 0x1226, 6],
            [0x1227, 0x1227, 0x1237, 29],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "player_hit_test",
        run: actors::player_hit_test,
        code: &[
            (0x1238, b"\xA9\x0C\x20\xFA\x0E\x20\x2B\x0F\x90\x03\x4C\xDB\x10\x60"),
        ],
        regions: &[
            [0x1238, 0x1238, 0x123C, 8],
            [0x123D, 0x123D, 0x123F, 6],
            [0x1240, 0x1240, 0x1245, 9],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "dress_enemy",
        run: actors::dress_enemy,
        code: &[
            (0x1246, b"\xB5\x23\x0A\x20\x5E\x12\xB5\x63\xF0\x0D\xA5\x9E\x29\x04\xF0\x02\xA9\x08\x18\x69\x02\x95\x8B\x60"),
        ],
        regions: &[
            [0x1246, 0x1246, 0x124B, 12],
            [0x124C, 0x124C, 0x125D, 29],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "animate_enemy",
        run: actors::animate_enemy,
        code: &[
            (0x125E, b"\xB4\x0B\x18\x79\xE4\x13\x95\x83\xB9\xEC\x13\x95\x8B\xA5\x9E\x39\xF4\x13\xF0\x02\xF6\x83\x60"),
        ],
        regions: &[
            [0x125E, 0x125E, 0x1274, 46],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "make_angry",
        run: actors::make_angry,
        code: &[
            (0x1275, b"\xA9\x01\xA2\x07\x95\x63\xCA\xE0\x02\xB0\xF9\x60"),
        ],
        regions: &[
            [0x1275, 0x1275, 0x1278, 4],
            [0x1279, 0x1279, 0x1280, 16],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "trap_enemy",
        run: actors::trap_enemy,
        code: &[
            (0x1281, b"\xA9\x03\x95\x03\xA5\xA1\x0A\x0A\x49\xFF\x38\x69\xFA\x95\x43\x20\xBB\x11\xA9\x04\x20\x5E\x12\xA9\x08\x4C\xC0\x25"),
        ],
        regions: &[
            [0x1281, 0x1281, 0x1292, 29],
            [0x1293, 0x1293, 0x1297, 8],
            [0x1298, 0x1298, 0x129C, 5],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "trapped_enemy",
        run: actors::trapped_enemy,
        code: &[
            (0x129D, b"\x20\xD8\x12\xA9\x04\x20\x5E\x12\xA9\x0F\x20\xFA\x0E\x20\x2B\x0F\x90\x06\x8C\x12\x02\x4C\xF4\x12\xD6\x43\xF0\x0F\xB5\x43\xC9\x32\xB0\x08\x29\x02\xF0\x04\xA9\x02\x95\x8B\x60"),
        ],
        regions: &[
            [0x129D, 0x129D, 0x129F, 6],
            [0x12A0, 0x12A0, 0x12A4, 8],
            [0x12A5, 0x12A5, 0x12A9, 8],
            [0x12AA, 0x12AA, 0x12AC, 6],
            [0x12AD, 0x12AD, 0x12C7, 35],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "break_out",
        run: actors::break_out,
        code: &[
            (0x12C8, b"\xA9\x02\x95\x03\xA9\x01\x95\x63\x20\x46\x12\xA9\x09\x4C\xC0\x25"),
        ],
        regions: &[
            [0x12C8, 0x12C8, 0x12D2, 18],
            [0x12D3, 0x12D3, 0x12D7, 5],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "float_to_raft",
        run: actors::float_to_raft,
        code: &[
            (0x12D8, b"\xB5\x1B\xC9\x2C\xF0\x07\x90\x03\xD6\x1B\x60\xF6\x1B\xB5\x13\xDD\xB8\x13\xF0\x04\x90\x03\xD6\x13\x60\xF6\x13\x60"),
        ],
        regions: &[
            [0x12D8, 0x12D8, 0x12F3, 43],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "burst_enemy",
        run: actors::burst_enemy,
        code: &[
            (0x12F4, b"\xA9\x04\x95\x03\xA9\x0F\x95\x2B\x95\x33\xAC\x12\x02\xB9\x23\x00\x95\x23\xA9\x14\x8D\x11\x02\xAC\x10\x02\x94\x7B\xC0\x05\xB0\x03\xEE\x10\x02\xB9\xC0\x13\xAC\x12\x02\x20\xAC\x21\x20\xC9\x18\xA9\x0A\x20\xC0\x25\xA0\x07\xB9\x03\x00\xC9\x03\xD0\x15\xA9\x18\x20\xFA\x0E\x20\x05\x0F\x90\x0B\x8A\x48\x98\xAA\x20\xF4\x12\x8A\xA8\x68\xAA\x88\xC0\x02\xB0\xDF\x60"),
        ],
        regions: &[
            [0x12F4, 0x12F4, 0x1316, 53],
            [0x1317, 0x1317, 0x131F, 15],
            [0x1320, 0x1320, 0x1322, 6],
            [0x1323, 0x1323, 0x1327, 8],
            [0x1328, 0x1328, 0x1329, 2],
            [0x132A, 0x132A, 0x1335, 17],
            [0x1336, 0x1336, 0x1338, 6],
            [0x1339, 0x1339, 0x1341, 17],
            [0x1342, 0x1342, 0x1345, 10],
            [0x1346, 0x1346, 0x134B, 12],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "tumbling_enemy",
        run: actors::tumbling_enemy,
        code: &[
            (0x134C, b"\xA9\x06\x20\x5E\x12\xA9\x03\x85\xA8\x20\x8A\x14\xB0\x14\xA9\x05\x95\x03\xA9\xDC\x95\x43\xB4\x7B\xB9\xCA\x13\x95\x8B\x98\x69\xB2\x95\x83\x60"),
        ],
        regions: &[
            [0x134C, 0x134C, 0x1350, 8],
            [0x1351, 0x1351, 0x1357, 11],
            [0x1358, 0x1358, 0x136E, 41],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "lying_loot",
        run: actors::lying_loot,
        code: &[
            (0x136F, b"\xA9\x0E\x20\xFA\x0E\x20\x2B\x0F\x90\x38\xB9\x26\x11\x95\x8B\x8C\x12\x02\xB4\x7B\x98\x18\x69\xBC\x95\x83\xB9\xC0\x13\xAC\x12\x02\x20\xAC\x21\xA9\x06\x95\x03\xA9\x14\x95\x43\xA9\x0B\x20\xC0\x25\xB5\x7B\xC9\x06\x90\x03\x4C\xDB\x18\x60"),
        ],
        regions: &[
            [0x136F, 0x136F, 0x1373, 8],
            [0x1374, 0x1374, 0x1376, 6],
            [0x1377, 0x1377, 0x1391, 44],
            [0x1392, 0x1392, 0x139E, 20],
            [0x139F, 0x139F, 0x13A8, 15],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "rising_points",
        run: actors::rising_points,
        code: &[
            (0x13A9, b"\xA9\x01\x20\xC7\x0E\x4C\xB1\x13"),
        ],
        regions: &[
            [0x13A9, 0x13A9, 0x13AD, 8],
            [0x13AE, 0x13AE, 0x13B0, 3],
        ],
        suits_ultimax: false,
    },
    Routine {
        name: "fade_away",
        run: actors::fade_away,
        code: &[
            (0x13B1, b"\xD6\x43\xD0\x04\xA9\x00\x95\x03\x60"),
        ],
        regions: &[
            [0x13B1, 0x13B1, 0x13B9, 20],
        ],
        suits_ultimax: false,
    },
];
