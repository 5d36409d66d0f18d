//! What each actor did in a frame, and why. `docs/explain.md` is the manual.
//!
//! Nothing here knows a game's rules. The [`Narrator`] watches the CPU, and a profile's
//! [`Guide`](guide::Guide) says where the actors are and lends words to some branches.

pub(crate) mod cast;
pub mod guide;
mod narrator;
pub(crate) mod page;
mod report;
mod terms;
mod thread;

pub(crate) use self::narrator::Narrator;
pub(crate) use self::report::{FrameReport, Line};
