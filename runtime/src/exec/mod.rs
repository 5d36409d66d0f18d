//! What runs on the board: the engines, generated code, and mods.

pub(crate) mod engine;
mod fast;
pub mod mods;
pub mod native;
pub mod tables;
