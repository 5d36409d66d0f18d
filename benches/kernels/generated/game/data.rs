//! The game's variables and tables.
#![allow(dead_code, reason = "mods may use what the game's own code does not")]
#![allow(clippy::style, reason = "the names are the profile's")]

use ferric64_runtime::native::{Abs, Zp};

pub const BYTE_02: Zp = Zp(0x02);
pub const BYTE_03: Zp = Zp(0x03);
pub const POINTER_10: Zp = Zp(0x10);
pub const POINTER_12: Zp = Zp(0x12);
pub const POINTER_14: Zp = Zp(0x14);
pub const POINTER_16: Zp = Zp(0x16);
pub const BYTE_1A: Zp = Zp(0x1A);
pub const BYTE_1C: Zp = Zp(0x1C);
pub const BYTE_1D: Zp = Zp(0x1D);
pub const BYTE_1E: Zp = Zp(0x1E);
pub const OPERAND_1010: Abs = Abs(0x1010);
pub const TABLE_1017: Abs = Abs(0x1017);
pub const OPERAND_10DD: Abs = Abs(0x10DD);
pub const OPCODE_10DF: Abs = Abs(0x10DF);

pub const OP_ADC_ZP: u8 = 0x65;
