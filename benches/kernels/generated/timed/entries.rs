//! How each function of `game` takes the 6502's place.

#![allow(unused_imports, reason = "a program need not use all of these")]
use ferric64_runtime::port::{Entry, Port, regs};
use super::super::game;

/// Every function of the port, as the machine finds and runs it.
pub static PORT: Port = Port::new(
    7980145549134147706u64,
    &[
        Entry {
            name: "start",
            address: 0x1000,
            run: Some(|g| {
                game::flow::start(g, g.registers().carry)?;
                Ok(regs())
            }),
            continues_at: None,
            code: &[
                (
                    0x1000,
                    b"\x78\xA6\x02\xBD\x17\x10\x8D\x10\x10\xBD\x18\x10\x8D\x11\x10\x20",
                ),
                (0x1012, b"\xE6\x03\x4C\x0F\x10"),
            ],
            callees: &[1, 2, 3, 5, 6],
            waits: &[0x100F],
            branches: &[],
            scratch: &[],
            stands_apart: true,
            takes_decimal: false,
        },
        Entry {
            name: "sub_1021",
            address: 0x1021,
            run: Some(|g| {
                game::logic::sub_1021(g);
                Ok(regs().carry(true).zero(true).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x1021,
                    b"\xA9\x40\x85\x11\xA0\x00\x84\x10\x84\x16\x84\x17\x84\x15\xA2\x20\xA9\x01\x91\x10\xC8\xD0\xFB\xE6\x11\xCA\xD0\xF6\xA9\x02\x85\x14\xA5\x14\x85\x10\xA5\x15\x09\x40\x85\x11\xB1\x10\xF0\x1C\xE6\x16\xD0\x02\xE6\x17\x18\xA5\x10\x65\x14\x85\x10\xA5\x11\x65\x15\x85\x11\xC9\x60\xB0\x05\x98\x91\x10\xF0\xEA\xE6\x14\xD0\xD2\xE6\x15\xA5\x15\xC9\x20\xD0\xCA\x60",
                ),
            ],
            callees: &[],
            waits: &[],
            branches: &[0x1036, 0x103B, 0x104D, 0x1051, 0x1064, 0x1069, 0x106D, 0x1075],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "copy_memory",
            address: 0x1078,
            run: Some(|g| {
                game::memory::copy_memory(g);
                Ok(regs().zero(true).negative(false).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x1078,
                    b"\xA0\x00\x84\x10\x84\x12\xA9\x40\x85\x11\xA9\x60\x85\x13\xA2\x20\xB1\x10\x91\x12\xC8\xD0\xF9\xE6\x11\xE6\x13\xCA\xD0\xF2\x60",
                ),
            ],
            callees: &[],
            waits: &[],
            branches: &[0x108D, 0x1094],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "delay",
            address: 0x1097,
            run: Some(|g| {
                let carry = game::timing::delay(g);
                Ok(regs().carry(carry).zero(true).negative(false).decimal(false))
            }),
            continues_at: None,
            code: &[(0x1097, b"\xA0\x00\x84\x18\x20\xA2\x10\xC8\xD0\xF8\x60")],
            callees: &[4],
            waits: &[],
            branches: &[0x109F],
            scratch: &[0x18],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "multiply",
            address: 0x10A2,
            run: Some(|g| {
                let carry = game::maths::multiply(g, g.peek(0x18));
                Ok(regs().carry(carry).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x10A2,
                    b"\xA9\x00\xA2\x08\x46\x18\x90\x03\x18\x65\x03\x6A\x66\x18\xCA\xD0\xF5\x85\x1B\xA5\x18\x85\x1A\x60",
                ),
            ],
            callees: &[],
            waits: &[],
            branches: &[0x10A8, 0x10B1],
            scratch: &[0x18, 0x1B],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "add_score",
            address: 0x10BA,
            run: Some(|g| {
                let carry = game::score::add_score(g);
                Ok(regs().carry(carry).zero(true).negative(false).decimal(false))
            }),
            continues_at: None,
            code: &[
                (
                    0x10BA,
                    b"\xA0\x00\xF8\x18\xA5\x1C\x69\x37\x85\x1C\xA5\x1D\x69\x01\x85\x1D\xA5\x1E\x69\x00\x85\x1E\xC8\xD0\xEA\xD8\x60",
                ),
            ],
            callees: &[],
            waits: &[],
            branches: &[0x10D1],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
        Entry {
            name: "random",
            address: 0x10D5,
            run: Some(|g| {
                let carry = game::maths::random(g, g.registers().carry);
                Ok(regs().carry(carry).zero(true).negative(false).decimal(false))
            }),
            continues_at: None,
            code: &[
                (0x10D5, b"\xA9\x40\x8D\xDE\x10\xA2\x20\xAD"),
                (
                    0x10E0,
                    b"\x1A\x85\x1A\xEE\xDD\x10\xD0\xF4\xEE\xDE\x10\xAD\xDF\x10\x49\x80\x8D\xDF\x10\xCA\xD0\xE6\x60",
                ),
            ],
            callees: &[],
            waits: &[],
            branches: &[0x10E6, 0x10F4],
            scratch: &[],
            stands_apart: false,
            takes_decimal: false,
        },
    ],
);
