//! The tables by which the machine checks routines against memory, and goes on in the middle of
//! one after an interrupt.

mod common;

use ferric64_runtime::native::{Routine, Translation};

/// Every routine, as the machine finds it.
pub static TRANSLATION: Translation = Translation::new(&[common::ROUTINES]);
