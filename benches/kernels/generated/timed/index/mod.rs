//! The tables by which the machine checks routines against memory, and goes on in the middle of
//! one after an interrupt.

mod flow;
mod logic;
mod maths;
mod memory;
mod score;
mod timing;

use ferric64_runtime::native::{Routine, Translation};

/// Every routine, as the machine finds it.
pub static TRANSLATION: Translation = Translation::new(
    &[
        flow::ROUTINES,
        logic::ROUTINES,
        maths::ROUTINES,
        memory::ROUTINES,
        score::ROUTINES,
        timing::ROUTINES,
    ],
);
