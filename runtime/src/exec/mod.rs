//! What runs on the board: the engines, generated code, and mods.

pub(crate) mod engine;
mod fast;
pub mod mods;
pub mod native;
mod snapshot;
pub mod tables;

use self::mods::Mods;
use self::native::{Natives, Translation};
pub use self::snapshot::Snapshot;
use crate::board::Board;
use crate::media::program::Program;

/// The machine as a routine receives it.
// `repr(C)` keeps the board's first fields, which every block touches, within a short displacement.
#[derive(Clone)]
#[repr(C)]
pub struct C64 {
    pub(crate) board: Board,
    pub(crate) natives: Natives,
    pub(crate) mods: Option<Box<Mods>>,
}

impl C64 {
    /// The machine as it is when `program` is entered.
    pub(crate) fn new(program: &Program, translation: &'static Translation) -> Box<C64> {
        Box::new(C64 {
            board: Board::new(program),
            natives: Natives::new(translation),
            mods: None,
        })
    }
}
