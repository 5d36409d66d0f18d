//! All that a routine can name.

#![allow(unused_imports, reason = "a program need not use all of these")]
pub use ferric64_runtime::native::{A, Abs, C64, Flow, JMP, Patched, Zp};

pub use super::actors::*;
pub use super::bubbles::*;
pub use super::controls::*;
pub use super::enemies::*;
pub use super::flow::*;
pub use super::panel::*;
pub use super::physics::*;
pub use super::players::*;
pub use super::scenery::*;
pub use super::shots::*;
pub use super::sound::*;
pub use super::sprites::*;
pub use super::stamps::*;
pub use super::storm::*;
pub use super::text::*;
pub use super::title::*;
pub use super::treats::*;
