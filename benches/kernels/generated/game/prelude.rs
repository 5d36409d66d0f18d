//! All that a function can name.

#![allow(unused_imports, reason = "a program need not use all of these")]
pub use ferric64_runtime::native::hardware::*;
pub use ferric64_runtime::native::{Abs, Zp};
pub use ferric64_runtime::port::{
    Flow, Game, Laps, bcd_add, bcd_carries, bcd_overflows, bcd_sub, bcd_sum, bits,
    borrows, carries, colours, high, low, overflows, regs, signed_overflow, status, word,
};

pub use super::super::timed::{call, jump};
pub use super::data::*;
pub use super::flow::*;
pub use super::logic::*;
pub use super::maths::*;
pub use super::memory::*;
pub use super::score::*;
pub use super::timing::*;
