//! What each actor did in a frame, and why. `docs/explain.md` is the manual.
//!
//! Nothing here knows a game's rules. The [`Narrator`] watches the CPU, and a profile's
//! [`Guide`](guide::Guide) says where the actors are and lends words to some branches.

pub mod cast;
pub mod guide;
mod narrator;
mod patches;
mod report;
mod sprites;
pub mod start;
#[cfg(test)]
mod tests;
mod thread;

pub use self::narrator::Narrator;
pub use self::report::{FrameReport, Line};
