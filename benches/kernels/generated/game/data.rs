//! The game's variables and tables.
#![allow(dead_code, reason = "mods may use what the game's own code does not")]
#![allow(clippy::style, reason = "the names are the profile's")]

use ferric64_runtime::native::{Abs, Zp};

/// A guess: several functions write it for their own use. `$10` Read by `sub_1021` and
/// `copy_memory`. Written by `sub_1021` and `copy_memory`.
pub const SCRATCH_10: Zp = Zp(0x10);
/// A guess: several functions write it for their own use. `$11` Read by `sub_1021` and
/// `copy_memory`. Written by `sub_1021` and `copy_memory`.
pub const SCRATCH: Zp = Zp(0x11);
/// A guess: memory is written through it, and never read. `$12-$13` Read by `copy_memory`.
/// Written by `copy_memory`.
pub const TARGET_POINTER: Zp = Zp(0x12);
/// A guess: it is set before a loop, and counts its laps. `$14` Read by `sub_1021`. Written by
/// `sub_1021`.
pub const LOOP_COUNTER: Zp = Zp(0x14);
/// A guess: it is set before a loop, and counts its laps. `$15` Read by `sub_1021`. Written by
/// `sub_1021`.
pub const LOOP_COUNTER_15: Zp = Zp(0x15);
/// A guess: it is always written just before it is read. `$16` Read by `sub_1021`. Written by
/// `sub_1021`.
pub const SCRATCH_16: Zp = Zp(0x16);
/// A guess: it is always written just before it is read. `$17` Read by `sub_1021`. Written by
/// `sub_1021`.
pub const SCRATCH_17: Zp = Zp(0x17);
/// A guess: a generator of random numbers stirs it. `$1A` Read by `random`. Written by
/// `multiply` and `random`.
pub const RANDOM_SEED: Zp = Zp(0x1A);
/// A guess: it is part of a long decimal number that only grows. `$1C-$1E` Read by `add_score`.
/// Written by `add_score`.
pub const SCORE: Zp = Zp(0x1C);
/// A guess: memory is read through it, and never written. `$10DD-$10DE` Read by `random`.
/// Written by `random`.
pub const SOURCE_POINTER: Abs = Abs(0x10DD);
/// Read by `start`.
pub const BYTE_02: Zp = Zp(0x02);
/// Read by `start` and `multiply`. Written by `start`.
pub const BYTE_03: Zp = Zp(0x03);
/// Read by `start`. Written by `start`.
pub const OPERAND_1010: Abs = Abs(0x1010);
/// Read by `start`.
pub const TABLE_1017: Abs = Abs(0x1017);
/// Read by `random`. Written by `random`.
pub const OPCODE_10DF: Abs = Abs(0x10DF);

pub const OP_ADC_ZP: u8 = 0x65;
