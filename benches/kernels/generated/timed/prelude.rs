//! All that a routine can name.

#![allow(unused_imports, reason = "a program need not use all of these")]
pub use ferric64_runtime::native::{A, Abs, C64, Flow, JMP, Patched, Zp};

pub use super::common::*;
