//! All that a routine can name.

#![allow(unused_imports, reason = "a program need not use all of these")]
pub use ferric64_runtime::native::{Alu, C64, CALLED, Exit, RegionId, Tick, regions};

pub(super) use super::{flow, logic, maths, memory, score, timing};
