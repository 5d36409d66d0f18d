//! The tables by which the machine checks routines against memory, and goes on in the middle of
//! one after an interrupt.

mod actors;
mod bubbles;
mod controls;
mod enemies;
mod flow;
mod panel;
mod physics;
mod players;
mod scenery;
mod shots;
mod sound;
mod sprites;
mod stamps;
mod storm;
mod text;
mod title;
mod treats;

use ferric64_runtime::native::{Routine, Translation};

/// Every routine, as the machine finds it.
pub static TRANSLATION: Translation = Translation::new(
    &[
        actors::ROUTINES,
        bubbles::ROUTINES,
        controls::ROUTINES,
        enemies::ROUTINES,
        flow::ROUTINES,
        panel::ROUTINES,
        physics::ROUTINES,
        players::ROUTINES,
        scenery::ROUTINES,
        shots::ROUTINES,
        sound::ROUTINES,
        sprites::ROUTINES,
        stamps::ROUTINES,
        storm::ROUTINES,
        text::ROUTINES,
        title::ROUTINES,
        treats::ROUTINES,
    ],
);
